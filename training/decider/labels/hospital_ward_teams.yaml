anywhere: |
  Tell [night shift B](label) [handover is in the day room](text)
  who is on [ward 7 nurses](label)
  Request a meeting with [Sister Okonkwo](label) for Tuesday
  I've rotated, please take me out of [ICU Juniors](label).
  Poll [Theatre Team 3](label): [can anyone stay until 8?](text)
  feedback on [e-rostering](label): [it keeps losing my leave](text)
  Add [Blessing Moyo](label) to [Band 5 Nurses](label)
  [Cardiology Registrars](label)
  Cancel my appraisal with [Dr Fitzgerald](label)
  What are staff saying about the [new handover sheet](label)?
  msg [jomar](label) [can u check bed 12](text)
  Delete the [Winter Surge 2023](label) group
  Withdraw my feedback on [Protected Mealtimes](label)
  Move [Mr Chaudhry](label) to 14:00, he's still in theatre
  [a&e days](label)
  List everyone in [Rapid Response](label)
  [The drug fridge is fixed.](text) Send to [4 West](label).
  Accept the request from [Matron Hughes](label)
  remove [dr lee](label) from [on call rota 2](label)
  Ask the [FY1s](label) [who has the spare bleep](text)
  I'd like to give feedback on [Sepsis Six training](label)
  Book 15 minutes with [Anjali Menon](label) in Seminar Room 2
  Let [Maternity Nights](label) know [Dr Shah is the consultant on call](text)
  leave [bank staff](label) group
  It's the [Stroke Unit](label) team
  Is [Grace](label) in [Infection Control Links](label)?
  My comment on [12 hour shifts](label) is [three in a row is unsafe](text)
  can [sr mary](label) do after handover
  Message [Tomasz Wrona](label) that [the hoist is back from repair](text)
  Get rid of [Covid Cohort C](label)
  Please advise [Professor Nwosu](label) that [the ward round will start late](text).
  poll [hca team 1](label) [earlies or lates for xmas](text)
  Show me responses on the [Falls Audit](label)
  [Dr Papadopoulos](label), the locum
  Put [Liam](label) and [Shirin](label) on [Blue Team](label)
  Take me off [Paeds Resus](label)
  ALERT [WARD 22](label) [NO ADMISSIONS UNTIL NOON](text)
  decline [ms abbott](label)
  How many people are in [Weekend Pharmacy](label)?
  Remind the [Student Midwives](label) to [sign their timesheets](text)
  Delete my remarks about [Staff Car Parking](label).
  need to meet [charge nurse bello](label) tmrw
  Question to [Renal MDT](label): [is 8am too early?](text)
  No, [Night Shift A](label)
  Put back my supervision with [Fiona MacLeod](label) by a week
  any comments on [datix changes](label)
  Tell [Precious](label) [pharmacy rang about Bay 3](text)
  Remove the agency staff from [AMU Long Days](label)
  I need make announcement to [Porters Level 2](label)
  the [ortho physios](label)
  Regarding [Induction Day](label), my feedback is that [nobody had logins](text)
  Can I see [Dr. Al-Khatib](label) before clinic on 9 May?
  Enrol [Nurse Adams](label) in [Tissue Viability](label)
  tell [twilight shift](label) [theres cake in the staff room](text)
  Members of [Critical Care Outreach](label)?
  Call off my 3 o'clock with [Ravi](label)
  Survey [Ward 9B](label) about [self-rostering](text)
  retract feedback [scrubs policy](label)
  [Anaesthetics ST3](label) please
  Let [Miss Thornton](label) know [the consent form is signed](text)
  Close the [CQC Prep](label) group, we're done
  ask [bev](label) [if she can swap sunday](text)
  Who's listed under [Nightingale Ward](label)?
  Read the feedback for [Simulation Session 4](label)
  Confirm Thursday with [Marisol Reyes](label)
  [fire drill at 11, dont panic](text) to [outpatients 2](label)
  Drop [Dr Evans](label) from my team
  Notify [HDU](label) and [Recovery](label) that [Lift 3 is out](text)
  with [mr oduya](label)
  Leave feedback about the [Schwartz Round](label)
  I shouldn't be in [Oncology Day Unit](label), remove me
  Switch my meeting with [Hannah B](label) to the Doctors' Mess
  anounce to [domestics east wing](label)
  Has [Sister Kaur](label) replied about meeting?
  Cancel the feedback I gave on [Bare Below the Elbows](label)
  Thank [Crash Team 2](label): [Superb work this morning](text)
  add the new starter to [green pod](label)
  I want to message [Chidi Eze](label)
  Tell the ward [visiting ends at 8](text)
  who's on my shift
  Ask my line manager for a meeting on Friday
  Move it to Consulting Room 5
  Call me Nurse Bee
  I only have 10 minutes at 07:30
  Announce to all staff that [Ward 7 is closed to visitors](text)
  cancel it im on nights
  Withdraw the feedback from Monday
  STAT please
  Poll the nurses: [tea fund, yes or no?](text)
  the consultant
  Could we meet in the Education Centre?
  Take me out of that group, I left in August
  Let the registrar know [Mrs Cole in Bed 4 is asking for her](text)
  accept the later one
  After the 19:00 handover
  Remove the people who have rotated out
  Hi, Which teams do I belong to?
  What did my colleagues say about it?
  put my nickname as doc mcstuffins
  Level 3, by the lifts, at 1
  Send them [Thanks for staying late](text)
  LIST MY TEAM
  I have feedback but I want it anonymous
  everybody on duty
  Rebook with my mentor for early October
  Fine. Delete it.
  Message the nurse in charge [I'm stuck on the M6](text)
  relatives room or bay 2, either is ok
  Monday 2 December at 0900
  Not that team, the other one
  Tell my colleagues [Dr Lee has brought samosas](text)
  Shorten it to 25 minutes
  add them all
  Am I meeting anyone this PM?
  Apologies, I must decline
  Ask the pharmacist [whether the TTOs are ready](text)
  my preceptor
  Can't, I'm at the Royal Infirmary all day
  Create a poll for the unit
  I prefer to be called Mags
  Has any feedback come in since Sunday?
  make it half 2 in the canteen
  Delay that until I'm back from Manila
  Remind everyone to [book their flu jab](text)
  How do I remove a leaver?
  Whoever is on call
  dunno, the usual ones
  NO, keep the meeting
  Use the Boardroom in Trust HQ
