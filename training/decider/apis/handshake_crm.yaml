title: Warmline CRM
things:
  User: 'id; name; email:email; role(rep,manager,admin); active:boolean'
  Company: 'id; name; domain; phone; industry; city; country; employees:integer; annualRevenue:number; type(prospect,customer,partner,former); owner:User; parent:Company; tags:Tag[]; keyAccount:boolean'
  Contact: 'id; firstName; lastName; email:email; phone; mobile; jobTitle; company:Company; owner:User; status(lead,qualified,customer,inactive); city; birthday:date; doNotCall:boolean; newsletter:boolean; tags:Tag[]'
  Deal: 'id; reference; title; amount:number; currency(GBP,EUR,USD); status(open,won,lost); stage:Stage; pipeline:Pipeline; company:Company; owner:User; probability:integer; expectedClose:date; lostReason; archived:boolean'
  Activity: 'id; subject; kind(call,meeting,email,task); dueAt:date-time; durationMinutes:integer; done:boolean; location; outcome; assignee:User; contact:Contact; deal:Deal; company:Company'
  Note: 'id; content; author:User; pinned:boolean; createdAt:date-time'
  Pipeline: 'id; name; isDefault:boolean'
  Stage: 'id:integer; name; order:integer; probability:integer'
  Product: 'id; name; sku; price:number; active:boolean'
  LineItem: 'id; product:Product; quantity:integer; discountPercent:number'
  Tag: 'id:integer; name; color'
  Segment: 'id; name; description; size:integer'
  File: 'id; fileName; url'
  Change: 'id; field; from; to; at:date-time'
  Webhook: 'id; targetUrl; event; enabled:boolean'
  ApiKey: 'id; label; createdAt:date-time'
  CustomField: 'id; label; entity(company,contact,deal); fieldType(text,number,date,checkbox)'
  Preferences: 'timezone; signature; dailyAgenda:boolean; defaultCurrency(GBP,EUR,USD)'
  Forecast: 'period; weighted:number; won:number; open:number'
