businesses:
  iron:
    title: Northside Boxing Club
    domain: gyms
    tags: [showers, open 24 hours, beginners welcome]
    operations:
      bookSession:
        summary: Book a training session
        fields:
          activity: "string boxing, weights, spin, yoga, pilates, swimming, climbing, crossfit, dance, rowing, martial_arts, circuits = boxing | What we train"
          area: "string northside, southside, town_centre, riverside, university, mill_lane, parkway, docklands = mill_lane | Where the gym is"
          price: "string budget, mid_range, premium = budget | Price level"
          date: "date! | Day of the session"
          time: "time! | Start"
          people: "integer | How many are coming"
          name: "string! |"
          phone: "string! |"
          coachNotes: "string | Injuries, goals, anything else"
      cancelSession:
        summary: Cancel a booked session
        fields:
          sessionRef: "string! | Session reference"
          name: "string |"
          reason: "string |"
  flow:
    title: Breathe
    domain: fitness studio
    tags: [women only, creche, mats provided, sauna]
    operations:
      reserve_spot:
        summary: Reserve a spot in a class
        examples: [get me into a class this week]
        fields:
          discipline: "string yoga, pilates, barre, dance, spin, tai_chi, boxing, weights, swimming, circuits = yoga |"
          neighbourhood: "string northside, southside, town_centre, riverside, university, parkway, old_brewery = riverside |"
          fee: "string budget, mid_range, premium = mid_range | Fee band"
          starts: "date-time! | Class day and time"
          first_name: "string! |"
          last_name: "string! |"
          email: "email! |"
          health_info: "string | What the teacher should know"
      switch_class:
        summary: Move your spot to another class time
        fields:
          pass_id: "string! | Number on your pass"
          new_day: "date! |"
          new_time: "time |"
  apex:
    title: Riverside Health & Racquets
    domain: health clubs
    tags: [sauna, free parking, towels included, personal trainer, accessible]
    operations:
      scheduleWorkout:
        summary: Schedule a workout visit
        fields:
          sport: "string swimming, weights, tennis, squash, spin, yoga, pilates, rowing, aqua_aerobics, boxing, climbing = swimming | Main activity"
          site: "string riverside, parkway, town_centre, northside, southside, docklands, university = parkway | Club location"
          tier: "string budget, mid_range, premium = premium |"
          visitDate: "date! |"
          arriveAt: "time! |"
          guests: "integer! | People in total"
          memberName: "string! | Your name"
          mobile: "string! |"
      freezeMembership:
        summary: Pause your membership
        fields:
          memberNo: "string! | Membership number"
          from: "date! | Start of the pause"
          until: "date | End of the pause"
      dropWorkout:
        summary: Cancel a workout visit
        fields:
          visitCode: "string! | Visit code"
          visitDate: "date | Day of the visit"
          memberName: "string |"
  crag:
    title: Gravity
    tags: [student rates, kit hire, cafe, beginners welcome]
    operations:
      claimSlot:
        summary: Claim a slot to come and exercise
        fields:
          kind: "string climbing, crossfit, weights, parkour, trampoline, yoga, martial_arts, circuits, dance, spin = climbing | Kind of exercise"
          where: "string docklands, university, town_centre, northside, southside, mill_lane, old_brewery, riverside = docklands |"
          day: "date! |"
          slot: "time! |"
          heads: "integer! | How many of you"
          bookedBy: "string! | Name"
          extra: "string | Anything to tell us"
      findClasses:
        summary: Search the timetable
        fields:
          day: "date! | Day to look at"
          after: "time | Earliest start"
          level: "string beginner, improver, advanced |"
  dogs:
    title: Good Boy Training
    domain: training
    operations:
      bookSession:
        summary: Book an obedience session for your dog
        fields:
          dog: "string! | Dog's name"
          date: "date! |"
          owner: "string! | Your name"
          problem: "string | What needs work"
  juice:
    title: Pulp
    domain: juice bar
    operations:
      orderSmoothie:
        summary: Order smoothies to collect
        fields:
          flavours: "string[]! mango, berry, banana, green, peanut |"
          readyAt: "time! |"
          name: "string! |"
