- name: photo_consent
  description: The school may use photos of the child
  question: May we use photos of your child in the newsletter?
  answers: |
    of course | yes
    no problem | yes
    please don't | no
    I'd rather not | no
    yes, she'd be thrilled | yes
    yes, her gran reads it | yes
    no, he's a foster child | no
    no we keep them offline | no
    I have no objection | yes
    doesn't bother us in the least | yes
    he loves seeing himself in it | yes
    kindly leave her out of them | no
    we like to keep pictures within the family | no
    I withhold permission | no
    does it go on the website | -
    need to talk to his dad | -
- name: nutFree
  description: The child's meals must contain no nuts
  question: Do her meals need to be nut-free?
  answers: |
    they do | yes
    YES | yes
    they don't | no
    nope | no
    yes, she carries an epipen | yes
    yes, cashews especially | yes
    no, it's her brother who's allergic | no
    no she grew out of it | no
    she can't have even a trace | yes
    no nuts ever | yes
    she's severely allergic | yes
    she eats peanut butter every day | no
    nuts are fine | no
    she has no allergies | no
    we're waiting on the test results | -
    she doesn't like peas | -
- name: walks_home_alone
  description: The child may leave without an adult
  answers: |
    yes he may | yes
    that's fine | yes
    absolutely not | no
    not yet | no
    yes, we're two streets away | yes
    yes she has a key | yes
    no, he's only six | no
    no, that road is too busy | no
    nobody needs to fetch him | yes
    don't keep her waiting for me, she knows the way | yes
    he makes his own way back | yes
    I'll always be at the gate | no
    please keep her until grandad arrives | no
    the childminder collects | no
    what time does it finish | -
    maybe in summer, we haven't decided | -
- name: schoolBus
  question: Will your son take the school bus?
  answers: |
    he will | yes
    yup | yes
    he won't | no
    no thanks | no
    yes, from the Elm Street stop | yes
    yes both ways | yes
    no, we live opposite | no
    no he gets travel sick | no
    I can't drive him so he'll have to | yes
    there's no other way to get him there | yes
    save him a seat | yes
    he loves cycling in | no
    I drop him on my way to work | no
    we carpool with neighbors | no
    when does it come by | -
    he's in fourth grade | -
- name: withdraw_from_worship
  description: The pupil does not attend collective worship
  question: Do you wish to withdraw your child from collective worship?
  answers: |
    we do | yes
    yes please | yes
    we don't | no
    no thank you | no
    yes, we're humanists | yes
    yes, we practise our own faith at home | yes
    no, she enjoys the singing | no
    no it's why we chose the school | no
    I don't want him attending | yes
    no prayers for her please | yes
    he can read in the library during it | yes
    happy for her to join in | no
    he should go along with everyone else | no
    I don't want her left out | no
    what does it involve | -
    we disagree about it at home | -
- name: locker
  description: Rent a locker with the membership
  answers: |
    sure | yes
    go on then | yes
    no ta | no
    I'll do without | no
    yes, a tall one | yes
    yeah I come straight from work | yes
    no, I arrive changed | no
    no not for a tenner a month | no
    don't want to lug my kit in every day | yes
    I've nowhere to put my laptop otherwise | yes
    somewhere to leave my shoes would be good | yes
    my bag can stay in the car | no
    I travel light | no
    I change at home | no
    do I bring a padlock | -
    when's the pool open | -
- name: beginner
  question: Are you a complete beginner?
  answers: |
    totally | yes
    afraid so | yes
    not quite | no
    no | no
    yes, be gentle | yes
    yes first lesson ever | yes
    no, I did two years at college | no
    no just rusty | no
    never held a racket | yes
    I don't know the first thing about it | yes
    starting from zero | yes
    I played for my county | no
    I'd say intermediate | no
    it's not my first rodeo | no
    what would you count as one | -
    tuesdays suit me | -
