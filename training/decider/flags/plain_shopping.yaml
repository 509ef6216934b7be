- name: gift_wrap
  question: Would you like it gift-wrapped?
  answers: |
    I'd like it gift-wrapped | yes
    It doesn't need wrapping | no
    Wrap it up, please, it's for my mum | yes
    It's a gift, but I'll wrap it myself | no
    Add the gift wrap | yes
    Don't bother with gift wrap | no
    Please make the wrapping as for gift | yes
    Send it unwrapped | no
    The blue one, and could you gift-wrap it | yes
    Gift wrapping would be a nice touch | yes
    I am not requiring gift wrap | no
    that would be nice | yes
    it's fine as it is | no
    What does the gift wrap look like? | -
- name: expressShipping
  description: Ship by the express service
  question: Do you want express shipping?
  answers: |
    Ship it express | yes
    I don't need express shipping | no
    I need it by Friday, so I'll take express | yes
    It doesn't have to go express | no
    I don't mind paying for express | yes
    Express shipping isn't worth the money | no
    Send by the express, it is pressing | yes
    Use my home address, and standard rather than express | no
    I'd like the express option | yes
    Take the express shipping off | no
    Express is not necessary, I have time | no
    I'd better | yes
    there's no rush | no
    When would it arrive with express? | -
- name: extended_warranty
  description: Add the extended warranty
  answers: |
    I'll take the extended warranty | yes
    I don't want the extended warranty | no
    Extend the warranty to five years | yes
    The standard warranty is enough | no
    My last one broke, so I'd like the extended warranty | yes
    I never buy extended warranties | no
    I wish to purchase extension of warranty | yes
    Just the laptop, without the extended warranty | no
    I wouldn't want to be without the extended warranty | yes
    Put the warranty on as well | yes
    The warranty doesn't need extending | no
    all right then | yes
    I'll take my chances | no
    What does the extended warranty cover? | -
- name: hide_prices
  description: Leave prices off the packing slip
  question: Shall we hide the prices on the slip?
  answers: |
    Please hide the prices | yes
    You can leave the prices on | no
    It's a present, so I don't want the prices shown | yes
    I need the prices on it for my expenses | no
    I'd like the prices hidden | yes
    There's no reason to hide the prices | no
    The price should not be visible to receiver | yes
    I don't mind the prices showing | no
    Send it to my aunt, with the prices left off | yes
    Don't hide them, it's only for me | no
    Kindly mention all prices on the slip | no
    oh, please do | yes
    that's not necessary | no
    Does the slip go inside the box? | -
- name: inStockOnly
  description: Show only items that are in stock
  question: Should I only show what's in stock?
  answers: |
    Only show me what's in stock | yes
    It doesn't have to be in stock | no
    I need it today, so it must be in stock | yes
    Show me the out-of-stock ones too | no
    I'm not interested in anything that's out of stock | yes
    I don't mind if it's out of stock, I can wait | no
    I want to see only goods existing in stock | yes
    Don't limit it to what's in stock | no
    Size 9, and in stock only | yes
    Stick to the things you have in stock | yes
    Being in stock is not important for me | no
    obviously | yes
    you don't have to | no
    How often do you get new stock? | -
- name: refurbished_ok
  question: Would you consider a refurbished one?
  answers: |
    I'd consider refurbished | yes
    I don't want a refurbished one | no
    I don't mind if it's refurbished | yes
    It has to be new, not refurbished | no
    My budget's 300, and refurbished is fine | yes
    I've had bad luck with refurbished phones, so leave them out | no
    Refurbished is also okay for me | yes
    I wouldn't consider anything refurbished | no
    I'm open to a refurbished model | yes
    I am not trusting the refurbished items | no
    I'd rather steer clear of refurbs | no
    sure I would | yes
    I'd prefer not to | no
    Who does the refurbishing? | -
- name: joinLoyalty
  description: Enrol the customer in the loyalty scheme
  question: Would you like to join our loyalty scheme?
  answers: |
    I'd like to join | yes
    I don't want to join the scheme | no
    Sign me up for the loyalty scheme | yes
    I have too many loyalty cards already | no
    I shop here every week, so I'll join | yes
    I won't be joining, I'm only visiting | no
    I am willing to become member of loyalty scheme | yes
    Loyalty schemes aren't my thing | no
    I'm happy to join, use the same email | yes
    I wouldn't mind joining | yes
    Skip the loyalty scheme and just check me out | no
    count me in | yes
    count me out | no
    What do I get for joining? | -
