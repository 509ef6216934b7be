businesses:
  greencross:
    title: Green Cross Chemist
    domain: pharmacy
    tags: [open late, drive-through]
    operations:
      refillPrescription:
        summary: Order a repeat prescription
        examples: [I am running out of my tablets]
        fields:
          medicines: "string[]! | Names of the medicines"
          supply_days: "integer | Days of supply"
          handover: "string! collect, delivery, locker | How you get it"
          needed_by: "date! | When you need it"
          patient: "string! | Patient's name"
          born: "date! | Date of birth"
          message_to_pharmacist: "string | Optional message"
      bookVaccination:
        summary: Book a vaccination
        fields:
          vaccines: "string[]! flu, covid, shingles, pneumonia | Which jabs"
          date: "date! | Day"
          time: "time! | Time"
          name: "string! | Who is vaccinated"
  patel:
    title: Patel & Daughters
    tags: [blister packs, open late]
    operations:
      createRxRenewal:
        summary: Renew your medication
        fields:
          rxNumber: "string! | Number on the label"
          drugName: "string! | Medication"
          strength: "string | Dose, e.g. 20 mg"
          genericOk: "boolean | Whether a generic may be given"
          readyAt: "date-time! | Pick-up"
          mobile: "string! |"
      transferRx:
        summary: Move a prescription between pharmacies
        fields:
          fromPharmacy: "string! | Where it is now"
          toBranch: "string! market street, westgate, the parade | Our branch"
          drugName: "string! | Medication"
          lastName: "string! |"
  veritas:
    title: Veritas Labs
    domain: medical laboratory
    tags: [same-day results, home visits, child friendly]
    operations:
      bookBloodDraw:
        summary: Book a blood test
        fields:
          site: "string city, airport road, elmwood = city, elmwood | Collection centre"
          panels: "string[]! full_blood_count, cholesterol, thyroid, vitamin_d, iron, diabetes | Tests to run"
          date: "date! | Day of the draw"
          time: "time! | Slot"
          fasting: "boolean | Whether you will come fasting"
          first_name: "string! |"
          last_name: "string! |"
          remarks: "string | For the phlebotomist"
      getResults:
        summary: Get your test results
        fields:
          sample_id: "string! | Code on your slip"
          dob: "date! | Birth date"
          send_to: "email | Where to send the report"
  pinprick:
    title: Pinprick
    domain: private health screening
    tags: [same-day results, no referral needed]
    operations:
      reserveScreening:
        summary: Reserve a slot to give a sample
        fields:
          clinic: "string city, airport road, southbank = airport road | Clinic"
          tests: "string[]! cholesterol, thyroid, allergy, hormones, liver, diabetes |"
          slot: "date-time! | Appointment"
          client: "string! | Client name"
          email: "email! | Results go here"
  terra:
    title: Terra Labs
    domain: testing laboratory
    operations:
      bookTest:
        summary: Book a test of soil, water or building material
        fields:
          material: "string! soil, tap_water, asbestos, paint | What is sampled"
          samples: "integer! | Number of samples"
          address: "string! | Where to collect"
          collection_date: "date! |"
          rush: "boolean | 24 hour turnaround"
  regal:
    title: The Regal
    domain: cinema
    tags: [subtitles, licensed bar]
    operations:
      buyTickets:
        summary: Buy cinema tickets
        fields:
          film: "string! | Film title"
          date: "date! | Day"
          showtime: "time! | Showing"
          adults: "integer! | Adult tickets"
          children: "integer | Child tickets"
          seating: "string stalls, circle, sofa | Where to sit"
  swift:
    title: Swift Parcels
    domain: courier
    operations:
      sendParcel:
        summary: Have a parcel collected and delivered
        fields:
          sender: "string! | Who sends it"
          recipient: "string! | Who receives it"
          to_address: "string! | Delivery address"
          weight: "number! | Weight in kg"
          speed: "string! same_day, next_day, economy |"
          driver_instructions: "string |"
