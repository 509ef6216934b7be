businesses:
  maltings:
    title: The Maltings Kitchen
    domain: restaurant
    tags: [garden seating, dog friendly]
    operations:
      bookTable:
        summary: Book a table
        examples: [table for two tonight, can we come for Sunday lunch]
        fields:
          date: "date! | Day of the meal"
          time: "time! | Time you will arrive"
          people: "integer! | How many are eating"
          name: "string! | Name for the booking"
          phone: "string! | Contact number"
          email: "email | Where the confirmation goes"
  zafferano:
    title: Zafferano
    domain: restaurant
    tags: [step-free]
    operations:
      reserve:
        summary: Reserve a table for lunch or dinner
        fields:
          day: "date! | Date of the reservation"
          at: "time! | Time of the reservation"
          covers: "integer! | Size of the party"
          guest: "string! | Your name"
          email: "email! | Email address"
  suds:
    title: Suds and Snouts
    domain: dog grooming
    operations:
      bookGroom:
        summary: Book a dog in for grooming
        examples: [my dog needs a bath]
        fields:
          service: "string! bath, full_groom, nail_trim | What the dog is having"
          date: "date! | Day of the appointment"
          dropOff: "time! | When you will bring the dog"
          dogName: "string! | The dog's name"
          ownerName: "string! | The owner's name"
          phone: "string! | Mobile number"
  posy:
    title: Posy Lane
    domain: florist
    operations:
      sendFlowers:
        summary: Have a bouquet delivered
        fields:
          recipient: "string! | Who the flowers are for"
          sender: "string! | Who they are from"
          address: "string! | Delivery address"
          date: "date! | Day of delivery"
          budget: "number! | How much to spend, in pounds"
  natter:
    title: Natter
    domain: neighbourhood app
    operations:
      setDisplayName:
        summary: Set your display name
        examples: [change my display name, call me Sunny, show me as Pat on the board, I want to go by Ro, set my name to Gil, my display name is Wren, update the name on my profile, I'd like to be known as Tig, use a different name for me, put Lou on my posts, my name should be Bee]
        fields:
          displayName: "string! | The name that neighbours see"
      changeHandle:
        summary: Change your handle
        fields:
          handle: "string! | The new handle"
      readBoard:
        summary: Read the latest posts from neighbours
conversations: |
  - | Hello, my name is [Rosamund Tick](+me) | greet
  - | Could I book a table for [Thursday](date) evening? | maltings.bookTable zafferano.reserve
  time | I'll ring you back about 4 once I've spoken to my husband | unsure
  time | Last time we came at 8 and the pie had all gone | chat
  time | We'll be with you at [7](time) |
  people | My mother turns 90 this year, you know | chat
  people | There will be [five](people) of us |
  phone | [01632 960441](phone) |
  confirm | What time do you lock the car park on Thursdays? | ask_business
  confirm | That's all correct, thank you | agree thank

  - | table for [2](people) [tmrw](date) | maltings.bookTable zafferano.reserve
  business | [maltings](@maltings) |
  time | ugh stuck at work til 6 today | chat
  time | can be there for [6.45](time) |
  name | my mate Gaz told me about you lot | chat
  name | [kieran obi](name) |
  phone | [07700 900218](phone) |
  confirm | yep | agree
  done | nah thats it ta | refuse thank

  - | im [shaz](+me) |
  - | dog needs a [bath](service=bath), he's rolled in something | suds.bookGroom
  date | he did the exact same thing on sunday the little sod | chat
  date | r u open mondays | ask_business
  date | [weds](date) then |
  dropOff | will txt u by 5 when ive seen my shifts | unsure
  dropOff | ill bring him at [half 9](dropOff) |
  dogName | [Gravy](dogName) |
  confirm | lol no [Gravy](dogName) is the dog, im [Shaz Whitlock](ownerName) | refuse
  confirm | perfect x | agree

  - | I'd like some flowers sent to [Maureen Askey](recipient) | posy.sendFlowers
  sender | Her neighbour Colin is the one who told me she was poorly | chat
  sender | From [Judith Pell](sender) |
  address | She used to be on Orchard Rise, lovely big garden it had | chat
  address | [4 Almshouse Walk](address) |
  date | I shall make up my mind over the weekend and tell you on Monday | unsure
  date | Have them get there on [the 14th](date) |
  budget | A decent bunch was £12 when I got married | chat
  budget | [£35](budget) |
  confirm | You have us back to front. [Judith Pell](sender) is sending them and [Maureen Askey](recipient) is getting them | refuse
  confirm | Yes, that's better | agree

  - | change my display name to [Allotment Al](displayName) | natter.setDisplayName
  confirm | go on then | agree
  done | anything new on the board? | natter.readBoard

  - | evening! [Priyanka](+me) here | greet
  - | is there space at [Zafferano](@zafferano) for [six](covers) on [Saturday](day) | zafferano.reserve
  at | Haven't settled on a time yet, but put it under [Priyanka Rao](guest) | unsure
  at | the group chat is voting, I'll have an answer for you at 9 tonight | unsure
  at | votes are in, [8.15](at) |
  email | [pri.rao@example.com](email) |
  confirm | we went to the Blue Boar for her last one and it was £60 a head!! | chat
  confirm | looks great | agree

  - | This is [Alasdair Munro-Finch](+me). |

  - | hiya its [Bev](+me) | greet
  - | can you fit [Tuppence](dogName) in for [her claws](service=nail_trim) on [friday](date) | suds.bookGroom
  dropOff | she had me up at 4.30 this morning barking at a hedgehog | chat
  dropOff | do you shut at 1 for lunch still | ask_business
  dropOff | i can pop her round at [2](dropOff) |
  phone | not sure which number to give you yet, im between phones | unsure
  phone | use [07700 900563](phone) |
  confirm | its [Tuppence](dogName) not [Tuppance](!dogName), and my full name is [Beverley Noakes](ownerName) | refuse

  - | We want to come for lunch | maltings.bookTable zafferano.reserve
  #garden seating | depends on the forecast really, can't say yet | unsure
  #garden seating | oh go on, yes | agree
  date | Tuesday was a washout wasn't it | chat
  date | don't know which day yet but we'll be [4](people) | unsure
  date | Are you open on the bank holiday Monday? | ask_business
  date | [Sunday week](date) |
  time | Church used to be at 10.30 but the new vicar keeps moving it | chat
  time | We're out of church at 12, so [12.45](time) |
  name | [Hargreaves](name) |
  confirm | I'll look this over with Tom and come back to you at 3 | unsure
  confirm | He says fine, book it | agree

  - | good morning, I am [Wojciech Sadowski](+me) | greet
  - | what can you help with | ask_abilities
  - | I want to send bouquet to my wife [Halina](recipient) for [40 pounds](budget) | posy.sendFlowers
  date | we are married 22 years already | chat
  date | last year I remembered only on the 9th, big trouble | chat
  date | please bring on [6 June](date) |
  address | [71 Corn Street, flat 2](address) |
  confirm | all good | agree

  - | i want to show up as [Mrs Tiggy](displayName) on my posts | natter.setDisplayName

  - | name's [Fergal](+me) |
  - | any chance of dinner [tonight](date), [three](people) of us | maltings.bookTable zafferano.reserve
  time | give me till half five and i'll let you know | unsure
  time | does the kitchen stop at 9 or 10 | ask_business
  time | we'd land in about [half eight](time) |
  phone | why do you need that | ask_why
  phone | fair enough [07700 900774](phone) |
  confirm | actually the lads have ordered a curry, leave it | cancel

  - | [Full groom](service=full_groom) for a cockapoo please, [next Tuesday](date) at [10](dropOff) | suds.bookGroom
  dogName | Our old spaniel Monty used to love coming to you | chat
  dogName | This one's [Harvey](dogName) |
  ownerName | Is Denise still working there? | ask_business
  ownerName | [Scott Lindley](ownerName) |
  phone | [07700 900105](phone), and [he's scared of the dryer](+note) |
  confirm | Ha, you've swapped us. Dog: [Harvey](dogName). Human: [Scott Lindley](ownerName). | refuse
  confirm | It was only £28 before Covid | chat
  confirm | Yes go ahead | agree

  - | Hi there, I'm [Temperance Adeyemi](+me) :) | greet

  - | [Niall Prosser](+me) speaking |
  - | what are the neighbours saying today | natter.readBoard
  done | cheers, bye | thank goodbye

  - | can I get a new handle | natter.changeHandle
  handle | my daughter's is pixie_09, no idea how she thinks of them | chat
  handle | still trying to come up with one | unsure
  handle | [marrow_king](handle) |

  - | [Zafferano](@zafferano) on [the 21st](day) please | zafferano.reserve
  covers | there were 14 of us at christmas, never again | chat
  covers | numbers are still up in the air, time would be [7.30](at) though | unsure
  covers | the twins are 11 now and eat like horses | chat
  covers | ok its [7](covers) including the kids |
  guest | We normally go to Luigi's but it's shut for a refit | chat
  guest | [Donna Achebe](guest) |
  email | [donna.a@example.org](email) |
  confirm | my shift ended at 2 and I'm still in my uniform lol | chat
  confirm | could we arrive at [8](at) instead |
  confirm | yes thanks | agree thank

  - | hey hey, [Marisol](+me) here, new in town | greet
  - | looking for a dinner spot that's [okay with dogs](#dog friendly) | maltings.bookTable zafferano.reserve
  date | we only moved in on Saturday, boxes everywhere | chat
  date | gonna sleep on it and message you tomorrow | unsure
  date | you know what, we'll come [tomorrow](date) |
  time | back home nobody eats before 9pm | chat
  time | whenever, honestly | indifferent
  people | [me and my roommate](people) |

  - | Good afternoon. [Mr Pemberton](+me) here. | greet
  - | Kindly deliver some flowers to [St Anne's Hospice](address) on [Friday](date). | posy.sendFlowers
  budget | The shop by the station charged me £55 and they were dead in days. | chat
  budget | I have yet to decide on a sum. They are for [Sister Bernadette](recipient). | unsure
  budget | Let us say [thirty pounds](budget). |
  confirm | The sender ought to be [The Pemberton Family](sender), and she is [Sister Bernadette Cole](recipient). |
  confirm | I shall telephone at 11 o'clock tomorrow when I have had a think. | unsure

  - | pls set my profile name as [Dee from No 9](displayName) | natter.setDisplayName

  - | yo im [Kofi](+me) | greet

  - | my name is [Annelise Vogt](+me) |
  - | I need a table [without steps](#step-free), [Wednesday](day), for [2](covers) | zafferano.reserve maltings.bookTable
  at | My physio ran until 5:15 yesterday, I was exhausted | chat
  at | Is it very loud in there around 7? | ask_business
  at | Then we will come at [6](at) |
  email | I must think which address is best | unsure
  email | [avogt@example.net](email) |
  confirm | Correct | agree

  - | book the pup in | suds.bookGroom
  service | what do you do | ask_options
  service | torn between them tbh. shes called [Nell](dogName) | unsure
  service | just [a wash](service=bath) |
  date | she'll be 6 months on the 3rd, where does it go | chat
  date | [sat](date) |
  dropOff | my other half gets in at 7, i'll ask him then and get back to you | unsure
  dropOff | he says he'll drop her off at [11.15](dropOff) |
  ownerName | [Jess Tranter](ownerName) |
  confirm | owner should be [Rob Tranter](ownerName) as hes bringing her, dog stays as [Nell](dogName) |
  confirm | ya | agree

  - | Hello! It's [Oonagh Devlin](+me) again | greet
  - | Same as before, [the Maltings](@maltings), [Friday](date), [1pm](time) | maltings.bookTable
  people | Table 6 had a terrible wobble last time | chat
  people | I'm waiting to hear from two of them, so I couldn't tell you | unsure
  people | Call it [eight](people) |
  confirm | No | refuse
  change | the [day](date=?) |
  date | I'll know by Wednesday | unsure
  date | Make it [the 30th](date) |

  - | From now on I'd like to be known as [Captain Compost](displayName) | natter.setDisplayName
  confirm | yes lol | agree

  - | I'm called [Yusuf](+me) |

  - | morning, [carys bevan](+me) here x | greet
  - | flowers for [Lowri](recipient) from [Mam](sender) | posy.sendFlowers
  address | shes doing nursing at Cardiff Met, so proud | chat
  address | send them to [18 Teilo Street](address) |
  date | do you deliver sundays | ask_business
  date | cant make my mind up on the day, spend [25](budget) anyway | unsure
  date | [monday](date) |
  confirm | no love [Lowri](recipient) gets them, [Mam](sender) is me | refuse

  - | dinner [sat](date) for [4](people), name [Ishikawa](name), [07700 900932](phone) | maltings.bookTable zafferano.reserve
  time | the match kicked off at 3 and we're already two down | chat
  time | I'll confirm around noon tomorrow | unsure
  time | put us down for [noon](time) actually, we'll do lunch |
  confirm | send the confirmation to [k.ishikawa@example.com](email) |
  confirm | 👍 | agree

  - | rename me to [Fen](displayName) on natter | natter.setDisplayName

  - | Hi. [Graham Stubbs](+me). | greet
  - | Are you a real person? | ask_bot

  - | oh hello, I'm [Lettie](+me), I live over the chemist | greet
  - | [Bosun](dogName) is due [a proper clip and wash](service=full_groom) | suds.bookGroom
  date | His last one was the 2nd of March, he looks like a mop | chat
  date | any day suits | indifferent
  dropOff | I generally walk him at 8, rain or shine | chat
  dropOff | We could be on your doorstep by [8.45](dropOff) |
  confirm | I'm not [Bosun](!ownerName) dear! I'm [Lettie Marsh](ownerName) | refuse

  - | the name on my profile is spelt wrong, should be [Siobhán](displayName) | natter.setDisplayName

  - | [Dmitri](+me) is my name |

  - | howdy, this is [Wade Culpepper](+me) | greet
  - | I'd like to make a dinner reservation | maltings.bookTable zafferano.reserve
  business | haven't picked one yet, but it's for [Monday](date) | unsure
  business | let's try [Zafferano](@zafferano) |
  time | My flight landed at 6:20 this morning and I am beat | chat
  time | [5:30](time) works |
  people | party of [one](people) |

  - | make my handle [@hollyhock77](handle) | natter.changeHandle

  - | hi my names [tasha](+me) | greet
  - | need a bouquet delivering [today](date) | posy.sendFlowers
  recipient | Interflora let me down AGAIN | chat
  recipient | [Imogen Clarke](recipient) |
  budget | i spent 80 quid on her present already lol | chat
  budget | [20 quid](budget) max |
  address | ill find out and msg you at 1 on my break | unsure
  confirm | put [Tasha and Lee](sender) as who its from, and shes [Imogen Hart](recipient) now she got married |

  - | Greetings, I am [Dr Farida Qureshi](+me) | greet

  - | it's [Mick](+me), Sandra's husband |
  - | she wants a table booking for [Easter Sunday](date) | maltings.bookTable zafferano.reserve
  time | she's at bingo till 9.30 so I can't ask her | unsure
  people | carvery used to be 7.95, those were the days | chat
  people | [10](people) |
  time | found her note, it says [2pm](time) |
  confirm | that'll do | agree

  - | I don't want my surname showing any more, just display [Harriet](displayName) | natter.setDisplayName

  - | you're talking to [Ezra Blum](+me) |

  - | edit display name | natter.setDisplayName
  displayName | My wife goes by Queen Bea on here | chat
  displayName | [Drone Dave](displayName) |

  - | Hullo, [Winifred](+me) at this end | greet
  - | Table at [the Maltings](@maltings) [tomorrow](date) at [1](time) | maltings.bookTable || and [a bath](service=bath) for the dog on [Thursday](date) | suds.bookGroom
  name | I taught your chef Daniel when he was seven | chat
  name | [Mrs W. Oakes](name) |

  - | call me [Spud](displayName) in the app | natter.setDisplayName

  - | alright, [Jordan Pike](+me) here mate | greet

  - | Booking for [Okonedo](name), [3](people) people, [12 May](date) at [6.30pm](time) | maltings.bookTable zafferano.reserve
  business | what's the difference between them | ask_business
  business | We'll give [the Maltings Kitchen](@maltings) a go |
  phone | Best one is [07700 900846](phone) |
  confirm | sorry, [7pm](time), I misread my own handwriting | refuse
  confirm | Go for it | agree
  done | Could you sort some flowers for that day as well | posy.sendFlowers
  recipient | my partner, [Jules](recipient) |
  address | [the library, Sheep Street](address) |
  budget | no more than [£45](budget) |

  - | labrador, filthy, wants [the works](service=full_groom) | suds.bookGroom
  date | [first thursday in april](date)? |
  dropOff | The postman came at 7.15 and she nearly had the door off | chat
  dropOff | I'll know after the school run, so watch for a message at 9.20 | unsure
  dropOff | after the school run, so [9.20](dropOff) |
  dogName | [Bramble](dogName), belongs to [Theo Marchant](ownerName) |
  phone | [07700 900 377](phone) |
  confirm | scrap the clip, [only a bath](service=bath) |
  confirm | thats the ticket | agree

  - | is [zafferano](@zafferano) doing tables [new years eve](day)? id like one | zafferano.reserve
  at | last year i was asleep by 10.30, tragic | chat
  at | gotta ask the missus, back to you at 6ish | unsure
  at | [9ish](at) |
  covers | two couples so [4](covers) |
  guest | [Pete Szabo](guest) |
  email | [pszabo@example.com](email) |
  confirm | email's got a typo, [p.szabo@example.com](email) | refuse
  confirm | bang on | agree

  - | [£50](budget) of something cheerful to [2 Glebe Cottages](address), [tomorrow](date) | posy.sendFlowers
  recipient | They're for [Aunt Vi](recipient) |
  sender | oops, undo that | undo
  recipient | [Violet Hume](recipient) |
  sender | just put [Ben](sender) |
  confirm | Please go ahead | agree
