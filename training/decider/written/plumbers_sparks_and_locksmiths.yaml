businesses:
  drip:
    title: Drip Stop Plumbing
    domain: plumber
    tags: [gas safe, no call-out fee, 24/7]
    operations:
      bookCallout:
        summary: Book a plumber
        examples: [my tap is dripping, the toilet will not flush]
        fields:
          zone: "string north, south, villages = north, villages | Area covered"
          issue: "string! leak, blockage, boiler, toilet, installation | Type of problem"
          address: "string! | Property address"
          date: "date! | Day of the visit"
          window: "string! morning, afternoon, evening | Arrival window"
          contact_name: "string! | Who to ask for"
          phone: "string! |"
          access_info: "string | Parking, keys, pets and so on"
      trackEngineer:
        summary: Find out where your plumber is
        fields:
          job_number: "string! | Job number"
          postcode: "string! |"
          call_back: "boolean | Have the engineer phone you"
  hank:
    title: Henryk Nowak
    tags: [pensioner discount, no call-out fee]
    operations:
      createJob:
        summary: Small plumbing, electrical and carpentry repairs
        fields:
          district: "string north, south, centre = south |"
          trade: "string! plumbing, electrical, carpentry |"
          description: "string! | What is wrong"
          visitAt: "date-time! | When to come"
          street: "string! | Street and number"
          maxBudget: "number | The most you want to spend"
  volt:
    title: Live Wire Electrical
    domain: electrician
    tags: [certified, 24/7]
    operations:
      scheduleElectrician:
        summary: Schedule an electrician
        fields:
          work: "string[]! sockets, lighting, fuse_box, ev_charger, safety_certificate, fault_finding | Work to be done"
          property: "string house, flat, shop | Property type"
          date: "date! |"
          earliest: "time! | Earliest arrival"
          latest: "time | Latest arrival"
          address: "string! |"
          customer: "string! | Customer's name"
          extra_details: "string |"
      cancelJob:
        summary: Cancel an electrician's visit
        fields:
          jobId: "string! | From your confirmation"
          customer: "string! | Name"
          reason: "string | Why"
  keys:
    title: Open Sesame
    domain: locksmith
    tags: [24/7, police checked]
    operations:
      dispatchLocksmith:
        summary: Send a locksmith
        fields:
          situation: "string! locked_out, lock_change, broken_key, burglary_repair | What has happened"
          location: "string! | Where you are"
          doors: "integer | Number of doors"
          arrive_by: "date-time! | When"
          mobile: "string! | Number to ring"
          has_id: "boolean | You can show proof of address"
  lockup:
    title: Lock and Key
    domain: self storage
    operations:
      rentUnit:
        summary: Rent a lock-up
        fields:
          min_size: "number! | Smallest size in square feet"
          max_price: "number | Highest monthly price"
          move_in: "date! | Start"
          months: "integer | How long"
          first_name: "string! |"
          last_name: "string! |"
  odeum:
    title: Starlight Screens
    domain: movie theater
    operations:
      reserveSeats:
        summary: Reserve seats for a movie
        fields:
          title: "string! | Movie"
          showing: "date-time! |"
          seats: "integer! |"
          format: "string standard, 3d, imax |"
          email: "email! | Where tickets go"
  wok:
    title: Golden Wok
    domain: Chinese restaurant
    tags: [private room, byob]
    operations:
      bookTable:
        summary: Book a table
        fields:
          adults: "integer! |"
          kids: "integer |"
          day: "date! |"
          time: "time! |"
          name: "string! | Booking name"
          requests: "string | Dietary or other requests"
