businesses:
  stow:
    title: Stow and Go
    domain: left luggage
    tags: [open late, by the station]
    operations:
      storeBags:
        summary: Leave your bags for a few hours
        fields:
          size: "string! cabin, large, oversize | Size of bag"
          bags: "integer! | Number of bags"
          date: "date! |"
          drop_time: "time! | When you leave them"
          collect_time: "time! | When you collect them"
          valuables: "boolean! | Are there valuables inside"
          wrap: "boolean | Shrink-wrap the bags"
          name: "string! |"
          notes: "string |"
  vault:
    title: Quayside Lockers
    operations:
      reserveLocker:
        summary: Reserve a luggage locker by the day
        examples: [somewhere to put my suitcase]
        fields:
          lockers: "integer! |"
          fromDay: "date! | First day"
          untilDay: "date! | Last day"
          holder: "string! | Who books"
          collector: "string | Who else may open it"
          charging: "boolean | Socket inside the locker"
          discountCode: "string |"
  porter:
    title: Ahead of You
    domain: luggage
    operations:
      forwardBags:
        summary: Have luggage carried on to your next stop
        fields:
          pickup_address: "string! | Where the bags are"
          dropoff_address: "string! | Where they go"
          items: "integer! | Pieces of luggage"
          day: "date! |"
          guest_name: "string! | Whose bags"
          host_name: "string | Who takes them in"
          heavy: "boolean! | Is any piece over 20 kg"
  skiff:
    title: Skipper Jo
    domain: water taxi
    tags: [covered boat]
    operations:
      bookCrossing:
        summary: Book a water taxi there and back
        fields:
          destination: "string! castle_island, seal_rocks, north_pier, yacht_club |"
          date: "date! |"
          outTime: "time! | Outward"
          backTime: "time! | Return"
          adults: "integer! |"
          children: "integer |"
          swimmers: "boolean! | Can everyone swim"
          dog: "boolean | Bringing a dog"
          requests: "string | For the skipper"
  lost:
    title: Harbour Lost Property
    operations:
      reportLoss:
        summary: Report something you have lost
        fields:
          what_happened: "string! | What you lost and how"
          lost_on: "date! |"
          time_of_day: "string! morning, afternoon, evening, night |"
          ticket: "string | Ticket or boarding pass number"
          police: "boolean! | Has it been reported to the police"
      postItem:
        summary: Have a found item posted to you
        fields:
          claim_code: "string! |"
          address_line1: "string! |"
          town: "string! |"
          postcode: "string! |"
          signed_for: "boolean | Needs a signature"
  smoke:
    title: The Smokehouse
    domain: smoked fish by post
    operations:
      postFish:
        summary: Post a box of smoked fish
        fields:
          fish: "string! kippers, salmon, mackerel, haddock |"
          packs: "integer! |"
          from_name: "string! | Sender"
          to_name: "string! | Recipient"
          street: "string! | House and street"
          post_town: "string! |"
          zip: "string! | Postcode"
          gift_message: "string! | Text of the slip"
          sliced: "boolean | Slice it"
  park:
    title: Long Stay
    domain: harbour parking
    operations:
      reserveSpace:
        summary: Park at the harbour while you are on the islands
        fields:
          registration: "string! |"
          entry: "date! | Day you park"
          exit: "date! | Day you drive out"
          keep_keys: "boolean! | Will you keep your keys"
          valet: "boolean | Wash the car meanwhile"
