title: Dogear Bookmarks
things:
  Bookmark: 'id:integer; url; title; note; folder:Folder; tags:Tag[]; state(unread,read,archived); is_public:boolean; starred:boolean; remind_on:date; created_at:date-time'
  Folder: 'id:integer; name; description; parent:Folder; shared:boolean; bookmark_count:integer'
  Tag: 'id:integer; name; usage_count:integer'
  User: 'id:integer; display_name; email:email; joined:date'
routes: |
  GET /bookmarks/ | read_bookmarks_bookmarks__get | Read Bookmarks | q "Words in the title, note or address"; folder_id:integer; tag_id:integer; state(unread,read,archived); starred:boolean; skip:integer; limit:integer | Bookmark[]
  POST /bookmarks/ | create_bookmark_bookmarks__post | Create Bookmark | url!; title; note; folder_id:integer; tag_ids:integer[]; is_public:boolean; remind_on:date | Bookmark
  GET /bookmarks/{bookmark_id:integer} | read_bookmark_bookmarks__bookmark_id__get | Read Bookmark | - | Bookmark
  PATCH /bookmarks/{bookmark_id:integer} | update_bookmark_bookmarks__bookmark_id__patch | Update Bookmark | url; title; note; folder_id:integer; tag_ids:integer[]; state(unread,read,archived); is_public:boolean; remind_on:date | Bookmark
  DELETE /bookmarks/{bookmark_id:integer} | delete_bookmark_bookmarks__bookmark_id__delete | Delete Bookmark | - | -
  PUT /bookmarks/{bookmark_id:integer}/star | star_bookmarks__bookmark_id__star_put | Star | - | -
  DELETE /bookmarks/{bookmark_id:integer}/star | unstar_bookmarks__bookmark_id__star_delete | Unstar | - | -
  POST /bookmarks/{bookmark_id:integer}/check | check_link_bookmarks__bookmark_id__check_post | Check Link | - | Bookmark
  GET /folders/ | read_folders_folders__get | Read Folders | shared:boolean; skip:integer; limit:integer | Folder[]
  POST /folders/ | create_folder_folders__post | Create Folder | name!; description; parent_id:integer; shared:boolean | Folder
  GET /folders/{folder_id:integer} | read_folder_folders__folder_id__get | Read Folder | - | Folder
  PUT /folders/{folder_id:integer} | update_folder_folders__folder_id__put | Update Folder | name!; description; parent_id:integer; shared:boolean | Folder
  DELETE /folders/{folder_id:integer} | delete_folder_folders__folder_id__delete | Delete Folder | - | -
  GET /tags/ | read_tags_tags__get | Read Tags | - | Tag[]
  POST /tags/ | create_tag_tags__post | Create Tag | name! | Tag
  PUT /tags/{tag_id:integer} | update_tag_tags__tag_id__put | Update Tag | name! | Tag
  DELETE /tags/{tag_id:integer} | delete_tag_tags__tag_id__delete | Delete Tag | - | -
  GET /users/me | read_user_me_users_me_get | Read User Me | - | User
