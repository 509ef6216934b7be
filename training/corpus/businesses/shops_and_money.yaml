florist | flowers | flower delivery:
  fields:
    flowers | bouquet | flower_type: [choice, "Kind of flowers | Which bouquet", "roses = red roses | tulips | lilies | sunflowers | orchids = an orchid | mixed = a seasonal mix, florist's choice | peonies", "{} | some {} | a bunch of {} | she loves {} | a bouquet of {}"]
    vase | include_vase: [boolean, "Whether to add a vase | Comes in a vase", "with a vase | add a vase | she'll need something to put them in", "no vase | just the flowers | she has plenty of vases"]
  near: "how do I keep cut flowers fresh | I need self-raising flour | what do yellow roses mean | prices rose again"
  ops:
    send_flowers | createFlowerOrder | orderBouquet: ["Send flowers | Order a bouquet for delivery", "flowers size vase recipient sender street date card_message their_phone phone", "I'd like to send flowers | {flowers} to {recipient} on {date} | send a {size} bouquet to {street} | I forgot our anniversary, get her a bunch of something | flowers from {sender} for {recipient} | deliver {flowers} with a card saying {card_message} | can I order a bouquet | something in bloom for my mum | I'm {sender} and I'd like {flowers} sent to {recipient} at {street} | {recipient} is in hospital, could you take her some {flowers} on {date} | bouquet for {recipient}, her number's {their_phone} and mine is {phone}"]
    change_card | updateGiftMessage: ["Change the card on an order | Edit the gift message", "order_id card_message", "can I change what the card says | make the card on {order_id} read {card_message} | there's a typo in my gift note | edit the message with my flowers | reword the card | new card text: {card_message}"]
    track_flowers | getDelivery: ["Check a flower delivery | Track a bouquet", "order_id", "have the flowers arrived | track {order_id} | did she get the bouquet | when will my roses be delivered | the flowers haven't come | delivery status please"]
online shop | retail | e-commerce:
  fields:
    product | item | product_name: [text, "The product | What you want to buy", "desk lamp | yoga mat | USB-C cable | air fryer | rain jacket | kettle | backpack | electric toothbrush | frying pan | bluetooth speaker", "a {} | the {} | I'm after a {} | that {}"]
    return_reason | reason_code: [choice, "Why it is going back | Reason for the return", "damaged = broken, faulty, ~it arrived in pieces | wrong_item = the wrong item, ~it's not what I ordered | wrong_size = the wrong size, too small, too big | unwanted = not needed, ~I changed my mind | late = too late", "it's {} | because it's {} | it came {}"]
  near: "I shop too much | put these in alphabetical order | I'd like to sell on your site | what's Black Friday"
  ops:
    search_products | findItems: ["Search for products | Browse the catalogue", "product min_price budget colour sort", "do you sell a {product} | show me {product} under {budget} | I'm browsing for a {colour} {product} | what have you got between {min_price} and {budget} | look for a product | find me a {product}, {sort}"]
    place_order | checkout | buyProduct: ["Buy a product | Place an order", "product quantity colour shipping gift_wrap street postcode promo payment", "I want to buy a {product} | order {quantity} of the {product} | send a {colour} {product} to {street} | I'll take it | check out with code {promo} | get me a {product} by {shipping} delivery | I'd like to place an order"]
    track_order | getOrder: ["Track an order | See an order's status", "order_id email", "where's my order | has {order_id} shipped | my stuff hasn't come | when will it be delivered | tracking for {order_id} | still waiting on my purchase"]
    cancel_order | voidOrder: ["Cancel an order | Stop an order before it ships", "order_id reason", "cancel my order | cancel {order_id} | don't ship what I bought | I ordered the wrong thing, stop it | I no longer want my purchase, it hasn't been sent | withdraw order {order_id} as {reason}"]
    return_item | createReturn: ["Return an item | Send something back for a refund", "order_id product return_reason", "I want to return a {product} | the {product} arrived {return_reason} | refund please | can I send back order {order_id} | I need a returns label | it came but it's no good"]
    list_orders | orderHistory: ["List past orders | Show order history", "email limit", "what have I ordered before | show my last {limit} orders | purchase history | list everything bought by {email} | my previous orders | what did I buy in the summer"]
