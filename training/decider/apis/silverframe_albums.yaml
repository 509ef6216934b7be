title: Silverframe
things:
  User: 'id:integer; username; display_name; email:email; bio; location; website; for_hire:boolean; followers_count:integer'
  Album: 'id:integer; name; path; owner:User; description; private:boolean; archived:boolean; licence(all_rights,cc_by,cc_by_nc,public_domain); keywords[]; photos_count:integer; favourites_count:integer; updated_at:date-time'
  Photo: 'id:integer; title; caption; alt_text; camera; lens; place; taken_on:date; rating:integer; hidden:boolean; orientation(portrait,landscape,square); views:integer; url'
  Review: 'id:integer; number:integer; title; body; state(open,resolved); priority(low,normal,urgent); author:User; assignees:User[]; labels:Label[]; round:Round; due_date:date; comments_count:integer'
  Comment: 'id:integer; body; author:User; created_at:date-time'
  Label: 'id:integer; name; colour; description'
  Round: 'id:integer; title; description; state(open,closed); due_on:date; open_reviews:integer'
  Editor: 'username; display_name; permission(view,edit,admin)'
  Attachment: 'id:integer; name; url; size:integer'
  Reaction: 'content; user:User'
  ShareLink: 'id:integer; name; url; expires_on:date'
  Hook: 'id:integer; url; active:boolean; events[]'
  Studio: 'id:integer; slug; name; description; website'
  Board: 'id:integer; name; description; secret:boolean'
  Notification: 'id:integer; subject; unread:boolean'
  Token: 'id:integer; name; last_used:date-time'
  Preset: 'id:integer; name; text; opacity:integer'
  Settings: 'theme(light,dark,auto); language; hide_email:boolean; weekly_digest:boolean'
  Event: 'id:integer; kind; actor:User; created_at:date-time'
  Stats: 'views:integer; downloads:integer; visitors:integer'
