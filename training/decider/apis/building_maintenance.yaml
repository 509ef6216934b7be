title: Plumbline Facilities
things:
  User: 'id:integer; username; full_name; email:email; phone; job_title'
  Org: 'id:integer; name; full_name; description; website; billing_email:email'
  Site: 'id:integer; name; full_name; description; address; floors:integer; manager:User; archived:boolean; private:boolean; open_orders_count:integer'
  WorkOrder: 'id:integer; number:integer; title; body; state(open,closed); priority(low,normal,high,emergency); location; categories:Category[]; phase:Phase; assignees:User[]; contractor:Contractor; due_date:date; estimated_cost:number; reporter:User; created_at:date-time'
  Category: 'id:integer; name; color; description; is_archived:boolean'
  Phase: 'id:integer; title; description; state(open,closed); due_on:date; budget:number; open_orders:integer; closed_orders:integer'
  Note: 'id:integer; body; user:User; created_at:date-time'
  Contractor: 'id:integer; company_name; contact_name; trade(plumbing,electrical,heating,roofing,glazing,lifts,cleaning,general); phone; email:email; hourly_rate:number; approved:boolean; insured_until:date'
  Certificate: 'id:integer; name; expires_on:date'
  Photo: 'id:integer; name; url'
  Reaction: 'content; user:User'
  TimeEntry: 'id:integer; minutes:integer; user:User; worked_on:date'
  Timer: 'order_title; started_at:date-time'
  Quote: 'id:integer; contractor:Contractor; amount:number; status(pending,accepted,declined)'
  Crew: 'id:integer; name; description'
  Equipment: 'id:integer; name; serial; location; last_serviced:date'
  Event: 'id:integer; type; user:User; created_at:date-time'
  Hook: 'id:integer; url; active:boolean; events[]'
  AccessKey: 'id:integer; title; read_only:boolean'
  Notification: 'id:integer; subject; unread:boolean'
  Settings: 'language; email_alerts:boolean; hide_phone:boolean'
  Flag: 'value:boolean'
