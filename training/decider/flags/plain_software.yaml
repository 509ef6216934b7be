- name: private
  description: Only invited people can see the project
  question: Should the project be private?
  answers: |
    Make it private | yes
    It doesn't need to be private | no
    I'd like to keep it private for now | yes
    I want it public, not private | no
    Call it Atlas, and set it to private | yes
    There's nothing private in it | no
    The project must be in private mode | yes
    Don't make it private | no
    It has client data, so it has to stay private | yes
    Private would be better | yes
    Privacy is not needed for this project | no
    it had better be | yes
    not necessarily | no
    Can I make it private later? | -
- name: notifyMembers
  description: Notify the members about the change
  question: Shall I notify the members?
  answers: |
    Notify everyone, please | yes
    Don't notify anybody | no
    I'd like the members to be notified | yes
    It's only a typo, so they don't need notifying | no
    Move it to three o'clock and send a notification | yes
    Make the change without notifying them | no
    All members should receive the notification | yes
    Skip the notification | no
    They won't know unless you notify them, so do | yes
    I'll notify the members myself | no
    To notify is not necessary | no
    please do | yes
    let's not | no
    What will the notification say? | -
- name: overwrite
  question: Do you want to overwrite the existing file?
  answers: |
    Overwrite it | yes
    Don't overwrite the file | no
    I don't mind if it gets overwritten | yes
    I'd rather not overwrite anything | no
    I have a backup, so you can overwrite it | yes
    Save a copy instead of overwriting | no
    You are allowed to overwrite the old file | yes
    The existing file mustn't be overwritten | no
    Overwriting is fine, that version was wrong | yes
    I do want to overwrite it, with the same name | yes
    Please not overwrite, I need still that one | no
    go ahead | yes
    goodness, don't | no
    Which file would be overwritten? | -
- name: disable_comments
  description: Readers cannot comment on the post
  question: Should comments be disabled?
  answers: |
    Disable the comments | yes
    I'd like people to be able to comment | no
    I don't want any comments on this one | yes
    Leave comments enabled | no
    Publish it at noon, with comments turned off | yes
    I don't mind comments | no
    The commenting should be made disabled | yes
    Don't disable them, I want feedback | no
    I'd rather nobody could comment | yes
    Comments don't have to be disabled | no
    Comments are welcome from everybody | no
    I think that's best | yes
    definitely not | no
    Can I approve the comments first? | -
- name: twoFactor
  description: Turn on two-factor authentication
  answers: |
    Turn on two-factor | yes
    I don't want two-factor | no
    I'd like two-factor authentication, by app | yes
    Leave two-factor off for now | no
    Our policy says we have to use two-factor | yes
    It's only a test account, so two-factor isn't needed | no
    Please activate for me the two-factor | yes
    I can do without two-factor authentication | no
    I wouldn't feel safe without two-factor | yes
    I'm happy to set up two-factor | yes
    Two-factor is too much complicated for me | no
    of course | yes
    not right now | no
    Does two-factor need my phone? | -
- name: auto_renew
  question: Should the subscription renew automatically?
  answers: |
    Let it renew automatically | yes
    I don't want it to auto-renew | no
    Keep auto-renew on | yes
    I'll renew it by hand when the time comes | no
    The annual plan, please, with automatic renewal | yes
    Turn off the automatic renewal | no
    I am agree with automatic renewing | yes
    I only need a month, so it shouldn't renew | no
    I don't mind it renewing by itself | yes
    It must not be renewed in automatic way | no
    Ask me first rather than renewing automatically | no
    that's fine | yes
    I'd prefer it didn't | no
    What date would it renew? | -
- name: includeArchived
  description: Include archived items in the search
  question: Should I include archived items?
  answers: |
    Include the archived ones | yes
    I don't need the archived items | no
    Search the archive as well | yes
    Leave out anything archived | no
    It's from 2019, so you'll need to include archived items | yes
    The archived stuff isn't relevant | no
    I want to see also the archived | yes
    Look for invoices, but ignore the archive | no
    Don't leave out the archived ones | yes
    I'd like archived items included, newest first | yes
    Archived items are not to be included | no
    you'd better | yes
    don't bother | no
    How many are archived? | -
