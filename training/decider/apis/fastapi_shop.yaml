title: FastAPI
things:
  Customer: 'id:integer; name; email:email; phone; address; is_wholesale:boolean'
  Product: 'id:integer; name; sku; description; price:number; stock:integer; is_active:boolean; tags[]'
  Order: 'id:integer; customer:Customer; product:Product; quantity:integer; total:number; status(pending,paid,shipped,delivered,cancelled); note; created_at:date-time'
routes: |
  GET /customers/ | read_customers_customers__get | Read Customers | q; skip:integer; limit:integer | Customer[]
  POST /customers/ | create_customer_customers__post | Create Customer | name!; email:email!; phone; address; is_wholesale:boolean | Customer
  GET /customers/{customer_id:integer} | read_customer_customers__customer_id__get | Read Customer | - | Customer
  PUT /customers/{customer_id:integer} | update_customer_customers__customer_id__put | Update Customer | name!; email:email!; phone; address; is_wholesale:boolean | Customer
  DELETE /customers/{customer_id:integer} | delete_customer_customers__customer_id__delete | Delete Customer | - | -
  GET /customers/{customer_id:integer}/orders | read_customer_orders_customers__customer_id__orders_get | Read Customer Orders | - | Order[]
  GET /products/ | read_products_products__get | Read Products | q; tag; in_stock:boolean; max_price:number; skip:integer; limit:integer | Product[]
  POST /products/ | create_product_products__post | Create Product | name!; price:number!; sku; description; stock:integer; tags[] | Product
  GET /products/{product_id:integer} | read_product_products__product_id__get | Read Product | - | Product
  PATCH /products/{product_id:integer} | update_product_products__product_id__patch | Update Product | name; price:number; sku; description; stock:integer; is_active:boolean; tags[] | Product
  DELETE /products/{product_id:integer} | delete_product_products__product_id__delete | Delete Product | - | -
  GET /orders/ | read_orders_orders__get | Read Orders | status(pending,paid,shipped,delivered,cancelled); product_id:integer; skip:integer; limit:integer | Order[]
  POST /orders/ | create_order_orders__post | Create Order | customer_id:integer!; product_id:integer!; quantity:integer; note | Order
  GET /orders/{order_id:integer} | read_order_orders__order_id__get | Read Order | - | Order
  PATCH /orders/{order_id:integer} | update_order_orders__order_id__patch | Update Order | status(pending,paid,shipped,delivered,cancelled); quantity:integer; note | Order
  DELETE /orders/{order_id:integer} | delete_order_orders__order_id__delete | Delete Order | - | -
  POST /orders/{order_id:integer}/refund | refund_order_orders__order_id__refund_post | Refund Order | amount:number; reason | Order
  GET /health | health_health_get | Health | - | -
