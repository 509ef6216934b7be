title: Hourglade
things:
  Client: 'id; name; contactEmail:email; currency(GBP,EUR,USD); archived:boolean; notes'
  Project: 'id; name; client:Client; status(active,paused,finished); hourlyRate:number; budgetHours:number; hoursLogged:number; deadline:date'
  Entry: 'id; description; project:Project; date:date; hours:number; billable:boolean; invoiced:boolean; tags[]'
  Timer: 'description; project:Project; startedAt:date-time'
  Summary: 'totalHours:number; billableHours:number; amount:number'
routes: |
  GET /clients | ClientsController_findAll | List clients | name; archived:boolean | data:Client[]
  PUT /clients | ClientsController_create | Add a client | name!; contactEmail:email; currency(GBP,EUR,USD) | Client
  GET /clients/{clientId} | ClientsController_findOne | Get one client | - | Client
  POST /clients/{clientId} | ClientsController_update | Update a client | name; contactEmail:email; currency(GBP,EUR,USD); archived:boolean; notes | Client
  DELETE /clients/{clientId} | ClientsController_remove | Remove a client | - | -
  GET /projects | ProjectsController_findAll | List projects | q; clientId; status(active,paused,finished) | data:Project[]
  PUT /clients/{clientId}/projects | ProjectsController_create | Add a project for a client | name!; hourlyRate:number; budgetHours:number; deadline:date | Project
  GET /projects/{projectId} | ProjectsController_findOne | Get one project | - | Project
  POST /projects/{projectId} | ProjectsController_update | Update a project | name; clientId; status(active,paused,finished); hourlyRate:number; budgetHours:number; deadline:date | Project
  DELETE /projects/{projectId} | ProjectsController_remove | Remove a project | - | -
  GET /entries | EntriesController_findAll | List time entries | q; projectId; clientId; from:date; to:date; billable:boolean; invoiced:boolean; take:integer; cursor | data:Entry[]
  PUT /entries | EntriesController_create | Log time | projectId!; hours:number!; date:date; description; billable:boolean; tags[] | Entry
  GET /entries/{entryId} | EntriesController_findOne | Get one time entry | - | Entry
  POST /entries/{entryId} | EntriesController_update | Update a time entry | projectId; hours:number; date:date; description; billable:boolean; invoiced:boolean; tags[] | Entry
  DELETE /entries/{entryId} | EntriesController_remove | Remove a time entry | - | -
  GET /me/timer | TimerController_current | Get the running timer | - | Timer
  POST /me/timer/start | TimerController_start | Start the timer | projectId!; description | Timer
  POST /me/timer/stop | TimerController_stop | Stop the timer and save an entry | - | Entry
  DELETE /me/timer | TimerController_discard | Discard the running timer | - | -
  GET /reports/summary | ReportsController_summary | Total hours and earnings | from:date; to:date; clientId; projectId | Summary
