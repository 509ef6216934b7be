- id: order-01-pizza-multi
  kind: order
  world: pizza
  reads_are_free: true
  say:
  - 2 large pepperoni and a small margherita please
  lines:
  - when:
    - customerName
    say: Dan
  - when:
    - collectionTime
    say: 6.30pm
  calls:
  - service:
    - vesuvio-slice
    method: POST
    path: /orders
    values:
      pizzas:
      - pizza: pepperoni
        size: large
        quantity: 2
      - pizza: margherita
        size: small
        quantity: 1
      customerName: Dan
      collectionTime: '18:30'
  replies:
    vesuvio-slice/orders:
    - status: 201
      body:
        reference: VE-4107
        pizzas:
        - pizza: pepperoni
          size: large
          quantity: 2
        - pizza: margherita
          size: small
          quantity: 1
        customerName: Dan
        collectionTime: '18:30'
- id: order-02-pizza-multi
  kind: order
  world: pizza
  reads_are_free: true
  say:
  - can I get a medium hawaiian with jalapenos, a large meat feast stuffed crust and two small four cheese
  lines:
  - when:
    - customerName
    say: Keira Boyd
  - when:
    - collectionTime
    say: 7pm
  calls:
  - service:
    - vesuvio-slice
    method: POST
    path: /orders
    values:
      pizzas:
      - pizza: hawaiian
        size: medium
        quantity: 1
        extraToppings:
        - jalapenos
      - pizza: meat feast
        size: large
        quantity: 1
        crust: stuffed
      - pizza: four cheese
        size: small
        quantity: 2
      customerName: Keira Boyd
      collectionTime: '19:00'
  replies:
    vesuvio-slice/orders:
    - status: 201
      body:
        reference: VE-4114
        pizzas:
        - pizza: hawaiian
          size: medium
          quantity: 1
          extraToppings:
          - jalapenos
        - pizza: meat feast
          size: large
          quantity: 1
          crust: stuffed
        - pizza: four cheese
          size: small
          quantity: 2
        customerName: Keira Boyd
        collectionTime: '19:00'
- id: order-03-pizza-multi
  kind: order
  world: pizza
  reads_are_free: true
  say:
  - one margherita, one bbq chicken and one veggie supreme, all large, collecting at 8pm
  lines:
  - when:
    - customerName
    say: Sunil
  calls:
  - service:
    - vesuvio-slice
    method: POST
    path: /orders
    values:
      pizzas:
      - pizza: margherita
        size: large
        quantity: 1
      - pizza: bbq chicken
        size: large
        quantity: 1
      - pizza: veggie supreme
        size: large
        quantity: 1
      collectionTime: '20:00'
      customerName: Sunil
  replies:
    vesuvio-slice/orders:
    - status: 201
      body:
        reference: VE-4121
        pizzas:
        - pizza: margherita
          size: large
          quantity: 1
        - pizza: bbq chicken
          size: large
          quantity: 1
        - pizza: veggie supreme
          size: large
          quantity: 1
        collectionTime: '20:00'
        customerName: Sunil
- id: order-04-pizza-multi
  kind: order
  world: pizza
  reads_are_free: true
  say:
  - three medium pepperoni pizzas, one of them gluten free
  lines:
  - when:
    - customerName
    say: Maggie
  - when:
    - collectionTime
    say: quarter past six this evening
  calls:
  - service:
    - vesuvio-slice
    method: POST
    path: /orders
    values:
      pizzas:
      - pizza: pepperoni
        size: medium
        quantity: 2
      - pizza: pepperoni
        size: medium
        quantity: 1
        glutenFree: true
      customerName: Maggie
      collectionTime: '18:15'
  replies:
    vesuvio-slice/orders:
    - status: 201
      body:
        reference: VE-4128
        pizzas:
        - pizza: pepperoni
          size: medium
          quantity: 2
        - pizza: pepperoni
          size: medium
          quantity: 1
          glutenFree: true
        customerName: Maggie
        collectionTime: '18:15'
- id: order-05-pizza-multi
  kind: order
  world: pizza
  reads_are_free: true
  say:
  - hi, I'd like a large margherita with mushrooms and olives and a medium pepperoni, thin crust on both
  lines:
  - when:
    - customerName
    say: Theo Marsh
  - when:
    - collectionTime
    say: 5:45pm
  calls:
  - service:
    - vesuvio-slice
    method: POST
    path: /orders
    values:
      pizzas:
      - pizza: margherita
        size: large
        quantity: 1
        extraToppings:
        - mushrooms
        - olives
        crust: thin
      - pizza: pepperoni
        size: medium
        quantity: 1
        crust: thin
      customerName: Theo Marsh
      collectionTime: '17:45'
  replies:
    vesuvio-slice/orders:
    - status: 201
      body:
        reference: VE-4135
        pizzas:
        - pizza: margherita
          size: large
          quantity: 1
          extraToppings:
          - mushrooms
          - olives
          crust: thin
        - pizza: pepperoni
          size: medium
          quantity: 1
          crust: thin
        customerName: Theo Marsh
        collectionTime: '17:45'
- id: order-06-pizza-multi
  kind: order
  world: pizza
  reads_are_free: true
  say:
  - 'order for Lucy: 4x large margherita, 2x large meat feast, 1x small veggie supreme (gluten free), 3x medium hawaiian'
  lines:
  - when:
    - collectionTime
    say: 1pm
  calls:
  - service:
    - vesuvio-slice
    method: POST
    path: /orders
    values:
      pizzas:
      - pizza: margherita
        size: large
        quantity: 4
      - pizza: meat feast
        size: large
        quantity: 2
      - pizza: veggie supreme
        size: small
        quantity: 1
        glutenFree: true
      - pizza: hawaiian
        size: medium
        quantity: 3
      customerName: Lucy
      collectionTime: '13:00'
  replies:
    vesuvio-slice/orders:
    - status: 201
      body:
        reference: VE-4142
        pizzas:
        - pizza: margherita
          size: large
          quantity: 4
        - pizza: meat feast
          size: large
          quantity: 2
        - pizza: veggie supreme
          size: small
          quantity: 1
          glutenFree: true
        - pizza: hawaiian
          size: medium
          quantity: 3
        customerName: Lucy
        collectionTime: '13:00'
