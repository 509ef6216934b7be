businesses:
  feed:
    title: Thackray Agricultural
    domain: farm supplies
    operations:
      orderFeed:
        summary: Order feed and bedding for the yard
        fields:
          goods.product: "string[]! layers_pellets, mixed_corn, sheep_nuts, calf_milk_powder, sugar_beet, wood_shavings, barley_straw, mineral_lick | Feed or bedding"
          goods.sacks: "integer[] | Sacks, bales or tubs"
          goods.weight_kg: "number[] | Weight of each in kilograms"
          goods.grade: "string[] standard, organic, high_protein | Range"
          customer: "string! | Account holder"
          deliver_on: "date | Day for the wagon"
  butcher:
    title: H. Pickersgill & Sons
    domain: butcher
    operations:
      placeMeatOrder:
        summary: Have meat cut and wrapped for collection
        fields:
          cuts.meat: "string[]! chicken_thigh, chicken_breast, pork_belly, lamb_shoulder, beef_brisket, sirloin_steak, cumberland_sausage, streaky_bacon, beef_mince | The cut"
          cuts.count: "integer[] | Pieces or packs"
          cuts.grams: "number[] | Weight wanted"
          cuts.prep: "string[] boneless, bone_in, diced, rolled, thinly_sliced | How the butcher prepares it"
          cuts.smoked: "boolean[] | "
          name: "string! | Who is collecting"
          day: "date | Collection day"
  curry:
    title: Sylhet Lantern
    domain: curry house
    operations:
      orderTakeaway:
        summary: Order a curry takeaway
        fields:
          dishes.dish: "string[]! lamb_korma, chicken_jalfrezi, prawn_bhuna, chicken_tikka_masala, vegetable_biryani, tarka_dal, pilau_rice, peshwari_naan, onion_bhaji | From the menu"
          dishes.quantity: "integer[] | "
          dishes.heat: "string[] mild, medium, hot, extra_hot | Spice level"
          dishes.tub: "string[] 350ml, 500ml, 750ml | Container"
          dishes.extras: "string[] fresh_coriander, green_chillies, toasted_almonds, mint_yoghurt | Added on top"
          orderName: "string! | Name on the bag"
          readyBy: "time | "
  tiles:
    title: Grout Expectations
    domain: tile shop
    operations:
      reserveTiles:
        summary: Reserve tiles and trims from stock
        fields:
          lines.range: "string[]! metro_wall_tile, porcelain_floor_tile, hexagon_mosaic, slate_paver, quarry_tile, edge_trim, flexible_adhesive | Product"
          lines.boxes: "integer[] | Boxes, sheets, lengths or bags"
          lines.size_mm: "integer[] | Longest side in millimetres"
          lines.colour: "string[] chalk_white, dove_grey, bottle_green, midnight_blue, brick_red | Colourway"
          lines.finish: "string[] gloss, matt, anti_slip | Surface"
          reserved_for: "string! | Customer"
          phone: "string | "
