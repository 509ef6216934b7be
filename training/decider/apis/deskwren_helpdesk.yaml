title: Deskwren Support API
things:
  Ticket: 'id:integer; subject; description; status(open,pending,on_hold,solved,closed); priority(low,medium,high,critical); type(question,incident,problem,refund); channel(email,chat,phone,web); contact:Contact; agent:Agent; team:Team; labels:Label[]; due_at:date; spam:boolean; created_at:date-time'
  Reply: 'id:integer; body; author_name; created_at:date-time'
  Note: 'id:integer; text; agent:Agent; created_at:date-time'
  Contact: 'id:integer; name; email:email; phone; job_title; language; org:Organization; vip:boolean; blocked:boolean'
  Organization: 'id:integer; name; domain; tier(basic,plus,enterprise); account_manager:Agent; renewal_date:date; seats:integer'
  Agent: 'id:integer; name; email:email; role(agent,supervisor,admin); active:boolean; max_tickets:integer; signature'
  Team: 'id:integer; name; description; lead:Agent; auto_assign:boolean'
  Label: 'id:integer; name; colour'
  Macro: 'id:integer; title; content; shared:boolean'
  Category: 'slug; name; description'
  Article: 'id:integer; title; body; state(draft,published,archived); category:Category; views:integer'
  ArticleComment: 'id:integer; body; author_name'
  Sla: 'id:integer; name; first_reply_hours:integer; resolve_hours:integer; business_hours_only:boolean'
  File: 'id:integer; file_name; url'
  TimeEntry: 'id:integer; minutes:integer; billable:boolean; agent:Agent'
  Rating: 'id:integer; score(good,bad); comment; ticket:Ticket'
  Audit: 'id:integer; change; at:date-time'
  Hook: 'id:integer; name; target_url; enabled:boolean'
  ApiKey: 'id:integer; label; last_used:date-time'
  Holiday: 'id:integer; name; date:date'
  Settings: 'company_name; support_email:email; timezone; csat_enabled:boolean; auto_close_days:integer'
