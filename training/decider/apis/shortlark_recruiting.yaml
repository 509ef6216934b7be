title: Shortlark Recruiting
things:
  Job: 'id:integer; title; status(draft,open,on_hold,closed); department:Department; hiring_manager:User; location; employment_type(full_time,part_time,contract,internship); remote:boolean; salary_max:integer; openings:integer; closing_date:date; description'
  Candidate: 'id:integer; name; email:email; phone; city; job:Job; stage:Stage; recruiter:User; status(active,rejected,withdrawn,hired); source(referral,agency,website,event); tags[]; expected_salary:integer; available_from:date; needs_visa:boolean; headline'
  Interview: 'id:integer; title; candidate:Candidate; starts_at:date-time; duration_minutes:integer; format(phone,video,onsite); room; interviewers:User[]; kit:InterviewKit; status(scheduled,completed,no_show); agenda'
  InterviewKit: 'id:integer; name; instructions; duration_minutes:integer'
  Note: 'id:integer; text; author:User; created_at:date-time'
  Scorecard: 'id:integer; author:User; verdict(yes,no,maybe); comment'
  Stage: 'id:integer; name; position:integer'
  Department: 'id:integer; name; head:User'
  User: 'id:integer; name; email:email'
routes: |
  GET /v1/jobs | JobsController_findAll | List jobs | search; status(draft,open,on_hold,closed); department:integer; hiring_manager:integer; remote:boolean; page:integer | data:Job[]
  POST /v1/jobs | JobsController_create | Create job | title!; department:integer; hiring_manager:integer; location; employment_type(full_time,part_time,contract,internship); remote:boolean; openings:integer; closing_date:date | data:Job
  GET /v1/jobs/{jobId:integer} | JobsController_findOne | Get job | - | data:Job
  PATCH /v1/jobs/{jobId:integer} | JobsController_update | Update job | title; status(draft,open,on_hold,closed); department:integer; hiring_manager:integer; location; employment_type(full_time,part_time,contract,internship); remote:boolean; salary_max:integer; openings:integer; closing_date:date; description | data:Job
  DELETE /v1/jobs/{jobId:integer} | JobsController_remove | Delete job | - | -
  GET /v1/jobs/{jobId:integer}/candidates | JobsController_candidates | Candidates for a job | stage:integer; status(active,rejected,withdrawn,hired) | data:Candidate[]
  GET /v1/jobs/{jobId:integer}/team | JobTeamController_findAll | Hiring team of a job | - | data:User[]
  PUT /v1/jobs/{jobId:integer}/team/{userId:integer} | JobTeamController_add | Add user to hiring team | access(view,edit) | -
  DELETE /v1/jobs/{jobId:integer}/team/{userId:integer} | JobTeamController_remove | Remove user from hiring team | - | -
  GET /v1/jobs/{jobId:integer}/notes | JobNotesController_findAll | List job notes | - | data:Note[]
  POST /v1/jobs/{jobId:integer}/notes | JobNotesController_create | Add job note | text! | data:Note
  GET /v1/candidates | CandidatesController_findAll | Search candidates | search; stage:integer; recruiter:integer; status(active,rejected,withdrawn,hired); source(referral,agency,website,event); tag; page:integer | data:Candidate[]
  POST /v1/candidates | CandidatesController_create | Create candidate | name!; email:email!; phone; job:integer; source(referral,agency,website,event); tags[] | data:Candidate
  GET /v1/candidates/{candidateId:integer} | CandidatesController_findOne | Get candidate | - | data:Candidate
  PATCH /v1/candidates/{candidateId:integer} | CandidatesController_update | Update candidate | name; email:email; phone; city; job:integer; stage:integer; recruiter:integer; status(active,rejected,withdrawn,hired); source(referral,agency,website,event); tags[]; expected_salary:integer; available_from:date; needs_visa:boolean; headline | data:Candidate
  DELETE /v1/candidates/{candidateId:integer} | CandidatesController_remove | Delete candidate | - | -
  GET /v1/candidates/{candidateId:integer}/notes | CandidateNotesController_findAll | List candidate notes | - | data:Note[]
  POST /v1/candidates/{candidateId:integer}/notes | CandidateNotesController_create | Add candidate note | text! | data:Note
  DELETE /v1/candidates/{candidateId:integer}/notes/{noteId:integer} | CandidateNotesController_remove | Delete candidate note | - | -
  GET /v1/interviews | InterviewsController_findAll | List interviews | candidate:integer; interviewer:integer; date:date; status(scheduled,completed,no_show) | data:Interview[]
  POST /v1/interviews | InterviewsController_create | Schedule interview | candidate:integer!; starts_at:date-time!; title; format(phone,video,onsite); duration_minutes:integer; interviewers:integer[]; room | data:Interview
  GET /v1/interviews/{interviewId:integer} | InterviewsController_findOne | Get interview | - | data:Interview
  PATCH /v1/interviews/{interviewId:integer} | InterviewsController_update | Update interview | title; candidate:integer; starts_at:date-time; duration_minutes:integer; format(phone,video,onsite); room; interviewers:integer[]; kit:integer; status(scheduled,completed,no_show); agenda | data:Interview
  DELETE /v1/interviews/{interviewId:integer} | InterviewsController_remove | Delete interview | - | -
  GET /v1/interviews/{interviewId:integer}/scorecards | ScorecardsController_findAll | List scorecards | - | data:Scorecard[]
  POST /v1/interviews/{interviewId:integer}/scorecards | ScorecardsController_create | Submit scorecard | verdict!(yes,no,maybe); comment | data:Scorecard
  GET /v1/interview-kits | InterviewKitsController_findAll | List interview kits | - | data:InterviewKit[]
  POST /v1/interview-kits | InterviewKitsController_create | Create interview kit | name!; instructions; duration_minutes:integer | data:InterviewKit
  PATCH /v1/interview-kits/{kitId:integer} | InterviewKitsController_update | Update interview kit | name; instructions; duration_minutes:integer | data:InterviewKit
  DELETE /v1/interview-kits/{kitId:integer} | InterviewKitsController_remove | Delete interview kit | - | -
  GET /v1/stages | StagesController_findAll | List pipeline stages | - | data:Stage[]
  POST /v1/stages | StagesController_create | Create stage | name!; position:integer | data:Stage
  PATCH /v1/stages/{stageId:integer} | StagesController_update | Update stage | name; position:integer | data:Stage
  DELETE /v1/stages/{stageId:integer} | StagesController_remove | Delete stage | - | -
  GET /v1/depts | DepartmentsController_findAll | List departments | - | data:Department[]
  POST /v1/depts | DepartmentsController_create | Create department | name!; head:integer | data:Department
  GET /v1/depts/{deptId:integer} | DepartmentsController_findOne | Get department | - | data:Department
  PATCH /v1/depts/{deptId:integer} | DepartmentsController_update | Update department | name; head:integer | data:Department
  GET /v1/users | UsersController_findAll | List staff users | search | data:User[]
  GET /v1/me | MeController_profile | Current user | - | data:User
  GET /v1/me/interviews | MeController_interviews | My interviews | date:date | data:Interview[]
  GET /v1/me/jobs | MeController_jobs | My jobs | status(draft,open,on_hold,closed) | data:Job[]
