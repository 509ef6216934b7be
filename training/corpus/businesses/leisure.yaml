cinema | movies | movie theater:
  fields:
    film | movie | movie_title: [text, "The film | Title of the movie", "Casablanca | Spirited Away | No Time to Die | Back to the Future | Get Out | Paddington 2 | Twelve Angry Men | Friday the 13th | Arrival | The Long Goodbye | Up", "for {} | to see {} | the film is {} | we want to watch {}"]
    screen | format | show_type: [choice, "Screen format | Type of showing", "standard = 2D, regular | 3d = 3D, three-d | imax = IMAX, ~the giant screen", "in {} | the {} showing | {} please"]
    genre | category: [choice, "Genre | Kind of film", "comedy = funny, ~I need a laugh | horror = scary, ~something to make us jump | action = ~explosions and car chases | romance = romcom, love story | animation = cartoon | documentary = factual | sci_fi = sci-fi, science fiction", "{} | something {} | a {} film | we like {}"]
  near: "who directed Jaws | I need cling film | how do I make popcorn | that movie was awful"
  ops:
    buy_tickets | bookSeats | BuyMovieTickets: ["Buy cinema tickets | Book seats for a film", "film tickets date time screen email", "{tickets} tickets for {film} | I want to see {film} on {date} at {time} | book the {time} showing | let's go to the pictures | get us seats for {film} in {screen} | movie night, {tickets} of us | can I book for a film", evening]
    list_showtimes | whatsOn: ["See what is showing | List films and times", "film genre date", "what's on at the cinema | when is {film} showing | any {genre} films on {date} | showtimes please | what's playing | is there a late screening of {film}", evening]
    refund_tickets | cancelTickets: ["Cancel cinema tickets | Refund a booking", "reference", "cancel my movie tickets | we can't make the film | refund {reference} | I booked the wrong showing and want my money back | give back my seats | return the tickets"]
theatre | box office | concerts | live events:
  fields:
    show | event | performance: [text, "The show | Name of the event or act", "Hamlet | The Nutcracker | Wicked | the Arctic Monkeys | La Bohème | the comedy gala | Waiting for Godot | Beethoven's Ninth", "for {} | to see {} | the show is {}"]
    section | seating_area: [choice, "Where to sit | Section", "stalls = orchestra, ~down near the stage | circle = mezzanine, dress circle | balcony = gods, upper level | box = private box | standing = pit, general admission", "in the {} | {} seats | {} please"]
  near: "show me the way | who wrote Macbeth | I'd like to learn acting | in any event"
  ops:
    book_show | purchaseTickets: ["Book tickets for a show | Buy event tickets", "show date time tickets section wheelchair name", "{tickets} seats for {show} | I'd love to see {show} on {date} | get me into the gig | tickets in the {section} | book the {time} performance | we fancy a night at the theatre | any seats left for {show}? I'll take {tickets}", evening]
    find_events | searchEvents: ["Find events | See what is on", "city date budget", "what's on in {city} | any concerts on {date} | find a show under {budget} | who's playing {date:this month} | list upcoming events | anything good to see", evening]
    transfer_ticket | giveTicket: ["Give a ticket to someone else | Transfer a ticket", "reference recipient their_email", "give my ticket to {recipient} | transfer {reference} to {their_email} | my friend's going in my place | change the name on my ticket | pass my seat on | send the tickets to {recipient}"]
museum | gallery | exhibitions:
  fields:
    audio_guide | with_audio: [boolean, "Whether to add an audio guide | Audio guide", "with an audio guide | add the headsets | we'd like the commentary", "no audio guide | skip the headsets | we'll just read the labels"]
    seniors | concessions: [integer, "Number of concession tickets | Seniors", "@1-4", "{} seniors | {} pensioners | {} concessions"]
  near: "who painted Sunflowers | open my photo gallery | when did dinosaurs die out"
  ops:
    book_entry | reserveTimedTicket: ["Book museum entry | Reserve a timed ticket", "date time adults children seniors audio_guide", "tickets for the exhibition on {date} | {adults} adults, {children} kids and {seniors} seniors | we'd like to visit at {time} | can I book entry | I want to see the new collection | admission for {adults} adults"]
    book_school_visit | groupVisit: ["Arrange a school visit | Book a group trip", "company crowd date name email", "I want to bring my class | school trip on {date} for {crowd} | group visit from {company} | can {crowd} pupils come | arrange a field trip | educational visit please"]
