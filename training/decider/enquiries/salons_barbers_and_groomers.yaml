- title: Fringe Benefits
  domain: hair salon
  about: ["Five stylists who specialise in curly and afro hair.", "We use only Davines products."]
  hours: Tu-We 09:00-18:00; Th-Fr 09:00-20:00; Sa 08:30-16:00
  facts:
    address: 52 Albion Parade, Westcliff
    phone: 01632 964021
    instagram: "@fringebenefitshair"
    new client offer: 20% off your first visit
  faq:
    - ["Do I need a patch test?", "Yes, 48 hours before any colour."]
    - ["What if I don't like my hair?", "Come back within a week and we will adjust it for nothing."]
    - ["What is your cancellation policy?", "We charge half the price with less than 24 hours' notice."]
    - ["Can I donate my hair?", "Yes, if it is 30 cm or longer. We post it to a wig charity."]
  tags: [gender-neutral pricing, private room for hijab wearers, free consultations]
  operations:
    bookAppointment:
      summary: Book a hair appointment
      fields:
        service: "string! cut, blow_dry, balayage, braids, keratin | Cut £48, blow-dry £28, balayage from £130, braids from £80, keratin £150"
        stylistLevel: "string junior, senior, director | Juniors are 25% cheaper; the director is £15 more"
        silent: "boolean | Whether you would like an appointment without small talk"
  questions: |
    Is Fringe Benefits open on Mondays? | hours
    which nights are you open late | hours
    u open nye? | hours
    what time do you start on a saturday | hours
    Where is the salon? | fact:address
    fringe benefits number | fact:phone
    where can I see pics of your work on social media | fact:instagram
    never been before, is there any discount | fact:new client offer
    do I have to come in for an allergy check before you dye it | faq:1
    not happy with how it turned out, will you fix it | faq:2
    what do I owe if I drop out on the morning | faq:3
    chopping off my ponytail, can it go to a good cause | faq:4
    Do women pay more than men? | tag:gender-neutral pricing
    is it the same price for guys and girls | tag:gender-neutral pricing yes
    I cover my hair, is there somewhere men won't see me | tag:private room for hijab wearers yes
    Can I talk it through with a stylist first for free? | tag:free consultations yes
    is anyone at Fringe Benefits good with 4c coils | about:1
    what brand of shampoo do you use | about:2
    Do you do balayage? | option:balayage yes
    can you do cornrows or plaits | option:braids yes
    how much for a trim at fringe benefits | field:service
    is it less with a trainee | field:stylistLevel
    I hate chit chat, can I just sit quietly | field:silent
    what services does fringe benefits offer | field:service
    How long does balayage take? | -
    is there free parking | -
    Does Fringe Benefits sell wigs? | -
    do I get anything for referring a friend | -
    is it safe to colour my hair while pregnant | -
    can a stylist come to my house | -
    should I wash my hair before I come | -
    Can I rent a chair at Fringe Benefits? | -
    what's your policy on bringing a baby | -
    do you take cards | -
    how much is a bottle of the Davines conditioner | -
    is fringe benefits step free | -

