calendar | meetings | scheduling:
  near: "I hate meetings | nice to meet you | how many days are in a leap year | the meeting went well | who invented the calendar"
  ops:
    create_meeting | scheduleEvent | addCalendarEvent: ["Schedule a meeting | Put an event in the calendar", "title attendees date time minutes place", "set up a meeting with {attendees} | schedule {title} for {date} at {time} | I need {minutes} minutes with {attendees} | put {title} in my diary | get {attendees} together on {date} | arrange a catch-up about {title} | can we find a slot for a call | block out {time} on {date} | book a one to one with {attendees}"]
    move_meeting | updateEvent: ["Reschedule a meeting | Change an event's time", "title old_date new_date new_time", "move {title} to {new_date} | push my meeting to {new_time} | shift the one on {old_date} to {new_date} | reschedule the call | can {title} start at {new_time} instead | postpone our catch-up"]
    cancel_meeting | deleteEvent: ["Cancel a meeting | Remove an event", "title date", "cancel {title} | take the meeting on {date} out of my calendar | call off the standup | delete that event | the review isn't happening, remove it | clear {title} from my diary"]
    list_meetings | getAgenda: ["List your meetings | Show the day's agenda", "date", "what's on my calendar | what have I got on {date} | am I busy {date} | show my schedule | when's my next meeting | any calls {date:today}"]
    respond_to_invite | rsvp: ["Accept or decline an invitation | Reply to a meeting invite", "title message", "accept the invite for {title} | decline that invitation | rsvp to {title} | tell the organiser I'll attend | respond to the invite saying {message} | turn down the meeting request"]
    check_free | getAvailability: ["See when someone is free | Check a colleague's availability", "colleague date", "when is {colleague} free | is {colleague} around on {date} | does my manager have any gaps | check {colleague}'s availability | what does {colleague}'s day look like | is she booked up"]
messaging | team chat | direct messages:
  fields:
    channel | room | channel_name: [text, "The channel | Where to post", "general | engineering | random | sales-emea | announcements | design team | incidents", "in {} | to the {} channel | on {} | into {}"]
  near: "I got your message | I'd like a massage | what's the moral of the story | texting is bad for grammar"
  ops:
    send_message | sendDirectMessage | dm: ["Send a message to a person | Message a colleague", "recipient message", "message {recipient} | tell {recipient} {message} | send {recipient} a note saying {message} | let {recipient} know {message} | I want to send a message | ping {recipient} and say {message} | can you pass something on to {recipient} | dm {recipient}: {message} | write to {recipient} that {message} | send \"{message}\" to {recipient}"]
    post_to_channel | broadcast: ["Post to a channel | Announce something to everyone", "channel message", "post in {channel} that {message} | announce {message} | tell everyone {message} | make an announcement | broadcast to {channel} | let the whole team know {message}"]
    read_messages | getInbox | listUnread: ["Read your messages | Show unread messages", "sender limit", "any new messages | what did {sender} send me | read my inbox | did anyone write to me | show the last {limit} messages | have I heard from {sender} | what did I miss"]
    delete_message | retractMessage: ["Delete a sent message | Retract a message", "reference", "delete the message I sent | unsend that dm | remove message {reference} | retract my last post | I sent it to the wrong person, pull it | take down what I posted"]
    mute_channel | muteNotifications: ["Mute a channel | Silence notifications", "channel hours", "mute {channel} | stop pinging me for {hours} hours | silence notifications | I need some quiet from {channel} | turn on do not disturb | snooze alerts"]