conversations: |
  - | [4](goods.sacks) bags of [layers](goods.product=layers_pellets) and [2](goods.sacks) of [corn](goods.product=mixed_corn), all [20kg](goods.weight_kg) | feed.orderFeed
  customer | [Hebden](customer)
  confirm | [corn](goods.product=mixed_corn) should be [10kg](goods.weight_kg) not [20](!goods.weight_kg), and make the [layers](goods.product=layers_pellets) [6](goods.sacks)

  - | for [Dana](customer): [10](goods.sacks) x [25kg](goods.weight_kg) [sheep nuts](goods.product=sheep_nuts), [3](goods.sacks) x [20kg](goods.weight_kg) [beet](goods.product=sugar_beet) | feed.orderFeed

  - | Could I have [twelve](goods.sacks) bales of [shavings](goods.product=wood_shavings) and [six](goods.sacks) of [straw](goods.product=barley_straw) on [Thursday](deliver_on)? | feed.orderFeed
  confirm | Swap the [straw](!goods.product=barley_straw) for [sugar beet](goods.product=sugar_beet) please.

  - | [organic](goods.grade=organic) [layers pellets](goods.product=layers_pellets) [5kg](goods.weight_kg) x[2](goods.sacks), [mixed corn](goods.product=mixed_corn) [5kg](goods.weight_kg) x[1](goods.sacks) | feed.orderFeed

  - | it's [Lee](customer), need [2](goods.sacks) tubs of [lick](goods.product=mineral_lick) and a [10 kg](goods.weight_kg) [milk powder](goods.product=calf_milk_powder) | feed.orderFeed
  confirm | [20 kg](goods.weight_kg) not [10](!goods.weight_kg) for the [powder](goods.product=calf_milk_powder), and only [1](goods.sacks) [lick](goods.product=mineral_lick)

  - | [3](goods.sacks) sacks of [pellets](goods.product=layers_pellets) at [20kg](goods.weight_kg) and [2](goods.sacks) at [5kg](goods.weight_kg) | feed.orderFeed

  - | lambing's started so [2 dozen](goods.sacks) [high protein](goods.grade=high_protein) [nuts](goods.product=sheep_nuts) [25kg](goods.weight_kg) and [20](goods.sacks) [barley straw](goods.product=barley_straw) | feed.orderFeed
  confirm | add [4](goods.sacks) [licks](goods.product=mineral_lick) | add

  - | Morning. [Five](goods.sacks) [sugar beet](goods.product=sugar_beet), [eight](goods.sacks) [wood shavings](goods.product=wood_shavings), [one](goods.sacks) [mineral lick](goods.product=mineral_lick). [Arkwright](customer) account. | greet feed.orderFeed

  - | a sack of [corn](goods.product=mixed_corn) and a sack of [layers](goods.product=layers_pellets), both [organic](goods.grade=organic) | feed.orderFeed
  confirm | [standard](goods.grade=standard) is fine for the [corn](goods.product=mixed_corn)

  - | [calf milk](goods.product=calf_milk_powder) [6](goods.sacks) x [20 kilo](goods.weight_kg), [2](goods.sacks) x [10 kilo](goods.weight_kg) | feed.orderFeed
  customer | [Moorhouse Farm](customer)

  - | can you drop [15](goods.sacks) [straw](goods.product=barley_straw) and [4](goods.sacks) [25 kg](goods.weight_kg) [nuts](goods.product=sheep_nuts) [tomorrow](deliver_on), [leave them in the open barn](+note) | feed.orderFeed

  - | [Priya](customer) here, [one](goods.sacks) [12.5kg](goods.weight_kg) [layers](goods.product=layers_pellets) [organic](goods.grade=organic) and [one](goods.sacks) bale of [shavings](goods.product=wood_shavings) | feed.orderFeed
  confirm | [straw](goods.product=barley_straw) instead of [shavings](!goods.product=wood_shavings)

  - | I want [25kg](goods.weight_kg) bags throughout: [ten](goods.sacks) [beet](goods.product=sugar_beet), [ten](goods.sacks) [sheep nuts](goods.product=sheep_nuts), [four](goods.sacks) [corn](goods.product=mixed_corn) | feed.orderFeed

  - | [2](goods.sacks) [20kg](goods.weight_kg) [standard](goods.grade=standard) [pellets](goods.product=layers_pellets) [2](goods.sacks) [20kg](goods.weight_kg) [organic](goods.grade=organic) | feed.orderFeed
  confirm | the [organic](goods.grade=organic) ones are [10kg](goods.weight_kg) not [20kg](!goods.weight_kg), and [3](goods.sacks) of the [standard](goods.grade=standard)

  - | We've 40 ewes coming in. [Half a dozen](goods.sacks) [mineral licks](goods.product=mineral_lick) and [thirty](goods.sacks) bags of [ewe nuts](goods.product=sheep_nuts) please. | feed.orderFeed

  - | hens need feeding, [layers](goods.product=layers_pellets) [20kg](goods.weight_kg), [corn](goods.product=mixed_corn) [7.5 kg](goods.weight_kg) | feed.orderFeed

  - | [8](goods.sacks) bales [shavs](goods.product=wood_shavings) + [2](goods.sacks) [beet](goods.product=sugar_beet) [20kg](goods.weight_kg) - [Jo Birtle](customer) | feed.orderFeed
  confirm | no [beet](!goods.product=sugar_beet) after all, give me a [lick](goods.product=mineral_lick) in its place

  - | Please send [three](goods.sacks) bags of [calf milk powder](goods.product=calf_milk_powder), [high protein](goods.grade=high_protein), [25 kg](goods.weight_kg), and [three](goods.sacks) more in [standard](goods.grade=standard). | feed.orderFeed

  - | [licks](goods.product=mineral_lick): [2](goods.sacks) of the [10kg](goods.weight_kg), [1](goods.sacks) of the [22.5kg](goods.weight_kg) | feed.orderFeed

  - | order for [Tremlett](customer), [50](goods.sacks) x [straw](goods.product=barley_straw), [12](goods.sacks) x [nuts](goods.product=sheep_nuts), [5](goods.sacks) x [powder](goods.product=calf_milk_powder), [friday](deliver_on) | feed.orderFeed
  confirm | [40](goods.sacks) [straw](goods.product=barley_straw) not [50](!goods.sacks), and the [nuts](goods.product=sheep_nuts) in [25kg](goods.weight_kg)

  - | do you have [organic](goods.grade=organic) [mixed corn](goods.product=mixed_corn)? I'd take [a couple](goods.sacks) of [20kg](goods.weight_kg) bags and a [5kg](goods.weight_kg) [layers](goods.product=layers_pellets) | feed.orderFeed

  - | pony's on box rest so [10](goods.sacks) [shavings](goods.product=wood_shavings) and a bag of [beet](goods.product=sugar_beet) | feed.orderFeed
  customer | [Cass Winter](customer), and up the [shavings](goods.product=wood_shavings) to [14](goods.sacks)

  - | [sheep nuts](goods.product=sheep_nuts) [25kg](goods.weight_kg) [standard](goods.grade=standard) x [20](goods.sacks), same again in [high protein](goods.grade=high_protein) x [5](goods.sacks) | feed.orderFeed

  - | [A dozen](goods.sacks) sacks of [layers pellets](goods.product=layers_pellets) and [two](goods.sacks) of [pig nuts](goods.product=pig_nuts), [twenty kilos](goods.weight_kg) each. | feed.orderFeed
  confirm | Make the [pig nuts](!goods.product=pig_nuts) [corn](goods.product=mixed_corn) instead.

  - | [1](goods.sacks) [corn](goods.product=mixed_corn) [1](goods.sacks) [pellets](goods.product=layers_pellets) [1](goods.sacks) [straw](goods.product=barley_straw) thanks, [Bev](customer) | thank feed.orderFeed

  - | Can I get a [15kg](goods.weight_kg) bale of [wood shavings](goods.product=wood_shavings), a [20kg](goods.weight_kg) [sugar beet](goods.product=sugar_beet) and a [5kg](goods.weight_kg) [lick](goods.product=mineral_lick) | feed.orderFeed
  confirm | yes that's the lot | agree

  - | this is [Owain](customer). [7](goods.sacks) bags [milk powder](goods.product=calf_milk_powder) [20kg](goods.weight_kg) and [18](goods.sacks) bales [barley](goods.product=barley_straw) | feed.orderFeed

  - | [organic](goods.grade=organic) everything please, [4](goods.sacks) [nuts](goods.product=sheep_nuts), [4](goods.sacks) [layers](goods.product=layers_pellets), [2](goods.sacks) [beet](goods.product=sugar_beet) | feed.orderFeed
  confirm | not quite | refuse
  change | [layers](goods.product=layers_pellets) are [5](goods.sacks) not [4](!goods.sacks) and the [beet](goods.product=sugar_beet) wants to be [15 kg](goods.weight_kg)

  - | [six](goods.sacks) [10kg](goods.weight_kg) sacks of [mixed corn](goods.product=mixed_corn), plus another [two](goods.sacks) of [25kg](goods.weight_kg) | feed.orderFeed

  - | the school chickens are out of [pellets](goods.product=layers_pellets), [3](goods.sacks) bags, and [2](goods.sacks) bales of [straw](goods.product=barley_straw) for the coop | feed.orderFeed

  - | [Thackray](@feed) order: [beet](goods.product=sugar_beet) [20 kg](goods.weight_kg) [16](goods.sacks) bags, [lick](goods.product=mineral_lick) [20 kg](goods.weight_kg) [3](goods.sacks) tubs | feed.orderFeed

  - | A bale of [straw](goods.product=barley_straw) and a tub of [mineral](goods.product=mineral_lick) for [Mrs Doyle](customer). | feed.orderFeed

  - | [6](cuts.count) [thighs](cuts.meat=chicken_thigh) and [500g](cuts.grams) of [mince](cuts.meat=beef_mince) please | butcher.placeMeatOrder
  name | [Carol](name)
  confirm | [750g](cuts.grams) of [mince](cuts.meat=beef_mince) not [500](!cuts.grams), and make the [thighs](cuts.meat=chicken_thigh) [boneless](cuts.prep=boneless)

  - | for [Idris](name): [2kg](cuts.grams) [rolled](cuts.prep=rolled) [brisket](cuts.meat=beef_brisket), [12](cuts.count) [cumberlands](cuts.meat=cumberland_sausage) | butcher.placeMeatOrder

  - | I'd like a [1.5 kg](cuts.grams) [lamb shoulder](cuts.meat=lamb_shoulder) [on the bone](cuts.prep=bone_in) and [two](cuts.count) packs of [smoked](cuts.smoked=true) [streaky bacon](cuts.meat=streaky_bacon). | butcher.placeMeatOrder
  confirm | Could I have [pork belly](cuts.meat=pork_belly) rather than the [lamb](!cuts.meat=lamb_shoulder)?

  - | [2](cuts.count) [sirloins](cuts.meat=sirloin_steak) at [250g](cuts.grams) and [1](cuts.count) at [350g](cuts.grams) | butcher.placeMeatOrder

  - | bbq saturday! [2 dozen](cuts.count) [sausages](cuts.meat=cumberland_sausage), [10](cuts.count) [thighs](cuts.meat=chicken_thigh) [bone in](cuts.prep=bone_in), [1kg](cuts.grams) [belly](cuts.meat=pork_belly) [sliced thin](cuts.prep=thinly_sliced) | butcher.placeMeatOrder
  confirm | swap the [thighs](!cuts.meat=chicken_thigh) for [breasts](cuts.meat=chicken_breast)

  - | it's [Noreen](name), [four](cuts.count) [chicken breasts](cuts.meat=chicken_breast) and [half a kilo](cuts.grams) of [streaky](cuts.meat=streaky_bacon), [unsmoked](cuts.smoked=false) | butcher.placeMeatOrder

  - | [diced](cuts.prep=diced) [shoulder](cuts.meat=lamb_shoulder) [800g](cuts.grams), [diced](cuts.prep=diced) [breast](cuts.meat=chicken_breast) [600g](cuts.grams) | butcher.placeMeatOrder
  confirm | [lamb](cuts.meat=lamb_shoulder) is [1kg](cuts.grams) not [800g](!cuts.grams) and drop the [breast](!cuts.meat=chicken_breast)

  - | Can you put by [3](cuts.count) x [500g](cuts.grams) [beef mince](cuts.meat=beef_mince) and [2](cuts.count) x [250g](cuts.grams) for [Friday](day)? | butcher.placeMeatOrder

  - | [boneless](cuts.prep=boneless) for all of it: [8](cuts.count) [thighs](cuts.meat=chicken_thigh), a [shoulder](cuts.meat=lamb_shoulder), [1.2kg](cuts.grams) [pork belly](cuts.meat=pork_belly) | butcher.placeMeatOrder
  name | under [Szabo](name)

  - | a pack of [smoked](cuts.smoked=true) [bacon](cuts.meat=streaky_bacon) and a pack of [unsmoked](cuts.smoked=false), and [6](cuts.count) [bangers](cuts.meat=cumberland_sausage) | butcher.placeMeatOrder

  - | Hello, [Mr Ellwood](name) here. [One](cuts.count) [beef brisket](cuts.meat=beef_brisket), about [3 kg](cuts.grams), and [two](cuts.count) [sirloin steaks](cuts.meat=sirloin_steak). | greet butcher.placeMeatOrder
  confirm | The [brisket](cuts.meat=beef_brisket) should be [2.5 kg](cuts.grams), not [3](!cuts.grams), and we'll need [four](cuts.count) [steaks](cuts.meat=sirloin_steak).

  - | [mince](cuts.meat=beef_mince) [1kg](cuts.grams) [breasts](cuts.meat=chicken_breast) x[4](cuts.count) [cumberland](cuts.meat=cumberland_sausage) x[8](cuts.count) | butcher.placeMeatOrder

  - | making ramen so [700 g](cuts.grams) [belly](cuts.meat=pork_belly) [rolled](cuts.prep=rolled) and [4](cuts.count) [bone-in](cuts.prep=bone_in) [chicken thighs](cuts.meat=chicken_thigh) | butcher.placeMeatOrder
  confirm | also [200g](cuts.grams) [streaky](cuts.meat=streaky_bacon) | add

  - | [two](cuts.count) [300g](cuts.grams) [sirloin](cuts.meat=sirloin_steak) [thinly sliced](cuts.prep=thinly_sliced), [one](cuts.count) [400g](cuts.grams) [bone in](cuts.prep=bone_in) | butcher.placeMeatOrder

  - | Could I order [a dozen](cuts.count) [Cumberland sausages](cuts.meat=cumberland_sausage) and [1lb](cuts.grams) of [mince](cuts.meat=beef_mince) for [tomorrow](day), name [Gill](name) | butcher.placeMeatOrder

  - | cafe order, [5](cuts.count) packs [streaky](cuts.meat=streaky_bacon) [smoked](cuts.smoked=true) [1kg](cuts.grams), [60](cuts.count) [saus](cuts.meat=cumberland_sausage) | butcher.placeMeatOrder
  confirm | [48](cuts.count) [sausages](cuts.meat=cumberland_sausage) not [60](!cuts.count), [bacon](cuts.meat=streaky_bacon) [unsmoked](cuts.smoked=false)

  - | [Thighs](cuts.meat=chicken_thigh) and [breasts](cuts.meat=chicken_breast), [a kilo](cuts.grams) of each, [diced](cuts.prep=diced). | butcher.placeMeatOrder

  - | [smoked](cuts.smoked=true) [brisket](cuts.meat=beef_brisket) [900g](cuts.grams) [sliced thinly](cuts.prep=thinly_sliced) and [2](cuts.count) [pork bellies](cuts.meat=pork_belly) | butcher.placeMeatOrder
  confirm | change the [bellies](!cuts.meat=pork_belly) to [lamb shoulders](cuts.meat=lamb_shoulder)

  - | [Tariq](name) - [2](cuts.count) [shoulders](cuts.meat=lamb_shoulder) [2kg](cuts.grams) each, [20](cuts.count) [thighs](cuts.meat=chicken_thigh), [please keep them away from the pork](+note) | butcher.placeMeatOrder

  - | have you got a [rolled](cuts.prep=rolled) [shoulder of lamb](cuts.meat=lamb_shoulder) for sunday lunch? and [8](cuts.count) rashers of [streaky](cuts.meat=streaky_bacon) | butcher.placeMeatOrder
  day | [Saturday](day)

  - | [3](cuts.count) packs of [mince](cuts.meat=beef_mince), [400g](cuts.grams), and another of [750g](cuts.grams) | butcher.placeMeatOrder
  confirm | big one should be [900g](cuts.grams) not [750g](!cuts.grams), and just [2](cuts.count) of the [400g](cuts.grams)

  - | We'd like [two](cuts.count) [ribeyes](cuts.meat=ribeye_steak) and [six](cuts.count) [Cumberlands](cuts.meat=cumberland_sausage), please. | butcher.placeMeatOrder
  confirm | [Sirloin](cuts.meat=sirloin_steak) will do in place of the [ribeye](!cuts.meat=ribeye_steak).

  - | [chick breast](cuts.meat=chicken_breast) [5kg](cuts.grams), [thigh](cuts.meat=chicken_thigh) [boneless](cuts.prep=boneless) [5kg](cuts.grams), [mince](cuts.meat=beef_mince) [3kg](cuts.grams), for [the Crown](name) | butcher.placeMeatOrder

  - | just a [steak](cuts.meat=sirloin_steak) and [a couple](cuts.count) of [sausages](cuts.meat=cumberland_sausage) | butcher.placeMeatOrder

  - | [1.8kg](cuts.grams) [bone in](cuts.prep=bone_in) [pork belly](cuts.meat=pork_belly) and [1.8kg](cuts.grams) [boneless](cuts.prep=boneless), I'm testing a recipe | butcher.placeMeatOrder
  confirm | lovely, thank you | agree thank

  - | From [Pickersgill](@butcher) I need [brisket](cuts.meat=beef_brisket) ([2 kg](cuts.grams), [rolled](cuts.prep=rolled)) and [bacon](cuts.meat=streaky_bacon) ([250 g](cuts.grams), [smoked](cuts.smoked=true)) | butcher.placeMeatOrder

  - | im [Roz](name), [4](cuts.count) [breasts](cuts.meat=chicken_breast) [4](cuts.count) [thighs](cuts.meat=chicken_thigh) [2](cuts.count) [steaks](cuts.meat=sirloin_steak) | butcher.placeMeatOrder

  - | [Ten](cuts.count) [sausages](cuts.meat=cumberland_sausage), [300 grams](cuts.grams) of [minced beef](cuts.meat=beef_mince) and a small [shoulder](cuts.meat=lamb_shoulder) [off the bone](cuts.prep=boneless) | butcher.placeMeatOrder

  - | freezer fill: [10](cuts.count) x [mince](cuts.meat=beef_mince) [500g](cuts.grams), [6](cuts.count) x [diced](cuts.prep=diced) [lamb](cuts.meat=lamb_shoulder) [450g](cuts.grams), [4](cuts.count) x [belly](cuts.meat=pork_belly) [1kg](cuts.grams) | butcher.placeMeatOrder

  - | [sirloin](cuts.meat=sirloin_steak) [8oz](cuts.grams) x [2](cuts.count) and [12oz](cuts.grams) x [2](cuts.count) | butcher.placeMeatOrder

  - | A tray of [thighs](cuts.meat=chicken_thigh) and [2 kg](cuts.grams) of [brisket](cuts.meat=beef_brisket), it's for [Amadou](name) | butcher.placeMeatOrder

  - | a [korma](dishes.dish=lamb_korma), a [jalfrezi](dishes.dish=chicken_jalfrezi) and [2](dishes.quantity) [pilau](dishes.dish=pilau_rice) | curry.orderTakeaway
  orderName | [Steve](orderName)
  confirm | change the [korma](!dishes.dish=lamb_korma) to a [bhuna](dishes.dish=prawn_bhuna)

  - | it's [Mo](orderName), [2](dishes.quantity) [hot](dishes.heat=hot) [chicken jalfrezi](dishes.dish=chicken_jalfrezi) [1](dishes.quantity) [mild](dishes.heat=mild) [tikka masala](dishes.dish=chicken_tikka_masala) [3](dishes.quantity) [naans](dishes.dish=peshwari_naan) | curry.orderTakeaway

  - | Could we have one [750ml](dishes.tub=750ml) [vegetable biryani](dishes.dish=vegetable_biryani) and a [350ml](dishes.tub=350ml) [tarka dal](dishes.dish=tarka_dal) for [7.15](readyBy)? | curry.orderTakeaway
  confirm | [500ml](dishes.tub=500ml) [dal](dishes.dish=tarka_dal), not [350](!dishes.tub=350ml), and make the [biryani](dishes.dish=vegetable_biryani) [hot](dishes.heat=hot).

  - | [two](dishes.quantity) [kormas](dishes.dish=lamb_korma) [mild](dishes.heat=mild) and [one](dishes.quantity) [medium](dishes.heat=medium) | curry.orderTakeaway

  - | [bhuna](dishes.dish=prawn_bhuna) [extra hot](dishes.heat=extra_hot) [green chillies](dishes.extras=green_chillies), [rice](dishes.dish=pilau_rice), [peshwari](dishes.dish=peshwari_naan) | curry.orderTakeaway
  confirm | and [4](dishes.quantity) [bhajis](dishes.dish=onion_bhaji) | add

  - | for [Anneke](orderName): [lamb korma](dishes.dish=lamb_korma) [almonds](dishes.extras=toasted_almonds), [dal](dishes.dish=tarka_dal) [coriander](dishes.extras=fresh_coriander), [2](dishes.quantity) x [pilau rice](dishes.dish=pilau_rice) | curry.orderTakeaway

  - | all [medium](dishes.heat=medium) please, [1](dishes.quantity) [masala](dishes.dish=chicken_tikka_masala), [1](dishes.quantity) [biryani](dishes.dish=vegetable_biryani), [2](dishes.quantity) [bhunas](dishes.dish=prawn_bhuna) | curry.orderTakeaway
  confirm | [jalfrezi](dishes.dish=chicken_jalfrezi) instead of the [masala](!dishes.dish=chicken_tikka_masala)

  - | [A dozen](dishes.quantity) [onion bhajis](dishes.dish=onion_bhaji) and [three](dishes.quantity) tubs of [dhal](dishes.dish=tarka_dal), [500 ml](dishes.tub=500ml). | curry.orderTakeaway

  - | [jalf](dishes.dish=chicken_jalfrezi) [hot](dishes.heat=hot) x[2](dishes.quantity), [peshwari](dishes.dish=peshwari_naan) x[2](dishes.quantity), name [Gaz](orderName) | curry.orderTakeaway
  confirm | [3](dishes.quantity) [naan](dishes.dish=peshwari_naan) not [2](!dishes.quantity) and put [chillies](dishes.extras=green_chillies) on the [jalf](dishes.dish=chicken_jalfrezi)

  - | Evening, I'd like a [prawn bhuna](dishes.dish=prawn_bhuna), a [chicken tikka masala](dishes.dish=chicken_tikka_masala) and a portion of [pilau](dishes.dish=pilau_rice). | greet curry.orderTakeaway

  - | [500ml](dishes.tub=500ml) [mild](dishes.heat=mild) [korma](dishes.dish=lamb_korma) for the kids and a [750ml](dishes.tub=750ml) [hot](dishes.heat=hot) one for us | curry.orderTakeaway
  orderName | [Whitaker](orderName), [6.30](readyBy) please

  - | [3](dishes.quantity) [biryanis](dishes.dish=vegetable_biryani) [mint yoghurt](dishes.extras=mint_yoghurt) on all, [6](dishes.quantity) [bhajis](dishes.dish=onion_bhaji) | curry.orderTakeaway

  - | can i get a [tikka](dishes.dish=chicken_tikka_masala) and a [naan](dishes.dish=peshwari_naan), [no nuts anywhere near the curry please](+note) | curry.orderTakeaway
  confirm | oh the [naan](!dishes.dish=peshwari_naan) has nuts doesnt it, swap it for [rice](dishes.dish=pilau_rice)

  - | Office lunch under [Halcyon](orderName): [4](dishes.quantity) x [korma](dishes.dish=lamb_korma), [4](dishes.quantity) x [jalfrezi](dishes.dish=chicken_jalfrezi), [2](dishes.quantity) x [veg biryani](dishes.dish=vegetable_biryani), [10](dishes.quantity) x [pilau](dishes.dish=pilau_rice) | curry.orderTakeaway
  confirm | [8](dishes.quantity) [rice](dishes.dish=pilau_rice) not [10](!dishes.quantity), and the [kormas](dishes.dish=lamb_korma) in [750ml](dishes.tub=750ml)

  - | [tarka](dishes.dish=tarka_dal) [350ml](dishes.tub=350ml) [1](dishes.quantity), [750ml](dishes.tub=750ml) [2](dishes.quantity) | curry.orderTakeaway

  - | [extra hot](dishes.heat=extra_hot) [750 ml](dishes.tub=750ml) [prawn](dishes.dish=prawn_bhuna) [coriander](dishes.extras=fresh_coriander) [chillies](dishes.extras=green_chillies) and [2](dishes.quantity) [peshwaris](dishes.dish=peshwari_naan) | curry.orderTakeaway

  - | My wife will have the [lamb korma](dishes.dish=lamb_korma) and I'll have the [jalfrezi](dishes.dish=chicken_jalfrezi), [medium](dishes.heat=medium). [Two](dishes.quantity) [Peshwari naans](dishes.dish=peshwari_naan). | curry.orderTakeaway
  confirm | She's changed her mind: [biryani](dishes.dish=vegetable_biryani), not [korma](!dishes.dish=lamb_korma).

  - | [Shaz](orderName) here. [bhuna](dishes.dish=prawn_bhuna) and [rice](dishes.dish=pilau_rice) [twice](dishes.quantity) | curry.orderTakeaway

  - | [2](dishes.quantity) [CTM](dishes.dish=chicken_tikka_masala) [2](dishes.quantity) [pilau](dishes.dish=pilau_rice) [1](dishes.quantity) [bhaji](dishes.dish=onion_bhaji) for [8](readyBy) | curry.orderTakeaway
  confirm | spot on | agree

  - | a [vindaloo](dishes.dish=vindaloo) and a [daal](dishes.dish=tarka_dal), both [500ml](dishes.tub=500ml) | curry.orderTakeaway
  confirm | ok do a [very hot](dishes.heat=extra_hot) [jalfrezi](dishes.dish=chicken_jalfrezi) in place of the [vindaloo](!dishes.dish=vindaloo)

  - | [three](dishes.quantity) [chicken jalfrezis](dishes.dish=chicken_jalfrezi), one [mild](dishes.heat=mild), one [medium](dishes.heat=medium), one [hot](dishes.heat=hot) | curry.orderTakeaway

  - | box of [bhajis](dishes.dish=onion_bhaji) [yoghurt](dishes.extras=mint_yoghurt) on the side, and a [masala](dishes.dish=chicken_tikka_masala) [500ml](dishes.tub=500ml) | curry.orderTakeaway
  confirm | [masala](dishes.dish=chicken_tikka_masala) [750](dishes.tub=750ml) not [500](!dishes.tub=500ml), no [yoghurt](!dishes.extras=mint_yoghurt) with the [bhajis](dishes.dish=onion_bhaji)

  - | Please may I order from [Sylhet Lantern](@curry) [one](dishes.quantity) [tarka dal](dishes.dish=tarka_dal) and [one](dishes.quantity) [pilau rice](dishes.dish=pilau_rice), [small tubs](dishes.tub=350ml) | curry.orderTakeaway

  - | starving. [biriyani](dishes.dish=vegetable_biryani) [hot](dishes.heat=hot), [korma](dishes.dish=lamb_korma) [toasted almonds](dishes.extras=toasted_almonds), [naan](dishes.dish=peshwari_naan). [Kez](orderName) | curry.orderTakeaway

  - | [5](dishes.quantity) portions of [pilau](dishes.dish=pilau_rice) and [5](dishes.quantity) of [dal](dishes.dish=tarka_dal), we've made the rest ourselves | curry.orderTakeaway

  - | [coriander](dishes.extras=fresh_coriander) on everything, a [bhuna](dishes.dish=prawn_bhuna), a [tikka masala](dishes.dish=chicken_tikka_masala) and a [tarka dal](dishes.dish=tarka_dal) | curry.orderTakeaway
  confirm | one's wrong | refuse
  change | I meant the [lamb](dishes.dish=lamb_korma), not the [prawn](!dishes.dish=prawn_bhuna)

  - | [1](dishes.quantity) [korma](dishes.dish=lamb_korma) [350ml](dishes.tub=350ml) [1](dishes.quantity) [bhuna](dishes.dish=prawn_bhuna) [500ml](dishes.tub=500ml) [1](dishes.quantity) [biryani](dishes.dish=vegetable_biryani) [750ml](dishes.tub=750ml) | curry.orderTakeaway

  - | Takeaway for [Dr Lindo](orderName), please: [mild](dishes.heat=mild) [vegetable biryani](dishes.dish=vegetable_biryani), [four](dishes.quantity) [onion bhajis](dishes.dish=onion_bhaji). | curry.orderTakeaway

  - | can you do [2](dishes.quantity) [medium](dishes.heat=medium) [masalas](dishes.dish=chicken_tikka_masala) and another [extra hot](dishes.heat=extra_hot) | curry.orderTakeaway

  - | [half a dozen](dishes.quantity) [naan](dishes.dish=peshwari_naan) and a [750ml](dishes.tub=750ml) tub of [korma](dishes.dish=lamb_korma) | curry.orderTakeaway

  - | [8](lines.boxes) boxes of [white](lines.colour=chalk_white) [gloss](lines.finish=gloss) [metros](lines.range=metro_wall_tile) [200mm](lines.size_mm) and [3](lines.boxes) lengths of [trim](lines.range=edge_trim) | tiles.reserveTiles
  reserved_for | [Paula Kent](reserved_for)
  confirm | [metros](lines.range=metro_wall_tile) are [150mm](lines.size_mm) not [200](!lines.size_mm), and I need [5](lines.boxes) [trims](lines.range=edge_trim)

  - | for [Ravi](reserved_for): [12](lines.boxes) x [600mm](lines.size_mm) [porcelain](lines.range=porcelain_floor_tile) [grey](lines.colour=dove_grey) [matt](lines.finish=matt), [4](lines.boxes) bags [adhesive](lines.range=flexible_adhesive) | tiles.reserveTiles

  - | I'd like [ten](lines.boxes) sheets of [hexagon mosaic](lines.range=hexagon_mosaic) in [bottle green](lines.colour=bottle_green) and [four](lines.boxes) in [chalk white](lines.colour=chalk_white). | tiles.reserveTiles
  confirm | Change the [green](!lines.colour=bottle_green) to [midnight blue](lines.colour=midnight_blue).

  - | [slate](lines.range=slate_paver) [900mm](lines.size_mm) x[20](lines.boxes), [600mm](lines.size_mm) x[14](lines.boxes), [300mm](lines.size_mm) x[10](lines.boxes) | tiles.reserveTiles

  - | it's [Col](reserved_for), [6](lines.boxes) boxes [red](lines.colour=brick_red) [quarries](lines.range=quarry_tile) [150 mm](lines.size_mm) and a bag of [flexi](lines.range=flexible_adhesive) | tiles.reserveTiles
  confirm | swap the [quarries](!lines.range=quarry_tile) for [slate](lines.range=slate_paver)

  - | Doing a wet room. [5](lines.boxes) boxes [anti-slip](lines.finish=anti_slip) [porcelain floor tiles](lines.range=porcelain_floor_tile), [9](lines.boxes) boxes [metro wall tiles](lines.range=metro_wall_tile), all in [dove grey](lines.colour=dove_grey). | tiles.reserveTiles

  - | [2 dozen](lines.boxes) [hex](lines.range=hexagon_mosaic) sheets [blue](lines.colour=midnight_blue) [gloss](lines.finish=gloss) and [2](lines.boxes) [edge trims](lines.range=edge_trim) [2500mm](lines.size_mm) | tiles.reserveTiles
  confirm | [18](lines.boxes) [hex](lines.range=hexagon_mosaic) not [24](!lines.boxes), [trims](lines.range=edge_trim) in [white](lines.colour=chalk_white)

  - | can you hold a box of [green](lines.colour=bottle_green) [metro](lines.range=metro_wall_tile) and a box of [blue](lines.colour=midnight_blue) so I can compare | tiles.reserveTiles

  - | [matt](lines.finish=matt) on both: [7](lines.boxes) [quarry tile](lines.range=quarry_tile) [200mm](lines.size_mm), [3](lines.boxes) [mosaic](lines.range=hexagon_mosaic) [300mm](lines.size_mm) | tiles.reserveTiles
  reserved_for | [Lindgren](reserved_for), [07700 900733](phone)

  - | Patio job, [40](lines.boxes) [slate pavers](lines.range=slate_paver) at [600 mm](lines.size_mm) and [6](lines.boxes) bags of [flexible adhesive](lines.range=flexible_adhesive) | tiles.reserveTiles
  confirm | Sorry, [800 mm](lines.size_mm) not [600](!lines.size_mm), and [8](lines.boxes) bags of [adhesive](lines.range=flexible_adhesive).

  - | [porc](lines.range=porcelain_floor_tile) [1200mm](lines.size_mm) [white](lines.colour=chalk_white) [gloss](lines.finish=gloss) [15](lines.boxes) boxes, [addy](lines.range=flexible_adhesive) [10](lines.boxes) bags, [Deano](reserved_for) | tiles.reserveTiles

  - | [three](lines.boxes) boxes of [100mm](lines.size_mm) [brick red](lines.colour=brick_red) [quarry tiles](lines.range=quarry_tile), [two](lines.boxes) of [150mm](lines.size_mm) | tiles.reserveTiles

  - | Hi there, could I reserve [4](lines.boxes) boxes of [subway tiles](lines.range=metro_wall_tile), [midnight](lines.colour=midnight_blue), [glossy](lines.finish=gloss), and a [trim](lines.range=edge_trim) to match? | greet tiles.reserveTiles
  confirm | [hexagons](lines.range=hexagon_mosaic) instead of the [subway](!lines.range=metro_wall_tile) ones, my partner's overruled me

  - | [10](lines.boxes) x [trim](lines.range=edge_trim) [grey](lines.colour=dove_grey), [10](lines.boxes) x [white](lines.colour=chalk_white), [5](lines.boxes) x [adhesive](lines.range=flexible_adhesive) | tiles.reserveTiles

  - | [Marguerite](reserved_for) here. [Six](lines.boxes) boxes of the [floor tiles](lines.range=porcelain_floor_tile), [450mm](lines.size_mm), [non slip](lines.finish=anti_slip), and [two](lines.boxes) sheets of [mosaics](lines.range=hexagon_mosaic). | tiles.reserveTiles
  confirm | And [one](lines.boxes) bag of [adhesive](lines.range=flexible_adhesive), I nearly forgot. | add

  - | [300mm](lines.size_mm) [dove](lines.colour=dove_grey) [matt](lines.finish=matt) [metro](lines.range=metro_wall_tile) x [11](lines.boxes) and [300mm](lines.size_mm) [chalk](lines.colour=chalk_white) [matt](lines.finish=matt) x [11](lines.boxes) | tiles.reserveTiles

  - | need [pavers](lines.range=slate_paver), [25](lines.boxes) of them, and [3](lines.boxes) boxes of [quarry](lines.range=quarry_tile) for the step. [I'll need a hand loading](+note) | tiles.reserveTiles
  confirm | make the [quarry](lines.range=quarry_tile) [anti slip](lines.finish=anti_slip) and the [pavers](lines.range=slate_paver) [30](lines.boxes) not [25](!lines.boxes)

  - | A box of [terrazzo](lines.range=terrazzo) and [two](lines.boxes) boxes of [porcelain](lines.range=porcelain_floor_tile), both [60cm](lines.size_mm). | tiles.reserveTiles
  confirm | Replace the [terrazzo](!lines.range=terrazzo) with [slate pavers](lines.range=slate_paver) then.

  - | splashback: [2](lines.boxes) [metro](lines.range=metro_wall_tile) [bottle green](lines.colour=bottle_green), [1](lines.boxes) [edging](lines.range=edge_trim), [1](lines.boxes) [adhesive](lines.range=flexible_adhesive). name's [Fitz](reserved_for) | tiles.reserveTiles

  - | Could [Grout Expectations](@tiles) put aside [fourteen](lines.boxes) boxes of [800mm](lines.size_mm) [porcelain floor tile](lines.range=porcelain_floor_tile) and [six](lines.boxes) of the [400mm](lines.size_mm)? | tiles.reserveTiles
  confirm | that's right | agree

  - | [hexagon](lines.range=hexagon_mosaic) [white](lines.colour=chalk_white) [matt](lines.finish=matt) [16](lines.boxes) sheets / [hexagon](lines.range=hexagon_mosaic) [grey](lines.colour=dove_grey) [matt](lines.finish=matt) [4](lines.boxes) sheets | tiles.reserveTiles

  - | ran short on site, [2](lines.boxes) more boxes [red](lines.colour=brick_red) [quarry](lines.range=quarry_tile) and [1](lines.boxes) [flex](lines.range=flexible_adhesive) | tiles.reserveTiles
  reserved_for | [JB Tiling](reserved_for). oh and [3](lines.boxes) boxes of the [quarry](lines.range=quarry_tile), not [2](!lines.boxes)

  - | everything in [white](lines.colour=chalk_white), [9](lines.boxes) [wall tiles](lines.range=metro_wall_tile) [250 mm](lines.size_mm), [5](lines.boxes) [floor](lines.range=porcelain_floor_tile) [600 mm](lines.size_mm), [4](lines.boxes) [trims](lines.range=edge_trim) | tiles.reserveTiles
  confirm | no | refuse
  change | [floor](lines.range=porcelain_floor_tile) in [grey](lines.colour=dove_grey) not [white](!lines.colour=chalk_white), and [wall](lines.range=metro_wall_tile) [10](lines.boxes) boxes

  - | [a dozen](lines.boxes) [slates](lines.range=slate_paver) and [half a dozen](lines.boxes) bags of [tile adhesive](lines.range=flexible_adhesive) for [Ng](reserved_for) | tiles.reserveTiles

  - | We want [blue](lines.colour=midnight_blue) [metros](lines.range=metro_wall_tile) for the shower, [7](lines.boxes) boxes, and [anti-slip](lines.finish=anti_slip) [mosaic](lines.range=hexagon_mosaic) for the tray, [9](lines.boxes) sheets | tiles.reserveTiles

  - | [edge trim](lines.range=edge_trim) [2.4m](lines.size_mm) x[6](lines.boxes), [3m](lines.size_mm) x[2](lines.boxes) | tiles.reserveTiles

  - | [20](lines.boxes) boxes [metro](lines.range=metro_wall_tile) [200mm](lines.size_mm) half [gloss](lines.finish=gloss) half [matt](lines.finish=matt) | tiles.reserveTiles

  - | Reserve for [Hollis](reserved_for) [five](lines.boxes) [grey](lines.colour=dove_grey) [quarry tiles](lines.range=quarry_tile) boxes and [five](lines.boxes) [red](lines.colour=brick_red), [200 mm](lines.size_mm) for both | tiles.reserveTiles

  - | sample run, [1](lines.boxes) [hex](lines.range=hexagon_mosaic) [green](lines.colour=bottle_green), [1](lines.boxes) [paver](lines.range=slate_paver), [1](lines.boxes) [porcelain](lines.range=porcelain_floor_tile) [matt](lines.finish=matt) | tiles.reserveTiles

  - | snow's forecast so better have [20](goods.sacks) [nuts](goods.product=sheep_nuts), [10](goods.sacks) [beet](goods.product=sugar_beet) and [6](goods.sacks) [licks](goods.product=mineral_lick) by [Monday](deliver_on) | feed.orderFeed
  confirm | [12](goods.sacks) [beet](goods.product=sugar_beet) not [10](!goods.sacks), and [high protein](goods.grade=high_protein) for the [nuts](goods.product=sheep_nuts)

  - | [Gwen](customer): [corn](goods.product=mixed_corn) [25kg](goods.weight_kg) [3](goods.sacks), [12.5kg](goods.weight_kg) [1](goods.sacks) | feed.orderFeed

  - | [two](goods.sacks) [organic](goods.grade=organic) [20 kg](goods.weight_kg) [layers](goods.product=layers_pellets), [two](goods.sacks) [organic](goods.grade=organic) [10 kg](goods.weight_kg) [corn](goods.product=mixed_corn), [one](goods.sacks) [shavings](goods.product=wood_shavings) | feed.orderFeed
  confirm | take the [corn](!goods.product=mixed_corn) off and put [beet](goods.product=sugar_beet) on

  - | What I'm after is [nine](goods.sacks) bales of [barley straw](goods.product=barley_straw) and a tub of [calf powder](goods.product=calf_milk_powder), the [5kg](goods.weight_kg). | feed.orderFeed

  - | livery yard top up, [shavings](goods.product=wood_shavings) [20kg](goods.weight_kg) x [36](goods.sacks), [beet pulp](goods.product=sugar_beet) [25kg](goods.weight_kg) x [8](goods.sacks) | feed.orderFeed
  confirm | [shavings](goods.product=wood_shavings) [25kg](goods.weight_kg) not [20](!goods.weight_kg), [beet](goods.product=sugar_beet) [6](goods.sacks)

  - | its [Alun](customer), a bag of [nuts](goods.product=sheep_nuts) and [3](goods.sacks) of [pellets](goods.product=layers_pellets) | feed.orderFeed

  - | [14](goods.sacks) x [high protein](goods.grade=high_protein) [calf milk](goods.product=calf_milk_powder) and [14](goods.sacks) x [straw](goods.product=barley_straw) to go on the [Pennock](customer) account | feed.orderFeed

  - | stew this week, [600g](cuts.grams) [brisket](cuts.meat=beef_brisket) [diced](cuts.prep=diced) and [150g](cuts.grams) [streaky](cuts.meat=streaky_bacon) [smoked](cuts.smoked=true) [diced](cuts.prep=diced) | butcher.placeMeatOrder
  confirm | [shoulder](cuts.meat=lamb_shoulder) instead of [brisket](!cuts.meat=beef_brisket)

  - | [Fran](name) here, [12](cuts.count) [thighs](cuts.meat=chicken_thigh) [boned](cuts.prep=boneless) and [6](cuts.count) [with the bone in](cuts.prep=bone_in) | butcher.placeMeatOrder

  - | Would you have a [2.2 kg](cuts.grams) [rolled](cuts.prep=rolled) [belly](cuts.meat=pork_belly) and [eighteen](cuts.count) [sausages](cuts.meat=cumberland_sausage) ready on [the 23rd](day)? | butcher.placeMeatOrder
  confirm | [2.8 kg](cuts.grams), not [2.2](!cuts.grams), and [two dozen](cuts.count) [sausages](cuts.meat=cumberland_sausage). The in-laws are coming.

  - | [breasts](cuts.meat=chicken_breast) [200g](cuts.grams) x [10](cuts.count), [sirloins](cuts.meat=sirloin_steak) [225g](cuts.grams) x [5](cuts.count) | butcher.placeMeatOrder

  - | a box of [cumberlands](cuts.meat=cumberland_sausage) and [3](cuts.count) packs of [bacon](cuts.meat=streaky_bacon) for [1st Holme Scouts](name) | butcher.placeMeatOrder
  confirm | swap the [bacon](!cuts.meat=streaky_bacon) for [mince](cuts.meat=beef_mince), we're doing burgers

  - | [250g](cuts.grams) [mince](cuts.meat=beef_mince), [250g](cuts.grams) [belly](cuts.meat=pork_belly), [one](cuts.count) [breast](cuts.meat=chicken_breast) | butcher.placeMeatOrder

  - | [thin sliced](cuts.prep=thinly_sliced) for hotpot please, [sirloin](cuts.meat=sirloin_steak) [500 g](cuts.grams) and [lamb](cuts.meat=lamb_shoulder) [500 g](cuts.grams) | butcher.placeMeatOrder

  - | usual for [Dot](orderName), [korma](dishes.dish=lamb_korma) [mild](dishes.heat=mild) [350ml](dishes.tub=350ml), [pilau](dishes.dish=pilau_rice) [350ml](dishes.tub=350ml) | curry.orderTakeaway
  confirm | I'm hungrier than that, [500ml](dishes.tub=500ml) not [350](!dishes.tub=350ml) for the [korma](dishes.dish=lamb_korma) and [2](dishes.quantity) [pilaus](dishes.dish=pilau_rice)

  - | [two](dishes.quantity) [dals](dishes.dish=tarka_dal) [chillies](dishes.extras=green_chillies), [one](dishes.quantity) [coriander](dishes.extras=fresh_coriander) | curry.orderTakeaway

  - | We'll have a [biryani](dishes.dish=vegetable_biryani), a [bhuna](dishes.dish=prawn_bhuna), a [jalfrezi](dishes.dish=chicken_jalfrezi) and [eight](dishes.quantity) [bhajis](dishes.dish=onion_bhaji). | curry.orderTakeaway
  confirm | Someone's allergic to shellfish, so switch the [bhuna](!dishes.dish=prawn_bhuna) for a [korma](dishes.dish=lamb_korma).

  - | [hot](dishes.heat=hot) [masala](dishes.dish=chicken_tikka_masala) [almonds](dishes.extras=toasted_almonds) + [pesh](dishes.dish=peshwari_naan) naan, ready [9.15](readyBy)? | curry.orderTakeaway

  - | [4](dishes.quantity) x [750ml](dishes.tub=750ml) [jalfrezi](dishes.dish=chicken_jalfrezi), [4](dishes.quantity) x [750ml](dishes.tub=750ml) [rice](dishes.dish=pilau_rice), it's [Hamid](orderName) | curry.orderTakeaway
  confirm | [3](dishes.quantity) [rice](dishes.dish=pilau_rice) not [4](!dishes.quantity), [jalfrezi](dishes.dish=chicken_jalfrezi) [medium](dishes.heat=medium)

  - | could i get a [medium](dishes.heat=medium) [prawn bhuna](dishes.dish=prawn_bhuna) and a [mild](dishes.heat=mild) one | curry.orderTakeaway

  - | [Two](dishes.quantity) [tikka masalas](dishes.dish=chicken_tikka_masala) and [a couple](dishes.quantity) of [peshwaris](dishes.dish=peshwari_naan) under [Brennan](orderName) | curry.orderTakeaway

  - | utility room, [4](lines.boxes) boxes [quarries](lines.range=quarry_tile) [grey](lines.colour=dove_grey) [200mm](lines.size_mm), [2](lines.boxes) bags [adhesive](lines.range=flexible_adhesive), [2](lines.boxes) [trims](lines.range=edge_trim) | tiles.reserveTiles
  confirm | [porcelain](lines.range=porcelain_floor_tile) instead of the [quarries](!lines.range=quarry_tile)

  - | [Ines](reserved_for) - [mosaics](lines.range=hexagon_mosaic) [gloss](lines.finish=gloss) [green](lines.colour=bottle_green) [22](lines.boxes), [blue](lines.colour=midnight_blue) [8](lines.boxes) | tiles.reserveTiles

  - | [750 mm](lines.size_mm) [matt](lines.finish=matt) [chalk white](lines.colour=chalk_white) [porcelain](lines.range=porcelain_floor_tile), [17](lines.boxes) boxes, and [7](lines.boxes) of [adhesive](lines.range=flexible_adhesive) | tiles.reserveTiles
  confirm | [900 mm](lines.size_mm) not [750](!lines.size_mm), and [adhesive](lines.range=flexible_adhesive) up to [9](lines.boxes)

  - | Can you keep me [thirty](lines.boxes) [pavers](lines.range=slate_paver) in [600mm](lines.size_mm) and [fifteen](lines.boxes) in [300mm](lines.size_mm)? | tiles.reserveTiles

  - | hearth needs [1](lines.boxes) box [red](lines.colour=brick_red) [metro](lines.range=metro_wall_tile) [gloss](lines.finish=gloss) and [3](lines.boxes) [slates](lines.range=slate_paver) [450mm](lines.size_mm) | tiles.reserveTiles
  confirm | make the [metro](!lines.range=metro_wall_tile) [hex](lines.range=hexagon_mosaic)

  - | [6](lines.boxes) lengths of [trim](lines.range=edge_trim) and [6](lines.boxes) boxes of [metros](lines.range=metro_wall_tile), [navy](lines.colour=midnight_blue) for both | tiles.reserveTiles

  - | it's [Stan](reserved_for), [quarry](lines.range=quarry_tile) [anti slip](lines.finish=anti_slip) [150mm](lines.size_mm) x [25](lines.boxes), [adh](lines.range=flexible_adhesive) x [12](lines.boxes) | tiles.reserveTiles
