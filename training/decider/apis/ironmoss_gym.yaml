title: Ironmoss Gym Memberships
things:
  Club: 'id:integer; name; address; phone; open_all_night:boolean'
  Plan: 'id:integer; name; monthly_price:number; joining_fee:number; guest_passes:integer; minimum_months:integer; includes_pool:boolean; on_sale:boolean; description'
  Trainer: 'id:integer; name; email:email; phone; club:Club; hourly_rate:number; specialities[]; taking_clients:boolean'
  Member: 'id:integer; card_number; name; email:email; phone; plan:Plan; club:Club; trainer:Trainer; status(active,frozen,cancelled); locker:integer; discount_percent:integer; auto_renew:boolean; newsletter:boolean; renewal_date:date; emergency_contact; medical_note; tags[]'
  Class: 'id:integer; name; club:Club; trainer:Trainer; weekday(monday,tuesday,wednesday,thursday,friday,saturday,sunday); start_time:time; capacity:integer; room; members_only:boolean; equipment[]; note'
  ClassPass: 'id:integer; code; member:Member; credits:integer; expires:date'
  Payment: 'id:integer; member:Member; amount:number; method(card,cash,direct_debit); status(paid,failed,refunded); paid_on:date'
  Visit: 'id:integer; member:Member; club:Club; at:date-time'
