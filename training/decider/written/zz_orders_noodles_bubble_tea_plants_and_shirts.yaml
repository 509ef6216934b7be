businesses:
  wok:
    title: Lantern Wok
    domain: noodle shop
    operations:
      orderNoodles:
        summary: Order noodles and sides to collect
        fields:
          items.dish: "string[]! pad_thai, laksa, chow_mein, beef_ho_fun, egg_fried_rice, tofu_ramen, spring_rolls, gyoza | What is ordered"
          items.quantity: "integer[] | How many"
          items.size: "string[] small, large | "
          items.spicy: "boolean[] | "
          items.extras: "string[] egg, tofu, prawns, chicken, bok_choy | Extras"
          items.without: "string[] onions, peanuts, coriander, beansprouts | Ingredients to leave out"
          name: "string! | Name for the order"
          phone: "string | "
          pickup_time: "time! | Collection time"
  boba:
    title: Pearl & Straw
    domain: bubble tea
    operations:
      orderTea:
        summary: Order bubble teas
        fields:
          drinks.tea: "string[]! classic_milk_tea, taro, matcha_latte, mango_green_tea, lychee_oolong, brown_sugar_milk | The drink"
          drinks.count: "integer[] | Number of cups"
          drinks.cup: "string[] 500ml, 700ml | Cup size"
          drinks.sweetness: "string[] unsweetened, half_sugar, full_sugar | "
          drinks.iced: "boolean[] | Cold rather than hot"
          drinks.toppings: "string[] tapioca, mango_jelly, lychee_jelly, pudding, cheese_foam | Toppings"
          customer: "string! | Name to call out"
          ready_at: "time | When they should be ready"
  nursery:
    title: Hollybank Garden Centre
    domain: plants
    operations:
      orderPlants:
        summary: Order plants for home delivery
        fields:
          plants.variety: "string[]! lavender, rose, rosemary, hydrangea, clematis, fern, box, geranium | Plant"
          plants.number: "integer[] | How many plants"
          plants.pot: "string[] 9cm, 2_litre, 5_litre, 10_litre | Pot size"
          plants.colour: "string[] white, pink, red, blue, purple | Flower colour"
          address: "string! | Delivery address"
          day: "date! | Delivery day"
          surname: "string! | "
          driver_notes: "string | Where to leave them"
  tees:
    title: Squeegee Brothers
    domain: T-shirt printing
    operations:
      orderPrints:
        summary: Order printed clothing
        fields:
          garments.style: "string[]! t_shirt, hoodie, polo, sweatshirt, vest, cap, tote_bag | Garment"
          garments.qty: "integer[] | Pieces"
          garments.size: "string[] small, medium, large, extra_large | Size"
          garments.colour: "string[] black, white, navy, grey, red, green | Fabric colour"
          garments.print: "string[] front, back, sleeve | Where the design goes"
          needed_by: "date! | Deadline"
          contact: "string! | Contact name"
          email: "email! | Where the proof is sent"
