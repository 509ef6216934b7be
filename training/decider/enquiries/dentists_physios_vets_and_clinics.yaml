- title: Orchard Dental Practice
  domain: dentist
  about: ["Dr Anand and Dr Whitlock have a special interest in nervous patients.", "We are behind the library, on the number 7 bus route."]
  hours: Mo-Th 08:30-17:30; Fr 08:30-14:00
  facts:
    address: 3 Orchard Close, Bramley
    reception: 01632 965010
    emergency line: 07700 900315, evenings and weekends
    check-up fee: £52
    monthly plan: £17, covering two check-ups and two cleans a year
  faq:
    - ["Do you take NHS patients?", "Children only. Adults are seen privately."]
    - ["What if I miss an appointment?", "We charge £30."]
    - ["Can I spread the cost of treatment?", "Over 12 months without interest, on anything above £500."]
  tags: [accepting new patients, ground-floor surgery, sedation available, hearing loop]
  operations:
    bookVisit:
      summary: Book a dental appointment
      fields:
        reason: "string! check_up, hygienist, filling, whitening, aligners | What it is for; the hygienist is £68 and whitening £320"
        familyMembers: "integer | Relatives to be seen one after another, up to 4"
  questions: |
    What time does Orchard Dental close on Friday? | hours
    open saturdays? | hours
    Is the surgery open over Easter? | hours
    is anyone in yet this morning | hours
    Where is Orchard Dental Practice? | fact:address; about:2
    number for the front desk | fact:reception
    it's sunday and my tooth is killing me who do I ring | fact:emergency line
    how much for a routine exam | fact:check-up fee
    what do I get on the membership scheme | fact:monthly plan
    is it all private | faq:1
    totally forgot to come yesterday, will I be fined | faq:2
    does orchard dental do finance | faq:3
    just moved here, can I register with Orchard | tag:accepting new patients yes
    are your books closed | tag:accepting new patients
    Will I have to go upstairs? | tag:ground-floor surgery
    can you give me something to make me drowsy during it | tag:sedation available yes
    is there an induction loop for my hearing aid | tag:hearing loop yes
    I'm terrified of dentists, are you good with people like me | about:1
    which bus do I get | about:2
    Do you do teeth whitening? | option:whitening yes
    can I get my teeth straightened with those clear trays | option:aligners yes
    how much is a scale and polish | field:reason
    can me and the two kids come back to back | field:familyMembers
    What are the dentists called? | about:1
    How much is a filling at Orchard Dental? | -
    is there patient parking at orchard dental | -
    how long does whitening last | -
    how do I cancel the monthly plan | -
    when's the library open | -
    Do you take Bupa insurance? | -
    can I eat after a filling | -
    does anyone at orchard speak Polish | -
    can I get a copy of my x-rays | -
    how much does sedation cost | -
    Does Orchard Dental sell electric toothbrushes? | -
    are your fillings mercury free | -

