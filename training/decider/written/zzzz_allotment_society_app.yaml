businesses:
  plots:
    title: Marl Pit Allotment Society
    domain: plot holders' app
    operations:
      newGroup:
        summary: Set up a working group
        examples: ["Set up a working group", "Create a new group", "Start a group for tomato growers", "Form a team called Hedge Layers", "I would like to found a group", "Make a new work party", "Open a group for beginners", "Register a working group", "Add a group to the society", "Begin a team for the summer show", "Establish a new committee", "Create a group named Rainwater", "Can I start my own group?", "Launch a volunteer team"]
        fields:
          title: "string! | What the group is called"
      showGroups:
        summary: Show the working groups
        examples: ["Show the working groups", "What groups are there?", "List my groups", "Which teams can I join?", "Browse all groups", "Is there a beekeeping group?", "Which groups do I belong to?", "View the group directory", "Name the society's teams", "See every work party", "How many groups do we have?", "Display my memberships", "What volunteer teams exist?", "Give me the list of groups"]
        fields:
          which: "string all, mine |"
      joinGroup:
        summary: Join a working group
        examples: ["Join a group", "Add me to Compost", "I would like to join Beekeepers", "Sign me up for Seed Swap", "Put me in the Pond team", "Become a member of Orchard", "Enrol me in Path Mowing", "I want to volunteer with a group", "Include me in the compost team", "Can I join the orchard group?", "Register me for a work party", "Let me into Seed Swap", "Rejoin Beekeepers", "Put my name on a group"]
        fields:
          group: "string! Compost, Beekeepers, Seed Swap, Pond, Orchard, Path Mowing |"
      leaveGroup:
        summary: Leave a working group
        examples: ["Leave a group", "Remove me from Compost", "I would like to leave Beekeepers", "Take me off Seed Swap", "Quit the Pond team", "End my membership of Orchard", "Resign from Path Mowing", "I want to stop volunteering with a group", "Withdraw me from the compost team", "Step down from the orchard group", "Drop out of a work party", "Exit Seed Swap", "I am no longer in Beekeepers", "Take my name off a group"]
        fields:
          group: "string! Compost, Beekeepers, Seed Swap, Pond, Orchard, Path Mowing |"
      addToGroup:
        summary: Add a plot holder to a group
        examples: ["Add someone to a group", "Add Maureen to Compost", "Put Winston in Beekeepers", "Sign Agnieszka up for Seed Swap", "Include Derek in the Pond team", "Make Farida a member of Orchard", "Enrol my neighbour in Path Mowing", "Add a new volunteer to my team", "Bring another plot holder into the group", "Invite Colin to the work party", "Register a member with a group", "Put someone else's name on the list", "Give Pat a place in the group", "Add a helper"]
        fields:
          person: "string! |"
          group: "string! Compost, Beekeepers, Seed Swap, Pond, Orchard, Path Mowing |"
      removeFromGroup:
        summary: Remove a plot holder from a group
        examples: ["Remove someone from a group", "Remove Maureen from Compost", "Take Winston out of Beekeepers", "Drop Agnieszka from Seed Swap", "Derek has left the Pond team", "End Farida's membership of Orchard", "Take my neighbour off Path Mowing", "Remove a volunteer from my team", "Delete a former plot holder from the group", "Withdraw Colin from the work party", "Exclude a member from a group", "Take someone else's name off the list", "Pat should no longer be in the group", "Remove a helper"]
        fields:
          person: "string! |"
          group: "string! Compost, Beekeepers, Seed Swap, Pond, Orchard, Path Mowing |"
      deleteGroup:
        summary: Delete a working group
        examples: ["Delete a group", "Close the Pond group", "Disband Path Mowing", "Remove Seed Swap altogether", "Wind up the Orchard team", "Dissolve Beekeepers", "Shut down Compost", "Erase a group I set up", "The work party is no longer needed", "Delete the group for everyone", "Take an old group off the app", "Permanently close a team", "Abolish a working group", "Get rid of an empty group"]
        fields:
          group: "string! Compost, Beekeepers, Seed Swap, Pond, Orchard, Path Mowing |"
      openBallot:
        summary: Put a question to the members' vote
        examples: ["Open a ballot", "Start a poll", "Ask members whether to allow hens", "Put a motion to the vote", "Survey the plot holders", "Create a vote on the rent", "Find out what members think", "Poll everyone about the skip date", "Hold a vote", "Collect opinions on bonfires", "Propose a question for the membership", "Set up a yes or no ballot", "Consult the members", "Run a poll until Friday"]
        fields:
          motion: "string! | The question"
          deadline: "date | Last day to vote"
      castVote:
        summary: Vote in a ballot
        examples: ["Cast my vote", "Vote for the hens motion", "Vote against the rent rise", "I abstain on bonfires", "Answer the poll", "Record my vote in favour", "Submit my ballot", "I support the proposal", "I oppose the motion", "Take part in the ballot", "Respond to the members' survey", "Put me down as against", "Vote yes on the new gate", "Give my answer to the poll"]
        fields:
          ballot: "string! | Subject of the ballot"
          vote: "string! for, against, abstain |"
      ballotResults:
        summary: See how a ballot stands
        examples: ["Show the ballot results", "Did the hens motion pass?", "How is the rent vote going?", "Count the votes", "What was the outcome of the poll?", "How many voted against?", "View the tally on bonfires", "Which side is ahead?", "What did the members decide?", "See the survey answers", "What was the turnout?", "Display the vote totals", "Read the result of the gate ballot", "Summarise the responses"]
        fields:
          ballot: "string! | Subject of the ballot"
      withdrawVote:
        summary: Withdraw my vote
        examples: ["Withdraw my vote", "Take back my vote on hens", "Retract my answer", "Remove my ballot", "Undo my vote on the rent", "I voted in error", "Delete my poll response", "Cancel the vote I cast", "Do not count my ballot", "Clear my answer on bonfires", "Revoke my vote", "Erase my choice", "Reset me to not voted", "Rescind my vote on the gate"]
        fields:
          ballot: "string! | Subject of the ballot"
      writeToMember:
        summary: Write to one plot holder
        examples: ["Write to a member", "Send Maureen a message", "Tell Winston his shed is open", "Message the secretary", "Let Derek know I have his fork", "Contact my plot neighbour", "Send a private note to Farida", "Reply to Colin", "Ask Pat about her beans", "Thank Agnieszka for the seedlings", "Write to the treasurer", "Pass a message to one person", "Text the site manager", "Send a direct message"]
        fields:
          to: "string! |"
          words: "string! | The message"
      postNotice:
        summary: Post a notice to all plot holders
        examples: ["Post a notice", "Tell everyone the water is off", "Announce the annual meeting", "Message all plot holders", "Put something on the noticeboard", "Let the members know manure has arrived", "Warn the whole site about blight", "Send a reminder to everybody", "Broadcast an update", "Offer spare plants to all members", "Publish an announcement", "Notify the society", "Share news with the site", "Send a circular"]
        fields:
          words: "string! | The notice"
      myMessages:
        summary: Read my private messages
        examples: ["Read my messages", "Open my inbox", "Has Maureen replied?", "Do I have any new messages?", "Show notes from the secretary", "What did Winston send?", "Check my post", "View unread messages", "Has anyone written to me?", "See my latest message", "List messages I have received", "Is there anything from Derek?", "Show private replies", "Look in my mailbox"]
        fields:
          from: "string |"
      siteDigest:
        summary: Read the digest of site news
        examples: ["Read the digest", "What is new on the site?", "Show the weekly round-up", "Summarise this month's notices", "Catch me up", "What have I missed?", "Open the newsletter", "Give me the society's news", "Recap the season", "Show recent highlights", "Brief me on the allotments", "View the latest summary", "What has been announced lately?", "Give me an overview of the week"]
        fields:
          span: "string week, month, season |"
      awayOn:
        summary: Turn on away mode, so that neighbours water my plot
        examples: ["Turn on away mode", "I am going on holiday", "Mark me as away until the 20th", "Enable holiday watering", "Set my plot to away", "Ask neighbours to water while I am gone", "Start away mode", "I will be absent for two weeks", "Switch holiday mode on", "Flag my plot for watering", "Show me as away", "Activate away status", "Record my absence", "Put my plot on the watering list"]
        fields:
          until: "date | Day you return"
      awayOff:
        summary: Turn off away mode
        examples: ["Turn off away mode", "I am back from holiday", "Mark me as returned", "Disable holiday watering", "Set my plot back to normal", "Neighbours can stop watering", "End away mode", "I came home early", "Switch holiday mode off", "Remove the watering flag", "Show me as present", "Deactivate away status", "Cancel my absence", "Take my plot off the watering list"]
      awayStatus:
        summary: Check away mode
        examples: ["Is away mode on?", "Check my away status", "Am I marked as away?", "When does my away mode end?", "Is my plot on the watering list?", "Did I turn holiday mode off?", "Show my holiday status", "What return date did I give?", "Is holiday watering active?", "Do neighbours see me as away?", "View my absence", "Is my plot flagged?", "Tell me whether away mode is set", "Am I still shown as on holiday?"]
      setContact:
        summary: Set how the society contacts me
        examples: ["Set my contact preference", "Contact me by email", "I prefer text messages", "Send society letters by post", "Change how you reach me", "Switch me to phone calls", "Update my contact method", "Use email from now on", "Stop sending paper and use text", "Choose how I receive notices", "Make post my preference", "Edit my communication setting", "Save phone as my contact method", "I want notices a different way"]
        fields:
          method: "string! email, text, post, phone |"
      showContact:
        summary: Show how the society contacts me
        examples: ["Show my contact preference", "How does the society contact me?", "Am I set to email?", "What is my contact method?", "View my communication setting", "Do I get letters by post?", "Check how I receive notices", "Which method did I choose?", "Display my saved preference", "Tell me how you reach me", "Is text my current choice?", "Look up my contact setting", "What preference is on file?", "See how notices are sent to me"]
  pub:
    title: The Spade and Barrow
    domain: pub meals
    operations:
      bookTable:
        summary: Book a table
        fields:
          day: "date! |"
          time: "time! |"
          people: "integer! |"
  skips:
    title: Dobbs Skip Hire
    domain: skip hire
    operations:
      hireSkip:
        summary: Hire a skip
        fields:
          size: "string! mini, midi, builders |"
          delivery: "date! | Day it arrives"
          address: "string! |"
