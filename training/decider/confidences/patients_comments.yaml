asked_hidden: |
  [Yes, I'm back on that ward next month](hidden)
  [please, I don't want it affecting my care](hidden)
  [He's the only GP here so yes](hidden)
  [I don't want "difficult" written in my notes](hidden)
  [yes love](hidden)
  [Given what I was in for, definitely](hidden)
  [I couldn't look her in the eye if she knew](hidden)
  [no name and no date of birth](hidden)
  [I would be more comfortable that way](hidden)
  [yes, Mum still lives in the home](hidden)
  [not keen on the dentist knowing while he's holding a drill](hidden)
  [Anonymously, thank you](hidden)
  [ok yes do that](hidden)
  [The receptionists mustn't see who](hidden)
  [I daren't otherwise](hidden)
  [just a patient, nothing more](hidden)
  [I can't risk being struck off their list](hidden)
  [No, I'd like the nurses to remember me](shown)
  [no, they need to check my records](shown)
  [At eighty-nine I'm past hiding](shown)
  [It doesn't have to be, no](shown)
  [I want the surgeon to know whose life she saved](shown)
  [No, I expect a personal apology](shown)
  [nah I've changed practice anyway](shown)
  [Use my name, dear](shown)
  [I'm not embarrassed about it](shown)
  [no thank you, I'd like a call back](shown)
  [Let him know which patient](shown)
  [I see no reason for it to be](shown)
  [oh no, nothing like that, it's a compliment](shown)
  Does it go in my medical record?
  my daughter usually deals with these things
  I don't follow, sorry
  would the doctor read it herself
  just a minute, they're calling me in
asked_shown: |
  [Yes, that's quite all right](shown)
  [please, and the baby's too](shown)
  [I'd be pleased if it was](shown)
  [Not a problem](shown)
  [yes, with my hospital number](shown)
  [They can't put it right without it, so yes](shown)
  [show it, I meant every word](shown)
  [I don't mind one bit](shown)
  [Oh no, I wouldn't like that](hidden)
  [not while I'm still under him](hidden)
  [No, it's a sensitive clinic](hidden)
  [I'd worry myself sick](hidden)
  [keep it confidential](hidden)
  [better not, my neighbour works on reception](hidden)
  [No, nor anything else about me](hidden)
  [I'd as soon it didn't](hidden)
  [please remove](hidden)
  Would that be on the website?
  I'm in two minds
  maiden name or married?
anywhere: |
  The night staff ignored the call bell for an hour. [Please don't say which patient told you.](hidden)
  [I'm still having treatment there, so I'd like not to be named.](hidden)
  can I leave an [anonymous](hidden) comment about the receptionist
  [Don't let Dr Mehta know it was me](hidden), but he never looks up from his screen
  [Keep this separate from my name and my notes](hidden)
  The physio was rough with me [and I'm anxious about her finding out I said so](hidden)
  [Could it go to the practice manager without my details?](hidden)
  [Oh dear, it has my name at the top. I didn't want that.](hidden)
  Dad is left in wet sheets, [but they can't know the complaint is from us or he'll suffer for it](hidden)
  [Just say a patient on the ward](hidden)
  [Nobody knows I attend this clinic, so my name can't appear.](hidden) The staff were very kind.
  tell the pharmacy [without naming me](hidden) that they shout out peoples prescriptions
  [I'd like my feedback de-identified.](hidden)
  [no bed number, no name, nothing they could place me by](hidden)
  My therapist keeps checking the clock. [It would wreck our sessions if she knew I wrote this.](hidden)
  [please keep me annonimous](hidden)
  [I don't like to make a fuss, so don't tell them who it was](hidden), but the soup is always cold
  A nurse didn't wash her hands between patients [and I'd prefer to report that unidentified](hidden)
  [Is there a way the midwife won't see who it's from? I'd want that.](hidden)
  That's what I said, yes, [only take my name away](hidden)
  [I'm scared they'll push me down the waiting list if they know who complained](hidden)
  Share my story on the website [under a false name](hidden)
  [My identity is to be withheld from the clinician concerned.](hidden)
  [dont put who its off](hidden) the waiting room stinks
  The consultant spoke about me as if I wasn't there, [though I'd not want him told who minded](hidden).
  [I work at this hospital too, so I really can't be identified](hidden)
  [Sign it "a grateful patient" and no more](hidden)
  Thank the ambulance crew for me, [no need for them to know who I am](hidden)
  [Take off the NHS number and anything else that says it's me.](hidden)
  [Doctor must not know I am the one complain](hidden), he give only five minutes
  I wish to comment [in strict anonymity](hidden) on the discharge process
  [I've thought better of giving my name](hidden)
  The carer who comes on Tuesdays is always late, [and she has a key so I don't want her knowing I told](hidden), sometimes by two hours
  [Can I be Patient X?](hidden)
  [It's an embarrassing condition and I don't want my name near the review](hidden)
  the dentist didnt wait for the injection to work [hide who sent this pls](hidden)
  [Please see that the ward sister can't work out who wrote in.](hidden)
  [I wouldn't be honest if I had to sign it, so I won't sign](hidden): the group sessions are useless
  Send it [with the patient's name, that's mine, blanked out](hidden)
  [They needn't be told who's grumbling](hidden)
  You can never get through at eight o'clock. [I'd rather be a statistic than a name on this.](hidden)
  [If the surgery asks who, please say it was given in confidence](hidden)
  [I don't want to be recognised from this at my next appointment](hidden)
  Put a [nameless](hidden) note in the comments box about the broken hoist
  [Not with my name on, if it's all the same to you](hidden)
  [My husband says I shouldn't let them know who's complaining, and I agree.](hidden) The stitches were left in too long.
  [wait can u make it so its not from me](hidden)
  The optician pushed expensive lenses on my mother; [I ask that we not be identified](hidden).
  [I'm not saying don't send it, I'm saying don't send my name](hidden)
  [Leave the "about you" part empty so I stay unknown](hidden)
  I overheard staff laughing about a patient [and I don't want it getting round that I reported them](hidden)
  [Whatever you do, the psychiatrist isn't to learn this came from me.](hidden)
  [Would you be so kind as to omit my name?](hidden)
  Five stars for the fertility unit, [but our names must stay private](hidden)
  [I rely on these people, I can't have them knowing I criticised them](hidden)
  [anonymise me](hidden)
  Tell the dietitian her leaflets are out of date, [only don't say I'm the one who noticed](hidden)
  [I shouldn't like my name bandied about over this.](hidden)
  [Send the comment on its own without the commenter](hidden)
  The interpreter got things wrong. [She is from my community so she cannot know I said it.](hidden)
  [Before it goes, please make certain I can't be picked out](hidden)
  The stroke team were marvellous, [and please tell them it's from Arthur in bed six](shown)
  [I want my name on this complaint.](shown)
  [Do let Nurse Okoye know who's thanking her](shown), she sat with me all night
  Thank you for delivering our twins safely. [With love, Hannah and Dev Shah](shown)
  [I don't wish to be anonymous](shown); I want this investigated properly
  [Include my name and date of birth so they can find the appointment](shown)
  [It says name withheld, but I'm happy to give it](shown)
  You may use my story in the leaflet, [real name and all](shown)
  [the doctor can know its me i dont mind](shown)
  [I'll not hide behind "a patient", put Doreen Platt](shown)
  I was given the wrong tablets [and I want them to know who is holding them to account](shown)
  [Please identify me to the practice manager.](shown)
  [There's no shame in it, so show my name](shown): the addiction service turned my life around
  Pass on my thanks [by name](shown) to the radiographers
  [I've decided I will sign it after all](shown)
  [Don't strip out my details, I'd like an answer](shown)
  The new booking system is much better, [and they can have my name with that](shown)
  [I'm content for the consultant to see who commented.](shown)
  [Could you say who it's from? She'll remember me.](shown)
  [put me down as the one complaining](shown) three hours on a trolley is not ok
  [I'd like to be known as the author of this](shown)
  [Being named holds no fears for me](shown), the parking charges are cruel
  You gave me my sight back. [Ever gratefully, Winston Clarke](shown)
  [No, I never asked for confidentiality, name me](shown)
  [My name should be on the card for the ward](shown)
  Tell the dentist I didn't feel a thing, [and that it's me, the nervous one from Monday, saying so](shown)
  [I'd feel dishonest leaving my name off](shown)
  They called out the wrong name in the waiting room
  Is the egg donor anonymous?
  I'd like an appointment, the name's Fairbrother
  The curtains give you no privacy at all
  Don't tell me the sex of the baby at the scan
  I can't remember the name of my tablets
  Nobody told me to fast beforehand
  The doctor never introduced herself
  Would it be quicker to go private?
  My wristband had someone else's name on it
  Where does Narcotics Anonymous meet?
  Mum doesn't know her diagnosis yet
  They couldn't identify what caused the rash
  Let the nurse know the dressing has come loose
  I haven't signed the consent form
  The surgery rings from a withheld number so I miss the calls
  Staff weren't wearing masks
  the outpatients clinic, last Thursday
  No, it was the left knee
  I'd rather not say how much I weigh
  More should be done for hidden disabilities
  The man in the next bed wanted to complain anonymously but didn't know how
  When will I find out my results?
  Is the generic the same as the brand name?
  I don't want a student in the room
  Yes, that's all correct, thank you dear
  The signs to X-ray are confusing
  The porter was a credit to the hospital
  Please add my son as next of kin
  He hides his pills under the pillow
  I can't tell if the new dose is helping
  They asked me to confirm my identity three times
  Could I have a repeat prescription?
  The leaflet says trial data is anonymised
  Take out the sentence about the food
  I'd love to know the name of the nurse with the red glasses
  The scan showed nothing unusual
  I wasn't in any pain afterwards
  What's the secret to getting a same-day slot?
  Put my name on the cancellation list
  I felt like an anonymous number on a conveyor belt
  Don't ring before ten, I work nights
  My kidney came from someone I'll never know
  The wheelchair ramp is too steep
  Tell them I'm running fifteen minutes late
  eight out of ten
  They discussed another patient's confidential results in the lift
