# Now is Wednesday 2026-03-04 10:00, Europe/London.
- id: pizza-1
  kind: several lines
  world: pizza
  say: [Can I get two large pepperoni and a small margherita please]
  lines:
  - when: [name]
    say: Josh
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [vesuvio]
    method: POST
    path: /orders
    values:
      items:
      - {pizza: pepperoni, size: large, quantity: 2}
      - {pizza: margherita, size: small, quantity: 1}
      name: Josh
- id: pizza-2
  kind: several lines
  world: pizza
  say: ['1 medium hawaiian with jalapenos, 1 medium four cheese, 1 large bbq chicken with onions and bacon. name is Farah']
  lines:
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [vesuvio]
    method: POST
    path: /orders
    values:
      items:
      - pizza: hawaiian
        size: medium
        quantity: 1
        extraToppings: [jalapenos]
      - {pizza: four cheese, size: medium, quantity: 1}
      - pizza: bbq chicken
        size: large
        quantity: 1
        extraToppings: [onions, bacon]
      name: Farah
- id: pizza-3
  kind: several lines
  world: pizza
  say: ['Hello! We''d like three medium margheritas, one of them on a gluten free base as my daughter is coeliac.']
  lines:
  - when: [name]
    say: Put it under Henderson
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [vesuvio]
    method: POST
    path: /orders
    values:
      items:
      - {pizza: margherita, size: medium, quantity: 2}
      - {pizza: margherita, size: medium, quantity: 1, glutenFree: true}
      name: Henderson
- id: pizza-4
  kind: several lines
  world: pizza
  say: ['a diavola and a veggie, both large, olives on the veggie']
  lines:
  - when: [name]
    say: marco
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [vesuvio]
    method: POST
    path: /orders
    values:
      items:
      - {pizza: diavola, size: large, quantity: 1}
      - pizza: vegetarian
        size: large
        quantity: 1
        extraToppings: [olives]
      name: marco
- id: pizza-5
  kind: several lines
  world: pizza
  say: ['office lunch order: peperoni large x3, margherita large x2, vegetarian medium x2, and one small gluten free hawaiian']
  lines:
  - when: [name]
    say: Shreya Iyer
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [vesuvio]
    method: POST
    path: /orders
    values:
      items:
      - {pizza: pepperoni, size: large, quantity: 3}
      - {pizza: margherita, size: large, quantity: 2}
      - {pizza: vegetarian, size: medium, quantity: 2}
      - {pizza: hawaiian, size: small, quantity: 1, glutenFree: true}
      name: Shreya Iyer
- id: pizza-6
  kind: 'several lines, edited: remove'
  world: pizza
  say: ['I''d like a large four cheese, a medium diavola and a small hawaiian, for Kirsty']
  lines:
  - when: [confirmation]
    say: Take the hawaiian off, he's eating at his mate's
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [vesuvio]
    method: POST
    path: /orders
    values:
      items:
      - {pizza: four cheese, size: large, quantity: 1}
      - {pizza: diavola, size: medium, quantity: 1}
      name: Kirsty
- id: pizza-7
  kind: 'several lines, edited: change'
  world: pizza
  say: [medium pepperoni and a medium bbq chicken pls, actually make the chicken one a large]
  lines:
  - when: [name]
    say: Dev
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [vesuvio]
    method: POST
    path: /orders
    values:
      items:
      - {pizza: pepperoni, size: medium, quantity: 1}
      - {pizza: bbq chicken, size: large, quantity: 1}
      name: Dev
- id: pizza-8
  kind: one line
  world: pizza
  say: ['Good evening, I would like to order one small margherita pizza with anchovies and olives. Thank you.']
  lines:
  - when: [name]
    say: My name is Walter Brandt
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [vesuvio]
    method: POST
    path: /orders
    values:
      items:
      - pizza: margherita
        size: small
        quantity: 1
        extraToppings: [anchovies, olives]
      name: Walter Brandt
- id: pizza-9
  kind: 'one line, edited: add'
  world: pizza
  say: [2 large margheritas for Sam]
  lines:
  - when: [confirmation]
    say: oh and a small pepperoni with mushrooms
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [vesuvio]
    method: POST
    path: /orders
    values:
      items:
      - {pizza: margherita, size: large, quantity: 2}
      - pizza: pepperoni
        size: small
        quantity: 1
        extraToppings: [mushrooms]
      name: Sam