conversations: |
  - | a few of us are mad about dahlias and fancy having our own little club on here, [Dahlia Nuts](title) | plots.newGroup

  - | nobody's in charge of the fence so I'll get a gang together for it | plots.newGroup

  - | new gruop [Polytunnel](title) | plots.newGroup

  - | The committee resolved that there should be a body named [Show Stewards](title). Would you bring it about? | plots.newGroup

  - | looked and there's no team for no-dig, so make one | plots.newGroup

  - | kick off [Rat Patrol](title), I'll run it | plots.newGroup

  - | hello, could us parents have a group, something like [Little Diggers](title) | greet plots.newGroup

  - | just got plot 31 and want to muck in, what's there to be part of | plots.showGroups

  - | what have [I let myself be roped into](which=mine) over the years | plots.showGroups

  - | grups | plots.showGroups

  - | does anyone look after the pond, as in is there a team for it | plots.showGroups

  - | For the AGM papers I need [the complete set](which=all) of working parties. | plots.showGroups

  - | can't remember which teams [I'm on](which=mine) | plots.showGroups

  - | let's have a nose at [all](which=all) the clubs | plots.showGroups

  - | always fancied keeping [bees](group=Beekeepers), count me in with that lot | plots.joinGroup

  - | I've a strimmer and time on my hands so the [path](group=Path Mowing) gang can have me | plots.joinGroup

  - | joyn [compost](group=Compost) | plots.joinGroup

  - | Having pruned apples for thirty years, I should like to offer myself to the [Orchard](group=Orchard) group. | plots.joinGroup

  - | Maureen's talked me into [seed swap](group=Seed Swap) | plots.joinGroup

  - | how do I get in with the [frog and newt people](group=Pond) | plots.joinGroup

  - | about time I pulled my weight and signed on with one of the teams | plots.joinGroup

  - | turns out I'm allergic to stings so that's me finished with the [bees](group=Beekeepers) | plots.leaveGroup

  - | my back won't stand turning [compost](group=Compost) any more, they'll have to do without me | plots.leaveGroup

  - | me out of [pond](group=Pond) pls | plots.leaveGroup

  - | I have mown those [paths](group=Path Mowing) for nine years and somebody else can have a turn. I'm off. | plots.leaveGroup

  - | too much bickering in [seed swap](group=Seed Swap), I want no more part in it | plots.leaveGroup

  - | leeve [orchard](group=Orchard) | plots.leaveGroup

  - | keeping my plot but jacking in the volunteer team | plots.leaveGroup

  - | [Stan](person) doesn't do phones but he wants to be in [compost](group=Compost), can you put him on | plots.addToGroup

  - | [farida](person) for the [bees](group=Beekeepers), she's done the course | plots.addToGroup

  - | collared a new recruit for [mowing](group=Path Mowing), name of [Gareth Lloyd](person) | plots.addToGroup

  - | My wife [Ann](person) would like to join me in the [Orchard](group=Orchard) group. | plots.addToGroup

  - | ad [colin](person) to [pond](group=Pond) | plots.addToGroup

  - | [Bisi](person) does half the work at [seed swap](group=Seed Swap) and isn't even listed, she should be | plots.addToGroup

  - | got another pair of hands to put on my team | plots.addToGroup

  - | [Derek](person) gave his plot up at Easter, no sense him being in [compost](group=Compost) | plots.removeFromGroup

  - | turf [colin](person) out of [pond](group=Pond), he put goldfish in it | plots.removeFromGroup

  - | Sadly [Mrs Whitlock](person) has passed away, and her name still appears under [Seed Swap](group=Seed Swap). | plots.removeFromGroup

  - | [stan](person) wants to leave the [mowers](group=Path Mowing) and asked me to press the button | plots.removeFromGroup

  - | remuve [gareth](person) from my team | plots.removeFromGroup

  - | I'm staying in [orchard](group=Orchard), it's [Ann](person) who's coming off | plots.removeFromGroup

  - | need to weed out someone who never turns up to the [hives](group=Beekeepers) | plots.removeFromGroup

  - | the [pond](group=Pond)'s been filled in so there's no call for a group at all | plots.deleteGroup

  - | council does the [grass](group=Path Mowing) now, knock that whole team on the head | plots.deleteGroup

  - | delet [seed swap](group=Seed Swap) | plots.deleteGroup

  - | With the last hive gone, the [Beekeepers](group=Beekeepers) have agreed to cease to exist. | plots.deleteGroup

  - | I started a group and not one soul joined, put it out of its misery | plots.deleteGroup

  - | [compost](group=Compost) team's defunct, clear it away members and all | plots.deleteGroup

  - | grub up the [orchard](group=Orchard) group for good, ta | thank plots.deleteGroup

  - | sick of the arguing, let's settle it democratically: [should cockerels be banned?](motion) | plots.openBallot

  - | I want everyone's yea or nay on [buying a shared rotavator](motion) by [the 28th](deadline) | plots.openBallot

  - | new balot | plots.openBallot

  - | Under rule 12 the membership must be asked [whether to raise the rent by five pounds](motion). | plots.openBallot

  - | test the water on [a composting loo](motion), give people till [sunday](deadline) to tick | plots.openBallot

  - | can't just decide about the gate myself, it needs to go to a vote | plots.openBallot

  - | little referendum please, [Saturday or Sunday for the open day](motion) | plots.openBallot

  - | [cockerels](ballot)? [over my dead body](vote=against) | plots.castVote

  - | I'm [all for](vote=for) the [rotavator](ballot), mark my paper | plots.castVote

  - | [rent](ballot) - [no](vote=against) | plots.castVote

  - | As the contractor is my nephew I had better [sit on the fence](vote=abstain) in the [gate](ballot) ballot. | plots.castVote

  - | haven't had my say on [bonfires](ballot) yet and it shuts tonight | plots.castVote

  - | [aye](vote=for) to the [loo](ballot), and not before time | plots.castVote

  - | vot [in favor](vote=for) | plots.castVote

  - | so are we getting this [rotavator](ballot) or did people say no | plots.ballotResults

  - | which way's the wind blowing on [bonfires](ballot) | plots.ballotResults

  - | [rent](ballot) vote resluts | plots.ballotResults

  - | For the minutes I require the ayes and noes on the [gate](ballot). | plots.ballotResults

  - | Derek reckons [cockerels](ballot) was a landslide, was it | plots.ballotResults

  - | have enough people voted for it to count | plots.ballotResults

  - | morning, how did my [loo](ballot) idea go down with the voters | greet plots.ballotResults

  - | hadn't my glasses on and pressed the wrong thing on [rent](ballot), rub it out | plots.withdrawVote

  - | voted on [bonfires](ballot) in a temper, I'd like that back while I think | plots.withdrawVote

  - | unvote [gate](ballot) | plots.withdrawVote

  - | It seems only one vote per plot is allowed and my husband got there first. Please void mine on the [rotavator](ballot). | plots.withdrawVote

  - | fish my paper back out of the box | plots.withdrawVote

  - | withdaw what i put for [cockerels](ballot) | plots.withdrawVote

  - | now I've seen the price I don't stand by my answer on the [loo](ballot), strike it | plots.withdrawVote

  - | [Winston](to) ought to know [the pigeons are under his netting](words) | plots.writeToMember

  - | a discreet word to [Derek](to) about his bindweed, I don't want it on the board | plots.writeToMember

  - | msg [pat](to) [ta for watering while I was away](words) | plots.writeToMember

  - | Please inform [the treasurer](to) that [my cheque is in the hut](words). | plots.writeToMember

  - | ask [farida](to) [can I borrow your barrow?](words) | plots.writeToMember

  - | "[left you some rhubarb](words)" for [maureen](to) | plots.writeToMember

  - | need to get hold of [Bisi](to) and I've not got her number | plots.writeToMember

  - | whole site needs warning, [three sheds were broken into last night](words) | plots.postNotice

  - | drowning in courgettes, tell the world [help yourselves from plot 9](words) | plots.postNotice

  - | notise: [gate code changes on the 1st](words) | plots.postNotice

  - | Every tenant should be reminded that [voting on the rent closes on Friday](words). | plots.postNotice

  - | found a set of keys by the tap and want everybody to see | plots.postNotice

  - | pin this up for all and sundry, [woodchip has been dropped in the car park](words) | plots.postNotice

  - | one to go round all the plots please | plots.postNotice

  - | asked [Winston](from) about his ladder days ago, any joy? | plots.myMessages

  - | it went ping while my hands were muddy, who was that | plots.myMessages

  - | mesages | plots.myMessages

  - | I'm told [the secretary](from) has written to me about the state of my plot. Let me have it. | plots.myMessages

  - | owt for me? | plots.myMessages

  - | bring up that note [pat](from) sent with the chutney recipe | plots.myMessages

  - | never mind the newsletter, has anyone been in touch with me directly | plots.myMessages

  - | not been down since my hip op, what's gone on this [month](span=month) | plots.siteDigest

  - | any gossip from the plots, potted version | plots.siteDigest

  - | [weekly](span=week) digets | plots.siteDigest

  - | I never read the notices as they come. Might I have them all in brief? | plots.siteDigest

  - | fill me in on the [season](span=season) so far | plots.siteDigest

  - | been away and feel out of touch, what's the news | plots.siteDigest

  - | afternoon, main things from the [last seven days](span=week) on site? | greet plots.siteDigest

  - | off to Portugal till [the 24th](until) and the tomatoes will fry if nobody knows | plots.awayOn

  - | going in for my knee, won't get down there before [March 3rd](until) | plots.awayOn

  - | holliday mode on | plots.awayOn

  - | We are visiting our son in Canada, so please raise the little watering can over our plot. | plots.awayOn

  - | not around til [next friday](until), let the neighbours take pity on my beans | plots.awayOn

  - | work's sending me to Aberdeen in the middle of a heatwave, do the absent thing | plots.awayOn

  - | cases packed, plot's on its own from now | plots.awayOn

  - | home again, I'll take the hose from here | plots.awayOff

  - | flight got cancelled so we never went, undo the holiday thing | plots.awayOff

  - | away mode of | plots.awayOff

  - | Kind people are still drenching my onions although I returned a week ago. Please call them off. | plots.awayOff

  - | back on my feet and digging, I shouldn't show as absent | plots.awayOff

  - | hols over worse luck | plots.awayOff

  - | I've landed, take the watering can sign down, thanks | thank plots.awayOff

  - | sat at the airport panicking, did I set the holiday thing or not | plots.awayStatus

  - | someone's watered my plot, does the app think I'm gone? | plots.awayStatus

  - | away on or off | plots.awayStatus

  - | Could you remind me which day it has me coming home? | plots.awayStatus

  - | is the little watering can showing on my plot at the mo | plots.awayStatus

  - | only checking, am i stil down as absent | plots.awayStatus

  - | my daughter said she'd put me as on holiday, has she | plots.awayStatus

  - | I don't get on with computers, send me things [on paper](method=post) | plots.setContact

  - | save yourselves the stamps, [email](method=email) will do | plots.setContact

  - | [txt](method=text) me in future | plots.setContact

  - | My eyesight is failing, so I would rather the society [rang me](method=phone) from now on. | plots.setContact

  - | your [emails](!method=email) all land in junk, try [sms](method=text) instead | plots.setContact

  - | the way you get hold of me doesn't suit any more | plots.setContact

  - | contact prefrence to [letter](method=post) ta | thank plots.setContact

  - | will the rent demand come through the door or on the computer, what am I down for | plots.showContact

  - | never heard about the AGM, how are you lot meant to be reaching me | plots.showContact

  - | my contact pref? | plots.showContact

  - | I ticked a box about correspondence when I joined and cannot think which. | plots.showContact

  - | have you got me as a text person or an email person | plots.showContact

  - | did my change to letters go thru | plots.showContact

  - | leave it as is, just say which way I get told things | plots.showContact

  - | the compost gang want a pie and a pint after, [seven](people) of us [saturday](day) at [1](time) | pub.bookTable

  - | roast for [2](people) [sunday](day) | pub.bookTable

  - | Has [the Spade and Barrow](@pub) room for [twelve](people) on [the 9th](day) at [7.30](time)? | pub.bookTable

  - | too shattered from digging to cook, pub tea [tonight](day) | pub.bookTable

  - | tabel for [4](people), [we'll have a wheelchair with us](+note) | pub.bookTable

  - | my leeks took first prize so I'm treating the family to a meal out | pub.bookTable

  - | hiya, lunch [tomorrow](day) [noon](time), [just me](people) | greet pub.bookTable

  - | last tenant buried half a greenhouse, I'll need a [builders](size=builders) skip | skips.hireSkip

  - | [mini](size=mini) skip [friday](delivery) to [Marl Pit Lane](address) | skips.hireSkip

  - | The members voted for a skip, so please order one from [Dobbs](@skips) for [the 16th](delivery). | skips.hireSkip

  - | pulling the old shed down and need something big to chuck it all in | skips.hireSkip

  - | [middle size](size=midi) skipp at [8 Tansy Close](address) | skips.hireSkip

  - | can a skip be dropped [monday](delivery), [the track is very narrow](+note) | skips.hireSkip

  - | get me your [smallest](size=mini) skip for a load of old carpet | skips.hireSkip

  - | I'd like to pay my plot rent | request

  - | how far up the waiting list is my sister | request

  - | order 3 bags of seed potatoes | request

  - | I want to give up my plot at the end of the year | request

  - | book the society's strimmer for saturday | request

  - | apply for permission to put up a greenhouse | request

  - | take down the notice I posted yesterday | request

  - | slugs have had every last lettuce | chat

  - | the bee people are a funny bunch aren't they | chat

  - | we had a smashing holiday in Tenby one year, it never rained once | chat

  - | in my day nobody voted on anything, we just dug | chat

  - | do you like sprouts | chat

  - | is this Maureen typing or a machine | ask_bot

  - | grand, ta-ra | goodbye
