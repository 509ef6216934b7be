title: Muckin Volunteer Rota
things:
  Volunteer: 'id:integer; first_name; last_name; email:email; phone; city; postcode; date_of_birth:date; emergency_contact; skills[]; notes; max_hours_per_week:integer; is_active:boolean; has_car:boolean; allow_sms:boolean; show_phone_to_team:boolean; enable_reminders:boolean'
  Team: 'id:integer; name; description'
  Membership: 'id:integer; volunteer:Volunteer; role(helper,driver,lead); since:date'
  Site: 'id:integer; name; address; city; access_notes'
  Rota: 'id:integer; name; description; team:Team; site:Site; owner:Volunteer; starts_on:date; ends_on:date; min_age:integer; cancel_notice_hours:integer; is_archived:boolean; allow_self_signup:boolean; allow_swaps:boolean; allow_guests:boolean; enable_waitlist:boolean; require_approval:boolean; show_names:boolean; show_on_public_page:boolean'
  Coordinator: 'id:integer; volunteer:Volunteer; can_edit:boolean'
  Shift: 'id:integer; title; rota:Rota; date:date; start_time:time; end_time:time; places:integer; places_left:integer; instructions; needs_driver:boolean'
  Signup: 'id:integer; shift:Shift; volunteer:Volunteer; status(pending,confirmed,attended,no_show); created:date'
  Swap: 'id:integer; offered_by:Volunteer; shift:Shift; state(open,approved,declined); created:date'
  Absence: 'id:integer; volunteer:Volunteer; from_date:date; to_date:date; reason'
  Check: 'id:integer; kind(dbs,first_aid,food_hygiene,driving_licence); volunteer:Volunteer; expires_on:date'
  Claim: 'id:integer; volunteer:Volunteer; amount:number; purpose; spent_on:date; state(submitted,approved,rejected)'
  HoursSummary: 'hours:number; shifts:integer; no_shows:integer'
  RotaStatistics: 'fill_rate:number; no_show_rate:number; volunteers:integer'
  Import: 'id:integer; file_url; state(running,done,failed); created:date'
