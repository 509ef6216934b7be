title: Tallow & Twine Admin
things:
  Customer: 'id; fullName; email:email; phone; newsletter:boolean; wholesale:boolean; totalSpent:number; remarks'
  Address: 'id:integer; label; street; city; postcode; primary:boolean'
  Product: 'sku; name; description; price:number; salePrice:number; stock:integer; status(DRAFT,ACTIVE,DISCONTINUED); category:Category; supplier:Supplier; featured:boolean; weightGrams:integer; keywords[]'
  Category: 'id:integer; name; visible:boolean'
  Supplier: 'id:integer; name; email:email; leadDays:integer'
  Order: 'orderNo:integer; customer:Customer; status(NEW,PAID,PACKED,SHIPPED,DELIVERED,CANCELLED); total:number; shipping(STANDARD,EXPRESS,PICKUP); trackingCode; giftMessage; placedOn:date'
  OrderLine: 'id:integer; product:Product; quantity:integer; unitPrice:number'
  Coupon: 'code; percentOff:integer; minSpend:number; expiresOn:date; enabled:boolean'
  Review: 'id:integer; author; stars:integer; text; approved:boolean'
  Sales: 'orders:integer; revenue:number'
routes: |
  GET /api/customers | getAllUsingGET | Customers | search; wholesale:boolean; newsletter:boolean; page:integer; size:integer | content:Customer[]
  POST /api/customers | createUsingPOST | Create customer | fullName!; email:email!; phone; newsletter:boolean; wholesale:boolean; remarks | Customer
  GET /api/customers/{customerId} | getUsingGET | Customer by id | - | Customer
  PUT /api/customers/{customerId} | updateUsingPUT | Update customer | fullName!; email:email!; phone; newsletter:boolean; wholesale:boolean; remarks | Customer
  DELETE /api/customers/{customerId} | deleteUsingDELETE | delete | - | -
  GET /api/customers/{customerId}/orders | ordersUsingGET | Order history | - | Order[]
  GET /api/customers/{customerId}/addrs | addressesUsingGET | Addresses of a customer | - | Address[]
  POST /api/customers/{customerId}/addrs | addAddressUsingPOST | Add address | label; street!; city!; postcode!; primary:boolean | Address
  PUT /api/customers/{customerId}/addrs/{addrId:integer} | updateAddressUsingPUT | Update address | label; street!; city!; postcode!; primary:boolean | Address
  DELETE /api/customers/{customerId}/addrs/{addrId:integer} | removeAddressUsingDELETE | Remove address | - | -
  GET /api/products | getAllUsingGET_1 | Products | name; categoryId:integer; supplierId:integer; status(DRAFT,ACTIVE,DISCONTINUED); inStock:boolean; maxPrice:number; featured:boolean; page:integer; size:integer | content:Product[]
  POST /api/products | createUsingPOST_1 | Create product | name!; price:number!; description; stock:integer; status(DRAFT,ACTIVE,DISCONTINUED); categoryId:integer; supplierId:integer | Product
  GET /api/products/{sku} | getUsingGET_1 | get | - | Product
  PUT /api/products/{sku} | updateUsingPUT_1 | Update product | name!; price:number!; description; salePrice:number; stock:integer; reorderLevel:integer; status(DRAFT,ACTIVE,DISCONTINUED); categoryId:integer; supplierId:integer; weightGrams:integer; barcode; keywords[]; featured:boolean; taxable:boolean; fragile:boolean; allowBackorder:boolean; freeShipping:boolean; giftWrappable:boolean | Product
  DELETE /api/products/{sku} | deleteUsingDELETE_1 | Delete product | - | -
  GET /api/products/{sku}/reviews | reviewsUsingGET | Reviews of a product | stars:integer; approved:boolean | Review[]
  POST /api/products/{sku}/reviews/{reviewId:integer}/approve | approveUsingPOST | Approve review | - | Review
  DELETE /api/products/{sku}/reviews/{reviewId:integer} | deleteReviewUsingDELETE | Delete review | - | -
  GET /api/cats | getAllUsingGET_2 | Product categories | - | Category[]
  POST /api/cats | createUsingPOST_2 | Create category | name!; visible:boolean | Category
  PUT /api/cats/{catId:integer} | updateUsingPUT_2 | Update category | name!; visible:boolean | Category
  DELETE /api/cats/{catId:integer} | deleteUsingDELETE_2 | Delete category | - | -
  GET /api/orders | getAllUsingGET_3 | Orders | status(NEW,PAID,PACKED,SHIPPED,DELIVERED,CANCELLED); shipping(STANDARD,EXPRESS,PICKUP); from:date; to:date; page:integer; size:integer | content:Order[]
  POST /api/orders | createUsingPOST_3 | Place order | customerId!; sku "Product of the first line"; quantity:integer; shipping(STANDARD,EXPRESS,PICKUP); couponCode; giftMessage | Order
  GET /api/orders/{orderNo:integer} | getUsingGET_2 | Order details | - | Order
  PUT /api/orders/{orderNo:integer} | updateUsingPUT_3 | update | status!(NEW,PAID,PACKED,SHIPPED,DELIVERED,CANCELLED); shipping!(STANDARD,EXPRESS,PICKUP); trackingCode; couponCode; giftMessage | Order
  DELETE /api/orders/{orderNo:integer} | deleteUsingDELETE_3 | Delete order | - | -
  POST /api/orders/{orderNo:integer}/refund | refundUsingPOST | Refund order | amount:number "Whole total if left out"; reason | Order
  POST /api/orders/{orderNo:integer}/resend-receipt | resendUsingPOST | Email the receipt again | - | -
  GET /api/orders/{orderNo:integer}/lines | linesUsingGET | Items in an order | - | OrderLine[]
  POST /api/orders/{orderNo:integer}/lines | addLineUsingPOST | Add item to order | sku!; quantity:integer! | OrderLine
  PUT /api/orders/{orderNo:integer}/lines/{lineId:integer} | updateLineUsingPUT | Change an order item | quantity:integer!; unitPrice:number | OrderLine
  DELETE /api/orders/{orderNo:integer}/lines/{lineId:integer} | removeLineUsingDELETE | Remove item from order | - | -
  GET /api/coupons | getAllUsingGET_4 | Coupons | enabled:boolean | Coupon[]
  POST /api/coupons | createUsingPOST_4 | Create coupon | code!; percentOff:integer!; minSpend:number; expiresOn:date | Coupon
  GET /api/coupons/{code} | getUsingGET_3 | Coupon by code | - | Coupon
  PUT /api/coupons/{code} | updateUsingPUT_4 | Update coupon | percentOff:integer!; minSpend:number; expiresOn:date; enabled:boolean | Coupon
  DELETE /api/coupons/{code} | deleteUsingDELETE_4 | delete | - | -
  GET /api/suppliers | getAllUsingGET_5 | Suppliers | - | Supplier[]
  POST /api/suppliers | createUsingPOST_5 | create | name!; email:email; leadDays:integer | Supplier
  GET /api/suppliers/{supplierId:integer} | getUsingGET_4 | Supplier by id | - | Supplier
  PUT /api/suppliers/{supplierId:integer} | updateUsingPUT_5 | Update supplier | name!; email:email; leadDays:integer | Supplier
  GET /api/reports/sales | salesUsingGET | Sales totals | from:date; to:date | Sales
