businesses:
  juice:
    title: Pulp Friction
    domain: juice bar
    operations:
      orderJuices:
        summary: Order juices and smoothies
        fields:
          cups.drink: "string[]! orange_juice, carrot_ginger, green_machine, berry_smoothie, mango_smoothie, peanut_butter_shake, ginger_shot | Drink"
          cups.number: "integer[] | How many"
          cups.size: "string[] 12oz, 16oz, 24oz | Cup size"
          cups.boosts: "string[] protein, ginger, chia, spinach, peanut_butter | Boosts"
          cups.skip: "string[] ice, banana, honey, yogurt, celery | What to leave out"
          first_name: "string! | Name on the cups"
          pickup: "time | Pickup time"
  bagels:
    title: Feldman's Bagel Counter
    domain: bagels
    operations:
      orderBagels:
        summary: Order filled bagels
        fields:
          lines.sandwich: "string[]! lox, egg_and_cheese, pastrami, tuna_melt, cream_cheese, blt | Filling"
          lines.qty: "integer[] | "
          lines.bagel: "string[] plain, sesame, everything, onion, poppy_seed, whole_wheat | Kind of bagel"
          lines.toasted: "boolean[] | "
          lines.extras: "string[] bacon, avocado, egg, capers, tomato, onion, pickles | Extras"
          name: "string! | "
          phone: "string! | Callback number"
          ready_by: "time | "
  stationer:
    title: Quill & Staple
    domain: stationery
    operations:
      orderSupplies:
        summary: Order stationery and office supplies
        fields:
          basket.product: "string[]! notebook, ballpoint, marker, ring_binder, envelopes, printer_paper, sticky_notes | Product"
          basket.units: "integer[] | Number of pieces or packs"
          basket.colour: "string[] black, blue, red, green, yellow, white | "
          basket.format: "string[] a3, a4, a5 | Paper size"
          basket.ruling: "string[] lined, squared, dotted, blank | Page ruling"
          ship_to: "string! | Delivery address"
          ordered_by: "string! | Your name"
          po_number: "string | Purchase order number"
          date: "date | Delivery day"
  pets:
    title: Bowl & Biscuit
    domain: pet food
    operations:
      orderPetFood:
        summary: Order pet food to the door
        fields:
          goods.product: "string[]! dog_kibble, puppy_kibble, cat_biscuits, cat_pouches, dog_tins, chicken_chews, rabbit_pellets, bird_seed | Product"
          goods.amount: "integer[] | Number of bags or boxes"
          goods.flavour: "string[] chicken, salmon, lamb, beef, rabbit, duck | Flavour"
          goods.weight: "string[] 400g, 2kg, 6kg, 12kg | Pack weight"
          goods.grain_free: "boolean[] | "
          address: "string! | "
          delivery_day: "date! | "
          owner: "string! | Customer's name"
          notes: "string | For the driver"
