title: Magpie Reader
things:
  Category: 'id:integer; title; colour; hidden:boolean; unread_count:integer'
  Feed: 'id:integer; title; feed_url; site_url; kind(text,podcast); category:Category; paused:boolean; refresh_minutes:integer; checked_at:date-time; error_message; unread_count:integer'
  Entry: 'id:integer; title; author; url; feed:Feed; published:date; status(unread,read,archived); reading_minutes:integer; duration_seconds:integer; rating:integer; note; tags:Tag[]'
  Tag: 'id:integer; name'
  Playlist: 'slug; name; description; public:boolean; order(manual,newest,oldest); length_minutes:integer'
  Highlight: 'id:integer; text; comment'
  Rule: 'id:integer; name; keyword; action(skip,star,mark_read); feed:Feed; active:boolean'
  Profile: 'username; email:email; theme(light,dark,sepia); page_size:integer; timezone'
routes: |
  GET /api/v1/cats/ | cats_list | List categories | - | results:Category[]
  POST /api/v1/cats/ | cats_create | Categories group the feeds | title!; colour | Category
  GET /api/v1/cats/{id:integer}/ | cats_retrieve | Categories group the feeds | - | Category
  PATCH /api/v1/cats/{id:integer}/ | cats_partial_update | Categories group the feeds | title; colour; hidden:boolean | Category
  DELETE /api/v1/cats/{id:integer}/ | cats_destroy | Categories group the feeds | - | -
  POST /api/v1/cats/{id:integer}/mark_read/ | cats_mark_read_create | Mark a whole category as read | - | -
  GET /api/v1/feeds/ | feeds_list |  | search "A search term."; category:integer; kind(text,podcast); paused:boolean; failing:boolean; page:integer | results:Feed[]
  POST /api/v1/feeds/ | feeds_create | Subscribe | feed_url!; title; category:integer; kind(text,podcast) | Feed
  GET /api/v1/feeds/{id:integer}/ | feeds_retrieve |  | - | Feed
  PATCH /api/v1/feeds/{id:integer}/ | feeds_partial_update |  | title; feed_url; site_url; category:integer; paused:boolean; refresh_minutes:integer; notify:boolean; full_text:boolean; auto_download:boolean; wifi_only:boolean; trim_silence:boolean; load_images:boolean; playback_speed:number; skip_intro_seconds:integer; keep_last:integer; blocked_words[] | Feed
  DELETE /api/v1/feeds/{id:integer}/ | feeds_destroy |  | - | -
  POST /api/v1/feeds/{id:integer}/refresh/ | feeds_refresh_create | Fetch now | - | -
  POST /api/v1/feeds/{id:integer}/mark_read/ | feeds_mark_read_create | Mark everything in the feed as read | - | -
  POST /api/v1/feeds/refresh_all/ | feeds_refresh_all_create |  | - | -
  GET /api/v1/entries/ | entries_list | Articles and episodes | search "A search term."; feed:integer; category:integer; tag:integer; status(unread,read,archived); starred:boolean; author; published_after:date; page:integer; page_size:integer | results:Entry[]
  POST /api/v1/entries/ | entries_create | Save a single page for later | url!; title; note; tags:integer[] | Entry
  GET /api/v1/entries/{id:integer}/ | entries_retrieve | Articles and episodes | - | Entry
  PATCH /api/v1/entries/{id:integer}/ | entries_partial_update | Articles and episodes | title; status(unread,read,archived); rating:integer; note; tags:integer[] | Entry
  DELETE /api/v1/entries/{id:integer}/ | entries_destroy | Articles and episodes | - | -
  PUT /api/v1/entries/{id:integer}/star/ | entries_star_update |  | - | -
  DELETE /api/v1/entries/{id:integer}/star/ | entries_star_destroy |  | - | -
  POST /api/v1/entries/{id:integer}/download/ | entries_download_create | Keep the audio offline | - | -
  DELETE /api/v1/entries/{id:integer}/download/ | entries_download_destroy | Free the offline copy | - | -
  POST /api/v1/entries/{id:integer}/share/ | entries_share_create | Send by email | to:email!; message | -
  GET /api/v1/entries/{entry_pk:integer}/highlights/ | entries_highlights_list |  | - | Highlight[]
  POST /api/v1/entries/{entry_pk:integer}/highlights/ | entries_highlights_create |  | text!; comment | Highlight
  DELETE /api/v1/entries/{entry_pk:integer}/highlights/{id:integer}/ | entries_highlights_destroy |  | - | -
  GET /api/v1/tags/ | tags_list |  | - | results:Tag[]
  POST /api/v1/tags/ | tags_create |  | name! | Tag
  PUT /api/v1/tags/{id:integer}/ | tags_update |  | name! | Tag
  DELETE /api/v1/tags/{id:integer}/ | tags_destroy |  | - | -
  GET /api/v1/playlists/ | playlists_list |  | search; public:boolean | results:Playlist[]
  POST /api/v1/playlists/ | playlists_create |  | name!; description; public:boolean; order(manual,newest,oldest) | Playlist
  GET /api/v1/playlists/{slug}/ | playlists_retrieve |  | - | Playlist
  PATCH /api/v1/playlists/{slug}/ | playlists_partial_update |  | name; description; public:boolean; order(manual,newest,oldest) | Playlist
  DELETE /api/v1/playlists/{slug}/ | playlists_destroy |  | - | -
  GET /api/v1/playlists/{slug}/items/ | playlists_items_list | Episodes in the playlist | - | Entry[]
  POST /api/v1/playlists/{slug}/items/ | playlists_items_create | Queue an episode | entry:integer! | -
  DELETE /api/v1/playlists/{slug}/items/{entry_pk:integer}/ | playlists_items_destroy |  | - | -
  POST /api/v1/playlists/{slug}/clear/ | playlists_clear_create | Empty the playlist | - | -
  GET /api/v1/rules/ | rules_list | Keyword filters | feed:integer | results:Rule[]
  POST /api/v1/rules/ | rules_create | Keyword filters | keyword!; action!(skip,star,mark_read); name; feed:integer | Rule
  PATCH /api/v1/rules/{id:integer}/ | rules_partial_update | Keyword filters | name; keyword; action(skip,star,mark_read); active:boolean | Rule
  DELETE /api/v1/rules/{id:integer}/ | rules_destroy | Keyword filters | - | -
  GET /api/v1/me/ | me_retrieve |  | - | Profile
  PATCH /api/v1/me/ | me_partial_update |  | email:email; theme(light,dark,sepia); page_size:integer; timezone | Profile
  GET /api/v1/me/in_progress/ | me_in_progress_list | Episodes started but not finished | - | Entry[]
  GET /api/v1/opml/ | opml_retrieve | Export subscriptions | - | -
  POST /api/v1/opml/ | opml_create | Import subscriptions | url! | -
