# Model-written and model-labelled. Remarks that hold a time, day, number or name but give no value,
# beside similar wording that does give one out of turn.
businesses:
  quince:
    title: The Quince Tree
    domain: restaurant
    tags: [garden seating, dog friendly]
    operations:
      reserveTable:
        summary: Reserve a table
        examples: [I'd like a table for dinner]
        fields:
          date: "date! | Day of the reservation"
          time: "time! | Time of the reservation"
          people: "integer! | Number of guests"
          first_name: "string! | Guest's first name"
          last_name: "string! | Guest's last name"
          email: "email! | Where the confirmation is sent"
          phone: "string! | Contact phone number"
  marisco:
    title: Casa Marisco
    domain: seafood restaurant
    tags: [harbour view, live music]
    operations:
      createBooking:
        summary: Book a table at the restaurant
        fields:
          date: "date! | Booking date"
          time: "time! | Arrival time"
          people: "integer! | Party size"
          first_name: "string! | First name"
          last_name: "string! | Last name"
          email: "email! | Email address"
          phone: "string! | "
  alder:
    title: Alder Bank Clinic
    domain: health clinic
    tags: [step-free]
    operations:
      bookAppointment:
        summary: Book an appointment at the clinic
        examples: [I need to see a doctor]
        fields:
          clinician: "string! doctor, nurse, physio | Who the patient sees"
          date: "date! | Day of the appointment"
          time: "time! | Time of the appointment"
          patient_name: "string! | Patient's full name"
          phone: "string! | Number for reminders"
          email: "email | "
  spoke:
    title: Spoke and Sparrow
    domain: bike hire
    tags: [child seats]
    operations:
      hireBikes:
        summary: Hire bicycles for the day
        fields:
          bike_type: "string! city, mountain, electric | Kind of bike"
          bikes: "integer! | How many bikes"
          date: "date! | Day of the hire"
          pickup_time: "time! | When the bikes are collected"
          name: "string! | Name of the hirer"
          email: "email! | Email for the receipt"
          phone: "string | Mobile number"
  tenpin:
    title: Comet Lanes
    domain: bowling alley
    tags: [bar, arcade]
    operations:
      bookLane:
        summary: Book a bowling lane
        fields:
          date: "date! | Day of play"
          start_time: "time! | When the first game starts"
          players: "integer! | Number of players"
          name: "string! | Name for the lane"
          phone: "string! | Contact number"
          email: "email! | Email for the booking code"

conversations: |
  - | table at [the quince tree](@quince) please | quince.reserveTable
  email | i'll get back to you at 6 | unsure
  email | we'll get there at [7](time)
  email | my inbox has like 4000 unread lol | chat
  email | [odile.marsh@example.com](email)
  phone | I finish work at 5:30 | chat

  - | hi can i book [Casa Marisco](@marisco) for [friday](date) | greet marisco.createBooking
  first_name | Is the Lobster Thermidor still on the menu? | ask_business
  first_name | [Tobias](first_name)
  last_name | there'll be [five](people) of us
  phone | i will call you at 3pm | chat
  phone | i will come at [8pm](time)

  - | need to see a [doctor](clinician=doctor) | alder.bookAppointment
  patient_name | sorry got a meeting at 2, might go quiet | chat
  patient_name | [Renata Okoro](patient_name)
  phone | last time i came was 12 March | chat
  phone | i can come in [thursday](date)
  time | asdfghjkl | chat

  - | can we rent [2](bikes) bikes | spoke.hireBikes
  email | Ill write to you tomorrow | unsure
  email | we'll pick them up [tomorrow](date)
  name | Are you the place on Ferry Road? | ask_business
  name | [Callum Dree](name)
  pickup_time | gimme 5 mins | unsure

  - | bowling [saturday](date)? | tenpin.bookLane
  players | i haven't bowled since 2016 | chat
  players | [6](players)
  phone | can text you after 9 tonight | chat
  phone | we can be there by [4](start_time)
  name | Big Lebowski vibes | chat

  - | I'd like to book dinner somewhere for [four](people) | quince.reserveTable marisco.createBooking
  business | We went to The Copper Kettle on Sunday and it was awful | chat
  business | [Quince Tree](@quince) then
  email | I will be back online at 8 pm. | chat
  email | We will be arriving at [8 pm](time).
  date | What time do you close on Mondays? | ask_business

  - | reserve at [marisco](@marisco) | marisco.createBooking
  date | in two minds tbh | unsure
  date | [the 14th](date)
  last_name | Qwerty Uiop zzz | chat
  last_name | [Haldane](last_name)
  email | gotta go, talk at 7 | goodbye

  - | [physio](clinician=physio) appointment pls | alder.bookAppointment
  date | did my knee in last tuesday | chat
  phone | new sim arrives on friday, such a faff | chat
  phone | [monday](date) at [10](time) would suit
  phone | [07700 900412](phone)
  patient_name | Is Dr Achterberg still there | ask_business

  - | Hello, I want to hire an [electric](bike_type=electric) bike | greet spoke.hireBikes
  name | One second, someone's at the door | unsure
  name | I'll collect it at [9:15](pickup_time)
  name | [Mireille Aubert](name)
  email | I have to leave the office by 4 so I'm typing fast | chat
  date | Do you open on Easter Sunday? | ask_business

  - | want a lane at [comet](@tenpin) | tenpin.bookLane
  email | 8fj3k 22 kkkk | chat
  email | we're gonna be [8](players)
  email | lemme ask the others and come back thursday | unsure
  email | ok we're coming [sunday](date)
  start_time | my shift ends at 3 so im just killing time rn | chat

  - | [Quince](@quince), [2](people) people, [tonight](date) | quince.reserveTable
  first_name | Sticky Toffee Pudding here I come | chat
  first_name | [ana](first_name) [pereira](last_name)
  phone | i'll ring you around half five | chat
  phone | we'll turn up around [half seven](time)
  confirm | on cloud nine | chat
  confirm | yep | agree

  - | could you get me a table at [casa marisco](@marisco) | marisco.createBooking
  phone | we ate there on june 3rd for my birthday | chat
  phone | this time its for [august 9th](date)
  phone | [0161 496 0733](phone)
  email | will send it over at noon | unsure
  people | well it takes two to tango as they say | chat
  people | [7](people)

  - | book me in with the [nurse](clinician=nurse) [wednesday](date) | alder.bookAppointment
  time | are you open saturdays | ask_business
  patient_name | I'm on the 42 bus, signal is bad | chat
  patient_name | I could get there for [11.30](time)
  patient_name | its [joss whitlow](patient_name)
  phone | school run at 3, back after | unsure

  - | bikes for [sunday](date) | spoke.hireBikes
  bike_type | my brother did Alpe d'Huez in 58 minutes, wont shut up about it | chat
  bike_type | [mountain](bike_type=mountain)
  email | we'll need [three](bikes)
  email | third time ive been asked for that today haha | chat
  email | [kit_v@example.org](email)
  done | cheers, speak monday | thank goodbye

  - | Can I book bowling for [10](players) people? | tenpin.bookLane
  name | We used to go to Megabowl Northgate | chat
  name | [Priya Raman](name)
  phone | I'll phone on Wednesday if I have questions | chat
  phone | We'll come on [Wednesday](date)
  start_time | How late is the bar open on a Friday? | ask_business

  - | lunch at [the quince](@quince) | quince.reserveTable
  last_name | Mill Lane is all dug up again | chat
  last_name | [o'rourke](last_name)
  email | brb 10 min | unsure
  email | expect us at [1](time)
  phone | battery on 3% | chat
  phone | [07700900877](phone) quick before it dies

  - | hey, table for [six](people) at [Marisco](@marisco) | greet marisco.createBooking
  email | I'll come back to this chat on Saturday | unsure
  email | I'll come to the restaurant on [Saturday](date)
  time | im in a call till 4 | chat
  first_name | Paella Valenciana!!! | chat
  first_name | [Yusuf](first_name)

  - | i need an appointment at [alder bank](@alder) | alder.bookAppointment
  clinician | six of one half a dozen of the other | indifferent
  date | been up since 5am | chat
  phone | i rang at 8 this morning and nobody picked up | chat
  phone | can i be seen at [2pm](time)
  email | ill dig it out this evening | unsure
  email | [h.brandt@example.net](email)

  - | cycle hire please | spoke.hireBikes
  bikes | hmm 2 secs | unsure
  bikes | [4](bikes)
  name | Tour de France here we come | chat
  name | well be at the shop at [ten](pickup_time)
  phone | my lunch break is over at 1.30 | chat
  date | [next friday](date)

  - | lane for [tomorrow](date) pls | tenpin.bookLane
  phone | jjjjjj 777 hhh | chat
  phone | sorry cat on keyboard. [07700 900156](phone)
  email | ill message again at 10 | unsure
  email | well start at [6.30](start_time)
  players | scored 187 last time | chat
  players | [me and two mates](players)

  - | Good afternoon. A table at [The Quince Tree](@quince), please. | greet quince.reserveTable
  first_name | My wife and I first dined there in May 1998. | chat
  first_name | We shall be [three](people), on [the 21st of May](date).
  first_name | [Leonard](first_name)
  email | My grandson visits on Tuesday, he usually helps me with these things. | chat
  phone | I must go out at 11, so I shall continue later. Goodbye. | goodbye

  - | wanna eat out [thursday](date) | marisco.createBooking quince.reserveTable
  business | [casa marisco](@marisco)
  time | kitchen open past 10 on sundays? | ask_business
  phone | i get off at six | chat
  phone | table at [quarter to eight](time) btw
  last_name | Harbour Street right? | ask_business
  last_name | [Nakamura](last_name)

  - | my son needs the [doctor](clinician=doctor) [today](date) | alder.bookAppointment
  patient_name | Peppa Pig is on full blast here sorry | chat
  patient_name | [Milo Fenwick](patient_name)
  time | he woke me at 3 and again at 5 | chat
  phone | we can make it for [4:20](time)
  confirm | whats your closing time on friday | ask_business
  confirm | yes thats right | agree

  - | [one](bikes) [city](bike_type=city) bike | spoke.hireBikes
  email | i'll email u on monday | unsure
  date | rented from you on the 2nd and it poured | chat
  email | i want it on [the 19th](date)
  name | Blorp Fnargle wibble wobble | chat
  name | ok ok [sam idowu](name)

  - | we'd like to go bowling | tenpin.bookLane
  date | will know by tuesday, waiting on my rota | unsure
  name | do you still do the Galaxy Nachos | ask_business
  name | [5](players) of us are coming
  email | dentist at 9 tomorrow ugh | chat
  email | [lou.baptiste@example.com](email) and we'll be in [friday](date)

  - | book [quince tree](@quince) for [sat](date) | quince.reserveTable
  phone | I'll text at 7 | chat
  phone | I'll be there at [7](time)
  people | got 101 things to do today | chat
  email | need to head out in 20 minutes | chat
  email | just [2](people) of us
  first_name | [Greta](first_name)

  - | [Casa Marisco](@marisco) reservation for [3](people) | marisco.createBooking
  email | i write you later at 18:00 ok | unsure
  email | we arrive [19:30](time)
  last_name | I stay in Hotel Bellavista, very nice | chat
  last_name | [Kowalczyk](last_name)
  phone | i am working until 17 h | chat
  date | we come [2 october](date)

  - | can i get a slot with the [physio](clinician=physio) at [9am](time) | alder.bookAppointment
  phone | ill call reception friday about my other thing | chat
  phone | ill come [friday](date)
  patient_name | Boots on Castle Street said to try you | chat
  patient_name | [Dara Mulvey](patient_name)
  done | thanks a million | thank

  - | looking to hire some bikes [this weekend](date) | spoke.hireBikes
  pickup_time | when do you shut on sunday | ask_business
  phone | train's at 5.12 gotta run bye | goodbye
  phone | back! we'd swing by at [11](pickup_time) for them
  email | 1 2 3 testing | chat
  email | [wren88@example.org](email)

  - | [Comet Lanes](@tenpin) for my kids party | tenpin.bookLane
  players | she turns 9 and thinks shes 19 | chat
  name | Happy Friday btw | chat
  name | there will be [twelve](players) playing
  phone | let me check with her dad, he's home at 6 | unsure
  phone | party's on [nov 8](date), [2pm](start_time)

  - | id like to reserve at [quince](@quince) | quince.reserveTable
  time | i'll let you know by 5 | unsure
  first_name | saw you in the Evening Gazette | chat
  email | can we carry on tomorrow morning, im shattered | unsure
  email | dinner's [tomorrow](date), we'd be [4](people)
  time | [6:45](time)

  - | [marisco](@marisco) at [8](time) | marisco.createBooking
  phone | had this phone 6 years and still dont know the number | unsure
  phone | [020 7946 0318](phone)
  email | interview on thursday, wish me luck | chat
  first_name | we're coming [thursday](date) to celebrate
  confirm | last time we waited 40 minutes for the bill | chat
  confirm | actually we'll show up at [8.30](time) | refuse

  - | Appointment with a [nurse](clinician=nurse), please | alder.bookAppointment
  email | I have a Teams call at 10:30, bear with me | unsure
  patient_name | Is the pharmacy open on Boxing Day? | ask_business
  patient_name | I'll pop in on [the 6th](date) at [noon](time)
  patient_name | [Winifred Asante](patient_name)
  phone | I'm glued to it 24/7 | chat

  - | got any [ebikes](bike_type=electric) to rent | spoke.hireBikes
  date | Sdfkj Wpoe 4r4r | chat
  name | Heron Lake is meant to be gorgeous | chat
  email | were [2](bikes) riders so one each
  email | back at my desk at 2, will look then | unsure
  pickup_time | [half 9](pickup_time)

  - | yo bowling [tonight](date) [4](players) ppl | greet tenpin.bookLane
  email | match kicks off at 3 so im half watching | chat
  email | we'll rock up at [9](start_time)
  name | Come On United | chat
  name | [Dez](name)
  phone | hit you up in an hour | unsure

  - | any chance of a table at [the Quince Tree](@quince) on [Sunday](date) | quince.reserveTable
  people | Nine times out of ten my sister cancels anyway | chat
  last_name | Beef Wellington was lovely last time | chat
  phone | My husband will phone you at 4 o'clock | chat
  phone | My husband and I will arrive at [5 o'clock](time)
  last_name | [Pemberton](last_name)

  - | dinner at [casa marisco](@marisco) pls | marisco.createBooking
  email | u open on the 25th? | ask_business
  email | ill reply wednesday when im paid | unsure
  phone | put us down for [the 27th](date), we'll be [nine](people)
  time | its 11pm and im thinking about prawns | chat
  first_name | [noor](first_name)

  - | i want to see a [gp](clinician=doctor) | alder.bookAppointment
  time | have to log off at 12 | chat
  date | my last checkup was in january i think | chat
  patient_name | [tomorrow](date) is when id like to come
  phone | ill try you again at half 4, bye | goodbye

  - | need [5](bikes) bikes for a work outing | spoke.hireBikes
  name | Sounds like a Catch 22 | chat
  email | boss is away til the 15th so its on me | chat
  email | we ride on [the 22nd](date), collecting at [8:30](pickup_time)
  name | [Ingrid Solheim](name)

  - | book a bowling lane at [7pm](start_time) | tenpin.bookLane
  phone | was there last saturday, great night | chat
  phone | going for [next saturday](date) this time
  email | i clock out at 10 ill do it then | unsure
  email | [marcus.oyelaran@example.com](email)
  done | nope, off to bed, up at 6 | refuse goodbye
