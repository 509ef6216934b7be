title: Reelhollow
things:
  Account: 'id:integer; username; first_name; last_name; email:email; phone; city; organisation; is_active:boolean'
  Channel: 'slug; name; description; owner:Account; show_subscriber_count:boolean; allow_uploads_by_members:boolean'
  Membership: 'id:integer; account:Account; role(viewer,uploader,moderator,owner)'
  Video: 'uuid; title; description; channel:Channel; uploader:Account; privacy(public,unlisted,private); language; tags[]; duration_seconds:integer; recorded_on:date; thumbnail_url; embed_url; allow_comments:boolean; allow_download:boolean; allow_embedding:boolean; show_view_count:boolean; show_transcript:boolean; enable_autoplay:boolean; enable_loop:boolean; age_restricted:boolean'
  Collaborator: 'id:integer; account:Account; can(watch,subtitle,edit)'
  Track: 'id:integer; language; kind(subtitles,captions); state(draft,in_review,approved); assignee:Account; due_on:date; is_default:boolean; machine_made:boolean; created:date'
  Cue: 'id:integer; start_seconds:number; end_seconds:number; text; speaker'
  Chapter: 'id:integer; title; start_seconds:integer'
  Comment: 'id:integer; author:Account; text; posted_on:date; state(visible,held,hidden); pinned:boolean'
  Playlist: 'id:integer; name; description; owner:Account; privacy(public,unlisted,private); enable_shuffle:boolean; video_count:integer'
  Import: 'id:integer; target_url; state(pending,done,failed); created:date'
  ShareLink: 'id:integer; url; created_by:Account; created:date; expires_on:date; state(active,expired)'
  VideoStatistics: 'plays:integer; unique_viewers:integer; average_watch_seconds:integer'
  ChannelStatistics: 'subscribers:integer; plays:integer; hours_watched:number'
  SubtitleSummary: 'language; videos_covered:integer; videos_missing:integer'
  Quota: 'used_gb:number; limit_gb:number'
