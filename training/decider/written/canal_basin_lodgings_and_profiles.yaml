businesses:
  wharf:
    title: Wharf House Hotel
    domain: hotels
    operations:
      bookRoom:
        summary: Book a room
        examples: [somewhere to stay for the night]
        fields:
          from: "date! | Arrival"
          until: "date! | Departure"
          people: "integer! | Guests"
          name: "string! | Booking name"
  pesca:
    title: Osteria Pesca
    domain: restaurants
    operations:
      makeReservation:
        summary: Make a reservation
        examples: [I need a table for tonight]
        fields:
          day: "date! | Day"
          time: "time! | Time"
          party: "integer! | Party size"
          name: "string! | Name"
  lotus:
    title: Golden Lotus
    domain: restaurants
    operations:
      bookTable:
        summary: Book a table
        fields:
          day: "date! | Day"
          time: "time! | Time"
          party: "integer! | Number of diners"
          name: "string! | Name"
          comments: "string | Anything we should know"
  basin:
    title: Basin Minicabs
    domain: taxis
    operations:
      bookRide:
        summary: Book a taxi ride
        fields:
          from: "string! | Pick-up address"
          to: "string! | Drop-off address"
          when: "date-time! | When to be picked up"
          riders: "integer | Riders"
  college:
    title: Basin College Portal
    operations:
      setPreferredName:
        summary: Set the name to be addressed by
        examples: [please call me Lou, address me as Dr Vane]
        fields:
          preferredName: "string! | What to call you"
      listMail:
        summary: Check for unread mail
conversations: |
  - | Hi! I'm [Anselm Okoro](+me) | greet
  - | I need a room from [the 12th](from) to [the 14th](until) for [3](people) | wharf.bookRoom
  name | the wedding's been postponed, I've just heard | cancel

  - | My name is [Thandi](+me) |
  - | need a room [next weekend](from) for [two](people) | wharf.bookRoom
  until | oh, work has already sorted us a flat | cancel

  - | morning, my name is [Lorcan Pryce](+me) | greet
  - | I want a room for [1](people) from [Monday](from) until [Friday](until) | wharf.bookRoom
  confirm | seems the whole holiday is off | cancel

  - | it's [Yevgenia](+me) |
  - | Minicab from [Wharf House Hotel](from) to [the coach station](to) on [Sunday](when) at [8am](when) for [2](riders) | basin.bookRide
  confirm | a colleague might give me a lift actually | cancel

  - | I'm [Bartholomew Nkemelu](+me), nice to meet you | greet
  - | I need a taxi from [Wharf House Hotel](from) to [the university](to) [today](when) at [4pm](when) | basin.bookRide

  - | Taxi to [Wharf House Hotel](to) from [Golden Lotus](from) at [10.30pm](when) | basin.bookRide
  when | think we'll just walk, it's a nice night | cancel

  - | a ride from [Osteria Pesca](from) to [18 Tanner Row](to) please | basin.bookRide

  - | [Golden Lotus](@lotus) for [two](party) on [Wednesday](day) at [7](time) | lotus.bookTable
  name | also a taxi there from [Wharf House Hotel](from) at [6.40](when) | later basin.bookRide

  - | book [Osteria Pesca](@pesca) for [8](party) | pesca.makeReservation
  day | my sister had her birthday at Golden Lotus on Sunday and didn't rate it | chat
  day | Golden Lotus gave my mate food poisoning | chat
  day | [Saturday](day) |
  time | [we're celebrating my mum turning 60](+note) |
  time | not certain we can still come, the baby's poorly | cancel

  - | [Wharf House Hotel](@wharf), [20 March](from) to [22 March](until), [2](people) people, name [Edda Lindqvist](name) | wharf.bookRoom

  - | [Golden Lotus](@lotus) [tomorrow](day) [1pm](time) [6](party) people name [Ravi Sethi](name) | lotus.bookTable

  - | Please address me as [Professor Ash](preferredName). | college.setPreferredName || Have I got unread mail? | college.listMail

  - | you can call me [Sunny](preferredName) | college.setPreferredName

  - | [I'm vegan and allergic to soya](+note) |
  - | table for [2](party) [tonight](day) | lotus.bookTable pesca.makeReservation

  - | just so you know, [I use a walking frame](+note) |

  - | [I have an intolerance to garlic](+note) |

  - | [I'm gluten intolerant](+note) and I want to book dinner for [3](party) [tomorrow](day) at [8](time) | pesca.makeReservation lotus.bookTable

  - | [I'm pregnant](+note) and we'd like a table on [Sunday](day) | lotus.bookTable pesca.makeReservation

  - | [we have a guide dog with us](+note) |
