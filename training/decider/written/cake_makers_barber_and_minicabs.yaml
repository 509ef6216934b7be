businesses:
  crumb:
    title: Crumb
    domain: bakery
    tags: [gluten-free, nut-free kitchen, delivers]
    operations:
      orderCake:
        summary: Order a celebration cake
        fields:
          kind: "string sponge, cheesecake, ice_cream = sponge | Kind of cake"
          shop: "string market place, harbour, the green, uplands = market place | Shop"
          flavour: "string! chocolate, vanilla, lemon, coffee | Flavour"
          serves: "integer! | Number of slices"
          date: "date! | Day it is needed"
          candles: "boolean | Include candles"
          name: "string! | Customer name"
          notes: "string | Anything the baker should know"
      orderBread:
        summary: Put bread aside for collection
        fields:
          loaf: "string! sourdough, rye, wholemeal, white | Loaf"
          count: "integer | Loaves"
          date: "date! |"
          sliced: "boolean | Slice it"
  rosalind:
    title: Rosalind Achebe
    domain: cakes and desserts
    tags: [eggless, organic, delivers]
    operations:
      placeOrder:
        summary: Have a cake made to order
        examples: [I need a birthday cake]
        fields:
          kind: "string sponge, cheesecake, ice_cream = cheesecake | What we bake"
          shop: "string market place, harbour, the green, uplands = the green, uplands | Counter"
          flavour: "string! chocolate, vanilla, lemon, strawberry |"
          readyBy: "date-time! | When it must be ready"
          giftBox: "boolean | Pack in a gift box"
          forename: "string! |"
          surname: "string! |"
      bookClass:
        summary: Book a baking class
        fields:
          topic: "string! pastry, icing, macarons | Subject"
          date: "date! |"
          places: "integer | Places"
          apron: "boolean | Borrow an apron"
  polar:
    title: Polar
    tags: [vegan, open sundays, gluten-free]
    operations:
      requestCake:
        summary: Request a party cake
        fields:
          kind: "string sponge, cheesecake, ice_cream = ice_cream | Type"
          shop: "string market place, harbour, the green, uplands = harbour | Parlour"
          flavour: "string! chocolate, vanilla, strawberry, coffee | Main flavour"
          shape: "string round, square, heart | Shape"
          pickupDay: "date! |"
          pickupTime: "time! |"
          sprinkles: "boolean | Top with sprinkles"
          orderedBy: "string! | Who is ordering"
          extraInfo: "string |"
      checkOrder:
        summary: Check whether a cake order is ready
        fields:
          orderNo: "string! | Order number"
          phone: "string | Mobile"
          ringMe: "boolean | Phone when it is ready"
  lather:
    title: Lather
    domain: handmade soap
    operations:
      placeOrder:
        summary: Order cakes of handmade soap
        fields:
          scent: "string! lavender, lemon, rose, sandalwood | Scent"
          bars: "integer! | How many"
          wrapped: "boolean | Gift-wrap each one"
          postcode: "string! | Delivery postcode"
  clip:
    title: Clip Joint
    domain: barber
    tags: [step-free]
    operations:
      bookHaircut:
        summary: Book a haircut
        fields:
          cut: "string! buzz, fade, scissor, trim | Style"
          barber: "string yusuf, dee, marco | Barber"
          date: "date! |"
          time: "time! |"
          hairWash: "boolean | Wash first"
          name: "string! |"
      bookShave:
        summary: Book a wet shave or beard tidy
        fields:
          service: "string! full_shave, beard_tidy, moustache | Service"
          when: "date-time! |"
          hotTowel: "boolean | Hot towel"
      moveAppointment:
        summary: Move a barber's appointment
        fields:
          code: "string! | Booking code"
          newDate: "date! | New day"
          newTime: "time | New time"
  cabs:
    title: A2B Cars
    domain: taxi
    operations:
      bookTaxi:
        summary: Book a taxi
        fields:
          from: "string! | Pick-up point"
          to: "string! | Destination"
          time: "time! | Pick-up time"
          car: "string saloon, estate, minibus, executive | Vehicle"
          childSeat: "boolean | Fit a child seat"
          driverNote: "string | Message for the driver"
      reportLostItem:
        summary: Report something left in a taxi
        fields:
          item: "string! | What was lost"
          travelled: "date! | Day of the journey"
          dropBack: "boolean | Have a driver bring it back"

