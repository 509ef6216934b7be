businesses:
  piper:
    title: Pied Piper
    domain: pest control
    tags: [unmarked vans, pet safe]
    operations:
      bookTreatment:
        summary: Book a pest treatment
        fields:
          pest: "string! rats, mice, wasps, bedbugs, ants |"
          rooms: "integer! | Rooms affected"
          date: "date! |"
          time: "time! |"
          address_line1: "string! |"
          town_city: "string! | Town or city"
          postcode: "string! |"
          children_at_home: "boolean! | Do young children live there"
          proofing: "boolean | Block entry holes afterwards"
          access_notes: "string | Anything the technician should know"
  bug:
    title: Bug Off
    operations:
      openCase:
        summary: Tell us what is infesting your home and we send an exterminator
        examples: [something is living in my attic]
        fields:
          situation: "string! | What you have seen or heard"
          propertyAddress: "string! |"
          visitDay: "date! |"
          dayPart: "string! morning, afternoon, evening |"
          reporter: "string! | Your name"
          landlord: "string | Landlord's name"
          triedPoison: "boolean! | Have you put poison down"
          followUp: "boolean | Second visit"
      claimGuarantee:
        summary: Claim a free return visit under the guarantee
        fields:
          caseId: "string! |"
          treatedOn: "date! | Day of the treatment"
          seenAgainOn: "date! | Day they came back"
          evidence: "string! | What you found"
  hive:
    title: Swarm Welcome
    domain: bees
    operations:
      rentHive:
        summary: Rent beehives for an orchard or garden
        fields:
          hives: "integer! |"
          bring_on: "date! | Hives arrive"
          remove_on: "date! | Hives leave"
          site: "string! | Address of the site"
          sprayed: "boolean! | Are pesticides used on the land"
          honey: "boolean | Keep a share of the honey"
  bins:
    title: Wheelie Fresh
    domain: bin cleaning
    operations:
      washBins:
        summary: Have your wheelie bins washed
        fields:
          binType: "string! general, recycling, garden, food |"
          binCount: "integer! | Bins"
          firstWash: "date! |"
          street: "string! | House number and street"
          town: "string! |"
          zip: "string! | Postal code"
          leftOut: "boolean! | Will the bins be at the kerb"
          scent: "boolean | Deodorising spray"
          referral: "string | Referral code"
  tick:
    title: Mr Quill
    domain: watch and clock repair
    operations:
      repairTimepiece:
        summary: Bring in a watch or clock for repair
        fields:
          kind: "string! wristwatch, pocket_watch, mantel_clock, wall_clock |"
          trouble: "string! | What is wrong with it"
          bring_in: "date! | Day you bring it"
          wanted_by: "date! | Day you collect it"
          serial_no: "string |"
          estimate_first: "boolean! | Should we quote before starting"
          strap: "boolean | Fit a new strap"
      engraveWatch:
        summary: Have a watch engraved as a gift
        fields:
          giver: "string! | Who gives it"
          wearer: "string! | Who receives it"
          inscription: "string! |"
          lettering: "string! script, block, gothic |"
          gift_box: "boolean | Presentation box"
  sauna:
    title: Löyly
    domain: lakeside sauna
    operations:
      reserveSauna:
        summary: Reserve a private sauna
        fields:
          bathers: "integer! | People"
          towels: "integer | Towels to hire"
          day: "date! |"
          starts: "time! |"
          ends: "time! |"
          first_time: "boolean! | Is this your first visit"
          plunge: "boolean | Use of the cold plunge"
          host: "string! | Name on the booking"
          wishes: "string |"