routes: |
  GET /sites/search | siteSearch | Search for sites | q "Keyword"; archived:boolean; page:integer; limit:integer | data:Site[]
  GET /sites/orders/search | orderSearchOrders | Search for work orders across all sites you can access | q; state(open,closed,all); priority(low,normal,high,emergency); assigned:boolean "Only those assigned to you"; created:boolean "Only those reported by you"; since:date; page:integer | WorkOrder[]
  GET /sites/{org}/{site} | siteGet | Get a site | - | Site
  PATCH /sites/{org}/{site} | siteEdit | Edit a site's properties | name; description; address; floors:integer; manager "Username of the site manager"; emergency_phone; archived:boolean; private:boolean; has_phases:boolean; has_time_tracking:boolean; allow_tenant_reports:boolean; require_photos:boolean; require_quote_approval:boolean; out_of_hours_cover:boolean; notify_tenants:boolean; spend_limit:number; default_priority(low,normal,high,emergency) | Site
  DELETE /sites/{org}/{site} | siteDelete | Delete a site | - | -
  POST /sites/{org}/{site}/transfer | siteTransfer | Transfer a site to another organisation | new_org! | Site
  DELETE /sites/{org}/{site}/avatar | siteDeleteAvatar | Delete a site's picture | - | -
  GET /sites/{org}/{site}/assignees | siteGetAssignees | Return all users who can be assigned work | - | User[]
  GET /sites/{org}/{site}/staff | siteListStaff | List a site's staff | page:integer | User[]
  GET /sites/{org}/{site}/staff/{username} | siteCheckStaff | Check if a user is on a site's staff | - | Flag
  PUT /sites/{org}/{site}/staff/{username} | siteAddStaff | Add a user to a site's staff | permission(read,write,admin) | -
  DELETE /sites/{org}/{site}/staff/{username} | siteDeleteStaff | Remove a user from a site's staff | - | -
  GET /sites/{org}/{site}/watchers | siteListWatchers | List a site's watchers | - | User[]
  PUT /sites/{org}/{site}/subscription | siteWatch | Watch a site | - | -
  DELETE /sites/{org}/{site}/subscription | siteUnwatch | Stop watching a site | - | -
  GET /sites/{org}/{site}/hooks | siteListHooks | List the webhooks of a site | - | Hook[]
  POST /sites/{org}/{site}/hooks | siteCreateHook | Create a webhook | url!; events[]; active:boolean | Hook
  PATCH /sites/{org}/{site}/hooks/{id:integer} | siteEditHook | Edit a webhook | url; events[]; active:boolean | Hook
  DELETE /sites/{org}/{site}/hooks/{id:integer} | siteDeleteHook | Delete a webhook | - | -
  POST /sites/{org}/{site}/hooks/{id:integer}/tests | siteTestHook | Test a webhook | - | -
  GET /sites/{org}/{site}/keys | siteListKeys | List a site's kiosk keys | - | AccessKey[]
  POST /sites/{org}/{site}/keys | siteCreateKey | Add a kiosk key | title!; read_only:boolean | AccessKey
  DELETE /sites/{org}/{site}/keys/{id:integer} | siteDeleteKey | Delete a kiosk key | - | -
  GET /sites/{org}/{site}/times | siteTrackedTimes | List a site's tracked times | user; since:date | TimeEntry[]
  GET /sites/{org}/{site}/equip | siteListEquipment | List a site's equipment | q | Equipment[]
  POST /sites/{org}/{site}/equip | siteCreateEquipment | Register equipment | name!; serial; location | Equipment
  GET /sites/{org}/{site}/equip/{id:integer} | siteGetEquipment | Get a piece of equipment | - | Equipment
  PATCH /sites/{org}/{site}/equip/{id:integer} | siteEditEquipment | Edit a piece of equipment | name; serial; location; last_serviced:date | Equipment
  DELETE /sites/{org}/{site}/equip/{id:integer} | siteDeleteEquipment | Delete a piece of equipment | - | -
  GET /sites/{org}/{site}/orders | orderListOrders | List a site's work orders | state(open,closed,all); q "Search string"; categories[] "Category names"; phase "Phase title"; priority(low,normal,high,emergency); assigned_to "Username"; reported_by "Username"; contractor_id:integer; since:date; page:integer; limit:integer | WorkOrder[]
  POST /sites/{org}/{site}/orders | orderCreateOrder | Create a work order | title!; body; location "Room or area"; priority(low,normal,high,emergency); categories:integer[] "Category ids"; phase:integer "Phase id"; assignees[] "Usernames"; contractor_id:integer; due_date:date | WorkOrder
  GET /sites/{org}/{site}/orders/pinned | orderListPinned | List a site's pinned work orders | - | WorkOrder[]
  POST /sites/{org}/{site}/orders/bulk-close | orderBulkClose | Close every work order in a phase | phase:integer! | -
  GET /sites/{org}/{site}/orders/{index:integer} | orderGetOrder | Get a work order | - | WorkOrder
  PATCH /sites/{org}/{site}/orders/{index:integer} | orderEditOrder | Edit a work order | title; body; location "Room or area"; state(open,closed); priority(low,normal,high,emergency); phase:integer "Phase id"; assignees[] "Usernames"; contractor_id:integer; due_date:date; estimated_cost:number; rechargeable:boolean "Billed to the tenant" | WorkOrder
  DELETE /sites/{org}/{site}/orders/{index:integer} | orderDelete | Delete a work order | - | -
  GET /sites/{org}/{site}/orders/{index:integer}/timeline | orderGetTimeline | List all events on a work order | since:date | Event[]
  POST /sites/{org}/{site}/orders/{index:integer}/pin | orderPin | Pin a work order | - | -
  DELETE /sites/{org}/{site}/orders/{index:integer}/pin | orderUnpin | Unpin a work order | - | -
  POST /sites/{org}/{site}/orders/{index:integer}/dispatch | orderDispatch | Email the job sheet to the contractor | message | -
  GET /sites/{org}/{site}/orders/{index:integer}/cats | orderGetCategories | Get a work order's categories | - | Category[]
  POST /sites/{org}/{site}/orders/{index:integer}/cats | orderAddCategory | Add categories to a work order | categories:integer[]! | Category[]
  PUT /sites/{org}/{site}/orders/{index:integer}/cats | orderReplaceCategories | Replace a work order's categories | categories:integer[]! | Category[]
  DELETE /sites/{org}/{site}/orders/{index:integer}/cats | orderClearCategories | Remove all categories from a work order | - | -
  DELETE /sites/{org}/{site}/orders/{index:integer}/cats/{id:integer} | orderRemoveCategory | Remove a category from a work order | - | -
  GET /sites/{org}/{site}/orders/{index:integer}/notes | orderGetNotes | List all notes on a work order | since:date | Note[]
  POST /sites/{org}/{site}/orders/{index:integer}/notes | orderCreateNote | Add a note to a work order | body! | Note
  GET /sites/{org}/{site}/orders/notes | orderGetSiteNotes | List all notes in a site | since:date; page:integer | Note[]
  GET /sites/{org}/{site}/orders/notes/{id:integer} | orderGetNote | Get a note | - | Note
  PATCH /sites/{org}/{site}/orders/notes/{id:integer} | orderEditNote | Edit a note | body! | Note
  DELETE /sites/{org}/{site}/orders/notes/{id:integer} | orderDeleteNote | Delete a note | - | -
  GET /sites/{org}/{site}/orders/notes/{id:integer}/photos | orderListNotePhotos | List a note's photos | - | Photo[]
  POST /sites/{org}/{site}/orders/notes/{id:integer}/photos | orderCreateNotePhoto | Attach a photo to a note | url!; name | Photo
  DELETE /sites/{org}/{site}/orders/notes/{id:integer}/photos/{photo_id:integer} | orderDeleteNotePhoto | Delete a note's photo | - | -
  GET /sites/{org}/{site}/orders/notes/{id:integer}/reactions | orderGetNoteReactions | List reactions to a note | - | Reaction[]
  POST /sites/{org}/{site}/orders/notes/{id:integer}/reactions | orderPostNoteReaction | Add a reaction to a note | content!(thumbs_up,thumbs_down,laugh,eyes) | Reaction
  DELETE /sites/{org}/{site}/orders/notes/{id:integer}/reactions | orderDeleteNoteReaction | Remove a reaction from a note | content(thumbs_up,thumbs_down,laugh,eyes) | -
  GET /sites/{org}/{site}/orders/{index:integer}/photos | orderListPhotos | List a work order's photos | - | Photo[]
  POST /sites/{org}/{site}/orders/{index:integer}/photos | orderCreatePhoto | Attach a photo to a work order | url!; name | Photo
  PATCH /sites/{org}/{site}/orders/{index:integer}/photos/{photo_id:integer} | orderEditPhoto | Edit a work order's photo | name | Photo
  DELETE /sites/{org}/{site}/orders/{index:integer}/photos/{photo_id:integer} | orderDeletePhoto | Delete a work order's photo | - | -
  GET /sites/{org}/{site}/orders/{index:integer}/blockers | orderListBlockers | List the work orders that block this one | - | WorkOrder[]
  POST /sites/{org}/{site}/orders/{index:integer}/blockers | orderAddBlocker | Make a work order wait for another | blocker_index:integer! | WorkOrder
  DELETE /sites/{org}/{site}/orders/{index:integer}/blockers | orderRemoveBlocker | Remove a blocker | blocker_index:integer! | -
  GET /sites/{org}/{site}/orders/{index:integer}/subscriptions | orderSubscriptions | Get users who subscribed to a work order | - | User[]
  GET /sites/{org}/{site}/orders/{index:integer}/subscriptions/check | orderCheckSubscription | Check if you are subscribed to a work order | - | Flag
  PUT /sites/{org}/{site}/orders/{index:integer}/subscriptions/{username} | orderAddSubscription | Subscribe a user to a work order | - | -
  DELETE /sites/{org}/{site}/orders/{index:integer}/subscriptions/{username} | orderDeleteSubscription | Unsubscribe a user from a work order | - | -
  POST /sites/{org}/{site}/orders/{index:integer}/timer/start | orderStartTimer | Start the timer on a work order | - | -
  POST /sites/{org}/{site}/orders/{index:integer}/timer/stop | orderStopTimer | Stop a running timer | - | -
  DELETE /sites/{org}/{site}/orders/{index:integer}/timer | orderDeleteTimer | Discard a running timer | - | -
  GET /sites/{org}/{site}/orders/{index:integer}/times | orderTrackedTimes | List a work order's tracked times | user | TimeEntry[]
  POST /sites/{org}/{site}/orders/{index:integer}/times | orderAddTime | Add tracked time to a work order | minutes:integer!; worked_on:date; user | TimeEntry
  DELETE /sites/{org}/{site}/orders/{index:integer}/times | orderResetTime | Reset all tracked time of a work order | - | -
  DELETE /sites/{org}/{site}/orders/{index:integer}/times/{id:integer} | orderDeleteTime | Delete one tracked time | - | -
  GET /sites/{org}/{site}/orders/{index:integer}/quotes | orderListQuotes | List quotes for a work order | status(pending,accepted,declined) | Quote[]
  POST /sites/{org}/{site}/orders/{index:integer}/quotes | orderCreateQuote | Record a quote | contractor_id:integer!; amount:number! | Quote
  POST /sites/{org}/{site}/orders/{index:integer}/quotes/{id:integer}/accept | orderAcceptQuote | Accept a quote | - | Quote
  DELETE /sites/{org}/{site}/orders/{index:integer}/quotes/{id:integer} | orderDeleteQuote | Delete a quote | - | -
  GET /sites/{org}/{site}/cats | orderListCategories | Get all of a site's categories | page:integer; limit:integer | Category[]
  POST /sites/{org}/{site}/cats | orderCreateCategory | Create a category | name!; color; description | Category
  GET /sites/{org}/{site}/cats/{id:integer} | orderGetCategory | Get a single category | - | Category
  PATCH /sites/{org}/{site}/cats/{id:integer} | orderEditCategory | Update a category | name; color; description; is_archived:boolean | Category
  DELETE /sites/{org}/{site}/cats/{id:integer} | orderDeleteCategory | Delete a category | - | -
  GET /sites/{org}/{site}/phases | orderGetPhasesList | Get all of a site's phases | state(open,closed,all); name | Phase[]
  POST /sites/{org}/{site}/phases | orderCreatePhase | Create a phase | title!; description; due_on:date; budget:number | Phase
  GET /sites/{org}/{site}/phases/{id:integer} | orderGetPhase | Get a phase | - | Phase
  PATCH /sites/{org}/{site}/phases/{id:integer} | orderEditPhase | Update a phase | title; description; due_on:date; budget:number; state(open,closed) | Phase
  DELETE /sites/{org}/{site}/phases/{id:integer} | orderDeletePhase | Delete a phase | - | -
  GET /contractors | contractorList | List contractors | q; trade(plumbing,electrical,heating,roofing,glazing,lifts,cleaning,general); approved:boolean; page:integer | Contractor[]
  POST /contractors | contractorCreate | Create a contractor | company_name!; contact_name; trade(plumbing,electrical,heating,roofing,glazing,lifts,cleaning,general); phone; email:email; hourly_rate:number | Contractor
  GET /contractors/{id:integer} | contractorGet | Get a contractor | - | Contractor
  PATCH /contractors/{id:integer} | contractorEdit | Edit a contractor | company_name; contact_name; trade(plumbing,electrical,heating,roofing,glazing,lifts,cleaning,general); phone; email:email; hourly_rate:number; callout_fee:number; approved:boolean; insured_until:date | Contractor
  DELETE /contractors/{id:integer} | contractorDelete | Delete a contractor | - | -
  GET /contractors/{id:integer}/orders | contractorListOrders | List a contractor's work orders | state(open,closed,all) | WorkOrder[]
  GET /contractors/{id:integer}/notes | contractorListNotes | List notes about a contractor | - | Note[]
  POST /contractors/{id:integer}/notes | contractorCreateNote | Add a note about a contractor | body! | Note
  GET /contractors/{id:integer}/certs | contractorListCertificates | List a contractor's certificates | - | Certificate[]
  POST /contractors/{id:integer}/certs | contractorCreateCertificate | Add a certificate | name!; expires_on:date | Certificate
  DELETE /contractors/{id:integer}/certs/{cert_id:integer} | contractorDeleteCertificate | Delete a certificate | - | -
  GET /orgs | orgGetAll | Get list of organisations | page:integer | Org[]
  POST /orgs | orgCreate | Create an organisation | name!; full_name; description | Org
  GET /orgs/{org} | orgGet | Get an organisation | - | Org
  PATCH /orgs/{org} | orgEdit | Edit an organisation | full_name; description; website; billing_email:email | Org
  DELETE /orgs/{org} | orgDelete | Delete an organisation | - | -
  GET /orgs/{org}/sites | orgListSites | List an organisation's sites | page:integer | Site[]
  POST /orgs/{org}/sites | orgCreateSite | Create a site in an organisation | name!; description; address; floors:integer; private:boolean | Site
  GET /orgs/{org}/members | orgListMembers | List an organisation's members | - | User[]
  GET /orgs/{org}/members/{username} | orgIsMember | Check if a user is a member of an organisation | - | Flag
  DELETE /orgs/{org}/members/{username} | orgDeleteMember | Remove a member from an organisation | - | -
  GET /orgs/{org}/cats | orgListCategories | List an organisation's shared categories | - | Category[]
  POST /orgs/{org}/cats | orgCreateCategory | Create a shared category for an organisation | name!; color; description | Category
  PATCH /orgs/{org}/cats/{id:integer} | orgEditCategory | Update a shared category | name; color; description | Category
  DELETE /orgs/{org}/cats/{id:integer} | orgDeleteCategory | Delete a shared category | - | -
  GET /orgs/{org}/hooks | orgListHooks | List an organisation's webhooks | - | Hook[]
  GET /orgs/{org}/crews | orgListCrews | List an organisation's crews | - | Crew[]
  POST /orgs/{org}/crews | orgCreateCrew | Create a crew | name!; description | Crew
  DELETE /crews/{id:integer} | orgDeleteCrew | Delete a crew | - | -
  GET /crews/{id:integer}/members | orgListCrewMembers | List a crew's members | - | User[]
  PUT /crews/{id:integer}/members/{username} | orgAddCrewMember | Add a crew member | - | -
  DELETE /crews/{id:integer}/members/{username} | orgRemoveCrewMember | Remove a crew member | - | -
  GET /users/search | userSearch | Search for users | q | data:User[]
  GET /users/{username} | userGet | Get a user | - | User
  GET /user | userGetCurrent | Get the authenticated user | - | User
  GET /user/sites | userCurrentListSites | List the sites that the authenticated user looks after | page:integer | Site[]
  POST /user/sites | userCurrentCreateSite | Create a site | name!; description; address; floors:integer; private:boolean | Site
  GET /user/orgs | userCurrentListOrgs | List the current user's organisations | - | Org[]
  GET /user/times | userCurrentTrackedTimes | List the current user's tracked times | since:date | TimeEntry[]
  GET /user/timers | userGetTimers | List your running timers | - | Timer[]
  GET /user/favourites | userCurrentListFavourites | The sites that the authenticated user has favourited | - | Site[]
  PUT /user/favourites/{org}/{site} | userCurrentPutFavourite | Favourite a site | - | -
  DELETE /user/favourites/{org}/{site} | userCurrentDeleteFavourite | Unfavourite a site | - | -
  GET /user/settings | userGetSettings | Get user settings | - | Settings
  PATCH /user/settings | userUpdateSettings | Update user settings | language; email_alerts:boolean; hide_phone:boolean | Settings
  DELETE /user/avatar | userDeleteAvatar | Delete your avatar | - | -
  GET /notifications | notifyGetList | List your notifications | since:date | Notification[]
  PUT /notifications | notifyReadList | Mark all notifications as read | - | -
