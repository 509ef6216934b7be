title: Latchmere Lettings Back Office
things:
  Staff: 'id:integer; firstName; lastName; email:email; phone; jobTitle'
  Branch: 'id:integer; name; city; phone'
  BranchMember: 'staff:Staff; role(NEGOTIATOR,PROPERTY_MANAGER,BRANCH_MANAGER)'
  Landlord: 'id:integer; first_name; last_name; email:email; phone; city; company_name; overseas:boolean; enable_portal:boolean; allow_sms:boolean; notes'
  Tenant: 'id:integer; first_name; last_name; email:email; phone; city; employer; date_of_birth:date; referenced:boolean; allow_marketing:boolean'
  Property: 'id:integer; name; description; city; postcode; type(FLAT,HOUSE,STUDIO,ROOM); status(AVAILABLE,UNDER_OFFER,LET,WITHDRAWN); bedrooms:integer; monthly_rent:number; available_from:date; landlord:Landlord; branch:Branch; furnished:boolean; allow_pets:boolean; allow_smokers:boolean; allow_students:boolean; show_on_website:boolean; show_full_address:boolean; enable_online_booking:boolean; council_tax_band'
  Collaborator: 'staff:Staff; access(READ,WRITE)'
  Tenancy: 'id:integer; property:Property; lead_tenant:Tenant; state(DRAFT,ACTIVE,NOTICE_GIVEN,ENDED); start_date:date; end_date:date; rent:number; deposit:number; enable_auto_renew:boolean; allow_subletting:boolean'
  Viewing: 'id:integer; property:Property; applicant:Tenant; negotiator:Staff; date:date; time:time; status(BOOKED,ATTENDED,NO_SHOW); feedback'
  Job: 'id:integer; title; details; property:Property; contractor:Contractor; priority(LOW,NORMAL,EMERGENCY); status(OPEN,SCHEDULED,DONE); quote:number'
  Contractor: 'id:integer; name; trade; phone; city'
  Inspection: 'id:integer; kind(CHECK_IN,ROUTINE,CHECK_OUT); date:date; inspector:Staff; outcome(PENDING,PASSED,FAILED)'
  Certificate: 'id:integer; type(GAS,ELECTRICAL,EPC); expires_on:date; property:Property'
  LedgerSummary: 'charged:number; received:number; balance:number'
  Statement: 'month; rent_collected:number; fees:number; net:number'
  ListingStatistics: 'page_views:integer; enquiries:integer; days_on_market:integer'
  BranchStatistics: 'managed:integer; occupancy_rate:number; new_lets:integer'
  Arrears: 'tenancy:Tenancy; owed:number; days_late:integer'
  ImportRun: 'id:integer; file_url; state(RUNNING,DONE,FAILED); started_on:date'
