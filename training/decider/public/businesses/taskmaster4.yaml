cafe:
  title: Bean There; Crema; The Daily Grind; Kettle & Cup; Third Wave
  domain: coffee bar; cafe; coffee
  operations:
    order: orderDrink; placeOrder; orderCoffee; addDrink | Order a drink; Order a coffee or a tea; Have a drink made at the bar | drink size milk extras decaf iced ~shots ~to_go ~name
  slots:
    drink: string! latte, mocha, cortado, cappuccino, macchiato, chai latte, matcha latte, americano, espresso, cold brew, steamer, hot chocolate; string! americano, cappuccino, chai latte, cold brew, cortado, espresso, flat white, hot chocolate, latte, macchiato, matcha latte, mocha, steamer; string! | drink; beverage; item; menu_item | Which drink; What to make; The drink from the menu
    size: string! small, medium, large; string small, medium, large | size; cup_size | Size of the cup; How big
    milk: string whole, oat, almond, 2%, non-fat, lactose-free; string! oat, soy, almond, non-fat, 2%, lactose-free, whole | milk; milk_type; milk_choice | Which milk; Kind of milk in the drink
    extras: string[] vanilla, sugar-free vanilla, hazelnut, caramel, chocolate; string[] caramel, chocolate, cinnamon, hazelnut, vanilla, sugar-free vanilla; string[] | extras; add_ons; syrups; flavours | Syrups and sauces to add; Anything added to the drink
    decaf: boolean | decaf; decaffeinated; is_decaf | Whether it is without caffeine; Make it decaf
    iced: boolean | iced; over_ice; is_iced | Whether it is served cold over ice; Iced rather than hot
    shots: string single, double, triple, quadruple | shots; espresso_shots; strength | How many shots of espresso
    to_go: boolean | to_go; takeaway; take_out | Whether it is to take away; In a cup to go
    name: string! | name; customer_name | Name to call out; Name for the cup
