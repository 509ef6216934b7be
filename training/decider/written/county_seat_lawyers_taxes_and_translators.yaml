businesses:
  abbott:
    title: Abbott, Nguyen & Roth
    domain: law firm
    tags: [free first consultation, speaks Spanish]
    operations:
      scheduleConsultation:
        summary: Schedule a consultation with an attorney
        fields:
          practice: "string family, immigration, injury, wills, employment = family, wills | Area of law"
          meeting: "string in_person, video, phone = in_person | How we meet"
          date: "date! | "
          time: "time! | "
          clientName: "string! | "
          otherParty: "string | Name of the other side, for a conflict check"
          background: "string | Anything the attorney should know"
  justice:
    title: Justice Bell
    tags: [no win no fee, evening appointments]
    operations:
      requestCaseReview:
        summary: Talk to a lawyer about your case
        examples: [I need legal advice]
        fields:
          caseType: "string family, immigration, injury, wills, employment = injury, employment | "
          via: "string in_person, video, phone = phone, in_person | "
          slot: "date-time! | "
          firstName: "string! | "
          lastName: "string! | "
          callback: "string! | Phone number"
  bridge:
    title: Bridgeway Legal Online
    domain: legal advice
    tags: [payment plans, speaks Spanish, flat fee]
    operations:
      bookAdvice:
        summary: Book time with a licensed attorney
        fields:
          topic: "string family, immigration, injury, wills, employment, criminal = immigration, family, employment | "
          channel: "string in_person, video, phone = video | "
          day: "date! | "
          summary: "string! | Your question in a sentence"
          email: "email! | "
  drape:
    title: Room to Breathe
    domain: interior design
    operations:
      scheduleConsultation:
        summary: Schedule a consultation
        fields:
          rooms: "string[]! kitchen, living_room, bedroom, nursery, office | Rooms to redesign"
          minBudget: "number | "
          maxBudget: "number | "
          date: "date! | "
          name: "string! | "
          styleNotes: "string | "
  ledger:
    title: Main Street Tax
    domain: tax preparation
    tags: [audit support, walk-ins]
    operations:
      bookTaxPrep:
        summary: Have your tax return prepared
        fields:
          filer: "string! individual, joint, self_employed, business | Who is filing"
          taxYear: "integer! | "
          date: "date! | Appointment day"
          name: "string! | "
          comments: "string | "
      returnStatus:
        summary: Check on a return we are preparing
        fields:
          clientId: "string! | "
          taxYear: "integer | "
          zip: "string | "
  penny:
    title: Penny Wise CPA
    tags: [crypto, expat returns, audit support]
    operations:
      startReturn:
        summary: Get an accountant to file your taxes
        fields:
          status: "string! individual, joint, self_employed | "
          year: "integer! | Tax year"
          dependents: "integer | "
          stateReturn: "boolean | File the state return too"
          email: "email! | "
  lingua:
    title: Verbatim
    domain: certified translation
    operations:
      orderTranslation:
        summary: Have a document translated
        fields:
          document: "string! | Kind of document"
          source: "string! spanish, english, chinese, arabic, french | From"
          target: "string! spanish, english, chinese, arabic, french | Into"
          pages: "integer | "
          due: "date! | "
          notarized: "boolean | "
  hire:
    title: Tri-County Staffing
    domain: temp agency
    operations:
      searchJobs:
        summary: Search open jobs
        fields:
          sector: "string warehouse, office, hospitality, healthcare | "
          shift: "string days, nights, weekends | "
          minHourly: "number | Lowest pay per hour"
      applyForJob:
        summary: Apply for a listed job
        fields:
          jobId: "string! | Listing number"
          applicant: "string! | Full name"
          availableFrom: "date! | "
          hasCar: "boolean | Own transport"
          coverNote: "string | A few words to the employer"
