asked_hidden: |
  [yes, that's half the fun](hidden)
  [Ooh yes, let her wonder](hidden)
  [I'm not ready for him to know](hidden)
  [secret admirer style](hidden)
  [Yes, it's for Secret Santa](hidden)
  [she'd send them back if she knew they were mine](hidden)
  [totally](hidden)
  [no sender on the card](hidden)
  [Yes, I don't want her feeling she has to return the favour](hidden)
  [keep him guessing](hidden)
  [eek, yes](hidden)
  [I haven't got the nerve to sign it](hidden)
  [not a hint of who it's from](hidden)
  [oui, anonymous](hidden)
  [That's the plan](hidden)
  [please, we work together and it'd be weird](hidden)
  [It would spoil it if they knew who](hidden)
  [No, she's my wife!](shown)
  [at that price I want the credit](shown)
  [no that would be creepy](shown)
  [Mum should know I remembered](shown)
  [Goodness no, sign it from all of us](shown)
  [nah he'd think it was from his ex](shown)
  [I don't want her thanking the wrong person](shown)
  [no mystery needed](shown)
  [It's an apology so she has to know who from](shown)
  [no no, with my name](shown)
  [Not anonymous, just a surprise](shown)
  [I'm done admiring from afar](shown)
  [nope, from Auntie Jan](shown)
  which is more romantic do you think
  does the card cost extra?
  ooh I hadn't thought about it
  can I see the bouquet again
  What does the courier normally say?
asked_shown: |
  [Yes, with a kiss after it](shown)
  [obviously, it's our anniversary](shown)
  [please, in gold if you can](shown)
  [She'd only fret if it wasn't](shown)
  [yeah pop it on the tag](shown)
  [Don't send it without](shown)
  [mine and the kids'](shown)
  [I should think so](shown)
  [No, just a question mark](hidden)
  [and ruin the mystery? never](hidden)
  [nope, he has to work it out](hidden)
  [I'd die of embarrassment](hidden)
  [not this year](hidden)
  [leave the tag unsigned](hidden)
  [No, it's a random act of kindness](hidden)
  [she's better off not knowing](hidden)
  [shh, no](hidden)
  is there room on the card?
  umm
  can it be handwritten
anywhere: |
  Send a dozen red roses to Clara [from a secret admirer](hidden)
  [She can't know they're from me.](hidden)
  [Don't sign the card](hidden), just write "thinking of you"
  I want to send chocolates [anonymously](hidden) to a colleague
  [If he rings the shop to ask who sent it, don't tell him](hidden)
  A hamper for the family at number 5, [and they're never to know who paid](hidden)
  [Make sure my name isn't on the packing slip](hidden)
  [oh no the preview has my name, that ruins it, remove it](hidden)
  Happy Valentine's, [from guess who](hidden)
  [I'm her Secret Santa so keep my name off everything](hidden)
  tulips for my sister [but let her puzzle over who sent them](hidden)
  [Could the driver avoid saying who ordered them?](hidden)
  [I want to be the mystery sender](hidden)
  Deliver the cake on Friday, [no sender details](hidden), to the staff room
  [We're not speaking, so it's better he doesn't know the wreath is mine.](hidden)
  [sign it with just an x so she cant tell who](hidden)
  Get Tom the headphones [and pretend they came from Father Christmas, not me](hidden)
  [I'd be mortified if she traced them to me](hidden)
  [No "from" line, please.](hidden)
  Grocery voucher for my friend who's lost her job, [she'd refuse it if she knew so hide that it's me](hidden)
  [can it turn up with no clue who its from](hidden)
  All lovely, [except I'd like to be left off the card](hidden)
  [Keep my billing name away from the recipient](hidden)
  You make every Monday better. [Yours, someone too shy to say who](hidden)
  [I'm not ready to reveal myself](hidden), so just the peonies and the poem
  send sunflowers to the night nurses [annonymus please](hidden)
  [He's not to have the faintest idea who sent it.](hidden)
  [Let the giver be a riddle](hidden)
  A bottle of champagne for table nine, [and don't point me out](hidden)
  [Please don't give the game away about who it's from](hidden)
  [I'd like to play fairy godmother without her knowing it's me](hidden): order the pram on her list
  [Chickened out. No name after all.](hidden)
  Lilies for the funeral, [with the sender left unstated](hidden)
  [Will the tracking text show my name? It mustn't.](hidden)
  [the whole point is that she doesnt know who](hidden)
  Post the book to Arjun [in a way that can't be traced to me](hidden)
  [Put "from a friend" and nothing that identifies me](hidden)
  [I don't want thanks, so don't say who](hidden), just get the soup and bread to her
  Balloons for Kim's desk [n dont spill who ordered](hidden)
  [The sender wishes to remain unknown.](hidden)
  [Even if she begs, my name stays secret](hidden)
  I'd like an [unsigned](hidden) valentine delivered to the library
  [Wipe my name from the gift receipt too](hidden)
  [It can't not be a mystery who sent it, that's the tradition](hidden)
  Orchid for Mrs Bloom, [and I'd rather she didn't connect it with me](hidden), by noon if possible
  [Do you do deliveries where the sender's hidden? I want one of those.](hidden)
  [no initials either, he'd guess](hidden)
  Congratulations on the new job! [Leave it unsigned, I'll own up one day.](hidden)
  [My part in this present stays secret](hidden)
  [Let her think it's from the universe rather than from me](hidden)
  send the teddy to ward 4 [without saying whos it from](hidden)
  [I'd like my identity to stay wrapped up as well](hidden)
  Yes, order it, [but I'm to be invisible as the buyer](hidden)
  [Her parents would go spare if my name was on the box, so leave it off](hidden)
  [Just a heart where the name would go](hidden)
  A gift card for our postman [from persons unknown](hidden)
  [please florist must not say my name to her](hidden)
  [Don't blow my cover](hidden), I've been sending her daffodils every spring
  [Swap "love Ben" for no name at all](hidden)
  The whisky is for my old teacher. [I'd prefer he never learned which pupil sent it.](hidden)
  [Keep him in the dark about the sender](hidden)
  Happy birthday Mum, [all my love, Stephen](shown)
  [Make sure she knows they're from me](shown)
  [Sign it from Gran and Grandad](shown) and wrap it in blue
  [I don't want it to be a mystery who sent them](shown)
  Roses for Dana, [with my name nice and big on the card](shown)
  [You've left the sender blank, please put me in](shown)
  [No secret admirer stuff, say it's Joel](shown)
  So sorry for your loss. [With sympathy from the Nakamura family](shown)
  [I want the brownie points so name me](shown)
  [Have the driver say who they're from](shown)
  send the fruit basket [and dont forget to say its from me](shown)
  [She's had a stalker, so it must be clear that I'm the sender.](shown)
  [Time he knew who's been sending these, add my name](shown)
  The client hamper should go out [with our name on it](shown)
  [Not anonymously, no](shown), he'd never guess
  [Can the tag say it's from Lou?](shown)
  Thanks for having us to stay! [Put our names underneath](shown)
  [I'd be gutted if she didn't realise it was me who sent it](shown)
  [Reveal me as the giver](shown)
  [Last year they came with no name and Dad thanked my brother, so put mine on](shown)
  Will you have dinner with me? [Signed, no longer secretly, Matteo](shown)
  [If she asks who ordered it, by all means tell her](shown)
  [my name on the gift note pls](shown)
  A [signed](shown) card with the carnations, please
  [The present's a surprise but who it's from isn't, so include me](shown)
  [I'm not trying to stay hidden](shown)
  [Let it be known that I picked these and sent them](shown)
  Don't tell her what's in the box
  It's a surprise, so don't ring ahead
  Someone sent me flowers with no card and I'd love to know who
  Leave the price off the receipt
  Can you engrave her name on the bracelet?
  The recipient's name is Philippa Grey
  Hide the parcel behind the wheelie bin if they're out
  What's the name of those big blue flowers?
  I need a Secret Santa idea for under ten pounds
  She doesn't like lilies
  He mustn't open it before the 25th
  I'll collect it, the order's under Brennan
  Do you sell the mystery box in a large?
  No ribbon, thanks
  Does someone have to sign for it?
  Tell the driver the bell doesn't work
  I don't know her postcode
  My sister has an anonymous admirer and it's making her nervous
  The perfume is called Incognito
  Write "you're the best kept secret in accounting"
  Saturday morning if you can
  That's perfect, place the order
  No, pink, not peach
  Can I name a star after him?
  Don't let the chocolates sit in the sun
  She's in a private room on the maternity ward
  I can never tell what he wants
  A diary with a lock for all her secrets
  Use the credit on my account
  They haven't told anyone the baby's name yet
  Could you show me something cheaper?
  The last bouquet never arrived
  Plain packaging so he can't guess what it is
  It's for a gender reveal party
  I want a copy signed by the author
  Her name has two Ns
  Nobody's home before six
  Keep the stems long
  The card should say "Get well soon, you old goat"
  Is it rude to send a gift anonymously in Japan?
  I found out she's allergic to nuts
  Leave it with the concierge
  about forty pounds
  He doesn't know he's getting a puppy
  Can I change the delivery address?
  Add a vase as well
  I'm not sure she still works there