routes: |
  GET /v2/me | MeController_profile | Current user | - | User
  GET /v2/me/deals | MeController_deals | Deals I own | status(open,won,lost); page:integer | data:Deal[]
  GET /v2/me/agenda | MeController_agenda | My activities | day:date; overdue:boolean; kind(call,meeting,email,task) | data:Activity[]
  GET /v2/me/following | MeController_following | Deals I follow | - | data:Deal[]
  GET /v2/me/prefs | MeController_getPrefs | My preferences | - | Preferences
  PUT /v2/me/prefs | MeController_setPrefs | Save my preferences | timezone; signature; dailyAgenda:boolean; defaultCurrency(GBP,EUR,USD) | Preferences
  GET /v2/users | UsersController_findAll | List users | search; role(rep,manager,admin); active:boolean | data:User[]
  POST /v2/users/invite | UsersController_invite | Invite a colleague | email:email!; name; role(rep,manager,admin) | User
  GET /v2/users/{id} | UsersController_findOne | Get a user | - | User
  PATCH /v2/users/{id} | UsersController_update | Update a user | name; role(rep,manager,admin); active:boolean | User
  GET /v2/orgs | OrgsController_findAll | List companies | search "Name or domain"; type(prospect,customer,partner,former); industry; city; ownerId; tagId:integer; page:integer; perPage:integer | data:Company[]
  POST /v2/orgs | OrgsController_create | Create a company | name!; domain; phone; industry; city; country; employees:integer; type(prospect,customer,partner,former); ownerId; parentId | Company
  GET /v2/orgs/{id} | OrgsController_findOne | Get a company | - | Company
  PUT /v2/orgs/{id} | OrgsController_update | Update a company | name!; domain; phone; industry; address; city; country; vatNumber; employees:integer; annualRevenue:number; type(prospect,customer,partner,former); ownerId; parentId; keyAccount:boolean; creditHold:boolean; taxExempt:boolean | Company
  DELETE /v2/orgs/{id} | OrgsController_remove | Delete a company | - | -
  POST /v2/orgs/{id}/merge | OrgsController_merge | Merge a company into another | intoId! | Company
  PUT /v2/orgs/{id}/logo | OrgsController_setLogo | Set a company's logo | imageUrl! | -
  DELETE /v2/orgs/{id}/logo | OrgsController_removeLogo | Remove a company's logo | - | -
  GET /v2/orgs/{id}/subsidiaries | OrgsController_children | List a company's subsidiaries | - | data:Company[]
  GET /v2/orgs/{orgId}/contacts | OrgsController_contacts | List a company's contacts | page:integer | data:Contact[]
  GET /v2/orgs/{orgId}/deals | OrgsController_deals | List a company's deals | status(open,won,lost) | data:Deal[]
  GET /v2/orgs/{orgId}/notes | OrgNotesController_findAll | List notes on a company | - | data:Note[]
  POST /v2/orgs/{orgId}/notes | OrgNotesController_create | Add a note to a company | content!; pinned:boolean | Note
  GET /v2/orgs/{orgId}/files | OrgFilesController_findAll | List a company's files | - | data:File[]
  POST /v2/orgs/{orgId}/files | OrgFilesController_create | Attach a file to a company | url!; fileName | File
  POST /v2/orgs/{orgId}/tags | OrgTagsController_add | Tag a company | tagIds:integer[]! | Company
  DELETE /v2/orgs/{orgId}/tags/{tagId:integer} | OrgTagsController_remove | Untag a company | - | -
  GET /v2/contacts | ContactsController_findAll | List contacts | search "Name, email or phone"; status(lead,qualified,customer,inactive); companyId; ownerId; tagId:integer; city; page:integer; perPage:integer | data:Contact[]
  POST /v2/contacts | ContactsController_create | Create a contact | firstName!; lastName; email:email; phone; jobTitle; companyId; ownerId; status(lead,qualified,customer,inactive); source(web,referral,event,cold_call) | Contact
  GET /v2/contacts/duplicates | ContactsController_duplicates | Find likely duplicate contacts | - | data:Contact[]
  POST /v2/contacts/bulk-reassign | ContactsController_bulkReassign | Give all of one user's contacts to another | fromUserId!; toUserId! | -
  POST /v2/contacts/bulk-delete | ContactsController_bulkRemove | Delete many contacts | ids[]! | -
  POST /v2/contacts/import | ContactsController_import | Import contacts from a CSV file | fileUrl!; skipDuplicates:boolean | -
  GET /v2/contacts/{id} | ContactsController_findOne | Get a contact | - | Contact
  PATCH /v2/contacts/{id} | ContactsController_update | Update a contact | firstName; lastName; email:email; phone; mobile; jobTitle; companyId; ownerId; status(lead,qualified,customer,inactive); city; birthday:date; language; doNotCall:boolean; doNotEmail:boolean; newsletter:boolean; decisionMaker:boolean; vip:boolean | Contact
  DELETE /v2/contacts/{id} | ContactsController_remove | Delete a contact | - | -
  POST /v2/contacts/{id}/merge | ContactsController_merge | Merge a contact into another | intoId! | Contact
  POST /v2/contacts/{id}/anonymise | ContactsController_anonymise | Anonymise a contact's personal data | - | -
  PUT /v2/contacts/{id}/photo | ContactsController_setPhoto | Set a contact's photo | imageUrl! | -
  DELETE /v2/contacts/{id}/photo | ContactsController_removePhoto | Remove a contact's photo | - | -
  GET /v2/contacts/{contactId}/deals | ContactsController_deals | List the deals a contact takes part in | - | data:Deal[]
  GET /v2/contacts/{contactId}/notes | ContactNotesController_findAll | List notes on a contact | - | data:Note[]
  POST /v2/contacts/{contactId}/notes | ContactNotesController_create | Add a note to a contact | content!; pinned:boolean | Note
  POST /v2/contacts/{contactId}/tags | ContactTagsController_add | Tag a contact | tagIds:integer[]! | Contact
  PUT /v2/contacts/{contactId}/tags | ContactTagsController_replace | Replace all tags of a contact | tagIds:integer[]! | Contact
  DELETE /v2/contacts/{contactId}/tags | ContactTagsController_clear | Clear all tags of a contact | - | -
  DELETE /v2/contacts/{contactId}/tags/{tagId:integer} | ContactTagsController_remove | Untag a contact | - | -
  GET /v2/opps | DealsController_findAll | List deals | search; status(open,won,lost); stage:integer; pipelineId; ownerId; companyId; minAmount:number; closingBefore:date; page:integer; perPage:integer | data:Deal[]
  POST /v2/opps | DealsController_create | Create a deal | title!; amount:number; currency(GBP,EUR,USD); companyId; contactId; pipelineId; stage:integer; ownerId; expectedClose:date | Deal
  GET /v2/opps/{id} | DealsController_findOne | Get a deal | - | Deal
  PATCH /v2/opps/{id} | DealsController_update | Update a deal | title; amount:number; currency(GBP,EUR,USD); status(open,won,lost); stage:integer; pipelineId; companyId; ownerId; probability:integer; expectedClose:date; lostReason; archived:boolean | Deal
  DELETE /v2/opps/{id} | DealsController_remove | Delete a deal | - | -
  POST /v2/opps/{id}/clone | DealsController_clone | Clone a deal | title | Deal
  GET /v2/opps/{id}/changelog | DealsController_changelog | List the changes to a deal | - | data:Change[]
  GET /v2/opps/{dealId}/participants | DealParticipantsController_findAll | List the contacts on a deal | - | data:Contact[]
  PUT /v2/opps/{dealId}/participants/{contactId} | DealParticipantsController_add | Add a contact to a deal | - | -
  DELETE /v2/opps/{dealId}/participants/{contactId} | DealParticipantsController_remove | Remove a contact from a deal | - | -
  GET /v2/opps/{dealId}/followers | DealFollowersController_findAll | List a deal's followers | - | data:User[]
  GET /v2/opps/{dealId}/followers/{userId} | DealFollowersController_check | Check if a user follows a deal | - | -
  PUT /v2/opps/{dealId}/followers/{userId} | DealFollowersController_add | Follow a deal | - | -
  DELETE /v2/opps/{dealId}/followers/{userId} | DealFollowersController_remove | Unfollow a deal | - | -
  GET /v2/opps/{dealId}/notes | DealNotesController_findAll | List notes on a deal | - | data:Note[]
  POST /v2/opps/{dealId}/notes | DealNotesController_create | Add a note to a deal | content!; pinned:boolean | Note
  GET /v2/opps/{dealId}/files | DealFilesController_findAll | List a deal's files | - | data:File[]
  POST /v2/opps/{dealId}/files | DealFilesController_create | Attach a file to a deal | url!; fileName | File
  DELETE /v2/opps/{dealId}/files/{fileId} | DealFilesController_remove | Delete a deal's file | - | -
  GET /v2/opps/{dealId}/lines | DealLinesController_findAll | List the products on a deal | - | data:LineItem[]
  POST /v2/opps/{dealId}/lines | DealLinesController_create | Add a product to a deal | productId!; quantity:integer; discountPercent:number | LineItem
  DELETE /v2/opps/{dealId}/lines | DealLinesController_clear | Remove all products from a deal | - | -
  PATCH /v2/opps/{dealId}/lines/{lineId} | DealLinesController_update | Update a line item | quantity:integer; discountPercent:number | LineItem
  DELETE /v2/opps/{dealId}/lines/{lineId} | DealLinesController_remove | Remove a line item | - | -
  GET /v2/acts | ActivitiesController_findAll | List activities | kind(call,meeting,email,task); done:boolean; assigneeId; contactId; companyId; dealId; from:date; to:date; page:integer | data:Activity[]
  POST /v2/acts | ActivitiesController_create | Create an activity | kind!(call,meeting,email,task); subject; dueAt:date-time; durationMinutes:integer; location; done:boolean; assigneeId; contactId; companyId; dealId | Activity
  GET /v2/acts/{id} | ActivitiesController_findOne | Get an activity | - | Activity
  PATCH /v2/acts/{id} | ActivitiesController_update | Update an activity | subject; kind(call,meeting,email,task); dueAt:date-time; durationMinutes:integer; location; done:boolean; outcome; assigneeId; dealId | Activity
  DELETE /v2/acts/{id} | ActivitiesController_remove | Delete an activity | - | -
  PUT /v2/acts/{id}/reminder | ActivitiesController_setReminder | Set a reminder for an activity | minutesBefore:integer! | -
  DELETE /v2/acts/{id}/reminder | ActivitiesController_removeReminder | Remove an activity's reminder | - | -
  GET /v2/acts/{activityId}/guests | ActivityGuestsController_findAll | List an activity's guests | - | data:Contact[]
  PUT /v2/acts/{activityId}/guests/{contactId} | ActivityGuestsController_add | Invite a contact to an activity | - | -
  DELETE /v2/acts/{activityId}/guests/{contactId} | ActivityGuestsController_remove | Uninvite a guest | - | -
  PATCH /v2/notes/{id} | NotesController_update | Edit a note | content; pinned:boolean | Note
  DELETE /v2/notes/{id} | NotesController_remove | Delete a note | - | -
  GET /v2/notes/{noteId}/files | NoteFilesController_findAll | List a note's attachments | - | data:File[]
  POST /v2/notes/{noteId}/files | NoteFilesController_create | Attach a file to a note | url!; fileName | File
  POST /v2/notes/{noteId}/reactions | NoteReactionsController_add | React to a note | emoji!(like,celebrate,question) | -
  DELETE /v2/notes/{noteId}/reactions | NoteReactionsController_remove | Remove my reaction to a note | - | -
  GET /v2/pipelines | PipelinesController_findAll | List pipelines | - | data:Pipeline[]
  POST /v2/pipelines | PipelinesController_create | Create a pipeline | name!; isDefault:boolean | Pipeline
  PATCH /v2/pipelines/{id} | PipelinesController_update | Update a pipeline | name; isDefault:boolean | Pipeline
  DELETE /v2/pipelines/{id} | PipelinesController_remove | Delete a pipeline | - | -
  GET /v2/pipelines/{pipelineId}/stages | StagesController_findAll | List a pipeline's stages | - | data:Stage[]
  POST /v2/pipelines/{pipelineId}/stages | StagesController_create | Create a stage | name!; order:integer; probability:integer | Stage
  PATCH /v2/pipelines/{pipelineId}/stages/{stageId:integer} | StagesController_update | Update a stage | name; order:integer; probability:integer | Stage
  DELETE /v2/pipelines/{pipelineId}/stages/{stageId:integer} | StagesController_remove | Delete a stage | - | -
  GET /v2/prods | ProductsController_findAll | List products | search; active:boolean; page:integer | data:Product[]
  POST /v2/prods | ProductsController_create | Create a product | name!; sku; price:number | Product
  GET /v2/prods/{id} | ProductsController_findOne | Get a product | - | Product
  PATCH /v2/prods/{id} | ProductsController_update | Update a product | name; sku; price:number; active:boolean | Product
  DELETE /v2/prods/{id} | ProductsController_remove | Delete a product | - | -
  GET /v2/tags | TagsController_findAll | List tags | - | data:Tag[]
  POST /v2/tags | TagsController_create | Create a tag | name!; color | Tag
  PATCH /v2/tags/{id:integer} | TagsController_update | Update a tag | name; color | Tag
  DELETE /v2/tags/{id:integer} | TagsController_remove | Delete a tag | - | -
  GET /v2/segments | SegmentsController_findAll | List contact segments | - | data:Segment[]
  POST /v2/segments | SegmentsController_create | Create a segment | name!; description | Segment
  DELETE /v2/segments/{id} | SegmentsController_remove | Delete a segment | - | -
  GET /v2/segments/{segmentId}/members | SegmentMembersController_findAll | List the contacts in a segment | page:integer | data:Contact[]
  PUT /v2/segments/{segmentId}/members/{contactId} | SegmentMembersController_add | Add a contact to a segment | - | -
  DELETE /v2/segments/{segmentId}/members/{contactId} | SegmentMembersController_remove | Remove a contact from a segment | - | -
  GET /v2/reports/forecast | ReportsController_forecast | Sales forecast | period(month,quarter,year); ownerId; pipelineId | Forecast
  GET /v2/custom-fields | CustomFieldsController_findAll | List custom fields | entity(company,contact,deal) | data:CustomField[]
  POST /v2/custom-fields | CustomFieldsController_create | Create a custom field | label!; entity!(company,contact,deal); fieldType(text,number,date,checkbox) | CustomField
  DELETE /v2/custom-fields/{id} | CustomFieldsController_remove | Delete a custom field | - | -
  GET /v2/webhooks | WebhooksController_findAll | List webhooks | - | data:Webhook[]
  POST /v2/webhooks | WebhooksController_create | Create a webhook | targetUrl!; event!(deal_won,deal_created,contact_created,activity_done) | Webhook
  DELETE /v2/webhooks/{id} | WebhooksController_remove | Delete a webhook | - | -
  GET /v2/api-keys | ApiKeysController_findAll | List API keys | - | data:ApiKey[]
  POST /v2/api-keys | ApiKeysController_create | Create an API key | label! | ApiKey
  DELETE /v2/api-keys/{id} | ApiKeysController_remove | Revoke an API key | - | -
