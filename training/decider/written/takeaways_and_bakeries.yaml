businesses:
  forno:
    title: Forno Nero
    domain: takeaway food
    tags: [vegan options, open late]
    operations:
      placeOrder:
        summary: Order food for delivery or collection
        fields:
          items: "string[]! margherita, pepperoni_pizza, calzone, garlic_bread, chips, tiramisu | What to order"
          size: "string small, medium, large | Pizza size"
          fulfilment: "string! delivery, collection |"
          address: "string | Delivery address"
          time: "time | When it is wanted"
          name: "string! |"
          kitchen_notes: "string | For the kitchen or the rider"
      trackOrder:
        summary: See where an order has got to
        examples: [where is my food]
        fields:
          order_id: "string! | Order number"
          postcode: "string! |"
          sms: "boolean | Text updates"
  sultan:
    title: Sultan Grill
    tags: [halal, open late, cash accepted]
    operations:
      submitBasket:
        summary: Get a takeaway sent to your door
        fields:
          dishes: "string[]! doner_kebab, chicken_shish, falafel_wrap, burger, chips, garlic_bread | Basket"
          sauce: "string chilli, garlic, mint_yoghurt, no_sauce |"
          deliverTo: "string! | Street address"
          phoneNumber: "string! |"
          tip: "number | Tip for the driver in pounds"
          cutlery: "boolean | Include forks and napkins"
  crumb:
    title: Crumb
    domain: bakery
    tags: [nut-free kitchen, vegan options]
    operations:
      orderCake:
        summary: Order a celebration cake
        fields:
          flavour: "string! chocolate, vanilla, lemon, red_velvet, carrot | Sponge"
          servings: "integer! | How many it should feed"
          inscription: "string | Words piped on top"
          collect_on: "date! | Collection day"
          collect_at: "time | Collection time"
          customer: "string! | Your name"
          design_notes: "string | Colours, theme and so on"
      amendCakeOrder:
        summary: Change a cake order already placed
        fields:
          ref: "string! | Order reference"
          new_date: "date | New collection day"
          new_servings: "integer | New size in portions"
          new_inscription: "string | New wording"
  halina:
    title: Halina Kowal
    domain: cakes and bread
    tags: [eggless, gluten-free, home delivery]
    operations:
      requestBake:
        summary: Have a cake baked to order
        fields:
          cakeType: "string! chocolate, cheesecake, honey_cake, fruit_cake, vanilla |"
          weightKg: "number! | Weight in kilos"
          readyBy: "date-time! | When it must be ready"
          candles: "integer | Number of candles"
          firstName: "string! |"
          surname: "string! |"
          maxSpend: "number | Budget ceiling"
      reserveBread:
        summary: Put loaves aside for pickup
        fields:
          loaf: "string! sourdough, rye, challah, seeded, baguette | Kind of bread"
          quantity: "integer! |"
          sliced: "boolean |"
          day: "date! | Pickup day"
          name: "string! | Name on the bag"
  aggregates:
    title: Thorne Aggregates
    domain: delivery
    operations:
      placeOrder:
        summary: Order bulk bags for delivery
        fields:
          material: "string! sharp_sand, gravel, topsoil, bark |"
          bags: "integer! | Number of bulk bags"
          site: "string! | Where to unload"
          date: "date! | Delivery day"
          access_info: "string | Gates, lanes, overhead wires"
  optic:
    title: Clearview Opticians
    domain: eye care
    operations:
      bookEyeTest:
        summary: Book an eye examination
        fields:
          patient: "string! | Patient's full name"
          dob: "date! | Date of birth"
          appointment: "date-time! | Preferred slot"
          contacts: "boolean | Wears contact lenses"
          email: "email |"
