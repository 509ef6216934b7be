businesses:
  sprout:
    title: Little Sprout Dental
    domain: children's dentist
    tags: [saturday hours, spanish spoken]
    operations:
      bookVisit:
        summary: Book a dental visit for a child
        examples: [my kid needs a cleaning]
        fields:
          reason: "string! cleaning, toothache, filling | Reason for the visit"
          date: "date! | Day of the visit"
          time: "time! | Time of the visit"
          childName: "string! | The child's name"
          parentName: "string! | Parent or guardian's name"
          phone: "string! | Phone number"
  molar:
    title: Molar Bear Pediatric Dentistry
    domain: children's dentist
    tags: [takes medicaid]
    operations:
      schedule:
        summary: Schedule a child's dental appointment
        fields:
          patient: "string! | Name of the child"
          age: "integer! | The child's age"
          guardian: "string! | Name of the parent"
          day: "date! | Appointment date"
          slot: "time! | Appointment time"
          email: "email! | Email for reminders"
  juniper:
    title: Juniper Supper Club
    domain: restaurant
    operations:
      reserveTable:
        summary: Make a table reservation
        fields:
          date: "date! | Date"
          time: "time! | Time"
          partySize: "integer! | Number of guests"
          name: "string! | Name on the reservation"
          phone: "string! | Cell number"
          email: "email | Email address"
  lube:
    title: Hank's Lube and Tire
    domain: auto service
    operations:
      bookService:
        summary: Book a car in for service
        examples: [I need an oil change]
        fields:
          job: "string! oil_change, tire_rotation, brakes, inspection | Work to be done"
          date: "date! | Day you bring the car"
          dropOff: "time! | Drop-off time"
          mileage: "integer | Miles on the odometer"
          name: "string! | Customer's name"
  stride:
    title: StrideLine
    domain: step counting app
    operations:
      setNickname:
        summary: Set your nickname on the leaderboard
        examples: [change my nickname, call me Flash, I go by Red, my nickname is Scooter, list me as Coach K, new nickname please, put me on the leaderboard as Turtle, I want a different name, set nickname to Ace, let my friends see me as Jo, name me Roadrunner, I'm Dash from now on]
        fields:
          nickname: "string! | Your nickname"
      renameAccount:
        summary: Rename the account
        fields:
          accountName: "string! | New name of the account"
      showLeaderboard:
        summary: Show this week's step leaderboard
conversations: |
  - | Hi, this is [Courtney Delgado](+me) | greet
  - | My son is due for a [cleaning](reason=cleaning) | sprout.bookVisit molar.schedule
  date | He lost a tooth on Monday and won't stop showing people | chat
  date | Let me look at the school calendar and I'll get back to you Friday | unsure
  date | We can come in [Friday](date) |
  time | I'm on the clock until 3:30 most days, it's brutal | chat
  time | I can have him there at [4:15](time) |
  childName | [Mateo](childName) |
  phone | [555-0142](phone) |
  confirm | You've got me as the patient. [Mateo](childName) is the kid, [Courtney Delgado](parentName) is the mom | refuse
  confirm | Yep, all set | agree

  - | [oil change](job=oil_change) [thursday](date) | lube.bookService
  dropOff | last time i showed up at 7 and nobody was even there | chat
  dropOff | what time do yall open thursdays | ask_business
  dropOff | ok ill leave it with you at [8](dropOff) |
  mileage | my old tacoma made it to 310000 | chat
  mileage | [64200](mileage) |
  name | is Hank still around or did he retire | ask_business
  name | [travis boone](name) |
  confirm | used to be 19.99 smh | chat
  confirm | yeah book it | agree

  - | I'm [Lamar Whitfield](+me). |
  - | Need a dinner reservation for our anniversary | juniper.reserveTable
  date | We got married on a Tuesday, believe it or not | chat
  date | Still going back and forth on the date. It's just [the two of us](partySize) | unsure
  date | [October 12](date) |
  time | I'll check with the sitter and call you at 6 | unsure
  time | Sitter comes at 6, so we can get there by [6:30](time) |
  phone | [(312) 555-0177](phone) |
  confirm | [A quiet booth would be great](+note) |
  confirm | Looks right to me | agree
  done | No, that's everything. Thanks! | refuse thank

  - | set my nickname to [Sir Walksalot](nickname) | stride.setNickname
  confirm | yes | agree
  done | now who's winning this week | stride.showLeaderboard

  - | hey its [deshawn](+me) | greet

  - | can I get my daughter in at [Molar Bear](@molar) | molar.schedule
  patient | her friend Addison goes there and loves it | chat
  patient | [Harper Quinn](patient) |
  age | I didn't see a dentist till I was 15 lol | chat
  age | she's [6](age) |
  guardian | not sure yet which of us is taking her, but the day is [March 3](day) | unsure
  guardian | [Morgan Quinn](guardian) |
  slot | her nap used to be at 1 but those days are gone | chat
  slot | [10am](slot) |
  email | [mquinn@example.com](email) |
  confirm | names are flipped! patient is [Harper Quinn](patient), parent is [Morgan Quinn](guardian) | refuse
  confirm | there we go | agree

  - | Good morning, my name is [Eleanor Vandermeer](+me). | greet
  - | My [brakes](job=brakes) are making a dreadful noise. | lube.bookService
  date | It started Sunday on the way home from my sister's. | chat
  date | Are you open the day after Thanksgiving? | ask_business
  date | I will bring it [tomorrow](date). |
  dropOff | My grandson is calling at 5, and I'll let you know after I talk to him. | unsure
  dropOff | He can follow me over at [9:30](dropOff). |
  mileage | I'm 78 and I have never had a ticket. | chat
  mileage | Can we skip that one? | skip
  confirm | Yes, that is fine. | agree

  - | [Anh Pham](+me) here |
  - | table for [8](partySize) [saturday](date) | juniper.reserveTable
  time | is happy hour still 4 to 6 | ask_business
  time | nobody can agree lol. my cell is [555-0119](phone) in the meantime | unsure
  time | ill hit you back by 2 | unsure
  time | we'll roll in at [7:45](time) |
  confirm | we tried Olive Garden last yr and waited 90 mins | chat
  confirm | bump it to [9](partySize) people |
  confirm | ok good | agree

  - | I want the leaderboard to say [Grandma Zoom](nickname) instead of my real name | stride.setNickname

  - | hola, soy [Graciela](+me) | greet
  - | my boy has [a tooth that hurts](reason=toothache), we need someone who [speaks Spanish](#spanish spoken) | sprout.bookVisit molar.schedule
  date | [today](date) please |
  time | he was crying since 2 in the morning poor thing | chat
  time | the first you have, any hour is ok | indifferent
  childName | [Emilio Ruiz](childName) |
  phone | [555 0163](phone) |
  confirm | the mother is [Graciela Ortega](parentName), only my son is Ruiz |
  confirm | si, yes thank you | agree thank

  - | The name is [Buck Hollister](+me) |

  - | state [inspection](job=inspection), name is [Pruitt](name) | lube.bookService
  date | got pulled over on the 4th for the sticker, real fun | chat
  date | dunno what day yet. it'd be [7:30am](dropOff) whichever it is | unsure
  date | I'll decide tonight | unsure
  date | [next wed](date) |
  confirm | Jiffy Lube wanted 45 bucks for this | chat
  confirm | do you close at 5 on wednesdays? | ask_business
  confirm | sounds good | agree

  - | rename my account to [The Okafor Family](accountName) | stride.renameAccount

  - | Hello there! I'm [Savannah](+me) | greet
  - | I'm planning a birthday dinner for [Nov 8](date) | juniper.reserveTable
  partySize | She's turning 30 and freaking out about it | chat
  partySize | RSVPs are still trickling in so I really can't say | unsure
  partySize | Final count is [12](partySize) |
  time | Ugh, I have a meeting at 11 that could've been an email | chat
  time | Everybody's showing up at [7](time) |
  phone | [404-555-0188](phone), email is [sav.b@example.com](email) |
  confirm | Going to run it by her boyfriend, expect to hear from me around 8:30 | unsure
  confirm | He's on board, lock it in | agree

  - | my name is [Rajiv Menon](+me) |
  - | looking for a kids dentist | sprout.bookVisit molar.schedule
  #saturday hours | hmm, I'd need to think about that | unsure
  #saturday hours | no, weekdays are OK | refuse
  business | [Little Sprout](@sprout) |
  reason | what are the choices | ask_options
  reason | she needs [a cavity filled](reason=filling) |
  childName | We used to see Dr. Feldman before we moved | chat
  childName | [Diya](childName) |
  date | [the 19th](date) at [2:40](time) |
  confirm | Child is spelled [Diya](childName), not [Dia](!childName). Parent is correct | refuse

  - | sup, im [Cody](+me) | greet
  - | leaderboard | stride.showLeaderboard

  - | need new nickname | stride.setNickname
  nickname | Brenda already took Sole Sister, so rude | chat
  nickname | gimme a sec im brainstorming | unsure
  nickname | [Blister Sister](nickname) |

  - | Can you [rotate my tires](job=tire_rotation) on [Monday](date)? | lube.bookService
  dropOff | I get off at 4 today, thank God | chat
  dropOff | I'll shoot you a text around lunchtime, like 12:30, once I know | unsure
  dropOff | I'll swing by with it around [12:30](dropOff) |
  name | My brother-in-law Rick swears by you guys | chat
  name | [Denise Kowalczyk](name) |
  confirm | Not [Monday](!date) after all, [Tuesday](date) | refuse
  confirm | Correct | agree

  - | Hi, [Pastor Jim Ebert](+me) here. | greet

  - | this is [noor](+me) |
  - | dentist for my 2nd grader, has to [accept medicaid](#takes medicaid) | molar.schedule sprout.bookVisit
  age | his big brother is 13 and never had one cavity | chat
  age | [7](age), and his name is [Zaid](patient) |
  day | were you guys closed last friday? nobody picked up | ask_business
  day | i havent worked out a day yet, email is [noor.h@example.org](email) tho | unsure
  day | [april 22](day) |
  slot | the bus came at 8:50 today, twenty minutes late | chat
  slot | we could make it for [3:45](slot) |
  confirm | [zaid](!guardian) isnt the guardian, thats me, [noor haddad](guardian) | refuse

  - | Call me [Big Tuna](nickname) on StrideLine | stride.setNickname

  - | Hey y'all, I'm [Loretta Mae Sykes](+me) | greet
  - | Supper for [four](partySize), please | juniper.reserveTable
  date | It rained buckets here Wednesday | chat
  date | Do y'all serve on Sundays? | ask_business
  date | [This Sunday](date) then |
  time | Daddy always had us at the table by 5 sharp | chat
  time | Look for us at [5:15](time) |
  phone | Hang on, I never can remember it | unsure
  phone | [615-555-0134](phone) |
  confirm | Well shoot, my daughter says she's cooking. Never mind | cancel

  - | I am [Tobias Lindqvist](+me) |

  - | reservation [tonight](date) [8pm](time) | juniper.reserveTable
  partySize | the ribeye was 32 dollars when we first started coming | chat
  partySize | [3](partySize) |
  name | Marcus waited on us last time, great guy | chat
  name | might be mine might be my boss's, let me find out | unsure
  name | put it under [Feinstein](name) |
  phone | [2125550150](phone) |
  confirm | k | agree

  - | I got divorced and need the account under [Paula Jennings](accountName) now | stride.renameAccount
  confirm | Yes please | agree

  - | hiya, [Gemma](+me) here, over from Leeds | greet
  - | the car wants [an oil change](job=oil_change) before our road trip | lube.bookService
  date | we did the Grand Canyon on Saturday, unreal | chat
  date | could do [Friday](date) first thing |
  dropOff | it's gone 10pm at home, my body clock's all over the shop | chat
  dropOff | [quarter to nine](dropOff) |
  mileage | no idea, I'll nip out and look at half 4 when he's back with it | unsure

  - | Schedule [Owen](childName) for a [cleaning](reason=cleaning), I'm his dad [Blake Hutchins](parentName) | sprout.bookVisit molar.schedule
  date | His mom has the calendar, I'll circle back Thursday | unsure
  date | [June 9th](date) |
  time | We had the 8:00 last year and he screamed the whole way there | chat
  time | Undecided. You can reach me at [555-0106](phone) | unsure
  time | Let's do the [11:00](time) |
  confirm | Wrong kid, my bad. It's [Wyatt](childName) who's due, not [Owen](!childName) | refuse
  confirm | Their grandma turns 70 that week too, busy month | chat
  confirm | And list [Kelsey Hutchins](parentName) as the parent, she's driving |
  confirm | Good to go | agree

  - | Hi I'm [Mei-Ling](+me) | greet

  - | swap my nickname for [10kQueen](nickname) | stride.setNickname

  - | [Officer Dale Rudnick](+me), good afternoon | greet
  - | Truck needs [new brake pads](job=brakes), I can bring it [the 16th](date) | lube.bookService
  dropOff | Just came off a shift that started at 10 last night | chat
  dropOff | Is anybody there as early as 6:30? | ask_business
  dropOff | Put me down for [0700](dropOff) |
  mileage | Paid 28,000 for it new | chat
  mileage | About [118,000](mileage) |
  confirm | Affirmative | agree

  - | hello my name's [Isaiah](+me) and I'm new to this | greet
  - | what kinda stuff can you do | ask_abilities

  - | Please change what the app calls me. [Professor](nickname) will do. | stride.setNickname

  - | It's [Kathleen O'Rourke](+me). |
  - | I'd like [Molar Bear](@molar) to see my granddaughter [Fiona](patient), she's [nine](age) | molar.schedule
  day | I'm seeing her mother on Sunday and I'll ask then | unsure
  day | She says [the first of May](day) |
  slot | How late are you there on Thursdays? | ask_business
  slot | My program comes on at 4, I never miss it | chat
  slot | [One thirty](slot) |
  email | [korourke@example.net](email) |
  confirm | Goodness, I'm not the one with the loose tooth. [Fiona](patient) is. The adult is [Kathleen O'Rourke](guardian) | refuse

  - | yo. [Andre](+me). | greet

  - | brunch [sunday](date) for [me and my parents](partySize) | juniper.reserveTable
  time | they wake up at 5am like psychopaths | chat
  time | lemme talk to them, ill be back on here at 7ish | unsure
  time | [10:30ish](time) |
  name | [Becca Stoltz](name) |
  confirm | something's off | refuse
  change | the [time](time=?) |
  time | haven't landed on a new one yet | unsure
  time | [11](time) |

  - | how do I change the account name | stride.renameAccount
  accountName | [Team Alvarez](accountName) |

  - | Howdy, name's [Clint Yarbrough](+me) | greet

  - | good evening, [Oluwaseun](+me) is the name | greet
  - | Book [an inspection](job=inspection) for [Friday](date) | lube.bookService || and dinner for [2](partySize) at [7:30](time) | juniper.reserveTable
  dropOff | Traffic on 95 was stopped dead at 8:15 today | chat
  dropOff | I should reach you by [9](dropOff) |

  - | make me [lil_hoofer](nickname) on the rankings | stride.setNickname

  - | Just so you know who you're chatting with, I'm [Heidi Baumgartner](+me) |

  - | hi there, [Terrence](+me) again | greet
  - | need a [checkup and polish](reason=cleaning) for my stepson [Jaylen](childName) | sprout.bookVisit molar.schedule
  business | any others? | others
  business | can't choose, I'll read reviews and tell you at 9 | unsure
  business | go with [sprout](@sprout) |
  parentName | his teacher Ms. Albright recommended y'all | chat
  parentName | [Terrence Cobb](parentName) |
  confirm | reverse those two, [Terrence Cobb](parentName) parent and [Jaylen](childName) child | refuse
  done | later | goodbye

  - | My name is [Sun-hee Park](+me), nice to meet you | greet

  - | Party of [5](partySize) under [Nakamura](name), [next Friday](date), [6:45](time) | juniper.reserveTable
  phone | it's [206-555-0191](phone) |
  confirm | Add my email too, [ynakamura@example.com](email) |
  confirm | and [one of us is celiac](+note) |
  confirm | That works | agree
  done | While I'm here, my Civic's due for [an oil change](job=oil_change) | lube.bookService
  date | [a week from today](date) |
  dropOff | before work, [7:15](dropOff) |
  mileage | roughly [41k](mileage) |
  confirm | Sure | agree

  - | kid [chipped a molar and it's killing her](reason=toothache), who can see us [today](date) | sprout.bookVisit molar.schedule
  business | whichever, I don't care | indifferent
  time | school nurse called me at 11:40, I about had a heart attack | chat
  time | we're 20 min out, so [1:15](time) |
  childName | [Aubrey Lawson](childName) |
  parentName | [Nate Lawson](parentName), cell [555-0128](phone) |
  confirm | yes yes | agree

  - | Do you take walk-ins for flat repair? | ask_business
  - | Fine, schedule me a [tire rotation](job=tire_rotation) | lube.bookService
  date | [Saturday](date), definitely not [Friday](!date) |
  dropOff | Wife has the car till 2, I'll holler when I know more | unsure
  dropOff | She can have it over there by [2:30](dropOff) |
  name | [Gus Papadakis](name) |
  confirm | start over, I picked the wrong thing | restart

  - | can u get me a plumber | request
  - | ok then dinner for [2](partySize) [tmrw](date) | juniper.reserveTable
  time | late, like [9:15](time) |
  name | [ximena cruz](name) |
  phone | whats that for | ask_why
  phone | [713 555 0155](phone) |
  confirm | could we do [the day after tomorrow](date) |
  confirm | yea thx | agree thank

  - | New patient for [Molar Bear](@molar): [Levi Stern](patient), [4](age), on [Jan 27](day) at [9:00](slot) | molar.schedule
  guardian | That'd be me, [Rachel Stern](guardian) |
  email | Reminders can go to [rstern@example.org](email) |
  confirm | He'll actually be [5](age) by then |
  confirm | Everything checks out | agree
