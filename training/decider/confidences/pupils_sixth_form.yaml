asked_hidden: |
  [Yes, please. She is writing my reference.](hidden)
  [I think that would be wiser.](hidden)
  [I'd prefer not to be identified, thank you.](hidden)
  [Probably best, given he sets my predicted grade](hidden)
  [It had better be.](hidden)
  [I wouldn't feel comfortable otherwise](hidden)
  [Yes; there are only six of us in the set.](hidden)
  [Anonymous, if you don't mind](hidden)
  [He needn't know which of us it was.](hidden)
  [I'm not brave enough to sign it](hidden)
  [Please do, I don't want any awkwardness in lessons](hidden)
  [On balance, yes](hidden)
  [No name would be ideal](hidden)
  [I can't afford to fall out with her before exams](hidden)
  [That is the only reason I'm using this](hidden)
  [Certainly. It isn't something I want linked to me.](hidden)
  [Let's keep me unidentified](hidden)
  [No, that won't be necessary.](shown)
  [I would rather own it.](shown)
  [No, I'd like to discuss it with him afterwards](shown)
  [There's nothing in it I wouldn't say in class](shown)
  [Not at all, she's very reasonable](shown)
  [Named is fine](shown)
  [It wouldn't mean much unsigned](shown)
  [No thanks, I'm writing as head girl](shown)
  [I have no objection to his knowing.](shown)
  [I'd sooner be upfront](shown)
  [Please don't, it would look cowardly](shown)
  [He can't reply unless he knows who I am, so no](shown)
  [Quite the opposite, actually](shown)
  Would it be taken less seriously?
  I haven't decided.
  Could I reread the message first?
  What do people usually choose?
  Sorry, it should go to Dr Marsh, not Mr Marsh
asked_shown: |
  [Yes, that's perfectly fine.](shown)
  [By all means](shown)
  [I'd like it to be, yes](shown)
  [It would be odd not to](shown)
  [Include it, along with my tutor group](shown)
  [I've no reason to conceal it](shown)
  [Please, she should know who is thanking her](shown)
  [That doesn't worry me](shown)
  [I'd rather it weren't.](hidden)
  [No, thank you, not on this occasion](hidden)
  [Preferably not](hidden)
  [Omit it, please](hidden)
  [Not while he's still marking my coursework](hidden)
  [I think I'd regret that](hidden)
  [Only the year group, nothing more](hidden)
  [No, I'd be mortified](hidden)
  [Could we do without it?](hidden)
  Shown to whom, exactly?
  Is that compulsory?
  I can see arguments both ways
anywhere: |
  Please tell Dr Hale that our essays have not been returned since October, [though I would prefer to remain anonymous](hidden).
  [I'd be grateful if my name were not mentioned.](hidden) We are three topics behind the other set.
  [Could this reach her without any indication of who wrote it?](hidden)
  I'd like to raise something [anonymously](hidden) with my history teacher
  The mock was on material we hadn't covered [and I'd rather he didn't learn who pointed it out](hidden).
  [Sorry, one amendment: it shouldn't carry my name.](hidden)
  [As she is my UCAS referee, please don't identify me.](hidden) Her feedback is often illegible.
  [Please attribute this simply to a Year 13 student.](hidden)
  Lessons regularly start ten minutes late; [I don't wish to be known as the one who complained](hidden).
  Would you let Mr Faulkner know, [without revealing the source](hidden), that the textbook is the old specification?
  [I am only willing to say this if it can't be connected with me.](hidden)
  [On reflection I'd like to withhold my name](hidden)
  Some of the remarks in politics feel one-sided. [Kindly keep my identity to yourself.](hidden)
  [It's important that she can't deduce who I am](hidden), so here goes: the class is too intimidating to ask questions in
  Pass on an [unsigned](hidden) note asking for more timed practice
  [I would hate for him to realise this was me.](hidden)
  The summary is accurate, [apart from my name, which I'd like removed](hidden).
  [Might I stay nameless?](hidden)
  Someone is selling last year's coursework. [I must ask that I not be named as the informant.](hidden)
  [Without wanting to be identified](hidden), I think the prefect selection was unfair
  [please dont atribute this to me](hidden) but the revision sessions arent helping
  [I'd feel safer if the sender were left blank.](hidden)
  We would benefit from model answers, [and there's no need for her to know who suggested it](hidden).
  [Present it as a general view rather than as coming from me](hidden)
  [I have two more terms with him, so my name can't be on this.](hidden)
  Tell Mrs Iqbal her lessons got me through a hard year, [but let the author remain a mystery](hidden).
  [Do make sure nothing gives away who sent it](hidden)
  [It's not that I don't trust her, I just don't want to be named.](hidden)
  The study room is never quiet. [Yours, a student who would prefer not to say who](hidden)
  [Is it possible to strip my details before it goes?](hidden)
  I want to flag, [strictly without my name attached](hidden), that a friend is being pressured to drop the subject
  [I hadn't realised he would see who it was from. Please prevent that.](hidden)
  [Treat my authorship as confidential.](hidden)
  the practicals are always rushed [id rather not be singled out as the sender](hidden)
  [Under no circumstances should Mr Petrov be told I wrote in.](hidden)
  [Let the point speak for itself, with no name underneath](hidden)
  She talks over the girls in discussions, [and I'm nervous about her discovering I reported it](hidden).
  [I'd like to take up the option of anonymity.](hidden)
  [Don't let my school email appear on it](hidden), just say the deadline is unrealistic
  Yes to the wording, [no to including who I am](hidden).
  [If he enquires who raised it, please decline to say.](hidden)
  Could you forward this [incognito](hidden) to the head of sixth form?
  [My parents think it best that I'm not identified](hidden). The cover arrangements have been poor.
  [I'm not keen on her putting a face to this comment](hidden)
  Marks seem to depend on handwriting. [I trust you won't disclose who said so.](hidden)
  [Replace my name with "a member of the class"](hidden)
  [I can't say I'd be unbothered if he knew it was me, so hide it.](hidden)
  Ask whether we could slow down on integration, [ideally without her knowing which of us is struggling](hidden)
  [This needs to be untraceable to me.](hidden)
  [Forgive me for not signing this](hidden), but several of us found Tuesday's comment hurtful.
  [Actually, could you anonymise it?](hidden)
  The trip is too expensive for some families [and I'd be ashamed to be known as the one who said it](hidden)
  [I want the concern heard but not the person behind it](hidden)
  [Please see that my name goes no further than this chat.](hidden) He has missed four lessons.
  Submit it [under a pseudonym](hidden), please
  [I would sooner not have this on record as mine.](hidden)
  His explanations assume we all take further maths, [not that I want him to know who thinks so](hidden).
  [Would you mind leaving out who it's from?](hidden)
  [Speaking as someone who'd like to stay unknown](hidden), the mentoring scheme isn't working.
  Everything's correct [but I asked not to be named and I still am](hidden)
  [Keep the writer out of view, please.](hidden)
  [I'm happy to put my name to this.](shown) The extension classes have been excellent.
  Thank you for reading my personal statement so many times. [Kind regards, Eleanor Voss](shown)
  [Please make clear that it comes from me.](shown)
  I disagree with the new phone policy [and I'm prepared to be named](shown).
  [I don't want this to be anonymous](shown), as I'd like a reply
  [Do include my name and form.](shown)
  [She is welcome to know who wrote it](shown): the Chaucer lessons were the highlight of the year.
  [I stand by every word.](shown)
  [The summary says anonymous, which isn't what I intended.](shown)
  Please send this [in my own name](shown) to Mr Whitlock
  [I'd rather he heard it was me than had to wonder](shown)
  We need a second careers evening; [you may quote me by name](shown).
  [There's no call for secrecy about who I am.](shown)
  [As class rep I ought to be identified](shown), so please say the group wants more past papers
  [Could you add that it's from Hamza Rauf?](shown)
  I owe her an apology, [and it would be pointless if she didn't know whose it was](shown).
  [I take full responsibility for this message, so sign it for me](shown)
  [I'm not asking you to conceal my identity.](shown)
  the debate club was my suggestion [and id like to be acknowledged as the sender](shown)
  [Having slept on it, I'll go on the record.](shown)
  [Please don't remove my name](shown); he'll need it to find my paper.
  I'd like to send a [signed](shown) thank-you to the chemistry department
  [I dislike unsigned criticism, so attach my name](shown)
  [Let her know who's asking](shown), and ask whether I might sit in on the Latin class.
  [It's fine for my details to be visible.](shown)
  The grade boundaries were miscalculated. [I don't mind being known as the one who noticed.](shown)
  [Reinstate my name, please.](shown)
  Are the exam scripts marked anonymously?
  My name is misspelt on the statement of entry.
  Please ask Mr Grant not to reveal the unseen poem beforehand.
  My essay is on the anonymous author of Beowulf
  I'd like to book a private word with my tutor.
  Could you tell her I won't be in on Thursday?
  I don't know which universities to put down.
  We had to identify an unknown salt and mine didn't react.
  The referee's name should be Dr Amara Osei.
  I haven't told my parents about the mock results yet.
  Is the reference confidential, or may I read it?
  Please reserve a place at the open day under Thompson.
  That all looks correct, thank you.
  No, the second paragraph should come first.
  The coursework needs a candidate number as well as a title.
  He never names the critics he is quoting.
  Our topic is identity in post-war fiction.
  I'd rather not resit unless I have to.
  The speaker asked us not to share her surname.
  An unsigned letter about the common room is going round.
  Could she disclose the mark scheme after the test?
  I wasn't credited for the second half of the proof.
  We're covering the Secret Ballot Act next week.
  Please withdraw me from the Thursday enrichment.
  I can't tell whether my conclusion is strong enough.
  Do I need to anonymise the participants in my psychology project?
  It's no secret that paper two is harder.
  Ask him where I sign the declaration form.
  My lanyard doesn't open the side gate.
  Don't mention the deadline, I've sorted that out.
  Economics, with Ms Varga
  Nobody has let us know the room for the oral.
  I need help attributing a quotation.
  Why did George Eliot use a pen name?
  Could the answers be hidden until we've attempted the questions?
  I would prefer not to work in pairs.
  She recognised my brother at the concert.
  Please leave the graph out of the handout.
  Who should I speak to about the bursary?
  I'd like to put my name forward for the debating team.
  We weren't shown how to reference a website.
  The whistleblower in our case study was never identified.
  Make the tone slightly more formal.
  I have a driving test that morning and can't move it.
  He said the source was unreliable because no one knows who wrote it.
  May I have until Monday for the draft?
  Please thank the technician as well.
