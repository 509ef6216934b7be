businesses:
  tidyhive:
    title: Tidyhive Home Help Marketplace
    operations:
      search_home_helpers:
        summary: Finds domestic service providers who match the given filters, such as the kind of work, district, rating, age range and hourly price.
        fields:
          service_id: "integer! | The kind of work wanted: 1 for cleaning, 2 for ironing, 3 for gardening, 4 for cooking, 5 for babysitting, 6 for elder care"
          district: "string | The name of the district or neighbourhood where the work is done, such as 'Eastmoor' or 'Santa Rita'"
          min_rating: "number | The lowest acceptable average review score, from 1 to 5"
          min_age: "integer | The youngest that the provider may be"
          max_age: "integer | The oldest that the provider may be"
          max_hourly_rate: "number | The highest price per hour"
          is_background_checked: "boolean | Whether only providers who have passed a criminal record check are returned"
          has_own_supplies: "boolean | Whether the provider brings their own equipment and materials"
      get_helper_profile:
        summary: Retrieves the full profile of one service provider based on their numeric provider ID.
        fields:
          provider_id: "integer! | The unique number of the provider"
          include_certificates: "boolean | Whether training certificates are listed in the response"
      get_helper_profile_by_handle:
        summary: Retrieves the full profile of one service provider based on their public user name.
        fields:
          handle: "string! | The provider's user name on the marketplace, such as 'sparkle_jo'"
      list_helper_reviews:
        summary: Lists the reviews that customers have left for a provider, sorted and paginated.
        fields:
          provider_id: "integer! | The unique number of the provider"
          sort: "string newest, best, worst | Which reviews come first"
          only_with_photos: "boolean | Whether reviews without pictures are left out"
          page: "integer | The page to return"
          per_page: "integer | The number of reviews on a page"
      create_visit:
        summary: Books a provider for a visit at the customer's address on a given day and time, once or on a repeating basis.
        fields:
          provider_id: "integer! | The unique number of the provider to be booked"
          date: "date! | The day of the visit"
          start_time: "time! | The time at which the visit starts"
          hours: "number | The length of the visit in hours"
          address: "string | The street address. The saved address is used if omitted"
          recurrence: "string once, weekly, monthly | How often the visit repeats"
      update_visit_status:
        summary: Marks an existing visit as confirmed, completed, cancelled or missed, with an optional comment.
        fields:
          visit_ref: "string! | The booking reference, such as 'VS-1042'"
          action: "string! confirm, complete, cancel, report_no_show | The change to record on the visit"
          comment: "string | A remark that is stored with the change"
  wrenchly:
    title: Wrenchly Trades Directory
    operations:
      findContractors:
        summary: Searches for tradespeople near a location, filtered by trade, distance, experience, insurance and emergency availability.
        fields:
          trade: "string! plumber, electrician, roofer, locksmith, painter, carpenter | The profession that is needed"
          location: "string! | The town in the format 'City, State' or 'City, Country', such as 'Salem, OR' or 'Cork, Ireland'"
          radiusKm: "number | The greatest distance from the location in kilometres"
          minYearsExperience: "integer | The fewest years that the contractor has been in the trade"
          minJobsDone: "integer | The fewest jobs that the contractor has completed on the platform"
          isInsured: "boolean | Whether the contractor must hold liability insurance"
          emergencyCallout: "boolean | Whether the contractor must take urgent out-of-hours calls"
          sortBy: "string distance, price, rating | The order of the results"
      postJobRequest:
        summary: Publishes a job on the board so that contractors can bid for it, with a title, details and a budget range.
        fields:
          title: "string! | A short headline for the job, such as 'Replace bathroom fan'"
          details: "string | A longer explanation of the work to be done"
          postcode: "string! | The postal code of the property"
          budgetMin: "number | The lower end of the budget"
          budgetMax: "number | The upper end of the budget"
          urgencyLevel: "integer | How pressing the job is: 1 for flexible, 2 for soon, 3 for urgent"
      quotes_api_QuotesApi_list_quotes_for_job:
        summary: Retrieves all the bids that contractors have made on a posted job based on the job's UUID.
        fields:
          job_uuid: "string! | The unique identifier of the posted job"
          max_price: "number | Bids above this amount are left out"
          include_expired: "boolean | Whether bids that have lapsed are returned too"
      respondToQuote:
        summary: Accepts, declines or makes a counter-offer on a single bid and can pass a message to the contractor.
        fields:
          quoteId: "integer! | The number of the bid"
          decision: "string! accept, decline, counter | The customer's answer to the bid"
          counterAmount: "number | The price that is proposed instead"
          message: "string | Text that is sent to the contractor"
      verify_trade_licence:
        summary: Checks whether a contractor's licence is valid with the issuing region, today or on a specific day, month and year.
        fields:
          licence_no: "string! | The licence number as printed on the card, such as 'EL-448120'"
          region: "string | The state, province or county that issued the licence"
          day: "integer | The day of the month to check"
          month: "integer | The month to check, from 1 to 12"
          year: "integer | The year to check"
  nearmentor:
    title: Nearmentor Tutors and Coaches
    operations:
      tutor_search_v2:
        summary: Returns private teachers for a subject, narrowed by city, country, level, lesson setting, spoken languages, gender and price.
        fields:
          subject: "string! | What is to be taught, such as 'organic chemistry' or 'jazz piano'"
          city: "string | The city in which the tutor works"
          country: "string | The country in which the tutor works"
          level: "string beginner, intermediate, advanced | The learner's current level"
          setting: "string online, student_home, tutor_studio | Where the lessons take place"
          languages: "string[] | Languages that the tutor must speak, such as 'Polish' or 'Arabic'"
          gender: "string female, male | The preferred gender of the tutor"
          max_price: "number | The highest fee for one lesson"
      find_group_classes_nearby:
        summary: Finds group classes around a pair of coordinates that match a keyword and suit the participant's age.
        fields:
          keyword: "string! | A search phrase for the class, such as 'salsa' or 'coding for kids'"
          latitude: "number! | The latitude of the centre of the search"
          longitude: "number! | The longitude of the centre of the search"
          participant_age: "integer | The age of the person who will attend"
          max_group_size: "integer | The largest acceptable number of learners in the class"
          only_free_trial: "boolean | Whether only classes with a free first session are returned"
      get_tutor_availability:
        summary: Lists all the open lesson slots of a tutor between two dates.
        fields:
          tutor_slug: "string! | The tutor's key as it appears in their profile link, such as 'ana-k-maths'"
          from_date: "date! | The first day to look at"
          to_date: "date | The last day to look at"
          part_of_day: "string morning, afternoon, evening | The time of day that is wanted"
      get_tutor_next_slot:
        summary: Retrieves only the earliest open slot of a tutor that is long enough for the lesson.
        fields:
          tutor_slug: "string! | The tutor's key as it appears in their profile link"
          duration_minutes: "integer | The length of the lesson in minutes"
      shortlist_modify:
        summary: Saves a tutor to the learner's shortlist, takes them off it, or blocks them from appearing in searches.
        fields:
          tutor_slug: "string! | The tutor's key as it appears in their profile link"
          op: "string! save, unsave, block | What to do with the tutor"
      submit_lesson_review:
        summary: Posts a star rating and an optional written review for a lesson that has taken place.
        fields:
          lesson_id: "integer! | The number of the lesson"
          stars: "integer! | The score from 1 to 5"
          headline: "string | The title of the review"
          body: "string | The content of the review"
          is_anonymous: "boolean | Whether the reviewer's name is hidden"
