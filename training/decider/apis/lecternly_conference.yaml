title: Lecternly Programme Service
things:
  Person: 'id:integer; firstName; lastName; email:email; city'
  Conference: 'code; name; city; venue; startDate:date; endDate:date; cfpDeadline:date; website; maxProposalsPerSpeaker:integer; allowSubmissions:boolean; allowEditsAfterDeadline:boolean; enableBlindReview:boolean; enableFeedback:boolean; showSchedule:boolean; showSpeakerPhotos:boolean; showRoomCapacity:boolean'
  CommitteeMember: 'person:Person; role(REVIEWER,TRACK_CHAIR,ORGANISER)'
  Speaker: 'id:integer; firstName; lastName; email:email; phone; city; country; affiliation; bio; dietaryNeeds; needsVisaLetter:boolean; showEmail:boolean; allowPhotography:boolean'
  Talk: 'id:integer; title; abstract; format(TALK,WORKSHOP,LIGHTNING,KEYNOTE,PANEL); level(BEGINNER,INTERMEDIATE,ADVANCED); state(SUBMITTED,ACCEPTED,WAITLISTED,REJECTED,WITHDRAWN); durationMinutes:integer; track:Track; speakers:Speaker[]; slidesUrl; capacity:integer; allowRecording:boolean; enableLivestream:boolean; enableQuestions:boolean; showOnHomepage:boolean'
  Track: 'id:integer; name; colour; description'
  Room: 'id:integer; name; capacity:integer; floor; stepFree:boolean; enableHearingLoop:boolean'
  Slot: 'id:integer; talk:Talk; room:Room; day:date; startTime:time; chair:Person; state(PROVISIONAL,CONFIRMED)'
  Review: 'id:integer; talk:Talk; reviewer:Person; score:integer; remarks; state(DRAFT,FINAL); writtenOn:date'
  ReviewSummary: 'averageScore:number; reviews:integer; spread:number'
  Clash: 'first:Slot; second:Slot; reason'
  Release: 'id:integer; publishedOn:date; publishedBy:Person; changelog'
  Statistics: 'submitted:integer; accepted:integer; acceptanceRate:number; countries:integer'
  Sponsor: 'id:integer; name; tier(BRONZE,SILVER,GOLD); website; showLogo:boolean'
