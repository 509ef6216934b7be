doctor's surgery | gp | clinic | healthcare:
  fields:
    medication | drug | medicine: [text list, "Name of the medication | Which medicines", "metformin | my blue inhaler | sertraline | levothyroxine | ramipril | insulin | omeprazole | atorvastatin | amoxicillin", "for {} | I take {} | I need more {} | it's {} | I'm low on {}"]
  near: "how long is medical school | what's a normal heart rate | I saw the doctor last week and I'm fine now | who plays Doctor Who | is paracetamol the same as Tylenol"
  ops:
    book_appointment | createAppointment | BookDoctorVisit: ["Book an appointment with a doctor | Schedule a consultation", "patient birth_date doctor date time symptoms meeting_mode urgent phone", "I need to see a doctor | can I get an appointment with {doctor} on {date} | I've had {symptoms} and should get it looked at | I'm not feeling well | any slots at {time} | book {patient} in, born {birth_date} | my little boy has {symptoms:a fever} | is {doctor} free {date} at {time} | I'd like a check-up | I want to talk to a GP {meeting_mode}"]
    reschedule_appointment | moveAppointment: ["Move an appointment | Change the day or time of a visit", "reference old_date new_date new_time", "I need to rearrange my appointment | can I come on {new_date} instead of {old_date} | move it from {old_date} to {new_date} at {new_time} | something's come up, can the doctor see me another day | reschedule {reference} | could we make my visit later"]
    cancel_appointment | deleteAppointment: ["Cancel an appointment | Give up a booked slot", "reference patient reason", "cancel my appointment | I'm better now so don't need my slot | {patient} won't be coming in | please cancel {reference} because {reason} | take me out of the doctor's diary | I can't attend and don't want another time"]
    repeat_prescription | requestRefill: ["Request a repeat prescription | Refill a medication", "medication patient birth_date", "I need a repeat prescription | I'm running out of {medication} | refill my {medication} | can the doctor sign off more tablets | renew the script for {patient} | down to my last two pills"]
    get_results | viewTestResults: ["Get test results | See lab results", "patient birth_date", "are my bloods back | I'm calling for my test results | what did the scan show | results for {patient}, dob {birth_date} | has the lab sent anything | did my swab come back clear"]
dentist | dental practice | dental care:
  fields:
    treatment | appointment_type | procedure: [choice, "Type of treatment | What the visit is for", "check_up = check-up, exam, routine visit | cleaning = scale and polish, hygienist visit, clean | filling = ~I think I've got a cavity | whitening = bleaching, ~I want a brighter smile | extraction = tooth out, ~it needs pulling", "a {} | for a {} | I need a {} | it's just a {} | I'm due a {}"]
  near: "which toothpaste is best | how many teeth do sharks have | my bluetooth won't pair | the tooth fairy came"
  ops:
    book_dental_visit | scheduleVisit: ["Book a dental appointment | See the dentist", "treatment doctor date time first_visit name phone", "I need a dentist | my tooth is killing me | book a {treatment} on {date} | I've chipped a molar | can {doctor} do a {treatment} at {time} | haven't had my teeth looked at in years | appointment for {name} please | my gums keep bleeding | I'm {name}, {first_visit=true:I haven't been before}, and I'd like a {treatment} | has {doctor} got anything on {date}"]
    register_patient | createPatient: ["Register as a new patient | Join the practice", "first_name last_name birth_date street postcode email", "are you taking new patients, I'd like to join | register me please | I've just moved and need to sign up with a dentist | add {first_name} {last_name} to your books | how about putting me on your list | new patient registration"]
    cancel_dental_visit | cancelVisit: ["Cancel a dental appointment | Cancel a visit", "date name", "cancel my check-up | I can't come to the dentist on {date} | {name} needs to cancel | scrap my filling appointment | I won't make it in for my teeth | please free up my slot"]
optician | eye care | optometrist:
  fields:
    contacts | wears_contacts: [boolean, "Whether you wear contact lenses | Contact lens wearer", "I wear contacts | I use lenses | I'm a contact lens wearer", "I only wear glasses | no contacts | never worn lenses"]
    boxes | packs: [integer, "Boxes of lenses | Number of packs", "@1-8", "{} boxes | {} packs | {} of the monthly boxes"]
  near: "I need wine glasses | are carrots good for eyes | I see what you mean"
  ops:
    book_eye_test | createEyeExam: ["Book an eye test | Schedule a sight examination", "date time contacts name birth_date", "I need my eyes tested | everything's gone blurry lately | eye exam on {date} at {time} | I think I need glasses | I can't read road signs any more | sight test for {name}"]
    order_lenses | reorderContacts: ["Order contact lenses | Reorder lenses", "boxes account street", "I'm out of contacts | send {boxes} boxes of my lenses | reorder my dailies | more lenses to {street} | top up my contact lens supply | lenses for account {account}"]