groups | communities | clubs:
  fields:
    group | group_name | team | name: [text, "Name of the group | Which group", "Book Club | backend guild | Runners | Year 4 parents | Project Falcon | the lunch crew | Study Buddies | Night Owls | chess | New Starters | Stop Smoking Support", "called {} | the {} group | named {} | {} | it's {}"]
  near: "what's a group of crows called | I have to leave early | join the dots | my favourite group is Queen"
  ops:
    create_group | newTeam: ["Create a group | Start a new group", "group attendees visibility", "create a group called {group} | start a new group with {attendees} | set up a {visibility} team named {group} | I want to form a club | make a space for me and {attendees} | new group {group}"]
    join_group | addMe: ["Join a group | Become a member", "group", "join {group} | add me to {group} | I want to be in that group | can I become a member of {group} | sign me up to the club | let me into {group}"]
    leave_group | removeMe: ["Leave a group | Stop being a member", "group", "leave {group} | take me out of {group} | I don't want to be in this group any more | quit the club | remove me from {group} | I'm done with {group}, get me out"]
    delete_group | disbandGroup: ["Delete a group | Close a group for everyone", "group", "delete {group} | shut the group down | disband {group} | get rid of the team I created | close {group} for good | nobody uses {group}, remove it altogether"]
    add_member | inviteToGroup: ["Add people to a group | Invite members", "group attendees", "add {attendees} to {group} | invite someone to my group | put {attendees} in the team | {attendees} should be in {group} | bring a new member in | get {attendees} into {group}"]
    remove_member | kickMember: ["Remove someone from a group | Take a member out", "group colleague", "remove {colleague} from {group} | kick {colleague} out | {colleague} has left, take them off {group} | drop a member | boot someone from my group | {colleague} shouldn't be in there"]
    list_groups | myGroups: ["List your groups | Show the groups you belong to", "limit", "which groups am I in | show my teams | list my groups | what clubs do I belong to | what groups are there | my memberships"]
    list_members | getGroupMembers: ["Show who is in a group | List members", "group", "who's in {group} | members of {group} | who else is in my team | how many people does {group} have | show the roster | list everyone in the group"]
surveys | polls | voting:
  fields:
    answers | options | choices: [text list, "The options to choose from | Possible answers", "Monday | pizza | sushi | the park | remote | option A | Berlin | blue | next spring | bowling", "with options {} | the choices are {} | between {} | answers {}"]
    anonymous | is_anonymous: [boolean, "Whether answers are anonymous | Hide who answered", "anonymous | keep names hidden | don't show who said what | anonymously", "not anonymous | show names | I want to see who voted | with names attached"]
    answer | response | vote: [free_text, "Your answer | The response to give", "Tuesday works best | no, I disagree | yes to both | the second one | skip the dinner | I'd cancel it | 4 out of 5 | either is fine by me", "my answer is {} | put {} | answer {} | I say {} | respond with {}"]
  near: "who's ahead in the election | I need a building survey | how far is the North Pole"
  ops:
    create_survey | startPoll: ["Create a survey | Ask a group a question", "question answers anonymous due_date", "create a poll | ask everyone {question} | run a survey with options {answers} | I want to gather opinions | put it to a vote: {question} | set up an {anonymous=true:anonymous} questionnaire closing {due_date}"]
    answer_survey | submitVote: ["Answer a survey | Cast your vote", "reference answer", "I want to vote | answer the poll with {answer} | fill in survey {reference} | my response to the survey is {answer} | let me take the questionnaire | submit my answer"]
    get_survey_results | viewPollResults: ["See a survey's results | Show the votes", "reference", "how did people vote | results of {reference} | what's winning the poll | show me the survey answers | has anybody responded | what did everyone say"]
    close_survey | endPoll: ["Close a survey | Stop taking answers", "reference", "close the poll | stop the survey {reference} | end voting | no more responses please | finish my questionnaire and lock it | shut poll {reference}"]
    list_surveys | pendingPolls: ["List open surveys | Show surveys waiting for you", "limit", "any polls for me | which surveys are open | is there anything I need to vote on | list questionnaires | surveys I haven't done | show current polls"]
profile | account settings | user accounts:
  fields:
    display_name | nickname: [person, "The name to show | Display name", "@first_name | @person", "call me {} | to {} | show me as {} | I go by {}"]
    bio | about | description: [free_text, "A few words about you | Profile text", "I build data pipelines and bake bread | second year physics student | ask me about Kubernetes | mum of 3, runner, no spam please | new here, say hello | on leave until March", "my bio is {} | bio: {} | say {} | about me: {}"]
    job_title | role | position: [text, "Job title | Your role", "product manager | senior engineer | nurse | head of sales | intern | data analyst | teaching assistant", "I'm a {} | my title is {} | I work as a {} | role {}"]
    interests | skills | topics: [text list, "Your interests | Skills to list", "python | hiking | public speaking | chess | UX research | photography | statistics | gardening", "I'm into {} | I know {} | interested in {} | I'm good at {}"]
  near: "keep a low profile | who am I really | what makes a strong password"
  ops:
    update_profile | editMe | patchUser: ["Update your profile | Change your details", "display_name bio job_title interests phone email", "update my profile | change my name to {display_name} | set my bio to {bio} | I'm now a {job_title} | my number has changed to {phone} | add {interests} to my interests | my details are out of date"]
    get_my_profile | whoAmI: ["Show your own profile | View your details", "username", "show my profile | what details do you hold on me | what does my bio say | view my account | which email is on my account | how do I appear to others"]
    get_user | lookupPerson: ["Look up someone's profile | Find a person in the directory", "colleague", "who is {colleague} | show {colleague}'s profile | what does {colleague} do | contact details for {colleague} | look someone up | tell me about {colleague}"]
    find_people | searchBySkill: ["Find people by skill or interest | Search the directory", "interests city", "who knows {interests} | find someone into {interests} | anyone in {city} good at {interests} | I need an expert | who shares my hobbies | search for colleagues with a skill"]
    reset_password | forgotPassword: ["Reset your password | Send a password reset link", "email username", "I forgot my password | I can't log in | reset the password for {username} | send a reset link to {email} | locked out of my account | need new login details"]
    delete_account | closeAccount: ["Delete your account | Erase your data", "email reason", "delete my account | erase everything you have on me | I want to leave the platform for good | close my profile because {reason} | remove my data | deactivate {email}"]
