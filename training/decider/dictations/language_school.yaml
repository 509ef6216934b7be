anywhere: |
  please tell [my teacher](to) [I am late because the train is stop](text)
  ask [the office](to) [when I can take my certificate](text)
  [Tomorrow we have the test of unit 6 or unit 7?](text) send to [my class](to)
  say to [Mehmet](to) [I have your dictionary](text)
  Let [Upper Intermediate](to) know that [we're in room 8 this week and Karen is covering on Thursday](text).
  i want ask [teacher Paul](to) [what is different between "since" and "for"](text)
  write for [Mrs Donnelly](to) this: [Thank you for the dinner. I come home at 10 tonight, is ok?](text)
  tell [reception](to) to [cancel my afternoon classes from next Monday](text)
  my answer for the survey of the course is [I want more speaking and less grammar](text)
  can you ask to [Yuna](to) [if she go to the Oxford trip](text)
  message [the accommodation officer](to) [in my room the heating not work since three days](text)
  ask all in [B1 Evening](to) [who want to eat pizza after class](text)
  [Homework is page 54, exercises 2 and 3. Don't use a translator!](text) That goes to [the beginners](to).
  excuse me, is possible to tell [Mr Hughes](to) that [my boss change my shift and I cannot come Tuesday](text)
  tell [joao](to) [call me, I am lost near the big church](text)
  poll [my students](to) on [which film they'd like on Friday](text)
  please inform [the director of studies](to) [this level is too easy for me. Can I try B2?](text)
  send [Fatemeh](to) [happy new year to you and your family](text)
  ask [the exam officer](to) to [book me for IELTS on 9 March](text) thank you very much
  I am sick today so you tell [Miss Clarke](to) [I stay in bed, please send the homework](text)
  [where is the class today](text) ask [Chen](to)
  let [the teachers](to) know [the photocopier is out of toner until Wednesday](text)
  my opinion about the excursion: [very beautiful but too much walking](text)
  say [my host family](to) that [I don't eat egg](text)
  reply to [Olena](to) with [yes, I wait you at the bus stop](text)
  could you ask [the visa adviser](to) [which letter I need for the embassy](text)
  tell to [Ahmed](to) [Sofia and Kenta are in our group for the presentation](text)
  remind [Exam Prep](to) to [bring passports on Saturday](text)
  write [the school](to) [please delete my old phone number, I have new one](text)
  [I passed!!! Thank you for all](text) for [teacher Siobhan](to)
  ask [my conversation partner](to) [what means "fancy a cuppa"](text)
  give message to [Mr Baker](to): [I forgot my book in your class, is blue with my name](text)
  get feedback from [the summer students](to) about [their host families](text)
  tell [giulia](to) [no problem](text)
  I would like that [the accounts office](to) knows [my father sent the money yesterday](text)
  put in [Conversation Club](to) [topic this week is food, bring a photo of a dish from home](text)
  ask [Hiroshi](to) [can he send me photo of the whiteboard](text) please
  [Remove me from the football, my foot is pain.](text) Tell it to [the social organiser](to).
  make a question to [the class](to): [somebody know a cheap dentist?](text)
  tell [Ms Reid](to) [Abdul's attendance has dropped and he isn't answering my emails](text)
  for the question about online lessons I answer [the sound is bad and I am shy with camera](text)
  please to ask [the librarian](to) [how many book I can take](text)
  let [Nasrin](to) know [the teacher said her essay was the best](text)
  sorry for disturb, say to [my tutor](to) [I need reference letter before Friday](text)
  tell [the new arrivals](to) [Placement tests start at 8:45. Bring a pen. Coffee is free.](text)
  ask [pedro](to) [why he not come yesterday](text)
  send to [Madame Girard](to) the message [I have done the subjunctive exercises but I hated them](text)
  [can you speak more slow in the listening please](text) this is for [Tom](to)
  tell [my landlady](to) to [turn off the oven, I forgot my potato](text)
  I like to know from [the office](to) [if school is open on bank holiday](text)
  answer to [Mrs Donnelly](to) [chicken is perfect thank you](text)
  announce to [all levels](to) that [the trip to Bath leaves at 8 and won't wait](text)
  tell [Wei Jie](to) [I finish my part. Now you do conclusion. Ok?](text)
  ask [Señor Ortega](to) [whether the oral is in pairs](text)
  my feedback for the pronunciation class is [now people understand me in the shop](text)
  write to [amal](to) [i keep you a chair](text)
  can you say [the driver](to) [we are five persons more, wait please](text)
  ask [the afternoon group](to) [if they would prefer to start at 1:30](text)
  [I lose my student card, how I make new?](text) Ask [reception](to).
  let [Daria](to) know [Luis has the tickets and he is at gate B](text)
  tell [teacher](to) [my name is Xiaoling but call me Lynn](text)
  inform please [Mr Novak](to) [I return to my country on 20, so this is my last week](text)
  send a thank you to [the cafe lady](to), [your soup is like my mother's](text)
  ask [Ivan](to) to [add me in the football chat](text)
  tell [my classmates](to) [Saturday is my birthday, come to the park at 3](text)
  check with [Karen](to) [whether she has the B2 mock papers](text)
  pls tel [samira](to) [teacher is here come quick](text)
  question to [Miss Clarke](to) - [I must write 150 words or can be more?](text)
  [the meeting with university was good, they give me offer](text) say this to [my tutor](to)
  ask opinion of [A2 Morning](to) about [the new coursebook](text)
  tell [the welfare officer](to) [I feel very alone and I don't sleep good](text)
  respond to the timetable poll: [morning is better because I work in night](text)
  let [Mr and Mrs Platt](to) know [their student lands at 21:10 on Sunday](text)
  say [sorry I laughed, your English is better than mine](text) to [Tariq](to)
  I need tell [the creche](to) [my daughter has milk in the pink bag](text)
  ask [Frau Becker](to) [if der, die or das goes with Joghurt](text)
  message for [Level 3](to). [No class on Monday. See you Wednesday.](text)
  tell [Bogdan](to) [don't pay, I already pay for both](text) thanks robot
  [Which bus goes to the exam centre?](text) please ask [somebody in the office](to)
  write to [the principal](to) that [we want keep the same teacher next term](text)
  ask [minh](to) [you have charger for iphone](text)
  tell [the trainee teachers](to) [lesson plans are due to me by 8](text)
  I give my feedback: [the classroom is too small for eighteen people](text)
  say to [Leila](to) and [Marco](to) [we are in the garden](text)
  ask [my agent](to) to [change my flight to the 30th](text)
  let [Paul](to) know [Yuna told me she's moving up, is that right?](text)
  you can tell [Mr Hughes](to) [I understand now the conditional](text)?
  send [good luck for tomorrow everybody](text) in [Exam Prep](to)
  ask [the caretaker](to) [where I can put my bicycle](text)
  tell [hana](to) [the word you wanted is "awkward"](text)
  tell [the director](to) [our teacher is always looking his phone](text), [but no write my name](hidden)
  [without my name please](hidden) ask [teacher Paul](to) [can he explain again present perfect](text)
  my answer for the host family survey is [the food is very little](text), [I don't want they know is me](hidden)
  [you can put my name](shown), say to [Miss Clarke](to) [you are the best teacher of my life](text)
  [Some students speak only Spanish in class and I cannot join.](text) Send to [my teacher](to) [like anonymous](hidden).
  [in secret, no name](hidden), tell [the welfare officer](to) [my friend's boss keeps her passport](text)
  ask [the office](to) [why the price is more for new students](text), [hide who ask](hidden)
  write to [my class](to) [I made cake for everybody](text) [and show is from me](shown)
  [I am shy so anonymous](hidden), tell [Kenta](to) [I like your presentation very much](text)
  feedback about the test: [the audio was too quiet](text). [My name is ok to show.](shown)
  [please don't say who](hidden) and tell [Mr Baker](to) [two students copy in the exam](text)
  let [the principal](to) know [teachers aren't paid for preparation](text), [and keep me unidentified](hidden)
  [with name](shown) ask [the accommodation officer](to) [if I can change the family](text)
  say to [B1 Evening](to) [please come on time, we lose ten minutes always](text) [not with my name](hidden)
  [I want he knows it is me](shown). Tell [Ahmed](to) [thank you for help me with the form](text).
  ask [Tom](to) to [correct us more](text), [anonym](hidden)
  [nobody must see my name](hidden): my opinion is [the book is boring and old](text)
  tell [reception](to) [the prayer room is locked on Fridays](text), [sign with my name](shown)
  [Anonymously](hidden), ask [the teachers](to) [who keeps taking my board pens](text).
  message [the social organiser](to) [not all activities should be in pub](text) [and keep my name hidden](hidden)
  [is no secret, say my name](shown), I answer the poll with [Cambridge](text)
  tell [Giulia](to) [let other people answer sometimes](text), [she must not know who write](hidden)
  [erase my name from it](hidden) and send [the director of studies](to) [we had five teachers in six weeks](text)
  write [I recommend this school to my cousin](text) to [the principal](to), [with my full name](shown)
  i want send message to [my teacher](to)
  can I write to [the office](to)?
  I have one question for [Mr Hughes](to)
  please help me to say something to [my host family](to)
  message to [Yuna](to)
  I'd like to send a notice to [all levels](to)
  need ask something [the visa adviser](to)
  i want to write [the director](to) [without name](hidden)
  make a poll for [my class](to)
  is possible send a text for [joao](to)
  I must answer to [Mrs Donnelly](to)
  I have thing to tell [Olena](to)
  write in [Conversation Club](to)
  let me get some feedback from [the beginners](to)
  you can give a message to [Miss Clarke](to)?
  I want contact [the exam officer](to)
  ask my teacher if we can meet tomorrow after the class
  I want appointment with the visa adviser on Monday
  tell Mr Hughes I accept the meeting
  please change my tutorial from 2 to 4
  cancel the meeting with the director, I am sick
  I cannot go to the meeting of Karen, say no
  ask to Mehmet for meet in the library at 5
  schedule a teachers' meeting for Friday lunchtime
  say yes for the meeting with accommodation officer
  when is my meeting with tutor
  ask Miss Clarke if is possible move our meeting to Thursday
  make meeting with Sofia and Kenta on Sunday
  make a group for the presentation
  put Ahmed in B1 Evening
  remove Pedro from Level 3, he's gone home
  who is in my class
  I want enter in Conversation Club
  create group Brazilians in Leeds
  take out me from Exam Prep
  move Daria up to the Upper Intermediate group
  call me Lynn, is more easy
  my short name is Mo
  when I say teacher is Paul Simmons
  don't call me Mister please
  the office answered me?
  what the class said about the pizza
  tell me who wrote me today
  read my new message slowly
  did Miss Clarke send the homework
  show me what students think of the coursebook
  I have message from my host family?
  which film won
  tell me again what Olena say
  has the embassy letter question been answered
  how many person answer my poll
  let me see old messages
  no disturb me in the exam, 9 to 12
  stop the notification in the night
  make silent the group of football
  now I can receive messages again
  book a study room for two person at 3
  I need taxi to airport Sunday 5 in morning
  reserve table for nine in the Turkish restaurant
  room 8 is free after lunch?
  cancel please my taxi
  hello how are you I am fine
  sorry for my bad English
  tell me a new word
  you speak Korean?
  thank you my friend
  in this country always rain
  my teacher say I am improving
  how I use this
  how do you say goodbye politely
  I don't understand
  ask the principal for a meeting next week any day
  no no is mistake
  what is the surname of Karen
  ask me questions for practice
  see you, good night
