title: Fringe Benefits Salon Diary
things:
  Client: 'id:integer; name; mobile; email:email; birthday:date; allergies; colour_formula; usual_stylist:Stylist; sms_reminders:boolean; vip:boolean'
  Service: 'id:integer; slug; name; category(cut,colour,styling,treatment,barbering); price:number; minutes:integer; needs_patch_test:boolean; bookable:boolean'
  Stylist: 'id:integer; name; level(junior,senior,director); chair:integer; day_off(monday,tuesday,wednesday,thursday,friday,saturday); active:boolean'
  Appointment: 'id:integer; client:Client; stylist:Stylist; service:Service; start:date-time; status(booked,arrived,finished,no_show); deposit:number; extras:Service[]; notes'
  Slot: 'start:date-time; stylist:Stylist'
routes: |
  GET /api/clients/ | clients_list | | search "A search term."; vip:boolean; usual_stylist:integer; page:integer | results:Client[]
  POST /api/clients/ | clients_create | | name!; mobile; email:email; birthday:date; allergies; usual_stylist:integer | Client
  GET /api/clients/{id:integer}/ | clients_retrieve | | - | Client
  PATCH /api/clients/{id:integer}/ | clients_partial_update | | name; mobile; email:email; birthday:date; allergies; colour_formula; usual_stylist:integer; sms_reminders:boolean; vip:boolean | Client
  DELETE /api/clients/{id:integer}/ | clients_destroy | | - | -
  GET /api/services/ | services_list | Price list | category(cut,colour,styling,treatment,barbering); search | results:Service[]
  POST /api/services/ | services_create | Price list | name!; price:number!; minutes:integer; category(cut,colour,styling,treatment,barbering); needs_patch_test:boolean | Service
  GET /api/services/{slug}/ | services_retrieve | Price list | - | Service
  PATCH /api/services/{slug}/ | services_partial_update | Price list | name; price:number; minutes:integer; category(cut,colour,styling,treatment,barbering); needs_patch_test:boolean; bookable:boolean | Service
  DELETE /api/services/{slug}/ | services_destroy | Price list | - | -
  GET /api/stylists/ | stylists_list | | level(junior,senior,director); active:boolean | results:Stylist[]
  POST /api/stylists/ | stylists_create | | name!; level(junior,senior,director); chair:integer | Stylist
  GET /api/stylists/{id:integer}/ | stylists_retrieve | | - | Stylist
  PATCH /api/stylists/{id:integer}/ | stylists_partial_update | | name; level(junior,senior,director); chair:integer; day_off(monday,tuesday,wednesday,thursday,friday,saturday); active:boolean | Stylist
  GET /api/slots/ | slots_list | Free times | date:date!; stylist:integer; service:integer | Slot[]
  GET /api/appts/ | appts_list | Appointments viewset | date:date; client:integer; stylist:integer; status(booked,arrived,finished,no_show); page:integer | results:Appointment[]
  POST /api/appts/ | appts_create | Appointments viewset | client:integer!; service:integer!; start:date-time!; stylist:integer; deposit:number; notes | Appointment
  GET /api/appts/{id:integer}/ | appts_retrieve | Appointments viewset | - | Appointment
  PATCH /api/appts/{id:integer}/ | appts_partial_update | Appointments viewset | service:integer; start:date-time; stylist:integer; status(booked,arrived,finished,no_show); deposit:number; extras:integer[] "Add-on services"; notes | Appointment
  DELETE /api/appts/{id:integer}/ | appts_destroy | Cancels the appointment | - | -
  POST /api/appts/{id:integer}/remind/ | appts_remind_create | Texts the client | - | -
  POST /api/appts/{id:integer}/pay/ | appts_pay_create | | method!(cash,card,voucher); tip:number | Appointment
