businesses:
  pennine:
    title: Pennine Car & Van Hire
    domain: vehicle hire
    tags: [unlimited mileage, drivers under 25]
    operations:
      hireVehicle:
        summary: Hire a car or van
        fields:
          depot: "string leeds, halifax, skipton = halifax | Depot"
          vehicle: "string! small_car, estate, transit_van, luton_van, minibus | What to hire"
          start_date: "date! | First day of hire"
          end_date: "date! | Day it comes back"
          driver_name: "string! | Main driver"
          driver_age: "integer! | Age of the main driver"
          damage_waiver: "boolean | Reduce the excess to zero"
          remarks: "string | Anything else for the depot"
      extendHire:
        summary: Keep a hired vehicle for longer
        fields:
          agreement_no: "string! | Number on the hire agreement"
          new_return_date: "date! | New day of return"
          return_time: "time |"
  go:
    title: Go
    domain: car rental
    tags: [electric fleet, open 24 hours]
    operations:
      createRental:
        summary: Create a rental reservation
        examples: [rent a car for the weekend]
        fields:
          city: "string leeds, york, bradford = leeds |"
          carClass: "string! small_car, saloon, suv, convertible | Class"
          pickUp: "date-time! | Collection"
          dropOff: "date-time! | Return"
          gearbox: "string manual, automatic |"
          extras: "string[] sat_nav, child_seat, roof_box, second_driver | Add-ons"
          firstName: "string! |"
          lastName: "string! |"
          email: "email! |"
      cancelRental:
        summary: Cancel a rental reservation
        fields:
          reservationCode: "string! | Six characters"
          lastName: "string! | Surname on the reservation"
          refundTo: "string card, voucher | How to refund"
  hobb:
    title: Hobb's Tool Hire
    domain: tool and plant hire
    tags: [trade accounts]
    operations:
      reserveEquipment:
        summary: Reserve tools and machinery
        fields:
          items: "string[]! mini_digger, cement_mixer, floor_sander, pressure_washer, scaffold_tower, generator | Equipment"
          from: "date! | Start of hire"
          days: "integer! | Length of hire in days"
          delivery: "boolean! | Deliver to site"
          site_address: "string | Where it will be used"
          customer: "string! | Customer or firm"
          instructions: "string | Access and other notes"
  sitekit:
    title: SiteKit
    tags: [same-day delivery, operator supplied]
    operations:
      orderPlant:
        summary: Rent site equipment, delivered
        fields:
          machine: "string! mini_digger, dumper, cherry_picker, generator, wacker_plate | Machine"
          quantity: "integer | How many"
          onHire: "date-time! | Delivery slot"
          offHire: "date! | Collection day"
          postcode: "string! | Site postcode"
          poNumber: "string | Purchase order"
          contactPhone: "string! | Site contact"
  tails:
    title: Top Hat & Tails
    domain: hire
    operations:
      createRental:
        summary: Create a rental of formal wear
        fields:
          outfit: "string! morning_suit, dinner_jacket, kilt, lounge_suit | Outfit"
          event_date: "date! | Day it is worn"
          chest: "number! | Chest in inches"
          waist: "number | Waist in inches"
          wearer: "string! | Who wears it"
  saffron:
    title: Saffron Court
    domain: Indian restaurant
    tags: [halal, bring your own bottle]
    operations:
      bookTable:
        summary: Book a table
        fields:
          when: "date-time! | Sitting"
          covers: "integer! | Diners"
          name: "string! |"
          phone: "string | Contact number"
          dietary_notes: "string | Allergies and requests"
  vet:
    title: Moorside Vets
    domain: veterinary surgery
    operations:
      makeAppointment:
        summary: See a vet
        fields:
          pet_name: "string! | The animal's name"
          species: "string! dog, cat, rabbit, bird |"
          owner_name: "string! | Your name"
          problem: "string! | Reason for the visit"
          day: "date! |"
          time: "time! |"
