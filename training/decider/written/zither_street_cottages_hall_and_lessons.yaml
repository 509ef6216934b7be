businesses:
  wren:
    title: Wren's Nest Cottages
    domain: holiday cottages
    operations:
      reserveCottage:
        summary: Reserve a holiday cottage
        fields:
          startDate: "date! | Day the holiday begins"
          endDate: "date! | Day you leave"
          partySize: "integer! | How many are staying"
          leadName: "string! | Who the booking is for"
          phone: "string |"
  hall:
    title: Luthiers' Hall
    domain: hall hire
    operations:
      hireHall:
        summary: Hire the hall for a party or meeting
        fields:
          eventDate: "date! |"
          starts: "time! | When you get the hall"
          ends: "time! | When you leave it"
          attendees: "integer! | Expected number of people"
          organiser: "string! |"
          phone: "string |"
          notes: "string | Notes for the caretaker"
  reel:
    title: Reel & Turn
    domain: dance school
    operations:
      bookLesson:
        summary: Book a private dance lesson
        fields:
          day: "date! | Day of the lesson"
          time: "time! | When it starts"
          dancers: "integer! | How many are learning"
          name: "string! |"
          phone: "string |"
          notes: "string | For the teacher"
  stube:
    title: Die Stube
    domain: Austrian restaurant
    operations:
      createReservation:
        summary: Book a table
        fields:
          date: "date! |"
          time: "time! |"
          covers: "integer! | Number of diners"
          customerName: "string! |"
          phoneNumber: "string! |"
          comments: "string |"
  spoke:
    title: Spoke Song Cycles
    domain: bike hire
    operations:
      hireBikes:
        summary: Hire bicycles by the hour or day
        fields:
          pickUp: "date-time! | When you take the bikes"
          returnAt: "date-time! | When you bring them back"
          riders: "integer! | Number of riders"
          name: "string! |"
          mobile: "string |"
