# Slots are named as in NLU++.
hotel:
  title: &hotel The Marlowe; Seaview Lodge; Hotel Aurora; The Old Mill Inn
  domain: hotel; lodging
  operations:
    stay: bookRoom; reserveStay; createBooking | Book a stay; Reserve hotel rooms | date_from date_to date_period adults kids rooms person_name ~email
    table: bookTable; reserveDinner | Book a table in the hotel's restaurant; Reserve a restaurant table | date time people person_name
    spa: bookFacility; reserveSession | Book the spa, the gym or the pool; Reserve a spa treatment or a gym or pool session | date time_from time_to people person_name
    cancel: cancelBooking; cancelReservation | Cancel a booking; Call off a room, table or spa reservation | date time people person_name
  slots: &slots
    date_from: date! | check_in; arrival_date; start_date; from_date | First day of the stay; Day of arrival; When the guests check in
    date_to: date! | check_out; departure_date; end_date; to_date | Last day of the stay; Day of leaving; When the guests check out
    date_period: integer | nights; length_of_stay; number_of_nights | How many nights; How long the stay is
    adults: integer! | adults; adult_count; number_of_adults | How many adults; Grown-up guests
    kids: integer!; integer | children; kids; child_count | How many children; Guests under eighteen
    people: integer! | guests; people; party_size | How many people; Number of guests
    rooms: integer! | rooms; room_count; number_of_rooms | How many rooms; Rooms needed
    person_name: string! | name; guest_name; full_name | Name for the booking; The guest's name
    date: date! | date; day | Day of the booking; Which day
    time: time! | time; start_time | Time of the booking; What time
    time_from: time! | start_time; from_time | When the session starts
    time_to: time!; time | end_time; until | When the session ends
    email: email | email; contact_email | Where the confirmation goes
inn:
  title: *hotel
  domain: hotel; guest house
  operations:
    stay: bookStay; reserveRoom | Reserve a room; Book accommodation | date_from date_to date_period people rooms person_name ~email
  slots: *slots
bank:
  title: Fenwick Bank; Coastal Credit; Ledger & Co
  domain: bank; banking
  operations:
    spending: getSpending; sumPayments; listTransactions | Show how much was spent; Add up past payments | date_from date_to date_period date company_name shopping_category
    pay: makeTransfer; sendMoney | Send money to someone; Make a payment or a transfer | amount_of_money person_name date
    regular: setUpStandingOrder; createRegularPayment | Set up a standing order or a direct debit; Start a regular payment | amount_of_money person_name company_name date
    visit: bookAppointment; scheduleBranchVisit | Book an appointment at a branch; Arrange to see an adviser | date time
  slots:
    date_from: date! | from_date; since; start_date | Start of the period; Earliest day to include
    date_to: date!; date | to_date; until; end_date | End of the period; Last day to include
    date_period: string | period; time_span | A span such as a month or a year, instead of dates
    company_name: string | merchant; company; shop | Who was paid; Name of the shop or firm
    shopping_category: string | category; spending_type | Kind of spending; What the money went on
    amount_of_money: number! | amount; sum | How much money; Amount to send
    person_name: string! | recipient_name; payee | Who gets the money; Name of the payee
    date: date! | date; day | Which day; The date that is wanted
    time: time! | time; start_time | Time of the appointment
