- title: Lotus Loft Yoga
  domain: yoga studio
  about: ["A daylit attic studio with never more than twelve in a class.", "Our founder, Priya Raman, trained in Mysore."]
  hours: Mo-Fr 06:30-21:00; Sa-Su 08:00-14:00
  facts:
    address: Top floor, 9 Weavers Yard, Holme
    timetable: https://lotusloft.example/timetable
    drop-in price: £13
    monthly unlimited: £79
    email: om@lotusloft.example
  faq:
    - ["Do I need to be flexible?", "Not at all. Every pose has an easier version."]
    - ["What if I am late?", "The door is locked when the class begins."]
    - ["Can I pause my membership?", "For up to two months a year."]
    - ["Should I eat beforehand?", "Leave two hours after a meal."]
  tags: [mats provided, showers, unheated classes]
  operations:
    bookClass:
      summary: Book a class
      fields:
        style: "string! vinyasa, yin, prenatal, meditation | Vinyasa is fast and flowing; yin is slow, with long holds"
        online: "boolean | Whether you join by live stream, for £6"
  questions: |
    What time does Lotus Loft open on weekdays? | hours
    open sunday afternoon? | hours
    is the studio shut on new years day | hours
    are you open rn | hours
    where's lotus loft | fact:address
    where can I see what's on when | fact:timetable
    how much for a one-off | fact:drop-in price
    is there an all you can do pass | fact:monthly unlimited
    What's your email? | fact:email
    can't even touch my toes, will I cope | faq:1
    can I sneak in five mins after it starts | faq:2
    away all of August, can I freeze my payments | faq:3
    ok to have dinner just before | faq:4
    Do I need to bring a mat? | tag:mats provided
    Does Lotus Loft have mats to use? | tag:mats provided yes
    can I wash before heading to work | tag:showers yes
    is lotus loft hot yoga | tag:unheated classes
    how crowded does it get | about:1
    Who started Lotus Loft? | about:2
    anything for mums to be | option:prenatal yes
    do you teach meditation | option:meditation yes
    which class is the gentler one, yin or vinyasa | field:style
    What styles do you teach? | field:style
    can I follow along from home | field:online
    Are towels provided? | -
    how much is a private lesson | -
    is there a lift to the top floor | -
    Does Lotus Loft do teacher training? | -
    is the first class free | -
    how much notice to end my membership | -
    do you sell mats | -
    Can I hire the studio for a photo shoot? | -
    does lotus loft run retreats | -
    somewhere to lock my bike? | -
    is there a creche at lotus loft | -
    lotus loft phone | -

- title: First Gear Driving School
  domain: driving lessons
  about: ["Eight in ten of our pupils pass first time.", "All our instructors are fully qualified, and the cars have dual controls."]
  facts:
    phone: 07700 900847
    office hours: Monday to Saturday, 9 to 6
    lesson price: £37 an hour
    block of ten: £340
    areas covered: Northam, Eastleigh Cross and Thorpe
    car for your test: £90, with an hour's warm-up
  faq:
    - ["What do I need before my first lesson?", "A provisional licence, and to be 17."]
    - ["How many lessons will I need?", "About 40 hours, on average."]
    - ["Can I cancel a lesson?", "Free with 48 hours' notice."]
  tags: [door-to-door pickup, female instructors, free theory app]
  operations:
    bookLesson:
      summary: Book a driving lesson
      fields:
        gearbox: "string! manual, automatic | Kind of car; automatics are £2 an hour more"
        course: "string weekly, intensive, refresher, motorway | Kind of tuition; the intensive is 30 hours over two weeks"
        length: "number | Hours in one lesson, from 1 to 3"
  questions: |
    When is the First Gear office open? | hours; fact:office hours
    are you open sundays | hours; fact:office hours
    what time do u close | hours; fact:office hours
    Is the office open on Easter Monday? | hours; fact:office hours
    first gear contact number | fact:phone
    first gear how much per lesson | fact:lesson price
    cheaper if I buy in bulk? | fact:block of ten
    I live in Thorpe, do you come out here | fact:areas covered
    can I borrow the instructor's car on exam day | fact:car for your test
    I'm 16, can I start yet | faq:1
    how long does it take most people to learn | faq:2
    what if I can't make it one week | faq:3
    Will you collect me from home? | tag:door-to-door pickup yes
    do I have to get myself to you | tag:door-to-door pickup
    my daughter would prefer a lady teaching her, is that possible | tag:female instructors yes
    are all the instructors men | tag:female instructors
    Does First Gear give you anything to revise theory with? | tag:free theory app yes
    What's First Gear's pass rate? | about:1
    can the teacher brake if I mess up | about:2
    Do you teach automatic? | option:automatic yes
    does first gear do crash courses | option:intensive yes
    passed years ago but lost my nerve, anything for me | option:refresher yes
    how long is the intensive | field:course
    can I do a two hour slot | field:length
    How much is the theory test? | -
    how do I apply for a provisional licence | -
    is the first lesson free | -
    What make of car does First Gear use? | -
    can my mum sit in the back | -
    how long's the wait for a test date | -
    do you have hand controls for disabled drivers | -
    can I train to be an instructor with first gear | -
    does the block of ten expire | -
    can you help with insurance after I pass | -
    Does First Gear Driving School do gift vouchers? | -
    can I pay the instructor in cash | -

