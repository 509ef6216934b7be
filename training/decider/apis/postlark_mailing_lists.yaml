title: Postlark List Manager
things:
  MailingList: 'list_slug; title; description; owner; visibility(public,private); moderated:boolean; double_opt_in:boolean; subject_prefix; max_message_kb:integer; member_count:integer; archived:boolean; created_at:date-time'
  ListMember: 'address:email; display_name; delivery(each,digest,none); can_post:boolean; joined_on:date; bounce_count:integer'
  ListModerator: 'username; can_edit_settings:boolean'
  ListJoinRequest: 'id:integer; address:email; reason; asked_at:date-time; status(pending,accepted,declined)'
  HeldMessage: 'id:integer; sender:email; subject; held_because; size_kb:integer; received_at:date-time'
  ListThread: 'id:integer; subject; started_by; replies:integer; last_post_at:date-time'
  Campaign: 'campaign_key; title; subject; list; template; author; status(draft,scheduled,sending,paused,sent); send_on:date; track_opens:boolean; tags[]; recipients:integer'
  CampaignCollaborator: 'username; access(comment,edit)'
  CampaignReport: 'opens:integer; clicks:integer; unsubscribes:integer; bounces:integer'
  CampaignBatch: 'number:integer; state(queued,sending,delivered,failed); size:integer; started_at:date-time'
  CampaignBatchError: 'address:email; code; detail'
  CampaignTemplate: 'template_slug; name; footer; is_default:boolean; updated_by; updated_at:date-time'
  Preflight: 'recipients:integer; warnings[]'
  Sequence: 'sequence_key; name; list; active:boolean; gap_days:integer; created_by; enrolled:integer'
  Ban: 'id:integer; pattern; reason; added_by; added_on:date'
  Profile: 'username; display_name; email:email; language(en,de,fr); hide_address:boolean'
