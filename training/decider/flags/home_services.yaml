- name: bring_supplies
  description: The cleaner brings products and equipment
  question: Should the cleaner bring supplies?
  answers: |
    yes please | yes
    that'd be handy | yes
    no need | no
    nope | no
    yes, including a mop | yes
    yeah we've just moved in | yes
    no, I like my own brands used | no
    no, it's all here | no
    I haven't got so much as a sponge | yes
    there's nothing in the flat | yes
    she should come fully equipped | yes
    cupboard's well stocked | no
    she's welcome to use mine | no
    we have everything | no
    how much does that add | -
    three bedrooms | -
- name: bleachFree
  description: Clean without bleach
  answers: |
    yes | yes
    please | yes
    no, that's ok | no
    not necessary | no
    yes, we have a septic tank | yes
    yes the fumes get to me | yes
    no, the grout needs it | no
    no use whatever works | no
    no bleach | yes
    don't use chlorine around the cats | yes
    vinegar and soap only | yes
    bleach everything | no
    I like the strong stuff | no
    it doesn't feel clean without bleach | no
    what would you use instead | -
    focus on the bathroom | -
- name: emergency
  question: Is this an emergency?
  answers: |
    YES | yes
    very much so | yes
    not really | no
    no no | no
    yes, water's coming through the ceiling | yes
    yes send someone now | yes
    no, just a drip | no
    no, next week would do | no
    it can't wait till morning | yes
    I can't shut it off and the floor is flooding | yes
    sparks are coming out of the fuse box | yes
    whenever you're next in the area | no
    it's been like that for months, we're fine | no
    nothing urgent | no
    what's the call-out fee if it is | -
    it's a Worcester boiler | -
- name: unoccupied
  description: Nobody lives at the property
  question: Is the property unoccupied?
  answers: |
    it is | yes
    correct | yes
    it's not | no
    nope | no
    yes, between tenants | yes
    yes since mum went into care | yes
    no, we live here | no
    no there's a lodger | no
    no one lives there | yes
    hasn't been lived in for a year | yes
    standing empty | yes
    it's our family home | no
    three students are in it | no
    the tenants haven't moved out | no
    does a holiday home count | -
    it's a semi | -
- name: recurring
  description: Repeat the visit on a regular schedule
  question: Would you like this to be a regular visit?
  answers: |
    I would | yes
    sure why not | yes
    not for now | no
    no thanks | no
    yes, fortnightly | yes
    yes same day each week | yes
    no, it's an end of tenancy | no
    no I want to see how it goes first | no
    I don't want to have to rebook every time | yes
    the grass isn't going to stop growing, so keep coming | yes
    every month please | yes
    once is plenty | no
    I'll call when I need you | no
    just a one-off | no
    is there a discount | -
    I'll talk it over with my partner | -
- name: removeWaste
  description: Take the garden cuttings away
  answers: |
    yes ta | yes
    if you would | yes
    no, don't worry | no
    no thanks | no
    yes, the green bin's full | yes
    yes branches and all | yes
    no, I compost | no
    no we have a skip | no
    don't leave me with a pile | yes
    I've no way to get rid of it | yes
    cart it all off | yes
    I'd love to keep it for mulch | no
    stack it by the shed | no
    we'll have a bonfire with it | no
    do you charge by the bag | -
    the hedge is about 8 foot | -
- name: labour_only
  description: Quote without materials
  question: Should the quote leave out materials?
  answers: |
    yes it should | yes
    yep | yes
    no | no
    please don't | no
    yes, I've bought the tiles | yes
    yes I get trade prices myself | yes
    no, I want an all-in figure | no
    no you get the paint | no
    don't include any materials | yes
    I don't need you to supply anything | yes
    just your time | yes
    supply and fit please | no
    put everything in | no
    I wouldn't know what to buy so include it | no
    what's your markup | -
    it's about twelve square metres | -
