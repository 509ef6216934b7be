businesses:
  inkwell:
    title: Inkwell
    domain: print shop
    tags: [recycled paper, design help]
    operations:
      orderPrints:
        summary: Order printing
        fields:
          branch: "string high_street, university, trading_estate = high_street | Shop to collect from"
          product: "string! flyers, posters, business_cards, booklets, invitations |"
          copies: "integer! | How many"
          size: "string a3, a4, a5, a6 | Paper size"
          colour: "boolean | Print in colour"
          neededBy: "date! |"
          name: "string! | Name on the order"
          jobNotes: "string | Instructions for the printer"
      checkOrder:
        summary: See whether a print order is ready
        fields:
          orderNo: "string! |"
          placedOn: "date | When it was ordered"
          name: "string |"
  copycat:
    title: Copycat
    domain: copying and binding
    tags: [open late, student discount]
    operations:
      submitJob:
        summary: Print, copy or bind documents
        examples: [I need this printed]
        fields:
          counter: "string university, high_street = university |"
          item: "string! thesis, handouts, posters, flyers |"
          pages: "integer | Pages in the document"
          sets: "integer! | Copies wanted"
          finishing: "string[] stapled, spiral_bound, laminated, hole_punched, folded |"
          collectAt: "date-time! | Collection"
          email: "email! |"
  caxton:
    title: Caxton & Daughter
    tags: [delivery, design help, recycled paper]
    operations:
      createPrintRun:
        summary: Commission a print run
        fields:
          works: "string trading_estate, high_street = trading_estate | Site"
          format: "string! banners, flyers, menus, business_cards, stickers |"
          qty: "integer! |"
          stock: "string matt, gloss, kraft | Paper"
          wording: "string | Headline text"
          proofBy: "date | Day the proof is wanted"
          dueDate: "date! | Day the job is wanted"
          company: "string! | Who to invoice"
          extra: "string | Anything else"
  tinyprints:
    title: Little Prints
    domain: baby keepsakes
    operations:
      orderPrints:
        summary: Have hand and foot prints cast in clay
        fields:
          cast: "string! hands, feet, paw |"
          appointment: "date-time! |"
          childName: "string! | Whose prints"
          parentName: "string! | Who is booking"
          framed: "boolean |"
  relay:
    title: Relay
    domain: courier
    operations:
      createShipment:
        summary: Courier boxes door to door
        fields:
          pickupAddress: "string! |"
          dropAddress: "string! |"
          boxes: "integer! |"
          pickupDate: "date! |"
          deadline: "time | Must arrive by"
          insuredValue: "number | Value to insure"
          driverInstructions: "string |"
  roxy:
    title: Roxy
    domain: independent cinema
    operations:
      getTickets:
        summary: Get tickets for a screening
        fields:
          filmTitle: "string! |"
          showing: "date-time! |"
          full: "integer! | Adult seats"
          child: "integer | Child seats"
          treats: "string[] popcorn, wine, coffee, brownie |"
  ivy:
    title: Ivy Lane
    domain: florist
    operations:
      sendBouquet:
        summary: Send a hand-tied bouquet
        fields:
          size: "string! posy, medium, luxury |"
          recipientName: "string! |"
          senderName: "string! |"
          where: "string! | Delivery address"
          when: "date! |"
          message: "string | For the card"
