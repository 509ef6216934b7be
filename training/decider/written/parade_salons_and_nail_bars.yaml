businesses:
  luxe:
    title: Luxury Lashes & Co
    domain: beauty salons
    tags: [late opening, vegan products, free prosecco]
    operations:
      bookAppointment:
        summary: Book an appointment
        fields:
          speciality: "string lashes, brows, nails, haircut, colour, braids, waxing, facial, massage, makeup, tanning, barbering = lashes | What the salon does"
          area: "string high_street, the_parade, market_place, west_park, east_end, shopping_centre, hillside, quayside = shopping_centre | Where it is"
          price: "string cheap, average, luxury = average | Price range"
          date: "date! |"
          time: "time! |"
          clientName: "string! | Who it is for"
          mobile: "string! |"
          notes: "string | Allergies or requests"
      reschedule:
        summary: Reschedule an appointment
        fields:
          apptNo: "string! | Appointment number"
          newDate: "date! |"
          newTime: "time |"
  ade:
    title: Adaeze
    domain: hair and beauty
    tags: [afro hair, home visits, child friendly, private room]
    operations:
      request_slot:
        summary: Request a slot with a stylist
        examples: [can you fit me in]
        fields:
          service: "string braids, haircut, colour, locs, extensions, nails, makeup, brows, barbering, blow_dry, lashes = braids |"
          location: "string high_street, the_parade, market_place, west_park, east_end, hillside, station_road = east_end |"
          cost: "string cheap, average, luxury = average |"
          when: "date-time! | Day and time"
          first_name: "string! |"
          surname: "string! |"
          phone: "string! |"
          tell_us: "string | Anything your stylist should know"
      cancel_slot:
        summary: Cancel your slot
        fields:
          slot_code: "string! | Code in your text"
          surname: "string |"
          why: "string | Reason"
  snip:
    title: High Street Cuts
    tags: [walk-ins, pensioner rates, step-free, child friendly]
    operations:
      addToDiary:
        summary: Put a visit in the salon diary
        fields:
          trade: "string haircut, barbering, colour, blow_dry, perm, nails, brows, waxing, braids, facial = haircut | Type of work"
          street: "string high_street, the_parade, market_place, west_park, station_road, quayside, east_end = market_place | Part of town"
          prices: "string cheap, average, luxury = cheap |"
          day: "date! |"
          at: "time! |"
          persons: "integer | How many of you"
          name: "string! |"
      removeFromDiary:
        summary: Cancel a salon visit
        fields:
          ticketNo: "string! | Number on your card"
          day: "date | Day of the visit"
          name: "string |"
  still:
    title: Stillwater
    domain: salon and day spa
    tags: [parking, organic, female staff, quiet appointments, private room]
    operations:
      createTreatmentBooking:
        summary: Reserve a treatment
        fields:
          treatment: "string facial, massage, nails, waxing, tanning, brows, lashes, makeup, reflexology, haircut, colour = facial |"
          district: "string quayside, hillside, west_park, high_street, the_parade, shopping_centre, market_place = quayside |"
          priceTier: "string cheap, average, luxury = luxury |"
          treatmentDate: "date! |"
          startTime: "time! |"
          guests: "integer! | People being treated"
          fullName: "string! |"
          email: "email! |"
          preferences: "string |"
      buyVoucher:
        summary: Buy a gift voucher
        fields:
          amount: "number! | Value in pounds"
          recipient: "string! | Who gets it"
          sender: "string! | Who gives it"
          greeting: "string | Words on the card"
      cancelTreatment:
        summary: Cancel a treatment
        fields:
          confirmationId: "string! |"
          fullName: "string |"
          treatmentDate: "date | Day it was for"
  paws:
    title: Pampered Paws Salon
    domain: salon
    operations:
      bookAppointment:
        summary: Book a wash and trim for a pet
        fields:
          pet: "string! | Pet's name"
          animal: "string! dog, cat, rabbit |"
          date: "date! |"
          owner: "string! | Your name"
  bloom:
    title: Petal Pusher
    domain: florist
    operations:
      sendBouquet:
        summary: Send a bouquet
        fields:
          flowers: "string! roses, tulips, lilies, mixed |"
          deliverOn: "date! |"
          address: "string! |"
          card: "string | Card message"