routes: |
  GET /api/v2/me/ | v2_me_read | | - | Account
  PATCH /api/v2/me/ | v2_me_partial_update | Update own profile and player preferences | first_name; last_name; city; phone; enable_dark_mode:boolean; enable_comment_emails:boolean; show_subtitles_by_default:boolean | Account
  GET /api/v2/me/videos/ | v2_me_videos_list | Videos uploaded by me | privacy(public,unlisted,private); page:integer | results:Video[]
  GET /api/v2/me/playlists/ | v2_me_playlists_list | | - | results:Playlist[]
  GET /api/v2/me/assignments/ | v2_me_assignments_list | Subtitle tracks assigned to me | state(draft,in_review,approved); due_before:date | results:Track[]
  GET /api/v2/me/history/ | v2_me_history_list | Watch history | - | results:Video[]
  DELETE /api/v2/me/history/ | v2_me_history_delete | Clear watch history | - | -
  GET /api/v2/me/quota/ | v2_me_quota_read | Storage quota | - | Quota
  GET /api/v2/me/imports/ | v2_me_imports_list | | state(pending,done,failed) | results:Import[]
  DELETE /api/v2/me/imports/{id:integer}/ | v2_me_imports_delete | | - | -
  GET /api/v2/accounts/ | v2_accounts_list | | search; city; organisation__icontains; is_active:boolean | results:Account[]
  POST /api/v2/accounts/ | v2_accounts_create | | first_name!; last_name!; email:email!; phone; city; organisation | Account
  GET /api/v2/accounts/{username}/ | v2_accounts_read | | - | Account
  PATCH /api/v2/accounts/{username}/ | v2_accounts_partial_update | | first_name; last_name; email:email; phone; city; organisation; is_active:boolean | Account
  GET /api/v2/channels/ | v2_channels_list | | search | results:Channel[]
  POST /api/v2/channels/ | v2_channels_create | | name!; description | Channel
  GET /api/v2/channels/{slug}/ | v2_channels_read | | - | Channel
  PATCH /api/v2/channels/{slug}/ | v2_channels_partial_update | | name; description; show_subscriber_count:boolean; allow_uploads_by_members:boolean | Channel
  DELETE /api/v2/channels/{slug}/ | v2_channels_delete | | - | -
  GET /api/v2/channels/{slug}/statistics/ | v2_channels_statistics | | since:date | ChannelStatistics
  GET /api/v2/channels/{slug}/statistics/export/ | v2_channels_statistics_export | Download statistics as CSV | since:date | -
  GET /api/v2/channels/{slug}/subtitles/summary/ | v2_channels_subtitles_summary | Subtitle coverage by language | - | SubtitleSummary[]
  GET /api/v2/channels/{channel_slug}/members/ | v2_channels_members_list | | role(viewer,uploader,moderator,owner) | Membership[]
  POST /api/v2/channels/{channel_slug}/members/ | v2_channels_members_create | | account! "username"; role(viewer,uploader,moderator,owner) | Membership
  PATCH /api/v2/channels/{channel_slug}/members/{id:integer}/ | v2_channels_members_partial_update | | role(viewer,uploader,moderator,owner) | Membership
  DELETE /api/v2/channels/{channel_slug}/members/{id:integer}/ | v2_channels_members_delete | | - | -
  GET /api/v2/search/videos/ | v2_search_videos_list | Search everyone's videos | q; title__icontains; description__icontains; transcript__icontains; channel "channel slug"; uploader "username"; tag; has_subtitles:boolean; uploaded_after:date; page:integer | results:Video[]
  GET /api/v2/search/playlists/ | v2_search_playlists_list | Search everyone's playlists | q; owner "username" | results:Playlist[]
  POST /api/v2/videos/imports/ | v2_videos_imports_create | Add a video from a URL | target_url!; title; channel "channel slug"; privacy(public,unlisted,private); language | Import
  GET /api/v2/videos/duplicates/ | v2_videos_duplicates | Videos with identical files | channel "channel slug" | Video[]
  GET /api/v2/videos/{uuid}/ | v2_videos_read | | - | Video
  PATCH /api/v2/videos/{uuid}/ | v2_videos_partial_update | | title; description; channel "channel slug"; privacy(public,unlisted,private); language; tags[]; recorded_on:date; thumbnail_url; allow_comments:boolean; allow_download:boolean; allow_embedding:boolean; show_view_count:boolean; show_transcript:boolean; enable_autoplay:boolean; enable_loop:boolean; age_restricted:boolean | Video
  DELETE /api/v2/videos/{uuid}/ | v2_videos_delete | | - | -
  GET /api/v2/videos/{uuid}/statistics/ | v2_videos_statistics | | since:date | VideoStatistics
  GET /api/v2/videos/{video_uuid}/collaborators/ | v2_videos_collaborators_list | | - | Collaborator[]
  POST /api/v2/videos/{video_uuid}/collaborators/ | v2_videos_collaborators_create | | account! "username"; can(watch,subtitle,edit) | Collaborator
  DELETE /api/v2/videos/{video_uuid}/collaborators/{id:integer}/ | v2_videos_collaborators_delete | | - | -
  GET /api/v2/videos/{video_uuid}/share-links/ | v2_videos_share-links_list | | state(active,expired) | ShareLink[]
  POST /api/v2/videos/{video_uuid}/share-links/ | v2_videos_share-links_create | | expires_on:date; password | ShareLink
  DELETE /api/v2/share-links/{id:integer}/ | v2_share-links_delete | | - | -
  GET /api/v2/videos/{video_uuid}/chapters/ | v2_videos_chapters_list | | - | Chapter[]
  POST /api/v2/videos/{video_uuid}/chapters/ | v2_videos_chapters_create | | title!; start_seconds:integer! | Chapter
  DELETE /api/v2/videos/{video_uuid}/chapters/{id:integer}/ | v2_videos_chapters_delete | | - | -
  GET /api/v2/videos/{video_uuid}/tracks/ | v2_videos_tracks_list | Subtitle tracks of a video | state(draft,in_review,approved); machine_made:boolean | Track[]
  POST /api/v2/videos/{video_uuid}/tracks/ | v2_videos_tracks_create | Start an empty subtitle track | language!; kind(subtitles,captions); assignee "username"; due_on:date | Track
  POST /api/v2/videos/{video_uuid}/tracks/import/ | v2_videos_tracks_import | Import a subtitle file | file_url!; language | Track
  GET /api/v2/tracks/{id:integer}/ | v2_tracks_read | | - | Track
  PATCH /api/v2/tracks/{id:integer}/ | v2_tracks_partial_update | | state(draft,in_review,approved); assignee "username"; due_on:date; is_default:boolean | Track
  DELETE /api/v2/tracks/{id:integer}/ | v2_tracks_delete | | - | -
  GET /api/v2/tracks/{id:integer}/export/ | v2_tracks_export | Download a subtitle track | format(srt,vtt,txt) | -
  POST /api/v2/tracks/{id:integer}/duplicate/ | v2_tracks_duplicate | Copy a track with its timings | language | Track
  GET /api/v2/tracks/{track_pk:integer}/cues/ | v2_tracks_cues_list | | text__icontains; speaker | Cue[]
  PATCH /api/v2/tracks/{track_pk:integer}/cues/{id:integer}/ | v2_tracks_cues_partial_update | | text; speaker; start_seconds:number; end_seconds:number | Cue
  DELETE /api/v2/tracks/{track_pk:integer}/cues/{id:integer}/ | v2_tracks_cues_delete | | - | -
  GET /api/v2/videos/{video_uuid}/comments/ | v2_videos_comments_list | | state(visible,held,hidden); search | results:Comment[]
  POST /api/v2/videos/{video_uuid}/comments/ | v2_videos_comments_create | | text! | Comment
  PATCH /api/v2/comments/{id:integer}/ | v2_comments_partial_update | Moderate a comment | state(visible,held,hidden); pinned:boolean | Comment
  DELETE /api/v2/comments/{id:integer}/ | v2_comments_delete | | - | -
  POST /api/v2/playlists/ | v2_playlists_create | | name!; description; privacy(public,unlisted,private) | Playlist
  PATCH /api/v2/playlists/{id:integer}/ | v2_playlists_partial_update | | name; description; privacy(public,unlisted,private); enable_shuffle:boolean | Playlist
  DELETE /api/v2/playlists/{id:integer}/ | v2_playlists_delete | | - | -
  POST /api/v2/playlists/{id:integer}/duplicate/ | v2_playlists_duplicate | | name | Playlist
  GET /api/v2/playlists/{playlist_pk:integer}/videos/ | v2_playlists_videos_list | | - | results:Video[]
  POST /api/v2/playlists/{playlist_pk:integer}/videos/ | v2_playlists_videos_create | Add a video to a playlist | video! "video uuid"; position:integer | -
  DELETE /api/v2/playlists/{playlist_pk:integer}/videos/{uuid}/ | v2_playlists_videos_delete | | - | -