routes: |
  GET /api/user/ | api_user_retrieve | The signed-in volunteer | - | Volunteer
  GET /api/user/shifts/ | api_user_shifts_list | Shifts that I am signed up for | date_after:date; date_before:date | results:Shift[]
  GET /api/user/rotas/ | api_user_rotas_list | Rotas that I own or coordinate | is_archived:boolean | results:Rota[]
  GET /api/user/teams/ | api_user_teams_list | | - | Team[]
  GET /api/user/claims/ | api_user_claims_list | My expense claims | state(submitted,approved,rejected) | results:Claim[]
  GET /api/user/hours/summary/ | api_user_hours_summary_retrieve | | since:date | HoursSummary
  GET /api/user/calendar/export/ | api_user_calendar_export_retrieve | My shifts as an iCal file | - | -
  GET /api/volunteers/ | api_volunteers_list | | search "A search term."; notes__icontains; skill; city; has_car:boolean; is_active:boolean; page:integer | results:Volunteer[]
  POST /api/volunteers/ | api_volunteers_create | | first_name!; last_name!; email:email; phone; city; postcode; date_of_birth:date; emergency_contact; skills[]; notes; has_car:boolean | Volunteer
  GET /api/volunteers/duplicates/ | api_volunteers_duplicates_list | | - | Volunteer[]
  GET /api/volunteers/export/ | api_volunteers_export_retrieve | | format(csv,xlsx); team:integer | -
  POST /api/volunteers/imports/ | api_volunteers_imports_create | | file_url!; team:integer | Import
  GET /api/volunteers/imports/ | api_volunteers_imports_list | | state(running,done,failed) | Import[]
  GET /api/volunteers/{id:integer}/ | api_volunteers_retrieve | | - | Volunteer
  PATCH /api/volunteers/{id:integer}/ | api_volunteers_partial_update | | first_name; last_name; email:email; phone; city; postcode; emergency_contact; skills[]; notes; max_hours_per_week:integer; is_active:boolean; has_car:boolean; allow_sms:boolean; show_phone_to_team:boolean; enable_reminders:boolean | Volunteer
  DELETE /api/volunteers/{id:integer}/ | api_volunteers_destroy | | - | -
  GET /api/volunteers/{id:integer}/hours/summary/ | api_volunteers_hours_summary_retrieve | | since:date | HoursSummary
  GET /api/volunteers/{volunteer_pk:integer}/checks/ | api_volunteers_checks_list | Background checks and certificates | - | Check[]
  POST /api/volunteers/{volunteer_pk:integer}/checks/ | api_volunteers_checks_create | Record a check or certificate | kind!(dbs,first_aid,food_hygiene,driving_licence); expires_on:date | Check
  GET /api/checks/expiring/ | api_checks_expiring_list | | before:date; kind(dbs,first_aid,food_hygiene,driving_licence) | Check[]
  GET /api/absences/ | api_absences_list | | volunteer:integer; on:date | results:Absence[]
  POST /api/absences/ | api_absences_create | | volunteer:integer!; from_date:date!; to_date:date; reason | Absence
  DELETE /api/absences/{id:integer}/ | api_absences_destroy | | - | -
  GET /api/teams/ | api_teams_list | | search "A search term." | results:Team[]
  POST /api/teams/ | api_teams_create | | name!; description | Team
  DELETE /api/teams/{id:integer}/ | api_teams_destroy | | - | -
  GET /api/teams/{team_pk:integer}/memberships/ | api_teams_memberships_list | | role(helper,driver,lead) | Membership[]
  POST /api/teams/{team_pk:integer}/memberships/ | api_teams_memberships_create | | volunteer:integer!; role(helper,driver,lead) | Membership
  PATCH /api/teams/{team_pk:integer}/memberships/{id:integer}/ | api_teams_memberships_partial_update | | role(helper,driver,lead) | Membership
  DELETE /api/teams/{team_pk:integer}/memberships/{id:integer}/ | api_teams_memberships_destroy | | - | -
  GET /api/sites/ | api_sites_list | | city | Site[]
  POST /api/sites/ | api_sites_create | | name!; address; city; access_notes | Site
  GET /api/sites/{id:integer}/ | api_sites_retrieve | | - | Site
  PATCH /api/sites/{id:integer}/ | api_sites_partial_update | | name; address; city; access_notes | Site
  GET /api/rotas/search/ | api_rotas_search_list | Search all rotas | q; name__icontains; description__icontains; team:integer; site:integer; is_archived:boolean | results:Rota[]
  POST /api/rotas/ | api_rotas_create | | name!; description; team:integer; site:integer; starts_on:date; ends_on:date; min_age:integer; allow_self_signup:boolean; allow_swaps:boolean; enable_waitlist:boolean | Rota
  GET /api/rotas/{id:integer}/ | api_rotas_retrieve | | - | Rota
  PATCH /api/rotas/{id:integer}/ | api_rotas_partial_update | | name; description; team:integer; site:integer; starts_on:date; ends_on:date; min_age:integer; cancel_notice_hours:integer; is_archived:boolean; allow_self_signup:boolean; allow_swaps:boolean; allow_guests:boolean; enable_waitlist:boolean; require_approval:boolean; show_names:boolean; show_on_public_page:boolean | Rota
  DELETE /api/rotas/{id:integer}/ | api_rotas_destroy | | - | -
  POST /api/rotas/{id:integer}/duplicate/ | api_rotas_duplicate_create | | name; starts_on:date; keep_signups:boolean | Rota
  GET /api/rotas/{id:integer}/statistics/ | api_rotas_statistics_retrieve | Fill rate and no-show rate | since:date | RotaStatistics
  GET /api/rotas/{id:integer}/export/ | api_rotas_export_retrieve | | format(pdf,csv) | -
  GET /api/rotas/{rota_pk:integer}/coordinators/ | api_rotas_coordinators_list | People who may manage a rota | - | Coordinator[]
  POST /api/rotas/{rota_pk:integer}/coordinators/ | api_rotas_coordinators_create | | volunteer:integer!; can_edit:boolean | Coordinator
  DELETE /api/rotas/{rota_pk:integer}/coordinators/{id:integer}/ | api_rotas_coordinators_destroy | | - | -
  GET /api/shifts/ | api_shifts_list | Everyone's shifts | rota:integer; site:integer; volunteer:integer; date:date; title__icontains; instructions__icontains; has_places:boolean; needs_driver:boolean | results:Shift[]
  POST /api/rotas/{rota_pk:integer}/shifts/ | api_rotas_shifts_create | | title!; date:date!; start_time:time; end_time:time; places:integer; instructions; needs_driver:boolean | Shift
  GET /api/shifts/{id:integer}/ | api_shifts_retrieve | | - | Shift
  PATCH /api/shifts/{id:integer}/ | api_shifts_partial_update | | title; date:date; start_time:time; end_time:time; places:integer; instructions; needs_driver:boolean | Shift
  DELETE /api/shifts/{id:integer}/ | api_shifts_destroy | | - | -
  POST /api/shifts/{id:integer}/duplicate/ | api_shifts_duplicate_create | Copy a shift to another day | date:date! | Shift
  GET /api/shifts/{shift_pk:integer}/signups/ | api_shifts_signups_list | | status(pending,confirmed,attended,no_show) | Signup[]
  POST /api/shifts/{shift_pk:integer}/signups/ | api_shifts_signups_create | Put a volunteer on a shift | volunteer:integer! | Signup
  PATCH /api/signups/{id:integer}/ | api_signups_partial_update | | status(pending,confirmed,attended,no_show) | Signup
  DELETE /api/signups/{id:integer}/ | api_signups_destroy | | - | -
  GET /api/swaps/ | api_swaps_list | | rota:integer; state(open,approved,declined) | results:Swap[]
  POST /api/swaps/ | api_swaps_create | Offer one of my shifts for swapping | shift:integer!; message | Swap
  PATCH /api/swaps/{id:integer}/ | api_swaps_partial_update | | state(open,approved,declined) | Swap
  GET /api/claims/ | api_claims_list | All expense claims | volunteer:integer; state(submitted,approved,rejected); purpose__icontains | results:Claim[]
  POST /api/claims/ | api_claims_create | | amount:number!; purpose!; spent_on:date | Claim
  GET /api/claims/{id:integer}/ | api_claims_retrieve | | - | Claim
  PATCH /api/claims/{id:integer}/ | api_claims_partial_update | | amount:number; purpose; state(submitted,approved,rejected) | Claim
  DELETE /api/claims/{id:integer}/ | api_claims_destroy | | - | -
