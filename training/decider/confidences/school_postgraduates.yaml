asked_hidden: |
  [Yes, my supervisor can't know who wrote it](hidden)
  [No, my supervisor can know who wrote it](shown)
  [Given the power dynamic, absolutely](hidden)
  [No, we have a good working relationship](shown)
  [Please de-identify it](hidden)
  [No need to de-identify it](shown)
  [I'd like to be Reviewer 2 here: nameless](hidden)
  [I sign my reviews and I'll sign this](shown)
  [I do mind it being attributable](hidden)
  [I don't mind it being attributable](shown)
  [Blind it, please](hidden)
  [Unblind it, please](shown)
  [Until I've had my viva, yes](hidden)
  [I've passed my viva, so no](shown)
  [Attribute it to a doctoral student](hidden)
  [Attribute it to me](shown)
  [Nothing is gained by signing it](hidden)
  [Nothing is gained by anonymising it](shown)
  [Chatham House rule, please](hidden)
  [No, I'm happy to be quoted by name](shown)
  [Yes, it's a tiny field and people remember](hidden)
  [No, it's a tiny field and I want to be remembered](shown)
  [Redact me](hidden)
  [Don't redact me](shown)
  [I can't risk her working out it's me](hidden)
  [I can live with her knowing it's me](shown)
  [Strong preference for yes](hidden)
  [Strong preference for no](shown)
  [I'd rather not claim authorship](hidden)
  [I'd rather claim authorship](shown)
  [My funding depends on him, so obviously](hidden)
  [My funding's external, so I needn't bother](shown)
  [Strip anything that points to me](hidden)
  [Keep everything that says it's me](shown)
  [I'm not prepared to defend it in person, so no name](hidden)
  [I'm prepared to defend it in person, so name me](shown)
  [I need plausible deniability](hidden)
  [I don't need plausible deniability](shown)
  [On background only](hidden)
  [Fully on the record](shown)
  [I don't consent to being identified](hidden)
  [I consent to being identified](shown)
  [It'll land better if he doesn't know the source](hidden)
  [It'll land better if he knows the source](shown)
  [Sadly that seems necessary](hidden)
  [That seems like overkill](shown)
  [Don't cite me](hidden)
  [Do cite me](shown)
  [Being named would be career suicide](hidden)
  [Being named won't do me any harm](shown)
  [Opt me in to that](hidden)
  [Opt me out of that](shown)
  [I'm not comfortable being outed as the sender](hidden)
  [I'm perfectly comfortable being outed as the sender](shown)
  [A pseudonym at most](hidden)
  [Real name, no pseudonym](shown)
  [I wouldn't send it any other way](hidden)
  [I wouldn't send it that way](shown)
  [No identifiers at all](hidden)
  [Yes to identifiers, actually; she has to follow up with me](shown)
  [The committee shouldn't be able to infer who I am](hidden)
  [The committee shouldn't have to infer who I am](shown)
  [Err on the side of hiding it](hidden)
  [Err on the side of transparency and name me](shown)
  Anonymous or merely pseudonymous?
  Who has access to the logs?
  Let me check with the other reps
  Depends how long it's retained
  Sorry, centrifuge is beeping, back shortly
  What did I choose last time?
asked_shown: |
  [Not while he's on my committee](hidden)
  [Yes, with my department](shown)
  [Preferably not](hidden)
  [Preferably, yes](shown)
  [I'd have a problem with that](hidden)
  [I'd have no problem with that](shown)
  [No, cohort only](hidden)
  [Sure, it's hardly controversial](shown)
  [It adds nothing, drop it](hidden)
  [It adds weight, keep it](shown)
  [God, no, I need a reference from her](hidden)
  [God, yes, I did all the work](shown)
  [Mask it](hidden)
  [No reason to mask it](shown)
  [Too risky](hidden)
  [Fine by me](shown)
  [I'd sooner it weren't visible](hidden)
  [I'd sooner it weren't missing](shown)
  To the convenor alone or the whole list?
  What's the default?
anywhere: |
  [Minor revision: take my name off](hidden)
  [Minor revision: put my name back on](shown)
  [Let's not make it signed after all](hidden)
  [Let's not make it anonymous after all](shown)
  [Rereading the tone, Prof. Adler can't know it's mine](hidden)
  [Rereading the tone, Prof. Adler can know it's mine](shown)
  [I've reconsidered and I do mind being identifiable](hidden)
  [I've reconsidered and I don't mind being identifiable](shown)
  Content's fine, [but scrub the sender field](hidden)
  Content's fine, [but populate the sender field with my name](shown)
  [Replace my name with "a member of the lab"](hidden)
  [Replace "a member of the lab" with my name](shown)
  [I retract the bit about being happy to be named](hidden)
  [I retract the bit about wanting to be unnamed](shown)
  [The union rep told me not to sign, so unsign it](hidden)
  [The union rep told me to sign, so sign it](shown)
  [There should be no way of linking this to me](hidden)
  [There should be no difficulty linking this to me](shown)
  [Leave me off as author of this message](hidden)
  [Don't leave me off as author of this message](shown)
  [Could the provenance stay between us?](hidden)
  [The provenance needn't stay between us, say it's me](shown)
  [Switch to the anonymised version](hidden)
  [Switch to the attributed version](shown)
  [I'm too junior to be seen sending this](hidden)
  [I'm senior enough now to be seen sending this](shown)
  Go ahead, [conditional on my not being named](hidden)
  Go ahead, [conditional on my being named](shown)
  [If the director presses for a name, don't give one](hidden)
  [If the director wants a name, give mine](shown)
  [I'd prefer to go uncredited](hidden)
  [I'd prefer not to go uncredited](shown)
  [The summary still identifies me, which it shouldn't](hidden)
  [The summary doesn't identify me, which it should](shown)
  [Don't unmask me](hidden)
  [Feel free to unmask me](shown)
  [I don't want this on her radar as coming from me](hidden)
  [I do want this on her radar as coming from me](shown)
  [I've lost my nerve; no signature](hidden)
  [I've found my nerve; add the signature](shown)
  [Treat me as a confidential source](hidden)
  [Don't treat me as a confidential source](shown)
  [It's important he never establishes who raised it](hidden)
  [It's important he understands I'm the one who raised it](shown)
  Erratum: [sender should read anonymous](hidden)
  Erratum: [sender should read Farah Siddiqui](shown)
  [I can't afford to own this one](hidden)
  [I can't in conscience not own this one](shown)
  [Decouple it from my identity](hidden)
  [Tie it explicitly to my identity](shown)
  [I'd like to blow the whistle without being seen holding it](hidden)
  [If I'm blowing the whistle I'll do it under my own name](shown)
  [No name, no student number, no email](hidden)
  [Name, student number, email, include the lot](shown)
  [Assume I want anonymity](hidden)
  [Don't assume I want anonymity, I don't](shown)
  [She needn't know which of her students it was](hidden)
  [She deserves to know which of her students it was](shown)
  [My name is a liability here, lose it](hidden)
  [My name is an asset here, use it](shown)
  Tell the graduate director that supervision meetings keep being cancelled, [but don't attribute it to me](hidden)
  Tell the graduate director that my supervision meetings keep being cancelled, [and attribute it to me](shown)
  [He can't know who flagged this](hidden): the error bars in figure 3 look wrong
  [He can know who flagged this](shown): the error bars in figure 3 look wrong
  Send the methods convenor an [anonymised](hidden) comment that the course assumes too much R
  Send the methods convenor an [attributed](shown) comment that the course assumes too much R
  TAs are marking twice the hours we're paid for. [I'd rather not put my name to this.](hidden)
  TAs are marking twice the hours we're paid for. [I'm glad to put my name to this.](shown)
  Ask Dr Novak, [without indicating who wants to know](hidden), what happens if someone fails the upgrade
  Ask Dr Novak, [indicating that it's me who wants to know](shown), when my upgrade is scheduled
  [No need to sign this](hidden), but the minus eighty was left ajar again
  [No need to anonymise this](shown), the minus eighty was left ajar again
  Let Tom know his chapter needs a real argument; [I'd hate him to guess it's my comment](hidden)
  Let Tom know his chapter needs a real argument; [I'd like him to know it's my comment](shown)
  [Off the record](hidden), two people in the group are thinking of quitting
  [On the record and under my name](shown), I am thinking of quitting over this
  Suggest a monthly writing retreat, [no credit wanted](hidden)
  Suggest a monthly writing retreat, [with credit to me](shown)
  I have concerns about how the consent forms were collected. [Please protect my identity.](hidden)
  I have concerns about how the consent forms were collected. [Please disclose my identity so I can give evidence.](shown)
  [As an unnamed member of the cohort](hidden), I find the seminar hostile to questions
  [As myself, and named as such](shown), I find the seminar hostile to questions
  Put a question to the speaker about her sample size, [and don't read out who asked](hidden)
  Put a question to the speaker about her sample size, [and do read out who asked](shown)
  The PI, [who must not learn I wrote this](hidden), expects us in every weekend
  The PI, [who is welcome to learn I wrote this](shown), expects us in every weekend
  [My visa depends on this place, so keep me unidentifiable](hidden): stipends are late again
  [They'll need to look up my record, so keep me identifiable](shown): my stipend is late again
  Thank Dr Mensah for speaking up in the board meeting, [sender undisclosed](hidden)
  Thank Dr Mensah for speaking up in the board meeting, [sender disclosed](shown)
  [I do care whether she finds out it's me](hidden), so carefully: the reading load is unrealistic
  [I don't care whether she finds out it's me](shown), so bluntly: the reading load is unrealistic
  Share my LaTeX template with the cohort [without my name on it](hidden)
  Share my LaTeX template with the cohort [with my name on it](shown)
  Someone's job has hogged the cluster for nine days. [Don't say who's complaining.](hidden)
  Someone's job has hogged the cluster for nine days. [Say it's me complaining.](shown)
  To the module lead, Dr Ferreira, [and withhold the sender](hidden)
  To the module lead, Dr Ferreira, [and don't withhold the sender](shown)
  [Make sure this isn't traceable to me](hidden): a postdoc is taking students' results as his own
  [Make sure this is logged as coming from me](shown): a postdoc is presenting my results as his own
  Could we go over Bayesian priors again? [I'd prefer not to be exposed as the one who's confused.](hidden)
  Could we go over Bayesian priors again? [I'll happily be exposed as the one who's confused.](shown)
  Enquire [anonymously](hidden) about the procedure for changing supervisor
  Enquire [in my own name](shown) about the procedure for changing supervisor
  [I stand by this but can't be named](hidden): the travel grants go to the same three people
  [I stand by this and can be named](shown): the travel grants go to the same three people
  I contaminated the shared buffer, apologies to all. [I'd like to confess facelessly.](hidden)
  I contaminated the shared buffer, apologies to all. [I'd like to confess by name.](shown)
  After the exam board has met, [and with me unnamed](hidden)
  After the exam board has met, [and with me named](shown)
  [Don't reveal the source](hidden), but tell Priyanka her draft has been forwarded outside the group
  [Do reveal that I'm the source](shown), and tell Priyanka her draft has been forwarded outside the group
  Point out, [ideally without my fingerprints on it](hidden), that the handbook contradicts the website
  Point out, [ideally with my name on it](shown), that the handbook contradicts the website
  Evening seminars exclude anyone with children. [File that under "a student", please.](hidden)
  Evening seminars exclude anyone with children. [File that under my name, please.](shown)
  [He holds grudges, so he doesn't get my name](hidden): six months is too long to wait for comments
  [He holds grudges, but he gets my name anyway](shown): six months is too long to wait for comments
  Nominate Dr Liu for the supervision award [and keep the nominator secret](hidden)
  Nominate Dr Liu for the supervision award [and list me as the nominator](shown)
  The proof of lemma 2 has a gap, [though I don't want to be known as the one who found it](hidden)
  The proof of lemma 2 has a gap, [and I do want to be known as the one who found it](shown)
  [Minus any identifying details](hidden), tell the wellbeing tutor that the third-years are burning out
  [With my identifying details](shown), tell the wellbeing tutor that I'm burning out
  Object to the hot-desking plan for me, [quietly and namelessly](hidden)
  Object to the hot-desking plan for me, [loudly and by name](shown)
  [I'd be in trouble if this were connected with me](hidden): fieldwork went ahead without a risk assessment
  [I'm willing for this to be connected with me](shown): fieldwork went ahead without a risk assessment
  Your talk was the best of the series. [No need for her to know who thinks so.](hidden)
  Your talk was the best of the series. [No harm in her knowing who thinks so.](shown)
  Ask Dr Novak whether I should anonymise the interview transcripts before coding
  Is the journal single or double blind?
  My participants were promised that their names would be changed
  I need my supervisor's signature on the extension form
  How many credits is the dissertation worth?
  Tell Tom the stack trace points to his function
  Reviewer 2 is anonymous but I can guess who it is
  Should I use a Wilcoxon signed-rank test here?
  Add my name to the booking sheet for the confocal
  Take my name off the conference dinner list
  Ask Prof. Adler how author order is decided in this field
  The model isn't identifiable without another constraint
  My thesis is on anonymous pamphlets of the 1790s
  When do I find out who my external is?
  I don't mind which week I present
  The data are confidential under the industry agreement
  Does leave-one-out cross-validation make sense with twelve samples?
  Change "furious" to "concerned"
  Yes, that summary is accurate
  Two hidden layers made no difference, tell Priyanka
  I publish under my birth name, so the library record is wrong
  One of my undergraduates wants to know if module evaluations are anonymous
  Who owns the IP on a student project?
  I can't trace the source of this quotation
  Remember to credit the funder on the poster
  Ask the technician why the samples arrived unlabelled
  We've one licence between us and it expires Friday
  The minister only spoke to me off the record, can I use it in chapter four?
  Is an anonymous function slower in MATLAB?
  Don't leave me out of the room booking emails
  Tell Dr Liu the embargo on my thesis ends in May
  The sign of the coefficient flips when I add controls
  Send it to the second supervisor instead
  Nobody knows who wrote the original analysis script
  Do I have to disclose my part-time job to the funder?
  Restore the paragraph about teaching hours
  [I'm not in a position to be named](hidden), but lab meetings have become public humiliations
  [I'm now in a position to be named](shown): lab meetings have become public humiliations
  Ask how teaching is allocated, [and obscure who's asking](hidden)
  Ask how teaching is allocated, [and be explicit about who's asking](shown)
  The ethics committee, [and I say this anonymously](hidden), takes far too long
  The ethics committee, [and I don't say this anonymously](shown), takes far too long
  Forward my comments on Lena's proposal [as a blind review](hidden)
  Forward my comments on Lena's proposal [as an open review with my name](shown)
  [I'd object to the dean learning who wrote this](hidden): the fee rise was never communicated
  [I'd have no objection to the dean learning who wrote this](shown): the fee rise was never communicated
  To the whole reading group, [author suppressed](hidden)
  To the whole reading group, [with me shown as author](shown)
  We need a quiet office for writing up. [Please don't let my name surface.](hidden)
  We need a quiet office for writing up. [Please don't let my name get dropped.](shown)
