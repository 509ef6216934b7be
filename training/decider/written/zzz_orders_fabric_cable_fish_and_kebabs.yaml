businesses:
  cloth:
    title: Selvedge Lane
    domain: fabric shop
    operations:
      cutFabric:
        summary: Have fabric cut from the bolt and posted
        fields:
          lengths.fabric: "string[]! cotton_poplin, washed_linen, wool_tweed, crushed_velvet, stretch_jersey, silk_chiffon, blackout_lining, bias_binding | Which cloth"
          lengths.metres: "number[] | Length of each piece in metres"
          lengths.pieces: "integer[] | Number of pieces or rolls"
          lengths.shade: "string[] ivory, mustard_yellow, forest_green, dusky_pink, navy_blue, charcoal | Shade"
          lengths.width: "string[] 112cm, 140cm, 150cm | Bolt width"
          buyer: "string! | Who the parcel is addressed to"
          postcode: "string | "
  sparks:
    title: Ohm Counties Electrical
    domain: electrical wholesaler
    operations:
      tradeOrder:
        summary: Place a trade counter order
        fields:
          items.part: "string[]! twin_and_earth, armoured_cable, double_socket, dimmer_switch, led_downlight, circuit_breaker, mini_trunking, junction_box | Stock item"
          items.qty: "integer[] | Units, drums or packs"
          items.gauge: "string[] 1.5mm, 2.5mm, 6mm, 10mm | Conductor size"
          items.length_m: "number[] | Length, metres"
          items.amps: "integer[] | Current rating"
          items.finish: "string[] white_plastic, brushed_steel, matt_black, antique_brass | Faceplate or bezel"
          account: "string! | Name on the account"
          collectAt: "time | "
  fish:
    title: The Wet Slab
    domain: fishmonger
    operations:
      orderFish:
        summary: Order fresh fish and shellfish from the day's landing
        fields:
          catch.species: "string[]! salmon_fillet, sea_bass, smoked_haddock, king_prawns, rope_mussels, dressed_crab, tuna_steak, lemon_sole, rock_oysters | Fish or shellfish"
          catch.howMany: "integer[] | Number of fish, portions or bags"
          catch.weight: "number[] | Weight in kg"
          catch.preparation: "string[] whole, filleted, skinned, pin_boned, peeled | What we do to it"
          customerName: "string! | "
          collection: "date | When you will call in"
  kebab:
    title: Bosphorus Charcoal Grill
    domain: kebab shop
    operations:
      orderKebabs:
        summary: Order kebabs, pide and sides
        fields:
          food.item: "string[]! lamb_doner, chicken_shish, adana_kofte, falafel_wrap, halloumi_burger, mozzarella_sticks, cheesy_chips, spinach_pide | Menu item"
          food.number: "integer[] | How many"
          food.size: "string[] small, medium, large | Portion"
          food.sauce: "string[] garlic_mayo, hot_chilli, mint_yoghurt, smoky_bbq | Sauces"
          food.bread: "string[] pitta_bread, turkish_flatbread, 12_inch_tortilla | Served in"
          who: "string! | Name we call out"
          mobile: "string | "