feedback | peer reviews | recognition:
  near: "the mic has feedback | I read a review of that film | thanks for nothing"
  ops:
    ask_for_feedback | requestReview: ["Ask someone for feedback | Request a review of your work", "colleague title due_date", "ask {colleague} for feedback | I'd like to know what {colleague} thought of {title} | request a review by {due_date} | get me some input on my work | can {colleague} critique {title} | I want feedback on my talk"]
    give_feedback | submitFeedback: ["Give someone feedback | Write a review of a colleague", "recipient feedback rating", "give {recipient} feedback | I have some comments for {recipient} | review {recipient}: {feedback} | rate {recipient} {rating} stars | I want to leave feedback | write up my thoughts on a teammate"]
    read_feedback | listMyFeedback: ["Read the feedback you received | Show your reviews", "sender", "what feedback have I got | show what {sender} said about me | read my reviews | has anyone reviewed me | let me see comments on my work | did {sender} give me feedback yet"]
    send_kudos | thankColleague: ["Send kudos to a colleague | Publicly thank someone", "recipient message", "send kudos to {recipient} | thank {recipient} for me | give {recipient} a shout-out saying {message} | I want to recognise a teammate | {recipient} deserves some praise | say thanks to {recipient}"]
questions and answers | forum | knowledge sharing:
  fields:
    reply | answer_text: [free_text, "Your answer | Text of the reply", "restart it and try again | yes, it's on page 12 | no, that was cancelled | ask Dana in finance | use the side door after 6 | it's due on Friday", "the answer is {} | reply {} | say {} | with {}"]
  near: "good question | no questions asked | answer the phone"
  ops:
    ask_question | postQuestion: ["Post a question | Ask the community", "question visibility", "I have a question to post | ask the forum {question} | post this: {question} | can I put a question to the group | start a thread asking {question} | I want to ask the others something"]
    answer_question | postAnswer: ["Answer someone's question | Reply to a thread", "reference reply", "I can answer that one | reply to {reference} with {reply} | post an answer | respond to the thread saying {reply} | I know the answer to question {reference} | let me help with their question"]
    list_questions | getOpenQuestions: ["Read open questions | Browse the forum", "keywords limit", "what have people asked | any unanswered questions | show threads about {keywords} | latest {limit} questions | browse the forum | does anyone need help"]
    read_answers | getReplies: ["Read the answers to your question | Show replies", "reference", "has anyone answered me | show replies to {reference} | what did they say to my question | any responses on my thread | read the answers | did I get a reply"]
to-do list | tasks | reminders:
  near: "what's there to do round here | you remind me of my brother | I'm so disorganised"
  ops:
    add_task | createTodo: ["Add a task | Put something on the to-do list", "task due_date priority assignee", "add {task} to my list | new task: {task} | I must {task} by {due_date}, note it down | put something on my to-do list | create a {priority} priority task for {assignee} | todo {task}"]
    set_reminder | remindMe: ["Set a reminder | Be reminded at a time", "task date time frequency", "remind me to {task} | set a reminder for {time} | don't let me forget to {task} on {date} | nudge me {frequency} to {task} | at {time} remind me to {task} | I need a reminder"]
    complete_task | markDone: ["Mark a task as done | Tick off a task", "task", "tick off {task} | mark {task} as done | I've finished that task | cross one off my list | {task} is complete | check that item off"]
    list_tasks | getTodos: ["List your tasks | Show what is left to do", "due_date priority", "what's on my list | what's due by {due_date} | show {priority} priority tasks | what do I still have to do | anything overdue | read out my to-dos"]
