title: Glossmoor Translation Platform
things:
  User: 'id:integer; username; full_name; email:email; location; native_language; bio'
  Org: 'id:integer; slug; name; description; website; billing_email:email'
  Team: 'id:integer; name; description; permission(read,translate,admin)'
  Project: 'id:integer; org; slug; name; description; website; source_language; private:boolean; archived:boolean; topics[]; machine_translation:boolean; stars_count:integer; open_queries:integer; keys_count:integer; updated_at:date-time'
  Progress: 'locale; translated_percent:number; reviewed_percent:number; words_left:integer'
  Label: 'id:integer; name; color; description'
  Batch: 'id:integer; title; description; state(open,closed); due_on:date; open_queries:integer'
  Query: 'id:integer; number:integer; title; body; state(open,closed); author:User; assignees:User[]; labels:Label[]; batch:Batch; due_date:date; comments:integer; created_at:date-time'
  QueryTemplate: 'id:integer; name; body'
  Comment: 'id:integer; body; author:User; created_at:date-time'
  Reaction: 'content(thumbs_up,thumbs_down,heart,laugh); user:User'
  Attachment: 'id:integer; name; size:integer; url'
  Release: 'id:integer; version; name; notes; draft:boolean; preview:boolean; author:User; published_at:date-time'
  Collaborator: 'username; full_name; permission(read,translate,admin)'
  Language: 'locale; name; enabled:boolean'
  Key: 'id:integer; name; source_text; context; max_length:integer; hidden:boolean; tags[]'
  Term: 'id:integer; term; definition; translatable:boolean'
  Hook: 'id:integer; name; url; active:boolean'
  Token: 'id:integer; name; last_used:date-time'
  Notification: 'id:integer; subject; unread:boolean'
