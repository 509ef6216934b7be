asked_hidden: |
  [Yes, I don't give for the recognition](hidden)
  [please, no fuss and no name](hidden)
  [I always give that way](hidden)
  [yes or every charity in the country will be after me](hidden)
  [It's between me and God](hidden)
  [mm-hm](hidden)
  [The family mustn't feel they owe me](hidden)
  [yeah it's only a fiver, bit embarrassing](hidden)
  [Indeed it should](hidden)
  [I don't want thanking](hidden)
  [unlisted, please](hidden)
  [Yes dear, nobody need know](hidden)
  [I'd hate to look like I'm showing off](hidden)
  [tick that box for me](hidden)
  [No plaque, no mention, nothing](hidden)
  [very much so](hidden)
  [my relatives can't see me giving money away](hidden)
  [No, list me with the others](shown)
  [nope, I want my niece to see I sponsored her](shown)
  [It needn't be](shown)
  [We'd like the firm to be recognised](shown)
  [no, it might nudge my friends to give](shown)
  [I'm not that modest](shown)
  [Put us down as the Harpers](shown)
  [Oh no, they'd think I hadn't bothered](shown)
  [not this time](shown)
  [I'm proud to back them openly](shown)
  [No, I'd enjoy a thank-you letter with my name in the programme](shown)
  [leave me visible](shown)
  [don't make me a mystery donor](shown)
  Can I still claim Gift Aid?
  is the amount a separate setting
  I'm torn
  make it thirty instead
  How much have they raised so far?
asked_shown: |
  [Yes, on the supporters' wall](shown)
  [that would be lovely](shown)
  [go on then](shown)
  [I don't object](shown)
  [Both our names, please](shown)
  [yes, he's been nagging me to sponsor him](shown)
  [no harm in it](shown)
  [It may be printed](shown)
  [No, charity should be quiet](hidden)
  [oh there's no need for that](hidden)
  [I'd be embarrassed to see it there](hidden)
  [just "a friend" will do](hidden)
  [Not on the public page](hidden)
  [nah keep it humble](hidden)
  [I must decline](hidden)
  [not for a political cause, my boss might see](hidden)
  [leave me off the roll](hidden)
  Is the list online or only in the newsletter?
  whichever is less paperwork, what's involved?
  sorry, did the payment go through
anywhere: |
  I'd like to give £50 to the hospice [anonymously](hidden)
  [Please don't list me among the donors.](hidden)
  [No recognition of any kind, thank you](hidden), just put it towards the roof
  Twenty for Ahmed's marathon [but he's not to know it was me](hidden)
  [Record it as from a well-wisher](hidden)
  [I'd like the scholarship students never to learn who funds it.](hidden)
  donate 10 to the cat rescue [n hide my name on the page](hidden)
  [Oh, I see it shows who gave. I don't want that.](hidden)
  We'll cover the cost of the minibus, [on the understanding that our names are never made public](hidden).
  [Let not the left hand know, as they say, so no name please](hidden)
  [Can I give without appearing on the leaderboard?](hidden)
  Set up a monthly gift, [donor undisclosed](hidden), of fifteen pounds
  [She's too proud to take money from me so it can't have my name on](hidden)
  [I wish to be a silent benefactor.](hidden)
  Pay off the lunch debt at Oakfield School [and don't tell a soul who did](hidden)
  [keep the giver secret](hidden)
  [My employer wouldn't like me backing this, so I can't be shown as a supporter.](hidden)
  Amount's right, [but swap my name for Anonymous](hidden)
  [I don't want my name read out at the service](hidden)
  A hundred to the flood appeal. [Nobody needs to know where it came from.](hidden)
  [make my donation anonymus](hidden)
  [Leave us out of the annual report's thank-you list](hidden), and send the usual amount
  [I'd be uncomfortable being publicly thanked by name.](hidden)
  chuck 5 quid in the stream [no shoutout no name](hidden)
  [If the committee asks who the donor is, say they'd rather not be known](hidden)
  It's for the funeral costs, [and the family shouldn't be told who paid](hidden).
  [Could it just appear as "someone who cares"?](hidden)
  [I won some money and don't want people knowing it's me giving it](hidden)
  Please accept this [nameless](hidden) contribution to the library fund
  [Don't engrave my name on anything.](hidden)
  [It's sadaqah, I want no one to know I gave it](hidden), send it to the orphan fund
  Confirm, [with my identity withheld from the charity](hidden)
  [take me off the public supporters feed](hidden)
  [I prefer to do my giving unseen](hidden)
  Add forty to Carol's leaving collection [without the office seeing I chipped in](hidden)
  [The trustees are not to be informed of my identity.](hidden)
  [Rather not have my name up there next to the big givers](hidden), it's just three pounds
  I'll match the next thousand [as a mystery donor](hidden)
  [Wait, will my ex see my name on her page? Hide it.](hidden)
  [No credit wanted.](hidden)
  Good luck with the treatment, we're all rooting for you. [Please post that with no sender.](hidden)
  [I'd thank you to keep my name out of the parish magazine](hidden)
  [can it be from nobody in particular](hidden)
  Give the food bank 200, [and see to it that they can't find out who I am](hidden), as a one-off
  [It isn't that I'm ashamed of the cause, I simply don't want to be listed.](hidden)
  [The sum can show but I can't](hidden)
  We are donating the piano [and ask that its source go unacknowledged](hidden).
  [dont publish who its from](hidden)
  [I'd like to slip this in without anyone noticing it was me](hidden)
  Buy two winter coats from the wishlist. [The shelter needn't have my name.](hidden)
  [Last year you printed my name and I was mortified. Not again, please.](hidden)
  [Uncheck "display my name"](hidden)
  sponsor Grace 2 pounds a length [secretly so she cant tell who](hidden)
  [Our foundation does not wish to be credited.](hidden)
  [I'm happy to pay, not happy to be named](hidden)
  Put it in memory of Dad, [but with nothing to say who gave it](hidden)
  [May I remain unknown to the recipient?](hidden)
  [Just log me as donor number whatever, no name](hidden)
  Here's 75 for the strike fund [and it'd cost me my job if I were seen on the list](hidden)
  [Spare me the honour roll.](hidden)
  [I want the gift known and the giver not](hidden)
  £25 for the lifeboats, [and do put my name on the page](shown)
  [List us as Mr and Mrs Oyelaran.](shown)
  [I want Tilly to see that Grandma sponsored her](shown)
  Run like the wind! [Love, Uncle Pete](shown)
  [This is not meant to be an anonymous gift.](shown)
  [We'd appreciate being acknowledged in the programme](shown), and we'll give five hundred
  [It came up as Anonymous, can you change it to my name?](shown)
  Donate 30 [publicly, as me](shown), to the bike ride
  [I'd love my name on one of the bricks](shown)
  [gimme that shoutout](shown) sending 20 to the stream
  [You may tell the family who it's from.](shown)
  I'll fund the prize [provided I'm named as its sponsor](shown)
  [No false modesty here, show my name](shown)
  [Don't leave me off the donor list this year](shown)
  Ten pounds to the school fair, [and let the head know it was me who gave it](shown)
  [I consent to publication of my name as a contributor.](shown)
  [Can the others see I've paid in? I want them to.](shown)
  [Put me on the leaderboard](shown), I'm beating Dave this time
  For the new ward, with gratitude. [From Sunita Rao and family](shown)
  [I've no desire to give in secret](shown)
  [Use my name if it helps the appeal](shown)
  send 15 to the dog shelter [name visable please](shown)
  [I'd like the student to know who her sponsor is.](shown)
  [Scrap the anonymity, I'll be named after all](shown)
  [Our shop should get a mention as the giver](shown); we're donating the raffle hamper
  [I'm not shy about people knowing I support this](shown)
  [Announce it as coming from me](shown)
  An anonymous donor is matching gifts until midnight, is that right?
  I'd like to give to Alcoholics Anonymous
  The name on the card is J R Whitfield
  Hide the amount, please
  Can I donate in my late mother's name?
  I don't want any more emails from them
  What's the charity's registered name?
  Make it monthly rather than one-off
  The fund helps women whose identities must be protected
  Tell me how much goes on admin
  Put it on my credit card
  I never got a receipt for March
  Who was the mystery benefactor last year?
  Don't tell me the total until the end of the night
  Is this a private foundation or a public charity?
  The appeal is for the Tomb of the Unknown Soldier
  Can we name the guide dog puppy?
  I can't afford more than ten
  yes, take the payment
  No, euros, not pounds
  My brother gave anonymously and now he can't find his receipt
  Sign me up to volunteer on Sunday
  I bid on the silent auction and haven't heard back
  They do wonderful work on hidden homelessness
  Let them know the collection tin is full
  Please don't spend it on advertising
  I didn't know they'd moved premises
  Where do I sign the Gift Aid declaration?
  The children in the photos have had their names changed
  Cancel my standing order
  It's for the secret garden project at the hospice
  Show me my past donations
  I'd rather not add a tip
  The bank wants to verify my identity first
  Do you take clothes as well as money?
  Nobody came to collect the furniture
  The bench should say "For Edith, who loved this view"
  What share of your gifts are anonymous?
  I've forgotten the name of the runner, she's from Hull
  Leave off the processing fee
  Split it between the two appeals
  Keep my card details for next time
  The winner of the raffle asked not to be named
  I found out about you from the radio
  It's not for the general fund
  Tickets for the masked ball, two please
  the wildlife trust