email | mail client:
  fields:
    cc | copy_to: [email, "Who to copy in | CC address", "@email", "cc {} | copy in {} | with {} in copy"]
  near: "who invented email | I get too much spam | has the postman been"
  ops:
    send_email | composeMail: ["Send an email | Compose and send mail", "their_email cc title message", "email {their_email} | send a mail to {their_email} about {title} saying {message} | write an email | mail {their_email} and cc {cc} | drop {their_email} a line that {message} | compose a message with subject {title}"]
    search_mail | findEmails: ["Search your mail | Find emails", "sender keywords past_date", "find the email from {sender} | search my mail for {keywords} | what came in on {past_date} | where's that message about {keywords} | dig out {sender}'s email | look through my inbox"]
    set_out_of_office | enableAutoReply: ["Set an out-of-office reply | Turn on an auto-reply", "start_date end_date message", "set my out of office | auto reply from {start_date} to {end_date} | tell people who email that I'm away | OOO until {end_date} saying {message} | turn on my vacation responder | put an away message up"]
human resources | hr | time off:
  fields:
    leave_type | absence_type: [choice, "Type of leave | Reason for the absence", "annual = holiday, vacation, PTO | parental = maternity, paternity | unpaid | compassionate = bereavement | study = exam", "{} leave | as {} | it's {} | take it as {}"]
    half_day | is_half_day: [boolean, "Whether it is a half day | Half day only", "just a half day | only the morning | afternoon only", "the full day | whole days | not a half day"]
    manager | approver: [person, "Who approves it | Your manager", "@person | @first_name", "my manager is {} | {} approves it | I report to {} | send it to {} for sign-off"]
    month | period: [choice, "Which month | Pay period", "january = Jan | february = Feb | march | april | may | june | july | august | september = Sept | october | november | december = Dec", "for {} | from {} | {}'s"]
  near: "leave me alone | book me a holiday in Spain | I'm sick of this weather"
  ops:
    request_leave | bookTimeOff: ["Request time off | Book annual leave", "leave_type start_date end_date half_day manager", "I'd like some time off | book {leave_type} leave from {start_date} to {end_date} | I need {start_date} off | can I take some {leave_type=annual:holiday} | put in a leave request with {manager} | I won't be working until {end_date}, log it as {leave_type}"]
    leave_balance | getAllowance: ["Check your leave balance | See remaining days off", "leave_type year", "how many days off do I have left | what's my {leave_type} balance | have I used all my {leave_type=annual:holiday} | remaining allowance for {year} | can I afford another week off | days left?"]
    report_sick | logSickness: ["Report a sick day | Call in sick", "symptoms manager end_date", "I'm calling in sick | I can't work today, I've got {symptoms} | log a sick day | tell {manager} I'm ill | off sick until {end_date} | too unwell to come in"]
    get_payslip | downloadPayStub: ["Get a payslip | View a pay statement", "month year", "I need my {month} payslip | show my pay stub | how much was I paid in {month} | wage slip for {month} {year} | what tax came out of my salary | send my last pay statement"]
expenses | timesheets | invoicing:
  fields:
    category | expense_type: [choice, "Expense category | Kind of expense", "travel = train fare, taxi, mileage | meals = lunch, dinner, food | lodging = hotel | equipment = hardware, a monitor | training = a course", "for {} | it was {} | under {} | category {}"]
    project | project_name: [text, "The project | What it is charged to", "Apollo | website redesign | the Henley account | Phoenix | internal tools | migration", "on {} | for {} | charge it to {} | against {}"]
    billable | is_billable: [boolean, "Whether the client is billed | Billable", "it's billable | charge the client | bill it", "non-billable | don't charge the client | that's on us"]
  near: "that's expensive | what time is it | at the expense of quality"
  ops:
    submit_expense | createClaim: ["Submit an expense claim | Get reimbursed", "amount currency category past_date project", "I need to claim {amount} for {category} | expense my trip | I paid out of pocket on {past_date} | reimburse me {amount} | file a receipt against {project} | can I get my money back from work"]
    approve_expense | approveClaim: ["Approve an expense claim | Sign off a claim", "reference colleague", "approve claim {reference} | sign off {colleague}'s expenses | ok the pending claim | authorise that reimbursement | {colleague}'s receipts are fine, pass them | accept expense {reference}"]
    log_time | addTimeEntry: ["Log hours worked | Add a timesheet entry", "hours project past_date billable", "log {hours} hours on {project} | fill in my timesheet | I worked {hours} hours on {past_date} | record time for {project} | add {hours} {billable=true:billable} hours | track my day"]
    create_invoice | billClient: ["Create an invoice | Bill a client", "company amount due_date their_email", "invoice {company} for {amount} | raise an invoice | bill them {amount} due {due_date} | send a bill to {their_email} | I need to charge a client | new invoice for {company}"]