zoo | theme park | aquarium:
  fields:
    fast_track | skip_the_line: [boolean, "Whether to add fast track | Queue jump passes", "with fast track | we want to skip the queues | add express passes", "no fast track | we don't mind queueing | standard entry only"]
    animal | experience: [choice, "Which animals | The encounter", "penguins | giraffes | meerkats | sharks | lions = big cats", "with the {} | the {} one | to feed the {}"]
  near: "what do pandas eat | life is a rollercoaster | it's a zoo in here"
  ops:
    buy_day_tickets | bookAdmission: ["Buy day tickets | Book admission", "date adults children fast_track parking promo", "family day out on {date} | {adults} adults and {children} children please | tickets for the park | the kids want to go on the rides | book entry {fast_track=true:with fast track} | we'd like to come {date}"]
    book_encounter | reserveExperience: ["Book an animal encounter | Reserve a keeper experience", "animal date party", "can we meet the {animal} | keeper for a day on {date} | feeding experience for {party} | my son wants to get up close to the {animal} | behind the scenes please | book an encounter"]
gym | fitness | health club:
  fields:
    class | class_type | activity: [choice, "The class | Which session", "yoga = vinyasa, ~something stretchy and calm | spin = indoor cycling, spinning | pilates = reformer | hiit = HIIT, circuits, bootcamp | zumba = dance fitness | boxing = boxercise", "{} | the {} class | for {} | a {} session"]
    months | freeze_months: [integer, "Number of months | How many months", "@1-6", "for {} months | {} months"]
  near: "how do I get a six pack | we'll work it out | Jim says hi | I ran five miles"
  ops:
    book_class | reserveSpot: ["Book a fitness class | Reserve a place in a class", "class date time level member_id", "book me into {class} | any room in {class} on {date} at {time} | I want to do a class | save me a spot | {level} {class} please | put me down for the {time} session"]
    cancel_class | dropSpot: ["Cancel a class booking | Give up your place", "class date", "cancel my {class} class | I can't make the session on {date} | take me off {class} | give my spot to someone | I'm too sore for the class I booked | drop my booking"]
    join_gym | createMembership: ["Join the gym | Start a membership", "plan start_date name email birth_date newsletter", "I want to join | sign me up for {plan} from {start_date} | time I got fit, make me a member | new membership for {name} | I'd like to start training at yours | enrol me"]
    freeze_membership | pauseMembership: ["Freeze a membership | Pause for a while", "member_id months start_date reason", "freeze my membership for {months} months | put the gym on hold from {start_date} | I'm injured and need a break from paying | pause member {member_id} | suspend it while I travel | can I take some time out"]
    cancel_membership | endMembership: ["Cancel a membership | Leave the gym", "member_id reason", "cancel my membership | I want to quit the gym | stop billing me, I never go | end membership {member_id} | I'm leaving because {reason} | terminate my contract"]
sports centre | courts | leisure centre:
  fields:
    sport | activity: [choice, "The sport | What you are playing", "tennis | badminton | squash | football = five-a-side, soccer | basketball = hoops | padel | table_tennis = table tennis, ping pong", "{} | for {} | to play {} | a {} court"]
    hire_gear | equipment_hire: [boolean, "Whether to hire equipment | Rackets and balls needed", "we need rackets | we'll hire the gear | lend us a ball", "we have our own kit | no equipment | we're bringing rackets"]
  near: "I have a court hearing | who won Wimbledon | sales pitch tips"
  ops:
    book_court | reservePitch: ["Book a court or pitch | Reserve a playing area", "sport date from_time end_time hire_gear name", "book a {sport} court | we want to play {sport} on {date} | pitch from {from_time} to {end_time} | any courts at {from_time} | fancy a game, got space? | reserve the hall for {name}"]
    join_league | enterTeam: ["Enter a league | Register for a competition", "sport level name email", "I want to join the {sport} league | enter me in the tournament | sign up for the {level} ladder | we'd like to compete this season | register {name} for the cup | put our team in"]
swimming pool | swim school:
  near: "fancy a game of pool | can sharks swim backwards | it's going swimmingly"
  ops:
    book_lane | reserveSwim: ["Book a lane swim | Reserve a pool session", "date time party", "I want to go swimming | lane at {time} on {date} | swim for {party} | can I do some lengths | book a dip | is there space in the pool at {time}"]
    enrol_lessons | bookSwimLessons: ["Enrol a child in swimming lessons | Book lessons", "child age level weekdays name phone", "swimming lessons for {child} | my {age} year old can't swim yet | enrol my daughter on {weekdays} | I'm {name} and want lessons for {child} | teach my son to swim | {level} lessons please"]
