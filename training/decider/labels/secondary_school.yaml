anywhere: |
  Tell [Form 4C](label) [registration is in the library tomorrow](text)
  who is in [set 2](label)
  can i see [mr adeyemi](label) on thursday after lunch
  Withdraw my feedback on the [ski trip](label), I was in a mood.
  Poll [Year 11 Physics](label): [Would a Saturday revision class help?](text)
  add [keisha brown](label) to [9x maths](label)
  I'd like to leave [Debating Society](label) please
  Please delete the [8B French](label) group, the year is over.
  What did people say about [Sports Day](label)?
  Move my meeting with [Mrs O'Halloran](label) to 3:40 in Room 12
  [10d](label)
  Announce to [Lower Sixth](label) that [Ms Pike is collecting UCAS drafts on Monday](text).
  msg [tyrone](label) [u got my calculator](text)
  Take [Oliver Nash](label) out of [Chess Club](label)
  My feedback on the [new uniform policy](label) is [blazers in June are cruel](text)
  Accept the meeting from [Dr Whitlock](label).
  It's for [7 Oak](label)
  list evryone in [gcse drama](label)
  [Bring goggles and a pencil.](text) Send that to [Chemistry Set 1](label).
  Cancel Friday with [Miss Tran](label), I have a match
  Could you ask [Year 9](label) [whether they prefer York or Chester](text)?
  remove me from the [duke of edinburgh bronze](label) group
  Show the comments on [Parents' Evening](label)
  I need 15 minutes with [Madame Lefevre](label) before the oral
  TELL [11A](label) [NO PHONES IN THE HALL](text)
  Put [Hamza](label) and [Lily-Mae](label) in [Eco Council](label)
  the [year 8 netball](label) one
  How many pupils does [Class 3B](label) have?
  Let [Mr. Kowalczyk](label) know [I'll be late, the 42 bus broke down](text)
  feedback for [mock exam timetable](label): [three papers in one day is too much](text)
  I mean [Ms Begum](label), sorry
  Remind the [Prefects](label) to [wear their badges on Open Day](text)
  get rid of [homework club tuesday](label)
  Is [Anika](label) in [Further Maths](label)?
  Decline the request from [Coach Daly](label)
  Good afternoon. I wish to arrange a meeting with [Mr van der Berg](label) regarding my son.
  ask [5r](label) [who left a blue coat in the lab](text)
  Scrap what I wrote about [Canteen Prices](label)
  Send an announcement to [Darwin House](label)
  Run a quick vote in [History 10.2](label) on [which essay to do first](text)
  [mrs patel](label) pls
  I don't teach [8 Set 4](label) any more so take me off it
  Tell my form tutor and [Mr Ince](label) [I'm at the dentist until 11](text)
  read me the feedback on [romeo and juliet](label)
  Can [Josh P](label) meet at break instead?
  For [Y7 Spanish](label): [vocab test moved to Wednesday](text)
  Who's in the [Robotics](label) team this term
  i want give opinion about [science week](label)
  Kick [Callum](label) from the group
  Message [Senora Ruiz](label) saying [the worksheet won't open](text)
  Both [9C](label) and [9D](label)
  Push [mr lowe](label) back half an hour
  Let everyone in [A Level Biology](label) know [the field trip costs £18](text).
  delete [set 5 english](label) for good
  I have some thoughts on the [Year 10 work experience](label) programme
  Yes to [Mrs Achterberg](label), Tuesday is fine
  Add the new girl to [Form 2 East](label)
  anounce to [jazz band](label) [no practise today](text)
  Has anyone left feedback about [Lesson 6](label)?
  Book me in with [Nurse Campbell](label) at 10
  [Upper Fifth Latin](label), thanks
  tell [priya k](label) [save me a seat](text)
  Survey [Year 12 Parents](label) about [a later start on Fridays](text)
  Drop [Ben Okoro](label) from [Top Set](label) and put him in [Set 2](label)
  On the [Berlin exchange](label), my view is [it was too short](text)
  names in [11 b2](label)?
  Is my meeting with [Mr St John](label) still on?
  I quit [School Newspaper](label).
  Write to [Ms Fairweather-Jones](label)
  [well done on the mocks](text) to [10 set 3](label)
  Take back my comment on [Anti-Bullying Week](label) please
  Which students belong to [Tutor Group 7JM](label)
  not that one, [computing 9a](label)
  Ask [Sir Martin](label) for a meeting in the Main Hall on 4 March
  Could [Zainab Ali](label) be added to my class?
  Notice to the [KS3 Science](label) staff: [Lab 2 is closed](text)
  cancel wiv [miss green](label)
  Feedback on [Unit 4 Algebra](label), [we went too fast](text)
  Tell the class [homework is due on Monday](text)
  who is in my form
  Can I see my tutor on Wednesday at 2?
  Move that meeting to Room 14B
  Call me Jay from now on
  PLEASE cancel it
  Announce to everyone that [Mr Adeyemi is off sick](text)
  i want to leave this group
  Withdraw my last feedback. Thanks!
  Ask them [if Year 9 can use the gym](text)
  Make it 20 minutes, in the Science Block
  Poll my students: [paper or online?](text)
  the one from yesterday
  I'd like a meeting with my form teacher in January
  Delete the group, I made it by accident
  Accept. See you in the Library.
  let my teacher know [i forgot my pe kit](text)
  Which groups am I in?
  Period 3 on Friday works
  URGENT message for the whole class: [stay in your rooms](text)
  add him to it as well
  Good Morning, I need to give some feedback
  Could we do after Easter instead
  My nickname should be Captain Maths
  Remind the parents [forms are due on 12 May](text)
  show me what they wrote
  Not Tuesday, I have detention
  Take her off the list please
  All of my classes
  Hi! Any meeting requests for me?
  can the meeting be in b12 not b7
  Tell my friend [Form 4C won the quiz](text)
  Sorry, I meant the other class
  Send a poll to the year group ASAP
  Reschedule to 8:15 outside Reception
  my head of year
  What feedback have I given so far?
  OK decline both
  Message the office that [Tom has a fever](text)
  i dont know what the group is called
  Meet in the Sixth Form Centre at half 12?
  List the members, Please
  Give everybody this: [Bring £2 for the cake sale](text)
  Just 10 mins before assembly
  Never mind. I'll ask on Monday.
  remove those two from my set
  I NEED TO TALK TO A TEACHER
  Put it off until Week 6
  Anonymous feedback please, [the lesson was too loud](text)
  Thank You So Much
  change my name to lil z
  Who else is coming to the meeting on 3 October?
