title: togglewick
things:
  Project: 'project_key; name; description; created_by; flag_count:integer; require_approval:boolean'
  ProjectMember: 'login; role(reader,writer,owner)'
  Flag: 'flag_key; title; description; project; kind(release,experiment,ops,permission); maintainer; enabled:boolean; rollout_percent:integer; temporary:boolean; expires_on:date; tags[]; archived:boolean; created_at:date-time; last_evaluated_at:date-time'
  FlagCollaborator: 'login; can_toggle:boolean'
  FlagRule: 'id:integer; segment; serve; percent:integer; disabled:boolean; added_by; added_at:date-time'
  FlagVariant: 'variant_key; value; weight:integer'
  FlagRevision: 'number:integer; author; at:date-time; summary'
  FlagChangeRequest: 'id:integer; flag_key; title; author; status(open,approved,rejected,applied); opened_at:date-time; apply_on:date'
  FlagChangeRequestComment: 'id:integer; author; body; at:date-time'
  Segment: 'segment_key; name; description; included_users[]; countries[]; created_by; size:integer'
  Experiment: 'experiment_key; name; flag; metric; hypothesis; owner; state(draft,running,stopped); traffic_percent:integer; started_on:date; ends_on:date'
  ExperimentResult: 'variant_key; participants:integer; conversion_rate:number; confidence:number'
  Environment: 'env_key; color; protected:boolean'
  Evaluation: 'flag_key; variant_key; reason'
  SdkKey: 'id:integer; label; env; created_at:date-time; last_used_at:date-time'
  User: 'login; name; email:email; notify_on_review:boolean'