conversations: |
  - | a [16oz](cups.size=16oz) [green machine](cups.drink=green_machine) and [two](cups.number) [ginger shots](cups.drink=ginger_shot) | juice.orderJuices
  first_name | [Noor](first_name)
  confirm | no [celery](cups.skip=celery) in the [green](cups.drink=green_machine) please

  - | [carrot ginger](cups.drink=carrot_ginger) with extra [ginger](cups.boosts=ginger), plus an [OJ](cups.drink=orange_juice) no [ice](cups.skip=ice) | juice.orderJuices
  confirm | add a [ginger shot](cups.drink=ginger_shot), I'm getting a cold | add

  - | [2](cups.number) [berry smoothies](cups.drink=berry_smoothie), one with [protein](cups.boosts=protein), one without [yogurt](cups.skip=yogurt) | juice.orderJuices
  confirm | the [protein](cups.boosts=protein) one in a [24](cups.size=24oz)

  - | Good morning! May I have a [12 ounce](cups.size=12oz) [orange juice](cups.drink=orange_juice) and a [24 ounce](cups.size=24oz) [mango smoothie](cups.drink=mango_smoothie) at [8:15](pickup)? | greet juice.orderJuices
  confirm | Could I switch the [orange](!cups.drink=orange_juice) to a [carrot ginger](cups.drink=carrot_ginger)?

  - | post gym: [pb shake](cups.drink=peanut_butter_shake) w [protein](cups.boosts=protein), [berry](cups.drink=berry_smoothie) w [peanut butter](cups.boosts=peanut_butter) and [protein](cups.boosts=protein) | juice.orderJuices
  first_name | both [24oz](cups.size=24oz) forgot to say

  - | three drinks for [Callie](first_name) - [mango](cups.drink=mango_smoothie), [mango](cups.drink=mango_smoothie) with [chia](cups.boosts=chia), [green machine](cups.drink=green_machine) | juice.orderJuices
  confirm | drop the [green machine](!cups.drink=green_machine), he bailed

  - | [4](cups.number) [12oz](cups.size=12oz) [oranges](cups.drink=orange_juice) and [4](cups.number) [12oz](cups.size=12oz) [berries](cups.drink=berry_smoothie) for a playdate | juice.orderJuices
  pickup | [10:30](pickup) works

  - | no [banana](cups.skip=banana) in either one please, a [mango smoothie](cups.drink=mango_smoothie) and a [peanut butter shake](cups.drink=peanut_butter_shake) | juice.orderJuices
  confirm | sneak some [spinach](cups.boosts=spinach) into the [mango](cups.drink=mango_smoothie)

  - | [a dozen](cups.number) [ginger shots](cups.drink=ginger_shot) and [six](cups.number) [green machines](cups.drink=green_machine) for the yoga class, [9am](pickup) | juice.orderJuices
  change | [eight](cups.number) [greens](cups.drink=green_machine)

  - | [berry smothie](cups.drink=berry_smoothie) [16](cups.size=16oz) no [honey](cups.skip=honey) no [yogurt](cups.skip=yogurt), [carrot](cups.drink=carrot_ginger) [16](cups.size=16oz) no [ice](cups.skip=ice) | juice.orderJuices
  confirm | 👍 | agree

  - | I'll do [one](cups.number) [green machine](cups.drink=green_machine) with [chia](cups.boosts=chia) and [ginger](cups.boosts=ginger), and my coworker wants [one](cups.number) [orange](cups.drink=orange_juice) | juice.orderJuices
  confirm | take the [chia](!cups.boosts=chia) out, it gets in my teeth

  - | [a couple](cups.number) of [mangos](cups.drink=mango_smoothie) in the [biggest cup](cups.size=24oz) and a [shot](cups.drink=ginger_shot) | juice.orderJuices
  pickup | also [1](cups.number) [12oz](cups.size=12oz) [berry](cups.drink=berry_smoothie) with no [banana](cups.skip=banana) | add

  - | Can I get [three](cups.number) [orange juices](cups.drink=orange_juice), hold the [ice](cups.skip=ice) in one of them | juice.orderJuices
  confirm | Actually no [ice](cups.skip=ice) in any of them

  - | [spinach](cups.boosts=spinach) in a [berry](cups.drink=berry_smoothie), [ginger](cups.boosts=ginger) in an [orange](cups.drink=orange_juice), name's [Joaquin](first_name) | juice.orderJuices
  confirm | [2](cups.number) of that second one

  - | hey [pulp friction](@juice), [2](cups.number)x [24oz](cups.size=24oz) [PB](cups.drink=peanut_butter_shake) [1](cups.number)x [16oz](cups.size=16oz) [PB](cups.drink=peanut_butter_shake) | greet juice.orderJuices
  confirm | get rid of the [16oz](!cups.size=16oz) one

  - | just had a tooth out so a [mango smoothie](cups.drink=mango_smoothie) and a [peanut shake](cups.drink=peanut_butter_shake), [spoons instead of straws please](+note) | juice.orderJuices
  first_name | it's [Ingrid](first_name)

  - | [One](cups.number) [carrot and ginger](cups.drink=carrot_ginger), [one](cups.number) [green machine](cups.drink=green_machine) minus the [apple](cups.skip=apple), [one](cups.number) [ginger shot](cups.drink=ginger_shot). | juice.orderJuices
  confirm | Nope. | refuse
  change | It was meant to be [three](cups.number) [shots](cups.drink=ginger_shot).

  - | want a [sixteen oz](cups.size=16oz) and a [twelve oz](cups.size=12oz) [berry smoothie](cups.drink=berry_smoothie) | juice.orderJuices
  confirm | leave the [honey](cups.skip=honey) out of the smaller one, its for a baby

  - | [protein](cups.boosts=protein) in all of these: [2](cups.number) [mango](cups.drink=mango_smoothie), [2](cups.number) [berry](cups.drink=berry_smoothie), [1](cups.number) [green](cups.drink=green_machine) | juice.orderJuices
  confirm | replace the [berries](!cups.drink=berry_smoothie) with [peanut butter shakes](cups.drink=peanut_butter_shake)

  - | running 5 min late, [oj](cups.drink=orange_juice) and a [carrot juice](cups.drink=carrot_ginger) for [7:50](pickup) | juice.orderJuices
  confirm | and [two](cups.number) [mango smoothies](cups.drink=mango_smoothie) for the front desk | add

  - | We would like [two](cups.number) [Green Machines](cups.drink=green_machine), hers without [celery](cups.skip=celery) and mine with added [spinach](cups.boosts=spinach). | juice.orderJuices
  confirm | Make mine the [24 oz](cups.size=24oz), please.

  - | [5](cups.number) [carrot gingers](cups.drink=carrot_ginger) [16 oz](cups.size=16oz) [5](cups.number) [ginger shots](cups.drink=ginger_shot) | juice.orderJuices
  first_name | cancel the [shots](!cups.drink=ginger_shot) part. [Ty](first_name)

  - | vegan here so [berry](cups.drink=berry_smoothie) without [yoghurt](cups.skip=yogurt) and [mango](cups.drink=mango_smoothie) without [yoghurt](cups.skip=yogurt) or [honey](cups.skip=honey) | juice.orderJuices
  confirm | exactly, ty | agree thank

  - | a [peanut butter shake](cups.drink=peanut_butter_shake) with even more [peanut butter](cups.boosts=peanut_butter) and a [small](cups.size=12oz) [orange juice](cups.drink=orange_juice) | juice.orderJuices
  confirm | [16oz](cups.size=16oz) on the [juice](cups.drink=orange_juice), not [12](!cups.size=12oz)

  - | day 2 of the cleanse: [3](cups.number) [green machine](cups.drink=green_machine), [2](cups.number) [carrot](cups.drink=carrot_ginger), [1](cups.number) [shot](cups.drink=ginger_shot), no [ice](cups.skip=ice) anywhere | juice.orderJuices

  - | could you blend up a [24oz](cups.size=24oz) [berry](cups.drink=berry_smoothie) with [chia seeds](cups.boosts=chia) and a [12oz](cups.size=12oz) [mango](cups.drink=mango_smoothie) with [whey](cups.boosts=protein) | juice.orderJuices

  - | [orange juce](cups.drink=orange_juice) x[2](cups.number) [green mashine](cups.drink=green_machine) x[2](cups.number) for [Abdi](first_name) | juice.orderJuices

  - | two smoothies, first is [mango](cups.drink=mango_smoothie) with [ginger](cups.boosts=ginger), second is [berry](cups.drink=berry_smoothie) with no [bananas](cups.skip=banana) | juice.orderJuices

  - | Picking up at [noon](pickup): [seven](cups.number) [orange juices](cups.drink=orange_juice) and a single [peanut butter shake](cups.drink=peanut_butter_shake), all [16oz](cups.size=16oz). | juice.orderJuices

  - | feel awful, gimme [2](cups.number) [shots of ginger](cups.drink=ginger_shot) and a [large](cups.size=24oz) [fresh orange](cups.drink=orange_juice) | juice.orderJuices

  - | [lox](lines.sandwich=lox) on [everything](lines.bagel=everything) with [capers](lines.extras=capers), and an [egg and cheese](lines.sandwich=egg_and_cheese) on [plain](lines.bagel=plain) | bagels.orderBagels
  phone | [212-555-0147](phone)
  confirm | [toast](lines.toasted=true) the [egg and cheese](lines.sandwich=egg_and_cheese)

  - | [2](lines.qty) [pastrami](lines.sandwich=pastrami) on [onion](lines.bagel=onion) and [1](lines.qty) [tuna melt](lines.sandwich=tuna_melt) on [sesame](lines.bagel=sesame) with [onion](lines.extras=onion) | bagels.orderBagels
  confirm | [pickles](lines.extras=pickles) on the [pastramis](lines.sandwich=pastrami) too

  - | [Two](lines.qty) [cream cheese](lines.sandwich=cream_cheese) bagels, one [toasted](lines.toasted=true) and one [not toasted](lines.toasted=false), for [Mrs. Adler](name). | bagels.orderBagels
  confirm | The [toasted](lines.toasted=true) one should be [poppy seed](lines.bagel=poppy_seed).

  - | [bacon](lines.extras=bacon) [egg n cheese](lines.sandwich=egg_and_cheese) and a [BLT](lines.sandwich=blt) with [egg](lines.extras=egg) | bagels.orderBagels
  name | and a [lox](lines.sandwich=lox) for my girl | add

  - | morning meeting, need by [8:45](ready_by): [6](lines.qty) [lox](lines.sandwich=lox), [6](lines.qty) [cream cheese](lines.sandwich=cream_cheese), [4](lines.qty) [egg & cheese](lines.sandwich=egg_and_cheese), everything on [whole wheat](lines.bagel=whole_wheat) | bagels.orderBagels
  confirm | take [lox](lines.sandwich=lox) down to [4](lines.qty)

  - | can i get a [toasted](lines.toasted=true) [sesame](lines.bagel=sesame) with [schmear](lines.sandwich=cream_cheese) and a [toasted](lines.toasted=true) [poppy](lines.bagel=poppy_seed) with [tuna](lines.sandwich=tuna_melt) | bagels.orderBagels
  confirm | [pastrami](lines.sandwich=pastrami) rather than [tuna](!lines.sandwich=tuna_melt)

  - | A [smoked salmon](lines.sandwich=lox), no [capers](!lines.extras=capers), no [onion](!lines.extras=onion), and a [BLT](lines.sandwich=blt) with [avocado](lines.extras=avocado) | bagels.orderBagels
  name | [Desmond Yee](name)

  - | three sandwiches: [pastrami](lines.sandwich=pastrami), [blt](lines.sandwich=blt), [melt](lines.sandwich=tuna_melt). all on [everything](lines.bagel=everything) bagels | bagels.orderBagels
  change | last one on [plain](lines.bagel=plain)

  - | [a dozen](lines.qty) [plain](lines.bagel=plain) with [cream cheese](lines.sandwich=cream_cheese) and [half a dozen](lines.qty) [sesame](lines.bagel=sesame) with [nova](lines.sandwich=lox), call me at [718-555-0190](phone) | bagels.orderBagels
  confirm | let's also do [3](lines.qty) [tuna melts](lines.sandwich=tuna_melt) on [wheat](lines.bagel=whole_wheat) | add

  - | [3](lines.qty) [egg and cheeses](lines.sandwich=egg_and_cheese), put [avocado](lines.extras=avocado) on one of them | bagels.orderBagels
  confirm | other two get [bacon](lines.extras=bacon)

  - | hi! [tomato](lines.extras=tomato) and [capers](lines.extras=capers) on a [lox](lines.sandwich=lox), just [tomato](lines.extras=tomato) on a [cream cheese](lines.sandwich=cream_cheese) | greet bagels.orderBagels
  confirm | you got it | agree

  - | [pastromi](lines.sandwich=pastrami) x[2](lines.qty) [untoasted](lines.toasted=false), [blt](lines.sandwich=blt) x[1](lines.qty) [toasted](lines.toasted=true) | bagels.orderBagels
  phone | wait nix the [blt](!lines.sandwich=blt)

  - | I've been coming to [Feldman's](@bagels) for 30 years. [One](lines.qty) [lox](lines.sandwich=lox) on an [onion](lines.bagel=onion) bagel and [one](lines.qty) [pastrami](lines.sandwich=pastrami) on [pumpernickel](lines.bagel=pumpernickel). | bagels.orderBagels
  confirm | And for heaven's sake [don't toast](lines.toasted=false) the [lox](lines.sandwich=lox).

  - | [a couple](lines.qty) [BLTs](lines.sandwich=blt) and [a couple](lines.qty) [tunas](lines.sandwich=tuna_melt) for the crew, [11:30](ready_by), under [Sal](name) | bagels.orderBagels
  confirm | new guy started so [3](lines.qty) [BLTs](lines.sandwich=blt)

  - | [whole wheat](lines.bagel=whole_wheat) [egg and cheese](lines.sandwich=egg_and_cheese) extra [egg](lines.extras=egg), [plain](lines.bagel=plain) [cream cheese](lines.sandwich=cream_cheese) for the toddler, [cut hers in quarters](+note) | bagels.orderBagels
  ready_by | [quarter to nine](ready_by)

  - | we want a [tuna melt](lines.sandwich=tuna_melt) and a [pastrami](lines.sandwich=pastrami), [pickles](lines.extras=pickles) on both, both [toasted](lines.toasted=true) | bagels.orderBagels
  confirm | no [pickles](!lines.extras=pickles) on the [melt](lines.sandwich=tuna_melt) after all

  - | [4](lines.qty) [lox](lines.sandwich=lox): [2](lines.qty) on [poppy](lines.bagel=poppy_seed), [2](lines.qty) on [everything](lines.bagel=everything) | bagels.orderBagels
  confirm | change [poppy](!lines.bagel=poppy_seed) to [sesame](lines.bagel=sesame), I have a drug test lol

  - | [evrything](lines.bagel=everything) w [cc](lines.sandwich=cream_cheese) and [bacon](lines.extras=bacon) + [onion](lines.bagel=onion) w [cc](lines.sandwich=cream_cheese) and [avo](lines.extras=avocado) | bagels.orderBagels
  confirm | one more thing, an [egg and cheese](lines.sandwich=egg_and_cheese), [toasted](lines.toasted=true) | add

  - | For a shiva at 2, ready at [1pm](ready_by) please: [ten](lines.qty) [lox](lines.sandwich=lox), [eight](lines.qty) [tuna](lines.sandwich=tuna_melt), [five](lines.qty) [pastrami](lines.sandwich=pastrami). | bagels.orderBagels
  confirm | Please remove the [pastrami](!lines.sandwich=pastrami) and make the [tuna](lines.sandwich=tuna_melt) [twelve](lines.qty).

  - | gonna need a [blt](lines.sandwich=blt) without the [tomato](!lines.extras=tomato) (i know) and a [sesame](lines.bagel=sesame) [lox](lines.sandwich=lox) | bagels.orderBagels
  confirm | hmm no | refuse
  change | [two](lines.qty) of the [lox](lines.sandwich=lox), and with [red onion](lines.extras=onion)

  - | [1](lines.qty) [egg cheese](lines.sandwich=egg_and_cheese) [plain](lines.bagel=plain) [1](lines.qty) [egg cheese](lines.sandwich=egg_and_cheese) [sesame](lines.bagel=sesame) [1](lines.qty) [pastrami](lines.sandwich=pastrami) [sesame](lines.bagel=sesame) | bagels.orderBagels
  name | [Vik](name), and the first one [well toasted](lines.toasted=true)

  - | Could you make up a [poppyseed](lines.bagel=poppy_seed) bagel with [cream cheese](lines.sandwich=cream_cheese), and another with [salmon](lines.sandwich=lox) and [avocado](lines.extras=avocado)? | bagels.orderBagels
  confirm | I'll have an [egg and cheese](lines.sandwich=egg_and_cheese) instead of the [cream cheese](!lines.sandwich=cream_cheese) one.

  - | road trip food, [five](lines.qty) [BLT's](lines.sandwich=blt) and [two](lines.qty) [pastramis](lines.sandwich=pastrami), [none toasted](lines.toasted=false) | bagels.orderBagels
  confirm | plus [2](lines.qty) [plain](lines.bagel=plain) [cream cheeses](lines.sandwich=cream_cheese) and a [melt](lines.sandwich=tuna_melt) | add

  - | [tuna melt](lines.sandwich=tuna_melt) add [tomato](lines.extras=tomato) add [bacon](lines.extras=bacon), [lox](lines.sandwich=lox) add [capers](lines.extras=capers). [Renee](name) [646-555-0112](phone) | bagels.orderBagels
  confirm | all correct | agree

  - | his is [pastrami](lines.sandwich=pastrami) with an [egg](lines.extras=egg) on [wheat](lines.bagel=whole_wheat), mine's the [blt](lines.sandwich=blt) on [onion](lines.bagel=onion) | bagels.orderBagels

  - | [Toasted](lines.toasted=true), please: [three](lines.qty) [everything](lines.bagel=everything) with [cream cheese](lines.sandwich=cream_cheese) and [one](lines.qty) [plain](lines.bagel=plain) with [egg and cheese](lines.sandwich=egg_and_cheese). | bagels.orderBagels

  - | a [lox](lines.sandwich=lox) and a [tuna](lines.sandwich=tuna_melt), [whatever bagels are freshest](lines.bagel=*) | bagels.orderBagels

  - | [2](lines.qty) [melts](lines.sandwich=tuna_melt) one with [pickle](lines.extras=pickles) one with [avocado](lines.extras=avocado) be there at [12:15](ready_by) | bagels.orderBagels

  - | night shift just ended, [8](lines.qty) [egg and cheese](lines.sandwich=egg_and_cheese) w [bacon](lines.extras=bacon) and [3](lines.qty) [egg and cheese](lines.sandwich=egg_and_cheese) no [bacon](!lines.extras=bacon) | bagels.orderBagels

  - | I'd like the [pastrami](lines.sandwich=pastrami) bagel with [onions](lines.extras=onion) and [pickles](lines.extras=pickles), the [BLT](lines.sandwich=blt), and [two](lines.qty) [sesames](lines.bagel=sesame) with [lox](lines.sandwich=lox), thanks | thank bagels.orderBagels

  - | [10](basket.units) [A5](basket.format=a5) [lined](basket.ruling=lined) [notebooks](basket.product=notebook) and [20](basket.units) [blue](basket.colour=blue) [biros](basket.product=ballpoint) | stationer.orderSupplies
  ship_to | [2nd floor, 12 Castle Street](ship_to)
  confirm | the [biros](basket.product=ballpoint) in [black](basket.colour=black) rather than [blue](!basket.colour=blue)

  - | Please supply [5](basket.units) reams of [A4](basket.format=a4) [paper](basket.product=printer_paper) and [2](basket.units) reams of [A3](basket.format=a3), against PO [77410](po_number). | stationer.orderSupplies
  confirm | Increase the [A4](basket.format=a4) to [10](basket.units).

  - | [markers](basket.product=marker): [4](basket.units) [red](basket.colour=red), [4](basket.units) [green](basket.colour=green), [8](basket.units) [black](basket.colour=black) | stationer.orderSupplies
  ordered_by | we're out of [post-its](basket.product=sticky_notes) too, [6](basket.units) packs | add

  - | a [dotted](basket.ruling=dotted) [notebook](basket.product=notebook) and a [squared](basket.ruling=squared) [notebook](basket.product=notebook), both [a5](basket.format=a5) | stationer.orderSupplies
  confirm | [green](basket.colour=green) cover for the [dotted](basket.ruling=dotted) one

  - | my son starts year 7 and needs [3](basket.units) [ring binders](basket.product=ring_binder), [a dozen](basket.units) [pens](basket.product=ballpoint) and [2](basket.units) [A4](basket.format=a4) [notepads](basket.product=notebook) by [Sept 1](date) | stationer.orderSupplies
  confirm | school provides [binders](!basket.product=ring_binder) apparently so not those

  - | [200](basket.units) [white](basket.colour=white) [envelopes](basket.product=envelopes) in [A5](basket.format=a5), [50](basket.units) [white](basket.colour=white) [envelopes](basket.product=envelopes) in [A4](basket.format=a4) | stationer.orderSupplies
  po_number | [FIN-2093](po_number)

  - | Hi, it's [Moira Keane](ordered_by) in reception. Two things: [yellow](basket.colour=yellow) [sticky notes](basket.product=sticky_notes) and a [black](basket.colour=black) [marker](basket.product=marker). | greet stationer.orderSupplies
  ship_to | Better say [five](basket.units) of the [sticky notes](basket.product=sticky_notes).

  - | [two](basket.units) [binders](basket.product=ring_binder), one [red](basket.colour=red) one [blue](basket.colour=blue), and a pack of [printer paper](basket.product=printer_paper) | stationer.orderSupplies
  change | [yellow](basket.colour=yellow) instead of the [red](!basket.colour=red)

  - | workshop for 30, deliver [Tuesday](date) - need [35](basket.units) [blank](basket.ruling=blank) [notebooks](basket.product=notebook), [35](basket.units) [ballpoints](basket.product=ballpoint), [12](basket.units) [stickies](basket.product=sticky_notes), [6](basket.units) [markers](basket.product=marker) | stationer.orderSupplies
  confirm | make the [notebooks](basket.product=notebook) [ruled](basket.ruling=lined) actually

  - | [a couple](basket.units) of [red](basket.colour=red) [pens](basket.product=ballpoint) for marking and [a couple](basket.units) of [green](basket.colour=green) ones | stationer.orderSupplies
  confirm | and an [A4](basket.format=a4) [ring binder](basket.product=ring_binder) to keep it all in | add

  - | [copier paper](basket.product=printer_paper) [a4](basket.format=a4) [white](basket.colour=white) x[15](basket.units), [copier paper](basket.product=printer_paper) [a4](basket.format=a4) [yellow](basket.colour=yellow) x[2](basket.units) | stationer.orderSupplies
  confirm | confirmed | agree

  - | Could I have an [A3](basket.format=a3) [plain](basket.ruling=blank) [pad](basket.product=notebook) and [three](basket.units) [black](basket.colour=black) [felt markers](basket.product=marker) sent to [Studio 4, Dye Works](ship_to)? | stationer.orderSupplies
  confirm | [Two](basket.units) [pads](basket.product=notebook), on second thoughts.

  - | all in [black](basket.colour=black) pls, [6](basket.units) [notebooks](basket.product=notebook) [6](basket.units) [binders](basket.product=ring_binder) [24](basket.units) [pens](basket.product=ballpoint) | stationer.orderSupplies
  confirm | swap [pens](!basket.product=ballpoint) for [markers](basket.product=marker), same number

  - | [one hundred](basket.units) [envelops](basket.product=envelopes) and [one](basket.units) [blue](basket.colour=blue) [ballpoint](basket.product=ballpoint), I've thank-you letters to write | stationer.orderSupplies
  ordered_by | [Winifred Oyelaran](ordered_by)

  - | maths dept order: [90](basket.units) [squared](basket.ruling=squared) [exercise books](basket.product=notebook) [A4](basket.format=a4), [60](basket.units) [squared](basket.ruling=squared) [A5](basket.format=a5) | stationer.orderSupplies
  date | add [10](basket.units) [blue](basket.colour=blue) [board markers](basket.product=marker) and [10](basket.units) [red](basket.colour=red) while I think of it | add

  - | need [4](basket.units) [notebooks](basket.product=notebook), one of them [dot grid](basket.ruling=dotted), the rest [lined](basket.ruling=lined) | stationer.orderSupplies
  confirm | the [lined](basket.ruling=lined) ones need to be [A4](basket.format=a4)

  - | From [Quill & Staple](@stationer), [eight](basket.units) [green](basket.colour=green) [ring binders](basket.product=ring_binder) and a [stapler](basket.product=stapler). [We need a VAT invoice](+note). | stationer.orderSupplies
  confirm | Someone has found the old [stapler](!basket.product=stapler), so delete that line.

  - | [sticky notes](basket.product=sticky_notes) in [yellow](basket.colour=yellow) ([10](basket.units)) and in [blue](basket.colour=blue) ([5](basket.units)) | stationer.orderSupplies
  confirm | wrong way round | refuse
  change | [5](basket.units) [yellow](basket.colour=yellow), [10](basket.units) [blue](basket.colour=blue)

  - | printer's empty!! [3](basket.units) [A4](basket.format=a4) [paper](basket.product=printer_paper) and a box of [envelopes](basket.product=envelopes) [today](date) if you can | stationer.orderSupplies
  confirm | [envelopes](basket.product=envelopes) are [A5](basket.format=a5) btw

  - | New starter kit please: [1](basket.units) [notebook](basket.product=notebook) ([A5](basket.format=a5), [navy](basket.colour=blue)), [2](basket.units) [pens](basket.product=ballpoint) ([black](basket.colour=black)), [1](basket.units) [binder](basket.product=ring_binder) | stationer.orderSupplies
  confirm | There are two starters now, so [2](basket.units) [notebooks](basket.product=notebook), [4](basket.units) [pens](basket.product=ballpoint) and [2](basket.units) [binders](basket.product=ring_binder)

  - | [half a dozen](basket.units) [sharpies](basket.product=marker) n [2](basket.units) [postits](basket.product=sticky_notes), moving house | stationer.orderSupplies
  ship_to | [19 Garth Road](ship_to), and i dont need the [postits](!basket.product=sticky_notes)

  - | [red](basket.colour=red) [envelopes](basket.product=envelopes), [forty](basket.units) of them, and [red](basket.colour=red) [paper](basket.product=printer_paper), just the [1](basket.units) ream | stationer.orderSupplies
  confirm | could I get a [black](basket.colour=black) [marker pen](basket.product=marker) with that | add

  - | i would like [2](basket.units) [note books](basket.product=notebook) [with lines](basket.ruling=lined) and [2](basket.units) [note books](basket.product=notebook) [without lines](basket.ruling=blank) | stationer.orderSupplies
  confirm | yes is good | agree

  - | Audit's coming. [25](basket.units) [A4](basket.format=a4) [binders](basket.product=ring_binder), [12](basket.units) [A4](basket.format=a4) [printer paper](basket.product=printer_paper). PO is [AC/551](po_number), name [Raj Malhotra](ordered_by) | stationer.orderSupplies
  confirm | first line should read [30](basket.units), not [25](!basket.units)

  - | a [green](basket.colour=green) [pen](basket.product=ballpoint), a [green](basket.colour=green) [notebook](basket.product=notebook) and some [green](basket.colour=green) [sticky notes](basket.product=sticky_notes), yes she has a favourite colour | stationer.orderSupplies

  - | [7](basket.units) [graph paper](basket.ruling=squared) [pads](basket.product=notebook) + [3](basket.units) [A3](basket.format=a3) [plotter paper](basket.product=printer_paper) to [the site office, Wharf Lane](ship_to) | stationer.orderSupplies

  - | Kindly send [fifty](basket.units) [ballpoint pens](basket.product=ballpoint) in [blue](basket.colour=blue) and [fifty](basket.units) in [black](basket.colour=black) for [Monday](date). | stationer.orderSupplies

  - | [binders](basket.product=ring_binder) [5](basket.units) [envelopes](basket.product=envelopes) [100](basket.units) [markers](basket.product=marker) [2](basket.units) | stationer.orderSupplies

  - | revising for finals, want [three](basket.units) [A5](basket.format=a5) [journals](basket.product=notebook) and [four](basket.units) packs of [stickies](basket.product=sticky_notes), anything but [yellow](!basket.colour=yellow) | stationer.orderSupplies

  - | an [A4](basket.format=a4) and an [A5](basket.format=a5) [ring binder](basket.product=ring_binder), the second one [white](basket.colour=white) | stationer.orderSupplies

  - | a [12kg](goods.weight=12kg) [lamb](goods.flavour=lamb) [dog kibble](goods.product=dog_kibble) and [2](goods.amount) boxes of [salmon](goods.flavour=salmon) [cat pouches](goods.product=cat_pouches) | pets.orderPetFood
  address | [5 Ferry Cottages](address)
  confirm | the [kibble](goods.product=dog_kibble) has to be [grain free](goods.grain_free=true)

  - | [chicken chews](goods.product=chicken_chews) x[3](goods.amount) and [chicken](goods.flavour=chicken) [puppy food](goods.product=puppy_kibble) [6kg](goods.weight=6kg) | pets.orderPetFood
  confirm | make it [5](goods.amount) [chews](goods.product=chicken_chews) he's teething

  - | I need [rabbit pellets](goods.product=rabbit_pellets), [2kg](goods.weight=2kg), and [six](goods.amount) [rabbit](goods.flavour=rabbit) [dog tins](goods.product=dog_tins). Don't tell the rabbit. | pets.orderPetFood
  delivery_day | And a bag of [bird seed](goods.product=bird_seed), please. | add

  - | [two](goods.amount) bags of [cat biscuits](goods.product=cat_biscuits), one [salmon](goods.flavour=salmon) one [duck](goods.flavour=duck), [2 kilo](goods.weight=2kg) each | pets.orderPetFood
  confirm | she's gone off [duck](!goods.flavour=duck), do [chicken](goods.flavour=chicken)

  - | Hello, [Mrs Prendergast](owner) here. [A dozen](goods.amount) [beef](goods.flavour=beef) [tins for the dog](goods.product=dog_tins) and [a dozen](goods.amount) [lamb](goods.flavour=lamb), the [400g](goods.weight=400g) size. | greet pets.orderPetFood
  delivery_day | [Wednesday](delivery_day), dear.

  - | [grain free](goods.grain_free=true) [salmon](goods.flavour=salmon) [dry dog food](goods.product=dog_kibble) for the spaniel and [ordinary with grain](goods.grain_free=false) [beef](goods.flavour=beef) [dry dog food](goods.product=dog_kibble) for the lab | pets.orderPetFood
  confirm | [6kg](goods.weight=6kg) for the first and [12kg](goods.weight=12kg) for the second

  - | rescue centre order for [friday](delivery_day): [4](goods.amount) x [12kg](goods.weight=12kg) [adult kibble](goods.product=dog_kibble), [2](goods.amount) x [12kg](goods.weight=12kg) [puppy](goods.product=puppy_kibble), [10](goods.amount) x [pouches](goods.product=cat_pouches) | pets.orderPetFood
  confirm | had a donation of [pouches](!goods.product=cat_pouches) so we can lose those

  - | we've got 3 cats so [4](goods.amount) [wet cat food](goods.product=cat_pouches) in [chicken](goods.flavour=chicken) and [1](goods.amount) [dry cat food](goods.product=cat_biscuits) in [chicken](goods.flavour=chicken) | pets.orderPetFood
  owner | the [dry](goods.product=cat_biscuits) in the [6kg](goods.weight=6kg) bag please

  - | [bird seed](goods.product=bird_seed) [12kg](goods.weight=12kg), [bunny pellets](goods.product=rabbit_pellets) [6kg](goods.weight=6kg), to [Hill Top Farm, Askrigg](address) | pets.orderPetFood
  notes | [shut the gate behind you, geese are loose](notes)

  - | three things please, [puppy kibble](goods.product=puppy_kibble), [chews](goods.product=chicken_chews) and [8](goods.amount) [duck](goods.flavour=duck) [tins](goods.product=dog_tins) | pets.orderPetFood
  change | vet says he's old enough for [adult kibble](goods.product=dog_kibble), so that and not the [puppy](!goods.product=puppy_kibble)

  - | [a couple](goods.amount) of [400g](goods.weight=400g) [cat biscuits](goods.product=cat_biscuits) to try and a [2kg](goods.weight=2kg) [wild bird seed](goods.product=bird_seed) | pets.orderPetFood
  confirm | one of the [biscuits](goods.product=cat_biscuits) in [rabbit](goods.flavour=rabbit) if you do it

  - | He's itchy so [no grain](goods.grain_free=true) in any of it: [one](goods.amount) [6 kg](goods.weight=6kg) [duck](goods.flavour=duck) [kibble](goods.product=dog_kibble), [twelve](goods.amount) [duck](goods.flavour=duck) [cans](goods.product=dog_tins) | pets.orderPetFood
  confirm | That's the one, thanks | agree thank

  - | [pouches](goods.product=cat_pouches) - [2](goods.amount) [beef](goods.flavour=beef) [2](goods.amount) [samon](goods.flavour=salmon) [1](goods.amount) [lamb](goods.flavour=lamb) | pets.orderPetFood
  confirm | [3](goods.amount) of the [salmon](goods.flavour=salmon), its all he eats really

  - | picking up our pup on the 8th! can I get [2kg](goods.weight=2kg) [lamb](goods.flavour=lamb) [puppy biscuits](goods.product=puppy_kibble) and [two](goods.amount) [chicken chews](goods.product=chicken_chews) on [the 6th](delivery_day) | pets.orderPetFood
  address | also [4](goods.amount) [chicken](goods.flavour=chicken) [dog tins](goods.product=dog_tins) in case he's fussy | add

  - | [2](goods.amount) sacks of [dog kibble](goods.product=dog_kibble), one of them [grain-free](goods.grain_free=true), both [twelve kilos](goods.weight=12kg) | pets.orderPetFood
  confirm | [beef](goods.flavour=beef) for the [grain-free](goods.grain_free=true) sack

  - | usual from [bowl and biscuit](@pets) pls, [1](goods.amount) [rabbit food](goods.product=rabbit_pellets) [1](goods.amount) [budgie seed](goods.product=bird_seed) | pets.orderPetFood
  confirm | no [seed](!goods.product=bird_seed) this month, got plenty

  - | Would you send [turkey](goods.flavour=turkey) [cat pouches](goods.product=cat_pouches) and a [2kg](goods.weight=2kg) bag of [salmon](goods.flavour=salmon) [cat crunchies](goods.product=cat_biscuits)? [I'm slow getting to the door so please wait](+note). | pets.orderPetFood
  owner | [Alfred Tunnicliffe](owner)

  - | [24](goods.amount) [tins](goods.product=dog_tins) [chicken](goods.flavour=chicken), [6](goods.amount) [chews](goods.product=chicken_chews), [1](goods.amount) [kibble](goods.product=dog_kibble) [6kg](goods.weight=6kg) [chicken](goods.flavour=chicken) | pets.orderPetFood
  confirm | nope | refuse
  change | [tins](goods.product=dog_tins) [18](goods.amount), [kibble](goods.product=dog_kibble) [12kg](goods.weight=12kg)

  - | [lamb](goods.flavour=lamb) for both please, a [dog kibble](goods.product=dog_kibble) and a [puppy kibble](goods.product=puppy_kibble) | pets.orderPetFood
  confirm | nearly forgot the cat! [2](goods.amount) [duck](goods.flavour=duck) [pouches](goods.product=cat_pouches) | add

  - | a [6kg](goods.weight=6kg) and a [2kg](goods.weight=2kg) of [rabit pellets](goods.product=rabbit_pellets), name [Szabo](owner) | pets.orderPetFood
  confirm | just the big bag, remove the [2kg](!goods.weight=2kg)

  - | Going away for 2 weeks and the sitter needs [three](goods.amount) boxes of [cat sachets](goods.product=cat_pouches) and [fourteen](goods.amount) [dog tins](goods.product=dog_tins), not [beef](!goods.flavour=beef) | pets.orderPetFood
  delivery_day | [Saturday](delivery_day), and she'd prefer [cat biscuits](goods.product=cat_biscuits) to the [sachets](!goods.product=cat_pouches)

  - | [half a dozen](goods.amount) [400 gram](goods.weight=400g) [chews](goods.product=chicken_chews) plus a [grainfree](goods.grain_free=true) [puppy](goods.product=puppy_kibble) in [salmon](goods.flavour=salmon) | pets.orderPetFood
  confirm | [two](goods.amount) bags of that last one

  - | the sparrows are eating me out of house and home. [3](goods.amount) [6kg](goods.weight=6kg) [seed](goods.product=bird_seed) and [1](goods.amount) [beef](goods.flavour=beef) [cat biscuits](goods.product=cat_biscuits) | pets.orderPetFood
  confirm | is it cheaper in [12kg](goods.weight=12kg)? do the [seed](goods.product=bird_seed) in that, [2](goods.amount) bags

  - | [salmon](goods.flavour=salmon) [kibble](goods.product=dog_kibble) and [salmon](goods.flavour=salmon) [tins](goods.product=dog_tins) for Bruno, [tomorrow](delivery_day), [41 Nelson Street](address) | pets.orderPetFood
  confirm | stick some [chicken chews](goods.product=chicken_chews) in, he's been good | add

  - | [1](goods.amount) [cat dry](goods.product=cat_biscuits) [2kg](goods.weight=2kg) [grain free](goods.grain_free=true) / [1](goods.amount) [cat dry](goods.product=cat_biscuits) [6kg](goods.weight=6kg) [not grain free](goods.grain_free=false) | pets.orderPetFood

  - | Our kennels require [ten](goods.amount) [12 kg](goods.weight=12kg) bags of [beef](goods.flavour=beef) [dog kibble](goods.product=dog_kibble) and [forty-eight](goods.amount) [tins of dog meat](goods.product=dog_tins). | pets.orderPetFood

  - | can i order [hay](goods.product=hay) and [2](goods.amount) [rabbit nuggets](goods.product=rabbit_pellets) | pets.orderPetFood

  - | [rabbit](goods.flavour=rabbit) flavour [pouches](goods.product=cat_pouches) x[4](goods.amount), [rabbit pellets](goods.product=rabbit_pellets) x[1](goods.amount). driver note: [porch is open](notes) | pets.orderPetFood

  - | nearly out! [smallest bag](goods.weight=400g) of [puppy kibble](goods.product=puppy_kibble) and the [biggest bag](goods.weight=12kg) of [dog kibble](goods.product=dog_kibble), [any flavour](goods.flavour=*) | pets.orderPetFood

  - | for my neighbour [Joyce Hartley](owner), [five](goods.amount) [lamb](goods.flavour=lamb) [dog cans](goods.product=dog_tins), a packet of [chews](goods.product=chicken_chews) and some [bird food](goods.product=bird_seed) | pets.orderPetFood