conversations: |
  - | after a [transit](vehicle=transit_van) for [saturday](start_date) mate | pennine.hireVehicle
  end_date | ill have it back [sunday](end_date) |
  driver_name | [Gaz Holroyd](driver_name), [34](driver_age) |
  damage_waiver | way I reverse? best had | agree
  confirm | sound | agree
  done | ta very much, see you at the depot | thank goodbye

  - | I would like to rent a car please. | go.createRental pennine.hireVehicle
  business | Whichever is in [Leeds](city=leeds). |
  carClass | What sorts have you got? | ask_options
  carClass | A [saloon](carClass=saloon), and it must be [automatic](gearbox=automatic) on account of my hip. |
  pickUp | From [10 o'clock](pickUp) on [the 6th of March](pickUp) until [4](dropOff) on [the 9th](dropOff). |
  firstName | [Winifred](firstName) [Oakes](lastName) (Mrs) |
  confirm | Quite right. | agree

  - | digging footings for an extension, need a [mini digger](items=mini_digger) from [monday](from) | hobb.reserveEquipment sitekit.orderPlant
  days | reckon [3](days) should do it |
  delivery | well I'm not getting it in the Corsa am I | agree
  site_address | [9 Hare and Hounds Lane](site_address), [side gate is only 90cm wide](+note) |
  customer | stick a [mixer](items=cement_mixer) on as well | add
  confirm | thats the lot yeah | agree

  - | [2](quantity) [dumpers](machine=dumper) to [LS11 5QP](postcode) [tomorrow](onHire) [7am](onHire), PO [44871-B](poNumber) | sitekit.orderPlant
  offHire | off hire [friday week](offHire) |
  contactPhone | ring the foreman on [07700 900314](contactPhone) |
  confirm | client's just pulled the job, site is shut till January. sorry pal | cancel

  - | best man at a wedding on [12 July](event_date) and i've nothing to wear | tails.createRental
  outfit | groom's scottish so it has to be [the full tartan](outfit=kilt) |
  chest | [42](chest) chest [36](waist) waist |
  wearer | [Femi Adeyemi](wearer) |
  confirm | better say [38](waist) on the waist, who am i kidding |

  - | Can I hang on to the van until [Thursday](new_return_date)? The move has overrun by 2 days | pennine.extendHire
  agreement_no | top of the sheet says [PH/20931](agreement_no) |
  return_time | before you shut, say [5.15](return_time) |
  confirm | Lovely | agree

  - | do you sell off your ex-rental cars | request

  - | curry for [six](covers) [friday](when) [8pm](when) | saffron.bookTable
  name | [Iqbal](name). is the meat halal btw | ask_business
  dietary_notes | [no nuts for one of us, quite serious](dietary_notes) |
  confirm | any chance of [half 8](when) |
  confirm | spot on | agree

  - | my [rabbit](species=rabbit) has [stopped eating](problem) | vet.makeAppointment
  pet_name | [Mr Tuesday](pet_name) |
  owner_name | im [rosa kowalczyk](owner_name) |
  day | [today](day) if you possibly can, [any time at all](time=*) |
  confirm | yes please | agree

  - | [Convertible](carClass=convertible) for my husband's 50th, he's wanted one since he was 17 | go.createRental
  pickUp | [Saturday](pickUp) [9am](pickUp) |
  dropOff | [Monday](dropOff), [same time](dropOff) |
  extras | [sat nav](extras=sat_nav) and [put me on as a driver too](extras=second_driver) |
  email | use mine, [lindiwe.m@example.com](email). [Please don't phone the house, it's a surprise](+note) |
  confirm | lose the [sat nav](!extras=sat_nav), we've got phones |

  - | I need to cancel my car reservation [K7TQ2M](reservationCode) | go.cancelRental
  lastName | [Van der Berg](lastName) |
  refundTo | [back on my visa](refundTo=card), no [vouchers](!refundTo=voucher) thanks |
  confirm | correct | agree

  - | [generator](items=generator) hire | hobb.reserveEquipment sitekit.orderPlant
  business | I've always used [Hobb's](@hobb) |
  from | the village fete is on the 21st so from [the 20th](from) |
  days | how noisy are they? | ask_business
  days | [two](days) days |
  delivery | I've a trailer, I'll fetch it | refuse

  - | looking to hire a narrowboat for a week in august | request

  - | hi, [Tomasz](+me) here | greet
  - | i need [big van with lift on back](vehicle=luton_van) for moving flat, from [28th](start_date) to [29th](end_date) | pennine.hireVehicle
  driver_age | i have [23](driver_age) years, is problem? | ask_business
  driver_name | [Tomasz Wiśniewski](driver_name) |
  damage_waiver | no i take the risk | refuse
  confirm | all good | agree

  - | want to strip the boards in the lounge so [something to sand them with](items=floor_sander) for [4](days) days | hobb.reserveEquipment || also a table at [Saffron Court](@saffron) [tonight](when) as we can't cook | saffron.bookTable
  from | starting [weds](from) |
  customer | [Ellie March](customer) |
  confirm | yup | agree

  - | Need wheels for a few days, mine got written off on the M62 last Tuesday | go.createRental pennine.hireVehicle
  #electric fleet | nowhere to charge one where I live | refuse
  carClass | [smallest thing you have](carClass=small_car) |
  gearbox | I can drive either | indifferent
  pickUp | oh hang on, insurer has just texted, they're sending a courtesy car at 3 | cancel

  - | [cherry picker](machine=cherry_picker) [with someone to drive it](#operator supplied) | sitekit.orderPlant
  onHire | [14 Nov](onHire) at [0800](onHire) |
  offHire | only for [one day](offHire) |
  postcode | [bd1 3ly](postcode). [There are overhead cables at the entrance](+note) |
  poNumber | haven't been given one yet, move on | skip

  - | what time does [Pennine](@pennine) close on a Saturday | ask_business

  - | [Minibus](vehicle=minibus) for the under 11s football tour, [Good Friday](start_date) to [Easter Monday](end_date) | pennine.hireVehicle
  driver_name | We came 2nd last year, lost on penalties to Skipton | chat
  driver_name | I'll be driving, [Sanjay Mistry](driver_name) |
  driver_age | What's my age got to do with it | ask_why
  driver_age | [47](driver_age) then |
  remarks | [Back row of seats taken out for kit bags if possible](remarks) |

  - | [black tie](outfit=dinner_jacket) do on [the 5th](event_date), can you kit me out | tails.createRental
  chest | no idea, let me find a tape measure | unsure
  chest | about [40 inches](chest) |
  wearer | found my old one in the loft and it still fits!! won't need yours after all | cancel

  - | [Biscuit](pet_name) is due [her booster jabs](problem) | vet.makeAppointment
  species | she's a [spaniel](species=dog) |
  day | can't do [Monday](!day), [Tuesday](day) is ok |
  time | [20 past 4](time). [She's nervous round other dogs so we'll wait in the car](+note) |
  owner_name | [Mair Llewellyn](owner_name) |
  confirm | That's it | agree
  done | You're always so good with her, thank you | thank

  - | I want to hire | go.createRental pennine.hireVehicle hobb.reserveEquipment sitekit.orderPlant tails.createRental
  business | the suit place, [Top Hat](@tails) |

  - | Good evening. I require one [SUV](carClass=suv) from [2nd Jan](pickUp) [11 am](pickUp) for family trip to Lake District, with [baby seat](extras=child_seat) | greet go.createRental
  dropOff | We will return back on [6th](dropOff) by [6 pm](dropOff) |
  lastName | Surname is [Chaudhary](lastName) |
  firstName | [Harpreet](firstName) |
  confirm | One small change, add [roof box](extras=roof_box) also | add
  confirm | Now it is fine | agree

  - | patio's gone green, got a [jet wash](items=pressure_washer)? | hobb.reserveEquipment
  from | [this sat](from) just the [1](days) day |
  delivery | is it meant to rain on sunday do you know | chat
  delivery | next door says i can borrow his karcher so ill save me money | cancel

  - | can you service my own cement mixer, the motor's packed in | request

  - | need the hire car longer | pennine.extendHire
  new_return_date | ref is [77410](agreement_no) |
  new_return_date | til [the 19th](new_return_date) |
  confirm | no not the [19th](!new_return_date), I meant [29th](new_return_date), fat fingers | refuse
  confirm | 👌 | agree

  - | Table for [two](covers), somewhere we can [take our own wine](#bring your own bottle) | saffron.bookTable
  when | [Valentine's](when) at [seven](when) |
  name | [Noel Winter](name) |
  phone | I'd rather not give that out | skip
  confirm | Go ahead. [A quiet corner would be appreciated](+note) | agree

  - | rent a car, driving to Cornwall and back so it needs [no cap on miles](#unlimited mileage) | pennine.hireVehicle go.createRental
  vehicle | an [estate](vehicle=estate), we've 2 labradors |
  start_date | [1st aug](start_date) for [a fortnight](end_date) |
  damage_waiver | forget the [waiver](damage_waiver=false), i've got my own cover |
  confirm | [driver](driver_name=?) is wrong | refuse
  driver_name | should be my wife, [Céline Moreau](driver_name) |

  - | [wacker plate](machine=wacker_plate) on site [today](#same-day delivery; onHire) poss? | sitekit.orderPlant
  onHire | by [1](onHire) |
  contactPhone | [07700900581](contactPhone) ask for Declan |
  confirm | make it [two](quantity) of them |
  confirm | aye | agree
  done | and have you a [digger](machine=mini_digger) for [next tues](onHire) | sitekit.orderPlant hobb.reserveEquipment

  - | my grandad ran a plant hire yard in Halifax in the 70s, funny old world | chat

  - | Trip's off so I don't want the car I booked with [Go](@go) anymore | go.cancelRental
  reservationCode | one moment, it's in my email somewhere | unsure
  reservationCode | [9ZZP41](reservationCode), name [Abubakar](lastName) |
  refundTo | makes no odds to me | indifferent

  - | I'm painting the outside of the house and the ladder won't reach and my wife says I'm not to stand on the bins again so I suppose I need a [scaffold tower](items=scaffold_tower) | hobb.reserveEquipment
  days | Better make it [ten](days), I'm not quick |
  from | Whenever you have one in | indifferent
  site_address | [The Old Forge, Mill Row](site_address) |
  instructions | [Leave it by the garage and don't come before 9](instructions) |
  customer | [Mr A. Thackray](customer) |

  - | who am i talking to, is this a person | ask_bot
  - | right. van. [tomorrow](start_date). | pennine.hireVehicle
  vehicle | not the [luton](!vehicle=luton_van), too big |
  vehicle | [transit](vehicle=transit_van) obviously |
  driver_age | this is taking forever, I'll ring someone else | cancel

  - | [cat](species=cat) [limping on back leg](problem), name's [Mango](pet_name), im [Hye-jin Seo](owner_name), [tomorrow](day) [9.30](time) pls | vet.makeAppointment
  confirm | its actually [front leg limp](problem) |
  confirm | ok | agree

  - | got any bouncy castles for a 6th birthday | request

  - | Car hire in [York](city=york) next month | go.createRental pennine.hireVehicle
  business | are there any other firms? | others
  business | [Go](@go) will have to do |
  carClass | Do you do a [people carrier](carClass=people_carrier)? |
  carClass | Park that a second, I need to get the [dog](species=dog) seen about [an ear infection](problem) | vet.makeAppointment
  day | [Friday](day) |
  time | Right, where were we with the car | resume go.createRental

  - | [morning suit](outfit=morning_suit) for my son [Alfie Dunne](wearer), he's a [34](chest) chest | tails.createRental
  event_date | It's for Ascot, [June 18](event_date) |
  waist | [28](waist). [He's very long in the arm](+note) |
  confirm | what have you put down for the date again? | ask_progress
  confirm | Fine, yes | agree

  - | [mixer](items=cement_mixer), [genny](items=generator) and a [tower](items=scaffold_tower) on the [trade account](#trade accounts) for [Baines & Sons](customer) | hobb.reserveEquipment
  from | [3rd](from) for [5](days) days, [drop it to us](delivery=true) |
  site_address | [Plot 7, Generator Way](site_address) |
  confirm | scrub the [genny](!items=generator), mains is on now |
  confirm | crack on | agree

  - | hello? | greet
  - | what can I actually do on here | ask_abilities

  - | my train gets in at 1am, can i collect a rental car [in the middle of the night](#open 24 hours) | go.createRental pennine.hireVehicle
  pickUp | [1.30am](pickUp) on [thursday](pickUp) |
  carClass | [hatchback](carClass=small_car), [stick shift](gearbox=manual) is ok |
  extras | don't need any of that stuff | refuse
  email | [zeke_r@example.com](email) |
  confirm | could you say that again | repeat

  - | We're [12](covers) for a leaving do | saffron.bookTable
  when | Brenda's retiring after 26 years, can you believe it | chat
  when | [Last Thursday of the month](when), [6.45](when) |
  name | once this is booked I'll want a [minibus](vehicle=minibus) too | later pennine.hireVehicle
  name | [Oonagh](name) |
  confirm | Brenda has just announced she hates spicy food. Back to the drawing board | cancel

  - | i want a man with a van to shift a sofa for me, i dont drive | request

  - | excavator needed, [1.5 tonne mini one](machine=mini_digger), and not from [Hobbs](!@hobb) | sitekit.orderPlant
  postcode | [HX3 0AA](postcode) |
  onHire | [mon](onHire) [half seven](onHire) collect [thurs](offHire) |
  #operator supplied | got my own ticket ta | refuse
  confirm | the [collection day](offHire=?) wants altering |
  offHire | [fri](offHire) |

  - | Hiya can I book a [little runaround](vehicle=small_car) from the [Halifax](depot=halifax) depot | greet pennine.hireVehicle go.createRental
  start_date | [9th](start_date) - [11th](end_date) |
  driver_name | [summer okafor](driver_name) |
  driver_age | turned [21](driver_age) in May |
  confirm | yeah but can the return be the [12th](end_date) |
  confirm | Amazing thank youuu | agree thank

  - | Our [parrot](species=bird) [keeps pulling his feathers out](problem) and we're worried | vet.makeAppointment
  pet_name | [Captain Jack](pet_name) |
  time | he can say about 30 words, most of them rude | chat
  time | [11](time) on [Wednesday](day) |
  owner_name | sorry ignore that, wrong day | undo

  - | is there a deposit on the diggers | ask_business

  - | extend [PH/11852](agreement_no) to [sunday](new_return_date) [4pm](return_time) | pennine.extendHire
  confirm | we got finished early after all, I'll bring it back tonight as agreed | cancel

  - | need a [4x4](carClass=suv) for the snow, [it has to have winter tyres](+note) | go.createRental
  pickUp | [tmrw](pickUp) [8](pickUp) |
  dropOff | not sure yet tbh | unsure
  dropOff | lets go with [sunday](dropOff) [noon](dropOff) |
  firstName | [mohammed](firstName) |
  lastName | [el-amin](lastName), email [mo.elamin@example.com](email) |

  - | hire me a [suit for a funeral](outfit=lounge_suit) on [Tuesday](event_date) | tails.createRental || and a [small car](carClass=small_car) to get there | go.createRental pennine.hireVehicle
  chest | [44](chest) I believe |
  waist | don't trouble about the waist, I've a belt | skip
  wearer | It's for myself, [Leonard Paz](wearer) |

  - | [floor sander](items=floor_sander) | hobb.reserveEquipment
  from | [next friday](from), [could someone show me how to use it when I collect](+note) |
  days | no wait I've done this all wrong, wipe it and begin again | restart

  - | The van you gave me has a flat tyre and I'm on the hard shoulder | request

  - | can we get in for dinner [tomorrow](when) | saffron.bookTable
  covers | [me, the wife and her mother](covers) |
  when | [quarter past seven](when) |
  phone | [07700 900772](phone), name of [Garside](name) |
  confirm | her mother's cried off so [2](covers) |
  confirm | grand | agree
  done | best lamb bhuna in Yorkshire, cheers | thank

  - | what's the biggest van you rent? I need one on [the 30th](start_date) | ask_business pennine.hireVehicle
  vehicle | go on then the [Luton](vehicle=luton_van) |
  end_date | [same day](end_date) |
  remarks | don't bother with any notes, it's straightforward | refuse
  confirm | Not quite | refuse
  change | I do want the [zero excess](damage_waiver=true) after all |

  - | Power's being cut to the unit next week and we need [backup power](machine=generator) to keep 3 freezers going | sitekit.orderPlant hobb.reserveEquipment
  business | [SiteKit](@sitekit) please |
  quantity | [one](quantity)'s plenty |
  offHire | collect on [the 17th](offHire), [driver must sign in at reception](+note) |
  poNumber | [MAY-0042](poNumber) |

  - | book car pls | go.createRental pennine.hireVehicle
  #drivers under 25 | im 22 so gonna have to be | agree
  carClass | thinking about it a van makes more sense, do a [transit](vehicle=transit_van) instead | cancel pennine.hireVehicle
  start_date | [fri](start_date) |

  - | cancel reservation [B2B88X](reservationCode) for [Strand](lastName) | go.cancelRental || then book me a new one, [automatic](gearbox=automatic), from [the 8th](pickUp) | go.createRental
  refundTo | a [credit note](refundTo=voucher) is fine as I'm rebooking |
  confirm | Please do | agree

  - | want to get the [dog](species=dog) checked over | vet.makeAppointment
  problem | [he ate half a birthday cake on Sunday and hasn't been right since](problem) |
  pet_name | dog is [George](pet_name), I'm [Bella Hart](owner_name), yes that way round |
  day | he's just been sick and is now bouncing round the garden, think we'll leave it | cancel

  - | thanks for your help earlier, night | thank goodbye

  - | I'm after a [chainsaw](items=chainsaw) from the tool hire | hobb.reserveEquipment
  items | oh. what do you stock then | ask_options
  items | none of that will cut a tree down will it. never mind | cancel

  - | Could I reserve an [electric](#electric fleet) car for a conference, collecting [Monday](pickUp) at [7:30](pickUp) and returning [Wednesday](dropOff) at [19:00](dropOff)? | go.createRental pennine.hireVehicle
  carClass | Any size, really | indifferent
  firstName | Dr [Ingrid](firstName) [Sæther](lastName) |
  confirm | My talk is at 2 on Tuesday and I haven't written a slide | chat
  confirm | Looks right to me, [I'll need a VAT receipt](+note) | agree
  done | Oh no, the conference has gone online. Please cancel that booking | go.cancelRental

  - | are you hiring? i've got a forklift licence | request

  - | [kilts](outfit=kilt) | tails.createRental
  event_date | [Burns Night](event_date) |
  wearer | do they come with the socks and sporran | ask_business
  wearer | [Ruaridh MacAskill](wearer) |
  confirm | swap the [kilt](!outfit=kilt) for a [tux](outfit=dinner_jacket), I've lost my nerve |

  - | renting a flat in Leeds, 2 bed, what have you got | request

  - | [pressure washer](items=pressure_washer) [tomorrow](from), [I'll collect](delivery=false), name [Yiannis](customer) | hobb.reserveEquipment
  days | [1](days), and thanks for being so quick | thank
  instructions | [extra long hose if you've got one](instructions) |
  confirm | absolutely | agree
  done | no that's everything | refuse
