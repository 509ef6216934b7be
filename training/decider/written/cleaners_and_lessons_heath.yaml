businesses:
  gleam:
    title: Gleam
    domain: home cleaning
    tags: [eco-friendly, insured]
    operations:
      bookClean:
        summary: Book a house clean
        fields:
          crew: "string solo, pair, team = team | Who comes"
          level: "string! standard, deep, move_out | Kind of clean"
          date: "date! |"
          hours: "integer! | Hours"
          oven: "boolean | Clean the oven"
          instructions: "string | For the cleaners"
      bookWindows:
        summary: Have windows washed
        fields:
          side: "string! inside, outside, both |"
          date: "date! |"
          frames: "boolean | Wipe frames too"
  bea:
    title: Bea Okoro
    tags: [cheap, weekends]
    operations:
      requestVisit:
        summary: Get a cleaner to come
        fields:
          crew: "string solo, pair, team = solo |"
          rooms: "string[]! kitchen, bathroom, bedroom, lounge | Rooms to do"
          day: "date! |"
          bringSupplies: "boolean | Cleaner brings products"
  duo:
    title: Two Mops
    domain: housekeeping
    tags: [insured, weekends]
    operations:
      scheduleCleaning:
        summary: Schedule home cleaning
        fields:
          crew: "string solo, pair, team = pair | Crew size"
          frequency: "string! once, weekly, monthly | How often"
          start: "date! | First visit"
          changeBeds: "boolean | Change the beds"
  valet:
    title: Shine On
    domain: car cleaning
    operations:
      bookClean:
        summary: Book a car valet
        fields:
          vehicle: "string! hatchback, suv, van |"
          time: "time! |"
          wax: "boolean | Add wax"
  note:
    title: Upbeat
    domain: music school
    operations:
      bookLesson:
        summary: Book a music lesson
        fields:
          instrument: "string! piano, guitar, violin, drums |"
          date: "date! |"
          time: "time! |"
          online: "boolean | By video call"
      rentInstrument:
        summary: Rent an instrument
        fields:
          instrument: "string! guitar, violin, cello |"
          months: "integer! | Months"
          cover: "boolean | Damage cover"
  yard:
    title: Green Thumb
    domain: gardening
    operations:
      bookGardener:
        summary: Book a gardener
        fields:
          job: "string! mowing, weeding, hedges |"
          date: "date! |"
          wasteRemoval: "boolean | Take cuttings away"
      orderLogs:
        summary: Order firewood
        fields:
          wood: "string! oak, birch, pine |"
          sacks: "integer! |"
          kindling: "boolean | Add kindling"
