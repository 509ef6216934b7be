title: Plankline
things:
  User: 'id:integer; username; display_name; email:email; job_title; timezone'
  Workspace: 'id:integer; slug; name; description; plan(free,team,business)'
  Member: 'username; display_name; role(guest,member,admin); joined_at:date-time'
  Invite: 'id:integer; email:email; role(guest,member,admin); sent_at:date-time'
  Project: 'id:integer; slug; name; description; workspace:Workspace; lead:User; private:boolean; archived:boolean; target_date:date; open_stories:integer'
  Story: 'id:integer; number:integer; title; description; kind(feature,bug,chore); status(backlog,todo,in_progress,in_review,done); priority(low,normal,high,urgent); points:integer; assignees:User[]; reporter:User; tags:Tag[]; sprint:Sprint; epic:Epic; due_date:date; blocked:boolean'
  Task: 'id:integer; title; completed:boolean; owner:User'
  Sprint: 'id:integer; name; goal; state(planned,active,closed); start_date:date; end_date:date; capacity:integer'
  Epic: 'id:integer; title; description; state(open,closed); owner:User; target_date:date'
  Tag: 'id:integer; name; color; description'
  Comment: 'id:integer; text; author:User; created_at:date-time'
  Reaction: 'emoji; user:User'
  Attachment: 'id:integer; filename; url; size:integer'
  Worklog: 'id:integer; minutes:integer; note; day:date; user:User'
  Page: 'slug; title; content; updated_at:date-time'
  Webhook: 'id:integer; url; events[]; active:boolean'
  Token: 'id:integer; name; expires_on:date'
  Notification: 'id:integer; subject; unread:boolean'
  Event: 'id:integer; summary; actor:User; at:date-time'
  Burndown: 'day:date; points_left:integer'
  Preferences: 'email_digest(off,daily,weekly); theme(light,dark); notify_mentions:boolean'
