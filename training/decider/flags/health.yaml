- name: interpreter_needed
  description: Book an interpreter for the appointment
  question: Do you need an interpreter?
  answers: |
    yes please | yes
    is good, yes | yes
    no thank you | no
    not needed | no
    yes, Polish | yes
    yes, BSL for my husband | yes
    no, English is my first language | no
    no I understand ok | no
    my english not so good for doctor words | yes
    mum doesn't speak any English | yes
    somebody who speak Tigrinya please | yes
    I'm fluent | no
    I can follow everything by myself | no
    we'll manage fine on our own | no
    would it be by phone or in the room | -
    morning is better | -
- name: newPatient
  question: Are you new to the practice?
  answers: |
    I am | yes
    yep | yes
    nope | no
    hardly | no
    yes, just moved here | yes
    yeah my old dentist retired | yes
    no, I see Dr Rao | no
    no, was in last month | no
    never been before | yes
    you won't have me on file | yes
    this is my first visit | yes
    been with you twenty years | no
    I'm already registered | no
    you did my fillings in spring | no
    I may have come as a child, can't remember | -
    why do you ask | -
- name: no_generic_substitution
  description: Dispense the named brand only
  question: Should we stick to the named brand only?
  answers: |
    yes you should | yes
    please do | yes
    no need | no
    nah | no
    yes, my neurologist insists | yes
    yes, the other one gave me a rash | yes
    no, whatever's cheapest | no
    no, they're all the same to me | no
    no generics | yes
    don't swap it for anything | yes
    exactly what's on the script | yes
    generic is fine | no
    I'll happily take the store version | no
    I don't care who makes it | no
    is there a difference in price | -
    I'll collect on thursday | -
- name: chaperone
  description: Have a chaperone present at the examination
  answers: |
    I'd like that | yes
    yes thanks | yes
    I'm fine without | no
    no ta | no
    yes, a woman if possible | yes
    yes, I get nervous | yes
    no, I know the doctor well | no
    no, fewer people the better | no
    I'd rather not be alone with the doctor | yes
    wouldn't feel comfortable without one | yes
    please have a nurse sit in | yes
    just me and the GP is fine | no
    I'm quite comfortable on my own | no
    don't want an audience | no
    what does a chaperone do | -
    can I decide on the day | -
- name: researchOptOut
  description: Keep the patient's records out of research
  question: Do you want to opt out of your records being used for research?
  answers: |
    I do | yes
    absolutely | yes
    no I don't | no
    nope | no
    yes, I value my privacy | yes
    yes and the same for my children | yes
    no, research saved my life | no
    no, leave me in | no
    I don't want my data used | yes
    I do not consent to any studies | yes
    keep my notes for my care only | yes
    use whatever helps | no
    glad to contribute | no
    I've no objection to researchers seeing them | no
    who would get access? | -
    I'd want to read up first | -
- name: sedation
  description: Give sedation during the procedure
  question: Would you like sedation?
  answers: |
    god yes | yes
    I wouldn't say no | yes
    I'd rather not | no
    not this time | no
    yes, I'm terrified | yes
    yes, my partner can take me home | yes
    no, I have to drive after | no
    no, it makes me sick | no
    I don't want to know a thing about it | yes
    can't face it without | yes
    knock me out | yes
    the numbing spray will be enough | no
    I'd like to stay fully alert | no
    I'll tough it out | no
    how long does it take to wear off | -
    whatever the doctor thinks, ask her | -
- name: latex_free
  answers: |
    yes | yes
    essential | yes
    no | no
    not required | no
    yes, I'm allergic | yes
    yes, it's on my medical bracelet | yes
    no, my allergy is penicillin | no
    nope, any gloves will do | no
    no latex anywhere near me | yes
    I can't tolerate rubber gloves | yes
    nitrile only please | yes
    latex is fine | no
    use your usual ones | no
    never had any trouble with latex | no
    I've never been tested, how would I know | -
    it's the left side that hurts | -
