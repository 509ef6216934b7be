businesses:
  catalog:
    title: Storefront Catalog Service
    operations:
      catalog_api_ProductsApi_get_product_by_id:
        summary: Retrieves the full record of a single product based on its numeric identifier, optionally together with its customer reviews.
        fields:
          product_id: "integer! | The unique numeric identifier that the catalog assigned to the product"
          include_reviews: "boolean | Whether customer reviews are returned along with the product record"
          currency: "string USD, EUR, GBP, CAD | The currency in which prices are displayed"
      searchProducts:
        summary: Searches the online shop for products that match a phrase, with optional filters on price, brand, colour and availability.
        fields:
          query: "string! | The words to look for in product titles, such as 'desk lamp' or 'wool socks'"
          min_price: "number | The lowest price that a result may have"
          max_price: "number | The highest price that a result may have"
          brand: "string | Restricts the results to one manufacturer or label"
          colors: "string[] | A list of acceptable colours, for example 'red' or 'navy'"
          only_in_stock: "boolean | If true, products that are sold out are left out"
          sort_by: "string price_asc, price_desc, rating, newest | The order in which the results are returned"
          page_size: "integer | The number of results to return on one page"
      create_product_listing:
        summary: Creates a new product listing in the shop with a title and a price, and publishes it unless it is saved as a draft.
        fields:
          title: "string! | The name of the product as shoppers will see it"
          price: "number! | The selling price of one unit"
          description: "string | The marketing text that is shown under the title"
          image_url: "string | The URL of the main photograph of the product"
          tags: "string[] | Labels used to group the listing, such as 'gift' or 'summer'"
          weight_grams: "integer | The packed weight of the product in grams"
          is_draft: "boolean | Whether the listing stays hidden from shoppers for now"
      update_product_price:
        summary: Updates the selling price of an existing product, from now or from a given day.
        fields:
          product_id: "integer! | The identifier of the product whose price changes"
          new_price: "number! | The price that replaces the current one"
          effective_date: "date | The day on which the new price starts to apply"
          dry_run: "boolean | If true, the change is only simulated and nothing is saved"
      getPriceHistory:
        summary: Returns the past prices of a product over a number of days, so that changes can be charted or audited.
        fields:
          product_id: "integer! | The identifier of the product"
          days_back: "integer | How many days into the past the history reaches"
          format: "string json, csv | The format of the response"
      manage_coupon:
        summary: Performs an action on a discount coupon, which can be created, paused, resumed or deleted.
        fields:
          action: "string! create, pause, resume, delete | The operation to perform on the coupon"
          code: "string! | The code that shoppers type at the checkout, e.g. 'SPRING10'"
          percent_off: "number | The discount as a percentage of the basket"
          max_uses: "integer | How many times the coupon can be redeemed in total"
  orders:
    title: OrderHub Fulfilment API
    operations:
      get_order_status:
        summary: Retrieves the current status of a customer order based on its order number, including the latest carrier scan.
        fields:
          order_number: "string! | The reference printed on the confirmation, such as 'SO-10442'"
          include_items: "boolean | Whether the individual lines of the order are listed too"
      listCustomerOrders:
        summary: Lists the orders placed by one customer, optionally narrowed to a status or to a month of a year. Results are paginated.
        fields:
          customer_id: "string! | The account number or user name of the customer"
          status: "string pending, shipped, delivered, cancelled | Only orders in this state are returned"
          month: "integer | The month in which the orders were placed, from 1 to 12"
          year: "integer | The four-digit year in which the orders were placed"
          page: "integer | The page of results to fetch, starting at 1"
          per_page: "integer | The number of orders on each page"
      place_order:
        summary: Places a new order for a quantity of one item and has it shipped to the given destination.
        fields:
          item_name: "string! | The name of the item to purchase"
          quantity: "integer! | The number of units to purchase"
          destination: "string! | Where the parcel goes, in the format 'City, Country' or 'City, State'"
          shipping_tier: "integer | The shipping service, 1 for economy, 2 for priority, 3 for overnight"
          gift_message: "string | Text printed on a card inside the parcel"
          is_insured: "boolean | Whether the parcel is insured against loss"
      change_order_state:
        summary: Applies a command to an open order in order to hold it, release it, cancel it or mark it as completed.
        fields:
          order_number: "string! | The reference of the order to act upon"
          command: "string! hold, release, cancel, complete | What is to be done with the order"
          comment: "string | A free-text explanation stored in the audit trail"
          notify_customer: "boolean | Whether the buyer receives an email about the change"
      refunds_RefundController_createRefund:
        summary: Issues a refund against a captured payment, identified by its UUID, for the given amount.
        fields:
          payment_uuid: "string! | The UUID of the payment that is refunded"
          amount: "number! | The sum of money to give back"
          reason: "string damaged, wrong_item, late, changed_mind | Why the customer is being refunded"
          method: "string original_card, store_credit, bank_transfer | How the money is returned"
  parts:
    title: PartsBin Warehouse Tool
    operations:
      lookup_part_by_number:
        summary: Fetches the specification of a spare part based on the manufacturer's part number.
        fields:
          part_number: "string! | The manufacturer's part number, such as 'BRG-6204' or '77A1093'"
          include_substitutes: "boolean | Whether interchangeable parts are listed as well"
          units: "string metric, imperial | The system of measurement used for the dimensions"
      findPartsForVehicle:
        summary: Finds the spare parts that fit a vehicle, given its make, model and model year.
        fields:
          make: "string! | The manufacturer of the vehicle"
          model: "string! | The model name of the vehicle"
          model_year: "integer! | The year in which the vehicle was built"
          part_name: "string | The kind of part wanted, like 'radiator' or 'wiper motor'"
          condition: "string new, used, refurbished | The condition that the part must be in"
      get_stock_level:
        summary: Returns how many units of a SKU are on hand, in one warehouse or across all of them.
        fields:
          sku: "string! | The stock keeping unit to count"
          warehouse: "string | The name or code of the warehouse"
          include_reserved: "boolean | Whether units already promised to customers are counted"
      record_stock_movement:
        summary: Records a movement of stock in the ledger, when goods are received, picked or written off.
        fields:
          type: "string! receive, pick, write_off | The kind of movement"
          sku: "string! | The stock keeping unit that moved"
          quantity: "integer! | How many units moved"
          bin: "string | The shelf location, for instance 'A-03-2'"
          operator: "string | The login of the worker who handled the goods"
      setReorderThresholds:
        summary: Sets the minimum and maximum stock levels between which a SKU is automatically replenished from its supplier.
        fields:
          sku: "string! | The stock keeping unit to configure"
          min_level: "integer! | The level at which replenishment is triggered"
          max_level: "integer! | The level up to which stock is replenished"
          lead_time_days: "integer | The number of days that the supplier needs to deliver"
          supplier: "string | The name of the preferred vendor"
      import_stock_count_file:
        summary: Imports the results of a stocktake from a file on disk and compares them with the ledger.
        fields:
          file_path: "string! | The path of the spreadsheet or CSV file, e.g. '/data/count.csv'"
          sheet_name: "string | The worksheet that holds the counts"
          skip_rows: "integer | The number of heading rows to ignore"
          overwrite: "boolean | Whether the counted figures replace those in the ledger"