routes: |
  GET /v2/projects | projectList | Project List | - | Project[]
  POST /v2/projects | projectCreate | Project Create | name!; description; require_approval:boolean | Project
  GET /v2/projects/{project_key} | projectGet | Project Get | - | Project
  PATCH /v2/projects/{project_key} | projectEdit | Project Edit | name; description; require_approval:boolean | Project
  DELETE /v2/projects/{project_key} | projectDelete | Project Delete | - | -
  GET /v2/projects/{project_key}/flags | projectListFlags | Project List Flags | enabled:boolean; kind(release,experiment,ops,permission) | Flag[]
  GET /v2/projects/{project_key}/members | projectListMembers | Project List Members | - | ProjectMember[]
  PUT /v2/projects/{project_key}/members/{login} | projectPutMember | Project Put Member | role(reader,writer,owner) | ProjectMember
  DELETE /v2/projects/{project_key}/members/{login} | projectDeleteMember | Project Delete Member | - | -
  GET /v2/flags/search | flagSearch | Flag Search | q "keyword"; maintainer; tag; archived:boolean; page:integer | data:Flag[]
  POST /v2/flags | flagCreate | Flag Create | title!; project!; kind(release,experiment,ops,permission); description; maintainer; temporary:boolean; expires_on:date; tags[] | Flag
  POST /v2/flags/bulk/archive | flagBulkArchive | Flag Bulk Archive | flag_keys[]! | Flag[]
  GET /v2/flags/{flag_key} | flagGet | Flag Get | - | Flag
  PATCH /v2/flags/{flag_key} | flagEdit | Flag Edit | title; description; maintainer; enabled:boolean; rollout_percent:integer; temporary:boolean; expires_on:date; tags[] | Flag
  DELETE /v2/flags/{flag_key} | flagDelete | Flag Delete | - | -
  POST /v2/flags/{flag_key}/archive | flagArchive | Flag Archive | - | Flag
  POST /v2/flags/{flag_key}/unarchive | flagUnarchive | Flag Unarchive | - | Flag
  POST /v2/flags/{flag_key}/evaluate | flagEvaluate | Evaluate a flag for one user | user_key!; env | Evaluation
  PUT /v2/flags/{flag_key}/watch | flagWatch | Flag Watch | - | -
  DELETE /v2/flags/{flag_key}/watch | flagUnwatch | Flag Unwatch | - | -
  GET /v2/flags/{flag_key}/collaborators | flagListCollaborators | Flag List Collaborators | - | FlagCollaborator[]
  PUT /v2/flags/{flag_key}/collaborators/{login} | flagAddCollaborator | Flag Add Collaborator | can_toggle:boolean | FlagCollaborator
  DELETE /v2/flags/{flag_key}/collaborators/{login} | flagDeleteCollaborator | Flag Delete Collaborator | - | -
  GET /v2/flags/{flag_key}/rules | flagRuleList | Flag Rule List | - | FlagRule[]
  POST /v2/flags/{flag_key}/rules | flagRuleCreate | Flag Rule Create | segment!; serve "variant key"; percent:integer | FlagRule
  PATCH /v2/flags/{flag_key}/rules/{rule_id:integer} | flagRuleEdit | Flag Rule Edit | serve; percent:integer; disabled:boolean | FlagRule
  DELETE /v2/flags/{flag_key}/rules/{rule_id:integer} | flagRuleDelete | Flag Rule Delete | - | -
  GET /v2/flags/{flag_key}/variants | flagVariantList | Flag Variant List | - | FlagVariant[]
  POST /v2/flags/{flag_key}/variants | flagVariantCreate | Flag Variant Create | variant_key!; value!; weight:integer | FlagVariant
  DELETE /v2/flags/{flag_key}/variants/{variant_key} | flagVariantDelete | Flag Variant Delete | - | -
  GET /v2/flags/{flag_key}/revisions | flagRevisionList | Flag Revision List | author; since:date | FlagRevision[]
  POST /v2/flags/{flag_key}/revisions/{number:integer}/rollback | flagRevisionRollback | Flag Revision Rollback | - | Flag
  GET /v2/flags/{flag_key}/change-requests | flagChangeRequestList | Flag Change Request List | status(open,approved,rejected,applied) | FlagChangeRequest[]
  POST /v2/flags/{flag_key}/change-requests | flagChangeRequestCreate | Flag Change Request Create | title!; reviewer; apply_on:date | FlagChangeRequest
  GET /v2/flags/{flag_key}/change-requests/{cr_id:integer} | flagChangeRequestGet | Flag Change Request Get | - | FlagChangeRequest
  PATCH /v2/flags/{flag_key}/change-requests/{cr_id:integer} | flagChangeRequestEdit | Flag Change Request Edit | title; status(open,approved,rejected); apply_on:date | FlagChangeRequest
  POST /v2/flags/{flag_key}/change-requests/{cr_id:integer}/apply | flagChangeRequestApply | Flag Change Request Apply | - | Flag
  POST /v2/flags/{flag_key}/change-requests/{cr_id:integer}/apply/dry-run | flagChangeRequestApplyDryRun | Flag Change Request Apply Dry Run | - | Flag
  GET /v2/flags/{flag_key}/change-requests/{cr_id:integer}/comments | flagChangeRequestCommentList | Flag Change Request Comment List | - | FlagChangeRequestComment[]
  POST /v2/flags/{flag_key}/change-requests/{cr_id:integer}/comments | flagChangeRequestCommentCreate | Flag Change Request Comment Create | body! | FlagChangeRequestComment
  GET /v2/segments | segmentList | Segment List | q | Segment[]
  POST /v2/segments | segmentCreate | Segment Create | name!; description; included_users[]; countries[] | Segment
  GET /v2/segments/{segment_key} | segmentGet | Segment Get | - | Segment
  PATCH /v2/segments/{segment_key} | segmentEdit | Segment Edit | name; description; included_users[]; countries[] | Segment
  DELETE /v2/segments/{segment_key} | segmentDelete | Segment Delete | - | -
  GET /v2/experiments | experimentList | Experiment List | state(draft,running,stopped); owner | Experiment[]
  POST /v2/experiments | experimentCreate | Experiment Create | name!; flag!; metric; hypothesis; traffic_percent:integer; ends_on:date | Experiment
  GET /v2/experiments/{experiment_key} | experimentGet | Experiment Get | - | Experiment
  PATCH /v2/experiments/{experiment_key} | experimentEdit | Experiment Edit | metric; hypothesis; owner; traffic_percent:integer; ends_on:date | Experiment
  DELETE /v2/experiments/{experiment_key} | experimentDelete | Experiment Delete | - | -
  POST /v2/experiments/{experiment_key}/start | experimentStart | Experiment Start | - | Experiment
  POST /v2/experiments/{experiment_key}/stop | experimentStop | Experiment Stop | winner "variant key" | Experiment
  GET /v2/experiments/{experiment_key}/results | experimentResults | Experiment Results | - | ExperimentResult[]
  GET /v2/environments | envList | Env List | - | Environment[]
  PATCH /v2/environments/{env_key} | envEdit | Env Edit | color; protected:boolean | Environment
  GET /v2/user | userGetCurrent | User Get Current | - | User
  PATCH /v2/user | userEditCurrent | User Edit Current | name; email:email; notify_on_review:boolean | User
  GET /v2/user/flags | userCurrentListFlags | Flags maintained by the authenticated user | enabled:boolean | Flag[]
  GET /v2/user/watched | userCurrentListWatched | User Current List Watched | - | Flag[]
  GET /v2/user/reviews | userCurrentListReviews | Change requests awaiting the authenticated user | - | FlagChangeRequest[]
  GET /v2/user/sdk-keys | userCurrentListSdkKeys | User Current List Sdk Keys | - | SdkKey[]
  POST /v2/user/sdk-keys | userCurrentCreateSdkKey | User Current Create Sdk Key | label!; env! | SdkKey
  DELETE /v2/user/sdk-keys/{key_id:integer} | userCurrentDeleteSdkKey | User Current Delete Sdk Key | - | -
