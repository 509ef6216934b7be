businesses:
  hearthlink:
    title: Hearthlink Home Hub
    operations:
      set_device_power:
        summary: "Switches a plug, lamp or other paired device on or off based on its friendly name, either at once or after a delay."
        fields:
          device_name: "string! | The friendly name of the device, such as 'desk fan' or 'porch plug'"
          state: "string! on, off, toggle | The power state to apply"
          room: "string | The room in which the device is installed, for example 'kitchen' or 'guest bedroom'"
          delay_minutes: "integer | The number of minutes to wait before switching"
      light_api_LightApi_update_light_by_id:
        summary: "Updates the brightness, colour or white temperature of a single bulb based on its numeric identifier."
        fields:
          light_id: "integer! | The number of the bulb on the bridge"
          brightness: "integer | The brightness as a percentage from 0 to 100"
          color: "string | A colour name or hex code, such as 'teal' or '#33AAFF'"
          kelvin: "integer | The white colour temperature in kelvin"
          transition_seconds: "number | How long the fade to the new setting takes"
      thermostat_set_target:
        summary: "Sets the target temperature of a climate zone, and optionally its operating mode and how long the setting is held."
        fields:
          zone: "string! | The name of the climate zone, such as 'upstairs' or 'office'"
          temperature: "number! | The desired temperature"
          unit: "string celsius, fahrenheit | The scale in which the temperature is given"
          mode: "string heat, cool, auto, eco | The operating mode of the system"
          hold_hours: "integer | How many hours pass before the schedule takes over again"
          fan_speed_id: "integer | The fan speed, 1 for low, 2 for medium, 3 for high"
      get_sensor_latest_reading:
        summary: "Retrieves the most recent value reported by a sensor based on the sensor ID."
        fields:
          sensor_id: "string! | The identifier of the sensor, such as 'th-04' or '0x00158d01'"
          measurement: "string temperature, humidity, co2, motion | The quantity to read if the sensor has several"
          include_battery: "boolean | Whether the battery level is returned as well"
      get_sensor_reading_history:
        summary: "Retrieves the values that a sensor recorded over a period, given as two Unix timestamps."
        fields:
          sensor_id: "string! | The identifier of the sensor"
          measurement: "string temperature, humidity, co2, motion | The quantity to read if the sensor has several"
          from_ts: "integer | The start of the period in epoch seconds"
          to_ts: "integer | The end of the period in epoch seconds"
          max_points: "integer | The largest number of readings to return"
      create_scene:
        summary: "Saves the present state of several devices as a named scene that can be recalled later."
        fields:
          scene_name: "string! | The title of the scene, such as 'Dinner' or 'Away for the weekend'"
          devices: "string[]! | The friendly names of the devices that belong to the scene"
          is_favorite: "boolean | Whether the scene is pinned to the home screen"
      set_home_location:
        summary: "Stores where the home is, so that sunrise, sunset and arrival automations are calculated correctly."
        fields:
          city: "string! | The name of the city or town"
          country: "string! | The name of the country"
          geofence_radius: "integer | The radius, in metres, within which a resident counts as being home"
  whirra:
    title: Whirra Connected Appliances
    operations:
      controlAppliance:
        summary: "Sends a control command to a registered appliance such as a washer, dryer, dishwasher or purifier, identified by its serial number."
        fields:
          serialNumber: "string! | The serial number printed on the appliance, for example 'WM-204-8812'"
          command: "string! start, stop, pause, lock, unlock | The command to send. Lock and unlock refer to the child lock"
          notifyWhenDone: "boolean | Whether a push notification is sent when the programme ends"
      scheduleWashCycle:
        summary: "Programs a washing cycle with the selected settings, to begin at a given time of day."
        fields:
          program: "string! cotton, wool, delicates, quick, sportswear | The washing programme"
          startTime: "time! | The time at which the cycle begins"
          waterTemp: "integer | The temperature of the water in degrees Celsius"
          spinRpm: "integer | The spin speed in revolutions per minute"
          extraRinse: "boolean | Whether one more rinse is added"
      vacuumCleanRooms:
        summary: "Sends the robot vacuum to clean one or more named rooms of the saved map."
        fields:
          rooms: "string[]! | The names of the rooms to clean, such as 'hall' or 'dining room'"
          cleaningType: "string vacuum, mop, both | Whether the floor is vacuumed, mopped or both"
          suctionLevel: "integer | The suction power, 1 for quiet, 2 for standard, 3 for turbo"
          passes: "integer | How many times each room is covered"
      vacuumGoToPoint:
        summary: "Drives the robot vacuum to the given coordinates on its map without cleaning on the way."
        fields:
          x: "number! | The position along the horizontal axis of the map, in metres"
          y: "number! | The position along the vertical axis of the map, in metres"
          heading: "integer | The direction to face on arrival, in degrees"
      getDailyEnergyUsage:
        summary: "Retrieves how much electricity an appliance consumed on a particular day, based on its serial number."
        fields:
          serialNumber: "string! | The serial number of the appliance"
          day: "integer! | The day of the month"
          month: "integer! | The month, from 1 to 12"
          year: "integer! | The year in four digits"
          unit: "string kwh, wh | The unit of the result"
          pricePerKwh: "number | The tariff used to estimate the cost"
      installFirmware:
        summary: "Installs a firmware release on an appliance, either from the official channel or from a custom image address."
        fields:
          serialNumber: "string! | The serial number of the appliance to update"
          version: "string! | The firmware version, such as '4.2.0'"
          imageUrl: "string | The URL of a custom firmware image"
          keepSettings: "boolean | Whether the user's settings survive the update"
  porchlight:
    title: Porchlight Entry and Audio
    operations:
      door_lock_operate:
        summary: "Locks or unlocks a smart lock, or reports its state, based on the label of the door."
        fields:
          door_label: "string! | The label given to the door in the app, such as 'front' or 'garden gate'"
          action: "string! lock, unlock, check | What is to be done with the lock"
          relock_after: "integer | The number of seconds after which the door locks itself again"
      guest_code_create:
        summary: "Creates a keypad code for a visitor that can be limited to certain doors and to an expiry date."
        fields:
          guest_name: "string! | The name of the person who receives the code"
          pin: "string! | The 4 to 8 digits to be typed on the keypad"
          doors: "string[] | The labels of the doors that the code opens"
          expires_on: "date | The last day on which the code works"
          is_single_use: "boolean | Whether the code stops working after the first entry"
      camera_events_list:
        summary: "Lists the events recorded by a camera, filtered by what was detected, one page at a time."
        fields:
          camera_name: "string! | The name of the camera, for example 'driveway' or 'Doorbell 2'"
          detection_type: "string person, vehicle, animal, package | The kind of object that set off the recording"
          only_unseen: "boolean | Whether to return only events that nobody has viewed yet"
          page: "integer | The page of results to return"
          per_page: "integer | The number of events on a page"
      camera_clip_get_by_uuid:
        summary: "Retrieves a download link for one recorded video clip based on its UUID."
        fields:
          clip_uuid: "string! | The unique identifier of the clip"
          quality: "string sd, hd, 4k | The resolution of the video"
          include_audio: "boolean | Whether the sound track is kept"
      speaker_play_media:
        summary: "Searches the music library for a song, album, artist or playlist and plays the best match on a speaker."
        fields:
          search_phrase: "string! | What to play, such as 'rainy day piano' or the title of a track"
          speaker: "string | The name of the speaker or speaker group"
          volume: "integer | The volume from 0 to 100"
          shuffle: "boolean | Whether the tracks are played in random order"
      speaker_announce:
        summary: "Converts a text to speech and broadcasts it on the chosen speakers in the house."
        fields:
          text: "string! | The words to be spoken aloud"
          speakers: "string[] | The speakers to use. All of them if omitted"
          volume: "integer | The volume from 0 to 100"
          repeat_count: "integer | How many times the announcement is spoken"
