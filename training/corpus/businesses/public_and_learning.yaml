city council | local government | municipal services:
  fields:
    issue | category | report_type: [choice, "What is wrong | Type of issue", "pothole = hole in the road | streetlight = street lamp, broken light | graffiti = tagging, spray paint | fly_tipping = fly-tipping, dumped rubbish | noise = loud music | abandoned_car = abandoned car, dumped vehicle", "a {} | there's {} | it's about {}"]
    bin | bin_type | waste_type: [choice, "Which bin | Type of waste", "general = rubbish, trash, black | recycling = blue | garden = green, yard waste | food = compost", "the {} bin | my {} | for {}"]
    anonymous | stay_anonymous: [boolean, "Whether to report anonymously | Withhold your name", "keep me anonymous | leave my name out of it | anonymously", "you can use my name | I don't need to be anonymous | happy to be named"]
  near: "who is the mayor | I need some counsel | write a report on Q3 | how do elections work"
  ops:
    report_issue | createServiceRequest: ["Report a street problem | Tell the council about an issue", "issue street anonymous notes", "there's a {issue} outside {street} | I want to report {issue} | our road is in a terrible state | someone needs to sort out the pavement | report a problem at {street} | the {issue=streetlight:street lamp} has been out for weeks"]
    report_missed_bin | missedCollection: ["Report a missed bin collection | Ask for a bin to be emptied", "bin street past_date", "my bin wasn't emptied | you missed the {bin} bin on {past_date} | the garbage truck skipped {street} | it's still full at the kerb | bin men never came | missed collection"]
    get_bin_day | collectionSchedule: ["Find your bin day | Look up collection days", "bin postcode", "when is bin day | which day is {bin} collected in {postcode} | when do I put the cans out | collection calendar please | which bin goes out this week | next pickup date?"]
    apply_parking_permit | residentPermit: ["Apply for a parking permit | Get a resident's permit", "plate street start_date name", "I need a resident permit | parking permit for {plate} | I keep getting tickets outside my own house | permit at {street} from {start_date} | apply for street parking | renew my permit"]
    register_to_vote | voterRegistration: ["Register to vote | Join the electoral roll", "first_name last_name birth_date street postcode", "register me to vote | I'm not on the electoral roll | I want to be able to vote at {street} | voter registration for {first_name} {last_name} | sign me up for the election | add me to the register"]
library | public library:
  fields:
    book | title | item: [text, "Title of the item | The book", "Beloved | The Gruffalo | War and Peace | Sapiens | Matilda | One Hundred Years of Solitude | Catch-22 | The Remains of the Day", "{} | it's called {} | the book {}"]
    branch | pickup_branch: [choice, "Which branch | Where to collect", "central = main library | eastside | riverside | mobile = library van", "at {} | from the {} branch | collect at {}"]
  near: "which Python library is best | I'm fine thanks | hold on to your hat"
  ops:
    search_catalogue | findBook: ["Search the catalogue | Check whether the library has a book", "book keywords", "do you have {book} | any books on {keywords} | is {book} on the shelf | search the catalogue | look up a title | I'm researching {keywords}"]
    place_hold | reserveBook: ["Reserve a book | Place a hold", "book branch member_id", "reserve {book} | put a hold on {book} at {branch} | I'd like to borrow {book} | save it for me when it's back | get me in the queue for that novel | request a book on card {member_id}"]
    renew_loan | extendLoan: ["Renew a loan | Keep a book longer", "book member_id", "renew {book} | I haven't finished it, can I keep it longer | extend my loans | my books are due and I need more time | renew everything on {member_id} | another few weeks with {book} please"]
    list_loans | myBorrowedItems: ["List what you have borrowed | Show loans and due dates", "member_id", "what have I got out | when are my books due | is anything overdue | loans on card {member_id} | show my borrowed items | what do I need to bring back"]
registry office | vital records | civil registration:
  fields:
    certificate | record_type: [choice, "Type of certificate | The record", "birth | marriage = wedding | death | divorce", "a {} certificate | {} record | for a {}"]
    mother | mother_name: [person, "The mother's name | Mother", "@person", "the mother is {} | mum is {} | born to {}"]
    father | father_name: [person, "The father's name | Father", "@person", "the father is {} | dad is {} | his dad's {}"]
  near: "my SSL certificate expired | edit the Windows registry | what's a good baby name"
  ops:
    order_certificate | requestCopy: ["Order a certificate | Get a copy of a record", "certificate name quantity shipping street", "I need a copy of my {certificate} certificate | order {quantity} certified copies | I've lost the original record | certificate for {name} | send a duplicate to {street} | proof of {certificate} please"]
    register_birth | recordBirth: ["Register a birth | Record a new baby", "child past_date mother father", "we've had a baby and need to register | register {child}, born {past_date} | the mum is {mother} and the dad is {father} | record my daughter's birth | birth registration | newborn to {mother} needs registering"]