conversations: |
  - | Could you show me what I have saved in my [Woodworking](folder_id) folder? | api.read_bookmarks_bookmarks__get
  done | Please mark the [second](bookmark_id) one as [read](state=read). | api.update_bookmark_bookmarks__bookmark_id__patch
  done | And would you star [it](bookmark_id) as well? | api.star_bookmarks__bookmark_id__star_put
  done | That's lovely, thank you. | thank

  - | Good morning! Which links have I [not got round to reading](state=unread) yet? | greet api.read_bookmarks_bookmarks__get
  done | What is the address of the [tide tables](bookmark_id) one? | api.read_bookmark_bookmarks__bookmark_id__get
  done | I don't need [that](bookmark_id) any more, so you can get rid of it. | api.delete_bookmark_bookmarks__bookmark_id__delete

  - | Would you save [https://slowloaf.example/rye-starter](url) for me, please? | api.create_bookmark_bookmarks__post
  confirm | Nearly. Could it go in [Baking](folder_id)? | refuse
  confirm | Yes, that's right. | agree
  done | Could you give [it](bookmark_id) the [weekend](tag_ids) tag too? | api.update_bookmark_bookmarks__bookmark_id__patch

  - | I would like to add a new bookmark. | api.create_bookmark_bookmarks__post
  url | It's [www.fellpaths.example/routes/high-street](url)
  confirm | Please call it "[High Street from the east](title)" as well.

  - | Create a bookmark for [https://typefound.example/kerning](url) titled [Kerning by Eye](title) in the [Design](folder_id) folder. | api.create_bookmark_bookmarks__post

  - | Do I have anything saved about [heat pumps](q)? | api.read_bookmarks_bookmarks__get
  done | Could you move the [last](bookmark_id) one to [House Renovation](folder_id)? | api.update_bookmark_bookmarks__bookmark_id__patch || Then I'd like to see all my folders. | api.read_folders_folders__get

  - | When did I save [A Field Guide to Mosses](bookmark_id)? | api.read_bookmark_bookmarks__bookmark_id__get
  done | Does [that](bookmark_id) link still work? | api.check_link_bookmarks__bookmark_id__check_post

  - | I've [finished reading](state=read) the article about [sleeper trains](bookmark_id). | api.update_bookmark_bookmarks__bookmark_id__patch

  - | Please [archive](state=archived) [How to Delete Old Backups](bookmark_id), but I do want to keep it. | api.update_bookmark_bookmarks__bookmark_id__patch

  - | Could you delete a bookmark for me? | api.delete_bookmark_bookmarks__bookmark_id__delete
  bookmark_id | The one about [descaling a kettle](bookmark_id).
  confirm | No, sorry, I meant the [boiler pressure](bookmark_id) one. | refuse

  - | Would you take the [politics](!tag_ids) tag off [The Long Queue](bookmark_id)? | api.update_bookmark_bookmarks__bookmark_id__patch

  - | I never use the [misc](tag_id) tag, so please remove it altogether. | api.delete_tag_tags__tag_id__delete
  done | Which tags are left? | api.read_tags_tags__get
  done | Could the [pyhton](tag_id) one be corrected to [python](name)? | api.update_tag_tags__tag_id__put

  - | I need to make a change to the [Ferry Timetable](bookmark_id) bookmark. | api.update_bookmark_bookmarks__bookmark_id__patch
  change | The [address](url=?), please.
  url | [https://isleferries.example/winter](url)

  - | May I have a new folder called [Gift Ideas](name)? | api.create_folder_folders__post
  done | Please put [https://potterbarnaby.example/jugs](url) in [there](folder_id). | api.create_bookmark_bookmarks__post

  - | Could you set up a [shared](shared=true) folder named [Lisbon in May](name) inside [Travel](parent_id)? | api.create_folder_folders__post
  confirm | Sorry, make that [Lisbon in June](name). | refuse

  - | How many links are there in [Read Later](folder_id)? | api.read_folder_folders__folder_id__get api.read_bookmarks_bookmarks__get
  done | Would you rename [it](folder_id) to [Someday](name)? | api.update_folder_folders__folder_id__put

  - | What can you help me with? | ask_abilities

  - | Could you summarise the essay I saved yesterday in three sentences? | request

  - | show my [starred](starred=true) links | api.read_bookmarks_bookmarks__get
  done | The [first](bookmark_id) one isn't really a favourite any longer. | api.unstar_bookmarks__bookmark_id__star_delete

  - | Which of my bookmarks are tagged [home-server](tag_id)? | api.read_bookmarks_bookmarks__get
  done | On another subject, which email address is my account under? | api.read_user_me_users_me_get

  - | Could you make [Notes on Grief](bookmark_id) [private](is_public=false)? I hadn't realised other people could see it. | api.update_bookmark_bookmarks__bookmark_id__patch

  - | Please clear the [reminder](remind_on=null) on bookmark [214](bookmark_id). | api.update_bookmark_bookmarks__bookmark_id__patch

  - | Would you remind me about the [passport renewal](bookmark_id) page on [3 March](remind_on)? | api.update_bookmark_bookmarks__bookmark_id__patch

  - | Please add a note to [Pruning Apple Trees](bookmark_id) saying [start with the dead wood and remove crossing branches](note) | api.update_bookmark_bookmarks__bookmark_id__patch
  done | What tags does [it](bookmark_id) have? | api.read_bookmark_bookmarks__bookmark_id__get

  - | The wedding is over, so the [Wedding Venues](folder_id) folder can go. | api.delete_folder_folders__folder_id__delete

  - | I'd like to delete one of my folders, please. | api.delete_folder_folders__folder_id__delete
  folder_id | I'm not sure what it was called. | unsure
  folder_id | Could you list my folders first? | api.read_folders_folders__get

  - | Please keep [https://chordbook.example/drop-d](url) with the tags [guitar](tag_ids) and [practice](tag_ids). | api.create_bookmark_bookmarks__post
  confirm | Could you add [tunings](tag_ids) too? | add

  - | Could you create a tag called [long-reads](name)? | api.create_tag_tags__post || After that, please put [it](tag_ids) on [The Last Lighthouse Keeper](bookmark_id). | api.update_bookmark_bookmarks__bookmark_id__patch

  - | What did I write in my note on "[Mortgage Overpayment Calculator](bookmark_id)"? | api.read_bookmark_bookmarks__bookmark_id__get
  done | Please wipe the [note](note=null), it's out of date. | api.update_bookmark_bookmarks__bookmark_id__patch

  - | Which folders am I [sharing](shared=true) with other people? | api.read_folders_folders__get
  done | I'd like to [stop sharing](shared=false) the [book club](folder_id) one. | api.update_folder_folders__folder_id__put

  - | Can you import all my saved passwords from the browser? | request

  - | I'd like to give one of my links a different [title](title=?). | api.update_bookmark_bookmarks__bookmark_id__patch
  bookmark_id | [Untitled Document 4](bookmark_id)
  title | Let's call it [Choir rota for spring](title), please.

  - | Are there any [archived](state=archived) pages in [job-hunt](folder_id)? | api.read_bookmarks_bookmarks__get
  done | Could you put the [cover letter](bookmark_id) one [back among the unread](state=unread)? | api.update_bookmark_bookmarks__bookmark_id__patch

  - | Please add [Star Charts for Beginners](bookmark_id) to my favourites. | api.star_bookmarks__bookmark_id__star_put

  - | Which folder did [the-quiet-web](bookmark_id) end up in? | api.read_bookmark_bookmarks__bookmark_id__get

  - | Would you search for "[folder sync](q)" and give me just [five](limit) results? | api.read_bookmarks_bookmarks__get

  - | Could you edit my [Research](folder_id) folder? | api.update_folder_folders__folder_id__put
  change | Its description should read: [Papers and sources for chapter two](description)

  - | A colleague recommended [https://plainledger.example/guide](url) and I don't want to lose it. Note: [ask Perpetua about section 3](note) | api.create_bookmark_bookmarks__post

  - | I saved [Cheap Flights to Oslo](bookmark_id) by mistake. Would you mind removing it? | api.delete_bookmark_bookmarks__bookmark_id__delete

  - | Could you take [Knots for Climbers](bookmark_id) out of its [folder](folder_id=null)? | api.update_bookmark_bookmarks__bookmark_id__patch

  - | May I see everything I've bookmarked? | api.read_bookmarks_bookmarks__get
  done | Could you tell me more about the [third](bookmark_id)? | api.read_bookmark_bookmarks__bookmark_id__get

  - | I think I need another folder. | api.create_folder_folders__post
  name | [Tax Year 2026](name), please.

  - | Is the [sash window repair](bookmark_id) link public? | api.read_bookmark_bookmarks__bookmark_id__get

  - | Please delete bookmark #[88](bookmark_id) | api.delete_bookmark_bookmarks__bookmark_id__delete || and show me what is still in [Inbox](folder_id). | api.read_bookmarks_bookmarks__get

  - | [Sourdough](folder_id) really belongs under [Cooking](parent_id). Could you move the folder there? | api.update_folder_folders__folder_id__put

  - | Would you book me a table at that restaurant I bookmarked? | request

  - | I do seem to save far more than I ever read. | chat

  - | Could I have a list of the tags I use? | api.read_tags_tags__get
  done | What have I filed under the [fourth](tag_id) one? | api.read_bookmarks_bookmarks__get

  - | The [council bin collections](bookmark_id) page has moved to [https://eastmarsh.example/waste](url). | api.update_bookmark_bookmarks__bookmark_id__patch

  - | Please bookmark [birdcalls.example/warblers](url) [publicly](is_public=true) and remind me about it [next Saturday](remind_on). | api.create_bookmark_bookmarks__post

  - | Could you star something for me? | api.star_bookmarks__bookmark_id__star_put
  bookmark_id | It's number [57](bookmark_id).

  - | What is the [Odds and Ends](folder_id) folder meant to be for? | api.read_folder_folders__folder_id__get
  done | Just delete [it](folder_id), please. | api.delete_folder_folders__folder_id__delete

  - | Have I any [favourites](starred=true) that mention [lentils](q)? | api.read_bookmarks_bookmarks__get

  - | I want to save a page to [Evening Class](folder_id). | api.create_bookmark_bookmarks__post
  url | Before I do, could you check whether I already have something on [subjunctive verbs](q)? | api.read_bookmarks_bookmarks__get

  - | Would you remove the star from [Rain Radar](bookmark_id)? | api.unstar_bookmarks__bookmark_id__star_delete || I'd also like to know whether [Pollen Forecast](bookmark_id) has become a dead link. | api.check_link_bookmarks__bookmark_id__check_post

  - | Add a tag named [to-print](name). | api.create_tag_tags__post

  - | Could you merge my two accounts into one? | request

  - | Please open the details of the [Bicycle Gearing Explained](bookmark_id) bookmark. | api.read_bookmark_bookmarks__bookmark_id__get
  done | I'd like to edit [that](bookmark_id). | api.update_bookmark_bookmarks__bookmark_id__patch
  change | It should be [visible to everyone](is_public=true) and filed in [Cycling](folder_id).

  - | What is [still waiting to be read](state=unread) under the [economics](tag_id) tag? | api.read_bookmarks_bookmarks__get

  - | Could you delete a tag? | api.delete_tag_tags__tag_id__delete
  tag_id | the [old stuff](tag_id) tag

  - | Please file [https://seedswap.example/calendar](url) under [Garden](folder_id) as "[When to sow what](title)". | api.create_bookmark_bookmarks__post
  confirm | Not [Garden](!folder_id), sorry, [Allotment](folder_id). | refuse

  - | Would you strip all the [tags](tag_ids=null) from the piece on [medieval bridges](bookmark_id)? | api.update_bookmark_bookmarks__bookmark_id__patch

  - | What name is shown on my profile? | api.read_user_me_users_me_get

  - | How are my links organised? I'd like to see the folders. | api.read_folders_folders__get

  - | Could you start a folder for [Podcasts](name), described as "[episodes to check on the commute](description)"? | api.create_folder_folders__post

  - | I'm trying to find that page I kept on [damp proofing](q). Could you have a look? | api.read_bookmarks_bookmarks__get

  - | Would you hold on to [https://nightsky.example/perseids](url) for me? We're going camping in August. | api.create_bookmark_bookmarks__post

  - | Could you tell me about one of my bookmarks? | api.read_bookmark_bookmarks__bookmark_id__get
  bookmark_id | "[Why the Archive Matters More Than the Folder](bookmark_id)"

  - | I'd like to move a link into [Reference](folder_id). | api.update_bookmark_bookmarks__bookmark_id__patch
  bookmark_id | I mean the page on [metric screw sizes](bookmark_id).

  - | Please rename a folder for me. It should be called [Finished Projects](name). | api.update_folder_folders__folder_id__put
  folder_id | [New Folder 2](folder_id)

  - | Could you update bookmark [131](bookmark_id)? | api.update_bookmark_bookmarks__bookmark_id__patch
  change | Please swap the [work](!tag_ids) tag for [freelance](tag_ids).

  - | Could you save another link? | api.create_bookmark_bookmarks__post
  url | One moment, I'm still looking for it. | unsure
  url | Here it is: [https://inkandnib.example/italic-hand](url)
  confirm | Please keep it [to myself](is_public=false).

  - | Is the [Holiday Cottages](folder_id) folder shared with anyone? | api.read_folder_folders__folder_id__get
  done | What's in [it](folder_id)? | api.read_bookmarks_bookmarks__get
  done | The [Pembroke](bookmark_id) one has been sold, so would you bin it? | api.delete_bookmark_bookmarks__bookmark_id__delete

  - | Please make a folder for [Physio Exercises](name) | api.create_folder_folders__post || and save [https://kneecare.example/week-one](url) into [it](folder_id). | api.create_bookmark_bookmarks__post

  - | I'd like to add a tag to my collection. | api.create_tag_tags__post
  name | Hold on, which tags do I have already? | api.read_tags_tags__get

  - | Could you translate that Portuguese article into English for me? | request

  - | What date is the reminder on [Car Insurance Quotes](bookmark_id) set for? | api.read_bookmark_bookmarks__bookmark_id__get

  - | Would you mark [Letters from a Canal Boat](bookmark_id) as [finished](state=read)? | api.update_bookmark_bookmarks__bookmark_id__patch || I'd like to see what is [unread](state=unread) after that. | api.read_bookmarks_bookmarks__get