conversations: |
  - | the trolls have found [CEO Town Hall March](uuid) and I've hidden forty of their remarks already. [shut the comments](allow_comments=false) | api.v2_videos_partial_update

  - | what subtitling is waiting on me | api.v2_me_assignments_list
  done | I finished the [Dutch](id) one last night, it's [ready for checking](state=in_review) | api.v2_tracks_partial_update
  done | when's the [other](id) one due | api.v2_tracks_read

  - | who's able to see [Forklift Safety v3](video_uuid) | api.v2_videos_collaborators_list
  done | [Renzo](id) delivered his subtitles and his contract's over, cut him off | api.v2_videos_collaborators_delete

  - | we've taken on a freelancer for the Portuguese tracks, [Iara](first_name) [Mendonça](last_name) in [Porto](city), [iara@legendas.example](email). set her up | api.v2_accounts_create
  done | [she](account) needs to [do the subs](can=subtitle) on [Welcome to Fennick](video_uuid) | api.v2_videos_collaborators_create

  - | Product Tour keeps buffering for the Sydney office, make it stream faster | request

  - | clips I've put up | api.v2_me_videos_list
  done | how long is [Desk Setup](uuid) | api.v2_videos_read
  done | add [it](video) to [New Starters](playlist_pk) | api.v2_playlists_videos_create

  - | is there a video where somebody actually says [carbon neutral](transcript__icontains)? legal want to know | api.v2_search_videos_list

  - | I re-imported it with better sound, so [Kitchen Induction OLD](uuid) can be wiped. the playlist it's in must stay | api.v2_videos_delete

  - | what's on [Engineering Talks](channel) | api.v2_search_videos_list
  done | which of them [have no subs](has_subtitles=false) | api.v2_search_videos_list
  done | get [Pilar](assignee) started on a [Spanish](language) track for the [first](video_uuid), by [the 20th](due_on) | api.v2_videos_tracks_create

  - | pay Iara for the Portuguese subtitles | request

  - | a playlist please, [Delete Before Launch](name), description [rough cuts nobody outside should see](description) | api.v2_playlists_create
  confirm | and [just for me](privacy=private)

  - | throw away a subtitle track | api.v2_tracks_delete
  id | the [machine-made German draft from last week](id)
  confirm | yes bin it | agree

  - | did anyone watch [Q2 Results Explained](uuid) | api.v2_videos_statistics

  - | who's part of [HR Updates](channel_slug) | api.v2_channels_members_list
  done | [Odile](id) has been deleting spam comments for us anyway, make her a [mod](role=moderator) | api.v2_channels_members_partial_update

  - | cut the first ten seconds off Welcome to Fennick | request

  - | it's going on the screen in reception so [Brand Reel](uuid) should [go round and round](enable_loop=true) and [start by itself](enable_autoplay=true) | api.v2_videos_partial_update

  - | grab [https://media.example/rec/0419.mp4](target_url) and call it [Export Controls Briefing](title), channel [Legal](channel) | api.v2_videos_imports_create
  done | has it come through? show my imports | api.v2_me_imports_list
  done | clear away the [failed one from Monday](id) | api.v2_me_imports_delete

  - | the broadcaster won't take vtt, so I need the [approved French on Harbour Documentary](id) as an [srt](format=srt) | api.v2_tracks_export

  - | anything [waiting for approval](state=held) under [Ask the Founders](video_uuid) | api.v2_videos_comments_list
  done | [let through](state=visible) the one [Jacinta posted this morning](id) | api.v2_comments_partial_update
  done | and erase the [crypto](id) one entirely | api.v2_comments_delete

  - | dub Forklift Safety v3 into Romanian | request

  - | am I running out of space | api.v2_me_quota_read

  - | We added chapters and approved the captions, so [everybody may see](privacy=public) [Apprentice Stories](uuid) now | api.v2_videos_partial_update

  - | client wants a peek at [Showreel 2025](video_uuid) without an account. need a link that dies on [Friday](expires_on) | api.v2_videos_share-links_create
  confirm | password [otter-lamp-9](password)

  - | kill the link [Gideon made on the 3rd](id), it got posted in a public channel | api.v2_share-links_delete

  - | how do we get more subscribers on Engineering Talks | request

  - | what languages does [Fire Drill Walkthrough](video_uuid) have subs in | api.v2_videos_tracks_list
  done | lines in the [English](track_pk) with [assembly point](text__icontains) in them | api.v2_tracks_cues_list
  done | the [second](id) should read [Go to the north car park.](text) | api.v2_tracks_cues_partial_update

  - | has anyone made a playlist about [negotiation](q) | api.v2_search_playlists_list
  done | I want my own copy of the [top](id) one, call it [Sales Prep](name) | api.v2_playlists_duplicate

  - | my playlists | api.v2_me_playlists_list
  done | what's inside [Watch on the train](playlist_pk) | api.v2_playlists_videos_list
  done | seen [Kubernetes for Poets](uuid), take it out. don't delete the actual video! | api.v2_playlists_videos_delete

  - | the audio on Ask the Founders is really echoey, can you clean it up | request

  - | a competitor ripped our last upload, so [stop people saving](allow_download=false) [Pricing Masterclass](uuid) | api.v2_videos_partial_update

  - | where's [pilar.ruiz](username) based? her tracks always arrive at 4am | api.v2_accounts_read

  - | mark [Questions from the floor](title) as a chapter in [CEO Town Hall March](video_uuid), [1860](start_seconds) seconds in | api.v2_videos_chapters_create

  - | which languages are we short of across [Customer Academy](slug) | api.v2_channels_subtitles_summary

  - | email the Town Hall link to all staff | request

  - | somebody uploaded the same files twice into [Events](channel), find the doubles | api.v2_videos_duplicates

  - | start a channel for the depot lot named [Yard TV](name) | api.v2_channels_create
  done | [Mick Dolan](account) will be [posting the videos](role=uploader) on [it](channel_slug) | api.v2_channels_members_create

  - | videos with [webinar](title__icontains) in the name from [gideon](uploader) | api.v2_search_videos_list

  - | it's embarrassing, [hide how many views](show_view_count=false) [My Leadership Journey](uuid) has had | api.v2_videos_partial_update

  - | buy us another 500 gigs of storage | request

  - | the agency sent [https://files.example/tour_it.srt](file_url), those are the [Italian](language) subs for [Product Tour](video_uuid) | api.v2_videos_tracks_import
  done | make [that](id) the one [that comes on first](is_default=true) | api.v2_tracks_partial_update

  - | reassign a track, Renzo's account was closed | api.v2_tracks_partial_update
  id | [Renzo's unfinished Italian](id)
  change | over to [Chiara](assignee)

  - | what was that thing I watched yesterday | api.v2_me_history_list
  done | ok now wipe all of that, I'm sharing my screen in a minute | api.v2_me_history_delete

  - | subscribers and hours for [Yard TV](slug) since [September](since) | api.v2_channels_statistics
  done | can I have [that](slug) as a spreadsheet | api.v2_channels_statistics_export

  - | put Brand Reel on YouTube and TikTok as well | request

  - | The videos in [Lockdown Quizzes](slug) were all moved elsewhere, so the channel itself can go | api.v2_channels_delete

  - | can [Product Tour](uuid) be put on other websites at the moment? | api.v2_videos_read
  done | marketing need it on the blog, so [allow that](allow_embedding=true) | api.v2_videos_partial_update

  - | under [Desk Setup](video_uuid) write [the download link in the description is dead, new one coming](text) | api.v2_videos_comments_create
  done | keep [that](id) [at the top](pinned=true) | api.v2_comments_partial_update

  - | lol the auto captions turned our CFO into "sea foe" | chat

  - | blur the customer's face in Apprentice Stories | request

  - | [always give me subtitles](show_subtitles_by_default=true), I'm in an open plan office | api.v2_me_partial_update

  - | [Thaddeus](id) left and his uploads have been reassigned. remove him from [Engineering Talks](channel_slug) | api.v2_channels_members_delete
  done | and [disable](is_active=false) [his](username) account | api.v2_accounts_partial_update

  - | reuse the timings from the [signed-off English for Fire Drill](id) for a [Welsh](language) copy | api.v2_tracks_duplicate

  - | tag [Harbour Documentary](uuid) with [heritage](tags) and [longform](tags), and lose [draft](!tags) | api.v2_videos_partial_update

  - | what camera should we get for Yard TV | request

  - | what sections is [Pricing Masterclass](video_uuid) split into | api.v2_videos_chapters_list
  done | that bit was edited out of the video so [Discount Codes](id) shouldn't be listed | api.v2_videos_chapters_delete

  - | anybody from [Lingua](organisation__icontains) got an account? that'd be in the organisation | api.v2_accounts_list

  - | [Private Equity 101](uuid) - who uploaded it | api.v2_videos_read

  - | anything of mine that's [hidden from everyone](privacy=private)? I searched but got the whole company's | api.v2_me_videos_list

  - | the French subtitles drift out of sync halfway through, sort it out automatically | request

  - | give someone access to [Board Update](video_uuid) | api.v2_videos_collaborators_create
  account | [Henrike](account), she commented on the last one and never got this
  confirm | [only to watch](can=watch)
  confirm | fine | agree

  - | [Induction 2021](id) is a stale playlist. every video in it was replaced, so junk it | api.v2_playlists_delete

  - | there's surgery footage in [Theatre Skills 4](uuid), [adults only](age_restricted=true) please | api.v2_videos_partial_update

  - | which outside links to [Board Update](video_uuid) [still work](state=active) | api.v2_videos_share-links_list
  done | revoke the one [with no expiry](id) | api.v2_share-links_delete

  - | invoice the Customer Academy members for this term | request

  - | hello, could you find videos whose description mentions [expenses](description__icontains) | greet api.v2_search_videos_list
  done | only since [June](uploaded_after), the policy changed | api.v2_search_videos_list

  - | [Osric](first_name) [Pell](last_name) from [Northlight Films](organisation) needs to log in and upload the rushes, [07700 900309](phone) | api.v2_accounts_create
  email | I believe it's [osric@northlight.example](email)

  - | rename [final_FINAL_export2](uuid) to [Spring Campaign Teaser](title) | api.v2_videos_partial_update || and drop [it](video) in the [Campaigns](playlist_pk) playlist | api.v2_playlists_videos_create

  - | who's working on the [Polish captions due Thursday](id) | api.v2_tracks_read
  done | nag them for me | request

  - | people were uploading their holiday clips, so [members can't post](allow_uploads_by_members=false) on [HR Updates](slug) from now on | api.v2_channels_partial_update

  - | a deaf colleague asked for [the words to be shown alongside](show_transcript=true) [Pension Changes](uuid) | api.v2_videos_partial_update

  - | take down a comment | api.v2_comments_delete
  id | the [sweary one Mick left on Saturday](id)

  - | is the music in Showreel 2025 ok copyright-wise | request

  - | [Mix up the order](enable_shuffle=true) on [Reception Screen](id), the staff know that playlist by heart | api.v2_playlists_partial_update

  - | who owns [Customer Academy](slug) | api.v2_channels_read

  - | [Safety Moments Ep 2](uuid) was imported to the wrong place, it belongs in [Yard TV](channel) | api.v2_videos_partial_update

  - | what does [Dr Anand](speaker) say in track [907](track_pk) | api.v2_tracks_cues_list
  done | the line [that's just a cough](id) can come out | api.v2_tracks_cues_delete

  - | turn Q2 Results Explained into a 30 second gif | request

  - | I've checked every cue in [Pilar's Spanish for Product Tour](id) and it's [good to go](state=approved) | api.v2_tracks_partial_update

  - | what channels are there to do with [safety](search) | api.v2_channels_list

  - | the [thumbnail](thumbnail_url=?) on [Pension Changes](uuid) has Gideon mid-blink | api.v2_videos_partial_update
  thumbnail_url | [https://img.example/pension-cover.jpg](thumbnail_url)

  - | my inbox is drowning, [no more mail when someone comments](enable_comment_emails=false) | api.v2_me_partial_update

  - | go live on Events at noon | request

  - | did anybody ask about [bonuses](search) beneath [CEO Town Hall June](video_uuid) | api.v2_videos_comments_list
  done | [hide](state=hidden) the [last](id) one rather than deleting it, HR need the record | api.v2_comments_partial_update

  - | [Manual Handling](video_uuid) needs [closed captions](kind=captions) starting, an auditor flagged the whole playlist | api.v2_videos_tracks_create
  language | just [English](language)
  confirm | hold on, let me see whether we've got the budget | unsure
  confirm | no we haven't, drop it | cancel

  - | is Henrike in the [Legal](channel_slug) channel | api.v2_channels_members_list

  - | playlists that [odile](owner) has put together | api.v2_search_playlists_list

  - | make Apprentice Stories go viral | request

  - | I shared [Sales Kickoff](uuid) with the whole region on Monday. how far in do people get before they switch off? | api.v2_videos_statistics

  - | [Chiara](username) has moved to [Turin](city) and her number is now [+39 011 555 0147](phone) | api.v2_accounts_partial_update

  - | scrub the [description](description=null) on [Team Offsite](uuid), it lists who was removed from the channel | api.v2_videos_partial_update

  - | what am I meant to have subtitled by [Wednesday](due_before) | api.v2_me_assignments_list

  - | upscale Kitchen Induction to 4K | request

  - | new list of videos, [First Aid Refreshers](name), privacy [unlisted](privacy=unlisted) | api.v2_playlists_create
  done | [CPR Basics](video) goes in at number [1](position) | api.v2_playlists_videos_create

  - | comms only want the wording of the [auto-generated English from yesterday](id), download it as [plain text](format=txt) | api.v2_tracks_export

  - | [Events](slug) is getting a new name, [Fennick Live](name), members and videos unchanged | api.v2_channels_partial_update

  - | write a script for the next Safety Moments | request

  - | what's the embed address for [Duplicate Payments Explained](uuid) | api.v2_videos_read

  - | everything tagged [recruitment](tag), whoever's it is | api.v2_search_videos_list
  done | who has been let into the [graduate](video_uuid) one | api.v2_videos_collaborators_list

  - | bring in a recording for me | api.v2_videos_imports_create
  target_url | [https://calls.example/r/88213](target_url)
  confirm | title [Roadmap Review](title), and [only people with the link](privacy=unlisted)

  - | Mick can't get sound on his laptop, help | request

  - | the translator delivered a proper one, so ditch the track [the computer made for Manual Handling](id) | api.v2_tracks_delete

  - | with only eleven followers I'd rather [that number wasn't on display](show_subscriber_count=false) on [Finance Corner](slug) | api.v2_channels_partial_update

  - | [Team Offsite](uuid) was filmed on [12 September](recorded_on), the import guessed wrong | api.v2_videos_partial_update

  - | that's brilliant ta | thank

  - | burn Harbour Documentary onto DVDs for the trustees | request

  - | Osric uploaded three videos and now wants to join [Fennick Live](channel_slug) properly. add [osric.pell](account) | api.v2_channels_members_create

  - | which subtitles on [Welcome to Fennick](video_uuid) were [done by a human](machine_made=false) | api.v2_videos_tracks_list

  - | chapter [Importing your contacts](title), start [95](start_seconds) | api.v2_videos_chapters_create
  video_uuid | oh, in [CRM Basics](video_uuid)

  - | the [deadline](due_on=?) on the [Greek draft](id) has to move, the video was re-uploaded | api.v2_tracks_partial_update
  due_on | [next Friday](due_on)

  - | get the pending import to hurry up | request

  - | We deleted the rude comments and people have calmed down, so [let them talk again](allow_comments=true) on [Return to Office](uuid) | api.v2_videos_partial_update

  - | what username have I got on here | api.v2_me_read

  - | [Return to Office](uuid) has caused enough grief. the stats have been exported, just take it off the platform for good | api.v2_videos_delete

  - | phone Northlight Films about the missing rushes | request

  - | who [moderates](role=moderator) [Finance Corner](channel_slug)? a comment's been held for a week | api.v2_channels_members_list

  - | in the [English for Roadmap Review](track_pk), the cue [at the very end](id) is spoken by [Henrike](speaker) | api.v2_tracks_cues_partial_update

  - | Our subtitler [Wren](first_name) [Castellanos](last_name) ([wren.c@fennick.example](email), [Leicester](city)) still hasn't got an account, though tracks were promised to her weeks ago | api.v2_accounts_create

  - | summarise Sales Kickoff for me so I don't have to watch it | request

  - | [Campaigns](id) playlist was made public by mistake when I duplicated it, [lock it down to me](privacy=private) | api.v2_playlists_partial_update

  - | [Wren](account) fixed the chapters last time, let her [change anything](can=edit) on [CRM Basics](video_uuid) | api.v2_videos_collaborators_create

  - | which of my uploads from a URL are [still going](state=pending) | api.v2_me_imports_list

  - | an accessibility audit is coming and I've no idea how much of [HR Updates](slug) is subtitled | api.v2_channels_subtitles_summary

  - | remove the background music from CPR Basics | request

  - | the old link expired before the journalist opened it, mint a fresh one for [Spring Campaign Teaser](video_uuid) | api.v2_videos_share-links_create

  - | [Manual Handling](uuid) has been superseded, so pull it from [New Starters](playlist_pk) | api.v2_playlists_videos_delete

  - | look for [ladder](q) | api.v2_search_videos_list
  done | plays for the [third](uuid) one since [last Monday](since) | api.v2_videos_statistics

  - | are burned-in subtitles better than a separate track for social? | request

  - | [nobody](assignee=null) should be down for the [overdue Turkish](id) track, he's been taken off the channel | api.v2_tracks_partial_update

  - | email address for [Iara](username)? | api.v2_accounts_read

  - | [dark screen](enable_dark_mode=true) for me please, I've been staring at cues all day | api.v2_me_partial_update

  - | can you get the mods to approve comments quicker | request

  - | finance asked for the [Customer Academy](slug) viewing figures as a csv, from [1 Jan](since) | api.v2_channels_statistics_export

  - | before I delete any videos, what's queued up in [Reception Screen](playlist_pk)? | api.v2_playlists_videos_list

  - | [Bienvenue](uuid) is down as English but it's spoken in [French](language). leave its subtitle tracks be | api.v2_videos_partial_update

  - | hire a voiceover artist for Product Tour | request

  - | what've we got from [Mick Dolan](uploader) in [Yard TV](channel) | api.v2_search_videos_list

  - | demote [Gideon](id) to [just watching](role=viewer) | api.v2_channels_members_partial_update
  channel_slug | [Fennick Live](channel_slug), where he imported all those duplicates

  - | Pilar exported the subtitles and left a comment asking, so how many minutes is [Onboarding Day One](uuid)? | api.v2_videos_read
  done | and who's allowed to touch [it](video_uuid) | api.v2_videos_collaborators_list
  done | the [intern](id) has gone back to uni, remove her | api.v2_videos_collaborators_delete

  - | check a track for me, a viewer commented that it stops early | api.v2_tracks_read
  id | the [Japanese one Wren approved in August](id)
  done | send [it](id) back to [draft](state=draft) then | api.v2_tracks_partial_update

  - | our channel moderator quit, so I'm going through what people said about [Canteen Refit](video_uuid) myself. show me | api.v2_videos_comments_list
  done | reply with [thanks all, the salad bar is staying](text) | api.v2_videos_comments_create

  - | colour grade the Canteen Refit footage, it looks green | request

  - | The videos are imported but they've nowhere to live yet. Create a channel [Playlist Picks](name), description [staff favourites each month](description) | api.v2_channels_create

  - | [Dashiell](first_name) [Okoro](last_name), [dash@fennick.example](email), joins the [Manchester](city) studio tomorrow and will be uploading from day one, so he'll want a login | api.v2_accounts_create

  - | trainers in the field have no signal, [let them keep a copy](allow_download=true) of [Ladder Safety](uuid) | api.v2_videos_partial_update

  - | I created a link for the auditors and can't find it. what's been handed out for [Export Controls Briefing](video_uuid)? | api.v2_videos_share-links_list

  - | charge people a fiver to watch Pricing Masterclass | request

  - | an import is stuck and I've uploaded the video another way, cancel it | api.v2_me_imports_delete
  id | the [pending one I started before lunch](id)

  - | [Compliance 2024](id) worked well as a playlist and I don't want it edited, so make me a second one just like it | api.v2_playlists_duplicate
  confirm | [Compliance 2025](name) for the name

  - | now the captions are approved I keep getting an error about storage. how much have I used? | api.v2_me_quota_read

  - | where in anyone's videos is [whistleblower](transcript__icontains) spoken aloud, within [Legal](channel) | api.v2_search_videos_list

  - | post a USB stick of the induction videos to the depot | request

  - | the comment [pinned under Desk Setup since May](id) is out of date, [unstick](pinned=false) it but leave it visible | api.v2_comments_partial_update

  - | [Onboarding Day One](uuid) [blares out the second the page opens](enable_autoplay=false), stop it doing that | api.v2_videos_partial_update

  - | Chiara's subtitles came by email and I've put them at [https://files.example/ladder.vtt](file_url) | api.v2_videos_tracks_import
  video_uuid | they go with [Ladder Safety](video_uuid)

  - | which firm is [osric.pell](username) from? he's been added to three channels | api.v2_accounts_read

  - | how long should a training video be | request

  - | we renamed the channel and lost some members. how are the numbers on [Fennick Live](slug) | api.v2_channels_statistics

  - | I haven't approved anything yet, just show what's been given to me that's [still rough](state=draft) | api.v2_me_assignments_list

  - | Open the video "[A Day With the Night Crew](uuid)" in the Events channel | api.v2_videos_read

  - | details of '[Setting Up Your First Invoice](uuid)' on the tutorials channel | api.v2_videos_read

  - | show the subtitle track "[Brazilian Portuguese](id)" on the Pricing Masterclass video | api.v2_tracks_read

  - | What does the description say on the video [Welcome From the Founders](uuid) in the New Starters playlist? | api.v2_videos_read

  - | training channel, pull up [how to lift safely](uuid) | api.v2_videos_read

  - | Show the videos in the "[Best of the Summer Talks](playlist_pk)" playlist | api.v2_playlists_videos_list

  - | open the channel "[Behind the Scenes](slug)" | api.v2_channels_read

  - | which playlists do I have | api.v2_me_playlists_list

  - | find playlists on [first aid](q), anybody's will do | api.v2_search_playlists_list

  - | Who belongs to the [Fennick Live](channel_slug) channel? | api.v2_channels_members_list

  - | who's got edit rights on the [Harbour Documentary](video_uuid) video | api.v2_videos_collaborators_list

  - | Delete the chapter "[Waiting for People to Join](id)" in the [Roadmap Review](video_uuid) video | api.v2_videos_chapters_delete

  - | take "[Last Year's Safety Briefing](uuid)" out of the [New Starters](playlist_pk) playlist | api.v2_playlists_videos_delete