- id: order-07-pizza-multi
  kind: order
  world: pizza
  reads_are_free: true
  say:
  - two four cheese pizzas, a small and a large. put bacon on the large one
  lines:
  - when:
    - customerName
    say: Aaron
  - when:
    - collectionTime
    say: 9pm
  calls:
  - service:
    - vesuvio-slice
    method: POST
    path: /orders
    values:
      pizzas:
      - pizza: four cheese
        size: small
        quantity: 1
      - pizza: four cheese
        size: large
        quantity: 1
        extraToppings:
        - bacon
      customerName: Aaron
      collectionTime: '21:00'
  replies:
    vesuvio-slice/orders:
    - status: 201
      body:
        reference: VE-4149
        pizzas:
        - pizza: four cheese
          size: small
          quantity: 1
        - pizza: four cheese
          size: large
          quantity: 1
          extraToppings:
          - bacon
        customerName: Aaron
        collectionTime: '21:00'
- id: order-08-pizza-one
  kind: order
  world: pizza
  reads_are_free: true
  say:
  - just a large deep pan pepperoni with onions and anchovies thanks
  lines:
  - when:
    - customerName
    say: Bill Tanner
  - when:
    - collectionTime
    say: 7.15pm
  calls:
  - service:
    - vesuvio-slice
    method: POST
    path: /orders
    values:
      pizzas:
      - pizza: pepperoni
        size: large
        quantity: 1
        crust: deep pan
        extraToppings:
        - onions
        - anchovies
      customerName: Bill Tanner
      collectionTime: '19:15'
  replies:
    vesuvio-slice/orders:
    - status: 201
      body:
        reference: VE-4156
        pizzas:
        - pizza: pepperoni
          size: large
          quantity: 1
          crust: deep pan
          extraToppings:
          - onions
          - anchovies
        customerName: Bill Tanner
        collectionTime: '19:15'
- id: order-09-pizza-edit
  kind: order
  world: pizza
  reads_are_free: true
  say:
  - a large hawaiian and a medium margherita
  - oh and add two small pepperoni for the kids
  lines:
  - when:
    - customerName
    say: Rosa
  - when:
    - collectionTime
    say: 6pm
  calls:
  - service:
    - vesuvio-slice
    method: POST
    path: /orders
    values:
      pizzas:
      - pizza: hawaiian
        size: large
        quantity: 1
      - pizza: margherita
        size: medium
        quantity: 1
      - pizza: pepperoni
        size: small
        quantity: 2
      customerName: Rosa
      collectionTime: '18:00'
  replies:
    vesuvio-slice/orders:
    - status: 201
      body:
        reference: VE-4163
        pizzas:
        - pizza: hawaiian
          size: large
          quantity: 1
        - pizza: margherita
          size: medium
          quantity: 1
        - pizza: pepperoni
          size: small
          quantity: 2
        customerName: Rosa
        collectionTime: '18:00'
- id: order-10-pizza-edit
  kind: order
  world: pizza
  reads_are_free: true
  say:
  - 3 large margheritas and a medium meat feast
  lines:
  - when:
    - customerName
    say: Fergus
  - when:
    - collectionTime
    say: 8:30pm
  - when:
    - confirmation
    say: can one of the margheritas be stuffed crust
  calls:
  - service:
    - vesuvio-slice
    method: POST
    path: /orders
    values:
      pizzas:
      - pizza: margherita
        size: large
        quantity: 2
      - pizza: margherita
        size: large
        quantity: 1
        crust: stuffed
      - pizza: meat feast
        size: medium
        quantity: 1
      customerName: Fergus
      collectionTime: '20:30'
  replies:
    vesuvio-slice/orders:
    - status: 201
      body:
        reference: VE-4170
        pizzas:
        - pizza: margherita
          size: large
          quantity: 2
        - pizza: margherita
          size: large
          quantity: 1
          crust: stuffed
        - pizza: meat feast
          size: medium
          quantity: 1
        customerName: Fergus
        collectionTime: '20:30'
- id: order-11-sandwiches-multi
  kind: order
  world: sandwiches
  reads_are_free: true
  say:
  - a BLT on sourdough and a tuna melt on rye
  lines:
  - when:
    - name
    say: Jordan
  calls:
  - service:
    - crusts-deli
    method: POST
    path: /v2/pickup-orders
    values:
      items:
      - sandwich: blt
        qty: 1
        bread: sourdough
      - sandwich: tuna_melt
        qty: 1
        bread: rye
      name: Jordan
  replies:
    crusts-deli/v2/pickup-orders:
    - status: 201
      body:
        reference: CR-4177
        items:
        - sandwich: blt
          qty: 1
          bread: sourdough
        - sandwich: tuna_melt
          qty: 1
          bread: rye
        name: Jordan
- id: order-12-sandwiches-multi
  kind: order
  world: sandwiches
  reads_are_free: true
  say:
  - lemme get 2 turkey clubs no mayo and one roast beef with pickles
  lines:
  - when:
    - name
    say: Marcus
  calls:
  - service:
    - crusts-deli
    method: POST
    path: /v2/pickup-orders
    values:
      items:
      - sandwich: turkey_club
        qty: 2
        hold:
        - mayo
      - sandwich: roast_beef
        qty: 1
        add_ons:
        - pickles
      name: Marcus
  replies:
    crusts-deli/v2/pickup-orders:
    - status: 201
      body:
        reference: CR-4184
        items:
        - sandwich: turkey_club
          qty: 2
          hold:
          - mayo
        - sandwich: roast_beef
          qty: 1
          add_ons:
          - pickles
        name: Marcus
- id: order-13-sandwiches-multi
  kind: order
  world: sandwiches
  reads_are_free: true
  say:
  - Two ham and cheese, one egg salad and three falafel. Everything on whole wheat please.
  lines:
  - when:
    - name
    say: Anita Shah
  calls:
  - service:
    - crusts-deli
    method: POST
    path: /v2/pickup-orders
    values:
      items:
      - sandwich: ham_and_cheese
        qty: 2
        bread: whole_wheat
      - sandwich: egg_salad
        qty: 1
        bread: whole_wheat
      - sandwich: falafel
        qty: 3
        bread: whole_wheat
      name: Anita Shah
  replies:
    crusts-deli/v2/pickup-orders:
    - status: 201
      body:
        reference: CR-4191
        items:
        - sandwich: ham_and_cheese
          qty: 2
          bread: whole_wheat
        - sandwich: egg_salad
          qty: 1
          bread: whole_wheat
        - sandwich: falafel
          qty: 3
          bread: whole_wheat
        name: Anita Shah
