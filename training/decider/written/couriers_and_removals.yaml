businesses:
  dash:
    title: Dash
    domain: same-day courier
    tags: [cargo bikes, live tracking]
    operations:
      createJob:
        summary: Send something across town today
        examples: [bike this over to my client]
        fields:
          collectFrom: "string! | Collection address"
          deliverTo: "string! | Delivery address"
          readyAt: "date-time! | When it is ready"
          size: "string! envelope, small_box, large_box | Size"
          senderName: "string! |"
          recipientName: "string! |"
          signature: "boolean | Signature on delivery"
          riderNotes: "string | Notes for the rider"
  parcelwise:
    title: Parcelwise
    domain: parcel delivery
    tags: [international, carbon neutral]
    operations:
      shipParcel:
        summary: Have a parcel collected and shipped
        fields:
          pickup_address: "string! |"
          destination: "string! | Address, town or country"
          weight_kg: "number! | Weight"
          speed: "string! economy, next_day, before_noon | Service"
          contents: "string! | What is inside"
          value: "number | Declared value"
          collection_date: "date! |"
          email: "email! | For the label"
      trackParcel:
        summary: Track a parcel
        fields:
          tracking_no: "string! | Tracking number"
          postcode: "string | Delivery postcode"
          sms: "boolean | Text me when it is near"
      redeliver:
        summary: Rearrange a missed delivery
        fields:
          card_no: "string! | Number on the card we left"
          new_date: "date! |"
          if_out: "string neighbour, porch, locker, depot | Where to leave it if nobody is in"
          driver_message: "string |"
  bright:
    title: Bright & Daughters Removals
    domain: house removals
    tags: [fully insured, piano specialists]
    operations:
      bookMove:
        summary: Book a house or office move
        fields:
          old_address: "string! | Moving from"
          new_address: "string! | Moving to"
          move_date: "date! |"
          bedrooms: "integer! | Bedrooms in the current home"
          extras: "string[] packing, dismantling, boxes, cleaning | Extra services"
          first_name: "string! |"
          surname: "string! |"
          phone: "string! |"
          access_notes: "string | Stairs, parking and so on"
      changeMoveDate:
        summary: Change the day of a booked move
        fields:
          job_ref: "string! |"
          new_date: "date! |"
          reason: "string |"
  kev:
    title: Big Kev
    tags: [weekend work, cash accepted]
    operations:
      hireManAndVan:
        summary: Man and van for moves and bulky items
        fields:
          load: "string! | What needs shifting"
          from: "string! |"
          to: "string! |"
          day: "date! |"
          start: "time! | Start time"
          helpers: "integer | Extra pairs of hands"
          hours: "number | Hours needed"
          name: "string! |"
  inkaway:
    title: Clean Slate Removals
    domain: removals
    operations:
      bookRemoval:
        summary: Book laser removal of a tattoo or hair
        fields:
          treatment: "string! tattoo, hair |"
          body_area: "string! arm, leg, back, face, chest | Where"
          slot: "date-time! |"
          client: "string! |"
          medical_notes: "string | Skin conditions, medication"
  lantern:
    title: Golden Lantern
    domain: Chinese restaurant
    tags: [dim sum, private room]
    operations:
      makeReservation:
        summary: Reserve a table
        fields:
          people: "integer! |"
          day: "date! |"
          time: "time! |"
          booking_name: "string! |"
          high_chairs: "integer | High chairs"
          message: "string | Message to the restaurant"
  wren:
    title: Wren House B&B
    domain: guest house
    operations:
      requestStay:
        summary: Book a stay
        fields:
          arrival: "date! |"
          departure: "date! |"
          adults: "integer! |"
          kids: "integer |"
          breakfast: "string full_english, vegetarian, continental |"
          email: "email! |"
