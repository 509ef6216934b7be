title: Rookery Shared Tasks
things:
  User: 'id:integer; username; name; email:email'
  Project: 'id:integer; title; description; identifier; hex_color; owner:User; parent_project_id:integer; is_archived:boolean; is_favorite:boolean; is_public:boolean'
  Task: 'id:integer; title; description; done:boolean; due_date:date; start_date:date; priority(unset,low,medium,high,urgent); percent_done:integer; repeat_days:integer; is_favorite:boolean; project_id:integer; bucket_id:integer; labels:Label[]; assignees:User[]; watchers[]; created_by:User'
  Bucket: 'id:integer; title; project_id:integer; limit:integer; count:integer; is_done_bucket:boolean'
  Label: 'id:integer; title; description; hex_color; created_by:User'
  Comment: 'id:integer; comment; author:User; created:date-time'
  Attachment: 'id:integer; name; url; size:integer; created_by:User'
  Reaction: 'value; user:User'
  Reminder: 'id:integer; remind_at:date-time'
  Team: 'id:integer; name; description; is_public:boolean; members:TeamMember[]'
  TeamMember: 'id:integer; username; name; admin:boolean'
  UserShare: 'id:integer; username; name; right(read,write,admin)'
  TeamShare: 'id:integer; name; right(read,write,admin)'
  LinkShare: 'id:integer; name; url; right(read,write,admin); expires:date'
  TaskTemplate: 'id:integer; title; description; priority(unset,low,medium,high,urgent)'
  SavedFilter: 'id:integer; title; query; is_favorite:boolean'
  Webhook: 'id:integer; target_url; events[]'
  Notification: 'id:integer; subject; read:boolean; created:date-time'
  Token: 'id:integer; title; expires_at:date'
  Settings: 'name; timezone; language; week_start(monday,sunday); email_reminders:boolean; overdue_digest:boolean; discoverable:boolean; default_project_id:integer'
  Info: 'version; max_file_size'
