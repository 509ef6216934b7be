- title: Heel and Toe Podiatry
  domain: podiatry clinic
  about: [Two podiatrists have practised here for twenty years.]
  hours: Mo-Fr 08:30-18:00
  facts: {address: 22 Minster Street, phone: 01632 960741, first visit: £48}
  faq:
    - ["Do I need a referral?", "No, you can book for yourself."]
    - ["Do you treat verrucas?", "Yes, by freezing."]
    - ["Can I drive after nail surgery?", "No, arrange a lift home."]
    - ["Should I remove nail polish first?", "Yes, please, the night before."]
    - ["Can I claim on my health insurance?", "Yes, we are registered with all the main insurers."]
  tags: [home visits, custom insoles, diabetic foot care, ground floor, same-day emergencies, gait analysis]
  operations:
    bookAppointment:
      summary: Book an appointment
      fields:
        length: "string short, long | Length of appointment"
  questions: |
    Do I need a towel? | -
    Does my GP have to write to you first? | faq:1
    do i need a deposit | -
    I haven't got a doctor's letter, can I still come | faq:1
    Do you treat bunions? | -
    Ellie picked up a wart on her sole at the pool, can you get rid of it? | faq:2
    do you treat athletes foot | -
    Do you treat chilblains? | -
    Can I swim after nail surgery? | -
    Will I be fit to take the wheel once my ingrown toenail's been cut out? | faq:3
    Can I fly after nail surgery? | -
    so someone has to collect me after the toe op | faq:3
    Should I stop my blood thinners first? | -
    My toes are painted red, does that matter? | faq:4
    should i shave my legs first | -
    I can't leave the varnish on? | faq:4
    Can I claim on my tax return? | -
    will Bupa pay | faq:5
    Can I claim my travel costs? | -
    I've private cover with AXA, any use with you? | faq:5
    Do you sell nail polish? | -
    Does nail surgery hurt? | -
    can you freeze off plantar warts | faq:2
    Is it fine to come straight to you without being sent by anyone? | faq:1
    Do I need a mask? | -
    Ought I to come with bare, unpainted nails? | faq:4
    It won't have to come out of my pocket if I've a medical policy? | faq:5
    Who will come to a housebound patient? | tag:home visits yes
    anywhere that makes orthotics to measure | tag:custom insoles yes
    which clinics study the way you walk | tag:gait analysis yes
    Who can see me urgently before tonight? | tag:same-day emergencies yes
    Who's open today? | hours
    anyone do feet | -
    is someone still seeing people at half five | hours
    I need a clinic, who is there? | -
    How much is the first appointment? | fact:first visit
    where r u | fact:address
    How long have you been practising? | about:1
    Could I have a long slot? | option:long yes
    What's the clinic's number? | fact:phone
- title: Tansy Lane Vets
  domain: veterinary surgery
  about: [An independent practice owned by its vets.]
  hours: Mo-Sa 08:00-19:00
  facts: {address: 5 Tansy Lane, phone: 01632 960742, consultation: £42}
  faq:
    - ["Do you see reptiles?", "Yes, on any weekday."]
    - ["Can I stay with my pet during an X-ray?", "No, because of the radiation."]
    - ["Can I pay in instalments?", "Yes, over three or six months."]
    - ["Should my pet fast before an operation?", "Yes, no food after midnight."]
    - ["Do you send vaccination reminders?", "Yes, by text, a month ahead."]
    - ["Do you dock tails?", "No, not for any breed."]
  tags: [cat-only waiting room, puppy classes, microchipping, dental care, overnight ward, cremation service]
  operations:
    bookConsultation:
      summary: Book a consultation
      fields:
        animals: "integer! | Animals to be seen, up to 3"
  questions: |
    Do you see horses? | -
    My bearded dragon is off his food, can someone look at him? | faq:1
    who has somewhere my tabby can wait away from dogs | tag:cat-only waiting room yes
    do you see parrots | -
    Can I stay with my pet during a blood test? | -
    May I hold Bruno's paw while his hip is radiographed? | faq:2
    Can I get a copy of my pet's X-ray? | -
    Who's still open at night, say 7ish? | hours
    Can I pay in cash? | -
    I can't find £900 in one go. Could I spread it? | faq:3
    can i pay online | -
    Anywhere that cleans a dog's teeth? | tag:dental care yes
    Should my pet be bathed before an operation? | -
    Luna's being spayed tomorrow, can she have breakfast? | faq:4
    Should my pet wear a cone after an operation? | -
    who looks after animals | -
    Do you send prescriptions by post? | -
    will you let me know when his booster's due | faq:5
    Do you send birthday cards? | -
    What's a consultation cost? | fact:consultation
    Do you clip claws? | -
    Would you shorten the tails on my litter of Dobermanns? | faq:6
    Do you shave matted tails? | -
    Which vets can put an ID chip in? | tag:microchipping yes
    You don't turn away snakes, do you? | faq:1
    Do you see hedgehogs? | -
    It doesn't all have to be paid on the day? | faq:3
    any vets around | -
    I mustn't feed him the morning of surgery, right? | faq:4
    Do vaccinations have side effects? | -
    I won't need to keep track of jab dates myself? | faq:5
    who does training for a 10 week old pup | tag:puppy classes yes
    tortoise ok? | faq:1
    Is anybody open on Saturday afternoon? | hours
    So I'd be sent out of the room for the x ray | faq:2
    Are you part of a chain? | about:1
    can I bring four cats to one appointment | field:animals
    Can I pay in advance? | -
    Address please | fact:address
    whats the surgery phone | fact:phone
