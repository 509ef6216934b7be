title: Inkwren Publishing
things:
  Post: 'id; slug; title; excerpt; body; status(draft,in_review,scheduled,published,archived); visibility(public,members,paid); author:Author; category:Category; tags:Tag[]; featured:boolean; published_at:date-time; word_count:integer; url'
  Page: 'id; slug; title; body; status(draft,published); in_menu:boolean'
  Tag: 'slug; name; description; post_count:integer'
  Category: 'id:integer; name; description'
  Author: 'id:integer; name; email:email; bio; role(contributor,writer,editor,admin); active:boolean'
  Comment: 'id:integer; text; commenter; status(pending,approved,spam); created_at:date-time'
  Revision: 'id:integer; summary; saved_at:date-time'
  Subscriber: 'id; name; email:email; status(active,unsubscribed,bounced); plan(free,monthly,yearly,comped); note; country; joined_on:date; open_rate:number'
  MailingList: 'id:integer; name; description; double_opt_in:boolean; public:boolean; subscriber_count:integer'
  Campaign: 'id:integer; name; subject; preview_text; status(draft,scheduled,sending,sent); list:MailingList; template:Template; send_at:date-time; from_name'
  Report: 'delivered:integer; opens:integer; clicks:integer; bounces:integer; unsubscribes:integer'
  Click: 'url; clicks:integer'
  Template: 'id:integer; name; html'
  Segment: 'id:integer; name; rule; size:integer'
  Media: 'id:integer; filename; url; alt'
  Redirect: 'id:integer; from_path; to_path'
  Webhook: 'id:integer; name; target_url; event; enabled:boolean'
  Key: 'id:integer; label; created_at:date-time'
  Suppression: 'id:integer; email:email; reason'
  Note: 'id:integer; text; author:Author'
  Activity: 'id:integer; kind; at:date-time'
  Stats: 'views:integer; visitors:integer; signups:integer'
  Site: 'title; tagline; timezone; accent_color; comments_enabled:boolean; maintenance_mode:boolean'