conversations: |
  - | [large](size=large) [pepperoni](items=pepperoni_pizza) and a [garlic bread](items=garlic_bread) please | forno.placeOrder
  fulfilment | [bring it round](fulfilment=delivery), it's chucking it down
  address | [41b Cobden Street](address)
  name | [Rhys](name)
  confirm | chuck some [chips](items=chips) on as well | add
  confirm | thats the lot | agree
  done | legend cheers | thank

  - | cba cooking, want a takeaway | sultan.submitBasket forno.placeOrder
  #halal | yeah has to be | agree
  dishes | [chicken shish](dishes=chicken_shish) n [fries](dishes=chips)
  sauce | [the hot one](sauce=chilli)
  deliverTo | [top flat 6 Bank Parade](deliverTo), number is [07700 900431](phoneNumber)
  confirm | ye | agree

  - | My little girl turns 5 on the 20th and I need a cake for her | crumb.orderCake halina.requestBake
  flavour | She'd only ever pick [chocolate](flavour=chocolate)
  servings | [Twenty or so](servings)
  inscription | [Happy 5th Birthday Lemon Drop](inscription)
  collect_on | The day before, so the [19th](collect_on)
  design_notes | [Purple, with a dinosaur wearing a tutu](design_notes)
  confirm | She's going to love it. Yes! | agree

  - | it's been over an hour where the hell is my pizza | forno.trackOrder
  order_id | [#4471](order_id)
  postcode | [ls9 7qt](postcode)
  sms | doorbell. its here. forget it | cancel

  - | Could you keep [two](quantity) [rye](loaf=rye) loaves back for me on [Saturday](day)? | halina.reserveBread
  sliced | No, I like to cut my own, thank you | refuse thank
  name | [Mrs Goldfarb](name)
  confirm | Better make it [three](quantity); my son is coming on Sunday
  confirm | Quite right | agree

  - | need [4](bags) bags of [topsoil](material=topsoil) dropping at [plot 17, Hollins Allotments](site) | aggregates.placeOrder
  date | [friday](date) if poss
  access_info | [gate code is 1966, don't come before 9](access_info)
  confirm | the lad next door's got a load spare he wants rid of so I'll not bother | cancel

  - | I keep holding the menu further and further away to read it | optic.bookEyeTest
  patient | [Gwendolyn Achebe](patient)
  dob | [2 February 1974](dob)
  appointment | [Monday](appointment) about [4](appointment), after the school run
  contacts | never could put a finger in my eye | refuse
  confirm | All correct | agree

  - | do you do chinese? want crispy duck and egg fried rice | request

  - | I want [1.5 kg](weightKg) [eggless](#eggless) cake for my father's retirement function | halina.requestBake crumb.orderCake
  cakeType | Which all flavours are there? | ask_options
  cakeType | [Honey](cakeType=honey_cake) one is fine
  readyBy | Function is at 6, so by [3 pm](readyBy) on [28th](readyBy)
  candles | Candles are not required | refuse
  firstName | [Anjali](firstName) [Deshpande](surname)
  confirm | One small change, make it [2 kg](weightKg)

  - | [doner](dishes=doner_kebab) | sultan.submitBasket
  sauce | [garlic](sauce=garlic) loads of it
  deliverTo | [Hall 3 room 212 Elmwood Campus](deliverTo)
  tip | [2 quid](tip)
  cutlery | nah got hands | refuse
  confirm | [no onions on it](+note)

  - | hi I ordered a cake last week for Friday but the party's moved, can I collect [Sunday](new_date) instead | greet crumb.amendCakeOrder
  ref | [CR-2208](ref)
  new_servings | leave that as it is | skip
  confirm | yes ta | agree

  - | what's a good way to keep bread from going stale | chat

  - | a [calzone](items=calzone) for [pickup](fulfilment=collection) at [6.40](time) | forno.placeOrder || also set aside a [sourdough](loaf=sourdough) for [tomorrow](day) | halina.reserveBread
  name | [Iker Etxeberria](name)
  kitchen_notes | nothing special | refuse
  confirm | sure | agree

  - | anywhere [still serving at this hour](#open late) that'll send food over | sultan.submitBasket forno.placeOrder
  business | which is quicker | ask_business
  business | [sultan](@sultan) it is
  dishes | [burger](dishes=burger), [chips](dishes=chips), [falafel](dishes=falafel_wrap) for her
  phoneNumber | shes fallen asleep and tbh im not that hungry now | cancel

  - | [Red velvet](flavour=red_velvet) for [30](servings), collecting [June 7](collect_on) at [10am](collect_at), name [Farida Haidari](customer), to say "[Congratulations Dr Haidari](inscription)" | crumb.orderCake
  confirm | Could the writing be just [Congratulations Doctor!](inscription)
  confirm | Exactly that | agree
  done | Your cakes are always the highlight, thank you so much | thank

  - | I'd like to learn to bake croissants, any courses? | request

  - | eye test for my son [Mateo Ruiz](patient), he's squinting at the whiteboard | optic.bookEyeTest
  dob | what's his birthday got to do with it | ask_why
  dob | [11/09/2015](dob)
  appointment | half term, [Tues 27th](appointment) [10:20](appointment)
  confirm | [he gets nervous so please explain things before you do them](+note)
  confirm | that's everything, yes | agree

  - | can i get some [chips](dishes=chips) sent over | sultan.submitBasket forno.placeOrder
  #cash accepted | only got a tenner in my pocket so yes | agree
  sauce | [plain](sauce=no_sauce)
  deliverTo | [the Hare and Hounds car park](deliverTo)
  tip | skip | skip

  - | Morning! It's [Bev](+me) from number 9 | greet
  - | Has [Halina](@halina) got any [challah](loaf=challah) I could reserve? | halina.reserveBread
  quantity | [A couple](quantity)
  day | Oh and I'll want a birthday cake too, but let's do the bread first | later halina.requestBake crumb.orderCake
  day | [Friday](day)
  sliced | Goodness no, it's for tearing | refuse

  - | laying a patio this weekend and ive got no [sand](material=sharp_sand) | aggregates.placeOrder
  bags | its 12 square metres so [2](bags) should cover it
  site | [8 Orchard Rise](site), on [thursday](date)
  confirm | not [thursday](!date) im on nights. [wednesday](date)
  confirm | sorted | agree

  - | order from [forno](@forno) | forno.placeOrder
  items | read me the menu | ask_options
  items | [the plain cheese and tomato](items=margherita) and a [tiramisu](items=tiramisu)
  size | oh [the smallest](size=small), it's just me
  fulfilment | i'll [walk down and get it](fulfilment=collection)
  confirm | lose the [tiramisu](!items=tiramisu), I'm meant to be on a diet
  confirm | sadly yes | agree

  - | we need a cake for the office and it [can't have been anywhere near nuts](#nut-free kitchen) | crumb.orderCake halina.requestBake
  flavour | not [carrot](!flavour=carrot), nobody ate it last time
  flavour | [lemon](flavour=lemon)?
  servings | there's 14 on the team but do [18](servings)
  inscription | [Please don't go Marcus](inscription)
  customer | [Yuki Brennan](customer)

  - | The rider who came yesterday was ever so polite | chat

  - | status of order [9026](order_id), [BD4 8AA](postcode) | forno.trackOrder
  sms | go on, ping me | agree
  confirm | correct | agree
  done | 10 mins, fine. while I wait can I book an eye test | optic.bookEyeTest

  - | how much would a [baked cheesecake](cakeType=cheesecake) be, I'd like to order one, no more than [£35](maxSpend) | halina.requestBake
  weightKg | i've no idea what a cake weighs | unsure
  weightKg | let's say [a kilo](weightKg)
  readyBy | [christmas eve](readyBy), [midday](readyBy)
  surname | [Frost](surname). first name [Holly](firstName), yes really
  confirm | I could stretch to [£40](maxSpend)

  - | I want my money back, the kebab was stone cold | request

  - | hey can you get me a [falafel wrap](dishes=falafel_wrap) with [the yoghurt sauce](sauce=mint_yoghurt) to [twenty two park view](deliverTo) and [ask the driver not to knock because the baby's asleep](+note) | greet sultan.submitBasket
  phoneNumber | [oh seven seven double oh nine hundred five one eight](phoneNumber)
  cutlery | don't worry about forks | refuse
  confirm | she was up at 2 and 4 and 5 last night I'm a zombie | chat
  confirm | yes send it | agree

  - | birthday cake | crumb.orderCake halina.requestBake
  #gluten-free | no we all eat wheat | refuse
  business | Is there a supermarket one or anybody else | others
  business | I'll just bake it myself, how hard can it be | cancel

  - | There's a typo on my cake order! It should read [Welcome Home Zoë](new_inscription). Ref [CR-1953](ref) | crumb.amendCakeOrder
  new_date | Same day as before, don't touch that | skip
  confirm | And go up to [25](new_servings) portions while we're at it
  confirm | Phew, yes | agree

  - | [6](quantity) [french sticks](loaf=baguette) for the cricket tea [sunday](day), name of [Pocock](name) | halina.reserveBread
  sliced | either way | indifferent
  confirm | Match is off, pitch is under water. Won't be needing them | cancel

  - | feed four hungry teenagers please, delivery, I don't care where from | sultan.submitBasket forno.placeOrder
  dishes | [burgers](dishes=burger) and [garlic bread](dishes=garlic_bread)
  sauce | they're now shouting [kebab](dishes=doner_kebab) as well | add
  sauce | surprise them | indifferent
  deliverTo | [3 Kings Mews](deliverTo)
  confirm | what's on the order at the moment | ask_progress

  - | need my eyes checked, I [wear lenses](contacts=true) | optic.bookEyeTest
  appointment | last one was in 2021 i think | chat
  appointment | [saturday](appointment) [9am](appointment)
  patient | [chidi okonkwo](patient), born [30 april 1990](dob)
  email | [chidi90@example.com](email)
  confirm | its [chidi.90@example.com](email) with a dot | refuse

  - | Is Crumb open on bank holidays? | ask_business

  - | a [medium](size=medium) [margarita](items=margherita) [delivered](fulfilment=delivery) to [Unit 5 Fox and Grapes Yard](address) for [8](time) | forno.placeOrder
  name | [Precious](name)
  kitchen_notes | [stop at the barrier and ring me](kitchen_notes)
  confirm | Can it come at [half 8](time), my shift's overrunning
  confirm | 👌 | agree
  done | night night | goodbye

  - | I'd like a traditional [rich fruit cake](cakeType=fruit_cake) made for our golden wedding. We were married in 1975 at St Anne's. | halina.requestBake
  weightKg | About [three kilos](weightKg), I should think.
  #home delivery | Neither of us drives any more, so that would be a great help. | agree
  readyBy | I beg your pardon? | repeat
  readyBy | By [eleven in the morning](readyBy) on [September the 6th](readyBy).
  confirm | Yes. [No marzipan, please, my husband can't abide it](+note). | agree

  - | place an order for [pea shingle](material=gravel) | aggregates.placeOrder
  bags | [one](bags)
  site | hang on, the builders are hungry, get me a [pepperoni pizza](items=pepperoni_pizza) first | forno.placeOrder
  fulfilment | [deliver](fulfilment=delivery) to [Long Acre Farm](address)
  name | [Stan](name)
  confirm | yeah do it | agree
  done | now where were we with that gravel | resume aggregates.placeOrder

  - | can i order groceries, milk eggs and loo roll | request

  - | any takeaway that does [plant based](#vegan options) | forno.placeOrder sultan.submitBasket
  items | do they have [dough balls](items=dough balls)
  items | ok [garlic bread](items=garlic_bread) + [chips](items=chips), carb night
  time | [asap](time)
  name | [wren](name). is the garlic bread made with butter? | ask_business

  - | cake from [Crumb](@crumb) for a christening | crumb.orderCake
  flavour | [Plain vanilla](flavour=vanilla), for [40](servings) guests
  collect_on | [12 May](collect_on), [whatever time suits them](collect_at=*)
  inscription | [God bless baby August](inscription)
  confirm | Hmm, I'm having second thoughts about the [flavour](flavour=?)
  flavour | My mother-in-law votes [lemon](flavour=lemon)

  - | bread order | halina.reserveBread
  loaf | the one with [all the seeds on](loaf=seeded)
  quantity | [1](quantity), [sliced](sliced=true) for toast
  day | no that's wrong, go back a step | undo
  quantity | [2](quantity)
  name | [ferreira](name)

  - | am I chatting to someone in the shop or is this automated | ask_bot

  - | [shish](dishes=chicken_shish) and [chips](dishes=chips) and a [burger](dishes=burger) and [chilli sauce](sauce=chilli) and [forks](cutlery=true) and make it quick | sultan.submitBasket
  deliverTo | [77 Canal Road](deliverTo)
  phoneNumber | [07700900265](phoneNumber)
  confirm | swap the [burger](!dishes=burger) for a [doner](dishes=doner_kebab)
  confirm | yes ffs | agree

  - | has my order left the shop yet | forno.trackOrder
  order_id | where do I find that? hang on | unsure
  order_id | the text says [FN-3310](order_id)
  postcode | [HX1 2PP](postcode) and [don't text me](sms=false), phone's nearly dead

  - | I need a [chocolate](cakeType=chocolate) cake for [Saturday](readyBy) | halina.requestBake crumb.orderCake || and an optician's appointment for [Tuesday](appointment) | optic.bookEyeTest
  business | The Polish lady, [Halina](@halina)
  candles | He's 62 but just do [six](candles) or we'll set off the alarm
  weightKg | [1.2](weightKg)
  firstName | [Tom](firstName)
  surname | [Baker](surname), ironically

  - | my glasses snapped in half, can someone solder them | request

  - | Would like [woodchip](material=bark) for the school playground, [ten](bags) bags, [2nd of August](date) | aggregates.placeOrder
  site | [Cherry Tree Infant and Nursery School](site)
  access_info | Can't think of anything | refuse
  confirm | Do they take purchase orders? | ask_business
  confirm | That's approved, please proceed | agree

  - | pizza night! | forno.placeOrder
  items | the match kicks off at 8 and I reckon we'll lose 3 nil | chat
  items | [peperoni](items=pepperoni_pizza)
  size | [biggest they do](size=large)
  fulfilment | ah the lads want to watch it at the pub now, we'll eat there | cancel

  - | I was going to order a loaf but actually I need a [carrot cake](flavour=carrot) more | crumb.orderCake
  servings | [8](servings) slices
  inscription | no writing needed, leave it blank | skip
  collect_on | [day after tomorrow](collect_on) at [4ish](collect_at)
  customer | [Nasrin](customer), and [could it go in a sturdy box as I'm on the bus](+note)
  confirm | lovely jubbly | agree
  done | sorry, me again, can that cake be for [12](new_servings) instead | crumb.amendCakeOrder

  - | good afternoon i need make appointment for check the eyes of my mother | greet optic.bookEyeTest
  patient | her name [Svetlana Petrova](patient). [she speak only russian](+note)
  dob | [17 march 1951](dob)
  appointment | sorry she tell me now she already have appointment in hospital on 5th. so no need | cancel

  - | get me dinner from [Sultan Grill](@sultan) | sultan.submitBasket
  dishes | [lamb doner](dishes=doner_kebab)
  tip | no tip this time, but I do still want the food | refuse
  deliverTo | same as always, [10 Weavers Court](deliverTo)
  confirm | that's not my [address](deliverTo=?) any more, I forgot I moved | refuse
  deliverTo | [4 Spinners Way](deliverTo)

  - | what can I order through here | ask_abilities

  - | after a cake [suitable for vegans](#vegan options), doesn't need to be [gluten free](!#gluten-free) | crumb.orderCake halina.requestBake
  flavour | they're all nice I'm sure, you pick | indifferent
  servings | [a dozen](servings)
  collect_on | can we wipe this and begin again | restart

  - | save me a [sour dough](loaf=sourdough) for [this afternoon](day), I always get there after they've sold out | halina.reserveBread
  name | [Lachlan](name)
  quantity | what time do they shut? | ask_business
  quantity | just the [one](quantity)
  confirm | [the darkest crust they've got please](+note)
  confirm | grand | agree

  - | I once ate a 20 inch pizza by myself on a Tuesday | chat

  - | Hungry. Food. To my house. | sultan.submitBasket forno.placeOrder
  business | Not [Forno](!@forno), they burnt it last Friday
  dishes | Change of plan, I want a [calzone](items=calzone) after all, ditch this | cancel forno.placeOrder
  address | [Rose Cottage, Five Lanes](address)

  - | our cake needs to be bigger, 15 more people have said yes | crumb.amendCakeOrder
  ref | it's on the receipt, [CR 0417](ref)
  new_servings | so [45](new_servings) altogether
  confirm | nope | refuse
  change | I can't count. [50](new_servings)
  confirm | there we go | agree

  - | Can I hire a skip for the weekend | request

  - | [Medovik](cakeType=honey_cake) please, [2kg](weightKg), ready [Friday](readyBy) [17:00](readyBy), for [Oksana](firstName) [Melnyk](surname), with [18](candles) candles | halina.requestBake
  maxSpend | no limit really | indifferent
  confirm | Could it be [Thursday](readyBy), same time?
  confirm | Dziękuję, all good | agree thank
  done | no that's all | refuse

  - | takeaway for [collection](fulfilment=collection), [extra crispy base please](+note), one [margherita](items=margherita) | forno.placeOrder
  time | I finish the gym at 7 so [ten past](time)
  name | under [Bex](name) thanks | thank
  confirm | wait a sec, asking if my flatmate wants anything | unsure
  confirm | she'll have [the folded one](items=calzone) | add

  - | book me in at [Clearview](@optic) [next wed](appointment) [2.30](appointment) | optic.bookEyeTest
  patient | [Ian St John](patient)
  contacts | only for football, but yes | agree
  email | I don't do email | skip
  confirm | My dad's name is Ian too, it causes no end of trouble | chat
  confirm | Aye that'll do | agree

  - | is the meat at Sultan halal certified | ask_business
  - | good, I'll have a [chicken skewer](dishes=chicken_shish) from them | sultan.submitBasket
  sauce | anything but [garlic](!sauce=garlic), got a date at 9
  tip | put [£3.50](tip) on for him
  deliverTo | just checked my balance. payday's not till the 28th, beans on toast it is | cancel

  - | Our raised beds need filling with [soil](material=topsoil), can you send some | aggregates.placeOrder
  date | Some time [next week](date)
  bags | [3](bags), and [please put them on the drive rather than the lawn](+note)
  site | [The Manse, Kirk Wynd](site)
  confirm | Absolutely | agree
  done | Marvellous service, the roses will thank you. Cheerio | thank goodbye

  - | do you sell dog birthday treats | request

  - | I'm in charge of pudding for Nan's 90th and I've left it late, who can do me a big cake | halina.requestBake crumb.orderCake
  #eggless | eggs are fine | refuse
  cakeType | she likes a [Victoria sponge](cakeType=Victoria sponge)
  cakeType | then [vanilla](cakeType=vanilla) is closest
  candles | forget the candles, she's on oxygen | refuse
  readyBy | [this sat](readyBy) by [1](readyBy)

  - | tracking says delivered but I've got nothing?? can you check order [5582](order_id) | forno.trackOrder
  postcode | [WF2 9LX](postcode)
  confirm | sorry [5528](order_id) not [5582](!order_id)
  confirm | yes check it | agree

  - | [garlic bread](items=garlic_bread) to [19 Alma Terrace](address) | forno.placeOrder sultan.submitBasket
  business | don't mind who | indifferent
  name | [Ngozi Eze](name)
  confirm | looks fine | agree

  - | hiya hope you're having a nice day | greet chat