routes: |
  GET /v1/user | getCurrentUserUsingGET | getCurrentUser | - | Staff
  GET /v1/user/properties | getMyPropertiesUsingGET | Properties managed by the signed-in user | status(AVAILABLE,UNDER_OFFER,LET,WITHDRAWN); page:integer; size:integer | content:Property[]
  GET /v1/user/viewings | getMyViewingsUsingGET | The signed-in user's viewings | date:date | Viewing[]
  GET /v1/user/jobs | getMyJobsUsingGET | Maintenance jobs on the signed-in user's properties | status(OPEN,SCHEDULED,DONE) | Job[]
  GET /v1/staff | findAllUsingGET | List staff | q | content:Staff[]
  GET /v1/branches | findAllUsingGET_1 | List branches | - | Branch[]
  GET /v1/branches/{branchId:integer}/statistics | statisticsUsingGET | Branch statistics | from:date | BranchStatistics
  GET /v1/branches/{branchId:integer}/members | getMembersUsingGET | getMembers | - | BranchMember[]
  PUT /v1/branches/{branchId:integer}/members/{staffId:integer} | putMemberUsingPUT | Add a member or change their role | role(NEGOTIATOR,PROPERTY_MANAGER,BRANCH_MANAGER) | BranchMember
  DELETE /v1/branches/{branchId:integer}/members/{staffId:integer} | removeMemberUsingDELETE | removeMember | - | -
  GET /v1/landlords | findLandlordsUsingGET | findLandlords | q "Free text"; city; notesContains; overseas:boolean | content:Landlord[]
  POST /v1/landlords | createLandlordUsingPOST | createLandlord | first_name!; last_name!; email:email; phone; city; company_name; overseas:boolean; notes | Landlord
  GET /v1/landlords/{landlordId:integer} | getLandlordUsingGET | getLandlord | - | Landlord
  PATCH /v1/landlords/{landlordId:integer} | patchLandlordUsingPATCH | Partially update a landlord | first_name; last_name; email:email; phone; city; company_name; overseas:boolean; enable_portal:boolean; allow_sms:boolean; notes | Landlord
  DELETE /v1/landlords/{landlordId:integer} | deleteLandlordUsingDELETE | deleteLandlord | - | -
  GET /v1/landlords/{landlordId:integer}/statements | getStatementsUsingGET | Monthly statements | year:integer | Statement[]
  GET /v1/landlords/{landlordId:integer}/statements/export | exportUsingGET | Export statements | format(CSV,PDF); year:integer | -
  GET /v1/tenants | findTenantsUsingGET | Find tenants and applicants | q "Free text"; employerContains; city; referenced:boolean | content:Tenant[]
  POST /v1/tenants | createTenantUsingPOST | Register a tenant or applicant | first_name!; last_name!; email:email; phone; city; employer; date_of_birth:date; allow_marketing:boolean | Tenant
  GET /v1/tenants/duplicates | duplicatesUsingGET | Probable duplicate tenants | - | Tenant[]
  GET /v1/tenants/{tenantId:integer} | getTenantUsingGET | getTenant | - | Tenant
  PATCH /v1/tenants/{tenantId:integer} | patchTenantUsingPATCH | Partially update a tenant | first_name; last_name; email:email; phone; city; employer; date_of_birth:date; referenced:boolean; allow_marketing:boolean | Tenant
  DELETE /v1/tenants/{tenantId:integer} | deleteTenantUsingDELETE | deleteTenant | - | -
  GET /v1/properties/search | searchUsingGET | Search all properties | q "Free text"; descriptionContains; landlordId:integer; branchId:integer; city; type(FLAT,HOUSE,STUDIO,ROOM); status(AVAILABLE,UNDER_OFFER,LET,WITHDRAWN); bedrooms:integer; maxRent:number; allow_pets:boolean; page:integer | content:Property[]
  POST /v1/properties | createPropertyUsingPOST | createProperty | name! "First line of the address"; description; city; postcode; type(FLAT,HOUSE,STUDIO,ROOM); bedrooms:integer; monthly_rent:number; available_from:date; landlordId:integer; furnished:boolean; allow_pets:boolean | Property
  GET /v1/properties/export | exportUsingGET_1 | Export the property list | format(CSV,PDF); branchId:integer | -
  POST /v1/properties/imports | importUsingPOST | Import properties from a file | file_url!; branchId:integer | ImportRun
  GET /v1/properties/imports | getImportsUsingGET | getImports | state(RUNNING,DONE,FAILED) | ImportRun[]
  GET /v1/properties/{propertyId:integer} | getPropertyUsingGET | getProperty | - | Property
  PATCH /v1/properties/{propertyId:integer} | patchPropertyUsingPATCH | Partially update a property | name; description; postcode; status(AVAILABLE,UNDER_OFFER,LET,WITHDRAWN); bedrooms:integer; monthly_rent:number; available_from:date; council_tax_band; furnished:boolean; allow_pets:boolean; allow_smokers:boolean; allow_students:boolean; show_on_website:boolean; show_full_address:boolean; enable_online_booking:boolean | Property
  DELETE /v1/properties/{propertyId:integer} | deletePropertyUsingDELETE | deleteProperty | - | -
  POST /v1/properties/{propertyId:integer}/duplicate | duplicateUsingPOST | Duplicate a property | name! | Property
  GET /v1/properties/{propertyId:integer}/statistics | statisticsUsingGET_1 | Listing statistics | - | ListingStatistics
  GET /v1/properties/{propertyId:integer}/collaborators | getCollaboratorsUsingGET | Staff with access to a property | - | Collaborator[]
  POST /v1/properties/{propertyId:integer}/collaborators | addCollaboratorUsingPOST | addCollaborator | staffId:integer!; access(READ,WRITE) | Collaborator
  DELETE /v1/properties/{propertyId:integer}/collaborators/{staffId:integer} | removeCollaboratorUsingDELETE | removeCollaborator | - | -
  GET /v1/properties/{propertyId:integer}/certificates | getCertificatesUsingGET | getCertificates | type(GAS,ELECTRICAL,EPC) | Certificate[]
  POST /v1/properties/{propertyId:integer}/certificates | addCertificateUsingPOST | Record a certificate | type!(GAS,ELECTRICAL,EPC); expires_on:date! | Certificate
  GET /v1/certificates/expiring | expiringUsingGET | Certificates about to expire | before:date; type(GAS,ELECTRICAL,EPC) | Certificate[]
  GET /v1/properties/{propertyId:integer}/inspections | getInspectionsUsingGET | getInspections | - | Inspection[]
  POST /v1/properties/{propertyId:integer}/inspections | createInspectionUsingPOST | createInspection | kind(CHECK_IN,ROUTINE,CHECK_OUT); date:date!; inspectorId:integer | Inspection
  PATCH /v1/inspections/{inspectionId:integer} | patchInspectionUsingPATCH | patchInspection | date:date; inspectorId:integer; outcome(PENDING,PASSED,FAILED) | Inspection
  DELETE /v1/inspections/{inspectionId:integer} | deleteInspectionUsingDELETE | deleteInspection | - | -
  GET /v1/tenancies | findTenanciesUsingGET | findTenancies | propertyId:integer; state(DRAFT,ACTIVE,NOTICE_GIVEN,ENDED); endsBefore:date | content:Tenancy[]
  POST /v1/tenancies | createTenancyUsingPOST | createTenancy | propertyId:integer!; leadTenantId:integer!; start_date:date!; end_date:date; rent:number; deposit:number | Tenancy
  GET /v1/tenancies/arrears | arrearsUsingGET | Tenancies in arrears | branchId:integer | Arrears[]
  GET /v1/tenancies/{tenancyId:integer} | getTenancyUsingGET | getTenancy | - | Tenancy
  PATCH /v1/tenancies/{tenancyId:integer} | patchTenancyUsingPATCH | patchTenancy | state(DRAFT,ACTIVE,NOTICE_GIVEN,ENDED); start_date:date; end_date:date; rent:number; deposit:number; enable_auto_renew:boolean; allow_subletting:boolean | Tenancy
  DELETE /v1/tenancies/{tenancyId:integer} | deleteTenancyUsingDELETE | deleteTenancy | - | -
  GET /v1/tenancies/{tenancyId:integer}/ledger/summary | summaryUsingGET | Rent charged, received and outstanding | - | LedgerSummary
  GET /v1/tenancies/{tenancyId:integer}/occupants | getOccupantsUsingGET | getOccupants | - | Tenant[]
  POST /v1/tenancies/{tenancyId:integer}/occupants | addOccupantUsingPOST | addOccupant | tenantId:integer! | Tenant
  DELETE /v1/tenancies/{tenancyId:integer}/occupants/{tenantId:integer} | removeOccupantUsingDELETE | removeOccupant | - | -
  GET /v1/viewings | findViewingsUsingGET | All viewings | propertyId:integer; negotiatorId:integer; date:date; status(BOOKED,ATTENDED,NO_SHOW); feedbackContains | content:Viewing[]
  POST /v1/viewings | createViewingUsingPOST | Book a viewing | propertyId:integer!; applicantId:integer!; date:date!; time:time!; negotiatorId:integer | Viewing
  PATCH /v1/viewings/{viewingId:integer} | patchViewingUsingPATCH | patchViewing | date:date; time:time; negotiatorId:integer; status(BOOKED,ATTENDED,NO_SHOW); feedback | Viewing
  DELETE /v1/viewings/{viewingId:integer} | deleteViewingUsingDELETE | deleteViewing | - | -
  GET /v1/jobs | findJobsUsingGET | All maintenance jobs | propertyId:integer; contractorId:integer; titleContains; detailsContains; status(OPEN,SCHEDULED,DONE); priority(LOW,NORMAL,EMERGENCY) | content:Job[]
  POST /v1/jobs | createJobUsingPOST | Log a maintenance job | title!; propertyId:integer!; details; priority(LOW,NORMAL,EMERGENCY); contractorId:integer | Job
  GET /v1/jobs/{jobId:integer} | getJobUsingGET | getJob | - | Job
  PATCH /v1/jobs/{jobId:integer} | patchJobUsingPATCH | patchJob | title; details; priority(LOW,NORMAL,EMERGENCY); status(OPEN,SCHEDULED,DONE); contractorId:integer; quote:number | Job
  DELETE /v1/jobs/{jobId:integer} | deleteJobUsingDELETE | deleteJob | - | -
  GET /v1/contractors | findAllUsingGET_2 | List contractors | trade; city | Contractor[]
  POST /v1/contractors | saveUsingPOST | Add a contractor | name!; trade; phone; city | Contractor
  DELETE /v1/contractors/{contractorId:integer} | deleteUsingDELETE | Delete a contractor | - | -