office | coworking | facilities:
  fields:
    equipment | room_features: [choice list, "Equipment needed | What the room must have", "projector = beamer | whiteboard = flip chart | video_conferencing = video conferencing, Zoom kit | speakerphone | monitor = screen", "with a {} | we need {} | it should have {}"]
    visitor | guest_name: [person, "The visitor's name | Who is coming", "@person", "{} is visiting | the visitor is {} | a pass for {} | I'm expecting {}"]
    host | host_name: [person, "Who they are visiting | The host", "@person | @first_name", "to see {} | hosted by {} | they're meeting {} | here for {}"]
  near: "I loved The Office | which desk should I buy | I need a hotel room"
  ops:
    book_meeting_room | reserveRoom: ["Book a meeting room | Reserve a conference room", "date from_time end_time party equipment", "I need a meeting room | room for {party} from {from_time} to {end_time} | book the boardroom on {date} | somewhere with a {equipment} for our workshop | any conference rooms free at {from_time} | grab us a room until {end_time}"]
    book_desk | reserveHotDesk: ["Book a desk | Reserve a hot desk", "date parking name", "book me a desk | I'm coming into the office on {date} | hot desk for {name} | I need somewhere to sit and work | reserve a workstation {parking=true:and a parking spot} | day pass for coworking"]
    register_visitor | createGuestPass: ["Register a visitor | Issue a guest pass", "visitor host company date time", "I have a guest coming | {visitor} from {company} is coming to see {host} | visitor pass for {date} | tell reception to expect {visitor} at {time} | {host} is hosting {visitor} | sign in a visitor"]
    report_facility_issue | createMaintenanceTicket: ["Report a building problem | Tell facilities about a fault", "problem priority", "{problem:the office aircon is broken} | report a fault: {problem} | {problem:the lift is out again} | {problem:a light's gone in the corridor} | facilities need to see this | {problem:the kitchen tap at work is leaking}"]
it helpdesk | service desk | support tickets:
  fields:
    system | application: [text, "The system or application | Which software", "Salesforce | the VPN | Jira | the shared drive | Outlook | payroll portal | Figma | GitHub", "to {} | for {} | with {} | in {}"]
    access_level | role | permission: [choice, "Level of access | Permission", "read = read-only, view, viewer | write = edit, editor | admin = full control, administrator", "{} access | as {} | with {} rights"]
  near: "I need train tickets | I support Arsenal | what does IT stand for"
  ops:
    open_ticket | createIncident: ["Open a support ticket | Report an IT problem", "system problem priority email", "raise a ticket | {system} isn't working | my computer's broken, {problem} | I need IT support | log a {priority} incident for {system} | {problem:I can't print}"]
    ticket_status | getTicket: ["Check a ticket | Get a ticket's status", "reference", "any update on ticket {reference} | is anyone looking at my issue | status of {reference} | who's got my ticket | has my case been fixed | I reported it days ago, what's happening"]
    close_ticket | resolveTicket: ["Close a ticket | Mark an issue as solved", "reference", "close {reference} | it's working now, you can close my ticket | mark it resolved | cancel my support request | problem solved, shut the case | resolve ticket {reference}"]
    request_access | grantPermission: ["Request access to a system | Ask for permissions", "system access_level reason", "I need access to {system} | give me {access_level} rights | can I get an account on {system} | it says permission denied | request {access_level} on {system} because {reason} | I need a licence"]
