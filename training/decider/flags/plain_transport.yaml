- name: allow_stopover
  description: Include flights with a stopover
  question: Is a stopover acceptable?
  answers: |
    I don't mind a stopover | yes
    We're flying on the 9th, and one stopover would be fine | yes
    I'd rather not have a stopover | no
    I'm happy to stop over if it's cheaper | yes
    Please leave out the flights with stopovers | no
    A stopover is acceptable for me | yes
    We can't do a stopover with the baby | no
    Stopovers don't bother me | yes
    I am not wishing to make stopover | no
    You can include stopovers, we have all day | yes
    I want to avoid stopping over anywhere | no
    fine by me | yes
    I'd prefer not to | no
    How long would the stopover be? | -
- name: windowSeat
  question: Would you like a window seat?
  answers: |
    A window seat isn't important | no
    I'd like a window seat, please | yes
    Put me by the window | yes
    It doesn't have to be a window seat | no
    I'm travelling alone, and I don't need the window | no
    Kindly allot me one window seat | yes
    A window would be lovely, and near the front if you can | yes
    Don't bother with a window seat | no
    I can do without the window | no
    I'll take the window seat | yes
    I don't like sitting at the window | no
    if you would | yes
    not particularly | no
    Which side will the sun be on? | -
- name: refundable
  description: The fare can be refunded on cancellation
  question: Should the fare be refundable?
  answers: |
    Make it refundable | yes
    It doesn't have to be refundable | no
    I need to be able to get a refund | yes
    Non-refundable is fine | no
    It's for work, so it has to be refundable | yes
    We won't be needing a refund, the dates are fixed | no
    I would like the ticket with possibility of refund | yes
    I'm not paying extra for a refundable fare | no
    I wouldn't book one that isn't refundable | yes
    Let's go with the refundable one, leaving Monday | yes
    I don't care about it being refundable | no
    ideally | yes
    that won't be necessary | no
    I'm not sure whether I need it refundable | -
- name: checked_bag
  description: Add a checked bag to the booking
  answers: |
    I'll be checking a bag | yes
    I'm not checking any bags | no
    There are two of us, and we won't need a checked bag | no
    Add one checked bag for me | yes
    Take the checked bag off | no
    I have one big bag for the checking | yes
    Skip the checked bag, it's only one night | no
    We do need a checked bag | yes
    Checked baggage is not required by me | no
    I can't manage without a checked bag | yes
    I haven't got a bag to check | no
    please do | yes
    don't bother | no
    What's the weight limit on a checked bag? | -
- name: avoid_tolls
  description: Plan the route without toll roads
  question: Shall I avoid toll roads?
  answers: |
    I'd like to avoid the tolls | yes
    I don't mind paying tolls | no
    Keep me off the toll roads | yes
    You don't have to avoid tolls | no
    I don't want any tolls, and I'm leaving at six | yes
    Toll roads are fine | no
    Please make the route without toll | yes
    Take the toll road, we're late already | no
    We're going to Lyon, and we'd rather not pay tolls | yes
    Avoiding tolls isn't a priority | no
    Skip the tolls | yes
    if at all possible | yes
    there's no need | no
    How much do the tolls come to? | -
- name: sharedRide
  description: Share the car with other passengers
  question: Are you willing to share the ride?
  answers: |
    I'm happy to share | yes
    I don't want to share the ride | no
    Sharing is not a problem for me | yes
    It's just me, but I'd rather not share | no
    Book the shared ride, from the north entrance | yes
    I am not comfortable for sharing with other persons | no
    We don't mind sharing | yes
    Please don't make it a shared one | no
    I have nothing against sharing a car | yes
    We have too much luggage to share | no
    A shared ride won't work for me today | no
    I don't see why not | yes
    I'd sooner not | no
    Who would I be sharing with? | -
- name: child_seat
  question: Do you need a child seat?
  answers: |
    We'll need a child seat | yes
    We won't be needing a child seat | no
    Please fit a child seat, she's three | yes
    We're bringing our own child seat, so leave yours out | no
    One seat for the child is necessary | yes
    Pickup is at ten, and I'd like the child seat too | yes
    He's too old for a child seat now | no
    Don't forget the child seat | yes
    Forget the child seat | no
    A child seat would be a big help | yes
    I have no use for a child seat | no
    we do | yes
    we're all set, thanks | no
    Let me ask my wife about the child seat | -
