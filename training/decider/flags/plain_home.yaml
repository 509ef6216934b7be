- name: bring_supplies
  description: The cleaner brings cleaning supplies
  question: Should the cleaner bring supplies?
  answers: |
    Please bring the supplies | yes
    You don't need to bring supplies | no
    I haven't got any supplies, so she'll need to bring them | yes
    We have plenty of supplies here | no
    It's a two-bed flat, and I'd like supplies brought | yes
    I'd rather the cleaner used my supplies | no
    The cleaner should come with own supplies | yes
    Don't bring any supplies | no
    It would help if they brought supplies | yes
    I'll pay the extra for supplies | yes
    Bringing of supplies is not needed | no
    that would be ideal | yes
    we've got it covered | no
    Which supplies do they use? | -
- name: assembly
  question: Would you like us to assemble it?
  answers: |
    I'd like it assembled | yes
    I'll assemble it myself | no
    Please add the assembly | yes
    We don't need assembly | no
    It's going in the back bedroom, and I want you to assemble it | yes
    Leave it unassembled | no
    I am not able to assemble, please you do it | yes
    I'm not paying for assembly | no
    Assembly would save me a weekend, so put it on | yes
    Just deliver it and skip the assembly | no
    The assembling service is not required | no
    I'd be grateful | yes
    I can manage | no
    How long does assembly take? | -
- name: removeOldAppliance
  description: Take the old appliance away
  question: Shall we remove the old appliance?
  answers: |
    Please remove the old one | yes
    I'm keeping the old appliance | no
    I'd like the old appliance taken away | yes
    You don't have to remove anything | no
    We're on the second floor, and the old one needs removing | yes
    Don't remove it, my neighbour wants it | no
    Kindly do the removal of old machine | yes
    There isn't an old appliance to remove | no
    I'll take the removal service | yes
    I don't want to be left with the old appliance | yes
    Removal won't be needed | no
    by all means | yes
    leave it where it is | no
    Is there a charge for removal? | -
- name: do_not_ring
  description: The visitor must not ring the doorbell
  answers: |
    Please don't ring the bell | yes
    Ring the bell when you get here | no
    The baby will be asleep, so don't ring | yes
    I don't mind you ringing | no
    Knock instead of ringing | yes
    You'll have to ring or I won't hear you | no
    It is requested not to ring the doorbell | yes
    Ringing the doorbell is fine | no
    I'd rather they didn't ring, it sets the dog off | yes
    It's flat 3, and do ring the bell | no
    You can ring, there is no any problem | no
    that's it exactly | yes
    it's the other way round | no
    It's the house with the green door | -
- name: homeowner
  question: Do you own the home?
  answers: |
    I own the home | yes
    I don't own it, I rent | no
    We're the homeowners | yes
    My landlord owns the place | no
    It's a semi, and we've owned it for ten years | yes
    I'm not the owner | no
    I am owner of this house | yes
    The home is owned by the council | no
    My wife and I own it together | yes
    I do own it, with a mortgage | yes
    The house is not of my ownership | no
    we do | yes
    I wish I did | no
    Why do you need to know who owns it? | -
- name: weekendVisit
  description: A visit at the weekend is acceptable
  question: Could the engineer come at the weekend?
  answers: |
    The weekend is fine | yes
    I can't do weekends | no
    I don't mind a weekend visit | yes
    We're away at the weekend | no
    I work all week, so the weekend would be best | yes
    Please don't send anyone at the weekend | no
    In the weekend I am available | yes
    A weekend visit doesn't suit us | no
    He's welcome to come at the weekend, after nine | yes
    Weekend is not convenient for me | no
    I'd like to keep my weekend free | no
    certainly | yes
    that's no good | no
    I'll have to see what we're doing at the weekend | -
- name: unscented
  description: Use products with no scent
  question: Do you want unscented products?
  answers: |
    I'd like unscented products | yes
    Scented is fine | no
    Please don't use anything scented | yes
    They don't have to be unscented | no
    I have asthma, so keep it unscented | yes
    I like a bit of scent, actually | no
    Use please the products without scent | yes
    I don't mind scented products | no
    Scents give me a headache | yes
    Three hours on Tuesday, and everything unscented | yes
    I prefer the scented ones, lemon if you have | no
    I do, thanks for asking | yes
    not especially | no
    What scent do you normally use? | -