issue tracker | bug tracking | project management:
  fields:
    labels | tags: [choice list, "Labels | Tags to apply", "bug = defect | feature = enhancement | documentation = docs | security | performance = perf | ui = frontend", "label it {} | tagged {} | with labels {} | mark as {}"]
    status | state: [choice, "Status | Workflow state", "open = to do, backlog | in_progress = in progress, started, underway | in_review = in review | done = closed, finished | blocked = stuck", "to {} | as {} | that are {} | status {}"]
    points | estimate: [integer, "Story points | Effort estimate", "1 | 2 | 3 | 5 | 8 | 13", "{} points | estimate {} | size it at {}"]
  near: "I have trust issues | there's a bug on the wall | what is agile"
  ops:
    create_issue | fileBug: ["Create an issue | File a bug or feature request", "title problem labels priority assignee points", "file a {labels=bug:bug} | new issue called {title} | create a {priority} ticket for {assignee} | I found a {labels=bug:defect}: {problem} | add a story to the backlog | open an issue tagged {labels}"]
    update_issue | transitionIssue: ["Change an issue's status or owner | Update an issue", "reference status assignee", "move {reference} to {status} | assign {reference} to {assignee} | mark my issue {status} | reassign that bug | update the ticket | give the story to {assignee}"]
    comment_on_issue | addComment: ["Comment on an issue | Add a comment", "reference message", "comment on {reference} | add a note to the bug saying {message} | reply on the issue | write {message} on {reference} | leave a comment | post an update under that story"]
    search_issues | listIssues: ["Search issues | List matching issues", "status assignee labels keywords", "show {status} issues | what is {assignee} working on | list bugs about {keywords} | which tickets are tagged {labels} | what's in the {status=open:backlog} | find an issue"]
deployments | ci/cd | devops:
  fields:
    service | app | application: [text, "The service | Which application", "checkout-api | web | auth-service | billing | the search indexer | worker | mobile-gateway", "for {} | the {} service | of {} | app {}"]
    environment | env | stage: [choice, "Target environment | Where it runs", "production = prod, live | staging = stage, pre-prod | development = dev | test = QA", "to {} | in {} | on {} | the {} environment"]
    version | tag | release: [reference, "Version to use | Release tag", "v2.4.1 | 1.18.0 | v3 | 2027.01.2 | a1b2c3d | rc-7", "version {} | tag {} | build {} | release {}"]
    replicas | instances: [integer, "Number of instances | Replica count", "@1-30", "to {} replicas | {} instances | {} pods"]
    dry_run | dryRun: [boolean, "Only simulate | Whether it is a dry run", "as a dry run | just simulate it | don't actually apply it", "for real | not a dry run | actually do it"]
  near: "troops were deployed | what is Kubernetes | I need bathroom scales | logs for the fire"
  ops:
    deploy | createDeployment: ["Deploy a version | Release a service", "service version environment dry_run", "deploy {service} to {environment} | ship {version} | push the latest build {environment=production:live} | release {service} {version} on {environment} | roll out the new version | I want to deploy"]
    rollback | revertDeployment: ["Roll back a deployment | Return to an earlier release", "service environment version", "roll back {service} | undo the last deploy on {environment} | revert to {version} | the release broke everything, back it out | go back to the previous build | rollback please"]
    restart_service | restart: ["Restart a service | Reboot an application", "service environment", "restart {service} | bounce the app in {environment} | reboot it, the server's hung | turn {service} off and on again | recycle the pods | restart the {environment} server"]
    scale_service | setReplicas: ["Scale a service | Change the number of instances", "service replicas environment", "scale {service} to {replicas} | we need more capacity | run {replicas} instances in {environment} | scale down | add more pods | set replicas to {replicas}"]
    get_logs | tailLogs: ["Read logs | Fetch recent log lines", "service environment limit keywords", "show logs for {service} | last {limit} lines from {environment} | grep the logs for {keywords} | what errors is it throwing | tail {service} | let me see the output"]
cloud hosting | infrastructure | servers:
  fields:
    region | datacenter: [choice, "Region | Where it is hosted", "us-east = Virginia, US East | us-west = Oregon, US West | eu-west = Ireland, Europe | ap-south = Mumbai, India | ap-northeast = Tokyo", "in {} | region {} | hosted in {}"]
    hostname | server_name: [text, "Name of the server | Hostname", "web-01 | db-primary | sandbox | build-runner | cache2 | analytics", "called {} | named {} | server {} | hostname {}"]
    cpus | vcpus | cores: [integer, "Number of CPUs | Cores", "2 | 4 | 8 | 16 | two | four", "{} cpus | {} cores | with {} vCPU"]
    memory | ram_gb: [integer, "Memory in GB | RAM", "4 | 8 | 16 | 32 | 64", "{} GB of RAM | {} gigs memory | {} gb ram"]
    backups | enable_backups: [boolean, "Whether backups are on | Automatic backups", "with backups | enable snapshots | back it up nightly", "no backups | backups off | skip snapshots"]
  near: "is it cloudy | our server was very polite | who's hosting the party"
  ops:
    create_server | launchInstance: ["Create a server | Launch a virtual machine", "hostname region cpus memory backups", "spin up a VM | new server called {hostname} in {region} | I need a box with {cpus} cores and {memory} GB | launch an instance | provision {hostname} | give me a machine {backups=true:with backups}"]
    stop_server | powerOff: ["Stop a server | Power off a machine", "hostname", "stop {hostname} | shut down the server | power off my VM | halt {hostname} but keep the disk | turn that instance off | stop the machine overnight"]
    delete_server | terminateInstance: ["Delete a server | Destroy a machine permanently", "hostname", "destroy {hostname} | terminate the instance | delete my VM for good | tear down {hostname} | wipe that server and its disk | decommission the box"]
    list_servers | describeInstances: ["List servers | Show running machines", "region", "what servers do I have | list instances in {region} | show my VMs | what's running | inventory of machines | how many boxes are up"]
