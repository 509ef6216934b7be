businesses:
  halide:
    title: Halide Studio
    domain: photographer
    tags: [own studio, same-week prints]
    operations:
      bookShoot:
        summary: Book a photo shoot
        fields:
          shoot: "string! family, newborn, headshot, pet, graduation | Kind of session"
          look: "string classic, candid, editorial = classic | Style of the pictures"
          date: "date! |"
          time: "time! |"
          sitters: "integer! | People in the pictures"
          products: "string[] album, canvas, digital_files, framed_print | What you take home"
          clientName: "string! |"
          brief: "string | Anything the photographer should know"
      rescheduleShoot:
        summary: Move a booked shoot
        fields:
          bookingId: "string! |"
          newDate: "date! |"
          newTime: "time |"
  wren:
    title: April Wren
    domain: photography
    tags: [travels to you, drone, weekends]
    operations:
      requestSession:
        summary: Have April photograph your day
        examples: [we need someone to take pictures]
        fields:
          occasion: "string! wedding, engagement, family, party, newborn |"
          approach: "string candid, classic, editorial = candid |"
          venue: "string! | Where it takes place"
          begins: "date-time! | When coverage starts"
          hours: "number! | Hours of coverage"
          secondShooter: "boolean | Bring a second photographer"
          email: "email! |"
          story: "string | Tell me about yourselves"
  northlight:
    title: Northlight Images
    tags: [own studio, travels to you, hair and make-up]
    operations:
      hirePhotographer:
        summary: Hire a professional photographer
        fields:
          job: "string! headshot, product, party, property, wedding | Assignment"
          finish: "string editorial, classic, candid = editorial | House style"
          shootDay: "date! | Day of the shoot"
          deliverBy: "date | When the edited files are needed"
          minBudget: "number | Budget from"
          maxBudget: "number | Budget up to"
          contactFirst: "string! |"
          contactLast: "string! |"
          tel: "string! |"
  clays:
    title: High Moor Clays
    domain: shooting ground
    operations:
      bookShoot:
        summary: Book a shoot
        fields:
          discipline: "string! clay_pigeon, air_rifle, archery | What you shoot"
          when: "date-time! |"
          guns: "integer! | People shooting"
          tuition: "boolean | With an instructor"
          leader: "string! | Party leader"
  stem:
    title: Stem & Twine
    domain: florist
    operations:
      orderArrangement:
        summary: Order flowers
        fields:
          piece: "string! bouquet, buttonhole, wreath, centrepiece |"
          colours: "string[] white, pink, yellow, blue, red |"
          count: "integer | How many"
          neededOn: "date! |"
          forWhom: "string! | Recipient"
          tagText: "string | Message on the tag"
          floristNote: "string | Other wishes"
  swift:
    title: Swift
    domain: bicycle courier
    operations:
      sendPackage:
        summary: Send something across town
        fields:
          sender: "string! | Who sends it"
          recipient: "string! | Who receives it"
          fromAddress: "string! |"
          toAddress: "string! |"
          size: "string envelope, small_box, large_box |"
          readyAt: "time! | Ready for pick-up"
          fragile: "boolean |"
  paws:
    title: Abbey Animal Clinic
    domain: vet
    operations:
      scheduleVisit:
        summary: Schedule a visit for your pet
        fields:
          pet: "string! | Pet's name"
          visitType: "string! vaccination, checkup, dental, microchip |"
          at: "date-time! |"
          weight: "number | Weight in kg"
          extraInfo: "string |"
