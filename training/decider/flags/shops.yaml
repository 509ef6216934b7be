- name: giftWrap
  description: Wrap the item as a gift
  question: Would you like it gift wrapped?
  answers: |
    ooh please | yes
    why not | yes
    no ta | no
    it's fine without | no
    yes, in the gold paper | yes
    yes it's for my niece | yes
    no, treating myself | no
    no I want to check it first | no
    I can't wrap to save my life | yes
    won't have time to do it myself | yes
    ribbon and all | yes
    I enjoy doing my own wrapping | no
    as it comes is great | no
    got loads of paper at home | no
    is it free | -
    do you have it in green | -
- name: marketing_opt_out
  description: The customer gets no marketing email
  question: Would you like to opt out of marketing emails?
  answers: |
    yes | yes
    very much so | yes
    no that's ok | no
    nah | no
    yes, my inbox is overflowing | yes
    yes, order updates only | yes
    no, I like the coupons | no
    no, keep me on | no
    no spam please | yes
    don't send me offers | yes
    unsubscribe me | yes
    I'd love to hear about sales | no
    send me the deals | no
    I don't mind the odd email | no
    how often do you send them | -
    use my gmail for the order | -
- name: extended_warranty
  description: Add three more years of cover
  answers: |
    go on then | yes
    I'll take it | yes
    no thank you | no
    not interested | no
    yes, the last one died at 13 months | yes
    ok, it'll get heavy use | yes
    no, never pays off | no
    no my home insurance does that | no
    I couldn't afford to replace it so I'd better | yes
    don't want a repair bill in year two | yes
    peace of mind is worth it | yes
    the maker's year is enough | no
    I'll gamble | no
    just the telly thanks | no
    does it include accidents | -
    can I add it later on | -
- name: fragranceFree
  question: Do you want the fragrance-free version?
  answers: |
    yes that one | yes
    please | yes
    no, the other | no
    nope | no
    yes, I have eczema | yes
    yes it's for a newborn | yes
    no, the smell is the best part | no
    no, the coconut one | no
    no perfume in it please | yes
    I can't do scents, they give me migraines | yes
    unscented | yes
    lavender would be lovely | no
    I want it to smell nice | no
    give me the scented | no
    is it the same formula otherwise | -
    two bottles | -
- name: click_and_collect
  description: The customer picks up the order in store
  question: Will you collect it from the store?
  answers: |
    I will | yes
    sure thing | yes
    I can't | no
    no sorry | no
    yes, on my lunch break | yes
    yeah from the Croydon branch | yes
    no, I live two hours away | no
    no post it | no
    no point paying postage, I'm next door | yes
    don't ship it, I'll come by | yes
    I'll pop in tomorrow | yes
    home delivery please | no
    I'd love it brought to the house | no
    haven't got a car so it needs sending | no
    what time do you close | -
    depends when it's ready | -
- name: noReceipt
  description: Do not print a receipt
  question: Shall I skip the receipt?
  answers: |
    yeah | yes
    go ahead | yes
    no please don't | no
    rather you didn't | no
    yes, save the paper | yes
    yep I'd only bin it | yes
    no, I might return it | no
    no, it's a work expense | no
    don't need one | yes
    no receipt thanks | yes
    you can keep it | yes
    pop it in the bag | no
    I'd like one please | no
    can't claim it back without one | no
    what's your returns policy | -
    paying by card | -
- name: usePoints
  description: Put loyalty points towards this purchase
  answers: |
    might as well | yes
    yes do | yes
    not this time | no
    no thanks | no
    yes, all of them | yes
    yes before they expire | yes
    no, saving for christmas | no
    no there's hardly any | no
    no sense letting them sit there | yes
    they're no good to me unspent | yes
    knock them off the total | yes
    let them build up | no
    I'll pay the full amount | no
    don't touch my points | no
    how many have I got | -
    I've lost my card | -
