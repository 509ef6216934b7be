businesses:
  penny:
    title: Penny
    domain: banking
    tags: [no fees, instant payments]
    operations:
      sendPayment:
        summary: Pay someone from your account
        fields:
          payee: "string! | Who gets the money"
          amount: "number! | Amount in pounds"
          accountNumber: "string! | Payee's account number"
          sortCode: "string! | Payee's sort code"
          reference: "string | Shown on their statement"
          payOn: "date | Day to pay"
      moveBetweenAccounts:
        summary: Move money between your own accounts
        fields:
          fromAccount: "string! current, savings, joint, holiday_pot | Take from"
          toAccount: "string! current, savings, joint, holiday_pot | Put into"
          amount: "number! | How much"
      getBalance:
        summary: Check a balance
        fields:
          account: "string! current, savings, joint, holiday_pot | Which account"
      listTransactions:
        summary: Search your transactions
        fields:
          merchant: "string | Shop or company"
          fromDate: "date! | From"
          toDate: "date | To"
          minAmount: "number | At least"
          maxAmount: "number | At most"
      blockCard:
        summary: Block a bank card
        examples: [freeze my card, my wallet has gone]
        fields:
          lastFour: "string! | Last four digits"
          reason: "string! lost, stolen, damaged |"
          sendReplacement: "boolean! | Post a new card"
          otherDetails: "string | Anything else we should know"
      disputeCharge:
        summary: Dispute a card payment
        fields:
          merchant: "string! | Who charged you"
          amount: "number! | Sum charged"
          chargedOn: "date! | Day of the charge"
          explanation: "string! | What is wrong"
      createStandingOrder:
        summary: Set up a regular payment
        fields:
          payee: "string! | Who is paid"
          amount: "number! | Each payment"
          frequency: "string! weekly, monthly, quarterly, yearly |"
          firstPayment: "date! | Starts"
          lastPayment: "date | Ends"
  chipin:
    title: ChipIn
    domain: payments between friends
    tags: [instant payments, no account needed]
    operations:
      pay_friend:
        summary: Send money to a mobile number
        fields:
          recipient_name: "string! |"
          recipient_mobile: "string! |"
          sum: "number! | GBP"
          memo: "string | What it's for"
      request_money:
        summary: Ask friends to pay you back
        fields:
          debtors: "string[]! | Who owes you"
          sum_each: "number! | Amount per person"
          memo: "string | What it's for"
          due_by: "date |"
  farbridge:
    title: Farbridge Remit
    domain: international money transfer
    tags: [rate lock, no fees]
    operations:
      createRemittance:
        summary: Transfer money abroad
        fields:
          country: "string! | Destination country"
          amount: "number! | Amount sent"
          payout: "string! bank_deposit, cash_pickup, mobile_wallet | How it is received"
          senderName: "string! | Your full name"
          recipientName: "string! | Their full name"
          instructions: "string | Special instructions"
  lantern:
    title: Lantern Trust
    domain: charity
    tags: [local projects, tax receipts]
    operations:
      donate:
        summary: Make a donation
        fields:
          cause: "string homelessness, children, animals, environment = homelessness, children | What the charity works on"
          amount: "number! | Gift in pounds"
          schedule: "string! once, monthly | How often"
          giftAid: "boolean! | Claim Gift Aid"
          donorName: "string! | Your name"
          comments: "string | Anything you would like us to know"
      stopDonation:
        summary: Stop a regular donation
        fields:
          supporterNumber: "string! | On your welcome letter"
          from: "date | When it should stop"
      volunteer:
        summary: Sign up for a volunteer shift
        fields:
          role: "string! kitchen, shop, driving, street_collection |"
          shift: "date-time! | When you can start"
          phone: "string! |"
          anythingElse: "string |"
  wildacre:
    title: Wild Acre Fund
    tags: [tax receipts, volunteer-run]
    operations:
      give:
        summary: Give to our wildlife and woodland appeals
        fields:
          cause: "string homelessness, children, animals, environment = animals, environment | Field of work"
          gift: "number! | Sum"
          first_name: "string! |"
          surname: "string! |"
          email: "email! | For the receipt"
          in_memory_of: "string | Person the gift remembers"
  redbank:
    title: County Blood Bank
    domain: blood bank
    operations:
      donate:
        summary: Book a donation
        fields:
          kind: "string! whole_blood, plasma, platelets | What you give"
          date: "date! |"
          time: "time! |"
          dateOfBirth: "date! | Donor's date of birth"
          staffNote: "string | Anything the nurses should know"
  olive:
    title: Olive and Ember
    domain: restaurant
    tags: [vegan menu, private room]
    operations:
      bookTable:
        summary: Book a table
        fields:
          at: "date-time! | Sitting"
          adults: "integer! |"
          children: "integer |"
          surname: "string! | Booking name"