- title: Little Otters Swim School
  domain: children's swimming lessons
  about: ["Lessons are held in a private pool kept at 32 degrees.", "There are four children to a teacher, who is always in the water with them."]
  hours: Mo-Fr 09:00-18:30; Sa 08:00-13:00
  facts:
    pool address: Beech House School, Lime Avenue, Sutton Vale
    telephone: 01632 966302
    term fee: £168 for twelve weeks
    sibling discount: 10%
    pool depth: 1.2 metres throughout
  faq:
    - ["What should babies wear?", "A swim nappy with a neoprene cover over it."]
    - ["Can we make up a missed lesson?", "Twice a term."]
    - ["Can my child swim after being ill?", "Wait 48 hours after sickness or diarrhoea."]
    - ["Can I take photos?", "No cameras or phones at the poolside."]
    - ["Do children earn badges?", "Yes, with a certificate, at £4 each."]
  tags: [viewing gallery, free trial lesson, additional needs welcome]
  operations:
    enrol:
      summary: Enrol a child
      fields:
        class: "string! parent_and_baby, preschool, improvers, one_to_one | Which class; each lasts 30 minutes"
        ageInMonths: "integer! | The child's age, from 3 months to 11 years"
  questions: |
    Is Little Otters open on Sundays? | hours
    what time are you open till on weekdays | hours
    are you closed on the bank holiday | hours
    saturday opening hrs | hours
    Where are the lessons held? | fact:pool address; about:1
    number for little otters | fact:telephone
    how much does it cost | fact:term fee
    I've got twins, is the second one cheaper | fact:sibling discount
    how deep is it | fact:pool depth
    what do I put my 6 month old in | faq:1
    we're away next week, can he catch up another day | faq:2
    she threw up last night, should I keep her off | faq:3
    can I film him for grandma | faq:4
    do they get awards | faq:5
    Can parents watch at Little Otters? | tag:viewing gallery yes
    Can we try Little Otters once before paying? | tag:free trial lesson yes
    do you charge for the taster | tag:free trial lesson
    my son's autistic, can he join | tag:additional needs welcome yes
    is the water cold | about:1
    How many in a group? | about:2
    do you do private lessons just for my child | option:one_to_one yes
    how long is each lesson | field:class
    How young can they start at Little Otters? | field:ageInMonths
    is 13 too old | field:ageInMonths
    How long is the pool? | -
    Can we hire the pool for a birthday party? | -
    when does next term start | -
    does little otters sell swim nappies | -
    is there free parking at little otters | -
    how much chlorine do you use | -
    are the teachers DBS checked | -
    is there a discount for NHS staff | -
    Does Little Otters have family changing rooms? | -
    do they need goggles | -
    can I get a coffee in the gallery | -
    can she swim with a verruca | -

