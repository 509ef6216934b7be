title: Glasswatch HTTP API
things:
  Dashboard: 'dashboard_uid; title; description; folder; owner; tags[]; refresh_seconds:integer; editable:boolean; public:boolean; views:integer; updated_by; updated_at:date-time'
  DashboardPanel: 'id:integer; title; kind(graph,table,gauge,stat,heatmap); query; datasource; unit; show_legend:boolean'
  DashboardVersion: 'version:integer; created_by; created_at:date-time; message'
  DashboardCollaborator: 'login; permission(view,edit,admin)'
  DashboardAnnotation: 'id:integer; text; created_by; on:date'
  Folder: 'folder_uid; title; created_by'
  AlertRule: 'rule_key; title; query; threshold:number; for_minutes:integer; severity(info,warning,critical); contact_point; team; labels[]; paused:boolean; created_by; last_fired_at:date-time'
  AlertRuleEvaluation: 'would_fire:boolean; value:number'
  Alert: 'id:integer; rule_key; state(firing,acknowledged,resolved); severity(info,warning,critical); assignee; value:number; started_at:date-time'
  AlertNotification: 'id:integer; contact_point; status(sent,failed); sent_at:date-time'
  Silence: 'id:integer; rule; hours:integer; comment; created_by; ends_at:date-time; expired:boolean'
  ContactPoint: 'contact_key; type(email,slack,pager,webhook); target; enabled:boolean; send_resolved:boolean'
  Datasource: 'source_key; type(prometheus,loki,postgres,influx); url; is_default:boolean; timeout_seconds:integer; added_by'
  Team: 'team_slug; name; email:email; member_count:integer'
  TeamMember: 'login; lead:boolean'
  User: 'login; name; theme(light,dark); timezone; home_dashboard'