- name: no_plastic
  description: Pack the order without plastic
  answers: |
    I don't want any plastic | yes
    Plastic is fine | no
    Pack it without plastic, please | yes
    I don't mind plastic packaging | no
    We're trying to cut down, so leave out the plastic | yes
    It's fragile, so do use plastic if it helps | no
    Please avoid to use the plastic | yes
    It doesn't have to be plastic-free | no
    I'd like plastic-free packing, all in one box | yes
    You can put in plastic, it is okay | no
    I'd rather have it in plastic so it stays dry | no
    if you can manage it | yes
    don't go to the trouble | no
    What do you use instead of plastic? | -
- name: signature_required
  question: Should the courier ask for a signature?
  answers: |
    I'd like to sign for it | yes
    A signature isn't needed | no
    It's valuable, so require a signature | yes
    I won't be home to sign, so just leave it | no
    Don't hand it over without a signature | yes
    They can drop it off without a signature | no
    Signature must be taken at the delivery | yes
    I don't want to have to sign | no
    Make it signed-for, to my office | yes
    Have the courier get a signature | yes
    It is not necessary to ask my signature | no
    they should | yes
    I shouldn't bother | no
    Can someone else sign for me? | -
- name: engraving
  description: Engrave the item
  question: Would you like it engraved?
  answers: |
    I'd like it engraved | yes
    I don't want an engraving | no
    Engrave her initials on the back | yes
    Leave it unengraved in case I return it | no
    The silver one, with the engraving | yes
    We'll skip the engraving | no
    I want to make engrave a name on it | yes
    It doesn't need engraving | no
    An engraving would make it special, so let's add one | yes
    There's no time for engraving, I need it tomorrow | no
    Without engraving is better for me | no
    I'd love that | yes
    I don't think so | no
    How many letters can you engrave? | -
- name: excludeMarketplace
  description: Leave out offers from marketplace sellers
  question: Shall I exclude marketplace sellers?
  answers: |
    Exclude the marketplace sellers | yes
    Marketplace sellers are fine | no
    I don't want to buy from the marketplace | yes
    Include the marketplace offers | no
    I got burned once, so leave the marketplace out | yes
    I don't mind buying from a marketplace seller | no
    Sellers of marketplace should be excluded | yes
    Don't exclude anyone, I want the lowest price | no
    Under fifty dollars, and nothing from marketplace sellers | yes
    I'd rather avoid the marketplace | yes
    I am okay to see also marketplace | no
    I think you should | yes
    I'd rather you didn't | no
    Are returns different with marketplace sellers? | -
- name: same_billing_address
  description: The billing address is the same as the shipping address
  question: Is your billing address the same?
  answers: |
    The billing address is the same | yes
    My billing address is different | no
    Use the same address for billing | yes
    They aren't the same | no
    It's 5 Park Road, and billing's the same | yes
    It's going to my daughter, so the billing address isn't the same | no
    Both address are same only | yes
    I have a separate address for billing | no
    You can bill me at the same place | yes
    Don't use the same one, bill my company | no
    For the billing I have other address | no
    it is | yes
    not quite | no
    Let me check what billing address the bank has | -
- name: usePoints
  description: Spend reward points on this order
  answers: |
    Use my points | yes
    I'm saving my points | no
    I'd like to pay with points | yes
    Don't touch my points | no
    Put the points towards it, and the rest on my card | yes
    I won't be using points this time | no
    Please deduct from my points | yes
    I'd rather keep the points for Christmas | no
    My points are about to expire, so let's use them | yes
    I might as well use the points | yes
    I do not wish to utilise the points | no
    go right ahead | yes
    not this time round | no
    How many points have I got? | -
- name: carrier_bag
  question: Do you need a bag?
  answers: |
    I'll need a bag | yes
    I don't need a bag | no
    Put it in a bag for me, please | yes
    I've brought my own bag | no
    I'm collecting at four, and I'd like a bag | yes
    I can carry it without a bag | no
    Give me please one bag | yes
    Save the bag, the car's right outside | no
    I forgot my bag, so I'll take one of yours | yes
    Bag is not needed for me | no
    Don't bother bagging it | no
    just the one, thanks | yes
    I'm all right, cheers | no
    I'm paying by card | -
