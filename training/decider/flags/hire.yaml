- name: additional_driver
  description: Add a second driver to the rental
  question: Will anyone else be driving?
  answers: |
    yes | yes
    yeah they will | yes
    nope | no
    nobody | no
    yes, my wife | yes
    yep we're taking turns | yes
    no, he hasn't got a licence | no
    no only myself | no
    I'm not doing 900 miles on my own | yes
    can't let me have all the fun, add Priya | yes
    my brother will share the wheel | yes
    I'll do all the driving | no
    she's very happy being the passenger | no
    just me | no
    is it extra for a spouse | -
    possibly, not sure yet | -
- name: declineDamageWaiver
  description: The renter turns down the damage waiver
  question: Are you declining the damage waiver?
  answers: |
    I am | yes
    correct | yes
    no I'm not | no
    nope | no
    yes, my credit card covers it | yes
    yes, I'll risk it | yes
    no, I want it | no
    no, add it, those lanes are narrow | no
    I don't need the waiver | yes
    no extra cover thanks | yes
    I have my own excess policy | yes
    I'd like the full protection | no
    sign me up for the waiver | no
    wouldn't drive off without it | no
    what's the deductible | -
    ugh I never know with these | -
- name: automatic
  question: Do you need an automatic?
  answers: |
    definitely | yes
    yes pls | yes
    no need | no
    nah | no
    yes, my licence is auto only | yes
    yeah, bad left knee | yes
    no, manual's cheaper | no
    no, either gearbox is ok | no
    I can't drive stick | yes
    never used a clutch in my life | yes
    don't give me a manual | yes
    I enjoy changing gear | no
    stick shift is great | no
    manual please | no
    what's the price difference | -
    something with a big boot | -
- name: unlimitedMileage
  description: Remove the daily mileage cap
  answers: |
    go for it | yes
    yes please | yes
    no thanks | no
    we're fine without | no
    yes, we're touring Scotland | yes
    sure, it's a long way to Denver | yes
    no, just across town | no
    no, we'll stay well under | no
    I don't want to be watching the odometer | yes
    no limits please | yes
    take the cap off | yes
    a hundred a day is plenty | no
    the standard allowance suits me | no
    won't be going far | no
    what's the cap now | -
    need to work out the route first | -
- name: helmet
  description: Include a helmet with the bike
  question: Would you like a helmet?
  answers: |
    ja please | yes
    I'd better | yes
    no ta | no
    I'm alright thanks | no
    yes, large | yes
    yes one for each of us | yes
    no, brought mine | no
    nah it ruins my hair | no
    I never ride without one | yes
    didn't pack my own | yes
    safety first | yes
    I've got a good one already | no
    just the bike is great | no
    I like the wind in my hair | no
    are they compulsory here | -
    does it come with a lock | -
- name: without_operator
  description: Hire the digger with no operator
  question: Are you hiring it without an operator?
  answers: |
    that's it | yes
    yep | yes
    no no | no
    definitely not | no
    yes, I've got my ticket | yes
    yes we have our own lads | yes
    no, send someone with it | no
    no, I'd hit a gas main | no
    don't need a driver | yes
    no operator, machine only | yes
    I'll run it myself | yes
    we'd like your man to do the digging | no
    with a driver please | no
    none of us knows how to work one | no
    do I need a licence for it | -
    the 3 tonne one | -
- name: prepaidFuel
  description: Pay for a full tank now and return the car empty
  answers: |
    sure why not | yes
    ok do that | yes
    not this time | no
    no thank you | no
    yes, it's a dawn flight | yes
    yeah, one less errand | yes
    no, it's always a rip-off | no
    no I'll barely use a quarter | no
    I won't have time to fill up | yes
    don't want to hunt for a gas station | yes
    charge me for the tank now | yes
    I'll bring it back full | no
    happy to top it up myself | no
    full to full is better for me | no
    how much a litre | -
    is it diesel | -