conversations: |
  - | could use some kind of help keeping the flat clean | gleam.bookClean bea.requestVisit duo.scheduleCleaning
  level | [top to bottom, behind everything, the works](level=deep)
  oven | if you're brave enough | agree
  confirm | [take as many hours as you like](hours=*) but i insist on [deep](level=deep)
  confirm | axe the clean, windows only | cancel gleam.bookWindows

  - | the windows are sparkling!! thank u | thank

  - | My grandson adored his piano lesson, you are wonderful people. | thank

  - | those logs burn a treat, ta | thank

  - | after a cleaner, no idea what sort i need | bea.requestVisit gleam.bookClean duo.scheduleCleaning
  rooms | [where we cook](rooms=kitchen) and [the loo](rooms=bathroom)
  business | having a whole [team](!crew=team) traipse through is not something I'd enjoy
  bringSupplies | cupboard's full of the stuff | refuse
  confirm | no don't send her, i'd be too embarrassed | cancel

  - | House is a tip. What can be done? | duo.scheduleCleaning gleam.bookClean bea.requestVisit
  frequency | Suppose we tried [monthly](frequency=monthly)?
  start | The garden needs someone too, after this. | later yard.bookGardener
  confirm | [Do strip and remake the beds](changeBeds=true), and go [weekly](frequency=weekly).
  confirm | Right on the money. | agree

  - | book a [guitar](instrument=guitar) lesson | note.bookLesson || and a rental [guitar](instrument=guitar) to go with it | note.rentInstrument
  time | would [6pm](time) be doable?
  online | over my dead body | refuse
  confirm | [time's no issue](time=*), it just must be [guitar](instrument=guitar)
  confirm | who am i kidding, i'll never practise. leave it | cancel

  - | send someone to [cut the grass](job=mowing) on [friday](date) | yard.bookGardener || plus [5](sacks) sacks of logs | yard.orderLogs
  wasteRemoval | be my guest | agree
  confirm | [leave the cuttings for my compost](wasteRemoval=false) and come [monday](date) instead
  confirm | gardener - no. firewood - yes | cancel yard.orderLogs

  - | valet my [van](vehicle=van) at [2](time) | valet.bookClean || oh and the house windows | gleam.bookWindows
  wax | save it for someone who cares | refuse
  confirm | why not [3.30](time) instead?
  confirm | sounds like a plan | agree

  - | cleaners who [don't use harsh chemicals and care about the planet](#eco-friendly) please | gleam.bookClean duo.scheduleCleaning bea.requestVisit
  level | [we're handing the keys back to the landlord](level=move_out)
  business | they should be [covered if they break something](#insured)
  confirm | [skip the oven](oven=false), [5](hours) hours rather
  business | only one firm and not till April? that won't do, bye | cancel goodbye

  - | need a cleaner, and the [cheap](!#cheap) outfits have let me down too often to try again | duo.scheduleCleaning gleam.bookClean bea.requestVisit
  frequency | [just the single visit](frequency=once)
  business | is [Two Mops](@duo) worth a go?
  changeBeds | that would be a weight off | agree
  confirm | [start whenever](start=*), still [once](frequency=once) only mind

  - | music lesson for my son, [drums](!instrument=drums) being the one thing the neighbours would never forgive | note.bookLesson
  instrument | [the fiddle](instrument=violin)
  date | he'll need to rent one as well | note.rentInstrument
  cover | knowing him, we'd better | agree

  - | i want firewood but [pine](!wood=pine) spits so i'm no fan | yard.orderLogs
  wood | what about [birch](wood=birch) then?
  confirm | [throw in kindling](kindling=true), and up it to [8](sacks)
  confirm | [any wood](wood=*) actually, what I can't do without is the [8](sacks) sacks
  confirm | strike that order, chimney's been condemned | cancel

  - | get my windows washed [on the street side only](side=outside) | gleam.bookWindows
  date | never mind windows, do the car | cancel valet.bookClean
  vehicle | [big four by four](vehicle=suv)

  - | I'd like to rent an instrument for [six](months) months | note.rentInstrument
  instrument | the [cello](!instrument=cello) I don't suppose I could even lift
  instrument | No flutes? Then there's nothing here for me. | cancel

  - | someone to do the [lounge](rooms=lounge), [saturdays or sundays are when i'm home](#weekends) | bea.requestVisit duo.scheduleCleaning gleam.bookClean
  rooms | the [bedroom](!rooms=bedroom) is somewhere i don't want anybody going
  day | pull the plug on the cleaner, book me a gardener | cancel yard.bookGardener
  job | i needed a tree felled, those are no good so drop it | cancel

  - | [the privet's overgrown](job=hedges), can a gardener come | yard.bookGardener
  date | perhaps [the 12th](date), would that suit?
  confirm | [the date can slide](date=*) as long as the [hedges](job=hedges) get done
  confirm | all present and correct | agree

  - | have the house cleaned [tuesday](date) | gleam.bookClean bea.requestVisit duo.scheduleCleaning || the car likewise | valet.bookClean
  level | I hardly think the place calls for a [deep](!level=deep) one
  level | [just your ordinary once-over](level=standard)
  business | could a [pair](crew=pair) come, maybe?
  confirm | [send whoever](crew=*), only it's got to be [tuesday](date)
  confirm | scrub that, mother-in-law isn't coming now | cancel

  - | want to learn to [tickle the ivories](instrument=piano) | note.bookLesson
  online | saves me the bus fare so yeah | agree
  confirm | [in person after all](online=false), and at [4](time)
  confirm | lesson can go, just the instrument rental | cancel note.rentInstrument

  - | gardener wanted, [weeding](!job=weeding) is not the bit i need help with | yard.bookGardener
  job | logs also, after | later yard.orderLogs
  date | if Sundays are out then it's no good to me, stop there | cancel