clothing store | fashion | shoes:
  fields:
    garment | item: [text, "The item of clothing | Garment", "linen shirt | jeans | hoodie | summer dress | trainers | wool jumper | chinos | ankle boots", "the {} | a {} | those {}"]
    shoe_size | size_number: [number, "Shoe size | Numeric size", "@3-13 | 7.5 | 9.5 | 42 | 38", "size {} | in a {} | I'm a {} | I take a {}"]
    new_size | exchange_size: [choice, "The size you want instead | Replacement size", "small = S | medium = M | large = L | extra_large = XL, extra large", "for a {} | I need {} instead | swap to {}"]
  near: "what should I wear to a wedding | if the shoe fits | what's the exchange rate"
  ops:
    reserve_item | holdInStore: ["Reserve an item in store | Put clothes aside to try on", "garment size colour shoe_size city name", "can you hold the {garment} in {colour} | put a {size} aside for {name} | I want to try on the {garment} in {city} | reserve size {shoe_size} | keep one for me till I get there | click and collect a {garment}"]
    exchange_item | swapSize: ["Exchange for another size | Swap an item", "order_id garment new_size", "it doesn't fit, can I swap it | exchange the {garment} for a {new_size} | I need a bigger size | swap order {order_id} | same thing but {new_size} please | I'd like an exchange"]
    book_stylist | personalShopping: ["Book a personal shopper | Get styling advice in store", "occasion budget date time", "I need help picking an outfit | personal shopper on {date} | style me for a {occasion} | my wardrobe needs an overhaul, budget {budget} | styling session at {time} | I've nothing to wear"]
bookshop | books:
  fields:
    book | title | book_title: [text, "Title of the book | Which book", "Middlemarch | The Hobbit | Things Fall Apart | Never Let Me Go | 1984 | Dune | Goodbye to Berlin | The Help | A Brief History of Time | Pride and Prejudice", "{} | a copy of {} | it's called {} | the title is {}"]
    author | writer: [person, "The author | Who wrote it", "Toni Morrison | Murakami | Agatha Christie | Chinua Achebe | Ursula Le Guin | @person", "by {} | written by {} | the author is {}"]
    binding | format: [choice, "Format | Edition", "paperback = softback | hardback = hardcover | ebook = Kindle, digital | audiobook = audio", "in {} | the {} | as an {}"]
  near: "book a table | I'm writing a novel | book me a flight | do it by the book"
  ops:
    order_book | buyBook: ["Order a book | Buy a title", "book author binding quantity name", "I'd like to order {book} | get me {book} by {author} | {quantity} copies in {binding} | can you order a book in for {name} | I want to buy the new {author} | purchase {book}"]
    recommend_book | getSuggestions: ["Get book recommendations | Suggest something to read", "author age", "what should I read next | something like {author} | a good book for a {age} year old | recommend a novel | I need a holiday read | any reading ideas"]
furniture store | homeware:
  fields:
    piece | furniture: [choice, "Piece of furniture | The item", "sofa = couch, settee | bed = bed frame | table = dining table | wardrobe = closet | desk | bookcase = shelves", "a {} | the {} | new {}"]
    material | finish: [choice, "Material | Finish", "oak | walnut | leather | velvet | metal = steel", "in {} | {} finish | made of {}"]
    width | width_cm: [number, "Width in cm | How wide", "@60-240", "{} cm wide | width {} | {} across"]
    height | height_cm: [number, "Height in cm | How tall", "@40-220", "{} cm tall | height {} | {} high"]
    assembly | needs_assembly: [boolean, "Whether we assemble it | Assembly service", "assembled please | put it together for me | with assembly", "I'll build it myself | flat pack is fine | no assembly"]
  near: "a table for two tonight | I'm going to bed | who chairs the meeting"
  ops:
    order_furniture | createFurnitureOrder: ["Order furniture | Buy a made-to-measure piece", "piece material width height assembly street", "I want a new {piece} | a {material} {piece}, {width} wide and {height} high | we've nothing to sit on | order a {piece} to {street} | can you make one {height} cm tall | buy furniture"]
    order_samples | requestSwatches: ["Order fabric or wood samples | Request swatches", "material colour street", "can I get some swatches | send {material} samples to {street} | I'd like to see the {colour} fabric first | sample pack please | post me a few finishes | I want to feel the material before buying"]