routes: |
  GET /v2/tickets | TicketsController_findAll | List tickets | status(open,pending,on_hold,solved,closed); priority(low,medium,high,critical); type(question,incident,problem,refund); channel(email,chat,phone,web); agentId:integer; teamId:integer; labelId:integer; unassigned:boolean; createdAfter:date; skip:integer; take:integer | results:Ticket[]
  GET /v2/tickets/search | TicketsController_search | Full-text search of tickets | query!; take:integer | results:Ticket[]
  POST /v2/tickets | TicketsController_create | Create a ticket | subject!; description; contactId:integer "The requester"; priority(low,medium,high,critical); type(question,incident,problem,refund); channel(email,chat,phone,web); agentId:integer; teamId:integer; labelIds:integer[]; dueAt:date | Ticket
  GET /v2/tickets/{id:integer} | TicketsController_findOne | Get a ticket | - | Ticket
  PATCH /v2/tickets/{id:integer} | TicketsController_update | Update a ticket | subject; description; status(open,pending,on_hold,solved,closed); priority(low,medium,high,critical); type(question,incident,problem,refund); contactId:integer "The requester"; agentId:integer "The assignee"; teamId:integer; dueAt:date; ccEmails:email[]; spam:boolean | Ticket
  DELETE /v2/tickets/{id:integer} | TicketsController_remove | Delete a ticket | - | -
  POST /v2/tickets/bulk-update | TicketsController_bulkUpdate | Update many tickets | ticketIds:integer[]!; status(open,pending,on_hold,solved,closed); agentId:integer | -
  POST /v2/tickets/bulk-delete | TicketsController_bulkRemove | Delete many tickets | ticketIds:integer[]! | -
  GET /v2/tickets/trash | TicketsController_findTrashed | List deleted tickets | - | results:Ticket[]
  DELETE /v2/tickets/trash | TicketsController_emptyTrash | Empty the trash | - | -
  POST /v2/tickets/{id:integer}/restore | TicketsController_restore | Restore a deleted ticket | - | Ticket
  POST /v2/tickets/{id:integer}/merge | TicketsController_merge | Merge a ticket into another | targetTicketId:integer! | Ticket
  POST /v2/tickets/{id:integer}/escalate | TicketsController_escalate | Escalate a ticket | reason | Ticket
  POST /v2/tickets/{id:integer}/snooze | TicketsController_snooze | Snooze a ticket | until:date! | Ticket
  DELETE /v2/tickets/{id:integer}/snooze | TicketsController_unsnooze | Cancel a snooze | - | -
  GET /v2/tickets/{id:integer}/audits | TicketsController_audits | Audit trail of a ticket | - | results:Audit[]
  GET /v2/tickets/{ticketId:integer}/replies | RepliesController_findAll | List the conversation on a ticket | - | results:Reply[]
  POST /v2/tickets/{ticketId:integer}/replies | RepliesController_create | Send a reply to the customer | body! | Reply
  DELETE /v2/tickets/{ticketId:integer}/replies/{replyId:integer} | RepliesController_remove | Delete a reply | - | -
  POST /v2/tickets/{ticketId:integer}/replies/{replyId:integer}/redact | RepliesController_redact | Redact text in a reply | text! | Reply
  GET /v2/tickets/{ticketId:integer}/replies/{replyId:integer}/files | ReplyFilesController_findAll | List a reply's attachments | - | results:File[]
  POST /v2/tickets/{ticketId:integer}/replies/{replyId:integer}/files | ReplyFilesController_create | Attach a file to a reply | url! | File
  DELETE /v2/tickets/{ticketId:integer}/replies/{replyId:integer}/files/{fileId:integer} | ReplyFilesController_remove | Delete a reply's attachment | - | -
  GET /v2/tickets/{ticketId:integer}/notes | TicketNotesController_findAll | List internal notes on a ticket | - | results:Note[]
  POST /v2/tickets/{ticketId:integer}/notes | TicketNotesController_create | Add an internal note to a ticket | text! | Note
  PATCH /v2/tickets/{ticketId:integer}/notes/{noteId:integer} | TicketNotesController_update | Edit an internal note | text! | Note
  DELETE /v2/tickets/{ticketId:integer}/notes/{noteId:integer} | TicketNotesController_remove | Delete an internal note | - | -
  POST /v2/tickets/{ticketId:integer}/notes/{noteId:integer}/reactions | TicketNotesController_react | React to a note | reaction!(like,heart,laugh) | -
  DELETE /v2/tickets/{ticketId:integer}/notes/{noteId:integer}/reactions | TicketNotesController_unreact | Remove your reaction | - | -
  GET /v2/tickets/{ticketId:integer}/files | TicketFilesController_findAll | List a ticket's attachments | - | results:File[]
  POST /v2/tickets/{ticketId:integer}/files | TicketFilesController_create | Attach a file to a ticket | url!; fileName | File
  DELETE /v2/tickets/{ticketId:integer}/files/{fileId:integer} | TicketFilesController_remove | Delete a ticket's attachment | - | -
  PUT /v2/tickets/{ticketId:integer}/labels/{labelId:integer} | TicketLabelsController_add | Add a label to a ticket | - | -
  DELETE /v2/tickets/{ticketId:integer}/labels/{labelId:integer} | TicketLabelsController_remove | Remove a label from a ticket | - | -
  PUT /v2/tickets/{ticketId:integer}/labels | TicketLabelsController_replace | Replace all labels on a ticket | labelIds:integer[]! | -
  DELETE /v2/tickets/{ticketId:integer}/labels | TicketLabelsController_clear | Clear all labels | - | -
  GET /v2/tickets/{ticketId:integer}/followers | FollowersController_findAll | List followers | - | results:Agent[]
  GET /v2/tickets/{ticketId:integer}/followers/{agentId:integer} | FollowersController_check | Check whether an agent follows a ticket | - | -
  PUT /v2/tickets/{ticketId:integer}/followers/{agentId:integer} | FollowersController_add | Add a follower | - | -
  DELETE /v2/tickets/{ticketId:integer}/followers/{agentId:integer} | FollowersController_remove | Remove a follower | - | -
  GET /v2/tickets/{ticketId:integer}/time | TimeController_findAll | List time entries | - | results:TimeEntry[]
  POST /v2/tickets/{ticketId:integer}/time | TimeController_create | Add a time entry | minutes:integer!; billable:boolean | TimeEntry
  DELETE /v2/tickets/{ticketId:integer}/time/{entryId:integer} | TimeController_remove | Delete a time entry | - | -
  POST /v2/tickets/{ticketId:integer}/time/start | TimeController_start | Start a timer | - | -
  POST /v2/tickets/{ticketId:integer}/time/stop | TimeController_stop | Stop the timer | - | TimeEntry
  POST /v2/tickets/{ticketId:integer}/macros/{macroId:integer} | MacrosController_apply | Apply a canned response to a ticket | - | Ticket
  POST /v2/tickets/{ticketId:integer}/csat | RatingsController_request | Send a satisfaction survey | - | -
  GET /v2/csat | RatingsController_findAll | List satisfaction ratings | score(good,bad); agentId:integer; from:date | results:Rating[]
  GET /v2/contacts | ContactsController_findAll | List contacts | search "Name, email or phone"; vip:boolean; blocked:boolean; skip:integer; take:integer | results:Contact[]
  POST /v2/contacts | ContactsController_create | Create a contact | name!; email:email; phone; jobTitle; orgId:integer; vip:boolean | Contact
  GET /v2/contacts/{id:integer} | ContactsController_findOne | Get a contact | - | Contact
  PATCH /v2/contacts/{id:integer} | ContactsController_update | Update a contact | name; email:email; phone; jobTitle; language; orgId:integer; vip:boolean; blocked:boolean | Contact
  DELETE /v2/contacts/{id:integer} | ContactsController_remove | Delete a contact | - | -
  POST /v2/contacts/{id:integer}/merge | ContactsController_merge | Merge a contact into another | targetContactId:integer! | Contact
  POST /v2/contacts/{id:integer}/portal-invite | ContactsController_invite | Send a portal invitation | - | -
  DELETE /v2/contacts/{id:integer}/avatar | ContactsController_removeAvatar | Delete a contact's picture | - | -
  GET /v2/contacts/{contactId:integer}/tickets | ContactsController_tickets | List a contact's tickets | status(open,pending,on_hold,solved,closed) | results:Ticket[]
  GET /v2/contacts/{contactId:integer}/notes | ContactNotesController_findAll | List notes on a contact | - | results:Note[]
  POST /v2/contacts/{contactId:integer}/notes | ContactNotesController_create | Add a note to a contact | text! | Note
  DELETE /v2/contacts/{contactId:integer}/notes/{noteId:integer} | ContactNotesController_remove | Delete a note on a contact | - | -
  GET /v2/orgs | OrgsController_findAll | List organizations | name; tier(basic,plus,enterprise); skip:integer; take:integer | results:Organization[]
  POST /v2/orgs | OrgsController_create | Create an organization | name!; domain; tier(basic,plus,enterprise); seats:integer | Organization
  GET /v2/orgs/{id:integer} | OrgsController_findOne | Get an organization | - | Organization
  PATCH /v2/orgs/{id:integer} | OrgsController_update | Update an organization | name; domain; tier(basic,plus,enterprise); accountManagerId:integer "An agent"; renewalDate:date; seats:integer; slaId:integer | Organization
  DELETE /v2/orgs/{id:integer} | OrgsController_remove | Delete an organization | - | -
  GET /v2/orgs/{orgId:integer}/contacts | OrgsController_contacts | List an organization's contacts | - | results:Contact[]
  GET /v2/orgs/{orgId:integer}/tickets | OrgsController_tickets | List an organization's tickets | status(open,pending,on_hold,solved,closed) | results:Ticket[]
  GET /v2/orgs/{orgId:integer}/notes | OrgNotesController_findAll | List notes on an organization | - | results:Note[]
  POST /v2/orgs/{orgId:integer}/notes | OrgNotesController_create | Add a note to an organization | text! | Note
  PUT /v2/orgs/{orgId:integer}/subscription | OrgsController_subscribe | Subscribe to an organization's tickets | - | -
  DELETE /v2/orgs/{orgId:integer}/subscription | OrgsController_unsubscribe | Unsubscribe from an organization | - | -
  GET /v2/agents | AgentsController_findAll | List agents | search; role(agent,supervisor,admin); active:boolean | results:Agent[]
  POST /v2/agents | AgentsController_create | Create an agent | name!; email:email!; role(agent,supervisor,admin) | Agent
  GET /v2/agents/{id:integer} | AgentsController_findOne | Get an agent | - | Agent
  PATCH /v2/agents/{id:integer} | AgentsController_update | Update an agent | name; email:email; role(agent,supervisor,admin); active:boolean; maxTickets:integer | Agent
  DELETE /v2/agents/{id:integer} | AgentsController_remove | Delete an agent | - | -
  GET /v2/agents/{agentId:integer}/teams | AgentsController_teams | List an agent's teams | - | results:Team[]
  GET /v2/me | MeController_profile | Current agent | - | Agent
  PATCH /v2/me | MeController_update | Update own profile | name; signature; availability(online,away,offline) | Agent
  GET /v2/me/tickets | MeController_tickets | Tickets assigned to me | status(open,pending,on_hold,solved,closed) | results:Ticket[]
  GET /v2/me/following | MeController_following | Tickets I follow | - | results:Ticket[]
  PUT /v2/me/avatar | MeController_setAvatar | Set own picture | url! | -
  DELETE /v2/me/avatar | MeController_removeAvatar | Remove own picture | - | -
  GET /v2/me/keys | KeysController_findAll | List API keys | - | results:ApiKey[]
  POST /v2/me/keys | KeysController_create | Create an API key | label! | ApiKey
  DELETE /v2/me/keys/{id:integer} | KeysController_remove | Revoke an API key | - | -
  GET /v2/teams | TeamsController_findAll | List teams | - | results:Team[]
  POST /v2/teams | TeamsController_create | Create a team | name!; description; leadId:integer | Team
  GET /v2/teams/{id:integer} | TeamsController_findOne | Get a team | - | Team
  PATCH /v2/teams/{id:integer} | TeamsController_update | Update a team | name; description; leadId:integer; autoAssign:boolean | Team
  DELETE /v2/teams/{id:integer} | TeamsController_remove | Delete a team | - | -
  GET /v2/teams/{teamId:integer}/agents | TeamsController_agents | List a team's agents | - | results:Agent[]
  PUT /v2/teams/{teamId:integer}/agents/{agentId:integer} | TeamsController_addAgent | Add an agent to a team | - | -
  DELETE /v2/teams/{teamId:integer}/agents/{agentId:integer} | TeamsController_removeAgent | Remove an agent from a team | - | -
  GET /v2/labels | LabelsController_findAll | List labels | name | results:Label[]
  POST /v2/labels | LabelsController_create | Create a label | name!; colour | Label
  PATCH /v2/labels/{id:integer} | LabelsController_update | Update a label | name; colour | Label
  DELETE /v2/labels/{id:integer} | LabelsController_remove | Delete a label | - | -
  GET /v2/macros | MacrosController_findAll | List canned responses | search; shared:boolean | results:Macro[]
  POST /v2/macros | MacrosController_create | Create a canned response | title!; content!; shared:boolean | Macro
  GET /v2/macros/{id:integer} | MacrosController_findOne | Get a canned response | - | Macro
  PATCH /v2/macros/{id:integer} | MacrosController_update | Update a canned response | title; content; shared:boolean | Macro
  DELETE /v2/macros/{id:integer} | MacrosController_remove | Delete a canned response | - | -
  GET /v2/kb/cats | CatsController_findAll | List knowledge base categories | - | results:Category[]
  POST /v2/kb/cats | CatsController_create | Create a category | name!; description | Category
  PATCH /v2/kb/cats/{slug} | CatsController_update | Update a category | name; description | Category
  DELETE /v2/kb/cats/{slug} | CatsController_remove | Delete a category | - | -
  GET /v2/kb/cats/{slug}/articles | ArticlesController_findByCat | List articles in a category | state(draft,published,archived) | results:Article[]
  POST /v2/kb/cats/{slug}/articles | ArticlesController_create | Create an article | title!; body; state(draft,published,archived) | Article
  GET /v2/kb/articles | ArticlesController_findAll | Search help articles | q; state(draft,published,archived) | results:Article[]
  GET /v2/kb/articles/{id:integer} | ArticlesController_findOne | Get an article | - | Article
  PATCH /v2/kb/articles/{id:integer} | ArticlesController_update | Update an article | title; body; state(draft,published,archived); categorySlug | Article
  DELETE /v2/kb/articles/{id:integer} | ArticlesController_remove | Delete an article | - | -
  POST /v2/kb/articles/{id:integer}/pin | ArticlesController_pin | Pin an article | - | -
  DELETE /v2/kb/articles/{id:integer}/pin | ArticlesController_unpin | Unpin an article | - | -
  GET /v2/kb/articles/{articleId:integer}/comments | ArticleCommentsController_findAll | List comments on an article | - | results:ArticleComment[]
  DELETE /v2/kb/articles/{articleId:integer}/comments/{commentId:integer} | ArticleCommentsController_remove | Delete a comment on an article | - | -
  GET /v2/slas | SlasController_findAll | List service level policies | - | results:Sla[]
  POST /v2/slas | SlasController_create | Create a service level policy | name!; firstReplyHours:integer; resolveHours:integer | Sla
  GET /v2/slas/{id:integer} | SlasController_findOne | Get a service level policy | - | Sla
  PATCH /v2/slas/{id:integer} | SlasController_update | Update a service level policy | name; firstReplyHours:integer; resolveHours:integer; businessHoursOnly:boolean | Sla
  GET /v2/holidays | HolidaysController_findAll | List holidays | - | results:Holiday[]
  POST /v2/holidays | HolidaysController_create | Add a holiday | name!; date:date! | Holiday
  GET /v2/hooks | HooksController_findAll | List webhooks | - | results:Hook[]
  POST /v2/hooks | HooksController_create | Create a webhook | name; targetUrl! | Hook
  PATCH /v2/hooks/{id:integer} | HooksController_update | Update a webhook | name; targetUrl; enabled:boolean | Hook
  DELETE /v2/hooks/{id:integer} | HooksController_remove | Delete a webhook | - | -
  GET /v2/settings | SettingsController_get | Get helpdesk settings | - | Settings
  PATCH /v2/settings | SettingsController_update | Update helpdesk settings | companyName; supportEmail:email; timezone; defaultLanguage; autoCloseDays:integer; maxAttachmentMb:integer; csatEnabled:boolean; chatEnabled:boolean; portalEnabled:boolean; autoReplyEnabled:boolean; spamFilter:boolean; allowCc:boolean; requireLogin:boolean; reopenOnReply:boolean; showAgentNames:boolean; agentsCanDelete:boolean | Settings