tax office | benefits | accountant:
  fields:
    benefit | scheme: [choice, "Which benefit | The scheme", "housing = rent support | child = family allowance | unemployment = jobseeker's, ~I've lost my job | disability | carer = carer's allowance", "{} benefit | for {} | claim {}"]
    tax_id | ni_number | taxpayer_number: [reference, "Tax reference | Taxpayer number", "@reference", "my tax number is {} | UTR {} | tax id {}"]
  near: "that was taxing | what are the benefits of yoga | call me a taxi"
  ops:
    check_refund | getRefundStatus: ["Check a tax refund | See whether you are owed tax", "tax_id year", "where's my tax refund | am I owed anything for {year} | rebate status for {tax_id} | I think I overpaid | when will my return be paid out | check my refund"]
    request_extension | extendDeadline: ["Ask for more time to file | Request a filing extension", "tax_id new_date reason", "I can't file on time | extend my deadline to {new_date} | I need longer for my return because {reason} | request an extension | my taxes will be late | more time to submit please"]
    claim_benefit | applyForSupport: ["Apply for a benefit | Claim financial support", "benefit name birth_date children", "I want to claim {benefit} benefit | I can't make ends meet and need support | apply for assistance | start a claim for {name} | put in for {benefit} | welfare application"]
driving school | driving tests | vehicle licensing:
  fields:
    gearbox | transmission: [choice, "Manual or automatic | Transmission", "manual = stick | automatic = auto", "in an {} | {} car | learning {}"]
    test | test_type: [choice, "Which test | Type of test", "theory = written, knowledge | practical = road, behind the wheel", "the {} test | my {} | {} exam"]
  near: "you're driving me mad | I need a printer driver | let that be a lesson"
  ops:
    book_lesson | scheduleLesson: ["Book a driving lesson | Learn to drive", "gearbox stylist date time hours pickup name", "I want to learn to drive | lesson with {stylist} on {date} at {time} | {hours} hours in an {gearbox} | I need practice before my test | driving lesson from {pickup} | get me behind the wheel"]
    book_test | scheduleExam: ["Book a driving test | Schedule a test", "test city date reference", "book my {test} test | I'm ready to take my test in {city} | any test dates on {date} | I failed and need a retake | schedule the driving exam | test slot please"]
    replace_licence | duplicateLicense: ["Replace a driving licence | Order a new licence", "name birth_date street", "I've lost my licence | my driver's license was stolen | send a replacement to {street} | I need a new photocard | duplicate licence for {name} | the dog chewed my license"]
police | lost and found | non-emergency reports:
  fields:
    item | property: [text, "The item | What it is", "bicycle | wallet | black rucksack | set of keys | laptop | gold ring | umbrella", "my {} | a {} | it's a {}"]
  near: "I'm lost | I found that useful | who sang Roxanne"
  ops:
    report_theft | createCrimeReport: ["Report a theft | Report stolen property", "item past_date place amount phone", "my {item} was stolen | someone nicked a {item} at {place} on {past_date} | I've been pickpocketed | I need a crime number | report a theft worth {amount} | my shed was broken into"]
    report_lost | registerLostItem: ["Report something you lost | Register lost property", "item past_date place phone", "I've lost my {item} | I left a {item} at {place} | has my {item} been handed in | I mislaid something on {past_date} | I dropped it somewhere in town | log a lost item"]
    report_found | handInItem: ["Report something you found | Hand in found property", "item place phone", "I found a {item} | someone left a {item} at {place} | I want to hand something in | I picked up a purse that isn't mine | report found property | came across a {item} in the street"]