conversations: |
  - | Could you find someone for [cleaning](service_id) in [Alder Quay](district) with a rating of at least [4.5](min_rating)? | tidyhive.search_home_helpers

  - | I need help with [ironing](service_id), somebody aged between [30](min_age) and [55](max_age). | tidyhive.search_home_helpers

  - | We have twins who are 3 and I go back to work on the 9th. Who offers [babysitting](service_id) in the [Vila Serena](district) district and has [a clean police record](is_background_checked=true)? | tidyhive.search_home_helpers

  - | service=[gardening](service_id), district="[North Thistlewood](district)", max_hourly_rate=[28](max_hourly_rate), has_own_supplies=[true](has_own_supplies=true) | tidyhive.search_home_helpers

  - | [cooking](service_id) help under [$20](max_hourly_rate) an hour | tidyhive.search_home_helpers

  - | My father is 87 and lives alone in '[Kestrel Heights](district)'. Look for [elder care](service_id) providers no younger than [40](min_age), [vetted](is_background_checked=true), scoring [4.8](min_rating) or better. | tidyhive.search_home_helpers

  - | i look for a lady or man for [cleaning](service_id) my condo, area [Ban Suan Mai](district), not more old than [45](max_age), [must bring the mop and products](has_own_supplies=true) | tidyhive.search_home_helpers

  - | Who does [gardening](service_id) around [Pellam Green](district)? [I've got all the tools here already](has_own_supplies=false). | tidyhive.search_home_helpers

  - | Show me [4](min_rating)-star-and-up providers for [babysitting](service_id), ages [21](min_age)-[35](max_age), at most [15 euros](max_hourly_rate) hourly. | tidyhive.search_home_helpers

  - | any [ironing](service_id) people in [lower marsh](district)? [dont care if they're background checked](is_background_checked=false) | tidyhive.search_home_helpers

  - | Our last helper charged 32 and moved to Oxbridge Park. I'd like a new one for [cleaning](service_id) in [Saltgate](district) for up to [26](max_hourly_rate). | tidyhive.search_home_helpers

  - | Is there anybody over [25](min_age) available for [cooking](service_id) in the neighbourhood called "[St. Orla's](district)"? | tidyhive.search_home_helpers

  - | Show me the profile of provider [20417](provider_id). | tidyhive.get_helper_profile

  - | My neighbour at number 14 recommended the helper with ID [883](provider_id). Could you tell me about her, [including any qualifications](include_certificates=true)? | tidyhive.get_helper_profile

  - | profile provider_id=[51260](provider_id) include_certificates=[no](include_certificates=false) | tidyhive.get_helper_profile

  - | who is helper #[7702](provider_id) | tidyhive.get_helper_profile

  - | I want know more informations about the provider number [136](provider_id) [and his certificats](include_certificates=true) | tidyhive.get_helper_profile

  - | Open the profile for the user name '[greenfingers_abe](handle)'. | tidyhive.get_helper_profile_by_handle

  - | A flyer came through the door from someone going by [marta.cleans](handle) on your site. What does her page say? | tidyhive.get_helper_profile_by_handle

  - | helper lookup, handle: "[NannyNoor22](handle)" | tidyhive.get_helper_profile_by_handle

  - | Could I see the details of the provider [pressed-by-piet](handle)? | tidyhive.get_helper_profile_by_handle

  - | What are customers saying about provider [4471](provider_id)? [Harshest ones first](sort=worst). | tidyhive.list_helper_reviews

  - | reviews for [90218](provider_id), page [3](page), [15](per_page) per page | tidyhive.list_helper_reviews

  - | He claims 200 happy clients. I'd like to read the [most recent](sort=newest) feedback on helper [655](provider_id), [just the ones with pictures](only_with_photos=true). | tidyhive.list_helper_reviews

  - | provider_id: [12093](provider_id), sort: [best](sort=best), per_page: [5](per_page), only_with_photos: [false](only_with_photos=false) | tidyhive.list_helper_reviews

  - | Could you load the [second](page) page of comments people left for the provider whose ID is [3308](provider_id)? | tidyhive.list_helper_reviews

  - | Book provider [20417](provider_id) for [Thursday](date) at [9am](start_time), [3 hours](hours). | tidyhive.create_visit

  - | Could helper [883](provider_id) come to [17 Cobbler's Row, Flat 2](address) [every week](recurrence=weekly), starting [May 6th](date) at [14:30](start_time)? | tidyhive.create_visit

  - | We've 10 guests arriving on Sunday, so I want a [one-off](recurrence=once) visit on [Saturday](date) from [8 in the morning](start_time). The provider's number is [5126](provider_id) and it'll take [4.5 hours](hours). | tidyhive.create_visit

  - | new visit: provider=[771](provider_id) date=[2025-09-12](date) start=[10:00](start_time) address="[Rua das Tílias 208](address)" recurrence=[monthly](recurrence=monthly) | tidyhive.create_visit

  - | get [6094](provider_id) round [tomorrow](date) at [noon](start_time) | tidyhive.create_visit

  - | please reserve for me the worker ID [3315](provider_id), [2](hours) hr, at [5 pm](start_time) of [21 july](date), adress is '[88 Juniper Wharf](address)' | tidyhive.create_visit

  - | Visit [VS-7731](visit_ref) can be [ticked off](action=complete). | tidyhive.update_visit_status

  - | I waited 90 minutes and [nobody turned up](action=report_no_show) for booking '[VS-2208](visit_ref)'. Add the comment '[Rang twice, no answer.](comment)' | tidyhive.update_visit_status

  - | Please [call off](action=cancel) the visit with reference [HV90415](visit_ref), with the remark [we all have flu](comment). | tidyhive.update_visit_status

  - | visit_ref=[VS-0067](visit_ref) action=[confirm](action=confirm) | tidyhive.update_visit_status

  - | Let them know that "[VS-5119](visit_ref)" is [definitely going ahead](action=confirm). | tidyhive.update_visit_status

  - | [she's finished](action=complete) with [vs-4480](visit_ref), comment: [oven looks brand new](comment) | tidyhive.update_visit_status

  - | Find me a [plumber](trade=plumber) within [15 km](radiusKm) of [Dunedin, New Zealand](location). | wrenchly.findContractors

  - | I'm [locked out of my flat](trade=locksmith) in [Leeds, UK](location) and it's 2 in the morning. Who [comes out at night](emergencyCallout=true)? [Closest first](sortBy=distance). | wrenchly.findContractors

  - | trade=[electrician](trade=electrician); location="[Fresno, CA](location)"; minYearsExperience=[10](minYearsExperience); isInsured=[true](isInsured=true) | wrenchly.findContractors

  - | Could you list [insured](isInsured=true) [roofers](trade=roofer) near '[Galway, Ireland](location)' who have completed at least [50](minJobsDone) jobs? | wrenchly.findContractors

  - | The house was built in 1932 and [half the sockets spark](trade=electrician). I want someone in [Akron, Ohio](location) with [8 years](minYearsExperience) or more behind them, [best reviewed at the top](sortBy=rating). | wrenchly.findContractors

  - | [cheapest](sortBy=price) [decorators](trade=painter) [hobart, australia](location) | wrenchly.findContractors

  - | need somebody for [build wooden shelfs](trade=carpenter) in [Brno, Czechia](location), maximum [20](radiusKm) km far, minimum [30](minJobsDone) finished works and [5](minYearsExperience) years experiance | wrenchly.findContractors

  - | Who can [fix a dripping cistern](trade=plumber) in [Tucson, AZ](location)? [It's not an emergency](emergencyCallout=false). | wrenchly.findContractors

  - | I live in Lyon but the rental is in [Annecy, France](location). [Tiles blew off](trade=roofer) in the storm, so search [40 kilometres](radiusKm) around it for firms [with liability cover](isInsured=true). | wrenchly.findContractors

  - | Are there [joiners](trade=carpenter) in ([Halifax, Canada](location)) with [100](minJobsDone)+ jobs on the platform? | wrenchly.findContractors

  - | Post a job titled "[Rehang two internal doors](title)" at postcode [BS7 9QT](postcode), budget [80](budgetMin) to [150](budgetMax). | wrenchly.postJobRequest

  - | Could you put [Boiler losing pressure](title) on the board as [urgent](urgencyLevel)? The ZIP is [44310](postcode), and for details write "[Drops to 0.5 bar overnight; no visible leak.](details)" | wrenchly.postJobRequest

  - | title: '[Paint stairwell and landing](title)', postcode: '[2611 KD](postcode)', budgetMax: [900](budgetMax), urgency: [flexible](urgencyLevel) | wrenchly.postJobRequest

  - | One firm already quoted me 4,000, which seems mad. I'd like bids for [replacing a garden fence](title) in [97302](postcode), spending no more than [$2,500](budgetMax). | wrenchly.postJobRequest

  - | new job ad [Install EV charger](title) / [M20 4WX](postcode) / needed [soon](urgencyLevel) / description: [7kW unit already bought, fuse box is in the garage](details) | wrenchly.postJobRequest

  - | I can pay from [300](budgetMin) until [450](budgetMax). Publish please the work with headline "[Gutters: clean & reseal](title)" for postal code [T2N 1N4](postcode). | wrenchly.postJobRequest

  - | What bids have come in on job [5e8b12a7-c3f4-4d09-86b1-a70f2d94ce35](job_uuid)? | wrenchly.quotes_api_QuotesApi_list_quotes_for_job

  - | Show the quotes under [£600](max_price) for the job with UUID "[f02c7d69-1b85-4ea3-9c47-38d6b5a1e0f2](job_uuid)". | wrenchly.quotes_api_QuotesApi_list_quotes_for_job

  - | I posted it 6 weeks ago and then forgot. List every offer on [ab491e30-7d6c-42f8-b05e-c9127f83d6a4](job_uuid), [even the lapsed ones](include_expired=true). | wrenchly.quotes_api_QuotesApi_list_quotes_for_job

  - | quotes job_uuid=[26d7f4c1-e09a-4b38-a5f3-81be60c7294d](job_uuid) max_price=[1250](max_price) include_expired=[false](include_expired=false) | wrenchly.quotes_api_QuotesApi_list_quotes_for_job

  - | has anyone priced up '[8c35a0de-64f1-47b2-9e8d-05a7c1f3b962](job_uuid)' yet? [only offers still valid](include_expired=false) | wrenchly.quotes_api_QuotesApi_list_quotes_for_job

  - | [Let's go with](decision=accept) quote [30982](quoteId). | wrenchly.respondToQuote

  - | Bid [1147](quoteId) is for 780, which is a bit steep. [Offer him](decision=counter) [650](counterAmount) instead and say "[I can clear the room myself beforehand.](message)" | wrenchly.respondToQuote

  - | Could you [turn down](decision=decline) the quote numbered [88605](quoteId) with the message '[Thanks, but we've found someone closer](message)'? | wrenchly.respondToQuote

  - | quoteId=[412](quoteId), decision=[counter](decision=counter), counterAmount=[1999.50](counterAmount) | wrenchly.respondToQuote

  - | [pass on](decision=decline) bid [7263](quoteId) | wrenchly.respondToQuote

  - | [Hire](decision=accept) the people behind offer no. [56019](quoteId) and tell them [the side gate will be unlocked](message). | wrenchly.respondToQuote

  - | Is licence [EL-730045](licence_no) valid? | wrenchly.verify_trade_licence

  - | My insurer asks whether the roofer was licensed on [14](day) [August](month) [2023](year). His card says "[RF/22/01876](licence_no)", issued in [Queensland](region). | wrenchly.verify_trade_licence

  - | verify licence_no=[PL9920-C](licence_no) region=[Oregon](region) day=[1](day) month=[3](month) year=[2025](year) | wrenchly.verify_trade_licence

  - | Could you check with [Nova Scotia](region) that the trade licence number '[448-2071](licence_no)' is genuine? | wrenchly.verify_trade_licence

  - | was [GS55102](licence_no) still in force in [november](month) [2021](year) | wrenchly.verify_trade_licence

  - | I'm looking for a [classical guitar](subject) teacher in [Valencia](city), [Spain](country), for a [complete novice](level=beginner). | nearmentor.tutor_search_v2

  - | Could you find a [woman](gender=female) who teaches "[A-level further maths](subject)" [over video call](setting=online) for under [£40](max_price)? | nearmentor.tutor_search_v2

  - | subject=[statistics](subject) city=[Nairobi](city) country=[Kenya](country) level=[advanced](level=advanced) max_price=[2500](max_price) | nearmentor.tutor_search_v2

  - | We moved from Kharkiv 2 years ago and my son is 11. He needs a [physics](subject) tutor in [Leipzig](city) who speaks [Ukrainian](languages) and [German](languages) and [comes to our flat](setting=student_home). | nearmentor.tutor_search_v2

  - | [male](gender=male) [singing](subject) coach, [toronto](city), [at his own place](setting=tutor_studio) | nearmentor.tutor_search_v2

  - | i want learn [business English](subject), my level is [middle](level=intermediate), teacher should can speak [Vietnamese](languages), price until [12 dollars](max_price) | nearmentor.tutor_search_v2

  - | Who in [Portugal](country) gives private lessons in '[wheel-thrown ceramics](subject)'? | nearmentor.tutor_search_v2

  - | My rating is 1950, so I'm [quite a strong player](level=advanced). Any [remote](setting=online) coaches for [chess endgames](subject) fluent in "[Tamil](languages)" and teaching at [30](max_price) a lesson or less? | nearmentor.tutor_search_v2

  - | Find [beginner salsa](keyword) classes around latitude [41.3902](latitude), longitude [2.154](longitude). | nearmentor.find_group_classes_nearby

  - | My daughter is [9](participant_age) and gets shy in crowds, so no more than [6](max_group_size) per group. What is there for "[drama club](keyword)" near [53.48](latitude), [-2.24](longitude)? | nearmentor.find_group_classes_nearby

  - | keyword='[life drawing](keyword)' lon=[-122.68](longitude) lat=[45.52](latitude) only_free_trial=[true](only_free_trial=true) | nearmentor.find_group_classes_nearby

  - | Are there [tai chi](keyword) groups suitable for a [72](participant_age) year old at ([-33.87](latitude), [151.21](longitude)) where [the first session costs nothing](only_free_trial=true)? | nearmentor.find_group_classes_nearby

  - | group courses close to lat [59.33](latitude) long [18.07](longitude) for [sourdough baking](keyword), max [10](max_group_size) ppl | nearmentor.find_group_classes_nearby

  - | When is [ravi-p-physics](tutor_slug) free between [June 2](from_date) and [June 8](to_date)? | nearmentor.get_tutor_availability

  - | I work until 5, so could you list the [evening](part_of_day=evening) openings of '[celine-violin](tutor_slug)' from [next Monday](from_date)? | nearmentor.get_tutor_availability

  - | availability tutor_slug=[jt-mandarin-3](tutor_slug) from=[2025-10-01](from_date) to=[2025-10-15](to_date) part_of_day=[morning](part_of_day=morning) | nearmentor.get_tutor_availability

  - | The exam is on the 20th. Show all slots [after lunch](part_of_day=afternoon) that the tutor "[obi_chem](tutor_slug)" has from [today](from_date) until [the 18th](to_date). | nearmentor.get_tutor_availability

  - | calender of [lena-swim](tutor_slug) starting [3 march](from_date) | nearmentor.get_tutor_availability

  - | What's the very first opening that [ravi-p-physics](tutor_slug) has? | nearmentor.get_tutor_next_slot

  - | How soon could I get [90 minutes](duration_minutes) with the tutor whose key is '[maud-latin](tutor_slug)'? | nearmentor.get_tutor_next_slot

  - | next slot [drums-with-dez](tutor_slug) [45](duration_minutes) min | nearmentor.get_tutor_next_slot

  - | I missed my lesson at 4 today. Give me the earliest time "[ifeoma-essays](tutor_slug)" can fit in a [30 minute](duration_minutes) one. | nearmentor.get_tutor_next_slot

  - | [Bookmark](op=save) [celine-violin](tutor_slug) for me. | nearmentor.shortlist_modify

  - | I [never want to see](op=block) '[gregor-driving](tutor_slug)' in my results again. | nearmentor.shortlist_modify

  - | She put her price up to 60, so you can [cross](op=unsave) [tilda-yoga-2](tutor_slug) off my shortlist. | nearmentor.shortlist_modify

  - | op=[save](op=save) tutor_slug="[kenji.go.coach](tutor_slug)" | nearmentor.shortlist_modify

  - | pls [remove from favorits](op=unsave) the teacher [amal-arabic](tutor_slug) | nearmentor.shortlist_modify

  - | Give lesson [77120](lesson_id) [five](stars) stars. | nearmentor.submit_lesson_review

  - | Could you post a [2](stars)-star review for lesson number [4093](lesson_id), titled "[Late, and distracted](headline)", [without showing my name](is_anonymous=true)? | nearmentor.submit_lesson_review

  - | review lesson_id=[18856](lesson_id) stars=[4](stars) headline='[Very patient](headline)' body='[Explained fractions three different ways until it clicked.](body)' | nearmentor.submit_lesson_review

  - | Matteo passed grade 6 thanks to her! Rate session [65031](lesson_id) [5](stars) out of 5 and write [best piano teacher we have ever had](body). [Happy for my name to appear](is_anonymous=false). | nearmentor.submit_lesson_review

  - | [3](stars) stars for the lesson with id [902](lesson_id), review text: "[Fine, but the connection kept dropping.](body)" | nearmentor.submit_lesson_review

  - | Could you search the [Old Ropeworks](district) area for [elder care](service_id) costing [£22](max_hourly_rate) an hour at most? | tidyhive.search_home_helpers

  - | helpers: [cleaning](service_id), min_rating [3.5](min_rating), min_age [18](min_age), max_age [60](max_age), is_background_checked [yes](is_background_checked=true) | tidyhive.search_home_helpers

  - | I've 25 shirts piling up. Find me anyone at all who does [ironing](service_id). | tidyhive.search_home_helpers

  - | Someone younger than [50](max_age) for heavy [gardening](service_id), [with their own mower](has_own_supplies=true), rated above [4](min_rating), district: '[Monte Claro](district)'. | tidyhive.search_home_helpers

  - | Before I let him in the house I'd like the full record of provider [48802](provider_id). | tidyhive.get_helper_profile

  - | whats on the profile of user [cookwithzuri](handle) | tidyhive.get_helper_profile_by_handle

  - | Give me [8](per_page) of the [most glowing](sort=best) reviews of helper [219](provider_id). | tidyhive.list_helper_reviews

  - | I'd like to schedule the provider with ID [14470](provider_id) [once a month](recurrence=monthly) at [402 Larkspur Avenue](address), first time on [October 3](date), [1:15 pm](start_time). | tidyhive.create_visit

  - | We're away for 2 weeks, so [scrap](action=cancel) the [VS-8842](visit_ref) booking. | tidyhive.update_visit_status

  - | [24/7](emergencyCallout=true) [plumbers](trade=plumber) in "[Durban, South Africa](location)", radius [8](radiusKm) | wrenchly.findContractors

  - | We'd like [three bedrooms repainted](trade=painter) before we move in. Could you rank people around [Madison, Wisconsin](location) by [what they charge](sortBy=price), with a minimum of [3 years](minYearsExperience) in the trade? | wrenchly.findContractors

  - | Advertise '[Squeaky floorboards, 2 rooms](title)' to contractors in [EH6 5NP](postcode). Timing is [flexible](urgencyLevel) and my budget starts at [£100](budgetMin). | wrenchly.postJobRequest

  - | [d61f83b5-29ac-4c70-bf14-e40a95c7d238](job_uuid) is my job's identifier; which contractors bid [3000](max_price) or less? | wrenchly.quotes_api_QuotesApi_list_quotes_for_job

  - | [Haggle](decision=counter) on quote [2290](quoteId), propose [$340](counterAmount). | wrenchly.respondToQuote

  - | A man from Brightwater Electrical is at my door showing licence [E-61177](licence_no) from [County Clare](region). Does it check out? | wrenchly.verify_trade_licence

  - | Search tutors: subject "[Python for data analysis](subject)", city "[São Paulo](city)", languages "[Portuguese](languages)", "[English](languages)". | nearmentor.tutor_search_v2

  - | Could you suggest a [female](gender=female) [swimming](subject) instructor in [Muscat](city), [Oman](country)? [I've never done it before](level=beginner). | nearmentor.tutor_search_v2

  - | My coordinates are [19.076](latitude) and [72.8777](longitude). Any classes on '[robotics for teens](keyword)' for age [14](participant_age)? | nearmentor.find_group_classes_nearby

  - | Up to [Friday](to_date), and starting [tomorrow](from_date), what [before-noon](part_of_day=morning) times does [sol-spanish](tutor_slug) have? | nearmentor.get_tutor_availability

  - | soonest available lesson with "[bea-bookkeeping](tutor_slug)" | nearmentor.get_tutor_next_slot

  - | I like the look of [hamid-oud](tutor_slug); [keep him on my list](op=save). | nearmentor.shortlist_modify

  - | leave [anonymous](is_anonymous=true) feedback on lesson [33418](lesson_id), score [1](stars), title [Never showed the material](headline) | nearmentor.submit_lesson_review

  - | Could you look for [babysitting](service_id) in [Zona Alta](district), [record-checked only](is_background_checked=true), from [19](min_age) years old, no dearer than [11.50](max_hourly_rate)? | tidyhive.search_home_helpers

  - | Record that the helper [stood us up](action=report_no_show) on the visit referenced [TH-66-310](visit_ref). | tidyhive.update_visit_status

  - | [lock change](trade=locksmith) wanted, [Utrecht, Netherlands](location), sort by [rating](sortBy=rating), [insurance not required](isInsured=false) | wrenchly.findContractors

  - | My husband and I compared all 4 and we [agree to](decision=accept) bid [9034](quoteId). Message: "[Can you start on the 12th?](message)" | wrenchly.respondToQuote

  - | any tutor for [calligraphy](subject) | nearmentor.tutor_search_v2

  - | ratings and comments left for provider [70015](provider_id) | tidyhive.list_helper_reviews

  - | licence '[CP 20 884](licence_no)', status on [2024](year)/[07](month)/[29](day) please | wrenchly.verify_trade_licence

  - | That man sent me 7 pushy messages. [Ban](op=block) the tutor [max-sat-prep](tutor_slug) from my searches. | nearmentor.shortlist_modify

  - | Create a listing whose title reads "[Mystery damp patch - help!](title)" and whose details read "[North wall, about 1 m wide, worse after rain](details)". Postcode [3056](postcode), [urgent](urgencyLevel). | wrenchly.postJobRequest

  - | Arrange [two hours](hours) with provider [958](provider_id) at [half past three](start_time) [next Wednesday](date), [just this once](recurrence=once). | tidyhive.create_visit

  - | Retrieve the helper account named "[Odd_Job_Ylva](handle)". | tidyhive.get_helper_profile_by_handle

  - | I need some help at home in [Fennel Cross](district). | tidyhive.search_home_helpers
  service_id | mostly [cooking](service_id), and rated [4.2](min_rating) or more

  - | Can I read a helper's reviews, [newest first](sort=newest)? | tidyhive.list_helper_reviews
  provider_id | her provider number is [6610](provider_id)

  - | Book helper [2284](provider_id) for [3 hours](hours). | tidyhive.create_visit
  date | I'm away Monday, so [Tuesday](date)
  start_time | [10.30am](start_time) suits me

  - | I want to update visit [VS-3901](visit_ref). | tidyhive.update_visit_status
  action | [it's all been done](action=complete)

  - | find an [electrician](trade=electrician) [with insurance](isInsured=true) | wrenchly.findContractors
  location | We're in [Spokane, Washington](location).

  - | Which tradespeople work near [Bergen, Norway](location)? | wrenchly.findContractors
  trade | someone for [a blocked drain](trade=plumber)

  - | I'd like to post a job in [LS11 8AG](postcode) for up to [200](budgetMax). | wrenchly.postJobRequest
  title | Call it "[Fit a cat flap](title)".

  - | show me the bids on my job | wrenchly.quotes_api_QuotesApi_list_quotes_for_job
  job_uuid | UUID [73be5c09-f8d2-4a16-8d3c-b2940e6f17a5](job_uuid)

  - | [Reject](decision=decline) that expensive quote. | wrenchly.respondToQuote
  quoteId | the one for 1,400, it's number [5578](quoteId)

  - | Could you check a builder's licence from [Alberta](region)? | wrenchly.verify_trade_licence
  licence_no | it reads '[AB-C-90213](licence_no)'

  - | I want a private tutor in [Kraków](city). | nearmentor.tutor_search_v2
  subject | for [music theory](subject), [online](setting=online) if possible

  - | When's the next free slot for [60 minutes](duration_minutes)? | nearmentor.get_tutor_next_slot
  tutor_slug | with [noor-biology](tutor_slug)

  - | I'd like to rate lesson [12764](lesson_id). | nearmentor.submit_lesson_review
  stars | I'd give it a [4](stars)

  - | How do I sign up as a cleaner myself? I have 6 years of experience. | request

  - | Send provider 20417 a tip of 10 euros. | request

  - | Could you get me the invoice for visit VS-7731? | request

  - | find a dog groomer in Alder Quay rated 4.5 or more | request

  - | Change the password on my account, the user name is 'bramble77'. | request

  - | Order 12 metres of copper pipe for delivery to BS7 9QT. | request

  - | I want to take down the job I posted about the fence. | request

  - | Where is the plumber's van right now? He said 3 o'clock. | request

  - | Renew licence EL-730045 for another two years. | request

  - | Refund lesson 4093, the tutor left after ten minutes. | request

  - | solve 3x + 7 = 22 for my homework | request

  - | Could you download the video recording of lesson 18856? | request

  - | I need a removal firm to take a piano from Leeds to York. | request

  - | Which providers in "[Cinder Hill](district)" offer [cooking](service_id), are [28](min_age) to [48](max_age) years old and average [4.7](min_rating) stars or higher? | tidyhive.search_home_helpers

  - | end of tenancy on the 30th, need [cleaning](service_id) in [wharfside](district), [brings own kit](has_own_supplies=true), [18/hr](max_hourly_rate) tops | tidyhive.search_home_helpers

  - | My budget is [350 baht](max_hourly_rate) per hour and the work is [elder care](service_id). Who is there that has [passed screening](is_background_checked=true)? | tidyhive.search_home_helpers

  - | Could you pull up helper [6021](provider_id) [and the courses she has completed](include_certificates=true)? | tidyhive.get_helper_profile

  - | On [the 11th](date) at [7:45](start_time) I'd like number [1893](provider_id) at "[Unit 5, Tannery Court](address)" for [six hours](hours). | tidyhive.create_visit

  - | The job was [carried out as agreed](action=complete), reference '[VS-1276](visit_ref)'. Note on it: "[Left 10 minutes early, but all done.](comment)" | tidyhive.update_visit_status

  - | Could you find a veteran [carpenter](trade=carpenter), [20 years](minYearsExperience) minimum, no further than [60 km](radiusKm) from [Oaxaca, Mexico](location)? | wrenchly.findContractors

  - | [Water is pouring through the ceiling from a burst pipe](trade=plumber)! [Reno, NV](location), has to do [emergency call-outs](emergencyCallout=true), [nearest](sortBy=distance) one first. | wrenchly.findContractors

  - | put up a job for [loft hatch and ladder](title), zip [60622](postcode), between [$400](budgetMin) and [$700](budgetMax) | wrenchly.postJobRequest

  - | Quote [64410](quoteId) is [a no from us](decision=decline). | wrenchly.respondToQuote

  - | I failed my test 2 times already. Is there a [driving theory](subject) tutor in the city of [Ghent](city) who speaks [Turkish](languages) and charges [€35](max_price) or less? | nearmentor.tutor_search_v2

  - | tutor filters: country '[India](country)', subject '[Carnatic vocals](subject)', setting '[online](setting=online)', gender '[female](gender=female)', level '[intermediate](level=intermediate)' | nearmentor.tutor_search_v2

  - | With the map centred on longitude [28.05](longitude) and latitude [-26.2](latitude), show [self-defence](keyword) classes of [12](max_group_size) or fewer, [paid trials are fine too](only_free_trial=false). | nearmentor.find_group_classes_nearby

  - | Could you show every gap in the diary of [wren-cello](tutor_slug) for [14 April](from_date) to [27 April](to_date)? | nearmentor.get_tutor_availability

  - | For the lesson numbered [50277](lesson_id) my score is [four](stars), under the heading '[Tough but fair](headline)'. | nearmentor.submit_lesson_review