- title: Stride Physiotherapy
  domain: physiotherapy clinic
  about: ["Our chartered physiotherapists look after the town's rugby club.", "The clinic is inside Parkside Leisure Centre."]
  facts:
    telephone: 01632 965144
    clinic hours: Weekdays 7am to 8pm, Saturday 9am to 1pm
    first assessment: £62 for 45 minutes
    follow-up: £48 for 30 minutes
    website: https://stridephysio.example
  faq:
    - ["What should I wear?", "Shorts and a vest, or anything loose."]
    - ["Which insurers do you work with?", "AXA, Aviva and Vitality."]
    - ["How many sessions will I need?", "Most people need four to six."]
    - ["Can I have a chaperone?", "Yes. Bring someone, or ask us."]
  tags: [no referral needed, free parking, same-week appointments]
  operations:
    bookPhysio:
      summary: Book a physiotherapy session
      fields:
        treatment: "string! sports_injury, back_pain, pelvic_health, acupuncture, gait_analysis | What you need"
        setting: "string clinic, video_call, home_visit | Where you are seen; home visits cost £25 more"
        age: "integer | The patient's age; we treat from 8 upwards"
  questions: |
    How early does Stride open? | hours; fact:clinic hours
    do you work weekends | hours; fact:clinic hours
    are you shut on bank holidays | hours; fact:clinic hours
    still open at 7 tonight? | hours; fact:clinic hours
    Stride Physiotherapy phone number | fact:telephone
    how much is the initial appointment | fact:first assessment
    what do repeat visits cost | fact:follow-up
    What are Stride's fees? | fact:first assessment; fact:follow-up
    are you online anywhere I can read more | fact:website
    coming straight from the office, is a suit ok or should I change | faq:1
    I'm covered by Bupa, any good | faq:2
    how many times will I have to come | faq:3
    can my husband sit in | faq:4
    Do I need a letter from my GP? | tag:no referral needed
    can I book with Stride without seeing a doctor first | tag:no referral needed yes
    is the car park pay and display | tag:free parking
    could I be seen this week | tag:same-week appointments yes
    is there a long waiting list | tag:same-week appointments
    are your physios properly qualified | about:1
    Where is Stride? | about:2
    do you do the needles thing | option:acupuncture yes
    can it be done over zoom | option:video_call yes
    what's the extra for coming to my house | field:setting
    would you see my 6 year old | field:age
    Is there a shower I can use after my session? | -
    can I use the leisure centre pool afterwards | -
    Can Stride refer me for an MRI? | -
    how do I join the rugby club | -
    can you write me a sick note | -
    does acupuncture hurt | -
    does stride physio lend crutches | -
    should I ice it or use heat | -
    What's Stride's cancellation fee? | -
    is there a discount for a block of sessions | -
    does stride take students on placement | -
    can I ask for a female physio | -

- title: Foxglove Veterinary Surgery
  domain: vet
  about: ["An independent practice with its own laboratory, X-ray and operating theatre.", "Cats have a separate waiting room."]
  hours: Mo-Fr 08:00-19:00; Sa 09:00-12:00
  facts:
    surgery address: 120 Heath Road, Colwick
    phone: 01632 965233
    night cover: Vets Overnight in Marsham, 01632 965999
    consultation: £44
    microchipping: £20
    repeat prescriptions: Email meds@foxglovevets.example and allow two working days
  faq:
    - ["Should my pet fast before an operation?", "No food after midnight for cats and dogs. Water is fine."]
    - ["Do you claim directly from insurers?", "Yes, for bills over £300."]
    - ["Can you put a pet to sleep at home?", "Yes, a vet and a nurse will come to you."]
    - ["Do you issue travel certificates?", "Yes, for the EU, at £180."]
  tags: [free nurse clinics, no farm animals]
  operations:
    bookConsult:
      summary: Book an appointment for a pet
      fields:
        animal: "string! dog, cat, rabbit, guinea_pig, reptile | Kind of animal"
        visit: "string! illness, vaccination, neutering, dental | Reason for the visit; vaccinations are £58"
  questions: |
    Is Foxglove open on Saturday afternoon? | hours
    what time do you close tonight | hours
    open boxing day? | hours
    are the vets open now | hours
    where's the surgery | fact:surgery address
    What's Foxglove's number? | fact:phone
    who do I call if he's taken ill at 3am | fact:night cover
    how much just to see the vet | fact:consultation
    cost to get my kitten chipped | fact:microchipping
    she's nearly out of her tablets, how do I get more | fact:repeat prescriptions
    can he have breakfast before his surgery tomorrow | faq:1
    will you bill petplan or do I pay first | faq:2
    it's time to say goodbye to our old girl and we'd like it to be on her own bed. do you do that | faq:3
    taking the dog to Spain, can Foxglove do the paperwork | faq:4
    Is it free to see the nurse? | tag:free nurse clinics yes
    what does a nurse appointment cost | tag:free nurse clinics
    would you look at my sheep | tag:no farm animals
    are you part of a big chain | about:1
    can you do blood tests on site | about:1
    my cat panics around dogs, will we have to sit with them | about:2
    Do you treat bunnies? | option:rabbit yes
    will foxglove see a bearded dragon | option:reptile yes
    do you spay | option:neutering yes
    how much are jabs at foxglove | field:visit
    How much does neutering cost? | -
    what does an x-ray cost | -
    Which pet insurance is best? | -
    does foxglove have a cattery | -
    is there free parking | -
    are grapes poisonous to dogs | -
    Does Foxglove sell pet food? | -
    can my daughter do work experience at Foxglove Vets | -
    how do I change the address on his microchip | -
    is there a discount for rescue animals | -
    has anyone brought in a lost black cat | -
    do you have a monthly health plan | -

