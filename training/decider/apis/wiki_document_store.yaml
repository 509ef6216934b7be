title: Inkhorn Wiki
things:
  User: 'id:integer; login; full_name; email:email; bio'
  Space: 'id:integer; owner:User; name; full_name; description; visibility(private,internal,public); archived:boolean; topics[]; page_count:integer'
  Page: 'id:integer; number:integer; title; body; folder:Folder; state(draft,in_review,published,outdated); author:User; reviewers:User[]; labels:Label[]; review_by:date; locked:boolean; updated_at:date-time'
  Folder: 'id:integer; name; parent:Folder; colour; description'
  Doc: 'id; filename; folder:Folder; description; size:integer; confidential:boolean; expires_on:date; uploader:User'
  Revision: 'rev:integer; summary; author:User; created_at:date-time'
  Comment: 'id:integer; text; author:User; resolved:boolean'
  Attachment: 'id:integer; name; url'
  Reaction: 'content; user:User'
  Label: 'id:integer; name; colour'
  Share: 'id:integer; user:User; access(view,comment,edit); expires_on:date'
  Link: 'token; url; expires_on:date; allow_download:boolean'
  Collaborator: 'user:User; role(reader,writer,admin)'
  Template: 'id:integer; name; body'
  Org: 'id:integer; name; description; website'
  Hook: 'id:integer; url; active:boolean; events[]'
  Key: 'id:integer; label; read_only:boolean'
  Notification: 'id:integer; subject; unread:boolean'
  Event: 'id:integer; summary; actor:User; at:date-time'
  Settings: 'language; digest(off,daily,weekly); editor(rich,markdown); auto_watch:boolean'
  Usage: 'used_mb:integer; quota_mb:integer'