routes: |
  GET /me | meGet | Get the signed-in user | - | User
  PATCH /me | meEdit | Edit your profile | display_name; bio; location; website; for_hire:boolean | User
  GET /me/settings | meGetSettings | Get your settings | - | Settings
  PATCH /me/settings | meEditSettings | Change your settings | theme(light,dark,auto); language; hide_email:boolean; weekly_digest:boolean | Settings
  POST /me/avatar | meSetAvatar | Set your avatar | image_url! | -
  DELETE /me/avatar | meDeleteAvatar | Delete your avatar | - | -
  GET /me/albums | meListAlbums | List the albums you own | page:integer; limit:integer | Album[]
  POST /me/albums | meCreateAlbum | Create an album | name!; description; private:boolean; licence(all_rights,cc_by,cc_by_nc,public_domain) | Album
  GET /me/favourites | meListFavourites | List your favourite albums | page:integer | Album[]
  GET /me/favourites/{user}/{album} | meCheckFavourite | Check whether an album is among your favourites | - | -
  PUT /me/favourites/{user}/{album} | mePutFavourite | Favourite an album | - | -
  DELETE /me/favourites/{user}/{album} | meDeleteFavourite | Unfavourite an album | - | -
  GET /me/followers | meListFollowers | List your followers | page:integer | User[]
  GET /me/following | meListFollowing | List the users you follow | page:integer | User[]
  GET /me/following/{username} | meCheckFollowing | Check whether you follow a user | - | -
  PUT /me/following/{username} | mePutFollow | Follow a user | - | -
  DELETE /me/following/{username} | meDeleteFollow | Unfollow a user | - | -
  GET /me/blocks | meListBlocks | List blocked users | - | User[]
  PUT /me/blocks/{username} | meBlockUser | Block a user | - | -
  DELETE /me/blocks/{username} | meUnblockUser | Unblock a user | - | -
  GET /me/subscriptions | meListSubscriptions | List the albums you watch | - | Album[]
  GET /me/tokens | meListTokens | List your access tokens | - | Token[]
  POST /me/tokens | meCreateToken | Create an access token | name! | Token
  DELETE /me/tokens/{token_id:integer} | meDeleteToken | Delete an access token | - | -
  GET /me/watermarks | meListWatermarks | List your watermark presets | - | Preset[]
  POST /me/watermarks | meCreateWatermark | Create a watermark preset | name!; text!; opacity:integer | Preset
  DELETE /me/watermarks/{preset_id:integer} | meDeleteWatermark | Delete a watermark preset | - | -
  GET /me/studios | meListStudios | List your studios | - | Studio[]
  GET /notifications | notifyList | List your notifications | unread:boolean; page:integer | Notification[]
  PUT /notifications | notifyReadAll | Mark all notifications as read | - | -
  GET /users/search | usersSearch | Search for users | q; for_hire:boolean; limit:integer | data:User[]
  GET /users/{username} | usersGet | Get a user | - | User
  GET /users/{username}/albums | usersListAlbums | List a user's albums | page:integer | Album[]
  GET /users/{username}/followers | usersListFollowers | List a user's followers | - | User[]
  GET /users/{username}/following | usersListFollowing | List the users that a user follows | - | User[]
  GET /users/{username}/favourites | usersListFavourites | List a user's favourite albums | - | Album[]
  GET /users/{username}/activity | usersListActivity | List a user's activity | date:date | Event[]
  GET /albums/search | albumsSearch | Search for albums | q "Keyword"; private:boolean; archived:boolean; sort(newest,popular,name); page:integer | data:Album[]
  GET /albums/{user}/{album} | albumsGet | Get an album | - | Album
  PATCH /albums/{user}/{album} | albumsEdit | Edit an album's properties | name; description; website; private:boolean; archived:boolean; licence(all_rights,cc_by,cc_by_nc,public_domain); cover_photo_id:integer; layout(grid,masonry,slideshow); allow_downloads:boolean; allow_comments:boolean; allow_embedding:boolean; has_reviews:boolean; show_exif:boolean; show_map:boolean; watermarked:boolean; mature:boolean; sell_prints:boolean | Album
  DELETE /albums/{user}/{album} | albumsDelete | Delete an album | - | -
  POST /albums/{user}/{album}/transfer | albumsTransfer | Transfer an album to a new owner | new_owner! "Username" | Album
  POST /albums/{user}/{album}/copies | albumsCopy | Copy an album | name | Album
  GET /albums/{user}/{album}/stats | albumsGetStats | Get an album's traffic | since:date | Stats
  GET /albums/{user}/{album}/fans | albumsListFans | List the users who favourited an album | - | User[]
  GET /albums/{user}/{album}/watchers | albumsListWatchers | List an album's watchers | - | User[]
  PUT /albums/{user}/{album}/subscription | albumsWatch | Watch an album | - | -
  DELETE /albums/{user}/{album}/subscription | albumsUnwatch | Stop watching an album | - | -
  PUT /albums/{user}/{album}/keywords | albumsReplaceKeywords | Replace all of an album's keywords | keywords[]! | -
  PUT /albums/{user}/{album}/keywords/{keyword} | albumsAddKeyword | Add a keyword to an album | - | -
  DELETE /albums/{user}/{album}/keywords/{keyword} | albumsDeleteKeyword | Remove a keyword from an album | - | -
  GET /albums/{user}/{album}/editors | albumsListEditors | List an album's editors | - | Editor[]
  GET /albums/{user}/{album}/editors/{editor} | albumsCheckEditor | Check whether a user is an editor of an album | - | -
  PUT /albums/{user}/{album}/editors/{editor} | albumsPutEditor | Add an editor or change their permission | permission(view,edit,admin) | -
  DELETE /albums/{user}/{album}/editors/{editor} | albumsDeleteEditor | Remove an editor from an album | - | -
  GET /albums/{user}/{album}/editors/{editor}/permission | albumsGetEditorPermission | Get an editor's permission | - | Editor
  GET /albums/{user}/{album}/links | albumsListLinks | List share links | - | ShareLink[]
  POST /albums/{user}/{album}/links | albumsCreateLink | Create a share link | name; expires_on:date | ShareLink
  DELETE /albums/{user}/{album}/links/{link_id:integer} | albumsDeleteLink | Revoke a share link | - | -
  GET /albums/{user}/{album}/hooks | albumsListHooks | List an album's webhooks | - | Hook[]
  POST /albums/{user}/{album}/hooks | albumsCreateHook | Create a webhook | url!; events[]; active:boolean | Hook
  PATCH /albums/{user}/{album}/hooks/{hook_id:integer} | albumsEditHook | Edit a webhook | url; events[]; active:boolean | Hook
  DELETE /albums/{user}/{album}/hooks/{hook_id:integer} | albumsDeleteHook | Delete a webhook | - | -
  GET /photos/search | photosSearch | Search photos across all albums | q; camera; orientation(portrait,landscape,square); page:integer | data:Photo[]
  GET /albums/{user}/{album}/photos | photosList | List an album's photos | q; hidden:boolean; orientation(portrait,landscape,square); min_rating:integer; page:integer; limit:integer | Photo[]
  POST /albums/{user}/{album}/photos | photosCreate | Add a photo from a URL | source_url!; title; caption; place; taken_on:date | Photo
  GET /albums/{user}/{album}/photos/{photo_id:integer} | photosGet | Get a photo | - | Photo
  PATCH /albums/{user}/{album}/photos/{photo_id:integer} | photosEdit | Edit a photo | title; caption; alt_text; place; taken_on:date; rating:integer; hidden:boolean | Photo
  DELETE /albums/{user}/{album}/photos/{photo_id:integer} | photosDelete | Delete a photo | - | -
  DELETE /albums/{user}/{album}/photos | photosClear | Delete all photos of an album | - | -
  POST /albums/{user}/{album}/photos/{photo_id:integer}/rotate | photosRotate | Rotate a photo | degrees:integer! | Photo
  GET /albums/{user}/{album}/photos/{photo_id:integer}/comments | photosListComments | List the comments on a photo | - | Comment[]
  POST /albums/{user}/{album}/photos/{photo_id:integer}/comments | photosCreateComment | Comment on a photo | body! | Comment
  DELETE /albums/{user}/{album}/photos/{photo_id:integer}/comments/{comment_id:integer} | photosDeleteComment | Delete a comment on a photo | - | -
  GET /reviews/search | reviewsSearch | Search review threads across your albums | q; state(open,resolved,all); assigned:boolean "Assigned to you"; created:boolean "Opened by you"; page:integer | Review[]
  GET /albums/{user}/{album}/reviews | reviewsList | List an album's review threads | state(open,resolved,all); q; labels[]; assigned_to "Username"; created_by "Username"; round:integer; since:date; page:integer; limit:integer | Review[]
  POST /albums/{user}/{album}/reviews | reviewsCreate | Open a review thread | title!; body; assignees[] "Usernames"; labels:integer[]; round:integer; priority(low,normal,urgent); due_date:date | Review
  GET /albums/{user}/{album}/reviews/{number:integer} | reviewsGet | Get a review thread | - | Review
  PATCH /albums/{user}/{album}/reviews/{number:integer} | reviewsEdit | Edit a review thread | title; body; state(open,resolved); assignees[] "Usernames"; round:integer; priority(low,normal,urgent); due_date:date | Review
  DELETE /albums/{user}/{album}/reviews/{number:integer} | reviewsDelete | Delete a review thread | - | -
  POST /albums/{user}/{album}/reviews/{number:integer}/pin | reviewsPin | Pin a review thread | - | -
  DELETE /albums/{user}/{album}/reviews/{number:integer}/pin | reviewsUnpin | Unpin a review thread | - | -
  PUT /albums/{user}/{album}/reviews/{number:integer}/subscription | reviewsSubscribe | Subscribe to a review thread | - | -
  DELETE /albums/{user}/{album}/reviews/{number:integer}/subscription | reviewsUnsubscribe | Unsubscribe from a review thread | - | -
  GET /albums/{user}/{album}/reviews/{number:integer}/timeline | reviewsListTimeline | List the events of a review thread | - | Event[]
  POST /albums/{user}/{album}/reviews/{number:integer}/labels | reviewsAddLabels | Add labels to a review thread | labels:integer[]! | Label[]
  PUT /albums/{user}/{album}/reviews/{number:integer}/labels | reviewsReplaceLabels | Replace a review thread's labels | labels:integer[]! | Label[]
  DELETE /albums/{user}/{album}/reviews/{number:integer}/labels | reviewsClearLabels | Remove all labels from a review thread | - | -
  DELETE /albums/{user}/{album}/reviews/{number:integer}/labels/{label_id:integer} | reviewsRemoveLabel | Remove a label from a review thread | - | -
  GET /albums/{user}/{album}/reviews/{number:integer}/comments | reviewsListComments | List the comments on a review thread | since:date | Comment[]
  POST /albums/{user}/{album}/reviews/{number:integer}/comments | reviewsCreateComment | Add a comment to a review thread | body! | Comment
  GET /albums/{user}/{album}/reviews/{number:integer}/assets | reviewsListAttachments | List a review thread's attachments | - | Attachment[]
  POST /albums/{user}/{album}/reviews/{number:integer}/assets | reviewsCreateAttachment | Attach a file to a review thread | url!; name | Attachment
  DELETE /albums/{user}/{album}/reviews/{number:integer}/assets/{asset_id:integer} | reviewsDeleteAttachment | Delete a review thread's attachment | - | -
  POST /albums/{user}/{album}/reviews/{number:integer}/reactions | reviewsPostReaction | React to a review thread | content!(heart,thumbs_up,thumbs_down,eyes) | Reaction
  GET /albums/{user}/{album}/comments | commentsListAll | List all review comments in an album | since:date | Comment[]
  PATCH /albums/{user}/{album}/comments/{comment_id:integer} | commentsEdit | Edit a review comment | body! | Comment
  DELETE /albums/{user}/{album}/comments/{comment_id:integer} | commentsDelete | Delete a review comment | - | -
  GET /albums/{user}/{album}/comments/{comment_id:integer}/assets | commentsListAttachments | List a comment's attachments | - | Attachment[]
  POST /albums/{user}/{album}/comments/{comment_id:integer}/assets | commentsCreateAttachment | Attach a file to a comment | url!; name | Attachment
  GET /albums/{user}/{album}/comments/{comment_id:integer}/reactions | commentsListReactions | List the reactions to a comment | - | Reaction[]
  POST /albums/{user}/{album}/comments/{comment_id:integer}/reactions | commentsPostReaction | React to a comment | content!(heart,thumbs_up,thumbs_down,eyes) | Reaction
  GET /albums/{user}/{album}/labels | labelsList | List an album's labels | - | Label[]
  POST /albums/{user}/{album}/labels | labelsCreate | Create a label | name!; colour!; description | Label
  PATCH /albums/{user}/{album}/labels/{label_id:integer} | labelsEdit | Update a label | name; colour; description | Label
  DELETE /albums/{user}/{album}/labels/{label_id:integer} | labelsDelete | Delete a label | - | -
  GET /albums/{user}/{album}/rounds | roundsList | List an album's proofing rounds | state(open,closed,all); name | Round[]
  POST /albums/{user}/{album}/rounds | roundsCreate | Create a proofing round | title!; description; due_on:date | Round
  GET /albums/{user}/{album}/rounds/{round_id:integer} | roundsGet | Get a proofing round | - | Round
  PATCH /albums/{user}/{album}/rounds/{round_id:integer} | roundsEdit | Update a proofing round | title; description; state(open,closed); due_on:date | Round
  DELETE /albums/{user}/{album}/rounds/{round_id:integer} | roundsDelete | Delete a proofing round | - | -
  GET /boards | boardsList | List your mood boards | - | Board[]
  POST /boards | boardsCreate | Create a mood board | name!; description; secret:boolean | Board
  PATCH /boards/{board_id:integer} | boardsEdit | Edit a mood board | name; description; secret:boolean | Board
  DELETE /boards/{board_id:integer} | boardsDelete | Delete a mood board | - | -
  GET /boards/{board_id:integer}/photos | boardsListPhotos | List the photos on a mood board | - | Photo[]
  PUT /boards/{board_id:integer}/photos/{photo_id:integer} | boardsAddPhoto | Save a photo to a mood board | - | -
  DELETE /boards/{board_id:integer}/photos/{photo_id:integer} | boardsRemovePhoto | Take a photo off a mood board | - | -
  POST /studios | studiosCreate | Create a studio | name!; description; website | Studio
  GET /studios/{studio} | studiosGet | Get a studio | - | Studio
  PATCH /studios/{studio} | studiosEdit | Edit a studio | name; description; website | Studio
  GET /studios/{studio}/albums | studiosListAlbums | List a studio's albums | page:integer | Album[]
  POST /studios/{studio}/albums | studiosCreateAlbum | Create an album in a studio | name!; description; private:boolean | Album
  GET /studios/{studio}/members | studiosListMembers | List a studio's members | - | User[]
  PUT /studios/{studio}/members/{username} | studiosAddMember | Add a member to a studio | - | -
  DELETE /studios/{studio}/members/{username} | studiosRemoveMember | Remove a member from a studio | - | -
  GET /studios/{studio}/labels | studiosListLabels | List a studio's shared labels | - | Label[]
  POST /studios/{studio}/labels | studiosCreateLabel | Create a shared label for a studio | name!; colour! | Label
  GET /studios/{studio}/hooks | studiosListHooks | List a studio's webhooks | - | Hook[]