routes: |
  GET /user | userGetCurrent | Get the authenticated user | - | User
  PATCH /user | userEditCurrent | Edit the authenticated user | display_name; email:email; job_title; timezone | User
  GET /user/stories | userListStories | List stories assigned to the authenticated user | status(backlog,todo,in_progress,in_review,done); due_before:date; page:integer; limit:integer | Story[]
  GET /user/projects | userListProjects | List the authenticated user's projects | page:integer; limit:integer | Project[]
  GET /user/starred | userListStarred | List starred projects | - | Project[]
  GET /user/starred/{workspace}/{project} | userCheckStarred | Check if a project is starred | - | -
  PUT /user/starred/{workspace}/{project} | userStar | Star a project | - | -
  DELETE /user/starred/{workspace}/{project} | userUnstar | Unstar a project | - | -
  GET /user/preferences | userGetPreferences | Get preferences | - | Preferences
  PATCH /user/preferences | userEditPreferences | Edit preferences | email_digest(off,daily,weekly); theme(light,dark); notify_mentions:boolean | Preferences
  POST /user/avatar | userSetAvatar | Update avatar | image_url! | -
  DELETE /user/avatar | userDeleteAvatar | Delete avatar | - | -
  GET /user/tokens | userListTokens | List access tokens | - | Token[]
  POST /user/tokens | userCreateToken | Create an access token | name!; expires_on:date | Token
  DELETE /user/tokens/{token_id:integer} | userDeleteToken | Revoke an access token | - | -
  GET /user/timers | userListTimers | List running timers | - | Worklog[]
  GET /notifications | notifyList | List notifications | unread:boolean; since:date | Notification[]
  PUT /notifications | notifyReadAll | Mark all notifications as read | - | -
  GET /users/search | userSearch | Search for users | q "keyword"; limit:integer | data:User[]
  GET /users/{username} | userGet | Get a user | - | User
  GET /users/{username}/activity | userListActivity | List a user's activity | since:date | Event[]
  GET /workspaces | workspaceList | List workspaces | page:integer; limit:integer | Workspace[]
  POST /workspaces | workspaceCreate | Create a workspace | name!; description | Workspace
  GET /workspaces/{workspace} | workspaceGet | Get a workspace | - | Workspace
  PATCH /workspaces/{workspace} | workspaceEdit | Edit a workspace | name; description; allow_guests:boolean; require_2fa:boolean | Workspace
  DELETE /workspaces/{workspace} | workspaceDelete | Delete a workspace | - | -
  POST /workspaces/{workspace}/logo | workspaceSetLogo | Update a workspace's logo | image_url! | -
  DELETE /workspaces/{workspace}/logo | workspaceDeleteLogo | Delete a workspace's logo | - | -
  GET /workspaces/{workspace}/members | workspaceListMembers | List a workspace's members | role(guest,member,admin); page:integer | Member[]
  GET /workspaces/{workspace}/members/{username} | workspaceCheckMember | Check if a user is a member of a workspace | - | -
  PATCH /workspaces/{workspace}/members/{username} | workspaceEditMember | Change a member's role | role!(guest,member,admin) | Member
  DELETE /workspaces/{workspace}/members/{username} | workspaceRemoveMember | Remove a member from a workspace | - | -
  GET /workspaces/{workspace}/invites | workspaceListInvites | List pending invitations | - | Invite[]
  POST /workspaces/{workspace}/invites | workspaceCreateInvite | Invite someone by email | email:email!; role(guest,member,admin) | Invite
  DELETE /workspaces/{workspace}/invites/{invite_id:integer} | workspaceDeleteInvite | Withdraw an invitation | - | -
  GET /workspaces/{workspace}/tags | workspaceListTags | List a workspace's shared tags | - | Tag[]
  POST /workspaces/{workspace}/tags | workspaceCreateTag | Create a shared tag for a workspace | name!; color; description | Tag
  DELETE /workspaces/{workspace}/tags/{tag_id:integer} | workspaceDeleteTag | Delete a shared tag | - | -
  GET /workspaces/{workspace}/hooks | workspaceListHooks | List a workspace's webhooks | - | Webhook[]
  POST /workspaces/{workspace}/hooks | workspaceCreateHook | Create a workspace webhook | url!; events[] | Webhook
  DELETE /workspaces/{workspace}/hooks/{hook_id:integer} | workspaceDeleteHook | Delete a workspace webhook | - | -
  GET /workspaces/{workspace}/projects | workspaceListProjects | List a workspace's projects | archived:boolean; page:integer; limit:integer | Project[]
  POST /workspaces/{workspace}/projects | workspaceCreateProject | Create a project in a workspace | name!; description; private:boolean; lead "username"; target_date:date | Project
  GET /projects/search | projectSearch | Search for projects | q "keyword"; archived:boolean; page:integer; limit:integer | data:Project[]
  GET /projects/{workspace}/{project} | projectGet | Get a project | - | Project
  PATCH /projects/{workspace}/{project} | projectEdit | Edit a project's properties | name; description; lead "username"; target_date:date; private:boolean; archived:boolean; has_sprints:boolean; has_epics:boolean; has_wiki:boolean; has_time_tracking:boolean; require_estimates:boolean; allow_guest_comments:boolean; auto_close_stale:boolean; sprint_length_days:integer; wip_limit:integer; point_scale(linear,fibonacci,tshirt); website | Project
  DELETE /projects/{workspace}/{project} | projectDelete | Delete a project | - | -
  POST /projects/{workspace}/{project}/duplicate | projectDuplicate | Duplicate a project | name!; with_stories:boolean | Project
  POST /projects/{workspace}/{project}/transfer | projectTransfer | Transfer a project to another workspace | new_workspace! "slug of the workspace" | Project
  GET /projects/{workspace}/{project}/activity | projectListActivity | List a project's activity | since:date | Event[]
  GET /projects/{workspace}/{project}/members | projectListMembers | List a project's members | - | Member[]
  GET /projects/{workspace}/{project}/members/{username} | projectCheckMember | Check if a user is a member of a project | - | -
  PUT /projects/{workspace}/{project}/members/{username} | projectAddMember | Add a member to a project | access(view,edit,manage) | -
  DELETE /projects/{workspace}/{project}/members/{username} | projectRemoveMember | Remove a member from a project | - | -
  PUT /projects/{workspace}/{project}/subscription | projectSubscribe | Watch a project | - | -
  DELETE /projects/{workspace}/{project}/subscription | projectUnsubscribe | Unwatch a project | - | -
  GET /projects/{workspace}/{project}/hooks | projectListHooks | List a project's webhooks | - | Webhook[]
  POST /projects/{workspace}/{project}/hooks | projectCreateHook | Create a webhook | url!; events[] | Webhook
  PATCH /projects/{workspace}/{project}/hooks/{hook_id:integer} | projectEditHook | Edit a webhook | url; events[]; active:boolean | Webhook
  DELETE /projects/{workspace}/{project}/hooks/{hook_id:integer} | projectDeleteHook | Delete a webhook | - | -
  POST /projects/{workspace}/{project}/hooks/{hook_id:integer}/test | projectTestHook | Send a test delivery | - | -
  GET /projects/{workspace}/{project}/wiki | wikiListPages | List wiki pages | - | Page[]
  POST /projects/{workspace}/{project}/wiki | wikiCreatePage | Create a wiki page | title!; content | Page
  GET /projects/{workspace}/{project}/wiki/{page_slug} | wikiGetPage | Get a wiki page | - | Page
  PATCH /projects/{workspace}/{project}/wiki/{page_slug} | wikiEditPage | Edit a wiki page | title; content | Page
  DELETE /projects/{workspace}/{project}/wiki/{page_slug} | wikiDeletePage | Delete a wiki page | - | -
  GET /projects/{workspace}/{project}/tags | tagList | List a project's tags | - | Tag[]
  POST /projects/{workspace}/{project}/tags | tagCreate | Create a tag | name!; color; description | Tag
  GET /projects/{workspace}/{project}/tags/{tag_id:integer} | tagGet | Get a tag | - | Tag
  PATCH /projects/{workspace}/{project}/tags/{tag_id:integer} | tagEdit | Update a tag | name; color; description | Tag
  DELETE /projects/{workspace}/{project}/tags/{tag_id:integer} | tagDelete | Delete a tag | - | -
  GET /projects/{workspace}/{project}/sprints | sprintList | List a project's sprints | state(planned,active,closed); name "filter by name" | Sprint[]
  POST /projects/{workspace}/{project}/sprints | sprintCreate | Create a sprint | name!; goal; start_date:date; end_date:date; capacity:integer | Sprint
  GET /projects/{workspace}/{project}/sprints/{sprint_id:integer} | sprintGet | Get a sprint | - | Sprint
  PATCH /projects/{workspace}/{project}/sprints/{sprint_id:integer} | sprintEdit | Update a sprint | name; goal; state(planned,active,closed); start_date:date; end_date:date; capacity:integer | Sprint
  DELETE /projects/{workspace}/{project}/sprints/{sprint_id:integer} | sprintDelete | Delete a sprint | - | -
  GET /projects/{workspace}/{project}/sprints/{sprint_id:integer}/burndown | sprintGetBurndown | Get a sprint's burndown | - | Burndown[]
  GET /projects/{workspace}/{project}/epics | epicList | List a project's epics | state(open,closed) | Epic[]
  POST /projects/{workspace}/{project}/epics | epicCreate | Create an epic | title!; description; owner "username"; target_date:date | Epic
  GET /projects/{workspace}/{project}/epics/{epic_id:integer} | epicGet | Get an epic | - | Epic
  PATCH /projects/{workspace}/{project}/epics/{epic_id:integer} | epicEdit | Update an epic | title; description; state(open,closed); owner "username"; target_date:date | Epic
  DELETE /projects/{workspace}/{project}/epics/{epic_id:integer} | epicDelete | Delete an epic | - | -
  GET /projects/{workspace}/{project}/epics/{epic_id:integer}/comments | epicListComments | List comments on an epic | - | Comment[]
  POST /projects/{workspace}/{project}/epics/{epic_id:integer}/comments | epicCreateComment | Add a comment to an epic | text! | Comment
  GET /stories/search | storySearch | Search stories across all projects | q "search string"; status(backlog,todo,in_progress,in_review,done); kind(feature,bug,chore); priority(low,normal,high,urgent); assignee "username"; page:integer; limit:integer | data:Story[]
  GET /projects/{workspace}/{project}/stories | storyList | List a project's stories | q "search string"; status(backlog,todo,in_progress,in_review,done); kind(feature,bug,chore); priority(low,normal,high,urgent); assignee "username"; reporter "username"; tags[] "tag names"; sprint:integer; epic:integer; blocked:boolean; due_before:date; page:integer; limit:integer | Story[]
  POST /projects/{workspace}/{project}/stories | storyCreate | Create a story | title!; description; kind(feature,bug,chore); priority(low,normal,high,urgent); points:integer; assignees[] "usernames"; tags:integer[] "tag ids"; sprint:integer "sprint id"; epic:integer "epic id"; due_date:date | Story
  PATCH /projects/{workspace}/{project}/stories | storyBulkEdit | Edit several stories at once | numbers:integer[]!; status(backlog,todo,in_progress,in_review,done); sprint:integer | Story[]
  GET /projects/{workspace}/{project}/stories/{number:integer} | storyGet | Get a story | - | Story
  PATCH /projects/{workspace}/{project}/stories/{number:integer} | storyEdit | Edit a story | title; description; kind(feature,bug,chore); status(backlog,todo,in_progress,in_review,done); priority(low,normal,high,urgent); points:integer; assignees[] "usernames"; sprint:integer "sprint id"; epic:integer "epic id"; due_date:date; blocked:boolean | Story
  DELETE /projects/{workspace}/{project}/stories/{number:integer} | storyDelete | Delete a story | - | -
  GET /projects/{workspace}/{project}/stories/{number:integer}/history | storyListHistory | List changes to a story | - | Event[]
  POST /projects/{workspace}/{project}/stories/{number:integer}/pin | storyPin | Pin a story | - | -
  DELETE /projects/{workspace}/{project}/stories/{number:integer}/pin | storyUnpin | Unpin a story | - | -
  GET /projects/{workspace}/{project}/stories/{number:integer}/tags | storyListTags | Get a story's tags | - | Tag[]
  POST /projects/{workspace}/{project}/stories/{number:integer}/tags | storyAddTags | Add tags to a story | tags:integer[]! "tag ids" | Tag[]
  PUT /projects/{workspace}/{project}/stories/{number:integer}/tags | storyReplaceTags | Replace a story's tags | tags:integer[]! "tag ids" | Tag[]
  DELETE /projects/{workspace}/{project}/stories/{number:integer}/tags | storyClearTags | Remove all tags from a story | - | -
  DELETE /projects/{workspace}/{project}/stories/{number:integer}/tags/{tag_id:integer} | storyRemoveTag | Remove a tag from a story | - | -
  GET /projects/{workspace}/{project}/stories/{number:integer}/tasks | storyListTasks | List a story's tasks | completed:boolean | Task[]
  POST /projects/{workspace}/{project}/stories/{number:integer}/tasks | storyCreateTask | Add a task to a story | title!; owner "username" | Task
  PATCH /projects/{workspace}/{project}/stories/{number:integer}/tasks/{task_id:integer} | storyEditTask | Edit a task | title; completed:boolean; owner "username" | Task
  DELETE /projects/{workspace}/{project}/stories/{number:integer}/tasks/{task_id:integer} | storyDeleteTask | Delete a task | - | -
  GET /projects/{workspace}/{project}/stories/{number:integer}/comments | storyListComments | List all comments on a story | since:date | Comment[]
  POST /projects/{workspace}/{project}/stories/{number:integer}/comments | storyCreateComment | Add a comment to a story | text! | Comment
  GET /projects/{workspace}/{project}/comments | storyListProjectComments | List all comments in a project | since:date; page:integer | Comment[]
  PATCH /projects/{workspace}/{project}/comments/{comment_id:integer} | storyEditComment | Edit a comment | text! | Comment
  DELETE /projects/{workspace}/{project}/comments/{comment_id:integer} | storyDeleteComment | Delete a comment | - | -
  GET /projects/{workspace}/{project}/comments/{comment_id:integer}/reactions | storyListCommentReactions | List reactions to a comment | - | Reaction[]
  POST /projects/{workspace}/{project}/comments/{comment_id:integer}/reactions | storyAddCommentReaction | React to a comment | emoji!(thumbs_up,thumbs_down,heart,party,eyes) | Reaction
  DELETE /projects/{workspace}/{project}/comments/{comment_id:integer}/reactions | storyDeleteCommentReaction | Remove a reaction from a comment | emoji!(thumbs_up,thumbs_down,heart,party,eyes) | -
  GET /projects/{workspace}/{project}/comments/{comment_id:integer}/files | storyListCommentFiles | List a comment's attachments | - | Attachment[]
  POST /projects/{workspace}/{project}/comments/{comment_id:integer}/files | storyCreateCommentFile | Attach a file to a comment | url!; filename | Attachment
  GET /projects/{workspace}/{project}/stories/{number:integer}/files | storyListFiles | List a story's attachments | - | Attachment[]
  POST /projects/{workspace}/{project}/stories/{number:integer}/files | storyCreateFile | Attach a file to a story | url!; filename | Attachment
  DELETE /projects/{workspace}/{project}/stories/{number:integer}/files/{file_id:integer} | storyDeleteFile | Delete a story's attachment | - | -
  GET /projects/{workspace}/{project}/stories/{number:integer}/watchers | storyListWatchers | List a story's watchers | - | User[]
  PUT /projects/{workspace}/{project}/stories/{number:integer}/watchers/{username} | storyAddWatcher | Subscribe a user to a story | - | -
  DELETE /projects/{workspace}/{project}/stories/{number:integer}/watchers/{username} | storyRemoveWatcher | Unsubscribe a user from a story | - | -
  GET /projects/{workspace}/{project}/stories/{number:integer}/dependencies | storyListDependencies | List the stories that this story depends on | - | Story[]
  POST /projects/{workspace}/{project}/stories/{number:integer}/dependencies | storyAddDependency | Make a story depend on another | depends_on:integer! "story number" | Story
  GET /projects/{workspace}/{project}/stories/{number:integer}/worklogs | storyListWorklogs | List time logged on a story | - | Worklog[]
  POST /projects/{workspace}/{project}/stories/{number:integer}/worklogs | storyAddWorklog | Log time on a story | minutes:integer!; note; day:date | Worklog
  DELETE /projects/{workspace}/{project}/stories/{number:integer}/worklogs | storyResetWorklogs | Reset all time logged on a story | - | -
  POST /projects/{workspace}/{project}/stories/{number:integer}/timer/start | storyStartTimer | Start the timer on a story | - | -
  POST /projects/{workspace}/{project}/stories/{number:integer}/timer/stop | storyStopTimer | Stop the timer on a story | - | Worklog