- title: The Salted Spoon
  domain: cookery school
  about: ["Hands-on classes of three hours, which end with everyone eating together.", "Chef Tomas Berg ran restaurant kitchens for twenty years."]
  hours: We-Su 10:00-21:30
  facts:
    address: 28 Cannery Row, Bellhaven
    email: cook@saltedspoon.example
    class price: $95 per person
    gift certificates: Sold online, and they never expire
  faq:
    - ["What do I need to bring?", "Just closed-toe shoes. Aprons, knives and ingredients are supplied."]
    - ["Do I get the recipes?", "We email them the next day."]
    - ["Can I send someone in my place?", "Yes, just tell us their name."]
    - ["Do you run team-building events?", "For 10 to 24 people, on weekdays."]
  tags: [beginners welcome, wine included, ages 16 and up]
  operations:
    bookCooking:
      summary: Book a cooking class
      fields:
        topic: "string! fresh_pasta, sushi, knife_skills, french_pastry, thai | What the class covers"
        diet: "string vegetarian, pescatarian, dairy_free | Diet that the recipes are adapted for"
        spots: "integer! | Places to book, up to 6"
  questions: |
    what days is the salted spoon open | hours
    Are you open on Valentine's Day? | hours
    closing time on sundays | hours
    open now or no | hours
    Where is The Salted Spoon? | fact:address
    how do I contact you | fact:email
    whats salted spoon cost each | fact:class price
    got a voucher three years ago, still good? | fact:gift certificates
    can I wear sandals | faq:1
    should I buy the groceries myself | faq:1
    will I have instructions to make it again at home | faq:2
    I'm sick, can my roommate take my seat | faq:3
    Could Salted Spoon host our office outing? | faq:4
    I can barely boil an egg, is it for me | tag:beginners welcome yes
    do I need experience | tag:beginners welcome
    Do we get a glass of wine? | tag:wine included yes
    is the wine extra | tag:wine included
    can my 10 year old take a class with me | tag:ages 16 and up
    do we actually cook or just watch | about:1
    Who teaches at the Salted Spoon? | about:2
    can I learn to make croissants and eclairs, french baking basically | option:french_pastry yes
    What classes do you offer? | field:topic
    can you adapt it for someone who can't have milk | option:dairy_free yes
    how many tickets can I get at once | field:spots
    Is parking included? | -
    does the salted spoon sharpen knives | -
    Can I buy a Salted Spoon apron? | -
    how much is a team-building event | -
    has Chef Tomas written a cookbook | -
    are the ingredients organic | -
    can I rent the kitchen for my catering business | -
    do I get a refund if I cancel | -
    are the stoves gas or induction | -
    does salted spoon do classes over zoom | -
    can I sit on a stool, can't stand for long | -
    do we have to do the dishes | -

