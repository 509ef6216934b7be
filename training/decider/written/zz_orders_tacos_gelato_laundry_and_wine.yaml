businesses:
  taqueria:
    title: Taqueria La Paloma
    domain: Mexican food
    operations:
      placeOrder:
        summary: Order tacos, burritos and sides for pickup or delivery
        fields:
          order.item: "string[]! taco, burrito, quesadilla, bowl, nachos, chips_and_guacamole | Menu item"
          order.qty: "integer[] | How many"
          order.filling: "string[] chicken, steak, carnitas, fish, beans | Filling"
          order.salsa: "string[] mild, verde, hot | Salsa"
          order.add: "string[] guacamole, cheese, sour_cream, jalapenos | Add-ons"
          order.hold: "string[] onions, cilantro, rice, cheese | Ingredients to leave out"
          name: "string! | "
          address: "string | Delivery address"
          time: "time | When it is wanted"
  gelato:
    title: Nonna Pia's
    domain: ice cream parlour
    operations:
      orderIces:
        summary: Order ice creams and shakes
        fields:
          treats.kind: "string[]! cone, tub, milkshake, sundae, banana_split, chocolate_waffle | What it is"
          treats.how_many: "integer[] | "
          treats.flavour: "string[] vanilla, chocolate, strawberry, pistachio, banana, mint, salted_caramel | Ice cream flavour"
          treats.size: "string[] kids, regular, large | "
          treats.topping: "string[] sprinkles, flake, nuts, whipped_cream, chocolate_sauce | Toppings"
          name: "string! | Who is collecting"
          collect_at: "time! | Collection time"
  laundry:
    title: Crisp Collar Laundry
    domain: laundry and dry cleaning
    operations:
      bookCollection:
        summary: Have clothes and bedding collected for cleaning
        fields:
          pieces.article: "string[]! shirt, suit, trousers, dress, coat, duvet, curtains, tablecloth | Article"
          pieces.count: "integer[] | Number of pieces"
          pieces.service: "string[] wash, dry_clean, press_only | Treatment"
          pieces.starch: "boolean[] | Starched"
          pieces.finish: "string[] folded, on_hangers | How it comes back"
          pickup_address: "string! | "
          pickup_day: "date! | Day of collection"
          mobile: "string! | Mobile number"
          instructions: "string | Stains and special care"
  cellar:
    title: Marchmont Cellars
    domain: wine merchant
    operations:
      orderWine:
        summary: Order bottles of wine for delivery
        fields:
          bottles.wine: "string[]! rioja, malbec, pinot_noir, pinot_grigio, sauvignon_blanc, prosecco, champagne, port | Wine"
          bottles.quantity: "integer[] | Number of bottles"
          bottles.format: "string[] 375ml, 750ml, 1500ml | Half bottle, standard bottle or magnum"
          bottles.chilled: "boolean[] | Delivered cold"
          bottles.gift_wrapped: "boolean[] | "
          deliver_to: "string! | Address"
          delivery_date: "date! | "
          recipient: "string! | Who signs for it"
          card_message: "string | Words for the card"
