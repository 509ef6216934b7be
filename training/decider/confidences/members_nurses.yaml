asked_hidden: |
  [Yes, she writes my reference](hidden)
  [No, she wrote my reference and she knows I mean well](shown)
  [I'd be on nights until I retire if she knew](hidden)
  [I retire in May, she can know what she likes](shown)
  [treat me like patient data](hidden)
  [I sign my notes and I'll sign this](shown)
  [no, she mustn't be able to tell who](hidden)
  [no, she must be able to tell who](shown)
  [yes please, I'm only a student here](hidden)
  [yes I thought about that, but I want my name there](shown)
  [de-identify me please](hidden)
  [identify me, by all means](shown)
  [I don't not trust her, but I'd sleep better unnamed](hidden)
  [I don't see why she shouldn't know](shown)
  [my visa is tied to this hospital, I cannot take the risk](hidden)
  [I have done nothing wrong so why I should hide](shown)
  [mm yes](hidden)
  [oh no need](shown)
  [as far as Sister's concerned it blew in through the window](hidden)
  [Sister should hear it as coming from me](shown)
  [we all saw what happened to Joy when she raised it](hidden)
  [Joy put her name to hers and I won't leave her standing alone](shown)
  [a nurse on the unit, that's all she gets](hidden)
  [Keisha Bell, RN, that's what she gets](shown)
  [id die if she brought it up with me at handover](hidden)
  [id love it if she brought it up with me at handover](shown)
  [Please. Whistleblowers don't last long in this trust.](hidden)
  [Please don't. Unsigned concerns go in the bin in this trust.](shown)
  [I can do without being labelled difficult](hidden)
  [I'm already labelled difficult, sign away](shown)
  [nope, not giving her my name](hidden)
  [nope, give her my name](shown)
  [yeah I have to scrub in with him tomorrow](hidden)
  [yeah he's gonna know it's me regardless so just put it](shown)
  [It's the only way I'd dare](hidden)
  [That would feel like going behind her back](shown)
  [rather not be the face of this](hidden)
  [quite happy to be the face of this](shown)
  [if it isn't, I'm not sending it](hidden)
  [if it is, she can't reply to me, so no](shown)
  [mask on for this one](hidden)
  [mask off for this one](shown)
  [my band 6 interview is next week, enough said](hidden)
  [I need it in my portfolio as my suggestion, so no](shown)
  [ya keep me outta the chart so to speak](hidden)
  [na I want it documented that I spoke up](shown)
  [she doesn't need to know which of us cracked](hidden)
  [she needs to know which of us to sit down with](shown)
  [Kindly withhold my particulars](hidden)
  [Kindly include my particulars](shown)
  [no good can come of her knowing](hidden)
  [no harm can come of her knowing](shown)
  [too tired for the fallout, hide me](hidden)
  [too tired for games, just say its me](shown)
  [absolutely, that man never forgets a name](hidden)
  [absolutely not, I want him to remember my name](shown)
  [anonymus yes](hidden)
  [not anonymus thx](shown)
  [I'm not brave enough for the alternative](hidden)
  [I'm not so frightened of her as all that](shown)
  [No, I mean yes, I don't want to be recognised](hidden)
  [Yes, I mean no, I do want to be recognised](shown)
  [let her think it could be any of the day staff](hidden)
  [I won't have her suspecting the rest of the day staff](shown)
  does this count as a formal incident report?
  call bell, back in a sec
  would she still be able to answer?
  I really can't decide
  it's ward 9 by the way, not 19
  is that what the union recommends
asked_shown: |
  [Yes, with my job title too](shown)
  [Yes to the ward, no to my name](hidden)
  [I've no objection](shown)
  [I've no wish to be hauled in front of matron](hidden)
  [pls do, its a thank you](shown)
  [pls dont, she signs off my competencies](hidden)
  [of course](shown)
  [heavens no](hidden)
  [no sense leaving it out, I'm the only man on the unit](shown)
  [no sense handing her a scapegoat](hidden)
  [she can't swap my shift without it](shown)
  [she can fix the fridge without it](hidden)
  [no, don't hide it](shown)
  [no, do hide it](hidden)
  [sure, I stand by every word](shown)
  [that would be career suicide](hidden)
  [it is okay ma'am can see my name](shown)
  [I prefer ma'am will not see my name](hidden)
  married name or the one on my badge?
  can I read it through once more
anywhere: |
  [Sorry, I've lost my nerve, take my name out](hidden)
  [Sorry, I've found my nerve, put my name back](shown)
  [reading it back, I don't want her knowing that's me](hidden)
  [reading it back, I do want her knowing that's me](shown)
  all correct [except I shouldn't appear on it](hidden)
  all correct [except I should appear on it](shown)
  [redact me](hidden)
  [unredact me](shown)
  [she'll go through the off duty to work out who, so give her nothing](hidden)
  [she'll go through the off duty to work out who, so just tell her](shown)
  [can the from line just say staff](hidden)
  [can the from line say me instead of staff](shown)
  [I have to work under her for three more years, she can never know I wrote this](hidden)
  [I've worked beside her for thirty years, she ought to know I wrote this](shown)
  ok to go [so long as it can't be linked to me](hidden)
  ok to go [so long as she knows who to come back to](shown)
  [not even my initials](hidden)
  [not just my initials, the full name](shown)
  [I am new in this country and I don't want that they mark me as the complainer](hidden)
  [in my country we say such things with open face, so write who I am](shown)
  [oh god it says Siobhan at the top, remove that](hidden)
  [oh it doesn't say Siobhan anywhere, she should see it's me](shown)
  [I'd prefer not to be thanked or blamed, just unknown](hidden)
  [thanked or blamed, I'd prefer to be known](shown)
  [think of me as Jane Doe](hidden)
  [I'm not a Jane Doe, use my name](shown)
  [after that huddle there's no way I'm signing](hidden)
  [after that huddle there's no way I'm not signing](shown)
  [draw the curtains round who sent it](hidden)
  [no need to draw the curtains round who sent it](shown)
  [My preceptor says to leave myself off, so let's do that](hidden)
  [My preceptor says to own it, so let's do that](shown)
  [wait i dont want to get called into her office over this, she cant know its mine](hidden)
  [wait i actually want a meeting over this, she has to know its mine](shown)
  [It mustn't be obvious who wrote it](hidden)
  [It mustn't be a mystery who wrote it](shown)
  [please protect your source](hidden)
  [please cite your source, which is me](shown)
  nearly. [I'd like to vanish from it altogether](hidden)
  nearly. [I'd like my part in writing it acknowledged](shown)
  [switch me to nameless](hidden)
  [switch me to named](shown)
  [I can't risk my license over being the one who said it](hidden)
  [to protect my license it needs to show I was the one who said it](shown)
  [who I am stays between you and me](hidden)
  [who I am needn't stay between you and me](shown)
  [I wouldn't be unhappy if she never found out who](hidden)
  [I wouldn't be unhappy if she found out who](shown)
  [thats harsher than i thought, better not come from me](hidden)
  [thats gentler than i thought, it can come from me](shown)
  [I don't want a reply, I want to be untraceable](hidden)
  [I don't want to be untraceable, I want a reply](shown)
  [leave her guessing about the author](hidden)
  [don't leave her guessing about the author](shown)
  send, [but my head stays below the parapet](hidden)
  send, [and I'll put my head above the parapet](shown)
  [The less she knows about who I am the better](hidden)
  [The sooner she knows it's me the better](shown)
  [undo the bit where I agreed to be named](hidden)
  [undo the bit where I asked not to be named](shown)
  Tell Sister Okafor two nurses for 28 beds isn't safe, [and please don't say which of the two said so](hidden)
  Tell Sister Okafor two nurses for 28 beds isn't safe, [and please do say it was me who said so](shown)
  [I'd be frozen out if they knew I told](hidden), but the night team are sleeping through obs rounds
  [They can freeze me out if they like, name me](shown), the night team are sleeping through obs rounds
  I need to raise an [anonymous](hidden) concern with the charge nurse
  I need to raise a concern with the charge nurse, [openly, as myself](shown)
  let Dr Rao know, [without revealing which nurse](hidden), that nobody can read his prescriptions
  let Dr Rao know, [and he can be told which nurse](shown), that nobody can read his prescriptions
  havent had a break in five shifts. tell Maureen [but not who from](hidden)
  havent had a break in five shifts. tell Maureen [and who from](shown)
  [As far as matron is concerned nobody sent this.](hidden) The sluice has been flooding for a fortnight.
  [Matron may as well know I sent this.](shown) The sluice has been flooding for a fortnight.
  ask Carla why the same people always get Christmas off, [she'd take it out on me so I can't be the asker](hidden)
  ask Carla why I never get Christmas off, [she'll need to see who's asking](shown)
  The color-coded handoff sheet works great. [I'd blush if she knew who was gushing, so don't tell.](hidden)
  The color-coded handoff sheet works great. [Let her know who's gushing.](shown)
  [keep my name well clear](hidden), the controlled drugs count was signed without a second checker
  [keep my name attached](shown), the controlled drugs count was signed without a second checker
  kindly inform the manager that overseas nurses get the heaviest bay, [I fear for my sponsorship if I am known](hidden)
  kindly inform the manager that overseas nurses get the heaviest bay, [I am ready to be known for saying it](shown)
  Feedback for my mentor, [ideally without her twigging it's me](hidden): students need more than bed making
  Feedback for my mentor, [ideally so she knows it's me](shown): I need more than bed making
  [I'm not willing to be quoted](hidden) but tell Denise floating us to ICU untrained is dangerous
  [I'm not unwilling to be quoted](shown), tell Denise floating us to ICU untrained is dangerous
  hoist on bay C is out of service date, [pls dont make me the one who snitched](hidden)
  hoist on bay C is out of service date, [pls put me as the contact](shown)
  Tell Mr Hale he was rude to the HCA in theatre. [He's not to find out who was listening and told.](hidden)
  Tell Mr Hale he was rude to the HCA in theatre. [He's to know it's me pulling him up on it.](shown)
  [From a well-wisher who'll stay unnamed](hidden): Bernie, you held that family together last night
  [With love and my name on it](shown): Bernie, you held that family together last night
  message the educator that the sepsis module is out of date, [sender blank](hidden)
  message the educator that the sepsis module is out of date, [sender me](shown)
  [I don't want this following me to my next job so leave me unidentified](hidden). Our manager alters timesheets.
  [I'll repeat this at any hearing so go ahead and identify me](shown). Our manager alters timesheets.
  could you tell Priya her perfume sets patients off, [it'd wreck our friendship if she knew it was me](hidden)
  could you tell Priya her perfume sets patients off, [it'd wreck our friendship if I hid that it was me](shown)
  self scheduling would fix half of this, [let her think she thought of it, I don't exist](hidden)
  self scheduling would fix half of this, [and don't let her forget who thought of it](shown)
  [no name on this one](hidden) tell Tom the crash trolley wasnt checked all weekend
  [my name on this one](shown) tell Tom the crash trolley wasnt checked all weekend
  write to the director of nursing about parking fees [in a way that doesn't give me away](hidden)
  write to the director of nursing about parking fees [in a way that makes plain I'm the writer](shown)
  We're all close to quitting, [and I'd rather she not know who's saying it](hidden), so the ratios have to change
  We're all close to quitting, [and I'd rather she know who's saying it](shown), so the ratios have to change
  [Shield me on this](hidden): the agency nurse gave insulin without checking a sugar
  [Don't shield me on this, say who reported](shown): the agency nurse gave insulin without checking a sugar
  tell pharmacy's lead the discharge meds take five hours, [she doesnt need to know whos whinging](hidden)
  tell pharmacy's lead the discharge meds take five hours, [she can ring me about it, say whos whinging](shown)
  [Even if she begs, don't say who.](hidden) Lorna, the team feels you've stopped listening.
  [Even if it stings, do say who.](shown) Lorna, I feel you've stopped listening.
  send Gwen a [nameless](hidden) thank you for the pizza
  send Gwen a thank you for the pizza [and make sure she sees it's mine](shown)
  the new scrubs are see-through, tell procurement guy, [I'd be mortified to be identified](hidden)
  the new scrubs are see-through, tell procurement guy, [I'm past being mortified so sign it](shown)
  [being the newest I can't be seen to criticise](hidden), but handover starts late every single day
  [being the most senior I should be seen to say it](shown): handover starts late every single day
  Let Anita know the bed alarms get muted overnight. [You didn't get that from me.](hidden)
  Let Anita know the bed alarms get muted overnight. [You got that from me and can say so.](shown)
  ask Phil if the unit is closing, [dont want him knowing who's been listening to rumours](hidden)
  ask Phil if the unit is closing, [he'll be straight if he knows its me so tell him](shown)
  [It can't be known that I raised it](hidden), but one of the registrars smelled of drink
  [It can't be said later that I never raised it, so record my name](shown): one of the registrars smelled of drink
  note for Faith, [author withheld](hidden), your teaching session was rushed
  note for Faith, [author very much included](shown), your teaching session was brilliant
  we ran out of pads again tell the housekeeper [n dont mention me](hidden)
  we ran out of pads again tell the housekeeper [n mention im the one asking](shown)
  [I'm bank staff and they'd just stop booking me, so hide who I am](hidden). Nobody shows us the fire exits.
  [I'm bank staff with six other wards to go to, so say who I am](shown). Nobody shows us the fire exits.
  Tell the supervisor we needed a debrief after the code, [though I'd hate her to know who's struggling](hidden)
  Tell the supervisor we needed a debrief after the code, [and I want her to know it's me who's struggling](shown)
  [off the record as to who](hidden), tell Ruth the audit figures look massaged
  [on the record and from me](shown), tell Ruth the audit figures look massaged
  say to Imelda the allocation is unfair, [I only dare because she won't see my name](hidden)
  say to Imelda the allocation is unfair, [I would say the same in front of her so put my name](shown)
  Ask Sister why my, sorry, why annual leave keeps being refused. [She mustn't work out whose.](hidden)
  Ask Sister why my annual leave keeps being refused. [She'll have to be told whose.](shown)
  [I've a mortgage, I can't be the named complainant](hidden), but we're told not to log the falls
  [I've a conscience, I'll be the named complainant](shown): we're told not to log the falls
  tell the attending the 3am non urgent orders have to stop, [he can stay in the dark about who](hidden)
  tell the attending the 3am non urgent orders have to stop, [dont keep him in the dark about who](shown)
  Let Maureen know the staff room has become a store cupboard, [as from no one at all](hidden)
  Let Maureen know the staff room has become a store cupboard, [as from yours truly, by name](shown)
  [please I don't want to be pointed](hidden), tell in-charge the students are counted as staff
  [please she can point to me, no problem](shown), tell in-charge the students are counted as staff
  tell Sister bed 4 and bed 6 have the same surname
  the blood bottle went to the lab with no name on it
  let Dr Rao know the consent form is still unsigned
  the patient doesn't want her son to know the diagnosis
  ask Maureen if the audit data has been anonymised
  a relative rang and wouldn't say who he was
  tell Carla I've changed my name with the NMC
  Mr Dunn has been hiding his tablets in a tissue
  ask Denise to put me down for the cannulation day
  what's the generic name for that one, ask pharmacy
  Bernie's retirement do is a surprise so tell Tom to keep quiet
  someone left chocolates at the desk with no card
  tell Priya I know she swapped with Gwen
  we have an unidentified male coming up from ED
  remind Lorna that confidentiality training expires Friday
  the whiteboard shows patient names to the whole corridor
  i forgot to sign for the 2pm paracetamol, tell Anita
  tell Phil the donor's family want to stay anonymous
  ask Faith her secret for finding veins
  nobody told nights about the new admission
  who is the named nurse for room 12
  let Ruth know my ID badge won't open the drug room
  he goes to Alcoholics Anonymous on Tuesdays, tell the discharge nurse
  Imelda deserves the credit for catching that error
  I can never remember the new consultant's name
  tell matron contact tracing is finished for bay B
  does the course count for CE credit
  the fever came out of nowhere, let the resident know
  please tell to Joy her fob watch is with me
  she didn't recognise me with my mask on lol
  the recipient is Sister Okafor on Elm ward
  tell Tom bed 9 is showing signs of delirium
  ask Gwen whether the family have been told
  make it sound less cross
  tell Carla I can't cover for Keisha on Sunday
  the side room needs a privacy screen
