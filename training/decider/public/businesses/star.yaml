# Slots are named as in STAR's queries.
bank:
  title: Northgate Bank; Harbour Savings; Penny & Crown; Union Mutual
  domain: bank; banking
  operations:
    bank_balance: getBalance; checkBalance; showFunds | Tell an account's balance; See how much money is in your account | FullName AccountNumber PIN DateOfBirth SecurityAnswer1 SecurityAnswer2
    bank_fraud_report: reportFraud; fileFraudReport; flagTheft | Report fraud on an account; Tell the bank about stolen money or suspicious payments | FullName AccountNumber PIN DateOfBirth SecurityAnswer1 SecurityAnswer2 FraudReport
  slots:
    FullName: string! | full_name; account_holder; customer_name; name | Name on the account; The holder's full name; Who is calling
    AccountNumber: string! | account_number; account_no; account_id | Number of the account; The bank account's number
    PIN: string!; string | pin; pin_code; security_pin | The four-digit PIN; Secret number of the card
    DateOfBirth: date!; date | date_of_birth; birth_date; dob | When the holder was born; Date of birth
    SecurityAnswer1: string!; string | mothers_maiden_name; maiden_name | Mother's maiden name; Surname that the holder's mother was born with
    SecurityAnswer2: string!; string | childhood_pet_name; first_pet; pet_name | Name of a childhood pet; What the holder's first pet was called
    FraudReport: string! | details; incident_description; what_happened | What happened; An account of the fraud
cabs:
  title: Amber Cabs; CityHop; Swift Cars; Metro Rides
  domain: taxi; rides; transport
  operations:
    ride_book: bookRide; orderTaxi; requestCar | Book a ride; Send a taxi; Get a car from one place to another | CustomerName DepartureLocation ArrivalLocation ~phone
    ride_status: getRideStatus; trackRide; whereIsMyCab | Check on a booked ride; See how far away the driver is | CustomerName id
    ride_change: changeRide; amendTrip; updateBooking | Change a ride that is booked; Alter an existing taxi booking | CustomerName id ChangeDescription
  slots:
    CustomerName: &name string! | name; customer_name; passenger_name; full_name | Name for the booking; Who is travelling; The customer's name
    DepartureLocation: &from string! | pickup; origin; from_location; start_point; departure_place | Where the journey starts; Starting place; Where to leave from
    ArrivalLocation: &to string! | destination; drop_off; to_location; end_point | Where the journey ends; Where to go; Place of arrival
    id: string!; integer! | ride_id; booking_number; reference | Number of the booked ride; Booking reference
    ChangeDescription: string! | requested_change; change_details | What should be different; The change that is wanted
    phone: &phone string | phone; mobile_number | A number to ring; Contact phone
surgery:
  title: Elm Street Practice; Riverside Clinic; Parkview Health
  domain: doctor; clinic; health
  operations:
    doctor_schedule: bookAppointment; scheduleVisit; seeDoctor | Book a doctor's appointment; Arrange a visit to a physician | Name PatientName Day StartTimeHour Symptoms ~phone
  slots:
    Name: string! | doctor; doctor_name; physician | Which doctor to see; The doctor who is wanted
    PatientName: string! | patient_name; name; patient | Name of the patient; Who the appointment is for
    Day: &day date! | day; date; preferred_date | Which day; The date that is wanted
    StartTimeHour: &start time! | start_time; time; begins_at | When it starts; Starting time
    Symptoms: string! | symptoms; complaint; reason_for_visit | What is wrong; The patient's symptoms
    phone: *phone
airline:
  title: Kestrel Air; SkyBridge; Blue Meridian
  domain: flights; airline; travel
  operations:
    plane_book: bookFlight; reserveSeat; holdFlight | Book a flight by its number; Reserve a seat on a flight | CustomerName id ~email
    plane_search: searchFlights; findFlight | Search for flights between two cities; Find a flight | DepartureCity ArrivalCity Date
  slots:
    CustomerName: *name
    id: string!; integer! | flight_id; flight_number; flight | Number of the flight; Which flight to book
    DepartureCity: string! | origin; from_city; departure_city | City to fly from; Where the flight leaves
    ArrivalCity: string! | destination; to_city; arrival_city | City to fly to; Where the flight lands
    Date: *day
    email: &email email | email; contact_email | Where the confirmation goes
