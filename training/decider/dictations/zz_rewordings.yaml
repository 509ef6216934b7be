anywhere: |
  change the text to: [Not today, try Friday.](text)
  make it say [no, that's Bea's job](text)
  reword it: [Don't wait for me.](text)
  change the note to [I can't, ask Ravi](text)
  it should read: [No thanks, I've eaten.](text)
  replace the message with [Sorry, wrong room.](text)
  new wording: [Never mind, found it.](text)
  actually say [no rehearsal tonight](text)
  change it to: [Yes, but tell Noor first.](text)
  put this instead: [Not me, it was the wind.](text)
  swap the text for [don't tell the juniors yet, it's a surprise](text)
  edit the announcement to say [No boots on the new floor.](text)
  let the message be: [Nope, see Coach Idris.](text)
  correct it to [we are not meeting on Monday](text)
  I only wanted to find out when the office opens
  sorry, I just wondered where the lost property is
  all I meant was, how do I get a locker
  actually I was only asking what time we finish
  oh, I just need to know who runs the shop
  no, I wanted to know if there is a reading list
  really I'm only after the date of the concert
  I was just curious how the rota works
