anywhere: |
  Announce to [Organic Chemistry 210](label) that [the midterm is in Hall B](text).
  whos in [cs101](label)
  I'd like 30 minutes with [Professor Lindqvist](label) next week
  Drop me from [Seminar Group F](label)
  Poll [ECON 2040](label): [Should the review be on Zoom?](text)
  my feedback on [problem set 3](label) is [question 4 had no solution](text)
  Add [Wei Ling Tan](label) to [Lab Section 07](label).
  [Intro to Philosophy](label)
  Cancel my Thursday slot with [Dr. Obuya](label)
  What have students said about [Lecture 12](label)?
  tell [marta](label) [im on the 3rd floor of the library](text)
  Please delete [Stats Study Group](label), nobody uses it
  Retract my comments on the [dissertation workshop](label)
  Move [Prof Haddad](label) from 2pm to 4pm
  its [linear algebra ii](label)
  Could you list the people enrolled in [Law of Torts](label)?
  [Slides are up. Read Chapter 5.](text) Post to [PSY-305](label).
  Accept the invite from [Dean Whitaker](label)
  remove [jonas](label) from [capstone team 9](label)
  Ask the [MSc Data Science](label) cohort [whether anyone needs a gown](text)
  I want to comment on [Freshers' Week](label)
  Set up a meeting with [Ana Sofia Duarte](label) in Office 3.14
  Let [Tutorial 4B](label) know [Dr Singh is covering for me](text)
  leave [anime soc](label)
  The [Thermodynamics](label) class, Monday section
  Is [Kwame](label) a member of [Moot Court](label)?
  Feedback on [Library Opening Hours](label): [we need Sundays](text)
  can [dr mcallister](label) do friday insted
  Send [Yusuf Demir](label) a note saying [your draft reads well](text)
  Wipe the [Fall 2023 TAs](label) group
  Dear assistant, kindly inform [Professor Emeritus Rao](label) that [I have submitted the form](text).
  vote for [bio 1a](label), [quiz tuesday or thursday](text)
  Show me everything submitted on the [Module 2 assessment](label)
  [Dr Chen](label), the one in Engineering
  Put [Isla](label), [Mo](label) and [Petra](label) into [Project Group 12](label)
  I've dropped [Medieval Art and Architecture](label), so take me off it
  ANNOUNCE TO [MATH 55](label) [CLASS IS CANCELLED](text)
  decline [prof. abara](label)
  How big is [First Year Nursing](label)?
  Tell the [PhD Reps](label) [the agenda is in the shared folder](text)
  Delete what I said about [Peer Marking](label).
  need to see [giulia rossi](label) b4 the deadline
  A question for [French B2](label): [who has the novel already?](text)
  That would be [Signals & Systems](label)
  Bring forward my supervision with [Dr El-Sayed](label) to 9 June
  any feedback on [week 7 reading](label) yet
  Message [Tobias](label): [Are we still presenting first?](text)
  Remove the auditors from [HIST 340](label)
  I want make announcement for [Academic English 3](label)
  [postgrad forum](label) please
  My verdict on the [Iceland field course](label) is that [it was worth every penny](text)
  Can I get office hours with [Ms Nakamura](label) tomorrow at 11?
  Sign [Dmitri Volkov](label) up to the [Quantum Computing](label) reading group
  remind [anatomy table 6](label) to [bring lab coats](text)
  Who's left in [Class of 2026](label)
  Call off the meeting with [Rachel](label) and [Dr Boateng](label)
  Canvass [Block C Residents](label) on [quiet hours during finals](text)
  withdraw feedback [exam resit policy](label)
  No, [Macro 2](label), not [Macro 1](label)
  Let [Prof. de la Cruz](label) know [I can't access Moodle](text), thanks
  Shut down [Hackathon Volunteers](label)
  ask [sam w](label) [if he took notes](text)
  Roster for [ENG 102 Section 3](label), please.
  I'd like to read the responses about [Hybrid Teaching](label)
  Confirm 10:30 with [Mr Osei](label)
  [lab is open til 9 tonight](text) for [mech eng year 2](label)
  Take [Beatriz](label) off my tutorial list
  Notify [Research Methods](label) and [Ethics 400](label) that [grades are out](text)
  with [doctor ivanova](label)
  About the [careers fair](label), my feedback is [too many banks](text)
  How do I get out of [Women in STEM](label)?
  Shift my chat with [Aoife Ní Bhriain](label) to the Student Union
  poll teh [2nd year medics](label)
  Has [Professor Green](label) accepted yet?
  Erase my review of [Assignment 1b](label)
  Tell [Cohort 14](label) [placements start in February](text)
  add me to [r for beginners](label)
  Write to [Li Na](label) for me
  Ask my supervisor for a meeting on Monday
  Tell the seminar [we're in LT2 today](text)
  who's in my lab group
  Move it to Building 40, Room 201
  I go by Alex now
  Could we make that 45 minutes?
  Announce to all my students that [Physics 101 is full](text)
  cancel tomorrows meeting
  Take back the feedback I left in November
  FYI I can't do mornings
  Poll the cohort about [a pub night](text)
  my advisor
  Is Zoom OK for that one?
  Leave the course group, I've graduated
  Let the TA know [Dr Obuya approved my extension](text)
  accept all of them
  Sometime in Reading Week would suit
  Remove everyone who has dropped out
  Hello, I am new student and I want see my groups
  What did the class think?
  set my nickname to Night Owl
  Meet at the Main Library at 4?
  Send them [Good luck on Friday!](text)
  DELETE THAT GROUP
  I'd like to leave feedback on a module
  the bigger of the two
  Reschedule with my personal tutor for after Christmas
  Thanks. Now list its members.
  Message my lab partner [I've got the data](text)
  can we do it on teams instead of in person
  Wednesday 14th, 3 PM, North Campus
  Nope, wrong course
  Tell everyone in my section [the quiz is open book](text)
  Any time in Semester 2 is fine
  add her back pls
  Do I have meetings on Tuesday?
  Kindly withdraw it, Sir
  Ask the lecturer [whether Chapter 9 is examinable](text)
  same people as last time
  Decline, I'm in Edinburgh that day
  Start a poll for the whole department
  Can you call me Dr Dre lol
  Read me the newest comments
  i said 15 min not 50
  Push the supervision back to May
  Let my flatmates know [the rent went out](text)
  How do I add someone to a class?
  Whoever teaches it
  no idea, one of the professors
  SORRY can we do Thurs
  Change the venue to Costa on the High Street
