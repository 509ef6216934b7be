- name: seats_together
  description: All seats must be next to each other
  question: Do you need the seats together?
  answers: |
    We'd like to sit together | yes
    We don't have to sit together | no
    There are five of us, and we need the seats together | yes
    Sitting together isn't important | no
    Keep us together, please | yes
    We don't mind not being together | no
    The seats must be together one beside other | yes
    I won't book unless the seats are together | yes
    Get the best seats you can, they needn't be together | no
    Put the seats together, in the stalls if possible | yes
    It is not a must that we are together | no
    very much so | yes
    not especially | no
    Are there four together anywhere? | -
- name: vip
  question: Would you like the VIP package?
  answers: |
    I'd like the VIP package | yes
    We don't need VIP | no
    Make them VIP, it's her birthday | yes
    VIP is more than I want to spend | no
    Two for Saturday, and we'll go VIP | yes
    I'll skip the VIP package | no
    I am interested to purchase the VIP | yes
    I'm not bothered about VIP | no
    Upgrade us to VIP | yes
    Ordinary tickets, please, not the VIP ones | no
    The VIP package is not for us | no
    oh, go on | yes
    I think I'll pass | no
    What comes with the VIP package? | -
- name: studentDiscount
  description: Apply the student discount
  question: Do you qualify for the student discount?
  answers: |
    I'm a student | yes
    I'm not a student any more | no
    Please apply the student discount | yes
    I don't qualify for the discount | no
    One ticket, and I do qualify as a student | yes
    The student discount doesn't apply to me | no
    I am student in the university since two years | yes
    Neither of us is a student | no
    I'd like the student price, I have my card | yes
    We're both students, so we get the discount | yes
    Leave the student discount off | no
    I do indeed | yes
    sadly not | no
    Do evening classes count for the student discount? | -
- name: exclude_restricted_view
  description: Do not offer seats with a restricted view
  question: Should I exclude restricted-view seats?
  answers: |
    I don't want a restricted view | yes
    I don't mind a restricted view | no
    Exclude the restricted-view seats | yes
    Restricted view is fine if it's cheaper | no
    It's her first show, so nothing with a restricted view | yes
    Include the restricted ones too | no
    Please do not offer me places where view is restricted | yes
    You don't need to exclude them | no
    We'd like the view to be unrestricted | yes
    We can put up with a restricted view, we're there for the music | no
    A restricted view wouldn't bother me | no
    that would be wise | yes
    don't worry about it | no
    How restricted is the view? | -
- name: wheelchair_space
  question: Do you need a wheelchair space?
  answers: |
    We need one wheelchair space | yes
    We don't need a wheelchair space | no
    I use a wheelchair, so I'll need the space | yes
    Nobody in our group uses a wheelchair | no
    Three tickets, and one of them a wheelchair space | yes
    Keep the wheelchair space for someone who needs it | no
    My father is coming in wheelchair and requires the space | yes
    I walk with a stick, but a wheelchair space isn't necessary | no
    Please book the wheelchair space | yes
    A space for my wheelchair is essential | yes
    Wheelchair space is not applicable for us | no
    we do, thank you | yes
    we don't | no
    Mum hasn't decided whether to bring her wheelchair | -
- name: printedTickets
  description: Send printed tickets by post
  answers: |
    I'd like printed tickets | yes
    You don't need to print them | no
    Please print them and post them to me | yes
    I'll use my phone instead of printed tickets | no
    They're a present, so I want them printed | yes
    Printed tickets aren't necessary | no
    I prefer to receive the ticket in printed form | yes
    Don't print anything | no
    I don't have a smartphone, so they have to be printed | yes
    I'd only lose printed tickets, so email is better | no
    Two for the matinee, and skip the printing | no
    if you don't mind | yes
    there's really no need | no
    When would printed tickets arrive? | -
- name: join_waitlist
  question: Would you like to join the waitlist?
  answers: |
    Put me on the waitlist | yes
    I don't want to join the waitlist | no
    I'd like to join, for two tickets | yes
    Don't bother with the waitlist, I'll try another date | no
    I don't mind going on a waitlist | yes
    I'd rather not be waitlisted | no
    Kindly enter my name in the waitlist | yes
    The waitlist is no good to me, I need to know today | no
    We're free all week, so add us to the waitlist | yes
    I'll join the waitlist and hope | yes
    Leave me off the waitlist | no
    it's worth a try | yes
    forget it | no
    How many people are on the waitlist? | -