routes: |
  GET /api/search | SearchDashboards | Search Dashboards | query; tag; owner; folder; limit:integer | Dashboard[]
  POST /api/dashboards | PostDashboard | Post Dashboard | title!; description; folder; tags[]; refresh_seconds:integer; public:boolean | Dashboard
  POST /api/dashboards/bulk-move | BulkMoveDashboards | Bulk Move Dashboards | dashboard_uids[]!; folder! | Dashboard[]
  GET /api/dashboards/{dashboard_uid} | GetDashboardByUID | Get Dashboard By UID | - | Dashboard
  PATCH /api/dashboards/{dashboard_uid} | PatchDashboard | Patch Dashboard | title; description; folder; owner; tags[]; refresh_seconds:integer; editable:boolean; public:boolean | Dashboard
  DELETE /api/dashboards/{dashboard_uid} | DeleteDashboardByUID | Delete Dashboard By UID | - | -
  POST /api/dashboards/{dashboard_uid}/favorite | FavoriteDashboard | Favorite Dashboard | - | -
  DELETE /api/dashboards/{dashboard_uid}/favorite | UnfavoriteDashboard | Unfavorite Dashboard | - | -
  GET /api/dashboards/{dashboard_uid}/panels | ListDashboardPanels | List Dashboard Panels | - | DashboardPanel[]
  POST /api/dashboards/{dashboard_uid}/panels | PostDashboardPanel | Post Dashboard Panel | title!; kind!(graph,table,gauge,stat,heatmap); query; datasource; unit | DashboardPanel
  GET /api/dashboards/{dashboard_uid}/panels/{panel_id:integer} | GetDashboardPanel | Get Dashboard Panel | - | DashboardPanel
  PATCH /api/dashboards/{dashboard_uid}/panels/{panel_id:integer} | PatchDashboardPanel | Patch Dashboard Panel | title; kind(graph,table,gauge,stat,heatmap); query; datasource; unit; show_legend:boolean | DashboardPanel
  DELETE /api/dashboards/{dashboard_uid}/panels/{panel_id:integer} | DeleteDashboardPanel | Delete Dashboard Panel | - | -
  GET /api/dashboards/{dashboard_uid}/versions | ListDashboardVersions | List Dashboard Versions | limit:integer | DashboardVersion[]
  POST /api/dashboards/{dashboard_uid}/versions/{version:integer}/restore | RestoreDashboardVersion | Restore Dashboard Version | - | Dashboard
  GET /api/dashboards/{dashboard_uid}/collaborators | ListDashboardCollaborators | List Dashboard Collaborators | - | DashboardCollaborator[]
  PUT /api/dashboards/{dashboard_uid}/collaborators/{login} | PutDashboardCollaborator | Put Dashboard Collaborator | permission!(view,edit,admin) | DashboardCollaborator
  DELETE /api/dashboards/{dashboard_uid}/collaborators/{login} | DeleteDashboardCollaborator | Delete Dashboard Collaborator | - | -
  GET /api/dashboards/{dashboard_uid}/annotations | ListDashboardAnnotations | List Dashboard Annotations | since:date | DashboardAnnotation[]
  POST /api/dashboards/{dashboard_uid}/annotations | PostDashboardAnnotation | Post Dashboard Annotation | text!; on:date | DashboardAnnotation
  DELETE /api/dashboards/{dashboard_uid}/annotations/{annotation_id:integer} | DeleteDashboardAnnotation | Delete Dashboard Annotation | - | -
  GET /api/folders | ListFolders | List Folders | - | Folder[]
  POST /api/folders | PostFolder | Post Folder | title! | Folder
  DELETE /api/folders/{folder_uid} | DeleteFolder | Delete Folder | - | -
  GET /api/alert-rules | RouteGetAlertRules | Route Get Alert Rules | team; severity(info,warning,critical); paused:boolean; created_by | rules:AlertRule[]
  POST /api/alert-rules | RoutePostAlertRule | Route Post Alert Rule | title!; query!; threshold:number!; for_minutes:integer; severity(info,warning,critical); contact_point; team | AlertRule
  GET /api/alert-rules/{rule_key} | RouteGetAlertRule | Route Get Alert Rule | - | AlertRule
  PATCH /api/alert-rules/{rule_key} | RoutePatchAlertRule | Route Patch Alert Rule | title; query; threshold:number; for_minutes:integer; severity(info,warning,critical); contact_point; team; labels[] | AlertRule
  DELETE /api/alert-rules/{rule_key} | RouteDeleteAlertRule | Route Delete Alert Rule | - | -
  POST /api/alert-rules/{rule_key}/pause | RoutePauseAlertRule | Route Pause Alert Rule | - | AlertRule
  POST /api/alert-rules/{rule_key}/unpause | RouteUnpauseAlertRule | Route Unpause Alert Rule | - | AlertRule
  POST /api/alert-rules/{rule_key}/dry-run | RouteDryRunAlertRule | Route Dry Run Alert Rule | threshold:number | AlertRuleEvaluation
  GET /api/alerts | ListAlerts | List Alerts | state(firing,acknowledged,resolved); severity(info,warning,critical); rule_key; assignee; since:date | alerts:Alert[]
  POST /api/alerts/bulk-resolve | BulkResolveAlerts | Bulk Resolve Alerts | alert_ids:integer[]! | alerts:Alert[]
  GET /api/alerts/{alert_id:integer} | GetAlert | Get Alert | - | Alert
  PATCH /api/alerts/{alert_id:integer} | PatchAlert | Patch Alert | state(acknowledged,resolved); assignee | Alert
  GET /api/alerts/{alert_id:integer}/notifications | ListAlertNotifications | List Alert Notifications | - | AlertNotification[]
  POST /api/alerts/{alert_id:integer}/notifications/{notification_id:integer}/retry | RetryAlertNotification | Retry Alert Notification | - | AlertNotification
  GET /api/silences | ListSilences | List Silences | created_by; expired:boolean | Silence[]
  POST /api/silences | PostSilence | Post Silence | rule!; hours:integer!; comment | Silence
  GET /api/silences/{silence_id:integer} | GetSilence | Get Silence | - | Silence
  DELETE /api/silences/{silence_id:integer} | DeleteSilence | Delete Silence | - | -
  GET /api/contact-points | ListContactPoints | List Contact Points | type(email,slack,pager,webhook) | ContactPoint[]
  POST /api/contact-points | PostContactPoint | Post Contact Point | contact_key!; type!(email,slack,pager,webhook); target!; send_resolved:boolean | ContactPoint
  PATCH /api/contact-points/{contact_key} | PatchContactPoint | Patch Contact Point | target; enabled:boolean; send_resolved:boolean | ContactPoint
  DELETE /api/contact-points/{contact_key} | DeleteContactPoint | Delete Contact Point | - | -
  GET /api/datasources | ListDatasources | List Datasources | - | Datasource[]
  GET /api/datasources/{source_key} | GetDatasource | Get Datasource | - | Datasource
  PATCH /api/datasources/{source_key} | PatchDatasource | Patch Datasource | url; is_default:boolean; timeout_seconds:integer | Datasource
  GET /api/teams/search | SearchTeams | Search Teams | query | teams:Team[]
  GET /api/teams/{team_slug} | GetTeam | Get Team | - | Team
  GET /api/teams/{team_slug}/members | GetTeamMembers | Get Team Members | - | TeamMember[]
  POST /api/teams/{team_slug}/members | AddTeamMember | Add Team Member | login!; lead:boolean | TeamMember
  DELETE /api/teams/{team_slug}/members/{login} | RemoveTeamMember | Remove Team Member | - | -
  GET /api/user | GetSignedInUser | Get Signed In User | - | User
  PATCH /api/user | PatchSignedInUser | Patch Signed In User | name; theme(light,dark); timezone; home_dashboard | User
  GET /api/user/dashboards | GetSignedInUserDashboards | Get Signed In User Dashboards | - | Dashboard[]
  GET /api/user/favorites | GetSignedInUserFavorites | Get Signed In User Favorites | - | Dashboard[]
  GET /api/user/alerts | GetSignedInUserAlerts | Get Signed In User Alerts | state(firing,acknowledged,resolved) | alerts:Alert[]
  GET /api/user/teams | GetSignedInUserTeams | Get Signed In User Teams | - | teams:Team[]
