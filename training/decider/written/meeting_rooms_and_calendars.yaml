businesses:
  daybook:
    title: Daybook
    domain: calendar
    operations:
      createEvent:
        summary: Put a meeting or event in the calendar
        fields:
          title: "string! | Name of the event"
          start: "date-time! | When it begins"
          durationMinutes: "integer! | Length in minutes"
          attendees: "string[] | Colleagues to invite"
          location: "string | Where it is held"
          recurrence: "string none, daily, weekly, monthly | Whether it repeats"
          videoLink: "boolean | Add a video call link"
          notes: "string | Anything else for the invitation"
      moveEvent:
        summary: Move an event to another time
        fields:
          title: "string! | Which event"
          currentDate: "date | Day it is on now"
          newDate: "date! | Day to move it to"
          newTime: "time! | New start time"
      deleteEvent:
        summary: Cancel a calendar event
        fields:
          title: "string! | Which event"
          date: "date! | Its day"
          notifyGuests: "boolean! | Tell the people invited"
      listAgenda:
        summary: Show what is in the calendar
        examples: [what does my day look like]
        fields:
          day: "date! | Day to show"
          calendar: "string work, personal, team | Which calendar"
      respondToInvite:
        summary: Answer a meeting invitation
        fields:
          title: "string! | The meeting"
          response: "string! accept, decline, tentative |"
          comment: "string | Comment to the organiser"
      findFreeTime:
        summary: Find when colleagues are all free
        fields:
          people: "string[]! | Whose diaries to compare"
          from: "date! | First day to consider"
          to: "date | Last day to consider"
          partOfDay: "string morning, afternoon |"
      setReminder:
        summary: Set a reminder
        fields:
          text: "string! | What to be reminded of"
          at: "date-time! | When"
  sync:
    title: Sync
    domain: meeting scheduler
    tags: [records calls, external guests]
    operations:
      schedule_meeting:
        summary: Schedule a meeting with a colleague
        fields:
          colleague: "string! | Who you are meeting"
          topic: "string! | What it is about"
          day: "date! |"
          start_time: "time! |"
          end_time: "time | "
          format: "string! in_person, video, phone | How you meet"
  hive:
    title: The Hive
    domain: meeting room hire
    tags: [wheelchair accessible, parking, natural light]
    operations:
      bookRoom:
        summary: Book a meeting room
        fields:
          area: "string riverside, city centre, science park = riverside | Location"
          date: "date! | Day of hire"
          startTime: "time! | From"
          endTime: "time! | Until"
          headcount: "integer! | People attending"
          equipment: "string[] projector, whiteboard, video_conferencing, flipchart | Kit needed"
          catering: "boolean | Lunch and drinks provided"
          organiser: "string! | Name of the organiser"
          setupNotes: "string | Anything the front desk should know"
      releaseRoom:
        summary: Cancel a room booking
        fields:
          bookingRef: "string! | Reference"
          reason: "string | Why"
      extendBooking:
        summary: Keep a booked room for longer
        fields:
          bookingRef: "string! | Reference"
          newEnd: "time! | New finishing time"
  quorum:
    title: Quorum Suites
    domain: conference rooms
    tags: [parking, open weekends, soundproof]
    operations:
      reserve_space:
        summary: Reserve a boardroom or training room by the hour
        fields:
          area: "string riverside, city centre, science park = city centre, science park | Site"
          layout: "string! boardroom, theatre, classroom, u_shape | Seating"
          begins: "date-time! | Start"
          hours: "number! | Hours needed"
          delegates: "integer! |"
          equipment: "string[] projector, microphone, whiteboard, lectern |"
          contact_email: "email! | For the invoice"
          cost_centre: "string | Your cost centre code"
  larkspur:
    title: Larkspur Inn
    domain: hotel
    tags: [parking, dog friendly]
    operations:
      bookRoom:
        summary: Book a room
        fields:
          checkIn: "date! | Arrival"
          checkOut: "date! | Departure"
          roomType: "string! single, double, twin | Beds"
          firstName: "string! |"
          lastName: "string! |"
          guestWishes: "string | Wishes for your stay"
  nonna:
    title: Nonna Pia
    domain: pizza delivery
    operations:
      placeOrder:
        summary: Order pizza for delivery
        fields:
          pizza: "string! margherita, pepperoni, funghi, hawaiian | Which pizza"
          quantity: "integer! | How many"
          address: "string! | Deliver to"
          deliverAt: "time | Leave empty for as soon as possible"
  frank:
    title: Frank
    domain: barber
    operations:
      makeAppointment:
        summary: Get an appointment at the barber's
        fields:
          service: "string! haircut, beard_trim, hot_shave |"
          slot: "date-time! | When"
          mobile: "string! | Mobile number"