golf club | golf course:
  fields:
    holes | round_length: [integer, "Number of holes | Length of the round", "9 | 18 | nine | eighteen", "{} holes | playing {} | just {} holes"]
    players | golfers: [integer, "Number of players | Golfers", "@1-4", "{} players | {} of us | for {} golfers"]
    buggy | cart: [boolean, "Whether a buggy is wanted | Golf cart", "with a buggy | we'll need a cart | we'd rather ride", "no buggy | we'll walk | no cart"]
  near: "I drive a Golf | when is tea time | what's a birdie"
  ops:
    book_tee_time | reserveRound: ["Book a tee time | Reserve a round of golf", "date time players holes buggy name", "tee time for {players} on {date} | {holes} holes at {time} | I fancy a round | can we get out on the course | book golf for {name} | tee off around {time} {buggy=true:with a cart}"]
bowling | escape rooms | karaoke | entertainment:
  fields:
    games | num_games: [integer, "Number of games | Games to play", "@1-4", "{} games | for {} games"]
    theme | room: [choice, "Which room | The theme", "heist = bank job, robbery | haunted = horror, spooky | space = sci-fi | pirate = treasure | prison = jailbreak", "the {} room | the {} one | {} theme"]
    bumpers | gutter_guards: [boolean, "Whether to put bumpers up | Lane guards", "with bumpers | put the rails up for the kids", "no bumpers | keep the rails down"]
  near: "I need a mixing bowl | press escape | I can't sing"
  ops:
    book_lane | reserveBowling: ["Book a bowling lane | Reserve bowling", "date time party games bumpers name", "bowling for {party} | a lane on {date} at {time} | {games} games please | we want to go ten pin | can we bowl at {time} | reserve an alley for {name}", evening]
    book_escape_room | reserveGame: ["Book an escape room | Reserve a puzzle room", "theme date time party level", "escape room for {party} | can we do the {theme} room on {date} | lock us in at {time} | we want a puzzle challenge | book an escape game | team outing, the {theme} one", evening]
    book_karaoke | reserveBooth: ["Book a karaoke booth | Reserve a singing room", "date time hours party", "karaoke for {party} | we want to sing on {date} | booth for {hours} hours from {time} | book a room with a mic | sing-along night please | got a karaoke room at {time}", evening]
nightclub | comedy club | nightlife:
  fields:
    vip | bottle_service: [boolean, "Whether it is VIP | Bottle service", "VIP please | with bottle service | we want the roped-off area", "not VIP | regular entry | no bottle service"]
  near: "I'm joining a book club | tell me a joke | I had a late night"
  ops:
    join_guest_list | addToList: ["Get on the guest list | Reserve entry", "name party date time vip", "put {name} on the guest list | {party} of us are coming on {date} | get us in without queueing | we'll arrive at {time}, list us | we want to go clubbing | entry for {party} {vip=true:in VIP}", evening]
event venue | weddings | party hire:
  fields:
    partner | partner_name: [person, "Your partner's name | Who you are marrying", "@person | @first_name", "my fiancé is {} | I'm marrying {} | my partner {} | me and {}"]
    extras | add_ons: [choice list, "Extras | Add-ons", "dj = DJ, disco | photographer = photos | bar = open bar | decorations = balloons | entertainer = magician, clown | cake", "with a {} | we'd like {} | include {}"]
  near: "what do I say in a best man speech | which party won | I went to a wedding once"
  ops:
    hire_venue | bookHall: ["Hire the venue | Book a hall for an event", "occasion date from_time end_time crowd extras budget name", "I need a venue for a {occasion} | hall for {crowd} guests on {date} | can we have the place from {from_time} until {end_time} | we're throwing a big do | book the ballroom with {extras} | function room for about {budget}", evening]
    book_viewing | tourVenue: ["Arrange a wedding viewing | Visit the venue first", "name partner date time", "we're engaged and would like to look round | viewing on {date} at {time} | can {partner} and I see the place | I'm {name}, marrying {partner}, we'd like a tour | show us the venue | come and see it before deciding"]
    book_kids_party | childrensParty: ["Book a children's party | Arrange a birthday party for a child", "child age children date time extras", "birthday party for {child} | my son's turning {age} and wants a party | {children} kids on {date} | children's party with {extras} | book a kids' do at {time} | soft play party please"]