conversations: |
  - | I'm heading over to [Tanner's Wharf](site) after lunch, what's still [outstanding](state=open) there | api.orderListOrders
  done | what's the story with the [intercom](index) one | api.orderGetOrder
  done | I can do that while I'm there, give [it](index) to [me](assignees) | api.orderEditOrder

  - | Create a work order titled "[Replace corridor light fittings](title)" in [harlow-estates/maple-court](site) | api.orderCreateOrder
  done | [it](index) counts as [electrical](categories) | api.orderAddCategory
  done | and it should be part of the [Spring refresh](phase) phase | api.orderEditOrder

  - | a tenant just collared me in the car park, I need to report something | api.orderCreateOrder
  site | [Ashgrove House](site) |
  title | [Bin store door won't latch](title) |
  confirm | oh and she wants it done by [friday](due_date) |

  - | good news, the [leaking cistern](index) at [elm-lodge](site) has been [fixed](state=closed) | api.orderEditOrder

  - | Mrs Odell says it's dripping again so #[41](index) at [Elm Lodge](site) is [not done after all](state=open) | api.orderEditOrder
  done | add a note saying [washer replaced twice now, needs a new tap](body) | api.orderCreateNote

  - | two people reported the same thing. [58](index) in [harlow-estates/the-maltings](site) is the duplicate and can go | api.orderDelete

  - | I've lost track of which buildings are mine since the reshuffle | api.userCurrentListSites
  done | what's the address of the [third](site) one | api.siteGet
  done | any [emergencies](priority=emergency) [there](site)? | api.orderListOrders

  - | there's water coming through a ceiling, who have we got for [plumbing](trade=plumbing) | api.contractorList
  done | number for the [first](id) lot? | api.contractorGet

  - | List the categories in [northgate/library-annex](site) | api.orderListCategories
  done | nobody knows what [misc](id) means, let's call it [General repairs](name) | api.orderEditCategory
  done | and the [last](id) one has never been used, so away with it | api.orderDeleteCategory

  - | we keep getting mice at [Granary Yard](site), it deserves its own category, [pests](name) | api.orderCreateCategory
  confirm | make it [brown](color) |

  - | the trustees approved the money, so [St Aldhelm's School](site) needs a phase called [Roof renewal](title) finishing [31 August](due_on) | api.orderCreatePhase
  done | budget for [that](id) is [£48,000](budget) | api.orderEditPhase

  - | client's chasing me. how far along is the [Fire doors](id) phase at [Kestrel Point](site) | api.orderGetPhase
  done | which jobs are in [it](phase) | api.orderListOrders
  done | the [second](index) one is holding everything up, [bump it to high](priority=high) | api.orderEditOrder

  - | scaffolders let us down, so the [External painting](id) phase won't finish until [14 October](due_on) | api.orderEditPhase

  - | hiya | greet

  - | first day on the helpdesk, what am I able to do with you | ask_abilities

  - | flat 9 is two months behind, can you send them a rent reminder | request

  - | before I plan my day, what's [assigned to me](assigned=true) | api.orderSearchOrders
  done | where exactly is the [radiator](index) job | api.orderGetOrder
  done | right I'm starting on [it](index) now, clock me on | api.orderStartTimer

  - | packing up for the day, the timer on [27](index) can stop | api.orderStopTimer

  - | forgot to clock it but I spent [90](minutes) minutes on the [gate motor](index) job at [depot](site) [yesterday](worked_on) | api.orderAddTime

  - | [Brightwell Electrical](id) have put their prices up, it's [62](hourly_rate) an hour now | api.contractorEdit

  - | after that mess in the plant room [Dunmore & Sons](id) are [off the approved list](approved=false) | api.contractorEdit
  done | and note against [them](id): [left site without closing the work order or returning keys](body) | api.contractorCreateNote

  - | [Apex Drains](id) went bust, no point having them in the system | api.contractorDelete

  - | met a decent [roofer](trade=roofing) today, worth having on file. [Slate & Ridge Ltd](company_name), ask for [Con Hegarty](contact_name), [01632 960118](phone) | api.contractorCreate

  - | Show work order [12](index) in [northgate/sports-hall](site) | api.orderGetOrder
  done | has anyone written anything on [it](index) | api.orderGetNotes
  done | the [last](id) note was meant for another job, remove it | api.orderDeleteNote

  - | so the next person knows, put on job [33](index) at [Weavers Row](site) that [the stopcock is behind the washing machine](body) | api.orderCreateNote
  done | hm, [that](id) should have said [the stopcock is behind the dishwasher](body) | api.orderEditNote

  - | I've got to amend job [19](index) at [canal-side](site) | api.orderEditOrder
  change | it's in the [second floor kitchen](location), not where it says |

  - | [jmbeki](!assignees) has done his back in so he can't be on the [gutter clearance](index) | api.orderEditOrder
  done | [pia.lund](assignees) can cover | api.orderEditOrder

  - | it's beyond our lads. the [boiler lockout](index) at [Fenwick Hall](site) had better go to [Calder Heating](contractor_id) | api.orderEditOrder
  done | they'll need the job sheet sent over | api.orderDispatch

  - | turns out it's condensation, so #[7](index) shouldn't be under [plumbing](id) | api.orderRemoveCategory

  - | Add the [health-and-safety](categories) and [urgent](categories) categories to work order [64](index) in [harlow-estates/kestrel-point](site) | api.orderAddCategory

  - | we complete on the new building tomorrow. it wants setting up under [harlow-estates](org) as [Copper Works](name), [6](floors) floors | api.orgCreateSite
  done | [rosalind.k](manager) will be running [it](site) | api.siteEdit
  done | [dtrent](username) needs to be on the staff [there](site) too | api.siteAddStaff

  - | we've handed back the keys to [Old Dairy](site) but the auditors will want the history, so [archive](archived=true) it | api.siteEdit

  - | my [practice-site](site) was only for the training day, it needn't exist any more | api.siteDelete

  - | the insurer's asking about [damp](q). have we had any jobs mentioning it, anywhere | api.orderSearchOrders

  - | who looks after [Juniper Close](site) these days? got a parcel for them | api.siteGet

  - | it's absolutely chucking it down here, going to be a busy one | chat

  - | what phases has [the-maltings](site) got | api.orderGetPhasesList
  done | [Winter prep](id) is [all wrapped up](state=closed) | api.orderEditPhase
  done | we're never doing the [fourth](id) one, scrap it | api.orderDeletePhase

  - | someone is [stuck in the lift](title) at [Kestrel Point](site)!! log it as an [emergency](priority=emergency) | api.orderCreateOrder || and get me the number for [Vertex Lifts](id) | api.contractorGet

  - | no rush on the [fence panel](index) any more so it doesn't need a [due date](due_date=null) | api.orderEditOrder

  - | it's covered by warranty, so the estimate on [22](index) at [Maple Court](site) is [0](estimated_cost) | api.orderEditOrder

  - | they admitted to kicking it in, so the [broken door panel](index) gets [charged to the tenant](rechargeable=true) | api.orderEditOrder

  - | I'd like to look at a job | api.orderGetOrder
  site | [northgate/science-block](site) |
  index | the one about the [fume cupboard fan](index) |

  - | appraisal next week, could I see what [tom.ashby](assigned_to) has [completed](state=closed) at [Granary Yard](site) | api.orderListOrders

  - | Get contractor [Pellow Glazing](id) | api.contractorGet
  done | what have [they](id) got [on the go](state=open) for us | api.contractorListOrders
  done | separate thing, do I have any notifications | api.notifyGetList
  done | seen all those, mark them read | api.notifyReadList

  - | can't let them on site without paperwork. what certificates do we hold for [Calder Heating](id) | api.contractorListCertificates
  done | they've just sent a new one, [Gas safety registration](name), good until [30 June](expires_on) | api.contractorCreateCertificate

  - | how do I bleed a radiator | request

  - | the committee wants three prices. what quotes are in for the [car park resurfacing](index) at [Ashgrove House](site) | api.orderListQuotes
  done | we're going with the [second](id) | api.orderAcceptQuote

  - | [Hobb Joinery](contractor_id) came back with [£1,340](amount) for job [45](index), can that be recorded as a quote | api.orderCreateQuote

  - | everyone keeps re-reporting the [hot water outage](index) at [Fenwick Hall](site), would help if it was stuck to the top | api.orderPin

  - | job [3](index) at [depot](site) is old news, it doesn't need to be pinned | api.orderUnpin

  - | Rename the site [block-c](site) to [Linnet House](name) | api.siteEdit

  - | we're getting too much nonsense from residents at [Weavers Row](site), [stop them reporting directly](allow_tenant_reports=false) | api.siteEdit
  confirm | and [insist on photos](require_photos=true) too |

  - | there's a few things out of date on [northgate/boathouse](site) | api.siteEdit
  change | the [emergency number](emergency_phone=?) for a start |
  emergency_phone | [01632 960774](emergency_phone) |

  - | doing the annual report, which properties does [Northgate](org) have | api.orgListSites
  done | how many storeys is the [annex](site) | api.siteGet
  done | should be [4](floors) since the extension | api.siteEdit

  - | I need to add a note | api.orderCreateNote
  index | [76](index) |
  body | [Contractor turned up but no one was home, card left](body) |

  - | "broken" isn't much of a title. [15](index) at [Juniper Close](site) ought to be [Broken sash cord in flat 2](title) | api.orderEditOrder

  - | any [electrical](categories) jobs at [Copper Works](site)? the sparky's there anyway on thursday | api.orderListOrders
  done | put [Brightwell](contractor_id) on the [first](index) one, due [thursday](due_date) | api.orderEditOrder

  - | that's everything, cheers, bye | thank goodbye

  - | we need to take on a new contractor | api.contractorCreate
  company_name | [Open & Shut Locksmiths](company_name) |
  confirm | their email's [jobs@openandshut.example](email) if that's useful |

  - | can't paint until the plaster's done, so [52](index) has to wait for [49](blocker_index) | api.orderAddBlocker

  - | why hasn't the [carpet fitting](index) started, is something blocking it | api.orderListBlockers

  - | hard to picture from the description. are there photos on #[88](index) at [canal-side](site) | api.orderListPhotos
  done | the [second](photo_id) has the tenant's kid in it, we shouldn't keep that | api.orderDeletePhoto

  - | I'm out of 15mm elbows, could you order a box | request

  - | Create a category named [Grounds](name) in the [Fenwick Hall](site) site | api.orderCreateCategory || and put the [overgrown hedge](index) job in [it](categories) | api.orderAddCategory

  - | every [harlow-estates](org) building needs this, so make [asbestos](name) a shared category for the whole org | api.orgCreateCategory

  - | I can't tell [Heating](id) from the others on the [Maple Court](site) board, could that category be [orange](color) | api.orderEditCategory

  - | what's the [Void works](id) category actually for? came up at [Elm Lodge](site) | api.orderGetCategory
  done | we've stopped using it but old jobs have it, so just [retire](is_archived=true) [it](id) | api.orderEditCategory

  - | budget's run out, so the [new bike shelter](index) gets pushed to the [Next year](phase) phase | api.orderEditOrder

  - | job [30](index) at [sports-hall](site) is a one-off, it shouldn't be in any [phase](phase=null) | api.orderEditOrder

  - | get rid of a phase for me | api.orderDeletePhase
  site | it's at [Tanner's Wharf](site) |
  id | [Snagging round 2](id) |

  - | need to know who I can call on. who's on the staff at [St Aldhelm's School](site) | api.siteListStaff
  done | [bfarrow](username) retired at easter, he shouldn't be on there | api.siteDeleteStaff

  - | the landlord's nosy about the [subsidence survey](index), so [h.marchetti](username) should get its updates | api.orderAddSubscription

  - | my phone won't stop, [I](username) don't need to hear about job [61](index) any more | api.orderDeleteSubscription

  - | a resident's on the line asking when the [entry phone](index) at [Linnet House](site) is due to be done | api.orderGetOrder

  - | log a fault | api.orderCreateOrder
  site | hold on, what sites have I got | api.userCurrentListSites

  - | walked round [Granary Yard](site) this morning and spotted a [loose handrail](title) on the [north stairs](location). one for [okoro](assignees) I think | api.orderCreateOrder
  confirm | not [okoro](!assignees), he's away. [lwhitby](assignees) | refuse
  done | what else has [she](assigned_to) got there | api.orderListOrders

  - | how do our repair costs per square metre compare with the national average? | request

  - | Delete the [temp](id) category from [northgate/boathouse](site) | api.orderDeleteCategory

  - | whoever filed [93](index) at [the-maltings](site) ticked every category going. clear them all off | api.orderClearCategories

  - | [17](index) is purely a [glazing](categories) job, that should replace whatever categories it has | api.orderReplaceCategories

  - | I'm at [Copper Works](site) most days now so it may as well be a favourite | api.userCurrentPutFavourite

  - | timesheets are due, what hours have I logged since [the 1st](since) | api.userCurrentTrackedTimes

  - | is the insurance still in date for [Slate & Ridge](id)? they're up on the roof monday | api.contractorGet
  done | they renewed, it runs to [12 May 2027](insured_until) | api.contractorEdit

  - | a contractor's details have changed | api.contractorEdit
  id | the [window cleaning](id) people |
  change | new contact is [Ama Boateng](contact_name) |

  - | show [approved](approved=true) contractors | api.contractorList
  done | [Greenaway](id) have dropped their callout charge to [0](callout_fee) | api.contractorEdit

  - | I think there's a site with [mill](q) in the name but I can't recall it | api.siteSearch
  done | what jobs are on at the [first](site) | api.orderListOrders
  done | add one for [annual gutter clean](title) | api.orderCreateOrder

  - | the tenant sorted it herself so we can [close](state=closed) [104](index) | api.orderEditOrder || with a note: [no visit needed, tenant reset the trip switch](body) | api.orderCreateNote

  - | engineer wants the serial number of the [main boiler](id) at [Fenwick Hall](site) | api.siteGetEquipment
  done | he's serviced [it](id) [today](last_serviced) by the way | api.siteEditEquipment

  - | they've installed a [booster pump](name) in the [basement](location) at [Kestrel Point](site), it should go on the equipment register | api.siteCreateEquipment

  - | can you turn the heating up in the east wing, it's freezing | request

  - | the [priority](priority=?) on the [graffiti](index) job looks wrong to me | api.orderEditOrder
  priority | [low](priority=low) is plenty |

  - | we should plan the summer works properly, start a new phase | api.orderCreatePhase
  site | [science-block](site) |
  title | [Summer shutdown](title) |
  confirm | add a description, [all noisy work while students are away](description) |

  - | just back from leave, what's been raised at [Ashgrove House](site) since [last monday](since) | api.orderListOrders
  done | who reported the one about the [smell in the stairwell](index) | api.orderGetOrder
  done | that was a prank, [it](index) can be deleted | api.orderDelete

  - | Update the description of work order [9](index) in [northgate/depot](site) to "[Roller shutter jams halfway, site cannot be locked](body)" | api.orderEditOrder

  - | which organisations am I part of | api.userCurrentListOrgs
  done | where do invoices go for the [second](org)? | api.orgGet
  done | accounts have moved, it's [payables@northgate.example](billing_email) now | api.orgEdit

  - | we won the contract! so there's a new organisation to set up, [ferncliff-housing](name) | api.orgCreate

  - | I'd like to add my own building, nothing to do with work. call it [garden-studio](name) and keep it [private](private=true) | api.userCurrentCreateSite

  - | the freehold's been sold, so [Weavers Row](site) passes to [ferncliff-housing](new_org) | api.siteTransfer

  - | who's in the [night](id) crew? somebody left the gate open | api.orgListCrewMembers
  done | [sunil.r](username) joins them from this week | api.orgAddCrewMember

  - | there's a job that needs [closing](state=closed) | api.orderEditOrder
  index | oh I don't know the number, sorry | unsure
  index | [Replace extractor fan in flat 11](index) |

  - | afternoon. have the jobs [I raised](created=true) gone anywhere? show me them | greet api.orderSearchOrders

  - | I'd be happier knowing there's nothing [high](priority=high) priority left [open](state=open) across the estate | api.orderSearchOrders

  - | parts are on back order, so realistically [36](index) at [Maple Court](site) is [the 22nd](due_date) now | api.orderEditOrder
  confirm | sorry, [the 23rd](due_date), 22nd is a sunday | refuse

  - | I need a floor plan drawn up for the new wing | request

  - | we have to bill the client, how much time has gone on the [flood clean-up](index) | api.orderTrackedTimes
  done | that's all rubbish, someone left a timer on. wipe the lot | api.orderResetTime

  - | someone closed [70](index) at [Elm Lodge](site) and reopened it twice, I'd like the full history | api.orderGetTimeline

  - | when's [Phase 2](id) meant to finish at [Copper Works](site) | api.orderGetPhase || and how many floors is [Linnet House](site) | api.siteGet

  - | "[Stage B](id)" means nothing to the residents, the phase would be better named [Kitchens and bathrooms](title) | api.orderEditPhase

  - | The [description](description=null) on [Old Dairy](site) still has the alarm code in it. please blank it | api.siteEdit

  - | please pop something on the [squeaky door](index) job | api.orderCreateNote
  body | actually what do the existing notes say | api.orderGetNotes

  - | is there a user called [Whitby](q)? can't work out her username | api.userSearch
  done | what's [her](username) mobile | api.userGet

  - | anything [unfinished](state=open) in the [Lift modernisation](phase) phase at [kestrel-point](site)? I'd like to sign it off | api.orderListOrders

  - | do you ever get a day off | chat

  - | Create a work order "[Test emergency lighting](title)" at [library-annex](site) in the [Compliance](phase) phase with category [electrical](categories) | api.orderCreateOrder

  - | it would be handy to hear about everything that happens at [Juniper Close](site) while Ros is away | api.siteWatch

  - | remove a contractor | api.contractorDelete
  id | [JK Property Care](id) |
  confirm | hmm no, leave them be. show me their jobs instead | cancel api.contractorListOrders

  - | the reception tablet at [Fenwick Hall](site) was stolen, so the [front desk](id) kiosk key has to be revoked | api.siteDeleteKey

  - | IT are asking what webhooks we've got on [harlow-estates/maple-court](site) | api.siteListHooks

  - | I get enough mail as it is, [no more email alerts](email_alerts=false) | api.userUpdateSettings

  - | the [Decorating](id) phase at [Ashgrove House](site) needs a change | api.orderEditPhase
  change | they've cut us to [9500](budget) |

  - | in case it's been reported already, anything about a [wasp nest](q) at [St Aldhelm's](site)? | api.orderListOrders
  done | no? then we need one: [Wasp nest above the nursery entrance](title), [high](priority=high) priority | api.orderCreateOrder

  - | we're doing it in house after all so there's no [contractor](contractor_id=null) on [48](index) | api.orderEditOrder || and tell me who can be given work at [that](site) site | api.siteGetAssignees

  - | who's got the [blocked downpipe](index)? | api.orderGetOrder
  done | what categories is [it](index) in | api.orderGetCategories api.orderGetOrder
  done | [roofing](id) can come off | api.orderRemoveCategory

  - | the council want to book a fire inspection, can you ring them back for me | request

  - | I want to set up a category | api.orderCreateCategory
  name | [Notes for contractors](name) |
  site | not sure which building yet, give me a sec | unsure

  - | nice bit of work there. stick a [thumbs up](content=thumbs_up) on the note about the [rerouted pipework](id) | api.orderPostNoteReaction

  - | for the insurance claim, [https://pics.harlow.example/ceiling4.jpg](url) should be attached to job [81](index) at [Tanner's Wharf](site) | api.orderCreatePhoto

  - | set up a site for [ferncliff-housing](org) | api.orgCreateSite
  name | wait, let me see which ones [they](org) have already | api.orgListSites

  - | Assign work order [5](index) in [ferncliff-housing/weavers-row](site) to [okoro](assignees) | api.orderEditOrder || then list the [closed](state=closed) phases | api.orderGetPhasesList

  - | had a call from a firm called [Marlin](q) something, do we use them? | api.contractorList

  - | I'm covering [Linnet House](site) and don't know how they file things, what categories do they use | api.orderListCategories || and what phases | api.orderGetPhasesList

  - | a job has been put in by mistake and wants removing | api.orderDelete
  index | number [112](index) |

  - | is [pia.lund](username) even on the staff at [depot](site)? she can't see anything | api.siteCheckStaff

  - | handover's done, so every job in the [Snagging](phase) phase at [Copper Works](site) can be closed in one go | api.orderBulkClose

  - | [Hobb Joinery](id) keep coming up in complaints, have we written anything down about them | api.contractorListNotes

  - | before the cold snap somebody should [lag the outside pipes](title) at the [boathouse](site) | api.orderCreateOrder
  done | brilliant, ta | thank

  - | the [Pellow Glazing](id) [email](email=?) keeps bouncing, it needs changing | api.contractorEdit
  email | [office@pellowglazing.example](email) |

  - | list work orders in [harlow-estates/granary-yard](site) | api.orderListOrders
  done | the [top](index) one's [sorted](state=closed) | api.orderEditOrder || and the [bottom](index) one needs a note, [waiting for the skip](body) | api.orderCreateNote

  - | the residents' meeting is tonight and I'll get asked, so what's [been finished](state=closed) at [Linnet House](site) | api.orderListOrders
  done | what did the [guttering](index) one cost in the end | api.orderGetOrder
  done | invoice was higher than that, put [415](estimated_cost) | api.orderEditOrder

  - | the cleaner mentioned [a cracked window](title) in the [boys' changing room](location) at [northgate/sports-hall](site) | api.orderCreateOrder

  - | can't remember which number it was, something about a [shutter](q) at the [depot](site) | api.orderListOrders
  done | [that](index)'s been sitting for weeks, somebody should own it. [dtrent](assignees) | api.orderEditOrder

  - | the handover pack needs the address of [harlow-estates/copper-works](site) | api.siteGet

  - | the post office renumbered the street, so [Juniper Close](site) is now [18-24 Juniper Close, Harlow Cross](address) | api.siteEdit

  - | we've got the [Old Dairy](site) contract back, so it can come [out of the archive](archived=false) | api.siteEdit
  done | first thing it needs is a phase, [Recommissioning](title) | api.orderCreatePhase

  - | surveyor's coming and wants to know what stages are still [running](state=open) at [Fenwick Hall](site) | api.orderGetPhasesList
  done | what's the budget on the [first](id) | api.orderGetPhase

  - | Create a phase named [Damp proofing](title) in the [elm-lodge](site) site | api.orderCreatePhase

  - | the inspector found more faults, so the [Fire doors](id) phase is [back on](state=open) | api.orderEditPhase

  - | I put a phone number in the note about the [key safe](id) at [canal-side](site) and really shouldn't have, it needs to disappear | api.orderDeleteNote

  - | the fuse board's buzzing and our usual man is on holiday. any other [electricians](trade=electrical)? | api.contractorList
  done | what does the [second](id) charge an hour | api.contractorGet
  done | fine, give [them](contractor_id) job [118](index) | api.orderEditOrder

  - | their references came back fine, so [Open & Shut](id) are [cleared to work for us](approved=true) | api.contractorEdit

  - | I'd like to know what [rosalind.k](reported_by) has been reporting at [Copper Works](site), she says we ignore her | api.orderListOrders

  - | with a baby in the flat, [no heating in 4B](index) really is an [emergency](priority=emergency) | api.orderEditOrder

  - | has job [39](index) at [Granary Yard](site) been closed? the invoice has turned up | api.orderGetOrder
  done | worth recording on [it](index): [invoice 7731 received, passed to accounts](body) | api.orderCreateNote

  - | we ended up with both Lift and Lifts as categories at [Kestrel Point](site). [Lift](id) is the one we don't need | api.orderDeleteCategory

  - | the van's MOT is due, could you book it in somewhere | request

  - | just wondering what I'd find under [harlow-estates](org), list its buildings | api.orgListSites

  - | something at [Maple Court](site) needs fixing | api.orderCreateOrder
  title | [communal dryer trips the power](title) |

  - | a tenant wants to be let into her flat, she's locked out. can you open the door remotely | request

  - | Pull up the work order "[Water coming through stairwell ceiling](index)" at the [Linnet House](site) site | api.orderGetOrder

  - | what does the order '[Bin store door won't latch](index)' on the [canal-side](site) site say | api.orderGetOrder

  - | details of the [Roof and Gutter Renewal](id) phase for the [Ashgrove House](site) site | api.orderGetPhase

  - | I'm at the [depot](site) site, show me the equipment record "[Loading Bay Scissor Lift](id)" | api.siteGetEquipment

  - | open work order [no hot water on third floor](index), site [Maltings Court](site) | api.orderGetOrder

  - | Can I see the "[Fire Safety Checks](id)" category on the [Tanner's Wharf](site) site? | api.orderGetCategory

  - | Pull up the work orders at the "[Old Corn Exchange](site)" site | api.orderListOrders

  - | details of the site "[Weavers Yard North](site)" | api.siteGet

  - | which buildings are mine | api.userCurrentListSites

  - | What sites does the [harbourside](org) organisation have? | api.orgListSites

  - | who's got access to the [Maltings Court](site) site | api.siteListStaff

  - | Who is on the [Night Callout](id) crew these days? | api.orgListCrewMembers

  - | The work order "[Flickering light in car park](index)" at the [Linnet House](site) site was logged twice, delete it | api.orderDelete

  - | set the budget of the "[Lobby Redecoration](id)" phase at the [canal-side](site) site to [8500](budget) | api.orderEditPhase
