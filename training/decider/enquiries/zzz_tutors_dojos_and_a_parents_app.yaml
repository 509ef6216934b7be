- title: Red Pine Judo
  domain: judo classes
  about: [The head coach fought for her country for six years.]
  hours: Mo-Fr 16:00-21:30
  facts: {address: Drill Hall on Foundry Street, phone: 01632 960751, monthly fee: £38}
  faq:
    - ["Is the first class free?", "Yes, with no need to sign up afterwards."]
    - ["Can parents watch?", "Yes, from the benches."]
    - ["Do I need to buy a suit?", "No, we lend you one."]
    - ["Can I wear jewellery on the mat?", "No, all of it must come off."]
    - ["Do I have to compete?", "No, contests are optional."]
    - ["Can I pause my membership?", "Yes, for up to three months."]
  tags: [women-only sessions, self-defence, showers, holiday camps, after-school club, private coaching]
  operations:
    bookClass:
      summary: Book a class
      fields:
        level: "string! beginner, intermediate, advanced | Level of the class"
  questions: |
    Is the first class hard? | -
    Can I give it one go without paying? | faq:1
    Is the first grading free? | -
    taster doesnt cost anything does it | faq:1
    Can parents join in? | -
    I'd like to stay and see how Isla gets on. Am I allowed? | faq:2
    can parents park outside | -
    Dads don't have to wait in the car? | faq:2
    Do I need to buy a gumshield? | -
    haven't got a gi, can I borrow one | faq:3
    Do I need to buy insurance? | -
    Can I wear socks on the mat? | -
    Is it OK to leave my wedding ring on? | faq:4
    can i wear a hijab on the mat | -
    Her ears were only just pierced, can the studs stay in? | faq:4
    Do I have to bow? | -
    I've no interest in tournaments, will I be pushed into them | faq:5
    Do I have to be fit? | -
    Can I transfer my membership? | -
    Away all August, can the direct debit stop till I'm back? | faq:6
    can i upgrade my membership | -
    Can I take water on the mat? | -
    is it fine to train just for fun and never fight for medals | faq:5
    Is the suit machine washable? | -
    Could I freeze things for six weeks? | faq:6
    So I needn't spend on the white pyjamas? | faq:3
    Can parents get a coffee there? | -
    Who runs classes just for ladies? | tag:women-only sessions yes
    anywhere I can learn to fend off an attacker | tag:self-defence yes
    which places keep kids busy over half term | tag:holiday camps yes
    who does one to one | tag:private coaching yes
    Who's open after five? | hours
    anywhere that does classes | -
    is somebody still there at 9pm | hours
    Which places do exercise? | -
    how much a month | fact:monthly fee
    Is there a beginners' class? | option:beginner yes
    What's the coach's background? | about:1
    where do you train | fact:address
    Who do I ring? | fact:phone
- title: Fourth Finger Music School
  domain: music lessons
  about: [Nine teachers share a townhouse full of pianos.]
  hours: Mo-Sa 10:00-20:00
  facts: {address: 14 Albion Terrace, email: office@fourthfinger.example, half hour: £21}
  faq:
    - ["Do I need to read music?", "No, we teach that as you go."]
    - ["Can I record my lesson?", "Yes, for your own practice."]
    - ["Can I change teacher?", "Yes, just tell the office."]
    - ["Do you teach brass instruments?", "Yes, all of them."]
    - ["Can two siblings share a lesson?", "Yes, at no extra cost."]
  tags: [online lessons, exam preparation, instrument hire, practice rooms, evening choir, pupil concerts]
  operations:
    bookLesson:
      summary: Book a lesson
      fields:
        minutes: "integer! | Length of the lesson, 30 to 90 minutes"
  questions: |
    Do I need to buy music? | -
    The dots on the page mean nothing to me. Can I still start? | faq:1
    who teaches over Zoom | tag:online lessons yes
    Do I need to audition? | -
    Can I cancel my lesson? | -
    Would Mrs Okafor mind my phone taping us so I can listen back? | faq:2
    Can I record an album there? | -
    Who's open in the evening? | hours
    Can I change instrument? | -
    If I don't click with my tutor am I stuck with him? | faq:3
    can i change my day | -
    Anywhere that gets you ready for Grade 5? | tag:exam preparation yes
    Do you teach woodwind instruments? | -
    my son wants to learn trombone | faq:4
    Do you repair brass instruments? | -
    anyone do lessons | -
    Can two siblings get separate invoices? | -
    Could Ben and his sister learn together in one slot? | faq:5
    Can I share a locker? | -
    What's thirty minutes cost? | fact:half hour
    I play by ear and don't know notation, not a problem? | faq:1
    Do you teach drums? | -
    videoing the session isnt against the rules is it | faq:2
    Which schools will rent me a cello? | tag:instrument hire yes
    Could I swap from Paul to somebody else? | faq:3
    Can I tip my teacher? | -
    Is there anyone there for French horn? | faq:4
    which places are to do with music | -
    My twins don't need a booking each, do they? | faq:5
    Can I bring a snack to my lesson? | -
    trumpet tuition? | faq:4
    who has a space where I can go and rehearse alone | tag:practice rooms yes
    Do I need to cut my nails? | -
    Is anyone still teaching at 7 on Thursday? | hours
    Is sight-reading required to begin? | faq:1
    Could I have two hours in one go? | field:minutes
    How many teachers are there? | about:1
    Can I gift my lesson to a friend? | -
    email addy | fact:email
    Where is the school? | fact:address