- name: return_trip
  description: Book the return journey as well
  question: Do you want a return?
  answers: |
    I'd like a return, please | yes
    I don't need a return | no
    I'm returning on Sunday, so book that too | yes
    I won't be returning by train | no
    Leave the return for now | no
    Make it a return to Leeds | yes
    The return ticket I do not want | no
    We want the return trip as well | yes
    Two adults, without the return | no
    I require also the returning journey | yes
    There's no point in a return, I'm getting a lift home | no
    might as well | yes
    not this time | no
    Two adults from Bristol | -
- name: noOvernight
  description: Leave out journeys that run overnight
  question: Should I leave out overnight journeys?
  answers: |
    I don't want to travel overnight | yes
    Overnight is fine with me | no
    Leave out the overnight ones | yes
    I'm happy to go overnight and save on a hotel | no
    We have the kids with us, so nothing overnight | yes
    Keep the overnight journeys in | no
    Travelling in the overnight is not possible for me | yes
    I don't mind an overnight coach | no
    I'd rather avoid overnight trips | yes
    You needn't leave out the overnight trains | no
    Overnight journeys are out of the question | yes
    that would be best | yes
    please don't | no
    When does the overnight one get in? | -
- name: travel_insurance
  question: Would you like to add travel insurance?
  answers: |
    I'd like the insurance, please | yes
    I'll go without insurance | no
    We'd like to be insured for the whole trip | yes
    I already have travel insurance, so don't add it | no
    Insurance isn't something I need | no
    Add the insurance and charge the same card | yes
    I wish to decline the insurance | no
    I don't want to travel uninsured | yes
    We're away for a week, and we'll pass on the insurance | no
    Please do the needful for adding insurance | yes
    I'm not interested in the insurance | no
    go on then | yes
    I'll pass | no
    Does the insurance cover skiing? | -
- name: bringing_bike
  description: The passenger takes a bicycle on board
  question: Are you bringing a bike?
  answers: |
    I'm bringing my bike | yes
    I'm leaving the bike at home | no
    I'll have a bike with me on the 8:15 | yes
    I won't be bringing a bike | no
    I am coming together with my bicycle | yes
    We don't have bikes, just two rucksacks | no
    The bike is coming too | yes
    There are three of us, and one is bringing a bike | yes
    I travel without bike | no
    I do need to bring the bike along | yes
    I've decided against bringing my bike | no
    I am indeed | yes
    not today | no
    I might bring the bike, it depends on the weather | -
- name: automatic
  description: The hire car has an automatic gearbox
  answers: |
    It has to be an automatic | yes
    It needn't be automatic | no
    I can only drive automatics | yes
    I don't want an automatic, I like a manual | no
    We're collecting at the airport, and we'd like an automatic | yes
    Automatic isn't essential | no
    Please give me the car with automatic gear | yes
    I'm not fussed about getting an automatic | no
    I'd much prefer an automatic | yes
    I am not needing the automatic | no
    Anything but an automatic | no
    definitely | yes
    not necessarily | no
    Is an automatic more expensive? | -
- name: exclude_buses
  description: Do not use buses in the itinerary
  answers: |
    Exclude the buses, please | yes
    Buses are fine | no
    I'd rather not take a bus | yes
    You can include buses | no
    I need to be there by nine, and I don't want any buses | yes
    Don't exclude the buses | no
    I want that buses are excluded | yes
    I don't mind a bus for part of the way | no
    Plan it without buses | yes
    I have no objection to going by bus | no
    Leave the buses out, they make me sick | yes
    by all means | yes
    you needn't | no
    Which bus would it be? | -
- name: skip_seat_selection
  description: Continue without selecting seats
  question: Do you want to skip seat selection?
  answers: |
    Let's skip the seat selection | yes
    I'd like to select my seat | no
    I don't need to select a seat | yes
    Don't skip it, we want to sit together | no
    There are four of us, and we do want to select seats | no
    Seat selection isn't important to me | yes
    I wish to make the selection of seat myself | no
    I'm happy to skip that and go straight to payment | yes
    I'd rather not skip seat selection | no
    You may proceed without seat selection | yes
    Take me to the seat selection | no
    sure thing | yes
    better not | no
    Can I still select a seat later? | -
