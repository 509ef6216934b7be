businesses:
  tillgate:
    title: Tillgate Payments API
    operations:
      create_payment_intent:
        summary: Creates a new payment against an existing customer for the given amount and currency, optionally capturing the funds straight away and emailing a receipt.
        fields:
          customer_id: "string! | The unique identifier of the customer who is charged, such as 'cus_81Kd' or 'C-2040'"
          amount: "number! | The amount to be collected, in major units of the currency"
          currency: "string USD, EUR, GBP, JPY, CAD | The three-letter ISO code of the currency in which the payment is made"
          method: "string card, bank_debit, wallet | The kind of payment instrument on file that should be used"
          statement_text: "string | The text that appears on the customer's bank statement, for example 'ACME MONTHLY'"
          capture_now: "boolean | Whether the funds are captured immediately rather than only authorized"
          receipt_email: "email | The address to which the receipt is sent"
      payments_api_PaymentsApi_get_payment_by_uuid:
        summary: Retrieves the details of a single payment based on its UUID, including its state and, if requested, the processing fees.
        fields:
          uuid: "string! | The universally unique identifier of the payment"
          include_fees: "boolean | Whether the breakdown of processing fees is included in the response"
      list_payments:
        summary: Lists the payments of a merchant account, filtered by status, amount range and creation date, one page at a time.
        fields:
          merchant_id: "integer! | The numeric identifier of the merchant account"
          status: "string pending, succeeded, failed, disputed | Only payments in this state are returned"
          min_amount: "number | The lowest amount that a payment may have"
          max_amount: "number | The highest amount that a payment may have"
          created_after: "date | The earliest day on which the payment was created"
          page: "integer | The number of the page to return, starting from 1"
          page_size: "integer | How many records are returned on each page"
      issueRefund:
        summary: Returns all or part of a settled charge to the original payment method and records the reason.
        fields:
          chargeRef: "string! | The reference of the charge to be refunded, such as 'ch_5501'"
          amount: "number | The amount to give back. The full charge is refunded if omitted"
          reason: "string duplicate, fraud, damaged_goods, customer_request | Why the money is being returned"
          dryRun: "boolean | If true the refund is only simulated and no money moves"
      manage_subscription:
        summary: Changes the lifecycle state of a recurring subscription by pausing, resuming or terminating it.
        fields:
          subscription_key: "string! | The key that identifies the subscription"
          action: "string! pause, resume, terminate | The change to be applied to the subscription"
          effective_date: "date | The day on which the change takes effect"
          notify_customer: "boolean | Whether the subscriber is told about the change"
      send_payout:
        summary: Transfers money from the platform balance to a beneficiary's bank account at the chosen speed.
        fields:
          beneficiary_name: "string! | The full name of the person or company receiving the money"
          account_number: "string! | The bank account number or IBAN of the beneficiary"
          amount: "number! | The sum to transfer"
          speed_id: "integer | The delivery speed: 1 for standard, 2 for express, 3 for instant"
          memo: "string | A short reference shown to the beneficiary, such as 'Invoice 12' or 'March rent'"
  larkfolio:
    title: Larkfolio Brokerage Service
    operations:
      getLatestQuote:
        summary: Retrieves the most recent traded price of a security based on its ticker symbol.
        fields:
          symbol: "string! | The ticker symbol of the security, such as 'QRLX' or 'BNTO'"
          includeAfterHours: "boolean | Whether trades outside the regular session are taken into account"
      getQuoteHistory:
        summary: Retrieves the historical prices of a security over a period, aggregated at the requested interval.
        fields:
          symbol: "string! | The ticker symbol of the security"
          startDate: "date! | The first day of the period"
          endDate: "date | The last day of the period. Defaults to today"
          interval: "string hourly, daily, weekly, monthly | The span of time that each data point covers"
          adjustForSplits: "boolean | Whether prices are corrected for stock splits"
      placeOrder:
        summary: Submits an order to buy or sell a quantity of shares in a brokerage account, with an optional limit price and stop price.
        fields:
          accountNo: "integer! | The number of the brokerage account in which the trade is made"
          side: "string! buy, sell | The direction of the trade"
          symbol: "string! | The ticker symbol to trade"
          quantity: "integer! | The number of shares"
          limitPrice: "number | The worst price per share that is acceptable"
          stopPrice: "number | The price at which the order is triggered"
          timeInForce: "string day, good_till_cancelled, fill_or_kill | How long the order stays open"
      watchlist_edit:
        summary: Adds ticker symbols to a named watchlist or removes them from it.
        fields:
          list_name: "string! | The name of the watchlist, for example 'Dividend ideas'"
          mode: "string! add, remove | What is done with the symbols"
          symbols: "string[]! | The ticker symbols concerned"
      screen_funds:
        summary: Searches investment funds by theme, asset class, cost and yield, and returns the matches in the chosen order.
        fields:
          keywords: "string! | A search phrase describing the fund's theme, such as 'clean water' or 'small cap value'"
          asset_class: "string equity, bond, property, commodity | The kind of asset that the fund holds"
          max_expense_ratio: "number | The highest annual fee, as a percentage"
          min_yield: "number | The lowest acceptable distribution yield, as a percentage"
          only_index: "boolean | Whether only passive index trackers are returned"
          sort_by: "string cost, performance, size | The measure by which results are ranked"
      get_portfolio_statement:
        summary: Produces the statement of a client's holdings and their value as of a given day, month and year.
        fields:
          username: "string! | The login name of the client"
          day: "integer | The day of the month, from 1 to 31"
          month: "integer! | The month of the statement, from 1 to 12"
          year: "integer! | The four-digit year"
          format: "string pdf, csv, xlsx | The file format of the statement"
  reckoner:
    title: Reckoner Tax and Loan Calculators
    operations:
      calc_loan_payment:
        summary: Calculates the regular instalment of a fixed-rate loan based on the principal, the annual interest rate and the term.
        fields:
          principal: "number! | The total amount borrowed"
          annual_rate: "number! | The yearly interest rate as a percentage, e.g. 4.5"
          term_years: "integer! | The duration of the loan in years"
          frequency: "string weekly, fortnightly, monthly | How often an instalment is paid"
          include_schedule: "boolean | Whether the full amortization table is returned"
      calc_early_payoff:
        summary: Estimates how much sooner an existing loan is cleared, and the interest saved, when an extra sum is paid every month.
        fields:
          balance: "number! | The amount that is still owed"
          annual_rate: "number! | The yearly interest rate as a percentage"
          current_payment: "number! | The instalment that is paid each month at present"
          extra_payment: "number! | The additional amount to be paid each month"
      estimateIncomeTax:
        summary: Estimates the income tax owed for a year given the gross income, the filing status and any deductions and dependents.
        fields:
          grossIncome: "number! | Total earnings for the year before tax"
          filingStatus: "string! single, joint, separate, head_of_household | The status under which the return is filed"
          taxYear: "integer | The year for which tax is computed"
          deductions: "number | The sum of itemized deductions"
          dependents: "integer | The number of children or other dependents"
          isSelfEmployed: "boolean | Whether the taxpayer works for themselves"
      sales_tax_lookup:
        summary: Computes the sales tax or VAT due on a purchase according to the place of sale and the category of the goods.
        fields:
          price: "number! | The price of the purchase"
          location: "string! | The place of sale in the format 'City, Country' or 'City, State', such as 'Lyon, France'"
          category_code: "integer | The category of goods: 1 for groceries, 2 for clothing, 3 for electronics, 4 for books"
          is_tax_included: "boolean | Whether the price already contains the tax"
      project_savings_growth:
        summary: Projects the future value of a deposit with compound interest and optional monthly contributions.
        fields:
          initial_deposit: "number! | The sum invested at the start"
          return_rate: "number! | The expected annual return as a percentage"
          years: "integer! | For how many years the money grows"
          monthly_contribution: "number | The amount added each month"
          inflation_rate: "number | The yearly inflation, as a percentage, by which the result is discounted"
          compounding: "string daily, quarterly, annually | How often interest is added to the balance"