- title: Copper Pan Cookery
  domain: cookery classes
  about: [Everyone cooks at a stove of their own.]
  hours: We-Su 10:00-22:00
  facts: {address: 7 Butter Market, phone: 01632 960753, class price: £75}
  faq:
    - ["Do we eat what we cook?", "Yes, everyone sits down together at the end."]
    - ["Are ingredients included?", "Yes, all of them."]
    - ["Can I come on my own?", "Yes, about half the class does."]
    - ["Do we have to wash up?", "No, our porter does it."]
    - ["Can I send someone in my place?", "Yes, just give us their name."]
    - ["Do I get the recipes afterwards?", "Yes, by email the next day."]
  tags: [team building, bread making, knife skills, teen classes, plant-based courses, Sunday lunch course]
  operations:
    bookClass:
      summary: Book a class
      fields:
        cuisine: "string! thai, italian, indian | What is cooked"
  questions: |
    Do we choose what we cook? | -
    Will I get to taste my own curry at the finish? | faq:1
    Do we get marked on what we cook? | -
    no need to have dinner first then, we have our dishes? | faq:1
    Are aprons included? | -
    Must I shop for the meat and veg beforehand? | faq:2
    is wine included | -
    Are the ingredients organic? | -
    Can I come on my motorbike? | -
    Would it be odd to turn up without a partner? | faq:3
    Can I come on crutches? | -
    its not all couples is it | faq:3
    Do we have to stand up the whole time? | -
    Who scrubs the pots? | faq:4
    do we have to tie our hair up | -
    I won't be left with the dirty dishes? | faq:4
    Can I send a gift card by post? | -
    I can't make Friday, could my flatmate Jo use the ticket? | faq:5
    Can I choose my place in the kitchen? | -
    Do I get a certificate afterwards? | -
    Should I take notes or will the method be sent to me? | faq:6
    do i get the photos afterwards | -
    Are the recipes low in salt? | -
    Is my booking transferable to my brother? | faq:5
    I'm not charged separately for the prawns and spices? | faq:2
    Will I have instructions to make it again at home? | faq:6
    Can I use my own knives? | -
    Who does an away day for an office of twelve? | tag:team building yes
    anywhere to learn to bake a sourdough loaf | tag:bread making yes
    which places teach chopping properly | tag:knife skills yes
    Who'd teach a 15-year-old? | tag:teen classes yes
    Who's open Sunday lunchtime? | hours
    anything to do with food | -
    Is someone still going at nine at night? | hours
    who teaches cooking | -
    price per class? | fact:class price
    Do you do Thai? | option:thai yes
    Do we share a cooker? | about:1
    Where are you based? | fact:address
    can i call you | fact:phone