- title: Two Left Feet
  domain: dance school
  about: ["Social dancing for adults, on a sprung maple floor.", "Teachers Carlos and Win are former national champions."]
  hours: Mo-Th 17:00-22:00; Sa 10:00-23:30
  facts:
    venue: The Assembly Rooms, Bridge Street, Calder
    text: 07700 900936
    group class: £9
    private lesson: £50 an hour
    social night: Last Saturday of the month, £6 on the door
    youtube: https://youtube.example/twoleftfeet
  tags: [no partner needed, pay as you go, no stilettos, bar]
  operations:
    joinClass:
      summary: Join a dance class
      fields:
        dance: "string! salsa, tango, lindy_hop, waltz, wedding_first_dance | Which dance"
        level: "string newcomer, improver, advanced | Improvers should have danced for six months, and advanced dancers for two years"
        role: "string lead, follow | Either is open to anyone, whatever their gender"
  questions: |
    Is Two Left Feet open on Fridays? | hours
    how late do you go on saturday | hours
    are you open in the daytime midweek | hours
    shut for easter? | hours
    where do classes happen | fact:venue
    What's the number for Two Left Feet? | fact:text
    How much is a group class? | fact:group class
    what would one to one tuition set me back | fact:private lesson
    when's the next party where we can practise | fact:social night
    any videos I can watch | fact:youtube
    Can I come on my own? | tag:no partner needed yes
    do I have to bring someone to dance with | tag:no partner needed
    must I sign up for a whole term | tag:pay as you go
    can I just pay each week when I come | tag:pay as you go yes
    are spiky heels ok | tag:no stilettos
    can you get a drink at two left feet | tag:bar yes
    what's the floor like, I've got dodgy knees | about:1
    who are the instructors at two left feet | about:2
    Do you teach salsa? | option:salsa yes
    getting married in June, can you help us with our routine | option:wedding_first_dance yes
    any swing dancing | option:lindy_hop yes
    which dances does Two Left Feet teach | field:dance
    been dancing about a year, which group am I | field:level
    I'm a woman, can I learn to lead | option:lead yes; field:role
    How long is a group class? | -
    is there private parking | -
    does two left feet sell dance shoes | -
    Can Carlos and Win perform at our wedding? | -
    is there a live band at the social night | -
    how much is a pint at the bar | -
    does two left feet give a student discount | -
    can I hire the Assembly Rooms | -
    are there changing rooms | -
    do you do medal exams | -
    Does Two Left Feet have an email address? | -
    is the hall air conditioned | -

- title: Bridge Street English
  domain: language school
  about: ["We are accredited by the British Council.", "Classes average nine students, from more than thirty countries."]
  hours: Mo-Fr 08:30-18:00; PH off
  facts:
    school address: 70 Bridge Street, Wexbury
    admissions email: apply@bridgestreetenglish.example
    registration fee: £60
    course book: £35
    start dates: Any Monday
  faq:
    - ["How do I know my level?", "You take a free online test before you arrive."]
    - ["Can you help with my visa?", "We send an acceptance letter once you have paid."]
    - ["What if my visa is refused?", "We refund everything but the registration fee."]
    - ["Do I get a certificate?", "Yes, if you attend 80% of your lessons."]
    - ["Are there trips?", "Every Saturday, to places such as Oxford and Bath."]
  tags: [prayer room, native-speaker teachers]
  operations:
    enrolStudent:
      summary: Enrol on a course
      fields:
        course: "string! general, ielts, business | General £240, IELTS £280, business £320 a week"
        weeks: "integer! | Length of the course, from 2 to 44 weeks"
        housing: "string homestay, residence | Homestay is £190 a week with breakfast and dinner; the residence is £230 without meals"
  questions: |
    what time school is open | hours
    Is Bridge Street English open on Saturday? | hours
    you are closed in public holiday? | hours
    When do you close today? | hours
    please where is the school | fact:school address
    What is the email of Bridge Street English? | fact:admissions email
    is there a charge for signing up | fact:registration fee
    how much cost the textbook | fact:course book
    when I can begin at bridge street english | fact:start dates
    I don't know if I am B1 or B2, how you decide my class | faq:1
    can you give me document for the embassy | faq:2
    if embassy say no, I get my money back? | faq:3
    will I have a diploma at the end | faq:4
    Do you organise excursions? | faq:5
    I am muslim, is there a place to pray | tag:prayer room yes
    Is English the teachers' first language? | tag:native-speaker teachers yes
    do the teachers speak english only as a second language | tag:native-speaker teachers
    Is Bridge Street English officially recognised? | about:1
    how many people in one class | about:2
    do you have IELTS preparation | option:ielts yes
    How much is business English? | field:course
    can I study only one week | field:weeks
    can I live with a local family | option:homestay yes
    is food included in accommodation | field:housing
    How much is the IELTS exam fee? | -
    how much does the visa cost | -
    can I work while I study | -
    Does Bridge Street English pick up from the airport? | -
    how much are the saturday trips | -
    is there a computer room | -
    can I bring my cat to the homestay | -
    bridge street english have scholarship? | -
    how far is the residence from the school | -
    I'm a teacher, has Bridge Street got any vacancies | -
    do I need health insurance | -
    what is the minimum age | -
