businesses:
  peoplehub:
    title: PeopleHub
    domain: human resources
    tags: [confidential, same-day approval]
    operations:
      requestLeave:
        summary: Request time off
        fields:
          leaveType: "string! annual, unpaid, parental, compassionate, study | Kind of leave"
          startDate: "date! | First day off"
          endDate: "date! | Last day off"
          approver: "string! | Line manager"
          coveredBy: "string | Colleague who covers"
          comments: "string | Anything your manager should know"
      cancelLeave:
        summary: Withdraw booked time off
        fields:
          startDate: "date! | First day of the leave"
          reason: "string | Why"
      getLeaveBalance:
        summary: See how much leave is left
        fields:
          employeeId: "string! | Staff number"
          year: "integer | Leave year"
      reportSickness:
        summary: Call in sick
        fields:
          employeeId: "string! | Staff number"
          since: "date! | First day ill"
          expectedBack: "date | Likely return"
          symptoms: "string | What is wrong"
          seenDoctor: "boolean | Whether a doctor was seen"
          handover: "string | Anything the team should know"
      getPayslip:
        summary: Get a copy of a payslip
        fields:
          payDate: "date! | Pay day"
          delivery: "string! email, post, download |"
      updateDetails:
        summary: Change your address or emergency contact
        fields:
          newAddress: "string | Home address"
          emergencyName: "string | Emergency contact"
          emergencyPhone: "string | Their number"
          effective: "date! | From when"
      referCandidate:
        summary: Refer someone for a vacancy
        fields:
          candidateName: "string! | Who you recommend"
          candidateEmail: "email! |"
          role: "string! | Job title"
          referrerName: "string! | Your name"
      raiseConcern:
        summary: Raise a concern with HR
        fields:
          topic: "string! pay, bullying, safety, workload |"
          account: "string! | What has happened"
          wantsMeeting: "boolean! | Whether you want to meet HR"
  rota:
    title: Rota
    domain: shift planning
    tags: [same-day approval]
    operations:
      book_holiday:
        summary: Book holiday days off the rota
        fields:
          staff_name: "string! |"
          from_day: "date! |"
          num_days: "number! | Working days"
          site: "string! warehouse, shop_floor, call_centre |"
      swap_shift:
        summary: Swap a shift with a co-worker
        fields:
          my_shift: "date! | Day you give away"
          their_shift: "date! | Day you take"
          coworker: "string! |"
      log_overtime:
        summary: Record extra hours worked
        fields:
          day: "date! |"
          clock_in: "time! |"
          clock_out: "time! |"
          take_as: "string! pay, time_in_lieu |"
  tally:
    title: Tally
    domain: expenses
    tags: [paid within a week, foreign currency]
    operations:
      submitExpense:
        summary: Submit an expense claim
        fields:
          category: "string! meals, travel, hotel, equipment, training |"
          amount: "number! | Total paid"
          merchant: "string! | Who was paid"
          spentOn: "date! | Day of purchase"
          projectCode: "string | Project to charge"
          hasReceipt: "boolean! | Receipt kept"
          noteToFinance: "string | Note to finance"
      claimMileage:
        summary: Claim for miles driven
        fields:
          origin: "string! | From"
          destination: "string! | To"
          miles: "number! | Distance"
          tripDate: "date! |"
          vehicle: "string car, motorbike, bicycle |"
      claimStatus:
        summary: Check whether a claim has been paid
        fields:
          claimId: "string! | Claim number"
      decideClaim:
        summary: Approve or reject a team member's claim
        fields:
          claimId: "string! | Claim number"
          decision: "string! approve, reject, send_back |"
          feedback: "string | Message to the claimant"
  outlay:
    title: Outlay
    tags: [no receipt needed, paid within a week]
    operations:
      request_reimbursement:
        summary: Get paid back for something you bought for work
        fields:
          purpose: "string! | What it was for"
          total: "number! |"
          type: "string! food, transport, lodging, software, gifts |"
          first_name: "string! |"
          last_name: "string! |"
          pay_via: "string payroll, bank_transfer | How you are repaid"
  sunseek:
    title: Sunseekers
    domain: package holidays
    tags: [adults only, all inclusive]
    operations:
      book_holiday:
        summary: Book a holiday
        fields:
          resort: "string! | Where to"
          departure: "date! |"
          nights: "integer! |"
          travellers: "integer! |"
          budget: "number | Most per person"
          wishes: "string | Special wishes"
  citycars:
    title: City Cars
    domain: taxi
    tags: [business accounts, meet and greet]
    operations:
      bookTransfer:
        summary: Book a taxi or airport transfer
        fields:
          pickupAddress: "string! |"
          dropAddress: "string! |"
          pickupTime: "date-time! |"
          passengerName: "string! | Who is travelling"
          driverInfo: "string | Information for the driver"
  ladle:
    title: Ladle
    domain: sandwich platters and catering
    operations:
      orderPlatters:
        summary: Order lunch platters
        fields:
          platters: "string[]! sandwiches, wraps, salad, fruit, pastries |"
          heads: "integer! | People to feed"
          date: "date! |"
          time: "time! | Delivery time"
          dietary: "string | Dietary or other notes"
