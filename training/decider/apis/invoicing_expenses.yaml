title: Tallyho Books
things:
  Customer: 'id; name; contact_name; email:email; phone; address; vat_number; currency(GBP,EUR,USD); terms_days:integer; credit_limit:number; auto_chase:boolean; archived:boolean; balance:number'
  Invoice: 'id; number; title; customer:Customer; status(draft,sent,paid,overdue,written_off); issue_date:date; due_date:date; po_number; discount_percent:number; total:number; memo; tags[]'
  Line: 'position:integer; description; quantity:number; unit_price:number; taxable:boolean'
  Payment: 'id; reference; amount:number; method(bank_transfer,card,cash,cheque); received_on:date'
  Quote: 'id; number; title; customer:Customer; amount:number; valid_until:date; status(open,accepted,declined)'
  Product: 'id; sku; name; unit_price:number; unit(hour,day,item); active:boolean'
  Expense: 'id; ref:integer; description; amount:number; spent_on:date; category:Category; vendor:Vendor; claimant:Employee; billable:boolean; status(pending,approved,rejected,reimbursed); notes'
  Receipt: 'id; filename; url'
  Category: 'id:integer; name; monthly_budget:number; deductible:boolean'
  Vendor: 'id; name; email:email; phone; account_ref'
  Employee: 'id; full_name; email:email; spend_limit:number'
  Report: 'income:number; costs:number; profit:number; vat_due:number'
