businesses:
  lotus:
    title: Lotus Box
    domain: takeaway
    tags: [halal, open late]
    operations:
      placeOrder:
        summary: Order a meal for delivery
        fields:
          cuisine: "string thai, italian, indian = thai | Kind of food"
          dishes: "string[]! noodles, curry, rice, soup | Dishes"
          time: "time! | Delivery time"
          cutlery: "boolean | Send cutlery"
          remarks: "string | For the kitchen"
      trackOrder:
        summary: Track a food order
        fields:
          orderNo: "string! | Order number"
  nonna:
    title: Nonna Pia
    domain: food delivery
    tags: [vegan, cheap]
    operations:
      orderDinner:
        summary: Get dinner delivered
        fields:
          cuisine: "string thai, italian, indian = italian |"
          main: "string! pizza, lasagne, risotto, soup | Main"
          portions: "integer! |"
          garlicBread: "boolean | Add garlic bread"
      bookTable:
        summary: Book a table
        fields:
          guests: "integer! | Diners"
          date: "date! |"
          seating: "string terrace, window, booth | Where to sit"
          highChair: "boolean | High chair needed"
  tiffin:
    title: Tiffin
    tags: [halal, vegan]
    operations:
      createDelivery:
        summary: Have hot food brought round
        fields:
          cuisine: "string thai, italian, indian = indian | Cuisine"
          dish: "string! curry, biryani, dal |"
          heat: "string mild, medium, hot | Spice level"
          naan: "boolean | Add naan"
  kibble:
    title: Full Bowl
    domain: pet food delivery
    operations:
      placeOrder:
        summary: Order pet food
        fields:
          animal: "string! cat, dog, rabbit |"
          bags: "integer! | Bags"
          monthly: "boolean | Repeat each month"
  tread:
    title: Tread Bros
    domain: garage
    operations:
      fitTyres:
        summary: Have tyres fitted
        fields:
          grade: "string! budget, premium, winter | Tyre type"
          count: "integer! | Tyres"
          date: "date! |"
          alignment: "boolean | Align the wheels"
      bookService:
        summary: Book a car service
        fields:
          plate: "string! | Registration"
          date: "date! |"
          loanCar: "boolean | Courtesy car"
  bloom:
    title: May
    domain: florist
    operations:
      sendFlowers:
        summary: Send flowers
        fields:
          flower: "string! roses, lilies, tulips, sunflowers |"
          recipient: "string! | Who gets them"
          date: "date! |"
          vase: "boolean | Include a vase"