courier | parcel delivery | shipping | post:
  fields:
    tracking | tracking_number | parcel_id: [reference, "Tracking number | The parcel's number", "@reference", "tracking number {} | parcel {} | it's {} | the card says {}"]
    fragile | is_fragile: [boolean, "Whether it is fragile | Handle with care", "it's fragile | it's glass, be careful | breakable", "not fragile | nothing breakable | it's sturdy"]
    signature | signature_required: [boolean, "Whether a signature is needed | Signed for", "signed for | get a signature | someone must sign", "no signature | they can just leave it | no need to sign"]
    contents | item_description: [text, "What is inside | Contents", "documents | books | a laptop | clothes | car parts | a painting | wine glasses", "it's {} | containing {} | there's {} inside"]
  near: "post this on my blog | how much is a stamp collection worth | what's a package holiday"
  ops:
    send_parcel | createShipment | bookCollection: ["Send a parcel | Book a courier collection", "pickup dropoff sender recipient weight contents fragile signature shipping date", "I need to send a parcel | courier from {pickup} to {dropoff} | ship {contents} to {recipient} | can you collect a {weight} kg box on {date} | get this package to {dropoff} | {sender} is sending {contents} to {recipient} | I've something that needs to go across town | it's going to {recipient} at {dropoff}, collect it from {pickup} | I have {contents} to post, about {weight} kg"]
    track_parcel | getTracking: ["Track a parcel | See where a shipment is", "tracking", "where's my parcel | track {tracking} | is my package out for delivery | has {tracking} been delivered | it should have come yesterday | locate my shipment"]
    redeliver | rescheduleDelivery: ["Arrange a redelivery | Change a delivery day", "tracking new_date instructions", "I missed the courier | redeliver {tracking} on {new_date} | I got a sorry we missed you card | I won't be home, bring it another day | try again on {new_date} | rearrange my delivery"]
    get_rate | quoteShipping: ["Get a shipping price | Calculate postage", "to_country weight shipping", "how much to send {weight} kg to {to_country} | postage cost please | what's {shipping} shipping cost | rate for a parcel abroad | price a shipment | is it dear to post to {to_country}"]
    redirect_mail | forwardPost: ["Redirect your mail | Forward post to a new address", "old_address new_address start_date", "forward my post to {new_address} | redirect mail from {old_address} | I'm moving and want my letters to follow | mail forwarding from {start_date} | send {old_address}'s post on to {new_address} | set up a redirection"]
