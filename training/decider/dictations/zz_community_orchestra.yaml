anywhere: |
  Tell [the violas](to) that [sectionals start at seven](text)
  tell [ingrid](to) [that was a gorgeous solo](text)
  Message [the conductor](to) saying [my train is cancelled](text)
  Send [the librarian](to) a note to say [page three is missing from my part](text).
  I'd like a notice to [the whole orchestra](to) which says [bring your own stand](text)
  write to [the vicar](to) along the lines of [could the heating go on earlier](text)
  Send [the committee](to) a message about how [nobody can park near the new hall](text)
  Tell [Wilf](to) [that is my mute](text)
  let [the brass](to) know that [theyre not needed till 8](text)
  Say to [Akira](to) [that entry was spot on](text)
  Tell [the leader](to) that [that bowing doesn't work](text)
  Might you write to [Dr Amory](to) to say that [we'd be honoured to have her](text)?
  txt [bea](to) saying [got any spare reeds](text)
  Reply to [the secretary](to) [that date is fine](text)
  Reply to [the secretary](to) that [the date is fine](text)
  An announcement to [the strings](to) which runs [Pencils, please. Every week.](text)
  tell [the timpanist](to) [that woke everybody up](text)
  A few words to [the soloist](to) along the lines of [we loved playing with you](text)
  tell [the treasurer](to) about how [the card reader died at the interval](text)
  Message [Colm](to): [That can wait until Monday.](text)
  Please inform [the hall manager](to) that [we shall finish by ten](text).
  let [my desk partner](to) know [that's my pencil](text)
  Send round to [the woodwind](to) saying [tuning at quarter past](text)
  Tell [the conductor](to) [that tempo is unplayable](text) [without saying who I am](hidden)
  a note to [akira](to) only to say [thanks for the lift](text)
  Write to [the printers](to) telling them that [Dvorak is misspelt](text)
  Tell [Bea](to) [that case in the porch might be yours](text)
  Remind [the cellos](to) that [spikes need a mat](text)
  send [colm](to) a message that reads [van is booked for 2](text)
  Tell [Colm](to) [that van is too small for the harp](text)
  Message [the horns](to) to sya [we start with the Brahms](text)
  [Keeping it anonymous](hidden), tell [the chair](to) that [auditions felt rigged](text)
  tell [wilf](to) [that joke was old in 1980](text)
  Write to [the new members](to) letting them know that [the first month is free](text)
  Drop [the leader](to) a note about how [the back desks can't hear her](text)
  Answer [Ingrid](to) with [that would be lovely](text)
  Tell [the patrons](to) that [we raised nine hundred pounds](text), [signed by me](shown)
  tell [percussion](to) [that bit needs to be quieter](text)
  Send [the tuner](to) something like [the top octave has slipped](text)
  An invitation to [the choir](to) saying [join us for carols on the 14th](text)
  please write [maestro](to) that [i am not understand the repeat](text)
  Tell [everybody](to) [that was our best concert yet](text)
  Ping [Bea](to) a line to say [I'm outside](text)
  a reminder to [the flutes](to) that [subs are overdue](text)
  TELL [THE BASSES](to) THAT [THE STOOLS ARE IN THE CUPBOARD](text)
  Text [Akira](to) [that should read Thursday, sorry](text)
  feedback along the lines of [the programme was too long](text)
  Let [the librarian](to) know [that copy is the wrong edition](text)
  Let [the librarian](to) know that [my copy is the wrong edition](text)
  Mention to [the stewards](to) that [row A is reserved](text)
  Drop [Ingrid](to) a wee note
  i have to get a reminder to [the brass](to) today
  A word of thanks for [the vicar](to), please
  Send [the conductor](to) an [anonymous](hidden) note
  can you send [wilf](to) a message from me
  An announcement for [the strings](to)
  I'd like to send [Dr Amory](to) a formal invitation
  flick [bea](to) a text
  Put a query to [the treasurer](to)
  Send [the soloist](to) a good luck message
  I need to get an SOS out to [the deps](to)
  give [colm](to) a nudge
  An apology to [my desk partner](to) is in order
  Write [the hall manager](to) a stiff letter
  Could we send [the patrons](to) an update?
  An [unattributed](hidden) comment for [the committee](to)
  send [the violas](to) a quick question
  I wish to convey a message to [the chair](to).
  Let me dictate a note for [the librarian](to)
  Send [the new members](to) a warm welcome note
  i like to send short information to [secretary](to)
  A [signed](shown) complaint to [the printers](to)
  Get a plea out to [the whole orchestra](to)
  dash off a line to [akira](to)
  Send [the horns](to) a rehearsal reminder, wording to follow
  I've an idea to send [the leader](to)
  A sympathy note to [Mrs Tench](to)
  poll for [the woodwind](to) please
  Would you send [the tuner](to) a brief enquiry
  Give [the stewards](to) some instructions
  send [percussion](to) an [anonymous](hidden) hint
  Just a short message to [the cellos](to)
  Send [the choir](to) an acknowledgement
  I should drop [my old teacher](to) a line sometime, let's do it now
  a final notice to [the flutes](to)
  Pass a note to [the basses](to) for me
  Tell [Wilf](to) [a semitone flat](text)
  reply to [bea](to) [an oboe](text)
  Text [Ingrid](to) [a triumph!](text)
  Send [Akira](to) [bravo](text)
  answer [the librarian](to) [a second violin](text)
  Tell [the brass](to) [too loud](text)
  Message [Colm](to) [an estate car](text)
  tell [the cellos](to) [bar ninety](text)
  Send [the conductor](to) [nearly there](text)
  Say [an absolute joy](text) to [the soloist](to)
  text [mum](to) [a standing ovation](text)
  Tell [the stewards](to) [doors open](text)
  Send [the treasurer](to) "[a cheque](text)"
  message [my desk partner](to) [pub?](text)
  Tell [the strings](to) [mutes on](text)
  Reply [a little slower](text) to [the leader](to)
  tell [the secretary](to) [cant come](text)
  Send [the tuner](to) [a Steinway](text)
  Let [Bea](to) know [an encore](text)
  Tell [the chair](to) [agreed](text)
  [Concert black on Saturday](text), tell [the whole orchestra](to)
  [that high note was unreal](text) send to [ingrid](to)
  [A bow was left in the vestry.](text) That's for [the strings](to).
  [toi toi toi](text) to [the soloist](to)
  [Are we doing the repeat?](text) Ask [the conductor](to).
  [An extra rehearsal is likely](text) - to [the woodwind](to)
  [thank you](text), for [the vicar](to)
  Send [chairs need stacking](text) to [the brass](to)
  [That's the old schedule.](text) Tell [Colm](to).
  [please stop tapping your foot](text) to [wilf](to), [not from me though](hidden)
  Pass [tea is ready](text) to [the stewards](to)
  [a very happy retirement](text) to [mrs tench](to)
  [I've posted the parts back](text), let [the librarian](to) know that
  Put [no rehearsal at half term](text) out to [everybody](to)
  has ingrid dropped me a line
  Read that announcement once more
  Decline that meeting with the treasurer
  Who sent the anonymous note?
  that was all, thank you
  Is there a reminder about Saturday?
