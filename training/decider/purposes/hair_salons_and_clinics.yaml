idle: |
  How much is a cut and blow dry at Tansy & Comb? | question
  is birchfield dental open saturdays | question
  Does Ostler Street Barbers take walk-ins? | question
  What's the phone number for Meadowbank Physio? | question
  Hello, could you tell me where Clearwater Opticians is? | question
  do they do gel at polished plum | question
  Can I bring my toddler to Halcyon Day Spa? | question
  Is Four Paws Surgery open at 7 this evening? | question
  birchfield dental hygienist price | question
  Doesn't Tansy & Comb do a student discount? | question
  What treatments does Halcyon offer? | question
  Do I need a referral for Meadowbank Physio? | question
  when does elmrow clinic open tmrw | question
  I've got really sensitive skin so I wanted to ask what brand of dye Studio Marisol uses | question
  Is there parking at the Elmrow Clinic? | question
  How long does an eye test take at Clearwater? | question
  whats ostler street's policy on no shows | question
  Which salons are open on Monday? | finding
  who does balayage | finding
  Are any dentists open right now? | finding
  Where can I get ears pierced? | finding
  any barbers open after 7 | finding
  Which clinics have step-free access? | finding
  Does anywhere specialise in afro hair? | finding
  cheapest nail bars, which are they | finding
  Do any of the vets treat rabbits? | finding
  Who gives travel vaccinations? | finding
  Is there a spa with a steam room? | finding
  which physios open before 8am | finding
  Please could you tell me which practices offer sedation? | finding
  anywhere do threading on a sunday | finding
  What salons use vegan products? | finding
  Which opticians sell children's frames? | finding
  does any1 do hot towel shaves | finding
  Are there any high-end hairdressers? | finding
  Who has a female doctor and free parking? | finding
  My back's been playing up and I got wondering, do any of these places do acupuncture? | finding
  whats open now for nails | finding
  Which vets are open through the night? | finding
  Where does blood tests? | finding
  any of the dentists do payment plans | finding
  Which places offer pregnancy massage? | finding
  Is anybody open on Good Friday? | finding
  who cuts kids hair cheaply | finding
  What clinics do video consultations? | finding
  Do any salons have a private room for women who wear hijab? | finding
  where sells gift vouchers for facials | finding
  Which barbers don't need an appointment? | finding
  Is there a podiatrist that makes home visits? | finding
  mid price spas with a pool? | finding
  Who's open at 6pm on Wednesday and does waxing? | finding
  Which of the surgeries have a pharmacy attached? | finding
  are there any places doing lash lifts | finding
  Where are hearing tests offered? | finding
  Does any dentist round here have Polish-speaking staff? | finding
  which hairdressers r open late thursdays | finding
  Do you know of anywhere that does teeth whitening at weekends? | finding
  Can I get a haircut tomorrow? | -
  I need a dentist. | -
  im looking for a salon that does curly cuts | -
  Find me a physio near the university | -
  What appointments are free at Birchfield Dental on Thursday? | -
  could ostler street fit me in at 5 | -
  I want a massage this weekend, somewhere not too expensive. | -
  Does Marisol have any openings on the 11th? | -
  list slots at polished plum | -
  Would it be possible to see a doctor this afternoon? | -
  My cat needs a vet, she's due her jabs | -
  any cancellations at tansy and comb today? | -
  When's the next available eye test at Clearwater? | -
  Can you put me in for a facial at Halcyon? | -
  I'm trying to find a barber for my son | -
  How fast does hair grow? | -
  how many teeth do adults have | -
  Are you a nurse or a computer? | -
  What's your name? | -
  morning! cold one isnt it | -
  Who discovered penicillin? | -
  Is coffee bad for you? | -
  What kinds of things can I ask you? | -
  need an optician open saturday | -
  May I arrange a check-up for my husband? | -
  Who's free at Meadowbank on Friday morning? | -
  get me in anywhere for a fringe trim | -
  Which vitamin comes from sunlight? | -
  We want a spa for a hen do, eight of us. | -
  do you work 24/7 | -
  Is the 10 o'clock at Elmrow still going tomorrow? | -
  how about booking me a mani pedi | -
  What does SPF stand for? | -
  I'd like a clinic with evening appointments, please. | -
  Can you understand voice notes? | -
  Do I have any appointments coming up? | bookings
  what am i down for | bookings
  Could you check what time my filling is on Tuesday? | review
  I have to rearrange my colour appointment | amend