- title: Minnow Swim Academy
  domain: swimming lessons
  about: [Classes have at most four swimmers.]
  hours: Tu-Su 08:00-19:00
  facts: {address: 55 Reservoir Drive, phone: 555-0154, tuition: $96 a month}
  faq:
    - ["Do parents get in the water?", "Yes, with children under three."]
    - ["Are swim caps required?", "Yes, for everyone."]
    - ["Can we make up a missed lesson?", "Yes, within thirty days."]
    - ["Is the pool heated?", "Yes, to 90 degrees."]
    - ["Can I take photos at the pool?", "No, cameras are not allowed."]
    - ["Can my child swim with a cold?", "No, keep them home until it clears."]
  tags: [adult lessons, autism-friendly, pool parties, family changing rooms, early-bird lanes]
  operations:
    enroll:
      summary: Enroll a swimmer
      fields:
        age: "integer! | Age of the swimmer in years, 1 or older"
  questions: |
    Do parents get a discount? | -
    Noah's 18 months. Will I need my own swimsuit? | faq:1
    who teaches grown-ups who never learned | tag:adult lessons yes
    Do lifeguards get in the water? | -
    Are goggles required? | -
    Does she have to cover her hair? | faq:2
    are swim diapers required | -
    Who's open early? | hours
    Can we watch a lesson before joining? | -
    We're at a funeral next Tuesday, can he do another day instead? | faq:3
    Can we make up our own group? | -
    Anywhere good with kids on the spectrum? | tag:autism-friendly yes
    Is the pool saltwater? | -
    will my baby be shivering in there | faq:4
    Is the locker room heated? | -
    anywhere to swim | -
    Can I take snacks to the pool? | -
    Grandma wants a snap of his first length, can I get one? | faq:5
    Can I take calls at the pool? | -
    How much is tuition? | fact:tuition
    Can my child swim with a cast? | -
    She's sniffly and sneezing, should I bring her? | faq:6
    can my child swim with ear tubes | -
    Which places host a birthday in the water? | tag:pool parties yes
    I can't just sit on the side with a two-year-old in class? | faq:1
    Is the pool deep? | -
    bare heads not allowed? | faq:2
    who has lessons | -
    If we skip a week we don't just lose it? | faq:3
    Are swim caps sold there? | -
    The water isn't chilly, is it? | faq:4
    who has cubicles big enough for me and three kids to get dressed | tag:family changing rooms yes
    so no pics for instagram | faq:5
    Is anyone still open at 6 on Sunday? | hours
    runny nose and a cough, ok to come? | faq:6
    How big are the classes? | about:1
    whats the youngest you take | field:age
    Can my child swim with eczema? | -
    Where's Minnow located? | fact:address
    Phone number? | fact:phone
- title: Gatepost
  domain: primary school parents' app
  about: [It links families with Wrenfield Primary School.]
  hours: Mo-Fr 08:15-16:00
  facts: {office phone: 01632 960755, website: gatepost.example, cost: Free for families}
  faq:
    - ["Can other parents see my child's marks?", "No, only your household and the class teacher can."]
    - ["Is the teacher told who asked a question in the class box?", "No, questions reach the teacher unsigned."]
    - ["Is the other parent notified when I change the pick-up person?", "Yes, both parents get a message."]
    - ["What does quiet mode do?", "It holds back everything but emergencies from seven at night to seven in the morning."]
    - ["Are photos deleted when my child leaves the school?", "Yes, thirty days after their last day."]
    - ["Will anyone know I applied for the hardship fund?", "No, only the bursar sees it."]
  tags: [translation, trip payments, absence reporting, breakfast club booking, second-hand uniform, calendar sync]
  operations:
    bookMeeting:
      summary: Book a parents' evening slot
      fields:
        format: "string! in_person, video | How you meet"
  questions: |
    Can other parents see my email address? | -
    Could Freddie's mum look up how Ava did in spelling? | faq:1
    can other parents see my child's allergies | -
    His test results aren't on show to the whole class's families? | faq:1
    Is the teacher told who gave to her leaving present? | -
    If I post a query in the box, will Miss Hartley know it's mine? | faq:2
    Is the teacher told who opened the newsletter? | -
    my name isnt attached to things i ask in the class box is it | faq:2
    Is the other parent notified when I change my password? | -
    If I put my sister down to collect Leo, does my ex-husband hear of it? | faq:3
    Is the other parent notified when I top up dinner money? | -
    Can I swap who fetches her without her dad being told? | faq:3
    What does child mode do? | -
    how do i stop it buzzing at bedtime | faq:4
    What does data saver mode do? | -
    Would an urgent alert still get through when I've hushed it? | faq:4
    Are debts cancelled when my child leaves the school? | -
    Do you hang on to pictures of Zara after Year 6? | faq:5
    Are photos watermarked? | -
    Are library loans cleared when my child leaves the school? | -
    Will anyone know I applied to be a governor? | -
    We're short this month and asked for help with costs. Does that get round? | faq:6
    How much does the hardship fund pay? | -
    will anyone know i left the class chat | -
    The PTA won't learn I requested financial support? | faq:6
    If we move away, images of him won't stay on there for ever? | faq:5
    Can I appeal my child's marks? | -
    Which apps put school letters into Romanian? | tag:translation yes
    anywhere I can say he's off sick | tag:absence reporting yes
    Who has used jumpers and blazers? | tag:second-hand uniform yes
    who lets me pay for the zoo outing | tag:trip payments yes
    Who's open at breakfast time? | hours
    anything for parents | -
    Is someone still in the office at half three? | hours
    which schools have an app | -
    Do I pay for Gatepost? | fact:cost
    can parents evening be by video | option:video yes
    Which school is it for? | about:1
    office number pls | fact:office phone
    Is there a website? | fact:website
