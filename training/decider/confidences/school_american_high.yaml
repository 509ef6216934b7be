asked_hidden: |
  [yeah, she seriously can't know who wrote it](hidden)
  [nah, she totally can know who wrote it](shown)
  [for sure, he grades my final](hidden)
  [nope, he's super chill](shown)
  [I'm not cool with him finding out](hidden)
  [I'm cool with him finding out](shown)
  [dude don't rat me out](hidden)
  [dude you can rat me out, it's whatever](shown)
  [yes ma'am](hidden)
  [no ma'am](shown)
  [you don't gotta sign it](hidden)
  [you don't gotta hide it](shown)
  [make me a Jane Doe](hidden)
  [I'm no Jane Doe, put Madison](shown)
  [it's kind of a big deal if she knows it's me, so yes](hidden)
  [it's no big deal if she knows it's me](shown)
  [full witness protection please](hidden)
  [I don't need witness protection lol](shown)
  [just say a junior](hidden)
  [just say it's me, Tyler](shown)
  [I'd literally die if my name was on it](hidden)
  [I literally want my name on it](shown)
  [um, duh](hidden)
  [um, why would I want that? no](shown)
  [keep me under the radar](hidden)
  [no need to keep me under the radar](shown)
  [I'm gonna pass on being named](hidden)
  [I'm gonna pass on being anonymous](shown)
  [yep, I don't want this pinned on me](hidden)
  [nope, go ahead and pin it on me](shown)
  [Coach doesn't need to know who](hidden)
  [Coach does need to know who](shown)
  [I plead the fifth on who I am](hidden)
  [I'll go on record with who I am](shown)
  [heck yes](hidden)
  [heck no](shown)
  [signing it would be so awkward](hidden)
  [not signing it would be so sketchy](shown)
  [don't blow my cover](hidden)
  [go ahead and blow my cover](shown)
  [yeah I don't wanna be known as the narc](hidden)
  [nah I don't care if I'm known as the narc](shown)
  [I can live without the credit](hidden)
  [no, I need the participation credit](shown)
  [please, I still need a rec letter from her](hidden)
  [no thanks, I want her to remember I said it](shown)
  [no way am I putting my name on that](hidden)
  [no way am I taking my name off that](shown)
  [I guess I do care if he sees who sent it](hidden)
  [I guess I don't care if he sees who sent it](shown)
  [that'd be awesome actually](hidden)
  [I'm good, he can see my name](shown)
  [bleep my name out](hidden)
  [don't bleep my name out](shown)
  [I don't want her figuring out it's me](hidden)
  [I don't want her thinking it's anybody but me](shown)
  [anonymous is the move](hidden)
  [anonymous is not the move](shown)
  [not gonna own this one](hidden)
  [gonna own this one](shown)
  [no yeah, definitely hide it](hidden)
  [yeah no, definitely don't hide it](shown)
  [my name stays off, period](hidden)
  [my name stays on, period](shown)
  wait does the principal see these
  hang on, the bell just rang
  ugh I can't decide
  is this for a grade?
  like anonymous how
  can I change the message first
asked_shown: |
  [oh my gosh no](hidden)
  [oh my gosh yes](shown)
  [I'd really prefer not](hidden)
  [sure, go for it](shown)
  [negative](hidden)
  [you bet](shown)
  [not if I wanna stay on varsity](hidden)
  [yep, first and last](shown)
  [that doesn't work for me](hidden)
  [that works for me](shown)
  [nuh uh, skip it](hidden)
  [uh huh, stick it on there](shown)
  [no reason he has to see it](hidden)
  [no reason he can't see it](shown)
  [and get roasted in homeroom? nope](hidden)
  [and get bonus points? yes please](shown)
  [let's ditch the name](hidden)
  [let's not ditch the name](shown)
  like my username or my real one?
  who all gets this
anywhere: |
  [wait wait, take my name off of there](hidden)
  [wait wait, put my name back on there](shown)
  [never mind, I don't want it signed after all](hidden)
  [never mind, I don't want it anonymous after all](shown)
  [okay so Mr. Delgado can't know it's from me](hidden)
  [okay so Mr. Delgado can know it's from me](shown)
  [I'm chickening out, hide my name](hidden)
  [I'm done chickening out, show my name](shown)
  looks good [except lose my name](hidden)
  looks good [except use my name](shown)
  [turns out I do mind if she finds out I sent it](hidden)
  [turns out I don't mind if she finds out I sent it](shown)
  [can you make it say a sophomore instead of me](hidden)
  [can you make it say me instead of a sophomore](shown)
  [please don't put me on blast as the sender](hidden)
  [you can put me on blast as the sender, I'm good](shown)
  [I don't want a paper trail back to me](hidden)
  [I want a paper trail showing it came from me](shown)
  [whoa, I did not sign up for my name being on it](hidden)
  [whoa, I did not sign up for my name being hidden](shown)
  [let's keep who wrote it hush hush](hidden)
  [who wrote it doesn't need to be hush hush](shown)
  [leave me out of this, name-wise](hidden)
  [don't leave me out of this, name-wise](shown)
  [flip it to anonymous real quick](hidden)
  [flip it off of anonymous real quick](shown)
  [he should have zero clue who sent it](hidden)
  [he should have zero doubt who sent it](shown)
  yep send it, [just don't ID me](hidden)
  yep send it, [and go ahead and ID me](shown)
  [my bad, I meant without my name](hidden)
  [my bad, I meant with my name](shown)
  [I'd rather not take the heat, so don't say it's me](hidden)
  [I'd rather take the heat, so say it's me](shown)
  [if anybody asks, you have no idea who I am](hidden)
  [if anybody asks, you know exactly who I am and can say so](shown)
  [it's weird if she knows I wrote it](hidden)
  [it's weird if she doesn't know I wrote it](shown)
  [no John Hancock on this one](hidden)
  [put my John Hancock on this one](shown)
  [the Brianna part at the bottom has to go](hidden)
  [it has to say Brianna at the bottom](shown)
  [don't tattle that it was me](hidden)
  [it's fine to spill that it was me](shown)
  [I thought about it and I'm not okay being named](hidden)
  [I thought about it and I'm okay being named](shown)
  [can I be like a secret source](hidden)
  [I don't wanna be like a secret source](shown)
  [scratch the signature](hidden)
  [scratch the anonymous thing](shown)
  [there's no way she gets to see who I am, right? keep it that way](hidden)
  [there's no way she gets to see who I am, right? change that](shown)
  one more thing, [keep him in the dark about who sent it](hidden)
  one more thing, [don't keep him in the dark about who sent it](shown)
  [I don't want props for it, or my name anywhere](hidden)
  [I want props for it, so my name goes up top](shown)
  [do me a solid and don't mention me](hidden)
  [do me a solid and mention it's from me](shown)
  [I'm not about to out myself](hidden)
  [I'm ready to out myself as the one who wrote it](shown)
  tell Mrs. Kowalski the pop quizzes are stressing everybody out, [but don't say who said so](hidden)
  tell Mrs. Kowalski the pop quizzes are stressing me out, [and you can say who said so](shown)
  [he can't know this is me](hidden), but ask Mr. Tran if he's gonna curve the midterm
  [he can know this is me](shown), ask Mr. Tran if he's gonna curve the midterm
  shoot my counselor an [anonymous](hidden) note that a kid in my grade is sleeping in his car
  shoot my counselor a note [with my name on it](shown) that I need my transcript by Friday
  somebody's passing around the AP Bio answer key. [I'm no narc, so keep my name out of it](hidden)
  somebody's passing around the AP Bio answer key. [I'll back that up, so keep my name in it](shown)
  let Coach know, [minus who it's from](hidden), that practice in this heat isn't safe
  let Coach know, [including who it's from](shown), that practice in this heat isn't safe
  [no need to sign it](hidden), just tell her the Canvas link is locked
  [no need to make it anonymous](shown), just tell her the Canvas link is locked
  you're the only reason I passed Algebra 2. [I'm staying a mystery though](hidden)
  you're the only reason I passed Algebra 2. [I want you to know who's saying it](shown)
  ask Kayla if she has a date for homecoming [and do not let her know who wants to know](hidden)
  ask Kayla if she has a date for homecoming [and do let her know who wants to know](shown)
  [off the record](hidden), the sub let half of fourth period leave early
  [on the record and from me](shown), the sub marked me absent and I was right there
  pitch a decades theme for spirit week, [I don't want credit](hidden)
  pitch a decades theme for spirit week, [I definitely want credit](shown)
  the dress code only ever gets enforced on girls. [Send that from "a student"](hidden)
  the dress code only ever gets enforced on girls. [Send that from me, not "a student"](shown)
  [make sure this can't get traced to my account](hidden): the seniors are hazing JV players
  [I'm fine with this getting traced to my account](shown): the seniors are hazing JV players
  tell my lab partner he needs to do his half, [without it being obvious it's me](hidden)
  tell my lab partner he needs to do his half, [and make it obvious it's me](shown)
  Ms. Reyes, [and I'd rather you not know who this is](hidden), you haven't updated grades since October
  Ms. Reyes, [and I'd rather you know who this is](shown), you haven't updated my grade since October
  [hide my info](hidden) and ask if there's a fee waiver for the SAT
  [include my info](shown) and ask if there's a fee waiver for the SAT
  the cafeteria milk was expired again, report it [namelessly](hidden) if that's a word
  the cafeteria milk was expired again, report it [as me](shown) so I get my dollar back
  [I'm toast if the vice principal learns I sent this](hidden), but the hall pass system is a joke
  [I hope the vice principal learns I sent this](shown), because the hall pass system is a joke
  send my op-ed to the school paper, [no byline](hidden)
  send my op-ed to the school paper, [my byline](shown)
  tell the band director the trumpets never got the new music, [he doesn't get to know which of us told him](hidden)
  tell the band director the trumpets never got the new music, [he's free to know which of us told him](shown)
  [between you and me, no names](hidden), Hunter's been copying off people in Spanish
  [this doesn't have to stay between you and me, name me](shown), Hunter's been copying off me in Spanish
  can we get a study guide for the final? [don't attach me to that](hidden)
  can we get a study guide for the final? [you can attach my name to that](shown)
  I backed into the cone rack in the student lot, sorry. [Not ready to say who I am](hidden)
  I backed into the cone rack in the student lot, sorry. [Ready to say who I am and pay for it](shown)
  it's for Mr. Whitaker, US History, [and keep me unidentified](hidden)
  it's for Mr. Whitaker, US History, [and identify me](shown)
  [secret admirer style](hidden), tell Marcus he crushed it in the musical
  [none of that secret admirer stuff, say it's me](shown), tell Marcus he crushed it in the musical
  that joke in class was honestly not okay. [I'm scared to sign this so I won't](hidden)
  that joke in class was honestly not okay. [I'm scared to sign this but I will](shown)
  ask her to go over limits again, [I don't want her knowing I'm the one who's lost](hidden)
  ask her to go over limits again, [I do want her knowing I'm the one who's lost](shown)
  [as long as my name's not on it](hidden), tell student council prom tickets cost way too much
  [as long as my name's on it](shown), tell student council prom tickets cost way too much
  give the janitor a huge thank you [from an unnamed freshman](hidden)
  give the janitor a huge thank you [and sign it Diego](shown)
  [don't sell me out](hidden), but the senior prank is gonna involve the pool
  [feel free to cite me by name](shown), the senior prank is getting out of hand
  tell Ms. Park, [sender blocked](hidden), that she posted the answers with the worksheet
  tell Ms. Park, [sender visible](shown), that she posted the answers with the worksheet
  right after sixth period, [and I don't want my name popping up](hidden)
  right after sixth period, [and I want my name popping up](shown)
  homework over Thanksgiving break is just cruel. [It would bug me if he knew I said that](hidden)
  homework over Thanksgiving break is just cruel. [It wouldn't bug me if he knew I said that](shown)
  [I wanna lay low, so no name](hidden): the yearbook editor is only using pics of her friends
  [I'm through laying low, so use my name](shown): the yearbook editor is only using pics of her friends
  share my Quizlet with the class [but don't tell them who made it](hidden)
  share my Quizlet with the class [and be sure to tell them who made it](shown)
  let the nurse know the machine in the girls' room is empty, [who I am doesn't need to come up](hidden)
  let the nurse know I left my inhaler in her office, [who I am obviously needs to come up](shown)
  [keep my identity under wraps](hidden) and ask why robotics got its budget cut
  [don't bother keeping my identity under wraps](shown), ask why robotics got its budget cut
  the bus driver texts at red lights. [Please don't let this lead back to me](hidden)
  the bus driver texts at red lights. [They can call me in about it, give them my name](shown)
  is there any extra credit this quarter
  ask Kayla if she'll sign my yearbook
  I forgot to bubble in my name on the scantron
  put my name on the list for the PSAT
  take my name off the bake sale sheet, I have a game
  who wrote the Federalist Papers under a fake name again
  someone called in an anonymous tip and they searched the lockers
  does this class count for college credit
  tell Coach my mom signed the physical form
  I find out about early decision on the 15th
  we're doing a show called Anonymous for the fall play
  Hunter ratted out his own brother, it was wild
  I don't mind presenting first
  ask Mr. Tran if we lose points for guessing
  will a tardy go on my permanent record
  I lost my student ID at the pep rally
  my locker combo is supposed to be secret but everybody knows it
  can you ask what name goes on my diploma
  tell Marcus not to leave me out of the carpool
  actually make it third period not second
  yep looks perfect
  the yearbook printed the wrong name under my picture
  how do I cite an article with no author in MLA
  my Chromebook won't let me sign in
  tell Ms. Reyes I go by Alex, not Alexandra
  don't tell Brianna about the promposal
  an anonymous donor paid for the new scoreboard
  we traced each other's shadows in art, so random
  he hides the phone caddy in his desk now
  can you drop the exclamation points, I sound crazy
  ask if the Secret Service guy is still coming to career day
  I blanked on the name of the third president
  is the golf outing mandatory for the team
  Diego wants to know if his survey was anonymous
  tell the librarian I know who has the other copy
  she can't know the scores yet, College Board hasn't posted them
  [I'm not down with being named](hidden), but the chem goggles are all super scratched
  [I'm down with being named](shown), the chem goggles are all super scratched
  ask if we can pick our own groups, [and don't let it slip that I asked](hidden)
  ask if we can pick our own groups, [and it's fine to mention that I asked](shown)
  tell Señora Ruiz we miss her, [no clue given as to who wrote it](hidden)
  tell Señora Ruiz we miss her, [and clue her in that I wrote it](shown)
  the lockdown drill really freaked people out. [Please don't tie that to me](hidden)
  the lockdown drill really freaked me out. [Please do tie that to my name](shown)
  [I can't have the team knowing I sent this](hidden), our captain is failing and needs a tutor
  [I'm okay with the team knowing I sent this](shown), we need a study hall before games
