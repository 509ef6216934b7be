businesses:
  troop:
    title: 4th Ashcombe Scouts
    operations:
      poll_create:
        summary: Start a poll
        examples: ["Create a poll", "Ask the parents which weekend suits them", "Start a vote on the summer camp site", "Survey the troop", "Put a question to a vote", "Poll the leaders about the hike", "Set up a new poll", "Find out who can help on Saturday", "Collect everyone's opinion", "Run a vote on the camp menu", "Open a survey for families", "Send out a yes or no question", "Gather preferences from the scouts", "I want the troop to choose an activity"]
        fields:
          question: "string! | What is asked"
          closes: "date | Last day for answers"
      poll_vote:
        summary: Answer a poll
        examples: ["Vote in a poll", "Answer the camp poll", "My vote is canoeing", "Put me down as yes in the hike poll", "Submit my answer", "Respond to the menu survey", "I choose the second weekend", "Cast my vote", "Record no for the sleepover poll", "Fill in the survey", "Give my choice for the activity vote", "Reply to the leaders' poll", "Select archery in the poll", "Take part in the vote"]
        fields:
          poll: "string! | Topic of the poll"
          answer: "string! | Your choice"
      poll_results:
        summary: See a poll's results
        examples: ["Show the poll results", "How did the camp vote go?", "Which option is winning?", "How many people said yes?", "View the answers to my survey", "Give me the tally for the hike poll", "What did the parents choose?", "Who has voted so far?", "Count the votes", "Summarise the menu responses", "See the outcome of a vote", "Display the survey totals", "What is the result of the sleepover poll?", "Read the responses"]
        fields:
          poll: "string! | Topic of the poll"
      poll_retract:
        summary: Take back my answer
        examples: ["Retract my vote", "Withdraw my answer to the camp poll", "Remove my response", "Undo my vote", "Delete what I answered in the survey", "I voted by mistake", "Take back my yes", "Clear my choice in the menu poll", "Do not count my vote", "Cancel my poll answer", "Erase my reply to the hike poll", "I want to abstain after all", "Unvote", "Revoke my survey response"]
        fields:
          poll: "string! | Topic of the poll"
      poll_close:
        summary: Close a poll I started
        examples: ["Close my poll", "End the camp vote", "Stop accepting answers", "Finish the menu survey", "Lock the hike poll", "Voting is over", "Shut the poll early", "No more votes please", "Conclude my survey", "Mark the poll as finished", "Close voting on the sleepover", "End the poll I started", "Freeze the responses", "Bring the vote to an end"]
        fields:
          poll: "string! | Topic of the poll"
      poll_list:
        summary: List open polls
        examples: ["List the open polls", "What polls are running?", "Is there anything to vote on?", "Show current surveys", "Which polls have I not answered?", "View all polls", "Are there any new votes?", "See active questions", "Which surveys close soon?", "Browse the troop's polls", "Do I have outstanding polls?", "Show polls waiting for me", "What are we voting on?", "Open the list of polls"]
      lift_request:
        summary: Ask another family for a lift
        examples: ["Request a lift", "Ask the Patels to take my son on Friday", "We need a lift to camp", "Can another parent drive my daughter?", "Ask Gwen for a seat in her car", "Arrange a car share", "Send a lift request", "Find a family to bring Alfie home", "Request a carpool place for Saturday", "My scout needs transport to the hike", "Ask Martin to collect us", "Set up a shared lift", "I would like a lift from another member", "New lift request for next week"]
        fields:
          driver: "string | The parent who is asked"
          day: "date! | Day of the lift"
      lift_answer:
        summary: Answer a lift request
        examples: ["Accept a lift request", "Decline Gwen's lift request", "Yes I can take Martin's son", "I cannot give that lift", "Respond to a car share request", "Confirm that I will drive", "Turn down the request from the Patels", "Agree to give a lift", "Reply to the family who asked for a seat", "Say no to a carpool request", "Approve the pending lift", "I have room for the child who asked", "Refuse a lift request", "Answer Joanne's request"]
        fields:
          asker: "string! | Who asked"
          willDrive: "boolean! | Whether you will drive"
      lift_move:
        summary: Change the time of a lift
        examples: ["Move a lift", "Change the pickup time", "Reschedule our car share", "Make Friday's lift earlier", "Shift the lift to Sunday", "Push the pickup back to 7", "Update the time of my lift with Gwen", "The lift needs a different day", "Postpone the carpool", "Bring the pickup forward", "Alter an agreed lift", "Set a new time for our lift", "Rearrange the lift with Martin", "Delay the collection"]
        fields:
          newDay: "date |"
          newTime: "time |"
      lift_cancel:
        summary: Cancel a lift
        examples: ["Cancel a lift", "We no longer need Friday's lift", "Call off the car share", "Withdraw my lift request", "Delete the lift to camp", "Cancel Saturday's pickup", "Remove an arranged lift", "I will drive my own child after all", "Drop our carpool booking", "The lift is not needed", "Give up our seat in the car", "Cancel the lift I agreed to give", "Take a lift off the schedule", "Undo my request for a lift"]
        fields:
          day: "date! | Day of the lift"
      lift_list:
        summary: Show my lifts
        examples: ["List my lifts", "Who is driving on Friday?", "Show my car shares", "What lifts have I agreed to give?", "When is our next pickup?", "View pending lift requests", "Do we have a lift to camp?", "See my carpool schedule", "Which children am I taking?", "Has my lift been confirmed?", "Show upcoming lifts", "Check the pickup time", "Open my lift diary", "What transport is arranged for us?"]
        fields:
          day: "date | Only this day"
      patrol_add:
        summary: Put a scout in a patrol
        examples: ["Add a scout to a patrol", "Put Alfie in the Otters", "Assign Maya to Kestrels", "Place a new scout", "Enrol Zain in the Badgers", "Make Ruby a member of Foxes", "Add a name to the patrol list", "Allocate a patrol to Ben", "Include Isla in the Otters", "Register a scout with Kestrels", "The Foxes have a new member", "Give a scout a patrol", "Bring Noah into the Badgers", "Add my new starter to a patrol"]
        fields:
          scout: "string! |"
          patrol: "string! Otters, Kestrels, Badgers, Foxes |"
      patrol_remove:
        summary: Take a scout out of a patrol
        examples: ["Remove a scout from a patrol", "Take Alfie out of the Otters", "Maya has left Kestrels", "Drop Zain from the Badgers", "Delete a name from the patrol list", "Ruby is no longer in Foxes", "Unassign a scout", "Withdraw Ben from his patrol", "Take a leaver off the roster", "End Isla's place in the Otters", "Remove one member from Kestrels", "Strike Noah from the list", "Release a scout from a patrol", "Clear a former scout from Foxes"]
        fields:
          scout: "string! |"
          patrol: "string Otters, Kestrels, Badgers, Foxes |"
      patrol_roster:
        summary: Show who is in a patrol
        examples: ["Who is in the Otters?", "List the members of a patrol", "Show the Kestrels roster", "How many scouts are in Badgers?", "View the patrol lists", "Who leads the Foxes?", "Name everyone in my patrol", "Display patrol membership", "See the scouts in each patrol", "Give me the Otters' names", "Open the patrol register", "Which scouts belong to Kestrels?", "Print the Badgers list", "Look up a patrol"]
        fields:
          patrol: "string Otters, Kestrels, Badgers, Foxes |"
      message_send:
        summary: Message one member
        examples: ["Send a private message", "Message Skip", "Tell Gwen I have her son's coat", "Write to a leader", "Let Martin know we are outside", "Contact one parent", "Send Joanne a note", "Reply to Akela", "Ask Skip about the kit list", "Text the treasurer", "Thank Mrs Patel for the lift", "Write privately to the quartermaster", "Pass a message to Dan", "Direct message a member"]
        fields:
          recipient: "string! |"
          body: "string! | The message"
      notice_post:
        summary: Send a notice to many
        examples: ["Post a notice", "Tell all parents that we finish at 9", "Announce the camp dates", "Message all the leaders", "Send a reminder to the scouts", "Notify the whole troop", "Broadcast a change of venue", "Let every family know about subs", "Publish an announcement", "Write to everyone", "Share an update with parents", "Send a bulk message", "Inform the leadership team", "Put out a troop notice"]
        fields:
          audience: "string! parents, leaders, scouts, everyone |"
          body: "string! | The notice"
      inbox_read:
        summary: Read messages sent to me
        examples: ["Open my inbox", "Read my messages", "Has Skip replied?", "Show unread messages", "Anything from Gwen?", "Check my private messages", "What did Martin write?", "Do I have any mail?", "View the latest message to me", "See my replies", "Who has messaged me?", "List received messages", "Read the note from Akela", "Are there new messages for me?"]
        fields:
          from: "string | Only this sender"
      digest_read:
        summary: Read the summary of troop news
        examples: ["Show the digest", "What happened in the troop this week?", "Give me the weekly summary", "Read the monthly round-up", "Catch me up on troop news", "Summarise recent notices", "What have I missed?", "Open the newsletter", "Show this month's highlights", "Brief me on recent activity", "I want an overview of the news", "Recap the week", "View the latest bulletin", "What is new in the troop?"]
        fields:
          period: "string week, month |"
      diet_set:
        summary: Set my scout's camp diet
        examples: ["Set a dietary preference", "My son is vegetarian", "Change our camp meals to halal", "Update my scout's diet", "Record that she is gluten free", "Save vegan as our preference", "Switch back to standard meals", "Edit the food preference", "Mark my child as vegetarian for camps", "We need halal food from now on", "Enter dietary requirements", "Correct the diet on file", "Choose a meal type", "Put gluten free on our profile"]
        fields:
          diet: "string! standard, vegetarian, vegan, halal, gluten free |"
      diet_show:
        summary: Show my scout's camp diet
        examples: ["Show our dietary preference", "What diet is on file?", "Is my son listed as vegetarian?", "Check the meal preference", "View my scout's food setting", "Which meals will she get at camp?", "Did I record a diet?", "Display dietary requirements", "What did I choose for camp food?", "Look up our meal type", "Confirm what diet is saved", "Tell me the current food preference", "Are we down for halal?", "See the diet on our profile"]
  pizza:
    title: Campfire Pizza
    domain: pizza delivery
    operations:
      orderPizza:
        summary: Order pizzas for delivery
        fields:
          topping: "string! margherita, pepperoni, mushroom, ham |"
          quantity: "integer! | How many pizzas"
          address: "string! | Where to deliver"
  barber:
    title: Short Back and Sid's
    domain: barber
    operations:
      bookCut:
        summary: Book a haircut
        fields:
          date: "date! |"
          time: "time! |"
          name: "string! | Who it is for"
