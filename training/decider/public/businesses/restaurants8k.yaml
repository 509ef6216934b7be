diner:
  title: &title The Copper Pot; Osteria Nove; Saffron House; Pier Grill; Juniper; Chez Odile; Little Hanoi
  domain: &domain restaurant; restaurants; dining; ; bistro
  operations:
    book: bookTable; reserveTable; createReservation; makeBooking | Book a table; Reserve a table for a meal; Make a restaurant reservation; Create a new table booking | date time people first_name last_name phone ~email ~voucher
    find: findBooking; getReservation; amendBooking | Find an existing booking to check or change it; Look up or alter a reservation that was made earlier | date time people first_name last_name phone ~email
    cancel: cancelBooking; cancelReservation; deleteReservation | Cancel a table booking; Call off a reservation | date time people first_name last_name phone
  slots: &slots
    date: date! | date; day; booking_date; reservation_date; visit_date; dining_day | Day of the booking; The date on which the party comes; Which day the table is for; Reservation date
    time: time! | time; booking_time; arrival_time; start_time; sitting; hour | Time of the booking; When the party arrives; What time the table is for; Start of the meal
    people: integer! | people; party_size; guests; covers; number_of_diners; seats; headcount; pax | How many people are coming; Size of the party; Number of guests; Seats needed at the table
    first_name: string! | first_name; given_name; forename; guest_first_name; customer_first_name | First name of the guest; The customer's given name; First name for the booking
    last_name: string! | last_name; surname; family_name; guest_last_name; customer_surname | Last name of the guest; The customer's family name; Surname for the booking
    name: string! | name; full_name; customer_name; guest_name; booking_name; contact_name | Name for the booking; Who the table is held for; The guest's full name
    phone: string! | phone; phone_number; mobile; contact_phone; telephone | A number to ring; Contact phone number; The guest's mobile number
    email: email | email; email_address; contact_email | Where the confirmation is sent; Email address
    voucher: string | voucher_code; promo_code; loyalty_number | A code from a voucher or a card; Discount code, if any
bistro:
  title: *title
  domain: *domain
  operations:
    book: bookTable; reserve; addReservation; newBooking | Reserve a table; Book a table for lunch or dinner; Hold a table for a party | date time people name phone ~email ~voucher
    find: lookUpBooking; changeReservation | Check or change a booking that you already have; Find and amend an existing reservation | date time people name phone ~email
    cancel: cancelTable; removeBooking | Cancel a reservation; Give up a table that was booked | date time people name phone
  slots: *slots
