businesses:
  willow:
    title: Willowbank Vets
    domain: vet
    tags: [free parking, sees exotics]
    operations:
      bookConsult:
        summary: Book a consultation for a pet
        examples: [my cat needs to see the vet]
        fields:
          species: "string! dog, cat, rabbit, bird | Kind of animal"
          petName: "string! | The pet's name"
          ownerName: "string! | Your name"
          date: "date! | Day of the appointment"
          time: "time! | Time of the appointment"
          phone: "string! | Phone number"
  towpath:
    title: Towpath Animal Clinic
    domain: vet
    tags: [evening surgery]
    operations:
      makeAppointment:
        summary: Make an appointment with a vet
        fields:
          animal: "string! | Name of the animal"
          client: "string! | Name of the owner"
          when: "date-time! | Day and time of the visit"
          email: "email! | Email address"
  heron:
    title: Brasserie Heron
    domain: restaurant
    operations:
      bookTable:
        summary: Book a table at the brasserie
        fields:
          date: "date! | Which day"
          time: "time! | What time"
          guests: "integer! | How many people"
          name: "string! | Name of the booking"
          phone: "string! | Telephone"
          email: "email! | Email for the confirmation"
  whippet:
    title: Whippet Couriers
    domain: courier
    operations:
      sendParcel:
        summary: Have a parcel collected and delivered
        fields:
          senderName: "string! | Who is sending it"
          recipientName: "string! | Who receives it"
          deliverTo: "string! | Delivery address"
          date: "date! | Day of collection"
          readyAt: "time! | When the parcel is ready to collect"
          value: "number | What the contents are worth"
  shelf:
    title: Shelfmate
    domain: reading app
    operations:
      renameProfile:
        summary: Change the name on your profile
        examples: [rename my profile, call me Bookworm, my profile name is Ash, I want to appear as Nell, change my name, sign my reviews as Pip, use the name Quill, I prefer to be called Sam, put a pen name on my account, update my name to Rory, address me as Miss M, fix my profile name, I'll be Inky]
        fields:
          profileName: "string! | Name shown on the profile"
      setUsername:
        summary: Pick a username
        fields:
          username: "string! | The username"
      currentReads:
        summary: List the books you are reading
conversations: |
  - | hi, I'm [Bryony Kettle](+me) | greet
  - | my [cat](species=cat) is off her food, can someone see her | willow.bookConsult towpath.makeAppointment
  petName | the cat next door, Nigel, keeps nicking her biscuits | chat
  petName | she's [Margot](petName) |
  date | she was right as rain on Saturday | chat
  date | [tomorrow](date) if poss |
  time | I'll ask my manager and phone you at half 2 | unsure
  time | I can get her to you for [half 2](time) |
  phone | [07700 900347](phone) |
  confirm | haha no I'm [Bryony Kettle](ownerName), the cat is [Margot](petName) | refuse
  confirm | that's the one | agree

  - | Table for [six](guests), please. | heron.bookTable
  date | We had our wedding breakfast with you on 5 August 1998. | chat
  date | Do you still close on Tuesdays? | ask_business
  date | The day is not fixed yet. The name will be [Thackeray](name). | unsure
  date | [Wednesday the 17th](date). |
  time | You will hear from me by ten tomorrow morning. | unsure
  time | Expect us at [a quarter past seven](time). |
  phone | [01632 960812](phone) |
  email | [j.thackeray@example.org](email) |
  confirm | The set menu was nineteen pounds in those days. | chat
  confirm | Quite right. | agree

  - | [Ollie](+me) here |
  - | got a box that needs to go to [22 Wharf Road](deliverTo) | whippet.sendParcel
  recipientName | Evri lost the last one, hence you | chat
  recipientName | [Sam Okoro](recipientName) |
  date | [today](date) |
  readyAt | your bloke turned up at 4.50 last time, cutting it fine | chat
  readyAt | still packing it so cant say. worth about [£120](value) btw | unsure
  readyAt | it'll be taped up by [3](readyAt) |
  confirm | wrong way round. from [Ollie Brandt](senderName) to [Sam Okoro](recipientName) | refuse
  confirm | sorted, cheers | agree thank

  - | I'd like my reviews to appear under [Constant Reader](profileName) | shelf.renameProfile

  - | Hello, this is [Mrs Adebayo](+me). | greet
  - | Please book [Solomon](animal) in at [Towpath](@towpath). | towpath.makeAppointment
  when | He is fourteen now and sleeps until 11 every day. | chat
  when | My son drives me, so I will speak to him on Thursday and let you know. | unsure
  when | Is there a surgery on Saturday afternoon? | ask_business
  when | We shall come on [Monday](when) at [10.20](when). |
  email | [f.adebayo@example.com](email) |
  confirm | [Solomon](animal) is the tortoise. The owner is [Folake Adebayo](client). |
  confirm | Yes. God bless. | agree

  - | my names [kyle](+me) |

  - | can we eat at yours [friday](date) | heron.bookTable
  time | i dont knock off till 5.30 these days, new boss | chat
  time | whens last orders on a friday | ask_business
  time | knock off at 5.30 so [6.15](time) should be doable |
  guests | 3 of my mates have got flu, its everywhere | chat
  guests | honestly dont know yet | unsure
  guests | [4](guests) |
  name | [Leanne Fogg](name), [07700 900681](phone) |
  email | [lfogg88@example.com](email) |
  confirm | ill say yes or no at 8 when kids are in bed | unsure
  confirm | its a yes | agree
  done | no ta | refuse thank

  - | change username to [dogeared_dan](username) | shelf.setUsername
  confirm | yup | agree

  - | Hey, I'm [Brandon Tesfaye](+me) | greet
  - | I need a vet who [handles exotics](#sees exotics), it's for a [parrot](species=bird) | willow.bookConsult towpath.makeAppointment
  petName | He calls everybody Steve, no clue why | chat
  petName | [Admiral](petName) |
  date | Not sure on the day, but [9am](time) is the time I want | unsure
  date | I'll figure it out by Tuesday | unsure
  date | Go with [Tuesday](date) |
  phone | [07700 900029](phone) |
  confirm | He starts screeching at 5:45 every morning, my neighbors love me | chat
  confirm | Confirmed | agree

  - | good day, my name is [Ilse Brouwer](+me) | greet

  - | courier needed [Thursday](date), from [Patel & Rowe](senderName) to [Judge Amory](recipientName) | whippet.sendParcel
  deliverTo | I've just got back from Leeds Crown Court, what a trek | chat
  deliverTo | [3 Bishops Yard](deliverTo) |
  readyAt | The partner is in a meeting until 12, I'll update you after | unsure
  readyAt | Do your riders work past 6pm? | ask_business
  readyAt | It will be at reception from [1.30](readyAt) |
  value | You used to do this run for £8 | chat
  value | only paper, say [£5](value) |
  confirm | Recipient is her clerk, [Martin Oyelowo](recipientName), rather than [Judge Amory](!recipientName) |
  confirm | Approved | agree

  - | it's [Saoirse](+me) btw |
  - | what am i reading at the mo | shelf.currentReads
  done | stick [Saoirse Reads](profileName) as my profile name | shelf.renameProfile

  - | [rabbit](species=rabbit) needs his jabs | willow.bookConsult towpath.makeAppointment
  #free parking | not decided if im driving yet | unsure
  #free parking | yeah id want that | agree
  petName | [Clive](petName) |
  ownerName | Is Dr Hussain back from maternity? | ask_business
  ownerName | [Poppy Renshaw](ownerName) |
  date | your reminder card came on the 1st and ive been ignoring it | chat
  date | [the 12th](date) |
  time | we were booked for 3 last year and didnt get seen till 4 | chat
  time | makes no odds to me | indifferent
  confirm | youve put [Poppy](!petName) as the rabbit 😂 hes [Clive](petName) | refuse

  - | Afternoon. [Hugh Carmichael](+me) speaking. | greet
  - | Lunch for [two](guests) [tomorrow](date) | heron.bookTable
  time | I teed off at 7.40 this morning and played abominably | chat
  time | My secretary will be in touch before 5 about that | unsure
  time | On second thoughts just make it [1](time) |
  phone | Must I give one? | ask_why
  phone | [020 7946 0338](phone) |
  email | [hc@example.net](email) |
  confirm | We'd have gone to the Ivy but one can never get in | chat
  confirm | Splendid | agree

  - | can the app call me [Mo](profileName) rather than [Mohammed](!profileName) | shelf.renameProfile

  - | I'm [Zofia](+me), hello! | greet

  - | hi hi, [Tilly Marchetti](+me) here | greet
  - | sending a birthday present to my nephew [Arlo](recipientName) | whippet.sendParcel
  date | he was born on Christmas Eve poor kid | chat
  date | depends when it turns up from the shop, address is [9 Kiln Close](deliverTo) | unsure
  date | come for it on [Monday](date) |
  readyAt | I'm wrapping it at 10 tonight with a glass of wine | chat
  readyAt | [8.30am](readyAt) |
  value | he's 5 and wants a real digger | chat
  value | [45](value) |
  confirm | can the sender say [Auntie Tilly](senderName) and him be [Arlo Finch](recipientName) |
  confirm | lovely | agree

  - | vet appt at [towpath](@towpath) pls | towpath.makeAppointment
  animal | we only got her yesterday and havent agreed on a name. im [Dan Whitaker](client) | unsure
  animal | ok the kids have spoken, [Waffles](animal) |
  when | she howled from midnight till 3 | chat
  when | will get back to you at 6 when the wife's home | unsure
  when | [weds](when) [6pm](when) |
  email | [danwhit@example.com](email) |
  confirm | Pets at Home quoted 65 for the same thing | chat
  confirm | fine by me | agree

  - | I go by my middle name, so could you update my profile to [Frances](profileName)? | shelf.renameProfile
  confirm | Please do | agree

  - | Name's [Rhodri](+me). |

  - | hello i am [Chen Wei](+me) | greet
  - | i want book dinner [this saturday](date) | heron.bookTable
  guests | in my family we are 16 cousins, very noisy | chat
  guests | i am not decide how many. time is [6:30](time) | unsure
  guests | we are [5](guests) person |
  phone | [07700900456](phone) |
  email | [chenwei@example.org](email), also [one friend cannot eat pork](+note) |
  confirm | on sunday you are open also? | ask_business
  confirm | yes correct | agree

  - | I want to change my profile name | shelf.renameProfile
  profileName | I've just finished Middlemarch and I'm obsessed with Dorothea | chat
  profileName | ooh, I've not actually thought of one | unsure
  profileName | [Marginalia](profileName) |

  - | This is [Gwen Tremayne](+me) from the narrowboat |
  - | The [dog](species=dog)'s limping, could [Willowbank](@willow) have a look | willow.bookConsult
  date | We came through the locks on Thursday, took all day | chat
  date | Are they in on a Sunday? | ask_business
  date | [This afternoon](date) would be best |
  time | The church clock's been stuck on ten to three all week | chat
  time | We can walk up for [ten to four](time) |
  petName | [Skipper](petName) |
  confirm | Oh, he's just run after a duck, nothing wrong with him. Forget it | cancel

  - | heya, am [Fraser](+me) | greet

  - | Parcel pickup [tomorrow](date) at [11](readyAt) | whippet.sendParcel
  senderName | Your driver Pavel was brilliant last week by the way | chat
  senderName | Haven't decided whether it goes from me or the company. It's to [Nadia Bell](recipientName) | unsure
  senderName | [Alex Bell](senderName) |
  deliverTo | I'll dig it out and send it over by 4pm | unsure
  deliverTo | [Unit 6, Canal Works](deliverTo) |
  confirm | You've mixed up the Bells. [Nadia Bell](recipientName) receives, [Alex Bell](senderName) sends | refuse
  confirm | Right now, yes | agree

  - | new username: [plot_twister](username) | shelf.setUsername

  - | Hi, my name is [Madison Kruger](+me) and I'm visiting from Ohio | greet
  - | Can I get a reservation at the [Heron](@heron)? | heron.bookTable
  date | We did Stonehenge Monday and Bath yesterday | chat
  date | Our plans are kind of loose, I'll reach out Wednesday | unsure
  date | Actually [Thursday](date) is open for us |
  time | It gets dark at like 4 here, that's wild | chat
  time | We'd arrive around [7](time) |
  guests | [My husband and me](guests) |
  confirm | Can you read that back again | repeat
  confirm | Awesome, yes | agree

  - | I'm [Ptolemy](+me) |
  - | who am I talking to | ask_bot

  - | morning its [jan](+me) | greet
  - | need a vet [after work hours](#evening surgery) for [Smudge](animal) | towpath.makeAppointment willow.bookConsult
  when | i was there till 7 last night doing stocktake | chat
  when | [friday](when) but ive not worked out a time | unsure
  when | say [6.40](when) |
  email | [janp@example.com](email) |
  confirm | sorry its [Pickle](animal) thats poorly not [Smudge](!animal), and im [Jan Pryce](client) | refuse
  confirm | smudge is 17 and fit as a fiddle | chat
  confirm | ok | agree

  - | Please show my name as [R. J. Hallam](profileName) in Shelfmate | shelf.renameProfile

  - | Dear Sir or Madam, my name is [Cornelius Abara](+me). | greet

  - | work do, [18](guests) people, [dec 15](date) | heron.bookTable
  time | last years started at 2 and i dont remember it ending | chat
  time | team meeting's at 10.30, will have a decision after that | unsure
  time | were all getting there for [5](time) |
  name | Karen from accounts usually does all this | chat
  name | [Stu Mellor](name) |
  phone | what have you got so far | ask_progress
  phone | [07700 900890](phone) |
  email | havent decided work or personal, hang on | unsure
  email | [stu.mellor@example.com](email) |
  confirm | no | refuse
  change | its [20](guests) now |

  - | [Anjali Deshmukh](+me) this side |
  - | Kindly arrange a courier to [14 Mill Lane](deliverTo) | whippet.sendParcel
  date | Is collection available on Good Friday? | ask_business
  date | [Day after tomorrow](date) |
  readyAt | I will revert by 11 am on the timing | unsure
  readyAt | Rider may come at [4 pm](readyAt) |
  recipientName | [Mr Iyer](recipientName) |
  confirm | Both names are interchanged. Sender is myself, [Anjali Deshmukh](senderName); receiver is [Mr Iyer](recipientName) | refuse

  - | wipe the old profile name and use [Nightowl](profileName) | shelf.renameProfile

  - | hey there, [Lucian](+me) here 👋 | greet

  - | I should introduce myself, I'm [Beatrix Olander](+me) |
  - | A table [tonight](date) at [8](time) for [3](guests) | heron.bookTable
  phone | We're at number 42, the house with the yellow door | chat
  phone | [01632 960227](phone) |
  email | oh and after this I need a parcel collecting | later whippet.sendParcel
  email | [bea@example.net](email) |
  confirm | Is the bar open after 11? | ask_business
  confirm | All fine | agree
  done | Goodnight | goodbye

  - | hello hello. [Murray](+me) calling | greet

  - | Yeah hi, it's [Tanisha Greene](+me) | greet
  - | book my [kitten](species=cat) [Miso](petName) a checkup | willow.bookConsult towpath.makeAppointment
  business | my sister uses Medivet but they're miles away | chat
  business | [willowbank](@willow) I guess |
  date | [May 2](date) |
  time | zoomies start at 9pm on the dot, it's like she has a watch | chat
  time | I'll be there with her at [9](time) |

  - | could my username be [chapter.and.verse](username) | shelf.setUsername

  - | I am [Father Declan Roe](+me) |

  - | hi im [Evie](+me) im new | greet

  - | Annual boosters for [Hector](petName), he's a [beagle](species=dog) | willow.bookConsult towpath.makeAppointment
  business | Is there anyone else nearby? | others
  business | Not [Towpath](!@towpath). The other lot |
  ownerName | [Miriam Sachs](ownerName) |
  date | [3rd October](date) would suit |
  time | He got out at 2 a.m. and we found him in the chip shop bins | chat
  time | Shall we say [11.40](time) |
  phone | Landline is [01632 960763](phone) |
  confirm | [He'll need a muzzle for the needle](+note) |
  confirm | Yes, book that | agree
  done | That's me done, thanks ever so | refuse thank

  - | need a guitar taking to [58 Albion Terrace](deliverTo) [sat](date), ready from [10](readyAt) | whippet.sendParcel
  senderName | [Joe Maddox](senderName) |
  recipientName | buyer's called [Ewa Lis](recipientName) |
  value | sold it for [£340](value) so that |
  confirm | [address](deliverTo=?) is wrong sorry | refuse
  deliverTo | shes at work til 5.15 and not answering, bear with | unsure
  deliverTo | [85 Albion Terrace](deliverTo) |
  confirm | good now | agree

  - | Pre-theatre supper on [the 24th](date), [four](guests) of us | heron.bookTable
  time | The matinee we saw last month dragged on until 5.45 | chat
  time | I need to find the tickets, you'll have my answer by 3 | unsure
  time | Curtain's at 7.30 so we'd sit down at [5.45](time) |
  name | [Lindqvist-Shaw](name) |
  phone | [07700 900992](phone), or email [als@example.org](email) |
  confirm | We're down to [three](guests), I'm afraid |
  confirm | Yes indeed | agree

  - | where do i get my cat's fur shaved | request

  - | [Towpath clinic](@towpath), [tomorrow](when) [8.15](when), stitches out for [Luna](animal) | towpath.makeAppointment
  client | under [Ferreira](client) |
  email | say again? | repeat
  email | [tferreira@example.com](email) |
  confirm | push it back to [9](when) would you |
  confirm | ideal | agree
  done | see ya | goodbye
