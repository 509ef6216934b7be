forbids: |
  don't switch the heating off
  please do not cancel my subscription
  do NOT delete that list
  whatever you do, leave quiet hours running
  no need to turn the alarm off
  I don't want the reminders stopped
  don't end the session yet
  leave do not disturb as it is
  dont take me out of the team
  never mute that channel
  please don't start the dishwasher
  I didn't ask you to lock the card
  don't touch my nickname
  hold off on closing the account
  let's not disband the committee just yet
  I'm not asking you to turn it on
  don't turn on away mode
  keep the night mode going, don't stop it
  I'd rather you didn't remove anyone
  there's no need to drop the meeting
asks: |
  how do I turn the heating off?
  how would I go about stopping quiet hours
  how does one switch on away mode?
  what's the way to end a study session early?
  how do i start do not disturb
  how can I stop the reminders when I need to?
  what do I say to pause notifications?
  how do you disable night mode on here
  where would I go to switch off auto replies?
  should I turn off quiet mode now, do you think?
  would it be wise to stop the timer
  is it worth starting a silent period?
  can my manager see who wrote the review?
  does the coach get to know who complained
  can other people tell that I left?
  are the automatic answers switched on
does: |
  don't let anything disturb me for an hour
  I don't want to be interrupted until three
  I don't need quiet hours any more, switch them off
  don't keep the heating on, turn it off
  I don't want to be in the choir group any more
  no more reminders please
  don't call me Robert, call me Bob
  I'm not studying any longer so end the session
  I can't make Thursday, cancel it
  never mind the alarm, stop it
  how about turning the lights off
  how about you mute everything till lunch
  why don't you start the timer
  don't forget to switch on away mode
  we don't use that team now so delete it
  no calls or pings for the next two hours
accepts: |
  the new day suits me better anyway
  moving it is fine
  Wednesday is even better
  ok let's shift it then
  I can do Friday instead, yes
  happy with the later slot
declines: |
  sorry, I can't do Wednesday
  Friday's no good for me
  no, leave it where it was
  let's stick with the time we agreed
  I'd rather keep our original slot
  can't move it I'm afraid
  the new time doesn't work, keep the old one
  no thanks, the first day was better
  Monday is out for me
  I'm not free on Thursday
  please don't move it
  we'll have to stay with what we had