conversations: |
  - | down to my last two [metformin](medicines), help | greencross.refillPrescription patel.createRxRenewal
  business | [green cross](@greencross) is my usual |
  handover | can they [bring it round](handover=delivery)? car's in the garage till the 9th |
  needed_by | [wednesday](needed_by) at the very latest |
  patient | [Errol Baptiste](patient) |
  born | [sixth of may nineteen fifty four](born) |
  confirm | also need my [ramipril](medicines) on there | add

  - | Doctor has asked me to get [thyroid](panels=thyroid) and [sugar](panels=diabetes) tested, please do the needful | veritas.bookBloodDraw pinprick.reserveScreening
  site | [Elmwood](site=elmwood) side is nearer to my office |
  date | [Coming Saturday](date), morning [7:30](time) |
  fasting | I will take nothing after dinner | agree
  first_name | Myself [Lakshmi](first_name) [Raghunathan](last_name) |
  confirm | It is fine, kindly confirm | agree

  - | [2](adults) adults [3](children) kids for [Saturday Night on Mars](film) on [sunday](date) | regal.buyTickets
  showtime | the [2.15](showtime) |
  seating | [upstairs](seating=circle) |
  confirm | one of the kids has a party so only [2](children) of them |
  confirm | yep yep | agree

  - | [flu jab](vaccines=flu) | greencross.bookVaccination
  date | [oct 9](date) |
  time | on my lunch, [12:40](time) |
  name | [dermot king](name) |
  confirm | might as well have the [covid booster](vaccines=covid) in the other arm | add
  confirm | grand | agree
  done | cheers, painless so far | thank

  - | It's been 5 days and I've heard nothing about my bloods | veritas.getResults
  sample_id | The slip says [VL 220 918](sample_id), is that the one? |
  dob | [17/08/1972](dob) |
  send_to | Don't email them, my husband reads my emails | skip

  - | we've pulled up the lino and I'm worried the old tiles are [asbestos](material=asbestos) | terra.bookTest
  samples | kitchen and hall so [two](samples) |
  address | [3 Water Lane](address) |
  rush | builders start monday so the faster the better | agree
  collection_date | [tomorrow](collection_date)? |
  confirm | go | agree

  - | Need to refill Rx [6604128](rxNumber), it's [lisinopril](drugName) [10 mg](strength) | patel.createRxRenewal greencross.refillPrescription
  genericOk | Whatever's cheapest works, I don't need the brand | agree
  readyAt | I'll swing by [Thursday](readyAt) at [5:30](readyAt) |
  mobile | [555-0142](mobile) |
  confirm | Hold on, she upped me to [20 mg](strength) in January |
  confirm | Looks good | agree

  - | can someone tell me if ibuprofen is ok with wine | request

  - | I've moved house and want my [levothyroxine](drugName) switched over from [Hobbs and Lee on the High Street](fromPharmacy) | patel.transferRx
  toBranch | where have you got branches | ask_options
  toBranch | [Westgate](toBranch=westgate), I suppose |
  lastName | [Szymańska](lastName) |
  confirm | All correct | agree

  - | send a box to my daughter [Florence](recipient) at uni | swift.sendParcel
  sender | from [Maggie Tull](sender) |
  to_address | [Room 12, Block C, Darwin Halls, York](to_address) |
  weight | bathroom scales say [4.2 kilos](weight) |
  speed | [no rush, the cheap way](speed=economy) |
  confirm | ah she's just said she's coming home on Friday, she can take it herself | cancel

  - | i want find out what im [allergic](tests=allergy) to | pinprick.reserveScreening
  slot | [14 march](slot) [10h30](slot) |
  client | [Joao Pedro Amaral](client). [i faint sometimes when see blood](+note) |
  email | [jpamaral@example.com](email) |
  confirm | is good | agree

  - | The queue at the chemist yesterday was 40 minutes, unbelievable | chat

  - | whats on at the pictures, i want tickets | regal.buyTickets
  film | [Three Days in the Circle](film) |
  date | [tonite](date) |
  adults | can i take a pint in | ask_business
  adults | [1](adults), billy no mates |
  showtime | [20:50](showtime) |

  - | blood test | veritas.bookBloodDraw pinprick.reserveScreening
  #same-day results | I can wait a few days, that's no bother | refuse
  business | whats the difference in price between them | ask_business
  business | [veritas](@veritas) then |
  panels | [iron](panels=iron), [vit d](panels=vitamin_d) and an [FBC](panels=full_blood_count) |
  date | scrap the [vit d](!panels=vitamin_d), had that done in april |

  - | Please could you reorder my [eye drops](medicines) and [warfarin](medicines) | greencross.refillPrescription patel.createRxRenewal || and I should also like the [shingles](vaccines=shingles) injection | greencross.bookVaccination
  handover | I shall [walk down for them](handover=collect), it does me good |
  supply_days | [56](supply_days), as ever |
  message_to_pharmacist | [No childproof caps please, my hands are not what they were](message_to_pharmacist) |

  - | do you do yellow fever vaccinations for Ghana | request

  - | hey there | greet
  - | this is [Sunny](+me) btw |
  - | tired all the time and my hair's falling out, want some bloodwork done | veritas.bookBloodDraw pinprick.reserveScreening
  panels | no clue, what can they check | ask_options
  panels | [thyroid](panels=thyroid) sounds right |

  - | [Pinprick](@pinprick) [liver function](tests=liver) [Tues](slot) [8am](slot) | pinprick.reserveScreening
  client | [R. J. Okonjo](client) |
  email | [rjo@example.com](email) |
  confirm | Not [Tues](!slot). [Weds](slot). | refuse
  confirm | Yes. | agree

  - | my well water's gone brown and I'd like it analysed | terra.bookTest
  material | it's [what comes out the kitchen faucet](material=tap_water) |
  samples | would [3](samples) be enough? |
  address | [2280 County Road 9](address). [There's a dog in the yard so honk first](+note) |
  collection_date | county just called, they'll test it free on the 15th. sorry! | cancel

  - | I need my [inhaler](medicines) before I fly to Malaga on the 20th | greencross.refillPrescription patel.createRxRenewal
  #open late | I don't finish work till 8 so yes | agree
  needed_by | [18th](needed_by) to be safe |
  handover | stick it in [the machine outside](handover=locker) |
  patient | [chloe march](patient) |
  confirm | sounds right | agree
  done | oh and can i get a [flu](vaccines=flu) shot there too | greencross.bookVaccination

  - | parcel, [800g](weight), has to be there [by tonight](speed=same_day) | swift.sendParcel
  sender | I'm [Ines Duarte](sender) and it's going to [Tom Hallam](recipient) |
  to_address | [Unit 6, Bell and Anchor Wharf](to_address) |
  driver_instructions | [Do not stop at reception, go straight up to floor 2](driver_instructions) |
  confirm | It's for [Tim Hallam](recipient), not [Tom](!recipient) | refuse
  confirm | send it | agree

  - | Is this a bot? I don't want to give my medical details to just anybody | ask_bot

  - | can a nurse [come out to the house](#home visits) to take dad's blood | veritas.bookBloodDraw pinprick.reserveScreening
  panels | [cholesterol](panels=cholesterol) and [HbA1c](panels=diabetes) |
  first_name | he's [Stanley](first_name), I'm Karen |
  last_name | [Wood](last_name) |
  date | [the 27th](date), and [his veins are awful so send someone experienced](+note) |
  fasting | he'll never go without his breakfast | refuse

  - | Tickets for [Cancel Christmas](film) please, [Friday](date) [7pm](showtime), we need it [captioned](#subtitles) | regal.buyTickets
  adults | [my wife and I](adults) |
  children | no don't need any of those | refuse
  confirm | Any chance of a [sofa](seating=sofa)? |
  confirm | Splendid | agree

  - | results for [VL884502](sample_id) dob [2/2/95](dob) send to [nadia.h@example.com](send_to) | veritas.getResults
  confirm | use [nadia.haddad@example.com](send_to) instead the other ones full |
  confirm | k | agree
  done | my iron's low again so I'd better book a retest | veritas.bookBloodDraw

  - | I want to get photos developed, is there a lab | request

  - | renew my [sertraline](drugName) with [Patel's](@patel) | patel.createRxRenewal
  rxNumber | label's half rubbed off, give me a minute | unsure
  rxNumber | think it's [RX-31907](rxNumber) |
  strength | [50mg](strength), and [it has to be the branded one](genericOk=false) |
  readyAt | [sat](readyAt) [10am](readyAt) |
  mobile | oh. found a whole box in the drawer. ignore me | cancel

  - | I turned 65 in September and got a letter about the [pneumonia](vaccines=pneumonia) vaccine, I'd like to have it | greencross.bookVaccination
  date | Bridge club is Tuesdays and Thursdays. | chat
  date | [Friday the 11th](date) |
  time | It is all the same to me | indifferent
  name | [Mrs Beryl Oyama](name). [I shall need a chair while I wait.](+note) |

  - | get my allotment [soil](material=soil) checked | terra.bookTest
  address | [Plot 41, Gasworks Allotments](address) |
  rush | don't worry about the express thing | refuse
  samples | [half a dozen](samples) |
  confirm | the [number of samples](samples=?) needs changing | refuse
  samples | [4](samples) |

  - | what can i do on here | ask_abilities

  - | Mum gets muddled with her pills, can her repeat come [in those weekly trays](#blister packs) | patel.createRxRenewal greencross.refillPrescription
  drugName | [donepezil](drugName) |
  mobile | Put mine down rather than hers: [07700 900733](mobile) |
  readyAt | before I forget, I need her blood results as well, but finish this first | later veritas.getResults
  readyAt | [Monday](readyAt), [2 o'clock](readyAt) |

  - | wanna get my [testosterone](tests=hormones) checked [without going through my gp](#no referral needed) | pinprick.reserveScreening
  clinic | [out by the airport](clinic=airport road) |
  slot | [thurs](slot) [6:15pm](slot) |
  client | do i have to give my real name, whats it for | ask_why
  client | [Deshawn Price](client) |
  confirm | nah thats wrong | refuse
  change | day should be [friday](slot) |

  - | My niece is studying pharmacy at Bath, second year now | chat

  - | I'm fed up with [Superchem](fromPharmacy), move my script to your [Market St](toBranch=market street) shop | patel.transferRx
  drugName | [omeprazole](drugName) |
  lastName | actually [the Parade](toBranch=the parade) has better parking |
  lastName | [van der Merwe](lastName) |
  confirm | do it | agree
  done | nope all done | refuse

  - | need a courier | swift.sendParcel
  recipient | [Dr Amara Eze](recipient) |
  weight | hold that thought, I've got to get my [insulin](medicines) ordered before they shut | greencross.refillPrescription patel.createRxRenewal
  needed_by | [today](needed_by) |
  handover | [pick up](handover=collect) |
  done | ok where were we with that package | resume swift.sendParcel
  weight | about [3 lbs](weight) |

  - | Does Veritas have a toilet patients can use? | ask_business

  - | my 4 yr old needs a [blood count](panels=full_blood_count) done somewhere [good with little ones](#child friendly) | veritas.bookBloodDraw
  first_name | [Ezra](first_name) [Goldfarb](last_name) |
  time | [9](time) on [the 6th](date) |
  remarks | [Can we have the numbing cream and please don't say the word needle](remarks) |
  confirm | he's woken up with a fever of 39 so we'll have to leave it for now | cancel

  - | movie night! [4](adults) of us for [Dust and Honey](film) | regal.buyTickets
  date | [nov 2](date), [any showing](showtime=*) |
  seating | anywhere except [the stalls](!seating=stalls) |
  confirm | wait what did i put for the date | ask_progress
  confirm | ok cool lock it in | agree

  - | i need a paternity test | request

  - | yes hello I'm after a repeat of my [atorvastatin](medicines) and my [amlodipine](medicines) and the [cream for my legs](medicines) name of [Norman Tibbs](patient) born [first of April forty eight](born) | greet greencross.refillPrescription patel.createRxRenewal
  handover | say that again love | repeat
  handover | [have the lad drop it off](handover=delivery) and [tell him to give me time to get to the door](+note) |
  needed_by | [end of the month](needed_by) |
  confirm | take the [amlodipine](!medicines) off I've plenty of that |
  confirm | that's the ticket | agree

  - | [cholesterol](tests=cholesterol) check, anywhere but [Veritas](!@veritas), they lost my sample last time | pinprick.reserveScreening
  slot | [Jan 8th](slot) at [eleven](slot) |
  email | [b.lindqvist@example.com](email) - and how long do results take? | ask_business
  client | [Britt Lindqvist](client) |

  - | house was built 1910 and I've a toddler, could the [paint](material=paint) have lead in it? want it tested [asap, within the day](rush=true) | terra.bookTest
  address | [58 Albion Terrace](address) |
  collection_date | [Mon 3rd](collection_date) |
  samples | oops go back one | undo
  collection_date | [Tue 4th](collection_date) |

  - | where do i take old medicines to get rid of them | request

  - | book [covid](vaccines=covid) and [flu](vaccines=flu) for [Hyun-woo Seo](name) [tomorrow](date) [4.10](time) | greencross.bookVaccination
  confirm | just the [flu](vaccines=flu) really, lose the [covid](!vaccines=covid) |
  confirm | yes and [I'm allergic to eggs](+note) | agree
  done | thx bye | thank goodbye

  - | prescription refill | patel.createRxRenewal greencross.refillPrescription
  #drive-through | Don't care either way | indifferent
  business | Got anybody else? I don't love either | others
  business | Ugh. [Patel](@patel). |
  rxNumber | [0098812](rxNumber) |
  genericOk | Last time the off-brand gave me hives, so absolutely not | refuse

  - | Has my lab report come | veritas.getResults
  dob | [26 Jan 1990](dob) |
  sample_id | oh the GP is ringing me with them right now, we can stop here | cancel

  - | I sold a lamp online and have to get it to a [Mr Fenwick](recipient) at [9 Castle View, Durham](to_address) | swift.sendParcel
  speed | [tomorrow's fine](speed=next_day). [It's glass so keep it upright](+note) |
  weight | [2.5](weight) |
  sender | only got 15 quid for it, hardly worth it lol | chat
  sender | [penny lane](sender) (yes really) |
  confirm | Could we downgrade to [economy](speed=economy) |

  - | get [Little Foxes 2](film) tickets for [6.30](showtime) | regal.buyTickets || then sort my [hayfever tablets](medicines) repeat | greencross.refillPrescription patel.createRxRenewal
  date | [this evening](date) |
  adults | [one](adults) grown up, [two](children) under 12s |
  confirm | thats it | agree

  - | I need to get labs drawn for my physical on March 3, I'll be [fasting](fasting=true) | veritas.bookBloodDraw pinprick.reserveScreening
  site | [downtown](site=city) |
  panels | [lipids](panels=cholesterol) |
  date | [Feb 24](date). Oh, plus a [PSA](panels=psa) | add
  time | As early as [6:45](time) if they're open |
  last_name | Can we just scrap all that and begin again | restart

  - | can you switch which chemist my prescriptions go to | patel.transferRx
  fromPharmacy | [the one inside Fresco supermarket](fromPharmacy) |
  toBranch | whichever, I drive past all 3 | indifferent
  drugName | mmm actually the pharmacist there's been good to me, I'd feel bad. I'll stay put | cancel

  - | Is Green Cross open on bank holiday Monday | ask_business

  - | want jabs | greencross.bookVaccination
  vaccines | [the winter one for influenza](vaccines=flu) |
  date | no hang on its a [diabetes](panels=diabetes) blood test i was meant to book, not jabs | cancel veritas.bookBloodDraw pinprick.reserveScreening
  date | [week on monday](date) |

  - | Is it true they used to put cocaine in cough syrup? | chat

  - | Could I have [28](supply_days) days of [citalopram](medicines) from [Green Cross](@greencross) for [the 5th](needed_by), [please make sure it's the lactose free version](+note) | greencross.refillPrescription
  patient | [Imogen St Clair](patient), [4 Dec 1993](born) |
  handover | [collection](handover=collect) thanks | thank
  message_to_pharmacist | nothing further | refuse
  confirm | the year's off, it's [4 Dec 1992](born) | refuse
  confirm | spot on | agree
  done | Honestly the easiest prescription I've ever ordered | thank

  - | can i rent a wheelchair for a week | request

  - | [hormone panel](tests=hormones) and [thyroid](tests=thyroid) pls, think its perimenopause | pinprick.reserveScreening
  client | [Farah Noor](client), [farah77@example.com](email) |
  slot | not sure yet, depends on my shifts | unsure
  slot | ok [sunday](slot) [midday](slot). [female nurse only please](+note) |
  confirm | 180 quid?? not this month | cancel

  - | cinema for me and the twins | regal.buyTickets
  film | the one called ["Tomorrow at Nine"](film) |
  #licensed bar | they're 8, so hardly | refuse
  date | I saw the original in 1999 at this very cinema | chat
  date | [Boxing Day](date) |

  - | Could you put through my usual [Ventolin](drugName) for [this afternoon](readyAt) at [4](readyAt), text me on [07700 900268](mobile) | patel.createRxRenewal greencross.refillPrescription
  strength | pass | skip
  rxNumber | [771-204](rxNumber) |
  confirm | yes but make it [half four](readyAt) | agree

  - | my cat's thyroid pills need refilling at the vet | request

  - | right I'm off, night night | goodbye

  - | could you look up whether sample [VL-10077](sample_id) is back | veritas.getResults
  dob | mine or my son's? his is [15 June 2012](dob) and it's his test |
  confirm | please | agree

  - | left my keys at my brother's, can a bike take them to [Flat 6, 2 Harbour Steps](to_address) | swift.sendParcel
  recipient | they're coming to me, [Asha Pillai](recipient), from [Rohan Pillai](sender) |
  weight | next to nothing, [0.1 kg](weight) |
  speed | I can't get in without them so [this afternoon](speed=same_day) |
  driver_instructions | don't worry about instructions, I'll be sat on the step | skip
  confirm | yes hurry | agree

  - | Can I get an x-ray of my wrist somewhere | request