bank | banking | current account:
  fields:
    from_account | source_account | debit_account: [choice, "Account to take it from | Source account", "checking = current account, everyday account | savings = ISA, rainy day fund | business = company account | joint = shared account", "from {} | out of my {} | take it from {} | using my {}"]
    to_account | target_account | credit_account: [choice, "Account to pay into | Destination account", "checking = current account, everyday account | savings = ISA, rainy day fund | business = company account | joint = shared account", "to {} | into my {} | put it in {} | over to {}"]
    payment_note | memo | payment_reference: [free_text, "What the payment is for | Memo", "rent for March | thanks for dinner | invoice 2231 | concert tickets | half the taxi | happy birthday", "memo {} | mark it {} | with the reference '{}' | note {}"]
    last_four | card_last4: [reference, "Last four digits of the card | Card ending", "4412 | 0937 | 7781 | 1005 | 6620", "ending {} | ending in {} | last four {} | the {} card"]
  near: "we sat on the river bank | what causes inflation | work-life balance | I need a birthday card | is it a bank holiday"
  ops:
    check_balance | getBalance: ["Check a balance | See how much is in an account", "from_account", "what's my balance | how much is in my {from_account} | am I overdrawn | have I got any money left | can I afford to go out | balance please"]
    move_money | internalTransfer: ["Move money between your accounts | Transfer between own accounts", "amount from_account to_account", "move {amount} from {from_account} to {to_account} | top up my {to_account} | put {amount} into {to_account} out of {from_account} | shift some money between my accounts | transfer to my other account | sweep {amount} across"]
    pay_someone | sendPayment: ["Pay another person | Send money to someone", "recipient amount from_account date payment_note", "send {amount} to {recipient} | pay {recipient} | I owe {recipient} {amount} | make a payment on {date} | wire my landlord the rent | give {recipient} {amount} from my {from_account}"]
    list_transactions | getStatement: ["List recent transactions | Show a statement", "from_account limit", "what have I spent lately | last {limit} transactions | statement for my {from_account} | did my salary come in | where did my money go | show recent payments"]
    freeze_card | blockCard: ["Freeze a card | Block a lost or stolen card", "last_four", "I've lost my card | freeze the card ending {last_four} | my wallet was stolen | stop my debit card | block it before someone uses it | cancel my card"]
    unfreeze_card | unblockCard: ["Unfreeze a card | Reactivate a blocked card", "last_four", "I found my card | unfreeze {last_four} | turn my card back on | unblock it please | it was in my coat, lift the block | reactivate my card"]
    dispute_charge | reportFraud: ["Dispute a transaction | Report a charge you do not recognise", "amount past_date company", "I don't recognise a charge | {company} took {amount} on {past_date} and shouldn't have | I was billed twice | that payment wasn't me | I want a chargeback | report fraud"]
loans | mortgages | lending:
  fields:
    income | annual_income | salary: [number, "Yearly income | What you earn", "@18000-120000 | 45k | 32,000", "I earn {} | my salary is {} | income {} | I make {} a year"]
    borrow | loan_amount | principal: [number, "Amount to borrow | Size of the loan", "@1000-40000 | 250,000 | 15k", "borrow {} | a loan of {} | I need {}"]
    deposit | down_payment: [number, "Your deposit | Down payment", "@5000-60000 | 20k", "with {} down | my deposit is {} | I've saved {}"]
    term | years | term_years: [integer, "Years to repay | Loan term", "@2-30", "over {} years | a {} year term | paying back in {} years"]
    employment | employment_status: [choice, "Employment status | Your work situation", "employed = on a salary | self_employed = self-employed, a freelancer, ~I run my own business | retired = a pensioner | student | unemployed = between jobs", "I'm {} | currently {} | status {}"]
  near: "can I borrow your pen | I have no interest in sport | leave me alone"
  ops:
    apply_for_loan | createLoanApplication: ["Apply for a loan | Borrow money", "borrow term income employment name birth_date", "I'd like a loan | can I borrow {borrow} over {term} years | I need finance for a car | I earn {income} and want {borrow} | lend me some money | start a credit application"]
    mortgage_quote | calculateMortgage: ["Get a mortgage quote | Work out monthly repayments", "borrow deposit term income", "what would a mortgage cost me | repayments on {borrow} with {deposit} down | how much house can I afford on {income} | home loan rates over {term} years | we're buying our first place, run the numbers | mortgage illustration please"]
    book_adviser | scheduleAdvice: ["See a financial adviser | Book an advice appointment", "when meeting_mode name phone", "I'd like to speak to an adviser | money advice {when} | can I sit down with someone about my finances | book a mortgage appointment {meeting_mode} | I need guidance on my debts | adviser meeting for {name}"]