conversations: |
  - | how much is the [beeswax pillar](sku) | api.getUsingGET_1
  done | put [it](sku) up to [14.50](price) | api.updateUsingPUT_1
  done | any reviews on [it](sku) | api.reviewsUsingGET
  done | approve the [first](reviewId) | api.approveUsingPOST

  - | [paid](status=PAID) orders | api.getAllUsingGET_3
  done | whats in the [top](orderNo) one | api.linesUsingGET
  done | ok [thats](orderNo) [boxed up](status=PACKED) | api.updateUsingPUT_3

  - | [10482](orderNo) [went out](status=SHIPPED) today, tracking [RM48820157GB](trackingCode) | api.updateUsingPUT_3

  - | Create a product named [Linen Apron](name) in the [Kitchen](categoryId) category | api.createUsingPOST_1
  price | [£32](price)
  confirm | [18](stock) in stock
  done | [feature](featured=true) [it](sku) on the homepage | api.updateUsingPUT_1

  - | look up [fairweather](search) in customers | api.getAllUsingGET
  done | whats the [second](customerId) one ordered before | api.ordersUsingGET
  done | refund the [last](orderNo) one, [arrived smashed](reason) | api.refundUsingPOST

  - | whats [sold out](inStock=false) | api.getAllUsingGET_1
  done | [jute twine](sku) came in, we have [60](stock) | api.updateUsingPUT_1
  done | who supplies the [fourth](sku) one | api.getUsingGET_1

  - | hey | greet

  - | [cancel](status=CANCELLED) order #[10377](orderNo) she changed her mind | api.updateUsingPUT_3

  - | order [10001](orderNo) was a test, delete | api.deleteUsingDELETE_3

  - | take the [wick trimmer](lineId) off order [10455](orderNo) | api.removeLineUsingDELETE

  - | delete the [wick trimmer](sku) listing altogether | api.deleteUsingDELETE_1

  - | we're [not making](status=DISCONTINUED) the [fig & cedar tin](sku) any more, keep it on file tho | api.updateUsingPUT_1

  - | new client [Hesper Malloy](fullName) [hesper@larkmail.example](email) | api.createUsingPOST
  done | [her](customerId) address is [4 Cooper's Yard](street), [Ludlow](city) [SY8 1QT](postcode) | api.addAddressUsingPOST
  done | [she](customerId) wants [2](quantity) [oak candlesticks](sku) | api.createUsingPOST_3

  - | phone order coming in | api.createUsingPOST_3
  customerId | [Dr Ambrose Kettering](customerId)
  confirm | [express](shipping=EXPRESS) pls, and gift msg "[Happy new home, love Dad](giftMessage)"

  - | post the new range on instagram | request

  - | make a code [AUTUMN15](code), [15](percentOff)% off, ends [31 oct](expiresOn) | api.createUsingPOST_4
  done | min spend [30](minSpend) on [that](code) | api.updateUsingPUT_4

  - | which discount codes are [live](enabled=true) | api.getAllUsingGET_4
  done | [switch off](enabled=false) [WELCOME10](code) | api.updateUsingPUT_4
  done | and delete the [staff](code) one | api.deleteUsingDELETE_4

  - | where's order [10419](orderNo) at | api.getUsingGET_2
  done | resend the receipt | api.resendUsingPOST
  done | takings since [the 1st](from)? | api.salesUsingGET

  - | email for [Odette Brannagh](customerId) | api.getUsingGET
  done | [she](customerId) wants [off the mailing list](newsletter=false) | api.updateUsingPUT

  - | edit the [enamel jug](sku) | api.updateUsingPUT_1
  change | [price](price=?)
  price | [22](price)

  - | everything in [Bath](categoryId) under [10 quid](maxPrice) | api.getAllUsingGET_1
  done | how many of the [oat soap](sku) left | api.getUsingGET_1

  - | sale's over, clear the [sale price](salePrice=null) on [TT-0931](sku) | api.updateUsingPUT_1

  - | counted the shelf, [0](stock) [gift card holders](sku) | api.updateUsingPUT_1

  - | what can you help with | ask_abilities

  - | List the categories | api.getAllUsingGET_2
  done | [hide](visible=false) [christmas](catId) | api.updateUsingPUT_2
  done | get rid of [misc](catId) | api.deleteUsingDELETE_2
  done | add [Made to Order](name) | api.createUsingPOST_2

  - | the [Pennington](orderNo) order got [paid](status=PAID) | api.updateUsingPUT_3

  - | add [3](quantity) [dinner tapers](sku) to [10460](orderNo) | api.addLineUsingPOST
  confirm | [6](quantity) not [3](!quantity) | refuse

  - | [trade](wholesale=true) customers | api.getAllUsingGET
  done | how much has the [corner pantry](customerId) spent with us | api.getUsingGET

  - | book a courier pickup for 4pm | request

  - | refund [£8](amount) on #[10398](orderNo) | api.refundUsingPOST || and add a remark on [Silas Wren](customerId): [second damaged order, pack extra well](remarks) | api.updateUsingPUT

  - | need to add a product | api.createUsingPOST_1
  name | [Order of Service card set](name)
  price | umm havent decided | unsure
  price | what do we charge for the [place cards](sku) | api.getUsingGET_1

  - | orders from [monday](from) to [wednesday](to) | api.getAllUsingGET_3
  done | just [click and collect](shipping=PICKUP) | api.getAllUsingGET_3
  done | the [Lindqvist](orderNo) one has been [collected](status=DELIVERED) | api.updateUsingPUT_3

  - | Delete the customer [Test Testerson](customerId) | api.deleteUsingDELETE

  - | what addresses have we got for [mrs ferreira](customerId) | api.addressesUsingGET
  done | make [work](addrId) the [default](primary=true) | api.updateAddressUsingPUT
  done | she's moved out of the [bristol](addrId) one, remove | api.removeAddressUsingDELETE

  - | lead time for [Moorland Apiaries](supplierId)? | api.getUsingGET_4
  done | its more like [21](leadDays) days now | api.updateUsingPUT_5
  done | what do we buy from [them](supplierId) | api.getAllUsingGET_1

  - | ta | thank

  - | rename [Candle 3](sku) to "[Smoked Pine Candle](name)" | api.updateUsingPUT_1

  - | move the [slate coasters](sku) to [Tableware](categoryId) | api.updateUsingPUT_1 || and mark [them](sku) [fragile](fragile=true) | api.updateUsingPUT_1

  - | check an order for me | api.getUsingGET_2
  orderNo | [10433](orderNo)

  - | when does [SPRING20](code) run out | api.getUsingGET_3
  done | extend [it](code) to [sunday](expiresOn) | api.updateUsingPUT_4

  - | add supplier [Ashgrove Pottery](name), [sales@ashgrove.example](email) | api.createUsingPOST_5

  - | do the vat return | request

  - | [1](stars) star reviews for the [reed diffuser](sku) | api.reviewsUsingGET
  done | the one about [crypto](reviewId) is spam, delete | api.deleteReviewUsingDELETE

  - | update customer [Bram Oduya](customerId) | api.updateUsingPUT
  change | new mobile, [07700 900261](phone)

  - | do we sell [matches](name) | api.getAllUsingGET_1

  - | add keywords [vegan](keywords) and [unscented](keywords) to the [soy tealights](sku) | api.updateUsingPUT_1
  confirm | also [bulk](keywords) | add

  - | drop [new](!keywords) from the [wool throw](sku)'s keywords | api.updateUsingPUT_1

  - | what did [Ignatius Bell](customerId) buy | api.ordersUsingGET
  done | total on the [first](orderNo)? | api.getUsingGET_2

  - | can you upgrade [10471](orderNo) to [next day](shipping=EXPRESS), its for a birthday | api.updateUsingPUT_3

  - | no [gift message](giftMessage=null) on [10471](orderNo) after all | api.updateUsingPUT_3

  - | stockroom is freezing lol | chat

  - | whats still in [draft](status=DRAFT) | api.getAllUsingGET_1
  done | put the [brass snuffer](sku) [live](status=ACTIVE) | api.updateUsingPUT_1
  done | [third](sku) one's a duplicate, bin it | api.deleteUsingDELETE_1

  - | sign up a customer | api.createUsingPOST
  fullName | [Yolanda St Clair](fullName)
  email | [ystclair@postbox.example](email)
  confirm | she's [wholesale](wholesale=true) btw

  - | items on [10488](orderNo) | api.linesUsingGET
  done | make the [napkins](lineId) [8](quantity) | api.updateLineUsingPUT
  done | throw in [1](quantity) [matchbox](sku) too | api.addLineUsingPOST

  - | refund someone | api.refundUsingPOST
  orderNo | the [Castellanos](orderNo) order
  confirm | only [12.99](amount), not all of it

  - | Show the product with SKU [TT-1204](sku) | api.getUsingGET_1
  done | description: [Hand-poured in small batches. Order by noon for same day shipping.](description) | api.updateUsingPUT_1

  - | whats the competition charging for tapers | request

  - | list [Rattan Tray](name) at [26.00](price), from [Ashgrove](supplierId), keep it [draft](status=DRAFT) | api.createUsingPOST_1

  - | who are our suppliers | api.getAllUsingGET_5
  done | email for the [last](supplierId) one | api.getUsingGET_4

  - | delete supplier Hollins Glass | request

  - | [Silas Wren](customerId) has a new [email](email=?) | api.updateUsingPUT
  email | [silas.w@larkmail.example](email)

  - | any [new](status=NEW) orders | api.getAllUsingGET_3 || and whats [out of stock](inStock=false) | api.getAllUsingGET_1

  - | new coupon | api.createUsingPOST_4
  code | [SORRY10](code)
  percentOff | hold on, what codes exist already | api.getAllUsingGET_4

  - | [no backorders](allowBackorder=false) on the [advent candle](sku) | api.updateUsingPUT_1

  - | how heavy is the [cast iron trivet](sku) | api.getUsingGET_1

  - | change order [10402](orderNo) | api.updateUsingPUT_3
  change | apply code [AUTUMN15](couponCode)

  - | Place an order for [Odette Brannagh](customerId): [4](quantity) x [lavender sachet](sku), [pickup](shipping=PICKUP) | api.createUsingPOST_3
  confirm | yes | agree

  - | [marguerite okafor](customerId) asked us to erase her account | api.deleteUsingDELETE

  - | how many ppl get the [newsletter](newsletter=true) | api.getAllUsingGET

  - | send the newsletter out | request

  - | [wool throw](sku) on offer at [45](salePrice) | api.updateUsingPUT_1 || same for the [cotton throw](sku), [29](salePrice) | api.updateUsingPUT_1

  - | remove a product | api.deleteUsingDELETE_1
  sku | the [little green](sku) one
  confirm | no wait dont delete, just [discontinue](status=DISCONTINUED) [it](sku) | cancel api.updateUsingPUT_1

  - | tracking no for the [Abernathy](orderNo) order? | api.getUsingGET_2

  - | Create a category called [Gifts under 20](name) | api.createUsingPOST_2 || and move the [oat soap](sku) into [it](categoryId) | api.updateUsingPUT_1

  - | whats [featured](featured=true) atm | api.getAllUsingGET_1
  done | [unfeature](featured=false) the [second](sku) | api.updateUsingPUT_1

  - | something's off with the [VIP25](code) voucher, need to edit it | api.updateUsingPUT_4
  change | should be [25](percentOff) percent

  - | sales between [1 nov](from) and [15 nov](to) | api.salesUsingGET

  - | add an address for [Bram](customerId) | api.addAddressUsingPOST
  street | [Flat 2, 19 Tanner Row](street)
  city | [York](city)
  postcode | dont know it | unsure

  - | morning! show me all products | greet api.getAllUsingGET_1
  done | page [3](page) | api.getAllUsingGET_1

  - | is [Hesper](customerId) a trade account | api.getUsingGET

  - | [JULY5](code) is dead, remove the code | api.deleteUsingDELETE_4

  - | stock check pls | api.getUsingGET_1 api.getAllUsingGET_1
  sku | [Smoked Pine Candle](sku)

  - | call the [Home Scent](catId) category [Fragrance](name) instead | api.updateUsingPUT_2

  - | got a new line in, [seagrass baskets](name), [£19](price) each, [24](stock) of them | api.createUsingPOST_1
  confirm | under [Storage](categoryId)

  - | perfect cheers | thank

  - | fix a category | api.updateUsingPUT_2
  catId | [Gardn](catId)
  change | spelling, [Garden](name)

  - | who placed #[10350](orderNo) | api.getUsingGET_2 || and what was on [it](orderNo) | api.linesUsingGET

  - | [cancelled](status=CANCELLED) orders since [last friday](from) | api.getAllUsingGET_3

  - | we've started using [Fenland Flax](name), add them as a vendor | api.createUsingPOST_5
  done | [linen apron](sku) comes from [them](supplierId) now | api.updateUsingPUT_1

  - | order for the [corner pantry](customerId) pls | api.createUsingPOST_3
  confirm | first, do we have any [tapers](name) [in stock](inStock=true) | api.getAllUsingGET_1

  - | take better photos of the mugs | request

  - | receipt never reached [10426](orderNo), send again | api.resendUsingPOST

  - | wipe the [remarks](remarks=null) on [Ignatius Bell](customerId) | api.updateUsingPUT

  - | anyone called [priddy](search) on file | api.getAllUsingGET

  - | reviews [waiting for approval](approved=false) on the [enamel jug](sku) | api.reviewsUsingGET

  - | Add a customer named [Lowri Penhale](fullName) with phone [01632 960774](phone) | api.createUsingPOST

  - | whats [packed](status=PACKED) and waiting for the van | api.getAllUsingGET_3
  done | who's the [second](orderNo) one for | api.getUsingGET_2
  done | [it](orderNo)'s [gone](status=SHIPPED), mark it | api.updateUsingPUT_3

  - | products from [Fenland Flax](supplierId) | api.getAllUsingGET_1
  done | [free postage](freeShipping=true) on the [tea towel](sku) | api.updateUsingPUT_1

  - | can i see the customer list | api.getAllUsingGET

  - | whats [LOYAL12](code) worth | api.getUsingGET_3

  - | [Lowri Penhale](customerId)'s orders | api.ordersUsingGET
  done | whats [her](customerId) number | api.getUsingGET

  - | pay the apiary's invoice | request

  - | [gift wrap](lineId) shouldnt be on order #[10493](orderNo), remove that line | api.removeLineUsingDELETE

  - | take the [coupon](couponCode=null) off [10493](orderNo) | api.updateUsingPUT_3

  - | need a [20](percentOff)% voucher for the craft fair, call it [FAIR20](code) | api.createUsingPOST_4
  confirm | valid til [the 9th](expiresOn)

  - | what have we [discontinued](status=DISCONTINUED) | api.getAllUsingGET_1
  done | price of the [clay burner](sku)? | api.getUsingGET_1

  - | which sections does the shop have | api.getAllUsingGET_2

  - | Delete the [Clearance](catId) category | api.deleteUsingDELETE_2

  - | [express](shipping=EXPRESS) orders since [yesterday](from) | api.getAllUsingGET_3

  - | ring up [12](quantity) [soy tealights](sku) for [Bram Oduya](customerId) with code [LOYAL12](couponCode) | api.createUsingPOST_3

  - | whats the [Customer Favourites Box](sku) going for | api.getUsingGET_1

  - | bring up a customer | api.getUsingGET
  customerId | [w.thackeray@postbox.example](customerId)

  - | [Winifred Thackeray](customerId) got married, she's [Winifred Osei](fullName) now | api.updateUsingPUT

  - | print the packing slips | request

  - | show coupons | api.getAllUsingGET_4

  - | give #[10444](orderNo) their money back, [never arrived](reason) | api.refundUsingPOST

  - | has [10466](orderNo) been paid | api.getUsingGET_2

  - | set up a [Pet Friendly](name) category, [hidden](visible=false) for now | api.createUsingPOST_2
