- name: breakfast
  description: Include breakfast in the stay
  question: Would you like breakfast included?
  answers: |
    We won't be needing breakfast | no
    We'd like breakfast both mornings | yes
    Include breakfast, please | yes
    There are two of us, and we'll skip breakfast | no
    I want the room with the breakfast inside the price | yes
    I never eat breakfast | no
    Breakfast would be great | yes
    Leave breakfast off, we have an early train | no
    I wouldn't say no to breakfast | yes
    Breakfast doesn't need to be included | no
    We'll have the breakfast, and a twin room if there is one | yes
    that would be lovely | yes
    we'll manage without | no
    What time is breakfast served? | -
- name: late_checkout
  question: Do you want a late checkout?
  answers: |
    I'd like to check out late | yes
    We don't need a late checkout | no
    Our flight is at eight in the evening, so a late checkout would help | yes
    I won't be checking out late | no
    I request you to grant the late checkout | yes
    A late checkout isn't worth it for us | no
    Put us down for late checkout | yes
    Drop the late checkout, we leave at seven | no
    Late checkout is of no use to me | no
    We could do with a late checkout on Sunday | yes
    The normal checkout is late enough | no
    if it's no trouble | yes
    that's not needed | no
    How late is the late checkout? | -
- name: non_smoking
  description: The room must be non-smoking
  question: Should it be a non-smoking room?
  answers: |
    Make it non-smoking | yes
    I'd like a smoking room | no
    We don't smoke, so a non-smoking room, please | yes
    It doesn't have to be non-smoking | no
    I don't want a room that's been smoked in | yes
    I want to be able to smoke in the room | no
    It's for three nights, and it must be non-smoking | yes
    I don't mind a smoking room | no
    I need the room where smoking is forbidden | yes
    Non-smoking isn't important to us | no
    We'd prefer non-smoking, on a high floor | yes
    of course | yes
    it needn't be | no
    Is there a smoking area outside? | -
- name: seaView
  description: The room has a view of the sea
  answers: |
    We'd love a sea view | yes
    A sea view doesn't matter to us | no
    I want to see the sea from the room | yes
    We can live without the sea view | no
    It's our anniversary, so give us the sea view | yes
    I'm not paying more for a view of the sea | no
    The view to the sea is not obligatory | no
    A sea view is a must | yes
    Never mind the sea view, just find something quiet | no
    Please I want room with view on the sea | yes
    I don't need a sea view | no
    absolutely | yes
    not really | no
    Is it a full sea view or a partial one? | -
- name: parking_needed
  question: Will you need parking?
  answers: |
    We'll need parking for one car | yes
    I won't need parking | no
    I need somewhere to park | yes
    We're coming by train, so parking isn't needed | no
    Please reserve us a parking space | yes
    I have nothing to park | no
    We arrive on Friday, and we'll be parking with you | yes
    I shall be requiring the parking facility | yes
    Don't worry about parking | no
    Parking would be handy | yes
    We'll do without parking, thank you | no
    we will | yes
    shouldn't think so | no
    I don't know yet if we'll need parking | -
- name: withPets
  description: The guest brings a pet
  question: Are you bringing any pets?
  answers: |
    We're bringing our pet, a small terrier | yes
    We aren't bringing any pets | no
    I'll have a pet with me | yes
    The pets are staying at home | no
    I do not possess a pet | no
    It's two adults and one pet | yes
    There won't be any pets, only the four of us | no
    My pet is accompanying me in this journey | yes
    We're coming without pets | no
    I never travel without my pet | yes
    I'm leaving my pet with my sister | no
    that's right | yes
    not on this trip | no
    Is there a fee for pets? | -
- name: no_housekeeping
  description: The room is not cleaned during the stay
  question: Would you like to go without housekeeping?
  answers: |
    We don't need housekeeping | yes
    I'd like housekeeping every day | no
    I'm happy to go without housekeeping | yes
    Please keep the housekeeping | no
    It's only two nights, so skip the housekeeping | yes
    We can't go a week without housekeeping | no
    Housekeeping is not required during my stay | yes
    I do want housekeeping, after eleven if possible | no
    Don't send housekeeping in | yes
    Kindly let the housekeeping come as normal | no
    We can do without the housekeeping | yes
    suits me | yes
    I'd rather not | no
    When does housekeeping usually come round? | -