routes: |
  GET /api/me | me | Who am I | - | Person
  GET /api/me/talks | myTalks | Proposals that I submitted | state(SUBMITTED,ACCEPTED,WAITLISTED,REJECTED,WITHDRAWN) | Talk[]
  GET /api/me/reviews | myReviews | | state(DRAFT,FINAL) | Review[]
  GET /api/me/conferences | myConferences | Conferences whose committee I am on | - | Conference[]
  GET /api/me/agenda | myAgenda | My bookmarked talks | day:date | Talk[]
  PUT /api/me/agenda/{talkId:integer} | bookmark | Bookmark a talk | - | -
  DELETE /api/me/agenda/{talkId:integer} | unbookmark | Remove a bookmark | - | -
  GET /api/conferences | list | Search all conferences | query; city; page:integer; size:integer | content:Conference[]
  POST /api/conferences | create | Create conference | name!; city; venue; startDate:date; endDate:date; cfpDeadline:date; website | Conference
  GET /api/conferences/{code} | getOne | Get conference | - | Conference
  PATCH /api/conferences/{code} | update | Update conference | name; city; venue; startDate:date; endDate:date; cfpDeadline:date; website; maxProposalsPerSpeaker:integer; allowSubmissions:boolean; allowEditsAfterDeadline:boolean; enableBlindReview:boolean; enableFeedback:boolean; showSchedule:boolean; showSpeakerPhotos:boolean; showRoomCapacity:boolean | Conference
  DELETE /api/conferences/{code} | delete | Delete conference | - | -
  POST /api/conferences/{code}/clone | cloneConference | | name!; copyCommittee:boolean | Conference
  GET /api/conferences/{code}/statistics | getStatistics | Submission statistics | - | Statistics
  GET /api/conferences/{code}/committee | getCommittee | | role(REVIEWER,TRACK_CHAIR,ORGANISER) | CommitteeMember[]
  POST /api/conferences/{code}/committee | addCommitteeMember | | personId:integer!; role(REVIEWER,TRACK_CHAIR,ORGANISER) | CommitteeMember
  PATCH /api/conferences/{code}/committee/{personId:integer} | updateCommitteeMember | | role!(REVIEWER,TRACK_CHAIR,ORGANISER) | CommitteeMember
  DELETE /api/conferences/{code}/committee/{personId:integer} | removeCommitteeMember | | - | -
  GET /api/conferences/{code}/tracks | list_1 | List tracks | - | Track[]
  POST /api/conferences/{code}/tracks | create_1 | Create track | name!; colour; description | Track
  PATCH /api/tracks/{trackId:integer} | update_1 | Update track | name; colour; description | Track
  DELETE /api/tracks/{trackId:integer} | delete_1 | Delete track | - | -
  GET /api/conferences/{code}/rooms | list_2 | List rooms | stepFree:boolean; minCapacity:integer | Room[]
  POST /api/conferences/{code}/rooms | create_2 | Create room | name!; capacity:integer; floor; stepFree:boolean | Room
  GET /api/rooms/{roomId:integer} | getOne_2 | Get room | - | Room
  PATCH /api/rooms/{roomId:integer} | update_2 | Update room | name; capacity:integer; floor; stepFree:boolean; enableHearingLoop:boolean | Room
  DELETE /api/rooms/{roomId:integer} | delete_2 | Delete room | - | -
  GET /api/talks/search | searchTalks | Search all proposals | query; titleContains; abstractContains; conferenceCode; trackId:integer; speakerId:integer; state(SUBMITTED,ACCEPTED,WAITLISTED,REJECTED,WITHDRAWN); format(TALK,WORKSHOP,LIGHTNING,KEYNOTE,PANEL); level(BEGINNER,INTERMEDIATE,ADVANCED); page:integer | content:Talk[]
  POST /api/conferences/{code}/talks | submitTalk | Submit a proposal | title!; abstract; format(TALK,WORKSHOP,LIGHTNING,KEYNOTE,PANEL); level(BEGINNER,INTERMEDIATE,ADVANCED); durationMinutes:integer; trackId:integer; speakerId:integer | Talk
  POST /api/conferences/{code}/talks/import | importTalks | Import proposals from a spreadsheet | fileUrl! | -
  GET /api/conferences/{code}/talks/export | exportTalks | | fileType(CSV,XLSX); state(SUBMITTED,ACCEPTED,WAITLISTED,REJECTED,WITHDRAWN) | -
  GET /api/conferences/{code}/talks/duplicates | findDuplicateTalks | | - | Talk[]
  GET /api/talks/{talkId:integer} | getTalk | | - | Talk
  PATCH /api/talks/{talkId:integer} | updateTalk | | title; abstract; format(TALK,WORKSHOP,LIGHTNING,KEYNOTE,PANEL); level(BEGINNER,INTERMEDIATE,ADVANCED); state(SUBMITTED,ACCEPTED,WAITLISTED,REJECTED,WITHDRAWN); durationMinutes:integer; trackId:integer; slidesUrl; capacity:integer; allowRecording:boolean; enableLivestream:boolean; enableQuestions:boolean; showOnHomepage:boolean | Talk
  DELETE /api/talks/{talkId:integer} | deleteTalk | | - | -
  GET /api/talks/{talkId:integer}/speakers | getTalkSpeakers | | - | Speaker[]
  POST /api/talks/{talkId:integer}/speakers | addCoSpeaker | | speakerId:integer! | Speaker
  DELETE /api/talks/{talkId:integer}/speakers/{speakerId:integer} | removeCoSpeaker | | - | -
  GET /api/talks/{talkId:integer}/collaborators | getCollaborators | People who may edit a proposal | - | Person[]
  POST /api/talks/{talkId:integer}/collaborators | addCollaborator | Let a person edit a proposal | personId:integer! | Person
  DELETE /api/talks/{talkId:integer}/collaborators/{personId:integer} | removeCollaborator | | - | -
  GET /api/talks/{talkId:integer}/reviews | getReviews | | remarksContains; state(DRAFT,FINAL) | Review[]
  GET /api/talks/{talkId:integer}/reviews/summary | getReviewSummary | Average score | - | ReviewSummary
  POST /api/talks/{talkId:integer}/reviews | createReview | | score:integer! "1 to 5"; remarks | Review
  PATCH /api/reviews/{reviewId:integer} | updateReview | | score:integer; remarks; state(DRAFT,FINAL) | Review
  DELETE /api/reviews/{reviewId:integer} | deleteReview | | - | -
  GET /api/speakers | list_3 | Search speakers | query; conferenceCode; bioContains; affiliationContains; country; needsVisaLetter:boolean | content:Speaker[]
  POST /api/speakers | create_3 | Create speaker | firstName!; lastName!; email:email; phone; city; country; affiliation; bio; dietaryNeeds; needsVisaLetter:boolean | Speaker
  GET /api/speakers/{speakerId:integer} | getOne_3 | Get speaker | - | Speaker
  PATCH /api/speakers/{speakerId:integer} | update_3 | Update speaker | firstName; lastName; email:email; phone; city; country; affiliation; bio; dietaryNeeds; needsVisaLetter:boolean; showEmail:boolean; allowPhotography:boolean | Speaker
  DELETE /api/speakers/{speakerId:integer} | delete_3 | Delete speaker | - | -
  GET /api/conferences/{code}/speakers/export | exportSpeakers | | fileType(CSV,XLSX) | -
  GET /api/conferences/{code}/schedule/slots | getSlots | The timetable | day:date; roomId:integer; state(PROVISIONAL,CONFIRMED) | Slot[]
  POST /api/slots | createSlot | Schedule a talk | talkId:integer!; roomId:integer!; day:date!; startTime:time!; chairId:integer | Slot
  GET /api/slots/{slotId:integer} | getSlot | | - | Slot
  PATCH /api/slots/{slotId:integer} | updateSlot | | roomId:integer; day:date; startTime:time; chairId:integer; state(PROVISIONAL,CONFIRMED) | Slot
  DELETE /api/slots/{slotId:integer} | deleteSlot | | - | -
  GET /api/conferences/{code}/schedule/conflicts | getConflicts | Double-booked rooms and speakers | - | Clash[]
  GET /api/conferences/{code}/schedule/export | exportSchedule | | fileType(ICS,PDF,XML) | -
  GET /api/conferences/{code}/schedule/releases | getReleases | Published versions of the schedule | - | Release[]
  POST /api/conferences/{code}/schedule/releases | createRelease | Release a new version of the schedule | changelog | Release
  GET /api/conferences/{code}/sponsors | list_4 | List sponsors | tier(BRONZE,SILVER,GOLD) | Sponsor[]
  POST /api/conferences/{code}/sponsors | create_4 | Create sponsor | name!; tier(BRONZE,SILVER,GOLD); website | Sponsor
  PATCH /api/sponsors/{sponsorId:integer} | update_4 | Update sponsor | name; tier(BRONZE,SILVER,GOLD); website; showLogo:boolean | Sponsor
  DELETE /api/sponsors/{sponsorId:integer} | delete_4 | Delete sponsor | - | -
