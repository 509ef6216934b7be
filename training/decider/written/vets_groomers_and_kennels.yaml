businesses:
  beck:
    title: Beckside Veterinary Centre
    domain: vet
    tags: [24 hour, exotic pets, parking]
    operations:
      bookConsult:
        summary: Book your pet in to see a vet
        fields:
          species: "string! dog, cat, rabbit, bird, reptile | Kind of animal"
          pet_name: "string! | The animal's name"
          problem: "string! | Reason for the visit"
          date: "date! | Day"
          time: "time! | Time"
          owner_name: "string! | Your name"
          insured: "boolean | Whether the pet is insured"
      moveConsult:
        summary: Change the time of a vet appointment
        fields:
          booking_ref: "string! | Reference"
          new_date: "date! | New day"
          new_time: "time! | New time"
  herriot:
    title: Morag Sinclair
    tags: [house calls, cat friendly]
    operations:
      createVisit:
        summary: Arrange an examination or treatment for an animal
        examples: [my cat is poorly, puppy needs injections]
        fields:
          animal: "string! dog, cat, horse, guinea_pig, rabbit |"
          service: "string! illness, vaccination, neutering, microchip, dental | What is needed"
          visitAt: "date-time! | When"
          ageYears: "number | Age of the animal"
          clientPhone: "string! | Phone"
          history: "string | Anything else we should know"
  mucky:
    title: Mucky Pups
    domain: dog grooming
    tags: [mobile van, nervous dogs]
    operations:
      bookGroom:
        summary: Book a dog groom
        fields:
          package: "string! bath_and_brush, full_groom, hand_strip, puppy_intro | Type of groom"
          extras: "string[] nail_trim, teeth_cleaning, flea_rinse, ear_cleaning | Add-ons"
          breed: "string! | Breed"
          dog: "string! | Dog's name"
          day: "date! |"
          drop_off: "time! | Drop-off time"
          groomer_notes: "string |"
  hilltop:
    title: Hilltop Kennels and Cattery
    domain: pet boarding
    tags: [webcam, heated runs]
    operations:
      reserveStay:
        summary: Board your pet while you are away
        fields:
          kind: "string! dog, cat = dog, cat | Animal"
          animals: "integer! | How many pets"
          check_in: "date! | First day"
          check_out: "date! | Day of collection"
          owner: "string! | Owner's name"
          own_food: "boolean | You bring the food"
          care_instructions: "string | Medication, habits and so on"
      cancelStay:
        summary: Cancel a boarding reservation
        fields:
          confirmation: "string! | Confirmation code"
          email: "email! | Email used to book"
          why: "string |"
  waggle:
    title: Sleepover
    domain: dog hotel
    tags: [webcam, pick-up service, cage free]
    operations:
      createBooking:
        summary: Overnight care for dogs
        fields:
          suite: "string! shared, private, garden_suite | Room type"
          arrival: "date! |"
          nights: "integer! | Number of nights"
          dogName: "string! |"
          weightKg: "number | Dog's weight"
          ownerFirstName: "string! |"
          ownerLastName: "string! |"
  greyhound:
    title: The Greyhound
    domain: hotel
    tags: [dogs welcome, parking]
    operations:
      createBooking:
        summary: Book an overnight stay at our inn
        fields:
          room: "string! single, double, family | Room"
          from: "date! | Arrival"
          to: "date! | Departure"
          guests: "integer! | People staying"
          breakfast: "boolean | Breakfast included"
          lead_guest: "string! | Name"
  nonna:
    title: Nonna Pia
    domain: pizza takeaway
    operations:
      placeOrder:
        summary: Order pizza for delivery
        fields:
          pizzas: "string[]! margherita, pepperoni, four_cheese, vegetarian, hawaiian | Pizzas"
          size: "string! small, medium, large |"
          address: "string! | Deliver to"
          deliver_at: "time | When it should arrive"
          kitchen_note: "string | Note for the kitchen"
