title: Cairnkeep Backup Server
things:
  Plan: 'plan_id; title; description; owner; host; vault; paths[]; excludes[]; cron; keep_days:integer; compress:boolean; notify_on_failure:boolean; paused:boolean; created_at:date-time; next_run_at:date-time'
  PlanVersion: 'version:integer; plan_id; author; saved_at:date-time; comment'
  PlanRun: 'id:integer; plan_id; state(queued,running,succeeded,failed,cancelled); started_by; started_at:date-time; duration_seconds:integer; bytes_added:integer'
  PlanRunStep: 'step_key; run_id:integer; state(pending,running,succeeded,failed,skipped); attempts:integer; duration_seconds:integer'
  PlanRunLog: 'text'
  PlanEstimate: 'file_count:integer; bytes:integer'
  Collaborator: 'username; role(viewer,operator,admin)'
  Vault: 'vault_slug; name; backend(s3,sftp,disk,tape); location; quota_gb:integer; used_gb:number; read_only:boolean; created_by; last_checked_at:date-time'
  VaultMember: 'username; can_write:boolean'
  PruneReport: 'snapshots_removed:integer; freed_gb:number'
  Snapshot: 'id:integer; vault_slug; plan_id; host; taken_at:date-time; taken_by; size_gb:number; pinned:boolean; note; labels[]'
  SnapshotFile: 'path; size_bytes:integer; modified_at:date-time'
  Restore: 'id:integer; snapshot_id:integer; target_host; target_path; state(waiting,running,finished,failed,aborted); requested_by; requested_at:date-time; percent_done:integer'
  Host: 'host_id; os(linux,windows,macos); address; agent_version; enabled:boolean; bandwidth_mbps:integer; last_seen:date-time; contact'
  HostGroup: 'group_key; description; hosts[]'
  User: 'username; full_name; email:email; is_superuser:boolean; weekly_digest:boolean'