conversations: |
  - | cards are declining, [kill](enabled=false) [one-tap-pay](flag_key) NOW | api.flagEdit
  done | who's been changing [it](flag_key) since [yesterday](since) | api.flagRevisionList
  done | wind [it](flag_key) back to the one [Leopold made before lunch](number) | api.flagRevisionRollback

  - | the experiment was stopped and the new layout won, so crank [grid-homepage](flag_key) to [100](rollout_percent) percent | api.flagEdit

  - | whose is [legacy-invoice-pdf](flag_key)? | api.flagGet
  done | and when did anything last evaluate [it](flag_key) | api.flagGet
  done | right, mothball [it](flag_key). not delete, I may want the rules later | api.flagArchive

  - | rip the legacy-invoice-pdf checks out of the codebase | request

  - | QA signed off, [light up](enabled=true) [Dark Mode](flag_key) | api.flagEdit

  - | which flags are mine | api.userCurrentListFlags
  done | the [saved carts](flag_key) one is [here to stay, not temporary](temporary=false) | api.flagEdit
  done | so lose [its](flag_key) [expiry](expires_on=null) as well | api.flagEdit

  - | does any team have a flag about [passkeys](q) | api.flagSearch

  - | [Mireille](maintainer) is off on leave and her experiments have been handed over, what flags does she still maintain? | api.flagSearch
  done | I'll take the [top](flag_key) one, put [me](maintainer) down for it | api.flagEdit

  - | add a flag [Gift Receipts](title), project [storefront](project), expiring [31 January](expires_on), with [Anouk](maintainer) looking after it | api.flagCreate
  confirm | it's a [release](kind=release) one |

  - | flag please: "[Stop Duplicate Emails](title)", description "[archive once the queue is rewritten](description)" | api.flagCreate
  project | goes in [messaging](project) |

  - | anything waiting on my review? | api.userCurrentListReviews
  done | what would the one [from Bashir](cr_id) change if it went in? only simulate it | api.flagChangeRequestApplyDryRun
  done | looks harmless, [thumbs up](status=approved) | api.flagChangeRequestEdit
  done | and ship [it](cr_id) | api.flagChangeRequestApply

  - | nudge Bashir on Slack to review my change request | request

  - | [turn down](status=rejected) the [fast-search](flag_key) change request [opened on Monday](cr_id), the rule it edits was deleted | api.flagChangeRequestEdit

  - | apply an [express-returns](flag_key) change request | api.flagChangeRequestApply
  cr_id | the one [Anouk approved this morning](cr_id) |

  - | who opened change request [15](cr_id) on flag [204](flag_key) | api.flagChangeRequestGet
  done | what are people saying on [it](cr_id) | api.flagChangeRequestCommentList
  done | reply [please stop the experiment first, then I'll approve](body) | api.flagChangeRequestCommentCreate

  - | raise a change request against [one-tap-pay](flag_key), title [Back on for Canada](title), reviewer [Thandeka](reviewer) | api.flagChangeRequestCreate
  confirm | to go in on [Thursday](apply_on) |

  - | is 5% a sensible first step for one-tap-pay or too timid | request

  - | who gets [bulk-export](flag_key) at the moment, show the targeting | api.flagRuleList
  done | [suspend](disabled=true) the one [for trial accounts](rule_id) | api.flagRuleEdit

  - | ditch the [smart-replies](flag_key) rule [Leopold added last week](rule_id), the segment itself stays | api.flagRuleDelete

  - | flag [88](flag_key) rule [3](rule_id) should be at [40](percent)% | api.flagRuleEdit

  - | one of the [grid-homepage](flag_key) rules needs to go | api.flagRuleDelete
  rule_id | the one that [serves control to staff](rule_id) |

  - | sales promised it, so serve [on](serve) to the [enterprise-pilots](segment) segment for [audit-trail](flag_key) | api.flagRuleCreate

  - | refund everybody who was double charged while one-tap-pay was on | request

  - | support says customer [u-55102](user_key) can't see it although we added a rule. what does [bulk-export](flag_key) come out as for them in [production](env)? | api.flagEvaluate

  - | what are the variants on [button-copy](flag_key) | api.flagVariantList
  done | legal rejected [free-forever](variant_key), yank it | api.flagVariantDelete
  done | add [plain](variant_key) instead, value [Start now](value), weight [50](weight) | api.flagVariantCreate

  - | come up with three punchier variants for button-copy | request

  - | the flag's enabled and the segment is ready, let [annual-discount-test](experiment_key) rip | api.experimentStart

  - | pull the plug on the [Shorter Signup](experiment_key) experiment, [two-step](winner) takes it | api.experimentStop
  done | what did [its](experiment_key) final numbers look like | api.experimentResults
  done | put those in a slide deck for Friday | request

  - | when does [free-shipping-threshold-ab](experiment_key) end | api.experimentGet
  done | it was started late, so stretch [it](experiment_key) to [20 November](ends_on) | api.experimentEdit

  - | which experiments are [live](state=running) | api.experimentList
  done | what metric is the [onboarding](experiment_key) one judged by | api.experimentGet

  - | set up an experiment [Bigger Thumbnails](name) on [grid-homepage](flag) with [20](traffic_percent)% of traffic, measuring [add to basket](metric) | api.experimentCreate

  - | I'd like to A/B test something | api.experimentCreate
  name | [Quiet Checkout](name), hypothesis: [fewer banners means fewer abandoned carts](hypothesis) |
  flag | one sec, checking | unsure
  flag | [hide-promos](flag) |

  - | make annual-discount-test reach significance sooner | request

  - | the [tooltip-colour](experiment_key) experiment never got started, junk it but leave its flag | api.experimentDelete

  - | who has access to the [payments](project_key) project | api.projectListMembers
  done | promote [Thandeka](login) to [owner](role=owner) | api.projectPutMember
  done | and the [agency-temp](login) login can be shown the door | api.projectDeleteMember

  - | who all can edit [maintenance-banner](flag_key)? | api.flagListCollaborators
  done | add [Oskar](login), he's on call so he [must be able to flip](can_toggle=true) [it](flag_key) | api.flagAddCollaborator

  - | [Leopold](login) stays a project member, I just don't want him on [one-tap-pay](flag_key) | api.flagDeleteCollaborator

  - | create a login for our new PM, Henrike | request

  - | spring cleaning: archive [easter-theme](flag_keys), [old-nav](flag_keys), [ie11-warning](flag_keys) | api.flagBulkArchive
  confirm | leave [old-nav](!flag_keys) out, it's still in an experiment | refuse

  - | somebody archived [snow-animation](flag_key) and December's coming, dig it back out | api.flagUnarchive

  - | [tset-flag](flag_key) was a typo, no rules, no revisions. zap it for good | api.flagDelete

  - | keep me posted on [fast-search](flag_key), it was rolled back twice without my knowing | api.flagWatch

  - | what am I following | api.userCurrentListWatched
  done | I moved teams, stop following the [loyalty](flag_key) one | api.flagUnwatch

  - | restart the relay proxy, the apps are getting stale flags | request

  - | how many people are in [beta-testers](segment_key) | api.segmentGet
  done | pop [u-7719](included_users) in [there](segment_key) too | api.segmentEdit
  done | send them all a thank-you voucher | request

  - | new segment [Nordics](name) for [Sweden](countries), [Norway](countries) and [Finland](countries) | api.segmentCreate

  - | [Switzerland](!countries) got the flag by mistake because it's in [eu-customers](segment_key). take it out | api.segmentEdit

  - | all the rules that used it have been removed, so blow away the [black-friday-vips](segment_key) segment | api.segmentDelete

  - | got any segments with [staff](q) in the name? I'm writing a rule | api.segmentList

  - | after last week's rollback, changes in the [payments](project_key) project [need a second pair of eyes](require_approval=true) | api.projectEdit

  - | open a project called [Driver App](name), [no sign-off needed](require_approval=false) | api.projectCreate
  done | put [Oskar](login) on [it](project_key) as a [writer](role=writer) | api.projectPutMember

  - | how many flags has [storefront](project_key) got? just the count on the project | api.projectGet

  - | what's [switched on](enabled=true) in [mobile](project_key) | api.projectListFlags
  done | dial the [offline maps](flag_key) one down to [10](rollout_percent) | api.flagEdit

  - | deploy the mobile app to the store now the flag's in | request

  - | its flags were all archived in June, so delete project [hackweek](project_key) | api.projectDelete

  - | [lock down](protected=true) [production](env_key), an intern toggled something there | api.envEdit

  - | what environments do we have | api.envList
  done | paint [staging](env_key) [orange](color) | api.envEdit
  done | and copy the production database into it | request

  - | mint me an SDK key for [staging](env), label [load test rig](label) | api.userCurrentCreateSdkKey

  - | show my sdk keys | api.userCurrentListSdkKeys
  done | burn the one that's [never been used](key_id) | api.userCurrentDeleteSdkKey

  - | I pasted an SDK key into a change request comment, revoke it quick | api.userCurrentDeleteSdkKey
  key_id | the one [I made yesterday for production](key_id) |

  - | [quit pinging me about reviews](notify_on_review=false) | api.userEditCurrent

  - | what email have you got for me | api.userGetCurrent

  - | upgrade us to the tier with unlimited experiments | request

  - | is [Guest Checkout](flag_key) on? | api.flagGet

  - | the change request was applied but nothing looks different, what percentage is [express-returns](flag_key) at | api.flagGet

  - | any [open](status=open) change requests on [audit-trail](flag_key)? I want to archive it soon | api.flagChangeRequestList
  done | push the [older](cr_id) one back to [next Wednesday](apply_on) | api.flagChangeRequestEdit

  - | Dark Mode makes the invoices unreadable, can you fix the CSS | request

  - | tag [rate-limit-v3](flag_key) as [infra](tags) | api.flagEdit || and let me watch [it](flag_key) | api.flagWatch

  - | end [Bigger Thumbnails](experiment_key), we've seen enough | api.experimentStop || then [turn off](enabled=false) [grid-homepage](flag_key) | api.flagEdit

  - | [smart-replies](flag_key) isn't [beta](!tags) any more, drop that tag | api.flagEdit

  - | the [maintainer](maintainer=?) of [pdf-preview](flag_key) is wrong | api.flagEdit
  maintainer | should be [Bashir Haddad](maintainer) |

  - | [shut off](enabled=false) a flag for me | api.flagEdit
  flag_key | [Archive Button](flag_key) |
  confirm | yep | agree

  - | explain how feature flags differ from branches, for my manager | request

  - | list [archived](archived=true) flags tagged [checkout](tag), whoever made them | api.flagSearch

  - | I'm away next week and don't want surprises, which of my flags are [live](enabled=true) | api.userCurrentListFlags

  - | restore revision [6](number) of [rate-limit-v3](flag_key) | api.flagRevisionRollback

  - | [fast-search](flag_key) needs rolling back | api.flagRevisionRollback
  number | to the one [from just before the outage](number) |

  - | speed up flag evaluation, it's adding 40ms to every page | request

  - | what did [Mireille](author) do to [saved-carts](flag_key) | api.flagRevisionList

  - | comment on the [Dark Mode](flag_key) change request [Oskar filed](cr_id): [can this wait until after the freeze](body) | api.flagChangeRequestCommentCreate

  - | has [express-returns](flag_key) CR [9](cr_id) been approved yet | api.flagChangeRequestGet

  - | test-apply [22](cr_id) on [audit-trail](flag_key) without saving, last time an applied one wiped the rules | api.flagChangeRequestApplyDryRun

  - | email beta-testers that smart-replies is going away | request

  - | good afternoon | greet
  - | which projects are there | api.projectList
  done | who set up the [labs](project_key) one | api.projectGet

  - | the [ops](kind=ops) switches in [platform](project_key), please, I'm writing the runbook | api.projectListFlags

  - | write the runbook for the platform flags | request

  - | the bug's patched, [put back into play](disabled=false) the [bulk-export](flag_key) rule [we suspended on Friday](rule_id) | api.flagRuleEdit

  - | add a [voice-notes](flag_key) rule | api.flagRuleCreate
  segment | [Nordics](segment), only [25](percent) percent of them |

  - | find out why the Android SDK crashes on startup | request

  - | is [Quiet Checkout](experiment_key) winning? Henrike wants to stop it early | api.experimentResults

  - | [Henrike](owner) wrote the hypothesis so the [Shorter Signup](experiment_key) experiment should be hers | api.experimentEdit

  - | what's [Anouk](owner) got in [draft](state=draft), experiment-wise | api.experimentList
  done | set the [second](experiment_key) one going | api.experimentStart

  - | predict how much revenue annual-discount-test will bring next year | request

  - | who made the [high-spenders](segment_key) segment? a rule I inherited points at it | api.segmentGet

  - | keep the countries but empty the [user list](included_users=null) of [launch-partners](segment_key) | api.segmentEdit

  - | set up single sign-on for the payments project | request

  - | we have more flags than customers at this point | chat

  - | create the flag [Delete Account Button](title) under [settings](project), [short-lived](temporary=true), tagged [gdpr](tags) | api.flagCreate
  confirm | oh Mireille says she already made it, never mind | cancel

  - | erase customer u-55102's personal data from the shop | request

  - | when does [holiday-banner](flag_key) expire | api.flagGet
  done | book a reminder in my calendar for that day | request

  - | share [voice-notes](flag_key) with [Henrike](login), [no toggling](can_toggle=false) though | api.flagAddCollaborator

  - | buy two more seats so the designers can join storefront | request

  - | stop an experiment | api.experimentStop
  experiment_key | the one that's [been running since August](experiment_key) |
  confirm | once that's done, archive [tooltip-v2](flag_key) | later api.flagArchive

  - | scale the checkout pods up before we go to 100% | request

  - | rename segment [tmp](segment_key) to [Early Access](name), it ended up in a permanent rule | api.segmentEdit

  - | post on the status page that one-tap-pay is off | request

  - | the freeze is over, [anyone can change](protected=false) the [preprod](env_key) environment again | api.envEdit

  - | merge the pull request that adds gift-receipts | request

  - | which project does [Start Free Trial](flag_key) sit in | api.flagGet

  - | clear the CDN cache so people get the new variant | request

  - | my reviews keep going to the old inbox, switch my address to [r.quist@lanternfish.example](email) | api.userEditCurrent

  - | should Leopold be trusted with production toggles, honestly | request

  - | are you a person? | ask_bot

  - | get our Togglewick invoice reissued with the VAT number | request

  - | translate the Guest Checkout screen into Polish | request

  - | I approved three change requests today and can't remember this one, when was [quick-reorder](flag_key) created? | api.flagGet
  done | nudge [it](flag_key) up to [35](rollout_percent)% | api.flagEdit
  done | great stuff | thank

  - | Oskar deleted a segment and I want to be sure nothing dangles. Rules on [price-alerts](flag_key)? | api.flagRuleList
  done | scrap the one [with no segment](rule_id) | api.flagRuleDelete

  - | shelve [Referral Popup](flag_key) since its experiment finished flat | api.flagArchive

  - | the rollback flag, [revert-to-v1-api](flag_key), who maintains that | api.flagGet

  - | we're keeping the variants and the collaborators as they are, only the title of [new-nav-2](flag_key) changes, to [Sidebar Navigation](title) | api.flagEdit

  - | marketing launched the campaign early!! get [Spring Bundle Pricing](experiment_key) underway | api.experimentStart

  - | how much traffic is going into [sticky-basket-ab](experiment_key)? its flag was edited overnight | api.experimentGet
  done | halve it, so [15](traffic_percent) | api.experimentEdit

  - | an SDK key leaked and security want names. everyone on [platform](project_key) project please | api.projectListMembers

  - | [Ruaridh](login) reviewed half our change requests anyway, let him into project [messaging](project_key) to [look around](role=reader) | api.projectPutMember

  - | the flags he created can stay, but [Leopold](login) is out of the [labs](project_key) project | api.projectDeleteMember
  confirm | sorry, from [mobile](project_key) | refuse

  - | I stopped the experiment so the noise is over, unwatch [hide-promos](flag_key) | api.flagUnwatch

  - | which way does [price-alerts](flag_key) fall for [qa-robot-4](user_key)? I've just put it in the staff segment | api.flagEvaluate

  - | before starting the experiment I need a third arm on [checkout-layout](flag_key): key [compact](variant_key), value [single-column](value) | api.flagVariantCreate

  - | take a [checkout-layout](flag_key) variant away | api.flagVariantDelete
  variant_key | the one [with zero weight](variant_key) |

  - | results mention a "treatment-b" I've never heard of, what variants does [sticky-basket](flag_key) actually have | api.flagVariantList

  - | Thandeka rejected my last one, so here's a fresh change request for [rate-limit-v3](flag_key) titled [Raise to 50% on weekdays](title) | api.flagChangeRequestCreate
  confirm | what have you got down so far | ask_progress
  confirm | ok, and [Ruaridh](reviewer) reviews | agree

  - | [reopen](status=open) a [quick-reorder](flag_key) change request | api.flagChangeRequestEdit
  cr_id | the one [I rejected by accident ten minutes ago](cr_id) |

  - | read me the discussion under the [approved](cr_id) [Guest Checkout](flag_key) change request before I apply it | api.flagChangeRequestCommentList

  - | comments are all resolved, land [31](cr_id) on [price-alerts](flag_key) | api.flagChangeRequestApply

  - | back from holiday, flags were toggled left and right. what's in my review queue | api.userCurrentListReviews

  - | the archived experiment notes mention a [wishlist](q) flag, can you find it | api.flagSearch
  done | resurrect [that](flag_key) | api.flagUnarchive

  - | I need an audience for a rule I'm adding later. Call the segment [Churn Risk](name), description [no order in 90 days](description) | api.segmentCreate

  - | [u-3048](!included_users) complained about being in an experiment, pull them from [beta-testers](segment_key) | api.segmentEdit

  - | which countries does [latam](segment_key) cover, the rollout looks smaller than it should | api.segmentGet

  - | the old one was revoked when the environment got rebuilt, so I need a new sdk key | api.userCurrentCreateSdkKey
  env | for [preprod](env) |
  label | [ci smoke tests](label) |

  - | someone outside the project switched off [Sidebar Navigation](flag_key). who's it shared with? | api.flagListCollaborators

  - | Henrike asked what we've stopped and started this year, so pull up every experiment | api.experimentList
  done | who owns the one that [ends tomorrow](experiment_key) | api.experimentGet

  - | I want a different [end date](ends_on=?) on [Spring Bundle Pricing](experiment_key) | api.experimentEdit
  ends_on | [14 April](ends_on) |

  - | a change request was applied and now checkout is down, wake up whoever's on call | request

  - | the segment was renamed and two rules were suspended, but is [price-alerts](flag_key) itself still enabled? | api.flagGet
  done | [cut the juice](enabled=false) then | api.flagEdit

  - | I revoked one last week, how many SDK keys have I still got | api.userCurrentListSdkKeys

  - | does project [Driver App](project_key) demand approvals? my change went straight in | api.projectGet

  - | Ruaridh archived the flag already, so wrap up [sticky-basket-ab](experiment_key) with no winner | api.experimentStop

  - | when was the [rejected](cr_id) [Dark Mode](flag_key) change request opened | api.flagChangeRequestGet

  - | project [2](project_key), kick member [417](login) | api.projectDeleteMember

  - | Show the change request "[Roll out to half of Canada](cr_id)" on the [one-tap-pay](flag_key) flag | api.flagChangeRequestGet

  - | what does '[Turn off for free accounts](cr_id)' say, the change request on the [pdf-preview](flag_key) flag | api.flagChangeRequestGet

  - | flag [Guest Checkout](flag_key), open change request [raise to 100 percent after the sale](cr_id) | api.flagChangeRequestGet

  - | Pull up the flag "[New Address Lookup](flag_key)" in the payments project | api.flagGet

  - | I've been asked to review "[Add beta testers segment](cr_id)" on the [price-alerts](flag_key) flag, can I see the details | api.flagChangeRequestGet

  - | details of the [saved baskets on mobile](flag_key) flag in the storefront project | api.flagGet

  - | show the change requests on the "[Dark Mode Everywhere](flag_key)" flag | api.flagChangeRequestList

  - | Show the project "[Growth Experiments](project_key)" | api.projectGet

  - | which flags do I look after | api.userCurrentListFlags

  - | search all flags for [checkout](q) | api.flagSearch

  - | who works on the [labs](project_key) project | api.projectListMembers

  - | Who has the right to toggle [express-returns](flag_key)? | api.flagListCollaborators

  - | Delete the variant "[Big Green Button](variant_key)" from the [Start Free Trial](flag_key) flag | api.flagVariantDelete

  - | [reject](status=rejected) the change request "[Enable for everyone tonight](cr_id)" on the [quick-reorder](flag_key) flag | api.flagChangeRequestEdit
