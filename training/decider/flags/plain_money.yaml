- name: recurring
  description: Repeat the payment every month
  question: Should this be a recurring payment?
  answers: |
    Make it recurring | yes
    It shouldn't be recurring | no
    It's my rent, so it needs to recur every month | yes
    I don't want it to recur | no
    I'd like a recurring payment, starting on the first | yes
    This is a one-off, not a recurring payment | no
    Please arrange it on recurring basis | yes
    It doesn't have to be recurring, I'll pay by hand | no
    Set it up as recurring so I don't forget | yes
    A recurring payment would suit me | yes
    Send fifty pounds, and don't make it recurring | no
    that's the idea | yes
    just this once | no
    Can I cancel a recurring payment later? | -
- name: paperless
  description: Send no paper statements
  question: Would you like to go paperless?
  answers: |
    I'd like to go paperless | yes
    I still want paper statements | no
    I don't need anything on paper | yes
    I'm not ready to go paperless | no
    Switch me to paperless, and use my work email | yes
    Keep sending the paper, my accountant likes it | no
    Paperless is convenient for me | yes
    Please don't make the account paperless | no
    You can stop the paper statements | yes
    I prefer to receive on the paper | no
    Paperless doesn't work for me | no
    might as well | yes
    I'd prefer not to | no
    Would paperless cover the tax letters too? | -
- name: saveCard
  question: Shall I save this card for next time?
  answers: |
    Save the card, please | yes
    Don't save my card | no
    I'm happy for you to save it | yes
    It's my husband's card, so I'd rather it wasn't saved | no
    You can keep the card saved for next time | yes
    I never save my card details anywhere | no
    Kindly save this card in my account | yes
    There's no point saving it, it expires next month | no
    It expires in June 2029, and I'd like it saved | yes
    I don't mind you saving the card | yes
    I do not authorise the saving of the card | no
    go ahead | yes
    I'd rather you didn't | no
    Where would the card be saved? | -
- name: overdraft
  description: Open the account with an overdraft
  answers: |
    I'd like an overdraft | yes
    I don't want an overdraft | no
    Add a small overdraft, just in case | yes
    Open it without the overdraft | no
    I'm paid irregularly, so I'll need the overdraft | yes
    An overdraft would only tempt me, so leave it off | no
    I wish to have the overdraft facility | yes
    I won't be using an overdraft | no
    I can't get by without an overdraft | yes
    The overdraft is not necessary in my case | no
    I can do without an overdraft, but I do want a debit card | no
    that would be useful | yes
    best not | no
    What's the interest on the overdraft? | -
- name: instant_transfer
  description: Send the money instantly for a fee
  question: Do you want an instant transfer?
  answers: |
    Send it instantly | yes
    It doesn't need to be instant | no
    I'll pay the fee for the instant transfer | yes
    I'm not paying extra for instant | no
    It's 300 to my sister, and she needs it instantly | yes
    An instant transfer isn't necessary, Monday is fine | no
    The money must arrive in instant | yes
    Make it an instant one | yes
    Use the ordinary transfer rather than the instant one | no
    I'd prefer the transfer to be instant | yes
    Instant is not important for me | no
    definitely | yes
    I can wait | no
    It's going to my savings account | -
- name: block_foreign_payments
  description: The card cannot be used for foreign payments
  question: Should I block foreign payments?
  answers: |
    Block foreign payments, please | yes
    I need to make foreign payments | no
    I don't want any foreign payments going through | yes
    Don't block them, I'm in Spain next week | no
    I never travel, so they can be blocked | yes
    Leave foreign payments unblocked | no
    All payments from foreign must be stopped | yes
    Foreign payments should still be allowed | no
    I'd feel safer with them blocked | yes
    Blocking is not required, I buy often from foreign shops | no
    I'd rather you didn't block anything | no
    please do | yes
    on no account | no
    Do online shops count as foreign payments? | -
- name: jointAccount
  question: Is this a joint account?
  answers: |
    It's a joint account | yes
    It isn't a joint account | no
    We'd like to hold it jointly | yes
    I want it in my name only, not joint | no
    Make it joint, with my partner Sam | yes
    I'm married, but I don't want it to be joint | no
    The account is in joint with my wife | yes
    It doesn't need to be a joint one | no
    We're opening it as a joint account for the bills | yes
    My mother and I will be joint holders | yes
    I am not having any joint holder | no
    correct | yes
    it isn't | no
    Could I make it joint later on? | -