insurance | insurer | claims:
  fields:
    cover | product | insurance_type: [choice, "Type of insurance | What to insure", "car = auto, motor | home = house, contents | travel = holiday, trip | pet = dog, cat | life | health = medical", "{} insurance | for my {} | {} cover"]
    excess | deductible: [number, "The excess | Deductible", "100 | 250 | 500 | 1000", "with a {} excess | deductible of {} | excess {}"]
    incident | what_happened: [free_text, "What happened | Describe the incident", "someone reversed into me at 5 mph | a pipe burst while we were away | my bag was stolen in Rome | a tree came down on the shed | I didn't stop in time | the airline cancelled our flight", "what happened is {} | basically {} | because {} | details: {}"]
    injuries | anyone_injured: [boolean, "Whether anyone was hurt | Injuries", "someone was hurt | I was injured | my passenger went to hospital", "nobody was hurt | no injuries | we're all fine"]
  near: "what's your privacy policy | he claims he's innocent | cover the pan"
  ops:
    get_quote | createQuote: ["Get an insurance quote | Price a new policy", "cover excess start_date birth_date postcode", "I need {cover} insurance | quote me from {start_date} | how much to insure my {cover} | I want to get covered | shopping around for a policy | price with a {excess} excess"]
    file_claim | reportLoss: ["Make a claim | Report an accident or loss", "policy past_date incident amount injuries", "I need to make a claim | I {incident:had a crash} on {past_date} | {incident:we've been burgled} | claim {amount} on policy {policy} | I want to claim because {incident} | my kitchen flooded, am I getting paid"]
    claim_status | getClaim: ["Check a claim | See a claim's progress", "reference", "how's my claim going | has {reference} been approved | when do I get my payout | any word from the assessor | claim update please | chasing claim {reference}"]
    cancel_policy | terminatePolicy: ["Cancel a policy | End your insurance", "policy end_date reason", "cancel my insurance | end policy {policy} on {end_date} | I've sold the car so don't need cover | don't renew me | stop my policy because {reason} | I'm switching insurer"]
investing | brokerage | currency exchange:
  fields:
    stock | ticker | symbol: [text, "The stock | Ticker symbol", "AAPL | Tesla | MSFT | Unilever | Nvidia | VWRL | BP", "of {} | in {} | {} stock | ticker {}"]
    shares | quantity: [integer, "Number of shares | Units", "@1-500", "{} shares | {} units"]
    from_currency | sell_currency: [choice, "Currency you have | Convert from", "USD = dollars | EUR = euros | GBP = pounds, sterling | JPY = yen | MXN = pesos", "from {} | I have {} | out of {}"]
    to_currency | buy_currency: [choice, "Currency you want | Convert to", "USD = dollars | EUR = euros | GBP = pounds, sterling | JPY = yen | MXN = pesos", "to {} | into {} | I need {}"]
  near: "how do I make chicken stock | share this photo | is it in stock"
  ops:
    buy_shares | placeBuyOrder: ["Buy shares | Place a buy order", "stock shares budget", "buy {shares} shares of {stock} | I want to invest in {stock} | pick up some {stock} below {budget} | go long | add to my position | purchase stock"]
    sell_shares | placeSellOrder: ["Sell shares | Place a sell order", "stock shares min_price", "sell {shares} {stock} | dump my {stock} | cash out my holding | offload at {min_price} or better | close my position | I want out of {stock}"]
    get_price | getStockQuote: ["Get a share price | Look up a quote", "stock", "what's {stock} trading at | price of {stock} | is {stock} up today | how are my shares doing | quote {stock} | check the market"]
    exchange_currency | convertMoney: ["Exchange currency | Buy foreign money", "quantity from_currency to_currency", "change {from_currency} into {to_currency} | I need {to_currency} for my trip | swap my {from_currency} | get me {to_currency} with my {from_currency} | order travel money | convert some cash"]