conversations: |
  - | anything [unassigned](unassigned=true)? | api.TicketsController_findAll
  done | [i](agentId)'ll take the [first](id) one | api.TicketsController_update
  done | show me the thread | api.RepliesController_findAll
  done | tell them [we've reset it, please try logging in again](body) | api.RepliesController_create

  - | my queue | api.MeController_tickets
  done | the [double charge](id) one is [sorted](status=solved) | api.TicketsController_update

  - | pull up [4471](id) | api.TicketsController_findOne
  done | who raised [it](id) | api.TicketsController_findOne
  done | internal note: [customer already got a refund in may, do not close](text) | api.TicketNotesController_create

  - | [Rosalind Achterberg](contactId) just [rang](channel=phone), log a ticket: [card reader wont pair](subject) | api.TicketsController_create
  confirm | [high](priority=high) priority, shop opens at 9
  confirm | go | agree
  done | send [it](id) over to [Hardware](teamId) | api.TicketsController_update

  - | open a case | api.TicketsController_create
  subject | [Cannot delete contact from address book](subject)
  confirm | its for [Emeka Dunstable](contactId)

  - | phone number for [mr halloran](id)? | api.ContactsController_findOne
  done | thats old, its [0117 496 0382](phone) now | api.ContactsController_update
  done | has [he](contactId) got anything [open](status=open) | api.ContactsController_tickets

  - | List all [critical](priority=critical) tickets | api.TicketsController_findAll
  done | escalate the [outage](id) one, reason: [third time this month](reason) | api.TicketsController_escalate

  - | #[3920](id) is [junk](spam=true) | api.TicketsController_update

  - | delete ticket [3921](id), was me testing | api.TicketsController_remove
  done | oops wrong one, get [it](id) back | api.TicketsController_restore

  - | [close](status=closed) [5108](id) | api.TicketsController_update || and send them the survey | api.RatingsController_request

  - | who do we have at [Pellow & Marsh](orgId) | api.OrgsController_contacts
  done | mark [sunniva](id) as [vip](vip=true) | api.ContactsController_update
  done | the [third](id) one left the company, delete | api.ContactsController_remove

  - | hiya | greet

  - | new customer [Thaddeus Oyelaran](name), [t.oyelaran@quillmark.example](email), works at [Quillmark](orgId) | api.ContactsController_create
  done | raise a ticket for [him](contactId) about [missing invoices](subject) | api.TicketsController_create

  - | what plan is [Greyfriar Logistics](id) on | api.OrgsController_findOne
  done | move [them](id) up to [enterprise](tier=enterprise), [120](seats) seats | api.OrgsController_update
  done | [their](orgId) tickets? | api.OrgsController_tickets

  - | tag [4502](ticketId) with [billing](labelId) | api.TicketLabelsController_add

  - | [4502](ticketId) isnt a [shipping](labelId) thing, take that label off | api.TicketLabelsController_remove

  - | Delete the label named [old-portal](id) | api.LabelsController_remove

  - | refund 40 quid to her card | request

  - | any tickets mentioning [error 502](query) | api.TicketsController_search
  done | merge the [second](id) into [4610](targetTicketId) | api.TicketsController_merge

  - | reassign the [lost parcel](id) ticket | api.TicketsController_update
  agentId | [Corisande](agentId)

  - | need to amend ticket [2288](id) | api.TicketsController_update
  change | [subject](subject=?)
  subject | [Label printer skips every other label](subject)

  - | who's in [Tier 2](teamId) | api.TeamsController_agents
  done | add [joaquim](agentId) | api.TeamsController_addAgent
  done | and take [bea](agentId) out | api.TeamsController_removeAgent

  - | [deactivate](active=false) agent [Lorcan Pike](id), he's on sabbatical | api.AgentsController_update

  - | remove agent [temp-summer](id) for good | api.AgentsController_remove

  - | do we have a help article on [two factor](q) | api.ArticlesController_findAll
  done | how many views has the [first](id) got | api.ArticlesController_findOne
  done | [unpublish](state=draft) [it](id), screenshots are ancient | api.ArticlesController_update

  - | reply to [5530](ticketId) saying [Your replacement ships Monday. I'll close this ticket once it arrives.](body) | api.RepliesController_create
  done | set [it](id) to [pending](status=pending) | api.TicketsController_update

  - | what's [wilhelmina](agentId) got [on hold](status=on_hold) | api.TicketsController_findAll

  - | snooze [6012](id) til [tues](until) | api.TicketsController_snooze

  - | what do you actually do | ask_abilities

  - | Create an organization named [Blue Heron Dental](name) with domain [blueheron.example](domain) | api.OrgsController_create
  done | [anouk](accountManagerId) manages [that](id) account | api.OrgsController_update

  - | [block](blocked=true) [deals4u@promo.example](id), keeps spamming us | api.ContactsController_update

  - | canned replies about [returns](search) | api.MacrosController_findAll
  done | whats the [last](id) one say | api.MacrosController_findOne
  done | use [it](macroId) on [4777](ticketId) | api.MacrosController_apply

  - | add a note | api.TicketNotesController_create api.ContactNotesController_create api.OrgNotesController_create
  ticketId | the one about the [cracked screen](ticketId)
  text | [warranty ran out in feb, check with a supervisor](text)

  - | note on customer [Idris Vantongeren](contactId): [prefers a call, never reads email](text) | api.ContactNotesController_create

  - | put a note on the [Quillmark](orgId) account saying [renewal at risk, escalate everything](text) | api.OrgNotesController_create

  - | customer came back on [3355](id), [reopen](status=open) | api.TicketsController_update

  - | how many [chat](channel=chat) tickets since [monday](createdAfter) | api.TicketsController_findAll
  done | k. whos admin here, list the [admins](role=admin) | api.AgentsController_findAll

  - | order more headsets for the team | request

  - | drop the [deadline](dueAt=null) on [4190](id) | api.TicketsController_update

  - | cc [accounts@pellow.example](ccEmails) on [4190](id) | api.TicketsController_update
  confirm | and [jo@pellow.example](ccEmails) | add

  - | take [rufus@greyfriar.example](!ccEmails) off the cc for #[4233](id) | api.TicketsController_update

  - | find customer [nakagawa](search) | api.ContactsController_findAll
  done | which company is the [second](id) one with | api.ContactsController_findOne
  done | any notes on [her](contactId) | api.ContactNotesController_findAll

  - | new starter: [Perpetua Lisle](name), set her up as an agent | api.AgentsController_create
  email | [perpetua@deskwren.example](email)
  confirm | [supervisor](role=supervisor) actually
  done | put [her](agentId) in the [night shift](teamId) team | api.TeamsController_addAgent

  - | where are we with the [sso login loop](id) ticket | api.TicketsController_findOne
  done | notes? | api.TicketNotesController_findAll
  done | bin the [bottom](noteId) one, wrong ticket | api.TicketNotesController_remove

  - | [bad](score=bad) ratings since [1 oct](from) | api.RatingsController_findAll

  - | [20 min](minutes) on [5871](ticketId), [not billable](billable=false) | api.TimeController_create

  - | change the [priority](priority=?) of [5871](id) | api.TicketsController_update
  priority | [low](priority=low)'s fine

  - | nice one thanks | thank

  - | what labels are there | api.LabelsController_findAll
  done | [bug](id) should be [red](colour) | api.LabelsController_update
  done | new one: [waiting on vendor](name) | api.LabelsController_create

  - | write a kb article "[How to close your account](title)" under [Billing](slug) | api.ArticlesController_create
  done | [publish](state=published) [it](id) | api.ArticlesController_update || and pin [it](id) | api.ArticlesController_pin

  - | gdpr request from [Marisol Etxeberria](id), she wants her record erased | api.ContactsController_remove

  - | [Marisol](id) doesnt want us holding her [phone number](phone=null) | api.ContactsController_update

  - | show the [Billing](teamId) team's [open](status=open) tickets | api.TicketsController_findAll
  done | how old is the [vat](id) one | api.TicketsController_findOne
  done | hand [that](id) to [osric](agentId) and make it [critical](priority=critical) | api.TicketsController_update

  - | set me to [away](availability=away), lunch | api.MeController_update

  - | turn [off satisfaction surveys](csatEnabled=false) | api.SettingsController_update

  - | auto close after [0](autoCloseDays) days, ie never | api.SettingsController_update

  - | translate this ticket into portuguese | request

  - | update a contact | api.ContactsController_update
  id | [Gwendolyn Abara](id)
  change | email, its [g.abara@tidewell.example](email)

  - | add [me](agentId) as a follower on [6100](ticketId) | api.FollowersController_add
  done | what else am i following | api.MeController_following

  - | [solve](status=solved) [4401](ticketIds) [4402](ticketIds) and [4409](ticketIds) | api.TicketsController_bulkUpdate

  - | Get the organization [Tidewell Marine](id) | api.OrgsController_findOne
  done | [they](id) went bust, remove them | api.OrgsController_remove

  - | [enterprise](tier=enterprise) accounts | api.OrgsController_findAll
  done | when does [harrowgate](id) renew | api.OrgsController_findOne

  - | make a team called [Escalations](name), [dagny](leadId) leads | api.TeamsController_create
  confirm | not [dagny](!leadId), [osric](leadId) | refuse

  - | answer a ticket | api.RepliesController_create
  ticketId | [5002](ticketId)
  body | wait what did they write on [it](ticketId) | api.RepliesController_findAll

  - | did they attach anything to [4825](ticketId) | api.TicketFilesController_findAll
  done | delete [passport.jpg](fileId), we shouldnt keep that | api.TicketFilesController_remove

  - | [unassign](agentId=null) [4960](id) pls im off tomorrow | api.TicketsController_update

  - | phones are mental today | chat

  - | save a canned response "[Ask for order number](title)": [Could you send us your order number so we can look into it?](content) | api.MacrosController_create
  confirm | [share it with everyone](shared=true)

  - | the [xmas hours](id) macro can go | api.MacrosController_remove

  - | whats the first reply target on the [Gold](id) sla | api.SlasController_findOne
  done | make [it](id) [2](firstReplyHours) hrs | api.SlasController_update

  - | tickets from [Barnaby Quill](contactId) | api.ContactsController_tickets || and [his](id) email | api.ContactsController_findOne

  - | [incident](type=incident): [checkout page down for EU customers](subject). [critical](priority=critical), give to [Platform](teamId) | api.TicketsController_create
  done | label [it](ticketId) [outage](labelId) | api.TicketLabelsController_add

  - | rename the [Tier 1](id) team to [Frontline](name) | api.TeamsController_update

  - | who leads [returns](id) team | api.TeamsController_findOne
  done | switch [off auto assign](autoAssign=false) for [them](id) | api.TeamsController_update

  - | delete a ticket | api.TicketsController_remove
  id | no idea what number it was | unsure
  id | [Re: Re: out of office](id)

  - | [5214](id) is really a [refund](type=refund) request | api.TicketsController_update

  - | kb categories | api.CatsController_findAll
  done | whats in [getting-started](slug) | api.ArticlesController_findByCat
  done | move the [invoice](id) one to [billing](categorySlug) | api.ArticlesController_update

  - | call the customer back for me | request

  - | [Anselm Roake](id) moved to [Harrowgate Foods](orgId) | api.ContactsController_update

  - | is [4388](id) still open | api.TicketsController_findOne

  - | who changed what on [4388](id) | api.TicketsController_audits

  - | add a company | api.OrgsController_create
  name | [Open Door Lettings](name)
  confirm | check we dont already have them, search orgs for [open door](name) | api.OrgsController_findAll

  - | wipe every label from [3007](ticketId) | api.TicketLabelsController_clear

  - | Show me all contacts marked [VIP](vip=true) | api.ContactsController_findAll
  done | [ferdinand](id) [isnt one any more](vip=false) | api.ContactsController_update

  - | cap [joaquim](id) at [15](maxTickets) tickets | api.AgentsController_update

  - | whats [corisande](id)'s role | api.AgentsController_findOne
  done | which teams is [she](agentId) in | api.AgentsController_teams

  - | edit the [Shipping times](id) article | api.ArticlesController_update
  change | title -> [Delivery times and tracking](title)

  - | [archive](state=archived) the article about [fax orders](id) | api.ArticlesController_update

  - | Delete article "[Installing the 2016 client](id)" | api.ArticlesController_remove

  - | list api keys | api.KeysController_findAll
  done | revoke [reporting-old](id) | api.KeysController_remove

  - | hello, could you create a ticket with the subject "[Add agent seats to our plan](subject)" for [Sunniva Holt](contactId) please | greet api.TicketsController_create

  - | everything labelled [chargeback](labelId) | api.TicketsController_findAll
  done | [last](id) one needs doing by [thursday](dueAt) | api.TicketsController_update

  - | give [5340](id) to [bea](agentId) | api.TicketsController_update || and leave a note on [it](ticketId) "[bea, see the second reply](text)" | api.TicketNotesController_create

  - | who's on the rota saturday | request

  - | look up a customer's details | api.ContactsController_findOne
  id | [okoro](id), first name escapes me

  - | [j smith](id) and [John Smythe](targetContactId) are the same guy, merge | api.ContactsController_merge

  - | what teams exist | api.TeamsController_findAll
  done | disband [pilot](id) | api.TeamsController_remove

  - | wrong requester on [4719](id), should be [Lucasta Bright](contactId) | api.TicketsController_update

  - | add [boxing day](name) as a holiday, [26 dec](date) | api.HolidaysController_create

  - | whats our support email set to | api.SettingsController_get

  - | [park](status=on_hold) the [api quota](id) case till engineering answers | api.TicketsController_update

  - | add contact | api.ContactsController_create
  name | [Ottoline Marsh-Reyes](name)
  confirm | phone [07700 900418](phone)

  - | has [Harrowgate Foods](orgId) got anything [pending](status=pending) | api.OrgsController_tickets
  done | ping me whenever [they](orgId) raise something | api.OrgsController_subscribe

  - | get [osric](agentId) off the followers of [5999](ticketId) | api.FollowersController_remove

  - | make some changes to [Quillmark](id) org | api.OrgsController_update
  change | the [renewal date](renewalDate=?)
  renewalDate | [31 jan](renewalDate)

  - | Create a label called [feature request](name) in [green](colour) | api.LabelsController_create || add [it](labelId) to [6120](ticketId) | api.TicketLabelsController_add

  - | whos handling the [wrong size delivered](id) complaint | api.TicketsController_findOne

  - | my [pending](status=pending) ones | api.MeController_tickets
  done | chase the [second](ticketId): [Hi, just checking whether you still need help with this?](body) | api.RepliesController_create

  - | empty the trash | api.TicketsController_emptyTrash

  - | is it friday yet | chat

  - | signature should be "[Best, Dagny at Support](signature)" | api.MeController_update

  - | new kb section [Integrations](name) | api.CatsController_create

  - | put a label on [4055](ticketId) | api.TicketLabelsController_add
  labelId | [needs-repro](labelId)

  - | move someone into a team | api.TeamsController_addAgent
  agentId | [wilhelmina](agentId)
  teamId | show me the teams first | api.TeamsController_findAll

  - | what language does [Mireille Tanguy](id) speak | api.ContactsController_findOne

  - | [draft](state=draft) articles | api.ArticlesController_findAll

  - | reset the customer's router remotely | request

  - | ticket for [me](agentId): [update the refund macro](subject), due [fri](dueAt) | api.TicketsController_create
  confirm | label it [housekeeping](labelIds)

  - | [promote](role=supervisor) [anouk](id) to supervisor | api.AgentsController_update

  - | [Pellow & Marsh](id) no longer has an [account manager](accountManagerId=null) | api.OrgsController_update

  - | last [5](take) tickets | api.TicketsController_findAll
  done | [top](id) one's a dupe, delete | api.TicketsController_remove || and [close](status=closed) the [printer](id) one | api.TicketsController_update

  - | Show ticket #[1764](id) | api.TicketsController_findOne
  done | start the clock on [this](ticketId) | api.TimeController_start

  - | what did the customer say on the [gift card](ticketId) ticket | api.RepliesController_findAll
  done | redact "[hunter-green-42](text)" from the [first](replyId) message | api.RepliesController_redact

  - | [pause](enabled=false) the [crm sync](id) webhook | api.HooksController_update

  - | someone [emailed](channel=email) about a late delivery, can you log it | api.TicketsController_create
  subject | [order 8841 not delivered](subject)
  confirm | cancel that, it's already in. open [6203](id) | cancel api.TicketsController_findOne

  - | list agents | api.AgentsController_findAll
  done | email for the [fourth](id)? | api.AgentsController_findOne

  - | tweak the [welcome](id) macro | api.MacrosController_update
  change | make it [private](shared=false)

  - | read me the [Resetting your password](id) article | api.ArticlesController_findOne || and any comments on [it](articleId) | api.ArticleCommentsController_findAll

  - | great ty | thank

  - | Add a contact named [Cosmo Adeyemi](name) to the [Blue Heron Dental](orgId) organization | api.ContactsController_create
  confirm | spelt [Kosmo Adeyemi](name) sorry | refuse

  - | customers | api.ContactsController_findAll

  - | how many seats does [open door lettings](id) have | api.OrgsController_findOne

  - | for the team only on [5417](ticketId) - [do not reply, legal is handling it](text) | api.TicketNotesController_create

  - | which company was it again, open the org | api.OrgsController_findOne
  id | [greyfriar](id)

  - | anyone else reported a [blank pdf](query) | api.TicketsController_search || if not log one, "[PDF export is blank](subject)" | api.TicketsController_create

  - | forecast next quarter's ticket volume | request

  - | whats still [open](status=open) | api.TicketsController_findAll
  done | just [refunds](type=refund) | api.TicketsController_findAll
  done | details on the [fifth](id) | api.TicketsController_findOne

  - | who have we [blocked](blocked=true) | api.ContactsController_findAll
  done | [unblock](blocked=false) [tarquin](id), was a mistake | api.ContactsController_update

  - | which orgs are on [basic](tier=basic) | api.OrgsController_findAll

  - | what slas do we have | api.SlasController_findAll
  done | put org [Blue Heron Dental](id) on the [silver](slaId) one | api.OrgsController_update

  - | new sla [Weekend Cover](name), first reply [8](firstReplyHours)h, resolve in [48](resolveHours) | api.SlasController_create

  - | we should have an article on [exporting tickets](title) | api.ArticlesController_create
  slug | [Reports](slug)

  - | stop the timer on [1764](ticketId) | api.TimeController_stop

  - | post her a replacement charger | request

  - | any notes on the [Tidewell Marine](orgId) org | api.OrgNotesController_findAll

  - | whats [5660](id) about | api.TicketsController_findOne
  done | [thats](id) [not spam](spam=false), real customer | api.TicketsController_update
  done | write back: [sorry for the wait, looking at it now](body) | api.RepliesController_create

  - | dont need the [beta](slug) category in the help centre any more | api.CatsController_remove

  - | search tickets "[label printer](query)" | api.TicketsController_search

  - | [Mireille Tanguy](contactId) has a [question](type=question) re [changing her billing date](subject), make a ticket | api.TicketsController_create

  - | [ex](active=false) agents list | api.AgentsController_findAll

  - | invite [Kosmo](id) to the portal | api.ContactsController_invite

  - | [idris](id) is [Head of IT](jobTitle) now | api.ContactsController_update

  - | whats the domain for the [Quillmark](id) account | api.OrgsController_findOne

  - | all macros | api.MacrosController_findAll

  - | approve my leave for the 12th | request

  - | set up a [Spanish desk](name) team | api.TeamsController_create

  - | [unread](labelId) label off the [wifi dropping](ticketId) ticket pls | api.TicketLabelsController_remove

  - | what's in the trash | api.TicketsController_findTrashed

  - | tickets for [Greyfriar](orgId), all of em | api.OrgsController_tickets

  - | Show the article "[Pairing Your Card Reader](id)" in the Hardware category | api.ArticlesController_findOne

  - | what does "[How Refunds Reach Your Bank](id)" say, in the billing category of the help centre | api.ArticlesController_findOne

  - | open the ticket "[Invoices going to the wrong address](id)" from the Greyfriar Hotels organization | api.TicketsController_findOne

  - | getting started category, pull up the [inviting your colleagues](id) article | api.ArticlesController_findOne

  - | Details of the contact [Ottoline Marsh](id) in the Bexley Dental org | api.ContactsController_findOne

  - | can i read the '[App logs me out every hour](id)' ticket in the Escalations team's queue | api.TicketsController_findOne

  - | Show the articles in the "[Accounts and Security](slug)" category | api.ArticlesController_findByCat

  - | open the organization "[Harlow Garden Centres](id)" | api.OrgsController_findOne

  - | which tickets do I have [pending](status=pending) | api.MeController_tickets

  - | all [pending](status=pending) tickets, doesn't matter whose | api.TicketsController_findAll

  - | Who works in the [Second Line](teamId) team? | api.TeamsController_agents

  - | who's keeping an eye on ticket [6340](ticketId) | api.FollowersController_findAll

  - | Delete the article "[Using the Old Desktop App](id)" in the Troubleshooting category | api.ArticlesController_remove

  - | remove the attachment "[bank statement march.pdf](fileId)" from the [Charged twice](ticketId) ticket | api.TicketFilesController_remove
