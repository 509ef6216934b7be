title: Thriftwell Personal Ledger
things:
  Account: 'id:integer; name; type(current,savings,credit_card,cash,loan); institution; currency; balance:number; opening_balance:number; overdraft_limit:number; interest_rate:number; active:boolean; include_in_net_worth:boolean; notes'
  Transaction: 'id:integer; description; amount:number; date:date; type(expense,income); account:Account; category:Category; budget:Budget; bill:Bill; tags[]; cleared:boolean; notes'
  Transfer: 'id:integer; amount:number; date:date; source:Account; destination:Account'
  Budget: 'id:integer; name; amount:number; period(weekly,monthly,yearly); spent:number; remaining:number; rollover:boolean; active:boolean; notes'
  BudgetAlert: 'id:integer; name; percent:integer; channel(email,push)'
  Bill: 'id:integer; name; amount:number; frequency(weekly,monthly,quarterly,yearly); next_due:date; end_date:date; account:Account; category:Category; autopay:boolean; active:boolean; tags[]; notes'
  BillPayment: 'id:integer; amount:number; date:date; reference'
  Category: 'id:integer; name; colour; notes'
  Holder: 'id:integer; username; name; role(viewer,editor)'
  Summary: 'income:number; spending:number; net_worth:number'
  Profile: 'name; email:email; currency; weekly_digest:boolean; default_account:Account'
