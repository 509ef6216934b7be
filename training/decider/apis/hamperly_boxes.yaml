title: Hamperly Subscription Boxes
things:
  Customer: 'id:integer; name; email:email; phone; address; newsletter:boolean'
  Plan: 'id:integer; name; price:number; description'
  Extra: 'id:integer; name; price:number; in_stock:boolean'
  Subscription: 'id:integer; nickname; customer:Customer; plan:Plan; size(small,medium,large); frequency(weekly,fortnightly,monthly); paused:boolean; resume_on:date; extras:Extra[]; dislikes[]; note; gift_wrap:boolean; discount_percent:integer; next_delivery:date'
  Delivery: 'id:integer; date:date; status(upcoming,shipped,delivered,skipped); tracking_code'
routes: |
  GET /api/subs/ | subs_list | List subscriptions | search; customer:integer; plan:integer; paused:boolean; size(small,medium,large); page:integer | data:Subscription[]
  POST /api/subs/ | subs_create | | customer:integer!; plan:integer!; size!(small,medium,large); frequency(weekly,fortnightly,monthly); nickname; extras:integer[]; note | data:Subscription
  GET /api/subs/mine/ | subs_mine_list | Subscriptions of the logged-in user | - | data:Subscription[]
  GET /api/subs/{id:integer}/ | subs_retrieve | | - | data:Subscription
  PATCH /api/subs/{id:integer}/ | subs_partial_update | Edit a subscription | nickname; customer:integer; plan:integer; size(small,medium,large); frequency(weekly,fortnightly,monthly); paused:boolean; resume_on:date; extras:integer[]; dislikes[] "Foods never to pack"; note "For the packer or the driver"; gift_wrap:boolean; discount_percent:integer | data:Subscription
  DELETE /api/subs/{id:integer}/ | subs_destroy | Cancel a subscription | - | -
  GET /api/subs/{sub_pk:integer}/deliveries/ | subs_deliveries_list | | status(upcoming,shipped,delivered,skipped) | data:Delivery[]
  POST /api/subs/{sub_pk:integer}/deliveries/{id:integer}/skip/ | subs_deliveries_skip_create | Skip one delivery | reason | data:Delivery
  GET /api/extras/ | extras_list | | search; in_stock:boolean | data:Extra[]
  POST /api/extras/ | extras_create | | name!; price:number! | data:Extra
  GET /api/extras/{id:integer}/ | extras_retrieve | | - | data:Extra
  PATCH /api/extras/{id:integer}/ | extras_partial_update | | name; price:number; in_stock:boolean | data:Extra
  DELETE /api/extras/{id:integer}/ | extras_destroy | | - | -
  GET /api/plans/ | plans_list | | - | data:Plan[]
  GET /api/plans/{id:integer}/ | plans_retrieve | | - | data:Plan
  PATCH /api/plans/{id:integer}/ | plans_partial_update | | name; price:number; description | data:Plan
  GET /api/customers/ | customers_list | | search | data:Customer[]
  POST /api/customers/ | customers_create | | name!; email:email!; phone; address | data:Customer
  GET /api/customers/{id:integer}/ | customers_retrieve | | - | data:Customer
  PATCH /api/customers/{id:integer}/ | customers_partial_update | | name; email:email; phone; address; newsletter:boolean | data:Customer