- title: First Glimpse Scans
  domain: pregnancy ultrasound clinic
  about: [Every scan is done by a registered sonographer.]
  hours: We-Su 10:00-20:00
  facts: {address: 9 Priory Court, website: firstglimpse.example, prices: Scans from £59}
  faq:
    - ["Can I bring my other children?", "Yes, of any age."]
    - ["Do I need a full bladder?", "Yes, drink a pint of water an hour before."]
    - ["Can you tell me the baby's sex?", "Yes, from sixteen weeks."]
    - ["Do you send the results to my midwife?", "No, the report is given only to you."]
    - ["Can I film during the scan?", "No, phones must be put away."]
    - ["Is there an extra charge for twins?", "No, the price is the same."]
  tags: [4D images, heartbeat bears, blood tests, free parking, weekend offers]
  operations:
    bookScan:
      summary: Book a scan
      fields:
        weeks: "integer! | Weeks pregnant, from 7 to 34"
  questions: |
    Can I bring my own notes from the hospital? | -
    Could Alfie, who's four, come and see his little sister on screen? | faq:1
    can i bring my dog | -
    toddlers arent barred are they | faq:1
    Do I need a full stomach? | -
    Should I hold off going for a wee beforehand? | faq:2
    Do I need a doctor's note? | -
    how much should i drink before i come | faq:2
    Can you tell me the baby's weight? | -
    boy or girl, will we find out? | faq:3
    Can you tell me the baby's blood group? | -
    can you tell me the due date | -
    Do you send the invoice to my insurer? | -
    Will Sandra, who does my antenatal checks, get a copy? | faq:4
    Can you recommend a midwife? | -
    Nobody but me receives the findings? | faq:4
    Can I eat during the scan? | -
    My partner wants to take a video on his mobile | faq:5
    Can I lie on my side during the scan? | -
    Is there an extra charge for Sundays? | -
    I'm carrying two, do I pay double? | faq:6
    is there an extra charge for printed photos | -
    Is there an extra charge for rescheduling? | -
    Is 14 weeks too soon to know the gender? | faq:3
    So no recording for TikTok? | faq:5
    Do I need a change of clothes? | -
    no babysitter, can my sons tag along | faq:1
    Who does the moving three-dimensional pictures? | tag:4D images yes
    anywhere that puts the sound of the heart in a teddy | tag:heartbeat bears yes
    Which clinics don't make you pay for the car park, any? | tag:free parking yes
    who can take a blood sample | tag:blood tests yes
    Which places are open at the weekend? | hours
    who does scans | -
    Is someone still working at 7.30pm? | hours
    anywhere for a check-up | -
    how much r scans | fact:prices
    Is six weeks too early to book? | field:weeks
    Are the staff qualified? | about:1
    Where's First Glimpse? | fact:address
    got a website | fact:website
