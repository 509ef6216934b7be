title: Perch Rooms and Desks
things:
  Room: 'id; name; floor:integer; seats:integer; has_screen:boolean; step_free:boolean; status(open,out_of_service); notes'
  Desk: 'code; zone; floor:integer; standing:boolean; monitors:integer'
  Person: 'username; name; email:email; team'
  Meeting: 'id; ref:integer; title; room:Room; starts_at:date-time; ends_at:date-time; organiser:Person; attendees:Person[]; catering(none,coffee,lunch); private:boolean; notes'
  DeskBooking: 'id; desk:Desk; day:date; slot(morning,afternoon,all_day); person:Person; checked_in:boolean'
  Fault: 'id:integer; summary; room:Room; urgency(low,normal,high); status(open,fixed)'
routes: |
  GET /rooms | read_rooms_rooms_get | Read Rooms | floor:integer; min_seats:integer; has_screen:boolean; free_at:date-time "Only rooms that are free then"; skip:integer; limit:integer | data:Room[]
  POST /rooms | create_room_rooms_post | Create Room | name!; floor:integer; seats:integer; has_screen:boolean | Room
  GET /rooms/{room_id} | read_room_rooms__room_id__get | Read Room | - | Room
  PATCH /rooms/{room_id} | update_room_rooms__room_id__patch | Update Room | name; seats:integer; has_screen:boolean; step_free:boolean; status(open,out_of_service); notes | Room
  DELETE /rooms/{room_id} | delete_room_rooms__room_id__delete | Delete Room | - | -
  GET /mtgs | read_meetings_mtgs_get | Read Meetings | q; room_id; day:date; organiser "Username"; skip:integer; limit:integer | data:Meeting[]
  POST /mtgs | create_meeting_mtgs_post | Create Meeting | room_id!; starts_at:date-time!; ends_at:date-time; title; attendees[] "Usernames"; catering(none,coffee,lunch); private:boolean; notes | Meeting
  GET /mtgs/{mtg_id} | read_meeting_mtgs__mtg_id__get | Read Meeting | - | Meeting
  PATCH /mtgs/{mtg_id} | update_meeting_mtgs__mtg_id__patch | Update Meeting | room_id; starts_at:date-time; ends_at:date-time; title; attendees[] "Usernames"; catering(none,coffee,lunch); private:boolean; notes | Meeting
  DELETE /mtgs/{mtg_id} | delete_meeting_mtgs__mtg_id__delete | Delete Meeting | - | -
  GET /desks | read_desks_desks_get | Read Desks | floor:integer; zone; standing:boolean; free_on:date | data:Desk[]
  GET /desks/{code} | read_desk_desks__code__get | Read Desk | - | Desk
  PUT /desks/{code}/favourite | favourite_desk_desks__code__favourite_put | Favourite Desk | - | -
  DELETE /desks/{code}/favourite | unfavourite_desk_desks__code__favourite_delete | Unfavourite Desk | - | -
  GET /desk-bookings | read_desk_bookings_desk_bookings_get | Read Desk Bookings | day:date; person "Username"; desk_code | data:DeskBooking[]
  POST /desk-bookings | book_desk_desk_bookings_post | Book Desk | desk_code!; day:date!; slot(morning,afternoon,all_day); person "Username, when booking for someone else" | DeskBooking
  PATCH /desk-bookings/{booking_id} | update_desk_booking_desk_bookings__booking_id__patch | Update Desk Booking | desk_code; day:date; slot(morning,afternoon,all_day) | DeskBooking
  DELETE /desk-bookings/{booking_id} | cancel_desk_booking_desk_bookings__booking_id__delete | Cancel Desk Booking | - | -
  POST /desk-bookings/{booking_id}/check-in | check_in_desk_bookings__booking_id__check_in_post | Check In | - | DeskBooking
  GET /users/me/mtgs | read_my_meetings_users_me_mtgs_get | Read My Meetings | day:date | data:Meeting[]
  GET /users/me/desk-bookings | read_my_desks_users_me_desk_bookings_get | Read My Desk Bookings | - | data:DeskBooking[]
  GET /faults | read_faults_faults_get | Read Faults | room_id; status(open,fixed) | data:Fault[]
  POST /faults | report_fault_faults_post | Report Fault | summary!; room_id; urgency(low,normal,high) | Fault
  PATCH /faults/{fault_id:integer} | update_fault_faults__fault_id__patch | Update Fault | summary; urgency(low,normal,high); status(open,fixed) | Fault