conversations: |
  - | whats [in review](status=in_review) on [kiosk-app](project) | api.storyList
  done | open the [second](number) one | api.storyGet
  done | whos on [it](number) | api.storyGet
  done | give [it](number) to [marguerite](assignees) | api.storyEdit

  - | whats on my plate | api.userListStories
  done | [csv export](number) one is [finished](status=done) | api.storyEdit

  - | [bugs](kind=bug) in [northfold/billing](project) pls | api.storyList
  done | only the [urgent](priority=urgent) ones | api.storyList
  done | comment on the [top](number) one: [can repro on staging, looking now](text) | api.storyCreateComment

  - | Create a story named [Add members to the pricing page](title) in the [Marketing Site](project) project | api.storyCreate
  done | tag [it](number) [copy](tags) | api.storyAddTags
  done | and stick [it](number) in the [Juniper](sprint) sprint | api.storyEdit

  - | need to log a [bug](kind=bug) | api.storyCreate
  project | [driver app](project)
  title | [map freezes when you delete a stop](title)
  confirm | make it [high](priority=high) prio too

  - | which projects am i in | api.userListProjects
  done | sprints for the [first](project) one? | api.sprintList
  done | when does [Larch](sprint_id) end | api.sprintGet

  - | [close](status=done) #[48](number) in [payroll](project) | api.storyEdit
  done | ta. any [unread](unread=true) notifs | thank api.notifyList
  done | mark em all read | api.notifyReadAll

  - | delete #[212](number) from [kiosk-app](project), its a dupe | api.storyDelete

  - | take the [needs-design](tag_id) tag off story [77](number) | api.storyRemoveTag
  project | its in [Atlas](project)

  - | we dont use the [wontfix](tag_id) tag in [Atlas](project) any more, bin it | api.tagDelete

  - | new sprint in [mobile](project) called [Sprint 19](name), [mon](start_date) to [the 24th](end_date) | api.sprintCreate
  done | goal is "[close out the tag picker](goal)" | api.sprintEdit

  - | who's in the [Tern Labs](workspace) workspace | api.workspaceListMembers
  done | make [odalys](username) an [admin](role=admin) | api.workspaceEditMember
  done | and boot the [last](username) one, contract ended | api.workspaceRemoveMember

  - | morning | greet

  - | how many points is the [password reset](number) story | api.storyGet
  done | make [it](number) [5](points) | api.storyEdit

  - | edit story [31](number) in [intranet](project) | api.storyEdit
  change | the [due date](due_date=?)
  due_date | [next thurs](due_date)

  - | [archive](archived=true) the [xmas-campaign](project) project, we may want it next yr so dont delete | api.projectEdit

  - | anything anywhere about [rate limiting](q)? | api.storySearch
  done | comments on the [third](number) | api.storyListComments
  done | [thumbs up](emoji=thumbs_up) the [last](comment_id) one | api.storyAddCommentReaction

  - | book the big meeting room for retro at 3 | request

  - | add [tobiah](username) to [Data Platform](project) | api.projectAddMember || then assign [him](assignees) #[9](number) | api.storyEdit

  - | List all tags in the [storefront](project) project | api.tagList
  done | rename [fe](tag_id) to [frontend](name) | api.tagEdit
  done | add one called [tech debt](name), [grey](color) | api.tagCreate

  - | [reopen](status=todo) [103](number), still broken on safari | api.storyEdit

  - | whats left [to do](status=todo) in the [Hawthorn](sprint) sprint | api.storyList
  project | [ops/warehouse](project)

  - | spin up a project [Q3 Audit](name) under [finance](workspace), [private](private=true) | api.workspaceCreateProject
  done | [priyamvada](lead) is leading [it](project) | api.projectEdit
  done | first story: [collect vendor contracts](title) | api.storyCreate

  - | whos the lead on [Lantern](project) | api.projectGet
  done | star [it](project) | api.userStar

  - | log [45 mins](minutes) on #[66](number) in [helix](project) for [yesterday](day) | api.storyAddWorklog

  - | subtasks on the [onboarding emails](number) story? | api.storyListTasks
  done | [tick off](completed=true) [write subject lines](task_id) | api.storyEditTask
  done | drop the [fourth](task_id), not needed | api.storyDeleteTask
  done | add another, [get legal to review](title), for [wystan](owner) | api.storyCreateTask

  - | bump the [priority](priority=?) on [58](number) | api.storyEdit
  priority | [urgent](priority=urgent)

  - | what can u do | ask_abilities

  - | take [fenwick](!assignees) off the [invoice pdf](number) ticket, he's out all week | api.storyEdit

  - | [fenwick](username) shouldnt have access to [payroll](project) anymore | api.projectRemoveMember

  - | comment on [tern/helix](project) #[14](number) saying [please delete the old sprint before we start](text) | api.storyCreateComment
  done | typo, change [that](comment_id) to "[please close the old sprint before we start](text)" | api.storyEditComment

  - | show [blocked](blocked=true) stuff in project [Atlas](project) | api.storyList
  done | [vendor sso](number) is [unblocked](blocked=false) now | api.storyEdit
  done | what workspaces do we have | api.workspaceList

  - | get rid of a sprint for me | api.sprintDelete
  project | the [intranet](project) one
  sprint_id | [test sprint 2](sprint_id)

  - | [wrap up](state=closed) sprint [Birch](sprint_id) | api.sprintEdit || and [kick off](state=active) [Cedar](sprint_id) | api.sprintEdit

  - | whats [yevgenia](assignee) working on in [mobile](project) | api.storyList
  done | whats [her](username) email | api.userGet

  - | invite [r.okonkwo@fernbank.example](email) to [Tern Labs](workspace) as a [guest](role=guest) | api.workspaceCreateInvite

  - | clear the [due date](due_date=null) on #[120](number) in [storefront](project) | api.storyEdit

  - | strip all the tags off [120](number) | api.storyClearTags

  - | status of the [dark mode](number) story in my [reader](project) project? | api.storyGet
  done | any attachments | api.storyListFiles
  done | remove [old-mock.png](file_id) | api.storyDeleteFile

  - | file a [chore](kind=chore) in [infra](project): [rotate webhook tokens](title). due [friday](due_date), assign [me](assignees) | api.storyCreate
  confirm | not [friday](!due_date), [monday](due_date) | refuse

  - | export the whole backlog to powerpoint | request

  - | epics in [Lantern](project) | api.epicList
  done | who owns the [self serve](epic_id) one | api.epicGet
  done | stories under [it](epic)? | api.storyList

  - | #[7](number) is a [0](points) pointer really | api.storyEdit

  - | turn [off the wiki](has_wiki=false) for [northfold/billing](project) | api.projectEdit

  - | new tag | api.tagCreate
  name | [customer reported](name)
  project | hmm not sure which | unsure
  project | which projects am i on again | api.userListProjects

  - | start my timer on [88](number) | api.storyStartTimer
  done | ok stop [it](number) | api.storyStopTimer

  - | could you please show me the details of story [15](number) in the [Field Ops](project) project | api.storyGet
  done | [it](number) shouldnt exist tbh, get rid | api.storyDelete

  - | projects under [design-guild](workspace) | api.workspaceListProjects
  done | make the [icons](project) one [public](private=false) | api.projectEdit

  - | rename story [23](number) to "[Archive projects in bulk](title)" | api.storyEdit

  - | pull [41](number) out of the [sprint](sprint=null), wont fit | api.storyEdit

  - | do we have a project with [migration](q) in the name | api.projectSearch
  done | who's on [that](project) | api.projectListMembers

  - | label [52](number) as [regression](tags) and [ios](tags) | api.storyAddTags
  confirm | [p1](tags) as well | add

  - | cheers thats it | thank

  - | add an epic "[Offline mode](title)" to [driver app](project), target [end of june](target_date) | api.epicCreate
  done | comment on [it](epic_id): [scope agreed with ops](text) | api.epicCreateComment

  - | update the [Juniper](sprint_id) sprint | api.sprintEdit
  change | [capacity](capacity=?)
  capacity | [34](capacity)

  - | did anyone reply on the story about [slow search results](number) | api.storyListComments
  done | delete the [first](comment_id) comment, has a password in it | api.storyDeleteComment

  - | [active](state=active) sprint for [helix](project)? | api.sprintList
  done | burndown | api.sprintGetBurndown
  done | push [its](sprint_id) end to [wednesday](end_date) | api.sprintEdit

  - | Delete the project [sandbox/hello-world](project) | api.projectDelete

  - | i've [started](status=in_progress) on the [cookie banner](number) | api.storyEdit

  - | subscribe [me](username) to #[300](number) in [Atlas](project) | api.storyAddWatcher

  - | give anselm a pay rise | request

  - | stories tagged [accessibility](tags) in [reader](project) | api.storyList
  done | move the [contrast](number) one to [review](status=in_review) | api.storyEdit || and comment [ready for a look](text) | api.storyCreateComment

  - | make a workspace called [side quests](name) | api.workspaceCreate

  - | whats the goal of the [launch week](sprint_id) sprint in [Marketing Site](project) | api.sprintGet

  - | leave a comment | api.storyCreateComment
  number | the one about [duplicate receipts](number)
  text | [finance says this can wait until the next sprint](text)
  confirm | hang on whats the status of [19](number) first | api.storyGet

  - | webhooks on [infra](project) | api.projectListHooks
  done | [disable](active=false) the [second](hook_id) | api.projectEditHook

  - | the [signup form](number) thing isnt a feature its a [bug](kind=bug) | api.storyEdit

  - | anything of mine due before [friday](due_before) | api.userListStories

  - | story for [storefront](project) - [gift wrap option at checkout](title) - [3](points) pts, sprint [Maple](sprint) | api.storyCreate
  confirm | put [ilse](assignees) on it
  confirm | yep | agree

  - | what colour is the [blocked](tag_id) tag | api.tagGet
  done | make [it](tag_id) [#d9480f](color) | api.tagEdit

  - | move [12](numbers), [13](numbers) and [17](numbers) into sprint [Rowan](sprint) | api.storyBulkEdit

  - | is [casimir](username) a member of the [finance](workspace) workspace | api.workspaceCheckMember api.workspaceListMembers

  - | ugh standup ran 40 mins again | chat

  - | [rename](name=?) the [untitled-3](project) project | api.projectEdit
  name | [Partner Portal](name)

  - | show me a story | api.storyGet
  number | #[204](number)
  project | [tern/kiosk-app](project)

  - | [unassign](assignees=null) #[90](number) | api.storyEdit

  - | wiki pages for [Field Ops](project) | api.wikiListPages
  done | open [release checklist](page_slug) | api.wikiGetPage

  - | add task "[update the tag docs](title)" to story [36](number) in [helix](project) | api.storyCreateTask

  - | what did [bartek](reporter) file in [payroll](project) | api.storyList
  done | change the [assignees](assignees=?) on the [overtime](number) one | api.storyEdit
  assignees | [noor](assignees) and [halvard](assignees)

  - | merge the intranet and wiki projects into one | request

  - | unstar [Lantern](project) | api.userUnstar

  - | the [Legacy import](epic_id) epic is [done](state=closed) | api.epicEdit

  - | when's #[5](number) due | api.storyGet || and who's watching [it](number) | api.storyListWatchers

  - | new project pls | api.workspaceCreateProject
  workspace | [northfold](workspace)
  name | call it [Sprint Planning Tools](name)
  confirm | wrong workspace, [tern labs](workspace) | refuse

  - | set wip limit [4](wip_limit) on [mobile](project) and [require estimates](require_estimates=true) | api.projectEdit

  - | find user [delphine](q) | api.userSearch
  done | add [her](username) to [reader](project), [read only](access=view) | api.projectAddMember

  - | Show the comments on story [64](number) in [Data Platform](project) | api.storyListComments
  done | reply saying [agreed, closing this tomorrow](text) | api.storyCreateComment

  - | [61](number) cant start til [55](depends_on) ships, link them | api.storyAddDependency

  - | description on [140](number) should say: [Only happens for members with two workspaces.](description) | api.storyEdit

  - | who am i logged in as | api.userGetCurrent
  done | change my title to [Staff Engineer](job_title) | api.userEditCurrent

  - | [archived](archived=true) projects in [northfold](workspace)? | api.workspaceListProjects
  done | [bring back](archived=false) [rebrand](project) | api.projectEdit

  - | delete a story | api.storyDelete
  number | [Remove comments from the print view](number)

  - | the printer tray label is wrong in the app, can you raise "[wrong tray label](title)" against [kiosk-app](project) | api.storyCreate

  - | hey, [backlog](status=backlog) for [Orchard](project) | greet api.storyList
  done | page [2](page) | api.storyList

  - | tell me about the [design-guild](workspace) workspace | api.workspaceGet
  done | wipe [its](workspace) [description](description=null) | api.workspaceEdit

  - | make me an api token named [zapbridge](name) | api.userCreateToken

  - | write the code for story 44 for me | request

  - | need to change something on the [Orchard](project) project | api.projectEdit
  change | target date, now [1 sept](target_date)

  - | what tags does [72](number) have | api.storyListTags api.storyGet
  done | lose [stale](tag_id) | api.storyRemoveTag

  - | Create a tag named [security](name) in the [infra](project) project | api.tagCreate || and put [it](tags) on #[8](number) | api.storyAddTags

  - | [urgent](priority=urgent) [bugs](kind=bug) across everything | api.storySearch

  - | set up the next sprint for [Atlas](project) | api.sprintCreate
  name | what did we call the previous ones, list the sprints | api.sprintList

  - | put the [push opt-in](number) story under the [Retention](epic) epic | api.storyEdit

  - | how much time's been logged on [27](number) | api.storyListWorklogs

  - | scrap the [Voice control](epic_id) epic in [reader](project), never happening | api.epicDelete

  - | whats happened in [storefront](project) since [monday](since) | api.projectListActivity

  - | is [Field Ops](project) private | api.projectGet

  - | pin [1](number) in [Orchard](project) so ppl see it | api.storyPin

  - | fix the [hotfix](tag_id) tag | api.tagEdit
  change | colour to [orange](color)

  - | assign a story to [leocadia](assignees) | api.storyEdit
  number | dunno the number offhand | unsure
  number | [broken avatar upload](number) i think

  - | [delete account button](title) - new [feature](kind=feature) for [mobile](project), tag it [gdpr](tags) | api.storyCreate
  confirm | description: [must also remove their comments](description)

  - | who's off on holiday next week | request

  - | search [Atlas](project) for "[timeout](q)" | api.storyList
  done | who reported the [last](number) one | api.storyGet

  - | [low](priority=low) prio on [133](number), and due [30 nov](due_date) | api.storyEdit

  - | copy project [client-template](project) as [Brackwater Dental](name) | api.projectDuplicate

  - | any invites still pending for [finance](workspace) | api.workspaceListInvites
  done | cancel the [gus](invite_id) one | api.workspaceDeleteInvite

  - | note on the [tax rounding](number) bug: "[assign to me once finance signs off](text)" | api.storyCreateComment

  - | list members of [ops/warehouse](project) | api.projectListMembers || also its [upcoming](state=planned) sprints | api.sprintList

  - | what priority is [helix](project) [19](number) | api.storyGet

  - | only send me the digest [weekly](email_digest=weekly) | api.userEditPreferences

  - | add a subtask | api.storyCreateTask
  number | [95](number)
  title | [check the migration on staging](title)
  confirm | sorry [96](number) not [95](!number) | refuse

  - | we're [stuck](blocked=true) on the [bank feed](number) story until they send keys | api.storyEdit

  - | what timezone is [halvard](username) in | api.userGet

  - | attach [https://files.example/trace-0412.txt](url) to #[83](number) | api.storyCreateFile

  - | update #[250](number) | api.storyEdit
  change | [title](title=?) is wrong
  title | actually forget it, just delete [250](number) | cancel api.storyDelete

  - | invoice the client for last sprint | request

  - | stop notifying me about the [intranet](project) project | api.projectUnsubscribe

  - | Add a sprint named [Hardening](name) to project [Data Platform](project) with capacity [20](capacity) | api.sprintCreate
  confirm | starts [3 march](start_date)

  - | whats in [Rowan](sprint) for [me](assignee) | api.storyList

  - | is [Cedar](sprint_id) sprint still running | api.sprintGet

  - | create story "[Search by tag](title)" in [reader](project) | api.storyCreate || and another one "[Sort by author](title)" | api.storyCreate

  - | kill the [scratch](workspace) workspace | api.workspaceDelete

  - | thx, lifesaver | thank

  - | give [ilse](assignees) a ticket to [renew the ssl cert](title), [infra](project) project | api.storyCreate
  confirm | wait is there one already? search [ssl](q) | api.storySearch api.storyList

  - | what's the [Checkout v2](epic_id) epic about | api.epicGet

  - | my starred projects | api.userListStarred

  - | remove the [estimate](points=null) from [11](number) | api.storyEdit || and send [it](number) back to [backlog](status=backlog) | api.storyEdit

  - | raise a story | api.storyCreate
  title | "[Sprint report shows closed epics](title)"

  - | how many open stories has [Partner Portal](project) got | api.projectGet api.storyList

  - | Get the story titled [Invite flow for guests](number) | api.storyGet

  - | list stories | api.storyList api.storySearch
  project | [client-template](project)

  - | all the [chores](kind=chore) in the [infra](project) project | api.storyList
  done | whens the [backup](number) one due | api.storyGet
  done | [thats](number) a job for [casimir](assignees) | api.storyEdit

  - | what sprints has [Partner Portal](project) had | api.sprintList
  done | delete the [empty](sprint_id) one | api.sprintDelete

  - | which tags can i use in [payroll](project) | api.tagList

  - | shared tags for the whole [northfold](workspace) workspace | api.workspaceListTags

  - | Create a project named [Seed Catalogue](name) in the [side quests](workspace) workspace | api.workspaceCreateProject
  done | describe [it](project) as "[tasks for the spring print run](description)" | api.projectEdit

  - | we need an epic for [multi currency](title) in [northfold/billing](project) | api.epicCreate

  - | [gus](username) left the company, take him out of the [Tern Labs](workspace) workspace | api.workspaceRemoveMember

  - | set up a zoom with the design ppl | request

  - | [open](state=open) epics, [storefront](project) | api.epicList

  - | which sprint is #[178](number) in | api.storyGet
  done | slip [it](number) to [Sprint 20](sprint) | api.storyEdit

  - | what projects are there | api.projectSearch api.userListProjects

  - | unpin [3](number) on [intranet](project), old news | api.storyUnpin

  - | predict when we'll actually ship | request

  - | Show the wiki page "[How We Cut a Release](page_slug)" in the [kiosk-app](project) project | api.wikiGetPage

  - | what does the [Local Development Setup](page_slug) page say in the [tern/helix](project) project | api.wikiGetPage

  - | open the story "[Receipt prints twice after a refund](number)" in the [billing](project) project | api.storyGet

  - | Details of the epic "[Offline Reading Mode](epic_id)" in our [reader](project) project, please | api.epicGet

  - | project [payroll](project), sprint '[Year End Hardening](sprint_id)', lets see it | api.sprintGet

  - | I need to read "[Decisions and Open Questions](page_slug)" on the [northfold/portal](project) project's wiki | api.wikiGetPage

  - | pull up story [export button does nothing on safari](number) from the [dashboard](project) project | api.storyGet

  - | what wiki pages does the "[Driver Mobile App](project)" project have | api.wikiListPages

  - | Show the project "[Warehouse Scanner Rewrite](project)" | api.projectGet

  - | which stories have I got [in progress](status=in_progress) | api.userListStories

  - | find stories about [rounding](q) in any project, whoever has them | api.storySearch

  - | who works on the [reader](project) project | api.projectListMembers

  - | Who can get into the [northfold](workspace) workspace? | api.workspaceListMembers

  - | delete the wiki page "[Scratch Notes From Kickoff](page_slug)" in the [billing](project) project | api.wikiDeletePage

  - | Make [bartek](owner) the owner of the "[Faster First Load](epic_id)" epic in the [kiosk-app](project) project | api.epicEdit