conversations: |
  - | when am I next on | api.api_user_shifts_list
  done | I've been signed up for a first aid course that day, offer the [Saturday](shift) one to someone else | api.api_swaps_create

  - | lovely lady came by the stall and wants to help, [Maureen](first_name) [Tapsell](last_name), lives in [Frome](city), [01373 555 019](phone) | api.api_volunteers_create
  confirm | she [drives her own car](has_car=true)
  confirm | that's her | agree
  done | pop [her](volunteer) in with the [Food Bank](team_pk) crew | api.api_teams_memberships_create

  - | text everyone on Soup Run that it's cancelled tonight | request

  - | People kept trading shifts without telling the lead, so [no more swapsies](allow_swaps=false) on [Night Shelter](id) | api.api_rotas_partial_update

  - | who's down for [Sunday Sorting](shift_pk) | api.api_shifts_signups_list
  done | [Clive](id) [never appeared](status=no_show) | api.api_signups_partial_update
  done | and take [Anjali](id) off it, she logged an absence weeks ago | api.api_signups_destroy

  - | where are the [gaps](has_places=true) on [Community Cafe](rota) | api.api_shifts_list
  done | [Dilys](volunteer) says she'll do the [first](shift_pk) | api.api_shifts_signups_create

  - | [okay](state=approved) the claim [Clive put in on Monday for petrol](id) | api.api_claims_partial_update
  done | now pay it into his bank | request

  - | who's got the keys to [Winter Warm Room](rota_pk), as in who can change the rota | api.api_rotas_coordinators_list
  done | [Hamish](id) stepped down when his team was disbanded, take that away from him | api.api_rotas_coordinators_destroy

  - | new rota [Swap Shop Saturdays](name), description [clothes exchange in the church hall](description) | api.api_rotas_create
  done | [it](rota_pk) needs a [Set-up](title) shift on [the 7th](date), [8](start_time) till [10](end_time), [4](places) bodies | api.api_rotas_shifts_create
  done | same again on [the 14th](date) | api.api_shifts_duplicate_create

  - | how do we stop volunteers dropping out after a month | request

  - | who do we ring if [Dilys Pugh](id) has a fall? her emergency contact | api.api_volunteers_retrieve

  - | the hall's been double booked and the volunteers have been told, so scrub [Thursday Lunch Prep](id) | api.api_shifts_destroy

  - | rotas I look after | api.api_user_rotas_list
  done | how well is [Befriending Calls](id) filling up | api.api_rotas_statistics_retrieve

  - | does any group run something to do with [gardening](q)? not one of mine | api.api_rotas_search_list

  - | get Maureen's DBS to come back sooner | request

  - | [Anjali](volunteer) is off from [3 Feb](from_date) to [17 Feb](to_date), [knee operation](reason). I've already covered her shifts | api.api_absences_create

  - | deal with a swap | api.api_swaps_partial_update
  id | the [open one Tariq raised on Friday](id)
  change | [turn it down](state=declined)

  - | who's in [Drivers](team_pk) | api.api_teams_memberships_list
  done | [Bernadette](id) has coordinated two rotas now, she can [head it up](role=lead) | api.api_teams_memberships_partial_update

  - | [Clive](id) says the [day-before nudges drive him mad](enable_reminders=false), but leave him on his shifts | api.api_volunteers_partial_update

  - | the van won't start for the Soup Run, sort it | request

  - | anyone with [Polish](notes__icontains) mentioned in their notes | api.api_volunteers_list

  - | what's happening at [St Aldhelm's Hall](site) [tomorrow](date) | api.api_shifts_list
  done | what time does [Tea Round](id) finish | api.api_shifts_retrieve
  done | two people swapped in so [it](id) can take [6](places) | api.api_shifts_partial_update

  - | spent [£14.20](amount) on [bin bags](purpose) [yesterday](spent_on) for the litter pick shift, can I claim it back | api.api_claims_create

  - | have my expenses been looked at | api.api_user_claims_list
  done | the [parking one from March](id) went in twice, withdraw it | api.api_claims_destroy

  - | order more hi-vis vests for the River Clean team | request

  - | [Tariq](volunteer_pk) passed his [food safety](kind=food_hygiene) course so he can do kitchen shifts. record it, valid to [May 2028](expires_on) | api.api_volunteers_checks_create

  - | whose [criminal record checks](kind=dbs) run out before [Easter](before) | api.api_checks_expiring_list

  - | [Jubilee Picnic](id) is long over. [put it in mothballs](is_archived=true), I still want the hours people did | api.api_rotas_partial_update

  - | how much time have I given since [April](since) | api.api_user_hours_summary_retrieve

  - | write a reference for Tariq, he's applying to college | request

  - | she's up for a long service award, what's [Bernadette Coyle](id)'s total hours | api.api_volunteers_hours_summary_retrieve

  - | I made [Test Rota](id) while learning how to add shifts, please destroy the evidence | api.api_rotas_destroy

  - | what's the door code for [Canal Street Depot](id) | api.api_sites_retrieve
  done | it was changed after a volunteer left. access notes should now say [side gate, code 4471](access_notes) | api.api_sites_partial_update

  - | evening all, perishing out there tonight | greet chat

  - | book a minibus for the Drivers | request

  - | a resident's ex turned up looking for a volunteer, so [keep who's on secret](show_names=false) for [Refuge Support](id) and [take it off the website](show_on_public_page=false) | api.api_rotas_partial_update

  - | the uni sent their list of students, [https://files.example/freshers.csv](file_url), they're all for [River Clean](team) | api.api_volunteers_imports_create
  done | are any people on the system twice now | api.api_volunteers_duplicates_list
  done | [Sam T](id) is the spare, remove him | api.api_volunteers_destroy

  - | I need [Community Cafe](id) as a [pdf](format=pdf) for the noticeboard, the last one had the cancelled shifts on | api.api_rotas_export_retrieve

  - | who's away on [Boxing Day](on) | api.api_absences_list
  done | [Hamish](id)'s trip fell through, cross that out | api.api_absences_destroy

  - | buy flowers for Dilys from all of us | request

  - | shifts where the instructions say [heavy lifting](instructions__icontains) | api.api_shifts_list

  - | let [Priya Raman](volunteer) help manage [Soup Run](rota_pk), [able to change things](can_edit=true). she's done more shifts than anyone | api.api_rotas_coordinators_create

  - | somebody wants off a shift | api.api_signups_destroy
  id | it's [Gareth's pending one for Sunday](id)
  confirm | aye | agree

  - | what age do you have to be for [Night Shelter](id) | api.api_rotas_retrieve
  done | the insurers reviewed our checks and want [21](min_age) | api.api_rotas_partial_update

  - | do we need insurance for under 16s on River Clean? | request

  - | [Gareth](id)'s [sold his car](has_car=false) and moved to [Radstock](city) | api.api_volunteers_partial_update

  - | which groups do I belong to | api.api_user_teams_list

  - | roll [Winter Warm Room](id) over into a new one from [1 November](starts_on), [without last year's people](keep_signups=false) | api.api_rotas_duplicate_create
  confirm | title it [Warm Room 26](name)

  - | any trades [waiting on a decision](state=open) for [Soup Run](rota) | api.api_swaps_list
  done | [Priya](id)'s is [fine by me](state=approved) | api.api_swaps_partial_update

  - | guilt a few more people into doing Christmas Eve | request

  - | [Keith](id) has left [Food Bank](team_pk) but he's still volunteering on other rotas, so only take him out of the team | api.api_teams_memberships_destroy

  - | who [has wheels](has_car=true) in [Midsomer Norton](city) | api.api_volunteers_list
  done | number for the [second](id)? | api.api_volunteers_retrieve

  - | we've been lent [The Scout Hut](name), [2 Pound Lane](address), [Bruton](city), for the rota that lost its hall. add it as a venue | api.api_sites_create

  - | get my shifts into my phone's calendar | api.api_user_calendar_export_retrieve

  - | the reminders are going to people's junk folders, can you fix that | request

  - | I'm tired of adding everybody by hand. [let them put their own names down](allow_self_signup=true) for [Library Home Delivery](id) | api.api_rotas_partial_update

  - | what's [Maureen](volunteer) been put down for | api.api_shifts_list

  - | how much was the claim [Bernadette submitted last week](id) for | api.api_claims_retrieve
  done | receipt says [£22.50](amount), correct [it](id) | api.api_claims_partial_update

  - | Everyone in [Covid Response](id) was moved to other teams years ago, wind it up | api.api_teams_destroy

  - | apply for a lottery grant for the Community Cafe | request

  - | enrol a new helper | api.api_volunteers_create
  first_name | [Zoltan](first_name) [Biro](last_name)
  confirm | [zbiro@mail.example](email), [BA11 3DX](postcode), good at [carpentry](skills)
  confirm | oh and [plumbing](skills) | add

  - | is [Zoltan](volunteer_pk) cleared to work with kids? what's on file, before I put him on a shift | api.api_volunteers_checks_list

  - | shift called [Cancel Old Standing Orders](title) on [Office Admin](rota_pk), instructions [ask the treasurer for the folder](instructions) | api.api_rotas_shifts_create
  date | [next Tuesday](date) would do

  - | rotas with [Christmas](name__icontains) in the name | api.api_rotas_search_list

  - | give me directions to Canal Street Depot | request

  - | the sign-up [Zoltan made this morning](id) can be [given the nod](status=confirmed), his check came back | api.api_signups_partial_update

  - | [Priya](id) had odd calls after joining a team, so [keep her number private](show_phone_to_team=false) | api.api_volunteers_partial_update

  - | what rotas does [Food Bank](team) run | api.api_rotas_search_list
  done | when does the [collections](id) one end | api.api_rotas_retrieve

  - | trustees want a spreadsheet of the [Befrienders](team) people, [xlsx](format=xlsx). not the rota, just who they are | api.api_volunteers_export_retrieve

  - | could you knock on Edna's door, she's missed two shifts | request

  - | it fills in minutes and people get upset, so [let them queue for a place](enable_waitlist=true) on [Festival Stewards](id) | api.api_rotas_partial_update

  - | the supermarket moved our slot. [Bread Pickup](id) starts at [7.15](start_time) now and [someone has to drive](needs_driver=true) | api.api_shifts_partial_update

  - | expenses [nobody's signed off](state=submitted) yet, everyone's | api.api_claims_list
  done | [say no](state=rejected) to the [£90 taxi](id) | api.api_claims_partial_update

  - | bless you, that's everything | thank

  - | have a word with Clive about turning up late | request

  - | [Edna Marsh](id) is [taking a break from volunteering](is_active=false) after forty years. for goodness sake don't delete her | api.api_volunteers_partial_update

  - | start a group, [Repair Cafe Fixers](name), description [menders of toasters and bikes](description) | api.api_teams_create
  done | [Zoltan](volunteer) first, [in charge](role=lead) | api.api_teams_memberships_create

  - | put [me](volunteer) on [Marathon Water Stop](shift_pk) | api.api_shifts_signups_create || and tell me who else is doing [it](shift_pk) | api.api_shifts_signups_list

  - | how did the student upload get on? I don't see any of them in the team | api.api_volunteers_imports_list

  - | will it rain on Saturday's River Clean | request

  - | take off an absence, she came back early and has signed up for things | api.api_absences_destroy
  id | [Anjali's February one](id)

  - | can people bring a friend to [Beach Sweep](id) | api.api_rotas_retrieve
  done | [plus-ones are welcome](allow_guests=true), change it | api.api_rotas_partial_update

  - | claims with [mileage](purpose__icontains) as part of what they were for, from [Gareth](volunteer) | api.api_claims_list

  - | what places do we use in [Frome](city) | api.api_sites_list

  - | print certificates for everyone who's done 100 hours | request

  - | [Sunday Sorting](id)'s [instructions](instructions=?) still mention the old site | api.api_shifts_partial_update
  instructions | [Meet at the Scout Hut, bring gloves](instructions)

  - | [Fergus Doyle](id) signed up once, never attended, and has written asking us to erase his details | api.api_volunteers_destroy

  - | have I got anything between [the 20th](date_after) and [New Year](date_before)? want to know before I log a holiday | api.api_user_shifts_list

  - | a stranger signed himself up for the kids' club, so from now on [I want to vet each one first](require_approval=true) on [Homework Club](id) | api.api_rotas_partial_update

  - | what should we cook for forty at the Night Shelter | request

  - | is Keith still one of the [Befrienders](team_pk) | api.api_teams_memberships_list

  - | [Bernadette](id) did five shifts last week and is worn out. hold her to [8](max_hours_per_week) hours a week | api.api_volunteers_partial_update

  - | runs on [Friday](date) that [want a driver](needs_driver=true) | api.api_shifts_list

  - | my neighbour's lad [Callum](first_name) [Reddy](last_name) wants to do the cafe shifts for his D of E, born [2 March 2009](date_of_birth), add him | api.api_volunteers_create

  - | donate a tenner to the Food Bank from me | request

  - | [Beach Sweep](id) was duplicated from the river one and still has their location. it should be at [Sand Bay Car Park](site) | api.api_rotas_partial_update

  - | how many spaces left on [Duplicate Book Sorting](id) | api.api_shifts_retrieve

  - | I can't face [Monday's early](shift) shift, put it up for grabs with the message [will take any afternoon in return](message) | api.api_swaps_create
  confirm | actually my lift's back on, forget it | cancel

  - | make the volunteer import go quicker | request

  - | no-show rate on [Night Shelter](id) since [October](since)? we turned reminders on then | api.api_rotas_statistics_retrieve

  - | clear the [notes](notes=null) on [Keith Lowe](id), the bit about the rejected claim shouldn't be there | api.api_volunteers_partial_update

  - | what teams have we, I don't want to create one that exists | api.api_teams_list

  - | who [actually came](status=attended) to [Marathon Water Stop](shift_pk) | api.api_shifts_signups_list
  done | email them all a thank you | request

  - | anyone able to do [sign language](skill) | api.api_volunteers_list

  - | we need [Toy Appeal](name) set up as a rota at [Canal Street Depot](site), [1 Dec](starts_on) through [19 Dec](ends_on), [open for anyone to join themselves](allow_self_signup=true) | api.api_rotas_create

  - | [Dilys](id) has only a landline so [texts are pointless](allow_sms=false) | api.api_volunteers_partial_update

  - | pay the speeding fine Gareth got on his Soup Run shift | request

  - | saw [Gareth](volunteer_pk)'s [licence](kind=driving_licence) when he joined the Drivers team, note that down as checked | api.api_volunteers_checks_create

  - | my old [shelved](is_archived=true) rotas | api.api_user_rotas_list
  done | [wake up](is_archived=false) [Summer Playscheme](id), the site's been offered again | api.api_rotas_partial_update

  - | a claim needs throwing out altogether, not just rejecting | api.api_claims_destroy
  id | the one [for nought pounds dated today](id)

  - | who'd make the better team lead, Priya or Tariq | request

  - | which rota has [wheelchair](description__icontains) in its write-up | api.api_rotas_search_list

  - | give someone the run of a rota | api.api_rotas_coordinators_create
  rota_pk | [Toy Appeal](rota_pk)
  volunteer | [Maureen](volunteer), seeing as she set up most of the shifts on paper

  - | what phone number have you got for me | api.api_user_retrieve

  - | put an advert for drivers in the parish magazine | request

  - | too many dropped their shifts on the morning, so [Soup Run](id) needs [48](cancel_notice_hours) hours' warning | api.api_rotas_partial_update

  - | when's [Hamish](volunteer) unavailable | api.api_absences_list

  - | [Bread Pickup](id) went well and all the sign-ups attended, run it again [next Wednesday](date) | api.api_shifts_duplicate_create

  - | unlock the Scout Hut, we're all stood outside | request

  - | [Tariq](id)'s done his [forklift](skills) ticket, add that to what he can do, and he's dropped [cooking](!skills) | api.api_volunteers_partial_update

  - | any shift with [Wrapping](title__icontains) in its title on [Toy Appeal](rota) | api.api_shifts_list
  done | hardly any toys came in, so the [late](id) one's not needed | api.api_shifts_destroy

  - | [Callum](volunteer) can't come on [the 12th](from_date), log it, reason [exams](reason) | api.api_absences_create

  - | work out the gift aid on this year's mileage claims | request

  - | [Homework Club](id) just carries on now the grant's renewed, no [finish date](ends_on=null) | api.api_rotas_partial_update

  - | who else can get at [Refuge Support](rota_pk) behind the scenes? a shift got deleted and it wasn't me | api.api_rotas_coordinators_list

  - | Keith swapped out and that leaves [Tea Round](shift_pk) short. [Edna](volunteer) will step in | api.api_shifts_signups_create

  - | where exactly is [St Aldhelm's](id) | api.api_sites_retrieve

  - | cheer the Night Shelter lot up, it's been a rough week | request

  - | [Callum Reddy](id) has done a good few shifts, how many hours for his award form since [September](since) | api.api_volunteers_hours_summary_retrieve

  - | the swap [Dilys offered for Boxing Day](id) was declined by mistake, [reopen](state=open) it | api.api_swaps_partial_update

  - | The swap was approved but nobody updated the list, so [Priya](volunteer) still needs putting on [Evening Outreach](shift_pk) | api.api_shifts_signups_create
  done | what are the instructions for [that](id) shift | api.api_shifts_retrieve

  - | [Olu](first_name) [Adebayo](last_name) was a guest on Saturday's shift and now wants to join properly. [olu.a@mail.example](email), [07700 900582](phone), [Shepton Mallet](city) | api.api_volunteers_create
  confirm | in an emergency it's [his sister Bisi on 07700 900583](emergency_contact)

  - | I copied all the shifts across already, so [Cafe Rota OLD](id) can be deleted. the Cafe team stays | api.api_rotas_destroy

  - | mark a sign-up as [turned up](status=attended) | api.api_signups_partial_update
  id | [Olu on last night's soup run](id)

  - | get the council to waive the parking at Sand Bay | request

  - | the treasurer has exported the accounts and is asking what [Clive](volunteer) has claimed | api.api_claims_list
  done | what was the [biggest](id) one for | api.api_claims_retrieve

  - | we had a near miss on a shift. whose [first aid](kind=first_aid) is about to lapse? | api.api_checks_expiring_list

  - | [Olu](id) passed his licence check, so in [Soup Crew](team_pk) he can be [behind the wheel](role=driver) | api.api_teams_memberships_partial_update

  - | who [leads](role=lead) [Repair Cafe Fixers](team_pk)? their rota has no shifts on it | api.api_teams_memberships_list

  - | phone round and see who's free on Sunday | request

  - | Most volunteers have signed up by now, so [let everyone see who they're on with](show_names=true) for [Festival Stewards](id) | api.api_rotas_partial_update

  - | [The Scout Hut](id) has been renamed [Pound Lane Centre](name), the rotas there aren't changing | api.api_sites_partial_update

  - | claim for [tea and milk](purpose), amount [6.80](amount) | api.api_claims_create
  confirm | bought it [Thursday](spent_on), on the way to my shift

  - | anything running out of [Pound Lane Centre](site), rota-wise, whoever coordinates it | api.api_rotas_search_list
  done | download the [youth club](id) one as a [csv](format=csv) | api.api_rotas_export_retrieve

  - | is it ok to let a volunteer start before the DBS is back | request

  - | I logged an absence for the wrong person. delete the one [starting tomorrow that says dentist](id) | api.api_absences_destroy

  - | [Edna](id) missed a shift because she forgot, so [give her a nudge before each one](enable_reminders=true) from now on | api.api_volunteers_partial_update

  - | the site's shut on the Monday, bump [Stock Take](id) to [Wednesday](date) and keep everybody who's signed up | api.api_shifts_partial_update

  - | people who've [stopped volunteering](is_active=false)? I'm tidying the teams next week | api.api_volunteers_list
  done | what town was [Norris](id) in | api.api_volunteers_retrieve

  - | wash the tabards from the Marathon Water Stop | request

  - | which of my own claims got [knocked back](state=rejected) | api.api_user_claims_list

  - | [Tariq](volunteer) only needs to [look, not alter](can_edit=false), but add him as a coordinator on [Homework Club](rota_pk) since he approves the swaps | api.api_rotas_coordinators_create

  - | someone mentioned a swap to me at the depot, has anybody offered one on [Library Home Delivery](rota)? | api.api_swaps_list

  - | is there a volunteer called [Pettifer](search)? she says she signed up at the fete | api.api_volunteers_list
  done | nope. she's [Joan](first_name) [Pettifer](last_name) from [Wells](city), put her on the books | api.api_volunteers_create

  - | speed up the rota page, it takes forever on my tablet | request

  - | Our import added forty students, so [River Clean](rota_pk) can have an extra shift: [Towpath Litter Pick](title), [Sunday](date) from [10am](start_time) | api.api_rotas_shifts_create

  - | who's the owner of [Archive Scanning](id) | api.api_rotas_retrieve

  - | [Joan](volunteer) did one shift and loved it, make her one of the [Befrienders](team_pk) | api.api_teams_memberships_create

  - | I've swapped so many I've lost track, what am I doing before [Friday](date_before) | api.api_user_shifts_list

  - | the sign-up [Norris made for the cancelled Tuesday](id) is still hanging about, clear it | api.api_signups_destroy

  - | [Festival Stewards](id) - the team leads asked that folk [be able to trade shifts among themselves](allow_swaps=true) | api.api_rotas_partial_update

  - | Show the shift "[Early Van and Bread Collection](id)" on the Soup Run rota | api.api_shifts_retrieve

  - | what do the instructions say for '[Main Gate Afternoon](id)' in the Festival Stewards rota | api.api_shifts_retrieve

  - | food bank rota, open the [packing parcels for schools](id) shift | api.api_shifts_retrieve

  - | Could I see the details of the "[Sunday Washing Up](id)" shift in our Community Kitchen rota? | api.api_shifts_retrieve

  - | pull up the rota "[Winter Night Shelter](id)" for the Frome team | api.api_rotas_retrieve

  - | Show the shifts on the "[Charity Shop Saturdays](rota)" rota | api.api_shifts_list

  - | open the "[Riverbank Litter Pick](id)" rota | api.api_rotas_retrieve

  - | which shifts do I have coming up | api.api_user_shifts_list

  - | have any of my claims been [approved](state=approved) | api.api_user_claims_list

  - | Everyone's claims that were [turned down](state=rejected), please | api.api_claims_list

  - | who's working the [Tuesday Tea Trolley](shift_pk) shift | api.api_shifts_signups_list

  - | Who has the right to change the [Soup Run](rota_pk) rota? | api.api_rotas_coordinators_list

  - | Delete the shift "[Spare Pair of Hands](id)" from the Festival Stewards rota | api.api_shifts_destroy

  - | "[Evening Lock Up](id)" on the Night Shelter rota needs [3](places) places | api.api_shifts_partial_update
