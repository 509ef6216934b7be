title: Satchelworks Learning Platform
things:
  Department: 'id:integer; slug; name; head:Teacher; description'
  Teacher: 'id:integer; username; full_name; email:email; job_title; extension; active:boolean'
  Course: 'id:integer; slug; full_slug; name; description; room; year_group:integer; teacher:Teacher; dept:Department; archived:boolean; join_code; capacity:integer; pupil_count:integer'
  Pupil: 'id:integer; admission_no; full_name; preferred_name; email:email; year_group:integer; house(oak,rowan,alder,willow); status(on_roll,suspended,left); date_of_birth:date; locker; notes; tutor:Teacher'
  Guardian: 'id:integer; name; email:email; phone; relationship'
  Group: 'id:integer; name; description; kind(tutor,club,intervention,team); leader:Teacher; max_size:integer; open:boolean'
  Label: 'id:integer; name; colour'
  Unit: 'id:integer; title; summary; starts_on:date; ends_on:date; state(planned,running,finished)'
  Assignment: 'id:integer; number:integer; title; instructions; state(draft,published,closed); due_at:date-time; points:integer; unit:Unit; labels:Label[]; markers:Teacher[]; allow_late:boolean'
  Submission: 'id:integer; pupil:Pupil; status(missing,handed_in,marked,returned); score:number; feedback; excused:boolean; handed_in_at:date-time'
  Comment: 'id:integer; body; author:Teacher; created_at:date-time'
  Reaction: 'emoji; user:Teacher'
  Attachment: 'id:integer; name; url; size:integer'
  Announcement: 'id:integer; title; body; pinned:boolean; publish_on:date; author:Teacher'
  Notice: 'id:integer; headline; body; audience(everyone,staff,pupils,parents); expires_on:date'
  Rubric: 'id:integer; title; criteria[]'
  Extension: 'id:integer; pupil:Pupil; until:date; reason'
  Mark: 'id:integer; pupil:Pupil; date:date; status(present,absent,late)'
  Hook: 'id:integer; url; events[]; active:boolean'
  Token: 'id:integer; name; last_used:date-time'
  Notification: 'id:integer; subject; unread:boolean'
  Term: 'id:integer; name; starts_on:date; ends_on:date'
  Prefs: 'digest(daily,weekly,never); language; dark_mode:boolean'
