title: Corkwall Boards
things:
  User: 'username; full_name; email:email; bio; timezone'
  Workspace: 'slug; display_name; description; website; visibility(private,public)'
  Board: 'id:integer; slug; full_name; title; description; owner:Workspace; private:boolean; archived:boolean; open_cards:integer; default_list:List'
  List: 'id:integer; name; position:integer; wip_limit:integer; collapsed:boolean; card_count:integer'
  Card: 'id:integer; number:integer; title; description; state(open,closed); priority(low,normal,high,urgent); list:List; sprint:Sprint; labels:Label[]; assignees:User[]; due_date:date; start_date:date; points:integer; blocked:boolean; archived:boolean; creator:User'
  Label: 'id:integer; name; color; description'
  Sprint: 'id:integer; name; goal; starts_on:date; ends_on:date; state(planned,active,finished)'
  Comment: 'id:integer; body; author:User; created_at:date-time'
  Checklist: 'id:integer; title; done_count:integer; total_count:integer'
  CheckItem: 'id:integer; text; done:boolean; assignee:User; due_date:date'
  Attachment: 'id:integer; name; url; size:integer'
  Reaction: 'content; user:User'
  TimeEntry: 'id:integer; minutes:integer; note; user:User; logged_on:date'
  Timer: 'card:Card; started_at:date-time'
  Team: 'id:integer; name; description; permission(read,write,admin)'
  Webhook: 'id:integer; url; events[]; active:boolean'
  Event: 'id:integer; kind; actor:User; at:date-time'
  Notification: 'id:integer; subject; unread:boolean'
  Token: 'id:integer; name; last_used:date-time'
  Settings: 'theme(light,dark,system); language; timezone; email_digest(never,daily,weekly); notify_on_mention:boolean; notify_on_due:boolean'