- id: order-14-sandwiches-multi
  kind: order
  world: sandwiches
  reads_are_free: true
  say:
  - two blts, one toasted with avocado and the other with no tomato
  lines:
  - when:
    - name
    say: Casey
  calls:
  - service:
    - crusts-deli
    method: POST
    path: /v2/pickup-orders
    values:
      items:
      - sandwich: blt
        qty: 1
        toasted: true
        add_ons:
        - avocado
      - sandwich: blt
        qty: 1
        hold:
        - tomato
      name: Casey
  replies:
    crusts-deli/v2/pickup-orders:
    - status: 201
      body:
        reference: CR-4198
        items:
        - sandwich: blt
          qty: 1
          toasted: true
          add_ons:
          - avocado
        - sandwich: blt
          qty: 1
          hold:
          - tomato
        name: Casey
- id: order-15-sandwiches-multi
  kind: order
  world: sandwiches
  reads_are_free: true
  say:
  - office lunch order - 5 turkey club, 4 tuna melt, 2 roast beef on rye, 1 falafel w/ hot peppers. name's Denise
  lines: []
  calls:
  - service:
    - crusts-deli
    method: POST
    path: /v2/pickup-orders
    values:
      items:
      - sandwich: turkey_club
        qty: 5
      - sandwich: tuna_melt
        qty: 4
      - sandwich: roast_beef
        qty: 2
        bread: rye
      - sandwich: falafel
        qty: 1
        add_ons:
        - hot_peppers
      name: Denise
  replies:
    crusts-deli/v2/pickup-orders:
    - status: 201
      body:
        reference: CR-4205
        items:
        - sandwich: turkey_club
          qty: 5
        - sandwich: tuna_melt
          qty: 4
        - sandwich: roast_beef
          qty: 2
          bread: rye
        - sandwich: falafel
          qty: 1
          add_ons:
          - hot_peppers
        name: Denise
- id: order-16-sandwiches-multi
  kind: order
  world: sandwiches
  reads_are_free: true
  say:
  - I'll have a roast beef, hold the onion and mustard, and my wife wants an egg salad on white. both toasted
  lines:
  - when:
    - name
    say: Phil Odom
  calls:
  - service:
    - crusts-deli
    method: POST
    path: /v2/pickup-orders
    values:
      items:
      - sandwich: roast_beef
        qty: 1
        hold:
        - onion
        - mustard
        toasted: true
      - sandwich: egg_salad
        qty: 1
        bread: white
        toasted: true
      name: Phil Odom
  replies:
    crusts-deli/v2/pickup-orders:
    - status: 201
      body:
        reference: CR-4212
        items:
        - sandwich: roast_beef
          qty: 1
          hold:
          - onion
          - mustard
          toasted: true
        - sandwich: egg_salad
          qty: 1
          bread: white
          toasted: true
        name: Phil Odom
- id: order-17-sandwiches-one
  kind: order
  world: sandwiches
  reads_are_free: true
  say:
  - could I order a toasted ham & cheese on sourdough, add a fried egg, no mustard
  lines:
  - when:
    - name
    say: Yuki
  calls:
  - service:
    - crusts-deli
    method: POST
    path: /v2/pickup-orders
    values:
      items:
      - sandwich: ham_and_cheese
        qty: 1
        bread: sourdough
        toasted: true
        add_ons:
        - fried_egg
        hold:
        - mustard
      name: Yuki
  replies:
    crusts-deli/v2/pickup-orders:
    - status: 201
      body:
        reference: CR-4219
        items:
        - sandwich: ham_and_cheese
          qty: 1
          bread: sourdough
          toasted: true
          add_ons:
          - fried_egg
          hold:
          - mustard
        name: Yuki
- id: order-18-sandwiches-edit
  kind: order
  world: sandwiches
  reads_are_free: true
  say:
  - one blt, one egg salad and two tuna melts
  lines:
  - when:
    - name
    say: Nora
  - when:
    - confirmation
    say: scratch the egg salad, he's brought his own
  calls:
  - service:
    - crusts-deli
    method: POST
    path: /v2/pickup-orders
    values:
      items:
      - sandwich: blt
        qty: 1
      - sandwich: tuna_melt
        qty: 2
      name: Nora
  replies:
    crusts-deli/v2/pickup-orders:
    - status: 201
      body:
        reference: CR-4226
        items:
        - sandwich: blt
          qty: 1
        - sandwich: tuna_melt
          qty: 2
        name: Nora
- id: order-19-sandwiches-edit
  kind: order
  world: sandwiches
  reads_are_free: true
  say:
  - a turkey club on rye and a falafel sandwich
  - actually swap the falafel for a roast beef
  lines:
  - when:
    - name
    say: Eli
  calls:
  - service:
    - crusts-deli
    method: POST
    path: /v2/pickup-orders
    values:
      items:
      - sandwich: turkey_club
        qty: 1
        bread: rye
      - sandwich: roast_beef
        qty: 1
      name: Eli
  replies:
    crusts-deli/v2/pickup-orders:
    - status: 201
      body:
        reference: CR-4233
        items:
        - sandwich: turkey_club
          qty: 1
          bread: rye
        - sandwich: roast_beef
          qty: 1
        name: Eli
- id: order-20-sandwiches-edit
  kind: order
  world: sandwiches
  reads_are_free: true
  say:
  - 2 ham and cheese and a BLT please
  lines:
  - when:
    - name
    say: Tasha
  - when:
    - confirmation
    say: no lettuce on the blt
  - when:
    - confirmation
    say: and make it 3 ham and cheese
  calls:
  - service:
    - crusts-deli
    method: POST
    path: /v2/pickup-orders
    values:
      items:
      - sandwich: ham_and_cheese
        qty: 3
      - sandwich: blt
        qty: 1
        hold:
        - lettuce
      name: Tasha
  replies:
    crusts-deli/v2/pickup-orders:
    - status: 201
      body:
        reference: CR-4240
        items:
        - sandwich: ham_and_cheese
          qty: 3
        - sandwich: blt
          qty: 1
          hold:
          - lettuce
        name: Tasha
