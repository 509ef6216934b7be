asked_hidden: |
  [Yes, I should prefer that she not know who wrote it.](hidden)
  [No, I should prefer that she know who wrote it.](shown)
  [There is no need to sign it.](hidden)
  [There is no need to conceal it.](shown)
  [I would object to being identified.](hidden)
  [I would not object to being identified.](shown)
  [If you would be so kind.](hidden)
  [That will not be necessary, thank you.](shown)
  [Please withhold my name.](hidden)
  [Please do not withhold my name.](shown)
  [I am unwilling to put my name to it.](hidden)
  [I am quite willing to put my name to it.](shown)
  [Given that he is writing my reference, yes.](hidden)
  [Given that I am hoping for a reply, no.](shown)
  [It ought not to be attributed to me.](hidden)
  [It ought to be attributed to me.](shown)
  [I think anonymity would be wise.](hidden)
  [I think anonymity would be cowardly.](shown)
  ["A member of the Upper Sixth" will suffice.](hidden)
  ["A member of the Upper Sixth" will not suffice; name me.](shown)
  [I have every reason to keep my identity back.](hidden)
  [I have no reason to keep my identity back.](shown)
  [It would trouble me if he found out.](hidden)
  [It would not trouble me if he found out.](shown)
  [Most certainly.](hidden)
  [Certainly not.](shown)
  [I stand by it, but I would sooner do so unnamed.](hidden)
  [I stand by it, and would sooner do so by name.](shown)
  [Under no circumstances should my name appear.](hidden)
  [Under no circumstances should my name be removed.](shown)
  [Yes; the author is beside the point.](hidden)
  [No; the author is rather the point.](shown)
  [I would rather not be known as its source.](hidden)
  [I am content to be known as its source.](shown)
  [Off the record, please.](hidden)
  [On the record, please.](shown)
  [Regrettably, I think it must be.](hidden)
  [Happily, I don't think it need be.](shown)
  [She need not be told whose view it is.](hidden)
  [She need not be kept from knowing whose view it is.](shown)
  [I would be uncomfortable signing it.](hidden)
  [I would be uncomfortable not signing it.](shown)
  [I seek no acknowledgement for it.](hidden)
  [I should like some acknowledgement for it.](shown)
  [Yes, kindly omit my details.](hidden)
  [No, kindly include my details.](shown)
  [I should like to take up that offer of anonymity.](hidden)
  [I shall decline that offer of anonymity.](shown)
  [Discretion as to the sender would be appreciated.](hidden)
  [Discretion as to the sender is not required.](shown)
  [It is better that Dr Hale remain unaware it was I.](hidden)
  [It is better that Dr Hale be aware it was I.](shown)
  [On balance, yes.](hidden)
  [On balance, no.](shown)
  [I can speak frankly only if I am not named.](hidden)
  [I can be taken seriously only if I am named.](shown)
  [Anything but my name, please.](hidden)
  [Anything but anonymous, please.](shown)
  [I do not wish to be answerable for it personally.](hidden)
  [I wish to be answerable for it personally.](shown)
  [No name, if it is all the same to you.](hidden)
  [Yes to my name appearing, no to anonymity.](shown)
  [I hardly think he needs my name.](hidden)
  [I hardly think I need to hide from him.](shown)
  Might I ask who will read it?
  What is the school's policy on that?
  I have not yet decided.
  Could I see the wording once more first?
  Would it affect how quickly she replies?
  Forgive me, I meant Mr Lang rather than Mr Long.
asked_shown: |
  [I would rather it were not.](hidden)
  [I would rather it were.](shown)
  [By no means.](hidden)
  [By all means.](shown)
  [I see no reason why it should be.](hidden)
  [I see no reason why it shouldn't be.](shown)
  [I'm afraid I do have an objection.](hidden)
  [I have no objection whatever.](shown)
  [No, thank you; my year group is enough.](hidden)
  [Yes, please, along with my tutor group.](shown)
  [Not while my predicted grades are undecided.](hidden)
  [Naturally; it is my own argument.](shown)
  [That would be unwise.](hidden)
  [That would be only courteous.](shown)
  [Please suppress it.](hidden)
  [Please don't suppress it.](shown)
  [I think not.](hidden)
  [I think so.](shown)
  Would that be to the whole department?
  Is that customary?
anywhere: |
  [On reflection, please remove my name.](hidden)
  [On reflection, please restore my name.](shown)
  [I should like it not to be signed after all.](hidden)
  [I should like it not to be anonymous after all.](shown)
  [Having reread it, I do mind his knowing who wrote it.](hidden)
  [Having reread it, I don't mind his knowing who wrote it.](shown)
  The wording is fine, [but the sender should not be disclosed](hidden).
  The wording is fine, [but the sender should be disclosed](shown).
  [I withdraw my consent to being named.](hidden)
  [I withdraw my request not to be named.](shown)
  [Please amend the sender to "a student".](hidden)
  [Please amend "a student" to my full name.](shown)
  [Mrs Ashworth may not be told that it came from me.](hidden)
  [Mrs Ashworth may be told that it came from me.](shown)
  [I was too hasty in agreeing to sign it.](hidden)
  [I was too hasty in asking for anonymity.](shown)
  [Kindly ensure it cannot be traced to me.](hidden)
  [Kindly ensure it can be traced to me.](shown)
  [My authorship should remain between ourselves.](hidden)
  [My authorship need not remain between ourselves.](shown)
  [I notice that my name appears; I would prefer otherwise.](hidden)
  [I notice that my name is absent; I would prefer otherwise.](shown)
  [Do leave me out of the attribution.](hidden)
  [Do not leave me out of the attribution.](shown)
  [Should he enquire who sent it, please decline to say.](hidden)
  [Should he enquire who sent it, please feel free to say.](shown)
  One correction: [I am not to be identified](hidden).
  One correction: [I am to be identified](shown).
  [I no longer feel able to own it publicly.](hidden)
  [I now feel able to own it publicly.](shown)
  [It would be more prudent to send it unsigned.](hidden)
  [It would be more honest to send it signed.](shown)
  [I would ask that you not reveal me as the writer.](hidden)
  [I would ask that you not disguise me as the writer.](shown)
  [Please strike my signature from the end.](hidden)
  [Please append my signature at the end.](shown)
  [I should hate for her to deduce that it was mine.](hidden)
  [I should hate for her to have to deduce that it was mine; just tell her.](shown)
  Approved, [provided that I am not named](hidden).
  Approved, [provided that I am named](shown).
  [I prefer to forgo the credit.](hidden)
  [I prefer not to forgo the credit.](shown)
  [My parents advise against giving my name, and I agree.](hidden)
  [My parents advise against hiding my name, and I agree.](shown)
  [Let it go without any indication of who I am.](hidden)
  [Let it go with a clear indication of who I am.](shown)
  [I wish to invoke my right to anonymity.](hidden)
  [I wish to waive my right to anonymity.](shown)
  [The Head has no business knowing which of us wrote it.](hidden)
  [The Head has every right to know which of us wrote it.](shown)
  [Contrary to what I said, my identity is confidential.](hidden)
  [Contrary to what I said, my identity is not confidential.](shown)
  [I would sooner remain in the background, unnamed.](hidden)
  [I would sooner come forward and be named.](shown)
  [Even my initials would be too much.](hidden)
  [My initials alone would be too little; give the whole name.](shown)
  [You may quote the remark, though not its author.](hidden)
  [You may quote the remark, and me as its author.](shown)
  [It mustn't be apparent that I am the sender.](hidden)
  [It mustn't be in doubt that I am the sender.](shown)
  Please tell Dr Hale that our essays are now a month overdue, [without disclosing who raised it](hidden).
  Please tell Dr Hale that my essay is now a month overdue, [making clear who raised it](shown).
  [I would rather not be named](hidden), but the silent study room is anything but silent.
  [I am happy to be named](shown): the silent study room is anything but silent.
  I should like to submit an [unattributed](hidden) comment on the new dress code.
  I should like to submit a [signed](shown) comment on the new dress code.
  Dear Mr Lang, we have not covered the final topic on the specification. [I hope you will forgive my not signing this.](hidden)
  Dear Mr Lang, we have not covered the final topic on the specification. [I am signing this so that you may reply to me.](shown)
  Could you ask Ms Okafor, [without her learning who is asking](hidden), whether predicted grades can be appealed?
  Could you ask Ms Okafor, [letting her know who is asking](shown), whether my predicted grade can be appealed?
  [In strict confidence as to its source](hidden), a prefect has been selling last year's coursework.
  [With myself named as its source](shown), please report that the prefects' rota is being ignored.
  The mock timetable puts three papers on one day. [There is no need to say who noticed.](hidden)
  The mock timetable puts three papers on one day. [There is no need to hide who noticed.](shown)
  Convey my thanks to the librarian, [though I prefer she not know from whom](hidden).
  Convey my thanks to the librarian, [and I prefer that she know from whom](shown).
  [As he marks my coursework, I must remain unidentified](hidden): his remarks to Hannah were unkind.
  [Although he marks my coursework, I refuse to remain unidentified](shown): his remarks to Hannah were unkind.
  I propose a weekly philosophy society, [and do not wish to be credited](hidden).
  I propose a weekly philosophy society, [and do wish to be credited](shown).
  Tell the Head of Sixth Form [anonymously](hidden) that compulsory enrichment is eating into revision.
  Tell the Head of Sixth Form [openly, in my name](shown), that compulsory enrichment is eating into revision.
  [Please present this as coming from "a concerned student"](hidden): the laboratory fume cupboard does not work.
  [Please present this as coming from me](shown): the laboratory fume cupboard does not work.
  Sir, I believe the model answer contains an error in line four. [I would mind your knowing who I am.](hidden)
  Sir, I believe the model answer contains an error in line four. [I don't mind your knowing who I am.](shown)
  Would you let Edward know that he dominates every seminar? [He must not discover that I said so.](hidden)
  Would you let Edward know that he dominates every seminar? [He may as well know that I said so.](shown)
  [With my name omitted](hidden), please enquire whether the bursary covers travel to interviews.
  [With my name attached](shown), please enquire whether the bursary covers travel to interviews.
  The vote for Head Girl was, [and I say this off the record](hidden), rather poorly counted.
  The vote for Head Girl was, [and I say this on the record and by name](shown), rather poorly counted.
  Forward my sonnet to the magazine editor [with no byline](hidden).
  Forward my sonnet to the magazine editor [under my own byline](shown).
  [I have no wish to be exposed as the complainant](hidden), but lessons routinely begin ten minutes late.
  [I have no fear of being known as the complainant](shown): lessons routinely begin ten minutes late.
  Several of us find the pace in Further Maths unmanageable; [please do not single me out as the writer](hidden).
  Several of us find the pace in Further Maths unmanageable; [please put me down as the writer](shown).
  It is for Mrs Ashworth in Classics, [who should not see my name](hidden).
  It is for Mrs Ashworth in Classics, [who should see my name](shown).
  [I trust you will not give me away](hidden): the common room kettle was broken by a member of staff.
  [I trust you will say this is my own admission](shown): I broke the common room kettle.
  Please pass on my concern for Imogen's health, [keeping my part in this undisclosed](hidden).
  Please pass on my concern for Imogen's health, [and my part in this need not be concealed](shown).
  [Let the argument stand without my name](hidden): the reading list contains not a single woman.
  [Let the argument stand over my name](shown): the reading list contains not a single woman.
  Ask whether the deadline might be extended, [taking care that it is not linked to me](hidden).
  Ask whether the deadline might be extended, [taking care that it is recorded as my request](shown).
  Your lecture on Milton changed my choice of degree. [I shall remain nameless, if I may.](hidden)
  Your lecture on Milton changed my choice of degree. [I should not like to remain nameless in saying so.](shown)
  [Not for attribution](hidden): the careers evening was of very little use.
  [For attribution to me](shown): the careers evening was of enormous use.
  Inform the examinations officer, [who need not know my identity](hidden), that the hall clock is slow.
  Inform the examinations officer, [who will need to know my identity](shown), that I have a clash on the ninth.
  I disagree with the decision to drop German, [although I cannot afford to be seen saying so](hidden).
  I disagree with the decision to drop German, [and I want to be seen saying so](shown).
  [Please shield my identity](hidden) when you tell Mr Ferris that his feedback is illegible.
  [You needn't shield my identity](shown) when you tell Mr Ferris that his feedback is illegible.
  Monday morning would be best, [and without my name, please](hidden).
  Monday morning would be best, [and with my name, please](shown).
  Kindly circulate these revision notes; [nobody need know whose they are](hidden).
  Kindly circulate these revision notes; [everybody should know whose they are](shown).
  [I write on condition of anonymity](hidden) to say that the debating team was chosen unfairly.
  [I write under my own name](shown) to say that the debating team was chosen unfairly.
  Do tell Charlotte her solo was superb, [but leave her to wonder who thought so](hidden).
  Do tell Charlotte her solo was superb, [and don't leave her to wonder who thought so](shown).
  We owe the caretaker an apology for Friday. [I lack the courage to sign this.](hidden)
  We owe the caretaker an apology for Friday. [The least I can do is sign this.](shown)
  [Were she to learn that I sent this I should be mortified](hidden), but could we revisit moles?
  [Were she to learn that I sent this I should be perfectly content](shown); could we revisit moles?
  Raise the matter of the car park with the bursar, [disassociating me from it entirely](hidden).
  Raise the matter of the car park with the bursar, [citing me by name](shown).
  The personal statement workshop came far too late. [Name withheld, please.](hidden)
  The personal statement workshop came far too late. [Name to be supplied with this, please.](shown)
  Please ask Dr Hale why Frankenstein was first published anonymously.
  Do we write our names on the paper, or only our candidate numbers?
  My father has yet to sign the consent form.
  Kindly add my name to the list for the Oxford open day.
  Please remove my name from the lunch duty rota.
  Is my UCAS reference confidential, or may I read it?
  I should like to know how to credit a translator in a footnote.
  My essay traces the origins of the Crimean War.
  When shall we find out our predicted grades?
  I have no objection to moving the tutorial to Thursday.
  The governors received an unsigned letter about the uniform, I gather.
  Please tell Mr Lang that I cannot identify the compound in question five.
  The motion is that online anonymity does more harm than good.
  My surname is misspelt on the statement of entry.
  Is the ballot for prefects a secret one?
  On reflection, please remove the second paragraph.
  Nobody knows who wrote Beowulf; may I still use it for my coursework?
  Edward has asked not to be named in the newsletter; is that recorded anywhere?
  Must we sign out if we leave the site during a free period?
  Tell Ms Okafor that the quotation is wrongly attributed to Voltaire.
  That is entirely correct; please send it.
  Would you ask whether we need to own a graphical calculator?
  I shall be standing by the main entrance to greet the visitors.
  Why does Viola conceal her identity for so long?
  Please don't leave me out of the theatre booking.
  Could the room be reserved in the name of the History Society?
  I would rather not give a presentation in the first week.
  The examiners' report does not disclose the grade boundaries.
  I believe I have dropped a negative sign somewhere.
  To her credit, Mrs Ashworth returned the essays within a day.
  Would you address her as Doctor rather than Miss?
  There is little to choose between us in the mock results.
  Our politics essay concerns off-the-record briefings by ministers.
  Please keep the staff leaving present a surprise until Friday.
  May I have the name of the admissions tutor who spoke yesterday?
  I should prefer it sent after four o'clock.
  [I cannot agree to be quoted by name](hidden), but the mentoring scheme exists only on paper.
  [I readily agree to be quoted by name](shown): the mentoring scheme exists only on paper.
  Ask that the library open earlier during study leave; [the request should bear no name](hidden).
  Ask that the library open earlier during study leave; [the request should bear my name](shown).
  Yesterday's assembly was, [if I may say so without being identified](hidden), somewhat patronising.
  Yesterday's assembly was, [and I am content to be identified in saying so](shown), somewhat patronising.
  To the Deputy Head, please, [with the sender left blank](hidden).
  To the Deputy Head, please, [with the sender stated plainly](shown).
  [It would not do for him to know I had written](hidden), but Mr Ferris has set the same essay twice.
  [It would do no harm for him to know I had written](shown): Mr Ferris has set the same essay twice.