conversations: |
  - | We'd love a cottage from [7 June](startDate) to [14 June](endDate), [four](partySize) of us, name is [Thackeray](leadName) | wren.reserveCottage
  confirm | Oh bother, Ellie's last exam is on the 11th. Can the holiday go [back by one week](startDate)? |
  confirm | Nine GCSEs, and I feel I've sat every one | chat
  confirm | She wants to bring a friend, so [five](partySize) |
  confirm | Leave [two days sooner](endDate) |
  confirm | Nearly, but no | refuse
  change | add a phone number, [01632 960148](phone) |

  - | hall for a kids party [sat](eventDate) [2](starts) to [5](ends), [25](attendees) people, [Gemma Roake](organiser) | hall.hireHall
  confirm | he's gone and invited the entire class so [ten more](attendees) |
  confirm | magician can only do 1.30, can we have everything [an hour earlier](starts) |
  confirm | plus [an extra half hour](ends) to clear up |
  confirm | who knew turning 6 was such a big deal | chat
  confirm | [we're bringing a small bouncy castle](+note) |
  confirm | move the party to [sunday](eventDate) |

  - | Dance lesson for [my fiancé and me](dancers), [Tuesday](day) at [7pm](time), [Asha Menon](name) | reel.bookLesson
  confirm | [Thirty minutes later](time), please |
  confirm | He's got a suit fitting he never told me about. Could we switch the lesson to [Thursday](day)? |
  confirm | Wedding's in six weeks and he has two left feet | chat
  confirm | no | refuse
  change | my parents want to learn too so that's [two more](dancers) |
  confirm | Note for the teacher: [our song is a slow waltz](notes) |

  - | Table [Saturday](date) [7.45](time), [3](covers) people, [Gruber](customerName), [07700 900203](phoneNumber) | stube.createReservation
  confirm | [Quarter of an hour earlier](time) |
  confirm | [One more](covers) person |
  confirm | Move my reservation to [the day before](date) |
  confirm | No | refuse
  change | Name to [Leitner](customerName) |
  confirm | Correct | agree

  - | [2](riders) bikes [tomorrow](pickUp) [10am](pickUp), back [tomorrow](returnAt) [3pm](returnAt), [Nell Farrow](name) | spoke.hireBikes
  confirm | just saw the route is 38 miles, we're going to need [two hours more](returnAt) |
  confirm | it's meant to chuck it down. shift the bikes to [the day after](pickUp) |
  confirm | or is that worse, hang on, checking the other weather app | unsure
  confirm | set off [an hour sooner](pickUp) |
  confirm | [one more](riders) rider is joining us |
  confirm | [one of us is 6 foot 5 and needs a big frame](+note) |

  - | cottage, [fri](startDate) for [2 nights](endDate), [2](partySize) adults | wren.reserveCottage
  endDate | stick [another night](endDate) on |
  leadName | [Rafferty](leadName) |
  confirm | [a fortnight later](startDate) |
  confirm | dog sitter fell through so [we'll have our spaniel with us](+note) |
  confirm | boss has said no to the Monday, so back to [one night fewer](endDate) |

  - | I wish to hire the hall for our AGM on [17 October](eventDate), [7pm](starts) to [9pm](ends), about [40](attendees) members. [Clive Darnley](organiser) | hall.hireHall
  confirm | Our constitution requires 21 days' notice, which I had overlooked. Please put the meeting [back ten days](eventDate). |
  confirm | With fourteen motions on the agenda we had best finish [one hour later](ends). |
  confirm | Last year's went on until nearly midnight. | chat
  confirm | That is not correct. | refuse
  change | [Fifteen fewer](attendees) attending. |
  confirm | The organiser should be shown as our secretary, [Una Pettifer](organiser), on [01632 960822](phone). |

  - | salsa lesson [monday](day) [6](time), [just me](dancers), [Tobias](name) | reel.bookLesson
  confirm | push it to [the next day](day) |
  confirm | trains are only every 40 mins so i'd need it [20 minutes later](time) |
  confirm | talked my sister into it, [2](dancers) now |
  confirm | nope | refuse
  change | you haven't got my number, [07700 900667](phone) |

  - | Hi there, it's my parents' golden wedding and I'd like a table for [12](covers) on [3 August](date) at [1](time) | greet stube.createReservation
  customerName | [Annelise Kerr](customerName) |
  phoneNumber | [07700 900354](phoneNumber) |
  confirm | My brother doesn't land from Toronto until the 4th, which he's only now thought to mention. Can we reschedule lunch to [the 6th](date)? |
  confirm | He's bringing all three kids, so we're up to [15](covers) |
  confirm | Fifty years, and they met a week before she was due to emigrate | chat
  confirm | Mum flags in the afternoon so perhaps [half an hour sooner](time) |
  confirm | [Somewhere quiet would be good as Dad is quite deaf](+note) |

  - | Bike hire for [4](riders), [Saturday](pickUp) [9:00](pickUp) to [Sunday](returnAt) [17:00](returnAt), [Joost Bakker](name) | spoke.hireBikes
  confirm | Keep them [a day more](returnAt) |
  confirm | [One fewer](riders) bike |
  confirm | Our ferry was rebooked because of the storm on Thursday, so the whole hire moves [one week later](pickUp) |
  confirm | No | refuse
  change | Pick-up [two hours later](pickUp) |
  confirm | Mobile: [+31 6 5550 1873](mobile) |

  - | Is there a cottage free [23 Dec](startDate) to [28 Dec](endDate) for [8](partySize)? [Philippa Nunn](leadName), [07700 900795](phone) | wren.reserveCottage
  confirm | We may as well see the new year in. [Extend the stay by five nights](endDate) |
  confirm | My son and his wife are going to her lot this time, so [two fewer](partySize) |
  confirm | Hmm, I'm in two minds about going a day earlier | unsure
  confirm | Oh go on, we will arrive [one day before](startDate) and miss the traffic |
  confirm | Use the landline, [01632 960377](phone), the mobile's hopeless |

  - | need the hall [wednesday](eventDate) [10](starts)-[12](ends) for toddler group, [18](attendees) | hall.hireHall
  starts | can we go [half an hour earlier](starts), naps |
  organiser | [Suki Lal](organiser) |
  confirm | [the following week](eventDate), this one's half term |
  confirm | honestly none of them last, make it [30 mins shorter](ends) |
  confirm | for the caretaker: [heating on beforehand please](notes) |
  confirm | i've been up since 4.30 can you tell | chat

  - | Could [four](dancers) of us have a tango lesson on [12 February](day) at [8](time)? Under [Bianchi](name) | reel.bookLesson
  confirm | The other couple have split up, awkward, so [two less](dancers) |
  confirm | Make it [two days later](day) and it'll be Valentine's |
  confirm | We've a dinner at 8.30 that night, so bring the lesson [forward two hours](time) |
  confirm | [I've got a dodgy ankle so nothing too fast](+note) |
  confirm | That's the one | agree

  - | table for [2](covers) [tonight](date) at [8](time) pls, [Wojcik](customerName) [07700 900431](phoneNumber) | stube.createReservation
  confirm | film doesn't finish til 8.10, can u do [40 mins later](time) |
  confirm | why is every film 3 hours long now | chat
  confirm | bumped into friends, [3 more](covers) |
  confirm | wait no | refuse
  change | they'd all rather do [the next night](date) |
  confirm | and its [4](covers) total, one can't make it |

  - | I'd like [one](riders) bicycle from [Monday](pickUp) at [8.30](pickUp) until [Friday](returnAt) at [5](returnAt) | spoke.hireBikes
  returnAt | Sorry, I'll be done with it [a day earlier](returnAt) |
  name | [Ewan Gault](name) |
  confirm | Collect it [15 minutes earlier](pickUp) |
  confirm | They've moved my induction, HR had me down for the wrong intake. Reschedule the hire to start [the 16th](pickUp) |
  confirm | I haven't been on a bike in twenty years | chat

  - | holiday cottage [4 April](startDate) - [11 April](endDate), [3](partySize) people, [Ng](leadName) | wren.reserveCottage
  confirm | whole stay [3 days earlier](startDate) |
  confirm | [2 nights less](endDate) |
  confirm | no | refuse
  change | [1 more](partySize) guest |
  confirm | Sorry, I know I keep fiddling, but I've just found out school goes back on the 8th and not the 15th. Can we switch to [28 March](startDate) until [3 April](endDate)? |

  - | Hall for my 50th! [Friday 9 May](eventDate), [7](starts) till [11](ends), roughly [70](attendees) guests, [Des Whelan](organiser) | hall.hireHall
  confirm | The band do two sets of 45 and they're never on time, so let's have [one more hour](ends) |
  confirm | Half of them work Fridays it turns out. Shift the do to [the following evening](eventDate) |
  confirm | Still feel about 23 | chat
  confirm | Been through the list with the wife and it's more like [85](attendees) |
  confirm | Not just yet | refuse
  change | Get in [45 minutes sooner](starts) |
  confirm | [We'll want the kitchen unlocked for the caterers](+note) |

  - | ballroom lesson [Friday](day) [11am](time) for [2](dancers), [Mr and Mrs Ibbotson](name), [01632 960509](phone) | reel.bookLesson
  confirm | We have the gas man coming between 8 and 1. Would [three hours later](time) be possible? |
  confirm | Just a minute, my wife is saying something about next week | unsure
  confirm | She says [the Friday after](day) |
  confirm | No, sorry | refuse
  change | Our number has changed to [01632 960590](phone) |

  - | Reservation for [6](covers) at [Die Stube](@stube), [21 November](date), [19:00](time) | stube.createReservation
  time | Put that [back by half an hour](time) |
  customerName | [Dr Falk](customerName) |
  phoneNumber | [0117 496 0265](phoneNumber) |
  confirm | Our visiting speaker flies out on the 21st, I'm told, so the dinner has to be [one day earlier](date) |
  confirm | [Two additional](covers) guests |
  confirm | Comment: [invoice the department](comments) |

  - | bikes for [me and my two kids](riders), [sunday](pickUp) [1pm](pickUp) to [sunday](returnAt) [4pm](returnAt) | spoke.hireBikes
  name | [Lou Petrakis](name) |
  confirm | they'll be moaning by 3, [take an hour off](returnAt) |
  confirm | swap it to [saturday](pickUp), they're at their dad's [sunday](!pickUp) |
  confirm | swimming's at 12.30 so everything [an hour and a quarter later](pickUp) |
  confirm | [the youngest needs stabilisers](+note) |
  confirm | my weekends are just logistics now | chat

  - | I want to rent a cottage to finish my novel, [1 November](startDate) to [15 November](endDate), [only myself](partySize). [Caspian Holt](leadName) | wren.reserveCottage
  confirm | Who am I fooling, I'm on chapter 3. Give me [another week](endDate) |
  confirm | It was due to the publisher eight months ago | chat
  confirm | Postpone the stay [by two days](startDate) |
  confirm | Book it in my real name, [Colin Holt](leadName) |
  confirm | Alas no | refuse
  change | I should be gone by [the 20th](endDate) |

  - | Hall hire [6 March](eventDate), [9am](starts) to [4pm](ends), first aid course for [16](attendees), [Redfern Training](organiser), [0121 496 0644](phone) | hall.hireHall
  confirm | End [90 minutes earlier](ends). |
  confirm | [Four extra](attendees) delegates. |
  confirm | Reschedule to [13 March](eventDate). |
  confirm | Our trainer is coming up from Exeter and can't make it before 9.45, so please slide the day's booking [one hour later](starts). |
  confirm | Confirmed. | agree

  - | can my son have a street dance lesson [weds](day) at [4.30](time), [1](dancers) child, [Reuben Achterberg](name) | reel.bookLesson
  day | sorry no he has cubs, [a day earlier](day) | refuse
  confirm | his two mates want to do it with him so that'd be [three](dancers) kids |
  confirm | [an hour later](time) so i can feed them first |
  confirm | he's 9 and watched one video, now it's his career | chat
  confirm | contact is [07700 900918](phone) |

  - | Sunday lunch for [five](covers), [this Sunday](date) at [12.30](time), [Moffat](customerName), [07700 900072](phoneNumber) | stube.createReservation
  confirm | Gran's been kept in for another two nights, so we'd better leave the meal till [a week later](date) |
  confirm | [An hour on](time) from that would suit better |
  confirm | [the numbers](covers=?) have changed as well |
  change | we're [one short](covers) |
  confirm | [She'll need a chair with arms](+note) |
  confirm | I'll just run it past my sister | unsure

  - | Stag do, [10](riders) bikes, [14 Sept](pickUp) [11](pickUp) until [14 Sept](returnAt) [6pm](returnAt), [Hamish Orr](name) [07700 900289](mobile) | spoke.hireBikes
  confirm | being realistic nobody's getting up after the Friday night. start [2 hours later](pickUp) |
  confirm | [three fewer](riders), they've chosen golf |
  confirm | brewery tour's at 5 so we'll bring them back [an hour and a half early](returnAt) |
  confirm | nah mate | refuse
  change | groom's double booked himself, it's all [the weekend before](pickUp) |
  confirm | ring the best man not me, [07700 900840](mobile) |

  - | Cottage for [6](partySize) walkers, [Monday](startDate) to [Thursday](endDate) | wren.reserveCottage
  startDate | Make the trip [one day later](startDate) |
  leadName | [Bridie Calloway](leadName) |
  confirm | We'd like to fit in a third peak, so could we have [an extra night](endDate)? |
  confirm | Geoff's had his knee op brought forward to the 2nd, which leaves [five](partySize) |
  confirm | He did the Pennine Way in sixteen days once | chat
  confirm | [We'll need somewhere to dry boots](+note) |

  - | hire the hall for a jumble sale, [the 19th](eventDate), [8](starts) until [1](ends) | hall.hireHall
  ends | better say [two hours longer](ends) |
  attendees | maybe [60](attendees) |
  organiser | [Pat Simcox](organiser) |
  confirm | The church fete's the same day, would you believe. Move ours [a week earlier](eventDate) and we'll beat them to it |
  confirm | that should get us [another twenty](attendees) through the door |
  confirm | we made £412 last spring | chat

  - | Private dance class, [3](dancers) people, [26 June](day), [18:15](time), [Yelena Sorokina](name) | reel.bookLesson
  confirm | Change it to [3 July](day) |
  confirm | [45 minutes earlier](time) |
  confirm | Something is wrong | refuse
  change | [One less](dancers) dancer |
  confirm | I am very sorry, they changed my shifts again, now I work 4 days and rest 4. Please move my lesson [three days later](day) |

  - | could you fit [7](covers) in for dinner on [thursday](date) around [6](time) | stube.createReservation
  date | oh hang on payday's not til the 28th, make it [two weeks later](date) |
  customerName | [Shay Donnelly](customerName) |
  phoneNumber | [07700 900536](phoneNumber) |
  confirm | shift the table to [7.30](time) |
  confirm | could be one more could be two, nobody answers their phone | unsure
  confirm | ok heard back, [nine](covers) altogether |

  - | Hello, [two](riders) bicycles please from [5 August](pickUp) at [9](pickUp) to [8 August](returnAt) at [noon](returnAt), for [Marguerite Roux](name) | greet spoke.hireBikes
  confirm | We have decided to go as far as the coast, so [two extra days](returnAt) |
  confirm | Our hotel serves breakfast only from 8.30. May we fetch them [half an hour later](pickUp)? |
  confirm | Bring that hire [forward one day](pickUp) |
  confirm | [We would like panniers on both](+note) |
  confirm | Very good, thank you | agree thank

  - | book cottage [10 Feb](startDate) to [13 Feb](endDate) [2](partySize) ppl [Kavanagh](leadName) [07700 900153](phone) | wren.reserveCottage
  confirm | same nights [the following week](startDate) |
  confirm | checkout [the day after](endDate) |
  confirm | typo in the number, its [07700 900135](phone) |
  confirm | not right | refuse
  change | her sister n husband are coming now, put [2 more](partySize) on |
  confirm | so much for a romantic 3 days away | chat

  - | We need the hall for a wake on [Tuesday](eventDate), [1pm](starts) to [4pm](ends), around [50](attendees). [Aoife Brannigan](organiser) | hall.hireHall
  confirm | The crematorium could only offer us 1.30 in the end, so I'll need to move our booking [two hours later](starts) |
  confirm | I'm sorry, the undertaker has just phoned and it's all to be [the next day](eventDate) |
  confirm | He taught at the school for 31 years | chat
  confirm | A lot of old pupils have been in touch, so allow for [thirty more](attendees) |
  confirm | Could we stay on [an hour past that](ends) |
  confirm | My cousin will deal with it from here, she's on [07700 900624](phone) |

  - | swing dance lesson [sat](day) [2](time) for [2](dancers) | reel.bookLesson
  time | [ten mins later](time)? parking |
  name | [Fitz](name) |
  confirm | reschedule, [sun](day) not [sat](!day) | refuse
  confirm | it's a present so put her name on it, [Marnie Goodall](name) |
  confirm | argh she's just told me she's in Bristol til the 20th. bump it [back a fortnight](day) |

  - | Table for [4](covers), [8 January](date), [8.30pm](time), [Osei](customerName), [07700 900467](phoneNumber) | stube.createReservation
  confirm | We've got the little ones with us now and they're in bed by 8, so [three hours earlier](time) |
  confirm | that makes us [six](covers) by the way |
  confirm | Switch my table booking to [the 10th](date) |
  confirm | No, not finished | refuse
  change | [no pork for any of us](+note) |
  confirm | See you sooner or later then, ha | chat

  - | bike [today](pickUp) [2pm](pickUp) till [today](returnAt) [5](returnAt), [1](riders) rider, [Zed Malik](name) | spoke.hireBikes
  confirm | [1 hr longer](returnAt) |
  confirm | missed the 1.15 train, can you push it [back 30 mins](pickUp) |
  confirm | next one's cancelled too lol. move the whole thing to [tomorrow](pickUp) |
  confirm | hold on seeing if my mate's free | unsure
  confirm | he is, [one more](riders) |

  - | Good morning. A cottage for [my husband and myself](partySize), please, [16 September](startDate) for [a week](endDate). [Winifred Ashby](leadName) | greet wren.reserveCottage
  confirm | We have our flu jabs on the 17th, I find. Might the whole holiday be put off until [the week after](startDate)? |
  confirm | He frets about the tomatoes, so we shall come home [a day early](endDate) |
  confirm | No, I'm afraid not | refuse
  change | He now says the neighbour will water them. [Two nights longer](endDate), please |
  confirm | [We can't manage steep stairs](+note) |

  - | Hall, [Thursday](eventDate), [6.30](starts)-[8.30](ends), yoga for [20](attendees), [Indira Bose](organiser) | hall.hireHall
  confirm | [Five less](attendees) |
  confirm | Start [15 mins later](starts) |
  confirm | I'm on a retreat from the 3rd and won't be back in time, so could that hire be [two weeks after](eventDate) |
  confirm | [The end time](ends=?) isn't what I want | refuse
  change | [Extend by a quarter of an hour](ends) |
  confirm | Yes, that's it | agree