- id: order-21-florist-multi
  kind: order
  world: florist
  reads_are_free: true
  say:
  - I want to send a bunch of red roses and two bunches of white lilies
  lines:
  - when:
    - recipientName
    say: Edith Crane
  - when:
    - deliveryAddress
    say: 14 Alma Road
  - when:
    - deliveryDate
    say: friday
  calls:
  - service:
    - bramble-and-bloom
    method: POST
    path: /deliveries
    values:
      bouquets:
      - flower: roses
        quantity: 1
        colour: red
      - flower: lilies
        quantity: 2
        colour: white
      recipientName: Edith Crane
      deliveryAddress: 14 Alma Road
      deliveryDate: '2026-03-06'
  replies:
    bramble-and-bloom/deliveries:
    - status: 201
      body:
        reference: BR-4247
        bouquets:
        - flower: roses
          quantity: 1
          colour: red
        - flower: lilies
          quantity: 2
          colour: white
        recipientName: Edith Crane
        deliveryAddress: 14 Alma Road
        deliveryDate: '2026-03-06'
- id: order-22-florist-multi
  kind: order
  world: florist
  reads_are_free: true
  say:
  - 3 bunches of yellow tulips and one deluxe bunch of pink peonies in a vase, for delivery on Saturday
  lines:
  - when:
    - recipientName
    say: Mina Patel
  - when:
    - deliveryAddress
    say: 8 Orchard Close
  calls:
  - service:
    - bramble-and-bloom
    method: POST
    path: /deliveries
    values:
      bouquets:
      - flower: tulips
        quantity: 3
        colour: yellow
      - flower: peonies
        quantity: 1
        colour: pink
        size: deluxe
        withVase: true
      deliveryDate: '2026-03-07'
      recipientName: Mina Patel
      deliveryAddress: 8 Orchard Close
  replies:
    bramble-and-bloom/deliveries:
    - status: 201
      body:
        reference: BR-4254
        bouquets:
        - flower: tulips
          quantity: 3
          colour: yellow
        - flower: peonies
          quantity: 1
          colour: pink
          size: deluxe
          withVase: true
        deliveryDate: '2026-03-07'
        recipientName: Mina Patel
        deliveryAddress: 8 Orchard Close
- id: order-23-florist-multi
  kind: order
  world: florist
  reads_are_free: true
  say:
  - one bunch each of freesias, carnations and sunflowers, all gift wrapped please
  lines:
  - when:
    - recipientName
    say: Joyce Hill
  - when:
    - deliveryAddress
    say: 52 Queens Drive
  - when:
    - deliveryDate
    say: tomorrow
  calls:
  - service:
    - bramble-and-bloom
    method: POST
    path: /deliveries
    values:
      bouquets:
      - flower: freesias
        quantity: 1
        giftWrapped: true
      - flower: carnations
        quantity: 1
        giftWrapped: true
      - flower: sunflowers
        quantity: 1
        giftWrapped: true
      recipientName: Joyce Hill
      deliveryAddress: 52 Queens Drive
      deliveryDate: '2026-03-05'
  replies:
    bramble-and-bloom/deliveries:
    - status: 201
      body:
        reference: BR-4261
        bouquets:
        - flower: freesias
          quantity: 1
          giftWrapped: true
        - flower: carnations
          quantity: 1
          giftWrapped: true
        - flower: sunflowers
          quantity: 1
          giftWrapped: true
        recipientName: Joyce Hill
        deliveryAddress: 52 Queens Drive
        deliveryDate: '2026-03-05'
- id: order-24-florist-multi
  kind: order
  world: florist
  reads_are_free: true
  say:
  - four bunches of roses, two red and two white
  lines:
  - when:
    - recipientName
    say: Clara Benn
  - when:
    - deliveryAddress
    say: 3 Mill Lane
  - when:
    - deliveryDate
    say: 14 March
  calls:
  - service:
    - bramble-and-bloom
    method: POST
    path: /deliveries
    values:
      bouquets:
      - flower: roses
        quantity: 2
        colour: red
      - flower: roses
        quantity: 2
        colour: white
      recipientName: Clara Benn
      deliveryAddress: 3 Mill Lane
      deliveryDate: '2026-03-14'
  replies:
    bramble-and-bloom/deliveries:
    - status: 201
      body:
        reference: BR-4268
        bouquets:
        - flower: roses
          quantity: 2
          colour: red
        - flower: roses
          quantity: 2
          colour: white
        recipientName: Clara Benn
        deliveryAddress: 3 Mill Lane
        deliveryDate: '2026-03-14'
- id: order-25-florist-multi
  kind: order
  world: florist
  reads_are_free: true
  say:
  - Could you do 2 petite bunches of purple freesias and a classic bunch of tulips? Only the tulips need gift wrapping
  lines:
  - when:
    - recipientName
    say: Ivy Lennox
  - when:
    - deliveryAddress
    say: 71 Park Street
  - when:
    - deliveryDate
    say: monday
  calls:
  - service:
    - bramble-and-bloom
    method: POST
    path: /deliveries
    values:
      bouquets:
      - flower: freesias
        quantity: 2
        colour: purple
        size: petite
      - flower: tulips
        quantity: 1
        size: classic
        giftWrapped: true
      recipientName: Ivy Lennox
      deliveryAddress: 71 Park Street
      deliveryDate: '2026-03-09'
  replies:
    bramble-and-bloom/deliveries:
    - status: 201
      body:
        reference: BR-4275
        bouquets:
        - flower: freesias
          quantity: 2
          colour: purple
          size: petite
        - flower: tulips
          quantity: 1
          size: classic
          giftWrapped: true
        recipientName: Ivy Lennox
        deliveryAddress: 71 Park Street
        deliveryDate: '2026-03-09'