law firm | solicitor | legal services | notary:
  fields:
    matter | practice_area: [choice, "Area of law | Kind of matter", "family = divorce, custody | employment = unfair dismissal, ~my boss sacked me | property = conveyancing | wills = probate, inheritance | immigration = visas | injury = accident claim", "it's about {} | a {} matter | for {}"]
    other_party | opposing_party: [person, "The other party | Who the dispute is with", "@person", "against {} | the other side is {} | it's a dispute with {}"]
  near: "what's Murphy's law | my mother-in-law is visiting | what's the matter"
  ops:
    book_consultation | requestLegalAdvice: ["Book a legal consultation | See a lawyer", "matter other_party when meeting_mode name phone", "I need a lawyer | advice on {matter} {when} | I'm being sued | I'm {name} and I have a case against {other_party} | can I talk to a solicitor {meeting_mode} | I want to know my rights"]
    notarise_document | bookNotary: ["Have a document notarised | Book a notary", "quantity date time name", "I need something notarized | {quantity} documents to certify | notary on {date} at {time} | can someone witness my signature | get a copy officially stamped | apostille appointment"]
school office | school | parents' portal:
  fields:
    year_group | grade: [integer, "Year group | Grade", "@1-12", "in year {} | grade {} | she's in year {}"]
    teacher | teacher_name: [person, "The teacher | Which teacher", "Mr Davies | Ms Okonkwo | Mrs. Chen | Miss Patel | Mr. Kowalski | Señora Ruiz", "with {} | her teacher is {} | to see {}"]
    absence | absence_reason: [choice, "Reason for the absence | Why they are away", "illness = sick, unwell, poorly, ~he's been throwing up | appointment = at the dentist, seeing the doctor | family = at a funeral | religious = observing a festival", "she's {} | he's {} | because of {}"]
  near: "I'm old school | help with my fractions | what's a school of fish"
  ops:
    report_absence | notifyAbsence: ["Report a child's absence | Tell the school a pupil is away", "child year_group absence date name", "{child} won't be in on {date} | my son is off school | keeping {child} home, {absence} | absence for year {year_group} | this is {name}, {child}'s mum, she's not coming in | mark my daughter absent"]
    book_parents_evening | scheduleConference: ["Book a parent-teacher meeting | Reserve a parents' evening slot", "child teacher date time", "parents' evening slot with {teacher} | I'd like to talk to {child}'s teacher | conference on {date} at {time} | can I see {teacher} about {child} | book a parent meeting | I'm worried about his progress and want to come in", evening]
    top_up_meals | addLunchMoney: ["Add lunch money | Top up a meals account", "child amount", "put {amount} on {child}'s lunch account | dinner money top-up | her canteen balance is empty | pay for school meals | add {amount} for lunches | top up the cafeteria card"]
university | college | courses:
  fields:
    course | module | course_name: [text, "The course | Name or code of the module", "CS 101 | Organic Chemistry | Linear Algebra | HIST 240 | Intro to Psychology | Creative Writing | Macroeconomics", "for {} | in {} | the course is {} | on {}"]
    assignment | homework: [text, "The assignment | Which piece of work", "essay 2 | the lab report | problem set 4 | my dissertation | the midterm project", "for {} | on {} | it's {}"]
    term | semester: [choice, "Which term | Semester", "autumn = fall | spring | summer | winter", "in the {} | for {} term | {} semester"]
  near: "of course | what's for main course | is university worth it | I dropped my pen"
  ops:
    enrol_course | register: ["Enrol on a course | Register for a class", "course term member_id", "sign me up for {course} | I want to take {course} in the {term} | register for a module | add a class to my timetable | enrol me | get me a place on {course}"]
    drop_course | withdraw: ["Drop a course | Withdraw from a class", "course reason", "drop {course} | I want to withdraw from a module | take me off {course} because {reason} | I can't keep up and want out of this class | unenrol me | quit {course}"]
    get_grades | viewMarks: ["See your grades | Get marks", "course term", "what did I get in {course} | show my grades for {term} | did I pass | are marks out | what's my GPA | results please"]
    request_extension | extendAssignment: ["Ask for a deadline extension | Request more time for an assignment", "course assignment new_date reason", "can I have more time on {assignment} | extension for {course} until {new_date} | I won't make the deadline because {reason} | I need to hand in late | push {assignment} to {new_date} | extension request"]
    book_office_hours | meetInstructor: ["Book office hours | Meet an instructor", "course when question", "I'd like to see my professor | office hours for {course} {when} | can I get time with the TA | book a slot to ask {question} | I'm stuck and need to talk to the lecturer | meet my tutor"]
