title: Fernhollow Nursery Stock
things:
  Supplier: 'id:integer; name; email:email; phone; lead_days:integer; peat_free:boolean; notes'
  Bed: 'id:integer; name; kind(outdoor,polytunnel,glasshouse); capacity:integer; irrigated:boolean; notes'
  Plant: 'id:integer; code; name; latin_name; price:number; quantity:integer; pot_litres:number; status(growing,ready,discontinued); light(sun,part_shade,shade); hardy:boolean; on_offer:boolean; ready_on:date; bed:Bed; supplier:Supplier; labels[]; care_note'
  Loss: 'id:integer; quantity:integer; cause(frost,pests,disease,damage); recorded_on:date; comment'
routes: |
  GET /plants | list_plants_plants_get | List Plants | name "Part of a common or Latin name"; bed_id:integer; supplier_id:integer; status(growing,ready,discontinued); light(sun,part_shade,shade); on_offer:boolean; label; skip:integer; limit:integer | Plant[]
  POST /plants | create_plant_plants_post | Create Plant | name!; price:number!; latin_name; quantity:integer; pot_litres:number; status(growing,ready,discontinued); light(sun,part_shade,shade); hardy:boolean; on_offer:boolean; ready_on:date; bed_id:integer; supplier_id:integer; labels[]; care_note | Plant
  GET /plants/{plant_id:integer} | read_plant_plants__plant_id__get | Read Plant | - | Plant
  PUT /plants/{plant_id:integer} | update_plant_plants__plant_id__put | Update Plant | name!; price:number!; latin_name; quantity:integer! "Pots in stock"; pot_litres:number; status(growing,ready,discontinued); light(sun,part_shade,shade); hardy:boolean; on_offer:boolean; ready_on:date; bed_id:integer; supplier_id:integer; labels[]; care_note | Plant
  DELETE /plants/{plant_id:integer} | delete_plant_plants__plant_id__delete | Delete Plant | - | -
  GET /plants/{plant_id:integer}/losses | list_losses_plants__plant_id__losses_get | List Losses | - | Loss[]
  POST /plants/{plant_id:integer}/losses | record_loss_plants__plant_id__losses_post | Record Loss | quantity:integer!; cause(frost,pests,disease,damage); comment | Loss
  GET /beds | list_beds_beds_get | List Beds | kind(outdoor,polytunnel,glasshouse) | Bed[]
  POST /beds | create_bed_beds_post | Create Bed | name!; kind(outdoor,polytunnel,glasshouse); capacity:integer; irrigated:boolean; notes | Bed
  GET /beds/{bed_id:integer} | read_bed_beds__bed_id__get | Read Bed | - | Bed
  PUT /beds/{bed_id:integer} | update_bed_beds__bed_id__put | Update Bed | name!; kind!(outdoor,polytunnel,glasshouse); capacity:integer; irrigated:boolean; notes | Bed
  DELETE /beds/{bed_id:integer} | delete_bed_beds__bed_id__delete | Delete Bed | - | -
  GET /suppliers | list_suppliers_suppliers_get | List Suppliers | q; peat_free:boolean | Supplier[]
  POST /suppliers | create_supplier_suppliers_post | Create Supplier | name!; email:email; phone; lead_days:integer; peat_free:boolean; notes | Supplier
  GET /suppliers/{supplier_id:integer} | read_supplier_suppliers__supplier_id__get | Read Supplier | - | Supplier
  PUT /suppliers/{supplier_id:integer} | update_supplier_suppliers__supplier_id__put | Update Supplier | name!; email:email; phone; lead_days:integer; peat_free:boolean; notes | Supplier
  DELETE /suppliers/{supplier_id:integer} | delete_supplier_suppliers__supplier_id__delete | Delete Supplier | - | -
