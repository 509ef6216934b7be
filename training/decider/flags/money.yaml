- name: paperless
  description: Send no statements by post
  question: Would you like to go paperless?
  answers: |
    yes please | yes
    go on then | yes
    no thank you | no
    I'd rather not | no
    yes, I only shred them | yes
    yeah I move around a lot | yes
    no, I haven't a computer | no
    no my accountant wants originals | no
    no more letters | yes
    don't post me anything | yes
    email is all I need | yes
    I like a printed copy | no
    keep mailing them | no
    I don't trust online statements | no
    how far back can I download | -
    what's my balance | -
- name: autopay
  description: Pay the bill automatically each month
  question: Shall I set up automatic payments?
  answers: |
    please do | yes
    sounds good | yes
    not right now | no
    nope | no
    yes, on the 1st | yes
    yes from checking | yes
    no, my income's irregular | no
    no I got overdrawn that way | no
    I never want another late fee | yes
    then I won't have to remember, do it | yes
    just take it when it's due | yes
    I like to pay each one by hand | no
    send me the bill and I'll sort it | no
    nothing leaves my account unless I press the button | no
    full balance or the minimum? | -
    let me check when payday falls | -
- name: gift_aid
  description: Claim Gift Aid on the donation
  answers: |
    of course | yes
    yes do | yes
    no sorry | no
    not on this one | no
    yes, I'm a UK taxpayer | yes
    yes and on my past gifts | yes
    no, I don't pay tax | no
    no it's from a raffle | no
    costs me nothing so claim it | yes
    no sense leaving it with the taxman | yes
    grab the extra 25 percent | yes
    I live and pay tax in Spain | no
    just the donation as it stands | no
    I'm not eligible | no
    does a pension count | -
    make it thirty pounds | -
- name: blockGambling
  description: Decline payments to betting firms
  question: Do you want to block gambling payments?
  answers: |
    I do | yes
    yes, now | yes
    no thanks | no
    not needed | no
    yes, I'm trying to quit | yes
    yes casinos too | yes
    no, I only do the lottery | no
    no I like a flutter | no
    don't let me bet | yes
    I can't trust myself with those apps | yes
    nothing to the bookies from now on | yes
    let them go through | no
    I enjoy my saturday accumulator, leave it | no
    don't restrict my card | no
    how quickly can it be lifted | -
    would that show on my credit file | -
- name: joint_account
  question: Is this a joint account?
  answers: |
    it is | yes
    yeah | yes
    it isn't | no
    no | no
    yes, with my husband | yes
    yes for the household bills | yes
    no, sole | no
    no we keep our money apart | no
    it's not just mine, it's my sister's too | yes
    I won't be the only holder | yes
    for the two of us | yes
    all mine | no
    my wife has her own, this one's for me | no
    nobody else on it | no
    can I add someone later | -
    we're still discussing that | -
- name: noOverdraft
  description: Refuse payments that would take the balance below zero
  answers: |
    yes please | yes
    that's what I want | yes
    no, not that | no
    no, turn that off | no
    yes, the fees killed me last year | yes
    yes just decline the card | yes
    no, I need a buffer | no
    no, rent has to go out regardless | no
    no overdraft | yes
    never let me go into the red | yes
    stop me at zero | yes
    I'd like to be able to dip under | no
    a 500 overdraft would be handy | no
    don't bounce my payments | no
    what's the interest | -
    I get paid on the 28th | -
- name: roundUp
  description: Round purchases up and save the difference
  question: Want to round up your purchases into savings?
  answers: |
    why not | yes
    ok cool | yes
    nah | no
    not for me | no
    yes, into the holiday pot | yes
    yeah every little helps | yes
    no, money's too tight | no
    no it messes up my spreadsheet | no
    I won't even notice it going | yes
    I'd never save otherwise | yes
    sweep the pennies over | yes
    I have my own savings routine thanks | no
    charge me the exact amounts | no
    I like my change where it is | no
    does it earn interest | -
    hm maybe, dunno | -