- id: order-26-florist-multi
  kind: order
  world: florist
  reads_are_free: true
  say:
  - 'flowers for a christening on the 21st: six bunches of carnations, 2 of lilies and 2 of roses, everything in white'
  lines:
  - when:
    - recipientName
    say: Hannah Doyle
  - when:
    - deliveryAddress
    say: 9 Church Walk
  calls:
  - service:
    - bramble-and-bloom
    method: POST
    path: /deliveries
    values:
      bouquets:
      - flower: carnations
        quantity: 6
        colour: white
      - flower: lilies
        quantity: 2
        colour: white
      - flower: roses
        quantity: 2
        colour: white
      deliveryDate: '2026-03-21'
      recipientName: Hannah Doyle
      deliveryAddress: 9 Church Walk
  replies:
    bramble-and-bloom/deliveries:
    - status: 201
      body:
        reference: BR-4282
        bouquets:
        - flower: carnations
          quantity: 6
          colour: white
        - flower: lilies
          quantity: 2
          colour: white
        - flower: roses
          quantity: 2
          colour: white
        deliveryDate: '2026-03-21'
        recipientName: Hannah Doyle
        deliveryAddress: 9 Church Walk
- id: order-27-florist-one
  kind: order
  world: florist
  reads_are_free: true
  say:
  - send a deluxe bunch of sunflowers with a vase tomorrow
  lines:
  - when:
    - recipientName
    say: Pat Ogden
  - when:
    - deliveryAddress
    say: 20 Beacon Terrace
  calls:
  - service:
    - bramble-and-bloom
    method: POST
    path: /deliveries
    values:
      bouquets:
      - flower: sunflowers
        quantity: 1
        size: deluxe
        withVase: true
      deliveryDate: '2026-03-05'
      recipientName: Pat Ogden
      deliveryAddress: 20 Beacon Terrace
  replies:
    bramble-and-bloom/deliveries:
    - status: 201
      body:
        reference: BR-4289
        bouquets:
        - flower: sunflowers
          quantity: 1
          size: deluxe
          withVase: true
        deliveryDate: '2026-03-05'
        recipientName: Pat Ogden
        deliveryAddress: 20 Beacon Terrace
- id: order-28-florist-edit
  kind: order
  world: florist
  reads_are_free: true
  say:
  - a bunch of pink roses and a bunch of yellow tulips please
  lines:
  - when:
    - recipientName
    say: Leah Simms
  - when:
    - deliveryAddress
    say: 6 Kiln Row
  - when:
    - deliveryDate
    say: saturday
  - when:
    - confirmation
    say: hmm make the roses red instead
  calls:
  - service:
    - bramble-and-bloom
    method: POST
    path: /deliveries
    values:
      bouquets:
      - flower: roses
        quantity: 1
        colour: red
      - flower: tulips
        quantity: 1
        colour: yellow
      recipientName: Leah Simms
      deliveryAddress: 6 Kiln Row
      deliveryDate: '2026-03-07'
  replies:
    bramble-and-bloom/deliveries:
    - status: 201
      body:
        reference: BR-4296
        bouquets:
        - flower: roses
          quantity: 1
          colour: red
        - flower: tulips
          quantity: 1
          colour: yellow
        recipientName: Leah Simms
        deliveryAddress: 6 Kiln Row
        deliveryDate: '2026-03-07'
- id: order-29-florist-edit
  kind: order
  world: florist
  reads_are_free: true
  say:
  - 2 bunches of white lilies and 1 of peonies
  - sorry, forget the lilies, she has a cat. two bunches of purple freesias instead
  lines:
  - when:
    - recipientName
    say: Noor Aziz
  - when:
    - deliveryAddress
    say: 33 Station Road
  - when:
    - deliveryDate
    say: friday
  calls:
  - service:
    - bramble-and-bloom
    method: POST
    path: /deliveries
    values:
      bouquets:
      - flower: freesias
        quantity: 2
        colour: purple
      - flower: peonies
        quantity: 1
      recipientName: Noor Aziz
      deliveryAddress: 33 Station Road
      deliveryDate: '2026-03-06'
  replies:
    bramble-and-bloom/deliveries:
    - status: 201
      body:
        reference: BR-4303
        bouquets:
        - flower: freesias
          quantity: 2
          colour: purple
        - flower: peonies
          quantity: 1
        recipientName: Noor Aziz
        deliveryAddress: 33 Station Road
        deliveryDate: '2026-03-06'
- id: order-30-florist-edit
  kind: order
  world: florist
  reads_are_free: true
  say:
  - id like to order three bunches of red tulips
  lines:
  - when:
    - recipientName
    say: Olga Reyes
  - when:
    - deliveryAddress
    say: 12 Vine Street
  - when:
    - deliveryDate
    say: 10 March
  - when:
    - confirmation
    say: add a bunch of pink carnations too
  - when:
    - confirmation
    say: and gift wrap all of it
  calls:
  - service:
    - bramble-and-bloom
    method: POST
    path: /deliveries
    values:
      bouquets:
      - flower: tulips
        quantity: 3
        colour: red
        giftWrapped: true
      - flower: carnations
        quantity: 1
        colour: pink
        giftWrapped: true
      recipientName: Olga Reyes
      deliveryAddress: 12 Vine Street
      deliveryDate: '2026-03-10'
  replies:
    bramble-and-bloom/deliveries:
    - status: 201
      body:
        reference: BR-4310
        bouquets:
        - flower: tulips
          quantity: 3
          colour: red
          giftWrapped: true
        - flower: carnations
          quantity: 1
          colour: pink
          giftWrapped: true
        recipientName: Olga Reyes
        deliveryAddress: 12 Vine Street
        deliveryDate: '2026-03-10'
- id: order-31-bakery-multi
  kind: order
  world: bakery
  reads_are_free: true
  say:
  - half a dozen croissants and two baguettes for saturday please
  lines:
  - when:
    - customer
    say: Martin Leigh
  calls:
  - service:
    - hartleys-bakehouse
    method: POST
    path: /preorder
    values:
      basket:
      - product: Croissant
        quantity: 6
      - product: Baguette
        quantity: 2
      collect_on: '2026-03-07'
      customer: Martin Leigh
  replies:
    hartleys-bakehouse/preorder:
    - status: 201
      body:
        reference: HA-4317
        basket:
        - product: Croissant
          quantity: 6
        - product: Baguette
          quantity: 2
        collect_on: '2026-03-07'
        customer: Martin Leigh