routes: |
  GET /v1/accounts | index_accounts | List accounts | search; type(current,savings,credit_card,cash,loan); active:boolean; page:integer | data:Account[]
  POST /v1/accounts | store_account | Store a new account | name!; type!(current,savings,credit_card,cash,loan); institution; currency; opening_balance:number; notes | data:Account
  GET /v1/accounts/{account:integer} | show_account | Show a single account | - | data:Account
  PUT /v1/accounts/{account:integer} | update_account | Update an existing account | name!; type(current,savings,credit_card,cash,loan); institution; currency; opening_balance:number; overdraft_limit:number; interest_rate:number; active:boolean; include_in_net_worth:boolean; notes | data:Account
  DELETE /v1/accounts/{account:integer} | destroy_account | Permanently delete an account | - | -
  GET /v1/accounts/{account:integer}/txns | index_account_txns | List the transactions of an account | type(expense,income); cleared:boolean; start:date; end:date; page:integer | data:Transaction[]
  POST /v1/accounts/{account:integer}/reconcile | reconcile_account | Reconcile an account with a statement | statement_balance:number!; date:date | data:Account
  GET /v1/accounts/{account:integer}/holders | index_account_holders | List the people an account is shared with | - | data:Holder[]
  POST /v1/accounts/{account:integer}/holders | store_account_holder | Share an account with a person | username!; role(viewer,editor) | data:Holder
  DELETE /v1/accounts/{account:integer}/holders/{username} | destroy_account_holder | Stop sharing an account with a person | - | -
  GET /v1/txns | index_txns | List and search all transactions | search "Words in the description"; type(expense,income); category:integer; tag; cleared:boolean; min_amount:number; start:date; end:date; page:integer; limit:integer | data:Transaction[]
  POST /v1/txns | store_txn | Store a new transaction | description!; amount:number!; account:integer!; type(expense,income); date:date; category:integer; budget:integer; tags[]; notes | data:Transaction
  GET /v1/txns/{txn:integer} | show_txn | Show a single transaction | - | data:Transaction
  PATCH /v1/txns/{txn:integer} | update_txn | Update an existing transaction | description; amount:number; type(expense,income); date:date; account:integer; category:integer; budget:integer; bill:integer; tags[]; cleared:boolean; notes | data:Transaction
  DELETE /v1/txns/{txn:integer} | destroy_txn | Delete a transaction | - | -
  POST /v1/transfers | store_transfer | Record a transfer between two accounts | source:integer! "Account the money leaves"; destination:integer! "Account the money goes to"; amount:number!; date:date | data:Transfer
  GET /v1/budgets | index_budgets | List budgets | active:boolean; overspent:boolean; period(weekly,monthly,yearly) | data:Budget[]
  POST /v1/budgets | store_budget | Store a new budget | name!; amount:number!; period(weekly,monthly,yearly); rollover:boolean; notes | data:Budget
  GET /v1/budgets/{budget:integer} | show_budget | Show a single budget | - | data:Budget
  PATCH /v1/budgets/{budget:integer} | update_budget | Update an existing budget | name; amount:number; period(weekly,monthly,yearly); rollover:boolean; active:boolean; notes | data:Budget
  DELETE /v1/budgets/{budget:integer} | destroy_budget | Delete a budget | - | -
  GET /v1/budgets/{budget:integer}/txns | index_budget_txns | List the transactions of a budget | start:date; end:date; page:integer | data:Transaction[]
  GET /v1/budgets/{budget:integer}/alerts | index_budget_alerts | List budget alerts | - | data:BudgetAlert[]
  POST /v1/budgets/{budget:integer}/alerts | store_budget_alert | Store a new budget alert | percent:integer! "Share of the budget spent"; name; channel(email,push) | data:BudgetAlert
  PATCH /v1/budgets/{budget:integer}/alerts/{alert:integer} | update_budget_alert | Update a budget alert | percent:integer; name; channel(email,push) | data:BudgetAlert
  DELETE /v1/budgets/{budget:integer}/alerts/{alert:integer} | destroy_budget_alert | Delete a budget alert | - | -
  GET /v1/bills | index_bills | List bills | search; account:integer; frequency(weekly,monthly,quarterly,yearly); autopay:boolean; active:boolean; due_before:date | data:Bill[]
  POST /v1/bills | store_bill | Store a new recurring bill | name!; amount:number!; frequency(weekly,monthly,quarterly,yearly); next_due:date; account:integer; category:integer; autopay:boolean | data:Bill
  GET /v1/bills/{bill:integer} | show_bill | Show a single bill | - | data:Bill
  PATCH /v1/bills/{bill:integer} | update_bill | Update an existing bill | name; amount:number; frequency(weekly,monthly,quarterly,yearly); next_due:date; end_date:date; account:integer; category:integer; autopay:boolean; active:boolean; tags[]; notes | data:Bill
  DELETE /v1/bills/{bill:integer} | destroy_bill | Delete a bill | - | -
  POST /v1/bills/{bill:integer}/skip | skip_bill | Skip the next occurrence of a bill | - | data:Bill
  GET /v1/bills/{bill:integer}/payments | index_bill_payments | List bill payments | page:integer | data:BillPayment[]
  POST /v1/bills/{bill:integer}/payments | store_bill_payment | Record that a bill was paid | amount:number; date:date; reference | data:BillPayment
  DELETE /v1/bills/{bill:integer}/payments/{payment:integer} | destroy_bill_payment | Delete a bill payment | - | -
  GET /v1/categories | index_categories | List categories | search | data:Category[]
  POST /v1/categories | store_category | Store a new category | name!; colour; notes | data:Category
  PATCH /v1/categories/{category:integer} | update_category | Update an existing category | name; colour; notes | data:Category
  DELETE /v1/categories/{category:integer} | destroy_category | Delete a category | - | -
  GET /v1/summary | show_summary | Total income, spending and net worth | start:date; end:date | data:Summary
  GET /v1/me | show_profile | Show my profile | - | data:Profile
  PATCH /v1/me | update_profile | Update my profile | name; email:email; currency; weekly_digest:boolean; default_account:integer | data:Profile