- title: Clearview Eye Care
  domain: optometrist
  about: ["Dr. Helen Osei has practiced here for eighteen years.", "Our in-house lab makes most glasses in one hour."]
  hours: Mo-Fr 09:00-18:00; Sa 09:00-14:00
  facts:
    office: 640 Linden Ave, Fairmont
    phone: (555) 010-2875
    fax: (555) 010-2876
    eye exam without insurance: $110
    frames: From $69
  faq:
    - ["Which vision plans do you accept?", "VSP and EyeMed."]
    - ["Can I drive after dilation?", "Not for about four hours, so bring a driver."]
    - ["Can you put new lenses in my old frames?", "Yes, if they are in good shape."]
    - ["Will I get a copy of my prescription?", "Yes, after every exam."]
    - ["What can I do with old glasses?", "Leave them in our donation box."]
  tags: [free adjustments, sees children, FSA and HSA accepted]
  operations:
    scheduleExam:
      summary: Schedule an exam
      fields:
        exam: "string! routine, contact_lens_fitting, dry_eye, diabetic | Kind of exam; allow 30 minutes, or an hour for contacts"
        retinalPhoto: "boolean | Whether a retinal photo is taken, for $39"
  questions: |
    What are Clearview's Saturday hours? | hours
    open presidents day? | hours
    when do you guys close | hours
    r u open sundays | hours
    Where is Clearview Eye Care located? | fact:office
    how do I reach you by phone | fact:phone
    my doctor needs to fax over records, where to | fact:fax
    I'm uninsured, what's it cost to get my sight checked | fact:eye exam without insurance
    cheapest frames at clearview | fact:frames
    Does Clearview take VSP? | faq:1
    will I be ok to get myself home in the car after the drops | faq:2
    love my current pair, can you just swap the glass | faq:3
    can I take my rx and order online | faq:4
    got a drawer full of specs I don't wear, want them? | faq:5
    my glasses keep sliding down, will you tighten them for free | tag:free adjustments yes
    is there a charge to straighten bent frames | tag:free adjustments
    Can you test my 7 year old? | tag:sees children yes
    adults only? | tag:sees children
    can I use my flex spending card | tag:FSA and HSA accepted yes
    who's the eye doctor at clearview | about:1
    How soon will my glasses be ready? | about:2
    I want to try contacts, do you fit them | option:contact_lens_fitting yes
    how long does the appointment take | field:exam
    what's the picture of the back of the eye cost | field:retinalPhoto
    How much are progressive lenses? | -
    does Clearview carry Ray-Ban | -
    do kids get free glasses | -
    how much is a box of contacts | -
    Is there a warranty on frames? | -
    where did Dr. Osei go to school | -
    am I a candidate for lasik | -
    What's the email for Clearview? | -
    is there a second pair discount | -
    does clearview validate parking | -
    can you mail my glasses to me | -
    is there a no-show fee at clearview eye care | -

