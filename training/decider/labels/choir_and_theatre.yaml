anywhere: |
  Tell the [Tenors](label) [we start at bar 48](text)
  who's in [alto 2](label)
  I'd like to meet [Maestro Bellini](label) before Thursday's rehearsal
  Take me out of [Chamber Choir](label), with regret.
  Poll the [Act 2 Dancers](label): [can you stay until ten?](text)
  feedback on the [christmas concert](label): [too many carols in g](text)
  Add [Rosalind Achebe](label) to [First Sopranos](label)
  [Stage Crew](label)
  Cancel my audition chat with [Mr Pemberton](label)
  What did people say about [Much Ado About Nothing](label)?
  tell [dougie](label) [ive got your score](text)
  Delete the [Panto 2023](label) group
  Withdraw my feedback on the [Verdi Requiem](label)
  Move [Imogen](label) to 6:45 in the Green Room
  the [basses](label)
  List everybody in [Front of House](label)
  [Blacks and soft shoes tonight.](text) That's for [Cast B](label).
  Accept the meeting with [Dame Judith Orme](label)
  remove [kit](label) from [lighting and sound](label)
  Ask the [Youth Chorus](label) [who needs a lift to Bath](text)
  I have feedback on [Tech Week](label)
  Arrange 20 minutes with [Dr Halvorsen](label) in the Vestry
  Let [Wardrobe](label) know [Hamlet has split his trousers](text)
  leave [barbershop 4](label)
  It's the [Guys and Dolls](label) cast
  Is [Bronwen](label) in the [Semi-Chorus](label)?
  My feedback on the [new seating plan](label) is [I can't see the conductor](text)
  can [miss liu](label) do sunday
  Message [Anton Weber](label) saying [the piano has been tuned](text)
  Disband [Fringe Tour Party](label)
  Would you be so good as to tell [Canon Whitby](label) that [we shall need the nave at four](text)?
  poll [soprano 1](label) [folders or from memory](text)
  Show me the comments on [Dress Rehearsal 2](label)
  [Marguerite](label), our accompanist
  Put [Theo](label) and [Sunita](label) in [Ensemble A](label)
  I'm stepping down from the [Play Reading Circle](label), remove me
  TELL [PIT BAND](label) [CALL IS 6PM](text)
  decline [mrs ashworth](label)
  How many singers are in [Choir II](label)?
  Remind the [Understudies](label) to [be off book by Monday](text)
  Erase what I said about [Ticket Prices](label).
  want to see [olly m](label) about my solo
  A question for [Props Team](label): [where is the skull?](text)
  No no, [Bass 1](label)
  Postpone [Father Dominic](label) until after Lent
  any feedback on [scene 5](label)
  Tell [Philippa](label) [the Altos were flat, not us](text)
  Remove last year's children from [Oliver Workhouse Boys](label)
  I like to make announce for [Gospel Voices](label)
  [tuesday improv](label) pls
  About the [Bruges tour](label), my feedback is [the hotel was miles out](text)
  Could I have a meeting with [Ms. Okoye](label) on 3 November?
  Sign [Gareth Pugh](label) into [Baritones](label)
  tell [set builders](label) [paint is under the stage](text)
  Names in the [Merry Men](label), please
  Call off coffee with [Lady Carmichael](label)
  Ask [Decani](label) and [Cantoris](label) [whether they'd swap sides](text)
  take back my feedback on [warm ups](label)
  [Junior Drama 8-11](label)
  Let [Mr Sandoval](label) know [I've lost my voice](text)
  Shut the [Gala Night Helpers](label) group
  ask [fran](label) [wat page we got to](text)
  Who belongs to [Madrigal Group](label)?
  Read the feedback for [Mass in B Minor](label)
  Say yes to [Hugo de Vries](label) for Saturday
  [break a leg everyone](text) to [macbeth company](label)
  Drop [Celia](label) from my section
  Announce to the [Friends of the Playhouse](label) that [booking opens on 1 May](text)
  with [mr ng](label)
  Leave feedback on [Come and Sing Day](label)
  I was put in [Tenor 2](label) by mistake, get me out
  Could my meeting with [Yolanda](label) be at the Stage Door?
  anouncment for [follow spot ops](label)
  Has [Dr Price-Evans](label) agreed to meet?
  Cancel my comment on [The Crucible](label)
  Thank the [Trebles](label): [You sang beautifully](text)
  add my wife to [evensong rota](label)
  Write to [Ezra Goldman](label)
  Tell the cast [notes are at 6](text)
  who's in my section
  Ask the director for a meeting on Sunday
  Move it to Rehearsal Room 2
  Call me Diva, darling
  Five minutes in the interval will do
  Announce to the whole choir that [the Tenors are buying the drinks](text)
  cancel that, ive got a matinee
  Withdraw my feedback from last Thursday
  BRAVO, thank you
  Poll the singers: [red scarves or blue?](text)
  our conductor
  Could we meet at St Mary's instead?
  I wish to leave the group.
  Let the stage manager know [Juliet is stuck in traffic](text)
  accept the first one
  After Evensong, about 7
  Remove those who didn't audition
  Good Evening. Which groups am I in?
  What did the audience say?
  my stage name is Vic Valentine, use that
  Dressing Room 3 at the half
  Send them [Lovely work tonight](text)
  WHO ELSE IS IN IT
  I'd like to give feedback on something
  the whole company please
  Rearrange with my singing teacher for February
  Marvellous. Now delete it.
  Message my understudy [you're on tonight](text)
  foyer or row f, dont mind
  Saturday 12 April at the Town Hall
  Not them, the others
  Tell everyone [bring the Rutter and a pencil](text)
  Make it 40 minutes, Please
  put her in too
  Have I any meetings in Holy Week?
  Alas, I must say no
  Ask the librarian [if there's a spare Messiah](text)
  my section leader
  Can't, we're performing in Ludlow
  Start a poll for the members
  Change my nickname to Top C
  Is there new feedback since Opening Night?
  half 5 in the crypt
  Shift that meeting to Boxing Day
  Remind them all to [switch off their phones](text)
  How do I add a new singer?
  Whoever is directing
  the lot i sang with last time
  DO NOT delete the group
  Let's say the Red Lion afterwards