conversations: |
  - | anywhere free [tomorrow](free_at) at [2](free_at) that fits [8](min_seats)? | api.read_rooms_rooms_get
  done | grab the [first](room_id) one for [tomorrow](starts_at) at [2](starts_at) then | api.create_meeting_mtgs_post
  done | add [Meera](attendees) and [Jonno](attendees) to [it](mtg_id) | api.update_meeting_mtgs__mtg_id__patch

  - | can i have the [Fishbowl](room_id) [thursday](starts_at) [10](starts_at) till [11.30](ends_at) for [Budget review](title) | api.create_meeting_mtgs_post
  confirm | oh and [coffee](catering=coffee) would be lovely |

  - | I need a room | api.create_meeting_mtgs_post
  room_id | the [big one by the kitchen](room_id) |
  starts_at | [Monday](starts_at), [9:15](starts_at) |
  confirm | make that [9:45](starts_at), school run |

  - | im coming in [wednesday](day), save me [3.14](desk_code) | api.book_desk_desk_bookings_post
  done | [morning](slot=morning) only actually | api.update_desk_booking_desk_bookings__booking_id__patch

  - | what meetings have I got [today](day) | api.read_my_meetings_users_me_mtgs_get
  done | where's the [second](mtg_id) one | api.read_meeting_mtgs__mtg_id__get
  done | shift [it](mtg_id) to [Juniper](room_id) | api.update_meeting_mtgs__mtg_id__patch

  - | the [supplier pitch](mtg_id) is off, they pulled out | api.delete_meeting_mtgs__mtg_id__delete

  - | [cancel the lunch](catering=none) for the [board prep](mtg_id) meeting, we still need the room | api.update_meeting_mtgs__mtg_id__patch

  - | kid's sick so I'm working from home, give up my [Tuesday](booking_id) desk | api.cancel_desk_booking_desk_bookings__booking_id__delete

  - | how many does [Orchard](room_id) seat | api.read_room_rooms__room_id__get
  done | is there a tv in [there](room_id) | api.read_room_rooms__room_id__get
  done | and who has [it](room_id) on [friday](day) | api.read_meetings_mtgs_get

  - | any [standing](standing=true) desks left on floor [2](floor) for [the 14th](free_on) | api.read_desks_desks_get
  done | how many screens on the [last](code) one | api.read_desk_desks__code__get
  done | ok I'll take [it](desk_code) for [the 14th](day) | api.book_desk_desk_bookings_post

  - | can I get a parking spot for thursday | request

  - | [projector keeps cutting out](summary) in [Atlas](room_id), [pretty urgent](urgency=high) as clients are in at 3 | api.report_fault_faults_post

  - | where's [Gwen Tasker](person) sitting [today](day) | api.read_desk_bookings_desk_bookings_get

  - | Hello, please is it possible to reserve the table [B7](desk_code) for my colleague [Andrzej](person) on [3 June](day)? | greet api.book_desk_desk_bookings_post

  - | we're overrunning, keep the [design crit](mtg_id) going until [4:30](ends_at) | api.update_meeting_mtgs__mtg_id__patch

  - | [Lucian](!attendees) can't make the [Q3 planning](mtg_id) session, take him off | api.update_meeting_mtgs__mtg_id__patch

  - | which days have i got a desk | api.read_my_desks_users_me_desk_bookings_get
  done | I'm here now, check me in to the [first](booking_id) | api.check_in_desk_bookings__booking_id__check_in_post || and drop the [friday](booking_id) one | api.cancel_desk_booking_desk_bookings__booking_id__delete

  - | Create a room named [Lantern](name) on floor [4](floor) with [6](seats) seats | api.create_room_rooms_post
  done | [it](room_id) has [no screen](has_screen=false) btw | api.update_room_rooms__room_id__patch

  - | painters are in [The Snug](room_id) so [nobody should book it](status=out_of_service) | api.update_room_rooms__room_id__patch

  - | [Cubby 2](room_id) got knocked through into the kitchen, it doesn't exist anymore | api.delete_room_rooms__room_id__delete

  - | need to change booking #[5120](mtg_id) | api.update_meeting_mtgs__mtg_id__patch
  change | start at [noon](starts_at) and [keep it private](private=true) |

  - | happy friday!! | greet chat

  - | whats [still broken](status=open) in [Boardroom](room_id) | api.read_faults_faults_get
  done | the [wobbly table](fault_id) has been [sorted](status=fixed) | api.update_fault_faults__fault_id__patch

  - | something's broken, who do I tell | api.report_fault_faults_post
  summary | [the blind by the window won't go down](summary) |
  confirm | it's in [Kestrel](room_id), [no rush](urgency=low) |

  - | i love [W-22](code), remember it as a favorite | api.favourite_desk_desks__code__favourite_put

  - | desk [1.03](code) is right under the aircon, off my favourites it goes | api.unfavourite_desk_desks__code__favourite_delete

  - | order pizza for the team tonight | request

  - | who's coming to the [onboarding workshop](mtg_id) | api.read_meeting_mtgs__mtg_id__get
  done | put [me](attendees) down too | api.update_meeting_mtgs__mtg_id__patch
  done | also who's in the office [monday](day) | api.read_desk_bookings_desk_bookings_get

  - | book a hot desk | api.book_desk_desk_bookings_post
  desk_code | dunno, I never remember the numbers | unsure
  desk_code | what's free in the [quiet](zone) zone [tomorrow](free_on)? | api.read_desks_desks_get

  - | Book [Maple](room_id) on [Oct 9](starts_at) at [1pm](starts_at), title "[Desk move planning](title)", invite [tbrandt](attendees) | api.create_meeting_mtgs_post
  confirm | and [Oyelaran](attendees) | add

  - | find the meeting with [retro](q) in the title | api.read_meetings_mtgs_get
  done | rename [that](mtg_id) to [Sprint 40 wash-up](title) | api.update_meeting_mtgs__mtg_id__patch || and wipe the [notes](notes=null) | api.update_meeting_mtgs__mtg_id__patch

  - | cancel a room booking | api.delete_meeting_mtgs__mtg_id__delete
  mtg_id | [Interview: senior analyst, round 2](mtg_id) |

  - | swap my [thursday](booking_id) desk to [C12](desk_code), want to be near the team | api.update_desk_booking_desk_bookings__booking_id__patch

  - | rooms on the [3rd](floor) floor [with a screen](has_screen=true) | api.read_rooms_rooms_get
  done | is [Tern](room_id) wheelchair accessible | api.read_room_rooms__room_id__get

  - | what do you actually do | ask_abilities

  - | got to find a different [time](starts_at=?) for my [1:1 with Farah](mtg_id) | api.update_meeting_mtgs__mtg_id__patch
  starts_at | wait what else have i got on [wednesday](day) | api.read_my_meetings_users_me_mtgs_get

  - | put me on [A4](desk_code) [tmrw](day) [after lunch](slot=afternoon) | api.book_desk_desk_bookings_post || and get [Booth 1](room_id) [tmrw](starts_at) at [4](starts_at) for a call | api.create_meeting_mtgs_post

  - | what has [Delphine](organiser) booked for [next tuesday](day) | api.read_meetings_mtgs_get
  done | what time does the [training](mtg_id) finish | api.read_meeting_mtgs__mtg_id__get

  - | turn the heating up in the boardroom its freezing | request

  - | add a note to the [all hands](mtg_id) saying [chairs in rows please, no tables](notes) | api.update_meeting_mtgs__mtg_id__patch

  - | details for [Harbour](room_id) room are out of date | api.update_room_rooms__room_id__patch
  change | it holds [12](seats) now |

  - | does [D9](code) go up and down | api.read_desk_desks__code__get
  done | has anyone got [it](desk_code) on [the 21st](day) | api.read_desk_bookings_desk_bookings_get

  - | bump fault [63](fault_id) to [high](urgency=high), it's dripping on the sockets now | api.update_fault_faults__fault_id__patch

  - | we finished early so we don't need the room for [vendor demo](mtg_id) after all | api.delete_meeting_mtgs__mtg_id__delete || thanks! what's free at [5](free_at) | thank api.read_rooms_rooms_get

  - | need somewhere to sit on [friday](day) | api.book_desk_desk_bookings_post
  desk_code | number [27](desk_code) |
  confirm | sorry not [friday](!day), [thursday](day) | refuse

  - | book me two days of annual leave | request

  - | change my desk booking | api.update_desk_booking_desk_bookings__booking_id__patch
  booking_id | the one on [the 8th](booking_id) |
  change | I'll stay [the whole day](slot=all_day) |

  - | List all the rooms | api.read_rooms_rooms_get
  done | [Meeting Room 5](room_id) is called [Puffin](name) these days | api.update_room_rooms__room_id__patch
  done | report that [the whiteboard pens are all dead](summary) in [there](room_id) | api.report_fault_faults_post

  - | is there food at the [partner summit](mtg_id)? | api.read_meeting_mtgs__mtg_id__get
  done | lets do [sandwiches](catering=lunch) | api.update_meeting_mtgs__mtg_id__patch

  - | Y'all got [Longhorn](room_id) open? Put us in [Friday](starts_at) at [8am](starts_at), it's an HR thing so [hide the details](private=true) | api.create_meeting_mtgs_post

  - | brilliant, ta | thank

  - | we've turned the old store cupboard into a phone room, can it go on the system | api.create_room_rooms_post
  name | [The Cupboard](name), obviously |
  confirm | seats [1](seats), floor [0](floor) |

  - | just arrived, i'm at my [F2](booking_id) desk so don't release it | api.check_in_desk_bookings__booking_id__check_in_post

  - | report a problem with a room | api.report_fault_faults_post
  summary | never mind, first show me whats been reported for [Skylight](room_id) | cancel api.read_faults_faults_get

  - | sign in my visitor at reception, she's here at 11 | request

  - | what's on in [the-loft](room_id) [today](day) | api.read_meetings_mtgs_get
  done | scrap the [yoga](mtg_id) one, teacher's ill | api.delete_meeting_mtgs__mtg_id__delete

  - | [Cedar](room_id) is [back in use](status=open) | api.update_room_rooms__room_id__patch || and mark the [leaking ceiling](fault_id) as [done](status=fixed) | api.update_fault_faults__fault_id__patch

  - | which floor is [Pod C](room_id) on, i'm lost | api.read_room_rooms__room_id__get

  - | Create a meeting titled [Cancel culture book club](title) in the [Library](room_id) room on [12 November](starts_at) at [17:30](starts_at) | api.create_meeting_mtgs_post

  - | show me the desks in [Marketing Corner](zone) | api.read_desks_desks_get
  done | book the [third](desk_code) for [Ayumi](person) on [monday](day), it's her first day | api.book_desk_desk_bookings_post

  - | when does booking [4477](mtg_id) start | api.read_meeting_mtgs__mtg_id__get

  - | whos got [Heron](room_id) [this afternoon](day), they've left their stuff everywhere | api.read_meetings_mtgs_get

  - | the [pricing workshop](mtg_id) is now [Wednesday](starts_at) at [3](starts_at) | api.update_meeting_mtgs__mtg_id__patch
  confirm | and [Signe](attendees) is joining |

  - | we are [14](min_seats) persons, which room is enough big? | api.read_rooms_rooms_get
  done | tell me more about the [second](room_id) | api.read_room_rooms__room_id__get
  done | remove the [note](notes=null) on [it](room_id), that key code is ancient | api.update_room_rooms__room_id__patch

  - | am i booked in anywhere to sit next week | api.read_my_desks_users_me_desk_bookings_get
  done | move [monday](booking_id)'s to [tuesday](day) | api.update_desk_booking_desk_bookings__booking_id__patch

  - | trains are on strike, won't be needing [G15](booking_id) | api.cancel_desk_booking_desk_bookings__booking_id__delete

  - | what zone is desk [5.21](code) in | api.read_desk_desks__code__get

  - | nab [Pod A](room_id) for me at [11](starts_at) [today](starts_at) | api.create_meeting_mtgs_post
  ends_at | should be done by [11:20](ends_at) |

  - | please move the [payroll catch-up](mtg_id) to a different [room](room_id=?) | api.update_meeting_mtgs__mtg_id__patch
  room_id | [Birch](room_id) if poss |

  - | Are there any [outstanding](status=open) maintenance issues? | api.read_faults_faults_get
  done | the [squeaky door](fault_id) one [can wait](urgency=low) | api.update_fault_faults__fault_id__patch

  - | [Aquarium](room_id) [has a telly now](has_screen=true) and the ramp's in so its [step free](step_free=true) | api.update_room_rooms__room_id__patch

  - | where am i meant to be [tomorrow](day) | api.read_my_meetings_users_me_mtgs_get

  - | delete booking #[6031](mtg_id), double booked myself | api.delete_meeting_mtgs__mtg_id__delete

  - | who organised the [fire safety briefing](mtg_id) | api.read_meeting_mtgs__mtg_id__get

  - | [HDMI cable has gone walkabout](summary), [Quayside](room_id) room | api.report_fault_faults_post

  - | set up a video call link for the client | request

  - | [Rosalind](attendees) should be at the [hiring sync](mtg_id) rather than [Piet](!attendees) | api.update_meeting_mtgs__mtg_id__patch

  - | free seats on [2](floor) [today](free_on)? | api.read_desks_desks_get

  - | the [dripping AC](fault_id) is at it again, that report needs [reopening](status=open) | api.update_fault_faults__fault_id__patch