- name: nonContact
  description: Train without sparring or tackling
  question: Would you like the non-contact class?
  answers: |
    yes please | yes
    I think that's wise | yes
    nah | no
    not for me | no
    yes, I had a concussion last year | yes
    yes it's just for fitness | yes
    no, I want to compete | no
    no, that sounds dull | no
    I don't want to get hit | yes
    no sparring for me | yes
    bags and pads only | yes
    I'm keen to spar | no
    put me in the ring | no
    I don't mind a few bruises | no
    can I switch between them | -
    do you lend gloves | -
- name: volunteer
  description: The parent offers to help at club events
  answers: |
    happy to | yes
    why not | yes
    sorry, no | no
    not this term | no
    yes, weekends only | yes
    sure, I can do the barbecue | yes
    no, I work shifts | no
    no I did my bit last year | no
    I don't mind lending a hand | yes
    can't let the same three people do it all | yes
    put me on the rota | yes
    I'd love to but I'm stretched too thin | no
    I'll cheer from the sidelines | no
    my plate is full | no
    how many hours is it | -
    ask me again in september | -
- name: ex_directory
  description: Leave the member's contact details out of the club directory
  question: Shall we leave your number out of the members' directory?
  answers: |
    please do | yes
    yes thanks | yes
    no, that's alright | no
    no need | no
    yes, I get enough calls | yes
    yes and my email too | yes
    no, I need people to find me for games | no
    no, print it | no
    I don't want it handed round | yes
    don't list it | yes
    office use only | yes
    members are welcome to ring me | no
    put it in | no
    I've no problem with it being there | no
    who gets a copy | -
    my number has changed by the way | -
- name: instrumentLoan
  question: Does she need to borrow an instrument?
  answers: |
    she does | yes
    if poss | yes
    she doesn't | no
    no we're sorted | no
    yes, a half size | yes
    yes till we know she'll stick at it | yes
    no, she has her own | no
    no we rent from the shop | no
    we don't own a cello | yes
    can't afford to buy one just now | yes
    a school one would be a great help | yes
    she got a lovely flute for christmas | no
    she'll use my old one | no
    we're buying one this weekend | no
    what if it gets damaged | -
    her cousin may have a spare, I'll find out | -
- name: ungraded
  description: Audit the course without marks or credit
  answers: |
    yes | yes
    that suits me | yes
    no | no
    certainly not | no
    yes, it's just for interest | yes
    yeah my schedule's heavy enough | yes
    no, it counts toward my major | no
    no my employer wants a result | no
    I don't need the credit | yes
    no exams for me thanks | yes
    I only want to sit in and listen | yes
    I'd like a proper mark | no
    for credit please | no
    can't graduate without the grade | no
    would it show on my transcript | -
    the evening section | -
- name: can_swim
  description: The child can swim 25 metres unaided
  question: Can he swim 25 metres on his own?
  answers: |
    easily | yes
    he can | yes
    not yet | no
    no he can't | no
    yes, he has his 100m badge | yes
    yes front and back | yes
    no, about five at most | no
    no he's scared of water | no
    he's never had trouble doing a length | yes
    hasn't needed a float for years, does laps | yes
    like a fish | yes
    he's great as long as he has armbands | no
    he's just starting lessons | no
    he's happy paddling and that's about it | no
    how long is that in lengths | -
    I've honestly never measured | -
- name: pauseMembership
  description: Suspend the membership and its payments
  question: Do you want to pause your membership?
  answers: |
    I do | yes
    yeah let's | yes
    no thanks | no
    not now | no
    yes, for two months | yes
    yes I've broken my ankle | yes
    no, I'm back next week | no
    no, I want to cancel outright | no
    I won't be able to come for a while so freeze it | yes
    no point paying while I'm abroad | yes
    put it on ice | yes
    keep it running | no
    I'll carry on as normal | no
    don't stop it | no
    would I lose my old rate | -
    let me see what the physio says | -