conversations: |
  - | hiya need my [lashes](speciality=lashes) done [friday](date), [i've got sensitive eyes](+note) | greet luxe.bookAppointment ade.request_slot snip.addToDiary still.createTreatmentBooking
  time | we fly to ibiza saturday 6am!!! | chat
  time | [4.30](time) |
  clientName | ooh actually could it be [a spray tan](speciality=tanning) instead |
  mobile | is the one in [the mall](area=shopping_centre) upstairs or down? ill go there | ask_business
  confirm | no leave it ill do it myself | cancel refuse

  - | My cousin gets hers done by [Adaeze](@ade) and I want in, [Saturday](when) at [9](when) | ade.request_slot
  first_name | [Chiamaka](first_name), [I'm really tender-headed](+note) |
  phone | The last woman who did my hair pulled so tight I had a headache for five days and lost half my edges. Took a phone call mid-way and left me for an hour with one side done. Never went back. | chat
  phone | [07700 900605](phone) |
  confirm | No, surname's [Nwosu](surname) | refuse

  - | Cancel [SW-8814](confirmationId) at [Stillwater](@still) | still.cancelTreatment || and book [High Street Cuts](@snip) for [Tuesday](day) | snip.addToDiary
  treatmentDate | I've got the boiler man on Monday, sometime between 8 and 6 | chat
  confirm | Yes, cancel it | agree

  - | book a dental hygienist for thursday at 3 | request
  - | Can two of us get our ears pierced Saturday at noon | request
  - | hairdressers always ask about holidays and I never have one booked | chat

  - | a [trim](trade=haircut) somewhere on the [high street](street=high_street) please | snip.addToDiary luxe.bookAppointment ade.request_slot still.createTreatmentBooking
  day | Is it half price for the over 65s on Wednesdays? | ask_business
  day | [Wednesday](day), [I can't lean back at the basin](+note) |
  name | I'd want one that does [a discount for us old folk](#pensioner rates) |
  confirm | Do you think I might have a [perm](trade=perm) instead? |
  confirm | That's lovely | agree

  - | want a [luxury](priceTier=luxury) [facial](treatment=facial) for [me and my sister](guests) | still.createTreatmentBooking luxe.bookAppointment ade.request_slot snip.addToDiary
  treatmentDate | her divorce comes through on the 10th, we're celebrating | chat
  treatmentDate | [the 11th](treatmentDate) |
  fullName | [anywhere in town](district=*) is fine, but [masage](treatment=massage) rather |
  email | she's hopeless with dates, so no appointment, a [£80](amount) voucher for her | cancel still.buyVoucher
  recipient | [Odette](recipient) |

  - | that appointment with [Luxury Lashes](@luxe), I need it on [the 19th](newDate) | luxe.reschedule
  apptNo | [LL-3027](apptNo) |
  newTime | are they open till 9 on thursdays still | ask_business
  confirm | no, [the 18th](newDate) | refuse
  confirm | no you know what leave it where it is | cancel refuse

  - | 1 - [Adaeze](@ade) on [the 5th](when) at [10](when) | ade.request_slot || 2 - [roses](flowers=roses) from [Petal Pusher](@bloom) on [the 6th](deliverOn) | bloom.sendBouquet
  when | how long does it take, will I be out by 3? | ask_business
  surname | [Baptiste](surname), [I'll bring my own hair](+note) |
  confirm | all correct | agree

  - | need a [skin fade and beard](trade=barbering) [today](day) | snip.addToDiary luxe.bookAppointment ade.request_slot still.createTreatmentBooking
  at | got a date at 8 so no pressure | chat
  at | [5](at) |
  name | last barber took my beard off by accident while watching the football. just kept going to even it up. looked about twelve for a month and he still wanted a tip | chat
  name | anywhere [by the railway](street=station_road)? |
  confirm | she cancelled lol so same | cancel

  - | Just to say my colour has had so many compliments, thank you! | thank
  - | Book a chiropractor for one, Monday 9.15 | request

  - | slot with [adaeze](@ade) [next friday](when) | ade.request_slot
  first_name | oh no wrong thing, my existing slot gone is what i meant, [AD-449](slot_code) | cancel ade.cancel_slot
  why | [money's tight till payday](why) |
  confirm | yes | agree
  done | thanks, she's honestly got magic hands | thank

  - | Salaam, I'd like my [hair dyed](service=colour), I wear hijab so [it has to be screened off](#private room) | greet ade.request_slot still.createTreatmentBooking luxe.bookAppointment snip.addToDiary
  when | My brother's nikah is on the 24th, so much to do | chat
  when | [the 21st](when) at [11](when) |
  surname | Or could [someone come to the house](#home visits)? That'd be even better |
  phone | [Cost isn't a concern](cost=*), but let's do [a blowout](service=blow_dry) rather than dye |
  confirm | No, first name is spelt [Sumayyah](first_name) | refuse

  - | get rid of ticket [0612](ticketNo) | snip.removeFromDiary || then a [mani](speciality=nails) anywhere on [Thursday](date) | luxe.bookAppointment ade.request_slot snip.addToDiary still.createTreatmentBooking
  name | [Bev Plumstead](name) |
  confirm | no it's [0621](ticketNo) | refuse

  - | Reserve a hot tub for 6 on Friday at 7 | request
  - | My mum cut my fringe with the kitchen scissors till I was fourteen. There are photos. | chat
  - | need a dress fitting for 3 bridesmaids on the 15th at 2 | request

  - | wash and trim for my [dog](animal=dog) [Monty](pet), [he hates the dryer](+note) | paws.bookAppointment
  date | he can stay scruffy, my own [haircut](trade=haircut) is more urgent | cancel snip.addToDiary luxe.bookAppointment ade.request_slot still.createTreatmentBooking
  day | do any of them open on a Sunday | ask_business
  at | [keep it inexpensive](prices=cheap) |
  name | stop, no time | cancel

  - | Having read about [Stillwater](@still) in the paper, I should like an hour there on [Friday](treatmentDate) | still.createTreatmentBooking
  startTime | Is the steam room open before ten? | ask_business
  startTime | [Eleven](startTime). [No lavender, it gives me a headache](+note). |
  guests | [Only myself](guests) |
  email | I went to a spa in Harrogate once where they wrapped me in seaweed and forgot me. Fifty minutes I lay there like a piece of sushi, calling out. They gave me a herbal tea and no apology. | chat
  confirm | No, the address has a full stop in it. | refuse

  - | [brows](speciality=brows) pls, has to be [after work hours](#late opening) | luxe.bookAppointment ade.request_slot snip.addToDiary still.createTreatmentBooking
  #free prosecco | im driving so no | refuse
  date | im on earlies till wednesday | chat
  clientName | only if they use [nothing from animals](#vegan products) btw |
  mobile | [the parrade](area=the_parade) would be handier |
  confirm | yh | agree

  - | [High Street Cuts](@snip) for my [two](persons) boys on [Saturday](day) | snip.addToDiary || and [Luxury Lashes & Co](@luxe) for me at [2](time) | luxe.bookAppointment
  at | they've got football till 11, they'll be filthy | chat
  at | [midday](at), [the youngest is autistic and hates clippers](+note) |
  name | [Kowalczyk](name) |
  confirm | no, forget theirs, their dad's doing it | cancel refuse

  - | I'd like a [back rub](treatment=massage) with [no small talk](#quiet appointments) | still.createTreatmentBooking luxe.bookAppointment ade.request_slot snip.addToDiary
  #female staff | either is fine | indifferent
  treatmentDate | Are weekday rates lower than Saturday's? | ask_business
  fullName | What's the parking situation at the one [up the hill](district=hillside)? I'll take that one | ask_business
  email | Tone it down to [normal prices](priceTier=average) please |
  confirm | No, the time is off by an hour | refuse

  - | I'm in the book at [the Cuts](@snip) for [Thursday](day) but I've a funeral | snip.removeFromDiary
  ticketNo | Well, I'll want to look tidy for it. Not cancelling then, another visit on [Tuesday](day). | cancel snip.addToDiary
  at | The service is at 11 on the Thursday, he was ninety-four | chat
  at | [ten](at), [Sandra usually does me](+note) |
  confirm | Yes love | agree

  - | sign me up for a barbering course starting the 3rd | request
  - | £65 for a cut and blow dry now. I remember when it was a tenner. | chat

  - | voucher from [Stillwater](@still), [£50](amount) | still.buyVoucher
  recipient | sod it, I deserve it more, a treatment for me on [Sunday](treatmentDate) | cancel still.createTreatmentBooking
  startTime | it's my only day off till the 20th | chat
  startTime | [3](startTime), [firm pressure please](+note) |
  fullName | ugh guilt. cancel | cancel

  - | cancel [AD-172](slot_code) | ade.cancel_slot || and put me back in with her on [the 30th](when) at [1](when) | ade.request_slot
  surname | [july](surname) |
  why | I'm graduating on the 31st so the timing's better | chat
  confirm | correct | agree

  - | wedding [makeup](speciality=makeup) for [June 14](date), [I cry easily so waterproof everything](+note) | luxe.bookAppointment ade.request_slot snip.addToDiary still.createTreatmentBooking
  time | ceremony's at 2 and the car comes at 1.15, I've a spreadsheet | chat
  time | [9](time) |
  clientName | My trial somewhere else was a disaster, I came out orange with eyebrows like slugs, and when I said so she told me it'd look different in photos. It did. It looked worse. | chat
  mobile | Let's go [really high end](price=luxury), it's once in a lifetime |
  confirm | And [no booze handed round](!#free prosecco), my mum's in recovery |

  - | someone who [knows 4c curls](#afro hair) for a [cut](service=haircut) | ade.request_slot luxe.bookAppointment snip.addToDiary still.createTreatmentBooking
  when | do they work mondays | ask_business
  first_name | been thinking, maybe start [dreads](service=locs)? |
  phone | [not the east end](!location=east_end) tho, my ex works there |
  confirm | nah im not ready, cancel | cancel refuse

  - | Two errands: move [LL-9140](apptNo) to [Monday](newDate), | luxe.reschedule || and get [Pampered Paws](@paws) to do [Luna](pet) on [Tuesday](date) | paws.bookAppointment
  newTime | school run's at 3.15, bane of my life | chat
  newTime | [10](newTime) |
  confirm | yes ta | agree

  - | can i book botox for two on the 9th at 5 | request
  - | Thank the junior who did my head massage, I nearly fell asleep | thank
  - | Table for three at the wine bar, Friday 8pm | request

  - | Need [eyebrow threading](trade=brows) done, [tomorrow](day) if slot is there | snip.addToDiary luxe.bookAppointment ade.request_slot still.createTreatmentBooking
  at | Office is till 5.30, manager is very strict | chat
  name | Actually make it [waxng](trade=waxing), [area is no problem](street=*) |
  confirm | What is the rate in [West Park](street=west_park) parlour? That one I will prefer | ask_business
  confirm | No no, name is [Harpreet Gill](name) | refuse

  - | the girls at [Luxury Lashes](@luxe) said to book online so here I am, [Wednesday](date) | luxe.bookAppointment
  time | is the 2 for 1 on before 12? | ask_business
  time | hang on I've one Thursday, so just that one brought to [Wednesday](newDate) | cancel luxe.reschedule
  apptNo | they glued my eye shut once you know. actually shut. had to sit there with a wet cotton bud for twenty mins while she said it happens all the time. does it?? | chat
  apptNo | [LL-5563](apptNo) |

  - | Could someone do my mother's hair, just a [wash and set](trade=blow_dry)? She's [on a mobility scooter](#step-free) | snip.addToDiary luxe.bookAppointment ade.request_slot still.createTreatmentBooking
  day | She has the day centre on Mondays and wouldn't miss it for the world | chat
  day | [Friday](day), [she has dementia so please be patient](+note) |
  name | Perhaps [down by the harbour wall](street=quayside), she likes the boats |
  confirm | No, she's refusing to go. Sorry. | cancel refuse

  - | [SW-2206](confirmationId) needs cancelling | still.cancelTreatment || after that, [braids](service=braids) on [the 12th](when) wherever | ade.request_slot luxe.bookAppointment snip.addToDiary still.createTreatmentBooking
  fullName | [Zainab Thorne](fullName) |
  confirm | is there a fee if it's under 48 hours | ask_business
  confirm | No, in that case keep it | cancel refuse

  - | hi, I want make my [nails](treatment=nails), only [natural products without chemicals](#organic) | greet still.createTreatmentBooking luxe.bookAppointment ade.request_slot snip.addToDiary
  treatmentDate | in other salon they cut my finger and it was infection, I took antibiotic ten days, and they say is my fault. So now I am careful | chat
  treatmentDate | [next monday](treatmentDate) |
  fullName | and [only woman to touch me](#female staff) please |
  email | maybe better [the foot pressure points](treatment=reflexology)? |
  confirm | yes is good | agree

  - | book me a personal shopper saturday at 11 | request
  - | I swept hair on Saturdays for two quid an hour when I was fifteen | chat

  - | [tulips](flowers=tulips) to [4 Weaver's Close](address) | bloom.sendBouquet
  deliverOn | she has hay fever, what am I doing, a [Stillwater](@still) voucher instead of flowers | cancel still.buyVoucher
  amount | [40 quid](amount) |
  greeting | [Cancel your plans and put your feet up](greeting) |
  confirm | no, from [Dev](sender) | refuse

  - | [highlights](service=colour) on [saturday](when), [I had henna on it last year](+note) | ade.request_slot luxe.bookAppointment snip.addToDiary still.createTreatmentBooking
  business | anywhere but [High Street Cuts](!@snip) |
  when | my driving test's at 8.10 saturday, third go | chat
  first_name | how much are [extentions](service=extensions)? want those now | ask_business
  phone | I've [the toddler with me](#child friendly) so somewhere that won't mind |
  phone | never mind, can't afford it | cancel

  - | Firstly cancel my [Adaeze](@ade) slot, [AD-806](slot_code). | ade.cancel_slot || Secondly book [Stillwater](@still) for [two](guests). | still.createTreatmentBooking
  why | [Decided to grow it out](why) |
  confirm | No, it's [AD-860](slot_code) | refuse
  confirm | That's the one | agree

  - | Can I get a [haircut](trade=haircut), ideally somewhere I can [just show up next time](#walk-ins) | snip.addToDiary luxe.bookAppointment ade.request_slot still.createTreatmentBooking
  day | My flight back to Denver is Thursday | chat
  at | [1:30](at), [just a half inch off, no more](+note) |
  name | [I don't care about price](prices=*), put me at [the square with the stalls](street=market_place) |
  confirm | Do they close at 5 on Wednesdays? | ask_business
  confirm | Nope, I'll wait till I'm home | cancel refuse

  - | I can't do my [Stillwater](@still) thing on [the 7th](treatmentDate) | still.cancelTreatment
  confirmationId | They were so sniffy when I turned up in trainers last time. Looked me up and down, gave me a robe that didn't close, and the whale music kept skipping. Ninety pounds to feel like a nuisance. | chat
  confirmationId | [SW-4471](confirmationId) |
  done | Cheers. To be fair the actual facial was very good | thank
  done | now get me in at [Luxury Lashes](@luxe) on [the 8th](date) | luxe.bookAppointment

  - | prom photos for 4, can we book Friday 5pm | request
  - | Why is salon lighting always so unflattering | chat
  - | reserve a laser eye consultation on the 27th at 10 | request

  - | [leg wax](speciality=waxing) [tmrw](date) [somewhere dead cheap](price=cheap) | luxe.bookAppointment ade.request_slot snip.addToDiary still.createTreatmentBooking
  time | r they open at 8 | ask_business
  time | lunchtime, [12.30](time) |
  clientName | actually [not wax](!speciality=waxing) it hurts too much, [facail](speciality=facial) |
  mobile | wot about [quay side](area=quayside) |
  confirm | no wrong number | refuse

  - | Pop me in with [High Street](@snip), the Cuts I mean, [Monday](day) | snip.addToDiary
  at | I'm at the optician's at 2, so I'll be able to see the result for once | chat
  name | Their Kevin's left, hasn't he. [Adaeze](@ade) then, not them. | cancel ade.request_slot
  phone | [07700 900281](phone), [I've a thin patch I'm shy about](+note) |
  confirm | Go ahead | agree

  - | hen party pamper for [7](guests), book us somewhere [we can all leave our cars](#parking) | still.createTreatmentBooking luxe.bookAppointment ade.request_slot snip.addToDiary
  treatmentDate | we've got cocktail making at 6 on the 17th, it'll be carnage | chat
  startTime | we're loud, so [not one of those silent places](!#quiet appointments) |
  fullName | does the [gel manicure](treatment=nails) place do groups? we'll go for that | ask_business
  email | At my own hen the spa double-booked us with a yoga retreat and we got shushed for three hours. One of them reported my aunt for laughing. I want better for Steph. | chat
  confirm | no, wedding's off, don't ask | cancel refuse

  - | void card number [1187](ticketNo) at [High Street Cuts](@snip) | snip.removeFromDiary || then same place [the 26th](day) at [4](at) | snip.addToDiary
  day | it's for [tomorrow](day) |
  confirm | aye | agree

  - | move my lashes, [LL-7702](apptNo) | luxe.reschedule
  newDate | are they doing the christmas offer on the 20th | ask_business
  newDate | not moving it after all, a second appointment there for my niece [Keeley](clientName) | cancel luxe.bookAppointment
  date | [the 22nd](date), [it's her first time so she'll need a patch test](+note) |
  mobile | her mum says no. cancel | cancel

  - | Book a wig fitting for me on Tuesday at 11 | request
  - | Best shave I've ever had, that. Much obliged. | thank
  - | four places at the perfume workshop sunday 2pm please | request

  - | [cornrows](service=braids) for my daughter before school starts, [she's six and wriggles](+note) | ade.request_slot luxe.bookAppointment snip.addToDiary still.createTreatmentBooking
  when | term starts on the 4th and I've not bought a single thing | chat
  when | [the 2nd](when), [10am](when) |
  surname | [we'll come to them, not at our house](!#home visits), it's a building site |
  phone | is there a [low cost](cost=cheap) option |
  confirm | no, it's [Amara](first_name) with one m | refuse

  - | [Stillwater](@still) at [5](startTime) on [Thursday](treatmentDate) | still.createTreatmentBooking || plus [lilies](flowers=lilies) via [Petal Pusher](@bloom) for [Friday](deliverOn) | bloom.sendBouquet
  guests | [two](guests), [side by side if they can](+note) |
  fullName | I forgot our anniversary last year and booked a last minute place that turned out to be above a kebab shop. The towels smelled of onions. She has mentioned it most weeks since. | chat
  fullName | [Lorcan Abubakar](fullName) |
  confirm | Perfect | agree

  - | need [my roots done](trade=colour), [the parade](street=the_parade) if poss | snip.addToDiary luxe.bookAppointment ade.request_slot still.createTreatmentBooking
  day | reunion's on the 13th, thirty years, dreading it | chat
  at | is colour cheaper before 11? | ask_business
  name | [whichever street](street=*) honestly, but [the fancy end](prices=luxury) |
  name | box dye it is, forget I asked | cancel

  - | saw [Adaeze](@ade) on insta and need an appointment asap, [tomorrow](when)? | ade.request_slot
  when | does she start before 9 | ask_business
  when | [noon](when), [I have eczema on my scalp](+note) |
  surname | too far on the bus, [High Street Cuts](@snip) instead of her | cancel snip.addToDiary
  name | [Tiwa Bello](name) |
  confirm | no don't, I'll ask my auntie | cancel refuse

  - | One, a [£30](amount) voucher from [Stillwater](@still) for [Auntie Pam](recipient). | still.buyVoucher || Two, cancel my [High Street Cuts](@snip) visit. | snip.removeFromDiary
  sender | The last voucher I bought anyone expired after three months in tiny print and they wouldn't honour it a day late. She'd been in hospital! I've not been down that street since. | chat
  sender | [all the Mahoneys](sender) |
  confirm | No, make it [£35](amount) | refuse

  - | I'd like to book a palm reading for two, Saturday at 4 | request
  - | My barber knows more about my life than my GP does | chat

  - | [acrylics](speciality=nails) on the [high street](area=high_street) [saturday](date), [I bite them so they're really short](+note) | luxe.bookAppointment ade.request_slot snip.addToDiary still.createTreatmentBooking
  time | my shift starts at 5 saturday, behind the bar, so they'll last about an hour | chat
  clientName | work won't allow them thinking about it, how about [brwos](speciality=brows) |
  mobile | somewhere they give you [a glass of bubbles](#free prosecco) |
  confirm | what's the [top-end](price=luxury) one charge? sod it, that one | ask_business
  confirm | yesss | agree

  - | strike off [AD-315](slot_code) | ade.cancel_slot || and find me a [hot towel shave](trade=barbering) on [Friday](day) | snip.addToDiary luxe.bookAppointment ade.request_slot still.createTreatmentBooking
  surname | [Featherstonehaugh](surname) |
  why | I've a job interview Friday at 3, first in ten years | chat
  confirm | Indeed | agree

  - | Appointment for [a deep cleanse for my skin](treatment=facial) please, [I'm on retinol](+note) | still.createTreatmentBooking luxe.bookAppointment ade.request_slot snip.addToDiary
  treatmentDate | Is there an open evening on the 12th? | ask_business
  guests | I had a peel in Leeds before my cousin's wedding and my whole face came off in sheets during the speeches. They'd said mild flaking. I'm in none of the photos, by choice. | chat
  fullName | [No preference on treatment](treatment=*) actually, so long as it's at [West Park](district=west_park) |
  email | Leave it for today | cancel

  - | whatever I booked at [Luxury Lashes & Co](@luxe), push it to [Friday](newDate) | luxe.reschedule
  apptNo | no pushing, sorry, a [Stillwater](@still) cancellation is what I actually came for | cancel still.cancelTreatment
  confirmationId | [SW-6093](confirmationId) |
  treatmentDate | my mum's over from Cork till Sunday so it's all go | chat
  confirm | no the id ends in 8, [SW-6098](confirmationId) | refuse

  - | Ta very much, my nails survived a whole camping trip | thank
  - | Book a first aid course for our 5 staff on the 8th at 9 | request
  - | my usual at [Stillwater](@still), [Monday](treatmentDate) at [2](startTime), [same therapist as before if she's in](+note) | still.createTreatmentBooking
  guests | Are they closed for the refit from the 15th? | ask_business
  guests | [1](guests) |
  confirm | No, car won't start, call it off | cancel refuse
