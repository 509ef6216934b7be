# The English that kinds, labels and questions are inferred from. Each list is words with spaces between.

expansions:
  addr: address
  amt: amount
  appt: appointment
  apikey: api key
  birthdate: birth date
  checkin: check in
  checkout: check out
  cnt: count
  datetime: date time
  dest: destination
  desc: description
  dob: date of birth
  dropoff: drop off
  enddate: end date
  firstname: first name
  fname: first name
  fullname: full name
  lang: language
  lastname: last name
  lat: latitude
  lname: last name
  lng: longitude
  lon: longitude
  max: maximum
  min: minimum
  msg: message
  nb: number
  nr: number
  num: number
  partysize: party size
  pax: passengers
  phonenumber: phone number
  pricerange: price range
  pwd: password
  qty: quantity
  ref: reference
  startdate: start date
  tel: phone
  timezone: time zone
  tz: time zone
  zipcode: zip code

spellings:
  check in: check-in
  check out: check-out
  drop off: drop-off
  pick up: pickup
  e mail: email
  one way: one-way
  date time: date and time

acronyms: >-
  api css csv cvc cvv dns gps guid html http iata iban id ip isbn iso issn json pdf pin sku sms ssl tv uid uri
  url utc uuid vat vin xml

lists:
  fillers: a an optional required the unique valid your
  links: as at by for from if in is of on that the to under used we when where which who with without you
  # A description that opens with one of these is no noun phrase.
  no_nouns: >-
    allows any deprecated enables enter filter filters for how if includes indicates it limits must one only
    optional please provide required returns see sets specifies specify this to true use used what when where
    whether which who why
  # Someone who is, as a rule, the person chatting.
  self_roles: >-
    applicant booker buyer client contact customer costumer diner guest holder lead member my passenger
    patron renter requester rider traveler traveller user visitor your
  other_roles: >-
    adult agent assignee attendee author beneficiary candidate cardholder child colleague
    driver employee friend guardian host kin manager organiser organizer owner parent
    participant patient payee payer person player receiver recipient sender spouse student tenant
  companions: cat dog pet
  # Someone whom the customer picks.
  professionals: barber coach consultant hairdresser instructor mechanic stylist therapist trainer tutor vet
  # Someone whom a field names, though not as a party to the request.
  makers: author creator director editor manager owner publisher reviewer
  # In `display_name` nothing is picked.
  sorts_of_name: alternative common display file friendly internal long new old other short unique
  # With no other owner in sight, these are the customer's own.
  personal: >-
    address budget company nationality occupation postcode insurance_number insurance_provider licence_plate
    license_plate loyalty_number member_id membership_number passport_number policy_number postal_code
    room_number zip_code symptoms
  # Yes-or-no facts about the customer.
  statuses: customer member patient resident senior student subscriber veteran
  belongings: allergies card children coupon insurance licence license luggage pass pet pets referral voucher
  agreements: conditions policy rules terms waiver
  # A role that alone, as a field's name, asks for a person.
  named_roles: >-
    applicant attendee beneficiary booker cardholder customer diner guest passenger patient payee person
    receiver recipient renter traveler traveller visitor
  counted_people: >-
    adult attendee cover diner guest party passenger pax people person ppl rider traveler traveller visitor
  name_parts: family first full given last legal maiden middle preferred
  person_names: forename nickname surname
  # "Name of the reservation" is still a person's.
  bookings: appointment booking order reservation
  phones: cell cellphone fax mobile msisdn phone telephone whatsapp
  reachable: callback contact
  references: barcode code guid iban id identifier ids isbn pnr reference sku slug uuid vin
  numbered: >-
    account application booking card case claim confirmation customer flight invoice licence license member
    membership order parcel passport policy prescription receipt reference registration reservation serial
    ticket tracking voucher
  plain_codes: airport area city country currency geo language location post postal region state zip
  free_text: >-
    bio body comment comments complaint content description details explanation feedback greeting
    inscription instruction instructions issue justification memo message note notes problem prompt question
    reason remark remarks request requests requirements review summary symptoms text
  # In a description, these alone mean the user's own sentences.
  own_words: comment comments explanation feedback instructions message note notes reason remarks
  # Plain text, whatever the description opens with.
  plain_texts: address city country location query street title type
  dates: birthday date dates day deadline
  # Names that are a date or a time when the description says which.
  moments: >-
    after arrival at before begin departure due end expires expiry finish from in off on out return since
    start till to until when
  durations: cooking elapsed lead prep preparation processing response run running total travel wait waiting
  earlier: arrival begin check_in departing departure from leave leaving outbound pick_up pickup since start
  later: arrival check_out departure drop_off end finish inbound return returning till to until
  past: >-
    accident birth birthday born bought damage happened incident issued lost loss occurred purchased stolen
  perhaps_past: >-
    began current did existing issue last_seen last_service last_visit manufacture onset original previous
    purchase since started transaction was were
  ranges: after before begin end from maximum minimum start till to until
  arrivals: arrival check_in
  journeys: bus cab car cars coach ferry flight flights hire journey rent rental ride taxi train trip van
  kept_records: >-
    appointments article articles booking bookings emails entries messages news order orders payments posts
    reservation reservations reviews transfers
  future: >-
    appointment arrival booking check_in check_out collection deadline delivery departure drop_off due
    leaving pick_up pickup reservation return show travel visit
  records: >-
    analytics archive audit created expense expenses history invoice invoices log logs modified published
    record records report reports statement statements statistics stats timesheet transactions updated
  plans: >-
    appointment appointments availability available book booking buy deliver flight flights hire order
    purchase remind reminder rent rental reschedule reservation reserve ride schedule ticket tickets trip
    visit
  availability: availability available forecast free slots vacancies
  counted: >-
    adults attendees bags bedrooms beds children copies covers diners guests infants items kids nights
    participants passengers people persons pets riders rooms seats tickets travelers travellers visitors
  measures: bathrooms baths days hours minutes months seconds stars units weeks years
  never_none: guests nights passengers people riders rooms seats tickets travelers travellers visitors
  record_verbs: add create delete edit find get list modify rename search update
  memberships: account application enquiry inquiry membership profile registration request signup subscription
  headcounts: covers diners persons
  # Leaves that say too little without the name of the object round them.
  vague: >-
    amount code count date description end from id key kind label maximum minimum name number start status
    text time title to type unit value
  wrappers: attributes body data details dto fields filter info input model params payload properties request
  secrets: >-
    access_key access_token api_key api_secret api_token app_key app_secret auth_token client_secret
    secret_key subscription_key
  reading_verbs: >-
    browse calculate check compare count describe download estimate fetch find get gets list lists look
    lookup query quote read retrieve retrieves search searches see show shows track view
  # Harmless even with POST, unlike "get" (a ride) or "check" (in).
  searching_verbs: browse calculate compare estimate find list lookup query search
  acting_verbs: >-
    accept activate add apply approve arrange assign book books buy call cancel cancels change charge claim
    clear close confirm create creates deactivate decline delete deletes disable donate edit enable enrol
    enroll hire hold invite join leave lock make makes modify move order pay place play post publish
    purchase put redeem refill refund register reject remove renew rent request reschedule reserve reserves
    reset revoke save schedule send sends set share sign start stop submit subscribe transfer turn unlock
    unsubscribe update updates upload vote withdraw
  acting_nouns: booking cancellation checkout order payment purchase registration rental reservation signup
  administration: >-
    admin administration administrator actuator api_key audit backup bulk config configuration credential
    debug health healthcheck healthz import internal log login logout migrate migration
    oauth oauth2 permission ping role secret setting staff token webhook
  staff_only: admin admins administrator administrators internal staff
  destruction: ban clear deactivate delete destroy disable erase purge remove reset revoke truncate wipe
  # What a business keeps for its customers to pick from.
  stock: >-
    brand catalog catalogue category class coupon course discount dish employee event hour inventory item
    location menu offer plan price product promotion rate room service shift slot specialty stock supplier
    table template type vet
  # What a customer may make and change.
  customers_own: >-
    appointment basket booking cart comment delivery enquiry favorite favourite my order preference profile
    rental request reservation review ride subscription ticket trip waitlist
  editing_verbs: change edit modify patch put rename replace set update
  private_records: >-
    accounts appointments bookings cards clients customers employees guests invoices members orders owners
    patients payments reservations transactions users
  adjectives: >-
    active anonymous complete direct express fragile indoor nonstop one-way online open outdoor permanent private
    public quiet ready secure urgent valid vegan vegetarian
  flag_verbs: has is needs wants with
  mass_nouns: >-
    air alcohol baggage breakfast cash cheese cream delivery dinner entry food ice internet laundry luggage
    lunch milk music only postage service sugar support tax transport water wifi wrap
  places: address airport city location place point port station stop town
  # Things that one picks, where "Which ...?" sounds better than "What is the ...?".
  picked: >-
    airline album artist branch brand category city clinic color colour country course dentist doctor film
    flavor flavour floor genre language location model movie product region room service show size song
    station store style subcategory team teacher topic town treatment venue year
  # Units that end a name, as in `weight_kg`.
  units: cm eur gbp kg km lb lbs miles mm ms usd
  # Options that state a fact and are not chosen.
  stated_facts: >-
    age condition gender level nationality priority reason relationship severity sex species status title
    urgency
  option_verbs: >-
    accept add allow apply attach convert create delete disable enable exclude expand fetch force generate hide
    ignore import include keep merge notify overwrite receive remember remove repair replace require save scan
    send share show simplify skip subscribe update use validate verify