pharmacy | chemist | drugstore:
  fields:
    vaccine | vaccination | jab: [choice, "Which vaccine | The vaccination wanted", "flu = influenza | covid = coronavirus, covid booster | shingles | travel = yellow fever, typhoid | tetanus", "the {} jab | a {} shot | for {} | {} vaccine"]
    new_pharmacy | to_branch: [text, "The branch to move it to | New pharmacy", "High Street | the Elm Road branch | Northgate | the one in the mall | Harbour View", "to {} | I'd rather collect from {} | send it to {}"]
  near: "how do vaccines work | I failed chemistry | can I drink on antibiotics"
  ops:
    book_vaccination | scheduleShot: ["Book a vaccination | Schedule a jab", "vaccine date time name birth_date", "I want my {vaccine} jab | can I get vaccinated on {date} | book a {vaccine} shot at {time} | I'm due a booster | I need injections before my trip | immunisation for {name}"]
    prescription_status | isPrescriptionReady: ["Check whether a prescription is ready | Prescription status", "reference name", "is my prescription ready | can I pick up my meds yet | status of rx {reference} | have you got the tablets for {name} | has my script arrived | is my medicine in"]
    transfer_prescription | moveRx: ["Transfer a prescription to another branch | Change pharmacy", "reference new_pharmacy", "move my prescription to {new_pharmacy} | I want to collect my meds somewhere else | transfer rx {reference} | switch my pharmacy | change where my tablets go | use {new_pharmacy} from now on"]
physiotherapy | physio | chiropractor:
  fields:
    body_part | injury_area: [choice, "Part of the body | Where it hurts", "back = lower back, spine | neck | shoulder = rotator cuff | knee = kneecap | ankle = foot | hip | wrist = hand", "it's my {} | for my {} | my {} hurts | I've done my {} in | pain in the {}"]
    pain | pain_score: [integer, "Pain from 0 to 10 | How bad the pain is", "@1-10", "pain is about {} | {} out of ten | I'd call it a {}"]
    referred | has_referral: [boolean, "Whether a doctor referred you | Has a referral", "my GP referred me | I have a referral letter | the hospital sent me", "no referral | I'm referring myself | I haven't seen a doctor"]
  near: "what stretches are good before a run | you're a pain in the neck | how many bones are in the foot"
  ops:
    book_session | createAssessment: ["Book a physiotherapy session | Arrange an assessment", "body_part pain referred stylist date time name", "I need a physio | I've hurt my {body_part} | session with {stylist} on {date} | I pulled something playing football | can someone look at my {body_part} at {time} | I can barely bend over | rehab appointment please"]
    get_exercises | viewExercisePlan: ["Show your exercise plan | Get prescribed exercises", "member_id", "what exercises was I given | show my rehab plan | I've lost my sheet of stretches | remind me what the physio told me to do | home programme for {member_id} | how many reps am I meant to do"]
counselling | therapy | mental health:
  fields:
    kind | therapy_type: [choice, "Type of counselling | Who the sessions are for", "individual = one to one, ~just me | couples = marriage, relationship, ~me and my partner | family = ~all of us with the kids | group", "{} therapy | {} counselling | {} sessions"]
  near: "who was Freud | retail therapy is the best | I want to study psychology"
  ops:
    book_counselling | requestSession: ["Book a counselling session | See a therapist", "kind meeting_mode stylist when name email", "I'd like to talk to a therapist | I've been struggling and want to see someone | {kind} counselling, {when} | book my next session with {stylist} | can I see a counsellor {meeting_mode} | I want help with my anxiety"]
    log_mood | createMoodEntry: ["Record how you feel today | Log a mood entry", "rating notes", "log my mood | today is a {rating} out of five | add to my mood diary | record that I'm feeling a {rating} | daily check-in | track how I'm doing"]