routes: |
  GET /lists/search | search_lists_lists_search_get | Search Lists | q; owner; visibility(public,private); archived:boolean; page:integer | results:MailingList[]
  POST /lists | create_list_lists_post | Create List | title!; description; visibility(public,private); moderated:boolean; subject_prefix; owner | MailingList
  GET /lists/{list_slug} | get_list | Get List | - | MailingList
  PATCH /lists/{list_slug} | patch_list | Patch List | title; description; owner; visibility(public,private); moderated:boolean; double_opt_in:boolean; subject_prefix; max_message_kb:integer; archived:boolean | MailingList
  DELETE /lists/{list_slug} | delete_list | Delete List | - | -
  GET /lists/{list_slug}/members | get_list_members | Get List Members | delivery(each,digest,none); joined_since:date; page:integer | results:ListMember[]
  POST /lists/{list_slug}/members | add_list_member | Add List Member | address:email!; display_name; delivery(each,digest,none) | ListMember
  POST /lists/{list_slug}/members/bulk | bulk_add_list_members | Bulk Add List Members | addresses:email[]!; send_welcome:boolean | results:ListMember[]
  POST /lists/{list_slug}/members/purge-bouncing | purge_bouncing_members | Purge Bouncing Members | min_bounces:integer | results:ListMember[]
  POST /lists/{list_slug}/members/purge-bouncing/dry-run | purge_bouncing_members_dry_run | Purge Bouncing Members Dry Run | min_bounces:integer | results:ListMember[]
  GET /lists/{list_slug}/members/{member_id} | get_list_member | Get List Member | - | ListMember
  PATCH /lists/{list_slug}/members/{member_id} | patch_list_member | Patch List Member | display_name; delivery(each,digest,none); can_post:boolean | ListMember
  DELETE /lists/{list_slug}/members/{member_id} | remove_list_member | Remove List Member | - | -
  GET /lists/{list_slug}/moderators | get_list_moderators | Get List Moderators | - | ListModerator[]
  PUT /lists/{list_slug}/moderators/{username} | put_list_moderator | Put List Moderator | can_edit_settings:boolean | ListModerator
  DELETE /lists/{list_slug}/moderators/{username} | remove_list_moderator | Remove List Moderator | - | -
  GET /lists/{list_slug}/join-requests | get_list_join_requests | Get List Join Requests | status(pending,accepted,declined) | ListJoinRequest[]
  PATCH /lists/{list_slug}/join-requests/{request_id:integer} | patch_list_join_request | Patch List Join Request | status!(accepted,declined) | ListJoinRequest
  GET /lists/{list_slug}/held | get_held_messages | Get Held Messages | sender | HeldMessage[]
  GET /lists/{list_slug}/held/{message_id:integer} | get_held_message | Get Held Message | - | HeldMessage
  POST /lists/{list_slug}/held/{message_id:integer}/approve | approve_held_message | Approve Held Message | - | -
  POST /lists/{list_slug}/held/{message_id:integer}/reject | reject_held_message | Reject Held Message | reason | -
  GET /lists/{list_slug}/threads | get_list_threads | Get List Threads | q; since:date | results:ListThread[]
  GET /campaigns | search_campaigns | Search Campaigns | q; author; list; status(draft,scheduled,sending,paused,sent); tag | results:Campaign[]
  POST /campaigns | create_campaign | Create Campaign | title!; list!; subject; template; send_on:date; track_opens:boolean; tags[] | Campaign
  GET /campaigns/{campaign_key} | get_campaign | Get Campaign | - | Campaign
  PATCH /campaigns/{campaign_key} | patch_campaign | Patch Campaign | title; subject; list; template; send_on:date; track_opens:boolean; tags[] | Campaign
  DELETE /campaigns/{campaign_key} | delete_campaign | Delete Campaign | - | -
  POST /campaigns/{campaign_key}/launch | launch_campaign | Launch Campaign | - | Campaign
  POST /campaigns/{campaign_key}/launch/dry-run | launch_campaign_dry_run | Launch Campaign Dry Run | - | Preflight
  POST /campaigns/{campaign_key}/pause | pause_campaign | Pause Campaign | - | Campaign
  POST /campaigns/{campaign_key}/resume | resume_campaign | Resume Campaign | - | Campaign
  POST /campaigns/{campaign_key}/duplicate | duplicate_campaign | Duplicate Campaign | title | Campaign
  POST /campaigns/{campaign_key}/favorite | favorite_campaign | Favorite Campaign | - | -
  GET /campaigns/{campaign_key}/report | get_campaign_report | Get Campaign Report | - | CampaignReport
  GET /campaigns/{campaign_key}/collaborators | get_campaign_collaborators | Get Campaign Collaborators | - | CampaignCollaborator[]
  POST /campaigns/{campaign_key}/collaborators | add_campaign_collaborator | Add Campaign Collaborator | username!; access(comment,edit) | CampaignCollaborator
  DELETE /campaigns/{campaign_key}/collaborators/{username} | remove_campaign_collaborator | Remove Campaign Collaborator | - | -
  GET /campaigns/{campaign_key}/batches | get_campaign_batches | Get Campaign Batches | state(queued,sending,delivered,failed) | CampaignBatch[]
  GET /campaigns/{campaign_key}/batches/{batch_no:integer} | get_campaign_batch | Get Campaign Batch | - | CampaignBatch
  POST /campaigns/{campaign_key}/batches/{batch_no:integer}/retry | retry_campaign_batch | Retry Campaign Batch | - | CampaignBatch
  GET /campaigns/{campaign_key}/batches/{batch_no:integer}/errors | get_campaign_batch_errors | Get Campaign Batch Errors | - | CampaignBatchError[]
  GET /campaign-templates | get_campaign_templates | Get Campaign Templates | - | CampaignTemplate[]
  GET /campaign-templates/{template_slug} | get_campaign_template | Get Campaign Template | - | CampaignTemplate
  PATCH /campaign-templates/{template_slug} | patch_campaign_template | Patch Campaign Template | name; footer; is_default:boolean | CampaignTemplate
  DELETE /campaign-templates/{template_slug} | delete_campaign_template | Delete Campaign Template | - | -
  GET /sequences | get_sequences | Get Sequences | active:boolean; list | Sequence[]
  POST /sequences | create_sequence | Create Sequence | name!; list!; gap_days:integer "Days between mails"; active:boolean | Sequence
  GET /sequences/{sequence_key} | get_sequence | Get Sequence | - | Sequence
  PATCH /sequences/{sequence_key} | patch_sequence | Patch Sequence | name; gap_days:integer "Days between mails"; active:boolean | Sequence
  DELETE /sequences/{sequence_key} | delete_sequence | Delete Sequence | - | -
  GET /bans | get_bans | Get Bans | q | Ban[]
  POST /bans | create_ban | Create Ban | pattern! "Address or domain"; reason | Ban
  DELETE /bans/{ban_id:integer} | delete_ban | Delete Ban | - | -
  GET /me | get_me | Get Me | - | Profile
  PATCH /me | patch_me | Patch Me | display_name; email:email; language(en,de,fr); hide_address:boolean | Profile
  GET /me/lists | get_my_owned_lists | Get My Owned Lists | - | results:MailingList[]
  GET /me/subscriptions | get_my_subscriptions | Get My Subscriptions | - | results:MailingList[]
  DELETE /me/subscriptions/{list_slug} | leave_list | Leave List | - | -
  GET /me/campaigns | get_my_campaigns | Get My Campaigns | status(draft,scheduled,sending,paused,sent); favorite:boolean | results:Campaign[]
