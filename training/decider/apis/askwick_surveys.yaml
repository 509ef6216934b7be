title: Askwick API
things:
  User: 'id:integer; username; first_name; last_name; email:email; phone; city; job_title; is_active:boolean; last_login:date-time'
  Team: 'id:integer; name; description; seats:integer'
  Membership: 'id:integer; user:User; role(member,manager,owner); joined:date'
  Form: 'id:integer; title; description; status(draft,live,closed); team:Team; owner:User; theme:Theme; language; share_url; closes_on:date; response_limit:integer; thank_you_text; redirect_url; show_progress_bar:boolean; show_question_numbers:boolean; show_branding:boolean; allow_anonymous:boolean; allow_multiple_submissions:boolean; allow_edit_after_submit:boolean; enable_captcha:boolean; enable_autosave:boolean'
  Collaborator: 'id:integer; user:User; permission(view,edit,admin)'
  Question: 'id:integer; label; help_text; type(short_text,long_text,single_choice,multiple_choice,rating,date,file); required:boolean; position:integer; choices[]; allow_other:boolean; shuffle_choices:boolean'
  Response: 'id:integer; state(partial,complete,spam); respondent:Contact; submitted_on:date; starred:boolean; internal_note; duration_seconds:integer'
  Export: 'id:integer; format(csv,xlsx,pdf); state(queued,ready,failed); requested_by:User; created:date; download_url'
  Import: 'id:integer; source_url; state(running,finished,failed); created:date; rows:integer'
  Contact: 'id:integer; first_name; last_name; email:email; phone; city; company; opted_out:boolean'
  Audience: 'id:integer; name; description; size:integer'
  Theme: 'id:integer; name; accent_colour; font; show_logo:boolean'
  Revision: 'id:integer; author:User; saved_on:date'
  AnswerSummary: 'question:Question; top_answer; average:number; answered:integer'
  Statistics: 'views:integer; starts:integer; completions:integer; completion_rate:number; median_seconds:integer'
  Usage: 'forms:integer; responses_this_month:integer; storage_mb:integer'
