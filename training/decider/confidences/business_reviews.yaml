asked_hidden: |
  [yes, I have to go back there next week](hidden)
  [Please. It's the only garage in town.](hidden)
  [yeah the owner's my cousin's mate](hidden)
  [I never use my real name online](hidden)
  [anonymous works](hidden)
  [Oh definitely, they know where I live](hidden)
  [don't want spit in my next coffee](hidden)
  [yup](hidden)
  [I'd prefer no one could look me up](hidden)
  [Sure thing, hide it](hidden)
  [he argues with reviewers so yes](hidden)
  [not having my name on the internet, thanks](hidden)
  [Ideally](hidden)
  [the first one, anonymous](hidden)
  [no profile, no photo, no name](hidden)
  [you bet](hidden)
  [I can't face my hairdresser knowing](hidden)
  [No, real name please](shown)
  [nah, I'm a regular and proud of it](shown)
  [I want them to know exactly which customer they lost](shown)
  [no, people trust named reviews](shown)
  [Not bothered about hiding it](shown)
  [post it as me](shown)
  [No way, I want my refund](shown)
  [it's five stars, nothing to be shy about](shown)
  [heck no, let em see me](shown)
  [I always sign my reviews](shown)
  [Don't, or they'll say it's fake](shown)
  [no ta](shown)
  [public is good](shown)
  will it show up on google?
  can the shop reply either way
  make it three stars actually
  eh, not sure
  what did I do last time?
asked_shown: |
  [Sure, show it](shown)
  [yes, Maria G. is how they know me](shown)
  [why not](shown)
  [loud and clear](shown)
  [I've got no issue with it being up there](shown)
  [yes I want the reviewer points](shown)
  [please do, the chef will be chuffed it's us](shown)
  [wouldn't have it any other way](shown)
  [no thanks](hidden)
  [Nah, small town](hidden)
  [just say verified customer](hidden)
  [I don't want it searchable](hidden)
  [not on a review of a hair loss clinic](hidden)
  [skip the name](hidden)
  [Oh heavens, no](hidden)
  [they've threatened to sue people so no](hidden)
  [I'd sooner stay private](hidden)
  how big is it displayed
  do I get a voucher for this?
  let me ask my wife
anywhere: |
  The risotto was cold and the waiter shrugged. [Post this without my name.](hidden)
  [I eat there every week so don't let them see who wrote it](hidden), but the portions have shrunk
  leave an [anonymous](hidden) one star for Quickfix Plumbing
  [Display me as "a customer" and nothing else](hidden)
  [The builder has my keys, he can't know this review is mine.](hidden)
  Lovely rooms, filthy pool. [I'd like my identity kept off the site.](hidden)
  [can u hide my username on this](hidden)
  [Whoa, that's my full name in the preview. Get it off.](hidden)
  She cut off four inches instead of one [but I'd die if she knew I'd posted](hidden)
  [I don't want this showing up when people google me](hidden)
  Tell the bakery, [not saying who from](hidden), that there was a hair in the loaf
  [Use a made-up name for me](hidden)
  [The owner goes after people who complain, so I need to be unidentifiable.](hidden)
  overpriced and rude [no name no pic thanks](hidden)
  [Could the review go up with the author hidden?](hidden)
  [dont link it to my order or they'll know who i am](hidden)
  The nursery staff are always on their phones, [and since my son still goes there I mustn't be named](hidden).
  [I'd like to review them from behind a curtain, so to speak](hidden)
  Stars are right, text is right, [name should not be there](hidden)
  [publish annonymous](hidden)
  [Keep the reviewer a secret](hidden): the tattoo studio reuses gloves
  Great divorce lawyer, [though for obvious reasons I don't want my name beside this](hidden)
  [My ex works there and mustn't see it's from me.](hidden)
  [Make it so the driver can't tell which passenger rated him](hidden)
  They charged for parts they never fitted. [Please suppress my personal details.](hidden)
  [I'm a private person, so no name on the review](hidden)
  I'd like to rate the dry cleaner [without being identified](hidden)
  [not under my real name!](hidden)
  [Would rather the landlord of the pub didn't know who's moaning](hidden), but the beer's been off twice
  the gym showers are mouldy [dont show who posted](hidden)
  [Can I be John Doe for this?](hidden)
  [Detach my profile from it so no one sees who I am.](hidden)
  Food was fine, service was glacial, [and I'll thank you not to print my name](hidden).
  [I don't need the whole village knowing I wrote that](hidden)
  [Go ahead only if my name's invisible to the seller](hidden)
  Give the florist two stars [as an unnamed buyer](hidden)
  [I'm friends with the manager, so this has to look like it's from a stranger](hidden)
  [please no show my name](hidden) hotel was very dirty and noisy
  [Edit: hide reviewer](hidden)
  The vet was brusque with us. [I don't want it to be awkward next visit, so don't say who we are.](hidden)
  [Any chance of leaving the name bit blank?](hidden)
  [Star out my name completely](hidden)
  the takeaway kitchen has mice, [they have my address so keep me nameless](hidden), saw two by the fryer
  [I wouldn't like it not to be anonymous.](hidden)
  [Nobody at the salon gets to know who left this.](hidden)
  Helpful debt advice, would recommend. [Reviewer prefers not to be named.](hidden)
  [opt me out of showing my name](hidden)
  [I'm not comfortable with my surname or first name being public](hidden), but the mattress sagged in a month
  Post it [with my identity concealed](hidden), please, and give them a three
  [Last time they rang me up about it, so this time they don't get to know it's me](hidden)
  [just the stars and the words, nothing about who I am](hidden)
  My instructor texts while I'm driving [and I've ten lessons left so he can't hear it was me](hidden)
  [Hmm, second thoughts about the name. Drop it.](hidden)
  [Let me be just another faceless diner](hidden)
  terrible wifi and thin walls [keep my identitiy private](hidden)
  [Is my name going to be on that? Because I don't want it to be.](hidden)
  [The shop doesn't need to know which customer this is.](hidden) The changing rooms need curtains that close.
  Tell head office about the rude cashier [while keeping me anonymous](hidden)
  [I'd like it posted, just not as me](hidden)
  The tour was a rip-off. [From a guest who'd rather not be recognised.](hidden)
  [Turn off the thing that says who reviewed it](hidden)
  Best curry in Leeds, [and you can put my name to that](shown)
  [Use my full name, I want them to remember me.](shown)
  [No alias](shown), I've been going there twenty years and it's gone downhill
  Wonderful service from start to finish. [Signed, Harold Finch](shown)
  [I'm no keyboard coward, show who I am](shown)
  [Let the owner see it's from me](shown) so he can sort out the refund
  [It says "A customer". I'd like it to say Bernadette Cole.](shown)
  Five stars for the bike shop, [posted under my own profile please](shown)
  [They're welcome to quote me with my name on their website](shown)
  [I don't want to be anonymous on this one](shown)
  they ruined my wedding dress [and i want them to know precisely who is saying so](shown)
  [Unhide my name](shown)
  [Tell Luigi it's from Sam and Jo](shown), the anniversary dinner was perfect
  [I'm fine with being publicly identified.](shown)
  The quote doubled overnight. [I'll stand behind this review with my real name.](shown)
  [Can my name and photo go with it?](shown)
  [dont bother masking who i am](shown) the staff were lovely
  [Credit the review to me](shown)
  I want to write a [named](shown) recommendation for my accountant
  [If it's not got my name on they won't believe it, so include it](shown)
  [Being recognised doesn't bother me in the least.](shown)
  Superb joinery, [and do let him know which client said so](shown).
  [Make the author public](shown)
  [I've told them in person and I'll say it under my name here too](shown): never again
  [No, no, I'm not hiding. Name on.](shown)
  quick delivery good price [ok to display my name](shown)
  [I'd be proud to have my name on their wall of reviews](shown)
  A real hidden gem behind the station
  The table was booked under my name but they'd lost it
  They won't tell anyone what's in the secret sauce
  Watch out for hidden fees at checkout
  The barista spelt my name Kristoff
  A bland, anonymous chain hotel
  We hired the private dining room for twelve
  I didn't catch the waitress's name but she was great
  The parcel came in discreet packaging
  All their five star reviews are anonymous, which is suspicious
  They sold me a no-name charger at a branded price
  Reserve a table for four, name of Delgado
  I wouldn't go back if you paid me
  The place is called The Copper Kettle
  two and a half stars if that's allowed
  Nobody told us the kitchen closed at nine
  The courier didn't wait for a signature
  You'd never know it was gluten free
  They offered store credit instead of my money back
  The chef prefers to stay out of the limelight
  Don't mention the price, I may have got it wrong
  Their signature dish was sold out
  I had to show ID to collect my own order
  looks good, publish
  No, the branch on Mill Street
  Best kept secret on the coast
  The manager refused to give his name
  Can I add a picture of the meal?
  The murder mystery evening was great fun
  There's no sign outside so it's hard to find
  The face mask left my skin glowing
  Tell them the card machine was down
  Can businesses pay to have reviews hidden?
  I can't tell the difference between the two blends
  They printed the wrong name on the cake
  The changing area has zero privacy
  A celebrity was dining there incognito
  I'd like to delete my review of the car wash
  Not bad, not brilliant
  The mechanic showed me the worn pads
  we went last Saturday lunchtime
  They left the onions off as I asked
  The shop has changed its name twice this year
  Who wrote the review above mine?
  Their VPN promises anonymous browsing but it's painfully slow
  Please fix the typo in the first line
  I never found out what the extra charge was for