conversations: |
  - | [2.5 m](lengths.metres) of [navy](lengths.shade=navy_blue) [linen](lengths.fabric=washed_linen) and [1m](lengths.metres) of [ivory](lengths.shade=ivory) [poplin](lengths.fabric=cotton_poplin) | cloth.cutFabric
  buyer | [Edith Crane](buyer)
  confirm | [3 m](lengths.metres) of the [linen](lengths.fabric=washed_linen), not [2.5](!lengths.metres), and the [poplin](lengths.fabric=cotton_poplin) in [pink](lengths.shade=dusky_pink)

  - | for [Saoirse](buyer): [velvet](lengths.fabric=crushed_velvet) [green](lengths.shade=forest_green) [4m](lengths.metres), [blackout](lengths.fabric=blackout_lining) [4m](lengths.metres), both [140cm](lengths.width=140cm) | cloth.cutFabric

  - | I'd like [three metres](lengths.metres) of [wool tweed](lengths.fabric=wool_tweed) in [charcoal](lengths.shade=charcoal) and [two](lengths.pieces) rolls of [bias binding](lengths.fabric=bias_binding). | cloth.cutFabric
  confirm | Could you swap the [tweed](!lengths.fabric=wool_tweed) for [crushed velvet](lengths.fabric=crushed_velvet)?

  - | [jersey](lengths.fabric=stretch_jersey) [1.5m](lengths.metres) [mustard](lengths.shade=mustard_yellow), [1.5m](lengths.metres) [navy](lengths.shade=navy_blue), [0.5m](lengths.metres) [ivory](lengths.shade=ivory) | cloth.cutFabric

  - | it's [Bea](buyer), [3](lengths.pieces) rolls of [binding](lengths.fabric=bias_binding) and [2 metres](lengths.metres) [chiffon](lengths.fabric=silk_chiffon) [dusky pink](lengths.shade=dusky_pink) | cloth.cutFabric
  confirm | [chiffon](lengths.fabric=silk_chiffon) [2.75m](lengths.metres) not [2](!lengths.metres), and only [1](lengths.pieces) [binding](lengths.fabric=bias_binding)

  - | Curtains for two windows: [4](lengths.pieces) x [2.3m](lengths.metres) [washed linen](lengths.fabric=washed_linen) and [4](lengths.pieces) x [2.2m](lengths.metres) [lining](lengths.fabric=blackout_lining) | cloth.cutFabric

  - | [150cm](lengths.width=150cm) [forest green](lengths.shade=forest_green) [cotton poplin](lengths.fabric=cotton_poplin) [6m](lengths.metres) and [112cm](lengths.width=112cm) [2m](lengths.metres) | cloth.cutFabric
  confirm | add [5m](lengths.metres) of [bias](lengths.fabric=bias_binding) too | add

  - | all in [ivory](lengths.shade=ivory) please, [8 m](lengths.metres) [silk](lengths.fabric=silk_chiffon), [5 m](lengths.metres) [cotton](lengths.fabric=cotton_poplin), [10 m](lengths.metres) [binding](lengths.fabric=bias_binding) | cloth.cutFabric

  - | could i get [half a metre](lengths.metres) of [mustard](lengths.shade=mustard_yellow) [velvet](lengths.fabric=crushed_velvet) and [a metre](lengths.metres) of [tweed](lengths.fabric=wool_tweed) | cloth.cutFabric
  buyer | [tom pell](buyer), [LS6 2QT](postcode)
  confirm | [linen](lengths.fabric=washed_linen) instead of [velvet](!lengths.fabric=crushed_velvet), same colour

  - | School play costumes. [A dozen](lengths.pieces) [2m](lengths.metres) lengths of [green](lengths.shade=forest_green) [poplin](lengths.fabric=cotton_poplin) and [six](lengths.pieces) [1m](lengths.metres) lengths of [yellow](lengths.shade=mustard_yellow). | cloth.cutFabric

  - | [stretch jersey](lengths.fabric=stretch_jersey) [charcoal](lengths.shade=charcoal) [150 cm](lengths.width=150cm) [3.2m](lengths.metres), [chiff](lengths.fabric=silk_chiffon) [navy](lengths.shade=navy_blue) [1.2m](lengths.metres) | cloth.cutFabric

  - | Hello, [Mrs Anand](buyer) here. Please cut [5.5 metres](lengths.metres) of [silk chiffon](lengths.fabric=silk_chiffon) and [one metre](lengths.metres) of [poplin](lengths.fabric=cotton_poplin), both [navy blue](lengths.shade=navy_blue). | greet cloth.cutFabric
  confirm | It's [6.5](lengths.metres) for the [chiffon](lengths.fabric=silk_chiffon), not [5.5](!lengths.metres), and please make the [poplin](lengths.fabric=cotton_poplin) [112cm](lengths.width=112cm) wide.

  - | a roll of [pink](lengths.shade=dusky_pink) [bias](lengths.fabric=bias_binding) and a roll of [grey](lengths.shade=charcoal) | cloth.cutFabric

  - | [2](lengths.pieces) pieces of [tweed](lengths.fabric=wool_tweed) at [1.8m](lengths.metres) and [one](lengths.pieces) at [90cm](lengths.metres) | cloth.cutFabric
  confirm | yes perfect | agree

  - | making dungarees, [2.4m](lengths.metres) [denim](lengths.fabric=denim) and [0.5 m](lengths.metres) [mustard](lengths.shade=mustard_yellow) [cotton](lengths.fabric=cotton_poplin) | cloth.cutFabric
  confirm | fine, change the [denim](!lengths.fabric=denim) to [navy](lengths.shade=navy_blue) [linen](lengths.fabric=washed_linen)

  - | [blackout lining](lengths.fabric=blackout_lining) [12m](lengths.metres) [140](lengths.width=140cm) wide, [velvet](lengths.fabric=crushed_velvet) [12m](lengths.metres) [charcoal](lengths.shade=charcoal), [in one continuous length please](+note) | cloth.cutFabric

  - | [Wren](buyer) again! [1m](lengths.metres) each of [linen](lengths.fabric=washed_linen), [jersey](lengths.fabric=stretch_jersey) and [poplin](lengths.fabric=cotton_poplin), [forest](lengths.shade=forest_green) | cloth.cutFabric

  - | Can you post me [4 m](lengths.metres) of [dusky pink](lengths.shade=dusky_pink) [crushed velvet](lengths.fabric=crushed_velvet) plus [2 m](lengths.metres) in [ivory](lengths.shade=ivory)? | cloth.cutFabric
  confirm | The [ivory](lengths.shade=ivory) should be [3 m](lengths.metres) not [2](!lengths.metres) and the [pink](lengths.shade=dusky_pink) [3.5 m](lengths.metres).

  - | [10](lengths.pieces) x [0.25m](lengths.metres) [poplin](lengths.fabric=cotton_poplin) [ivory](lengths.shade=ivory), [10](lengths.pieces) x [0.25m](lengths.metres) [navy](lengths.shade=navy_blue), for quilting | cloth.cutFabric

  - | [tweed](lengths.fabric=wool_tweed) [green](lengths.shade=forest_green) [3m](lengths.metres) [lining](lengths.fabric=blackout_lining) [3m](lengths.metres) name [Gordon](buyer) | cloth.cutFabric
  confirm | wrong lining sorry, not [blackout](!lengths.fabric=blackout_lining), I want the [poplin](lengths.fabric=cotton_poplin)

  - | Do you have [washed linen](lengths.fabric=washed_linen) in [mustard yellow](lengths.shade=mustard_yellow)? [Seven metres](lengths.metres) if so, and [2](lengths.pieces) reels of [binding](lengths.fabric=bias_binding). | cloth.cutFabric

  - | [140cm](lengths.width=140cm) for the lot: [2m](lengths.metres) [velvet](lengths.fabric=crushed_velvet), [3m](lengths.metres) [linen](lengths.fabric=washed_linen), [1.5m](lengths.metres) [wool](lengths.fabric=wool_tweed) | cloth.cutFabric
  confirm | nope | refuse
  change | [wool](lengths.fabric=wool_tweed) is [150cm](lengths.width=150cm) not [140](!lengths.width=140cm), and take the [velvet](!lengths.fabric=crushed_velvet) off

  - | bridesmaids x3 so [3](lengths.pieces) lengths of [chiffon](lengths.fabric=silk_chiffon) [4.5m](lengths.metres) and [3](lengths.pieces) of [jersey](lengths.fabric=stretch_jersey) [2m](lengths.metres), [pink](lengths.shade=dusky_pink) | cloth.cutFabric

  - | From [Selvedge Lane](@cloth), [1.25 m](lengths.metres) [navy](lengths.shade=navy_blue) [stretch jersey](lengths.fabric=stretch_jersey), [1.25 m](lengths.metres) [charcoal](lengths.shade=charcoal). | cloth.cutFabric
  buyer | [Ola Nowak](buyer), and make the [navy](lengths.shade=navy_blue) [2 m](lengths.metres)

  - | [5](lengths.pieces) rolls [bias binding](lengths.fabric=bias_binding) [25m](lengths.metres) [ivory](lengths.shade=ivory), [2](lengths.pieces) rolls [10m](lengths.metres) [green](lengths.shade=forest_green) | cloth.cutFabric

  - | i need [linen](lengths.fabric=washed_linen), [2m](lengths.metres), and some [blackout](lengths.fabric=blackout_lining), about [1.6m](lengths.metres) | cloth.cutFabric
  confirm | [jersey](lengths.fabric=stretch_jersey) rather than [linen](!lengths.fabric=washed_linen)

  - | To [Fen Ashdown](buyer): [80cm](lengths.metres) [tweed](lengths.fabric=wool_tweed), [80cm](lengths.metres) [velvet](lengths.fabric=crushed_velvet) | cloth.cutFabric

  - | [two and a half metres](lengths.metres) of the [charcoal](lengths.shade=charcoal) [150cm](lengths.width=150cm) [linen](lengths.fabric=washed_linen) and the same of the [poplin](lengths.fabric=cotton_poplin) | cloth.cutFabric

  - | [velv](lengths.fabric=crushed_velvet) [navy](lengths.shade=navy_blue) [9m](lengths.metres), [mustard](lengths.shade=mustard_yellow) [2m](lengths.metres) thx | thank cloth.cutFabric

  - | We run a sewing class and need [20 m](lengths.metres) of [cotton poplin](lengths.fabric=cotton_poplin), [ivory](lengths.shade=ivory), along with [8](lengths.pieces) rolls of [bias](lengths.fabric=bias_binding). | cloth.cutFabric

  - | [2](items.qty) drums of [2.5mm](items.gauge=2.5mm) [twin and earth](items.part=twin_and_earth) [100m](items.length_m) and [1](items.qty) of [1.5mm](items.gauge=1.5mm) [50m](items.length_m) | sparks.tradeOrder
  account | [Brightwell Electrical](account)
  confirm | the [1.5](items.gauge=1.5mm) is [100m](items.length_m) not [50](!items.length_m), and [3](items.qty) drums of the [2.5](items.gauge=2.5mm)

  - | it's [Baz](account), [10](items.qty) x [sockets](items.part=double_socket) [steel](items.finish=brushed_steel), [2](items.qty) x [dimmers](items.part=dimmer_switch) [steel](items.finish=brushed_steel) | sparks.tradeOrder

  - | [25 m](items.length_m) of [6mm](items.gauge=6mm) [armoured](items.part=armoured_cable) and a [32A](items.amps) [breaker](items.part=circuit_breaker) | sparks.tradeOrder
  confirm | [10mm](items.gauge=10mm) not [6](!items.gauge=6mm), and make the [breaker](items.part=circuit_breaker) [40A](items.amps)

  - | for [Kendrick](account): [2 dozen](items.qty) [downlights](items.part=led_downlight) [black](items.finish=matt_black), a box of [junctions](items.part=junction_box), [6](items.qty) lengths [trunking](items.part=mini_trunking) [3m](items.length_m) | sparks.tradeOrder

  - | [breakers](items.part=circuit_breaker), [4](items.qty) x [6A](items.amps), [3](items.qty) x [16A](items.amps), [2](items.qty) x [32 amp](items.amps) | sparks.tradeOrder
  confirm | stick [5](items.qty) [junction boxes](items.part=junction_box) on as well | add

  - | Could I order [six](items.qty) [double sockets](items.part=double_socket) and [three](items.qty) [dimmer switches](items.part=dimmer_switch), all in [antique brass](items.finish=antique_brass)? | sparks.tradeOrder
  confirm | Swap the [dimmers](!items.part=dimmer_switch) for [downlights](items.part=led_downlight), please.

  - | [T&E](items.part=twin_and_earth) [6mm](items.gauge=6mm) [15m](items.length_m), [MCB](items.part=circuit_breaker) [40a](items.amps), picking up [7.30](collectAt) | sparks.tradeOrder

  - | [8](items.qty) [white](items.finish=white_plastic) [doubles](items.part=double_socket) and [4](items.qty) [black](items.finish=matt_black) | sparks.tradeOrder
  account | [S Mistry](account)

  - | Morning, need [50m](items.length_m) [SWA](items.part=armoured_cable) [2.5](items.gauge=2.5mm), [2](items.qty) [j boxes](items.part=junction_box), [1](items.qty) [20A](items.amps) [circuit breaker](items.part=circuit_breaker) | greet sparks.tradeOrder
  confirm | [armoured](items.part=armoured_cable) [35m](items.length_m) not [50m](!items.length_m), [4](items.qty) [boxes](items.part=junction_box)

  - | [3](items.qty) rolls of [twin](items.part=twin_and_earth) [1.5 mm](items.gauge=1.5mm), [12](items.qty) [LED downlights](items.part=led_downlight) [brushed steel](items.finish=brushed_steel), [Ace Lofts](account) account | sparks.tradeOrder

  - | [mini trunking](items.part=mini_trunking) [2m](items.length_m) x [10](items.qty) and [3m](items.length_m) x [10](items.qty) | sparks.tradeOrder

  - | [black](items.finish=matt_black) throughout, [14](items.qty) [sockets](items.part=double_socket) [5](items.qty) [dimmers](items.part=dimmer_switch) [30](items.qty) [spots](items.part=led_downlight) | sparks.tradeOrder
  confirm | client's changed her mind, [brass](items.finish=antique_brass) not [black](!items.finish=matt_black) on the [dimmers](items.part=dimmer_switch), and [26](items.qty) [spots](items.part=led_downlight)

  - | I'm wiring a shed. [18 metres](items.length_m) of [armoured cable](items.part=armoured_cable), [two](items.qty) [sockets](items.part=double_socket) and a [junction box](items.part=junction_box). | sparks.tradeOrder

  - | [Niamh](account) here, [1](items.qty) [10mm](items.gauge=10mm) [twin & earth](items.part=twin_and_earth) [12.5m](items.length_m) and [1](items.qty) [50 A](items.amps) [breaker](items.part=circuit_breaker) | sparks.tradeOrder
  confirm | change the [twin](!items.part=twin_and_earth) to [armoured](items.part=armoured_cable), it's going outside

  - | a pack of [downlights](items.part=led_downlight) [white](items.finish=white_plastic) and a [dimmer](items.part=dimmer_switch) | sparks.tradeOrder

  - | [20](items.qty) x [30A](items.amps) [junction box](items.part=junction_box), [20](items.qty) x [20A](items.amps) | sparks.tradeOrder
  confirm | yep | agree

  - | [100m](items.length_m) drums, [two](items.qty) [1.5mm](items.gauge=1.5mm) [t+e](items.part=twin_and_earth) and [four](items.qty) [2.5mm](items.gauge=2.5mm) | sparks.tradeOrder

  - | Please put aside [five](items.qty) [13A](items.amps) [brushed steel](items.finish=brushed_steel) [double sockets](items.part=double_socket) and [5](items.qty) lengths of [trunking](items.part=mini_trunking) for [8am](collectAt). | sparks.tradeOrder
  account | [Harland](account). Make it [seven](items.qty) [sockets](items.part=double_socket).

  - | [2](items.qty) [smoke alarms](items.part=smoke_alarm) [6](items.qty) [downlighters](items.part=led_downlight) [1](items.qty) [6a](items.amps) [mcb](items.part=circuit_breaker) | sparks.tradeOrder
  confirm | bin the [alarms](!items.part=smoke_alarm) and give us [2](items.qty) [dimmers](items.part=dimmer_switch) instead

  - | [Ohm Counties](@sparks) order for [Volt Bros](account), [armoured](items.part=armoured_cable) [10mm](items.gauge=10mm) [40m](items.length_m), [6mm](items.gauge=6mm) [22m](items.length_m) | sparks.tradeOrder

  - | got [brass](items.finish=antique_brass) [dimmers](items.part=dimmer_switch)? need [3](items.qty), and [9](items.qty) [brass](items.finish=antique_brass) [downlights](items.part=led_downlight) | sparks.tradeOrder

  - | [half a dozen](items.qty) [16A](items.amps) [breakers](items.part=circuit_breaker) and a drum of [2.5](items.gauge=2.5mm) [twin](items.part=twin_and_earth), [my apprentice is collecting](+note) | sparks.tradeOrder
  confirm | thats not right | refuse
  change | [breakers](items.part=circuit_breaker) [20A](items.amps) not [16A](!items.amps), [cable](items.part=twin_and_earth) [50 m](items.length_m)

  - | [trunk](items.part=mini_trunking) [white](items.finish=white_plastic) [3m](items.length_m) x[15](items.qty), [skts](items.part=double_socket) [white](items.finish=white_plastic) x[20](items.qty) | sparks.tradeOrder

  - | We need [forty](items.qty) [LED downlights](items.part=led_downlight), [thirty](items.qty) in [white](items.finish=white_plastic) and [ten](items.qty) in [matt black](items.finish=matt_black). | sparks.tradeOrder

  - | cooker circuit: [9m](items.length_m) [6 mil](items.gauge=6mm) [twin and earth](items.part=twin_and_earth), [32A](items.amps) [breaker](items.part=circuit_breaker), [2m](items.length_m) [trunking](items.part=mini_trunking). ta, [Woody](account) | thank sparks.tradeOrder
  confirm | measured again, [11m](items.length_m) not [9](!items.length_m) on the [twin](items.part=twin_and_earth) and [2](items.qty) of the [trunking](items.part=mini_trunking)

  - | [3](items.qty) boxes of [JBs](items.part=junction_box) and [2](items.qty) of [downlights](items.part=led_downlight) | sparks.tradeOrder
  confirm | [sockets](items.part=double_socket), not [downlights](!items.part=led_downlight). dunno why I typed that

  - | One [steel](items.finish=brushed_steel) [dimmer](items.part=dimmer_switch) and one [white](items.finish=white_plastic), name of [Achebe](account). | sparks.tradeOrder

  - | [5m](items.length_m) [armoured](items.part=armoured_cable) [1.5mm](items.gauge=1.5mm) for the pond and [30m](items.length_m) [2.5mm](items.gauge=2.5mm) for the garage | sparks.tradeOrder

  - | can i grab [12](items.qty) [double skts](items.part=double_socket), [1](items.qty) roll [2.5mm](items.gauge=2.5mm) [twin](items.part=twin_and_earth) [25 m](items.length_m) and [2](items.qty) [circuit breakers](items.part=circuit_breaker) [32A](items.amps) | sparks.tradeOrder

  - | [Yates](account): [dimmer switch](items.part=dimmer_switch) [matt black](items.finish=matt_black) x[4](items.qty), [junction](items.part=junction_box) [5A](items.amps) x[8](items.qty) | sparks.tradeOrder

  - | [2](catch.howMany) [bass](catch.species=sea_bass) [filleted](catch.preparation=filleted) and [1kg](catch.weight) of [mussels](catch.species=rope_mussels) | fish.orderFish
  customerName | [Hugh](customerName)
  confirm | [2kg](catch.weight) [mussels](catch.species=rope_mussels) not [1](!catch.weight), and leave the [bass](catch.species=sea_bass) [whole](catch.preparation=whole)

  - | for [Marisol](customerName): [2 dozen](catch.howMany) [oysters](catch.species=rock_oysters), [500g](catch.weight) [prawns](catch.species=king_prawns) [peeled](catch.preparation=peeled), [2](catch.howMany) [crabs](catch.species=dressed_crab) | fish.orderFish

  - | I'd like [four](catch.howMany) [salmon fillets](catch.species=salmon_fillet), [skinned](catch.preparation=skinned) and [pin boned](catch.preparation=pin_boned), and [400 g](catch.weight) of [smoked haddock](catch.species=smoked_haddock). | fish.orderFish
  confirm | Could I have [tuna](catch.species=tuna_steak) in place of the [salmon](!catch.species=salmon_fillet)?

  - | [tuna](catch.species=tuna_steak) [2](catch.howMany) x [200g](catch.weight) and [2](catch.howMany) x [150g](catch.weight) | fish.orderFish

  - | it's [Ken](customerName), a [sole](catch.species=lemon_sole) and a [crab](catch.species=dressed_crab) for [friday](collection) | fish.orderFish
  confirm | and [6](catch.howMany) [oysters](catch.species=rock_oysters), why not | add

  - | fish pie so [300g](catch.weight) each of [salmon](catch.species=salmon_fillet), [haddock](catch.species=smoked_haddock) and [prawns](catch.species=king_prawns) | fish.orderFish

  - | [3](catch.howMany) [whole](catch.preparation=whole) [sea bass](catch.species=sea_bass) about [0.6kg](catch.weight) and [one](catch.howMany) about [1.2kg](catch.weight) | fish.orderFish
  confirm | big one [1.5kg](catch.weight) not [1.2](!catch.weight), and just [2](catch.howMany) of the [0.6kg](catch.weight)

  - | Good morning. [Two](catch.howMany) [lemon soles](catch.species=lemon_sole) and [two](catch.howMany) [sea bass](catch.species=sea_bass), all [filleted](catch.preparation=filleted), please. | greet fish.orderFish

  - | a bag of [mussels](catch.species=rope_mussels) and [a dozen](catch.howMany) [rocks](catch.species=rock_oysters) | fish.orderFish
  customerName | [Delphine](customerName), for [Saturday](collection)

  - | restaurant order, [10](catch.howMany) x [bass](catch.species=sea_bass) [500g](catch.weight), [5kg](catch.weight) [rope mussels](catch.species=rope_mussels), [3kg](catch.weight) [king prawns](catch.species=king_prawns), [48](catch.howMany) [oysters](catch.species=rock_oysters) | fish.orderFish
  confirm | swap the [bass](!catch.species=sea_bass) for [sole](catch.species=lemon_sole), same weight

  - | [skinned](catch.preparation=skinned) [haddock](catch.species=smoked_haddock) [250g](catch.weight), [skinned](catch.preparation=skinned) [salmon](catch.species=salmon_fillet) [250g](catch.weight). [Pat](customerName) | fish.orderFish

  - | Have you any [dressed crab](catch.species=dressed_crab)? I'd like [three](catch.howMany), and [half a kilo](catch.weight) of [peeled](catch.preparation=peeled) [king prawns](catch.species=king_prawns). | fish.orderFish
  confirm | [750g](catch.weight) of [prawns](catch.species=king_prawns), not [half a kilo](!catch.weight), and [four](catch.howMany) [crabs](catch.species=dressed_crab).

  - | sushi night! [400g](catch.weight) [tuna](catch.species=tuna_steak) [400g](catch.weight) [salmon](catch.species=salmon_fillet) [pinboned](catch.preparation=pin_boned), [it has to be ok to eat raw](+note) | fish.orderFish

  - | [prawns](catch.species=king_prawns), [1 kg](catch.weight) [whole](catch.preparation=whole) and [0.5 kg](catch.weight) [peeled](catch.preparation=peeled) | fish.orderFish
  confirm | great | agree

  - | [Mr Tregenza](customerName) here, [6](catch.howMany) portions of [smoked haddock](catch.species=smoked_haddock) at [180g](catch.weight) and [2](catch.howMany) nets of [mussels](catch.species=rope_mussels) | fish.orderFish

  - | [2](catch.howMany) [lobsters](catch.species=lobster) and [half a dozen](catch.howMany) [rock oysters](catch.species=rock_oysters) | fish.orderFish
  confirm | ok [crabs](catch.species=dressed_crab) instead of [lobsters](!catch.species=lobster)

  - | [salmon](catch.species=salmon_fillet) x[6](catch.howMany) [140g](catch.weight), [sole](catch.species=lemon_sole) x[2](catch.howMany) [skinned](catch.preparation=skinned), [crab](catch.species=dressed_crab) x[1](catch.howMany) | fish.orderFish

  - | Could [the Wet Slab](@fish) do me a [1.5 kg](catch.weight) piece of [salmon](catch.species=salmon_fillet) and another of [800 g](catch.weight) for [the 24th](collection)? | fish.orderFish
  confirm | The second should be [1 kg](catch.weight) not [800 g](!catch.weight), and have the first [skinned](catch.preparation=skinned).

  - | paella for 8, [1kg](catch.weight) [mussels](catch.species=rope_mussels) [16](catch.howMany) [prawns](catch.species=king_prawns) [2](catch.howMany) [tuna steaks](catch.species=tuna_steak) | fish.orderFish

  - | a box of [oysters](catch.species=rock_oysters) and [2](catch.howMany) [seabass](catch.species=sea_bass), under [Yuki](customerName) | fish.orderFish
  confirm | no | refuse
  change | [mussels](catch.species=rope_mussels), not [oysters](!catch.species=rock_oysters)

  - | [Filleted](catch.preparation=filleted) [skinned](catch.preparation=skinned) [lemon sole](catch.species=lemon_sole), [three](catch.howMany), and [one](catch.howMany) left [whole](catch.preparation=whole). | fish.orderFish

  - | can i get [2](catch.howMany) bits of [hadd](catch.species=smoked_haddock) and [200g](catch.weight) [prawns](catch.species=king_prawns) | fish.orderFish
  customerName | [Lou](customerName). actually [3](catch.howMany) [haddock](catch.species=smoked_haddock)

  - | [8](catch.howMany) [tuna steaks](catch.species=tuna_steak) and [8](catch.howMany) [salmon fillets](catch.species=salmon_fillet), [170g](catch.weight) apiece | fish.orderFish
  confirm | [tuna](catch.species=tuna_steak) at [220g](catch.weight) not [170](!catch.weight), [salmon](catch.species=salmon_fillet) down to [6](catch.howMany)

  - | this is [Orla](customerName), [mussels](catch.species=rope_mussels) [2.5kg](catch.weight), [crab](catch.species=dressed_crab) [2](catch.howMany) | fish.orderFish

  - | My husband fancies a [bass](catch.species=sea_bass) and I'll have a nice piece of [haddock](catch.species=smoked_haddock), about [8oz](catch.weight). | fish.orderFish

  - | [3](catch.howMany) bags of [mussels](catch.species=rope_mussels) [1kg](catch.weight), [1](catch.howMany) of [2kg](catch.weight) | fish.orderFish
  confirm | change the [2kg](!catch.weight) bag to [5kg](catch.weight)

  - | [18](catch.howMany) [oysters](catch.species=rock_oysters), [4](catch.howMany) [dressed crabs](catch.species=dressed_crab), [1.25 kg](catch.weight) [shell on](catch.preparation=whole) [prawns](catch.species=king_prawns), collecting [tomorrow](collection) | fish.orderFish

  - | [boned](catch.preparation=pin_boned) please for both, [2](catch.howMany) [salmon](catch.species=salmon_fillet) and [2](catch.howMany) [bass](catch.species=sea_bass) | fish.orderFish

  - | Order for [Whitcombe](customerName): [soles](catch.species=lemon_sole) [4](catch.howMany), [tuna](catch.species=tuna_steak) [600 grams](catch.weight). | fish.orderFish

  - | [large](food.size=large) [doner](food.item=lamb_doner) [garlic](food.sauce=garlic_mayo) [chilli](food.sauce=hot_chilli) and a [small](food.size=small) [chips](food.item=cheesy_chips) | kebab.orderKebabs
  who | [Jay](who)
  confirm | make the [doner](!food.item=lamb_doner) a [shish](food.item=chicken_shish)

  - | it's [Lee](who), [2](food.number) [shish](food.item=chicken_shish) [1](food.number) [kofte](food.item=adana_kofte) [1](food.number) [mozz](food.item=mozzarella_sticks) | kebab.orderKebabs

  - | Could I have a [medium](food.size=medium) [chicken shish](food.item=chicken_shish) in [flatbread](food.bread=turkish_flatbread) and a [falafel wrap](food.item=falafel_wrap) with [mint yoghurt](food.sauce=mint_yoghurt)? | kebab.orderKebabs
  confirm | [Large](food.size=large) not [medium](!food.size=medium) for the [shish](food.item=chicken_shish), and [two](food.number) [falafels](food.item=falafel_wrap).

  - | [2](food.number) [large](food.size=large) [doners](food.item=lamb_doner) and [1](food.number) [small](food.size=small), all [pitta](food.bread=pitta_bread) | kebab.orderKebabs

  - | for [Emre](who): [adana](food.item=adana_kofte) [large](food.size=large) [chilli](food.sauce=hot_chilli), [pide](food.item=spinach_pide), [2](food.number) x [cheesy chips](food.item=cheesy_chips) | kebab.orderKebabs
  confirm | chuck in some [mozz sticks](food.item=mozzarella_sticks) | add

  - | [halloumi](food.item=halloumi_burger) [bbq](food.sauce=smoky_bbq) and a [falafel](food.item=falafel_wrap) [garlic](food.sauce=garlic_mayo) pls | kebab.orderKebabs

  - | [garlic mayo](food.sauce=garlic_mayo) on everything, [3](food.number) [lamb doners](food.item=lamb_doner), [2](food.number) [koftes](food.item=adana_kofte), [3](food.number) [chips](food.item=cheesy_chips) | kebab.orderKebabs
  confirm | [2](food.number) [doners](food.item=lamb_doner) not [3](!food.number) and the [chips](food.item=cheesy_chips) [large](food.size=large)

  - | [12 inch](food.bread=12_inch_tortilla) [shish](food.item=chicken_shish) [yoghurt](food.sauce=mint_yoghurt) x[2](food.number), [pitta](food.bread=pitta_bread) [chilli](food.sauce=hot_chilli) x[1](food.number) | kebab.orderKebabs

  - | Hi, [two](food.number) [spinach pides](food.item=spinach_pide) and a box of [mozzarella sticks](food.item=mozzarella_sticks), name is [Clare](who) | greet kebab.orderKebabs
  confirm | swap one thing, [halloumi burger](food.item=halloumi_burger) instead of the [sticks](!food.item=mozzarella_sticks)

  - | [lrg](food.size=large) [donner](food.item=lamb_doner) [sml](food.size=small) [donner](food.item=lamb_doner) [med](food.size=medium) [chips](food.item=cheesy_chips) | kebab.orderKebabs

  - | five a side just finished, [5](food.number) [large](food.size=large) [flatbread](food.bread=turkish_flatbread) [shish](food.item=chicken_shish) and [5](food.number) portions of [chips](food.item=cheesy_chips) | kebab.orderKebabs
  who | [Macca](who) [07700 900381](mobile)

  - | a [kofte](food.item=adana_kofte) and a [doner](food.item=lamb_doner), both [medium](food.size=medium), both [hot chilli](food.sauce=hot_chilli) | kebab.orderKebabs
  confirm | [bbq](food.sauce=smoky_bbq) not [chilli](!food.sauce=hot_chilli) on the [doner](food.item=lamb_doner), and [kofte](food.item=adana_kofte) [large](food.size=large)

  - | We're vegetarian: [one](food.number) [halloumi burger](food.item=halloumi_burger), [one](food.number) [falafel wrap](food.item=falafel_wrap), [one](food.number) [spinach pide](food.item=spinach_pide). [Please cook them away from the meat](+note). | kebab.orderKebabs

  - | [Tash](who) here, [mozzarella](food.item=mozzarella_sticks) x[2](food.number) and a [small](food.size=small) [chicken](food.item=chicken_shish) [tortilla](food.bread=12_inch_tortilla) | kebab.orderKebabs
  confirm | yeah go on | agree

  - | [3](food.number) [falafels](food.item=falafel_wrap), [2](food.number) [mint](food.sauce=mint_yoghurt) [1](food.number) [chilli](food.sauce=hot_chilli) | kebab.orderKebabs

  - | can i get a [shawarma](food.item=shawarma) and [cheesy chips](food.item=cheesy_chips) [garlic](food.sauce=garlic_mayo) | kebab.orderKebabs
  confirm | alright change the [shawarma](!food.item=shawarma) to [lamb doner](food.item=lamb_doner)

  - | [A dozen](food.number) [small](food.size=small) [adana koftes](food.item=adana_kofte) in [pitta bread](food.bread=pitta_bread) and [half a dozen](food.number) [pides](food.item=spinach_pide) for the night shift. | kebab.orderKebabs
  confirm | [Ten](food.number) [koftes](food.item=adana_kofte) rather than [a dozen](!food.number), and add [yoghurt](food.sauce=mint_yoghurt) to the [pides](food.item=spinach_pide).

  - | [burger](food.item=halloumi_burger) [chips](food.item=cheesy_chips) [mozz](food.item=mozzarella_sticks), [Finn](who) | kebab.orderKebabs

  - | [medium](food.size=medium) [pitta](food.bread=pitta_bread) [doner](food.item=lamb_doner) [chilli](food.sauce=hot_chilli) for me and a [large](food.size=large) [flatbread](food.bread=turkish_flatbread) one [garlic](food.sauce=garlic_mayo) for him | kebab.orderKebabs

  - | From [Bosphorus](@kebab) please, [two](food.number) [chicken shishes](food.item=chicken_shish) and a [large](food.size=large) [cheesy chips](food.item=cheesy_chips). | kebab.orderKebabs
  who | [Mr Adeyemi](who), and could the [chips](food.item=cheesy_chips) be [medium](food.size=medium), not [large](!food.size=large)

  - | [4](food.number) x [doner](food.item=lamb_doner) [large](food.size=large), [2](food.number) x [medium](food.size=medium), [1](food.number) x [hallo](food.item=halloumi_burger) | kebab.orderKebabs

  - | [spinach](food.item=spinach_pide) and a [wrap](food.item=falafel_wrap), [smoky bbq](food.sauce=smoky_bbq) on the [wrap](food.item=falafel_wrap) | kebab.orderKebabs
  confirm | nah | refuse
  change | dont want the [spinach](!food.item=spinach_pide), want an [adana](food.item=adana_kofte)

  - | order for [Bilal](who) [2](food.number) [kofta](food.item=adana_kofte) [12in](food.bread=12_inch_tortilla) [2](food.number) [shish](food.item=chicken_shish) [pitta](food.bread=pitta_bread) | kebab.orderKebabs

  - | [small](food.size=small) for all of them, a [doner](food.item=lamb_doner), a [shish](food.item=chicken_shish) and [2](food.number) [chips](food.item=cheesy_chips), its for the kids | kebab.orderKebabs
  confirm | eldest says [medium](food.size=medium) not [small](!food.size=small) for his [shish](food.item=chicken_shish), and [3](food.number) [chips](food.item=cheesy_chips)

  - | [2](food.number) boxes of [mozzies](food.item=mozzarella_sticks) [bbq](food.sauce=smoky_bbq) and a [lamb](food.item=lamb_doner) [large](food.size=large) | kebab.orderKebabs

  - | I'll take a [Turkish flatbread](food.bread=turkish_flatbread) [adana kofte](food.item=adana_kofte) and [two](food.number) [halloumis](food.item=halloumi_burger), thanks. | thank kebab.orderKebabs
  confirm | [Falafel](food.item=falafel_wrap) in place of the [halloumis](!food.item=halloumi_burger), sorry.

  - | [cheesy chips](food.item=cheesy_chips) one [large](food.size=large) one [small](food.size=small) and a [pide](food.item=spinach_pide) | kebab.orderKebabs

  - | im [Sian](who), [shish](food.item=chicken_shish) [garlic](food.sauce=garlic_mayo) [mint](food.sauce=mint_yoghurt) [large](food.size=large), [doner](food.item=lamb_doner) no [chilli](!food.sauce=hot_chilli) | kebab.orderKebabs

  - | cushion covers, [4](lengths.pieces) x [0.6m](lengths.metres) [velvet](lengths.fabric=crushed_velvet) [mustard](lengths.shade=mustard_yellow) and [4](lengths.pieces) x [0.6m](lengths.metres) [linen](lengths.fabric=washed_linen) [charcoal](lengths.shade=charcoal) | cloth.cutFabric
  confirm | [0.75m](lengths.metres) not [0.6](!lengths.metres) for the [velvet](lengths.fabric=crushed_velvet), and [2](lengths.pieces) of the [linen](lengths.fabric=washed_linen)

  - | [Maud](buyer): [poplin](lengths.fabric=cotton_poplin) [pink](lengths.shade=dusky_pink) [2m](lengths.metres), [green](lengths.shade=forest_green) [2m](lengths.metres), [navy](lengths.shade=navy_blue) [3m](lengths.metres) | cloth.cutFabric

  - | I'm making a coat and need [3.4 m](lengths.metres) of [forest green](lengths.shade=forest_green) [tweed](lengths.fabric=wool_tweed), [150cm](lengths.width=150cm), with [2.5 m](lengths.metres) of [chiffon](lengths.fabric=silk_chiffon). | cloth.cutFabric
  confirm | On second thoughts [poplin](lengths.fabric=cotton_poplin), not [chiffon](!lengths.fabric=silk_chiffon).

  - | [ivory](lengths.shade=ivory) [blackout](lengths.fabric=blackout_lining) [140cm](lengths.width=140cm), [two](lengths.pieces) drops of [2.1m](lengths.metres) and [two](lengths.pieces) of [1.4m](lengths.metres) | cloth.cutFabric

  - | a bolt of [jersey](lengths.fabric=stretch_jersey) and [half a dozen](lengths.pieces) rolls of [binding](lengths.fabric=bias_binding), [navy](lengths.shade=navy_blue) | cloth.cutFabric
  confirm | [4](lengths.pieces) rolls not [6](!lengths.pieces) and the [jersey](lengths.fabric=stretch_jersey) in [charcoal](lengths.shade=charcoal)

  - | send [Hattie Rowe](buyer) [1.75m](lengths.metres) [linen](lengths.fabric=washed_linen) and [50cm](lengths.metres) [velvet](lengths.fabric=crushed_velvet) pls | cloth.cutFabric

  - | [112 cm](lengths.width=112cm) [silk chiffon](lengths.fabric=silk_chiffon), [4 metres](lengths.metres) [ivory](lengths.shade=ivory), [4 metres](lengths.metres) [dusky](lengths.shade=dusky_pink) | cloth.cutFabric

  - | car charger job tomorrow, [20m](items.length_m) [armoured](items.part=armoured_cable) [6mm](items.gauge=6mm), [40A](items.amps) [breaker](items.part=circuit_breaker), [1](items.qty) [junction](items.part=junction_box) | sparks.tradeOrder
  confirm | [28m](items.length_m) not [20](!items.length_m) and [2](items.qty) [junctions](items.part=junction_box)

  - | its [Rhys](account), [6](items.qty) [dimmers](items.part=dimmer_switch) [brass](items.finish=antique_brass) [6](items.qty) [steel](items.finish=brushed_steel) | sparks.tradeOrder

  - | [50m](items.length_m) reels of [twin](items.part=twin_and_earth), [1](items.qty) x [1.5](items.gauge=1.5mm), [2](items.qty) x [2.5](items.gauge=2.5mm), [1](items.qty) x [6mm](items.gauge=6mm) | sparks.tradeOrder
  confirm | swap the [6mm](!items.gauge=6mm) for [10mm](items.gauge=10mm)

  - | Can you do [sixteen](items.qty) [white plastic](items.finish=white_plastic) [sockets](items.part=double_socket) and [eight](items.qty) [2 m](items.length_m) lengths of [mini trunking](items.part=mini_trunking)? | sparks.tradeOrder

  - | [downlights](items.part=led_downlight) [steel](items.finish=brushed_steel) [18](items.qty), [dimmers](items.part=dimmer_switch) [steel](items.finish=brushed_steel) [3](items.qty), on [Pryce & Son](account) | sparks.tradeOrder
  confirm | [sockets](items.part=double_socket) instead of the [dimmers](!items.part=dimmer_switch)

  - | [a couple](items.qty) of [10A](items.amps) [breakers](items.part=circuit_breaker) and [one](items.qty) [45A](items.amps) | sparks.tradeOrder

  - | need a coil of [10mm](items.gauge=10mm) [SWA](items.part=armoured_cable), [75 m](items.length_m), and a box of [black](items.finish=matt_black) [sockets](items.part=double_socket) | sparks.tradeOrder

  - | chowder tonight, [350g](catch.weight) [haddock](catch.species=smoked_haddock) [skinned](catch.preparation=skinned) and [500g](catch.weight) [mussels](catch.species=rope_mussels) | fish.orderFish
  confirm | [prawns](catch.species=king_prawns) instead of [mussels](!catch.species=rope_mussels)

  - | [Aled](customerName): [bass](catch.species=sea_bass) [whole](catch.preparation=whole) [2](catch.howMany), [filleted](catch.preparation=filleted) [4](catch.howMany) | fish.orderFish

  - | We'd like [three dozen](catch.howMany) [oysters](catch.species=rock_oysters) and [six](catch.howMany) [crabs](catch.species=dressed_crab) for [New Year's Eve](collection). | fish.orderFish
  confirm | [Thirty](catch.howMany) [oysters](catch.species=rock_oysters), not [three dozen](!catch.howMany), and [five](catch.howMany) [crabs](catch.species=dressed_crab).

  - | [2](catch.howMany) [180g](catch.weight) [skinned](catch.preparation=skinned) [salmon](catch.species=salmon_fillet) [1](catch.howMany) [120g](catch.weight) for the little one | fish.orderFish

  - | could you do a [700g](catch.weight) [sole](catch.species=lemon_sole) [filleted](catch.preparation=filleted) and [300g](catch.weight) of [kings](catch.species=king_prawns) | fish.orderFish
  confirm | change the [sole](!catch.species=lemon_sole) to a [bass](catch.species=sea_bass)

  - | [tuna](catch.species=tuna_steak) [1.5kg](catch.weight), [salmon](catch.species=salmon_fillet) [3kg](catch.weight), [prawns](catch.species=king_prawns) [2kg](catch.weight) [peeled](catch.preparation=peeled), it's [Poke Shack](customerName) | fish.orderFish

  - | [One](catch.howMany) [crab](catch.species=dressed_crab), [one](catch.howMany) bag of [mussels](catch.species=rope_mussels), nothing fancy | fish.orderFish

  - | on our way back from the pub, [3](food.number) [large](food.size=large) [doners](food.item=lamb_doner) [chilli](food.sauce=hot_chilli) [1](food.number) [halloumi](food.item=halloumi_burger) [2](food.number) [mozz](food.item=mozzarella_sticks) | kebab.orderKebabs
  confirm | [4](food.number) [doners](food.item=lamb_doner) not [3](!food.number), [garlic](food.sauce=garlic_mayo) on the [halloumi](food.item=halloumi_burger)

  - | for [Zee](who): [kofte](food.item=adana_kofte) [flatbread](food.bread=turkish_flatbread) [medium](food.size=medium), [chips](food.item=cheesy_chips) [small](food.size=small) | kebab.orderKebabs

  - | May I have a [spinach pide](food.item=spinach_pide) and [two](food.number) portions of [mozzarella sticks](food.item=mozzarella_sticks)? | kebab.orderKebabs
  confirm | Make the [pide](!food.item=spinach_pide) a [falafel](food.item=falafel_wrap).

  - | [shish](food.item=chicken_shish) [large](food.size=large) [bbq](food.sauce=smoky_bbq), another [medium](food.size=medium) [yoghurt](food.sauce=mint_yoghurt) | kebab.orderKebabs

  - | [flatbread](food.bread=turkish_flatbread) for all, [2](food.number) [adanas](food.item=adana_kofte) [2](food.number) [doners](food.item=lamb_doner) [1](food.number) [shish](food.item=chicken_shish) | kebab.orderKebabs
  confirm | [pitta](food.bread=pitta_bread) not [flatbread](!food.bread=turkish_flatbread) for the [shish](food.item=chicken_shish), and only [1](food.number) [adana](food.item=adana_kofte)

  - | [Ollie](who), [small](food.size=small) [garlic](food.sauce=garlic_mayo) [doner](food.item=lamb_doner) n [chips](food.item=cheesy_chips) | kebab.orderKebabs

  - | can we get [6](food.number) x [falafel](food.item=falafel_wrap) and [3](food.number) x [large](food.size=large) [cheesy chips](food.item=cheesy_chips) for the office | kebab.orderKebabs
