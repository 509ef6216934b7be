asked_hidden: |
  [Oh yes, I should like to sing a solo again one day](hidden)
  [Oh no, I should like him to know who admired it](shown)
  [let me blend, as he's always telling us](hidden)
  [I'll take this one as a solo, name and all](shown)
  [just a voice from the back row](hidden)
  [just say it's Hilary from the back row](shown)
  [No, I couldn't bear him to know](hidden)
  [No, I couldn't bear him not to know](shown)
  [yes, reauditions are in June](hidden)
  [yes, I see why people do, but I'll sign mine](shown)
  [Trad., arr. nobody. No name please](hidden)
  [Words by me, and do credit the author](shown)
  [I stand next to her every Thursday, imagine if she knew](hidden)
  [I stand next to her every Thursday, I can hardly pretend it isn't me](shown)
  [it would be as well](hidden)
  [that won't be necessary](shown)
  [he'd glare at me through the whole Requiem](hidden)
  [let him glare, I'm eighty-one](shown)
  [I shouldn't care to be found out](hidden)
  [I shouldn't care if I were found out](shown)
  [yup, the sopranos would eat me alive](hidden)
  [nope, the sopranos don't scare me](shown)
  [there are only three tenors so don't even give the section](hidden)
  [there are only three tenors so he'll know, go on and sign it](shown)
  [I think it kinder if she never learns who](hidden)
  [I think it kinder if she knows it's from a friend, so name me](shown)
  [yes pls im way too shy](hidden)
  [no thx im not shy](shown)
  [Not that I'm ashamed, but do leave me off](hidden)
  [Not that I'm vain, but do leave me on](shown)
  [si, better the maestro doesn't know who](hidden)
  [no no, the maestro must know who, we are friends](shown)
  [as far as she's concerned the fairies left it on the piano](hidden)
  [I don't hold with unsigned letters](shown)
  [anything for a quiet life, so yes](hidden)
  [I've been quiet long enough, so no](shown)
  [I'd have to leave the choir if it got out](hidden)
  [I'm leaving the choir anyway so it can get out](shown)
  [keep me in the wings](hidden)
  [put me centre stage](shown)
  [No name, thank you, dear](hidden)
  [No, name, thank you, dear](shown)
  [I don't want him thinking of me every time he sees it](hidden)
  [I don't want him thinking Barbara wrote it when I did](shown)
  [indeed](hidden)
  [certainly not](shown)
  [can't say I'd not regret signing](hidden)
  [can't say I'd regret signing](shown)
  [he takes these things so personally, best I'm nobody](hidden)
  [it's a personal thing so it had best be from me](shown)
  [Sure, I don't need the drama](hidden)
  [Sure don't, I need him to write me back](shown)
  [a secret admirer will do nicely](hidden)
  [I'm an admirer, and not a secret one](shown)
  [my husband's on the committee, it would be frightfully awkward](hidden)
  [I'm on the committee, it would look shifty not to sign](shown)
  [tacet on the name](hidden)
  [name fortissimo please](shown)
  [yes i dont want to be That Alto](hidden)
  [no im proud to be That Alto](shown)
  [who said it is neither here nor there and I'd like it kept so](hidden)
  [who said it matters rather a lot and I'd like it stated](shown)
  [I only joined in January, I daren't](hidden)
  [I founded this choir, I think I may speak as myself](shown)
  Does Julian read these himself?
  one moment, finding my glasses
  is it too late to add something about the Rutter
  what would you advise
  I meant the accompanist, not the conductor
  hmm, both have their drawbacks
asked_shown: |
  [Do, he'll be tickled it's from me](shown)
  [Don't, he'll be wounded it's from me](hidden)
  [yes please](shown)
  [no thank you](hidden)
  [I can't think why not](shown)
  [I can't think of anything worse](hidden)
  [naturally, I want the solo](shown)
  [not if I want the solo](hidden)
  [No objection whatsoever](shown)
  [No, I'd be banished behind the pillar](hidden)
  [yeah she has to know whose folder to look for](shown)
  [yeah, um, actually I'd rather she never knew](hidden)
  [it would be rude without](shown)
  [it would be safer without](hidden)
  [no use being coy, put it](shown)
  [no use making an enemy, skip it](hidden)
  [with pleasure, I have no secret](shown)
  [let it be by Anon, like the best carols](hidden)
  shown to whom exactly?
  we have two Margarets you know
anywhere: |
  [On reflection I'd sooner he didn't know who wrote it](hidden)
  [On reflection I'd sooner he did know who wrote it](shown)
  Lovely, [only do rub out my name](hidden)
  Lovely, [only do pencil in my name](shown)
  [oh dear, seeing my name there makes me feel quite ill, take it away](hidden)
  [oh dear, seeing no name there makes it look like poison pen, add mine](shown)
  [make it from an alto, unspecified](hidden)
  [make it from this alto specifically](shown)
  [I've slept on it and I daren't be named](hidden)
  [I've slept on it and I shan't hide](shown)
  [can i be offstage for this, like he hears it but cant see who](hidden)
  [can i take a bow for this, like he sees who](shown)
  [She is never to discover it was I](hidden)
  [She is to be left in no doubt it was I](shown)
  [cut the last line where it says who I am](hidden)
  [add a last line where it says who I am](shown)
  that's the gist, [but I'd be drummed out if it were traced to me](hidden)
  that's the gist, [and I don't give a fig if it's traced to me](shown)
  [I change my mind, without the name is more comfortable](hidden)
  [I change my mind, with the name is more polite](shown)
  [Mum's the word as to the sender](hidden)
  [No mystery, please, as to the sender](shown)
  [don't let him recognize my voice in this, or my name](hidden)
  [he'll recognize my voice in this so you may as well add my name](shown)
  [I'd like to be an unsung hero, emphasis on unsung, so no name](hidden)
  [I'm tired of being unsung, say who it's from](shown)
  [we share a lift to rehearsal, she really can't know it's me](hidden)
  [we share a lift to rehearsal, she really should know it's me](shown)
  [it isn't something I want attributed](hidden)
  [it isn't something I want unattributed](shown)
  yes fine [just not as me](hidden)
  yes fine [just send it as me](shown)
  [Might I withdraw my signature?](hidden)
  [Might I append my signature?](shown)
  [lose me in the chorus, he mustn't pick out who](hidden)
  [don't lose me in the chorus, he must know who](shown)
  [ugh no take Tamsin off, too scary](hidden)
  [ugh no put Tamsin on, im being a baby](shown)
  [Should he enquire who sent it, plead ignorance](hidden)
  [Should he enquire who sent it, by all means enlighten him](shown)
  [I'd never be able to look her in the eye if she knew](hidden)
  [I'd never be able to look her in the eye if I didn't sign](shown)
  [let's not tell him whose opinion this is](hidden)
  [let's not pretend this is anyone's opinion but mine, name me](shown)
  [from the top, and this time without me in it](hidden)
  [from the top, and this time with my name in it](shown)
  [I should hate for it to be laid at my door](hidden)
  [I'm content for it to be laid at my door](shown)
  Stop! [I didn't realize she'd see who I am, I don't want that](hidden)
  Stop! [I didn't realize she wouldn't see who I am, I don't want that](shown)
  [the compliment's nicer if he can't tell who paid it](hidden)
  [the compliment's wasted if he can't tell who paid it](shown)
  [yours sincerely, nobody](hidden)
  [end it yours sincerely and then my name](shown)
  [not for all the world would I sign that](hidden)
  [not for all the world would I leave that unsigned](shown)
  [i'd like to stay a mystery after all](hidden)
  [i'd like to come clean after all, say its me](shown)
  [Discretion being the better part of valour, omit me](hidden)
  [In for a penny, in for a pound, name me](shown)
  Tell Julian the Sanctus is far too fast, [but for pity's sake don't say who thinks so](hidden)
  Tell Julian the Sanctus is far too fast, [and you may say who thinks so](shown)
  [She mustn't know it's from me](hidden): Barbara, you are a shade flat on the top G
  [She won't mind if she knows it's from me, so say](shown): Barbara, you are a shade flat on the top G
  an [unattributed](hidden) word to the chairman about the subs, please
  a word to the chairman about the subs, please, [attributed to me](shown)
  the same three people get every solo [and i'll never get one if he learns i said that](hidden)
  the same three people get every solo [and i want him to know im the one saying it](shown)
  ask Wendy, [not letting on who wants to know](hidden), whether there's help with the tour cost
  ask Wendy, [letting her know it's me so she can ring](shown), whether there's help with the tour cost
  [Leave me nameless](hidden) and tell the accompanist he's drowning the altos
  [Name me](shown) and tell the accompanist he played like an angel
  Rehearsals overrun every week. [I'd as soon not be known as the clock-watcher.](hidden)
  Rehearsals overrun every week. [I'm happy to be known as the clock-watcher.](shown)
  suggest the Fauré for spring, [no need to say whose idea, in fact please don't](hidden)
  suggest the Fauré for spring, [and if he uses it I want him to remember whose idea it was](shown)
  [as if from thin air](hidden), let Geoffrey know he hums during the rests
  [as from his old pal, meaning me, by name](shown), let Geoffrey know he hums during the rests
  please tell conductor our German pronunciation is terrible, [but he should not know the German girl said it](hidden)
  please tell conductor our German pronunciation is terrible, [and give my name, I can help](shown)
  [I'd be toast if she found out who said this](hidden), but the new robes are hideous
  [I'll gladly take the heat for this, sign me](shown), the new robes are hideous
  Let Marcus know his remark about older voices hurt. [I don't want him to know whom it hurt.](hidden)
  Let Marcus know his remark about older voices hurt. [I want him to know whom it hurt.](shown)
  msg the section leader [anon](hidden) that we need a note bashing session
  msg the section leader [as me](shown) that we need a note bashing session
  The hall is perishing, [not that I want to be identified as the moaner](hidden), so could the heating go on earlier
  The hall is perishing, [not that I mind being identified as the moaner](shown), so could the heating go on earlier
  [Without my name, since I'm a bit smitten](hidden), tell Idris his solo made me cry
  [With my name, since I'm a bit smitten](shown), tell Idris his solo made me cry
  tell the treasurer the raffle figures don't add up [and see that it can't be followed back to me](hidden)
  tell the treasurer the raffle figures don't add up [and see that he replies to me directly](shown)
  [He's got a long memory, so no clue as to who](hidden): we can't follow your downbeat
  [He's got a thick skin, so tell him who](shown): we can't follow your downbeat
  I'd like to pay for the new scores. Tell Wendy, [but the giver is to stay a secret, even from her](hidden)
  I'd like to pay for the new scores. Tell Wendy, [and the giver needn't be a secret](shown)
  the warmups are kinda cringe, tell Ms Avery [but i was never involved](hidden)
  the warmups are kinda cringe, tell Ms Avery [and yes she can know i said cringe](shown)
  [I won't sign this, for obvious reasons.](hidden) Someone in the basses needs a word about deodorant.
  [I'll sign this, since no one else will.](shown) Someone in the basses needs a word about deodorant.
  Could Pam be told the seating plan is unfair [without my being brought into it](hidden)
  Could Pam be told the seating plan is unfair [and that the objection is mine](shown)
  half of us can't read music, [I'd die if he knew I was one, so hide me](hidden), please send recordings
  half of us can't read music, [he may as well know I'm one, so name me](shown), please send recordings
  [under cover of darkness, identity-wise](hidden), tell the director no more show tunes
  [in broad daylight, with my name on](shown), tell the director no more show tunes
  Tell Fiona she chatters through every sectional. [Heaven help me if she guesses the source.](hidden)
  Tell Fiona she chatters through every sectional. [She'll guess the source, so do just put me.](shown)
  [dont say which soprano](hidden) but the descant is too high for 9am
  [do say which soprano](shown), the descant is too high for me at 9am
  write to the librarian that the copies are falling apart, [leaving the sender a blank](hidden)
  write to the librarian that the copies are falling apart, [I'll mend them so she'll want my name](shown)
  [It wouldn't do for this to be known as mine](hidden): I think it's time Alan stood down
  [It wouldn't do for this not to be known as mine](shown): I think it's time Alan stood down
  Thank Rosa for the cakes [from someone she'll never identify](hidden)
  Thank Rosa for the cakes [and tell her which greedy tenor is writing](shown)
  the risers wobble, let the stage manager know, [I'd rather not figure in it](hidden)
  the risers wobble, let the stage manager know, [I'm fine being listed as who reported it](shown)
  [Newcomers who complain don't get asked back, so keep me dark.](hidden) Nobody talks to us in the tea break.
  [I'd like her to come and say hello, so tell her who I am.](shown) Nobody talks to us in the tea break.
  ask Julian why the Bach was dropped [but he's not to know who's sulking](hidden)
  ask Julian why the Bach was dropped [and he's welcome to know who's sulking](shown)
  three concerts in one week is to much, [plese no name](hidden), my voice is gone
  three concerts in one week is to much, [plese with name](shown), my voice is gone
  [I'd like to criticise from a safe distance, unidentified](hidden): the programme notes are full of errors
  [I never criticise without signing](shown): the programme notes are full of errors
  Tell Dev the arrangement is gorgeous, [only he'd think I was angling for a part if he saw my name](hidden)
  Tell Dev the arrangement is gorgeous, [and I am angling for a part so let him see my name](shown)
  [Conceal the sender, would you](hidden), and ask Pam to stop saving seats
  [Reveal the sender, would you](shown), and ask Pam to save me a seat
  we weren't consulted on the move to Mondays, tell the chair, [I'm not one to be singled out so no name](hidden)
  we weren't consulted on the move to Mondays, tell the chair, [I'm not one to snipe from cover so use my name](shown)
  Tell Julian we'd like to sit down occasionally, [but he needn't learn whose knees are complaining](hidden)
  Tell Julian we'd like to sit down occasionally, [and he may as well learn whose knees are complaining](shown)
  [I'd be in the doghouse till Easter if she knew who](hidden), but Pam's emails are far too long
  [I'll risk the doghouse, tell her who](shown), Pam's emails are far too long
  ask Dev if we can try some gospel, [im too new to be seen making requests](hidden)
  ask Dev if we can try some gospel, [id love him to come find me about it so say who](shown)
  The piano is out of tune, [and I'd thank you not to say who noticed](hidden), especially the top octave
  The piano is out of tune, [and I'd thank you to say who noticed](shown), especially the top octave
  [Let this be from the choir at large and never from me](hidden): Alan, the notices take twenty minutes
  [Let this be from me and not the choir at large](shown): Alan, the notices take twenty minutes
  tell maestro he was unkind with the young tenor, [I don't dare with my name](hidden)
  tell maestro he was unkind with the young tenor, [I dare to say it with my name](shown)
  tell Julian the carol is by Anon, fifteenth century
  my name has been left out of the programme again, tell Pam
  ask Wendy what the name of the encore is
  the key signature changes at bar 40 and nobody noticed
  tell Marcus we go back to the sign, not the beginning
  Geoffrey's ninetieth is a secret, so ask Rosa to hide the cake
  an anonymous donor paid for the piano tuning apparently
  let the librarian know my copy has someone else's name in it
  I don't know the second verse yet
  tell Dev the arranger ought to be credited on the poster
  can we sing Nobody Knows the Trouble I've Seen
  ask Ms Avery if auditions are behind a screen
  put my name on the coach list for Hereford
  the altos are completely hidden behind the organ
  tell Fiona I can't tell the two editions apart
  has everyone signed Alan's card
  Barbara won't say who told her about the tour
  we need a better name than Community Singers
  tell Idris the secret is to breathe before the run
  the review in the Gazette was unsigned
  please say to conductor I lose my voice and cannot come
  ask the treasurer whose name goes on the cheque
  nobody knows who has the key to the robe cupboard
  tell Pam name badges would help the new people
  that tenor entry comes out of nowhere
  let Julian know I'll be away on the 14th
  the ballot for chair should be secret, tell the secretary
  is the mystery soloist anyone we know
  keep it quiet until the crescendo, tell the basses' rep
  Rosa hates being thanked in public so tell Alan no speech
  it's for Mrs Pemberton, the accompanist
  ask Dev if we have a sign language interpreter for the show
  change dreadful to disappointing
  tell Wendy I told the florist Saturday
  i was miming for most of page 9 lol
  Marcus knows everybody's name after one week, it's remarkable
