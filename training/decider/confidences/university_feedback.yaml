asked_hidden: |
  [yes, he's second marker on my dissertation](hidden)
  [Definitely anonymous](hidden)
  [I assumed it already was, so please](hidden)
  [can't risk it with funding decisions coming up](hidden)
  [yeah I might want her as a supervisor one day](hidden)
  [no identifying info at all please](hidden)
  [Absolutely, academia is a small world](hidden)
  [wouldn't have written that otherwise lol](hidden)
  [keep it blind](hidden)
  [Yes is better, I not want professor know me](hidden)
  [I don't fancy explaining myself in office hours](hidden)
  [y](hidden)
  [until I've graduated and ideally forever](hidden)
  [go with the nameless option](hidden)
  [not a chance I'm owning up to this one](hidden)
  [sure, safer that way](hidden)
  [the department shouldn't be able to tell it's me](hidden)
  [no, attribute it](shown)
  [Nope, I've already passed the module](shown)
  [I'm the course rep, they should see it's from me](shown)
  [doesn't need to be](shown)
  [No need, I told her the same in the seminar](shown)
  [I'd like the convenor to be able to follow up with me](shown)
  [n](shown)
  [anonymous comments get ignored so no](shown)
  [I'm fifty-two, I'm not frightened of a lecturer](shown)
  [open is fine by me](shown)
  [No, is okay, he can see my name](shown)
  [never been one for hiding](shown)
  [rather not, I want him to remember me](shown)
  does this go out before or after marks are released
  what's the default?
  depends who's on the panel
  hang on I'm in a lecture
  is the rating out of five or ten
asked_shown: |
  [yep, and my student number](shown)
  [Of course](shown)
  [no problem with that](shown)
  [display it, it's all positive anyway](shown)
  [might as well](shown)
  [I wouldn't want it left off](shown)
  [yes so the TA knows which lab group](shown)
  [can't hurt](shown)
  [not before the exam board meets](hidden)
  [nope nope nope](hidden)
  [redact it](hidden)
  [God no, she chairs my committee](hidden)
  [I'd be happier if it wasn't](hidden)
  [just put second-year student](hidden)
  [that would be academic suicide](hidden)
  [Please no, I am worry for my grade](hidden)
  [let's not](hidden)
  where would it appear?
  I'll come back to that one
  is that what the union recommends
anywhere: |
  The lecture recordings have no audio. [Please submit this without my student ID or name.](hidden)
  [He's grading my thesis so this absolutely cannot have my name on it](hidden)
  I want to leave an [anonymous](hidden) evaluation for ECON201
  [de-identify this before it goes to the lecturer](hidden)
  Prof Lindqvist cancels office hours every week [but I don't want to be on her radar for saying so](hidden)
  [Can you make sure the module leader can't see who submitted it?](hidden)
  [Off the record as to who's speaking](hidden), the TA teaches better than the professor
  the reading list costs £300 [pls scrub my details](hidden)
  [I am international student and I wish my name is not showed](hidden). The tutor speaks very fast.
  [hold on, it's got my uni login on it, that needs to go](hidden)
  Tell Dr Abara, [minus my name](hidden), that problem set 4 had no solutions posted
  [I still need a letter of recommendation from him, so leave me unidentified](hidden)
  [File it as coming from an unnamed postgrad.](hidden)
  Lab safety is being ignored [and my PI must never learn I raised it](hidden)
  [I'd like the same anonymity reviewer 2 gets](hidden)
  [keep me anonymus](hidden) the seminar is just him reading slides
  Group marks reward freeloaders. [I don't want my groupmates or the tutor tracing this to me.](hidden)
  [Could my comment be mixed in with the rest so nobody can tell it's mine?](hidden)
  [Sender undisclosed, please.](hidden)
  Feedback took eleven weeks, [and given that I'm resitting with her I'd best not be named](hidden)
  [untick the box that shares my name](hidden)
  [I fear repercussions if I'm identified](hidden), but supervision meetings have stopped altogether.
  two stars for the stats module [and no byline](hidden)
  [Don't let the faculty office match this to my record](hidden)
  [What I write next shouldn't be linked to my account.](hidden)
  The placement was badly organised; [I'm asking for my identity to be protected](hidden).
  [any way to post this as a guest so he doesnt see its me](hidden)
  Looks right, [only I'd meant it to go in unattributed](hidden)
  [Neither my name nor my initials should appear.](hidden)
  she mocks wrong answers [and i really dont need her knowing i brought it up](hidden)
  [Mask the author field](hidden)
  [As the only mature student I'm easy to spot, so remove anything that points to me.](hidden)
  please relay [anonymoulsy](hidden) that the quiz timer is broken
  [My scholarship depends on this man. He can't know I complained.](hidden)
  [I do not consent to my name being passed to teaching staff.](hidden)
  The field course was brilliant, [but keep my name off so it doesn't look like sucking up](hidden)
  [just call me Student A](hidden)
  [Is it ok if the dean doesn't get told who I am?](hidden) The exam had two misprints.
  [I'd not be unhappy to go unnamed here](hidden)
  Tutorials have thirty people in them, [say a student mentioned it and leave it there](hidden), which is hardly a tutorial
  [oops I signed it out of habit, cut that](hidden)
  [Bring it up at the staff-student committee without saying who asked](hidden)
  The slides are inaccessible to screen readers. [I'd prefer not to out myself as the person reporting it.](hidden)
  [no attribution thanks](hidden)
  [Chatham House rule on who said this](hidden): the new curriculum is a mess
  he reuses the same exam every year [dont let it get out that i told them](hidden)
  [Please, the teacher must not to know who is writing](hidden)
  [I'm staying faceless on this one](hidden)
  Send the course team a [name-free](hidden) comment about the 8am slot
  [Before you submit, make me unidentifiable.](hidden)
  Attendance is being faked with shared codes [and I'd be a pariah if anyone knew I'd said](hidden)
  [I only give honest evals when my name's hidden, so hide it](hidden)
  [can the lecturer be kept in the dark about who wrote this](hidden)
  The rubric changed after we submitted. [Name withheld for obvious reasons.](hidden)
  [Set the visibility of my name to nobody](hidden)
  [I'd like to be a data point, not a name](hidden), so just log that the workload is too high
  fine to send [as long as it doesn't say who from](hidden)
  [It mustn't be possible to work backwards to me.](hidden)
  The demonstrator was hungover again, [though you never got that from me](hidden)
  [I'd appreciate discretion about my identity](hidden) when you pass this to the programme director
  [No, not as Priya Nair. As nobody.](hidden)
  [Feel free to use my name](shown), this was the best module of my degree
  The marking criteria contradict the handbook [and I'm willing to be identified in saying so](shown)
  [I waive anonymity.](shown)
  [put my name and student number on so they can look into it](shown)
  Thanks for a superb term. [Best, Tomasz Wrona, MSc Physics](shown)
  [I graduate in June, let him know exactly who wrote it](shown)
  [Don't anonymise mine](shown)
  You can use this in the prospectus [with my name next to it](shown)
  [I want Dr Sato to know this praise is from me](shown)
  [why does it say anonymous student? I want it under my name](shown)
  I'd like to give [attributed](shown) feedback on the ethics course
  [I've nothing to lose by being named](shown), so: the lectures were unprepared
  [Is fine for me that professor sees who I am](shown)
  [List me as the author of the complaint.](shown)
  the coding labs need more helpers [happy for them to know its me and get in touch](shown)
  [I'm not interested in sniping from the shadows, name me](shown)
  [Cite me on that](shown)
  [I'd hate for her to suspect someone else, so say it was me.](shown)
  The timetable clashes with childcare, [and please do say who raised it](shown).
  [switch mine from anonymous to named](shown)
  [Identify me as the second-year rep, Callum Reid.](shown)
  [No reason to keep my identity back](shown), I just think week 6 should come earlier
  [I'd like my name to travel with the comment](shown)
  Excellent supervision throughout; [I'll gladly sign that](shown).
  [It should not go in without my name.](shown)
  [can he see its from me? id like him to](shown)
  [For transparency, show who submitted this](shown): the peer grading is broken
  Anonymous marking should be used for all the essays.
  The lecture on anonymous functions lost everybody
  Tell Dr Kerr the namespace example doesn't compile
  I left my name off the cover sheet by accident
  The hidden test cases don't match the spec
  please don't release the solutions until Friday
  Book the group study room in the name of Okafor
  My repo is private so the TA couldn't open it
  We never learned who the external examiner was
  The module on data anonymisation was really useful
  I can't identify which reading goes with which week
  He doesn't credit the authors of the figures he uses
  someone posted an anonymous rant on the course forum
  four out of five
  It's the Tuesday seminar, not the Monday one
  I don't think the prerequisites were clear
  She knows everyone's name by week two, which is lovely
  Our interviewees were promised confidentiality
  The sign-in sheet never reaches the back row
  Could the library get more copies of the core text?
  I didn't know the exam was open book
  How do I change my preferred name on the portal?
  The identity matrix proof was skipped
  what percentage of students give feedback anonymously
  Tell him nobody can find the lecture theatre
  Hidden Markov models deserve two weeks, not one
  I need ten more credits to progress
  Go ahead and submit it
  Drop the last sentence, it's too harsh
  My flatmate wants her complaint kept anonymous, who does she email?
  The guest speaker wouldn't reveal which company she worked for
  Don't make us buy his own textbook
  The peer reviews were double blind and oddly hostile
  I'd rather not say what mark I got
  Variable names in the starter code are meaningless
  the discussion board hides older posts
  Let her know the link on Moodle is dead
  Is the transcript sent to my home address?
  No one showed up to teach us in week nine
  We covered public and private keys far too quickly
  I can't remember the lecturer's name, tall with a beard
  My supervisor hasn't signed the ethics form
  Introduction to Linguistics
  The cameras-off policy made seminars feel very anonymous
  I'm not unhappy with the course overall
  Can I see what I submitted last semester?
  The dissertation title is still a secret even from me