routes: |
  GET /user | userGetCurrent | Get the signed-in user | - | User
  GET /user/settings | userGetSettings | Get your settings | - | Settings
  PATCH /user/settings | userUpdateSettings | Update your settings | theme(light,dark,system); language; timezone; email_digest(never,daily,weekly); notify_on_mention:boolean; notify_on_due:boolean | Settings
  POST /user/avatar | userSetAvatar | Set your avatar | image_url! | -
  DELETE /user/avatar | userDeleteAvatar | Delete your avatar | - | -
  GET /user/boards | userListBoards | List the boards you belong to | page:integer; limit:integer | Board[]
  GET /user/cards | userListCards | List the cards assigned to you on all boards | state(open,closed,all); due_before:date; priority(low,normal,high,urgent); page:integer | Card[]
  GET /user/workspaces | userListWorkspaces | List your workspaces | - | Workspace[]
  GET /user/starred | userListStarred | List the boards you have starred | - | Board[]
  GET /user/starred/{workspace}/{board} | userCheckStarred | Check if you have starred a board | - | -
  PUT /user/starred/{workspace}/{board} | userStarBoard | Star a board | - | -
  DELETE /user/starred/{workspace}/{board} | userUnstarBoard | Unstar a board | - | -
  GET /user/timers | userListTimers | List your running timers | - | Timer[]
  GET /user/tokens | userListTokens | List your access tokens | - | Token[]
  POST /user/tokens | userCreateToken | Create an access token | name! | Token
  DELETE /user/tokens/{token_id:integer} | userDeleteToken | Revoke an access token | - | -
  GET /users/search | usersSearch | Search for users | q; limit:integer | data:User[]
  GET /users/{username} | usersGet | Get a user | - | User
  GET /users/{username}/boards | usersListBoards | List a user's boards | page:integer | Board[]
  GET /notifications | notificationsList | List your notifications | unread:boolean; page:integer | Notification[]
  PUT /notifications | notificationsReadAll | Mark all notifications as read | - | -
  POST /ws | workspacesCreate | Create a workspace | display_name!; description; website; visibility(private,public) | Workspace
  GET /ws/{workspace} | workspacesGet | Get a workspace | - | Workspace
  PATCH /ws/{workspace} | workspacesEdit | Edit a workspace | display_name; description; website; visibility(private,public) | Workspace
  DELETE /ws/{workspace} | workspacesDelete | Delete a workspace | - | -
  GET /ws/{workspace}/boards | workspacesListBoards | List a workspace's boards | archived:boolean; page:integer; limit:integer | Board[]
  POST /ws/{workspace}/boards | workspacesCreateBoard | Create a board in a workspace | title!; description; private:boolean; template(blank,scrum,editorial,hiring) | Board
  GET /ws/{workspace}/members | workspacesListMembers | List a workspace's members | - | User[]
  PUT /ws/{workspace}/members/{username} | workspacesAddMember | Add a member to a workspace | role(guest,member,owner) | -
  DELETE /ws/{workspace}/members/{username} | workspacesRemoveMember | Remove a member from a workspace | - | -
  GET /ws/{workspace}/labels | workspacesListLabels | List labels shared by a whole workspace | - | Label[]
  POST /ws/{workspace}/labels | workspacesCreateLabel | Create a workspace-wide label | name!; color; description | Label
  DELETE /ws/{workspace}/labels/{label_id:integer} | workspacesDeleteLabel | Delete a workspace-wide label | - | -
  GET /ws/{workspace}/teams | workspacesListTeams | List a workspace's teams | - | Team[]
  POST /ws/{workspace}/teams | workspacesCreateTeam | Create a team | name!; description; permission(read,write,admin) | Team
  GET /ws/{workspace}/hooks | workspacesListHooks | List a workspace's webhooks | - | Webhook[]
  POST /ws/{workspace}/hooks | workspacesCreateHook | Create a workspace webhook | url!; events[]; active:boolean | Webhook
  DELETE /teams/{team_id:integer} | teamsDelete | Delete a team | - | -
  GET /teams/{team_id:integer}/members | teamsListMembers | List a team's members | - | User[]
  PUT /teams/{team_id:integer}/members/{username} | teamsAddMember | Add a team member | - | -
  DELETE /teams/{team_id:integer}/members/{username} | teamsRemoveMember | Remove a team member | - | -
  GET /boards/search | boardsSearch | Search for boards | q "Keyword"; archived:boolean; page:integer; limit:integer | data:Board[]
  GET /boards/cards/search | cardsSearch | Search cards on every board you can see | q "Search string"; state(open,closed,all); assignee "Username"; priority(low,normal,high,urgent); page:integer | Card[]
  GET /boards/{workspace}/{board} | boardsGet | Get a board | - | Board
  PATCH /boards/{workspace}/{board} | boardsEdit | Edit a board's properties | title; description; background; private:boolean; archived:boolean; default_list:integer; allow_comments:boolean; allow_guests:boolean; allow_reactions:boolean; has_sprints:boolean; has_time_tracking:boolean; has_checklists:boolean; show_card_numbers:boolean; show_covers:boolean; card_aging:boolean; is_template:boolean; auto_archive_days:integer | Board
  DELETE /boards/{workspace}/{board} | boardsDelete | Delete a board | - | -
  POST /boards/{workspace}/{board}/copy | boardsCopy | Copy a board | title!; keep_cards:boolean | Board
  POST /boards/{workspace}/{board}/transfer | boardsTransfer | Transfer a board to another workspace | new_workspace! | Board
  GET /boards/{workspace}/{board}/activity | boardsListActivity | List a board's activity | since:date; page:integer | Event[]
  GET /boards/{workspace}/{board}/members | boardsListMembers | List a board's members | - | User[]
  GET /boards/{workspace}/{board}/members/{username} | boardsCheckMember | Check if a user is a member of a board | - | -
  PUT /boards/{workspace}/{board}/members/{username} | boardsAddMember | Add a member to a board | permission(read,write,admin) | -
  DELETE /boards/{workspace}/{board}/members/{username} | boardsRemoveMember | Remove a member from a board | - | -
  GET /boards/{workspace}/{board}/watchers | boardsListWatchers | List a board's watchers | - | User[]
  PUT /boards/{workspace}/{board}/subscription | boardsWatch | Watch a board | - | -
  DELETE /boards/{workspace}/{board}/subscription | boardsUnwatch | Stop watching a board | - | -
  GET /boards/{workspace}/{board}/hooks | boardsListHooks | List a board's webhooks | - | Webhook[]
  POST /boards/{workspace}/{board}/hooks | boardsCreateHook | Create a board webhook | url!; events[]; active:boolean | Webhook
  PATCH /boards/{workspace}/{board}/hooks/{hook_id:integer} | boardsEditHook | Edit a board webhook | url; events[]; active:boolean | Webhook
  DELETE /boards/{workspace}/{board}/hooks/{hook_id:integer} | boardsDeleteHook | Delete a board webhook | - | -
  GET /boards/{workspace}/{board}/lists | listsList | Get the lists of a board | - | List[]
  POST /boards/{workspace}/{board}/lists | listsCreate | Create a list | name!; position:integer; wip_limit:integer "Most cards allowed at once" | List
  GET /boards/{workspace}/{board}/lists/{list_id:integer} | listsGet | Get a list | - | List
  PATCH /boards/{workspace}/{board}/lists/{list_id:integer} | listsEdit | Edit a list | name; position:integer; wip_limit:integer "Most cards allowed at once"; collapsed:boolean | List
  DELETE /boards/{workspace}/{board}/lists/{list_id:integer} | listsDelete | Delete a list | - | -
  POST /boards/{workspace}/{board}/lists/{list_id:integer}/archive-cards | listsArchiveAllCards | Archive all cards in a list | - | -
  POST /boards/{workspace}/{board}/lists/{list_id:integer}/move-cards | listsMoveAllCards | Move all cards in a list | to_list:integer! | -
  GET /boards/{workspace}/{board}/labels | labelsList | Get a board's labels | page:integer | Label[]
  POST /boards/{workspace}/{board}/labels | labelsCreate | Create a label | name!; color; description | Label
  GET /boards/{workspace}/{board}/labels/{label_id:integer} | labelsGet | Get a label | - | Label
  PATCH /boards/{workspace}/{board}/labels/{label_id:integer} | labelsEdit | Update a label | name; color; description | Label
  DELETE /boards/{workspace}/{board}/labels/{label_id:integer} | labelsDelete | Delete a label | - | -
  GET /boards/{workspace}/{board}/sprints | sprintsList | List a board's sprints | state(planned,active,finished) | Sprint[]
  POST /boards/{workspace}/{board}/sprints | sprintsCreate | Create a sprint | name!; goal; starts_on:date; ends_on:date | Sprint
  GET /boards/{workspace}/{board}/sprints/{sprint_id:integer} | sprintsGet | Get a sprint | - | Sprint
  PATCH /boards/{workspace}/{board}/sprints/{sprint_id:integer} | sprintsEdit | Update a sprint | name; goal; starts_on:date; ends_on:date; state(planned,active,finished) | Sprint
  DELETE /boards/{workspace}/{board}/sprints/{sprint_id:integer} | sprintsDelete | Delete a sprint | - | -
  GET /boards/{workspace}/{board}/cards | cardsList | List a board's cards | q "Search string"; state(open,closed,all); list:integer; sprint:integer; labels:integer[]; assignee "Username"; priority(low,normal,high,urgent); blocked:boolean; due_before:date; page:integer; limit:integer | Card[]
  POST /boards/{workspace}/{board}/cards | cardsCreate | Create a card | title!; description; list:integer; sprint:integer; labels:integer[]; assignees[] "Usernames"; priority(low,normal,high,urgent); due_date:date; points:integer | Card
  GET /boards/{workspace}/{board}/cards/pinned | cardsListPinned | List a board's pinned cards | - | Card[]
  GET /boards/{workspace}/{board}/cards/{number:integer} | cardsGet | Get a card | - | Card
  PATCH /boards/{workspace}/{board}/cards/{number:integer} | cardsEdit | Edit a card | title; description; state(open,closed); list:integer; sprint:integer; assignees[] "Usernames"; priority(low,normal,high,urgent); due_date:date; start_date:date; points:integer; blocked:boolean; archived:boolean | Card
  DELETE /boards/{workspace}/{board}/cards/{number:integer} | cardsDelete | Delete a card | - | -
  POST /boards/{workspace}/{board}/cards/{number:integer}/duplicate | cardsDuplicate | Duplicate a card | title | Card
  POST /boards/{workspace}/{board}/cards/{number:integer}/pin | cardsPin | Pin a card | - | -
  DELETE /boards/{workspace}/{board}/cards/{number:integer}/pin | cardsUnpin | Unpin a card | - | -
  GET /boards/{workspace}/{board}/cards/{number:integer}/history | cardsListHistory | List the changes made to a card | - | Event[]
  GET /boards/{workspace}/{board}/cards/{number:integer}/labels | cardsListLabels | Get a card's labels | - | Label[]
  POST /boards/{workspace}/{board}/cards/{number:integer}/labels | cardsAddLabels | Add labels to a card | labels:integer[]! | Label[]
  PUT /boards/{workspace}/{board}/cards/{number:integer}/labels | cardsReplaceLabels | Replace all of a card's labels | labels:integer[]! | Label[]
  DELETE /boards/{workspace}/{board}/cards/{number:integer}/labels | cardsClearLabels | Remove all labels from a card | - | -
  DELETE /boards/{workspace}/{board}/cards/{number:integer}/labels/{label_id:integer} | cardsRemoveLabel | Remove a label from a card | - | -
  GET /boards/{workspace}/{board}/cards/{number:integer}/watchers | cardsListWatchers | List a card's watchers | - | User[]
  GET /boards/{workspace}/{board}/cards/{number:integer}/watchers/check | cardsCheckWatching | Check if you are watching a card | - | -
  PUT /boards/{workspace}/{board}/cards/{number:integer}/watchers/{username} | cardsAddWatcher | Add a watcher to a card | - | -
  DELETE /boards/{workspace}/{board}/cards/{number:integer}/watchers/{username} | cardsRemoveWatcher | Remove a watcher from a card | - | -
  GET /boards/{workspace}/{board}/cards/{number:integer}/comments | cardsListComments | List the comments on a card | since:date | Comment[]
  POST /boards/{workspace}/{board}/cards/{number:integer}/comments | cardsCreateComment | Add a comment to a card | body! | Comment
  GET /boards/{workspace}/{board}/comments | commentsListForBoard | List all comments on a board | since:date; page:integer | Comment[]
  PATCH /boards/{workspace}/{board}/comments/{comment_id:integer} | commentsEdit | Edit a comment | body! | Comment
  DELETE /boards/{workspace}/{board}/comments/{comment_id:integer} | commentsDelete | Delete a comment | - | -
  GET /boards/{workspace}/{board}/comments/{comment_id:integer}/reactions | commentsListReactions | List a comment's reactions | - | Reaction[]
  POST /boards/{workspace}/{board}/comments/{comment_id:integer}/reactions | commentsAddReaction | React to a comment | content!(thumbs_up,thumbs_down,heart,laugh,eyes) | Reaction
  DELETE /boards/{workspace}/{board}/comments/{comment_id:integer}/reactions | commentsRemoveReaction | Remove your reaction from a comment | content!(thumbs_up,thumbs_down,heart,laugh,eyes) | -
  GET /boards/{workspace}/{board}/comments/{comment_id:integer}/files | commentsListAttachments | List a comment's attachments | - | Attachment[]
  POST /boards/{workspace}/{board}/comments/{comment_id:integer}/files | commentsCreateAttachment | Attach a file to a comment | url!; name | Attachment
  POST /boards/{workspace}/{board}/cards/{number:integer}/reactions | cardsAddReaction | React to a card | content!(thumbs_up,thumbs_down,heart,laugh,eyes) | Reaction
  GET /boards/{workspace}/{board}/cards/{number:integer}/files | cardsListAttachments | List a card's attachments | - | Attachment[]
  POST /boards/{workspace}/{board}/cards/{number:integer}/files | cardsCreateAttachment | Attach a file to a card | url!; name | Attachment
  DELETE /boards/{workspace}/{board}/cards/{number:integer}/files/{file_id:integer} | cardsDeleteAttachment | Delete a card's attachment | - | -
  GET /boards/{workspace}/{board}/cards/{number:integer}/checklists | checklistsList | List a card's checklists | - | Checklist[]
  POST /boards/{workspace}/{board}/cards/{number:integer}/checklists | checklistsCreate | Add a checklist to a card | title! | Checklist
  PATCH /boards/{workspace}/{board}/cards/{number:integer}/checklists/{checklist_id:integer} | checklistsEdit | Rename a checklist | title! | Checklist
  DELETE /boards/{workspace}/{board}/cards/{number:integer}/checklists/{checklist_id:integer} | checklistsDelete | Delete a checklist | - | -
  GET /boards/{workspace}/{board}/cards/{number:integer}/checklists/{checklist_id:integer}/items | checklistsListItems | List a checklist's items | done:boolean | CheckItem[]
  POST /boards/{workspace}/{board}/cards/{number:integer}/checklists/{checklist_id:integer}/items | checklistsCreateItem | Add an item to a checklist | text!; assignee "Username"; due_date:date | CheckItem
  PATCH /boards/{workspace}/{board}/cards/{number:integer}/checklists/{checklist_id:integer}/items/{item_id:integer} | checklistsEditItem | Edit a checklist item | text; done:boolean; assignee "Username"; due_date:date | CheckItem
  DELETE /boards/{workspace}/{board}/cards/{number:integer}/checklists/{checklist_id:integer}/items/{item_id:integer} | checklistsDeleteItem | Delete a checklist item | - | -
  GET /boards/{workspace}/{board}/cards/{number:integer}/times | cardsListTimes | List the time logged on a card | user "Username" | TimeEntry[]
  POST /boards/{workspace}/{board}/cards/{number:integer}/times | cardsAddTime | Log time on a card | minutes:integer!; note; logged_on:date | TimeEntry
  DELETE /boards/{workspace}/{board}/cards/{number:integer}/times | cardsResetTimes | Clear all time logged on a card | - | -
  POST /boards/{workspace}/{board}/cards/{number:integer}/timer/start | cardsStartTimer | Start a timer on a card | - | Timer
  POST /boards/{workspace}/{board}/cards/{number:integer}/timer/stop | cardsStopTimer | Stop a card's timer | - | TimeEntry
