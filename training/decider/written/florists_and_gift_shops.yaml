businesses:
  posy:
    title: Posy
    domain: florist
    tags: [same-day delivery, locally grown]
    operations:
      sendBouquet:
        summary: Send a bouquet
        examples: [flowers for my mum]
        fields:
          flowers: "string! roses, tulips, lilies, sunflowers, seasonal_mix | Main flower"
          size: "string small, medium, large |"
          recipient: "string! | Who gets them"
          address: "string! | Delivery address"
          delivery_date: "date! |"
          card_message: "string | Words on the card"
          sender: "string! | Who they are from"
          delivery_notes: "string | For the driver or florist"
      trackOrder:
        summary: See where an order has got to
        fields:
          order_no: "string! |"
          email: "email! | Address used to order"
          photo: "boolean | Send a photo on delivery"
  ivy:
    title: Ivy Delacroix
    domain: floral design
    tags: [plastic-free, weddings]
    operations:
      placeOrder:
        summary: Order a flower arrangement
        fields:
          arrangement: "string! hand_tied, vase, wreath, buttonhole, table_centre | Style"
          colours: "string[] white, pink, red, yellow, blue | Palette"
          quantity: "integer |"
          budget: "number! | Total to spend"
          neededBy: "date-time! |"
          deliverTo: "string! | Address or venue"
          firstName: "string! | Customer"
          lastName: "string! | Customer"
          designNotes: "string |"
      cancelOrder:
        summary: Cancel an order
        fields:
          orderRef: "string! |"
          lastName: "string! |"
          why: "string | Reason"
  hamper:
    title: The Hamper Loft
    domain: gifts
    tags: [vegan options, corporate orders]
    operations:
      buildHamper:
        summary: Send a gift hamper
        fields:
          contents: "string[]! cheese, wine, chocolate, tea, biscuits, chutney | What goes in"
          max_spend: "number |"
          to_name: "string! | Recipient"
          to_address: "string! |"
          arrive_on: "date! |"
          gift_wrap: "boolean | Wrap and ribbon"
          tag_text: "string | Text on the gift tag"
          buyer_email: "email! |"
  keepsake:
    title: Keepsake
    tags: [handmade]
    operations:
      personaliseGift:
        summary: Order an engraved present
        fields:
          item: "string! pen, hip_flask, locket, photo_frame, watch |"
          engraving: "string! | Words to engrave"
          font: "string script, block, typewriter |"
          collect_on: "date! | Collection day"
          customer: "string! |"
          phone: "string! |"
      buyGiftCard:
        summary: Buy a gift card
        fields:
          amount: "number! | Value"
          recipientName: "string! |"
          recipientEmail: "email! |"
          sendOn: "date | When to send it"
          fromName: "string! |"
  bloom:
    title: Bloom
    domain: flowers and plants
    operations:
      placeOrder:
        summary: Order a gardener's visit to plant or tend your beds
        fields:
          work: "string! planting, weeding, pruning, lawn |"
          garden_m2: "number | Size of the garden"
          date: "date! |"
          address: "string! |"
          name: "string! |"
  amelie:
    title: Chez Amélie
    domain: French bistro
    tags: [candlelit, tasting menu]
    operations:
      reserver:
        summary: Reserve a table
        fields:
          date: "date! |"
          time: "time! |"
          covers: "integer! | Number dining"
          name: "string! |"
          special_occasion_notes: "string |"
  rosewood:
    title: Rose & Lily Lodge
    domain: boutique hotel
    tags: [adults only, hot tub]
    operations:
      holdRoom:
        summary: Book a room
        fields:
          arrivalDate: "date! |"
          nights: "integer! |"
          room: "string! snug, garden, loft_suite |"
          guests: "integer |"
          fullName: "string! |"
  flow:
    title: Northside Plumbing
    operations:
      callOut:
        summary: Get a plumber out
        fields:
          problem: "string! | What is wrong"
          urgent: "boolean! | Is it an emergency"
          address: "string! |"
          visit: "date-time! |"
          phone: "string! |"