photographer | photo studio:
  fields:
    shoot | session_type: [choice, "Type of shoot | Kind of session", "portrait = headshot, ~something for my LinkedIn | family | newborn = baby | wedding | product = catalogue | passport = ID", "a {} shoot | {} photos | for {} pictures"]
  near: "which camera should I buy | picture this | shoot, I forgot"
  ops:
    book_shoot | scheduleSession: ["Book a photo shoot | Hire a photographer", "shoot date time place hours name email", "I need a photographer | {shoot} photos on {date} | can you take our pictures at {place} | {hours} hour shoot at {time} | we'd like some professional shots | book a sitting for {name}"]
    get_gallery | downloadPhotos: ["Get your photos | Open a finished gallery", "reference email", "are my photos ready | send the gallery for {reference} | where can I download our pictures | I'd like to see the shots | resend the link to {email} | proofs please"]
ski resort | outdoor activities | adventure:
  fields:
    activity | adventure: [choice, "The activity | What to do", "kayaking = canoeing, paddling | climbing = bouldering | surfing | horse_riding = horse riding, pony trekking | zip_line = zip line, zip wire | diving = scuba", "{} | go {} | try {} | a {} session"]
    gear | equipment: [choice list, "Gear to hire | Equipment", "skis | snowboard = board | boots | poles | helmet | goggles", "{} | I need {} | with {}"]
    height | height_cm: [integer, "Your height in cm | Height", "@120-200", "I'm {} cm | {} cm tall | height {}"]
  near: "how do avalanches start | I'm surfing the web | can you give me a lift"
  ops:
    buy_lift_pass | orderSkiPass: ["Buy a lift pass | Order ski passes", "start_date days adults children insurance", "lift passes for {days} days | ski pass from {start_date} | {adults} adults and {children} kids on the slopes | I need a pass for the mountain | buy lift tickets | pass {insurance=true:with cover} please"]
    rent_gear | hireEquipment: ["Hire ski equipment | Rent gear", "gear height weight level days", "I need to rent {gear} | ski hire for {days} days | I'm {height} cm and {weight} kg, need {gear} | kit me out | rental equipment for a {level} | I don't own any gear"]
    book_activity | reserveAdventure: ["Book an outdoor activity | Reserve a guided session", "activity date party level", "we want to try {activity} | {activity} for {party} on {date} | book something adventurous | {level} {activity} session | can you take us {activity} | I need an adrenaline fix"]
stadium | football club | sports tickets:
  fields:
    opponent | match | fixture: [text, "The opposing team | Which match", "Rovers | United | the Tigers | Celtic | the Mets | Barcelona", "against {} | the {} game | versus {}"]
    stand | section: [choice, "Which stand | Section of the ground", "home = home end | away = visitors' end | family = family enclosure | hospitality = corporate box, VIP", "in the {} | {} section"]
  near: "explain the offside rule | got a match for my candle | I can't stand it"
  ops:
    buy_match_tickets | bookGame: ["Buy match tickets | Book seats for a game", "opponent date tickets stand member_id", "{tickets} tickets for the game against {opponent} | I want to go to the match on {date} | seats in the {stand} | take me to the ball game | get us in for the derby | match tickets please", evening]
    get_fixtures | listGames: ["List fixtures and results | See upcoming games", "opponent", "when's the next game | when do we play {opponent} | what was the score | show the fixtures | who are we playing | season schedule"]
music streaming | music | podcasts:
  fields:
    song | track: [text, "The song | Track title", "Yesterday | Don't Stop Me Now | Hello | Blue Monday | Help | Thank You | Clair de Lune | 9 to 5 | Say My Name", "{} | the song {} | the track is {}"]
    artist | performer: [text, "The artist | Who performs it", "Adele | Queen | Burna Boy | BTS | Miles Davis | Dolly Parton | Bad Bunny | the Beatles", "by {} | from {} | something by {}"]
    playlist | list_name: [text, "Name of the playlist | Playlist", "Road Trip | Sunday morning | gym mix | Focus | Party 2026", "to {} | called {} | on my {} playlist"]
    speaker | device: [choice, "Where to play it | Playback device", "kitchen = kitchen speaker | tv = TV, television | phone = mobile | car", "on the {} | through the {} | in the {}"]
    shuffle | random_order: [boolean, "Whether to shuffle | Random order", "on shuffle | mix it up | in random order", "in order | no shuffle | from start to finish"]
  near: "I play the violin | when was Elvis born | let's play a game"
  ops:
    play_music | startPlayback: ["Play music | Play a song or artist", "song artist speaker shuffle", "play {song} | put on some {artist} | I want to hear {song} by {artist} | music on the {speaker} | let's have some tunes | {artist} {shuffle=true:on shuffle}"]
    add_to_playlist | saveTrack: ["Add a song to a playlist | Save a track", "song artist playlist", "add {song} to {playlist} | save this track | put that on my playlist | keep {song} by {artist} | stick this in {playlist} | favourite this song"]
    skip_track | nextSong: ["Skip to the next song | Play the next track", "speaker", "skip this song | next track | I hate this tune, move on | change the song on the {speaker} | play the one after | skip ahead a track"]