medical lab | blood tests | diagnostics:
  fields:
    tests | panels: [choice list, "Which tests | Tests to run", "cholesterol = lipids | thyroid = TSH | glucose = blood sugar, diabetes | iron = ferritin, anaemia | vitamin_d = vitamin D | allergy", "for {} | check my {} | {} test | I need {} done"]
    fasting | is_fasting: [boolean, "Whether you will be fasting | Fasted sample", "I'll be fasting | I won't have eaten | on an empty stomach", "not fasting | I'll have had breakfast | I can't skip meals"]
  near: "what's the rarest blood type | my lab is a lovely dog | I have a maths test"
  ops:
    book_blood_test | scheduleDraw: ["Book a blood test | Schedule a sample collection", "tests fasting date time patient", "I need bloods taken | test my {tests} | blood draw on {date} at {time} | the doctor wants my {tests} checked | book a lab appointment for {patient} | can I come in for some bloodwork"]
    donate_blood | bookDonation: ["Book to give blood | Schedule a donation", "city date first_visit name", "I want to give blood | donor session in {city} | can I donate on {date} | sign me up as a blood donor | I'd like to give a pint | book a plasma donation"]
home care | carers | elder care:
  fields:
    help | care_needs: [choice list, "Help needed | Kinds of care", "washing = bathing, showering | meals = cooking | medication = taking tablets | shopping = errands | companionship = company, a chat", "help with {} | she needs {} | mainly {} | for {}"]
  near: "I don't care | how much is the state pension | my gran is ninety today"
  ops:
    arrange_care | requestCarer: ["Arrange care visits at home | Request a carer", "patient help weekdays hours street start_date name phone", "my mother needs a carer | someone to help {patient} with {help} | dad can't cope on his own any more | care visits on {weekdays} from {start_date} | I'm {name} and I need home help for {patient} | {hours} hours of care a day"]
    pause_visits | suspendCare: ["Pause care visits | Suspend visits for a period", "patient start_date end_date", "no carers from {start_date} to {end_date} | mum's in hospital so pause the visits | suspend care for {patient} | hold the visits until {end_date} | she's staying with us for a bit, don't send anyone | stop the carers temporarily"]
hair salon | hairdresser | hair:
  fields:
    service | treatment | service_type: [choice, "The service wanted | What you are having done", "cut = haircut, trim, cut and finish, ~just a bit off the ends | colour = color, dye, tint, ~my roots are showing, ~cover the grey | highlights = balayage, foils | blow_dry = blow dry, blowout | perm = ~I want it curly | updo = bridal style", "a {} | for a {} | I'd like a {} | just a {} | I need a {} doing"]
    hair_length | length: [choice, "Length of your hair | Hair length", "short = cropped, pixie | medium = shoulder length | long = waist length, ~it's down my back", "my hair is {} | I have {} hair | it's {}"]
  near: "does shaving make hair thicker | which shampoo is best | cut the budget by half | I love your hair | how do I plait"
  ops:
    book_appointment | createSalonBooking | BookHaircut: ["Book a hair appointment | Schedule a visit to the salon", "service hair_length stylist date time name phone", "I need a {service=cut:haircut} | can I get a {service} on {date} | is {stylist} free at {time} | my hair's a mess | book {name} in with {stylist} | {service} with {stylist}, {date} at {time} | I'd like to get my hair done | I can't see through my fringe | this is {name}, any chance of a {service} | squeeze me in on {date}?"]
    change_appointment | rebook: ["Change a hair appointment | Rebook for another time", "reference new_date new_time stylist", "can I move my haircut | switch my appointment to {new_date} | I'd like {stylist} instead for my booking | make my salon slot {new_time} | rebook {reference} | I'm double booked, need another time for my hair"]
    cancel_appointment | cancelSalonBooking: ["Cancel a hair appointment | Cancel a salon booking", "reference name", "cancel my haircut | I can't make my colour appointment | cancel {reference} | {name} won't be in after all | I've decided to grow it, so drop my booking | take me off the book"]
    list_prices | getPriceList: ["Show prices | Get the price list", "service", "how much is a {service} | what do you charge | price list please | what would {service=highlights:highlights} set me back | can I see your rates | cost of a {service}?"]
barber | barbershop:
  fields:
    services | extras: [choice list, "Services wanted | What to have done", "haircut = cut, short back and sides | fade = skin fade | beard_trim = beard trim, beard tidy | shave = hot towel shave, wet shave | buzz_cut = buzz cut, clipper cut", "a {} | {} please | I want a {} | just the {}"]
  near: "who wrote the Barber of Seville | which razor is best | that was a close shave"
  ops:
    book_chair | reserveSlot: ["Book a barber | Reserve a chair", "services stylist when name", "need a trim mate | {services} {when} | can {stylist} do a {services} | my beard's out of control | get me in the chair | barber appointment for {name} | got time for a {services}?"]
    get_wait_time | queueLength: ["Check the waiting time | See how long the queue is", "stylist", "how long's the wait | is it busy right now | how many are ahead for {stylist} | what's the queue like | could I be seen quickly if I came now | many waiting?"]