- title: Sharp & Sons
  domain: barber
  about: ["Three generations of barbers, on the same corner since 1961."]
  facts:
    find us: Corner of Hope Street and Mill Road, Garston
    hours of business: Monday to Friday 8.30 to 6, Saturday 8 to 2
    seniors' rate: £10 on Tuesdays and Wednesdays
    quietest time: Weekday mornings
    landline: 01632 964188
  faq:
    - ["Do you cut children's hair?", "From age two, for £11."]
    - ["Do you visit care homes?", "Yes, on the first Monday of the month."]
  tags: [walk-ins, cash only, sport on TV]
  operations:
    bookChair:
      summary: Book a chair
      fields:
        cut: "string! dry_cut, skin_fade, beard_trim, hot_towel_shave | Dry cut £15, skin fade £19, beard trim £8, shave £22"
        barber: "string tony, marco, aisha | Who cuts; Aisha works Saturdays only"
        earWax: "boolean | Whether ear and nose hair is waxed, for £4"
  questions: |
    what time do sharps shut | hours; fact:hours of business
    Open Sunday? | hours; fact:hours of business
    you open at the min | hours; fact:hours of business
    Is Sharp & Sons open on the bank holiday? | hours; fact:hours of business
    whereabouts are you | fact:find us
    what do you charge pensioners | fact:seniors' rate
    when's best to come to dodge the queue | fact:quietest time
    Have you got a phone number? | fact:landline
    will you do my 4 year old lad | faq:1
    how much for kids | faq:1
    dad's in a nursing home, could one of you go to him | faq:2
    can I just turn up | tag:walk-ins yes
    Is Sharp & Sons appointment only? | tag:walk-ins
    do you take apple pay | tag:cash only
    should I stop at the cashpoint first | tag:cash only yes
    can I watch the match while I wait | tag:sport on TV yes
    How long has Sharp and Sons been there? | about:1
    is it a family business | about:1
    do sharp and sons do fades | option:skin_fade yes
    Can I get a proper wet shave? | option:hot_towel_shave yes
    how much to tidy my beard | field:cut
    which days is Aisha in | field:barber
    can I ask for Marco | option:marco yes
    can you do something about my hairy nostrils | field:earWax
    Is there a student rate at Sharp & Sons? | -
    do sharps sell beard oil | -
    how long does a skin fade take | -
    Do you cut women's hair? | -
    how many are waiting right now | -
    is Tony ever going to retire | -
    do sharps do gift vouchers | -
    can I park on Hope Street | -
    what was the score in the match | -
    do you have a loyalty card | -
    Is Sharp & Sons taking on an apprentice? | -
    do I get a coffee | -

- title: Lacquer Lounge
  domain: nail salon
  about: ["Metal tools are sterilized in an autoclave, and files are used once.", "Our pedicure chairs give a back massage."]
  hours: Mo-Sa 10:00-19:30; Su 11:00-17:00
  facts:
    location: Suite 110, Willow Creek Mall
    phone: (555) 010-4419
    price list: https://lacquerlounge.example/prices
    gel removal: $10, or free with a new set
  faq:
    - ["How long does gel last?", "Two to three weeks."]
    - ["What if a nail chips?", "We repair it free in the first five days."]
    - ["Can I tip on a card?", "Tips are cash or Venmo only."]
    - ["Do you host parties?", "For 6 to 12 people, and you may bring prosecco."]
    - ["Can I bring my own polish?", "Yes."]
  tags: [cruelty-free products, no acrylics, men welcome]
  operations:
    bookNails:
      summary: Book a nail appointment
      fields:
        treatment: "string! manicure, pedicure, gel, dip_powder | A manicure takes 30 minutes and the others an hour"
        artNails: "integer | Nails with hand-painted art, $5 each"
        paraffin: "boolean | Whether a paraffin wax dip is added, for $12"
  questions: |
    Lacquer Lounge Sunday hours? | hours
    how late r u open tonight | hours
    Are you open on Mother's Day? | hours
    do you open before 9 | hours
    where is lacquer lounge | fact:location
    Can I get your number? | fact:phone
    where do I see what everything costs | fact:price list
    how much to soak off my old shellac | fact:gel removal
    will gels survive a ten day vacation | faq:1
    got them done tuesday and one's already cracked, do I pay to fix it | faq:2
    how do I leave something for my tech | faq:3
    can I bring my bridesmaids, there's 7 of us | faq:4
    I have a color at home I love, can you use that | faq:5
    Are your products tested on animals? | tag:cruelty-free products
    is everything cruelty free | tag:cruelty-free products yes
    Does Lacquer Lounge do acrylics? | tag:no acrylics
    can my husband get his feet done too | tag:men welcome yes; option:pedicure yes
    is it ladies only | tag:men welcome
    how do you clean your instruments | about:1
    do you have massage chairs | about:2
    Does Lacquer Lounge do dip? | option:dip_powder yes
    how long will a pedi take | field:treatment
    what do you charge for designs | field:artNails
    how much is the warm wax add-on | field:paraffin
    Is your polish vegan? | -
    does lacquer lounge wax eyebrows | -
    Can I bring my own lunch? | -
    what time does the mall open | -
    does lacquer lounge sell gift cards | -
    is there a minimum age | -
    can you treat a fungal nail | -
    What if I'm running late? | -
    do you use UV or LED lamps | -
    Is Lacquer Lounge hiring nail techs? | -
    how many colors do you have | -
    is there wifi at lacquer lounge | -

