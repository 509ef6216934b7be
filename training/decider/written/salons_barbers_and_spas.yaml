businesses:
  fringe:
    title: Fringe
    domain: hair salon
    tags: [curly hair specialists, vegan products, late opening]
    operations:
      bookStylist:
        summary: Book a hair appointment
        fields:
          neighbourhood: "string old market, parkside, quay = parkside | Salon"
          services: "string[]! cut, colour, highlights, blow_dry, perm, updo | What you are having done"
          stylist: "string | Preferred stylist"
          date: "date! | Day"
          time: "time! | Start"
          client_name: "string! | Your name"
          anything_else: "string |"
      rescheduleStylist:
        summary: Move a hair appointment
        fields:
          current_date: "date! | Day it is booked for now"
          new_date: "date! | Day to move it to"
          new_time: "time | New start"
          client_name: "string! |"
  sals:
    title: Sal's
    domain: barber
    tags: [walk-ins, kids welcome]
    operations:
      grabChair:
        summary: Get a haircut or a shave
        examples: [short back and sides, tidy my beard]
        fields:
          area: "string old market, quay, station = quay |"
          job: "string! cut, skin_fade, beard_trim, wet_shave | What you want"
          when: "date-time! |"
          nickname: "string! | What we should call you"
          cell: "string | For a text when the chair is free"
  lotus:
    title: Lotus Day Spa
    domain: spa
    tags: [sauna, couples room, women only days]
    operations:
      reserveTreatment:
        summary: Reserve a spa treatment
        fields:
          treatment: "string! swedish_massage, deep_tissue, hot_stone, facial, body_wrap | Treatment"
          durationMinutes: "integer! | Length in minutes"
          guests: "integer | Number of people"
          date: "date! |"
          startTime: "time! |"
          firstName: "string! |"
          surname: "string! |"
          healthInfo: "string | Conditions or preferences"
      buyGiftCard:
        summary: Send a spa gift card
        fields:
          amount: "number! | Value in pounds"
          from_name: "string! | Giver"
          to_name: "string! | Recipient"
          to_email: "email! | Recipient's email"
          greeting: "string | Message on the card"
          send_on: "date | When to send it"
  gloss:
    title: Gloss by Adaeze
    tags: [vegan products, home visits]
    operations:
      newAppointment:
        summary: Nails, brows, waxing, facials and massage
        fields:
          items: "string[]! manicure, pedicure, brows, lashes, waxing, facial, swedish_massage | Menu items"
          slot: "date-time! | Appointment time"
          gel_removal: "boolean | Old gel needs taking off"
          name: "string! |"
          phone: "string! | Mobile"
  bubbles:
    title: Blue Lagoon Spas
    domain: spa
    operations:
      reserveSpa:
        summary: Hire a hot tub for your garden
        fields:
          seats: "integer! | People it should hold"
          start: "date! | Delivery day"
          end: "date! | Collection day"
          address: "string! | Where it goes"
          gazebo: "boolean | Add a gazebo"
          access_notes: "string | Access and other details"
  marlow:
    title: Chez Margot
    domain: French bistro
    tags: [terrace, set menu]
    operations:
      createReservation:
        summary: Make a dinner or lunch reservation
        fields:
          covers: "integer! | Diners"
          at: "date-time! | Date and time"
          occasion: "string birthday, anniversary, business |"
          surname: "string! | Name for the table"
  zip:
    title: Zip Cabs
    domain: taxi
    tags: [card payments, female drivers]
    operations:
      requestRide:
        summary: Request a ride
        fields:
          from: "string! | Start"
          to: "string! | End"
          date: "date! |"
          time: "time! |"
          bags: "integer | Pieces of luggage"
          note_for_driver: "string |"