conversations: |
  - | starving, send food, dunno what kind | lotus.placeOrder nonna.orderDinner tiffin.createDelivery
  dishes | [soup](!dishes=soup) has never struck me as a proper dinner
  dishes | maybe [noodles](dishes=noodles) for [8](time)?
  confirm | [we own forks thanks](cutlery=false), and push it to [8.30](time)
  confirm | bin the delivery, we'll have a table instead | cancel nonna.bookTable

  - | just wanted to say last night's biryani was unreal | thank

  - | Those tyres you put on in autumn grip beautifully. Much obliged. | thank

  - | some sort of takeaway I suppose, whatever's going | nonna.orderDinner lotus.placeOrder tiffin.createDelivery
  main | [the layered pasta bake](main=lasagne), for [2](portions)
  garlicBread | twist my arm | agree
  confirm | [doesn't matter what main](main=*) but we do need [2](portions) portions
  confirm | hmm nah i've gone off the idea | cancel

  - | get [four](count) tyres fitted [tuesday](date) | tread.fitTyres || also a service | tread.bookService
  grade | [ones that cope with snow and ice](grade=winter)
  alignment | I'll pass on that | refuse
  confirm | [day's up to you](date=*), I'm not budging on [winter](grade=winter) ones though
  confirm | you've nailed it | agree

  - | send [tulips](flower=tulips) to [Ngozi](recipient) | bloom.sendFlowers || and [cat](animal=cat) food for me | kibble.placeOrder
  date | shall we say [the 9th](date)?
  confirm | [put them in a vase](vase=true) and swap to [roses](flower=roses)
  confirm | Please don't place that, we've just had a row | cancel

  - | dinner delivered from a place [that uses no animal products at all](#vegan) | tiffin.createDelivery nonna.orderDinner lotus.placeOrder
  dish | [the lentil one](dish=dal)
  heat | I don't think my stomach would forgive me if it came [hot](!heat=hot)
  confirm | keep the [dal](dish=dal) whatever happens, [spice it how you like](heat=*)
  confirm | after this i need flowers sending too | later bloom.sendFlowers

  - | want a takeaway but I'm really not in the mood for anything [italian](!cuisine=italian) | tiffin.createDelivery lotus.placeOrder
  business | would [thai](cuisine=thai) be any good?
  business | has to be [permitted for muslims](#halal)
  business | is that all there is? I was after sushi, so never mind | cancel

  - | table for [5](guests) on [friday](date), [out in the open air](seating=terrace) | nonna.bookTable
  highChair | that'd be a godsend | agree
  confirm | [sit us wherever](seating=*), [friday](date) is the bit that matters
  confirm | what about a [booth](seating=booth), come to think of it?
  confirm | table's off, deliver us dinner | cancel nonna.orderDinner lotus.placeOrder tiffin.createDelivery

  - | flowers for [aunt rosa](recipient), [lilies](!flower=lilies) remind her of funerals so best not | bloom.sendFlowers
  flower | [the tall yellow van gogh ones](flower=sunflowers)
  date | where's my food order got to btw | lotus.trackOrder

  - | car is due its service, [monday](date) if possible | tread.bookService
  confirm | [I will need a car to get about in](loanCar=true), also reg is [KP19 XRD](plate)
  confirm | any chance of [wednesday](date) rather?
  confirm | never mind the service, just new tyres | cancel tread.fitTyres
  grade | as for [budget](!grade=budget), been burnt before, never again
  grade | no run-flats on that list, then I'll have to go elsewhere | cancel

  - | [3](bags) bags of food for my [bunny](animal=rabbit) | kibble.placeOrder
  monthly | not on your life | refuse
  confirm | [however many bags](bags=*) is fine provided it's the [rabbit](animal=rabbit) stuff
  confirm | wait dont order, found a sack in the shed | cancel

  - | The roses arrived and she cried happy tears, bless you | thank

  - | can't face cooking, get something brought over | tiffin.createDelivery lotus.placeOrder nonna.orderDinner
  dish | [that fragrant baked rice dish](dish=biryani)
  heat | [blow my head off](heat=hot)
  naan | is the pope catholic | agree
  confirm | [dish can be whichever](dish=*), i just need it [hot](heat=hot)
  confirm | [hold the naan](naan=false) and tone it down to [medium](heat=medium)
  confirm | fire away | agree

  - | deliver a [pizza](main=pizza) | nonna.orderDinner || and [dog](animal=dog) food too | kibble.placeOrder
  portions | would [three](portions) be enough you think?
  garlicBread | not with a date later | refuse
  confirm | pizza's a no go, reserve me a table | cancel nonna.bookTable

  - | food from somewhere [still cooking past midnight](#open late) | lotus.placeOrder nonna.orderDinner tiffin.createDelivery
  dishes | [curry](dishes=curry). the [rice](!dishes=rice) i can really live without, hate it reheated
  business | ideally [easy on the pocket](#cheap)
  business | how about [Lotus Box](@lotus)?
  time | two hours wait?? no chance, i'll make toast | cancel

  - | I need tyres, and I don't see any reason to pay for [premium](!grade=premium) | tread.fitTyres
  grade | [the least expensive you stock](grade=budget)
  count | once that's in, a service too | later tread.bookService
  confirm | [do the tracking as well](alignment=true), and just [2](count) tyres
  confirm | Don't go ahead. I've decided to sell the car. | cancel

  - | table for [two](guests) [where we can watch the street through the glass](seating=window) | nonna.bookTable
  date | and flowers for my wife | bloom.sendFlowers
  flower | she's never had a kind word for [tulips](!flower=tulips)
  flower | only orchids would do and you've none, so let's end it there | cancel

  - | send a bouquet to [Mr Adeyemi](recipient) on [monday](date) | bloom.sendFlowers
  vase | he has dozens already | refuse
  confirm | [Any flowers will do](flower=*), but they have to arrive [monday](date)
  confirm | could it be [sunflowers](flower=sunflowers), actually?
  confirm | nix the bouquet, send a takeaway | cancel lotus.placeOrder nonna.orderDinner tiffin.createDelivery

  - | food for our [kitten](animal=cat) pls | kibble.placeOrder
  monthly | saves me remembering so why not | agree
  confirm | [one-off only](monthly=false) and [6](bags) bags
  confirm | changed my mind, she's too fussy | cancel
