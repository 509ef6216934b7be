businesses:
  hearth:
    title: Hearth
    domain: smart home
    operations:
      setLights:
        summary: Switch or dim the lights
        examples: [lights on, dim the lamps]
        fields:
          rooms: "string[]! kitchen, living_room, bedroom, hallway, garden | Which rooms"
          state: "string! on, off |"
          brightness: "integer | Percent"
          colour: "string warm_white, cool_white, red, blue, purple |"
      setThermostat:
        summary: Set the temperature at home
        fields:
          temperature: "number! | Target in degrees"
          mode: "string heat, cool, eco |"
          from: "time | Starting at"
          until: "time | Ending at"
      lockDoor:
        summary: Lock or unlock a door
        fields:
          door: "string! front, back, garage |"
          action: "string! lock, unlock |"
          pin: "string! | Security PIN"
      createGuestCode:
        summary: Give a visitor a temporary door code
        fields:
          guestName: "string! | Who it is for"
          validFrom: "date! | First day"
          validUntil: "date! | Last day"
          notifyOnEntry: "boolean | Tell me when it is used"
      setAlarm:
        summary: Set a wake-up alarm
        fields:
          time: "time! | When it rings"
          days: "string[] weekdays, saturday, sunday | Days it repeats"
          label: "string | Name of the alarm"
      startVacuum:
        summary: Send the robot vacuum out
        fields:
          rooms: "string[]! kitchen, living_room, bedroom, hallway | Where to clean"
          power: "string quiet, normal, turbo |"
          startAt: "time | Leave empty for now"
      bookInstaller:
        summary: Book an engineer to fit a smart device
        fields:
          device: "string! doorbell, thermostat, camera, smart_lock |"
          visit: "date-time! | When"
          address: "string! |"
          engineerNotes: "string | Anything the engineer should know"
  tuneful:
    title: Tuneful
    domain: music streaming
    tags: [ad-free, lossless audio]
    operations:
      playMusic:
        summary: Play a song, artist or genre
        fields:
          track: "string | Song title"
          artist: "string | Performer"
          genre: "string jazz, rock, classical, hip_hop, folk |"
          speaker: "string! kitchen, lounge, bedroom, everywhere | Where to play it"
          volume: "integer | 1 to 10"
          shuffle: "boolean |"
      addToPlaylist:
        summary: Add a song to a playlist
        fields:
          track: "string! | Song"
          playlist: "string! | Playlist name"
  reel:
    title: Reel
    domain: film and TV streaming
    tags: [subtitles, audio description]
    operations:
      find_titles:
        summary: Find something to watch at home
        fields:
          genres: "string[]! comedy, thriller, horror, documentary, animation, romance |"
          starring: "string | Actor"
          year_from: "integer | Released in or after"
          year_to: "integer | Released in or before"
          max_minutes: "integer | Longest running time"
      record_programme:
        summary: Record a TV programme
        fields:
          programme: "string! | Title"
          channel: "string! |"
          airs: "date-time! | When it is on"
          whole_series: "boolean | Record every episode"
  skyward:
    title: Skyward
    domain: weather
    tags: [hourly detail, pollen count]
    operations:
      getForecast:
        summary: Get the weather forecast
        fields:
          coverage: "string towns, mountains, sea = towns | Kind of place covered"
          city: "string! | Place"
          date: "date! | Day"
          units: "string celsius, fahrenheit |"
      subscribeAlerts:
        summary: Sign up for severe weather warnings
        fields:
          city: "string! | Place"
          hazards: "string[]! frost, flood, wind, heat, snow |"
          mobile: "string! | Number for texts"
  gale:
    title: Gale
    tags: [hourly detail, tide times]
    operations:
      outlook:
        summary: Weather conditions for any spot on land or water
        fields:
          coverage: "string towns, mountains, sea = mountains, sea, towns | Terrain"
          spot: "string! | Location"
          at: "date-time! | Moment of interest"
          hours_ahead: "integer | Hours to cover"
  ledgerly:
    title: Ledgerly
    domain: forecasts for small firms
    operations:
      getForecast:
        summary: Get a forecast
        fields:
          metric: "string! sales, cash_flow, payroll_cost | Figure to project"
          months: "integer! | Months ahead"
          sendTo: "email! | Who gets the report"
  roxy:
    title: The Roxy
    domain: cinema
    tags: [subtitles, licensed bar]
    operations:
      buyTickets:
        summary: Buy cinema tickets
        fields:
          film: "string! | Film"
          date: "date! |"
          showtime: "time! |"
          adults: "integer! | Adult tickets"
          children: "integer | Child tickets"
          specialRequests: "string | Special requests"
  pablo:
    title: Pablo
    domain: taqueria
    tags: [gluten-free, patio]
    operations:
      hold_table:
        summary: Get a table at the taqueria
        fields:
          people: "integer! |"
          when: "date-time! |"
          name: "string! | Who to ask for"
          comment: "string | Comments for the host"
