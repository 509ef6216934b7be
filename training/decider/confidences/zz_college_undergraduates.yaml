asked_hidden: |
  [he's got 300 students, let him guess](hidden)
  [yes, I still need a reference off her](hidden)
  [untraceable if possible](hidden)
  [I'd like to be a statistic](hidden)
  [yeah zero mention of Anika](hidden)
  [sneak it in with no sender](hidden)
  [not trying to get recognised in seminar](hidden)
  [she can know what, just not who](hidden)
  [100%, grades aren't out yet](hidden)
  [I prefer to remain an enigma](hidden)
  [black bar over my name pls](hidden)
  [kinda have to, she knows my mum](hidden)
  [I don't want a target on my back](hidden)
  [Nothing he could identify me by.](hidden)
  [keep em guessing](hidden)
  [put me in witness protection](hidden)
  [Mateo was never here](hidden)
  [would rather not out myself](hidden)
  [yes bc its a really dumb question](hidden)
  [no name no problem](hidden)
  [what he doesn't know can't hurt my average](hidden)
  [I'll be one of the crowd thanks](hidden)
  [nah I've got nothing to cover up](shown)
  [he needs to know whose lab report it is](shown)
  [idc if she sees me](shown)
  [No, Anika is fine](shown)
  [I said what I said, name on](shown)
  [no disguise needed](shown)
  [can't get an extension as a ghost, so no](shown)
  [let her know exactly who](shown)
  [I'm graduating, he can have my name](shown)
  [being visible is kind of the point](shown)
  [no i want the participation credit](shown)
  [I'd rather be upfront](shown)
  [no reason to make her play detective](shown)
  is the TA copied in
  brb lecture starting
  how does that work exactly
  this is for stats not econ right
  hmm good question
asked_shown: |
  [nope, he can keep wondering](hidden)
  [not while she's marking my dissertation](hidden)
  [no Mateo, just the text](hidden)
  [I'd prefer to be unfindable](hidden)
  [id sooner drop the module](hidden)
  [sure, no skeletons here](shown)
  [has to be, it's about my mark](shown)
  [yeah let him see](shown)
  [fine by me, put Wen](shown)
  would my student number show too
anywhere: |
  The recordings have had no audio since week 3 ([anon pls](hidden))
  You just read off the slides ([hide my name](hidden))
  The problem sets don't match the lectures ([I'd like to stay anonymous](hidden)).
  office hours are never actually held ([dont attach me to this](hidden))
  One person in our group has done nothing ([identity redacted](hidden))
  ([sans name](hidden)) the textbook you assigned is your own and costs 90 quid
  The demonstrator laughs at our questions ([must not be traceable to me](hidden))
  what even is an eigenvector ([too embarrassed to be named](hidden))
  The midterm leaked on a group chat ([you didn't hear it from me](hidden))
  Your mic picks up your chewing ([author unknown, ok](hidden))
  Feedback came six weeks late - [anonymously please](hidden)
  the rubric changed after we submitted - [dont tell him who](hidden)
  Seminars are dominated by two people — [keep my identity under wraps](hidden)
  9am on a friday is cruel - [ghost me as the sender](hidden)
  [off the record as to who I am](hidden) - the TA gives his friends extra time
  Best module I've taken – [no name, I don't want to look like a suck-up](hidden)
  We were never taught R - [de-identify this](hidden)
  The reading load is impossible. [Keep my name out of it.](hidden)
  That example about immigrants was out of line. [She can't find out this is me.](hidden)
  Your exam had two unanswerable questions. [Send it with no sender.](hidden)
  [I don't want to be ID'd.](hidden) People are signing the register for their mates.
  nobody understood todays proof. [leave him to guess who said it](hidden)
  Could the deadline move to Monday? [Mask my details.](hidden)
  The lab coats are never washed. [I'd like this to be unattributable.](hidden)
  [anon](hidden): can you post the solutions
  [Not under my name](hidden): the guest lecture was a sales pitch
  [From someone in the back row who'd like to stay that way, unnamed](hidden): please use a bigger font
  [Hiding who I am](hidden): marks vary wildly between tutors
  [Incognito please](hidden): you run over by ten minutes every week
  [w/o my name](hidden): quiz 4 has the wrong answer key
  The tutorials feel pointless. [Anika shouldn't appear anywhere in it.](hidden)
  you ignore emails ([dont sign this Mateo](hidden))
  [Nothing that says Wen](hidden): the pace doubled after reading week
  The field trip fee wasn't advertised - [if he sees Oluwaseun he'll know me instantly so leave it off](hidden)
  tell Dr Marsh the notes are out of date [minus the "from Freya" part](hidden)
  [delete Hamza from the sender bit, i dont want the attention](hidden)
  [I'm Bea but she's not to know that](hidden). The essay titles are too vague.
  [can it not say Lorcan](hidden)? otherwise fine
  [wait flip it to anonymous, he's my second marker](hidden)
  [Actually I'd rather not be named](hidden). Can that still be changed?
  text is good, [sender should be hidden tho](hidden)
  [ok seeing my name there is scary, remove it](hidden)
  [Go nameless instead, it's a seminar of six](hidden)
  [is it too late to hide who I am? I'd like to](hidden)
  one edit: [she shouldn't be able to tell it's mine](hidden)
  [my flatmate says dont sign it and shes right](hidden)
  [anonymise it first](hidden), yeah?
  [I take back the bit about showing my name](hidden), sorry
  [Let's not hand him my identity on a plate](hidden)
  [rather he never connects this with my face](hidden)
  [Could you cover my tracks on that one](hidden)
  [she's welcome to guess but don't tell her](hidden)
  [no breadcrumbs leading to me please](hidden)
  [Without blowing my cover](hidden), tell Prof Iqbal that the lectures overlap with labs
  ask the convenor if the exam is being scaled [but keep who's asking vague](hidden)
  drop Dr Chen an [unattributed](hidden) note saying the forum is dead
  [I don't want this following me around, so no name](hidden): tell the dean our tutor keeps cancelling
  let the TA know his marking is harsh, [i dont wanna be outed as the one who said it](hidden)
  My mark is missing from the portal ([name on, obviously](shown))
  That lecture changed my mind about the subject ([you can say who I am](shown))
  can i swap to the thursday lab ([he has to know who to move](shown))
  The word limit is unrealistic - [attribute it to me](shown)
  I'd love to join your summer project — [make sure she sees who sent this](shown)
  The group mark system is unfair. [I'm fine with being identified.](shown)
  Slide 14 has a sign error. [Credit me for spotting it.](shown)
  [Named](shown): I'll be absent for a funeral on the 9th
  [With my name showing](shown): the library needs more copies of Kandel
  Thanks for the pep talk. [Put Anika at the end.](shown)
  i can be course rep ([sign as Mateo](shown))
  [Say it's Wen writing](shown): may I sit in on your other class?
  Your comments really helped - [I want her to see Freya on it](shown)
  [actually unhide me, he can't regrade an unknown person](shown)
  [Can you add my name back? It's a bit odd without](shown)
  [switch to signed, im not scared of him](shown)
  [make it say Hamza after all, we already spoke about it](shown)
  yep [but ditch the anonymity](shown), is that doable?
  [On reflection I'd like her to know the source is me](shown)
  [I don't need the mask, take it off](shown)
  [No need to be sneaky about it](shown): tell Dr Marsh the link to the reading is broken
  [nothing to hide here](shown), ask Prof Iqbal if I can record lectures
  [He may as well know it's me](shown): tell the convenor the timetable clashes
  [Full transparency on who's sending](shown): message Dr Chen that the quiz timed out
  [im ok being seen](shown) so send the TA a thanks for staying late
  [Not hiding for this one](shown), tell the dean the study rooms close too early
  [Loud and proud, name included](shown): tell my tutor I got the placement
  [She should be able to find me afterwards, so identify me](shown) and ask about spare lab slots
  I've uploaded the essay (second version, ignore the first)
  Do we put our names on the script or only the candidate number?
  Anika is presenting first - Mateo has the slides
  Is the peer review anonymous (the one in week 8)?
  Problem 3: the variable name is undefined
  We anonymised the interviews. Do we still need consent forms?
  I go by Wen (the register has Wenjing)
  the stack trace is attached - no idea what it means
  How do I cite a source with no named author?
  Freya left her name off the group report by accident
  Running late (bus), start without me
  The hidden layer part lost me. Could you go over it?
  Suggestion: name cards for the first few seminars
  I signed up for the 2pm slot (with Hamza)
  My ID card stopped working - can't get into the lab
  what was the name of the historian you mentioned (Polish I think)
  Bea says hello. She's on her year abroad.
  The trig identity on slide 6 (second line) looks wrong
  The autograder fails correct code ([leave me nameless](hidden))
  you cold call the same three women - [please dont identify me](hidden)
  [Lorcan is not to be named, and I'm Lorcan](hidden): the seminar room is too small
  Your slides are from 2011. [He doesn't get to know who.](hidden)
  [pls change to hidden, i have a viva with her](hidden), can you?
  attendance codes get texted around ([not with my name tho](hidden))
  [As a random unnamed student](hidden): the mock was nothing like the syllabus
  the lab manual skips a step - [id like to not be perceived as the sender](hidden)
  [Take out Bea, it's too recognisable](hidden)
  I'd like to be considered for the TA job ([identified, please](shown))
  [From Oluwaseun, and put that](shown): thank you for the extension
  [can it be signed instead, i want her to remember me](shown)
  Your paper inspired my thesis. [No need to hide who I am.](shown)
  [Zero reason for secrecy](shown): ask the librarian to renew my loans
  Lorcan and I swapped topics (he has Kant now)
  Heads up: two of us have the same name in this section
