businesses:
  lumen:
    title: Lumen Portrait Studio
    domain: photography
    tags: [hair and makeup, pets welcome]
    operations:
      bookShoot:
        summary: Book a photo shoot
        fields:
          setting: "string studio, outdoors, at_home = studio | Where the pictures are taken"
          rate: "string budget, standard, premium = standard | Price level"
          kind: "string! family, headshot, newborn, couple | Kind of shoot"
          date: "date! | "
          time: "time! | "
          sitters: "integer | People in the pictures"
          name: "string! | "
          wishes: "string | Anything the photographer should know"
      rescheduleShoot:
        summary: Move a shoot
        fields:
          ref: "string! | Booking reference"
          newDate: "date! | "
          newTime: "time | "
  wren:
    title: Wren Okafor
    tags: [shoots on film, pets welcome, drone]
    operations:
      requestSession:
        summary: Hire me to take your pictures
        examples: [we want some nice photos of us]
        fields:
          place: "string studio, outdoors, at_home = outdoors | "
          pricing: "string budget, standard, premium = premium | "
          sessionType: "string! family, couple, maternity, headshot, newborn | "
          start: "date-time! | When we begin"
          hours: "number | Length in hours"
          email: "email! | "
  snap:
    title: SnapSquad
    domain: photographers on demand
    tags: [next-day photos, female photographer]
    operations:
      createGig:
        summary: Send a photographer
        fields:
          venue: "string studio, outdoors, at_home = at_home | Location type"
          plan: "string budget, standard, premium = budget | Plan"
          subject: "string! family, headshot, newborn, couple, graduation | Subject"
          day: "date! | "
          address: "string! | Where to go"
          first_name: "string! | "
          last_name: "string! | "
  clay:
    title: Hawkridge Clays
    domain: clay pigeon ground
    operations:
      bookShoot:
        summary: Book a shoot
        fields:
          guns: "integer! | Number of people shooting"
          clays: "integer | Clays each"
          date: "date! | "
          instructor: "boolean! | Instructor wanted"
          organiser: "string! | Organiser's name"
  inky:
    title: Inky Fingers
    domain: print shop
    tags: [recycled paper, design help]
    operations:
      orderPrint:
        summary: Order printing
        fields:
          product: "string! flyers, business_cards, posters, booklets | "
          copies: "integer! | How many"
          finish: "string matte, gloss | "
          readyBy: "date! | "
          email: "email! | For the proof"
          jobNotes: "string | "
  press:
    title: Overnight Press
    tags: [free delivery, open 24 hours]
    operations:
      submitJob:
        summary: Get something printed
        fields:
          item: "string! flyers, business_cards, posters, banners, stickers | What to print"
          qty: "integer! | "
          doubleSided: "boolean | "
          deadline: "date-time! | Needed by"
          company: "string | Company name"
      trackJob:
        summary: Track a print order
        fields:
          jobNo: "string! | Job number"
          company: "string | "
          postcode: "string | "
  mitre:
    title: Corners
    domain: picture framing
    operations:
      orderFrame:
        summary: Have a picture framed
        fields:
          artwork: "string! | What is being framed"
          width: "number! | Width in cm"
          height: "number! | Height in cm"
          moulding: "string! oak, black, white, gilt | Frame"
          mount: "boolean | With a card mount"
          customer: "string! | "
  ink:
    title: Black Swallow Tattoo
    domain: tattoo studio
    operations:
      browseFlash:
        summary: Search our ready-drawn designs
        fields:
          style: "string traditional, fine_line, japanese, blackwork | "
          motif: "string | What it shows"
          maxPrice: "number | "
      bookSitting:
        summary: Book a tattoo appointment
        fields:
          design: "string! | What you want tattooed"
          placement: "string! arm, leg, back, chest, ankle | Where on the body"
          date: "date! | "
          firstTattoo: "boolean | "
          client: "string! | Your name"
          health: "string | Anything the artist should be aware of"