routes: |
  GET /api/v1/plans/search | search_plans | Search Plans | q; owner; host; vault; paused:boolean; skip:integer; limit:integer | data:Plan[]
  POST /api/v1/plans/ | create_plan | Create Plan | title!; host!; vault; paths[]; cron; keep_days:integer; compress:boolean; description | Plan
  POST /api/v1/plans/bulk-pause | bulk_pause_plans | Bulk Pause Plans | plan_ids[]! | data:Plan[]
  GET /api/v1/plans/{plan_id} | read_plan | Read Plan | - | Plan
  PATCH /api/v1/plans/{plan_id} | update_plan | Update Plan | title; description; owner; vault; paths[]; excludes[]; cron; keep_days:integer; compress:boolean; notify_on_failure:boolean | Plan
  DELETE /api/v1/plans/{plan_id} | delete_plan | Delete Plan | - | -
  POST /api/v1/plans/{plan_id}/pause | pause_plan | Pause Plan | - | Plan
  POST /api/v1/plans/{plan_id}/resume | resume_plan | Resume Plan | - | Plan
  POST /api/v1/plans/{plan_id}/favorite | favorite_plan | Favorite Plan | - | -
  DELETE /api/v1/plans/{plan_id}/favorite | unfavorite_plan | Unfavorite Plan | - | -
  GET /api/v1/plans/{plan_id}/collaborators | list_plan_collaborators | List Plan Collaborators | - | Collaborator[]
  PUT /api/v1/plans/{plan_id}/collaborators/{username} | upsert_plan_collaborator | Upsert Plan Collaborator | role(viewer,operator,admin) | Collaborator
  DELETE /api/v1/plans/{plan_id}/collaborators/{username} | remove_plan_collaborator | Remove Plan Collaborator | - | -
  GET /api/v1/plans/{plan_id}/versions | list_plan_versions | List Plan Versions | - | PlanVersion[]
  GET /api/v1/plans/{plan_id}/versions/{version:integer} | read_plan_version | Read Plan Version | - | PlanVersion
  POST /api/v1/plans/{plan_id}/versions/{version:integer}/revert | revert_plan_version | Revert Plan Version | - | Plan
  GET /api/v1/plans/{plan_id}/runs | list_plan_runs | List Plan Runs | state(queued,running,succeeded,failed,cancelled); since:date; limit:integer | data:PlanRun[]
  POST /api/v1/plans/{plan_id}/runs | create_plan_run | Create Plan Run | full:boolean "Full instead of incremental"; comment | PlanRun
  POST /api/v1/plans/{plan_id}/runs/dry-run | create_plan_run_dry_run | Create Plan Run Dry Run | - | PlanEstimate
  GET /api/v1/plans/{plan_id}/runs/{run_id:integer} | read_plan_run | Read Plan Run | - | PlanRun
  DELETE /api/v1/plans/{plan_id}/runs/{run_id:integer} | delete_plan_run | Delete Plan Run | - | -
  POST /api/v1/plans/{plan_id}/runs/{run_id:integer}/cancel | cancel_plan_run | Cancel Plan Run | - | PlanRun
  POST /api/v1/plans/{plan_id}/runs/{run_id:integer}/retry | retry_plan_run | Retry Plan Run | - | PlanRun
  GET /api/v1/plans/{plan_id}/runs/{run_id:integer}/log | read_plan_run_log | Read Plan Run Log | tail:integer | PlanRunLog
  GET /api/v1/plans/{plan_id}/runs/{run_id:integer}/steps | list_plan_run_steps | List Plan Run Steps | - | PlanRunStep[]
  GET /api/v1/plans/{plan_id}/runs/{run_id:integer}/steps/{step_key} | read_plan_run_step | Read Plan Run Step | - | PlanRunStep
  PATCH /api/v1/plans/{plan_id}/runs/{run_id:integer}/steps/{step_key} | update_plan_run_step | Update Plan Run Step | state!(pending,succeeded,skipped) | PlanRunStep
  GET /api/v1/vaults/ | list_vaults | List Vaults | backend(s3,sftp,disk,tape) | Vault[]
  POST /api/v1/vaults/ | create_vault | Create Vault | name!; backend!(s3,sftp,disk,tape); location; quota_gb:integer | Vault
  GET /api/v1/vaults/{vault_slug} | read_vault | Read Vault | - | Vault
  PATCH /api/v1/vaults/{vault_slug} | update_vault | Update Vault | name; location; quota_gb:integer; read_only:boolean | Vault
  DELETE /api/v1/vaults/{vault_slug} | delete_vault | Delete Vault | - | -
  POST /api/v1/vaults/{vault_slug}/check | check_vault_integrity | Check Vault Integrity | - | Vault
  POST /api/v1/vaults/{vault_slug}/prune | prune_vault | Prune Vault | older_than_days:integer | PruneReport
  POST /api/v1/vaults/{vault_slug}/prune/dry-run | prune_vault_dry_run | Prune Vault Dry Run | older_than_days:integer | PruneReport
  GET /api/v1/vaults/{vault_slug}/members | list_vault_members | List Vault Members | - | VaultMember[]
  POST /api/v1/vaults/{vault_slug}/members | add_vault_member | Add Vault Member | username!; can_write:boolean | VaultMember
  DELETE /api/v1/vaults/{vault_slug}/members/{username} | remove_vault_member | Remove Vault Member | - | -
  GET /api/v1/vaults/{vault_slug}/snapshots | list_vault_snapshots | List Vault Snapshots | host; pinned:boolean; since:date | data:Snapshot[]
  POST /api/v1/snapshots/bulk-delete | bulk_delete_snapshots | Bulk Delete Snapshots | snapshot_ids:integer[]! | -
  GET /api/v1/snapshots/{snapshot_id:integer} | read_snapshot | Read Snapshot | - | Snapshot
  PATCH /api/v1/snapshots/{snapshot_id:integer} | update_snapshot | Update Snapshot | pinned:boolean; note; labels[] | Snapshot
  DELETE /api/v1/snapshots/{snapshot_id:integer} | delete_snapshot | Delete Snapshot | - | -
  GET /api/v1/snapshots/{snapshot_id:integer}/files | list_snapshot_files | List Snapshot Files | prefix | SnapshotFile[]
  GET /api/v1/restores/ | list_restores | List Restores | state(waiting,running,finished,failed,aborted); requested_by | data:Restore[]
  POST /api/v1/restores/ | create_restore | Create Restore | snapshot_id:integer!; target_host!; target_path; overwrite:boolean | Restore
  GET /api/v1/restores/{restore_id:integer} | read_restore | Read Restore | - | Restore
  POST /api/v1/restores/{restore_id:integer}/abort | abort_restore | Abort Restore | - | Restore
  GET /api/v1/hosts/ | list_hosts | List Hosts | os(linux,windows,macos); enabled:boolean | Host[]
  POST /api/v1/hosts/ | register_host | Register Host | host_id!; address!; os(linux,windows,macos); contact | Host
  GET /api/v1/hosts/{host_id} | read_host | Read Host | - | Host
  PATCH /api/v1/hosts/{host_id} | update_host | Update Host | address; enabled:boolean; bandwidth_mbps:integer; contact | Host
  DELETE /api/v1/hosts/{host_id} | delete_host | Delete Host | - | -
  GET /api/v1/host-groups/ | list_host_groups | List Host Groups | - | HostGroup[]
  POST /api/v1/host-groups/ | create_host_group | Create Host Group | group_key!; description; hosts[] | HostGroup
  PATCH /api/v1/host-groups/{group_key} | update_host_group | Update Host Group | description; hosts[] | HostGroup
  DELETE /api/v1/host-groups/{group_key} | delete_host_group | Delete Host Group | - | -
  GET /api/v1/me | read_user_me | Read User Me | - | User
  PATCH /api/v1/me | update_user_me | Update User Me | full_name; email:email; weekly_digest:boolean | User
  GET /api/v1/me/plans | read_my_plans | Read My Plans | paused:boolean | data:Plan[]
  GET /api/v1/me/favorites | read_my_favorites | Read My Favorites | - | data:Plan[]
  GET /api/v1/me/restores | read_my_restores | Read My Restores | - | data:Restore[]