routes: |
  GET /v2/posts | read_posts_v2_posts_get | Read Posts | search; status(draft,in_review,scheduled,published,archived); author_id:integer; category_id:integer; tag; featured:boolean; published_after:date; published_before:date; skip:integer; limit:integer | items:Post[]
  POST /v2/posts | create_post_v2_posts_post | Create Post | title!; body; excerpt; author_id:integer; category_id:integer; tags[] "Tag slugs"; status(draft,in_review,published); visibility(public,members,paid) | Post
  GET /v2/posts/{post_id} | read_post_v2_posts__post_id__get | Read Post | - | Post
  PATCH /v2/posts/{post_id} | update_post_v2_posts__post_id__patch | Update Post | title; slug; body; excerpt; status(draft,in_review,published,archived); visibility(public,members,paid); author_id:integer; category_id:integer; featured:boolean; allow_comments:boolean; show_toc:boolean; noindex:boolean; in_rss:boolean; sponsored:boolean; meta_title; meta_description; canonical_url; cover_url | Post
  DELETE /v2/posts/{post_id} | delete_post_v2_posts__post_id__delete | Delete Post | - | -
  POST /v2/posts/{post_id}/schedule | schedule_post_v2_posts__post_id__schedule_post | Schedule Post | publish_at:date-time! | Post
  DELETE /v2/posts/{post_id}/schedule | unschedule_post_v2_posts__post_id__schedule_delete | Unschedule Post | - | -
  POST /v2/posts/{post_id}/duplicate | duplicate_post_v2_posts__post_id__duplicate_post | Duplicate Post | title | Post
  GET /v2/posts/{post_id}/stats | post_stats_v2_posts__post_id__stats_get | Post Stats | since:date | Stats
  POST /v2/posts/{post_id}/tags | add_post_tags_v2_posts__post_id__tags_post | Add Post Tags | tags[]! "Tag slugs" | Post
  PUT /v2/posts/{post_id}/tags | replace_post_tags_v2_posts__post_id__tags_put | Replace Post Tags | tags[]! | Post
  DELETE /v2/posts/{post_id}/tags | clear_post_tags_v2_posts__post_id__tags_delete | Clear Post Tags | - | -
  DELETE /v2/posts/{post_id}/tags/{slug} | remove_post_tag_v2_posts__post_id__tags__slug__delete | Remove Post Tag | - | -
  PUT /v2/posts/{post_id}/coauthors/{author_id:integer} | add_coauthor_v2_posts__post_id__coauthors__author_id__put | Add Coauthor | - | -
  DELETE /v2/posts/{post_id}/coauthors/{author_id:integer} | remove_coauthor_v2_posts__post_id__coauthors__author_id__delete | Remove Coauthor | - | -
  GET /v2/posts/{post_id}/revs | read_revisions_v2_posts__post_id__revs_get | Read Revisions | - | Revision[]
  POST /v2/posts/{post_id}/revs/{rev_id:integer}/restore | restore_revision_v2_posts__post_id__revs__rev_id__restore_post | Restore Revision | - | Post
  PUT /v2/posts/{post_id}/lock | lock_post_v2_posts__post_id__lock_put | Lock Post For Editing | - | -
  DELETE /v2/posts/{post_id}/lock | unlock_post_v2_posts__post_id__lock_delete | Unlock Post | - | -
  GET /v2/posts/{post_id}/notes | read_post_notes_v2_posts__post_id__notes_get | Read Editorial Notes | - | Note[]
  POST /v2/posts/{post_id}/notes | create_post_note_v2_posts__post_id__notes_post | Create Editorial Note | text! | Note
  DELETE /v2/posts/{post_id}/notes/{note_id:integer} | delete_post_note_v2_posts__post_id__notes__note_id__delete | Delete Editorial Note | - | -
  GET /v2/posts/{post_id}/comments | read_post_comments_v2_posts__post_id__comments_get | Read Post Comments | status(pending,approved,spam) | items:Comment[]
  POST /v2/posts/{post_id}/comments | create_comment_v2_posts__post_id__comments_post | Create Comment | text! | Comment
  GET /v2/comments | read_comments_v2_comments_get | Read All Comments | status(pending,approved,spam); search; skip:integer; limit:integer | items:Comment[]
  PATCH /v2/comments/{comment_id:integer} | moderate_comment_v2_comments__comment_id__patch | Moderate Comment | status(pending,approved,spam); text | Comment
  DELETE /v2/comments/{comment_id:integer} | delete_comment_v2_comments__comment_id__delete | Delete Comment | - | -
  POST /v2/comments/{comment_id:integer}/replies | reply_v2_comments__comment_id__replies_post | Reply To Comment | text! | Comment
  PUT /v2/comments/{comment_id:integer}/like | like_comment_v2_comments__comment_id__like_put | Like Comment | - | -
  DELETE /v2/comments/spam | purge_spam_v2_comments_spam_delete | Purge Spam Comments | - | -
  GET /v2/pages | read_pages_v2_pages_get | Read Pages | search; status(draft,published) | items:Page[]
  POST /v2/pages | create_page_v2_pages_post | Create Page | title!; body; in_menu:boolean | Page
  GET /v2/pages/{page_id} | read_page_v2_pages__page_id__get | Read Page | - | Page
  PATCH /v2/pages/{page_id} | update_page_v2_pages__page_id__patch | Update Page | title; slug; body; status(draft,published); in_menu:boolean | Page
  DELETE /v2/pages/{page_id} | delete_page_v2_pages__page_id__delete | Delete Page | - | -
  GET /v2/pages/{page_id}/revs | read_page_revisions_v2_pages__page_id__revs_get | Read Page Revisions | - | Revision[]
  GET /v2/tags | read_tags_v2_tags_get | Read Tags | search | items:Tag[]
  POST /v2/tags | create_tag_v2_tags_post | Create Tag | name!; description | Tag
  GET /v2/tags/{slug} | read_tag_v2_tags__slug__get | Read Tag | - | Tag
  PATCH /v2/tags/{slug} | update_tag_v2_tags__slug__patch | Update Tag | name; description | Tag
  DELETE /v2/tags/{slug} | delete_tag_v2_tags__slug__delete | Delete Tag | - | -
  POST /v2/tags/{slug}/merge | merge_tag_v2_tags__slug__merge_post | Merge Tag | into! "Slug of the tag to keep" | Tag
  GET /v2/cats | read_categories_v2_cats_get | Read Categories | - | items:Category[]
  POST /v2/cats | create_category_v2_cats_post | Create Category | name!; description | Category
  PATCH /v2/cats/{cat_id:integer} | update_category_v2_cats__cat_id__patch | Update Category | name; description | Category
  DELETE /v2/cats/{cat_id:integer} | delete_category_v2_cats__cat_id__delete | Delete Category | - | -
  GET /v2/authors | read_authors_v2_authors_get | Read Authors | search; role(contributor,writer,editor,admin); active:boolean | items:Author[]
  POST /v2/authors | create_author_v2_authors_post | Create Author | name!; email:email!; role(contributor,writer,editor,admin); bio | Author
  GET /v2/authors/{author_id:integer} | read_author_v2_authors__author_id__get | Read Author | - | Author
  PATCH /v2/authors/{author_id:integer} | update_author_v2_authors__author_id__patch | Update Author | name; email:email; bio; role(contributor,writer,editor,admin); active:boolean | Author
  DELETE /v2/authors/{author_id:integer} | delete_author_v2_authors__author_id__delete | Delete Author | - | -
  PUT /v2/authors/{author_id:integer}/avatar | set_avatar_v2_authors__author_id__avatar_put | Set Avatar | url! | -
  DELETE /v2/authors/{author_id:integer}/avatar | delete_avatar_v2_authors__author_id__avatar_delete | Delete Avatar | - | -
  GET /v2/me | read_me_v2_me_get | Read Me | - | Author
  GET /v2/me/posts | read_my_posts_v2_me_posts_get | Read My Posts | status(draft,in_review,scheduled,published,archived) | items:Post[]
  GET /v2/me/keys | read_keys_v2_me_keys_get | Read Api Keys | - | Key[]
  POST /v2/me/keys | create_key_v2_me_keys_post | Create Api Key | label! | Key
  DELETE /v2/me/keys/{key_id:integer} | revoke_key_v2_me_keys__key_id__delete | Revoke Api Key | - | -
  GET /v2/subs | read_subscribers_v2_subs_get | Read Subscribers | search "Name or email"; status(active,unsubscribed,bounced); plan(free,monthly,yearly,comped); joined_after:date; country; skip:integer; limit:integer | items:Subscriber[]
  POST /v2/subs | create_subscriber_v2_subs_post | Create Subscriber | email:email!; name; list_ids:integer[]; plan(free,monthly,yearly,comped); note; send_welcome:boolean | Subscriber
  GET /v2/subs/{sub_id} | read_subscriber_v2_subs__sub_id__get | Read Subscriber | - | Subscriber
  PATCH /v2/subs/{sub_id} | update_subscriber_v2_subs__sub_id__patch | Update Subscriber | name; email:email; status(active,unsubscribed,bounced); plan(free,monthly,yearly,comped); note; country | Subscriber
  DELETE /v2/subs/{sub_id} | delete_subscriber_v2_subs__sub_id__delete | Delete Subscriber | - | -
  GET /v2/subs/{sub_id}/lists | read_subscriber_lists_v2_subs__sub_id__lists_get | Read Subscriber Lists | - | MailingList[]
  GET /v2/subs/{sub_id}/activity | read_subscriber_activity_v2_subs__sub_id__activity_get | Read Subscriber Activity | since:date | Activity[]
  POST /v2/subs/{sub_id}/resend-confirmation | resend_confirmation_v2_subs__sub_id__resend_confirmation_post | Resend Confirmation | - | -
  POST /v2/subs/import | import_subscribers_v2_subs_import_post | Import Subscribers | csv_url!; list_id:integer | -
  POST /v2/subs/export | export_subscribers_v2_subs_export_post | Export Subscribers | list_id:integer; format(csv,json) | -
  GET /v2/lists | read_lists_v2_lists_get | Read Lists | search | items:MailingList[]
  POST /v2/lists | create_list_v2_lists_post | Create List | name!; description; double_opt_in:boolean; public:boolean | MailingList
  GET /v2/lists/{list_id:integer} | read_list_v2_lists__list_id__get | Read List | - | MailingList
  PATCH /v2/lists/{list_id:integer} | update_list_v2_lists__list_id__patch | Update List | name; description; double_opt_in:boolean; public:boolean | MailingList
  DELETE /v2/lists/{list_id:integer} | delete_list_v2_lists__list_id__delete | Delete List | - | -
  GET /v2/lists/{list_id:integer}/members | read_members_v2_lists__list_id__members_get | Read List Members | skip:integer; limit:integer | items:Subscriber[]
  DELETE /v2/lists/{list_id:integer}/members | clear_members_v2_lists__list_id__members_delete | Clear List Members | - | -
  GET /v2/lists/{list_id:integer}/members/{sub_id} | check_member_v2_lists__list_id__members__sub_id__get | Check Membership | - | -
  PUT /v2/lists/{list_id:integer}/members/{sub_id} | add_member_v2_lists__list_id__members__sub_id__put | Add List Member | - | -
  DELETE /v2/lists/{list_id:integer}/members/{sub_id} | remove_member_v2_lists__list_id__members__sub_id__delete | Remove List Member | - | -
  GET /v2/lists/{list_id:integer}/segments | read_segments_v2_lists__list_id__segments_get | Read Segments | - | Segment[]
  POST /v2/lists/{list_id:integer}/segments | create_segment_v2_lists__list_id__segments_post | Create Segment | name!; rule | Segment
  DELETE /v2/lists/{list_id:integer}/segments/{segment_id:integer} | delete_segment_v2_lists__list_id__segments__segment_id__delete | Delete Segment | - | -
  GET /v2/campaigns | read_campaigns_v2_campaigns_get | Read Campaigns | search; status(draft,scheduled,sending,sent); list_id:integer; sent_after:date; skip:integer; limit:integer | items:Campaign[]
  POST /v2/campaigns | create_campaign_v2_campaigns_post | Create Campaign | name!; subject; list_id:integer!; template_id:integer; post_id "Post to send as the content" | Campaign
  GET /v2/campaigns/{campaign_id:integer} | read_campaign_v2_campaigns__campaign_id__get | Read Campaign | - | Campaign
  PATCH /v2/campaigns/{campaign_id:integer} | update_campaign_v2_campaigns__campaign_id__patch | Update Campaign | name; subject; preview_text; list_id:integer; template_id:integer; from_name; reply_to:email; track_opens:boolean; track_clicks:boolean; web_archive:boolean; plain_text:boolean; hourly_limit:integer | Campaign
  DELETE /v2/campaigns/{campaign_id:integer} | delete_campaign_v2_campaigns__campaign_id__delete | Delete Campaign | - | -
  POST /v2/campaigns/{campaign_id:integer}/send | send_campaign_v2_campaigns__campaign_id__send_post | Send Campaign | - | Campaign
  POST /v2/campaigns/{campaign_id:integer}/test | send_test_v2_campaigns__campaign_id__test_post | Send Test | to:email! | -
  POST /v2/campaigns/{campaign_id:integer}/schedule | schedule_campaign_v2_campaigns__campaign_id__schedule_post | Schedule Campaign | send_at:date-time! | Campaign
  DELETE /v2/campaigns/{campaign_id:integer}/schedule | unschedule_campaign_v2_campaigns__campaign_id__schedule_delete | Unschedule Campaign | - | -
  POST /v2/campaigns/{campaign_id:integer}/clone | clone_campaign_v2_campaigns__campaign_id__clone_post | Clone Campaign | name | Campaign
  GET /v2/campaigns/{campaign_id:integer}/report | read_report_v2_campaigns__campaign_id__report_get | Read Campaign Report | - | Report
  GET /v2/campaigns/{campaign_id:integer}/clicks | read_clicks_v2_campaigns__campaign_id__clicks_get | Read Link Clicks | - | Click[]
  GET /v2/campaigns/{campaign_id:integer}/recipients | read_recipients_v2_campaigns__campaign_id__recipients_get | Read Recipients | opened:boolean | items:Subscriber[]
  GET /v2/campaigns/{campaign_id:integer}/notes | read_campaign_notes_v2_campaigns__campaign_id__notes_get | Read Campaign Notes | - | Note[]
  POST /v2/campaigns/{campaign_id:integer}/notes | create_campaign_note_v2_campaigns__campaign_id__notes_post | Create Campaign Note | text! | Note
  GET /v2/campaigns/{campaign_id:integer}/attachments | read_attachments_v2_campaigns__campaign_id__attachments_get | Read Attachments | - | Media[]
  POST /v2/campaigns/{campaign_id:integer}/attachments | add_attachment_v2_campaigns__campaign_id__attachments_post | Add Attachment | media_id:integer! | Media
  DELETE /v2/campaigns/{campaign_id:integer}/attachments/{media_id:integer} | remove_attachment_v2_campaigns__campaign_id__attachments__media_id__delete | Remove Attachment | - | -
  GET /v2/tpls | read_templates_v2_tpls_get | Read Templates | - | items:Template[]
  POST /v2/tpls | create_template_v2_tpls_post | Create Template | name!; html | Template
  PATCH /v2/tpls/{tpl_id:integer} | update_template_v2_tpls__tpl_id__patch | Update Template | name; html | Template
  DELETE /v2/tpls/{tpl_id:integer} | delete_template_v2_tpls__tpl_id__delete | Delete Template | - | -
  GET /v2/media | read_media_v2_media_get | Read Media | search | items:Media[]
  POST /v2/media | upload_media_v2_media_post | Upload Media From Url | url!; alt | Media
  DELETE /v2/media/{media_id:integer} | delete_media_v2_media__media_id__delete | Delete Media | - | -
  GET /v2/suppressions | read_suppressions_v2_suppressions_get | Read Suppressions | - | items:Suppression[]
  POST /v2/suppressions | suppress_v2_suppressions_post | Suppress Address | email:email!; reason | Suppression
  DELETE /v2/suppressions/{suppression_id:integer} | delete_suppression_v2_suppressions__suppression_id__delete | Delete Suppression | - | -
  GET /v2/redirects | read_redirects_v2_redirects_get | Read Redirects | - | Redirect[]
  POST /v2/redirects | create_redirect_v2_redirects_post | Create Redirect | from_path!; to_path! | Redirect
  DELETE /v2/redirects/{redirect_id:integer} | delete_redirect_v2_redirects__redirect_id__delete | Delete Redirect | - | -
  GET /v2/webhooks | read_webhooks_v2_webhooks_get | Read Webhooks | - | Webhook[]
  POST /v2/webhooks | create_webhook_v2_webhooks_post | Create Webhook | name; target_url!; event!(post_published,subscriber_added,campaign_sent) | Webhook
  PATCH /v2/webhooks/{webhook_id:integer} | update_webhook_v2_webhooks__webhook_id__patch | Update Webhook | name; target_url; enabled:boolean | Webhook
  DELETE /v2/webhooks/{webhook_id:integer} | delete_webhook_v2_webhooks__webhook_id__delete | Delete Webhook | - | -
  GET /v2/site | read_site_v2_site_get | Read Site Settings | - | Site
  PATCH /v2/site | update_site_v2_site_patch | Update Site Settings | title; tagline; timezone; accent_color; comments_enabled:boolean; maintenance_mode:boolean | Site
  GET /v2/site/stats | site_stats_v2_site_stats_get | Site Stats | since:date | Stats
  DELETE /v2/site/cache | clear_cache_v2_site_cache_delete | Clear Cache | - | -
