businesses:
  seoul:
    title: Uptown Korean Grill
    domain: restaurant reservations
    tags: [late night, karaoke, good for groups]
    operations:
      makeReservation:
        summary: Make a reservation
        fields:
          cuisine: "string korean, japanese, chinese, vietnamese, mexican, italian, american, cajun, ethiopian, peruvian, indian, steakhouse, barbecue = korean | Cuisine"
          priceRange: "string inexpensive, moderate, pricey, ultra_high_end = moderate | What a meal costs"
          neighborhood: "string downtown, uptown, midtown, riverfront, arts_district, college_hill, airport, old_mill = midtown | Where the restaurant is"
          date: "date! | Reservation date"
          time: "time! | Reservation time"
          partySize: "integer! | Seats needed"
          guestName: "string! |"
          phone: "string! | Cell number"
          requests: "string | Requests for the host"
      placePickupOrder:
        summary: Place a to-go order
        fields:
          items: "string[]! bulgogi, bibimbap, kimchi_stew, dumplings, fried_chicken | Menu items"
          readyBy: "time! | Pickup time"
          guestName: "string! |"
      modifyReservation:
        summary: Modify a reservation you already have
        fields:
          confirmation: "string! | Confirmation number"
          date: "date | New date"
          time: "time | New time"
          partySize: "integer | New party size"
  rosa:
    title: Mama Rosalba
    domain: restaurants
    tags: [patio, kids menu, gluten-free, happy hour]
    operations:
      request_table:
        summary: Request a table for your party
        fields:
          food_type: "string mexican, peruvian, cuban, italian, american, korean, japanese, cajun, mediterranean, barbecue, indian = mexican |"
          price: "string inexpensive, moderate, pricey = inexpensive |"
          area: "string downtown, uptown, midtown, riverfront, arts_district, college_hill, southside = arts_district | Area of the city"
          starts_at: "date-time! | When you arrive"
          people: "integer! |"
          name: "string! | Who to ask for"
          occasion_notes: "string |"
      order_delivery:
        summary: Get food delivered
        fields:
          food: "string[]! tacos, burrito, enchiladas, tamales, guacamole, churros |"
          street_address: "string! | Where to bring it"
          tip: "number | Tip in dollars"
          instructions: "string | For the courier"
  chop:
    title: Riverfront Chophouse
    domain: fine dining
    tags: [valet parking, water view, full bar, private dining]
    operations:
      bookDining:
        summary: Book the dining room
        examples: [Dinner for two on Friday]
        fields:
          style: "string steakhouse, american, french, italian, seafood, japanese, mediterranean, cajun, korean, mexican = steakhouse | Culinary style"
          tier: "string inexpensive, moderate, pricey, ultra_high_end = ultra_high_end | Price tier"
          district: "string downtown, uptown, midtown, riverfront, arts_district, airport, old_mill = riverfront |"
          diningDate: "date! |"
          seatingTime: "time! |"
          guests: "integer! | Guest count"
          givenName: "string! |"
          familyName: "string! |"
          email: "email! |"
      releaseTable:
        summary: Cancel a dining reservation
        fields:
          locator: "string! | Reservation locator"
          familyName: "string! | Last name"
          why: "string | Reason for canceling"
  sunday:
    title: Second Helping
    tags: [patio, pet friendly, vegetarian, live blues]
    operations:
      saveSeats:
        summary: Save seats for a meal with us
        fields:
          cooking: "string cajun, barbecue, american, soul_food, mexican, italian, chinese, ethiopian, seafood, vietnamese = cajun | What we cook"
          spend: "string inexpensive, moderate, pricey = moderate | Price level"
          partOfTown: "string downtown, uptown, midtown, college_hill, southside, old_mill, riverfront = uptown |"
          day: "date! |"
          hour: "time! |"
          headcount: "integer! | How many are eating"
          contact: "string! | Your name"
          cell: "string! | Number to text"
      dropSeats:
        summary: Cancel seats that you saved
        fields:
          ticket: "string! | Code from our text"
          day: "date | Day of the meal"
          contact: "string | Your name"
  cue:
    title: Corner Pocket
    domain: billiards
    operations:
      makeReservation:
        summary: Reserve a pool table
        fields:
          date: "date! |"
          start: "time! | Start time"
          hours: "integer | Hours of play"
          player: "string! | Name"
  wash:
    title: Suds Brothers
    domain: car wash
    operations:
      scheduleDetail:
        summary: Schedule a car detailing
        fields:
          vehicle: "string! | Make and model"
          package: "string! interior, exterior, full |"
          dropOff: "date-time! |"
          remarks: "string |"