conversations: |
  - | All three reviews are in and the speaker has confirmed her flights, so [Soil Sensors on a Shoestring](talkId) is [a yes](state=ACCEPTED) | api.updateTalk
  done | give [it](talkId) the [Brunel Room](roomId), [Thursday](day) at [11.15](startTime) | api.createSlot
  done | does that clash with anything at [AgriTech North](code) | api.getConflicts

  - | what did I send in | api.myTalks
  done | who else can edit the [beekeeping](talkId) one | api.getCollaborators

  - | just had coffee with [Anouk](firstName) [Verhaegen](lastName) of [Ghent Polytechnic](affiliation) and she'll speak! [anouk.v@gp.example](email) | api.create_3
  confirm | she's [coeliac](dietaryNeeds) btw
  confirm | save it | agree

  - | reimburse Anouk for her train | request

  - | reviewers keep recognising their mates, so [hide the authors from them](enableBlindReview=true) for [DataFest 26](code) | api.update

  - | who sits on the committee for [Coastal Futures](code) | api.getCommittee
  done | [Prof Lindgren](personId) hasn't written a single review, off he comes | api.removeCommitteeMember

  - | move a slot | api.updateSlot
  slotId | the [provisional one after lunch on Friday](slotId)
  change | into the [Great Hall](roomId), starting [3pm](startTime)

  - | put in a proposal for [DataFest 26](code): [Deleting Data Properly](title), abstract [why backups outlive every retention policy](abstract) | api.submitTalk
  confirm | it's a [hands-on](format=WORKSHOP) one, [90](durationMinutes) mins

  - | email everyone we rejected and let them down gently | request

  - | what's been put forward for [Open Hardware](trackId) | api.searchTalks
  done | only ones [for newcomers](level=BEGINNER) | api.searchTalks
  done | how did the [second](talkId) score overall | api.getReviewSummary

  - | how many does [Turing Suite](roomId) hold? the workshop we scheduled there is oversubscribed | api.getOne_2

  - | his employer objected after the last one was streamed. [no filming](allowRecording=false) and [no stream](enableLivestream=false) for [Inside a Bank Outage](talkId) | api.updateTalk

  - | scrap the review [I dashed off on Sunday](reviewId), turns out the speaker is my old supervisor | api.deleteReview

  - | book a hotel for the keynote speakers | request

  - | anything with [Rust](titleContains) in the title | api.searchTalks
  done | and where the abstract talks about [memory safety](abstractContains)? | api.searchTalks

  - | where's [Kwabena Osei](speakerId) flying from | api.getOne_3
  done | [he](speakerId)'ll [want the letter for the embassy](needsVisaLetter=true) | api.update_3
  done | can you get the embassy to process it faster | request

  - | we swapped two rooms and dropped a panel, so push out a new version of the [Coastal Futures](code) timetable | api.createRelease
  confirm | changelog: [flood panel removed, Friday rooms swapped](changelog)

  - | what's happening in the [Great Hall](roomId) on [Wednesday](day) at [AgriTech North](code) | api.getSlots
  done | who's chairing the [9am](slotId) | api.getSlot
  done | put [Marisol](chairId) on [it](slotId) | api.updateSlot

  - | [Blockchain for Cows](talkId) is spam, the same speaker submitted it to every track. get rid completely | api.deleteTalk

  - | which talk should open the conference, do you think | request

  - | [4](score) out of 5 for [Kelp Farming at Scale](talkId), [strong data but too long for the slot](remarks) | api.createReview

  - | reviews I've [not finished](state=DRAFT) | api.myReviews
  done | [lock in](state=FINAL) the one [from Tuesday about drones](reviewId) | api.updateReview

  - | [Hallam Seeds](name) have signed for [gold](tier=GOLD) at [AgriTech North](code), add them | api.create_4
  done | they haven't paid though so [keep their logo off](showLogo=false) for now | api.update_4
  done | send them an invoice | request

  - | printers need the [DataFest 26](code) programme grid as a [pdf](fileType=PDF), the speaker list went to them already | api.exportSchedule

  - | badge people are after everyone who's presenting at [Coastal Futures](code), in [excel](fileType=XLSX) | api.exportSpeakers

  - | who's giving [Rejected Ideas That Worked](talkId) | api.getTalkSpeakers api.getTalk
  done | [Tove Aalto](speakerId) withdrew her own talk and is presenting this with him instead | api.addCoSpeaker

  - | the projector in Turing Suite is flickering, fix it before the 2pm | request

  - | we've had 400 proposals and the reviewers are drowning. [stop taking any more](allowSubmissions=false) for [DataFest 26](code) | api.update

  - | next year's will be [Coastal Futures 2027](name), in [Aberdeen](city), [8 June](startDate) to [10 June](endDate) | api.create
  done | [it](code) needs a stream called [Policy and Funding](name), colour [navy](colour) | api.create_1

  - | which events am I helping to run | api.myConferences

  - | any conferences on here in [Lisbon](city), anyone's | api.list

  - | write an abstract for my kelp talk | request

  - | the talks in [Misc](trackId) were all reassigned, so that strand can be dropped | api.delete_1

  - | [Deepa Narang](personId) reviewed for us last year and is keen again, bring her onto [DataFest 26](code) as a [reviewer](role=REVIEWER) | api.addCommitteeMember

  - | free up the [confirmed 4.30 in the Annexe](slotId). keep the talk, we'll find it somewhere else | api.deleteSlot

  - | speakers with [NASA](bioContains) in their bio | api.list_3

  - | get the reviewers to go faster | request

  - | how long is [Export Markets After Brexit](talkId) | api.getTalk
  done | trim [it](talkId) to [25](durationMinutes), the keynote before has been extended | api.updateTalk

  - | I want to catch [Lessons from a Failed Launch](talkId), save it for me | api.bookmark
  done | what else have I picked for [Friday](day) | api.myAgenda
  done | not going to [Fungal Networks](talkId) after all, it clashes with a slot I'm chairing | api.unbookmark

  - | what share of submissions did [AgriTech North](code) take | api.getStatistics

  - | hi there, lanyards have finally arrived | greet chat

  - | order vegan lunches for the speakers | request

  - | [Tove](speakerId) got spammed after the schedule was released, [take her address off the public page](showEmail=false) | api.update_3

  - | one of the accepted speakers uses a wheelchair. which [Coastal Futures](code) rooms have [level access](stepFree=true) | api.list_2

  - | venue's thrown in the [Orangery](name) for [DataFest 26](code), seats [60](capacity), [ground](floor) floor | api.create_2

  - | did any referee bring up [plagiarism](remarksContains) on [Ten Graphs](talkId) | api.getReviews

  - | sell me two tickets for DataFest | request

  - | the old form's entries are at [https://sheets.example/cfp-late.xlsx](fileUrl), load them into [Coastal Futures](code) | api.importTalks
  done | did that leave [it](code) with any proposals in twice | api.findDuplicateTalks

  - | change a score | api.updateReview
  reviewId | [Deepa's draft from the 11th](reviewId)
  change | should be a [2](score)

  - | when do proposals close for [PlantSci Winter](code) | api.getOne
  done | only nine submitted so far, stretch [it](code) to [30 November](cfpDeadline) | api.update

  - | [Rufus](speakerId) can't travel, so take him off [Tidal Power Myths](talkId). his profile and the talk both stay | api.removeCoSpeaker

  - | tweet that the Coastal Futures schedule is out | request

  - | my PhD student [Lena Marsh](personId) isn't speaking but needs to be able to tweak [Kelp Farming at Scale](talkId) | api.addCollaborator

  - | what has [Kwabena Osei](speakerId) proposed | api.searchTalks

  - | [splash it on the front page](showOnHomepage=true): [Feeding Ten Billion](talkId). the sponsor asked nicely | api.updateTalk

  - | copy [PlantSci Winter](code) for the summer, as [PlantSci Summer](name), [same committee](copyCommittee=true) | api.cloneConference

  - | tidy up Rufus's slides, they're a mess | request

  - | who are our [top tier](tier=GOLD) backers for [DataFest 26](code) | api.list_4
  done | [Quillon Cloud](sponsorId) pulled out when we rejected their talk, strike them | api.delete_4

  - | half the slots are still provisional and attendees are screenshotting it. [take the timetable out of public view](showSchedule=false) on [AgriTech North](code) | api.update

  - | add a speaker | api.create_3
  firstName | [Emeka](firstName) [Nwosu](lastName), [+234 803 555 0112](phone)
  confirm | based in [Enugu](city), [Nigeria](country)

  - | have any of mine [got in](state=ACCEPTED) | api.myTalks

  - | find us a cheaper venue than the Corn Exchange | request

  - | The [Annexe](roomId) has a leak and its slots have been moved, so remove it from our rooms | api.delete_2

  - | [Marisol](personId) has been scheduling everything anyway, she should be a full [organiser](role=ORGANISER) on [AgriTech North](code) | api.updateCommitteeMember

  - | is [Cloning Wheat](talkId) being recorded? | api.getTalk

  - | the committee meets at four, download the [reserve list](state=WAITLISTED) proposals for [DataFest 26](code) | api.exportTalks

  - | ring Emeka and check he's landed | request

  - | slides for [Ten Graphs](talkId) are at [https://decks.example/ten-graphs](slidesUrl) | api.updateTalk

  - | when did we last put out the [DataFest 26](code) schedule, and who did it | api.getReleases

  - | schedule [Feeding Ten Billion](talkId) | api.createSlot
  roomId | which is biggest? show me the rooms | api.list_2

  - | [Gus Halloran](speakerId) exists twice since the import and this one has no talks, delete him | api.delete_3

  - | how do I stop a panel overrunning | request

  - | the [Thursday keynote](slotId) slot is [definite](state=CONFIRMED) now that the sponsor's agreed | api.updateSlot

  - | who from [Kenya](country) is speaking at [AgriTech North](conferenceCode) | api.list_3
  done | which speakers [need visa paperwork](needsVisaLetter=true) | api.list_3

  - | an attendee's feedback last year said she couldn't hear, so [switch the induction loop on](enableHearingLoop=true) in [Brunel Room](roomId) | api.update_2

  - | [Lena](personId) overwrote my abstract twice, revoke her editing on [Fungal Networks](talkId) | api.removeCollaborator

  - | print the room signs for Coastal Futures | request

  - | new pitch [Rooms Without Walls](title), track [Design](trackId) | api.submitTalk
  code | for [Civic Tech Days](code)

  - | speaker emailed to say she's [pulling out](state=WITHDRAWN) of [Maps for Everyone](talkId). don't delete it, I want the reviews kept | api.updateTalk

  - | what themes is [Civic Tech Days](code) divided into | api.list_1
  done | [Gov Stuff](trackId) sounds awful, make it [Public Services](name) | api.update_1

  - | [let attendees rate the sessions](enableFeedback=true) at [PlantSci Winter](code) and [put the speakers' faces up](showSpeakerPhotos=true) | api.update

  - | do the live captioning for the keynote | request

  - | what do the referees make of [Rooms Without Walls](talkId), I want to read them all | api.getReviews
  done | the [unsigned one-liner](reviewId) is no use to anybody, remove it | api.deleteReview

  - | [Sandbox Conf](code) was only created to test the export. nuke it | api.delete

  - | [Anouk](speakerId) has left Ghent for [Wageningen Labs](affiliation), her talk's unchanged | api.update_3

  - | what time is the slot [Marisol's chairing on day two](slotId) | api.getSlot

  - | convince Quillon Cloud to come back as a sponsor | request

  - | [keynotes](format=KEYNOTE) at [Coastal Futures](conferenceCode)? | api.searchTalks
  done | [no audience Q&A](enableQuestions=false) for the [minister](talkId)'s one | api.updateTalk

  - | is Deepa one of the [track chairs](role=TRACK_CHAIR) at [DataFest 26](code) | api.getCommittee

  - | wipe the [bio](bio=null) for [Rufus Kane](speakerId), he pasted his abstract in by mistake | api.update_3

  - | thanks, see you at registration | thank goodbye

  - | the schedule page takes ages on the venue wifi, speed it up | request

  - | I rescheduled six talks last night half asleep. is anyone double booked at [Civic Tech Days](code)? | api.getConflicts

  - | score a proposal | api.createReview
  talkId | [Withdrawn Drugs and What They Teach](talkId)
  score | a solid [3](score)
  confirm | make that [4](score), not [3](!score), I reread the abstract | refuse

  - | one person sent in eleven talks, so cap it at [3](maxProposalsPerSpeaker) each for [Civic Tech Days](code) | api.update

  - | which [PlantSci Winter](code) slots are [only pencilled in](state=PROVISIONAL) | api.getSlots

  - | check whether Ten Graphs was written by an AI | request

  - | [Yelena](firstName) [Brodsky](lastName) is replacing the panellist who withdrew, she's from [Tartu](city), get her a profile | api.create_3
  done | and put [her](speakerId) on [Who Owns the Seabed](talkId) | api.addCoSpeaker

  - | does [Emeka Nwosu](speakerId) have any dietary requirements | api.getOne_3

  - | [Maps for Everyone](talkId) was reviewed under the wrong heading, it's really [Open Data](trackId) | api.updateTalk

  - | arrange an airport pickup for Yelena | request

  - | speakers have been begging to fix typos, so [let them edit even though it's closed](allowEditsAfterDeadline=true) on [DataFest 26](code) | api.update

  - | unschedule something for me | api.deleteSlot
  slotId | [Saturday's last one in the Orangery](slotId)
  confirm | no leave it, the speaker's just turned up | cancel

  - | I'd like the [Civic Tech Days](code) timetable as a [calendar file](fileType=ICS) | api.exportSchedule

  - | anybody at all pitching on [peat](query)? I know I didn't | api.searchTalks

  - | is it bad form to accept my own talk | request

  - | [Marlow Pumps](sponsorId) have added a workshop and gone up to [silver](tier=SILVER) | api.update_4

  - | [Kwabena](speakerId) [doesn't want his picture taken](allowPhotography=false), recording the talk is still fine | api.update_3

  - | which venue did we settle on for [PlantSci Summer](code) | api.getOne

  - | speakers whose institution has [Marine](affiliationContains) in the name | api.list_3

  - | ask the caterers to bring the DataFest coffee earlier | request

  - | The Great Hall was double booked, so the slot [with the soil talk](slotId) shifts to [Friday](day) | api.updateSlot

  - | the [title](title=?) of proposal [218](talkId) needs changing, two reviewers found it misleading | api.updateTalk
  title | [What Satellites Miss](title)

  - | what login is this | api.me

  - | upload the Cloning Wheat recording to our youtube | request

  - | [turn down](state=REJECTED) [Synergy in the Cloud](talkId) | api.updateTalk || and [waitlist](state=WAITLISTED) [Small Data](talkId) | api.updateTalk

  - | funders want to know how many countries [Coastal Futures](code) drew proposals from. no need for an export | api.getStatistics

  - | who has access to [What Satellites Miss](talkId)? somebody changed the track | api.getCollaborators

  - | fire officer has cut [Orangery](roomId) to [45](capacity), the talks in there can stay | api.update_2

  - | draft a code of conduct for Civic Tech Days | request

  - | new event [Review Methods Symposium](name), venue [Old Library](venue) | api.create

  - | everything I've scored so far | api.myReviews
  done | on my [lowest](reviewId) one change the remarks to [good idea, wrong conference](remarks) | api.updateReview

  - | we accepted it without checking, what's the average mark on [Small Data](talkId) | api.getReviewSummary

  - | there are only twelve soldering irons, so limit [Build a Weather Station](talkId) to [12](capacity) people whichever room it gets | api.updateTalk

  - | remind the speakers to send their slides | request

  - | which floor's [Brunel Room](roomId) on | api.getOne_2

  - | [Oskar Lind](personId) to join the [Review Methods Symposium](code) committee pls, he cloned the last one so he knows the ropes | api.addCommitteeMember

  - | anything at [PlantSci Winter](code) that fits [200](minCapacity) or more? the keynote got bookmarked like mad | api.list_2

  - | predict how many will turn up to Fungal Networks | request

  - | a session on [Hedgerow Carbon](title) by [Tove Aalto](speakerId) for [AgriTech North](code), [experts only](level=ADVANCED). she missed the deadline so I'm entering it | api.submitTalk

  - | we've run out of volunteers, so [no chair](chairId=null) for the [8.30 on Saturday](slotId) | api.updateSlot

  - | what's on my own list of things to see | api.myAgenda

  - | [Coastal Futures](code) has a new site since the sponsor redesigned it, [https://coastalfutures.example](website) | api.update

  - | refund the people who booked the cancelled workshop | request

  - | the speaker on [Duplicate Detection at Scale](talkId) asked me whether it was accepted and I can't remember | api.getTalk

  - | I reviewed [Peatland Drones](talkId) and loved it, stick it on my personal agenda | api.bookmark

  - | [Fenwright Labs](name), website [https://fenwright.example](website), are sponsoring [Civic Tech Days](code) | api.create_4

  - | translate the programme into French | request

  - | Rufus was removed from one of these and I forget which. who's presenting [Tidal Power Myths](talkId) now? | api.getTalkSpeakers api.getTalk

  - | is there an event with [Symposium](query) in it already, before I clone ours | api.list

  - | The sponsor cancelled and the room's been released, which leaves [Vendor Showcase](trackId) as an empty track. Remove it please | api.delete_1

  - | I was about to schedule [Seaweed Packaging](talkId) but what level is it pitched at? | api.getTalk
  done | the reviews all say it's [entry level](level=BEGINNER), put that | api.updateTalk
  done | can anyone besides the speaker get into [it](talkId) | api.getCollaborators

  - | [Ilse](firstName) [Brandvold](lastName), [Bergen](city), [ilse@fjordlab.example](email) - she reviewed for us once and now she's speaking, so needs adding as a speaker | api.create_3

  - | pay the keynote her fee | request

  - | a review has to go, the committee member who wrote it had a conflict | api.deleteReview
  reviewId | the [five-star one Oskar finalised yesterday](reviewId)
  confirm | do it | agree

  - | people saw the small rooms and didn't bother coming, so [don't display how many each seats](showRoomCapacity=false) for [Civic Tech Days](code) | api.update

  - | we extended the deadline and added a track. which [talks of five minutes or so](format=LIGHTNING) have come in for [PlantSci Winter](conferenceCode)? | api.searchTalks
  done | [we'll take](state=ACCEPTED) the [moss](talkId) one | api.updateTalk

  - | a delegate is asking about the slot [that got moved to the Orangery on Thursday](slotId), is it confirmed? | api.getSlot

  - | rehearse Seaweed Packaging with the speaker, she's nervous | request

  - | [Ilse Brandvold](speakerId) submitted under her old number. it's [+47 555 01 230](phone) | api.update_3

  - | Now the schedule's been released I need to see the whole of [Monday](day) at [Review Methods Symposium](code) | api.getSlots
  done | the speaker's train is late, make the [opening](slotId) one [9.45](startTime) | api.updateSlot

  - | I'm only a reviewer on some of them, but list the conferences I'm involved with | api.myConferences

  - | add a track [Rejected Last Year](name), description [second chances for near misses](description), to [DataFest 26](code) | api.create_1

  - | get more women to submit to AgriTech North | request

  - | the logo wall's being printed and one was deleted last week, so who's backing [Civic Tech Days](code) as of now | api.list_4

  - | [Marlow Pumps](sponsorId) finally sent the artwork, [their badge can go up](showLogo=true) | api.update_4

  - | [Oskar](personId) has chaired a track for three years and wants to [only mark papers](role=REVIEWER) this time | api.updateCommitteeMember
  code | [Coastal Futures](code)

  - | overseas members can't travel, so [broadcast](enableLivestream=true) [Annual General Meeting](talkId) from whatever room it's in | api.updateTalk

  - | turn the air con down in the Great Hall | request

  - | [Peatland Drones](talkId) was withdrawn so it needn't be in my saved talks | api.unbookmark

  - | one speaker told me he'd submitted the same thing under two titles. can you spot repeats in [DataFest 26](code) | api.findDuplicateTalks

  - | the [Seaweed Packaging](talkId) speaker wants to know what the reviewers said about her [methods](remarksContains) | api.getReviews

  - | are any of the things I submitted [on the reserve list](state=WAITLISTED) | api.myTalks

  - | Rooms are booked and the clashes are resolved. Make the [PlantSci Winter](code) programme official | api.createRelease

  - | which sponsor tier should we pitch to Fenwright | request

  - | [Test Speaker](speakerId) got attached to a real proposal by accident, I've detached him, now get rid of the profile | api.delete_3

  - | Show the talk "[What the Tide Gauges Told Us](talkId)" in the Coastal Futures conference | api.getTalk

  - | what does the abstract of '[Ten Years of Bad Dashboards](talkId)' in the Practice track say | api.getTalk

  - | pull up the room "[Upper Reading Room](roomId)" at the DataFest 26 conference | api.getOne_2

  - | open proposal [teaching statistics with lego](talkId) from the education track | api.getTalk

  - | For the AgriTech North conference, I need the details of speaker [Ngozi Hallworth](speakerId) | api.getOne_3

  - | Show the talks in the "[Open Hardware Days](conferenceCode)" conference | api.searchTalks

  - | details of the conference "[Maps and Society 2026](code)" | api.getOne

  - | which proposals do I have in | api.myTalks

  - | every [waitlisted](state=WAITLISTED) proposal, from all speakers | api.searchTalks

  - | Who's on the organising side of [Coastal Futures](code)? Reviewers, chairs, the lot | api.getCommittee

  - | who is allowed to change the [Seaweed Packaging](talkId) proposal | api.getCollaborators

  - | Delete the track "[Miscellaneous and Other](trackId)" in the DataFest 26 conference | api.delete_1

  - | the "[Garden Marquee](roomId)" room at the AgriTech North conference holds [140](capacity) now, update it | api.update_2
