- title: Bramble & Bloom
  domain: florist
  about: ["Most of our flowers are grown on our own field in Kent.", "Bouquets are tied by hand and wrapped in paper, never plastic."]
  hours: Mo-Sa 08:30-17:30
  facts:
    shop: 15 Sheep Street, Tenbury
    phone: 01632 968015
    delivery charge: £6 within eight miles
    same-day cut-off: Order by 1pm
    subscription: £28 a fortnight
  faq:
    - ["What if nobody is home?", "We leave them somewhere safe or with a neighbour."]
    - ["How do I make them last?", "Trim the stems and change the water every two days."]
    - ["Can I send flowers anonymously?", "Yes, we never reveal the sender."]
    - ["Are any flowers unsafe for cats?", "Lilies are. Ask us to leave them out."]
  tags: [funeral tributes, wreath workshops, local delivery only]
  operations:
    orderBouquet:
      summary: Order a bouquet
      fields:
        size: "string! posy, classic, showstopper | Posy £25, classic £42, showstopper £75"
        colours: "string pastels, brights, whites | Colour scheme"
        card: "string | Message for the free card, up to 200 characters"
        vase: "boolean | Whether a glass vase is included, for £12"
  questions: |
    Is Bramble & Bloom open on Mothering Sunday? | hours
    what time do you shut | hours
    open before 9? | hours
    are you open saturdays | hours
    where's the shop | fact:shop
    bramble and bloom number | fact:phone
    how much to have them dropped round | fact:delivery charge
    forgot our anniversary!! how late can I order for today | fact:same-day cut-off
    can I get flowers regularly, every couple of weeks | fact:subscription
    she might be at work when you knock, what then | faq:1
    tips to stop them wilting | faq:2
    I don't want him to know they're from me | faq:3
    is anything poisonous to my kitten | faq:4
    Do you do arrangements for a coffin? | tag:funeral tributes yes
    can I learn to make a christmas wreath at Bramble & Bloom | tag:wreath workshops yes
    can you send a bunch to the other end of the country | tag:local delivery only; fact:delivery charge
    are bramble and bloom's flowers flown in from abroad | about:1
    do they come in cellophane | about:2
    What's your cheapest bouquet? | field:size
    can you do all white | option:whites yes
    what colours can I pick | field:colours
    how long can my note be | field:card
    she's got nothing to put them in, can you add something | field:vase
    Does Bramble & Bloom do posies? | option:posy yes
    How much is the wreath workshop? | -
    can I visit your field and pick my own | -
    does bramble & bloom sell house plants | -
    how much is a funeral spray | -
    can I pause my subscription | -
    Has Bramble & Bloom got peonies in at the moment? | -
    can I add chocolates | -
    can I pay by card over the phone | -
    which flowers are best for hay fever | -
    can you press my wedding bouquet | -
    is bramble and bloom on instagram | -
    will I get a photo before it goes out | -

- title: Dog-Eared Books
  domain: bookshop
  about: ["New and second-hand books on three floors, with a large crime section.", "Our shop cat is called Marlowe."]
  facts:
    address: 4 Friars Passage, Ledwick
    email: shop@dogeared.example
    opening hours: Monday to Saturday 9.30 to 5.30, Sunday 11 to 4
    book club: First Wednesday of the month at 7pm
    story time: Saturdays at 10.30, for under-sixes
    postage: £3.20 a parcel, UK only
  faq:
    - ["Do you buy books?", "Yes, up to two boxes at a time, for cash or credit. No textbooks."]
    - ["Can I return a book?", "Within 14 days, with the receipt."]
    - ["Will you stock my self-published book?", "If you live in the county, on sale or return."]
  tags: [book tokens accepted, café, independent]
  operations:
    orderBook:
      summary: Order a book
      fields:
        title: "string! | The book you want; anything in print arrives in two days"
        format: "string hardback, paperback, large_print | Edition"
        giftWrap: "boolean | Whether it is gift-wrapped, for £1.50"
  questions: |
    Is Dog-Eared Books open on Sunday? | hours; fact:opening hours
    when do you close | hours; fact:opening hours
    are you open good friday | hours; fact:opening hours
    u open now | hours; fact:opening hours
    How do I find Dog-Eared? | fact:address
    what's your email | fact:email
    when does the reading group meet | fact:book club
    anything on for toddlers | fact:story time
    can you mail one to Canada | fact:postage
    clearing out my late aunt's shelves, would you be interested | faq:1
    got given one I've already read, can I bring it back | faq:2
    I've written a novel and printed it myself, would dog-eared sell it | faq:3
    Do you take book tokens? | tag:book tokens accepted yes
    is my book token no good with you | tag:book tokens accepted
    can I get a coffee there | tag:café yes
    are you owned by Waterstones | tag:independent
    does dog eared sell used books | about:1
    got many whodunnits? | about:1
    what's the moggy's name | about:2
    how quickly can you get something in | field:title
    my gran's eyes are bad, can you order bigger type | option:large_print yes
    Can I get it in paperback? | option:paperback yes
    can you wrap it as a present | field:giftWrap
    which editions can I choose from | field:format
    Are dogs allowed in Dog-Eared Books? | -
    what is the book club reading this month | -
    do you buy vinyl records | -
    is there a lift to the other floors | -
    does the café do gluten free cake | -
    can you repair the binding on an old bible | -
    Does Dog-Eared have any author signings coming up? | -
    do teachers get a discount | -
    does dog-eared books sell stamps | -
    what's my first edition Hobbit worth | -
    dog eared books phone number | -
    any saturday jobs going | -

