title: Lanternwatch Monitoring
things:
  User: 'id:integer; login; name; email:email; phone; role(viewer,editor,admin); timezone; isDisabled:boolean; lastSeenAt:date-time'
  Team: 'id:integer; name; email:email; description; chatChannel; memberCount:integer'
  Folder: 'uid; title; description; parentUid; dashboardCount:integer'
  Dashboard: 'uid; title; description; folder:Folder; tags[]; refresh(off,10s,1m,5m,1h); editable:boolean; archived:boolean; version:integer; url; createdBy:User; updatedAt:date-time'
  Panel: 'id:integer; title; type(graph,gauge,table,heatmap,stat); query; unit'
  Version: 'version:integer; message; author:User; createdAt:date-time'
  Permission: 'id:integer; team:Team; level(view,edit,admin)'
  Snapshot: 'key; name; url; expiresOn:date'
  Annotation: 'id:integer; text; dashboard:Dashboard; time:date-time; timeEnd:date-time; tags[]; author:User'
  AlertRule: 'uid; name; expr; threshold:number; forMinutes:integer; severity(info,warning,critical); state(ok,pending,firing,no_data); isPaused:boolean; folder:Folder; team:Team; runbookUrl; labels[]; lastFiredAt:date-time'
  StateChange: 'id:integer; state(ok,pending,firing,no_data); value:number; at:date-time'
  Silence: 'id; comment; rule:AlertRule; startsAt:date-time; endsAt:date-time; createdBy:User'
  Incident: 'number:integer; title; summary; status(investigating,identified,monitoring,resolved); severity(minor,major,critical); commander:User; team:Team; labels[]; customerFacing:boolean; isDrill:boolean; postmortemDue:date; declaredAt:date-time'
  Comment: 'id:integer; body; author:User; createdAt:date-time'
  Reaction: 'emoji; user:User'
  Attachment: 'id:integer; name; url; size:integer'
  Task: 'id:integer; title; assignee:User; done:boolean; dueDate:date'
  ContactPoint: 'uid; name; kind(email,sms,chat,pager); address; sendResolved:boolean'
  Datasource: 'id:integer; name; type(metrics,logs,traces,sql); url; isDefault:boolean'
  Playlist: 'uid; name; intervalSeconds:integer; dashboardUids[]'
  Webhook: 'id:integer; url; events[]; active:boolean'
  Token: 'id:integer; name; expiresOn:date; lastUsedAt:date-time'
  Preferences: 'theme(light,dark,system); timezone; homeDashboardUid; weeklyDigest:boolean'
  Shift: 'id:integer; user:User; start:date; end:date'
  Check: 'ok:boolean; message'