conversations: |
  - | Hey, need a dinner spot for [4](partySize) [uptown](neighborhood=uptown) | greet seoul.makeReservation rosa.request_table chop.bookDining sunday.saveSeats
  date | Is Restaurant Week still going through Sunday? | ask_business
  date | [Saturday](date) |
  guestName | Ooh, what if we did [Ethiopian](cuisine=ethiopian)? |
  confirm | Nah, we're just gonna grill at home | cancel refuse

  - | my coworker won't shut up about [Mama Rosalba](@rosa) so put me down for [friday](starts_at) at [7](starts_at) | rosa.request_table
  people | [5](people), [one's in a walking boot so close to the entrance](+note) |
  name | yknow what, [tacos](food=tacos) to my apartment, no table | cancel rosa.order_delivery
  street_address | [410 Larch Ave apt 3C](street_address), [dog barks but he's friendly](+note) |
  confirm | no its [3D](street_address) | refuse

  - | Cancel locator [RC88QX](locator) | chop.releaseTable || and then reserve [Second Helping](@sunday) for [the 17th](day) | sunday.saveSeats
  familyName | [Abernathy-Cho](familyName) |
  why | [client's flight got scrubbed](why) |
  confirm | No, hold on, he's rebooked, leave my reservation alone | cancel refuse

  - | reserve a tee time for 4 saturday at 8am | request
  - | I bussed tables all through college and I still stack my plates for the server | chat

  - | Looking for a [Korean](cuisine=korean) place to have dinner [tonight](date) | seoul.makeReservation rosa.request_table chop.bookDining sunday.saveSeats
  #karaoke | absolutely not lol | refuse
  time | game starts at 7:10, I'm recording it | chat
  phone | how late is the [sushi](cuisine=japanese) place open? kinda want that now | ask_business
  phone | [555-0142](phone), [text don't call](+note) |
  confirm | looks good | agree

  - | We want a table on the [riverfront](district=riverfront), [money's no object](tier=*) | chop.bookDining seoul.makeReservation rosa.request_table sunday.saveSeats
  diningDate | Last anniversary the hostess gave away our window table, the steaks came out gray, and they charged us eighteen dollars for water we never ordered. I disputed it with Visa and lost. | chat
  diningDate | [June 9](diningDate), [it's our twenty-fifth](+note) |
  givenName | Could it be [French](style=french), by any chance? |
  email | And [somebody to park the car for us](#valet parking) would be nice |
  confirm | No, the date's incorrect. | refuse

  - | first, [dumplings](items=dumplings) to go from [Uptown Korean](@seoul) | seoul.placePickupOrder || second, a pool table at [Corner Pocket](@cue) at [9](start) | cue.makeReservation
  readyBy | do they take a break between 3 and 5 | ask_business
  readyBy | [6:40](readyBy), [extra dipping sauce](+note) |
  guestName | nvm | cancel

  - | somewhere to eat thats [easy on the wallet](price=inexpensive), [3](people) ppl | rosa.request_table seoul.makeReservation chop.bookDining sunday.saveSeats
  starts_at | i get paid thursday thank god | chat
  starts_at | [peruvain](food_type=peruvian) sounds good actually |
  name | [idc what neighborhood](area=*) just make it [cuban](food_type=cuban) |
  confirm | no dont book it im broke | cancel refuse

  - | I've got something on the books with [the Chophouse](@chop) that I have to get out of | chop.releaseTable
  locator | They're usually so snippy about this. One time I called a full day ahead and the guy sighed at me like I'd run over his cat, then put me on hold for twenty minutes. | chat
  locator | [RC10LM](locator) |
  done | Thanks. Best creamed spinach in the state, I'll give them that | thank

  - | y'all got a table for [six](headcount) anywhere with [gumbo and jambalaya](cooking=cajun) | sunday.saveSeats seoul.makeReservation rosa.request_table chop.bookDining
  day | church lets out at 12:30 Sunday if the pastor behaves | chat
  contact | how much does the [ribs and brisket](cooking=barbecue) joint run per person, let's do that one | ask_business
  cell | [no bands](!#live blues), mama can't hear over em |
  confirm | no ma'am it's [seven](headcount) | refuse

  - | book [Uptown Korean Grill](@seoul) for [2](partySize) | seoul.makeReservation
  date | wait I have one already, just that one pushed to [8:15](time) | cancel seoul.modifyReservation
  confirmation | [UK-55810](confirmation) |
  confirm | is the late menu from 10 or 11? | ask_business
  confirm | yup | agree

  - | Book a party of 10 for laser tag on the 22nd at 4 | request
  - | Can I schedule a flu shot for two tomorrow at 9:30? | request
  - | Tipping's out of control, the screen at the bagel place starts at 25 percent | chat

  - | Table for [me and my toddler](people), [we need room for a stroller](+note) | rosa.request_table seoul.makeReservation chop.bookDining sunday.saveSeats
  #kids menu | yes definitely | agree
  starts_at | She naps till 3 most days, then it's chaos | chat
  name | Is there one [over by campus](area=college_hill)? |
  name | She just threw up. Cancel. | cancel

  - | get [Second Helping](@sunday) for brunch [Sunday](day) | sunday.saveSeats || and [Riverfront Chophouse](@chop) [Monday](diningDate) night for [3](guests) | chop.bookDining
  hour | what time does the band go on, 11? | ask_business
  hour | [10:30](hour) |
  headcount | [four](headcount), [booth if they have one](+note) |
  confirm | nope, wrong cell | refuse

  - | Need a reservation for a client dinner, [white tablecloth, sky's the limit](tier=ultra_high_end) | chop.bookDining seoul.makeReservation rosa.request_table sunday.saveSeats
  guests | [8](guests). We'd need [our own closed-off space](#private dining) |
  seatingTime | Our board meeting runs until 5 that day, it always overruns | chat
  familyName | Let's move it [near the terminal](district=airport), they fly out right after |
  confirm | No. Deal fell through, so no dinner. | cancel refuse

  - | send over [enchiladas](food=enchiladas) from [rosalba's](@rosa), [hold the sour cream](+note) | rosa.order_delivery
  street_address | last order showed up upside down in the bag, salsa all over my doormat, and the app gave me a two dollar credit. TWO dollars. i'm still mad about it | chat
  street_address | eh screw delivery, table there for [2](people) at [8](starts_at) | cancel rosa.request_table
  name | [jaylen march](name) |

  - | can we eat out somewhere [we can bring the pup](#pet friendly) | sunday.saveSeats seoul.makeReservation rosa.request_table chop.bookDining
  day | he's got the groomer Wednesday, gonna look so fancy | chat
  hour | [any kind of food](cooking=*) is fine but [southside](partOfTown=southside) please |
  cell | or [vietnamees](cooking=vietnamese)? is that doable |
  confirm | does the [downtown](partOfTown=downtown) one have heaters outside? switch me to that | ask_business

  - | Kill ticket [SH-309](ticket) | sunday.dropSeats || then grab me a table at [Mama Rosalba](@rosa) [tomorrow](starts_at) | rosa.request_table
  day | I'm off to Tulsa Friday for a wedding, busy week | chat
  confirm | not [SH-309](!ticket), [SH-390](ticket) | refuse
  confirm | right | agree

  - | Just want to say the birthday flan they brought my dad made his whole year. Thank you guys | thank
  - | two tickets for the 7:45 movie friday | request

  - | dinner [thurs](date), [anything but mexican](!cuisine=mexican) | seoul.makeReservation rosa.request_table chop.bookDining sunday.saveSeats
  time | we need a kitchen that's [still going after midnight](#late night) |
  time | [12:30am](time), [we'll be in scrubs](+note) |
  guestName | maybe [dowtown](neighborhood=downtown) is easier |
  phone | got paged, abort | cancel

  - | The folks at [Uptown Grill](@seoul) have us at [6](!time) and we'd like [7](time) | seoul.modifyReservation
  confirmation | Oh forget moving it, just [bulgogi](items=bulgogi) to go | cancel seoul.placePickupOrder
  readyBy | My daughter's recital wraps at 6:30, she's a tree | chat
  readyBy | [7:15](readyBy) |
  confirm | No, wrong name on it | refuse

  - | I would like a nice supper out with my bridge ladies, [four](headcount) of us, [nothing too dear](!spend=pricey) | sunday.saveSeats seoul.makeReservation rosa.request_table chop.bookDining
  day | Do they offer a senior special on Tuesdays? | ask_business
  day | We tried a new place in April and the music was so loud that Phyllis took out her hearing aids. The soup was tepid and the girl called us "you guys" all night. I wrote a letter. | chat
  contact | Lorraine [doesn't eat meat](#vegetarian), so somewhere that caters to that |
  confirm | No dear, let's not bother after all. | cancel refuse

  - | rack em up, pool table [friday](date) at [8](start) | cue.makeReservation
  player | actually food not pool, table for [4](people) someplace with [cheap drinks after work](#happy hour) | cancel rosa.request_table seoul.makeReservation chop.bookDining sunday.saveSeats
  starts_at | is it 4 to 6 or 5 to 7 for the drink deals | ask_business
  name | what about [mediteranean](food_type=mediterranean) |

  - | Three errands today but start with these. One: detail my [Subaru Outback](vehicle) at [Suds Brothers](@wash) | wash.scheduleDetail || Two: dinner at [the Chophouse](@chop) on [the 30th](diningDate) | chop.bookDining
  package | [inside only](package=interior), [there's dog hair everywhere](+note) |
  dropOff | Are they open at 7 on Saturdays? | ask_business
  dropOff | Drop it, I'll vacuum it myself | cancel

  - | [steak](style=steakhouse) dinner for [two](guests) [Friday](diningDate) | chop.bookDining seoul.makeReservation rosa.request_table sunday.saveSeats
  #water view | don't need it, but [a real cocktail list](#full bar) yes | refuse
  seatingTime | sunset's at 8:12 Friday, just looked it up | chat
  email | can we dial it down to [mid-priced](tier=moderate) |
  confirm | what's the corkage at the [Italian](style=italian) spot? thinking we go there | ask_business

  - | need a campsite for five the weekend of the 12th | request
  - | Reserve a conference room for 12, Tuesday at 2 | request
  - | That's three restaurants on my block that closed this year. Sad. | chat

  - | yo table for [12](partySize), gotta be ok with [a big crowd](#good for groups) | seoul.makeReservation rosa.request_table chop.bookDining sunday.saveSeats
  date | [the 5th](date), [we're bringing our own cake](+note) |
  time | bro last year the spot made us wait till all twelve showed, then split us across three tables, then auto added 22 percent. my boy Andre never even got his food | chat
  guestName | any of em got [a mic so we can sing](#karaoke) |
  confirm | nah nah [14](partySize) | refuse

  - | About my seats over at [Second Helping](@sunday), I won't be using them | sunday.dropSeats
  ticket | Hm, instead of canceling, another table there for [Thursday](day) | cancel sunday.saveSeats
  hour | Do they start serving at 5? | ask_business
  hour | [5:30](hour), [I carry an oxygen tank](+note) |
  confirm | That'll do | agree

  - | Please cancel [RC42PD](locator) at [Riverfront Chophouse](@chop) | chop.releaseTable || and book [the Korean Grill](@seoul) for [6](partySize) instead | seoul.makeReservation
  familyName | [Nakagawa](familyName) |
  confirm | no, that's an 8, [RC82PD](locator) | refuse

  - | craving [tacos and margaritas](food_type=mexican), get us a table [out in the open air](#patio) | rosa.request_table seoul.makeReservation chop.bookDining sunday.saveSeats
  starts_at | [saturday](starts_at) [1pm](starts_at) |
  people | my sister's half marathon is saturday at 7am, couldn't be me | chat
  name | hmm it's gonna be 98 out, [no outdoor seating](!#patio) |
  confirm | how bout [midtown](area=midtown), [price whatever](price=*) |
  confirm | no, too hot to leave the house period | cancel refuse

  - | I have [celiac so I need a safe menu](#gluten-free), can you reserve something | rosa.request_table seoul.makeReservation chop.bookDining sunday.saveSeats
  people | I got so sick after one place swore their fries had a separate fryer. Missed two days of work. The manager said I must have eaten something else. So I ask a lot of questions now. | chat
  people | [2](people), [please flag it to the kitchen](+note) |
  name | Does the [Indian](food_type=indian) restaurant publish an allergen chart? I'd prefer that one | ask_business
  name | [Temperance Oyelaran](name) |

  - | [fried chicken](items=fried_chicken) for pickup | seoul.placePickupOrder
  readyBy | no car today duh, [burrito](food=burrito) delivered from [mama's](@rosa) then | cancel rosa.order_delivery
  tip | [$5](tip) |
  street_address | roommate just walked in with pizza, cancel | cancel

  - | Hi can you get the four of us on the sunset cruise Saturday | greet request
  - | thx for last week, the server even remembered my name | thank

  - | Reservation please, [Midtown](neighborhood=midtown), [moderately priced](priceRange=moderate) | seoul.makeReservation rosa.request_table chop.bookDining sunday.saveSeats
  date | My in-laws land on the 11th, pray for me | chat
  date | [the 13th](date) |
  phone | Would [Chinese](cuisine=chinese) work instead of [Korean](!cuisine=korean)? |
  confirm | Is there a lunch special before 2? | ask_business
  confirm | No, the time needs fixing | refuse

  - | my boss swears by that [Riverfront Chophouse](@chop) place, table for [3](guests) | chop.bookDining
  diningDate | how much is the tasting menu on a Saturday | ask_business
  diningDate | yikes, [Second Helping](@sunday) instead | cancel sunday.saveSeats
  day | [sat](day), [one of us is allergic to shellfish](+note) |
  cell | forget the whole thing | cancel

  - | bump [UK-20931](confirmation) up to [5](partySize) people | seoul.modifyReservation || also [churros](food=churros) and [tamales](food=tamales) from [Mama Rosalba](@rosa) to my office | rosa.order_delivery
  date | I'm moving apartments on the 1st so my brain is mush | chat
  confirm | yes | agree

  - | we are [two](headcount) person, want to eat [soul food](cooking=soul_food), never try before | sunday.saveSeats seoul.makeReservation rosa.request_table chop.bookDining
  #live blues | is not important. but [not expensive one](!spend=pricey) | indifferent
  hour | we visit museum at 2, very famous | chat
  contact | it is possible in [old mill](partOfTown=old_mill) area? our hotel is there |
  confirm | no, sorry, we leave the city early, please stop | cancel refuse

  - | sign me up for pickleball doubles at 6 tmrw | request
  - | Waited 45 minutes for cold eggs this morning. Not asking for anything, just venting. | chat

  - | table at [second helpin](@sunday) [tonite](day) | sunday.saveSeats
  hour | oops not tonight's, it's next week's seats I need gone, [SH-771](ticket) | cancel sunday.dropSeats
  contact | [Dewey Lacroix](contact) |
  confirm | is trivia still Wednesdays at 8 | ask_business
  confirm | go for it | agree

  - | Date night, [somewhere a little splurgy](tier=pricey), [no tables by the restroom](+note) | chop.bookDining seoul.makeReservation rosa.request_table sunday.saveSeats
  seatingTime | The sitter charges double after 10, can you believe that | chat
  givenName | [Doesn't matter where](district=*), as long as it's [fish and oysters](style=seafood) |
  familyName | I'd love to be [looking out at the river](#water view) |
  confirm | Sitter canceled. So, no. | cancel refuse

  - | get rid of [SH-118](ticket) for me | sunday.dropSeats || and set up a new one, same place, [Friday](day) at [6](hour) | sunday.saveSeats
  contact | [bo whitfeather](contact) |
  done | appreciate it, y'all's cornbread is unreal | thank

  - | lunch reservation for [3](people) [monday](starts_at) | rosa.request_table seoul.makeReservation chop.bookDining sunday.saveSeats
  business | not [the Chophouse](!@chop), we were just there |
  starts_at | are they even open mondays at noon | ask_business
  name | where exactly is the [japenese](food_type=japanese) one, let's go with it | ask_business
  name | stop, don't need it | cancel

  - | Could you fit a party of 6 into a wine tasting Sunday at 3? | request
  - | OK so a regular dinner for [6](partySize) on [Sunday](date), [we'd like a round table](+note) | seoul.makeReservation rosa.request_table chop.bookDining sunday.saveSeats
  time | The last time I organized this my cousin showed up an hour late, the restaurant refused to seat us, and my aunt cried in the parking lot. Somehow it was all my fault. I swore I was done planning things. | chat
  phone | Let's aim for [where all the galleries are](neighborhood=arts_district) |
  confirm | No, it's under [Priyanka Bell](guestName) | refuse

  - | while I think of it, [Corner Pocket](@cue), [two](hours) hours [tonight](date) | cue.makeReservation
  start | league night's Tuesday at 7 right? | ask_business
  start | no pool, [bibimbap](items=bibimbap) pickup at [the Korean Grill](@seoul) | cancel seoul.placePickupOrder
  guestName | [Sol](guestName), [egg on the side](+note) |

  - | A. [Rosalba](@rosa) table for [9](people). | rosa.request_table || B. Cancel what I have at [Riverfront Chophouse](@chop). | chop.releaseTable
  starts_at | Graduation's at 10 on the 18th, my youngest, I'm a wreck | chat
  starts_at | [the 18th](starts_at) at [2](starts_at), [abuela uses a wheelchair](+note) |
  confirm | Perfect | agree

  - | need eats for [2](headcount), [uptown](partOfTown=uptown), sit-down | sunday.saveSeats seoul.makeReservation rosa.request_table chop.bookDining
  day | [barbeque](cooking=barbecue) if ya got it |
  day | drove forty miles for brisket once and they'd sold out by 11. no sign, no nothing, just let us stand in line an hour. whole family still brings it up | chat
  contact | and [skip the veggie places](!#vegetarian) |
  confirm | can it be [cheaper](spend=inexpensive)? |
  confirm | no quit it, I'm done | cancel refuse

  - | I'd like to book a mani pedi for 3 on Thursday at 5 | request
  - | Get me a rental car Friday at noon | request
  - | My grandfather ran a diner on Route 9 for thirty years and never wrote down a recipe | chat

  - | [Mama Rosalba](@rosa) is where we always go, [Wednesday](starts_at) for [4](people) | rosa.request_table
  starts_at | Is taco night Tuesday or Wednesday? | ask_business
  name | Scratch that, [Uptown Korean](@seoul), same deal | cancel seoul.makeReservation
  phone | They mixed us up with another Johnson last time and we got serenaded for somebody else's birthday, then billed for the cake. Took three calls to straighten out. | chat
  phone | [555-0177](phone) |

  - | Our reservation with [Korean Grill](@seoul) has to become [Sunday](date) | seoul.modifyReservation
  time | I've got jury duty Monday at 8, ugh | chat
  confirmation | [UK-77402](confirmation), [still need the booster seat](+note) |
  confirm | No, never mind, keep it how it was | cancel refuse

  - | [Chophouse](@chop) [tonight](diningDate) at [9](seatingTime) | chop.bookDining || and [Suds](@wash) for a [full](package=full) detail [tomorrow](dropOff) | wash.scheduleDetail
  guests | [just me](guests), [I'd like to sit where I can plug in a laptop](+note) |
  email | Their system emailed me eleven times about one dinner in March and then they had no record of it when I walked in. Eleven emails. I counted. | chat
  email | [r.castellanos@example.com](email) |
  confirm | Negative, last name is misspelled | refuse

  - | any [korean](cuisine=korean) spots with a table at [6](time) | seoul.makeReservation rosa.request_table chop.bookDining sunday.saveSeats
  partySize | [dont care about cuisine](cuisine=*) tbh, [by the river](neighborhood=riverfront) matters more |
  date | is the night market on this friday | chat
  guestName | to-go is smarter, [kimchi stew](items=kimchi_stew) | cancel seoul.placePickupOrder
  readyBy | cancel that too sry | cancel

  - | Void reservation [RC63TT](locator), name [Delacroix](familyName) | chop.releaseTable || next, find a [Cajun](cooking=cajun) place for [five](headcount) | sunday.saveSeats seoul.makeReservation rosa.request_table chop.bookDining
  why | [too stuffy for the kids](why) |
  confirm | Yes, void it | agree

  - | is there a table for [two](guests) anywhere [Valentine's Day](diningDate), [she loves being surprised with dessert](+note) | chop.bookDining seoul.makeReservation rosa.request_table sunday.saveSeats
  #valet parking | no, we'll take a cab | refuse
  seatingTime | do they do two seatings that night, like 6 and 9? | ask_business
  givenName | I was burned so bad last February. Prix fixe, two hundred a head, out the door in fifty minutes with the check dropped before the entree. Felt like cattle. | chat
  confirm | and we broke up. kill it | cancel

  - | put us down for trivia, team of 6, wednesday 7:30 | request
  - | Kudos to whoever trains the hosts around here, everyone's been so friendly | thank
  - | [guacamole](food=guacamole) and [tacos](food=tacos) delivered, [leave it with the doorman](+note) | rosa.order_delivery
  street_address | Do they deliver past 11 on weeknights? | ask_business
  street_address | Not delivery after all, seats at [Second Helping](@sunday) at [9](hour) | cancel sunday.saveSeats

  - | Find me a table with [American](style=american) food, [I'm on a low sodium diet](+note) | chop.bookDining seoul.makeReservation rosa.request_table sunday.saveSeats
  diningDate | Cardiologist is Thursday at 11, we'll see what he says | chat
  guests | Say, is the [uptown](district=uptown) one on a bus line? I'd take that | ask_business
  email | I don't like giving that out. A steakhouse in Dayton sold mine to every outfit in the country and I got four hundred junk messages in a month. Grandson had to come fix it. | chat
  email | [walt.grzyb@example.com](email) |
  confirm | No sir, that's the wrong day | refuse

  - | step 1 cancel [SH-640](ticket) | sunday.dropSeats || step 2 [bulgogi](items=bulgogi) pickup from [uptown korean](@seoul) at [7](readyBy) | seoul.placePickupOrder
  day | [today](day) |
  confirm | ya | agree

  - | Six of us want to book axe throwing, Friday, 8ish | request
  - | why does every menu have to be a QR code now, I miss paper | chat

  - | girls night, [5](people) of us, [Thursday](starts_at), need a res | rosa.request_table seoul.makeReservation chop.bookDining sunday.saveSeats
  starts_at | I have pilates at 6 but I always bail lol | chat
  name | wait can we get one with [a deck or a rooftop](#patio) |
  name | and [we're not bringing children so kid stuff is a no](!#kids menu) |
  confirm | [itlian](food_type=italian) > everything, switch it |
  confirm | no everyone flaked | cancel refuse

  - | Since [Second Helping](@sunday) is right by the clinic, save us [two](headcount) seats | sunday.saveSeats
  day | Do they do the fish fry every Friday? | ask_business
  hour | He won't be up to sitting out, so [tamales](food=tamales) to the house from [Rosalba](@rosa) | cancel rosa.order_delivery
  street_address | [2260 Pecan Hollow Dr](street_address), [use the side gate](+note) |
  confirm | Forget about it, neighbor brought a casserole | cancel

  - | take me off the list at the [Chophouse](@chop), [RC29WA](locator) | chop.releaseTable || and add me at [Mama Rosalba](@rosa) for [noon](starts_at) [Sunday](starts_at) | rosa.request_table
  familyName | [St. James](familyName) |
  why | Their valet scraped my bumper in January and the manager swore it was already there. I have photos from that same morning. Still going back and forth with insurance. Anyhow. | chat
  confirm | yep, do it | agree