monitoring | on-call | incident response:
  fields:
    metric | signal: [choice, "The metric | What to watch", "cpu = CPU usage, processor load | memory = RAM | latency = response time | error_rate = error rate, 500s | disk = disk space", "on {} | for {} | when {} | watch {}"]
    threshold | limit_value: [number, "Threshold | Value that triggers it", "@50-99 | 0.5 | 250", "above {} | over {} | exceeds {} | threshold {}"]
  near: "I need a new monitor | stay alert | turn to page four"
  ops:
    create_alert | addAlertRule: ["Create an alert | Add an alerting rule", "metric threshold contact_by", "alert me when {metric} goes over {threshold} | set up an alarm on {metric} | warn me by {contact_by} if it spikes | new alert rule | I want to know if the site slows down | monitor {metric}"]
    acknowledge_incident | ack: ["Acknowledge an incident | Take an alert", "reference", "ack {reference} | I'm on it, stop paging | acknowledge the alert | I'll take this incident | mark {reference} as seen | claim the page"]
    who_is_on_call | getOnCall: ["See who is on call | Show the rota", "date", "who's on call | who has the pager on {date} | show the rota | am I on duty {date} | who do I wake up | on-call schedule"]
developer platform | api keys | webhooks:
  fields:
    scopes | permissions: [choice list, "Scopes | What the key may do", "read = reading | write = writing | billing | admin = administration", "with {} scope | allow {} | for {}"]
    url | endpoint | callback_url: [text, "The URL to call | Webhook address", "https://example.com/hook | https://api.example.org/events | example.net/callback", "to {} | at {} | the url is {} | pointing at {}"]
    repository | repo: [text, "Repository name | The repo", "web-app | dotfiles | ml-pipeline | docs-site | infra", "called {} | named {} | repo {}"]
  near: "I lost my house keys | what is an API | a token of thanks"
  ops:
    create_api_key | issueToken: ["Create an API key | Issue an access token", "scopes days", "I need an API key | generate a token with {scopes} | new key valid for {days} days | give me credentials for the API | mint a token | issue a key for my script"]
    revoke_api_key | deleteToken: ["Revoke an API key | Disable a token", "reference", "revoke key {reference} | my token leaked, kill it | disable that key | cancel my API key | invalidate {reference} | delete an old token"]
    create_webhook | subscribeEvents: ["Register a webhook | Subscribe to events", "url", "add a webhook | send events to {url} | call my endpoint when things change | register {url} as a callback | set up push notifications to my server | new hook"]
    create_repository | newRepo: ["Create a repository | Start a new code repository", "repository visibility", "create a repo | new {visibility} repository called {repository} | set up {repository} | I need somewhere to push my code | init a project | make a git repo"]