routes: |
  GET /api/dashboards | searchDashboards | Search dashboards | query "Words in the title"; folderUid; tag; archived:boolean; sort(title,recent,views); limit:integer; page:integer | results:Dashboard[]
  POST /api/dashboards | createDashboard | Create a dashboard | title!; description; folderUid; tags[]; refresh(off,10s,1m,5m,1h) | Dashboard
  GET /api/dashboards/uid/{uid} | getDashboardByUID | Get dashboard by uid | - | Dashboard
  PUT /api/dashboards/uid/{uid} | saveDashboard | Save an existing dashboard | title!; description; folderUid; tags[]; refresh(off,10s,1m,5m,1h); timezone; editable:boolean; archived:boolean; showLegend:boolean; showAnnotations:boolean; sharedCrosshair:boolean; hideTimePicker:boolean; liveNow:boolean; publicAccess:boolean; defaultRangeHours:integer; theme(light,dark,system) | Dashboard
  DELETE /api/dashboards/uid/{uid} | deleteDashboardByUID | Delete dashboard by uid | - | -
  POST /api/dashboards/uid/{uid}/copy | copyDashboard | Duplicate a dashboard | title; folderUid | Dashboard
  POST /api/dashboards/bulk-move | bulkMoveDashboards | Move several dashboards at once | uids[]!; folderUid! | -
  GET /api/dashboards/trash | listTrashedDashboards | List recently deleted dashboards | - | results:Dashboard[]
  DELETE /api/dashboards/trash | emptyDashboardTrash | Purge all recently deleted dashboards | - | -
  GET /api/dashboards/uid/{uid}/panels | listPanels | List the panels of a dashboard | - | Panel[]
  POST /api/dashboards/uid/{uid}/panels | addPanel | Add a panel | title!; type(graph,gauge,table,heatmap,stat); query; datasourceId:integer; unit | Panel
  GET /api/dashboards/uid/{uid}/panels/{panelId:integer} | getPanel | Get a panel | - | Panel
  PATCH /api/dashboards/uid/{uid}/panels/{panelId:integer} | patchPanel | Update a panel | title; type(graph,gauge,table,heatmap,stat); query; unit; decimals:integer | Panel
  DELETE /api/dashboards/uid/{uid}/panels/{panelId:integer} | removePanel | Remove a panel | - | -
  GET /api/dashboards/uid/{uid}/versions | getDashboardVersions | List saved versions | limit:integer | Version[]
  GET /api/dashboards/uid/{uid}/versions/{version:integer} | getDashboardVersion | Get one saved version | - | Version
  POST /api/dashboards/uid/{uid}/restore | restoreDashboardVersion | Restore an earlier version | version:integer! | Dashboard
  GET /api/dashboards/uid/{uid}/permissions | getDashboardPermissions | List dashboard permissions | - | Permission[]
  POST /api/dashboards/uid/{uid}/permissions | grantDashboardPermission | Give a team access to a dashboard | teamId:integer!; level!(view,edit,admin) | Permission
  DELETE /api/dashboards/uid/{uid}/permissions | resetDashboardPermissions | Clear all dashboard permissions | - | -
  POST /api/dashboards/uid/{uid}/snapshots | createSnapshot | Take a shareable snapshot | name; expiresOn:date | Snapshot
  GET /api/snapshots | listSnapshots | List snapshots | query | Snapshot[]
  DELETE /api/snapshots/{key} | deleteSnapshot | Delete a snapshot | - | -
  GET /api/folders | getFolders | Get all folders | parentUid; limit:integer; page:integer | Folder[]
  POST /api/folders | createFolder | Create folder | title!; description; parentUid | Folder
  GET /api/folders/{folderUid} | getFolderByUID | Get folder by uid | - | Folder
  PUT /api/folders/{folderUid} | updateFolder | Update folder | title!; description; parentUid | Folder
  DELETE /api/folders/{folderUid} | deleteFolder | Delete a folder and its contents | forceDeleteRules:boolean | -
  GET /api/folders/{folderUid}/permissions | getFolderPermissions | List folder permissions | - | Permission[]
  POST /api/folders/{folderUid}/permissions | grantFolderPermission | Give a team access to a folder | teamId:integer!; level!(view,edit,admin) | Permission
  DELETE /api/folders/{folderUid}/permissions | resetFolderPermissions | Clear all folder permissions | - | -
  GET /api/annotations | findAnnotations | Find annotations | dashboardUid; userId:integer; tag; from:date; to:date; limit:integer | Annotation[]
  POST /api/annotations | postAnnotation | Create annotation | text!; dashboardUid; time:date-time; timeEnd:date-time; tags[] | Annotation
  GET /api/annotations/{annotationId:integer} | getAnnotationByID | Get annotation by ID | - | Annotation
  PATCH /api/annotations/{annotationId:integer} | patchAnnotation | Patch annotation | text; time:date-time; timeEnd:date-time; tags[] | Annotation
  DELETE /api/annotations/{annotationId:integer} | deleteAnnotationByID | Delete annotation by ID | - | -
  POST /api/annotations/mass-delete | massDeleteAnnotations | Delete every annotation of a dashboard | dashboardUid! | -
  GET /api/alert-rules | getAlertRules | List alert rules | q; state(ok,pending,firing,no_data); severity(info,warning,critical); folderUid; teamId:integer; isPaused:boolean; page:integer | rules:AlertRule[]
  POST /api/alert-rules | postAlertRule | Create an alert rule | name!; expr "Query to evaluate"; threshold:number; forMinutes:integer "How long the condition must hold"; severity(info,warning,critical); folderUid; teamId:integer | AlertRule
  GET /api/alert-rules/{ruleUid} | getAlertRule | Get an alert rule | - | AlertRule
  PATCH /api/alert-rules/{ruleUid} | patchAlertRule | Update an alert rule | name; expr; threshold:number; forMinutes:integer "How long the condition must hold"; severity(info,warning,critical); folderUid; teamId:integer; contactPointUid; runbookUrl; labels[]; isPaused:boolean; notifyOnResolve:boolean; alertOnNoData:boolean; autoDeclareIncident:boolean; businessHoursOnly:boolean; repeatMinutes:integer "Minutes between reminders" | AlertRule
  DELETE /api/alert-rules/{ruleUid} | deleteAlertRule | Delete an alert rule | - | -
  POST /api/alert-rules/{ruleUid}/ack | ackAlert | Acknowledge a firing alert | note | AlertRule
  POST /api/alert-rules/{ruleUid}/eval | evalAlertRule | Evaluate a rule now | - | StateChange
  GET /api/alert-rules/{ruleUid}/history | getAlertHistory | List the state changes of a rule | from:date; to:date | StateChange[]
  GET /api/alert-rules/{ruleUid}/comments | listAlertComments | List comments on an alert rule | - | Comment[]
  POST /api/alert-rules/{ruleUid}/comments | addAlertComment | Comment on an alert rule | body! | Comment
  DELETE /api/alert-rules/{ruleUid}/comments/{commentId:integer} | deleteAlertComment | Delete a comment on an alert rule | - | -
  POST /api/alert-rules/pause-all | pauseAllAlerts | Pause or resume every alert rule | paused:boolean! | -
  GET /api/silences | getSilences | List silences | ruleUid; expired:boolean | Silence[]
  POST /api/silences | createSilence | Silence an alert | ruleUid!; startsAt:date-time; endsAt:date-time; comment | Silence
  GET /api/silences/{silenceId} | getSilence | Get a silence | - | Silence
  PATCH /api/silences/{silenceId} | patchSilence | Update a silence | endsAt:date-time; comment | Silence
  DELETE /api/silences/{silenceId} | deleteSilence | Remove a silence | - | -
  GET /api/incidents | queryIncidents | List incidents | search; status(investigating,identified,monitoring,resolved); severity(minor,major,critical); teamId:integer; commanderId:integer; label; since:date; cursor | incidents:Incident[]
  POST /api/incidents | declareIncident | Declare an incident | title!; summary; severity(minor,major,critical); teamId:integer; commanderId:integer; customerFacing:boolean; isDrill:boolean | Incident
  GET /api/incidents/{number:integer} | getIncident | Get an incident | - | Incident
  PATCH /api/incidents/{number:integer} | updateIncident | Update an incident | title; summary; status(investigating,identified,monitoring,resolved); severity(minor,major,critical); teamId:integer; commanderId:integer; customerFacing:boolean; isDrill:boolean; rootCause; postmortemDue:date | Incident
  DELETE /api/incidents/{number:integer} | deleteIncident | Delete an incident | - | -
  POST /api/incidents/{number:integer}/merge | mergeIncident | Merge an incident into another | intoIncidentNumber:integer! | Incident
  POST /api/incidents/{number:integer}/labels | addIncidentLabels | Add labels to an incident | labels[]! | Incident
  PUT /api/incidents/{number:integer}/labels | replaceIncidentLabels | Replace all labels of an incident | labels[]! | Incident
  DELETE /api/incidents/{number:integer}/labels | clearIncidentLabels | Remove all labels from an incident | - | -
  DELETE /api/incidents/{number:integer}/labels/{label} | removeIncidentLabel | Remove one label from an incident | - | -
  GET /api/incidents/{number:integer}/comments | listIncidentComments | List comments on an incident | since:date | Comment[]
  POST /api/incidents/{number:integer}/comments | addIncidentComment | Comment on an incident | body! | Comment
  PATCH /api/incidents/{number:integer}/comments/{commentId:integer} | editIncidentComment | Edit a comment | body! | Comment
  DELETE /api/incidents/{number:integer}/comments/{commentId:integer} | deleteIncidentComment | Delete a comment | - | -
  GET /api/incidents/{number:integer}/comments/{commentId:integer}/reactions | listCommentReactions | List reactions to a comment | - | Reaction[]
  POST /api/incidents/{number:integer}/comments/{commentId:integer}/reactions | addCommentReaction | React to a comment | emoji!(thumbs_up,eyes,heart,fire) | Reaction
  GET /api/incidents/{number:integer}/comments/{commentId:integer}/attachments | listCommentAttachments | List files on a comment | - | Attachment[]
  GET /api/incidents/{number:integer}/attachments | listIncidentAttachments | List files on an incident | - | Attachment[]
  POST /api/incidents/{number:integer}/attachments | attachToIncident | Attach a link to an incident | url!; name | Attachment
  DELETE /api/incidents/{number:integer}/attachments/{attachmentId:integer} | deleteIncidentAttachment | Delete an attachment | - | -
  GET /api/incidents/{number:integer}/tasks | listIncidentTasks | List follow-up tasks | done:boolean | Task[]
  POST /api/incidents/{number:integer}/tasks | addIncidentTask | Add a follow-up task | title!; assigneeId:integer; dueDate:date | Task
  PATCH /api/incidents/{number:integer}/tasks/{taskId:integer} | updateIncidentTask | Update a follow-up task | title; assigneeId:integer; dueDate:date; done:boolean | Task
  DELETE /api/incidents/{number:integer}/tasks/{taskId:integer} | deleteIncidentTask | Delete a follow-up task | - | -
  GET /api/incidents/{number:integer}/responders | listResponders | List responders | - | User[]
  PUT /api/incidents/{number:integer}/responders/{login} | addResponder | Add a responder | - | -
  DELETE /api/incidents/{number:integer}/responders/{login} | removeResponder | Remove a responder | - | -
  GET /api/incidents/{number:integer}/subscription | checkIncidentSubscription | Check whether you follow an incident | - | Check
  PUT /api/incidents/{number:integer}/subscription | subscribeToIncident | Follow an incident | - | -
  DELETE /api/incidents/{number:integer}/subscription | unsubscribeFromIncident | Stop following an incident | - | -
  GET /api/teams/search | searchTeams | Team search with paging | name; perpage:integer; page:integer | teams:Team[]
  POST /api/teams | createTeam | Add team | name!; email:email; description | Team
  GET /api/teams/{teamId:integer} | getTeamByID | Get team by ID | - | Team
  PUT /api/teams/{teamId:integer} | updateTeam | Update team | name!; email:email; description; chatChannel | Team
  DELETE /api/teams/{teamId:integer} | deleteTeamByID | Delete team by ID | - | -
  GET /api/teams/{teamId:integer}/members | getTeamMembers | Get team members | - | User[]
  POST /api/teams/{teamId:integer}/members | addTeamMember | Add team member | userId:integer! | -
  PUT /api/teams/{teamId:integer}/members | setTeamMembers | Replace all team members | userIds:integer[]! | -
  DELETE /api/teams/{teamId:integer}/members/{userId:integer} | removeTeamMember | Remove member from team | - | -
  GET /api/teams/{teamId:integer}/preferences | getTeamPreferences | Get team preferences | - | Preferences
  PUT /api/teams/{teamId:integer}/preferences | updateTeamPreferences | Update team preferences | theme(light,dark,system); timezone; homeDashboardUid | Preferences
  DELETE /api/teams/{teamId:integer}/avatar | deleteTeamAvatar | Remove a team's avatar | - | -
  GET /api/teams/{teamId:integer}/shifts | listShifts | List on-call shifts | on:date | Shift[]
  POST /api/teams/{teamId:integer}/shifts | createShift | Schedule an on-call shift | userId:integer!; start:date!; end:date | Shift
  DELETE /api/teams/{teamId:integer}/shifts/{shiftId:integer} | deleteShift | Delete an on-call shift | - | -
  GET /api/users | searchUsers | Search users | query; role(viewer,editor,admin); page:integer | users:User[]
  POST /api/users | inviteUser | Invite a user | email:email!; name; role(viewer,editor,admin) | User
  GET /api/users/{userId:integer} | getUserByID | Get user by id | - | User
  PATCH /api/users/{userId:integer} | updateUser | Update user | name; email:email; phone; role(viewer,editor,admin); isDisabled:boolean | User
  DELETE /api/users/{userId:integer} | deleteUser | Delete user | - | -
  GET /api/users/{userId:integer}/teams | getUserTeams | Get teams for user | - | Team[]
  GET /api/user | getSignedInUser | Get the signed-in user | - | User
  GET /api/user/teams | getSignedInUserTeams | Teams that the signed-in user is in | - | Team[]
  GET /api/user/tasks | getSignedInUserTasks | Follow-up tasks of the signed-in user | done:boolean | Task[]
  GET /api/user/stars | getStarredDashboards | List starred dashboards | - | Dashboard[]
  PUT /api/user/stars/{uid} | starDashboard | Star a dashboard | - | -
  DELETE /api/user/stars/{uid} | unstarDashboard | Unstar a dashboard | - | -
  GET /api/user/preferences | getUserPreferences | Get user preferences | - | Preferences
  PATCH /api/user/preferences | patchUserPreferences | Patch user preferences | theme(light,dark,system); timezone; homeDashboardUid; weeklyDigest:boolean | Preferences
  GET /api/user/tokens | listTokens | List your API tokens | - | Token[]
  POST /api/user/tokens | createToken | Create an API token | name!; expiresOn:date | Token
  DELETE /api/user/tokens/{tokenId:integer} | revokeToken | Revoke an API token | - | -
  GET /api/contact-points | getContactPoints | List contact points | name | ContactPoint[]
  POST /api/contact-points | postContactPoint | Create a contact point | name!; kind!(email,sms,chat,pager); address | ContactPoint
  PUT /api/contact-points/{contactUid} | putContactPoint | Update a contact point | name!; kind(email,sms,chat,pager); address; sendResolved:boolean | ContactPoint
  DELETE /api/contact-points/{contactUid} | deleteContactPoint | Delete a contact point | - | -
  POST /api/contact-points/{contactUid}/test | testContactPoint | Send a test notification | - | Check
  GET /api/ds | getDataSources | Get all data sources | - | Datasource[]
  POST /api/ds | addDataSource | Create a data source | name!; type!(metrics,logs,traces,sql); url | Datasource
  GET /api/ds/{dsId:integer} | getDataSourceByID | Get a data source | - | Datasource
  PUT /api/ds/{dsId:integer} | updateDataSource | Update a data source | name!; url; isDefault:boolean | Datasource
  DELETE /api/ds/{dsId:integer} | deleteDataSource | Delete a data source | - | -
  GET /api/ds/{dsId:integer}/health | checkDataSourceHealth | Check that a data source responds | - | Check
  GET /api/playlists | searchPlaylists | List playlists | query | Playlist[]
  POST /api/playlists | createPlaylist | Create a playlist | name!; intervalSeconds:integer; dashboardUids[] | Playlist
  PUT /api/playlists/{playlistUid} | updatePlaylist | Update a playlist | name!; intervalSeconds:integer; dashboardUids[] | Playlist
  DELETE /api/playlists/{playlistUid} | deletePlaylist | Delete a playlist | - | -
  GET /api/hooks | listWebhooks | List webhooks | - | Webhook[]
  POST /api/hooks | createWebhook | Create a webhook | url!; events[]; active:boolean | Webhook
  DELETE /api/hooks/{hookId:integer} | deleteWebhook | Delete a webhook | - | -