- id: pizza-10
  kind: no lines at first
  world: pizza
  say: [hi can i order some pizza]
  lines:
  - when: [name]
    say: Amara
  - when: [items, any]
    say: two small vegetarian and one large diavola with extra onions
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [vesuvio]
    method: POST
    path: /orders
    values:
      items:
      - {pizza: vegetarian, size: small, quantity: 2}
      - pizza: diavola
        size: large
        quantity: 1
        extraToppings: [onions]
      name: Amara
- id: bakery-1
  kind: several lines
  world: bakery
  say: ['Could I order a sliced sourdough and four cinnamon buns for Saturday?']
  lines:
  - when: [customer_name]
    say: Ruth Ellery
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [hearth-and-crumb]
    method: POST
    path: /preorders
    values:
      lines:
      - {product: sourdough_loaf, quantity: 1, sliced: true}
      - {product: cinnamon_bun, quantity: 4}
      pickup_date: '2026-03-07'
      customer_name: Ruth Ellery
- id: bakery-2
  kind: several lines
  world: bakery
  say: ['half a dozen croissants, 2 almond croissants and a baguette']
  lines:
  - when: [pickup_date]
    say: tomorrow
  - when: [customer_name]
    say: Luc Perrin
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [hearth-and-crumb]
    method: POST
    path: /preorders
    values:
      lines:
      - {product: croissant, quantity: 6}
      - {product: almond_croissant, quantity: 2}
      - {product: baguette, quantity: 1}
      pickup_date: '2026-03-05'
      customer_name: Luc Perrin
