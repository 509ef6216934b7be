businesses:
  sky:
    title: Isobar Weather Data
    operations:
      fetch_current_conditions:
        summary: Retrieves the weather that is being observed right now at a named place, including temperature, wind and humidity.
        fields:
          place: "string! | The place to report on, in the format 'City, Country' or 'City, State', such as 'Graz, Austria' or 'Boise, ID'"
          temperature_unit: "string celsius, fahrenheit, kelvin | The unit in which temperatures are given"
          include_air_quality: "boolean | Whether pollution readings are added to the report"
      getDailyForecast:
        summary: Provides the weather forecast for the coming days based on the name of a city and, optionally, its country.
        fields:
          city: "string! | The name of the city or town"
          country: "string | The country in which the city lies"
          days: "integer | The number of days to forecast, from 1 to 16"
          units: "string metric, imperial | The system of measurement"
          include_hourly: "boolean | Whether each day is broken down by the hour"
      getForecastByCoordinates:
        summary: Provides the weather forecast for an exact point on the globe based on its latitude and longitude.
        fields:
          latitude: "number! | The latitude in decimal degrees, negative in the south"
          longitude: "number! | The longitude in decimal degrees, negative in the west"
          elevation: "number | The height of the point above sea level in metres"
          hours_ahead: "integer | How many hours into the future the forecast reaches"
          variables: "string[] | The quantities to return, such as 'dew point' or 'cloud cover'"
      archive_ObservationsApi_get_weather_on_day:
        summary: Returns the weather that was recorded at a place on one day in the past, given as day, month and year.
        fields:
          place: "string! | The town or city, optionally followed by its country"
          day: "integer! | The day of the month"
          month: "integer! | The month as a number from 1 to 12"
          year: "integer! | The year in four digits"
      get_station_readings:
        summary: Downloads the raw measurements of one weather station between two Unix timestamps.
        fields:
          station_id: "string! | The identifier of the station, e.g. 'WS-0412'"
          start_ts: "integer | The beginning of the period as a Unix timestamp"
          end_ts: "integer | The end of the period as a Unix timestamp"
          interval_minutes: "integer | The spacing of the readings in minutes"
          format: "string json, csv, xml | The format of the download"
      manage_storm_alerts:
        summary: Subscribes to, mutes or unsubscribes from the severe weather warnings for a region.
        fields:
          action: "string! subscribe, mute, unsubscribe | What to do with the subscription"
          region: "string! | The county, province or district that the warnings cover"
          min_level: "integer | The lowest warning level to be told of, 1 for yellow, 2 for amber, 3 for red"
          webhook_url: "string | The URL to which warnings are posted"
  maps:
    title: Waypost Geo Services
    operations:
      geocode_address:
        summary: Converts a street address or the name of a landmark into geographic coordinates.
        fields:
          address: "string! | The address or landmark to locate"
          country_code: "string | A two-letter code that limits the search to one country, like 'NZ'"
          max_matches: "integer | The greatest number of candidates to return"
      reverse_geocode:
        summary: Finds the address or area that lies at a pair of coordinates.
        fields:
          lat: "number! | The latitude of the point"
          lng: "number! | The longitude of the point"
          detail: "string building, street, city, country | How precise the answer should be"
      calculateRoute:
        summary: Calculates directions, distance and journey time between two places for a means of transport, with optional stops on the way.
        fields:
          origin: "string! | Where the journey starts"
          destination: "string! | Where the journey ends"
          mode: "string! driving, walking, cycling, transit | The means of transport"
          waypoints: "string[] | Places to pass through on the way"
          avoid_tolls: "boolean | Whether roads that charge a fee are avoided"
          depart_at: "time | The time of departure"
          distance_unit: "string km, miles | The unit of the distances"
      places_nearby_search:
        summary: Searches for points of interest of some kind around a location, within a radius and above a rating.
        fields:
          what: "string! | The kind of place wanted, such as 'bakery' or 'petrol station'"
          near: "string! | The address, district or landmark at the centre of the search"
          radius: "number | How far from the centre to look"
          min_rating: "number | The lowest acceptable rating out of 5"
          only_open_now: "boolean | If true, places that are closed at the moment are left out"
          rank_by: "string distance, rating | The order of the results"
      tiles_TileServer_get_map_tile:
        summary: Fetches a single square map tile based on its column, row and zoom level.
        fields:
          x: "integer! | The column of the tile"
          y: "integer! | The row of the tile"
          z: "integer! | The zoom level, from 0 to 20"
          layer: "string streets, satellite, terrain | The kind of imagery"
          is_retina: "boolean | Whether the tile is drawn at double resolution"
  trips:
    title: Farelight Travel Lookup
    operations:
      search_flight_offers:
        summary: Searches for available flights and their fares between two airports or cities on a given date.
        fields:
          from: "string! | The city or three-letter airport code of departure"
          to: "string! | The city or three-letter airport code of arrival"
          departure_date: "date! | The day of the outbound flight"
          return_date: "date | The day of the flight back, for round trips"
          passengers: "integer | The number of travellers"
          cabin_code: "integer | The cabin, 1 for economy, 2 for premium, 3 for business, 4 for first"
          max_fare: "number | The most that one ticket may cost"
          only_nonstop: "boolean | Whether flights with connections are excluded"
      getFlightStatus:
        summary: Retrieves the live status of a flight, with its gate and any delay, based on the flight number.
        fields:
          flight_number: "string! | The airline code followed by the number, such as 'QZ418'"
          date: "date | The day on which the flight departs"
      getAirportBoard:
        summary: Lists the upcoming arrivals or departures at an airport, as on the screens in the terminal.
        fields:
          airport: "string! | The name or code of the airport"
          type: "string! arrivals, departures | Which of the two boards to show"
          terminal: "string | The terminal to which the list is limited"
          airline: "string | The carrier to which the list is limited"
          only_delayed: "boolean | If true, flights that are on time are left out"
      find_hotel_availability:
        summary: Finds hotels that have free rooms in a destination for a stay, filtered by nightly price, stars and amenities.
        fields:
          destination: "string! | Where to stay, as 'City, Country'"
          check_in: "date! | The day of arrival"
          nights: "integer! | The length of the stay in nights"
          guests: "integer | The number of people staying"
          min_price: "number | The lowest nightly rate"
          max_price: "number | The highest nightly rate"
          min_stars: "integer | The lowest star class"
          amenities: "string[] | Facilities that the hotel must have, for example 'sauna' or 'parking'"
      check_visa_requirements:
        summary: Tells whether the holder of a passport needs a visa to enter a country, based on the purpose and length of the visit.
        fields:
          passport_country: "string! | The country that issued the passport, or the traveller's nationality"
          destination_country: "string! | The country to be entered"
          purpose: "string tourism, business, study, transit | The reason for the visit"
          stay_days: "integer | The length of the visit in days"
