title: Natter Server API
things:
  User: 'id; username; full_name; nickname; email:email; position; timezone; role(member,admin,guest); active:boolean'
  Status: 'presence(online,away,dnd,offline); text; emoji; expires_at:date-time'
  Preferences: 'theme(light,dark,system); email_notifications:boolean; push(all,mentions,none); compact:boolean'
  Session: 'id; device; last_active:date-time'
  Token: 'id; description; created_at:date-time'
  Team: 'id; name; display_name; description; open_invite:boolean; allowed_domains[]'
  Membership: 'user:User; role(member,admin); muted:boolean'
  Invite: 'id; email:email; sent_at:date-time'
  Channel: 'id; name; team:Team; purpose; header; type(public,private); archived:boolean; read_only:boolean; slow_mode_seconds:integer; member_count:integer'
  Post: 'id; number:integer; message; author:User; channel:Channel; priority(standard,important,urgent); hashtags[]; reply_count:integer; created_at:date-time'
  Reply: 'id; message; author:User; created_at:date-time'
  Reaction: 'emoji; user:User'
  File: 'id; name; size:integer; uploader:User; public_link'
  Bookmark: 'id; title; url'
  Group: 'id; handle; display_name; description; mentionable:boolean'
  Scheduled: 'id; message; channel:Channel; send_at:date-time'
  Reminder: 'id; text; remind_at:date-time; done:boolean'
  Emoji: 'id; name; image_url; creator:User'
  Hook: 'id; display_name; channel:Channel; url; enabled:boolean'
  Bot: 'id; username; description; owner:User; enabled:boolean'
  Command: 'id; trigger; url; hint'
  Section: 'id; name; collapsed:boolean; channels:Channel[]'
  Stats: 'members:integer; posts:integer; active_today:integer'
  Config: 'site_name; max_file_mb:integer; guests_allowed:boolean; retention_days:integer'
  Audit: 'id; action; actor:User; at:date-time'