video streaming | tv | newspaper subscriptions:
  fields:
    title | programme: [text, "The film or series | Title", "The Crown | Blue Planet | Severance | Toy Story | The Bear | Seven Samurai", "{} | it's called {} | the series {}"]
    subtitles | captions: [boolean, "Whether subtitles are on | Captions", "with subtitles | captions on | I need subs", "no subtitles | captions off | without subs"]
  near: "we crossed a stream | my TV is broken | what's in the news"
  ops:
    rent_title | rentMovie: ["Rent a film | Watch a title", "title subtitles language", "rent {title} | I want to watch {title} {subtitles=true:with subtitles} | stream a movie | put {title} on in {language} | let's watch something | start {title}", evening]
    add_to_watchlist | saveForLater: ["Add to your watchlist | Save a title for later", "title", "add {title} to my watchlist | save that for later | remember {title} for me | bookmark this series | queue up {title} for another day | put it on my list"]
    pause_paper | holdDelivery: ["Pause newspaper delivery | Put the paper on holiday hold", "account start_date end_date", "stop the paper from {start_date} to {end_date} | hold my newspaper | we're away, no papers until {end_date} | vacation stop on {account} | suspend my magazine | pause deliveries"]
weather | forecasts:
  fields:
    units | unit_system: [choice, "Temperature units | Units", "celsius = centigrade, metric | fahrenheit = imperial", "in {} | using {}"]
  near: "I'm under the weather | whether or not to go | what causes thunder | sales forecast for Q3"
  ops:
    get_forecast | getWeather: ["Get the weather forecast | Check the weather", "city date units", "what's the weather in {city} | will it rain on {date} | do I need an umbrella | how hot is it in {city} in {units} | forecast for {date} | is it going to snow"]
    subscribe_warnings | createWeatherAlert: ["Sign up for weather warnings | Get storm alerts", "postcode contact_by", "warn me about storms | flood alerts for {postcode} | tell me by {contact_by} when bad weather's coming | subscribe to warnings | I want frost notifications | keep me posted on severe weather"]
gaming | game servers | esports:
  fields:
    player | gamertag | reported_user: [text, "The other player | Gamertag", "xXShadowXx | noobmaster69 | LunaByte | killjoy_7 | TacoCat", "{} | player {} | their tag is {}"]
    offence | report_reason: [choice, "What they did | Reason for the report", "cheating = hacking, using an aimbot | abuse = harassment, insults | spam = advertising | griefing = team killing", "for {} | they were {} | because of {}"]
  near: "what's the best console | game over | how do I beat level four"
  ops:
    add_friend | sendFriendRequest: ["Send a friend request | Add a friend", "player", "add {player} as a friend | friend {player} | send a request to my teammate | I want to connect with {player} | follow that player | put {player} on my friends list"]
    block_player | blockUser: ["Block a player | Stop someone contacting you", "player", "block {player} | I never want to hear from {player} again | stop this guy messaging me | ignore that user | ban them from my chat | mute {player} for good"]
    report_player | createReport: ["Report a player | Flag bad behaviour to moderators", "player offence", "report {player} for {offence} | someone's breaking the rules | flag this user | the mods should look at {player} | I want to report {offence} | complain about a player"]
cookery school | workshops | art classes:
  fields:
    workshop | course: [choice, "The workshop | Which class", "pottery = ceramics, wheel throwing | painting = watercolour | bread = baking, sourdough | pasta = Italian cookery | sewing = dressmaking | woodwork = carpentry", "{} | the {} class | a {} workshop"]
  near: "my workshop is a mess | what's the best clay | how long to boil pasta"
  ops:
    book_workshop | enrol: ["Book a workshop | Reserve places on a class", "workshop date party level diet name", "I'd like to learn {workshop} | {party} places on {date} | book the {workshop} class | I want a new hobby, sign me up | any {level} workshops I can join | reserve a spot for {name}"]