tutoring | language school | music lessons:
  fields:
    subject | topic: [choice, "The subject | What to study", "maths = math, algebra, calculus | english = essay writing, literature | physics | chemistry | biology | coding = programming | history", "{} | in {} | for {} | help with {}"]
    instrument | discipline: [choice, "The instrument | What to learn", "piano = keyboard | guitar | violin = fiddle | drums = percussion | voice = singing | saxophone = sax", "{} | on the {} | for {}"]
    native | first_language: [choice, "Your own language | Native language", "english | spanish | french | german | mandarin = Chinese | arabic | polish", "I speak {} | my first language is {} | I'm a native {} speaker"]
  near: "what's the square root of 81 | how do you say cat in French | mind your language"
  ops:
    book_tutor | requestTutor: ["Book a tutor | Arrange private tuition", "subject child age meeting_mode weekdays budget", "I need a {subject} tutor | {child} is falling behind in {subject} | tuition on {weekdays} for under {budget} | exam prep for my {age} year old | find someone to coach my son | private lessons {meeting_mode}"]
    join_language_course | enrolLanguage: ["Join a language course | Enrol in language classes", "language native level start_date", "I want to learn {language} | {level} {language} from {start_date} | I speak {native} and want to study {language} | sign me up for evening language classes | I'm moving abroad and need the lingo | conversation course please"]
    book_music_lesson | scheduleMusicLesson: ["Book a music lesson | Learn an instrument", "instrument level date time minutes", "{instrument} lessons please | I've always wanted to play the {instrument} | {minutes} minute lesson on {date} at {time} | I need a music teacher | book a {level} {instrument} class | teach me an instrument"]
nursery | childcare | babysitting:
  fields:
    allergies | allergens: [text list, "Allergies | What the child is allergic to", "peanuts | eggs | penicillin | dairy | bee stings | sesame", "allergic to {} | she can't have {} | he reacts to {}"]
    collector | collected_by: [person, "Who will collect the child | Authorised adult", "@person", "{} will collect | picked up by {} | her grandad {} is coming"]
  near: "I need a plant nursery | sing me a nursery rhyme | when do babies walk"
  ops:
    book_babysitter | requestSitter: ["Book a babysitter | Get a sitter for the evening", "date from_time end_time children street phone", "I need a babysitter on {date} | someone to watch {children} kids from {from_time} till {end_time} | we're going out and need childcare | sitter at {street} | can anyone mind the baby | nanny for the night", evening]
    apply_for_place | enrolChild: ["Apply for a nursery place | Enrol a child in daycare", "child birth_date weekdays start_date allergies name emergency_contact", "I need a nursery place for {child} | daycare on {weekdays} from {start_date} | I'm going back to work and need somewhere for the baby | enrol {child}, born {birth_date} | I'm {name}, applying for my son {child} | join the preschool"]
    authorise_pickup | addCollector: ["Let someone else collect your child | Authorise a pick-up", "child collector date", "{collector} is picking up {child} on {date} | someone else is collecting {date:today} | let {collector} take her home | {child} will go home with {collector} | authorise my neighbour for pickup | I can't do the school run, my sister will"]
estate agent | real estate | property:
  fields:
    deal | listing_type: [choice, "To rent or to buy | Type of listing", "rent = let, lease | buy = purchase, own", "to {} | looking to {} | we want to {}"]
    furnished | is_furnished: [boolean, "Whether it is furnished | Furnished", "furnished | with furniture | I don't own a bed", "unfurnished | empty | we have our own furniture"]
  near: "what are the properties of iron | my tyre is flat | will house prices fall"
  ops:
    search_homes | findProperties: ["Search for a home | Find properties", "deal property_type city bedrooms bathrooms min_price budget furnished with_pets", "I'm looking for a {property_type} in {city} | {bedrooms} bed to {deal} under {budget} | we need somewhere to live | homes between {min_price} and {budget} | {bedrooms} bedrooms and {bathrooms} bathrooms | show me {furnished=true:furnished} places"]
    book_viewing | scheduleVisit: ["Book a viewing | Visit a property", "street date time name phone", "can I view {street} | viewing on {date} at {time} | I'd like to see it in person | show me round the place | arrange a visit for {name} | when can we look at that one, book us in"]
    request_valuation | valueMyHome: ["Get your home valued | Request a valuation", "street postcode property_type bedrooms date", "what's my {property_type=house:house} worth | valuation for {street} | we're thinking of selling our {property_type} | can an agent price my {bedrooms} bed | appraise my home on {date} | I want to put it on the market"]