- name: assembled
  question: Would you like the wardrobe assembled for you?
  answers: |
    I wouldn't say no | yes
    absolutely | yes
    no need | no
    we'll manage | no
    yes, in the back bedroom | yes
    yes, my marriage depends on it | yes
    no, I'm a joiner | no
    no, not for eighty pounds | no
    I don't even own a screwdriver | yes
    never doing flat-pack again | yes
    have your guys build it | yes
    I love a bit of DIY | no
    leave it in the boxes | no
    my son-in-law will put it up | no
    how hard is it to do | -
    the oak finish | -
- name: exclude_used
  description: Leave second-hand items out of the results
  answers: |
    yes please | yes
    yup | yes
    no don't | no
    nah | no
    yes, it's a gift | yes
    yes I want the full guarantee | yes
    no, I'm on a budget | no
    no, show both | no
    nothing second hand | yes
    I don't want someone's cast-offs | yes
    brand new only | yes
    pre-owned is great | no
    I love a used bargain | no
    don't mind a few scratches, list them too | no
    does open-box count as used | -
    under 200 dollars | -
- name: engraving
  description: Engrave a message on the item
  question: Would you like it engraved?
  answers: |
    I would | yes
    oh lovely, yes | yes
    no thanks | no
    I think not | no
    yes, with our wedding date | yes
    yes on the back | yes
    no, she may want to exchange it | no
    no I need it today | no
    it wouldn't be the same without a message | yes
    don't leave it blank | yes
    put Love Always on it | yes
    it's beautiful just as it is | no
    plain please | no
    he likes things simple so leave it | no
    how many letters fit | -
    trying to think what I'd even write | -
- name: unframed
  description: Supply the print without a frame
  question: Do you want the print unframed?
  answers: |
    yes thanks | yes
    that's right | yes
    no | no
    not really | no
    yes, easier to post | yes
    yes I have a framer I use | yes
    no, black frame please | no
    no, it's going straight on the wall | no
    no frame | yes
    I don't need it framed | yes
    rolled in a tube is fine | yes
    I'd like the walnut surround | no
    ready to hang please | no
    I'd never get round to framing it, so you do it | no
    what do the frames look like | -
    A2 size | -
- name: notify_restock
  description: Tell the customer when the item is back in stock
  answers: |
    please do | yes
    k | yes
    don't bother | no
    no, forget it | no
    yes, by text | yes
    yes for the size 9 | yes
    no, I needed it for tonight | no
    no I've gone off it | no
    I don't want to miss it again | yes
    can't keep checking the site every day | yes
    ping me the minute it lands | yes
    found one elsewhere thanks | no
    I'll check back myself | no
    I'll happily take the blue one instead and leave it there | no
    any idea when that'll be | -
    sold out again?! | -
- name: simFree
  question: Do you want the phone SIM-free?
  answers: |
    yep | yes
    exactly | yes
    nope | no
    no I don't | no
    yes, keeping my current plan | yes
    yes I'll buy it outright | yes
    no, on contract | no
    no I need a number too | no
    I don't need a sim | yes
    no plan, no network | yes
    handset only | yes
    with unlimited data please | no
    I'd like the monthly bundle | no
    put me on Vodafone with it | no
    what does that mean | -
    the 256 gig one | -
- name: tradeIn
  description: The customer hands in an old device for credit
  question: Do you have a device to trade in?
  answers: |
    I do | yes
    sure do | yes
    I don't | no
    not today | no
    yes, a Pixel 6 | yes
    yes but the screen's cracked | yes
    no, it was stolen | no
    no this is my first tablet | no
    I've no use for my old one so take it | yes
    it's not much but you can have my iPad | yes
    knock my old laptop off the price | yes
    my kid is inheriting the old one | no
    I'll get more on ebay | no
    keeping it as a spare | no
    what would you give me for it | -
    might be one in a drawer somewhere | -