conversations: |
  - | need a [contract](size=envelope) biked from [12 Fleet Street](collectFrom) to [Gray's Inn Square](deliverTo) [now](readyAt) | dash.createJob
  senderName | from [Helena Marsh](senderName) to [Idris Bello](recipientName) |
  signature | it's a legal document so definitely | agree
  riderNotes | [Ask for the clerks' room, second floor](riderNotes) |
  confirm | Go | agree

  - | I want to send a parcel | parcelwise.shipParcel dash.createJob
  #international | it's going to Ghana so it would have to be | agree
  destination | [Kumasi](destination) |
  weight_kg | bathroom scales say [7.5kg](weight_kg) |
  contents | [school shoes, 3 books and some tea](contents) |
  speed | [slow and cheap](speed=economy) is fine |
  email | [abena.o@example.com](email) |

  - | We exchanged contracts yesterday!! Need movers for [the 24th](move_date) | bright.bookMove kev.hireManAndVan
  bedrooms | [3](bedrooms) plus a very full loft |
  old_address | [8 Station Approach](old_address) to [Two Trees, Church Lane](new_address) |
  extras | [pack it all for us](extras=packing) and [take the beds apart](extras=dismantling) |
  first_name | [Niamh](first_name) [Castellano](surname), [07700 900640](phone) |
  confirm | drop the [packing](!extras=packing), my mum's volunteered |
  confirm | Yes!! | agree

  - | bought a [3 seater sofa](load) off marketplace and it wont go in my fiesta | kev.hireManAndVan
  from | sellers at [44 Larch Ave](from) |
  to | mine, [2a Kings Parade](to), [its 3 floors up with no lift](+note) |
  day | [sat](day) [10ish](start) |
  helpers | seller just sold it to someone else the absolute snake | cancel

  - | where is my parcel | parcelwise.trackParcel
  tracking_no | [PW 4471 0098 GB](tracking_no) |
  postcode | [N16 8JH](postcode) |
  sms | if it means I can go to the shops, sure | agree
  done | cheers | thank

  - | Your driver put a sorry we missed you card through at 11 while I was SAT IN THE KITCHEN | parcelwise.redeliver
  card_no | [R-30982](card_no) |
  new_date | [Tomorrow](new_date), and no later |
  if_out | [Mrs Patel next door](if_out=neighbour) will take it |
  driver_message | [Try actually knocking this time](driver_message) |
  confirm | Yes | agree

  - | got my ex's name [inked](treatment=tattoo) on my [forearm](body_area=arm) in 2015 and it needs to go | inkaway.bookRemoval
  slot | does it hurt? | ask_business
  slot | ok. [thursday](slot) at [4](slot) |
  client | [Jordan Leeds](client) |
  medical_notes | [mild eczema, on antihistamines](medical_notes) |

  - | can you take an old fridge and a mattress to the tip and dispose of them | request

  - | [dim sum](#dim sum) for [8](people) on [Sunday](day) | lantern.makeReservation
  time | [12.30](time), with [2](high_chairs) high chairs |
  booking_name | [Mrs Leung](booking_name) |
  confirm | only [one](high_chairs) high chair, the older one refuses now |
  confirm | good | agree

  - | We're between houses for a bit and need somewhere to sleep [Friday](arrival) to [Monday](departure) | wren.requestStay
  adults | [two](adults), and [a baby](kids) |
  breakfast | [neither of us eats meat](breakfast=vegetarian) |
  email | [the.harcourts@example.com](email) |
  confirm | That's lovely, thanks. [We'll need a cot if you have one](+note) | agree thank

  - | solicitor has pushed completion back, can we move our removal to [the 2nd](new_date) | bright.changeMoveDate
  job_ref | [BD-1187](job_ref) |
  reason | [buyer's mortgage offer ran out on the 15th](reason) |
  confirm | stop, she's just rung and the original day is back on. leave it as it was | cancel

  - | Is [Big Kev](@kev) free [Sunday](day)? [Washing machine and a chest of drawers](load) | kev.hireManAndVan
  start | after church, [1 o'clock](start) |
  hours | shouldn't be more than [an hour and a half](hours) |
  from | from my mum's at [5 Glebe Close](from) to [19 Water Lane](to) |
  name | [Precious Ndlovu](name) |
  confirm | that's it exactly | agree
  done | Kev's a legend, did my last two moves. thanks | thank

  - | courier | dash.createJob parcelwise.shipParcel
  business | what's the difference between them? | ask_business
  business | [dash](@dash) |
  size | about [a shoebox](size=small_box) |
  collectFrom | [Unit 9, Envelope Works](collectFrom) |

  - | ship [2 kg](weight_kg) of [homemade pickle](contents) to [Edison, New Jersey](destination) | parcelwise.shipParcel || and check where [PW88210034](tracking_no) has reached | parcelwise.trackParcel
  value | hardly [20 pounds](value) |
  speed | what all options are there | ask_options
  speed | [economy](speed=economy) only |
  collection_date | [Coming Monday](collection_date) |

  - | moving house is meant to be more stressful than divorce, and I've done both since January | chat

  - | I have an [upright piano](#piano specialists) and the contents of a [two](bedrooms) bedroom bungalow to move to [Whitby](new_address). | bright.bookMove kev.hireManAndVan
  move_date | I must ask my son when he can come. Bear with me. | unsure
  move_date | He says [the 9th of May](move_date). |
  surname | [Entwistle](surname). Christian name [Harold](first_name). |
  access_notes | [The lane is narrow and the bin lorry comes Fridays at 8](access_notes) |
  phone | My late wife played it every evening for 40 years. | chat
  phone | It is [07700 900127](phone). |

  - | do you sell stamps | request

  - | left my [keys](size=envelope) at my girlfriend's and im locked out, can someone fetch them from [31 Albion Rd](collectFrom) | dash.createJob
  deliverTo | im sat in [the Dog and Duck on Bateman St](deliverTo) |
  recipientName | me, [luca](recipientName) |
  signature | nah just hand them over | refuse
  senderName | ah flatmates home, crisis over | cancel

  - | laser for [unwanted hair](treatment=hair) | inkaway.bookRemoval
  body_area | [upper lip](body_area=face) |
  slot | [the 11th](slot), lunch hour, [1:15](slot). [I'd prefer a female technician](+note) |
  client | [Shirin Daneshvar](client) |
  confirm | could it be the [12th](slot) |

  - | hi I'm [Bartek](+me) | greet
  - | need van and [2](helpers) strong guys for move [my studio flat, maybe 20 boxes and bed](load) | kev.hireManAndVan bright.bookMove
  #cash accepted | yes i prefer | agree
  day | [last day of month](day) |
  start | any hour is ok for me | indifferent
  name | [Bartosz Zając](name) |

  - | tracking says delivered but there's nothing here, number's [PW10293847](tracking_no) | parcelwise.trackParcel
  postcode | what do you need my postcode for if you've got the number | ask_why
  postcode | found it behind the recycling bin. ignore me | cancel

  - | What are [Bright & Daughters](@bright)' rates for a 4 bed? | ask_business

  - | Chinese for [five](people) [tonight](day) at [7.45](time), we've been unpacking since 6 and can't find the pans | lantern.makeReservation
  booking_name | [Dash](booking_name), D-A-S-H |
  message | [We'll be in scruffy clothes, sorry](message) |
  confirm | yes go on | agree

  - | I sold a [camera lens](contents) on ebay for [£340](value) and it has to reach [Truro](destination) [by tomorrow morning](speed=before_noon) | parcelwise.shipParcel
  pickup_address | [Flat 6, 101 Next Day Cottages](pickup_address) |
  weight_kg | [800g](weight_kg) |
  collection_date | [today](collection_date). [Mark it fragile please](+note) |
  confirm | plain [next day](speed=next_day) will do, he's not in till evening |
  confirm | Yep | agree
  done | how do I follow where it's got to? | parcelwise.trackParcel

  - | wasp nest removal, it's right above the back door | request

  - | redelivery pls card [55120](card_no) for [weds](new_date) | parcelwise.redeliver
  if_out | not the [porch](!if_out=porch), stuff gets nicked |
  if_out | [one of those pickup box things](if_out=locker) |
  driver_message | dont need to tell him anything | refuse
  confirm | [thurs](new_date) even |

  - | Office relocation, 14 desks, from [Canal House](old_address) to [1 Exchange Square](new_address). Must be [covered for breakages](#fully insured). | bright.bookMove kev.hireManAndVan
  bedrooms | It's an office. Next question. | skip
  move_date | [28 February](move_date) |
  extras | [Crates or boxes](extras=boxes) |
  phone | Also [a clean of the old place](extras=cleaning) | add
  confirm | The [moving date](move_date=?) will have to change, landlord's being awkward | refuse

  - | B&B for [3 nights](departure) from [the 17th](arrival) | wren.requestStay
  adults | [only me](adults) |
  breakfast | [the works, bacon, eggs, the lot](breakfast=full_english) |
  email | sorry, can I quickly book a table at the Chinese before they fill up | lantern.makeReservation
  people | [1](people), at [8](time) on the [17th](day) |
  booking_name | and now carry on with the B&B | resume wren.requestStay

  - | can you get a [big carton](size=large_box) of samples over to [Shoreditch House](deliverTo) this afternoon, [by pedal power](#cargo bikes) if poss | dash.createJob
  readyAt | packed by [2.30](readyAt) [today](readyAt) |
  recipientName | attn [Autumn Fairweather](recipientName) |
  senderName | [Studio Oyelowo](senderName) |
  confirm | wrong way round, [Autumn Fairweather](senderName) is sending and [Studio Oyelowo](recipientName) receives | refuse
  confirm | there we go | agree

  - | what do you do exactly | ask_abilities

  - | removals | bright.bookMove kev.hireManAndVan inkaway.bookRemoval
  business | furniture, not tattoos! the [Bright](@bright) people |
  old_address | [The Old Post Office, Hay-on-Wye](old_address) |
  new_address | the chain's just collapsed, we're not going anywhere. gutted | cancel

  - | my daughter's finishing uni and [her whole room's worth of stuff](load) needs bringing back from [Nottingham](from), has to be [a Saturday or Sunday](#weekend work) | kev.hireManAndVan bright.bookMove
  to | [63 Beech Road, Luton](to) |
  day | she got a 2:1, we're so proud | chat
  day | [June 14](day), start [8am](start) |
  helpers | don't worry about extra hands, her brother's going | refuse
  confirm | Smashing | agree

  - | I need to transport a horse to Newmarket | request

  - | Pls reschedule my shifting, job no [BD-2050](job_ref) | bright.changeMoveDate
  new_date | Pandit ji has told [21st](new_date) is auspicious |
  reason | is it compulsory to give reason | ask_why
  reason | [Family religious reasons](reason) |
  confirm | Correct, thanks a lot | agree thank

  - | [Parcelwise](@parcelwise) collection from [7 Mount Pleasant](pickup_address) on [Friday](collection_date), [12 kilos](weight_kg), [a sewing machine](contents), going to [Cork](destination) | parcelwise.shipParcel
  speed | no rush either way, you pick | indifferent
  value | skip | skip
  email | [stitchwitch@example.com](email) |
  confirm | weighed it properly and it's [13.4](weight_kg) not [12](!weight_kg) | refuse

  - | am I chatting with Kev himself or is this automated | ask_bot

  - | table in the [room you can shut off](#private room) for my dad's 80th | lantern.makeReservation
  people | [sixteen](people) at the last count |
  day | [Nov 8](day), [we're bringing our own cake](+note) |
  time | when you've done this I need a guest house for my aunt | later wren.requestStay
  time | [six thirty](time) |
  booking_name | [Tran](booking_name) |

  - | I missed a delivery on Tuesday | parcelwise.redeliver
  card_no | the dog's chewed the card, give me a sec | unsure
  card_no | looks like [R7741B](card_no) |
  new_date | you know what, I drive past the depot anyway, I'll just pop in myself | cancel

  - | send a package to my sister in [Brighton](destination) | parcelwise.shipParcel dash.createJob
  business | any more to choose from? | others
  #carbon neutral | nice to have I suppose, not bothered | indifferent
  contents | [birthday present, do not open until Saturday](contents) |
  weight_kg | could you repeat that | repeat
  weight_kg | about [a kilo](weight_kg) |

  - | [tattoo](treatment=tattoo) removal [shoulder blade](body_area=back) [mon](slot) [6pm](slot) [ash nguyen](client) | inkaway.bookRemoval
  confirm | how many sessions does it normally take | ask_business
  confirm | ten?! think ill learn to love it | cancel

  - | hello yes I need the men to come and take everything from the flat and put it in the new house and bring [some boxes](extras=boxes) beforehand and it's all happening on [the first of March](move_date) | greet bright.bookMove kev.hireManAndVan
  bedrooms | [one](bedrooms) bedroom |
  first_name | [Dolores](first_name) |
  surname | [Mc Bride](surname) full stop |
  confirm | read me back the addresses | ask_progress
  confirm | the new one should be [twenty two Acacia Gardens](new_address) | refuse

  - | the postman round here is brilliant, name's Colin, been doing it 19 years | chat

  - | [wardrobe](load) from [IKEA Croydon](from) to [SE25 4PL](to) [tomorrow](day) | kev.hireManAndVan || and rebook my missed parcel for [Friday](new_date) | parcelwise.redeliver
  start | [5pm](start) |
  hours | [2](hours) hrs max |
  name | [Minh](name) |
  confirm | yes but start at [6](start) |

  - | Urgent, lab samples, need a rider [I can follow on a map](#live tracking), [they must stay upright and cold](+note) | dash.createJob
  collectFrom | [St Mary's pathology, Block C](collectFrom) |
  deliverTo | [Guy's and St Thomas'](deliverTo) |
  size | [small box](size=small_box), [must be signed for](signature=true) |
  readyAt | [in 20 minutes](readyAt) |
  confirm | confirmed | agree
  done | that's all, thanks for the speed | thank

  - | how do I get my post forwarded to my new address | request

  - | any vacancies at [Wren House](@wren) over [Easter weekend](arrival) | wren.requestStay
  departure | we'd leave on the [Tuesday](departure) |
  adults | [4](adults) grown ups, [whichever breakfast](breakfast=*) |
  kids | leaving them with grandma thank goodness | refuse
  confirm | not right | refuse
  change | it's [3](adults) adults, Phil's working |

  - | order [PW55500123](tracking_no) was meant to come Monday, any news? [text me](sms=true) when its close | parcelwise.trackParcel
  postcode | [g12 8qq](postcode) |
  done | im away that day, can it come [saturday](new_date) instead | parcelwise.redeliver
  card_no | [90041](card_no) |

  - | we're moving, anyone but [Kev](!@kev), he scratched my table | bright.bookMove
  move_date | mid-week, say [the 16th](move_date) |
  bedrooms | hang on I put the wrong thing there, take it back | undo
  move_date | [17th](move_date) |
  extras | none of those, we'll manage ourselves | refuse
  access_notes | [permit parking only, you'll need to suspend a bay](access_notes) |

  - | want to post a [guitar](contents) | parcelwise.shipParcel dash.createJob
  destination | thinking about it the amp and speakers need to go too. forget posting, get me the man with the van | cancel kev.hireManAndVan
  load | [guitar, amp and two PA speakers](load) |
  to | [The Half Moon, Putney](to) |

  - | Does the [Golden Lantern](@lantern) do a set menu at lunchtime | ask_business
  - | lunch for [3](people) then, [Wednesday](day) | lantern.makeReservation
  time | [1pm](time) under [Achebe](booking_name) |
  high_chairs | we're all over 50, so no | refuse
  confirm | two of them have just pulled out so let's not | cancel

  - | can I get chow mein delivered | request

  - | can you bring my removal date forward | bright.changeMoveDate
  job_ref | [4419](job_ref), from the [20th](!new_date) to the [13th](new_date) |
  reason | [got the keys early](reason) |
  confirm | please do, and [tell the crew the lift is out of order that week](+note) | agree

  - | book me in at [Clean Slate](@inkaway) | inkaway.bookRemoval
  treatment | its [a dolphin i got in Ibiza](treatment=tattoo), on my [ankle](body_area=leg) |
  slot | was 19 and on my 6th sangria | chat
  slot | [next friday](slot) [11](slot) |
  client | start again pls ive changed my mind about which one to do first | restart

  - | Morning! Could someone run [a passport](size=envelope) to [Terminal 5 departures](deliverTo)? My husband's flight is at 3 and he's left it on the table | greet dash.createJob
  collectFrom | [28 Windsor Drive](collectFrom), ready [straight away](readyAt) |
  recipientName | [Gustavo Pinheiro](recipientName), the idiot |
  riderNotes | never mind notes, just get it moving | skip
  confirm | YES | agree

  - | ok bye, back to the bubble wrap | goodbye

  - | Need a messenger to take [blueprints in a tube](size=small_box) to [Broadway and W 57th](deliverTo) | dash.createJob
  collectFrom | We're at [88 Pine, 14th floor](collectFrom) |
  readyAt | took me 3 all-nighters to finish these | chat
  readyAt | [tomorrow](readyAt), [8:45](readyAt) |
  signature | doorman can just take it | refuse
  confirm | Hmm, better [get a signature](signature=true) after all |
  confirm | Good to go | agree

  - | returning [a pair of boots](contents) to the shop by [next day](speed=next_day) delivery | parcelwise.shipParcel
  value | they cost [89.99](value) |
  destination | [Returns Dept, Unit 4, Corby](destination) |
  collection_date | I'm at the dentist on Monday so [Tuesday](collection_date). [I don't have a printer so the driver needs to bring the label](+note) |
  confirm | the [email](email=?) is my old one | refuse
  email | [k.yamamoto@example.com](email) |

  - | Downsizing from a [five](bedrooms) bed, could you take care of the move and [the wrapping up](extras=packing) | bright.bookMove kev.hireManAndVan
  new_address | We bought this place in 1984 for 30 thousand, imagine | chat
  new_address | [Apartment 12, Regency Court](new_address) |
  first_name | [Rosamund](first_name) [Achterlonie](surname). [The grandfather clock must travel upright](+note) |
  confirm | Might we go on [the 6th](move_date) rather than [the 4th](!move_date)? |
  confirm | Splendid | agree
  done | You have made a horrid job sound almost pleasant. Goodbye. | thank goodbye

  - | can someone shift a [treadmill](load) for me [friday](day) | kev.hireManAndVan
  start | used it twice since january lol | chat
  start | [half 3](start), [it weighs 90kg so bring a trolley](+note) |
  from | [15 Cross St](from) going to [Dave's Gym](to) |
  name | buyer says hes got his own van now so ur off the hook | cancel