conversations: |
  - | anything [new](status=unread) in [Tech](category)? | api.entries_list
  done | star the [second](id) one | api.entries_star_update
  done | how long a read is [it](id) | api.entries_retrieve

  - | subscribe to [https://slowkitchen.example/rss](feed_url) and put it in [Cooking](category) | api.feeds_create
  done | call [it](id) [Slow Kitchen](title) | api.feeds_partial_update

  - | what [podcasts](kind=podcast) do i follow | api.feeds_list
  done | im so done with the [true crime](id) one, unsubscribe | api.feeds_destroy

  - | [mute](paused=true) [The Daily Ledger](id) while I'm on vacation, I still want it when I'm back | api.feeds_partial_update

  - | Create a category named [Local News](title) | api.cats_create
  done | move [Harbour Gazette](id) into [it](category) | api.feeds_partial_update

  - | i've [finished](status=read) the article about [octopus sleep](id) | api.entries_partial_update

  - | show me my [favourites](starred=true) | api.entries_list
  done | unstar the [sourdough](id) one | api.entries_star_destroy
  done | who wrote the [last](id) one | api.entries_retrieve

  - | save [https://longform.example/the-last-lighthouse](url) for later | api.entries_create
  confirm | tag it [weekend](tags) |

  - | 400 unread in [Politics](id), I give up, mark the whole folder read | api.cats_mark_read_create

  - | i'm all caught up on the [Byte Sized](id) feed, zero it | api.feeds_mark_read_create

  - | play something relaxing on the kitchen speaker | request

  - | when was [Fen and Field](id) last checked | api.feeds_retrieve
  done | pull [it](id) now | api.feeds_refresh_create
  done | and have it check every [30](refresh_minutes) mins from now on | api.feeds_partial_update

  - | new playlist [Long Drive](name), [oldest first](order=oldest) | api.playlists_create
  done | add the episode on [the Bronze Age collapse](entry) | api.playlists_items_create

  - | what's queued up in [commute](slug) | api.playlists_items_list
  done | take the [first](entry_pk) one out, heard it already | api.playlists_items_destroy

  - | Hello, I want please to add a new blog | greet api.feeds_create
  feed_url | the address is [https://cadernodeviagem.example/atom.xml](feed_url) |
  confirm | and in the folder [Travel](category) please |

  - | search my articles for [heat pumps](search) | api.entries_list
  done | email the [third](id) one to [dad@fernpost.example](to) saying [this is the one I meant](message) | api.entries_share_create

  - | which feeds are [broken](failing=true) | api.feeds_list
  done | whats the error on [Pixel Pusher](id) | api.feeds_retrieve
  done | they moved, it's [https://pixelpusher.example/feed.xml](feed_url) now | api.feeds_partial_update

  - | the hosts of [Two Cups In](id) talk so slowly, make it [1.5](playback_speed)x | api.feeds_partial_update

  - | [Money Plainly](id) dropped their intro jingle so set the skip to [0](skip_intro_seconds) | api.feeds_partial_update

  - | delete the [Crypto](id) folder | api.cats_destroy

  - | [hide](hidden=true) the [Work](id) category till monday is over with | api.cats_partial_update

  - | what folders have i got | api.cats_list
  done | how many unread in [Science](id) | api.cats_retrieve
  done | list the feeds in [there](category) | api.feeds_list

  - | summarise today's news in three bullets | request

  - | [archive](status=archived) "[Why We Delete Things](id)" | api.entries_partial_update

  - | that saved page on [mattress reviews](id) is just an ad, trash it | api.entries_destroy

  - | download [Episode 112: The Salt Roads](id) for the flight | api.entries_download_create

  - | phone's full, drop the offline copy of the [four hour Byzantium](id) episode | api.entries_download_destroy

  - | tag the [rust borrow checker](id) post [reference](tags) and [programming](tags) | api.entries_partial_update
  done | what else is tagged [reference](tag) | api.entries_list
  done | take [todo](!tags) off the [top](id) one | api.entries_partial_update

  - | I don't need the [misc](id) tag at all anymore | api.tags_destroy

  - | change a feed | api.feeds_partial_update
  id | the one about [allotment gardening](id) |
  change | i want the [whole article instead of the teaser](full_text=true) |

  - | [stop pinging me](notify=false) for [Transfer Rumour Mill](id) | api.feeds_partial_update

  - | [auto skip](action=skip) anything that mentions [sponsored](keyword) | api.rules_create
  confirm | only on [Gadget Hour](feed) though |

  - | list my filters | api.rules_list
  done | [switch off](active=false) the [election](id) one | api.rules_partial_update
  done | and delete [world cup](id) | api.rules_destroy

  - | what was i halfway through listening to | api.me_in_progress_list
  done | just mark the [beekeeping](id) one as [played](status=read) | api.entries_partial_update

  - | hey there | greet

  - | latest from [Night Sky Notes](feed) since [last Sunday](published_after) | api.entries_list

  - | anything by [Imogen Achterberg](author)? | api.entries_list
  done | gimme the link for the [rivers](id) piece | api.entries_retrieve
  done | give [it](id) [5](rating) out of 5 | api.entries_partial_update

  - | put a note on [The Case for Boring Software](id): [bring this up at Thursday's retro](note) | api.entries_partial_update

  - | clear my [note](note=null) from the [tax deadline](id) article | api.entries_partial_update

  - | highlight "[a map is an argument about what matters](text)" in [Drawing the Coast](entry_pk) | api.entries_highlights_create
  done | show all my highlights on [that](entry_pk) | api.entries_highlights_list
  done | remove the [first](id) | api.entries_highlights_destroy

  - | cancel my paid newspaper subscription and get me a refund | request

  - | rename [gym-mix](slug) playlist to [Running](name) | api.playlists_partial_update || and make [it](slug) [public](public=true) | api.playlists_partial_update

  - | how long is my [Bedtime](slug) playlist altogether | api.playlists_retrieve
  done | empty [it](slug) | api.playlists_clear_create

  - | The road trip is over, so the [Utah 2025](slug) playlist can go. | api.playlists_destroy

  - | i need a new folder | api.cats_create
  title | [Read on Sundays](title) |
  confirm | colour [teal](colour) pls |

  - | refresh everything | api.feeds_refresh_all_create || then show me whats [unread](status=unread) | api.entries_list

  - | [dark mode](theme=dark) please my eyes hurt | api.me_partial_update

  - | am i subscribed to anything with [chess](search) in the name | api.feeds_list
  done | which category is [that](id) in | api.feeds_retrieve
  done | leave [it](id) with no [category](category=null) | api.feeds_partial_update

  - | block the word [giveaway](blocked_words) on [Knit Happens](id) | api.feeds_partial_update
  confirm | [discount code](blocked_words) too | add

  - | I've seen the finale now so [spoilers](!blocked_words) can come off the blocked words for [Couch Critics](id) | api.feeds_partial_update

  - | what can you do with podcasts | ask_abilities

  - | export all my subscriptions, trying out another app | api.opml_retrieve

  - | import my old subs from [https://drop.example/u/ren/feeds.opml](url) | api.opml_create

  - | unsubscribe | api.feeds_destroy
  id | hmm what was it called... one sec | unsure
  id | [Founder Mindset Weekly](id) |

  - | oops I didn't actually read #[4821](id), put it back to [unread](status=unread) | api.entries_partial_update

  - | when did [How Bridges Fail](id) come out | api.entries_retrieve
  done | stick [it](entry) on [commute](slug) | api.playlists_items_create || and download [it](id) | api.entries_download_create

  - | Add the [podcast](kind=podcast) [https://audio.example/kettle-talk.rss](feed_url) with the title [Kettle Talk](title) | api.feeds_create
  done | [grab new episodes automatically](auto_download=true) but [only on wifi](wifi_only=true) | api.feeds_partial_update

  - | loved the piece on [night trains](id), fave it | api.entries_star_update

  - | star an article | api.entries_star_update
  id | [Ten Things I Learned Running a Category Five Hurricane Shelter](id) |

  - | edit the [Sport](id) category | api.cats_partial_update
  change | name it [Football](title), that's all there is in it anyway |

  - | translate this article into Polish | request

  - | what tags do i use | api.tags_list
  done | [recipies](id) is misspelt, should be [recipes](name) | api.tags_update

  - | make a tag [to-cite](name) | api.tags_create || and one called [thesis ch 3](name) | api.tags_create

  - | which subscriptions did I [pause](paused=true) | api.feeds_list
  done | [resume](paused=false) the [second](id) | api.feeds_partial_update

  - | only keep the last [10](keep_last) episodes of [Morning Briefing](id) | api.feeds_partial_update

  - | [starred](starred=true) stuff from [The Marginal Gardener](feed) | api.entries_list

  - | I want to make a playlist | api.playlists_create
  name | before that what playlists do i already have | later api.playlists_list

  - | Create a playlist named [Learn Spanish](name) with the description [Slow news and short stories for beginners](description) | api.playlists_create

  - | whats the website for [oddly-specific](id) | api.feeds_retrieve

  - | [Tram Spotter](id) hasn't posted in three years, no reason to keep it in my list | api.feeds_destroy

  - | ha, that episode was brilliant | chat

  - | bookmark [https://recipes.example/miso-aubergine](url) as "[Friday dinner](title)" with a note saying [double the glaze](note) | api.entries_create

  - | the [name](title=?) on the [untitled feed 3](id) subscription needs changing | api.feeds_partial_update
  title | [Council planning notices](title) |

  - | queue an episode for me | api.playlists_items_create
  slug | my [washing up](slug) list |
  entry | the interview with [the lighthouse keeper](entry) |
  confirm | no sorry put it on [dog walk](slug) instead | refuse

  - | which timezone is my account on | api.me_retrieve
  done | i moved, make it [America/Denver](timezone) | api.me_partial_update

  - | show [archived](status=archived) items in the [Design](category) folder | api.entries_list
  done | delete the one on [logo trends](id) for good | api.entries_destroy
  done | btw how often does [Type Foundry News](id) refresh | api.feeds_retrieve

  - | publish a new episode of my own podcast | request

  - | whenever [Wexcombe](keyword) comes up in a story [star it](action=star), name the rule [home town](name) | api.rules_create

  - | set up a filter | api.rules_create
  keyword | [horoscope](keyword) |
  action | just [mark them read](action=mark_read) |

  - | Is [Deep Sea Diaries](slug) a public playlist? | api.playlists_retrieve
  done | make it [private](public=false) and lose the [description](description=null) | api.playlists_partial_update

  - | put [Ruby Tuesday Links](id) under [Programming](category) | api.feeds_partial_update || and get rid of the [Dev Stuff](id) category | api.cats_destroy

  - | episodes of [Hard Water](feed) i [havent listened to](status=unread) | api.entries_list
  done | how long's the [newest](id) one | api.entries_retrieve

  - | move a feed to another [folder](category=?) | api.feeds_partial_update
  id | [xkq-comics](id) |
  category | [Funny](category) |

  - | thx thats everything | thank

  - | Could you tell me which sites are in my [Economics](category) section? | api.feeds_list
  done | add [https://centralbankwatch.example/rss](feed_url) to [it](category) | api.feeds_create

  - | the [Podcasts for Kids](slug) playlist wants tweaking | api.playlists_partial_update
  change | [newest on top](order=newest) |

  - | remove [The Dancing Plague](entry_pk) from my [history](slug) playlist | api.playlists_items_destroy

  - | [A Year Without Plastic](id) doesn't deserve its star after all | api.entries_star_destroy

  - | follow [https://birdcall.example/feed](feed_url) | api.feeds_create
  confirm | hang on do i already have something called [birdcall](search) | api.feeds_list

  - | open entry [977](id) | api.entries_retrieve
  done | something about [it](id) needs fixing | api.entries_partial_update
  change | the title, it should be [Notes on Slow Travel](title) |

  - | recommend me some new shows like the ones I have | request

  - | pls make category [Gesundheit](title) in color [green](colour) | api.cats_create || and subscribe [there](category) [https://laufblog.example/rss](feed_url) | api.feeds_create

  - | what's come in since [yesterday](published_after) | api.entries_list
  done | [seen](status=read) the [rail strike](id) one already | api.entries_partial_update || star the [comet](id) one | api.entries_star_update

  - | [don't load pictures](load_images=false) for [Meme Harbor](id), it eats my data | api.feeds_partial_update

  - | what colour did i give [Photography](id) | api.cats_retrieve
  done | make it [purple](colour) | api.cats_partial_update

  - | send an article to my colleague | api.entries_share_create
  id | the [four day week](id) one |
  to | [r.castellano@brightmill.example](to) |
  confirm | add the message [worth a skim before we meet](message) |

  - | do i have any rules on [Hacker Almanac](feed) | api.rules_list

  - | got a link I want to read later | api.entries_create
  url | [https://essays.example/on-waiting](url) |
  confirm | actually forget it, show my [saved favorites](starred=true) instead | cancel api.entries_list

  - | did I leave a note on [The Quiet Car](id) | api.entries_retrieve

  - | start a [Sunday ironing](name) queue for me | api.playlists_create
  confirm | spell it [Sunday Ironing Club](name), and [anyone can see it](public=true) |

  - | leave a comment on the blog post about ferries saying great photos | request

  - | delete a category | api.cats_destroy
  id | [Old Job](id) |

  - | List all feeds | api.feeds_list
  done | how many unread does [Quarry Lane Review](id) have | api.feeds_retrieve
  done | mark everything in [it](id) as read | api.feeds_mark_read_create

  - | my [shared](public=true) playlists | api.playlists_list
  done | whats on the [science](slug) one | api.playlists_items_list

  - | i only read [Corner Office](id) out of guilt, take it out of my life | api.feeds_destroy || add [https://tinyhouses.example/feed](feed_url) instead | api.feeds_create

  - | find that episode where they talk about [deleting social media](search), think it was on [Offline Hours](feed) | api.entries_list

  - | a separate section for [Newsletters](title) would be handy | api.cats_create

  - | save a quote from an article | api.entries_highlights_create
  entry_pk | #[3056](entry_pk) |
  text | [Nobody ever unsubscribed from a good story.](text) |

  - | Subscribe me to the feed at [https://parishnews.example/index.xml](feed_url) | api.feeds_create

  - | will it rain tomorrow | request

  - | what speed have I got [History in the Bath](id) playing at | api.feeds_retrieve
  done | back to [1](playback_speed) please, and [leave the silences in](trim_silence=false) | api.feeds_partial_update

  - | Good evening. I search the articles about [Erasmus grants](search) which I have [not read yet](status=unread) | greet api.entries_list

  - | take my [rating](rating=null) off [Against Productivity](id), changed my mind | api.entries_partial_update

  - | keep this for me [https://diy.example/fix-a-sash-window](url), under [house](tags) | api.entries_create

  - | just the [blogs](kind=text), not the audio stuff, what have I got | api.feeds_list
  done | is [Paper Trail](id) paused? haven't seen it in ages | api.feeds_retrieve

  - | i want a label for [gift ideas](name) | api.tags_create

  - | the [no royals](id) filter should match [coronation](keyword) instead | api.rules_partial_update

  - | which show was [The Great Molasses Flood](id) from | api.entries_retrieve

  - | give me a transcript of yesterday's episode | request

  - | Open the episode "[The Man Who Mapped the Sewers](id)" in the Buried Cities feed | api.entries_retrieve

  - | what does the article '[Why Your Sourdough Is Flat](id)' from the Crumb Notes feed say | api.entries_retrieve

  - | details of the feed "[Slow Trains of Europe](id)" in the Travel category | api.feeds_retrieve

  - | pull up [a beginners guide to tide pools](id), the episode in my Long Drives playlist | api.entries_retrieve

  - | In the Couch Critics feed, show me the entry titled "[That Finale, Explained](id)" | api.entries_retrieve

  - | Show the entries in the "[Notes From a Small Garden](feed)" feed | api.entries_list

  - | open the feed "[Plain English Economics](id)" | api.feeds_retrieve

  - | which episodes are in the "[Sunday Morning Listening](slug)" playlist | api.playlists_items_list

  - | which episodes do I have half finished | api.me_in_progress_list

  - | any episodes about [volcanoes](search) | api.entries_list

  - | star the article "[Fonts That Aged Well](id)" in the Type Weekly feed | api.entries_star_update

  - | Mark "[Listener Questions, Part Two](id)" in the Buried Cities feed as [read](status=read) | api.entries_partial_update