conversations: |
  - | Could you pull up the full record for the product with the ID [48213](product_id)? | catalog.catalog_api_ProductsApi_get_product_by_id

  - | product [907](product_id) details, [with reviews](include_reviews=true), prices in [euros](currency=EUR) | catalog.catalog_api_ProductsApi_get_product_by_id

  - | A shopper named Idris has phoned 3 times about one of our kettles. Its catalog identifier is [120455](product_id). What do we have on it? | catalog.catalog_api_ProductsApi_get_product_by_id

  - | get product: product_id=[66](product_id), include_reviews=[false](include_reviews=false), currency=[CAD](currency=CAD) | catalog.catalog_api_ProductsApi_get_product_by_id

  - | I'd like to see item #[30918](product_id) from the catalog and [what buyers have said about it](include_reviews=true). | catalog.catalog_api_ProductsApi_get_product_by_id

  - | pls show informations of product number [5571](product_id) in [pounds sterling](currency=GBP) | catalog.catalog_api_ProductsApi_get_product_by_id

  - | What is product [8000412](product_id)? [Skip the reviews](include_reviews=false). | catalog.catalog_api_ProductsApi_get_product_by_id

  - | Find me a [cast iron skillet](query) between [$20](min_price) and [$65](max_price). | catalog.searchProducts

  - | Search the shop for "[noise cancelling earbuds](query)" and put the [best reviewed first](sort_by=rating). | catalog.searchProducts

  - | Do you sell [Tarnwick](brand) [rain jackets](query) in [olive](colors) or [mustard](colors)? | catalog.searchProducts

  - | My niece turns 9 in two weeks and loves space. I'm after a [beginner telescope](query), no more than [120](max_price), and it has to be [available right now](only_in_stock=true). | catalog.searchProducts

  - | query: [bamboo chopping board](query); brand: [Oake & Linnet](brand); results per page: [15](page_size); sort: [price_desc](sort_by=price_desc) | catalog.searchProducts

  - | [cheapest](sort_by=price_asc) [usb-c hub](query) u got | catalog.searchProducts

  - | Show the [5](page_size) [most recently added](sort_by=newest) products that match '[linen duvet cover](query)', [sold-out ones too](only_in_stock=false). | catalog.searchProducts

  - | I am look for [office chair with headrest](query), color [black](colors), [grey](colors), [dark blue](colors), price from [99.5](min_price) upward | catalog.searchProducts

  - | With a ceiling of [300](max_price) and a floor of [150](min_price), which [espresso grinders](query) does the label '[Morravo](brand)' offer? | catalog.searchProducts

  - | Is there anything like a [folding step stool](query) in the store? | catalog.searchProducts

  - | Create a listing titled "[Hand-Poured Fig Candle, Large](title)" priced at [24.50](price). | catalog.create_product_listing

  - | We're going to start selling the [Harbour Stripe Tote](title) for [£18](price). Tag it [bags](tags), [cotton](tags) and [new season](tags), but [keep it hidden for now](is_draft=true) as Mireille hasn't signed off. | catalog.create_product_listing

  - | new product title='[Walnut Phone Stand](title)' price=[32](price) weight_grams=[210](weight_grams) image_url=[https://img.shop.example/stand/front.jpg](image_url) | catalog.create_product_listing

  - | Could you add '[Trail Flask 750](title)' to the shop at [27.99](price), with the description '[Keeps tea hot for 12 hours. Fits any bottle cage!](description)'? | catalog.create_product_listing

  - | list [ceramic egg cups](title) for sale, [9](price) each, packed weight [340 g](weight_grams), [publish straight away](is_draft=false) | catalog.create_product_listing

  - | I need a [draft](is_draft=true) listing whose name reads [Midnight Garden Jigsaw](title). Shoppers pay [15.75](price) and the marketing text is: [a thousand pieces of moths and moonflowers](description) | catalog.create_product_listing

  - | Put a new item up for [6.40](price) called [Beeswax Lip Balm](title); the photo is at [https://cdn.hivegoods.example/p/balm_01.png](image_url) and the labels are "[skincare](tags)", "[under ten](tags)". | catalog.create_product_listing

  - | Change the price of product [7734](product_id) to [12.99](new_price). | catalog.update_product_price

  - | Product [215](product_id) sells at 40 today, but our supplier raised costs by 8%. Make it [43.50](new_price) starting [next Monday](effective_date). | catalog.update_product_price

  - | [simulate](dry_run=true) repricing [99102](product_id) at [$7](new_price) | catalog.update_product_price

  - | Can we charge [149](new_price) instead of 179 for the product whose ID is [60317](product_id), effective [1 December](effective_date)? | catalog.update_product_price

  - | new_price: [0.89](new_price), product_id: [1408](product_id), dry_run: [false](dry_run=false) | catalog.update_product_price

  - | mark item [3350](product_id) down to [19 euros](new_price) but [dont actually save it](dry_run=true), i just wanna see | catalog.update_product_price

  - | How has the price of product [7734](product_id) moved over the last [90 days](days_back)? | catalog.getPriceHistory

  - | Export the price history for [18826](product_id) as [CSV](format=csv). | catalog.getPriceHistory

  - | The auditor, Ms Quarrie, wants to know what we used to charge for the item with identifier [502](product_id). Go back [365 days](days_back) and give it to me in [JSON](format=json). | catalog.getPriceHistory

  - | past prices, product ([44190](product_id)) | catalog.getPriceHistory

  - | was product [2981](product_id) ever cheaper than it is now | catalog.getPriceHistory

  - | [Set up](action=create) a coupon [WELCOME15](code) that takes [15%](percent_off) off and can be redeemed [500](max_uses) times. | catalog.manage_coupon

  - | [Get rid of](action=delete) the "[FLASH-FRIDAY](code)" voucher. | catalog.manage_coupon

  - | Someone posted our staff discount on a forum and it was used 212 times overnight. Please [freeze](action=pause) [CREW40](code) while we investigate. | catalog.manage_coupon

  - | can you [switch](action=resume) the [autumnleaves](code) coupon back on | catalog.manage_coupon

  - | coupon action=[create](action=create) code=[VIP_2027](code) max_uses=[25](max_uses) percent_off=[12.5](percent_off) | catalog.manage_coupon

  - | We'll never run the promo with code '[BOGOHAT](code)' again, so [wipe it](action=delete). | catalog.manage_coupon

  - | I want to [make](action=create) discount code of [30 percent](percent_off), customers should type [SORRY30](code) | catalog.manage_coupon

  - | Where is my order [SO-58821](order_number)? | orders.get_order_status

  - | I bought 2 lampshades on the 4th and nothing has turned up. The reference on my confirmation is [WEB7730194](order_number). Could you check what's happening? | orders.get_order_status

  - | status of '[2291-AX](order_number)' [with the line items](include_items=true) | orders.get_order_status

  - | has [604418](order_number) shiped yet | orders.get_order_status

  - | Please tell me how far along the order numbered "[EU/26/00913](order_number)" is, and [list what's in it](include_items=true). | orders.get_order_status

  - | track order_number: [so-11007](order_number), include_items: [no](include_items=false) | orders.get_order_status

  - | My account number is [C-204477](customer_id). What have I ordered from you? | orders.listCustomerOrders

  - | List the [cancelled](status=cancelled) orders of the user [petra.lindqvast](customer_id) from [2025](year). | orders.listCustomerOrders

  - | Could I get page [3](page) of customer [88120](customer_id)'s orders, [50](per_page) to a page? | orders.listCustomerOrders

  - | orders customer_id=[acme_dental](customer_id) month=[7](month) year=[2026](year) status=[delivered](status=delivered) | orders.listCustomerOrders

  - | Tobiah in accounts says 4 invoices don't match. Show everything that account '[TRD0056](customer_id)' ordered in [March](month) [2024](year). | orders.listCustomerOrders

  - | which of [mooncalf77](customer_id)'s orders are [still waiting to go out](status=pending) | orders.listCustomerOrders

  - | I need the purchases that are [on their way](status=shipped) to the customer with ID [K9031](customer_id), [10](per_page) at a time, [second](page) page. | orders.listCustomerOrders

  - | Order [12](quantity) [A4 lever arch files](item_name) and ship them to [Ghent, Belgium](destination). | orders.place_order

  - | I'd like [two](quantity) of the "[Nordic Wool Throw](item_name)" sent [overnight](shipping_tier) to [Duluth, MN](destination), with a card that says "[Stay warm, Gran! Love from us both.](gift_message)" | orders.place_order

  - | Our branch in Leeds has plenty, but the one in [Cork, Ireland](destination) ran out on Tuesday. Buy them [40](quantity) [thermal till rolls](item_name) by [priority](shipping_tier) shipping. | orders.place_order

  - | item: [graphite pencil set](item_name), qty: [6](quantity), to: [Pune, India](destination), shipping tier: [1](shipping_tier), insured: [yes](is_insured=true) | orders.place_order

  - | Can you send [1](quantity) [brass desk globe](item_name) to [Valparaíso, Chile](destination)? [Cover it in case it gets lost](is_insured=true). | orders.place_order

  - | want purchase [yoga block](item_name) x [8](quantity) deliver in [Da Nang, Vietnam](destination), [economy](shipping_tier) is ok, [no insurance](is_insured=false) | orders.place_order

  - | To [Tucson, Arizona](destination) please: [three](quantity) units of '[Cactus Mug](item_name)'. The card should read [congrats on the new flat](gift_message) | orders.place_order

  - | [Call off](command=cancel) order [SO-77310](order_number) and [let the buyer know](notify_customer=true). | orders.change_order_state

  - | [Don't let](command=hold) [WEB5520871](order_number) leave the building yet. Comment: "[billing address doesn't match the card](comment)" | orders.change_order_state

  - | The fraud team cleared it at 11 this morning, so order [30-4471](order_number) [can go ahead](command=release) now. | orders.change_order_state

  - | customer collected [CC-0912](order_number) in person, [tick it off](command=complete), [no email](notify_customer=false) | orders.change_order_state

  - | command=[hold](command=hold) order_number=[A88213](order_number) comment='[waiting for size 44 restock](comment)' | orders.change_order_state

  - | I [no longer want](command=cancel) the order I placed with reference [771204](order_number). | orders.change_order_state

  - | Would you [unblock](command=release) the order "[B2B-6605](order_number)" and put [deposit received](comment) in the audit trail? | orders.change_order_state

  - | Refund [34.99](amount) on the payment with UUID [3f6c1a9e-52b7-4d08-9c41-e7a20b5d8f13](payment_uuid). | orders.refunds_RefundController_createRefund

  - | Mrs Adeyinka's vase [arrived in pieces](reason=damaged). She paid 80 in total; give her [$55](amount) as [store credit](method=store_credit) against payment [b81d07c4-0e3a-47f9-a6d2-19c5f4e87a30](payment_uuid). | orders.refunds_RefundController_createRefund

  - | payment_uuid: "[9a2e44d1-7c60-4b1f-8e35-d04b6a71c2f8](payment_uuid)", amount: [120](amount), reason: [late](reason=late), method: [bank transfer](method=bank_transfer) | orders.refunds_RefundController_createRefund

  - | we [sent boots instead of sandals](reason=wrong_item), put [62.10](amount) [back on his card](method=original_card), payment is [c0f5e2ab-6d94-4a73-b218-5e9d3c07f641](payment_uuid) | orders.refunds_RefundController_createRefund

  - | Could you return [€15](amount) of [5d7b90e6-a1c3-42e8-bf57-80c2d6a9134e](payment_uuid)? The buyer [just decided against it](reason=changed_mind). | orders.refunds_RefundController_createRefund

  - | What are the specs of part number [BRG-6305-2RS](part_number)? | parts.lookup_part_by_number

  - | Look up '[04E 115 882](part_number)' and [anything I could use in its place](include_substitutes=true). | parts.lookup_part_by_number

  - | I took a worn seal out of pump 4 and it has [TC35x52x7](part_number) stamped on it. Can I get the spec sheet in [inches](units=imperial)? | parts.lookup_part_by_number

  - | part_number=[88K2041](part_number) units=[metric](units=metric) include_substitutes=[true](include_substitutes=true) | parts.lookup_part_by_number

  - | dimensions of the [HX-19/B](part_number) part in [millimetres](units=metric) pls, [no alternatives](include_substitutes=false) | parts.lookup_part_by_number

  - | The manufacturer calls it [5519020](part_number). What kind of spare is that? | parts.lookup_part_by_number

  - | Which [brake discs](part_name) fit a [2017](model_year) [Veltra](make) [Corsair](model)? | parts.findPartsForVehicle

  - | My [Hanoko](make) [Mistral GT](model) has done 140,000 miles and was built in [2009](model_year). I need a [second-hand](condition=used) [alternator](part_name) for it. | parts.findPartsForVehicle

  - | make: [Brandt](make) / model: [T400](model) / year: [2021](model_year) / show all parts | parts.findPartsForVehicle

  - | Could you find a [reconditioned](condition=refurbished) "[power steering pump](part_name)" for the model '[Alpina Sport](model)' made by '[Dorsay](make)' in [2013](model_year)? | parts.findPartsForVehicle

  - | need [left wing mirror](part_name) for [kestrel](make) [rover van](model) [1998](model_year), [brand new](condition=new) only | parts.findPartsForVehicle

  - | What spares do you carry for the [Pico](model) from [Sunmori](make), model year [2024](model_year)? | parts.findPartsForVehicle

  - | How many of SKU [FLT-0092](sku) do we have in the [Rotterdam](warehouse) warehouse? | parts.get_stock_level

  - | stock check [10044871](sku) | parts.get_stock_level

  - | A garage wants 60 by Friday. What's on hand for "[PAD-CER-F12](sku)" at [North Depot](warehouse), [not counting what's already promised](include_reserved=false)? | parts.get_stock_level

  - | are we out of [hose_clamp_32](sku)? [count the reserved ones too](include_reserved=true) | parts.get_stock_level

  - | Units on hand, warehouse code [WH-07](warehouse), stock keeping unit [GSK550](sku). | parts.get_stock_level

  - | Is there any [BLT-M8-40](sku) left over in [Zaragoza](warehouse)? | parts.get_stock_level

  - | [200](quantity) units of [NUT-M10-ZN](sku) [just came in](type=receive), they're on shelf [C-11-4](bin). | parts.record_stock_movement

  - | Forklift 2 reversed into a pallet at about 3pm. Please [scrap](type=write_off) [18](quantity) of SKU [LMP-H7-55](sku). | parts.record_stock_movement

  - | Log that [dmarsh](operator) [took](type=pick) [4](quantity) x '[BELT-1120](sku)' from bin '[F-02-1](bin)' for a job. | parts.record_stock_movement

  - | movement type=[receive](type=receive), sku=[7720315](sku), quantity=[96](quantity), operator=[yusuf_k](operator) | parts.record_stock_movement

  - | [seven](quantity) cans of [COOL-5L](sku) [leaked and went in the skip](type=write_off), pls update ledger | parts.record_stock_movement

  - | Could you [book in](type=receive) the delivery of [WPR-600](sku)? It's [35](quantity) pieces, location [DOCK2](bin), and my login is [a.fenwright](operator). | parts.record_stock_movement

  - | I've [pulled](type=pick) [1](quantity) [RAD-ALU-09](sku) off the rack for the counter. | parts.record_stock_movement

  - | Keep [FLT-0092](sku) between [20](min_level) and [150](max_level) units. | parts.setReorderThresholds

  - | When SKU [SPK-IR-6](sku) falls to [12](min_level), top it up to [80](max_level) from [Galloway Ignition Ltd](supplier). They take [9 days](lead_time_days) to deliver. | parts.setReorderThresholds

  - | reorder rule: max [1000](max_level), min [250](min_level), lead time [21](lead_time_days), sku [WSH-M6](sku) | parts.setReorderThresholds

  - | We ran dry 3 times last winter. Can you give '[BAT-096-AGM](sku)' a minimum level of [8](min_level) and a maximum of [30](max_level), with "[Voltmere Trading](supplier)" as the preferred vendor? | parts.setReorderThresholds

  - | auto replenish [5503318](sku) so we never hold more then [64](max_level) or less then [16](min_level) | parts.setReorderThresholds

  - | Import the stocktake from [/srv/counts/2026-q3.csv](file_path). | parts.import_stock_count_file

  - | Load "[D:\Stock\Year End Count.xlsx](file_path)", worksheet "[Mezzanine](sheet_name)", ignoring the first [2](skip_rows) rows. | parts.import_stock_count_file

  - | Renske and I counted all 14 aisles yesterday and saved it as [~/Desktop/aisles_final.ods](file_path). Bring it in and [replace the ledger figures](overwrite=true). | parts.import_stock_count_file

  - | file_path=[./uploads/cycle_count_18.xlsx](file_path) sheet_name=[Sheet3](sheet_name) overwrite=[false](overwrite=false) skip_rows=[1](skip_rows) | parts.import_stock_count_file

  - | can u compare the [night shift](sheet_name) tab of [recount.xlsx](file_path) with the ledger, [leave our numbers as they are](overwrite=false) | parts.import_stock_count_file

  - | Fetch the catalog entry that has identifier [71](product_id) and quote it in [US dollars](currency=USD). | catalog.catalog_api_ProductsApi_get_product_by_id

  - | Open [264009](product_id) in the product catalog for me; I also want [the customer feedback](include_reviews=true). | catalog.catalog_api_ProductsApi_get_product_by_id

  - | The search phrase is '[kids' wellies, size 11](query)' and I'd like [24](page_size) hits, [low to high on price](sort_by=price_asc). | catalog.searchProducts

  - | I paid 90 for my last one and it broke. Any [hand blender](query) by [Quillon](brand) under [forty dollars](max_price)? | catalog.searchProducts

  - | browse [teal](colors) [velvet cushions](query) [that aren't sold out](only_in_stock=true) | catalog.searchProducts

  - | Hello! Please add to my shop the product ([Rosemary & Sea Salt Crackers](title)) which costs [3.25](price) and weighs [150 grams](weight_grams). | greet catalog.create_product_listing

  - | Start selling "[No. 5 Bench Plane](title)" at [$189](price) under the tag [woodworking](tags), described as "[Ductile iron body, ground flat, ready to use](description)". | catalog.create_product_listing

  - | From [tomorrow](effective_date), product [812](product_id) should cost [5](new_price). | catalog.update_product_price

  - | Bump the selling price up to [1,299](new_price) on ID [450077](product_id), [as a trial run only](dry_run=true). | catalog.update_product_price

  - | chart [30 days](days_back) of price changes for product_id [6129](product_id) | catalog.getPriceHistory

  - | Please [suspend](action=pause) the checkout code [STUDENT](code) until term starts. | catalog.manage_coupon

  - | The stock problem is solved, so shoppers can [start using](action=resume) '[TENT20](code)' again. | catalog.manage_coupon

  - | What was the last carrier scan on [PO-2026-3318](order_number)? | orders.get_order_status

  - | Good morning, I am writing regarding my purchase ([GB448120](order_number)). Has it been dispatched? | greet orders.get_order_status

  - | all orders that [reached](status=delivered) "[harlow-bakery](customer_id)", placed in [november](month) | orders.listCustomerOrders

  - | Could you bring up the order history for the username [j_okonedo](customer_id), limited to [25](per_page) per page? | orders.listCustomerOrders

  - | Get [a dozen](quantity) [tennis balls](item_name) over to [Perth, Australia](destination) with the [priority](shipping_tier) service. | orders.place_order

  - | Place an order where the item is '[LED strip 5m](item_name)', the quantity is [150](quantity) and the destination is '[Kraków, Poland](destination)'. | orders.place_order

  - | Everything on [SO-90055](order_number) has been handed over, so [close it out](command=complete) and [email the customer](notify_customer=true). | orders.change_order_state

  - | [park](command=hold) order [x-5512](order_number) for now | orders.change_order_state

  - | The parcel [turned up nine days after we promised](reason=late). Reimburse the postage, [4.95](amount), on payment '[e4a8c613-2f0d-49b5-87ce-6b31d5f09a27](payment_uuid)'. | orders.refunds_RefundController_createRefund

  - | give back [250](amount) by [wire](method=bank_transfer) for uuid [17c9f3b0-8d25-4e6a-a490-f2e75b1c68d3](payment_uuid) | orders.refunds_RefundController_createRefund

  - | Is part "[VLV-220-SS](part_number)" [interchangeable with anything](include_substitutes=true)? | parts.lookup_part_by_number

  - | Customer at the counter, ticket 57, drives a [Marchetti](make) [Lupo 1.4](model) from [2015](model_year) and is asking about a [clutch kit](part_name). What fits? | parts.findPartsForVehicle

  - | i have car of [2011](model_year), is [Tovar](make) [Estate](model), searching the [fuel pump](part_name), can be [used](condition=used) | parts.findPartsForVehicle

  - | What quantity of the [ORING-14](sku) SKU is sitting in '[Unit 9 Overflow](warehouse)'? | parts.get_stock_level

  - | on hand? sku: [TYR-2055516](sku), warehouse: [lyon-east](warehouse), include_reserved: [true](include_reserved=true) | parts.get_stock_level

  - | The [50](quantity) [FUSE-15A](sku) in [B-07-3](bin) are corroded, so [take them off the books](type=write_off). | parts.record_stock_movement

  - | For [CHN-428](sku), trigger replenishment at [5](min_level) and fill to [25](max_level). Vendor is [Ibarra Hermanos](supplier). | parts.setReorderThresholds

  - | Would you set thresholds of [100](min_level) to [400](max_level) on the stock unit "[GLV-NIT-L](sku)", allowing [14 days](lead_time_days) for delivery? | parts.setReorderThresholds

  - | The count file lives at '[/mnt/share/depot b/june.csv](file_path)' and has [three](skip_rows) heading lines. Could you import it? | parts.import_stock_count_file

  - | upload stocktake [s3://depot-counts/week41.csv](file_path) n [overwrite](overwrite=true) | parts.import_stock_count_file

  - | Has anything of mine been [called off](status=cancelled) this year? I'm customer [5500912](customer_id). | orders.listCustomerOrders

  - | Can you show me a product's record [including its reviews](include_reviews=true)? | catalog.catalog_api_ProductsApi_get_product_by_id
  product_id | it's [33902](product_id) |

  - | I want to search the shop for something under [25](max_price). | catalog.searchProducts
  query | try "[insulated lunch bag](query)" |

  - | Add a listing for the [Copper Watering Can](title). | catalog.create_product_listing
  price | We buy them at 14, so let's say [29.95](price). |

  - | new listing at [11](price) please, tagged [stationery](tags) | catalog.create_product_listing
  title | call it [Dot Grid Notebook A5](title) |

  - | Product [4471](product_id) needs a different price. | catalog.update_product_price
  new_price | [8.49](new_price), from [Saturday](effective_date) |

  - | Please [remove](action=delete) one of our coupons. | catalog.manage_coupon
  code | The one spelled [XMAS-EARLY](code) |

  - | I need to do something about coupon [LOYAL5](code). | catalog.manage_coupon
  action | [stop it for a while](action=pause), we'll want it later |

  - | Has my parcel left yet? | orders.get_order_status
  order_number | the email says [SO-64090](order_number) |

  - | Order [5](quantity) [picnic blankets](item_name) for us. | orders.place_order
  destination | They're going to [Tartu, Estonia](destination), [overnight](shipping_tier) if possible. |

  - | show a customer's [pending](status=pending) orders | orders.listCustomerOrders
  customer_id | user name [bramble_and_co](customer_id) |

  - | I have to refund [18.00](amount) for a [cracked](reason=damaged) plate. | orders.refunds_RefundController_createRefund
  payment_uuid | [6b02d8f7-c349-41ae-9d70-3a8e5f1b24c6](payment_uuid) |

  - | Do you have a [starter motor](part_name) for a [Veltra](make) [Nimbus](model)? | parts.findPartsForVehicle
  model_year | I got it in 2020 but it's a [2016](model_year) |

  - | A shipment of [CBL-TIE-200](sku) has [arrived](type=receive). | parts.record_stock_movement
  quantity | [480](quantity) of them, all in [D-01-5](bin) |

  - | reorder [PLG-SUMP-14](sku) whenever it drops to [10](min_level) | parts.setReorderThresholds
  max_level | up to [75](max_level) |

  - | Could you import last night's stocktake? | parts.import_stock_count_file
  file_path | I saved it under [/home/oona/count_night.xlsx](file_path), sheet '[Totals](sheet_name)' |

  - | Delete the one-star review that user grumpyowl left on product 48213. | request

  - | Can you change the delivery address on order SO-58821 to my office? | request

  - | Print 40 barcode labels for SKU FLT-0092. | request

  - | What was our total revenue per category in the second quarter? | request

  - | book my 2017 Veltra Corsair in to have the brakes fitted | request

  - | Merge customer accounts C-204477 and C-204912, they're the same person. | request

  - | I need a VAT invoice as a PDF for order 771204. | request

  - | forecast demand for BAT-096-AGM over the next 6 months | request

  - | Could you open a new warehouse called 'South Annex' with 300 bins? | request

  - | What are competitors charging for the Trail Flask 750? | request

  - | Remove the background from the photo at https://img.shop.example/stand/front.jpg | request

  - | how much is left on gift card 6034-1182-9907 | request

  - | Send Galloway Ignition Ltd a reminder that their contract expires in May. | request
