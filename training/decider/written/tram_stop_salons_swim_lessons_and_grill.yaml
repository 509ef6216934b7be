businesses:
  fringe:
    title: Fringe Benefits
    domain: hair salon
    tags: [curly hair specialist, late opening]
    operations:
      bookHair:
        summary: Book a hair appointment
        examples: [I need a haircut]
        fields:
          service: "string! cut, colour, blow_dry | What you are having done"
          date: "date! | Day of the appointment"
          time: "time! | Start time"
          name: "string! | Client's name"
          phone: "string! | Mobile number"
  mane:
    title: Mane Street Studio
    domain: hair salon
    tags: [wheelchair access]
    operations:
      reserveChair:
        summary: Reserve an appointment with a stylist
        fields:
          treatment: "string! cut, colour, beard_trim | Treatment"
          day: "date! | Date"
          start: "time! | Time"
          client: "string! | Your name"
          email: "email! | Your email"
  tadpole:
    title: Tadpoles Swim School
    domain: swimming lessons
    operations:
      bookTrial:
        summary: Book a trial swimming lesson for a child
        fields:
          child: "string! | Name of the child"
          age: "integer! | Age of the child in years"
          parent: "string! | Name of the parent"
          date: "date! | Day of the lesson"
          time: "time! | Time of the lesson"
          email: "email | Parent's email"
  ember:
    title: Ember Yard Grill
    domain: restaurant
    operations:
      bookTable:
        summary: Book a table
        fields:
          date: "date! | Day of your visit"
          time: "time! | Arrival time"
          people: "integer! | Number of diners"
          name: "string! | Booking name"
          phone: "string! | Phone number"
          email: "email | Email"
      buyVoucher:
        summary: Buy a gift voucher
        fields:
          amount: "number! | Value of the voucher"
          to: "string! | Name of the person receiving it"
          from: "string! | Name of the person giving it"
          sendOn: "date! | Day it should be sent"
  quiz:
    title: Quizzle
    domain: trivia game app
    operations:
      setPlayerName:
        summary: Set your player name
        examples: [change my player name, call me Brainbox, I want to play as Zed, my player name is Moth, new name please, rename me, let me be Trixie, show me as Doc on the scoreboard, I'd like a nickname, switch my name to Otto]
        fields:
          playerName: "string! | The name other players see"
      setGamertag:
        summary: Change your gamertag
        fields:
          tag: "string! | New gamertag"
      myScore:
        summary: See your score and rank
conversations: |
  - | heyy im [Chantelle](+me) | greet
  - | need my [roots doing](service=colour) asap | fringe.bookHair mane.reserveChair
  date | tried a box dye on sunday and its gone orange | chat
  date | [thurs](date) |
  time | ill dm you at 3 when i get my break | unsure
  time | r u open past 6 on a thurs | ask_business
  time | can get to you for [5.20](time) |
  phone | [07700 900712](phone) |
  confirm | yesss thank u | agree thank

  - | I'd like to try my little boy at swimming | tadpole.bookTrial
  child | His cousin Freddie did so well with you | chat
  child | [Ellis](child) |
  age | I didn't learn until I was 32, shameful really | chat
  age | He's just turned [4](age) |
  parent | [Hannah Ellison](parent) |
  date | We haven't picked a day. My email's [h.ellison@example.com](email) if that helps | unsure
  date | Is the pool open on Sundays? | ask_business
  date | [Saturday](date) then |
  time | He was bouncing on our bed at 5.50 today | chat
  time | We could be poolside by [9.30](time) |
  confirm | The child is [Ellis](child), not [Hannah](!child). I'm the mum | refuse
  confirm | Spot on | agree

  - | Good evening, I'm [Reginald Asante](+me). | greet
  - | A table at the [grill](@ember) for [Friday](date), if you would. | ember.bookTable
  time | I used to clock off at six for forty years. Retirement is marvellous. | chat
  time | My wife is out until 4.30; I shall ask her and write again. | unsure
  time | She says we can be there at [7.30](time). |
  people | Our eldest is 51 next month. Extraordinary. | chat
  people | [Four](people) adults. |
  phone | [01632 960574](phone) |
  confirm | Very good. | agree
  done | Nothing further, good night. | refuse goodbye

  - | i wanna play as [Quizzy Rascal](playerName) | quiz.setPlayerName

  - | gift voucher for my dad | ember.buyVoucher
  amount | my brother got him a £200 watch the show off | chat
  amount | havent decided how much. his names [Keith](to) | unsure
  amount | [£60](amount) |
  from | [Robyn](from) |
  sendOn | ill have a think and tell you saturday | unsure
  sendOn | send it [saturday](sendOn) |
  confirm | nooo its TO [Keith](to) FROM [Robyn](from) | refuse
  confirm | yep thats it | agree

  - | [Malik Osei](+me) here. |
  - | [Beard trim](treatment=beard_trim) [tomorrow](day) | mane.reserveChair
  start | Had a 10:15 at Toni & Guy once and walked out at noon still waiting | chat
  start | Calendar's a mess, I'll ping you by 5pm | unsure
  start | I'll walk in at [12:45](start) |
  email | [malik.o@example.org](email) |
  confirm | Is it still a tenner? | ask_business
  confirm | Book it | agree

  - | Hi! My name's [Paisley](+me) | greet

  - | haircut please | fringe.bookHair mane.reserveChair
  #curly hair specialist | it's sort of wavy? I can't decide if I need that | unsure
  #curly hair specialist | ok yes let's | agree
  date | my last one was on the 6th of January, I'm a disgrace | chat
  date | still weighing up days, but I'm [Orla Finnegan](name) | unsure
  date | [next Monday](date) |
  time | don't mind at all | indifferent
  phone | [07700 900268](phone) |
  confirm | my interview's at 2 today, wish me luck | chat
  confirm | grand | agree

  - | Change my gamertag to [xX_Sphinx_Xx](tag) | quiz.setGamertag
  confirm | do it | agree
  done | whats my rank | quiz.myScore

  - | hello, [Dolores Ybarra](+me) here | greet
  - | swim lesson for my granddaughter [Luz](child), age [7](age) | tadpole.bookTrial
  date | she had a pool party Friday and just sat on the steps | chat
  date | her mom will know, I see her on the 10th | unsure
  date | put her in for [the 15th](date) |
  time | school let out at 1 today for the heat | chat
  time | school gets out at 3 so [4 o'clock](time) |
  confirm | the parent should be her mother, [Carmen Ybarra](parent), and the girl's full name is [Luz Ybarra](child) |
  confirm | yes ma'am | agree

  - | I'm [Sandeep](+me) |
  - | steak night, [7](people) lads, [the 28th](date) | ember.bookTable
  time | do you do the early bird before 6.30 on saturdays | ask_business
  time | no consensus yet. number's [07700 900903](phone) | unsure
  time | darts is on at 9 tonight, ill corner them all there | unsure
  time | right, [8](time) |
  confirm | Tariq ate 2 whole racks of ribs last time, legend | chat
  confirm | one's dropped out so [6](people) |
  confirm | sound | agree

  - | This is [Annika Sørensen](+me) writing. |

  - | can I have a different player name | quiz.setPlayerName
  playerName | some guy called Gandalf keeps beating me | chat
  playerName | umm thinking | unsure
  playerName | [Balrog](playerName) |

  - | Could I have a [blow dry](service=blow_dry) on [the 9th](date)? | fringe.bookHair
  time | My own wedding was at 11 and I did my hair in the car | chat
  time | The bride's sending timings this evening, so I'll come back to you about 7 | unsure
  time | Ceremony's at 2, I'd be with you at [10.30](time) |
  name | Does Francesca work Saturdays? | ask_business
  name | [Verity Cole](name) |
  phone | [07700 900135](phone). [I'm allergic to hairspray](+note) |
  confirm | I remember when a shampoo and set was £6 | chat
  confirm | Yes, lovely | agree

  - | hi, it's [Big Tony](+me) | greet
  - | wanna get a [$100](amount) gift card for the steak place | ember.buyVoucher
  to | my buddy Sal says you got the best porterhouse in town | chat
  to | it's for [Gina Russo](to) |
  sendOn | she bailed me out big time last Thursday | chat
  sendOn | [today](sendOn) |
  confirm | make it from [Anthony](from), not [Big Tony](!from). keep it classy |
  confirm | beautiful | agree

  - | my name is [Kwabena](+me) |
  - | how many points have I got | quiz.myScore

  - | put [Nan the Wiser](playerName) on the scoreboard for me instead | quiz.setPlayerName

  - | trial lesson [weds](date) [4.30](time) | tadpole.bookTrial
  child | not sure which twin to start with tbh. im [Joanne Platt](parent) | unsure
  child | go with [Alfie](child) |
  age | we paid 9 quid a go at the leisure centre and he learnt nothing | chat
  age | [5](age) |
  email | skip | skip
  confirm | change [Alfie](!child) to [Archie](child), alfies got a verruca |
  confirm | is the cafe open at 5 | ask_business
  confirm | ok yes | agree

  - | Hello there, I am [Mirela Popescu](+me) | greet
  - | I want [colour](treatment=colour) in a salon [where my wheelchair can enter](#wheelchair access) | mane.reserveChair fringe.bookHair
  day | On Monday the tram lift was broken again, typical | chat
  day | I must arrange transport first, I will write you Wednesday | unsure
  day | Transport is ok for [Friday](day) |
  start | At what hour you open Friday? | ask_business
  start | The driver leaves me there at [11](start) |
  email | [mirela.p@example.net](email) |
  confirm | Perfect, thank you | agree thank

  - | ayup, [Col](+me) here | greet

  - | dinner [tonight](date)? | ember.bookTable
  people | we did 12 miles on the moors today, starving | chat
  people | [2](people) |
  time | had breakfast at 6 and nothing since | chat
  time | going for a shower, will decide by half past 5 | unsure
  time | we'll be down at [half six](time) |
  name | we're stopping at the Premier Inn, it's alright actually | chat
  name | [Birtwistle](name) |
  phone | [07700 900611](phone) |
  confirm | aye | agree

  - | Rename my Quizzle account [Agatha Quiztie](playerName) | quiz.setPlayerName

  - | I'm [Jedediah Stone](+me), pleased to meet you | greet

  - | hey this is [Kenzie](+me) | greet
  - | i need a [trim](service=cut), like an inch off | fringe.bookHair mane.reserveChair
  business | idk yet, i just know it has to be [saturday](date) | unsure
  business | [fringe benefits](@fringe), cute name |
  time | my lecture went til 1:20 today i almost died | chat
  time | ill lyk by like 4 | unsure
  time | i could come at like [4](time) |
  phone | [555-0171](phone) |
  confirm | wait my roommate says she'll do it for free, nvm | cancel

  - | A voucher please, from [Mr and Mrs Lowe](from) to [Daniel Achterberg](to) | ember.buyVoucher
  amount | He only charged us £40 to mend the whole fence | chat
  amount | We're still discussing that | unsure
  amount | We've agreed on [seventy five pounds](amount) |
  sendOn | Is your office staffed on Boxing Day? | ask_business
  sendOn | [20 December](sendOn) |
  confirm | It reads as though he's giving it to us. [Daniel Achterberg](to) is the recipient, [Mr and Mrs Lowe](from) the givers | refuse
  confirm | That's it now | agree

  - | [Ffion](+me) is my name, hi | greet

  - | my tag is embarrassing, make it [mkowalski](tag) | quiz.setGamertag

  - | Morning! I'm [Adaeze Nwosu](+me) | greet
  - | Do you have a taster swim for a [three](age) year old? I'd like to book one | tadpole.bookTrial
  child | [Chidi](child) |
  date | His sister's 8 and already swims like a fish | chat
  date | Can't commit to a day just yet, though [10am](time) is our sweet spot | unsure
  date | [Tuesday week](date) |
  confirm | I'll show my husband when he's home at 6.30 and confirm then | unsure
  confirm | He spotted the names are switched: parent [Adaeze Nwosu](parent), swimmer [Chidi](child) | refuse
  confirm | Now it's right | agree

  - | it is [Bartholomew](+me) |

  - | Sunday roast for the family, [this Sunday](date) | ember.bookTable
  people | Last Mother's Day we were 11 and you squeezed us in brilliantly | chat
  people | Depends if my brother's lot come, I don't know yet. [1.30](time) for the time | unsure
  people | They are, so [nine](people) |
  name | [Gillian Sharrock](name), and [we'll need a high chair](+note) |
  phone | I'll be ringing you on Friday anyway about the cake | chat
  phone | [01632 960019](phone) |
  confirm | Not quite | refuse
  change | Need a different [time](time=?) |
  time | The baby went down at 12 yesterday and slept three hours | chat
  time | [3pm](time) |

  - | howdy! [Ruthanne](+me) here | greet
  - | what all can you book | ask_abilities

  - | Please have the game refer to me as [The Professor](playerName) | quiz.setPlayerName

  - | im [lewis](+me) |
  - | [mane street](@mane) for a [skin fade](treatment=cut) | mane.reserveChair
  day | payday was friday and its gone already | chat
  day | you open tues? | ask_business
  day | [tues](day) |
  start | on site till 4 all this month its killing me | chat
  start | ill be at yours by [quarter to 5](start) |
  email | [lewis_b04@example.com](email) |
  confirm | safe | agree

  - | Hi, you're speaking with [Noreen Gallagher](+me) | greet

  - | want to treat a colleague to a meal voucher | ember.buyVoucher
  to | [Yasmin](to) |
  from | Our manager Phil didn't put a penny in | chat
  from | not settled how to sign it, amount is [85](amount) | unsure
  from | [Everyone in Payroll](from) |
  sendOn | she started here on 1 April 2009, end of an era | chat
  sendOn | her last day, [the 31st](sendOn) |
  confirm | she spells it [Yasmeen](to), and sign it [Team Payroll](from) |
  confirm | great stuff | agree

  - | player name [Trivia Newton John](playerName) pls | quiz.setPlayerName

  - | Hiya, [Stevie Lam](+me) here, first time using this | greet
  - | a [cut](service=cut) somewhere [open late](#late opening) | fringe.bookHair mane.reserveChair
  date | [Wednesday](date) |
  time | My old barber shut at 5 on the dot, useless | chat
  time | Train times are changing, I'll check and reply around 8 | unsure
  time | Train gets me to you for [7.10](time) |
  phone | also want a table for [two](people) after | later ember.bookTable
  phone | [07700 900388](phone) |

  - | My name is [Hamid Rahimi](+me). |

  - | bonjour, I'm [Élodie](+me) | greet
  - | table for [3](people) at [20:30](time) | ember.bookTable
  date | in Lyon everything is closed Monday, it made me crazy | chat
  date | I hesitate still | unsure
  date | [the 4th of July](date) |
  phone | [07700 900540](phone) and [elodie@example.org](email) |
  confirm | you serve until 23:00? | ask_business
  confirm | oui, yes | agree
  done | merci, bye! | thank goodbye

  - | I'm sick of being Player4471, I want to be [Marge](playerName) | quiz.setPlayerName

  - | sign up [Noah Kim](child) for a swim trial, parent is [Grace Kim](parent) | tadpole.bookTrial
  age | we've lived here 10 years and I never knew you existed | chat
  age | he's [six](age) |
  date | [Aug 14](date) |
  time | soccer ran until 7:15 last night, I'm a taxi at this point | chat
  time | I'll email you by noon | unsure
  time | we'll show up at [noon](time) |
  confirm | his dad's taking him so switch [Grace Kim](!parent) to [Peter Kim](parent) |

  - | oi oi its [Dazza](+me) | greet

  - | update gamertag | quiz.setGamertag
  tag | [owl_at_dawn](tag) |

  - | [Professor Imelda Strang](+me), how do you do | greet

  - | hello, I'm [Josie Wainwright](+me) | greet
  - | after some [highlights](treatment=colour) on [the 11th](day) | mane.reserveChair fringe.bookHair
  business | which ones are there | ask_options
  business | [Mane Street](@mane) sounds nice |
  start | last lot took till 8 at night, my neck was in bits | chat
  start | nice and early, [9.15](start) |
  email | [josie.w@example.com](email) |
  confirm | all correct ta | agree thank

  - | Graduation dinner, [June 6](date), [10](people) guests, [7 pm](time) | ember.bookTable
  name | Reservation should be in the name of [Castellanos](name) |
  phone | [(505) 555-0147](phone) |
  confirm | Could we move it up to [6:15](time)? |
  confirm | Excellent | agree
  done | I'd also like a [$50](amount) voucher for the graduate, [Isabel](to) | ember.buyVoucher
  from | [Tía Rosa](from) |
  sendOn | the morning of [June 6](sendOn) |
  confirm | Yes, send it | agree

  - | squeeze me in for a [wash and blowdry](service=blow_dry) [today](date)?? | fringe.bookHair
  time | boss is hovering, will reply properly at 1.30 | unsure
  time | could leg it over for [2.15](time) |
  name | [abi thornton](name) |
  phone | [07700900459](phone) |
  confirm | thats wrong | refuse
  change | number ends 495, [07700900495](phone) |
  confirm | yeh | agree

  - | Are lessons cancelled over half term? | ask_business
  - | In that case I'll take a trial for [Mabel](child) on [Monday](date) at [5](time) | tadpole.bookTrial
  age | nearly nine, so [8](age) |
  parent | [Ian Rudge](parent), [i.rudge@example.net](email) |
  confirm | Looks OK | agree