conversations: |
  - | my [roots](services=colour) are a disgrace | fringe.bookStylist
  stylist | [Jade](stylist) if she's back from maternity |
  date | [thurs](date) after work, like [6](time) |
  client_name | [bex hollingworth](client_name) |
  confirm | may as well have a [trim](services=cut) while im sat there | add
  confirm | fab x | agree

  - | need a [haircut](job=cut) before my interview on Monday | sals.grabChair fringe.bookStylist
  area | I work down on [the quay](area=quay) |
  when | [Saturday](when) [10.30](when) |
  nickname | everyone calls me [Big Tone](nickname) |
  cell | don't need a text | skip
  confirm | sound | agree

  - | My shoulders are like concrete, I need a massage | lotus.reserveTreatment gloss.newAppointment
  business | [Lotus](@lotus), I've heard good things |
  treatment | [the one where they really dig in](treatment=deep_tissue) |
  durationMinutes | [an hour and a half](durationMinutes) |
  date | [Sunday 14th](date) |
  healthInfo | [Slipped disc in 2021, go gently on the lower back](healthInfo) |
  confirm | Maybe [60](durationMinutes) is enough actually |

  - | [mani](items=manicure) [pedi](items=pedicure) [fri](slot) [2pm](slot) | gloss.newAppointment
  gel_removal | yeah still got my holiday set on | agree
  name | [Destiny Mbeki](name) [07700 900640](phone) |
  confirm | yesss | agree
  done | ty hun | thank

  - | I'd like to treat my mother to a spa voucher, she's 70 on the 2nd | lotus.buyGiftCard
  amount | [£85](amount) |
  to_name | To [Rosalind](to_name) from [Kit and Jo](from_name) |
  greeting | [Stop everything and put your feet up, that's an order](greeting) |
  to_email | [ros.whitlock@example.com](to_email) |
  send_on | on the day itself, [the 2nd](send_on) |
  confirm | Round it up to [a hundred](amount), she deserves it |

  - | want a jacuzzi in the garden for my 30th | bubbles.reserveSpa
  seats | theres 20 coming but [8](seats) in the tub is plenty |
  start | [fri 6 june](start) til [the monday](end) |
  gazebo | its england, its gonna rain innit | agree
  address | [66 Spa Road](address) |
  confirm | landlord says absolutely not. gutted | cancel

  - | anywhere do tattoos | request

  - | Bonjour! Table for [four](covers) [Saturday](at) at [20:00](at) s'il vous plaît | greet marlow.createReservation
  occasion | we're [celebrating ten years married](occasion=anniversary) |
  surname | [Thibodeaux](surname) |
  confirm | Yes, and [my wife is coeliac](+note) | agree

  - | I'm booked at Fringe on [the 9th](current_date) but need to change it to [the 16th](new_date) | fringe.rescheduleStylist
  new_time | keep it roughly the same, [11](new_time) |
  client_name | [Oona Fitzgerald](client_name) |
  confirm | That's it exactly | agree
  done | No, nothing more. Bye! | refuse goodbye

  - | cab from [Lotus Day Spa](from) to [12 Nightingale Mews](to) at [4](time) | zip.requestRide
  date | [today](date) |
  #female drivers | I'd feel safer, yes | agree
  bags | [none](bags) |
  confirm | can you do [4:20](time), I want a go in the sauna first |
  confirm | yes pls | agree

  - | I cut my own fringe in lockdown and never again | chat

  - | [facial](treatment=facial) | lotus.reserveTreatment gloss.newAppointment
  #vegan products | not fussed tbh | indifferent
  business | is there nowhere else | others
  business | the [day spa](@lotus) then |
  durationMinutes | [45 mins](durationMinutes) |
  firstName | [summer](firstName) |
  surname | [al-rashid](surname) |

  - | bro I need a [fade](job=skin_fade) [today](when) | sals.grabChair
  when | [3:30](when) work? |
  nickname | [DJ](nickname) |
  cell | [555-0119](cell) |
  confirm | bet | agree

  - | I should like a [permanent wave](services=perm) with [Maureen](stylist), she has done my hair for thirty years | fringe.bookStylist
  date | The bus only runs on market day, which is [Wednesday](date) |
  time | Would [ten o'clock](time) be convenient for her? |
  client_name | [Miss Enid Thackeray](client_name) |
  anything_else | [I cannot lean back over the basin because of my neck](anything_else) |
  confirm | I beg your pardon, would you go over that once more | repeat
  confirm | Yes, that is satisfactory | agree

  - | [hair up](services=updo) for a wedding on [Sat](date) [8am](time) | fringe.bookStylist || and a taxi on to [St Anne's church](to) for [11](time) | zip.requestRide
  stylist | anyone who's good with long hair | indifferent
  client_name | [Meera Joshi](client_name), [I will be bringing fresh jasmine to pin in](+note) |
  confirm | Correct only | agree

  - | do you do botox or fillers | request

  - | [hot stones](treatment=hot_stone) for [me and my fiancé](guests), [side by side in the same room](#couples room) | lotus.reserveTreatment
  date | [Valentine's day](date) |
  startTime | dinner's at 8 so [5](startTime) |
  durationMinutes | what lengths can I pick from | ask_options
  durationMinutes | [an hour](durationMinutes) |
  firstName | oh no he's just told me he's booked Paris that weekend!! so that's that | cancel

  - | my [eyebrows](items=brows) have joined forces | gloss.newAppointment
  slot | [tues](slot) at [1.15](slot) |
  name | pop a [leg wax](items=waxing) on as well | add
  name | [Ximena Rojas](name) |
  phone | why do u need my number | ask_why
  phone | [07700 900287](phone) |
  confirm | chickening out of the [wax](!items=waxing), keep the rest |

  - | Does Sal take card or is it cash only | ask_business

  - | hiya it's [Col](+me) | greet
  - | my [beard's gone full castaway](job=beard_trim) | sals.grabChair
  when | two secs, boss is walking past | unsure
  when | [tomorrow](when) [quarter to one](when) |

  - | Hot tub hire, [6](seats) seater, [Aug 22](start) for [a week](end), [no gazebo](gazebo=false) | bubbles.reserveSpa
  address | [Two Chimneys, Back Lane, Upper Slaughter](address) |
  access_notes | [Side passage is only 80cm wide and there are 3 steps](access_notes) |
  confirm | Deliver on [the 21st](start) rather than [the 22nd](!start) |
  confirm | Confirmed | agree

  - | looking for someone who [knows what to do with 3c curls](#curly hair specialists), just a [cut](services=cut) | fringe.bookStylist sals.grabChair
  neighbourhood | [parkside](neighbourhood=parkside) ideally |
  date | [march 3](date), [don't mind who with](stylist=*) |
  time | [noon](time). [please cut it dry](+note) |
  client_name | [Aaliyah Fontaine](client_name) |

  - | airport run | zip.requestRide
  from | [The Hare and Hounds, Mill Street](from) |
  to | [terminal 2](to) |
  time | flight's at 9 so [5:30 am](time) on [the 28th](date) |
  bags | [3](bags) big ones |
  note_for_driver | [Wait round the back, don't beep](note_for_driver) |
  confirm | it's [terminal 5](to) sorry |

  - | I need to cancel my massage on Thursday | request

  - | [fifty quid](amount) gift card for [Noor](to_name), message: [Thanks for covering my Friday shifts!](greeting) | lotus.buyGiftCard
  from_name | [Gabe](from_name) |
  to_email | I'll have to look it up, one mo | unsure
  to_email | [noor_k@example.com](to_email) |
  send_on | don't worry about a date | skip
  confirm | ship it | agree
  done | now I want a [swedish](treatment=swedish_massage) for myself | lotus.reserveTreatment gloss.newAppointment

  - | lunch at [Margot's](@marlow) for [2](covers), it's [a client meeting](occasion=business) | marlow.createReservation
  #terrace | too noisy out there | refuse
  at | [Tues](at) [12.30](at) |
  surname | client's just pushed to next quarter. Bin it | cancel

  - | can someone [come to my house](#home visits) and do my [lashes](items=lashes), I've got a 6 week old | gloss.newAppointment
  slot | she naps about [10](slot) so then, [wednesday](slot) |
  name | [holly winter](name) |
  phone | [07700900452](phone) and [pls don't use the doorbell](+note) |
  confirm | perfecto | agree

  - | who made you | ask_bot

  - | I want go [blonde](services=colour) with some [lighter streaks](services=highlights) and [cut](services=cut) and after [blow dry](services=blow_dry), all in same visit | fringe.bookStylist
  date | how much it will cost about? | ask_business
  date | ok is expensive. without [highlights](!services=highlights) then. [friday](date) |
  time | [14.00](time) |
  client_name | [Oksana Bilyk](client_name) |
  confirm | all ok thank you | agree thank

  - | something's come up, can my hair appointment be another day | fringe.rescheduleStylist
  current_date | it's [tomorrow](current_date) |
  new_date | [following Tuesday](new_date) at [half three](new_time) |
  client_name | oh hang on the meeting's been called off so I can come tomorrow after all | cancel

  - | proper [hot towel shave](job=wet_shave) for my dad, [father's day](when) [11am](when) | sals.grabChair
  nickname | [Pops](nickname). [He's on blood thinners so go careful](+note) |
  confirm | He's had that moustache since 1985 | chat
  confirm | Yeah that's all right | agree

  - | I want a spa day | lotus.reserveTreatment
  #sauna | can't stand the heat, me | refuse
  treatment | anything but a [wrap](!treatment=body_wrap) |
  treatment | [gentle relaxing massage](treatment=swedish_massage) |
  guests | it's a hen do, [six](guests) of us, and [the bride is 5 months pregnant](+note) |
  date | we'll need dinner booking after, remind me | later marlow.createReservation
  date | [12 April](date) from [1](startTime) |

  - | my hot tub's leaking can someone repair it | request

  - | get my [nails done](items=manicure) | gloss.newAppointment
  slot | actually sort me a cab first, [home](from) to [the college](to) | zip.requestRide
  time | [8.15](time) [tomorrow](date) |
  confirm | yep thats fine | agree
  done | ok nails again | resume gloss.newAppointment
  gel_removal | nope they're bare | refuse

  - | Is hair really dead? My son says so | chat

  - | my 5 year old needs his [hair cutting](job=cut), somewhere [used to wrigglers](#kids welcome) | sals.grabChair fringe.bookStylist
  when | [saturday](when) [9](when) |
  nickname | [Arlo](nickname), [he hates clippers so scissors only](+note) |
  confirm | no | refuse
  change | make it [sunday](when), he's got swimming |
  confirm | there we go | agree

  - | dinner for [8](covers), [Jan 19](at), [7:15](at), under [Nakamura](surname), it's [her 40th](occasion=birthday) | marlow.createReservation
  confirm | [headcount's](covers=?) changed |
  covers | two dropped out so [6](covers) |
  confirm | Book it, Danno | agree
  done | Appreciate it, can't wait for the soufflé | thank

  - | what kind of stuff can you book | ask_abilities

  - | [Adaeze](@gloss) did my [facial](items=facial) last month and I want another | gloss.newAppointment
  slot | [the 25th](slot), [5pm](slot) |
  name | Does she still have that little grey cat? I'm [Carys Bevan](name) | ask_business
  phone | take that last bit back | undo

  - | seaweed [wrap](treatment=body_wrap), [75](durationMinutes) min, [Monday](date) [3pm](startTime), [Ingrid](firstName) [Solheim](surname) | lotus.reserveTreatment
  healthInfo | none | refuse
  confirm | Surname is [Solheim-Day](surname) these days |
  confirm | Ja, good | agree

  - | how do I become a hairdresser, any apprenticeships | request

  - | [trim](services=cut) pls | fringe.bookStylist sals.grabChair
  business | not the [barber Sal](!@sals), he scalped me |
  date | [mon](date) |
  time | tbh it doesnt look that bad, ill give it another month | cancel

  - | [Blue Lagoon](@bubbles) - is a tub free over [New Year's Eve](start)? | bubbles.reserveSpa
  end | pick it up [Jan 3](end) |
  seats | what've I told you already? | ask_progress
  seats | [four](seats) |
  gazebo | Leave that off, we want to see the stars | refuse
  address | [9 Quay Cottages](address) |

  - | oi I need picking up from [Chez Margot](from) and I've [no cash on me](#card payments) | zip.requestRide
  to | [Fourth and Vine](to) |
  time | [11:45](time) |
  date | [tonight](date) you muppet when else |
  confirm | forget it ive flagged one down | cancel

  - | Are there any women only days at Lotus in March? | ask_business

  - | present for my wife, she likes being pampered | lotus.buyGiftCard
  amount | is [120](amount) a sensible sort of amount |
  to_name | [April](to_name) |
  from_name | hmm a voucher's a bit lazy isn't it. let's book her a table at the bistro instead | cancel marlow.createReservation
  at | [next Friday](at) at [seven](at) |
  covers | [us two](covers) |

  - | [blowout](services=blow_dry) with [Marco](stylist), somewhere [open past 7](#late opening) | fringe.bookStylist
  time | [7:30](time) on [Thursday](date) |
  client_name | [Brooke Delgado](client_name) |
  confirm | Not [Marco](!stylist), sorry, I meant [Mario](stylist) | refuse
  confirm | Yes ma'am | agree
  done | Shoot, I need to move that to [Friday](new_date) | fringe.rescheduleStylist

  - | spray tan before saturday? | request

  - | [toes](items=pedicure) [sat](slot) [11](slot) | gloss.newAppointment || and book my fella in for a [shave](job=wet_shave) | sals.grabChair
  phone | [07700 900803](phone) |
  gel_removal | whats that mean, do they charge for it | ask_business
  name | wipe it all, i wanna start fresh | restart

  - | yeah I'd like a [deep tissue](treatment=deep_tissue) um I ran a marathon on Sunday and I can't do stairs | lotus.reserveTreatment
  date | did it in 4 hours 12 | chat
  date | [Wednesday](date) if they've got it |
  startTime | whatever's going | indifferent
  durationMinutes | [thirty](durationMinutes) just the legs and [I'd prefer no chit chat](+note) |
  surname | [Kipchumba](surname) first name [Eli](firstName) |

  - | move [Lorna Quayle](client_name)'s colour from [Weds](current_date) to [Sat](new_date) [9am](new_time) | fringe.rescheduleStylist
  confirm | wouldn't [10](new_time) be more civilised |
  confirm | done deal | agree

  - | see you later alligator | goodbye

  - | is there a barber near [the station](area=station) that [takes people off the street](#walk-ins) | sals.grabChair
  job | [number 2 all over](job=cut) |
  when | [this evening](when) [5.50](when) |
  nickname | just put [Mo](nickname) |

  - | I'm after some French food | marlow.createReservation
  #set menu | if it's cheaper then sure | agree
  covers | [3](covers), my 2 aunts are visiting |
  occasion | nothing special | refuse
  at | they've decided they want fish and chips. Sorry for the bother | cancel

  - | My nail tech moved to Dubai in June, still not over it | chat

  - | [half head of foils](services=highlights) on [the 30th](date) | fringe.bookStylist
  time | [nine forty five](time) |
  stylist | next question | skip
  client_name | [Thandiwe Ross](client_name), and [I reacted to a dye once so I want a patch test](+note) |

  - | Could you email a [$150](amount) spa certificate to my assistant [Dolores](to_name) at [dolores.v@example.com](to_email) on [December 20](send_on) | lotus.buyGiftCard
  from_name | Sign it [Everyone on the Third Floor](from_name) |
  greeting | [Book a massage and cancel all our meetings](greeting) |
  confirm | The [date](send_on=?) won't work, she's out that week | refuse
  send_on | [December 13](send_on) |
  confirm | Terrific, send it along | agree

  - | missed the last bus and my heels are killing me | zip.requestRide
  from | [the stop opposite Pizza and Pasta](from) |
  to | [3 Quay Street](to). [I've got a guide dog with me](+note) |
  bags | forget about luggage, its only a handbag | skip
  confirm | yes come get me | agree

  - | got chewing gum in my daughter's hair and had a go with the kitchen scissors and now it needs a professional | fringe.bookStylist sals.grabChair
  services | whatever [evens it out, a bob](services=cut) I guess |
  date | school photos are on the 6th so [the 5th](date) |
  time | [4.15](time), name's [Poppy Vance](client_name) |
  confirm | she's refusing to leave her room. we'll try again some other time | cancel

  - | is there a gym with a pool I can join | request

  - | i would like rent jacuzzi for [five](seats) person | bubbles.reserveSpa
  start | [19 july](start) |
  end | until [21 july](end), and [with the tent please](gazebo=true) |
  address | in my country we have natural hot spring, 40 degrees all year | chat
  address | [27 Terrace Road](address) |
  confirm | hm maybe better [without tent](gazebo=false) |
  confirm | now is perfect | agree

  - | [back wax](items=waxing). don't judge | gloss.newAppointment
  slot | [Thursday](slot) [6.40pm](slot) |
  name | [Graham Stubbs](name), and [it's my first time so be kind](+note) |
  phone | just watched a video of it. Absolutely not. I'm out | cancel

  - | Where exactly is Chez Margot? | ask_business

  - | wigs for chemo patients, does anyone fit them | request

  - | [Sal's](@sals) [Fri](when) [8am](when) [beard](job=beard_trim), name [Yusuf](nickname) | sals.grabChair
  confirm | switch the [beard](!job=beard_trim) to a [fade](job=skin_fade) |
  confirm | safe, thanks | agree thank