nail salon | beauty salon | beautician:
  fields:
    treatments | services: [choice list, "Treatments | Beauty services wanted", "manicure = mani, fingernails | pedicure = pedi, toes | gel = shellac, gels | waxing = leg wax, wax | eyebrows = brows, threading | lashes = lash lift | facial", "a {} | {} please | I'd like {} done | for {}"]
  near: "I need nails and a hammer | how do I stop biting my nails | you nailed it"
  ops:
    book_treatment | createBeautyBooking: ["Book a beauty treatment | Schedule nails, waxing or brows", "treatments colour stylist date time name", "I want my nails done | {treatments} on {date} | can {stylist} do {treatments} at {time} | my hands need some love before the wedding | book me a {treatments} in {colour} | beauty appointment please"]
    buy_voucher | purchaseGiftCard: ["Buy a gift voucher | Send a gift card", "amount recipient sender their_email card_message", "I'd like a gift voucher | {amount} voucher for {recipient} | send a gift card to {their_email} from {sender} | I want to treat my sister to a session, her choice | voucher from {sender} to {recipient} | do you sell gift certificates, I'll take one"]
spa | massage | wellness:
  fields:
    massage | treatment: [choice, "Type of massage | The treatment", "swedish = classic, relaxing | deep_tissue = deep tissue, sports | hot_stone = hot stone | aromatherapy = essential oils | prenatal = pregnancy | reflexology = foot", "a {} massage | {} | the {} one | I'd like {}"]
    pressure | intensity: [choice, "Pressure | How firm", "light = gentle, soft | medium | firm = hard, strong, ~really dig in", "{} pressure | keep it {} | I like it {}"]
  near: "send a message to Tom | where is Spa in Belgium | how do I meditate"
  ops:
    book_massage | reserveTreatment: ["Book a massage | Reserve a spa treatment", "massage pressure minutes stylist date time name", "I could do with a massage | {minutes} minute {massage} massage on {date} | I'm all in knots | anything at {time} with {stylist} | I need to unwind, book me something | reserve a {massage} for {name}"]
    book_day_pass | buySpaDay: ["Book a spa day | Buy day passes", "date party email", "spa day for {party} | we'd like to use the pools and sauna on {date} | day passes please | a pamper day for me and my mum | can we come for the whole day | book the thermal suite"]
tattoo studio | piercing:
  fields:
    design | idea: [free_text, "Describe the design | What you want tattooed", "a small swallow | my daughter's name in script | the words never give up | a wolf with 3 stars | the date 12 June 1998 | a stop sign | roses round an anchor", "of {} | I want {} | the design is {} | I'm thinking {}"]
    placement | body_location: [text, "Where on the body | Placement", "forearm | left shoulder | ankle | upper back | wrist | ribs | calf", "on my {} | on the {} | across my {}"]
  near: "do tattoos hurt | my printer is out of ink | when is the Edinburgh Tattoo"
  ops:
    book_tattoo | requestConsultation: ["Book a tattoo consultation | Request a tattoo session", "design placement stylist date age email", "I want a tattoo | can I get {design} on my {placement} | I'd like some new ink | consultation with {stylist} on {date} | thinking of getting my {placement} done | book me in to be tattooed"]
nutrition | dietitian | fitness tracking:
  fields:
    meal | meal_type: [choice, "Which meal | Meal of the day", "breakfast = brekkie | lunch | dinner = supper, evening meal | snack = nibble", "for {} | at {} | as a {}"]
    foods | eaten: [text list, "What you ate | Foods eaten", "porridge | a banana | two eggs | chicken salad | a slice of pizza | yoghurt | lentil soup | crisps", "I had {} | I ate {} | it was {}"]
    calories | kcal: [integer, "Calories | Energy in kcal", "@80-1200", "{} calories | about {} kcal | {} cals"]
  near: "order me some lunch | I'm starving | are carbs bad"
  ops:
    log_meal | addFoodEntry: ["Log a meal | Record what you ate", "meal foods calories", "log my {meal} | I just ate {foods} | add {foods} to my food diary | track {calories} calories | record {foods} for {meal} | put down what I've eaten"]
    log_weight | addWeighIn: ["Record your weight | Log a weigh-in", "weight past_date", "I weigh {weight} kg | log my weight | the scales said {weight} on {past_date} | record a weigh-in | update my weight to {weight} | new weight entry"]
    get_summary | dailyReport: ["Show the day's totals | Get a nutrition summary", "past_date", "how many calories have I had | show my totals for {past_date} | am I over my limit | what have I eaten {past_date:today} | nutrition report | how's my diet going"]