- title: Stillwater Massage Rooms
  domain: massage and beauty
  about: ["Three treatment rooms above the health food shop.", "Every therapist has a level 4 diploma and at least five years' experience."]
  hours: Mo-Fr 10:00-20:00; Sa 10:00-16:00
  facts:
    address: 8a Chapel Walk, Ludworth
    email: calm@stillwaterrooms.example
    course of six: Pay for five treatments and the sixth is free
    gift vouchers: Any amount, valid for nine months
  faq:
    - ["Do I have to undress?", "Only as far as you wish, and you are covered by a towel throughout."]
    - ["When should I arrive?", "Ten minutes early, to fill in a health form."]
    - ["Can I claim on health insurance?", "We give receipts that most cash plans accept."]
  tags: [female therapists only, stairs only, shower available, unscented oils available]
  operations:
    bookMassage:
      summary: Book a massage
      fields:
        style: "string! swedish, deep_tissue, pregnancy, reflexology | Swedish is gentle and relaxing; deep tissue is firm, for knots"
        minutes: "integer! | Length: 30 minutes for £32, 60 for £55 or 90 for £78"
        couples: "boolean | Whether two people are treated side by side"
  questions: |
    Is Stillwater open on Sundays? | hours
    are you open after work, say 7ish | hours
    good friday opening? | hours
    When do you close on Saturday? | hours
    How do I find Stillwater Massage Rooms? | fact:address; about:1
    whats the email | fact:email
    is it cheaper if I buy a block | fact:course of six
    can I buy one as a present for mum | fact:gift vouchers
    bit shy, do I need to take my clothes off | faq:1
    should I get there before my slot | faq:2
    can I get the money back through Simplyhealth | faq:3
    Can I have a male masseur? | tag:female therapists only
    will it definitely be a woman | tag:female therapists only yes
    Is there a lift at Stillwater? | tag:stairs only
    can I rinse off afterwards | tag:shower available yes
    perfume gives me migraines, have you got something with no smell | tag:unscented oils available yes
    are all the oils scented | tag:unscented oils available
    are stillwater's staff qualified | about:2
    I'm expecting, do you do a massage for that | option:pregnancy yes
    does stillwater do reflexology | option:reflexology yes
    what's the difference between swedish and deep tissue | field:style
    How much is an hour? | field:minutes
    whats the longest session | field:minutes
    can me and my partner be in the same room | field:couples
    Is there a sauna available? | -
    Does Stillwater run massage diploma courses? | -
    can I buy the oils from stillwater | -
    when does the health food shop shut | -
    What if I have to cancel? | -
    can I have a massage during chemo | -
    is there parking at stillwater | -
    can I rent one of the treatment rooms | -
    Do you do home visits? | -
    is there a weight limit on the table | -
    stillwater phone number | -
    can I choose the music | -

