# Businesses, operations and slots are named as in MultiDoGO.
airline:
  title: Tern Airways; Jetway; Pacific Wing
  domain: airline; flights
  operations:
    changeseatassignment: changeSeat; moveSeat | Change the seat on a booked flight; Move to another seat | booking_confirmation_number name
    getboardingpass: sendBoardingPass; getBoardingPass | Send a boarding pass; Get the boarding pass for a flight | booking_confirmation_number name ~email
    getseatinfo: getSeat; showSeatAssignment | Tell which seat is assigned; Look up your seat | booking_confirmation_number name
    bookflight: bookFlight; buyTicket | Book a flight; Buy a plane ticket | departure_city arrival_city number_of_passengers name phone_number
  slots:
    booking_confirmation_number: string! | confirmation_number; booking_reference; pnr | Code of the booking; Confirmation number on the ticket
    name: &name string! | name; full_name; customer_name | The customer's name; Your full name; Name on the record
    departure_city: string! | origin; from_city | Where the flight leaves from
    arrival_city: string! | destination; to_city | Where the flight goes
    number_of_passengers: integer! | passengers; travellers | How many people fly
    phone_number: &phone string! | phone; mobile_number; contact_phone | A number to ring; Phone number
    email: &email email | email; email_address | Where to write to
fastfood:
  title: Slice & Shake; Burger Barn; QuickBite
  domain: fast food; takeaway
  operations:
    order: placeOrder; orderFood | Order pizza, burgers, salads, desserts or drinks; Order food for delivery | food_item quantity address name phonenumber
  slots:
    food_item: string[]! | items; dishes | What to eat or drink; Things from the menu
    quantity: integer! | quantity; how_many | How many are wanted; Number of portions
    address: &address string! | address; street_address | The full address; Street, number and town
    name: *name
    phonenumber: *phone
finance:
  title: Granite Bank; First Orchard; Meridian Cards
  domain: bank; finance
  operations:
    reportlostcard: reportLostCard; blockCard | Report a lost or stolen card; Block a missing card | name ssn card_number
    updateaddress: updateAddress; changeAddress | Change the address on an account; Record a new home address | name ssn address
    checkbalance: getBalance; checkBalance | Tell an account's balance; See how much is in the account | name ssn account_number
    transfermoney: transferMoney; moveFunds | Transfer money; Move money to another account | name ssn transferamount
    disputecharge: disputeCharge; contestPayment | Dispute a charge; Report a wrong charge on a card | name card_number charge_amount
    closeaccount: closeAccount; endAccount | Close an account | name ssn account_number
    getroutingnumber: getRoutingNumber; showRouting | Tell the bank's routing number | name account_number
    orderchecks: orderChecks; requestChequeBook | Order a book of checks | name account_number
  slots:
    name: *name
    ssn: &ssn string! | ssn; ssn_last_four; social_security_number | Last digits of the social security number; Social security number
    card_number: string! | card_number; card_no | Number on the card
    address: *address
    account_number: &account string! | account_number; account_id | Number of the account
    transferamount: number! | amount; sum | How much to transfer
    charge_amount: number! | amount; charged_amount | How much was charged
insurance:
  title: Shieldwell; Acorn Assurance; SafeHarbor
  domain: insurance
  operations:
    getproofofinsurance: getProofOfInsurance; sendInsuranceCard | Send proof of insurance; Get a certificate for an insured car | name ssn car_brand car_model car_year ~email
    checkclaimstatus: getClaimStatus; trackClaim | Check the status of a claim; See how a claim is going | name claimid
    reportbrokenphone: reportBrokenPhone; claimPhoneDamage | Report a damaged phone; Claim for a broken phone or screen | name policyid phone_number
  slots:
    name: *name
    ssn: *ssn
    car_brand: string! | make; car_make; manufacturer | Who made the car; Make of the vehicle
    car_model: string! | model; car_model | Model of the car
    car_year: integer! | year; model_year | Year in which the car was made
    claimid: string! | claim_id; claim_number | Reference of the claim
    policyid: string! | policy_id; policy_number | Number of the policy
    phone_number: *phone
    email: *email
media:
  title: BrightLine; Cablecom; FibreTown
  domain: internet provider; cable
  operations:
    startserviceintent: startService; signUp | Sign up for internet or cable; Order a new connection | current_city current_zipcode datacategoryvalues username
    viewbillsintent: viewBill; getInvoice | Show a bill; See what was billed | username account_id
  slots:
    current_city: string! | city; town | City of the connection; Where the customer lives
    current_zipcode: string! | zip_code; postcode | Postal code
    datacategoryvalues: string! | data_plan; data_allowance | How much data a month; Size of the plan
    username: *name
    account_id: *account
software:
  title: Helpdesk One; Bitworks; OfficeCare
  domain: software support; it help desk
  operations:
    reportbrokensoftware: reportFault; openTicket | Report software that does not work; Get help with a broken program | name company_name software_name
    softwareupdate: updateSoftware; getUpdate | Update a program; Get the latest version of some software | name company_name software_name
    expensereport: fileExpenses; submitExpenseReport | Report expenses; Claim back travel costs | name password cost
    startorder: startOrder; orderStock | Order keyboards or other equipment; Set up a recurring order | name account_number quantity
    checkserverstatus: getServerStatus; checkOutage | Check whether the servers are down; Ask about an outage | name company_name
  slots:
    name: *name
    company_name: string! | company; organisation; employer | Name of the company
    software_name: string! | software; application; program | Which program
    password: string! | pin; employee_pin | The employee's PIN
    cost: number! | amount; total_cost | How much was spent
    account_number: *account
    quantity: integer! | quantity; units | How many are wanted