conversations: |
  - | need to pay the plumber [£185](amount) | penny.sendPayment chipin.pay_friend
  payee | [R Stokes and Sons](payee)
  accountNumber | invoice says [20-00-41](sortCode) [55019283](accountNumber)
  reference | [INV 0098](reference)
  payOn | he did the job on the 3rd so it should go [today](payOn)
  confirm | All checks out | agree

  - | chuck [50](amount) from [savings](fromAccount=savings) into my [current](toAccount=current) | penny.moveBetweenAccounts
  confirm | make that [80](amount) its a long way to friday
  confirm | ye | agree
  done | whats left in [savings](account=savings) now | penny.getBalance

  - | am I skint | penny.getBalance
  account | the [one I share with Tom](account=joint)
  done | ouch. ok thanks | thank

  - | someone's [nicked](reason=stolen) my purse on the 38 bus!! card was in it | penny.blockCard
  lastFour | how am I meant to know, I haven't got it | unsure
  lastFour | found an old receipt, [7731](lastFour)
  sendReplacement | well I can't live without one | agree
  confirm | yes quick. [I'm staying at my sister's so don't post anything to my flat](+note) | agree

  - | I would like to send money to my mother in [Ghana](country) | farbridge.createRemittance
  amount | [300 pounds](amount), it is her 70th birthday
  payout | on her [MoMo](payout=mobile_wallet)
  recipientName | She is [Comfort Boateng](recipientName) and I am [Kojo Boateng](senderName)
  confirm | How long will it take to arrive? | ask_business
  confirm | Then please proceed | agree

  - | I'd like to give something to charity | lantern.donate wildacre.give
  cause | [people sleeping rough](cause=homelessness)
  amount | [a tenner](amount) [every month](schedule=monthly)
  giftAid | I do pay tax, yes | agree
  donorName | [Rosalind Achterberg](donorName)
  confirm | Happy with that | agree

  - | [lucia](debtors), [ben](debtors) and [femi](debtors) all owe me [22.50](sum_each) for [the curry](memo) | chipin.request_money
  due_by | give them till [sunday](due_by)
  confirm | [ben](!debtors) just handed me cash so take him off
  confirm | oh and [Kit](debtors) was there too | add
  confirm | send em | agree

  - | There's a charge of [$64.99](amount) from [Streamly](merchant) that I never authorized | penny.disputeCharge
  chargedOn | It posted [August 30](chargedOn), I only saw it this morning
  explanation | [I canceled in July and they billed me anyway](explanation)
  confirm | Yes sir | agree

  - | show me everything between [£100](minAmount) and [£500](maxAmount) that went out since [1 March](fromDate) | penny.listTransactions
  merchant | any | indifferent
  toDate | up to [Easter Monday](toDate)
  done | I don't recognise the [Gadget Barn](merchant) one, I want it challenged | penny.disputeCharge

  - | rent needs to go out automatically, [£925](amount) [a month](frequency=monthly) | penny.createStandingOrder
  payee | landlady is [Mrs P Lindgren](payee)
  firstPayment | from [the 1st of next month](firstPayment) until [30 June 2027](lastPayment)
  confirm | hold on the [amount](amount=?) has gone up
  amount | [950](amount). daylight robbery
  confirm | sadly yes | agree

  - | i want to give [blood](kind=whole_blood) | redbank.donate
  date | last gave in February so I should be ok for [next Thursday](date)
  time | lunchtime, [12.50](time)
  dateOfBirth | [14/09/1988](dateOfBirth)
  confirm | [I tend to faint so I need to lie flat](+note)
  confirm | yep | agree

  - | can I get a mortgage with you | request

  - | money doesn't grow on trees as my nan used to say | chat

  - | My late husband loved [hedgehogs](cause=animals) and I should like to send [fifty pounds](gift) in his memory. | wildacre.give
  in_memory_of | [Arthur Penhaligon](in_memory_of). We were married 52 years.
  first_name | Mine? [Iris](first_name), and [Penhaligon](surname) likewise.
  email | Must I have one of those? What is it for? | ask_why
  email | My daughter says it is [iris.pen@example.com](email)
  confirm | Yes. [Please do not send me any raffle tickets](+note). | agree

  - | send [dani](recipient_name) [15 quid](sum) on [chipin](@chipin) | chipin.pay_friend
  recipient_mobile | [07700900456](recipient_mobile)
  memo | [friday taxi + chips](memo)
  confirm | she says she owes me 20 anyway so we're calling it quits | cancel

  - | I can't afford my monthly gift to Lantern any more | lantern.stopDonation
  supporterNumber | [LT/55821](supporterNumber)
  from | let this month's go and stop it from [1 November](from)
  confirm | yes, cancel it. sorry | agree
  done | I could help out in the [shop](role=shop) instead though? | lantern.volunteer

  - | payday! table for [2](adults) on [friday](at) at [8](at) | olive.bookTable
  children | nope, got a sitter | refuse
  surname | [Money](surname). yes really
  confirm | [somewhere away from the door would be nice](+note)
  confirm | fab | agree

  - | transfer money | penny.sendPayment chipin.pay_friend farbridge.createRemittance penny.moveBetweenAccounts
  business | whichever [doesn't charge](#no fees)
  business | [Penny](@penny)
  payee | to [penny whitlock](payee), funnily enough
  amount | [1,200](amount)
  sortCode | I'll have to ask her for it, don't close this | unsure
  sortCode | [04 00 75](sortCode)

  - | my card [snapped in half](reason=damaged), ends [0042](lastFour), [need a new one](sendReplacement=true) | penny.blockCard || also how much is in the [holiday pot](account=holiday_pot) | penny.getBalance
  confirm | thats right | agree

  - | do you do pensions advice | request
  - | what DO you do then | ask_abilities

  - | Please remit [Rs 40,000](amount) to [India](country), beneficiary [Venkatesh Rao](recipientName), [direct to his bank](payout=bank_deposit) | farbridge.createRemittance
  senderName | Myself [Deepa Rao](senderName)
  #rate lock | Yes that would be preferable | agree
  confirm | Small correction, spelling is [Venkatesha Rao](recipientName)
  confirm | Perfect. Thanks a lot | agree thank

  - | got some free saturdays and want to do something useful for a good cause | lantern.volunteer
  role | what's going | ask_options
  role | no licence so not [driving](!role=driving). I can [cook](role=kitchen)
  shift | [this sat](shift) from [10](shift)
  phone | [07700 900119](phone), and [I can't lift anything heavy](+note)
  confirm | count me in | agree

  - | how much have I spent at [Marks and Spencer](merchant) | penny.listTransactions
  fromDate | since [New Year's Day](fromDate)
  minAmount | ignore anything below [a fiver](minAmount)
  maxAmount | no upper limit | indifferent

  - | top up the [holiday fund](toAccount=holiday_pot) | penny.moveBetweenAccounts
  amount | we fly in 6 weeks, can't wait | chat
  amount | [two hundred](amount)
  fromAccount | out of the [joint](fromAccount=joint)
  confirm | better use my [own everyday account](fromAccount=current) or he'll moan
  confirm | done deal | agree

  - | [one-off](schedule=once) [£25](amount) to the [Lantern Trust](@lantern), [add gift aid](giftAid=true), name [Gethin Pryce](donorName) | lantern.donate
  comments | [for the winter night shelter if I get a say](comments)
  confirm | how much of it goes on admin? | ask_business
  confirm | ok go ahead | agree
  done | keep up the good work with the shelter, bye | thank goodbye

  - | I've got 3 bags of clothes to donate, can someone collect | request

  - | [cant find](reason=lost) my debit card anywhere | penny.blockCard
  lastFour | [five five one nine](lastFour)
  sendReplacement | oh it was in my other coat 🙄 | cancel

  - | hello this is [Anouk Visser](+me) | greet
  - | I paid for the hen do and need to get the money back off people | chipin.request_money
  debtors | [Saskia](debtors), [Mo](debtors), [Little Jen](debtors)
  sum_each | total was 240 so [60](sum_each) each
  memo | don't worry about a description they know what it's for | skip
  confirm | yes | agree

  - | [plasma](kind=plasma) donation [tues](date) [4pm](time) | redbank.donate
  dateOfBirth | born [2 May 1999](dateOfBirth)
  confirm | I got a tattoo 3 weeks ago and just read that rules me out. another time | cancel

  - | pocket money for [Ezra](payee), [£5](amount) [every week](frequency=weekly) starting [Saturday](firstPayment) | penny.createStandingOrder
  lastPayment | just let it run | skip
  confirm | I got 20p a week at his age | chat
  confirm | could it start [the 1st](firstPayment) instead?
  confirm | that's grand | agree

  - | I was billed twice by a petrol station and I want my bloody money back | penny.disputeCharge
  merchant | [Northway Services](merchant), [£71.40](amount), [last Sunday](chargedOn)
  explanation | I JUST TOLD YOU. [charged twice for one tank](explanation)
  confirm | no | refuse
  change | the sum, it's [£74.10](amount)
  confirm | finally. yes | agree

  - | want to help [plant trees](cause=environment), can give about [30](gift) | wildacre.give
  #tax receipts | I'll need one for my return | agree
  surname | [Oyelaran](surname), [Bisi](first_name)
  email | [bisi.o@example.com](email)
  in_memory_of | no, nobody's died | refuse
  confirm | round it up to [£40](gift), why not

  - | my cousin is stranded in [Peru](country) and has to [collect cash](payout=cash_pickup) | farbridge.createRemittance
  amount | he asked for [$900](amount)
  recipientName | hmm, I just rang him and he's at home in Leeds. It was a scam. Don't send anything | cancel
  - | thank goodness I checked | chat

  - | Sunday roast for [4](adults) grown ups and [3](children) kids, [this Sunday](at) | olive.bookTable
  at | [1.30](at)
  #vegan menu | my niece is, so yes | agree
  surname | first let me check I can afford it, [current account](account=current) balance? | penny.getBalance
  done | good enough. finish the table booking | resume olive.bookTable
  surname | [Castellanos](surname)

  - | is the Penny branch on the high street open Saturdays | ask_business

  - | pay [HMRC](payee) [2340.18](amount) on [31 January](payOn), ref [1122334455K](reference) | penny.sendPayment
  sortCode | [083210](sortCode)
  accountNumber | acct no is [12009999](accountNumber)
  confirm | read it back again slowly | repeat
  confirm | not [the 31st](!payOn), cutting it too fine. [29th](payOn) | refuse
  confirm | authorise | agree

  - | I owe [Marek](recipient_name) for [concert tickets](memo), I only have his phone number | chipin.pay_friend
  sum | they were 48 each and I had two so [96](sum)
  recipient_mobile | [07700 900782](recipient_mobile)
  recipient_mobile | no that's my own, undo | undo
  recipient_mobile | his is [07700 900783](recipient_mobile)
  confirm | good | agree

  - | donate | lantern.donate wildacre.give redbank.donate
  business | got any different charities? | others
  business | alright [lantern](@lantern)
  schedule | [just the once](schedule=once) for now
  giftAid | I'm a student, don't earn enough | refuse
  amount | what do people normally give | ask_options
  amount | [£3](amount) is all I've got sorry

  - | I need to change 200 pounds into euro notes for Tuesday | request

  - | stop taking money off me every month, supporter no [30917](supporterNumber), it's the charity thing I signed at the door | lantern.stopDonation
  from | [today](from)
  confirm | hm, I feel bad now. leave it running | cancel

  - | statement from [June 1](fromDate) to [June 30](toDate) pls, only stuff under [20](maxAmount) | penny.listTransactions
  merchant | not bothered which shop | indifferent
  done | 19 coffees. nineteen. | chat

  - | empty a bit out of the [holiday pot](fromAccount=holiday_pot) because the boiler's gone and the man's coming Monday and he wants cash | penny.moveBetweenAccounts
  toAccount | [current](toAccount=current), [£400](amount)
  confirm | yes and when that's through I need to pay [my window cleaner](payee) | agree later penny.sendPayment

  - | can I do [platelets](kind=platelets) at the blood bank, [my left arm has the better vein](+note) | redbank.donate
  time | [9:40](time) on [the 17th](date)
  dateOfBirth | I'm 45, so that's [23 Nov 1979](dateOfBirth)
  confirm | do you still get a biscuit after | ask_business
  confirm | sold | agree
  done | that'll be all | refuse

  - | Is it a real bank employee I'm chatting with? | ask_bot

  - | wire [€500](amount) to [Trinidad and Tobago](country) | farbridge.createRemittance || then give [10](amount) to a [kids'](cause=children) charity | lantern.donate
  senderName | from [Althea Joseph](senderName) to [Winston Joseph](recipientName)
  payout | whatever's cheapest | indifferent
  instructions | [he has no passport, only a driving permit for ID](instructions)
  confirm | I had the names backwards, I'm [Winston Joseph](senderName) and she's [Althea Joseph](recipientName)

  - | set up a standing order | penny.createStandingOrder
  payee | [Allotment Society](payee)
  frequency | [once a year](frequency=yearly)
  amount | tell me what you've got down | ask_progress
  amount | actually they take it by direct debit already, I'd be paying twice | cancel

  - | I can [rattle a tin](role=street_collection) for you on [December 14th](shift) | lantern.volunteer
  shift | from [two](shift)
  phone | landline ok? [555-0119](phone)
  anythingElse | [I'll bring my own Santa hat](anythingElse)
  confirm | could I swap to [the van](role=driving)? it'll be freezing out
  confirm | champion | agree

  - | pls block card [3308](lastFour) | penny.blockCard
  reason | i [leave it in cash machine](reason=lost) yesterday
  sendReplacement | not now, i am abroad until 20th | refuse
  otherDetails | [the payment at pharmacy was me, that one is ok](otherDetails)
  confirm | is correct | agree

  - | pay back my brother | penny.sendPayment chipin.pay_friend
  amount | [£60](amount)
  accountNumber | I haven't got his bank details, forget this and do it by [ChipIn](@chipin) | cancel chipin.pay_friend
  recipient_name | [Sol](recipient_name), [07700 900640](recipient_mobile)
  sum | the same [sixty](sum)
  confirm | bingo | agree

  - | could Olive and Ember take [12](adults) of us in [a room of our own](#private room), it's the trustees' dinner | olive.bookTable
  at | [Nov 21](at), [7pm](at)
  surname | under [Abara-Kent](surname) please
  confirm | [numbers](adults=?) have changed
  adults | [fourteen](adults)
  confirm | Confirm | agree

  - | read that bitcoin went up 8% on Monday, mad | chat
  - | can you buy me some | request

  - | [Wild Acre](@wildacre) - how do I chip in | wildacre.give
  gift | [twenty](gift)
  first_name | [Robin](first_name)
  surname | are they a registered charity though | ask_business
  surname | I'll have a think and come back after payday on the 28th | cancel

  - | a shop never sent my order and won't refund, can the bank claw it back | penny.disputeCharge
  amount | [one hundred and twelve pounds](amount)
  merchant | they're called [Lost and Found Vintage](merchant)
  chargedOn | [3 weeks ago](chargedOn)
  explanation | [paid for a coat, nothing came, emailed on the 5th and the 12th, no answer](explanation)
  confirm | that sums it up | agree
  done | best bank I've had, honestly | thank

  - | balance on [savings](account=savings) | penny.getBalance || and is there any way to see what's gone to [the vet](merchant) | penny.listTransactions

  - | nudge [Harpreet](debtors) for [£8](sum_each) | chipin.request_money
  memo | [stop ignoring me](memo)
  due_by | no hurry | indifferent
  confirm | bit harsh, change the note to [pizza last week](memo)
  confirm | ok that's friendlier, go | agree

  - | I'm running a 10k in May and in the meantime want to start giving [monthly](schedule=monthly) to help [disadvantaged children](cause=children). [I'd rather never be phoned](+note) | lantern.donate
  amount | [7.50](amount)
  donorName | [mr li wei](donorName)
  giftAid | scrap everything and let me redo it | restart

  - | need to get [2000](amount) to the [Philippines](country) by the weekend | farbridge.createRemittance
  payout | not [cash](!payout=cash_pickup), she lives too far from town
  payout | [GCash](payout=mobile_wallet)
  recipientName | [Luzviminda Santos](recipientName)
  senderName | [Joy Santos](senderName) po, thank you | thank
  confirm | opo, yes | agree
  done | bye bye | goodbye

  - | the joint account's about to go overdrawn, shore it up from our [rainy day money](fromAccount=savings) | penny.moveBetweenAccounts
  toAccount | into the [joint](toAccount=joint), like I said
  amount | mortgage is 1100 and there's 900 in there so [250](amount) to be safe
  confirm | go on | agree

  - | somewhere to eat [tomorrow](at) for [my dad and me](adults) | olive.bookTable
  at | he likes to eat early, [5:45](at)
  surname | [Dhillon](surname). [he uses a walking frame](+note)
  confirm | no not [tomorrow](!at), he's got bowls. [Thursday](at) | refuse
  confirm | that's better | agree

  - | I've forgotten my PIN, can you tell me it | request