- title: Maple Row Dental
  domain: dentist
  about: [A family dental office above the post office.]
  hours: Mo-Th 07:30-17:00
  facts: {address: 310 Maple Row, phone: 555-0144, cleaning: $110}
  faq:
    - ["Are you taking new patients?", "Yes, adults and children."]
    - ["Do you use mercury fillings?", "No, only tooth-colored composite."]
    - ["Can I wear headphones during treatment?", "Yes, many people do."]
    - ["Is there a fee for a missed appointment?", "Yes, $40."]
    - ["Can I have a cleaning while pregnant?", "Yes, at any stage."]
    - ["Do you pull wisdom teeth?", "No, we refer you to an oral surgeon."]
  tags: [sedation, whitening, clear aligners, Spanish spoken, night guards, payment plans]
  operations:
    bookVisit:
      summary: Book a visit
      fields:
        visit: "string! checkup, cleaning, filling | Kind of visit"
  questions: |
    Are you taking new hygienists on? | -
    Just moved here, is there room on your list for me? | faq:1
    who can knock me out, I'm terrified | tag:sedation yes
    Are you taking student interns? | -
    Do you use latex gloves? | -
    You won't put that silver amalgam in my mouth, will you? | faq:2
    do you use fluoride | -
    Who's open at night? | hours
    Can I wear contact lenses during treatment? | -
    ok if i listen to a podcast on my AirPods while you drill | faq:3
    Can I take breaks during treatment? | -
    Anywhere that straightens teeth without metal braces? | tag:clear aligners yes
    Is there a fee for transferring my records? | -
    What happens to my wallet if I forget to show up? | faq:4
    is there a fee for parking | -
    any dentists | -
    Can I have a cleaning with a cold sore? | -
    I'm due in March, should I put off my scale and polish? | faq:5
    Can I have an X-ray while on chemo? | -
    How much is a cleaning? | fact:cleaning
    Do you pull baby teeth? | -
    My third molars need to come out. Is that done in your office? | faq:6
    Do you fix chipped teeth? | -
    which offices can talk to my abuela in her own language, she's from Mexico | tag:Spanish spoken yes
    your books arent closed are they | faq:1
    Do you use lasers? | -
    Will the cavity repair be white? | faq:2
    who does teeth | -
    No-shows don't get billed, right? | faq:4
    Is there a waiting list for a Monday appointment? | -
    expecting a baby, safe to see the hygienist? | faq:5
    Who can make my smile a few shades brighter? | tag:whitening yes
    I don't have to take my earbuds out in the chair? | faq:3
    is anyone seeing patients before 8 | hours
    Could Jamal register with you? He's never been before | faq:1
    Can I book a checkup? | option:checkup yes
    open fridays? | hours
    Can I wear lipstick to my appointment? | -
    What's the street address? | fact:address
    phone # | fact:phone
- title: Clearnote Hearing
  domain: hearing clinic
  about: [We are not tied to any manufacturer.]
  hours: Tu-Sa 09:00-17:00
  facts: {address: 48 Corn Hill, phone: 01632 960745, wax removal: £60 for both ears}
  faq:
    - ["Is the hearing test free?", "Yes, with no obligation to buy."]
    - ["Can I try hearing aids before buying?", "Yes, at home for thirty days."]
    - ["Do you repair aids bought elsewhere?", "Yes, any make."]
    - ["Should I use oil before wax removal?", "Yes, olive oil drops for three nights."]
    - ["Do you test children?", "No, we see over-eighteens only."]
  tags: [tinnitus therapy, musicians' earplugs, care home visits, sign language, Saturday drop-in]
  operations:
    bookTest:
      summary: Book a hearing test
      fields:
        companion: "boolean | Whether someone comes in with you"
  questions: |
    Is the hearing test painful? | -
    Will it cost me anything to have my ears checked for deafness? | faq:1
    Are the batteries free? | -
    is the hearing test long | -
    Can I insure hearing aids after buying? | -
    Could Dad borrow a pair for a couple of weeks to see how he gets on? | faq:2
    can i swim in hearing aids | -
    I'm not committed before I've worn them a while? | faq:2
    Do you buy back aids bought elsewhere? | -
    My Phonak from Boots has gone dead, would you mend it? | faq:3
    Do you repair spectacles? | -
    It needn't have come from you for you to fix it? | faq:3
    Should I take painkillers before wax removal? | -
    do i need to soften it up before the microsuction | faq:4
    Can I fly after wax removal? | -
    Anything to put in my ears ahead of having them cleared? | faq:4
    Do you test eyesight? | -
    Would you assess Maya? She's seven | faq:5
    do you test balance | -
    So my teenager of 15 can't be seen? | faq:5
    Is the follow-up visit free? | -
    There's no fee for the audiogram, is there? | faq:1
    Do you recycle old aids? | -
    is there a trial period | faq:2
    Should I use cotton buds at home? | -
    Do you test for workplace noise levels? | -
    adults only? | faq:5
    Who helps with constant ringing in the ears? | tag:tinnitus therapy yes
    anywhere that makes ear protection for a drummer | tag:musicians' earplugs yes
    Which clinics have staff who know BSL? | tag:sign language yes
    who'd go out to my aunt in her nursing home | tag:care home visits yes
    Who's open on Saturday? | hours
    anyone for ears | -
    is someone still in at quarter to five | hours
    Which places do appointments of a medical sort? | -
    what do you charge to clear wax | fact:wax removal
    Are you independent? | about:1
    Can my wife sit in? | field:companion
    How do I find you? | fact:address
    tel no please | fact:phone
