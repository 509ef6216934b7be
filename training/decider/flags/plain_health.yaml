- name: new_patient
  question: Are you a new patient?
  answers: |
    I'm a new patient | yes
    I'm not a new patient | no
    We've just moved here, so I'm new | yes
    I've been a patient with you for years | no
    I'd be a new patient, and my name is Ana Ruiz | yes
    I'm an existing patient of Dr Shah's | no
    I am new patient in your clinic | yes
    I'm hardly new, I was in last week | no
    Put me down as a new patient | yes
    I'm new to this practice | yes
    I am not new, I am already registered patient | no
    I am | yes
    far from it | no
    I came once as a child, does that make me new? | -
- name: videoAppointment
  description: Hold the appointment by video
  question: Would a video appointment suit you?
  answers: |
    A video appointment suits me | yes
    I'd rather not do it by video | no
    I'm happy to see the doctor on video | yes
    Video won't work, someone has to look in my ear | no
    Thursday is best, and video is fine | yes
    I don't want a video appointment | no
    By video is more comfortable for me | yes
    I'm no good with video calls | no
    I don't mind doing it over video | yes
    Video is not suitable, I will come personally | no
    Book me in at the surgery, not on video | no
    that works | yes
    not really | no
    Which app do you use for video? | -
- name: interpreter_needed
  description: Book an interpreter for the visit
  question: Do you need an interpreter?
  answers: |
    I need an interpreter | yes
    I don't need an interpreter | no
    Please book a Polish interpreter | yes
    I can manage without an interpreter | no
    My English not good, I want interpreter | yes
    My daughter will interpret, so don't book anyone | no
    It's for my father, and he'll need someone to interpret | yes
    An interpreter won't be needed | no
    I'd feel better with an interpreter there | yes
    I won't understand much without an interpreter | yes
    Interpreter is not necessary, I understand good | no
    that would be a great help | yes
    I'll be fine, thanks | no
    Is the interpreter free of charge? | -
- name: urgent
  question: Is it urgent?
  answers: |
    It's urgent | yes
    It isn't urgent | no
    I need to be seen urgently | yes
    It's nothing urgent, next week will do | no
    It's about my tooth, and it's pretty urgent | yes
    There's no urgency | no
    The matter is of most urgent nature | yes
    I wouldn't call it urgent | no
    Please mark it as urgent | yes
    It's only a check-up, so don't put it down as urgent | no
    It is not so much urgent | no
    I'm afraid so | yes
    not in the least | no
    I can't tell whether it's urgent | -
- name: nonSmoker
  description: The patient does not smoke
  question: Are you a non-smoker?
  answers: |
    I'm a non-smoker | yes
    I'm a smoker | no
    I don't smoke | yes
    I smoke about ten a day | no
    I'm 42, and I've never smoked | yes
    I'm still smoking, though I'm trying to stop | no
    I am not having the habit of smoking | yes
    I can't claim to be a non-smoker | no
    I gave up smoking twenty years ago | yes
    Put me down as non-smoking | yes
    I do smoke, mostly at weekends | no
    that's correct | yes
    unfortunately not | no
    Does vaping count as smoking? | -
- name: text_reminder
  description: Send a reminder by text the day before
  answers: |
    Text me a reminder | yes
    I don't need reminding | no
    I'd like a reminder the day before | yes
    Please don't text me | no
    Ten o'clock is fine, and do remind me by text | yes
    It's in my diary, so skip the reminder | no
    Kindly send one reminder text to my mobile | yes
    A text reminder isn't necessary | no
    I'll forget without a reminder | yes
    This is a landline, so a text reminder is no use | no
    I am not wanting reminder messages | no
    much appreciated | yes
    I'll remember, thanks | no
    Could we make it half past instead? | -
- name: generic_ok
  description: The pharmacy may dispense a generic medicine
  question: Is the generic version okay?
  answers: |
    The generic is fine | yes
    I don't want the generic | no
    I don't mind a generic | yes
    My doctor told me not to take the generic | no
    Give me the generic if it's cheaper | yes
    The generic version didn't agree with me, so I need the brand | no
    Generic medicine is acceptable to me | yes
    Please don't swap it for a generic | no
    I'll collect at five, and generic is okay | yes
    I've nothing against generics | yes
    I want original only, not generic | no
    perfectly all right | yes
    I'd rather not risk it | no
    Is the generic the same strength? | -