- title: Hartley's Butchers
  domain: butcher
  about: ["Our beef and lamb are grass-fed and come from farms within twenty miles.", "Our Cumberland sausage won gold at the county show."]
  hours: Tu-Fr 07:30-17:00; Sa 07:00-14:00
  facts:
    address: 26 Fore Street, Kirkdale
    telephone: 01632 968262
    barbecue pack: £35, feeds eight
    Christmas orders: Taken from 1 November to 15 December
  faq:
    - ["How big a joint do I need?", "Allow 250 g a person, or 400 g on the bone."]
    - ["Do you have bones for dogs?", "Yes, free to customers."]
    - ["Are your sausages gluten-free?", "The pork and leek ones are."]
    - ["Can you vacuum-pack?", "Yes, at no charge."]
    - ["Do you sell game?", "Venison and pheasant, from October to January."]
  tags: [free-range poultry, hot pies, not halal]
  operations:
    orderMeat:
      summary: Order meat to collect
      fields:
        cut: "string! sirloin, brisket, leg_of_lamb, pork_belly, whole_chicken | What you want; sirloin is £34 a kilo and brisket £13"
        preparation: "string boned_and_rolled, butterflied, diced, minced | How it is prepared, free"
        kilos: "number! | Weight, from half a kilo"
  questions: |
    Is Hartley's open on a Monday? | hours
    what time do you pack up saturday | hours
    christmas eve opening hours? | hours
    you still open | hours
    Where is Hartley's Butchers? | fact:address
    can I have the shop's number | fact:telephone
    how much is the bbq box | fact:barbecue pack
    when's the deadline for ordering my xmas turkey | fact:Christmas orders
    six for sunday roast, what weight should I get | faq:1
    anything for my lab to gnaw on | faq:2
    which bangers can a coeliac have | faq:3
    can you seal it up for the freezer | faq:4
    Does Hartley's sell venison? | faq:5
    Are your chickens free range? | tag:free-range poultry yes
    are the birds battery farmed | tag:free-range poultry
    can I grab a warm pie for lunch | tag:hot pies yes
    Is your meat halal? | tag:not halal
    where does the beef come from | about:1
    has hartleys won anything | about:2
    Does Hartley's do brisket? | option:brisket yes
    price of sirloin | field:cut
    can you butterfly it for me | option:butterflied yes
    is there a charge for boning | field:preparation
    smallest amount I can order? | field:kilos
    How much is a leg of lamb? | -
    are the pies gluten free | -
    how long do I cook brisket for | -
    Can I hire a barbecue from Hartley's? | -
    is the pork free range | -
    do you run sausage making courses | -
    does hartley's deliver | -
    when is the county show | -
    do hartleys sell eggs | -
    can I pay contactless | -
    is your bacon nitrate free | -
    is there parking outside hartleys | -