landlord | property management | tenants:
  fields:
    unit | flat_number | apartment: [reference, "Flat or unit number | Your apartment", "4B | 12 | 301 | 7a | G2 | 1106", "flat {} | apartment {} | unit {} | I'm in {}"]
    may_enter | permission_to_enter: [boolean, "Whether staff may enter while you are out | Permission to enter", "let yourselves in | you can use the master key | fine to enter if I'm out", "don't come in unless I'm home | I need to be there | no entry without me"]
  near: "I want to rent a car | did you notice that | how do I become a landlord"
  ops:
    request_repair | createMaintenanceRequest: ["Request a repair | Report a maintenance problem", "unit problem priority may_enter phone", "something's broken in my flat | there's mould in unit {unit} | the heating's out, {problem} | I need maintenance | {problem:my window won't close} | {priority} repair for apartment {unit}"]
    pay_rent | makeRentPayment: ["Pay rent | Make a rent payment", "unit amount payment date", "pay my rent | {amount} for flat {unit} | rent's due, take it by {payment} | settle this month | send the rent on {date} | clear my arrears"]
    give_notice | endTenancy: ["Give notice | End a tenancy", "unit end_date new_address", "I'm moving out | notice for {unit}, last day {end_date} | end my lease | I won't be renewing | we're leaving for {new_address} | terminate the tenancy"]
translation | interpreters:
  fields:
    source_language | from_language | source: [choice, "Language of the original | Translate from", "english | spanish | french | german | chinese = Mandarin | arabic | ukrainian | turkish", "from {} | it's in {} | the original is {}"]
    target_language | to_language | target: [choice, "Language wanted | Translate into", "english | spanish | french | german | chinese = Mandarin | arabic | ukrainian | turkish", "into {} | to {} | I need it in {}"]
    pages | page_count: [integer, "Number of pages | Length in pages", "@1-80", "{} pages | it's {} pages long"]
    certified | sworn: [boolean, "Whether it must be certified | Sworn translation", "certified | it's for the embassy so needs a stamp | a sworn one", "not certified | informal is fine | no stamp needed"]
  near: "how many languages are there | the Python interpreter crashed | lost in translation"
  ops:
    order_translation | translateDocument: ["Have a document translated | Order a translation", "source_language target_language pages certified due_date email", "translate my contract from {source_language} to {target_language} | {pages} pages into {target_language} by {due_date} | I need a document translated | put this {source_language} letter into {target_language} | {certified=true:certified} translation of a diploma | {target_language} version of a {source_language} report"]
    book_interpreter | requestInterpreter: ["Book an interpreter | Get live interpreting", "language when place hours", "I need a {language} interpreter | someone to interpret at {place} {when} | my client doesn't speak our language and we're meeting | live translation for {hours} hours | book an interpreter | can someone come and translate"]
conference | event registration | trade show:
  fields:
    pass | ticket_type: [choice, "Type of pass | Ticket", "standard = general, regular | student | vip = VIP, all access | virtual = online, ~I'll watch from home | exhibitor", "a {} pass | {} ticket | as {}"]
    tshirt | shirt_size: [choice, "T-shirt size | Shirt size", "S = small | M = medium | L = large | XL = extra large", "shirt size {} | a {} t-shirt | I wear {}"]
    abstract | talk_summary: [free_text, "What the talk covers | Abstract", "how we cut costs by 40% in 6 months | why you should stop writing tests first | lessons from a cancelled launch | a beginner's guide to saying no", "it covers {} | the abstract is {} | it's on {}"]
  near: "start a conference call | talk to me | the cash register is broken"
  ops:
    register_attendee | signUp: ["Register to attend | Get a conference pass", "first_name last_name company email pass tshirt diet newsletter", "register me for the conference | a {pass} pass for {first_name} {last_name} | I'd like to attend | sign up, I'm with {company} | get me a badge | count me in for the summit"]
    submit_talk | proposeSession: ["Propose a talk | Submit a session", "title abstract minutes level name", "I'd like to speak | submit a talk called {title} | {minutes} minute session on {abstract} | answer the call for papers | propose a presentation | can I give a talk"]