conversations: |
  - | Which jobs are [open](status=open)? | api.JobsController_findAll
  done | who applied for the [second](jobId) one | api.JobsController_candidates
  done | move [Yusra](candidateId) to [Phone Screen](stage) | api.CandidatesController_update

  - | list the vacancies in the [Engineering](department) department | api.JobsController_findAll
  done | put the [QA](jobId) one [on hold](status=on_hold) | api.JobsController_update

  - | do we have a job with [analyst](search) in the title? | api.JobsController_findAll
  done | what's the top salary on the [first](jobId) one? | api.JobsController_findOne
  done | raise it to [61000](salary_max) | api.JobsController_update

  - | show my jobs | api.MeController_jobs
  done | [close](status=closed) the [receptionist](jobId) one | api.JobsController_update

  - | which of my roles are still in [draft](status=draft) | api.MeController_jobs
  done | [publish](status=open) the [last](jobId) one | api.JobsController_update

  - | What jobs is [Halvard Eze](hiring_manager) the hiring manager for? | api.JobsController_findAll

  - | any [remote](remote=true) positions [open](status=open) at the moment | api.JobsController_findAll

  - | Who is the hiring manager of the [Payroll Officer](jobId) job? | api.JobsController_findOne
  done | change that to [Sunniva Bright](hiring_manager) | api.JobsController_update

  - | when does [Forklift Driver](jobId) close? | api.JobsController_findOne
  done | remove the [closing date](closing_date=null) from [it](jobId) | api.JobsController_update

  - | show job #[41](jobId) | api.JobsController_findOne
  done | who's on [its](jobId) hiring team? | api.JobTeamController_findAll
  done | take [Lorcan](userId) off [it](jobId) | api.JobTeamController_remove

  - | Create a job titled [Senior Buyer](title) in the [Purchasing](department) department | api.JobsController_create
  confirm | it's based in [Derby](location) by the way |
  done | make [me](hiring_manager) the hiring manager | api.JobsController_update

  - | we're hiring [two](openings) [part-time](employment_type=part_time) [baristas](title) in [Cork](location), set up the job | api.JobsController_create
  confirm | [three](openings) actually | refuse

  - | add a new vacancy | api.JobsController_create
  title | [Stage Manager](title) |

  - | Change the department of the [Copywriter](jobId) job to [Brand](department) | api.JobsController_update

  - | move job [17](jobId) under [Customer Care](department) | api.JobsController_update

  - | rename the job [cleaner](jobId) to [housekeeper](title) | api.JobsController_update

  - | The [Data Engineer](jobId) role is [not remote](remote=false) any more | api.JobsController_update

  - | set the openings for [Night Porter](jobId) to [0](openings) | api.JobsController_update

  - | Update job [23](jobId): make it a [contract](employment_type=contract) role | api.JobsController_update

  - | New description for job [23](jobId): [You will interview customers and close support cases](description) | api.JobsController_update

  - | [reopen](status=open) the [Site Foreman](jobId) vacancy | api.JobsController_update
  done | and extend [it](jobId) to [28 November](closing_date) | api.JobsController_update

  - | remove the [hiring manager](hiring_manager=null) from the [Legal Counsel](jobId) job | api.JobsController_update

  - | I want to edit the [UX Researcher](jobId) posting | api.JobsController_update
  change | location should be [Antwerp](location) |

  - | [close](status=closed) a job | api.JobsController_update
  jobId | the one for the [summer intern](jobId) |

  - | Delete the [Test Role](jobId) job | api.JobsController_remove

  - | job [58](jobId) was entered twice, remove it | api.JobsController_remove
  confirm | no wait, [59](jobId) is the copy | refuse

  - | Who has access to the [Finance Director](jobId) job? | api.JobTeamController_findAll
  done | give [Imke](userId) [view](access=view) access | api.JobTeamController_add

  - | add [Teodor Walsh](userId) to the hiring team for [Lab Technician](jobId) | api.JobTeamController_add

  - | Remove [Imke Sandoval](userId) from the [Copywriter](jobId) job | api.JobTeamController_remove

  - | put someone on the team for job [12](jobId) | api.JobTeamController_add
  userId | [bettina](userId) |

  - | Add a note to the [Senior Buyer](jobId) job: [budget approved, no agency candidates](text) | api.JobNotesController_create
  done | show all the notes on [that](jobId) job | api.JobNotesController_findAll

  - | what notes are on the [Night Porter](jobId) vacancy | api.JobNotesController_findAll

  - | List the candidates for the [Data Engineer](jobId) job | api.JobsController_candidates
  done | where does the [third](candidateId) one live? | api.CandidatesController_findOne
  done | book [him](candidate) in for an interview [Thursday](starts_at) at [2pm](starts_at) | api.InterviewsController_create

  - | who's at the [Offer](stage) stage for [Payroll Officer](jobId)? | api.JobsController_candidates
  done | mark [Odalys](candidateId) as [hired](status=hired) | api.CandidatesController_update

  - | show the [rejected](status=rejected) applicants for job [41](jobId) | api.JobsController_candidates

  - | who has applied to that job we posted | api.JobsController_candidates
  jobId | [Head of Facilities](jobId) |

  - | Which candidates are in [Final Round](stage)? | api.CandidatesController_findAll
  done | what have we noted about the [first](candidateId) one | api.CandidateNotesController_findAll
  done | delete the note about [relocation](noteId) | api.CandidateNotesController_remove

  - | find candidates called [Nakamura](search) | api.CandidatesController_findAll
  done | tag the [second](candidateId) one [bilingual](tags) | api.CandidatesController_update

  - | everyone tagged [silver medal](tag) please | api.CandidatesController_findAll

  - | which applicants came through an [agency](source=agency) | api.CandidatesController_findAll
  done | list the departments | api.DepartmentsController_findAll

  - | candidates where [I](recruiter) am the recruiter | api.CandidatesController_findAll

  - | is there a candidate with [welding](search) in their profile? | api.CandidatesController_findAll

  - | What's [Priyamvada Cole](candidateId)'s phone number? | api.CandidatesController_findOne
  done | that's out of date, it's [07700 900418](phone) now | api.CandidatesController_update

  - | what stage is [Emeric Dunne](candidateId) at | api.CandidatesController_findOne
  done | advance [him](candidateId) to [Technical Test](stage) | api.CandidatesController_update

  - | Which job did [Wren Achterberg](candidateId) apply for? | api.CandidatesController_findOne
  done | does [she](candidateId) need a visa | api.CandidatesController_findOne
  done | when are [her](candidate) interviews? | api.InterviewsController_findAll

  - | pull up a candidate for me | api.CandidatesController_findOne
  candidateId | surname is [Okonedo](candidateId) |

  - | Add a candidate named [Tamsin Verhoeven](name), [tamsin.v@postbox.example](email), for the [Copywriter](job) job | api.CandidatesController_create
  confirm | she was a [referral](source=referral) |
  done | assign [her](candidateId) to [Lorcan](recruiter) | api.CandidatesController_update

  - | new applicant [Bao Lindgren](name), met him at the [careers fair](source=event) | api.CandidatesController_create
  email | [bao@lindgren.example](email) |
  confirm | yep | agree

  - | I need to enter a candidate | api.CandidatesController_create
  name | her name's [Fenella Obi-Marsh](name) |
  email | I don't know, I'd have to look | unsure

  - | Change the job of candidate [Ruairi Pask](candidateId) to [Site Foreman](job) | api.CandidatesController_update

  - | put [Leocadia Finch](candidateId) in the [Reference Check](stage) stage | api.CandidatesController_update
  confirm | not [Reference Check](!stage), [Offer](stage) | refuse

  - | Set the recruiter for [Anouk Trevelyan](candidateId) to [me](recruiter) | api.CandidatesController_update

  - | [Reject](status=rejected) candidate [Desmond Ilie](candidateId) | api.CandidatesController_update
  done | add a note on [him](candidateId) saying [good fit for a junior job next year](text) | api.CandidateNotesController_create

  - | [Saoirse Kwan](candidateId) has [withdrawn](status=withdrawn) | api.CandidatesController_update

  - | Take the [urgent](!tags) tag off [Milo Abernathy](candidateId) | api.CandidatesController_update

  - | add tags [python](tags) and [night shifts](tags) to candidate [304](candidateId) | api.CandidatesController_update
  confirm | also [driver](tags) | add

  - | delete the [do not contact](!tags) tag from [Ingrid Pole](candidateId)'s profile | api.CandidatesController_update

  - | remove [Jory Maddox](candidateId)'s [phone number](phone=null) | api.CandidatesController_update

  - | clear the [expected salary](expected_salary=null) on candidate [288](candidateId) | api.CandidatesController_update

  - | [Kasimir Bell](candidateId) is asking for [47000](expected_salary) and can start on [1 September](available_from) | api.CandidatesController_update

  - | Update [Noor Haverkamp](candidateId): [no visa needed](needs_visa=false) | api.CandidatesController_update

  - | headline for [Noor Haverkamp](candidateId): [Recruiter turned team lead](headline) | api.CandidatesController_update

  - | take [Ruairi Pask](candidateId) off his [job](job=null) but keep him on file | api.CandidatesController_update

  - | change the [email](email=?) for [Odalys Brandvold](candidateId) | api.CandidatesController_update
  email | use [odalys.b@postbox.example](email) |

  - | update [Emeric Dunne](candidateId)'s details | api.CandidatesController_update
  change | he lives in [Swansea](city) now |

  - | edit candidate [311](candidateId) | api.CandidatesController_update
  change | the [stage](stage=?) |
  stage | [Second Interview](stage) |

  - | [reject](status=rejected) an applicant | api.CandidatesController_update
  candidateId | hold on, show me who's in [Phone Screen](stage) first | api.CandidatesController_findAll

  - | Delete the candidate [Hollis Grange](candidateId) | api.CandidatesController_remove

  - | [Vesna Attwood](candidateId) asked us to erase her record, please do | api.CandidatesController_remove

  - | remove a candidate from the system | api.CandidatesController_remove
  candidateId | number [276](candidateId) |

  - | Note on [Bao Lindgren](candidateId): [wants to move the interview to a Friday](text) | api.CandidateNotesController_create

  - | leave a note on candidate [Tamsin Verhoeven](candidateId) | api.CandidateNotesController_create
  text | [has another offer, needs our answer by the 9th](text) |

  - | Remove the [salary](noteId) note from [Kasimir Bell](candidateId) | api.CandidateNotesController_remove

  - | read me the notes on [Leocadia Finch](candidateId) | api.CandidateNotesController_findAll
  done | thanks a lot | thank

  - | What interviews do I have [today](date)? | api.MeController_interviews
  done | which room is the [first](interviewId) one in | api.InterviewsController_findOne
  done | switch [it](interviewId) to [video](format=video) | api.InterviewsController_update

  - | my interviews | api.MeController_interviews
  done | cancel the [last](interviewId) one | api.InterviewsController_remove

  - | list all interviews on [Wednesday](date) | api.InterviewsController_findAll
  done | add [me](interviewers) as an interviewer on the [portfolio](interviewId) one | api.InterviewsController_update

  - | which interviews is [Sunniva Bright](interviewer) doing [tomorrow](date) | api.InterviewsController_findAll

  - | show the [no-show](status=no_show) interviews | api.InterviewsController_findAll

  - | Who are the interviewers for interview [92](interviewId)? | api.InterviewsController_findOne
  done | drop [Halvard](!interviewers) from [it](interviewId) | api.InterviewsController_update

  - | what time is the [Dunne tech screen](interviewId)? | api.InterviewsController_findOne

  - | Schedule a [phone](format=phone) interview with [Milo Abernathy](candidate) on [Monday](starts_at) at [10:30](starts_at) | api.InterviewsController_create
  confirm | make it [20](duration_minutes) minutes long |

  - | set up an [onsite](format=onsite) for [Anouk Trevelyan](candidate) with [Imke](interviewers) and [Teodor](interviewers) | api.InterviewsController_create
  starts_at | [14 October](starts_at), [9am](starts_at) |
  confirm | add [Bettina](interviewers) to the panel as well | add

  - | book an interview | api.InterviewsController_create
  candidate | it's for [Ingrid Pole](candidate) |
  starts_at | what have I already got on [Friday](date)? | api.MeController_interviews

  - | Move interview [88](interviewId) to [next Tuesday](starts_at) at [3](starts_at) | api.InterviewsController_update
  confirm | [half past 3](starts_at) would be better |

  - | Change the candidate on interview [104](interviewId) to [Jory Maddox](candidate) | api.InterviewsController_update

  - | use the [System Design](kit) kit for interview [97](interviewId) | api.InterviewsController_update

  - | remove the [kit](kit=null) from the [Finch final](interviewId) interview | api.InterviewsController_update

  - | Remove [Lorcan Mbeki](!interviewers) from interview [75](interviewId) | api.InterviewsController_update

  - | mark interview [81](interviewId) as [done](status=completed) | api.InterviewsController_update
  done | my scorecard for [it](interviewId) is a [yes](verdict=yes), comment "[clear thinker, asked good questions](comment)" | api.ScorecardsController_create

  - | the candidate [didn't turn up](status=no_show) to interview #[83](interviewId) | api.InterviewsController_update

  - | clear the [agenda](agenda=null) for interview [90](interviewId) | api.InterviewsController_update

  - | make a change to interview [66](interviewId) | api.InterviewsController_update
  change | put it in the [Orchard](room) room |

  - | Delete interview [79](interviewId) | api.InterviewsController_remove

  - | call off an interview for me | api.InterviewsController_remove
  interviewId | the [Pask culture chat](interviewId) |

  - | show the scorecards for interview [92](interviewId) | api.ScorecardsController_findAll

  - | submit feedback on interview [70](interviewId) | api.ScorecardsController_create
  verdict | I'm [on the fence](verdict=maybe) about hiring her |

  - | What interview kits are there? | api.InterviewKitsController_findAll
  done | make the [sales](kitId) one [45](duration_minutes) minutes | api.InterviewKitsController_update

  - | Create an interview kit called [Warehouse Basics](name) | api.InterviewKitsController_create
  done | instructions for [it](kitId): [show the candidate the loading bay first](instructions) | api.InterviewKitsController_update

  - | delete the [Brain Teasers](kitId) interview kit | api.InterviewKitsController_remove

  - | rename the interview kit [values](kitId) to [culture](name) | api.InterviewKitsController_update

  - | what stages does our pipeline have | api.StagesController_findAll
  done | get rid of the [homework](stageId) one | api.StagesController_remove

  - | Rename the stage [screening](stageId) to [first call](name) | api.StagesController_update

  - | add a stage named [Trial Day](name) at position [4](position) | api.StagesController_create

  - | move the [Reference Check](stageId) stage to position [6](position) | api.StagesController_update

  - | Who heads the [Purchasing](deptId) department? | api.DepartmentsController_findOne
  done | call [it](deptId) [Procurement](name) from now on | api.DepartmentsController_update

  - | make [Bettina Roux](head) the head of [Customer Care](deptId) | api.DepartmentsController_update

  - | create a department | api.DepartmentsController_create
  name | [Field Service](name) |

  - | update the [Brand](deptId) department | api.DepartmentsController_update
  change | new name is [Creative](name) |

  - | is there a staff user named [Quill](search) | api.UsersController_findAll

  - | which email am I logged in with? | api.MeController_profile

  - | mark [Wren Achterberg](candidateId) [hired](status=hired) | api.CandidatesController_update || and [close](status=closed) the [Lab Technician](jobId) job | api.JobsController_update

  - | add [Ciro Bancroft](name), [ciro@bancroft.example](email), as a candidate | api.CandidatesController_create || then book [him](candidate) an interview [tomorrow](starts_at) at [11](starts_at) | api.InterviewsController_create

  - | cancel interview [101](interviewId) | api.InterviewsController_remove || and [reject](status=rejected) [Hollis Grange](candidateId) | api.CandidatesController_update

  - | make a [Security](name) department | api.DepartmentsController_create || and move the [Night Porter](jobId) job into [it](department) | api.JobsController_update

  - | what's [Saoirse Kwan](candidateId)'s email | api.CandidatesController_findOne || and show [her](candidateId) notes | api.CandidateNotesController_findAll

  - | show jobs that are [on hold](status=on_hold) | api.JobsController_findAll || plus my interviews for [tomorrow](date) | api.MeController_interviews

  - | move [Bao Lindgren](candidateId) to [Offer](stage) | api.CandidatesController_update || and note on [him](candidateId) that [references came back fine](text) | api.CandidateNotesController_create

  - | create the job [Fleet Planner](title) | api.JobsController_create || and add [Halvard](userId) to [its](jobId) team | api.JobTeamController_add

  - | remove the [maybe later](!tags) tag from [Desmond Ilie](candidateId) | api.CandidatesController_update || then list the stages | api.StagesController_findAll

  - | I'd like to add a stage | api.StagesController_create
  name | forget that, delete the [Old Phone Script](kitId) kit instead | cancel api.InterviewKitsController_remove

  - | write a note on the [Fleet Planner](jobId) job | api.JobNotesController_create
  text | once that's done show me the [closed](status=closed) jobs | later api.JobsController_findAll

  - | Run a background check on Emeric Dunne | request

  - | post the Copywriter job on the big job boards | request

  - | send Desmond Ilie a rejection email | request

  - | which candidate is most likely to stay five years? | request

  - | book a hotel for Anouk the night before her interview | request

  - | transcribe the recording of interview 92 | request

  - | put Odalys Brandvold on the payroll | request

  - | what do other companies pay for a Data Engineer job | request

  - | merge the two Milo Abernathy candidates | request

  - | who are the candidates in the mayoral election | request

  - | I need a plumber for a small job in the staff kitchen | request

  - | look up [Ciro Bancroft](candidateId) | api.CandidatesController_findOne api.CandidatesController_findAll
  done | translate his CV into English | request

  - | delete the Legal department | request

  - | draw up an employment contract for Wren Achterberg | request

  - | order sandwiches for Thursday's interviews | request

  - | hello there | greet

  - | what sort of things can I ask you | ask_abilities

  - | five interviews back to back, I'm shattered | chat

  - | Which department is the [Fleet Planner](jobId) job in? | api.JobsController_findOne

  - | how many openings are left for [Barista](jobId) | api.JobsController_findOne

  - | unassign the [recruiter](recruiter=null) from candidate [Fenella Obi-Marsh](candidateId) | api.CandidatesController_update

  - | Delete the [Group Exercise](stageId) stage | api.StagesController_remove

  - | Show the candidate [Annika Thorsby](candidateId) on the "Senior Payroll Analyst" job | api.CandidatesController_findOne

  - | open the job "[Head of Customer Operations](jobId)" in the Support department | api.JobsController_findOne

  - | what does the agenda say for the interview '[Portfolio Walkthrough With Design](interviewId)' for candidate Bao Lindgren | api.InterviewsController_findOne

  - | engineering dept, details of the [graduate test engineer](jobId) job | api.JobsController_findOne

  - | Pull up the "[Final Chat With the Founders](interviewId)" interview for the Finance Director job | api.InterviewsController_findOne

  - | Show the candidates for the "[Night Warehouse Supervisor](jobId)" job | api.JobsController_candidates

  - | open the department "[Legal and Compliance](deptId)" | api.DepartmentsController_findOne

  - | which interviews do I have on [Thursday](date) | api.MeController_interviews

  - | all interviews happening [today](date), for everyone | api.InterviewsController_findAll

  - | what vacancies am I hiring for | api.MeController_jobs

  - | Who's involved in hiring for the [Data Engineer](jobId) job? | api.JobTeamController_findAll

  - | delete the note "[Salary expectations unclear](noteId)" on candidate [Jory Maddox](candidateId) | api.CandidateNotesController_remove

  - | Put the job "[Part-Time Office Assistant](jobId)" in the Facilities department [on hold](status=on_hold) | api.JobsController_update