routes: |
  GET /projects | ProjectReadAll | Get all projects a user has access to | s "Search projects by title"; is_archived:boolean; is_favorite:boolean; page:integer; per_page:integer | Project[]
  PUT /projects | ProjectCreate | Creates a new project | title!; description; identifier "Short prefix for task numbers"; hex_color; parent_project_id:integer; is_public:boolean | Project
  GET /projects/{id:integer} | ProjectReadOne | Gets one project | - | Project
  POST /projects/{id:integer} | ProjectUpdate | Updates a project | title!; description; identifier; hex_color; parent_project_id:integer; owner_id:integer; is_archived:boolean; is_favorite:boolean; is_public:boolean | Project
  DELETE /projects/{id:integer} | ProjectDelete | Deletes a project | - | -
  PUT /projects/{projectID:integer}/duplicate | ProjectDuplicate | Duplicate an existing project | title; parent_project_id:integer | Project
  GET /projects/{id:integer}/background | ProjectBackgroundGet | Get the project background | - | Attachment
  PUT /projects/{id:integer}/background | ProjectBackgroundSet | Set a project background | image_url! | Project
  DELETE /projects/{id:integer}/background | ProjectBackgroundRemove | Remove a project background | - | -
  GET /projects/{projectID:integer}/tasks | ProjectTaskReadAll | Get tasks in a project | s "Search tasks by text"; done:boolean; priority(unset,low,medium,high,urgent); bucket_id:integer; label_id:integer; assignee_id:integer; due_before:date; page:integer; per_page:integer | Task[]
  PUT /projects/{projectID:integer}/tasks | TaskCreate | Create a task | title!; description; due_date:date; start_date:date; priority(unset,low,medium,high,urgent); bucket_id:integer; repeat_days:integer; watchers[] "Usernames" | Task
  DELETE /projects/{projectID:integer}/tasks/done | ProjectTaskPurgeDone | Delete all done tasks of a project | - | -
  GET /tasks/all | TaskReadAll | Get tasks across all projects | s "Search tasks by text"; done:boolean; overdue:boolean; priority(unset,low,medium,high,urgent); label_id:integer; assignee_id:integer; due_before:date; page:integer; per_page:integer | Task[]
  GET /tasks/{id:integer} | TaskReadOne | Get one task | - | Task
  POST /tasks/{id:integer} | TaskUpdate | Update a task | title; description; done:boolean; due_date:date; start_date:date; priority(unset,low,medium,high,urgent); percent_done:integer; repeat_days:integer "Repeat after this many days"; hex_color; is_favorite:boolean; project_id:integer; bucket_id:integer; position:number; cover_attachment_id:integer; watchers[] "Usernames" | Task
  DELETE /tasks/{id:integer} | TaskDelete | Delete a task | - | -
  POST /tasks/bulk | TaskBulkUpdate | Update a bunch of tasks at once | task_ids:integer[]!; done:boolean; priority(unset,low,medium,high,urgent); due_date:date | Task[]
  PUT /tasks/{taskID:integer}/duplicate | TaskDuplicate | Duplicate a task | - | Task
  GET /tasks/{taskID:integer}/assignees | AssigneeReadAll | Get all assignees for a task | s; page:integer | User[]
  PUT /tasks/{taskID:integer}/assignees | AssigneeCreate | Add a new assignee to a task | user_id:integer! | User
  POST /tasks/{taskID:integer}/assignees/bulk | AssigneeBulk | Replace all assignees of a task | user_ids:integer[]! | User[]
  DELETE /tasks/{taskID:integer}/assignees/{userID:integer} | AssigneeDelete | Delete an assignee | - | -
  GET /tasks/{task:integer}/labels | LabelTaskReadAll | Get all labels on a task | page:integer | Label[]
  PUT /tasks/{task:integer}/labels | LabelTaskCreate | Add a label to a task | label_id:integer! | Label
  POST /tasks/{task:integer}/labels/bulk | LabelTaskBulk | Replace all labels on a task | label_ids:integer[]! | Label[]
  DELETE /tasks/{task:integer}/labels/{label:integer} | LabelTaskDelete | Remove a label from a task | - | -
  GET /tasks/{taskID:integer}/comments | CommentReadAll | Get all task comments | page:integer | Comment[]
  PUT /tasks/{taskID:integer}/comments | CommentCreate | Create a new task comment | comment! | Comment
  GET /tasks/{taskID:integer}/comments/{commentID:integer} | CommentReadOne | Get one task comment | - | Comment
  POST /tasks/{taskID:integer}/comments/{commentID:integer} | CommentUpdate | Update an existing task comment | comment! | Comment
  DELETE /tasks/{taskID:integer}/comments/{commentID:integer} | CommentDelete | Remove a task comment | - | -
  GET /tasks/{taskID:integer}/comments/{commentID:integer}/reactions | CommentReactionReadAll | Get all reactions to a comment | - | Reaction[]
  PUT /tasks/{taskID:integer}/comments/{commentID:integer}/reactions | CommentReactionCreate | React to a comment | value!(thumbs_up,heart,party,eyes) | Reaction
  GET /tasks/{taskID:integer}/reactions | TaskReactionReadAll | Get all reactions to a task | - | Reaction[]
  PUT /tasks/{taskID:integer}/reactions | TaskReactionCreate | React to a task | value!(thumbs_up,heart,party,eyes) | Reaction
  GET /tasks/{id:integer}/attachments | AttachmentReadAll | Get all attachments for one task | page:integer | Attachment[]
  PUT /tasks/{id:integer}/attachments | AttachmentCreate | Attach a file to a task by its address | url!; name | Attachment
  GET /tasks/{id:integer}/attachments/{attachmentID:integer} | AttachmentReadOne | Get one attachment | - | Attachment
  DELETE /tasks/{id:integer}/attachments/{attachmentID:integer} | AttachmentDelete | Delete an attachment | - | -
  GET /tasks/{taskID:integer}/reminders | ReminderReadAll | Get the reminders of a task | - | Reminder[]
  PUT /tasks/{taskID:integer}/reminders | ReminderCreate | Add a reminder to a task | remind_at:date-time! | Reminder
  DELETE /tasks/{taskID:integer}/reminders | ReminderClear | Remove all reminders from a task | - | -
  PUT /tasks/{taskID:integer}/relations | RelationCreate | Create a new relation between two tasks | other_task_id:integer!; relation_kind!(subtask,related,duplicateof,blocking,blocked) | -
  DELETE /tasks/{taskID:integer}/relations/{otherTaskID:integer} | RelationDelete | Remove a task relation | - | -
  GET /projects/{projectID:integer}/buckets | BucketReadAll | Get all kanban buckets of a project | - | Bucket[]
  PUT /projects/{projectID:integer}/buckets | BucketCreate | Create a new bucket | title!; limit:integer "Most tasks the bucket may hold" | Bucket
  GET /projects/{projectID:integer}/buckets/{bucketID:integer} | BucketReadOne | Get one bucket | - | Bucket
  POST /projects/{projectID:integer}/buckets/{bucketID:integer} | BucketUpdate | Update an existing bucket | title; limit:integer; position:number; is_done_bucket:boolean | Bucket
  DELETE /projects/{projectID:integer}/buckets/{bucketID:integer} | BucketDelete | Deletes an existing bucket | - | -
  GET /labels | LabelReadAll | Get all labels a user has access to | s "Search labels by title"; page:integer | Label[]
  PUT /labels | LabelCreate | Create a label | title!; description; hex_color | Label
  GET /labels/{id:integer} | LabelReadOne | Gets one label | - | Label
  POST /labels/{id:integer} | LabelUpdate | Update a label | title; description; hex_color | Label
  DELETE /labels/{id:integer} | LabelDelete | Delete a label | - | -
  GET /projects/{id:integer}/users | ProjectUserReadAll | Get users on a project | s; page:integer | UserShare[]
  PUT /projects/{id:integer}/users | ProjectUserCreate | Add a user to a project | username!; right(read,write,admin) | UserShare
  POST /projects/{projectID:integer}/users/{userID:integer} | ProjectUserUpdate | Update a user <-> project relation | right!(read,write,admin) | UserShare
  DELETE /projects/{projectID:integer}/users/{userID:integer} | ProjectUserDelete | Delete a user from a project | - | -
  GET /projects/{id:integer}/teams | ProjectTeamReadAll | Get teams on a project | page:integer | TeamShare[]
  PUT /projects/{id:integer}/teams | ProjectTeamCreate | Add a team to a project | team_id:integer!; right(read,write,admin) | TeamShare
  POST /projects/{projectID:integer}/teams/{teamID:integer} | ProjectTeamUpdate | Update a team <-> project relation | right!(read,write,admin) | TeamShare
  DELETE /projects/{projectID:integer}/teams/{teamID:integer} | ProjectTeamDelete | Delete a team from a project | - | -
  GET /projects/{project:integer}/shares | LinkShareReadAll | Get all link shares for a project | page:integer | LinkShare[]
  PUT /projects/{project:integer}/shares | LinkShareCreate | Share a project via link | name; right(read,write,admin); expires:date | LinkShare
  GET /projects/{project:integer}/shares/{share:integer} | LinkShareReadOne | Get one link share for a project | - | LinkShare
  DELETE /projects/{project:integer}/shares/{share:integer} | LinkShareDelete | Remove a link share | - | -
  GET /projects/{id:integer}/webhooks | WebhookReadAll | Get all webhook targets for a project | - | Webhook[]
  PUT /projects/{id:integer}/webhooks | WebhookCreate | Create a webhook target | target_url!; events[] | Webhook
  POST /projects/{id:integer}/webhooks/{webhookID:integer} | WebhookUpdate | Change a webhook target's events | events[]! | Webhook
  DELETE /projects/{id:integer}/webhooks/{webhookID:integer} | WebhookDelete | Deletes a webhook target | - | -
  GET /projects/{projectID:integer}/tasktemplates | TaskTemplateReadAll | Get the task templates of a project | - | TaskTemplate[]
  PUT /projects/{projectID:integer}/tasktemplates | TaskTemplateCreate | Create a task template | title!; description; priority(unset,low,medium,high,urgent) | TaskTemplate
  POST /projects/{projectID:integer}/tasktemplates/{templateID:integer} | TaskTemplateUpdate | Update a task template | title; description; priority(unset,low,medium,high,urgent) | TaskTemplate
  DELETE /projects/{projectID:integer}/tasktemplates/{templateID:integer} | TaskTemplateDelete | Delete a task template | - | -
  PUT /projects/{id:integer}/subscription | ProjectSubscribe | Subscribes the current user to a project | - | -
  DELETE /projects/{id:integer}/subscription | ProjectUnsubscribe | Unsubscribe the current user from a project | - | -
  GET /teams | TeamReadAll | Get teams | s "Search teams by name"; page:integer | Team[]
  PUT /teams | TeamCreate | Creates a new team | name!; description; is_public:boolean | Team
  GET /teams/{id:integer} | TeamReadOne | Gets one team | - | Team
  POST /teams/{id:integer} | TeamUpdate | Updates a team | name!; description; is_public:boolean | Team
  DELETE /teams/{id:integer} | TeamDelete | Deletes a team | - | -
  GET /teams/{id:integer}/members | TeamMemberReadAll | Get the members of a team | - | TeamMember[]
  PUT /teams/{id:integer}/members | TeamMemberCreate | Add a user to a team | username!; admin:boolean | TeamMember
  POST /teams/{id:integer}/members/{username} | TeamMemberUpdate | Set a team member's admin status | admin:boolean! | TeamMember
  DELETE /teams/{id:integer}/members/{username} | TeamMemberDelete | Remove a user from a team | - | -
  GET /teams/{id:integer}/projects | TeamProjectReadAll | Get the projects shared with a team | - | Project[]
  GET /filters | FilterReadAll | Get all saved filters | - | SavedFilter[]
  PUT /filters | FilterCreate | Creates a new saved filter | title!; query! | SavedFilter
  POST /filters/{id:integer} | FilterUpdate | Updates a saved filter | title; query; is_favorite:boolean | SavedFilter
  DELETE /filters/{id:integer} | FilterDelete | Removes a saved filter | - | -
  GET /notifications | NotificationReadAll | Get all notifications for the current user | read:boolean; page:integer | Notification[]
  POST /notifications | NotificationMarkAll | Mark all notifications of a user as read | - | -
  POST /notifications/{id:integer} | NotificationUpdate | Mark a notification as (un-)read | read:boolean! | Notification
  GET /users | UserSearch | Get users | s "Name, username or email" | User[]
  GET /users/{id:integer} | UserReadOne | Get one user | - | User
  GET /user | UserShow | Get user information | - | User
  GET /user/tasks | UserTaskReadAll | Get the tasks assigned to the current user | done:boolean; overdue:boolean; due_before:date; page:integer | Task[]
  GET /user/teams | UserTeamReadAll | Get the teams of the current user | - | Team[]
  GET /user/settings/general | SettingsRead | Get general user settings | - | Settings
  POST /user/settings/general | SettingsUpdate | Change general user settings of the current user | name; timezone; language; week_start(monday,sunday); email_reminders:boolean; overdue_digest:boolean; discoverable:boolean; default_project_id:integer | Settings
  POST /user/settings/avatar | AvatarUpdate | Set the user's avatar | provider!(initials,marble,upload) | -
  POST /user/export/request | ExportRequest | Request a user data export | - | -
  GET /tokens | TokenReadAll | Get all api tokens of the current user | - | Token[]
  PUT /tokens | TokenCreate | Create a new api token | title!; expires_at:date | Token
  DELETE /tokens/{tokenID:integer} | TokenDelete | Deletes an existing api token | - | -
  GET /info | Info | Info | - | Info
