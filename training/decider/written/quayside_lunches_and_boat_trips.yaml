businesses:
  gull:
    title: The Laughing Gull
    domain: restaurant
    operations:
      reserveTable:
        summary: Reserve a table
        fields:
          date: "date! | Day of the meal"
          time: "time! | Arrival"
          covers: "integer! | Number of diners"
          name: "string! | Booking name"
          specialRequests: "string | Anything we should know"
  nonna:
    title: Nonna Pia
    operations:
      createBooking:
        summary: Book lunch or dinner
        fields:
          when: "date-time! |"
          partySize: "integer! | Guests"
          menu: "string set_menu, a_la_carte | Which menu"
          phone: "string! | Contact number"
  skua:
    title: Skua Boat Trips
    domain: boat trips
    operations:
      createBooking:
        summary: Book seats on a boat trip
        fields:
          trip: "string! seals, lighthouse, sunset | Which trip"
          date: "date! | Sailing day"
          passengers: "integer! | People aboard"
          leadName: "string! |"
          crewNotes: "string | For the crew"
  cabs:
    title: Capstan Cars
    domain: taxis
    operations:
      orderCab:
        summary: Order a taxi
        fields:
          pickup: "string! | Where from"
          dropoff: "string! | Where to"
          time: "time! | Pickup time"
          riders: "integer! | How many travel"
  fish:
    title: Trewin Fish
    domain: fishmonger
    operations:
      orderBox:
        summary: Order a fish box for delivery
        fields:
          box: "string! white_fish, shellfish, smoked | Kind of box"
          day: "date! | Delivery day"
          address: "string! |"
          comments: "string |"
conversations: |
  - | table for [6](covers) on [Friday](date) please, [two of us are coeliac](+note) | gull.reserveTable nonna.createBooking
  time | [my mother is 91 and can't manage steps](+note) |
  time | my mother is 91 and still does the crossword in pen | chat
  time | [quarter past one](time) |
  name | [could we be well away from the kitchen door](+note) |
  name | [Oyelaran](name), and [we'll need one high chair](+note) |
  confirm | yes [six](covers), like I said | agree
  confirm | [it's my brother's 50th on the Sunday so a candle in his pudding would be lovely](+note) |
  confirm | three of us went to the same primary school | chat
  confirm | sorry, [7](covers) now, his girlfriend is coming |

  - | can i get dinner at [nonna pia](@nonna) [tomorrow](when), [set menu](menu=set_menu) | nonna.createBooking
  partySize | [one of us carries an epipen for sesame](+note) |
  partySize | [4](partySize) |
  when | [my wife is 8 months pregnant](+note) |
  when | my wife spent 8 months in bologna as a student | chat
  when | [7.30pm](when) and [no candles on the table please](+note) |
  phone | [text rather than ring, im deaf](+note) |
  confirm | keep the [set menu](menu=set_menu) but make it [8pm](when) |
  confirm | [3 dont eat pork](+note) |
  confirm | we're all starving already lol | chat

  - | We'd like to go out and see the [seals](trip=seals). [My husband uses a folding wheelchair](+note). | skua.createBooking
  passengers | [Two of the children can't swim](+note). |
  passengers | There will be [five](passengers) of us. |
  date | My husband was twelve years in the merchant navy. | chat
  date | [I get panicky below deck, so please keep me a place in the open air](+note). |
  leadName | [Hilary Penhale](leadName), for [Wednesday](date). |
  leadName | [We are bringing an elderly spaniel](+note). |
  confirm | It is definitely the [seal trip](trip=seals) we want. |
  confirm | [Could the safety talk be given slowly? Our guest from Osaka has little English](+note). |
  confirm | Our daughter moves house on Monday, so it's a busy week. | chat

  - | need a cab from [14 Netloft Lane](pickup) to [the eye hospital](dropoff) | cabs.orderCab
  riders | [guide dog travelling with me](+note) |
  riders | [2](riders) people |
  time | [driver will have to knock, I won't see the car](+note) |
  time | my son normally takes me but he's in Leeds till Thursday | chat
  time | [9:40](time), [no air freshener if possible it sets off my asthma](+note) |
  confirm | [we're on the 3rd floor so allow five minutes for us to get down](+note) |
  confirm | still [9:40](time) but [3](riders) riding |
  confirm | [my sister needs the front seat for her bad knee](+note) |

  - | [shellfish](box=shellfish) box delivered [saturday](day) pls, [leave it in the blue cool bag on the porch](+note) | fish.orderBox
  address | [gate code is 4172](+note) |
  address | [8 Samphire Row](address) |
  confirm | my uncle once ate 30 oysters for a bet | chat
  confirm | [dont ring the bell, the twins nap till 2](+note) |
  confirm | i do mean [this saturday](day) |
  confirm | [can you crack the crab claws for me, i have arthritis in both hands](+note) |
  confirm | im a hopeless cook tbh | chat
  confirm | thats all fine | agree

  - | [sunset](trip=sunset) cruise for [me and my partner](passengers), [I'm planning to propose on board](+note) | skua.createBooking
  date | [Please don't mention the ring in front of him](+note) |
  date | We met four years ago at a bus stop | chat
  date | [June 12](date) |
  leadName | [He wears two hearing aids and needs to be clear of the engine noise](+note) |
  leadName | [Mateo Quiroga](leadName). [Somewhere to keep a bottle cold would be great](+note) |
  confirm | Bump it to [4](passengers), same [sunset](trip=sunset) sailing |
  confirm | [One of the four walks with a cane](+note) |
  confirm | [ginger tea for seasickness if you have any](+note) |
