# Errands that people commonly bring, as `domain: summary`. Model-written.
# They are decoys: a request that fits one of these better than anything registered is declined.
flights: Book a flight
hotels: Book a hotel room
restaurants: Book a table at a restaurant
takeaway: Order food for delivery
taxis: Book a taxi ride
trains: Buy train tickets
buses: Buy bus or coach tickets
ferries: Book a ferry or a cruise
car hire: Rent a car
bike hire: Rent a bicycle
parking: Reserve a parking space
holidays: Book a holiday cottage or a campsite
tours: Book a guided tour
cinema: Book cinema seats for a film
concerts: Buy tickets for a concert or a show
matches: Buy tickets for a football match
museums: Buy museum tickets
sports: Book a tennis or squash court
golf: Book a round of golf
bowling: Book a bowling lane
gym: Book a gym or yoga class
lessons: Book a lesson with a tutor
driving: Book a driving lesson or test
doctor: Book a doctor's appointment
dentist: Book a dentist appointment
optician: Book an eye test
vet: Book a vet appointment for a pet
pharmacy: Refill a prescription
hairdresser: Book a haircut
beauty: Book a manicure or a facial
spa: Book a massage
garage: Book a car service or repair
plumber: Book a plumber
electrician: Book an electrician
cleaning: Book a house cleaner
removals: Book a removal van
childcare: Book a babysitter
photographer: Book a photographer
lawyer: Book a meeting with a lawyer
offices: Book a meeting room or a desk
library: Reserve a library book
florist: Order flowers
bakery: Order a cake
groceries: Order groceries
clothes: Buy clothes or shoes
electronics: Buy a phone or a laptop
parcels: Send or track a parcel
bank: Transfer money
bills: Pay a bill
insurance: Get an insurance quote
property: Rent or buy a flat
jobs: Apply for a job
weather: Get the weather forecast
music: Play a song
alarms: Set an alarm or a reminder