conversations: |
  - | What projects do I have? | api.ProjectReadAll
  done | show me the tasks in the [second](projectID) one | api.ProjectTaskReadAll
  done | mark the [gutter](id) one as [done](done=true) | api.TaskUpdate

  - | List the tasks in my [Loft Conversion](projectID) project | api.ProjectTaskReadAll
  done | when is the [first](id) one due? | api.TaskReadOne
  done | push [it](id) back to [next Thursday](due_date) | api.TaskUpdate

  - | what's still [open](done=false) in [village fete](projectID) | api.ProjectTaskReadAll
  done | add a task [there](projectID): [hire a second marquee](title) | api.TaskCreate

  - | Which tasks are in the [Doing](bucket_id) bucket of [Website Relaunch](projectID)? | api.ProjectTaskReadAll

  - | show the [urgent](priority=urgent) tasks in the [Cafe Opening](projectID) project | api.ProjectTaskReadAll
  done | who's assigned to the [last](taskID) one? | api.AssigneeReadAll api.TaskReadOne

  - | What is [Marit](assignee_id) working on in [Spring Catalogue](projectID)? | api.ProjectTaskReadAll

  - | anything in [Household](projectID) with the [errand](label_id) label? | api.ProjectTaskReadAll

  - | is there a task about [insurance](s) in the [Van Rebuild](projectID) project | api.ProjectTaskReadAll
  done | delete [it](id), we've gone with another firm | api.TaskDelete

  - | Search all my tasks for "[passport](s)" | api.TaskReadAll

  - | do we have a task anywhere with [boiler](s) in the title? | api.TaskReadAll
  done | give [it](taskID) to [Osric](user_id) | api.AssigneeCreate

  - | Show everything that's [overdue](overdue=true), across all projects | api.TaskReadAll

  - | which tasks are labelled [waiting](label_id)? | api.TaskReadAll

  - | list all the tasks assigned to [Dilys Parry](assignee_id) | api.TaskReadAll

  - | What's assigned to me? | api.UserTaskReadAll api.TaskReadAll
  done | [tick off](done=true) the [third](id) one | api.TaskUpdate
  done | cheers, that's a weight off | thank

  - | morning! which of my tasks are due before [Friday](due_before)? | greet api.UserTaskReadAll api.TaskReadAll

  - | show my [archived](is_archived=true) projects | api.ProjectReadAll
  done | [unarchive](is_archived=false) the [allotment](id) one | api.ProjectUpdate

  - | Is there a project with [wedding](s) in the name? | api.ProjectReadAll

  - | What buckets does the [Podcast](projectID) project have? | api.BucketReadAll
  done | add one called [Editing](title) | api.BucketCreate
  done | set [its](bucketID) limit to [3](limit) | api.BucketUpdate

  - | what columns are on the [hiring](projectID) board | api.BucketReadAll
  done | get rid of the [Maybe](bucketID) one | api.BucketDelete

  - | List all labels | api.LabelReadAll
  done | rename the [fourth](id) one to [someday](title) | api.LabelUpdate

  - | which labels are on the [Order bunting](task) task? | api.LabelTaskReadAll api.TaskReadOne
  done | take [cheap](label) off [it](task) | api.LabelTaskDelete

  - | Who has access to my [Family Calendar](id) project? | api.ProjectUserReadAll
  done | remove [Bram](userID) | api.ProjectUserDelete

  - | who is [Grant Application](id) shared with | api.ProjectUserReadAll
  done | give the [second](userID) one [admin](right=admin) rights instead | api.ProjectUserUpdate

  - | Which teams can see the [Annual Report](id) project? | api.ProjectTeamReadAll

  - | Who is on the [Front of House](id) team? | api.TeamMemberReadAll api.TeamReadOne
  done | add [yusra](username) too | api.TeamMemberCreate
  done | and make [her](username) [an admin](admin=true) of it | api.TeamMemberUpdate

  - | what teams am I in | api.UserTeamReadAll

  - | Show me all the teams | api.TeamReadAll
  done | which projects does the [Volunteers](id) one have? | api.TeamProjectReadAll

  - | Read me the comments on task [218](taskID) | api.CommentReadAll
  done | delete the [last](commentID) one | api.CommentDelete

  - | what have people said on [Choose a caterer](taskID)? | api.CommentReadAll
  done | reply saying [I vote for the curry van](comment) | api.CommentCreate

  - | list the share links for [Reading List](project) | api.LinkShareReadAll
  done | revoke the [first](share) one | api.LinkShareDelete

  - | What files are attached to the [Submit planning form](id) task? | api.AttachmentReadAll

  - | any [unread](read=false) notifications? | api.NotificationReadAll
  done | mark them all as read | api.NotificationMarkAll

  - | Show the task templates in [Onboarding](projectID) | api.TaskTemplateReadAll
  done | now the actual tasks in [that](projectID) project | api.ProjectTaskReadAll

  - | find a user called [Okonjo](s) | api.UserSearch

  - | Show me task #[57](id) | api.TaskReadOne
  done | clear [its](id) [due date](due_date=null) | api.TaskUpdate

  - | When is [Renew the parking permit](id) due? | api.TaskReadOne

  - | what priority is the [fix back gate](id) task | api.TaskReadOne
  done | make [it](id) [high](priority=high) | api.TaskUpdate

  - | Is [Send thank-you cards](id) done yet? | api.TaskReadOne

  - | which bucket is the task "[Proofread chapter 4](id)" in? | api.TaskReadOne
  done | move [it](id) to [Review](bucket_id) | api.TaskUpdate

  - | who created the task about the [broken projector](id) | api.TaskReadOne
  done | how far along is [it](id)? | api.TaskReadOne

  - | Who owns the [Winter Rota](id) project? | api.ProjectReadOne
  done | set the owner to [me](owner_id) | api.ProjectUpdate

  - | is my [Gift Ideas](id) project public? | api.ProjectReadOne
  done | make [it](id) [private](is_public=false) please | api.ProjectUpdate

  - | give me the details of project [office-move](id) | api.ProjectReadOne

  - | What colour is the [blocked](id) label? | api.LabelReadOne

  - | what's the limit on the [In Progress](bucketID) bucket in [App Redesign](projectID)? | api.BucketReadOne

  - | What's [Ferelith Vane](id)'s email? | api.UserReadOne api.UserSearch

  - | who am I logged in as? | api.UserShow

  - | what's the description of the [Night Shift](id) team | api.TeamReadOne

  - | When does the [for the printers](share) link share on [Spring Catalogue](project) expire? | api.LinkShareReadOne

  - | which timezone is my account set to | api.SettingsRead

  - | Create a task called [Book the piano tuner](title) in the [Household](projectID) project | api.TaskCreate
  done | put the [phone call](label_id) label on [it](task) | api.LabelTaskCreate
  done | remind me about [it](taskID) [tomorrow](remind_at) at [9am](remind_at) | api.ReminderCreate

  - | add "[Delete old team photos](title)" to [Website Relaunch](projectID), due [the 14th](due_date) | api.TaskCreate

  - | New [urgent](priority=urgent) task in [Cafe Opening](projectID): [chase the gas certificate](title) | api.TaskCreate
  confirm | it should be due [Monday](due_date) as well |

  - | put a task [Label the jam jars](title) in the [To Do](bucket_id) bucket of [Village Fete](projectID) | api.TaskCreate

  - | I need to add a task | api.TaskCreate
  projectID | [Loft Conversion](projectID) |
  title | [Get three quotes for the staircase](title) |
  confirm | yes, and make it [high](priority=high) priority | agree

  - | add [water the ferns](title) to my [Plants](projectID) list, repeating every [4](repeat_days) days | api.TaskCreate

  - | can you make a to-do to [share the minutes with the trustees](title) | api.TaskCreate
  projectID | it goes in the [committee](projectID) project |
  confirm | no, not [committee](!projectID), [Governance](projectID) | refuse

  - | Start a new project called [Narrowboat](title) | api.ProjectCreate
  done | share [it](id) with [tamsin](username) | api.ProjectUserCreate
  done | what labels do we have, by the way? | api.LabelReadAll

  - | create a project [Bathroom](title) under [House Renovation](parent_project_id) | api.ProjectCreate
  confirm | add the description [tiles, plumbing and the new window](description) |

  - | new project please | api.ProjectCreate
  title | call it [Task Force 2026](title) |

  - | Add a [Waiting on Client](title) bucket to [Commissions](projectID) with a limit of [5](limit) | api.BucketCreate
  confirm | make that [8](limit) |

  - | i want another column on the [podcast](projectID) board | api.BucketCreate
  title | [Ready to publish](title) |

  - | Make a label named [quick win](title), colour [#2e8b57](hex_color) | api.LabelCreate

  - | we need a new label: [needs receipt](title) | api.LabelCreate
  done | stick [it](label_id) on task [340](task) | api.LabelTaskCreate

  - | Set up a team called [Kitchen Crew](name) | api.TeamCreate
  done | put [joaquim](username) in [it](id) | api.TeamMemberCreate

  - | Comment on task [92](taskID): [move this to the next project meeting](comment) | api.CommentCreate

  - | leave a note on the [Paint the hallway](taskID) task saying [the second coat is drying](comment) | api.CommentCreate

  - | I'd like to comment on a task | api.CommentCreate
  taskID | the one about the [wobbly banister](taskID) |
  comment | [Joiner says he can come on Tuesday, please leave the side door open](comment) |

  - | Create a [read-only](right=read) share link for the [Wedding Plan](project) project | api.LinkShareCreate
  confirm | have it expire on [30 June](expires) |

  - | add a task template called [Weekly stock count](title) to [Shop Floor](projectID) | api.TaskTemplateCreate

  - | Add a webhook to the [Support](id) project pointing at [https://hooks.example.org/rookery](target_url) | api.WebhookCreate

  - | make me an api token named [wall display](title) | api.TokenCreate

  - | save a filter called [Hot](title) with the query [priority = urgent](query) | api.FilterCreate

  - | Mark [Buy dust sheets](id) as [done](done=true) | api.TaskUpdate

  - | I've [finished](done=true) the [tax return](id) | api.TaskUpdate

  - | [Reopen](done=false) task [131](id), the leak is back | api.TaskUpdate
  done | assign [it](taskID) to [me](user_id) | api.AssigneeCreate

  - | Rename the task [shopping](id) to [big shop](title) | api.TaskUpdate

  - | Change the project of task [76](id) to [Garden](project_id) | api.TaskUpdate

  - | move [Sort the recycling](id) into the [Household](project_id) project | api.TaskUpdate

  - | Put the [Record intro](id) task in the [Editing](bucket_id) bucket | api.TaskUpdate

  - | set the bucket of "[Call the surveyor](id)" to [Waiting](bucket_id) | api.TaskUpdate
  done | and rename [it](id) [Email the surveyor](title) | api.TaskUpdate

  - | Remove the [description](description=null) from task [203](id) | api.TaskUpdate

  - | [Clean the oven](id) has no [deadline](due_date=null) any more | api.TaskUpdate

  - | Update task [88](id): set the progress to [0](percent_done) | api.TaskUpdate

  - | Change the description of [Pack the stall](id) to: [take the float, delete nothing from the price list](description) | api.TaskUpdate

  - | Edit task [415](id): priority [low](priority=low), due [3 March](due_date) | api.TaskUpdate
  confirm | sorry, [4 March](due_date) |

  - | add [priya](watchers) to the watchers of the [Lease renewal](id) task | api.TaskUpdate
  done | and take [colm](!watchers) off them | api.TaskUpdate

  - | Remove [hattie](!watchers) as a watcher on task [19](id) | api.TaskUpdate

  - | stop [Put the bins out](id) from [repeating](repeat_days=null) | api.TaskUpdate

  - | [Design the poster](id) is [75](percent_done) percent there now | api.TaskUpdate

  - | [unstar](is_favorite=false) the [learn Welsh](id) task | api.TaskUpdate

  - | I want to change the [due date](due_date=?) of [Order new lanyards](id) | api.TaskUpdate
  due_date | [the 22nd](due_date) |

  - | edit the [Service the mower](id) task | api.TaskUpdate
  change | the priority, make it [medium](priority=medium) |

  - | Update task [64](id) | api.TaskUpdate
  change | take the [start date](start_date=null) off |

  - | i need to modify a task | api.TaskUpdate
  id | number [509](id) |
  change | its [title](title=?) |
  title | [Return the hired glasses](title) |

  - | Rename the project [home](id) to [flat](title) | api.ProjectUpdate

  - | [Archive](is_archived=true) the [Summer Camp](id) project, we're through with it | api.ProjectUpdate

  - | Make [Anneke](owner_id) the owner of [Supplier Audit](id) | api.ProjectUpdate

  - | move the [Shed](id) project under [Garden](parent_project_id) | api.ProjectUpdate

  - | add my [Recipes](id) project to [favourites](is_favorite=true) | api.ProjectUpdate

  - | wipe the [description](description=null) of the [Choir](id) project | api.ProjectUpdate

  - | Can I change something on the [Newsletter](id) project? | api.ProjectUpdate
  change | the prefix should be [NEWS](identifier) |

  - | Rename the bucket [later](bucketID) to [next](title) in [Thesis](projectID) | api.BucketUpdate

  - | set the limit of the [Doing](bucketID) column in [Bike Shop](projectID) to [zero](limit) | api.BucketUpdate

  - | change the [Backlog](bucketID) bucket | api.BucketUpdate
  projectID | the one in [App Redesign](projectID) |
  change | call it [Ideas](title) |

  - | Change the colour of the [urgent](id) label to [ff3300](hex_color) | api.LabelUpdate

  - | the label [chores](id) should be called [jobs](title) | api.LabelUpdate

  - | rename the team [sales](id) to [growth](name) | api.TeamUpdate
  done | make [it](id) [public](is_public=true) as well | api.TeamUpdate

  - | Change [Lorcan](userID)'s access on [Budget 2026](projectID) to [read only](right=read) | api.ProjectUserUpdate

  - | upgrade the [Designers](teamID) team to [write](right=write) access on [Brand Refresh](projectID) | api.ProjectTeamUpdate

  - | [wendell](username) should [no longer be an admin](admin=false) of the [Drivers](id) team | api.TeamMemberUpdate

  - | Edit comment [12](commentID) on task [47](taskID) to say "[delivery is on the 9th](comment)" | api.CommentUpdate

  - | turn my email reminders [off](email_reminders=false) | api.SettingsUpdate

  - | Set my default project to [Inbox](default_project_id) | api.SettingsUpdate

  - | set the priority of the [New starter](templateID) task template in [Onboarding](projectID) to [high](priority=high) | api.TaskTemplateUpdate

  - | mark tasks [21](task_ids), [22](task_ids) and [30](task_ids) [done](done=true) in one go | api.TaskBulkUpdate

  - | Assign [Print the programmes](taskID) to [Ngozi](user_id) | api.AssigneeCreate
  confirm | no wait, [Ngozi](!user_id) is away, give it to [Pavel](user_id) | refuse

  - | add [Ruaridh Bain](user_id) as an assignee on task [166](taskID) | api.AssigneeCreate

  - | someone needs assigning to the [fire drill](taskID) task | api.AssigneeCreate
  user_id | hmm, not sure who's free | unsure
  user_id | go with [Ilse Maddox](user_id) |

  - | Add the [outdoor](label_id) label to [Stain the decking](task) | api.LabelTaskCreate

  - | tag task [73](task) as [blocked](label_id) | api.LabelTaskCreate

  - | put a label on [Draft the press release](task) | api.LabelTaskCreate
  label_id | what labels are there? list them all for me | api.LabelReadAll

  - | replace all the labels on task [28](task) with [admin](label_ids) and [finance](label_ids) | api.LabelTaskBulk
  confirm | plus [quarterly](label_ids) | add

  - | Give [mirela](username) [edit](right=write) access to my [Holiday Packing](id) project | api.ProjectUserCreate

  - | let [gus](username) [view](right=read) [Moving House](id) | api.ProjectUserCreate
  confirm | actually he should be able to [edit](right=write) |

  - | I want to share a project with [noor](username) | api.ProjectUserCreate
  id | my [Book Club](id) one |

  - | Share [Open Day](id) with the [Marketing](team_id) team | api.ProjectTeamCreate

  - | Add [keiko](username) to the [Trustees](id) team as an [admin](admin=true) | api.TeamMemberCreate

  - | add a member to a team | api.TeamMemberCreate
  id | [Stage Crew](id) |
  username | her username is [b.achterberg](username) |

  - | make a copy of the [Event Checklist](projectID) project called [Autumn Fair](title) | api.ProjectDuplicate

  - | Duplicate task [301](taskID) | api.TaskDuplicate

  - | task [44](taskID) is [blocked by](relation_kind=blocked) task [39](other_task_id), can you link them | api.RelationCreate

  - | give comment [5](commentID) on [Pick a venue](taskID) a [thumbs up](value=thumbs_up) | api.CommentReactionCreate

  - | subscribe me to the [Roof Appeal](id) project | api.ProjectSubscribe

  - | Delete the task [Cancel the milk](id) | api.TaskDelete

  - | bin task [112](id), it's a duplicate | api.TaskDelete
  confirm | oops I meant [121](id) | refuse

  - | remove a task for me | api.TaskDelete
  id | [Ask the team about Friday drinks](id) |

  - | Delete my [Sandbox](id) project for good | api.ProjectDelete

  - | delete a project | api.ProjectDelete
  id | I can't remember what it's called | unsure
  id | just list my projects first | api.ProjectReadAll

  - | Take the [waiting](label) label off [Collect the keys](task) | api.LabelTaskDelete

  - | Delete the [waiting](id) label, nobody uses it | api.LabelDelete

  - | remove the [bug](label) tag from a task | api.LabelTaskDelete
  task | it's #[287](task) |

  - | Unassign [Teodor](userID) from [Wash the minibus](taskID) | api.AssigneeDelete

  - | take [me](userID) off task [150](taskID) | api.AssigneeDelete

  - | Stop sharing [Diary](projectID) with [Fenna](userID) | api.ProjectUserDelete

  - | remove the [Interns](teamID) team from the [Payroll](projectID) project | api.ProjectTeamDelete

  - | Disband the [Interns](id) team | api.TeamDelete

  - | Remove [alaric](username) from the [Bar Staff](id) team | api.TeamMemberDelete

  - | Delete the [Parked](bucketID) bucket from [Thesis](projectID) | api.BucketDelete

  - | delete the [Exit interview](templateID) task template in [People Ops](projectID) | api.TaskTemplateDelete

  - | remove the attachment [old-floorplan.pdf](attachmentID) from task [9](id) | api.AttachmentDelete

  - | clear all the reminders on [Dentist forms](taskID) | api.ReminderClear

  - | delete every finished task in [Groceries](projectID) | api.ProjectTaskPurgeDone

  - | Remove the background picture from [Road Trip](id) | api.ProjectBackgroundRemove

  - | Create a project named [Apiary](title) | api.ProjectCreate || and add a task [order frames](title) to [it](projectID) | api.TaskCreate

  - | mark task [33](id) [complete](done=true) | api.TaskUpdate || then show me what's [left](done=false) in [Loft Conversion](projectID) | api.ProjectTaskReadAll

  - | assign [Fix the till](taskID) to [Sunniva](user_id) | api.AssigneeCreate || and set [its](id) priority to [urgent](priority=urgent) | api.TaskUpdate

  - | Take [Emeka](userID) off task [61](taskID) | api.AssigneeDelete || and put [Liv](user_id) on [it](taskID) | api.AssigneeCreate

  - | make a label [seasonal](title) | api.LabelCreate || and delete the [xmas](id) label | api.LabelDelete

  - | who's in the [Editors](id) team? | api.TeamMemberReadAll api.TeamReadOne || also, who has access to [Style Guide](id)? | api.ProjectUserReadAll

  - | comment "[paid in cash](comment)" on [Settle up with the band](taskID) | api.CommentCreate || and [close](done=true) [it](id) | api.TaskUpdate

  - | [archive](is_archived=true) project [Old Site](id) | api.ProjectUpdate || and list my [favourite](is_favorite=true) projects | api.ProjectReadAll

  - | add a task to [Garden](projectID) | api.TaskCreate
  title | hang on, is there already one about [compost](s) anywhere? | api.TaskReadAll

  - | create a team | api.TeamCreate
  name | forget that, just add [otto](username) to the [Gardeners](id) team | cancel api.TeamMemberCreate

  - | rename the [misc](id) label to [other](title) | api.LabelUpdate
  confirm | before that, when is task [14](id) due? | api.TaskReadOne

  - | Show the [completed](done=true) tasks in [Kitchen Refit](projectID) | api.ProjectTaskReadAll
  done | [reopen](done=false) the one about the [splashback](id) | api.TaskUpdate
  done | print that list on the office printer | request

  - | what's in [Bucket List](projectID)? | api.ProjectTaskReadAll
  done | who else can see [this](id) project? | api.ProjectUserReadAll

  - | open the task [Replace smoke alarms](id) | api.TaskReadOne
  done | any comments on [it](taskID)? | api.CommentReadAll
  done | create a project called [Car](title) | api.ProjectCreate

  - | Log two hours against the Paint the hallway task | request

  - | Draw a Gantt chart of the Website Relaunch project | request

  - | merge the Garden and Allotment projects into one | request

  - | Send an invoice to the client for the Commissions project | request

  - | restore the task I deleted yesterday | request

  - | Translate all the tasks in Onboarding into Polish | request

  - | book a meeting room for the Marketing team at 3 | request

  - | Order a bucket and two mops for the cafe | request

  - | print some address labels for the newsletter | request

  - | Reset Pavel's password | request

  - | predict when the Thesis project will be finished | request

  - | text Ngozi and ask why her task is late | request

  - | create a user account for our new intern | request

  - | What can you do with my tasks? | ask_abilities

  - | hello there | greet

  - | honestly this list never gets any shorter | chat

  - | Show the bucket "[Waiting for Parts](bucketID)" in the [Bike Workshop](projectID) project | api.BucketReadOne

  - | open the attachment "[Marquee hire quote.pdf](attachmentID)" on the [Book the marquee](id) task | api.AttachmentReadOne

  - | details of the share link '[For the Caterers](share)' in the [Wedding Plan](project) project | api.LinkShareReadOne

  - | What does the task "[Ask the council about road closure](id)" in the Village Fete project say? | api.TaskReadOne

  - | pull up [descale the coffee machine](id) from the Household project | api.TaskReadOne

  - | On the [Proofread chapter 4](taskID) task, let me read the comment [about the missing footnote](commentID) | api.CommentReadOne

  - | show the buckets in the "[Allotment Jobs for Spring](projectID)" project | api.BucketReadAll

  - | Open the project "[Loft Clear-Out](id)" | api.ProjectReadOne

  - | which teams am I on | api.UserTeamReadAll

  - | list every team there is | api.TeamReadAll

  - | who's working on the [Paint the scenery](taskID) task | api.AssigneeReadAll api.TaskReadOne

  - | Who can make changes in the [Website Relaunch](id) project? | api.ProjectUserReadAll

  - | Delete the "[Maybe Next Year](bucketID)" bucket in the [village fete](projectID) project | api.BucketDelete

  - | cap the bucket "[Doing Right Now](bucketID)" in the [Thesis](projectID) project at [3](limit) tasks | api.BucketUpdate