conversations: |
  - | Which posts are still in [draft](status=draft)? | api.read_posts_v2_posts_get
  done | Who's writing the [sourdough](post_id) one? | api.read_post_v2_posts__post_id__get
  done | Give [it](post_id) to [Maren](author_id) instead. | api.update_post_v2_posts__post_id__patch
  done | Schedule [it](post_id) for [Tuesday](publish_at) at [7am](publish_at). | api.schedule_post_v2_posts__post_id__schedule_post

  - | Start a post called "[Why We Deleted Our Mailing List](title)". | api.create_post_v2_posts_post
  confirm | File it under [Opinion](category_id), with [Idris Calloway](author_id) as the author. |
  done | Tag [it](post_id) [email](tags) and [privacy](tags). | api.add_post_tags_v2_posts__post_id__tags_post

  - | I want to write something new for the blog. | api.create_post_v2_posts_post
  title | [Ten Tags Every Gardener Should Print](title) |
  confirm | Make it [members only](visibility=members). |

  - | [Publish](status=published) [A Short History of Marmalade](post_id). | api.update_post_v2_posts__post_id__patch
  done | What's [its](post_id) URL? | api.read_post_v2_posts__post_id__get

  - | The piece on [canal boats](post_id) is [ready for an editor](status=in_review). | api.update_post_v2_posts__post_id__patch

  - | Please [take down](status=draft) the [Winter Prices](post_id) article until legal has seen it. | api.update_post_v2_posts__post_id__patch

  - | [Archive](status=archived) "[Our Plans for 2021](post_id)". | api.update_post_v2_posts__post_id__patch

  - | Delete the [hello-world](post_id) post. | api.delete_post_v2_posts__post_id__delete

  - | We're never going to finish the story about [rooftop bees](post_id), so throw it away. | api.delete_post_v2_posts__post_id__delete

  - | What has [Tamsin Oyelaran](author_id) [published](status=published) since [1 March](published_after)? | api.read_posts_v2_posts_get
  done | [Feature](featured=true) the [first](post_id) one. | api.update_post_v2_posts__post_id__patch
  done | How many views has [it](post_id) had? | api.post_stats_v2_posts__post_id__stats_get

  - | Have we written anything about [composting](search)? | api.read_posts_v2_posts_get
  done | Open the [second](post_id). | api.read_post_v2_posts__post_id__get
  done | Show me [its](post_id) comments. | api.read_post_comments_v2_posts__post_id__comments_get
  done | Reply to [Gwil](comment_id)'s: [Good catch, we've corrected the ratio.](text) | api.reply_v2_comments__comment_id__replies_post

  - | List the articles tagged [slow-travel](tag). | api.read_posts_v2_posts_get

  - | What's [queued to go live](status=scheduled) in [Recipes](category_id)? | api.read_posts_v2_posts_get
  done | Take the [plum tart](post_id) one off the schedule. | api.unschedule_post_v2_posts__post_id__schedule_delete

  - | Show me my [drafts](status=draft). | api.read_my_posts_v2_me_posts_get
  done | Delete the [last](post_id) one. | api.delete_post_v2_posts__post_id__delete
  done | How big is the [Weekend Reads](list_id) list now? | api.read_list_v2_lists__list_id__get

  - | How long is [The Night Baker](post_id)? | api.read_post_v2_posts__post_id__get

  - | When did the interview with [the clockmaker](post_id) go out? | api.read_post_v2_posts__post_id__get

  - | Change the headline of [Spring Notes](post_id) to "[What the Frost Left Behind](title)". | api.update_post_v2_posts__post_id__patch
  confirm | Change the slug to [what-the-frost-left](slug) while you're there. |

  - | Put [Inside the Seed Vault](post_id) [behind the paywall](visibility=paid). | api.update_post_v2_posts__post_id__patch

  - | [Close the comments](allow_comments=false) on the [cycle lanes](post_id) post; it's getting heated. | api.update_post_v2_posts__post_id__patch

  - | Move [Five Cheap Suppers](post_id) to the [Food](category_id) section and [stop featuring](featured=false) it. | api.update_post_v2_posts__post_id__patch

  - | Remove the [cover image](cover_url=null) from [Letters, April](post_id). | api.update_post_v2_posts__post_id__patch

  - | The [excerpt](excerpt=?) for [Walking the Old Railway](post_id) needs rewriting. | api.update_post_v2_posts__post_id__patch
  excerpt | [Eleven miles, three tunnels and one very good pub.](excerpt) |

  - | I need to edit a post. | api.update_post_v2_posts__post_id__patch
  post_id | [How to Read a Tide Table](post_id) |
  change | Mark it as [sponsored](sponsored=true). |

  - | Make a change to the [gift guide](post_id) article. | api.update_post_v2_posts__post_id__patch
  change | [Hide it from search engines](noindex=true) and [keep it out of the feed](in_rss=false). |

  - | Schedule a post for [tomorrow](publish_at) at [noon](publish_at). | api.schedule_post_v2_posts__post_id__schedule_post
  post_id | The one about [library closures](post_id). |
  confirm | Make it [2pm](publish_at) instead. |

  - | Create a post titled [Meet the New Editor](title) in the [News](category_id) category. | api.create_post_v2_posts_post

  - | Draft "[Closed for the Holidays](title)" with the text: [We're back on 6 January. Thanks for reading.](body) | api.create_post_v2_posts_post

  - | Put [Joachim](author_id) down for an article called [The Last Ferry](title), tagged [islands](tags). | api.create_post_v2_posts_post
  confirm | Add [transport](tags) too. | add

  - | Take the [breaking](slug) tag off [Flood Update](post_id). | api.remove_post_tag_v2_posts__post_id__tags__slug__delete

  - | Clear all the tags from [Reader Survey](post_id). | api.clear_post_tags_v2_posts__post_id__tags_delete

  - | The only tag on [Quince Jelly](post_id) should be [preserves](tags). | api.replace_post_tags_v2_posts__post_id__tags_put

  - | What tags do we have? | api.read_tags_v2_tags_get
  done | Delete [misc](slug). | api.delete_tag_v2_tags__slug__delete
  done | Rename the [howto](slug) one to [Guides](name). | api.update_tag_v2_tags__slug__patch

  - | Add a tag called [Long Reads](name). | api.create_tag_v2_tags_post

  - | We need a new tag. | api.create_tag_v2_tags_post
  name | Let's go with [draft beer](name). |

  - | How many posts use the [climate](slug) tag? | api.read_tag_v2_tags__slug__get

  - | Merge the [bikes](slug) tag into [cycling](into). | api.merge_tag_v2_tags__slug__merge_post

  - | Show the blog's categories. | api.read_categories_v2_cats_get
  done | Add [Obituaries](name). | api.create_category_v2_cats_post || And drop [Uncategorised](cat_id). | api.delete_category_v2_cats__cat_id__delete

  - | Who are our [editors](role=editor)? | api.read_authors_v2_authors_get
  done | What's [Philippa](author_id)'s email? | api.read_author_v2_authors__author_id__get
  done | Promote [her](author_id) to [admin](role=admin). | api.update_author_v2_authors__author_id__patch

  - | Add [Rosalind Achebe](name) as a [contributor](role=contributor). Her address is [ros@achebe.example](email). | api.create_author_v2_authors_post

  - | We've hired a new columnist, [Dov Lindgren](name). Set him up, please. | api.create_author_v2_authors_post
  email | [dov.lindgren@inkwren.example](email) |

  - | [Joachim](author_id) is on sabbatical; [deactivate](active=false) his account, but don't delete it. | api.update_author_v2_authors__author_id__patch

  - | Remove the author [Guest Writer](author_id) altogether. | api.delete_author_v2_authors__author_id__delete

  - | Set [Maren](author_id)'s bio to "[Writes about food, farms and the people in between](bio)". | api.update_author_v2_authors__author_id__patch

  - | Credit [Idris](author_id) as co-author on [The Night Baker](post_id). | api.add_coauthor_v2_posts__post_id__coauthors__author_id__put

  - | What's my role on this site? | api.read_me_v2_me_get

  - | Sign [hattie.brume@example.org](email) up for [Weekend Reads](list_ids). | api.create_subscriber_v2_subs_post
  confirm | Her name is [Hattie Brume](name), and [skip the welcome email](send_welcome=false). |
  done | Put [her](sub_id) on [Events](list_id) as well. | api.add_member_v2_lists__list_id__members__sub_id__put

  - | Add a subscriber. | api.create_subscriber_v2_subs_post
  email | It's [o.vasko@example.net](email). |

  - | New reader from the book fair: [Cormac Tull](name), [cormac@tull.example](email), on a [complimentary](plan=comped) plan. | api.create_subscriber_v2_subs_post

  - | Who has signed up since [last Monday](joined_after)? | api.read_subscribers_v2_subs_get
  done | Which lists is the [third](sub_id) one on? | api.read_subscriber_lists_v2_subs__sub_id__lists_get

  - | Show me the addresses that have [bounced](status=bounced). | api.read_subscribers_v2_subs_get
  done | Correct the [Pemberton](sub_id) one to [a.pemberton@example.com](email). | api.update_subscriber_v2_subs__sub_id__patch
  done | Delete the [first](sub_id) one. | api.delete_subscriber_v2_subs__sub_id__delete

  - | List our [annual](plan=yearly) members in [Canada](country). | api.read_subscribers_v2_subs_get

  - | Do we have a reader named [Szabo](search)? | api.read_subscribers_v2_subs_get
  done | When did [he](sub_id) join? | api.read_subscriber_v2_subs__sub_id__get
  done | What has [he](sub_id) opened or clicked lately? | api.read_subscriber_activity_v2_subs__sub_id__activity_get

  - | Is [Leonie Marsh](sub_id) on a paid plan? | api.read_subscriber_v2_subs__sub_id__get
  done | Switch [her](sub_id) to [monthly](plan=monthly). | api.update_subscriber_v2_subs__sub_id__patch

  - | [Anselm Roake](sub_id) [doesn't want any more emails](status=unsubscribed) from us. | api.update_subscriber_v2_subs__sub_id__patch

  - | [bryn@example.org](sub_id) has asked us to erase all her data. | api.delete_subscriber_v2_subs__sub_id__delete

  - | Take [Cormac Tull](sub_id) off the [Daily Briefing](list_id), but leave his other newsletters alone. | api.remove_member_v2_lists__list_id__members__sub_id__delete

  - | Wipe the [note](note=null) on subscriber [Una Fairweather](sub_id). | api.update_subscriber_v2_subs__sub_id__patch

  - | [Petra Nolan](sub_id) has a new [email address](email=?). | api.update_subscriber_v2_subs__sub_id__patch
  email | [petra.n@example.com](email) |

  - | Update a subscriber's details. | api.update_subscriber_v2_subs__sub_id__patch
  sub_id | [Mr Okonjo](sub_id) |
  change | He lives in [Portugal](country) now. |

  - | [Ffion](sub_id) never got her confirmation email. Can you send it again? | api.resend_confirmation_v2_subs__sub_id__resend_confirmation_post

  - | Is [Hattie](sub_id) on the [Volunteers](list_id) list? | api.check_member_v2_lists__list_id__members__sub_id__get api.read_subscriber_lists_v2_subs__sub_id__lists_get

  - | What mailing lists are there? | api.read_lists_v2_lists_get
  done | Who's on the [press](list_id) one? | api.read_members_v2_lists__list_id__members_get
  done | Remove [Delphine](sub_id) from [it](list_id). | api.remove_member_v2_lists__list_id__members__sub_id__delete

  - | Create a list called [Early Birds](name) with [double opt-in](double_opt_in=true). | api.create_list_v2_lists_post
  done | Add [Leonie Marsh](sub_id). | api.add_member_v2_lists__list_id__members__sub_id__put

  - | Set up a [private](public=false) audience named [board-members](name). | api.create_list_v2_lists_post

  - | Rename the [Newsletter 2](list_id) list to [The Sunday Post](name). | api.update_list_v2_lists__list_id__patch

  - | Does [Events](list_id) require double opt-in? | api.read_list_v2_lists__list_id__get
  done | Turn that [off](double_opt_in=false). | api.update_list_v2_lists__list_id__patch

  - | The [Summer Raffle](list_id) list has served its purpose. Delete it. | api.delete_list_v2_lists__list_id__delete

  - | Empty the [internal-test](list_id) list, but keep the list itself. | api.clear_members_v2_lists__list_id__members_delete

  - | Add [Una](sub_id) to a list. | api.add_member_v2_lists__list_id__members__sub_id__put
  list_id | What lists do we have again? | api.read_lists_v2_lists_get

  - | Create a campaign named [October Roundup](name) for the [Weekend Reads](list_id) list. | api.create_campaign_v2_campaigns_post
  confirm | Use the [Two Column](template_id) template. |
  done | Set the subject to "[Five posts you may have missed](subject)". | api.update_campaign_v2_campaigns__campaign_id__patch
  done | Send a test to [maren@inkwren.example](to). | api.send_test_v2_campaigns__campaign_id__test_post
  done | Looks good. Send [it](campaign_id). | api.send_campaign_v2_campaigns__campaign_id__send_post

  - | Let's put together a mailshot. | api.create_campaign_v2_campaigns_post
  name | [Renewal Reminder](name) |
  list_id | It's going to [Lapsed Members](list_id). |

  - | Turn the post [Inside the Seed Vault](post_id) into an email for [Supporters](list_id). | api.create_campaign_v2_campaigns_post
  name | Call it [Seed Vault Special](name). |

  - | New campaign: [Ticket Launch](name), subject "[Subscribe now and save a seat](subject)". | api.create_campaign_v2_campaigns_post
  list_id | I don't know yet. | unsure

  - | Which newsletters have we [sent](status=sent) since [June](sent_after)? | api.read_campaigns_v2_campaigns_get
  done | How did the [midsummer](campaign_id) one perform? | api.read_report_v2_campaigns__campaign_id__report_get
  done | Which links did people click? | api.read_clicks_v2_campaigns__campaign_id__clicks_get
  done | Copy [it](campaign_id) as [Harvest Edition](name). | api.clone_campaign_v2_campaigns__campaign_id__clone_post

  - | Is anything [scheduled](status=scheduled) for the [Daily Briefing](list_id) list? | api.read_campaigns_v2_campaigns_get
  done | Hold the [second](campaign_id) one back; it mustn't go out yet. | api.unschedule_campaign_v2_campaigns__campaign_id__schedule_delete

  - | What's the subject line on [Issue 48](campaign_id)? | api.read_campaign_v2_campaigns__campaign_id__get

  - | When does the [Black Friday](campaign_id) email go out? | api.read_campaign_v2_campaigns__campaign_id__get
  done | Move [it](campaign_id) to [Thursday](send_at) at [6pm](send_at). | api.schedule_campaign_v2_campaigns__campaign_id__schedule_post

  - | How many people opened [Welcome Back](campaign_id)? | api.read_report_v2_campaigns__campaign_id__report_get

  - | Who [didn't open](opened=false) the [AGM notice](campaign_id)? | api.read_recipients_v2_campaigns__campaign_id__recipients_get

  - | [Don't track opens](track_opens=false) on the [privacy-update](campaign_id) campaign. | api.update_campaign_v2_campaigns__campaign_id__patch

  - | [Issue 49](campaign_id) should come from [The Inkwren Desk](from_name), with replies going to [letters@inkwren.example](reply_to). | api.update_campaign_v2_campaigns__campaign_id__patch

  - | Point the [Spring Appeal](campaign_id) at [Supporters](list_id) rather than [Everyone](!list_id). | api.update_campaign_v2_campaigns__campaign_id__patch

  - | Set the hourly limit on [Big Announcement](campaign_id) to [0](hourly_limit). | api.update_campaign_v2_campaigns__campaign_id__patch

  - | Can we tweak the [Ticket Launch](campaign_id) campaign? | api.update_campaign_v2_campaigns__campaign_id__patch
  change | The preview text should be "[Doors open at seven](preview_text)". |

  - | Scrap the [copy of Issue 47](campaign_id) campaign. | api.delete_campaign_v2_campaigns__campaign_id__delete

  - | Send the newsletter now. | api.send_campaign_v2_campaigns__campaign_id__send_post
  campaign_id | [Issue 50](campaign_id). |
  confirm | Wait, send a test to [proofs@inkwren.example](to) first. | api.send_test_v2_campaigns__campaign_id__test_post

  - | Are there any comments [waiting for moderation](status=pending)? | api.read_comments_v2_comments_get
  done | [Approve](status=approved) the [first](comment_id). | api.moderate_comment_v2_comments__comment_id__patch || The one about [crypto](comment_id) is [spam](status=spam). | api.moderate_comment_v2_comments__comment_id__patch

  - | Delete the comment from [angry_cyclist](comment_id). | api.delete_comment_v2_comments__comment_id__delete

  - | Clear out all the spam comments. | api.purge_spam_v2_comments_spam_delete

  - | Post a comment on [Flood Update](post_id) saying [the bridge has now reopened](text). | api.create_comment_v2_posts__post_id__comments_post

  - | Leave an internal note on [The Last Ferry](post_id): [Check the fare before we publish.](text) | api.create_post_note_v2_posts__post_id__notes_post

  - | Add a note to the [Spring Appeal](campaign_id) campaign. | api.create_campaign_note_v2_campaigns__campaign_id__notes_post
  text | [Finance wants to see the list before this is sent.](text) |

  - | Show the revision history of [Quince Jelly](post_id). | api.read_revisions_v2_posts__post_id__revs_get
  done | Roll back to the [second](rev_id) one. | api.restore_revision_v2_posts__post_id__revs__rev_id__restore_post

  - | [Tamsin's draft on peat](post_id) is locked and she's gone home. Unlock it, please. | api.unlock_post_v2_posts__post_id__lock_delete

  - | List the site's pages. | api.read_pages_v2_pages_get
  done | [Add](in_menu=true) the [Contact](page_id) one to the menu. | api.update_page_v2_pages__page_id__patch

  - | Create a page called [Write for Us](title). | api.create_page_v2_pages_post

  - | What does our [About](page_id) page say? | api.read_page_v2_pages__page_id__get

  - | Remove the [old-rates](page_id) page | api.delete_page_v2_pages__page_id__delete || and redirect [/old-rates](from_path) to [/advertise](to_path). | api.create_redirect_v2_redirects_post

  - | Which email templates can I choose from? | api.read_templates_v2_tpls_get
  done | Use the [plain](template_id) one for [Renewal Reminder](campaign_id). | api.update_campaign_v2_campaigns__campaign_id__patch

  - | Attach [programme.pdf](media_id) to the [AGM notice](campaign_id) campaign. | api.add_attachment_v2_campaigns__campaign_id__attachments_post

  - | Find the [lighthouse](search) image in the media library. | api.read_media_v2_media_get

  - | Put [abuse@example.net](email) on the suppression list. | api.suppress_v2_suppressions_post

  - | Export [Volunteers](list_id) as a [CSV](format=csv). | api.export_subscribers_v2_subs_export_post

  - | Import the contacts at [https://files.example.org/fair.csv](csv_url) into [Events](list_id). | api.import_subscribers_v2_subs_import_post

  - | Add a segment called [Never Opened](name) to [The Sunday Post](list_id). | api.create_segment_v2_lists__list_id__segments_post

  - | What webhooks are set up? | api.read_webhooks_v2_webhooks_get
  done | [Pause](enabled=false) the [CRM sync](webhook_id) one. | api.update_webhook_v2_webhooks__webhook_id__patch

  - | Revoke my [old laptop](key_id) API key. | api.revoke_key_v2_me_keys__key_id__delete

  - | Change the site's tagline to "[Local news, slowly](tagline)". | api.update_site_v2_site_patch || Then clear the cache. | api.clear_cache_v2_site_cache_delete

  - | How many visitors has the blog had since [Friday](since)? | api.site_stats_v2_site_stats_get

  - | [Put](status=published) [Market Day](post_id) live | api.update_post_v2_posts__post_id__patch || and send the [Market Day Alert](campaign_id) campaign. | api.send_campaign_v2_campaigns__campaign_id__send_post

  - | Create a [Wild Swimming](name) tag. | api.create_tag_v2_tags_post || Then find posts that mention [lidos](search). | api.read_posts_v2_posts_get

  - | Remove [Ffion](sub_id) from [Early Birds](list_id) | api.remove_member_v2_lists__list_id__members__sub_id__delete || and add [her](sub_id) to [Supporters](list_id). | api.add_member_v2_lists__list_id__members__sub_id__put

  - | Show me the [featured](featured=true) posts, | api.read_posts_v2_posts_get || and then the [unsent](status=draft) campaigns. | api.read_campaigns_v2_campaigns_get

  - | Duplicate the post [Weekly Template](post_id). | api.duplicate_post_v2_posts__post_id__duplicate_post || Also, who's on the writing team? | api.read_authors_v2_authors_get

  - | Delete a post for me. | api.delete_post_v2_posts__post_id__delete
  post_id | Actually, leave it. Show me what's [archived](status=archived) instead. | cancel api.read_posts_v2_posts_get

  - | Add [Selwyn Pike](name) as a [writer](role=writer). | api.create_author_v2_authors_post
  email | Hold on, is there already an author called [Pike](search)? | api.read_authors_v2_authors_get

  - | Tag a post with [interviews](tags). | api.add_post_tags_v2_posts__post_id__tags_post
  post_id | It's called "[Tea with the Harbourmaster](post_id)". |

  - | Subscribe [n.adeyemi@example.com](email). | api.create_subscriber_v2_subs_post
  confirm | No, it's [n.adeyemi@example.org](email). | refuse

  - | Schedule [Harvest Edition](campaign_id). | api.schedule_campaign_v2_campaigns__campaign_id__schedule_post
  send_at | [Sunday](send_at) at [8:30](send_at), please. |

  - | Look up an author. | api.read_author_v2_authors__author_id__get
  author_id | [Calloway](author_id) |
  done | List [his](author_id) articles. | api.read_posts_v2_posts_get

  - | Write me 800 words on the history of allotments. | request

  - | Translate the latest post into Welsh. | request

  - | Refund Leonie's yearly subscription. | request

  - | Share the marmalade article on our social accounts. | request

  - | Recall yesterday's newsletter from everyone's inbox. | request

  - | Pay Rosalind for her last three columns. | request

  - | Renew our domain name. | request

  - | Text all the subscribers about tonight's event. | request

  - | Book a meeting room for the editorial conference. | request

  - | Hi there. | greet

  - | What sorts of things can I ask you for? | ask_abilities

  - | Deadline day always makes me hungry. | chat

  - | Show me the [5](limit) latest posts. | api.read_posts_v2_posts_get
  done | Is the [fourth](post_id) one public? | api.read_post_v2_posts__post_id__get
  done | Open [it](post_id) up to [everyone](visibility=public). | api.update_post_v2_posts__post_id__patch
  done | Perfect, thanks. | thank

  - | What's [awaiting review](status=in_review)? | api.read_posts_v2_posts_get
  done | Any editorial notes on the [hedgehog](post_id) one? | api.read_post_notes_v2_posts__post_id__notes_get
  done | Send [it](post_id) [back to draft](status=draft). | api.update_post_v2_posts__post_id__patch

  - | Search the campaigns for [anniversary](search). | api.read_campaigns_v2_campaigns_get
  done | Which list did the [top](campaign_id) one go to? | api.read_campaign_v2_campaigns__campaign_id__get

  - | Who [unsubscribed](status=unsubscribed)? | api.read_subscribers_v2_subs_get
  done | [Anselm](sub_id) did that by accident. [Resubscribe](status=active) him. | api.update_subscriber_v2_subs__sub_id__patch

  - | What did we run before [2020](published_before) under [Travel](category_id)? | api.read_posts_v2_posts_get

  - | Tell me about subscriber [wilf@example.com](sub_id). | api.read_subscriber_v2_subs__sub_id__get
  done | Note on [his](sub_id) record: [Prefers the plain-text edition](note) | api.update_subscriber_v2_subs__sub_id__patch

  - | Delete [Dov](author_id)'s profile photo. | api.delete_avatar_v2_authors__author_id__avatar_delete

  - | The [Reviews](cat_id) category should be called [Books and Film](name). | api.update_category_v2_cats__cat_id__patch

  - | Edit the [Volunteers](list_id) list. | api.update_list_v2_lists__list_id__patch
  change | Its [description](description=?). |
  description | [Rota changes and calls for help](description) |

  - | Add a category named [Campaigns and Causes](name). | api.create_category_v2_cats_post
  confirm | Describe it as "[Petitions, protests and appeals](description)". |

  - | Start a new mailing list. | api.create_list_v2_lists_post
  name | [Post-Match Report](name) |

  - | Draft an email called [Thank You, Donors](name) to [Supporters](list_id). | api.create_campaign_v2_campaigns_post
  confirm | Sorry, I meant the [Donors 2024](list_id) list. |

  - | Pull up the post [Notes from the Allotment](post_id). | api.read_post_v2_posts__post_id__get
  done | Set [its](post_id) meta description to "[A month of digging, sowing and losing to slugs](meta_description)". | api.update_post_v2_posts__post_id__patch
  done | Drop the [diary](slug) tag. | api.remove_post_tag_v2_posts__post_id__tags__slug__delete

  - | Which authors are [no longer active](active=false)? | api.read_authors_v2_authors_get
  done | [Reinstate](active=true) the [second](author_id) one. | api.update_author_v2_authors__author_id__patch

  - | List every campaign. | api.read_campaigns_v2_campaigns_get
  done | The [raffle](campaign_id) one isn't needed any more. | api.delete_campaign_v2_campaigns__campaign_id__delete
  done | Rename the [first](campaign_id) to [New Year Letter](name). | api.update_campaign_v2_campaigns__campaign_id__patch

  - | Who gets the [Supporters](list_id) newsletter? | api.read_members_v2_lists__list_id__members_get
  done | What's [Agnieszka](sub_id)'s open rate? | api.read_subscriber_v2_subs__sub_id__get

  - | [Wilf](sub_id) would like to receive [Weekend Reads](list_id) too. | api.add_member_v2_lists__list_id__members__sub_id__put

  - | Create an author named [Beatrix Holm](name) with the email [beatrix@inkwren.example](email). | api.create_author_v2_authors_post
  done | Start a post for [her](author_id) called [Letters to the Author](title). | api.create_post_v2_posts_post

  - | Write up a [paid-only](visibility=paid) post, "[The Subscriber's Guide to Mushrooms](title)". | api.create_post_v2_posts_post

  - | Jot down an article idea: [Who really owns the riverbank?](title) | api.create_post_v2_posts_post

  - | Please add [j.marchetti@example.com](email) to our readers, with the note "[Met at the open evening](note)". | api.create_subscriber_v2_subs_post

  - | Who is the author of [Market Day](post_id)? | api.read_post_v2_posts__post_id__get

  - | Has the [Renewal Reminder](campaign_id) been sent yet? | api.read_campaign_v2_campaigns__campaign_id__get

  - | Show me everyone on the [free](plan=free) tier. | api.read_subscribers_v2_subs_get

  - | Nobody uses the [covid-diary](slug) tag now. Remove it from the site. | api.delete_tag_v2_tags__slug__delete

  - | Update the [Privacy](page_id) page. | api.update_page_v2_pages__page_id__patch
  change | Retitle it [Privacy and Cookies](title). |

  - | [Unpublish](status=draft) the [Jobs](page_id) page. | api.update_page_v2_pages__page_id__patch

  - | Search the comments for [typo](search). | api.read_comments_v2_comments_get
  done | Like the [first](comment_id) one. | api.like_comment_v2_comments__comment_id__like_put

  - | Check this draft for plagiarism. | request

  - | Show the post "[Why the High Street Went Quiet](post_id)" in the Local News category. | api.read_post_v2_posts__post_id__get

  - | what does '[Six Soups for a Cold Week](post_id)' in the food section say | api.read_post_v2_posts__post_id__get

  - | Pull up the campaign "[Your October Reading List](campaign_id)" for the Weekend Edition list. | api.read_campaign_v2_campaigns__campaign_id__get

  - | open subscriber [Henrietta Voss](sub_id) from the Daily Briefing list | api.read_subscriber_v2_subs__sub_id__get

  - | Under the Travel category we have a post titled "[Walking the Old Salt Road](post_id)". I'd like to read it. | api.read_post_v2_posts__post_id__get

  - | Show the posts in the "[Arts and Culture](category_id)" category. | api.read_posts_v2_posts_get

  - | details of the list "[Members Only Long Reads](list_id)" | api.read_list_v2_lists__list_id__get

  - | which [drafts](status=draft) do I have | api.read_my_posts_v2_me_posts_get

  - | What's [scheduled](status=scheduled) to go up on the site, from all the writers? | api.read_posts_v2_posts_get

  - | who receives the [Weekend Edition](list_id) newsletter list | api.read_members_v2_lists__list_id__members_get

  - | Delete the segment "[Opened Nothing Since Spring](segment_id)" in the [Daily Briefing](list_id) list. | api.delete_segment_v2_lists__list_id__segments__segment_id__delete

  - | remove the note "[Needs a second source](note_id)" from the post [The Last Ferry](post_id) | api.delete_post_note_v2_posts__post_id__notes__note_id__delete
