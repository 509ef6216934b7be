asked_hidden: |
  [Yes. I need this job.](hidden)
  [it has to be, he signs off my leave](hidden)
  [Affirmative](hidden)
  [I'm still on probation so what do you think](hidden)
  [too right](hidden)
  [Don't want a target on my back](hidden)
  [yes pls, the last person who spoke up got managed out](hidden)
  [Not even HR should see who I am](hidden)
  [Completely.](hidden)
  [I'm not sticking my neck out](hidden)
  [for now, yes](hidden)
  [no way I'm going on record](hidden)
  [Correct, no name and no department](hidden)
  [I'd be out the door by Friday if they knew](hidden)
  [aye keep it quiet who I am](hidden)
  [That would be my strong preference](hidden)
  [can't have the lads finding out it was me](hidden)
  [No, put me on record.](shown)
  [Not required](shown)
  [I've handed in my notice, they can know](shown)
  [no, I'm the union rep, it's my job to be seen](shown)
  [I won't hide behind a form](shown)
  [Negative, use my name](shown)
  [nah my manager's sound](shown)
  [I want a paper trail showing I raised it](shown)
  [No, there's a bonus for suggestions](shown)
  [I don't do anonymous](shown)
  [Let them see who's asking](shown)
  [no sense in it, I was the only one on shift](shown)
  [Thanks for offering but I'll sign it](shown)
  Who has access to these reports?
  I'd need to talk to my rep
  what does the policy say
  one moment, customer at the till
  Does that affect how long it takes?
asked_shown: |
  [Yes, with my job title](shown)
  [go ahead, I've cleared it with my lead](shown)
  [No objections here](shown)
  [I insist on it](shown)
  [fine, they'd guess anyway](shown)
  [Don't you dare leave it off, that was my idea](shown)
  [Naturally](shown)
  [it needs to be or payroll can't fix it](shown)
  [Absolutely not.](hidden)
  [not with redundancies coming](hidden)
  [I'd like to keep my job, thanks](hidden)
  [Withhold it](hidden)
  [no, nor my staff number](hidden)
  [that'd be career limiting](hidden)
  [Best not, she's vindictive](hidden)
  [I'll stay in the background](hidden)
  [over my dead body](hidden)
  Would my line manager be copied in?
  still weighing that up
  which name do you have on file
anywhere: |
  The fire exit in bay 3 is blocked again. [Keep my name out of the report.](hidden)
  [I'm worried about retaliation, so please don't say who filed this.](hidden)
  I need to make an [anonymous](hidden) disclosure about expenses fraud
  [This didn't come from me](hidden), but the night shift is skipping the safety checks
  tell HR that Dan makes comments about the interns [and for gods sake dont let him know who reported it](hidden)
  [Can this go to compliance with the reporter field blank?](hidden)
  [I want whistleblower anonymity.](hidden)
  Overtime isn't being paid, [but I can't be seen to be the one raising it](hidden).
  [Correction: reporter should be listed as unknown](hidden)
  [My visa is tied to this employer, nobody can find out I wrote this.](hidden) They are holding back wages.
  Flag to facilities, [leaving me out of it](hidden), that someone sleeps in the server room
  [no fingerprints on this one please](hidden)
  The forklift has no brakes to speak of [just say a member of staff noticed](hidden)
  [I'd like to stay under the radar as the source](hidden)
  [If this gets back to Sandra with my name on it I'm toast.](hidden)
  morale is on the floor since the restructure [dont tie this to me](hidden)
  [Please ensure the complainant's identity, i.e. mine, is not divulged.](hidden)
  [Take my email signature off the bottom so they can't tell who sent it](hidden)
  Ask the CEO at the town hall why bonuses were cut, [but don't read out who asked](hidden)
  [I'm not putting my head above the parapet, so no name](hidden). The figures were altered.
  [Could management be told what happened but not who told them?](hidden)
  That's accurate. [Remove my employee number and name, though.](hidden)
  [keep me confidental](hidden) the supervisor is drinking on site
  [I don't want to be labelled a troublemaker, so hide who sent it.](hidden)
  Tips are being skimmed [and the owner is not to know I said a word](hidden)
  [Sign it "a concerned employee"](hidden)
  [Between you and me, and my name stays that way](hidden), the audit was staged
  log a near miss [without a reporter name](hidden)
  [I've got a mortgage. Don't identify me.](hidden)
  Our standups run for an hour. [Prefer this not be attributable.](hidden)
  [Can you shield my identity from the project lead?](hidden)
  [I said no names and mine's right there in the summary](hidden)
  Customer data is sitting on a public drive, [and I'd ask that my part in reporting it stays unknown](hidden).
  [dont drop me in it with the gaffer](hidden) but the scaffold wasnt tagged
  [It would not be wise for me to be named.](hidden)
  I'm reporting this [on condition of anonymity](hidden): the hiring panel was rigged
  [Route it so that it doesn't lead back to my desk](hidden)
  [My colleagues can't know I went to HR.](hidden)
  she takes credit for everyone's work [and obviously I'm not signing this](hidden)
  [Anyone but me can be mentioned; I'm to stay unidentified.](hidden)
  [Scrub the metadata so I can't be identified](hidden), then send it to legal
  The canteen fridge is at twelve degrees. [Source to remain undisclosed.](hidden)
  [is there a version of this where my boss never learns it was me? do that](hidden)
  [I never said I wanted my name on it, take it out](hidden)
  Nominate Joy for employee of the month [but don't let her find out who nominated her](hidden)
  [I wish to exercise my right not to be identified.](hidden)
  [Quietly and with no mention of me](hidden), let the director know the team is about to quit
  timesheets are being changed after we sign them [i cant have my name anywere near this](hidden)
  [Please don't make me the face of this complaint, leave it unsigned](hidden)
  [Who I am is nobody's business upstairs.](hidden)
  Put it in the suggestion box [sans name](hidden): we need a second microwave
  [I'd deny writing it, so don't say I did](hidden)
  Agency staff get no PPE, [and as I'm one of them I daren't be named](hidden).
  [Mark the submitter as private](hidden)
  [Not a word to Graham about who sent this.](hidden) He's been approving his own invoices.
  Approved, [provided I remain unnamed throughout](hidden).
  [make sure it doesnt show up as from my slack account or me at all](hidden)
  [I can't not report it, but I can't be known to have either](hidden)
  The on-call rota is burning people out; [pass that along as hearsay rather than from me](hidden).
  [Would you keep my involvement in this report under wraps?](hidden)
  [Black out my name before the board sees it.](hidden)
  [I want it on record that I was the one who raised this.](shown) The ladder is unsafe.
  The new onboarding is a big improvement, [and you can tell them I said so](shown)
  [Name me as the complainant.](shown)
  [I'm not looking for anonymity](shown), I'm looking for an answer about my pay
  Please review the shift allocation. [Regards, Denise Kowalski, Dispatch](shown)
  [make sure my name's on the idea before Rob nicks it](shown)
  [Change that to a named report](shown)
  I witnessed the incident [and am content to be identified as the author of this statement](shown).
  [They can't sack me twice, stick my name on it](shown)
  [HR may share my identity with the manager concerned.](shown)
  Send kudos to the support team [from me by name](shown)
  [I'd rather Tom knew it came from me than heard it second hand](shown)
  [Do not file this anonymously.](shown)
  the parking policy is daft [and i dont care who knows i said it](shown)
  [I'll own this one publicly](shown): the launch date is not achievable
  [Add my name and extension so they can call me](shown)
  [You've hidden my name, and I didn't want it hidden.](shown)
  I'm raising this [openly, under my own name](shown), because others are afraid to.
  [Attribute it to me, not to the team](shown)
  [I have no wish to be an unnamed source.](shown)
  We need a proper lactation room. [Happy to be the named contact on this.](shown)
  [let the directors see who wrote it, ive been here thirty years](shown)
  [Can you make it obvious that I'm the sender?](shown)
  [Cards on the table, tell her it's from Yusuf](shown): the appraisal felt rushed
  [My name goes on it or it doesn't go](shown)
  The stock count is off by 400 units [and I'll put my signature to that](shown)
  [Forget what I said about keeping me secret.](shown)
  My name badge still hasn't arrived
  The client wishes to remain anonymous in the case study
  Don't tell the team about the merger until Monday
  Somebody left a confidential file on the printer
  I got an anonymous complaint about my team and need advice
  Book meeting room 2 under Patterson
  Let payroll know my surname has changed
  We had to sign an NDA about trade secrets
  I can't find out who approved this purchase order
  The staff survey claimed to be anonymous but asked for birth dates
  Please set up a private channel for the finance team
  It happened on the 14th, around three
  No, it was the loading dock, not the warehouse
  The visitor refused to show any identification
  tell Priya the deck isn't ready
  Hide column F before you send the spreadsheet
  The FTP server still allows anonymous login
  Nobody knows who owns this process
  I don't want to work weekends any more
  Put my name on the list for first aid training
  He named three people in the meeting and blamed them all
  My manager doesn't know how to approve leave in the new system
  The codename for the project is Heron
  Please keep the salary figures out of the slides
  Yes, file it
  Can I attach a photo of the damage?
  We protect the identity of every caller to our helpline
  The mystery shopper is due this week
  I was left off the invite again
  Has my earlier report been looked at?
  The contractor never signed out
  She told me in confidence that she's leaving
  Identity checks for new starters take too long
  An unknown number keeps ringing reception
  I'd rather not go into the medical details
  The invoice shows the wrong company name
  don't send it until after five
  Our supplier won't disclose where the parts come from
  It's an open secret that the lift is never serviced
  Who do I tell about a broken chair?
  Record it as high priority
  The customer asked us to delete her name from the mailing list
  Credit the refund to the marketing budget
  I wasn't told the shift had moved
  Does the company have a whistleblowing policy?
  The retirement do is a surprise, so don't copy in Alan
  my pass doesnt work on the third floor