routes: |
  GET /user | userGetCurrent | Get the signed-in user | - | User
  PATCH /user/settings | userUpdateSettings | Update the signed-in user's settings | full_name; location; native_language; bio; hide_email:boolean; weekly_digest:boolean; theme(light,dark) | User
  DELETE /user/avatar | userDeleteAvatar | Delete the signed-in user's avatar | - | -
  GET /user/projects | userListProjects | List the projects of the signed-in user | page:integer; limit:integer | Project[]
  POST /user/projects | userCreateProject | Create a project | name!; description; source_language; private:boolean | Project
  GET /user/orgs | userListOrgs | List the signed-in user's organizations | page:integer | Org[]
  GET /user/queries | userListQueries | List queries assigned to the signed-in user | state(open,closed,all); page:integer | Query[]
  GET /user/starred | userListStarred | Projects the signed-in user has starred | page:integer | Project[]
  GET /user/starred/{org}/{project} | userCheckStar | Check whether the signed-in user has starred a project | - | -
  PUT /user/starred/{org}/{project} | userPutStar | Star a project | - | -
  DELETE /user/starred/{org}/{project} | userDeleteStar | Unstar a project | - | -
  GET /user/tokens | userListTokens | List access tokens | - | Token[]
  POST /user/tokens | userCreateToken | Create an access token | name! | Token
  DELETE /user/tokens/{token_id:integer} | userDeleteToken | Revoke an access token | - | -
  GET /notifications | notifyList | List notifications | unread:boolean; page:integer | Notification[]
  PUT /notifications | notifyReadAll | Mark all notifications as read | - | -
  GET /users/search | usersSearch | Search for users | q "Keyword"; limit:integer | data:User[]
  GET /users/{username} | usersGet | Get a user | - | User
  GET /users/{username}/projects | usersListProjects | List a user's projects | page:integer | Project[]
  GET /users/{username}/starred | usersListStarred | Projects a user has starred | page:integer | Project[]
  POST /orgs | orgsCreate | Create an organization | name!; description; website | Org
  GET /orgs/{org} | orgsGet | Get an organization | - | Org
  PATCH /orgs/{org} | orgsEdit | Edit an organization | name; description; website; billing_email:email | Org
  DELETE /orgs/{org} | orgsDelete | Delete an organization | - | -
  GET /orgs/{org}/projects | orgsListProjects | List an organization's projects | page:integer | Project[]
  POST /orgs/{org}/projects | orgsCreateProject | Create a project in an organization | name!; description; source_language; private:boolean | Project
  GET /orgs/{org}/members | orgsListMembers | List an organization's members | page:integer | User[]
  DELETE /orgs/{org}/members/{username} | orgsRemoveMember | Remove a member from an organization | - | -
  GET /orgs/{org}/labels | orgsListLabels | List an organization's labels | - | Label[]
  POST /orgs/{org}/labels | orgsCreateLabel | Create a label for an organization | name!; color; description | Label
  DELETE /orgs/{org}/labels/{label_id:integer} | orgsDeleteLabel | Delete an organization's label | - | -
  GET /orgs/{org}/teams | orgsListTeams | List an organization's teams | - | Team[]
  POST /orgs/{org}/teams | orgsCreateTeam | Create a team | name!; description; permission(read,translate,admin) | Team
  GET /teams/{team_id:integer}/members | teamsListMembers | List a team's members | - | User[]
  PUT /teams/{team_id:integer}/members/{username} | teamsAddMember | Add a team member | - | -
  DELETE /teams/{team_id:integer}/members/{username} | teamsRemoveMember | Remove a team member | - | -
  GET /projects/search | projectsSearch | Search for projects | q "Keyword"; archived:boolean; private:boolean; sort(name,updated,stars); page:integer | data:Project[]
  GET /projects/queries/search | queriesSearch | Search for queries across all projects | q "Search text"; state(open,closed,all); page:integer | Query[]
  GET /projects/{org}/{project} | projectsGet | Get a project | - | Project
  PATCH /projects/{org}/{project} | projectsEdit | Edit a project's properties | name; description; website; source_language; private:boolean; archived:boolean; topics[]; machine_translation:boolean; translation_memory:boolean; require_review:boolean; allow_suggestions:boolean; has_queries:boolean; has_glossary:boolean; has_releases:boolean; spellcheck:boolean; min_approvals:integer; export_format(json,xliff,po,yaml) | Project
  DELETE /projects/{org}/{project} | projectsDelete | Delete a project | - | -
  POST /projects/{org}/{project}/transfer | projectsTransfer | Transfer a project to another organization | new_org! | Project
  POST /projects/{org}/{project}/duplicate | projectsDuplicate | Make a copy of a project | name | Project
  POST /projects/{org}/{project}/pretranslate | projectsPretranslate | Fill untranslated keys by machine | locale | -
  GET /projects/{org}/{project}/progress | projectsGetProgress | Translation progress per language | - | Progress[]
  GET /projects/{org}/{project}/stars | projectsListStars | List the users who starred a project | page:integer | User[]
  PUT /projects/{org}/{project}/subscription | projectsWatch | Watch a project | - | -
  DELETE /projects/{org}/{project}/subscription | projectsUnwatch | Stop watching a project | - | -
  DELETE /projects/{org}/{project}/logo | projectsDeleteLogo | Delete a project's logo | - | -
  GET /projects/{org}/{project}/collaborators | projectsListCollaborators | List a project's collaborators | page:integer | Collaborator[]
  GET /projects/{org}/{project}/collaborators/{collaborator}/permission | projectsGetPermission | Get a collaborator's permission | - | Collaborator
  PUT /projects/{org}/{project}/collaborators/{collaborator} | projectsAddCollaborator | Add a collaborator or change their permission | permission(read,translate,admin) | -
  DELETE /projects/{org}/{project}/collaborators/{collaborator} | projectsDeleteCollaborator | Remove a collaborator from a project | - | -
  GET /projects/{org}/{project}/langs | languagesList | List a project's target languages | - | Language[]
  POST /projects/{org}/{project}/langs | languagesAdd | Add a target language | locale! "Language name or code" | Language
  DELETE /projects/{org}/{project}/langs/{locale} | languagesRemove | Remove a target language | - | -
  GET /projects/{org}/{project}/keys | keysList | List translation keys | q; tag; untranslated:boolean; page:integer | Key[]
  POST /projects/{org}/{project}/keys | keysCreate | Create a translation key | name!; source_text!; context; max_length:integer; tags[] | Key
  GET /projects/{org}/{project}/keys/{key_id:integer} | keysGet | Get a translation key | - | Key
  PATCH /projects/{org}/{project}/keys/{key_id:integer} | keysEdit | Edit a translation key | name; source_text; context; max_length:integer; hidden:boolean; tags[] | Key
  DELETE /projects/{org}/{project}/keys/{key_id:integer} | keysDelete | Delete a translation key | - | -
  GET /projects/{org}/{project}/terms | glossaryListTerms | List glossary terms | q | Term[]
  POST /projects/{org}/{project}/terms | glossaryCreateTerm | Add a glossary term | term!; definition; translatable:boolean | Term
  DELETE /projects/{org}/{project}/terms/{term_id:integer} | glossaryDeleteTerm | Delete a glossary term | - | -
  GET /projects/{org}/{project}/queries | queriesList | List a project's queries | state(open,closed,all); q "Search text"; labels[] "Label names"; batch:integer; assignee; author; since:date; page:integer; limit:integer | Query[]
  POST /projects/{org}/{project}/queries | queriesCreate | Raise a query | title!; body; assignees[]; labels:integer[]; batch:integer; due_date:date | Query
  GET /projects/{org}/{project}/queries/{number:integer} | queriesGet | Get a query | - | Query
  PATCH /projects/{org}/{project}/queries/{number:integer} | queriesEdit | Edit a query | title; body; state(open,closed); assignees[]; batch:integer; due_date:date | Query
  DELETE /projects/{org}/{project}/queries/{number:integer} | queriesDelete | Delete a query | - | -
  POST /projects/{org}/{project}/queries/{number:integer}/pin | queriesPin | Pin a query | - | -
  DELETE /projects/{org}/{project}/queries/{number:integer}/pin | queriesUnpin | Unpin a query | - | -
  PUT /projects/{org}/{project}/queries/{number:integer}/subscription | queriesSubscribe | Subscribe to a query | - | -
  DELETE /projects/{org}/{project}/queries/{number:integer}/subscription | queriesUnsubscribe | Unsubscribe from a query | - | -
  GET /projects/{org}/{project}/queries/{number:integer}/labels | queriesGetLabels | Get a query's labels | - | Label[]
  POST /projects/{org}/{project}/queries/{number:integer}/labels | queriesAddLabels | Add labels to a query | labels:integer[]! | Label[]
  PUT /projects/{org}/{project}/queries/{number:integer}/labels | queriesReplaceLabels | Replace a query's labels | labels:integer[]! | Label[]
  DELETE /projects/{org}/{project}/queries/{number:integer}/labels | queriesClearLabels | Remove all labels from a query | - | -
  DELETE /projects/{org}/{project}/queries/{number:integer}/labels/{label_id:integer} | queriesRemoveLabel | Remove a label from a query | - | -
  GET /projects/{org}/{project}/queries/{number:integer}/comments | queriesListComments | List the comments on a query | since:date | Comment[]
  POST /projects/{org}/{project}/queries/{number:integer}/comments | queriesCreateComment | Add a comment to a query | body! | Comment
  GET /projects/{org}/{project}/queries/{number:integer}/attachments | queriesListAttachments | List a query's attachments | - | Attachment[]
  DELETE /projects/{org}/{project}/queries/{number:integer}/attachments/{attachment_id:integer} | queriesDeleteAttachment | Delete a query's attachment | - | -
  POST /projects/{org}/{project}/queries/{number:integer}/reactions | queriesAddReaction | React to a query | content!(thumbs_up,thumbs_down,heart,laugh) | Reaction
  GET /projects/{org}/{project}/queries/comments | queriesListProjectComments | List all query comments in a project | since:date; page:integer | Comment[]
  PATCH /projects/{org}/{project}/queries/comments/{comment_id:integer} | queriesEditComment | Edit a comment | body! | Comment
  DELETE /projects/{org}/{project}/queries/comments/{comment_id:integer} | queriesDeleteComment | Delete a comment | - | -
  POST /projects/{org}/{project}/queries/comments/{comment_id:integer}/reactions | queriesAddCommentReaction | React to a comment | content!(thumbs_up,thumbs_down,heart,laugh) | Reaction
  GET /projects/{org}/{project}/query_templates | templatesList | List query templates | - | QueryTemplate[]
  POST /projects/{org}/{project}/query_templates | templatesCreate | Create a query template | name!; body | QueryTemplate
  DELETE /projects/{org}/{project}/query_templates/{template_id:integer} | templatesDelete | Delete a query template | - | -
  GET /projects/{org}/{project}/labels | labelsList | List a project's labels | page:integer | Label[]
  POST /projects/{org}/{project}/labels | labelsCreate | Create a label | name!; color; description | Label
  GET /projects/{org}/{project}/labels/{label_id:integer} | labelsGet | Get a label | - | Label
  PATCH /projects/{org}/{project}/labels/{label_id:integer} | labelsEdit | Update a label | name; color; description | Label
  DELETE /projects/{org}/{project}/labels/{label_id:integer} | labelsDelete | Delete a label | - | -
  GET /projects/{org}/{project}/batches | batchesList | List a project's batches | state(open,closed,all) | Batch[]
  POST /projects/{org}/{project}/batches | batchesCreate | Create a batch | title!; description; due_on:date | Batch
  GET /projects/{org}/{project}/batches/{batch_id:integer} | batchesGet | Get a batch | - | Batch
  PATCH /projects/{org}/{project}/batches/{batch_id:integer} | batchesEdit | Update a batch | title; description; state(open,closed); due_on:date | Batch
  DELETE /projects/{org}/{project}/batches/{batch_id:integer} | batchesDelete | Delete a batch | - | -
  GET /projects/{org}/{project}/releases | releasesList | List a project's releases | draft:boolean; page:integer | Release[]
  POST /projects/{org}/{project}/releases | releasesCreate | Create a release | version!; name; notes; draft:boolean; preview:boolean | Release
  GET /projects/{org}/{project}/releases/latest | releasesGetLatest | Get the most recent published release | - | Release
  GET /projects/{org}/{project}/releases/{release_id:integer} | releasesGet | Get a release | - | Release
  PATCH /projects/{org}/{project}/releases/{release_id:integer} | releasesEdit | Update a release | version; name; notes; draft:boolean; preview:boolean | Release
  DELETE /projects/{org}/{project}/releases/{release_id:integer} | releasesDelete | Delete a release | - | -
  GET /projects/{org}/{project}/releases/{release_id:integer}/attachments | releasesListAttachments | List a release's attachments | - | Attachment[]
  DELETE /projects/{org}/{project}/releases/{release_id:integer}/attachments/{attachment_id:integer} | releasesDeleteAttachment | Delete a release's attachment | - | -
  GET /projects/{org}/{project}/hooks | hooksList | List a project's webhooks | - | Hook[]
  POST /projects/{org}/{project}/hooks | hooksCreate | Create a webhook | url!; name; active:boolean | Hook
  PATCH /projects/{org}/{project}/hooks/{hook_id:integer} | hooksEdit | Edit a webhook | url; name; active:boolean | Hook
  DELETE /projects/{org}/{project}/hooks/{hook_id:integer} | hooksDelete | Delete a webhook | - | -