conversations: |
  - | I'd like [12 August](startDate) to [23 August](endDate) off as [annual leave](leaveType=annual) | peoplehub.requestLeave rota.book_holiday
  approver | [Marjorie Tan](approver) signs mine off
  coveredBy | [Idris](coveredBy) said he'd do it, he's back from his on the 9th
  confirm | can I tack on the Monday, so until [the 26th](endDate)
  confirm | Yes, submit | agree
  done | how many days does that leave me | peoplehub.getLeaveBalance

  - | not coming in [today](since), [migraine](symptoms) | peoplehub.reportSickness
  employeeId | [e20417](employeeId)
  expectedBack | hopefully [tomorrow](expectedBack)
  seenDoctor | just lying in the dark | refuse
  confirm | yes. [someone needs to take my 2pm with the auditors](+note) | agree

  - | need to claim back [£46.80](amount) for a [client lunch](category=meals) | tally.submitExpense outlay.request_reimbursement
  merchant | [The Train Shed](merchant), it's a bistro
  spentOn | [last Thursday](spentOn)
  hasReceipt | crumpled but legible | agree
  projectCode | bill it to [PRJ-88](projectCode)
  confirm | with the tip it was [£52](amount)
  confirm | spot on thanks | agree thank

  - | drove from [Derby](origin) to [Ashby de la Zouch](destination) for a site visit, want my mileage | tally.claimMileage
  miles | 14 each way so [28](miles)
  tripDate | [the 6th](tripDate)
  vehicle | on the [Honda Fireblade](vehicle=motorbike)
  confirm | yep | agree

  - | can [shanice](coworker) do my [saturday](my_shift) and i do her [tuesday](their_shift) | rota.swap_shift
  confirm | its her [wednesday](their_shift) not [tuesday](!their_shift) | refuse
  confirm | ye thats it | agree

  - | stayed late for stocktake [yesterday](day), [5pm](clock_in) to [9:30](clock_out) | rota.log_overtime
  take_as | I'd rather have [the hours back](take_as=time_in_lieu)
  confirm | on second thoughts Christmas is coming, [money](take_as=pay)
  confirm | log it | agree

  - | I need sun. [a week](nights) in [Tenerife](resort), [no screaming kids](#adults only) | sunseek.book_holiday
  departure | flying [3 Nov](departure)
  travellers | [the two of us](travellers)
  budget | [£700](budget) each give or take
  confirm | wait I haven't got the time off yet, do that first | peoplehub.requestLeave rota.book_holiday
  startDate | [3rd](startDate) to [10th November](endDate)

  - | book holiday | rota.book_holiday peoplehub.requestLeave sunseek.book_holiday
  business | on [rota](@rota)
  site | im on [the phones](site=call_centre)
  from_day | [2](num_days) days from [thurs](from_day)
  staff_name | [destiny holliday](staff_name)
  confirm | ok | agree

  - | letting agent wants to see my wage slip from [28 February](payDate) | peoplehub.getPayslip
  delivery | a [PDF I can save](delivery=download)
  done | and the [28 January](payDate) one as well | peoplehub.getPayslip
  delivery | [mail it to my inbox](delivery=email) this time

  - | I've moved house, now at [19 Cobb and Lane Yard, Frome](newAddress) | peoplehub.updateDetails
  effective | as of [last Saturday](effective)
  emergencyName | change that too, to my partner [Lior Ben-Ami](emergencyName) on [07700 900740](emergencyPhone)
  confirm | still living out of 30 boxes | chat
  confirm | all correct though | agree

  - | my friend [Grace Mwangi](candidateName) would be ideal for the [payroll analyst](role) opening | peoplehub.referCandidate
  candidateEmail | [grace.mw@example.com](candidateEmail)
  referrerName | is there a bonus for this? I'm [Tam Docherty](referrerName) | ask_business
  confirm | it's the [senior payroll analyst](role) one
  confirm | aye | agree

  - | I don't know who to tell but my supervisor [keeps humiliating me](topic=bullying) in front of everyone | peoplehub.raiseConcern
  #confidential | yes please, he can't find out | agree
  account | [On Monday he called me useless in the team meeting. It has happened at least 4 times since June.](account)
  wantsMeeting | I'm not sure, I need to think | unsure
  wantsMeeting | ok I think I should | agree
  confirm | Yes. [Please only contact me on my personal phone](+note) | agree

  - | still not been paid for [EXP-20931](claimId) and my credit card's due on the 15th | tally.claimStatus
  done | friday, ok that'll do. cheers | thank

  - | [sign off](decision=approve) Noel's claim [EXP-7714](claimId) | tally.decideClaim
  feedback | [Fine this time, but no more first class](feedback)
  confirm | hang on there's a minibar on it. [return it to him to fix](decision=send_back)
  confirm | Yes | agree

  - | I want a pay rise | request

  - | only 11 working days till my holiday, not that I'm counting | chat

  - | bought a [design app licence](type=software) out of my own pocket, want it back through [Outlay](@outlay) | outlay.request_reimbursement
  total | [$129](total)
  purpose | [mockups for the hotel booking project](purpose)
  first_name | [Jean-Baptiste](first_name) [Paris](last_name)
  pay_via | just [add it to my wages](pay_via=payroll)
  confirm | oui, all good | agree

  - | car for our candidate [Ms Adaeze Obi](passengerName) from [Terminal 2](pickupAddress) to [head office](dropAddress), her interview's at 11 | citycars.bookTransfer
  pickupTime | she lands [Wednesday](pickupTime) so [8:50](pickupTime)
  #meet and greet | a sign with her name would be nice, yes | agree
  confirm | [She has a guide dog with her](+note)
  confirm | Please book | agree

  - | [sandwiches](platters=sandwiches) and [fruit](platters=fruit) for [16](heads) new starters on [Monday](date) | ladle.orderPlatters
  time | induction breaks at 12.30 so [12:15](time)
  dietary | [3 halal, 1 no dairy](dietary)
  confirm | throw in some [danishes](platters=pastries) | add
  confirm | and ditch the [fruit](!platters=fruit), it never gets eaten
  confirm | lovely jubbly | agree

  - | our trip fell through so I'll work the week of [7 April](startDate) after all, give me the days back | peoplehub.cancelLeave
  reason | [airline went bust](reason)
  confirm | you know what, I'll keep the week and paint the spare room | cancel

  - | Respected sir, my [grandfather has expired](leaveType=compassionate) and I must travel to native place from [tomorrow](startDate) for [five days](endDate) | peoplehub.requestLeave
  approver | Reporting manager is [Mr. Colin Webb](approver)
  coveredBy | Anyone from team can manage | indifferent
  comments | [I will have limited network there but will check mails at night](comments)
  confirm | Yes. Thank you for understanding | agree thank

  - | expenses | tally.submitExpense outlay.request_reimbursement tally.claimMileage
  business | I've lost the receipt so the one that [doesn't ask for it](#no receipt needed)

  - | how much holiday have I got left | peoplehub.getLeaveBalance
  employeeId | it's on my lanyard... [004512](employeeId)
  year | for [2026](year)
  done | 9 days! better use them. put me down for [Dec 22](startDate) onwards | peoplehub.requestLeave rota.book_holiday

  - | [hotel](category=hotel) [€212](amount) [Gasthof Adler](merchant) [14 May](spentOn), [got the invoice](hasReceipt=true), please expense | tally.submitExpense outlay.request_reimbursement || plus [63](miles) miles to the airport | tally.claimMileage
  projectCode | don't worry about the code, finance add it | skip
  confirm | right | agree
  done | the miles now. from [home](origin) to [Stansted](destination) | resume tally.claimMileage
  tripDate | [13 May](tripDate), by [car](vehicle=car)

  - | Hiya, [Bex](+me) from the warehouse here | greet
  - | what can I do on this thing | ask_abilities
  - | did some extra hours, need them putting through | rota.log_overtime
  day | [bank holiday monday](day)
  clock_out | finished at [2](clock_out), started [6am](clock_in)
  take_as | what's the choice | ask_options
  take_as | [cash](take_as=pay) obvs

  - | been off with [flu](symptoms) since [Tuesday](since), [GP has signed me off](seenDoctor=true), staff no [77310](employeeId) | peoplehub.reportSickness
  expectedBack | note runs to the 18th so [the 19th](expectedBack)
  handover | [cancel my Thursday training, the slides are on the shared drive](handover)
  confirm | it was [Monday](since) I first stayed home come to think of it
  confirm | yes *cough* | agree

  - | can I enrol in the company pension | request

  - | who's actually reading this, HR or a computer | ask_bot

  - | need to get out of my shift on [the 9th](my_shift), it's my nan's 90th, someone's agreed to trade | rota.swap_shift
  coworker | [big mike](coworker)
  their_shift | I'd take his [16th](their_shift)
  confirm | he's just backed out the absolute weasel | cancel

  - | I paid for a [first aid course](category=training) myself and was told the company would refund it | tally.submitExpense outlay.request_reimbursement
  amount | [Ninety-five pounds](amount), to [St Anne's Ambulance](merchant)
  hasReceipt | I'm afraid it went through the wash | refuse
  spentOn | The course was in October but I paid on [2 September](spentOn).
  noteToFinance | [I can supply a bank statement if that helps](noteToFinance)
  confirm | That is correct. | agree

  - | [reject](decision=reject) [55102](claimId) | tally.decideClaim
  feedback | why do I have to explain | ask_why
  feedback | [A kayak is not office equipment](feedback)
  confirm | confirmed | agree
  done | has my own one, [55087](claimId), gone through? | tally.claimStatus

  - | baby's due in March and I need to sort my [paternity](leaveType=parental) leave | peoplehub.requestLeave
  startDate | due date's the 12th, start it [10 March](startDate)
  endDate | take [two weeks](endDate)
  approver | [sunita](approver), and [olu](coveredBy) will cover
  confirm | yes, and [the dates may move if she comes early](+note) | agree

  - | [all inclusive](#all inclusive) for [4](travellers), [10](nights) nights, leaving [July 20](departure) | sunseek.book_holiday
  resort | [Turks and Caicos](resort)
  budget | do they take a deposit or is it all up front | ask_business
  budget | [2500](budget) a head
  wishes | [adjoining rooms on a low floor](wishes)
  confirm | just seen the tax bill. staycation this year I think | cancel

  - | the [fire exit in bay 3 is always blocked with pallets](account) and I want HR to know, it's a [safety](topic=safety) thing | peoplehub.raiseConcern
  wantsMeeting | no just get it shifted | refuse
  confirm | send it in | agree

  - | when does Tally do its payment runs | ask_business

  - | taxi to [the Grand Hotel](dropAddress) for the staff do, [on the company account](#business accounts) | citycars.bookTransfer
  pickupAddress | [8 Holiday Street](pickupAddress)
  pickupTime | [fri](pickupTime) [6.45](pickupTime)
  passengerName | me, [Zofia Król](passengerName)
  confirm | [pick up point](pickupAddress=?) needs changing, I'll be getting ready at a friend's
  pickupAddress | [31 Marsh Lane](pickupAddress)
  confirm | tak, yes | agree

  - | my next of kin is still my ex, need that changed | peoplehub.updateDetails
  emergencyName | my brother [Duc](emergencyName)
  emergencyPhone | [555-0134](emergencyPhone)
  newAddress | address hasn't changed, leave that alone | skip
  effective | [today](effective), the sooner the better
  confirm | definitely | agree

  - | i work [warehouse](site=warehouse) and want [3](num_days) day holiday from [monday](from_day), name [Ionut Marin](staff_name) | rota.book_holiday peoplehub.requestLeave
  #same-day approval | yes i must buy ticket tonight | agree
  confirm | can be [4](num_days) day?
  confirm | good good | agree
  done | no more, thank you bye | refuse thank goodbye

  - | I need a reference letter for a visa application | request

  - | want to recommend somebody for a job here | peoplehub.referCandidate
  role | [night shift supervisor](role)
  candidateName | he's [Sunday Okoro](candidateName), I'm [Faith Okoro](referrerName), no relation
  candidateEmail | let me dig it out, keep this open | unsure
  candidateEmail | he says he accepted something else last week. oh well | cancel

  - | I [cycled](vehicle=bicycle) [11.5 miles](miles) between [the depot](origin) and [Branch 12](destination) [this morning](tripDate), do I get anything for that? put it in | tally.claimMileage
  confirm | the [distance](miles=?) is wrong | refuse
  miles | strava says [12.3](miles)
  confirm | 🚴 yes | agree

  - | can i have my payslip [sent to my house](delivery=post) | peoplehub.getPayslip
  payDate | sorry what was the question | repeat
  payDate | the one from [31 March](payDate)
  done | why's my tax so high, honestly | chat

  - | got [leaving flowers](type=gifts) for Maureen on my own card, [35 quid](total), can work pay me back | outlay.request_reimbursement tally.submitExpense
  purpose | [Maureen's retirement after 31 years](purpose)
  last_name | [Green](last_name)
  first_name | [Olive](first_name), my parents thought they were funny
  pay_via | don't mind how | indifferent
  confirm | the team have had a whip round and covered it, so no claim | cancel

  - | feed a board meeting | ladle.orderPlatters
  platters | [wraps](platters=wraps), [something green and leafy](platters=salad), no [sandwiches](!platters=sandwiches)
  heads | [7](heads), would be 8 but the chair's dialling in
  date | [the 24th](date) at [1](time), and [use the goods entrance round the back](+note)
  confirm | that's everything, order it | agree
  done | your wraps always go down a storm, thanks | thank

  - | I've got exams and need [revision days](leaveType=study) | peoplehub.requestLeave
  endDate | [Friday 6 June](endDate)
  startDate | [the Wednesday](startDate)
  approver | what's in the form so far? | ask_progress
  approver | [Dr Achebe](approver)
  confirm | no study allowance left apparently so make it [unpaid](leaveType=unpaid)

  - | take my holiday on [the 14th](startDate) out of the system | peoplehub.cancelLeave || and rebook it for [the 21st](startDate) | peoplehub.requestLeave rota.book_holiday
  reason | no particular reason | skip
  confirm | yes remove it | agree

  - | I'm doing the work of three people and it's not sustainable, I'd like to raise it formally | peoplehub.raiseConcern
  topic | [too much work](topic=workload), it's not about [money](!topic=pay)
  account | [Two people left in May and were never replaced. I can't keep doing this.](account)
  wantsMeeting | Absolutely | agree
  confirm | Let me sleep on it before I send, don't delete anything | unsure

  - | has finance looked at my expenses yet | tally.claimStatus
  claimId | sent 2 in, the bigger one is [exp 31440](claimId)
  done | k that's me done | goodbye

  - | put in my [train fare](category=travel) and it was [118.40](amount) and it was with [LNER](merchant) and I went on [Monday](spentOn) and the code is [OPS-2](projectCode) | tally.submitExpense outlay.request_reimbursement
  business | are there any other ways to claim | others
  business | [tally](@tally), fine
  hasReceipt | e-ticket, so yes | agree
  confirm | oh I used the company card didn't I. ignore me. but I do need a cab to [King's Cross](dropAddress) | cancel citycars.bookTransfer

  - | feel rotten, can't work | peoplehub.reportSickness
  since | started [last night](since)
  symptoms | I'd rather not go into it | skip
  employeeId | [A-1180](employeeId)
  employeeId | no that's my locker, go back | undo
  employeeId | [A-8011](employeeId)

  - | book me a desk in the office for Thursday | request

  - | I have claims to review for my team | tally.decideClaim
  claimId | first is [EXP-6001](claimId)
  decision | [that's fine, pay it](decision=approve)
  feedback | nothing to say | refuse
  confirm | yes. after that remind me what leave I have left | agree later peoplehub.getLeaveBalance

  - | trade shifts | rota.swap_shift
  my_shift | with [Precious](coworker)
  my_shift | I give her [Friday](my_shift), I take [Sunday](their_shift)
  confirm | I've confused myself, wipe it and go again | restart

  - | is City Cars running on Christmas Day? | ask_business
  - | then I need one [25 December](pickupTime) [5:30am](pickupTime) to [the General Hospital](dropAddress), I'm on earlies. [Don't ring the bell, the kids will be asleep](+note) | citycars.bookTransfer
  passengerName | [Nurse Imelda Cruz](passengerName), from [4 Vicarage Fields](pickupAddress)
  confirm | Great, that's it | agree

  - | HR sent round another survey, 45 questions, as if | chat

  - | honeymoon ideas? we'd like to book [Santorini](resort) | sunseek.book_holiday
  nights | [twelve](nights)
  departure | wedding's on the 7th so [9 June](departure)
  travellers | it's a honeymoon... [2](travellers). [we'd love a sea view](+note)
  confirm | how about [Naxos](resort), everyone says it's quieter
  confirm | we do! I mean yes | agree

  - | I'm out of pocket for a [new keyboard](category=equipment) for my work PC | tally.submitExpense outlay.request_reimbursement
  #paid within a week | that'd help, it's a tight month | agree
  amount | first, did I get last month's payslip? send it over | peoplehub.getPayslip
  payDate | [30 Sept](payDate), [emailed](delivery=email)
  done | ok let's finish the keyboard claim | resume tally.submitExpense
  amount | [59.99](amount) from [Keys and Co](merchant)

  - | daughter graduates on [July 11](startDate; endDate) so I need that day off, [from my allowance](leaveType=annual) | peoplehub.requestLeave rota.book_holiday
  approver | she got a first, 3 years of my money well spent | chat
  approver | used to be Hamish but it's [Yolanda Reyes](approver) now
  coveredBy | don't worry about cover for a single day | skip
  confirm | fine, and [I'd appreciate an answer this week so I can book trains](+note) | agree

  - | covered for Abdi on [Sunday](day) [10](clock_in)-[4](clock_out) and it's not on my timesheet | rota.log_overtime
  take_as | does Rota pay double on Sundays? | ask_business
  take_as | then [in my wages](take_as=pay)
  confirm | I actually left at [4.45](clock_out)
  confirm | bang on | agree

  - | [croissants and stuff](platters=pastries) for a breakfast briefing [Thursday](date) [8am](time), [please bring napkins and plates](+note) | ladle.orderPlatters
  heads | we invited 30 and about 20 usually come, so [22](heads)
  confirm | the CEO's flight is cancelled and the whole briefing's gone online | cancel

  - | would you add me to the cycle to work scheme | request