conversations: |
  - | What albums do I have? | api.meListAlbums
  done | Make the [second](album) one [private](private=true). | api.albumsEdit
  done | Who else can work on [it](album)? | api.albumsListEditors
  done | Remove [Tobias](editor). | api.albumsDeleteEditor

  - | Show me the [open](state=open) reviews in [marit/coastal-light](album). | api.reviewsList
  done | Assign the one about the [crooked horizon](number) to [me](assignees). | api.reviewsEdit
  done | Add a comment saying [I'll straighten it tonight](body). | api.reviewsCreateComment
  done | Thanks, that's a help. | thank

  - | Open a review in my [Harbour Nights](album) album titled "[Delete the duplicate photo on page two](title)". | api.reviewsCreate
  confirm | Give it to [osei](assignees) as well, and mark it [urgent](priority=urgent). |
  done | Label [it](number) [layout](labels). | api.reviewsAddLabels

  - | I need to raise some feedback. | api.reviewsCreate
  album | It's for [Lindqvist Wedding](album). |
  title | [Bride's veil is blown out in the church shots](title) |

  - | Who's handling #[14](number) in [brand-refresh](album)? | api.reviewsGet
  done | When is [it](number) due? | api.reviewsGet
  done | Push that to [next Friday](due_date). | api.reviewsEdit

  - | [Close](state=resolved) review [7](number) in [fennwick/menu-cards](album). | api.reviewsEdit

  - | The [skin tones](number) thread in [Autumn Lookbook](album) is [sorted now](state=resolved). | api.reviewsEdit
  done | What's still [outstanding](state=open) [there](album)? | api.reviewsList

  - | Please [reopen](state=open) #[3](number); the client spotted the same problem again. | api.reviewsEdit
  album | [odalys/packaging-2025](album) |

  - | Give [Priyanka](editor) [edit](permission=edit) access to [Salt Flats](album). | api.albumsPutEditor
  confirm | Actually, make that [admin](permission=admin). |

  - | Share my [family](album) album with [gran-edith](editor), [read-only](permission=view). | api.albumsPutEditor

  - | Add [Wendell Achterberg](editor) as an editor. | api.albumsPutEditor
  album | The one with the [gig posters](album). |

  - | What level of access does [juno_k](editor) have on [marit/portraits](album)? | api.albumsGetEditorPermission
  done | Drop [her](editor) to [view only](permission=view). | api.albumsPutEditor

  - | [Caspar](editor) has left the agency, so he shouldn't be on [Client Proofs](album) any more. | api.albumsDeleteEditor

  - | Create a [private](private=true) album called [Iceland in March](name). | api.meCreateAlbum
  done | Add [https://files.example.org/glacier.jpg](source_url) to [it](album) as "[Blue Ice](title)". | api.photosCreate
  done | Caption [it](photo_id): [Inside the cave, just after dawn](caption) | api.photosEdit

  - | Could you start a new album for me? | api.meCreateAlbum
  name | Call it [Open Studio Review](name). |
  confirm | Add the description "[Work shown at the spring open day](description)". |

  - | Set up an album named [bakery-signage](name) under the [Northlamp](studio) studio. | api.studiosCreateAlbum

  - | New album: [type-specimens](name), [public](private=false), [public domain](licence=public_domain). | api.meCreateAlbum

  - | Find albums about [brutalism](q). | api.albumsSearch
  done | Favourite the [first](album) one. | api.mePutFavourite || Then show me [its](album) photos. | api.photosList

  - | What has [Ximena Duarte](username) published? | api.usersListAlbums
  done | Tell me more about the [market](album) one. | api.albumsGet
  done | Follow [her](username) for me. | api.mePutFollow

  - | Who follows me? | api.meListFollowers
  done | Where is the [last](username) one based? | api.usersGet
  done | Follow [him](username) back. | api.mePutFollow

  - | I've seen enough of [drone_dave](username); take him out of my feed. | api.meDeleteFollow

  - | Whose work am I following? | api.meListFollowing
  done | Unfollow [Halvard](username). | api.meDeleteFollow

  - | Which albums have I starred? | api.meListFavourites
  done | Take [the-quiet-north](album) off that list. | api.meDeleteFavourite

  - | I love [Ansa's Winter Birds](album). Save it to my favourites. | api.mePutFavourite

  - | How many photos are in [Street](album)? | api.albumsGet api.photosList

  - | Is [teodor/night-trams](album) public? | api.albumsGet
  done | What licence is [it](album) under? | api.albumsGet
  done | Do I have any [unread](unread=true) notifications? | api.notifyList

  - | List the [portrait-format](orientation=portrait) shots in [Lisbon](album). | api.photosList
  done | Which lens did I use for the [third](photo_id) one? | api.photosGet
  done | Give [it](photo_id) [5](rating) stars. | api.photosEdit
  done | Delete the [tram stop](photo_id) one. | api.photosDelete

  - | [Hide](hidden=true) [IMG_4471](photo_id) in [School Play](album); a parent has asked. | api.photosEdit

  - | Rename the photo [Untitled 12](photo_id) to [Fog over the Weir](title). | api.photosEdit
  album | It should be in [River Walks](album). |

  - | Clear the [caption](caption=null) on [Red Door](photo_id) in the [doors](album) album. | api.photosEdit

  - | The [date](taken_on=?) on the [lighthouse](photo_id) picture is wrong. | api.photosEdit
  taken_on | It was [3 August 2023](taken_on). |

  - | I'd like to edit a photo in [Allotment](album). | api.photosEdit
  photo_id | The one of the [scarecrow in the snow](photo_id). |
  change | Set the location to [Hebble Bridge](place). |

  - | Get rid of the [blurry heron](photo_id) shot in [Wetlands](album). | api.photosDelete

  - | Delete my [test-uploads](album) album. | api.albumsDelete

  - | [Archive](archived=true) [Summer Campaign](album); we've wrapped it up. | api.albumsEdit
  done | Which other albums are [archived](archived=true)? | api.albumsSearch

  - | Stop people [downloading](allow_downloads=false) from [ines/fine-art](album). | api.albumsEdit

  - | Turn [watermarks on](watermarked=true) and [comments off](allow_comments=false) for [Proofs](album). | api.albumsEdit

  - | Use [Golden Hour](photo_id) on my [Warm Tones](board_id) mood board. | api.boardsAddPhoto

  - | Make [First Dance](cover_photo_id) the cover of the [Okafor wedding](album) album. | api.albumsEdit

  - | Update the [sketchbook](album) album. | api.albumsEdit
  change | Its description should read "[Daily drawings, mostly in ink](description)". |

  - | [Misc](album) needs a better [name](name=?). | api.albumsEdit
  name | [Odds and Ends](name) |

  - | Change the description of [rui/ceramics](album) to: [Glaze tests and finished pots](description) | api.albumsEdit

  - | What's [assigned to me](assigned=true) at the moment? | api.reviewsSearch
  done | Open the [top](number) one. | api.reviewsGet
  done | What have people said on [it](number)? | api.reviewsListComments
  done | Put a [heart](content=heart) on the [last](comment_id) comment. | api.commentsPostReaction

  - | Has anyone raised anything about [kerning](q) in any album? | api.reviewsSearch

  - | Which threads in [Annual Report](album) are with [Dagny](assigned_to)? | api.reviewsList
  done | Hand the [cover](number) one over to [Lucan](assignees). | api.reviewsEdit

  - | List the [resolved](state=resolved) threads labelled [retouch](labels) in [pellam/headshots](album). | api.reviewsList

  - | What feedback has [bea-v](created_by) left on [Logo Options](album) since [Monday](since)? | api.reviewsList

  - | Show me the review threads. | api.reviewsList api.reviewsSearch
  album | For [kiosk-icons](album), please. |

  - | Take [Noor](!assignees) off #[22](number) in [catalogue](album) and put [Emeka](assignees) on it. | api.reviewsEdit

  - | [Unassign everyone](assignees=null) from the [font licence](number) review. | api.reviewsEdit
  album | I'm not sure, let me check. | unsure

  - | Move review [9](number) of [Trade Stand](album) into the [Final Proofs](round) round. | api.reviewsEdit

  - | The thread about [missing bleed](number) in [flyers](album) is now [top priority](priority=urgent). | api.reviewsEdit

  - | Retitle #[5](number) in [wren/zine-04](album) as "[Close crop on the cover photo](title)". | api.reviewsEdit

  - | There's no [deadline](due_date=null) on the [sky replacement](number) review any more. | api.reviewsEdit

  - | I need to change review [18](number) in [Interiors](album). | api.reviewsEdit
  change | Make it [low](priority=low) priority and due on [30 June](due_date). |

  - | Mark a review as [resolved](state=resolved) in [Menus](album). | api.reviewsEdit
  number | [Prices are hard to read on the dark background](number) |

  - | Delete thread #[31](number) from [marit/coastal-light](album); I opened it by mistake. | api.reviewsDelete

  - | The "[asdf](number)" review in [Posters](album) is just spam. Bin it. | api.reviewsDelete

  - | Comment on #[2](number) in [ilse/book-jackets](album): [Approved, please close this once the spine is fixed.](body) | api.reviewsCreateComment

  - | Reply to the [colour cast](number) thread in [Food](album). | api.reviewsCreateComment
  body | [That's the tungsten lamp. I'll correct the whole set.](body) |

  - | Let them know on review [11](number) that [the new export is up](body). | api.reviewsCreateComment
  album | Hang on, which albums does [Northlamp](studio) have? | api.studiosListAlbums

  - | Leave "[Wonderful light!](body)" under the [Morning Ferry](photo_id) photo in [teodor/harbour](album). | api.photosCreateComment

  - | Any comments on my [Fox Cub](photo_id) picture? | api.photosListComments
  done | Delete the one about [cheap followers](comment_id). | api.photosDeleteComment

  - | Read me the discussion on #[6](number) in [App Screens](album). | api.reviewsListComments
  done | Change the [second](comment_id) comment to say "[Use the darker blue instead](body)". | api.commentsEdit
  done | Does [that](comment_id) comment have any files attached? | api.commentsListAttachments

  - | Remove my comment about [the invoice](comment_id) from the [venue shots](album) album's reviews. | api.commentsDelete

  - | Flag in [Product Shots](album) that [the kettle has a fingerprint on it](title), and assign it to [Yusuf](assignees). | api.reviewsCreate

  - | File a review on [oona/wayfinding](album) called [Arrows point the wrong way](title), with the description "[See the level 2 lift lobby sign](body)". | api.reviewsCreate
  confirm | Wrong album, sorry. It's [oona/wayfinding-v2](album). | refuse

  - | New thread for [Yearbook](album): [Add labels to the team photos](title). Due [Thursday](due_date). | api.reviewsCreate
  confirm | Put it in the [Second Pass](round) round too. |

  - | Start a review called "[Dust spots](title)" with the [retouch](labels) and [print](labels) labels. | api.reviewsCreate
  album | [dunes](album) |
  confirm | Add [client request](labels) as well. | add

  - | Which labels does [Autumn Lookbook](album) use? | api.labelsList
  done | Add one called [needs reshoot](name), in [#d9480f](colour). | api.labelsCreate
  done | And delete the [old-crop](label_id) one. | api.labelsDelete

  - | Create a label named [approved](name) in the [brand-refresh](album) album. | api.labelsCreate
  colour | [Green](colour), please. |

  - | Tag #[8](number) in [Posters](album) as [typography](labels). | api.reviewsAddLabels

  - | Take the [blocked](label_id) label off review [4](number) in [catalogue](album). | api.reviewsRemoveLabel

  - | Strip every label from the [foil stamp](number) thread. | api.reviewsClearLabels

  - | Replace all the labels on #[16](number) in [Interiors](album) with just [final](labels). | api.reviewsReplaceLabels

  - | In [Menus](album), rename the [wip](label_id) label to [in progress](name). | api.labelsEdit

  - | What proofing rounds are [open](state=open) for [Annual Report](album)? | api.roundsList
  done | [Close](state=closed) the [first](round_id). | api.roundsEdit || Then add a new one called [Board Sign-off](title). | api.roundsCreate

  - | Schedule a [Printer Check](title) round on [wren/zine-04](album) for [12 May](due_on). | api.roundsCreate

  - | When is the [Client Picks](round_id) round due in [Lindqvist Wedding](album)? | api.roundsGet
  done | Extend [it](round_id) to [the 28th](due_on). | api.roundsEdit
  done | Which threads are in [that](round) round? | api.reviewsList

  - | We won't need the [Extra Revisions](round_id) round in [Logo Options](album) after all. | api.roundsDelete

  - | Look up users called [Sunniva](q). | api.usersSearch
  done | Show the [second](username) one's albums. | api.usersListAlbums

  - | Does [kofi.makes](username) have a website? | api.usersGet
  done | Who follows [him](username)? | api.usersListFollowers

  - | Which account am I signed in with? | api.meGet
  done | Change my bio to "[Editorial photographer and occasional printer](bio)". | api.meEdit

  - | I'm fully booked, so show me as [not available for hire](for_hire=false). | api.meEdit

  - | I've moved to [Tromsø](location). | api.meEdit

  - | Edit my profile, please. | api.meEdit
  change | Remove the [website](website=null). |

  - | Switch me to [dark](theme=dark) mode. | api.meEditSettings

  - | Remove my profile picture. | api.meDeleteAvatar

  - | Block [promo_bot_88](username). | api.meBlockUser || And show me everyone I've blocked. | api.meListBlocks

  - | Am I following [Ximena](username)? | api.meCheckFollowing

  - | Who has favourited [Salt Flats](album)? | api.albumsListFans

  - | How much traffic has [Street](album) had since [1 January](since)? | api.albumsGetStats

  - | Notify me whenever something changes in [ansa/winter-birds](album). | api.albumsWatch

  - | Mute the [paper stock](number) thread in [flyers](album). | api.reviewsUnsubscribe

  - | Pin #[1](number) in [Yearbook](album). | api.reviewsPin || Also unpin #[12](number). | api.reviewsUnpin

  - | Make a share link for [Okafor wedding](album) that expires on [31 October](expires_on). | api.albumsCreateLink
  done | What other links does [it](album) have? | api.albumsListLinks
  done | Revoke the [florist](link_id) one. | api.albumsDeleteLink

  - | Attach [https://files.example.org/markup.pdf](url) to review [10](number) in [Trade Stand](album). | api.reviewsCreateAttachment

  - | Are there any webhooks on [pellam/headshots](album)? | api.albumsListHooks
  done | [Disable](active=false) the [first](hook_id) one. | api.albumsEditHook

  - | Hand ownership of [bakery-signage](album) to [lucan](new_owner). | api.albumsTransfer

  - | Duplicate [Wedding Template](album) as [Marsh Wedding](name). | api.albumsCopy

  - | Add the keyword [analogue](keyword) to [Lisbon](album). | api.albumsAddKeyword

  - | Turn the [Staircase](photo_id) photo [90](degrees) degrees. | api.photosRotate

  - | Show my mood boards. | api.boardsList
  done | What's on the [kitchen](board_id) one? | api.boardsListPhotos
  done | Take [Green Tiles](photo_id) off [it](board_id). | api.boardsRemovePhoto

  - | Make a [secret](secret=true) board called [Album Cover Ideas](name). | api.boardsCreate

  - | Who belongs to [Paper Crane](studio) studio? | api.studiosListMembers
  done | Add [odalys](username). | api.studiosAddMember

  - | Search all photos for [lavender fields](q). | api.photosSearch

  - | Which shots in [Wetlands](album) are rated [4](min_rating) or better? | api.photosList

  - | Reset the rating on [DSC_0932](photo_id) to [0](rating) and [make it visible again](hidden=false). | api.photosEdit

  - | I want to upload a picture. | api.photosCreate
  album | Put it in [Garden](album). |
  source_url | [https://img.example.net/peony.png](source_url) |
  confirm | Title it [First Peony](title), please. |

  - | Add a photo to [doors](album). | api.photosCreate
  source_url | Never mind. Just list what's already in [there](album). | cancel api.photosList

  - | Delete an album. | api.albumsDelete
  album | First, remind me which albums I own. | api.meListAlbums

  - | Invite someone to [App Screens](album) as an [admin](permission=admin). | api.albumsPutEditor
  editor | Her username is [thea-r](editor). |

  - | Pull up a review from [Food](album). | api.reviewsGet
  number | Number [27](number). |
  done | Who opened [it](number)? | api.reviewsGet

  - | Follow someone for me. | api.mePutFollow
  username | I can't remember his handle. | unsure

  - | Create an album named [Spring Fair](name). | api.meCreateAlbum || Give [Dagny](editor) [write](permission=edit) access to [it](album). | api.albumsPutEditor

  - | Comment "[Fixed in the latest export](body)" on #[13](number) in [kiosk-icons](album). | api.reviewsCreateComment || Then [resolve](state=resolved) [it](number). | api.reviewsEdit

  - | Unfavourite [rui/ceramics](album) | api.meDeleteFavourite || and unfollow [rui](username). | api.meDeleteFollow

  - | Who are the collaborators on [fennwick/menu-cards](album)? | api.albumsListEditors || And what reviews are [open](state=open) on [it](album)? | api.reviewsList

  - | [Publish](private=false) [Iceland in March](album). | api.albumsEdit || Then mark all my notifications as read. | api.notifyReadAll

  - | Rename [scans](album) to [Negatives 1994](name). | api.albumsEdit
  confirm | No, [Negatives 1995](name). | refuse

  - | Give the [logo spacing](number) review to [Bea](assignees). | api.reviewsEdit
  confirm | Before that, is [Bea](editor) even an editor on [Logo Options](album)? | api.albumsCheckEditor

  - | Something needs changing on the [First Pass](round_id) round in [Yearbook](album). | api.roundsEdit
  change | The [due date](due_on=?). |

  - | Order three A2 prints of Blue Ice. | request

  - | Can you remove the background from this photo? | request

  - | Merge the Lisbon and Porto albums into one. | request

  - | Send Priyanka a direct message about Saturday. | request

  - | Invoice the Lindqvists for their wedding album. | request

  - | Book me a studio with a white backdrop for Tuesday. | request

  - | Which of my photos would win a competition? | request

  - | Get me a thousand new followers. | request

  - | Good morning! What can you do here? | greet ask_abilities

  - | The light was unbelievable this morning. | chat

  - | Hello. Show me the [most popular](sort=popular) [letterpress](q) albums. | greet api.albumsSearch
  done | Who owns the [third](album)? | api.albumsGet
  done | Lovely, thank you. | thank

  - | What has [Halvard](username) favourited? | api.usersListFavourites

  - | Open a thread on [Garden](album). | api.reviewsCreate
  title | Let's call it "[Follow up with the printer](title)". |
  confirm | It's for [Noor](assignees) and [Emeka](assignees). |

  - | Is the review about [glare on the glasses](number) in [headshots](album) closed yet? | api.reviewsGet

  - | Where was [Lone Pine](photo_id) taken? | api.photosGet
  done | Set [its](photo_id) alt text to "[A single pine on a granite ridge](alt_text)". | api.photosEdit

  - | How many views has the [puffin](photo_id) photo in [ansa/cliffs](album) had? | api.photosGet

  - | Give me the details of [Paper Crane's Festival Identity](album). | api.albumsGet
  done | Open a review [there](album): [Yellow is too pale for outdoor banners](title) | api.reviewsCreate

  - | Show [Portfolio](album) as a [slideshow](layout=slideshow), and [don't display the camera data](show_exif=false). | api.albumsEdit

  - | [Bring back](archived=false) my [2019 Travels](album) album from the archive. | api.albumsEdit

  - | Generate an access token called [darkroom-sync](name). | api.meCreateToken

  - | List the threads [I started](created=true) that are [still open](state=open). | api.reviewsSearch
  done | Delete the [last](number) one. | api.reviewsDelete

  - | Set up a studio called [Low Tide Collective](name). | api.studiosCreate
  confirm | Its website is [lowtide.example.com](website). |

  - | Bring up everything in the [Night Market](album) album. | api.photosList
  done | The [noodle stall](photo_id) one is a duplicate, so it can go. | api.photosDelete
  done | Are there any [hidden](hidden=true) ones? | api.photosList

  - | Is anything [waiting for a fix](state=open) in [sunniva/label-art](album)? | api.reviewsList
  done | What does the [fourth](number) one say? | api.reviewsGet
  done | [That](number)'s [done](state=resolved). | api.reviewsEdit
  done | Start another: [Barcode overlaps the illustration](title). | api.reviewsCreate

  - | Who can see [Newborn Session](album)? | api.albumsListEditors
  done | Let [the-marshes](editor) [look at](permission=view) [it](album) too. | api.albumsPutEditor

  - | I no longer need the album with the [old business cards](album). Remove it for good. | api.albumsDelete

  - | Create a review thread titled [Album title is misspelt](title) in the [Graduation](album) album. | api.reviewsCreate
  done | Make [me](assignees) the assignee. | api.reviewsEdit

  - | Who is [oona](username)? | api.usersGet
  done | What has [she](username) been up to [today](date)? | api.usersListActivity

  - | Add a round to [Festival Identity](album). | api.roundsCreate
  title | [Sponsor Review](title) |

  - | Make a [Bike Build](name) album, described as "[Frame to finish in forty photos](description)". | api.meCreateAlbum

  - | Update my [Textures](board_id) board. | api.boardsEdit
  change | It [shouldn't be secret](secret=false) any more. |

  - | Get me a list of albums with [botanical](q) in the name. | api.albumsSearch

  - | Restore the album I deleted last week. | request

  - | How many followers does [Wendell](username) have? | api.usersGet api.usersListFollowers

  - | Show me the photo "[Low Tide at First Light](photo_id)" in the [marit/coastal-light](album) album. | api.photosGet

  - | What does the review thread "[Skin tones look too orange](number)" in the [Headshots](album) album say? | api.reviewsGet

  - | open the [Final Picks for Print](round_id) round in the [Okafor Wedding](album) album | api.roundsGet

  - | details of '[Grandad With the Kite](photo_id)' from my [Summer in Orkney](album) album | api.photosGet

  - | In the [Menus](album) album, pull up the review titled "[Crop is cutting off the plate](number)". | api.reviewsGet

  - | album [Wetlands](album), photo [two egrets in the mist](photo_id) | api.photosGet

  - | Show me the photos in the "[Market Day Portraits](album)" album. | api.photosList

  - | details of the album "[Trains of the North](album)" | api.albumsGet

  - | what albums have I got | api.meListAlbums

  - | Has anybody on here got albums of [lighthouses](q)? | api.albumsSearch

  - | who's allowed to make changes to the [Product Shots](album) album | api.albumsListEditors

  - | Who works at the [pellam](studio) studio? | api.studiosListMembers

  - | Delete the photo "[Test Frame With Grey Card](photo_id)" from the [Client Proofs](album) album. | api.photosDelete

  - | give the "[Second Look With the Family](round_id)" round in the [Newborn Session](album) album until [Friday](due_on) | api.roundsEdit