# The question for a field with just this name.
questions:
  destination: Where are you going?
  origin: Where are you leaving from?
  from location: Where are you leaving from?
  to location: Where are you going?
  pickup: Where should we pick you up?
  drop-off: Where should we drop you off?
  location: Which location?
  city: Which city?
  town: Which town?
  country: Which country?
  area: Which area would you like?
  food: What kind of food would you like?
  cuisine: What kind of food would you like?
  price range: What price range do you have in mind?
  payment method: How would you like to pay?
  query: What are you looking for?
  search: What are you looking for?
  search term: What are you looking for?
  keyword: What are you looking for?
  keywords: What are you looking for?
  directed by: Who is the director?
  star rating: How many stars?
  amount: How much?
  quantity: How many would you like?
  count: How many?
  duration: For how long?
  limit: How many results at most?
  page size: How many results on a page?
  per page: How many results on a page?
  offset: How many results should I skip?
  page: Which page?
  sort: How should the results be sorted?
  sort by: What should the results be sorted by?
  order by: What should the results be sorted by?
  allergies: Are there any allergies we should know about?
  username: What is the username?
  password: What is the password?
  accept language: Which language would you like?
  maximum results: How many results at most?
  skip: How many results should I skip?
  maximum price: What is the most you would like to pay?
  seating: Where would you like to sit?
  luggage: How much luggage do you have?
  tip: How much would you like to tip?
  contact: How can we reach you?
  zip: What is the zip code?

# The same, for a field that is true or false.
flags:
  consent: Do you give your consent?
  newsletter: Would you like our newsletter?
  first visit: Is this your first visit?
  first time: Is this your first time?
  pet: Are you bringing a pet?
  pets: Are you bringing any pets?
  wheelchair: Do you need wheelchair access?
  smoking: Would you like to be able to smoke?
  marketing: Would you like to hear about offers?