conversations: |
  - | anything stuck in moderation on [volunteers](list_slug)? | api.get_held_messages
  done | wave through the one [from the treasurer](message_id) | api.approve_held_message
  done | and the [crypto](message_id) one gets the boot, reason: [off topic](reason) | api.reject_held_message

  - | wrong price in the second paragraph, slam the brakes on [autumn-appeal](campaign_key) | api.pause_campaign
  done | how many of [its](campaign_key) batches already [got delivered](state=delivered) | api.get_campaign_batches
  done | pull those emails back out of people's inboxes | request

  - | the template has been corrected so [autumn-appeal](campaign_key) can carry on from where it stopped | api.resume_campaign

  - | who runs [choir-announce](list_slug)? | api.get_list
  done | he was removed as a moderator last year! make [Bettina](owner) the owner | api.patch_list

  - | we purged the bouncers yesterday, what's the member count on [alumni](list_slug) now | api.get_list

  - | which lists do I own | api.get_my_owned_lists
  done | [mothball](archived=true) the [summer fete](list_slug) one, keeping all its threads | api.patch_list

  - | what am I subscribed to, I get far too much mail | api.get_my_subscriptions
  done | get me off [car-share](list_slug) | api.leave_list

  - | is there a list for [beekeeping](q) anywhere | api.search_lists_lists_search_get
  done | sign up [halvard@fjordpost.example](address) to [it](list_slug), [one bundle a day](delivery=digest) | api.add_list_member

  - | Start a [private](visibility=private) list called [Trustees](title), subject prefix [TRUST](subject_prefix), [Evadne](owner) in charge | api.create_list_lists_post
  confirm | and [posts should be vetted](moderated=true) |

  - | the campaign got so many replies that they need their own list. Name: [Save the Lido](title). Description: [organising, no launch announcements](description) | api.create_list_lists_post

  - | pay for another 50,000 sends this month | request

  - | let [October Newsletter](campaign_key) fly, the dry run was clean | api.launch_campaign
  confirm | go go go | agree

  - | if I launched [gala-invite](campaign_key) this minute, what warnings would I get? don't send | api.launch_campaign_dry_run

  - | when does [gala-invite](campaign_key) go out | api.get_campaign
  done | the members' list isn't ready, shove [it](campaign_key) to [next Tuesday](send_on) | api.patch_campaign

  - | how did [spring-raffle](campaign_key) do, opens and clicks | api.get_campaign_report
  done | what can we do to get those up | request

  - | draft a campaign [Winter Opening Hours](title), subject [We're closing early on Fridays](subject), to [patrons](list) | api.create_campaign
  confirm | use the [plain](template) template and [no spy pixels](track_opens=false) |

  - | I need a new mailshot | api.create_campaign
  title | [Pause for Thought, issue 4](title) |
  list | it's for [chaplaincy](list), on [3 December](send_on) |

  - | write the body of the Winter Opening Hours campaign for me, friendly tone | request

  - | have another bash at the [October Newsletter](campaign_key) batch that [failed around midnight](batch_no) | api.retry_campaign_batch

  - | what went wrong in campaign [58](campaign_key) batch [4](batch_no)? list the errors | api.get_campaign_batch_errors
  done | get Gmail to stop blocking us | request

  - | resend a [spring-raffle](campaign_key) batch | api.retry_campaign_batch
  batch_no | the one [right at the end with only 40 people](batch_no) |

  - | when did batch [12](batch_no) of [autumn-appeal](campaign_key) start, was it before I paused? | api.get_campaign_batch

  - | unsubscribe [Cuthbert Aldous](member_id) from [patrons](list_slug). don't ban him, he asked nicely | api.remove_list_member

  - | [Rosalind](member_id) is travelling, [no mail for now](delivery=none) from [book-club](list_slug) but she stays a member | api.patch_list_member

  - | three of his posts were rejected this week. [gag](can_post=false) [gerrit@polder.example](member_id) on [residents](list_slug) | api.patch_list_member

  - | when did [Evadne](member_id) join [alumni](list_slug) | api.get_list_member
  done | what's her home address | request

  - | who's on [book-club](list_slug) | api.get_list_members
  done | turf out the one [with nine bounces](member_id) | api.remove_list_member

  - | who can approve posts on [residents](list_slug)? the held queue is enormous | api.get_list_moderators
  done | rope in [Ambrose](username) as another, [hands off the settings](can_edit_settings=false) | api.put_list_moderator

  - | [Bettina](username) is stepping down from moderating [volunteers](list_slug), though she wants to keep her subscription | api.remove_list_moderator

  - | set up a Postlark account for Ambrose's deputy | request

  - | from the sign-up sheet, all for [volunteers](list_slug): [tuva@moss.example](addresses), [jory@kelp.example](addresses), [min@oriel.example](addresses). [skip the welcome mail](send_welcome=false) | api.bulk_add_list_members
  confirm | missed one, [fitz@oriel.example](addresses) | add

  - | who would we lose if I purged [patrons](list_slug) at [5](min_bounces) bounces? only asking | api.purge_bouncing_members_dry_run
  done | I can live with that, purge away | api.purge_bouncing_members

  - | last campaign bounced like mad, sweep the dead addresses out of [alumni](list_slug) | api.purge_bouncing_members

  - | buy us a list of ten thousand local parents | request

  - | anybody [waiting](status=pending) to be let into [Trustees](list_slug)? | api.get_list_join_requests
  done | [let in](status=accepted) the one who [asked on Saturday](request_id) | api.patch_list_join_request
  done | [no](status=declined) to the [other](request_id) | api.patch_list_join_request

  - | [refuse](status=declined) a [residents](list_slug) join request, we banned that person once already | api.patch_list_join_request
  request_id | the one [from the estate agent](request_id) |

  - | why was [choir-announce](list_slug) message [233](message_id) held | api.get_held_message
  done | ah, attachments. raise [that](list_slug) list's size limit to [2048](max_message_kb) KB | api.patch_list

  - | release the [parents-year4](list_slug) post [Marguerite sent last night](message_id), she's been accepted as a member since | api.approve_held_message

  - | knock back a held message on [car-share](list_slug) | api.reject_held_message
  message_id | the one that's [all in capitals](message_id) |
  confirm | tell them [please don't shout](reason) |

  - | shrink the photos in held message 233 so it fits | request

  - | was [parking](q) discussed on [residents](list_slug) since [August](since)? | api.get_list_threads
  done | reply to that thread saying I agree with Gerrit | request

  - | [put a stop to](active=false) [new-donor-welcome](sequence_key) while the template is redone | api.patch_sequence

  - | the list was unarchived this morning, so [fire up](active=true) the [Lapsed Members](sequence_key) sequence again | api.patch_sequence

  - | how many people are enrolled in [first-week-tips](sequence_key) | api.get_sequence
  done | they're unsubscribing in droves, space [it](sequence_key) out to every [7](gap_days) days | api.patch_sequence

  - | drip sequence for [volunteers](list), name it [Induction](name), [3](gap_days) days apart, [dormant for now](active=false) | api.create_sequence

  - | which sequences are [ticking over](active=true) | api.get_sequences
  done | the [2022](sequence_key) one was replaced by a campaign, bin it | api.delete_sequence

  - | restart the mail server, nothing's leaving | request

  - | blacklist [cheap-pills.example](pattern), reason [forty held messages in a day](reason) | api.create_ban

  - | lift the ban [Ambrose put on last Friday](ban_id), it caught a real member | api.delete_ban

  - | somebody's join request vanished. is [polder.example](q) banned? | api.get_bans
  done | undo [that](ban_id) ban | api.delete_ban

  - | unban someone | api.delete_ban
  ban_id | it's the [most recently added](ban_id) one |

  - | report cheap-pills.example to the police | request

  - | my [unsent drafts](status=draft)? | api.get_my_campaigns
  done | trash [untitled-3](campaign_key) | api.delete_campaign
  done | and pin the [AGM](campaign_key) one to my favourites | api.favorite_campaign

  - | what has [Lucan](author) got [lined up](status=scheduled)? I don't want our campaigns landing on the same day | api.search_campaigns

  - | before the list is deleted, show every campaign that went to [fete-helpers](list) | api.search_campaigns
  done | good, now wipe out [fete-helpers](list_slug) | api.delete_list

  - | last year's had the best report we've ever had, so clone [christmas-appeal-23](campaign_key) as [Christmas Appeal 24](title) | api.duplicate_campaign

  - | who can see my draft [Membership Prices](campaign_key)? | api.get_campaign_collaborators
  done | bring in [Evadne](username), [remarks only](access=comment) | api.add_campaign_collaborator
  done | [Lucan](username) launched the last one by accident, so take him off | api.remove_campaign_collaborator

  - | is it legal to mail people who never opted in to patrons | request

  - | who last touched the [festive](template_slug) template | api.get_campaign_template

  - | every new campaign should start from [clean-2025](template_slug), make it the [default](is_default=true) | api.patch_campaign_template

  - | which template does [gala-invite](campaign_key) use | api.get_campaign

  - | what templates have we got | api.get_campaign_templates
  done | the campaigns that used the [purple](template_slug) one are all sent, so it can be scrapped | api.delete_campaign_template

  - | footer on the [plain](template_slug) template should read [Reply STOP to leave this list](footer) | api.patch_campaign_template

  - | design us a nicer logo for the festive template | request

  - | [don't show my address](hide_address=true) to other members | api.patch_me

  - | I'd rather have all this in [German](language=de) | api.patch_me

  - | which address am I registered under? my posts keep being held | api.get_me

  - | too many fake sign-ups got added to [patrons](list_slug), [make people confirm first](double_opt_in=true) | api.patch_list

  - | the moderators are fed up approving everything, [let posts go straight through](moderated=false) on [book-club](list_slug) | api.patch_list

  - | lose the [prefix](subject_prefix=null) on [parents-year4](list_slug) | api.patch_list

  - | [hide](visibility=private) [staff-social](list_slug) from outsiders | api.patch_list || and show me who joined [it](list_slug) since [January](joined_since) | api.get_list_members

  - | make October Newsletter send faster, it's been going for three hours | request

  - | hold [Membership Prices](campaign_key) right there | api.pause_campaign || and tell me who else can edit [it](campaign_key) | api.get_campaign_collaborators

  - | the [subject](subject=?) of [agm-notice](campaign_key) needs changing, the dry run flagged it | api.patch_campaign
  subject | [Your vote is needed by 9 May](subject) |

  - | [agm-notice](campaign_key) has nothing to do with [fundraising](!tags), untag it | api.patch_campaign

  - | print agm-notice and post it to the members without email | request

  - | [Lucan](owner) has left and his campaigns were reassigned. Which lists are still in his name? | api.search_lists_lists_search_get

  - | show the [public](visibility=public) lists | api.search_lists_lists_search_get
  done | when was the [allotments](list_slug) one set up | api.get_list

  - | who wrote [Welcome Back](campaign_key)? a batch of it failed and I need to tell them | api.get_campaign

  - | fix our SPF record | request

  - | hello there, are you the mailing list thing? | greet ask_bot

  - | add someone to [choir-announce](list_slug) | api.add_list_member
  address | hang on, it's on a napkin somewhere | unsure
  address | [oona.b@larkrise.example](address), name's [Oona Brightwell](display_name) |
  done | thanks a million | thank

  - | phone Oona and check she got the welcome mail | request

  - | her held post was approved, but it went out under the wrong name. [m.duval@rive.example](member_id) on [parents-year4](list_slug) should show as [Marguerite Duval](display_name) | api.patch_list_member

  - | [unmute](can_post=true) a [residents](list_slug) member | api.patch_list_member
  member_id | the guy [we silenced last month](member_id) |

  - | how many bounces has list [9](list_slug) member [1442](member_id) racked up | api.get_list_member

  - | [digest](delivery=digest) readers of [alumni](list_slug), who are they? a campaign reached them late | api.get_list_members

  - | collect the annual subs from everyone on allotments | request

  - | send out a campaign | api.launch_campaign
  campaign_key | the one [Bettina finished this morning](campaign_key) |
  confirm | actually she wants to reread it, leave it | cancel

  - | I've starred a few campaigns to duplicate later, show me my [favourites](favorite=true) | api.get_my_campaigns

  - | what's the best day of the week to send to patrons | request

  - | I handed moderation over and I don't need the traffic, so drop me from [parents-year4](list_slug) | api.leave_list

  - | the ban list, please. Evadne thinks we've been rejecting a whole university | api.get_bans

  - | move all our lists over to Mailchimp | request

  - | is [Held Over](list_slug) a moderated list? | api.get_list

  - | reply-all should be a criminal offence | chat

  - | [Gerrit](sender) swears he posted twice and was never approved, is there anything of his in the [allotments](list_slug) queue | api.get_held_messages
  done | how big is the [earlier](message_id) one | api.get_held_message

  - | apologise to Gerrit for me | request

  - | we paused and resumed it twice, so how many unsubscribes did [autumn-appeal](campaign_key) cost us in the end | api.get_campaign_report

  - | [Welcome Back](campaign_key) is meant for [alumni](list), somebody duplicated it and left the old list in | api.patch_campaign

  - | take the [send date](send_on=null) off [gala-invite](campaign_key) without deleting the draft | api.patch_campaign

  - | book the hall for the gala and add it to the invite | request

  - | who created the [Induction](sequence_key) sequence? it's mailing people I removed | api.get_sequence

  - | new members of [patrons](list) are getting odd mails, what sequences hang off that list | api.get_sequences

  - | dig up the password for the volunteers mailbox | request

  - | [Oona](username) wrote most of the template, she should be able to [change](access=edit) [Christmas Appeal 24](campaign_key) | api.add_campaign_collaborator

  - | the report says 300 short. any [failed](state=failed) batches on [agm-notice](campaign_key)? | api.get_campaign_batches
  done | errors for the [biggest](batch_no) one | api.get_campaign_batch_errors
  done | try [it](batch_no) once more | api.retry_campaign_batch

  - | proofread agm-notice for typos | request

  - | catch me up on recent [Trustees](list_slug) threads, I was unsubscribed by mistake for a fortnight | api.get_list_threads

  - | get a bigger disk for the list archives | request

  - | the archived list [Lido Users](list_slug) is wanted again, [bring it back](archived=false) | api.patch_list

  - | give [Tuva](username) the moderator hat on [Save the Lido](list_slug), since she accepted all the join requests anyway | api.put_list_moderator
  confirm | with [full control of the settings](can_edit_settings=true) |

  - | send a text message version to everyone who didn't open spring-raffle | request

  - | ban an address | api.create_ban
  pattern | [offers@megadeals.example](pattern) |
  confirm | first, who moderates [car-share](list_slug)? | api.get_list_moderators

  - | work out which alumni are likeliest to donate | request

  - | that duplicate I made, [copy-of-gala-invite](campaign_key), never got launched. away with it | api.delete_campaign

  - | register lido-friends.example as our sending domain | request

  - | rehearse the [Winter Opening Hours](campaign_key) send so I can see the recipient count, now the bounces are purged | api.launch_campaign_dry_run

  - | my spam folder keeps eating choir-announce, sort Outlook out | request

  - | how many recipients is [Membership Prices](campaign_key) down for | api.get_campaign

  - | refund Cuthbert's donation as he's left patrons | request

  - | [turn open tracking back on](track_opens=true) for [November Newsletter](campaign_key), the last report was empty | api.patch_campaign
  done | that's me done, night | goodbye

  - | Lucan rejected my post for being too large. What's the size limit on [Save the Lido](list_slug)? | api.get_list
  done | and who are [its](list_slug) moderators, apart from him | api.get_list_moderators

  - | the failed batch was retried and went through, so get [Welcome Back](campaign_key) rolling again | api.resume_campaign

  - | Evadne approved the wording, blast out [Membership Prices](campaign_key) | api.launch_campaign
  done | is [it](campaign_key) showing as sending? | api.get_campaign

  - | whoa, half of those people were unsubscribed. freeze [November Newsletter](campaign_key) | api.pause_campaign

  - | the sequence can stay as it is, I only want the campaign [Induction Day](campaign_key) renamed to [Volunteer Open Evening](title) | api.patch_campaign

  - | [Fitz](member_id) complained about the digest, give him [every post as it comes](delivery=each) on [volunteers](list_slug) | api.patch_list_member

  - | kick a [car-share](list_slug) member | api.remove_list_member
  member_id | the woman who [joined yesterday and started advertising](member_id) |
  done | ban her domain too, [quickloans.example](pattern) | api.create_ban

  - | I declined their join request by mistake so just put [aurelio@tern.example](address) straight on [allotments](list_slug) | api.add_list_member

  - | the launch is tomorrow and I want to know who could still change it. collaborators on [Christmas Appeal 24](campaign_key)? | api.get_campaign_collaborators

  - | [Ambrose](username) has finished commenting, he needn't be on [gala-invite](campaign_key) any longer | api.remove_campaign_collaborator

  - | the bounce-report list, [postmaster-notes](list_slug), is it public or private | api.get_list

  - | the [choir-announce](list_slug) held message [with the rehearsal dates](message_id), who sent that? | api.get_held_message
  done | oh that's our accompanist, let [it](message_id) out | api.approve_held_message

  - | bounce list [14](list_slug)'s held message [902](message_id) back, the sender's already been banned | api.reject_held_message

  - | a campaign mentioned [Trustees](list_slug) and now everybody wants in. show the join requests | api.get_list_join_requests
  done | [welcome aboard](status=accepted) the one [from the new treasurer](request_id) | api.patch_list_join_request

  - | request [61](request_id) on [alumni](list_slug) is a [yes](status=accepted), her old address was purged which is why she's asking again | api.patch_list_join_request

  - | Bettina launched something about [recycling](q) last spring, can you find the campaign | api.search_campaigns
  done | make me a copy of [that](campaign_key) | api.duplicate_campaign

  - | which campaigns are mine? I was added to so many as a collaborator that I've lost track | api.get_my_campaigns

  - | I check its report every morning, so star [autumn-appeal](campaign_key) | api.favorite_campaign

  - | how many people were in the [gala-invite](campaign_key) batch that's [still queued](batch_no) | api.get_campaign_batch

  - | keeping the list and its members, scrap the [Birthday Greetings](sequence_key) sequence | api.delete_sequence

  - | the template's been approved, so new campaign [Delete Your Old Card](title) for [patrons](list) on [6 February](send_on), tagged [membership](tags) | api.create_campaign

  - | a held post was from a real member after all. can [Jory](member_id) post to [volunteers](list_slug) or is he blocked? | api.get_list_member

  - | don't remove anybody, just tell me who a bounce purge would hit on [residents](list_slug) | api.purge_bouncing_members_dry_run

  - | two lists were merged by hand and these got missed: [sunniva@tern.example](addresses) and [colm@kelp.example](addresses). onto [Lido Users](list_slug) with a [welcome note](send_welcome=true) | api.bulk_add_list_members

  - | what does the footer of [clean-2025](template_slug) say? someone unsubscribed because of it | api.get_campaign_template

  - | the threads have been read by nobody since 2019, destroy [y2k-planning](list_slug) | api.delete_list
  confirm | no, [archive](archived=true) [it](list_slug) instead | cancel api.patch_list

  - | moderators keep asking who "evb" is, show my name as [Evadne Brock](display_name) | api.patch_me

  - | the batch errors say our IP is on a blocklist, get it taken off | request

  - | I archived one and left another, so which lists am I still receiving | api.get_my_subscriptions

  - | now that Tuva's a moderator, send her a box of chocolates | request

  - | is [Lapsed Members](sequence_key) switched on? the report shows no opens | api.get_sequence

  - | the ban was lifted, so who's new on [residents](list_slug) since [Friday](joined_since) | api.get_list_members

  - | What does the held message "[Anyone want a free piano](message_id)" on the [alumni](list_slug) list say? | api.get_held_message

  - | open '[Re: Minutes of the March meeting](message_id)', it's being held on the [Trustees](list_slug) list | api.get_held_message

  - | show the member [Philippa Oyelaran](member_id) in the [book-club](list_slug) list | api.get_list_member

  - | details of batch [3](batch_no) in the "[Winter Coat Appeal](campaign_key)" campaign | api.get_campaign_batch

  - | Before I approve it, let me read the held post [Lift share to the regatta](message_id) in the [Rowing Parents](list_slug) list | api.get_held_message

  - | pull up the campaign "[Thank You for a Record Year](campaign_key)" for the donors list | api.get_campaign

  - | show the held messages on the "[Friends of the Park](list_slug)" list | api.get_held_messages

  - | Open the list "[Choir Notices and Dates](list_slug)" | api.get_list

  - | which lists do I run | api.get_my_owned_lists

  - | what [draft](status=draft) campaigns have I got | api.get_my_campaigns

  - | Everybody's [scheduled](status=scheduled) campaigns, please | api.search_campaigns

  - | who gets the [volunteers](list_slug) list's emails | api.get_list_members

  - | Who else is working on the [Open Day Invitation](campaign_key) campaign? | api.get_campaign_collaborators

  - | take "[Barnaby Quist](member_id)" off the [Allotment News](list_slug) list | api.remove_list_member