conversations: |
  - | Could you show me the [open](state=open) cards on [lanternworks/website](board)? | api.cardsList
  done | Please assign the [second](number) one to [Imogen](assignees). | api.cardsEdit
  done | Would you also put the [accessibility](labels) label on [it](number)? | api.cardsAddLabels
  done | Thank you very much. | thank

  - | Create a card named [Order new signage](title) in the [Office Move](board) board. | api.cardsCreate
  confirm | Could you make it due on [Friday](due_date) as well?
  confirm | Yes, that looks right. | agree
  done | Please give [it](number) a checklist called [Quotes](title). | api.checklistsCreate
  done | The first item should be "[Ring the printer in Dunmow](text)". | api.checklistsCreateItem

  - | Good morning. What is on my plate at the moment? | greet api.userListCards
  done | When is the [newsletter](number) one due? | api.cardsGet
  done | Could we push [that](number) back to [the 19th](due_date)? | api.cardsEdit

  - | I need to add a task, please. | api.cardsCreate
  board | It's for the [Spring Catalogue](board) board.
  title | [Proofread the list of stockists](title)

  - | Would you move #[14](number) to [In Review](list) on [fernhill/mobile-app](board)? | api.cardsEdit

  - | The [broken checkout button](number) has been [fixed](state=closed), so that card on [Shopfront](board) needn't stay open. | api.cardsEdit

  - | Could you [reopen](state=open) card [31](number) in [ops](board)? The problem has come back. | api.cardsEdit
  done | Please add a comment saying [it happened again after the board meeting on Tuesday](body) | api.cardsCreateComment

  - | Who is working on the [venue contract](number) card? | api.cardsGet
  board | [Summer Conference](board)

  - | Which boards do I have access to? | api.userListBoards
  done | What columns does the [recruitment](board) one have? | api.listsList
  done | Could you add one called [Second Interview](name)? | api.listsCreate
  done | Please make [it](list_id) number [3](position) in the order. | api.listsEdit

  - | Please delete card #[7](number) from [tidewater/support](board), as it was entered twice. | api.cardsDelete

  - | Would you [archive](archived=true) "[Delete unused labels](number)" on the [Housekeeping](board) board? | api.cardsEdit

  - | Could you take the [needs-design](label_id) label off #[52](number) in [Roadmap](board)? | api.cardsRemoveLabel

  - | Nobody uses the [maybe](label_id) label on [Roadmap](board), so could it be deleted entirely? | api.labelsDelete

  - | Please remove [Casimir](!assignees) from the [budget forecast](number) card. He has moved to other work. | api.cardsEdit

  - | Would you remove [Casimir](username) from the [Finance](board) board altogether? | api.boardsRemoveMember

  - | Is there a card anywhere that mentions [fire extinguishers](q)? | api.cardsSearch
  done | What has been said on the [first](number) one? | api.cardsListComments
  done | Could you give the [last](comment_id) comment a [thumbs up](content=thumbs_up)? | api.commentsAddReaction

  - | What is sitting in the [Waiting on Client](list) column of [studio/commissions](board)? | api.cardsList
  done | The [mural](number) one can go to [Doing](list) now. | api.cardsEdit || Could you also start a timer on [it](number)? | api.cardsStartTimer

  - | May I have a new board called [Warehouse Refit](title) in the [Oakhanger](workspace) workspace? | api.workspacesCreateBoard
  confirm | It ought to be [private](private=true), please.
  done | Would you invite [t.okonkwo](username) to [it](board) with [editing rights](permission=write)? | api.boardsAddMember

  - | I would like to set up a new board. | api.workspacesCreateBoard
  workspace | I'm not sure which one it belongs in. | unsure
  workspace | Could you tell me which workspaces I'm in? | api.userListWorkspaces

  - | What are you able to do for me? | ask_abilities

  - | Could you draw me a burndown chart for this sprint? | request

  - | Please bump the [password reset emails](number) card up to [urgent](priority=urgent). | api.cardsEdit

  - | I'd like to edit card [23](number) on [Editorial Calendar](board). | api.cardsEdit
  change | The [title](title=?), please.
  title | It should be "[Interview with the lock keeper](title)".

  - | Could you clear the [due date](due_date=null) on #[9](number) in [greyfriars/garden](board)? | api.cardsEdit

  - | Would you put [Translate the welcome pack](number) in the [Autumn 2](sprint) sprint? | api.cardsEdit
  board | That's on [people-team/onboarding](board).

  - | Which cards on [Platform](board) are assigned to [Dagny](assignee) and labelled [bug](labels)? | api.cardsList

  - | Is anything [blocked](blocked=true) on the [Kitchen Extension](board) project? | api.cardsList
  done | The [plastering](number) one is [no longer stuck](blocked=false). | api.cardsEdit

  - | What does card #[118](number) on [tidewater/billing](board) say? | api.cardsGet
  done | Who is watching [it](number)? | api.cardsListWatchers
  done | Could you add [me](username) to them? | api.cardsAddWatcher

  - | Please make sure [Rosalind](username) gets updates on the [lease renewal](number) card. | api.cardsAddWatcher

  - | I no longer need notifications about card [40](number) on [Events](board). Could you take [me](username) off it as a watcher? | api.cardsRemoveWatcher

  - | I'd like to follow everything that happens on [lanternworks/brand](board). | api.boardsWatch

  - | The [Random Ideas](board) board is terribly noisy. Could you unsubscribe me? | api.boardsUnwatch

  - | Create a label named [quick-win](name) in the [Growth](board) board with the colour [green](color). | api.labelsCreate
  done | Please apply [it](labels) to #[6](number). | api.cardsAddLabels

  - | What labels can I choose from on [customer-care](board)? | api.labelsList
  done | Could you rename the [refnud](label_id) one to [refund](name)? | api.labelsEdit
  done | And would you make the [first](label_id) one [#d94f30](color)? | api.labelsEdit

  - | Which labels does the [homepage banner](number) card have? | api.cardsListLabels api.cardsGet
  done | Please take them all off. | api.cardsClearLabels

  - | Could you replace whatever labels are on #[77](number) with just [legal](labels) and [on hold](labels)? | api.cardsReplaceLabels

  - | Would you tag the [slow search](number) card as [performance](labels)? | api.cardsAddLabels
  board | The one for the [library catalogue](board).
  confirm | Please add [backend](labels) too. | add

  - | Does the [Open Day](number) card on [Admissions](board) have any checklists? | api.checklistsList
  done | What is [left to do](done=false) on the [catering](checklist_id) one? | api.checklistsListItems
  done | Please [tick off](done=true) [hire the urns](item_id). | api.checklistsEditItem
  done | We shan't need the [third](item_id) item at all, so could you remove it? | api.checklistsDeleteItem

  - | Could you add "[Check the passport dates](text)" to the [Before Travel](checklist_id) checklist on card [12](number)? | api.checklistsCreateItem

  - | Please delete the [Old Steps](checklist_id) checklist from #[45](number), but leave the card itself. | api.checklistsDelete

  - | I marked [sign the waiver](item_id) as finished too soon in the [Paperwork](checklist_id) checklist. Would you [untick](done=false) it? | api.checklistsEditItem
  number | It's card [28](number).

  - | Could you book a meeting room for our retrospective? | request

  - | What sprints are there on [fernhill/firmware](board)? | api.sprintsList
  done | When does the [Heron](sprint_id) one end? | api.sprintsGet
  done | Please extend [it](sprint_id) to [28 November](ends_on). | api.sprintsEdit
  done | Which cards are in [it](sprint)? | api.cardsList

  - | Would you plan a sprint called [Sprint 19](name) on [Payments](board), running from [Monday](starts_on) to [the 24th](ends_on)? | api.sprintsCreate
  confirm | Sorry, it should be [Sprint 20](name). | refuse

  - | We have [wrapped up](state=finished) the [Launch Prep](sprint_id) sprint on [marketing](board). | api.sprintsEdit

  - | The [Holiday Buffer](sprint_id) sprint was created by mistake. Please get rid of it. | api.sprintsDelete

  - | Could you take #[63](number) out of its [sprint](sprint=null)? We won't get to it this time. | api.cardsEdit

  - | Please set the estimate on the [typo in the footer](number) card to [0](points) points. | api.cardsEdit

  - | How many points did we give [Migrate the mailing list](number)? | api.cardsGet

  - | Could you raise a card on [facilities](board) titled "[Replace the label printer](title)" and give it to [Hamish](assignees)? | api.cardsCreate
  confirm | Not [Hamish](!assignees), sorry, I meant [Harriet](assignees). | refuse

  - | Please add this to the [Backlog](list) list of [quillon/docs](board): [Explain how to archive a workspace](title) | api.cardsCreate

  - | A customer has just told me that [the gift vouchers show the wrong expiry date](title). Could you log that as a [high](priority=high) priority card on [Shop Bugs](board)? | api.cardsCreate
  done | Would you attach [https://files.quillon.example/voucher.png](url) to [it](number)? | api.cardsCreateAttachment

  - | new card on [home](board), [fix the gate latch](title) | api.cardsCreate

  - | Could I put a new ticket on the [IT Requests](board) board? | api.cardsCreate
  title | Actually, could you first check whether there's one about the [VPN](q) already? | api.cardsList api.cardsSearch

  - | Could you tell me about the [pellworth/fundraising](board) board? | api.boardsGet
  done | Who are [its](board) members? | api.boardsListMembers
  done | What is the email address of the [second](username) person? | api.usersGet

  - | Is the [Salaries](board) board private? | api.boardsGet
  done | Goodness. Please make [it](board) [private](private=true) straight away. | api.boardsEdit

  - | Would you rename the [untitled-3](board) board to [Volunteer Rota](title)? | api.boardsEdit

  - | The festival is over, so could you [archive](archived=true) the [Festival 2025](board) board? | api.boardsEdit

  - | Please delete the [sandbox/practice](board) board for good. | api.boardsDelete

  - | Could you [switch off comments](allow_comments=false) and [hide the card numbers](show_card_numbers=false) on [Public Roadmap](board)? | api.boardsEdit

  - | We'd like to [start tracking time](has_time_tracking=true) on [studio/retainers](board). | api.boardsEdit

  - | I want to change the settings of the [Design Reviews](board) board. | api.boardsEdit
  change | [Guests should be allowed](allow_guests=true), please.

  - | Would you limit the [Doing](list_id) column on [Workshop](board) to [4](wip_limit) cards? | api.listsEdit

  - | What is the work-in-progress limit for [Testing](list_id) on [fernhill/mobile-app](board)? | api.listsGet
  done | Could you lift the [limit](wip_limit=null) completely? | api.listsEdit

  - | The [Icebox](list_id) column on [Product](board) serves no purpose. Would you mind removing it? | api.listsDelete

  - | Could you archive everything in the [Done](list_id) list on [weekly-ops](board)? | api.listsArchiveAllCards

  - | Please move all the cards from [Next Week](list_id) into [This Week](to_list). | api.listsMoveAllCards
  board | [kitchen/prep](board)

  - | Add a list named [Ready to Ship](name) to the [Orders](board) board. | api.listsCreate

  - | I do hope the weather holds for the team picnic. | chat

  - | Could you email the client a summary of where we are? | request

  - | Please comment on #[19](number) in [Legal](board): [Signed copy received, we can close this next week](body) | api.cardsCreateComment
  done | I got that wrong. Could you change [that](comment_id) comment to "[Signed copy still awaited](body)"? | api.commentsEdit

  - | I'd like to leave a note on a card in [Grants](board). | api.cardsCreateComment
  number | The one about the [heritage fund](number).
  body | [The deadline has moved, so please assign someone before May.](body)

  - | Has anybody replied on the [parking permits](number) card? | api.cardsListComments
  done | Would you delete the one about the [wrong postcode](comment_id)? | api.commentsDelete

  - | Which files are attached to card [8](number) of [Brand Refresh](board)? | api.cardsListAttachments
  done | Please remove [logo-draft.pdf](file_id). | api.cardsDeleteAttachment

  - | Could you log [45](minutes) minutes against the [annual report](number) card for [yesterday](logged_on)? | api.cardsAddTime

  - | How much time has been spent on #[102](number) in [studio/retainers](board)? | api.cardsListTimes

  - | Have I left any timers running? | api.userListTimers
  done | Please stop the one on [invoice templates](number). | api.cardsStopTimer

  - | Which of my cards are due before [Thursday](due_before)? | api.userListCards
  done | I've [completed](state=closed) the [top](number) one. | api.cardsEdit
  done | Unrelated, but do I have any [unread](unread=true) notifications? | api.notificationsList
  done | Please mark them all as read. | api.notificationsReadAll

  - | What boards are there in the [Pellworth Trust](workspace) workspace? | api.workspacesListBoards
  done | Could you star the [trustees](board) one for me? | api.userStarBoard

  - | Which boards have I starred? | api.userListStarred
  done | Please drop the [last](board) one from my favourites. | api.userUnstarBoard

  - | Can you find a board with [podcast](q) in its name? | api.boardsSearch
  done | May I see the cards on [it](board)? | api.cardsList

  - | Would you [close](state=closed) #[3](number) on [Website](board) | api.cardsEdit || and then create a card called [Review the analytics](title)? | api.cardsCreate

  - | Could you hand the [tax return](number) card over to [me](assignees)? | api.cardsEdit

  - | Please give #[56](number) to [Wilhelmina](assignees) and [jorge_m](assignees), due [next Tuesday](due_date). | api.cardsEdit
  board | The [Exhibitions](board) board.

  - | Nobody should be on the [stocktake](number) card for now. Could you clear its [assignees](assignees=null)? | api.cardsEdit

  - | I need to change the [priority](priority=?) of card [17](number) in [helpdesk](board). | api.cardsEdit
  priority | [Low](priority=low) would be fine.

  - | Would you retitle #[81](number) as "[Move the watchers list to the sidebar](title)"? | api.cardsEdit

  - | Could you set the description of the [boiler service](number) card to say [engineer needs the key from reception](description) | api.cardsEdit

  - | I'd like to delete a card from [Wedding](board). | api.cardsDelete
  number | [Ask Aunt Philippa about the marquee and the chairs](number)
  confirm | Oh, I'm sorry, that's the wrong one. It's #[21](number). | refuse

  - | The [test test](number) card on [Intake](board) should never have existed. | api.cardsDelete

  - | What is the status of the [Cycle to work scheme](number) card? | api.cardsGet
  done | We've dropped the idea, so please bin [it](number). | api.cardsDelete

  - | Who created #[64](number) on [quillon/api](board)? | api.cardsGet
  done | Could I see the history of changes to [it](number)? | api.cardsListHistory

  - | Which column is [Print the programmes](number) in? | api.cardsGet

  - | Could you tell me which of my colleagues is the least productive? | request

  - | Please list the [finished](state=closed) cards in the [Kestrel](sprint) sprint on [Platform](board). | api.cardsList
  done | Could I have page [2](page) of those? | api.cardsList

  - | Are there any [urgent](priority=urgent) cards on any of our boards? | api.cardsSearch

  - | What is [Leopold](assignee) working on across all the boards? | api.cardsSearch

  - | I'd like to see the cards on one of our boards. | api.cardsList
  board | [oakhanger/deliveries](board), please.

  - | Would you pin the [How we use this board](number) card on [Support](board)? | api.cardsPin

  - | Card [2](number) on [Announcements](board) doesn't need to be pinned any longer. | api.cardsUnpin

  - | Could you duplicate [Monthly payroll](number) and call the copy [March payroll](title)? | api.cardsDuplicate

  - | Please make a copy of the [Client Template](board) board named [Ashgrove Dental](title), [without the cards](keep_cards=false). | api.boardsCopy

  - | What has been happening on [lanternworks/website](board) since [Monday](since)? | api.boardsListActivity

  - | Is [nadia.k](username) a member of the [Procurement](board) board? | api.boardsCheckMember api.boardsListMembers
  done | Then would you add [her](username), [read-only](permission=read)? | api.boardsAddMember

  - | Who belongs to the [fernhill](workspace) workspace? | api.workspacesListMembers
  done | [Barnaby](username) left the company last week, so please take him out. | api.workspacesRemoveMember

  - | Could you create a workspace for [Saltmarsh Rowing Club](display_name)? | api.workspacesCreate || I'd then like a board in [it](workspace) called [Regatta](title). | api.workspacesCreateBoard

  - | Please change the website of the [Quillon](workspace) workspace to [https://quillon.example](website). | api.workspacesEdit

  - | Is the [greyfriars](workspace) workspace visible to the public? | api.workspacesGet

  - | Which teams does [Tidewater](workspace) have? | api.workspacesListTeams
  done | Would you put [Anselm](username) in the [night shift](team_id) one? | api.teamsAddMember

  - | Could you add a label called [confidential](name) for every board in the [Oakhanger](workspace) workspace? | api.workspacesCreateLabel

  - | Please set up a webhook on [tidewater/support](board) that posts to [https://relay.tidewater.example/cards](url). | api.boardsCreateHook

  - | What webhooks does the [Releases](board) board have? | api.boardsListHooks
  done | Could you [pause](active=false) the [first](hook_id) one? | api.boardsEditHook

  - | Would you switch me to the [dark](theme=dark) theme and send my digest [once a week](email_digest=weekly)? | api.userUpdateSettings

  - | Could you remove my profile picture, please? | api.userDeleteAvatar

  - | Please revoke my [old laptop](token_id) token. | api.userDeleteToken

  - | What is my username here? | api.userGetCurrent

  - | Do we have a user by the name of [Featherstone](q)? | api.usersSearch
  done | Which boards does [she](username) have? | api.usersListBoards

  - | How do I upgrade us to the paid plan? I'd like to put it on the company card. | request

  - | Could you merge cards 15 and 16 into one? | request

  - | Hello there, I hope I'm not interrupting. | greet

  - | Please create "[Renew the domain](title)" on [admin](board) with the [recurring](labels) label, worth [2](points) points. | api.cardsCreate
  confirm | Could it go in the [To Do](list) column as well?

  - | Would you remind the team to [water the office plants](title) by adding a card to [Chores](board)? | api.cardsCreate

  - | Could you add a card called [Draft the seating plan](title) to [Gala](board) | api.cardsCreate || and make [Octavia](username) a watcher of [it](number)? | api.cardsAddWatcher

  - | I think we need a new label. | api.labelsCreate
  board | On [Field Reports](board).
  name | Let's call it [needs photos](name).

  - | What colour is the [blocker](label_id) label on [Platform](board)? | api.labelsGet
  done | Which cards carry [that](labels) label? | api.cardsList

  - | Could you update a card for me? | api.cardsEdit
  board | It's in [northbank/lettings](board).
  number | #[36](number)
  change | Please move it to [Viewing Booked](list) and make it [high](priority=high) priority.

  - | Please alter the [Plover](sprint_id) sprint on [Data](board). | api.sprintsEdit
  change | Its goal should be: [get the nightly import under ten minutes](goal)

  - | What was the goal of the [Q3 Cleanup](sprint_id) sprint? | api.sprintsGet

  - | Which sprint is [running](state=active) on [mobile](board) just now? | api.sprintsList

  - | I'd like to start a new sprint on [Research](board). | api.sprintsCreate
  name | Before that, would you show me the sprints we have had so far? | api.sprintsList

  - | Could you change "[QA](list_id)" to "[Being Checked](name)" among the columns on [Print Shop](board)? | api.listsEdit

  - | Would you bring the [staff survey](number) card [back from the archive](archived=false)? | api.cardsEdit

  - | We are [held up](blocked=true) on #[90](number) until the parts arrive. | api.cardsEdit || Please comment "[Supplier says ten days](body)" on [it](number) too. | api.cardsCreateComment

  - | Work on the [roof survey](number) starts on [6 April](start_date) and has to be finished by [20 April](due_date). | api.cardsEdit
  confirm | I beg your pardon, the deadline is [22 April](due_date). | refuse

  - | Could you show me the [To Do](list) cards on [Bakery](board) | api.cardsList || and tell me who is on [that](board) board? | api.boardsListMembers

  - | Please remove the [urgent](label_id) tag from [Chase the surveyor](number) | api.cardsRemoveLabel || and move [it](number) to [Later](list). | api.cardsEdit

  - | Could you take a label off card [11](number) on [Outreach](board)? | api.cardsRemoveLabel
  label_id | The [waiting for reply](label_id) one.

  - | I'd like to look at a particular card in [Archive Digitisation](board). | api.cardsGet
  number | I don't know its number, I'm afraid. | unsure
  number | It's about the [glass negatives](number).

  - | How many open cards does [pellworth/maintenance](board) have? | api.boardsGet api.cardsList

  - | Would you search the [Helpdesk](board) board for "[cannot delete comment](q)"? | api.cardsList api.cardsSearch

  - | What needs doing on [Allotment](board) before [the end of the month](due_before)? | api.cardsList
  done | Please add another for [ordering seed potatoes](title). | api.cardsCreate

  - | Could you make a [hiring](template=hiring) board in [northbank](workspace) titled [Lettings Negotiator](title)? | api.workspacesCreateBoard

  - | I'd like a checklist on the [Release 4.2](number) card, please. | api.checklistsCreate
  title | [Final checks](title)

  - | Can you write the code for the login card for me? | request

  - | Thanks, that has saved me a lot of clicking. | thank

  - | Could you delete a board? | api.boardsDelete
  board | Wait a moment. Which boards in [sandbox](workspace) are [archived](archived=true)? | api.workspacesListBoards

  - | Would you open card [5](number) on [choir/concerts](board) for me? | api.cardsGet
  done | I'd like to amend [this](number) one. | api.cardsEdit
  change | Could you empty the [description](description=null)?

  - | Am I watching the [insurance claim](number) card? | api.cardsCheckWatching api.cardsListWatchers

  - | Create a sprint named [Polish](name) in the [quillon/editor](board) board. | api.sprintsCreate

  - | Would you put a card in [Ideas](list) on [Café Menu](board) for a [cardamom bun](title), with the description "[Try it for a fortnight and watch the sales](description)"? | api.cardsCreate

  - | Could you export the whole board as a spreadsheet? | request

  - | How is the [Library Move](board) board laid out? I'd like to know what lists it has. | api.listsList
  done | What's in the [first](list) one? | api.cardsList

  - | Is [Book the photographer](number) still open? | api.cardsGet

  - | Please tell [Thaddeus](assignee) that he's responsible for [collect the keys](item_id) by assigning him that item in the [Moving Day](checklist_id) checklist. | api.checklistsEditItem

  - | May I see [my](assignee) cards on [Fundraising](board) only? | api.cardsList

  - | Could you [close](state=closed) the card about the [missing projector](number) | api.cardsEdit || and comment that [it turned up in the store room](body)? | api.cardsCreateComment

  - | Please create a [Blocked](name) column on [northbank/repairs](board) | api.listsCreate || and move #[27](number) into [it](list). | api.cardsEdit

  - | I'd like to tidy up the [misc](label_id) label on [Newsroom](board). | api.labelsEdit
  change | Please call it [unsorted](name) instead.

  - | Could you remove one of the columns on [Apprentices](board)? | api.listsDelete
  list_id | [Parked for Now](list_id), please.

  - | What is the description on the [darkroom/bookings](board) board? | api.boardsGet

  - | Open the card "[Chase the electrician for a date](number)" on the [Kitchen Extension](board) board | api.cardsGet

  - | what does the "[Rewrite the pricing page intro](number)" card on the [lanternworks/website](board) board say | api.cardsGet

  - | Could I have the details of the sprint "[Polish Before Launch](sprint_id)" on the [Mobile](board) board? | api.sprintsGet

  - | show card [book a van for the 14th](number) in board [office move](board) | api.cardsGet

  - | On the [Hiring](board) board we have a card named '[Draft the take-home exercise](number)'. Please bring it up. | api.cardsGet

  - | what's the wip limit of the "[Waiting on Client](list_id)" list on the [Agency Work](board) board | api.listsGet

  - | Show the cards on the "[Spring Fair Planning](board)" board | api.cardsList

  - | open the "[Grant Applications 2026](board)" board | api.boardsGet

  - | my boards | api.userListBoards

  - | Which cards do I have that are due before [Monday](due_before)? | api.userListCards

  - | What boards are there in the [fernhill](workspace) workspace? | api.workspacesListBoards

  - | who can see the [Salary Review](board) board | api.boardsListMembers

  - | Which people are in [Design Guild](team_id)? | api.teamsListMembers

  - | Please delete the card "[Order more lanyards](number)" on the [Events](board) board. | api.cardsDelete

  - | rename the "[Stuff for later](list_id)" list on the [home](board) board to [Someday](name) | api.listsEdit