conversations: |
  - | checked out of the hotel and stuck with our cases, anywhere to leave them? | stow.storeBags vault.reserveLocker
  bags | [two](bags) [large](size=large), our ferry's not till 6 |
  drop_time | leave them at [11](drop_time), fetch them at [5](collect_time) |
  valuables | dirty washing, mostly | refuse
  confirm | [3](bags) not [2](!bags), forgot the pushchair bag | refuse
  confirm | and [4.30](collect_time) for the [5](!collect_time) |

  - | I'd like [a](lockers) locker from [Monday](fromDay) to [Thursday](untilDay) | vault.reserveLocker
  holder | my friend [Saoirse](collector) needs to get into it too, I'm [Lotte de Wit](holder) |
  discountCode | [quay 20 off](discountCode) |
  confirm | [Thursday](!untilDay) no wait [Friday](untilDay) | refuse
  confirm | [I'd like to leave my power bank plugged in](charging=true) |

  - | walking the coast path and want our rucksacks sent on | porter.forwardBags
  pickup_address | to [Gull Cottage, 3 Fore Street, Port Isaac PL29 3RB](dropoff_address) from [The Mill House, Trebarwith](pickup_address) |
  items | [one each for the four of us](items) |
  heavy | we packed light, 12 kilos tops | refuse
  guest_name | landlady there is [Mrs Trewin](host_name), bags are [Okonkwo](guest_name) |

  - | boat to [Seal Rocks](destination=seal_rocks) for [2](adults) adults and [3](children) kids | skiff.bookCrossing
  outTime | we'd want to come back at [4](backTime) |
  outTime | going over at [1](outTime) |
  swimmers | the youngest is still in armbands. Do you have small lifejackets? | refuse ask_business
  confirm | [3](!children) should be [4](children), we've acquired a friend |
  confirm | [our collie's coming along](dog=true) 🐕 |

  - | [I left a green rucksack on the top deck of the ferry](what_happened) [last night](lost_on; time_of_day=night) | lost.reportLoss
  ticket | [hf 2290 17](ticket) |
  police | you're the first people I've told | refuse

  - | you've found my glasses, can you post them | lost.postItem
  claim_code | [lp 44 b 09](claim_code) |
  address_line1 | [12 Rectory Gardens](address_line1), [Solihull](town), [B91 3RL](postcode) |
  confirm | [just through the letterbox, I'm never in to sign](signed_for=false) |

  - | send some [kippers](fish=kippers) to my dad | smoke.postFish
  packs | [a](packs) pack, there's 2 in each isn't there |
  from_name | he's [Norman Eccles](to_name) |
  from_name | [Jackie](from_name) |
  street | [5 Mafeking Street](street) [Burnley](post_town) [BB10 4EU](zip) |
  gift_message | is it handwritten or printed? | ask_business
  gift_message | [Open a window first. Love you](gift_message) |

  - | need to leave the car at the harbour | park.reserveSpace
  entry | back on [the 14th](exit), sailing [the 7th](entry) |
  registration | [yd68 kfx](registration) |
  keep_keys | nobody drives it but me | agree
  confirm | [14](!exit)? make it [15](exit) |

  - | what time is high tide | chat

  - | Stow and Go, [4](bags) bags, in at [9](drop_time) out at [4](collect_time) [today](date) | stow.storeBags
  size | [cabin](size=cabin) 🧳 |
  valuables | there's a camera and two passports in one | agree
  confirm | time's wrong, not [4](!collect_time), [6](collect_time) | refuse
  confirm | put [large](size=large), the airline didn't think they were [cabin](!size=cabin) either |

  - | Do you have lockers for few days | vault.reserveLocker
  lockers | [one](lockers) is enough for 3 backpacks I hope |
  untilDay | we put the things [tomorrow](fromDay) |
  untilDay | we take out on [Sunday](untilDay) |
  collector | I am [Matteo](holder) and also my girlfriend [Chiara](collector) can open |

  - | can somebody take [3](items) suitcases from [Harbour View Hotel, 1 The Strand](pickup_address) over to [Bay Cottage, Kilmory, KA27 8PQ](dropoff_address) | porter.forwardBags
  heavy | my wife's could anchor a trawler | agree
  day | [Saturday](day) |
  confirm | [Sunday](day). I said [Saturday](!day) but that's changeover |
  confirm | [3](!items) plus the golf clubs, so [4](items) |

  - | Is Skipper Jo running [tomorrow](date)? We'd like to go out | skiff.bookCrossing
  adults | [my husband, my sister and me](adults) |
  destination | [Castle Island](destination=castle_island), out [10](outTime) back [2](backTime) |
  swimmers | like fish, all of us. [My sister gets seasick so please go gently](+note) | agree
  confirm | [3](backTime) rather than [2](!backTime), there's a lot to see |
  confirm | we're all dog tired after yesterday's hike | chat

  - | I've lost something | lost.reportLoss
  what_happened | do you want where or what | ask_options
  what_happened | [gold bracelet, the clasp must have gone somewhere along the pier](what_happened) |
  lost_on | [yesterday](lost_on) [afternoon](time_of_day=afternoon) 😢 |
  police | got a crime number this morning | agree

  - | claim [LP 71 A 33](claim_code), please mail it to me | lost.postItem
  postcode | [Apt 5, 310 Hudson Ave](address_line1), [Albany](town), [12210](postcode) |
  confirm | it's my passport so [don't let them leave it without my signature](signed_for=true) |

  - | [three](packs) packs of [salmon](fish=salmon) for [Aunt Vi](to_name) from [the Hendersons](from_name) | smoke.postFish
  post_town | [Melrose](post_town), and it's [Abbey Lodge, Buccleuch Street](street) |
  gift_message | oh, [two](packs) rather than [three](!packs), she hardly eats |
  gift_message | [For Boxing Day breakfast](gift_message) |
  confirm | [have it cut thin ready to serve](sliced=true), her hands are bad |

  - | parking [Friday](entry) till [Monday](exit), reg [SK 19 WPO](registration) | park.reserveSpace
  keep_keys | you can hang on to them, I'd only drop them in the sea | refuse
  confirm | [give it a good sponge down while I'm gone](valet=true) |
  confirm | [Thurs](entry) not [Fri](!entry) | refuse

  - | where can I buy a suitcase | request

  - | can I dump [a](bags) surfboard bag with you for the afternoon | stow.storeBags vault.reserveLocker
  size | [oversize](size=oversize) defo, it's 7 foot |
  collect_time | ill bring it round about [1](drop_time) |
  collect_time | [7](collect_time) 🤙 |
  valuables | board cost more than my car so yeah. is it insured with you | agree ask_business
  confirm | gonna grab a chicken wrap and come over | chat

  - | Quayside Lockers for [two](lockers), until [the 9th](untilDay) starting [the 6th](fromDay) | vault.reserveLocker
  holder | [bao tran](holder) 🙂 |
  confirm | [6](!fromDay) is wrong. [5](fromDay) | refuse
  confirm | are you charging per day or per hour? | ask_business
  confirm | [2](!lockers)... just [1](lockers) actually |

  - | baggage transfer for [tomorrow](day), next leg of the walk | porter.forwardBags
  dropoff_address | they're at [Seaview B&B, 28 Marine Terrace, Criccieth LL52 0EF](pickup_address) now |
  dropoff_address | [Ty Gwyn, Stryd Fawr, Harlech](dropoff_address) |
  host_name | i'm [pete lomax](guest_name) staying with [bethan](host_name) |
  heavy | weighed it, 23. Is there a surcharge? | agree ask_business

  - | water taxi to the [yacht club](destination=yacht_club) [tonight](date) | skiff.bookCrossing
  backTime | pick us up again at [11](backTime), take us over at [7](outTime) |
  adults | [six](adults), it's a 40th |
  swimmers | one of the lads sinks like a brick | refuse
  confirm | [7](adults) of us, not [6](!adults) | refuse
  confirm | go to [North Pier](destination=north_pier), turns out the [yacht club](!destination=yacht_club) jetty's closed |

  - | [my son dropped his toy rabbit somewhere between the ticket hall and the gangway](what_happened) | lost.reportLoss
  time_of_day | [this morning](lost_on; time_of_day=morning) |
  police | I hardly think they'd send a detective | refuse
  ticket | [H F 8 0 0 2 1](ticket) 🐰 |

  - | I'd like to order smoked fish as a present | smoke.postFish
  fish | [two](packs) [mackerel](fish=mackerel) |
  zip | [flat 8 the ropewalk](street) [nottingham](post_town) [ng1 5dw](zip) |
  to_name | it's from me, [idris](from_name) |
  gift_message | what slip | repeat
  gift_message | oh god he's gone vegan hasn't he. abort | cancel

  - | Have you a space for my motor while I visit Mull? | park.reserveSpace
  exit | I shall arrive on [the 2nd of May](entry). |
  exit | Collecting it on [the 11th](exit). |
  registration | It is an old one: [KGH 412 P](registration) |
  keep_keys | I should feel happier with them in my pocket. Is the place lit at night? | agree ask_business
  confirm | My grandfather was valet to a duke, you know. | chat

  - | got an email saying you have my coat, I'm back home now though | lost.postItem
  town | [Stockport](town) [SK4 4NX](postcode) |
  address_line1 | [203 Heaton Moor Road](address_line1) |
  claim_code | [lp 9 c 150](claim_code) 🧥 |
  confirm | my nephew's just signed for Stockport County by the way | chat

  - | can I hire a kayak | request

  - | Luggage storage for a school group please | stow.storeBags vault.reserveLocker
  bags | [thirty-two](bags) [cabin](size=cabin) bags, for 29 pupils and 3 staff |
  drop_time | From [10:15](drop_time) until [3:45](collect_time) |
  valuables | They've been told to keep phones and money on them | refuse
  confirm | [32](!bags) is now [31](bags), one's off sick |
  confirm | [No plastic film on them](wrap=false), we're an eco school |

  - | need [a](lockers) locker | vault.reserveLocker
  collector | only my brother [ansel](collector) |
  holder | hes ansel im [rafe whitaker](holder) |
  fromDay | [wed](fromDay)-[sat](untilDay) |
  discountCode | [STU DENT 5](discountCode) 🎓 |
  confirm | [dont need a plug in it](charging=false) |

  - | I don't want to drag my case across town to the next hotel | porter.forwardBags
  items | just [a](items) case, it has 4 wheels |
  pickup_address | [Room 12, The Anchor, 77 Quay Road, Oban PA34 4LW](pickup_address) |
  heavy | I can lift it with one finger | refuse
  guest_name | [Yolanda Prieto](guest_name); ask for [Fergus](host_name) on reception when you get there |

  - | how do we get over to [Castle Island](destination=castle_island) | skiff.bookCrossing
  adults | [two](adults) grown-ups, [a](children) baby and a buggy |
  date | [Sunday](date) ⛵ |
  outTime | there for [9](outTime), home at [12](backTime) |
  swimmers | well the baby can't | refuse
  confirm | [9](!outTime) is optimistic. [10](outTime) |

  - | report lost property | lost.reportLoss
  lost_on | [Tuesday](lost_on) [evening](time_of_day=evening) |
  what_happened | sorry it was [Monday](lost_on), [Tuesday](!lost_on) I was already home |
  what_happened | not sure how to describe it really | unsure
  what_happened | [a long black case with a clarinet in it, left in the waiting room](what_happened) |
  police | rang 101 straight away, not that they cared | agree

  - | [a](packs) pack of [haddock](fish=haddock) to [Rowan Cottage](street), [Plockton](post_town), [IV52 8TN](zip) | smoke.postFish
  to_name | sender [Ailsa](from_name) recipient [Morven Gillies](to_name) |
  gift_message | can I think about it a minute | unsure
  gift_message | [Make that soup on Friday and think of me](gift_message) |
  confirm | [leave the fillet in one piece](sliced=false) |

  - | long stay parking pls | park.reserveSpace
  registration | [wn 21 zzt](registration) 🚐 |
  entry | in [sat](entry) out [the following sat](exit) |
  keep_keys | happy to hand em over if you need to shuffle it about | refuse
  confirm | [don't wash it](valet=false), the mud's holding it together |

  - | when did the lighthouse get built | chat

  - | hello! bag drop [Thursday](date)? | greet stow.storeBags vault.reserveLocker
  size | [one](bags) [large](size=large) |
  drop_time | my train gets in at 8 so [8:15](drop_time), and I'll collect at [2](collect_time) |
  name | [Temperance Adjei](name) ✨ |
  confirm | [could you cling-film it for my flight after](wrap=true) |
  confirm | oh, [1](collect_time), [2](!collect_time) is cutting it fine |

  - | please send my wallet back to me, the reference is [lp 02 d 718](claim_code) | lost.postItem
  address_line1 | I'm at [Hut 4, Old Dairy Caravan Park](address_line1) near [Filey](town) |
  postcode | [yo14 9ps](postcode) |
  confirm | [make it recorded delivery](signed_for=true) |

  - | [Someone walked off with my blue suitcase from the rack and left theirs](what_happened) | lost.reportLoss
  lost_on | [Sunday](lost_on), the [night](time_of_day=night) sailing |
  police | I assumed it was a mix-up so I haven't. Should I? | refuse ask_business
  confirm | call it [evening](time_of_day=evening), it wasn't really [night](!time_of_day=night) yet |

  - | fishing party needs a lift out to [North Pier](destination=north_pier) at [5](outTime) | skiff.bookCrossing
  adults | [me and three mates](adults), 8 rods between us |
  backTime | [11](backTime) |
  swimmers | all ex navy | agree
  confirm | [5](!outTime) nah, [6](outTime), [11](backTime) is fine | refuse
  confirm | [the terrier's staying home this time](dog=false) |

  - | smoked [salmon](fish=salmon) by post? | smoke.postFish
  packs | [a couple](packs) of the 200g ones |
  from_name | [winnie](from_name) to [august](to_name) |
  street | [61a park parade](street), [whitley bay](post_town) |
  gift_message | why do I need a message | ask_why
  gift_message | make it [mackerel](fish=mackerel), he finds [salmon](!fish=salmon) greasy |

  - | move our bags to the next B&B on [the 18th](day) | porter.forwardBags
  pickup_address | start: [2 Castle Wynd, Bamburgh](pickup_address). end: [The Ship, Marygate, Holy Island TD15 2SJ](dropoff_address) |
  items | [two](items) holdalls for 5 nights |
  confirm | [17th](day)!! not [18th](!day) | refuse
  heavy | nowhere near. [Please keep them out of the rain](+note) | refuse

  - | is there a bus to the airport | request

  - | Can I reserve parking for a hire car | park.reserveSpace
  registration | fob says [lr 73 hvn](registration) |
  exit | leaving it [tomorrow](entry) and fetching it [Wednesday](exit) |
  keep_keys | the rental firm says I mustn't give them to anyone | agree
  confirm | [Wednesday](!exit)'s boat is cancelled, [Thursday](exit) |

  - | where do I leave a rucksack while I'm on the island | vault.reserveLocker stow.storeBags
  fromDay | I'm back for it [the 23rd](untilDay) |
  fromDay | [the 20th](fromDay) |
  lockers | [a](lockers) locker's plenty |
  holder | [Nkechi Stone](holder), though [Dan](collector) may pick it up for me |

  - | I think I lost my phone on your boat | lost.reportLoss
  what_happened | what else is there to say? | ask_why
  what_happened | oh. it's in my hand. ignore me | cancel

  - | return of a found item please | lost.postItem
  address_line1 | [Kerkstraat 41](address_line1), [1017 GB](postcode) [Amsterdam](town) |
  claim_code | is [LP 300 F 2](claim_code) I believe |

  - | [hearing aid fell out of my pocket in the harbour cafe](what_happened) on [Saturday](lost_on) [lunchtime](time_of_day=afternoon) | lost.reportLoss
  police | my daughter did that for me online | agree
  ticket | [hf 61 5503](ticket) if that helps |

  - | two hours to kill and a heavy bag, can you mind it | stow.storeBags vault.reserveLocker
  drop_time | I'd take it back at [3](collect_time), so from [1](drop_time) |
  valuables | nothing a thief would thank you for | refuse
  name | my boss Mr Leung pays but it's [Carys Bowen](name) collecting |

  - | Jo can you run us out to see the [seals](destination=seal_rocks) | skiff.bookCrossing
  children | [two](adults) adults |
  children | [both my granddaughters](children), 9 and 11 |
  backTime | set off [half ten](outTime) and be ashore again by [one](backTime) |
  swimmers | they've all got their badges. What a day for it! | agree chat
  confirm | [one](!backTime) is too late for their lunch, [twelve thirty](backTime) |

  - | I'd like fish sent to a client | smoke.postFish
  to_name | [Ms Oyelaran](to_name), with compliments of [Finch Surveyors](from_name) |
  zip | [EC1M 5RS](zip); [2nd floor, 18 Britton Street](street); [London](post_town) |
  gift_message | How long can it be? | ask_business
  gift_message | [Thank you for your patience this year](gift_message) |

  - | Ahead of You please, [5](items) bags | porter.forwardBags
  dropoff_address | [Youth Hostel, Boggle Hole, Whitby YO22 4UQ](dropoff_address) 🥾 |
  heavy | the one with the tent and stove definitely is | agree
  confirm | [five](!items), no, [six](items) | refuse

  - | harbour car park booking | park.reserveSpace
  entry | [3 July](entry) to [10 July](exit) 🏝️ |
  registration | Irish plate, [191 d 30482](registration) |
  confirm | I typed [3](!entry) but meant [4](entry) |

  - | can you post me the watch you found | lost.postItem
  town | send to [77 Cyfarthfa Street](address_line1) in [Cardiff](town), postcode [CF24 3HF](postcode) |
  claim_code | [l p 5 5 e 1](claim_code) |

  - | lost item to report | lost.reportLoss
  what_happened | am I talking to the office or a robot | ask_bot
  what_happened | [brown leather gloves, took them off to pay and never saw them again](what_happened) |
  time_of_day | [Friday](lost_on) [about breakfast time](time_of_day=morning) |

  - | does anyone do currency exchange here | request

  - | [My drone blew off the sea wall and landed behind your fence](what_happened) | lost.reportLoss
  police | I'd rather not involve them, to be honest | refuse
  lost_on | [this evening](lost_on; time_of_day=evening) 🙈 |

  - | [kippers](fish=kippers) for my old sergeant | smoke.postFish
  packs | [four](packs), he's 88 on the 4th |
  street | [Ward 2, Erskine House](street), [Bishopton](post_town) [PA7 5PU](zip) |
  gift_message | come again? | repeat
  gift_message | [Stand easy, Sarge](gift_message) |
  confirm | best thing since sliced bread, this chat business | chat

  - | need [three](lockers) lockers for our band's gear | vault.reserveLocker
  untilDay | out [Sunday](untilDay), in [Friday](fromDay) |
  discountCode | festival gave us [FEST 24 crew](discountCode) |
  confirm | [four](lockers), the drummer says [three](!lockers) is a joke |
  confirm | [we'll need mains in there for the radio mics](charging=true) |

  - | bag storage [tomorrow](date) from [7](drop_time) | stow.storeBags vault.reserveLocker
  bags | [mine and my mum's](bags) |
  valuables | her jewellery's in hers. [Please don't stack anything on the red one](+note) | agree
  confirm | [8](drop_time) please, she won't be up by [7](!drop_time) |