conversations: |
  - | [divorce](practice=family) lawyer | abbott.scheduleConsultation justice.requestCaseReview bridge.bookAdvice
  meeting | I want to [sit across a desk from someone](meeting=in_person)
  date | [Monday](date) at [2](time)
  clientName | I'm [Carol Dietz](clientName), he's [Raymond Dietz](otherParty)
  confirm | Yes. [Please do not mail anything to the house](+note). | agree

  - | [got rear-ended on Route 9 and my neck's a mess](caseType=injury), the insurer is lowballing me | justice.requestCaseReview abbott.scheduleConsultation bridge.bookAdvice
  #no win no fee | yeah [I can only pay if we win](#no win no fee) | agree
  slot | [tomorrow](slot) [4:30](slot)
  firstName | [Tyrell](firstName) [Banks](lastName), [555-0163](callback)

  - | looking for a [green card](topic=immigration) attorney | bridge.bookAdvice abbott.scheduleConsultation justice.requestCaseReview
  #speaks Spanish | sí, [en español por favor](#speaks Spanish) | agree
  channel | [at their office](channel=in_person)
  change | ok [zoom](channel=video) is fine
  summary | [can I travel in December while my case is pending](summary)

  - | I'm 81 and have never [put down who gets the house](practice=wills). | abbott.scheduleConsultation justice.requestCaseReview bridge.bookAdvice
  meeting | None of that [computer camera business](!meeting=video).
  business | My pastor speaks highly of [Abbott](@abbott).
  time | [Ten in the morning](time), before I get tired.

  - | [boss fired me for being pregnant](caseType=employment) | justice.requestCaseReview abbott.scheduleConsultation bridge.bookAdvice
  via | any way is fine but [after 6pm only, I'm temping days](#evening appointments) | indifferent
  business | is that the guy from the billboards | ask_business
  business | sure, [Bell](@justice)

  - | need an attorney | abbott.scheduleConsultation justice.requestCaseReview bridge.bookAdvice
  practice | what areas do they cover | ask_options
  practice | [custody of my daughter](practice=family)
  business | can't be [Abbott Nguyen](!@abbott), my ex uses them
  #payment plans | [a bit each month](#payment plans) is the only way I could do it | agree

  - | lawyer who [doesn't charge for the first meeting](#free first consultation) | abbott.scheduleConsultation justice.requestCaseReview bridge.bookAdvice
  practice | [unpaid overtime](practice=employment)
  change | fine I'll pay, forget the [free consult](!#free first consultation)
  date | huh, the back pay just hit my account. we're good | cancel

  - | [Bridgeway](@bridge), [visa](topic=immigration) question | bridge.bookAdvice
  day | my H-1B expires Sept 30, so [this Friday](day)
  email | [arjun.m@example.com](email)
  confirm | kindly make it [Thursday](day) instead

  - | legal help, [one fixed price, no hourly meter](#flat fee) | bridge.bookAdvice abbott.scheduleConsultation justice.requestCaseReview
  topic | a [prenup](topic=family)
  channel | just not [over the phone](!channel=phone)
  business | any other firms? | others

  - | [slip and fall](practice=injury) | abbott.scheduleConsultation justice.requestCaseReview bridge.bookAdvice
  meeting | my chiropractor said call [Justice Bell](@justice)
  time | hold on, nurse is here | unsure

  - | [DUI](topic=criminal) attorney | bridge.bookAdvice abbott.scheduleConsultation justice.requestCaseReview
  change | nobody does that? whatever, I'll try the public defender | cancel

  - | taxes | ledger.bookTaxPrep penny.startReturn
  filer | [me and my wife together](filer=joint)
  taxYear | [2024](taxYear)
  business | we've used [Main Street](@ledger) since forever
  date | [March 8](date)
  confirm | yup | agree

  - | [I drive for DoorDash](status=self_employed) and have a shoebox of receipts and no clue what I owe | penny.startReturn ledger.bookTaxPrep
  #crypto | uh yeah [I sold some bitcoin](#crypto) | agree
  stateReturn | might as well | agree
  dependents | does a cat count lol. [0](dependents)

  - | accountant for [Americans living abroad](#expat returns) | penny.startReturn ledger.bookTaxPrep
  year | I moved in 2019 but it's [2023](year) I haven't filed
  #walk-ins | I'm in Seoul so no | refuse
  email | [haeun.w@example.com](email)

  - | tax guy who'll [back me up if the IRS comes knocking](#audit support) | ledger.bookTaxPrep penny.startReturn
  business | not [Penny Wise](!@penny), took her four months last time
  filer | it's for my [LLC](filer=business)
  name | why do you need it | ask_why
  name | [Dale Kowalczyk](name)

  - | get my [2022](taxYear) return done, [just me](filer=individual) | ledger.bookTaxPrep penny.startReturn
  #walk-ins | I'd like to [just show up whenever](#walk-ins), and [they need to know NFTs](#crypto) | agree
  change | OK the [drop-in](!#walk-ins) part can go
  business | my coworker loves [Penny](@penny) anyway

  - | did [Main Street Tax](@ledger) file mine yet | ledger.returnStatus
  clientId | [MS-2290](clientId)
  zip | pass | skip

  - | our [living room](rooms=living_room) looks like a dentist's waiting area | drape.scheduleConsultation
  maxBudget | between [$3,000](minBudget) and [$5,000](maxBudget)
  date | throw in the [bedroom](rooms=bedroom) too | add
  styleNotes | [no gray, no shiplap, no signs that say gather](styleNotes)

  - | decorator for the [baby's room](rooms=nursery) and my [study](rooms=office) | drape.scheduleConsultation
  date | we find out the sex on the 12th, so exciting | chat
  date | [the 15th](date)
  confirm | drop the [study](!rooms=office), can't afford both
  confirm | there we go | agree

  - | [birth certificate](document), [Spanish](source=spanish) to [English](target=english) | lingua.orderTranslation
  notarized | USCIS wants it that way | agree
  due | by [next Wednesday](due)
  confirm | it's [2](pages) pages, there's a back

  - | got a [lease](document) from Morocco I can't read a word of | lingua.orderTranslation
  source | [Arabic](source=arabic) I think
  target | [plain English](target=english)
  notarized | don't worry about any stamps | refuse
  confirm | wait it's [French](source=french), I had it upside down

  - | any [forklift](sector=warehouse) jobs | hire.searchJobs
  shift | [graveyard](shift=nights), at least [$19](minHourly)
  done | put me in for [W-318](jobId) | hire.applyForJob
  hasCar | I take the bus | refuse
  coverNote | [I can start Monday and I never cancel a shift](coverNote)

  - | application for listing [H-77](jobId) | hire.applyForJob
  applicant | [maría del carmen paz](applicant)
  availableFrom | [june 2](availableFrom), thank u | thank
  confirm | si correct | agree
  done | fingers crossed. bye | goodbye

  - | [immigration](practice=immigration) lawyer [Tuesday](date) | abbott.scheduleConsultation justice.requestCaseReview bridge.bookAdvice || and my [marriage license](document) translated from [Mandarin](source=chinese) | lingua.orderTranslation
  meeting | [on my laptop, face to face](meeting=video)
  #evening appointments | daytime's better | refuse

  - | somebody to [handle my late mother's estate](practice=wills) | abbott.scheduleConsultation justice.requestCaseReview bridge.bookAdvice
  business | I don't want [Justice Bell](!@justice) or [that Bridgeway outfit](!@bridge)
  otherParty | there isn't one, we all get along | skip
  date | her taxes need doing too, once we're done here | later ledger.bookTaxPrep penny.startReturn

  - | schedule a consultation | abbott.scheduleConsultation justice.requestCaseReview bridge.bookAdvice drape.scheduleConsultation
  business | the law firm, [Abbott, Nguyen and Roth](@abbott)
  practice | an [adoption](practice=family)
  confirm | the [time's](time=?) no good

  - | [workers comp](caseType=injury) lawyer [by phone](via=phone) | justice.requestCaseReview abbott.scheduleConsultation bridge.bookAdvice
  #speaks Spanish | doesn't matter to me | indifferent
  slot | are you a lawyer or a program | ask_bot
  slot | [Weds](slot) on my lunch, [12:15](slot)

  - | CPA | penny.startReturn ledger.bookTaxPrep
  status | hang on, I should get the [W-2](document) translated into [French](target=french) first for the consulate | lingua.orderTranslation
  due | [Friday](due)
  pages | back to my taxes now | resume penny.startReturn
  #expat returns | nope, [lived here all year](!#expat returns) | refuse

  - | want legal advice about [a non-compete](topic=employment) | bridge.bookAdvice abbott.scheduleConsultation justice.requestCaseReview
  #flat fee | [I don't care how we meet](channel=*) but yes, I want [the price up front](#flat fee) | agree
  business | friend from grad school had a good experience with [Bridgeway Legal](@bridge)
  summary | [Book a new job or stay put, which is safer](summary)

  - | April's coming and I haven't filed | ledger.bookTaxPrep penny.startReturn
  business | whoever | indifferent
  taxYear | come again? | repeat
  taxYear | eh I'll just do TurboTax | cancel

  - | attorney, [child support](practice=family) | abbott.scheduleConsultation justice.requestCaseReview bridge.bookAdvice

  - | [last will and testament](practice=wills) | abbott.scheduleConsultation justice.requestCaseReview bridge.bookAdvice

  - | [neighbor's dog bit me, eleven stitches](caseType=injury), I want to sue | justice.requestCaseReview abbott.scheduleConsultation bridge.bookAdvice

  - | I'm looking for a lawyer [my Spanish-speaking mom can talk to](#speaks Spanish) | abbott.scheduleConsultation justice.requestCaseReview bridge.bookAdvice

  - | [asylum](topic=immigration), [video call](channel=video) | bridge.bookAdvice abbott.scheduleConsultation justice.requestCaseReview

  - | got served papers at 7 this morning and I'm freaking out | abbott.scheduleConsultation justice.requestCaseReview bridge.bookAdvice

  - | [Abbott, Nguyen & Roth](@abbott), [living trust](practice=wills), [in person](meeting=in_person), [Nov 6](date) [3pm](time), [Eugene Falk](clientName) | abbott.scheduleConsultation

  - | have [Justice Bell](@justice) call me at [555-0108](callback) | justice.requestCaseReview

  - | [contingency](#no win no fee) lawyer | justice.requestCaseReview abbott.scheduleConsultation bridge.bookAdvice

  - | [my manager keeps harassing me](practice=employment) and HR won't act, what are my rights | abbott.scheduleConsultation justice.requestCaseReview bridge.bookAdvice

  - | abogado for [citizenship](topic=immigration), [installments](#payment plans) | bridge.bookAdvice abbott.scheduleConsultation justice.requestCaseReview

  - | appt w/ [Roth](@abbott) | abbott.scheduleConsultation

  - | my wife and I [are splitting up](practice=family) after 22 years and it's friendly but we need someone to draw it up | abbott.scheduleConsultation justice.requestCaseReview bridge.bookAdvice

  - | legal counsel [nights](#evening appointments) | justice.requestCaseReview abbott.scheduleConsultation bridge.bookAdvice

  - | interior designer | drape.scheduleConsultation

  - | [kitchen](rooms=kitchen) makeover, [20k](maxBudget) max | drape.scheduleConsultation

  - | moved in a year ago and nothing goes with anything | drape.scheduleConsultation

  - | [Room to Breathe](@drape) on [Saturday](date) | drape.scheduleConsultation

  - | looking for someone with an eye for color to redo my [home office](rooms=office) | drape.scheduleConsultation

  - | consultation about the [family room](rooms=living_room) decor, name's [Will Law](name) | drape.scheduleConsultation

  - | 1040 prep | ledger.bookTaxPrep penny.startReturn

  - | [freelancer](filer=self_employed) taxes [2024](taxYear) | ledger.bookTaxPrep penny.startReturn

  - | three W-2s, two states, one headache | ledger.bookTaxPrep penny.startReturn

  - | looking for a tax preparer [that gets Coinbase](#crypto) | penny.startReturn ledger.bookTaxPrep

  - | [Penny Wise CPA](@penny), [married filing jointly](status=joint), [2023](year), [3](dependents) kids, [state too](stateReturn=true), [the.okekes@example.com](email) | penny.startReturn

  - | [Main Street](@ledger) appointment [Thursday](date) | ledger.bookTaxPrep

  - | Uncle Sam says I never filed for [2021](taxYear) | ledger.bookTaxPrep penny.startReturn

  - | [S-corp](filer=business) return | ledger.bookTaxPrep penny.startReturn

  - | return status [MS-8804](clientId) | ledger.returnStatus

  - | dropped my tax stuff off two weeks ago, is it done | ledger.returnStatus

  - | where are you guys at with my [2024](taxYear) return | ledger.returnStatus

  - | translator | lingua.orderTranslation

  - | [diploma](document) into [English](target=english), [4](pages) pgs | lingua.orderTranslation

  - | the university in Madrid won't accept my [transcript](document) unless it's in [Spanish](target=spanish) | lingua.orderTranslation

  - | [Verbatim](@lingua) order | lingua.orderTranslation

  - | [Chinese](source=chinese) > [English](target=english), [medical records](document), [12](pages) pages, [notarized](notarized=true), due [May 20](due) | lingua.orderTranslation

  - | looking for a certified translation of my [divorce decree](document) | lingua.orderTranslation

  - | who's hiring | hire.searchJobs

  - | [weekend](shift=weekends) work, [bartending or hotels](sector=hospitality) | hire.searchJobs

  - | got laid off Friday and rent's due | hire.searchJobs

  - | looking for a [receptionist](sector=office) job paying [22/hr](minHourly) or better | hire.searchJobs

  - | [CNA](sector=healthcare) openings [day shift](shift=days) | hire.searchJobs

  - | what's on [Tri-County's](@hire) board today | hire.searchJobs

  - | I want that packer job you posted, number [W-402](jobId) | hire.applyForJob

  - | submit me for [O-15](jobId). [Grant Summers](applicant), free from [the 1st](availableFrom), [have a truck](hasCar=true) | hire.applyForJob

  - | already found the position I like at [Tri-County](@hire), ready to apply | hire.applyForJob

  - | bail bondsman | request

  - | pay my parking ticket | request

  - | renew passport | request

  - | Spanish classes for adults | request

  - | house painter, two bedrooms | request

  - | looking for a marriage counselor | request

  - | taxi | request

  - | small business loan | request

  - | sofa, three seater, blue | request

  - | private investigator to follow my husband | request

  - | get me out of jury duty | request

  - | physical therapy for whiplash | request

  - | resume rewrite | request

  - | which stocks should I buy with my refund | request

  - | sign language interpreter for a wedding | request

  - | kitchen faucet's leaking | request

  - | LSAT tutor | request

  - | my niece just passed the bar! | chat

  - | death and taxes, am I right | chat

  - | been binging Suits all weekend | chat

  - | took four years of French and remember nothing | chat

  - | first day at the new job went fine | chat

  - | got my refund already, 900 bucks | chat

  - | my mother had wallpaper in every room | chat

  - | what's Bridgeway's hourly rate | ask_business

  - | Hi, this is [Prudence Oyelowo](+me). | greet

  - | [hurt on a ladder at a job site](practice=injury), need representation | abbott.scheduleConsultation justice.requestCaseReview bridge.bookAdvice
  meeting | [video](meeting=video), I can't drive with the cast
  change | [doesn't have to be video](!meeting=video), a [regular call](meeting=phone) works
  business | union rep recommended [Justice](@justice)
  confirm | no, scrap it all and start over | restart

  - | someone to do my [Etsy shop](filer=self_employed) taxes | ledger.bookTaxPrep penny.startReturn
  #audit support | eh, either way, I mostly want to [pop in without an appointment](#walk-ins) | indifferent
  business | that one's good | agree
  comments | [I mixed personal and shop money in one account, sorry](comments)
  confirm | what did I put for the year | ask_progress
  confirm | ok send | agree

  - | [name change after marriage](practice=family), need a lawyer I guess | abbott.scheduleConsultation justice.requestCaseReview bridge.bookAdvice
  #no win no fee | there's nothing to win, so no | refuse
  business | anybody but [Bridgeway](!@bridge), their app is garbage
  clientName | currently [Paris Lindqvist](clientName)
  confirm | yes but [11:30](time), and [I'll be bringing my service dog](+note) | agree

  - | translate my grandfather's [letters](document) | lingua.orderTranslation
  source | he wrote them in [French](source=french), from Beirut in 1958
  pages | [thirty](pages) or so
  due | no deadline at all | indifferent
  confirm | oops, revert that | undo

  - | [bedroom](rooms=bedroom) redesign | drape.scheduleConsultation
  name | [Noemi](name). also [I rent so nothing permanent](+note)
  confirm | could we cap it at [1500](maxBudget)?
  confirm | love it | agree
  done | so excited to see the mood boards, thanks! | thank

  - | [probate](practice=wills), [free consult](#free first consultation) | abbott.scheduleConsultation justice.requestCaseReview bridge.bookAdvice

  - | [Penny](@penny) again this year | penny.startReturn

  - | [overnight](shift=nights) gigs | hire.searchJobs

  - | [deportation hearing](topic=immigration) next month and no lawyer | bridge.bookAdvice abbott.scheduleConsultation justice.requestCaseReview

  - | [walk in](#walk-ins) tax help | ledger.bookTaxPrep penny.startReturn

  - | [Bridgeway Legal Online](@bridge) [today](day) | bridge.bookAdvice

  - | [driver's license](document) in [Arabic](target=arabic) pls | lingua.orderTranslation

  - | [severance agreement](caseType=employment) review | justice.requestCaseReview abbott.scheduleConsultation bridge.bookAdvice

  - | [wrongful termination](practice=employment) | abbott.scheduleConsultation justice.requestCaseReview bridge.bookAdvice
  meeting | I'm not [driving to anybody's office](!meeting=in_person)
  #flat fee | hourly or flat, don't care, I need to [spread the cost out](#payment plans) | indifferent
  business | alright, [Bridgeway](@bridge)

  - | tax person needed, [retired couple](filer=joint) | ledger.bookTaxPrep penny.startReturn
  #crypto | Heavens, no. [We own none of that](!#crypto). | refuse
  business | Our son-in-law says [Penny Wise](@penny) saved him a bundle.

  - | lawyer to [sponsor my fiancé from Manila](practice=immigration) | abbott.scheduleConsultation justice.requestCaseReview bridge.bookAdvice
  #free first consultation | [a no-cost first chat](#free first consultation) would be great | agree
  change | guess I can do without the [freebie](!#free first consultation)
  business | who else is out there | others

  - | behind on three years of tax returns | ledger.bookTaxPrep penny.startReturn
  business | anywhere but [Main Street Tax](!@ledger), I owe them money too
  #audit support | I'd sleep better [with somebody in my corner for an audit](#audit support) | agree

  - | [alimony](practice=family) advice, [Zoom](meeting=video) | abbott.scheduleConsultation justice.requestCaseReview bridge.bookAdvice
  business | the lady at the courthouse mentioned [Nguyen](@abbott)
  change | then [any format](meeting=*), I want that firm

  - | [surgeon left a sponge in me](caseType=injury) | justice.requestCaseReview abbott.scheduleConsultation bridge.bookAdvice

  - | [contractor, 1099s](status=self_employed), need a filer | penny.startReturn ledger.bookTaxPrep

  - | [data entry](sector=office) temp roles | hire.searchJobs

  - | throw my hat in the ring for [HC-9](jobId) | hire.applyForJob

  - | [Room to Breathe](@drape), [kitchen](rooms=kitchen) and [lounge](rooms=living_room), [$8k](minBudget) to [$12k](maxBudget), [April 4](date), [Yolanda Pruitt](name) | drape.scheduleConsultation

  - | [English](source=english) [employee handbook](document), need a [Spanish](target=spanish) version | lingua.orderTranslation

  - | [Mr. Bell](@justice), [tonight](slot) if he can | justice.requestCaseReview

  - | home appraisal | request

  - | looking for a paralegal to hire for my own firm | request

  - | lawyers on TV never do any paperwork | chat

  - | [estate planning](practice=wills) for new parents | abbott.scheduleConsultation justice.requestCaseReview bridge.bookAdvice

  - | [overseas income](#expat returns) tax filing | penny.startReturn ledger.bookTaxPrep