conversations: |
  - | the restore finished an hour ago so [ledger-nightly](plan_id) can come off pause | api.resume_plan
  done | when's [it](plan_id) next due | api.read_plan
  done | too late for me, fire [it](plan_id) off now | api.create_plan_run

  - | who looks after [mailstore-hourly](plan_id)? | api.read_plan
  done | she left in March and her hosts were deleted, so hand [it](plan_id) to [Ngozi](owner) | api.update_plan

  - | put [Design Share Weekly](plan_id) on ice, the vault it writes to is being checked | api.pause_plan

  - | anything [failed](state=failed) for [crm-db](plan_id) since [Sunday](since)? | api.list_plan_runs
  done | give the [3am](run_id) one another go | api.retry_plan_run
  done | which steps has [it](run_id) got through | api.list_plan_run_steps

  - | kill the [wiki-dump](plan_id) run that [Torvald started by hand](run_id) | api.cancel_plan_run

  - | bin run [418](run_id) of plan [12](plan_id), it was cancelled before it wrote a snapshot | api.delete_plan_run

  - | need the [payroll-files](plan_id) run log | api.read_plan_run_log
  run_id | the one that [died halfway on Thursday night](run_id) |

  - | can you make ledger-nightly finish quicker, it's spilling into office hours | request

  - | what plans have I got | api.read_my_plans
  done | star the [laptop](plan_id) one | api.favorite_plan
  done | lovely, ta | thank

  - | has anyone set up a plan for [gitlab](q) yet? don't want to create a duplicate | api.search_plans

  - | New plan "[Finance Share](title)", host [fs-02](host), keep [90](keep_days) days | api.create_plan
  confirm | and it should write to [offsite-b](vault) |
  done | [Ilse](username) pinned most of the old snapshots so she ought to be an [admin](role=admin) on [it](plan_id) | api.upsert_plan_collaborator

  - | who can get into [cold-archive](vault_slug), the vault I mean | api.list_vault_members
  done | boot [Rasheed](username) out | api.remove_vault_member

  - | reboot fs-02, the agent's hung again | request

  - | auditors want the year-end state kept, so [pin](pinned=true) snapshot [7731](snapshot_id) before anyone prunes | api.update_snapshot

  - | how much would we free by pruning [nas-basement](vault_slug) past [60](older_than_days) days? don't touch anything yet | api.prune_vault_dry_run
  done | fine, do it for real | api.prune_vault

  - | [build-07](host_id) is in the repair shop, [switch it off](enabled=false) in here but keep its snapshots | api.update_host

  - | when did [reception-pc](host_id) last phone home | api.read_host

  - | pull the plug on the restore that's [been stuck at 40% since lunch](restore_id) | api.abort_restore

  - | pay the storage invoice for offsite-b | request

  - | how far along is restore [92](restore_id) | api.read_restore
  done | email Priyanka when it's done | request

  - | Dmitri deleted the wrong folder. Put snapshot [5120](snapshot_id) back on [fs-01](target_host) under [/srv/recovered](target_path) | api.create_restore
  confirm | yes, and [don't clobber what's there](overwrite=false) | agree

  - | I need something restored | api.create_restore
  snapshot_id | the one [taken just before Friday's upgrade](snapshot_id) |
  target_host | onto [db-standby](target_host) |

  - | how many days does [photo-library](plan_id) keep things for? | api.read_plan
  done | bump that to [120](keep_days) | api.update_plan

  - | who's got access to [hr-documents](plan_id) plan | api.list_plan_collaborators
  done | knock [Casimir](username) down to [read only](role=viewer) | api.upsert_plan_collaborator

  - | we reverted the config yesterday and I lost track, show me the edit history of [crm-db](plan_id) | api.list_plan_versions
  done | who saved the [second](version) one | api.read_plan_version
  done | go back to [that](version) | api.revert_plan_version

  - | should we be doing fulls weekly or monthly for mailstore-hourly, what would you do | request

  - | the datacentre's doing power work tonight, hold [crm-db](plan_ids), [wiki-dump](plan_ids) and [ledger-nightly](plan_ids) | api.bulk_pause_plans
  confirm | [jenkins-home](plan_ids) too | add

  - | snapshots [301](snapshot_ids), [302](snapshot_ids) and [309](snapshot_ids) came from a test run, nuke them | api.bulk_delete_snapshots

  - | what would [video-masters](plan_id) pick up if it ran now? just a rehearsal, no writing | api.create_plan_run_dry_run

  - | make Ottoline an account so she can do her own restores | request

  - | it's all jpegs in [photo-library](plan_id) so [stop zipping](compress=false) it | api.update_plan

  - | I want to [hear about it when it breaks](notify_on_failure=true), for [ldap-export](plan_id) | api.update_plan

  - | [skip](state=skipped) the [verify](step_key) step on [video-masters](plan_id) run [77](run_id), we checked the vault this morning anyway | api.update_plan_run_step

  - | how many attempts did [upload](step_key) need in run [2051](run_id) of [crm-db](plan_id) | api.read_plan_run_step

  - | how full is [offsite-b](vault_slug) | api.read_vault
  done | two runs failed on quota last week, so take [it](vault_slug) up to [4000](quota_gb) gig | api.update_vault
  done | and order a couple more disks for it | request

  - | spin up an [S3](backend=s3) vault named [Legal Hold](name), location [s3://brk-legal/hold](location), capped at [500](quota_gb) GB | api.create_vault

  - | we're going to need one more vault | api.create_vault
  name | [Studio Overflow](name) |
  backend | what kinds are there? | ask_options
  backend | plain [disk](backend=disk) then |

  - | [no more writes](read_only=true) to [tape-2019](vault_slug) please, people should still be able to restore from it | api.update_vault

  - | a restore came back with a corrupt file, can you verify [nas-basement](vault_slug) | api.check_vault_integrity

  - | repair the corrupt blocks in nas-basement | request

  - | show the [pinned](pinned=true) snapshots in [cold-archive](vault_slug) | api.list_vault_snapshots
  done | the lawsuit's settled, [let go of](pinned=false) the one [from January 2021](snapshot_id) | api.update_snapshot

  - | what's inside snapshot [6604](snapshot_id) under [/home/agnieszka](prefix) | api.list_snapshot_files

  - | how big is the snapshot [Fenella took on Monday](snapshot_id)? | api.read_snapshot
  done | stick a note on [it](snapshot_id): [last good copy before the prune](note) | api.update_snapshot

  - | which restores did I ask for | api.read_my_restores
  done | call off the one that's [still waiting](restore_id) | api.abort_restore

  - | what has [Dmitri](requested_by) been restoring lately | api.list_restores

  - | enrol [kiosk-3](host_id), it's a [Windows](os=windows) box at [10.4.8.31](address), contact [Wendeline](contact) | api.register_host
  done | the shop's line is tiny so throttle [it](host_id) to [5](bandwidth_mbps) Mbps | api.update_host

  - | upgrade the agent on every mac to 4.2 | request

  - | [old-exchange](host_id) went in the skip and its plan is already deleted, drop the host | api.delete_host

  - | which machines are [disabled](enabled=false) | api.list_hosts
  done | [bring back](enabled=true) the [render](host_id) one | api.update_host

  - | group [web-1](hosts) and [web-2](hosts) together as [frontends](group_key), description: [paused during deploys](description) | api.create_host_group

  - | [web-2](!hosts) stays registered but it doesn't belong in [frontends](group_key) any more | api.update_host_group

  - | scrap the [interns-2023](group_key) host group, leave the hosts themselves alone | api.delete_host_group

  - | I never read it, [stop the weekly digest](weekly_digest=false) for me | api.update_user_me

  - | am I a superuser on this thing | api.read_user_me

  - | why does the upload step keep timing out? sort it out please | request

  - | [sharepoint-mirror](plan_id) has been paused since spring and nobody noticed. get rid | api.delete_plan
  confirm | hm, let me ask Ilse first | unsure
  confirm | she says go ahead | agree

  - | are any of mine [on hold](paused=true)? | api.read_my_plans
  done | wake the [thesis](plan_id) one up | api.resume_plan

  - | before I delete the vault, which plans write to [tape-2019](vault)? | api.search_plans
  done | point the [first](plan_id) one at [cold-archive](vault) instead | api.update_plan

  - | everything [Torvald](owner) owns that's [paused](paused=true) | api.search_plans

  - | take a [full](full=true) of [crm-db](plan_id) right away, comment "[before schema migration](comment)" | api.create_plan_run

  - | kick off a backup | api.create_plan_run
  plan_id | [Reception Desktop](plan_id) |

  - | retry a [mailstore-hourly](plan_id) run for me | api.retry_plan_run
  run_id | the one [Ngozi cancelled this morning](run_id) |

  - | how long did plan [7](plan_id) run [1180](run_id) take | api.read_plan_run
  done | last [50](tail) lines of [its](run_id) log | api.read_plan_run_log

  - | text the on-call person whenever crm-db runs longer than an hour | request

  - | leave [node_modules](excludes) out of [dev-homes](plan_id), the last dry run came to 900 gigs | api.update_plan

  - | [/var/tmp](!paths) shouldn't be among the paths of [app-servers](plan_id) | api.update_plan

  - | wipe the [excludes](excludes=null) on [Design Share Weekly](plan_id), a restore was missing files because of them | api.update_plan

  - | [wiki-dump](plan_id) clashes with the prune, its [schedule](cron=?) has to move | api.update_plan
  cron | [30 1 * * *](cron) |

  - | what have I starred | api.read_my_favorites
  done | unstar [jenkins-home](plan_id) but obviously keep it running | api.unfavorite_plan

  - | [Casimir](username)'s contract ended. He's off the vault already, now take him off [payroll-files](plan_id) | api.remove_plan_collaborator

  - | let [Yusuf](username) into the [offsite-b](vault_slug) vault, [with write access](can_write=true), since his plan failed on permissions | api.add_vault_member

  - | reset Yusuf's password, he's locked out | request

  - | halt the [running](run_id) [video-masters](plan_id) run | api.cancel_plan_run || and park [that](plan_id) plan until I say | api.pause_plan

  - | check [cold-archive](vault_slug) for damage | api.check_vault_integrity || also which restores [failed](state=failed) | api.list_restores

  - | set up a plan called [Pause Screen Assets](title) for [studio-nas](host), [compressed](compress=true), covering [/art/ui](paths) | api.create_plan

  - | we restored the intranet from a USB stick, never again. add a plan for it, title [Intranet](title), description [CMS files and uploads](description) | api.create_plan
  host | it lives on [web-1](host) |

  - | hiya, what can I do from here | greet ask_abilities

  - | courier last month's tapes to the bank | request

  - | which host does [Restore Drill](plan_id) back up? | api.read_plan

  - | when was [ldap-export](plan_id) first created | api.read_plan
  done | and how have [its](plan_id) runs been going | api.list_plan_runs

  - | roll [dev-homes](plan_id) back to version [4](version), the newer excludes broke two runs | api.revert_plan_version

  - | undo the damage on [app-servers](plan_id) by reverting to an older version | api.revert_plan_version
  version | whichever [Fenella saved on the 9th](version) |

  - | what was the comment on [crm-db](plan_id) version [11](version) | api.read_plan_version

  - | decrypt snapshot 4410 for me, we lost the passphrase | request

  - | trash the snapshot [labelled scratch](snapshot_id), the pinned ones stay | api.delete_snapshot

  - | there's a snapshot I want gone | api.delete_snapshot
  snapshot_id | [Tuesday's half-finished](snapshot_id) one |
  confirm | no wait, Ilse might be restoring from it. forget it | cancel

  - | label snapshot [8002](snapshot_id) [quarter-end](labels) and [audited](labels) | api.update_snapshot

  - | who took [8002](snapshot_id)? the snapshot | api.read_snapshot

  - | everything was copied to cold-archive and verified, so the [usb-shelf](vault_slug) vault can go | api.delete_vault

  - | where are we storing things these days, list the vaults | api.list_vaults
  done | who created the [sftp](vault_slug) one | api.read_vault
  done | is that provider any good or should we switch | request

  - | clear out anything over [365](older_than_days) days old from [offsite-b](vault_slug), the dry run looked fine | api.prune_vault

  - | give the backup server more RAM | request

  - | who asked for the restore [going to db-standby](restore_id) | api.read_restore

  - | abort a restore | api.abort_restore
  restore_id | not sure of the number, what's [in progress](state=running)? | api.list_restores

  - | [Yusuf](username) covers for me next week and needs to [start and stop](role=operator) [ledger-nightly](plan_id) | api.upsert_plan_collaborator

  - | is anybody other than me allowed to touch [Thesis Drafts](plan_id)? | api.list_plan_collaborators

  - | write up a disaster recovery policy based on our plans | request

  - | the [ledger-nightly](plan_id) run [from Saturday](run_id), who started that? | api.read_plan_run

  - | break down the [most recent](run_id) [dev-homes](plan_id) run step by step | api.list_plan_run_steps
  done | mark the [hung](step_key) one as [done](state=succeeded), I unmounted it myself | api.update_plan_run_step

  - | scrub a [wiki-dump](plan_id) run from the history | api.delete_plan_run
  run_id | it's the one that [failed with a password in its log](run_id) |

  - | free up some space on the C drive of reception-pc | request

  - | which agent version is [fs-01](host_id) on? its last run looked odd | api.read_host

  - | networking moved [db-standby](host_id) to [10.4.2.19](address), which is why the retry failed | api.update_host

  - | what host groups exist | api.list_host_groups
  done | chuck [kiosk-3](hosts) in the [retail](group_key) one | api.update_host_group

  - | get me a quote for 20 TB more on the S3 vault | request

  - | got married! I'm [Saoirse Okonkwo-Hale](full_name) now | api.update_user_me

  - | freeze a plan | api.pause_plan
  plan_id | the one that [backs up the door controllers](plan_id) |
  done | cheers, bye for now | thank goodbye

  - | keep the snapshots and the runs, just retitle [tmp-plan-2](plan_id) as [Warehouse Scanners](title) | api.update_plan

  - | scan snapshot 7731 for ransomware | request

  - | did anything from [fs-02](host) land in [nas-basement](vault_slug) since [1 June](since) | api.list_vault_snapshots
  done | restore the [newest](snapshot_id) to [fs-spare](target_host) and [overwrite whatever's on it](overwrite=true) | api.create_restore

  - | tell Torvald off for pausing everything | request

  - | get [mailstore-hourly](plan_id) ticking again | api.resume_plan || then show me [its](plan_id) [queued](state=queued) runs | api.list_plan_runs

  - | I keep having to search for [ledger-nightly](plan_id), bookmark it for me | api.favorite_plan

  - | book an engineer to swap the tape drive | request

  - | nobody thinks about backups until the day they need one eh | chat

  - | is [jenkins-home](plan_id) paused or did it just not run | api.read_plan

  - | add a host | api.register_host
  host_id | [lab-microscope](host_id) |
  address | why do you need that | ask_why
  address | [192.168.40.6](address), runs [Ubuntu](os=linux) |

  - | power on build-07 so tonight's run can reach it | request

  - | what's backing up [studio-nas](host)? I'm about to disable it | api.search_plans

  - | bill the design team for what their snapshots use | request

  - | zip up last week's run logs and send them to the vendor | request

  - | Rasheed's restore got aborted so no rush, but who are the members of [Legal Hold](vault_slug)? | api.list_vault_members
  done | add [Ottoline](username), [look but don't write](can_write=false) | api.add_vault_member

  - | make restore 92 go faster, the CFO is standing behind me | request

  - | since the failed run was retried and passed, [don't alert on failures](notify_on_failure=false) for [sandbox-vm](plan_id) | api.update_plan

  - | is RAID 6 enough for nas-basement or do we need a mirror | request

  - | renew our Cairnkeep licence for another 50 hosts | request

  - | axe plan [31](plan_id)'s run [6](run_id) mid-flight, it's hammering the host | api.cancel_plan_run

  - | open the spreadsheet in snapshot 5120 and tell me the Q2 total | request

  - | the [contact](contact=null) on [kiosk-1](host_id) was removed from the company ages ago, blank it | api.update_host

  - | invite the external auditor to sign up | request

  - | ring the datacentre and ask why offsite-b is unreachable | request

  - | I was going to restore something but first, show the [Macs](os=macos) | api.list_hosts

  - | fix the cron daemon on db-standby | request

  - | Ilse removed a few members yesterday and now I'm nervous, what's the quota on [Studio Overflow](vault_slug)? | api.read_vault

  - | [dev-homes](plan_id) was resumed on Monday but I haven't seen a snapshot. has it had any runs? | api.list_plan_runs
  done | how much data did the [shortest](run_id) one add | api.read_plan_run

  - | the host is back online, so have another crack at [Reception Desktop](plan_id) run [640](run_id) | api.retry_plan_run

  - | give [Warehouse Scanners](plan_id) a rest. Don't cancel the run that's going, only the future ones | api.pause_plan

  - | I pruned too hard and I'm not sure what survived. list what's left in [tape-2019](vault_slug) | api.list_vault_snapshots
  done | what files has the [oldest](snapshot_id) one got under [/finance](prefix) | api.list_snapshot_files

  - | the restore-test box [drill-vm](host_id), who's its contact? | api.read_host

  - | the pinned snapshot we talked about is [2290](snapshot_id), when was it taken | api.read_snapshot

  - | cut [jenkins-home](plan_id) retention to [14](keep_days) days because the vault check warned about space | api.update_plan
  confirm | make it [21](keep_days), [14](!keep_days) is a bit tight | refuse

  - | Now that the collaborators have all been told, retire the [Fax Archive](plan_id) plan permanently | api.delete_plan

  - | we added three paths and removed an exclude, so estimate the next [app-servers](plan_id) backup without really doing one | api.create_plan_run_dry_run
  done | that's manageable, let [it](plan_id) loose | api.create_plan_run

  - | where was restore [105](restore_id) pointed? someone aborted it and I've got to redo it | api.read_restore

  - | my laptop was re-registered under a new name, remind me which plans belong to me | api.read_my_plans

  - | a cancelled run left [4471](snapshot_id) behind, a useless little snapshot. chuck it | api.delete_snapshot

  - | Fenella paused it and went home. who else has rights on [video-masters](plan_id)? | api.list_plan_collaborators

  - | the migration's been verified, [unlock](read_only=false) vault [offsite-a](vault_slug) for writing | api.update_vault

  - | stop a [photo-library](plan_id) run, two got started at once | api.cancel_plan_run
  run_id | the [later](run_id) of the two |

  - | what state is the [dump](step_key) step in for the [crm-db](plan_id) run [I retried at nine](run_id) | api.read_plan_run_step

  - | [Wendeline](username) only ever needed that one restore, so she can come off the [usb-shelf](vault_slug) vault | api.remove_vault_member

  - | I'd like to see how [hr-documents](plan_id) has been edited over time, a snapshot is missing a folder it used to have | api.list_plan_versions

  - | plans keep failing on unreachable machines, give me the whole host list | api.list_hosts
  done | [kiosk-2](host_id) was sold, forget that machine | api.delete_host

  - | Torvald says the prune ran twice. When was [cold-archive](vault_slug) last checked? | api.read_vault

  - | the plan failed because the certificate expired, go and renew the certificate | request

  - | Show run [5127](run_id) of the "[Finance Share Nightly](plan_id)" plan | api.read_plan_run

  - | open the step "[Verify Archive Checksums](step_key)" in run [880](run_id) of the [crm-db](plan_id) plan | api.read_plan_run_step

  - | what does version [4](version) of the [Design Team Laptops](plan_id) plan say | api.read_plan_version

  - | details of the snapshot "[Before the Mail Migration](snapshot_id)" in the offsite-tape vault | api.read_snapshot

  - | [wiki-dump](plan_id) plan, run [61](run_id), how did the '[upload to cold storage](step_key)' step go | api.read_plan_run_step

  - | pull up [last night's](run_id) run for the [hr-documents](plan_id) plan | api.read_plan_run

  - | Show the snapshots in the "[Leeds Office Disk](vault_slug)" vault | api.list_vault_snapshots

  - | pull up the plan "[Build Servers Weekly](plan_id)" | api.read_plan

  - | what backup plans do I have | api.read_my_plans

  - | How are my restores getting on? | api.read_my_restores

  - | every restore that's [running](state=running) right now, not just mine | api.list_restores

  - | who can use the [offsite-tape](vault_slug) vault | api.list_vault_members

  - | Who has rights over the [Payroll Database](plan_id) plan? | api.list_plan_collaborators

  - | [skip](state=skipped) the step "[Prune Old Copies](step_key)" in run [912](run_id) of the [sandbox-vm](plan_id) plan | api.update_plan_run_step