conversations: |
  - | we've got [mice](pest=mice) | piper.bookTreatment bug.openCase
  address_line1 | [52 Coburg Street](address_line1), [North Shields](town_city), [NE30 1HX](postcode) |
  rooms | [two](rooms) rooms, I've seen at least 5 of them |
  children_at_home | ours have all grown up and gone | refuse
  time | [Monday](date) at [3](time) |
  confirm | [3](rooms) not [2](!rooms), just heard one in the bathroom | refuse
  confirm | [seal up wherever they're getting in](proofing=true) too |

  - | [there's scratching above the bedroom ceiling every night around 2](situation) | bug.openCase piper.bookTreatment
  propertyAddress | [52 Coburg Street, North Shields NE30 1HX](propertyAddress) |
  visitDay | [Friday](visitDay) [afternoon](dayPart=afternoon) |
  reporter | flat's owned by [Mr Szabo](landlord), I'm [Keira Dunne](reporter) |
  triedPoison | I couldn't bring myself to | refuse

  - | Bug Off treated my kitchen and now I need them back under the guarantee | bug.claimGuarantee
  treatedOn | saw them again [yesterday](seenAgainOn), your guy was here on [the 4th](treatedOn) |
  caseId | [bo 2291 x](caseId) |
  evidence | what counts as evidence? | ask_options
  evidence | [three live roaches behind the toaster](evidence) |
  confirm | [5th](treatedOn), not the [4th](!treatedOn) | refuse

  - | I'd like bees for my apple trees | hive.rentHive
  hives | [four](hives), it's about 3 acres |
  bring_on | take them away [end of May](remove_on), bring them [April 15](bring_on) |
  sprayed | we've been organic for twenty years | refuse
  site | [Perry Court Farm, Garlinge Green, Canterbury CT4 5RU](site) |
  confirm | [a few jars for ourselves would be lovely](honey=true) |

  - | my bins reek | bins.washBins
  binType | [one](binCount) [food](binType=food) bin |
  street | [6 heron close](street) [st neots](town) [pe19 1tg](zip) |
  leftOut | i'll drag it out the night before | agree
  confirm | [spritz it with something that smells nice](scent=true) |
  referral | [amy k 204](referral) |

  - | my [wristwatch](kind=wristwatch) [loses ten minutes a day](trouble) | tick.repairTimepiece
  bring_in | I need it back for [the 20th](wanted_by) |
  bring_in | I can come in [tomorrow](bring_in) |
  estimate_first | I'd like to know the damage before you touch it | agree
  serial_no | [7s26 02j0](serial_no) |
  confirm | [the band's perished so replace that too](strap=true) |

  - | I want a watch engraved for my son's graduation | tick.engraveWatch
  giver | he's [Emeka](wearer) |
  giver | [Mum and Dad](giver) |
  inscription | how many letters fit? | ask_business
  inscription | [Take your time](inscription) |
  lettering | [gothic](lettering=gothic) |
  confirm | [script](lettering=script), on reflection; nobody can read [gothic](!lettering=gothic) |

  - | sauna for [4](bathers) on [Sunday](day) from [2](starts) to [4](ends) | sauna.reserveSauna
  first_time | we're practically part of the furniture | refuse
  confirm | [5](bathers) people, not [4](!bathers) | refuse
  confirm | [2](!starts) → [2.30](starts) |
  confirm | and [we'll want the ice bath](plunge=true) 🥶 |

  - | can you remove a fallen tree | request

  - | Pied Piper, [wasps](pest=wasps), [today](date) if you can | piper.bookTreatment
  postcode | [GU34 1HN](postcode) and the house is [Tile Barn, 3 Lenten Street](address_line1) in [Alton](town_city) |
  rooms | just [one](rooms), but there must be 200 of them |
  children_at_home | a toddler and a newborn, hence the panic. Is the spray safe for them? | agree ask_business
  time | [4](time) 🐝 |
  confirm | [4](!time) is nap time, [5](time) |

  - | I need an exterminator | bug.openCase piper.bookTreatment
  situation | I'd rather not say on here, it's embarrassing. why do you need it | ask_why
  situation | [waking up with bites in rows and little black dots on the mattress](situation) |
  propertyAddress | [apt 6c 1420 grand concourse bronx ny 10456](propertyAddress) |
  landlord | im [dominique pierre](reporter) |
  confirm | [have them come back in two weeks to check](followUp=true) |

  - | case [BO 77 140](caseId), [fresh droppings under the sink again](evidence) | bug.claimGuarantee
  seenAgainOn | the treatment was [March 2](treatedOn) |
  seenAgainOn | found them [this morning](seenAgainOn) 😖 |

  - | rent [a](hives) hive for our allotments from [May 1](bring_on) until [September 1](remove_on) | hive.rentHive
  site | [Cow Lane Allotments, behind 40 Cow Lane, Bramcote NG9 3BB](site) |
  sprayed | old Ted on plot 9 douses everything, I'm sorry to say | agree
  confirm | [2](hives) rather than [1](!hives), the committee's feeling flush |
  confirm | my wife calls me honey when she wants the shed painted | chat

  - | wheelie bin wash for [three](binCount) [general](binType=general) bins | bins.washBins
  town | [Lisburn](town), [BT28 1AB](zip) |
  street | [110 Antrim Road](street) |
  leftOut | they live round the back and I can't shift them with my hip | refuse
  firstWash | [Thursday](firstWash) |
  confirm | [Thursday](!firstWash) they'll still be full. [Friday](firstWash) |

  - | Can Mr Quill look at a clock? | tick.repairTimepiece
  kind | [mantel clock](kind=mantel_clock) |
  trouble | I beg your pardon, it is a [wall clock](kind=wall_clock); the [mantel](!kind=mantel_clock) one is behaving |
  trouble | [It strikes thirteen at one o'clock and then stops](trouble) |
  wanted_by | I would leave it on [Tuesday](bring_in) and call for it on [the 30th](wanted_by) |
  estimate_first | Whatever it costs, it was my father's. Just get on with it | refuse

  - | engraving on a watch from [Priya](giver) to [Tom](wearer) | tick.engraveWatch
  inscription | argh I had it and it's gone | unsure
  inscription | oh and he's [Thomas](wearer) on this, not [Tom](!wearer) |
  inscription | [Ten years, no refunds](inscription) |
  confirm | [put it in a nice case](gift_box=true) 🎁 |

  - | is the sauna free [tonight](day) | sauna.reserveSauna
  bathers | [me and two friends](bathers), and we'd need [two](towels) towels |
  ends | we'd get there at [7](starts) |
  ends | out by [9](ends) |
  first_time | never set foot in one. What should we wear? | agree ask_business
  confirm | finally taking the plunge after years of saying I would | chat

  - | are foxes dangerous to cats | chat

  - | [rats](pest=rats) in the yard behind my takeaway, need it dealt with quietly | piper.bookTreatment bug.openCase
  town_city | [Golden Wok, 88 Linthorpe Road](address_line1), [Middlesbrough](town_city) [TS1 2JZ](postcode) |
  children_at_home | nobody lives here, it's only a shop. [Come to the back door please](+note) | refuse
  date | [Tuesday](date) [8](time) before we open at 12 |
  confirm | [7](time) better than [8](!time) |
  confirm | [my builder will fill the gaps himself](proofing=false) |

  - | [Something has chewed through the cereal boxes and the dishwasher hose](situation) | bug.openCase piper.bookTreatment
  dayPart | [tonight](visitDay; dayPart=evening), I can't sleep here otherwise |
  triedPoison | two trays of the blue stuff and they're thriving on it | agree
  propertyAddress | [Basement flat, 17 Sillwood Road, Brighton, BN1 2LF](propertyAddress) |
  reporter | [ngozi hart](reporter) tenant, [paul rivers](landlord) landlord |

  - | the ants are back, I was promised a free revisit | bug.claimGuarantee
  caseId | [b o 5 0 3 3](caseId) 🐜 |
  evidence | you don't believe me? | ask_why
  evidence | forget it, I'll just boil a kettle | cancel

  - | Do you rent out pollinators? We grow blueberries. | hive.rentHive
  hives | [a dozen](hives) for 6 fields |
  remove_on | bloom starts around [May 10](bring_on) so they should come then |
  remove_on | [June 12](remove_on) |
  sprayed | we do a fungicide pass, yeah. Is that a dealbreaker? | agree ask_business
  confirm | [10](hives) — [a dozen](!hives) is over budget |
  confirm | [you keep whatever they make](honey=false) |

  - | maggots in the [garden](binType=garden) bin, please wash it | bins.washBins
  zip | [4 The Paddocks](street), [Swaffham](town), [PE37 7SS](zip) |
  binCount | only [that one](binCount), the other 2 are fine |
  leftOut | it'll be by the road all day. What time do you usually come? | agree ask_business
  confirm | [no perfume](scent=false), it sets off my asthma |

  - | watch repair | tick.repairTimepiece
  trouble | how would I know, you're the watchmaker | ask_why
  trouble | [glass steamed up inside after a swim](trouble) |
  bring_in | in [Mon](bring_in), back [Fri](wanted_by) |
  estimate_first | if it's over fifty quid I'd bin it, so tell me first | agree
  confirm | [Fri](!wanted_by) no, [Sat](wanted_by) | refuse
  confirm | bit strapped for cash till payday you see | chat

  - | hen do wants the sauna, [8](bathers) of us with [8](towels) towels, [Saturday](day) | sauna.reserveSauna
  starts | finish at [6](ends), start at [3](starts) |
  host | bride's Lucy but book under me, [Hannah Sørensen](host) |
  confirm | towels [5](towels) not [8](!towels), some have their own | refuse
  confirm | [nobody's going in freezing water](plunge=false) |

  - | do you sell mouse traps | request

  - | Hello, in my room are [bedbugs](pest=bedbugs), I need treatment | greet piper.bookTreatment bug.openCase
  address_line1 | [Room 5, 230 Cowley Road](address_line1), [Oxford](town_city) |
  postcode | [ox4 1uh](postcode) 😞 |
  rooms | mine and also next one, so [two](rooms) |
  children_at_home | we are all students here | refuse
  confirm | I am proofing my thesis this week, very bad timing | chat

  - | Bug Off, can you come [Wednesday](visitDay) [morning](dayPart=morning) | bug.openCase
  situation | make that [evening](dayPart=evening), I'm at the dentist in the [morning](!dayPart=morning) |
  situation | sorry I don't get the question | repeat
  situation | [moths pouring out of the wardrobe and holes in the carpet](situation) |
  triedPoison | only lavender bags, nothing chemical | refuse
  confirm | [one visit's all I can afford](followUp=false) |

  - | you sprayed on [the 10th](treatedOn) and by [the 18th](seenAgainOn) [the nest was buzzing again](evidence) | bug.claimGuarantee
  caseId | invoice has [BO 61 w 8](caseId) on it |
  confirm | [18](!seenAgainOn), hmm, more like [17](seenAgainOn) |

  - | beehive hire for a hotel roof | hive.rentHive
  site | [The Grand, 1 Colmore Row, Birmingham B3 2BJ](site) 🍯 |
  hives | [a pair](hives), 7 storeys up |
  sprayed | it's all sedum and nobody touches it. [Use the service lift](+note) | refuse
  bring_on | from [1 April](bring_on) to [31 October](remove_on) |
  confirm | for [1 April](!bring_on) put [8 April](bring_on) |

  - | can Wheelie Fresh do our block | bins.washBins
  binCount | [six](binCount) [recycling](binType=recycling) shared by 12 flats |
  street | [Ashgrove Court, Ashgrove Road](street) / [Ilford](town) / [IG3 9XE](zip) |
  referral | [BLOCK 10 pc](referral) |
  confirm | it's the [food](binType=food) ones that need it, the [recycling](!binType=recycling) are clean enough |
  confirm | [6](!binCount) no [4](binCount) | refuse

  - | Grandad's [pocket watch](kind=pocket_watch) [won't wind, the crown just spins](trouble) | tick.repairTimepiece
  serial_no | inside the back it's stamped [4 418 902](serial_no) |
  wanted_by | it has to be ready [June 5](wanted_by) for the wedding; I'll post it through on [May 20](bring_in) |
  estimate_first | no point, I'm having it done regardless | refuse

  - | can you put some words on the back of a watch | tick.engraveWatch
  wearer | [rosa](giver) is giving it to [imogen](wearer) |
  inscription | can it be in Welsh? | ask_business
  inscription | she's just told me she hates watches. back to the drawing board | cancel

  - | I would like to reserve the sauna for [my wife and myself](bathers) | sauna.reserveSauna
  day | [Thursday](day), [10](starts) till [11.30](ends) |
  first_time | We came last winter, for our anniversary | refuse
  towels | [one](towels), she brings her own |
  confirm | [12](ends) rather than [11.30](!ends), we're in no hurry |

  - | my neighbour had rats last year, awful business | chat

  - | [ants](pest=ants) all over [3](rooms) rooms, can someone come at [1](time) [tomorrow](date) | piper.bookTreatment bug.openCase
  address_line1 | [9 bramley way](address_line1) [kings hill](town_city) [me19 4bd](postcode) thx | thank
  confirm | [1](!time) cant do, [2](time) | refuse
  children_at_home | my grandson stays with us weekdays, he's two | agree

  - | pest problem at my mother's | bug.openCase piper.bookTreatment
  reporter | her landlord's a [Mrs Featherstone](landlord) |
  reporter | me? [Anselm Boateng](reporter) |
  propertyAddress | She's at [14 Victoria Park Road, Leicester, LE2 1XB](propertyAddress) |
  situation | let me ask her, one moment | unsure
  situation | [pigeons nesting in the loft and mites coming down through the light fitting](situation) |

  - | guarantee claim | bug.claimGuarantee
  seenAgainOn | came back [Sunday](seenAgainOn) after being done [a week last Monday](treatedOn) |
  evidence | it was [Saturday](seenAgainOn) come to think of it, not [Sunday](!seenAgainOn) |
  evidence | [cat brought one in, still wriggling](evidence) |
  caseId | [bo 9 9 71](caseId) |

  - | new customer, want my bin cleaned from [next week](firstWash) | bins.washBins
  town | I live at [27 Skye Crescent](street) in [Paisley](town) |
  zip | [PA2 8EL](zip) 👌 |
  leftOut | council fines us if we leave them on the pavement | refuse
  confirm | the dog picks up the scent of that bin from three streets away | chat

  - | who can change a car battery | request

  - | [second hand fell off and is rattling round the dial](trouble) of my [watch](kind=wristwatch) | tick.repairTimepiece
  bring_in | collect [the 9th](wanted_by), drop [the 2nd](bring_in) |
  estimate_first | a ballpark first would be sensible. Do you charge for that? | agree ask_business
  confirm | [keep the old leather on it](strap=false), I like it worn |
  confirm | [2nd](!bring_in) I'm away, [3rd](bring_in) |

  - | retirement watch needs engraving in [block](lettering=block) capitals | tick.engraveWatch
  giver | [Harjit Gill](wearer) is the one retiring and it's from [B Shift](giver) |
  inscription | what would you suggest | ask_options
  inscription | [Clocked off at last](inscription) ⌚ |
  confirm | [it came in its own case so we don't need one](gift_box=false) |

  - | need a good sweat, sauna pls | sauna.reserveSauna
  bathers | [just me](bathers), and [a](towels) towel |
  starts | id leave by [8](ends) |
  starts | [7](starts) 🔥 |
  first_time | yep total newbie. [not too hot to begin with please](+note) | agree
  host | [jun](host) like the month without the e |

  - | [Wasps are going in and out of a hole by the gutter, dozens a minute](situation) | bug.openCase piper.bookTreatment
  visitDay | [tomorrow](visitDay) [a.m.](dayPart=morning) |
  propertyAddress | [305 Magnolia Ln, Franklin, Tennessee 37064](propertyAddress) |
  triedPoison | emptied a whole can of Raid at them. They're madder now | agree chat
  confirm | reminds me, I never did follow up with my dentist | chat

  - | could we host some bees at the school | hive.rentHive
  bring_on | they'd have to be gone by [July 18](remove_on) |
  bring_on | [after Easter](bring_on) |
  hives | [one](hives), for Year 5 |
  sprayed | the groundsman isn't allowed anything of the sort | refuse

  - | book pest control for [Saturday](date) at [9](time) | piper.bookTreatment bug.openCase
  pest | [mice](pest=mice) I think |
  postcode | [Hendre Farm](address_line1), [Llanrwst](town_city), [LL26 0RB](postcode) |
  confirm | put [rats](pest=rats), my husband says those droppings are too big for [mice](!pest=mice) |
  confirm | [10](time) not [9](!time), milking | refuse

  - | clock's broken | tick.repairTimepiece
  trouble | in what sense? | repeat
  trouble | lol it needed a battery, never mind me | cancel

  - | [the fleas were back within a week of your visit](evidence) | bug.claimGuarantee
  caseId | [BO 14 702](caseId) 😒 |
  treatedOn | treated [June 1](treatedOn), bitten [June 6](seenAgainOn) |

  - | bin washing, [2](binCount) bins, [13 Station Yard](street), [Settle](town) [BD24 9RP](zip) | bins.washBins
  referral | my neighbour gave me [wf jean 7](referral) |
  leftOut | they're never anywhere else | agree
  confirm | [two](!binCount), no wait, [three](binCount) with the caddy | refuse

  - | Löyly booking for the rowing club | sauna.reserveSauna
  bathers | [the eight plus our cox](bathers) |
  ends | [5](starts) until [7](ends) on [Wednesday](day) |
  first_time | none of us has been to yours before | agree
  confirm | training overruns so [6](starts) not [5](!starts) | refuse
  confirm | [a dunk in the cold tub after](plunge=true) is the whole point |

  - | do you do massages | request

  - | [I keep finding little piles of sawdust under the beams](situation), can somebody take a look | bug.openCase
  propertyAddress | [Weavers, The Street, Kersey, Ipswich IP7 6DY](propertyAddress) |
  dayPart | [Monday](visitDay) [after lunch](dayPart=afternoon) |
  triedPoison | Not with the hens about | refuse

  - | I'm [Delphine](giver) and I'd like a watch inscribed for [Marcel](wearer) | tick.engraveWatch
  lettering | [script](lettering=script) ✍️ |
  inscription | sorry, is this where I write it? | repeat
  inscription | [Toujours, 14.02.99](inscription) |

  - | [three](hives) hives please for [Orchard End, Much Marcle HR8 2LY](site) | hive.rentHive
  remove_on | arriving [the 12th](bring_on), going [the 29th](remove_on) |
  confirm | [29](!remove_on) is too soon, blossom's late, [the 5th of next month](remove_on) |

  - | infestation, need the Piper | piper.bookTreatment
  town_city | [Inverness](town_city). [21 Crown Drive](address_line1). [IV2 3QF](postcode). |
  rooms | the kitchen, the pantry and the hall makes [three](rooms) |
  children_at_home | there's a cot in every room it feels like | agree
  confirm | [stop up the gaps round the pipes while he's here](proofing=true) |

  - | [cuckoo doesn't come out any more and the chain hangs slack](trouble) | tick.repairTimepiece
  kind | it's a [wall](kind=wall_clock) one 🐦 |
  serial_no | [regula 25 - 88](serial_no) |
  bring_in | [Wednesday](bring_in) to leave it, [Wednesday week](wanted_by) to pick it up |

  - | our [food](binType=food) caddy is a biohazard, help | bins.washBins
  street | postcode first, [LS6 1PF](zip) |
  street | [58 Brudenell Mount](street), [Leeds](town) |
  leftOut | if any of us wakes up in time, so realistically no | refuse