conversations: |
  - | set up [30 mins](durationMinutes) with [Anneliese](attendees) [tomorrow](start) at [10](start) | daybook.createEvent sync.schedule_meeting
  title | [Weekly numbers catch-up](title)
  recurrence | despite the name it's a [one off](recurrence=none)
  videoLink | she's in Lisbon so we'll need one | agree
  confirm | pop [Raj](attendees) on there too | add
  confirm | good to go | agree

  - | We need somewhere to hold a workshop for [14](headcount) people on [9 October](date). | hive.bookRoom quorum.reserve_space
  area | [down by the river](area=riverside) would be lovely
  startTime | [9:30](startTime) till [4](endTime)
  equipment | a [projector](equipment=projector) and [one of those big paper pads on a stand](equipment=flipchart)
  catering | don't worry about lunch, we'll go to the pub | refuse
  organiser | That would be me, [Philippa Strand](organiser).
  confirm | All in order. | agree

  - | whats on [thursday](day) | daybook.listAgenda
  calendar | [work](calendar=work) one
  done | ugh. push the [design review](title) to [friday](newDate) [2pm](newTime) | daybook.moveEvent
  confirm | yup | agree

  - | I need a room | hive.bookRoom quorum.reserve_space larkspur.bookRoom
  business | [the Hive](@hive)
  date | what's it cost per hour there | ask_business
  date | ok [the 21st](date)
  headcount | [five](headcount), could be fewer if Omar's train is cancelled again
  endTime | we'll be out by [noon](endTime)

  - | need a bed for [two nights](checkOut) from [monday](checkIn), conference is on the Tuesday | larkspur.bookRoom
  roomType | [just me in it](roomType=single)
  firstName | [tobias](firstName) [winter](lastName)
  confirm | yes, and [a room away from the lift if possible](+note) | agree
  done | smashing, always sleep well at yours | thank

  - | remind me to [cancel the gym](text) on [the 28th](at) at [9am](at) | daybook.setReminder
  confirm | k | agree

  - | when are [Chidi](people), [Mei](people) and [Lars](people) all free | daybook.findFreeTime
  from | anywhere from [Wednesday](from) to [the 19th](to)
  partOfDay | not [mornings](!partOfDay=morning), Lars does the school run till 10
  confirm | leave [Mei](!people) out, she's on sabbatical
  confirm | that's it | agree

  - | can't make the [budget meeting](title), [turn it down](response=decline) for me | daybook.respondToInvite
  comment | [Sorry, clashes with a client visit. Could you move it to Friday?](comment)
  confirm | hmm put me as a [maybe](response=tentative) instead
  confirm | send | agree

  - | Hello there, I'd like to arrange a [phone call](format=phone) with [Mr Takahashi](colleague) through [Sync](@sync) | greet sync.schedule_meeting
  topic | It concerns [the video budget for May](topic).
  day | I should think [Monday week](day).
  start_time | What time is it in Osaka at the moment, do you know? | chat
  start_time | Let us say [8 a.m.](start_time), finishing by [8.45](end_time).
  confirm | Splendid, many thanks. | agree thank

  - | [theatre style](layout=theatre) room for [60](delegates) with a [mic](equipment=microphone), [Nov 4](begins) at [1pm](begins) for [three hours](hours) | quorum.reserve_space
  area | either site works | indifferent
  contact_email | bill goes to [ap@example.com](contact_email), cost centre is [CC-4410](cost_centre)
  confirm | we'll want a [lectern](equipment=lectern) as well, and [our speaker needs a stool to sit on](+note) | add
  confirm | confirmed | agree

  - | take the [1:1 with Dana](title) off my calendar | daybook.deleteEvent
  date | it's [today's](date)
  notifyGuests | she already knows | refuse
  confirm | wait no she's just walked in, we're doing it after all | cancel

  - | meeting's overrunning can we hang on to the room till [5.30](newEnd) | hive.extendBooking
  bookingRef | [HV2290](bookingRef)
  confirm | better say [6](newEnd), Gordon has 40 more slides
  confirm | yes thx | agree thank

  - | this meeting could have been an email | chat

  - | can you take minutes during my 3 o'clock and summarise them | request

  - | [4](quantity) [pepperoni](pizza=pepperoni) to the office, we're stuck here till 9 | nonna.placeOrder
  address | [Floor 6, Pike and Shot House](address)
  deliverAt | whenever it's ready | indifferent
  confirm | [get the driver to call up, reception is closed](+note)
  confirm | yesss | agree

  - | book a meeting | daybook.createEvent sync.schedule_meeting
  business | what's the difference, which ones are there | ask_options
  business | [daybook](@daybook)'s what we use
  title | name it [Stop, Start, Continue](title)
  start | [fri](start)
  start | [quarter past three](start)
  durationMinutes | [an hour and a half](durationMinutes) should cover it

  - | our client pulled out so we won't be needing the room we booked, ref [HV-8812](bookingRef) | hive.releaseRoom
  reason | [client postponed until spring](reason)
  confirm | yes cancel it | agree
  done | will I get the deposit back? | ask_business

  - | [beard trim](service=beard_trim) [sat](slot) [11am](slot) | frank.makeAppointment || and remind me to [buy flowers](text) | daybook.setReminder
  mobile | [07700 900338](mobile)
  confirm | sound | agree
  done | and the reminder, [saturday](at) at [noon](at) | resume daybook.setReminder

  - | Please schedule a [daily](recurrence=daily) [standup](title) from [next Monday](start), [9:15](start), [15 minutes](durationMinutes), with [Aarav](attendees) and [Lakshmi](attendees) | daybook.createEvent
  location | [Pantry area, 2nd floor](location)
  videoLink | Not required, all are in office only | refuse
  confirm | Can we prepone to [9](start)?
  confirm | Fine, go ahead | agree

  - | hey its [marisol](+me) from legal | greet
  - | am i free [on the 14th](day) | daybook.listAgenda
  calendar | check all of em | indifferent
  done | k thx bye | thank goodbye

  - | looking for a quiet space to interview candidates, must be [step free](#wheelchair accessible) | hive.bookRoom quorum.reserve_space
  date | [Wednesday](date), from [ten](startTime)
  endTime | last candidate is at 2 so [3pm](endTime)
  equipment | none of that | refuse
  headcount | [me, Jo and the candidate](headcount)
  confirm | HR have just frozen hiring until January. Unbelievable. So that's that | cancel

  - | shift [Tuesday's](currentDate) [retro](title) to [Thursday](newDate) | daybook.moveEvent
  newTime | erm | unsure
  newTime | does [11:30](newTime) work
  confirm | no the [day](newDate=?) is wrong | refuse
  newDate | meant [Thursday next week](newDate)
  confirm | there we go | agree

  - | I have to talk to [benedikt](colleague) about [the warehouse lease](topic), get something in the diary | sync.schedule_meeting daybook.createEvent
  format | [face to face](format=in_person), he hates zoom
  #records calls | god no | refuse
  day | [at 4](start_time)
  day | oh the day. [today](day)
  end_time | leave it open | skip

  - | do you sell wall calendars or desk diaries | request

  - | [Quorum](@quorum) on [Saturday](begins) please | quorum.reserve_space
  layout | read me the layouts | ask_options
  layout | the [horseshoe](layout=u_shape)
  begins | [8:30](begins) start
  hours | [2.5](hours)
  delegates | [a dozen](delegates) of us and we'll need [somewhere to leave the cars](#parking)
  cost_centre | don't have one of those | skip

  - | set a reminder | daybook.setReminder
  text | [book a room for Friday's board meeting](text)
  at | [tomorrow](at) first thing, like [8](at)
  confirm | exactly | agree

  - | [twin room](roomType=twin) [June 6](checkIn) to [June 9](checkOut) for [Ngozi](firstName) [Eze](lastName), [we won't arrive until after midnight](+note) | larkspur.bookRoom
  #dog friendly | no pets with us | refuse
  confirm | we're leaving on [the 8th](checkOut), not [the 9th](!checkOut) | refuse
  confirm | now it's right | agree

  - | [say yes](response=accept) to the [offsite](title) invite | daybook.respondToInvite
  comment | nothing to add | skip
  confirm | last year's was in Wales and it rained for 3 days | chat
  confirm | anyway yes | agree

  - | could you scrap [Friday's](date) [all hands](title) and [let everybody know](notifyGuests=true) | daybook.deleteEvent
  confirm | actually don't delete it, just move it to [Monday](newDate) | cancel daybook.moveEvent
  newTime | same as before, [10:00](newTime)
  title | the [all hands](title), I said
  confirm | right | agree

  - | we are starving | nonna.placeOrder
  pizza | anything but [pineapple](!pizza=hawaiian)
  pizza | [mushroom](pizza=funghi) x[3](quantity)
  address | hold that, I need to see my schedule for [tomorrow](day) first | daybook.listAgenda
  done | ok pizza again | resume nonna.placeOrder
  address | [12 Tanners Row](address), for [half seven](deliverAt)

  - | find a gap for me and [the new CFO](people) sometime from [Monday](from), [after lunch](partOfDay=afternoon) ideally | daybook.findFreeTime
  to | no end date really | indifferent
  confirm | and [Yusuf](people) | add
  confirm | her assistant has just sent me a slot for the 12th so no need | cancel

  - | hi um I want to like hire a conference room with a [whiteboard](equipment=whiteboard) and a [projector](equipment=projector) and enough chairs for [twenty](headcount) and it'd be on [march third](date) | greet hive.bookRoom quorum.reserve_space
  #natural light | oh yeah windows would be great | agree
  startTime | [nine a m](startTime) to [one p m](endTime)
  catering | go on then | agree
  confirm | lose the [projector](!equipment=projector) we're bringing our own and [two people are vegan](+note)
  confirm | uh huh | agree

  - | what else can this thing do apart from meetings | ask_abilities

  - | block out [2 hours](durationMinutes) [wednesday](start) for [deep work](title) | daybook.createEvent
  start | from [1](start)
  attendees | no one, that's the whole point | refuse
  recurrence | [every week](recurrence=weekly)
  confirm | scratch that last answer | undo
  recurrence | [once a month](recurrence=monthly) is more realistic

  - | my hair's a state and I'm meeting the board on the 15th | frank.makeAppointment
  service | [short back and sides](service=haircut)
  slot | is Frank himself in on Tuesdays? | ask_business
  slot | [tues](slot) [5.15](slot) then
  mobile | what's that for | ask_why
  mobile | forget it I'm not handing out my number for a haircut | cancel

  - | need to hire a marquee for a wedding of 120 | request

  - | cancel my room at the [Hive](@hive) | hive.releaseRoom
  bookingRef | I think it was [hv 3071](bookingRef)
  reason | I'd prefer not to say | skip
  confirm | correct | agree
  done | and rebook us there for [the 30th](date) | hive.bookRoom

  - | cancel my hotel stay next weekend | request

  - | [video](format=video) chat w/ [april](colleague) on [may 2](day), [3](start_time)-[3:30](end_time) re [onboarding](topic) | sync.schedule_meeting daybook.createEvent
  business | [sync](@sync) is fine
  confirm | it's [April Nakamura](colleague), there's two Aprils
  confirm | great. [she needs captions switched on](+note) | agree
  done | that's everything | refuse

  - | I double booked myself, the [dentist](title) has to go to another day | daybook.moveEvent
  currentDate | right now it's on [the 7th](currentDate), I want it [the 10th](newDate)
  newTime | [8.20](newTime)
  confirm | sorry what? I missed that | repeat
  confirm | fine by me | agree

  - | training room near the [science park](area=science park), [desks in rows](layout=classroom) | quorum.reserve_space
  begins | [17 Jan](begins), [09:00](begins)
  #soundproof | would be nice, it's a drumming course | agree
  hours | [7](hours), for [18](delegates) trainees
  contact_email | where are we up to | ask_progress
  contact_email | [courses@example.com](contact_email)
  confirm | nope | refuse

  - | Is there an invite from Greg for the [pricing workshop](title)? I need to reply to it | daybook.respondToInvite
  response | [I'll be there](response=accept)
  comment | just put [running 10 min late](comment)
  confirm | Yes | agree

  - | ping me at [4:55](at) [today](at) to [leave for the train](text) | daybook.setReminder || also what have I got [Monday](day) | daybook.listAgenda
  confirm | [4:45](at) is safer
  confirm | aye | agree

  - | does the Hive have a bike rack | ask_business
  - | and how far is Quorum from the station | ask_business

  - | add [Mum's 80th](title) to my calendar, [12 August](start) | daybook.createEvent
  start | starts at [six in the evening](start)
  location | at [the Rose and Crown](location)
  durationMinutes | oh I don't know, [4 hours](durationMinutes)? she's usually asleep by 9
  videoLink | at a birthday party? hardly | refuse
  confirm | lovely | agree

  - | room for [8](headcount) [this afternoon](date) for a client pitch, [2](startTime) to [3](endTime) | hive.bookRoom quorum.reserve_space
  business | not [quorum](!@quorum), their aircon was broken
  organiser | [kwame asante](organiser)
  equipment | [the camera setup for dialling people in](equipment=video_conferencing), and [don't mind about catering](catering=*)
  confirm | oh the boardroom upstairs has just freed up, we'll use that | cancel
  - | sorry for the bother, see you | goodbye

  - | I would like stay overnight in your inn | larkspur.bookRoom
  checkIn | I come [Friday](checkIn) and go [Sunday](checkOut)
  roomType | [one big bed](roomType=double), for me and wife
  lastName | family name [Horvat](lastName), given name [Zoran](firstName)
  guestWishes | [extra blanket and no feather pillow](guestWishes)
  confirm | all is ok | agree

  - | get rid of a meeting | daybook.deleteEvent
  title | [Q3 planning part 2](title)
  date | before I forget, afterwards I want a [shave](service=hot_shave) booked | later frank.makeAppointment
  date | it's on [the 23rd](date)
  notifyGuests | they'd better be told | agree
  confirm | kill it | agree

  - | what's the team got on [next Friday](day), on the [shared calendar](calendar=team) | daybook.listAgenda
  done | you keep my diary better than I ever did, thanks | thank

  - | can we have the room a bit longer | hive.extendBooking
  newEnd | until [quarter to two](newEnd), it's booking [HV0045](bookingRef)
  confirm | oh everyone's packing up, looks like we're finishing on time for once | cancel

  - | Is there any time that suits both [Fatima](people) and [Old Joe](people) between [the 3rd](from) and [the 7th](to)? | daybook.findFreeTime
  partOfDay | makes no odds | indifferent
  confirm | I'd like to change something | refuse
  change | the [last day](to=?)
  to | stretch it to [the 11th](to)

  - | I had 7 meetings yesterday and 6 today, who designed this life | chat
  - | are you an AI or somebody in facilities | ask_bot

  - | one to one with my manager [Hollis](colleague) [Tuesday](day) | sync.schedule_meeting daybook.createEvent
  topic | [pay](topic)
  start_time | not [9](!start_time), he's foul before coffee. [11](start_time)
  format | no preference | indifferent
  confirm | I've lost my nerve. Maybe after Christmas | cancel

  - | a [margherita](pizza=margherita) please, [no basil on it](+note) | nonna.placeOrder
  quantity | just the [1](quantity)
  address | [88 Fourth Street apt 3B](address)
  deliverAt | no wait don't stop the order, I'm only checking when my call ends | unsure
  deliverAt | [12:40](deliverAt)
  confirm | you got it | agree

  - | share my calendar with my assistant | request

  - | meeting space in the [middle of town](area=city centre) for [six](delegates) directors | quorum.reserve_space
  layout | [round one big table](layout=boardroom)
  business | anywhere else in town do this? | others
  begins | wipe all that and begin again please | restart

  - | invite [Sven](attendees), [Tallulah](attendees) and [Dr Osei](attendees) to a [lunch and learn](title) [thurs](start) [12](start), [with a Teams link](videoLink=true) | daybook.createEvent
  durationMinutes | [45](durationMinutes)
  confirm | swap [Sven](!attendees) for [Ingrid](attendees)
  confirm | yeah but it needs a [location](location=?)
  location | [Room 101](location). [everyone should bring a laptop](+note)
  confirm | thats perfect | agree

  - | don't let me forget [Priya's leaving card](text) | daybook.setReminder
  at | she leaves on the 31st so [the 29th](at), [10am](at)
  confirm | no, [the 27th](at) | refuse
  confirm | 👌 | agree

  - | Is [Frank](@frank) able to fit me in for a [cut](service=haircut) [tomorrow](slot)? Number's [555-0162](mobile) | frank.makeAppointment
  slot | lunchtime, say [12:30](slot)
  confirm | how about [1](slot) rather, and [I'm nervous of clippers so scissors only](+note)
  confirm | works for me | agree
  done | have a good one | goodbye

  - | the projector in our own office is broken, who fixes that | request

  - | away day for the sales team, we need a venue with a room for [25](headcount), [with food laid on](catering=true) | hive.bookRoom
  date | we did it on the 5th last year. this time [the 12th of September](date)
  organiser | put [Bea Lindqvist](organiser), she's my boss
  setupNotes | [tables pushed to the walls and a jug of water on each windowsill](setupNotes)
  startTime | actually first get us hotel rooms, I'll come back to this | larkspur.bookRoom
  checkIn | night before, so [Sept 11](checkIn)
