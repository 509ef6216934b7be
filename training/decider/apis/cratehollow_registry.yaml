title: Cratehollow Package Registry
things:
  Package: 'package_slug; description; ecosystem(npm,pypi,cargo,maven); owner; team; license; homepage; keywords[]; private:boolean; deprecated:boolean; latest_version; download_count:integer; created_at:date-time'
  PackageVersion: 'version; published_by; published_at:date-time; size_kb:integer; yanked:boolean; channel(stable,beta,nightly); notes'
  PackageVersionFile: 'id:integer; filename; platform; size_kb:integer; uploaded_at:date-time'
  PackageCollaborator: 'username; permission(read,publish,admin)'
  PackageScan: 'id:integer; version; state(queued,running,passed,failed,cancelled); started_by; started_at:date-time; finding_count:integer'
  PackageScanFinding: 'id:integer; advisory; severity(low,medium,high); status(open,dismissed,fixed); comment'
  PackageTransfer: 'id:integer; package; to_team; requested_by; requested_at:date-time; status(pending,accepted,declined)'
  Team: 'team_slug; display_name; description; require_2fa:boolean; quota_gb:integer; member_count:integer; created_by; created_at:date-time'
  TeamMember: 'username; role(member,maintainer,owner); joined_on:date'
  TeamCleanupPolicy: 'policy_key; keep_last:integer; older_than_days:integer; enabled:boolean'
  CleanupResult: 'versions_removed:integer; freed_mb:integer'
  Mirror: 'mirror_key; upstream_url; ecosystem(npm,pypi,cargo,maven); interval_minutes:integer; paused:boolean; last_synced_at:date-time; added_by'
  Token: 'id:integer; label; scope(read,publish); expires_on:date; last_used_at:date-time'
  User: 'username; full_name; email:email; advisory_emails:boolean'
