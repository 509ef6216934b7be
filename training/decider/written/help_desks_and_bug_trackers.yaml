businesses:
  deskly:
    title: Deskly IT Support
    domain: IT help desk
    tags: [open 24 hours, on-site visits, remote support]
    operations:
      createTicket:
        summary: Open an IT support ticket
        fields:
          subject: "string! | One-line summary of the problem"
          category: "string! laptop, printer, email, vpn, wifi, phone | What is affected"
          priority: "string! low, normal, high, urgent | How pressing it is"
          assetTag: "string | Code on the device's sticker"
          requesterName: "string! | Who is asking"
          requesterEmail: "email! | Where updates go"
          remoteAccess: "boolean | Whether a technician may connect remotely"
          additionalInfo: "string | Anything else the technician should know"
      getTicketStatus:
        summary: Check the status of a support ticket
        fields:
          ticketId: "string! | Ticket number"
      addReply:
        summary: Add a reply to a support ticket
        fields:
          ticketId: "string! | Ticket number"
          body: "string! | Text of the reply"
          cc: "email[] | Addresses to copy in"
      escalateTicket:
        summary: Escalate a ticket to a senior technician
        fields:
          ticketId: "string! | Ticket number"
          reason: "string! | Why it should be escalated"
          neededBy: "date | Deadline for the fix"
      closeTicket:
        summary: Close a support ticket
        fields:
          ticketId: "string! | Ticket number"
          resolution: "string! fixed, duplicate, no_longer_needed |"
          rating: "integer | Satisfaction from 1 to 5"
      resetPassword:
        summary: Reset a password or unlock an account
        examples: [I am locked out, forgot my login]
        fields:
          username: "string! | Login name"
          system: "string! windows, payroll, intranet, crm | Which system"
          sendVia: "string! sms, voice_call, backup_email | How the code is delivered"
  ask_murray:
    title: Ask Murray
    tags: [on-site visits, no fix no fee]
    operations:
      log_incident:
        summary: Tell us about a computer fault and we will ring you back
        fields:
          device: "string! laptop, desktop, printer, tablet, wifi, monitor |"
          what_happened: "string! | The fault in your own words"
          first_name: "string! |"
          last_name: "string! |"
          phone: "string! | Number to ring"
          callback_at: "date-time! | When to ring"
          users_affected: "integer | no. of people affected"
  gnat:
    title: Gnat
    domain: bug tracker
    tags: [public tracker, anonymous reports]
    operations:
      fileBug:
        summary: File a software bug
        fields:
          title: "string! | Bug title"
          platform: "string! ios, android, web, linux = ios, android | Where the software runs"
          severity: "string! cosmetic, minor, major, blocker |"
          version: "string | Build in which it was seen"
          steps: "string! | Steps to reproduce"
          labels: "string[] regression, security, performance, accessibility, ui | Labels"
          remarks: "string | Further remarks"
      assignBug:
        summary: Assign a bug to a developer
        fields:
          bugKey: "string! | Key such as GN-12"
          assignee: "string! | Who will fix it"
          reviewer: "string | Who will review the fix"
          due: "date | Due date"
      searchBugs:
        summary: Search reported bugs
        fields:
          query: "string! | Words to look for"
          state: "string open, in_progress, resolved |"
          createdAfter: "date | Earliest filing date"
          createdBefore: "date | Latest filing date"
      logWork:
        summary: Log time spent on a bug
        fields:
          bugKey: "string! | Bug key"
          hours: "number! | Time spent in hours"
          day: "date! | Day worked"
      suggestFeature:
        summary: Suggest a new feature
        fields:
          idea: "string! | The feature wanted"
          contact: "email! | Your address"
          notifyMe: "boolean | Whether to be told when it ships"
  faultline:
    title: Faultline
    domain: software defect tracking
    tags: [private projects]
    operations:
      reportDefect:
        summary: Report a defect in an app or website
        fields:
          platform: "string! ios, android, web, linux = web, linux | Target"
          headline: "string! | Short description"
          expected: "string! | What should have happened"
          actual: "string! | What happened instead"
          firstSeen: "date | When it first appeared"
          reproducible: "boolean! | Happens every time"
          reporter: "email! |"
  bugbusters:
    title: Bug Busters
    domain: pest control
    tags: [pet-safe, unmarked vans]
    operations:
      reportBug:
        summary: Report bugs and book a treatment
        fields:
          pest: "string! ants, wasps, bedbugs, cockroaches, moths | What you have seen"
          address: "string! | Where to come"
          rooms: "integer | Rooms affected"
          visitDate: "date! | Day of the visit"
          accessNotes: "string | How to get in, and anything else"
  saffron:
    title: Saffron Yard
    domain: restaurant
    tags: [halal, terrace]
    operations:
      reserveTable:
        summary: Reserve a table
        fields:
          date: "date! | Day"
          time: "time! | Arrival time"
          covers: "integer! | Number of diners"
          name: "string! | Name on the reservation"
          requests: "string | Special requests"
  zipcabs:
    title: Zip Cabs
    domain: taxi
    operations:
      orderCab:
        summary: Order a taxi
        fields:
          pickup: "string! | Where from"
          dropoff: "string! | Where to"
          when: "date-time! | Pick-up time"
          passengers: "integer | Seats needed"