- name: packing_service
  description: The movers pack the belongings
  question: Would you like the packing service?
  answers: |
    We'd like the packing service | yes
    We'll do our own packing | no
    Please pack everything for us | yes
    We won't be needing the packing service | no
    We move on the 20th, and we want you to do the packing | yes
    Everything's already packed | no
    I have no time for packing, so your men should pack | yes
    Leave the packing off the quote | no
    Include packing in the price | yes
    Packing service is too costly for us | no
    I'd rather nobody else packed my things | no
    that would be a relief | yes
    thanks all the same | no
    Does the packing service include boxes? | -
- name: callAhead
  question: Should the plumber call ahead?
  answers: |
    Please call ahead | yes
    He doesn't need to call ahead | no
    I'd like a call half an hour ahead | yes
    I'm in all day, so don't bother calling | no
    Have him call before he sets off | yes
    Calling ahead isn't necessary | no
    He must give call before coming | yes
    He can just turn up without calling | no
    I'll be at the office, so I need a call ahead of time | yes
    Don't let him come without calling first | yes
    To call before is not needed | no
    if he could | yes
    he needn't | no
    What number would he call from? | -
- name: no_pesticides
  description: Treat the garden without pesticides
  question: Should we avoid pesticides?
  answers: |
    I don't want pesticides used | yes
    Pesticides are okay with me | no
    We keep bees, so please avoid pesticides | yes
    Use pesticides if you need to | no
    Do it without pesticides | yes
    You needn't avoid pesticides | no
    Pesticide is strictly not allowed in my garden | yes
    I have no objection to pesticides | no
    Keep it pesticide-free, and trim the hedge too | yes
    I want you put strong pesticide | no
    I don't mind pesticides, we have no pets | no
    definitely do | yes
    don't worry about that | no
    Which pesticides would they be? | -
- name: furnished
  description: Search for furnished flats
  answers: |
    I'm looking for somewhere furnished | yes
    I'd like it unfurnished | no
    It has to be furnished | yes
    It doesn't need to be furnished | no
    Two bedrooms, and fully furnished, please | yes
    We have our own furniture | no
    I search a flat with the furnitures | yes
    Furnished isn't a requirement | no
    I can't take a place that isn't furnished | yes
    We'd prefer furnished, near the station | yes
    Don't show me furnished flats | no
    ideally so | yes
    preferably not | no
    Our budget is 1,200 a month | -
- name: smart_meter
  question: Would you like a smart meter installed?
  answers: |
    I'd like a smart meter | yes
    I don't want a smart meter | no
    Go ahead and install the smart meter | yes
    I'll keep the old meter rather than get a smart one | no
    I'm happy to have a smart meter put in | yes
    My landlord won't allow a smart meter | no
    I am agreeable to installation of smart meter | yes
    Please don't install one | no
    We're switching in May, and we want the smart meter as well | yes
    A smart meter doesn't interest me | no
    I decline the smart meter at this time | no
    sure, why not | yes
    not for now | no
    Where would the smart meter go? | -
- name: skipOven
  description: Leave the oven out of the clean
  question: Should we skip the oven?
  answers: |
    Skip the oven | yes
    I'd like the oven cleaned | no
    You don't need to do the oven | yes
    Don't skip the oven, it's the worst part | no
    The oven's brand new, so you can skip it | yes
    Please include the oven | no
    Oven is not to be cleaned | yes
    We're moving out, and the oven has to be done | no
    Do the fridge, but leave the oven | yes
    I'm happy for the oven to be skipped | yes
    The oven also must be washed | no
    you may as well | yes
    please don't | no
    How much extra is the oven? | -
- name: leave_with_neighbour
  description: The parcel may be left with a neighbour
  question: Can we leave it with a neighbour?
  answers: |
    You can leave it with a neighbour | yes
    Don't leave it with the neighbours | no
    I don't mind if a neighbour takes it | yes
    I'd rather it didn't go to a neighbour | no
    I'm out until six, so leave it with the neighbour at number 8 | yes
    I don't trust my neighbours with it | no
    It is okay to give to my neighbour | yes
    We don't have any neighbours to leave it with | no
    Any of the neighbours will be happy to have it | yes
    Leaving with neighbour is not permitted | no
    Bring it back tomorrow instead of leaving it with a neighbour | no
    feel free | yes
    absolutely not | no
    Which neighbour would you try? | -