conversations: |
  - | we leaders can't agree so let the families decide: [Brownsea or the Lakes?](question) | troop.poll_create

  - | need a show of hands on [who can marshal the night hike](question), answers by [friday](closes) | troop.poll_create

  - | new pol [hot dogs or burgers](question) | troop.poll_create

  - | Before I pay the climbing wall's deposit I'd like some way of counting how many are keen. | troop.poll_create

  - | throw "[should we move to Thursdays?](question)" out there and let people tick yes or no | troop.poll_create

  - | hi, want to canvass everybody about neckerchief colours, keep it open till [the 30th](closes) | greet troop.poll_create

  - | the kids should get a say in the end of term trip, can you rig something up with options | troop.poll_create

  - | Alfie's adamant it has to be [kayaking](answer) so that's us for the [summer activity](poll) one | troop.poll_vote

  - | [sleepover](poll) poll - [yes](answer) | troop.poll_vote

  - | on Skip's question about [camp dates](poll), we'd go for [the July weekend](answer) | troop.poll_vote

  - | tick [burgers](answer) for me | troop.poll_vote

  - | I keep being nagged to have my say on the [uniform](poll) thing so let's get it over with | troop.poll_vote

  - | voet [no](answer) on [thursdays](poll) | troop.poll_vote

  - | One more for [the Lakes](answer) from our house, thanks! | thank troop.poll_vote

  - | so is it burgers or hot dogs that's ahead in the [food](poll) one | troop.poll_results

  - | scores on the doors for [camp dates](poll) | troop.poll_results

  - | I have to ring the centre with numbers at noon, what did people say about [climbing](poll) | troop.poll_results

  - | [sleepover](poll) reslts | troop.poll_results

  - | was I the only one against [moving to Thursdays](poll)? | troop.poll_results

  - | Leave it running, but might I peek at how the [uniform](poll) vote stands? | troop.poll_results

  - | did anyone actually bother answering my survey | troop.poll_results

  - | my toddler had the phone and apparently I've voted on [uniform](poll). get that off there | troop.poll_retract

  - | said yes to the [sleepover](poll) too soon, we don't know yet, blank it for now | troop.poll_retract

  - | scrap my [camp dates](poll) answer | troop.poll_retract

  - | As we shan't be going, it's unfair for our choice to sway the [summer activity](poll) vote. Please discount it. | troop.poll_retract

  - | me and my wife both answered the [climbing](poll) one so pull mine | troop.poll_retract

  - | retrct vote | troop.poll_retract

  - | pretend I never ticked anything on [the menu](poll) | troop.poll_retract

  - | right, I've bought the burgers, nobody else gets a say on [food](poll) | troop.poll_close

  - | time's up on [camp dates](poll) | troop.poll_close

  - | stragglers keep changing the numbers on my [climbing](poll) survey, put a lid on it | troop.poll_close

  - | clsoe the [uniform](poll) poll | troop.poll_close

  - | Everyone has now responded about the [sleepover](poll), so it needn't stay open. | troop.poll_close

  - | that question I put out last week has run its course, wrap it up | troop.poll_close

  - | seal the ballot box on [patrol leader](poll) cheers | thank troop.poll_close

  - | Skip says I owe him answers on a few things, which? | troop.poll_list

  - | any votes on the go | troop.poll_list

  - | pols | troop.poll_list

  - | I don't want to double up, so what's already being put to the parents at the moment | troop.poll_list

  - | Good evening. Is my opinion currently being sought on anything? | greet troop.poll_list

  - | got five mins on the train, what surveys can I knock off | troop.poll_list

  - | whats still open for ticking | troop.poll_list

  - | car's in the garage so Maya has no way of getting to the hut [friday](day), could [Gwen](driver) have her | troop.lift_request

  - | any parent with a spare seat [saturday](day)? we're stuck | troop.lift_request

  - | cadge a ride off [martin](driver) for [tmrw](day) | troop.lift_request

  - | I'm on nights the week of camp. Would you see whether [Mrs Patel](driver) might run Ben up there on [the 18th](day)? | troop.lift_request

  - | need lfit for zain [sunday](day) | troop.lift_request

  - | [Joanne](driver) drives right past ours, hoping she'd scoop up the twins | troop.lift_request

  - | don't want to pay for a cab, can Isla go in with one of the other families | troop.lift_request

  - | [Gwen](asker) asked if I'd take her two and [course I will](willDrive=true) | troop.lift_answer

  - | car's rammed with tents so it's a [no](willDrive=false) to [Dan](asker) | troop.lift_answer

  - | [ok](willDrive=true) [joanne](asker)'s lift | troop.lift_answer

  - | somebody wants me to drive their kid and I haven't got back to them yet | troop.lift_answer

  - | Regarding the seat [Mr Osei](asker) requested, I'm afraid [we can't oblige](willDrive=false) this time. | troop.lift_answer

  - | [no bother](willDrive=true), [Martin](asker)'s lad can hop in with us like he asked | troop.lift_answer

  - | [declin](willDrive=false) the car share from [priya](asker) | troop.lift_answer

  - | I don't get out of work till six so the pickup will have to be [6.30](newTime) | troop.lift_move

  - | hike's gone from [saturday](!newDay) to [sunday](newDay), the lift needs to follow it | troop.lift_move

  - | lift [8am](newTime) not [9](!newTime) | troop.lift_move

  - | still happy to drive them, only not at the hour we said | troop.lift_move

  - | With the roadworks we had better set off sooner. Please amend our car share to [5.45](newTime). | troop.lift_move

  - | chnage our ride with the other family to [thurs](newDay) [7pm](newTime) | troop.lift_move

  - | can the carpool roll over to [next friday](newDay) | troop.lift_move

  - | got the car back early! nobody has to fetch Maya [friday](day) now | troop.lift_cancel

  - | Ben's come out in chickenpox so stand down [tomorrow](day)'s driver | troop.lift_cancel

  - | scratch [sat](day) lift | troop.lift_cancel

  - | I know I promised to drive on [the 18th](day) but my clutch has gone and I have to back out | troop.lift_cancel

  - | grandad's taking him, so that seat we asked for can go | troop.lift_cancel

  - | cancell carshare [sunday](day) thx | thank troop.lift_cancel

  - | They've decided to cycle [tonight](day), which makes the arranged pickup unnecessary. | troop.lift_cancel

  - | whose kids am I meant to be ferrying [saturday](day) | troop.lift_list

  - | is someone coming for Zain [tonight](day) or did I imagine arranging that | troop.lift_list

  - | my lfits | troop.lift_list

  - | I've said yes to so much driving that I've lost the thread, lay it all out | troop.lift_list

  - | what time should she be waiting on the doorstep [friday](day) | troop.lift_list

  - | Could I have a rundown of our car shares, to copy onto the fridge calendar? | troop.lift_list

  - | is it my turn to drive [tomorrow](day) | troop.lift_list

  - | [Freddie](scout) comes up from Cubs this week, he can be an [Otter](patrol=Otters) | troop.patrol_add

  - | [badgers](patrol=Badgers) are down to three so give them [Amara](scout) | troop.patrol_add

  - | [leo](scout) > [foxes](patrol=Foxes) | troop.patrol_add

  - | We invested [Hattie Brook](scout) last night and she still has no patrol. | troop.patrol_add

  - | slot the new lad in with the [kestrals](patrol=Kestrels) | troop.patrol_add

  - | [Omar](scout) wants to join his cousin in [Otters](patrol=Otters), fine by me, do it | troop.patrol_add

  - | forgot to type [Suki](scout) in when I did the [Foxes](patrol=Foxes) list | troop.patrol_add

  - | [Noah](scout) has aged up to Explorers so the [Badgers](patrol=Badgers) lose him | troop.patrol_remove

  - | [ruby](scout) off [foxes](patrol=Foxes) | troop.patrol_remove

  - | [Kit](scout)'s mum rang, he's packed it in for football, so he shouldn't show in any patrol | troop.patrol_remove

  - | why is [Ellie Marsh](scout) still a [Kestrel](patrol=Kestrels), she emigrated! sort it please | troop.patrol_remove

  - | remoove [omar](scout) from his patrol | troop.patrol_remove

  - | There is one child too many in the [Otters](patrol=Otters) and I need to lift one out. | troop.patrol_remove

  - | too much squabbling, pull [Leo](scout) from the [Badgers](patrol=Badgers) while I think | troop.patrol_remove

  - | doing party invites, which kids are the [Otters](patrol=Otters) | troop.patrol_roster

  - | [foxes](patrol=Foxes) headcount | troop.patrol_roster

  - | will the [Badgers](patrol=Badgers) fit in one six man tent, who've they got | troop.patrol_roster

  - | I'm a new helper and would like to learn which child goes with which patrol. | troop.patrol_roster

  - | whos in [kestrals](patrol=Kestrels) these days | troop.patrol_roster

  - | my daughter says her patrol is all boys, can I see the names | troop.patrol_roster

  - | hiya, line-up for the [otters](patrol=Otters) pls | greet troop.patrol_roster

  - | just between me and [Skip](recipient): [Alfie's nervous about sleeping away](body) | troop.message_send

  - | tell [gwen](recipient) [cheers for driving last week](body) | troop.message_send

  - | I owe [Joanne](recipient) an apology, can I write it here | troop.message_send

  - | mesage [dan](recipient) [have you voted yet?](body) | troop.message_send

  - | Kindly inform [Mr Osei](recipient) that [his son's boots came home in our bag](body). | troop.message_send

  - | "[hut key is under the gas bottle](body)" - that's for [Akela](recipient) only | troop.message_send

  - | how do I get hold of [the quartermaster](recipient) without everyone seeing | troop.message_send

  - | coach is crawling on the M5, [mums and dads](audience=parents) need to know [we'll be back an hour late](body) | troop.notice_post

  - | blast to [all](audience=everyone): [no meeting in half term](body) | troop.notice_post

  - | the [kids](audience=scouts) all need telling [bring a torch and a mug](body) | troop.notice_post

  - | no replies needed, I only want the [leaders](audience=leaders) aware that [the hut alarm code has changed](body) | troop.notice_post

  - | notise for [parents](audience=parents) | troop.notice_post

  - | Please circulate to [the entire group](audience=everyone): [the Lakes won the vote](body). | troop.notice_post

  - | we raised 600 quid at the bag pack and I want to shout it from the rooftops | troop.notice_post

  - | wrote to [Skip](from) on monday about the badge, has he come back to me | troop.inbox_read

  - | phone buzzed while I was driving, who wanted me | troop.inbox_read

  - | dms? | troop.inbox_read

  - | [Gwen](from) says she sent me her address on here, dig it out | troop.inbox_read

  - | Not the general news, only what has been addressed to me personally, please. | troop.inbox_read

  - | unred msgs | troop.inbox_read

  - | let's see what [joanne](from) had to say for herself | troop.inbox_read

  - | we've been in Spain, give me the gist of the [last month](period=month) at scouts | troop.digest_read

  - | tl;dr of [this week](period=week) | troop.digest_read

  - | I can't wade through forty notices, boil them down for me | troop.digest_read

  - | digets | troop.digest_read

  - | My son tells me nothing. What has the troop been up to these [past seven days](period=week)? | troop.digest_read

  - | that round up thing that comes on sundays, can I have it now | troop.digest_read

  - | hello, been out of the loop, headlines please | greet troop.digest_read

  - | Maya watched a documentary and [won't touch meat](diet=vegetarian) now, so camp cooks had better know | troop.diet_set

  - | coeliac test came back positive, [no gluten](diet=gluten free) for him from here on | troop.diet_set

  - | food = [halal](diet=halal) | troop.diet_set

  - | the [vegan](!diet=vegan) phase is over, he [eats anything](diet=standard) again | troop.diet_set

  - | What you have for her meals is out of date and I should like to put it right. | troop.diet_set

  - | put isla as [vegitarian](diet=vegetarian) | troop.diet_set

  - | whole family's gone [plant based](diet=vegan), same goes for camp dinners please | troop.diet_set

  - | he says he got sausages last camp, what have you actually got him down as | troop.diet_show

  - | did the gluten thing save | troop.diet_show

  - | our diet setting? | troop.diet_show

  - | My ex filled in the food section and I've no idea what he put. | troop.diet_show

  - | just double checking the cooks have the right info for Zain, read it to me | troop.diet_show

  - | is she stil marked veggie | troop.diet_show

  - | what would the caterer see next to our name | troop.diet_show

  - | fire won't light and I've 24 starving scouts, [eight](quantity) [margheritas](topping=margherita) to [the scout hut](address) | pizza.orderPizza

  - | [2](quantity) [pepperoni](topping=pepperoni) pls | pizza.orderPizza

  - | kids are at camp, I'm not cooking, send pizza | pizza.orderPizza

  - | Could [Campfire](@pizza) bring [one](quantity) [mushroom](topping=mushroom) to [6 Glebe Close](address)? | pizza.orderPizza

  - | the troop voted for [ham](topping=ham) so that's what I'm ordering, [five](quantity) of them | pizza.orderPizza

  - | piza delivery to [22 Ash Road](address), [please don't ring the bell](+note) | pizza.orderPizza

  - | evening! [three](quantity) [plain cheese and tomato](topping=margherita) for the leaders' meeting | greet pizza.orderPizza

  - | [Alfie](name) looks like a sheepdog and parade's coming up, trim on [saturday](date)? | barber.bookCut

  - | haircut [tmrw](date) [4.30](time) | barber.bookCut

  - | has [Sid](@barber) got a chair free at [10](time) on [the 3rd](date) | barber.bookCut

  - | came back from camp with pine sap in my hair, need it chopped | barber.bookCut

  - | A barber's appointment for [Martin Shaw](name) on [Thursday](date), please. | barber.bookCut

  - | skin fade [friday](date) if poss | barber.bookCut

  - | get my boy in at the barbers around [5](time), [he's scared of the clippers](+note) | barber.bookCut

  - | pay subs for this term | request

  - | sign off Maya's first aid badge | request

  - | I need a new necker and woggle | request

  - | can I hire the hut for a birthday party | request

  - | upload the consent form for camp | request

  - | put my youngest on the Beavers waiting list | request

  - | will it rain on Dartmoor this weekend | request

  - | borrow two of the troop's tents for our holiday | request

  - | I was a Kestrel myself back in 1989 | chat

  - | Gwen's a saint, the amount of driving she does | chat

  - | this troop does love a poll doesn't it | chat

  - | he came home with one sock and someone else's hat | chat

  - | dib dib dib lol | chat

  - | what sort of things can I get done on here | ask_abilities

  - | lovely, night night | goodbye