- name: callAhead
  question: Should the engineer phone before arriving?
  answers: |
    please | yes
    good idea | yes
    no need | no
    nah | no
    yes, half an hour before | yes
    yes I have to come back from work | yes
    no, I'm in all day | no
    no I'm deaf so calls are useless | no
    don't just turn up | yes
    he won't get through the gate unless he rings me | yes
    a heads-up would be nice | yes
    he can just knock | no
    come straight round whenever | no
    save him the call | no
    what number would it come from | -
    parking's round the back | -
- name: no_starch
  description: Press the shirts without starch
  answers: |
    right | yes
    yes thanks | yes
    no, change that | no
    no, that's not what I want | no
    yes, it makes my neck itch | yes
    yes keep them soft | yes
    no, I want starch | no
    no, a light spray please | no
    no starch | yes
    I don't like them stiff | yes
    steam alone is fine | yes
    heavy starch please | no
    I like a collar that stands up by itself | no
    don't skimp on the starch | no
    what do you normally do | -
    on hangers | -
- name: packingService
  description: The movers pack the boxes
  question: Would you like us to do the packing?
  answers: |
    oh god yes | yes
    I wouldn't say no | yes
    no, we're fine | no
    not necessary | no
    yes, the whole house | yes
    yes I'm eight months pregnant | yes
    no, nearly finished it | no
    no trying to keep costs down | no
    I can't face doing it | yes
    we haven't a spare minute to do it ourselves | yes
    I'll leave it to the professionals | yes
    it'll all be boxed and ready for you | no
    I'd like to sort through things myself | no
    friends are coming to help with that | no
    how long would it take you | -
    there's a piano too | -
- name: pets_at_home
  description: There are animals at the property
  answers: |
    yes | yes
    there are | yes
    none | no
    nope | no
    yes, two cats | yes
    yeah but he's friendly | yes
    no, landlord won't allow it | no
    no, not since our dog died | no
    don't let the cat out | yes
    nothing but a rabbit | yes
    mind the parrot, he swears | yes
    just us and the houseplants | no
    I'd love one but I'm allergic | no
    it's an animal free house | no
    is your cleaner allergic? | -
    the key's under the pot | -
- name: skipNextVisit
  description: Cancel only the next scheduled visit
  question: Do you want to skip the next visit?
  answers: |
    yes please | yes
    yeah | yes
    no I don't | no
    oh no | no
    yes, we're on holiday | yes
    yes the scaffolding's still up | yes
    no, the windows are filthy | no
    no I only wanted to check the time | no
    don't come this week | yes
    we won't need you till the one after | yes
    give it a miss this once | yes
    come as usual | no
    looking forward to seeing you thursday | no
    don't cancel it | no
    would I still be charged | -
    when is the next one | -
- name: keyHolding
  question: Would you like us to keep a key?
  answers: |
    sure | yes
    makes sense | yes
    I'd rather not | no
    no thank you | no
    yes, I'll get one cut | yes
    yes I'm out most days | yes
    no, I work from home | no
    no, my insurer wouldn't like it | no
    I can't always be there to let you in, so take one | yes
    no reason not to, I trust you | yes
    hang on to the spare | yes
    I'll open the door myself each time | no
    we have a keypad, you can use the code | no
    I like my keys to stay with me | no
    where do you store them | -
    hmm I'm a bit unsure | -
- name: no_drilling
  description: Install without making holes in the walls
  question: Do we have to fit it without drilling?
  answers: |
    you do | yes
    afraid so | yes
    no you don't | no
    nope | no
    yes, it's rented | yes
    yes there's asbestos behind there | yes
    no, we own the place | no
    no, screws are sturdier | no
    no holes please | yes
    landlord won't let us drill | yes
    adhesive only | yes
    drill wherever you like | no
    go ahead and bolt it to the wall | no
    a few holes don't matter | no
    would it hold as well | -
    I'd need to read my lease | -