routes: |
  GET /-/search | search_packages | Search Packages | text; ecosystem(npm,pypi,cargo,maven); owner; deprecated:boolean; size:integer | objects:Package[]
  POST /packages | create_package | Create Package | name!; ecosystem!(npm,pypi,cargo,maven); team; description; license; private:boolean | Package
  GET /packages/{package_slug} | get_package | Get Package | - | Package
  PATCH /packages/{package_slug} | update_package | Update Package | description; license; homepage; keywords[]; private:boolean; deprecated:boolean | Package
  DELETE /packages/{package_slug} | delete_package | Delete Package | - | -
  PUT /packages/{package_slug}/favorite | favorite_package | Favorite Package | - | -
  DELETE /packages/{package_slug}/favorite | unfavorite_package | Unfavorite Package | - | -
  GET /packages/{package_slug}/dependents | list_package_dependents | List Package Dependents | - | objects:Package[]
  GET /packages/{package_slug}/collaborators | list_package_collaborators | List Package Collaborators | - | PackageCollaborator[]
  PUT /packages/{package_slug}/collaborators/{username} | set_package_collaborator | Set Package Collaborator | permission(read,publish,admin) | PackageCollaborator
  DELETE /packages/{package_slug}/collaborators/{username} | delete_package_collaborator | Delete Package Collaborator | - | -
  GET /packages/{package_slug}/versions | list_package_versions | List Package Versions | channel(stable,beta,nightly); yanked:boolean; published_by | PackageVersion[]
  POST /packages/{package_slug}/versions/bulk-delete | bulk_delete_package_versions | Bulk Delete Package Versions | versions[]! | -
  GET /packages/{package_slug}/versions/{version} | get_package_version | Get Package Version | - | PackageVersion
  PATCH /packages/{package_slug}/versions/{version} | update_package_version | Update Package Version | channel(stable,beta,nightly); notes | PackageVersion
  DELETE /packages/{package_slug}/versions/{version} | delete_package_version | Delete Package Version | - | -
  POST /packages/{package_slug}/versions/{version}/yank | yank_package_version | Yank Package Version | reason | PackageVersion
  POST /packages/{package_slug}/versions/{version}/unyank | unyank_package_version | Unyank Package Version | - | PackageVersion
  GET /packages/{package_slug}/versions/{version}/files | list_package_version_files | List Package Version Files | - | PackageVersionFile[]
  DELETE /packages/{package_slug}/versions/{version}/files/{file_id:integer} | delete_package_version_file | Delete Package Version File | - | -
  GET /packages/{package_slug}/scans | list_package_scans | List Package Scans | state(queued,running,passed,failed,cancelled) | PackageScan[]
  POST /packages/{package_slug}/scans | start_package_scan | Start Package Scan | version; include_dev:boolean "Scan dev dependencies too" | PackageScan
  GET /packages/{package_slug}/scans/{scan_id:integer} | get_package_scan | Get Package Scan | - | PackageScan
  POST /packages/{package_slug}/scans/{scan_id:integer}/cancel | cancel_package_scan | Cancel Package Scan | - | PackageScan
  POST /packages/{package_slug}/scans/{scan_id:integer}/retry | retry_package_scan | Retry Package Scan | - | PackageScan
  GET /packages/{package_slug}/scans/{scan_id:integer}/findings | list_package_scan_findings | List Package Scan Findings | severity(low,medium,high) | PackageScanFinding[]
  PATCH /packages/{package_slug}/scans/{scan_id:integer}/findings/{finding_id:integer} | update_package_scan_finding | Update Package Scan Finding | status(open,dismissed,fixed); comment | PackageScanFinding
  POST /packages/{package_slug}/transfers | create_package_transfer | Create Package Transfer | to_team!; message | PackageTransfer
  GET /transfers | list_transfers | List Transfers | status(pending,accepted,declined) | PackageTransfer[]
  PATCH /transfers/{transfer_id:integer} | update_transfer | Update Transfer | status!(accepted,declined) | PackageTransfer
  GET /teams | list_teams | List Teams | q | Team[]
  POST /teams | create_team | Create Team | display_name!; description; require_2fa:boolean; quota_gb:integer | Team
  GET /teams/{team_slug} | get_team | Get Team | - | Team
  PATCH /teams/{team_slug} | update_team | Update Team | display_name; description; require_2fa:boolean; quota_gb:integer | Team
  DELETE /teams/{team_slug} | delete_team | Delete Team | - | -
  GET /teams/{team_slug}/packages | list_team_packages | List Team Packages | private:boolean | objects:Package[]
  GET /teams/{team_slug}/members | list_team_members | List Team Members | role(member,maintainer,owner) | TeamMember[]
  POST /teams/{team_slug}/members | add_team_member | Add Team Member | username!; role(member,maintainer,owner) | TeamMember
  PATCH /teams/{team_slug}/members/{username} | update_team_member | Update Team Member | role!(member,maintainer,owner) | TeamMember
  DELETE /teams/{team_slug}/members/{username} | remove_team_member | Remove Team Member | - | -
  GET /teams/{team_slug}/cleanup-policies | list_team_cleanup_policies | List Team Cleanup Policies | - | TeamCleanupPolicy[]
  POST /teams/{team_slug}/cleanup-policies | create_team_cleanup_policy | Create Team Cleanup Policy | policy_key!; keep_last:integer; older_than_days:integer; enabled:boolean | TeamCleanupPolicy
  PATCH /teams/{team_slug}/cleanup-policies/{policy_key} | update_team_cleanup_policy | Update Team Cleanup Policy | keep_last:integer; older_than_days:integer; enabled:boolean | TeamCleanupPolicy
  POST /teams/{team_slug}/cleanup-policies/{policy_key}/run | run_team_cleanup_policy | Run Team Cleanup Policy | - | CleanupResult
  POST /teams/{team_slug}/cleanup-policies/{policy_key}/dry-run | dry_run_team_cleanup_policy | Dry Run Team Cleanup Policy | - | CleanupResult
  GET /mirrors | list_mirrors | List Mirrors | paused:boolean | Mirror[]
  POST /mirrors | create_mirror | Create Mirror | mirror_key!; upstream_url!; ecosystem(npm,pypi,cargo,maven); interval_minutes:integer | Mirror
  GET /mirrors/{mirror_key} | get_mirror | Get Mirror | - | Mirror
  PATCH /mirrors/{mirror_key} | update_mirror | Update Mirror | upstream_url; interval_minutes:integer | Mirror
  DELETE /mirrors/{mirror_key} | delete_mirror | Delete Mirror | - | -
  POST /mirrors/{mirror_key}/pause | pause_mirror | Pause Mirror | - | Mirror
  POST /mirrors/{mirror_key}/resume | resume_mirror | Resume Mirror | - | Mirror
  POST /mirrors/{mirror_key}/sync | sync_mirror | Sync Mirror | - | Mirror
  GET /user | whoami | Whoami | - | User
  PATCH /user | update_current_user | Update Current User | full_name; email:email; advisory_emails:boolean | User
  GET /user/packages | list_current_user_packages | List Current User Packages | private:boolean | objects:Package[]
  GET /user/favorites | list_current_user_favorites | List Current User Favorites | - | objects:Package[]
  GET /user/teams | list_current_user_teams | List Current User Teams | - | Team[]
  GET /user/tokens | list_current_user_tokens | List Current User Tokens | - | Token[]
  POST /user/tokens | create_current_user_token | Create Current User Token | label!; scope(read,publish); expires_on:date | Token
  DELETE /user/tokens/{token_id:integer} | revoke_current_user_token | Revoke Current User Token | - | -