routes: |
  GET /me | meGet | Get the signed-in teacher | - | Teacher
  GET /me/courses | meListCourses | List the courses that I teach | page:integer; limit:integer | Course[]
  GET /me/marking | meListMarking | List submissions waiting for my marking | page:integer | Submission[]
  GET /me/favourites | meListFavourites | List my favourite courses | - | Course[]
  GET /me/favourites/{dept}/{course} | meCheckFavourite | Check if a course is a favourite | - | -
  PUT /me/favourites/{dept}/{course} | mePutFavourite | Favourite a course | - | -
  DELETE /me/favourites/{dept}/{course} | meDeleteFavourite | Unfavourite a course | - | -
  GET /me/notifications | meListNotifications | List my notifications | unread:boolean; page:integer | Notification[]
  PUT /me/notifications | meReadNotifications | Mark all notifications as read | - | -
  GET /me/prefs | meGetPrefs | Get my preferences | - | Prefs
  PATCH /me/prefs | meEditPrefs | Edit my preferences | digest(daily,weekly,never) "How often the summary email comes"; language; dark_mode:boolean | Prefs
  GET /me/tokens | meListTokens | List my access tokens | - | Token[]
  POST /me/tokens | meCreateToken | Create an access token | name! | Token
  DELETE /me/tokens/{token_id:integer} | meDeleteToken | Delete an access token | - | -
  GET /depts | deptList | List departments | page:integer | Department[]
  POST /depts | deptCreate | Create a department | name!; description; head "Username of the head of department" | Department
  GET /depts/{dept} | deptGet | Get a department | - | Department
  PATCH /depts/{dept} | deptEdit | Edit a department | name; description; head "Username of the head of department" | Department
  DELETE /depts/{dept} | deptDelete | Delete a department | - | -
  GET /depts/{dept}/courses | deptListCourses | List a department's courses | archived:boolean; page:integer; limit:integer | Course[]
  POST /depts/{dept}/courses | deptCreateCourse | Create a course in a department | name!; description; room; year_group:integer; teacher "Username"; capacity:integer | Course
  GET /depts/{dept}/labels | deptListLabels | List a department's shared labels | - | Label[]
  POST /depts/{dept}/labels | deptCreateLabel | Create a shared label for a department | name!; colour | Label
  DELETE /depts/{dept}/labels/{label_id:integer} | deptDeleteLabel | Delete a department's shared label | - | -
  GET /courses/search | courseSearch | Search for courses | q "Keyword"; year_group:integer; teacher "Username"; archived:boolean; page:integer; limit:integer | data:Course[]
  GET /courses/{dept}/{course} | courseGet | Get a course | - | Course
  PATCH /courses/{dept}/{course} | courseEdit | Edit a course's properties | name; description; room; year_group:integer; teacher "Username"; capacity:integer; archived:boolean; visible:boolean; self_enrol:boolean; allow_comments:boolean; show_grades:boolean; parents_can_view:boolean; plagiarism_check:boolean; has_forum:boolean; has_register:boolean; grading(points,percent,letters); late_penalty:integer "Percent lost per day"; syllabus_url | Course
  DELETE /courses/{dept}/{course} | courseDelete | Delete a course | - | -
  POST /courses/{dept}/{course}/copy | courseCopy | Copy a course | name "Name of the copy"; with_pupils:boolean | Course
  POST /courses/{dept}/{course}/join-code | courseResetJoinCode | Generate a new join code | - | Course
  POST /courses/{dept}/{course}/banner | courseUpdateBanner | Update a course's banner | image_url! | -
  DELETE /courses/{dept}/{course}/banner | courseDeleteBanner | Delete a course's banner | - | -
  GET /courses/{dept}/{course}/pupils | courseListPupils | List the pupils enrolled on a course | page:integer; limit:integer | Pupil[]
  PUT /courses/{dept}/{course}/pupils | courseReplacePupils | Replace a course's whole roster | pupil_ids:integer[]! | Pupil[]
  DELETE /courses/{dept}/{course}/pupils | courseClearPupils | Remove all pupils from a course | - | -
  GET /courses/{dept}/{course}/pupils/{pupil_id:integer} | courseCheckPupil | Check if a pupil is enrolled | - | -
  PUT /courses/{dept}/{course}/pupils/{pupil_id:integer} | courseAddPupil | Enrol a pupil on a course | - | -
  DELETE /courses/{dept}/{course}/pupils/{pupil_id:integer} | courseRemovePupil | Remove a pupil from a course | - | -
  GET /courses/{dept}/{course}/assistants | courseListAssistants | List a course's teaching assistants | - | Teacher[]
  PUT /courses/{dept}/{course}/assistants/{username} | courseAddAssistant | Add a teaching assistant | permission(view,mark,edit) | -
  DELETE /courses/{dept}/{course}/assistants/{username} | courseRemoveAssistant | Remove a teaching assistant | - | -
  GET /courses/{dept}/{course}/units | unitList | List a course's units | state(planned,running,finished) | Unit[]
  POST /courses/{dept}/{course}/units | unitCreate | Create a unit | title!; summary; starts_on:date; ends_on:date | Unit
  GET /courses/{dept}/{course}/units/{unit_id:integer} | unitGet | Get a unit | - | Unit
  PATCH /courses/{dept}/{course}/units/{unit_id:integer} | unitEdit | Update a unit | title; summary; starts_on:date; ends_on:date; state(planned,running,finished) | Unit
  DELETE /courses/{dept}/{course}/units/{unit_id:integer} | unitDelete | Delete a unit | - | -
  GET /courses/{dept}/{course}/labels | courseListLabels | List a course's labels | - | Label[]
  POST /courses/{dept}/{course}/labels | courseCreateLabel | Create a label | name!; colour | Label
  PATCH /courses/{dept}/{course}/labels/{label_id:integer} | courseEditLabel | Update a label | name; colour | Label
  DELETE /courses/{dept}/{course}/labels/{label_id:integer} | courseDeleteLabel | Delete a label | - | -
  GET /assignments/search | assignmentSearch | Search assignments across all courses | q; state(draft,published,closed); due_before:date; set_by "Username"; page:integer | Assignment[]
  GET /courses/{dept}/{course}/assignments | assignmentList | List a course's assignments | q "Search string"; state(draft,published,closed); unit:integer; labels:integer[]; due_before:date; page:integer; limit:integer | Assignment[]
  POST /courses/{dept}/{course}/assignments | assignmentCreate | Create an assignment | title!; instructions; due_at:date-time; points:integer; unit:integer; labels:integer[]; markers[] "Usernames"; state(draft,published); allow_late:boolean | Assignment
  POST /courses/{dept}/{course}/assignments/shift | assignmentBulkShift | Shift every due date in a course | days:integer! | -
  GET /courses/{dept}/{course}/assignments/{number:integer} | assignmentGet | Get an assignment | - | Assignment
  PATCH /courses/{dept}/{course}/assignments/{number:integer} | assignmentEdit | Edit an assignment | title; instructions; due_at:date-time; points:integer; unit:integer; markers[] "Usernames"; state(draft,published,closed); allow_late:boolean | Assignment
  DELETE /courses/{dept}/{course}/assignments/{number:integer} | assignmentDelete | Delete an assignment | - | -
  POST /courses/{dept}/{course}/assignments/{number:integer}/remind | assignmentRemind | Send a reminder to pupils who have not handed in | message | -
  GET /courses/{dept}/{course}/assignments/{number:integer}/labels | assignmentGetLabels | Get an assignment's labels | - | Label[]
  POST /courses/{dept}/{course}/assignments/{number:integer}/labels | assignmentAddLabels | Add labels to an assignment | labels:integer[]! | Label[]
  PUT /courses/{dept}/{course}/assignments/{number:integer}/labels | assignmentReplaceLabels | Replace an assignment's labels | labels:integer[]! | Label[]
  DELETE /courses/{dept}/{course}/assignments/{number:integer}/labels | assignmentClearLabels | Remove all labels from an assignment | - | -
  DELETE /courses/{dept}/{course}/assignments/{number:integer}/labels/{label_id:integer} | assignmentRemoveLabel | Remove a label from an assignment | - | -
  GET /courses/{dept}/{course}/assignments/{number:integer}/files | assignmentListFiles | List an assignment's attachments | - | Attachment[]
  POST /courses/{dept}/{course}/assignments/{number:integer}/files | assignmentCreateFile | Attach a file to an assignment | url!; name | Attachment
  DELETE /courses/{dept}/{course}/assignments/{number:integer}/files/{file_id:integer} | assignmentDeleteFile | Delete an assignment's attachment | - | -
  GET /courses/{dept}/{course}/assignments/{number:integer}/comments | assignmentListComments | List the comments on an assignment | since:date | Comment[]
  POST /courses/{dept}/{course}/assignments/{number:integer}/comments | assignmentCreateComment | Add a comment to an assignment | body! | Comment
  PATCH /courses/{dept}/{course}/comments/{comment_id:integer} | commentEdit | Edit a comment | body! | Comment
  DELETE /courses/{dept}/{course}/comments/{comment_id:integer} | commentDelete | Delete a comment | - | -
  GET /courses/{dept}/{course}/comments/{comment_id:integer}/reactions | commentListReactions | List a comment's reactions | - | Reaction[]
  POST /courses/{dept}/{course}/comments/{comment_id:integer}/reactions | commentAddReaction | React to a comment | emoji!(thumbs_up,heart,star,laugh) | Reaction
  DELETE /courses/{dept}/{course}/comments/{comment_id:integer}/reactions | commentDeleteReaction | Remove my reaction from a comment | - | -
  GET /courses/{dept}/{course}/comments/{comment_id:integer}/files | commentListFiles | List a comment's attachments | - | Attachment[]
  POST /courses/{dept}/{course}/comments/{comment_id:integer}/files | commentCreateFile | Attach a file to a comment | url!; name | Attachment
  GET /courses/{dept}/{course}/assignments/{number:integer}/rubric | assignmentGetRubric | Get an assignment's rubric | - | Rubric
  PUT /courses/{dept}/{course}/assignments/{number:integer}/rubric | assignmentSetRubric | Set an assignment's rubric | title; criteria[]! | Rubric
  DELETE /courses/{dept}/{course}/assignments/{number:integer}/rubric | assignmentDeleteRubric | Delete an assignment's rubric | - | -
  GET /courses/{dept}/{course}/assignments/{number:integer}/extensions | assignmentListExtensions | List deadline extensions | - | Extension[]
  POST /courses/{dept}/{course}/assignments/{number:integer}/extensions | assignmentCreateExtension | Grant a pupil an extension | pupil_id:integer!; until:date!; reason | Extension
  GET /courses/{dept}/{course}/assignments/{number:integer}/subs | submissionList | List an assignment's submissions | status(missing,handed_in,marked,returned); page:integer | Submission[]
  POST /courses/{dept}/{course}/assignments/{number:integer}/subs/return | submissionReturnAll | Return all marked submissions to the pupils | - | -
  GET /courses/{dept}/{course}/assignments/{number:integer}/subs/{pupil_id:integer} | submissionGet | Get a pupil's submission | - | Submission
  PATCH /courses/{dept}/{course}/assignments/{number:integer}/subs/{pupil_id:integer} | submissionGrade | Grade a pupil's submission | score:number; feedback; excused:boolean | Submission
  GET /courses/{dept}/{course}/announcements | announcementList | List a course's announcements | q; pinned:boolean; page:integer | Announcement[]
  POST /courses/{dept}/{course}/announcements | announcementCreate | Post an announcement to a course | title!; body; publish_on:date | Announcement
  GET /courses/{dept}/{course}/announcements/{ann_id:integer} | announcementGet | Get an announcement | - | Announcement
  PATCH /courses/{dept}/{course}/announcements/{ann_id:integer} | announcementEdit | Edit an announcement | title; body; publish_on:date | Announcement
  DELETE /courses/{dept}/{course}/announcements/{ann_id:integer} | announcementDelete | Delete an announcement | - | -
  POST /courses/{dept}/{course}/announcements/{ann_id:integer}/pin | announcementPin | Pin an announcement | - | -
  DELETE /courses/{dept}/{course}/announcements/{ann_id:integer}/pin | announcementUnpin | Unpin an announcement | - | -
  GET /courses/{dept}/{course}/announcements/{ann_id:integer}/comments | announcementListComments | List the comments on an announcement | - | Comment[]
  POST /courses/{dept}/{course}/announcements/{ann_id:integer}/comments | announcementCreateComment | Add a comment to an announcement | body! | Comment
  GET /courses/{dept}/{course}/register | registerList | List attendance marks | date:date; status(present,absent,late) | Mark[]
  POST /courses/{dept}/{course}/register | registerCreate | Record attendance | pupil_id:integer!; status!(present,absent,late); date:date | Mark
  GET /courses/{dept}/{course}/hooks | courseListHooks | List a course's webhooks | - | Hook[]
  POST /courses/{dept}/{course}/hooks | courseCreateHook | Create a webhook | url!; events[]; active:boolean | Hook
  DELETE /courses/{dept}/{course}/hooks/{hook_id:integer} | courseDeleteHook | Delete a webhook | - | -
  PUT /courses/{dept}/{course}/subscription | courseSubscribe | Subscribe to a course's activity emails | - | -
  DELETE /courses/{dept}/{course}/subscription | courseUnsubscribe | Unsubscribe from a course's activity emails | - | -
  GET /pupils | pupilList | List pupils | search "Part of a name"; year_group:integer; house(oak,rowan,alder,willow); status(on_roll,suspended,left); tutor "Username"; page:integer; limit:integer | results:Pupil[]
  POST /pupils | pupilCreate | Create a pupil | full_name!; year_group:integer!; email:email; house(oak,rowan,alder,willow); date_of_birth:date; tutor "Username"; notes | Pupil
  POST /pupils/import | pupilBulkImport | Import pupils from a CSV file | csv_url! | -
  GET /pupils/{pupil_id:integer} | pupilGet | Get a pupil | - | Pupil
  PATCH /pupils/{pupil_id:integer} | pupilEdit | Edit a pupil | full_name; preferred_name; email:email; year_group:integer; house(oak,rowan,alder,willow); status(on_roll,suspended,left); date_of_birth:date; locker; tutor "Username"; notes; photo_consent:boolean; extra_time:boolean; free_meals:boolean; can_message:boolean; allergies[] | Pupil
  DELETE /pupils/{pupil_id:integer} | pupilDelete | Delete a pupil | - | -
  GET /pupils/{pupil_id:integer}/courses | pupilListCourses | List a pupil's courses | - | Course[]
  GET /pupils/{pupil_id:integer}/groups | pupilListGroups | List a pupil's groups | - | Group[]
  POST /pupils/{pupil_id:integer}/reset-password | pupilResetPassword | Reset a pupil's password | - | -
  DELETE /pupils/{pupil_id:integer}/avatar | pupilDeleteAvatar | Delete a pupil's avatar | - | -
  GET /pupils/{pupil_id:integer}/guardians | guardianList | List a pupil's guardians | - | Guardian[]
  POST /pupils/{pupil_id:integer}/guardians | guardianCreate | Add a guardian | name!; email:email; phone; relationship | Guardian
  PATCH /pupils/{pupil_id:integer}/guardians/{guardian_id:integer} | guardianEdit | Edit a guardian | name; email:email; phone; relationship | Guardian
  DELETE /pupils/{pupil_id:integer}/guardians/{guardian_id:integer} | guardianDelete | Delete a guardian | - | -
  GET /groups | groupList | List groups | q; kind(tutor,club,intervention,team); leader "Username"; page:integer | Group[]
  POST /groups | groupCreate | Create a group | name!; description; kind(tutor,club,intervention,team); leader "Username"; max_size:integer | Group
  GET /groups/{group_id:integer} | groupGet | Get a group | - | Group
  PATCH /groups/{group_id:integer} | groupEdit | Edit a group | name; description; kind(tutor,club,intervention,team); leader "Username"; max_size:integer; open:boolean "Whether pupils may join" | Group
  DELETE /groups/{group_id:integer} | groupDelete | Delete a group | - | -
  GET /groups/{group_id:integer}/members | groupListMembers | List a group's members | page:integer | Pupil[]
  DELETE /groups/{group_id:integer}/members | groupClearMembers | Remove all members from a group | - | -
  PUT /groups/{group_id:integer}/members/{pupil_id:integer} | groupAddMember | Add a pupil to a group | - | -
  DELETE /groups/{group_id:integer}/members/{pupil_id:integer} | groupRemoveMember | Remove a pupil from a group | - | -
  GET /staff | staffList | List teachers | q; active:boolean; page:integer | Teacher[]
  GET /staff/{username} | staffGet | Get a teacher | - | Teacher
  PATCH /staff/{username} | staffEdit | Edit a teacher | full_name; email:email; job_title; extension; active:boolean | Teacher
  GET /notices | noticeList | List whole-school notices | audience(everyone,staff,pupils,parents) | Notice[]
  POST /notices | noticeCreate | Post a whole-school notice | headline!; body; audience(everyone,staff,pupils,parents); expires_on:date | Notice
  DELETE /notices/{notice_id:integer} | noticeDelete | Delete a whole-school notice | - | -
  GET /terms | termList | List term dates | - | Term[]
