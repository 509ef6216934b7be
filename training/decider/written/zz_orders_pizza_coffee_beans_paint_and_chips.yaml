businesses:
  pizza:
    title: Slice of Naples
    domain: pizza counter
    operations:
      orderPizzas:
        summary: Order pizzas for delivery
        fields:
          pizzas.type: "string[]! margherita, pepperoni, hawaiian, four_cheese, ham_and_mushroom, veggie, garlic_bread | Pizza or side"
          pizzas.count: "integer[] | How many"
          pizzas.diameter: "string[] 9_inch, 12_inch, 16_inch | Size"
          pizzas.crust: "string[] thin, deep_pan, stuffed, gluten_free | Base"
          pizzas.extra: "string[] cheese, pepperoni, mushrooms, olives, ham, chillies | Extra toppings"
          address: "string! | Delivery address"
          phone: "string! | "
          deliver_at: "time | "
  roaster:
    title: Third Crack Roastery
    domain: coffee beans
    operations:
      orderCoffee:
        summary: Order bags of roasted coffee by post
        fields:
          bags.coffee: "string[]! house_blend, espresso_blend, ethiopian, colombian, kenyan, sumatran | Coffee"
          bags.quantity: "integer[] | Number of bags"
          bags.weight: "string[] 250g, 500g, 1kg | Bag size"
          bags.grind: "string[] whole_bean, espresso, filter, cafetiere | Grind"
          bags.decaf: "boolean[] | "
          full_name: "string! | "
          postal_address: "string! | "
          email: "email | For tracking"
  paint:
    title: Dunmore Decorators' Supplies
    domain: paint shop
    operations:
      reservePaint:
        summary: Have paint mixed and put by for collection
        fields:
          tins.product: "string[]! emulsion, masonry_paint, wood_paint, primer, varnish, floor_paint | Kind of paint"
          tins.number: "integer[] | Number of tins"
          tins.volume: "string[] 750ml, 1_litre, 5_litres, 10_litres | Tin size"
          tins.shade: "string[] white, magnolia, sage, grey, navy, black, clear | Colour"
          tins.sheen: "string[] matt, satin, gloss | Finish"
          collect_on: "date! | Collection day"
          account_name: "string! | Name or trade account"
          mobile: "string | "
  chippy:
    title: The Codfather
    domain: fish and chips
    operations:
      orderSupper:
        summary: Order fish and chips to collect
        fields:
          portions.food: "string[]! cod, haddock, chips, sausage, fishcake, scampi, chip_butty, mushy_peas | Food"
          portions.qty: "integer[] | Portions"
          portions.size: "string[] small, regular, large | "
          portions.sauce: "string[] curry, gravy, tartare, ketchup | Sauce"
          portions.leave_off: "string[] salt, vinegar, batter, lemon | What to leave off"
          name: "string! | Name to shout"
          time: "time! | Collection time"
          notes: "string | "