asked: |
  and for long hair? | question
  Are they open on Wednesday afternoon? | question
  How much do they charge for x-rays? | question
  is it upstairs | question
  And Studio Marisol's hours? | question
  Do you need a patch test there? | question
  does the first one take insurance | question
  So there's no evening surgery? | question
  Can I bring a friend in with me? | question
  What's included in the deluxe pedicure? | question
  got an email for them? | question
  Does the clinic see under 16s? | question
  and at 8:30, are they open by then | question
  Thank you. Is the spa mixed or women only? | question
  how long have they been going | question
  Which bus stops near it? | question
  Don't they do beards as well? | question
  What about the third, how expensive is that? | question
  and removal, whats that cost | question
  Do they provide robes? | question
  Which of these do highlights? | finding
  any of them open sunday | finding
  Who else does root canals? | finding
  Is there somewhere less pricey that does the same? | finding
  and which have parking | finding
  Are any others open now? | finding
  Does another vet handle reptiles? | finding
  where else does sports massage | finding
  Of those, which ones have a lift? | finding
  anyone open earlier than that | finding
  Book me in there. | -
  can i get an appointment with them | -
  OK, what's free on Monday? | -
  Let's go for the first salon | -
  Could they see me today? | -
  that'll do, half head of foils please | -
  Have they got a slot after work on the 4th? | -
  I want one that's nearer to me. | -
  good to know thanks | -
  Can you register my dog for a visit there? | -
  Show me their available times. | -
  ouch thats a lot | -
  Are you allowed to give medical advice? | -
  Halcyon please, Saturday if poss | -
  What's the difference between a physio and an osteopath in general? | -
  Find me a different dentist | -
  ill go if i can have a woman do it | -
  Why not, sign me up | -
  and could you pop me in for 2pm? | -
  I was hoping they'd be open later | -
  Did you just make that up? | -
  there please | -
  I'm also looking for a chiropodist. | -
  Would Thursday at ten work with them? | -
  I hate going to the dentist lol | -
  Have I got anything booked with anyone at the moment? | bookings
listed: |
  Is Dr Anand a specialist? | question
  how long is the 2:15 appointment | question
  Does the second stylist charge more? | question
  Is the hot stone one full body? | question
  dont those include a wash | question
  What time does the clinic shut that day? | question
  10:40 please | pick
  I'll go with Dr Anand's. | pick
  the one with Keisha | pick
  Is it OK if I grab the third? | pick
  latest one you listed | pick
  Any further times? | more
  keep going | more
  I'd like to see some more options. | more
  anything on wednesday instead | refine
  Just the afternoons, please | refine
  How does next week look? | refine
  I need to check my work rota first | -
  why so few | -
  Forget it, can you book me a nail appointment instead? | -
  Are you showing me live data? | -
  Quarter past two suits me best. | pick
  are those the only ones | more
  Search again with any stylist. | refine
booked: |
  Should I arrive with my hair washed, or do they do that? | question
  wheres the entrance to the clinic | question
  How much notice do they need for cancellations? | question
  Can I bring my old glasses in for recycling? | question
  and do they take apple pay | question
  Is the spa's cafe open at 1? | question
  Who does eyebrows around there? | finding
  which clinics do flu jabs | finding
  Do any barbers open on Sundays? | finding
  Is there anywhere affordable for spray tans? | finding
  anywhere sell contact lenses thats open now | finding
  Can you book my daughter in too? | -
  perfect see you then | -
  I need a hygienist as well. | -
  What's available at Polished Plum the same afternoon? | -
  Is it true that hair grows back thicker? | -
  How do I leave feedback about you? | -
  Can I move my appointment to Friday? | amend
  add a beard trim to that booking | amend
  Something's come up at 3, could the physio be any later? | amend
  I gave the wrong mobile, please update it to 07700 900265. | amend
  Cancel the dentist, please. | withdraw
  tooth stopped hurting so i dont need that appt | withdraw
  Can you take me out of the diary for the massage? | withdraw
  Who's my haircut with? | review
  is my eye test definitely confirmed | review
  Read the vet appointment back to me. | review
  What appointments have I made? | bookings
  can i see all of them, my bookings i mean | bookings
  id rather have marisol for the appointment i made | amend
  Please remove my booking at Elmrow, I've been seen elsewhere. | withdraw
  did i book gel or acrylic | review
  Is there anything else in the diary for me? | bookings