routes: |
  GET /users | usersList | Get users | term "Matches username, name or email"; role(member,admin,guest); active:boolean; page:integer; per_page:integer | User[]
  POST /users | usersCreate | Create a user | username!; email:email!; full_name; position; role(member,admin,guest) | User
  GET /users/{username} | usersGet | Get a user | - | User
  PUT /users/{username}/patch | usersPatch | Patch a user | full_name; nickname; email:email; position "Job title"; timezone; role(member,admin,guest); active:boolean | User
  DELETE /users/{username} | usersDelete | Permanently delete a user | - | -
  GET /users/{username}/status | usersGetStatus | Get a user's status | - | Status
  GET /users/{username}/teams | usersListTeams | Get a user's teams | - | Team[]
  GET /users/{username}/channels | usersListChannels | Get the channels a user is in | - | Channel[]
  PUT /users/{username}/image | usersSetImage | Set profile image | image_url! | -
  DELETE /users/{username}/image | usersDeleteImage | Reset profile image | - | -
  POST /users/{username}/password/reset | usersResetPassword | Send a password reset email | - | -
  GET /users/{username}/sessions | usersListSessions | Get a user's sessions | - | Session[]
  DELETE /users/{username}/sessions | usersRevokeAllSessions | Revoke all sessions of a user | - | -
  DELETE /users/{username}/sessions/{session_id} | usersRevokeSession | Revoke one session | - | -
  GET /me | meGet | Get the current user | - | User
  PUT /me/status | meSetStatus | Set own status | presence(online,away,dnd,offline); text; emoji; expires_at:date-time | Status
  DELETE /me/status | meClearStatus | Clear own custom status | - | -
  GET /me/prefs | meGetPrefs | Get own preferences | - | Preferences
  PUT /me/prefs | meUpdatePrefs | Save own preferences | theme(light,dark,system); email_notifications:boolean; push(all,mentions,none); compact:boolean; sounds:boolean; clock_24h:boolean; link_previews:boolean; show_typing:boolean; read_receipts:boolean; join_leave_messages:boolean; autoplay_gifs:boolean; enter_sends:boolean; weekly_digest:boolean; language; mention_keywords[]; auto_reply | Preferences
  GET /me/teams | meListTeams | Get own teams | - | Team[]
  GET /me/channels | meListChannels | Get own channels | unread:boolean | Channel[]
  GET /me/mentions | meListMentions | Get posts that mention the current user | since:date | posts:Post[]
  GET /me/saved | meListSaved | Get saved posts | - | posts:Post[]
  PUT /me/saved/{post_id} | meSavePost | Save a post for later | - | -
  DELETE /me/saved/{post_id} | meUnsavePost | Remove a post from saved | - | -
  GET /me/threads | meListThreads | Get followed threads | - | posts:Post[]
  GET /me/blocks | meListBlocked | Get blocked users | - | User[]
  PUT /me/blocks/{username} | meBlockUser | Block a user | - | -
  DELETE /me/blocks/{username} | meUnblockUser | Unblock a user | - | -
  GET /me/tokens | meListTokens | Get personal access tokens | - | Token[]
  POST /me/tokens | meCreateToken | Create a personal access token | description! | Token
  DELETE /me/tokens/{token_id} | meRevokeToken | Revoke a personal access token | - | -
  GET /me/sections | sidebarListSections | Get sidebar sections | - | Section[]
  POST /me/sections | sidebarCreateSection | Create a sidebar section | name!; channel_ids[] | Section
  PUT /me/sections/{section_id} | sidebarUpdateSection | Update a sidebar section | name; collapsed:boolean; channel_ids[] | Section
  DELETE /me/sections/{section_id} | sidebarDeleteSection | Delete a sidebar section | - | -
  GET /teams | teamsList | Get teams | term; page:integer | Team[]
  POST /teams | teamsCreate | Create a team | display_name!; description; open_invite:boolean | Team
  GET /teams/{team_id} | teamsGet | Get a team | - | Team
  PUT /teams/{team_id}/patch | teamsPatch | Patch a team | display_name; description; open_invite:boolean "Anyone may join"; allowed_domains[] | Team
  DELETE /teams/{team_id} | teamsDelete | Delete a team | - | -
  GET /teams/{team_id}/stats | teamsGetStats | Get team statistics | - | Stats
  PUT /teams/{team_id}/icon | teamsSetIcon | Set the team icon | image_url! | -
  DELETE /teams/{team_id}/icon | teamsRemoveIcon | Remove the team icon | - | -
  GET /teams/{team_id}/members | teamsListMembers | Get team members | role(member,admin) | Membership[]
  PUT /teams/{team_id}/members/{username} | teamsAddMember | Add a user to a team | - | Membership
  DELETE /teams/{team_id}/members/{username} | teamsRemoveMember | Remove a user from a team | - | -
  PUT /teams/{team_id}/members/{username}/role | teamsSetMemberRole | Change a team member's role | role!(member,admin) | Membership
  GET /teams/{team_id}/invites | teamsListInvites | Get pending invites | - | Invite[]
  POST /teams/{team_id}/invites | teamsInvite | Invite someone by email | email:email!; note | Invite
  DELETE /teams/{team_id}/invites/{invite_id} | teamsRevokeInvite | Revoke an invite | - | -
  DELETE /teams/{team_id}/invites | teamsRevokeAllInvites | Revoke all pending invites | - | -
  GET /teams/{team_id}/channels | channelsListForTeam | Get a team's channels | type(public,private); archived:boolean; page:integer | Channel[]
  GET /channels/search | channelsSearch | Search channels in all teams | term! | Channel[]
  POST /channels | channelsCreate | Create a channel | team_id!; name!; type(public,private); purpose | Channel
  GET /channels/{channel_id} | channelsGet | Get a channel | - | Channel
  PUT /channels/{channel_id}/patch | channelsPatch | Patch a channel | name; purpose; header "Topic shown at the top"; type(public,private); team_id; archived:boolean; read_only:boolean; slow_mode_seconds:integer; allow_guests:boolean; allow_threads:boolean; allow_reactions:boolean; allow_uploads:boolean; auto_join:boolean; retention_days:integer; welcome_message | Channel
  DELETE /channels/{channel_id} | channelsDelete | Delete a channel | - | -
  GET /channels/{channel_id}/stats | channelsGetStats | Get channel statistics | - | Stats
  POST /channels/{channel_id}/view | channelsMarkRead | Mark a channel as read | - | -
  PUT /channels/{channel_id}/mute | channelsMute | Mute a channel | until:date-time | -
  DELETE /channels/{channel_id}/mute | channelsUnmute | Unmute a channel | - | -
  GET /channels/{channel_id}/members | channelsListMembers | Get channel members | page:integer | Membership[]
  POST /channels/{channel_id}/members | channelsAddMembers | Add users to a channel | usernames[]! | Membership[]
  PUT /channels/{channel_id}/members | channelsReplaceMembers | Replace all members of a channel | usernames[]! | Membership[]
  GET /channels/{channel_id}/members/{username} | channelsCheckMember | Check if a user is in a channel | - | Membership
  DELETE /channels/{channel_id}/members/{username} | channelsRemoveMember | Remove a user from a channel | - | -
  PUT /channels/{channel_id}/members/{username}/role | channelsSetMemberRole | Change a channel member's role | role!(member,admin) | Membership
  GET /channels/{channel_id}/pins | pinsList | Get pinned posts | - | posts:Post[]
  DELETE /channels/{channel_id}/pins | pinsClear | Unpin all posts in a channel | - | -
  POST /posts/{post_id}/pin | pinsAdd | Pin a post | - | -
  POST /posts/{post_id}/unpin | pinsRemove | Unpin a post | - | -
  GET /channels/{channel_id}/bookmarks | bookmarksList | Get channel bookmarks | - | Bookmark[]
  POST /channels/{channel_id}/bookmarks | bookmarksCreate | Add a bookmark to a channel | title!; url! | Bookmark
  PUT /channels/{channel_id}/bookmarks/{bookmark_id} | bookmarksUpdate | Update a bookmark | title; url | Bookmark
  DELETE /channels/{channel_id}/bookmarks/{bookmark_id} | bookmarksDelete | Delete a bookmark | - | -
  GET /channels/{channel_id}/files | filesListForChannel | Get files shared in a channel | extension | File[]
  GET /channels/{channel_id}/posts | postsListForChannel | Get posts in a channel | since:date; author_id; priority(standard,important,urgent); per_page:integer | posts:Post[]
  DELETE /channels/{channel_id}/posts | postsPurgeChannel | Delete all posts in a channel | before:date | -
  GET /posts/search | postsSearch | Search posts | terms!; author_id; channel_id; after:date | posts:Post[]
  POST /posts | postsCreate | Create a post | channel_id!; message!; priority(standard,important,urgent) | Post
  POST /posts/direct | postsSendDirect | Send a direct message | recipient!; message! | Post
  GET /posts/direct/{username} | postsListDirect | Get direct messages with a user | - | posts:Post[]
  POST /posts/bulk-delete | postsBulkDelete | Delete several posts | post_ids[]! | -
  GET /posts/{post_id} | postsGet | Get a post | - | Post
  PUT /posts/{post_id}/patch | postsPatch | Patch a post | message; priority(standard,important,urgent); channel_id; hashtags[]; locked:boolean "No more replies" | Post
  DELETE /posts/{post_id} | postsDelete | Delete a post | - | -
  GET /posts/{post_id}/history | postsListEdits | Get the edit history of a post | - | Post[]
  POST /posts/{post_id}/forward | postsForward | Forward a post | channel_id!; comment | Post
  POST /posts/{post_id}/report | postsReport | Report a post to moderators | reason(spam,abuse,other) | -
  PUT /posts/{post_id}/following | threadsFollow | Follow a thread | - | -
  DELETE /posts/{post_id}/following | threadsUnfollow | Stop following a thread | - | -
  GET /posts/{post_id}/replies | threadsListReplies | Get replies to a post | - | Reply[]
  POST /posts/{post_id}/replies | threadsReply | Reply to a post | message! | Reply
  PUT /posts/{post_id}/replies/{reply_id} | threadsEditReply | Edit a reply | message! | Reply
  DELETE /posts/{post_id}/replies/{reply_id} | threadsDeleteReply | Delete a reply | - | -
  GET /posts/{post_id}/reactions | reactionsListForPost | Get reactions to a post | - | Reaction[]
  POST /posts/{post_id}/reactions | reactionsAddToPost | React to a post | emoji! | Reaction
  DELETE /posts/{post_id}/reactions/{emoji} | reactionsRemoveFromPost | Remove own reaction from a post | - | -
  DELETE /posts/{post_id}/reactions | reactionsClearPost | Remove all reactions from a post | - | -
  GET /posts/{post_id}/replies/{reply_id}/reactions | reactionsListForReply | Get reactions to a reply | - | Reaction[]
  POST /posts/{post_id}/replies/{reply_id}/reactions | reactionsAddToReply | React to a reply | emoji! | Reaction
  GET /posts/{post_id}/files | filesListForPost | Get the attachments of a post | - | File[]
  GET /files/{file_id} | filesGetInfo | Get file metadata | - | File
  DELETE /files/{file_id} | filesDelete | Delete a file | - | -
  POST /files/{file_id}/link | filesCreateLink | Make a public link to a file | - | File
  GET /scheduled | scheduledList | Get own scheduled posts | - | Scheduled[]
  POST /scheduled | scheduledCreate | Schedule a post | channel_id!; message!; send_at:date-time! | Scheduled
  PUT /scheduled/{scheduled_id} | scheduledUpdate | Update a scheduled post | message; send_at:date-time | Scheduled
  DELETE /scheduled/{scheduled_id} | scheduledDelete | Cancel a scheduled post | - | -
  GET /reminders | remindersList | Get own reminders | done:boolean | Reminder[]
  POST /reminders | remindersCreate | Set a reminder | text!; remind_at:date-time! | Reminder
  PUT /reminders/{reminder_id} | remindersUpdate | Update a reminder | text; remind_at:date-time; done:boolean | Reminder
  DELETE /reminders/{reminder_id} | remindersDelete | Delete a reminder | - | -
  GET /groups | groupsList | Get user groups | q | Group[]
  POST /groups | groupsCreate | Create a user group | handle!; description | Group
  GET /groups/{group_id} | groupsGet | Get a user group | - | Group
  PUT /groups/{group_id}/patch | groupsPatch | Patch a user group | handle; display_name; description; mentionable:boolean | Group
  DELETE /groups/{group_id} | groupsDelete | Delete a user group | - | -
  GET /groups/{group_id}/members | groupsListMembers | Get group members | - | User[]
  PUT /groups/{group_id}/members/{username} | groupsAddMember | Add a user to a group | - | -
  DELETE /groups/{group_id}/members/{username} | groupsRemoveMember | Remove a user from a group | - | -
  GET /emoji | emojiList | Get custom emoji | term | Emoji[]
  POST /emoji | emojiCreate | Create a custom emoji | name!; image_url! | Emoji
  DELETE /emoji/{emoji_id} | emojiDelete | Delete a custom emoji | - | -
  GET /hooks/incoming | hooksListIncoming | Get incoming webhooks | team_id | Hook[]
  POST /hooks/incoming | hooksCreateIncoming | Create an incoming webhook | channel_id!; display_name! | Hook
  PUT /hooks/incoming/{hook_id} | hooksUpdateIncoming | Update an incoming webhook | display_name; channel_id; enabled:boolean | Hook
  DELETE /hooks/incoming/{hook_id} | hooksDeleteIncoming | Delete an incoming webhook | - | -
  GET /hooks/outgoing | hooksListOutgoing | Get outgoing webhooks | team_id | Hook[]
  POST /hooks/outgoing | hooksCreateOutgoing | Create an outgoing webhook | channel_id!; url!; trigger_words[] | Hook
  DELETE /hooks/outgoing/{hook_id} | hooksDeleteOutgoing | Delete an outgoing webhook | - | -
  GET /bots | botsList | Get bots | - | Bot[]
  POST /bots | botsCreate | Create a bot | username!; description | Bot
  PUT /bots/{bot_id} | botsPatch | Patch a bot | description; owner_id; enabled:boolean | Bot
  GET /teams/{team_id}/cmds | cmdsList | Get slash commands | - | Command[]
  POST /teams/{team_id}/cmds | cmdsCreate | Create a slash command | trigger!; url!; hint | Command
  DELETE /teams/{team_id}/cmds/{cmd_id} | cmdsDelete | Delete a slash command | - | -
  GET /config | systemGetConfig | Get server configuration | - | Config
  PUT /config/patch | systemPatchConfig | Patch server configuration | site_name; max_file_mb:integer; guests_allowed:boolean; retention_days:integer | Config
  GET /audits | systemListAudits | Get the audit log | page:integer | Audit[]