routes: |
  GET /spaces/search | search_spaces_spaces_search_get | Search Spaces | q; visibility(private,internal,public); archived:boolean; limit:integer; offset:integer | data:Space[]
  GET /pages/search | search_pages_pages_search_get | Search Pages | q!; author; state(draft,in_review,published,outdated); limit:integer | data:Page[]
  GET /docs/search | search_docs_docs_search_get | Search Documents | q!; filetype(pdf,spreadsheet,slides,image) | data:Doc[]
  GET /spaces/{owner}/{space} | read_space_spaces__owner___space__get | Read Space | - | Space
  PATCH /spaces/{owner}/{space} | update_space_spaces__owner___space__patch | Update Space | name; description; visibility(private,internal,public); archived:boolean; topics[]; home_page:integer; allow_comments:boolean; allow_public_links:boolean; allow_export:boolean; require_review:boolean; show_authors:boolean; show_toc:boolean; indexable:boolean; is_template:boolean; trash_days:integer; language | Space
  DELETE /spaces/{owner}/{space} | delete_space_spaces__owner___space__delete | Delete Space | - | -
  POST /spaces/{owner}/{space}/transfer | transfer_space_transfer_post | Transfer Space | new_owner! | Space
  POST /spaces/{owner}/{space}/export | export_space_export_post | Export Space | format(pdf,html,markdown) | -
  GET /spaces/{owner}/{space}/activity | read_activity_activity_get | Read Space Activity | since:date | Event[]
  PUT /spaces/{owner}/{space}/logo | set_logo_logo_put | Set Space Logo | image_url! | -
  DELETE /spaces/{owner}/{space}/logo | delete_logo_logo_delete | Delete Space Logo | - | -
  GET /spaces/{owner}/{space}/watchers | list_space_watchers_watchers_get | List Space Watchers | - | User[]
  PUT /spaces/{owner}/{space}/watch | watch_space_watch_put | Watch Space | - | -
  DELETE /spaces/{owner}/{space}/watch | unwatch_space_watch_delete | Unwatch Space | - | -
  GET /spaces/{owner}/{space}/collabs | list_collabs_collabs_get | List Collaborators | - | Collaborator[]
  GET /spaces/{owner}/{space}/collabs/{login} | check_collab_collabs__login__get | Check If User Is Collaborator | - | Collaborator
  PUT /spaces/{owner}/{space}/collabs/{login} | put_collab_collabs__login__put | Add Or Update Collaborator | role(reader,writer,admin) | Collaborator
  DELETE /spaces/{owner}/{space}/collabs/{login} | remove_collab_collabs__login__delete | Remove Collaborator | - | -
  GET /spaces/{owner}/{space}/pages | list_pages_pages_get | List Pages | state(draft,in_review,published,outdated); folder_id:integer; label; author; q; updated_since:date; limit:integer; offset:integer | data:Page[]
  POST /spaces/{owner}/{space}/pages | create_page_pages_post | Create Page | title!; body; folder_id:integer; template_id:integer; state(draft,in_review,published,outdated); reviewers[] | Page
  POST /spaces/{owner}/{space}/pages/bulk-move | bulk_move_pages_bulk_move_post | Bulk Move Pages | numbers:integer[]!; folder_id:integer! | -
  GET /spaces/{owner}/{space}/pages/{number:integer} | read_page_pages__number__get | Read Page | - | Page
  PATCH /spaces/{owner}/{space}/pages/{number:integer} | update_page_pages__number__patch | Update Page | title; body; folder_id:integer; state(draft,in_review,published,outdated); reviewers[] "Logins"; review_by:date; locked:boolean; position:integer | Page
  DELETE /spaces/{owner}/{space}/pages/{number:integer} | delete_page_pages__number__delete | Delete Page | - | -
  POST /spaces/{owner}/{space}/pages/{number:integer}/append | append_page_append_post | Append Text To Page | text! | Page
  POST /spaces/{owner}/{space}/pages/{number:integer}/copy | copy_page_copy_post | Copy Page | title | Page
  POST /spaces/{owner}/{space}/pages/{number:integer}/export | export_page_export_post | Export Page | format(pdf,html,markdown) | -
  GET /spaces/{owner}/{space}/pages/{number:integer}/backlinks | list_backlinks_backlinks_get | List Backlinks | - | Page[]
  GET /spaces/{owner}/{space}/pages/{number:integer}/revs | list_revs_revs_get | List Revisions | - | Revision[]
  GET /spaces/{owner}/{space}/pages/{number:integer}/revs/{rev:integer} | read_rev_revs__rev__get | Read Revision | - | Revision
  POST /spaces/{owner}/{space}/pages/{number:integer}/revs/{rev:integer}/restore | restore_rev_restore_post | Restore Revision | - | Page
  DELETE /spaces/{owner}/{space}/pages/{number:integer}/revs/{rev:integer} | delete_rev_revs__rev__delete | Delete Revision | - | -
  GET /spaces/{owner}/{space}/pages/{number:integer}/labels | list_page_labels_labels_get | List Page Labels | - | Label[]
  POST /spaces/{owner}/{space}/pages/{number:integer}/labels | add_page_labels_labels_post | Add Labels To Page | labels:integer[]! | Label[]
  PUT /spaces/{owner}/{space}/pages/{number:integer}/labels | replace_page_labels_labels_put | Replace All Page Labels | labels:integer[]! | Label[]
  DELETE /spaces/{owner}/{space}/pages/{number:integer}/labels | clear_page_labels_labels_delete | Clear Page Labels | - | -
  DELETE /spaces/{owner}/{space}/pages/{number:integer}/labels/{label_id:integer} | remove_page_label_labels__label_id__delete | Remove Label From Page | - | -
  GET /spaces/{owner}/{space}/pages/{number:integer}/comments | list_page_comments_comments_get | List Page Comments | resolved:boolean | Comment[]
  POST /spaces/{owner}/{space}/pages/{number:integer}/comments | create_page_comment_comments_post | Create Page Comment | text! | Comment
  GET /spaces/{owner}/{space}/pages/{number:integer}/attachments | list_page_attachments_attachments_get | List Page Attachments | - | Attachment[]
  POST /spaces/{owner}/{space}/pages/{number:integer}/attachments | create_page_attachment_attachments_post | Create Page Attachment | url!; name | Attachment
  DELETE /spaces/{owner}/{space}/pages/{number:integer}/attachments/{attachment_id:integer} | delete_page_attachment_delete | Delete Page Attachment | - | -
  GET /spaces/{owner}/{space}/pages/{number:integer}/reactions | list_page_reactions_reactions_get | List Page Reactions | - | Reaction[]
  POST /spaces/{owner}/{space}/pages/{number:integer}/reactions | add_page_reaction_reactions_post | Add Page Reaction | content!(like,heart,laugh,confused) | Reaction
  PUT /spaces/{owner}/{space}/pages/{number:integer}/subscription | subscribe_page_subscription_put | Subscribe To Page | - | -
  DELETE /spaces/{owner}/{space}/pages/{number:integer}/subscription | unsubscribe_page_subscription_delete | Unsubscribe From Page | - | -
  PUT /spaces/{owner}/{space}/pages/{number:integer}/favourite | favourite_page_favourite_put | Favourite Page | - | -
  DELETE /spaces/{owner}/{space}/pages/{number:integer}/favourite | unfavourite_page_favourite_delete | Unfavourite Page | - | -
  GET /spaces/{owner}/{space}/pages/{number:integer}/shares | list_page_shares_shares_get | List Page Shares | - | Share[]
  POST /spaces/{owner}/{space}/pages/{number:integer}/shares | share_page_shares_post | Share Page | login!; access(view,comment,edit); expires_on:date | Share
  PATCH /spaces/{owner}/{space}/pages/{number:integer}/shares/{share_id:integer} | update_page_share_shares__share_id__patch | Update Page Share | access(view,comment,edit); expires_on:date | Share
  DELETE /spaces/{owner}/{space}/pages/{number:integer}/shares/{share_id:integer} | delete_page_share_shares__share_id__delete | Delete Page Share | - | -
  DELETE /spaces/{owner}/{space}/pages/{number:integer}/shares | clear_page_shares_shares_delete | Clear All Page Shares | - | -
  GET /spaces/{owner}/{space}/comments | list_space_comments_comments_get | List All Comments In Space | since:date | Comment[]
  GET /spaces/{owner}/{space}/comments/{comment_id:integer} | read_comment_comments__comment_id__get | Read Comment | - | Comment
  PATCH /spaces/{owner}/{space}/comments/{comment_id:integer} | update_comment_comments__comment_id__patch | Update Comment | text; resolved:boolean | Comment
  DELETE /spaces/{owner}/{space}/comments/{comment_id:integer} | delete_comment_comments__comment_id__delete | Delete Comment | - | -
  GET /spaces/{owner}/{space}/comments/{comment_id:integer}/reactions | list_comment_reactions_get | List Comment Reactions | - | Reaction[]
  POST /spaces/{owner}/{space}/comments/{comment_id:integer}/reactions | add_comment_reaction_post | Add Comment Reaction | content!(like,heart,laugh,confused) | Reaction
  DELETE /spaces/{owner}/{space}/comments/{comment_id:integer}/reactions | remove_comment_reaction_delete | Remove Comment Reaction | content!(like,heart,laugh,confused) | -
  GET /spaces/{owner}/{space}/comments/{comment_id:integer}/attachments | list_comment_attachments_get | List Comment Attachments | - | Attachment[]
  POST /spaces/{owner}/{space}/comments/{comment_id:integer}/attachments | create_comment_attachment_post | Create Comment Attachment | url!; name | Attachment
  DELETE /spaces/{owner}/{space}/comments/{comment_id:integer}/attachments/{attachment_id:integer} | delete_comment_attachment_delete | Delete Comment Attachment | - | -
  GET /spaces/{owner}/{space}/folders | list_folders_folders_get | List Folders | parent_id:integer | Folder[]
  POST /spaces/{owner}/{space}/folders | create_folder_folders_post | Create Folder | name!; parent_id:integer; colour; description | Folder
  GET /spaces/{owner}/{space}/folders/{folder_id:integer} | read_folder_folders__folder_id__get | Read Folder | - | Folder
  PATCH /spaces/{owner}/{space}/folders/{folder_id:integer} | update_folder_folders__folder_id__patch | Update Folder | name; parent_id:integer; colour; description | Folder
  DELETE /spaces/{owner}/{space}/folders/{folder_id:integer} | delete_folder_folders__folder_id__delete | Delete Folder | - | -
  GET /spaces/{owner}/{space}/folders/{folder_id:integer}/shares | list_folder_shares_shares_get | List Folder Shares | - | Share[]
  POST /spaces/{owner}/{space}/folders/{folder_id:integer}/shares | share_folder_shares_post | Share Folder | login!; access(view,comment,edit); expires_on:date | Share
  DELETE /spaces/{owner}/{space}/folders/{folder_id:integer}/shares/{share_id:integer} | delete_folder_share_shares__share_id__delete | Delete Folder Share | - | -
  GET /spaces/{owner}/{space}/docs | list_docs_docs_get | List Documents | folder_id:integer; filetype(pdf,spreadsheet,slides,image); confidential:boolean; limit:integer | data:Doc[]
  POST /spaces/{owner}/{space}/docs | import_doc_docs_post | Import Document From Url | url!; filename; folder_id:integer | Doc
  GET /spaces/{owner}/{space}/docs/{doc_id} | read_doc_docs__doc_id__get | Read Document | - | Doc
  PATCH /spaces/{owner}/{space}/docs/{doc_id} | update_doc_docs__doc_id__patch | Update Document | filename; folder_id:integer; description; confidential:boolean; expires_on:date | Doc
  DELETE /spaces/{owner}/{space}/docs/{doc_id} | delete_doc_docs__doc_id__delete | Delete Document | - | -
  POST /spaces/{owner}/{space}/docs/{doc_id}/checkout | checkout_doc_checkout_post | Check Out Document | - | Doc
  POST /spaces/{owner}/{space}/docs/{doc_id}/checkin | checkin_doc_checkin_post | Check In Document | note | Doc
  GET /spaces/{owner}/{space}/docs/{doc_id}/comments | list_doc_comments_comments_get | List Document Comments | - | Comment[]
  POST /spaces/{owner}/{space}/docs/{doc_id}/comments | create_doc_comment_comments_post | Create Document Comment | text! | Comment
  GET /spaces/{owner}/{space}/docs/{doc_id}/links | list_links_links_get | List Public Links | - | Link[]
  POST /spaces/{owner}/{space}/docs/{doc_id}/links | create_link_links_post | Create Public Link | expires_on:date; allow_download:boolean | Link
  DELETE /spaces/{owner}/{space}/docs/{doc_id}/links | revoke_links_links_delete | Revoke All Public Links | - | -
  GET /spaces/{owner}/{space}/labels | list_labels_labels_get | List Labels | - | Label[]
  POST /spaces/{owner}/{space}/labels | create_label_labels_post | Create Label | name!; colour | Label
  PATCH /spaces/{owner}/{space}/labels/{label_id:integer} | update_label_labels__label_id__patch | Update Label | name; colour | Label
  DELETE /spaces/{owner}/{space}/labels/{label_id:integer} | delete_label_labels__label_id__delete | Delete Label | - | -
  GET /spaces/{owner}/{space}/tmpls | list_tmpls_tmpls_get | List Templates | - | Template[]
  POST /spaces/{owner}/{space}/tmpls | create_tmpl_tmpls_post | Create Template | name!; body | Template
  PUT /spaces/{owner}/{space}/tmpls/{tmpl_id:integer} | replace_tmpl_tmpls__tmpl_id__put | Replace Template | name!; body! | Template
  DELETE /spaces/{owner}/{space}/tmpls/{tmpl_id:integer} | delete_tmpl_tmpls__tmpl_id__delete | Delete Template | - | -
  GET /spaces/{owner}/{space}/trash | list_trash_trash_get | List Trashed Pages | - | Page[]
  POST /spaces/{owner}/{space}/trash/{number:integer}/restore | restore_trashed_restore_post | Restore Trashed Page | - | Page
  DELETE /spaces/{owner}/{space}/trash | empty_trash_trash_delete | Empty Trash | - | -
  GET /spaces/{owner}/{space}/hooks | list_hooks_hooks_get | List Webhooks | - | Hook[]
  POST /spaces/{owner}/{space}/hooks | create_hook_hooks_post | Create Webhook | url!; events[] | Hook
  PATCH /spaces/{owner}/{space}/hooks/{hook_id:integer} | update_hook_hooks__hook_id__patch | Update Webhook | url; active:boolean; events[] | Hook
  DELETE /spaces/{owner}/{space}/hooks/{hook_id:integer} | delete_hook_hooks__hook_id__delete | Delete Webhook | - | -
  GET /user | read_me_user_get | Read Current User | - | User
  PATCH /user | update_me_user_patch | Update Current User | full_name; email:email; bio | User
  DELETE /user/avatar | delete_avatar_user_avatar_delete | Delete Avatar | - | -
  GET /user/settings | read_settings_user_settings_get | Read Settings | - | Settings
  PATCH /user/settings | update_settings_user_settings_patch | Update Settings | language; digest(off,daily,weekly); editor(rich,markdown); auto_watch:boolean | Settings
  GET /user/usage | read_usage_user_usage_get | Read Storage Usage | - | Usage
  GET /user/spaces | list_my_spaces_user_spaces_get | List My Spaces | limit:integer | Space[]
  POST /user/spaces | create_space_user_spaces_post | Create Space | name!; description; visibility(private,internal,public) | Space
  GET /user/favourites | list_favourites_user_favourites_get | List My Favourite Pages | - | Page[]
  GET /user/recent | list_recent_user_recent_get | List Recently Viewed Pages | limit:integer | Page[]
  GET /user/shared | list_shared_user_shared_get | List Pages Shared With Me | - | Page[]
  GET /user/reviews | list_reviews_user_reviews_get | List Pages Awaiting My Review | - | Page[]
  GET /user/starred | list_starred_user_starred_get | List Starred Spaces | - | Space[]
  GET /user/starred/{owner}/{space} | check_star_user_starred__owner___space__get | Check If Space Is Starred | - | -
  PUT /user/starred/{owner}/{space} | star_space_user_starred__owner___space__put | Star Space | - | -
  DELETE /user/starred/{owner}/{space} | unstar_space_user_starred__owner___space__delete | Unstar Space | - | -
  GET /user/keys | list_keys_user_keys_get | List Api Keys | - | Key[]
  POST /user/keys | create_key_user_keys_post | Create Api Key | label!; read_only:boolean | Key
  DELETE /user/keys/{key_id:integer} | delete_key_user_keys__key_id__delete | Delete Api Key | - | -
  GET /notifs | list_notifs_notifs_get | List Notifications | unread:boolean | Notification[]
  PUT /notifs | mark_all_read_notifs_put | Mark All Notifications Read | - | -
  GET /users | list_users_users_get | List Users | q | data:User[]
  GET /users/{login} | read_user_users__login__get | Read User | - | User
  GET /users/{login}/spaces | list_user_spaces_users__login__spaces_get | List Spaces Of User | - | Space[]
  GET /orgs | list_orgs_orgs_get | List Organisations | - | Org[]
  GET /orgs/{org} | read_org_orgs__org__get | Read Organisation | - | Org
  PATCH /orgs/{org} | update_org_orgs__org__patch | Update Organisation | description; website | Org
  GET /orgs/{org}/spaces | list_org_spaces_orgs__org__spaces_get | List Organisation Spaces | - | Space[]
  POST /orgs/{org}/spaces | create_org_space_orgs__org__spaces_post | Create Organisation Space | name!; description; visibility(private,internal,public) | Space
  GET /orgs/{org}/members | list_org_members_orgs__org__members_get | List Organisation Members | - | User[]
  PUT /orgs/{org}/members/{login} | add_org_member_members__login__put | Add Organisation Member | - | -
  DELETE /orgs/{org}/members/{login} | remove_org_member_members__login__delete | Remove Organisation Member | - | -
