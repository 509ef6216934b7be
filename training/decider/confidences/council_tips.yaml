asked_hidden: |
  [Yes, these aren't people you cross](hidden)
  [I'd like it treated as an anonymous tip](hidden)
  [yes, he's on the parish council himself](hidden)
  [I don't want to end up a witness](hidden)
  [Most certainly](hidden)
  [you're not having my name](hidden)
  [yeah I don't trust the council with it](hidden)
  [It's family I'm reporting, so it has to be](hidden)
  [I decline to identify myself](hidden)
  [yes ta](hidden)
  [No details from me, just the location](hidden)
  [I'd feel a lot easier](hidden)
  [word gets round here, so yes](hidden)
  [Nothing that could come out in court](hidden)
  [that's right](hidden)
  [I work for them, I can't be seen reporting it](hidden)
  [off the books please](hidden)
  [No, I want updates addressed to me](shown)
  [I'm a ratepayer and they can know it](shown)
  [no it's only a pothole](shown)
  [Not necessary, I'll give a statement if asked](shown)
  [Take my name down](shown)
  [No. I have written four times and want that known.](shown)
  [I've nothing to fear from them](shown)
  [nah log it under me](shown)
  [The officer is welcome to my details](shown)
  [Certainly not, I sign what I write](shown)
  [no, they never act on nameless ones](shown)
  [I'd prefer to be identified](shown)
  [I shan't be needing that](shown)
  Will I still get a reference number?
  what happens to my data
  Which department does it go to?
  I really couldn't say
  sorry, signal dropped, say again
asked_shown: |
  [Yes, and my address if it helps](shown)
  [It can go on the public register](shown)
  [I have no difficulty with that](shown)
  [yes let the councillor see who's asking](shown)
  [Print it in capitals](shown)
  [fine by me](shown)
  [I wouldn't want it omitted](shown)
  [Yes, as the petition's organiser](shown)
  [Under no circumstances](hidden)
  [not on the planning portal, no](hidden)
  [I'd get a brick through the window](hidden)
  [No, "local resident" only](hidden)
  [Kindly withhold it](hidden)
  [nope, not getting involved beyond this](hidden)
  [I do not give permission for that](hidden)
  [he drinks in my local so no](hidden)
  [I think not](hidden)
  Is that a legal requirement?
  how long does it stay on file
  I need to check with my husband first
anywhere: |
  A white van dumps rubble on Marsh Lane every Sunday. [I don't want to give my name.](hidden)
  I'd like to make an [anonymous](hidden) report about benefit fraud
  [Please do not disclose my identity to the owner of the premises.](hidden)
  [They're a rough lot so keep my name well away from it](hidden), but they're burning tyres behind the yard
  The kebab shop is pouring fat down the drain [and I'd rather the inspector didn't say who reported it](hidden)
  [Can I tip you off without saying who I am?](hidden)
  [Redact my name from the published objection.](hidden)
  theres an extension going up with no permission [dont say were you heard it](hidden)
  [Log the caller as unknown](hidden)
  [I must not be identifiable, even under a freedom of information request.](hidden)
  Tell licensing, [with no mention of who's telling them](hidden), that the Crown serves fifteen-year-olds
  [Hold on, I never agreed to my name going on that](hidden)
  He uses his dead mother's blue badge. [It would split the family if they knew I'd told you.](hidden)
  [Just put "concerned citizen"](hidden)
  [I'll tell you where the puppies are kept but not who I am](hidden)
  A councillor's firm got the paving contract, [and I need my identity protected for saying so](hidden).
  [no name no address no comebacks](hidden)
  [I'm frightened of reprisals, please keep who I am secret.](hidden) The car wash workers sleep on site.
  Pass this to trading standards [as an unsourced tip](hidden)
  [Will the farmer be told who complained? I don't want him to be.](hidden)
  The details are right, [but delete the informant section, I don't want to be in it](hidden)
  [i wish to remain anonymouse](hidden)
  [Name and address supplied but not for publication](hidden). The library closure is a scandal.
  The children at number 3 are left alone at night [and the parents must never know I contacted you](hidden)
  [Don't have an officer call at my house, it would show everyone I'm the one who reported it](hidden)
  [Treat me as a confidential source.](hidden)
  Someone's felling protected oaks, [I'd as soon stay nameless](hidden), down by the weir
  [Post it on the map without the reporter showing](hidden)
  [I'm a council employee, so this can't be seen to come from me](hidden): the recycling goes to landfill
  [Strike my name from the record](hidden)
  corner shop sells vapes to kids [i aint giving my details](hidden)
  [Is it all right if I don't identify myself?](hidden)
  [My name is not to be read out at the meeting.](hidden) I oppose the bypass.
  Report the taxi with the bald tyres [and keep the passenger's name, mine, out of it](hidden)
  [I don't want to be dragged into it, so no record of who told you](hidden)
  [Crimestoppers rules, you don't know who I am](hidden)
  The house on Elm Road is an unlicensed HMO. [Informant prefers anonymity.](hidden)
  [Please, I not want they know is me who tell](hidden)
  [Amend it so that the complainant is not named](hidden)
  That dog has bitten twice now, [but its owner knows my face so he can't be told who rang](hidden)
  [Who I am doesn't matter and I'd like it left out](hidden)
  I want to object to the nightclub licence [without the applicant seeing my name](hidden)
  [It's a small village and I'd be shunned if I were named.](hidden)
  [Forget you spoke to me](hidden), just send someone to look at the river outfall
  Submit it, [less my personal information](hidden)
  [Can you guarantee they won't learn who sent this? Otherwise I'm not sending it.](hidden)
  the warden takes cash to cancel tickets [keep my name of it](hidden)
  [I am not prepared to be named in any proceedings or correspondence.](hidden)
  [A little bird told you, all right?](hidden) The café has rats.
  [Untie this report from my council tax account so nobody sees it's me](hidden)
  Asbestos is being stripped without any sheeting; [I'd be obliged if my name stayed out of the file](hidden).
  [I'd not want it known that I'd informed](hidden)
  [Put it through as a member of the public, unnamed](hidden)
  Let the mayor know [namelessly](hidden) that the Christmas lights are an embarrassment
  [the form filled in my name automatically, clear it](hidden)
  [Say a passer-by noticed, don't say me](hidden). The scaffolding on King Street is swaying.
  [I can't be anything other than anonymous on this](hidden)
  I know who's been spraying the underpass [but he's never to hear that I gave him up](hidden)
  [Seal my identity, please.](hidden)
  [Could my comment on the consultation be published unattributed?](hidden)
  They're running a scrapyard from the garden. [For my own safety I'm not signing this.](hidden)
  The streetlight on Vine Close is out. [You may record my name.](shown)
  [I want the councillor to know exactly which voter is writing.](shown)
  [I'm willing to be named as a witness](shown), I saw him tip the mattress
  I object to the proposed car park. [Yours faithfully, Margaret Ellwood](shown)
  [This isn't an anonymous tip](shown)
  [Publish my name with the comment](shown): the cycle lane is the best thing you've done
  [Why have I been put down as anonymous? Correct that.](shown)
  File the noise complaint [with my full details attached](shown)
  [tell the owner who reported him, i want him to know](shown)
  [I have never sent an unsigned letter and won't start now.](shown)
  The playground gate is broken, [and I'm happy for the parks team to know who flagged it](shown)
  [Read my name out with the question](shown)
  [Don't redact me](shown)
  [I'd like it noted that the suggestion came from me](shown), a bench by the war memorial
  Thank the bin crew for their help, [and say it's Mr Kapoor at 61](shown)
  [I give permission for my identity to be shared with the other party.](shown)
  [Somebody has to stand up and be counted, so name me](shown)
  drains blocked again on ferry rd [u can put me as the reporter](shown)
  [Confidentiality about who I am is not required.](shown)
  [Let the local paper have my name too](shown)
  I'm making this complaint [on the record and as myself](shown)
  [They don't scare me, leave my name where it is](shown)
  [Could my name be added to the report after all?](shown)
  [List me as the lead objector](shown), the flats will block all our light
  [I'd sooner be named than have it dismissed as gossip](shown)
  The crossing is lethal at school time. [Attach my name so they can't claim nobody told them.](shown)
  [I've no intention of hiding who I am from the planning committee](shown)
  The stop sign is hidden by a hedge
  I don't know the name of the road, it's behind Aldi
  Is the alley private land or the council's?
  Someone reported me anonymously and it's all lies
  The van had no name on the side
  I couldn't identify the driver
  My name is wrong on the council tax bill
  Book a tip slot for Saturday in the name of Greaves
  Nobody told residents about the road closure
  The meeting was held in secret, which can't be legal
  Tell highways the pothole's getting deeper
  There's an unmarked grave in the old cemetery that needs tending
  Who decides on new street names?
  They had their faces covered
  outside number 27, by the postbox
  No, the north end of the park
  The witness I spoke to doesn't want to be named
  I don't want a bigger bin
  How many anonymous tips lead to a fine?
  The council won't reveal what the statue cost
  A concealed entrance sign is needed on the bend
  Do I need ID to vote in May?
  Where do I sign the petition?
  I found a bag of confidential papers in the lay-by
  Yes, that's the spot, submit it
  The number plate was obscured with mud
  Please don't cut the verges until the flowers have seeded
  Can you let me know when it's been cleared?
  There's an unknown substance leaking from the drums
  The owner of the land can't be traced
  Fly-tippers should be named and shamed
  I've not had a collection for three weeks
  Change the category to graffiti
  The footpath isn't shown on your map
  My account is in credit, can I have a refund?
  A man posing as a council officer knocked yesterday
  What time does the recycling centre shut?
  The developer is hiding behind a shell company
  It started about a fortnight ago
  I can't tell whether the tree is dead
  Don't close the report, it hasn't been fixed
  Gamblers Anonymous would like to hire the community hall
  The names on the memorial have worn away
  I've a photo if that's any use
  We never found out why the bus stop moved
  Keep the toilets open later in summer
  I'd like to renew my parking permit
