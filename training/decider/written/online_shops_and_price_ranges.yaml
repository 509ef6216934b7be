businesses:
  voltmart:
    title: VoltMart
    domain: electronics shop
    tags: [free delivery, click and collect, price match]
    operations:
      searchProducts:
        summary: Search for electronics
        fields:
          category: "string! laptops, headphones, televisions, phones, cameras | Kind of product"
          brand: "string | Maker"
          minPrice: "number | Lowest price"
          maxPrice: "number! | Highest price"
          colour: "string black, white, silver, blue |"
          sortBy: "string cheapest, best_rated, newest | Order of results"
      placeOrder:
        summary: Buy an item by its product code
        fields:
          sku: "string! | Product code"
          quantity: "integer! | How many"
          address: "string! | Delivery address"
          shipping: "string! standard, next_day, collect_in_store |"
          giftWrap: "boolean | Wrap as a gift"
          promoCode: "string | Discount code"
          deliveryNotes: "string | Anything the courier should know"
      trackOrder:
        summary: Track an order
        fields:
          orderNumber: "string! | Order number"
          postcode: "string! | Delivery postcode"
      cancelOrder:
        summary: Cancel an order that has not shipped
        fields:
          orderNumber: "string! | Order number"
          reason: "string | Why"
      returnItem:
        summary: Return something for a refund or exchange
        fields:
          orderNumber: "string! | Order number"
          problem: "string! faulty, wrong_item, damaged_in_transit, changed_mind |"
          outcome: "string! refund, exchange, store_credit | What you would like"
          pickupDate: "date | Day the courier collects"
          comments: "string | Further comments"
      watchPrice:
        summary: Get an alert when a price drops
        fields:
          product: "string! | Item to watch"
          targetPrice: "number! | Alert at or below"
          email: "email! |"
      writeReview:
        summary: Review a product
        fields:
          product: "string! | What you bought"
          rating: "integer! | Stars, 1-5"
          text: "string! | The review"
          nickname: "string | Name shown"
  again:
    title: Again
    domain: second-hand marketplace
    tags: [buyer protection, local pickup]
    operations:
      find_listings:
        summary: Browse used goods for sale
        fields:
          q: "string! | Search words"
          price_from: "number |"
          price_to: "number |"
          condition: "string[] like_new, good, worn, for_parts | Acceptable conditions"
          near: "string | Town"
          radius_miles: "integer | Distance"
      post_listing:
        summary: Sell something you own
        fields:
          item: "string! | Listing title"
          asking_price: "number! |"
          condition: "string! like_new, good, worn, for_parts |"
          description: "string | Text of the advert"
      make_offer:
        summary: Make an offer on a listing
        fields:
          listing_id: "string! |"
          offer: "number! | Amount offered"
          message_to_seller: "string | Anything to tell the seller"
  stride:
    title: Stride
    domain: shoe shop
    tags: [free returns, wide fit, free delivery]
    operations:
      findShoes:
        summary: Find shoes in your size and budget
        fields:
          department: "string women, men, kids = women, men | Who the shop sells to"
          style: "string! trainers, boots, sandals, loafers |"
          size: "number! | UK size"
          colours: "string[] black, brown, white, red, green | Colours wanted"
          budgetMin: "number | From"
          budgetMax: "number | Up to"
          onSale: "boolean | Reduced items only"
  tiptoe:
    title: Tiptoe & Co
    domain: footwear
    tags: [vegan materials, free returns]
    operations:
      query_catalogue:
        summary: Look through our footwear
        fields:
          department: "string women, men, kids = kids, women | Range"
          type: "string! trainers, boots, wellies, school_shoes, slippers | Type"
          shoe_size: "number! |"
          max_gbp: "number | Most you will pay"
  titlecheck:
    title: Prior Art
    domain: product patent search
    operations:
      searchProducts:
        summary: Search patents for products like your invention
        fields:
          invention: "string! | What it does"
          territory: "string! uk, europe, usa, worldwide |"
          filedSince: "date | Earliest filing date"
  wok:
    title: Lucky Wok
    domain: takeaway
    operations:
      orderFood:
        summary: Order a Chinese takeaway
        fields:
          dishes: "string[]! chow_mein, fried_rice, spring_rolls, crispy_duck, mapo_tofu | Dishes"
          fulfilment: "string! delivery, pickup |"
          time: "time! | When it is wanted"
          phone: "string! |"
          kitchenNote: "string | Note for the kitchen"
  suds:
    title: Suds
    domain: car wash
    tags: [hand wash]
    operations:
      bookWash:
        summary: Book a car wash
        fields:
          package: "string! outside_only, inside_and_out, full_valet |"
          plate: "string! | Registration"
          slot: "date-time! |"