documents | file sharing | notes:
  fields:
    file | document | file_name: [text, "The file | Name of the document", "budget.xlsx | the pitch deck | contract v2 | meeting notes | roadmap.pdf | my CV", "{} | the file {} | it's called {} | the document {}"]
    can_edit | editable: [boolean, "Whether they can edit | Allow changes", "let them edit | with edit rights | they can make changes", "view only | read only | don't let them change it"]
    file_format | format: [choice, "File format | Export format", "pdf = PDF | csv = CSV, comma separated | xlsx = Excel, spreadsheet | docx = Word | json = JSON", "as {} | to {} | in {} format"]
    copies | num_copies: [integer, "Number of copies | Copies to print", "@1-50", "{} copies | {} of each | print {}"]
    duplex | double_sided: [boolean, "Whether to print on both sides | Double-sided", "double sided | both sides | duplex", "single sided | one side only | not duplex"]
  near: "buy me some shares | a nail file | take note of the weather"
  ops:
    share_file | addCollaborator: ["Share a file | Give someone access to a document", "file their_email can_edit", "share {file} with {their_email} | give someone access to my doc | let {their_email} see {file} | send a link to {file} | share it {can_edit=false:read only} | add a collaborator"]
    export_file | download: ["Export a file | Download in another format", "file file_format", "export {file} as {file_format} | download my document | I need a {file_format} copy | convert {file} | save it out as {file_format} | get the data out"]
    print_file | submitPrintJob: ["Print a document | Send a print job", "file copies duplex", "print {file} | {copies} copies of {file} | I need this on paper | send it to the printer {duplex=true:double sided} | run off some handouts | hard copy please"]
    create_note | saveNote: ["Save a note | Write something down", "title message", "take a note | jot down {message} | new note called {title} | write this down: {message} | save a thought for later | make a memo about {title}"]
crm | sales | marketing:
  fields:
    lead | contact_name: [person, "The contact's name | Name of the lead", "@person", "named {} | the contact is {} | her name is {} | I spoke to {}"]
    stage | deal_stage: [choice, "Stage of the deal | Pipeline stage", "prospect = early days | qualified | proposal = quote sent | won = closed won, ~they signed | lost = closed lost, ~they went elsewhere", "to {} | at {} stage | mark it {}"]
    seats | licences | users: [integer, "Number of seats | User licences", "@2-200", "{} seats | for {} users | {} licences"]
  near: "is there a sale on | lead is poisonous | deal the cards"
  ops:
    create_lead | addContact: ["Add a lead | Create a sales contact", "lead company their_email their_phone", "add {lead} from {company} | new lead | I met someone at the expo to put in the CRM | save a contact, {their_email} | create a prospect for {company} | log {lead} on {their_phone}"]
    update_deal | moveOpportunity: ["Update a deal | Change an opportunity's stage", "company stage amount", "move the {company} deal to {stage} | update my pipeline | {company} is now worth {amount} | change the opportunity | mark the deal {stage} | revise the forecast for {company}"]
    book_demo | requestDemo: ["Book a product demo | Talk to sales", "name company seats email when", "I'd like a demo | can someone show me the product {when} | we're {company} and need {seats} seats | talk to sales | walk us through the software | set up a sales call"]
    change_plan | updateSubscription: ["Change your plan | Upgrade or downgrade a subscription", "plan seats", "upgrade to {plan} | we need {seats} seats now | downgrade my account | switch our subscription | put us on {plan} | we've outgrown this tier"]
recruitment | jobs | careers:
  fields:
    role | job_title | position: [text, "The job | Position", "barista | software developer | warehouse operative | accountant | care assistant | graphic designer | HGV driver", "as a {} | the {} role | {} jobs | for {}"]
    contract | employment_type: [choice, "Type of contract | Working pattern", "full_time = full time, permanent | part_time = part time, ~a few days a week | contract = freelance, temp | internship = placement", "{} | {} work | on a {} basis"]
    remote | work_from_home: [boolean, "Whether it is remote | Work from home", "remote | I want to work from home | no commuting", "on site | not remote | I like an office"]
    candidate | applicant: [person, "The candidate | Who is being interviewed", "@person", "with {} | the candidate is {} | for {}"]
    interviewer | panel_lead: [person, "The interviewer | Who runs the interview", "@person | @first_name", "run by {} | {} is interviewing | led by {}"]
  near: "good job | apply sunscreen | who was Steve Jobs"
  ops:
    search_jobs | listVacancies: ["Search for jobs | List vacancies", "role city contract remote", "any {role} jobs in {city} | I'm looking for work | show {contract} vacancies | who's hiring | find me a {remote=true:remote} position | I need a new job"]
    apply_for_job | submitApplication: ["Apply for a job | Send an application", "role name email start_date", "I want to apply for the {role} job | put me forward | submit my application, I can start {start_date} | I'd like to go for that vacancy | send in my CV | apply as {name}"]
    schedule_interview | bookInterview: ["Schedule an interview | Arrange to interview a candidate", "candidate interviewer when meeting_mode", "set up an interview with {candidate} | {interviewer} should interview {candidate} {when} | get the applicant in | book a screening call | arrange second round {meeting_mode} | have {candidate} meet {interviewer}"]