field: |
  How much is a senior stylist? | question
  are you open on the 2nd | question
  Does the 60 minute massage include the scalp? | question
  Is the surgery closed for lunch at 1? | question
  Can I bring my own polish? | question
  do they numb you for a scale and polish | question
  Doesn't Keisha do colour? | question
  What's the clinic's address? | question
  and how much with toner | question
  Is the first consultation free? | question
  Quick question, is there wifi in the salon? | question
  How late do they stay open Thursdays? | question
  is there an age limit for the sauna | question
  Do they accept NHS patients? | question
  How long does a full set of acrylics take? | question
  Sorry, does Four Paws have a separate waiting area for cats? | question
  whats in the signature facial | question
  You don't charge more on Saturdays, do you? | question
  Is Dr Whitlock qualified to treat children? | question
  and sundays are they shut | question
  Do they have a hearing loop? | question
  What number do I call in an emergency at Birchfield? | question
  deposit needed for colour? | question
  Would they let my carer stay in the room? | question
  Which shampoos do they sell? | question
  Could I have Keisha? | -
  is 4 o clock doable | -
  Can I come on the 18th? | -
  just a trim? | -
  How about the deep tissue one? | -
  Why do you need my date of birth? | -
  What can I choose from? | -
  who are the options | -
  Do I really have to say what it's for? | -
  Actually can we do Tuesday, not Monday? | -
  Anyone, as long as they're gentle | -
  I'd rather see a woman. | -
  14 March 1987 | -
  what slots are left that morning | -
  Can you use my work email, t.brandt@example.com? | -
  Is this chat confidential? | -
  sore knee, been about 3 weeks | -
  Would first thing be possible? | -
  Do you mean my name or the dog's? | -
  could i switch that to a skin fade | -
  I must be out by half two for the school run. | -
  What day of the week is the 23rd? | -
  can we do this later | -
  Is it OK to put it in my wife's name, Noor Haddad? | -
  not the same stylist as before, give me Tom | -
  Sorry, what was the question? | -
  It's my first time there | -
  Anything free around lunchtime? | -
  Ideally unscented oil | -
  Can you explain what you're asking for? | -
  Same stylist as last time. | again
  my usual cut | again
  Whoever I saw before | again
  same details as my other appointment | again
  The number you already have from earlier. | again
  Keep the day as it was. | again
  what i had last time | again
  Same surname and phone as for my son's booking | again
  Can I just have the same again? | again
  as previously | again
  Stick with the original time. | again
  same reason as my last visit | again
  Use that email again, please | again
  leave that one alone, its fine as it was | again
  At the branch I went to before. | again
confirm: |
  Do I pay on the day? | question
  is there a fee for being late | question
  What should I bring to the clinic? | question
  Does that price cover the blow dry? | question
  Are they open from 8, if I get there early? | question
  Can I bring my baby along? | question
  and theres parking right? | question
  Isn't a patch test required 48 hours before? | question
  Which floor is Meadowbank on? | question
  do they send a reminder text | question
  How much would a second tooth cost? | question
  Before I confirm, do they use latex gloves? | question
  Has the spa got lockers? | question
  whats the salons number | question
  Does the express manicure come with a hand massage? | question
  They won't refuse cash, will they? | question
  Do you do a discount for over 65s? | question
  and how long does it usually take there | question
  Is Clearwater Opticians the one next to the library? | question
  Does the vet need to see vaccination records? | question
  is the waiting room air conditioned | question
  Could you tell me their refund rules first? | question
  Confirm. | -
  Could it be 11:30 rather than 11? | -
  can i have tom instead | -
  Didn't I ask for highlights? | -
  Yes, if it's definitely with Dr Anand. | -
  Can you mention that I'm a nervous patient? | -
  thats not how you spell siobhan | -
  Have you booked it yet or are you waiting on me? | -
  Would you mind making it the 90 minute one? | -
  no leave it, ill ring them myself | -
  Is there a later slot free? | -
  Why is my birthday on there? | -
  I'd like a quiet appointment, no small talk | -
  can we go ahead? | -
  Shouldn't the year be 1992? | -
  That all looks correct, thank you very much. | -
  Will you keep my health details private? | -
  what about adding a brow tint | -
  Hopefully it won't hurt! | -
  Is it possible to do this one for two people? | -
  wrong day, friday | -
  Make it the same dentist as before. | again
  change the treatment back to what i first said | again
  Use the mobile from my last appointment instead. | again
  Oh, can I have my usual barber? | again
  time should be same as last weeks | again
  On reflection, keep the day I had originally. | again
  same name as the earlier one not this | again
  I want the colour they did last time | again
  put it back how it was | again
  Email's the same as on my physio booking. | again