- title: Farflung Travel Clinic
  domain: travel vaccination clinic
  about: ["A nurse-led clinic and a registered yellow fever centre.", "We are private, so nothing here is paid for by the NHS."]
  hours: Mo,We,Fr 09:00-19:00; Sa 10:00-15:00
  facts:
    location: Inside Dobson's Pharmacy, 22 High Street, Renwick
    email: nurse@farflungclinic.example
    consultation fee: £20, waived if you have a vaccine
    replacement certificate: £15
  faq:
    - ["How long before my trip should I come?", "Six to eight weeks, though later is better than never."]
    - ["What should I bring?", "Your itinerary and any record of past vaccinations."]
    - ["Are there side effects?", "Usually no more than a sore arm or a mild fever for a day or two."]
    - ["Do you supply malaria tablets?", "Yes, from £2.40 a day."]
  tags: [same-day appointments, step-free access]
  operations:
    bookJabs:
      summary: Book travel vaccinations
      fields:
        vaccine: "string[] yellow_fever, typhoid, hepatitis_a, rabies | Yellow fever £75, typhoid £38, hepatitis A £60; rabies is three doses at £70 each"
        travellers: "integer! | People to be seen; 10% off for four or more"
        youngest: "integer | Age of the youngest traveller, who must be at least 2"
  questions: |
    Is Farflung open on Tuesdays? | hours
    latest you're open on a friday | hours
    will the clinic be closed for new year | hours
    open today? | hours
    where do I find farflung travel clinic | fact:location
    How can I write to the nurse? | fact:email
    do I pay if I only come for advice | fact:consultation fee
    lost my yellow card, how much for a new one | fact:replacement certificate
    flying in March, when do I need to get it done | faq:1
    do you need anything from me on the day | faq:2
    will I feel rough afterwards | faq:3
    Can I get antimalarials from Farflung? | faq:4
    any chance of being seen today | tag:same-day appointments yes
    do I have to book days in advance | tag:same-day appointments
    can I get in on a mobility scooter | tag:step-free access yes
    are there steps | tag:step-free access
    will I see a doctor or a nurse | about:1
    is any of it free on the health service | about:2
    Do you do yellow fever? | option:yellow_fever yes; about:1
    hep A available? | option:hepatitis_a yes
    How many shots is rabies? | field:vaccine
    farflung typhoid price | field:vaccine
    family of five, any discount | field:travellers
    can you vaccinate a 10 month old | field:youngest
    Which vaccines do I need for Vietnam? | -
    how long does the typhoid jab protect you | -
    Does Farflung sell travel insurance? | -
    can I get a fit to fly certificate | -
    what time does Dobson's Pharmacy close | -
    do I need a visa for Kenya | -
    is it safe while breastfeeding | -
    does farflung sell mosquito nets | -
    can farflung give my dog a rabies shot | -
    will you tell my GP | -
    What's the phone number for Farflung? | -
    can I pay by amex | -

- title: Harbour Light Counselling
  domain: counselling practice
  about: ["Six counsellors, all accredited by the BACP.", "We are not a crisis service; in an emergency call 999, or the Samaritans on 116 123."]
  hours: Mo-Th 09:00-21:00; Fr 09:00-17:00
  facts:
    address: 11 Customs House Lane, Portwick
    confidential voicemail: 01632 965570
    waiting list: About three weeks
  faq:
    - ["Is what I say confidential?", "Yes, unless someone is at serious risk of harm."]
    - ["Can I change counsellor?", "At any time, without giving a reason."]
    - ["Can you prescribe medication?", "No. Please see your GP."]
    - ["How long is a session?", "Fifty minutes, usually once a week."]
  tags: [sliding-scale fees, LGBTQ+ affirming, free introductory call, adults only]
  operations:
    requestSession:
      summary: Ask for a first session
      fields:
        therapy: "string! individual, couples, bereavement, cbt | Kind of counselling; couples pay £75 a session and everyone else £55"
        format: "string in_person, video, telephone | How you meet"
  questions: |
    Is Harbour Light open in the evenings? | hours
    weekends at all? | hours
    Do you close over Christmas? | hours
    what time do you shut on friday | hours
    where are your rooms | fact:address
    is there a number where I can leave a message | fact:confidential voicemail
    how soon could I start at harbour light | fact:waiting list
    will anyone find out what I talk about | faq:1
    what if we don't click | faq:2
    Can Harbour Light give me antidepressants? | faq:3
    how often would I come | faq:4
    money's tight, can I pay less | tag:sliding-scale fees yes
    is the fee the same whatever you earn | tag:sliding-scale fees
    I'm trans, will I be welcome | tag:LGBTQ+ affirming yes
    can I have a chat first without paying | tag:free introductory call yes
    Would you see my 15 year old? | tag:adults only
    are the therapists at harbour light registered with anyone | about:1
    who should someone ring if they need help urgently tonight | about:2
    Do you do marriage guidance? | option:couples yes
    lost my dad in the spring, do you help with grief | option:bereavement yes
    How much is a session? | field:therapy
    can we do it online | option:video yes
    what are the ways of meeting | field:format
    Does Harbour Light offer CBT? | option:cbt yes
    Does Harbour Light have a waiting room? | -
    is there free parking on Customs House Lane | -
    do you charge for missed sessions | -
    Can you write a report for court? | -
    does harbour light accept health insurance | -
    have you got a counsellor who speaks Urdu | -
    can I record the session | -
    Does Harbour Light Counselling offer trainee placements? | -
    which video app do you use | -
    is the building wheelchair accessible | -
    can I bring my baby along | -
    can you recommend a good GP | -
