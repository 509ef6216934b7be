businesses:
  gleam:
    title: Gleam Team
    domain: window cleaning
    tags: [insured, pure water]
    operations:
      bookClean:
        summary: Book a window clean
        fields:
          address_line1: "string! | First line of the address"
          town: "string! | Town"
          postcode: "string! | Postcode"
          date: "date! | Day of the clean"
          slot: "string! morning, afternoon, evening | Part of the day"
          windows: "integer! | Number of windows"
          inside: "boolean! | Whether the insides are cleaned too"
          conservatory: "boolean | Include a conservatory"
          notes: "string | Anything the cleaner should know"
      reportProblem:
        summary: Complain about a recent clean
        fields:
          job_ref: "string! | Reference on the card we left"
          cleaned_on: "date! | Day we came"
          return_on: "date | Day we may come back"
          complaint: "string! | What was wrong"
  len:
    title: Ladder Len
    operations:
      requestVisit:
        summary: Have Len wash your windows
        examples: [my windows need doing]
        fields:
          address: "string! | Where"
          day: "date! |"
          time: "time! | Arrival time"
          panes: "integer! | How many windows"
          property: "string! flat, bungalow, terrace, detached | Kind of home"
          gateUnlocked: "boolean! | Will the side gate be unlocked"
          frames: "boolean | Wipe frames and sills"
          name: "string! | Your name"
  panes:
    title: Panes and Putty
    domain: windows
    operations:
      requestVisit:
        summary: Request a glazier for a broken or misted window
        fields:
          fault: "string! | Describe the damage"
          house_and_street: "string! | House and street"
          city: "string! |"
          post_code: "string! |"
          visit_date: "date! | When the glazier calls"
          boarding: "boolean | Board it up in the meantime"
          tenant_name: "string! | Who lives there"
          landlord_name: "string | Who owns the property"
  dairy:
    title: Buttercup Dairy
    domain: doorstep milk delivery
    tags: [glass bottles]
    operations:
      startRound:
        summary: Start a milk delivery
        fields:
          milk: "string! whole, semi_skimmed, skimmed, oat | Kind of milk"
          pints: "integer! | Pints each delivery"
          eggBoxes: "integer | Boxes of eggs each delivery"
          firstDelivery: "date! |"
          street: "string! | Number and street"
          town: "string! |"
          postcode: "string! |"
          crate: "boolean | Lend a doorstep crate"
          instructions: "string | For the driver"
      pauseRound:
        summary: Pause milk deliveries while you are away
        fields:
          account: "string! | Customer number"
          stop_from: "date! | First day without milk"
          restart_on: "date! | Day deliveries start again"
          reminder: "boolean! | Text a reminder before restarting"
  rugs:
    title: Beaten and Bright
    domain: rug washing
    operations:
      bookRugWash:
        summary: Leave rugs with us to be washed
        fields:
          rugs: "integer! | How many rugs"
          material: "string! wool, silk, jute, synthetic | What they are made of"
          drop_off: "date! | Day you bring them"
          collect: "date! | Day you fetch them"
          moth_proofing: "boolean! | Add moth treatment"
          fringe_repair: "boolean | Mend the fringes"
          customer: "string! | Name"
          voucher: "string | Voucher code"
  hamper:
    title: Thinking of You
    domain: fruit baskets
    operations:
      sendBasket:
        summary: Send someone a fruit basket
        fields:
          size: "string! small, medium, large |"
          quantity: "integer! | Number of baskets"
          sender: "string! | Who it is from"
          recipient: "string! | Who it is for"
          delivery_address: "string! | Full address"
          deliver_on: "date! |"
          card_text: "string! | Words on the card"
          ribbon: "boolean | Tie with a ribbon"