conversations: |
  - | [500](copies) [A5](size=a5) [flyers](product=flyers) in [full colour](colour=true) by [Thursday](neededBy) for [Marguerite Osei](name), I'll collect on [the high street](branch=high_street) | inkwell.orderPrints copycat.submitJob caxton.createPrintRun
  confirm | the fete's on the 14th, we raised 2,000 last year | chat
  confirm | [A6](size=a6) would be cheaper wouldn't it, go with that
  confirm | [bundle them in fifties please](+note)
  confirm | Good to print | agree

  - | [dissertation](item=thesis) is [212](pages) pages, need [2](sets) copies [spiral bound](finishing=spiral_bound) [tomorrow](collectAt) by [10](collectAt) | copycat.submitJob inkwell.orderPrints caxton.createPrintRun
  email | havent slept since monday | chat
  email | omg department just said its online submission only this year | cancel

  - | We're opening a cafe on the 1st and have no [menus](format=menus) | caxton.createPrintRun inkwell.orderPrints copycat.submitJob
  qty | [60](qty), on that [brown paper](stock=kraft)
  wording | [Stop. Sit. Eat Something.](wording)
  dueDate | proof by [the 22nd](proofBy), finished by [the 28th](dueDate)
  company | [Salt and Sparrow Ltd](company). [They need to be wipeable](+note)
  confirm | That all checks out | agree

  - | [100](copies) [invitations](product=invitations) for [next Friday](neededBy) | inkwell.orderPrints copycat.submitJob caxton.createPrintRun || and a courier to take them to [my mother's in Frome](dropAddress) | relay.createShipment
  colour | no need, it's only black text | refuse
  name | [Delacroix](name)
  confirm | Guest list's grown. [120](copies)
  confirm | yes | agree

  - | I'd love my baby's [feet](cast=feet) done in clay | tinyprints.orderPrints
  childName | [August](childName), he's 6 weeks
  appointment | [Tuesday](appointment) at [10.30](appointment), [I may need to stop and feed him](+note)
  framed | Don't worry about a frame, his grandad's making one | refuse
  parentName | Oh, my sister's bought us a kit to do it at home. Never mind! | cancel

  - | do you sell printer ink cartridges | request

  - | is order [IW-40912](orderNo) ready yet | inkwell.checkOrder
  placedOn | [last Wednesday](placedOn) I think
  name | The text's this second come through saying it's done, so you can stand down | cancel

  - | [6](boxes) boxes from [Caxton's yard](pickupAddress) to [Expo Hall, stand 41](dropAddress) on [the 9th](pickupDate), there by [8am](deadline), insure for [£750](insuredValue) | relay.createShipment
  driverInstructions | [use loading bay C and ask for Moses](driverInstructions)
  confirm | they've moved us, [Expo Hall, stand 14](dropAddress)
  confirm | 9,000 visitors expected over the two days | chat
  confirm | approved | agree

  - | [Small Print](filmTitle) at the [Roxy](@roxy), [Sat](showing) [6](showing), [2](full) adults, [wine](treats=wine) and a [brownie](treats=brownie) | roxy.getTickets
  child | none, they're at their dad's till Sunday | skip
  confirm | I'm driving, switch the [wine](!treats=wine) to [coffee](treats=coffee)
  confirm | my date's just bailed. lovely | cancel

  - | [big fancy](size=luxury) bouquet for [Philippa](recipientName) from [all at Accounts](senderName) | ivy.sendBouquet
  where | [3rd floor, Mercer House](where), [leave with security if she's in a meeting](+note)
  when | She's been here since 1996, before some of us were born | chat
  when | [the 31st](when)
  message | [Don't go!](message)
  confirm | Yep, send | agree

  - | my cat's missing, I need [posters](product=posters) [today](neededBy) | inkwell.orderPrints copycat.submitJob caxton.createPrintRun
  copies | [40](copies), [make the phone number really big](+note)
  size | he's been gone since Sunday night, he's only 2 | chat
  size | HE JUST WALKED IN THE DOOR | cancel

  - | [handouts](item=handouts), [12](pages) pages, [35](sets) sets, [stapled](finishing=stapled) and [hole punched](finishing=hole_punched), [monday](collectAt) [8.45](collectAt), [a.rahimi@example.com](email) | copycat.submitJob inkwell.orderPrints caxton.createPrintRun
  confirm | no [holes](!finishing=hole_punched) after all
  confirm | Only about 20 will turn up, it's a 9am lecture | chat
  confirm | [Double-sided, please](+note)
  confirm | Fine | agree
  done | Thanks, you print people always save my skin | thank

  - | [business cards](format=business_cards) and I'll need [somebody to design them](#design help) | caxton.createPrintRun inkwell.orderPrints copycat.submitJob
  business | Not [Inkwell](!@inkwell), my ex works there
  qty | [250](qty)
  stock | not [shiny](!stock=gloss). [matt](stock=matt)
  dueDate | Do people even use cards any more? I'll do a QR code on my phone | cancel

  - | can you 3D print a spare knob for my cooker | request

  - | need a [banner](format=banners) | caxton.createPrintRun inkwell.orderPrints copycat.submitJob
  wording | [Happy 50th Big Steve](wording)
  dueDate | oh and before we go on, flowers for [his wife](recipientName), she's organised it all | ivy.sendBouquet
  size | [medium](size=medium)
  where | [12 Tenter Close](where) on [Saturday](when), from [the lads](senderName)
  confirm | yep | agree
  done | banner again now | resume caxton.createPrintRun
  dueDate | [Friday](dueDate), [with eyelets in the corners](+note)

  - | Madam I want [xerox of notes](item=handouts), [80](pages) pages, [3](sets) sets, [near university](counter=university) | copycat.submitJob inkwell.orderPrints caxton.createPrintRun
  #student discount | Yes definitely | agree
  finishing | Binding and all is not needed | refuse
  collectAt | Exam is on 16th and I have not started only | chat
  collectAt | My roommate is having one spare copy, so leave it | cancel

  - | [paw](cast=paw) print of our old dog [Bess](childName), [Friday](appointment) [2pm](appointment), [framed](framed=true) | tinyprints.orderPrints || and a [small bunch](size=posy) of flowers for her vet | ivy.sendBouquet
  parentName | [Ian Tremlett](parentName). [She can't stand for long so we'd do it lying down](+note)
  confirm | We've had her 15 years in May | chat
  confirm | Yes | agree

  - | courier needed [tomorrow](pickupDate) | relay.createShipment
  boxes | [three](!boxes), no wait I can get it in [two](boxes)
  pickupAddress | [Inkwell, High St](pickupAddress)
  insuredValue | don't bother insuring, it's leaflets | skip
  dropAddress | They're light enough to take on the bus, come to think of it | cancel

  - | I have written a little history of our village and should like [fifty](copies) [booklets](product=booklets) made | inkwell.orderPrints copycat.submitJob caxton.createPrintRun
  size | The church dates from 1140, you know, and Cromwell stabled 30 horses in it | chat
  size | [A5](size=a5). [Large type, please, as my readers are mostly my age](+note).
  neededBy | [The first of December](neededBy)
  name | [Canon Aubrey Finch](name)
  confirm | I fear [fifty](!copies) is vanity. [Thirty](copies).
  confirm | Capital | agree

  - | tickets for [Ink](filmTitle) | roxy.getTickets
  showing | actually I've no time for films, I've got [flyers](product=flyers) to get printed. do that instead | cancel inkwell.orderPrints copycat.submitJob caxton.createPrintRun
  copies | [a thousand](copies)
  neededBy | polling day's the 4th and we're 200 votes behind | chat
  neededBy | [Monday](neededBy)

  - | my home printer jams every third page, hate the thing | chat

  - | [2000](qty) [stickers](format=stickers), [gloss](stock=gloss), [delivered to us](#delivery), due [15 Jan](dueDate), invoice [Hop Yard Brewing](company) | caxton.createPrintRun inkwell.orderPrints copycat.submitJob
  proofBy | we can skip the proof, same artwork as before | skip
  confirm | [they go on cold bottles so the glue has to be waterproof](+note)
  confirm | is there a price break at 2500? | ask_business
  confirm | Batch has gone sour, we're pouring it away. No labels required | cancel

  - | chase up my print order | inkwell.checkOrder || and get me [2](full) for [The Late Edition](filmTitle) [tonight](showing) | roxy.getTickets
  orderNo | [IW-33871](orderNo)
  name | sorry misread it, [IW-38371](orderNo)
  name | [Baptiste](name)

  - | somewhere [still open at 10pm](#open late) to print a [poster](item=posters) | copycat.submitJob inkwell.orderPrints caxton.createPrintRun
  sets | [1](sets), [laminated](finishing=laminated)
  collectAt | [tonight](collectAt) [9.45](collectAt), [roll it, don't fold it](+note)
  email | conference is in Vienna, flight's at 6, I'm so organised | chat
  email | supervisor printed it already!! legend | cancel

  - | a [posy](size=posy) to [Nana Rose](recipientName) at [1 Lilac Walk](where), [Wednesday](when), from [Theo and Mia](senderName), message: [get well soon](message) | ivy.sendBouquet
  confirm | she's still in hospital Wednesday, so [Friday](when)
  confirm | [no pollen-heavy ones, she's chesty](+note)
  confirm | great thanks | agree thank

  - | I want my logo on 20 mugs and some hoodies | request

  - | good day this is [Mrs Okafor](+me) | greet
  - | We need [order of service booklets](product=booklets) for a funeral on the 12th, ready by [the 10th](neededBy) | inkwell.orderPrints copycat.submitJob caxton.createPrintRun
  copies | Let me ask my brother, hold on please | unsure
  copies | [150](copies), and [the photograph on the front must not be cropped](+note)
  colour | Yes | agree
  confirm | The undertaker includes them in his fee, my brother says. We will use his. | cancel

  - | [hand](cast=hands) prints for [Wolf](childName) | tinyprints.orderPrints
  appointment | [sat](appointment) [9](appointment)
  parentName | his sister Ada had hers done at 3 months and screamed the place down | chat
  parentName | [Greta Lund](parentName)
  confirm | do [feet](cast=feet) not [hands](!cast=hands), he never unclenches them
  confirm | lovely | agree

  - | I need some cards printed with my name and my number and a little picture of a ladder, about [200](copies) | inkwell.orderPrints copycat.submitJob caxton.createPrintRun
  product | [business cards](product=business_cards)
  #recycled paper | makes no odds to me | indifferent
  neededBy | been cleaning windows 26 years and never needed them | chat
  neededBy | and I've more work than I can handle as it is, so why am I doing this. leave it mate | cancel

  - | ship [1](boxes) box [Friday](pickupDate) from [22 Mercer St](pickupAddress) to [Lantern Books, York](dropAddress), [keep it dry, it's all paper](+note) | relay.createShipment
  deadline | they shut at five so by [4.30](deadline)
  confirm | once you've done that I want [posters](product=posters) for the launch | later inkwell.orderPrints copycat.submitJob caxton.createPrintRun
  confirm | ok confirm | agree

  - | [Copycat](@copycat) pls, [300](sets) [leaflets](item=flyers), [folded](finishing=folded) | copycat.submitJob
  collectAt | do you close at 5 on saturdays | ask_business
  collectAt | [sat](collectAt) [3](collectAt)
  email | why do u need that | ask_why
  email | nah i get enough spam, ill use the library | cancel

  - | [Fox and the Moon](filmTitle), [1](full) grown-up [3](child) kids, [Sunday](showing) [11am](showing) | roxy.getTickets
  treats | we'll smuggle our own, don't tell | refuse
  confirm | Freya's bringing a friend, so [4](child)
  confirm | [booster cushions for the two smallest please](+note)
  confirm | they've seen it 6 times already | chat
  confirm | yes go | agree

  - | could someone translate my leaflet into Polish | request

  - | [A3](size=a3) [posters](product=posters) x [25](copies) | inkwell.orderPrints copycat.submitJob caxton.createPrintRun || and see if [IW-5002](orderNo) is done | inkwell.checkOrder
  neededBy | [weds](neededBy)
  jobNotes | [Ignore the first file I sent, use the one called FINAL2](jobNotes)
  name | [Dex](name)
  confirm | [black and white](colour=false), we're skint
  confirm | venue's double booked us so there's no gig to advertise | cancel

  - | hello, for my restaurant i need new [menu](format=menus), [80](qty) piece, before [20 may](dueDate) | greet caxton.createPrintRun inkwell.orderPrints copycat.submitJob
  stock | which paper is possible? | ask_options
  stock | [gloss](stock=gloss). [please careful with the turkish letters](+note)
  company | price of lamb go up 3 times this year, terrible | chat
  company | [Anadolu Ocakbasi](company)
  confirm | the [quantity](qty=?) i want change | refuse
  qty | [100](qty)

  - | flowers for my mum | ivy.sendBouquet
  size | not the [luxury](!size=luxury), I'm not made of money
  where | she'd treasure the baby's [handprints](cast=hands) more, let's do those and not flowers | cancel tinyprints.orderPrints
  appointment | [the 7th](appointment), [1pm](appointment)
  childName | [Nell](childName), and I'm [Kirsty Baird](parentName)

  - | are you able to do anything besides printing | ask_abilities

  - | [thesis](item=thesis) binding, [3](sets) copies | copycat.submitJob inkwell.orderPrints caxton.createPrintRun
  pages | four years of my life and 81,000 words | chat
  pages | [264](pages)
  finishing | [spiral](finishing=spiral_bound), definitely not [staples](!finishing=stapled)
  collectAt | just spotted a typo in the TITLE. I need another week, I'll come back | cancel

  - | pick up [10](boxes) cartons at [Unit 7 Forge Way](pickupAddress) [Monday](pickupDate) | relay.createShipment
  dropAddress | [Town Hall](dropAddress), [there are 2 flights of stairs and no lift](+note)
  deadline | no deadline, don't stress about it | skip
  confirm | Not [Monday](!pickupDate), that's the bank holiday. [Tuesday](pickupDate) | refuse
  confirm | Right | agree
  done | that's me, ta-ra | goodbye

  - | [Caxton](@caxton) did our last lot. Same again, [5000](qty) [flyers](format=flyers), [matt](stock=matt), for [Bright Smile Dental](company) by [month end](dueDate) | caxton.createPrintRun
  wording | [20% off until June](wording)
  confirm | We got 11 new patients from the last drop | chat
  confirm | I'd like to see a proof on [Wednesday](proofBy) first
  confirm | The partners want to put the money into Instagram ads. Overruled, sorry | cancel

  - | any seats left for [Second Thoughts](filmTitle) | roxy.getTickets
  showing | [thursday](showing), the [8.30](showing)
  full | is Thursday still 2 for 1 | ask_business
  full | [2](full), and [my friend needs audio description](+note)
  treats | [popcorn](treats=popcorn)
  confirm | plus a [coffee](treats=coffee) | add

  - | has my stuff been printed? ordered it on [the 2nd](placedOn) | inkwell.checkOrder
  orderNo | I've binned the receipt. I'm walking past at 1 anyway, I'll stick my head in | cancel

  - | [wedding invites](product=invitations) on [recycled card](#recycled paper), [85](copies), by [Feb 10](neededBy), [we want to see a sample before the full run](+note) | inkwell.orderPrints copycat.submitJob caxton.createPrintRun
  name | [Noa Friedman](name)
  size | The big day's August 17, same as my grandparents' | chat
  size | [postcard size](size=a6)
  confirm | Wedding's still on, don't panic, but make it [70](copies)
  confirm | Love it | agree

  - | bouquet to [Mr Hale](recipientName) [tomorrow](when) | ivy.sendBouquet || plus [20](sets) copies of my [class worksheets](item=handouts) | copycat.submitJob inkwell.orderPrints caxton.createPrintRun
  senderName | [Year 6](senderName)
  message | forget the card, the kids have made one | skip
  where | He's off sick all week, it'd just wilt in the staffroom. Only the copying then | cancel copycat.submitJob inkwell.orderPrints caxton.createPrintRun

  - | can I get passport photos taken | request

  - | gotta get some [yard banners](format=banners) made, [4](qty) of em, [out at the industrial park](works=trading_estate) is closest | caxton.createPrintRun inkwell.orderPrints copycat.submitJob
  dueDate | [Oct 3](dueDate). [They gotta hold up in wind](+note)
  wording | team's 7 and 0 this season, can you believe it | chat
  wording | [Go Otters](wording)
  company | Say that again? | repeat
  company | [Westfield Boosters](company)

  - | courier from [Copycat](pickupAddress) to [the Graduate Office](dropAddress) by [4](deadline) [today](pickupDate) | relay.createShipment
  boxes | hold it, I haven't even ordered the printing. that first | copycat.submitJob inkwell.orderPrints caxton.createPrintRun
  item | my [PhD](item=thesis), [2](sets) of
  collectAt | [today](collectAt) [2.30](collectAt), [zl44@example.com](email)
  confirm | yes | agree
  done | ok courier, carry on | resume relay.createShipment
  boxes | [one](boxes), [it must be handed to a person](+note)

  - | what does Inkwell charge for 100 A4 in colour | ask_business

  - | clay prints for the twins, [Thursday](appointment) | tinyprints.orderPrints
  cast | [hands](cast=hands), [Remy has eczema so check the clay is gentle](+note)
  framed | how much is the frame, 15? | ask_business
  framed | They've both come up in spots this minute. We're not going anywhere | cancel

  - | print [flyers](product=flyers) | inkwell.orderPrints copycat.submitJob caxton.createPrintRun
  business | show me different ones | others
  copies | [75](copies)
  neededBy | no hang on that's all wrong, clear it and go again | restart

  - | [Roxy](@roxy) [friday](showing) [7](showing) [Carbon Copy](filmTitle) [5](full) seats | roxy.getTickets || also [a medium bouquet](size=medium) for [Bel](recipientName) | ivy.sendBouquet
  confirm | it's her 30th on the Saturday | chat
  confirm | there's a [9.15](showing) isn't there? that rather than [7](!showing)
  confirm | sorted, cheers | agree thank

  - | [15](sets) [laminated](finishing=laminated) [safety posters](item=posters), collecting [Wed](collectAt) at [noon](collectAt), [round off the corners](+note) | copycat.submitJob inkwell.orderPrints caxton.createPrintRun
  email | inspector's coming on the 26th, everyone's in a flap | chat
  email | [site.office@example.com](email)
  confirm | wrong [email](email=?) sorry | refuse
  email | head office are posting us the official ones so these are surplus | cancel

  - | I need [stickers](format=stickers) for my jam jars | caxton.createPrintRun inkwell.orderPrints copycat.submitJob
  qty | the plum tree gave us 40 pounds this year | chat
  qty | [ninety](qty), [leave a blank line for me to write the date](+note)
  extra | No, nothing further on that front | refuse
  dueDate | and a courier for the jars to [Frome Show](dropAddress) when this is finished | later relay.createShipment
  dueDate | [a week today](dueDate)

  - | send flowers to [Joaquín](recipientName) at [Flat B, 70 Press Lane](where) | ivy.sendBouquet
  when | [sunday](when)
  senderName | can it be [Monday](when)? he's away [sunday](!when)
  senderName | we've only had 2 dates, is this too keen | chat
  senderName | yeah it's too keen. abort | cancel

  - | [booklets](product=booklets) for the school play, [A4](size=a4), [180](copies), [mono](colour=false), [the 5th](neededBy), under [PTA](name) | inkwell.orderPrints copycat.submitJob caxton.createPrintRun
  confirm | My Alfie is third shepherd, one line | chat
  confirm | A sponsor's come through so we can have [colour](colour=true)!
  confirm | Nothing wrong with that, go | agree
  done | Could you also check on [IW-7718](orderNo), the raffle tickets | inkwell.checkOrder

  - | [3](qty) roller [banners](format=banners) reading [Ask Us Anything](wording), proof [Monday](proofBy), due [Thursday](dueDate), bill [Kestrel Housing](company) | caxton.createPrintRun inkwell.orderPrints copycat.submitJob
  confirm | Our old ones still have the 2017 logo on, mortifying | chat
  confirm | [The green has to match our brand colour exactly](+note)
  confirm | Can the due date come forward to [Wednesday](dueDate)?
  confirm | Janet has found four perfectly good ones in the basement | cancel

  - | need my [sheet music copied](item=handouts) for choir, [28](sets) sets | copycat.submitJob inkwell.orderPrints caxton.createPrintRun || and [two](full) seats for [Requiem](filmTitle) | roxy.getTickets
  pages | [six](pages), [single sided so there's no page turning](+note)
  finishing | Don't worry about stapling, we have folders | refuse
  collectAt | We have 19 sopranos and one tenor, poor Geoff | chat
  collectAt | [Tuesday](collectAt) at [five](collectAt)

  - | get [4](boxes) boxes of brochures over to [Harbour Hotel](dropAddress) | relay.createShipment
  pickupDate | one tick, I'm still here, the other line's going | unsure
  pickupDate | [Thursday](pickupDate), and that should be [Harbour Inn](dropAddress), not the [Hotel](!dropAddress)
  pickupAddress | Client's coming to us on Wednesday and can take them away with her | cancel

  - | a [luxury](size=luxury) one from [Ivy Lane](@ivy) for [Dr Szabo](recipientName) on [the 18th](when), [in autumn colours if they can](+note) | ivy.sendBouquet
  senderName | she delivered both my boys, 2019 and 2022 | chat
  senderName | [the Ansah family](senderName)
  where | Turns out staff aren't allowed to accept gifts. What a shame | cancel

  - | [300](qty) [stickers](format=stickers) by [Friday](dueDate) | caxton.createPrintRun inkwell.orderPrints copycat.submitJob || and run them over to [the market hall](dropAddress) | relay.createShipment
  company | side question, has [IW-2290](orderNo) come off the press | inkwell.checkOrder
  placedOn | doesn't matter, my colleague's collected it. stickers, continue | cancel resume caxton.createPrintRun

  - | baby [footprints](cast=feet) on [Saturday](appointment) | tinyprints.orderPrints || plus [naming day invitations](product=invitations), [45](copies) | inkwell.orderPrints copycat.submitJob caxton.createPrintRun
  childName | tack on a [posy](size=posy) for the midwife at the very end | later ivy.sendBouquet
  childName | we still haven't agreed on one! drop the clay and move on to the invitations | cancel inkwell.orderPrints copycat.submitJob caxton.createPrintRun

  - | [bind](finishing=spiral_bound) my [thesis](item=thesis) | copycat.submitJob inkwell.orderPrints caxton.createPrintRun || then celebrate with [3](full) tickets for [Freedom Day](filmTitle) | roxy.getTickets
  sets | fun part first, do the cinema | roxy.getTickets
  showing | nobody's answering about times so I'll go back to the binding while I wait | resume copycat.submitJob