conversations: |
  - | Who do we know at [Brackenridge Foods](orgId)? | api.OrgsController_contacts api.ContactsController_findAll
  done | What is the [second](id) person's mobile number? | api.ContactsController_findOne
  done | Could you schedule a [call](kind=call) with [her](contactId) for [tomorrow](dueAt) at [10am](dueAt)? | api.ActivitiesController_create
  done | Perfect, thank you. | thank

  - | Create a company named [Tollgate Joinery](name) in [Hereford](city). | api.OrgsController_create
  done | Please add [Maud](firstName) [Ellingham](lastName) as a contact [there](companyId). | api.ContactsController_create
  confirm | Her email is [maud@tollgate.example](email), by the way.
  confirm | Yes, please save that. | agree

  - | Wonderful news, we [won](status=won) the [Harbourside fit-out](id)! | api.DealsController_update
  done | The final figure for [it](id) was [£48,500](amount). | api.DealsController_update

  - | I'm sorry to say that the [fleet tracking](id) deal has [fallen through](status=lost). Reason: [they chose a cheaper supplier](lostReason) | api.DealsController_update

  - | Good afternoon. What do I have on [today](day)? | greet api.MeController_agenda
  done | Where is the [first](id) one being held? | api.ActivitiesController_findOne
  done | Could you move [it](id) to [Thursday](dueAt) at [half past two](dueAt)? | api.ActivitiesController_update

  - | I would like to add a new contact, please. | api.ContactsController_create
  firstName | His name is [Emeka](firstName) [Lindqvist](lastName).
  confirm | Sorry, the surname is spelt [Lindquist](lastName). | refuse

  - | How much is the [Penhallow renewal](id) worth? | api.DealsController_findOne
  done | Who are the contacts on [it](dealId)? | api.DealParticipantsController_findAll
  done | Please take [Gideon](contactId) off, as he's no longer involved. | api.DealParticipantsController_remove

  - | Which deals are in the [Negotiation](stage) stage? | api.DealsController_findAll
  done | Would you advance the [cold storage](id) one to [Contract Sent](stage)? | api.DealsController_update
  done | And please add a note saying [legal want to delete the clause about contact hours](content) | api.DealNotesController_create

  - | Could you open an opportunity called [Warehouse lighting](title) for [Stannard Logistics](companyId), worth [12,000](amount) [euros](currency=EUR)? | api.DealsController_create
  confirm | It should close by [30 June](expectedClose), if you could add that.
  done | Please put [40](quantity) of the [LED bay lamp](productId) on [it](dealId). | api.DealLinesController_create

  - | I have a new deal to enter. | api.DealsController_create
  title | [Annual support contract for the new call centre](title)

  - | What is [Priyanka Raghunathan](id)'s email address? | api.ContactsController_findOne
  done | That one bounces. Please change it to [p.raghunathan@velloway.example](email). | api.ContactsController_update

  - | [Douglas Achterberg](id) has been promoted to [Head of Procurement](jobTitle). | api.ContactsController_update

  - | [Fenella Moss](id) now works for [Copperfield Marine](companyId). Could you update her record? | api.ContactsController_update

  - | Mr [Oyelaran](id) has asked us [not to ring him](doNotCall=true) any more. | api.ContactsController_update

  - | Would you [unsubscribe](newsletter=false) [Clemency Ward](id) from the newsletter? | api.ContactsController_update

  - | Please delete the contact [Test Person](id). | api.ContactsController_remove

  - | Could you remove the [landline](phone=null) from [Ivo Brandreth](id)'s details? It has been disconnected. | api.ContactsController_update

  - | Would you remove the [cold](tagId) tag from [Saoirse Quill](contactId)? | api.ContactTagsController_remove

  - | Could you take [Saoirse Quill](contactId) out of the [Christmas Cards](segmentId) segment? | api.SegmentMembersController_remove

  - | Please delete the photo on [Bertrand Ashe](id)'s profile. | api.ContactsController_removePhoto

  - | [Linnea Sorvino](id) has written to ask that we anonymise her personal data. | api.ContactsController_anonymise

  - | What kinds of things can you do here? | ask_abilities

  - | Could you raise an invoice for the Penhallow deal and send it to them? | request

  - | Could you list our [customers](type=customer) in [Leeds](city)? | api.OrgsController_findAll
  done | Who looks after the [third](id) one? | api.OrgsController_findOne
  done | Please hand [that](id) account to [Marguerite](ownerId). | api.OrgsController_update
  done | Do [they](orgId) have any [open](status=open) deals? | api.OrgsController_deals api.DealsController_findAll

  - | Do we have a firm called something like [Wetherall](search) on file? | api.OrgsController_findAll

  - | I'd like to update [Ashby & Daughters](id), please. | api.OrgsController_update
  change | Their [phone number](phone=?).
  phone | It's [01632 960418](phone).

  - | [Northlight Print](id) has rebranded as [Northlight Studio](name). | api.OrgsController_update

  - | Please put [Gannet Seafoods](id) [on credit hold](creditHold=true) until they have paid. | api.OrgsController_update

  - | [Morrow Textiles](id) have [stopped buying from us](type=former), but please keep their history. | api.OrgsController_update

  - | The company [asdf ltd](id) came from a spam form. Would you get rid of it? | api.OrgsController_remove

  - | How many staff does [Kittiwake Energy](id) have? | api.OrgsController_findOne
  done | They're up to [240](employees) now, and they should be flagged as a [key account](keyAccount=true). | api.OrgsController_update

  - | Could you merge the [Velloway Ltd](id) company into [Velloway Group](intoId)? They are the same business. | api.OrgsController_merge

  - | Which companies sit under [Arden Holdings](id)? | api.OrgsController_children

  - | Please note on the [Pike Street Dental](orgId) account: [closed on Wednesdays, so never book a meeting then](content) | api.OrgNotesController_create
  done | Could you [pin](pinned=true) [that](id) note? | api.NotesController_update

  - | What notes do we have about [Henrietta Blume](contactId)? | api.ContactNotesController_findAll
  done | The one about her [maternity leave](id) is out of date, so please delete it. | api.NotesController_remove
  done | Would you add a new one that says "[Back in the office and keen to talk](content)"? | api.ContactNotesController_create

  - | I'd like to jot something down against a deal. | api.DealNotesController_create
  dealId | The one for the [school canteens](dealId).
  content | [They need the revised quote before the governors meet.](content)

  - | What has been written on the [D-2041](dealId) deal so far? | api.DealNotesController_findAll
  done | Please give the [latest](noteId) one a [like](emoji=like). | api.NoteReactionsController_add

  - | How are my own deals looking? | api.MeController_deals
  done | When is the [last](id) one expected to close? | api.DealsController_findOne
  done | It has slipped to [15 September](expectedClose), unfortunately. | api.DealsController_update

  - | May I see [Tancred](ownerId)'s [open](status=open) opportunities above [20k](minAmount)? | api.DealsController_findAll

  - | Which deals are due to close before [the end of March](closingBefore)? | api.DealsController_findAll
  done | Could you reassign the [hotel linen](id) one to [me](ownerId)? | api.DealsController_update || I'd also like to see the activities on [it](dealId). | api.ActivitiesController_findAll

  - | Please drop the probability on [Solar canopy phase 2](id) to [0](probability). | api.DealsController_update

  - | Would you [reopen](status=open) the [Marchbanks](id) deal? They rang back this morning. | api.DealsController_update

  - | Could you [archive](archived=true) the deal called "[Remove old shelving](id)"? | api.DealsController_update

  - | I entered [D-1187](id) twice, so please delete that deal. | api.DealsController_remove

  - | Please delete a deal for me. | api.DealsController_remove
  id | I don't recall what it was called. | unsure
  id | Could you show me the deals with [Thornbury Glass](orgId) first? | api.OrgsController_deals api.DealsController_findAll

  - | Something needs changing on the [ferry catering](id) opportunity. | api.DealsController_update
  change | The value should be [31500](amount) and the stage [Proposal](stage).

  - | I need to revise the [amount](amount=?) on [Office plants subscription](id). | api.DealsController_update
  amount | Let's say [2,400](amount).

  - | We no longer know when [Riverside kiosks](id) will close. Could you blank the [date](expectedClose=null)? | api.DealsController_update

  - | Rename the deal [New deal 7](id) to [Clinic reception desks](title). | api.DealsController_update

  - | What stage has the [airport lounge](id) reached? | api.DealsController_findOne
  done | Could you show me how [it](id) has changed over time? | api.DealsController_changelog

  - | Why did we lose [Corvid Games merchandise](id)? | api.DealsController_findOne

  - | Would you set up a [meeting](kind=meeting) with [Anouk Devereux](contactId) on [Monday](dueAt) at [3pm](dueAt), at [their Bristol office](location)? | api.ActivitiesController_create
  confirm | Could we make it [4pm](dueAt) instead? | refuse
  done | Please invite [Rafael Osei](contactId) to [it](activityId) as well. | api.ActivityGuestsController_add
  done | And could you remind me [30](minutesBefore) minutes beforehand? | api.ActivitiesController_setReminder

  - | I [have just had](done=true) a [20](durationMinutes) minute [phone conversation](kind=call) with [Wendell Pryce](contactId). Could you log it? | api.ActivitiesController_create

  - | Please give [Joaquim](assigneeId) a [task](kind=task) to [update the company brochure](subject) by [Friday](dueAt). | api.ActivitiesController_create

  - | I need to log an activity. | api.ActivitiesController_create
  kind | It was an [email](kind=email).
  confirm | Please link it to the [Orchard Lane](dealId) deal.

  - | Is there anything I've [let slip past its date](overdue=true)? | api.MeController_agenda
  done | I have [done](done=true) the [samples](id) one. | api.ActivitiesController_update
  done | The [other](id) one is no longer needed, so you may delete it. | api.ActivitiesController_remove

  - | The [quarterly review](id) meeting has been called off. Please take it out of the diary. | api.ActivitiesController_remove

  - | Could you just remove the reminder from the [site survey](id)? The visit is still going ahead. | api.ActivitiesController_removeReminder

  - | Which [calls](kind=call) have we had with [Dunlin Architects](companyId) since [1 May](from)? | api.ActivitiesController_findAll
  done | What was the outcome of the [most recent](id)? | api.ActivitiesController_findOne

  - | What [tasks](kind=task) does [Philomena](assigneeId) still have [outstanding](done=false)? | api.ActivitiesController_findAll
  done | Would you pass the [tender paperwork](id) one to [Kwabena](assigneeId)? | api.ActivitiesController_update

  - | Please record the outcome of the [pricing call](id) as "[Happy to proceed if we add training](outcome)". | api.ActivitiesController_update

  - | Could you [reschedule](dueAt=?) the [product demo](id)? | api.ActivitiesController_update
  dueAt | [Next Wednesday](dueAt) at [11](dueAt) would suit them.

  - | What time is the [contract walkthrough](id)? | api.ActivitiesController_findOne
  done | Who has been invited to [it](activityId)? | api.ActivityGuestsController_findAll

  - | Would you dial Mrs Blume for me now? | request

  - | It has been a very long week of trade shows. | chat

  - | Could you show me the [leads](status=lead) that belong to [me](ownerId)? | api.ContactsController_findAll
  done | Please mark the [first](id) as [qualified](status=qualified). | api.ContactsController_update
  done | Could you tag [him](contactId) with [expo-2026](tagIds)? | api.ContactTagsController_add
  done | On a different matter, what's the forecast for this [quarter](period=quarter)? | api.ReportsController_forecast

  - | Whose number is [07700 900731](search)? | api.ContactsController_findAll

  - | find contacts named [Abernethy](search) | api.ContactsController_findAll
  done | Which company is [Morag](id) with? | api.ContactsController_findOne
  done | Which deals is [she](contactId) involved in? | api.ContactsController_deals

  - | I met [Yusuf](firstName) [Calloway](lastName) at a [conference](source=event) yesterday. He is the [finance director](jobTitle) of [Larch Capital](companyId). Could you add him? | api.ContactsController_create

  - | Please enter a new [lead](status=lead): [Odile](firstName) [Marchetti](lastName), [odile@fairwater.example](email), [0117 496 0233](phone) | api.ContactsController_create
  confirm | Could you make [Tancred](ownerId) her owner?

  - | Add a contact named [Piers](firstName) [Holloway](lastName) to the [Bellwether Insurance](companyId) company. | api.ContactsController_create || Then please put [him](contactId) on the [cyber cover](dealId) deal. | api.DealParticipantsController_add

  - | We have a new client to put on the system. | api.OrgsController_create
  name | They're called [Salt & Ember Catering](name).
  confirm | Their website is [saltandember.example](domain).

  - | Could you add [Fjordline Freight](name) as a [prospect](type=prospect) in the [shipping](industry) sector? | api.OrgsController_create || I'd also like a deal for [them](companyId) called [Pilot scheme](title). | api.DealsController_create

  - | Please register [Arden Scotland](name) as a subsidiary of [Arden Holdings](parentId). | api.OrgsController_create

  - | I'd like to create a company record. | api.OrgsController_create
  name | Actually, would you check first whether [Hollin](search) is in there already? | api.OrgsController_findAll

  - | Could you look up a contact's details for me? | api.ContactsController_findOne
  id | [Temperance Okoro](id)

  - | I need to correct a contact. | api.ContactsController_update
  id | It's the [buyer at Gannet Seafoods](id).
  change | His first name is [Alasdair](firstName), not Alistair.

  - | When is [Rupert Vane](id)'s birthday? | api.ContactsController_findOne

  - | It seems [Ingrid Falk](id) is [not the person who decides](decisionMaker=false) after all. | api.ContactsController_update

  - | [Cornelius Tate](id) has retired. Please make him [inactive](status=inactive) rather than deleting him. | api.ContactsController_update

  - | There's no reason to keep [Jolyon Birch](id) among our contacts any longer. | api.ContactsController_remove
  confirm | Forgive me, I meant [Jolyon Burke](id). | refuse

  - | Are there any duplicates among the contacts? | api.ContactsController_duplicates
  done | Please fold [Kate Amory](id) into [Katherine Amory](intoId). | api.ContactsController_merge

  - | Since Lucian is leaving, could all of [Lucian](fromUserId)'s contacts go to [Bettina](toUserId)? | api.ContactsController_bulkReassign

  - | Would you import the contacts in [https://share.warmline.example/fair.csv](fileUrl), [leaving out any we already have](skipDuplicates=true)? | api.ContactsController_import

  - | Could you label [Nerys Pugh](contactId) as [golf](tagIds) and [referrer](tagIds)? | api.ContactTagsController_add
  confirm | Please add [wales](tagIds) too. | add

  - | Please wipe every tag from [Augustin Roe](contactId). | api.ContactTagsController_clear

  - | Would you tag the company [Sable Hotels](orgId) as [hospitality](tagIds)? | api.OrgTagsController_add
  done | Which other companies have [that](tagId) tag? | api.OrgsController_findAll

  - | [Merriman Motors](orgId) shouldn't be tagged [at risk](tagId) now that they've renewed. | api.OrgTagsController_remove

  - | What tags have we set up? | api.TagsController_findAll
  done | Could you delete the [temp](id) one? | api.TagsController_remove
  done | And please create one called [public sector](name). | api.TagsController_create

  - | Which pipelines do we use? | api.PipelinesController_findAll
  done | What are the stages of the [renewals](pipelineId) one? | api.StagesController_findAll
  done | Could you add a stage named [Legal Review](name) at [70](probability) per cent? | api.StagesController_create

  - | Would you rename the [Chatting](stageId) stage in the [Wholesale](pipelineId) pipeline to [Discovery](name)? | api.StagesController_update

  - | Please move the [Upton Bakery ovens](id) deal over to the [Key Accounts](pipelineId) pipeline. | api.DealsController_update

  - | How much do we charge for the [onboarding workshop](id)? | api.ProductsController_findOne
  done | Please raise [it](id) to [950](price). | api.ProductsController_update

  - | Which products are we [still selling](active=true)? | api.ProductsController_findAll
  done | We have [discontinued](active=false) the [bronze](id) one. | api.ProductsController_update

  - | Could you add a product called [Extended Warranty](name) with the code [EW-24](sku) at [£180](price)? | api.ProductsController_create

  - | What have we quoted for on the [library refit](dealId)? | api.DealLinesController_findAll
  done | Please give them [15](discountPercent)% off the [reading lamps](lineId). | api.DealLinesController_update
  done | They don't want the [installation](lineId), so could you take that line out? | api.DealLinesController_remove

  - | Is there a signed contract among the files on the [Eastgate](dealId) deal? | api.DealFilesController_findAll
  done | Then please attach [https://docs.warmline.example/eastgate-signed.pdf](url). | api.DealFilesController_create

  - | [I](userId) would like to follow the [stadium seating](dealId) deal. | api.DealFollowersController_add

  - | Could you stop [Bettina](userId) following [D-0930](dealId)? | api.DealFollowersController_remove

  - | Please copy last year's [Sable Hotels renewal](id) as "[Sable Hotels renewal 2027](title)". | api.DealsController_clone

  - | Who is in the [Webinar Invitees](segmentId) segment? | api.SegmentMembersController_findAll
  done | Would you add [Caspian Lowe](contactId) to [it](segmentId)? | api.SegmentMembersController_add

  - | Which of my colleagues are [managers](role=manager)? | api.UsersController_findAll

  - | Could you invite [zofia@ourfirm.example](email) to the CRM as a [sales rep](role=rep)? | api.UsersController_invite

  - | Please [deactivate](active=false) [Lucian](id)'s login, as Friday was his last day. | api.UsersController_update

  - | I would rather [not get the daily agenda](dailyAgenda=false) email. | api.MeController_setPrefs

  - | Could we have a [date](fieldType=date) field called [Contract End](label) on every [company](entity=company)? | api.CustomFieldsController_create

  - | Please notify [https://hooks.ourfirm.example/bell](targetUrl) by webhook whenever [a deal is won](event=deal_won). | api.WebhooksController_create

  - | Would you revoke the [mail-merge](id) API key? | api.ApiKeysController_remove

  - | Could you write a persuasive cold email for me? | request

  - | How much commission will I be paid this month? | request

  - | Would you run a credit check on Gannet Seafoods? | request

  - | Hello, is anybody there? | greet

  - | Please mark [Museum audio guides](id) as [won](status=won) | api.DealsController_update || and schedule a [meeting](kind=meeting) titled [Kick-off](subject) for [next Tuesday](dueAt). | api.ActivitiesController_create

  - | What is the web address for [Heron Quay Marina](id)? | api.OrgsController_findOne || And who are our contacts [there](orgId)? | api.OrgsController_contacts api.ContactsController_findAll

  - | Could you [tick off](done=true) the [chase purchase order](id) task | api.ActivitiesController_update || and show me what I have [tomorrow](day)? | api.MeController_agenda

  - | Please change [Ottoline Reyes](id)'s mobile to [07700 900112](mobile) | api.ContactsController_update || and note on [her](contactId) record that [she prefers texts](content). | api.ContactNotesController_create

  - | Would you delete the [lunch with the auditors](id) meeting? | api.ActivitiesController_remove || After that I'd like a list of the deals we have [lost](status=lost). | api.DealsController_findAll

  - | Could you move a deal to [Qualified](stage), please? | api.DealsController_update
  id | Its reference is [D-3302](id).

  - | I'd like to see the people at one of our accounts. | api.OrgsController_contacts api.ContactsController_findAll
  orgId | [Quarry Bank Brewing](orgId), please.

  - | Please add a note to a contact for me. | api.ContactNotesController_create
  contactId | It's for Dr [Amaru Whitlock](contactId).
  content | Sorry, before I dictate it, what's [his](id) job title? | api.ContactsController_findOne

  - | Could you remove a company from the database? | api.OrgsController_remove
  id | The [garden centre in Ludlow](id).

  - | I'd like to cancel one of my appointments. | api.ActivitiesController_remove
  id | "[Follow up on the lost samples](id)"

  - | Would you add a product to the [care home](dealId) deal? | api.DealLinesController_create
  productId | I'm not certain which one they chose. | unsure
  productId | Ah, it's [NC-400](productId).

  - | Could you amend the [supplier visit](id) in my diary? | api.ActivitiesController_update
  change | It will last [90](durationMinutes) minutes now.

  - | Please edit [Bramblewick Farm](id)'s company record. | api.OrgsController_update
  change | They have moved to [Taunton](city).

  - | Create a deal named [Spring restock](title) in the [Retail](pipelineId) pipeline. | api.DealsController_create

  - | [Isadora Finch](contactId) is interested in [twelve standing desks](title). Would you start a deal for that? | api.DealsController_create
  confirm | Never mind, I think it exists. Could you search the deals for [desks](search)? | cancel api.DealsController_findAll

  - | Could I see all of our companies, [fifty](perPage) to a page? | api.OrgsController_findAll

  - | Which accounts does [Kwabena](ownerId) manage in [construction](industry)? | api.OrgsController_findAll

  - | Do we have any contacts based in [Antwerp](city) with the [distributor](tagId) tag? | api.ContactsController_findAll

  - | Could you bring up the [tidal-power-study](id) deal? | api.DealsController_findOne
  done | Please remove [it](id), it was only ever a placeholder. | api.DealsController_remove

  - | Is [Foxglove Interiors](id) a customer or only a prospect? | api.OrgsController_findOne
  done | What notes are there on [them](orgId)? | api.OrgNotesController_findAll

  - | Tell me about [Lazarus Nkemelu](id), if you would. | api.ContactsController_findOne
  done | When have we [met](kind=meeting) [him](contactId)? | api.ActivitiesController_findAll

  - | What [meetings](kind=meeting) have I got on [Wednesday](day)? | api.MeController_agenda api.ActivitiesController_findAll

  - | Would you remind me to [ring](kind=call) [Sunniva Holt](contactId) on [the 8th](dueAt) about [the delivery dates](subject)? | api.ActivitiesController_create

  - | Could you start a segment called [Lapsed Donors](name)? | api.SegmentsController_create

  - | We need another pipeline, named [Partnerships](name). | api.PipelinesController_create

  - | [Cobalt Labs](id) is independent now, so please clear its [parent company](parentId=null). | api.OrgsController_update

  - | Could you find me a train to Manchester for the client visit? | request

  - | Which deals have I [closed successfully](status=won)? | api.MeController_deals api.DealsController_findAll

  - | Who owns the [pharmacy signage](id) opportunity? | api.DealsController_findOne

  - | I'm most grateful for your help today. | thank

  - | Could you put [Marisela](firstName) [Thorne](lastName) in the address book? She was [recommended to us](source=referral) by a client. | api.ContactsController_create
  done | I've just found [her](id) number: it's [0161 496 0877](phone). | api.ContactsController_update

  - | What deals do we have going with [Wren & Willow](orgId)? | api.OrgsController_deals api.DealsController_findAll
  done | How likely is the [second](id) one to close? | api.DealsController_findOne
  done | I would put [it](id) at [80](probability)% now. | api.DealsController_update

  - | Please create a [task](kind=task) named [Send the contact list to the printers](subject) on the [Gala sponsorship](dealId) deal. | api.ActivitiesController_create
  confirm | Would you assign it to [me](assigneeId), please?

  - | The [Zurich office chairs](id) deal ought to be in [dollars](currency=USD), oddly enough. | api.DealsController_update

  - | I ticked off the [reference check](id) too early. Could you mark it as [not done](done=false)? | api.ActivitiesController_update

  - | May I see everyone in our contacts? | api.ContactsController_findAll
  done | Could I have page [3](page), please? | api.ContactsController_findAll

  - | Could you show me the product catalogue? | api.ProductsController_findAll
  done | What is the SKU of the [acoustic panel](id)? | api.ProductsController_findOne
  done | We never stocked [that](id), so please delete it. | api.ProductsController_remove

  - | I'd like to add something to our price list. | api.ProductsController_create
  name | [Half-day Site Audit](name)

  - | Which town is [Ottershaw Plastics](id) in? | api.OrgsController_findOne

  - | Would you take the old logo off [Pembury Cycles](id)? | api.OrgsController_removeLogo

  - | The [On Ice](stageId) stage of the [New Business](pipelineId) pipeline can be done away with. | api.StagesController_remove

  - | Could you start a deal for [Lowther Estates](companyId)? | api.DealsController_create
  title | Please call it [Holiday let furnishings](title).
  confirm | It should be owned by [Philomena](ownerId), and the value is [£9,750](amount).

  - | Is [Tancred](userId) following the [brewery canning line](dealId) deal? | api.DealFollowersController_check api.DealFollowersController_findAll

  - | Could you get our customers to fill in a satisfaction survey? | request

  - | Which of our companies are [partners](type=partner)? | api.OrgsController_findAll
  done | Please add a note to the [Dutch](orgId) one saying [reseller agreement is up for review in the spring](content) | api.OrgNotesController_create

  - | Would you create a company called [Evergreen Tag & Label](name)? | api.OrgsController_create

  - | Is [Benedikta Sauer](id) signed up for the newsletter? | api.ContactsController_findOne

  - | Show the deal "[Cold Store Refit Phase One](id)" in the Key Accounts pipeline. | api.DealsController_findOne

  - | pull up the contact [Marguerite Osei](id) at the company Dunlin Architects | api.ContactsController_findOne

  - | What does the activity "[Walk the site with facilities](id)" on the Penhallow renewal deal say? | api.ActivitiesController_findOne

  - | details of the '[three year service plan](id)' deal for the Tollgate Joinery account | api.DealsController_findOne

  - | On the airport lounge deal there's a meeting called "[Final pricing review](id)", open it please. | api.ActivitiesController_findOne

  - | Show the deals of the company "[Upton Bakery and Cafe](orgId)". | api.OrgsController_deals api.DealsController_findAll

  - | open the company "[Severn Valley Packaging](id)" | api.OrgsController_findOne

  - | which deals do I have [open](status=open) | api.MeController_deals api.DealsController_findAll

  - | List the whole team's [lost](status=lost) deals. | api.DealsController_findAll

  - | Who's involved on the customer's side in the [pharmacy signage](dealId) deal? | api.DealParticipantsController_findAll

  - | who falls under the [Lapsed Trade Buyers](segmentId) segment | api.SegmentMembersController_findAll

  - | Rename the stage "[Sent Something Over](stageId)" in the [New Business](pipelineId) pipeline to [Proposal Sent](name). | api.StagesController_update

  - | delete the file "[Draft terms v2.docx](fileId)" on the [Solar canopy phase 2](dealId) deal | api.DealFilesController_remove