conversations: |
  - | Show me my accounts | api.index_accounts
  done | what's the balance on the [second](account) one? | api.show_account
  done | list [its](account) transactions | api.index_account_txns

  - | which [savings](type=savings) accounts have I got | api.index_accounts
  done | rename the [rainy](account) one to [Emergency Fund](name) | api.update_account

  - | list the accounts I've [closed](active=false) | api.index_accounts
  done | delete the [first](account) one completely | api.destroy_account

  - | What are the transactions on my [Joint](account) account since [1 May](start)? | api.index_account_txns
  done | put the [bakery](txn) one in the [Groceries](budget) budget | api.update_txn
  done | mark [it](txn) [cleared](cleared=true) too | api.update_txn

  - | show the [uncleared](cleared=false) transactions in [Everyday](account) | api.index_account_txns

  - | what [income](type=income) has gone into the [Side Hustle](account) account? | api.index_account_txns

  - | List my latest transactions | api.index_txns
  done | delete the [top](txn) one, I entered it twice | api.destroy_txn

  - | Is there a transaction with [locksmith](search) in the description? | api.index_txns
  done | which account was [that](txn) paid from? | api.show_txn
  done | change [its](txn) account to [Blue Card](account) | api.update_txn

  - | find transactions over [250](min_amount) | api.index_txns

  - | show everything in the [Eating Out](category) category from [3 March](start) to [17 March](end) | api.index_txns

  - | Which transactions are tagged [reimbursable](tag)? | api.index_txns
  done | change the [tags](tags=?) on the [last](txn) one | api.update_txn
  tags | remove [reimbursable](!tags) |

  - | search my spending for [Pellam's Garage](search) | api.index_txns

  - | hi, what budgets do I have? | greet api.index_budgets
  done | raise the [third](budget) one to [180](amount) | api.update_budget

  - | Which budgets am I [over](overspent=true) on? | api.index_budgets
  done | what's in the [clothes](budget) one? show me the transactions | api.index_budget_txns

  - | list the transactions in my [Christmas](budget) budget | api.index_budget_txns

  - | What have I charged to the [Pets](budget) budget since [Monday](start)? | api.index_budget_txns

  - | What alerts are set on the [Fuel](budget) budget? | api.index_budget_alerts
  done | change the [first](alert) one to [90](percent) percent | api.update_budget_alert

  - | Show all my bills | api.index_bills
  done | when's the [broadband](bill) one next due | api.show_bill
  done | turn autopay [on](autopay=true) for [it](bill) | api.update_bill

  - | which bills are due before [the 20th](due_before)? | api.index_bills
  done | I've paid the [second](bill) one | api.store_bill_payment

  - | What bills come out of the [Household](account) account? | api.index_bills

  - | list my [yearly](frequency=yearly) bills that [aren't on autopay](autopay=false) | api.index_bills

  - | do I have a bill with [insurance](search) in the name | api.index_bills

  - | Show the payments I've made on the [Council Tax](bill) bill | api.index_bill_payments
  done | remove the [last](payment) one, it bounced | api.destroy_bill_payment

  - | What categories are there? | api.index_categories
  done | add one called [Hobbies](name) | api.store_category

  - | Who has access to my [Joint](account) account? | api.index_account_holders
  done | take [rafe](username) off [it](account) | api.destroy_account_holder

  - | What's my net worth? | api.show_summary

  - | total income and spending between [1 January](start) and [31 March](end) please | api.show_summary

  - | How much is in my [Holiday Pot](account) account? | api.show_account
  done | lovely, thanks | thank

  - | what's the interest rate on [Nest Egg](account) | api.show_account
  done | it's [4.1](interest_rate) now | api.update_account

  - | Which bank is the [Bills](account) account with? | api.show_account

  - | Show transaction [4471](txn) | api.show_txn
  done | clear the [note](notes=null) on [it](txn) | api.update_txn

  - | what category is the [Harbour Books](txn) transaction in? | api.show_txn
  done | make it [Gifts](category) | api.update_txn

  - | Has the [deposit for the cottage](txn) transaction cleared? | api.show_txn

  - | How much is left in my [Groceries](budget) budget? | api.show_budget
  done | and in [Fun Money](budget)? | api.show_budget

  - | does the [Haircuts](budget) budget roll over | api.show_budget

  - | How much is the [water](bill) bill? | api.show_bill
  done | show me [its](bill) payment history | api.index_bill_payments

  - | when is [Rent](bill) due next? | api.show_bill

  - | which account pays the [gym](bill) bill | api.show_bill
  done | switch [it](bill) to [Everyday](account) | api.update_bill

  - | what email is on my profile? | api.show_profile

  - | Add a transaction: [new tyres](description), [164.80](amount), from my [Everyday](account) account | api.store_txn
  done | tag [it](txn) [car](tags) | api.update_txn

  - | I [spent](type=expense) [£12.40](amount) on [lunch](description) [today](date) with the [Blue Card](account) | api.store_txn
  confirm | put it in the [Eating Out](category) category too |

  - | Record [600](amount) of [income](type=income) in [Side Hustle](account), described as "[logo for the cycling club](description)" | api.store_txn

  - | log an [expense](type=expense) | api.store_txn
  description | [Bill's birthday present](description) |
  amount | [35](amount) |
  account | the [Wallet](account) one |
  confirm | not [35](!amount), it was [38.50](amount) | refuse

  - | enter a [22](amount) [expense](type=expense) for [dog food](description) under the [Pets](budget) budget | api.store_txn
  account | erm, I'd have to check which card I used | unsure
  account | it was my [Joint](account) account |

  - | new transaction on [Wallet](account) called [airport transfer](description) for [45](amount), tags [travel](tags) and [work](tags) | api.store_txn
  confirm | also tag it [reimbursable](tags) | add

  - | Record a transfer of [200](amount) from [Everyday](source) to [Holiday Pot](destination) | api.store_transfer
  done | what's the balance of [Everyday](account) now | api.show_account

  - | I moved [75](amount) into [Nest Egg](destination) [yesterday](date) | api.store_transfer
  source | from [Joint](source) |

  - | Create a [savings](type=savings) account called [New Roof](name) | api.store_account
  confirm | with an opening balance of [500](opening_balance) |

  - | add my [credit card](type=credit_card) from [Tarn Valley Bank](institution) as an account | api.store_account
  name | [Green Card](name) |

  - | Make a [monthly](period=monthly) budget named [Takeaways](name) for [60](amount) | api.store_budget
  done | add an alert to [it](budget) at [75](percent)% | api.store_budget_alert

  - | I want a new budget for [school trips](name) | api.store_budget
  amount | let's say [300](amount) a [year](period=yearly) |

  - | Set up a budget alert on [Groceries](budget) at [80](percent) percent, by [email](channel=email) | api.store_budget_alert

  - | Add a bill called [Window Cleaner](name), [18](amount) [every month](frequency=monthly) | api.store_bill
  confirm | the first one is due [6 April](next_due) |

  - | new [quarterly](frequency=quarterly) bill: [Ground Rent](name), [95](amount), paid from [Household](account) | api.store_bill

  - | i've got another bill to add | api.store_bill
  name | [Cloud storage account](name) |
  amount | wait, show me the bills I already have | api.index_bills

  - | create the category [Childcare](name) | api.store_category

  - | Mark the [electricity](bill) bill as paid | api.store_bill_payment
  confirm | it was on [Tuesday](date), and the amount was [91.20](amount) |

  - | record a payment of [40](amount) against [Piano Lessons](bill), reference [PL-0917](reference) | api.store_bill_payment

  - | I paid one of my bills | api.store_bill_payment
  bill | the one for the [storage unit](bill) |

  - | Change the category of transaction [3908](txn) to [Transport](category) | api.update_txn

  - | Move the [Corner Chemist](txn) transaction to the [Health](budget) budget | api.update_txn

  - | set the account of transaction #[512](txn) to [Wallet](account) | api.update_txn

  - | link transaction [2260](txn) to the [Gas](bill) bill | api.update_txn

  - | Take the [cinema tickets](txn) transaction out of its [budget](budget=null) | api.update_txn

  - | remove the [category](category=null) from transaction [777](txn) | api.update_txn

  - | Add the tag [wedding](tags) to the [suit hire](txn) transaction | api.update_txn
  done | and drop the [work](!tags) tag from [it](txn) | api.update_txn

  - | Remove the [holiday](!tags) tag from transaction [1893](txn) | api.update_txn

  - | delete all the [tags](tags=null) on the [train to Whitby](txn) transaction | api.update_txn

  - | Update transaction [640](txn): set cleared to [no](cleared=false) | api.update_txn

  - | Put a note on transaction [640](txn): [close the account once this refund lands](notes) | api.update_txn

  - | the [plumber callout](txn) was actually [85](amount) | api.update_txn

  - | I need to fix the [date](date=?) on a transaction | api.update_txn
  txn | [1204](txn) |
  date | [last Saturday](date) |

  - | edit the [farmers market](txn) transaction | api.update_txn
  change | the amount should be [27.15](amount) |

  - | Rename the account [spare](account) to [travel](name) | api.update_account

  - | [Close](active=false) my [Student](account) account but keep its history | api.update_account

  - | set the overdraft limit on [Everyday](account) to [0](overdraft_limit) | api.update_account

  - | [Exclude](include_in_net_worth=false) the [Mortgage](account) account from my net worth | api.update_account

  - | update my [ISA](account) account | api.update_account
  change | get rid of the [notes](notes=null) |

  - | Set the [Groceries](budget) budget to [420](amount) | api.update_budget
  confirm | hmm, [400](amount) rather | refuse

  - | rename the budget [treats](budget) to [coffee](name) | api.update_budget
  done | make [it](budget) [weekly](period=weekly) | api.update_budget

  - | Change the [Clothes](budget) budget: turn rollover [off](rollover=false) | api.update_budget

  - | cut my [Gadgets](budget) budget to [zero](amount) | api.update_budget

  - | [pause](active=false) the [Ski Trip](budget) budget for now | api.update_budget

  - | I'd like to adjust a budget | api.update_budget
  budget | [Home and Garden](budget) |
  change | the [amount](amount=?) |
  amount | [150](amount) |

  - | send the [nearly gone](alert) alert on my [Fuel](budget) budget by [push](channel=push) instead | api.update_budget_alert

  - | [Rent](bill) is [925](amount) now | api.update_bill

  - | Change the account of the [Phone](bill) bill to [Blue Card](account) | api.update_bill

  - | put the [TV Licence](bill) bill in the [Utilities](category) category | api.update_bill

  - | Update the [Car Tax](bill) bill: [no more autopay](autopay=false) | api.update_bill

  - | the [Nursery](bill) bill doesn't have an [end date](end_date=null) any more | api.update_bill

  - | move the due date of [Home Insurance](bill) to [12 October](next_due) | api.update_bill

  - | take the [essential](!tags) tag off my [Music Streaming](bill) bill | api.update_bill

  - | [Reactivate](active=true) the [Veg Box](bill) bill | api.update_bill

  - | make a change to the [Dental Plan](bill) bill | api.update_bill
  change | it's billed [quarterly](frequency=quarterly) now |

  - | something's wrong with the [water](bill) bill entry, can I edit it | api.update_bill
  change | call it [Water and Sewerage](name) |

  - | Rename the category [car](category) to [motoring](name) | api.update_category

  - | change the colour of the [Gifts](category) category to [purple](colour) | api.update_category

  - | Make [Joint](default_account) my default account | api.update_profile

  - | [stop](weekly_digest=false) sending me the weekly digest | api.update_profile

  - | Give [isolde](username) [edit](role=editor) access to my [Household](account) account | api.store_account_holder
  confirm | no, [view only](role=viewer) | refuse

  - | share the [Kids Savings](account) account | api.store_account_holder
  username | with [granny_mo](username) |

  - | Reconcile [Everyday](account) against a statement balance of [1342.07](statement_balance) | api.reconcile_account

  - | skip the next [Cleaner](bill) bill, she's on holiday | api.skip_bill

  - | Delete transaction [2981](txn) | api.destroy_txn

  - | remove the [parking fine](txn) transaction, it was overturned | api.destroy_txn

  - | I want to delete a transaction | api.destroy_txn
  txn | "[Budget hotel, two nights](txn)" |

  - | Delete the [Wedding](budget) budget | api.destroy_budget

  - | delete the [halfway](alert) budget alert from [Wedding](budget) | api.destroy_budget_alert

  - | get rid of the [Magazine](bill) bill | api.destroy_bill
  confirm | hold on, how much is [it](bill)? | api.show_bill

  - | Delete bill payment [88](payment) on [Rent](bill) | api.destroy_bill_payment

  - | Erase the [Test](account) account | api.destroy_account

  - | drop the [Miscellaneous](category) category | api.destroy_category

  - | [dorian](username) shouldn't have access to [Nest Egg](account) any more | api.destroy_account_holder

  - | delete one of my budgets | api.destroy_budget
  budget | never mind, show me my accounts instead | cancel api.index_accounts

  - | Create a category [Garden](name) | api.store_category || and move transaction [3015](txn) into [it](category) | api.update_txn

  - | what's in [Holiday Pot](account) at the moment, balance-wise? | api.show_account || and how much is left of the [Fuel](budget) budget | api.show_budget

  - | mark [Broadband](bill) paid | api.store_bill_payment || then list the bills due before [Sunday](due_before) | api.index_bills

  - | lower the [Takeaways](budget) budget to [40](amount) | api.update_budget || and put [Groceries](budget) up to [440](amount) | api.update_budget

  - | delete the [Gym](bill) bill | api.destroy_bill || and add a [monthly](frequency=monthly) one called [Climbing Wall](name) for [32](amount) | api.store_bill

  - | tag transaction [905](txn) with [tax](tags) | api.update_txn || and show me all the ones tagged [tax](tag) | api.index_txns

  - | note a transfer of [50](amount) from [Joint](source) to [Wallet](destination) | api.store_transfer || and show the [Wallet](account) transactions | api.index_account_txns

  - | [close](active=false) the [Old Current](account) account | api.update_account || and set my default account to [Everyday](default_account) | api.update_profile

  - | show the [Council Tax](bill) bill | api.show_bill
  done | ring the council and dispute it | request
  done | ok, list my [weekly](period=weekly) budgets then | api.index_budgets

  - | Find me a cheaper supplier for my electricity bill | request

  - | freeze my Blue Card, I've lost it | request

  - | Apply for a mortgage with my bank | request

  - | Export my transactions to a spreadsheet | request

  - | buy 20 shares in a wind farm with my savings account | request

  - | predict what my balance will be next December | request

  - | File my tax return from these transactions | request

  - | order a new chequebook for the Joint account | request

  - | what's my credit score? | request

  - | attach a photo of the receipt to transaction 512 | request

  - | book me a budget flight to Porto | request

  - | Merge the Groceries and Takeaways budgets | request

  - | change the PIN on my credit card | request

  - | what sort of things can I ask you? | ask_abilities

  - | payday can't come soon enough | chat

  - | Did anything go out of [Blue Card](account) after [Friday](start)? | api.index_account_txns
  done | show me the [petrol station](txn) one | api.show_txn
  done | [that](txn) belongs in [Fuel](budget) | api.update_txn

  - | What's the overdraft limit on my [Joint](account) account? | api.show_account
  done | who is [it](account) shared with? | api.index_account_holders

  - | Which bills have I [stopped](active=false)? | api.index_bills
  done | delete the [newspaper](bill) one | api.destroy_bill

  - | how often is the [Boiler Cover](bill) bill charged | api.show_bill
  done | remove the [note](notes=null) from [it](bill) | api.update_bill

  - | Rename transaction [118](txn) to [school shoes](description) | api.update_txn

  - | Transaction [3340](txn) should be [income](type=income), not an expense | api.update_txn

  - | add a [shared](tags) tag to the [Broadband](bill) bill | api.update_bill

  - | rename the bill [power](bill) to [electric](name) | api.update_bill

  - | Have I got a category for [charity](search)? | api.index_categories

  - | haggle my broadband bill down for me | request

  - | get the shop to refund the headphones transaction | request

  - | Show the transaction "[Boiler service and parts](txn)" in the Joint account | api.show_txn

  - | what do the notes say on '[Train to Aberdeen](txn)' in my Travel budget | api.show_txn

  - | pull up the bill "[Home and Contents Insurance](bill)" on the Everyday account | api.show_bill

  - | credit card account, open the [birthday meal at rosa's](txn) transaction | api.show_txn

  - | Can I have the details of the "[School Shoes and Bag](txn)" transaction under the Kids budget? | api.show_txn

  - | Show the transactions in the "[Rainy Day Savings](account)" account | api.index_account_txns

  - | open the budget "[Eating Out and Takeaways](budget)" | api.show_budget

  - | who else can see the [Holiday Fund](account) account | api.index_account_holders

  - | Whose names are on the [Household Bills](account) account? | api.index_account_holders

  - | Delete the alert "[Nearly at the limit](alert)" on the [Groceries](budget) budget | api.destroy_budget_alert

  - | make the "[Halfway There](alert)" alert in the [Christmas](budget) budget come by [email](channel=email) | api.update_budget_alert

  - | get rid of the transaction "[Duplicate petrol entry](txn)" in the Joint account | api.destroy_txn