- id: bakery-3
  kind: several lines
  world: bakery
  say: ['Hi there, my in-laws are descending on us at the weekend so I''d better get two wholemeal loaves, one sliced and one not, and 8 cheese
      scones. I''ll collect on Friday.']
  lines:
  - when: [customer_name]
    say: Joanna Pike
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [hearth-and-crumb]
    method: POST
    path: /preorders
    values:
      lines:
      - {product: wholemeal_loaf, quantity: 1, sliced: true}
      - {product: wholemeal_loaf, quantity: 1}
      - {product: cheese_scone, quantity: 8}
      pickup_date: '2026-03-06'
      customer_name: Joanna Pike
- id: bakery-4
  kind: several lines
  world: bakery
  say: ['I want please 12 brownies in gift box and 1 rye bread, pick up 10 March, name Oksana Melnyk']
  lines:
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [hearth-and-crumb]
    method: POST
    path: /preorders
    values:
      lines:
      - {product: brownie, quantity: 12, gift_box: true}
      - {product: rye_loaf, quantity: 1}
      pickup_date: '2026-03-10'
      customer_name: Oksana Melnyk
- id: bakery-5
  kind: several lines
  world: bakery
  say: ['for sunday: 3 baguettes, 1 sourdough, 5 crossants, 2 brownies']
  lines:
  - when: [customer_name]
    say: Ben Tan
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [hearth-and-crumb]
    method: POST
    path: /preorders
    values:
      lines:
      - {product: baguette, quantity: 3}
      - {product: sourdough_loaf, quantity: 1}
      - {product: croissant, quantity: 5}
      - {product: brownie, quantity: 2}
      pickup_date: '2026-03-08'
      customer_name: Ben Tan
- id: bakery-6
  kind: 'several lines, edited: change'
  world: bakery
  say: ['Ten cinnamon buns and six cheese scones for Friday please, name is Moira Kerr']
  lines:
  - when: [confirmation]
    say: Better make it 9 scones
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [hearth-and-crumb]
    method: POST
    path: /preorders
    values:
      lines:
      - {product: cinnamon_bun, quantity: 10}
      - {product: cheese_scone, quantity: 9}
      pickup_date: '2026-03-06'
      customer_name: Moira Kerr
- id: bakery-7
  kind: 'several lines, edited: add'
  world: bakery
  say: [a rye loaf and 2 croissants for tomorrow, can you add a sliced wholemeal too]
  lines:
  - when: [customer_name]
    say: Imran Sheikh
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [hearth-and-crumb]
    method: POST
    path: /preorders
    values:
      lines:
      - {product: rye_loaf, quantity: 1}
      - {product: croissant, quantity: 2}
      - {product: wholemeal_loaf, quantity: 1, sliced: true}
      pickup_date: '2026-03-05'
      customer_name: Imran Sheikh
- id: bakery-8
  kind: one line
  world: bakery
  say: [Two dozen almond croissants for a work thing on Thursday 12th]
  lines:
  - when: [customer_name]
    say: It's for Claire Dunne
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [hearth-and-crumb]
    method: POST
    path: /preorders
    values:
      lines:
      - {product: almond_croissant, quantity: 24}
      pickup_date: '2026-03-12'
      customer_name: Claire Dunne
- id: bakery-9
  kind: one line
  world: bakery
  say: ['Would you kindly put by one sourdough loaf for me. Not sliced, thank you.']
  lines:
  - when: [pickup_date]
    say: I shall come in on Tuesday.
  - when: [customer_name]
    say: Edith Rowe
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [hearth-and-crumb]
    method: POST
    path: /preorders
    values:
      lines:
      - {product: sourdough_loaf, quantity: 1}
      pickup_date: '2026-03-10'
      customer_name: Edith Rowe
- id: bakery-10
  kind: no lines at first
  world: bakery
  say: [I'd like to put in an order for Saturday 14th]
  lines:
  - when: [customer_name]
    say: Pete Lawson
  - when: [lines, any]
    say: a couple of baguettes and 6 brownies, brownies gift boxed
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [hearth-and-crumb]
    method: POST
    path: /preorders
    values:
      lines:
      - {product: baguette, quantity: 2}
      - {product: brownie, quantity: 6, gift_box: true}
      pickup_date: '2026-03-14'
      customer_name: Pete Lawson
- id: builders-1
  kind: several lines
  world: builders
  say: ['10 bags cement 20 bags sharp sand, friday to LS12 4QT']
  lines:
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [hartley-supplies]
    method: POST
    path: /api/SalesOrders
    values:
      Materials:
      - {Material: Cement, Qty: 10}
      - {Material: Sharp Sand, Qty: 20}
      DeliveryDate: '2026-03-06'
      Postcode:
        any: [LS12 4QT, LS124QT]
- id: builders-2
  kind: several lines
  world: builders
  say: ['Morning, I need 8 treated fence posts at 2.4m and 4 bags of cement']
  lines:
  - when: [DeliveryDate]
    say: Monday
  - when: [Postcode]
    say: BD18 3JN
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [hartley-supplies]
    method: POST
    path: /api/SalesOrders
    values:
      Materials:
      - {Material: Fence Post, Qty: 8, Length: 2.4m, Treated: true}
      - {Material: Cement, Qty: 4}
      DeliveryDate: '2026-03-09'
      Postcode:
        any: [BD18 3JN, BD183JN]
- id: builders-3
  kind: several lines
  world: builders
  say: ['can you send over 6 sheets of 18mm ply, 3 sheets of 9mm ply and 15 plasterboards tomorrow']
  lines:
  - when: [Postcode]
    say: site is WF2 8UA
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [hartley-supplies]
    method: POST
    path: /api/SalesOrders
    values:
      Materials:
      - {Material: Plywood, Qty: 6, Thickness: 18mm}
      - {Material: Plywood, Qty: 3, Thickness: 9mm}
      - {Material: Plasterboard, Qty: 15}
      DeliveryDate: '2026-03-05'
      Postcode:
        any: [WF2 8UA, WF28UA]
- id: builders-4
  kind: several lines
  world: builders
  say: ['Decking board 3.6m treated x 24

      Fence post 1.8m treated x 6

      Gravel x 10

      Cement x 2']
  lines:
  - when: [DeliveryDate]
    say: 11 March
  - when: [Postcode]
    say: HG1 5RW
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [hartley-supplies]
    method: POST
    path: /api/SalesOrders
    values:
      Materials:
      - {Material: Decking Board, Qty: 24, Length: 3.6m, Treated: true}
      - {Material: Fence Post, Qty: 6, Length: 1.8m, Treated: true}
      - {Material: Gravel, Qty: 10}
      - {Material: Cement, Qty: 2}
      DeliveryDate: '2026-03-11'
      Postcode:
        any: [HG1 5RW, HG15RW]
- id: builders-5
  kind: several lines
  world: builders
  say: ['I''m having a go at a patio, god help me. I''d like five bags each of building sand and gravel, delivered Saturday if you can.']
  lines:
  - when: [Postcode]
    say: LS6 2DG
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [hartley-supplies]
    method: POST
    path: /api/SalesOrders
    values:
      Materials:
      - {Material: Building Sand, Qty: 5}
      - {Material: Gravel, Qty: 5}
      DeliveryDate: '2026-03-07'
      Postcode:
        any: [LS6 2DG, LS62DG]
- id: builders-6
  kind: 'several lines, edited: remove'
  world: builders
  say: ['need 12 plasterboard, 4 bags of building sand and 2 cement for tuesday', 'scrap the sand, found some in the van']
  lines:
  - when: [Postcode]
    say: HX3 6PL
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [hartley-supplies]
    method: POST
    path: /api/SalesOrders
    values:
      Materials:
      - {Material: Plasterboard, Qty: 12}
      - {Material: Cement, Qty: 2}
      DeliveryDate: '2026-03-10'
      Postcode:
        any: [HX3 6PL, HX36PL]
- id: builders-7
  kind: 'several lines, edited: change'
  world: builders
  say: ['Order please 14 decking boards 2.4m and 2 sheets plywood 12mm, delivery 13 March, postcode YO24 1EB']
  lines:
  - when: [confirmation]
    say: Sorry, the decking must be 3.6m not 2.4
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [hartley-supplies]
    method: POST
    path: /api/SalesOrders
    values:
      Materials:
      - {Material: Decking Board, Qty: 14, Length: 3.6m}
      - {Material: Plywood, Qty: 2, Thickness: 12mm}
      DeliveryDate: '2026-03-13'
      Postcode:
        any: [YO24 1EB, YO241EB]
- id: builders-8
  kind: one line
  world: builders
  say: [30 bags of gravel to HD4 7SA]
  lines:
  - when: [DeliveryDate]
    say: day after tomorrow
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [hartley-supplies]
    method: POST
    path: /api/SalesOrders
    values:
      Materials:
      - {Material: Gravel, Qty: 30}
      DeliveryDate: '2026-03-06'
      Postcode:
        any: [HD4 7SA, HD47SA]
- id: builders-9
  kind: one line
  world: builders
  say: ['Do us a dozen 1.8 metre fence posts would you, pressure treated']
  lines:
  - when: [DeliveryDate]
    say: thursday the 12th
  - when: [Postcode]
    say: LS27 9HB
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [hartley-supplies]
    method: POST
    path: /api/SalesOrders
    values:
      Materials:
      - {Material: Fence Post, Qty: 12, Length: 1.8m, Treated: true}
      DeliveryDate: '2026-03-12'
      Postcode:
        any: [LS27 9HB, LS279HB]
- id: builders-10
  kind: 'one line, edited: add'
  world: builders
  say: [Could I have 16 bags of sharp sand delivered on Monday to BD4 0RJ]
  lines:
  - when: [confirmation]
    say: stick 3 bags of cement on there as well
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [hartley-supplies]
    method: POST
    path: /api/SalesOrders
    values:
      Materials:
      - {Material: Sharp Sand, Qty: 16}
      - {Material: Cement, Qty: 3}
      DeliveryDate: '2026-03-09'
      Postcode:
        any: [BD4 0RJ, BD40RJ]
- id: cleaners-1
  kind: several lines
  world: cleaners
  say: ['I''ve got 2 suits to dry clean and 5 shirts to wash, can you collect tomorrow?']
  lines:
  - when: [phone]
    say: 07700 900221
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [crisp-cleaners]
    method: POST
    path: /pickup
    values:
      garments:
      - {type: suit, count: 2, treatment: dry clean}
      - {type: shirt, count: 5, treatment: wash}
      collection_day: '2026-03-05'
      phone: 07700 900221
- id: cleaners-2
  kind: several lines
  world: cleaners
  say: ['Dry cleaning for a coat, two dresses and a skirt please']
  lines:
  - when: [collection_day]
    say: Friday would be good
  - when: [phone]
    say: 07700 900587
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [crisp-cleaners]
    method: POST
    path: /pickup
    values:
      garments:
      - {type: coat, count: 1, treatment: dry clean}
      - {type: dress, count: 2, treatment: dry clean}
      - {type: skirt, count: 1, treatment: dry clean}
      collection_day: '2026-03-06'
      phone: 07700 900587
- id: cleaners-3
  kind: several lines
  world: cleaners
  say: ['7 shirts iron only with starch, 3 pairs of trousers dry cleaned. monday. 07700900648']
  lines:
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [crisp-cleaners]
    method: POST
    path: /pickup
    values:
      garments:
      - {type: shirt, count: 7, treatment: iron only, starch: true}
      - {type: trousers, count: 3, treatment: dry clean}
      collection_day: '2026-03-09'
      phone: 07700900648
- id: cleaners-4
  kind: several lines
  world: cleaners
  say: ['So the wedding was eventful lol. One dress to dry clean, it needs stain removal (red wine), and one suit just a normal dry clean']
  lines:
  - when: [collection_day]
    say: saturday
  - when: [phone]
    say: its 07700 900073
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [crisp-cleaners]
    method: POST
    path: /pickup
    values:
      garments:
      - {type: dress, count: 1, treatment: dry clean, stain_removal: true}
      - {type: suit, count: 1, treatment: dry clean}
      collection_day: '2026-03-07'
      phone: 07700 900073
- id: cleaners-5
  kind: several lines
  world: cleaners
  say: ['Kindly arrange pickup on 11th March for 1 duvet for washing, 4 blouses for ironing only and 2 ties for dry cleaning.']
  lines:
  - when: [phone]
    say: +44 7700 900435
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [crisp-cleaners]
    method: POST
    path: /pickup
    values:
      garments:
      - {type: duvet, count: 1, treatment: wash}
      - {type: blouse, count: 4, treatment: iron only}
      - {type: tie, count: 2, treatment: dry clean}
      collection_day: '2026-03-11'
      phone: 07700 900435
- id: cleaners-6
  kind: 'several lines, edited: change'
  world: cleaners
  say: ['wash 4 shirts and dry clean 1 coat, pickup friday, 07700 900802']
  lines:
  - when: [confirmation]
    say: can i have the shirts starched
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [crisp-cleaners]
    method: POST
    path: /pickup
    values:
      garments:
      - {type: shirt, count: 4, treatment: wash, starch: true}
      - {type: coat, count: 1, treatment: dry clean}
      collection_day: '2026-03-06'
      phone: 07700 900802
- id: cleaners-7
  kind: 'several lines, edited: remove and add'
  world: cleaners
  say: [Please collect three skirts and a coat for dry cleaning on Tuesday. My number is 01632 960318.]
  lines:
  - when: [confirmation]
    say: On second thoughts leave out the coat, it is still too cold to be without it.
  - when: [confirmation]
    say: And please add two blouses to be washed.
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [crisp-cleaners]
    method: POST
    path: /pickup
    values:
      garments:
      - {type: skirt, count: 3, treatment: dry clean}
      - {type: blouse, count: 2, treatment: wash}
      collection_day: '2026-03-10'
      phone: 01632 960318
- id: cleaners-8
  kind: one line
  world: cleaners
  say: [need two duvets washed]
  lines:
  - when: [collection_day]
    say: tmrw
  - when: [phone]
    say: 07700 900154
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [crisp-cleaners]
    method: POST
    path: /pickup
    values:
      garments:
      - {type: duvet, count: 2, treatment: wash}
      collection_day: '2026-03-05'
      phone: 07700 900154
- id: cleaners-9
  kind: one line
  world: cleaners
  say: ['Can you pick up ten shirts on Monday? Just ironing, no starch']
  lines:
  - when: [phone]
    say: 07700 900969
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [crisp-cleaners]
    method: POST
    path: /pickup
    values:
      garments:
      - {type: shirt, count: 10, treatment: iron only}
      collection_day: '2026-03-09'
      phone: 07700 900969
- id: cleaners-10
  kind: no lines at first
  world: cleaners
  say: [Hello I would like to have some clothes cleaned]
  lines:
  - when: [collection_day]
    say: On Friday 13 March
  - when: [phone]
    say: 07700 900706
  - when: [garments, any]
    say: One suit and three ties, all dry clean
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [crisp-cleaners]
    method: POST
    path: /pickup
    values:
      garments:
      - {type: suit, count: 1, treatment: dry clean}
      - {type: tie, count: 3, treatment: dry clean}
      collection_day: '2026-03-13'
      phone: 07700 900706
- id: uniforms-1
  kind: several lines
  world: uniforms
  say: [I need 3 white polo shirts size S and a navy sweatshirt size M with the logo]
  lines:
  - when: [email]
    say: kelly.dawes@example.com
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [top-marks]
    method: POST
    path: /checkout
    values:
      basket:
      - {article: polo-shirt, colour: white, size: S, quantity: 3}
      - {article: sweatshirt, colour: navy, size: M, quantity: 1, withLogo: true}
      email: kelly.dawes@example.com
- id: uniforms-2
  kind: several lines
  world: uniforms
  say: ['Two grey skirts, one red cardigan and a pair of black PE shorts, everything in extra small please']
  lines:
  - when: [email]
    say: it's a.mensah@example.org
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [top-marks]
    method: POST
    path: /checkout
    values:
      basket:
      - {article: skirt, colour: grey, size: XS, quantity: 2}
      - {article: cardigan, colour: red, size: XS, quantity: 1}
      - {article: pe-shorts, colour: black, size: XS, quantity: 1}
      email: a.mensah@example.org
- id: uniforms-3
  kind: several lines
  world: uniforms
  say: ['ordering for my two boys. green sweatshirts with the school badge, one in medium and one in large. email dan.r@example.net']
  lines:
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [top-marks]
    method: POST
    path: /checkout
    values:
      basket:
      - {article: sweatshirt, colour: green, size: M, quantity: 1, withLogo: true}
      - {article: sweatshirt, colour: green, size: L, quantity: 1, withLogo: true}
      email: dan.r@example.net
- id: uniforms-4
  kind: several lines
  world: uniforms
  say: ['1x blazer black L with logo, 2x trousers black L, 5x polo white M, 1x pe shorts navy M']
  lines:
  - when: [email]
    say: hwang.mina@example.com
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [top-marks]
    method: POST
    path: /checkout
    values:
      basket:
      - {article: blazer, colour: black, size: L, quantity: 1, withLogo: true}
      - {article: trousers, colour: black, size: L, quantity: 2}
      - {article: polo-shirt, colour: white, size: M, quantity: 5}
      - {article: pe-shorts, colour: navy, size: M, quantity: 1}
      email: hwang.mina@example.com
- id: uniforms-5
  kind: 'several lines, edited: change'
  world: uniforms
  say: [Could I order a navy blazer in medium and 2 pairs of grey trousers in medium. My email is t.okoro@example.co.uk]
  lines:
  - when: [confirmation]
    say: He's shot up since Christmas, change the trousers to large. Blazer's fine as it is
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [top-marks]
    method: POST
    path: /checkout
    values:
      basket:
      - {article: blazer, colour: navy, size: M, quantity: 1}
      - {article: trousers, colour: grey, size: L, quantity: 2}
      email: t.okoro@example.co.uk
- id: uniforms-6
  kind: 'several lines, edited: remove'
  world: uniforms
  say: ['4 red polos small, 1 gray cardigan small and 2 black skirts small', sorry dont need the cardigan]
  lines:
  - when: [email]
    say: lucia.ferrer@example.es
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [top-marks]
    method: POST
    path: /checkout
    values:
      basket:
      - {article: polo-shirt, colour: red, size: S, quantity: 4}
      - {article: skirt, colour: black, size: S, quantity: 2}
      email: lucia.ferrer@example.es
- id: uniforms-7
  kind: one line
  world: uniforms
  say: ['My granddaughter has lost her cardigan again. One green one please, size small, with the logo on.']
  lines:
  - when: [email]
    say: brenda.holt@example.com
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [top-marks]
    method: POST
    path: /checkout
    values:
      basket:
      - {article: cardigan, colour: green, size: S, quantity: 1, withLogo: true}
      email: brenda.holt@example.com
- id: uniforms-8
  kind: one line
  world: uniforms
  say: [six white polo shirts XL no logo]
  lines:
  - when: [email]
    say: mo_aziz@example.com
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [top-marks]
    method: POST
    path: /checkout
    values:
      basket:
      - {article: polo-shirt, colour: white, size: XL, quantity: 6}
      email: mo_aziz@example.com
- id: uniforms-9
  kind: 'one line, edited: add'
  world: uniforms
  say: ['Hi, two navy sweatshirts in size L please', 'Also one pair of white PE shorts, same size']
  lines:
  - when: [email]
    say: erik.lund@example.se
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [top-marks]
    method: POST
    path: /checkout
    values:
      basket:
      - {article: sweatshirt, colour: navy, size: L, quantity: 2}
      - {article: pe-shorts, colour: white, size: L, quantity: 1}
      email: erik.lund@example.se
- id: uniforms-10
  kind: no lines at first
  world: uniforms
  say: [need to order school uniform]
  lines:
  - when: [email]
    say: stacey.m@example.com
  - when: [basket, any]
    say: 3 pairs of black trousers, size small
  - when: [intent]
    say: I want to place an order
  calls:
  - service: [top-marks]
    method: POST
    path: /checkout
    values:
      basket:
      - {article: trousers, colour: black, size: S, quantity: 3}
      email: stacey.m@example.com