conversations: |
  - | forgot our anniversary. need [roses](flowers=roses) there [today](delivery_date) or im a dead man | posy.sendBouquet ivy.placeOrder
  size | [biggest you do](size=large) |
  recipient | [Rose](recipient), funnily enough |
  address | her work, [Hartley & Finch, 20 Queen St](address) |
  card_message | [12 years and I'd do it all again. Dinner at 8?](card_message) |
  sender | [Marcus](sender) |
  confirm | yes go go go | agree

  - | I need a [wreath](arrangement=wreath) for my brother's funeral. | ivy.placeOrder
  colours | [White](colours=white) and [blue](colours=blue). He was an Everton man. |
  neededBy | The service is at 11, so by [9.30](neededBy) on [Tuesday](neededBy). |
  deliverTo | [Co-op Funeralcare, Rice Lane](deliverTo) |
  budget | About [£120](budget). [Nothing with a strong scent, please](+note). |
  firstName | [Maureen](firstName) [Tierney](lastName) |
  confirm | Yes. You've been very gentle, thank you. | agree thank

  - | hamper with [cheese](contents=cheese) [wine](contents=wine) and [chutney](contents=chutney) for [Uncle Bashir](to_name) | hamper.buildHamper
  to_address | [77 Tea Kettle Lane](to_address) |
  arrive_on | oh god he doesn't drink, take the [wine](!contents=wine) out |
  arrive_on | [23rd december](arrive_on) |
  gift_wrap | might as well make it look nice | agree
  buyer_email | [zara.q@example.com](buyer_email) |

  - | can you engrave a [hip flask](item=hip_flask) | keepsake.personaliseGift
  engraving | [Best Man 14.06.25](engraving) |
  font | [the curly joined up one](font=script) |
  collect_on | wedding's the 14th so I'll come in on [the 12th](collect_on) |
  customer | [Euan Strachan](customer) [07700 900518](phone) |
  confirm | would [block](font=block) be easier to read? do that |
  confirm | Perfect | agree

  - | [$50](amount) gift card for my niece [Destiny](recipientName) | keepsake.buyGiftCard
  recipientEmail | [destiny.w08@example.com](recipientEmail) |
  sendOn | on her birthday, [April 2](sendOn) |
  fromName | [Auntie Mo](fromName) |
  confirm | she's turning 16, let's do [75](amount) |
  confirm | uh huh | agree

  - | my flowers were meant to arrive by 1 and mum's had nothing | posy.trackOrder
  order_no | #[P-66120](order_no) |
  email | [dilys.e@example.com](email) |
  photo | oh she's just sent me a picture of them, they're gorgeous. panic over | cancel

  - | my borders are [full of dandelions and bindweed](work=weeding), can someone come | bloom.placeOrder
  garden_m2 | [40 square metres](garden_m2) give or take |
  date | [next Wednesday](date) |
  address | [6 Tulip Walk](address), [mind the tortoise](+note) |
  name | [Fern Okada](name) |

  - | do you sell helium balloons | request

  - | [romantic](#candlelit) table for [2](covers) on [the 14th](date) | amelie.reserver || and [tulips](flowers=tulips) sent to [Ines](recipient) that morning | posy.sendBouquet ivy.placeOrder
  time | [20:30](time) |
  name | [Thiago Moura](name) |
  special_occasion_notes | [Ring is going in the dessert, I will drop it off at 5](special_occasion_notes) |
  confirm | Sim, perfect | agree

  - | [water coming through the kitchen ceiling](problem) | flow.callOut
  urgent | what do you think?! | agree
  address | [2 Weir View](address) |
  visit | [now](visit) |
  phone | [07700900346](phone) hurry |

  - | I'd like to send some flowers | posy.sendBouquet ivy.placeOrder
  #locally grown | Oh yes, I don't hold with flying them in from abroad | agree
  flowers | What have you got? | ask_options
  flowers | Not [lilies](!flowers=lilies), she has cats |
  flowers | [Whatever is in season](flowers=seasonal_mix) then |
  recipient | To [Mrs Violet Ashby](recipient), from [all at the choir](sender) |
  card_message | [Get well soon, see you Thursday](card_message) |

  - | [8](quantity) [buttonholes](arrangement=buttonhole) for [our wedding](#weddings) on [Sept 6](neededBy) | ivy.placeOrder
  colours | [blush](colours=pink) |
  budget | put some [cream](colours=white) in with that too | add
  budget | [90](budget) all in |
  deliverTo | [The Tithe Barn](deliverTo) by [10am](neededBy) |
  confirm | [9](quantity), I forgot my stepdad | refuse

  - | the [loft suite](room=loft_suite) for [two](nights) nights from [Feb 13](arrivalDate) | rosewood.holdRoom
  guests | [2](guests). does it have the hot tub? | ask_business
  fullName | [Lily Garden](fullName) |
  confirm | He's just told me he's working that entire week. Brilliant. Don't bother. | cancel

  - | Please cancel order [ID-3342](orderRef) with [Ivy](@ivy) | ivy.cancelOrder
  lastName | [Szabó](lastName) |
  why | [The party has been called off](why) |
  confirm | Yes, cancel | agree
  done | Sorry again, and goodbye | goodbye

  - | sunflowers follow the sun all day, my 6 year old told me that on Monday | chat

  - | need a present for my boss, she's leaving on Friday | hamper.buildHamper keepsake.personaliseGift keepsake.buyGiftCard posy.sendBouquet ivy.placeOrder
  business | the [Hamper Loft](@hamper) sounds right |
  contents | [tea](contents=tea) and [shortbread](contents=biscuits) |
  max_spend | we collected [£43.50](max_spend) |
  tag_text | [Don't go! Love from Accounts](tag_text) |
  to_name | and [choccies](contents=chocolate) as well | add
  to_name | [Philippa Nwachukwu](to_name) |

  - | Namaste, I want to send bouquet to my didi [Meenakshi](recipient) for Raksha Bandhan | greet posy.sendBouquet ivy.placeOrder
  flowers | Do you have [marigold](flowers=marigolds)? |
  flowers | Then [sunflower](flowers=sunflowers) is fine, [medium](size=medium) size |
  delivery_date | [9th August](delivery_date) positively |
  address | [Flat 14, Elm Court, Wembley](address). [Please do not tell her who sent](+note) |
  sender | [Chotu](sender) |

  - | how long do cut peonies last in a vase | chat

  - | [locket](item=locket) with [Always, Mum](engraving) on the back | keepsake.personaliseGift
  font | you choose, you'll know best | indifferent
  collect_on | [Saturday](collect_on) |
  phone | Is the number really necessary? | ask_why
  phone | [07700 900091](phone), I'm [Hazel Brook](customer) |
  confirm | Change the wording to [Love you always, Mum](engraving) |

  - | want [bulbs put in](work=planting) for spring on [Oct 20](date) | bloom.placeOrder
  address | my neighbour at number 9 had 200 daffodils last year, show-off | chat
  address | [11 Hollin Drive](address) |
  garden_m2 | couldn't tell you, pass | skip
  name | [Stan Wojcik](name) |
  confirm | Aye that's right | agree

  - | hey its [Camille](+me) | greet
  - | can i get a table at [Amélie](@amelie) [tmrw](date) | amelie.reserver
  covers | [me + 4](covers) |
  time | [7](time), [two of us are pescatarian](+note) |
  #tasting menu | too fancy for us lol | refuse
  confirm | yesss | agree

  - | I want to learn flower arranging, any workshops? | request

  - | [30](quantity) [centrepieces](arrangement=table_centre) for a gala, [no cellophane or foam](#plastic-free) | ivy.placeOrder
  budget | I need to ask the committee, hold on | unsure
  budget | They've approved [1,500](budget) |
  neededBy | [15 November](neededBy), [3pm](neededBy), at [the Guildhall](deliverTo) |
  designNotes | [Low enough for guests to talk over](designNotes) |
  lastName | A sponsor has just offered to donate all 30, so we'll withdraw. Apologies. | cancel

  - | [toilet won't stop running](problem), [no great rush](urgent=false) | flow.callOut
  visit | [thursday](visit) after lunch, [2](visit) |
  address | [58b Marlborough Road](address), [the dog barks but he's harmless](+note) |
  confirm | its [58c](address) | refuse
  confirm | yeah | agree

  - | Does [Posy](@posy) deliver on Sundays? | ask_business
  - | Then a [small](size=small) bunch of [tulips](flowers=tulips) on [Saturday](delivery_date) to [Daisy Chen](recipient) at [4 Abbey Mews](address), from [Grandpa](sender) | posy.sendBouquet
  card_message | No card needed, she can't read yet | refuse
  confirm | Very good | agree
  done | You always do such pretty bunches, thank you | thank

  - | voucher | keepsake.buyGiftCard
  amount | [twenty five quid](amount) |
  recipientName | its for [sol](recipientName) from [dev and anya](fromName) |
  recipientEmail | dunno his email actually. ill just give him cash | cancel

  - | We'd like to send something edible to a client, [on the company's behalf](#corporate orders) | hamper.buildHamper
  contents | [A good red](contents=wine) and [some stilton](contents=cheese) |
  to_name | [Mr Kenji Watanabe](to_name), [Orion Logistics, Dock Road](to_address) |
  gift_wrap | Plain is more professional | refuse
  buyer_email | Remind me what's in it so far? | ask_progress
  buyer_email | [office@example.com](buyer_email) |
  confirm | Please amend the [delivery day](arrive_on=?) | refuse

  - | can I return a scarf I was given, no receipt | request

  - | flowers | posy.sendBouquet ivy.placeOrder
  business | any others? | others
  business | fine, [posy](@posy) |
  flowers | actually she's got awful hayfever, do a [chocolate](contents=chocolate) hamper instead | cancel hamper.buildHamper
  max_spend | [30](max_spend) max |

  - | somewhere to stay [with no children running about](#adults only), [next Friday](arrivalDate) | rosewood.holdRoom
  room | the [little cosy one](room=snug) |
  nights | I've taught year 3 for eleven weeks straight, I've earned this | chat
  nights | [3](nights) |
  fullName | [Miss Oyelaran](fullName), [I'll be arriving quite late](+note) |
  confirm | oh go on, upgrade me to the [garden](room=garden) room |

  - | where's order [88231](order_no) | posy.trackOrder
  email | say again? | repeat
  email | [hugo.l@example.com](email) |
  photo | that'd be reassuring | agree

  - | is there an actual florist reading this | ask_bot

  - | my friend had her baby at 4 this morning and she's 7lb 2 and I'm so happy and I want to send [a vase of something](arrangement=vase) [yellow](colours=yellow) | ivy.placeOrder posy.sendBouquet
  deliverTo | [Ward 12, Royal Infirmary](deliverTo) |
  neededBy | [tomorrow](neededBy) for visiting at [2](neededBy) |
  budget | [40ish](budget) |
  firstName | ah the ward doesn't allow flowers, just checked. shame | cancel

  - | Retirement [watch](item=watch) for a colleague | keepsake.personaliseGift
  engraving | It should say "[No more Mondays](engraving)" |
  collect_on | Before we go on, let me book the leaving dinner for [12](covers) | amelie.reserver
  date | [The 27th](date) at [7.30](time) |
  name | Let's return to the engraving | resume keepsake.personaliseGift
  collect_on | [The 25th](collect_on) |

  - | the [roses need cutting back](work=pruning) | bloom.placeOrder
  date | any day works. I'm at [Lawn House, Fore Street](address) | indifferent
  name | [Bunty Carmichael](name) |
  confirm | Do they take the clippings away? | ask_business
  confirm | Then yes | agree

  - | what sort of stuff can i order through you | ask_abilities

  - | i ordered a wreath from you last week and dont need it now | ivy.cancelOrder
  orderRef | [id 9017](orderRef) under [haddad](lastName) |
  why | rather not say | skip
  confirm | hm actually keep it, i can put it on the front door | cancel

  - | Hello, I like order flower for teacher of my son, but not from [Ivy Delacroix](!@ivy), too expensive | greet posy.sendBouquet
  recipient | [Miss Honeywell](recipient) |
  address | [St Jude Primary School, class 2B](address) |
  size | normal, [not big not small](size=medium) |
  delivery_notes | [Leave in the office before 3 o'clock](delivery_notes) |
  sender | from [Yusuf and family](sender) |
  confirm | sorry, is Mrs, [Mrs Honeywell](recipient) | refuse

  - | [plant-based](#vegan options) hamper, [wrapped](gift_wrap=true), to arrive [monday](arrive_on) | hamper.buildHamper || also a [£20](amount) gift card for [Noah](recipientName) | keepsake.buyGiftCard
  contents | [biscuits](contents=biscuits), [tea](contents=tea), definitely no [cheese](!contents=cheese) |
  to_name | [Willow](to_name). [She has a sesame allergy](+note) |
  tag_text | don't worry about a tag | skip
  confirm | fab | agree

  - | I need a real Christmas tree, about 7 foot | request

  - | [no hot water since Sunday](problem) | flow.callOut
  urgent | we can manage with the kettle another day or two | refuse
  visit | [Weds](visit) [8am](visit) |
  phone | oh the pilot light was just out, hubby's relit it | cancel

  - | Could [Ivy](@ivy) make me a [hand-tied](arrangement=hand_tied) in [reds](colours=red) and [pinks](colours=pink), [$85](budget)? | ivy.placeOrder
  firstName | [Lakeisha](firstName) |
  lastName | [Flowers](lastName), no joke |
  deliverTo | after this one I wanna book a room at the lodge too | later rosewood.holdRoom
  deliverTo | [901 Magnolia Blvd](deliverTo) |
  confirm | Nix the [pink](!colours=pink) |
  confirm | Love it | agree

  - | dinner for [six](covers), [Saturday](date), name of [Beaumont](name) | amelie.reserver
  time | We ate there on the 3rd and the soufflé was heaven | chat
  time | [A quarter to eight](time) |
  confirm | No, that won't do | refuse
  change | It ought to be [Friday](date) |
  confirm | Just so | agree

  - | got a bunch of flowers from a secret admirer today, no idea who!! | chat

  - | something [made by hand](#handmade) for our 25th, maybe a [picture frame](item=photo_frame) | keepsake.personaliseGift
  engraving | [Tom & Ade, Paris 2000](engraving) |
  font | whoops, take that back | undo
  engraving | [Tom & Ade, Lyon 2000](engraving) |
  font | [old typewriter look](font=typewriter) |
  customer | [Tom Lisle](customer), [could you box it so he can't see what it is](+note) |

  - | need flowers delivered [this afternoon](#same-day delivery; delivery_date) to say sorry | posy.sendBouquet ivy.placeOrder
  flowers | honestly anything | indifferent
  card_message | [Forget everything I said. Can we start over?](card_message) |
  recipient | [Jesse](recipient) |
  address | she just blocked me so I guess there's no point | cancel

  - | can someone [mow the grass](work=lawn) [friday](date), about [100 sq m](garden_m2) | bloom.placeOrder
  name | [patrice](name) |
  address | i've messed this up, can we go from scratch | restart

  - | e-gift card, [100](amount), to [Arjun](recipientName) at [arjun.s@example.com](recipientEmail) from [Nani](fromName) | keepsake.buyGiftCard
  sendOn | how long is it valid for | ask_business
  sendOn | send it on [Diwali](sendOn) |
  confirm | Make it [101](amount), that is our custom |
  confirm | Bilkul, yes | agree
  done | Now some [roses](flowers=roses) for his mother also | posy.sendBouquet ivy.placeOrder

  - | what's the cheapest room at [Rose & Lily](@rosewood) | ask_business

  - | plumber please | flow.callOut
  problem | [bath takes an hour to drain](problem) |
  address | [The Flat above Posy, 3 Market Hill](address) |
  visit | [the 5th](visit), anytime after [4](visit). [Knock loudly, I work with headphones on](+note) |
  confirm | fine by me | agree

  - | right that's me done, ta ra | goodbye

  - | Mother's Day is coming and I'm 3,000 miles away, can y'all get some [lilies](flowers=lilies) to my mama | posy.sendBouquet ivy.placeOrder
  address | [418 Sunflower Drive, Macon](address) |
  delivery_date | She's at church all day Sunday so do [Saturday](delivery_date) |
  recipient | [Loretta Gaines](recipient). [She's slow getting to the door, give her a minute](+note) |
  sender | [Your favorite son](sender) |
  confirm | How about [roses](flowers=roses) in place of the [lilies](!flowers=lilies)? |
  confirm | That's the ticket | agree
  done | can I check when it's been dropped off? | posy.trackOrder

  - | thank you basket for the neighbours who fed our fish | hamper.buildHamper
  contents | what can go in it | ask_options
  contents | [something to dunk](contents=biscuits) and [earl grey](contents=tea) |
  max_spend | we were away 16 days and not one fish died | chat
  max_spend | keep it under [35 pounds](max_spend) |
  to_name | [Pat and Lesley](to_name) at [10 Cheddar Close](to_address) |
  confirm | yeah but [no wrapping](gift_wrap=false), they hate waste |

  - | graduation present, a [fountain pen](item=pen) with [Dr A. Mahlangu](engraving) on it in [capitals](font=block) | keepsake.personaliseGift
  customer | I'm her dad, [Sipho Mahlangu](customer) |
  collect_on | Seven years she studied, and the ceremony's only 2 hours | chat
  collect_on | [July 8](collect_on) |
  confirm | I need to fix the [wording](engraving=?) | refuse
  engraving | [Dr Ayanda Mahlangu, MBChB](engraving) |

  - | event's been postponed to next spring so please call off the flowers I ordered, ref [ID-5108](orderRef) | ivy.cancelOrder
  lastName | Will I get the deposit back? | ask_business
  lastName | [de la Cruz](lastName) |
  confirm | I'm afraid so, yes | agree

  - | prom [boutonniere](arrangement=buttonhole), [red](colours=red), [it has to match a burgundy dress](+note) | ivy.placeOrder
  neededBy | [fri](neededBy) by [4](neededBy) |
  budget | i only have like [15 bucks](budget) |
  designNotes | nah dont stress about the design | refuse
  firstName | [hunter](firstName) |
  confirm | she said shes going with tyler now so yeah | cancel

  - | can I get a birthday cake made with a dinosaur on | request

  - | has the bouquet I sent to my gran gone out yet | posy.trackOrder
  email | order was [P-70455](order_no), used [mei.lin@example.com](email) |
  photo | she hates having her picture taken, leave it | refuse