- name: subtitles
  description: Choose a screening with subtitles
  question: Do you want a screening with subtitles?
  answers: |
    I need subtitles | yes
    I'd prefer it without subtitles | no
    We'd like the subtitled screening | yes
    Subtitles aren't important | no
    My English is not so strong, with subtitles is better | yes
    I find subtitles distracting | no
    Any time after six, as long as it's subtitled | yes
    It doesn't have to be subtitled | no
    I can't follow a film without subtitles | yes
    We are not in need of the subtitles | no
    Two seats, and we don't want subtitles | no
    preferably | yes
    I'd just as soon not | no
    What language are the subtitles in? | -
- name: noMarketing
  description: The venue must not send marketing messages
  question: Would you like to opt out of marketing?
  answers: |
    I don't want any marketing | yes
    I'm happy to get marketing emails | no
    Opt me out, please | yes
    I don't want to opt out | no
    Send me the tickets but none of the marketing | yes
    I don't mind a bit of marketing | no
    I do not consent to receive marketing | yes
    Keep me on the marketing list, I like hearing what's on | no
    I'd like to opt out of all that | yes
    You can send to me the marketing | no
    Spare me the marketing | yes
    I certainly would | yes
    I wouldn't, actually | no
    How often do you send marketing? | -
- name: standing_ok
  description: Standing tickets are acceptable
  question: Are you okay with standing?
  answers: |
    We're happy to stand | yes
    I can't stand for that long | no
    Standing is okay with us | yes
    I don't want standing tickets | no
    There are three of us, and none of us mind standing | yes
    My knees aren't up to standing | no
    To stand is no problem for me | yes
    We'd rather sit than stand | no
    I'll take standing if that's what's left | yes
    Standing is not possible for my mother | no
    I'm not okay with standing, even at the front | no
    works for me | yes
    not a chance | no
    Is the standing area near the stage? | -
- name: audioGuide
  description: Add an audio guide to the admission
  answers: |
    I'd like the audio guide | yes
    We'll go round without the audio guide | no
    Add an audio guide in Spanish | yes
    I don't need an audio guide, I've been before | no
    Two adults, and we'll both take audio guides | yes
    Skip the audio guide | no
    I would like to have also the audio guide | yes
    An audio guide sounds useful, put one on | yes
    We aren't interested in audio guides | no
    We do want the audio guide | yes
    The audio guide is not wanted, thank you | no
    sounds good | yes
    we can do without | no
    We'd like to come at about two | -
- name: hide_sold_out
  description: Do not list dates that are sold out
  question: Shall I hide the sold-out dates?
  answers: |
    Hide the sold-out dates | yes
    I'd like to see the sold-out ones too | no
    I don't need to see what's sold out | yes
    Don't hide anything | no
    I'm looking at March, and you can hide whatever's sold out | yes
    Leave the sold-out dates in, there may be returns | no
    Please remove from the list the sold-out | yes
    They don't have to be hidden | no
    Only show the ones that aren't sold out | yes
    Show me also the dates which are sold out | no
    I don't mind seeing sold-out dates | no
    makes sense | yes
    please don't | no
    Is Friday sold out? | -
- name: donate
  description: Add a small donation to the theatre
  question: Would you like to add a donation?
  answers: |
    I'd like to donate | yes
    I won't be donating today | no
    Add a two pound donation | yes
    Just the tickets, without the donation | no
    I'm glad to make a donation | yes
    I already donate monthly, so leave it off | no
    It will be my pleasure to give donation | yes
    I can't afford to donate at the moment | no
    Row F is fine, and keep the donation on | yes
    I don't mind donating a little | yes
    Please remove the donation | no
    with pleasure | yes
    not on this occasion | no
    Where does the donation go? | -
- name: nonTransferable
  description: The ticket cannot be transferred to another person
  question: Should the ticket be non-transferable?
  answers: |
    Make it non-transferable | yes
    I need to be able to transfer it | no
    I don't want anyone to be able to transfer it | yes
    Keep it transferable, please | no
    It's only for me, so non-transferable is fine | yes
    I may transfer it to my brother, so don't lock it | no
    The transfer to other person should be forbidden | yes
    I don't want a non-transferable ticket | no
    I'll take the non-transferable one, for Sunday | yes
    It must be possible to make transfer | no
    It doesn't need to be non-transferable | no
    fine by me | yes
    I'd rather it wasn't | no
    What does non-transferable mean? | -