conversations: |
  - | can someone come and wash my windows | gleam.bookClean len.requestVisit
  address_line1 | [14 Tanner's Row](address_line1), [Hexham](town), [NE46 3PB](postcode) |
  date | [thursday](date) [morning](slot=morning) suits |
  windows | 3 bedrooms, so I make it [eleven](windows) all told |
  inside | I can manage those myself with a bit of vinegar | refuse
  confirm | [11](!windows) should be [13](windows), forgot the landing | refuse

  - | I'd like Ladder Len round on [Monday](day) at [10](time) for [8](panes) windows | len.requestVisit
  address | [14 Tanner's Row, Hexham, NE46 3PB](address) |
  gateUnlocked | it hasn't had a lock on it since 1998 | agree
  confirm | [9](time) not [10](!time) | refuse
  confirm | and the [8](!panes) is really [12](panes) |
  confirm | thats the ticket | agree

  - | [a football has gone through the kitchen window and there's glass everywhere](fault) | panes.requestVisit
  house_and_street | [62 marlpit lane](house_and_street) [norwich](city) [nr5 8xr](post_code) |
  tenant_name | i'm [dele akinola](tenant_name) and i rent off [mrs penhaligon](landlord_name) |
  visit_date | [tomorrow](visit_date) 🙏 and [put some plywood over the hole till the glass comes](boarding=true) |

  - | Good morning. I should like to have milk delivered. | greet dairy.startRound
  milk | [two](pints) [semi](milk=semi_skimmed) and [a](eggBoxes) box of eggs |
  street | It is [Rose Cottage, Back Lane](street), in [Long Marston](town). |
  postcode | [YO26 7LF](postcode), I believe |
  confirm | Make it [whole](milk=whole), my husband says [semi-skimmed](!milk=semi_skimmed) tastes of nothing. |

  - | we're off on holiday, need to stop the milk | dairy.pauseRound
  stop_from | we're home again on [the 19th](restart_on) so start it then, away from [the 5th](stop_from) |
  account | [bd 204 771](account) |
  reminder | I'd forget my own head, so you'd better | agree
  confirm | [19th](!restart_on) -> [21st](restart_on) |

  - | got some rugs that want washing | rugs.bookRugWash
  rugs | [three](rugs) [wool](material=wool) ones, each about 6 by 4 |
  drop_off | I'd want them back by [Friday week](collect) |
  drop_off | oh, bringing them. [Tuesday](drop_off) |
  moth_proofing | the little beggars ate my best cardigan, so absolutely. is it safe round cats? | agree ask_business
  customer | [Wilhelmina Oduya](customer) 😊 |

  - | I want to send a fruit basket to my aunt in hospital | hamper.sendBasket
  size | just the [one](quantity), [medium](size=medium) |
  sender | it's going to [Philomena Garvey](recipient) |
  sender | from [Ciaran](sender) |
  card_text | how many words do I get? | ask_business
  card_text | hang on, [large](size=large) would be better, the [medium](!size=medium) will look mean on a ward of six |
  card_text | [Back on your feet soon, we need you at bingo](card_text) |

  - | Gleam Team came on [Wednesday](cleaned_on) and [left streaks down every upstairs pane](complaint) | gleam.reportProblem
  job_ref | card says [gt 5518 b](job_ref) |
  confirm | they could redo it [Saturday](return_on) |
  confirm | sorry it was [Tuesday](cleaned_on), [Wednesday](!cleaned_on) is when I noticed | refuse

  - | need a glazier | panes.requestVisit
  fault | what sort of detail are you after | ask_options
  fault | I don't really know how to put it | unsure
  fault | [the double glazing has fogged up between the two sheets](fault) |
  city | [Kendal](city) [LA9 4QT](post_code) |
  house_and_street | [Flat 2, 7 Gillinggate](house_and_street) |

  - | window cleaner for [5 Orchard Close](address_line1) [Thame](town) [OX9 2AB](postcode) please | gleam.bookClean len.requestVisit
  slot | [tonight](date; slot=evening) if he's still about |
  inside | both sides, they're covered in toddler handprints. [please take shoes off in the hall](+note) | agree
  windows | [a dozen](windows), and [do the glass sun room at the back as well](conservatory=true) |

  - | do you do guttering | request

  - | hi is Len free [friday](day) | greet len.requestVisit
  property | [bungalow](property=bungalow) with [6](panes) windows and 2 doors |
  time | [half 2](time) 👍 |
  gateUnlocked | we keep it bolted because of the dog | refuse
  name | [hamid rostami](name) but my neighbour june will be the one letting him in |
  confirm | [6](!panes)? no, [7](panes) | refuse

  - | [four](pints) pints of [oat](milk=oat) starting [Monday](firstDelivery), plus [2](eggBoxes) boxes of eggs | dairy.startRound
  street | [118 Cemetery Road](street) / [Sheffield](town) / [S11 8FQ](postcode) |
  confirm | [1](eggBoxes) instead of [2](!eggBoxes) |
  confirm | we get through a crate of beer quicker than a pint of milk in this house lol | chat
  confirm | [something to stand the bottles in](crate=true) would be handy |

  - | dropping [a](rugs) [silk](material=silk) rug in on [the 3rd](drop_off) and fetching it [the 12th](collect) for a wash | rugs.bookRugWash
  moth_proofing | I'd rather keep chemicals away from it, it was my grandmother's | refuse
  customer | [Soraya Tabrizi](customer), and I have a code, [clean 15 off](voucher) |
  confirm | can't do [the 3rd](!drop_off) after all. [4th](drop_off)? | refuse
  confirm | [the tassels are coming away so stitch those too](fringe_repair=true) |

  - | fruit basket for [mei lin](recipient) from [joy](sender) | hamper.sendBasket
  delivery_address | [flat 9 harbour house 3 quay street poole bh15 1hx](delivery_address) |
  quantity | [a](quantity) [small](size=small) one, she lives alone |
  deliver_on | [the 22nd](deliver_on) 🎂🎉 |
  card_text | you know what, I'll take her some grapes myself | cancel

  - | I'm not happy with the job your window cleaners did | gleam.reportProblem
  cleaned_on | come back [Monday](return_on) and sort out what you did [last Thursday](cleaned_on) |
  complaint | why should I have to spell it out, ask your lad | ask_why
  complaint | [Tuesday](return_on) rather than [Monday](!return_on) by the way |
  complaint | [he trampled the dahlias and missed the porch completely](complaint) |
  job_ref | [GT 77 041](job_ref) 😡 |

  - | can hardly see out of the front room for seagull muck | gleam.bookClean len.requestVisit
  postcode | [tq5 9aj](postcode), thats [31 overgang road](address_line1) in [brixham](town) |
  windows | only [four](windows), we're 2 floors up |
  inside | gulls haven't got indoors yet thankfully | refuse
  date | [this afternoon](date; slot=afternoon)?? |
  confirm | I teach at the music conservatory so excuse the racket when he comes | chat

  - | pause my milk from [Saturday](stop_from) until [the 30th](restart_on) | dairy.pauseRound
  reminder | no need, it's on the calendar. Do I still get charged while it's off? | refuse ask_business
  account | think it's [BD 99 1046](account) |
  confirm | [Friday](stop_from), not [Saturday](!stop_from) | refuse

  - | [the bathroom sash has a crack running corner to corner](fault), can anyone look at it [Thursday](visit_date) | panes.requestVisit
  landlord_name | well I'm the tenant, [Agnieszka Wrona](tenant_name) |
  landlord_name | [Mr Bright](landlord_name) owns it |
  house_and_street | [40B Albion Terrace](house_and_street), [Reading](city) |
  confirm | it's still in one piece so [no need to cover it over](boarding=false) |

  - | Which of you can do windows on a [detached](property=detached) house | len.requestVisit gleam.bookClean
  address | send him to [The Old Forge, Mill Bank, Tarporley CW6 0EH](address) ta | thank
  panes | [14](panes), and could he come at [11](time) |
  confirm | put [terrace](property=terrace), I suppose it's not truly [detached](!property=detached) now next door have built on |
  confirm | [give the ledges and the plastic surrounds a wipe](frames=true) while he's up there |
  confirm | not [11](!time). [1](time). | refuse

  - | how do i sign up for the milkman | dairy.startRound
  pints | there's 5 of us so [three](pints) should do |
  town | [Clitheroe](town), and the street is [2 Pimlico Road](street) |
  milk | [one](eggBoxes) box of eggs too, and the milk is [skimmed](milk=skimmed) |
  confirm | [3](!pints) won't be enough, [5](pints) | refuse
  confirm | [we've got our own bottle holder](crate=false) so leave that off |

  - | my hall runner stinks of wet dog, can it be cleaned | rugs.bookRugWash
  collect | i can bring it [tomorrow](drop_off) |
  collect | pick up [the following wednesday](collect) |
  moth_proofing | can't hurt, can it | agree
  material | it's [a single](rugs) [jute](material=jute) runner, 3 metres long |

  - | Kindly arrange [2](quantity) [large](size=large) fruit baskets for my in-laws | hamper.sendBasket
  recipient | Myself [Pranav Kulkarni](sender), and they are [Mr and Mrs Deshpande](recipient) |
  delivery_address | Address is [77 Evington Drive, Leicester LE5 5PG](delivery_address) only |
  card_text | Sorry, I did not follow, which card? | repeat
  card_text | [With respect and love on your fortieth anniversary](card_text) |
  confirm | please [put a nice bow on each](ribbon=true) |

  - | do you sell blinds or curtains | request

  - | book Gleam Team for [9](windows) windows [next Tuesday](date) [afternoon](slot=afternoon) | gleam.bookClean
  town | [Ross-on-Wye](town) |
  address_line1 | number [3 Copse Cross Street](address_line1), postcode [HR9 5PB](postcode) |
  inside | nobody will be home to let them in | refuse
  confirm | better say [morning](slot=morning), I've the school run in the [afternoon](!slot=afternoon) |
  confirm | [skip the glass extension](conservatory=false), it's being knocked down |

  - | help, [someone tried to break in and the back door pane is shattered](fault) | panes.requestVisit
  post_code | [9 Ferry Approach](house_and_street), [Goole](city), [DN14 5EU](post_code) |
  visit_date | [today](visit_date)!!! 😭 |
  tenant_name | landlord [tom okafor](landlord_name) tenant me [bea lindqvist](tenant_name) |
  confirm | I'm on the board of the residents association so I'll warn the others | chat

  - | hold the milk please, going into hospital | dairy.pauseRound
  restart_on | I go in on [the 8th](stop_from) |
  restart_on | they say I'll be out for [the 15th](restart_on) |
  reminder | I haven't got one of those mobile telephones dear | refuse
  account | it says [B D 310 28](account) on the bill |
  confirm | They've moved it. The [8th](!stop_from) is now the [10th](stop_from). |

  - | len, [7](panes) windows, [4pm](time), [wednesday](day) | len.requestVisit
  gateUnlocked | I'll leave it on the latch for him, [mind the tortoise on the path](+note) | agree
  address | [22 st annes cres lewes](address) |
  confirm | [4](!time) no good, [5](time) | refuse
  confirm | i've got picture frames dustier than those windows tbh | chat

  - | What would it take to get [two](rugs) [synthetic](material=synthetic) rugs shampooed? | rugs.bookRugWash
  drop_off | collecting [Saturday](collect), leaving them with you [Monday](drop_off) |
  moth_proofing | they don't eat nylon, so that'd be money wasted | refuse
  voucher | [rug x7 2k](voucher) |
  confirm | [two](!rugs), sorry, [three](rugs), found another in the loft |
  confirm | we're at the Edinburgh Fringe the week after, can't wait | chat

  - | something healthy to send a colleague who's just had a baby, fruit maybe | hamper.sendBasket
  sender | to [Noor](recipient), love from [everyone in Accounts](sender) |
  card_text | hmm what do people normally put | ask_options
  card_text | give me a sec, asking the others | unsure
  card_text | [Welcome to the world, little one. Cancel all your plans!](card_text) |
  delivery_address | she's at [6 Weavers Yard, Frome](delivery_address) 🏡 |

  - | [your man charged me for twelve windows and only washed the front](complaint), job [gt 8 3302](job_ref) | gleam.reportProblem
  return_on | it was done on [the 2nd](cleaned_on) |
  return_on | [Friday](return_on) I'm in all day |
  confirm | [1st](cleaned_on) not [2nd](!cleaned_on), just checked my bank | refuse

  - | Selling the house and the photographer's coming on the 20th, so the windows have to sparkle before then | gleam.bookClean len.requestVisit
  date | [the morning](slot=morning) of [the 18th](date) |
  address_line1 | [Larkrise, 101 Upper Bristol Road](address_line1), [Weston-super-Mare](town) [BS22 8DB](postcode) |
  inside | the full works, in and out. Do they bring their own water? | agree ask_business
  windows | [sixteen](windows) across 3 floors |

  - | I need a window replaced at my rental | panes.requestVisit
  tenant_name | I'm the owner, [Gareth Pugh](landlord_name); the girl living there is [Summer Adeyemi](tenant_name) |
  visit_date | [the 14th](visit_date) |
  fault | scrap [the 14th](!visit_date), she's just texted, [the 16th](visit_date) |
  fault | Now she says her dad has already fixed it. Sorry for the bother | cancel

  - | [a](pints) pint of [whole](milk=whole) milk on the step from [next week](firstDelivery) pls | dairy.startRound
  postcode | [ex39 2qq](postcode) |
  street | [8 bridgeland st](street) [bideford](town) |
  confirm | swap to [oat](milk=oat), doctor says [full fat](!milk=whole) is doing me no favours |
  done | lovely, my nan always had hers delivered | chat

  - | what's the best way to clean windows with newspaper | chat

  - | Is Ladder Len taking new customers? I'm in a [flat](property=flat) | len.requestVisit
  panes | [five](panes), it's number 12 on the 1st floor |
  day | [Sat](day) at [9](time) ☀️ |
  gateUnlocked | there's nothing to stop him walking straight round | agree
  name | my wife Ines rang before but put me, [Duarte Faria](name) |
  confirm | [five](!panes) was wrong it's [six](panes) | refuse
  confirm | [glass only, leave the woodwork](frames=false), it's just been painted |

  - | wash [4](rugs) rugs, in on [Thursday](drop_off), out on [the 28th](collect) | rugs.bookRugWash
  material | [wool](material=wool) 🐑 |
  moth_proofing | go on, twist my arm. [Roll them, don't fold them](+note) | agree
  confirm | [28th](!collect) no [27th](collect) yes | refuse
  confirm | label says [synthetic](material=synthetic), I'd always thought they were [wool](!material=wool) |

  - | I'm [Otis Bell](sender) and I'd like [Marguerite Vance](recipient) to get a basket of fruit on [Friday](deliver_on) | hamper.sendBasket
  quantity | [one](quantity) [large](size=large), she's turning 90 |
  card_text | Will she see the price on it? | ask_business
  card_text | wait it should arrive [Thursday](deliver_on), [Friday](!deliver_on) she's at her son's |
  delivery_address | [Room 14, Fairlawns Care Home, 2 Park Avenue, Harrogate, HG2 9BQ](delivery_address) |

  - | suspend deliveries on account [bd 55 902](account) | dairy.pauseRound
  stop_from | [1 August](stop_from) to [17 August](restart_on) ✈️ |
  reminder | that would be a kindness, we'll be jet-lagged | agree
  confirm | where it says [17](!restart_on) put [18](restart_on) |

  - | [condensation keeps pooling inside the bedroom unit and the seal has gone black](fault) | panes.requestVisit
  house_and_street | I live in [Bangor](city) at [19 Glanrafon Hill](house_and_street) |
  post_code | its [ll57 2nt](post_code) i think |
  confirm | [can they tape something over it for now](boarding=true) |

  - | windows pls | gleam.bookClean len.requestVisit
  address_line1 | [unit 4 canal wharf](address_line1), [skipton](town) |
  date | [sunday](date) [eve](slot=evening) |
  windows | [a couple](windows) of big shop ones |
  inside | outsides will do. cheers | refuse thank

  - | can I get a newspaper delivered every morning | request

  - | I want to make a complaint to Gleam Team | gleam.reportProblem
  complaint | Is a real person going to read this? | ask_bot
  complaint | eh? | repeat
  complaint | oh forget it, the rain's washed it off anyhow | cancel

  - | Hello, we just moved and want milk in bottle for children | greet dairy.startRound
  street | we are living [45 Kingsholm Road](street), city is [Gloucester](town), code [GL1 3BD](postcode) |
  pints | [six](pints) [whole](milk=whole), and eggs [three](eggBoxes) box |
  firstDelivery | from [Wednesday](firstDelivery) 🥛 |
  confirm | no [six](!pints), is too much. [four](pints) | refuse

  - | Len did my sister's windows and I'd like him to do mine | len.requestVisit
  name | she's Carol Whitlock, I'm [Denise Whitlock](name) |
  address | [3 Chapel Fold, off Halifax Road, Batley WF17 7EP](address) |
  gateUnlocked | I've lost the key, he'd have to climb it. Is he insured for that? | refuse ask_business
  time | [ten](time), and there's [ten](panes) windows as it happens |
  confirm | [ten](!time) o'clock's too early, [twelve](time) | refuse

  - | spilt red wine on a persian rug, who can get it out | rugs.bookRugWash
  drop_off | my son will run it over [today](drop_off) and I'll come for it on [Sunday](collect) |
  customer | hes yusuf but it should be under me [leyla demir](customer) |
  moth_proofing | only the stain, nothing extra | refuse
  confirm | [leave the frayed ends as they are](fringe_repair=false), I like them |

  - | order [three](quantity) [small](size=small) fruit baskets | hamper.sendBasket
  recipient | sign them from [Dr Amadi](sender) |
  recipient | they're for [the night nurses](recipient) |
  card_text | does there have to be one? | ask_why
  card_text | [3](!quantity) is one short, [4](quantity) |
  confirm | [no frills round the handle](ribbon=false) please |

  - | [My greenhouse-facing lounge window won't shut since the storm and the glass rattles](fault). Could a glazier come [Monday](visit_date)? | panes.requestVisit
  city | [Hill View, Station Road](house_and_street), [St Ives](city), [PE27 5BH](post_code) |
  tenant_name | [Aurelio Banks](tenant_name) 🙂 |

  - | hiya what can you help with round here | greet ask_abilities

  - | need the milk stopping for a bit | dairy.pauseRound
  stop_from | till [Monday the 9th](restart_on), starting [tomorrow](stop_from) |
  account | [bd7 7310](account) 🤞 |
  reminder | please don't, I get enough texts. [Tell the driver to take the empties](+note) | refuse

  - | [The cleaner left my side gate open and the rabbit got out](complaint), I want that reported to Gleam | gleam.reportProblem
  cleaned_on | [yesterday](cleaned_on), ref [g t 6120](job_ref) |

  - | looking for a regular window washer, we're at [27 Mount Pleasant, Tenby SA70 7LP](address) | len.requestVisit gleam.bookClean
  panes | [nine](panes) if you don't count the 2 skylights, which I don't |
  gateUnlocked | one of us will nip out and open it first thing | agree

  - | I'd like to send fruit to a friend | hamper.sendBasket
  card_text | not sure what you're asking me | repeat
  card_text | actually she's diabetic, bad idea all round | cancel

  - | [upstairs skylight is leaking where the putty has crumbled](fault) | panes.requestVisit
  house_and_street | [Top flat 88 Easter Road](house_and_street) [Edinburgh](city) [EH7 5RH](post_code) thanks | thank

  - | could Buttercup Dairy add our house to the round | dairy.startRound
  town | [Dyffryn, 12 Heol y Bryn](street), [Pontyclun](town), [CF72 9AA](postcode) |
  pints | [a couple](pints) of [skimmed](milk=skimmed), we've 2 cats but they don't get any |
  eggBoxes | just [one](eggBoxes), the box of 6 |
  confirm | [2](!pints)... hmm no, [3](pints) | refuse
  confirm | yes. and [lend us a carrier so the magpies can't get at the tops](crate=true) | agree

  - | I've inherited a filthy old carpet square and want it professionally washed | rugs.bookRugWash
  collect | you'll have it from [the 6th](drop_off) and I'll take it home [the 20th](collect) |
  moth_proofing | there are holes in it already so I think we must | agree
  confirm | [7th](drop_off); [6th](!drop_off) is a bank holiday |

  - | something's wrong with my patio door glass | panes.requestVisit
  fault | would a photo do instead | ask_business
  fault | [a stone from the strimmer chipped it and the chip is spreading](fault) |
  visit_date | [Wednesday](visit_date), once I have taken my son back to boarding school |