- name: videoConsult
  description: Hold the appointment by video
  question: Is a video appointment OK?
  answers: |
    no problem | yes
    that's fine | yes
    not really | no
    afraid not | no
    yes, saves me the bus | yes
    sure, send the link | yes
    no, I haven't got a camera | no
    no, someone needs to feel this lump | no
    don't see why I'd need to come in | yes
    I can't leave the house so that's ideal | yes
    zoom works | yes
    I'd like to be seen in person | no
    happy to come to the surgery instead | no
    computers are beyond me dear | no
    which app do you use | -
    after 3 please | -
- name: sms_reminder
  description: Text a reminder the day before
  answers: |
    yeah go on | yes
    ok | yes
    don't bother | no
    no thx | no
    yes, my memory's a sieve | yes
    yes to this number | yes
    no, I only have a landline | no
    no I get too many texts | no
    I won't remember otherwise | yes
    don't let me forget | yes
    a nudge would help | yes
    it's safely in my diary | no
    I'll remember | no
    never missed one yet, save your texts | no
    what number have you got for me | -
    actually is friday free | -
- name: noVoicemail
  description: Staff must not leave voice messages
  question: Should we avoid leaving voicemails?
  answers: |
    yes please | yes
    that would be best | yes
    no, that's ok | no
    no need | no
    yes, it's a shared phone | yes
    yes, just try me again later | yes
    no, I check them daily | no
    no, messages are handy | no
    don't leave anything on the machine | yes
    I don't want my family hearing it | yes
    hang up if I miss the call | yes
    go ahead and leave a message | no
    voicemail is fine | no
    nobody else hears my messages so feel free | no
    what would you say in it | -
    I've changed my address too | -
- name: fasted
  question: Have you fasted since midnight?
  answers: |
    I have | yes
    yes ma'am | yes
    oops no | no
    I haven't | no
    yes, only water | yes
    yep and I'm ravenous | yes
    no, nobody told me to | no
    no, had cereal at 7 | no
    haven't eaten a thing | yes
    nothing since dinner yesterday | yes
    empty stomach | yes
    I had a lovely fry-up an hour ago | no
    just finished a latte and a muffin | no
    couldn't resist some toast this morning | no
    does chewing gum count | -
    can't recall if my snack was before or after twelve | -
- name: childproofCap
  description: Use a child-resistant cap on the bottle
  answers: |
    sure | yes
    always | yes
    please no | no
    no thanks | no
    yes, the grandkids visit | yes
    yes we have a two year old | yes
    no, I have arthritis | no
    no, I live alone | no
    I don't want my toddler getting into it | yes
    can't be too careful with little ones around | yes
    safety lid please | yes
    easy-open would be wonderful | no
    a plain screw top please | no
    I can never get those things off | no
    can I get 90 days worth | -
    which kind did I have last time | -
- name: uninsured
  description: The patient has no health insurance
  question: Are you currently uninsured?
  answers: |
    unfortunately yes | yes
    that's correct | yes
    no sir | no
    I am not | no
    yes, since I lost my job | yes
    yeah so I'll pay cash | yes
    no, I'm on Medicare | no
    no, got a plan through work | no
    I don't have any coverage | yes
    no insurance | yes
    my policy ran out in March and that was that | yes
    I have Blue Cross | no
    I'm covered under my wife | no
    fully insured | no
    not sure if my new plan has kicked in | -
    how much is the visit | -
- name: home_visit
  question: Does the nurse need to come to your home?
  answers: |
    she does | yes
    if at all possible | yes
    oh no | no
    that won't be necessary | no
    yes, I'm housebound | yes
    yes, use the side door | yes
    no, my son will drive me in | no
    no I'm only five minutes from you | no
    I can't get down the stairs | yes
    there's no way of getting dad to the clinic | yes
    he is in bed all the time, please come | yes
    I can pop in | no
    the walk over will do me good | no
    don't drag her out here, I'll come to you | no
    would it be the same nurse | -
    see how I feel tomorrow | -