- title: Fixit Phone Lab
  domain: phone repair shop
  about: ["Most repairs are done in 45 minutes while you wait.", "We also sell refurbished phones, all unlocked."]
  hours: Mo-Sa 10:00-19:00; Su 12:00-17:00
  facts:
    store location: 318 Union St, next to the post office
    phone: (555) 010-1184
    warranty: 90 days on every repair
    diagnostic fee: $20, credited toward the repair
    mail-in form: https://fixitphonelab.example/mail
  faq:
    - ["Will I lose my data?", "Almost never, but back up first."]
    - ["Do you need my passcode?", "No. We test it with you at pickup."]
    - ["Do you use original parts?", "You choose between original and cheaper aftermarket parts."]
    - ["What should I do with a wet phone?", "Turn it off, do not charge it, and bring it in. Skip the rice."]
  tags: [no fix no fee, free recycling, no laptops]
  operations:
    bookRepair:
      summary: Book a repair
      fields:
        device: "string! iphone, samsung, pixel, ipad | What is broken"
        fault: "string! screen, battery, charging_port, camera | Screens start at $89; batteries are $59"
        loaner: "boolean | Whether you borrow a phone meanwhile, with a $50 deposit"
  questions: |
    Fixit Phone Lab hours sunday | hours
    how late are you there tonight | hours
    Are you open on Black Friday? | hours
    fixit open yet | hours
    Where's Fixit? | fact:store location
    whats the number to call you | fact:phone
    what if the new screen stops working next month | fact:warranty
    how much just to find out what's wrong | fact:diagnostic fee
    I live 3 hours away, can I ship it to you | fact:mail-in form
    are my photos gonna get wiped | faq:1
    do I have to give you my PIN | faq:2
    is it a genuine apple display or a knockoff | faq:3
    dropped it in the toilet what do i do | faq:4
    do I still pay if you can't repair it | tag:no fix no fee
    Can I drop off a dead phone to be recycled? | tag:free recycling yes
    do you charge to dispose of old phones | tag:free recycling
    Can Fixit look at my MacBook? | tag:no laptops
    How long does it take? | about:1
    can I buy a used handset from you | about:2
    do you work on galaxy phones | option:samsung yes
    cable won't stay in and it won't charge, can you replace the socket | option:charging_port yes
    How much is a new battery? | field:fault
    what devices does fixit repair | field:device
    can't be without a phone, got a spare I can use | field:loaner
    How much is a camera repair? | -
    do I get a free screen protector | -
    will this void my Apple warranty | -
    Does Fixit Phone Lab sell cases? | -
    I forgot my passcode, can you get me in | -
    how much is a refurbished iphone 13 | -
    when does the post office close | -
    do you bill my carrier's insurance | -
    can fixit come to my office | -
    does fixit sell sim cards | -
    is there a student discount at fixit | -
    can I pay in installments | -

- title: Greenfingers Garden Centre
  domain: garden centre
  about: ["We raise most of our plants in our own nursery, in peat-free compost.", "A horticulturist is at the advice desk every weekend."]
  hours: Mo-Sa 09:00-18:00; Su 10:30-16:30; easter off
  facts:
    address: Bypass Road, Long Ashby
    tel: 01632 968540
    plant guarantee: Five years on hardy plants, with the receipt
    loyalty club: £10 a year, for 10% off on Tuesdays
    Christmas trees: On sale from 25 November
    web: https://greenfingers.example
    compost offer: Three 50-litre bags for £18
  faq:
    - ["Do you take back plastic pots?", "Yes, clean ones, in the crate by the exit."]
    - ["Can someone help me load my car?", "Yes, ask at any till."]
  tags: [restaurant, wheelchairs to borrow, guide dogs only, aquatics department]
  operations:
    orderDelivery:
      summary: Order bulky goods for delivery
      fields:
        goods: "string! turf, topsoil, gravel, bark, fence_panels | What is delivered; turf is £5 a square metre"
        distance: "integer! | Miles from us, up to 20; delivery is £15"
        day: "date! | Day of delivery, Tuesdays and Fridays only"
  questions: |
    Is Greenfingers open on Easter Sunday? | hours
    greenfingers sunday hrs | hours
    What time do you close on weekdays? | hours
    are you open at the mo | hours
    where is greenfingers garden centre | fact:address
    I need to phone you, what's the number | fact:tel
    the shrub I bought last spring has died, can I get it replaced | fact:plant guarantee
    what do members get | fact:loyalty club
    when do the xmas trees come in | fact:Christmas trees
    Does Greenfingers have a website? | fact:web
    any deals on multipurpose | fact:compost offer
    shed's full of empty flowerpots, do you want them | faq:1
    can't lift much, will somebody put it in the boot for me | faq:2
    Can we get lunch there? | tag:restaurant yes
    mum can't walk far, have you a chair we could push her round in | tag:wheelchairs to borrow yes
    can I bring my puppy | tag:guide dogs only
    do you have a section for pond and fish stuff | tag:aquatics department yes
    Do you grow with peat? | about:1
    is there an expert I can ask about my sick roses | about:2
    Can Greenfingers deliver topsoil? | option:topsoil yes
    how much is turf | field:goods
    we're 25 miles away, is that too far for the lorry | field:distance
    what's the delivery charge | field:distance
    can it come on a saturday | field:day
    How much are the Christmas trees? | -
    can you lay the turf for me | -
    is there a guarantee on lawnmowers | -
    Does Greenfingers have a Santa's grotto? | -
    does greenfingers take garden waste | -
    does the restaurant do a kids menu | -
    can I borrow a rotavator | -
    how much is a bag of gravel | -
    when should I plant tulips | -
    is there a play area at greenfingers | -
    do you accept national garden vouchers | -
    does a bus stop nearby | -