conversations: |
  - | whos in [tomoz](date) | api.appts_list
  done | shove the [last](id) one back to [half 4](start) | api.appts_partial_update
  done | n text [her](id) a reminder | api.appts_remind_create

  - | hiya can i get a [blow dry](service) [friday](start) around [3](start) x | greet api.appts_create
  client | its [Noreen Tapsell](client) |
  confirm | ooh can it be with [kez](stylist) if shes about |
  confirm | yh lovely ta | agree thank

  - | my roots are a state lol need em doing | api.appts_create
  service | the [root touch up](service) i think its called |
  start | hang on how much is a [full head tint](slug) | api.services_retrieve

  - | wot do u charge for [balayage](slug) | api.services_retrieve
  done | and how long does [it](slug) take | api.services_retrieve
  done | go on then book [me](client) in for [that](service), [sat](start) [10am](start) | api.appts_create

  - | has [dario](stylist) got any gaps [thurs](date) | api.slots_list
  done | wb [friday](date) | api.slots_list

  - | new client [Imelda Roake](name) [07700 900412](mobile) | api.clients_create
  confirm | also shes allergic to [ppd](allergies) |
  done | stick [her](client) in for a [cut and finish](service) [weds](start) at [11](start) | api.appts_create

  - | whats [mrs okonjo](id)s number | api.clients_retrieve
  done | thats her old one, its [07700 900188](mobile) now | api.clients_partial_update

  - | soz cant make it anymore, kids poorly. pls cancel my appt | api.appts_destroy
  id | the [tuesday highlights](id) one |

  - | [bev lumb](id) [never turned up](status=no_show) AGAIN | api.appts_partial_update
  done | show me all the [no shows](status=no_show) | api.appts_list

  - | can i see ur price list | api.services_list
  done | put the [skin fade](slug) up to [22 quid](price) | api.services_partial_update
  done | whos [junior](level=junior) at the mo | api.stylists_list

  - | i need to edit a client | api.clients_partial_update
  id | [tash winterbourne](id) |
  change | her [email](email=?) |
  email | [tashw@postbox.example](email) |

  - | Create a service named [Olive Oil Gloss](name) in the [treatment](category=treatment) category | api.services_create
  price | [£28](price) |
  confirm | and it takes [40](minutes) mins |

  - | bin the [perm](slug) off the menu nobodys had one since 2009 | api.services_destroy

  - | [stop taking bookings](bookable=false) for [keratin](slug), were out of the stuff | api.services_partial_update

  - | [lorcan](id) has [left us](active=false) :( | api.stylists_partial_update || whats booked with [him](stylist) | api.appts_list
  done | give the [first](id) one to [mei](stylist) | api.appts_partial_update

  - | do u do tattoos | request

  - | look up clients called [sandhu](search) | api.clients_list
  done | open [harpreet](id) | api.clients_retrieve
  done | wat colour did we use on [her](id) | api.clients_retrieve
  done | change the formula to [6N + 7.3 half n half 20vol](colour_formula) | api.clients_partial_update

  - | appt [418](id) paid by [card](method=card), left a [5](tip) tip | api.appts_pay_create

  - | any chance of moving my [thursday](id) booking to [next monday](start)?? work are being a pain | api.appts_partial_update
  confirm | no wait not [monday](!start), [tuesday](start) | refuse

  - | wots [kez](stylist) got on [today](date) | api.appts_list
  done | the [2nd](id) ones [just walked in](status=arrived) | api.appts_partial_update
  done | chuck a [toner](extras) on [it](id) aswell | api.appts_partial_update

  - | take the [head massage](!extras) off [gwen](id)s appointment shes in a rush | api.appts_partial_update

  - | got a new starter | api.stylists_create
  name | [Odalys Finch](name) |
  confirm | shes a [junior](level=junior), chair [5](chair) |

  - | delete client [Ron Pettifer](id) hes moved to spain | api.clients_destroy

  - | [jo marsh](id) says [stop texting](sms_reminders=false) her | api.clients_partial_update

  - | order more foils and bleach from the wholesaler | request

  - | when is [mei](id)s day off | api.stylists_retrieve
  done | swap it to [weds](day_off=wednesday) | api.stylists_partial_update
  done | cheers m8 | thank

  - | anything free [this saturday](date) for a [beard trim](service) | api.slots_list

  - | add [Yusuf Demirel](name) as a customer | api.clients_create || and book [him](client) a [skin fade](service) [tmrw](start) [9.30](start) | api.appts_create

  - | change booking [377](id) | api.appts_partial_update
  change | she wants [half head foils](service) insted |

  - | what [colour](category=colour) stuff do yous offer | api.services_list
  done | do i need a patch test for the [third](slug) one | api.services_retrieve

  - | wipe the [notes](notes=null) on appointment #[402](id) | api.appts_partial_update

  - | id like to come in for a [trim](service) please, whenever [dario](stylist) can do | api.appts_create
  start | erm dunno need to check my shifts | unsure
  start | [the 14th](start) at [quarter past 2](start) |
  client | [colm brady](client) |

  - | list our [vips](vip=true) | api.clients_list
  done | [fenella](id) [isnt vip](vip=false) any more | api.clients_partial_update

  - | wat time is [priya](id)s appointment again | api.appts_retrieve
  done | ah scrap [it](id) shes just rang to say shes not coming | api.appts_destroy

  - | what can u actually do | ask_abilities

  - | update the [updo](slug) service | api.services_partial_update
  change | should be [75](minutes) minutes n [£48](price) |

  - | send a reminder | api.appts_remind_create
  id | number [431](id) |

  - | promote [kez](id) to [senior](level=senior) | api.stylists_partial_update || and make the [fringe trim](slug) [0](price) its a freebie now | api.services_partial_update

  - | when am [i](client) next booked in | api.appts_list
  done | can u put a note on [that](id) saying [bringing my toddler, may need to cancel last min](notes) | api.appts_partial_update

  - | who are [dario](usual_stylist)s regulars | api.clients_list

  - | Book an appointment for [Anneke Voss](client) with [Mei](stylist) on [3 June](start) at [13:00](start) | api.appts_create
  service | what [treatments](category=treatment) have we got again | api.services_list

  - | flipping freezing in here today | chat

  - | get rid of a client for me, its a duplicate | api.clients_destroy
  id | no idea which one tbh gimme a sec | unsure
  id | the one [spelt shivorn](id) |

  - | cancel [hattie](id)s appt | api.appts_destroy || then see whats free [friday](date) | api.slots_list

  - | rename [gents cut](slug) to [Short Cut](name) | api.services_partial_update

  - | summat needs changing on [odalys](id)s staff record | api.stylists_partial_update
  change | [chair](chair=?) number |
  chair | [2](chair) |

  - | cash up [wilf](id)s appt | api.appts_pay_create
  method | he had a [gift voucher](method=voucher) |

  - | getting married!!! need a [bridal hair trial](service) on [may 9th](start), name is [Saoirse Keel](client) | api.appts_create
  start | [noon](start) ish |
  confirm | ill put [£20](deposit) down as well |

  - | who works here | api.stylists_list
  done | what level is the [top](id) one | api.stylists_retrieve
  done | how much holiday has she got left | request

  - | is [delphine](id) allergic to anythin | api.clients_retrieve
  done | clear the [allergy](allergies=null) bit, that was her sister | api.clients_partial_update || and pull up [her](client) past visits | api.appts_list

  - | need to change the [price](price=?) of somethin | api.services_partial_update
  slug | [Wash, Cut and Blow Dry](slug) |
  price | actually first whos still [waiting to come in](status=booked) [today](date) | api.appts_list

  - | did booking [395](id) leave a deposit | api.appts_retrieve || also whats [bev](id)s email | api.clients_retrieve

  - | need to update [marguerite](id)s details | api.clients_partial_update
  change | she sees [kez](usual_stylist) now not dario |
  confirm | oh and bday is [12 feb 1961](birthday) |

  - | would a bob suit me | request

  - | add [hot towel shave](name) to the menu, [£18](price) | api.services_create || n delete the old [wet-shave](slug) one | api.services_destroy

  - | could you squeeze my lad in for a [kids cut](service) | api.appts_create
  start | wait what times have u got [monday](date) | api.slots_list

  - | tweak my booking pls | api.appts_partial_update
  id | its under [abernathy](id) |
  change | just the [time](start=?) |

  - | show all clients | api.clients_list || and the [barbering](category=barbering) prices | api.services_list

  - | [rhona](client) wants her usual [silver gloss](service) [tues](start) at [5](start) | api.appts_create
  confirm | nah [6](start) sorry, she finishes work at 5 | refuse
  confirm | hold on is [rhona](id)s mobile on file | api.clients_retrieve

  - | do we have anythin with [curl](search) in the name on the service list | api.services_list

  - | have we got a [pemberton](search) on the books | api.clients_list
  done | nope not them. set up [Kit Pemberton](name), [kitp@postbox.example](email) | api.clients_create

  - | all [done](status=finished) with the [2 oclock perm](id) | api.appts_partial_update

  - | im not gonna need that [eyebrow tint](id) slot after all, give it to someone else | api.appts_destroy

  - | whats in the diary | api.appts_list
  done | more deets on the [balayage](id) one | api.appts_retrieve

  - | ello | greet