conversations: |
  - | [family](kind=family) photos | lumen.bookShoot wren.requestSession snap.createGig
  setting | [in the bluebell woods](setting=outdoors) ideally
  rate | [as little as possible](rate=budget) tbh
  change | ok it needn't be [outside](!setting=outdoors), money's the thing
  date | [half term Monday](date)

  - | my [LinkedIn picture](kind=headshot) is eleven years old | lumen.bookShoot wren.requestSession snap.createGig
  #hair and makeup | I'm bald mate | refuse
  setting | [plain backdrop, proper lights](setting=studio)
  time | [12.30](time), name's [Gus Petrov](name)
  confirm | bang on | agree

  - | looking for a photographer | lumen.bookShoot wren.requestSession snap.createGig
  kind | for our [nine day old](kind=newborn)
  setting | we can't face leaving [the house](setting=at_home)
  #female photographer | I'd be more comfortable with [a woman](#female photographer), yes | agree

  - | [engagement](sessionType=couple) pics, [on real 35mm](#shoots on film) | wren.requestSession lumen.bookShoot snap.createGig
  pricing | cost isn't a concern | indifferent
  start | [May 18](start), golden hour, say [7:45pm](start)
  email | [noor.and.felix@example.com](email)

  - | [cheap](plan=budget) [graduation](subject=graduation) photographer | snap.createGig lumen.bookShoot wren.requestSession
  business | my flatmate had [SnapSquad](@snap) and hers were lush
  first_name | [Précieuse](first_name)
  last_name | [Mbeki-Long](last_name)

  - | portrait session [with our two greyhounds in it](#pets welcome) | lumen.bookShoot wren.requestSession snap.createGig
  setting | anywhere except [our place](!setting=at_home), it's a building site
  business | what does Wren charge | ask_business
  business | ouch. [Lumen](@lumen)

  - | [Wren](@wren), [bump photos](sessionType=maternity) | wren.requestSession
  start | I'm due on the 20th so [the 2nd](start) at [10](start)
  hours | [an hour and a half](hours). [I can't stand for long](+note)
  confirm | well the baby had other ideas and came last night! so no | cancel

  - | want some professional pictures taken | lumen.bookShoot wren.requestSession snap.createGig
  rate | not the [top whack](!rate=premium) one
  #next-day photos | no hurry for them | refuse
  kind | what are the types | ask_options

  - | [500](copies) [leaflets](product=flyers) | inky.orderPrint press.submitJob
  #recycled paper | we're a green charity so it [has to be eco stock](#recycled paper) | agree
  finish | [not shiny](finish=matte)
  readyBy | [the 11th](readyBy)
  confirm | up it to [750](copies) would you

  - | run out of [business cards](item=business_cards) and the expo is Thursday | press.submitJob inky.orderPrint
  business | whichever will [bring them to me for nothing](#free delivery)
  qty | [200](qty), [both sides](doubleSided=true)
  deadline | [Wednesday](deadline) [5pm](deadline) latest
  company | [Black & White Posters Ltd](company)

  - | printer needed for some [posters](product=posters) | inky.orderPrint press.submitJob
  #design help | god yes, [I can't lay out a page to save my life](#design help) | agree
  #open 24 hours | that'd be useful too | agree
  change | lose the [all-night](!#open 24 hours) thing then
  email | [amdram@example.com](email)

  - | [vinyl banner](item=banners) | press.submitJob inky.orderPrint
  business | not [Inky](!@inky), they misspelt our name last year
  qty | just the [one](qty)
  deadline | hmm not sure when the fete is, 2 secs | unsure

  - | where's my print order got to | press.trackJob
  jobNo | [OP/7741](jobNo)

  - | [degree certificate](artwork) needs framing | mitre.orderFrame
  width | [21](width) by [30](height)
  moulding | [something gold and ornate](moulding=gilt)
  mount | skip the mount, straight in the frame | refuse
  confirm | swap [gold](!moulding=gilt) for [oak](moulding=oak), wife's orders

  - | framer | mitre.orderFrame
  artwork | [a black and white photo of Oak Street in 1950](artwork)
  height | [40cm](height) tall
  customer | [Ottoline Marsh](customer)

  - | show me [dainty thin-lined](style=fine_line) tattoo designs | ink.browseFlash
  motif | [a moth or a moon](motif)
  done | love the second one, book me in | ink.bookSitting
  placement | [inside of my wrist](placement=arm)
  firstTattoo | never had one, bricking it | agree

  - | tattoo appt [friday](date) | ink.bookSitting
  design | [the words no regrets and 14.02.09](design)
  client | [rocco](client), also [im on blood thinners](+note)
  confirm | yh | agree

  - | clays for a stag do, [9](guns) of us | clay.bookShoot
  instructor | none of us has ever held a gun so yes | agree
  date | wedding's on the 30th, so [the 16th](date)
  organiser | [Fergus Adebayo](organiser)
  confirm | [ten](guns) now, the groom's dad is in

  - | can't do Saturday for our [Lumen](@lumen) shoot, the twins have chickenpox | lumen.rescheduleShoot
  newDate | [a fortnight today](newDate)
  ref | [LPS204](ref), thanks for being flexible | thank

  - | [actor headshots](kind=headshot) | lumen.bookShoot wren.requestSession snap.createGig || and [100](copies) [cards with my agent's number](product=business_cards) after | inky.orderPrint press.submitJob
  rate | [mid-priced](rate=standard)
  business | my drama teacher sends everyone to [Lumen Portrait](@lumen)

  - | [high end](pricing=premium) [couples](sessionType=couple) shoot | wren.requestSession lumen.bookShoot snap.createGig
  place | no strong feelings, but we'd love [some shots from the air](#drone) | indifferent
  business | she sounds great | agree

  - | photographer for [all three generations](kind=family) while nan's over from Lagos | lumen.bookShoot wren.requestSession snap.createGig
  business | not [SnapSquad](!@snap) and not [Wren Okafor](!@wren)
  sitters | [thirteen](sitters) at the last count
  date | she's 90 in October, can you believe it | chat

  - | [studio](setting=studio) shoot, [bargain](rate=budget) | lumen.bookShoot wren.requestSession snap.createGig
  change | alright, I can stretch to [the regular price](rate=standard)
  #pets welcome | only got a goldfish | refuse
  name | am I chatting to a human | ask_bot

  - | need [a photo for the staff page](subject=headshot), [back within 24h](#next-day photos) | snap.createGig lumen.bookShoot wren.requestSession
  venue | whatever's easiest | indifferent
  address | [Unit 4, Studio Lane](address)
  confirm | the [date](day=?) is off

  - | [orders of service](product=booklets) for a funeral | inky.orderPrint press.submitJob
  business | The vicar suggested [Inky Fingers](@inky).
  copies | About [eighty](copies), I should think. [Please keep the photograph on the front uncropped](+note).
  confirm | Yes. You have been very kind. | agree thank

  - | print shop [open at 2am](#open 24 hours)? got [posters](item=posters) to run off | press.submitJob inky.orderPrint
  #recycled paper | any paper, idc | indifferent
  doubleSided | they're going on a wall so no | refuse

  - | pics of [me and my boyfriend](kind=couple; sitters) | lumen.bookShoot wren.requestSession snap.createGig
  setting | not [a studio](!setting=studio), too stiff
  #shoots on film | digital's fine, [don't need film](!#shoots on film) | refuse
  business | got any more to choose from | others
  business | lol we just had a row, leave it | cancel

  - | [gig flyers](item=flyers) | press.submitJob inky.orderPrint
  qty | use [Overnight](@press), our drummer rates them
  qty | [1k](qty)
  deadline | actually make it [stickers](item=stickers) not [flyers](!item=flyers)

  - | [baby](kind=newborn) portraits with [someone to do my face first](#hair and makeup) | lumen.bookShoot wren.requestSession snap.createGig
  setting | [in our living room](setting=at_home)
  change | I'll give up the [makeover](!#hair and makeup), staying home matters more
  date | and remind me to get one framed once this is booked | later mitre.orderFrame

  - | book a shoot | clay.bookShoot lumen.bookShoot wren.requestSession snap.createGig
  business | the shotgun one, [Hawkridge](@clay)
  clays | [50](clays) each
  instructor | we know what we're doing | refuse

  - | get stuff printed | inky.orderPrint press.submitJob
  #free delivery | I can collect, but I do want [somebody to do the artwork](#design help) | refuse
  product | [A2 things for the window](product=posters)
  email | why's an email needed | ask_why

  - | someone with a camera for [the kids and us](sessionType=family), [Sunday](start) | wren.requestSession lumen.bookShoot snap.createGig
  pricing | [the best money can buy](pricing=premium), and [I don't mind where](place=*)
  business | our neighbours had [Okafor](@wren) and the pictures are stunning
  email | sorry, the tattoo first, my slot might go | ink.bookSitting
  design | ok photographer again | resume wren.requestSession

  - | frame for a [signed Arsenal shirt](artwork) | mitre.orderFrame
  moulding | anything but [white](!moulding=white) obviously
  width | need to find a tape measure | unsure
  width | [60](width) across, [80](height) down

  - | [thirty](copies) [programmes](product=booklets), [glossy](finish=gloss) | inky.orderPrint press.submitJob
  business | no preference | indifferent
  confirm | read it back to me? | ask_progress
  confirm | send it | agree
  done | brill, night night | goodbye

  - | photoshoot | lumen.bookShoot wren.requestSession snap.createGig

  - | [outdoor](setting=outdoors) [family](kind=family) portraits, [autumn half term](date) | lumen.bookShoot wren.requestSession snap.createGig

  - | we haven't got one decent picture of [the five of us together](kind=family; sitters) | lumen.bookShoot wren.requestSession snap.createGig

  - | [corporate mugshot](kind=headshot), [no frills price](rate=budget) | lumen.bookShoot wren.requestSession snap.createGig

  - | I'm looking for a [lady photographer](#female photographer) | snap.createGig lumen.bookShoot wren.requestSession

  - | [Lumen Portrait Studio](@lumen), [newborn](kind=newborn), [4 Feb](date), [10:00](time), [3](sitters) in shot, [Anneliese Roth](name), [please have the room warm](+note) | lumen.bookShoot

  - | is [Wren Okafor](@wren) free to shoot us [June 1st](start) | wren.requestSession

  - | [snapsquad](@snap) [tomoz](day) | snap.createGig

  - | [cap and gown](subject=graduation) pictures | snap.createGig lumen.bookShoot wren.requestSession

  - | I want make photo professional for [my CV](kind=headshot) | lumen.bookShoot wren.requestSession snap.createGig

  - | [analogue](#shoots on film) portraits | wren.requestSession lumen.bookShoot snap.createGig

  - | [pregnancy](sessionType=maternity) shoot [on the beach](place=outdoors) | wren.requestSession lumen.bookShoot snap.createGig

  - | married 10 years in July and our wedding album was rubbish so we'd like a do-over, [just us two](kind=couple; sitters) | lumen.bookShoot wren.requestSession snap.createGig

  - | new date for photo session [LPS877](ref) | lumen.rescheduleShoot

  - | shift my portrait sitting to [3pm](newTime) on [the 8th](newDate) | lumen.rescheduleShoot

  - | double booked myself against the headshots I've already arranged, need another day | lumen.rescheduleShoot

  - | clay pigeons | clay.bookShoot

  - | looking for somewhere to try skeet | clay.bookShoot

  - | [Hawkridge Clays](@clay) [Sunday](date), [4](guns) guns, [25](clays) birds each, [no coach](instructor=false), [Col. Amory](organiser) | clay.bookShoot

  - | dad's always wanted a go with a 12 bore | clay.bookShoot

  - | shotgun [lesson](instructor=true) for [two](guns) | clay.bookShoot

  - | [business cards](product=business_cards) | inky.orderPrint press.submitJob

  - | [A5 handouts](product=flyers) x [300](copies) by [Friday](readyBy) | inky.orderPrint press.submitJob

  - | office printer's died and I've [forty](copies) [brochures](product=booklets) to produce | inky.orderPrint press.submitJob

  - | anywhere that does printing on [reclaimed paper](#recycled paper) | inky.orderPrint press.submitJob

  - | [Overnight Press](@press), [250](qty) [stickers](item=stickers), [tomorrow](deadline) [9am](deadline), for [Bee Kind Honey](company) | press.submitJob

  - | another job for [Inky](@inky) | inky.orderPrint

  - | cat's missing, need [50](copies) [posters](product=posters) for the lampposts | inky.orderPrint press.submitJob

  - | looking for a copy shop | inky.orderPrint press.submitJob

  - | [big roll-up sign for a trade stand](item=banners) | press.submitJob inky.orderPrint

  - | job [OP/9910](jobNo) eta | press.trackJob

  - | the flyers I ordered from [Overnight](@press) still haven't shown up | press.trackJob

  - | has our banner shipped? company is [Tidy Gardens](company) | press.trackJob

  - | picture framing | mitre.orderFrame

  - | had this [watercolour](artwork) rolled in a tube since 2015, time it went on the wall | mitre.orderFrame

  - | [black](moulding=black) frame [50](width) x [70](height) | mitre.orderFrame

  - | [Corners](@mitre) please, for a [map of Lisbon](artwork) | mitre.orderFrame

  - | where can I get a [wedding photo](artwork) [mounted](mount=true) and framed | mitre.orderFrame

  - | [cross stitch sampler](artwork), [25cm](width) wide [35cm](height) high, [oak](moulding=oak), [no mount](mount=false), for [Bev Nakamura](customer) | mitre.orderFrame

  - | tattoo ideas | ink.browseFlash

  - | got any [koi](motif) in the flash book | ink.browseFlash

  - | [old school sailor](style=traditional) designs under [£120](maxPrice) | ink.browseFlash

  - | not ready to commit, just want a look at [Black Swallow's](@ink) drawings | ink.browseFlash

  - | [blackwork](style=blackwork) flash | ink.browseFlash

  - | get me under the needle on [the 25th](date) | ink.bookSitting

  - | [a wren](design) on my [ankle](placement=ankle) | ink.bookSitting

  - | [Swallow](@ink) sitting, [calf](placement=leg), [compass rose](design), [Tues](date), [not my first](firstTattoo=false), [Dmitri](client) | ink.bookSitting

  - | ex's name is on my [chest](placement=chest) and I want [a panther](design) inked over it | ink.bookSitting

  - | laser tattoo removal | request

  - | ear piercing | request

  - | camera lens repair | request

  - | photography course, evenings | request

  - | looking for a videographer | request

  - | ink cartridges for an HP | request

  - | new frames for my glasses | request

  - | pigeons nesting in my loft | request

  - | clay modelling workshop | request

  - | paintball for 12 | request

  - | someone to paint my portrait in oils | request

  - | rent a studio flat | request

  - | renew shotgun licence | request

  - | people to deliver leaflets door to door | request

  - | my office printer keeps jamming, send an engineer | request

  - | what's this old painting worth | request

  - | window frame is rotten | request

  - | I blink in every single photo | chat

  - | my mum still doesn't know about my tattoo | chat

  - | the posters looked fab by the way, sold out both nights | chat

  - | light's beautiful this evening | chat

  - | does anyone even use business cards now | chat

  - | saw a wren on the feeder at 7 this morning | chat

  - | Britain won gold in the trap shooting, didn't we | chat

  - | is there parking at Hawkridge | ask_business

  - | hey it's [Marisol](+me), what can you help with | greet ask_abilities

  - | [dating profile](sessionType=headshot) photos that don't look like a hostage video | wren.requestSession lumen.bookShoot snap.createGig
  place | [a park or some street](place=outdoors), nothing staged
  #drone | why on earth would I want that, no | refuse
  business | a guy at my gym used [Wren](@wren) and he's engaged now so
  start | [next Sat](start)
  confirm | can we say [two hours](hours) rather than [one](!hours)

  - | menus printed as [little folded books](product=booklets) | inky.orderPrint press.submitJob
  business | anyone but [Overnight Press](!@press)
  finish | whichever wipes clean, you decide | indifferent
  readyBy | [end of the month](readyBy), [sam.bistro@example.com](email)
  confirm | no wait, ignore my last message | undo

  - | [home](venue=at_home) photo session | snap.createGig lumen.bookShoot wren.requestSession
  plan | [luxury package](plan=premium)
  change | hm, then [any package](plan=*) that comes to the house
  subject | [mum, dad and the boys](subject=family)
  address | [The Old Forge, 2 Clay Lane](address), [park behind the skip](+note)

  - | team day out shooting clays | clay.bookShoot
  guns | [15](guns), do they supply ear defenders? | ask_business
  date | scrap that, half the team objects. book us a group [headshot](kind=headshot) session instead | cancel lumen.bookShoot wren.requestSession snap.createGig
  rate | [somewhere in the middle](rate=standard)

  - | [shoulder blade](placement=back) tattoo booking | ink.bookSitting
  design | [my dog's paw print](design)
  date | don't worry about it being a weekend, [Monday](date) is good
  health | [latex allergy](health)
  confirm | lock it in | agree
  done | buzzing, can't wait to show it off, thank you | thank

  - | [puppy](#pets welcome) and [family](kind=family) portrait | lumen.bookShoot wren.requestSession snap.createGig
  rate | [we're on a shoestring](rate=budget)
  business | any except [Lumen](!@lumen), the stairs there are lethal

  - | [loyalty stickers](item=stickers) for my cafe | press.submitJob inky.orderPrint
  #design help | got my own logo file ta | refuse
  business | [the overnight lot](@press)

  - | [premium](rate=premium) photographer, [studio](setting=studio) | lumen.bookShoot wren.requestSession snap.createGig

  - | publisher wants an [author photo](kind=headshot) and all I have is selfies | lumen.bookShoot wren.requestSession snap.createGig

  - | [matt](finish=matte) [calling cards](product=business_cards), [150](copies) | inky.orderPrint press.submitJob

  - | [Inky Fingers](@inky) [posters](product=posters) | inky.orderPrint

  - | trap and sporting, [Saturday](date) | clay.bookShoot

  - | a round at [Hawkridge](@clay) | clay.bookShoot

  - | [irezumi](style=japanese) style, what's there to pick from | ink.browseFlash

  - | tattooist with a free slot [Thursday](date), I know what I want | ink.bookSitting

  - | my [grandad's medals photo](artwork) is curling up in a drawer and deserves a proper frame | mitre.orderFrame

  - | [white](moulding=white) frame, made to size | mitre.orderFrame

  - | print run status | press.trackJob

  - | postpone [Lumen](@lumen) | lumen.rescheduleShoot

  - | [round the clock](#open 24 hours) printing | press.submitJob inky.orderPrint

  - | drone for sale | request

  - | henna for a wedding party | request

  - | I got a new camera for my birthday | chat