energy supplier | utilities | water company:
  fields:
    reading | meter_reading: [integer, "The meter reading | Number on the meter", "@1000-99999", "it reads {} | the reading is {} | it says {} | showing {}"]
    fuel | meter_type | supply: [choice, "Which supply | Type of meter", "electricity = electric, power, leccy | gas | water", "for {} | the {} meter | my {}"]
  near: "I have no energy today | how many feet in a meter | Bill is my uncle"
  ops:
    submit_reading | addMeterReading: ["Submit a meter reading | Give a reading", "account fuel reading", "I've got a meter reading | my {fuel} meter says {reading} | submit {reading} for account {account} | stop estimating, here's the real figure | update my usage | send in a {fuel} reading"]
    pay_bill | makePayment: ["Pay a bill | Make a payment", "account amount payment", "I want to pay my bill | pay {amount} off account {account} | settle what I owe by {payment} | clear my balance | I got a red letter and need to pay | make a payment"]
    get_bill | viewLatestBill: ["See your bill | Get the amount due", "account", "how much do I owe | show my latest bill | when's my payment due | bill for {account} | what did I use last month | why is it so high, let me see it"]
    report_outage | reportSupplyFault: ["Report an outage | Tell us the supply is off", "fuel postcode phone", "the {fuel=electricity:power} is out | no {fuel} in {postcode} | the whole street is dark | nothing's coming out of the taps | report a blackout | our supply has been cut off"]
    move_home | changeAddress: ["Tell us you are moving | Transfer your account to a new address", "account old_address new_address date", "I'm moving on {date} | change my address to {new_address} | we leave {old_address} for {new_address} | take my account with me | update where I live | new house, same supplier please"]
mobile network | broadband | telecom:
  fields:
    data | gigabytes | data_gb: [integer, "Data in GB | How much data", "1 | 5 | 10 | 20 | 50 | five", "{} GB | {} gigs | {} gigabytes of data"]
    keep_number | port_number: [boolean, "Whether to keep your number | Port the existing number", "I want to keep my number | bring my number over | same number please", "a new number is fine | don't port it | give me a fresh number"]
  near: "who invented the telephone | I'm networking tonight | what's big data"
  ops:
    buy_data | addDataPack: ["Buy extra data | Add a data bundle", "data phone", "I've run out of data | add {data} GB to {phone} | buy a bundle | more internet on my phone | top up {data} gigs | I need a data boost"]
    enable_roaming | activateRoaming: ["Turn on roaming | Use your phone abroad", "to_country start_date end_date", "I'm going to {to_country} and need my phone to work | turn on roaming | travel pass from {start_date} to {end_date} | enable calls abroad | activate international use | roaming until {end_date}"]
    order_sim | newLine: ["Order a SIM | Start a new mobile plan", "plan keep_number street", "I want a new SIM | sign me up to {plan} | I'm switching to you {keep_number=true:and keeping my number} | send a sim card to {street} | add another line | new phone contract"]
    book_installation | scheduleBroadband: ["Book a broadband installation | Get internet fitted", "street date part_of_day", "I need internet at my new place | install fibre at {street} | engineer to set up broadband on {date} | get me connected | can you fit the router in the {part_of_day} | wifi installation please"]
    report_fault | reportConnectionProblem: ["Report a connection fault | Get help with no service", "account problem", "{problem:my internet's down} | no signal since this morning | {problem:the wifi keeps dropping} | broadband fault on {account} | the router's red and {problem} | everything is buffering"]
