businesses:
  ladle:
    title: Ladle
    domain: cookery classes
    operations:
      enrol:
        summary: Join a cookery class
        fields:
          course: "string! pasta, sushi, bread | Subject"
          date: "date! |"
          places: "integer! | People attending"
          name: "string! |"
          tellTheChef: "string | Anything the chef should know"
  amara:
    title: Amara Bell
    operations:
      bookWorkshop:
        summary: Book a cooking workshop
        fields:
          dish: "string! curry, bread, dumplings |"
          day: "date! |"
          attendees: "integer! | How many"
          email: "email! |"
  rialto:
    title: Rialto Playhouse
    domain: theatre
    operations:
      buyTickets:
        summary: Buy theatre tickets
        fields:
          performance: "string! matinee, evening |"
          date: "date! |"
          tickets: "integer! | Number of seats"
          name: "string! | Collector"
  spokes:
    title: Spokes
    domain: bicycle repair
    operations:
      bookWorkshop:
        summary: Book a bike into the workshop
        fields:
          job: "string! puncture, brakes, full_service | Work wanted"
          date: "date! | Drop-off day"
          phone: "string! |"
  snap:
    title: Northlight Portraits
    domain: photography
    operations:
      scheduleSitting:
        summary: Schedule a family portrait
        fields:
          setting: "string! studio, park | Where"
          date: "date! |"
          time: "time! |"
          sitters: "integer! | People in the picture"
          memo: "string | For the photographer"
conversations: |
  - | [3](places) spots on the [sushi](course=sushi) class, [one of us can't have raw fish](+note) | ladle.enrol
  date | [I'm left-handed and need a knife to suit](+note) |
  date | I'm the only one in my family who likes wasabi | chat
  date | [Feb 20](date) |
  name | [My dad can't stand for more than 15 minutes](+note) |
  name | [Jun Castellano](name), oh and [latex gloves give me hives](+note) |
  confirm | Keep [Feb 20](date), go up to [4](places) people |
  confirm | [Please don't make us introduce ourselves, my brother has a stammer](+note) |
  confirm | My brother runs a marathon on the 23rd | chat

  - | wanna learn to make [dumplings](dish=dumplings) | amara.bookWorkshop
  attendees | [two of us keep kosher](+note) |
  attendees | [7](attendees), [its a hen do](+note) |
  day | the bride has 3 dresses and hates them all | chat
  day | [can we get the recipes on yellow paper, im dyslexic](+note) |
  day | [sat after next](day) |
  email | [my mate's 4 month old will be with her in a sling](+note) |
  confirm | [dumplings](dish=dumplings)!! thats the whole point |
  confirm | one dropped out so [6](attendees) |
  confirm | [nothing with alcohol in the sauces pls](+note) |

  - | Good morning, I should like [four](tickets) for the [matinee](performance=matinee). [I need the hearing loop](+note). | greet rialto.buyTickets
  date | [My friend's left leg doesn't bend, so she must have an aisle seat](+note). |
  date | My friend played Ophelia in 1974. | chat
  date | [The first of December](date). |
  name | [Nothing higher than row 3, please, as I suffer from vertigo](+note). |
  name | [Mrs Achterberg](name). [My grandson is five and will want a booster cushion](+note). |
  confirm | I repeat, the [matinee](performance=matinee). |
  confirm | [Two of our party would like audio description](+note). |
  confirm | We generally play bridge on Wednesdays. | chat
  confirm | Oh dear, I have miscounted, it is [five](tickets). |

  - | bike needs its [brakes](job=brakes) sorting | spokes.bookWorkshop
  date | [leave the child seat on, it took me 2 hours to fit](+note) |
  date | my daughter learnt to ride on sunday | chat
  date | [tues](date), [someone will have to lift it out the car for me](+note) |
  phone | [phone calls make me anxious so message instead](+note) |
  phone | [07700 900634](phone) |
  confirm | [brakes](job=brakes) as before, but [weds](date) |
  confirm | [ive only got use of my right hand so both levers need to be that side](+note) |
  confirm | im 52 and still cant do a wheelie | chat

  - | We want a family picture taken in the [park](setting=park), [our two greyhounds are coming](+note) | snap.scheduleSitting
  sitters | [Grandpa is 88 and will need a bench](+note) |
  sitters | [Nine](sitters) of us |
  date | All three of my sisters are redheads | chat
  date | [No flash, my nephew gets seizures](+note) |
  time | [10:30](time) on [April 5](date), and [it'd be great if the photographer spoke some Spanish](+note) |
  confirm | We're set on the [park](setting=park), rain or shine |
  confirm | [We're celebrating an adoption that becomes final on Friday](+note) |
  confirm | My husband blinks in every photo from our honeymoon and we still laugh about it | chat
  confirm | [I have a scar on my right cheek and would like to be shot from the other side](+note) |

  - | is there a [bread](course=bread) making class for [me and my son](places) | ladle.enrol amara.bookWorkshop
  date | [he's 13 with ADHD and does best with one instruction at a time](+note) |
  date | he's 13 and already taller than me | chat
  date | [any lactose makes me ill](+note) |
  date | [nov 8th](date) |
  name | [we need the parking bay nearest the door, I have a blue badge](+note) |
  confirm | [bread](course=bread) still, but for [3](places) as his gran fancies it |
  confirm | [she needs a lowered worktop](+note) |
  confirm | her sourdough starter is older than I am | chat
