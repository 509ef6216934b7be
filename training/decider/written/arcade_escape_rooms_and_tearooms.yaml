businesses:
  latch:
    title: Latchkey
    domain: escape rooms
    operations:
      bookRoom:
        summary: Book an escape room
        fields:
          theme: "string! heist, submarine, haunted_manor | Game"
          date: "date! |"
          time: "time! | Start"
          players: "integer! | Team size"
          hostMessage: "string | Anything the host should know"
  riddle:
    title: Riddle Cellar
    operations:
      reserveGame:
        summary: Reserve an escape game
        fields:
          slot: "date-time! | When"
          groupSize: "integer! |"
          level: "string easy, hard | Difficulty"
          email: "email! |"
  inn:
    title: The Woolpack
    domain: guest house
    operations:
      bookRoom:
        summary: Book a room for the night
        fields:
          checkIn: "date! | Arrival"
          checkOut: "date! | Departure"
          guests: "integer! | People staying"
          surname: "string! |"
  tea:
    title: Miss Amory's
    domain: tearoom
    operations:
      bookTea:
        summary: Book afternoon tea
        fields:
          tea: "string! cream, classic, champagne | Which tea"
          day: "date! |"
          people: "integer! | How many"
          name: "string! |"
          remarks: "string | Other information"
  sofa:
    title: Second Home Furniture
    operations:
      arrangeCollection:
        summary: Have old furniture collected
        fields:
          item: "string! sofa, bed, wardrobe | What to take"
          date: "date! | Collection day"
          address: "string! | Where it is"
conversations: |
  - | yo can we do the [heist](theme=heist) at [latchkey](@latch), [one player is colour blind](+note) | latch.bookRoom
  players | [2 of the group are autistic so no sudden alarms](+note) |
  players | 2 of the group are accountants so we should smash it | chat
  players | [five](players) |
  date | [no strobes, my cousin has epilepsy](+note) |
  date | [the 19th](date) at [6](time) |
  confirm | [can the door stay unlocked, im claustrophobic](+note) |
  confirm | [heist](theme=heist) yeah dont change that |
  confirm | [its kofis 18th, could u hide a card in the safe](+note) |
  confirm | my flatmate got out in 41 mins and wont shut up about it | chat

  - | Kindly book [Riddle Cellar](@riddle) for [8](groupSize) colleagues, [easy](level=easy) level | riddle.reserveGame
  slot | [Three members are reading only Tamil and Hindi](+note) |
  slot | [Next Tuesday](slot) [5 pm](slot), also [we require a quiet corner for prayer beforehand](+note) |
  email | Our manager is flying to Pune on Wednesday | chat
  email | [One lady is on crutches till March](+note) |
  email | [revathi.n@example.com](email) |
  confirm | Level remains [easy](level=easy), count is now [9](groupSize) |
  confirm | [Please give clues in large print](+note) |
  confirm | I myself am very fond of detective novels | chat
  confirm | [One more colleague will only watch and needs a chair](+note) |

  - | Have you a bed for the night from [3 May](checkIn)? [I'm allergic to feather pillows](+note) | inn.bookRoom
  checkOut | [We'd want the ground floor, as Stanley had his hip done in January](+note) |
  checkOut | leaving on [the 6th](checkOut) |
  guests | Stanley has grown 40 tomato plants this year | chat
  guests | [the two of us](guests), and [his insulin has to go in a fridge](+note) |
  surname | [We shan't arrive until after 10 at night, so leave a key out](+note) |
  confirm | As I told you, we leave on [the 6th](checkOut) |
  confirm | [It is our ruby wedding](+note) |
  confirm | Make that [three](guests), my sister has invited herself |
  confirm | [She would not hear a fire alarm once she's asleep](+note) |

  - | [classic](tea=classic) afternoon tea for [10](people), [it's a baby shower](+note) | tea.bookTea
  day | [four are vegan and one of those can't have soya](+note) |
  day | four are driving up from Bristol the night before | chat
  day | [Sunday 9th](day) |
  name | [room for 2 prams by the table please](+note) |
  name | [Ffion Adeyemi](name) and [decaf for the mum to be](+note) |
  confirm | [I'd like somewhere private to breastfeed](+note) |
  confirm | no it's still [10](people), only the day moves, to [Saturday 8th](day) | refuse
  confirm | my nan makes a wicked scone herself | chat
  confirm | [no lilies in the room, they give me migraines](+note) |

  - | Got an old [wardrobe](item=wardrobe) I need hauled away | sofa.arrangeCollection
  date | [It's on the 5th floor and the elevator's busted](+note) |
  date | My grandpa bought it in 1962 | chat
  date | [Thursday](date) works. [Have the guys keep the door shut so the cat doesn't bolt](+note) |
  address | [I can't help lift, I had back surgery Monday](+note) |
  address | [220 Alder Court](address) |
  confirm | [Use the alley entrance and buzz 12](+note) |
  confirm | Just the [wardrobe](item=wardrobe), same as I said before |
  confirm | My kids think it leads to Narnia | chat

  - | i want [cream tea](tea=cream) on [monday](day), [my father have dementia and he need calm table](+note) | tea.bookTea
  people | [he can eat only soft food](+note) |
  people | we are [3](people) |
  name | my father was baker 35 years in Gdansk | chat
  name | [please bring for him cup with two handles](+note) |
  name | [Wioletta Sroka](name), [near to toilet is best for us](+note) |
  confirm | not [3](!people), we will be [4](people) |
  confirm | [my boy is 6 and has egg allergy](+note) |
  confirm | [monday](day) yes, it must be this day | agree