maps:
  title: Wayfinder; TownGuide; StreetWise
  domain: directions; navigation; maps
  operations:
    trip_directions: getDirections; planRoute; findWay | Give directions from one place to another; Plan a route across town | DepartureLocation ArrivalLocation TravelMode DepartureTime
  slots:
    DepartureLocation: *from
    ArrivalLocation: *to
    TravelMode: string! walking, driving, transit; string! transit, cycling, walking, driving | travel_mode; mode; transport | How the user travels; Means of getting there
    DepartureTime: time! | departure_time; leave_at; time | When the user sets off; Time of leaving
forecast:
  title: SkyWatch; Brolly; Daily Outlook
  domain: weather
  operations:
    weather: getForecast; checkWeather | Give the weather forecast; Say what the weather will be in a city | City Day
  slots:
    City: string! | city; location; town | Which city; Place of the forecast
    Day: *day
parties:
  title: Guestlist; Soiree; Come Along
  domain: events; parties
  operations:
    party_rsvp: sendRsvp; acceptInvitation; confirmAttendance | RSVP to a party; Say that you are coming to a party | Name HostName GuestName ArrivalTime NumberGuests NeedParking DietaryRestrictions
  slots:
    Name: string! | venue; venue_name; place | Where the party is held; The venue
    HostName: string! | host; host_name; organiser_name | Who is giving the party; Name of the host
    GuestName: string! | guest_name; name; your_name | Name of the guest who replies; Your own name
    ArrivalTime: time! | arrival_time; arriving_at | When the guest arrives; Time of arrival
    NumberGuests: integer! | guests; party_size; number_of_guests | How many guests come; Number of people
    NeedParking: boolean! | needs_parking; parking | Whether a parking space is needed
    DietaryRestrictions: string | dietary_needs; diet | Any dietary restrictions; What the guests cannot eat
office:
  title: Deskmate; Huddle; Office Diary
  domain: meetings; calendar
  operations:
    meeting_schedule: scheduleMeeting; createMeeting | Schedule a meeting with a colleague; Put a meeting in the diary | Name UserName Day StartTimeHour EndTimeHour MeetingReason
  slots:
    Name: string! | attendee_name; colleague; meet_with | Who the meeting is with; The person to invite
    UserName: string! | organiser_name; your_name; requester_name | Your own name; Who calls the meeting
    Day: *day
    StartTimeHour: *start
    EndTimeHour: time! | end_time; until; finishes_at | When it ends; Finishing time
    MeetingReason: string! | reason; subject; purpose | What the meeting is about
tables:
  title: TableFinder; Seated; Dine Tonight
  domain: restaurants; dining
  operations:
    restaurant_book: bookTable; reserveRestaurant; makeReservation | Reserve a table at a restaurant; Make a dinner reservation | Name Time PartySize CustomerName ~email
  slots:
    Name: string!; string! cactus club, legume, lucca, tamarind, the porch | restaurant; restaurant_name; venue | Which restaurant; Where to eat
    Time: *start
    PartySize: integer! | party_size; people; covers | How many people eat; Size of the group
    CustomerName: string! | name; customer_name; booking_name | Name for the reservation; Who the table is for
    email: *email
ship:
  title: Starliner Systems; Orbit Control; Deck Nine
  domain: spaceship
  operations:
    spaceship_access_codes: unlockDoor; requestAccess | Open a locked door with a code; Get access to a deck of the ship | UserName UserRank Code CodeType
    spaceship_life_support: repairLifeSupport; restoreLifeSupport | Get the life support system working; Reach and repair life support | LockManufacturer ColorOfTopCable ColorOfSecondCable
  slots:
    UserName: string! | name; crew_member_name | The crew member's name; Who is asking
    UserRank: string!; string! captain, first officer, chief engineer, bartender | rank; role; position | Rank on board; The crew member's post
    Code: string! | code; passcode | The digits of the code; Code for the door
    CodeType: string! clearance, access code | code_type; kind_of_code | Which kind of code it is
    LockManufacturer: string! | lock_manufacturer; lock_brand; maker | Who made the lock; Brand on the lock
    ColorOfTopCable: string! | top_cable_colour; first_wire_color | Colour of the top cable; Colour of the uppermost wire
    ColorOfSecondCable: string! | second_cable_colour; second_wire_color | Colour of the second cable; Colour of the wire below the top one