conversations: |
  - | [3](order.qty) [steak](order.filling=steak) [tacos](order.item=taco) and [2](order.qty) [fish](order.filling=fish) [tacos](order.item=taco) | taqueria.placeOrder
  name | [Marisol](name)
  confirm | no [cilantro](order.hold=cilantro) on the [fish](order.filling=fish) ones

  - | lemme get a [chicken](order.filling=chicken) [burrito](order.item=burrito) with [guac](order.add=guacamole) and a side of [chips and guac](order.item=chips_and_guacamole) | taqueria.placeOrder
  confirm | thats a lot of avocado lol, kill the [chips](!order.item=chips_and_guacamole)

  - | [Two](order.qty) [carnitas](order.filling=carnitas) [bowls](order.item=bowl), one with no [rice](order.hold=rice), one with extra [cheese](order.add=cheese). Pickup at [12:30](time). | taqueria.placeOrder
  confirm | Add [sour cream](order.add=sour_cream) to both.

  - | [quesadilla](order.item=quesadilla) w/ [steak](order.filling=steak), [nachos](order.item=nachos) w/ [jalapenos](order.add=jalapenos), [burrito](order.item=burrito) w/ [beans](order.filling=beans) no [cheese](order.hold=cheese) | taqueria.placeOrder
  address | [1180 Alder St apt 4](address)

  - | hey can y'all bring [a dozen](order.qty) [pork](order.filling=carnitas) [tacos](order.item=taco) and [2](order.qty) [nachos](order.item=nachos) to [55 Juniper Ave](address) | greet taqueria.placeOrder
  name | more people showed up, make it [18](order.qty) [tacos](order.item=taco)

  - | I'd like a [bean](order.filling=beans) [burrito](order.item=burrito) with [mild](order.salsa=mild) salsa and a [steak](order.filling=steak) [burrito](order.item=burrito) with [hot](order.salsa=hot) | taqueria.placeOrder
  confirm | turn the [bean](order.filling=beans) one into a [bowl](order.item=bowl)

  - | four in total: [2](order.qty) [chicken](order.filling=chicken) [tacos](order.item=taco), [2](order.qty) [carnitas](order.filling=carnitas) [tacos](order.item=taco), [verde](order.salsa=verde) on all | taqueria.placeOrder
  confirm | plus an order of [nachos](order.item=nachos) | add

  - | [one](order.qty) [quesadila](order.item=quesadilla) for the kid, no [onions](order.hold=onions), and [one](order.qty) [fish](order.filling=fish) [bowl](order.item=bowl) with [green salsa](order.salsa=verde) | taqueria.placeOrder
  confirm | yup | agree

  - | hold the [onions](order.hold=onions) and [cilantro](order.hold=cilantro) on [three](order.qty) [asada](order.filling=steak) [tacos](order.item=taco), and I'll do [chips n guac](order.item=chips_and_guacamole) too | taqueria.placeOrder
  change | [chicken](order.filling=chicken) instead of [asada](!order.filling=steak)

  - | [burrito](order.item=burrito) [carnitas](order.filling=carnitas) [hot](order.salsa=hot) [sour cream](order.add=sour_cream), [burrito](order.item=burrito) [chicken](order.filling=chicken) [mild](order.salsa=mild) [sour cream](order.add=sour_cream) | taqueria.placeOrder
  confirm | second one doesnt want [sour cream](!order.add=sour_cream)

  - | This is [Walt Jessup](name). My wife and I will have [a couple](order.qty) of [chicken](order.filling=chicken) [quesadillas](order.item=quesadilla) and [one](order.qty) [nachos](order.item=nachos) to split. | taqueria.placeOrder
  time | Around [5:45](time).

  - | team lunch for [noon](time): [5](order.qty) [chicken](order.filling=chicken) [bowls](order.item=bowl), [3](order.qty) [steak](order.filling=steak) [bowls](order.item=bowl), [2](order.qty) [bean](order.filling=beans) [burritos](order.item=burrito), [4](order.qty) [chips & guac](order.item=chips_and_guacamole) | taqueria.placeOrder
  confirm | [steak](order.filling=steak) [bowls](order.item=bowl) are [4](order.qty) now, Dana changed her mind

  - | a [taco](order.item=taco) with [fish](order.filling=fish), a [taco](order.item=taco) with [beans](order.filling=beans) and a [taco](order.item=taco) with [shrimp](order.filling=shrimp) | taqueria.placeOrder
  confirm | and [one](order.qty) more [taco](order.item=taco), [steak](order.filling=steak), with [cheese](order.add=cheese) | add

  - | [nachos](order.item=nachos) loaded with [chicken](order.filling=chicken), [guac](order.add=guacamole) and [jalapeños](order.add=jalapenos) plus a plain [quesadilla](order.item=quesadilla) | taqueria.placeOrder
  address | actually put the [jalapeños](order.add=jalapenos) on the [quesadilla](order.item=quesadilla) too

  - | [2](order.qty) [steak](order.filling=steak) [burritoes](order.item=burrito), leave the [rice](order.hold=rice) out of one of them | taqueria.placeOrder
  confirm | the one without [rice](order.hold=rice) gets [guacamole](order.add=guacamole)

  - | can't do dairy so no [cheese](order.hold=cheese) on either: [carnitas](order.filling=carnitas) [bowl](order.item=bowl) and [two](order.qty) [fish](order.filling=fish) [tacos](order.item=taco) | taqueria.placeOrder
  confirm | I'll skip the [bowl](!order.item=bowl) and do [4](order.qty) [tacos](order.item=taco)

  - | yo [la paloma](@taqueria) [6](order.qty) [tacos](order.item=taco) [chx](order.filling=chicken) [1](order.qty) [quesa](order.item=quesadilla) [steak](order.filling=steak) | greet taqueria.placeOrder
  name | [deshawn](name). [hot](order.salsa=hot) sauce on the [tacos](order.item=taco) btw

  - | Could I please have a [bowl](order.item=bowl) and a [burrito](order.item=burrito), [chicken](order.filling=chicken) in both, [salsa verde](order.salsa=verde) just on the first? | taqueria.placeOrder
  confirm | Not exactly. | refuse
  change | I meant a [quesadilla](order.item=quesadilla), not a [burrito](!order.item=burrito).

  - | game's at 7 so by [6:30](time), [3](order.qty) [nachos](order.item=nachos) and [ten](order.qty) [beef](order.filling=steak) [tacos](order.item=taco) | taqueria.placeOrder
  confirm | tack on [2](order.qty) [bean](order.filling=beans) [quesadillas](order.item=quesadilla) for the vegetarians | add

  - | [guac](order.add=guacamole) on a [steak](order.filling=steak) [bowl](order.item=bowl), no [guac](!order.add=guacamole) on a [chicken](order.filling=chicken) [bowl](order.item=bowl) | taqueria.placeOrder
  confirm | [mild](order.salsa=mild) for the first, [hot](order.salsa=hot) for the second

  - | i want [two](order.qty) [burritos](order.item=burrito) of [carnitas](order.filling=carnitas) without [onion](order.hold=onions) and [two](order.qty) [quesadillas](order.item=quesadilla) without [onion](order.hold=onions) also | taqueria.placeOrder
  confirm | only [1](order.qty) [quesadilla](order.item=quesadilla) sorry

  - | [chips and guacamole](order.item=chips_and_guacamole), [3](order.qty) [bean](order.filling=beans) [tacos](order.item=taco). [please label what's what](+note) | taqueria.placeOrder
  confirm | trade the [chips](!order.item=chips_and_guacamole) for [nachos](order.item=nachos) with [sour cream](order.add=sour_cream)

  - | [1](order.qty) [fish](order.filling=fish) [burrito](order.item=burrito) (no [tomato](order.hold=tomato)) + [1](order.qty) [nachos](order.item=nachos) (extra [cheese](order.add=cheese)) for [Bex](name) | taqueria.placeOrder
  confirm | send it | agree

  - | hungover. need a [steak](order.filling=steak) [quesadilla](order.item=quesadilla) and like [4](order.qty) [carnitas](order.filling=carnitas) [tacos](order.item=taco) with the [spiciest salsa](order.salsa=hot) | taqueria.placeOrder
  time | who am i kidding, remove the [quesadilla](!order.item=quesadilla)

  - | [Three](order.qty) [burritos](order.item=burrito) please. One with [steak](order.filling=steak), one with [chicken](order.filling=chicken), and one with [beans](order.filling=beans) and [guacamole](order.add=guacamole). | taqueria.placeOrder

  - | deliver to [Room 210, Sunset Motor Inn](address): [chicken](order.filling=chicken) [nachos](order.item=nachos), [2](order.qty) [fish](order.filling=fish) [tacos](order.item=taco) no [onion](order.hold=onions) | taqueria.placeOrder

  - | [tacos](order.item=taco) x[8](order.qty) [bowls](order.item=bowl) x[2](order.qty) everything [carnitas](order.filling=carnitas) everything [verde](order.salsa=verde) | taqueria.placeOrder

  - | she'll have the [bowl](order.item=bowl) with [beans](order.filling=beans), light and [mild](order.salsa=mild), and I'm getting the [burrito](order.item=burrito) with [steak](order.filling=steak) and [cheese](order.add=cheese), no [rice](order.hold=rice) | taqueria.placeOrder

  - | just snacks, [2](order.qty) [chips w guac](order.item=chips_and_guacamole) and a [quesadilla](order.item=quesadilla) with [sour cream](order.add=sour_cream), thanks | thank taqueria.placeOrder

  - | [half a dozen](order.qty) [chiken](order.filling=chicken) [tacos](order.item=taco) and a [veggie](order.filling=beans) [burrito](order.item=burrito) for [8pm](time), name is [Ortega](name) | taqueria.placeOrder

  - | [two](treats.how_many) [vanilla](treats.flavour=vanilla) [cones](treats.kind=cone) with a [flake](treats.topping=flake) and a [strawberry](treats.flavour=strawberry) [tub](treats.kind=tub) | gelato.orderIces
  collect_at | [half 3](collect_at)
  confirm | [sprinkles](treats.topping=sprinkles) on the [tub](treats.kind=tub) please

  - | A [banana split](treats.kind=banana_split) and a [banana](treats.flavour=banana) [milkshake](treats.kind=milkshake), please. | gelato.orderIces
  confirm | Make the [shake](treats.kind=milkshake) a [large](treats.size=large).

  - | [chocolate waffle](treats.kind=chocolate_waffle) with [vanilla](treats.flavour=vanilla), and a [chocolate](treats.flavour=chocolate) [sundae](treats.kind=sundae) with [chocolate sauce](treats.topping=chocolate_sauce) | gelato.orderIces
  name | and a [mint](treats.flavour=mint) [cone](treats.kind=cone) for grandad | add

  - | [3](treats.how_many) [kids](treats.size=kids) [cones](treats.kind=cone), all [strawberry](treats.flavour=strawberry), and [1](treats.how_many) [large](treats.size=large) [pistachio](treats.flavour=pistachio) [tub](treats.kind=tub) for me | gelato.orderIces
  confirm | one of the [cones](treats.kind=cone) needs to be [choc](treats.flavour=chocolate) or there'll be tears

  - | can we get [2](treats.how_many) [shakes](treats.kind=milkshake), one [mint](treats.flavour=mint) one [salted caramel](treats.flavour=salted_caramel), [whipped cream](treats.topping=whipped_cream) on both | gelato.orderIces
  confirm | no [cream](!treats.topping=whipped_cream) on the [mint](treats.flavour=mint) actually

  - | [sundae](treats.kind=sundae) without [nuts](!treats.topping=nuts) and a [split](treats.kind=banana_split) with loads of [nuts](treats.topping=nuts) | gelato.orderIces
  name | [Fenella](name)

  - | Hello! Three things for [4pm](collect_at): a [regular](treats.size=regular) [mint](treats.flavour=mint) [tub](treats.kind=tub), a [regular](treats.size=regular) [vanilla](treats.flavour=vanilla) [tub](treats.kind=tub) and a [waffle](treats.kind=chocolate_waffle) | greet gelato.orderIces
  confirm | We can do without the [waffle](!treats.kind=chocolate_waffle)

  - | [pistachio](treats.flavour=pistachio) and [chocolate](treats.flavour=chocolate) in a [cone](treats.kind=cone), [caramel](treats.flavour=salted_caramel) in a [cup](treats.kind=tub) | gelato.orderIces
  change | swap the [pistachio](!treats.flavour=pistachio) for [strawberry](treats.flavour=strawberry)

  - | under 9s won the cup!! [14](treats.how_many) [kids](treats.size=kids) [tubs](treats.kind=tub) with [sprinkles](treats.topping=sprinkles) and [2](treats.how_many) [large](treats.size=large) [cones](treats.kind=cone) for the coaches | gelato.orderIces
  confirm | miscounted, [16](treats.how_many) [tubs](treats.kind=tub)

  - | [1](treats.how_many) [lg](treats.size=large) [choc](treats.flavour=chocolate) [shake](treats.kind=milkshake) [1](treats.how_many) [reg](treats.size=regular) [strawb](treats.flavour=strawberry) [shake](treats.kind=milkshake) | gelato.orderIces
  confirm | ya | agree

  - | I'd love [a couple](treats.how_many) of [banana splits](treats.kind=banana_split) and a [vanilla](treats.flavour=vanilla) [cornet](treats.kind=cone). It's for [Mr Pettigrew](name). | gelato.orderIces
  collect_at | Might the [cornet](!treats.kind=cone) be a [tub](treats.kind=tub) instead? It will never survive the drive.

  - | [flake](treats.topping=flake) in each please: [mint](treats.flavour=mint) [cone](treats.kind=cone), [banana](treats.flavour=banana) [cone](treats.kind=cone), [vanilla](treats.flavour=vanilla) [sundae](treats.kind=sundae) | gelato.orderIces
  confirm | [two](treats.how_many) of the [banana](treats.flavour=banana) one

  - | [4](treats.how_many) [sundaes](treats.kind=sundae), [2](treats.how_many) [strawberry](treats.flavour=strawberry) and [2](treats.how_many) [salted carmel](treats.flavour=salted_caramel) | gelato.orderIces
  confirm | also want [2](treats.how_many) [waffles](treats.kind=chocolate_waffle) with [whipped cream](treats.topping=whipped_cream) | add

  - | bad day. [biggest](treats.size=large) [tub](treats.kind=tub) of [chocolate](treats.flavour=chocolate) you do and a [chocolate waffle](treats.kind=chocolate_waffle) | gelato.orderIces
  confirm | drown the [waffle](treats.kind=chocolate_waffle) in [choc sauce](treats.topping=chocolate_sauce)

  - | a [kids](treats.size=kids) [vanilla](treats.flavour=vanilla) [milkshake](treats.kind=milkshake) and a [large](treats.size=large) one in [pistachio](treats.flavour=pistachio), there about [5.15](collect_at) | gelato.orderIces
  confirm | she's fallen asleep so lose the [vanilla](!treats.flavour=vanilla) one

  - | [two](treats.how_many) [waffles](treats.kind=chocolate_waffle), put [nuts](treats.topping=nuts) on one of them, and a [mint](treats.flavour=mint) [shake](treats.kind=milkshake) | gelato.orderIces
  collect_at | [7ish](collect_at)

  - | From [Nonna Pia's](@gelato) I'd like [five](treats.how_many) [pistacchio](treats.flavour=pistachio) [tubs](treats.kind=tub) and [five](treats.how_many) [lemon](treats.flavour=lemon) [tubs](treats.kind=tub) | gelato.orderIces
  confirm | [Regular](treats.size=regular) size for all ten

  - | [cone](treats.kind=cone) [strawberry](treats.flavour=strawberry) [sprinkles](treats.topping=sprinkles). [cone](treats.kind=cone) [chocolate](treats.flavour=chocolate) [sprinkles](treats.topping=sprinkles). [tub](treats.kind=tub) [mint](treats.flavour=mint) nothing on it | gelato.orderIces
  change | a [flake](treats.topping=flake) on the first one rather than [sprinkles](!treats.topping=sprinkles)

  - | date night, so [one](treats.how_many) [large](treats.size=large) [sundae](treats.kind=sundae) and [two](treats.how_many) [vanilla](treats.flavour=vanilla) [shakes](treats.kind=milkshake) | gelato.orderIces
  confirm | he wants a [banana split](treats.kind=banana_split) instead of the [sundae](!treats.kind=sundae) 🙄

  - | could you do a [child's](treats.size=kids) [banana](treats.flavour=banana) [tub](treats.kind=tub) and a [caramel](treats.flavour=salted_caramel) [cone](treats.kind=cone)? [use a clean scoop as my son has a nut allergy](+note) | gelato.orderIces
  confirm | that's right, thank you | agree thank

  - | [a dozen](treats.how_many) [cones](treats.kind=cone) for the office and [3](treats.how_many) [tubs](treats.kind=tub), [any flavours](treats.flavour=*) | gelato.orderIces
  name | [Sunil](name), oh and [one](treats.how_many) [strawberry](treats.flavour=strawberry) [milkshake](treats.kind=milkshake) for the boss | add

  - | [whipped cream](treats.topping=whipped_cream) and [nuts](treats.topping=nuts) on a [pistachio](treats.flavour=pistachio) [sundae](treats.kind=sundae), then just a [regular](treats.size=regular) [choc](treats.flavour=chocolate) [cone](treats.kind=cone) | gelato.orderIces
  confirm | [cone](treats.kind=cone) to [large](treats.size=large) pls

  - | [milkshakes](treats.kind=milkshake): [chocolate](treats.flavour=chocolate) x[2](treats.how_many), [banana](treats.flavour=banana) x[1](treats.how_many), [vanilla](treats.flavour=vanilla) x[3](treats.how_many) | gelato.orderIces
  confirm | [vanilla](treats.flavour=vanilla) is [2](treats.how_many), not [3](!treats.how_many)

  - | hiya a [mint](treats.flavour=mint) [sunday](treats.kind=sundae) and a [bannana split](treats.kind=banana_split) for [Kayleigh](name) | greet gelato.orderIces
  confirm | can u add a [kids](treats.size=kids) [cone](treats.kind=cone) and a [waffle](treats.kind=chocolate_waffle) | add

  - | We'll take [three](treats.how_many) [large](treats.size=large) [cones](treats.kind=cone), the first [vanilla](treats.flavour=vanilla), the other two [salted caramel](treats.flavour=salted_caramel). | gelato.orderIces

  - | [tub](treats.kind=tub) of [vanilla](treats.flavour=vanilla) with [hundreds and thousands](treats.topping=sprinkles) + [tub](treats.kind=tub) of [strawberry](treats.flavour=strawberry) with [cream](treats.topping=whipped_cream) | gelato.orderIces

  - | film finishes at 9, can [2](treats.how_many) [choc waffles](treats.kind=chocolate_waffle) and [2](treats.how_many) [choc](treats.flavour=chocolate) [shakes](treats.kind=milkshake) be ready at [9.10](collect_at) | gelato.orderIces

  - | [one](treats.how_many) [split](treats.kind=banana_split) no [cream](!treats.topping=whipped_cream), [one](treats.how_many) [normal size](treats.size=regular) [pistachio](treats.flavour=pistachio) [cone](treats.kind=cone) | gelato.orderIces

  - | a [sundae](treats.kind=sundae) and a [milkshake](treats.kind=milkshake), [strawberry](treats.flavour=strawberry) for the two of them, and make them [large](treats.size=large) | gelato.orderIces

  - | my nan wants a [mint](treats.flavour=mint) [tub](treats.kind=tub) with a [flake](treats.topping=flake) and the boys want [two](treats.how_many) [kids](treats.size=kids) [banana](treats.flavour=banana) [shakes](treats.kind=milkshake) | gelato.orderIces

  - | [5](pieces.count) [shirts](pieces.article=shirt) [washed](pieces.service=wash) and [2](pieces.count) [suits](pieces.article=suit) [dry cleaned](pieces.service=dry_clean) please | laundry.bookCollection
  pickup_address | [Flat 9, Tanner House, Bermondsey](pickup_address)
  confirm | found another, so [6](pieces.count) [shirts](pieces.article=shirt)

  - | Could you collect a [duvet](pieces.article=duvet) and a winter [coat](pieces.article=coat) on [Tuesday](pickup_day)? | laundry.bookCollection
  mobile | There's a [dress](pieces.article=dress) to go as well, [dry clean](pieces.service=dry_clean) | add

  - | [ten](pieces.count) [shirts](pieces.article=shirt), [starched](pieces.starch=true), [on hangers](pieces.finish=on_hangers). [three](pieces.count) pairs of [trousers](pieces.article=trousers), [just pressed](pieces.service=press_only) | laundry.bookCollection
  confirm | I'm travelling so have the [shirts](pieces.article=shirt) [folded](pieces.finish=folded) instead

  - | [dry cleaning](pieces.service=dry_clean) for a [suit](pieces.article=suit), a [dress](pieces.article=dress) and [two](pieces.count) [coats](pieces.article=coat) | laundry.bookCollection
  confirm | leave out the [suit](!pieces.article=suit), he needs it for Thursday

  - | restaurant here, [24](pieces.count) [tablecloths](pieces.article=tablecloth) [with starch](pieces.starch=true) and [8](pieces.count) [shirts](pieces.article=shirt) [no starch](pieces.starch=false), from [3 Market Row](pickup_address) | laundry.bookCollection
  pickup_day | [monday](pickup_day), we're closed then

  - | I have [two](pieces.count) [dresses](pieces.article=dress), one to [wash](pieces.service=wash) and one to [dry clean](pieces.service=dry_clean) | laundry.bookCollection
  confirm | both back [on hangers](pieces.finish=on_hangers) please

  - | [curtains](pieces.article=curtains) x[4](pieces.count), [duvets](pieces.article=duvet) x[2](pieces.count), end of tenancy. my number's [07700 900352](mobile) | laundry.bookCollection
  change | only [1](pieces.count) [duvet](pieces.article=duvet), the other's going in the bin

  - | hi, need [a dozen](pieces.count) [shirts](pieces.article=shirt) and [a couple](pieces.count) of [trousers](pieces.article=trousers) [ironed, nothing else](pieces.service=press_only) | greet laundry.bookCollection
  confirm | the [trousers](pieces.article=trousers) could do with a [wash](pieces.service=wash) come to think of it

  - | Three items after a wedding: my [suit](pieces.article=suit), my wife's [dress](pieces.article=dress) and a [shirt](pieces.article=shirt). [There is red wine on the left cuff](+note). | laundry.bookCollection
  confirm | [Starch](pieces.starch=true) the [shirt](pieces.article=shirt), would you.

  - | [wash](pieces.service=wash) and [fold](pieces.finish=folded) [7](pieces.count) [shirts](pieces.article=shirt), [dryclean](pieces.service=dry_clean) [1](pieces.count) [overcoat](pieces.article=coat) | laundry.bookCollection
  mobile | [07700 900919](mobile)

  - | dog's been on the bed again. [one](pieces.count) [quilt](pieces.article=duvet) and [one](pieces.count) [tablecloth](pieces.article=tablecloth) for [washing](pieces.service=wash) | laundry.bookCollection
  pickup_day | [tomorrow](pickup_day), and take [2](pieces.count) [curtains](pieces.article=curtains) too | add

  - | [3](pieces.count) [suits](pieces.article=suit), one of them [only needs a press](pieces.service=press_only), and [4](pieces.count) [shrits](pieces.article=shirt) | laundry.bookCollection
  confirm | the other two are [dry clean](pieces.service=dry_clean)

  - | Please pick up from [18 Osborne Terrace](pickup_address) on [the 6th](pickup_day): [2](pieces.count) [coats](pieces.article=coat), [2](pieces.count) [dresses](pieces.article=dress), [1](pieces.count) [duvet](pieces.article=duvet) | laundry.bookCollection
  confirm | Sorry, they're [suits](pieces.article=suit), not [coats](!pieces.article=coat). I misread my own list.

  - | [shirts](pieces.article=shirt), [6](pieces.count) [folded](pieces.finish=folded) and [4](pieces.count) [hung](pieces.finish=on_hangers) | laundry.bookCollection
  confirm | [no starch](pieces.starch=false) in the [folded](pieces.finish=folded) ones

  - | interview on friday!! can someone get my [suit](pieces.article=suit) and [2](pieces.count) [shirts](pieces.article=shirt) [today](pickup_day) | laundry.bookCollection
  instructions | [shiny patch on the lapel, go gently](instructions)

  - | [four](pieces.count) [pants](pieces.article=trousers) [dry clean](pieces.service=dry_clean), [four](pieces.count) [dress shirts](pieces.article=shirt) [laundered](pieces.service=wash) with [heavy starch](pieces.starch=true) | laundry.bookCollection
  confirm | throw in a [coat](pieces.article=coat) and [two](pieces.count) [dresses](pieces.article=dress) | add

  - | Our B&B has [6](pieces.count) [duvets](pieces.article=duvet) and [9](pieces.count) [tablecloths](pieces.article=tablecloth) waiting, all to be [washed](pieces.service=wash) and returned [folded](pieces.finish=folded). | laundry.bookCollection
  confirm | The [tablecloths](pieces.article=tablecloth) come to [11](pieces.count) in the end.

  - | a silk [dress](pieces.article=dress) for [dry cleaning](pieces.service=dry_clean) and a linen [dress](pieces.article=dress) for [pressing](pieces.service=press_only) | laundry.bookCollection
  confirm | no, hang on | refuse
  change | [dry clean](pieces.service=dry_clean) the second one too

  - | [Crisp Collar](@laundry) pickup pls, [8](pieces.count) [shirts](pieces.article=shirt) [2](pieces.count) [trousers](pieces.article=trousers) [1](pieces.count) [suit](pieces.article=suit) | laundry.bookCollection
  pickup_address | take the [trousers](!pieces.article=trousers) off, did them myself

  - | [on hangers](pieces.finish=on_hangers) please for [3](pieces.count) [dresses](pieces.article=dress) and [5](pieces.count) [blouses](pieces.article=shirt) | laundry.bookCollection
  confirm | spot on | agree

  - | clearing out mum's house, there's [six](pieces.count) [curtains](pieces.article=curtains), a lace [tablecloth](pieces.article=tablecloth) and a [coat](pieces.article=coat) that want cleaning | laundry.bookCollection
  confirm | my sister's keeping the [coat](!pieces.article=coat), send a [duvet](pieces.article=duvet) in its place

  - | [2](pieces.count) [tablecloths](pieces.article=tablecloth), one [starched](pieces.starch=true) and one [unstarched](pieces.starch=false), collect [Dec 20](pickup_day) | laundry.bookCollection
  confirm | Add [three](pieces.count) [shirts](pieces.article=shirt), [press only](pieces.service=press_only). | add

  - | need [one](pieces.count) [comforter](pieces.article=duvet) [washed](pieces.service=wash) and [two](pieces.count) [drapes](pieces.article=curtains) [dry cleaned](pieces.service=dry_clean), I'm at [402 Fulton St](pickup_address) | laundry.bookCollection
  confirm | hold off on the [drapes](!pieces.article=curtains), can't get them down

  - | choir uniforms: [15](pieces.count) [shirts](pieces.article=shirt) and [15](pieces.count) [trousers](pieces.article=trousers), [wash](pieces.service=wash) everything | laundry.bookCollection
  mobile | that should be [17](pieces.count) for both

  - | my [tux](pieces.article=suit) and a [raincoat](pieces.article=coat) need [dry-cleaning](pieces.service=dry_clean), ring [07700 900146](mobile) when outside | laundry.bookCollection
  confirm | yes please | agree

  - | weekly lot is ready, [five](pieces.count) [shirts](pieces.article=shirt) [without starch](pieces.starch=false), [one](pieces.count) [suit](pieces.article=suit), [two](pieces.count) [chinos](pieces.article=trousers) [folded](pieces.finish=folded) | laundry.bookCollection

  - | Can you take [3](pieces.count) [duvets](pieces.article=duvet) and a [rug](pieces.article=rug) this [Saturday](pickup_day)? | laundry.bookCollection

  - | [coat](pieces.article=coat) - [dry clean](pieces.service=dry_clean), [dress](pieces.article=dress) - [dry clean](pieces.service=dry_clean), [shirt](pieces.article=shirt) - [wash](pieces.service=wash), [tablecloth](pieces.article=tablecloth) - [iron only](pieces.service=press_only) | laundry.bookCollection

  - | been away 3 weeks and have [fourteen](pieces.count) [shirts](pieces.article=shirt) and [2](pieces.count) [suits](pieces.article=suit) to show for it, the [suits](pieces.article=suit) back [on hangers](pieces.finish=on_hangers) | laundry.bookCollection

  - | good evening i have [1](pieces.count) [trouser](pieces.article=trousers) for [press](pieces.service=press_only) and [3](pieces.count) [shirt](pieces.article=shirt) for [press](pieces.service=press_only) | greet laundry.bookCollection

  - | [Six](bottles.quantity) bottles of [Rioja](bottles.wine=rioja) and [six](bottles.quantity) of [Sauvignon Blanc](bottles.wine=sauvignon_blanc), please. | cellar.orderWine
  deliver_to | [31 Warrender Park Road](deliver_to)
  confirm | Let's have [Malbec](bottles.wine=malbec) in place of the [Rioja](!bottles.wine=rioja).

  - | a [magnum](bottles.format=1500ml) of [champagne](bottles.wine=champagne), [gift wrapped](bottles.gift_wrapped=true), and [2](bottles.quantity) [proseccos](bottles.wine=prosecco) | cellar.orderWine
  confirm | can the [prosecco](bottles.wine=prosecco) come [cold](bottles.chilled=true)

  - | [3](bottles.quantity) [pinot noir](bottles.wine=pinot_noir) [3](bottles.quantity) [pinot grigio](bottles.wine=pinot_grigio) for [friday](delivery_date) | cellar.orderWine
  recipient | make the [grigio](bottles.wine=pinot_grigio) [5](bottles.quantity)

  - | I'd like [two](bottles.quantity) [ports](bottles.wine=port), one [375ml](bottles.format=375ml) and one [750ml](bottles.format=750ml) | cellar.orderWine
  confirm | [Wrap](bottles.gift_wrapped=true) the [375](bottles.format=375ml), it's for the postman

  - | wedding on the 14th, deliver [the 12th](delivery_date): [48](bottles.quantity) [prosecco](bottles.wine=prosecco), [24](bottles.quantity) [malbec](bottles.wine=malbec), [24](bottles.quantity) [sauv blanc](bottles.wine=sauvignon_blanc) | cellar.orderWine
  confirm | plus [2](bottles.quantity) [magnums](bottles.format=1500ml) of [champagne](bottles.wine=champagne) for the top table | add

  - | [chilled](bottles.chilled=true) [pinot grigio](bottles.wine=pinot_grigio) x[2](bottles.quantity) and a [malbec](bottles.wine=malbec), [not chilled](bottles.chilled=false) obviously | cellar.orderWine
  confirm | yep thats the one | agree

  - | Please send a bottle of [Champagne](bottles.wine=champagne) and a [half bottle](bottles.format=375ml) of [port](bottles.wine=port) to [Dr Helen Achterberg](recipient), both [gift-wrapped](bottles.gift_wrapped=true). | cellar.orderWine
  card_message | [Happy retirement from all on Ward 6](card_message)

  - | [a dozen](bottles.quantity) [rioja](bottles.wine=rioja) and [half a dozen](bottles.quantity) [prosseco](bottles.wine=prosecco) | cellar.orderWine
  confirm | no [fizz](!bottles.wine=prosecco) after all, we've still got some from christmas

  - | four bottles for book club: [2](bottles.quantity) [sauvignon](bottles.wine=sauvignon_blanc), [1](bottles.quantity) [pinot noir](bottles.wine=pinot_noir), [1](bottles.quantity) [rioja](bottles.wine=rioja) | cellar.orderWine
  delivery_date | [thurs](delivery_date), and better have [2](bottles.quantity) of the [noir](bottles.wine=pinot_noir)

  - | [champagne](bottles.wine=champagne) in [75cl](bottles.format=750ml), [4](bottles.quantity) of them, and [10](bottles.quantity) in [37.5cl](bottles.format=375ml) | cellar.orderWine
  change | the [halves](bottles.format=375ml) should be [12](bottles.quantity)

  - | Hello [Marchmont](@cellar), [a couple](bottles.quantity) of [Malbecs](bottles.wine=malbec) and a [tawny port](bottles.wine=port) to [The Manse, Kirk Brae](deliver_to) | greet cellar.orderWine
  confirm | And perhaps a [Pinot Grigio](bottles.wine=pinot_grigio), [chilled](bottles.chilled=true), for my sister | add

  - | [3](bottles.quantity) [champagnes](bottles.wine=champagne), one of them [wrapped as a present](bottles.gift_wrapped=true), and [1](bottles.quantity) [1.5 litre](bottles.format=1500ml) [rioja](bottles.wine=rioja) | cellar.orderWine
  confirm | a [standard bottle](bottles.format=750ml) will do for the [rioja](bottles.wine=rioja)

  - | picnic [tomorrow](delivery_date)! [4](bottles.quantity) [half bottles](bottles.format=375ml) of [prosecco](bottles.wine=prosecco) and [2](bottles.quantity) [half bottles](bottles.format=375ml) of [sauv](bottles.wine=sauvignon_blanc), all [ice cold](bottles.chilled=true) | cellar.orderWine
  recipient | me, [Orla Devane](recipient)

  - | Client gifts: [15](bottles.quantity) x [Pinot Noir](bottles.wine=pinot_noir) [wrapped](bottles.gift_wrapped=true). Staff party: [20](bottles.quantity) x [Prosecco](bottles.wine=prosecco), [no wrapping](bottles.gift_wrapped=false). | cellar.orderWine
  confirm | Upgrade the client bottles from [Pinot Noir](!bottles.wine=pinot_noir) to [Champagne](bottles.wine=champagne).

  - | [one](bottles.quantity) [malbek](bottles.wine=malbec) [one](bottles.quantity) [rioja](bottles.wine=rioja) [one](bottles.quantity) [port](bottles.wine=port) | cellar.orderWine
  confirm | [two](bottles.quantity) of the first one

  - | Dad's turning 70 so a [1.5L](bottles.format=1500ml) [malbec](bottles.wine=malbec) and a [1.5L](bottles.format=1500ml) [champers](bottles.wine=champagne), card to say "[Aged to perfection](card_message)" | cellar.orderWine
  deliver_to | oh [gift wrap](bottles.gift_wrapped=true) them both

  - | restock for the bistro, [18](bottles.quantity) [grigio](bottles.wine=pinot_grigio), [12](bottles.quantity) [noir](bottles.wine=pinot_noir), [6](bottles.quantity) [port](bottles.wine=port), all [750s](bottles.format=750ml) | cellar.orderWine
  confirm | strike the [port](!bottles.wine=port) and add [6](bottles.quantity) [rioja](bottles.wine=rioja) | add

  - | Could I order [two](bottles.quantity) [Chablis](bottles.wine=chablis) and [four](bottles.quantity) [Riojas](bottles.wine=rioja)? [Knock loudly, the bell is broken](+note). | cellar.orderWine
  delivery_date | [3rd of November](delivery_date)

  - | [prosecco](bottles.wine=prosecco), [8](bottles.quantity) bottles [cold](bottles.chilled=true) and [8](bottles.quantity) [room temp](bottles.chilled=false) for later | cellar.orderWine
  confirm | cut the [cold](bottles.chilled=true) ones to [6](bottles.quantity)

  - | we're having lamb for 8 so [three](bottles.quantity) [rioja](bottles.wine=rioja), and a [small bottle](bottles.format=375ml) of [port](bottles.wine=port) for the cheese | cellar.orderWine
  confirm | something to start as well, [2](bottles.quantity) [champagne](bottles.wine=champagne) | add

  - | [wrapped](bottles.gift_wrapped=true) [sauvignon blanc](bottles.wine=sauvignon_blanc) + [wrapped](bottles.gift_wrapped=true) [malbec](bottles.wine=malbec), thank you present for [Mr and Mrs Tran](recipient) at [6 Cedar Mews](deliver_to) | cellar.orderWine
  confirm | just remembered they don't drink red, remove the [malbec](!bottles.wine=malbec)

  - | need [5](bottles.quantity) [PG](bottles.wine=pinot_grigio) and [5](bottles.quantity) [prosecco](bottles.wine=prosecco) [tonight](delivery_date) | cellar.orderWine
  confirm | not right | refuse
  change | wanted the [prosecco](bottles.wine=prosecco) in [magnums](bottles.format=1500ml)

  - | A [Pinot Noir](bottles.wine=pinot_noir) and a [Champagne](bottles.wine=champagne), the latter [straight from the fridge](bottles.chilled=true). | cellar.orderWine
  confirm | [Don't bother chilling](bottles.chilled=false) the [Champagne](bottles.wine=champagne), we're not opening it until Sunday.

  - | [two dozen](bottles.quantity) [375 ml](bottles.format=375ml) [malbec](bottles.wine=malbec) for hampers, [one](bottles.quantity) [full size](bottles.format=750ml) [malbec](bottles.wine=malbec) for me | cellar.orderWine
  confirm | go on then, [three](bottles.quantity) of the [full size](bottles.format=750ml)

  - | [port](bottles.wine=port) ([2](bottles.quantity)), [rioja](bottles.wine=rioja) ([4](bottles.quantity)), [sauvignon](bottles.wine=sauvignon_blanc) ([4](bottles.quantity)), [champagne](bottles.wine=champagne) ([1](bottles.quantity)) for [23 Dec](delivery_date) | cellar.orderWine

  - | can u drop a [cold](bottles.chilled=true) [savvy b](bottles.wine=sauvignon_blanc) and a [cold](bottles.chilled=true) [prosecco](bottles.wine=prosecco) at [88 leith walk](deliver_to) | cellar.orderWine

  - | I enjoyed the 2019 last time, so [nine](bottles.quantity) more of the [Rioja](bottles.wine=rioja), and I'll try [three](bottles.quantity) [Pinot Noirs](bottles.wine=pinot_noir). | cellar.orderWine

  - | raffle prizes: [magnum](bottles.format=1500ml) [prosecco](bottles.wine=prosecco), [regular](bottles.format=750ml) [champagne](bottles.wine=champagne), [half](bottles.format=375ml) [port](bottles.wine=port). [gift wrap](bottles.gift_wrapped=true) all three | cellar.orderWine

  - | [2](bottles.quantity) [pinot gris](bottles.wine=pinot_grigio) with [7](bottles.quantity) [malbecs](bottles.wine=malbec), [Tobias Renner](recipient) will sign | cellar.orderWine

  - | sorting the gallery opening, think [twenty](bottles.quantity) [sauvignon](bottles.wine=sauvignon_blanc) [chilled](bottles.chilled=true) and [ten](bottles.quantity) [rioja](bottles.wine=rioja) should cover it | cellar.orderWine