conversations: |
  - | How much is the [Japanese maple](plant_id)? | api.read_plant_plants__plant_id__get
  done | make [it](plant_id) [34.99](price) | api.update_plant_plants__plant_id__put

  - | The [English lavender](plant_id) is [6.50](price) now | api.update_plant_plants__plant_id__put

  - | Change the supplier of the [foxglove](plant_id) to [Thistledown Growers](supplier_id) | api.update_plant_plants__plant_id__put
  done | what else do we get from [Thistledown](supplier_id)? | api.list_plants_plants_get

  - | Change the email of supplier [Thistledown Growers](supplier_id) to [orders@thistledown.example](email) | api.update_supplier_suppliers__supplier_id__put

  - | What's in the [Long Border](bed_id) bed? | api.list_plants_plants_get
  done | how many of the [second](plant_id) one have we got | api.read_plant_plants__plant_id__get
  done | move [them](plant_id) to [Tunnel 2](bed_id) | api.update_plant_plants__plant_id__put

  - | Add a plant called [Blue Fescue](name) at [£5.25](price), we have [80](quantity) | api.create_plant_plants_post
  done | label [it](plant_id) [drought tolerant](labels) | api.update_plant_plants__plant_id__put

  - | Take the [bestseller](!labels) label off the [dwarf lilac](plant_id) | api.update_plant_plants__plant_id__put

  - | Delete the plant [Pampas Grass](plant_id) | api.delete_plant_plants__plant_id__delete

  - | [Discontinue](status=discontinued) the [variegated ivy](plant_id) | api.update_plant_plants__plant_id__put
  done | list everything that's [discontinued](status=discontinued) | api.list_plants_plants_get
  done | delete the [bamboo](plant_id) one | api.delete_plant_plants__plant_id__delete

  - | Water the plants in Tunnel 2 this evening | request

  - | Set the stock of [sweet peas](plant_id) to [0](quantity) | api.update_plant_plants__plant_id__put

  - | We lost [14](quantity) [dahlias](plant_id) to [frost](cause=frost) last night | api.record_loss_plants__plant_id__losses_post
  done | show all the losses for [that](plant_id) plant | api.list_losses_plants__plant_id__losses_get

  - | Rename the bed [top](bed_id) to [orchard](name) | api.update_bed_beds__bed_id__put

  - | rename the plant [mint](plant_id) to [spearmint](name) | api.update_plant_plants__plant_id__put || and set [its](plant_id) latin name to [Mentha spicata](latin_name) | api.update_plant_plants__plant_id__put

  - | Update plant [P-2210](plant_id): take it [off offer](on_offer=false) | api.update_plant_plants__plant_id__put

  - | Care note for the [tree fern](plant_id): [keep the crown damp and move to a sheltered bed in winter](care_note) | api.update_plant_plants__plant_id__put

  - | Remove the [care note](care_note=null) from the [olive tree](plant_id) | api.update_plant_plants__plant_id__put

  - | Do we have any plants with [rose](name) in the name? | api.list_plants_plants_get
  done | is the [Christmas](plant_id) one hardy? | api.read_plant_plants__plant_id__get
  done | which bed is [it](plant_id) in | api.read_plant_plants__plant_id__get

  - | I want to add a new plant | api.create_plant_plants_post
  name | [Chocolate Cosmos](name) |
  price | [7.95](price) each |
  confirm | they're in [2](pot_litres) litre pots and need [full sun](light=sun) |
  confirm | that's right | agree

  - | Who supplies the [hellebores](plant_id)? | api.read_plant_plants__plant_id__get
  done | remove the [supplier](supplier_id=null) from [it](plant_id), we grow our own now | api.update_plant_plants__plant_id__put

  - | Remove the supplier [Copsewood Bulbs](supplier_id) | api.delete_supplier_suppliers__supplier_id__delete

  - | Order 200 more lavender plugs from Thistledown | request

  - | List our suppliers | api.list_suppliers_suppliers_get
  done | what's the phone number for the [last](supplier_id) one | api.read_supplier_suppliers__supplier_id__get
  done | that's out of date, it's [01632 960 778](phone) now | api.update_supplier_suppliers__supplier_id__put

  - | Create a supplier named [Marram Coastal Plants](name) | api.create_supplier_suppliers_post
  confirm | add that they're [peat free](peat_free=true) and take [10](lead_days) days to deliver |

  - | Create a [glasshouse](kind=glasshouse) bed called [Propagation House](name) with room for [600](capacity) pots | api.create_bed_beds_post
  done | put the [pelargoniums](plant_id) in [it](bed_id) | api.update_plant_plants__plant_id__put

  - | Which plants are [on offer](on_offer=true)? | api.list_plants_plants_get
  done | [end the offer](on_offer=false) on the [first](plant_id) one | api.update_plant_plants__plant_id__put

  - | good morning! what can I ask you for? | greet ask_abilities

  - | I need to edit the [rosemary](plant_id) | api.update_plant_plants__plant_id__put
  change | the quantity, there are [45](quantity) |

  - | How many pots does the [Shade House](bed_id) bed hold? | api.read_bed_beds__bed_id__get
  done | change [its](bed_id) capacity to [350](capacity) | api.update_bed_beds__bed_id__put

  - | Delete the [Old Cold Frame](bed_id) bed | api.delete_bed_beds__bed_id__delete

  - | Take the [hostas](plant_id) out of their [bed](bed_id=null), they've no place yet | api.update_plant_plants__plant_id__put

  - | Why are the leaves on my camellia going yellow? | request

  - | Mark the [tomato seedlings](plant_id) as [ready](status=ready) | api.update_plant_plants__plant_id__put || and clear [their](plant_id) [ready date](ready_on=null) | api.update_plant_plants__plant_id__put

  - | When will the [wallflowers](plant_id) be ready? | api.read_plant_plants__plant_id__get
  done | push that to [20 September](ready_on) | api.update_plant_plants__plant_id__put

  - | show me plants for [shade](light=shade) that are [ready to sell](status=ready) | api.list_plants_plants_get
  done | put the [lungwort](plant_id) [on offer](on_offer=true) at [3.99](price) | api.update_plant_plants__plant_id__put
  done | What beds do we have? | api.list_beds_beds_get

  - | change the [price](price=?) of a plant | api.update_plant_plants__plant_id__put
  plant_id | the [white climbing rose](plant_id) |
  price | [£18](price) |

  - | record a loss | api.record_loss_plants__plant_id__losses_post
  plant_id | [lupins](plant_id) |
  quantity | about [30](quantity) pots |
  confirm | it was [slugs](cause=pests) |

  - | What's [Oakhanger Trees](supplier_id)' lead time? | api.read_supplier_suppliers__supplier_id__get

  - | [Oakhanger Trees](supplier_id) deliver in [21](lead_days) days now | api.update_supplier_suppliers__supplier_id__put

  - | Pay the Oakhanger Trees invoice | request

  - | Update bed [7](bed_id): turn [irrigation off](irrigated=false) | api.update_bed_beds__bed_id__put

  - | Put a note on bed [7](bed_id): [irrigation pipe leaks at the far end](notes) | api.update_bed_beds__bed_id__put
  done | which plants are in [there](bed_id) | api.list_plants_plants_get

  - | Clear the [notes](notes=null) on the supplier [Vale Seeds](supplier_id) | api.update_supplier_suppliers__supplier_id__put

  - | Add the labels [scented](labels) and [bee friendly](labels) to the [honeysuckle](plant_id) | api.update_plant_plants__plant_id__put
  done | what else is labelled [bee friendly](label)? | api.list_plants_plants_get

  - | Print price labels for all the herbs | request

  - | delete a plant | api.delete_plant_plants__plant_id__delete
  plant_id | I'm not sure what it's listed as | unsure
  plant_id | search the plants for [sedum](name) | api.list_plants_plants_get

  - | The [agapanthus](plant_id) is [not hardy](hardy=false), please fix that | api.update_plant_plants__plant_id__put

  - | What's the Latin name of [lady's mantle](plant_id)? | api.read_plant_plants__plant_id__get

  - | Which beds are [polytunnels](kind=polytunnel)? | api.list_beds_beds_get
  done | is the [third](bed_id) irrigated | api.read_bed_beds__bed_id__get
  done | call [it](bed_id) [Herb Tunnel](name) | api.update_bed_beds__bed_id__put

  - | Is there a supplier with [alpine](q) in the name? | api.list_suppliers_suppliers_get
  done | delete [that](supplier_id) one, they've closed down | api.delete_supplier_suppliers__supplier_id__delete

  - | Will there be a frost tonight? | request

  - | New plant: [Snake's Head Fritillary](name), [4.50](price), from [Vale Seeds](supplier_id), in the [Bulb Frame](bed_id) bed | api.create_plant_plants_post
  confirm | the price is [4.75](price), not [4.50](!price) | refuse

  - | Add a supplier called [Greenhithe Ferns](name), email [hello@greenhithe.example](email) | api.create_supplier_suppliers_post || and make [them](supplier_id) the supplier of the [hart's tongue fern](plant_id) | api.update_plant_plants__plant_id__put

  - | update the supplier [Marram Coastal](supplier_id) | api.update_supplier_suppliers__supplier_id__put
  change | they [aren't peat free](peat_free=false) after all |

  - | how many [box balls](plant_id) are in stock | api.read_plant_plants__plant_id__get
  done | I just counted [62](quantity), update [it](plant_id) | api.update_plant_plants__plant_id__put
  done | great, thanks a lot | thank

  - | Log a loss of [8](quantity) for the [box hedging](plant_id), cause [disease](cause=disease), with the comment "[blight spreading from the next bed](comment)" | api.record_loss_plants__plant_id__losses_post

  - | What losses have we had on the [clematis](plant_id)? | api.list_losses_plants__plant_id__losses_get

  - | Deliver three apple trees to Mrs Pennock on Friday | request

  - | Move plant [318](plant_id) to the [Front Display](bed_id) bed | api.update_plant_plants__plant_id__put
  confirm | no, put it in [Gate Display](bed_id) | refuse

  - | move the [salvias](plant_id) to another [bed](bed_id=?) | api.update_plant_plants__plant_id__put
  bed_id | which beds are [outdoors](kind=outdoor)? | api.list_beds_beds_get

  - | set up a new bed | api.create_bed_beds_post
  name | call it [South Standing](name) |
  confirm | it's an [outdoor](kind=outdoor) one, [irrigated](irrigated=true) |

  - | Remove all [labels](labels=null) from the [heather](plant_id) | api.update_plant_plants__plant_id__put

  - | Remove the [heather](plant_id) from the stock list for good | api.delete_plant_plants__plant_id__delete

  - | it's absolutely chucking it down out here | chat

  - | Show the whole stock list | api.list_plants_plants_get
  done | details of the [witch hazel](plant_id) please | api.read_plant_plants__plant_id__get
  done | we potted [it](plant_id) on, it's in [10](pot_litres) litre pots | api.update_plant_plants__plant_id__put

  - | Which suppliers are [peat free](peat_free=true)? | api.list_suppliers_suppliers_get
  done | show the plants from the [first](supplier_id) one | api.list_plants_plants_get

  - | Design a planting plan for a north-facing bed | request

  - | Rename the supplier [Brook](supplier_id) to [Meadow](name) | api.update_supplier_suppliers__supplier_id__put

  - | get me a supplier's email address | api.read_supplier_suppliers__supplier_id__get
  supplier_id | [Hedgerow Direct](supplier_id) |

  - | Email Hedgerow Direct and ask for their spring catalogue | request

  - | Change the [astilbe](plant_id) to [part shade](light=part_shade) | api.update_plant_plants__plant_id__put

  - | Delete plant #[452](plant_id) | api.delete_plant_plants__plant_id__delete || and show me what's left in [Tunnel 1](bed_id) | api.list_plants_plants_get

  - | make a change to the [Alpine Bench](bed_id) bed | api.update_bed_beds__bed_id__put
  change | remove the [notes](notes=null) |

  - | we've started stocking [Wild Garlic](name), can you add it | api.create_plant_plants_post
  price | hang on, what do we charge for [chives](plant_id)? | api.read_plant_plants__plant_id__get

  - | What's [still growing](status=growing) in the [Propagation House](bed_id)? | api.list_plants_plants_get
  done | the [last](plant_id) one is [ready](status=ready) now | api.update_plant_plants__plant_id__put
  done | [5](quantity) of [those](plant_id) got [crushed](cause=damage), record the loss | api.record_loss_plants__plant_id__losses_post

  - | How much money did we take on Saturday? | request

  - | What does the care note on the [lemon tree](plant_id) say? | api.read_plant_plants__plant_id__get
  done | replace it with "[feed weekly, do not let the pot dry out](care_note)" | api.update_plant_plants__plant_id__put

  - | change the [care note](care_note=?) on the [fig](plant_id) | api.update_plant_plants__plant_id__put
  care_note | [Restrict the roots and remove any small fruit in November](care_note) |

  - | delete one of the beds | api.delete_bed_beds__bed_id__delete
  bed_id | number [12](bed_id) |

  - | Set the price of the [rescue shelf mix](plant_id) to [zero](price), we're giving them away | api.update_plant_plants__plant_id__put

  - | Put Jory on the rota to weed the Long Border | request

  - | Add a bed named [Pond Edge](name) | api.create_bed_beds_post || then move the [marsh marigold](plant_id) into [it](bed_id) | api.update_plant_plants__plant_id__put

  - | [Vale Seeds](supplier_id) don't have a [phone number](phone=null) any more | api.update_supplier_suppliers__supplier_id__put

  - | Add a note to supplier [Fenside Perennials](supplier_id) saying [minimum order is 50 plants](notes) | api.update_supplier_suppliers__supplier_id__put

  - | Which plants come from [Fenside Perennials](supplier_id)? | api.list_plants_plants_get
  done | switch the [geum](plant_id) to [Hedgerow Direct](supplier_id) | api.update_plant_plants__plant_id__put

  - | update plant [P-0874](plant_id) please | api.update_plant_plants__plant_id__put
  change | drop the [new in](!labels) label |

  - | what pot size is the [silver birch](plant_id) | api.read_plant_plants__plant_id__get || and what's the price of the [rowan](plant_id) | api.read_plant_plants__plant_id__get

  - | I've got a new supplier to add | api.create_supplier_suppliers_post
  name | [Larch & Linnet Nurseries](name) |
  confirm | their number is [01632 960 205](phone) |

  - | Identify this plant from a photo for me | request

  - | Tell me about the [West Glasshouse](bed_id) bed | api.read_bed_beds__bed_id__get
  done | we've knocked it down, delete [it](bed_id) | api.delete_bed_beds__bed_id__delete

  - | The [Nursery Row](bed_id) bed is a [polytunnel](kind=polytunnel) now | api.update_bed_beds__bed_id__put

  - | Please create a plant named "[Bed of Gold](name)" priced at [9](price) | api.create_plant_plants_post
  done | [it](plant_id) won't be ready until [1 May](ready_on) | api.update_plant_plants__plant_id__put

  - | Is the [red hot poker](plant_id) on offer? | api.read_plant_plants__plant_id__get

  - | remove a supplier | api.delete_supplier_suppliers__supplier_id__delete
  supplier_id | the [Dutch tulip](supplier_id) one |
  confirm | wait, list the plants from [Van Orlen Bulbs](supplier_id) first | api.list_plants_plants_get

  - | Set the stock of [thyme](plant_id) to [120](quantity) | api.update_plant_plants__plant_id__put || and [sage](plant_id) to [75](quantity) | api.update_plant_plants__plant_id__put

  - | Reserve two magnolias for a customer called Aldous | request

  - | show a plant's losses | api.list_losses_plants__plant_id__losses_get
  plant_id | [P-1093](plant_id) |

  - | Do we stock any kind of [hydrangea](name)? | api.list_plants_plants_get
  done | call the [second](plant_id) one [Oakleaf Hydrangea](name) | api.update_plant_plants__plant_id__put
  done | Add a supplier named [Tarn Aquatics](name) | api.create_supplier_suppliers_post

  - | record [3](quantity) [olive trees](plant_id) lost | api.record_loss_plants__plant_id__losses_post
  confirm | sorry it was [4](quantity), and the cause was [frost](cause=frost) | refuse

  - | Is [Larch & Linnet](supplier_id) peat free? | api.read_supplier_suppliers__supplier_id__get

  - | We're out of [basil](plant_id), quantity [0](quantity) please | api.update_plant_plants__plant_id__put

  - | can you edit a plant for me | api.update_plant_plants__plant_id__put
  plant_id | [Bishop of Llandaff](plant_id) |
  change | price [8.25](price) and mark it [not hardy](hardy=false) |

  - | The [cowslip](plant_id) has no [Latin name](latin_name=?) yet, can we set one | api.update_plant_plants__plant_id__put
  latin_name | [Primula veris](latin_name) |

  - | Show supplier [6](supplier_id) | api.read_supplier_suppliers__supplier_id__get
  done | set [their](supplier_id) lead time to [0](lead_days) days, we collect from them ourselves | api.update_supplier_suppliers__supplier_id__put

  - | Add [24](quantity) [Corkscrew Hazel](name) as a new line at [22.50](price) each, [still growing](status=growing) | api.create_plant_plants_post

  - | Which plants like [full sun](light=sun)? | api.list_plants_plants_get

  - | Amend the plant [Blue Fescue](plant_id): wipe the [care note](care_note=null) about frost | api.update_plant_plants__plant_id__put

  - | plant [Wild Thyme](plant_id): remove the [care note](care_note=null) for the weekend staff | api.update_plant_plants__plant_id__put

  - | Plant [Dog Rose](plant_id) care note: [clear dead leaves every autumn](care_note) | api.update_plant_plants__plant_id__put

  - | Change the supplier of the plant [Sea Holly](plant_id) to [Marlow Seeds](supplier_id) | api.update_plant_plants__plant_id__put

  - | switch the bed for [Red Campion](plant_id) to [Lower Tunnel](bed_id) | api.update_plant_plants__plant_id__put

  - | Change bed [North Wall](bed_id): clear the [notes](notes=null) on watering | api.update_bed_beds__bed_id__put