conversations: |
  - | what am i teaching this year | api.meListCourses
  done | what homework is set in the [second](course) one | api.assignmentList
  done | push the [osmosis](number) one back to [Monday](due_at) | api.assignmentEdit

  - | Create an assignment named [Fractions Review](title) in the [Algebra Foundations](course) course | api.assignmentCreate
  confirm | make it out of [25](points) too |
  done | tag [it](number) [non-calculator](labels) | api.assignmentAddLabels

  - | which house is [Tobias Ekwueme](pupil_id) in? | api.pupilGet
  done | he should be in [Rowan](house=rowan), same as his sister | api.pupilEdit
  done | who do we ring at home for [him](pupil_id) | api.guardianList

  - | need to set some homework | api.assignmentCreate
  course | [8C french](course) |
  title | call it [Describe your school day](title) |
  confirm | oh and its due [thursday](due_at) at [9am](due_at) |

  - | who [hasnt handed in](status=missing) #[7](number) in [science/y10-physics](course) | api.submissionList
  done | give them a nudge saying [last chance before detention](message) | api.assignmentRemind

  - | Could you pull up the class list for [US History B](course)? I have a sub coming in tomorrow. | api.courseListPupils
  done | [Delaney](pupil_id) dropped the class, take her off | api.courseRemovePupil

  - | [Maisie Thorne](pupil_id) has [left](status=left), family moved to Leeds | api.pupilEdit

  - | we made [Kofi Bramwell](pupil_id) twice by accident, get rid of that record | api.pupilDelete

  - | Good morning, please I would like to see all the [clubs](kind=club) | greet api.groupList
  done | who runs the [chess](group_id) one | api.groupGet
  done | put [Anouk Verhey](pupil_id) in [it](group_id) | api.groupAddMember

  - | tell [Year 9 Drama](course): [Bring black clothes on Friday](title) | api.announcementCreate
  done | and pin [that](ann_id) | api.announcementPin

  - | [archive](archived=true) the [latin-beginners](course) course, nobody took it | api.courseEdit

  - | when's the [Macbeth essay](number) due for [11A English](course) | api.assignmentGet
  done | and how many marks is [it](number) worth | api.assignmentGet
  done | make it [40](points) | api.assignmentEdit

  - | can you order 30 more glue sticks | request

  - | i need to change something on the [Ceramics](course) course | api.courseEdit
  change | the room, we're in [A14](room) now |

  - | new starter in year [7](year_group), [Yusuf Karaduman](full_name) | api.pupilCreate || enrol [him](pupil_id) on [7B Maths](course) | api.courseAddPupil

  - | give [Priya Nandakumar](pupil_id) [18](score) on the [titration write-up](number) | api.submissionGrade
  course | its in [A-level chem](course) |
  confirm | add feedback: [Clear method, but label your axes](feedback) |

  - | any courses with [robotics](q) in the name? | api.courseSearch

  - | what does the [Humanities](dept) department offer | api.deptListCourses
  done | how many kids are on [Ancient Civilisations](course) | api.courseGet api.courseListPupils
  done | cap [it](course) at [28](capacity) | api.courseEdit

  - | delete assignment [14](number) from [maths/stats-1](course) | api.assignmentDelete

  - | [close](state=closed) assignment [3](number) in [Spanish II](course), I'm not accepting any more | api.assignmentEdit

  - | take the [extension task](label_id) label off the [volcano poster](number) in [geog 8](course) | api.assignmentRemoveLabel

  - | have I got anything waiting to be marked | api.meListMarking
  done | ugh ok thanks | thank

  - | Set up a group called [Reading Buddies](name) with [hokafor](leader) in charge | api.groupCreate
  confirm | sorry not hokafor, [jlindqvist](leader) | refuse

  - | list year [11](year_group) students in [Alder](house=alder) | api.pupilList
  done | open the [last](pupil_id) one | api.pupilGet
  done | wipe the [notes](notes=null) on [her](pupil_id), they're years out of date | api.pupilEdit

  - | what can i do in here | ask_abilities

  - | rename the unit [Cells](unit_id) to [Cells and Organisation](title) in [Biology 9](course) | api.unitEdit

  - | stick the [trench diary](number) homework in the [First World War](unit) unit | api.assignmentEdit
  course | erm not sure which class it was, hang on | unsure
  course | [9H history](course) |

  - | Show me the announcements for [Concert Band](course). | api.announcementList
  done | the one about [the cancelled rehearsal](ann_id) can go | api.announcementDelete
  done | unrelated but whats [Mr Adeyemi](username)'s extension | api.staffGet

  - | [Lorcan Devlin](pupil_id) was ill, let him have until [the 19th](until) for the [sonnet analysis](number) | api.assignmentCreateExtension

  - | add a comment to #[5](number) in [computing/python-intro](course) saying [you can work in groups for this one](body) | api.assignmentCreateComment

  - | [turn off comments](allow_comments=false) in [8D Music](course), they're being silly again | api.courseEdit

  - | is [Noor Haddad](pupil_id) enrolled in [AP Calculus](course) or not | api.courseCheckPupil api.courseListPupils
  done | add [her](pupil_id) then | api.courseAddPupil

  - | I want to make new course | api.deptCreateCourse
  dept | is for [Modern Languages](dept) |
  name | [Portuguese for Beginners](name) |
  confirm | also the teacher is [me](teacher) |

  - | which [drafts](state=draft) have i got sitting in [Sociology](course) | api.assignmentList
  done | [publish](state=published) the [first](number) one | api.assignmentEdit || and bin the [third](number) | api.assignmentDelete

  - | write me a lesson plan on the water cycle | request

  - | what clubs and things is [benji oyelaran](pupil_id) in | api.pupilListGroups
  done | he's quit [Debate](group_id) | api.groupRemoveMember

  - | [Knitting Circle](group_id) has folded, no point keeping the group on the system | api.groupDelete

  - | [stop new people joining](open=false) the [Minecraft](group_id) club | api.groupEdit

  - | whats the join code for [7a-science](course) | api.courseGet
  done | someones leaked it, can i have a fresh one | api.courseResetJoinCode

  - | Post a notice for [parents](audience=parents) titled "[Early closure on Friday](headline)" | api.noticeCreate
  confirm | put in the text [Buses will leave at 1.15. Clubs are cancelled.](body) |

  - | update [Sasha Petrenko](pupil_id) | api.pupilEdit
  change | [email](email=?) |
  email | [s.petrenko@fernlea.example](email) |

  - | find the homework about [tectonic plates](q), can't remember which class i gave it to | api.assignmentSearch

  - | [Ottilie](pupil_id) can't log in, forgot her password again | api.pupilResetPassword

  - | the [late penalty](late_penalty=?) on [Economics](course) needs changing | api.courseEdit
  late_penalty | [0](late_penalty) |

  - | who was [off](status=absent) in [10B Chemistry](course) [yesterday](date) | api.registerList

  - | [Jamal Whitlock](pupil_id) turned up [late](status=late) to [Geometry](course) [today](date), log it | api.registerCreate

  - | Add a label named [coursework](name) to the [Design Technology](course) course, colour [orange](colour) | api.courseCreateLabel
  done | what others are there | api.courseListLabels
  done | delete [old spec](label_id) | api.courseDeleteLabel

  - | what units does [english/gcse-lit](course) have | api.unitList
  done | we've [wrapped up](state=finished) [Poetry](unit_id) | api.unitEdit
  done | add one for [Unseen Prose](title) starting [3 March](starts_on) | api.unitCreate

  - | hiya hope the inset day wasn't too dull | greet chat

  - | [Ms Fontaine](teacher) is taking over [9F French](course) | api.courseEdit

  - | get rid of the whole [Summer Bridging 2022](course) course please, it was only a trial | api.courseDelete

  - | new homework for [8B RE](course): [Compare two places of worship](title), due [next Wednesday](due_at) | api.assignmentCreate
  confirm | wait who's actually in [8B RE](course) | api.courseListPupils

  - | what did [Hamish Roe](pupil_id) get for the [mock paper](number) in [Higher Maths](course)? | api.submissionGet
  done | should be [62](score), i added it up wrong | api.submissionGrade

  - | Do we have a student called [Marchetti](search)? | api.pupilList
  done | what's [his](pupil_id) date of birth | api.pupilGet
  done | and which classes does [he](pupil_id) take | api.pupilListCourses

  - | print the seating plan for 10C | request

  - | [Elena Vasquez](pupil_id) goes by [Leni](preferred_name) | api.pupilEdit

  - | add [sesame](allergies) to [Rufus Quill](pupil_id)'s allergies | api.pupilEdit
  confirm | and [kiwi](allergies) | add

  - | [Mina Sorensen](pupil_id) has outgrown the [egg](!allergies) allergy according to mum, take it off | api.pupilEdit

  - | attach [https://files.fernlea.example/ww2-map.pdf](url) to the [D-Day](number) assignment in [World History](course) | api.assignmentCreateFile
  done | what else is attached | api.assignmentListFiles
  done | remove [map-draft.png](file_id) | api.assignmentDeleteFile

  - | have any kids commented on homework [9](number) in [triple science](course) | api.assignmentListComments
  done | [thumbs up](emoji=thumbs_up) the [first](comment_id) one | api.commentAddReaction
  done | delete the one [calling Freya a swot](comment_id) | api.commentDelete

  - | list the departments | api.deptList
  done | who's head of [Performing Arts](dept) | api.deptGet
  done | it's [Carmen Ibarra](head) as of this term | api.deptEdit

  - | pls remove [due date](due_at=null) | api.assignmentEdit
  number | the one about [building a paper bridge](number) |

  - | drop the [deadline](due_at=null) on [Reading Log](number) in [Grade 6 ELA](course), it's ongoing | api.assignmentEdit

  - | who's in the [U14 netball](group_id) team | api.groupListMembers || and who's in [U15 netball](group_id) | api.groupListMembers

  - | Create a pupil named [Greta Lindholm](full_name) in year [8](year_group) with email [greta.l@fernlea.example](email) | api.pupilCreate
  done | add [her](pupil_id) [dad](relationship), [Anders Lindholm](name), [07700 900412](phone) | api.guardianCreate

  - | favourite the [Photography](course) course for me so i stop having to search | api.mePutFavourite

  - | I keep getting emails about [Year 12 Enrichment](course), make them stop | api.courseUnsubscribe

  - | edit the [trip money](ann_id) announcement in [Geography 10](course) | api.announcementEdit
  change | it should say [Please pay £14 by Friday through the office](body) |

  - | how much does Oscar Pell owe on his lunch account | request

  - | what's due before [friday](due_before) in [my-tutor-set](course) | api.assignmentList

  - | [Mr Baptiste](markers) will be marking #[11](number) in [Psychology](course) | api.assignmentEdit
  done | and take [me](!markers) off [it](number) | api.assignmentEdit

  - | show all [suspended](status=suspended) pupils | api.pupilList
  done | [Connor](pupil_id) is [back in school](status=on_roll) from today | api.pupilEdit

  - | can u make an announcement | api.announcementCreate
  course | for my [Honors Bio](course) class |
  title | [Quiz moved to the library](title) |
  body | [Bring a pencil and your group's lab notes. No phones.](body) |

  - | Kindly give me the details of course [business/btec-level-3](course) | api.courseGet
  done | [let parents see](parents_can_view=true) [it](course) | api.courseEdit

  - | copy [Algebra I](course) for next year and call it [Algebra I 2027](name) | api.courseCopy

  - | empty out the [Phonics Catch-up](group_id) group but keep the group itself, new intake next week | api.groupClearMembers

  - | when does half term start | api.termList

  - | which courses does [dmbeki](teacher) teach | api.courseSearch
  done | what room is the [top](course) one in | api.courseGet

  - | set "[Delete the unnecessary words](title)" as homework in [Creative Writing](course), [10](points) points, [no late hand-ins](allow_late=false) | api.assignmentCreate

  - | the [warm-up quiz](number) in [Civics](course) shouldn't count, make it worth [zero](points) | api.assignmentEdit

  - | who teaches here with the surname [Park](q) | api.staffList
  done | the [second](username) one has [retired](active=false) | api.staffEdit

  - | take a kid out of a class | api.courseRemovePupil
  pupil_id | [Wren Abernathy](pupil_id) |
  course | the [Tuesday woodwork](course) one |

  - | unpin [Welcome back](ann_id) in [Art 7](course) | api.announcementUnpin || then post a new one, [Sketchbooks due in Monday](title) | api.announcementCreate

  - | is there a mark scheme on the [persuasive letter](number) task in [8A English](course) | api.assignmentGetRubric
  done | scrap that rubric, its last year's | api.assignmentDeleteRubric

  - | check this essay for AI, I think he cheated | request

  - | move [Idris Campbell](pupil_id) up to year [10](year_group) and make [Mrs Oduya](tutor) his tutor | api.pupilEdit

  - | who are [my](tutor) tutees | api.pupilList

  - | need a new [intervention](kind=intervention) group, max [6](max_size) | api.groupCreate
  name | actually first show me what [intervention](kind=intervention) groups we already have | api.groupList

  - | [Zofia Wrobel](pupil_id)'s parents have [withdrawn photo consent](photo_consent=false) | api.pupilEdit
  done | so delete [her](pupil_id) profile picture as well | api.pupilDeleteAvatar

  - | what were the instructions for "[Group project: close reading](number)" | api.assignmentGet
  course | [humanities/ap-lit](course) |
  done | change them to: [Work in threes. Pick one passage and present for five minutes.](instructions) | api.assignmentEdit

  - | any [unread](unread=true) notifications | api.meListNotifications
  done | mark em all read | api.meReadNotifications

  - | Add a course [Marine Biology](name) to the [Science](dept) department for year [12](year_group), room [Lab 3](room). | api.deptCreateCourse
  done | give [tnguyen](username) access as a TA | api.courseAddAssistant

  - | [reopen](state=published) the [periodic table](number) hw for [9S](course), half of them missed it | api.assignmentEdit

  - | snow week, so every deadline in [Physics 11](course) needs to go back [5](days) days | api.assignmentBulkShift

  - | whats on the school noticeboard for [staff](audience=staff) | api.noticeList
  done | take down the [car park](notice_id) one | api.noticeDelete

  - | i'd like to delete a homework | api.assignmentDelete
  course | [7C Geography](course) |
  number | number [22](number) |
  confirm | no no, [21](number) | refuse

  - | how many can [Eco Council](group_id) take | api.groupGet
  done | bump it to [20](max_size) | api.groupEdit || and add [Tariq Malouf](pupil_id) | api.groupAddMember

  - | book the minibus for the hockey match | request

  - | [excuse](excused=true) [Beatrix Lund](pupil_id) from the [bleep test](number) in [PE 9](course), broken ankle | api.submissionGrade

  - | assignments labelled [revision](labels) in [GCSE German](course) | api.assignmentList
  done | clear all the labels off the [third](number) one | api.assignmentClearLabels

  - | The [Lego Robotics](group_id) group needs editing | api.groupEdit
  change | name should be [Bot Builders](name) |

  - | [Amara Diallo](pupil_id)'s [mum](guardian_id) has a new mobile, [07700 900871](phone) | api.guardianEdit

  - | show me the [archived](archived=true) courses in [maths](dept) | api.deptListCourses
  done | [bring back](archived=false) [Further Pure](course) | api.courseEdit

  - | all marked! hand back #[4](number) to [Year 8 Coding](course) | api.submissionReturnAll

  - | what did I say in the [exam arrangements](ann_id) post for [13 Politics](course) | api.announcementGet
  done | any replies to [it](ann_id)? | api.announcementListComments
  done | reply "[Yes, calculators are allowed](body)" | api.announcementCreateComment

  - | we have a new kid starting monday | api.pupilCreate
  full_name | [Mateus de Oliveira Reis](full_name) |
  year_group | no idea yet, let me ask the office | unsure

  - | [hide grades](show_grades=false) from students in [Chemistry Honors](course) and switch it to [letters](grading=letters) | api.courseEdit

  - | only send me the summary email [once a week](digest=weekly) | api.meEditPrefs

  - | search announcements in [Orchestra](course) for [uniform](q) | api.announcementList

  - | Remove the unit [Trigonometry](unit_id) from [10 Foundation](course), it's not on the syllabus any more | api.unitDelete

  - | are you able to do things with grades or just homework? | ask_abilities

  - | locker number for [ffion pryce](pupil_id) | api.pupilGet || also [her](pupil_id) guardians pls | api.guardianList

  - | [Dev Malhotra](pupil_id) gave his [locker](locker=null) back so blank that out | api.pupilEdit

  - | I have to change the [title](title=?) of assignment [6](number) in [Italian 1](course) | api.assignmentEdit
  title | [Ordering food in a café](title) |

  - | does [cs/databases](course) have any webhooks set up | api.courseListHooks
  done | add one pointing at [https://hooks.fernlea.example/grades](url) | api.courseCreateHook

  - | enroll [Jacinta Moreau](pupil_id) in a course | api.courseAddPupil
  course | oh forget that, just show me what [she](pupil_id)'s taking now | cancel api.pupilListCourses

  - | everything [Mr Kowalczyk](set_by) has set that's still [live](state=published) | api.assignmentSearch

  - | start a unit in [Food Tech](course) called [Bread](title), runs [6 Jan](starts_on) to [14 Feb](ends_on) | api.unitCreate
  done | put a homework in [it](unit), [Why does dough rise?](title) | api.assignmentCreate

  - | when does the [Romans](unit_id) topic finish in [Class 4](course) | api.unitGet

  - | schedule a parents evening appointment with the Hallorans | request

  - | make the [urgent](label_id) label [red](colour) in [EPQ](course) | api.courseEditLabel

  - | sort out the [Lab Safety](number) assignment in [Physical Science](course), it's wrong | api.assignmentEdit
  change | [accept late work](allow_late=true) and make it [15](points) points |

  - | who's [turned in](status=handed_in) the [book report](number) for [5th Grade Reading](course) so far | api.submissionList
  done | let me see [Marisol](pupil_id)'s | api.submissionGet
  done | [9.5](score), and tell her [Lovely conclusion, watch your commas](feedback) | api.submissionGrade

  - | Create a department called [Outdoor Education](name) | api.deptCreate

  - | [Mr Szabo](username) isn't helping in [Year 7 Literacy](course) any more, remove him as assistant | api.courseRemoveAssistant

  - | year [9](year_group) courses | api.courseSearch
  done | cheers. is [Otto Brandvold](pupil_id) on free meals? | thank api.pupilGet

  - | announcement for [arts/stagecraft](course) titled [Remove all props from the hall](title), hold it until [Thursday](publish_on) | api.announcementCreate
  confirm | [Wednesday](publish_on) is better actually |

  - | delete the [description](description=null) on [Study Skills](course) | api.courseEdit

  - | [rename](name=?) a group | api.groupEdit
  group_id | [Lunchtime Choir](group_id) |
  name | before that, list the groups [I](leader) lead | later api.groupList

  - | Is the [Silk Road](number) assignment in [World Cultures](course) published yet? | api.assignmentGet
  done | label [it](number) [homework](labels) and [maps](labels) | api.assignmentAddLabels || and make it due [Oct 12](due_at) | api.assignmentEdit

  - | why are year 9 like this | chat

  - | take [Poppy Ashdown](pupil_id) out of [Set 3 Maths](course) | api.courseRemovePupil || and put [her](pupil_id) in [Set 2 Maths](course) | api.courseAddPupil

  - | the [stepdad](guardian_id) should no longer be listed as a contact for [Kai Fenwick](pupil_id) | api.guardianDelete

  - | change the details for [Dr Whitcombe](username) | api.staffEdit
  change | job title is now [Assistant Principal](job_title) |

  - | look up a student for me | api.pupilList api.pupilGet

  - | show me one assignment | api.assignmentGet
  number | [Energy transfers: end of unit test](number) |
  course | can't remember, what courses do i even have | api.meListCourses

  - | what labels does the whole [English](dept) department share | api.deptListLabels

  - | merge my two year 8 classes' timetables so they don't clash | request

  - | Hello, which homeworks are there in the [Genetics](unit) unit of [Biology 12](course)? | greet api.assignmentList

  - | im covering [10E Business](course) p3, whos in it | api.courseListPupils

  - | what's [pinned](pinned=true) in [Yearbook](course) | api.announcementList
  done | change the headline of the [photo day](ann_id) one to [Photo day is now 9 May](title) | api.announcementEdit

  - | Give me every group [Coach Brennan](leader) runs | api.groupList
  done | hand [cross country](group_id) over to [asuleiman](leader) | api.groupEdit

  - | full staff list pls | api.staffList

  - | pupils with [okon](search) in their name, year [8](year_group) only | api.pupilList

  - | let the [Media Studies](course) lot know that [cameras must be signed out at the office](title) | api.announcementCreate

  - | I set the [Tudor family tree](number) twice in [7H](course), that duplicate shouldn't exist | api.assignmentDelete

  - | assignmnets for [languages/mandarin-2](course) | api.assignmentList

  - | we're starting a [Gardening](name) [club](kind=club), description: [Thursdays behind the science block, all years welcome](description) | api.groupCreate

  - | who has been given extra days on #[2](number) in [Philosophy](course) | api.assignmentListExtensions

  - | which classes have i starred | api.meListFavourites
  done | [Astronomy](course) doesn't need to be in there any more | api.meDeleteFavourite

  - | what's the email for [pgrimaldi](username) | api.staffGet

  - | show the topics we haven't started, the [planned](state=planned) ones, for [Earth Science](course) | api.unitList

  - | Create an announcement titled [Field trip forms](title) in the [Ecology](course) course | api.announcementCreate

  - | which account am i logged in as | api.meGet

  - | refund the ski trip deposit to Aoife's parents | request

  - | What does the announcement "[Bring Wellies on Thursday](ann_id)" in the [Year 8 Geography](course) course say? | api.announcementGet

  - | Open the assignment "[Causes of the First World War](number)" in the [Modern History](course) course | api.assignmentGet

  - | show unit [forces and motion](unit_id) in the [science/physics-9](course) course | api.unitGet

  - | A parent is asking about "[Write a Letter to Your Future Self](number)" in my [7C English](course) course, can you bring that assignment up | api.assignmentGet

  - | details of the '[Ratio and Proportion](unit_id)' unit, [Algebra Foundations](course) course | api.unitGet

  - | read me the [mock exam seating plan](ann_id) announcement from the [AP Calculus](course) course | api.announcementGet

  - | Show the announcements in the "[Introduction to Ceramics](course)" course | api.announcementList

  - | pull up the course "[Music Theory for Beginners](course)" | api.courseGet

  - | which courses do I have this year | api.meListCourses

  - | What courses does the [Humanities](dept) department run? | api.deptListCourses

  - | who takes [Spanish II](course) | api.courseListPupils

  - | Who goes to [Lunchtime Chess Club](group_id)? | api.groupListMembers

  - | Remove the announcement "[Room Change for Period 4](ann_id)" from the [8B RE](course) course | api.announcementDelete

  - | the "[Label the Plant Cell](number)" assignment in the [Biology 7](course) course should be out of [25](points) | api.assignmentEdit