conversations: |
  - | post van comes at three, which orders are [paid](status=paid) and waiting | api.read_orders_orders__get
  done | who's the [first](order_id) one for | api.read_order_orders__order_id__get
  done | ok [that](order_id)'s boxed and [on its way](status=shipped) | api.update_order_orders__order_id__patch

  - | someone on the phone wants to know what we charge for the [linen apron](product_id) | api.read_product_products__product_id__get
  done | she'll have [2](quantity) of [those](product_id), name's [Carys Holloway](customer_id) | api.create_order_orders__post

  - | Create a product named [Beeswax Pillar Candle](name) with price [14.50](price) | api.create_product_products__post
  done | I counted [40](stock) in the box | api.update_product_products__product_id__patch
  done | with christmas coming [it](product_id) should be tagged [gifts](tags) | api.update_product_products__product_id__patch

  - | met a nice couple at the market who want to buy from us, they'll need adding | api.create_customer_customers__post
  name | [The Larkspur Tearoom](name) |
  email | [hello@larkspurtea.example](email) |
  confirm | they're [trade](is_wholesale=true) by the way |

  - | clay's gone up again so the [speckled mug](product_id) will have to be [£19](price) | api.update_product_products__product_id__patch

  - | just sold the last [Oak Butter Knife](product_id) at the stall, stock is [zero](stock) | api.update_product_products__product_id__patch

  - | the [picnic blanket](product_id) is a summer thing, [hide it](is_active=false) till may but don't lose it | api.update_product_products__product_id__patch

  - | we're never making the [cork coasters](product_id) again, they can come out of the system altogether | api.delete_product_products__product_id__delete

  - | he's changed his mind, so order [1042](order_id) is [off](status=cancelled) | api.update_order_orders__order_id__patch
  done | he'd already paid so he needs his money back on [it](order_id) | api.refund_order_orders__order_id__refund_post

  - | order #[1001](order_id) was only me testing the checkout, it's skewing the figures. bin it | api.delete_order_orders__order_id__delete

  - | the parcel came back undeliverable. what address do we have for [Emeka Thornbury](customer_id) | api.read_customer_customers__customer_id__get
  done | that explains it, [he](customer_id)'s at [27 Fuller Street, Marlby](address) | api.update_customer_customers__customer_id__put

  - | [Nadia Krol](customer_id) wants the same as last time and I've no idea what that was | api.read_customer_orders_customers__customer_id__orders_get
  done | how many did she get in the [latest](order_id) one | api.read_order_orders__order_id__get

  - | List customers | api.read_customers_customers__get
  done | the [second](customer_id) is a spam signup, remove it | api.delete_customer_customers__customer_id__delete
  done | also what's [sold out](in_stock=false) at the moment | api.read_products_products__get

  - | hey there | greet

  - | I'm minding the shop for my sister, what can you do | ask_abilities

  - | we're low on tissue paper, can you order more from the supplier | request

  - | a lad's looking for a present for his mum, what have we got under [£20](max_price) | api.read_products_products__get
  done | how many of the [soap](product_id) one are left | api.read_product_products__product_id__get

  - | I've got an order to put through | api.create_order_orders__post
  customer_id | it's for [Bramble & Finch](customer_id) |
  product_id | the [large enamel jug](product_id) |
  confirm | they want [6](quantity), and note it "[deliver to the side door](note)" |

  - | the bank transfer for [1057](order_id) [has landed](status=paid) | api.update_order_orders__order_id__patch

  - | the listing for [Wool Throw](product_id) needs some attention | api.update_product_products__product_id__patch
  change | description should be: [Made to order in our own mill, allow two weeks](description) |

  - | sale ended on sunday so the [seagrass basket](product_id) shouldn't still have the [sale](!tags) tag | api.update_product_products__product_id__patch

  - | it arrived chipped and I promised her [£8](amount) back on order [1033](order_id) | api.refund_order_orders__order_id__refund_post
  confirm | reason is [chipped in transit](reason) |

  - | I only caught the surname, have we a client called [Duarte](q) | api.read_customers_customers__get
  done | what's [her](customer_id) email | api.read_customer_customers__customer_id__get
  done | and has [she](customer_id) bought anything | api.read_customer_orders_customers__customer_id__orders_get

  - | Show order [1019](order_id) | api.read_order_orders__order_id__get
  done | the [note](note=null) on there is from a different order, clear it | api.update_order_orders__order_id__patch

  - | [Piers Langdale](customer_id) emailed to say he doesn't want us keeping his details | api.delete_customer_customers__customer_id__delete

  - | [Mossy Lane Florist](customer_id) closed their shop, so they're [an ordinary retail customer](is_wholesale=false) from now on | api.update_customer_customers__customer_id__put

  - | my feet are killing me, roll on five o'clock | chat

  - | could you make a 10% discount code for the newsletter | request

  - | there's a bad batch and I need to warn people. which orders had the [cedar diffuser](product_id) | api.read_orders_orders__get
  done | the [last](order_id) one hasn't left yet, [cancel](status=cancelled) it | api.update_order_orders__order_id__patch

  - | fresh out of the kiln, we've something new to sell | api.create_product_products__post
  name | [Customer Favourite Egg Cup](name) |
  price | let's say [7.25](price) |
  confirm | no, [7.95](price), I forgot the glaze | refuse

  - | nobody searches for "[vessel no. 4](product_id)". [Tall Bud Vase](name) would sell better | api.update_product_products__product_id__patch

  - | Add a customer named [Ffion Marsh](name), email [ffion@marshmail.example](email) | api.create_customer_customers__post || and order [her](customer_id) a [bread board](product_id) | api.create_order_orders__post

  - | she rang back, it's [5](quantity) she wants on order [1061](order_id) rather than 3 | api.update_order_orders__order_id__patch

  - | I'm redoing the window, show me everything tagged [kitchen](tag) that we [actually have](in_stock=true) | api.read_products_products__get
  done | the [third](product_id) looks too cheap, make it [24](price) | api.update_product_products__product_id__patch

  - | one of the customers has new details | api.update_customer_customers__customer_id__put
  customer_id | [old mr pettigrew](customer_id) |
  change | his [phone](phone=?) |
  phone | [01632 960233](phone) |

  - | a customer's getting impatient, has [1048](order_id) gone out yet? | api.read_order_orders__order_id__get

  - | can you print me a shipping label | request

  - | the [price](price=?) of the [brass hook](product_id) can't be right | api.update_product_products__product_id__patch
  price | hmm I'd have to ask Jo | unsure

  - | need to delete a product | api.delete_product_products__product_id__delete
  product_id | [TW-BLU-02](product_id) |
  confirm | wait, are there any orders for [it](product_id)? | api.read_orders_orders__get

  - | perfect, thank you | thank

  - | do we do any sort of [teapot](q)? been asked twice today | api.read_products_products__get
  done | we should then. add [Stoneware Teapot](name) at [£38](price), [10](stock) in stock | api.create_product_products__post

  - | courier says [1050](order_id) [got there](status=delivered) this morning | api.update_order_orders__order_id__patch || what else is still [in transit](status=shipped) | api.read_orders_orders__get

  - | I'd like to check on an order | api.read_order_orders__order_id__get
  order_id | it's [1027](order_id) I think |

  - | the website's acting funny, is the backend even up | api.health_health_get

  - | Get product [Slate Cheese Board](product_id) | api.read_product_products__product_id__get
  done | new delivery came so [it](product_id) can go [back on sale](is_active=true) with [25](stock) in stock | api.update_product_products__product_id__patch

  - | the cafe's run out again. [Larkspur](customer_id) would like [12](quantity) [espresso cups](product_id) | api.create_order_orders__post
  confirm | sorry not the [espresso cups](!product_id), the [latte bowls](product_id) | refuse
  done | they [paid](status=paid) on the spot | api.update_order_orders__order_id__patch

  - | order [1064](order_id) needs changing | api.update_order_orders__order_id__patch
  change | add a note saying [gift wrap, no price on the slip](note) |

  - | new order please | api.create_order_orders__post
  customer_id | hold on, I'm not sure she's in here. search customers for [Abernethy](q) | api.read_customers_customers__get

  - | accountant's coming, I'd better have a look at all the orders | api.read_orders_orders__get
  done | the [fifth](order_id) got entered twice, take that one out | api.delete_order_orders__order_id__delete

  - | work out my VAT return for me would you | request

  - | that [phone number](phone=null) on [Carys Holloway](customer_id) is her ex's, it shouldn't be there | api.update_customer_customers__customer_id__put

  - | what's the sku for the [striped tea towel](product_id) | api.read_product_products__product_id__get || and is [Bramble & Finch](customer_id) down as wholesale | api.read_customer_customers__customer_id__get

  - | somebody's owed a refund | api.refund_order_orders__order_id__refund_post
  order_id | the [wool throw](order_id) order |

  - | stocktake tomorrow so I'll want the full product list | api.read_products_products__get
  done | [sample do not use](product_id) has no business being on there | api.delete_product_products__product_id__delete

  - | money's tight this month, who [hasn't paid](status=pending) | api.read_orders_orders__get

  - | add a product | api.create_product_products__post
  name | oh forget that, the phone's going. what's [Nadia Krol](customer_id)'s address | cancel api.read_customer_customers__customer_id__get

  - | [Tariq Ellwood](name) signed the mailing sheet and wants an account, [t.ellwood@inbox.example](email), [07700 900654](phone) | api.create_customer_customers__post

  - | Update the stock of [Jute Doormat](product_id) to [18](stock) | api.update_product_products__product_id__patch || and delete order [1008](order_id) | api.delete_order_orders__order_id__delete

  - | what are customers saying about us in their reviews | request

  - | I'm sure I packed too many. how many were on order [1036](order_id) | api.read_order_orders__order_id__get
  done | never mind. what's the [felt slippers](product_id) stock like | api.read_product_products__product_id__get

  - | Create an order for [Emeka Thornbury](customer_id) for [3](quantity) of the [Tall Bud Vase](product_id) | api.create_order_orders__post

  - | Jo's been sewing all weekend, so we now sell a [patchwork cushion](name) for [32](price) | api.create_product_products__post
  confirm | give it the code [CU-PAT-01](sku) as well |

  - | her emails keep bouncing because [Ffion](customer_id)'s is really [ffion.marsh@marshmail.example](email) | api.update_customer_customers__customer_id__put

  - | writing the christmas cards, so I need to see who our customers are | api.read_customers_customers__get
  done | where does the [last](customer_id) one live | api.read_customer_customers__customer_id__get
  done | we've spelt [her](customer_id) wrong too, it's [Siobhan Keane](name) | api.update_customer_customers__customer_id__put

  - | I'd like to see how many sales we lost, show the [cancelled](status=cancelled) ones | api.read_orders_orders__get
  done | the [second](order_id) was cancelled by mistake, it should be [pending](status=pending) | api.update_order_orders__order_id__patch

  - | the blurb is all wrong and I've no time to rewrite it, just empty the [description](description=null) on [Brass Hook](product_id) | api.update_product_products__product_id__patch

  - | thinking of giving [Mossy Lane Florist](customer_id) a call, what have they had from us | api.read_customer_orders_customers__customer_id__orders_get

  - | there's a new buyer to set up | api.create_customer_customers__post
  name | [Orders & Co Stationers](name) |
  email | I'll have to dig out their card | unsure

  - | a shopper's allergic to nuts. what does the description say for the [almond hand cream](product_id) | api.read_product_products__product_id__get

  - | [Piers](customer_id) popped in and asked us to keep a [jute doormat](product_id) for him, so that's an order | api.create_order_orders__post

  - | the card machine won't connect | request

  - | something's not right with a product | api.update_product_products__product_id__patch
  product_id | [egg cup](product_id) |
  change | I dropped a tray of them, there's only [4](stock) now |

  - | a magazine wants to feature anything with [copper](q) in the name, is there much | api.read_products_products__get

  - | [Test Person](customer_id) isn't a real customer and needn't be kept | api.delete_customer_customers__customer_id__delete

  - | people ask about it constantly, so add [dishwasher-safe](tags) to the [latte bowl](product_id)'s tags | api.update_product_products__product_id__patch
