title: Rackline Stores
things:
  Part: 'id:integer; sku; name; description; category:Category; default_supplier:Supplier; default_location:Location; unit(each,box,metre,kg,litre); unit_cost:number; on_hand:integer; reorder_level:integer; active:boolean; hazardous:boolean; barcode'
  Category: 'id:integer; name'
  Location: 'id:integer; code; name; kind(shelf,bin,pallet,dock,van); capacity:integer; locked:boolean; notes'
  Supplier: 'id:integer; name; contact_name; email:email; phone; lead_time_days:integer; status(approved,on_hold,dropped); notes'
  Movement: 'id:integer; reference; kind(receipt,issue,transfer,write_off); part:Part; quantity:integer; source:Location; destination:Location; date:date; note'
  Level: 'part:Part; location:Location; quantity:integer'
  Order: 'id:integer; number; supplier:Supplier; status(draft,placed,received,cancelled); expected_on:date; total:number; notes'
  Line: 'id:integer; part:Part; quantity:integer; price:number'
  Offer: 'supplier:Supplier; price:number'
  Count: 'id:integer; location:Location; scheduled_for:date; status(planned,done)'
  User: 'id:integer; username; full_name'
routes: |
  GET /api/parts/ | parts_list |  | search; category:integer; default_supplier:integer; active:boolean; hazardous:boolean; low_stock:boolean; page:integer; page_size:integer | results:Part[]
  POST /api/parts/ | parts_create |  | name!; sku; description; category:integer; default_supplier:integer; unit(each,box,metre,kg,litre); unit_cost:number; reorder_level:integer | Part
  GET /api/parts/{id:integer}/ | parts_retrieve |  | - | Part
  PATCH /api/parts/{id:integer}/ | parts_partial_update |  | name; sku; description; category:integer; default_supplier:integer; default_location:integer; unit(each,box,metre,kg,litre); unit_cost:number; reorder_level:integer; weight_kg:number; barcode; active:boolean; hazardous:boolean; fragile:boolean; serialised:boolean; saleable:boolean | Part
  DELETE /api/parts/{id:integer}/ | parts_destroy |  | - | -
  GET /api/parts/{id:integer}/stock/ | parts_stock_list | Quantity per location | - | Level[]
  POST /api/parts/{id:integer}/print_label/ | parts_print_label_create |  | copies:integer | -
  GET /api/parts/{id:integer}/suppliers/ | parts_suppliers_list |  | - | Offer[]
  PUT /api/parts/{id:integer}/suppliers/{supplier_pk:integer}/ | parts_suppliers_update | Link a supplier | price:number | Offer
  DELETE /api/parts/{id:integer}/suppliers/{supplier_pk:integer}/ | parts_suppliers_destroy |  | - | -
  GET /api/categories/ | categories_list |  | - | results:Category[]
  POST /api/categories/ | categories_create |  | name! | Category
  PUT /api/categories/{id:integer}/ | categories_update |  | name! | Category
  DELETE /api/categories/{id:integer}/ | categories_destroy |  | - | -
  GET /api/locs/ | locs_list | Storage locations | search; kind(shelf,bin,pallet,dock,van); locked:boolean; empty:boolean; page:integer | results:Location[]
  POST /api/locs/ | locs_create | Storage locations | name!; code; kind(shelf,bin,pallet,dock,van); capacity:integer | Location
  GET /api/locs/{id:integer}/ | locs_retrieve | Storage locations | - | Location
  PATCH /api/locs/{id:integer}/ | locs_partial_update | Storage locations | name; code; kind(shelf,bin,pallet,dock,van); capacity:integer; locked:boolean; notes | Location
  DELETE /api/locs/{id:integer}/ | locs_destroy | Storage locations | - | -
  GET /api/locs/{id:integer}/contents/ | locs_contents_list |  | - | Level[]
  GET /api/suppliers/ | suppliers_list |  | search; status(approved,on_hold,dropped); page:integer | results:Supplier[]
  POST /api/suppliers/ | suppliers_create |  | name!; contact_name; email:email; phone; lead_time_days:integer | Supplier
  GET /api/suppliers/{id:integer}/ | suppliers_retrieve |  | - | Supplier
  PUT /api/suppliers/{id:integer}/ | suppliers_update |  | name!; contact_name; email:email; phone; lead_time_days:integer; status(approved,on_hold,dropped); notes | Supplier
  DELETE /api/suppliers/{id:integer}/ | suppliers_destroy |  | - | -
  GET /api/movements/ | movements_list | API endpoint for stock movements | part:integer; location:integer; kind(receipt,issue,transfer,write_off); date_after:date; date_before:date; page:integer | results:Movement[]
  POST /api/movements/ | movements_create | API endpoint for stock movements | kind!(receipt,issue,transfer,write_off); part:integer!; quantity:integer!; source:integer "Location it leaves"; destination:integer "Location it goes to"; date:date; note | Movement
  GET /api/movements/{id:integer}/ | movements_retrieve | API endpoint for stock movements | - | Movement
  PATCH /api/movements/{id:integer}/ | movements_partial_update | API endpoint for stock movements | quantity:integer; date:date; note | Movement
  POST /api/movements/{id:integer}/reverse/ | movements_reverse_create |  | reason | Movement
  GET /api/pos/ | pos_list | Purchase orders | supplier:integer; status(draft,placed,received,cancelled); expected_before:date | results:Order[]
  POST /api/pos/ | pos_create | Purchase orders | supplier:integer!; expected_on:date; notes | Order
  GET /api/pos/{id:integer}/ | pos_retrieve | Purchase orders | - | Order
  PATCH /api/pos/{id:integer}/ | pos_partial_update | Purchase orders | status(draft,placed,cancelled); expected_on:date; notes | Order
  DELETE /api/pos/{id:integer}/ | pos_destroy | Purchase orders | - | -
  POST /api/pos/{id:integer}/receive/ | pos_receive_create | Book the whole order into stock | location:integer | Order
  GET /api/pos/{po_pk:integer}/lines/ | pos_lines_list |  | - | Line[]
  POST /api/pos/{po_pk:integer}/lines/ | pos_lines_create |  | part:integer!; quantity:integer!; price:number | Line
  PATCH /api/pos/{po_pk:integer}/lines/{id:integer}/ | pos_lines_partial_update |  | quantity:integer; price:number | Line
  DELETE /api/pos/{po_pk:integer}/lines/{id:integer}/ | pos_lines_destroy |  | - | -
  GET /api/counts/ | counts_list | Stocktakes | status(planned,done); location:integer | results:Count[]
  POST /api/counts/ | counts_create | Stocktakes | location:integer!; scheduled_for:date | Count
  GET /api/auth/user/ | auth_user_retrieve |  | - | User