conversations: |
  - | the scan turned up a backdoor, yank [tidy-dates](package_slug) [3.4.1](version) | api.yank_package_version
  confirm | reason is [compromised dependency](reason) |
  done | what depends on [that](package_slug) package? | api.list_package_dependents
  done | email all their owners to upgrade | request

  - | who owns [ledger-client](package_slug) | api.get_package
  done | and who else can publish [it](package_slug) | api.list_package_collaborators
  done | [Zoltan](username) moved teams, strike him off | api.delete_package_collaborator

  - | how many downloads has [retry-kit](package_slug) had | api.get_package

  - | a couple of releases were yanked so I'm confused, what's the latest version of [ui-tokens](package_slug)? | api.get_package

  - | who pushed [ui-tokens](package_slug) [7.0.2](version) | api.get_package_version
  done | it's been on beta a month, [graduate](channel=stable) [it](version) | api.update_package_version

  - | list my packages | api.list_current_user_packages
  done | [sunset](deprecated=true) the [xml](package_slug) one, every version stays downloadable | api.update_package

  - | do we have anything for [parsing IBANs](text) in [Python](ecosystem=pypi)? from any team | api.search_packages
  done | star the [second](package_slug) | api.favorite_package
  done | pip install it on my laptop | request

  - | reserve the name [queue-bridge](name) for [Rust](ecosystem=cargo), team [infra](team), [MIT](license), [internal only](private=true) | api.create_package

  - | new package [scan-helpers](name), description [utilities for deleting stale test fixtures](description) | api.create_package
  ecosystem | it's [node](ecosystem=npm) |

  - | fix the failing build of queue-bridge | request

  - | false alarm, the finding was dismissed. put [tidy-dates](package_slug) [3.4.0](version) back in circulation | api.unyank_package_version

  - | erase the [pdf-stamper](package_slug) version [Anneliese published last night](version) completely, yanking isn't enough as it has a password in it | api.delete_package_version

  - | yank a [ledger-client](package_slug) release | api.yank_package_version
  version | the one that [went out on Friday afternoon](version) |

  - | [0.0.1](versions), [0.0.2](versions) and [0.0.3](versions) of [geo-fence](package_slug) were me testing my token, delete all three | api.bulk_delete_package_versions
  confirm | keep [0.0.3](!versions) actually, something depends on it | refuse

  - | [nightly](channel=nightly) builds of [render-core](package_slug)? | api.list_package_versions
  done | what files are in the [newest](version) | api.list_package_version_files
  done | chuck the [32-bit Windows](file_id) one | api.delete_package_version_file

  - | compile render-core for ARM | request

  - | run the scanner over [auth-middleware](package_slug), [dev deps included](include_dev=true), before it's transferred | api.start_package_scan

  - | abort the [render-core](package_slug) scan that's [been going since breakfast](scan_id) | api.cancel_package_scan

  - | package [310](package_slug) scan [27](scan_id) fell over when the mirror was paused, give it another spin | api.retry_package_scan

  - | redo an [auth-middleware](package_slug) scan | api.retry_package_scan
  scan_id | the one [Tobiasz cancelled yesterday](scan_id) |

  - | has [pdf-stamper](package_slug) had any scans [fail](state=failed) | api.list_package_scans
  done | show the [nasty](severity=high) findings from the [latest](scan_id) | api.list_package_scan_findings
  done | [wave off](status=dismissed) the [regex](finding_id) one, comment [only reachable from tests](comment) | api.update_package_scan_finding

  - | patch the vulnerabilities in pdf-stamper for me | request

  - | who kicked off scan [88](scan_id) on [geo-fence](package_slug) | api.get_package_scan

  - | we published a new version, so finding [5](finding_id) in [tidy-dates](package_slug) scan [141](scan_id) is [dealt with](status=fixed) | api.update_package_scan_finding

  - | who's on the [frontend](team_slug) team | api.list_team_members
  done | bump [Anneliese](username) up to [maintainer](role=maintainer) | api.update_team_member
  done | and bring [Rafferty](username) aboard | api.add_team_member

  - | Rafferty doesn't exist in the registry yet, sign him up | request

  - | his packages were transferred last week, so show [Zoltan](username) out of [payments](team_slug) | api.remove_team_member

  - | how many members does [data-eng](team_slug) have | api.get_team
  done | their cleanup policy ran and they're still full, raise [them](team_slug) to [200](quota_gb) GB | api.update_team

  - | after the token leak everybody in [infra](team_slug) [has to use two-factor](require_2fa=true) | api.update_team

  - | form a team, name [Release Tools](display_name), description [owns the publish and yank scripts](description), [50](quota_gb) gigs | api.create_team

  - | disband [hackday-2022](team_slug), its packages have all found new homes | api.delete_team

  - | charge data-eng's storage to their cost centre | request

  - | which teams do I belong to? someone said I'd been removed from one | api.list_current_user_teams
  done | what does the [mobile](team_slug) one publish | api.list_team_packages

  - | is there a [security](q) team on here that I could transfer this to | api.list_teams

  - | hand [auth-middleware](package_slug) over to [identity](to_team), message: [as agreed, scans are all green](message) | api.create_package_transfer

  - | any handovers [awaiting an answer](status=pending) | api.list_transfers
  done | [we'll take](status=accepted) the one [from Ingeborg](transfer_id) | api.update_transfer

  - | [say no to](status=declined) the transfer that [came in on Monday](transfer_id), that package is deprecated and full of findings | api.update_transfer

  - | [accept](status=accepted) a transfer | api.update_transfer
  transfer_id | the one that has [waited the longest](transfer_id) |

  - | should we split ui-tokens into smaller packages | request

  - | upstream is serving malware, freeze [npm-public](mirror_key) but keep the cached versions | api.pause_mirror
  done | when did [it](mirror_key) last sync | api.get_mirror

  - | they've yanked the bad release upstream, [npm-public](mirror_key) can get going again | api.resume_mirror || and pull from [it](mirror_key) straight away | api.sync_mirror

  - | I need a version that came out ten minutes ago, poke [pypi-proxy](mirror_key) to refresh | api.sync_mirror

  - | mirror [https://repo.harbourlight.example/maven](upstream_url) as [harbourlight](mirror_key), [Java](ecosystem=maven), every [120](interval_minutes) minutes | api.create_mirror

  - | any mirrors [on pause](paused=true)? | api.list_mirrors
  done | tear down the [bower](mirror_key) one | api.delete_mirror

  - | [crates-cache](mirror_key) got rate limited on its last three syncs, back it off to [240](interval_minutes) minutes | api.update_mirror

  - | downloads from pypi-proxy are crawling, make them faster | request

  - | what would [frontend](team_slug)'s [old-nightlies](policy_key) policy delete? pretend only | api.dry_run_team_cleanup_policy
  done | nothing precious there, unleash [it](policy_key) | api.run_team_cleanup_policy

  - | [switch off](enabled=false) the [data-eng](team_slug) cleanup policy that [ate our releases](policy_key) | api.update_team_cleanup_policy

  - | [mobile](team_slug) hit its quota again. add a cleanup policy [trim-betas](policy_key) keeping the last [10](keep_last), anything past [45](older_than_days) days goes | api.create_team_cleanup_policy
  confirm | but [not live yet](enabled=false) |

  - | versions keep vanishing, what cleanup policies has [infra](team_slug) got | api.list_team_cleanup_policies
  done | have the [aggressive](policy_key) one spare the newest [25](keep_last) | api.update_team_cleanup_policy

  - | recover the versions that old-nightlies deleted | request

  - | cut me a token for [publishing](scope=publish), label [release laptop](label), good until [30 June](expires_on) | api.create_current_user_token

  - | my tokens please | api.list_current_user_tokens
  done | zap the one that [hasn't been used since February](token_id) | api.revoke_current_user_token

  - | a token of mine ended up inside a published package, kill it | api.revoke_current_user_token
  token_id | the one [expiring in December](token_id) |
  done | phew, thank you | thank

  - | put the new token into our GitHub Actions secrets | request

  - | [spare me the advisory mails](advisory_emails=false), I read the scans anyway | api.update_current_user

  - | publish got refused, who am I logged in as? | api.whoami

  - | legal cleared the licence, so [let the world see](private=false) [retry-kit](package_slug) | api.update_package

  - | can we legally use a GPL package inside ledger-client | request

  - | [geo-fence](package_slug) is [Apache-2.0](license) these days, and its homepage is [https://docs.wrenfield.example/geo](homepage) | api.update_package

  - | [jquery](!keywords) is a misleading keyword for [ui-tokens](package_slug), lose it | api.update_package

  - | the [homepage](homepage=null) of [pdf-stamper](package_slug) points at a deleted team's wiki, clear it | api.update_package

  - | no dependents, no downloads, one yanked version. obliterate [left-trim](package_slug) | api.delete_package
  confirm | yes I'm sure | agree

  - | restart the registry, it's throwing 502s | request

  - | [Ingeborg](username) isn't on our team but she needs to [ship releases](permission=publish) of [render-core](package_slug) | api.set_package_collaborator

  - | who has access to [team-roster](package_slug)? it's a package, despite the name | api.list_package_collaborators

  - | what's in my favourites | api.list_current_user_favorites
  done | [moment-shim](package_slug) got deprecated, unstar it | api.unfavorite_package

  - | write a changelog for retry-kit 2.0 | request

  - | release notes for [retry-kit](package_slug) [2.0.0](version) should say [drops the cancel callback, adds pause](notes) | api.update_package_version

  - | [Tobiasz](owner)'s tokens were revoked when he left, but which packages does he own? | api.search_packages

  - | everything [deprecated](deprecated=true) on the [npm](ecosystem=npm) side | api.search_packages
  done | is anyone still depending on the [top](package_slug) one | api.list_package_dependents

  - | migrate all of them off moment-shim | request

  - | what licence is [mirror-utils](package_slug) under | api.get_package

  - | which team does [version-bumper](package_slug) belong to? I want to ask about a scan | api.get_package

  - | how large is the [render-core](package_slug) version [we promoted on Thursday](version) | api.get_package_version

  - | make render-core smaller, 80 MB is absurd | request

  - | hey | greet
  - | scan something for me | api.start_package_scan
  package_slug | [queue-bridge](package_slug), version [0.9.0](version) |

  - | naming packages is the hardest part of this job | chat

  - | pay for the enterprise plan so we get more private packages | request

  - | I'm about to make some public, which of mine are [private](private=true) right now | api.list_current_user_packages

  - | who are the [owners](role=owner) of [identity](team_slug)? my transfer has been sitting there for days | api.list_team_members
  done | chase them for me | request

  - | [Rafferty](username) deleted a package by accident, so he's back to [ordinary member](role=member) in [frontend](team_slug) | api.update_team_member

  - | change someone's role in [infra](team_slug) | api.update_team_member
  username | the person who [joined last week](username) |
  role | what roles are there | ask_options
  role | [maintainer](role=maintainer) |

  - | run a training session on publishing for the mobile team | request

  - | the mirror synced but my build can't find it. which [ledger-client](package_slug) versions have been [pulled](yanked=true)? | api.list_package_versions

  - | what has [Anneliese](published_by) released of [ui-tokens](package_slug) | api.list_package_versions

  - | deploy ui-tokens 7.0.2 to production | request

  - | drop file [3](file_id) from [geo-fence](package_slug) [1.2.0](version), the rest of the release is fine | api.delete_package_version_file

  - | a stray file got uploaded with [pdf-stamper](package_slug) [4.1.0](version), remove it | api.delete_package_version_file
  file_id | the one [ending in .env](file_id) |

  - | rotate the database password that was in that file | request

  - | keep members and packages as is, but team [web](team_slug) is called [Storefront](display_name) from now on | api.update_team

  - | when was [Release Tools](team_slug) created? the team | api.get_team

  - | hire another maintainer for auth-middleware | request

  - | call off a [geo-fence](package_slug) scan, I started it on the wrong version | api.cancel_package_scan
  scan_id | don't know the number, which ones are [queued](state=queued) for [it](package_slug)? | api.list_package_scans

  - | explain what CVE-2024-1188 means for us | request

  - | [un-deprecate](deprecated=false) [csv-lite](package_slug) | api.update_package || and scan [it](package_slug), it's been ages | api.start_package_scan

  - | give a package away to another team | api.create_package_transfer
  package_slug | [csv-lite](package_slug) |
  to_team | I'll have to ask who wants it, drop it for now | cancel

  - | publish my local folder as csv-lite 2.1 | request

  - | auditors asked after the transfer was accepted: what [public](private=false) packages does [payments](team_slug) have | api.list_team_packages

  - | who added [crates-cache](mirror_key)? it was resumed without anyone telling me | api.get_mirror

  - | open the firewall so harbourlight can reach its upstream | request

  - | the version's already yanked, I just want the findings of the [tidy-dates](package_slug) scan [from Sunday night](scan_id) | api.list_package_scan_findings

  - | sponsor the author of retry-kit ten dollars a month | request

  - | my old token expired in the middle of a scan, I need a new one | api.create_current_user_token
  label | [nightly ci](label), [download only](scope=read) |

  - | tweet that retry-kit is open source now | request

  - | transfer notices are going to my university address, use [p.varga@wrenfield.example](email) instead | api.update_current_user

  - | add a second disk to the registry host before the mirrors fill it | request

  - | we're over quota and can't publish, set off [trim-betas](policy_key) for [mobile](team_slug) this instant | api.run_team_cleanup_policy

  - | which is better maintained, tidy-dates or date-fns? what would you pick | request

  - | the contractor [Philippa](username) only has to [install](permission=read) [ledger-client](package_slug), no team membership | api.set_package_collaborator
  done | that's all, see you | goodbye

  - | the transfer was declined, so whose is [event-schemas](package_slug) now? | api.get_package
  done | when was [it](package_slug) first registered | api.get_package
  done | try giving [it](package_slug) to [data-eng](to_team) instead | api.create_package_transfer

  - | the cleanup script package, [prune-o-matic](package_slug), is it private? | api.get_package

  - | [5.1.0](version) of [event-schemas](package_slug) breaks three dependents, pull it from the shelves but don't delete it | api.yank_package_version

  - | reinstate the [csv-lite](package_slug) version [Ingeborg yanked this morning](version), the scan has passed since | api.unyank_package_version

  - | unyank a [render-core](package_slug) version | api.unyank_package_version
  version | the one [published just before the rewrite](version) |

  - | a collaborator published from the wrong branch. knock [auth-middleware](package_slug) [6.0.0](version) down to [beta](channel=beta) | api.update_package_version

  - | when did [ledger-client](package_slug) [2.8.3](version) come out? I'm matching it against a failed scan | api.get_package_version
  done | which platforms' files does [it](version) ship | api.list_package_version_files

  - | I removed the offending file, so vet [pdf-stamper](package_slug) [4.1.0](version) afresh, [skipping dev dependencies](include_dev=false) | api.start_package_scan

  - | how many findings did the [ui-tokens](package_slug) scan [Rafferty started](scan_id) end up with | api.get_package_scan

  - | put the brakes on scan [402](scan_id) of package [17](package_slug) | api.cancel_package_scan

  - | we accepted the transfer blind. has [prune-o-matic](package_slug) ever been scanned? | api.list_package_scans
  done | rerun the one that [timed out in March](scan_id) | api.retry_package_scan

  - | [reopen](status=open) a finding on [auth-middleware](package_slug) scan [233](scan_id) | api.update_package_scan_finding
  finding_id | the one [Zoltan dismissed without a comment](finding_id) |

  - | I'm about to deprecate [event-schemas](package_slug), so first tell me who'd be affected, what uses it | api.list_package_dependents

  - | a version appeared that none of us published. who has rights on [queue-bridge](package_slug)? | api.list_package_collaborators
  done | revoke the one [with admin](username) | api.delete_package_collaborator

  - | [Philippa](username) stays in the team, only her access to [render-core](package_slug) ends | api.delete_package_collaborator

  - | she's reviewed every scan this quarter, make [Anneliese](username) an [admin](permission=admin) of [tidy-dates](package_slug) | api.set_package_collaborator

  - | [Ingeborg](username) was only a collaborator until now, enrol her in [identity](team_slug) as a [maintainer](role=maintainer) | api.add_team_member

  - | throw someone out of [mobile](team_slug) | api.remove_team_member
  username | the intern who [started in July](username) |
  confirm | wait, let me check with his manager | unsure

  - | a publish was rejected for space, what's [Storefront](team_slug)'s quota | api.get_team

  - | the bots' tokens can't do codes, so [two-factor is optional](require_2fa=false) for team [ci-robots](team_slug) | api.update_team

  - | the mirror packages need an owner. set up team [Upstream Wranglers](display_name), [2FA compulsory](require_2fa=true) | api.create_team
  done | stick [Tobiasz](username) in [it](team_slug) | api.add_team_member

  - | two were disbanded in the reorg, which teams are left | api.list_teams

  - | the dry run came out sensible, so [arm](enabled=true) [mobile](team_slug)'s [trim-betas](policy_key) policy | api.update_team_cleanup_policy

  - | preview a [payments](team_slug) cleanup, I got burnt when one was run for real | api.dry_run_team_cleanup_policy
  policy_key | the one that's [disabled at the moment](policy_key) |

  - | [harbourlight](mirror_key) is mid-migration and every sync fails, give it a breather | api.pause_mirror

  - | how often does [pypi-proxy](mirror_key) pull? a yanked version was still showing | api.get_mirror

  - | the packages it cached have all been republished here, so the [rubyforge-old](mirror_key) mirror can be scrapped | api.delete_mirror

  - | a scan complained about an unknown upstream, list our mirrors | api.list_mirrors
  done | aim the [maven](mirror_key) one at [https://central.harbourlight.example](upstream_url) | api.update_mirror

  - | some got transferred while I was away. what do I still own | api.list_current_user_packages
  done | add the keyword [logging](keywords) to the [trace](package_slug) one | api.update_package

  - | before I create my own, has anybody published a [rate limiter](text) | api.search_packages

  - | Zoltan deleted his, so I'm claiming [yank-bot](name) on [PyPI](ecosystem=pypi), licence [BSD-3-Clause](license) | api.create_package
  confirm | and [keep it to ourselves](private=true) |

  - | I keep losing [event-schemas](package_slug) among the deprecated ones, bookmark it | api.favorite_package

  - | the [description](description=?) on [csv-lite](package_slug) is out of date | api.update_package
  description | [Streaming CSV reader, no longer deprecated](description) |

  - | [take](status=accepted) transfer [44](transfer_id), our quota's been raised to fit it | api.update_transfer

  - | which transfers were [turned down](status=declined)? a team owner swears he accepted ours | api.list_transfers

  - | wipe [geo-fence](package_slug) [1.1.9](version) off the registry. just that release, the package lives on | api.delete_package_version

  - | the scan passed, so get legal to sign off ledger-client | request

  - | Philippa's token was revoked and now she's forgotten her password as well, reset it | request

  - | clear my local npm cache, it still has the yanked version | request

  - | what can you help with on this registry | ask_abilities

  - | order stickers with the retry-kit logo for the team | request

  - | Show version [2.7.0](version) of the "[retry-kit](package_slug)" package | api.get_package_version

  - | what do the notes say for version "[5.0.0-beta.3](version)" in the [auth-middleware](package_slug) package | api.get_package_version

  - | open scan [318](scan_id) on the [tidy-dates](package_slug) package | api.get_package_scan

  - | Package [invoice-renderer](package_slug), I want the details of [this morning's](scan_id) scan | api.get_package_scan

  - | pull up the package "[design-tokens-core](package_slug)" from the frontend team | api.get_package

  - | show the versions of the "[queue-client](package_slug)" package | api.list_package_versions

  - | Details of the team "[Developer Experience](team_slug)" | api.get_team

  - | what packages do I have on here | api.list_current_user_packages

  - | is there a package for [parsing postcodes](text), by anyone | api.search_packages

  - | Who's allowed to publish [retry-kit](package_slug)? | api.list_package_collaborators

  - | who belongs to the [identity](team_slug) team | api.list_team_members

  - | [switch off](enabled=false) the cleanup policy "[Drop Stale Nightlies](policy_key)" in the [mobile](team_slug) team | api.update_team_cleanup_policy

  - | Delete version "[0.0.1-test](version)" of the [colour-utils](package_slug) package | api.delete_package_version