conversations: |
  - | looking for [headphones](category=headphones) between [50](minPrice) and [120 quid](maxPrice) | voltmart.searchProducts again.find_listings
  brand | not fussed | indifferent
  colour | anything except [white](!colour=white), they go grubby
  sortBy | [top reviews first](sortBy=best_rated)
  done | I'll take the second pair, code [HP-2210](sku) | voltmart.placeOrder

  - | My son starts university on the 20th and needs a [laptop](category=laptops). His last one cost 300 and was rubbish. | voltmart.searchProducts again.find_listings
  business | New rather than used, so [VoltMart](@voltmart).
  maxPrice | I could stretch to [£750](maxPrice), but nothing under [£450](minPrice).
  brand | Is [Lenovo](brand) any good? Try them.
  confirm | Yes, show me. | agree

  - | [2](quantity) of [CB-0091](sku) sent [next day](shipping=next_day) to [7 Salt and Light Mews](address) | voltmart.placeOrder
  giftWrap | they're cables mate | refuse
  promoCode | try [SPRING10](promoCode)
  confirm | [leave it behind the blue bin if I'm out](+note)
  confirm | buy | agree

  - | where the hell is my telly | voltmart.trackOrder
  orderNumber | [VM-7741902](orderNumber). you said Tuesday. it is Friday
  postcode | [ls6 2qt](postcode)
  done | not even dispatched? right, I don't want it any more | voltmart.cancelOrder
  reason | [took too long](reason)
  confirm | YES cancel | agree

  - | the camera turned up with [the box crushed and the lens cracked](problem=damaged_in_transit) | voltmart.returnItem
  outcome | I still want one so [send another](outcome=exchange)
  orderNumber | [5530018](orderNumber)
  pickupDate | I'm out Monday, [Tuesday](pickupDate) I'm home
  confirm | thinking about it I'd rather [have my money back](outcome=refund)
  confirm | yes that | agree

  - | tell me when the [Aria 55 inch OLED](product) goes below [800](targetPrice) | voltmart.watchPrice
  email | [deals4nico@example.com](email)
  confirm | let's be optimistic, [700](targetPrice)
  confirm | yep yep | agree

  - | anyone selling a used [road bike](q) round [Stoke on Trent](near) | again.find_listings
  price_to | [two fifty](price_to) tops
  condition | [as new](condition=like_new) or [good](condition=good)
  radius_miles | I'd drive [30](radius_miles)
  confirm | include the [tatty](condition=worn) ones too i can fix it up | add
  confirm | search | agree

  - | want rid of my old [rowing machine](item), hoping for [£90](asking_price) | again.post_listing
  condition | used it twice in January 2021 so [basically mint](condition=like_new)
  description | [Folds flat. Collection only, weekends. No offers please](description)
  confirm | wife says she's going to start using it. we'll see. anyway no advert | cancel

  - | need [trainers](style=trainers) size [6](size) | stride.findShoes tiptoe.query_catalogue
  department | [ladies](department=women)
  business | [stride](@stride)
  colours | [white](colours=white) or [green](colours=green)
  budgetMax | somewhere in the [40](budgetMin)-[70](budgetMax) bracket
  onSale | no show me everything | refuse

  - | my 5 year old has outgrown her [wellies](type=wellies) again | tiptoe.query_catalogue
  shoe_size | she was a 10, so [11](shoe_size)
  max_gbp | no more than [£15](max_gbp) they last 5 minutes
  confirm | please | agree
  done | aw the frog ones are adorable, thank you | thank

  - | I've invented a [self-stirring saucepan](invention) and want to know if anyone's patented it | titlecheck.searchProducts
  territory | [everywhere](territory=worldwide)
  filedSince | doesn't matter how old | indifferent
  confirm | Proceed | agree

  - | [chow mein](dishes=chow_mein) and [spring rolls](dishes=spring_rolls) [to collect](fulfilment=pickup) at [7](time) | wok.orderFood
  phone | [07700 900527](phone)
  confirm | plus a [duck](dishes=crispy_duck), and [no spring onion in anything](+note) | add
  confirm | it's tipping down, can you [bring it](fulfilment=delivery)
  confirm | nice one | agree

  - | do you sell fridge freezers brand new | request

  - | black friday gets earlier every year doesn't it | chat

  - | i'd give [45](offer) for listing [A88213](listing_id), he's asking 60 | again.make_offer
  message_to_seller | [can pick up tonight after 6 with cash](message_to_seller)
  confirm | go [50](offer) I don't want to lose it
  confirm | send it | agree

  - | Want to leave a review of the [PocketBeat Mini](product) | voltmart.writeReview
  rating | I wanted to give 5 but it's a [3](rating)
  text | [Great sound, but the battery dies in 2 hours. Would not order again.](text)
  nickname | put [Grumpy in Leeds](nickname)
  confirm | Post it | agree

  - | car's filthy | suds.bookWash
  package | what are the options and prices | ask_options ask_business
  package | [the works](package=full_valet)
  plate | [YK19 TZO](plate)
  slot | [sunday](slot) [10ish](slot). [there's a lot of dog hair in the boot](+note)
  confirm | yeah | agree

  - | [cheapest](sortBy=cheapest) [Samsung](brand) [mobile](category=phones) within [20000 rupees](maxPrice) please | voltmart.searchProducts again.find_listings
  minPrice | no minimum as such | indifferent
  colour | [Blue](colour=blue) if available
  confirm | Actually [brand can be anything](brand=*)
  confirm | ok show | agree

  - | [Men's](department=men) [brown](colours=brown) [boots](style=boots), [10.5](size), over [£80](budgetMin) because cheap ones fall apart | stride.findShoes
  #wide fit | I've feet like flippers so yes | agree
  budgetMax | let's cap it at [160](budgetMax)
  confirm | [black](colours=black) as well | add
  confirm | no, lose the [brown](!colours=brown) altogether | refuse
  confirm | right | agree

  - | ordered the wrong thing 5 mins ago pls stop it, [VM-1029384](orderNumber) | voltmart.cancelOrder || and order [TV-4300](sku) in its place | voltmart.placeOrder
  reason | [fat fingers](reason)
  confirm | yes | agree
  done | ok now the right one, just [1](quantity) | resume voltmart.placeOrder
  shipping | I'll [fetch it from the shop](shipping=collect_in_store)

  - | hi there im [Oksana](+me) | greet
  - | i search second hand [baby stroller](q), from [30](price_from) until [100](price_to) | again.find_listings
  near | i live in [Newcastle under Lyme](near)
  #buyer protection | what happen if seller is cheating, they give money back? | ask_business
  #buyer protection | then yes i want | agree
  condition | only not [broken](!condition=for_parts)

  - | what's VoltMart's returns window | ask_business
  - | ok good. I [just don't like](problem=changed_mind) the speaker I got, sending it back | voltmart.returnItem
  orderNumber | where would I find that | unsure
  orderNumber | got it, [VM 660 1273](orderNumber)
  outcome | [a voucher](outcome=store_credit) is fine
  comments | [box has been opened but everything is inside](comments)

  - | shoes | stride.findShoes tiptoe.query_catalogue
  #free returns | definitely, I never know my size | agree
  style | what sorts are there | ask_options
  style | [sandals](style=sandals), we're off to Crete on the 9th
  size | [five and a half](size)
  budgetMax | just remembered I've a pair in the loft, never worn. Saved myself some money | cancel

  - | Has parcel [VM-3318870](orderNumber) left the warehouse yet? Going to [EH4 1AB](postcode) | voltmart.trackOrder
  done | Brilliant, in time for her birthday. Cheerio | goodbye

  - | can you track a Royal Mail letter I posted on Monday | request

  - | I'd like to purchase item [PH-7781](sku) as a present for my niece, [wrapped nicely](giftWrap=true) | voltmart.placeOrder
  quantity | She only needs the [one](quantity)!
  address | Send it to [The Old Forge, Little Snoring](address)
  shipping | Her birthday isn't until the 25th, so [ordinary post](shipping=standard).
  promoCode | Don't worry about a code, I haven't any. | skip
  confirm | Yes, and [please leave the price off the packing slip](+note). | agree

  - | [tv](category=televisions) | voltmart.searchProducts again.find_listings
  maxPrice | at least [400](minPrice)
  maxPrice | oh max, [a grand](maxPrice)
  #free delivery | I can't get it in a Fiat 500 so yes | agree
  confirm | the [lower limit](minPrice=?) should be different
  minPrice | [600](minPrice)

  - | list my [broken iPad Air 2](item) on [Again](@again), [spares or repair](condition=for_parts) | again.post_listing
  asking_price | what do they go for... hmm | unsure
  asking_price | paid 400 new, ask [25](asking_price)
  description | skip it | skip
  confirm | put it up | agree

  - | cba cooking, chinese? | wok.orderFood
  dishes | [tofu](dishes=mapo_tofu), [egg fried rice](dishes=fried_rice) and [prawn toast](dishes=prawn toast)
  fulfilment | [to the house](fulfilment=delivery)
  time | match kicks off at 8 so [half 7](time)
  phone | flatmate's just walked in with pizzas, you're too late | cancel

  - | that [espresso grinder](product) is too dear at 249, can you keep an eye on it for me | voltmart.watchPrice
  targetPrice | I'd bite at [£180](targetPrice)
  email | you going to spam me? why's it needed | ask_why
  email | [h.castell@example.com](email)
  confirm | typo, [h.castel@example.com](email) with one l
  confirm | thats me | agree

  - | [vegan](#vegan materials) [school shoes](type=school_shoes) size [2](shoe_size) under [forty pounds](max_gbp) | tiptoe.query_catalogue
  confirm | sorry he's a [3](shoe_size), 2 is his brother
  confirm | mm hm | agree
  done | same again but [slippers](type=slippers) | tiptoe.query_catalogue

  - | are there any other shops besides VoltMart | others

  - | I need a patent check done in [the States](territory=usa) | titlecheck.searchProducts
  invention | it's [a dog lead that lights up and counts steps](invention)
  filedSince | only since [January 1 2015](filedSince)
  confirm | how about [Europe](territory=europe) first, that's where we'd sell
  confirm | Sounds right | agree

  - | register a trademark for my candle business | request

  - | [you sent me a toaster. I ordered a router](problem=wrong_item). | voltmart.returnItem
  outcome | do I get to keep the toaster lol | chat
  outcome | [swap it](outcome=exchange), order [9920471](orderNumber)
  pickupDate | [tomorrow](pickupDate), and [I need the router by the weekend as I work from home](+note)
  confirm | Fine. | agree

  - | [five](rating) stars for the [Nimbus 14](product), [light as a feather and quiet](text) | voltmart.writeReview
  nickname | leave me nameless | skip
  confirm | hm it's just started making a noise. I'll hold off reviewing for a few weeks | cancel

  - | put in a bid on that sofa I saw | again.make_offer
  listing_id | hang on, find me other [corner sofas](q) first so I can compare | again.find_listings
  price_to | below [300](price_to)
  done | nah the first was best, go back to my offer | resume again.make_offer
  listing_id | [#40771](listing_id), [£210](offer)
  confirm | yes. [I'd need help getting it down the stairs](+note) | agree

  - | quick [exterior](package=outside_only) wash [today](slot) [3:15](slot) reg [bd70 xlp](plate) | suds.bookWash
  confirm | forecast says rain all week, pointless really isn't it. leave it | cancel

  - | so I want a [camera](category=cameras) that's [silver](colour=silver) and made by [Fujifilm](brand) and costs more than [five hundred](minPrice) and less than [nine hundred dollars](maxPrice) | voltmart.searchProducts again.find_listings
  sortBy | [latest models](sortBy=newest) up top
  confirm | my grandad had a darkroom in 1975 you know | chat
  confirm | sure thing | agree

  - | got any [loafers](style=loafers) [in the sale](onSale=true) | stride.findShoes
  size | [9](size), [any colour](colours=*)
  budgetMin | start at zero obviously, next question | skip
  budgetMax | [55](budgetMax)
  confirm | nope | refuse
  change | size. [8](size) not [9](!size)

  - | can I get my boots reheeled | request

  - | what are you, some kind of shopping robot | ask_bot
  - | list what you can help with | ask_abilities

  - | please cancel my order | voltmart.cancelOrder
  orderNumber | [vm-2048816](orderNumber)
  reason | [found it £30 cheaper elsewhere](reason)
  confirm | wait they price match? then I'll keep the order | cancel

  - | [vinyl records](q) within [5 miles](radius_miles) of [Hay-on-Wye](near), preloved obviously, ones I can [go and pick up](#local pickup) | again.find_listings
  price_from | no idea, anything | indifferent
  confirm | narrow it to [jazz LPs](q)
  confirm | groovy | agree
  done | after all that I should probably sell my [CD player](item) | again.post_listing

  - | ready to check out | voltmart.placeOrder
  sku | [LP 1499 B](sku) times [3](quantity)
  address | [Accounts Dept, 200 Market St, Suite 4](address)
  shipping | no wait I still want them, I just need to ask my boss about postage | unsure
  shipping | she says [overnight](shipping=next_day)
  deliveryNotes | [office closes at 4 on Fridays](deliveryNotes)
  confirm | what was the total quantity I gave? | ask_progress

  - | my earbuds [stopped charging](problem=faulty) after 9 days, [refund](outcome=refund) please, order [VM-8800341](orderNumber) | voltmart.returnItem
  pickupDate | not [Wednesday](!pickupDate), any other day | indifferent
  confirm | yes. then I want to write a stinking review | agree later voltmart.writeReview

  - | food from [lucky wok](@wok) | wok.orderFood
  dishes | [noodles](dishes=chow_mein) [rice](dishes=fried_rice) [duck](dishes=crispy_duck)
  time | [8:15](time), number's [555-0173](phone)
  fulfilment | [I'll swing by](fulfilment=pickup)
  confirm | nix the [rice](!dishes=fried_rice)
  confirm | we're good | agree
  done | best duck in town, can't wait, thanks | thank

  - | [Tiptoe](@tiptoe) [boots](type=boots) please | tiptoe.query_catalogue
  shoe_size | pardon? | repeat
  shoe_size | Oh, I take a [four](shoe_size).
  max_gbp | I paid thirty for the last pair. [Sixty](max_gbp) at the outside.
  confirm | That is so. | agree

  - | I spend way too much online at 2am | chat

  - | track my delivery | voltmart.trackOrder || and book the car in for a clean [saturday](slot) | suds.bookWash
  postcode | [CF10 3NP](postcode)
  orderNumber | oh the doorbell's just gone, that's it arriving now lol | cancel

  - | show [laptops](category=laptops) from [£1,000](minPrice) up to [£1,500](maxPrice) that I can [order and pick up in store](#click and collect) | voltmart.searchProducts
  brand | no [Apple](!brand)
  brand | [Dell](brand) maybe
  confirm | forget new, let me look at used ones on [Again](@again) | cancel again.find_listings
  q | [dell xps 13](q)

  - | is there a way to get notified of discounts on something | voltmart.watchPrice
  product | [Next Day Pro 2 smartwatch](product)
  targetPrice | [99.99](targetPrice), mail [tuva@example.com](email)
  confirm | all good cheers | agree thank

  - | having a clear out before we move on the 14th and I've got a [pine wardrobe](item) to flog | again.post_listing
  condition | [few scratches and a wobbly door](condition=worn)
  asking_price | [40 quid](asking_price)
  asking_price | oops back a step | undo
  asking_price | [35](asking_price)
  confirm | the [title](item=?) could be better
  item | [Solid pine double wardrobe, good size](item)

  - | can someone come and mount my TV on the wall | request

  - | [inside and out](package=inside_and_out) for my van, has to be [washed by hand](#hand wash) | suds.bookWash
  slot | [Thurs](slot)
  slot | [8 in the morning](slot)
  plate | it's a private plate, [MAY 50N](plate)
  confirm | any chance of [Friday](slot) instead
  confirm | sorted | agree

  - | [red](colours=red) [sneakers](style=trainers) for [my husband](department=men), around [$60](budgetMin) to [$90](budgetMax) | stride.findShoes
  size | ugh I've put it all in wrong, can we reset | restart

  - | hey 👋 what's the most I'd pay for postage at Stride | greet ask_business

  - | would the seller of [B-1093](listing_id) take [twelve pounds](offer) do you reckon, ask them | again.make_offer
  message_to_seller | no message | refuse
  confirm | it's showing as sold now. typical | cancel
  - | ah well, laters | goodbye

  - | I have opinions about the [air fryer](product) you sold me and other customers should hear them | voltmart.writeReview
  text | [Help! I can't stop making chips](text)
  rating | [4](rating) out of 5
  nickname | [Chip](nickname)
  confirm | bump it to [5](rating), go on
  confirm | publish | agree

  - | pre-owned [telescope](q), [£60](price_from) and up | again.find_listings

  - | [noise cancelling cans](category=headphones) in [black](colour=black), money no object | voltmart.searchProducts again.find_listings
  business | not [Again](!@again), I don't want someone else's earwax
  maxPrice | fine if you need a number, [2000](maxPrice)
  sortBy | however you like | indifferent
  confirm | hit it | agree

  - | [spring rolls](dishes=spring_rolls) for [6](time) o clock, [my son is allergic to peanuts](+note) | wok.orderFood
  fulfilment | how far do they deliver? | ask_business
  fulfilment | we're 4 miles out so I'd best [come in](fulfilment=pickup)
  phone | its [07700 900903](phone)
  confirm | yes but [6.20](time)

  - | does Prior Art check whether my gadget idea already exists? if so let's do it | titlecheck.searchProducts
  invention | [folding ladder that turns into a trolley](invention), just for [Britain](territory=uk)
  confirm | my mate's just sent me a photo of one in B&Q. there goes my fortune | cancel

  - | reorder ink, code's [INK-302XL](sku) | voltmart.placeOrder
  quantity | [half a dozen](quantity)
  address | [15b Upper Green](address). [the gate code is 4471](+note)
  giftWrap | skip the wrapping but keep going | refuse
  confirm | I forgot my discount, [LOYAL5](promoCode)
  confirm | place it | agree
  done | nothing else thx | refuse thank
