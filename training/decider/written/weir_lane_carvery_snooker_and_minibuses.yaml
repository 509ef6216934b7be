businesses:
  plough:
    title: The Plough
    domain: restaurant
    tags: [free parking]
    operations:
      bookTable:
        summary: Book a table for a meal
        fields:
          date: "date! | Day of the meal"
          time: "time! | Time of arrival"
          guests: "integer! | Number of diners"
          menu: "string carvery, a_la_carte, set_lunch | Which menu"
          name: "string! | Name for the table"
          phone: "string! | Contact number"
          special_requests: "string | Anything we should know"
      amendBooking:
        summary: Change an existing table booking
        fields:
          reference: "string! | Booking reference"
          new_date: "date | New day"
          new_time: "time | New time"
          guests: "integer | New number of diners"
  saffron:
    title: Saffron Yard
    domain: dining
    operations:
      createReservation:
        summary: Reserve seats for lunch or dinner
        examples: [dinner for two tonight]
        fields:
          startsAt: "date-time! | When the party arrives"
          partySize: "integer! | Covers"
          firstName: "string! |"
          lastName: "string! |"
          email: "email! | Where the confirmation goes"
  cue:
    title: Top Pocket
    domain: snooker hall
    operations:
      bookTable:
        summary: Book a table for a game
        fields:
          game: "string! snooker, pool, billiards | Kind of table"
          day: "date! |"
          start: "time! | When play starts"
          players: "integer! | How many are playing"
          booker: "string! | Who is booking"
  weir:
    title: Weir Lane Minibuses
    operations:
      hireMinibus:
        summary: Hire a minibus with a driver
        fields:
          pickup: "string! | Where we collect you"
          destination: "string! | Where you are going"
          date: "date! | Day of travel"
          time: "time! | Pick-up time"
          passengers: "integer! | People travelling"
          trip: "string one_way, return | Kind of journey"
          name: "string! | Lead passenger"
          driverInfo: "string | Extra information for the driver"
  crumb:
    title: Marguerite Oyelaran
    domain: cakes
    operations:
      orderCake:
        summary: Order a cake for delivery
        fields:
          flavour: "string! chocolate, lemon, carrot, red_velvet, vanilla | Sponge"
          serves: "integer! | How many people it should feed"
          delivery_date: "date! |"
          address: "string! | Delivery address"
          customer: "string! | Your name"
          comments: "string |"