conversations: |
  - | [Pause](paused=true) subscription [2041](id) | api.subs_partial_update
  done | have [it](id) start again on [6 August](resume_on) | api.subs_partial_update

  - | please [pause](paused=true) my [Office Fruit](id) box until [the 19th](resume_on) | api.subs_partial_update
  confirm | sorry, [the 26th](resume_on) | refuse

  - | [Unpause](paused=false) the [Granny Moss](id) subscription | api.subs_partial_update
  done | when's [its](id) next delivery? | api.subs_retrieve api.subs_deliveries_list

  - | we're back from holiday so [resume](paused=false) box [1877](id) | api.subs_partial_update

  - | put a box [on hold](paused=true) | api.subs_partial_update
  id | it's number [1930](id) |

  - | is subscription [2210](id) paused? | api.subs_retrieve
  done | what extras are on [it](id) | api.subs_retrieve
  done | take the [honey](!extras) off | api.subs_partial_update

  - | What size is my [Weekend Veg](id) box? | api.subs_retrieve
  done | go up to [large](size=large) | api.subs_partial_update

  - | Who is the customer on subscription #[1765](id)? | api.subs_retrieve
  done | what's [her](id) phone number | api.customers_retrieve

  - | what does the note on box [2003](id) say | api.subs_retrieve
  done | delete that [note](note=null) | api.subs_partial_update

  - | which plan is [Studio Snacks](id) on? | api.subs_retrieve
  done | how much does [that](id) plan cost | api.plans_retrieve

  - | open a subscription's details | api.subs_retrieve
  id | the [Flat 4](id) one |

  - | Show my subscriptions | api.subs_mine_list
  done | make the [second](id) one [small](size=small) | api.subs_partial_update
  done | and cancel the [coffee](id) one | api.subs_destroy

  - | what boxes am I signed up for | api.subs_mine_list
  done | add [oat milk](extras) to the [first](id) one | api.subs_partial_update

  - | list all subscriptions | api.subs_list
  done | tell me more about the [last](id) one | api.subs_retrieve

  - | Which subscriptions are [paused](paused=true)? | api.subs_list
  done | [restart](paused=false) the [top](id) one | api.subs_partial_update

  - | what subscriptions does [Ottilie Marsh](customer) have | api.subs_list
  done | show the deliveries for the [cheese](sub_pk) one | api.subs_deliveries_list
  done | skip the [next](id) one | api.subs_deliveries_skip_create

  - | who's on the [Harvest](plan) plan? | api.subs_list

  - | all the [large](size=large) boxes that [aren't paused](paused=false) | api.subs_list
  done | which extras are [sold out](in_stock=false) | api.extras_list

  - | is there a subscription with [nursery](search) in the name | api.subs_list

  - | Change the size of subscription [1988](id) to [medium](size=medium) | api.subs_partial_update

  - | downsize [Lake House](id) to the [smallest](size=small) box | api.subs_partial_update

  - | I want a different [size](size=?) for box [2120](id) | api.subs_partial_update
  size | the [big](size=large) one |

  - | Change the plan of subscription [2054](id) to [Vegan Pantry](plan) | api.subs_partial_update
  confirm | and make it [monthly](frequency=monthly) while you're there |

  - | move my [Sunday Treats](id) box onto the [Baker's Choice](plan) plan | api.subs_partial_update

  - | Change the customer on subscription [1702](id) to [Rafferty Osei](customer) | api.subs_partial_update

  - | transfer the [Clinic Kitchen](id) box to [me](customer) | api.subs_partial_update

  - | send [Office Fruit](id) [every two weeks](frequency=fortnightly) from now on | api.subs_partial_update

  - | Add the [sourdough](extras) extra to subscription [2041](id) | api.subs_partial_update
  confirm | [salted butter](extras) too please | add

  - | put [eggs](extras) and [apple juice](extras) in my [Weekend Veg](id) box | api.subs_partial_update

  - | Remove the [dark chocolate](!extras) extra from box [1877](id) | api.subs_partial_update

  - | delete [kombucha](!extras) from the [Studio Snacks](id) subscription | api.subs_partial_update

  - | on subscription [2210](id) swap the [granola](!extras) for [muesli](extras) | api.subs_partial_update

  - | no [extras](extras=null) at all on box [1930](id) any more | api.subs_partial_update

  - | add an extra to subscription [2077](id), the [chilli jam](extras) | api.subs_partial_update

  - | add [fennel](dislikes) to the dislikes for [Granny Moss](id) | api.subs_partial_update
  done | and take [mushrooms](!dislikes) off that list, she eats them now | api.subs_partial_update

  - | never pack [celery](dislikes) or [beetroot](dislikes) in box [2003](id) | api.subs_partial_update

  - | Note for subscription [1765](id): [leave it behind the large green bin](note) | api.subs_partial_update

  - | put a note on my [Lake House](id) box saying [pause at the gate and ring twice](note) | api.subs_partial_update

  - | set the note of [2120](id) to "[extra ice packs in summer](note)" | api.subs_partial_update

  - | Remove the [note](note=null) from subscription [1988](id) | api.subs_partial_update

  - | change the [note](note=?) on the [Flat 4](id) box | api.subs_partial_update
  note | [buzzer is broken, phone on arrival](note) |

  - | Update subscription [2054](id): turn [gift wrap off](gift_wrap=false) | api.subs_partial_update

  - | box [1702](id): [pause](paused=true) it and clear the [note](note=null) | api.subs_partial_update

  - | [gift wrap](gift_wrap=true) the [Birthday Club](id) box please | api.subs_partial_update

  - | set the discount on subscription [2077](id) to [0](discount_percent) | api.subs_partial_update

  - | give [Clinic Kitchen](id) [15](discount_percent) percent off | api.subs_partial_update
  confirm | [10](discount_percent), not [15](!discount_percent) | refuse

  - | clear the [resume date](resume_on=null) on [1930](id), they don't know when they're back | api.subs_partial_update

  - | rename the subscription [home](id) to [cottage](nickname) | api.subs_partial_update

  - | I'd like to change subscription [2165](id) | api.subs_partial_update
  change | [medium](size=medium) and [weekly](frequency=weekly) |

  - | edit my [Sunday Treats](id) box | api.subs_partial_update
  change | drop the [marmalade](!extras) |

  - | can you amend box [1811](id) | api.subs_partial_update
  change | the [plan](plan=?) |
  plan | what plans are there? | api.plans_list

  - | Cancel subscription [1654](id) | api.subs_destroy
  confirm | oh no, I mean [1645](id) | refuse

  - | delete my [Book Group](id) box, we've stopped meeting | api.subs_destroy

  - | I want to end a subscription for good | api.subs_destroy
  id | I can't remember what it's called | unsure
  id | never mind that, just list my boxes | cancel api.subs_mine_list

  - | don't cancel [2188](id), just [pause](paused=true) it | api.subs_partial_update

  - | Create a [medium](size=medium) [Harvest](plan) subscription for [Ludo Ferreira](customer) | api.subs_create
  confirm | with [eggs](extras) as an extra |
  done | call [it](id) [allotment](nickname) | api.subs_partial_update

  - | sign [Maeve Tolliver](customer) up for a [monthly](frequency=monthly) [Cheese Board](plan) box | api.subs_create
  size | [small](size=small) is plenty |
  confirm | yes go ahead | agree

  - | start a new subscription | api.subs_create
  customer | for [Isidore Quayle](customer) |
  plan | the [Fruit Only](plan) plan |

  - | set [me](customer) up with a [large](size=large) [Vegan Pantry](plan) box, note: [side door please](note) | api.subs_create

  - | list the deliveries of subscription [2041](sub_pk) | api.subs_deliveries_list
  done | skip the [third](id) one because [nobody will be home](reason) | api.subs_deliveries_skip_create

  - | which deliveries were [skipped](status=skipped) on my [Office Fruit](sub_pk) box | api.subs_deliveries_list

  - | Skip the [23 December](id) delivery for [Weekend Veg](sub_pk) | api.subs_deliveries_skip_create

  - | I need to skip a delivery | api.subs_deliveries_skip_create
  sub_pk | [Lake House](sub_pk) |
  id | the [9 May](id) one |

  - | What extras do you offer? | api.extras_list
  done | how much is the [fourth](id) one | api.extras_retrieve
  done | add [it](extras) to my [Flat 4](id) box | api.subs_partial_update

  - | any extras with [ginger](search) in the name? | api.extras_list
  done | mark the [cordial](id) one [out of stock](in_stock=false) | api.extras_partial_update

  - | how much is the [wildflower honey](id)? | api.extras_retrieve

  - | is the [sourdough](id) extra in stock | api.extras_retrieve

  - | Create an extra called [Rhubarb Chutney](name) at [3.80](price) | api.extras_create
  confirm | price should be [3.60](price) |

  - | add a new extra to the catalogue | api.extras_create
  name | [Small Batch Coffee](name) |
  price | [7.50](price) a bag |

  - | The [oat milk](id) is [2.10](price) now | api.extras_partial_update

  - | set the price of the [recipe card](id) extra to [zero](price) | api.extras_partial_update

  - | rename the extra [crackers](id) to [oatcakes](name) | api.extras_partial_update

  - | [eggs](id) are [back in stock](in_stock=true) | api.extras_partial_update

  - | update the [granola](id) extra | api.extras_partial_update
  change | it costs [4.25](price) |

  - | Delete the [mince pies](id) extra | api.extras_destroy

  - | remove [kombucha](id) from the catalogue, we've stopped selling it | api.extras_destroy

  - | get rid of one of the extras we sell | api.extras_destroy
  id | [pickled walnuts](id) |

  - | show me the plans | api.plans_list
  done | put the [cheese](id) one up to [32](price) | api.plans_partial_update

  - | What's the price of the [Harvest](id) plan? | api.plans_retrieve
  done | who's subscribed to [it](plan) | api.subs_list

  - | Rename the plan [basic](id) to [everyday](name) | api.plans_partial_update

  - | description for the [Fruit Only](id) plan: [seasonal fruit, pause or cancel any time](description) | api.plans_partial_update

  - | find customers named [Tolliver](search) | api.customers_list
  done | which boxes does the [first](customer) one get | api.subs_list

  - | What's [Rafferty Osei](id)'s address? | api.customers_retrieve
  done | he's moved to [8 Tanyard Row, Ludlow](address) | api.customers_partial_update
  done | lovely, thank you | thank

  - | Add a customer named [Philippa Nandy](name), email [pnandy@postbox.example](email) | api.customers_create
  confirm | her phone is [07700 900652](phone) |
  done | now give [her](customer) a [small](size=small) [Harvest](plan) box | api.subs_create

  - | register [Gethin Sollis](name) as a customer | api.customers_create
  email | wait, check if we already have a customer called [Sollis](search) | api.customers_list

  - | Change customer [Ludo Ferreira](id)'s email to [ludo@ferreira.example](email) | api.customers_partial_update

  - | [unsubscribe](newsletter=false) [Ottilie Marsh](id) from the newsletter | api.customers_partial_update

  - | remove the [phone number](phone=null) from [Isidore Quayle](id) | api.customers_partial_update

  - | edit the customer [Maeve Tolliver](id) | api.customers_partial_update
  change | her name is [Maeve Ashdown](name) now |

  - | change the [address](address=?) for a customer | api.customers_partial_update
  id | [gethin sollis](id) |
  address | after this I also need to cancel box [1590](id) | later api.subs_destroy

  - | [pause](paused=true) box [2165](id) | api.subs_partial_update || and cancel box [2166](id) | api.subs_destroy

  - | create an extra [Hazelnut Spread](name) for [5](price) | api.extras_create || and add [it](extras) to subscription [1811](id) | api.subs_partial_update

  - | make [Birthday Club](id) [large](size=large) | api.subs_partial_update || then show [its](sub_pk) [upcoming](status=upcoming) deliveries | api.subs_deliveries_list

  - | list the plans | api.plans_list || and the extras that are [in stock](in_stock=true) | api.extras_list

  - | new customer [Arlo Benedetti](name), [arlo@postbox.example](email) | api.customers_create || and start [him](customer) on a [medium](size=medium) [Baker's Choice](plan) box | api.subs_create

  - | take [plum jam](!extras) out of box [2188](id) | api.subs_partial_update || and mark the [plum jam](id) extra as [unavailable](in_stock=false) | api.extras_partial_update

  - | what's [Philippa Nandy](id)'s email | api.customers_retrieve || and what subscriptions has [she](customer) got | api.subs_list

  - | skip the [next](id) delivery of [Studio Snacks](sub_pk) | api.subs_deliveries_skip_create || and remove the [note](note=null) on [that](id) box | api.subs_partial_update

  - | Refund the last delivery on subscription 2041 | request

  - | update the card I pay for my box with | request

  - | give me a recipe for what's in this week's Harvest box | request

  - | how many calories are in the granola extra | request

  - | cancel my gym membership | request

  - | pause the music | request

  - | ring the driver and ask where my delivery has got to | request

  - | print shipping labels for all the large boxes | request

  - | email every customer about the price rise | request

  - | do you have these boots in a size 9 | request

  - | order more cardboard boxes from the supplier | request

  - | show box [1645](id) | api.subs_retrieve
  done | send me a VAT invoice for it | request

  - | hi, what can you help with? | greet ask_abilities

  - | the strawberries last week were gorgeous | chat

  - | How often does subscription [1811](id) go out? | api.subs_retrieve
  done | change the frequency to [weekly](frequency=weekly) | api.subs_partial_update

  - | what is in the [Baker's Choice](id) plan | api.plans_retrieve

  - | list our customers | api.customers_list
  done | does the [second](id) one get the newsletter? | api.customers_retrieve

  - | has anything [shipped](status=shipped) yet for box [2077](sub_pk)? | api.subs_deliveries_list

  - | ask the farm to grow more rhubarb for the extras | request