conversations: |
  - | id like to try [boxing](activity=boxing) on [tuesday](date), [i have asthma](+note) | iron.bookSession flow.reserve_spot apex.scheduleWorkout crag.claimSlot
  time | i finish my shift at 5 and im usually dead by then | chat
  time | [7](time) |
  name | hm maybe [something on the bikes](activity=spin) is gentler |
  phone | somewhere that's [ok with total novices](#beginners welcome) yeah? |
  confirm | no ive chickened out | cancel refuse

  - | My physio keeps going on about [Breathe](@flow), so a class there [Thursday](starts) | flow.reserve_spot
  starts | Is the 6.30 one the hot class? | ask_business
  starts | [9.30am](starts), [I've a slipped disc](+note) |
  first_name | [Marguerite](first_name) [Osei](last_name) |
  confirm | No, it's [Friday](starts) I meant | refuse

  - | cancel session [NB-4402](sessionRef) | iron.cancelSession || and get me a slot at [Gravity](@crag) [Saturday](day) at [11](slot) | crag.claimSlot
  reason | [split my knuckle](reason) |
  confirm | yep | agree

  - | book a sports massage for 2 on Friday at 5 | request
  - | Reserve a five-a-side pitch Wednesday 8pm for ten | request
  - | January in a gym is hell, all the resolution people hogging everything | chat

  - | want to [do some lengths](sport=swimming) somewhere [riverside](site=riverside), [tomorrow](visitDate) | apex.scheduleWorkout iron.bookSession flow.reserve_spot crag.claimSlot
  arriveAt | what time does the pool open, 6? | ask_business
  guests | [just me](guests) |
  memberName | [location's neither here nor there](site=*) really, but [mid priced](tier=mid_range) |
  mobile | how deep is the water for [aquafit](sport=aqua_aerobics)? I'll do that instead | ask_business
  confirm | grand | agree

  - | got a visit booked with [Riverside Health](@apex) that I need to scrub | apex.dropWorkout
  visitCode | really it's all of it, not just the one visit, membership on ice from [the 1st](from) | cancel apex.freezeMembership
  memberNo | [208841](memberNo) |
  until | baby's due on the 14th so who knows when I'll sleep again | chat
  confirm | yes please | agree

  - | first [Gravity](@crag) for [3](heads) on [Sunday](day) | crag.claimSlot || second, [mango](flavours=mango) smoothies from [Pulp](@juice) at [1](readyAt) | juice.orderSmoothie
  slot | is the kids club on at 10 on sundays, want to avoid it | ask_business
  slot | [11.30](slot), [one of us is scared of heights](+note) |
  bookedBy | [kit andersson](bookedBy) |
  confirm | no, [4](heads) | refuse

  - | Looking for a [Pilates](discipline=pilates) class, [no men](#women only) | flow.reserve_spot iron.bookSession apex.scheduleWorkout crag.claimSlot
  starts | At my old gym a bloke used to stand at the studio window eating crisps and watching. I complained four times and they put up a poster. A poster! That's why I left. | chat
  starts | [Monday](starts) at [10](starts) |
  last_name | Is there one where [someone minds the baby](#creche)? |
  email | or [bare](discipline=barre), the ballet one, I'd prefer that |
  confirm | No, don't, she's started teething | cancel refuse

  - | Thanks for last night's class, I can't feel my legs and I love it | thank
  - | enter me in the half marathon on the 12th | request

  - | session at [Northside Boxing](@iron) [thurs](date) | iron.bookSession
  time | wait no, thursday's is the one I want gone, ref [NB-7719](sessionRef) | cancel iron.cancelSession
  name | [Dariusz Kale](name) |
  confirm | is sparring still fridays at 7 | ask_business
  confirm | ok do it | agree

  - | need a gym on the [northside](area=northside) to [lift](activity=weights) [tonight](date) | iron.bookSession flow.reserve_spot apex.scheduleWorkout crag.claimSlot
  time | [2am](time), so one that [never shuts](#open 24 hours) |
  name | [cheap as chips](price=budget) pls |
  phone | do they have squat racks at the [uni](area=university) one, id go there | ask_business
  phone | cba, going to bed | cancel

  - | Good afternoon. My doctor says I must take exercise, and I wondered about [tai chi](discipline=tai_chi). | greet flow.reserve_spot iron.bookSession apex.scheduleWorkout crag.claimSlot
  #mats provided | Oh yes, I own nothing of the sort | agree
  starts | I have my bloods done on Wednesday at ten, they can never find a vein. | chat
  starts | [Thursday](starts) at [two](starts). [I can't get down on the floor](+note). |
  email | Could it be [in the middle of town](neighbourhood=town_centre), for the bus? |
  confirm | No, it's Mac with an a. | refuse

  - | Drop visit [RH-551](visitCode) at [Riverside Health & Racquets](@apex) | apex.dropWorkout || and book [Breathe](@flow) for [Sunday](starts) [9am](starts) | flow.reserve_spot
  visitDate | I'm at a hen do Saturday, so we'll see what state I'm in | chat
  confirm | No, actually don't, I'd lose the fee | cancel refuse

  - | what's on at [Gravity](@crag) on [Friday](day), search the timetable | crag.findClasses
  after | no need for the list, a slot at [6](slot) for [two](heads) | cancel crag.claimSlot
  bookedBy | Last time the guy on the desk made me redo the safety video even though I'd done it the week before, then the session was half over and they wouldn't knock anything off. Bit of a jobsworth. | chat
  bookedBy | [Noor Halabi](bookedBy), [I'll need size 4 shoes](+note) |
  confirm | good | agree

  - | I want to book ice skating for 5 on Saturday at 3 | request
  - | My brother paid for a gym for six years and went twice. We worked it out at £1,400 a visit. | chat
  - | can you schedule a dietitian monday at noon | request

  - | [tennis](sport=tennis) for [four](guests) on [Saturday](visitDate), [we'll need to borrow a racket](+note) | apex.scheduleWorkout iron.bookSession flow.reserve_spot crag.claimSlot
  arriveAt | The final's on telly at 2, so everyone will be inspired | chat
  memberName | It's going to pour. [Sqaush](sport=squash)? |
  mobile | With [a hot room to sweat in after](#sauna) ideally |
  confirm | Two have pulled out, so no, abandon ship | cancel refuse

  - | my pass with [breathe](@flow) is for monday but i need [wednesday](new_day) | flow.switch_class
  pass_id | [BR-0937](pass_id) |
  new_time | is the 7pm one still with Anjali | ask_business
  new_time | keep monday as it is, and an extra class [wednesday](starts) instead of a swap | cancel flow.reserve_spot
  email | [jo.featherstone@example.com](email) |

  - | me and my flatmate wanna go [bouldering](kind=climbing), [we're both at uni so any discount](#student rates) | crag.claimSlot iron.bookSession flow.reserve_spot apex.scheduleWorkout
  day | essay's due thursday noon, haven't started | chat
  day | [friday](day) |
  bookedBy | omg or [trampolining](kind=trampoline) |
  confirm | [anywhere](where=*) is fine as long as its [parkour](kind=parkour), final answer |
  confirm | no its [2](heads) of us | refuse

  - | training for my spaniel [Biscuit](dog) on [the 8th](date) | dogs.bookSession
  owner | he's fine really, it's me who needs it, so [circuits](activity=circuits) for me rather than dog school | cancel iron.bookSession flow.reserve_spot apex.scheduleWorkout crag.claimSlot
  date | are classes cheaper before 4 on weekdays | ask_business
  time | [6.15](time), [I'm very unfit](+note) |
  name | no. stop. | cancel

  - | [Northside Boxing Club](@iron) [Monday](date) at [6](time) | iron.bookSession || and [Riverside Racquets](@apex) [Wednesday](visitDate) at [7](arriveAt) | apex.scheduleWorkout
  people | [2](people), [we're both southpaws](+note) |
  phone | The coach there once had me skipping for forty minutes and forgot I existed. Went off for his tea. I only stopped when the cleaner asked if I was alright. Calves have never been the same. | chat
  phone | [07700 900359](phone) |
  confirm | thats wrong, the time | refuse

  - | Book a workout for me, I [use a wheelchair](#accessible) | apex.scheduleWorkout iron.bookSession flow.reserve_spot crag.claimSlot
  visitDate | One place told me on the phone it was all level and there were three steps at the front door. The manager offered to carry me. I'm forty-four and a chartered surveyor. | chat
  visitDate | [the 16th](visitDate) |
  memberName | Does the [rowing](sport=rowing) place have adaptive seats? That's what I'd like to do | ask_business
  mobile | And [I don't want a coach hovering](!#personal trainer) |
  confirm | Correct | agree

  - | reserve 2 for the cookery class thursday 7pm | request
  - | shout out to the 6am spin instructor, absolute machine, thank you | thank

  - | take [NB-1250](sessionRef) off | iron.cancelSession || then any [yoga](discipline=yoga) on [Sunday](starts) | flow.reserve_spot iron.bookSession apex.scheduleWorkout crag.claimSlot
  name | [sunny bhatt](name) |
  confirm | no, [NB-1205](sessionRef) | refuse
  confirm | yes | agree

  - | hello i want make [karate or judo](activity=martial_arts), [my english is not good so please speak slow](+note) | greet iron.bookSession flow.reserve_spot apex.scheduleWorkout crag.claimSlot
  #showers | yes because after I go to work | agree
  date | saturday I call my mother, every week | chat
  name | is there in [south part of city](area=southside)? |
  phone | [not the expensive](!price=premium) please |
  confirm | no sorry, I have new shift, I cannot. finish | cancel refuse

  - | That place with the ropes, [Gravity](@crag), put me in for [tomorrow](day) | crag.claimSlot
  slot | how much is off-peak, is that before 5? | ask_business
  slot | shoulder's twinging, so gentle stretch at [Breathe](@flow) rather | cancel flow.reserve_spot
  last_name | [Quill](last_name), [dodgy left shoulder](+note) |
  email | nah rest day | cancel

  - | Freeze membership [771203](memberNo) from [June 1](from) | apex.freezeMembership || and cancel my [Northside Boxing](@iron) session | iron.cancelSession
  until | We sail on the 3rd, three weeks round the fjords | chat
  until | [July 1](until) |
  confirm | Yes that's fine | agree
  done | Thanks, the staff there are always so cheerful | thank

  - | any [zumba type](discipline=dance) class [tonight](starts)? book me in | flow.reserve_spot iron.bookSession apex.scheduleWorkout crag.claimSlot
  starts | kids go to their dad's at 6, freedom | chat
  first_name | what's the parking like at [the old brewery](neighbourhood=old_brewery) one? I'd like that one | ask_business
  last_name | [mixed is fine, in fact not a ladies-only one](!#women only), my brother might come |
  confirm | [fee doesn't bother me](fee=*), but make it [spinn](discipline=spin) |
  confirm | no wrong email | refuse

  - | Book a tanning bed Tuesday at 4 | request
  - | Need 3 tickets for the boxing on Saturday night | request
  - | People who don't put their weights back should be fined | chat

  - | [berry](flavours=berry) and [peanut](flavours=peanut) smoothies for [8.15](readyAt), [oat milk in both](+note) | juice.orderSmoothie
  name | haven't earned it yet, workout first instead, [crossfit](kind=crossfit) at [7](slot) | cancel crag.claimSlot iron.bookSession flow.reserve_spot apex.scheduleWorkout
  day | [tomorrow](day) |
  bookedBy | somewhere I can [get a coffee after](#cafe) |
  confirm | who am I kidding, no | cancel refuse

  - | I'm in town on business and want [a high-end club](tier=premium) for a workout [Wednesday](visitDate) | apex.scheduleWorkout iron.bookSession flow.reserve_spot crag.claimSlot
  #towels included | Yes, I'm traveling light | agree
  arriveAt | I have a call with Singapore at 7, unfortunately | chat
  memberName | Could I get [one-on-one coaching](#personal trainer)? |
  mobile | Let's try [docklnds](site=docklands), that's by my hotel |
  confirm | Do they have a day rate after 8pm? | ask_business
  confirm | Book it | agree

  - | the [Boxing Club](@iron) have me down for tonight and I can't make it | iron.cancelSession
  sessionRef | They charged me a no-show in October when I was stood right there in the ring. Took six weeks and a photo of me with the coach to get my eight quid back. Principle of the thing. | chat
  sessionRef | [NB-9063](sessionRef) |
  confirm | no hang on, babysitter's back on, I'll go | cancel refuse

  - | Number one, move pass [BR-2214](pass_id) to [Saturday](new_day). | flow.switch_class || Number two, [Good Boy](@dogs) for [Pickle](dog) on [Sunday](date). | dogs.bookSession
  new_time | My parents arrive at 3 on Saturday and the house is a tip | chat
  new_time | [8am](new_time) |
  confirm | No, [8.30](new_time) | refuse

  - | team outing, [12](heads) people, something active, [nothing with punching](!kind=martial_arts) | crag.claimSlot iron.bookSession flow.reserve_spot apex.scheduleWorkout
  day | Is there a group rate on Thursdays? | ask_business
  day | [the 23rd](day), [we'll need one invoice for the lot](+note) |
  slot | Last year's away day was paintball and Graham from accounts broke his wrist in the car park before it even started. The venue still charged for him. HR were involved for months. | chat
  bookedBy | Nobody owns gear so they'd need to [lend us the equipment](#kit hire) |
  confirm | No, finance won't sign it off. Pull it. | cancel refuse

  - | Please book one slot for [gym workout with dumbbells](activity=weights) [day after tomorrow](date), [I am recovering from knee surgery](+note) | iron.bookSession flow.reserve_spot apex.scheduleWorkout crag.claimSlot
  time | Morning 6 o'clock I do my puja, since childhood | chat
  name | Instead can we do [swiming](activity=swimming), doctor is suggesting |
  phone | What are the charges at [Parkway](area=parkway) branch? Book there only | ask_business
  confirm | No, mobile number is wrong | refuse

  - | Can I get two places on the guided bike ride Sunday at 9? | request
  - | I used to teach step aerobics in the eighties, leotard and all | chat

  - | visit at [Riverside Health](@apex) on [the 9th](visitDate) | apex.scheduleWorkout
  arriveAt | Is the pool shut for the gala that morning until 12? | ask_business
  arriveAt | Then no new visit, and my old one [RH-830](visitCode) struck off | cancel apex.dropWorkout
  memberName | [Beatrix Oduya](memberName) |
  confirm | yes | agree

  - | cancel [RH-207](visitCode) | apex.dropWorkout || rebook same club [friday](visitDate) [6pm](arriveAt) | apex.scheduleWorkout
  visitDate | was meant to be [today](visitDate) |
  confirm | ya | agree

  - | [yoga](discipline=yoga) down by the [river](neighbourhood=riverside) please, [I'm 20 weeks pregnant](+note) | flow.reserve_spot iron.bookSession apex.scheduleWorkout crag.claimSlot
  starts | scan's on Tuesday, we find out the sex! | chat
  first_name | [no steam or heat rooms](!#sauna), I'm not allowed |
  email | could we go for [the cheapest going](fee=budget), prams cost a fortune |
  email | please cancel, feeling sick | cancel

  - | oi book me in at [gravity](@crag) [6pm](slot) | crag.claimSlot
  day | actually dunno when, so the timetable for [thursday](day) not a booking | cancel crag.findClasses
  level | [improver](level=improver) |
  after | last time the app said 7 and it had started at half 6, walked in halfway like a lemon and the instructor made a thing of it in front of everyone. fuming | chat
  after | forget it | cancel

  - | I'd like to hire the sports hall for a party of 30 on the 2nd at 2 | request
  - | Lost a stone since Easter thanks to you lot | thank
  - | book physio for my ankle tomorrow 8am | request

  - | somewhere to exercise where [I won't pay for the car](#free parking), [Monday](visitDate) | apex.scheduleWorkout iron.bookSession flow.reserve_spot crag.claimSlot
  business | not [Gravity](!@crag), too many teenagers |
  guests | [my daughter and I](guests), [she's 15 so may need a form](+note) |
  arriveAt | She has her maths tutor at 5, poor thing | chat
  mobile | How about [going up the wall with ropes](sport=climbing), she'd love that |
  confirm | No, [two](guests) is right but the day isn't | refuse

  - | [Breathe](@flow) at [7](starts) [tomorrow](starts) | flow.reserve_spot || then a [green](flavours=green) one from [Pulp](@juice) for [8.10](readyAt) | juice.orderSmoothie
  first_name | [april](first_name), [I like a spot at the back](+note) |
  last_name | a teacher somewhere else once pushed my hips down in pigeon without asking and I limped for a month. the studio said it was my energy resisting. unbelievable | chat
  confirm | no I'm not going to get up, cancel it | cancel refuse

  - | need to [hit some pads](activity=boxing), bad week | iron.bookSession flow.reserve_spot apex.scheduleWorkout crag.claimSlot
  date | are they open on the bank holiday monday | ask_business
  date | [sunday](date) |
  name | [dont mind the activity](activity=*) come to think of it, just [mill lane](area=mill_lane) as i can walk |
  phone | need to be able to [wash after](#showers) |
  confirm | sorted | agree

  - | I pay [Riverside Racquets](@apex) every month and want it paused from [Monday](from) | apex.freezeMembership
  memberNo | They put the price up twice last year, shut the steam room for five months, and sent a letter calling it an exciting journey. I rang to moan and got a free guest pass that had already expired. | chat
  memberNo | Oh, may as well get my money's worth. No pause, a [swim](sport=swimming) [tomorrow](visitDate). | cancel apex.scheduleWorkout
  arriveAt | [7.20](arriveAt), [slow lane for me](+note) |
  confirm | Not [7.20](!arriveAt), [7.40](arriveAt) | refuse

  - | Put four of us down for paddleboarding Saturday at 10 | request
  - | gym music has got so much worse | chat

  - | scrap [NB-3381](sessionRef), name's [Tove](name) | iron.cancelSession || and [Breathe](@flow) instead on [the 6th](starts) | flow.reserve_spot
  reason | [want something calmer](reason) |
  confirm | do they need 24 hours notice? | ask_business
  confirm | alright yes | agree

  - | [crossfit](kind=crossfit) drop-in for [1](heads) near the [docks](where=docklands) | crag.claimSlot iron.bookSession flow.reserve_spot apex.scheduleWorkout
  slot | my ship sails at 2200, short stop | chat
  day | [today](day), [I'll be paying cash](+note) |
  bookedBy | I [have all my own stuff, no rental](!#kit hire) |
  bookedBy | is the [town centre](where=town_centre) box bigger? go with that one | ask_business
  confirm | shore leave's cancelled, so no | cancel refuse

  - | swap my [Breathe](@flow) class to [the 11th](new_day), pass [BR-6648](pass_id) | flow.switch_class
  new_time | I've parents' evening at 5.40 that night, joy | chat
  new_time | to hell with yoga, a punchbag at [Northside Boxing](@iron) at [8](time) | cancel iron.bookSession
  phone | [07700 900918](phone), [never boxed before so go easy](+note) |

  - | Could you sign my son up for football camp, 5 days from the 28th | request
  - | A [spin](sport=spin) class for [two](guests), [Sunday](visitDate) | apex.scheduleWorkout iron.bookSession flow.reserve_spot crag.claimSlot
  arriveAt | We're having lunch at my mother's at 1, hence the guilt | chat
  memberName | Last class I went to the saddle dropped mid-sprint and I nearly bit through my tongue. Instructor just shouted "dig deep". Reported it, and the same bike was there the next week. | chat
  memberName | Perhaps [pilaties](sport=pilates) is safer |
  mobile | We'll skip it, thanks | cancel thank

  - | The lads from work all go to [Northside Boxing](@iron), stick me in for [Friday](date) | iron.bookSession
  time | is the 6 o'clock the advanced lot? | ask_business
  time | [7.30](time), [I wear contact lenses](+note) |
  name | bottled it, so [Gravity](@crag) not them | cancel crag.claimSlot
  bookedBy | no just stop the whole thing | cancel

  - | a) cancel [RH-964](visitCode) | apex.dropWorkout || b) search [Gravity](@crag) for [Monday](day) after [6](after) | crag.findClasses
  memberName | Their changing rooms have been a disgrace since spring. Two showers working out of nine, a locker ate my pound and my trousers, and I went home in lost property shorts. | chat
  memberName | [Hamish Oyelowo](memberName) |
  confirm | that's fine | agree

  - | book 2 for the sauna boat on the 10th at 4 | request
  - | My gran does chair aerobics at 91 and puts us all to shame | chat

  - | I'd like a [rowing](sport=rowing) session, [I have a pacemaker](+note) | apex.scheduleWorkout iron.bookSession flow.reserve_spot crag.claimSlot
  visitDate | Is it quieter on a Tuesday morning? | ask_business
  visitDate | [Tuesday](visitDate) |
  arriveAt | My wife has her book group at 10, so the house will be full of opinions | chat
  memberName | I wonder whether the [univeristy](site=university) one would be nearer |
  mobile | And I'd sooner [not lug a wet towel home](#towels included) |
  confirm | No, I think I'll just walk the dog. Thank you anyway. | cancel refuse thank

  - | [breathe](@flow) [saturday](starts) [8](starts) | flow.reserve_spot || n [northside boxing](@iron) [sunday](date) [10](time) | iron.bookSession
  first_name | [indigo](first_name) [park](last_name), [no hands-on adjustments pls](+note) |
  email | signed up to a studio's list once and they charged me a monthly membership for eight months without telling me. found it on my statement under some random name. never got it back | chat
  confirm | no, [9](starts) not [8](!starts) | refuse

  - | get me a [HIIT](kind=circuits) slot on the [northside](where=northside) | crag.claimSlot iron.bookSession flow.reserve_spot apex.scheduleWorkout
  day | holiday's on the 20th and I've left it a bit late haven't I | chat
  heads | [I'm not picky about the area](where=*), but switch it to [barbells](kind=weights) |
  bookedBy | does the [dance](kind=dance) place have mirrors everywhere? tempted, go on then | ask_business
  confirm | drop it, pulled a hamstring just thinking about it | cancel

  - | Wipe [NB-6027](sessionRef) | iron.cancelSession || and give me a new session with them on [the 14th](date) | iron.bookSession
  reason | [clashes with my night shift](reason) |
  confirm | Yes wipe it | agree
  done | Nice one, best little club in town that | thank

  - | Can I reserve a locker for a month from the 1st | request
  - | I'm off travelling so [Riverside Health](@apex) can put my membership on hold | apex.freezeMembership
  from | Does the billing run on the 5th? | ask_business
  from | [the 4th](from), [please keep my locker for me](+note) |
  confirm | No, trip's postponed, leave it running | cancel refuse