charity | donations | volunteering:
  fields:
    cause | fund | campaign: [choice, "The cause | Which appeal", "general = wherever it's needed | children = kids | disaster_relief = disaster relief, the earthquake appeal | animals = wildlife | research", "to {} | for {} | towards {}"]
    gift_aid | tax_relief: [boolean, "Whether to add Gift Aid | Claim tax relief", "add gift aid | I'm a taxpayer so claim the tax | with gift aid", "no gift aid | I don't pay tax | don't claim tax back"]
    honoree | in_memory_of: [person, "Who it is in memory of | Person honoured", "@person", "in memory of {} | in honour of {} | to remember {}"]
  near: "charity begins at home | give me a minute | who founded the Red Cross"
  ops:
    donate | createDonation: ["Make a donation | Give money", "amount frequency cause gift_aid honoree name", "I'd like to donate | give {amount} to {cause} | {amount} {frequency} in memory of {honoree} | I want to support your work | chip in {amount} from {name} | make a contribution"]
    volunteer | signUpVolunteer: ["Sign up to volunteer | Offer your time", "weekdays city name email", "I want to volunteer | I can help out on {weekdays} | do you need hands in {city} | I've time to give | put {name} down as a helper | sign me up for a shift"]
    stop_donation | cancelRegularGift: ["Stop a regular donation | Cancel monthly giving", "reference", "stop my monthly donation | cancel my direct debit to you | I can't afford to keep giving | end gift {reference} | no more regular payments | take me off regular giving"]
print shop | printing | photo prints:
  fields:
    product | print_type: [choice, "What to print | The product", "business_cards = business cards | flyers = leaflets | posters | banners | photos = prints, pictures | t_shirts = t-shirts, tees", "{} | some {} | I need {}"]
    finish | paper: [choice, "Paper finish | Finish", "matte = matt, non-shiny | gloss = glossy, shiny | recycled", "{} | on {} paper | with a {} finish"]
    run | copies | quantity: [integer, "How many to print | Print run", "50 | 100 | 250 | 500 | 1000 | two hundred", "{} copies | {} of them | a run of {}"]
  near: "my printer is jammed | read the small print | who was Gutenberg"
  ops:
    order_prints | createPrintJob: ["Order printing | Place a print order", "product run finish card_message due_date email", "I need {run} {product} | can you print {product} by {due_date} | {finish} {product} saying {card_message} | get some publicity printed | print order please | run me off {run} on {finish}"]
jeweller | watch repair | engraving:
  fields:
    piece | item: [choice, "The piece | Item of jewellery", "ring = wedding band | necklace = chain, pendant | watch = wristwatch | bracelet = bangle | earrings", "a {} | my {} | on the {}"]
  near: "ring me later | watch this | what's the price of gold"
  ops:
    engrave | orderEngraving: ["Have something engraved | Order an inscription", "piece card_message due_date", "engrave my {piece} | I want {card_message} on a {piece} | can you inscribe it by {due_date} | put our initials on it | engraving please | personalise a {piece}"]
    book_valuation | appraise: ["Book a valuation | Have jewellery appraised", "piece date time name", "what's my {piece} worth | I need an appraisal for insurance | valuation on {date} | can you price my gran's jewellery | have a {piece} valued at {time} | is this diamond real"]
marketplace | classifieds | auctions:
  fields:
    item | listing_title: [text, "What is for sale | The item", "mountain bike | pine bookcase | PS5 | double buggy | lawnmower | acoustic guitar", "my {} | a {} | the {}"]
    condition | item_condition: [choice, "Condition | State of the item", "new = unopened, still boxed | like_new = like new, barely used, mint | used = second hand, a bit worn | for_parts = for parts, broken", "it's {} | in {} condition | {}"]
    negotiable | accepts_offers: [boolean, "Whether you take offers | Price is negotiable", "open to offers | or nearest offer | I'll haggle", "price is firm | no offers | not negotiable"]
  near: "when is the farmers' market | I bid you farewell | that's classified"
  ops:
    create_listing | sellItem: ["List something for sale | Post an advert", "item condition amount negotiable city", "I want to sell my {item} | list a {condition} {item} for {amount} | put up an ad | flog my old stuff | advertise a {item} in {city} | new listing"]
    place_bid | makeOffer: ["Make an offer | Bid on a listing", "reference amount", "bid {amount} | offer {amount} on {reference} | I'd like to make an offer | raise my bid | would they take {amount} | put in a bid on lot {reference}"]
    remove_listing | deleteAd: ["Take down a listing | Remove an advert", "reference", "take my ad down | it's sold, remove {reference} | delete my listing | I'm not selling any more | cancel the auction | unlist it"]
