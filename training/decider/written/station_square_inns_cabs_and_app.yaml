businesses:
  drovers:
    title: The Drovers Inn
    domain: hotel
    operations:
      reserveRoom:
        summary: Reserve a hotel room
        fields:
          arrival: "date! | First night"
          departure: "date! | Day of leaving"
          guests: "integer! | People staying"
          bed: "string! single, double, twin | Kind of room"
          name: "string! | Name of the lead guest"
  belvedere:
    title: Hotel Belvedere
    domain: hotel
    operations:
      bookStay:
        summary: Book a stay
        fields:
          checkIn: "date! | Check-in day"
          checkOut: "date! | Check-out day"
          adults: "integer! | Number of adults"
          roomType: "string! single, double, suite | Type of room"
          name: "string! | Guest's name"
          requests: "string | Special requests"
  saffron:
    title: Saffron Court
    domain: restaurant
    operations:
      bookTable:
        summary: Book a table
        fields:
          date: "date! | Day of the meal"
          time: "time! | Time of the meal"
          people: "integer! | Number of people"
          name: "string! | Name for the table"
  otter:
    title: The Otter and Eel
    domain: restaurant
    operations:
      reserve:
        summary: Reserve a table for lunch or dinner
        fields:
          date: "date! | Day"
          time: "time! | Time"
          covers: "integer! | Size of the party"
          name: "string! | Your name"
          notes: "string | Allergies and other needs"
  lark:
    title: Lark Cars
    domain: taxi
    operations:
      orderTaxi:
        summary: Order a taxi
        fields:
          pickup: "string! | Where to pick you up"
          destination: "string! | Where you are going"
          date: "date! | Day of the ride"
          time: "time! | Pick-up time"
          passengers: "integer | Number of passengers"
          name: "string! | Passenger's name"
  app:
    title: Square Residents App
    operations:
      setScreenName:
        summary: Choose the name that the app calls you
        examples: [call me Dizzy, I want to go by Mo, my screen name is Kit]
        fields:
          screenName: "string! | The screen name"
      readPost:
        summary: Read new notices
conversations: |
  - | good evening, I'm [Philippa Stroud](+me) | greet
  - | could do with a bed from the [3rd](arrival) till the [6th](departure) | drovers.reserveRoom belvedere.bookStay
  guests | hang on, the conference has gone online | cancel

  - | my name's [Osei Boateng](+me) |
  - | we need a room for [4](guests) from [Tuesday](arrival) to [Thursday](departure) | drovers.reserveRoom belvedere.bookStay
  bed | my cousin has offered us her spare room | cancel

  - | hello there. My name is [Ingrid](+me) | greet
  - | I need a room [tomorrow](arrival) for [two](guests) | drovers.reserveRoom belvedere.bookStay
  departure | we've managed to rent a cottage | cancel

  - | hey, [Tomasz](+me) here | greet
  - | I need a table for [5](people) on [Sunday](date) | saffron.bookTable otter.reserve
  time | my boss tried the Otter and Eel last month and was ill for days | chat
  time | doubt we'll get there now, the car's died | cancel

  - | I am [Marguerite Oyelaran](+me) |
  - | a cab from [Hotel Belvedere](pickup) to [the infirmary](destination) on [Monday](date) at [10](time) | lark.orderTaxi
  name | my son reckons he can run me there | cancel

  - | this is [Declan Furey](+me) speaking |
  - | taxi from [the Drovers Inn](pickup) to [the racecourse](destination), [Saturday](date) [noon](time), [4](passengers) of us | lark.orderTaxi
  name | turns out there's a shuttle bus | cancel

  - | I need a taxi from [Saffron Court](pickup) to [Hotel Belvedere](destination) [tonight](date) at [11](time) | lark.orderTaxi

  - | can someone collect us from [Hotel Belvedere](pickup) [tomorrow](date) at [6am](time) for [the ferry](destination) | lark.orderTaxi

  - | get me a car to [The Otter and Eel](destination) for [7.45](time) | lark.orderTaxi

  - | [Saffron Court](@saffron), [Thursday](date), [8pm](time), [three](people) people | saffron.bookTable
  name | and a cab to get there from [the Drovers Inn](pickup) at [7.30](time) | later lark.orderTaxi

  - | table at [the Otter and Eel](@otter) [tomorrow](date) at [9](time) for [2](covers) | otter.reserve
  name | next a taxi over there from [Hotel Belvedere](pickup) at [8.40pm](time) | lark.orderTaxi

  - | dinner for [6](people) at [Saffron Court](@saffron) | saffron.bookTable
  date | we ate at the Otter and Eel on Wednesday, dreadful service | chat
  date | Hotel Belvedere is where we're sleeping by the way | chat
  date | [Friday](date) |
  time | [it's my aunt's retirement do](+note) |
  confirm | scrap the bit about the cake, she's on a diet | chat

  - | [Hotel Belvedere](@belvedere), [2 May](checkIn) to [5 May](checkOut), [1](adults) adult, [single](roomType=single), name [Rufus Anand](name) | belvedere.bookStay

  - | [Drovers](@drovers) [9th](arrival)-[11th](departure) June, [twin](bed=twin), [2](guests) guests, the name is [Carys Pugh](name) | drovers.reserveRoom

  - | table for [4](people) [tonight](date) [7pm](time), my name is [Hal Brandt](name) | saffron.bookTable otter.reserve

  - | change my screen name to [Pudding](screenName) | app.setScreenName

  - | from now on call me [Bex](screenName) | app.setScreenName || what notices have come in? | app.readPost

  - | I'd rather you called me [Jonno](screenName). | app.setScreenName || Is there anything new to read? | app.readPost

  - | before anything else, [I can't have sesame](+note) |
  - | lunch for [3](covers) on [Monday](date) | otter.reserve saffron.bookTable

  - | [my wife is in a wheelchair](+note) |

  - | [I'm lactose intolerant](+note) and would like a table for [four](people) on [Friday](date) | saffron.bookTable otter.reserve

  - | [I'm diabetic](+note), can I get a room from [Monday](checkIn) to [Wednesday](checkOut) | belvedere.bookStay drovers.reserveRoom

  - | [I am partially sighted](+note) and I need a taxi [tomorrow](date) at [2](time) | lark.orderTaxi

  - | [I have a severe egg allergy](+note) |

  - | hi, I'm [Nuala](+me). [I'm allergic to feathers](+note) | greet