conversations: |
  - | hi need to raise a ticket with IT | greet deskly.createTicket ask_murray.log_incident
  business | [deskly](@deskly) pls
  subject | [Urgent emails are landing in junk](subject)
  category | well it's [outlook](category=email) isn't it
  priority | somewhere in the [middle](priority=normal), I can still work
  requesterName | [Oluwaseun Bright](requesterName), and I'm on [seun.b@example.com](requesterEmail)
  confirm | spot on | agree

  - | My [laptop](category=laptop) [will not switch on](subject) and I present to 40 people on Thursday. This is [urgent](priority=urgent). | deskly.createTicket ask_murray.log_incident
  assetTag | hang on it's underneath, let me flip it over | unsure
  assetTag | ok it says [LT-00418](assetTag)
  remoteAccess | not much point when the thing is dead | refuse
  confirm | Correct. [I sit on the third floor behind the lifts](+note) | agree
  done | You've been quicker than any help desk I have dealt with | thank

  - | any news on ticket [58213](ticketId)? raised it 9 days ago | deskly.getTicketStatus
  done | still unassigned?? get it bumped up to someone senior | deskly.escalateTicket
  reason | because [three of us have been unable to invoice since Monday](reason)
  neededBy | [friday](neededBy) at the very latest
  confirm | do it | agree

  - | found a bug | gnat.fileBug faultline.reportDefect
  platform | on my [pixel](platform=android)
  title | call it "[Cancel button does nothing](title)"
  severity | what levels have you got | ask_options
  severity | [major](severity=major) I guess
  steps | [add 2 items, go to checkout, tap cancel, nothing happens](steps)
  confirm | lgtm | agree

  - | there are little bugs all over my kitchen worktop, [ants](pest=ants) I think | bugbusters.reportBug
  address | [4 Hare and Hounds Lane](address)
  visitDate | is the spray ok around cats? | ask_business
  visitDate | [tomorrow](visitDate) then. [the bell is broken so knock hard](+note)
  confirm | ah my landlord's just texted, he's sending his own man on Wednesday | cancel

  - | typed my password wrong 5 times and now [payroll](system=payroll) wont let me in | deskly.resetPassword
  username | [j.okafor2](username)
  sendVia | just [text](sendVia=sms) it
  confirm | wait my mobile's at home. can you [ring my desk](sendVia=voice_call) instead
  confirm | yep | agree

  - | Good morning. My grandson set up my [tablet](device=tablet) in March and now [the screen has gone all sideways](what_happened). Could somebody telephone me? | greet ask_murray.log_incident
  first_name | It is Mrs [June](first_name) [Appleyard](last_name).
  phone | Why do you want that, may I ask? | ask_why
  phone | Very well, it is [07700 900214](phone).
  callback_at | [Tuesday](callback_at) at [half past ten](callback_at) would suit. [Please speak slowly as I am rather deaf](+note).
  confirm | That is all quite right, thank you dear. | agree thank

  - | assign [GN-441](bugKey) to [priyanka](assignee) with [tomasz](reviewer) reviewing | gnat.assignBug
  due | no deadline, move on | skip
  confirm | other way round, [tomasz](assignee) fixes and [priyanka](reviewer) reviews | refuse
  confirm | ship it | agree

  - | has anyone already reported [dark mode flicker](query) | gnat.searchBugs
  state | all of them, doesn't matter | indifferent
  createdAfter | between [1 May](createdAfter) and [15 June](createdBefore)
  done | nothing? ok I'll write it up as a new one then | gnat.fileBug faultline.reportDefect

  - | can you write me a python script that renames files | request

  - | our whole codebase is basically bugs held together with tape lol | chat

  - | table for [6](covers) [tonight](date), we finally closed 200 tickets and the boss is paying | saffron.reserveTable
  time | [7.45](time) ish
  name | [Wen Jiahui](name)
  confirm | two more from QA are tagging along so [8](covers)
  confirm | perfect ta | agree thank

  - | close ticket [77102](ticketId), [it's working again](resolution=fixed) | deskly.closeTicket || and get me a taxi to [the airport](dropoff) | zipcabs.orderCab
  rating | solid [4](rating), took him 2 goes
  confirm | y | agree
  done | now that airport taxi, from [Unit 9, Canal Wharf](pickup) | resume zipcabs.orderCab
  when | [today](when) [16:30](when), flight's at 8

  - | I want to log a defect in [Faultline](@faultline) against the [website](platform=web) | faultline.reportDefect
  headline | [Totals wrong on Linux invoice page](headline)
  expected | [it should show 120.00 including tax](expected)
  actual | [it shows 100 and then says start over](actual)
  reproducible | ten times out of ten | agree
  reporter | [marguerite@example.com](reporter) - will this be visible to the public? | ask_business
  confirm | Looks accurate to me | agree

  - | put [3.5 hours](hours) on [GN-90](bugKey) for [yesterday](day) | gnat.logWork
  confirm | sorry not [GN-90](!bugKey), [GN-909](bugKey) | refuse
  confirm | 👍 | agree

  - | wouldn't it be nice if the app could [export to a spreadsheet](idea), can you pass that on | gnat.suggestFeature
  contact | use [dov.levin@example.com](contact)
  notifyMe | I get enough mail as it is | refuse
  confirm | send it off | agree

  - | who am i talking to, is this a person | ask_bot
  - | ok and what sort of stuff do you handle | ask_abilities
  - | the [printer](category=printer) on level 2 [keeps chewing paper](subject) | deskly.createTicket ask_murray.log_incident
  #on-site visits | yeah someone will have to come and look | agree
  priority | [no rush](priority=low) there's another one downstairs
  requesterName | oh hang on Dave just pulled a staple out and it's printing fine | cancel

  - | Kindly add one comment on my ticket no. [31877](ticketId) | deskly.addReply
  body | [Please cancel the visit on Monday, I will be working from home only](body)
  cc | mark a copy to [r.iyer@example.com](cc)
  confirm | also to [facilities@example.com](cc) | add
  confirm | Yes please do the needful | agree

  - | [wasps](pest=wasps) nest in the loft. need someone [saturday](visitDate) at [18 Priory Close](address), has to be [safe for the dog](#pet-safe) | bugbusters.reportBug
  rooms | just the [one](rooms)
  confirm | got stung 3 times last August, never again | chat
  confirm | yes book that | agree

  - | cab pls | zipcabs.orderCab
  pickup | going to [St Mary's and St John's school](dropoff)
  pickup | from [the Esso garage on Ring Road](pickup)
  when | [8am](when) [Mon](when)
  passengers | [me and two kids](passengers)
  confirm | the [time](when=?) is off | refuse
  when | [7:40](when)

  - | [iphone](platform=ios) app [crashes on launch](title) since [4.2.1](version), total [blocker](severity=blocker), tag it [regression](labels=regression) | gnat.fileBug
  steps | literally just [open it](steps)
  confirm | stick [performance](labels=performance) and [ui](labels=ui) on as well | add
  confirm | hmm take [ui](!labels=ui) back off
  confirm | file it | agree
  done | give that one to [Noor](assignee) | gnat.assignBug

  - | I'm [Thaddeus](+me), new starter in accounts | greet
  - | nobody gave me a password for the [intranet](system=intranet) and the temporary one expired, need it reset | deskly.resetPassword
  username | I believe it's [tmoreau](username) but don't quote me
  sendVia | whichever is quickest | indifferent
  confirm | go for it | agree

  - | need to order 3 new laptops for the interns | request

  - | [wifi](category=wifi) [drops every ten minutes](subject) and I've rebooted and I've moved desks and it still does it | deskly.createTicket ask_murray.log_incident
  business | anyone but [Murray](!@ask_murray), he never rang back last time
  priority | [high](priority=high)
  assetTag | don't worry about the sticker code, it's rubbed off | skip
  requesterEmail | [kasia dot w at example dot com](requesterEmail)
  confirm | could we call it [urgent](priority=urgent) actually? I've a client call at 3

  - | [Ask Murray](@ask_murray) please, my [monitor](device=monitor) is playing up | ask_murray.log_incident
  what_happened | [green lines down the left side, started Sunday after the power cut](what_happened)
  last_name | [de la cruz](last_name)
  first_name | [mark](first_name)
  users_affected | [only me](users_affected)
  callback_at | what do they charge for a call out | ask_business
  callback_at | for that money I'd sooner buy a new screen | cancel

  - | ticket [40055](ticketId) is [the same as one my colleague opened](resolution=duplicate) so you can get rid of mine | deskly.closeTicket
  rating | rather not score it | skip
  confirm | mhm | agree
  done | nope all set, bye | refuse goodbye

  - | THIS IS THE FOURTH TIME. I want a manager on [INC-2291](ticketId) NOW | deskly.escalateTicket
  reason | what do you need a reason for, read the ticket | ask_why
  reason | [nobody has done a damn thing for 2 weeks](reason)
  confirm | obviously | agree

  - | is Saffron Yard open on bank holidays | ask_business
  - | great, lunch there on [the 26th](date) at [1](time), somewhere [we can sit outside](#terrace) | saffron.reserveTable
  covers | we were 5 but Ines dropped out so [4](covers)
  name | [Friday Adeyemi](name). [one of us has a sesame allergy](+note)
  confirm | that's the one | agree

  - | the login page on your site throws a 500, where do I report that | faultline.reportDefect
  headline | one sec, before that can you check where ticket [66310](ticketId) has got to | deskly.getTicketStatus
  done | right, back to that defect | resume faultline.reportDefect
  headline | [500 after entering email](headline)
  reproducible | only now and again | refuse
  firstSeen | I noticed it [last Wednesday](firstSeen)

  - | show me [open](state=open) bugs mentioning [memory leak](query) since [January 10](createdAfter) | gnat.searchBugs
  done | and the [resolved](state=resolved) ones? | gnat.searchBugs

  - | [moths](pest=moths) | bugbusters.reportBug
  #unmarked vans | the neighbours can think what they like | indifferent
  rooms | [three](rooms) bedrooms
  visitDate | any day except [Thursday](!visitDate)
  visitDate | say [the 12th](visitDate)
  address | what have you got written down so far | ask_progress

  - | do you get rid of squirrels in the attic | request

  - | hello, cannot connect the [vpn](category=vpn) from hotel, my name [Yerlan Abenov](requesterName), [I am in time zone five hours ahead of you](+note) | greet deskly.createTicket
  subject | write please [VPN error 809 on hotel wifi](subject)
  #open 24 hours | yes is important for me | agree
  remoteAccess | they can, no problem | agree
  requesterEmail | [yerlan@example.com](requesterEmail)
  confirm | email is mistake, correct is [y.abenov@example.com](requesterEmail) | refuse
  confirm | now is good | agree

  - | need to book my time against a bug | gnat.logWork
  bugKey | [gn-1207](bugKey), about [90 minutes](hours)
  day | did you know the first computer bug was an actual moth in 1947 | chat
  day | [this past monday](day)
  confirm | make it [2h](hours), forgot the code review
  confirm | ok | agree

  - | I have an idea for the product | gnat.suggestFeature
  idea | [let me undo a delete for up to 30 days](idea)
  contact | oh it's already in the release notes for next month, ignore me | cancel

  - | want to report a glitch in the [android](platform=android) app, [without giving my name](#anonymous reports) | gnat.fileBug
  title | [Minor typo on security screen](title)
  severity | it's [purely how it looks](severity=cosmetic)
  version | no clue where to find that | skip
  steps | [Settings > Security, second heading says Pasword](steps)
  confirm | fine. also [it only shows when the language is set to Irish English](+note) | agree

  - | get me a car from [head office](pickup) to [Data Centre 2](dropoff) [tomorrow](when) at [6.15am](when) | zipcabs.orderCab
  passengers | [2](passengers), and [we'll have a server in a big box with us](+note)
  confirm | after this I also need my [crm](system=crm) password resetting | later deskly.resetPassword
  confirm | cab's all good | agree
  done | on to the password then, I'm [bhughes](username) | resume deskly.resetPassword

  - | reply on [90412](ticketId) saying [thanks, that worked, goodbye](body) | deskly.addReply
  cc | nobody | refuse
  confirm | you know what, scrap the reply and just close the thing | cancel deskly.closeTicket
  resolution | [they sorted it](resolution=fixed)
  rating | [five](rating) stars

  - | computer broke | ask_murray.log_incident deskly.createTicket
  business | are those the only two? | others
  business | whichever [doesn't charge if they can't mend it](#no fix no fee)
  business | [murray](@ask_murray) then
  device | the [big tower one under the desk](device=desktop)
  phone | [555-0147](phone) and they can try me [this afternoon](callback_at) after [2](callback_at)

  - | GN is a mess, who should own [GN-77](bugKey)... give it to [Autumn Reyes](assignee), Kofi's off till the 20th | gnat.assignBug
  reviewer | anybody can | indifferent
  due | [end of the month](due)
  confirm | say that again? | repeat
  confirm | no | refuse
  change | the [due date](due=?)
  due | [March 3rd](due)

  - | could you delete my Gnat account and all my data | request

  - | been bitten all night and there's brown spots on the mattress | bugbusters.reportBug
  pest | [bed bugs](pest=bedbugs) surely
  address | [Flat 2, 110 Monday Street](address)
  visitDate | hold on I'm not cancelling I just need to find my diary | unsure
  visitDate | [next Tues](visitDate)
  confirm | [I work nights so please don't come before noon](+note)

  - | can i get a table | saffron.reserveTable
  #halal | it has to be yes | agree
  date | [sunday](date) for [3](covers) under [bilal](name)
  time | [6](time)
  time | oops go back one | undo
  time | [half 6](time)
  confirm | yeah man | agree

  - | raise a ticket, my [desk phone](category=phone) [has no dial tone](subject) | deskly.createTicket || then book [two](covers) of us in for dinner [Friday](date) | saffron.reserveTable
  priority | [normal](priority=normal)'s fine and [they're welcome to remote in](remoteAccess=true)
  requesterName | it's [Sunny Gill](requesterName) here
  confirm | I've muddled all this, can we go from the top | restart

  - | the [Ubuntu](platform=linux) client [deletes drafts on exit](headline), [every single time](reproducible=true) | faultline.reportDefect
  expected | [drafts kept](expected) obviously, instead [the folder is empty](actual)
  #private projects | no need | refuse
  reporter | [ilse.v@example.com](reporter)
  confirm | ugh, I had "discard on exit" ticked. my fault, nothing to report | cancel

  - | whats happening with my IT request | deskly.getTicketStatus
  ticketId | the email from the 4th says [#20988](ticketId)
  done | cheers, you lot are wizards with computers | thank

  - | morning! third coffee and it's only 9 | greet chat
  - | can't get past the [Windows](system=windows) sign-in, user [acheng](username), send the code to my [personal gmail](sendVia=backup_email) | deskly.resetPassword
  confirm | lol caps lock was on. I'm in | cancel

  - | please have a senior look at [12764](ticketId) by [Wednesday](neededBy), reason: [auditors arrive and we can't open the archive](reason) | deskly.escalateTicket
  confirm | yes but [Tuesday](neededBy) would be safer
  confirm | Approved | agree

  - | I got a parking ticket and want to appeal it | request

  - | look something up in the bug list for me | gnat.searchBugs
  query | try [resolved address not saved](query)
  state | the ones [somebody's working on](state=in_progress)
  createdBefore | leave that blank | skip

  - | taxi home from [the Fox and Grapes](pickup) at [11](when) [tonight](when), it's Gareth's 50th | zipcabs.orderCab
  dropoff | [27 Larch Ave](dropoff)
  confirm | do they take cards | ask_business
  confirm | never mind Gareth's wife is driving us all | cancel
  - | night night | goodbye

  - | new bug on [gnat](@gnat): [VoiceOver skips the pay button](title) | gnat.fileBug
  platform | [ipad](platform=ios)
  labels | [accessibility](labels=accessibility), definitely not [security](!labels=security)
  severity | you pick, and [any build](version=*) | indifferent
  confirm | it's [iOS](platform=ios) yes but the [title](title=?) needs rewording
  title | [Pay button has no label](title)

  - | all [12](users_affected) of us in the shop have lost the [wireless](device=wifi), ring me on [07700 900871](phone) | ask_murray.log_incident
  what_happened | [box is flashing orange](what_happened)
  first_name | [Siobhán](first_name) [Ní Bhriain](last_name)
  callback_at | [today](callback_at), [noon](callback_at). we shut at 5 on Wednesdays anyway
  confirm | use the other number, [07700 900872](phone)
  confirm | grand so | agree

  - | I [don't need that software any more](resolution=no_longer_needed), withdraw my ticket | deskly.closeTicket
  ticketId | [8841](ticketId)
  rating | forget the rating bit, just finish up | skip
  confirm | affirmative | agree

  - | my brother in law works on a help desk and says it's always the cable | chat

  - | [roaches](pest=cockroaches) in the staff kitchen at [Mill House, Dock Road](address), [visitors have to sign in with security first](+note) | bugbusters.reportBug
  visitDate | how about [April 2](visitDate)
  confirm | would [the 3rd](visitDate) be possible rather than [the 2nd](!visitDate)?
  confirm | that'll do nicely | agree
  done | can you also send someone to deep clean the fridge | request

  - | feature request - [keyboard shortcuts for everything](idea). [let me know when it's out](notifyMe=true), [zed@example.com](contact) | gnat.suggestFeature
  confirm | on second thought [don't bother telling me](notifyMe=false), rest is fine
  confirm | sure | agree

  - | forgot to attach some info to my ticket, can I add it | deskly.addReply
  ticketId | it's either 5520 or 5502, let me look | unsure
  ticketId | [5502](ticketId)
  body | tell them [the error code is 0x80070005 and it only happens after lunch](body)
  confirm | nah that's not right | refuse
  change | text should be [error 0x80070005, happens all day](body)

  - | is Deskly staffed at weekends? | ask_business

  - | hand a bug over to someone | gnat.assignBug || and log [4 hrs](hours) for me [today](day) | gnat.logWork
  bugKey | [GN-315](bugKey)
  assignee | not [Will](!assignee), he's swamped. [Hyun-woo](assignee)
  confirm | Will's running a marathon on Sunday, the madman | chat
  confirm | all correct | agree

  - | dinner for [ten](covers) on [Dec 18](date), [we'd like separate checks](+note) | saffron.reserveTable
  time | [8pm](time) or is that too late for the kitchen? | ask_business
  name | team just voted for bowling instead, sorry | cancel
