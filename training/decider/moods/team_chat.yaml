asks: |
  am I showing as away
  did I leave the marketing channel?
  what happens to the files if I archive a channel
  will Sana be notified if I remove her from the group?
  who's allowed to delete other people's messages
  is making a channel private something that can be undone
  should I mute general?
  what's my status right now
  have I replied to Jonas
  was the standup huddle cancelled?
  which channels do I own
  what nickname do I have in the design room
  are my notifications snoozed?
  would people see that I edited the message
  can you check whether the announcement went out
  I'd like to know who added the intern to leadership
  does leaving a private channel hide its history from me
  is #random muted
  if I delete a thread starter do the replies go too
  are guests able to start DMs
  when did Felix become an admin
  is it rude to leave a group chat without saying anything
  how long are deleted messages retained
  I am member of the channel support or not?
  did my schedualed message send
  Could you tell me who can see my email address?
  what does slow mode do
  is the release channel read only
  does everyone get pinged when a channel's renamed?
  just checking my mic's off in the huddle
  has the contractor's account been deactivated
  would you split this into two channels if you were me
  who's in the on-call group
  was it Bree who unpinned the checklist
  what would I miss on mentions only
  is the build bot still posting to dev?
  can regular members create workspaces
  I forget whether I blocked that recruiter
  tell me which keywords I get alerts for
  do admins get to read private messages
  did the poll close
  is there a time limit on editing a post?
  am I following the outage thread
  how many people would an @channel reach in here
  any idea who changed the topic
  what's the process for getting a guest approved
  are typing indicators on for me?
  do you think I should apologise in the thread or by DM
  why was I removed from the hiring channel
  is an archived channel still searchable
  have I ever posted in announcements
  don't post anything, I just want to know who's online
  which groups did I get added to this month
  if I deactivate my account, do my messages stay up?
  were link previews disabled by someone
  is the invite link still valid
  does a new display name break old mentions
  show me my drafts
  whats pinned in the sales room
  Are moderators permitted to export conversations?
  did I share the wrong file with the client
  would Tariq be able to rejoin after being kicked
  I'm wondering if disappearing messages is on in this chat
  is my notification schedule set for weekends
  how does transferring a workspace work
  has Wen been invited to the project channel?
  public or private, what's best for a social channel
  can you see if I already reported that post
  what was this group called before
  did the Monday reminder get deleted
  is the call being recorded
  if I hide a conversation does the other person notice
  are custom emoji removable by anyone
  how many guest seats would we get back by removing the agency
  who cancelled the Friday demo call
  is normal that everybody can invite new peoples?
  just so I know, can an owner be demoted
  I need to find out whether my DM was read
  do I have to be an admin to pin things
  when does my vacation status clear
does: |
  set me to away
  can I leave the marketing channel?
  archive the Q1 launch channel
  could you remove Sana from the group?
  delete the spam Rick's account just posted
  would you make this channel private?
  general is far too noisy, mute it
  can you change my status to at lunch
  reply to Jonas that it's approved
  could we cancel today's standup huddle?
  hand the analytics channel over to Mina
  can my nickname in the design room be Pixel?
  snooze notifications till two
  would you edit my last message to say Thursday?
  post the announcement
  can you get the intern out of leadership? wrong channel
  I want to quit the private payroll channel
  unmute #random for me?
  delete the thread I started about parking
  could you stop guests from starting DMs?
  make Felix an admin
  can you slip me out of the birthday group chat
  purge my messages in the test channel
  can you to add me in the channel support?
  cancel my schedualed msg
  Would you hide my email address from my profile?
  this is getting heated, slow mode on
  can we make the release channel read only?
  rename this channel to platform-team
  mind muting my mic?
  the contractor's finished, his account needs deactivating
  can you spin up a separate channel for bugs?
  add Ola to the on-call group
  could you pin the checklist again
  mentions only from now on
  the build bot is flooding dev, can you shut it up?
  create a workspace for the Berlin office
  will you block that recruiter?
  I want an alert whenever someone says invoice
  can you DM Gus and ask for the slides?
  close the poll
  could you fix the date in my post? it's the 12th
  unfollow the outage thread
  can you ping the whole channel that the deploy's done
  the topic's out of date, it should read Sprint 14
  Could you invite our auditor as a guest?
  I'd prefer my typing indicator off
  can you send Bree an apology from me?
  put me back in the hiring channel
  would you unarchive the old support room?
  share the holiday rota in announcements
  any chance you could make me appear offline?
  get me out of all the groups I was added to this month
  can I deactivate my account?
  these link previews take up half the screen, lose them
  could you revoke the invite link
  display name: Dee (she/her)
  will you discard my drafts?
  unpin everything in the sales room
  May I have this conversation exported and sent to legal?
  argh wrong file, pull it from the client chat
  can you kick Tariq from the gaming channel?
  I'd like disappearing messages on in this chat
  can u silence work pings on weekends
  transfer the workspace to Helen
  would you invite Wen to the project channel?
  open the social channel up to everyone
  can you report that post to the moderators?
  this group needs its old name back
  could you delete the Monday reminder?
  stop recording the call
  how about hiding my chat with Lars?
  that emoji of my face has to go
  can we remove the agency people today
  Friday's demo call is off, tell everyone and cancel it
  could you make that only admins can invite new peoples?
  demote me to a regular member
  can you mark everything as read?
  give Mo permission to pin things
  I'm back, would you clear my vacation status?
accepts: |
  omw to the huddle
  +1, I'll join
  sure thing, I'll take Ola's on-call night
  np, the later standup works
  tell the channel I'm in for lunch
  I'd be happy to join the retrospective.
  yes I can do the pairing in this hour
  can't miss demo day, add me
  sgtm
  I'll jump on
  no blockers here, see you on the call
  react with a yes for me
  I owe him one, so I'll swap
  game night, heck yes
  let Sana know I'll come along
  wfm 👍
  not busy then, happy to sync
  yeah I'll cover the support queue
  was hoping someone would set this up, joining
  I'll be there, camera off
  roger that, attending
  coffee chat sounds good to me
  okok accept it
  no reason I can't do the earlier one, so yes
  include me in the brainstorm
declines: |
  can't huddle, heads down
  -1, not joining
  I'm not taking another on-call night
  the later standup's a no for me
  lunch sounds fab but I brought my own
  I'm afraid I shall have to miss the retrospective.
  sorry team, I cannot in this hour
  I'll catch up from the thread instead of coming
  ooo that day
  tell Gus I'm swamped
  dealing with an incident so no
  react with a no for me
  I'd swap any other week, this one I can't
  game night's not really my scene
  let Sana know I won't be along
  nope 👎
  I've nothing to add, so leave me off the sync
  ask somebody else to cover the queue
  have a good one, I'm logging off before then
  gonna have to bail
  yeah, no, I'm interviewing a candidate
  no coffee chat for me this round
  not joinin, sry
  cheers for the invite but I'm on deadline
  drop me from the brainstorm invite
ignores: |
  what's the huddle for?
  which channel is it in
  can we do it after standup instead
  brb
  is Helen going to be on?
  any unread mentions
  might do, depends on the deploy
  which night does Ola want to swap
  set my status to commuting
  should I bring the numbers?
  ask them if tomorrow's an option
  tbd, waiting on a customer
  where's the link
  is mandatory for all the team?
  summarise what I missed in dev
  how long's it going to take
  let me finish this review and I'll see
  message Mina that the build's green
  wasn't this meant to be next week?
  15 mins earlier would be better, can they?