vet | veterinary clinic | animal hospital:
  near: "can dogs eat grapes | what's the best breed for a flat | my cat is so cute | we should vet the candidates | how long do rabbits live"
  ops:
    book_vet | createVetAppointment: ["Book a vet appointment | Have a pet seen by the vet", "pet species symptoms date time urgent name phone", "my {species} is poorly | I need to bring {pet} in | vet appointment on {date} at {time} | {pet} has {symptoms} | my {species} {pet} needs her jabs | he's {symptoms:limping and off his food} | I'm {name}, can you see my {species} | our {species=dog:dog} swallowed a sock | could the vet look at {pet} on {date}, my number is {phone} | something's wrong with our {species} and {urgent=true:it can't wait}"]
    register_pet | addAnimal: ["Register a new pet | Add an animal to your account", "pet species age name", "we've got a new {species} to register | add {pet} to my account | sign up my pet with the practice | put {pet}, aged {age}, on your books | register an animal for {name} | new pet registration"]
    order_flea_treatment | orderPetMedication: ["Order flea or worm treatment | Reorder pet medicine", "pet weight quantity", "{pet} needs more flea drops | order worming tablets | {quantity} packs of tick treatment | we're out of the dog's pills | reorder meds for {pet}, she's {weight} kg | spot-on refill please"]
pet grooming | dog groomer:
  fields:
    breed | dog_breed: [text, "The breed | Breed of dog", "cockapoo | golden retriever | shih tzu | German shepherd | border collie | French bulldog | Yorkie | husky | mixed breed", "he's a {} | she's a {} | for a {} | my {} | it's a {}"]
    groom | package: [choice, "Grooming package | What to do", "bath = wash, wash and dry, ~he stinks | full_groom = full groom, clip, haircut | nails = nail trim, claw clip | deshed = de-shedding, ~there's fur everywhere", "a {} | just a {} | the {} please | needs a {}"]
  near: "the groom is late | why do dogs roll in mud | I need a haircut myself"
  ops:
    book_grooming | scheduleGroom: ["Book a grooming session | Have a dog washed or clipped", "pet breed groom size date time name", "my dog needs grooming | {groom} for {pet} on {date} | can you do a {breed} at {time} | {pet} is all matted | book my {breed} in for a {groom} | the pup looks like a mop | {name} here, {pet} needs a tidy"]
kennels | pet boarding | pet sitting | dog walking:
  fields:
    vaccinated | vaccinations_current: [boolean, "Whether vaccinations are up to date | Vaccinated", "she's had all her jabs | fully vaccinated | shots are current", "he isn't vaccinated | the boosters have lapsed | no jabs yet"]
    pets_count | number_of_pets: [integer, "Number of pets | How many animals", "@1-4", "{} dogs | {} cats | {} pets | there are {} of them"]
  near: "I'm going for a walk | when does boarding start for my flight | should I get a second dog"
  ops:
    book_boarding | reserveKennel: ["Board a pet | Book a kennel or cattery stay", "pet species pets_count start_date end_date vaccinated name", "can you look after {pet} from {start_date} to {end_date} | we're going away and can't take the {species} | kennel for {pets_count} dogs | I need a cattery until {end_date} | somewhere for my pet to stay | board {pet} please"]
    book_walk | scheduleDogWalk: ["Book a dog walker | Schedule walks", "pet weekdays time minutes street instructions", "I need a dog walker | walk {pet} on {weekdays} at {time} | someone to take the dog out while I'm at work | {minutes} minute walks | regular walkies from {street} | can anyone exercise my dog"]
animal shelter | pet adoption | rescue:
  near: "we should adopt a new policy | where's the bus shelter | do cats dream"
  ops:
    search_animals | listAdoptablePets: ["Browse animals for adoption | Search adoptable pets", "species size city", "what animals need homes | any {size} {species} available | show me rescues near {city} | I'm looking for a {species} | who's up for adoption | can I see your pets"]
    apply_to_adopt | createAdoptionApplication: ["Apply to adopt an animal | Submit an adoption form", "pet name property_type children email", "I want to adopt {pet} | we'd love to give her a home | adoption application for {name} | can we take {pet} home | put me forward for that dog | start the adoption form"]
    report_lost_pet | reportMissing: ["Report a lost pet | Register a missing animal", "pet species colour past_date place phone", "my {species} has gone missing | {pet} ran off on {past_date} | we lost our {colour} {species} near {place} | she hasn't come home for days | report a missing pet | he slipped his lead and vanished"]