conversations: |
  - | [Switch on](state=on) the [towel rail](device_name). | hearthlink.set_device_power

  - | Could you [turn off](state=off) the [floor lamp](device_name) in the [living room](room) in [20 minutes](delay_minutes)? | hearthlink.set_device_power

  - | We've been out since 8 and I think Perpetua left something running. Please [cut the power](state=off) to the device named "[Hair straightener plug](device_name)". | hearthlink.set_device_power

  - | device_name: [aquarium pump](device_name), state: [toggle](state=toggle), room: [study](room) | hearthlink.set_device_power

  - | [kill](state=off) the [basement](room) [dehumidifier](device_name) | hearthlink.set_device_power

  - | i arrive in home soon, make the '[oil radiator](device_name)' [start working](state=on) after [35 min](delay_minutes) | hearthlink.set_device_power

  - | Whatever state [Fairy Lights 2](device_name) is in, [flip it](state=toggle). | hearthlink.set_device_power

  - | Can we have the [ceiling fan](device_name) [going](state=on) in the [nursery](room)? It's 27 degrees in there. | hearthlink.set_device_power

  - | [power down](state=off) '[3D printer](device_name)' ([workshop](room)), delay=[240](delay_minutes) | hearthlink.set_device_power

  - | Dim bulb [14](light_id) to [30%](brightness). | hearthlink.light_api_LightApi_update_light_by_id

  - | Would you make the light with ID [6](light_id) [burnt orange](color) and fade it in over [2.5 seconds](transition_seconds)? | hearthlink.light_api_LightApi_update_light_by_id

  - | light_id=[22](light_id) color="[#7F3FBF](color)" brightness=[85](brightness) | hearthlink.light_api_LightApi_update_light_by_id

  - | I have 60 essays to mark and the lamp is too yellow. Set light number [3](light_id) to [5000K](kelvin) at [100 percent](brightness). | hearthlink.light_api_LightApi_update_light_by_id

  - | change colour of lamp #[41](light_id) to '[mint green](color)' | hearthlink.light_api_LightApi_update_light_by_id

  - | Over [600 seconds](transition_seconds), bring the brightness down to [5](brightness) and the white temperature to [2200](kelvin) on bulb [9](light_id). | hearthlink.light_api_LightApi_update_light_by_id

  - | bulb [17](light_id) [red](color) plz | hearthlink.light_api_LightApi_update_light_by_id

  - | Set the [downstairs](zone) thermostat to [20.5](temperature) [Celsius](unit=celsius). | hearthlink.thermostat_set_target

  - | It's 91 outside and the twins can't sleep. Could you [cool](mode=cool) the [attic bedroom](zone) to [70](temperature) [F](unit=fahrenheit) with the fan on [low](fan_speed_id)? | hearthlink.thermostat_set_target

  - | [warm up](mode=heat) the [conservatory](zone) to [22 degrees](temperature) for the next [3 hours](hold_hours) | hearthlink.thermostat_set_target

  - | thermostat zone='[East Wing](zone)', temperature=[66](temperature), unit=[fahrenheit](unit=fahrenheit), mode=[auto](mode=auto), fan_speed_id=[2](fan_speed_id) | hearthlink.thermostat_set_target

  - | We leave for Ostend on the 4th. Hold [16](temperature) in the zone called "[Whole House](zone)" for [72 hours](hold_hours) on the [energy-saving setting](mode=eco). | hearthlink.thermostat_set_target

  - | i want [24](temperature) in [bathroom](zone), fan [high](fan_speed_id) | hearthlink.thermostat_set_target

  - | Can you put the [air conditioning](mode=cool) on in the [gym](zone), target [18](temperature) [centigrade](unit=celsius), [medium](fan_speed_id) blower? | hearthlink.thermostat_set_target

  - | Take the [annexe](zone) from 17 to [19](temperature). | hearthlink.thermostat_set_target

  - | What is sensor [th-11](sensor_id) reading right now? | hearthlink.get_sensor_latest_reading

  - | How [damp](measurement=humidity) is it at the moment according to '[cellar_probe_a](sensor_id)'? [Tell me its battery level too](include_battery=true). | hearthlink.get_sensor_latest_reading

  - | latest [CO2](measurement=co2) value, sensor id [0x00124b22](sensor_id) | hearthlink.get_sensor_latest_reading

  - | I moved 12 tomato seedlings into the greenhouse today. Could you check [how warm](measurement=temperature) it is on the sensor with the identifier "[GH-2](sensor_id)"? | hearthlink.get_sensor_latest_reading

  - | does [pir-landing](sensor_id) detect any [movement](measurement=motion) now, [dont need battery](include_battery=false) | hearthlink.get_sensor_latest_reading

  - | Show me all the [temperature](measurement=temperature) readings of [frz-01](sensor_id) from [1735689600](from_ts) to [1735776000](to_ts). | hearthlink.get_sensor_reading_history

  - | history sensor_id=[aq_bed3](sensor_id) measurement=[co2](measurement=co2) max_points=[288](max_points) | hearthlink.get_sensor_reading_history

  - | The landlord claims the mould is our fault. I need the record of [humidity](measurement=humidity) from sensor '[BATH-7F](sensor_id)' since epoch [1727740800](from_ts), no more than [1000](max_points) points. | hearthlink.get_sensor_reading_history

  - | How have the values on [loft-th](sensor_id) changed over time? | hearthlink.get_sensor_reading_history

  - | past [motion](measurement=motion) data ending at [1744300000](to_ts) and starting at [1744250000](from_ts) for "[shed.pir](sensor_id)" | hearthlink.get_sensor_reading_history

  - | Create a scene called "[Film night](scene_name)" with the [projector](devices), the [soundbar](devices) and the [sofa lamp](devices). | hearthlink.create_scene

  - | save how [bedside left](devices) and [bedside right](devices) are now as [Wind Down](scene_name), and [pin it to my home screen](is_favorite=true) | hearthlink.create_scene

  - | New scene. Name: '[Rise & shine!](scene_name)'. Devices: '[kettle plug](devices)', '[blind motor](devices)', '[radio](devices)'. Favourite: [no](is_favorite=false). | hearthlink.create_scene

  - | I have 4 video calls a day. Could you group the [ring light](devices) and [desk monitor](devices) into an [On Air](scene_name) scene? | hearthlink.create_scene

  - | We've moved from Leeds to [Porto](city), [Portugal](country), so please update the home's location. | hearthlink.set_home_location

  - | home location city=[Windhoek](city) country=[Namibia](country) radius=[150](geofence_radius) | hearthlink.set_home_location

  - | Sunset automations are an hour off. The house is in [New Zealand](country), in '[Palmerston North](city)', and I'd like a geofence of [300 metres](geofence_radius). | hearthlink.set_home_location

  - | tell the hub we live in [cuenca](city) [ecuador](country) | hearthlink.set_home_location

  - | [Switch on](command=start) the dishwasher with serial number [DW-771-0346](serialNumber). | whirra.controlAppliance

  - | I forgot a sock! Could you [hold](command=pause) washer [WM-310-5529](serialNumber) for a moment? | whirra.controlAppliance

  - | My nephew is 3 and presses every button. [Put the child lock on](command=lock) for '[TD88120457](serialNumber)'. | whirra.controlAppliance

  - | serialNumber=[AP-5-99031](serialNumber) command=[stop](command=stop) | whirra.controlAppliance

  - | get the dryer [going](command=start) (s/n [TD-402-1178](serialNumber)) and [ping me when it finishes](notifyWhenDone=true) | whirra.controlAppliance

  - | The kids are in bed, so you can [release the controls](command=unlock) on the oven. The sticker on it reads "[OV6-33B-204](serialNumber)". | whirra.controlAppliance

  - | [shut off](command=stop) apliance [wm-118-7420](serialNumber) its leaking | whirra.controlAppliance

  - | Please [run](command=start) unit [DW9004512](serialNumber), [no notification](notifyWhenDone=false), I'll be asleep. | whirra.controlAppliance

  - | Schedule a [cotton](program=cotton) wash for [6:30am](startTime) at [60 degrees](waterTemp). | whirra.scheduleWashCycle

  - | Electricity is cheaper after midnight. Could you wash my [merino jumpers](program=wool) at [01:15](startTime), spinning at only [600 rpm](spinRpm)? | whirra.scheduleWashCycle

  - | wash cycle program: [quick](program=quick), start: [17:45](startTime), temp: [30](waterTemp), spin: [1200](spinRpm), extraRinse: [false](extraRinse=false) | whirra.scheduleWashCycle

  - | Ruaridh's [football kit](program=sportswear) is in the machine and his match is at 2. Start it at [7 am](startTime) and [rinse it one more time than usual](extraRinse=true). | whirra.scheduleWashCycle

  - | at [9pm](startTime) do the [gentle programme](program=delicates), [800](spinRpm) spin, water [20C](waterTemp) | whirra.scheduleWashCycle

  - | can washer begin [noon](startTime) with [the fastest wash](program=quick)? | whirra.scheduleWashCycle

  - | Send the robot to do the [kitchen](rooms) and the [hallway](rooms). | whirra.vacuumCleanRooms

  - | The dog came in muddy. Could you [mop](cleaningType=mop) the [utility room](rooms) [twice](passes)? | whirra.vacuumCleanRooms

  - | [hoover](cleaningType=vacuum) '[Master Bedroom](rooms)' on [quiet](suctionLevel), baby's asleep next door | whirra.vacuumCleanRooms

  - | rooms: [lounge](rooms), [den](rooms), [pantry](rooms); type: [both](cleaningType=both); suction: [3](suctionLevel); passes: [1](passes) | whirra.vacuumCleanRooms

  - | We have 8 people coming at 7. I'd like the [dining room](rooms) [vacuumed and then mopped](cleaningType=both) at [turbo](suctionLevel) power. | whirra.vacuumCleanRooms

  - | clean "[Ada's playroom](rooms)" [3](passes) times with [standard](suctionLevel) sucktion | whirra.vacuumCleanRooms

  - | Drive the vacuum to x [3.2](x), y [7.85](y). | whirra.vacuumGoToPoint

  - | Could you park the robot at coordinates ([-1.5](x), [4](y)), facing [270 degrees](heading)? | whirra.vacuumGoToPoint

  - | goto y=[0.6](y) x=[11.4](x) heading=[90](heading) | whirra.vacuumGoToPoint

  - | I want to empty its bin without crawling under 2 sofas. Move it to [5 metres](x) on the horizontal axis and [2.25 metres](y) on the vertical. | whirra.vacuumGoToPoint

  - | How much electricity did [FR-620-0071](serialNumber) use on [14](day) [July](month) [2024](year)? | whirra.getDailyEnergyUsage

  - | We pay [0.29](pricePerKwh) per kilowatt hour. What did the dryer, serial '[TD-515-9902](serialNumber)', cost to run on [December](month) [26](day), [2023](year)? | whirra.getDailyEnergyUsage

  - | energy usage serial=[HP77A310](serialNumber) day=[3](day) month=[1](month) year=[2025](year) unit=[wh](unit=wh) | whirra.getDailyEnergyUsage

  - | consumption in [kilowatt hours](unit=kwh) for [2025](year)-[04](month)-[19](day), apliance is [DW-230-6614](serialNumber) | whirra.getDailyEnergyUsage

  - | Our bill jumped by 40 euros. Could you get the power that freezer "[FZ-009-4431](serialNumber)" drew on the [22nd](day) of [October](month) [2024](year)? | whirra.getDailyEnergyUsage

  - | Update [WM-640-2287](serialNumber) to firmware [5.1.3](version). | whirra.installFirmware

  - | Support sent me a test build. Please flash version '[7.0.0-rc1](version)' from [https://fw.whirra.example/beta/rv7.bin](imageUrl) onto robot [RV-72-10558](serialNumber), and [keep my settings](keepSettings=true). | whirra.installFirmware

  - | firmware install: serial "[AP-3-40276](serialNumber)", version "[2.8](version)", keepSettings [false](keepSettings=false) | whirra.installFirmware

  - | 3.4.1 made the oven beep all night, can u put [3.3.9](version) back on [OV2-81C-550](serialNumber) | whirra.installFirmware

  - | [Lock](action=lock) the [back](door_label) door. | porchlight.door_lock_operate

  - | The courier is outside with 2 boxes. Could you [open](action=unlock) the [side gate](door_label) and have it lock again after [45 seconds](relock_after)? | porchlight.door_lock_operate

  - | [Did I remember to lock](action=check) the [garage](door_label)? | porchlight.door_lock_operate

  - | door_label="[Flat 3B entrance](door_label)" action=[unlock](action=unlock) relock_after=[120](relock_after) | porchlight.door_lock_operate

  - | [secure](action=lock) the door whose label reads '[Wine cellar](door_label)' | porchlight.door_lock_operate

  - | Tamsin forgot her keys again, [let her in](action=unlock) by the [patio](door_label) door. | porchlight.door_lock_operate

  - | pls [tell me the state](action=check) of [bike shed](door_label) lock | porchlight.door_lock_operate

  - | Create the door code [482913](pin) for [Wilhelmina Achterberg](guest_name). | porchlight.guest_code_create

  - | Our plumber, [Dov Kestrel](guest_name), is coming while we're at work. Give him PIN [7730](pin) for the [front](doors) and [boiler room](doors) doors, [good for one entry only](is_single_use=true). | porchlight.guest_code_create

  - | guest: '[Auntie Rosalind](guest_name)', pin: '[00418](pin)', expires: [2025-08-31](expires_on) | porchlight.guest_code_create

  - | Could [Nkechi](guest_name) have a keypad code that works until [Sunday](expires_on)? Make it [5926](pin), [usable as often as she likes](is_single_use=false). | porchlight.guest_code_create

  - | add code [31557204](pin) for cat sitter [joris](guest_name), only "[Kitchen door](doors)", valid till [12 May](expires_on) | porchlight.guest_code_create

  - | With [8080](pin) as the digits and "[Brightwell Cleaning Co.](guest_name)" as the visitor's name, set up a guest entry. | porchlight.guest_code_create

  - | What has the [driveway](camera_name) camera recorded? | porchlight.camera_events_list

  - | Did the '[Front Doorbell](camera_name)' see any [parcels](detection_type=package)? [Only the ones I haven't watched](only_unseen=true). | porchlight.camera_events_list

  - | Something has dug up 6 of my tulips. List the [wildlife](detection_type=animal) events on the [back garden](camera_name) cam, [10](per_page) per page. | porchlight.camera_events_list

  - | events camera=[alley_cam_2](camera_name) type=[vehicle](detection_type=vehicle) page=[4](page) per_page=[30](per_page) | porchlight.camera_events_list

  - | show page [2](page) of the times [somebody](detection_type=person) walked past [porch](camera_name) camera, [viewed or not](only_unseen=false) | porchlight.camera_events_list

  - | Could I see the [new, unviewed](only_unseen=true) recordings of [cars](detection_type=vehicle) from the camera named "[Gate North](camera_name)"? | porchlight.camera_events_list

  - | Get me the download link for clip [6e1f0a93-5c27-4b84-9d3a-e2b7c80f1456](clip_uuid). | porchlight.camera_clip_get_by_uuid

  - | The insurer wants the video for claim 77120. Its UUID is '[b3d8427c-e90a-4f61-8275-1ac95d30e6fb](clip_uuid)', and I need it in [4K](quality=4k) [with sound](include_audio=true). | porchlight.camera_clip_get_by_uuid

  - | clip_uuid: [09ac5e3d-71b8-4d02-a6f9-c4e813b75d20](clip_uuid), quality: [sd](quality=sd), audio: [off](include_audio=false) | porchlight.camera_clip_get_by_uuid

  - | can i have a [muted](include_audio=false), [high definition](quality=hd) copy of recording [f4720bd1-38ce-4a95-b06e-7d19a2c5e843](clip_uuid) | porchlight.camera_clip_get_by_uuid

  - | Play some [bossa nova](search_phrase) in the [kitchen](speaker). | porchlight.speaker_play_media

  - | Could you put on "[Lanterns Over the Estuary](search_phrase)" on the [Bedroom Pair](speaker) at volume [18](volume)? | porchlight.speaker_play_media

  - | [shuffle](shuffle=true) my [sunday chores](search_phrase) playlist | porchlight.speaker_play_media

  - | About 15 guests are out on the terrace already. I'd like [90s dance hits](search_phrase) on the '[Outdoor](speaker)' speaker, [mixed up](shuffle=true), at [70](volume). | porchlight.speaker_play_media

  - | play search_phrase='[The Velvet Herons live](search_phrase)' speaker='[office](speaker)' shuffle=[false](shuffle=false) | porchlight.speaker_play_media

  - | i like to hear [ocean sounds for sleeping](search_phrase), loudness [12](volume) | porchlight.speaker_play_media

  - | Find the album '[Who Moved the Moon?](search_phrase)' and play it [in track order](shuffle=false). | porchlight.speaker_play_media

  - | Announce "[Dinner is ready, wash your hands!](text)" | porchlight.speaker_announce

  - | Could you say [the taxi is here](text) on the [landing](speakers) and [loft](speakers) speakers? | porchlight.speaker_announce

  - | Caspian has slept through 3 alarms. Broadcast '[Get up. The bus leaves at 7:50.](text)' in the [boys' room](speakers) at volume [80](volume), [four](repeat_count) times. | porchlight.speaker_announce

  - | tts text="[Washing machine has finished](text)" speakers=[lounge](speakers) repeat=[2](repeat_count) volume=[35](volume) | porchlight.speaker_announce

  - | tell the whole house that [we leave in ten minutes](text) | porchlight.speaker_announce

  - | I don't need the [pond fountain](device_name) any more tonight, [stop it](state=off). | hearthlink.set_device_power

  - | In [5 minutes](delay_minutes), [activate](state=on) the "[espresso machine](device_name)" that's in the "[breakfast nook](room)". | hearthlink.set_device_power

  - | [electric blanket](device_name) [on](state=on) | hearthlink.set_device_power

  - | Is it possible to have a brightness of [62](brightness) on the bulb whose bridge number is [108](light_id)? | hearthlink.light_api_LightApi_update_light_by_id

  - | It's Imre's 9th birthday and his favourite colour is [turquoise](color), so turn light [5](light_id) that shade. | hearthlink.light_api_LightApi_update_light_by_id

  - | update light: id [30](light_id), kelvin [3400](kelvin), transition [0.5](transition_seconds) | hearthlink.light_api_LightApi_update_light_by_id

  - | Would you keep the '[guest suite](zone)' at [68°](temperature) [Fahrenheit](unit=fahrenheit) for [twelve hours](hold_hours), with the [heating](mode=heat) on? | hearthlink.thermostat_set_target

  - | termostat [first floor](zone) [21](temperature) [C](unit=celsius) | hearthlink.thermostat_set_target

  - | current reading sensor_id='[leak-sink-2](sensor_id)' include_battery=[true](include_battery=true) | hearthlink.get_sensor_latest_reading

  - | The meeting room feels stuffy. What's the newest [carbon dioxide](measurement=co2) figure from [AQ4471](sensor_id)? | hearthlink.get_sensor_latest_reading

  - | Could you list the last [48](max_points) measurements that [wine-th1](sensor_id) logged before [1738368000](to_ts)? | hearthlink.get_sensor_reading_history

  - | Make a [favourite](is_favorite=true) scene out of "[Hall spots](devices)", "[Stair strip](devices)" and "[Porch lantern](devices)", titled "[Coming home late](scene_name)". | hearthlink.create_scene

  - | Could you register our place as being in the town of [Kuopio](city) in [Finland](country), counting anyone within [80 m](geofence_radius) as home? | hearthlink.set_home_location

  - | Can you [suspend](command=pause) the cycle on [DW-456-7003](serialNumber) while I take a shower? | whirra.controlAppliance

  - | Pollen count is 9 today. [Power up](command=start) the purifier, my serial number is [AP-8-61120](serialNumber). | whirra.controlAppliance

  - | [disable the buttons](command=lock) on [WM5502971](serialNumber) | whirra.controlAppliance

  - | [End the programme](command=stop) on appliance ([TD-731-2846](serialNumber)), the clothes are dry already. | whirra.controlAppliance

  - | I'd like the '[wool](program=wool)' programme to begin at [quarter past five](startTime) with an [additional rinse](extraRinse=true). | whirra.scheduleWashCycle

  - | There are 5 [cotton](program=cotton) towels in the drum. [1400](spinRpm) revolutions, [90](waterTemp) for the water, kick off at [22:00](startTime). | whirra.scheduleWashCycle

  - | crumbs everywhere, can the robot [suck them up](cleaningType=vacuum) in the [snug](rooms) | whirra.vacuumCleanRooms

  - | Please [wash the floors](cleaningType=mop) of the [en suite](rooms), [cloakroom](rooms) and [porch](rooms), [2](passes) passes each. | whirra.vacuumCleanRooms

  - | robot go to point [8](x),[13](y) on map | whirra.vacuumGoToPoint

  - | With a heading of [45](heading), position the vacuum where x is [0](x) and y is [-2.7](y). | whirra.vacuumGoToPoint

  - | [Watt hours](unit=wh) used by [KT-14-3090](serialNumber) on [08](day).[02](month).[2025](year), at a tariff of [0.34](pricePerKwh)? | whirra.getDailyEnergyUsage

  - | Could you install release [v12.4](version) on the fridge [FR-901-5560](serialNumber) and [wipe its configuration](keepSettings=false) while you're at it? | whirra.installFirmware

  - | The image is at "[http://nas.home.example/fw/dw_1.9.img](imageUrl)". It's version [1.9](version), meant for [DW-118-0925](serialNumber). Please load it. | whirra.installFirmware

  - | We're off to bed, would you [bolt](action=lock) the [main entrance](door_label)? | porchlight.door_lock_operate

  - | [buzz open](action=unlock) '[studio](door_label)' for [10 secs](relock_after) | porchlight.door_lock_operate

  - | Is the [balcony](door_label) door [locked or not](action=check)? | porchlight.door_lock_operate

  - | I need a [one-time](is_single_use=true) code, [6641](pin), so that [Mr. Ferreira-Lund](guest_name) can get into the [meter cupboard](doors) by [next Friday](expires_on). | porchlight.guest_code_create

  - | new keypad pin name=[Saoirse Quill](guest_name) pin=[902211](pin) doors=[lobby](doors),[roof terrace](doors) is_single_use=[false](is_single_use=false) | porchlight.guest_code_create

  - | any [people](detection_type=person) on [Carport](camera_name)? give me [5](per_page) at a time | porchlight.camera_events_list

  - | I've been through pages 1 to 6 for the "[Stable yard](camera_name)" camera. Could you load page [7](page)? | porchlight.camera_events_list

  - | Please fetch the footage identified as "[a5c90e18-d24f-47b3-8e60-3f71bb29c0d4](clip_uuid)" in [standard definition](quality=sd). | porchlight.camera_clip_get_by_uuid

  - | On the speaker group called "[Everywhere](speaker)", start something by [Marguerite Oyelaran](search_phrase). | porchlight.speaker_play_media

  - | [cello suites](search_phrase), [library](speaker) speaker, vol [25](volume) | porchlight.speaker_play_media

  - | Have the '[Garage](speakers)' speaker read out this message [twice](repeat_count): [Dad, your phone is ringing](text) | porchlight.speaker_announce

  - | can you speak "[Who left the freezer open?](text)" in [kitchen](speakers), [den](speakers) and [hall](speakers) at [55%](volume) | porchlight.speaker_announce

  - | The [garden](room) [sprinkler valve](device_name) should [come on](state=on) in [ninety minutes](delay_minutes), once the sun is off the lawn. | hearthlink.set_device_power

  - | Let the system [choose between heating and cooling](mode=auto) and aim for [23](temperature) in the [studio flat](zone). | hearthlink.thermostat_set_target

  - | [moisture in the air](measurement=humidity) at [th_0093](sensor_id)? just the last value | hearthlink.get_sensor_latest_reading

  - | For the period [1712016000](from_ts)-[1712620800](to_ts), what did the sensor '[boiler-out](sensor_id)' record? | hearthlink.get_sensor_reading_history

  - | scene [yoga](scene_name) = [salt lamp](devices) + [diffuser](devices), save it | hearthlink.create_scene

  - | Hello, could the vacuum tidy the rooms labelled '[Office 1](rooms)' and '[Office 2](rooms)' in its [quiet](suctionLevel) mode? | greet whirra.vacuumCleanRooms

  - | Set a wash for my [silk blouses](program=delicates) at [8.15 am](startTime), [skip the extra rinse](extraRinse=false). | whirra.scheduleWashCycle

  - | I want the daily consumption of [HP-300-7718](serialNumber). Year [2022](year), month [9](month), day [30](day). | whirra.getDailyEnergyUsage

  - | Show [deliveries](detection_type=package) caught by [Mailbox Cam](camera_name), [first](page) page, [20](per_page) entries. | porchlight.camera_events_list

  - | Pair my new smoke detector with the hub. | request

  - | Could you rename bulb 14 to 'Reading corner'? | request

  - | delete the scene "Film night" | request

  - | What's the weather going to be in Porto tomorrow? | request

  - | Order two more dust bags for the robot vacuum. | request

  - | My washer WM-310-5529 shows error E21 and I need an engineer to come out. | request

  - | is dishwasher DW-771-0346 still under warranty | request

  - | Preheat the oven to 200 degrees for a lasagne. | request

  - | Revoke the door code that I gave to Dov Kestrel. | request

  - | tilt the driveway camera 15 degrees down | request

  - | Can you erase all the doorbell footage from last month? | request

  - | Change the wifi password on the router please. | request

  - | Who sings the song that is playing now? | request

  - | Could you [switch something off](state=off) in the [laundry](room)? | hearthlink.set_device_power
  device_name | The [steam iron](device_name). |

  - | make the light [lavender](color) | hearthlink.light_api_LightApi_update_light_by_id
  light_id | it's number [12](light_id), and go to [40%](brightness) too |

  - | I'd like to change the thermostat in the [basement](zone). | hearthlink.thermostat_set_target
  temperature | [64](temperature) [Fahrenheit](unit=fahrenheit) should do |

  - | What's the [humidity](measurement=humidity) at the moment? | hearthlink.get_sensor_latest_reading
  sensor_id | Use the one with ID '[th-29](sensor_id)'. |

  - | Save the [table lamp](devices) and [record player](devices) as a scene. | hearthlink.create_scene
  scene_name | call it [Lazy Saturday](scene_name) |

  - | Set my home location to [Cordoba](city). | hearthlink.set_home_location
  country | the one in [Argentina](country) |

  - | [start](command=start) the dishwasher | whirra.controlAppliance
  serialNumber | The plate inside the door says [DW-605-3319](serialNumber). |

  - | Please plan a [sportswear](program=sportswear) wash at [40 degrees](waterTemp). | whirra.scheduleWashCycle
  startTime | I get up at 6, so [4:30am](startTime) |

  - | Time for the robot to [mop](cleaningType=mop). | whirra.vacuumCleanRooms
  rooms | [scullery](rooms) and [downstairs loo](rooms) |

  - | move the vacuum to x=[6.1](x) | whirra.vacuumGoToPoint
  y | that would be [9.4](y) |

  - | Can you update the firmware of [RV-55-20913](serialNumber)? | whirra.installFirmware
  version | "[6.2.11](version)", please |

  - | [Unlock](action=unlock) the door for me. | porchlight.door_lock_operate
  door_label | its listed as [Mudroom](door_label) |

  - | My friend [Bastien Orlu](guest_name) needs his own door code. | porchlight.guest_code_create
  pin | Let's use [194870](pin), until [the 20th](expires_on). |

  - | Were there any [animals](detection_type=animal) on camera? | porchlight.camera_events_list
  camera_name | check [Chicken Coop](camera_name) |

  - | I want to make an announcement on the [attic](speakers) speaker. | porchlight.speaker_announce
  text | Say "[Grandma has arrived, come down please.](text)" |