conversations: |
  - | [Family](shoot=family) portraits for [five](sitters) on [Saturday 9th](date) at [11](time), we'd want a [canvas](products=canvas) and the [digital files](products=digital_files). I'm [Harriet Nwosu](clientName) | halide.bookShoot wren.requestSession northlight.hirePhotographer
  confirm | The last one we had done was 2011 and Ben still had braces | chat
  confirm | [Our eldest hates flash so natural light if possible](+note)
  confirm | Swap the [canvas](!products=canvas) for a [framed print](products=framed_print)
  confirm | Wonderful, yes | agree

  - | we're [getting married](occasion=wedding) on [6 June](begins) at [Tithe Barn](venue) and haven't got anyone for the pictures | wren.requestSession halide.bookShoot northlight.hirePhotographer
  hours | [8 hours](hours) from [midday](begins)
  secondShooter | we can do without that, it's only 40 guests | refuse
  email | so my fiance's uncle has offered to do it as our present. awkward. sorry! | cancel

  - | my [linkedin pic](job=headshot) is ten years old and I need a new one by [the 20th](deliverBy) | northlight.hirePhotographer halide.bookShoot wren.requestSession
  #hair and make-up | god no, I'm bald | refuse
  shootDay | [tuesday](shootDay)
  maxBudget | between [80](minBudget) and [150](maxBudget)
  contactFirst | [Grant](contactFirst) [Fields](contactLast), [07700 900266](tel)
  confirm | looks right | agree

  - | photographer for our [engagement](occasion=engagement) on [Sunday](begins) | wren.requestSession halide.bookShoot northlight.hirePhotographer || and a [pink](colours=pink) [bouquet](piece=bouquet) for the same day | stem.orderArrangement
  venue | [the bandstand in Abbey Gardens](venue), [she mustn't spot the camera until I kneel](+note)
  begins | [4pm](begins)
  hours | We've been together 7 years this November | chat
  hours | [one](hours) should do it

  - | [clays](discipline=clay_pigeon) for [8](guns) on [sat](when) at [10](when) [with an instructor](tuition=true) | clays.bookShoot
  leader | [Rory McAteer](leader), [two of us are left handed](+note)
  confirm | down to [6](guns), couple of dropouts
  confirm | groom says he's not comfortable around guns. back to the drawing board | cancel

  - | can anyone develop a roll of 35mm film | request

  - | I have to move my session, it's [HS-3302](bookingId) | halide.rescheduleShoot
  newDate | the baby's got chickenpox, 50 spots and counting | chat
  newDate | [three weeks today](newDate), [2pm](newTime)
  confirm | [2](!newTime) is nap time, what was I thinking. [10:30](newTime)
  confirm | yes thanks | agree thank

  - | [six](count) [white](colours=white) [buttonholes](piece=buttonhole) for [Friday](neededOn), for [the Laurent wedding](forWhom) | stem.orderArrangement
  tagText | no tags needed on these | skip
  confirm | bit of [blue](colours=blue) in them too | add
  confirm | [magnets instead of pins if you do them](+note)
  confirm | The venue includes them in the package, I've only now read the small print | cancel

  - | courier an [envelope](size=envelope) from [Ines Duarte](sender) at [4 Cloister Walk](fromAddress) to [Mr Pike](recipient) at [Pike and Lowe, Castle St](toAddress), ready at [2](readyAt) | swift.sendPackage
  fragile | it's only paper, don't worry about that | refuse
  confirm | he retires on the 31st after 44 years | chat
  confirm | It should go to [Ms Lowe](recipient) rather than [Pike](!recipient)
  confirm | send it | agree

  - | [Nacho](pet) is due his [shots](visitType=vaccination) | paws.scheduleVisit
  at | [monday](at) [5:15](at), [he needs a muzzle, sorry in advance](+note)
  weight | he ate 12 mince pies at christmas so who knows | chat
  weight | just found the card, he had them in August. not due till next year | cancel

  - | I want [natural unposed](approach=candid) pictures of my mum's [80th birthday do](occasion=party) | wren.requestSession halide.bookShoot northlight.hirePhotographer
  venue | [St Mark's church hall](venue)
  begins | She was actually born on 29 February so technically she's 20 | chat
  begins | [March 1st](begins), [3pm](begins), for about [3 hours](hours)
  story | [Stop her if she tries to hide in the kitchen, she always does](story)
  email | [lorna.t@example.com](email)
  confirm | All fine | agree

  - | need [product shots](job=product) of 30 candles, shoot [the 4th](shootDay), files by [the 8th](deliverBy), [£400](maxBudget) tops | northlight.hirePhotographer halide.bookShoot wren.requestSession
  contactFirst | [Mei](contactFirst)
  contactLast | [Tan](contactLast). [Plain white background on all of them](+note)
  tel | I'll also need the samples biked over, but finish this first | later swift.sendPackage
  tel | [07700 900509](tel)
  confirm | deadline's looser than I thought, [the 12th](deliverBy) is fine

  - | pics of my [dog](shoot=pet) | halide.bookShoot wren.requestSession northlight.hirePhotographer
  date | hang on he's chewing funny. get him a [dental](visitType=dental) at the vet first | paws.scheduleVisit
  pet | [Sergeant](pet)
  at | [tomorrow](at) at [9](at)
  confirm | yep | agree
  done | ok the photos now | resume halide.bookShoot
  date | [the 25th](date), [he'll only sit still for cheese](+note)

  - | I want to learn photography, any evening classes? | request

  - | Respected sir, my daughter's [convocation](shoot=graduation) is there and we want [formal posed](look=classic) photos on [18th July](date), total [4](sitters) members | halide.bookShoot wren.requestSession northlight.hirePhotographer
  time | She has secured first rank out of 212 students | chat
  time | [3 o'clock](time)
  products | [Album](products=album) only. No [canvas](!products=canvas)
  clientName | University is providing own photographer it seems, so no need to trouble you | cancel

  - | book [April](@wren) for a [newborn](occasion=newborn) session in [May](begins) | wren.requestSession
  venue | [our flat](venue)
  begins | let me check with the midwife, bear with | unsure
  begins | [May 16](begins) at [10](begins). [Please don't come if you have even a sniffle](+note)
  secondShooter | no, one stranger in the house is plenty | refuse

  - | [archery](discipline=archery) for [me and my son](guns) [sunday](when) | clays.bookShoot || and someone to take [family](occasion=family) photos the week after | wren.requestSession halide.bookShoot northlight.hirePhotographer
  when | [half two](when)
  tuition | he's watched Robin Hood 9 times so he reckons he's an expert | chat
  tuition | yes we'd better | agree
  leader | [Dov Halpern](leader)

  - | a [wreath](piece=wreath) please | stem.orderArrangement
  colours | [yellow](colours=yellow) and [white](colours=white), nothing [red](!colours=red)
  neededOn | [the 11th](neededOn)
  forWhom | [Sidney Marsh](forWhom)
  tagText | [Goodbye old friend, see you Tuesday at the club](tagText)
  confirm | His daughter tells me it's family flowers only, so I had better not. | cancel

  - | selling my house, agent's [photos of the rooms](job=property) are dreadful, want a pro who'll [come out to me](#travels to you) | northlight.hirePhotographer halide.bookShoot wren.requestSession
  shootDay | 3 viewings in 11 weeks, that's all we've had | chat
  shootDay | any day bar [Wednesday](!shootDay)
  contactFirst | ha! just got an offer at asking price. no photos needed | cancel

  - | [headshots](shoot=headshot) [thurs](date) [1pm](time) [1](sitters) person [Zainab Cole](clientName) [digital only](products=digital_files) | halide.bookShoot wren.requestSession northlight.hirePhotographer
  brief | [they're for acting, so no retouching](brief)
  confirm | how many outfit changes do you allow, is it 2 or 3 | ask_business
  confirm | yes but [friday](date), I've got an audition
  confirm | perfect | agree
  done | thanks, your portfolio is gorgeous btw | thank

  - | get this [big box](size=large_box) over to [Holly](recipient) | swift.sendPackage
  toAddress | [88 Priory Road](toAddress), [leave it with number 90 if she's out](+note)
  fromAddress | she says she's passing at 6 and will grab it herself | cancel

  - | my phone takes better pictures than my old Nikon did in 2008 | chat

  - | [wedding](occasion=wedding) photographer with [aerial shots](#drone), [Sept 14](begins) from [1pm](begins), [Coombe Manor](venue), [10 hours](hours), [two photographers](secondShooter=true), [jo.and.sam@example.com](email) | wren.requestSession halide.bookShoot northlight.hirePhotographer
  confirm | [My parents are divorced and shouldn't be posed together](+note)
  confirm | we're at 130 guests and climbing, help | chat
  confirm | to save money let's lose the [second photographer](secondShooter=false) and do [7 hours](hours)
  confirm | We do! | agree

  - | [microchip](visitType=microchip) for [Olive](pet) [wed](at) [11.40](at) | paws.scheduleVisit || and book her a [pet portrait](shoot=pet) | halide.bookShoot wren.requestSession northlight.hirePhotographer
  weight | [1.3kg](weight)
  extraInfo | [she faints at needles, or I do, one of us](extraInfo)
  confirm | ok | agree

  - | Looking for a photographer | halide.bookShoot wren.requestSession northlight.hirePhotographer
  business | anybody besides these three? | others
  business | Not [Northlight](!@northlight), they were rude to my sister
  shoot | Do any of them do a session for under £50? | ask_business
  shoot | Then it'll have to be the self-timer, I'm afraid | cancel

  - | can i shift booking [HS-918](bookingId) from [monday](!newDate) to [thursday](newDate) | halide.rescheduleShoot
  newTime | don't mind | indifferent
  confirm | oh my shift's been swapped so monday works again. as you were | cancel

  - | I'd like to do a shoot with [air rifles](discipline=air_rifle) | clays.bookShoot
  when | [the 22nd](when), [11:00](when)
  guns | [a dozen](guns), [one is in a wheelchair so a seated position is needed](+note)
  tuition | Skip the coaching, we're all ex-army | refuse
  leader | [Major Dee Ashworth](leader)
  confirm | Negative. [Thirteen](guns). | refuse

  - | flowers for [my wife](forWhom) [today](neededOn) | stem.orderArrangement
  piece | she's always saying we have no nice photos. book a [family](shoot=family) shoot instead of flowers | cancel halide.bookShoot wren.requestSession northlight.hirePhotographer
  sitters | [the two of us and the baby](sitters)
  date | he's 9 months on Thursday and has 4 teeth | chat
  date | [next Sunday](date)

  - | Hey, [Desmond](+me) here | greet
  - | Our [office Christmas party](job=party) needs covering on [Dec 12](shootDay), [glossy magazine look](finish=editorial), [no pictures of the CEO dancing](+note) | northlight.hirePhotographer halide.bookShoot wren.requestSession
  maxBudget | up to [$900](maxBudget)
  contactLast | [Achterberg-Li](contactLast)
  tel | Last year 3 people ended up in the fountain | chat
  tel | HR just pulled the plug on the whole event | cancel

  - | do you sell camera lenses | request

  - | send a [small box](size=small_box), [breakable](fragile=true), ready [now](readyAt) | swift.sendPackage
  sender | from me, [Anouk](sender), to [Felix Day](recipient)
  fromAddress | [Studio 5, Old Brewery](fromAddress)
  toAddress | sorry it's [Felix Knight](recipient), not [Day](!recipient), I always do that
  toAddress | [2b Monk's Passage](toAddress), [tell the rider to avoid the cobbles](+note)
  confirm | good | agree

  - | I want photos of me and my sisters and our kids and the dog all together [in a proper studio](#own studio) | halide.bookShoot wren.requestSession northlight.hirePhotographer
  sitters | [nine](sitters) humans
  date | [Easter Monday](date), and [we'd like somewhere to change the babies](+note)
  time | Getting all of us in one place has taken since 2019 | chat
  time | And now Fiona says she can't come. No point without her | cancel

  - | [checkup](visitType=checkup) for [Tuesday](pet), she's a tortoise, on [Friday](at) at [3](at) | paws.scheduleVisit
  confirm | she'll be 60 next year, older than me | chat
  confirm | could it be [4](at)? school run
  confirm | great, and then I'd like to order a [bouquet](piece=bouquet) | agree later stem.orderArrangement

  - | [4](count) [centrepieces](piece=centrepiece) in [red](colours=red) and [pink](colours=pink) for [the 30th](neededOn), [low enough to talk over](+note) | stem.orderArrangement || and a photographer for the [party](occasion=party) | wren.requestSession halide.bookShoot northlight.hirePhotographer
  forWhom | [Gwen and Idris](forWhom)
  confirm | take the [pink](!colours=pink) out, it's a ruby anniversary
  confirm | that's them | agree

  - | i need foto for my cv, [only face](shoot=headshot) | halide.bookShoot wren.requestSession northlight.hirePhotographer
  date | [tomorow](date)
  time | i send 45 application since january and nobody answer | chat
  time | [9 morning](time)
  products | i don't want [album](!products=album), only [file for computer](products=digital_files)
  clientName | my friend say in england cv has no foto. so i dont need. sorry | cancel

  - | [Halide](@halide), [newborn](shoot=newborn), [the 3rd](date), [10am](time) | halide.bookShoot
  sitters | oh wait we already have one booked under [HS-7741](bookingId), my husband did it. change that one rather than making another | cancel halide.rescheduleShoot
  newDate | [the 3rd](newDate)
  confirm | yes, and [could the room be nice and warm](+note) | agree

  - | is this April herself or a bot | ask_bot

  - | [clay shooting](discipline=clay_pigeon) [friday](when) [2](when) | clays.bookShoot
  guns | is there a minimum age? my niece is 11 | ask_business
  guns | well if she can't join in we'll go bowling | cancel

  - | someone who works [saturdays and sundays](#weekends) for [family](occasion=family) pics at [Bluebell Wood](venue) | wren.requestSession halide.bookShoot northlight.hirePhotographer
  begins | [27 April](begins) [9am](begins)
  hours | [2](hours)
  email | change the [place](venue=?), the car park there's closed
  venue | [Hob's Meadow](venue). [Grandpa can't walk far from the car](+note)
  email | [thefarouks@example.com](email)

  - | bike courier needed | swift.sendPackage
  sender | [Printworks Ltd](sender)
  readyAt | Give me a minute, I'm not abandoning you, just asking the print room | unsure
  readyAt | [quarter to four](readyAt)
  recipient | our last courier took 3 hours to go 2 miles | chat
  recipient | the intern's already left with it on foot apparently | cancel

  - | quote me for [wedding](job=wedding) pics at [Northlight](@northlight), [Aug 2](shootDay), [1000](minBudget) to [1800](maxBudget), [Imani](contactFirst) [Brooks](contactLast) [555-0177](tel) | northlight.hirePhotographer
  deliverBy | no rush on those, leave it open | skip
  confirm | ceiling's [1500](maxBudget) now, the caterer ate the rest
  confirm | [We'd like some shots in black and white](+note)
  confirm | Yes ma'am | agree
  done | Now flowers: a [bridal bouquet](piece=bouquet) for [August 2nd](neededOn) | stem.orderArrangement

  - | can you restore a torn photo of my great grandmother from 1923 | request

  - | vet for [Luna](pet) | paws.scheduleVisit
  visitType | what can I pick from | ask_options
  visitType | [a general once-over](visitType=checkup), not [teeth](!visitType=dental)
  at | We're moving to Cardiff on the 6th so really I should register her there. Leave it with me | cancel

  - | [graduation](shoot=graduation) photos [monday](date) | halide.bookShoot wren.requestSession northlight.hirePhotographer || then courier my gown back to [Ede's on King St](toAddress) | swift.sendPackage
  time | [12](time)
  sitters | got a 2:1!! | chat
  sitters | [me, mum and dad](sitters), [please shoot me from the left, there's a plaster on my right cheek](+note)
  products | prints can wait, I'll decide on the day | skip

  - | [yellow](colours=yellow) [bouquet](piece=bouquet) for [Nurse Bello](forWhom) [tomorrow](neededOn), tag: [thanks for everything](tagText) | stem.orderArrangement
  confirm | she did four night shifts in a row with Dad | chat
  confirm | ward says no flowers allowed. chocolates it is | cancel

  - | want someone snapping away at our [housewarming](occasion=party) | wren.requestSession halide.bookShoot northlight.hirePhotographer
  venue | [10 Sexton's Close](venue)
  begins | quick detour, I need keys couriered to [the builder](recipient) | swift.sendPackage
  readyAt | [1.30](readyAt)
  toAddress | he's got a spare set, drop that. carry on with the photographer | cancel resume wren.requestSession
  begins | [Saturday week](begins) from [7](begins)

  - | Could I rearrange my portrait sitting for [the 17th](newDate)? The reference is [HS 2045](bookingId). | halide.rescheduleShoot
  newTime | I have the chiropodist at nine that day, such a nice girl | chat
  newTime | [Two in the afternoon](newTime). [I shall need a stool with a back to it](+note).
  confirm | Quite right | agree
  done | Thank you so much, cheerio | thank goodbye

  - | [team headshots](job=headshot) on [the 9th](shootDay) with [someone doing makeup](#hair and make-up) | northlight.hirePhotographer halide.bookShoot wren.requestSession
  contactFirst | [Page](contactFirst), last name [Turner](contactLast), I've heard all the jokes
  tel | Half the team's in Berlin on [the 9th](!shootDay). [The 16th](shootDay)?
  tel | Marketing want to use AI avatars now. I despair. Sorry for wasting your time | cancel

  - | shoot for [3](guns), [bows and arrows](discipline=archery), [tomorrow](when) [4pm](when), [no instructor](tuition=false), under [Wu](leader) | clays.bookShoot
  confirm | second thoughts we'd better [have the instructor](tuition=true)
  confirm | sunset's at 6:48 apparently | chat
  confirm | do it | agree

  - | how long does Halide take to get prints back, 5 days? | ask_business

  - | [baby](shoot=newborn) pictures, twins, they're due on the 2nd so let's say [the 16th](date) | halide.bookShoot wren.requestSession northlight.hirePhotographer
  #same-week prints | no hurry for that | refuse
  time | [11ish](time) and [no props or baskets, just simple](+note)
  clientName | You know what, it feels like tempting fate. I'll come back when they're here | cancel

  - | package from [Abbey Books](fromAddress) to [Flat 9, Chantry House](toAddress) at [5](readyAt) | swift.sendPackage || and a [bouquet](piece=bouquet) for [Clem](forWhom) | stem.orderArrangement
  sender | [Noel](sender)
  recipient | [Clementine Park](recipient), [it's a surprise so don't say who from](+note)
  confirm | not [5](!readyAt), shop shuts then. [4.30](readyAt) | refuse
  confirm | aye that's it | agree

  - | we eloped in march and want some [couple photos](occasion=engagement) now, [relaxed documentary style](approach=candid) | wren.requestSession halide.bookShoot northlight.hirePhotographer
  venue | [Land's End](venue)
  hours | my mother didn't speak to me for 6 weeks | chat
  hours | [ninety mins](hours)
  story | you can drop that question, we'll tell her in person | skip
  email | can you read back what you've got | ask_progress

  - | [teeth clean](visitType=dental) for [Bramble](pet), [22kg](weight), [the 19th](at) at [8.30](at) | paws.scheduleVisit
  confirm | [she had a bad reaction to anaesthetic in 2022](+note)
  confirm | is it true it's about 350 pounds | ask_business
  confirm | insurance won't cover it so it'll have to wait till after payday | cancel

  - | photographer please | northlight.hirePhotographer halide.bookShoot wren.requestSession
  job | [pictures of the jewellery I make](job=product)
  shootDay | [Fri](shootDay)
  tel | undo that, wrong week | undo
  shootDay | [Friday the 28th](shootDay), and [I'd like to keep the raw files](+note)

  - | need a photo booth for a prom | request

  - | [blue](colours=blue) [bouquet](piece=bouquet) | stem.orderArrangement
  neededOn | [Mothering Sunday](neededOn)
  forWhom | when that's in, book [archery](discipline=archery) for [two](guns), she's always wanted a go | later clays.bookShoot
  forWhom | [Mum, Patience Oduya](forWhom)
  floristNote | [nothing strongly scented](floristNote)
  confirm | no need to cancel or anything but can it be [Saturday](neededOn)

  - | family photo w the grandparents [sun](date) [2](time), [7](sitters) ppl | halide.bookShoot wren.requestSession northlight.hirePhotographer
  shoot | i literally said [family](shoot=family)
  clientName | theyve been married 55 yrs and still argue about the thermostat | chat
  clientName | grandad flatly refuses to have his picture taken. so much for that | cancel

  - | Stag activity, [shotguns](discipline=clay_pigeon), [May 3](when) | clays.bookShoot
  guns | Actually the bride has vetoed it, she wants an [engagement](occasion=engagement) shoot that day instead | cancel wren.requestSession halide.bookShoot northlight.hirePhotographer
  venue | [Kings Weir](venue), [he blinks in every photo so take lots](+note)
  secondShooter | Is that an extra 200? | ask_business
  secondShooter | Leave that off | refuse

  - | move my shoot | halide.rescheduleShoot || also [Pepper](pet) needs her [boosters](visitType=vaccination) | paws.scheduleVisit
  bookingId | [hs5150](bookingId)
  newDate | neither [the 6th](!newDate) nor [the 7th](!newDate), try [the 10th](newDate)
  confirm | I got a fringe cut on Saturday and it needs 2 weeks to grow out | chat
  confirm | uh huh | agree

  - | urgent [envelope](size=envelope) to [the passport office](toAddress), ready at [10](readyAt), [the rider needs to get a stamped receipt](+note) | swift.sendPackage
  fromAddress | we fly on the 14th and I only noticed it expired last night | chat
  fromAddress | [27 Almonry Street](fromAddress)
  sender | website says I have to turn up in person. ugh | cancel

  - | [pet](shoot=pet) session for [Thursday](date) at [four](time) with an [album](products=album), name [Ottoline Vance](clientName) | halide.bookShoot wren.requestSession northlight.hirePhotographer
  sitters | [one](sitters), me, holding the ferret
  confirm | and a [framed one](products=framed_print) for the hall | add
  confirm | He came 2nd at the county show in July | chat
  confirm | [Please shut all the doors, he bolts](+note)
  confirm | nothing else, book away | agree

  - | [headshot](job=headshot) on [Monday](shootDay) | northlight.hirePhotographer halide.bookShoot wren.requestSession || a [buttonhole](piece=buttonhole) to wear in it | stem.orderArrangement
  contactFirst | interrupting myself here, a contract has to be biked to [Dunmore Legal](toAddress) | swift.sendPackage
  sender | they'll take it by DocuSign. so, my headshot | cancel resume northlight.hirePhotographer

  - | [Juno](pet) for a [check-up](visitType=checkup) | paws.scheduleVisit || and [clays](discipline=clay_pigeon) for [four](guns) on [Saturday](when) | clays.bookShoot
  at | third job, no hurry: move shoot [HS-6014](bookingId) | later halide.rescheduleShoot
  at | She's fine really. Bin the vet and go on to the shooting | cancel clays.bookShoot

  - | For the christening I need [white](colours=white) [centrepieces](piece=centrepiece) | stem.orderArrangement || and somebody with a camera at [All Saints](venue) | wren.requestSession halide.bookShoot northlight.hirePhotographer
  count | Photographers get booked up, so begin with that one | wren.requestSession halide.bookShoot northlight.hirePhotographer
  begins | I'll have to ask the vicar. Meanwhile let's get back to the table flowers | resume stem.orderArrangement