- name: mute_notifications
  description: Send no notifications from this channel
  answers: |
    Mute the notifications | yes
    I want to keep getting notifications | no
    I don't want notifications from this channel | yes
    Don't mute it | no
    I'm on holiday, so I'd like them muted | yes
    I'm on call, and I need the notifications | no
    Please put the notifications in mute | yes
    Leave it unmuted | no
    I can do without the notifications | yes
    The notifications don't bother me | no
    I wish to be notified of every message | no
    oh, I'd love that | yes
    better not | no
    Would muting hide mentions too? | -
- name: record_meeting
  question: Do you want the meeting recorded?
  answers: |
    I'd like it recorded | yes
    We don't need a recording | no
    Record it for the people who can't come | yes
    Please don't record this one | no
    It's an hour on Tuesday, and we want a recording | yes
    It's confidential, so it shouldn't be recorded | no
    Recording of the meeting is required | yes
    I'm not comfortable being recorded | no
    Make sure the meeting gets recorded | yes
    A recording would be useful | yes
    We will do the meeting without record | no
    that'd be handy | yes
    we'd rather not | no
    Invite Priya as well | -
- name: adminAccess
  description: Give the new user admin access
  question: Should they have admin access?
  answers: |
    Give her admin access | yes
    He doesn't need admin access | no
    Make them an admin | yes
    I don't want them to be an admin | no
    She's the team lead, so she needs admin | yes
    Add him as a normal user, without admin access | no
    Kindly grant the admin rights to this user | yes
    Admin access would be too much for an intern | no
    I'm fine with him having admin access | yes
    Admin should not be given to her | no
    Hold off on admin access | no
    naturally | yes
    certainly not | no
    What can an admin do? | -
- name: no_expiry
  description: The link never expires
  question: Should the link stay valid with no expiry?
  answers: |
    I don't want it to expire | yes
    It should expire after a week | no
    Make it a link that never expires | yes
    I'd like an expiry date on it | no
    It's going in the handbook, so it mustn't expire | yes
    It's fine for the link to expire | no
    The link should be without expiration | yes
    Don't leave it without an expiry | no
    It doesn't need an expiry | yes
    Take the expiry off, and make it view-only | yes
    For security it must to expire | no
    that's what I'm after | yes
    it shouldn't | no
    What's the usual expiry? | -
- name: dark_mode
  description: Use the dark theme
  answers: |
    I'd like dark mode | yes
    I don't like dark mode | no
    Switch it to dark | yes
    Keep dark mode off | no
    I work at night, so dark mode is better | yes
    I can't read text in dark mode | no
    I am preferring the dark mode | yes
    It doesn't need to be dark | no
    Make the font bigger and turn dark mode on | yes
    Dark mode is not good for my eyes | no
    I'd rather have light than dark | no
    always | yes
    not for me, thanks | no
    Can I preview dark mode? | -
- name: skipTutorial
  description: Start without the tutorial
  question: Do you want to skip the tutorial?
  answers: |
    Skip the tutorial | yes
    I'd like to see the tutorial | no
    I don't need a tutorial | yes
    Don't skip it, I'm new to this | no
    I've used it at my old job, so I'll skip it | yes
    I could do with the tutorial | no
    The tutorial is not necessary for me | yes
    I'd rather not skip the tutorial | no
    I'm happy to start without the tutorial | yes
    Let's skip the tutorial and import my contacts | yes
    Please show to me the tutorial first | no
    gladly | yes
    I'd better not | no
    How long is the tutorial? | -
- name: share_usage_data
  description: Send anonymous usage data to the maker
  question: Are you willing to share usage data?
  answers: |
    I'm happy to share usage data | yes
    I don't want to share my data | no
    You can have the usage data if it helps | yes
    Keep my usage data on this computer and don't share it | no
    I don't mind sharing it | yes
    It's a work laptop, and we aren't allowed to share usage data | no
    I consent to the sharing of usage data | yes
    Turn data sharing off | no
    Share the usage data, and finish the install | yes
    I am not willing for sharing any data | no
    I'd prefer my usage wasn't shared | no
    I've no objection | yes
    I must decline | no
    What's in the usage data? | -
