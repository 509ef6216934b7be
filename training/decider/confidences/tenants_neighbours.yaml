asked_hidden: |
  [Yes, I share a wall with him](hidden)
  [god yeah, she'd make my life hell](hidden)
  [I have to pass them on the stairs every day, so please](hidden)
  [don't even give the floor I'm on](hidden)
  [It must be, my lease is up in May](hidden)
  [yes I live alone](hidden)
  [I don't want a feud](hidden)
  [oh aye](hidden)
  [no flat number and no name](hidden)
  [I like my tyres unslashed, thanks](hidden)
  [if you would](hidden)
  [They can't ever know it was us](hidden)
  [Yes, for the sake of peace on the street](hidden)
  [keep it vague who's complaining](hidden)
  [I'm not after a knock on the door](hidden)
  [think so yeah](hidden)
  [Strictly.](hidden)
  [No, say it's from number 12](shown)
  [nah we get on fine](shown)
  [He knows full well it's me, put it on](shown)
  [no, unsigned notes are so passive aggressive](shown)
  [They'll need to know whose ceiling it is](shown)
  [I'm not intimidated by her](shown)
  [No, I'd like them to pop round for a chat](shown)
  [don't want the other neighbours getting blamed, so name me](shown)
  [not in the slightest](shown)
  [I'll be open about it](shown)
  [no we're moving out anyway](shown)
  [There's no shame in asking, use my name](shown)
  [Nope. Signed and dated.](shown)
  would the letting agent get it too
  I'll have to ask my partner
  can they evict me for complaining?
  there goes the drilling again
  Hard to say
asked_shown: |
  [Yes, name and flat](shown)
  [yeah it's only a friendly note](shown)
  [I suppose it ought to be](shown)
  [It's no secret, go ahead](shown)
  [do, so they know where to bring the parcel](shown)
  [I'm not worried about that, show it](shown)
  [Yes, as chair of the residents' association](shown)
  [okey doke](shown)
  [Not on your life](hidden)
  [no he's got a temper](hidden)
  [I'd never sleep if it was](hidden)
  ["a neighbour" is plenty](hidden)
  [No, the landlord would put the rent up](hidden)
  [rather you didn't](hidden)
  [not with kids in the house](hidden)
  [keep that to yourself](hidden)
  [nooo too awkward](hidden)
  on the noticeboard or just to him?
  let me think overnight
  Has anyone else complained?
anywhere: |
  Ask flat 6 to turn the bass down after eleven, [and don't say which neighbour asked](hidden)
  [He's been violent before, so he can't find out I reported it.](hidden)
  drop an [anonymous](hidden) note to number 40 about the bins
  [Leave my name and flat number off](hidden)
  [I have to live next to these people, keep me out of it](hidden), but the dog howls all day
  The upstairs flat is being sublet on Airbnb. [I'd rather the agent didn't say who tipped them off.](hidden)
  [Can it come from "a resident" rather than me?](hidden)
  [No no, don't put Mrs Doyle, don't put anything](hidden)
  tell the landlord the hallway alarm is dead [but not which tenant told him](hidden)
  [I'm afraid of a revenge eviction if I'm named.](hidden)
  Let her know, [without pointing to our house](hidden), that we can see straight into her bathroom
  [dont let next door no it was us](hidden)
  [Word it so it could be from anyone in the block](hidden)
  Their hedge is blocking the pavement. [I don't want a falling-out, so no sender please.](hidden)
  [Would the housing officer keep my identity from them? I need her to.](hidden)
  [We'd like to stay unnamed](hidden), but the barbecue smoke fills our bedroom
  Someone's dealing from the garages [and I'm dead if they learn who talked](hidden)
  [Slip it under the door, figuratively, with no name on](hidden)
  It reads fine [but the "from Flat 3B" has to go, they'd know it's me](hidden)
  [She gossips, so she's not to hear who complained.](hidden)
  your wind chimes are driving us mad [(dont sign this)](hidden)
  [I request that my particulars not be released to the other leaseholder.](hidden)
  [Mum's the word on who sent it](hidden)
  Report the abandoned van in bay 9 [with my details held back](hidden)
  [I don't want to be known as the street's curtain twitcher, so hide my name](hidden)
  The old gentleman at 17 isn't coping, [but please don't let him know I was the one who rang the alarm](hidden).
  [can the managment company not be told who i am](hidden)
  [My housemates can't know this came from me](hidden): nobody has cleaned the kitchen since June
  [Blank out the sender.](hidden)
  We can hear everything from your bedroom. [Sincerely, someone who would rather not say](hidden)
  [If he asks who's been moaning, it wasn't me](hidden)
  Raise the service charge at the AGM [without naming me as the one who queried it](hidden)
  [I'd feel unsafe if my name were attached.](hidden)
  [Our kids play together so it's best she never knows I wrote](hidden), but her cat is fouling our veg patch
  [Hang on, make that one unsigned](hidden)
  The caretaker lets himself into flats, [and I'm scared of him working out who said](hidden)
  [Don't give them any clue which door it came from](hidden)
  please message the owner [anonimously](hidden) about the overflowing gutter
  [I want to complain but not be the complainer on paper](hidden)
  [Neither the tenant nor the freeholder should learn my name.](hidden)
  Thank whoever's at 22 for clearing the snow, [and let them wonder who it's from](hidden)
  [keep shtum about who told you](hidden)
  [Put it on the residents' board with the poster hidden](hidden): bikes are blocking the fire door
  Yes send that, [so long as they can't tell it's us](hidden)
  [It would not do for the Hendersons to know I'd written.](hidden)
  theres 9 people living in that 2 bed [you never heard that from me mind](hidden)
  [Is there any way of not being identified? That's what I'd like.](hidden)
  [I've already had eggs at my window, so no name this time](hidden)
  Ask them to stop parking across the drive, [keeping quiet about who's asking](hidden), as nicely as you can
  [I don't want him not speaking to me, so don't reveal I sent it](hidden)
  [Say the neighbours in general, never me in particular](hidden)
  The boiler certificate is two years out of date. [Tenant's name to be withheld.](hidden)
  [You've left my surname in the last line, they'll know. Delete it.](hidden)
  [I'm behind on rent so I really can't be the named one](hidden), but the roof leaks on the landing
  [Disguise who it's from](hidden)
  Pass on that the baby gate on the stairs is a hazard [and forget who told you](hidden)
  [Please protect my anonymity, it's a very small building.](hidden)
  [No return address and no name on this one](hidden)
  The party went on till four [and I'd just as soon they didn't know who's objecting](hidden)
  [could u keep it hush hush that i reported them](hidden)
  [I am old and on my own and do not want them told it was me.](hidden)
  Your car lights are on! [It's Nadia from number 8](shown)
  [Tell him it's me from downstairs](shown), the leak's started again
  [I want the landlord to know which tenant is asking.](shown)
  [No need to be cloak and dagger, give my name](shown)
  Sorry about the noise on Saturday, [and please make sure they know the apology's from us](shown)
  [Sign it with my name and door number](shown)
  [I'm not one for anonymous notes](shown), so tell her the fence is leaning
  [It shouldn't say "a resident", it should say Colin Webb.](shown)
  The lift has been out for a month. [I'm glad to be named on the complaint.](shown)
  [let them know who to come and talk to, that's me](shown)
  Invite the new people for coffee [and say who's inviting](shown)
  [I don't care if he knows I reported him](shown)
  [Put my name first on the letter](shown), we all want the gate fixed
  [You can pass my details to the neighbour concerned.](shown)
  thanks for taking the bins out [from Raj and Meena next door](shown)
  [Please don't hide who it's from, that would only worry her](shown)
  [I'll say it with my name on](shown): the service charge is daylight robbery
  [On second thought they should know it's us.](shown)
  Send the agent a complaint [with me clearly identified](shown)
  [I've never ducked an argument, tell him who sent it](shown)
  [My name can go on the noticeboard with it](shown)
  Your tree is dropping branches on our shed, [and we're not hiding that it's us writing](shown).
  [Could you mention that I'm the sender, so it seems friendlier?](shown)
  [i want it in writing under my name](shown) that i reported the damp today
  [Don't keep her guessing, say it's me](shown)
  [Anonymity isn't something I need here.](shown)
  The garden looks wonderful, [do tell her Iris says so](shown)
  Someone put an anonymous note through my door
  My name isn't on the buzzer yet
  The tenancy is in my partner's name
  I don't know who owns the blue Fiesta
  They've parked on a private road
  The spare key is hidden under the pot
  Tell the landlord the tap's still dripping
  We'd like a taller fence for privacy
  I keep getting post for someone with a different name
  Don't let the cat out when you come to read the meter
  Who complained about my piano?
  The previous tenant left no forwarding address
  Book the guest parking space for Mr Lindo
  Nobody told us the water would be off
  I haven't signed the renewal
  Flat 14, second floor
  No, it's the house opposite
  The agent won't say who the new owner is
  Please take my ex's name off the lease
  There's a mystery smell in the stairwell
  Don't give the door code to delivery drivers
  The neighbour who reported it wants to stay anonymous, so I can't ask her
  An unidentified man was trying the car doors
  Can the plumber come before ten?
  I can't tell where the noise is coming from
  The street name sign has been knocked over
  that's right, off it goes
  We aren't allowed pets apparently
  The damp was concealed behind a wardrobe
  Let them know we're away until the 9th
  The street party is a secret from Joan, it's her ninetieth
  My deposit still hasn't been credited
  I don't mind the children playing, it's the ball against the wall
  Big blocks like this feel so anonymous
  Could you soften the second sentence?
  The security camera points right at our garden
  He never shows up when he says he will
  Add my name to the allotment waiting list
  What's the managing agent called?
  It's been going on since Easter
  Leave the bit about the dog out
  I didn't recognise the woman with the keys
  They want proof of identity for the parking permit
  Ask if anyone has lost a tortoise
  The bins weren't emptied and no one knows why
  Keep the noise down after ten, please
  I found out the rent is lower next door