- title: Muddy Paws Parlour
  domain: dog grooming
  about: ["We groom one dog at a time, so nervous dogs get the place to themselves.", "Kerry is City & Guilds qualified and trained in canine first aid."]
  hours: Mo-Fr 08:30-17:00
  facts:
    where we are: The Old Forge, Church Lane, Nettleby
    mobile: 07700 900284
    matting surcharge: £15
    puppy introduction: £18, for pups under six months
  faq:
    - ["Can I stay with my dog?", "We would rather you did not, as most settle better alone."]
    - ["Does my dog need to be vaccinated?", "Yes. Bring the card the first time."]
    - ["What if you find fleas?", "We use a flea shampoo and add £10."]
    - ["How long does a groom take?", "About two hours."]
  tags: [cage-free, dogs only, hypoallergenic shampoo]
  operations:
    bookGroom:
      summary: Book a groom
      fields:
        groom: "string! bath_and_brush, full_clip, hand_strip, nail_trim | What is done"
        size: "string! small, medium, giant | Small £38, medium £48, giant £75 for a full clip"
        pickUp: "boolean | Whether we collect and return your dog, for £6 within Nettleby"
  questions: |
    Is Muddy Paws open at the weekend? | hours
    what time do you open | hours
    are you working the week of christmas | hours
    when do you finish on fridays | hours
    address for muddy paws please | fact:where we are
    What number can I text Kerry on? | fact:mobile
    his coat's all tangled and knotted, will that cost more | fact:matting surcharge
    anything for a 14 week old's first time | fact:puppy introduction
    am I allowed to wait in the room with her | faq:1
    does he have to have had his jabs | faq:2
    What happens if she's got fleas? | faq:3
    when should I come back for him after drop off | faq:4
    Will she be put in a crate? | tag:cage-free
    Does Muddy Paws groom cats? | tag:dogs only
    is it just dogs you do | tag:dogs only yes
    he's got sensitive skin, do you have a gentle wash | tag:hypoallergenic shampoo yes
    mine's scared of other dogs, will there be any around | about:1
    What training has the groomer had? | about:2
    can muddy paws cut his claws | option:nail_trim yes
    do you hand strip border terriers | option:hand_strip yes
    how much to clip a newfoundland | field:size
    what sorts of groom are there | field:groom
    I don't drive, can you fetch her | field:pickUp
    Do you take giant breeds? | option:giant yes
    How much is a nail trim? | -
    Can Muddy Paws board my dog overnight? | -
    can you give him his vaccinations | -
    do you run puppy training classes | -
    is there a discount for two dogs | -
    can I buy the shampoo | -
    do you muzzle them | -
    Can you groom a bitch in season? | -
    how often should a cockapoo be done | -
    does muddy paws take cards | -
    does muddy paws do dog walking | -
    Is Muddy Paws Parlour insured? | -

- title: Black Heron Tattoo
  domain: tattoo and piercing studio
  about: ["Four resident artists, known for fine line and Japanese work.", "The studio is licensed by the city, and every needle is single use."]
  hours: We-Su 12:00-20:00
  facts:
    studio address: 61 Foundry Street, Ashgrove
    portfolio: https://blackheron.example/artists
    hourly rate: £90
    shop minimum: £60
    deposit: £40, taken off the final price and not refundable
    email: ink@blackheron.example
  faq:
    - ["Are touch-ups free?", "One is, within three months."]
    - ["Can I use numbing cream?", "Yes, if you tell your artist first."]
    - ["When can I swim?", "After three weeks."]
    - ["Can I bring a friend?", "One, who must stay in the front room."]
  tags: [over-18s only, vegan inks, no face tattoos]
  operations:
    bookSession:
      summary: Book a session
      fields:
        work: "string! custom_design, flash, cover_up, piercing | What you want done"
        hours: "integer | Length of the sitting, at most 6 hours"
  questions: |
    what days is black heron open | hours
    Are you open on Halloween? | hours
    black heron shut yet? | hours
    What time do you open on Sunday? | hours
    Where's Black Heron Tattoo? | fact:studio address
    can I look at stuff you've done before | fact:portfolio
    how do you charge for big pieces | fact:hourly rate
    just want a teeny heart, whats the cheapest it could be | fact:shop minimum
    do I get the £40 back if I bottle it | fact:deposit
    where do I send my reference pics | fact:email
    a bit's faded since it healed, will you go over it | faq:1
    ok to put emla on beforehand | faq:2
    how long till I can go in the sea | faq:3
    can my sister come for moral support | faq:4
    I'm 17, can I get one if my mum signs | tag:over-18s only
    Do you have to be 18 at Black Heron? | tag:over-18s only yes
    any animal products in the ink? | tag:vegan inks
    Is your ink vegan? | tag:vegan inks yes
    would you do a small one on my cheek | tag:no face tattoos
    What styles does Black Heron do? | about:1
    do you reuse needles | about:2
    can you hide my ex's name with something new | option:cover_up yes
    will you draw something just for me | option:custom_design yes
    longest I can sit in one go? | field:hours
    How much is a nose piercing? | -
    does black heron sell aftercare cream | -
    When can I give blood afterwards? | -
    is the jewellery titanium | -
    does black heron have guest artists coming | -
    how much do ribs hurt | -
    can I get tattooed on blood thinners | -
    Can I pay with Klarna? | -
    how long is the waiting list at black heron | -
    can i bring my dog | -
    Is the studio wheelchair accessible? | -
    what's Black Heron's phone number | -