routes: |
  GET /v1/members | MembersController_findAll | List members | search "Name, email or card number"; plan:integer; club:integer; trainer:integer; status(active,frozen,cancelled); tag; page:integer | data:Member[]
  POST /v1/members | MembersController_create | Register a member | name!; plan:integer!; email:email; phone; club:integer; trainer:integer; discount_percent:integer; newsletter:boolean; emergency_contact; medical_note; tags[] | data:Member
  GET /v1/members/{id:integer} | MembersController_findOne | Get a member | - | data:Member
  PATCH /v1/members/{id:integer} | MembersController_update | Update a member | name; email:email; phone; plan:integer; club:integer; trainer:integer; status(active,frozen,cancelled); card_number; locker:integer; discount_percent:integer; auto_renew:boolean; newsletter:boolean; renewal_date:date; emergency_contact; medical_note; tags[] | data:Member
  DELETE /v1/members/{id:integer} | MembersController_remove | Delete a member | - | -
  GET /v1/members/{memberId:integer}/visits | VisitsController_findForMember | List a member's visits | from:date | data:Visit[]
  POST /v1/members/{memberId:integer}/visits | VisitsController_checkIn | Check a member in | club:integer | data:Visit
  GET /v1/members/{memberId:integer}/classes | MembersController_findClasses | List a member's classes | - | data:Class[]
  GET /v1/clubs | ClubsController_findAll | List clubs | - | data:Club[]
  GET /v1/clubs/{id:integer} | ClubsController_findOne | Get a club | - | data:Club
  PATCH /v1/clubs/{id:integer} | ClubsController_update | Update a club | name; address; phone; open_all_night:boolean | data:Club
  GET /v1/clubs/{clubId:integer}/visits | VisitsController_findForClub | List a club's visits | date:date | data:Visit[]
  GET /v1/plans | PlansController_findAll | List membership plans | on_sale:boolean | data:Plan[]
  POST /v1/plans | PlansController_create | Create a plan | name!; monthly_price:number!; joining_fee:number; guest_passes:integer; minimum_months:integer; includes_pool:boolean; description | data:Plan
  GET /v1/plans/{id:integer} | PlansController_findOne | Get a plan | - | data:Plan
  PATCH /v1/plans/{id:integer} | PlansController_update | Update a plan | name; monthly_price:number; joining_fee:number; guest_passes:integer; minimum_months:integer; includes_pool:boolean; on_sale:boolean; description | data:Plan
  DELETE /v1/plans/{id:integer} | PlansController_remove | Delete a plan | - | -
  GET /v1/trainers | TrainersController_findAll | List trainers | club:integer; speciality; taking_clients:boolean | data:Trainer[]
  POST /v1/trainers | TrainersController_create | Add a trainer | name!; email:email; phone; club:integer; hourly_rate:number; specialities[] | data:Trainer
  GET /v1/trainers/{id:integer} | TrainersController_findOne | Get a trainer | - | data:Trainer
  PATCH /v1/trainers/{id:integer} | TrainersController_update | Update a trainer | name; email:email; phone; club:integer; hourly_rate:number; specialities[]; taking_clients:boolean | data:Trainer
  DELETE /v1/trainers/{id:integer} | TrainersController_remove | Delete a trainer | - | -
  GET /v1/classes | ClassesController_findAll | List classes | search; club:integer; trainer:integer; weekday(monday,tuesday,wednesday,thursday,friday,saturday,sunday) | data:Class[]
  POST /v1/classes | ClassesController_create | Create a class | name!; weekday!(monday,tuesday,wednesday,thursday,friday,saturday,sunday); start_time:time!; club:integer; trainer:integer; capacity:integer; room; members_only:boolean; equipment[]; note | data:Class
  GET /v1/classes/{id:integer} | ClassesController_findOne | Get a class | - | data:Class
  PATCH /v1/classes/{id:integer} | ClassesController_update | Update a class | name; weekday(monday,tuesday,wednesday,thursday,friday,saturday,sunday); start_time:time; club:integer; trainer:integer; capacity:integer; room; members_only:boolean; equipment[]; note | data:Class
  DELETE /v1/classes/{id:integer} | ClassesController_remove | Delete a class | - | -
  GET /v1/classes/{classId:integer}/members | EnrolmentsController_findAll | List the members enrolled in a class | - | data:Member[]
  PUT /v1/classes/{classId:integer}/members/{memberId:integer} | EnrolmentsController_add | Enrol a member in a class | - | -
  DELETE /v1/classes/{classId:integer}/members/{memberId:integer} | EnrolmentsController_remove | Remove a member from a class | - | -
  GET /v1/class-passes | ClassPassesController_findAll | List class passes | member:integer | data:ClassPass[]
  POST /v1/class-passes | ClassPassesController_create | Issue a class pass | member:integer!; credits:integer!; expires:date | data:ClassPass
  GET /v1/class-passes/{id:integer} | ClassPassesController_findOne | Get a class pass | - | data:ClassPass
  PATCH /v1/class-passes/{id:integer} | ClassPassesController_update | Update a class pass | member:integer; credits:integer; expires:date | data:ClassPass
  DELETE /v1/class-passes/{id:integer} | ClassPassesController_remove | Delete a class pass | - | -
  GET /v1/payments | PaymentsController_findAll | List payments | member:integer; status(paid,failed,refunded); from:date; page:integer | data:Payment[]
  POST /v1/payments | PaymentsController_create | Record a payment | member:integer!; amount:number!; method(card,cash,direct_debit); paid_on:date | data:Payment
  GET /v1/payments/{id:integer} | PaymentsController_findOne | Get a payment | - | data:Payment
  POST /v1/payments/{id:integer}/refund | PaymentsController_refund | Refund a payment | reason | data:Payment
  GET /v1/me | MeController_profile | Get the signed-in trainer | - | data:Trainer
  GET /v1/me/classes | MeController_classes | List my classes | weekday(monday,tuesday,wednesday,thursday,friday,saturday,sunday) | data:Class[]
  GET /v1/me/clients | MeController_clients | List the members I train | - | data:Member[]