- title: Aldous & Finch
  domain: jeweller
  about: ["Two goldsmiths make and mend everything at the bench behind the counter.", "We work in recycled gold and platinum."]
  hours: Tu-Sa 10:00-17:00
  facts:
    boutique: 7 Royal Arcade, Harbury
    telephone: 01632 968677
    insurance valuations: £65 for the first item, then £30 each
    watch batteries: £12, fitted while you wait
  faq:
    - ["How long does a commission take?", "Six to eight weeks."]
    - ["What if the ring does not fit?", "The first resizing is free."]
    - ["Can you reuse stones from an heirloom?", "Yes, we can set them in a new design."]
    - ["Do you buy gold?", "Yes, at the day's price. Bring ID."]
    - ["Can I return a purchase?", "Within 30 days, unless it is engraved or made to order."]
    - ["Is your packaging discreet?", "Yes, bags and emails are unmarked."]
  tags: [lab-grown diamonds, interest-free credit, free cleaning]
  operations:
    bookConsultation:
      summary: Book a consultation
      fields:
        subject: "string! engagement_ring, wedding_bands, repair, pearl_restringing | What it is about"
        budget: "integer | Budget in pounds; commissions start at £900"
        engraving: "boolean | Whether it is engraved by hand, at £3 a letter"
  questions: |
    Is Aldous & Finch open on Mondays? | hours
    closing time saturday? | hours
    Will you be open on Christmas Eve? | hours
    can I pop in now or are you shut | hours
    where are aldous and finch | fact:boutique
    What's your phone number? | fact:telephone
    how much to have gran's brooch appraised for the insurers | fact:insurance valuations
    my watch has stopped, can you put a new cell in | fact:watch batteries
    proposing in two months, is that enough time to have one made | faq:1
    I'm guessing her size, what if I get it wrong | faq:2
    could the sapphire from mum's old ring go into something modern | faq:3
    I've some broken 9ct chains to sell, interested? | faq:4
    can I get a refund if she doesn't like the earrings | faq:5
    it's a surprise, will the bag give it away | faq:6
    Do Aldous & Finch have man-made diamonds? | tag:lab-grown diamonds yes
    are all your diamonds mined | tag:lab-grown diamonds
    can I pay over several months | tag:interest-free credit yes
    what's the APR | tag:interest-free credit
    do you charge to clean a ring | tag:free cleaning
    do you send repairs away | about:1
    which metals do aldous & finch use | about:2
    my pearls have snapped, can you rethread them | option:pearl_restringing yes
    whats the least a bespoke piece costs | field:budget
    how much to put our initials inside | field:engraving
    How much is a watch strap? | -
    do you pierce ears at aldous and finch | -
    How long does a repair take? | -
    do you sell jewellery insurance | -
    what's the gold price today | -
    is delivery free | -
    Do Aldous & Finch run make-your-own-ring workshops? | -
    do the diamonds come with a certificate | -
    do aldous and finch buy second hand watches | -
    how much is pearl restringing | -
    What's the email for Aldous & Finch? | -
    is there parking near the arcade | -