conversations: |
  - | wat channels are there in [warehouse](team_id) | api.channelsListForTeam
  done | whats the [third](channel_id) one even for | api.channelsGet
  done | lol ok [archive](archived=true) [it](channel_id) | api.channelsPatch

  - | tell #[general](channel_id) [fire drill at 11, dont use the lift](message) | api.postsCreate
  confirm | mark it [urgent](priority=urgent) |
  done | pin [that](post_id) | api.pinsAdd

  - | catch me up on [ops-alerts](channel_id) since [friday](since) | api.postsListForChannel
  done | any replies on the [freezer](post_id) one | api.threadsListReplies
  done | reply saying [engineer booked for 2pm](message) | api.threadsReply

  - | Create a channel named [spring-launch](name) in the [Marketing](team_id) team | api.channelsCreate
  done | chuck [tobias](usernames) and [nneka](usernames) in [there](channel_id) | api.channelsAddMembers
  done | set the topic to "[go live 4 april, pin decisions pls](header)" | api.channelsPatch

  - | whos [r.achterberg](username) | api.usersGet
  done | is [he](username) online | api.usersGetStatus
  done | dm [him](recipient): [got 5 mins about the rota?](message) | api.postsSendDirect

  - | wots pinned in [onboarding](channel_id) | api.pinsList
  done | the [wifi](post_id) one is well out of date, unpin it | api.pinsRemove
  done | actually delete [it](post_id) altogether | api.postsDelete

  - | need a new chan | api.channelsCreate
  name | [five-a-side](name) |
  team_id | stick it in [social](team_id) |
  confirm | [invite only](type=private) tho |

  - | boot [callum](username) out of [leadership](channel_id) he shouldnt be seeing that channel | api.channelsRemoveMember

  - | [dagny](username) left on friday so [deactivate](active=false) her | api.usersPatch

  - | completely erase the user [temp.intern2](username), gdpr thing | api.usersDelete

  - | did anyone say anythin about [parking permits](terms) | api.postsSearch
  done | who wrote the [2nd](post_id) one | api.postsGet
  done | save [it](post_id) for later | api.meSavePost

  - | yo | greet

  - | set me to [do not disturb](presence=dnd) til [3pm](expires_at) | api.meSetStatus

  - | im back, clear my status | api.meClearStatus || anyone @ me since [monday](since)? | api.meListMentions

  - | rename [random](channel_id) to [watercooler](name) | api.channelsPatch

  - | typo in my [xmas party](post_id) post, shud say: [party is on the 19th not the 9th!!](message) | api.postsPatch

  - | start a video call with the design lot | request

  - | list all the teams | api.teamsList
  done | whos in [field sales](team_id) | api.teamsListMembers
  done | make [oksana](username) an [admin](role=admin) of [it](team_id) | api.teamsSetMemberRole

  - | new starter [Bram Oyelaran](full_name), username [bram.o](username), [bram@quillon.example](email) | api.usersCreate
  confirm | job title is [stock controller](position) |
  done | add [him](username) to the [warehouse](team_id) team | api.teamsAddMember || and the [goods-in](channel_id) channel | api.channelsAddMembers

  - | i wanna change a channel | api.channelsPatch
  channel_id | [help desk](channel_id) |
  change | the [purpose](purpose=?) |
  purpose | [report broken kit here, one post per problem](purpose) |

  - | [announcements](channel_id) should be [read only](read_only=true) ppl keep replying all | api.channelsPatch

  - | turn slow mode in [town-hall](channel_id) down to [0](slow_mode_seconds) | api.channelsPatch

  - | kill the [old-office-move](channel_id) channel for good | api.channelsDelete

  - | [memes](channel_id) is doing my head in, mute it | api.channelsMute

  - | which of my chans have [unread](unread=true) stuff | api.meListChannels
  done | mark the [first](channel_id) as read cba | api.channelsMarkRead
  done | show me the last [10](per_page) msgs in the [finance](channel_id) one | api.postsListForChannel

  - | [thumbs up](emoji) post [4417](post_id) | api.reactionsAddToPost

  - | take my [clown](emoji) reaction off the [budget cuts](post_id) post before anyone sees | api.reactionsRemoveFromPost

  - | can u translate nnekas message into french | request

  - | post something for me | api.postsCreate
  channel_id | the one [where we sort out lunch](channel_id) |
  message | [anyone want to join a pizza order? deleting this at 12](message) |
  confirm | no not [lunch](!channel_id), put it in [leeds-office](channel_id) | refuse

  - | whats [ingrid](username)s job title | api.usersGet
  done | shes [Head of People](position) now | api.usersPatch
  done | what channels is [she](username) in | api.usersListChannels

  - | show me all the [guest](role=guest) accounts | api.usersList
  done | [switch off](active=false) the [last](username) one, their contracts up | api.usersPatch

  - | invite [hal.prewitt@lodestar.example](email) to [Partners](team_id) | api.teamsInvite
  confirm | add a note saying [this is where we post the delivery updates](note) |

  - | whos been invited to [partners](team_id) but not joined | api.teamsListInvites
  done | cancel [hal](invite_id)s | api.teamsRevokeInvite

  - | spin up a team called [Night Shift](display_name) | api.teamsCreate || with a [handover](name) channel in [it](team_id) | api.channelsCreate

  - | the [Interns 2023](team_id) team can go, theyre all long gone | api.teamsDelete

  - | [let anyone join](open_invite=true) the [social](team_id) team | api.teamsPatch

  - | take [oldbrand.example](!allowed_domains) off the allowed domains for team [HQ](team_id) | api.teamsPatch

  - | how many ppl are in [dev-chat](channel_id) | api.channelsGet api.channelsGetStats api.channelsListMembers
  done | who tho | api.channelsListMembers
  done | kick the [4th](username) one | api.channelsRemoveMember

  - | is [yevgenia](username) in #[payroll](channel_id) | api.channelsCheckMember api.channelsListMembers
  done | add [her](usernames) then | api.channelsAddMembers

  - | delete a msg | api.postsDelete
  post_id | the one where i [slagged off the printer](post_id) |

  - | pin a post pls | api.pinsAdd
  post_id | erm cant remember what it said | unsure
  post_id | just search for [door code](terms) | api.postsSearch

  - | remind me [tomoz](remind_at) at [9](remind_at) to [post the team photo](text) | api.remindersCreate

  - | wot reminders have i got | api.remindersList
  done | [did](done=true) the [timesheet](reminder_id) one already | api.remindersUpdate
  done | get rid of the [other](reminder_id) | api.remindersDelete

  - | queue up "[happy friday you lot](message)" for [general](channel_id) on [fri](send_at) [8am](send_at) | api.scheduledCreate
  confirm | make that [8.30](send_at) |

  - | [dark mode](theme=dark) pls my eyes | api.meUpdatePrefs

  - | [stop emailing me](email_notifications=false) and only buzz my phone for [mentions](push=mentions) | api.meUpdatePrefs

  - | ta very much | thank

  - | is there a channel about [cycling](term) | api.channelsSearch
  done | put [me](usernames) in [it](channel_id) | api.channelsAddMembers

  - | get [me](username) out of [project-heron](channel_id) i havent worked on it in months | api.channelsRemoveMember

  - | move post #[5120](post_id) to [it-support](channel_id), wrong place | api.postsPatch

  - | [lock](locked=true) the [pineapple on pizza](post_id) thread its getting nasty | api.postsPatch

  - | what did [tobias](author_id) post in [releases](channel_id) | api.postsListForChannel
  done | fwd the [top](post_id) one to [customer-care](channel_id) | api.postsForward
  done | btw who are the server [admins](role=admin) | api.usersList

  - | book meeting room 2 for half an hour | request

  - | edit user | api.usersPatch
  username | [marguerite.dl](username) |
  change | timezone, shes in [Europe/Lisbon](timezone) now |

  - | blank out [fitz](username)s [nickname](nickname=null) its not appropriate | api.usersPatch

  - | [kwabena](username) is locked out n forgot his pw | api.usersResetPassword

  - | [sunniva](username) lost her laptop, log her out of everything | api.usersRevokeAllSessions

  - | remove [fitz](username)s profile pic | api.usersDeleteImage

  - | what @ groups exist | api.groupsList
  done | whos in [first-aiders](group_id) | api.groupsListMembers
  done | add [bram](username), he did the course | api.groupsAddMember
  done | n drop [dagny](username) from [it](group_id) | api.groupsRemoveMember

  - | make a user group [keyholders](handle) | api.groupsCreate

  - | msg [nneka](recipient) saying [can you unpin the old price list](message) | api.postsSendDirect

  - | ping someone privately for me | api.postsSendDirect
  recipient | [Oksana Hrytsenko](recipient) |
  message | hang on is [she](username) away today | api.usersGetStatus

  - | show my dms with [callum](username) | api.postsListDirect

  - | list the [private](type=private) channels in the [HQ](team_id) team | api.channelsListForTeam
  done | [open up](type=public) [facilities](channel_id), no reason for it to be secret | api.channelsPatch

  - | any [archived](archived=true) rooms under [marketing](team_id) | api.channelsListForTeam
  done | [resurrect](archived=false) the [black friday](channel_id) one | api.channelsPatch || and post [here we go again](message) in [it](channel_id) | api.postsCreate

  - | what are u for exactly | ask_abilities

  - | clear the [topic](header=null) in [general](channel_id) | api.channelsPatch

  - | unpin everything in [sprint-room](channel_id) fresh start | api.pinsClear

  - | wipe all the messages in [bot-testing](channel_id) but keep the channel | api.postsPurgeChannel

  - | show post [3981](post_id) | api.postsGet
  done | who reacted to [it](post_id) | api.reactionsListForPost
  done | was there an attachment | api.filesListForPost
  done | delete the [salaries](file_id) spreadsheet omg | api.filesDelete

  - | answer the [who has the van keys](post_id) post with "[on the hook by the kettle](message)" | api.threadsReply

  - | reply to a thread | api.threadsReply
  post_id | [Stocktake volunteers needed for Saturday](post_id) |
  message | [count me in](message) |

  - | remove my [nvm found it](reply_id) reply under the [missing scanner](post_id) post | api.threadsDeleteReply

  - | stop notifying me about the [secret santa](post_id) thread | api.threadsUnfollow

  - | which teams am i on | api.meListTeams
  done | whats the description of the [second](team_id) | api.teamsGet
  done | change it to [everyone at the bristol depot](description) | api.teamsPatch

  - | [callum](username) has moved depts, take him off the [field sales](team_id) team | api.teamsRemoveMember

  - | summarise what everyone thinks of the new logo | request

  - | set up an incoming webhook called [Till Alerts](display_name) that posts to [shop-floor](channel_id) | api.hooksCreateIncoming

  - | list incoming hooks | api.hooksListIncoming
  done | [pause](enabled=false) the [weather](hook_id) one | api.hooksUpdateIncoming

  - | [standupbot](bot_id) is spamming, [turn it off](enabled=false) | api.botsPatch

  - | find ppl called [patel](term) | api.usersList
  done | email for [anjali](username)? | api.usersGet
  done | make [her](username) a full [member](role=member) shes not a contractor now | api.usersPatch

  - | need to add someone to a channel | api.channelsAddMembers
  channel_id | #[q3-planning](channel_id) |
  usernames | [ingrid](usernames), [kwabena](usernames) |
  confirm | oh n [sunniva](usernames) too | add

  - | edit post [5002](post_id) | api.postsPatch
  change | flag it as [important](priority=important) |

  - | put the [outage](hashtags) hashtag on the [card machines down](post_id) post | api.postsPatch
  done | take [resolved](!hashtags) off [it](post_id), its broke again | api.postsPatch

  - | my saved msgs pls | api.meListSaved
  done | dont need the [recipe](post_id) one saved any more | api.meUnsavePost

  - | bookmark [https://rota.quillon.example](url) in [shop-floor](channel_id) as [Rota](title) | api.bookmarksCreate

  - | any [pdf](extension)s been shared in [legal](channel_id) | api.filesListForChannel

  - | ugh mondays amirite | chat

  - | can we get a [private](type=private) room [exit-interviews](name) under [People](team_id), its for [notes from leavers](purpose) | api.channelsCreate

  - | make an account for the new temp | api.usersCreate
  username | [lotte.v](username) |
  email | dont know yet | unsure
  email | [lotte.v@quillon.example](email) |
  confirm | she should only be a [guest](role=guest) |

  - | is [board-papers](channel_id) private | api.channelsGet || and who's in [it](channel_id) | api.channelsListMembers

  - | the [design](team_id) team needs a new [name](display_name=?) | api.teamsPatch
  display_name | [Brand Studio](display_name) |

  - | [no more guests](allow_guests=false) in [pricing](channel_id) and [no uploads](allow_uploads=false) either | api.channelsPatch

  - | move the [returns](channel_id) channel over to the [Customer Care](team_id) team | api.channelsPatch

  - | search for [refund policy](terms) from [ingrid](author_id) after [1 june](after) | api.postsSearch
  done | stick [that](post_id) to the top of the channel | api.pinsAdd

  - | get the chat history back that got purged last year | request

  - | let [shop-floor](channel_id) know [we close at 4 today](message) | api.postsCreate || same for [drivers](channel_id): [last pickup is 3.30](message) | api.postsCreate

  - | whats my username on here | api.meGet

  - | change [my](username) display name to [Ros Ackerley](full_name) got married innit | api.usersPatch

  - | status: [at the dentist](text) | api.meSetStatus

  - | i need to tweak my settings | api.meUpdatePrefs
  change | [24 hr clock](clock_24h=true) and [kill the sounds](sounds=false) |

  - | alert me whenever someone says [forklift](mention_keywords) | api.meUpdatePrefs

  - | what have i got scheduled to send | api.scheduledList
  done | bump the [payday](scheduled_id) one to [thursday](send_at) | api.scheduledUpdate
  done | dont send the [first](scheduled_id) at all | api.scheduledDelete

  - | delete posts [611](post_ids), [612](post_ids) and [615](post_ids) | api.postsBulkDelete

  - | that [crypto giveaway](post_id) post is [spam](reason=spam), report it | api.postsReport

  - | delete a channel | api.channelsDelete
  channel_id | wait list the ones in [events](team_id) first | api.channelsListForTeam

  - | Get the team [Customer Care](team_id) | api.teamsGet
  done | and [its](team_id) channels | api.channelsListForTeam
  done | add one called [escalations](name) | api.channelsCreate

  - | [urgent](priority=urgent) posts in [facilities](channel_id) | api.postsListForChannel
  done | the [leak](post_id) ones sorted, knock it down to [normal](priority=standard) | api.postsPatch

  - | have we got a custom [parrot](term) emoji | api.emojiList

  - | how much does the paid plan cost per seat | request

  - | make [tobias](username) [mod](role=admin) in the [gaming](channel_id) channel | api.channelsSetMemberRole

  - | unmute [ops-alerts](channel_id) | api.channelsUnmute || n show whats pinned [there](channel_id) | api.pinsList

  - | we need a new team | api.teamsCreate
  display_name | "[Pins and Needles](display_name)" |
  confirm | description: [the lunchtime knitting club](description) |

  - | update the [suppliers](team_id) team | api.teamsPatch
  change | [nobody should be able to just wander in](open_invite=false) |

  - | when was the [new expenses rules](post_id) message posted | api.postsGet

  - | whos been [deactivated](active=false) | api.usersList
  done | [gethin](username)s back from sabbatical, [switch him back on](active=true) | api.usersPatch
  done | which teams was [he](username) on | api.usersListTeams

  - | Post "[Welcome to the team, Bram](message)" in the [introductions](channel_id) channel | api.postsCreate
  done | oops wrong day, unsend [that](post_id) | api.postsDelete

  - | [heart](emoji) on [nneka](reply_id)s reply to the [baby news](post_id) post | api.reactionsAddToReply

  - | disband the [fire-wardens-old](group_id) group | api.groupsDelete

  - | up the max upload size on the server to [200](max_file_mb) mb | api.systemPatchConfig

  - | new joiners should get [added automatically](auto_join=true) to [health-and-safety](channel_id) | api.channelsPatch

  - | whats the header on [drivers](channel_id) say | api.channelsGet
  done | [it](channel_id) needs changing | api.channelsPatch
  change | header to [depot gate code changed, ask gethin](header) |

  - | take someone off a team | api.teamsRemoveMember
  team_id | [night shift](team_id) |
  username | that [lotte](username) girl |

  - | whats everyone been saying in [watercooler](channel_id) | api.postsListForChannel
  done | delete the one about my [karaoke](post_id) | api.postsDelete || and block [fitz](username) lol | api.meBlockUser

  - | send a text to the plumber | request

  - | set a reminder | api.remindersCreate
  text | [archive the launch channel](text) |
  remind_at | oh first post [launch is done, nice one all](message) in [spring-launch](channel_id) | api.postsCreate

  - | gimme an access token for my [rota script](description) | api.meCreateToken

  - | [anjali](username)s [email](email=?) changed | api.usersPatch
  email | [a.patel@quillon.example](email) |

  - | unpin [4410](post_id) | api.pinsRemove || pin [4478](post_id) instead | api.pinsAdd

  - | is [Partners](team_id) open for anyone to join | api.teamsGet

  - | could do with somewhere to talk about the [office-dog](name), a channel in [social](team_id) maybe | api.channelsCreate
  confirm | call it [biscuit-fanclub](name) actually | refuse

  - | teams with [north](term) in the name | api.teamsList
  done | just the [admins](role=admin) of the [1st](team_id) one | api.teamsListMembers

  - | keep messages in [hr-cases](channel_id) for [90](retention_days) days only | api.channelsPatch

  - | look someone up for me | api.usersGet api.usersList
  username | @[gethin.r](username) |

  - | wat timezone is [sunniva](username) in | api.usersGet

  - | shout in [it-support](channel_id) that [the user list page wont load](message) | api.postsCreate

  - | reword my [car share](post_id) message | api.postsPatch
  message | [2 seats going to the depot tues, dm me](message) |

  - | #[book-club](channel_id) is dead, [mothball](archived=true) it but dont delete | api.channelsPatch

  - | read me post [5230](post_id) | api.postsGet || and [its](post_id) replies | api.threadsListReplies

  - | whats new in [general](channel_id) | api.postsListForChannel

  - | gimme everyone on the server | api.usersList
  done | whats the [5th](username) ones full name | api.usersGet

  - | new channel [lost-and-found](name), team [HQ](team_id) | api.channelsCreate

  - | [oksana](username) goes by [Ox](nickname) apparently | api.usersPatch

  - | whats the point of the [misc-2](channel_id) channel | api.channelsGet
  done | yeh nobody will miss [it](channel_id), delete | api.channelsDelete

  - | drop a note in [drivers](channel_id): [m62 shut, go round](message). its [important](priority=important) | api.postsCreate

  - | [threads off](allow_threads=false) in the [announcements](channel_id) chan | api.channelsPatch

  - | new ppl in [introductions](channel_id) should get greeted with "[say hi and pin a fun fact](welcome_message)" | api.channelsPatch

  - | does [warehouse](team_id) have a description | api.teamsGet
  done | its rubbish, scrub the [description](description=null) | api.teamsPatch

  - | order pizza for the team | request

  - | anything stuck at the top of [payroll](channel_id) | api.pinsList
  done | wat does the [cutoff dates](post_id) one say | api.postsGet

  - | make a group called [on-call](handle) for [whoever has the pager](description) | api.groupsCreate

  - | rename the [sales-ppl](group_id) user group to [sales](handle) | api.groupsPatch

  - | let [ingrid](recipient) know privately that [im running 10 mins late](message) | api.postsSendDirect

  - | who am i even talking to, can u do channel stuff | ask_bot ask_abilities

  - | show me the post "[Office closed on the 27th](post_id)" in the announcements channel | api.postsGet

  - | what does the [new door codes from monday](post_id) message in the shop-floor channel say | api.postsGet

  - | Open the channel "[Lost and Found](channel_id)" in the HQ team | api.channelsGet

  - | details of the file '[Summer rota final.xlsx](file_id)' in the managers channel | api.filesGetInfo

  - | in the Warehouse team theres a channel called [forklift bookings](channel_id), pull up its details | api.channelsGet

  - | show the posts in the "[Christmas Party Planning](channel_id)" channel | api.postsListForChannel

  - | Show the team "[Northern Stores](team_id)" | api.teamsGet

  - | what channels have i got | api.meListChannels

  - | what channels does the [Warehouse](team_id) team have | api.channelsListForTeam

  - | who can read the [pay-review](channel_id) channel | api.channelsListMembers

  - | Who gets pinged by the [first-aiders](group_id) group? | api.groupsListMembers

  - | delete the bookmark "[Old Holiday Form](bookmark_id)" in the [general](channel_id) channel | api.bookmarksDelete

  - | Point the "[Delivery Tracker](bookmark_id)" bookmark in the [goods-in](channel_id) channel at [https://track.quillon.example](url) | api.bookmarksUpdate