conversations: |
  - | [2](items.quantity) [pad thai](items.dish=pad_thai) and a [large](items.size=large) [laksa](items.dish=laksa) pls | wok.orderNoodles
  name | [Dermot](name)
  pickup_time | oh and some [gyoza](items.dish=gyoza) | add
  confirm | make it [three](items.quantity) [pad thais](items.dish=pad_thai), my brother's just turned up

  - | Hi, could I get a [chow mein](items.dish=chow_mein) with no [onions](items.without=onions), and a [beef ho fun](items.dish=beef_ho_fun), also no [onions](items.without=onions)? | greet wok.orderNoodles
  confirm | can the [ho fun](items.dish=beef_ho_fun) be a [large](items.size=large)

  - | [tofu ramen](items.dish=tofu_ramen) with an [egg](items.extras=egg) and [egg fried rice](items.dish=egg_fried_rice) with [tofu](items.extras=tofu) | wok.orderNoodles
  confirm | take the [egg](!items.extras=egg) out of the [ramen](items.dish=tofu_ramen), forgot she's vegan now

  - | [two](items.quantity) [laksas](items.dish=laksa), one [spicy](items.spicy=true) one [mild](items.spicy=false), for [7.15](pickup_time) | wok.orderNoodles
  confirm | put [prawns](items.extras=prawns) in the second one

  - | three things: [spring rolls](items.dish=spring_rolls), [small](items.size=small) [chow mein](items.dish=chow_mein), [small](items.size=small) [fried rice](items.dish=egg_fried_rice). name's [Okoro](name) | wok.orderNoodles
  confirm | scrap the [rice](!items.dish=egg_fried_rice)

  - | I'd like [one](items.quantity) [pad thai](items.dish=pad_thai) without [peanuts](items.without=peanuts) and [one](items.quantity) [pad thai](items.dish=pad_thai) as it comes. | wok.orderNoodles
  pickup_time | [Ten to seven](pickup_time), if that's possible.

  - | [laksa](items.dish=laksa) x[2](items.quantity) [gyoza](items.dish=gyoza) x[3](items.quantity) [ramen](items.dish=tofu_ramen) x[1](items.quantity) | wok.orderNoodles
  confirm | not quite | refuse
  change | [dumplings](items.dish=gyoza) should be [4](items.quantity)

  - | starving. [big](items.size=large) [ho fun](items.dish=beef_ho_fun) [really hot](items.spicy=true) plus [a couple](items.quantity) of [spring rolls](items.dish=spring_rolls) | wok.orderNoodles
  confirm | swap the [rolls](!items.dish=spring_rolls) for [gyoza](items.dish=gyoza)

  - | a [chow mein](items.dish=chow_mein) and a [pad thai](items.dish=pad_thai), both [large](items.size=large), both with [chicken](items.extras=chicken) | wok.orderNoodles
  name | before I forget, hold the [beansprouts](items.without=beansprouts) on the first one

  - | can you do [3](items.quantity) [padthai](items.dish=pad_thai), one of them with [prawns](items.extras=prawns), and [2](items.quantity) [egg fried rice](items.dish=egg_fried_rice). i'll be there at [6](pickup_time) | wok.orderNoodles
  confirm | yep all good | agree

  - | It's [Mrs Lindqvist](name) on [07700 900218](phone). A [small](items.size=small) [laksa](items.dish=laksa), [not spicy](items.spicy=false), for me and a [large](items.size=large) [beef ho fun](items.dish=beef_ho_fun) for my husband. | wok.orderNoodles
  confirm | He says he would rather have [chow mein](items.dish=chow_mein) than the [ho fun](!items.dish=beef_ho_fun).

  - | extra [bok choy](items.extras=bok_choy) on a [ramen](items.dish=tofu_ramen), extra [egg](items.extras=egg) on a [laska](items.dish=laksa) | wok.orderNoodles
  confirm | add [2](items.quantity) [small](items.size=small) [fried rice](items.dish=egg_fried_rice) without [onion](items.without=onions) | add

  - | no [coriander](items.without=coriander) in anything please! [2](items.quantity) [ramen](items.dish=tofu_ramen), [1](items.quantity) [laksa](items.dish=laksa), [1](items.quantity) [pad thai](items.dish=pad_thai) | wok.orderNoodles
  phone | [07700 900764](phone)

  - | order for the night shift, 6 of us: [four](items.quantity) [large](items.size=large) [chow meins](items.dish=chow_mein) and [two](items.quantity) [large](items.size=large) [ho funs](items.dish=beef_ho_fun) | wok.orderNoodles
  confirm | Kev's gone home so only [three](items.quantity) [chow mein](items.dish=chow_mein)

  - | [pad thai](items.dish=pad_thai) w [tofu](items.extras=tofu) + [egg](items.extras=egg), no [nuts](items.without=peanuts). [gyoza](items.dish=gyoza) on the side | wok.orderNoodles
  confirm | another [pad thai](items.dish=pad_thai) too, [spicy](items.spicy=true) this time | add

  - | Do a [small](items.size=small) and a [large](items.size=large) [egg fried rice](items.dish=egg_fried_rice) for [Tamsin](name) would you | wok.orderNoodles
  confirm | the [large](items.size=large) one wants [chicken](items.extras=chicken) in it

  - | we'll have the [laksa](items.dish=laksa) with [prawns](items.extras=prawns), the [chow mein](items.dish=chow_mein) with [prawns](items.extras=prawns) and the [ramen](items.dish=tofu_ramen) without [mushrooms](items.without=mushrooms) | wok.orderNoodles
  pickup_time | actually no [laksa](!items.dish=laksa), and we'll come at [8](pickup_time)

  - | [half a dozen](items.quantity) [spring rolls](items.dish=spring_rolls) & [one](items.quantity) [spicy](items.spicy=true) [beef noodles](items.dish=beef_ho_fun), collecting [12:45](pickup_time) | wok.orderNoodles
  confirm | make the [beef](items.dish=beef_ho_fun) [mild](items.spicy=false) i've got a meeting after

  - | evening! [two](items.quantity) [ramens](items.dish=tofu_ramen), one with [egg](items.extras=egg) and one with [pak choi](items.extras=bok_choy) | greet wok.orderNoodles
  name | put [Jun Hao](name)

  - | kids want [2](items.quantity) [small](items.size=small) [chow mein](items.dish=chow_mein) [no chilli](items.spicy=false) no [onions](items.without=onions), I'll have a [laksa](items.dish=laksa) [as hot as you like](items.spicy=true) | wok.orderNoodles
  confirm | and [gyoza](items.dish=gyoza) and [spring rolls](items.dish=spring_rolls) to share | add

  - | [ho fun](items.dish=beef_ho_fun) [large](items.size=large), [fried rice](items.dish=egg_fried_rice) [small](items.size=small), [gyozas](items.dish=gyoza) | wok.orderNoodles
  change | other way round, [ho fun](items.dish=beef_ho_fun) [small](items.size=small) and [rice](items.dish=egg_fried_rice) [large](items.size=large)

  - | Could I order a [chicken](items.extras=chicken) [pad thai](items.dish=pad_thai) and a [prawn](items.extras=prawns) [pad thai](items.dish=pad_thai)? [Please pack them in separate bags](+note). | wok.orderNoodles
  confirm | Leave the [peanuts](items.without=peanuts) off both.

  - | hey [lantern wok](@wok), [2](items.quantity) lots of [dumplings](items.dish=gyoza) n a [chowmein](items.dish=chow_mein) | greet wok.orderNoodles
  confirm | dont need the [chowmein](!items.dish=chow_mein) any more, rest is fine

  - | [1](items.quantity) [laksa](items.dish=laksa) minus [beansprouts](items.without=beansprouts) and [coriander](items.without=coriander), [1](items.quantity) [egg fried rice](items.dish=egg_fried_rice) with an extra [egg](items.extras=egg) | wok.orderNoodles
  confirm | that's it thanks | agree thank

  - | my train gets in at 6 so [6.20](pickup_time) for a [tofu ramen](items.dish=tofu_ramen) and [three](items.quantity) [spring rolls](items.dish=spring_rolls) | wok.orderNoodles

  - | all [large](items.size=large): [pad thai](items.dish=pad_thai), [laksa](items.dish=laksa), [chow mein](items.dish=chow_mein), [ho fun](items.dish=beef_ho_fun). only the last one [spicy](items.spicy=true) | wok.orderNoodles

  - | i want [five](items.quantity) [egg fryed rice](items.dish=egg_fried_rice) and [five](items.quantity) [gyoza](items.dish=gyoza) my number is [07700 900085](phone) | wok.orderNoodles

  - | [Ramen](items.dish=tofu_ramen) for Aoife with double [tofu](items.extras=tofu), [pad thai](items.dish=pad_thai) for Sam, skip the [onion](items.without=onions) in his. Under [Gallagher](name). | wok.orderNoodles

  - | any chance of a [little](items.size=small) [laksa](items.dish=laksa) and a portion of [spring rolls](items.dish=spring_rolls) before you shut | wok.orderNoodles

  - | [4](items.quantity) [chow mein](items.dish=chow_mein) - [2](items.quantity) with [chicken](items.extras=chicken), [2](items.quantity) with [tofu](items.extras=tofu) | wok.orderNoodles

  - | a [taro](drinks.tea=taro) with [pearls](drinks.toppings=tapioca) and a [matcha](drinks.tea=matcha_latte) with [pudding](drinks.toppings=pudding) | boba.orderTea
  customer | [mei](customer)
  confirm | [half sugar](drinks.sweetness=half_sugar) for the [taro](drinks.tea=taro) pls

  - | [2](drinks.count) [700ml](drinks.cup=700ml) [brown sugar milks](drinks.tea=brown_sugar_milk), [1](drinks.count) [500ml](drinks.cup=500ml) [lychee oolong](drinks.tea=lychee_oolong) | boba.orderTea
  confirm | bump the [oolong](drinks.tea=lychee_oolong) up to [700](drinks.cup=700ml) as well

  - | [mango green tea](drinks.tea=mango_green_tea) w [lychee jelly](drinks.toppings=lychee_jelly) and a [lychee oolong](drinks.tea=lychee_oolong) w [mango jelly](drinks.toppings=mango_jelly) lol | boba.orderTea
  confirm | my roommate wants in, [one](drinks.count) [hot](drinks.iced=false) [matcha](drinks.tea=matcha_latte) | add

  - | Three drinks please: a [classic](drinks.tea=classic_milk_tea), an [iced](drinks.iced=true) [matcha latte](drinks.tea=matcha_latte) and an [iced](drinks.iced=true) [taro](drinks.tea=taro). | boba.orderTea
  customer | Could the [classic](drinks.tea=classic_milk_tea) have [cheese foam](drinks.toppings=cheese_foam)? And it's [Rosalind](customer).

  - | can i get [two](drinks.count) [milk teas](drinks.tea=classic_milk_tea), one [hot](drinks.iced=false) and one [over ice](drinks.iced=true) | boba.orderTea
  confirm | [boba](drinks.toppings=tapioca) in the first one

  - | [brown sugar](drinks.tea=brown_sugar_milk) [half sugar](drinks.sweetness=half_sugar), [mango](drinks.tea=mango_green_tea) [no sugar](drinks.sweetness=unsweetened), for [Teo](customer) at [3:30](ready_at) | boba.orderTea
  confirm | perfect 🧋 | agree

  - | hiii [3](drinks.count) [taros](drinks.tea=taro) and [2](drinks.count) [matchas](drinks.tea=matcha_latte), [tapioca](drinks.toppings=tapioca) in all of them | greet boba.orderTea
  confirm | wait its [2](drinks.count) [taro](drinks.tea=taro) not [3](!drinks.count)

  - | My daughter has written down "[lychee oolong](drinks.tea=lychee_oolong), [700 ml](drinks.cup=700ml), [full sugar](drinks.sweetness=full_sugar)" and I'll try a [warm](drinks.iced=false) [classic milk tea](drinks.tea=classic_milk_tea) | boba.orderTea
  confirm | I've lost my nerve, take the [milk tea](!drinks.tea=classic_milk_tea) off

  - | [one](drinks.count) [macha](drinks.tea=matcha_latte) [unsweetened](drinks.sweetness=unsweetened) [one](drinks.count) [macha](drinks.tea=matcha_latte) [50% sugar](drinks.sweetness=half_sugar) | boba.orderTea
  ready_at | [quarter past 4](ready_at)

  - | [cheese foam](drinks.toppings=cheese_foam) on a [mango tea](drinks.tea=mango_green_tea), and then a [brown sugar milk](drinks.tea=brown_sugar_milk) with no [pearls](!drinks.toppings=tapioca) | boba.orderTea
  confirm | change the [mango](!drinks.tea=mango_green_tea) to a [lychee](drinks.tea=lychee_oolong), keep the rest

  - | office run! [6](drinks.count) [classic](drinks.tea=classic_milk_tea), [4](drinks.count) [taro](drinks.tea=taro), [2](drinks.count) [mango green](drinks.tea=mango_green_tea), everything [iced](drinks.iced=true), ready by [2pm](ready_at) | boba.orderTea
  customer | hang on, accounts want [3](drinks.count) [brown sugars](drinks.tea=brown_sugar_milk) too | add

  - | I'll take [a couple](drinks.count) of [oolongs](drinks.tea=lychee_oolong) in the [500ml](drinks.cup=500ml) and a [taro](drinks.tea=taro) in the [big cup](drinks.cup=700ml) | boba.orderTea
  change | just [one](drinks.count) [oolong](drinks.tea=lychee_oolong)

  - | [taro](drinks.tea=taro) + [pudding](drinks.toppings=pudding) + [boba](drinks.toppings=tapioca) / [classic](drinks.tea=classic_milk_tea) + [boba](drinks.toppings=tapioca) | boba.orderTea
  confirm | no [pudding](!drinks.toppings=pudding) after all

  - | it's freezing out so a [matcha](drinks.tea=matcha_latte) and a [brown sugar milk](drinks.tea=brown_sugar_milk), both [hot](drinks.iced=false) | boba.orderTea
  confirm | and a third, [taro](drinks.tea=taro), [700ml](drinks.cup=700ml) | add

  - | [Priyanka](customer) here, [2](drinks.count) [mango green teas](drinks.tea=mango_green_tea) please, only one of them with [mango jelly](drinks.toppings=mango_jelly) | boba.orderTea
  confirm | the other one can have [tapioca](drinks.toppings=tapioca)

  - | gimme a [half sweet](drinks.sweetness=half_sugar) [milk tea](drinks.tea=classic_milk_tea) n a [full sweet](drinks.sweetness=full_sugar) [taro](drinks.tea=taro) | boba.orderTea
  confirm | nah | refuse
  change | [matcha](drinks.tea=matcha_latte) instead of [taro](!drinks.tea=taro)

  - | Four cups in total. [Two](drinks.count) [lychee oolong](drinks.tea=lychee_oolong) with [lychee jelly](drinks.toppings=lychee_jelly), [two](drinks.count) [classic](drinks.tea=classic_milk_tea) with nothing in. | boba.orderTea
  confirm | Make all of them [500ml](drinks.cup=500ml).

  - | [700ml](drinks.cup=700ml) [cold](drinks.iced=true) [matcha](drinks.tea=matcha_latte) [cheese foam](drinks.toppings=cheese_foam) [700ml](drinks.cup=700ml) [cold](drinks.iced=true) [taro](drinks.tea=taro) [pearls](drinks.toppings=tapioca) | boba.orderTea
  customer | its for [Dax](customer)

  - | could we have a [brwon sugar](drinks.tea=brown_sugar_milk) and [two](drinks.count) [classics](drinks.tea=classic_milk_tea), [we'll need a tray as we're cycling](+note) | boba.orderTea
  confirm | [two](drinks.count) of the [brown sugar](drinks.tea=brown_sugar_milk) actually

  - | for me [lychee tea](drinks.tea=lychee_oolong) [without sugar](drinks.sweetness=unsweetened), for my friend [taro](drinks.tea=taro) with [grass jelly](drinks.toppings=grass_jelly) | boba.orderTea
  ready_at | friend is not coming, remove [taro](!drinks.tea=taro) please

  - | birthday party for a 12 year old, need [a dozen](drinks.count) [small](drinks.cup=500ml) [mango teas](drinks.tea=mango_green_tea) and [2](drinks.count) [matcha lattes](drinks.tea=matcha_latte) for the adults | boba.orderTea
  confirm | put [mango jelly](drinks.toppings=mango_jelly) in the kids' ones

  - | [1](drinks.count)x [classic](drinks.tea=classic_milk_tea) ([hot](drinks.iced=false)), [2](drinks.count)x [brown sugar](drinks.tea=brown_sugar_milk) ([iced](drinks.iced=true), [pudding](drinks.toppings=pudding)) | boba.orderTea
  confirm | looks right | agree

  - | same as always, [taro](drinks.tea=taro) and [oolong](drinks.tea=lychee_oolong), [half sugar](drinks.sweetness=half_sugar) on each | boba.orderTea
  confirm | oh go on, throw in a [mango green](drinks.tea=mango_green_tea) with [pearls](drinks.toppings=tapioca) | add

  - | want [three](drinks.count) [matchas](drinks.tea=matcha_latte), make one of them [hot](drinks.iced=false) | boba.orderTea
  confirm | the [hot](drinks.iced=false) one should be [sugar free](drinks.sweetness=unsweetened)

  - | Is it too late to order from [Pearl & Straw](@boba)? A [half litre](drinks.cup=500ml) [milk tea](drinks.tea=classic_milk_tea) and a [half litre](drinks.cup=500ml) [mango](drinks.tea=mango_green_tea). | boba.orderTea

  - | [brown sugar boba](drinks.tea=brown_sugar_milk) x [2](drinks.count), [lychee](drinks.tea=lychee_oolong) x [2](drinks.count), name [Kwame](customer) | boba.orderTea

  - | a [taro](drinks.tea=taro), another [taro](drinks.tea=taro) but with [cheese foam](drinks.toppings=cheese_foam), and a [matcha](drinks.tea=matcha_latte) | boba.orderTea

  - | class ends at 11, have an [iced](drinks.iced=true) [oolong](drinks.tea=lychee_oolong) and an [iced](drinks.iced=true) [milk tea](drinks.tea=classic_milk_tea) ready for [11:10](ready_at)? | boba.orderTea

  - | [both jellies](drinks.toppings=mango_jelly; drinks.toppings=lychee_jelly) in a [mango green tea](drinks.tea=mango_green_tea) please and a plain [classic](drinks.tea=classic_milk_tea) | boba.orderTea

  - | [one](drinks.count) [large](drinks.cup=700ml) [taro](drinks.tea=taro), [one](drinks.count) [small](drinks.cup=500ml) [brown sugar](drinks.tea=brown_sugar_milk), the second one with [tapioka](drinks.toppings=tapioca). ty | thank boba.orderTea

  - | I'd like [six](plants.number) [lavenders](plants.variety=lavender) in [2 litre](plants.pot=2_litre) pots and [two](plants.number) [white](plants.colour=white) [roses](plants.variety=rose), please. | nursery.orderPlants
  address | [The Old Forge, Mill Lane, Tetbury](address)
  confirm | On reflection I think [eight](plants.number) [lavenders](plants.variety=lavender) would fill the gap better.

  - | [3](plants.number) [rosemary](plants.variety=rosemary) [9cm](plants.pot=9cm), [1](plants.number) [rose](plants.variety=rose) [5L](plants.pot=5_litre) [red](plants.colour=red) | nursery.orderPlants
  day | also [2](plants.number) [ferns](plants.variety=fern) | add

  - | Can you deliver a [blue](plants.colour=blue) [hydrangea](plants.variety=hydrangea) and a [pink](plants.colour=pink) [hydrangea](plants.variety=hydrangea) to [14 Larch Close](address) on [Friday](day) | nursery.orderPlants
  confirm | I'd like the [blue](plants.colour=blue) one in a [10 litre](plants.pot=10_litre)

  - | [a dozen](plants.number) [red](plants.colour=red) [geraniums](plants.variety=geranium) and [a dozen](plants.number) [white](plants.colour=white) for the window boxes | nursery.orderPlants
  confirm | [pink](plants.colour=pink) rather than [white](!plants.colour=white)

  - | doing a 4 metre hedge so [20](plants.number) [box](plants.variety=box) plants, plus a [clematis](plants.variety=clematis) for the gate | nursery.orderPlants
  confirm | forget the [clematis](!plants.variety=clematis), neighbour's giving me a cutting

  - | [Two](plants.number) [clematis](plants.variety=clematis), one [purple](plants.colour=purple) and one [white](plants.colour=white), both in the [5 litre](plants.pot=5_litre) size. The name is [Featherstone](surname). | nursery.orderPlants
  day | [Next Wednesday](day) would suit.

  - | need [ferns](plants.variety=fern) x[5](plants.number) and [hydrangeas](plants.variety=hydrangea) x[3](plants.number) for a shady corner | nursery.orderPlants
  confirm | can the [hydrangeas](plants.variety=hydrangea) be [white](plants.colour=white) ones

  - | hello, [4](plants.number) [lavendar](plants.variety=lavender), [4](plants.number) [rosemary](plants.variety=rosemary), all in the little [9cm](plants.pot=9cm) pots | greet nursery.orderPlants
  surname | sorry, [2 litre](plants.pot=2_litre) for the [rosemary](plants.variety=rosemary)

  - | A [pink](plants.colour=pink) [rose](plants.variety=rose) for my mother's 80th and [three](plants.number) [geraniums](plants.variety=geranium) to go round it, arriving on [the 9th](day) | nursery.orderPlants
  confirm | Please replace the [geraniums](!plants.variety=geranium) with [five](plants.number) [lavender](plants.variety=lavender)

  - | site order: [30](plants.number) [buxus](plants.variety=box) [2ltr](plants.pot=2_litre), [10](plants.number) [buxus](plants.variety=box) [10ltr](plants.pot=10_litre), [15](plants.number) [lavender](plants.variety=lavender) [2ltr](plants.pot=2_litre) | nursery.orderPlants
  change | [10ltr](plants.pot=10_litre) [buxus](plants.variety=box) down to [6](plants.number)

  - | could I have [a pair](plants.number) of [ten litre](plants.pot=10_litre) [box](plants.variety=box) balls and [one](plants.number) [fern](plants.variety=fern) | nursery.orderPlants
  driver_notes | [behind the bins if I'm out](driver_notes)

  - | three climbers and shrubs for you: [purple](plants.colour=purple) [clem](plants.variety=clematis), [red](plants.colour=red) [rose](plants.variety=rose), [blue](plants.colour=blue) [hydrangea](plants.variety=hydrangea) | nursery.orderPlants
  confirm | make it [two](plants.number) of the last one

  - | [roses](plants.variety=rose) please, [2](plants.number) in [red](plants.colour=red), [2](plants.number) in [pink](plants.colour=pink) and [1](plants.number) in [yellow](plants.colour=yellow) | nursery.orderPlants
  confirm | and a [rosemary](plants.variety=rosemary) while you're coming out | add

  - | Slugs had everything. Starting again with [10](plants.number) [geraniums](plants.variety=geranium) and [a couple](plants.number) of [ferns](plants.variety=fern) | nursery.orderPlants
  address | [7 Quarry Bank](address), and add [3](plants.number) [lavender](plants.variety=lavender) since they won't touch that | add

  - | [one](plants.number) [hydranga](plants.variety=hydrangea) [5 litre](plants.pot=5_litre) and [one](plants.number) [clematis](plants.variety=clematis) [2 litre](plants.pot=2_litre) to [flat 2, 90 Albert Rd](address) | nursery.orderPlants
  confirm | yes that's correct | agree

  - | Everything in [white](plants.colour=white) for a wedding: [8](plants.number) [hydrangeas](plants.variety=hydrangea), [6](plants.number) [roses](plants.variety=rose), [12](plants.number) [geraniums](plants.variety=geranium). Needed [June 13](day). | nursery.orderPlants
  confirm | The bride has vetoed [geraniums](!plants.variety=geranium).

  - | I'm after some [rosemary](plants.variety=rosemary) and some [lavender](plants.variety=lavender) for a herb bed | nursery.orderPlants
  day | [four](plants.number) of each I should say, and [Saturday](day)

  - | send me [2](plants.number) [5l](plants.pot=5_litre) [ferns](plants.variety=fern) and [9](plants.number) [9cm](plants.pot=9cm) [geraniums](plants.variety=geranium) | nursery.orderPlants
  confirm | [geraniums](plants.variety=geranium) in [red](plants.colour=red) if you have them

  - | Good morning. [Three](plants.number) [rose](plants.variety=rose) bushes, one of them [white](plants.colour=white), and a [rosemary](plants.variety=rosemary). [I can't lift so the driver will need to carry them round the back](+note). | greet nursery.orderPlants
  surname | [Abernethy](surname)

  - | [lavender](plants.variety=lavender) in [purple](plants.colour=purple), [7](plants.number) of those, and [lavender](plants.variety=lavender) in [white](plants.colour=white), [3](plants.number) of those | nursery.orderPlants
  confirm | go [2 litre](plants.pot=2_litre) on the lot

  - | want a [clematis](plants.variety=clematis) and a [rose](plants.variety=rose) to grow up an arch, [pink](plants.colour=pink) for both | nursery.orderPlants
  change | the [clematis](plants.variety=clematis) in [blue](plants.colour=blue), not [pink](!plants.colour=pink)

  - | from [Hollybank](@nursery): [half a dozen](plants.number) [box](plants.variety=box) and [half a dozen](plants.number) [ferns](plants.variety=fern), [tomorrow](day) if poss | nursery.orderPlants
  confirm | heard there's blight about so no [box](!plants.variety=box), I'll have [rosemary](plants.variety=rosemary) in its place

  - | [2](plants.number) big [10 litre](plants.pot=10_litre) [hydrangeas](plants.variety=hydrangea) for the front & [2](plants.number) [2 litre](plants.pot=2_litre) ones for the back | nursery.orderPlants
  confirm | plus [one](plants.number) [purple](plants.colour=purple) [clematis](plants.variety=clematis) and [4](plants.number) [pink](plants.colour=pink) [geraniums](plants.variety=geranium) | add

  - | school garden club needs [25](plants.number) [geranium](plants.variety=geranium), [15](plants.number) [lavender](plants.variety=lavender), [5](plants.number) [rosemary](plants.variety=rosemary). deliver to [St Bede's Primary, Church Walk](address) | nursery.orderPlants
  confirm | budget's tight, cut the [lavender](plants.variety=lavender) to [10](plants.number)

  - | just a [fern](plants.variety=fern) and a [red](plants.colour=red) [geranium](plants.variety=geranium), surname [Nowak](surname) | nursery.orderPlants
  confirm | lovely, go ahead | agree

  - | Have you [five](plants.number) [pink](plants.colour=pink) [pelargoniums](plants.variety=geranium) and a [two-litre](plants.pot=2_litre) [rosemary](plants.variety=rosemary) you could send over? | nursery.orderPlants

  - | [1](plants.number) [rose](plants.variety=rose) ([red](plants.colour=red), [10L](plants.pot=10_litre)); [2](plants.number) [clematis](plants.variety=clematis) ([white](plants.colour=white), [5L](plants.pot=5_litre)); [6](plants.number) [ferns](plants.variety=fern) ([9cm](plants.pot=9cm)) | nursery.orderPlants

  - | we moved in on the 3rd and the garden's bare, lets have [three](plants.number) [hydrangeas](plants.variety=hydrangea) and [eleven](plants.number) [lavenders](plants.variety=lavender) on [monday](day) | nursery.orderPlants

  - | [blue](plants.colour=blue) [clematis](plants.variety=clematis) x[2](plants.number), [box](plants.variety=box) hedging x[14](plants.number). note for driver: [side gate is unlocked](driver_notes) | nursery.orderPlants

  - | ordering a [5 litre](plants.pot=5_litre) [lavender](plants.variety=lavender), a [5 litre](plants.pot=5_litre) [rosemary](plants.variety=rosemary) and a [white](plants.colour=white) [rose](plants.variety=rose) for my sister at [22 Dene View](address) | nursery.orderPlants

  - | [20](garments.qty) [black](garments.colour=black) [tees](garments.style=t_shirt) and [10](garments.qty) [grey](garments.colour=grey) [hoodies](garments.style=hoodie), logo on the [front](garments.print=front) of all | tees.orderPrints
  needed_by | [March 14](needed_by)
  confirm | up the [hoodies](garments.style=hoodie) to [15](garments.qty)

  - | Need [t-shirts](garments.style=t_shirt) for a fun run: [8](garments.qty) [small](garments.size=small), [15](garments.qty) [medium](garments.size=medium), [12](garments.qty) [large](garments.size=large), [3](garments.qty) [XL](garments.size=extra_large) | tees.orderPrints
  confirm | the [mediums](garments.size=medium) should be [18](garments.qty)

  - | a [navy](garments.colour=navy) [polo](garments.style=polo) in [L](garments.size=large) and a [navy](garments.colour=navy) [cap](garments.style=cap) | tees.orderPrints
  email | could you add a [sweatshirt](garments.style=sweatshirt), [large](garments.size=large) again | add

  - | Hello, we'd like [fifty](garments.qty) [tote bags](garments.style=tote_bag) and [twenty-five](garments.qty) [white](garments.colour=white) [T-shirts](garments.style=t_shirt) by [2 October](needed_by). Proof to [events@example.org](email). | greet tees.orderPrints
  confirm | We've decided against the [totes](!garments.style=tote_bag).

  - | [2](garments.qty) [hoodies](garments.style=hoodie), one [medium](garments.size=medium) one [extra large](garments.size=extra_large), [back](garments.print=back) print | tees.orderPrints
  confirm | [green](garments.colour=green) for the [medium](garments.size=medium) and [black](garments.colour=black) for the other

  - | stag do!! [9](garments.qty) [red](garments.colour=red) [vests](garments.style=vest) and [1](garments.qty) [white](garments.colour=white) [vest](garments.style=vest) for the groom | tees.orderPrints
  confirm | lads wont wear [vests](!garments.style=vest), do [tshirts](garments.style=t_shirt)

  - | [polos](garments.style=polo) x[6](garments.qty) with a [chest](garments.print=front) logo, [sweatshirts](garments.style=sweatshirt) x[6](garments.qty) with [chest](garments.print=front) and [back](garments.print=back) | tees.orderPrints
  contact | [Gareth Pugh](contact)

  - | band merch restock - [40](garments.qty) [blk](garments.colour=black) [tees](garments.style=t_shirt) [M](garments.size=medium), [40](garments.qty) [blk](garments.colour=black) [tees](garments.style=t_shirt) [L](garments.size=large), [20](garments.qty) [totes](garments.style=tote_bag) | tees.orderPrints
  needed_by | tour starts the 20th so [the 17th](needed_by). and stick [12](garments.qty) [caps](garments.style=cap) on there | add

  - | Could you print [a dozen](garments.qty) [caps](garments.style=cap) in [green](garments.colour=green) and [a dozen](garments.qty) [polo shirts](garments.style=polo) in [white](garments.colour=white) for our bowls club? | tees.orderPrints
  confirm | The [polos](garments.style=polo) need the badge on the [sleeve](garments.print=sleeve).

  - | two samples first: a [small](garments.size=small) [grey](garments.colour=grey) [sweatshirt](garments.style=sweatshirt) and a [small](garments.size=small) [grey](garments.colour=grey) [hoody](garments.style=hoodie) | tees.orderPrints
  change | second one in [navy](garments.colour=navy)

  - | its [Lena Vogt](contact) from the cafe, [5](garments.qty) [medium](garments.size=medium) [tees](garments.style=t_shirt) + [3](garments.qty) [large](garments.size=large) [tees](garments.style=t_shirt), all [green](garments.colour=green) | tees.orderPrints
  email | [lena@example.com](email)

  - | class of 2026 leavers [hoodies](garments.style=hoodie), [31](garments.qty) in [navy](garments.colour=navy) and [27](garments.qty) in [red](garments.colour=red), names on the [back](garments.print=back) | tees.orderPrints
  confirm | two more kids signed up so [29](garments.qty) [red](garments.colour=red)

  - | [one](garments.qty) [XL](garments.size=extra_large) [tshirt](garments.style=t_shirt) printed [front](garments.print=front) and [back](garments.print=back), [one](garments.qty) [tote](garments.style=tote_bag) just the [front](garments.print=front) | tees.orderPrints
  confirm | drop the [back](!garments.print=back) print on the [shirt](garments.style=t_shirt)

  - | For the gym I need [15](garments.qty) [tank tops](garments.style=vest) and [15](garments.qty) [crewnecks](garments.style=sweatshirt), both in [black](garments.colour=black), by [Friday](needed_by) | tees.orderPrints
  confirm | Also [10](garments.qty) [white](garments.colour=white) [tanks](garments.style=vest) in [small](garments.size=small) | add

  - | [a couple](garments.qty) of [large](garments.size=large) [hoddies](garments.style=hoodie) and [a couple](garments.qty) of [caps](garments.style=cap) with my van logo | tees.orderPrints
  confirm | bin the [caps](!garments.style=cap) mate

  - | [100](garments.qty) [white](garments.colour=white) [totes](garments.style=tote_bag), [100](garments.qty) [black](garments.colour=black) [totes](garments.style=tote_bag). [The ink must be water based](+note). | tees.orderPrints
  confirm | Approved. | agree

  - | matching set for me and my dad, [medium](garments.size=medium) [tee](garments.style=t_shirt) for me, [large](garments.size=large) [polo](garments.style=polo) for him | tees.orderPrints
  contact | mum says he's an [XL](garments.size=extra_large) now, not a [large](!garments.size=large)

  - | [sleeve](garments.print=sleeve) print on [7](garments.qty) [sweatshirts](garments.style=sweatshirt), [front](garments.print=front) print on [14](garments.qty) [t shirts](garments.style=t_shirt) | tees.orderPrints
  confirm | both lots in [grey](garments.colour=grey) please

  - | hi [squeegee](@tees) can i order [3](garments.qty) [polos](garments.style=polo), one of them [small](garments.size=small), the others [medium](garments.size=medium) | greet tees.orderPrints
  confirm | no | refuse
  change | I want [sweatshirts](garments.style=sweatshirt) where it says [polos](!garments.style=polo)

  - | Volunteers' kit: [30](garments.qty) [red](garments.colour=red) [T-shirts](garments.style=t_shirt), [4](garments.qty) [red](garments.colour=red) [hoodies](garments.style=hoodie), [30](garments.qty) [white](garments.colour=white) [caps](garments.style=cap). Contact is [Imran Sethi](contact). | tees.orderPrints
  confirm | Halve the [caps](garments.style=cap), so [15](garments.qty).

  - | [hoodie](garments.style=hoodie) [black](garments.colour=black) [L](garments.size=large) [2](garments.qty), [hoodie](garments.style=hoodie) [white](garments.colour=white) [S](garments.size=small) [1](garments.qty) | tees.orderPrints
  needed_by | [end of the month](needed_by)

  - | we're a team of 11 but get [14](garments.qty) [green](garments.colour=green) [shirts](garments.style=t_shirt) to be safe, and a [yellow](garments.colour=yellow) [sweatshirt](garments.style=sweatshirt) for the keeper | tees.orderPrints
  confirm | coach wants a [polo](garments.style=polo) as well, [xl](garments.size=extra_large), [black](garments.colour=black) | add

  - | Would you do [six](garments.qty) [vests](garments.style=vest) and [six](garments.qty) [totes](garments.style=tote_bag) for a hen weekend, the [vests](garments.style=vest) in [medium](garments.size=medium)? | tees.orderPrints
  confirm | [Seven](garments.qty) of each, her cousin's coming now

  - | [navy](garments.colour=navy) [tees](garments.style=t_shirt), [ten](garments.qty) [med](garments.size=medium) [ten](garments.qty) [lrg](garments.size=large), send the proof to [dj.marlo@example.net](email) | tees.orderPrints
  confirm | remove the [larges](!garments.size=large), found a box of them in the garage

  - | my dog's face on a [white](garments.colour=white) [tee](garments.style=t_shirt), a [tote](garments.style=tote_bag) and a [cap](garments.style=cap) please | tees.orderPrints

  - | Repeat order of [18](garments.qty) [large](garments.size=large) [grey](garments.colour=grey) [polos](garments.style=polo) together with [9](garments.qty) [extra-large](garments.size=extra_large) [grey](garments.colour=grey) [sweatshirts](garments.style=sweatshirt), required [30/04](needed_by). | tees.orderPrints

  - | [4](garments.qty) [sweats](garments.style=sweatshirt) nothing on the [front](!garments.print=front) just the [back](garments.print=back), and [4](garments.qty) [caps](garments.style=cap) in [navy](garments.colour=navy) | tees.orderPrints

  - | looking to get [two dozen](garments.qty) [tees](garments.style=t_shirt) in [white](garments.colour=white) and maybe [five](garments.qty) [hoodies](garments.style=hoodie) in [green](garments.colour=green) done | tees.orderPrints

  - | twins' 18th on saturday so by [thursday](needed_by): [2](garments.qty) [small](garments.size=small) [hoodies](garments.style=hoodie), one in [red](garments.colour=red), one in [grey](garments.colour=grey) | tees.orderPrints

  - | [60](garments.qty) [tote bags](garments.style=tote_bag) / [25](garments.qty) [caps](garments.style=cap) / [25](garments.qty) [vests](garments.style=vest) / [5](garments.qty) [polos](garments.style=polo), [any colour](garments.colour=*) | tees.orderPrints