- name: shared_bathroom
  description: A shared bathroom is acceptable
  question: Is a shared bathroom all right?
  answers: |
    I don't mind sharing a bathroom | yes
    I won't share a bathroom | no
    A shared bathroom is all right for one night | yes
    We'd like a bathroom that isn't shared | no
    I'm on a budget, so I'll take the shared bathroom | yes
    To share the bathroom is not acceptable for my wife | no
    I'm not keen on shared bathrooms | no
    We're fine with the bathroom being shared | yes
    Sharing a bathroom is a dealbreaker | no
    It makes me no problem to share bathroom | yes
    I do mind sharing the bathroom, actually | no
    that'll do | yes
    I'm afraid not | no
    How many rooms share the bathroom? | -
- name: extraBed
  question: Shall we put an extra bed in the room?
  answers: |
    We need an extra bed for our son | yes
    We don't need the extra bed | no
    Please put in an extra bed | yes
    There are only two of us, so an extra bed isn't necessary | no
    I'd appreciate an extra bed | yes
    Leave the extra bed out | no
    One extra bed should be arranged, please | yes
    We can't do without the extra bed | yes
    An extra bed would only be in the way | no
    We'll take the extra bed, and we arrive around five | yes
    I am not wanting any extra bed | no
    please do | yes
    thanks, but we're fine | no
    Is the extra bed full size? | -
- name: airport_shuttle
  description: Reserve the shuttle from the airport
  answers: |
    We'd like the airport shuttle | yes
    We won't be using the shuttle | no
    I land at 14:20, and I'll need the shuttle | yes
    Don't book the shuttle, we're hiring a car | no
    Please send the shuttle for us | yes
    I can manage without the airport shuttle | no
    I would like to avail the shuttle service | yes
    The shuttle isn't necessary | no
    Cancel the shuttle, my cousin is meeting me | no
    Save us two seats on the shuttle | yes
    I'd rather take a taxi than the shuttle | no
    that would help a lot | yes
    I'll give it a miss | no
    We land at terminal two | -
- name: exclude_hostels
  description: Leave hostels out of the results
  question: Shall I exclude hostels?
  answers: |
    Please exclude hostels | yes
    I'm happy to stay in a hostel | no
    I don't want to see any hostels | yes
    Leave the hostels in | no
    We're in our seventies, and hostels aren't for us | yes
    Hostels don't need to be excluded | no
    Show me everything except hostels | yes
    I don't mind hostels if they're central | no
    Hostel is not suitable for us, remove them | yes
    I am interested also in hostels | no
    I'd rather not stay at a hostel | yes
    good idea | yes
    that's all right, you don't have to | no
    Do any of the hostels have private rooms? | -
- name: payNow
  description: Pay at the time of booking
  question: Would you like to pay now?
  answers: |
    I'll pay now | yes
    I'd rather not pay now | no
    Let me pay now and get it over with | yes
    I'd like to pay when I arrive | no
    I can't pay now, my card is at home | no
    I'm ready to pay right now, by Visa | yes
    I prefer to do the payment later, not now | no
    I don't mind paying now | yes
    Don't take the payment now | no
    The payment I will make now itself | yes
    Book the double, but I won't be paying yet | no
    let's do it | yes
    not just yet | no
    Is it cheaper if I pay now? | -
- name: connecting_rooms
  question: Do the rooms need to be connecting?
  answers: |
    We need connecting rooms | yes
    The rooms don't have to connect | no
    The children are small, so the rooms must connect | yes
    Connecting rooms aren't important, the same floor will do | no
    I'd like them to be connecting | yes
    We'd actually prefer that they didn't connect | no
    We want two rooms connected with a door | yes
    Make them connecting, please | yes
    It is not needed that the rooms are connected | no
    It won't work unless the rooms are connecting | yes
    We're colleagues, so we don't want connecting rooms | no
    they do | yes
    not at all | no
    Do you have any connecting rooms left? | -
- name: doNotDisturb
  description: Staff must not call or knock
  answers: |
    I don't want to be disturbed | yes
    I don't mind being disturbed | no
    Put the room on do not disturb | yes
    Take the do not disturb off | no
    We're in 412, and please don't disturb us | yes
    You won't be disturbing me, knock any time | no
    I request that nobody makes disturbance | yes
    I don't need do not disturb | no
    We'd like to be left undisturbed until noon | yes
    Feel free to disturb us | no
    You can disturb, it is no problem for me | no
    I'd appreciate that | yes
    that won't be necessary | no
    Does do not disturb stop the wake-up call? | -