conversations: |
  - | What are we [running low](low_stock=true) on? | api.parts_list
  done | Who supplies the [second](id) one? | api.parts_suppliers_list api.parts_retrieve
  done | Raise an order with [Brackwell Fasteners](supplier). | api.pos_create
  done | Put [500](quantity) [M8 flange nuts](part) on [it](po_pk). | api.pos_lines_create
  done | Now mark the order as [placed](status=placed). | api.pos_partial_update

  - | How many [6204 bearings](id) do we have? | api.parts_retrieve api.parts_stock_list
  done | Where are [they](id) kept? | api.parts_stock_list api.parts_retrieve
  done | [Move](kind=transfer) [20](quantity) of [them](part) to [Van 3](destination). | api.movements_create

  - | What does the [brass gate valve](id) cost us? | api.parts_retrieve
  done | It's gone up to [14.60](unit_cost). | api.parts_partial_update

  - | Look up [HX-2210](id). | api.parts_retrieve
  done | Print [4](copies) labels for [it](id). | api.parts_print_label_create
  done | Show [its](part) movements since [1 September](date_after). | api.movements_list

  - | Do we stock any [cable glands](search)? | api.parts_list
  done | Set the reorder level on the [20mm](id) one to [75](reorder_level). | api.parts_partial_update

  - | List everything in the [Hydraulics](category) category. | api.parts_list
  done | [Discontinue](active=false) the [last](id) one. | api.parts_partial_update

  - | Which [hazardous](hazardous=true) items do we get from [Corvane Chemicals](default_supplier)? | api.parts_list

  - | Show me the [discontinued](active=false) parts. | api.parts_list
  done | Delete the [fax roll](id) one. | api.parts_destroy
  done | Are any vendors [on hold](status=on_hold)? | api.suppliers_list

  - | Create a part named [Shelf Bracket 200mm](name) in the [Fixings](category) category. | api.parts_create
  confirm | The SKU is [SB-200](sku). |
  done | [Book in](kind=receipt) [60](quantity) of [those](part). | api.movements_create

  - | I need to add a new item to the catalogue. | api.parts_create
  name | [Transfer pump seal kit](name) |
  confirm | It costs [32.50](unit_cost) and comes from [Aldermoor Pumps](default_supplier). |

  - | New product: [Blue Nylon Rope](name), sold by the [metre](unit=metre), reorder at [100](reorder_level). | api.parts_create

  - | Add "[Bin Liner, Heavy Duty](name)" with the code [BL-90](sku). | api.parts_create

  - | Rename [Widget A](id) to [Drive Coupling, 19mm](name). | api.parts_partial_update

  - | Flag [acetone](id) as [hazardous](hazardous=true). | api.parts_partial_update

  - | The [sight glass](id) is [fragile](fragile=true) and weighs [0.4](weight_kg) kg. | api.parts_partial_update

  - | We don't reorder [fan belts](id) any more, so set the minimum to [zero](reorder_level). | api.parts_partial_update

  - | Clear the [barcode](barcode=null) on part [TR-118](id). | api.parts_partial_update

  - | [Nitrile gloves](id) belong under [PPE](category), not [Cleaning](!category). | api.parts_partial_update

  - | Make [B-04-2](default_location) the home location for [hose clips](id). | api.parts_partial_update

  - | The [price](unit_cost=?) of [copper olives](id) is out of date. | api.parts_partial_update
  unit_cost | They're [0.18](unit_cost) now. |

  - | Edit a part, please. | api.parts_partial_update
  id | The [stainless hinge](id). |
  change | It's [not for sale](saleable=false); it's for internal use. |

  - | Something's wrong with the record for [GK-77](id). | api.parts_partial_update
  change | The unit should be [boxes](unit=box). |

  - | [Reactivate](active=true) the [12V relay](id); a customer wants them again. | api.parts_partial_update

  - | Part [ZZ-TEST](id) was only a trial entry. Get rid of it. | api.parts_destroy

  - | Remove an item from the catalogue. | api.parts_destroy
  id | The duplicate [pallet wrap](id). |

  - | [40](quantity) [oil filters](part) have just [arrived](kind=receipt) at [Dock 2](destination). | api.movements_create

  - | [Issue](kind=issue) [6](quantity) [contactors](part) from [A-12](source), with the note "[Job 4471, pump house](note)". | api.movements_create
  confirm | Make that [8](quantity). |

  - | [Transfer](kind=transfer) [15](quantity) of [HX-2210](part) from [Mezzanine](source) to [Goods Out](destination). | api.movements_create

  - | [Write off](kind=write_off) [three](quantity) [fluorescent tubes](part). Reason: [dropped during unloading](note) | api.movements_create

  - | I [took](kind=issue) [two](quantity) [grease cartridges](part) [yesterday](date) and forgot to log it. | api.movements_create

  - | Record a stock movement. | api.movements_create
  kind | It's a [delivery](kind=receipt). |
  part | [Zinc washers](part). |
  quantity | [1200](quantity) |
  confirm | They went into [Bin 17](destination). |

  - | We need to [scrap](kind=write_off) some [sealant](part). | api.movements_create
  quantity | I'm not sure; I'd have to count them. | unsure

  - | [Book out](kind=issue) some [welding rods](part). | api.movements_create
  quantity | Wait, how many [welding rods](id) are left? | api.parts_retrieve api.parts_stock_list

  - | What have we [written off](kind=write_off) since [January](date_after)? | api.movements_list
  done | Show me the [third](id) one in full. | api.movements_retrieve
  done | Reverse [it](id). Reason: [the stock turned up](reason) | api.movements_reverse_create

  - | What's gone in and out of the [Cold Store](location)? | api.movements_list
  done | The quantity on the [first](id) one should be [25](quantity). | api.movements_partial_update

  - | List [receipts](kind=receipt) of [hydraulic oil](part) between [1 May](date_after) and [31 May](date_before). | api.movements_list

  - | When was movement [MV-3091](id) booked? | api.movements_retrieve
  done | Backdate [it](id) to [last Friday](date). | api.movements_partial_update

  - | Undo movement [MV-2877](id); it was entered twice. | api.movements_reverse_create

  - | What's in [Bin 17](id)? | api.locs_contents_list
  done | Schedule a stocktake [there](location) for [Monday](scheduled_for). | api.counts_create

  - | Are there any [empty](empty=true) [pallet](kind=pallet) spaces? | api.locs_list
  done | How much does the [first](id) one hold? | api.locs_retrieve
  done | [Lock](locked=true) [it](id). | api.locs_partial_update

  - | List all our storage locations. | api.locs_list
  done | Delete [Temporary Cage](id). | api.locs_destroy

  - | Add a [shelf](kind=shelf) called [Returns Rack](name), code [R-01](code). | api.locs_create

  - | We've bought another [van](kind=van). Set it up as a location. | api.locs_create
  name | [Van 5](name) |
  confirm | Its capacity is [300](capacity). |

  - | The count is finished, so [unlock](locked=false) [Aisle C](id). | api.locs_partial_update

  - | Add a note to location [D-09](id): [Top beam is bent, do not load](notes) | api.locs_partial_update

  - | I'd like to amend the [Mezzanine](id) location. | api.locs_partial_update
  change | Call it [Upper Floor](name). |

  - | We've dismantled the [yard container](id); take it off the system. | api.locs_destroy

  - | Is [Quarantine](id) locked? | api.locs_retrieve

  - | Show me what's stored in a location. | api.locs_contents_list
  id | [A-03-1](id) |

  - | Who are our suppliers? | api.suppliers_list
  done | What's the number for [Tenby](id)? | api.suppliers_retrieve
  done | Change it to [01632 960 418](phone). | api.suppliers_update
  done | Do [they](supplier) have any orders [outstanding](status=placed)? | api.pos_list

  - | How long does [Aldermoor Pumps](id) take to deliver? | api.suppliers_retrieve

  - | Who's our contact at [Hale & Dunnock](id)? | api.suppliers_retrieve
  done | It's [Miriam Voss](contact_name) now, at [miriam@haledunnock.example](email). | api.suppliers_update

  - | Find a vendor with [steel](search) in its name. | api.suppliers_list

  - | Add [Norcott Packaging](name) as a supplier, with a lead time of [10](lead_time_days) days. | api.suppliers_create
  done | [They](supplier_pk) can supply [bubble wrap](id) at [8.90](price). | api.parts_suppliers_update

  - | Register a new vendor. | api.suppliers_create
  name | They trade as [Parts & Labour Ltd](name). |
  confirm | Add their email: [sales@partslabour.example](email). |

  - | Put [Corvane Chemicals](id) [on hold](status=on_hold) until they send the safety sheets. | api.suppliers_update

  - | [Ostrow Tooling](id) passed the audit and is [approved](status=approved). | api.suppliers_update

  - | Erase the [notes](notes=null) on supplier [Brackwell](id). | api.suppliers_update

  - | Update [Tenby Electrical](id). | api.suppliers_update
  change | Their lead time is down to [3](lead_time_days) days. |

  - | Delete the supplier [Gantry Bros](id). | api.suppliers_destroy

  - | [Ostrow](supplier_pk) no longer carries [carbide inserts](id). Unlink them. | api.parts_suppliers_destroy

  - | Which orders are due before [Friday](expected_before)? | api.pos_list
  done | What's on the [Norcott](po_pk) one? | api.pos_lines_list
  done | Increase the [tape](id) to [48](quantity). | api.pos_lines_partial_update
  done | And take the [corner protectors](id) off. | api.pos_lines_destroy

  - | What's the total on [PO-1042](id)? | api.pos_retrieve
  done | [It](id) has just turned up. Book it all into [Goods In](location). | api.pos_receive_create

  - | [Cancel](status=cancelled) purchase order [1038](id). | api.pos_partial_update

  - | Delete order #[1051](id); I created it by accident. | api.pos_destroy

  - | [PO-1047](id) is delayed until [the 19th](expected_on). | api.pos_partial_update

  - | Start a purchase order. | api.pos_create
  supplier | [Hale & Dunnock](supplier), please. |
  confirm | We expect it on [4 November](expected_on). |

  - | Add [12](quantity) [pressure gauges](part) to an order, at [21.75](price) each. | api.pos_lines_create
  po_pk | Which orders are still in [draft](status=draft)? | api.pos_list

  - | Receive a purchase order. | api.pos_receive_create
  id | Number [1044](id). |

  - | What part categories do we use? | api.categories_list
  done | Rename [Sundries](id) to [Consumables](name). | api.categories_update || Then delete [Other](id). | api.categories_destroy

  - | Create a category called [Pneumatics](name). | api.categories_create || Move the [air regulator](id) into [it](category). | api.parts_partial_update

  - | Which stocktakes are [coming up](status=planned)? | api.counts_list

  - | [Receive](kind=receipt) [30](quantity) [V-belts](part) | api.movements_create || and print a label for [them](id). | api.parts_print_label_create

  - | Where do we keep the [torque wrench](id)? | api.parts_stock_list api.parts_retrieve || And what's on [Van 3](id)? | api.locs_contents_list

  - | Mark [Gantry Bros](id) as [dropped](status=dropped), | api.suppliers_update || then list the parts [they](default_supplier) supply. | api.parts_list

  - | Add a [bin](kind=bin) named [Small Parts 9](name). | api.locs_create || [Shift](kind=transfer) [200](quantity) [split pins](part) into [it](destination). | api.movements_create

  - | [Freeze](locked=true) [Aisle F](id) | api.locs_partial_update || and plan a count of [it](location) for [tomorrow](scheduled_for). | api.counts_create

  - | Show the [cancelled](status=cancelled) orders. | api.pos_list || Also, who am I logged in as? | api.auth_user_retrieve

  - | Add a part called [Door Closer](name). | api.parts_create
  confirm | Hold on. Search for [closer](search) first, in case it exists. | api.parts_list

  - | Delete the [Old Paint Store](id) location. | api.locs_destroy
  confirm | No, don't. Just [lock](locked=true) [it](id). | cancel api.locs_partial_update

  - | Switch the main supplier of [O-rings](id) to [Tenby](default_supplier). | api.parts_partial_update
  confirm | Sorry, not [Tenby](!default_supplier). [Aldermoor](default_supplier). | refuse

  - | Check a part for me. | api.parts_retrieve
  id | It's the [yellow floor marking tape](id). |
  done | Great, thanks. | thank

  - | Book the forklift in for a service. | request

  - | Pay Brackwell's latest invoice. | request

  - | Who's on the night shift this week? | request

  - | Forecast how many bearings we'll use next year. | request

  - | Ring Norcott and ask for a discount. | request

  - | Arrange a courier to take a pallet to Leeds. | request

  - | What's the temperature in the cold store? | request

  - | Morning! | greet

  - | How can you help with the stores? | ask_abilities

  - | It's freezing on the loading bay today. | chat

  - | Is [white spirit](id) marked as hazardous? | api.parts_retrieve

  - | What's the SKU for the [long-reach stapler](id)? | api.parts_retrieve
  done | Change [its](id) description to "[Staples up to 50 sheets, 300mm reach](description)". | api.parts_partial_update

  - | Has order [1036](id) been received? | api.pos_retrieve

  - | Give me the full parts list. | api.parts_list
  done | Just the [Electrical](category) ones, please. | api.parts_list

  - | Which locations are [locked](locked=true)? | api.locs_list

  - | Show me the stock history for [anchor bolts](part). | api.movements_list

  - | What have we ordered from [Ostrow Tooling](supplier)? | api.pos_list

  - | Drop the [safety boots](id) line from [PO-1049](po_pk). | api.pos_lines_destroy

  - | Order [1040](id) needs amending. | api.pos_partial_update
  change | Add the note "[Deliver to the rear gate](notes)". |

  - | Search the catalogue for [drill bits](search). | api.parts_list
  done | How much is the [masonry](id) one? | api.parts_retrieve
  done | [Sign out](kind=issue) [5](quantity) of [those](part). | api.movements_create

  - | Show me the [loading docks](kind=dock). | api.locs_list
  done | What's sitting on the [north](id) one? | api.locs_contents_list
  done | Which purchase orders have been [delivered](status=received)? | api.pos_list

  - | Which suppliers have we [stopped using](status=dropped)? | api.suppliers_list
  done | Remove the [last](id) one for good. | api.suppliers_destroy

  - | Create a supplier named [Fenland Timber](name); the contact is [Ossie Bright](contact_name), on [01632 960 772](phone). | api.suppliers_create
  done | Add a part from [them](default_supplier): [Treated Batten 25x50](name). | api.parts_create

  - | Add the part [Stock Pot Lid](name), described as "[Spare lid for the canteen, 36cm](description)". | api.parts_create

  - | [Relocate](kind=transfer) [10](quantity) [drip trays](part). | api.movements_create
  source | They're in [Aisle C](source) at the moment. |
  destination | The [Paint Store](destination). |

  - | [Nine](quantity) [batteries](part) in [Bin 4](source) have [leaked and had to be binned](kind=write_off). | api.movements_create

  - | Remove the [note](note=null) from movement [MV-3120](id). | api.movements_partial_update

  - | [Rack 7](id) can only take [18](capacity) now. | api.locs_partial_update

  - | The [code](code=?) for the [Returns Rack](id) has to change. | api.locs_partial_update
  code | [RET-1](code) |

  - | Start [tracking serial numbers](serialised=true) on the [inverter drive](id). | api.parts_partial_update

  - | Give [thread tape](id) the SKU [TT-012](sku). | api.parts_partial_update

  - | [Norcott](id) has changed its name to [Norcott & Daughters](name). | api.suppliers_update

  - | Change a supplier's email to [orders@fenland.example](email). | api.suppliers_update
  id | The [timber](id) people. |

  - | What's the reorder point for [cable ties](id)? | api.parts_retrieve

  - | Give me the details for [Corvane](id), the supplier. | api.suppliers_retrieve

  - | List all the [transfers](kind=transfer) since [yesterday](date_after). | api.movements_list

  - | Who else sells the [solenoid valve](id), and at what price? | api.parts_suppliers_list

  - | Are any [Fixings](category) [below their minimum](low_stock=true)? | api.parts_list

  - | We don't need the [Seasonal](id) category any more. | api.categories_destroy

  - | Take the [placeholder](id) part out of the system. | api.parts_destroy

  - | Reserve ten filters for a customer. | request

  - | Draw me a floor plan of the warehouse. | request