routes: |
  GET /v1/customers | CustomersController_findAll | List customers | q "Name or email contains"; archived:boolean; skip:integer; take:integer | data:Customer[]
  POST /v1/customers | CustomersController_create | Create customer | name!; contact_name; email:email; phone; address; currency(GBP,EUR,USD); terms_days:integer "Days to pay" | Customer
  GET /v1/customers/{id} | CustomersController_findOne | Get customer | - | Customer
  PATCH /v1/customers/{id} | CustomersController_update | Update customer | name; contact_name; email:email; phone; address; vat_number; currency(GBP,EUR,USD); terms_days:integer "Days to pay"; credit_limit:number; auto_chase:boolean "Send overdue reminders automatically"; archived:boolean; tax_exempt:boolean; attach_pdf:boolean; late_fees:boolean; on_hold:boolean; notes | Customer
  DELETE /v1/customers/{id} | CustomersController_remove | Delete customer | - | -
  POST /v1/customers/{id}/statement | CustomersController_sendStatement | Email a statement of account | from:date | -
  GET /v1/invoices | InvoicesController_findAll | List invoices | customerId; status(draft,sent,paid,overdue,written_off); tag; issuedAfter:date; q; skip:integer; take:integer | data:Invoice[]
  POST /v1/invoices | InvoicesController_create | Create invoice | customerId!; title; due_date:date; po_number; memo | Invoice
  GET /v1/invoices/{id} | InvoicesController_findOne | Get invoice | - | Invoice
  PATCH /v1/invoices/{id} | InvoicesController_update | Update invoice | title; customerId; status(draft,sent,paid,overdue,written_off); issue_date:date; due_date:date; po_number; discount_percent:number; memo; tags[] | Invoice
  DELETE /v1/invoices/{id} | InvoicesController_remove | Delete invoice | - | -
  POST /v1/invoices/{id}/send | InvoicesController_send | Email the invoice to the customer | cc:email; message | Invoice
  POST /v1/invoices/{id}/remind | InvoicesController_remind | Send a payment reminder | tone(friendly,firm,final) | -
  POST /v1/invoices/{id}/duplicate | InvoicesController_duplicate | | - | Invoice
  GET /v1/invoices/{invoiceId}/lines | LinesController_findAll | List line items | - | Line[]
  POST /v1/invoices/{invoiceId}/lines | LinesController_create | Add line item | description!; unit_price:number!; quantity:number; taxable:boolean | Line
  PATCH /v1/invoices/{invoiceId}/lines/{position:integer} | LinesController_update | Update line item | description; unit_price:number; quantity:number; taxable:boolean | Line
  DELETE /v1/invoices/{invoiceId}/lines/{position:integer} | LinesController_remove | Remove line item | - | -
  GET /v1/invoices/{invoiceId}/payments | PaymentsController_findAll | List payments on an invoice | - | Payment[]
  POST /v1/invoices/{invoiceId}/payments | PaymentsController_create | Record a payment | amount:number!; method(bank_transfer,card,cash,cheque); received_on:date; reference | Payment
  DELETE /v1/invoices/{invoiceId}/payments/{paymentId} | PaymentsController_remove | Delete a payment | - | -
  POST /v1/invoices/{invoiceId}/payments/{paymentId}/refund | PaymentsController_refund | Refund a payment | amount:number; reason | Payment
  GET /v1/quotes | QuotesController_findAll | List quotes | customerId; status(open,accepted,declined) | data:Quote[]
  POST /v1/quotes | QuotesController_create | Create quote | customerId!; title!; amount:number; valid_until:date | Quote
  GET /v1/quotes/{id} | QuotesController_findOne | Get quote | - | Quote
  PATCH /v1/quotes/{id} | QuotesController_update | Update quote | title; amount:number; valid_until:date; status(open,accepted,declined) | Quote
  DELETE /v1/quotes/{id} | QuotesController_remove | Delete quote | - | -
  POST /v1/quotes/{id}/convert | QuotesController_convert | Turn a quote into an invoice | - | Invoice
  GET /v1/products | ProductsController_findAll | List products and rates | q; active:boolean | data:Product[]
  POST /v1/products | ProductsController_create | Create product | name!; unit_price:number!; sku; unit(hour,day,item) | Product
  GET /v1/products/{sku} | ProductsController_findOne | Get product | - | Product
  PATCH /v1/products/{sku} | ProductsController_update | Update product | name; unit_price:number; unit(hour,day,item); active:boolean | Product
  DELETE /v1/products/{sku} | ProductsController_remove | Delete product | - | -
  GET /v1/expenses | ExpensesController_findAll | List expenses | status(pending,approved,rejected,reimbursed); categoryId:integer; vendorId; claimantId; billable:boolean; since:date; q; take:integer | data:Expense[]
  POST /v1/expenses | ExpensesController_create | Create expense | description!; amount:number!; spent_on:date; categoryId:integer; vendorId; claimantId; billable:boolean | Expense
  GET /v1/expenses/{id} | ExpensesController_findOne | Get expense | - | Expense
  PATCH /v1/expenses/{id} | ExpensesController_update | Update expense | description; amount:number; spent_on:date; categoryId:integer; vendorId; claimantId; billable:boolean; notes | Expense
  DELETE /v1/expenses/{id} | ExpensesController_remove | Delete expense | - | -
  POST /v1/expenses/{id}/approve | ExpensesController_approve | Approve expense | - | Expense
  POST /v1/expenses/{id}/reject | ExpensesController_reject | Reject expense | reason | Expense
  GET /v1/expenses/{expenseId}/receipts | ReceiptsController_findAll | List receipts | - | Receipt[]
  DELETE /v1/expenses/{expenseId}/receipts/{receiptId} | ReceiptsController_remove | Delete receipt | - | -
  GET /v1/cats | CatsController_findAll | List expense categories | - | Category[]
  POST /v1/cats | CatsController_create | Create expense category | name!; monthly_budget:number; deductible:boolean | Category
  PUT /v1/cats/{id:integer} | CatsController_replace | Update expense category | name!; monthly_budget:number; deductible:boolean | Category
  DELETE /v1/cats/{id:integer} | CatsController_remove | Delete expense category | - | -
  GET /v1/vendors | VendorsController_findAll | List vendors | name | data:Vendor[]
  POST /v1/vendors | VendorsController_create | Create vendor | name!; email:email; phone; account_ref | Vendor
  GET /v1/vendors/{id} | VendorsController_findOne | Get vendor | - | Vendor
  PATCH /v1/vendors/{id} | VendorsController_update | Update vendor | name; email:email; phone; account_ref | Vendor
  DELETE /v1/vendors/{id} | VendorsController_remove | Delete vendor | - | -
  GET /v1/employees | EmployeesController_findAll | List employees | - | Employee[]
  GET /v1/me | MeController_profile | Current user | - | Employee
  GET /v1/me/expenses | MeController_expenses | Expenses of the current user | status(pending,approved,rejected,reimbursed) | data:Expense[]
  GET /v1/reports/pnl | ReportsController_profitAndLoss | Profit and loss | from:date; to:date | Report
