tables:
  title: TableFinder; Seated; Dine Tonight; Covers
  domain: restaurants; dining
  operations:
    book: bookTable; reserveTable; makeReservation | Reserve a table at a restaurant; Book a table; Make a new dinner reservation | place day hour people name
  slots:
    place: string! | restaurant; venue | Which restaurant
    day: &day date! | date; day | Which day; Day of the booking
    hour: &hour time! | time; start_time | What time; Time of the booking
    people: &people integer! | people; party_size; guests | How many people
    name: &name string! | name; customer_name | Name for the booking
rooms:
  title: StayEasy; Roomfinder; Pillow
  domain: hotels; lodging
  operations:
    book: bookHotel; reserveRoom | Find and book a hotel room; Reserve a place to stay | city day until people
  slots:
    city: &city string! | city; location | Which city
    day: date! | check_in; arrival_date | First day of the stay
    until: date! | check_out; departure_date | Last day of the stay
    people: *people
flights:
  title: Farefinder; Kestrel Air; Wingspan
  domain: flights; airline
  operations:
    book: bookFlight; buyPlaneTicket | Find and book a flight; Buy a plane ticket | from to day ~people
  slots:
    from: string! | origin; from_city | Where the flight leaves
    to: &to string! | destination; going_to | Where to go
    day: *day
    people: *people
cabs:
  title: Amber Cabs; CityHop; Ride Now
  domain: taxi; rides
  operations:
    book: bookRide; orderTaxi | Book a taxi or a ride; Send a car to pick you up | to hour people
  slots: {to: *to, hour: *hour, people: *people}
hire:
  title: Roadster Rentals; KeyDrop; Open Road
  domain: car hire; car rental
  operations:
    book: rentCar; reserveVehicle | Rent a car; Reserve a hire car | city day name
  slots: {city: *city, day: *day, name: *name}
barber:
  title: Sharp & Co; The Chair; Fringe
  domain: barber; hair salon
  operations:
    book: bookHaircut; reserveChair | Book a haircut; Make an appointment with a stylist | day hour name
  slots: {day: *day, hour: *hour, name: *name}
bowling:
  title: Lucky Lanes; Strike House; Tenpin Alley
  domain: bowling
  operations:
    book: bookLane; reserveLane | Book a bowling lane; Reserve a game of bowling | day hour people name
  slots: {day: *day, hour: *hour, people: *people, name: *name}