conversations: |
  - | [kitchen](rooms=kitchen) and [hall](rooms=hallway) lights [off](state=off) | hearth.setLights
  confirm | [outside](rooms=garden) too | add
  confirm | ya | agree

  - | it's freezing in here | hearth.setThermostat
  temperature | it says 16, I want [21](temperature)
  until | till we go up to bed at [half ten](until)
  confirm | [20.5](temperature), gas isn't free
  confirm | do that | agree

  - | will I need a brolly in [Bath](city) [tomorrow](date) | skyward.getForecast gale.outlook
  units | [centigrade](units=celsius)
  done | what about [Sunday](date) | skyward.getForecast gale.outlook
  done | ta, washing can go out then | thank

  - | play [Friday I'm in Love](track) by [the cure](artist) | tuneful.playMusic
  speaker | [all over the house](speaker=everywhere)
  volume | [8](volume), neighbours are away till the 20th
  done | tune. save it to my [Kitchen Disco](playlist) list | tuneful.addToPlaylist
  track | same song, [Friday I'm in Love](track)

  - | want something [funny](genres=comedy) to stream, under [100 minutes](max_minutes), I'm up at 6 | reel.find_titles
  starring | whoever | indifferent
  year_from | between [1985](year_from) and [1999](year_to)
  confirm | [romcoms](genres=romance) are ok too | add
  confirm | show me | agree

  - | Taking the dinghy out off [Start Point](spot) on [Saturday](at), what's the wind doing [at sea](coverage=sea)? | gale.outlook
  at | We launch at [0700](at)
  hours_ahead | the following [six](hours_ahead)
  #tide times | Yes, those too | agree
  confirm | Aye aye | agree

  - | did I leave the [back](door=back) door open? [lock](action=lock) it | hearth.lockDoor
  pin | [4402](pin)
  confirm | and quickly please | agree

  - | my sister [Dawn](guestName) is feeding the cats from [the 3rd](validFrom) to [the 10th](validUntil) and needs a way in | hearth.createGuestCode
  notifyOnEntry | yes so I know she's actually turning up | agree
  confirm | our flight lands late so let it run to [the 11th](validUntil)
  confirm | perfecto | agree

  - | wake me at [5:45](time), I've a train at 7 | hearth.setAlarm
  days | just the once, no repeats | refuse
  label | call it [GET UP NOW](label)
  confirm | ugh yes | agree

  - | the kids have trodden crisps all through the [front room](rooms=living_room), send the hoover | hearth.startVacuum
  power | [full blast](power=turbo)
  startAt | hang on there's lego everywhere, it'll choke. I'll do it by hand | cancel

  - | I've bought one of your [video doorbells](device=doorbell) and can't for the life of me put it up | hearth.bookInstaller
  visit | [Tuesday](visit) morning, about [nine](visit)
  address | [6 Nightingale Walk](address). [The wall is solid granite so he'll want a good drill](+note).
  confirm | Is there a charge for that? | ask_business
  confirm | Very well, go ahead | agree

  - | tape [Only Connect](programme) on [BBC Two](channel) [monday](airs) at [8](airs) | reel.record_programme
  whole_series | may as well | agree
  confirm | it's been moved to [8.30](airs) for the snooker
  confirm | yep | agree

  - | text me whenever there's a [frost](hazards=frost) coming in [Much Wenlock](city), I've 40 dahlias out | skyward.subscribeAlerts
  mobile | [07700 900684](mobile)
  confirm | add [gales](hazards=wind) and [snow](hazards=snow) | add
  confirm | on reflection not [snow](!hazards=snow), I can see that for myself
  confirm | Just so | agree

  - | need a [cash flow](metric=cash_flow) forecast for the bank manager | ledgerly.getForecast
  months | [eighteen](months)
  sendTo | to me at [owner@example.com](sendTo)
  confirm | he only wants [12](months) apparently
  confirm | generate it | agree

  - | [2](adults) adults [1](children) child for [Paddington](film) [sat](date) | roxy.buyTickets
  showtime | which showings are there | ask_options
  showtime | the [2.15](showtime)
  confirm | [aisle seats please, he's a fidget](+note)
  confirm | book em | agree

  - | lovely and sunny here today, first time in 2 weeks | chat

  - | close the bedroom blinds | request

  - | tacos [tonight](when)? [5](people) of us | pablo.hold_table
  when | like [7:15](when)
  #patio | not in this wind | refuse
  name | [Xochitl](name)
  comment | [it's my roommate's birthday but she hates being sung to](comment)
  confirm | yasss | agree

  - | turn [on](state=on) the [bedroom](rooms=bedroom) lamp at [20%](brightness) | hearth.setLights || and put some [classical](genre=classical) on [in there](speaker=bedroom) | tuneful.playMusic
  colour | the [cosy yellowy one](colour=warm_white)
  confirm | mm | agree
  done | music now, volume [2](volume) | resume tuneful.playMusic

  - | weather | skyward.getForecast gale.outlook
  business | [skyward](@skyward)
  city | [Truth or Consequences, New Mexico](city)
  date | [July 4th](date), in [Fahrenheit](units=fahrenheit) please
  done | yikes 103. thanks I guess | thank

  - | forecast please | skyward.getForecast gale.outlook ledgerly.getForecast
  business | not [ledgerly](!@ledgerly) lol I mean rain and stuff
  #pollen count | god yes my hayfever | agree
  date | for [Reading](city)
  date | [day after tomorrow](date)

  - | what was the weather on the day I was born, 9 March 1961 | request

  - | hey house, it's [Ingeborg](+me) | greet
  - | put the [aircon](mode=cool) to [19](temperature) from [1pm](from) to [5pm](until) | hearth.setThermostat
  confirm | start at [noon](from) rather
  confirm | good | agree

  - | I fancy a film on the sofa | reel.find_titles
  genres | nothing [scary](!genres=horror), I'm on my own
  genres | a [thriller](genres=thriller) with [Viola Davis](starring)
  #subtitles | Always, everyone mumbles these days | agree
  max_minutes | don't worry about length | indifferent
  confirm | oh the power's just gone off. book and a candle it is | cancel

  - | [open](action=unlock) the [garage](door=garage) the delivery guy is outside | hearth.lockDoor
  pin | seriously? why | ask_why
  pin | [one nine seven three](pin)
  confirm | he's left it with next door, don't bother | cancel

  - | stick [Stop](track) on my [running](playlist) playlist | tuneful.addToPlaylist
  confirm | wrong list, [Sunday Morning](playlist) | refuse
  confirm | that one | agree

  - | going up [Ben Nevis](spot) [friday](at), how's it looking on [the summit](coverage=mountains) around [midday](at) | gale.outlook
  hours_ahead | did it in 2019 in 7 hours and saw nothing but cloud | chat
  hours_ahead | [4](hours_ahead) is enough
  confirm | make it [saturday](at), Euan can't get the day off
  confirm | sound | agree

  - | alarm for [quarter to seven](time) [monday to friday](days=weekdays) | hearth.setAlarm
  label | doesn't need a name | skip
  confirm | and [saturdays](days=saturday) now I've got the new shift | add
  confirm | correct | agree
  done | night | goodbye

  - | are you listening to me all the time, what even are you | ask_bot
  - | which gadgets can you control | ask_abilities

  - | clean the [kitchen](rooms=kitchen) and the [bedroom](rooms=bedroom) and the [landing](rooms=hallway) and do it [quietly](power=quiet) and not before [ten](startAt) | hearth.startVacuum
  confirm | miss out the [bedroom](!rooms=bedroom), Pete's on nights and asleep in there
  confirm | off you go | agree

  - | door code for the cleaner | hearth.createGuestCode
  guestName | [Mrs Front](guestName), no joke
  validFrom | only [Thursday](validFrom; validUntil)
  notifyOnEntry | no I trust her | refuse
  confirm | she's just messaged she still has the old key, so we can forget this | cancel

  - | play some music | tuneful.playMusic
  genre | surprise me | indifferent
  speaker | I'm [by the cooker](speaker=kitchen)
  shuffle | sure mix it up | agree
  confirm | actually some [Fela Kuti](artist)

  - | I want to cancel my Tuneful subscription | request

  - | how much is Reel a month and does it have sport | ask_business

  - | please I want see [One Battle After Another](film) in cinema, [with subtitles](#subtitles) | roxy.buyTickets
  date | [wednesday](date), session of [20:45](showtime)
  adults | [me and my boyfriend](adults)
  children | zero, skip | skip
  confirm | is not [wednesday](!date), sorry, is [thursday](date) | refuse
  confirm | yes now perfect | agree

  - | our street went under last winter so I want warning next time the [river's coming up](hazards=flood) | skyward.subscribeAlerts
  city | [Hebden Bridge](city)
  mobile | use my wife's, she looks at hers. [07700 900255](mobile)
  confirm | Yes | agree
  done | That's a weight off, much obliged | thank

  - | can you make sure I don't miss [the cup final](programme), I'm at a wedding so it needs recording | reel.record_programme
  channel | [ITV1](channel) I think
  airs | ceremony's at 1, kick off's [3pm](airs) on [17 May](airs)
  whole_series | it's one match | refuse
  confirm | come again? | repeat
  confirm | thats the one | agree

  - | why is it so dark in the [lounge](rooms=living_room), sort it out | hearth.setLights
  state | [ON](state=on) obviously
  brightness | [a hundred](brightness)
  colour | what colours can it do | ask_options
  colour | [purple](colour=purple) 💜
  confirm | no that'll be hideous, [daylight white](colour=cool_white) | refuse

  - | get someone out to fit a [smart lock](device=smart_lock) at [Two Trees, Quarry Hill](address) on [the 19th](visit) at [4](visit), [we have a big but friendly dog](+note) | hearth.bookInstaller
  confirm | just checked the lease and we're not allowed to change the locks | cancel

  - | what will my shop's [takings](metric=sales) look like over the next [6](months) months | ledgerly.getForecast
  sendTo | one moment, is it going to rain in [Ludlow](city) [today](date)? I've stock outside | skyward.getForecast gale.outlook
  done | fine. where were we with the sales projection | resume ledgerly.getForecast
  sendTo | [bronte.books@example.com](sendTo)
  confirm | yes please | agree

  - | table at [Pablo](@pablo) [Friday](when) [6](when) | pablo.hold_table || then tickets for [Dune](film) at [8:30](showtime) | roxy.buyTickets
  people | [three](people), one's [coeliac](#gluten-free)
  name | [Rain Okimoto](name)
  confirm | yes that's fine | agree

  - | heating to [eco](mode=eco) we're out all day | hearth.setThermostat
  temperature | [fifteen degrees](temperature)
  from | [8](from) till [6](until)
  confirm | not quite | refuse
  change | the [end](until=?)
  until | [4.30](until), kids get back before us

  - | who sang that song that was number one for 16 weeks in 1991 | chat

  - | [cartoons](genres=animation) for a 6 year old to watch on the telly, nothing older than [2010](year_from) | reel.find_titles
  max_minutes | [an hour and a half](max_minutes) max, bath's at 7
  confirm | she's fallen asleep 🙏 abort | cancel

  - | Would you be so good as to put on [Ella Fitzgerald](artist) in the [sitting room](speaker=lounge) | tuneful.playMusic
  track | Oh, [Summertime](track), I think.
  volume | Fairly loud, my ears are 88 years old. [Seven](volume).
  done | Heavenly. What a clever wireless you are. | thank

  - | check [Gale](@gale) for [Scilly](spot) | gale.outlook
  at | [tonight](at) from [11](at)
  hours_ahead | use the default | indifferent
  confirm | I meant [Lundy](spot), wrong island
  confirm | roger | agree

  - | is it going to be hot in [Nice](city) [next Tuesday](date) | skyward.getForecast gale.outlook
  business | any other weather services? these two are always wrong | others
  business | the one that goes [hour by hour](#hourly detail)
  business | either then | indifferent

  - | my boiler's leaking, send a gas engineer | request

  - | need an alarm | hearth.setAlarm
  time | erm let me work out when I have to leave | unsure
  time | [6.10](time)
  label | [Sunday long run](label)
  days | and yes [sundays](days=sunday)
  days | no take that back | undo

  - | [secure](action=lock) the [main entrance](door=front), code [88120](pin) | hearth.lockDoor
  confirm | yes and afterwards kill the [garden](rooms=garden) lights | agree later hearth.setLights

  - | what time does the Roxy box office open on Sundays | ask_business
  - | I'll just book here. [one](adults) for [Nosferatu](film), late show at [11](showtime) | roxy.buyTickets
  date | [halloween](date) naturally
  #licensed bar | I don't drink so doesn't matter | indifferent
  specialRequests | [back row if there's space](specialRequests)
  confirm | lock it in | agree

  - | save a song for me | tuneful.addToPlaylist
  playlist | the one called [wedding maybe](playlist)
  track | [Thank You](track), the Dido one
  confirm | 100% | agree

  - | record [Tomorrow's World](programme) | reel.record_programme
  airs | [sunday](airs) [7pm](airs), [channel 4](channel), [every episode](whole_series=true)
  confirm | [just the first one](whole_series=false) actually, might be rubbish
  confirm | oh it's all on catch-up already. no point | cancel

  - | [heatwave](hazards=heat) alerts for my dad in [Seville](city), he's 81 | skyward.subscribeAlerts
  mobile | which bits have you got already | ask_progress
  mobile | [555-0188](mobile)
  confirm | the [number](mobile=?) is his old one, damn
  mobile | [555-0189](mobile)

  - | can the Hearth people install a [security camera](device=camera) for me | hearth.bookInstaller
  address | [1180 Lakeview Blvd](address)
  visit | [March 6](visit) at [1:00 PM](visit) works, I get off at noon
  engineerNotes | [Park on the street, the driveway was just sealed](engineerNotes)
  confirm | Yes, but let's do [March 7](visit)
  confirm | Awesome | agree
  done | That's all for today, take care | refuse goodbye

  - | roomba time | hearth.startVacuum
  rooms | [under the dining table in the kitchen](rooms=kitchen)
  power | [regular](power=normal), [whenever](startAt=*)
  confirm | you know what, it's too noisy now. give me some [jazz](genre=jazz) instead | cancel tuneful.playMusic
  speaker | [living room](speaker=lounge)

  - | are there tickets for the Coldplay gig in August | request

  - | [nature documentaries](genres=documentary) with [a narrator describing the picture for blind viewers](#audio description) | reel.find_titles
  year_to | skip the years, I do still want the list though | skip
  confirm | go | agree

  - | builder needs access next week while we're at work | hearth.createGuestCode
  validFrom | [Mon](validFrom) through [Weds](validUntil)
  guestName | [krzysztof](guestName), and [ping me each time he comes in](notifyOnEntry=true)
  confirm | that's all wrong, clear it and start from scratch | restart

  - | lunch for [nine](people) [tomorrow](when) [12:30](when) under [Beto](name), [we need a high chair](+note) | pablo.hold_table
  confirm | do they do a kids menu? | ask_business
  confirm | ok. we're [10](people) now btw
  confirm | sí | agree

  - | Hi! How's your Monday going? | greet chat

  - | project my [wage bill](metric=payroll_cost), we're hiring 3 people in April | ledgerly.getForecast
  months | through the next [9](months), and send it to [fin@example.com](sendTo)
  confirm | my accountant says she's already done one | cancel

  - | is [Saturday](date) ok for a barbecue in [Milton Keynes](city) or will it chuck it down | skyward.getForecast gale.outlook
  units | I don't mind, I understand both | indifferent
  done | sausages it is. cheers, bye | thank goodbye

  - | [four](adults) grown-up tickets for the pictures [tonight](date) | roxy.buyTickets

  - | the baby's room is like an oven, bring it down to [18](temperature) | hearth.setThermostat
  mode | it hit 34 in London on Tuesday apparently | chat
  mode | [blow cold](mode=cool)
  until | no don't bother with an end time | skip
  confirm | that's what I want | agree

  - | your [thermostat](device=thermostat) has been sat in its box since Christmas, I give up, send a professional | hearth.bookInstaller
  visit | my brother had a go on Saturday and fused the whole of downstairs | chat
  visit | [Friday week](visit), [11am](visit)
  address | [Flat 9, Sun Court](address), and [the lift is out so it's four flights](+note)
  confirm | not [11](!visit), I've got physio. [2pm](visit) | refuse
  confirm | yes that suits | agree

  - | somewhere for margaritas and Mexican food, party of [6](people) | pablo.hold_table
  when | [Cinco de Mayo](when) at [8](when)
  name | last year 12 of us showed up and it was chaos haha | chat
  name | ask for [Stormy Delgado](name)
  confirm | all set, and [we'd like a booth](+note) | agree