routes: |
  GET /api/me/ | api_me_retrieve | Current user | - | User
  PATCH /api/me/ | api_me_partial_update | | first_name; last_name; email:email; phone; city; job_title; enable_weekly_digest:boolean; enable_response_alerts:boolean; show_tips:boolean | User
  GET /api/me/forms/ | api_me_forms_list | Forms owned by the current user | status(draft,live,closed); page:integer | results:Form[]
  GET /api/me/shared/ | api_me_shared_list | Forms shared with the current user | page:integer | results:Form[]
  GET /api/me/teams/ | api_me_teams_list | | - | Team[]
  GET /api/me/exports/ | api_me_exports_list | Exports requested by the current user | state(queued,ready,failed) | results:Export[]
  GET /api/users/ | api_users_list | | search "A search term."; city; is_active:boolean; page:integer | results:User[]
  POST /api/users/ | api_users_create | Create a staff account | first_name!; last_name!; email:email!; phone; city; job_title | User
  GET /api/users/{id:integer}/ | api_users_retrieve | | - | User
  PATCH /api/users/{id:integer}/ | api_users_partial_update | | first_name; last_name; email:email; phone; city; job_title; is_active:boolean | User
  GET /api/teams/ | api_teams_list | | search "A search term." | results:Team[]
  POST /api/teams/ | api_teams_create | | name!; description; seats:integer | Team
  PATCH /api/teams/{id:integer}/ | api_teams_partial_update | | name; description; seats:integer | Team
  DELETE /api/teams/{id:integer}/ | api_teams_destroy | | - | -
  GET /api/teams/{id:integer}/usage/ | api_teams_usage_retrieve | Quota usage | - | Usage
  GET /api/teams/{team_pk:integer}/memberships/ | api_teams_memberships_list | | role(member,manager,owner) | Membership[]
  POST /api/teams/{team_pk:integer}/memberships/ | api_teams_memberships_create | Add a user to a team | user:integer!; role(member,manager,owner) | Membership
  PATCH /api/teams/{team_pk:integer}/memberships/{id:integer}/ | api_teams_memberships_partial_update | | role(member,manager,owner) | Membership
  DELETE /api/teams/{team_pk:integer}/memberships/{id:integer}/ | api_teams_memberships_destroy | | - | -
  GET /api/forms/search/ | api_forms_search_list | Search all forms in the organisation | q "Any text"; title__icontains; description__icontains; team:integer; owner:integer; status(draft,live,closed); page:integer | results:Form[]
  POST /api/forms/ | api_forms_create | | title!; description; team:integer; theme:integer; language; closes_on:date; response_limit:integer; thank_you_text; allow_anonymous:boolean; show_progress_bar:boolean; enable_captcha:boolean | Form
  POST /api/forms/import/ | api_forms_import_create | Create a form from a JSON definition | source_url!; team:integer | Form
  GET /api/forms/{id:integer}/ | api_forms_retrieve | | - | Form
  PATCH /api/forms/{id:integer}/ | api_forms_partial_update | | title; description; theme:integer; language; closes_on:date; response_limit:integer; thank_you_text; redirect_url; show_progress_bar:boolean; show_question_numbers:boolean; show_branding:boolean; allow_anonymous:boolean; allow_multiple_submissions:boolean; allow_edit_after_submit:boolean; enable_captcha:boolean; enable_autosave:boolean | Form
  DELETE /api/forms/{id:integer}/ | api_forms_destroy | | - | -
  POST /api/forms/{id:integer}/duplicate/ | api_forms_duplicate_create | Duplicate a form | title; include_collaborators:boolean | Form
  POST /api/forms/{id:integer}/publish/ | api_forms_publish_create | Start accepting responses | - | Form
  POST /api/forms/{id:integer}/close/ | api_forms_close_create | Stop accepting responses | - | Form
  GET /api/forms/{id:integer}/definition/export/ | api_forms_definition_export_retrieve | Export the form's structure as JSON | - | -
  GET /api/forms/{id:integer}/summary/ | api_forms_summary_retrieve | Answers aggregated per question | since:date | AnswerSummary[]
  GET /api/forms/{id:integer}/statistics/ | api_forms_statistics_retrieve | Views, starts and completion rate | since:date | Statistics
  GET /api/forms/{form_pk:integer}/revisions/ | api_forms_revisions_list | | - | Revision[]
  POST /api/forms/{form_pk:integer}/revisions/{id:integer}/restore/ | api_forms_revisions_restore_create | | - | Form
  GET /api/forms/{form_pk:integer}/collaborators/ | api_forms_collaborators_list | | - | Collaborator[]
  POST /api/forms/{form_pk:integer}/collaborators/ | api_forms_collaborators_create | | user:integer!; permission(view,edit,admin) | Collaborator
  PATCH /api/forms/{form_pk:integer}/collaborators/{id:integer}/ | api_forms_collaborators_partial_update | | permission(view,edit,admin) | Collaborator
  DELETE /api/forms/{form_pk:integer}/collaborators/{id:integer}/ | api_forms_collaborators_destroy | | - | -
  GET /api/forms/{form_pk:integer}/questions/ | api_forms_questions_list | | required:boolean; label__icontains; help_text__icontains | Question[]
  POST /api/forms/{form_pk:integer}/questions/ | api_forms_questions_create | | label!; help_text; type(short_text,long_text,single_choice,multiple_choice,rating,date,file); required:boolean; position:integer; choices[]; allow_other:boolean; shuffle_choices:boolean | Question
  GET /api/forms/{form_pk:integer}/questions/{id:integer}/ | api_forms_questions_retrieve | | - | Question
  PATCH /api/forms/{form_pk:integer}/questions/{id:integer}/ | api_forms_questions_partial_update | | label; help_text; type(short_text,long_text,single_choice,multiple_choice,rating,date,file); required:boolean; position:integer; choices[]; allow_other:boolean; shuffle_choices:boolean | Question
  DELETE /api/forms/{form_pk:integer}/questions/{id:integer}/ | api_forms_questions_destroy | | - | -
  GET /api/forms/{form_pk:integer}/responses/ | api_forms_responses_list | | search "Text in any answer"; state(partial,complete,spam); starred:boolean; submitted_after:date; page:integer | results:Response[]
  GET /api/forms/{form_pk:integer}/responses/duplicates/ | api_forms_responses_duplicates_list | Responses that look like repeats | - | Response[]
  GET /api/responses/{id:integer}/ | api_responses_retrieve | | - | Response
  PATCH /api/responses/{id:integer}/ | api_responses_partial_update | | state(partial,complete,spam); starred:boolean; internal_note | Response
  DELETE /api/responses/{id:integer}/ | api_responses_destroy | | - | -
  POST /api/forms/{form_pk:integer}/exports/ | api_forms_exports_create | Export responses | format(csv,xlsx,pdf); since:date; include_partial:boolean | Export
  GET /api/exports/{id:integer}/ | api_exports_retrieve | | - | Export
  DELETE /api/exports/{id:integer}/ | api_exports_destroy | | - | -
  GET /api/contacts/ | api_contacts_list | | search "A search term."; audience:integer; city; company__icontains; email__icontains; opted_out:boolean | results:Contact[]
  POST /api/contacts/ | api_contacts_create | Add a person who may be surveyed | first_name!; last_name!; email:email; phone; city; company; audience:integer | Contact
  GET /api/contacts/{id:integer}/ | api_contacts_retrieve | | - | Contact
  PATCH /api/contacts/{id:integer}/ | api_contacts_partial_update | | first_name; last_name; email:email; phone; city; company; opted_out:boolean | Contact
  DELETE /api/contacts/{id:integer}/ | api_contacts_destroy | | - | -
  GET /api/contacts/duplicates/ | api_contacts_duplicates_list | | - | Contact[]
  GET /api/contacts/imports/ | api_contacts_imports_list | | state(running,finished,failed) | Import[]
  POST /api/contacts/imports/ | api_contacts_imports_create | Import contacts from a CSV | source_url!; audience:integer | Import
  GET /api/audiences/ | api_audiences_list | | - | Audience[]
  POST /api/audiences/ | api_audiences_create | | name!; description | Audience
  DELETE /api/audiences/{id:integer}/ | api_audiences_destroy | | - | -
  GET /api/themes/ | api_themes_list | | - | Theme[]
  POST /api/themes/ | api_themes_create | | name!; accent_colour; font; show_logo:boolean | Theme
  DELETE /api/themes/{id:integer}/ | api_themes_destroy | | - | -