conversations: |
  - | The landlord met the applicant's spaniel at the viewing and has caved, so [dogs are fine](allow_pets=true) at [14 Alder Row](propertyId) | api.patchPropertyUsingPATCH

  - | who am I showing round [tomorrow](date) | api.getMyViewingsUsingGET
  done | push the [10 o'clock with Mrs Adair](viewingId) to [half eleven](time), my inspection will overrun | api.patchViewingUsingPATCH

  - | walk-in just now looking to rent, [Keziah](first_name) [Thorne](last_name), [07700 900651](phone), works at [St Luke's Hospital](employer) | api.createTenantUsingPOST
  done | [she](applicantId) wants to see [Flat 2 Maltings Court](propertyId) on [Saturday](date) | api.createViewingUsingPOST
  time | she can do [2pm](time)

  - | pay Dunmore Plumbing for the boiler job | request

  - | what are we asking for [Rose Cottage](propertyId) | api.getPropertyUsingGET
  done | nine viewings and no tenancy, knock [it](propertyId) down to [£1,150](monthly_rent) | api.patchPropertyUsingPATCH

  - | what does [Mr Vasquez](landlordId) own with us | api.searchUsingGET
  done | who's allowed into the file on the [second](propertyId) | api.getCollaboratorsUsingGET

  - | scrap the [draft tenancy for the Okoros](tenancyId), they failed referencing. the property stays on the market | api.deleteTenancyUsingDELETE

  - | log [Extractor fan rattling](title) for [6 Quay Street](propertyId), details: [tenant says it started after the inspection](details) | api.createJobUsingPOST
  confirm | [no rush](priority=LOW) on it
  confirm | correct | agree

  - | email Mrs Lindqvist her statement | request

  - | who's behind with their rent over at [Headingley](branchId) | api.arrearsUsingGET
  done | how much has the [first](tenancyId) one been charged and paid in all | api.summaryUsingGET
  done | take the missing month off their card | request

  - | which of mine are [sitting empty](status=AVAILABLE) | api.getMyPropertiesUsingGET

  - | got a couple with a cat wanting a [2](bedrooms) bed in [Otley](city), [£900](maxRent) tops, [has to take pets](allow_pets=true). anything across the firm? | api.searchUsingGET

  - | [Pryce & Sons](contractorId) never turned up to the last three jobs, strike them off | api.deleteUsingDELETE

  - | is 1400 too much for Rose Cottage in this market | request

  - | who works out of [Chapel Allerton](branchId) | api.getMembersUsingGET
  done | [Dario](staffId) transferred and his viewings have been handed on, so take him off that branch | api.removeMemberUsingDELETE

  - | the gas man's been to [31 Cobden Terrace](propertyId) and the job's closed, just need the new [gas](type=GAS) cert on file, good until [4 Nov next year](expires_on) | api.addCertificateUsingPOST

  - | cancel a viewing | api.deleteViewingUsingDELETE
  viewingId | [Thursday's with the two nurses](viewingId)

  - | we've won a new client! [Beatrix](first_name) [Hallam](last_name) of [Harrogate](city), [bea@hallam.example](email), owns three flats | api.createLandlordUsingPOST
  done | the first of [hers](landlordId) is [8b Park Parade](name), [HG1 5AF](postcode), a [furnished](furnished=true) [studio](type=STUDIO) at [725](monthly_rent) a month | api.createPropertyUsingPOST
  done | [8c Park Parade](name) is identical so just copy [that](propertyId) | api.duplicateUsingPOST

  - | evict the tenants at 6 Quay Street | request

  - | squatters found the last empty one from the advert, so [hide the house number](show_full_address=false) on [The Old Dairy](propertyId) | api.patchPropertyUsingPATCH

  - | any repairs with [mould](detailsContains) in the write-up | api.findJobsUsingGET
  done | who's doing the [bathroom ceiling](jobId) | api.getJobUsingGET
  done | hand [it](jobId) to [Brightwell Damp](contractorId), they quoted [£340](quote) | api.patchJobUsingPATCH

  - | when does the lease [Anil Mehta started in March](tenancyId) run out | api.getTenancyUsingGET

  - | get the referencing on Keziah Thorne to go through quicker | request

  - | her accountant has the tenancy dates already, he just needs [Mrs Lindqvist](landlordId)'s [2024](year) statements as a [pdf](format=PDF) | api.exportUsingGET

  - | [yesterday's 4pm](viewingId) [never showed](status=NO_SHOW) | api.patchViewingUsingPATCH

  - | who lives at the [current Cobden Terrace](tenancyId) let | api.getOccupantsUsingGET
  done | [Jonah](tenantId) moved out after the inspection, take him off, the others are staying | api.removeOccupantUsingDELETE
  done | and [Saffron Iqbal](tenantId) has his room now | api.addOccupantUsingPOST

  - | what's running out before [Christmas](before), [electrics](type=ELECTRICAL) wise | api.expiringUsingGET

  - | cut a spare set of keys for Maltings Court | request

  - | have we a mobile for the landlord [Giles Fenn](landlordId)? need to talk to him about a quote | api.getLandlordUsingGET

  - | [Giles Fenn](landlordId) got six texts about one job and is livid. [no more texting him](allow_sms=false) | api.patchLandlordUsingPATCH

  - | [Tamsin](staffId) is covering my viewings while I'm away, give her [full editing rights](access=WRITE) on [Wharf House](propertyId) | api.addCollaboratorUsingPOST

  - | References came back clean and the deposit's in. Draw up the let of [14 Alder Row](propertyId) to [Keziah Thorne](leadTenantId) from [1 August](start_date) | api.createTenancyUsingPOST
  confirm | rent's [£980](rent), deposit [£1,130](deposit)
  confirm | spot on, thanks | agree thank

  - | lodge Keziah's deposit with the protection scheme | request

  - | is [Beck View](propertyId) getting any clicks | api.statisticsUsingGET_1

  - | occupancy for [Roundhay](branchId) since [January](from), the export I ran didn't have it | api.statisticsUsingGET

  - | an inspection needs moving | api.patchInspectionUsingPATCH
  inspectionId | the [routine one Tamsin has on the 22nd](inspectionId)
  change | make it [the 29th](date)

  - | need a [roofer](trade) near [Ilkley](city), who do we use | api.findAllUsingGET_2
  done | none of those. add [Skyline Slating](name), [01943 555 080](phone), [roofer](trade) | api.saveUsingPOST

  - | talk me through bleeding a radiator, the tenant at Beck View is on the phone | request

  - | I think the import registered some applicants twice, can you check who | api.duplicatesUsingGET
  done | keep the one with the tenancy and delete [J. Marlowe](tenantId) | api.deleteTenantUsingDELETE

  - | [3 Tannery Yard](propertyId) was sold and its certificates have gone to the buyer's solicitor. take it off our books completely | api.deletePropertyUsingDELETE

  - | adverts that say [roof terrace](descriptionContains) somewhere in the blurb | api.searchUsingGET

  - | what repairs are [outstanding](status=OPEN) on my patch | api.getMyJobsUsingGET
  done | [dripping overflow](jobId) is [sorted](status=DONE), saw it myself at the viewing | api.patchJobUsingPATCH

  - | write me a punchier advert for Wharf House | request

  - | the people in the [tenancy that began last June at Beck View](tenancyId) have [handed in their notice](state=NOTICE_GIVEN) | api.patchTenancyUsingPATCH
  done | book the [move-out](kind=CHECK_OUT) inspection at [Beck View](propertyId) for [30 June](date), [I](inspectorId)'ll do it | api.createInspectionUsingPOST

  - | who's been round [Lock Keeper's Cottage](propertyId) | api.findViewingsUsingGET
  done | against the [most recent](viewingId) put [loved the garden, worried about the rent](feedback) | api.patchViewingUsingPATCH

  - | morning! heating's packed up in the office again | greet chat

  - | refund the holding deposit to the Okoros | request

  - | which landlords [live abroad](overseas=true) | api.findLandlordsUsingGET
  done | [Ravi Chandran](landlordId) is [back in the UK](overseas=false), in [York](city) | api.patchLandlordUsingPATCH

  - | photos aren't done and two people have already booked viewings, [pull it from the site](show_on_website=false): [22 Larch Close](propertyId) | api.patchPropertyUsingPATCH

  - | does [5 Brudenell Mount](propertyId) take students | api.getPropertyUsingGET

  - | what's [Tamsin](negotiatorId) got on [Friday](date) | api.findViewingsUsingGET

  - | run a credit check on Saffron Iqbal | request

  - | the old agent sent their stock over, [https://drop.example/moor-lets.csv](file_url), bring it all in under [Roundhay](branchId) | api.importUsingPOST
  done | did that go through? show the uploads | api.getImportsUsingGET

  - | I logged [Replace smoke alarm](jobId) against the wrong property and have already re-raised it, so remove the old one | api.deleteJobUsingDELETE

  - | promote [Helena Voss](staffId) to [run the branch](role=BRANCH_MANAGER) at [Headingley](branchId) | api.putMemberUsingPUT

  - | tenants with [University](employerContains) in their employer | api.findTenantsUsingGET

  - | sell Rose Cottage | request

  - | the [check-in Dario did on Monday](inspectionId) was a [pass](outcome=PASSED) | api.patchInspectionUsingPATCH

  - | Landlord wants to move back in, so tenancy [412](tenancyId) [mustn't roll over by itself](enable_auto_renew=false). Don't end it early though | api.patchTenancyUsingPATCH

  - | sign up an applicant | api.createTenantUsingPOST
  first_name | [Leopold](first_name) [Nkemelu](last_name), currently in [Wakefield](city)
  confirm | [leo.nk@mail.example](email) too, and he's [happy to get our newsletters](allow_marketing=true)

  - | how much did [Beatrix Hallam](landlordId) clear each month after our fees | api.getStatementsUsingGET

  - | send a section 21 to the Cobden Terrace lot | request

  - | which lets finish before [end of September](endsBefore) | api.findTenanciesUsingGET
  done | extend the [Patel](tenancyId) one to [31 March](end_date) | api.patchTenancyUsingPATCH || then tell me who's living in [it](tenancyId) | api.getOccupantsUsingGET

  - | has [Wharf House](propertyId) got an [energy rating](type=EPC) on file? an applicant asked at the viewing | api.getCertificatesUsingGET

  - | [Ottilie](staffId) was only added for the one inspection, she doesn't need to see [The Old Dairy](propertyId) now | api.removeCollaboratorUsingDELETE

  - | how do I get Mr Vasquez to agree to a new kitchen | request

  - | [water through the ceiling](title) at [Flat 9 Crown Point](propertyId)!! get it logged as an [emergency](priority=EMERGENCY) | api.createJobUsingPOST

  - | spreadsheet of everything [Chapel Allerton](branchId) manages, [csv](format=CSV) is fine | api.exportUsingGET_1

  - | [Noemi Farkas](tenantId) has [passed her references](referenced=true), I'll set the tenancy up later | api.patchTenantUsingPATCH

  - | what's on the list for [Dunmore Plumbing](contractorId) | api.findJobsUsingGET
  done | tell them to hurry up with the second one | request

  - | [let people book their own slots](enable_online_booking=true) for [Larch Close](propertyId) and [put it back online](show_on_website=true) | api.patchPropertyUsingPATCH

  - | look up a tenancy's balance | api.summaryUsingGET
  tenancyId | the [ended one at Tannery Yard](tenancyId)

  - | All [Cornelius Webb](landlordId)'s properties were withdrawn in 2019 and he's asked to be forgotten as a landlord | api.deleteLandlordUsingDELETE

  - | switch the electricity at Beck View to a cheaper supplier | request

  - | how old is the applicant [Leopold Nkemelu](tenantId) | api.getTenantUsingGET

  - | is there a [Priyanka](q) on the staff | api.findAllUsingGET
  done | put [her](staffId) in at [Roundhay](branchId) as a [neg](role=NEGOTIATOR) | api.putMemberUsingPUT

  - | the [postcode](postcode=?) came across wrong in the import for [Mill Race Barn](propertyId) | api.patchPropertyUsingPATCH
  postcode | [LS21 2QP](postcode)

  - | viewings where the feedback mentions [parking](feedbackContains) | api.findViewingsUsingGET

  - | order a To Let board for 8b Park Parade | request

  - | tenant's in hospital so call off [next Wednesday's routine](inspectionId) inspection, leave the repair job as it is | api.deleteInspectionUsingDELETE

  - | when did we last look over [Crown Point](propertyId), inspections I mean not viewings | api.getInspectionsUsingGET

  - | new job "[Remove old tenant's sofa](title)" priority [normal](priority=NORMAL) | api.createJobUsingPOST
  propertyId | it's at [Lock Keeper's](propertyId)

  - | can a landlord legally refuse pets now? | request

  - | [Mrs Adair](applicantId) liked the first viewing and wants to bring her husband to [Rose Cottage](propertyId), [Tuesday](date) [5.30](time) | api.createViewingUsingPOST
  confirm | [Helena](negotiatorId) will take them
  confirm | oh wait, they've just rung to say they found somewhere else | cancel

  - | my portfolio please | api.getMyPropertiesUsingGET
  done | [Gledhow Lodge](propertyId) is [under offer](status=UNDER_OFFER) as of this morning | api.patchPropertyUsingPATCH

  - | what offices do we have | api.findAllUsingGET_1

  - | work out Giles Fenn's tax on his rental income | request

  - | [Ingrid Solheim](landlordId) keeps phoning for statements, [let her log in and see them herself](enable_portal=true) | api.patchLandlordUsingPATCH

  - | everything with [Grove](q) in it, not just mine | api.searchUsingGET

  - | what deposit did we take on the [active one at Wharf House](tenancyId) | api.getTenancyUsingGET
  done | [they can rent out the spare room](allow_subletting=true), landlord okayed it | api.patchTenancyUsingPATCH

  - | the website's showing the Larch Close photos upside down, fix that | request

  - | blank out the [employer](employer=null) for [Jonah Reeve](tenantId), he was made redundant, hence the arrears | api.patchTenantUsingPATCH

  - | which owners have [probate](notesContains) in their notes | api.findLandlordsUsingGET

  - | After the redecorating job it's strictly [no smoking](allow_smokers=false) and [no students](allow_students=false) at [Brudenell Mount](propertyId) | api.patchPropertyUsingPATCH

  - | arrange a removal van for Keziah Thorne | request

  - | [Idris](first_name) [Bannerman](last_name) is letting his late mother's bungalow through us. he's in [Dubai](city), trades as [IB Holdings](company_name) | api.createLandlordUsingPOST

  - | who else here can see [Gledhow Lodge](propertyId) | api.getCollaboratorsUsingGET || and is anyone booked to view [it](propertyId) | api.findViewingsUsingGET

  - | what was the quote on [Duplicate keys for side gate](jobId) | api.getJobUsingGET

  - | haggle Brightwell Damp down a bit | request

  - | [Saffron](tenantId) has been [getting our mailshots and wants them stopped](allow_marketing=false) | api.patchTenantUsingPATCH

  - | previous and present lets for [6 Quay Street](propertyId), the landlord's disputing his statement | api.findTenanciesUsingGET

  - | put [17 Inkerman Road](name) on, description [three-bed terrace with a newly inspected roof](description) | api.createPropertyUsingPOST
  confirm | free from [the 1st](available_from), belongs to [Ingrid Solheim](landlordId)

  - | whatsapp tomorrow's applicants the directions | request

  - | drop the viewing [Dario booked for Sunday morning](viewingId), that flat's been let | api.deleteViewingUsingDELETE

  - | jobs titled something with [boiler](titleContains) at [Alder Row](propertyId) | api.findJobsUsingGET

  - | get Mill Race Barn to the top of the portal rankings | request

  - | what's my job title down as | api.getCurrentUserUsingGET

  - | we need another like [Room 1, Hyde House](propertyId) now the loft job's finished | api.duplicateUsingPOST
  name | [Room 6, Hyde House](name)

  - | insure The Old Dairy while it's empty | request

  - | applicants who [haven't been vetted yet](referenced=false) | api.findTenantsUsingGET
  done | where does the [last](tenantId) one work | api.getTenantUsingGET

  - | the rent on the [Mehta](tenancyId) tenancy goes up to [£1,025](rent). the advertised price stays put | api.patchTenancyUsingPATCH

  - | chase everyone on the arrears list | request

  - | landlord's [taken the furniture out](furnished=false) of [Crown Point](propertyId) since the check-out | api.patchPropertyUsingPATCH

  - | cheers, you've saved me an hour | thank

  - | sparky passed [Inkerman Road](propertyId), record the [wiring](type=ELECTRICAL) certificate | api.addCertificateUsingPOST
  expires_on | five years, so [12 May 2030](expires_on)

  - | which would be the safer tenant, Noemi or Leopold | request

  - | does Ottilie belong to [Headingley](branchId) or have I imagined that | api.getMembersUsingGET

  - | how long has [Hyde House](propertyId) been on the market and how many enquiries? owner's threatening to withdraw it | api.statisticsUsingGET_1

  - | transfer this month's rent to Ravi Chandran | request

  - | what's [vacant](status=AVAILABLE) at [Roundhay](branchId), [houses](type=HOUSE) only | api.searchUsingGET

  - | add someone to a let | api.addOccupantUsingPOST
  tenancyId | [Noemi's one that starts in October](tenancyId)
  tenantId | her partner, [Bence Toth](tenantId)

  - | The tenancy ended and the inspection's been done, so [Beck View](propertyId) is [up for grabs again](status=AVAILABLE) from [Monday](available_from) | api.patchPropertyUsingPATCH
  done | what band is [it](propertyId) for council tax | api.getPropertyUsingGET

  - | landlord rang about a quote he was sent. what did we log at [Gledhow Lodge](propertyId)? | api.findJobsUsingGET
  done | the [gutter](jobId) one is [booked in](status=SCHEDULED) now | api.patchJobUsingPATCH
  done | could you go and unblock it yourself lol | request

  - | [Farida](first_name) [Haddou](last_name) came to the open viewing and wants to go on the list, born [9 July 1994](date_of_birth), [farida.h@mail.example](email) | api.createTenantUsingPOST

  - | I created two by accident when the page froze, delete the tenancy [with no deposit that starts on the 5th](tenancyId) | api.deleteTenancyUsingDELETE

  - | who owes us money | api.arrearsUsingGET

  - | change who's doing a viewing, Helena's been moved to another branch | api.patchViewingUsingPATCH
  viewingId | [Mr Osei at Wharf House on the 14th](viewingId)
  change | give it to [Dario](negotiatorId)
  confirm | yep | agree

  - | our usual contractor retired so we're trying [Airedale Locks](name) in [Shipley](city), add them | api.saveUsingPOST

  - | what's the rent at [Hyde House](propertyId) again, I quoted it at a viewing and now I doubt myself | api.getPropertyUsingGET

  - | take Pryce & Sons to small claims | request

  - | [Ingrid](landlordId) has deleted her old address, use [ingrid@solheim.example](email) from now on | api.patchLandlordUsingPATCH

  - | am I doing any viewings [today](date) or did they all get cancelled | api.getMyViewingsUsingGET

  - | the tenant complained about a repair nobody logged, so I'd like [Tamsin](inspectorId) to look over [Maltings Court](propertyId) on [the 8th](date), just a [regular](kind=ROUTINE) inspection | api.createInspectionUsingPOST

  - | Council are auditing us. Which safety certificates are about to lapse? | api.expiringUsingGET
  done | just [gas](type=GAS) | api.expiringUsingGET

  - | make the statements page load quicker | request

  - | [Priyanka](staffId) registered the landlord but can't open [Inkerman Road](propertyId). let her in, [viewing only](access=READ) | api.addCollaboratorUsingPOST

  - | who's named on the [Brudenell Mount student](tenancyId) let? one of them reported a job and I don't recognise the name | api.getOccupantsUsingGET

  - | the landlord withdrew [Mill Race Barn](propertyId) and then changed his mind. is it showing online or not | api.getPropertyUsingGET
  done | ok [get it showing](show_on_website=true), [address and all](show_full_address=true) | api.patchPropertyUsingPATCH

  - | anything [really urgent](priority=EMERGENCY) across all the branches, repairs I mean | api.findJobsUsingGET

  - | that inspection [Helena failed last week](inspectionId) - contractor's been back, change it to [passed](outcome=PASSED) | api.patchInspectionUsingPATCH

  - | find Farida Haddou a guarantor | request

  - | [Bence Toth](tenantId) was added as an occupant with the wrong mobile. should be [07700 900774](phone) | api.patchTenantUsingPATCH

  - | the Vasquez flats were imported on Tuesday I think, list the imports that [didn't work](state=FAILED) | api.getImportsUsingGET

  - | no fixed [end date](end_date=null) on the let [Mrs Abara renewed in May](tenancyId), it's gone periodic | api.patchTenancyUsingPATCH

  - | how's [Headingley](branchId) doing for new lets | api.statisticsUsingGET

  - | is there a landlord on the system called [Whitlock](q)? don't want to create him twice | api.findLandlordsUsingGET
  done | no? ok he's [Barnaby](first_name) [Whitlock](last_name), [0113 496 0321](phone) | api.createLandlordUsingPOST
  confirm | notes: [prefers viewings at weekends](notes)

  - | wire the Cobden Terrace tenants their deposit back | request

  - | [Lucian Grey](tenantId) cancelled four viewings and has now bought a house, take him off the applicant list for good | api.deleteTenantUsingDELETE

  - | what certs have we got for [Rose Cottage](propertyId), the new tenancy can't start without them | api.getCertificatesUsingGET

  - | they've knocked two rooms together at [Larch Close](propertyId) so it's only a [3](bedrooms) bed | api.patchPropertyUsingPATCH

  - | [Dario](staffId) [looks after the managed stock](role=PROPERTY_MANAGER) at [Roundhay](branchId) now instead of doing viewings | api.putMemberUsingPUT

  - | how urgent did we say [Loose banister](jobId) was | api.getJobUsingGET

  - | what should I tell a tenant who wants to paint the walls black | request

  - | which appointments were [no shows](status=NO_SHOW) at [Crown Point](propertyId)? landlord thinks we aren't booking any | api.findViewingsUsingGET

  - | is the [Okafor](tenancyId) tenancy paid up? they've given notice and want a reference | api.summaryUsingGET

  - | raise [Tenant locked out](title), contractor [Airedale Locks](contractorId), at [Quay Street](propertyId) | api.createJobUsingPOST

  - | [Hester](tenantId) never moved in, although we referenced her. she should come off tenancy [388](tenancyId) | api.removeOccupantUsingDELETE

  - | properties I look after where there's [a tenant in](status=LET) | api.getMyPropertiesUsingGET

  - | [Barnaby Whitlock](landlordId) needs his statements downloading for the mortgage people, leave the portal as it is | api.exportUsingGET

  - | get me a cab to the 3 o'clock viewing | request

  - | tenancies where [notice has gone in](state=NOTICE_GIVEN), so I can start booking check-outs next week | api.findTenanciesUsingGET

  - | what town is [Cornelius Webb](landlordId) in, the landlord | api.getLandlordUsingGET

  - | Show the job "[Boiler losing pressure overnight](jobId)" at the property 14 Alder Row | api.getJobUsingGET

  - | what does the '[Damp patch behind wardrobe](jobId)' job on the Larch Close property say | api.getJobUsingGET

  - | pull up the property "[The Old Dairy Cottage](propertyId)" in the Roundhay branch | api.getPropertyUsingGET

  - | Gledhow Lodge property, details of the maintenance job [garage door off its runner](jobId) | api.getJobUsingGET

  - | Open the tenant [Ruairi Pemberton](tenantId) on the Mill Street tenancy | api.getTenantUsingGET

  - | show the jobs at the property "[Flat 2 Chandlers Wharf](propertyId)" | api.findJobsUsingGET

  - | details of the property "[Beech Tree House](propertyId)" | api.getPropertyUsingGET

  - | what viewings do I have [tomorrow](date) | api.getMyViewingsUsingGET

  - | All the office's viewings for [Saturday](date), please | api.findViewingsUsingGET

  - | which properties are on my books | api.getMyPropertiesUsingGET

  - | Who lives there under tenancy [418](tenancyId)? | api.getOccupantsUsingGET

  - | which of us have rights on [Larch Close](propertyId) | api.getCollaboratorsUsingGET

  - | The job "[Replace cracked hob](jobId)" at the Alder Row property is [done](status=DONE) | api.patchJobUsingPATCH
