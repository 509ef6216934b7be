forbids: |
  don't turn quiet hours on
  please don't start the timer yet
  do not switch on night mode
  dont put me on silent
  please don't activate the alarm
  no need to start a study session
  don't enable auto replies
  I'm not asking you to start anything
  please do not begin the backup
  don't turn on holiday mode, I'm still here
  never switch do not disturb on for me
  don't start recording
  do not put the away message up
  please don't mute me
  i dont want you to start the countdown
  don't set me to busy
  hold off on starting exam mode
  don't kick off the sync
  please don't turn on low power mode
  don't go into sleep mode
  don't stop the timer
  please don't turn off night mode
  do not end quiet time
  dont switch the auto replies off
  please don't deactivate the alarm
  no need to stop my study session
  don't take me off silent
  please don't change my display name
  don't rename me
  do not start the meeting without me
  kindly don't launch the update
  don't start deep work mode now
does: |
  please start the timer
  please turn quiet hours on
  don't let anything through until four
  I don't want any pings this afternoon
  don't wait, start the backup
  please stop night mode
  I don't need the away message now, take it down
  do start the recording
  why not switch on holiday mode for me
  please don't disturb me for an hour
content: |
  An anonymous donor has paid for the new nets.
  The survey is anonymous, so be honest.
  Who sent you that anonymous card?
  I got an anonymous note in my locker, was it you?
  The poem was by an anonymous author.
  Your secret santa present is under the desk.
  The marking is done anonymously this year.
  Somebody left an anonymous review of our stall.
  Is the ballot anonymous or do we sign it?
  Those flowers came from an anonymous admirer.
  The winner has chosen to stay anonymous.
  Remember to put your name on your essay.
  You spelt my name wrong on the poster.
  Your name is missing from the sign-up sheet.
  It's a surprise party so keep it secret from Dad.
  The tip to the paper was anonymous, apparently.
  We use anonymous candidate numbers in the exam.
  Please sign your name at reception.
  Your drawing was entered anonymously and it won.
  The cake was an anonymous present to the office.
  They read out the anonymous questions at the end.
  Could you take the names off the test papers before you copy them?
  An unnamed buyer took the whole lot.
  Nobody knows who painted the mural.