conversations: |
  - | just back from two weeks off and scared to look. is anything [firing](state=firing)? | api.getAlertRules
  done | what's the threshold on the [first](ruleUid) one | api.getAlertRule
  done | no wonder it never shuts up. [92](threshold) would be more sensible | api.patchAlertRule

  - | Create a dashboard named [Checkout Latency](title) in the [Payments](folderUid) folder | api.createDashboard
  done | looks a bit bare, [it](uid) could use a [gauge](type=gauge) called [Cart errors](title) | api.addPanel
  done | and I'll never find [it](uid) again unless it's in my favourites | api.starDashboard

  - | the board meets on friday and they'll ask, so which [critical](severity=critical) incidents have we had since [1 March](since) | api.queryIncidents
  done | who ran the [DNS](number) one? | api.getIncident
  done | were there any action items | api.listIncidentTasks
  done | the [second](taskId) one was [finished](done=true) ages ago | api.updateIncidentTask

  - | customers are tweeting at us, we'd better declare an incident | api.declareIncident
  title | [Login page returns 502 for EU users](title) |
  confirm | yes but make it [major](severity=major) | agree
  done | [Oriane](commanderId) is going to lead [it](number) | api.updateIncident
  done | we'll want [tkowalczyk](login) in as a responder too | api.addResponder

  - | the rollback worked, so #[214](number) is [over](status=resolved) | api.updateIncident
  done | leave a comment saying [rolled back to 4.18, alert cleared within five minutes](body) | api.addIncidentComment

  - | nobody has opened the [Legacy Billing](uid) dashboard in a year, it can go | api.deleteDashboardByUID

  - | we might want it again some day, so just [archive](archived=true) [Black Friday War Room](uid) | api.saveDashboard

  - | list folders | api.getFolders
  done | what dashboards are in the [last](folderUid) one | api.searchDashboards
  done | the [redis](uid) one doesn't belong there, it should live under [Databases](folderUid) | api.saveDashboard

  - | we're patching the db tonight and I'd like to sleep. can [replica lag](ruleUid) be kept quiet until [tomorrow](endsAt) [6am](endsAt) | api.createSilence
  confirm | put [planned patching](comment) as the reason |

  - | I'm new here, who's actually in [Platform](teamId)? | api.getTeamMembers
  done | I don't see myself. could you put [me](userId) in | api.addTeamMember
  done | lovely thanks | thank

  - | so the spike makes sense to people later, mark [today](time) [14:20](time) on [API Overview](dashboardUid) with "[cache flushed by hand](text)" | api.postAnnotation
  done | tag [that](annotationId) [manual](tags) | api.patchAnnotation

  - | something's off with the [queue depth](ruleUid) alert, I need to edit it | api.patchAlertRule
  change | it should wait [15](forMinutes) minutes before going off |

  - | morning | greet

  - | my manager wants to know what this bot is good for | ask_abilities

  - | the worker's wedged again, can you restart the pod | request

  - | it would help to know who owns the [Disk almost full](ruleUid) alert | api.getAlertRule
  done | that team doesn't exist any more. hand [it](ruleUid) to [Storage](teamId) | api.patchAlertRule

  - | Show incident [88](number) | api.getIncident
  done | what have people been saying on [it](number) | api.listIncidentComments
  done | give the [last](commentId) one a [thumbs up](emoji=thumbs_up) | api.addCommentReaction

  - | the reorg landed, so we need a team called [Developer Experience](name) | api.createTeam || with [Yusuf Adebayo-Crane](userId) in it | api.addTeamMember

  - | I swear somebody made a dashboard with [kafka](query) in the name | api.searchDashboards
  done | when was the [consumer](uid) one last touched? | api.getDashboardByUID

  - | [Marit](userId) has moved over to sales so she shouldn't be in [SRE](teamId) any more | api.removeTeamMember

  - | [Declan Obuya](userId) is on sabbatical till spring, security want the account [switched off](isDisabled=true) but not deleted | api.updateUser

  - | rename the [misc](folderUid) folder to [Team Experiments](title) | api.updateFolder

  - | we got caught out last night with no warning at all. there ought to be an alert for [TLS cert expiry](name) | api.postAlertRule
  confirm | and it belongs to the [Edge](teamId) team |

  - | I want to bin a dashboard | api.deleteDashboardByUID
  uid | [test-copy-2](uid) |

  - | handover in ten minutes, what's still [being investigated](status=investigating) | api.queryIncidents
  done | we've [found the cause](status=identified) of the [top](number) one | api.updateIncident
  done | unrelated, but do I have any api tokens lying around | api.listTokens
  done | the [old laptop](tokenId) one should be killed | api.revokeToken

  - | the tv in the kitchen is always stale, could [Orders Live](uid) refresh [every ten seconds](refresh=10s) | api.saveDashboard

  - | what's the email for the [Data Infra](teamId) team | api.getTeamByID
  done | that one bounces, it's [data-infra@quillmere.example](email) these days | api.updateTeam

  - | checkout's slow and I don't know who to wake. who's on call for [payments](teamId) [tonight](on) | api.listShifts
  done | got a phone number for [Sunniva](userId)? | api.getUserByID

  - | incident [301](number) was me fat-fingering the button, it should never have existed | api.deleteIncident

  - | turns out the database had nothing to do with [297](number), so the [postgres](label) label is misleading | api.removeIncidentLabel

  - | any annotations on [Search Cluster](dashboardUid) since [monday](from)? trying to explain a dip | api.findAnnotations
  done | who wrote the [reindex](annotationId) one | api.getAnnotationByID
  done | it's plain wrong, get rid of [it](annotationId) | api.deleteAnnotationByID

  - | things are getting cluttered, I think we need another folder | api.createFolder
  title | let's go with [Alerts and Incidents](title) |

  - | the service is off for the summer so the [campus-wifi-down](ruleUid) rule may as well be [on hold](isPaused=true) | api.patchAlertRule

  - | migration's finished, [Slow queries](ruleUid) can be [unpaused](isPaused=false) | api.patchAlertRule || and tell me if any others are still [paused](isPaused=true) | api.getAlertRules

  - | yes yes I've seen [High 5xx rate](ruleUid), I'm on it, ack it | api.ackAlert

  - | finance is asking what our monitoring bill will be next month | request

  - | Get the dashboard "[Node Health](uid)" | api.getDashboardByUID
  done | which panels does [it](uid) have | api.listPanels
  done | nobody understands the [swap](panelId) one, take it off | api.removePanel
  done | and [Load average](panelId) would read better as a [heatmap](type=heatmap) | api.patchPanel

  - | it's spread to the US region, I don't think the [image upload](number) incident counts as minor now. [critical](severity=critical) please | api.updateIncident

  - | I have an update to post on an incident | api.addIncidentComment
  number | the one about [delayed password emails](number) |
  body | [Vendor confirms a backlog on their side, next update at 4](body) |

  - | which teams am I on again? lost track after the shuffle | api.getSignedInUserTeams

  - | before I add her anywhere, what teams is [Philippa Strand](userId) in | api.getUserTeams
  done | ok [she](userId) needs to be in [Security](teamId) as well | api.addTeamMember

  - | our intern starts monday and will need a login: [ravi.n@quillmere.example](email), [read only](role=viewer) | api.inviteUser

  - | The [runbook link](runbookUrl=null) on [OOM kills](ruleUid) goes to a dead wiki, better to have none | api.patchAlertRule

  - | someone has wrecked [Exec Summary](uid). can I see its edit history | api.getDashboardVersions
  done | version [11](version) was the last good one, go back to that | api.restoreDashboardVersion
  done | and [lock](editable=false) [it](uid) so this doesn't happen again | api.saveDashboard

  - | dashboards tagged [slo](tag) | api.searchDashboards

  - | we don't do betas any more so [Mobile Crashes](uid) can lose its [beta](!tags) tag | api.saveDashboard

  - | Add the tags [prod](tags) and [network](tags) to the [Load Balancers](uid) dashboard | api.saveDashboard

  - | so it doesn't get forgotten, [240](number) needs a follow-up: [add an alert for expired tokens](title) | api.addIncidentTask
  confirm | oh and it's for [Benedek](assigneeId), due [next friday](dueDate) |

  - | it's suspiciously quiet. has somebody muted things? | api.getSilences
  done | when does the [second](silenceId) one run out | api.getSilence
  done | the work's done so [it](silenceId) can be lifted now | api.deleteSilence

  - | I'm not happy with the [name](title=?) of the [New dashboard 3](uid) board | api.saveDashboard
  title | [Warehouse Scanners](title) |

  - | Delete the alert rule [cpu-test-rule](ruleUid) | api.deleteAlertRule

  - | feels like [Heartbeat missing](ruleUid) has been flapping all week, when did it go off since [sunday](from) | api.getAlertHistory
  done | put a comment on [it](ruleUid): [flaps whenever the backup job runs, do not delete](body) | api.addAlertComment

  - | honestly I've been staring at graphs so long I see them when I blink | chat

  - | is the [payment webhook timeouts](number) incident still going? support keep asking me | api.getIncident
  done | I'd like to be kept in the loop on [it](number) | api.subscribeToIncident

  - | my inbox is drowning in updates from incident [190](number) and I'm not even involved | api.unsubscribeFromIncident

  - | I'm inheriting the [Search](teamId) team's pager, curious what alerts they have | api.getAlertRules
  done | just the [critical](severity=critical) ones | api.getAlertRules

  - | a few details on incident [266](number) are wrong | api.updateIncident
  change | the [summary](summary=?) |
  summary | [A config push dropped half the edge nodes for 12 minutes](summary) |

  - | Create an alert rule called [Low disk on build agents](name) with threshold [10](threshold) and severity [warning](severity=warning) | api.postAlertRule
  done | file [it](ruleUid) under [CI](folderUid) | api.patchAlertRule

  - | the [Growth](teamId) team was disbanded in january and is somehow still in here | api.deleteTeamByID
  confirm | wait no, not [Growth](!teamId), [Growth Labs](teamId) | refuse

  - | I don't want to mess with the original, so make me a copy of [Postgres Internals](uid) in [Sandbox](folderUid) | api.copyDashboard
  done | call [it](uid) [PG scratch](title) | api.saveDashboard

  - | what have I starred | api.getStarredDashboards
  done | I never look at the [third](uid) one, it needn't be a favourite | api.unstarDashboard

  - | could you work out why latency doubled on tuesday | request

  - | release 7.2 just went out, worth an annotation | api.postAnnotation
  text | [Deployed 7.2 to all regions](text) |
  confirm | on the [Releases](dashboardUid) dashboard ideally |

  - | for the audit I need everyone with [admin](role=admin) rights | api.searchUsers
  done | when did [Corwin](userId) last log in? | api.getUserByID
  done | yeah [he](userId) only needs to be an [editor](role=editor) | api.updateUser

  - | graphs are all blank, is the [metrics-eu](dsId) data source even responding | api.checkDataSourceHealth

  - | we spoke too soon on [305](number), errors are back. [reopen](status=investigating) it | api.updateIncident || and comment [errors returned at 09:40](body) | api.addIncidentComment

  - | new dashboard pls | api.createDashboard
  title | hang on, what folders do we have first | api.getFolders

  - | what's the [Shared Infra](folderUid) folder meant to be for? | api.getFolderByUID
  done | that's out of date. description should be "[Dashboards owned by no single team](description)" | api.updateFolder
  done | who has access to [it](folderUid) | api.getFolderPermissions

  - | [Support](teamId) keep asking me for screenshots, easier if they could [view](level=view) the [Service Status](uid) dashboard themselves | api.grantDashboardPermission

  - | one page is plenty for [Backup failed](ruleUid), set the reminder interval to [0](repeatMinutes) | api.patchAlertRule

  - | I'm writing my self review. which incidents did [I](commanderId) lead | api.queryIncidents

  - | have I got any [outstanding](done=false) follow-ups? retro's this afternoon | api.getSignedInUserTasks

  - | we're running a [practice](isDrill=true) today. open an incident "[Game day: lose a region](title)" for [SRE](teamId) | api.declareIncident
  done | label [it](number) [gameday](labels) | api.addIncidentLabels

  - | the hackathon is long over and its folder, [Hack Week 22](folderUid), is just taking up room | api.deleteFolder

  - | please can I see an alert's settings | api.getAlertRule
  ruleUid | no idea what it's called sorry | unsure
  ruleUid | oh it's [API error budget burn](ruleUid) |

  - | it's 3am and this white screen is blinding me, [dark](theme=dark) mode please | api.patchUserPreferences

  - | [311](number) and [309](intoIncidentNumber) are the same outage, fold the former into the latter | api.mergeIncident

  - | List all teams | api.searchTeams
  done | how big is the [mobile](teamId) one | api.getTeamByID
  done | they go by [Client Apps](name) now | api.updateTeam

  - | the annotation about the [failover test](annotationId) has the wrong time, it was [yesterday](time) at [11:15](time) | api.patchAnnotation

  - | staging isn't worth waking anybody for. knock [Staging 5xx](ruleUid) down to [info](severity=info) | api.patchAlertRule
  confirm | and [office hours only](businessHoursOnly=true) while you're there |

  - | an outside vendor needs to see [CDN Traffic](uid) without an account, a snapshot would do | api.createSnapshot

  - | hey, anything been logged about [certificates](search) in past incidents? this feels familiar | greet api.queryIncidents
  done | open the [oldest](number) one | api.getIncident
  done | any files attached? | api.listIncidentAttachments

  - | can you order a new monitor for my desk, this one flickers | request

  - | Set the commander of incident [172](number) to [Halvard Pym](commanderId) | api.updateIncident

  - | Ines has gone to bed and nobody's taken over yet, so leave the [commander](commanderId=null) blank on [318](number) | api.updateIncident

  - | the labels on incident [150](number) are all nonsense, wipe the lot | api.clearIncidentLabels

  - | I'd like [Infrastructure](parentUid) to have a subfolder for [Kubernetes](title) | api.createFolder || then move the [Pod Restarts](uid) dashboard into [it](folderUid) | api.saveDashboard

  - | this thing keeps buzzing, mute it for a while | api.createSilence
  ruleUid | the [ntp drift](ruleUid) one |

  - | maintenance is overrunning, the [switch upgrade](silenceId) silence has to last till [9pm](endsAt) | api.patchSilence

  - | got a link for [Fleet Overview](uid)? want to paste it in the standup doc | api.getDashboardByUID

  - | we're cleaning house. show me the [archived](archived=true) boards in [Marketing](folderUid) | api.searchDashboards
  done | [bring back](archived=false) the [campaign funnel](uid) one | api.saveDashboard
  done | the [first](uid) one can be deleted for good | api.deleteDashboardByUID

  - | update the [Networking](teamId) team | api.updateTeam
  change | their channel is [net-oncall](chatChannel) now |

  - | where do alerts actually get sent? I never get any | api.getContactPoints
  done | fire a test at the [pager](contactUid) one | api.testContactPoint

  - | night staff don't read email, so we need an [sms](kind=sms) contact point named [Night desk](name) going to [07700 900412](address) | api.postContactPoint

  - | Add a comment to incident [52](number): [dashboard shows the team folder was deleted at 10:02](body) | api.addIncidentComment
  done | oops, wrong time. [that](commentId) should read [folder was deleted at 10:20](body) | api.editIncidentComment

  - | I pasted a customer's address into a comment on [277](number), the one starting [affected account](commentId). that can't stay up | api.deleteIncidentComment

  - | just so I don't ping the wrong people, who's working on the [ledger mismatch](number) incident | api.listResponders
  done | [gwen.t](login) has gone home, take her off | api.removeResponder

  - | is [Memory pressure](ruleUid) ok now? I resized the box | api.getAlertRule

  - | that's all sorted, you're a star | thank

  - | legal reckon [283](number) [didn't affect customers](customerFacing=false) after all | api.updateIncident

  - | half the people are away, so the postmortem for the [March billing outage](number) slips to [the 28th](postmortemDue) | api.updateIncident

  - | one of our alerts needs tweaking | api.patchAlertRule
  ruleUid | [p99 latency checkout](ruleUid) |
  change | threshold, to [0.75](threshold) |

  - | i can never remember what I did, show annotations by [me](userId) tagged [deploy](tag) | api.findAnnotations

  - | the bot spammed hundreds of annotations over [Build Times](dashboardUid), I want every one of them gone | api.massDeleteAnnotations

  - | since [Tamsin](userId) volunteered, put her on call for [Edge](teamId) from [saturday](start) to [monday](end) | api.createShift

  - | it'd be nice to translate all our dashboards into German for the Munich office | request

  - | [search is returning empty results](title) and it's [really bad](severity=critical), raise it | api.declareIncident
  confirm | [I](commanderId)'ll take command |

  - | Show me the alert rules in the [Databases](folderUid) folder | api.getAlertRules
  done | we shut down mongo so the [mongo](ruleUid) one has no purpose now | api.deleteAlertRule
  done | oh and who am I logged in as | api.getSignedInUser

  - | the [description](description=null) on the [Capacity Planning](uid) dashboard is just lorem ipsum, clear it | api.saveDashboard

  - | the lobby screen needs something to cycle through. a playlist called [Reception](name) with [Signups](dashboardUids) and [Uptime](dashboardUids)? | api.createPlaylist

  - | visitors can see the [Reception](playlistUid) playlist so [Revenue](!dashboardUids) really shouldn't be in it | api.updatePlaylist

  - | I need to set up an alert | api.postAlertRule
  name | [Incident bot not responding](name) |
  confirm | actually forget it, just show me what's [pending](state=pending) | cancel api.getAlertRules

  - | wondering what state [INC-226](number) is in | api.getIncident || also who's on the [Identity](teamId) team | api.getTeamMembers

  - | [Lucan Ferreira](userId) left the company on friday, HR want his account removed entirely | api.deleteUser

  - | Create a folder named [Customer Success](title) | api.createFolder
  done | and a dashboard in [there](folderUid), [Churn signals](title) | api.createDashboard

  - | can't tell the lines apart on [Regional Traffic](uid), could we have the [legend on](showLegend=true) | api.saveDashboard

  - | I think I deleted a dashboard by accident, is there a bin I can look in | api.listTrashedDashboards

  - | something happened around lunchtime that I want to look up, what annotations are there | api.findAnnotations

  - | there's an incident I have to bring up to date | api.updateIncident
  number | #[322](number) |
  change | it's [resolved](status=resolved) |

  - | someone new needs adding to a team | api.addTeamMember
  teamId | [observability](teamId) |
  userId | her name's [Noor El-Amin](userId) |

  - | would you ring Halvard and tell him to look at his pager | request

  - | do we have anyone called [Okonkwo](query) on here | api.searchUsers

  - | what query is behind the [Error ratio](panelId) panel on [Gateway](uid)? the numbers look too good | api.getPanel

  - | capacity review next week, so [Storage Growth](uid) needs a [table](type=table) of [Largest buckets](title) | api.addPanel

  - | the fix is out on [329](number) and we're [keeping an eye on it](status=monitoring) | api.updateIncident
  done | root cause was [an expired signing key](rootCause) | api.updateIncident
  done | attach [https://docs.quillmere.example/pm/329](url) to [it](number) | api.attachToIncident

  - | which data sources are hooked up? planning the migration | api.getDataSources
  done | the [second](dsId) should be the [default](isDefault=true) from now on | api.updateDataSource

  - | my export script needs credentials, could I get a token named [nightly-export](name) | api.createToken

  - | Rename alert [tmp1](ruleUid) to [Dashboard render failures](name) | api.patchAlertRule || and delete [tmp2](ruleUid) | api.deleteAlertRule

  - | we've outgrown one big ops group, time to make a team | api.createTeam
  name | wait, is there already one called [Reliability](name)? | api.searchTeams

  - | the exporter dies silently, so [Ingest rate](ruleUid) had better [go off when there's no data](alertOnNoData=true) | api.patchAlertRule

  - | I was told to look at [Golden Signals](uid) but which folder is it in | api.getDashboardByUID

  - | quarterly numbers time. all the [Payments](teamId) team's [resolved](status=resolved) incidents please | api.queryIncidents

  - | the [folder](folderUid=?) for [Cron Jobs](uid) is wrong | api.saveDashboard
  folderUid | it's the [Batch](folderUid) one it should be in |

  - | is it me or is it always DNS | chat

  - | the whole datacentre is being powered down on purpose, [pause](paused=true) every single alert | api.pauseAllAlerts

  - | Create an annotation with the text "[Load test started](text)" on the [Staging](dashboardUid) dashboard | api.postAnnotation
  done | while I think of it, how severe was [207](number) | api.getIncident

  - | that follow-up on [198](number) about [rotating the keys](taskId) is really [Anselm](assigneeId)'s job | api.updateIncidentTask

  - | we decided against the [buy a second CDN](taskId) task on incident [198](number), drop it | api.deleteIncidentTask

  - | I'd love an SMS from you whenever bitcoin drops | request

  - | boss likes to see what gets used. [most viewed](sort=views) dashboards, top [5](limit) | api.searchDashboards
  done | who built the [fourth](uid)? | api.getDashboardByUID

  - | a folder needs sorting out | api.updateFolder
  folderUid | [Infrastructure/Old](folderUid) |
  change | just the name, make it [Retired](title) |

  - | what incidents have there been | api.queryIncidents
  done | the [last](number) one was actually [Mobile](teamId)'s problem, not ours | api.updateIncident

  - | marketing are sending the big mailshot and it'll trip [Traffic surge](ruleUid), shush it until [5pm](endsAt) | api.createSilence || and drop a marker on the graphs saying [spring mailshot](text) | api.postAnnotation

  - | do any webhooks point at the old chat system? list them anyway | api.listWebhooks

  - | I'd like to write a comment on [244](number) | api.addIncidentComment
  body | sorry, remind me what [244](number) was about first | api.getIncident

  - | I open [Morning Checks](homeDashboardUid) first thing every day, might as well be my home page | api.patchUserPreferences

  - | the vendor SLA says they owe us money for that incident, can you invoice them | request

  - | hi! what sort of things can I ask for here | greet ask_abilities

  - | there's no single place to see the warehouse robots. could we start a board, [Robot Fleet](title), tagged [ops](tags) | api.createDashboard
  confirm | sorry, [Robot Fleet Health](title) | refuse

  - | Get team [Core Services](teamId) | api.getTeamByID
  done | do [they](teamId) have any alerts sitting on [no data](state=no_data) | api.getAlertRules

  - | I made a typo in an annotation | api.patchAnnotation
  annotationId | the one that says [Swtiched to new load balancer](annotationId) |
  change | should be [Switched to new load balancer](text) |

  - | the pager is going and I can't look right now, just acknowledge it | api.ackAlert
  ruleUid | umm not sure, let me check my phone | unsure

  - | alerts with [latency](q) in the name, I suspect we've got duplicates | api.getAlertRules

  - | a customer's asking how long it lasted. when was the [SSO redirect loop](number) declared | api.getIncident

  - | catching up on [330](number) before I join the call, show me the comments | api.listIncidentComments || and its [open](done=false) tasks | api.listIncidentTasks

  - | open an incident | api.declareIncident
  title | oh someone might have beaten me to it, anything [major](severity=major) from [today](since)? | api.queryIncidents

  - | is there anything nested inside the [Product](parentUid) folder, like subfolders | api.getFolders

  - | [Wrenna](userId) got a new mobile, [07700 900871](phone), and the pages are going to the old one | api.updateUser

  - | star [Release Train](uid) for me | api.starDashboard || and unstar [Release Train old](uid) | api.unstarDashboard

  - | Show the panel "[Failed Payments per Minute](panelId)" on the [Checkout Latency](uid) dashboard | api.getPanel

  - | what query is behind the '[Queue Depth by Region](panelId)' panel in the [Workers](uid) dashboard | api.getPanel

  - | open panel [slowest endpoints](panelId), [API Overview](uid) dashboard | api.getPanel

  - | Can you pull up the alert rule "[Certificate expires within a week](ruleUid)" in the Platform folder? | api.getAlertRule

  - | open the "[Orders and Refunds Today](uid)" dashboard in the Payments folder | api.getDashboardByUID

  - | I'd like to look at version [12](version) of the [Service Status](uid) dashboard | api.getDashboardVersion

  - | what panels are on the "[Storage Capacity Planning](uid)" dashboard | api.listPanels

  - | details of the folder "[Customer Facing Services](folderUid)" | api.getFolderByUID

  - | which teams do I belong to | api.getSignedInUserTeams

  - | Show all the teams we have | api.searchTeams

  - | Who's working on the [login outage](number) incident? | api.listResponders

  - | who can see the [Revenue](uid) dashboard | api.getDashboardPermissions

  - | Remove the panel "[Old Cache Hit Rate](panelId)" from the [Edge Network](uid) dashboard | api.removePanel

  - | the follow-up "[Write the customer apology](taskId)" on the [search outage](number) incident is [finished](done=true) | api.updateIncidentTask