conversations: |
  - | my [cat](species=cat) has been [throwing up since Monday](problem) and I'm getting worried | beck.bookConsult herriot.createVisit
  business | [Beckside](@beck), they have her records |
  pet_name | [Tuesday](pet_name). long story |
  date | [today](date) if humanly possible |
  time | I can get there for [5.40](time) |
  owner_name | [Anneliese Voigt](owner_name) |
  confirm | yes thank you so much | agree thank

  - | we're off to Crete and need somewhere for the [dog](kind=dog) | hilltop.reserveStay waggle.createBooking
  #webcam | ha, my wife would watch it all day. definitely | agree
  business | [the kennels up the hill](@hilltop) |
  check_in | [July 19](check_in) to [August 2](check_out) |
  animals | only [1](animals) |
  care_instructions | [One tablet at 8am and one at 6pm, hidden in cheese](care_instructions) |
  confirm | flight lands late so collect on [the 3rd](check_out) instead |

  - | [Biscuit](dog) rolled in fox poo and stinks | mucky.bookGroom
  package | just a [good wash](package=bath_and_brush) |
  breed | [half spaniel half who knows](breed) |
  extras | [claws](extras=nail_trim) while youre at it |
  day | [tomoz](day) [9](drop_off) |
  confirm | and do his [ears](extras=ear_cleaning) | add
  confirm | lush | agree

  - | [large](size=large) [pepperoni](pizzas=pepperoni) to [17 Kennel Lane](address) | nonna.placeOrder
  deliver_at | just whenever it's ready | indifferent
  confirm | chuck a [marg](pizzas=margherita) on too | add
  confirm | ye | agree

  - | Our new [puppy](animal=dog) needs her [first shots](service=vaccination) | herriot.createVisit beck.bookConsult
  #house calls | No need, we can drive her in | refuse
  visitAt | How's [Friday](visitAt) at [3](visitAt)? |
  clientPhone | [(555) 555-0177](clientPhone) |
  history | [She came from a shelter and we don't know if she was wormed](history) |
  confirm | Sure thing | agree

  - | I need a room for myself on [the 12th](from), I'm [bringing my labrador](#dogs welcome) | greyhound.createBooking
  room | a [single](room=single) will do |
  to | [two nights](to) |
  breakfast | I'll be gone by 6 so there's no point | refuse
  lead_guest | [Col. Hugh Fanshawe](lead_guest) |

  - | looking for someone to walk my dog weekday lunchtimes | request

  - | cant make the vets on weds, can we shift it to [thursday](new_date) | beck.moveConsult
  booking_ref | [BV-5520](booking_ref) |
  new_time | it was at 10 but [2pm](new_time) is better |
  confirm | great stuff | agree
  done | thanks, the rabbit will be thrilled to get an extra day | thank

  - | book [Sleepover](@waggle) for [Mr Pickles](dogName), [3](nights) nights from [Dec 23](arrival) | waggle.createBooking
  suite | what kinds of room have they got | ask_options
  suite | he doesn't do sharing so [one to himself](suite=private) |
  weightKg | [11kg](weightKg), should be 9 |
  ownerFirstName | [tamsin](ownerFirstName) [okoro](ownerLastName) |
  confirm | could it be [4](nights) nights |
  confirm | that's the one | agree

  - | Did you know a rabbit has 28 teeth | chat

  - | my [bearded dragon](species=reptile) [won't eat](problem) | beck.bookConsult
  pet_name | we call him [Sir Reginald](pet_name) |
  insured | who insures a lizard lol | refuse
  date | [sat](date) |
  time | omg he just ate a cricket!! false alarm | cancel

  - | Holiday's fallen through so we won't need the kennel booking after all | hilltop.cancelStay
  confirmation | [HK 3308](confirmation) |
  email | either [the.dawsons@example.com](email) or, no, that's the one |
  why | [Airline went bust](why) |
  confirm | Yes, get rid of it | agree

  - | [full groom](package=full_groom) for a [cockapoo](breed) called [May](dog) on [june 4](day), [please don't shave her tail like last time](+note) | mucky.bookGroom
  drop_off | after school run, [9:15](drop_off) |
  extras | no don't bother with any of them | refuse
  confirm | all good | agree
  done | ah rats can I cancel that groom, wrong week | request

  - | [horse](animal=horse) is [lame on the near fore](service=illness) | herriot.createVisit
  visitAt | [first thing tomorrow](visitAt), say [7](visitAt) |
  ageYears | rising [14](ageYears) |
  clientPhone | [07700 900421](clientPhone), [signal's poor at the yard so text don't ring](+note) |
  confirm | aye | agree

  - | I would like to adopt a kitten | request

  - | Good evening, [Mrs Chaudhry](+me) here | greet
  - | I am needing accommodation for my [two](animals) [cats](kind=cat) while I visit Lahore | hilltop.reserveStay
  check_in | From [10th February](check_in) for [three weeks](check_out) |
  #heated runs | They are old ladies and feel the cold terribly | agree
  own_food | They eat only what I cook, so I will supply | agree
  confirm | My son Imran is getting married on the 18th, you see | chat
  confirm | Yes yes, all is correct | agree

  - | get [Rocky](dog) clipped [friday](day) | mucky.bookGroom || and he needs boarding from [saturday](check_in) | hilltop.reserveStay waggle.createBooking
  breed | [schnauzer](breed) |
  package | [the works](package=full_groom) |
  drop_off | [half eight](drop_off) |

  - | vet | herriot.createVisit beck.bookConsult
  business | which ones cheaper | ask_business
  business | [morag](@herriot) |
  animal | [guinea pig](animal=guinea_pig) |
  service | his [teeth are overgrown](service=dental) |
  visitAt | dunno need to ask my mum | unsure

  - | pizza night! one [veggie](pizzas=vegetarian) one [ham and pineapple](pizzas=hawaiian) and a [quattro formaggi](pizzas=four_cheese) for [7:45](deliver_at) | nonna.placeOrder
  size | [medium](size=medium)s |
  address | [Flat 2b, Rose and Crown Court](address) |
  confirm | I've been outvoted, no [pineapple one](!pizzas=hawaiian) |
  confirm | order it. [don't ring the bell, it sets the dogs off](+note) | agree

  - | Is Hilltop licensed by the council? | ask_business

  - | need to get my [tom](animal=cat) [done, you know, the snip](service=neutering) | herriot.createVisit beck.bookConsult
  ageYears | about [1](ageYears) |
  visitAt | [22nd](visitAt) at [8.30](visitAt) |
  clientPhone | the charity's just offered to do it for a tenner so I'll go with them | cancel

  - | is there a groomer [who comes to you](#mobile van)? mine's [scared of everything](#nervous dogs) | mucky.bookGroom
  dog | [Nala](dog), she's a [lurcher](breed) |
  package | [bath](package=bath_and_brush) only. [no dryer please it terrifies her](+note) |
  day | not [this week](!day) |
  day | [the 16th](day) |

  - | [Double](room=double) room [Fri](from) to [Sun](to) for [2](guests), [with breakfast](breakfast=true), name [Castellanos](lead_guest) | greyhound.createBooking
  confirm | We're bringing the baby so better make it a [family](room=family) room for [3](guests) |
  confirm | Yes. [Away from the bar if possible](+note). | agree
  done | Now the dog needs somewhere to stay too | hilltop.reserveStay waggle.createBooking

  - | my [budgie](species=bird) [Joey](pet_name) is [pulling his feathers out](problem), could someone see him [Monday](date) at [11](time) | beck.bookConsult
  owner_name | [Edna Birtwhistle](owner_name) |
  insured | What has that to do with anything? | ask_why
  insured | I pay eight pounds a month so I should hope he is | agree
  confirm | I did say [eleven](time) didn't I. Yes that's right | agree
  done | Goodbye and God bless | goodbye

  - | can you groom a persian cat | request

  - | dog boarding, [no cages](#cage free) | waggle.createBooking hilltop.reserveStay
  arrival | [thanksgiving](arrival) |
  nights | [five](nights) |
  dogName | wait he's limping, let me get him a vet appointment first | beck.bookConsult herriot.createVisit
  problem | [holding up his back left paw](problem) |
  date | [tmw](date) at [10](time) |
  done | k let's finish the dog hotel thing | resume waggle.createBooking
  dogName | [Hank](dogName) |

  - | I want to rearrange appointment [BV-1189](booking_ref) at the vet's | beck.moveConsult
  new_date | [March 9th](new_date) at [twenty past four](new_time) |
  confirm | no no, [ninth of May](new_date) | refuse
  confirm | on reflection the original slot is fine, leave it as it was | cancel

  - | are you an actual person or one of those AI things | ask_bot

  - | hello my [dog](animal=dog) need [chip](service=microchip) for travel to Poland on 15 december | greet herriot.createVisit beck.bookConsult
  visitAt | maybe [1 december](visitAt) hour [16:00](visitAt) |
  clientPhone | number is [07700 900958](clientPhone) |
  history | no nothing, he is healthy | refuse
  confirm | sorry the [phone](clientPhone=?) is old one | refuse
  clientPhone | [07700 900959](clientPhone) |

  - | [border terrier](breed) needs [stripping](package=hand_strip) | mucky.bookGroom
  extras | [flea wash](extras=flea_rinse), [teeth](extras=teeth_cleaning), [nails](extras=nail_trim) |
  dog | actually he won't let anyone near his mouth so forget the [teeth](!extras=teeth_cleaning) |
  dog | [Bramble](dog) |
  day | any day that suits them | indifferent
  groomer_notes | [Call me when he's done and I'll come straight back](groomer_notes) |

  - | next door's beagle barked from 2 till 5 this morning | chat

  - | starving. food. now | nonna.placeOrder
  pizzas | got a [meat feast](pizzas=meat feast)? |
  pizzas | [pepperoni](pizzas=pepperoni) then, [small](size=small) |
  address | flatmate's just walked in with chips so im sorted actually | cancel

  - | I'm going into hospital on [the 7th](check_in) and have nobody to mind my [Westie](kind=dog) | hilltop.reserveStay waggle.createBooking
  #pick-up service | That would be nice but it isn't essential | indifferent
  check_out | They say I'll be home by the 11th so put [the 12th](check_out) |
  owner | [Gwen Parry-Jones](owner) |
  own_food | Don't worry about that, he'll eat whatever they have | refuse
  confirm | Could you tell them [he sleeps with a blue blanket and mustn't lose it](+note) |
  confirm | Thank you, that's a weight off my mind. Go ahead | agree thank

  - | [rabbit](species=rabbit) [not pooing](problem), need somewhere [open all night](#24 hour) | beck.bookConsult herriot.createVisit
  time | [11pm](time) [tonight](date) |
  pet_name | she's [Clover](pet_name) and I'm [Jas Dhillon](owner_name) |
  confirm | yes quick | agree

  - | what do you help with exactly | ask_abilities

  - | pls cancel cattery [HK7741](confirmation), booked under [m.abara@example.com](email) | hilltop.cancelStay
  why | skip | skip
  confirm | will I get my deposit back? | ask_business
  confirm | alright do it anyway | agree

  - | got a room at the [Greyhound](@greyhound)? in town for a dog show on the 21st | greyhound.createBooking
  from | night before, [the 20th](from) |
  guests | [me plus my sister](guests) |
  room | do they do a [twin](room=twin) |
  to | tell me what you've got down so far | ask_progress
  to | leaving [22nd](to) |

  - | my pup's 14 weeks and I'd like him to [get used to being groomed](package=puppy_intro) | mucky.bookGroom
  breed | [Old English Sheepdog](breed) |
  dog | [Kevin](dog) |
  day | after this I should book his jabs too | later herriot.createVisit beck.bookConsult
  day | [Sat 8th](day), [10ish](drop_off) |
  confirm | yup | agree

  - | where can i buy a hamster cage | request

  - | [garden suite](suite=garden_suite) for my great dane [Duchess](dogName), she's [62 kilos](weightKg) | waggle.createBooking
  arrival | [Easter Monday](arrival) |
  nights | my trip's 6 days but I need [7](nights) |
  ownerFirstName | [Rex](ownerFirstName). yes I know, I'm the one with the dog's name |
  ownerLastName | [Abernathy-Cole](ownerLastName) |
  confirm | Something's not right there | refuse
  change | [when she arrives](arrival=?) |
  arrival | [Good Friday](arrival) |

  - | hi so basically my [dog](species=dog) [ate a sock and then a second sock and now he's just lying there](problem) and I don't know what to do and I think he needs seeing | greet beck.bookConsult herriot.createVisit
  business | whoever, first one | indifferent
  pet_name | [Loki](pet_name), and [he bites when he's in pain so they'll want a muzzle](+note) |
  date | we're just going to drive straight to the emergency place, no time for this | cancel

  - | How much is a nail trim at Mucky Pups | ask_business

  - | kennels [aug 5](check_in)-[aug 9](check_out) [3](animals) [dogs](kind=dog) [bringing their own kibble](own_food=true) | hilltop.reserveStay waggle.createBooking
  owner | [p. mwangi](owner) |
  confirm | its [2](animals) not [3](!animals), the old girl's staying with grandad | refuse
  confirm | ok | agree
  done | can they get a [wash](package=bath_and_brush) somewhere before they go | mucky.bookGroom

  - | I'd like [Morag](@herriot) to [come to the flat](#house calls) and look at my [cat](animal=cat), she's [off colour](service=illness) | herriot.createVisit
  ageYears | [Seventeen](ageYears), would you believe |
  visitAt | Pardon? | repeat
  visitAt | [Wednesday](visitAt) at [two](visitAt) |
  clientPhone | I had a tabby who lived to 21 | chat

  - | order a [cheese and tomato](pizzas=margherita) for [6](deliver_at) | nonna.placeOrder || also move my vet slot to [the 30th](new_date) | beck.moveConsult
  size | [biggest you do](size=large) |
  address | [4 Little Medium Street](address) |
  kitchen_note | [cut it in squares](kitchen_note) |
  confirm | what about [6:30](deliver_at), I'm stuck in traffic |

  - | someone to look after my dog overnight | hilltop.reserveStay waggle.createBooking
  business | not keen on those, any others | others
  business | hmm do they do grooming? actually that's what he needs more, drop the overnight and book a groom | cancel mucky.bookGroom
  breed | [samoyed](breed) |
  package | sorry wrong dog, take back my last answer | undo

  - | my parrot died last week and I'd like him cremated | request

  - | [annual booster](problem) for [Mochi](pet_name), [cat](species=cat), at [beckside](@beck), [she's on a pet plan with insurance](insured=true) | beck.bookConsult
  date | [the first Monday in April](date) |
  time | anything other than [9](!time), traffic's murder |
  time | [10:30](time) |
  owner_name | [yuki tanabe](owner_name) |
  confirm | her name's spelt [Motchi](pet_name) on your system I think |
  confirm | 👌 | agree

  - | need a bed for the night, for a human | greyhound.createBooking
  #parking | came by train | refuse
  from | [tonight](from), out [tomorrow](to) |
  lead_guest | scrub that, my mate Dave says I can have his sofa | cancel

  - | the vet's running my life this month, third visit. anyway need to bring the appointment forward | beck.moveConsult
  new_date | bear with, checking the calendar | unsure
  new_date | [this Fri](new_date) |
  booking_ref | ref [bv2094](booking_ref) and [noon](new_time) if they have it |

  - | do you offer puppy training classes | request

  - | Lovely weather for a walk today, isn't it | chat

  - | [cat](kind=cat) sitting at your place over [new years eve](check_in), she hates fireworks | hilltop.reserveStay
  check_out | [jan 2](check_out) |
  animals | this is all wrong, clear it and let me go again | restart

  - | my [poodle](breed) looks like a mop | mucky.bookGroom
  #nervous dogs | oh he loves it, not a nervous bone in him | refuse
  package | [wash cut and blow dry](package=full_groom) |
  drop_off | [1pm](drop_off), [day doesn't matter](day=*) |
  dog | [Monsieur](dog) |
  confirm | Please go ahead | agree
  done | He'll be the smartest boy in the park, many thanks! | thank

  - | my [bunny](animal=rabbit) is due her [myxi jab](service=vaccination) | herriot.createVisit beck.bookConsult
  business | please not [Beckside](!@beck) again |
  clientPhone | [07700 900016](clientPhone) |

  - | we have hens and one is egg bound, will any vet look at a [chicken](species=bird) | beck.bookConsult
  problem | [straining and no egg for 2 days](problem) |
  pet_name | she hasn't really got one, call her [Brown Hen](pet_name) |

  - | my beagle [howls if he's alone so he'd want to bunk with others](suite=shared), need him looked after from [Friday](arrival) | waggle.createBooking hilltop.reserveStay
  nights | a long weekend, [3](nights) |
  dogName | [Admiral](dogName). [He can open doors, you've been warned](+note) |
  weightKg | haven't weighed him in years, can we miss that one | skip
  ownerLastName | [Fitzwilliam](ownerLastName) |
  confirm | My ex says she'll have him that weekend, wonders never cease. Not needed | cancel

  - | Is there a vet who [knows about snakes](#exotic pets)? My [corn snake](species=reptile) has [a stuck shed over one eye](problem) | beck.bookConsult
  date | [Wednesday](date) or failing that I'll ring them |
  time | [4.05](time) |
  pet_name | [Noodle](pet_name), [not insured](insured=false) |
  owner_name | Will they mind if I bring him in a pillowcase? [Darcy Lomax](owner_name) | ask_business
  confirm | Yes that's everything | agree

  - | found a hedgehog in the road, who takes wildlife | request

  - | We shan't be boarding Tilly in October now, would you strike the reservation | hilltop.cancelStay
  email | [audrey.finch@example.com](email) |
  confirmation | I wrote it on the calendar. [HK 0562](confirmation) |
  why | [She has moved in with my son until Christmas](why) |
  confirm | I misread my own writing, it is [HK 0582](confirmation) | refuse
  confirm | Now you have it | agree

  - | a [hawaiian](pizzas=hawaiian) please and [go easy on the cheese](+note) | nonna.placeOrder
  size | hows big is the medium | ask_business
  size | [med](size=medium) |
  address | [Caravan 14, Seaview Park](address) |
  deliver_at | kickoff's at 8 so [ten to](deliver_at) |
  confirm | bang on | agree

  - | My first dog was called Friday and he lived to be 16 | chat