- name: unbranded
  description: Supply a van with no company logos
  question: Do you need an unbranded van?
  answers: |
    we do | yes
    ideally yes | yes
    not bothered | no
    no | no
    yes, it's for a film shoot | yes
    yes, we'll add our own magnets | yes
    no, just moving a sofa | no
    no any van will do | no
    no logos please | yes
    clients mustn't see it's a rental | yes
    plain white | yes
    your signage is fine | no
    happy to advertise for you | no
    don't care what's written on the side | no
    how big is the logo | -
    needs a tail lift | -
- name: child_seat
  question: Shall I add a child seat?
  answers: |
    please | yes
    yes do | yes
    no need | no
    nope we're good | no
    yes, rear facing | yes
    yes for a 3 yr old | yes
    no, flying with ours | no
    no, the kids are skipping this trip | no
    we can't take ours on the plane | yes
    she's not big enough for just a belt | yes
    one for my toddler | yes
    my sister's lending us hers | no
    they're all teenagers | no
    he's finally outgrown them | no
    is it isofix | -
    I'll check whether ours is coming | -
- name: deliverToSite
  description: Deliver the equipment to the customer
  answers: |
    yeah | yes
    that'd help | yes
    no, you're alright | no
    don't bother | no
    yes, before eight | yes
    yes to the Mill Lane job | yes
    no, I've a trailer | no
    no, I pass your yard anyway | no
    it won't go in my car | yes
    I've no way of fetching it | yes
    drop it on the drive | yes
    I'll collect | no
    happy to swing by with the truck | no
    my mate will pick it up from you | no
    how heavy is it | -
    I need it for three days | -
- name: noDeposit
  description: Use the plan with a daily fee and no deposit
  question: Would you like the no-deposit plan?
  answers: |
    I would | yes
    sounds good | yes
    no thanks | no
    I'd rather not | no
    yes, my card limit is low | yes
    yes, even with the fee | yes
    no, it costs more in the end | no
    no, a hold is ok | no
    I can't have 500 tied up | yes
    no deposit please | yes
    daily fee suits me better | yes
    happy to leave a deposit | no
    go ahead and block the amount on my visa | no
    I don't mind putting money down | no
    when would I get a deposit back | -
    can I pay by debit | -
- name: cross_border
  description: The car will be taken abroad
  question: Will you take the car out of the country?
  answers: |
    we will | yes
    oui | yes
    no plans to | no
    we won't | no
    yes, a day in Slovenia | yes
    yes on the ferry to France | yes
    no, only around Lisbon | no
    no, didn't even bring passports | no
    can't get to my parents without crossing into Austria | yes
    we're not staying this side of the border the whole time | yes
    heading up to Canada | yes
    staying domestic | no
    there's plenty to see right here | no
    we'll leave it at the hotel and cross by train | no
    which countries are allowed | -
    maybe if there's time | -
- name: skipper
  question: Do you want a skipper with the boat?
  answers: |
    aye aye | yes
    I think we should | yes
    no thank you | no
    we'll do without | no
    yes, we're total beginners | yes
    yes, English speaking please | yes
    no, I'm a yachtmaster | no
    no we want it to ourselves | no
    none of us can sail | yes
    I wouldn't trust myself to moor it | yes
    we want to sunbathe while a pro steers | yes
    bareboat please | no
    I'd love to take the helm myself all week | no
    we have two qualified captains in the group | no
    where would he sleep | -
    eight guests | -
- name: skipBriefing
  description: Hand over the camper without the walk-through
  answers: |
    yes let's | yes
    fine with me | yes
    no, don't | no
    better not | no
    yes, third time renting it | yes
    yeah we're in a rush | yes
    no, it's our first camper | no
    no I've forgotten how the gas works | no
    I don't need the tour | yes
    no demo necessary | yes
    just hand me the keys | yes
    please show us everything | no
    a run-through would be really useful | no
    I haven't a clue how any of it works | no
    how long does it take | -
    we'll be there at ten | -