conversations: |
  - | What's the weather like in [Ljubljana, Slovenia](place) right now? | sky.fetch_current_conditions

  - | Could you tell me the current temperature in "[Spokane, WA](place)" in [Fahrenheit](temperature_unit=fahrenheit)? | sky.fetch_current_conditions

  - | My brother Anselm has asthma and is about to go for a 10k run. How are conditions in [Lahore, Pakistan](place) at the moment, [smog included](include_air_quality=true)? | sky.fetch_current_conditions

  - | current weather place='[Hobart, Australia](place)' temperature_unit=[kelvin](temperature_unit=kelvin) include_air_quality=[false](include_air_quality=false) | sky.fetch_current_conditions

  - | is it raining in [galway](place) | sky.fetch_current_conditions

  - | how much hot is now in [Fortaleza, Brazil](place), in [centigrade](temperature_unit=celsius) please | sky.fetch_current_conditions

  - | I'm sitting in Oslo, but I'd like the live conditions for [Santa Fe, New Mexico](place), in [°C](temperature_unit=celsius). | sky.fetch_current_conditions

  - | Give me the [5](days)-day forecast for [Porto](city), [Portugal](country). | sky.getDailyForecast

  - | We're putting up a marquee for 120 guests. What will the weather do in [Shrewsbury](city) over the next [three](days) days, [hour by hour](include_hourly=true)? | sky.getDailyForecast

  - | forecast city="[San José](city)" country="[Costa Rica](country)" days=[10](days) units=[imperial](units=imperial) | sky.getDailyForecast

  - | will it snow in [sapporo](city) in the coming days | sky.getDailyForecast

  - | Could I have the outlook for the town of '[Córdoba](city)', the one in [Argentina](country), in [metric](units=metric) units? [Daily figures are enough](include_hourly=false). | sky.getDailyForecast

  - | [Windhoek](city) forcast, next [14 days](days), [miles and fahrenheit](units=imperial) | sky.getDailyForecast

  - | I'm packing for [Morocco](country). Should I expect rain in [Fez](city) during the next [7](days) days? | sky.getDailyForecast

  - | What's the forecast at latitude [46.5583](latitude) and longitude [7.9822](longitude)? | sky.getForecastByCoordinates

  - | Our camp 2 sits at [-32.65](latitude), [-70.01](longitude), [5500 m](elevation) up. I need [wind gusts](variables) and [snowfall](variables) for the next [48 hours](hours_ahead). | sky.getForecastByCoordinates

  - | point forecast lon=[151.21](longitude) lat=[-33.87](latitude) hours_ahead=[12](hours_ahead) | sky.getForecastByCoordinates

  - | Could you predict the "[cloud cover](variables)", "[dew point](variables)" and "[visibility](variables)" for the coordinates ([28.76](latitude), [-17.89](longitude))? | sky.getForecastByCoordinates

  - | weather for coming [6](hours_ahead) hrs at my field, [52.1](latitude) north [5.18](longitude) east, altitude [4](elevation) | sky.getForecastByCoordinates

  - | The boat's longitude is [-9.74](longitude) and its latitude [43.2](latitude). What weather are we in for? | sky.getForecastByCoordinates

  - | What was the weather in [Dundee, Scotland](place) on [17](day) [November](month) [1984](year)? | sky.archive_ObservationsApi_get_weather_on_day

  - | The insurer disputes claim 44071 and says there was no hail. Could you pull the record for '[Wichita, Kansas](place)' on [May](month) [9th](day), [2023](year)? | sky.archive_ObservationsApi_get_weather_on_day

  - | historic weather: year=[2010](year), month=[8](month), day=[2](day), place=[Kazan](place) | sky.archive_ObservationsApi_get_weather_on_day

  - | was it sunny in [naples](place) on [21](day)/[06](month)/[1997](year), thats my parents wedding | sky.archive_ObservationsApi_get_weather_on_day

  - | For [2019](year)-[01](month)-[30](day), how cold did it get in [Winnipeg, Canada](place)? | sky.archive_ObservationsApi_get_weather_on_day

  - | I born in [Cebu City](place) the [4](day) of [october](month) [2002](year). Which weather was that day? | sky.archive_ObservationsApi_get_weather_on_day

  - | Download the readings of station [WS-0977](station_id) from [1764547200](start_ts) to [1764633600](end_ts). | sky.get_station_readings

  - | I think the sensor on roof 2 is drifting. Could you get me the raw data for the station with ID '[roof_north_b](station_id)' at [5 minute](interval_minutes) spacing, as [CSV](format=csv)? | sky.get_station_readings

  - | station_id: [103840](station_id), end_ts: [1751328000](end_ts), start_ts: [1748736000](start_ts), interval_minutes: [60](interval_minutes), format: [xml](format=xml) | sky.get_station_readings

  - | everything [BUOY-44K](station_id) measured after epoch [1770001200](start_ts), [json](format=json) | sky.get_station_readings

  - | What has the "[KVX9](station_id)" station logged up to timestamp [1739999999](end_ts)? | sky.get_station_readings

  - | [Sign me up](action=subscribe) for storm warnings in [Cumbria](region), [amber](min_level) and above. | sky.manage_storm_alerts

  - | We sold the cabin 2 years ago, so I [don't want any more](action=unsubscribe) weather alerts for [Telemark](region). | sky.manage_storm_alerts

  - | Could you [silence](action=mute) the warnings for the district of "[Lower Silesia](region)" for the time being? | sky.manage_storm_alerts

  - | alerts action=[subscribe](action=subscribe) region='[Tulsa County](region)' min_level=[3](min_level) webhook_url=[https://hooks.farmops.example/wx](webhook_url) | sky.manage_storm_alerts

  - | [let me know whenever](action=subscribe) theres even a [yellow](min_level) warning for [hawke's bay](region) | sky.manage_storm_alerts

  - | [Start posting](action=subscribe) severe weather notices for [Catalonia](region) to '[https://ops.example.net/in/storms](webhook_url)', but only the [red](min_level) ones. | sky.manage_storm_alerts

  - | What are the coordinates of [48 Larkspur Avenue, Dunedin](address)? | maps.geocode_address

  - | Geocode "[Rua das Amendoeiras 210, Faro](address)" with country code [PT](country_code), [one](max_matches) match only. | maps.geocode_address

  - | The courier needs a GPS pin for delivery 17. The customer wrote '[Old Tannery, Mill Lane, Frome](address)'; can you turn that into latitude and longitude? | maps.geocode_address

  - | address=[9 Quai des Brumes, Nantes](address); country_code=[FR](country_code); max_matches=[3](max_matches) | maps.geocode_address

  - | lat long for [st olaf's church](address), up to [10](max_matches) candidates | maps.geocode_address

  - | Could you locate the landmark [Three Sisters Lookout](address) on the map, limited to '[AU](country_code)'? | maps.geocode_address

  - | What's the address at [40.4168](lat), [-3.7038](lng)? | maps.reverse_geocode

  - | Van 6 last pinged from longitude [18.0686](lng), latitude [59.3293](lat). [Which road](detail=street) is that? | maps.reverse_geocode

  - | reverse geocode lat=[-1.2921](lat) lng=[36.8219](lng) detail=[building](detail=building) | maps.reverse_geocode

  - | [wich nation](detail=country) is [27.5](lat) N [90.4](lng) E in | maps.reverse_geocode

  - | An old photo of mine is tagged ([35.0116](lat), [135.7681](lng)). Could you tell me [what town](detail=city) I took it in? | maps.reverse_geocode

  - | How long does it take to [drive](mode=driving) from [Bilbao](origin) to [Toulouse](destination)? | maps.calculateRoute

  - | I'd like directions [on foot](mode=walking) to "[Central Library](destination)" from "[14 Weavers Row](origin)", in [miles](distance_unit=miles). | maps.calculateRoute

  - | There are 4 of us [in the car](mode=driving), leaving [Munich](origin) at [6:30am](depart_at). Plan the way to [Trieste, Italy](destination) via [Salzburg](waypoints) and [Villach](waypoints), [without paying for any roads](avoid_tolls=true). | maps.calculateRoute

  - | origin: [Utrecht Centraal](origin), destination: [Amersfoort](destination), mode: [cycling](mode=cycling), distance_unit: [km](distance_unit=km) | maps.calculateRoute

  - | get me to [the botanic gardens](destination) [by bus or tram](mode=transit), im at [harbour street](origin), leaving [quarter past 5](depart_at) | maps.calculateRoute

  - | How many [kilometres](distance_unit=km) would I have to [pedal](mode=cycling) between [Hoi An](origin) and [Hue](destination) if I stop at '[Lang Co](waypoints)'? | maps.calculateRoute

  - | Route for my [van](mode=driving), starting point [Akron, OH](origin), end point [Albany, NY](destination). [Tolls are fine](avoid_tolls=false). | maps.calculateRoute

  - | Can we [stroll](mode=walking) from [Hotel Marisol](origin) to [Plaza del Reloj](destination), and how far is it? | maps.calculateRoute

  - | Find a [pharmacy](what) near [Kreuzberg, Berlin](near) that's [open right now](only_open_now=true). | maps.places_nearby_search

  - | My train isn't until 3 and I'm starving. Are there any [noodle bars](what) within [500 m](radius) of [Leeds station](near) rated [4.2](min_rating) or better? | maps.places_nearby_search

  - | what='[EV charger](what)' near='[220 Juniper Blvd, Reno](near)' radius=[2000](radius) rank_by=[distance](rank_by=distance) | maps.places_nearby_search

  - | [closest](rank_by=distance) [cash machine](what) to [the old port](near) | maps.places_nearby_search

  - | Around the [Palermo Soho](near) district, which "[second-hand bookshops](what)" have the [best reviews](rank_by=rating)? [It doesn't matter if they're shut](only_open_now=false). | maps.places_nearby_search

  - | i need [laundry self service](what) not far of [Taksim Square](near), maximum [1.5 km](radius), minimum [4](min_rating) stars | maps.places_nearby_search

  - | Fetch the map tile at x [4823](x), y [6160](y), zoom [14](z). | maps.tiles_TileServer_get_map_tile

  - | tile z=[9](z) x=[271](x) y=[168](y) layer=[terrain](layer=terrain) | maps.tiles_TileServer_get_map_tile

  - | Bug 3318 reports a grey square over the lake. Could you get me the [aerial](layer=satellite) tile in row [1432](y), column [2145](x) at zoom level [12](z), in [high resolution](is_retina=true)? | maps.tiles_TileServer_get_map_tile

  - | need z/x/y [6](z)/[33](x)/[21](y), [road map](layer=streets), [normal dpi](is_retina=false) | maps.tiles_TileServer_get_map_tile

  - | At zoom [3](z), what does the tile with x/y of [5](x) and [2](y) look like? | maps.tiles_TileServer_get_map_tile

  - | Find flights from [Lisbon](from) to [Nairobi](to) on [12 February](departure_date). | trips.search_flight_offers

  - | My sister is getting married in Busan on the 20th. [Two](passengers) of us want to fly [YVR](from) to [ICN](to) on [June 17](departure_date), back [June 28](return_date), in [premium](cabin_code). What's available? | trips.search_flight_offers

  - | from=[MAD](from) to=[BOG](to) departure_date=[2027-03-04](departure_date) cabin_code=[3](cabin_code) only_nonstop=[true](only_nonstop=true) | trips.search_flight_offers

  - | any [direct](only_nonstop=true) planes to [reykjavik](to) out of [manchester](from) [this friday](departure_date) under [£150](max_fare) | trips.search_flight_offers

  - | Could you price [business](cabin_code) class seats for [3](passengers) travellers, departing '[Doha](from)' [tomorrow](departure_date) and arriving in '[Cape Town](to)'? | trips.search_flight_offers

  - | I want ticket of airplane [Tashkent](from) - [Istanbul](to), date [5 april](departure_date), [economy](cabin_code), [with stop is ok](only_nonstop=false), budget [400](max_fare) | trips.search_flight_offers

  - | Leaving on [Monday](departure_date) and returning on [Thursday](return_date), what would it cost to fly to [Denver, CO](to) from [Raleigh, NC](from)? | trips.search_flight_offers

  - | Is flight [QZ418](flight_number) on time? | trips.getFlightStatus

  - | I'm collecting Aunt Ludmila and it's a 50 minute drive. Her flight number is "[VK 2207](flight_number)", [today](date). Has it been delayed? | trips.getFlightStatus

  - | status flight_number=[nb93](flight_number) date=[2026-11-08](date) | trips.getFlightStatus

  - | which gate for [ZT1150](flight_number) [tomorow](date) | trips.getFlightStatus

  - | Could you check whether the [HX7](flight_number) service has landed? | trips.getFlightStatus

  - | What's [taking off](type=departures) from [Gatwick](airport) in the next while? | trips.getAirportBoard

  - | I drive a taxi and want to time it right. Show me the planes [coming in](type=arrivals) to [DUB](airport), terminal [2](terminal). | trips.getAirportBoard

  - | board airport=[SIN](airport) type=[departures](type=departures) airline="[Coralline Air](airline)" only_delayed=[true](only_delayed=true) | trips.getAirportBoard

  - | which [Nordvinge](airline) flights [landing](type=arrivals) at [bergen flesland](airport) are [running late](only_delayed=true) | trips.getAirportBoard

  - | Could you list all [outbound](type=departures) flights, [punctual or not](only_delayed=false), for Terminal [B](terminal) of the airport with the code '[EWR](airport)'? | trips.getAirportBoard

  - | Find a hotel in [Seville, Spain](destination) for [3](nights) nights from [October 9](check_in). | trips.find_hotel_availability

  - | The conference has 2,000 delegates, so rooms will go fast. I arrive in [Tallinn, Estonia](destination) on [Tuesday](check_in) for [two](nights) nights and can spend between [€80](min_price) and [€140](max_price) a night. | trips.find_hotel_availability

  - | destination: "[Chiang Mai, Thailand](destination)", check_in: [2027-01-15](check_in), nights: [7](nights), guests: [4](guests), amenities: "[pool](amenities)", "[airport shuttle](amenities)" | trips.find_hotel_availability

  - | somewhere to sleep in [boston](destination) [tonight](check_in), [1](nights) night, max [200](max_price), needs [parking](amenities) | trips.find_hotel_availability

  - | Which hotels of [4](min_stars) stars or more in '[Muscat, Oman](destination)' have room for [5](guests) people, checking in on [23 December](check_in) and staying [ten](nights) nights? | trips.find_hotel_availability

  - | we are [2](guests) persons, want hotel with [sauna](amenities) and [free breakfast](amenities) at [Zakopane, Poland](destination), [4](nights) nights starting [next saturday](check_in) | trips.find_hotel_availability

  - | Do I need a visa for [Vietnam](destination_country) with a passport from [Ireland](passport_country)? | trips.check_visa_requirements

  - | I'm [Kenyan](passport_country) and have lived in Dubai for 6 years. I'm going to [Japan](destination_country) for [12 days](stay_days) to [meet clients](purpose=business). What are the entry rules? | trips.check_visa_requirements

  - | visa check passport_country=[Peru](passport_country) destination_country=[Canada](destination_country) purpose=[study](purpose=study) stay_days=[180](stay_days) | trips.check_visa_requirements

  - | [only changing planes](purpose=transit) in the [UK](destination_country), [indian](passport_country) passport, visa needed? | trips.check_visa_requirements

  - | Can a citizen of '[New Zealand](passport_country)' [go on holiday](purpose=tourism) to '[Uzbekistan](destination_country)' for [21](stay_days) days without a visa? | trips.check_visa_requirements

  - | Hello! How windy is it in [Wellington, NZ](place) as we speak? | greet sky.fetch_current_conditions

  - | conditions now + [pollution](include_air_quality=true) for ([Ulaanbaatar, Mongolia](place)), degrees [F](temperature_unit=fahrenheit) | sky.fetch_current_conditions

  - | The thermostat in our branch says 31, which can't be right. What's the actual outdoor temperature for the location '[Aix-en-Provence, France](place)'? | sky.fetch_current_conditions

  - | Country: [Ghana](country). City: [Kumasi](city). Forecast length: [4](days). | sky.getDailyForecast

  - | Farmer Oddvar wants to cut hay on 30 acres. Is it going to stay dry around [Lillehammer](city) for the next [six](days) days? | sky.getDailyForecast

  - | Would you show me an [hourly](include_hourly=true) forecast for "[Salt Lake City](city)" covering [2](days) days? | sky.getDailyForecast

  - | latitude: [64.14](latitude), longitude: [-21.9](longitude), variables: [uv index](variables), [pressure](variables), elevation: [61](elevation) | sky.getForecastByCoordinates

  - | I'm flying drone number 3 over [-26.204](latitude), [28.047](longitude). How will the [wind speed](variables) develop in the next [three](hours_ahead) hours? | sky.getForecastByCoordinates

  - | Chapter 8 of my novel is set in "[Trieste, Italy](place)". Look up the recorded weather there for day [26](day) of month [10](month) in [1954](year). | sky.archive_ObservationsApi_get_weather_on_day

  - | rainfall [mombasa](place) [apr](month) [11](day) [2018](year) | sky.archive_ObservationsApi_get_weather_on_day

  - | Between the Unix times [1756684800](start_ts) and [1756771200](end_ts), give me a measurement every [15](interval_minutes) minutes from station number [7718](station_id). | sky.get_station_readings

  - | [take me off](action=unsubscribe) the [Queensland](region) cyclone warnings | sky.manage_storm_alerts

  - | My phone buzzed 9 times last night. Keep my subscription for '[Pas-de-Calais](region)' storms but [make it quiet](action=mute). | sky.manage_storm_alerts

  - | Where exactly, in degrees, is the address "[1150 Cottonwood Dr., Apt 4, Laramie, WY](address)"? | maps.geocode_address

  - | pls convert [Jalan Kenanga 7, Bandung](address) in gps coordinate, country [ID](country_code) | maps.geocode_address

  - | Which place has a latitude of [-54.8](lat) and a longitude of [-68.3](lng)? | maps.reverse_geocode

  - | lng: [4.8897](lng), lat: [52.374](lat). I need the [exact house number](detail=building) at that spot. | maps.reverse_geocode

  - | My interview is at 10, so I'll leave at [8:45](depart_at). What's the best way by [public transport](mode=transit) from '[Elmfield Estate](origin)' to '[2 Exchange Quay](destination)'? | maps.calculateRoute

  - | [Lyon](origin) > [Annecy](waypoints) > [Chamonix](waypoints) > [Aosta](destination), [by car](mode=driving), [no tolls](avoid_tolls=true) | maps.calculateRoute

  - | Our dog ate 3 grapes and we're staying at [Fernlea Campsite, Keswick](near). Is there a [vet](what) [that hasn't closed yet](only_open_now=true) within [15 miles](radius)? | maps.places_nearby_search

  - | Could you list [playgrounds](what) in the vicinity of '[Parc de la Ciutadella](near)', [top rated first](rank_by=rating)? | maps.places_nearby_search

  - | column: [70406](x), row: [42987](y), zoom: [17](z), layer: [satellite](layer=satellite), retina: [yes](is_retina=true) | maps.tiles_TileServer_get_map_tile

  - | Please serve the [topographic](layer=terrain) tile whose y is [88](y) and whose x is [135](x), on level [8](z). | maps.tiles_TileServer_get_map_tile

  - | It's our 25th anniversary, so let's see [first](cabin_code) class fares for [me and my wife](passengers) from [Zurich](from) to [Mauritius](to) on [the 2nd of May](departure_date). | trips.search_flight_offers

  - | flights [AKL](from) [SCL](to) [aug 30](departure_date) [1](passengers) pax | trips.search_flight_offers

  - | My boarding pass for seat 14C shows [RM-602](flight_number) on [Sunday](date). Is that one still going ahead? | trips.getFlightStatus

  - | [incoming](type=arrivals) flights [Kansai International](airport), carrier '[Peregrine Jet](airline)' | trips.getAirportBoard

  - | With all this fog, which flights [leaving](type=departures) "[Milan Linate](airport)" are [behind schedule](only_delayed=true)? | trips.getAirportBoard

  - | Nightly rate from [60](min_price) to [95](max_price), at least [3](min_stars) stars, [Cusco, Peru](destination), arriving [July 6th](check_in), [5](nights) nights. What hotels are free? | trips.find_hotel_availability

  - | Could you check for vacancies with a '[gym](amenities)' in [Kigali, Rwanda](destination) for a [6](nights)-night stay that begins [tomorrow](check_in)? | trips.find_hotel_availability

  - | My colleague Thandeka holds a [South African](passport_country) passport and will spend [five days](stay_days) at a [trade fair](purpose=business) in [Mexico](destination_country). Does she have to apply for anything? | trips.check_visa_requirements

  - | i am from [Nepal](passport_country), is visa require for enter [Georgia](destination_country) for [sightseeing](purpose=tourism) | trips.check_visa_requirements

  - | humidity [Baton Rouge, LA](place) atm | sky.fetch_current_conditions

  - | Could you export a [spreadsheet-friendly CSV](format=csv) of what the [vineyard-east](station_id) station has recorded? | sky.get_station_readings

  - | Work out a [bike](mode=cycling) route that ends at [Lake Bled](destination) and begins in [Kranj](origin), setting off at [noon](depart_at). | maps.calculateRoute

  - | [vegan breakfast](what) spots by [Shinjuku Gyoen](near), rating [4.5](min_rating)+ | maps.places_nearby_search

  - | Track the flight with the number ([LP3381](flight_number)) for me, please. | trips.getFlightStatus

  - | How warm is it outside at the moment, in [Celsius](temperature_unit=celsius)? | sky.fetch_current_conditions
  place | I'm in [Plovdiv, Bulgaria](place). |

  - | I'd like the forecast for the next [8](days) days. | sky.getDailyForecast
  city | [Arequipa](city), in [Peru](country) |

  - | forecast for the point at latitude [61.22](latitude) | sky.getForecastByCoordinates
  longitude | oh right, [-149.9](longitude) |

  - | What was the weather in [Bruges](place) on [13](day) [July](month)? I mean years ago. | sky.archive_ObservationsApi_get_weather_on_day
  year | It would have been [2006](year), I was 19. |

  - | Get me raw station data as [XML](format=xml). | sky.get_station_readings
  station_id | the station is '[ALP-2291](station_id)' |

  - | I'd like to [start getting](action=subscribe) storm warnings. | sky.manage_storm_alerts
  region | For [County Mayo](region), from [amber](min_level) up. |

  - | Can you get me the coordinates of an address? | maps.geocode_address
  address | [73 Saltmarket Wynd, Perth](address) |

  - | Directions from [Ferry Terminal](origin) to [Castle Hill](destination), please. | maps.calculateRoute
  mode | we've hired [bicycles](mode=cycling) |

  - | how far is it to [drive](mode=driving) to [Tromsø](destination) | maps.calculateRoute
  origin | starting out from [Narvik](origin) |

  - | Is there a [locksmith](what) nearby? | maps.places_nearby_search
  near | I'm outside "[Corn Exchange, Ipswich](near)" |

  - | map tile x=[19](x) y=[44](y) | maps.tiles_TileServer_get_map_tile
  z | level [7](z) |

  - | Look for flights from [Accra](from) to [Amsterdam](to). | trips.search_flight_offers
  departure_date | Out on [September 3](departure_date) and home on [September 19](return_date). |

  - | Show me the flight board at [Helsinki-Vantaa](airport). | trips.getAirportBoard
  type | I'm meeting someone, so [the ones that land](type=arrivals) |

  - | I need a hotel in [Split, Croatia](destination) from [Friday](check_in). | trips.find_hotel_availability
  nights | [4](nights) nights, there'll be [3](guests) of us |

  - | Do I need a visa to visit [Egypt](destination_country)? | trips.check_visa_requirements
  passport_country | My passport was issued by [Colombia](passport_country). |

  - | Check me in for flight QZ418 and give me a window seat. | request

  - | When is high tide at Whitby tomorrow? | request

  - | Rent me a small automatic car in Faro for 5 days. | request

  - | my suitcase never arrived in Dublin, tag number 0047718, file a claim | request

  - | Were there any earthquakes above magnitude 4 near Izmir this week? | request

  - | How many Thai baht do I get for 300 euros? | request

  - | Please recalibrate the rain gauge on station WS-0977. | request

  - | Add my café to the map, it's at 12 Weavers Row. | request

  - | Cancel my hotel reservation in Seville, confirmation 88213. | request

  - | Which vaccinations do I need before going to Ghana? | request

  - | renew my passport, it expires in March | request

  - | Could you sell me travel insurance for two weeks of skiing? | request

  - | Share my live location with Anselm for the next hour. | request

  - | Do I need a coat if I step out now in [Aarhus, Denmark](place)? | sky.fetch_current_conditions

  - | what weather will be in [Bishkek](city) [Kyrgyzstan](country) for next [9](days) day | sky.getDailyForecast

  - | Please forecast "[freezing level](variables)" [72](hours_ahead) hours out for a hut at [2,840 metres](elevation), lat [45.97](latitude), long [7.66](longitude). | sky.getForecastByCoordinates

  - | Grandad swears it snowed in '[Valletta, Malta](place)' on the [31st](day) of [January](month), [1962](year). Did it? | sky.archive_ObservationsApi_get_weather_on_day

  - | [opt in](action=subscribe) region: [Okinawa Prefecture](region), level: [2](min_level), callback: [https://alerts.divebase.example/typhoon](webhook_url) | sky.manage_storm_alerts

  - | Give me the [two](max_matches) likeliest map positions for "[Station Road](address)" in [IE](country_code). | maps.geocode_address

  - | whats at [13.7563](lat) [100.5018](lng), [street name](detail=street) is enough | maps.reverse_geocode

  - | The lift in block 4 is broken anyway, so I may as well [walk](mode=walking). How do I get from [Alder Court](origin) to [the fish market](destination), passing [the post office](waypoints)? | maps.calculateRoute

  - | Within a radius of [800](radius), look around [Piazza Bra, Verona](near) for a '[luggage storage](what)'. | maps.places_nearby_search

  - | I can't go above [$650](max_fare) a ticket. Is there a [non-stop](only_nonstop=true) in [economy](cabin_code) from "[Seattle](from)" to "[Honolulu](to)" on [Nov 21](departure_date) for [4](passengers) adults? | trips.search_flight_offers

  - | Could you show what's due to [touch down](type=arrivals) at the [North](terminal) terminal of [Keflavík](airport) airport? | trips.getAirportBoard

  - | For a [semester at university](purpose=study) in [South Korea](destination_country), about [120 days](stay_days), would a [Moroccan](passport_country) national need a visa? | trips.check_visa_requirements