- id: order-32-bakery-multi
  kind: order
  world: bakery
  reads_are_free: true
  say:
  - Can I order 3 almond croissants, 2 ordinary croissants and a sourdough, thick sliced
  lines:
  - when:
    - customer
    say: Freya Holt
  - when:
    - collect_on
    say: tomorrow
  calls:
  - service:
    - hartleys-bakehouse
    method: POST
    path: /preorder
    values:
      basket:
      - product: Almond Croissant
        quantity: 3
      - product: Croissant
        quantity: 2
      - product: Sourdough Loaf
        quantity: 1
        slicing: thick
      customer: Freya Holt
      collect_on: '2026-03-05'
  replies:
    hartleys-bakehouse/preorder:
    - status: 201
      body:
        reference: HA-4324
        basket:
        - product: Almond Croissant
          quantity: 3
        - product: Croissant
          quantity: 2
        - product: Sourdough Loaf
          quantity: 1
          slicing: thick
        customer: Freya Holt
        collect_on: '2026-03-05'
- id: order-33-bakery-multi
  kind: order
  world: bakery
  reads_are_free: true
  say:
  - a dozen doughnuts, 8 jam and 4 custard
  lines:
  - when:
    - customer
    say: Gus
  - when:
    - collect_on
    say: friday
  calls:
  - service:
    - hartleys-bakehouse
    method: POST
    path: /preorder
    values:
      basket:
      - product: Doughnut
        quantity: 8
        filling: jam
      - product: Doughnut
        quantity: 4
        filling: custard
      customer: Gus
      collect_on: '2026-03-06'
  replies:
    hartleys-bakehouse/preorder:
    - status: 201
      body:
        reference: HA-4331
        basket:
        - product: Doughnut
          quantity: 8
          filling: jam
        - product: Doughnut
          quantity: 4
          filling: custard
        customer: Gus
        collect_on: '2026-03-06'
- id: order-34-bakery-multi
  kind: order
  world: bakery
  reads_are_free: true
  say:
  - one rye and two sourdough loaves, all sliced thin
  lines:
  - when:
    - customer
    say: Irene Voss
  - when:
    - collect_on
    say: sunday
  calls:
  - service:
    - hartleys-bakehouse
    method: POST
    path: /preorder
    values:
      basket:
      - product: Rye Loaf
        quantity: 1
        slicing: thin
      - product: Sourdough Loaf
        quantity: 2
        slicing: thin
      customer: Irene Voss
      collect_on: '2026-03-08'
  replies:
    hartleys-bakehouse/preorder:
    - status: 201
      body:
        reference: HA-4338
        basket:
        - product: Rye Loaf
          quantity: 1
          slicing: thin
        - product: Sourdough Loaf
          quantity: 2
          slicing: thin
        customer: Irene Voss
        collect_on: '2026-03-08'
- id: order-35-bakery-multi
  kind: order
  world: bakery
  reads_are_free: true
  say:
  - need 10 scones, 4 vegan cinnamon buns, 6 chocolate doughnuts boxed and a baguette. picking up on the 12th
  lines:
  - when:
    - customer
    say: Abdi Warsame
  calls:
  - service:
    - hartleys-bakehouse
    method: POST
    path: /preorder
    values:
      basket:
      - product: Scone
        quantity: 10
      - product: Cinnamon Bun
        quantity: 4
        vegan: true
      - product: Doughnut
        quantity: 6
        filling: chocolate
        boxed: true
      - product: Baguette
        quantity: 1
      collect_on: '2026-03-12'
      customer: Abdi Warsame
  replies:
    hartleys-bakehouse/preorder:
    - status: 201
      body:
        reference: HA-4345
        basket:
        - product: Scone
          quantity: 10
        - product: Cinnamon Bun
          quantity: 4
          vegan: true
        - product: Doughnut
          quantity: 6
          filling: chocolate
          boxed: true
        - product: Baguette
          quantity: 1
        collect_on: '2026-03-12'
        customer: Abdi Warsame
- id: order-36-bakery-multi
  kind: order
  world: bakery
  reads_are_free: true
  say:
  - morning! could you put by a couple of cinammon buns and a rye loaf for me
  lines:
  - when:
    - customer
    say: Polly Dean
  - when:
    - collect_on
    say: tomorrow
  calls:
  - service:
    - hartleys-bakehouse
    method: POST
    path: /preorder
    values:
      basket:
      - product: Cinnamon Bun
        quantity: 2
      - product: Rye Loaf
        quantity: 1
      customer: Polly Dean
      collect_on: '2026-03-05'
  replies:
    hartleys-bakehouse/preorder:
    - status: 201
      body:
        reference: HA-4352
        basket:
        - product: Cinnamon Bun
          quantity: 2
        - product: Rye Loaf
          quantity: 1
        customer: Polly Dean
        collect_on: '2026-03-05'
- id: order-37-bakery-one
  kind: order
  world: bakery
  reads_are_free: true
  say:
  - two dozen scones for friday
  lines:
  - when:
    - customer
    say: Jean Archer
  calls:
  - service:
    - hartleys-bakehouse
    method: POST
    path: /preorder
    values:
      basket:
      - product: Scone
        quantity: 24
      collect_on: '2026-03-06'
      customer: Jean Archer
  replies:
    hartleys-bakehouse/preorder:
    - status: 201
      body:
        reference: HA-4359
        basket:
        - product: Scone
          quantity: 24
        collect_on: '2026-03-06'
        customer: Jean Archer
- id: order-38-bakery-one
  kind: order
  world: bakery
  reads_are_free: true
  say:
  - id like 5 vegan croissants
  lines:
  - when:
    - customer
    say: Kit
  - when:
    - collect_on
    say: tuesday
  calls:
  - service:
    - hartleys-bakehouse
    method: POST
    path: /preorder
    values:
      basket:
      - product: Croissant
        quantity: 5
        vegan: true
      customer: Kit
      collect_on: '2026-03-10'
  replies:
    hartleys-bakehouse/preorder:
    - status: 201
      body:
        reference: HA-4366
        basket:
        - product: Croissant
          quantity: 5
          vegan: true
        customer: Kit
        collect_on: '2026-03-10'
- id: order-39-bakery-edit
  kind: order
  world: bakery
  reads_are_free: true
  say:
  - 6 cinnamon buns and a baguette for sunday
  lines:
  - when:
    - customer
    say: Sara Quinn
  - when:
    - confirmation
    say: two of those buns need to be vegan
  calls:
  - service:
    - hartleys-bakehouse
    method: POST
    path: /preorder
    values:
      basket:
      - product: Cinnamon Bun
        quantity: 4
      - product: Cinnamon Bun
        quantity: 2
        vegan: true
      - product: Baguette
        quantity: 1
      collect_on: '2026-03-08'
      customer: Sara Quinn
  replies:
    hartleys-bakehouse/preorder:
    - status: 201
      body:
        reference: HA-4373
        basket:
        - product: Cinnamon Bun
          quantity: 4
        - product: Cinnamon Bun
          quantity: 2
          vegan: true
        - product: Baguette
          quantity: 1
        collect_on: '2026-03-08'
        customer: Sara Quinn
