# An invented town and invented tasks in the manner of CamRest676, for `pptalk evaluate --sample`.
ontology:
  area: [centre, north, south, east, west]
  pricerange: [cheap, moderate, expensive]
  food: [chinese, french, greek, indian, italian, korean, peruvian, thai, vegetarian]

restaurants:
  - {name: basil and bell, food: italian, area: centre, pricerange: cheap, address: 3 Bell Yard}
  - {name: osteria del ponte, food: italian, area: north, pricerange: expensive, address: 18 Weir Lane}
  - {name: nonna lucia, food: italian, area: centre, pricerange: cheap, address: 41 Corn Street}
  - {name: jade heron, food: chinese, area: south, pricerange: moderate, address: 7 Mill Walk}
  - {name: paper lantern, food: chinese, area: centre, pricerange: expensive, address: 2 Guild Square}
  - {name: cardamom room, food: indian, area: east, pricerange: moderate, address: 90 Depot Road}
  - {name: tiffin box, food: indian, area: west, pricerange: cheap, address: 12 Orchard Row}
  - {name: chez odile, food: french, area: west, pricerange: expensive, address: 5 Abbey Close}
  - {name: lemongrass pier, food: thai, area: south, pricerange: cheap, address: 1 Ferry Steps}
  - {name: root and branch, food: vegetarian, area: north, pricerange: moderate, address: 26 Glebe Street}

briefings:
  - text: You want a cheap restaurant that serves italian food.
    constraints: {pricerange: cheap, food: italian}
  - text: You want an expensive restaurant in the west part of town.
    constraints: {pricerange: expensive, area: west}
  - text: You want a restaurant in the south part of town that serves greek food. If there is no such venue how about thai food.
    constraints: {area: south, food: thai}
  - text: You want a restaurant that serves indian food.
    constraints: {food: indian}
  - text: You want a moderately priced restaurant in the north part of town.
    constraints: {pricerange: moderate, area: north}
  - text: You want a cheap restaurant that serves french food.
    constraints: {pricerange: cheap, food: french}
  - text: You want a restaurant in the centre that serves chinese food.
    constraints: {area: centre, food: chinese}
  - text: You want a moderately priced restaurant that serves korean food. If there is no such venue how about indian food.
    constraints: {pricerange: moderate, food: indian}
  - text: You want an expensive restaurant that serves italian food.
    constraints: {pricerange: expensive, food: italian}
  - text: You want a cheap restaurant in the west part of town.
    constraints: {pricerange: cheap, area: west}
