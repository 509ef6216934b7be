asked_hidden: |
  [Yes. She writes my letters for the next decade.](hidden)
  [No. She's always taken criticism well from me.](shown)
  [blind it, please](hidden)
  [unblind it, please](shown)
  [I'd like to be Reviewer 2 for once](hidden)
  [I sign my reviews and I'll sign this](shown)
  [I defend in April, so what do you think](hidden)
  [I defended in April, he can't touch me now](shown)
  [no, he shouldn't be able to infer who](hidden)
  [no, he shouldn't have to infer who](shown)
  [yes, strip the metadata too](hidden)
  [yes, normally I would, but this one needs my name](shown)
  [file me under et al.](hidden)
  [list me as corresponding author](shown)
  [my funding is entirely at his discretion](hidden)
  [I have my own fellowship, I can afford to be named](shown)
  [It is better, professor can be very vengeful](hidden)
  [It is not necessary, in Netherlands we just say it to the face](shown)
  [affirmative](hidden)
  [negative](shown)
  [I'm not unconcerned about her finding out](hidden)
  [I'm not remotely concerned about her finding out](shown)
  [n is five, so give him as little as you can about me](hidden)
  [n is five, he'll work it out, just sign it](shown)
  [source unknown, as far as he's concerned](hidden)
  [source me, and he can cite it](shown)
  [ya i'd get bumped to fourth author](hidden)
  [na i've been scooped on ideas enough](shown)
  [I would not survive group meeting if he knew](hidden)
  [I would like to discuss it at group meeting, so he should know](shown)
  [a member of the group, nothing more specific](hidden)
  [Wei Lin from bench three, be specific](shown)
  [nope, no name, the field is tiny](hidden)
  [nope, name, I believe in open review](shown)
  [I think that's prudent](hidden)
  [I think that's overkill](shown)
  [techs are easy to replace, so yes](hidden)
  [he couldn't run this place without me, so no](shown)
  [leave the tube unlabelled, so to speak](hidden)
  [label it, name and date, like everything else](shown)
  [can't have it attributed](hidden)
  [can't have it misattributed, put me](shown)
  [Please, we share a bay and she'd never speak to me again](hidden)
  [Please no, we share a bay and I'd feel like a sneak](shown)
  [the expected cost of him knowing is enormous](hidden)
  [the expected cost of him knowing is zero, go ahead and tell him](shown)
  [yes, my visa renewal is on his desk](hidden)
  [no, he must know whose visa letter is missing](shown)
  [I'd rather the point stood without a person attached](hidden)
  [I'd rather she had a person to follow up with](shown)
  [just a rotation student, dont want to burn a bridge](hidden)
  [just a rotation student, want her to remember me](shown)
  [Under no condition should it not be](hidden)
  [Under no condition should it lack my name](shown)
  [sure, I've seen how he treats dissent](hidden)
  [sure, if I were ashamed of it. I'm not, so sign it](shown)
  [keep me below the detection limit](hidden)
  [I'm fine being detected](shown)
  [oui, I don't want she knows](hidden)
  [non, I want she knows](shown)
  [I'd prefer not to be the known variable here](hidden)
  [I'd prefer the others not fall under suspicion for my message](shown)
  [if he can tell it's me I'm done in academia](hidden)
  [I'm done with academia, he can tell it's me](shown)
  anonymous to her or to the whole department?
  timer's going, one sec
  how long are these stored
  I haven't made up my mind
  it should say minus 80, not minus 20
  what's the default?
asked_shown: |
  [Yes, it's my protocol after all](shown)
  [Yes to sending, but the name has to go](hidden)
  [please](shown)
  [please don't](hidden)
  [I see no reason to withhold it](shown)
  [I see no reason to volunteer it](hidden)
  [has to be, she needs to know whose cells died](shown)
  [not before my committee meets](hidden)
  [no issue with that](shown)
  [no, he'd make an issue of it](hidden)
  [yep, credit where it's due](shown)
  [only if I wanted a seventh year](hidden)
  [It would be strange not to](shown)
  [It would be reckless to](hidden)
  [ok, my grammar will betray me anyway](shown)
  [my grammar is already risk, don't add name also](hidden)
  [go for it, full transparency](shown)
  [I'll pass on the byline](hidden)
  does it include my email as well?
  let me finish loading this gel
anywhere: |
  [Minor revision: remove the author](hidden)
  [Minor revision: add the author, i.e. me](shown)
  [having reread it, I can't be associated with this](hidden)
  [having reread it, I'm glad to be associated with this](shown)
  content is fine, [provenance should be unknown](hidden)
  content is fine, [provenance should be clear, it's mine](shown)
  [I retract my name](hidden)
  [I retract my request for anonymity](shown)
  [wait, he's on my thesis committee, he can't see who sent it](hidden)
  [wait, he's on my thesis committee, he should see who sent it](shown)
  [make it single blind, I know him and he doesn't know me](hidden)
  [make it open label, he knows it's me](shown)
  [sorry, I think again, my name is too dangerous there](hidden)
  [sorry, I think again, without my name it is not serious](shown)
  [could it come from the lab in general rather than me](hidden)
  [could it come from me rather than the lab in general](shown)
  [I'd like there to be no audit trail ending at my bench](hidden)
  [I'd like a paper trail showing I was the one who raised it](shown)
  [dont cite me](hidden)
  [do cite me](shown)
  approved, [provided she can't reverse engineer who I am](hidden)
  approved, [provided she's told who I am](shown)
  [The ombuds advised against signing, and I'll take that advice](hidden)
  [The ombuds advised against signing, but I'm ignoring that advice](shown)
  [knock out my name](hidden)
  [knock my name back in](shown)
  [I'm not prepared to be identified after all](hidden)
  [I'm not prepared to go unidentified after all](shown)
  [i need a job next year, lets not tell him who](hidden)
  [i got the job, lets tell him who](shown)
  [It should read as if nobody in particular wrote it](hidden)
  [It should be unmistakable that I wrote it](shown)
  [oh no, the header has my surname, that has to go](hidden)
  [oh no, the header lacks my surname, that has to be there](shown)
  [I'll forgo the acknowledgement if it keeps me unknown](hidden)
  [I'll risk the argument if it gets me acknowledged](shown)
  [put a black box where the sender goes](hidden)
  [no black box where the sender goes, it's just me](shown)
  [I would lose face if Sensei knew the writer](hidden)
  [It would be impolite if Sensei did not know the writer](shown)
  [let him hypothesize about who, just never confirm](hidden)
  [spare him hypothesizing about who, just confirm it's me](shown)
  yep, [and wipe my prints off it](hidden)
  yep, [and I'll answer for it personally](shown)
  [This is the sort of thing one doesn't sign](hidden)
  [This is the sort of thing one has to sign](shown)
  [scrub anything that points at me](hidden)
  [no scrubbing, it can point at me](shown)
  [I doubt I'd be forgiven, so she'd better not learn it's mine](hidden)
  [I doubt she'd mind, so she may as well learn it's mine](shown)
  [less me, ideally zero me, in the from field](hidden)
  [from field needs to be me or he can't respond](shown)
  [pseudonymise me at the very least](hidden)
  [no pseudonym, real name](shown)
  [it's not impossible he'd retaliate, so drop the name](hidden)
  [it's not as if he'd retaliate, so keep the name](shown)
  [I want it said, I just don't want to have said it](hidden)
  [I want it said, and I want to be the one known to have said it](shown)
  [go back to the version without me](hidden)
  [go back to the version with my name](shown)
  Tell Prof. Adler that weekend attendance shouldn't be expected, [and keep my identity out of it](hidden)
  Tell Prof. Adler that weekend attendance shouldn't be expected, [and make my identity plain](shown)
  [I'd be finished if he knew who noticed](hidden), but two panels in figure 3 are the same blot
  [He should know who noticed so I can show him](shown): two panels in figure 3 are the same blot
  send the lab manager an [unsigned](hidden) complaint about the waste bottles
  send the lab manager a [signed](shown) complaint about the waste bottles
  let Ingrid know, [source undisclosed](hidden), that the freezer was left ajar overnight
  let Ingrid know, [source disclosed, it's me](shown), that the freezer was left ajar overnight
  group meeting doesn't need to be three hours. [she doesn't need to know who's bored](hidden)
  group meeting doesn't need to be three hours. [she's allowed to know who's bored](shown)
  [Without exposing me](hidden), ask the PI whether the grant really runs out in June
  [Using my name, since it's my salary](shown), ask the PI whether the grant really runs out in June
  Please tell Dr. Sato the author order is not fair. [I am worried for my graduation if he knows the sender.](hidden)
  Please tell Dr. Sato the author order is not fair. [I accept the result if he knows the sender, so write it.](shown)
  we could halve the antibody bill by reusing it, [no attribution, please](hidden)
  we could halve the antibody bill by reusing it, [with attribution, please](shown)
  [as far as Tomas is concerned this materialised spontaneously](hidden): stop block-booking the confocal
  [Tomas can be told this is my doing](shown): stop block-booking the confocal
  tell the safety officer people eat lunch next to the gel station, [I don't want to be the known informant](hidden)
  tell the safety officer people eat lunch next to the gel station, [I don't mind being the known informant](shown)
  [She'd be hurt to know it's me, so don't let her.](hidden) Meera, your practice talk needs restructuring.
  [She'd be hurt if I hid, so say it's me.](shown) Meera, your practice talk needs restructuring.
  someone should tell Ben his code has no tests, [and that someone should stay unnamed](hidden)
  someone should tell Ben his code has no tests, [and that someone is me, by name](shown)
  The mice weren't checked on Sunday ([please shield me as the reporter](hidden)) and one cage was dry
  The mice weren't checked on Sunday ([please record me as the reporter](shown)) and one cage was dry
  [de-identified](hidden) feedback for my supervisor: you cancel every one-to-one
  [fully attributable](shown) feedback for my supervisor: you cancel every one-to-one
  thank Olga for rescuing the cultures, [I'd like her to wonder who's grateful](hidden)
  thank Olga for rescuing the cultures, [I'd like her to know who's grateful](shown)
  [im an undergrad and terrified of him so not my name](hidden), nobody trained us on the centrifuge
  [im an undergrad and he should learn my name so use it](shown), nobody trained us on the centrifuge
  Write to the department head about the shouting, [in such a way that it can't be pinned on any one student](hidden)
  Write to the department head about the shouting, [in such a way that she can contact me for a statement](shown)
  [I can't be the one this comes from](hidden), but the postdoc is dropping outliers until it's significant
  [I have to be the one this comes from, openly](shown): the postdoc is dropping outliers until it's significant
  ask Farid to stop borrowing pipettes, [no return address](hidden)
  ask Farid to stop borrowing my pipettes, [he'll need to know whose, so sign it](shown)
  The incubator is contaminated. [Messengers get shot here, so don't name this one.](hidden)
  The incubator is contaminated. [Shoot the messenger if you like, name attached.](shown)
  [not for attribution](hidden): three of us are thinking of switching labs, tell Dr Moss
  [for attribution](shown): I'm thinking of switching labs, tell Dr Moss
  tell the core manager the sequencing queue is unfair, [he'd bump my samples if he knew who griped](hidden)
  tell the core manager the sequencing queue is unfair, [he can't find my samples unless he knows who griped](shown)
  [Kindly do not disclose my good name](hidden) and inform madam that stipend is delayed for all
  [Kindly mention my good name](shown) and inform madam that my stipend is delayed
  technicians belong on the papers too, [though I daren't be seen asking](hidden), pass that to Helen
  technicians belong on the papers too, [and I'm happy to be seen asking](shown), pass that to Helen
  [Let there be no way of telling who sent this.](hidden) Your jokes about accents aren't funny, Martin.
  [Let there be no doubt about who sent this.](shown) Your jokes about accents aren't funny, Martin.
  message Ingrid that I broke the pH probe, [or rather that somebody did, don't say who's writing](hidden)
  message Ingrid that I broke the pH probe, [I'd rather confess under my own name](shown)
  [sans signature](hidden), tell Paul journal club has become a monologue
  [over my signature](shown), tell Paul journal club has become a monologue
  the fume hood alarm is taped over, [id rather not be on file as who said](hidden), tell facilities guy
  the fume hood alarm is taped over, [i want to be on file as who said](shown), tell facilities guy
  Ask Dr Moss why only the men went to the conference. [It can't look like it's me asking.](hidden)
  Ask Dr Moss why only the men went to the conference. [It's fine that she sees it's me asking.](shown)
  [He'll have a shortlist of suspects, don't shorten it](hidden): the Sunday night emails have to stop
  [I'll top his list of suspects, so save time and sign it](shown): the Sunday night emails have to stop
  tell Helen she's a wonderful mentor, [it'd look like sucking up with my name on](hidden)
  tell Helen she's a wonderful mentor, [it'd mean more with my name on](shown)
  [withhold the sender](hidden) and let Ben know the cluster is full of his temp files
  [don't withhold the sender](shown) and let Ben know the cluster is full of his temp files
  I can't replicate the 2021 result. Tell the PI, [but I'm not ready for him to know who tried](hidden)
  I can't replicate the 2021 result. Tell the PI, [and I'm ready for him to know who tried](shown)
  [nobody's to know I suggested it](hidden) but could we skip the retreat this year
  [everybody's welcome to know I suggested it](shown), could we do the retreat by the sea
  pls tell Olga the cleaning rota is ignored, [me staying incognito](hidden)
  pls tell Olga the cleaning rota is ignored, [me not staying incognito](shown)
  Tell the PI that drafts sit on his desk for months. [Mine would sit longer if he knew I'd said so.](hidden)
  Tell the PI my draft has sat on his desk for months. [It won't move unless he knows I'm the one asking.](shown)
  [I'd like to remain an unknown quantity](hidden), but let Ingrid know the ordering system is hopeless
  [I'm a known quantity, so sign it](shown), and let Ingrid know the ordering system is hopeless
  ask Tomas to stop playing techno in tissue culture, [he shouldnt be able to guess the complainant](hidden)
  ask Tomas to stop playing techno in tissue culture, [he shouldnt have to guess the complainant](shown)
  The ethics approval expired in May, [and I'd hate to be known as the one who checked](hidden), so tell Dr Moss
  The ethics approval expired in May, [and I want it known that I'm the one who checked](shown), so tell Dr Moss
  [Professor should not get idea who wrote](hidden): we need holidays also in August
  [Professor can know who wrote, I am not worried](shown): we need holidays also in August
  tell Paul his statistics are wrong, [from a safe and nameless distance](hidden)
  tell Paul his statistics are wrong, [and who to see about it, namely me](shown)
  [It's not something I can be seen to have sent](hidden), but Martin presented a student's idea as his own
  [It's not something I'd send without signing](shown): Martin presented my idea as his own
  tell Ingrid there are six tubes in the freezer with no name on
  the journal uses double anonymous review
  ask Ben whether the participant data is de-identified
  Reviewer 2 is obviously Hartmann, tell Meera
  my name is misspelled on the preprint
  tell Farid not to tell me which group is the control
  we still can't identify the peak at 340
  ask Prof. Adler to sign the purchase order
  the results are under embargo until Thursday, remind Paul
  what's the gene's official name now
  let Tomas know the model has two hidden layers
  Olga should be credited for the imaging
  tell Helen the survey respondents were promised anonymity
  nobody knows who finished the Taq
  the contamination was traced back to the water bath
  ask Martin what his secret is for clean westerns
  put my name on the sheet for the 2pm flow slot
  tell Ben an anonymous function would be neater there
  please inform Dr. Sato I did not know about the seminar
  the company wants a confidentiality agreement first
  Dr Moss got an unsigned letter about the animal house
  data not shown is doing a lot of work in that paragraph
  tell Meera I won't say a word about her job offer
  can we name the new centrifuge Spinderella
  ask Ingrid who has the key to the poisons cabinet
  I accidentally committed a secret key, tell Ben to rotate it
  the slide should show my name and affiliation, ask Paul to fix the conference template
  that band appeared from nowhere
  tell Farid the samples are coded so the scorer can't know
  recipient is Dr Helen Marsh
  it's Olga's birthday, tell Tomas to hide the card
  soften the second sentence
  let the PI know the mass fingerprint matched
  Martin never remembers the undergrads' names
  ask Helen if I should reveal the structure on the poster
  tell Paul I have nothing to show this week