- id: order-40-bakery-edit
  kind: order
  world: bakery
  reads_are_free: true
  say:
  - 4 croissants and a sourdough loaf please
  - oh and another two croissants
  lines:
  - when:
    - customer
    say: Hugo Platt
  - when:
    - collect_on
    say: saturday
  calls:
  - service:
    - hartleys-bakehouse
    method: POST
    path: /preorder
    values:
      basket:
      - product: Croissant
        quantity: 6
      - product: Sourdough Loaf
        quantity: 1
      customer: Hugo Platt
      collect_on: '2026-03-07'
  replies:
    hartleys-bakehouse/preorder:
    - status: 201
      body:
        reference: HA-4380
        basket:
        - product: Croissant
          quantity: 6
        - product: Sourdough Loaf
          quantity: 1
        customer: Hugo Platt
        collect_on: '2026-03-07'
- id: order-41-merchant-multi
  kind: order
  world: merchant
  reads_are_free: true
  say:
  - 10 bags of cement and 2 bulk bags of sharp sand
  lines:
  - when:
    - account_name
    say: Tony Wells
  - when:
    - site_postcode
    say: LS6 2QT
  - when:
    - delivery_date
    say: friday
  calls:
  - service:
    - dunmore-building-supplies
    method: POST
    path: /trade/orders
    values:
      order_lines:
      - material: cement
        quantity: 10
      - material: sharp sand
        quantity: 2
        bag_size: bulk
      account_name: Tony Wells
      site_postcode: LS6 2QT
      delivery_date: '2026-03-06'
  replies:
    dunmore-building-supplies/trade/orders:
    - status: 201
      body:
        reference: DU-4387
        order_lines:
        - material: cement
          quantity: 10
        - material: sharp sand
          quantity: 2
          bag_size: bulk
        account_name: Tony Wells
        site_postcode: LS6 2QT
        delivery_date: '2026-03-06'
- id: order-42-merchant-multi
  kind: order
  world: merchant
  reads_are_free: true
  say:
  - need 20 sheets of 12mm plasterboard and 6 sheets of 18mm ply delivered monday
  lines:
  - when:
    - account_name
    say: Ravi Gill
  - when:
    - site_postcode
    say: BD7 1AH
  calls:
  - service:
    - dunmore-building-supplies
    method: POST
    path: /trade/orders
    values:
      order_lines:
      - material: plasterboard
        quantity: 20
        thickness_mm: 12
      - material: plywood
        quantity: 6
        thickness_mm: 18
      delivery_date: '2026-03-09'
      account_name: Ravi Gill
      site_postcode: BD7 1AH
  replies:
    dunmore-building-supplies/trade/orders:
    - status: 201
      body:
        reference: DU-4394
        order_lines:
        - material: plasterboard
          quantity: 20
          thickness_mm: 12
        - material: plywood
          quantity: 6
          thickness_mm: 18
        delivery_date: '2026-03-09'
        account_name: Ravi Gill
        site_postcode: BD7 1AH
- id: order-43-merchant-multi
  kind: order
  world: merchant
  reads_are_free: true
  say:
  - 8 fence posts at 2.4m and 30 battens at 3.6m, all treated
  lines:
  - when:
    - account_name
    say: Steve Kerr
  - when:
    - site_postcode
    say: HG1 4DE
  - when:
    - delivery_date
    say: tomorrow
  calls:
  - service:
    - dunmore-building-supplies
    method: POST
    path: /trade/orders
    values:
      order_lines:
      - material: fence post
        quantity: 8
        length_m: 2.4
        treated: true
      - material: timber batten
        quantity: 30
        length_m: 3.6
        treated: true
      account_name: Steve Kerr
      site_postcode: HG1 4DE
      delivery_date: '2026-03-05'
  replies:
    dunmore-building-supplies/trade/orders:
    - status: 201
      body:
        reference: DU-4401
        order_lines:
        - material: fence post
          quantity: 8
          length_m: 2.4
          treated: true
        - material: timber batten
          quantity: 30
          length_m: 3.6
          treated: true
        account_name: Steve Kerr
        site_postcode: HG1 4DE
        delivery_date: '2026-03-05'
- id: order-44-merchant-multi
  kind: order
  world: merchant
  reads_are_free: true
  say:
  - plywood please mate, 4 sheets of 9mm and 12 of the 18mm
  lines:
  - when:
    - account_name
    say: Col Brady
  - when:
    - site_postcode
    say: WF2 9SX
  - when:
    - delivery_date
    say: tuesday
  calls:
  - service:
    - dunmore-building-supplies
    method: POST
    path: /trade/orders
    values:
      order_lines:
      - material: plywood
        quantity: 4
        thickness_mm: 9
      - material: plywood
        quantity: 12
        thickness_mm: 18
      account_name: Col Brady
      site_postcode: WF2 9SX
      delivery_date: '2026-03-10'
  replies:
    dunmore-building-supplies/trade/orders:
    - status: 201
      body:
        reference: DU-4408
        order_lines:
        - material: plywood
          quantity: 4
          thickness_mm: 9
        - material: plywood
          quantity: 12
          thickness_mm: 18
        account_name: Col Brady
        site_postcode: WF2 9SX
        delivery_date: '2026-03-10'