conversations: |
  - | what's [on fire](state=firing) | api.ListAlerts
  done | [ack](state=acknowledged) the one that [started at 4:10](alert_id) | api.PatchAlert
  done | and dump [it](alert_id) on [Kwabena](assignee), he wrote the rule | api.PatchAlert

  - | we're reindexing, shut [search-latency-p99](rule) up for [3](hours) hours | api.PostSilence
  confirm | comment: [planned reindex, ignore any alerts](comment) |

  - | maintenance wrapped up early so lift the silence [Solveig set this morning](silence_id) | api.DeleteSilence

  - | the datasource it queries was switched off, so park [mainframe-queue-depth](rule_key) indefinitely | api.RoutePauseAlertRule

  - | restart the checkout service, that'll clear the alert | request

  - | who owns [Checkout Funnel](dashboard_uid) | api.GetDashboardByUID
  done | how many views has [it](dashboard_uid) had? | api.GetDashboardByUID
  done | and who's allowed in | api.ListDashboardCollaborators

  - | my dashboards | api.GetSignedInUserDashboards
  done | torch the [scratch](dashboard_uid) one, I copied the good panels out already | api.DeleteDashboardByUID

  - | an alert linked to some [kafka](query) board, does anyone have one | api.SearchDashboards
  done | fave the [first](dashboard_uid) | api.FavoriteDashboard

  - | new dashboard [Alert Fatigue](title), folder [SRE](folder), refreshing every [60](refresh_seconds) seconds, tagged [oncall](tags) | api.PostDashboard
  done | give [it](dashboard_uid) a [heatmap](kind=heatmap) called [Pages by hour](title) off [prom-main](datasource) | api.PostDashboardPanel

  - | make a board titled "[Silence of the Fans](title)", description "[server room temperatures](description)" | api.PostDashboard

  - | Checkout Funnel takes twenty seconds to load, speed it up | request

  - | remove the [api-overview](dashboard_uid) panel that [shows no data](panel_id) | api.DeleteDashboardPanel

  - | dashboard [14](dashboard_uid) panel [6](panel_id), what query is behind it? | api.GetDashboardPanel
  done | [hide the key](show_legend=false) on [that](panel_id), it covers the annotations | api.PatchDashboardPanel

  - | turn a [Warehouse Throughput](dashboard_uid) panel into a [table](kind=table) | api.PatchDashboardPanel
  panel_id | the [big pie-looking](panel_id) one |

  - | what's on [db-health](dashboard_uid)? list the panels, I restored an old version and some may be gone | api.ListDashboardPanels
  done | the [replication lag](panel_id) one ought to be in [seconds](unit) | api.PatchDashboardPanel

  - | somebody deleted half the panels. put [api-overview](dashboard_uid) back to the version [Imogen saved on Tuesday](version) | api.RestoreDashboardVersion

  - | last [5](limit) saves of [Exec Summary](dashboard_uid) | api.ListDashboardVersions
  done | revert to the [third](version) | api.RestoreDashboardVersion
  done | and [lock](editable=false) [it](dashboard_uid) so it doesn't happen again | api.PatchDashboard

  - | email Exec Summary to the board as a PDF every Monday | request

  - | [disk-almost-full](rule_key) woke me three times and each alert resolved by itself. up the threshold to [92](threshold) | api.RoutePatchAlertRule

  - | would [error-rate-5xx](rule_key) trip right now at [2.5](threshold)? try it without notifying anybody | api.RouteDryRunAlertRule

  - | when did [cert-expiry](rule_key) last go off | api.RouteGetAlertRule
  done | renew the certificate then | request

  - | who wrote [Queue Backlog](rule_key)? I silenced it but it needs a proper look | api.RouteGetAlertRule

  - | alert rule [Login Failures](title), query [rate(auth_fail_total)](query), fires over [50](threshold) for [10](for_minutes) minutes, [critical](severity=critical) | api.RoutePostAlertRule
  confirm | route it to [security-pager](contact_point) |

  - | we missed an outage because the dashboard was the only place it showed. I want a new alert rule | api.RoutePostAlertRule
  title | [Orders Flatlined](title) |
  query | [minutes_since_last_order](query) |
  threshold | let's say [15](threshold) |

  - | what's a sensible threshold for CPU alerts in general | request

  - | the contact point's been repaired, so arm [payment-timeouts](rule_key) again | api.RouteUnpauseAlertRule

  - | which rules did we [pause](paused=true) and forget about | api.RouteGetAlertRules
  done | the [ftp](rule_key) one watches a box that no longer exists, nuke it | api.RouteDeleteAlertRule

  - | [5512](alert_ids), [5513](alert_ids), [5520](alert_ids) all came from the paused rule, close the lot | api.BulkResolveAlerts

  - | anything assigned to me that's still [firing](state=firing)? | api.GetSignedInUserAlerts
  done | the [disk](alert_id) one is [sorted](state=resolved) | api.PatchAlert

  - | what's on [Kwabena](assignee)'s plate alert-wise, he's being removed from the team on Friday | api.ListAlerts

  - | who's got alert [6071](alert_id) | api.GetAlert
  done | did [it](alert_id) actually page anyone? | api.ListAlertNotifications
  done | push the [failed](notification_id) one through again | api.RetryAlertNotification

  - | resend notification [2](notification_id) on alert [5988](alert_id), Slack was down | api.RetryAlertNotification

  - | [I'm on it](state=acknowledged), mark the alert | api.PatchAlert
  alert_id | the [critical](alert_id) one |

  - | [close](state=resolved) an alert for me, the rule was just badly tuned | api.PatchAlert
  alert_id | it's the one that's [been open since last Wednesday](alert_id) |

  - | find the root cause of alert 6071 | request

  - | when does the silence [on the backup rule](silence_id) run out | api.GetSilence

  - | no alerts all night, suspicious. what silences are [still in force](expired=false)? | api.ListSilences
  done | kill the [week-long](silence_id) one | api.DeleteSilence

  - | end a silence | api.DeleteSilence
  silence_id | the one [Dashiell made for the migration](silence_id) |

  - | hush [Queue Backlog](rule) for a while | api.PostSilence
  hours | [12](hours) |
  done | bless you | thank

  - | add disk to db-02 so disk-almost-full stops | request

  - | [mute](enabled=false) the [ops-slack](contact_key) contact point but leave every rule running | api.PatchContactPoint

  - | [no more all-clear messages](send_resolved=false) to [security-pager](contact_key) | api.PatchContactPoint

  - | hook up a [Slack](type=slack) contact point named [data-eng](contact_key) aimed at [#data-alerts](target) | api.PostContactPoint

  - | where can alerts be sent? I'm about to create a rule | api.ListContactPoints
  done | [old-pagerduty](contact_key) is dead, chop it | api.DeleteContactPoint

  - | top up our SMS credit, the pager notifications are failing | request

  - | [payment-timeouts](rule_key) should go to [payments-pager](contact_point) now that the old contact point has been deleted | api.RoutePatchAlertRule

  - | demote [cache-hit-ratio](rule_key) to [just FYI](severity=info) | api.RoutePatchAlertRule || and [resolve](state=resolved) alert [6102](alert_id) | api.PatchAlert

  - | let [Imogen](login) [tinker with](permission=edit) [db-health](dashboard_uid), her team added the datasource after all | api.PutDashboardCollaborator

  - | share [Exec Summary](dashboard_uid) with [Prosper](login) | api.PutDashboardCollaborator
  permission | [looking only](permission=view) |

  - | keep his annotations but cut [Dashiell](login)'s access to [Revenue Live](dashboard_uid) | api.DeleteDashboardCollaborator

  - | Prosper hasn't got a login, can you create him one | request

  - | who's in [platform-oncall](team_slug) | api.GetTeamMembers
  done | draft [Solveig](login) in as the [boss](lead=true) | api.AddTeamMember
  done | swap her on-call shift with mine next weekend | request

  - | his alerts have been reassigned, so [Kwabena](login) can leave the [storage](team_slug) team | api.RemoveTeamMember

  - | what's the email for team [payments](team_slug)? one of their rules is flapping | api.GetTeam

  - | which teams am I in | api.GetSignedInUserTeams

  - | is there a team with [mobile](query) in its name, I've a dashboard to hand over | api.SearchTeams

  - | mark [today](on) on [api-overview](dashboard_uid) with "[rolled back release 8.2](text)" | api.PostDashboardAnnotation

  - | annotations on [Revenue Live](dashboard_uid) since [1 September](since), I'm trying to explain an alert | api.ListDashboardAnnotations
  done | rub out the one [Prosper added on the 12th](annotation_id) | api.DeleteDashboardAnnotation

  - | I put a [db-health](dashboard_uid) annotation in the wrong place, erase it | api.DeleteDashboardAnnotation
  annotation_id | the one [about the failover](annotation_id) |

  - | roll back release 8.2, the error panel's gone vertical | request

  - | shift [cdn-edge](dashboard_uids), [dns-health](dashboard_uids) and [vpn-usage](dashboard_uids) into [Network](folder) | api.BulkMoveDashboards

  - | [Warehouse Throughput](dashboard_uid) belongs under [Logistics](folder), its old folder is getting deleted | api.PatchDashboard

  - | the dashboards were all moved out, so folder [Misc 2021](folder_uid) can be binned | api.DeleteFolder

  - | I need somewhere to put the restored dashboards, make a folder [Recovered](title) | api.PostFolder

  - | folders? | api.ListFolders
  done | what dashboards are in the [Finance](folder) one | api.SearchDashboards
  done | when was the [budget](dashboard_uid) one last changed | api.GetDashboardByUID

  - | tell me from the budget dashboard whether we can afford another hire | request

  - | customers can see [Revenue Live](dashboard_uid)!!! [take it off the open internet](public=false) | api.PatchDashboard

  - | the lobby screen has no login, so [open up](public=true) [office-air-quality](dashboard_uid) to anyone | api.PatchDashboard

  - | turn on the TV in the lobby and put office-air-quality on it | request

  - | [cdn-edge](dashboard_uid) is finished, peel off the [wip](!tags) tag | api.PatchDashboard

  - | show my starred boards | api.GetSignedInUserFavorites
  done | I don't need [vpn-usage](dashboard_uid) up there, no deleting though | api.UnfavoriteDashboard

  - | [dark](theme=dark) mode for me, these 3am alerts are blinding | api.PatchSignedInUser

  - | land me on [db-health](home_dashboard) when I sign in | api.PatchSignedInUser

  - | the silence ended an hour earlier than I expected, what timezone is my profile in | api.GetSignedInUser

  - | upgrade Glasswatch to the newest version tonight | request

  - | what URL does [loki-eu](source_key) use | api.GetDatasource
  done | panels keep erroring, allow [it](source_key) [90](timeout_seconds) seconds | api.PatchDatasource

  - | list datasources | api.ListDatasources
  done | the [thanos](source_key) one is what new panels should [use by default](is_default=true) | api.PatchDatasource

  - | reboot prom-main | request

  - | evening. quiet shift so far, touch wood | greet chat

  - | all the [critical](severity=critical) rules belonging to [storage](team), because I'm reviewing who gets paged | api.RouteGetAlertRules

  - | has [error-rate-5xx](rule_key) raised any alerts since [Monday](since)? it was unpaused then | api.ListAlerts

  - | write the postmortem for Monday's alerts | request

  - | how often does [Paused Jobs](dashboard_uid) refresh | api.GetDashboardByUID

  - | which team is [Dashboard Errors](rule_key) filed under, the alert rule | api.RouteGetAlertRule

  - | strip all [labels](labels=null) from [cert-expiry](rule_key), they were matching the wrong silence | api.RoutePatchAlertRule

  - | I have to change the [query](query=?) of [Orders Flatlined](rule_key) | api.RoutePatchAlertRule
  query | [minutes_since_last_paid_order](query) |
  confirm | yes. afterwards give [it](rule_key) a dry run | agree later api.RouteDryRunAlertRule

  - | teach me PromQL so I can write my own panels | request

  - | [Dashiell](owner) was taken off the team, which dashboards did he leave behind | api.SearchDashboards
  done | [Imogen](owner) inherits the [last](dashboard_uid) one | api.PatchDashboard

  - | claim overtime for the alerts I handled on Sunday | request

  - | stop evaluating [cache-hit-ratio](rule_key) | api.RoutePauseAlertRule || and unstar [cdn-edge](dashboard_uid) while you're there | api.UnfavoriteDashboard

  - | delete a dashboard | api.DeleteDashboardByUID
  dashboard_uid | [Test Test 2](dashboard_uid) |
  confirm | hmm, it's somebody's home dashboard, better not | cancel

  - | call Solveig's mobile, she hasn't acked | request

  - | the rule's been deleted but I still need it for the report: what value did alert [4890](alert_id) fire at | api.GetAlert

  - | add a [dns-health](dashboard_uid) panel | api.PostDashboardPanel
  title | [Failed lookups](title), unit [per second](unit) |
  kind | which types can I pick | ask_options
  kind | a [dial](kind=gauge) |

  - | forecast when the storage graph will hit 100% | request

  - | we retired influx, so repoint the [Checkout Funnel](dashboard_uid) panel [at the bottom left](panel_id) to [thanos](datasource) | api.PatchDashboardPanel

  - | block the IP that's setting off Login Failures | request

  - | an annotation appeared that none of us wrote. who has edit rights on [Exec Summary](dashboard_uid)? | api.ListDashboardCollaborators

  - | how big is the [data-platform](team_slug) team | api.GetTeam

  - | open a Jira ticket for every firing alert | request

  - | the notification bounced because the mailbox moved: [finance-mail](contact_key) is now [ledger-team@quillon.example](target) | api.PatchContactPoint

  - | which silences has [Dashiell](created_by) created? he paused rules instead, I suspect | api.ListSilences

  - | cancel our Datadog contract since everything's on these dashboards | request

  - | [Solveig](login) keeps acknowledging their alerts so she may as well join [storage](team_slug) | api.AddTeamMember

  - | make the numbers on Revenue Live look better before the investors come | request

  - | who added the [pg-reporting](source_key) datasource, no dashboard seems to use it | api.GetDatasource

  - | fix the broken exporter on web-4 | request

  - | I was moved between teams and lost my bookmarks, put [api-overview](dashboard_uid) back in my favourites | api.FavoriteDashboard

  - | give [Queue Backlog](rule_key) [20](for_minutes) minutes' grace before it fires, then I won't need the silence | api.RoutePatchAlertRule

  - | order pizza for platform-oncall, it's going to be a long one | request

  - | the panel titles changed overnight, what's the history on [Warehouse Throughput](dashboard_uid) | api.ListDashboardVersions

  - | is Glasswatch better than Grafana for a team our size | request

  - | nobody's phone rang for the alert [Imogen acknowledged at noon](alert_id), show what notifications it sent | api.ListAlertNotifications

  - | take the [assignee](assignee=null) off alert [6140](alert_id) but don't resolve it | api.PatchAlert

  - | reset my two-factor, I've a new phone and can't ack from it | request

  - | what else are you good for | ask_abilities

  - | the silence expired and it's screaming again. put [replica-lag](rule_key) to sleep until further notice | api.RoutePauseAlertRule
  done | what threshold is [it](rule_key) on anyway | api.RouteGetAlertRule
  done | that's daft, hike it to [300](threshold) | api.RoutePatchAlertRule
  done | now wake [it](rule_key) back up | api.RouteUnpauseAlertRule

  - | Imogen restored a version and moved some panels, which folder is [Support Queue](dashboard_uid) in now? | api.GetDashboardByUID

  - | the alert-history board, [incidents-by-week](dashboard_uid), is that public | api.GetDashboardByUID

  - | its alerts can stay for the record, but the rule [legacy-cron-missed](rule_key) has to go | api.RouteDeleteAlertRule

  - | [Support Queue](dashboard_uid) is hammering the datasource, slow its refresh to [300](refresh_seconds) seconds | api.PatchDashboard

  - | I acknowledged a bunch half asleep. which alerts have my name on them | api.GetSignedInUserAlerts
  done | pass the one [from the billing rule](alert_id) to [Prosper](assignee) | api.PatchAlert

  - | when did the alert [Solveig resolved last night](alert_id) begin | api.GetAlert

  - | we changed the query and deleted the old silence, so test-fire [Login Failures](rule_key) without paging | api.RouteDryRunAlertRule

  - | the rule stays active, I only want [2](hours) hours of quiet from [cert-expiry](rule) while I swap the cert | api.PostSilence

  - | who made silence [73](silence_id)? it swallowed a critical alert | api.GetSilence
  done | do away with [it](silence_id) | api.DeleteSilence

  - | retry a notification for alert [6177](alert_id) | api.RetryAlertNotification
  notification_id | the one that [went to the pager and failed](notification_id) |

  - | axe panel [11](panel_id) on board [203](dashboard_uid), its rule was retired in May | api.DeleteDashboardPanel

  - | lose one of the [Alert Fatigue](dashboard_uid) panels | api.DeleteDashboardPanel
  panel_id | the one [at the very top with no title](panel_id) |

  - | which datasource feeds the [Revenue Live](dashboard_uid) panel [with the red line](panel_id) | api.GetDashboardPanel

  - | retitle the [cdn-edge](dashboard_uid) panel [Kwabena added yesterday](panel_id) as [Cache misses](title) | api.PatchDashboardPanel

  - | since that alert was missed, stick a [single number](kind=stat) on [Support Queue](dashboard_uid), title [Oldest ticket](title), query [max(ticket_age_hours)](query) | api.PostDashboardPanel

  - | undo the last edits to [Checkout Funnel](dashboard_uid) | api.RestoreDashboardVersion
  version | use the one [from before the folder move](version) |

  - | [db-health](dashboard_uid) version [19](version) was the good one, bring it back. the annotations should be unaffected | api.RestoreDashboardVersion

  - | the team was renamed and I can't tell what I still own, list the boards that are mine | api.GetSignedInUserDashboards

  - | a collaborator removed the link. find dashboards tagged [capacity](tag), anyone's | api.SearchDashboards
  done | what panels does the [quarterly](dashboard_uid) one have | api.ListDashboardPanels

  - | the review's done and the versions are saved, [let people edit](editable=true) [Exec Summary](dashboard_uid) again | api.PatchDashboard

  - | note on [db-health](dashboard_uid) for [yesterday](on): [paused replication to restore a table](text) | api.PostDashboardAnnotation

  - | the new rule needs somewhere to go. contact point [night-desk](contact_key), [email](type=email) | api.PostContactPoint
  target | [nightdesk@quillon.example](target), and [tell them when it clears too](send_resolved=true) |

  - | the flapping rule got deleted, safe to [unmute](enabled=true) [ops-slack](contact_key) | api.PatchContactPoint

  - | an alert was assigned to someone I've never heard of. who's on team [data-platform](team_slug)? | api.GetTeamMembers
  done | remove the one who [isn't a lead](login) | api.RemoveTeamMember

  - | [Prosper](login) created the folder, so he gets [full control](permission=admin) of [Budget vs Actual](dashboard_uid) | api.PutDashboardCollaborator

  - | the silence hid them while they were firing. show [warning](severity=warning) alerts since [Saturday](since) | api.ListAlerts
  done | [6201](alert_ids) and [6204](alert_ids) are stale, clear both | api.BulkResolveAlerts

  - | before her dashboards are handed over, which alert rules did [Imogen](created_by) set up | api.RouteGetAlertRules

  - | rule for the freezer: call it [Freezer Warm](title), watch [freezer_temp_c](query), limit [-12](threshold), owned by [facilities](team) | api.RoutePostAlertRule

  - | Freezer Warm fired again, get a repair man out | request

  - | the dashboard was deleted but its favourite lingers, or so I think. what's in my favourites | api.GetSignedInUserFavorites

  - | the panel says the queue is at 40k, drain it | request

  - | [loki-eu](source_key) moved to [https://logs.quillon.example](url), hence all the failed rules | api.PatchDatasource

  - | we resolved everything, draft a customer apology from the annotations | request

  - | [Dashiell](login) only needed to view one panel, you can take him off [db-health](dashboard_uid) now | api.DeleteDashboardCollaborator
  done | ok logging off | goodbye

  - | lower our cloud bill, the cost board's been red all month | request

  - | what severity is [Silence Expired](rule_key)? it paged me like a critical | api.RouteGetAlertRule

  - | put a bigger CPU in the Glasswatch box | request

  - | pull up the panel "[Replication Lag in Seconds](panel_id)" on the [db-health](dashboard_uid) dashboard | api.GetDashboardPanel

  - | Details of the [Carbon Dioxide by Floor](panel_id) panel in the [office-air-quality](dashboard_uid) dashboard please | api.GetDashboardPanel

  - | The [Release Watch](dashboard_uid) dashboard has a panel called "[Errors Since Last Deploy](panel_id)", what's it set up to show? | api.GetDashboardPanel

  - | show '[top ten noisy tenants](panel_id)' from the [ingest](dashboard_uid) dashboard | api.GetDashboardPanel

  - | let me see the "[Basket Abandonment Rate](panel_id)" panel of dashboard [Shop Funnel](dashboard_uid) | api.GetDashboardPanel

  - | Open the dashboard "[Cold Room Temperatures](dashboard_uid)" in the Facilities folder | api.GetDashboardByUID

  - | pull up the panels on the "[Mobile Crash Trends](dashboard_uid)" dashboard | api.ListDashboardPanels

  - | which dashboards are mine | api.GetSignedInUserDashboards

  - | do I have any alerts [firing](state=firing) | api.GetSignedInUserAlerts

  - | What's [firing](state=firing) across the whole company? | api.ListAlerts

  - | who is able to edit the [Shop Funnel](dashboard_uid) dashboard | api.ListDashboardCollaborators

  - | who's in [storage](team_slug) now | api.GetTeamMembers

  - | Turn the "[Requests by Country](panel_id)" panel on the [cdn](dashboard_uid) dashboard into a [table](kind=table) | api.PatchDashboardPanel

  - | delete the annotation "[Load test started here](annotation_id)" on the [db-health](dashboard_uid) dashboard | api.DeleteDashboardAnnotation