conversations: |
  - | who still owes us, like the [late](status=overdue) ones | api.InvoicesController_findAll
  done | chase the [first](id) one, be [firm](tone=firm) | api.InvoicesController_remind
  done | when was [it](id) even due | api.InvoicesController_findOne

  - | [brackwater](id) finaly [coughed up](status=paid) for their invoice | api.InvoicesController_update api.PaymentsController_create

  - | need to bill [Moss & Tinker](customerId) for [march retainer](title) | api.InvoicesController_create
  confirm | due [end of the month](due_date) btw |
  done | add a line to [it](invoiceId): [account management](description), [12](quantity) hrs at [£65](unit_price) | api.LinesController_create
  done | k fire [it](id) over to them | api.InvoicesController_send

  - | spent [14.80](amount) on [parking at the hospital site](description) [yday](spent_on) | api.ExpensesController_create
  done | file [that](id) under [travel](categoryId) | api.ExpensesController_update

  - | hows much is [INV-2041](id) for | api.InvoicesController_findOne
  done | whats on [it](invoiceId), line by line | api.LinesController_findAll
  done | lose the [delivery](position) one we said wed waive it | api.LinesController_remove
  done | n the [2nd](position) line shud be qty [3](quantity) | api.LinesController_update

  - | gotta put a claim in | api.ExpensesController_create
  description | [train to leeds for the customer workshop](description) |
  amount | [£86.40](amount) |
  confirm | its [rechargeable to the client](billable=true) too |

  - | wheres my expenses at | api.MeController_expenses
  done | delete the [last](id) one i put it in twice lol | api.ExpensesController_remove

  - | any claims [waiting on sign off](status=pending)? | api.ExpensesController_findAll
  done | ok the [hotel](id) one | api.ExpensesController_approve
  done | knock back the [third](id), reason: [bar tabs arent subsistence](reason) | api.ExpensesController_reject

  - | Create a customer named [Pellow Marine Ltd](name) with email [accounts@pellow.example](email) | api.CustomersController_create
  done | give [them](id) [45](terms_days) days to pay | api.CustomersController_update

  - | whos our contact at [gannet brewing](id) | api.CustomersController_findOne
  done | he left, its [Una Whitlock](contact_name) now | api.CustomersController_update
  done | wat have we billed [em](customerId) so far | api.InvoicesController_findAll

  - | [archive](archived=true) the [dunmore cycles](id) client theyve gone bust | api.CustomersController_update || and [write off](status=written_off) invoice [1988](id) | api.InvoicesController_update

  - | nuke the [test test](id) customer | api.CustomersController_remove

  - | can u file our vat return with the tax office | request

  - | quote [Harrow Lane School](customerId) [3200](amount) for "[Hall floor refinish](title)" | api.QuotesController_create
  confirm | soz not [3200](!amount), [3450](amount) | refuse

  - | which estimates are [still open](status=open) | api.QuotesController_findAll
  done | they [said yes](status=accepted) to the [kitchen refit](id) one!! | api.QuotesController_update
  done | make [it](id) into an invoice | api.QuotesController_convert

  - | whats our [design day rate](sku) | api.ProductsController_findOne
  done | bump [it](sku) to [480](unit_price) | api.ProductsController_update

  - | edit an invoice | api.InvoicesController_update
  id | [2057](id) |
  change | the [po](po_number=?) is wrong |
  po_number | [PO-77310](po_number) |

  - | take the [discount](discount_percent=null) off the [larkspur rebrand](id) invoice | api.InvoicesController_update

  - | got [£500](amount) in from ottoway against [INV-2033](invoiceId), [bacs](method=bank_transfer) | api.PaymentsController_create
  confirm | landed [monday](received_on) |
  done | list wot theyve paid on [that](invoiceId) | api.PaymentsController_findAll
  done | the [cheque](paymentId) one bounced, take it off | api.PaymentsController_remove

  - | mornin | greet

  - | show us the suppliers | api.VendorsController_findAll
  done | phone no for [inkwell](id)? | api.VendorsController_findOne
  done | wot have we spent with [them](vendorId) since [jan 1st](since) | api.ExpensesController_findAll

  - | add [Corrie Timber](name) as a supplier, our acct with them is [CT-0092](account_ref) | api.VendorsController_create

  - | we dont use [speedy-print](id) anymore get em off the vendor list | api.VendorsController_remove

  - | did we make any money between [1 april](from) and [30 june](to) | api.ReportsController_profitAndLoss

  - | push the due date on #[2049](id) to [the 28th](due_date), they asked nicely | api.InvoicesController_update

  - | tag the [website phase 2](id) invoice [disputed](tags) | api.InvoicesController_update
  done | and remove the [priority](!tags) tag from [it](id) | api.InvoicesController_update

  - | scrap that draft invoice | api.InvoicesController_remove
  id | the one for the [signage job](id) |

  - | what expense cats have we got | api.CatsController_findAll
  done | rename [misc](id) to [Sundries](name) | api.CatsController_replace
  done | add one for [software subs](name), budget [300](monthly_budget) a month | api.CatsController_create

  - | budget for [entertaining](id) is now [zero](monthly_budget) sorry lads | api.CatsController_replace

  - | run payroll for this month | request

  - | the [taxi from the airport](id) expense was actually [42.50](amount) | api.ExpensesController_update

  - | is there a receipt on expense [311](expenseId) | api.ReceiptsController_findAll
  done | delete the [blurry](receiptId) one | api.ReceiptsController_remove

  - | new invoice pls | api.InvoicesController_create
  customerId | uhh the [dentist in frome](customerId) |
  confirm | put a memo on saying [thanks for the quick payment last time](memo) |

  - | raise an invoice | api.InvoicesController_create
  customerId | wait do we even have [kestrel](q) set up as a client | api.CustomersController_findAll

  - | [stop auto chasing](auto_chase=false) [Vellacott & Sons](id), old man vellacott rang up fuming | api.CustomersController_update

  - | send [ottoway](id) a statement | api.CustomersController_sendStatement

  - | all [draft](status=draft) invoices for [pellow](customerId) | api.InvoicesController_findAll
  done | send the [top](id) one n cc [bursar@pellow.example](cc) | api.InvoicesController_send || bin the [second](id) | api.InvoicesController_remove

  - | who put in the [standing desk](id) claim | api.ExpensesController_findOne
  done | should be down to [femi](claimantId) not me | api.ExpensesController_update

  - | summat is off with the [gannet](id) customer record, need to change it | api.CustomersController_update
  change | they pay in [euros](currency=EUR) |

  - | add a product [Site Survey](name) at [150](unit_price) | api.ProductsController_create || and [retire](active=false) [SURV-OLD](sku) | api.ProductsController_update

  - | wat do we sell with [hosting](q) in it | api.ProductsController_findAll
  done | get shot of the [legacy](sku) one completely | api.ProductsController_remove

  - | whats the pound to euro rate rn | request

  - | copy last months [cleaning contract](id) invoice so i dont have to retype it | api.InvoicesController_duplicate
  done | call [it](id) [Cleaning contract - August](title) | api.InvoicesController_update

  - | when does quote [Q-118](id) run out | api.QuotesController_findOne
  done | extend til [15 sept](valid_until) | api.QuotesController_update

  - | school [went with someone cheaper](status=declined) on the [hall floor](id) quote, gutted | api.QuotesController_update

  - | delete quote [Q-097](id) | api.QuotesController_remove || then list the ones for [larkspur](customerId) | api.QuotesController_findAll

  - | what has [marisol](claimantId) claimed for [meals](categoryId) | api.ExpensesController_findAll

  - | log a payment | api.PaymentsController_create
  invoiceId | dunno the number off the top of my head | unsure
  invoiceId | its called [Spring catalogue print run](invoiceId) |
  amount | [1,240](amount) |

  - | refund the [card](paymentId) payment on [INV-2012](invoiceId) they got charged twice | api.PaymentsController_refund

  - | [no vat](taxable=false) on the [postage](position) line of invoice [2060](invoiceId) | api.LinesController_update

  - | forgot to charge for [skip hire](description) on the [brackwater](invoiceId) invoice, [£210](unit_price) | api.LinesController_create

  - | wot can this thing do | ask_abilities

  - | list clients | api.CustomersController_findAll
  done | how much does the [4th](id) one owe | api.CustomersController_findOne
  done | put [them](id) [on stop](on_hold=true) til they pay up | api.CustomersController_update
  done | unrelated but log [£9](amount) for [milk and biscuits](description) | api.ExpensesController_create

  - | [moss & tinker](id) have moved [address](address=?) | api.CustomersController_update
  address | [unit 4, Cooper's Yard, Stroud GL5 2QA](address) |

  - | fix an expense for me | api.ExpensesController_update
  id | the one about the [broken laptop charger](id) |
  change | date shouldve been [3rd march](spent_on) |

  - | find the invoice that mentions [scaffolding](q) | api.InvoicesController_findAll

  - | remove the [Staff Party](id) category | api.CatsController_remove

  - | can u set up a direct debit for gannet | request

  - | approve [327](id) | api.ExpensesController_approve || reject [328](id) saying [no receipt](reason) | api.ExpensesController_reject

  - | [inkwell supplies](id) new email is [orders@inkwell.example](email) | api.VendorsController_update

  - | price up a job for [una's cafe](customerId) | api.QuotesController_create
  title | [awning repair and new menu boards](title) |
  confirm | add the amount, [875](amount), good until [xmas eve](valid_until) |

  - | whats my spend limit | api.MeController_profile

  - | have any of mine been [paid back](status=reimbursed) yet | api.MeController_expenses

  - | invoices raised since [last monday](issuedAfter) | api.InvoicesController_findAll
  done | has the [harrow](id) one gone out | api.InvoicesController_findOne
  done | knock [10](discount_percent)% off [it](id) | api.InvoicesController_update
  done | ur a legend | thank

  - | that [printer toner](id) expense [isnt billable](billable=false) | api.ExpensesController_update

  - | picked up a new client today woop | api.CustomersController_create
  name | [Paid In Full Records](name) |
  confirm | theyre american so [dollars](currency=USD) |

  - | nudge them about that invoice | api.InvoicesController_remind
  id | [inv-2026](id) |
  confirm | make it the [final warning](tone=final) |

  - | which costs can we [pass on to customers](billable=true) | api.ExpensesController_findAll

  - | update supplier [corrie timber](id) | api.VendorsController_update
  change | phone, [01632 960774](phone) |

  - | expense [£120](amount) "[conference ticket](description)" under [training](categoryId) for [me](claimantId) | api.ExpensesController_create || also show the [rejected](status=rejected) claims | api.ExpensesController_findAll

  - | invoice [2044](id) went to the wrong ppl, should be [Kestrel Lettings](customerId) | api.InvoicesController_update

  - | i hate month end so much | chat

  - | clear the [vat no](vat_number=null) on [tilly's flowers](id), she deregistered | api.CustomersController_update

  - | delete an expense | api.ExpensesController_remove
  id | hmm show me [femi](claimantId)s first | api.ExpensesController_findAll

  - | Show the details of product [CONS-HR](sku) | api.ProductsController_findOne
  done | [it](sku)s meant to be [per hour](unit=hour) not per day | api.ProductsController_update

  - | any [archived](archived=true) customers? | api.CustomersController_findAll
  done | [bring back](archived=false) [dunmore](id) | api.CustomersController_update || and invoice [them](customerId) for [storage fees](title) | api.InvoicesController_create

  - | stick another item on invoice [2061](invoiceId) | api.LinesController_create
  description | [late payment fee](description) |
  unit_price | [40 quid](unit_price) |

  - | who can claim expenses here, like list the staff | api.EmployeesController_findAll

  - | write me a business plan for the bank | request

  - | the [logo refresh](id) estimate needs amending | api.QuotesController_update
  change | drop it to [950](amount) |

  - | email invoice [2052](id) with the message "[revised as discussed, ignore the old quote](message)" | api.InvoicesController_send

  - | has anything been paid against the [roof survey](invoiceId) invoice | api.PaymentsController_findAll
  done | ok they just handed me [200](amount) [cash](method=cash) | api.PaymentsController_create

  - | were gonna start selling [gift cards](name), add it to products | api.ProductsController_create
  unit_price | what do the other products go for | api.ProductsController_findAll

  - | [2038](id) isnt paid after all, flip it back to [sent](status=sent) | api.InvoicesController_update

  - | wipe the [memo](memo=null) on [INV-2050](id) | api.InvoicesController_update || n show me [its](invoiceId) lines | api.LinesController_findAll

  - | got a supplier called [north](name) something? | api.VendorsController_findAll
  done | no? add [Northgate Fixings](name) then | api.VendorsController_create

  - | whats the credit limit for a customer | api.CustomersController_findOne
  id | [Pellow Marine](id) |
  done | up it to [5000](credit_limit) and [turn late fees on](late_fees=true) | api.CustomersController_update

  - | invoice [2063](id) shouldnt exist, i was just messing about | api.InvoicesController_remove

  - | everything tagged [retainer](tag) thats [been paid](status=paid) | api.InvoicesController_findAll

  - | note on expense [305](id): [customer agreed to refund half](notes) | api.ExpensesController_update

  - | [diesel](description) [61.20](amount) from [hilltop garage](vendorId) | api.ExpensesController_create
  confirm | that was [friday](spent_on) not today | refuse

  - | how many oak boards are left in stock | request

  - | did the [client lunch](id) claim get approved | api.ExpensesController_findOne || and wots the total on invoice [2055](id) | api.InvoicesController_findOne

  - | i wanna change the [price](unit_price=?) on a line in [INV-2059](invoiceId) | api.LinesController_update
  position | the [labour](position) one |
  unit_price | [55](unit_price) |

  - | Add a category called [Postage](name) | api.CatsController_create

  - | sign off a claim | api.ExpensesController_approve
  id | not sure which she meant | unsure
  id | nvm that, just gimme the p&l | cancel api.ReportsController_profitAndLoss

  - | pull up the [garden office](id) quote | api.QuotesController_findOne
  done | chuck [it](id), wrong customer entirely | api.QuotesController_remove

  - | change product [day-rate-senior](sku) | api.ProductsController_update
  change | name → [Senior Consultant Day](name) |

  - | search expenses for [minicab](q) | api.ExpensesController_findAll
  done | how much was the [2nd](id) | api.ExpensesController_findOne

  - | wots outstanding from [vellacott](customerId) thats [past due](status=overdue) | api.InvoicesController_findAll

  - | Create an invoice for [Kestrel Lettings](customerId) titled "[Quote follow-up visit](title)" | api.InvoicesController_create

  - | wheres [tilly's flowers](id) based again | api.CustomersController_findOne

  - | [harrow lane](id) is a charity so [no tax for them](tax_exempt=true) | api.CustomersController_update

  - | any punters with [brew](q) in the name | api.CustomersController_findAll
  done | theres two?? the [second](id) is a dupe, remove it | api.CustomersController_remove

  - | had to buy [a new drill](description), [129.99](amount), comes out of [tools](categoryId) | api.ExpensesController_create

  - | whats our account ref with [northgate](id) | api.VendorsController_findOne
  done | thats dead now, blank the [ref](account_ref=null) | api.VendorsController_update

  - | gotta do an estimate for someone | api.QuotesController_create
  customerId | [larkspur](customerId) |
  title | [invoice template redesign](title) |

  - | quotes that got [turned down](status=declined) | api.QuotesController_findAll
  done | how much was the [first](id) for | api.QuotesController_findOne

  - | chase up my pension provider | request

  - | [fines](id) category is [not tax deductible](deductible=false) fyi | api.CatsController_replace

  - | break down invoice [2047](invoiceId) for me wot did we charge em for | api.LinesController_findAll

  - | backdate [INV-2064](id) to [31 march](issue_date) | api.InvoicesController_update

  - | the [gym membership](id) expense was personal, shouldnt be in there at all | api.ExpensesController_remove