conversations: |
  - | a [12 inch](pizzas.diameter=12_inch) [pepperoni](pizzas.type=pepperoni) and a [9 inch](pizzas.diameter=9_inch) [margherita](pizzas.type=margherita) with [olives](pizzas.extra=olives) | pizza.orderPizzas
  address | [27 Brunswick Place](address)
  confirm | [stuffed crust](pizzas.crust=stuffed) on the [pepperoni](pizzas.type=pepperoni)

  - | [margherita](pizzas.type=margherita) with [pepperoni](pizzas.extra=pepperoni) on it, and a [pepperoni](pizzas.type=pepperoni) with extra [cheese](pizzas.extra=cheese) | pizza.orderPizzas
  phone | chuck in [2](pizzas.count) [garlic breads](pizzas.type=garlic_bread) | add

  - | [2](pizzas.count) [four cheese](pizzas.type=four_cheese) and [4](pizzas.count) [margs](pizzas.type=margherita), all [16"](pizzas.diameter=16_inch) | pizza.orderPizzas
  confirm | [three](pizzas.count) [four cheese](pizzas.type=four_cheese) actually

  - | Could we have [two](pizzas.count) [Hawaiians](pizzas.type=hawaiian), one [thin](pizzas.crust=thin) and one [deep pan](pizzas.crust=deep_pan), at [7.30](deliver_at)? | pizza.orderPizzas
  confirm | Put [chillies](pizzas.extra=chillies) on the [thin](pizzas.crust=thin) one, please.

  - | [ham and mushroom](pizzas.type=ham_and_mushroom) with extra [mushrooms](pizzas.extra=mushrooms), [veggie](pizzas.type=veggie) no [olives](!pizzas.extra=olives) | pizza.orderPizzas
  confirm | change the [veggie](!pizzas.type=veggie) to a [four cheese](pizzas.type=four_cheese)

  - | three pizzas to [Block C, Moor Halls](address): [peperoni](pizzas.type=pepperoni), [hawaiin](pizzas.type=hawaiian), [veggie](pizzas.type=veggie) | pizza.orderPizzas
  confirm | flat vote says no [hawaiian](!pizzas.type=hawaiian)

  - | [one](pizzas.count) [gluten free](pizzas.crust=gluten_free) [margherita](pizzas.type=margherita) and [one](pizzas.count) [stuffed crust](pizzas.crust=stuffed) [margherita](pizzas.type=margherita), [please cut them with different knives](+note) | pizza.orderPizzas
  phone | [07700 900673](phone)

  - | kids party at 4, deliver [4.45](deliver_at), [six](pizzas.count) [9in](pizzas.diameter=9_inch) [cheese and tomato](pizzas.type=margherita) + [three](pizzas.count) [9in](pizzas.diameter=9_inch) [pepperonis](pizzas.type=pepperoni) | pizza.orderPizzas
  confirm | and a [16in](pizzas.diameter=16_inch) [veggie](pizzas.type=veggie) with [chillies](pizzas.extra=chillies) for the parents | add

  - | extra [cheese](pizzas.extra=cheese) on both: [garlic bread](pizzas.type=garlic_bread) and a [deep pan](pizzas.crust=deep_pan) [ham n mush](pizzas.type=ham_and_mushroom) | pizza.orderPizzas
  change | no [cheese](!pizzas.extra=cheese) on the [garlic bread](pizzas.type=garlic_bread)

  - | Evening. A [sixteen inch](pizzas.diameter=16_inch) [quattro formaggi](pizzas.type=four_cheese) on a [thin](pizzas.crust=thin) base and [a couple](pizzas.count) of [garlic breads](pizzas.type=garlic_bread). | greet pizza.orderPizzas
  confirm | [Twelve inch](pizzas.diameter=12_inch) will be plenty for the [formaggi](pizzas.type=four_cheese).

  - | [3](pizzas.count) [pepperoni](pizzas.type=pepperoni), one of them with [chilies](pizzas.extra=chillies), my number is [07700 900502](phone) | pizza.orderPizzas
  confirm | bang on | agree

  - | [veggie](pizzas.type=veggie) [12](pizzas.diameter=12_inch) [thin](pizzas.crust=thin) x[2](pizzas.count), [hawaiian](pizzas.type=hawaiian) [16](pizzas.diameter=16_inch) [stuffed](pizzas.crust=stuffed) x[1](pizzas.count) | pizza.orderPizzas
  address | only [1](pizzas.count) [veggie](pizzas.type=veggie) soz

  - | hackathon needs feeding: [a dozen](pizzas.count) [margheritas](pizzas.type=margherita), [eight](pizzas.count) [pepperoni](pizzas.type=pepperoni), [five](pizzas.count) [vegetarian](pizzas.type=veggie), [two](pizzas.count) [GF](pizzas.crust=gluten_free) [vegetarian](pizzas.type=veggie) | pizza.orderPizzas
  confirm | the [GF](pizzas.crust=gluten_free) count is [4](pizzas.count) now

  - | I'll have the [ham and pineapple](pizzas.type=hawaiian) with more [ham](pizzas.extra=ham), she'll have the [four cheeses](pizzas.type=four_cheese) with [mushroom](pizzas.extra=mushrooms) | pizza.orderPizzas
  confirm | she wants [olives](pizzas.extra=olives) now instead of [mushroom](!pizzas.extra=mushrooms)

  - | a [9"](pizzas.diameter=9_inch) and a [16"](pizzas.diameter=16_inch) [pepperoni](pizzas.type=pepperoni) from [slice of naples](@pizza) | pizza.orderPizzas
  deliver_at | [8 o'clock](deliver_at)

  - | [olives](pizzas.extra=olives) and [chillies](pizzas.extra=chillies) on a [marg](pizzas.type=margherita), [olives](pizzas.extra=olives) and [ham](pizzas.extra=ham) on another [marg](pizzas.type=margherita) | pizza.orderPizzas
  confirm | second one [deep pan](pizzas.crust=deep_pan)

  - | Please bring [two](pizzas.count) [12-inch](pizzas.diameter=12_inch) [ham & mushroom](pizzas.type=ham_and_mushroom) pizzas and [one](pizzas.count) [garlic bread](pizzas.type=garlic_bread) to [The Lodge, Abbey Drive](address). | pizza.orderPizzas
  confirm | We have bread in, so omit the [garlic bread](!pizzas.type=garlic_bread).

  - | match night!! [2](pizzas.count) [biggest](pizzas.diameter=16_inch) [pep](pizzas.type=pepperoni) [2](pizzas.count) [biggest](pizzas.diameter=16_inch) [hawaiian](pizzas.type=hawaiian) [3](pizzas.count) [garlic bred](pizzas.type=garlic_bread) | pizza.orderPizzas
  confirm | daz is coming, [1](pizzas.count) more [pep](pizzas.type=pepperoni) but [stuffed](pizzas.crust=stuffed) | add

  - | a [veggie](pizzas.type=veggie) without [mushrooms](!pizzas.extra=mushrooms) and a [4 cheese](pizzas.type=four_cheese), [thin crust](pizzas.crust=thin) for the pair | pizza.orderPizzas
  confirm | no not like that | refuse
  change | the [veggie](pizzas.type=veggie) has to be [gluten-free](pizzas.crust=gluten_free)

  - | [4](pizzas.count) [margheritas](pizzas.type=margherita), [2](pizzas.count) at [9 inch](pizzas.diameter=9_inch) and [2](pizzas.count) at [12 inch](pizzas.diameter=12_inch) | pizza.orderPizzas
  phone | add [anchovies](pizzas.extra=anchovies) to the [12 inch](pizzas.diameter=12_inch) ones

  - | hi can i order [deep pan](pizzas.crust=deep_pan) [pepperoni](pizzas.type=pepperoni) double [pepperoni](pizzas.extra=pepperoni) and [cheesy](pizzas.extra=cheese) [garlic bread](pizzas.type=garlic_bread) | greet pizza.orderPizzas
  confirm | make that [2](pizzas.count) of each

  - | working late, [1](pizzas.count) [ham mushroom](pizzas.type=ham_and_mushroom) [1](pizzas.count) [veg](pizzas.type=veggie) to [Unit 8 Riverside Park](address) for [9pm](deliver_at) | pizza.orderPizzas
  confirm | [hawaiian](pizzas.type=hawaiian) in place of the [ham mushroom](!pizzas.type=ham_and_mushroom), [12 inch](pizzas.diameter=12_inch)

  - | My grandsons would like a [pepperoni](pizzas.type=pepperoni) and a [Hawaiian](pizzas.type=hawaiian), and the [smallest](pizzas.diameter=9_inch) [margarita](pizzas.type=margherita) for me. | pizza.orderPizzas
  confirm | They tell me I've forgotten [garlic bread](pizzas.type=garlic_bread). | add

  - | [stuffed](pizzas.crust=stuffed) [four cheese](pizzas.type=four_cheese) plus [cheese](pizzas.extra=cheese) (dont judge) and a [thin](pizzas.crust=thin) [veggie](pizzas.type=veggie) | pizza.orderPizzas
  confirm | yesss | agree

  - | [five](pizzas.count) [12 inchers](pizzas.diameter=12_inch) in [pepperoni](pizzas.type=pepperoni) and [five](pizzas.count) in [margherita](pizzas.type=margherita) | pizza.orderPizzas

  - | [hawaiian](pizzas.type=hawaiian) ([16in](pizzas.diameter=16_inch), [chillies](pizzas.extra=chillies)), [garlic bread](pizzas.type=garlic_bread) ([9in](pizzas.diameter=9_inch)). tel [07700 900288](phone) | pizza.orderPizzas

  - | we're both coeliac so [gluten free](pizzas.crust=gluten_free) bases, a [ham and mushroom](pizzas.type=ham_and_mushroom) and a [pepperoni](pizzas.type=pepperoni) with [olives](pizzas.extra=olives) | pizza.orderPizzas

  - | send over [two](pizzas.count) [veggies](pizzas.type=veggie), one with [chillies](pizzas.extra=chillies), one with [cheese](pizzas.extra=cheese), plus a [marg](pizzas.type=margherita) | pizza.orderPizzas

  - | want pizza. [1](pizzas.count) [meat feast](pizzas.type=meat_feast) [1](pizzas.count) [four cheese](pizzas.type=four_cheese) [deep](pizzas.crust=deep_pan) | pizza.orderPizzas

  - | For [6:15](deliver_at) if you can, [three](pizzas.count) [thin](pizzas.crust=thin) [margheritas](pizzas.type=margherita) with [mushrooms](pizzas.extra=mushrooms) and [half a dozen](pizzas.count) [garlic breads](pizzas.type=garlic_bread) | pizza.orderPizzas

  - | [250g](bags.weight=250g) of the [Ethiopian](bags.coffee=ethiopian) and [1kg](bags.weight=1kg) of [house blend](bags.coffee=house_blend), both [whole bean](bags.grind=whole_bean) | roaster.orderCoffee
  full_name | [Anders Holm](full_name)
  confirm | could you grind the [Ethiopian](bags.coffee=ethiopian) for [filter](bags.grind=filter) after all

  - | [espresso blend](bags.coffee=espresso_blend) ground for [cafetiere](bags.grind=cafetiere), and a [colombian](bags.coffee=colombian) ground for [espresso](bags.grind=espresso). yes that way round | roaster.orderCoffee
  confirm | [500g](bags.weight=500g) for each

  - | [2](bags.quantity) bags of [Kenyan](bags.coffee=kenyan) and [2](bags.quantity) of [Sumatran](bags.coffee=sumatran) to [8 Pilgrim Street, Hexham](postal_address) | roaster.orderCoffee
  email | pop a [decaf](bags.decaf=true) [house](bags.coffee=house_blend) in as well | add

  - | I'd like [two](bags.quantity) [Colombians](bags.coffee=colombian), one [decaf](bags.decaf=true) and one [with caffeine](bags.decaf=false). | roaster.orderCoffee
  confirm | The [decaf](bags.decaf=true) only needs to be [250g](bags.weight=250g).

  - | cafe order: [8](bags.quantity) x [1kg](bags.weight=1kg) [espresso blend](bags.coffee=espresso_blend), [2](bags.quantity) x [1kg](bags.weight=1kg) [decaf](bags.decaf=true) [espresso blend](bags.coffee=espresso_blend), [6](bags.quantity) x [250g](bags.weight=250g) [kenya](bags.coffee=kenyan) | roaster.orderCoffee
  confirm | retail shelf's still full so skip the [kenya](!bags.coffee=kenyan)

  - | three to try, all [250 grams](bags.weight=250g): [ethiopia](bags.coffee=ethiopian), [kenya](bags.coffee=kenyan), [sumatra](bags.coffee=sumatran) | roaster.orderCoffee
  change | [colombia](bags.coffee=colombian) rather than [sumatra](!bags.coffee=sumatran)

  - | a [kilo](bags.weight=1kg) of [house](bags.coffee=house_blend) for the [french press](bags.grind=cafetiere) and a [half kilo](bags.weight=500g) of [columbian](bags.coffee=colombian) for the [V60](bags.grind=filter) | roaster.orderCoffee
  postal_address | [Flat 3, 60 Ashley Road, Bristol BS6 5NT](postal_address)

  - | Hello, [a dozen](bags.quantity) [250g](bags.weight=250g) [house blends](bags.coffee=house_blend) for staff presents and [one](bags.quantity) [500g](bags.weight=500g) [Kenyan](bags.coffee=kenyan) for myself | greet roaster.orderCoffee
  confirm | We've hired since I counted, [fourteen](bags.quantity) of the [house](bags.coffee=house_blend)

  - | [sumatran](bags.coffee=sumatran) [unground](bags.grind=whole_bean) x[3](bags.quantity), [ethiopian](bags.coffee=ethiopian) [unground](bags.grind=whole_bean) x[1](bags.quantity) | roaster.orderCoffee
  confirm | yep ship it | agree

  - | wife's expecting so a [decaf](bags.decaf=true) [colombian](bags.coffee=colombian) for her, and the [sumatran](bags.coffee=sumatran) for me, [full strength](bags.decaf=false) | roaster.orderCoffee
  full_name | [Tom Ashby](full_name). make mine a [1kg](bags.weight=1kg), I'll need it

  - | [a couple](bags.quantity) of [500g](bags.weight=500g) [expresso blend](bags.coffee=espresso_blend) and a [250g](bags.weight=250g) [ethiopean](bags.coffee=ethiopian), tracking to [jo.reyes@example.com](email) | roaster.orderCoffee
  confirm | and [1](bags.quantity) [kenyan](bags.coffee=kenyan), [filter](bags.grind=filter) grind | add

  - | [3](bags.quantity) [house blend](bags.coffee=house_blend) please, one of them [left as beans](bags.grind=whole_bean), the others for [drip](bags.grind=filter) | roaster.orderCoffee
  confirm | my grinder just died, so [drip](bags.grind=filter) for that one too, no [beans](!bags.grind=whole_bean)

  - | [Filter](bags.grind=filter) grind on everything: [Kenyan](bags.coffee=kenyan) [500 g](bags.weight=500g), [Colombian](bags.coffee=colombian) [500 g](bags.weight=500g), [House](bags.coffee=house_blend) [1 kg](bags.weight=1kg). | roaster.orderCoffee
  confirm | Double the [Kenyan](bags.coffee=kenyan) to [2](bags.quantity) bags.

  - | loved the sample from [third crack](@roaster), can I buy [2](bags.quantity) [yirgacheffe](bags.coffee=ethiopian) and [1](bags.quantity) [espresso blend](bags.coffee=espresso_blend) | roaster.orderCoffee
  email | [beanhead@example.net](email)

  - | a [1kg](bags.weight=1kg) and a [250g](bags.weight=250g) of the [sumatra](bags.coffee=sumatran), the second one [ground for espresso](bags.grind=espresso) | roaster.orderCoffee
  postal_address | hmm drop the [250g](!bags.weight=250g) actually

  - | For my father, [Leonard Whitlow](full_name): a [Kenyan](bags.coffee=kenyan) and a [Brazilian](bags.coffee=brazilian), both for a [plunger](bags.grind=cafetiere). [Please leave the price off the slip](+note). | roaster.orderCoffee
  confirm | Substitute [House Blend](bags.coffee=house_blend) for the [Brazilian](!bags.coffee=brazilian).

  - | [4](bags.quantity) [house](bags.coffee=house_blend) [500](bags.weight=500g) [4](bags.quantity) [house](bags.coffee=house_blend) [decaff](bags.decaf=true) [250](bags.weight=250g) | roaster.orderCoffee
  confirm | one thing's off | refuse
  change | [decaff](bags.decaf=true) is [2](bags.quantity) bags not [4](!bags.quantity)

  - | office of 20 gets through loads, so [five](bags.quantity) [kilo](bags.weight=1kg) bags of [colombian](bags.coffee=colombian) and [three](bags.quantity) of [espresso blend](bags.coffee=espresso_blend) | roaster.orderCoffee
  confirm | [espresso blend](bags.coffee=espresso_blend) in [1kg](bags.weight=1kg) too, as [whole beans](bags.grind=whole_bean)

  - | [caffeine free](bags.decaf=true) [ethiopian](bags.coffee=ethiopian) and [caffeine free](bags.decaf=true) [house](bags.coffee=house_blend), doctors orders | roaster.orderCoffee
  confirm | sneak in a [small bag](bags.weight=250g) of [normal](bags.decaf=false) [sumatran](bags.coffee=sumatran) for weekends | add

  - | [kenyan](bags.coffee=kenyan), [two](bags.quantity) bags, [pour over](bags.grind=filter). [espresso blend](bags.coffee=espresso_blend), [one](bags.quantity) bag, [espresso](bags.grind=espresso) grind. | roaster.orderCoffee
  confirm | first one should be [cafetière](bags.grind=cafetiere), I got muddled

  - | holiday let restock, [ten](bags.quantity) [250g](bags.weight=250g) [house](bags.coffee=house_blend) and [half a dozen](bags.quantity) [250g](bags.weight=250g) [colombian](bags.coffee=colombian), post to [Gull Cottage, Staithes](postal_address) | roaster.orderCoffee
  confirm | take off the [colombian](!bags.coffee=colombian) and go to [16](bags.quantity) on the [house](bags.coffee=house_blend)

  - | can i get the [ethiopian](bags.coffee=ethiopian) and the [kenyan](bags.coffee=kenyan) | roaster.orderCoffee
  full_name | oh, [2](bags.quantity) of the first and [3](bags.quantity) of the second

  - | [One](bags.quantity) [Sumatran](bags.coffee=sumatran) ([500g](bags.weight=500g), [beans](bags.grind=whole_bean)) and [one](bags.quantity) [House Blend](bags.coffee=house_blend) ([500g](bags.weight=500g), [cafetiere](bags.grind=cafetiere)), thank you. | thank roaster.orderCoffee
  confirm | Yes, that's everything. | agree

  - | ran out this morning, tragic. [2](bags.quantity) [espresso blends](bags.coffee=espresso_blend) and a [colombia](bags.coffee=colombian), [don't grind them](bags.grind=whole_bean) | roaster.orderCoffee
  confirm | also [ethiopian](bags.coffee=ethiopian) x[2](bags.quantity) and [kenyan](bags.coffee=kenyan) x[1](bags.quantity) to get free postage | add

  - | [colombian](bags.coffee=colombian) please, [1](bags.quantity) bag for [filter](bags.grind=filter) and [2](bags.quantity) for [espresso](bags.grind=espresso) | roaster.orderCoffee

  - | name [Yasmin Farouk](full_name), order is [1kg](bags.weight=1kg) [kenyan](bags.coffee=kenyan) + [250g](bags.weight=250g) [decaf](bags.decaf=true) [sumatran](bags.coffee=sumatran) | roaster.orderCoffee

  - | Would you post me [three](bags.quantity) [quarter-kilo](bags.weight=250g) bags of [Ethiopian](bags.coffee=ethiopian) along with a [big bag](bags.weight=1kg) of your [house coffee](bags.coffee=house_blend)? | roaster.orderCoffee

  - | cupping night on the 5th, need [house](bags.coffee=house_blend), [colombian](bags.coffee=colombian), [kenyan](bags.coffee=kenyan) and [sumatran](bags.coffee=sumatran), [one](bags.quantity) of each, [wholebean](bags.grind=whole_bean) | roaster.orderCoffee

  - | [6](bags.quantity) [esp blend](bags.coffee=espresso_blend) [1kg](bags.weight=1kg), [not decaf](bags.decaf=false) like last time!! and [1](bags.quantity) [ethiopia](bags.coffee=ethiopian) | roaster.orderCoffee

  - | [2](bags.quantity) [sumatrans](bags.coffee=sumatran), one in [500g](bags.weight=500g), one in [1kg](bags.weight=1kg), [grind doesn't matter](bags.grind=*) | roaster.orderCoffee

  - | [2](tins.number) x [10L](tins.volume=10_litres) [white](tins.shade=white) [matt](tins.sheen=matt) [emulsion](tins.product=emulsion) and [1](tins.number) x [5L](tins.volume=5_litres) [primer](tins.product=primer) | paint.reservePaint
  collect_on | [tomorrow](collect_on) first thing
  confirm | best make the [emulsion](tins.product=emulsion) [3](tins.number)

  - | I'd like [5 litres](tins.volume=5_litres) of [sage](tins.shade=sage) [emulsion](tins.product=emulsion) and a [750ml](tins.volume=750ml) [white](tins.shade=white) [satin](tins.sheen=satin) [wood paint](tins.product=wood_paint) for the skirting | paint.reservePaint
  confirm | [gloss](tins.sheen=gloss) on the [wood paint](tins.product=wood_paint), not [satin](!tins.sheen=satin)

  - | [four](tins.number) [masonry](tins.product=masonry_paint) in [magnolia](tins.shade=magnolia), [one](tins.number) [masonry](tins.product=masonry_paint) in [black](tins.shade=black), on the [Hegarty & Sons](account_name) account | paint.reservePaint
  collect_on | stick [2](tins.number) [primers](tins.product=primer) on that | add

  - | [two](tins.number) tins of [varnish](tins.product=varnish), one [matt](tins.sheen=matt) and one [gloss](tins.sheen=gloss), both [clear](tins.shade=clear) | paint.reservePaint
  confirm | the [matt](tins.sheen=matt) one in [1 litre](tins.volume=1_litre)

  - | doing the garage, 18 sq m. [grey](tins.shade=grey) [floor paint](tins.product=floor_paint) [5ltr](tins.volume=5_litres) and [white](tins.shade=white) [masonary](tins.product=masonry_paint) [5ltr](tins.volume=5_litres) | paint.reservePaint
  confirm | leaving the walls for now so no [masonry](!tins.product=masonry_paint)

  - | Three tins for [Saturday](collect_on): a [navy](tins.shade=navy) [emulsion](tins.product=emulsion), a [grey](tins.shade=grey) [emulsion](tins.product=emulsion) and an [undercoat](tins.product=primer). | paint.reservePaint
  account_name | [Philippa Strand](account_name)

  - | morning, [half a dozen](tins.number) [10 litre](tins.volume=10_litres) [mag](tins.shade=magnolia) [emulsions](tins.product=emulsion) and [a couple](tins.number) of [white](tins.shade=white) [gloss](tins.sheen=gloss) [wood paints](tins.product=wood_paint) | greet paint.reservePaint
  change | landlord wants [grey](tins.shade=grey) now instead of [magnolia](!tins.shade=magnolia)

  - | front door job so [one](tins.number) [750 ml](tins.volume=750ml) [primer](tins.product=primer), [one](tins.number) [750 ml](tins.volume=750ml) [black](tins.shade=black) [wood paint](tins.product=wood_paint) in [high gloss](tins.sheen=gloss) | paint.reservePaint
  confirm | and a [clear](tins.shade=clear) [varnish](tins.product=varnish) for the step | add

  - | all [matt](tins.sheen=matt), all [5L](tins.volume=5_litres): [2](tins.number) [white](tins.shade=white) [emulsion](tins.product=emulsion), [1](tins.number) [sage](tins.shade=sage) [emulsion](tins.product=emulsion), [1](tins.number) [navy](tins.shade=navy) [emulsion](tins.product=emulsion) | paint.reservePaint
  confirm | [navy](tins.shade=navy) is only a feature wall, [1L](tins.volume=1_litre) will do

  - | can you put by [3](tins.number) [floor paints](tins.product=floor_paint) and [3](tins.number) [varnishes](tins.product=varnish), ring [07700 900837](mobile) when mixed | paint.reservePaint
  confirm | sound | agree

  - | a [litre](tins.volume=1_litre) of [sage green](tins.shade=sage) [furniture paint](tins.product=wood_paint) and a [litre](tins.volume=1_litre) of [satin](tins.sheen=satin) [varnish](tins.product=varnish) for an old dresser | paint.reservePaint
  account_name | I've been told I want [primer](tins.product=primer) rather than the [varnish](!tins.product=varnish)

  - | [emulsion](tins.product=emulsion) [white](tins.shade=white) [10l](tins.volume=10_litres) [4](tins.number) off, [primer](tins.product=primer) [5l](tins.volume=5_litres) [2](tins.number) off, [wood paint](tins.product=wood_paint) [satin](tins.sheen=satin) [1l](tins.volume=1_litre) [6](tins.number) off | paint.reservePaint
  confirm | last line [8](tins.number)

  - | Nursery's being done before the baby comes in May. [Two](tins.number) [sage](tins.shade=sage) [wall paints](tins.product=emulsion) and a [white](tins.shade=white) [wood paint](tins.product=wood_paint). [It needs to be low odour](+note). | paint.reservePaint
  mobile | [07700 900061](mobile)

  - | [3](tins.number) [exterior wall paint](tins.product=masonry_paint), one of them [grey](tins.shade=grey) and the others [white](tins.shade=white) | paint.reservePaint
  confirm | [10 litres](tins.volume=10_litres) for the [white](tins.shade=white) ones, [5](tins.volume=5_litres) for the [grey](tins.shade=grey)

  - | [Dunmore](@paint)? need a [5 litre](tins.volume=5_litres) and a [1 litre](tins.volume=1_litre) of [black](tins.shade=black) [floor paint](tins.product=floor_paint) | paint.reservePaint
  confirm | scratch the [1 litre](!tins.volume=1_litre), got half a tin in the van

  - | village hall repaint, [a dozen](tins.number) [magnolia](tins.shade=magnolia) [emulsion](tins.product=emulsion) and [five](tins.number) [clear](tins.shade=clear) [varnish](tins.product=varnish), collecting [14 August](collect_on) | paint.reservePaint
  confirm | The committee would also like [two](tins.number) [navy](tins.shade=navy) [gloss](tins.sheen=gloss) [wood paint](tins.product=wood_paint) for the doors. | add

  - | [satin](tins.sheen=satin) for the [wood paint](tins.product=wood_paint), [flat matt](tins.sheen=matt) for the [emulsion](tins.product=emulsion), [grey](tins.shade=grey) for both | paint.reservePaint
  collect_on | [friday](collect_on), and I need [2](tins.number) of the [emulsion](tins.product=emulsion)

  - | [1](tins.number) [terracotta](tins.shade=terracotta) [masonry](tins.product=masonry_paint) [1](tins.number) [primmer](tins.product=primer) name is [Kowalczyk](account_name) | paint.reservePaint
  confirm | no | refuse
  change | [masonry](tins.product=masonry_paint) must be [10 liter](tins.volume=10_litres)

  - | Could you mix [two](tins.number) [five-litre](tins.volume=5_litres) tins of [navy](tins.shade=navy) [emulsion](tins.product=emulsion) and [two](tins.number) [one-litre](tins.volume=1_litre) tins of [navy](tins.shade=navy) [wood paint](tins.product=wood_paint)? | paint.reservePaint
  confirm | Just [one](tins.number) of the [wood paint](tins.product=wood_paint), I overestimated.

  - | boat needs [4](tins.number) [gloss](tins.sheen=gloss) [varnish](tins.product=varnish) [750s](tins.volume=750ml) and [2](tins.number) [grey](tins.shade=grey) [primer](tins.product=primer) | paint.reservePaint
  mobile | can I trade the [primer](!tins.product=primer) for [floor paint](tins.product=floor_paint), its for the deck

  - | [white](tins.shade=white) [ceiling paint](tins.product=emulsion), [biggest tub](tins.volume=10_litres), and a [primer](tins.product=primer) in the [smallest tin](tins.volume=750ml) | paint.reservePaint
  confirm | correct, ta | agree thank

  - | stage set: [6](tins.number) [matt](tins.sheen=matt) [black](tins.shade=black) [emulsion](tins.product=emulsion), [2](tins.number) [matt](tins.sheen=matt) [black](tins.shade=black) [floor](tins.product=floor_paint) | paint.reservePaint
  confirm | director wants the [floor](tins.product=floor_paint) [shiny](tins.sheen=gloss) of course

  - | after some [wood paint](tins.product=wood_paint) and [varnish](tins.product=varnish), [a litre](tins.volume=1_litre) of each, nothing [glossy](!tins.sheen=gloss) | paint.reservePaint
  confirm | plus [5L](tins.volume=5_litres) [magnolia](tins.shade=magnolia) [emulsion](tins.product=emulsion) seeing as I'm there | add

  - | plot 7 needs [8](tins.number) [emulsion](tins.product=emulsion), [3](tins.number) [undercoat](tins.product=primer), [3](tins.number) [wood paint](tins.product=wood_paint), [2](tins.number) [masonry](tins.product=masonry_paint), all [white](tins.shade=white) | paint.reservePaint
  confirm | renderers are doing outside, knock off the [masonry](!tins.product=masonry_paint)

  - | [gray](tins.shade=grey) [floor paint](tins.product=floor_paint) x[2](tins.number) & [clear](tins.shade=clear) [satin](tins.sheen=satin) [varnish](tins.product=varnish) x[1](tins.number) for [monday](collect_on) | paint.reservePaint

  - | It's [Ted Marlowe](account_name). I want a [10 litre](tins.volume=10_litres) [masonry paint](tins.product=masonry_paint) in [sage](tins.shade=sage), and a [primer](tins.product=primer) to go under it. | paint.reservePaint

  - | [emulsion](tins.product=emulsion), [3](tins.number) tins [magnolia](tins.shade=magnolia) [2](tins.number) tins [white](tins.shade=white) | paint.reservePaint

  - | cant decide so a [750ml](tins.volume=750ml) [sage](tins.shade=sage) [emulsion](tins.product=emulsion), a [750ml](tins.volume=750ml) [grey](tins.shade=grey) and a [750ml](tins.volume=750ml) [navy](tins.shade=navy) to test | paint.reservePaint

  - | reserve [two](tins.number) [wood paints](tins.product=wood_paint) pls, first [black](tins.shade=black) [gloss](tins.sheen=gloss), second [white](tins.shade=white) [satin](tins.sheen=satin) | paint.reservePaint

  - | ran short on site, [one](tins.number) more [5ltr](tins.volume=5_litres) [emulsoin](tins.product=emulsion) and [three](tins.number) [1ltr](tins.volume=1_litre) [primers](tins.product=primer), lad will fetch them [today](collect_on) | paint.reservePaint

  - | [2](portions.qty) [cod](portions.food=cod), [1](portions.qty) [haddock](portions.food=haddock) and [2](portions.qty) [large](portions.size=large) [chips](portions.food=chips) | chippy.orderSupper
  name | [Barry](name)
  confirm | no [vinegar](portions.leave_off=vinegar) on one of the [chips](portions.food=chips)

  - | [large](portions.size=large) [cod](portions.food=cod) and [small](portions.size=small) [chips](portions.food=chips) with [curry sauce](portions.sauce=curry) for [half five](time) | chippy.orderSupper
  confirm | and [mushy peas](portions.food=mushy_peas), can't believe I forgot | add

  - | a [chip butty](portions.food=chip_butty) with [ketchup](portions.sauce=ketchup) and a [chips](portions.food=chips) with [gravy](portions.sauce=gravy) | chippy.orderSupper
  confirm | [two](portions.qty) [butties](portions.food=chip_butty) actually

  - | [Two](portions.qty) [haddock](portions.food=haddock) please, one without [batter](portions.leave_off=batter), and a [regular](portions.size=regular) [chips](portions.food=chips) with no [salt](portions.leave_off=salt). | chippy.orderSupper
  time | [Six o'clock](time), please.

  - | [sausage](portions.food=sausage) x[3](portions.qty) [fishcake](portions.food=fishcake) x[2](portions.qty) [chips](portions.food=chips) x[3](portions.qty) [peas](portions.food=mushy_peas) x[1](portions.qty) | chippy.orderSupper
  confirm | swap the [fishcakes](!portions.food=fishcake) for a [scampi](portions.food=scampi)

  - | hiya love, [scampi](portions.food=scampi) with [tartare](portions.sauce=tartare) no [lemon](portions.leave_off=lemon), and a [cod](portions.food=cod) with [tartare](portions.sauce=tartare), its [Sheila](name) | greet chippy.orderSupper
  confirm | make the [cod](portions.food=cod) a [small](portions.size=small), I'll never finish it

  - | no [salt](portions.leave_off=salt) or [vinegar](portions.leave_off=vinegar) on any of it: [3](portions.qty) [small](portions.size=small) [chips](portions.food=chips), [3](portions.qty) [sausages](portions.food=sausage) | chippy.orderSupper
  name | one more thing, a [large](portions.size=large) [haddock](portions.food=haddock) for me | add

  - | four bits: [cod](portions.food=cod), [fishcake](portions.food=fishcake), [chips](portions.food=chips), [mushies](portions.food=mushy_peas) | chippy.orderSupper
  change | don't want the [fishcake](!portions.food=fishcake)

  - | Friday lunch for the care home, [twenty](portions.qty) [small](portions.size=small) [cod](portions.food=cod) and [ten](portions.qty) [regular](portions.size=regular) [chips](portions.food=chips) at [12.15](time) | chippy.orderSupper
  notes | [check carefully for bones please](notes)

  - | [a couple](portions.qty) of [fish cakes](portions.food=fishcake) and a [big](portions.size=large) [chips](portions.food=chips) swimming in [gravy](portions.sauce=gravy) | chippy.orderSupper
  confirm | [curry](portions.sauce=curry) not [gravy](!portions.sauce=gravy) on second thoughts

  - | [2](portions.qty) [chips](portions.food=chips), one [large](portions.size=large) one [small](portions.size=small), and a [saveloy](portions.food=saveloy) | chippy.orderSupper
  confirm | [ketchup](portions.sauce=ketchup) with the [small](portions.size=small) one

  - | [hadock](portions.food=haddock) n [chips](portions.food=chips) for me, [sausage](portions.food=sausage) n [chips](portions.food=chips) for the boy | chippy.orderSupper
  time | he's now saying [scampi](portions.food=scampi) instead of [sausage](!portions.food=sausage). [6.40](time)

  - | Could I order from [the Codfather](@chippy) [one](portions.qty) [regular](portions.size=regular) [haddock](portions.food=haddock) and [one](portions.qty) pot of [mushy peas](portions.food=mushy_peas)? | chippy.orderSupper
  confirm | That's it exactly. | agree

  - | darts team: [a dozen](portions.qty) [chip butties](portions.food=chip_butty), [6](portions.qty) [sausages](portions.food=sausage), pick up [9.30](time), under [Red Lion](name) | chippy.orderSupper
  confirm | other team's short so [ten](portions.qty) [butties](portions.food=chip_butty)

  - | [curry](portions.sauce=curry) on a [chips](portions.food=chips), [gravy](portions.sauce=gravy) on another [chips](portions.food=chips), both [regular](portions.size=regular) | chippy.orderSupper
  confirm | hold the [salt](portions.leave_off=salt) on the second

  - | [3](portions.qty) [cod](portions.food=cod), make one of them [large](portions.size=large), and [2](portions.qty) [peas](portions.food=mushy_peas). [wrap them separately please](+note) | chippy.orderSupper
  confirm | we'll want [chips](portions.food=chips) obviously, [3](portions.qty) [regular](portions.size=regular) | add

  - | [1](portions.qty) [lrg](portions.size=large) [scampi](portions.food=scampi) [1](portions.qty) [sml](portions.size=small) [scampi](portions.food=scampi) [1](portions.qty) [butty](portions.food=chip_butty) no [vinager](portions.leave_off=vinegar) | chippy.orderSupper
  name | remove the [butty](!portions.food=chip_butty), shes already eaten

  - | I'm on a diet so [cod](portions.food=cod) with the [batter](portions.leave_off=batter) off and [peas](portions.food=mushy_peas), but he'll have a [jumbo](portions.size=large) [sausage](portions.food=sausage) | chippy.orderSupper
  confirm | oh sod it, add a [small](portions.size=small) [chips](portions.food=chips) | add

  - | a [haddock](portions.food=haddock) and a [cod](portions.food=cod), [large](portions.size=large) for both, [tartar sauce](portions.sauce=tartare) with the first | chippy.orderSupper
  confirm | nearly | refuse
  change | the [cod](portions.food=cod) wants [tartar](portions.sauce=tartare) as well and no [lemon](portions.leave_off=lemon)

  - | [five](portions.qty) bags of [chips](portions.food=chips) and [five](portions.qty) [fishcakes](portions.food=fishcake), just come off the beach | chippy.orderSupper
  confirm | [4](portions.qty) [fishcakes](portions.food=fishcake), [6](portions.qty) [chips](portions.food=chips)

  - | [chip barm](portions.food=chip_butty) wi [gravy](portions.sauce=gravy) and a [battered sausage](portions.food=sausage) ta | thank chippy.orderSupper
  time | [ten past 12](time)

  - | We're visiting from Ohio and would love [two](portions.qty) [regular](portions.size=regular) [cods](portions.food=cod), [two](portions.qty) [fries](portions.food=chips) with [ketchup](portions.sauce=ketchup), and [one](portions.qty) [mushy peas](portions.food=mushy_peas) to try | chippy.orderSupper
  confirm | Just saw a photo of the [peas](!portions.food=mushy_peas). We'll pass on those.

  - | [4](portions.qty) [haddocks](portions.food=haddock), [2](portions.qty) [small](portions.size=small) [2](portions.qty) [large](portions.size=large), name [McAteer](name) | chippy.orderSupper
  confirm | can the [small](portions.size=small) ones be [cod](portions.food=cod) instead

  - | [sausage](portions.food=sausage) without the [batter](portions.leave_off=batter), [fishcake](portions.food=fishcake) with [red sauce](portions.sauce=ketchup) | chippy.orderSupper
  confirm | take the [sauce](!portions.sauce=ketchup) off, we've got some at home

  - | finish work at 5 so [5.20](time) for [scampi](portions.food=scampi), [chips](portions.food=chips) and [2](portions.qty) [mushy peas](portions.food=mushy_peas) | chippy.orderSupper

  - | [half a dozen](portions.qty) [regular](portions.size=regular) [chips](portions.food=chips), [three](portions.qty) [cod](portions.food=cod), [three](portions.qty) [haddock](portions.food=haddock), [curry sauce](portions.sauce=curry) on all the [chips](portions.food=chips) | chippy.orderSupper

  - | Dad can't have [salt](portions.leave_off=salt) on his, that's a [small](portions.size=small) [haddock](portions.food=haddock). Mine's a [chip cob](portions.food=chip_butty). | chippy.orderSupper

  - | [two](portions.qty) [sosages](portions.food=sausage), one with [curry](portions.sauce=curry) one with [gravy](portions.sauce=gravy) | chippy.orderSupper

  - | order for [Nikos](name): [cod](portions.food=cod) ([large](portions.size=large), no [lemon](portions.leave_off=lemon)), [chips](portions.food=chips) ([large](portions.size=large), no [vinegar](portions.leave_off=vinegar)) | chippy.orderSupper

  - | got a tenner, do us a [kids size](portions.size=small) [chips](portions.food=chips), a [fishcake](portions.food=fishcake) and a [butty](portions.food=chip_butty) | chippy.orderSupper