conversations: |
  - | I exported all the responses on Friday, so [Canteen Feedback](id) can go in the bin now | api.api_forms_destroy

  - | what have I got that's [still unpublished](status=draft) | api.api_me_forms_list
  done | legal signed off the questions in the [second](id) one, put it live | api.api_forms_publish_create
  done | and what's the link for [it](id) | api.api_forms_retrieve

  - | who can get into [Exit Interview 2025](form_pk)? | api.api_forms_collaborators_list
  done | [Bram](id) moved to the Sales team in June, he shouldn't be on there | api.api_forms_collaborators_destroy

  - | met [Orla](first_name) [Quigley](last_name) from [Tidewater Foods](company) at the expo and she's happy to be surveyed, [orla@tidewater.example](email), pop her in | api.api_contacts_create
  confirm | she's over in [Sligo](city) if that helps
  confirm | thats the one | agree

  - | email the parking survey to everyone who hasn't filled it in | request

  - | people keep giving up when they see how much is left, [lose the progress bar](show_progress_bar=false) on [Annual Staff Pulse](id) | api.api_forms_partial_update

  - | new questionnaire [Delete or Keep: Old Intranet Pages](title), description [help us decide what survives the move](description) | api.api_forms_create
  done | first thing [it](form_pk) should ask is [Which page do you open most?](label) | api.api_forms_questions_create
  done | [nobody gets to skip](required=true) [that](id) | api.api_forms_questions_partial_update

  - | has anyone in the company already done something on [commuting](q) | api.api_forms_search_list
  done | whose is the [top](id) one | api.api_forms_retrieve
  done | clone [it](id) as [Getting to Work, Leeds](title), their original stays as is | api.api_forms_duplicate_create

  - | chuck out the [half-finished response from Tuesday](id), that was me testing the new theme | api.api_responses_destroy

  - | why is Customer Effort so slow to load on phones, can you speed it up | request

  - | what's [Market Research](team) got [running](status=live) at the moment | api.api_forms_search_list

  - | forms with [onboarding](title__icontains) in the title, whoever made them | api.api_forms_search_list
  done | hm no. try where the description mentions [probation](description__icontains) | api.api_forms_search_list

  - | when does [Summer Party RSVP](id) shut | api.api_forms_retrieve
  done | give them until [the 18th](closes_on), half the Warehouse team only got added yesterday | api.api_forms_partial_update

  - | I need to get rid of a response | api.api_responses_destroy
  id | the one [Marta Kovac sent in on 3 May](id)

  - | pay the gift vouchers out to the people who completed Diary Study | request

  - | board meets at 2 and the last export failed, get me the [NPS Q3](form_pk) answers in [excel](format=xlsx) | api.api_forms_exports_create
  done | is [it](id) ready yet | api.api_exports_retrieve

  - | who belongs to [People Ops](team_pk) | api.api_teams_memberships_list
  done | [Sunniva](id) has been building all their forms anyway, bump her to [manager](role=manager) | api.api_teams_memberships_partial_update

  - | [Tomasz](first_name) [Wielgosz](last_name) starts Monday as our [research assistant](job_title) in [Cardiff](city) and needs a login | api.api_users_create
  email | [t.wielgosz@harrowgate.example](email)
  done | stick [him](user) in [Insights](team_pk) | api.api_teams_memberships_create

  - | bots have been hammering [Contact Us](id). make people [prove they're human](enable_captcha=true) | api.api_forms_partial_update

  - | is a five point scale better than a ten point one for the pulse survey? | request

  - | how many people bail out of [Warranty Registration](id) before the end | api.api_forms_statistics_retrieve

  - | I don't need every single response, just the gist per question for [Hybrid Working](id) | api.api_forms_summary_retrieve

  - | the [Duplicate Invoice Report](id) form, what language is it in | api.api_forms_retrieve

  - | anything other people have let me into? | api.api_me_shared_list
  done | what does [Supplier Audit](form_pk) ask | api.api_forms_questions_list
  done | we deleted the fax contacts ages ago so the [fax number](id) one is pointless, cut it | api.api_forms_questions_destroy

  - | translate Tenant Satisfaction into Polish | request

  - | [Hugh Pemberton](id) replied to the last survey saying [never contact him again](opted_out=true). keep his record but mark that | api.api_contacts_partial_update

  - | who've we got in [Beta Testers](audience) | api.api_contacts_list
  done | any of those in [Dundee](city)? | api.api_contacts_list
  done | phone for the [first](id) one pls | api.api_contacts_retrieve

  - | we've hit the numbers we needed, stop [Logo Vote](id) taking answers. don't delete anything | api.api_forms_close_create

  - | [star](starred=true) the [long complaint that came in last night](id) | api.api_responses_partial_update

  - | get more people to answer Alumni Check-in | request

  - | let [Ffion](user) [look at but not touch](permission=view) [Salary Benchmarking](form_pk) | api.api_forms_collaborators_create

  - | someone wrecked the questions on [Grant Application](form_pk), what earlier versions are there | api.api_forms_revisions_list
  done | roll back to the one [Dev saved on Monday](id) | api.api_forms_revisions_restore_create

  - | Could you set up a team named [Field Interviewers](name), seats [12](seats) | api.api_teams_create

  - | [one go per person](allow_multiple_submissions=false) on [Bake Off Ballot](id), Keith has voted four times | api.api_forms_partial_update
  done | show me the repeat entries on [it](form_pk) | api.api_forms_responses_duplicates_list

  - | the export from this morning opens as gibberish in Excel, fix it | request

  - | which teams am I part of | api.api_me_teams_list

  - | did anybody mention [wheelchair](search) in their answers to [Venue Feedback](form_pk) | api.api_forms_responses_list
  done | note on the [last](id) one: [passed to facilities, do not delete](internal_note) | api.api_responses_partial_update

  - | add a [star rating](type=rating) to [Helpdesk Follow-up](form_pk), "[How did we do?](label)", help text [1 is awful and 5 is great](help_text) | api.api_forms_questions_create

  - | hiya, quick one, where's [Anneliese](id) from our staff based | greet api.api_users_retrieve

  - | print 200 paper copies of Patient Experience for reception | request

  - | since the import doubled a load of people up, show me which contacts are in twice | api.api_contacts_duplicates_list
  done | the one [with no email](id) can go | api.api_contacts_destroy

  - | [quit pinging me every time someone answers](enable_response_alerts=false) | api.api_me_partial_update

  - | the union asked that [nobody has to give a name](allow_anonymous=true) on [Speak Up](id), can you sort that | api.api_forms_partial_update
  confirm | and [take the Askwick badge off](show_branding=false) while you're there
  confirm | go | agree

  - | pull the people in [https://files.example/panel-oct.csv](source_url) into [Autumn Panel](audience) | api.api_contacts_imports_create
  done | have any of the uploads [fallen over](state=failed) | api.api_contacts_imports_list

  - | ring Hugh Pemberton and apologise about the survey | request

  - | [Neon](id) theme was only made for the launch form and that's closed, scrap it | api.api_themes_destroy

  - | is the [date of birth](id) question on [Volunteer Sign-up](form_pk) compulsory? | api.api_forms_questions_retrieve
  done | make [it](id) [optional](required=false) | api.api_forms_questions_partial_update || and shove [postcode](id) up to position [2](position) | api.api_forms_questions_partial_update

  - | what's [Callum Rhee](owner) built? he's leaving and I have to check before we switch his account off | api.api_forms_search_list

  - | [Callum Rhee](id) handed his forms over and has now [left, so lock his login](is_active=false) | api.api_users_partial_update

  - | I want to mark an answer as [junk](state=spam) | api.api_responses_partial_update
  id | it's the [starred one submitted at the weekend](id)
  confirm | yes please | agree

  - | upgrade the Insights team to the paid plan | request

  - | how close is [Insights](id) to its monthly allowance | api.api_teams_usage_retrieve

  - | I need a look called [Harbour](name), accent [teal](accent_colour), font [Lora](font) | api.api_themes_create
  done | dress [Marina Berth Survey](id) in [it](theme) | api.api_forms_partial_update

  - | [no cap](response_limit=null) on [Free Trial Signup](id) any more, marketing imported another 4000 contacts | api.api_forms_partial_update

  - | contacts whose email has [@northgate](email__icontains) in it | api.api_contacts_list

  - | fill in Fire Safety Quiz for me, I haven't got time | request

  - | the agency sent the form as a file, [https://cdn.example/brand-tracker.json](source_url), load it up for [Marketing](team) | api.api_forms_import_create

  - | devs want the json structure of [Returns Request](id), not the responses | api.api_forms_definition_export_retrieve

  - | where are the downloads I asked for | api.api_me_exports_list
  done | clear out the [failed pdf from the 9th](id) | api.api_exports_destroy

  - | on [Lunch Order](form_pk) the [sandwich](id) question needs [falafel](choices) as an option, and [egg mayo](!choices) is off | api.api_forms_questions_partial_update

  - | that fire alarm test has gone on for ten minutes | chat

  - | reword the questions in Manager 360 so they sound less leading | request

  - | share [Budget Priorities](form_pk) with someone | api.api_forms_collaborators_create
  user | [Ignatius](user), he wrote most of the questions
  confirm | he needs to be able to [change things](permission=edit)

  - | Now that the Interns team has been deleted we've no use for the [Intern Cohort 24](id) audience either | api.api_audiences_destroy

  - | [Ximena Duarte](id) has a new number, [07700 900418](phone), and she's at [Pellam Group](company) these days | api.api_contacts_partial_update

  - | can respondents go back and change their answers on [Shift Preferences](id)? | api.api_forms_retrieve
  done | well [let them](allow_edit_after_submit=true) | api.api_forms_partial_update

  - | post the Logo Vote results in slack | request

  - | what came in on [Website Feedback](form_pk) after [1 March](submitted_after)? that's when we published the redesign | api.api_forms_responses_list
  done | only the ones people [actually finished](state=complete) | api.api_forms_responses_list
  done | how long did the [third](id) take them | api.api_responses_retrieve

  - | start a poll, [Christmas Do Venue](title), closing [Friday](closes_on), max [80](response_limit) replies | api.api_forms_create
  confirm | hmm, [Thursday](closes_on) rather than [Friday](!closes_on) | refuse

  - | take [Perpetua](id) out of the [Design](team_pk) team but leave her account alone, she still collaborates on two forms | api.api_teams_memberships_destroy

  - | the [thank you message](thank_you_text=?) on [Donor Survey](id) is out of date | api.api_forms_partial_update
  thank_you_text | [Thanks! We'll publish a summary in spring.](thank_you_text)

  - | work out who wrote the anonymous response about the canteen | request

  - | my surveys | api.api_me_forms_list

  - | Imogen created [Export Readiness Check](id) last week and forgot to launch it, would you | api.api_forms_publish_create

  - | [Rasheed](id) only had view on [Vendor Scorecard](form_pk) and now he's the one adding questions, so up him to [editor](permission=edit) | api.api_forms_collaborators_partial_update

  - | which questions on [Mortgage Enquiry](form_pk) say [optional](help_text__icontains) in the hint underneath | api.api_forms_questions_list

  - | book a room for the focus group with the Beta Testers | request

  - | one more respondent for the books: [Wendell](first_name) [Achterberg](last_name), [Norwich](city), [01603 555 172](phone) | api.api_contacts_create
  done | and his wife [Lotte](first_name) [Achterberg](last_name), [lotte.a@post.example](email) | api.api_contacts_create

  - | what looks can I choose from, the duplicated form came out in that horrible orange | api.api_themes_list

  - | a woman lost twenty minutes of typing on [Bursary Application](id), have it [save as they go](enable_autosave=true) | api.api_forms_partial_update

  - | check on an export for me | api.api_exports_retrieve
  id | the [csv Noor kicked off yesterday](id)

  - | can you make the completion rate on NPS Q3 look better | request

  - | is there a colleague called [Adeyemi](search) on here | api.api_users_list
  done | when did [she](id) last sign in | api.api_users_retrieve

  - | [Brand](id) merged with Comms, so that team should be called [Brand & Comms](name). same members | api.api_teams_partial_update

  - | make a mailing group [Lapsed Customers](name) with the description [no order in 12 months](description) | api.api_audiences_create

  - | same again as [Induction Feedback](id) for the new intake, [with the same people having access](include_collaborators=true) | api.api_forms_duplicate_create
  confirm | name it [Induction Feedback November](title)

  - | text the Autumn Panel a reminder | request

  - | visits and starts for [Newsletter Signup](id) since [Monday](since) | api.api_forms_statistics_retrieve || plus a [pdf](format=pdf) of [its](form_pk) responses | api.api_forms_exports_create

  - | everyone picks whatever's on top, so [jumble the options](shuffle_choices=true) for [favourite flavour](id) | api.api_forms_questions_partial_update
  form_pk | that's in [Taste Test](form_pk)

  - | I've moved to the [Bristol](city) office, update my details | api.api_me_partial_update

  - | GDPR request from [Alasdair Finch](id): wipe him from the contacts. I've already removed his responses | api.api_contacts_destroy

  - | what questions should I ask in an exit interview | request

  - | is Gwen on the [Compliance](team_pk) team? | api.api_teams_memberships_list
  done | she isn't, add [Gwen Tolliver](user) | api.api_teams_memberships_create

  - | lovely, that's me done | thank goodbye

  - | after submitting [Webinar Registration](id) people should land on [https://harrowgate.example/see-you-there](redirect_url) | api.api_forms_partial_update

  - | open the response [we flagged as spam on the 12th](id), I think it might have been real | api.api_responses_retrieve
  done | yeah [it](id)'s genuine, count it as [complete](state=complete) | api.api_responses_partial_update

  - | the captcha on Contact Us is broken in Firefox, repair it please | request

  - | Before I create another one, which teams exist? | api.api_teams_list
  done | [Test Team 2](id) never had any members or forms, axe it | api.api_teams_destroy

  - | give me [Course Evaluation](form_pk) as a [csv](format=csv), [unfinished ones too](include_partial=true) | api.api_forms_exports_create

  - | [number the questions](show_question_numbers=true) on [Site Inspection](id) and [bring the progress bar back](show_progress_bar=true) | api.api_forms_partial_update

  - | send Tidewater Foods the bill for the brand survey | request

  - | ask people to [upload](type=file) something on [Expense Claim](form_pk) | api.api_forms_questions_create
  label | [Attach a photo of your receipt](label)
  confirm | actually leave it, finance just said they've added one | cancel

  - | who's [unsubscribed](opted_out=true)? need to know before I build the next audience | api.api_contacts_list

  - | which email am I signed in with | api.api_me_retrieve

  - | pick a random winner from the Prize Draw responses | request

  - | what did people mostly say in [Office Move](id) | api.api_forms_summary_retrieve
  done | right, no more answers needed on [that](id) | api.api_forms_close_create
  done | can you write it up as a slide deck for the directors | request

  - | "[Closed Accounts Review](id)" ought to read "[Former Customers](title)", the old name confused everyone | api.api_forms_partial_update

  - | remove a collaborator | api.api_forms_collaborators_destroy
  form_pk | [Pricing Study](form_pk)
  id | not sure of the name, who's on it? | api.api_forms_collaborators_list

  - | reset Anneliese's password, she can't get to her forms | request

  - | anybody from a firm with [Dental](company__icontains) in its name in [Trade Customers](audience)? | api.api_contacts_list

  - | go back to an older [Ethics Approval](form_pk) | api.api_forms_revisions_restore_create
  id | whichever [Yusuf did on 14 Feb](id)

  - | I shared [Accessibility Audit](form_pk) with a few people and then duplicated it. who's still got the original? | api.api_forms_collaborators_list

  - | advertise Student Housing on instagram | request

  - | I'd like [the Monday round-up email](enable_weekly_digest=true) but [no more tips popping up](show_tips=false) | api.api_me_partial_update

  - | what groups of people do we have to send things to | api.api_audiences_list

  - | is it legal to keep the Exit Interview responses for ten years | request

  - | [Mystery Shopper](title) is what I want the new one called, it's for [Retail Ops](team), in [Welsh](language) | api.api_forms_create

  - | [Ruaridh Bell](id) in contacts got married, surname's [Bell-Okafor](last_name) now | api.api_contacts_partial_update

  - | [let them write in their own](allow_other=true) on [how did you hear about us](id), [Trial Feedback](form_pk) | api.api_forms_questions_partial_update

  - | the queued export is taking forever, push it to the front | request

  - | of my own, which are [finished with](status=closed)? the search gave me the whole company's | api.api_me_forms_list
  done | ditch [Desk Booking Trial](id) | api.api_forms_destroy

  - | who submitted response [5821](id) | api.api_responses_retrieve

  - | chase Rasheed about finishing the Vendor Scorecard questions | request

  - | drop the [deadline](closes_on=null) from [Suggestion Box](id), it closed itself again last night | api.api_forms_partial_update

  - | [Team Import Preferences](form_pk) - what's been [starred](starred=true) in there | api.api_forms_responses_list

  - | guess how many replies Annual Staff Pulse will have by Friday | request

  - | new colleague [Mirela](first_name) [Stanciu](last_name) [mirela@harrowgate.example](email) [07700 900233](phone), she'll be taking over the exports from me | api.api_users_create

  - | draw us a logo for the Harbour theme | request

  - | who [runs](role=owner) the [Customer Success](team_pk) team | api.api_teams_memberships_list

  - | The contacts were imported and the theme is approved, so [Spring Reader Survey](id) is good to go out into the world | api.api_forms_publish_create
  done | has [it](id) had any visitors yet | api.api_forms_statistics_retrieve

  - | there's a response I want to read, the export cut it off | api.api_responses_retrieve
  id | [from the Pellam buyer, last Wednesday](id)
  done | get rid of the [note](internal_note=null) on [it](id), the response itself stays | api.api_responses_partial_update

  - | [Saskia](user) closed the wrong form last time, so when you put her on [Board Election](form_pk) make it [read only](permission=view) | api.api_forms_collaborators_create

  - | thank everyone who answered Donor Survey with a personal message | request

  - | what company is [Wendell Achterberg](id) with | api.api_contacts_retrieve

  - | I duplicated the questions into the new form already. [Copy of Copy of Pulse](id) is just clutter, bin it | api.api_forms_destroy

  - | our people in [Glasgow](city) who are [still with us](is_active=true) | api.api_users_list
  done | [Fraser](id) is [Head of Research](job_title) as of this week | api.api_users_partial_update

  - | [Customer Success](id) added three members and ran out of room, give them [25](seats) seats | api.api_teams_partial_update

  - | the download [that finished on Sunday](id) has salaries in it and was shared by mistake, destroy it | api.api_exports_destroy

  - | pls make the contact import run faster, it's been an hour | request

  - | [Kit](first_name) [Devereux](last_name) filled in a paper copy at the open day and wants to join [Autumn Panel](audience). lives in [Hexham](city) | api.api_contacts_create
  confirm | it's [Kitty](first_name) on the sheet actually, not [Kit](!first_name) | refuse

  - | since we closed [Menu Tasting](id) I've been asked twice what the average scores were | api.api_forms_summary_retrieve

  - | question for [Parking Permits](form_pk): [Which site do you drive to?](label) options [North](choices), [Riverside](choices), [Depot](choices) | api.api_forms_questions_create
  confirm | [Annexe](choices) also | add

  - | who am I allowed to delete responses for, what does the data protection act say | request

  - | do I own any that are [collecting right now](status=live) | api.api_me_forms_list

  - | every survey about [wellbeing](q), mine or not. HR say one was published and then forgotten | api.api_forms_search_list

  - | too many joke entries came in when it was anonymous, so [insist on names](allow_anonymous=false) for [Team Awards](id) | api.api_forms_partial_update

  - | how many rows did the last few contact uploads bring in | api.api_contacts_imports_list

  - | [Lorcan](id) should [just be an ordinary member](role=member) of [Insights](team_pk), he deleted an audience by accident | api.api_teams_memberships_partial_update

  - | hook the canteen form up to the tills | request

  - | form called [Publish Your Research Day](title) for team [Library](team), thank you text [See you on the 6th](thank_you_text) | api.api_forms_create

  - | what choices does [preferred contact method](id) give on [Rehoming Enquiry](form_pk)? | api.api_forms_questions_retrieve
  done | a collaborator muddled the wording, [it](id) should say [How shall we reach you?](label) | api.api_forms_questions_partial_update

  - | [Noor](user) is exporting their data from Monday so she had better join [Field Interviewers](team_pk) | api.api_teams_memberships_create

  - | auditors are in and want the [Whistleblowing](form_pk) submissions from [1 April](since) onwards in a file | api.api_forms_exports_create

  - | who [started and wandered off](state=partial) on [Mortgage Enquiry](form_pk) | api.api_forms_responses_list
  done | persuade them to come back and finish | request

  - | [Board Election](id) has reached quorum, pull the shutters down on it | api.api_forms_close_create

  - | we've restored an old revision of [Ethics Approval](id) and I can't tell which theme it's wearing now | api.api_forms_retrieve

  - | keep the Lapsed Customers audience, but [Prize Draw 2022](id) is a list nobody needs | api.api_audiences_destroy

  - | proofread Bursary Application before I publish | request

  - | Show the question "[How likely are you to recommend us](id)" in the [Trial Feedback](form_pk) form | api.api_forms_questions_retrieve

  - | what does the [dietary requirements](id) question on the [Webinar Registration](form_pk) form say exactly | api.api_forms_questions_retrieve

  - | [Vendor Scorecard](form_pk) form, open '[Were deliveries on time this quarter](id)' | api.api_forms_questions_retrieve

  - | I need the details of question "[What would make you stay](id)" from the [Exit Interview](form_pk) survey | api.api_forms_questions_retrieve

  - | pull up the "[Your current pay band](id)" question in form [Salary Benchmarking](form_pk) | api.api_forms_questions_retrieve

  - | Show the questions in the "[New Starter Check-In](form_pk)" form | api.api_forms_questions_list

  - | open the form "[Canteen Menu Vote](id)" | api.api_forms_retrieve

  - | which forms do I have [live](status=live) | api.api_me_forms_list

  - | any forms in the company about [parking](q)? | api.api_forms_search_list

  - | Who is able to get at the [Exit Interview](form_pk) form? | api.api_forms_collaborators_list

  - | who's in [People Insights](team_pk), the team | api.api_teams_memberships_list

  - | Delete the question "[Fax number](id)" from the [Supplier Onboarding](form_pk) form | api.api_forms_questions_destroy

  - | make "[Which session did you attend](id)" [compulsory](required=true) in the [Conference Feedback](form_pk) form | api.api_forms_questions_partial_update