- id: order-45-merchant-multi
  kind: order
  world: merchant
  reads_are_free: true
  say:
  - can you send 15 x 25kg building sand, 5 cement, 1 bulk bag gravel and 12 x 4.8m battens
  lines:
  - when:
    - account_name
    say: Jen Harker
  - when:
    - site_postcode
    say: YO24 1AB
  - when:
    - delivery_date
    say: 12 March
  calls:
  - service:
    - dunmore-building-supplies
    method: POST
    path: /trade/orders
    values:
      order_lines:
      - material: building sand
        quantity: 15
        bag_size: 25kg
      - material: cement
        quantity: 5
      - material: gravel
        quantity: 1
        bag_size: bulk
      - material: timber batten
        quantity: 12
        length_m: 4.8
      account_name: Jen Harker
      site_postcode: YO24 1AB
      delivery_date: '2026-03-12'
  replies:
    dunmore-building-supplies/trade/orders:
    - status: 201
      body:
        reference: DU-4415
        order_lines:
        - material: building sand
          quantity: 15
          bag_size: 25kg
        - material: cement
          quantity: 5
        - material: gravel
          quantity: 1
          bag_size: bulk
        - material: timber batten
          quantity: 12
          length_m: 4.8
        account_name: Jen Harker
        site_postcode: YO24 1AB
        delivery_date: '2026-03-12'
- id: order-46-merchant-multi
  kind: order
  world: merchant
  reads_are_free: true
  say:
  - a bulk bag of gravel, a bulk bag of building sand and twenty five bags of cement for friday
  lines:
  - when:
    - account_name
    say: Mo Farouk
  - when:
    - site_postcode
    say: HX1 5RP
  calls:
  - service:
    - dunmore-building-supplies
    method: POST
    path: /trade/orders
    values:
      order_lines:
      - material: gravel
        quantity: 1
        bag_size: bulk
      - material: building sand
        quantity: 1
        bag_size: bulk
      - material: cement
        quantity: 25
      delivery_date: '2026-03-06'
      account_name: Mo Farouk
      site_postcode: HX1 5RP
  replies:
    dunmore-building-supplies/trade/orders:
    - status: 201
      body:
        reference: DU-4422
        order_lines:
        - material: gravel
          quantity: 1
          bag_size: bulk
        - material: building sand
          quantity: 1
          bag_size: bulk
        - material: cement
          quantity: 25
        delivery_date: '2026-03-06'
        account_name: Mo Farouk
        site_postcode: HX1 5RP
- id: order-47-merchant-multi
  kind: order
  world: merchant
  reads_are_free: true
  say:
  - Order for tomorrow please. Six 1.8m fence posts, treated, plus three bags of cement
  lines:
  - when:
    - account_name
    say: Alan Tate
  - when:
    - site_postcode
    say: LS17 8BN
  calls:
  - service:
    - dunmore-building-supplies
    method: POST
    path: /trade/orders
    values:
      order_lines:
      - material: fence post
        quantity: 6
        length_m: 1.8
        treated: true
      - material: cement
        quantity: 3
      delivery_date: '2026-03-05'
      account_name: Alan Tate
      site_postcode: LS17 8BN
  replies:
    dunmore-building-supplies/trade/orders:
    - status: 201
      body:
        reference: DU-4429
        order_lines:
        - material: fence post
          quantity: 6
          length_m: 1.8
          treated: true
        - material: cement
          quantity: 3
        delivery_date: '2026-03-05'
        account_name: Alan Tate
        site_postcode: LS17 8BN
- id: order-48-merchant-one
  kind: order
  world: merchant
  reads_are_free: true
  say:
  - 40 treated battens, 2.4 metre
  lines:
  - when:
    - account_name
    say: Dave Ince
  - when:
    - site_postcode
    say: HD3 3FH
  - when:
    - delivery_date
    say: monday
  calls:
  - service:
    - dunmore-building-supplies
    method: POST
    path: /trade/orders
    values:
      order_lines:
      - material: timber batten
        quantity: 40
        length_m: 2.4
        treated: true
      account_name: Dave Ince
      site_postcode: HD3 3FH
      delivery_date: '2026-03-09'
  replies:
    dunmore-building-supplies/trade/orders:
    - status: 201
      body:
        reference: DU-4436
        order_lines:
        - material: timber batten
          quantity: 40
          length_m: 2.4
          treated: true
        account_name: Dave Ince
        site_postcode: HD3 3FH
        delivery_date: '2026-03-09'
- id: order-49-merchant-edit
  kind: order
  world: merchant
  reads_are_free: true
  say:
  - 14 sheets of 12mm plasterboard and 4 bags of cement
  lines:
  - when:
    - account_name
    say: Nat Cole
  - when:
    - site_postcode
    say: LS9 0RA
  - when:
    - delivery_date
    say: friday
  - when:
    - confirmation
    say: plasterboard should be 15mm not 12, and double the cement
  calls:
  - service:
    - dunmore-building-supplies
    method: POST
    path: /trade/orders
    values:
      order_lines:
      - material: plasterboard
        quantity: 14
        thickness_mm: 15
      - material: cement
        quantity: 8
      account_name: Nat Cole
      site_postcode: LS9 0RA
      delivery_date: '2026-03-06'
  replies:
    dunmore-building-supplies/trade/orders:
    - status: 201
      body:
        reference: DU-4443
        order_lines:
        - material: plasterboard
          quantity: 14
          thickness_mm: 15
        - material: cement
          quantity: 8
        account_name: Nat Cole
        site_postcode: LS9 0RA
        delivery_date: '2026-03-06'
- id: order-50-merchant-edit
  kind: order
  world: merchant
  reads_are_free: true
  say:
  - 2 bulk bags of gravel, 6 bags of cement and 5 sheets of 9mm plywood
  - take the cement off, found some in the van
  lines:
  - when:
    - account_name
    say: Baz Holt
  - when:
    - site_postcode
    say: BD18 3LA
  - when:
    - delivery_date
    say: tuesday
  - when:
    - confirmation
    say: stick 10 fence posts on as well, the 1.8m ones
  calls:
  - service:
    - dunmore-building-supplies
    method: POST
    path: /trade/orders
    values:
      order_lines:
      - material: gravel
        quantity: 2
        bag_size: bulk
      - material: plywood
        quantity: 5
        thickness_mm: 9
      - material: fence post
        quantity: 10
        length_m: 1.8
      account_name: Baz Holt
      site_postcode: BD18 3LA
      delivery_date: '2026-03-10'
  replies:
    dunmore-building-supplies/trade/orders:
    - status: 201
      body:
        reference: DU-4450
        order_lines:
        - material: gravel
          quantity: 2
          bag_size: bulk
        - material: plywood
          quantity: 5
          thickness_mm: 9
        - material: fence post
          quantity: 10
          length_m: 1.8
        account_name: Baz Holt
        site_postcode: BD18 3LA
        delivery_date: '2026-03-10'
