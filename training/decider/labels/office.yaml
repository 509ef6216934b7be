anywhere: |
  Tell [Accounts Payable](label) [month end closes on the 28th](text)
  who's in [project falcon](label)
  Set up 30 minutes with [Deborah Klein](label) on Wednesday
  Remove me from [Q3 Launch](label), thanks
  Poll [Sales EMEA](label): [Lisbon or Prague for the kickoff?](text)
  feedback on [hot desking](label): [i can never find a monitor](text)
  Add [Rahul Iyer](label) to the [Platform](label) team
  [Customer Success](label)
  Cancel my 1:1 with [Greg](label)
  What's the feedback on the [2025 bonus scheme](label)?
  ping [nat](label) [are u joining](text)
  Please delete [Office Move Phase 2](label).
  Withdraw my comments on the [Return to Office policy](label)
  Push [Ms Yamamoto](label) to 4:30 in Meeting Room C
  [tier 2 support](label)
  List the members of [Legal & Compliance](label)
  [Deploy freeze starts at 5.](text) Send to [Backend Guild](label).
  Accept the invite from [Carlos Mendes](label)
  take [jen](label) off [social committee](label)
  Ask the [Fire Wardens](label) [who is in on Friday](text)
  I'd like to leave feedback on the [summer offsite](label)
  Find time with [Mr Abernathy](label) before EOD
  Let [Design Ops](label) know [Maria has the Figma licences](text)
  leave [lunch club](label)
  It's the [Graduate Intake 2024](label) group
  Is [Olu](label) part of [Scrum Team 4](label)?
  My feedback on [Expense Tool v2](label) is [receipts take ages to upload](text).
  can [sandeep](label) do tmrw am
  Message [Claire Dubois](label) that [the contract is signed](text)
  Archive, no, delete [Rebrand Taskforce](label)
  Kindly notify [Human Resources](label) that [my address has changed](text).
  poll [3rd floor marketing](label) [is it too cold up here](text)
  Pull up the comments on [Town Hall March](label)
  [Tom H](label), not [Tom R](label)
  Put [Ines](label) and [Bartek](label) in [Data Migration](label)
  I no longer need to be in [Vendor Review](label)
  TELL [IT HELPDESK](label) [THE WIFI IS DOWN](text)
  decline [mike fromm](label) sorry
  Headcount of [Pod 6](label)?
  Remind the [Regional Managers](label) to [send forecasts by noon](text)
  Delete my feedback about [Performance Reviews](label).
  grab 15 w [lucy chen](label)
  Quick question for [R&D](label): [who booked the lab?](text)
  Sorry, [Finance UK](label)
  Reschedule [Dr Weiss](label) to the first week of July
  anything on [sprint 42 retro](label)
  Tell [Abdul](label) [Acme want a call](text)
  Remove the contractors from [All Engineering](label)
  I would like do announcement to [Warehouse Shift 1](label)
  the [pmo](label)
  On the [four day week trial](label), my feedback is [please keep it](text)
  Could I meet [Siobhan O'Neill](label) on Teams at 10?
  Get [Victor](label) added to [Key Accounts](label)
  tell [qa](label) [build 118 is ready](text)
  Who sits on the [Pension Steering Committee](label)?
  Kill my Monday sync with [Anders](label)
  Survey [New Joiners](label) on [how their first week went](text)
  retract my feedback re [okr process](label)
  [Bid Team North](label) please
  Let [Mrs Goldberg](label) know [her visitor is in Reception](text)
  We can get rid of [Secret Santa](label) now
  ask [ji-woo](label) [if the deck is final](text)
  Show me who is in [Level 2 Approvers](label)
  Read me what people wrote on [Cyber Awareness Module 3](label)
  Yes to [Patrice](label) at 11
  [cake in the kitchen](text) to [ops](label)
  Drop [Neil Forsyth](label) from my team, he left on Friday
  Inform [Payroll](label) and [Internal Audit](label) that [the files are uploaded](text)
  with [mr. santos](label)
  Give feedback on [Onboarding](label)
  Get me out of [Fantasy Football 24/25](label)
  Can my meeting with [Eleni](label) move to the Boardroom?
  annoucement to [berlin office](label) group
  Did [Sir Alan Reeve](label) accept?
  Scrub what I submitted on the [ISO 9001 audit](label)
  Congratulate [Team Phoenix](label): [Target smashed, well done](text)
  add my intern to [comms weekly](label)
  Drop [Fatou Diallo](label) a message
  Tell the team [I'm working from home](text)
  who is in my department
  Book a meeting with my manager for Thursday
  Move it to Room 4.02
  Please call me Liz
  Cut it to 25 minutes
  Announce to everyone that [Project Falcon has shipped](text)
  cancel my 3pm
  Withdraw the feedback I sent in April
  OOO tomorrow so decline
  Poll my reports: [standup at 9 or 9:30?](text)
  my boss
  Can we do the London office instead?
  Remove me from this group please
  Let the client know [Deborah will call at 2](text)
  accept, thx
  Sometime in Q4
  Take the leavers out
  Hey, What groups do I own?
  What did people think of it?
  display name should be JT
  Second floor kitchen, Tuesday, 12:15
  Send them [Minutes to follow](text)
  CANCEL ALL MY MEETINGS
  I'd like to submit some feedback, Thanks
  the whole company
  Rebook the catch-up for after Thanksgiving
  Noted. Delete the group.
  Message my assistant [hold my calls](text)
  make it a google meet
  10 AM Eastern on 6 January
  Wrong team, go back
  Tell my colleagues [HR needs the forms today](text)
  Extend by 15 min if Room B is free
  add both of them
  Do I have anything on Friday PM?
  Regrettably I cannot attend
  Ask the receptionist [if a DHL parcel came](text)
  the person who invited me
  No can do, I'm flying to Dublin
  Run a poll for the floor
  My new nickname is Spreadsheet Queen
  Any feedback this week?
  lets say starbucks at 8
  Park that meeting until Monday
  Remind everybody to [submit timesheets](text)
  How do I see a team's members?
  Anyone senior
  same group as before
  IMPORTANT: I need to send an announcement
  Put it in Conference Suite 1