conversations: |
  - | What projects do I have? | api.userListProjects
  done | show the [open](state=open) queries in the [second](project) one | api.queriesList
  done | [close](state=closed) the one about [plural forms](number) | api.queriesEdit

  - | List the projects that belong to the [pinefold](org) organization | api.orgsListProjects
  done | star [checkout-flow](project) | api.userPutStar

  - | which projects does [ximena](username) own | api.usersListProjects
  done | and which has [she](username) starred? | api.usersListStarred

  - | Is there a project with [onboarding](q) in the name? | api.projectsSearch
  done | who has access to [it](project) | api.projectsListCollaborators
  done | take [torvik](collaborator) off it | api.projectsDeleteCollaborator

  - | find all the [archived](archived=true) projects | api.projectsSearch
  done | [unarchive](archived=false) the [last](project) one | api.projectsEdit

  - | show me my starred projects | api.userListStarred
  done | remove my star from [ferry-times](project) | api.userDeleteStar

  - | Who has starred [pinefold/storefront](project)? | api.projectsListStars

  - | How many stars does my [recipe-cards](project) project have? | api.projectsGet api.projectsListStars
  done | is [it](project) private? | api.projectsGet
  done | ok make [it](project) [public](private=false) | api.projectsEdit

  - | whats the source language of [oakhatch/kiosk](project) | api.projectsGet

  - | Create a [private](private=true) project called [museum-audio](name) | api.userCreateProject
  done | add [Portuguese](locale) as a target language | api.languagesAdd
  done | give [bashir](collaborator) [translate](permission=translate) access to [it](project) | api.projectsAddCollaborator

  - | Set up a project named [Winter Catalogue](name) in the [oakhatch](org) org, source language [German](source_language) | api.orgsCreateProject

  - | i need a new project | api.userCreateProject
  name | [release notes](name)
  confirm | yes but make it [private](private=true) | agree

  - | new project [trail-signs](name) with the description "[Labels and warnings for the hiking app](description)" | api.userCreateProject

  - | Rename my [drafts](project) project to [sandbox](name) | api.projectsEdit

  - | Update [pinefold/mobile](project): turn machine translation [off](machine_translation=false) | api.projectsEdit
  done | and set the minimum approvals to [0](min_approvals) | api.projectsEdit

  - | Change the description of the [help-centre](project) project to: [Articles, release banners and search hints](description) | api.projectsEdit

  - | please [archive](archived=true) [summer-promo](project), the campaign is over | api.projectsEdit

  - | Remove the [website](website=null) from my [tide tables](project) project | api.projectsEdit

  - | add the topic [android](topics) to [oakhatch/wallet](project) | api.projectsEdit
  done | and drop [beta](!topics) from [its](project) topics | api.projectsEdit

  - | [Disable](has_releases=false) releases on the [intranet](project) project | api.projectsEdit

  - | I want to change something on the [storefront](project) project | api.projectsEdit
  change | export as [xliff](export_format=xliff) from now on

  - | Delete my [old-menus](project) project | api.projectsDelete
  confirm | wait no, I meant [old-menus-2](project) | refuse

  - | delete the logo of the [kiosk](project) project | api.projectsDeleteLogo

  - | Transfer [ferry-times](project) to the [saltmarsh](new_org) organization | api.projectsTransfer

  - | make a copy of [pinefold/emails](project) and call it [emails-next](name) | api.projectsDuplicate

  - | how far along are the translations in [wallet](project)? | api.projectsGetProgress
  done | pre-translate the [Finnish](locale) by machine then | api.projectsPretranslate

  - | Star the [saltmarsh/harbour-guide](project) project | api.userPutStar || and watch [it](project) too | api.projectsWatch

  - | unstar [oakhatch/kiosk](project) | api.userDeleteStar

  - | have I starred [harbour-guide](project)? | api.userCheckStar api.userListStarred

  - | stop watching the [intranet](project) project, too many emails | api.projectsUnwatch

  - | Who can work on my [recipe-cards](project) project? | api.projectsListCollaborators
  done | make [odalys](collaborator) an [admin](permission=admin) | api.projectsAddCollaborator

  - | Add [juniper-k](collaborator) as a collaborator on [pinefold/storefront](project) | api.projectsAddCollaborator
  confirm | [read only](permission=read) please

  - | Let [Marek Szabo](collaborator) [view](permission=read) my [legal](project) project | api.projectsAddCollaborator

  - | Revoke [bashir](collaborator)'s access to the [wallet](project) project | api.projectsDeleteCollaborator

  - | what permission does [noor](collaborator) have on [saltmarsh/timetable](project) | api.projectsGetPermission api.projectsListCollaborators

  - | I'd like to add a collaborator | api.projectsAddCollaborator
  project | [saltmarsh/timetable](project)
  collaborator | her username is [yevgenia](collaborator)

  - | List the queries in [pinefold/storefront](project) | api.queriesList
  done | open the [third](number) one for me, I want to read it | api.queriesGet
  done | who's [it](number) assigned to? | api.queriesGet
  done | assign [it](number) to [me](assignees) | api.queriesEdit

  - | Which queries in my [help-centre](project) project are [closed](state=closed)? | api.queriesList
  done | [reopen](state=open) #[14](number) | api.queriesEdit

  - | show queries labelled [terminology](labels) in [kiosk](project) | api.queriesList
  done | only the ones assigned to [odalys](assignee) | api.queriesList

  - | What is in the [March handoff](batch) batch of [wallet](project)? | api.queriesList

  - | Is there a query about [date formats](q) in the [timetable](project) project? | api.queriesList
  done | comment on [it](number) saying [we use day first everywhere](body) | api.queriesCreateComment

  - | search every project for queries mentioning [honorifics](q) | api.queriesSearch

  - | has anyone raised a query about [currency symbols](q)? | api.queriesSearch

  - | What queries are assigned to me? | api.userListQueries
  done | thanks. which orgs am I in | thank api.userListOrgs

  - | my [open](state=open) queries | api.userListQueries

  - | queries that [torvik](author) raised in [oakhatch/wallet](project) since [Monday](since) | api.queriesList

  - | Show query [27](number) in [harbour-guide](project) | api.queriesGet
  done | what have people said on [it](number)? | api.queriesListComments
  done | delete the [last](comment_id) comment | api.queriesDeleteComment

  - | When is query #[8](number) of the [emails](project) project due? | api.queriesGet
  done | push [that](number) to [next Friday](due_date) | api.queriesEdit

  - | is [pinefold/mobile](project) #[52](number) still open | api.queriesGet

  - | Who raised the [truncated button](number) query in [kiosk](project)? | api.queriesGet

  - | Raise a query in [storefront](project) titled "[Is Basket a noun or a verb here](title)" | api.queriesCreate
  done | put the [context needed](labels) label on [it](number) | api.queriesAddLabels

  - | New query for my [museum-audio](project) project: [Delete button text is too long in Dutch](title) | api.queriesCreate

  - | open a query on [saltmarsh/timetable](project) called [Missing platform names](title), assign it to [noor](assignees) and label it [blocker](labels) | api.queriesCreate

  - | I have to raise a query | api.queriesCreate
  project | it's for the [wallet](project) project
  title | [Release date placeholder is in the wrong order](title)
  confirm | add a description too: [shows month before day in the Polish build](body)

  - | File a query "[Star rating tooltip unclear](title)" in [recipe-cards](project) with the body "[Does it mean one star or the first star?](body)", due [12 June](due_date) | api.queriesCreate

  - | log a query in [emails](project) | api.queriesCreate
  title | hang on, first show me the labels in [emails](project) | api.labelsList

  - | [Close](state=closed) query [31](number) in [pinefold/storefront](project) | api.queriesEdit

  - | Mark the [formal or informal you](number) query in [mobile](project) as [resolved](state=closed) | api.queriesEdit

  - | Query [6](number) in [legal](project) shouldn't have been closed, [open it again](state=open) | api.queriesEdit

  - | Change the title of query [19](number) in [kiosk](project) to [Close label overlaps the icon](title) | api.queriesEdit

  - | Put query [44](number) of [wallet](project) in the [April handoff](batch) batch | api.queriesEdit
  done | same batch for the rest later. now list the releases | api.releasesList

  - | change the batch of #[3](number) in [harbour-guide](project) to [Polish](batch) | api.queriesEdit

  - | Take query [12](number) in [storefront](project) out of its [batch](batch=null) | api.queriesEdit

  - | Clear the [due date](due_date=null) on query [9](number) in my [emails](project) project | api.queriesEdit

  - | Assign query [23](number) in [oakhatch/kiosk](project) to [ximena](assignees) and [bashir](assignees) | api.queriesEdit
  done | actually unassign [bashir](!assignees) | api.queriesEdit

  - | remove [juniper-k](!assignees) from query [17](number) in [timetable](project) | api.queriesEdit

  - | Query [40](number) in [mobile](project): set the due date to [tomorrow](due_date) | api.queriesEdit

  - | edit query [5](number) in [intranet](project) | api.queriesEdit
  change | the [title](title=?)
  title | [Canteen menu needs allergen wording](title)

  - | [close](state=closed) a query in [help-centre](project) | api.queriesEdit
  number | the one about [broken quotation marks](number)

  - | Delete query [58](number) from [pinefold/mobile](project), it's a duplicate | api.queriesDelete

  - | get rid of a query | api.queriesDelete
  project | [kiosk](project)
  number | no idea what number it was | unsure
  number | ah found it, #[33](number)

  - | Add the [urgent](labels) label to query [7](number) in [wallet](project) | api.queriesAddLabels
  done | pin [it](number) as well | api.queriesPin

  - | tag #[21](number) in [saltmarsh/harbour-guide](project) as [typo](labels) and [source text](labels) | api.queriesAddLabels

  - | Take the [blocker](label_id) label off query [15](number) in the [timetable](project) project | api.queriesRemoveLabel

  - | Remove all the labels from query [2](number) in [legal](project) | api.queriesClearLabels

  - | replace the labels on query [36](number) in [storefront](project) with just [answered](labels) | api.queriesReplaceLabels

  - | Which labels does query [11](number) in [emails](project) have? | api.queriesGetLabels api.queriesGet
  done | remove [waiting](label_id) from [it](number) | api.queriesRemoveLabel

  - | Comment on query [4](number) in [recipe-cards](project): [close enough, but use grams instead of cups](body) | api.queriesCreateComment
  done | change [that](comment_id) comment to "[Please use grams throughout](body)" | api.queriesEditComment

  - | reply to the [gendered greeting](number) query in [pinefold/emails](project) | api.queriesCreateComment
  body | [Remove the name and keep it neutral, please](body)

  - | Show the comments on #[29](number) in [mobile](project) | api.queriesListComments
  done | put a [heart](content=heart) on the [first](comment_id) one | api.queriesAddCommentReaction

  - | all comments in the [kiosk](project) project since [yesterday](since) | api.queriesListProjectComments

  - | give query [10](number) in [wallet](project) a [thumbs up](content=thumbs_up) | api.queriesAddReaction

  - | Unpin query [1](number) in [help-centre](project) | api.queriesUnpin

  - | subscribe me to query [48](number) in [storefront](project) | api.queriesSubscribe
  done | and unsubscribe me from [46](number) | api.queriesUnsubscribe

  - | What files are attached to query [13](number) in [museum-audio](project)? | api.queriesListAttachments
  done | delete [screenshot-2.png](attachment_id) | api.queriesDeleteAttachment

  - | List the query templates in [pinefold/mobile](project) | api.templatesList
  done | delete the [Ambiguous source](template_id) template | api.templatesDelete

  - | Create a query template called [Length problem](name) in [kiosk](project) | api.templatesCreate

  - | What labels are there in my [trail-signs](project) project? | api.labelsList
  done | make [grammar](label_id) [purple](color) | api.labelsEdit
  done | delete the [fourth](label_id) one | api.labelsDelete

  - | Create a label named [needs review](name) in [oakhatch/wallet](project), colour [#ff9900](color) | api.labelsCreate

  - | add a [tone](name) label to the [emails](project) project | api.labelsCreate
  confirm | sorry, call it [tone of voice](name) | refuse

  - | Rename the label [question](label_id) to [doubt](name) in [storefront](project) | api.labelsEdit

  - | what colour is the [urgent](label_id) label in [wallet](project) | api.labelsGet
  done | clear [its](label_id) [description](description=null) | api.labelsEdit

  - | Delete the [obsolete](label_id) label from the [timetable](project) project | api.labelsDelete

  - | I need to edit a label in [legal](project) | api.labelsEdit
  label_id | [pending](label_id)
  change | colour should be [grey](color)

  - | Show the labels of the [saltmarsh](org) organization | api.orgsListLabels
  done | add one for the whole org called [brand](name) | api.orgsCreateLabel

  - | Which batches are still [open](state=open) in [mobile](project)? | api.batchesList
  done | [close](state=closed) the [January](batch_id) one | api.batchesEdit

  - | Create a batch called [Autumn launch](title) in [storefront](project), due [30 September](due_on) | api.batchesCreate
  done | move query [62](number) into [it](batch) | api.queriesEdit

  - | When is the [final pass](batch_id) batch in [legal](project) due? | api.batchesGet

  - | rename the batch [extras](batch_id) in [kiosk](project) to [leftovers](title) | api.batchesEdit

  - | The [Nordic](batch_id) batch in [wallet](project) has no [deadline](due_on=null) any more | api.batchesEdit

  - | delete the [Trial run](batch_id) batch in [saltmarsh/timetable](project) | api.batchesDelete

  - | List the releases of [pinefold/mobile](project) | api.releasesList
  done | what do the notes on [2.4.0](release_id) say | api.releasesGet
  done | show [its](release_id) attachments | api.releasesListAttachments

  - | What's the latest release of [harbour-guide](project)? | api.releasesGetLatest api.releasesList

  - | any [draft](draft=true) releases in [emails](project)? | api.releasesList
  done | [publish](draft=false) the [first](release_id) one | api.releasesEdit

  - | Create release [v3.1](version) of my [recipe-cards](project) project named [Spring menus](name) | api.releasesCreate
  confirm | keep it as a [draft](draft=true) for now

  - | cut a new release for [kiosk](project) | api.releasesCreate
  version | [1.8.2](version)
  confirm | the notes should say [Adds Welsh and closes all open queries](notes)

  - | Set the notes of release [5.0](release_id) in [wallet](project) to "[First version with Korean](notes)" | api.releasesEdit

  - | release [v0.9](release_id) of [trail-signs](project) is [not a preview](preview=false) any more | api.releasesEdit

  - | Delete the [2023.11](release_id) release from [oakhatch/kiosk](project) | api.releasesDelete

  - | remove the attachment [fr-CA.zip](attachment_id) from release [4.2](release_id) in [storefront](project) | api.releasesDeleteAttachment

  - | update a release in [mobile](project) | api.releasesEdit
  release_id | the [Midsummer](release_id) one
  change | remove the [notes](notes=null)

  - | Which languages is [help-centre](project) translated into? | api.languagesList api.projectsGetProgress
  done | remove [Latvian](locale) | api.languagesRemove

  - | Change the source language of [museum-audio](project) to [Italian](source_language) | api.projectsEdit

  - | show the [untranslated](untranslated=true) keys in [wallet](project) | api.keysList

  - | find keys with [password](q) in them in [pinefold/mobile](project) | api.keysList
  done | [hide](hidden=true) the [second](key_id) one | api.keysEdit

  - | Add a key [cart.empty](name) to [storefront](project) with the text "[Nothing in your basket yet](source_text)" | api.keysCreate
  done | limit [it](key_id) to [40](max_length) characters | api.keysEdit

  - | What's the max length of [login.title](key_id) in [kiosk](project)? | api.keysGet

  - | Take the [legacy](!tags) tag off the key [footer.terms](key_id) in [emails](project) | api.keysEdit

  - | delete a key from [intranet](project) | api.keysDelete
  key_id | [banner.holiday_2021](key_id)

  - | Add [Tap and Go](term) to the [wallet](project) glossary, it [must not be translated](translatable=false) | api.glossaryCreateTerm

  - | is [berth](q) in the glossary for [harbour-guide](project) | api.glossaryListTerms

  - | list the webhooks on [pinefold/storefront](project) | api.hooksList
  done | [switch off](active=false) the [staging](hook_id) one | api.hooksEdit

  - | Who are the members of [oakhatch](org)? | api.orgsListMembers
  done | what's [Noor Haddani](username)'s email | api.usersGet

  - | Create an organization called [Lantern Subtitles](name) | api.orgsCreate
  done | give [it](org) a team named [Proofreaders](name) | api.orgsCreateTeam

  - | set the billing email of the [pinefold](org) org to [accounts@pinefold.example](billing_email) | api.orgsEdit

  - | Remove [torvik](username) from the [saltmarsh](org) organization | api.orgsRemoveMember

  - | who is on the [Reviewers](team_id) team | api.teamsListMembers
  done | add [yevgenia](username) to [it](team_id) | api.teamsAddMember

  - | Which account am I logged in as? | api.userGetCurrent
  done | change my location to [Trieste](location) | api.userUpdateSettings

  - | look for a user called [Okonjo](q) | api.usersSearch

  - | do I have any [unread](unread=true) notifications | api.notifyList
  done | mark them all read | api.notifyReadAll

  - | revoke my [build server](token_id) token | api.userDeleteToken

  - | Comment "[Fixed in the source](body)" on query [18](number) in [mobile](project) | api.queriesCreateComment || then [close](state=closed) [it](number) | api.queriesEdit

  - | create a label [legal check](name) in [emails](project) | api.labelsCreate || and add [it](labels) to query [22](number) | api.queriesAddLabels

  - | Show the collaborators on [kiosk](project) | api.projectsListCollaborators || and [its](project) releases | api.releasesList

  - | make [tide tables](project) [private](private=true) | api.projectsEdit || and remove [odalys](collaborator) from [it](project) | api.projectsDeleteCollaborator

  - | start a project called [podcast-captions](name) | api.userCreateProject || add [Spanish](locale) to [it](project) | api.languagesAdd

  - | [reopen](state=open) query [25](number) in [legal](project) | api.queriesEdit || and delete query [26](number) | api.queriesDelete

  - | list my projects | api.userListProjects || and the ones I starred | api.userListStarred

  - | delete release [0.1](release_id) in [sandbox](project) | api.releasesDelete || then [archive](archived=true) [that](project) project | api.projectsEdit

  - | add a batch to [timetable](project) | api.batchesCreate
  title | forget it, just list the [open](state=open) queries in [timetable](project) | cancel api.queriesList

  - | create a label | api.labelsCreate
  project | my [ferry-times](project) project
  name | call it [later](name)
  confirm | yep, and afterwards star [ferry-times](project) | agree later api.userPutStar

  - | star a project for me | api.userPutStar
  project | not sure what it's called, let me think | unsure
  project | search projects for [subtitles](q) | api.projectsSearch

  - | Merge queries 12 and 13 in storefront into one | request

  - | Pay ximena for the words she translated in wallet | request

  - | Translate "mind the gap" into Hungarian for me | request

  - | How many times was release 2.4.0 downloaded in Brazil? | request

  - | restore the project I deleted last week | request

  - | Book a call with the collaborators on kiosk for Thursday | request

  - | print shipping labels for the Winter Catalogue | request

  - | Reset bashir's password | request

  - | move query 7 from wallet over to the mobile project | request

  - | find me a sworn interpreter for a court date in Ghent | request

  - | what will it cost to get help-centre into Japanese | request

  - | Send a press release about the storefront launch to the papers | request

  - | show the releases in [legal](project) | api.releasesList
  done | email them to our solicitor | request
  done | ok never mind, thanks anyway | thank

  - | run a SQL query against the storefront orders table | request

  - | morning! what can you help with here | greet ask_abilities

  - | German compound nouns will be the end of me | chat

  - | Delete the [Trial run](label_id) label that the [oakhatch](org) organization has | api.orgsDeleteLabel

  - | Which teams does [pinefold](org) have? | api.orgsListTeams
  done | drop [marek](username) from the [Nordic](team_id) one | api.teamsRemoveMember

  - | Nobody should be [assigned](assignees=null) to query [35](number) in [help-centre](project) | api.queriesEdit

  - | Rename the key [welcome](key_id) to [greeting](name) in my [kiosk](project) project | api.keysEdit
  done | remove [its](key_id) [context](context=null) too | api.keysEdit

  - | delete the term [voucher](term_id) from the [storefront](project) glossary | api.glossaryDeleteTerm

  - | Turn my weekly digest [off](weekly_digest=false) | api.userUpdateSettings

  - | [Stop requiring review](require_review=false) on [ferry-times](project) | api.projectsEdit

  - | Proofread the Czech strings in wallet and fix any mistakes | request

  - | undo yesterday's edits to the cart.empty key | request

  - | Upgrade the pinefold org to a bigger plan | request

  - | order a label printer for the office | request

  - | Show the query "[Is Basket a noun or a verb here](number)" in the [storefront](project) project | api.queriesGet

  - | what does the release "[Autumn Menu Strings](release_id)" in the [kiosk](project) project say | api.releasesGet

  - | open key [checkout.empty_state.title](key_id) in the [saltmarsh/webshop](project) project | api.keysGet

  - | In the [museum-audio](project) project there's a batch called "[Egyptian Gallery Scripts](batch_id)". Can I see it? | api.batchesGet

  - | pull up [formal or informal you in german](number), its a query in the [intranet](project) project | api.queriesGet

  - | details for label '[needs native review](label_id)' in project [harbour-guide](project) | api.labelsGet

  - | Show the batches in the "[Patient Leaflets](project)" project | api.batchesList

  - | tell me about the [Ferry Timetable App](project) project | api.projectsGet

  - | list my projects | api.userListProjects

  - | which queries do I have [open](state=open)? | api.userListQueries

  - | look for projects with [audio](q) in the name, not only mine | api.projectsSearch

  - | Who has rights on the [storefront](project) project? | api.projectsListCollaborators

  - | who belongs to [Nordic Reviewers](team_id) | api.teamsListMembers

  - | [Close](state=closed) the query "[Date format looks American](number)" in the [kiosk](project) project | api.queriesEdit

  - | drop the "[Trial Run for Welsh](batch_id)" batch from the [intranet](project) project | api.batchesDelete