tool hire | equipment rental | farm supplies:
  fields:
    tool | equipment: [text, "The tool | Equipment to hire", "cement mixer | mini digger | pressure washer | floor sander | generator | scaffold tower | chainsaw", "a {} | the {} | I need a {}"]
    litres | volume: [number, "Litres | Volume to deliver", "500 | 750 | 1000 | 1,200 | 2000", "{} litres | {} liters | {} l"]
  near: "we're hiring | which drill is best | olive oil or butter"
  ops:
    hire_tool | rentEquipment: ["Hire a tool | Rent equipment", "tool start_date days fulfilment street", "I need to hire a {tool} | rent a {tool} for {days} days from {start_date} | can I borrow some kit for {start_date:the weekend} | {tool} for {fulfilment} | plant hire please | got a {tool} I could rent"]
    order_heating_oil | orderFuel: ["Order heating oil | Book a fuel delivery", "litres street due_date urgent", "I need {litres} litres of oil | the tank's nearly dry | fuel delivery to {street} by {due_date} | fill up my oil tank | order kerosene | top up the heating fuel"]
warehouse | inventory | purchasing:
  fields:
    sku | item_code | part_number: [reference, "Product code | SKU", "@reference", "sku {} | part {} | item {} | code {}"]
    from_site | source_warehouse: [text, "Warehouse it leaves | Source site", "@city", "from {} | out of {} | it's in {} now"]
    to_site | destination_warehouse: [text, "Warehouse it goes to | Destination site", "@city", "to {} | into {} | {} needs it"]
    unit_price | price_each: [number, "Price per unit | Unit cost", "@money", "at {} each | {} a unit | {} apiece"]
  near: "how's the stock market | take stock of your life | I like warehouse parties"
  ops:
    get_stock_level | checkInventory: ["Check a stock level | See how many are on hand", "sku city", "how many {sku} do we have | stock level in {city} | are we low on {sku} | inventory count please | what's on hand | do we have any left"]
    transfer_stock | moveInventory: ["Move stock between sites | Transfer inventory", "sku quantity from_site to_site", "move {quantity} of {sku} from {from_site} to {to_site} | send some stock to {to_site} | rebalance the warehouses | {to_site} needs {quantity} units from {from_site} | transfer inventory | ship pallets out of {from_site}"]
    create_purchase_order | reorderStock: ["Raise a purchase order | Reorder from a supplier", "sku quantity unit_price company due_date", "raise a PO for {quantity} of {sku} | reorder from {company} at {unit_price} each | we need to buy more in | purchase order due {due_date} | restock {sku} | order from the supplier"]
social media | blogging | publishing:
  fields:
    networks | platforms: [choice list, "Where to publish | Social networks", "instagram = insta | facebook = fb | linkedin = LinkedIn | mastodon | tiktok = TikTok", "on {} | to {} | across {}"]
    allow_comments | comments_enabled: [boolean, "Whether comments are allowed | Enable replies", "allow comments | let people reply | comments on", "no comments | turn replies off | disable comments"]
  near: "has the post arrived | I'm not very social | how do I go viral"
  ops:
    publish_post | createPost: ["Publish a post | Post now or later", "message networks when allow_comments visibility", "post {message} on {networks} | schedule a post for {when} | share an update saying {message} | I want to publish something | put this out on {networks} | new status: {message}"]
    delete_post | removePost: ["Delete a post | Take a post down", "reference", "delete my last post | take {reference} down | I regret posting that, remove it | unpublish the article | pull that update | erase post {reference}"]
    get_stats | postAnalytics: ["See how posts performed | Get engagement figures", "networks", "how did my post do | likes on {networks} | show my analytics | how many views did I get | follower numbers please | is anyone reading"]
customer service | complaints | contact centre:
  near: "I can't complain | call me Ishmael | what is good service"
  ops:
    request_callback | callMeBack: ["Request a call back | Ask to speak to a person", "name phone when title", "can someone call me | ring me back on {phone} {when} | I want to talk to a human | get an agent to phone me about {title} | put me through to somebody | callback for {name}"]
    make_complaint | createComplaint: ["Make a complaint | Complain about the service", "feedback past_date reference email", "I want to complain | I was treated appallingly on {past_date} | formal complaint about {reference} | this isn't good enough and I want it on record | complaint: {feedback} | who do I take a grievance to, log it"]
    subscribe_newsletter | joinMailingList: ["Subscribe to the newsletter | Join the mailing list", "email first_name frequency", "add me to your mailing list | subscribe {email} | I'd like your newsletter {frequency} | keep me updated | send me your offers | sign up for emails"]
    unsubscribe | leaveMailingList: ["Unsubscribe from emails | Leave the mailing list", "email", "unsubscribe | stop emailing me | take {email} off your list | no more newsletters | opt me out | I'm sick of your marketing"]