conversations: |
  - | wat pages are in [fernhill/handbook](space) | api.list_pages_pages_get
  done | open the [sick leave](number) one | api.read_page_pages__number__get
  done | yeah [that](number)s [way out of date](state=outdated), flag it | api.update_page_pages__number__patch
  done | comment on [it](number): [policy changed in jan, needs a rewrite](text) | api.create_page_comment_comments_post

  - | Create a page titled [Closing Checklist](title) in the [kitchen-ops](space) space | api.create_page_pages_post
  confirm | in the [daily routines](folder_id) folder pls |
  done | get [thandi](reviewers) to review [it](number) | api.update_page_pages__number__patch

  - | show my wikis | api.list_my_spaces_user_spaces_get
  done | is the [2nd](space) one public | api.read_space_spaces__owner___space__get
  done | yikes make [it](space) [private](visibility=private) | api.update_space_spaces__owner___space__patch

  - | have we got anythin written down about [fire extinguishers](q) | api.search_pages_pages_search_get api.search_docs_docs_search_get
  done | fave the [first](number) one | api.favourite_page_favourite_put
  done | n share [it](number) with [osric](login) | api.share_page_shares_post

  - | need to write somthing up | api.create_page_pages_post
  space | [maud/field-notes](space) |
  title | [how to restore a deleted folder](title) |
  confirm | leave it as a [draft](state=draft) |

  - | bin page [14](number) in [runbooks](space) | api.delete_page_pages__number__delete
  done | oh crap wrong one, get [it](number) back | api.restore_trashed_restore_post

  - | [publish](state=published) the [Allergen Guide](number) in my [kitchen-ops](space) space | api.update_page_pages__number__patch

  - | who last touched the [vpn setup](number) page in [it/howto](space) | api.read_page_pages__number__get api.list_revs_revs_get
  done | show the full history | api.list_revs_revs_get
  done | roll back to version [6](rev) | api.restore_rev_restore_post

  - | heyy | greet

  - | new folder [Board Minutes](name) in [fernhill/governance](space) | api.create_folder_folders_post
  done | and a [2025](name) one inside [it](parent_id) | api.create_folder_folders_post
  done | let [perpetua](login) [edit](access=edit) [that](folder_id) folder | api.share_folder_shares_post

  - | what folders has [recipes](space) got | api.list_folders_folders_get
  done | rename [puds](folder_id) to [Desserts](name) | api.update_folder_folders__folder_id__patch
  done | wot pages are in [there](folder_id) | api.list_pages_pages_get
  done | move the [last](number) one to [breakfast](folder_id) | api.update_page_pages__number__patch

  - | the [misc old stuff](folder_id) folder in [handbook](space) can go | api.delete_folder_folders__folder_id__delete

  - | spellcheck the whole handbook for me | request

  - | my faves | api.list_favourites_user_favourites_get
  done | drop [canteen menu](number) from them | api.unfavourite_page_favourite_delete

  - | any [unresolved](resolved=false) comments on [pricing faq](number) in [sales/playbook](space) | api.list_page_comments_comments_get
  done | the [first](comment_id) ones [sorted](resolved=true) | api.update_comment_comments__comment_id__patch
  done | delete the [second](comment_id) its just me saying test | api.delete_comment_comments__comment_id__delete
  done | [like](content=like) [ludo](comment_id)s | api.add_comment_reaction_post

  - | i want my own space for [allotment-plans](name) | api.create_space_user_spaces_post
  confirm | [just me](visibility=private) tho, nobody else sees it |

  - | set up a [volunteers](name) wiki under the [fernhill](org) org | api.create_org_space_orgs__org__spaces_post || and add [thandi](login) to [it](space) as [admin](role=admin) | api.put_collab_collabs__login__put

  - | [archive](archived=true) [ludo/conf-2022](space) | api.update_space_spaces__owner___space__patch

  - | torch my [scratch](space) space, all of it | api.delete_space_spaces__owner___space__delete

  - | who can see the [salary bands](number) page in [people-ops](space) | api.list_page_shares_shares_get
  done | why is [osric](share_id) on there?? take him off | api.delete_page_share_shares__share_id__delete
  done | knock [maud](share_id) down to [view only](access=view) | api.update_page_share_shares__share_id__patch

  - | share a page | api.share_page_shares_post
  space | its in [brand](space) |
  number | the one about [logo colours](number) |
  login | [jurgen.k](login) |
  confirm | only til [friday](expires_on) n he can [comment](access=comment) |

  - | edit page #[22](number) of [it/howto](space) | api.update_page_pages__number__patch
  change | the [title](title=?) |
  title | [Sharing a Printer](title) |

  - | list the [pdfs](filetype=pdf) in [legal/contracts](space) | api.list_docs_docs_get
  done | when does the [cleaning](doc_id) one expire | api.read_doc_docs__doc_id__get
  done | we renewed, its [31 march 2027](expires_on) now | api.update_doc_docs__doc_id__patch

  - | wheres the [insurance certificate](q) file | api.search_docs_docs_search_get
  done | gimme a public link for [it](doc_id), [no downloading](allow_download=false) | api.create_link_links_post

  - | delete [budget_FINAL_v3.xlsx](doc_id) from [finance](space) | api.delete_doc_docs__doc_id__delete

  - | get this contract e-signed by the landlord | request

  - | tag [Lone Working](number) in [handbook](space) with [safety](labels) and [mandatory](labels) | api.add_page_labels_labels_post
  done | take [wip](label_id) off [it](number) | api.remove_page_label_labels__label_id__delete

  - | delete the [wip](label_id) label from the [handbook](space) space altogether no one uses it right | api.delete_label_labels__label_id__delete

  - | strip every label off page [9](number) in [runbooks](space) | api.clear_page_labels_labels_delete

  - | wot labels r there in [recipes](space) | api.list_labels_labels_get
  done | make [vegan](label_id) [green](colour) | api.update_label_labels__label_id__patch
  done | add a new one, [nut-free](name) | api.create_label_labels_post

  - | what am i meant to be reviewing | api.list_reviews_user_reviews_get
  done | [top](number) one looks fine, [put it live](state=published) | api.update_page_pages__number__patch
  done | take [me](!reviewers) off as reviewer on the [gdpr](number) one, not my area | api.update_page_pages__number__patch

  - | cheers pal thats all | thank goodbye

  - | [lock](locked=true) the [code of conduct](number) article in [fernhill/handbook](space) ppl keep fiddling | api.update_page_pages__number__patch

  - | clear the [review date](review_by=null) on [opening hours](number) | api.update_page_pages__number__patch
  space | [front-of-house](space) |

  - | tack "[bins go out tuesday now](text)" on the end of the [closing checklist](number) in [kitchen-ops](space) | api.append_page_append_post

  - | [drafts](state=draft) by [ludo](author) in [sales/playbook](space) | api.list_pages_pages_get
  done | chuck the [untitled](number) one | api.delete_page_pages__number__delete || and send the [3rd](number) [for review](state=in_review) | api.update_page_pages__number__patch

  - | whos got access to [people-ops](space) | api.list_collabs_collabs_get
  done | [jurgen](login) left, remove him | api.remove_collab_collabs__login__delete
  done | give [wilhelmina](login) [write](role=writer) access | api.put_collab_collabs__login__put

  - | is [osric](login) a collaborator on [maud/field-notes](space) | api.check_collab_collabs__login__get api.list_collabs_collabs_get

  - | [turn off comments](allow_comments=false) across [press-kit](space) and [hide author names](show_authors=false) | api.update_space_spaces__owner___space__patch

  - | change the settings on my [recipes](space) space | api.update_space_spaces__owner___space__patch
  change | pages should [need a review first](require_review=true) |

  - | whats that page i had open earlier | api.list_recent_user_recent_get
  done | ye the [rota](number) one, whats it say | api.read_page_pages__number__get

  - | can u write the onboarding guide for me, u know what to put | request

  - | leave a comment | api.create_page_comment_comments_post
  space | erm not sure which space its in | unsure
  space | search for [mileage rates](q) | api.search_pages_pages_search_get

  - | on the [deploy freeze](number) page in [runbooks](space) say [can we delete this now the migration is done?](text) | api.create_page_comment_comments_post

  - | comment on the [lease.pdf](doc_id) file in [legal/contracts](space) saying [break clause is on page 7](text) | api.create_doc_comment_comments_post

  - | any wikis about [gardening](q) | api.search_spaces_spaces_search_get
  done | star the [first](space) | api.star_space_user_starred__owner___space__put
  done | how many pages has [it](space) got | api.read_space_spaces__owner___space__get

  - | unstar [ludo/conf-2022](space) | api.unstar_space_user_starred__owner___space__delete || then show what ive still got starred | api.list_starred_user_starred_get

  - | stop emailing me every time [it/howto](space) changes | api.unwatch_space_watch_delete

  - | ping me if anyone edits the [on-call rota](number) page in [runbooks](space) | api.subscribe_page_subscription_put

  - | what spaces does [perpetua](login) have | api.list_user_spaces_users__login__spaces_get
  done | pages in the [thesis](space) one | api.list_pages_pages_get

  - | Rename the space [maud/notes](space) to [lab-book](name) | api.update_space_spaces__owner___space__patch

  - | hand [kitchen-ops](space) over to [thandi](new_owner), shes running it now | api.transfer_space_transfer_post

  - | make a folder | api.create_folder_folders_post
  name | [Shared With Auditors](name) |
  space | [fernhill/finance](space) |
  confirm | nest it under [year end](parent_id) |

  - | wat can i ask u | ask_abilities

  - | start a [Trustees 12 May](title) page in [governance](space) off the [meeting minutes](template_id) template | api.create_page_pages_post
  confirm | sry [13 May Trustees](title) not [Trustees 12 May](!title) | refuse

  - | which templates does [governance](space) have | api.list_tmpls_tmpls_get
  done | delete the [old agenda](tmpl_id) one | api.delete_tmpl_tmpls__tmpl_id__delete

  - | mark [disciplinary-notes.docx](doc_id) as [confidential](confidential=true) in [people-ops](space) | api.update_doc_docs__doc_id__patch || and kill any public links to [it](doc_id) | api.revoke_links_links_delete

  - | grab [https://files.fernhill.example/menu.pdf](url) and save it in [front-of-house](space) as [summer menu](filename) | api.import_doc_docs_post

  - | who uploaded the [floor plan](doc_id) doc in [facilities](space) | api.read_doc_docs__doc_id__get
  done | shift [it](doc_id) into [drawings](folder_id) | api.update_doc_docs__doc_id__patch
  done | any comments on [it](doc_id) | api.list_doc_comments_comments_get

  - | print 20 copies of the fire plan | request

  - | export the [Allergen Guide](number) from [kitchen-ops](space) as a [pdf](format=pdf) | api.export_page_export_post

  - | dupe page [31](number) in [events](space) n call it [Winter Fair Plan](title) | api.copy_page_copy_post

  - | anything been shared w me | api.list_shared_user_shared_get
  done | who wrote the [last](number) one | api.read_page_pages__number__get
  done | anyway make me a space called [reading-list](name) | api.create_space_user_spaces_post

  - | delete a page in [brand](space) | api.delete_page_pages__number__delete
  number | [Old Logo Do Not Use](number) |

  - | [unpublish](state=draft) [price rises](number) in [press-kit](space) quick its embargoed!! | api.update_page_pages__number__patch

  - | stop sharing [restructure ideas](number) with everyone, its in [maud/private](space) | api.clear_page_shares_shares_delete

  - | whats in the bin for [handbook](space) | api.list_trash_trash_get
  done | all junk, empty it | api.empty_trash_trash_delete

  - | keep trash in [scratch](space) for [0](trash_days) days | api.update_space_spaces__owner___space__patch

  - | add [compliance](topics) to the topics on [fernhill/governance](space) | api.update_space_spaces__owner___space__patch
  done | n get rid of [its](space) [description](description=null) | api.update_space_spaces__owner___space__patch

  - | pages in [it/howto](space) changed since [last weds](updated_since) | api.list_pages_pages_get
  done | wat links to the [password](number) one | api.list_backlinks_backlinks_get

  - | this wiki is such a tip lol | chat

  - | the [suppliers](folder_id) folder in [kitchen-ops](space) needs updating | api.update_folder_folders__folder_id__patch
  change | colour it [orange](colour) |

  - | put the [invoices](folder_id) folder inside [archive](parent_id), this is in [finance](space) | api.update_folder_folders__folder_id__patch

  - | whats the [Misc](folder_id) folder in [events](space) actually for | api.read_folder_folders__folder_id__get
  done | whos [it](folder_id) shared with | api.list_folder_shares_shares_get
  done | unshare it from [ludo](share_id) | api.delete_folder_share_shares__share_id__delete

  - | whats [wilhelmina](login)s email | api.read_user_users__login__get

  - | is there a user called [fitzroy](q) | api.list_users_users_get
  done | add [him](login) to the [fernhill](org) org | api.add_org_member_members__login__put

  - | all the spaces belonging to [Tidewater Trust](org) | api.list_org_spaces_orgs__org__spaces_get
  done | open the [grants](space) one up to [all staff](visibility=internal) | api.update_space_spaces__owner___space__patch

  - | change my bio to [ops lead, ask me about labels and folders](bio) | api.update_me_user_patch

  - | only send my digest [once a week](digest=weekly) | api.update_settings_user_settings_patch

  - | how much storage have i used | api.read_usage_user_usage_get
  done | buy another 50gb | request

  - | any [new](unread=true) notifs | api.list_notifs_notifs_get
  done | meh mark em all read | api.mark_all_read_notifs_put

  - | revoke my [old laptop](key_id) api key | api.delete_key_user_keys__key_id__delete

  - | webhooks on [runbooks](space)? | api.list_hooks_hooks_get
  done | [disable](active=false) the [2nd](hook_id) | api.update_hook_hooks__hook_id__patch

  - | remove the [screenshot](attachment_id) attached to comment [88](comment_id) in [it/howto](space) | api.delete_comment_attachment_delete

  - | wats attached to the [site induction](number) page in [facilities](space) | api.list_page_attachments_attachments_get
  done | lose the [2019 map](attachment_id) | api.delete_page_attachment_delete

  - | jot a page in my [field-notes](space) called [heron sighting](title) saying [two adults by the weir, 7am](body) | api.create_page_pages_post || then favourite [it](number) | api.favourite_page_favourite_put

  - | new page [Wifi for Guests](title) | api.create_page_pages_post
  space | hang on which spaces have i even got | api.list_my_spaces_user_spaces_get

  - | replace the text of [door codes](number) in [facilities](space) with: [ask reception, we dont publish these any more](body) | api.update_page_pages__number__patch

  - | [Safeguarding](number) in [handbook](space) is due another look by [1 sept](review_by), [perpetua](reviewers) can do it | api.update_page_pages__number__patch

  - | is [expenses policy](number) published yet | api.read_page_pages__number__get
  space | the [staff handbook](space) one |

  - | fix my comment in [brand](space) | api.update_comment_comments__comment_id__patch
  comment_id | the one about the [font licence](comment_id) |
  change | should say [licence covers web AND print](text) |

  - | [reopen](resolved=false) comment [140](comment_id) in [sales/playbook](space) its not fixed | api.update_comment_comments__comment_id__patch

  - | whats ppl been commenting in [volunteers](space) since [yesterday](since) | api.list_space_comments_comments_get

  - | merge the two holiday pages into one | request

  - | move pages [4](numbers), [7](numbers) and [12](numbers) in [recipes](space) to the [mains](folder_id) folder | api.bulk_move_pages_bulk_move_post

  - | everything labelled [mandatory](label) in [fernhill/handbook](space) | api.list_pages_pages_get || and whos on [that](space) space | api.list_collabs_collabs_get

  - | need a new wiki | api.create_space_user_spaces_post
  name | [page-turners](name) |
  confirm | describe it as [notes from the office book club](description) |

  - | delete a space | api.delete_space_spaces__owner___space__delete
  space | i forget what i called it | unsure
  space | [osric/test-123](space) |

  - | [osric](login) needs to [read](access=view) the [Grant Budget](number) page in [tidewater/grants](space) | api.share_page_shares_post
  confirm | nah let him [edit](access=edit) actually | refuse

  - | the file [scan0042.pdf](doc_id) in [finance](space) needs a proper [name](filename=?) | api.update_doc_docs__doc_id__patch
  filename | [bank-letter-june.pdf](filename) |

  - | what files are in the [policies](folder_id) folder of [people-ops](space) | api.list_docs_docs_get
  done | the [maternity](doc_id) one [isnt secret](confidential=false) | api.update_doc_docs__doc_id__patch
  done | [third](doc_id) is a duplicate, dont need it | api.delete_doc_docs__doc_id__delete

  - | check out [tender-response.docx](doc_id) in [bids](space) so nobody else edits it | api.checkout_doc_checkout_post

  - | Show page [5](number) in the [tidewater/grants](space) space | api.read_page_pages__number__get
  done | needs a tweak | api.update_page_pages__number__patch
  change | [unlock](locked=false) it and call it [Funders We Like](title) |

  - | whats the weather doing saturday | request

  - | find pages mentioning [petty cash](q) that are [stale](state=outdated) | api.search_pages_pages_search_get

  - | tell me about [perpetua/thesis](space) | api.read_space_spaces__owner___space__get || n list [its](space) folders | api.list_folders_folders_get

  - | put a label on a page in [events](space) | api.add_page_labels_labels_post
  number | [18](number) |
  labels | wait what labels are there | api.list_labels_labels_get

  - | Add a label called [needs-photos](name) to the [recipes](space) space | api.create_label_labels_post
  confirm | in [purple](colour) |

  - | we should have a page on [parking](title) in [facilities](space), everyone keeps askin | api.create_page_pages_post

  - | take the [lost property](number) page in [front-of-house](space) out of its [folder](folder_id=null) | api.update_page_pages__number__patch

  - | nobody needs the [covid one way system](number) page any more | api.delete_page_pages__number__delete
  space | [fernhill/facilities](space) |

  - | list the [public](visibility=public) spaces | api.search_spaces_spaces_search_get
  done | [keep search engines out](indexable=false) of the [last](space) one | api.update_space_spaces__owner___space__patch

  - | how big is [promo-video.mp4](doc_id) in [brand](space) | api.read_doc_docs__doc_id__get

  - | read me the comments on [23](number) in [bids](space) | api.list_page_comments_comments_get
  done | add one: "[agreed, share it with legal first](text)" | api.create_page_comment_comments_post

  - | make [welcome](home_page) the front page of [volunteers](space) | api.update_space_spaces__owner___space__patch

  - | folder for [photos](name) in [events](space) pls | api.create_folder_folders_post || n delete the [pics old](folder_id) one | api.delete_folder_folders__folder_id__delete

  - | give someone access to [bids](space) | api.put_collab_collabs__login__put
  login | [Fitzroy Amankwah](login) |
  confirm | [read only](role=reader) is plenty |

  - | who am i logged in as | api.read_me_user_get

  - | update a document | api.update_doc_docs__doc_id__patch
  space | [legal/contracts](space) |
  doc_id | the [photocopier lease](doc_id) |
  change | wipe the [expiry](expires_on=null), its rolling now |

  - | share the [induction](folder_id) folder from [volunteers](space) | api.share_folder_shares_post
  login | first tell me whos in the [tidewater](org) org | api.list_org_members_orgs__org__members_get

  - | whos reviewing [Complaints Procedure](number) in [front-of-house](space) | api.read_page_pages__number__get
  done | swap [ludo](!reviewers) for [wilhelmina](reviewers) | api.update_page_pages__number__patch
  done | nice one ty | thank

  - | save a template in [events](space) called [risk assessment](name) | api.create_tmpl_tmpls_post

  - | whats the gist of [ludo/side-projects](space), like its description | api.read_space_spaces__owner___space__get

  - | whats [waiting for review](state=in_review) in [bids](space) | api.list_pages_pages_get
  done | when's the [council](number) one due | api.read_page_pages__number__get

  - | retitle [faq](number) to [Common Questions](title) in [press-kit](space) | api.update_page_pages__number__patch || and let [jurgen](login) see [it](number) | api.share_page_shares_post

  - | set up a call with everyone who commented | request

  - | Create a [public](visibility=public) space named [open-data](name) in the [Tidewater Trust](org) organisation | api.create_org_space_orgs__org__spaces_post

  - | any [slide decks](filetype=slides) anywhere about [fundraising](q) | api.search_docs_docs_search_get

  - | wots in [osric/homebrew](space) | api.list_pages_pages_get
  done | how does the [stout](number) one go | api.read_page_pages__number__get
  done | stick [it](number) in my faves | api.favourite_page_favourite_put

  - | new article in [it/howto](space): [Resetting your voicemail pin](title) | api.create_page_pages_post

  - | which folder is [Manual Handling](number) in, [handbook](space) space | api.read_page_pages__number__get
  done | [it](number) belongs in [safety](folder_id) rly | api.update_page_pages__number__patch

  - | [unarchive](archived=false) my [wedding](space) wiki | api.update_space_spaces__owner___space__patch

  - | take [beta](!topics) off the topics of [tidewater/open-data](space) | api.update_space_spaces__owner___space__patch

  - | subfolders of [year end](parent_id) in [finance](space) | api.list_folders_folders_get
  done | trash the [2016](folder_id) one | api.delete_folder_folders__folder_id__delete

  - | tell em on page [8](number) of [volunteers](space) that [the share link is broken](text) | api.create_page_comment_comments_post

  - | wat did comment [203](comment_id) in [bids](space) say | api.read_comment_comments__comment_id__get

  - | scan the paper files in the back office | request

  - | page [40](number) in [runbooks](space) should sit at position [1](position) in the sidebar | api.update_page_pages__number__patch

  - | add a doc to [facilities](space) from a link | api.import_doc_docs_post
  url | [https://files.fernhill.example/boiler-manual.pdf](url) |

  - | show the [spreadsheets](filetype=spreadsheet) in [tidewater/grants](space) | api.list_docs_docs_get
  done | describe the [tracker](doc_id) as [live list of applications, dont delete](description) | api.update_doc_docs__doc_id__patch

  - | [maud](login) doesnt work with us now so take her out of the [fernhill](org) organisation | api.remove_org_member_members__login__delete

  - | wat orgs are on here | api.list_orgs_orgs_get
  done | website for the [2nd](org)? | api.read_org_orgs__org__get

  - | knock up a [draft](state=draft) called [Archive Policy](title) in [governance](space) n have [osric](reviewers) and [maud](reviewers) check it | api.create_page_pages_post

  - | [no more exporting](allow_export=false) from [people-ops](space) | api.update_space_spaces__owner___space__patch

  - | who owns the [page-turners](space) space | api.read_space_spaces__owner___space__get

  - | i dont want [Tide Tables](number) from [field-notes](space) as a favourite, keep the page tho | api.unfavourite_page_favourite_delete

  - | anyone written up [how to book the van](q) | api.search_pages_pages_search_get

  - | [christmas hours](number) in [front-of-house](space) is [good to go](state=published) | api.update_page_pages__number__patch

  - | how many ppl viewed the handbook from their phones | request

  - | sup, u there | greet

  - | Show me the page "[What to Do When the Till Freezes](number)" in the [front-of-house](space) space | api.read_page_pages__number__get

  - | what does the [Working From Abroad](number) page in the [people-ops](space) space say | api.read_page_pages__number__get

  - | [runbooks](space) space, page '[Rotating the Database Password](number)', pull it up | api.read_page_pages__number__get

  - | I'd like to read "[Notes From the Spring Offsite](number)" from our [fernhill/leadership](space) space | api.read_page_pages__number__get

  - | details of the document "[Signed Lease 2025.pdf](doc_id)" in the [premises](space) space pls | api.read_doc_docs__doc_id__get

  - | open page [first week checklist](number) in space [onboarding](space) | api.read_page_pages__number__get

  - | Get the "[Supplier Contracts](folder_id)" folder in the [Purchasing](space) space | api.read_folder_folders__folder_id__get

  - | show the pages in the "[Customer Research](space)" space | api.list_pages_pages_get

  - | Open the "[Brand and Tone](space)" space | api.read_space_spaces__owner___space__get

  - | which spaces do I have | api.list_my_spaces_user_spaces_get

  - | are there any spaces about [beekeeping](q), anyone's | api.search_spaces_spaces_search_get

  - | Who has edit rights in the [governance](space) space? | api.list_collabs_collabs_get

  - | who are the people in the [tidewater](org) org | api.list_org_members_orgs__org__members_get

  - | Delete the page "[Old Parking Rules](number)" from the [handbook](space) space | api.delete_page_pages__number__delete

  - | in the [it/howto](space) space, retitle "[Printer stuff](number)" as "[Adding a Printer](title)" | api.update_page_pages__number__patch
