businesses:
  party:
    title: Poppers Party Store
    domain: party supplies
    operations:
      orderPartyGoods:
        summary: Order decorations and tableware for a party
        fields:
          basket.article: "string[]! latex_balloons, paper_plates, cocktail_napkins, triangle_bunting, confetti_cannon, cake_candles, foil_curtain, table_cloth | What it is"
          basket.amount: "integer[] | How many, or how many packs"
          basket.colour: "string[] rose_gold, baby_blue, hot_pink, silver, rainbow | Colour theme"
          basket.inches: "integer[] | Diameter of balloons or plates, in inches"
          basket.metres: "number[] | Length of bunting, curtains or cloths"
          host: "string! | Whose order it is"
          needed_by: "date | "
  brew:
    title: Tollgate Brewing Co
    domain: brewery
    operations:
      orderBeer:
        summary: Buy beer direct from the brewery
        fields:
          beers.beer: "string[]! best_bitter, oatmeal_stout, hazy_pale_ale, west_coast_ipa, czech_pilsner, cherry_sour, dark_mild | Which of our beers"
          beers.units: "integer[] | Number of cans, cases, kegs or casks"
          beers.volume: "string[] 330ml, 440ml, 5l, 20l, 30l, 50l | What each holds"
          beers.chilled: "boolean[] | Supplied cold"
          purchaser: "string! | Person or pub"
          deliveryDate: "date | Dray day"
  frames:
    title: Mitre & Mount
    domain: picture framers
    operations:
      orderFrames:
        summary: Have picture frames made to measure
        fields:
          frames.moulding: "string[]! natural_oak, dark_walnut, black_aluminium, ornate_gilt, limed_ash, painted_pine | Frame material"
          frames.copies: "integer[] | Frames of this kind"
          frames.paper: "string[] a4, a3, a2, a1 | Standard picture size"
          frames.width_mm: "number[] | Width, if not a standard size"
          frames.height_mm: "number[] | Height, if not a standard size"
          frames.glazing: "string[] plain_glass, museum_glass, clear_acrylic | Glazing"
          frames.mount: "string[] single_mount, double_mount, float_mount | Mount"
          client: "string! | Your name"
          email: "email | We write when they are ready"
  tyres:
    title: Treadwell Tyre Depot
    domain: tyre shop
    operations:
      orderTyres:
        summary: Order tyres and wheel parts into the depot
        fields:
          parts.kind: "string[]! summer_tyre, winter_tyre, all_season_tyre, run_flat_tyre, inner_tube, alloy_wheel, snow_chains | Type"
          parts.quantity: "integer[] | "
          parts.rim: "integer[] | Rim diameter (inches)"
          parts.width: "integer[] | Section width (mm)"
          parts.tier: "string[] budget, mid_range, premium | Price band"
          customer_name: "string! | Customer or garage"
          fitting_day: "date | Day for fitting"