conversations: |
  - | need a cake for [saturday](date), havent the foggiest what sort | crumb.orderCake rosalind.placeOrder polar.requestCake
  kind | it'll be sat in a hot hall for hours so I'd not risk [ice cream](!kind=ice_cream)
  flavour | [something sharp and citrusy](flavour=lemon)
  serves | sack the cake off, just bread | cancel crumb.orderBread

  - | Everyone raved about the lemon cake, thank you for making her day | thank

  - | [fade](cut=fade) with [Yusuf](barber=yusuf) on [friday](date) | clip.bookHaircut
  confirm | [anyone can do it](barber=*) bruv, just needs to be [friday](date)
  hairWash | nah ur alright | refuse
  confirm | actually dont, im growing it out | cancel

  - | taxi from [Larch Close](from) to [the infirmary](to) | cabs.bookTaxi || and a haircut [tomorrow](date) | clip.bookHaircut
  car | getting up into a [minibus](!car=minibus) is beyond me these days
  confirm | we'll want the [child seat](childSeat=true), and come at [ten past nine](time)
  confirm | just the job | agree

  - | Please do the needful for one birthday cake, it should be [made without any anda, we are pure veg](#eggless) | rosalind.placeOrder crumb.orderCake polar.requestCake
  shop | Can it be from [Uplands](shop=uplands) itself?
  readyBy | Cake order leave it, kindly book taxi | cancel cabs.bookTaxi

  - | [six](bars) bars of soap please, though [rose](!scent=rose) always reminds me of funerals | lather.placeOrder
  scent | [the purple flower that helps you sleep](scent=lavender)
  confirm | The postage costs more than the soap! No, I shan't bother. | cancel

  - | [chocolate](flavour=chocolate) [cheesecake](kind=cheesecake), [gluten-free](#gluten-free) | rosalind.placeOrder crumb.orderCake polar.requestCake
  business | ok make it [any kind of cake](kind=*), she's coeliac so [gluten-free](#gluten-free) isn't optional
  shop | would the [harbour](shop=harbour) be a possibility?
  confirm | you've got it in one | agree

  - | keep me a loaf for [thursday](date), [the dark german sort](loaf=rye) | crumb.orderBread
  sliced | if you'd be so kind | agree
  count | birthday cake as well once the bread's done | later crumb.orderCake rosalind.placeOrder polar.requestCake

  - | best haircut ive had in ages, tell dee cheers | thank

  - | I'm after some sort of cake for the office, what kind I really couldn't say | crumb.orderCake rosalind.placeOrder polar.requestCake
  business | one of the team [carries an epipen for peanuts, so none on the premises](#nut-free kitchen)
  flavour | I don't reckon many of them would go for [coffee](!flavour=coffee)
  confirm | Turns out Priyamvada's already bought one, so don't order. | cancel

  - | I'd love to learn [those little coloured french sandwich biscuits](topic=macarons), any classes? | rosalind.bookClass
  date | might there be one on [the 17th](date)?
  places | blow the class, I'll buy a cake | cancel rosalind.placeOrder crumb.orderCake polar.requestCake

  - | [estate](car=estate) cab at [5am](time) to [the airport](to) | cabs.bookTaxi
  confirm | send [whatever vehicle](car=*), but it has got to be [5am](time)
  confirm | could he pick up from [the Spar on Mill Brow](from)?
  confirm | seventy pounds is robbery, I'll get the coach | cancel

  - | a [heart](shape=heart) shaped [ice cream](kind=ice_cream) cake | polar.requestCake crumb.orderCake rosalind.placeOrder || and a taxi to fetch it | cabs.bookTaxi
  flavour | she's funny about seeds so [strawberry](!flavour=strawberry) wouldn't go down well
  confirm | [sprinkles](sprinkles=true) please and change pickup to [3pm](pickupTime)

  - | want [every last whisker off](service=full_shave) before my interview | clip.bookShave
  when | is [monday](when) [8.30](when) going spare?
  hotTowel | haircut too mate | clip.bookHaircut

  - | cake order please. [Sponge](!kind=sponge) is the one thing my husband can't bear | rosalind.placeOrder crumb.orderCake polar.requestCake
  kind | [the creamy one on a biscuit base](kind=cheesecake)
  confirm | He's just announced he's on a diet. Best not. | cancel

  - | [2](count) [sourdough](loaf=sourdough) for [sat](date) | crumb.orderBread
  confirm | [any loaf](loaf=*) will do if thats gone, i do need [2](count) though
  confirm | [dont slice them](sliced=false) and make it [sunday](date)
  confirm | champion | agree

  - | Your driver was so kind on the ride to the hospital yesterday. Thank you. | thank

  - | what cakes can I get for a christening? open to any type, it's on [the 8th](date) | crumb.orderCake rosalind.placeOrder polar.requestCake
  business | we've no car so [it would need bringing to the door](#delivers)
  flavour | white gowns and [chocolate](!flavour=chocolate), I think not
  name | park the cake for a sec, I need a cab | cabs.bookTaxi

  - | left my [umbrella](item) in one of your cabs | cabs.reportLostItem
  travelled | try [last wednesday](travelled)?
  confirm | oh hang on it's in the porch. don't send that | cancel

  - | [sandalwood](scent=sandalwood) soap x [4](bars) | lather.placeOrder || plus a [white](loaf=white) loaf | crumb.orderBread
  confirm | [how many is up to you](bars=*), whatever fills a box, only it must be [sandalwood](scent=sandalwood)
  wrapped | they're only for the downstairs loo | refuse

  - | haircut please, [clippers all over, number two](cut=buzz) | clip.bookHaircut
  barber | after what happened to my ear I'm not letting [Marco](!barber=marco) near me
  date | cut's not needed really, beard is. [beard tidy](service=beard_tidy) | cancel clip.bookShave

  - | [vegan](#vegan) cake from the [harbour](shop=harbour), [strawberry](flavour=strawberry) | polar.requestCake rosalind.placeOrder
  business | I'll take [any flavour going](flavour=*) as long as it's properly [vegan](#vegan)
  shape | can they do it [square](shape=square)?
  confirm | made on the same line as the dairy? then it's no good to me, sorry | cancel

  - | taxi for [eight of us plus bags, so something big](car=minibus), at [7](time) | cabs.bookTaxi
  childSeat | youngest is thirty four | refuse
  confirm | can we make the drop [Pier Head](to)?
  confirm | sound | agree

  - | the soaps arrived and the whole house smells gorgeous, thanks! | thank

  - | want to order a cake but id hate to have to trek to [uplands](!shop=uplands) for it | crumb.orderCake rosalind.placeOrder polar.requestCake
  business | [Crumb](@crumb) maybe?
  date | not cake. baking class | cancel rosalind.bookClass

  - | [icing](topic=icing) class for [two](places) on [March 9th](date) | rosalind.bookClass
  confirm | We'd happily do [any subject](topic=*), it's [March 9th](date) that's fixed as it's her birthday.
  confirm | Please don't put us down, I've lost my nerve. | cancel

  - | a cake of some kind for my nan, you pick | polar.requestCake crumb.orderCake rosalind.placeOrder
  business | I can only collect [on the sabbath, after church](#open sundays)
  shape | [like a wheel](shape=round)
  confirm | off with the [sprinkles](sprinkles=false), and [vanilla](flavour=vanilla) for the flavour

  - | shift my barber appointment [CJ77](code) to [Thursday](newDate) | clip.moveAppointment || and a shave as well | clip.bookShave
  newTime | school run means [3pm](!newTime) is never going to happen
  confirm | if there's only evenings left I'll keep what I had, leave it be | cancel

  - | is my cake ready yet, order [P-3018](orderNo) | polar.checkOrder
  ringMe | that would be grand | agree
  phone | never mind checking, I'll order a fresh cake | cancel polar.requestCake crumb.orderCake rosalind.placeOrder

  - | bread for [tomorrow](date), and the kids won't eat it if it's [wholemeal](!loaf=wholemeal) | crumb.orderBread
  loaf | how would [sourdough](loaf=sourdough) be?
  confirm | spot on, that | agree

  - | [organic](#organic) [lemon](flavour=lemon) cake from [the green](shop=the green) | rosalind.placeOrder crumb.orderCake
  business | I'm not bothered [where I collect](shop=*), but I do care that it's [organic](#organic)
  giftBox | oh, go on then, push the boat out | agree
  confirm | I've talked myself out of it, I'll bake my own | cancel

  - | Really enjoyed the pastry class on Monday, learnt loads, thank you Rosalind | thank

  - | cab to [Fenwick Hall](to) in [something posh with leather seats](car=executive) | cabs.bookTaxi
  time | would [quarter past six](time) be ok?
  from | after the cab, soap for the hostess | later lather.placeOrder

  - | i need cake for party, i dont know the names of the types | polar.requestCake crumb.orderCake rosalind.placeOrder
  kind | [the cold one from freezer](kind=ice_cream)
  shape | is for my boss so i think is not good idea the [heart](!shape=heart)
  confirm | only for 8 persons? is too small, i dont take it | cancel

  - | [trim](cut=trim) [wednesday](date) at [12](time) with [Dee](barber=dee) | clip.bookHaircut
  confirm | I can come [any time of day](time=*) but I only go to [Dee](barber=dee)
  confirm | chuck in a [wash](hairWash=true) and make it a [scissor](cut=scissor) cut
  confirm | happy days | agree

  - | [vanilla](flavour=vanilla) cake for [20](serves) | crumb.orderCake rosalind.placeOrder polar.requestCake || [a couple](count) of loaves too | crumb.orderBread
  shop | on a Saturday the [market place](!shop=market place) is my idea of hell
  candles | at ninety? we'd need the fire brigade | refuse

  - | soap please, [the woody aftershave kind of smell](scent=sandalwood) | lather.placeOrder
  bars | can I get just [one](bars) to try?
  postcode | soap's a daft present. cake | cancel crumb.orderCake rosalind.placeOrder polar.requestCake

  - | Book me a taxi, and don't let them fob me off with a [saloon](!car=saloon) again | cabs.bookTaxi
  car | [long one with a big boot for the dog](car=estate)
  confirm | Stand them down, my neighbour's running me in. | cancel

  - | [square](shape=square) [coffee](flavour=coffee) cake from [Polar](@polar) for [friday](pickupDay) | polar.requestCake
  confirm | [shape's not important](shape=*), [coffee](flavour=coffee) is
  confirm | would [saturday](pickupDay) suit them better?
  confirm | perfecto | agree

  - | that rye loaf was a thing of beauty, ta | thank

  - | [moustache](service=moustache) wants seeing to, [Tuesday](when) at [ten](when) | clip.bookShave
  confirm | [Any time at all](when=*) suits, I'm retired, but just the [moustache](service=moustache), mind.
  hotTowel | Dash it, no shave, I'll have a haircut. | cancel clip.bookHaircut

  - | anniversary coming up and I want a cake, undecided on the style | rosalind.placeOrder crumb.orderCake polar.requestCake
  business | to be honest anything labelled [vegan](!#vegan) puts him right off
  flavour | [red berries, like Wimbledon](flavour=strawberry)
  confirm | three weeks' notice is too long, it's this weekend. I'll have to leave it | cancel

  - | baking class please, I've no interest whatever in [icing](!topic=icing) | rosalind.bookClass
  topic | [pies, tarts, croissants, that side of things](topic=pastry)
  confirm | I'll need to [borrow an apron](apron=true), and it's [3](places) of us now

  - | book a [buzz](cut=buzz) cut | clip.bookHaircut || then a cab home | cabs.bookTaxi
  barber | is [Marco](barber=marco) about?
  confirm | nope changed my mind its too cold for it | cancel

  - | cake for a lad who [can't have wheat](#gluten-free), [chocolate](flavour=chocolate), [market place](shop=market place) | crumb.orderCake rosalind.placeOrder polar.requestCake
  business | [any of the shops](shop=*) then, but he's adamant about [chocolate](flavour=chocolate)
  #delivers | you'd be saving my life | agree
  serves | oh and after, move my haircut | later clip.moveAppointment

  - | I think my [reading glasses](item) are in the taxi I took [Sunday](travelled) | cabs.reportLostItem
  dropBack | I wouldn't want to put anyone out | refuse
  confirm | forget the lost property, just get me a taxi to [Specs Direct](to) | cancel cabs.bookTaxi

  - | many thanks for the ice cream cake, the kids demolished it | thank

  - | could do with a cake, only not from anywhere that bangs on about being [organic](!#organic) | crumb.orderCake rosalind.placeOrder polar.requestCake
  shop | [down where the boats are](shop=harbour)
  flavour | what do you think to [coffee](flavour=coffee)?
  confirm | party's been called off so the cake is too | cancel

  - | [10](bars) [lavender](scent=lavender) soaps for wedding favours | lather.placeOrder
  confirm | [scent is whatever you have most of](scent=*), but I can't go below [10](bars)
  confirm | have them [wrapped](wrapped=true) and send to [LA9 4RT](postcode)
  confirm | tickety-boo | agree

  - | hair's a mess, need it cut, [no clippers, just by hand with a comb](cut=scissor) | clip.bookHaircut
  date | it's unlikely I'll be back in time for [Saturday](!date)
  time | haircut - bin. move my existing one, [CJ204](code) | cancel clip.moveAppointment

  - | dunno what type but we need a leaving cake by [thursday](readyBy) | rosalind.placeOrder crumb.orderCake polar.requestCake
  kind | would a [cheesecake](kind=cheesecake) do the trick?
  business | he [has nothing from animals, not even honey](#vegan)
  confirm | none of these are what I pictured tbh, gonna give it a miss | cancel

  - | [wholemeal](loaf=wholemeal) loaf [Monday](date) | crumb.orderBread || and one of the baking classes | rosalind.bookClass
  confirm | [whichever day you bake it](date=*) is fine, I'm only after [wholemeal](loaf=wholemeal)
  confirm | [run it through the slicer](sliced=true), and I'll have [three](count)

  - | car to [the crematorium](to) please at [11](time) | cabs.bookTaxi
  car | turning up in an [executive](!car=executive) would look showy and I'd rather not
  from | a haircut before I sort the taxi | clip.bookHaircut

  - | [sponge](kind=sponge) cake, [nut-free kitchen](#nut-free kitchen), for [the 22nd](date) | crumb.orderCake rosalind.placeOrder polar.requestCake
  business | it needn't be [any particular type](kind=*), the [nut-free](#nut-free kitchen) part is life or death
  candles | it's not a birthday without them | agree
  confirm | "may contain traces" isn't good enough. Do not place it. | cancel

  - | Smoothest shave of my life on Friday. My compliments to the barber. | thank

  - | soap order, my skin can't cope with anything [lemon](!scent=lemon) | lather.placeOrder
  scent | could I try the [rose](scent=rose)?
  confirm | that'll do nicely | agree

  - | I want [a light fluffy layered one with jam in the middle](kind=sponge) for my daughter's birthday cake | crumb.orderCake rosalind.placeOrder polar.requestCake
  business | we fell out with [Rosalind](!@rosalind) so I'd prefer the order didn't go to her
  date | hold the cake, is order [P-774](orderNo) ready? | polar.checkOrder

  - | [macarons](topic=macarons) class [sunday](date) | rosalind.bookClass
  confirm | I'd come on [any date](date=*) for [macarons](topic=macarons), that's the one I want
  apron | got my own, ta | refuse
  confirm | six hours on my feet? I couldn't manage that, count me out | cancel

  - | not sure if I want a baked cake or a frozen one or what, but I want one | polar.requestCake crumb.orderCake rosalind.placeOrder
  flavour | [plain and creamy with the little black specks](flavour=vanilla)
  shop | is [the green](shop=the green) on the cards?
  pickupDay | cake can go hang, I'm late, taxi! | cancel cabs.bookTaxi

  - | a shave [saturday](when) | clip.bookShave || some [lemon](scent=lemon) soap also | lather.placeOrder
  service | it took me two years to grow so for heaven's sake not a [full shave](!service=full_shave)
  confirm | yes to the [hot towel](hotTowel=true), and [4.30](when) for the time

  - | [minibus](car=minibus) from [the Anchor](from) at [midnight](time) | cabs.bookTaxi
  confirm | we'll go [whenever there's one free](time=*), but we're not splitting up so [minibus](car=minibus) it is
  confirm | dont send it were walkin | cancel

  - | loaf please, [the tangy chewy one made with a starter](loaf=sourdough) | crumb.orderBread
  date | any left for [today](date)?
  confirm | Bob's your uncle | agree

  - | thanks for bringing my phone back from the cab, absolute legends | thank

  - | I'd like a cake, and it's a small thing but I've never seen the point of [cheesecake](!kind=cheesecake) | crumb.orderCake rosalind.placeOrder polar.requestCake
  business | somewhere that uses [ingredients grown without sprays](#organic)
  flavour | cancel the cake order and give me [two](count) [rye](loaf=rye) | cancel crumb.orderBread

  - | need to rearrange my haircut, code [CJ519](code), to [the 4th](newDate) at [2](newTime) | clip.moveAppointment
  confirm | [the hour's immaterial](newTime=*) provided it's [the 4th](newDate)
  confirm | or could [the 5th](newDate) be managed?
  confirm | My meeting's moved back, so don't change anything. | cancel

  - | some cake or other for a school fair, whichever sort's going | crumb.orderCake rosalind.placeOrder polar.requestCake
  business | I'm passing anyway and I don't trust anyone who [delivers](!#delivers) not to squash it
  #nut-free kitchen | school rules, so afraid so | agree
  confirm | scrub the [candles](candles=false), and it's to feed [30](serves)

  - | barber for my dad, he's in a wheelchair so [no stairs or kerbs to get in](#step-free) | clip.bookHaircut
  cut | [just a little off the ends](cut=trim)
  name | he'll want a shave after the cut | later clip.bookShave

  - | [strawberry](flavour=strawberry) cake for [sunday](pickupDay) | polar.requestCake rosalind.placeOrder || [pastry](topic=pastry) class for me too | rosalind.bookClass
  business | should we go with [Polar](@polar)?
  confirm | oh they shut at noon, I can't get there by then. no good, scrap it | cancel

  - | [Rosalind](@rosalind) [cheesecake](kind=cheesecake) please, [vanilla](flavour=vanilla), from [uplands](shop=uplands) | rosalind.placeOrder
  confirm | [flavour I can take or leave](flavour=*), [uplands](shop=uplands) is the only one I can walk to
  confirm | no need for the [box](giftBox=false), and it's [Winter](surname) not [Winters](!surname)
  confirm | I can't fault it | agree

  - | cut my hair [tuesday](date), just don't give me one of them [fades](!cut=fade) | clip.bookHaircut
  barber | what's [Yusuf](barber=yusuf) like for that day, can I have him?
  time | enough about hair, drop it. I've left my [wallet](item) in a taxi | cancel cabs.reportLostItem

  - | taxi to [Oak and Ash Nursery](to), [just an ordinary four door car](car=saloon) | cabs.bookTaxi
  time | there's no earthly way we'll be dressed by [8](!time)
  confirm | no seats for under twos? then we can't use you | cancel

  - | [rose](scent=rose) soap, [three](bars) | lather.placeOrder
  confirm | is [five](bars) any better value, shall I do that?
  confirm | [no wrapping](wrapped=false), and swap to [lavender](scent=lavender)
  confirm | a loaf as well please | crumb.orderBread

  - | The wedding cake was stunning and so was the service. We're very grateful. | thank

  - | [eggless](#eggless) cake for Diwali, [chocolate](flavour=chocolate) | rosalind.placeOrder crumb.orderCake polar.requestCake
  business | [Flavour no issue](flavour=*), but [eggless](#eggless) is must
  shop | [the one up on the hill estate](shop=uplands)
  confirm | Sorry, mother is insisting on homemade sweets only. Don't confirm. | cancel

  - | after a cake, no strong feelings on what variety, for [next wednesday](pickupDay) | polar.requestCake crumb.orderCake rosalind.placeOrder
  shape | we always have [round](!shape=round) and I'm sick of it
  flavour | dare we try [coffee](flavour=coffee)?
  sprinkles | the more the merrier | agree

  - | report my [blue rucksack](item) left in a cab | cabs.reportLostItem || and a new taxi for [6pm](time) | cabs.bookTaxi
  confirm | [have someone run it round to me](dropBack=true), and it was [Friday](travelled) I travelled
  confirm | that's about the size of it | agree

  - | [white](loaf=white) bread, [four](count), for [Christmas Eve](date) | crumb.orderBread
  confirm | [as many or few as you can spare](count=*), but it must be [Christmas Eve](date)
  sliced | bread no, cake yes | cancel crumb.orderCake rosalind.placeOrder polar.requestCake

  - | I'd like [my beard neatened up round the edges](service=beard_tidy) | clip.bookShave
  when | with the match on I wouldn't dream of coming [Saturday](!when)
  confirm | cash only is a non starter for me, I'll go somewhere else | cancel

  - | cookery class with Rosalind, [piping and decorating](topic=icing) | rosalind.bookClass
  places | is there room for [four](places)?
  date | class aside, and I won't be back to it, soap please | cancel lather.placeOrder

  - | [ice cream](kind=ice_cream) cake that you can [deliver](#delivers), [friday](date) | crumb.orderCake rosalind.placeOrder polar.requestCake
  business | alright, [whatever type](kind=*), I'm housebound so they have to [deliver](#delivers)
  shop | the lot at the [harbour](!shop=harbour) were rude to me once and I've not forgiven them
  confirm | I've come over all guilty about the sugar. No cake. | cancel

  - | [executive](car=executive) car from [Station Approach](from) at [9.40](time) | cabs.bookTaxi
  confirm | Would an [estate](car=estate) be available instead?
  confirm | Remove the [child seat](childSeat=false); destination is [Unit 7, Brunel Park](to).
  confirm | By all means | agree

  - | order a cake [shaped like the love symbol](shape=heart) | polar.requestCake
  flavour | it'd be a mistake to give her [vanilla](!flavour=vanilla), she says it's boring
  pickupTime | and a haircut for me, but finish this first | later clip.bookHaircut

  - | [scissor](cut=scissor) cut [thursday](date) with [marco](barber=marco) | clip.bookHaircut
  confirm | [day's up for grabs](date=*), still want [marco](barber=marco) tho
  confirm | hes away till june?? cba with anyone else, leave it | cancel

  - | cake wanted for a retirement do, any style considered | crumb.orderCake rosalind.placeOrder polar.requestCake
  flavour | he's a [cocoa fiend, the darker the better](flavour=chocolate)
  business | What about giving [Crumb](@crumb) a go?
  date | dropping the cake idea, taxi to [the golf club](to) instead | cancel cabs.bookTaxi

  - | Lovely and quick with my cheesecake last week, bless you | thank

  - | [lavender](scent=lavender) soap for my aunt, [two](bars) bars | lather.placeOrder
  confirm | she won't mind [what it smells of](scent=*), just see that there's [two](bars)
  wrapped | it'd be rude not to | agree
  confirm | Actually don't post them, I'll find her something in town | cancel

  - | need a cab at [half four](time) and I'm not keen on paying for one of those [executive](!car=executive) jobs | cabs.bookTaxi
  from | could you get me from [the back gate of the college](from)?
  car | [the kind that takes a whole five-a-side team and subs](car=minibus)
  to | bread order too while I think of it | crumb.orderBread

  - | check on cake order [P-912](orderNo) for me | polar.checkOrder
  confirm | [don't ring me](ringMe=false), and the mobile should be [07700 900418](phone)
  confirm | that's the badger | agree