- name: tax_exempt
  description: No sales tax is due from this customer
  question: Is your organization tax-exempt?
  answers: |
    we are | yes
    yes sir | yes
    we're not | no
    I wish | no
    yes, we're a 501c3 | yes
    yes I'll send the certificate | yes
    no, ordinary LLC | no
    no our exemption lapsed | no
    we don't pay sales tax | yes
    there shouldn't be any tax on our invoices | yes
    the state granted our exemption last year | yes
    we pay it like everyone else | no
    go ahead and add the tax | no
    we have no special status | no
    I'd have to ask our treasurer | -
    bill the Ohio office | -
- name: saveCard
  description: Store the card for later payments
  answers: |
    sure | yes
    no problem | yes
    no ta | no
    please don't | no
    yes, make it the default | yes
    yeah I order every week | yes
    no, it's my mum's | no
    no this is a shared computer | no
    I don't want to type it all again | yes
    can never find my wallet so remember it | yes
    keep it on file | yes
    happy to enter it each time | no
    use it once and forget it | no
    delete the details afterwards | no
    is it encrypted | -
    it's a mastercard | -
- name: freeze_card
  question: Shall I freeze the card?
  answers: |
    yes quick | yes
    do it | yes
    no wait | no
    no don't | no
    yes, it's been stolen | yes
    yes while I look for it | yes
    no, just found it | no
    no that charge was me after all | no
    don't let anything else go through | yes
    nobody should be able to use it | yes
    block it right away | yes
    keep it active | no
    all good, it was in my coat | no
    I can't be without it this weekend, leave it | no
    will my direct debits still go out | -
    I last used it on monday | -
- name: nonResident
  description: The customer is not tax resident in this country
  question: Are you a non-resident for tax purposes?
  answers: |
    I am | yes
    that is correct | yes
    no | no
    nope | no
    yes, I'm based in Dubai | yes
    yes since 2018 | yes
    no, lived here all my life | no
    no I file here | no
    I don't live or pay tax in this country | yes
    haven't been resident for years | yes
    my tax home is Germany only | yes
    I'm a resident | no
    I live and work here full time | no
    never lived anywhere else | no
    I split the year, how is it counted | -
    I have an Irish passport | -
- name: instalments
  description: Spread the premium over twelve months
  answers: |
    yes pls | yes
    that would help | yes
    no thanks | no
    not this year | no
    yes, starting in may | yes
    yes easier to budget | yes
    no, you charge interest on that | no
    no I've saved up for it | no
    I can't pay it all at once | yes
    haven't got 900 lying around | yes
    monthly is better | yes
    I'll settle it in full today | no
    one lump sum suits me | no
    don't want it hanging over me all year | no
    what would each payment be | -
    why has it gone up | -
- name: hideBalance
  description: Mask the balance on the home screen
  question: Hide your balance on the home screen?
  answers: |
    yep | yes
    good idea | yes
    nah | no
    no thanks | no
    yes, I use the app on the train | yes
    yes it depresses me | yes
    no, that's why I open the app | no
    no, only I use this phone | no
    I don't want people seeing it over my shoulder | yes
    don't display it | yes
    blur it out | yes
    I like seeing it at a glance | no
    show it big and clear | no
    don't make me tap for it | no
    how would I check it then | -
    can I get dark mode | -
- name: cover_fees
  question: Will you cover the transfer fee so they get the full amount?
  answers: |
    I will | yes
    oh alright | yes
    I won't | no
    not this time | no
    yes, it's only three dollars | yes
    yes the invoice must be paid exact | yes
    no, they agreed to bear it | no
    no, I'm sending all I have | no
    I don't want her to come up short | yes
    nothing should be deducted at their end | yes
    put the fee on me | yes
    take it out of what they receive | no
    they're happy to absorb it | no
    that's their cost, not mine | no
    how much is it | -
    send it in pesos | -