conversations: |
  - | theres [water coming through the kitchen ceiling](issue=leak) | drip.bookCallout hank.createJob
  business | [drip stop](@drip), whoever, just quick |
  address | [31 Brook Street](address) |
  date | [TODAY](date) |
  window | [this afternoon](window=afternoon) i cant wait longer |
  contact_name | [shaz](contact_name) on [07700 900377](phone) |
  confirm | yes!! | agree

  - | I've [shut the door with my keys on the inside](situation=locked_out) | keys.dispatchLocksmith
  location | stood outside [Flat 9, Marlborough House](location) in my slippers |
  arrive_by | [tonight](arrive_by) by [10](arrive_by) please |
  has_id | well it's all indoors isn't it | refuse
  mobile | oh thank god, the lady at number 7 has a spare. Stand down | cancel

  - | Just bought an electric car and need a [charge point](work=ev_charger) fitted | volt.scheduleElectrician
  property | It's a [semi](property=house) |
  date | Car arrives on the 20th so [the 15th](date) would be good |
  earliest | between [9](earliest) and [12](latest) |
  address | [104 Faraday Close](address) |
  customer | [Dr Anil Kapadia](customer) |
  confirm | Could they also put in an [outside light](work=lighting) | add

  - | [wardrobe door has come off its hinges](description) | hank.createJob
  trade | [woodwork](trade=carpentry) I'd have thought |
  visitAt | [monday](visitAt) [4pm](visitAt) |
  street | [8 South Parade](street) |
  maxBudget | no more than [60 quid](maxBudget) |
  confirm | go on then | agree

  - | Your plumber was due at 8 and it is now half past ten. Where is he? | drip.trackEngineer
  job_number | [J-40412](job_number) |
  postcode | [GL5 3HT](postcode). I have taken a day off for this. |
  call_back | He had better. | agree
  done | That will be all. | refuse

  - | need somewhere to keep my furniture for [6](months) months while we renovate | lockup.rentUnit
  min_size | at least [75 sq ft](min_size) and under [£110](max_price) a month |
  move_in | [1st of Feb](move_in) |
  first_name | [Temperance](first_name) [Adjei](last_name) |
  confirm | builder now reckons [9](months) months. of course he does |
  confirm | yes fine | agree

  - | my roof's missing some slates | request

  - | [3](seats) for [The Locksmith's Daughter](title) in [imax](format=imax) | odeum.reserveSeats
  showing | [Friday](showing), the [9:40](showing) |
  email | [ty.jackson@example.com](email) |
  confirm | [Regular screen](format=standard) is fine on second thought |
  confirm | Let's do it | agree

  - | chinese on [saturday](day) for [4](adults) plus [2](kids) little ones | wok.bookTable
  time | early, [5:30](time) |
  name | [Pemberton](name) |
  requests | [no MSG and forks for the children](requests) |
  confirm | thats lovely | agree

  - | plumber | drip.bookCallout hank.createJob
  zone | we're [out in one of the villages](zone=villages) |
  issue | [bath won't drain](issue=blockage) |
  date | [weds](date), [any time of day](window=*) |
  access_info | [Key is under the frog. Ignore the dog, he's all talk](access_info) |
  phone | [07700 900590](phone) |

  - | [The power keeps tripping whenever I put the kettle on](description) | hank.createJob volt.scheduleElectrician
  #pensioner discount | Well I am eighty-three | agree
  visitAt | [Tomorrow](visitAt) at [eleven](visitAt), after my programme |
  street | [2 Almshouse Row](street). [Please knock hard as I am rather deaf](+note) |
  maxBudget | I wouldn't know what these things cost nowadays | unsure
  confirm | Yes please, you are very kind | agree thank

  - | don't need the sparky on Tuesday any more, please cancel him | volt.cancelJob
  jobId | [LW2291](jobId) |
  customer | [Fergus Blyth](customer) |
  reason | [it was just the bulb](reason) |
  confirm | yep, embarrassing | agree

  - | ex still has a key and I want [new locks](situation=lock_change), [front and back](doors) | keys.dispatchLocksmith
  #police checked | that matters to me, yes | agree
  location | [45 Heron Way](location) |
  arrive_by | [thursday](arrive_by) [1pm](arrive_by). [Please come in an unmarked van](+note) |
  mobile | [07700 900128](mobile) |
  confirm | there's the garage too, so [3](doors) |

  - | My grandad was a plumber for 45 years and never fixed our tap | chat

  - | [Geyser is not giving hot water](issue=boiler) since two days, need [gas registered](#gas safe) person | drip.bookCallout hank.createJob
  date | [Day after tomorrow](date) in the [forenoon](window=morning) |
  address | [Flat 3, 19 Evening Hill](address) |
  contact_name | Ask for my wife [Sushmita](contact_name), I will be in office |
  confirm | Can we prepone to [tomorrow](date)? |
  confirm | Very good | agree
  done | Can you tell where the plumber has reached | drip.trackEngineer

  - | can you unlock my phone, forgot the pin | request

  - | landlord [EICR](work=safety_certificate) for a [2 bed flat](property=flat) at [77a Station Approach](address), tenants move in on the 1st | volt.scheduleElectrician
  date | [26th](date) |
  earliest | not before [10](earliest) |
  latest | no cutoff, i'm there all day painting | indifferent
  customer | [Goldstein Lettings](customer) |
  extra_details | [Send the invoice to the office, not the property](extra_details) |
  confirm | approved | agree

  - | sort out a plumber for the [loo](issue=toilet) | drip.bookCallout hank.createJob || and someone to put in more [plug sockets](work=sockets) | volt.scheduleElectrician hank.createJob
  #no call-out fee | obviously I'd rather not pay one | agree
  business | anybody apart from these? | others
  business | fine, [Drip Stop](@drip) |
  window | [after work](window=evening) |

  - | hello | greet
  - | I'm [Wojtek](+me), just moved to the area |
  - | what services have you got on here | ask_abilities

  - | [key snapped in the lock](situation=broken_key) at [the Fish and Chip shop on Dock Road](location), ring [07700 900911](mobile) | keys.dispatchLocksmith
  arrive_by | we open at 12 so [11](arrive_by) [this morning](arrive_by) |
  doors | [1](doors) |
  has_id | got the lease right here | agree
  confirm | ya send him | agree
  done | lifesaver, free chips for you | thank

  - | storage unit | lockup.rentUnit
  min_size | what sizes do they come in | ask_options
  min_size | [50](min_size) |
  max_price | leave that blank | skip
  move_in | my aunt's offered her garage till spring so I won't be needing it | cancel

  - | Does Henryk have public liability insurance? | ask_business

  - | I want a [dishwasher plumbed in](issue=installation), it's being delivered Friday | drip.bookCallout hank.createJob
  date | so [Saturday](date) [a.m.](window=morning) |
  address | [Rose Cottage, Pump Lane](address), and [there's no parking so use the pub car park](+note) |
  contact_name | [Lucia Ferraro](contact_name) |
  phone | What do they want a number for if I'm in all day? | ask_why
  confirm | [Address](address=?) isn't quite right | refuse
  address | [Rosebay Cottage, Pump Lane](address) |

  - | movie tickets | odeum.reserveSeats
  title | [No, Thank You](title) |
  seats | [me and three buddies](seats) |
  showing | crap, the sink's [overflowing](issue=blockage), get me a plumber real quick | drip.bookCallout hank.createJob
  address | [1500 Lakeview Dr](address) |
  done | okay, crisis handled, on with the movie | resume odeum.reserveSeats
  showing | [Sunday](showing) [4:10](showing) |

  - | need new [consumer unit](work=fuse_box) and [downlights](work=lighting) and a couple of [doubles behind the counter](work=sockets) in my [bakery](property=shop) | volt.scheduleElectrician
  date | we shut Mondays so [next Monday](date) |
  earliest | from [7](earliest), gone by... no, arriving by [8](latest) at the latest |
  confirm | hold off on the [lights](!work=lighting) till I've been paid |
  confirm | good to go | agree

  - | fridge freezer has stopped getting cold, who repairs those | request

  - | can [Henryk](@hank) pop round, [shelf fell down and took half the wall with it](description) | hank.createJob
  visitAt | let me ask the wife | unsure
  visitAt | she says [the 8th](visitAt) at [2](visitAt) |
  street | [16 Centre Court Road](street) |
  confirm | she's now watched a video and is doing it herself | cancel

  - | We were [broken into last night and the back door won't shut](situation=burglary_repair) | keys.dispatchLocksmith
  location | [5 Linnet Grove](location) |
  mobile | They took 2 laptops and my dad's watch | chat
  mobile | sorry. [07700 900044](mobile) |
  arrive_by | Before dark, [4pm](arrive_by) [today](arrive_by) |
  confirm | Yes | agree

  - | eta on job [J-39875](job_number)? postcode [m20 4wx](postcode) | drip.trackEngineer
  call_back | oh never mind thats his van now | cancel

  - | [Golden Wok](@wok), [12](adults) people, [Lunar New Year](day), we'd like [a room to ourselves](#private room) | wok.bookTable
  kids | [zero](kids) |
  time | [7](time). Can we bring our own wine? | ask_business
  name | [Mei-Ling Chow](name) |
  confirm | Please add that [two guests don't eat pork](+note) |
  confirm | All set | agree

  - | is this a human | ask_bot

  - | need electrician | volt.scheduleElectrician hank.createJob
  #certified | must be, is for insurance | agree
  work | [half of house no have power, i dont know why](work=fault_finding) |
  date | please repeat question | repeat
  date | [friday](date) |
  customer | [Abdullahi Warsame](customer) |

  - | Cancel [LW-8830](jobId) for [Patience Moyo](customer), reason: [we've sold the house](reason) | volt.cancelJob
  confirm | the number's [LW-8803](jobId), I swapped the digits | refuse
  confirm | now it's right | agree
  done | and I need storage from [March 28](move_in) | lockup.rentUnit

  - | Why are British plugs so enormous | chat

  - | [outside tap is dribbling](description), [Sat](visitAt) [9am](visitAt), [23 Cobden Street](street), [£40](maxBudget) tops | hank.createJob drip.bookCallout
  district | [south of the river](district=south) |
  confirm | I could stretch to [55](maxBudget) |
  confirm | ok and [I work nights so no drilling before 10](+note) | agree

  - | I'm after a [100 square foot](min_size) lockup for my tools | lockup.rentUnit
  months | don't worry about an end date, it's ongoing | skip
  move_in | [Monday week](move_in) |
  last_name | [Sparks](last_name), and no I'm not an electrician |
  first_name | [Lenny](first_name) |
  confirm | is there 24 hr access | ask_business
  confirm | good enough | agree

  - | want some spare keys cut | request

  - | [radiators are stone cold and the boiler's flashing F22](issue=boiler) | drip.bookCallout hank.createJob
  business | anyone but [Nowak](!@hank) |
  date | [tomorrow](date) |
  window | can't do [mornings](!window=morning) |
  window | [afternoon](window=afternoon)'s ok. [We've a newborn so please prioritise if there's a cancellation](+note) |
  address | topped up the pressure and it's fired up! we're fine | cancel

  - | [2](seats) seats [Eleven Angry Plumbers](title) [tomorrow](showing) [7pm](showing) | odeum.reserveSeats || and a table at the chinese for [5](time) beforehand | wok.bookTable
  format | not [3d](!format=3d) it gives me a headache |
  email | [gillian dot orr at example dot com](email) |
  confirm | lovely jubbly | agree

  - | locksmith please, one that [works through the night](#24/7) | keys.dispatchLocksmith
  situation | [lost my keys at a club and cant get in](situation=locked_out) |
  location | [12 park rd](location) |
  mobile | no wait thats my old house lol undo | undo
  location | [80 Albert Quay](location) |

  - | What does Live Wire charge per hour on a Sunday | ask_business

  - | could someone hang a [ceiling light](work=lighting) for me | volt.scheduleElectrician hank.createJob
  business | [Live Wire](@volt) will do |
  date | [Nov 12](date) |
  earliest | while I think of it the [locks need changing](situation=lock_change) too, do that next | later keys.dispatchLocksmith
  earliest | [1.30](earliest) onwards |
  address | where are we up to | ask_progress

  - | I'd like to book dim sum | wok.bookTable
  day | [Sunday](day) [noon](time) |
  adults | [five](adults) |
  name | Actually the kids would prefer a film. Swap this for cinema seats | cancel odeum.reserveSeats
  title | [Shops and Robbers 3](title) |

  - | the gas company sent me a wrong bill | request

  - | [toilet keeps running](issue=toilet), [9 Weir View](address), [thurs](date) [eve](window=evening), [Callum Reid](contact_name) [07700 900756](phone) | drip.bookCallout hank.createJob
  access_info | nah nothing | refuse
  confirm | not quite | refuse
  change | ask for [Isla Reid](contact_name), I'm away |
  confirm | thats it now | agree
  done | cheers pal, see ya | thank goodbye

  - | need to call off the electrical work I booked | volt.cancelJob
  customer | [Hollis](customer) |
  jobId | if there's a fee for cancelling then he may as well still come. leave it booked | cancel

  - | got a handyman? | hank.createJob
  trade | what does he cover | ask_options
  trade | [electrics](trade=electrical) |
  description | [Doorbell rings by itself at 3am every Tuesday](description) |
  visitAt | I've made a mess of this, can we go back to the beginning | restart

  - | Finally fixed the shower myself, only took 3 weekends | chat

  - | has the plumber set off yet, [get him to give me a bell](call_back=true) | drip.trackEngineer
  postcode | [CF10 1EP](postcode) |
  job_number | on the text it says [41177](job_number) |
  confirm | please do | agree

  - | [Open Sesame](@keys) pls, moving in [Friday](arrive_by) and want [all the barrels swapped](situation=lock_change) | keys.dispatchLocksmith
  arrive_by | we get the keys at noon so [2:30](arrive_by) |
  doors | [two](doors) I think? [I'd like one key to fit both](+note) |
  location | [Old Dairy, 1 Three Tuns Passage](location) |
  confirm | Sale's just fallen through. I could cry. | cancel

  - | do you fit solar panels | request

  - | table [tonight](day) [8.45](time) name [Ade](name) | wok.bookTable
  adults | [2](adults) |
  #byob | we don't drink so it's irrelevant | indifferent
  confirm | yes but [9](time) is safer | agree

  - | um so there's a [burning smell from one of the switches and it buzzes](work=fault_finding) and I've turned it off at the mains and I'd like someone to look at it | volt.scheduleElectrician hank.createJob
  property | [top floor apartment](property=flat) |
  date | [today](date) any time from [three](earliest) to [six thirty](latest) |
  address | it's [sixty one Ohm Street](address) and [the buzzer won't work with the power off so phone up](+note) |
  customer | [Rosa Lindgren](customer) |
  confirm | make the latest [five](latest) I've got choir |
  confirm | that's fine yes | agree

  - | going travelling and my stuff's got to live somewhere | lockup.rentUnit
  move_in | I fly on the 10th, move it in [the 8th](move_in) |
  months | [twelve](months) |
  min_size | Vietnam first, then 2 months in Japan! | chat
  min_size | [35](min_size) ought to do it |
  max_price | [70 a month](max_price) is my ceiling |
  first_name | [ffion](first_name) |

  - | my car won't start, need a mechanic | request

  - | Any seats left for [Midnight in March](title) in [3D](format=3d), [Wednesday](showing) at [6](showing)? | odeum.reserveSeats
  seats | [a pair](seats), [on the aisle because of my leg](+note) |
  email | [h.mbatha@example.com](email) |
  confirm | Reviews say it's 3 hours of nothing. I'll pass | cancel

  - | [gate is hanging off and the post's rotten](description), need a [joiner](trade=carpentry) | hank.createJob
  district | [bang in the middle of town](district=centre) |
  visitAt | [Tues](visitAt) [8:30](visitAt) |
  maxBudget | don't worry about the budget, it just needs doing | indifferent
  street | [North Lodge, 1 Church Walk](street) |
  confirm | would [Weds](visitAt) be a pain? |
  confirm | champion | agree
  done | Henryk did a cracking job on our stairs last year, tell him thanks | thank

  - | Is Lock and Key heated in winter? I have a piano | ask_business

  - | the [pipe under my sink has split](issue=leak), I've got a bucket under it | drip.bookCallout hank.createJob
  #24/7 | it can wait till morning | refuse
  date | [tomorrow](date) [before lunch](window=morning) |
  contact_name | hold on, emptying the bucket | unsure
  contact_name | [Babs Okeke](contact_name) |
  phone | [07700 900665](phone), oh and [shoes off indoors please](+note) |
  confirm | yes ta | agree

  - | I've got wasps in the loft | request

  - | Please remove my electrician's booking for the 14th, I shall be in hospital | volt.cancelJob
  jobId | It says [LW 5106](jobId) at the top of the letter |
  customer | [Mr A. Prendergast](customer) |
  reason | [Hip operation brought forward to Monday](reason) |
  confirm | If you would be so good | agree

  - | we want to eat at the [Wok](@wok) after graduation | wok.bookTable
  adults | [6](adults) grownups and [1](kids) toddler |
  day | [July 11](day), ceremony ends at 4 so [5.15](time) |
  requests | [Can you hide a cake in the fridge until 7](requests) |
  confirm | grandma's coming now so [7](adults) adults |

  - | that's me done for today, ciao | goodbye