conversations: |
  - | could I get a table for dinner on [Friday](date) | plough.bookTable saffron.createReservation
  guests | [two of us are coeliac](+note)
  guests | [six](guests) altogether, [one of them still in a booster seat](+note)
  time | my brother is a terrible timekeeper | chat
  time | [7.30](time), and [we'd like to be well away from the kitchen door](+note)
  name | [my mother uses a walking frame](+note)
  phone | [please don't put any candles on the table, she carries oxygen](+note)
  confirm | it is [six](guests) of us, remember
  confirm | two of us went to school together | chat
  confirm | Allergy: [one adult, sesame](+note)

  - | need a minibus to [Haydock races](destination) for [12](passengers), [one of the lads is on crutches](+note) | weir.hireMinibus
  pickup | [the driver should ring when he's outside because the bell is dead](+note)
  pickup | [41 Tanner's Row](pickup), [pull up by the dropped kerb](+note)
  date | three of us have never placed a bet in our lives | chat
  date | [3 of us get travel sick and need to be near the front](+note)
  time | like I said its [Haydock races](destination) we're going to
  name | [no radio please](+note)
  confirm | make it [14](passengers), the twins are in
  confirm | my uncle used to own a leg of a racehorse | chat
  confirm | [we'll have two cool boxes and a folding gazebo with us](+note)

  - | I'd like a [lemon](flavour=lemon) cake delivered | crumb.orderCake
  serves | [it must not go anywhere near peanuts](+note)
  serves | about [20](serves) people, [4 of them are diabetic so go light on the icing](+note)
  delivery_date | [my daughter is turning 9](+note)
  delivery_date | my daughter supports Everton | chat
  address | [we're on the 5th floor and the lift is out](+note)
  customer | Delivery instructions: [leave it with the porter if nobody answers](+note)
  confirm | still [lemon](flavour=lemon), but feed [25](serves)
  confirm | I am useless at baking | chat
  confirm | that all looks right, but [no blue colouring, it brings her out in hives](+note) | agree

  - | Saffron Yard, [tomorrow](startsAt) at [8pm](startsAt) please | saffron.createReservation
  partySize | [my wife is seven months pregnant](+note)
  partySize | just the [2](partySize)
  firstName | my wife is a maths teacher | chat
  firstName | [could she have a proper chair with a back rather than a bench](+note)
  lastName | [Tobias](firstName) [Achterberg](lastName)
  email | [it's our tenth anniversary](+note)
  email | we met in Lisbon in 2011 | chat
  confirm | [8pm](startsAt) is what I want, don't shift it
  confirm | [nothing raw or unpasteurised for her](+note)
  confirm | yes go ahead, and [a corner table if one is free](+note) | agree

  - | any [snooker](game=snooker) tables going [thurs](day) | cue.bookTable
  start | [my mate plays from a wheelchair so we need space all round the table](+note)
  start | my mate once made a break of 74 | chat
  players | [4](players), [two would need the long rest out](+note)
  start | [half six](start) [and can we have the one furthest from the speakers](+note)
  booker | [one of us is deaf and lip reads](+note)
  booker | has to be [snooker](game=snooker) btw not [pool](!game=pool)
  confirm | [im bringing my lad whos 13](+note)
  confirm | im rubbish at long pots | chat
  confirm | [flashing lights set off my epilepsy](+note)

  - | Good morning. I should like to reserve the [carvery](menu=carvery) at the Plough for [Sunday](date). [My husband is registered blind.](+note) | greet plough.bookTable
  time | [His guide dog will lie under the table.](+note)
  time | [One o'clock](time), if you please. [Somewhere out of the draught would suit us.](+note)
  guests | My husband was forty years on the railways. | chat
  guests | We shall be [five](guests).
  name | [Would somebody be kind enough to read the puddings aloud to him?](+note)
  phone | [I do not hear well on the telephone, so kindly send a text instead.](+note)
  confirm | I do want the [carvery](menu=carvery), as I told you.
  confirm | Our eldest has just had her loft converted. | chat
  confirm | [Two of the party cannot manage stairs.](+note)

  - | we have to get [nine](passengers) people from [St Oswald's church](pickup) to [the Mill House](destination) | weir.hireMinibus
  date | [three are under five and will need car seats](+note)
  date | [June 14th](date)
  time | [it's for a wedding so a clean bus would be appreciated](+note)
  time | the groom is my second cousin | chat
  trip | [there and back](trip=return), [my nan needs a step to climb in](+note)
  name | [she is 91 and takes a while, please don't rush her](+note)
  confirm | keep [June 14th](date) but make the pickup [2.15](time)
  confirm | one more has said yes so [ten](passengers)
  confirm | my nan has bought three different hats | chat
  confirm | For the driver: [the lane to the church is too narrow to turn in](+note)

  - | hello i want order cake for office, [30](serves) person | greet crumb.orderCake
  flavour | [many colleague are muslim so no alcohol and no gelatine please](+note)
  flavour | [chocolate](flavour=chocolate) [but not too much sweet](+note)
  delivery_date | my boss is very tall man | chat
  delivery_date | [it is for his retirement after 32 years](+note)
  address | [driver must show ID at the security gate](+note)
  address | [Unit 7, Foundry Park](address), [use the loading bay at back](+note)
  customer | i say before [30](serves) person, please not less
  confirm | i work here since 2019 | chat
  confirm | [please speak slow if you phone, my english is not strong](+note)

  - | I need to change my booking at the Plough, ref [PL-4471](reference) | plough.amendBooking
  new_date | [my son broke his leg on Tuesday and has to keep it raised](+note)
  new_date | [the 19th](new_date)
  guests | we've gone from [8](!guests) down to [6](guests)
  new_time | my sister is in Tenerife until the 25th | chat
  new_time | [can you put a spare stool at the end of the table](+note)
  confirm | [one of the six is vegan now](+note)
  confirm | [the 19th](new_date), yes, that's the day I mean | agree
  confirm | Seating: [ground floor only](+note)
  confirm | my son is glued to his Switch all day | chat

  - | somewhere to eat [tonight](date), [4](guests) of us, [we've got a spaniel with us](+note) | plough.bookTable saffron.createReservation
  business | [the plough](@plough) then. [we'll be in muddy boots so not the carpeted room](+note)
  time | [a bowl of water for him would be lovely](+note)
  time | we've walked 14 miles today | chat
  menu | [I can't have onion or garlic](+note)
  name | [Ffion Prydderch](name). [by the fire if poss](+note)
  phone | [my partner is lactose intolerant](+note)
  phone | my partner is hopeless with a map | chat
  confirm | [4](guests) people, thats what i said
  confirm | [we need somewhere to put two big rucksacks](+note)

  - | book [pool](game=pool) for a works do | cue.bookTable
  players | [8](players) playing and [we'd need a VAT receipt](+note)
  day | [2 of the group only speak Polish](+note)
  day | 2 of the group are from accounts | chat
  start | [Please don't offer us alcohol, one of the team is in recovery](+note)
  start | [5.45pm](start) on [the 3rd](day)
  booker | [I have a frozen shoulder and could do with a lightweight cue](+note)
  confirm | scrap [8](!players), it's [11](players) now | refuse
  confirm | stick with [5.45pm](start) though
  confirm | fyi: [it's a leaving do for Priyanka](+note)
  confirm | [could we have a few chairs put out, not everyone can stand for long](+note)

  - | Kindly reserve dinner at Saffron Yard for [7](partySize) persons, [my parents are strict Jains](+note) | saffron.createReservation
  startsAt | [No potato, onion or any root vegetable for those two](+note)
  startsAt | [Coming Saturday](startsAt), [7 pm](startsAt)
  firstName | My parents have come from Indore for three months | chat
  firstName | Myself [Hemant](firstName) [Doshi](lastName)
  email | [Father is having knee trouble so low seating will not do](+note)
  email | [A Hindi or Gujarati speaking waiter would be most helpful](+note)
  confirm | Count is [7](partySize) only, same as earlier
  confirm | My niece is appearing for her board exams | chat
  confirm | Occasion: [mother's 70th](+note)

  - | airport run for a big family, who does that | weir.hireMinibus
  passengers | [we have a double buggy that doesn't fold very flat](+note)
  passengers | [11](passengers) of us, [one is a baby of 4 months](+note)
  pickup | my in-laws are paying for the whole trip | chat
  pickup | [18 Alder Close](pickup) to [terminal 2](destination)
  time | [please don't beep the horn, next door works nights](+note)
  date | [my eldest is autistic and needs to sit by a window](+note)
  trip | [one way](trip=one_way). [there'll be 9 large suitcases](+note)
  confirm | [terminal 2](destination), definitely [terminal 2](destination)
  confirm | the kids have been counting sleeps since Easter | chat
  confirm | [air fresheners give me migraines](+note)

  - | [red velvet](flavour=red_velvet) for [Saturday](delivery_date) pls, [its a surprise so dont ring the house phone](+note) | crumb.orderCake
  serves | [my twins r both allergic to egg](+note)
  serves | [12](serves)ish
  address | my twins r nothing alike lol | chat
  address | [gate code is 2580](+note)
  customer | [theres a dog in the front garden, hes loud but soft](+note)
  customer | [kez mulvaney](customer)
  confirm | [red velvet](flavour=red_velvet) yeah, just change the day to [friday](delivery_date) | agree
  confirm | my ex forgot the cake last year | chat
  confirm | [can u put 2 number 6 candles in the box](+note)

  - | We'd like lunch after my aunt's funeral on [Wednesday](date) | plough.bookTable saffron.createReservation
  guests | Probably [fifteen](guests).
  time | [We'd be grateful for a room to ourselves, or at least a screen.](+note)
  time | Most of us haven't seen each other in twenty years. | chat
  menu | The [set lunch](menu=set_lunch). [Three are vegetarian.](+note)
  name | [My uncle has dementia and may wander, so it would help if staff knew.](+note)
  phone | [He can only manage soft food.](+note)
  confirm | It has dropped to [thirteen](guests), I'm afraid.
  confirm | Leave it as the [set lunch](menu=set_lunch), please.
  confirm | My cousin is driving down from Perth on Monday. | chat
  confirm | [The service may overrun, so please hold the table for a bit.](+note)

  - | fancy a frame or two of [billiards](game=billiards) with my grandad | cue.bookTable
  day | [he's got cataracts so the best lit table you have](+note)
  day | he's got an allotment and two sheds | chat
  players | [him and me](players)
  start | [he'll be coming on a mobility scooter](+note)
  booker | [Lorcan Devaney](booker), and [we ought to be near the gents](+note)
  confirm | [is it possible to turn the music down while we're in, it whistles in his hearing aids](+note)
  confirm | it was [billiards](game=billiards) I asked for
  confirm | I'm the youngest of five grandsons | chat
  confirm | [he turns 85 that day](+note)

  - | Hi there, looking for a van and driver for our choir on [March 8](date). [Five of our singers use canes.](+note) | greet weir.hireMinibus
  passengers | Five of our singers are altos. | chat
  passengers | [16](passengers) riders, and [one needs a seat belt extender](+note).
  pickup | [We'll need help lifting a keyboard into the back.](+note)
  destination | [Brackwell Town Hall](destination). [Drop us at the ramp on the side, not the front steps.](+note)
  time | [One lady gets panic attacks on the highway, so back roads would be best.](+note)
  name | We took second place at regionals last year. | chat
  confirm | Same date, [March 8](date), but we're [15](passengers) now.
  confirm | Medical: [our tenor has to stop every hour to walk around](+note)
  confirm | Sounds good, thanks. [Please go easy on the air conditioning, it dries out our throats.](+note) | agree thank

  - | can someone make me a birthday cake | crumb.orderCake
  flavour | [gluten free](+note)
  flavour | [carrot](flavour=carrot) I think, [but leave out the walnuts](+note)
  serves | my husband has a very sweet tooth | chat
  serves | enough for [eight](serves), [two of whom can't have soya](+note)
  delivery_date | [I'm slow getting to the door so give me a couple of minutes](+note)
  address | [satnav sends people to the farm, we are the white bungalow after it](+note)
  customer | I said [eight](serves), didn't I
  confirm | we've lived here since 1987 | chat
  confirm | [please knock instead of ringing, the baby naps after lunch](+note)
  confirm | [a card listing all the ingredients would be a big help](+note)

  - | table for [3](partySize) at saffron yard | saffron.createReservation
  startsAt | [shellfish allergy](+note)
  startsAt | [monday](startsAt) [12.30](startsAt)
  firstName | [its a client meeting so we need to be able to hear each other](+note)
  lastName | one of them is flying in from oslo | chat
  email | [n.baptiste@example.com](email). [bring the bill to me not them](+note)
  confirm | [4](partySize) actually
  confirm | time stays [12.30](startsAt)
  confirm | i've been with the firm 6 years | chat
  confirm | Note: [one guest keeps kosher](+note)

  - | moving our Plough reservation to [next Thursday](new_date) if I can, [and we'll have a newborn with us this time](+note) | plough.amendBooking
  reference | [I'll be breastfeeding so a tucked away spot would be nice](+note)
  reference | I'm the only one in the family who keeps emails | chat
  reference | [PL-0932](reference). [I'm off dairy while I'm feeding her](+note)
  new_time | [room for a pram beside the table please](+note)
  guests | add my parents, so [5](guests) in all
  confirm | [Dad had a stroke in January and needs his meat cut up in the kitchen](+note)
  confirm | Dad does the crossword in pen | chat
  confirm | just so we're clear it's [next Thursday](new_date)
  confirm | [would you be able to warm a bottle for us](+note)

  - | yo whats it take to get a [pool](game=pool) table at [9](start) [tonight](day) | cue.bookTable
  players | [my girl gets real anxious in crowds](+note)
  players | [3](players) n [put us somewhere near the exit](+note)
  booker | my girl beats me every single time | chat
  booker | [i got an assistance dog](+note)
  booker | [dez](booker). [need a spot to charge my powerchair](+note)
  confirm | bruh i said [9](start)
  confirm | [im colourblind so numbered balls would help](+note)
  confirm | one of us owes the other two a pizza | chat
  confirm | heads up: [i stammer so gimme a sec at the desk](+note)

  - | I run a day centre and we want transport to [the botanic gardens](destination) | weir.hireMinibus
  passengers | [Four of them are wheelchair users and two can't transfer to a seat](+note)
  passengers | [Thirteen](passengers) including staff. [Allow twenty minutes for boarding](+note)
  date | Our oldest member was a Tiller Girl | chat
  date | [The 22nd](date), a [return](trip=return) please
  pickup | [Come round to the rear car park and buzz number 3](+note)
  time | [Could the heating be on before they board, they feel the cold](+note)
  name | [We'd prefer a female driver if you have one](+note)
  confirm | It's still a [return](trip=return), only we're [twelve](passengers) rather than [thirteen](!passengers)
  confirm | I have a week off after this, thank goodness | chat
  confirm | [One gentleman is non-verbal and uses picture cards](+note)

  - | family meal [sat](date) at [5](time), [need 2 highchairs](+note) | plough.bookTable saffron.createReservation
  guests | [3 of the kids wont touch anything with sauce on](+note)
  guests | 3 of the kids have got swimming badges now | chat
  guests | [9](guests) with the little ones
  menu | [my 6 year old carries an epipen for tree nuts](+note)
  name | [crayons or something to keep them busy would be ace](+note)
  phone | [07700 900318](phone) [but dont ring before 3, im on nights](+note)
  confirm | [sat](date) at [5](time) is still what we want
  confirm | Kids: [the youngest is scared of dogs so not near any](+note)
  confirm | my sister in law never stops talking | chat
  confirm | [can the childrens food come out first](+note)

  - | a [vanilla](flavour=vanilla) sponge to [Larch House, Abbey Road](address) please | crumb.orderCake
  delivery_date | [it's a care home, you have to sign in at reception](+note)
  delivery_date | [October 2nd](delivery_date), [Mum will be 100](+note)
  serves | Mum was born above a fish shop | chat
  serves | [six of the residents have trouble swallowing so nothing hard on top](+note)
  customer | say [forty](serves) people. I'm [Winifred Ashgrove](customer)
  confirm | [ask for the duty nurse on the second floor](+note)
  confirm | no, keep [vanilla](flavour=vanilla), it's only the number that goes up to [fifty](serves) | refuse
  confirm | my brothers are both older than me | chat
  confirm | [could it come already sliced](+note)

  - | um yeah I want to book dinner at the saffron place for [Valentine's Day](startsAt) [I'm going to propose](+note) | saffron.createReservation
  partySize | [me and my boyfriend](partySize)
  startsAt | [could someone bring the ring out with dessert if I drop it off at 4](+note)
  firstName | my boyfriend is really into trains | chat
  firstName | [he doesn't eat pork](+note)
  lastName | [Anneliese](firstName) [Moreau](lastName) oh and [no singing from the staff he would die](+note)
  email | I've had this song stuck in my head since Sunday | chat
  confirm | it has got to be [Valentine's Day](startsAt) and make it [quarter to eight](startsAt)
  confirm | [we'd love the window](+note)
  confirm | [I'm dyslexic so if the menu could be sent ahead that would help](+note)

  - | Top Pocket for my son and his friends, [Sunday](day) | cue.bookTable
  game | [they're all 11 so they will need the short cues](+note)
  game | [pool](game=pool) is easier I suppose
  players | they're all mad about Minecraft | chat
  players | [one boy has type 1 diabetes and has to be allowed his own snacks](+note)
  players | [seven](players), [I'd like them kept well clear of the fruit machines](+note)
  start | [it's his birthday and we'd like to bring a cake in](+note)
  booker | Access: [I walk with two sticks and can't do the fire escape stairs](+note)
  confirm | one's got chickenpox, [six](players) then
  confirm | and [Sunday](day) as before
  confirm | his father thinks he's Ronnie O'Sullivan | chat

  - | minibus from [the Anchor](pickup) at [midnight](time), [hen party](+note) | weir.hireMinibus
  date | [the bride's sister is 30 weeks pregnant so easy over the speed bumps](+note)
  destination | the bride's sister lives in Dubai | chat
  destination | [Holly Lodge](destination) on [the 6th](date)
  passengers | [can we plug our own playlist in](+note)
  passengers | we're [10](passengers), [1 has a bad back and wants the front seat](+note)
  name | [please wait till we're all safely inside before driving off](+note)
  confirm | [midnight](time)!! not [noon](!time) | refuse
  confirm | half of us are nurses | chat
  confirm | [text don't call, we won't hear it in there](+note)

  - | is there a restaurant that could fit in [two](guests) at [6.15](time) | plough.bookTable saffron.createReservation
  date | [I am on warfarin and have to avoid grapefruit and cranberry](+note)
  date | I am on book four of Wolf Hall or whatever it's called | chat
  menu | [a la carte](menu=a_la_carte), [this Tuesday](date)
  name | [We both use BSL, so a waiter with a notepad would do fine](+note)
  phone | [large print menu please](+note)
  confirm | my neighbour wants to join, so [three](guests), and [6.15](time) as I said
  confirm | Diet: [the neighbour is low salt](+note)
  confirm | the neighbour keeps bees | chat
  confirm | [we must be out by 8 for the last bus](+note)