conversations: |
  - | Change [Odalys Verne](id)'s plan to [Off-Peak](plan) | api.MembersController_update
  done | when is [her](id) renewal date? | api.MembersController_findOne

  - | Change the price of the [Off-Peak](id) plan to [24.50](monthly_price) | api.PlansController_update
  done | who is on [that](plan) plan? | api.MembersController_findAll

  - | Who is in the [Sunrise Spin](classId) class? | api.EnrolmentsController_findAll
  done | take [Bertil](memberId) out of [it](classId) | api.EnrolmentsController_remove
  done | and put [Nkechi Adaro](memberId) in instead | api.EnrolmentsController_add

  - | Sign up a new member called [Fintan Rourke](name) on the [Student](plan) plan | api.MembersController_create
  confirm | his email is [fintan.r@postbox.example](email) |
  confirm | yep | agree
  done | give [him](id) locker [58](locker) | api.MembersController_update

  - | What's [Hamid Sarraf](id)'s phone number? | api.MembersController_findOne

  - | What is trainer [Lotte](id)'s hourly rate? | api.TrainersController_findOne
  done | put [it](id) up to [42](hourly_rate) | api.TrainersController_update

  - | [Freeze](status=frozen) [Marguerite Ashby](id)'s membership, she's away for two months | api.MembersController_update

  - | Delete the member [Colm Devereux](id), he's asked us to erase his details | api.MembersController_remove

  - | [Cancel](status=cancelled) the membership of [Yusuf Karabel](id) | api.MembersController_update
  done | remove [his](id) [locker](locker=null) too | api.MembersController_update

  - | Write a six week training programme for Hamid | request

  - | which classes do I teach on [Thursday](weekday=thursday) | api.MeController_classes
  done | who's booked on the [first](classId) one | api.EnrolmentsController_findAll

  - | Which classes does [Dario](trainer) teach? | api.ClassesController_findAll
  done | change the trainer of the [boxing](id) one to [me](trainer) | api.ClassesController_update

  - | What classes is [Ingrid Solheim](memberId) signed up for? | api.MembersController_findClasses
  done | drop [her](memberId) from the [second](classId) one | api.EnrolmentsController_remove

  - | Take the [corporate](!tags) tag off [Pavel Drozd](id) | api.MembersController_update

  - | Add the tag [early bird](tags) to member [2041](id) | api.MembersController_update
  done | list everyone tagged [early bird](tag) | api.MembersController_findAll

  - | Rename the class [stretch](id) to [unwind](name) | api.ClassesController_update

  - | rename the [basic](id) plan to [starter](name) | api.PlansController_update || and set [its](id) joining fee to [0](joining_fee) | api.PlansController_update

  - | Update member [1187](id): turn [auto renew off](auto_renew=false) | api.MembersController_update

  - | Add a medical note for [Rosalind Pike](id): [recovering from knee surgery, no spin class until May](medical_note) | api.MembersController_update

  - | Remove the [medical note](medical_note=null) from [Tam Okoro](id)'s record | api.MembersController_update

  - | The treadmill by the window is broken, get it repaired | request

  - | Check in [Leopold Marsh](memberId) | api.VisitsController_checkIn
  done | how often has [he](memberId) been in since [1 March](from)? | api.VisitsController_findForMember

  - | Who visited the [Canal Street](clubId) club [yesterday](date)? | api.VisitsController_findForClub

  - | Issue a class pass with [10](credits) credits to [Wren Halloway](member) | api.ClassPassesController_create
  done | make [it](id) expire on [31 August](expires) | api.ClassPassesController_update

  - | Delete class pass [CP-3302](id) | api.ClassPassesController_remove

  - | Delete the [Aqua Fit](id) class | api.ClassesController_remove

  - | How many credits are left on class pass [CP-2918](id)? | api.ClassPassesController_findOne
  done | set them to [zero](credits) | api.ClassPassesController_update

  - | I'd like to register a new member | api.MembersController_create
  name | [Anouk Terpstra](name) |
  plan | hold on, what plans have we got? | api.PlansController_findAll

  - | Show me all the membership plans | api.PlansController_findAll
  done | does the [family](id) one include the pool? | api.PlansController_findOne
  done | it should, make [it](id) [include the pool](includes_pool=true) | api.PlansController_update

  - | Create a plan named [Weekend Only](name) at [19](monthly_price) a month | api.PlansController_create
  confirm | with a minimum term of [3](minimum_months) months |

  - | [Stop selling](on_sale=false) the [Founders](id) plan | api.PlansController_update

  - | Delete the [Summer Trial](id) plan, nobody is on it | api.PlansController_remove

  - | hi there, what sort of things can you do | greet ask_abilities

  - | Record a [cash](method=cash) payment of [£35](amount) from [Gethin Probert](member) | api.PaymentsController_create
  done | show all of [his](member) payments | api.PaymentsController_findAll
  done | refund the [last](id) one, reason: [charged twice](reason) | api.PaymentsController_refund

  - | Which payments have [failed](status=failed) since [the 1st](from)? | api.PaymentsController_findAll

  - | Text everyone whose payment failed and ask for a new card | request

  - | Set [Sunniva Lie](id)'s trainer to [Dario](trainer) | api.MembersController_update

  - | Member [Jonah Whitlow](id) doesn't have a [trainer](trainer=null) any more | api.MembersController_update

  - | Remove the trainer [Kasimir Bell](id), he has left the company | api.TrainersController_remove

  - | Who is the trainer of the [Kettlebells](id) class? | api.ClassesController_findOne
  done | and how many people does [it](id) hold | api.ClassesController_findOne
  done | raise the capacity to [18](capacity) | api.ClassesController_update

  - | Who are my clients? | api.MeController_clients
  done | open the [third](id) one | api.MembersController_findOne

  - | Which members does [Lotte](trainer) train? | api.MembersController_findAll

  - | is there a member with [mac](search) in their name | api.MembersController_findAll
  done | move [MacAuley](id) to the [Hilltop](club) club | api.MembersController_update

  - | Change the phone number of the [Hilltop](id) club to [01632 960 441](phone) | api.ClubsController_update

  - | Add [pilates](specialities) to trainer [Mirela](id)'s specialities | api.TrainersController_update
  done | and take [powerlifting](!specialities) off [her](id) list | api.TrainersController_update

  - | Remove [skipping ropes](!equipment) from the equipment for [Circuits](id) | api.ClassesController_update

  - | Order twenty new yoga mats for the Canal Street club | request

  - | Create a class called [Lunchtime Core](name) on [Tuesdays](weekday=tuesday) at [12:30](start_time) with [Mirela](trainer) | api.ClassesController_create
  done | enrol [Pavel Drozd](memberId) in [it](classId) | api.EnrolmentsController_add

  - | we need a new class on the timetable | api.ClassesController_create
  name | [Strong Over Sixty](name) |
  weekday | [fridays](weekday=friday) |
  start_time | [10am](start_time) |
  confirm | make that [10:30](start_time), and it's in [Studio 2](room) | refuse

  - | Move [Power Yoga](id) to [Wednesday](weekday=wednesday) at [7pm](start_time) | api.ClassesController_update

  - | I need to update [Delphine Arkwright](id)'s details | api.MembersController_update
  change | her phone is now [07700 900318](phone) |

  - | List the [frozen](status=frozen) members at [Riverside](club) | api.MembersController_findAll
  done | [reactivate](status=active) [Ashby](id) | api.MembersController_update
  done | What's on at [Hilltop](club) on [Saturday](weekday=saturday)? | api.ClassesController_findAll

  - | How much is [Platinum](id) a month? | api.PlansController_findOne

  - | [Platinum](id) is [69](monthly_price) a month now | api.PlansController_update

  - | How many calories does a spin class burn? | request

  - | book someone into [Hot Yoga](classId) | api.EnrolmentsController_add
  memberId | [Esme Faraday](memberId) |

  - | Take [Ravi Thorne](memberId) off a class | api.EnrolmentsController_remove
  classId | the [Monday evening boxing](classId) one |

  - | Add a trainer named [Benedikt Oyelaran](name) at the [Riverside](club) club | api.TrainersController_create || and make [him](trainer) the trainer of [Bootcamp](id) | api.ClassesController_update

  - | Which trainers are [taking new clients](taking_clients=true)? | api.TrainersController_findAll
  done | what's the email of the [first](id) | api.TrainersController_findOne

  - | Trainer [Dario](id) is [not taking clients](taking_clients=false) at the moment | api.TrainersController_update

  - | Do we have any trainers who do [rehab](speciality)? | api.TrainersController_findAll

  - | Pay the trainers their wages for October | request

  - | Set the discount for [Agnes Mbeki](id) to [0](discount_percent) | api.MembersController_update

  - | Give [Torin Vale](id) a [15](discount_percent) percent discount | api.MembersController_update || and tag [him](id) [staff family](tags) | api.MembersController_update

  - | [Unsubscribe](newsletter=false) [Hester Quill](id) from the newsletter | api.MembersController_update

  - | What plan is [Noor Haddadi](id) on? | api.MembersController_findOne
  done | upgrade [her](id) to [Gold](plan) | api.MembersController_update
  done | lovely, thank you | thank

  - | change the [plan](plan=?) for member [3310](id) | api.MembersController_update
  plan | [Family Plus](plan) |

  - | Edit the [Gold](id) plan | api.PlansController_update
  change | [4](guest_passes) guest passes instead of two |

  - | Clear the [description](description=null) of the [Corporate](id) plan | api.PlansController_update

  - | Set the description of the [Student](id) plan to "[Valid ID needed, cancel any time](description)" | api.PlansController_update

  - | List our clubs | api.ClubsController_findAll
  done | is the [second](id) one open all night? | api.ClubsController_findOne
  done | who came in [there](clubId) [today](date) | api.VisitsController_findForClub

  - | Open a new club in Easterby | request

  - | The [Canal Street](id) club is [no longer open all night](open_all_night=false) | api.ClubsController_update

  - | What's the address of [Riverside](id)? | api.ClubsController_findOne

  - | refund a payment | api.PaymentsController_refund
  id | no idea of the number | unsure
  id | can you list [Cormac Healy](member)'s payments | api.PaymentsController_findAll

  - | Refund payment #[8842](id) | api.PaymentsController_refund
  confirm | put the reason as [class was cancelled](reason) |

  - | How was payment [9017](id) made, card or cash? | api.PaymentsController_findOne

  - | log a payment for [Isolde Grant](member) | api.PaymentsController_create
  amount | [49.99](amount) |
  confirm | she paid by [card](method=card), [yesterday](paid_on) |

  - | Which class passes does [Wren Halloway](member) have? | api.ClassPassesController_findAll
  done | transfer the [newest](id) one to [Ada Halloway](member) | api.ClassPassesController_update

  - | Class pass [CP-1750](id) shouldn't have an [expiry date](expires=null) | api.ClassPassesController_update

  - | sell [Milo Strand](member) a class pass | api.ClassPassesController_create
  credits | [five](credits) classes |
  confirm | oh, he wants [twenty](credits) not [five](!credits) | refuse

  - | Print a new membership card for Milo Strand | request

  - | [Milo Strand](id)'s card number is now [G-774120](card_number) | api.MembersController_update

  - | Update the [Zumba](id) class: make it [open to non-members](members_only=false) | api.ClassesController_update

  - | Put a note on the [Zumba](id) class: [bring water, members check in at the side door](note) | api.ClassesController_update
  done | actually delete [that](id) [note](note=null) | api.ClassesController_update

  - | Is there a class about [mobility](search)? | api.ClassesController_findAll
  done | what time does [it](id) start | api.ClassesController_findOne
  done | sign [Greta Lindqvist](memberId) up for [that](classId) | api.EnrolmentsController_add

  - | delete a class | api.ClassesController_remove
  id | [Legs, Bums and Tums](id) |

  - | Remove [Oskar Penhale](memberId) from [Bootcamp](classId) | api.EnrolmentsController_remove || and add [him](memberId) to [Gentle Circuits](classId) | api.EnrolmentsController_add

  - | Remove [Oskar Penhale](id) from the system completely | api.MembersController_remove

  - | my legs are still sore from Monday haha | chat

  - | Who is [Bea Castellan](id)'s emergency contact? | api.MembersController_findOne
  done | change it to [Luis Castellan 07700 900552](emergency_contact) | api.MembersController_update

  - | Turn the heating up in Studio 2 | request

  - | Show my trainer profile | api.MeController_profile

  - | how many members do we have on [Gold](plan) | api.MembersController_findAll
  done | only the [active](status=active) ones at [Hilltop](club) please | api.MembersController_findAll

  - | Add [Saoirse Nolan](name) as a member, [Gold](plan) plan, phone [07700 900871](phone), home club [Riverside](club) | api.MembersController_create || then check [her](memberId) in | api.VisitsController_checkIn

  - | check a member in | api.VisitsController_checkIn
  memberId | card [G-550213](memberId) |

  - | Show [Ingrid Solheim](memberId)'s visits | api.VisitsController_findForMember

  - | Delete yesterday's check-in for Ingrid | request

  - | Make some changes to the [Kettlebells](id) class | api.ClassesController_update
  change | the [room](room=?) |
  room | [Main Hall](room) |

  - | Push [Teodor Blum](id)'s renewal date back to [15 January](renewal_date) | api.MembersController_update

  - | we misspelled a name, member [Kathrine Voss](id) should be [Katharine Voss](name) | api.MembersController_update

  - | Move trainer [Lotte](id) to the [Canal Street](club) club | api.TrainersController_update
  done | which other trainers work at [Canal Street](club) | api.TrainersController_findAll

  - | Book Lotte a week's holiday in July | request

  - | add a new plan | api.PlansController_create
  name | let's call it [Night Owl](name) |
  monthly_price | wait, what does [Off-Peak](id) cost? | api.PlansController_findOne

  - | New plan: [Swim Only](name), [22](monthly_price) per month, [pool included](includes_pool=true), joining fee [10](joining_fee) | api.PlansController_create
  done | switch [Hester Quill](id) over to [it](plan) | api.MembersController_update

  - | Which plans are [no longer on sale](on_sale=false)? | api.PlansController_findAll
  done | delete the [2019](id) one | api.PlansController_remove

  - | [freeze](status=frozen) a membership please | api.MembersController_update
  id | [Dmitri Alcott](id) |
  confirm | sorry, wrong brother, it's [Anton Alcott](id) | refuse

  - | Put Esme on the waiting list for Hot Yoga in case someone drops out | request

  - | what locker does [Priya Raman](id) have | api.MembersController_findOne || and which classes is [she](memberId) in | api.MembersController_findClasses

  - | Remove all the [tags](tags=null) from [Callum Frey](id) | api.MembersController_update

  - | update trainer [Benedikt](id) | api.TrainersController_update
  change | new email, [benedikt@ironmoss.example](email) |

  - | Take the [trainer](trainer=null) off the [Open Gym](id) class, it runs unsupervised | api.ClassesController_update

  - | What will our revenue be next quarter? | request

  - | Add [resistance bands](equipment) and [foam rollers](equipment) to the [Mobility Flow](id) class's equipment | api.ClassesController_update

  - | show the whole class timetable | api.ClassesController_findAll
  done | call the [HIIT](id) one [Express](name) | api.ClassesController_update
  done | Find the member with the email [j.orrin@postbox.example](search) | api.MembersController_findAll

  - | look up a member for me | api.MembersController_findOne api.MembersController_findAll
  id | number [4076](id) |

  - | Hire [Talia Brandvold](name) as a trainer, she charges [38](hourly_rate) an hour and does [boxing](specialities) | api.TrainersController_create
  confirm | she also does [nutrition](specialities) | add

  - | Reserve a squash court for 6pm | request

  - | [Cancel](status=cancelled) member [2755](id) | api.MembersController_update || and refund payment [9130](id) | api.PaymentsController_refund

  - | what are my classes | api.MeController_classes
  done | delete the [Sunday](id) one | api.ClassesController_remove

  - | delete a member | api.MembersController_remove
  id | first show me the [cancelled](status=cancelled) members | api.MembersController_findAll
  done | delete the [first](id) one | api.MembersController_remove

  - | Rename the club [Annexe](id) to [Garden](name) | api.ClubsController_update

  - | The [Starter](id) plan gets [zero](guest_passes) guest passes from now on | api.PlansController_update

  - | Post the new timetable on our Instagram | request

  - | change a class pass | api.ClassPassesController_update
  id | [CP-4021](id) |
  change | top it up to [12](credits) credits |

  - | Switch [auto renew back on](auto_renew=true) for [Lucan Merriweather](id) | api.MembersController_update

  - | Does [Farida Osei](id) get the newsletter? | api.MembersController_findOne
  done | has [she](member) made any payments since [September](from) | api.PaymentsController_findAll

  - | Add [Joss Tremaine](memberId) to the [Beginners Lifting](classId) class | api.EnrolmentsController_add || and tell me who else is in [it](classId) | api.EnrolmentsController_findAll

  - | Find me a physio near the Hilltop club | request

  - | Who owns class pass [CP-2207](id)? | api.ClassPassesController_findOne
  done | get rid of [it](id), it was issued by mistake | api.ClassPassesController_remove

  - | put a note on a class | api.ClassesController_update
  id | [Sunrise Spin](id) |
  change | the note should say [bikes 3 and 7 are out of order](note) |

  - | Please check [Maud Ellery](memberId) in at [Riverside](club) | api.VisitsController_checkIn

  - | Who's enrolled in [Barre](classId)? | api.EnrolmentsController_findAll
  done | what's the [last](id) person's email | api.MembersController_findOne

  - | List all trainers | api.TrainersController_findAll
  done | delete [Rufus](id) | api.TrainersController_remove

  - | Take the [Pensioner](id) plan's minimum term down to [0](minimum_months) months | api.PlansController_update

  - | Make [me](trainer) the trainer for [Elspeth Crane](id) | api.MembersController_update

  - | [Hugo Lanyon](member) just paid [60](amount) by [card](method=card) | api.PaymentsController_create