conversations: |
  - | Log [3](hours) hours on [Website Rebuild](projectId) for [yesterday](date). | api.EntriesController_create
  confirm | Add the description "[Client call and project plan](description)". |
  done | Make [that](entryId) [non-billable](billable=false). | api.EntriesController_update

  - | I spent [1.5](hours) hours on the [annual accounts](projectId) [today](date), [chasing receipts](description). | api.EntriesController_create

  - | I need to put some time in. | api.EntriesController_create
  projectId | It was for the [Orchard App](projectId). |
  hours | [Four](hours). |
  confirm | That was on [Tuesday](date), by the way. |

  - | Add [2](hours) [unpaid](billable=false) hours to [admin](projectId): [Delete old client folders](description) | api.EntriesController_create

  - | Create an entry of [6](hours) hours in the [Fit-Out](projectId) project, tagged [site-visit](tags). | api.EntriesController_create
  confirm | Tag it [travel](tags) as well. | add

  - | Book [5](hours) hours for [Monday](date). | api.EntriesController_create
  projectId | Which projects are [active](status=active)? | api.ProjectsController_findAll

  - | Record my time on [Brand Audit](projectId). | api.EntriesController_create
  hours | I can't remember how long it took. | unsure

  - | What have I logged since [Monday](from)? | api.EntriesController_findAll
  done | The [second](entryId) one should be [2.25](hours) hours. | api.EntriesController_update
  done | Move the [workshop](entryId) one to [Staff Training](projectId). | api.EntriesController_update
  done | Delete the [last](entryId) one. | api.EntriesController_remove

  - | Show the time I [haven't invoiced](invoiced=false) to [Marlow & Finch](clientId). | api.EntriesController_findAll
  done | The [first](entryId) has [been billed](invoiced=true) now. | api.EntriesController_update

  - | Find entries that mention [proofreading](q). | api.EntriesController_findAll
  done | Which project is the [third](entryId) one on? | api.EntriesController_findOne

  - | List the [billable](billable=true) entries on [data-migration](projectId) from [1 April](from) to [15 April](to). | api.EntriesController_findAll

  - | How long did the [kickoff meeting](entryId) take? | api.EntriesController_findOne
  done | [It](entryId) was actually on [the 9th](date). | api.EntriesController_update

  - | Take the [overtime](!tags) tag off the [server patching](entryId) entry. | api.EntriesController_update

  - | I logged the [logo sketches](entryId) twice. Remove that entry. | api.EntriesController_remove

  - | I need to correct a time entry. | api.EntriesController_update
  entryId | The one about [the tender documents](entryId). |
  change | Its description should say "[Tender review, second pass](description)". |

  - | The [hours](hours=?) on my [usability testing](entryId) entry are wrong. | api.EntriesController_update
  hours | [7.5](hours) |

  - | Who are my clients? | api.ClientsController_findAll
  done | What am I doing for the [bakery](clientId) one? | api.ProjectsController_findAll
  done | Add a project for [them](clientId) called [Loyalty Cards](name). | api.ProjectsController_create
  done | Start the clock on [it](projectId). | api.TimerController_start

  - | Add [Pennywhistle Theatre](name) as a client. | api.ClientsController_create
  confirm | They pay in [euros](currency=EUR). |
  done | [Their](clientId) email is [office@pennywhistle.example](contactEmail). | api.ClientsController_update

  - | I've landed a new customer! | api.ClientsController_create
  name | [Project Nine Architects](name) |

  - | What's the contact address for [Dunmore Dental](clientId)? | api.ClientsController_findOne

  - | Which currency do I bill [Kestrel Labs](clientId) in? | api.ClientsController_findOne
  done | Switch [them](clientId) to [dollars](currency=USD). | api.ClientsController_update

  - | [Archive](archived=true) [Holloway Print](clientId); we haven't worked together in years. | api.ClientsController_update

  - | Show my [archived](archived=true) customers. | api.ClientsController_findAll
  done | Delete [Sample Co](clientId) permanently. | api.ClientsController_remove

  - | [Marlow & Finch](clientId) has rebranded as [Finch Partners](name). | api.ClientsController_update

  - | Update the client [Tarn Outdoor](clientId). | api.ClientsController_update
  change | Clear the [notes](notes=null). |

  - | Create a project named [Spring Catalogue](name) for [Tarn Outdoor](clientId) at [65](hourlyRate) an hour. | api.ProjectsController_create
  confirm | No, the rate is [70](hourlyRate). | refuse

  - | Set up a new job with a [40](budgetHours)-hour budget. | api.ProjectsController_create
  clientId | It's for [Kestrel](clientId). |
  name | Call it "[Time Machine Exhibit](name)". |

  - | What's my rate on [Orchard App](projectId)? | api.ProjectsController_findOne
  done | Raise it to [90](hourlyRate). | api.ProjectsController_update
  done | And when is [it](projectId) due? | api.ProjectsController_findOne

  - | The [Brand Audit](projectId) is [all wrapped up](status=finished). | api.ProjectsController_update

  - | Put [data-migration](projectId) [on ice](status=paused) and remove its [deadline](deadline=null). | api.ProjectsController_update

  - | [Food Bank Site](projectId) is pro bono, so set the rate to [0](hourlyRate). | api.ProjectsController_update

  - | Which jobs are [on hold](status=paused)? | api.ProjectsController_findAll
  done | [Resume](status=active) the [signage](projectId) one. | api.ProjectsController_update
  done | Is my timer running? | api.TimerController_current

  - | The [Podcast Pilot](projectId) project never happened. Delete it. | api.ProjectsController_remove

  - | Make a change to [Fit-Out](projectId). | api.ProjectsController_update
  change | Extend the deadline to [30 November](deadline). |

  - | Delete a project. | api.ProjectsController_remove
  projectId | Never mind; just show me the [finished](status=finished) ones. | cancel api.ProjectsController_findAll

  - | Start timing [Website Rebuild](projectId): [Fixing the checkout page](description) | api.TimerController_start
  done | How long has it been going? | api.TimerController_current
  done | I'm done for the day. Stop it. | api.TimerController_stop

  - | Start a timer. | api.TimerController_start
  projectId | [Staff Training](projectId) |

  - | I left the timer on overnight. Throw it away without saving. | api.TimerController_discard

  - | How much have I earned from [Dunmore Dental](clientId) since [1 January](from)? | api.ReportsController_summary
  done | Show me the entries behind that. | api.EntriesController_findAll
  done | Thanks very much. | thank

  - | Total up my hours from [3 June](from) to [7 June](to). | api.ReportsController_summary

  - | Stop the timer | api.TimerController_stop || and start one for [Loyalty Cards](projectId). | api.TimerController_start

  - | Add a client called [Wick & Tallow](name). | api.ClientsController_create || Then give [them](clientId) a [Packaging](name) project. | api.ProjectsController_create

  - | Put [2](hours) hours on [Spring Catalogue](projectId). | api.EntriesController_create || What's [its](projectId) budget? | api.ProjectsController_findOne

  - | [Close](status=finished) the [Menu Redesign](projectId) project | api.ProjectsController_update || and [archive](archived=true) [Café Brume](clientId). | api.ClientsController_update

  - | Delete the [lunch](entryId) entry, | api.EntriesController_remove || then show my last [10](take). | api.EntriesController_findAll

  - | Add [Ridgeway School](name) to my clients. | api.ClientsController_create
  confirm | Wait, do I already have a client named [Ridgeway](name)? | api.ClientsController_findAll

  - | Email Kestrel Labs an invoice for March. | request

  - | Claim 42 miles of travel expenses. | request

  - | Book me next Friday off. | request

  - | Remind me to fill in my timesheet at five. | request

  - | Is this client likely to pay on time? | request

  - | Hello! What do you do? | greet ask_abilities

  - | Where has this week gone? | chat

  - | Do I have any projects with [newsletter](q) in the name? | api.ProjectsController_findAll
  done | Tell me about the [first](projectId). | api.ProjectsController_findOne
  done | Log [8](hours) hours against [it](projectId). | api.EntriesController_create

  - | Has the [photo shoot](entryId) entry been invoiced? | api.EntriesController_findOne

  - | Remove the client [Acme Placeholder](clientId). | api.ClientsController_remove

  - | Bring up my timesheet. | api.EntriesController_findAll

  - | What did I do for [Pennywhistle](clientId) before [1 March](to)? | api.EntriesController_findAll
  done | Tag the [rehearsal](entryId) one [on-site](tags). | api.EntriesController_update
  done | Scrap the [first](entryId) one. | api.EntriesController_remove

  - | List the projects for [Finch Partners](clientId). | api.ProjectsController_findAll
  done | How many hours have gone into the [second](projectId)? | api.ProjectsController_findOne api.ReportsController_summary
  done | Increase [its](projectId) budget to [120](budgetHours) hours. | api.ProjectsController_update

  - | Who is the client on [Packaging](projectId)? | api.ProjectsController_findOne
  done | [It](projectId) should be under [Tarn Outdoor](clientId). | api.ProjectsController_update

  - | Rename the [untitled-3](projectId) project to [Members' Portal](name). | api.ProjectsController_update

  - | The [travel to Leeds](entryId) entry [can be charged](billable=true) after all. | api.EntriesController_update

  - | Clear the [description](description=null) on the [phone call](entryId) entry. | api.EntriesController_update

  - | [Ridgeway School](clientId) is back with more work, so [unarchive](archived=false) them. | api.ClientsController_update

  - | Add a note to [Dunmore Dental](clientId) saying [they need a PO number on everything](notes). | api.ClientsController_update

  - | Change a client's [email](contactEmail=?). | api.ClientsController_update
  clientId | The [candle](clientId) shop. |
  contactEmail | [hello@wicktallow.example](contactEmail) |

  - | [Dunmore](clientId) wants a [Recall Letters](name) project, due [14 February](deadline). | api.ProjectsController_create
  confirm | Budget [12](budgetHours) hours for it. |

  - | Put down [0.75](hours) hours of [bug fixing](description) on [Orchard App](projectId). | api.EntriesController_create

  - | Show me a client's details. | api.ClientsController_findOne
  clientId | [Café Brume](clientId), please. |
  done | Do I have any [non-billable](billable=false) time for [them](clientId)? | api.EntriesController_findAll

  - | Edit the [wireframes](entryId) entry. | api.EntriesController_update
  change | The [date](date=?). |
  date | [Last Wednesday](date). |

  - | Is there a customer called [Holloway](name)? | api.ClientsController_findAll

  - | What projects do I have? | api.ProjectsController_findAll || And what have I billed since [the 1st](from)? | api.ReportsController_summary

  - | Approve my colleague's timesheet. | request