- name: noVoicemail
  description: The clinic must not leave voicemail
  question: Should we avoid leaving voicemails?
  answers: |
    Please don't leave a voicemail | yes
    You can leave a voicemail | no
    It's a shared phone, so I don't want voicemails | yes
    Voicemails are fine | no
    I'd rather you avoided voicemail | yes
    I don't mind you leaving a voicemail | no
    Voicemail should not be left on this number | yes
    I'm at work all day, so do leave a voicemail | no
    Call again instead of leaving a voicemail | yes
    You don't have to avoid voicemail | no
    If I do not answer, please put voicemail | no
    that would be safest | yes
    that won't be necessary | no
    I'm not sure my voicemail is set up | -
- name: has_referral
  question: Do you have a referral?
  answers: |
    I have a referral from my GP | yes
    I don't have a referral | no
    I was referred by Dr Okafor | yes
    Nobody referred me | no
    It's for my knee, and I've got the referral here | yes
    I haven't been referred yet | no
    I am in possession of the referral letter | yes
    I'm booking without a referral | no
    My referral came through on Monday | yes
    My dentist gave me a referral | yes
    The doctor did not gave me referral | no
    sure do | yes
    afraid not | no
    Do I need a referral? | -
- name: sedation
  description: The patient wants sedation for the procedure
  question: Would you like sedation?
  answers: |
    I'd like to be sedated | yes
    I don't want sedation | no
    I'm very nervous, so I'll have the sedation | yes
    I have to drive home, so I'll go without sedation | no
    Please give me sedation | yes
    I'd rather not be sedated | no
    I want that they make me the sedation | yes
    I managed without sedation last time and I will again | no
    I couldn't face it without sedation | yes
    Sedation is not desired | no
    Skip the sedation, and book the earliest slot | no
    oh, absolutely | yes
    I'll do without | no
    How long does the sedation take to wear off? | -
- name: do_not_share_records
  description: Keep the records from being shared with other providers
  answers: |
    Don't share my records | yes
    I'm happy for my records to be shared | no
    I don't want anything shared with other clinics | yes
    You can share them with whoever treats me | no
    I'd rather my records weren't shared | yes
    I don't mind you sharing my records | no
    I refuse the sharing of my medical records | yes
    Please do share them, it saves me explaining | no
    My address is the same, and I'm opting out of record sharing | yes
    I give my permission to share the records | no
    Keep my records here and share them with nobody | yes
    that's what I want | yes
    on the contrary | no
    Who would my records be shared with? | -
- name: femaleDoctor
  description: The patient asks for a female doctor
  question: Would you prefer a female doctor?
  answers: |
    I'd prefer a female doctor | yes
    The doctor doesn't have to be female | no
    Please book me with a female doctor | yes
    A female doctor isn't important to me | no
    Any afternoon works, as long as the doctor is female | yes
    I don't need a female doctor, just the first one free | no
    My wife will see only female doctor | yes
    I'd actually prefer a male doctor to a female one | no
    I'd be more comfortable with a female doctor | yes
    It is not required that doctor is female | no
    I'm not bothered about seeing a female doctor | no
    if possible | yes
    not necessarily | no
    Which days is the female doctor in? | -
- name: fasting
  description: The patient has fasted before the blood test
  question: Have you been fasting?
  answers: |
    I've been fasting since last night | yes
    I haven't been fasting | no
    I fasted for twelve hours | yes
    I forgot to fast | no
    I'm here for the 8:30 test, and I've fasted as instructed | yes
    I broke my fast with some toast an hour ago | no
    I am in fasting from yesterday evening | yes
    Nobody told me to fast, so I didn't | no
    I'm still fasting, I've only had water | yes
    I did fast, and I'm starving | yes
    I could not do the fasting today | no
    I have | yes
    I'm sorry to say I haven't | no
    Does black coffee break the fast? | -
- name: latex_free
  description: Use no latex gloves or equipment
  question: Do you need us to go latex-free?
  answers: |
    I need everything latex-free | yes
    Latex is fine | no
    I'm allergic to latex | yes
    I'm not allergic to latex | no
    Please don't use latex gloves | yes
    It doesn't need to be latex-free | no
    Latex must not touch to my skin | yes
    Penicillin is my only allergy, so you can use latex | no
    It's for my son, and he has to avoid latex | yes
    Latex has never bothered me | no
    I have not any problem with the latex | no
    I do, it's important | yes
    there's no call for that | no
    I've never been tested for latex | -