conversations: |
  - | [50](basket.amount) [rose gold](basket.colour=rose_gold) [balloons](basket.article=latex_balloons) [12"](basket.inches) and [3](basket.amount) packs of [plates](basket.article=paper_plates) | party.orderPartyGoods
  host | [Jess](host)
  confirm | [balloons](basket.article=latex_balloons) [16"](basket.inches) not [12"](!basket.inches), and [4](basket.amount) packs of [plates](basket.article=paper_plates)

  - | for [Dana](host): [10m](basket.metres) [bunting](basket.article=triangle_bunting) [rainbow](basket.colour=rainbow), [2](basket.amount) [cannons](basket.article=confetti_cannon), a box of [candles](basket.article=cake_candles) | party.orderPartyGoods

  - | I'd like [two dozen](basket.amount) [paper plates](basket.article=paper_plates), [two](basket.amount) packs of [cocktail napkins](basket.article=cocktail_napkins) and a [table cloth](basket.article=table_cloth), all in [baby blue](basket.colour=baby_blue). | party.orderPartyGoods
  confirm | Swap the [cloth](!basket.article=table_cloth) for a [foil curtain](basket.article=foil_curtain), please.

  - | [balloons](basket.article=latex_balloons) [20](basket.amount) x [5 inch](basket.inches), [20](basket.amount) x [12 inch](basket.inches), [3](basket.amount) x [36 inch](basket.inches) | party.orderPartyGoods

  - | it's [Kayleigh](host), [2](basket.amount) [pink](basket.colour=hot_pink) [curtains](basket.article=foil_curtain) [2.5m](basket.metres) and [6](basket.amount) [pink](basket.colour=hot_pink) [confetti cannons](basket.article=confetti_cannon) | party.orderPartyGoods
  confirm | [curtains](basket.article=foil_curtain) are [2m](basket.metres) not [2.5](!basket.metres), [cannons](basket.article=confetti_cannon) in [silver](basket.colour=silver)

  - | street party on [the 8th](needed_by), [5](basket.amount) rolls of [bunting](basket.article=triangle_bunting) [20 m](basket.metres) and [10](basket.amount) [cloths](basket.article=table_cloth) [2.7 m](basket.metres) | party.orderPartyGoods

  - | [silver](basket.colour=silver) [9in](basket.inches) [plates](basket.article=paper_plates) x[40](basket.amount), [7in](basket.inches) x[40](basket.amount), [napkins](basket.article=cocktail_napkins) x[80](basket.amount) | party.orderPartyGoods
  confirm | oh and [candles](basket.article=cake_candles)! [25](basket.amount) of them | add

  - | Twins! [15](basket.amount) [blue](basket.colour=baby_blue) [latex balloons](basket.article=latex_balloons) and [15](basket.amount) [pink](basket.colour=hot_pink) | party.orderPartyGoods
  host | [Mrs Okafor](host)

  - | a pack of [serviettes](basket.article=cocktail_napkins) and a pack of [candles](basket.article=cake_candles), [rainbow](basket.colour=rainbow) ones | party.orderPartyGoods
  confirm | [plates](basket.article=paper_plates) not [serviettes](!basket.article=cocktail_napkins), we've got loads of those

  - | Hello, could I order [three](basket.amount) [5m](basket.metres) lengths of [triangle bunting](basket.article=triangle_bunting) and [one](basket.amount) of [10m](basket.metres)? | greet party.orderPartyGoods

  - | theme is [rose gold](basket.colour=rose_gold): [1](basket.amount) [curtain](basket.article=foil_curtain), [30](basket.amount) [balloons](basket.article=latex_balloons), [4](basket.amount) [cannons](basket.article=confetti_cannon), [2](basket.amount) [tablecloths](basket.article=table_cloth) | party.orderPartyGoods
  confirm | [40](basket.amount) [balloons](basket.article=latex_balloons) not [30](!basket.amount) and the [curtain](basket.article=foil_curtain) [3m](basket.metres)

  - | [Raj](host) here, [100](basket.amount) [plates](basket.article=paper_plates) [100](basket.amount) [naps](basket.article=cocktail_napkins) by [friday](needed_by) | party.orderPartyGoods

  - | need a [pinata](basket.article=pinata) and [a dozen](basket.amount) [rainbow](basket.colour=rainbow) [balloons](basket.article=latex_balloons) | party.orderPartyGoods
  confirm | a [confetti](basket.article=confetti_cannon) thing instead of the [pinata](!basket.article=pinata) then

  - | Grandad's turning 90, so [9](basket.amount) boxes of [cake candles](basket.article=cake_candles), [silver](basket.colour=silver), and [6 metres](basket.metres) of [flags](basket.article=triangle_bunting). | party.orderPartyGoods

  - | [2](basket.amount) [cloths](basket.article=table_cloth) [1.8m](basket.metres) [blue](basket.colour=baby_blue), [1](basket.amount) [2.4m](basket.metres) [silver](basket.colour=silver) | party.orderPartyGoods
  confirm | that's it, ta | agree thank

  - | [hot pink](basket.colour=hot_pink) [18 inch](basket.inches) [balloons](basket.article=latex_balloons) [8](basket.amount), [hot pink](basket.colour=hot_pink) [bunting](basket.article=triangle_bunting) [4m](basket.metres), name [Tilly](host) | party.orderPartyGoods

  - | Can [Poppers](@party) do [ten](basket.amount) [confetti cannons](basket.article=confetti_cannon) and [two](basket.amount) [foil curtains](basket.article=foil_curtain)? [It's a surprise so please use a plain box](+note). | party.orderPartyGoods
  confirm | Only [six](basket.amount) [cannons](basket.article=confetti_cannon), not [ten](!basket.amount), and make the [curtains](basket.article=foil_curtain) [rose gold](basket.colour=rose_gold).

  - | [3](basket.amount) bags of [baloons](basket.article=latex_balloons) and [3](basket.amount) of [napkins](basket.article=cocktail_napkins), [any colour](basket.colour=*) | party.orderPartyGoods

  - | office do, [60](basket.amount) [10"](basket.inches) [paper plates](basket.article=paper_plates), [4](basket.amount) [table covers](basket.article=table_cloth), [15m](basket.metres) [bunting](basket.article=triangle_bunting) | party.orderPartyGoods
  host | [Finance team](host), and the [bunting](basket.article=triangle_bunting) should be [25m](basket.metres) not [15](!basket.metres)

  - | [candles](basket.article=cake_candles), [2](basket.amount) packs [pink](basket.colour=hot_pink) [1](basket.amount) pack [blue](basket.colour=baby_blue) | party.orderPartyGoods

  - | We need a [3 m](basket.metres) [silver](basket.colour=silver) [backdrop](basket.article=foil_curtain) and [2 dozen](basket.amount) [silver](basket.colour=silver) [11 inch](basket.inches) [balloons](basket.article=latex_balloons). | party.orderPartyGoods
  confirm | not quite | refuse
  change | change the [backdrop](!basket.article=foil_curtain) to [bunting](basket.article=triangle_bunting)

  - | [Gemma](host) - [napkins](basket.article=cocktail_napkins) [5](basket.amount), [plates](basket.article=paper_plates) [5](basket.amount), [cloth](basket.article=table_cloth) [1](basket.amount), [rainbow](basket.colour=rainbow) for all | party.orderPartyGoods

  - | gender reveal so [one](basket.amount) [blue](basket.colour=baby_blue) [cannon](basket.article=confetti_cannon) and a [36in](basket.inches) [balloon](basket.article=latex_balloons) | party.orderPartyGoods
  confirm | [24in](basket.inches) not [36](!basket.inches) and make it [2](basket.amount) [cannons](basket.article=confetti_cannon)

  - | [Twenty](basket.amount) [7 inch](basket.inches) [rose gold](basket.colour=rose_gold) [plates](basket.article=paper_plates) and [twenty](basket.amount) [9 inch](basket.inches), please. | party.orderPartyGoods

  - | just some [bunting](basket.article=triangle_bunting), [7.5m](basket.metres), and a box of [candles](basket.article=cake_candles) for [tomorrow](needed_by) | party.orderPartyGoods

  - | [200](basket.amount) [latex](basket.article=latex_balloons) [5in](basket.inches) [silver](basket.colour=silver) + [100](basket.amount) [12in](basket.inches) [rose](basket.colour=rose_gold), for [Arch Angels](host) | party.orderPartyGoods

  - | can i have [4](basket.amount) x [napkins](basket.article=cocktail_napkins) [baby blue](basket.colour=baby_blue) and [2](basket.amount) x [table cloths](basket.article=table_cloth) [2 m](basket.metres) | party.orderPartyGoods
  confirm | [cannons](basket.article=confetti_cannon) rather than [cloths](!basket.article=table_cloth)

  - | A [curtain](basket.article=foil_curtain), a [cannon](basket.article=confetti_cannon) and [eighteen](basket.amount) [candles](basket.article=cake_candles). I'm [Noor](host). | party.orderPartyGoods

  - | [2](beers.units) kegs of [pilsner](beers.beer=czech_pilsner) [50l](beers.volume=50l) and [1](beers.units) of [stout](beers.beer=oatmeal_stout) [30l](beers.volume=30l) | brew.orderBeer
  purchaser | [The Woolpack](purchaser)
  confirm | [stout](beers.beer=oatmeal_stout) [50l](beers.volume=50l) not [30](!beers.volume=30l), and [3](beers.units) of the [pils](beers.beer=czech_pilsner)

  - | for [Hamish](purchaser): [12](beers.units) x [440ml](beers.volume=440ml) [hazy](beers.beer=hazy_pale_ale), [6](beers.units) x [330ml](beers.volume=330ml) [sour](beers.beer=cherry_sour) | brew.orderBeer

  - | I'd like a [5 litre](beers.volume=5l) mini keg of [best bitter](beers.beer=best_bitter) and [six](beers.units) cans of [oatmeal stout](beers.beer=oatmeal_stout). | brew.orderBeer
  confirm | Make that [mild](beers.beer=dark_mild) instead of the [bitter](!beers.beer=best_bitter).

  - | [IPA](beers.beer=west_coast_ipa) [2](beers.units) x [30L](beers.volume=30l), [1](beers.units) x [20L](beers.volume=20l) | brew.orderBeer

  - | it's [Suze](purchaser), [2 dozen](beers.units) [pales](beers.beer=hazy_pale_ale) and [a dozen](beers.units) [sours](beers.beer=cherry_sour), all [cold](beers.chilled=true) | brew.orderBeer
  confirm | [18](beers.units) [pales](beers.beer=hazy_pale_ale) not [24](!beers.units), and the [sours](beers.beer=cherry_sour) in [330](beers.volume=330ml)

  - | Wedding on [14 June](deliveryDate). [Two](beers.units) [50 litre](beers.volume=50l) [Czech pilsner](beers.beer=czech_pilsner), [one](beers.units) [20 litre](beers.volume=20l) [best](beers.beer=best_bitter), [48](beers.units) cans of [hazy pale ale](beers.beer=hazy_pale_ale). | brew.orderBeer

  - | a case of [stout](beers.beer=oatmeal_stout) and a case of [west coast](beers.beer=west_coast_ipa) | brew.orderBeer
  confirm | and a case of [cherry](beers.beer=cherry_sour) for the missus | add

  - | [chilled](beers.chilled=true) [5l](beers.volume=5l) [pils](beers.beer=czech_pilsner) x[2](beers.units), [not chilled](beers.chilled=false) [5l](beers.volume=5l) [bitter](beers.beer=best_bitter) x[1](beers.units) | brew.orderBeer

  - | [440s](beers.volume=440ml) please, [4](beers.units) [stouts](beers.beer=oatmeal_stout) [4](beers.units) [IPAs](beers.beer=west_coast_ipa) [4](beers.units) [milds](beers.beer=dark_mild) | brew.orderBeer
  purchaser | [Ian Croft](purchaser)
  confirm | swap the [milds](!beers.beer=dark_mild) for [pilsners](beers.beer=czech_pilsner)

  - | [Red Lion](purchaser) here, usual [thursday](deliveryDate) drop, [4](beers.units) casks [bitter](beers.beer=best_bitter) [20l](beers.volume=20l), [1](beers.units) [mild](beers.beer=dark_mild) [20l](beers.volume=20l), [2](beers.units) [lager](beers.beer=czech_pilsner) [50l](beers.volume=50l) | brew.orderBeer

  - | Can I get [3](beers.units) cases of [cherry sour](beers.beer=cherry_sour) in [330 ml](beers.volume=330ml) and [2](beers.units) in [440 ml](beers.volume=440ml)? | brew.orderBeer
  confirm | Yes please. | agree

  - | [hazy](beers.beer=hazy_pale_ale) [30 l](beers.volume=30l) [cold](beers.chilled=true), [westie](beers.beer=west_coast_ipa) [30 l](beers.volume=30l) [cold](beers.chilled=true) | brew.orderBeer
  confirm | [hazy](beers.beer=hazy_pale_ale) should be [20 l](beers.volume=20l) not [30](!beers.volume=30l), and [2](beers.units) of the [ipa](beers.beer=west_coast_ipa)

  - | Present for my dad: [six](beers.units) [dark mild](beers.beer=dark_mild) and [six](beers.units) [best bitter](beers.beer=best_bitter). [Could you put a gift tag on](+note)? | brew.orderBeer

  - | [1](beers.units) [cider](beers.beer=cider) [20l](beers.volume=20l) [1](beers.units) [pale](beers.beer=hazy_pale_ale) [20l](beers.volume=20l) | brew.orderBeer
  confirm | no cider? ok replace the [cider](!beers.beer=cider) with the [sour](beers.beer=cherry_sour)

  - | hiya, [10](beers.units) x [oatmeal](beers.beer=oatmeal_stout) [440ml](beers.volume=440ml) and [10](beers.units) x [czech](beers.beer=czech_pilsner) [330ml](beers.volume=330ml), name's [Petra](purchaser) | greet brew.orderBeer

  - | cricket club bar needs [three](beers.units) [30l](beers.volume=30l) [pilsners](beers.beer=czech_pilsner) and [one](beers.units) [50l](beers.volume=50l) | brew.orderBeer
  purchaser | [Ansty CC](purchaser). make it [two](beers.units) of the [50l](beers.volume=50l)

  - | [One](beers.units) each of the [stout](beers.beer=oatmeal_stout), the [pale](beers.beer=hazy_pale_ale) and the [sour](beers.beer=cherry_sour), [small cans](beers.volume=330ml), [from the fridge](beers.chilled=true). | brew.orderBeer

  - | [5L](beers.volume=5l) [west coast ipa](beers.beer=west_coast_ipa) and [5L](beers.volume=5l) [hazy pale](beers.beer=hazy_pale_ale) for [saturday](deliveryDate) | brew.orderBeer
  confirm | more people coming. [20L](beers.volume=20l) not [5L](!beers.volume=5l) for the [ipa](beers.beer=west_coast_ipa) and [2](beers.units) of the [pale](beers.beer=hazy_pale_ale)

  - | Bottle shop restock from [Tollgate](@brew): [5](beers.units) trays [IPA](beers.beer=west_coast_ipa), [5](beers.units) trays [hazy](beers.beer=hazy_pale_ale), [2](beers.units) trays [stout](beers.beer=oatmeal_stout), [440ml](beers.volume=440ml) throughout | brew.orderBeer

  - | [half a dozen](beers.units) [bitters](beers.beer=best_bitter) and [a couple](beers.units) of [sours](beers.beer=cherry_sour), [Wyn](purchaser) | brew.orderBeer
  confirm | hmm no | refuse
  change | [stouts](beers.beer=oatmeal_stout) in place of the [sours](!beers.beer=cherry_sour)

  - | could we have a [twenty litre](beers.volume=20l) box of [mild](beers.beer=dark_mild) at [room temperature](beers.chilled=false) and a [five litre](beers.volume=5l) [chilled](beers.chilled=true) [pilsner](beers.beer=czech_pilsner) | brew.orderBeer

  - | [pils](beers.beer=czech_pilsner) [24](beers.units) [330ml](beers.volume=330ml), [12](beers.units) [440ml](beers.volume=440ml) | brew.orderBeer

  - | Beer festival order under [Maltby](purchaser), [two](beers.units) casks of [oatmeal stout](beers.beer=oatmeal_stout), [two](beers.units) of [dark mild](beers.beer=dark_mild), [four](beers.units) of [best](beers.beer=best_bitter). | brew.orderBeer
  confirm | [Three](beers.units) [best](beers.beer=best_bitter), not [four](!beers.units), and the [stout](beers.beer=oatmeal_stout) as [30l](beers.volume=30l).

  - | a crate of [pale](beers.beer=hazy_pale_ale) [cold](beers.chilled=true) and a [5l](beers.volume=5l) [stout](beers.beer=oatmeal_stout) | brew.orderBeer

  - | [8](beers.units) cans [sour](beers.beer=cherry_sour) [8](beers.units) cans [ipa](beers.beer=west_coast_ipa) cheers | thank brew.orderBeer
  confirm | change the [ipa](!beers.beer=west_coast_ipa) to [hazy](beers.beer=hazy_pale_ale), too strong for me

  - | This is [Bronwen](purchaser). [One](beers.units) keg of [bitter](beers.beer=best_bitter), [30 litres](beers.volume=30l), and another of [50](beers.volume=50l). | brew.orderBeer

  - | [3](beers.units) x [5l](beers.volume=5l) [cherry](beers.beer=cherry_sour), [3](beers.units) x [5l](beers.volume=5l) [mild](beers.beer=dark_mild), [36](beers.units) x [330ml](beers.volume=330ml) [pilsner](beers.beer=czech_pilsner) | brew.orderBeer

  - | [2](frames.copies) [oak](frames.moulding=natural_oak) frames [A3](frames.paper=a3) and [1](frames.copies) [walnut](frames.moulding=dark_walnut) [A2](frames.paper=a2) | frames.orderFrames
  client | [Miriam Voss](client)
  confirm | [walnut](frames.moulding=dark_walnut) is [A1](frames.paper=a1) not [A2](!frames.paper=a2), and [3](frames.copies) of the [oak](frames.moulding=natural_oak)

  - | for [Teo](client): [aluminium](frames.moulding=black_aluminium) [600mm](frames.width_mm) x [900mm](frames.height_mm) [acrylic](frames.glazing=clear_acrylic), [ash](frames.moulding=limed_ash) [300mm](frames.width_mm) x [400mm](frames.height_mm) [museum](frames.glazing=museum_glass) | frames.orderFrames

  - | I'd like an [ornate gilt](frames.moulding=ornate_gilt) frame, [450 mm](frames.width_mm) wide by [550 mm](frames.height_mm) high, and [two](frames.copies) [A4](frames.paper=a4) in [dark walnut](frames.moulding=dark_walnut). | frames.orderFrames
  confirm | Could the [gilt](!frames.moulding=ornate_gilt) be [oak](frames.moulding=natural_oak) instead?

  - | [pine](frames.moulding=painted_pine) frames, [4](frames.copies) x [A4](frames.paper=a4), [2](frames.copies) x [A3](frames.paper=a3), [1](frames.copies) x [A2](frames.paper=a2) | frames.orderFrames

  - | it's [Lorna](client), [3](frames.copies) [A3](frames.paper=a3) [ash](frames.moulding=limed_ash) [double mount](frames.mount=double_mount) and [1](frames.copies) [A4](frames.paper=a4) [float](frames.mount=float_mount) | frames.orderFrames
  confirm | add an [A2](frames.paper=a2) [ali](frames.moulding=black_aluminium) as well | add

  - | Exhibition next month. [A dozen](frames.copies) [A2](frames.paper=a2) [black aluminium](frames.moulding=black_aluminium) and [six](frames.copies) [A1](frames.paper=a1), all with [museum glass](frames.glazing=museum_glass). | frames.orderFrames
  confirm | [Ten](frames.copies) of the [A2](frames.paper=a2), not [a dozen](!frames.copies), and [acrylic](frames.glazing=clear_acrylic) for the [A1s](frames.paper=a1).

  - | [walnut](frames.moulding=dark_walnut) [500](frames.width_mm)x[700](frames.height_mm) [single mount](frames.mount=single_mount), [oak](frames.moulding=natural_oak) [400](frames.width_mm)x[400](frames.height_mm) [float mount](frames.mount=float_mount) | frames.orderFrames

  - | two degree certificates to frame, one [gilt](frames.moulding=ornate_gilt) one [walnut](frames.moulding=dark_walnut), both [A4](frames.paper=a4) [plain glass](frames.glazing=plain_glass) | frames.orderFrames
  client | [Dr Amin](client), [s.amin@example.org](email)

  - | [A1](frames.paper=a1) [perspex](frames.glazing=clear_acrylic) [alu](frames.moulding=black_aluminium) x[2](frames.copies) and [A3](frames.paper=a3) [plain](frames.glazing=plain_glass) [pine](frames.moulding=painted_pine) x[5](frames.copies) | frames.orderFrames
  confirm | swap [pine](!frames.moulding=painted_pine) for [ash](frames.moulding=limed_ash)

  - | Hello, could you make a [natural oak](frames.moulding=natural_oak) frame [30cm](frames.width_mm) by [40cm](frames.height_mm) and another [50cm](frames.width_mm) by [70cm](frames.height_mm)? | greet frames.orderFrames
  confirm | The second is [60cm](frames.height_mm) tall, not [70](!frames.height_mm), and I'd like [two](frames.copies) of the first.

  - | [float mounted](frames.mount=float_mount) for all, [2](frames.copies) [ash](frames.moulding=limed_ash) [a3](frames.paper=a3), [2](frames.copies) [oak](frames.moulding=natural_oak) [a4](frames.paper=a4) | frames.orderFrames

  - | [Kwame](client) here. [One](frames.copies) [black](frames.moulding=black_aluminium) frame for a football shirt, [800mm](frames.height_mm) high [600mm](frames.width_mm) wide, and an [A4](frames.paper=a4) for the ticket | frames.orderFrames

  - | [a pair](frames.copies) of [gold](frames.moulding=ornate_gilt) [A3s](frames.paper=a3) [double](frames.mount=double_mount) [museum](frames.glazing=museum_glass) and a [walnut](frames.moulding=dark_walnut) [A4](frames.paper=a4) [single](frames.mount=single_mount) | frames.orderFrames
  confirm | lovely | agree

  - | need [3](frames.copies) [bamboo](frames.moulding=bamboo) frames [a4](frames.paper=a4) and [1](frames.copies) [oak](frames.moulding=natural_oak) [a2](frames.paper=a2) | frames.orderFrames
  confirm | [limed ash](frames.moulding=limed_ash) will do instead of [bamboo](!frames.moulding=bamboo)

  - | Kids' drawings, so [eight](frames.copies) [painted pine](frames.moulding=painted_pine) [A4](frames.paper=a4) and [four](frames.copies) [A3](frames.paper=a3), [acrylic](frames.glazing=clear_acrylic) in the lot. | frames.orderFrames

  - | [oak](frames.moulding=natural_oak) [250mm](frames.width_mm) x [200mm](frames.height_mm) x [6](frames.copies), [walnut](frames.moulding=dark_walnut) [250mm](frames.width_mm) x [200mm](frames.height_mm) x [6](frames.copies) | frames.orderFrames
  confirm | [oak](frames.moulding=natural_oak) width [280mm](frames.width_mm) not [250](!frames.width_mm), [walnut](frames.moulding=dark_walnut) just [4](frames.copies)

  - | Could [Mitre & Mount](@frames) do a [museum glass](frames.glazing=museum_glass) [A2](frames.paper=a2) [walnut](frames.moulding=dark_walnut) and an [A3](frames.paper=a3) [gilt](frames.moulding=ornate_gilt)? [They're to hang in a bathroom](+note). | frames.orderFrames

  - | [5](frames.copies) x [ally](frames.moulding=black_aluminium) [A3](frames.paper=a3), [5](frames.copies) x [A4](frames.paper=a4), name [Studio Eight](client) | frames.orderFrames
  confirm | one's wrong | refuse
  change | the [A4s](frames.paper=a4) should be [oak](frames.moulding=natural_oak) not [aluminium](!frames.moulding=black_aluminium)

  - | a [limed](frames.moulding=limed_ash) one [1000mm](frames.width_mm) wide and [350mm](frames.height_mm) tall for a panorama, plus a [pine](frames.moulding=painted_pine) [A4](frames.paper=a4) | frames.orderFrames

  - | wedding photos: [1](frames.copies) [A2](frames.paper=a2) [2](frames.copies) [A3](frames.paper=a3) [4](frames.copies) [A4](frames.paper=a4) all [oak](frames.moulding=natural_oak) [double mounts](frames.mount=double_mount) | frames.orderFrames
  client | [Beth Carrow](client), and make the [A4](frames.paper=a4) [6](frames.copies) not [4](!frames.copies)

  - | I'm [Anselm](client). [Two](frames.copies) [ornate](frames.moulding=ornate_gilt) frames, [610 mm](frames.width_mm) x [760 mm](frames.height_mm), and [one](frames.copies) [dark walnut](frames.moulding=dark_walnut) the same size. | frames.orderFrames

  - | poster frames, [3](frames.copies) [A1](frames.paper=a1) [metal](frames.moulding=black_aluminium) [plain glass](frames.glazing=plain_glass), [1](frames.copies) [A1](frames.paper=a1) [ash](frames.moulding=limed_ash) | frames.orderFrames
  confirm | [acrylic](frames.glazing=clear_acrylic) not [glass](!frames.glazing=plain_glass) on the [metal](frames.moulding=black_aluminium) ones and the [ash](frames.moulding=limed_ash) in [A2](frames.paper=a2)

  - | [half a dozen](frames.copies) [single mount](frames.mount=single_mount) [pines](frames.moulding=painted_pine) and [2](frames.copies) [walnuts](frames.moulding=dark_walnut), [A4](frames.paper=a4) | frames.orderFrames

  - | An [oak](frames.moulding=natural_oak) and an [ash](frames.moulding=limed_ash), each [42 cm](frames.width_mm) by [42 cm](frames.height_mm), for [Mrs Lacey](client). | frames.orderFrames
  confirm | I've gone off the [ash](!frames.moulding=limed_ash). [Walnut](frames.moulding=dark_walnut), please.

  - | [gilt](frames.moulding=ornate_gilt) [a4](frames.paper=a4) [museum](frames.glazing=museum_glass), [gilt](frames.moulding=ornate_gilt) [a3](frames.paper=a3) [plain](frames.glazing=plain_glass) | frames.orderFrames

  - | We have a map [1.2m](frames.width_mm) by [0.8m](frames.height_mm) to go in [natural oak](frames.moulding=natural_oak), and [3](frames.copies) [A3](frames.paper=a3) prints for [black aluminium](frames.moulding=black_aluminium). | frames.orderFrames
  confirm | Map's [1.1m](frames.width_mm) across not [1.2](!frames.width_mm), and [float mount](frames.mount=float_mount) the [A3s](frames.paper=a3)

  - | [20](frames.copies) x [A4](frames.paper=a4) [pine](frames.moulding=painted_pine) for awards night and [1](frames.copies) [A3](frames.paper=a3) [gilt](frames.moulding=ornate_gilt) for the winner | frames.orderFrames

  - | [Jun](client): [ash](frames.moulding=limed_ash) [float](frames.mount=float_mount) [200](frames.width_mm) by [300](frames.height_mm), [two](frames.copies) of them, [walnut](frames.moulding=dark_walnut) [A2](frames.paper=a2) [one](frames.copies) | frames.orderFrames

  - | [2](parts.quantity) [winters](parts.kind=winter_tyre) [205](parts.width) [16 inch](parts.rim) and [2](parts.quantity) [summers](parts.kind=summer_tyre) [225](parts.width) [17 inch](parts.rim) | tyres.orderTyres
  customer_name | [Gareth Pugh](customer_name)
  confirm | [summers](parts.kind=summer_tyre) are [18 inch](parts.rim) not [17](!parts.rim), and make it [4](parts.quantity) [winters](parts.kind=winter_tyre)

  - | for [Mick](customer_name): [4](parts.quantity) x [budget](parts.tier=budget) [all seasons](parts.kind=all_season_tyre) [15"](parts.rim), [1](parts.quantity) x [alloy](parts.kind=alloy_wheel) [15"](parts.rim) | tyres.orderTyres

  - | I'd like [four](parts.quantity) [premium](parts.tier=premium) [winter tyres](parts.kind=winter_tyre), [215mm](parts.width), and a set of [snow chains](parts.kind=snow_chains). | tyres.orderTyres
  confirm | Swap the [winter](!parts.kind=winter_tyre) ones for [all season](parts.kind=all_season_tyre), please.

  - | [run flats](parts.kind=run_flat_tyre), [2](parts.quantity) at [225mm](parts.width) for the front and [2](parts.quantity) at [255mm](parts.width) for the back, all [19in](parts.rim) | tyres.orderTyres

  - | it's [Shona](customer_name), [3](parts.quantity) [tubes](parts.kind=inner_tube) [10 inch](parts.rim) and [2](parts.quantity) [8 inch](parts.rim) | tyres.orderTyres
  confirm | the [8](!parts.rim) should be [12 inch](parts.rim), and [4](parts.quantity) of the [10 inch](parts.rim)

  - | Garage order, [10](parts.quantity) x [summer](parts.kind=summer_tyre) [195](parts.width) [R15](parts.rim) [budget](parts.tier=budget), [8](parts.quantity) x [205](parts.width) [R16](parts.rim) [mid range](parts.tier=mid_range), [4](parts.quantity) x [225](parts.width) [R18](parts.rim) [premium](parts.tier=premium) | tyres.orderTyres

  - | hit a pothole, need [one](parts.quantity) [17"](parts.rim) [alloy wheel](parts.kind=alloy_wheel) and [one](parts.quantity) [runflat](parts.kind=run_flat_tyre) [17"](parts.rim) fitted [tomorrow](fitting_day) | tyres.orderTyres
  confirm | better do [2](parts.quantity) [runflats](parts.kind=run_flat_tyre), the other's bulging

  - | [a pair](parts.quantity) of [cheap](parts.tier=budget) [summers](parts.kind=summer_tyre) [175](parts.width) [14in](parts.rim) and an [inner tube](parts.kind=inner_tube) | tyres.orderTyres
  customer_name | [Des](customer_name)

  - | Driving to the Alps. [4](parts.quantity) [winter](parts.kind=winter_tyre) [235 mm](parts.width) and [2](parts.quantity) sets of [chains](parts.kind=snow_chains), [18 inch](parts.rim) for both. | tyres.orderTyres
  confirm | [245 mm](parts.width), not [235](!parts.width), and just [one](parts.quantity) set of [chains](parts.kind=snow_chains).

  - | [alloys](parts.kind=alloy_wheel) x[4](parts.quantity) [16](parts.rim), [all weathers](parts.kind=all_season_tyre) x[4](parts.quantity) [16](parts.rim) [mid](parts.tier=mid_range), name [Kaur](customer_name) | tyres.orderTyres

  - | Hi, can I order [two](parts.quantity) [all season tyres](parts.kind=all_season_tyre) in [mid-range](parts.tier=mid_range) and [two](parts.quantity) in [budget](parts.tier=budget)? | greet tyres.orderTyres
  confirm | plus a [tube](parts.kind=inner_tube) for the wheelbarrow | add

  - | [premium](parts.tier=premium) all round, [2](parts.quantity) [summer tyres](parts.kind=summer_tyre) [245](parts.width) and [2](parts.quantity) [275](parts.width) | tyres.orderTyres

  - | [2 dozen](parts.quantity) [inners](parts.kind=inner_tube) [18"](parts.rim), [a dozen](parts.quantity) [21"](parts.rim), [Moto Barn](customer_name) account | tyres.orderTyres
  confirm | [19"](parts.rim) not [18"](!parts.rim), and [15](parts.quantity) of the [21s](parts.rim)

  - | need [4](parts.quantity) [mud terrains](parts.kind=mud_terrain_tyre) and [4](parts.quantity) [alloys](parts.kind=alloy_wheel), [17 inch](parts.rim) | tyres.orderTyres
  confirm | go with [winters](parts.kind=winter_tyre) instead of the [mud terrains](!parts.kind=mud_terrain_tyre) then

  - | [Mrs Fairley](customer_name) here. The MOT man says I need [two](parts.quantity) [summer tyres](parts.kind=summer_tyre), [185](parts.width) wide, [15 inch](parts.rim), and [one](parts.quantity) [alloy](parts.kind=alloy_wheel). | tyres.orderTyres

  - | [225mm](parts.width) [18in](parts.rim) [premium](parts.tier=premium) [run flat](parts.kind=run_flat_tyre) x[2](parts.quantity), [chains](parts.kind=snow_chains) x[1](parts.quantity) | tyres.orderTyres
  confirm | correct | agree

  - | Taxi fleet, so [twelve](parts.quantity) [205](parts.width) [all-seasons](parts.kind=all_season_tyre) and [eight](parts.quantity) [215](parts.width), all [16"](parts.rim), [we can only spare two cars at a time](+note) | tyres.orderTyres

  - | a box of [tubes](parts.kind=inner_tube) and [2](parts.quantity) [budget](parts.tier=budget) [winters](parts.kind=winter_tyre) [13 inch](parts.rim) | tyres.orderTyres
  confirm | no thats wrong | refuse
  change | [summers](parts.kind=summer_tyre) not [winters](!parts.kind=winter_tyre)

  - | Can [Treadwell](@tyres) get in [four](parts.quantity) [20 inch](parts.rim) [alloy wheels](parts.kind=alloy_wheel) and [four](parts.quantity) [run-flat tyres](parts.kind=run_flat_tyre), [265 mm](parts.width), for [Friday](fitting_day)? | tyres.orderTyres

  - | [1](parts.quantity) [summer](parts.kind=summer_tyre) [1](parts.quantity) [winter](parts.kind=winter_tyre) both [195mm](parts.width) [budget](parts.tier=budget), theyre for spares | tyres.orderTyres
  customer_name | [Ozzy](customer_name). make the [winter](parts.kind=winter_tyre) [205mm](parts.width) not [195](!parts.width)

  - | [chains](parts.kind=snow_chains) for [16 inch](parts.rim) x[3](parts.quantity) and for [17 inch](parts.rim) x[2](parts.quantity) | tyres.orderTyres

  - | my van needs [2](parts.quantity) [mid range](parts.tier=mid_range) [215](parts.width) [summers](parts.kind=summer_tyre) and the wife's car [2](parts.quantity) [165](parts.width) [all season](parts.kind=all_season_tyre) | tyres.orderTyres
  confirm | hers are [175](parts.width) not [165](!parts.width) and do the [summers](parts.kind=summer_tyre) in [premium](parts.tier=premium)

  - | [Petrov](customer_name), [4](parts.quantity) [snow tyres](parts.kind=winter_tyre) [R17](parts.rim) [4](parts.quantity) [rims](parts.kind=alloy_wheel) [R17](parts.rim) | tyres.orderTyres

  - | Please order [six](parts.quantity) [inner tubes](parts.kind=inner_tube), [16 inch](parts.rim), and [two](parts.quantity) [top of the range](parts.tier=premium) [all season tyres](parts.kind=all_season_tyre). | tyres.orderTyres
  confirm | Change the [all seasons](!parts.kind=all_season_tyre) to [run flats](parts.kind=run_flat_tyre).

  - | [summers](parts.kind=summer_tyre) [2](parts.quantity) x [235](parts.width) [19](parts.rim), [2](parts.quantity) x [265](parts.width) [19](parts.rim), im [Callum](customer_name) | tyres.orderTyres

  - | could do with [a couple](parts.quantity) of [RFTs](parts.kind=run_flat_tyre) [205 mm](parts.width) and a spare [alloy](parts.kind=alloy_wheel) [17in](parts.rim) | tyres.orderTyres
  confirm | [alloy](parts.kind=alloy_wheel) is [16in](parts.rim) not [17](!parts.rim), [RFTs](parts.kind=run_flat_tyre) [budget](parts.tier=budget)

  - | [Three](parts.quantity) [budget](parts.tier=budget) [14"](parts.rim) [winter tyres](parts.kind=winter_tyre) and [one](parts.quantity) [15"](parts.rim), on [Monday](fitting_day) if possible. | tyres.orderTyres

  - | trailer bits for [Huw](customer_name), [2](parts.quantity) [summer](parts.kind=summer_tyre) [145mm](parts.width) [10in](parts.rim), [2](parts.quantity) [tubes](parts.kind=inner_tube) [10in](parts.rim) | tyres.orderTyres

  - | hen do stuff! [pink](basket.colour=hot_pink) [bunting](basket.article=triangle_bunting) [6m](basket.metres), [pink](basket.colour=hot_pink) [curtain](basket.article=foil_curtain) [2m](basket.metres), [12](basket.amount) [cannons](basket.article=confetti_cannon) | party.orderPartyGoods
  confirm | [8m](basket.metres) [bunting](basket.article=triangle_bunting) not [6](!basket.metres), and [10](basket.amount) [cannons](basket.article=confetti_cannon)

  - | it's [Marv](host), [32](basket.amount) [plates](basket.article=paper_plates) [9"](basket.inches) and [16](basket.amount) [7"](basket.inches) | party.orderPartyGoods

  - | For a christening I need [thirty](basket.amount) [baby blue](basket.colour=baby_blue) [napkins](basket.article=cocktail_napkins) and [three](basket.amount) [cloths](basket.article=table_cloth). | party.orderPartyGoods
  confirm | Please exchange the [cloths](!basket.article=table_cloth) for [balloons](basket.article=latex_balloons).

  - | [6](basket.amount) packs [rainbow](basket.colour=rainbow) [10in](basket.inches) [latex balloons](basket.article=latex_balloons), [2](basket.amount) packs [candles](basket.article=cake_candles) | party.orderPartyGoods

  - | [curtains](basket.article=foil_curtain) [silver](basket.colour=silver) [2](basket.amount), [rose gold](basket.colour=rose_gold) [2](basket.amount), [2.4 m](basket.metres) each | party.orderPartyGoods
  confirm | [rose gold](basket.colour=rose_gold) ones [3 m](basket.metres) not [2.4](!basket.metres), and [1](basket.amount) [silver](basket.colour=silver)

  - | got a roll of [bunting](basket.article=triangle_bunting) and [a couple](basket.amount) of [confetti cannons](basket.article=confetti_cannon)? for [Abi](host) | party.orderPartyGoods

  - | [seventy](basket.amount) [napkins](basket.article=cocktail_napkins), [seventy](basket.amount) [plates](basket.article=paper_plates), everything [silver](basket.colour=silver), needed [Saturday](needed_by) | party.orderPartyGoods

  - | [1](basket.amount) x [cloth](basket.article=table_cloth) [rainbow](basket.colour=rainbow) [1.8 m](basket.metres) [7](basket.amount) x [candles](basket.article=cake_candles) | party.orderPartyGoods

  - | garden party, a [20l](beers.volume=20l) [pale](beers.beer=hazy_pale_ale) [chilled](beers.chilled=true) and [24](beers.units) cans of [pils](beers.beer=czech_pilsner) | brew.orderBeer
  confirm | [30l](beers.volume=30l) not [20](!beers.volume=20l), and [36](beers.units) [pils](beers.beer=czech_pilsner)

  - | [Dougie](purchaser): [mild](beers.beer=dark_mild) [5l](beers.volume=5l) [2](beers.units), [20l](beers.volume=20l) [1](beers.units) | brew.orderBeer

  - | Could you send [two](beers.units) cases of [West Coast IPA](beers.beer=west_coast_ipa) and [one](beers.units) of [best](beers.beer=best_bitter) on [Wednesday](deliveryDate)? | brew.orderBeer
  confirm | [Stout](beers.beer=oatmeal_stout) rather than [best](!beers.beer=best_bitter), please.

  - | [cold](beers.chilled=true) [330ml](beers.volume=330ml) [sours](beers.beer=cherry_sour) x[4](beers.units), [cold](beers.chilled=true) [440ml](beers.volume=440ml) [hazies](beers.beer=hazy_pale_ale) x[4](beers.units) | brew.orderBeer

  - | cellar's nearly dry, [5](beers.units) [pilsner](beers.beer=czech_pilsner) [3](beers.units) [ipa](beers.beer=west_coast_ipa) [2](beers.units) [stout](beers.beer=oatmeal_stout) all [50s](beers.volume=50l), [the Anchor](purchaser) | brew.orderBeer
  confirm | [stout](beers.beer=oatmeal_stout) in [30s](beers.volume=30l) not [50s](!beers.volume=50l), [pilsner](beers.beer=czech_pilsner) [6](beers.units)

  - | i'll try a [mild](beers.beer=dark_mild), a [sour](beers.beer=cherry_sour) and [two](beers.units) [bitters](beers.beer=best_bitter) | brew.orderBeer

  - | [A dozen](beers.units) [440 ml](beers.volume=440ml) [oatmeal stouts](beers.beer=oatmeal_stout) for [Mr Ferris](purchaser), and [six](beers.units) of the [330 ml](beers.volume=330ml). | brew.orderBeer

  - | [2](beers.units) boxes of [hazy](beers.beer=hazy_pale_ale) and a keg of [west coast](beers.beer=west_coast_ipa), [20 litres](beers.volume=20l) | brew.orderBeer

  - | stairs gallery wall, [5](frames.copies) [A4](frames.paper=a4) [walnut](frames.moulding=dark_walnut), [3](frames.copies) [A3](frames.paper=a3) [ash](frames.moulding=limed_ash), [1](frames.copies) [A2](frames.paper=a2) [gilt](frames.moulding=ornate_gilt) | frames.orderFrames
  confirm | [oak](frames.moulding=natural_oak) instead of [ash](!frames.moulding=limed_ash)

  - | it's [Cleo](client), [aluminium](frames.moulding=black_aluminium) [315mm](frames.width_mm) x [315mm](frames.height_mm) for records, [9](frames.copies) of those, and [1](frames.copies) [A2](frames.paper=a2) | frames.orderFrames

  - | My late wife's watercolours: [four](frames.copies) [limed ash](frames.moulding=limed_ash) [A3](frames.paper=a3) and [two](frames.copies) [A4](frames.paper=a4), [museum glass](frames.glazing=museum_glass) and [double mounts](frames.mount=double_mount) on each. | frames.orderFrames
  confirm | The small ones are [three](frames.copies), not [two](!frames.copies), and a [single mount](frames.mount=single_mount) will do for the [A3](frames.paper=a3).

  - | [pine](frames.moulding=painted_pine) [acrylic](frames.glazing=clear_acrylic) [700mm](frames.width_mm) x [500mm](frames.height_mm), [pine](frames.moulding=painted_pine) [glass](frames.glazing=plain_glass) [350mm](frames.width_mm) x [250mm](frames.height_mm) | frames.orderFrames

  - | can you do [2](frames.copies) [oaks](frames.moulding=natural_oak) and [2](frames.copies) [gilts](frames.moulding=ornate_gilt) in [a3](frames.paper=a3) | frames.orderFrames
  confirm | [gilts](frames.moulding=ornate_gilt) [a4](frames.paper=a4) not [a3](!frames.paper=a3), [oaks](frames.moulding=natural_oak) with [museum](frames.glazing=museum_glass)

  - | Hotel refit for [Seabank](client), [2 dozen](frames.copies) [A2](frames.paper=a2) [walnut](frames.moulding=dark_walnut) [single](frames.mount=single_mount), [6](frames.copies) [A1](frames.paper=a1) [walnut](frames.moulding=dark_walnut) [float](frames.mount=float_mount) | frames.orderFrames

  - | one [ash](frames.moulding=limed_ash) frame [180 mm](frames.width_mm) x [130 mm](frames.height_mm) and one [A4](frames.paper=a4) | frames.orderFrames

  - | camper needs [4](parts.quantity) [all seasons](parts.kind=all_season_tyre) [225mm](parts.width) [16in](parts.rim) and [1](parts.quantity) [budget](parts.tier=budget) for the spare | tyres.orderTyres
  confirm | [15in](parts.rim) not [16](!parts.rim), and [2](parts.quantity) of the [budget](parts.tier=budget)

  - | [Lindy](customer_name): [winters](parts.kind=winter_tyre) [mid](parts.tier=mid_range) [185](parts.width) x[4](parts.quantity), [chains](parts.kind=snow_chains) x[1](parts.quantity) | tyres.orderTyres

  - | I want [two](parts.quantity) [18"](parts.rim) [alloys](parts.kind=alloy_wheel) and [two](parts.quantity) [19"](parts.rim). | tyres.orderTyres
  confirm | Sorry, I meant [run flats](parts.kind=run_flat_tyre), not [alloys](!parts.kind=alloy_wheel).

  - | [10](parts.quantity) x [tubes](parts.kind=inner_tube) [6 inch](parts.rim), [10](parts.quantity) x [8 inch](parts.rim), [5](parts.quantity) x [12 inch](parts.rim) | tyres.orderTyres

  - | track day coming up so [4](parts.quantity) [premium](parts.tier=premium) [245mm](parts.width) [summers](parts.kind=summer_tyre) and [4](parts.quantity) [wheels](parts.kind=alloy_wheel), [18 inch](parts.rim) the lot | tyres.orderTyres
  confirm | [255mm](parts.width) not [245](!parts.width) and only [2](parts.quantity) [wheels](parts.kind=alloy_wheel)

  - | this is [Abdi](customer_name), [1](parts.quantity) [run flat](parts.kind=run_flat_tyre) [205](parts.width) [17](parts.rim) and [1](parts.quantity) [summer](parts.kind=summer_tyre) [195](parts.width) [15](parts.rim) | tyres.orderTyres

  - | Have you got [a pair](parts.quantity) of [mid range](parts.tier=mid_range) [winter tyres](parts.kind=winter_tyre) and a set of [chains](parts.kind=snow_chains) for [16 inch](parts.rim) rims? | tyres.orderTyres