conversations: |
  - | Could you charge customer [cus_7Hq2Lm](customer_id) [149.99](amount) in [euros](currency=EUR) and send the receipt to [odile@fernhollow.example](receipt_email)? | tillgate.create_payment_intent

  - | new payment: customer_id=[C-88310](customer_id) amount=[42](amount) currency=[GBP](currency=GBP) capture_now=[false](capture_now=false) | tillgate.create_payment_intent

  - | Marisol from table 12 left without settling up. Her customer ID is '[mb-00417](customer_id)', so please put [63.50](amount) on her saved [card](method=card). | tillgate.create_payment_intent

  - | bill [cus_Zz19](customer_id) [8800](amount) [yen](currency=JPY) | tillgate.create_payment_intent

  - | I need to collect [1,200](amount) from the customer "[harrow-dental](customer_id)" by [direct debit](method=bank_debit), and their bank statement should read "[QUILLON Q3 LICENCE](statement_text)". | tillgate.create_payment_intent

  - | Put a hold of [300](amount) [Canadian dollars](currency=CAD) on client [K5529](customer_id), [authorize only](capture_now=false), the room is not until the 19th. | tillgate.create_payment_intent

  - | pls make payment for custmer [90214](customer_id), the amount is [17.25](amount), from his [wallet](method=wallet) and [take the money immediatly](capture_now=true) | tillgate.create_payment_intent

  - | Take [75](amount) [USD](currency=USD) from [cus_pw04](customer_id) with [Yoga Loft June](statement_text) as the statement descriptor. | tillgate.create_payment_intent

  - | What happened to the payment with UUID [3f9a61c2-7b04-4e8d-a1c5-92d07e6b44f1](uuid)? | tillgate.payments_api_PaymentsApi_get_payment_by_uuid

  - | Show payment '[b7e20d14-55ac-4c39-8f60-0a1de39c72b8](uuid)' [along with what we were charged for processing](include_fees=true). | tillgate.payments_api_PaymentsApi_get_payment_by_uuid

  - | [c01d88fe-2a67-49b3-bd12-6e5f7a903c4d](uuid) payment details please | tillgate.payments_api_PaymentsApi_get_payment_by_uuid

  - | Support ticket 5512 is about a transaction that Anselm can't find. Its unique identifier is "[91ab3e07-dc48-4f25-b6a9-17c8e2f05d33](uuid)". Pull it up, [no need for the fees](include_fees=false). | tillgate.payments_api_PaymentsApi_get_payment_by_uuid

  - | get payment, uuid: [e4c7a950-0b1f-4d76-93e8-5b2a6c1d8f07](uuid), include_fees: [true](include_fees=true) | tillgate.payments_api_PaymentsApi_get_payment_by_uuid

  - | has the payment ([6d52f8b3-91e0-47aa-8c04-f3b19d7e2a65](uuid)) gone through yet | tillgate.payments_api_PaymentsApi_get_payment_by_uuid

  - | List the [failed](status=failed) payments for merchant [40871](merchant_id) since [March 3rd](created_after). | tillgate.list_payments

  - | I'd like to see everything merchant account [1162](merchant_id) took between [50](min_amount) and [500](max_amount), [25](page_size) rows at a time. | tillgate.list_payments

  - | page [4](page) of payments, merchant [77](merchant_id) | tillgate.list_payments

  - | Which transactions are [being contested by cardholders](status=disputed)? Our merchant number is [305518](merchant_id), and I only care about those above [$1000](min_amount). | tillgate.list_payments

  - | payments merchant_id=[9024](merchant_id) status=[pending](status=pending) page=[2](page) page_size=[100](page_size) | tillgate.list_payments

  - | We had 3 complaints about tiny test charges. Can you show all payments under [2.00](max_amount) that [went through](status=succeeded) on merchant [58833](merchant_id) from [2025-01-15](created_after) onwards? | tillgate.list_payments

  - | give me the [third](page) page with [10](page_size) result per page of the payments belong to merchant ID [612](merchant_id) | tillgate.list_payments

  - | What has come in for the [20456](merchant_id) merchant account that [hasn't cleared yet](status=pending)? | tillgate.list_payments

  - | Refund charge [ch_90Kt3](chargeRef), the customer was [billed twice](reason=duplicate). | tillgate.issueRefund

  - | The order was 84.00 in total but one of the 4 mugs [arrived in pieces](reason=damaged_goods). Give back [21.00](amount) on '[ch_mug7741](chargeRef)'. | tillgate.issueRefund

  - | Could you [simulate](dryRun=true) a refund of [£15](amount) against the charge with reference "[TX-2025-00918](chargeRef)"? | tillgate.issueRefund

  - | reverse [ch_1188](chargeRef) asap, [stolen card](reason=fraud) | tillgate.issueRefund

  - | refund -> chargeRef: [R7-55020](chargeRef); amount: [9.99](amount); reason: [customer_request](reason=customer_request); dryRun: [no](dryRun=false) | tillgate.issueRefund

  - | Mr Okonkwo-Hale [changed his mind](reason=customer_request) and wants his money back for [ch_b42e](chargeRef). | tillgate.issueRefund

  - | Put subscription [sub_4402x](subscription_key) [on hold](action=pause) starting [next Monday](effective_date). | tillgate.manage_subscription

  - | [Get rid of](action=terminate) the recurring plan '[gold-annual-7719](subscription_key)' and [don't email them about it](notify_customer=false). | tillgate.manage_subscription

  - | Ingeborg is back after 2 months abroad, so could you [switch her billing back on](action=resume)? The subscription key is [S-30981](subscription_key). | tillgate.manage_subscription

  - | [freeze](action=pause) [sub_kt88](subscription_key), [let the subscriber know](notify_customer=true) | tillgate.manage_subscription

  - | I want the "[veg-box-0215](subscription_key)" subscription [ended for good](action=terminate) on [31 December](effective_date). | tillgate.manage_subscription

  - | subscription_key=[sub_A90f](subscription_key), action=[resume](action=resume), effective_date=[2025-08-01](effective_date) | tillgate.manage_subscription

  - | please [unpause](action=resume) subscripton [55-TRK](subscription_key) from [tomorow](effective_date) | tillgate.manage_subscription

  - | Send [2,450](amount) to [Brindle & Voss Joinery](beneficiary_name), account [40918273](account_number), by [express](speed_id) transfer. | tillgate.send_payout

  - | Could you pay out [€780](amount) to "[Teodora Vlaicu](beneficiary_name)"? Her IBAN is [RO12 TEST 0000 4471 9920 3318](account_number) and the reference should say "[Translation, chapters 4-6](memo)". | tillgate.send_payout

  - | payout: beneficiary '[Northmoor Linen Ltd](beneficiary_name)', account '[00773154](account_number)', amount [316.40](amount), memo '[Invoice 2291](memo)' | tillgate.send_payout

  - | Our driver's van broke down 60 miles out and he needs cash. Make an [instant](speed_id) transfer of [200](amount) into [81-220-4476](account_number), the holder is [Kwabena Sarfo](beneficiary_name). | tillgate.send_payout

  - | wire [lucan ferreby](beneficiary_name) [95](amount) acct [66120938](account_number) [standard](speed_id) is fine | tillgate.send_payout

  - | I must to transfer [5000](amount) on the bank account number [7730019284](account_number) of company [Salt Meadow Farms](beneficiary_name) with note [deposit for autumn harvest](memo) | tillgate.send_payout

  - | What's [QRLX](symbol) trading at right now? | larkfolio.getLatestQuote

  - | Could you give me the current price for the ticker '[HVNT](symbol)', [counting after-hours trades](includeAfterHours=true)? | larkfolio.getLatestQuote

  - | quote [mlbr](symbol) | larkfolio.getLatestQuote

  - | My brother-in-law bought at 31 and won't stop bragging. What was the last trade on [ZEPO](symbol)? [Regular session only](includeAfterHours=false). | larkfolio.getLatestQuote

  - | how much cost one share of Tarnwick Mills ([TWK.L](symbol)) at this moment | larkfolio.getLatestQuote

  - | latest price, symbol="[ORVA](symbol)" | larkfolio.getLatestQuote

  - | Show me the [weekly](interval=weekly) prices of [BNTO](symbol) from [January 6, 2023](startDate) to [June 30, 2023](endDate). | larkfolio.getQuoteHistory

  - | How has "[KELV](symbol)" moved since [last Tuesday](startDate), [hour by hour](interval=hourly)? | larkfolio.getQuoteHistory

  - | history symbol=[DRMX](symbol) start=[2019-04-01](startDate) end=[2024-04-01](endDate) interval=[monthly](interval=monthly) | larkfolio.getQuoteHistory

  - | They did a 3-for-1 at some point, which wrecks my chart. I need [split-adjusted](adjustForSplits=true) prices for [PLYA.X](symbol) going back to [1 Feb 2021](startDate). | larkfolio.getQuoteHistory

  - | past prices of [gnsu](symbol) up to [yesterday](endDate) starting [sept 9](startDate), [one point per day](interval=daily), [raw unadjusted numbers](adjustForSplits=false) | larkfolio.getQuoteHistory

  - | Can I get the price record of the stock whose symbol is '[AXOM](symbol)' between [05/02/2024](startDate) and [05/28/2024](endDate)? | larkfolio.getQuoteHistory

  - | [Buy](side=buy) [40](quantity) shares of [QRLX](symbol) in account [5510283](accountNo), paying no more than [$18.20](limitPrice) each. | larkfolio.placeOrder

  - | I've held 900 of these since 2020 and it's time to trim. [Offload](side=sell) [300](quantity) [HVNT](symbol) from my account, number [771204](accountNo). | larkfolio.placeOrder

  - | acct [30915](accountNo): [sell](side=sell) [75](quantity) [ZEPO](symbol) stop [44](stopPrice) limit [43.5](limitPrice) [gtc](timeInForce=good_till_cancelled) | larkfolio.placeOrder

  - | Would you [pick up](side=buy) [twelve](quantity) shares of '[MLBR](symbol)' for me? Use brokerage account [884410](accountNo) and [let the order lapse at today's close](timeInForce=day). | larkfolio.placeOrder

  - | order with accountNo: [12007](accountNo), side: [buy](side=buy), symbol: "[ORVA](symbol)", quantity: [1500](quantity), timeInForce: [fill or kill](timeInForce=fill_or_kill) | larkfolio.placeOrder

  - | if [kelv](symbol) drops to [7.80](stopPrice) [dump](side=sell) my [220](quantity) shares, account is [640022](accountNo) | larkfolio.placeOrder

  - | i want [invest in](side=buy) [5](quantity) stocks of [DRMX](symbol) with limit price [212](limitPrice) by the account [99031](accountNo) | larkfolio.placeOrder

  - | [Add](mode=add) [QRLX](symbols), [BNTO](symbols) and [AXOM](symbols) to my "[Long shots](list_name)" watchlist. | larkfolio.watchlist_edit

  - | [Take](mode=remove) [GNSU](symbols) off the [retirement](list_name) list. | larkfolio.watchlist_edit

  - | I'd like to [start tracking](mode=add) '[TWK.L](symbols)' and '[FJRD](symbols)' in the watchlist called '[Europe, small caps](list_name)'. | larkfolio.watchlist_edit

  - | watchlist=[earnings week](list_name) mode=[remove](mode=remove) symbols=[zepo](symbols),[orva](symbols),[kelv](symbols) | larkfolio.watchlist_edit

  - | Both fell 30% and I'm tired of looking at them. Please [drop](mode=remove) [PLYA](symbols) and [CORM](symbols) from [Dad's picks](list_name). | larkfolio.watchlist_edit

  - | [stick](mode=add) [VUNO](symbols) on my watchlist named [biotech 2025](list_name) | larkfolio.watchlist_edit

  - | Find funds about [offshore wind](keywords) with fees below [0.4%](max_expense_ratio). | larkfolio.screen_funds

  - | Are there any [bond](asset_class=bond) funds matching "[emerging markets, short duration](keywords)" that yield at least [5 percent](min_yield)? [Cheapest first](sort_by=cost). | larkfolio.screen_funds

  - | fund search '[global healthcare](keywords)', [trackers only](only_index=true), [biggest at the top](sort_by=size) | larkfolio.screen_funds

  - | I'm 58 and want some income from [real estate](asset_class=property). Look for [logistics warehouses](keywords) funds paying over [3.5](min_yield) and costing at most [0.75](max_expense_ratio). | larkfolio.screen_funds

  - | screen keywords: [precious metals](keywords) / asset_class: [commodity](asset_class=commodity) / sort_by: [performance](sort_by=performance) | larkfolio.screen_funds

  - | wich [stock](asset_class=equity) funds focus on [japanese robotics](keywords)? [actively managed ones are ok too](only_index=false) | larkfolio.screen_funds

  - | Please produce the portfolio statement for user [rhaldane](username) as of [30](day) [June](month) [2024](year). | larkfolio.get_portfolio_statement

  - | holdings statement, username '[pia.lindqvist](username)', month [11](month), year [2023](year), as a [spreadsheet for Excel](format=xlsx) | larkfolio.get_portfolio_statement

  - | My accountant Mrs Dube needs to know what I held on [2022](year)-[12](month)-[31](day). I log in as [tomasz_w88](username). A [PDF](format=pdf) would suit her. | larkfolio.get_portfolio_statement

  - | Can I have [efua.mensah](username)'s [February](month) [2025](year) statement in [csv](format=csv)? | larkfolio.get_portfolio_statement

  - | statement day=[15](day) month=[4](month) year=[2021](year) user="[greyheron7](username)" | larkfolio.get_portfolio_statement

  - | What would the repayments be on [$320,000](principal) at [6.1%](annual_rate) over [30 years](term_years)? | reckoner.calc_loan_payment

  - | The car is listed at 24,000 but after the trade-in we'd borrow [17,500](principal). The dealer offers [5 years](term_years) at [7.9 percent](annual_rate). How much is that [every two weeks](frequency=fortnightly)? | reckoner.calc_loan_payment

  - | loan calc principal=[85000](principal) rate=[3.25](annual_rate) years=[15](term_years) include_schedule=[yes](include_schedule=true) | reckoner.calc_loan_payment

  - | Work out the [monthly](frequency=monthly) instalment for a [10-year](term_years) loan of [£48k](principal), interest [5.4](annual_rate), and [show me the amortization table](include_schedule=true). | reckoner.calc_loan_payment

  - | if i borow [6000](principal) for [2 years](term_years) with [11%](annual_rate) how much i pay [each week](frequency=weekly) | reckoner.calc_loan_payment

  - | Term [25](term_years), APR [4.85](annual_rate), amount borrowed [410000](principal). [Just the payment figure, no table](include_schedule=false). | reckoner.calc_loan_payment

  - | At a rate of [2.9%](annual_rate), could you tell me what a mortgage of [190,000 euros](principal) costs per instalment when it runs for [twenty years](term_years)? | reckoner.calc_loan_payment

  - | I still owe [142,000](balance) at [5.2%](annual_rate) and pay [1,050](current_payment) a month. How much sooner am I done if I add [200](extra_payment)? | reckoner.calc_early_payoff

  - | early payoff: balance [9800](balance), rate [13.9](annual_rate), current payment [260](current_payment), extra [90](extra_payment) | reckoner.calc_early_payoff

  - | I got a raise of 4% and could spare another [$350](extra_payment) monthly on top of my usual [$1,720](current_payment). The mortgage has [$233,500](balance) left at [6.75%](annual_rate). What interest would that save? | reckoner.calc_early_payoff

  - | overpaying by [50](extra_payment) on a [4.1%](annual_rate) student loan with [21k](balance) outstanding, normal instalment [180](current_payment), when is it cleared | reckoner.calc_early_payoff

  - | Could you see what going [125](extra_payment) above my [640](current_payment) repayment does to a remaining debt of [37,900](balance)? The bank charges [8](annual_rate) a year. | reckoner.calc_early_payoff

  - | How much income tax will I owe on [$72,000](grossIncome) as a [single](filingStatus=single) filer in [2024](taxYear)? | reckoner.estimateIncomeTax

  - | My wife and I [file together](filingStatus=joint). We've been married 9 years, have [3](dependents) kids and made [158,400](grossIncome) between us, with [27,000](deductions) to deduct. Estimate our tax. | reckoner.estimateIncomeTax

  - | tax estimate grossIncome=[49500](grossIncome), filingStatus=[head_of_household](filingStatus=head_of_household), dependents=[1](dependents), taxYear=[2023](taxYear) | reckoner.estimateIncomeTax

  - | I'm an [unmarried](filingStatus=single) [freelance](isSelfEmployed=true) illustrator who earned [38k](grossIncome). What's my tax bill likely to be? | reckoner.estimateIncomeTax

  - | Could you compute the [2025](taxYear) liability for a client who is [married but submits his own return](filingStatus=separate)? He's [a salaried employee](isSelfEmployed=false) on [211,000](grossIncome). | reckoner.estimateIncomeTax

  - | incom tax for [jointly](filingStatus=joint), [two](dependents) childs, deductions [8200](deductions), earning before tax [93000](grossIncome), [we run our own shop](isSelfEmployed=true) | reckoner.estimateIncomeTax

  - | What's the sales tax on a [$899](price) purchase of [electronics](category_code) in [Tacoma, WA](location)? | reckoner.sales_tax_lookup

  - | I paid [64 euros](price) [including VAT](is_tax_included=true) for [books](category_code) in "[Ghent, Belgium](location)". How much of that was tax? | reckoner.sales_tax_lookup

  - | vat on [1250](price), [porto, portugal](location) | reckoner.sales_tax_lookup

  - | Our stall moves from Dayton to [Erie, Pennsylvania](location) on the 14th. What tax do I add to [clothing](category_code) priced at [45](price) [before tax](is_tax_included=false)? | reckoner.sales_tax_lookup

  - | sales tax lookup location='[Moncton, Canada](location)' price=[212.80](price) category=[groceries](category_code) | reckoner.sales_tax_lookup

  - | If I put away [10,000](initial_deposit) at [7%](return_rate) for [18 years](years), what will it grow to? | reckoner.project_savings_growth

  - | Our daughter turns 3 in May. We'd open her account with [£2,500](initial_deposit), add [£75](monthly_contribution) every month and expect [4.2%](return_rate). What is it worth after [15 years](years), allowing for [2%](inflation_rate) inflation? | reckoner.project_savings_growth

  - | future value: deposit=[500](initial_deposit); return=[3.8](return_rate); years=[6](years); compounding=[daily](compounding=daily) | reckoner.project_savings_growth

  - | Project [forty years](years) of growth at [5.5 percent](return_rate), compounded [once a year](compounding=annually), on a starting pot of [$1,000](initial_deposit). | reckoner.project_savings_growth

  - | how much i will have in [8 yrs](years) with [300](monthly_contribution) per month and [20000](initial_deposit) at begining, interest [6](return_rate) added [every three months](compounding=quarterly) | reckoner.project_savings_growth

  - | Run a charge of [19](amount) for the account holder with identifier '[cus_tern05](customer_id)', [capture right away](capture_now=true), receipt to [billing@ternpoint.example](receipt_email). | tillgate.create_payment_intent

  - | The workshop had 14 attendees at 30 each, so customer [EDU-3307](customer_id) should be charged [420](amount) [pounds sterling](currency=GBP). | tillgate.create_payment_intent

  - | look up [0aa7c3d9-e816-4b52-97fd-c4e0581b63a2](uuid) and tell me the payment's state, [fee breakdown too](include_fees=true) | tillgate.payments_api_PaymentsApi_get_payment_by_uuid

  - | Could you fetch the [declined](status=failed) transactions of merchant [8150](merchant_id), at most [999.99](max_amount) and at least [100](min_amount), made after [last Friday](created_after)? | tillgate.list_payments

  - | [Without actually moving any money](dryRun=true), check what returning [130](amount) on charge [ch_Vn206](chargeRef) would do. | tillgate.issueRefund

  - | We sent 5 reminders and heard nothing. [Shut down](action=terminate) subscription [pro_team_6618](subscription_key) as of [today](effective_date) and [send them a notice](notify_customer=true). | tillgate.manage_subscription

  - | Pay "[Halcyon Print Co.](beneficiary_name)" the [1,087.15](amount) we owe, to account no. [29504417](account_number), marked "[Posters & flyers](memo)", speed [express](speed_id). | tillgate.send_payout

  - | Where is [FJRD](symbol) stock at the moment? | larkfolio.getLatestQuote

  - | chart data for [CORM](symbol), [month by month](interval=monthly), beginning [2015-01-01](startDate) | larkfolio.getQuoteHistory

  - | Please [cash out](side=sell) [60](quantity) of the [VUNO](symbol) shares in [408857](accountNo) for at least [92.10](limitPrice) apiece, and [keep it open until I say otherwise](timeInForce=good_till_cancelled). | larkfolio.placeOrder

  - | On the list whose title reads "[Buy the dip?](list_name)", [include](mode=add) [HVNT](symbols) plus [DRMX](symbols). | larkfolio.watchlist_edit

  - | Show me [passive](only_index=true) funds for the search phrase '[dividend growth](keywords)', [best returns first](sort_by=performance). | larkfolio.screen_funds

  - | what was the portfolio of login [n.abernethy](username) worth on the [9th](day) of [october](month) [2020](year) | larkfolio.get_portfolio_statement

  - | [12,000](principal) boat loan, [4 yrs](term_years), [9.5%](annual_rate), payment? | reckoner.calc_loan_payment

  - | balance=[67000](balance) annual_rate=[3.6](annual_rate) current_payment=[710](current_payment) extra_payment=[400](extra_payment), how many months do I shave off | reckoner.calc_early_payoff

  - | As [head of household](filingStatus=head_of_household) with [4](dependents) dependents and a gross of [$61,250](grossIncome), what do I owe the taxman? | reckoner.estimateIncomeTax

  - | Could you tell me how much tax a shop in [Nagoya, Japan](location) adds to something costing [15000 yen](price)? | reckoner.sales_tax_lookup

  - | Assume inflation of [3.1](inflation_rate) and a return of [8.4](return_rate). I've inherited [55,000](initial_deposit) and won't touch it for [12 years](years); what will I end up with? | reckoner.project_savings_growth

  - | Could you send [Ottoline Marsh](beneficiary_name) her prize of [150](amount)? Her account number is [13579024](account_number). She came 2nd out of 80. | tillgate.send_payout

  - | full refund on "[ch_00f9Q](chargeRef)" | tillgate.issueRefund

  - | all payments for merchant [31](merchant_id) | tillgate.list_payments

  - | [Suspend](action=pause) the [studio-plus-204](subscription_key) subscription for now. | tillgate.manage_subscription

  - | I need an up-to-the-minute quote on '[SOLQ](symbol)', [extended hours included](includeAfterHours=true). | larkfolio.getLatestQuote

  - | [Get me](side=buy) [100](quantity) [AXOM](symbol) once it breaks [56](stopPrice), account [220914](accountNo) | larkfolio.placeOrder

  - | I [no longer want to follow](mode=remove) "[SOLQ](symbols)" in "[Tech](list_name)". | larkfolio.watchlist_edit

  - | any funds on [african infrastructure](keywords) | larkfolio.screen_funds

  - | A receipt from [Tartu, Estonia](location) shows [38.40](price) for [groceries](category_code), [tax already in it](is_tax_included=true). Split out the VAT for my expenses. | reckoner.sales_tax_lookup

  - | Could you retrieve the single payment identified by '[58f0b6e1-3c92-40d7-ae45-d9716c2b08fa](uuid)' for me? | tillgate.payments_api_PaymentsApi_get_payment_by_uuid

  - | I'm writing up the 2022 crash for a class of 28. Get [daily](interval=daily) closes for the [ORVA](symbol) ticker, [3 January 2022](startDate) through [14 October 2022](endDate). | larkfolio.getQuoteHistory

  - | download statement of holdings [sep](month) [2024](year) for client [bkoirala](username) [comma separated](format=csv) | larkfolio.get_portfolio_statement

  - | charge [card](method=card) of "[u_44810](customer_id)": [5.49](amount) [US dollars](currency=USD), descriptor '[PODLY* 1 MONTH](statement_text)' | tillgate.create_payment_intent

  - | Ruaridh says 900 a month is all we can manage. Check it for us: we would borrow [165000](principal), the term is [22 years](term_years) and the lender quoted [4.39](annual_rate). | reckoner.calc_loan_payment

  - | savings projection for [750](initial_deposit) now + [40](monthly_contribution) monthly @ [2.75%](return_rate), horizon [3](years) | reckoner.project_savings_growth

  - | For tax year [2022](taxYear), status "[separate](filingStatus=separate)", income [104,300](grossIncome), itemized [15,900](deductions): what's due? | reckoner.estimateIncomeTax

  - | I have to charge a customer [58](amount) in [euro](currency=EUR). | tillgate.create_payment_intent
  customer_id | it's the one with ID '[cus_Rm731](customer_id)'

  - | Can you check on one particular payment for me, [with its fees](include_fees=true)? | tillgate.payments_api_PaymentsApi_get_payment_by_uuid
  uuid | [a29e47b0-6f13-4c8b-85d1-7e30c9f4b516](uuid)

  - | show our [disputed](status=disputed) payments | tillgate.list_payments
  merchant_id | We're merchant [66209](merchant_id). And make it [50](page_size) per page.

  - | A buyer's lamp [came cracked](reason=damaged_goods) and I want to refund her. | tillgate.issueRefund
  chargeRef | The order was 1193, but the charge reference is [ch_L4mp2](chargeRef).

  - | I need to change the state of subscription [sub_7c01](subscription_key). | tillgate.manage_subscription
  action | just [stop it for a while](action=pause)

  - | Transfer some money to [Perrin Achterberg](beneficiary_name), please. | tillgate.send_payout
  account_number | his account is [50038812](account_number)
  amount | [640](amount), and send it [instant](speed_id)

  - | Could I see how [MLBR](symbol) has traded historically? | larkfolio.getQuoteHistory
  startDate | from [April 2nd 2024](startDate) on

  - | [sell](side=sell) some [GNSU](symbol) out of account [115590](accountNo) | larkfolio.placeOrder
  quantity | I own 80, let's do [35](quantity)

  - | [Put](mode=add) [KELV](symbols) on a watchlist. | larkfolio.watchlist_edit
  list_name | The one called "[Maybe later](list_name)".

  - | I'd like my portfolio statement for [March](month) [2025](year). | larkfolio.get_portfolio_statement
  username | my login is [yara_delacroix](username)

  - | What are the instalments on [28,000](principal) over [7 years](term_years)? | reckoner.calc_loan_payment
  annual_rate | It was 6.9 last week but now they say [6.4%](annual_rate)

  - | estimate my income tax, I make [88000](grossIncome) | reckoner.estimateIncomeTax
  filingStatus | [one return with my husband](filingStatus=joint)

  - | How much sales tax is there on [$240](price) of [clothing](category_code)? | reckoner.sales_tax_lookup
  location | I'm buying in [Boise, Idaho](location).

  - | what will [4000](initial_deposit) become at [5%](return_rate) compound | reckoner.project_savings_growth
  years | say [nine](years)

  - | Delete the saved card ending 4417 from customer cus_7Hq2Lm. | request

  - | Could you generate an invoice PDF with three line items for Brindle & Voss? | request

  - | rotate the API key for merchant 40871 | request

  - | Upload these delivery photos as evidence for dispute dp_2210. | request

  - | What did the analysts say on QRLX's last earnings call? | request

  - | I'd like to open a new brokerage account for my son, who is 19. | request

  - | rename watchlist 'Long shots' to 'Lottery tickets' | request

  - | When is the next dividend date for "BNTO"? | request

  - | Please submit my 2024 tax return to the revenue office. | request

  - | What's my credit score at the moment? | request

  - | convert 500 swiss francs to mexican pesos | request

  - | Which lenders near Tacoma would approve me for a mortgage this week? | request

  - | Calculate straight-line depreciation on a 14,000 oven over 7 years. | request

  - | Please debit [2,075.60](amount) from "[org/wexcombe-school](customer_id)" and mail proof of payment to [bursar@wexcombe.example](receipt_email). | tillgate.create_payment_intent

  - | Limit it to [5](page_size) entries: I want the [successful](status=succeeded) payments on merchant [7402](merchant_id), page [1](page). | tillgate.list_payments

  - | The card went through on 2 June and their invoice is paid up, so [reactivate](action=resume) '[gym-duo-0931](subscription_key)' [quietly](notify_customer=false). | tillgate.manage_subscription

  - | Can you [purchase](side=buy) [250](quantity) units of [FJRD](symbol) at [3.15](limitPrice) or better, [all at once or not at all](timeInForce=fill_or_kill), for account [73318](accountNo)? | larkfolio.placeOrder

  - | Looking for a fund, theme "[ageing population](keywords)", expense ratio capped at [0.2](max_expense_ratio). | larkfolio.screen_funds

  - | My card debt is [4,300](balance) at a nasty [22%](annual_rate). Would throwing an additional [60](extra_payment) at it, besides the [130](current_payment) I pay now, end it much earlier? | reckoner.calc_early_payoff

  - | tax on a [$32](price) order of [books](category_code) shipped to ([Duluth, Minnesota](location)) | reckoner.sales_tax_lookup

  - | what's the going price of the [VUNO](symbol) share | larkfolio.getLatestQuote

  - | I paid Ottoline by mistake, can you recall that payout? | request