- name: email_receipt
  description: Email a receipt after the payment
  question: Would you like a receipt by email?
  answers: |
    Email me the receipt | yes
    I don't need a receipt | no
    I'd like a receipt for my expenses | yes
    Don't email me anything | no
    Pay it today, and send the receipt to my email | yes
    Skip the receipt, I can see it in the app | no
    Please revert with the receipt on my email | yes
    You needn't bother emailing a receipt | no
    An emailed receipt would be handy | yes
    Receipt is not needed for so small amount | no
    I'll do without the receipt | no
    if you'd be so kind | yes
    you're all right, thanks | no
    Which email do you have for me? | -
- name: anonymous
  description: Do not show the donor's name
  question: Do you want the gift to be anonymous?
  answers: |
    I'd like to stay anonymous | yes
    It doesn't have to be anonymous | no
    Make it anonymous | yes
    I don't want to be anonymous, she should know it's from me | no
    It's twenty euros, and I'm giving it anonymously | yes
    Anonymity isn't important to me | no
    I wish that my gift remains anonymous | yes
    Put my name on it rather than anonymous | no
    Please keep it anonymous, even from the organiser | yes
    I'd prefer to give anonymously | yes
    There is not any reason for being anonymous | no
    I would prefer that | yes
    not particularly | no
    Would it be anonymous to the charity as well? | -
- name: payInInstalments
  description: Split the amount into monthly instalments
  answers: |
    I'd like to pay in instalments | yes
    I don't need instalments | no
    Split it into three instalments | yes
    I'd rather pay it all now than in instalments | no
    Money's tight, so instalments would help | yes
    Forget the instalments, take the full amount | no
    I can pay only by the instalments | yes
    I don't like paying in instalments | no
    I'll take the instalment plan, from next month | yes
    Instalment is not my preference | no
    I won't be paying by instalments | no
    that suits me | yes
    I think not | no
    How much would each instalment be? | -
- name: tax_resident
  question: Are you a tax resident of this country?
  answers: |
    I'm a tax resident here | yes
    I'm not resident here for tax | no
    I've been tax resident in this country since 2015 | yes
    I'm a non-resident for tax purposes | no
    I was born in Chile, but I'm tax resident here | yes
    My tax residence is in another country | no
    I am having tax residency of this country | yes
    I stopped being a tax resident when I moved away | no
    This is my only country of tax residence | yes
    I do count as a resident for tax | yes
    I work here sometimes, but I'm not a tax resident | no
    true | yes
    that's not the case | no
    I don't know if I count as a tax resident | -
- name: disable_contactless
  description: Turn off contactless payments on the card
  question: Do you want contactless disabled?
  answers: |
    Disable contactless, please | yes
    I want to keep contactless | no
    I don't want contactless on this card | yes
    Don't disable it, I use it on the bus | no
    It's my son's card, and I'd like contactless turned off | yes
    Leave contactless enabled | no
    The contactless function should be made disabled | yes
    I can't do without contactless | no
    I'm happy to do without contactless | yes
    Contactless doesn't need disabling | no
    I am using the contactless daily, let it remain | no
    I do, please | yes
    of course not | no
    What's the contactless limit? | -
- name: roundUp
  description: Round up purchases and save the change
  question: Shall I round up your purchases into savings?
  answers: |
    Round them up, please | yes
    I don't want my purchases rounded up | no
    I'd like the round-ups to go to my holiday pot | yes
    Leave round-ups switched off | no
    I don't mind you rounding up | yes
    I'll do my own saving, so don't round anything up | no
    You may do rounding up of each purchase | yes
    Rounding up would just confuse my budget | no
    Turn on the round-up feature | yes
    I'm saving for a car, and rounding up would help | yes
    I have no interest for the round up | no
    let's give it a go | yes
    I'll leave it, thanks | no
    Does it round up to the nearest pound? | -
- name: low_balance_alert
  description: Send an alert when the balance is low
  answers: |
    Alert me when my balance is low | yes
    I don't need low balance alerts | no
    I'd like an alert if it drops under a hundred | yes
    I check my balance every day, so skip the alerts | no
    A low balance alert would be helpful | yes
    Please don't alert me | no
    I want to be alerted when balance becomes less | yes
    I get enough alerts already | no
    It's the current account, and do set up the alert | yes
    The alert for low balance is unnecessary | no
    Switch the low balance alert off | no
    good thinking | yes
    don't bother | no
    Does the alert come by text? | -
