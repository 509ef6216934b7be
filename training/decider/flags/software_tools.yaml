- name: private
  description: Only invited people can see the repository
  question: Should the repository be private?
  answers: |
    y | yes
    yes definitely | yes
    n | no
    nah | no
    yes, it's client code | yes
    yeah until we launch | yes
    no, it's open source | no
    no, it's for my portfolio | no
    don't make it public | yes
    nobody outside the team should see it | yes
    lock it down | yes
    anyone can look | no
    public please | no
    nothing secret in there, leave it open | no
    can I flip it later | -
    call it billing-api | -
- name: dryRun
  description: Show what would change without changing anything
  question: Run it as a dry run?
  answers: |
    yep | yes
    good call | yes
    nope | no
    not this time | no
    yes, I want to read the diff | yes
    yes it's prod | yes
    no, already did one | no
    no apply it | no
    don't actually change anything | yes
    nothing should be written yet | yes
    preview only | yes
    do it for real | no
    go live with the changes | no
    no more rehearsals | no
    how long does it take | -
    use the staging config | -
- name: two_factor
  description: Require a second factor at sign-in
  answers: |
    enable it | yes
    sure | yes
    not now | no
    no thanks | no
    yes, with an authenticator app | yes
    yes the auditors want it | yes
    no, it's a shared kiosk | no
    no I keep losing my phone | no
    a password alone isn't enough | yes
    nobody gets in without a code | yes
    the more secure the better | yes
    password only is fine | no
    keep login to one step | no
    can't be doing with those codes | no
    does it support yubikeys | -
    I'll check with IT | -
- name: mute
  question: Mute this channel?
  answers: |
    please | yes
    yesss | yes
    no | no
    better not | no
    yes, it's all memes | yes
    yeah for the rest of the week | yes
    no, I'm on call | no
    no my manager posts there | no
    I don't want any more pings from it | yes
    no notifications | yes
    shut it up | yes
    keep the alerts on | no
    I want to hear about every message | no
    can't afford to miss anything there | no
    would mentions still come through | -
    who added me to it | -
- name: overwrite
  description: Replace files that already exist
  question: Overwrite the existing files?
  answers: |
    go ahead | yes
    ok | yes
    NO | no
    please don't | no
    yes, they're stale | yes
    yes I have a backup | yes
    no, rename the new ones | no
    no those are my only copies | no
    I don't need the old ones | yes
    nothing there worth keeping | yes
    clobber them | yes
    keep both | no
    I'd like the originals preserved | no
    only add what's missing | no
    which ones clash | -
    wait let me look | -
- name: disable_telemetry
  description: Send no usage data
  answers: |
    yes | yes
    absolutely | yes
    no, leave it | no
    nah it's fine | no
    yes, company policy | yes
    yes we're on a metered link | yes
    no, I want to help you improve it | no
    no keep sending | no
    don't track me | yes
    no data should leave this machine | yes
    switch it off | yes
    happy to share usage stats | no
    collect what you like | no
    telemetry doesn't bother me | no
    what exactly is collected | -
    install it to the D drive | -
- name: notifyAttendees
  description: Email the attendees about the change
  question: Should I tell the attendees?
  answers: |
    yes do | yes
    you'd better | yes
    no need | no
    don't | no
    yes, and say sorry from me | yes
    yeah the room's different | yes
    no, I only fixed a typo | no
    no I'll tell them at standup | no
    they won't know otherwise | yes
    don't want anyone showing up at the old time | yes
    send the update | yes
    they all know already | no
    change it quietly | no
    spare their inboxes | no
    who's on the invite | -
    make it 45 minutes | -
- name: readOnly
  description: People with the link cannot edit
  question: Should the link be read-only?
  answers: |
    it should | yes
    yes pls | yes
    nope | no
    no it shouldn't | no
    yes, it's the final version | yes
    yes, someone wrecked the formulas last time | yes
    no, they have to fill in their rows | no
    no we're writing it together | no
    no editing | yes
    I don't want them changing anything | yes
    look but don't touch | yes
    let them edit | no
    full access is good | no
    they can't help if they can't type in it | no
    could they still comment | -
    send it to Marta | -
- name: auto_update
  answers: |
    on | yes
    sure why not | yes
    off | no
    no way | no
    yes, overnight | yes
    yes I always forget | yes
    no, we pin versions | no
    no the last one broke my plugins | no
    I don't want to think about upgrades | yes
    don't ask me each time, just install them | yes
    always keep me on the latest | yes
    I like to read the changelog and do it by hand | no
    ask me first | no
    this version is perfect, freeze it | no
    does it force a restart | -
    what version am I on | -
- name: skipTests
  question: Skip the tests for this build?
  answers: |
    yeah | yes
    just this once | yes
    never | no
    no don't | no
    yes, docs change only | yes
    yep they passed five minutes ago | yes
    no, I touched the parser | no
    no it's a release | no
    don't run them | yes
    no time for tests | yes
    compile and ship, that's all | yes
    run the whole suite | no
    I want to see green first | no
    nothing goes out untested | no
    are they still flaky | -
    build from main | -
- name: includeArchived
  description: Search archived projects too
  answers: |
    may as well | yes
    yes please | yes
    no thanks | no
    nah | no
    yes, it's from 2019 | yes
    yes I think we closed that one | yes
    no, too much noise | no
    no it's from this sprint | no
    don't leave anything out | yes
    it's not in the live ones so look there too | yes
    search the lot | yes
    active projects are enough | no
    stick to current work | no
    ignore the old stuff | no
    will that be slower | -
    sort by date | -
- name: never_expires
  description: The share link has no expiry date
  question: Should the link stay valid forever?
  answers: |
    yes | yes
    ideally | yes
    no | no
    god no | no
    yes, it's going on a printed poster | yes
    yeah it's in our handbook | yes
    no, a week | no
    no security would kill me | no
    no expiry | yes
    I don't want it ever to stop working | yes
    make it permanent | yes
    thirty days is good | no
    have it lapse on friday | no
    they only need it for today | no
    could I revoke it by hand | -
    put a password on it | -
- name: draft
  description: Save the post without publishing it
  question: Keep it as a draft?
  answers: |
    for now yes | yes
    yup | yes
    nope | no
    no need | no
    yes, Lena has to proof it | yes
    yes the images are missing | yes
    no, it's done | no
    no, publish | no
    it's not ready | yes
    don't put it live yet | yes
    I'll finish it tomorrow | yes
    good to go, post it | no
    send it out into the world | no
    nothing left to change, push it live | no
    who can see drafts | -
    change the title to Spring News | -
- name: isAdmin
  question: Should the new user be an admin?
  answers: |
    affirmative | yes
    yes she should | yes
    negative | no
    definitely not | no
    yes, he's taking over from me | yes
    yes she manages billing and users | yes
    no, he's an intern | no
    no just a contractor | no
    don't restrict her at all | yes
    he can't do the job without those rights | yes
    give them the keys to everything | yes
    regular member is fine | no
    viewing is all she needs | no
    least privilege please | no
    what can admins do | -
    his email starts with jk | -
