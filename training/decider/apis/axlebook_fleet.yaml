title: Axlebook Fleet
things:
  Depot: 'id:integer; name; address; phone; capacity:integer; manager:Driver'
  Driver: 'id:integer; name; email:email; phone; licence_number; licence_expiry:date; depot:Depot; endorsements[]; active:boolean; notes'
  Vehicle: 'id:integer; name; plate; make; model; kind(van,truck,car,minibus); colour; status(available,in_use,workshop,retired); odometer:integer; driver:Driver; depot:Depot; tags[]; tracking:boolean; daily_rate:number; insurance_expiry:date; notes'
  Garage: 'id:integer; name; phone; town'
  Service: 'id:integer; number:integer; title; vehicle:Vehicle; garage:Garage; date:date; cost:number; status(booked,in_progress,done,cancelled); notes'
  ServicePlan: 'id:integer; name; every_km:integer; every_months:integer; enabled:boolean'
  Defect: 'id:integer; number:integer; summary; vehicle:Vehicle; severity(minor,major,dangerous); state(open,fixed); reporter:Driver'
  FuelEntry: 'id:integer; date:date; litres:number; cost:number; station'
  FuelCard: 'id:integer; label; driver:Driver; monthly_limit:number; frozen:boolean'
  Document: 'id:integer; title; expires:date'
routes: |
  GET /v2/vehicles | VehiclesController_findAll | List vehicles | search "Name, plate, make or model"; status(available,in_use,workshop,retired); kind(van,truck,car,minibus); depot:integer; driver:integer; tag; page:integer; perPage:integer | data:Vehicle[]
  POST /v2/vehicles | VehiclesController_create | Add a vehicle | plate!; name; make; model; kind(van,truck,car,minibus); colour; depot:integer; driver:integer; odometer:integer; tags[] | data:Vehicle
  GET /v2/vehicles/{vehicleId:integer} | VehiclesController_findOne | Get a vehicle | - | data:Vehicle
  PATCH /v2/vehicles/{vehicleId:integer} | VehiclesController_update | Update a vehicle | name; plate; make; model; kind(van,truck,car,minibus); colour; status(available,in_use,workshop,retired); odometer:integer; driver:integer; depot:integer; tags[]; tracking:boolean; privateUse:boolean; towBar:boolean; dailyRate:number; insuranceExpiry:date; notes | data:Vehicle
  DELETE /v2/vehicles/{vehicleId:integer} | VehiclesController_remove | Delete a vehicle | - | -
  POST /v2/vehicles/{vehicleId:integer}/immobilise | VehiclesController_immobilise | Immobilise a vehicle remotely | reason | -
  GET /v2/vehicles/{vehicleId:integer}/fuel | FuelController_findAll | List a vehicle's fuel entries | from:date; to:date | data:FuelEntry[]
  POST /v2/vehicles/{vehicleId:integer}/fuel | FuelController_create | Log a fill-up | litres:number!; cost:number; date:date; station | data:FuelEntry
  DELETE /v2/vehicles/{vehicleId:integer}/fuel/{entryId:integer} | FuelController_remove | Delete a fuel entry | - | -
  GET /v2/vehicles/{vehicleId:integer}/docs | VehicleDocsController_findAll | List a vehicle's documents | - | data:Document[]
  DELETE /v2/vehicles/{vehicleId:integer}/docs/{docId:integer} | VehicleDocsController_remove | Delete a vehicle's document | - | -
  GET /v2/me/vehicles | MeController_vehicles | Vehicles assigned to the caller | - | data:Vehicle[]
  GET /v2/drivers | DriversController_findAll | List drivers | search; depot:integer; active:boolean; page:integer | data:Driver[]
  POST /v2/drivers | DriversController_create | Add a driver | name!; email:email; phone; licenceNumber; depot:integer | data:Driver
  GET /v2/drivers/{driverId:integer} | DriversController_findOne | Get a driver | - | data:Driver
  PATCH /v2/drivers/{driverId:integer} | DriversController_update | Update a driver | name; email:email; phone; licenceNumber; licenceExpiry:date; depot:integer; endorsements[]; active:boolean; notes | data:Driver
  DELETE /v2/drivers/{driverId:integer} | DriversController_remove | Delete a driver | - | -
  GET /v2/drivers/{driverId:integer}/docs | DriverDocsController_findAll | List a driver's documents | - | data:Document[]
  GET /v2/depots | DepotsController_findAll | List depots | - | data:Depot[]
  POST /v2/depots | DepotsController_create | Add a depot | name!; address; phone; capacity:integer | data:Depot
  GET /v2/depots/{depotId:integer} | DepotsController_findOne | Get a depot | - | data:Depot
  PATCH /v2/depots/{depotId:integer} | DepotsController_update | Update a depot | name; address; phone; capacity:integer; manager:integer | data:Depot
  DELETE /v2/depots/{depotId:integer} | DepotsController_remove | Delete a depot | - | -
  GET /v2/depots/{depotId:integer}/keyholders | KeyholdersController_findAll | Drivers who have access to a depot | - | data:Driver[]
  PUT /v2/depots/{depotId:integer}/keyholders/{driverId:integer} | KeyholdersController_add | Give a driver access to a depot | - | -
  DELETE /v2/depots/{depotId:integer}/keyholders/{driverId:integer} | KeyholdersController_remove | Withdraw a driver's access to a depot | - | -
  GET /v2/services | ServicesController_findAll | List services | vehicle:integer; garage:integer; status(booked,in_progress,done,cancelled); from:date; to:date | data:Service[]
  POST /v2/services | ServicesController_create | Book a service | vehicle:integer!; date:date!; title; garage:integer; notes | data:Service
  GET /v2/services/{serviceId:integer} | ServicesController_findOne | Get a service | - | data:Service
  PATCH /v2/services/{serviceId:integer} | ServicesController_update | Update a service | title; vehicle:integer; garage:integer; date:date; cost:number; status(booked,in_progress,done,cancelled); notes | data:Service
  DELETE /v2/services/{serviceId:integer} | ServicesController_remove | Delete a service | - | -
  GET /v2/service-plans | ServicePlansController_findAll | List service plans | - | data:ServicePlan[]
  POST /v2/service-plans | ServicePlansController_create | Create a service plan | name!; everyKm:integer; everyMonths:integer | data:ServicePlan
  PATCH /v2/service-plans/{planId:integer} | ServicePlansController_update | Update a service plan | name; everyKm:integer; everyMonths:integer; enabled:boolean | data:ServicePlan
  DELETE /v2/service-plans/{planId:integer} | ServicePlansController_remove | Delete a service plan | - | -
  GET /v2/garages | GaragesController_findAll | List garages | search | data:Garage[]
  PATCH /v2/garages/{garageId:integer} | GaragesController_update | Update a garage | name; phone; town | data:Garage
  GET /v2/defects | DefectsController_findAll | List defects | search; vehicle:integer; reporter:integer; state(open,fixed); severity(minor,major,dangerous) | data:Defect[]
  POST /v2/defects | DefectsController_create | Report a defect | vehicle:integer!; summary!; severity(minor,major,dangerous) | data:Defect
  PATCH /v2/defects/{defectId:integer} | DefectsController_update | Update a defect | summary; vehicle:integer; severity(minor,major,dangerous); state(open,fixed) | data:Defect
  DELETE /v2/defects/{defectId:integer} | DefectsController_remove | Delete a defect | - | -
  GET /v2/fuel-cards | FuelCardsController_findAll | List fuel cards | driver:integer; frozen:boolean | data:FuelCard[]
  PATCH /v2/fuel-cards/{cardId:integer} | FuelCardsController_update | Update a fuel card | label; driver:integer; monthlyLimit:number; frozen:boolean | data:FuelCard
conversations: |
  - | Show me all our vehicles | api.VehiclesController_findAll
  done | just the [minibuses](kind=minibus) | api.VehiclesController_findAll
  done | what's the mileage on the [first](vehicleId) one | api.VehiclesController_findOne

  - | Which [vans](kind=van) are [available](status=available) at the [Kelby](depot) depot? | api.VehiclesController_findAll
  done | give the [second](vehicleId) one to [Priya Nandakumar](driver) | api.VehiclesController_update

  - | what's [in the workshop](status=workshop) right now | api.VehiclesController_findAll
  done | mark [Bluebell](vehicleId) as [available](status=available) again | api.VehiclesController_update

  - | What is parked at [North Yard](depot)? | api.VehiclesController_findAll

  - | list the vehicles tagged [refrigerated](tag) | api.VehiclesController_findAll
  done | take [that](!tags) tag off the [last](vehicleId) one | api.VehiclesController_update

  - | Which vehicles does [Owen Trask](driver) drive? | api.VehiclesController_findAll

  - | do we have a vehicle with [KX19](search) in the plate | api.VehiclesController_findAll
  done | who drives [it](vehicleId)? | api.VehiclesController_findOne
  done | what's [his](driverId) phone number | api.DriversController_findOne

  - | Which vehicles are assigned to me? | api.MeController_vehicles
  done | log [52](litres) litres for the [Transit](vehicleId) one | api.FuelController_create

  - | my vehicles pls | api.MeController_vehicles

  - | Who is the driver of the [yellow tipper](vehicleId)? | api.VehiclesController_findOne

  - | When does the insurance on [RD68 PLM](vehicleId) run out? | api.VehiclesController_findOne
  done | we renewed, set it to [3 March 2027](insuranceExpiry) | api.VehiclesController_update

  - | which depot is vehicle [14](vehicleId) based at | api.VehiclesController_findOne
  done | move [it](vehicleId) to [Harbourside](depot) | api.VehiclesController_update

  - | Pull up the details for [Big Red](vehicleId) | api.VehiclesController_findOne
  done | any [open](state=open) defects on [it](vehicle)? | api.DefectsController_findAll
  done | the [wiper](defectId) one is [fixed](state=fixed) | api.DefectsController_update

  - | Add a [van](kind=van) with the plate [YT24 HBN](plate) to the [Kelby](depot) depot | api.VehiclesController_create
  done | call [it](vehicleId) [Pepper](name) | api.VehiclesController_update
  done | and tag it [electric](tags) | api.VehiclesController_update

  - | Register a new vehicle: [white](colour) [Iveco](make) [Daily](model), reg [LM73 CXA](plate), [120](odometer) km on the clock | api.VehiclesController_create
  confirm | the plate is [LM73 CXE](plate), my mistake | refuse

  - | we bought another [truck](kind=truck), can you add it | api.VehiclesController_create
  plate | [GN22 WRO](plate)
  confirm | put [Dalia Ferro](driver) down as its driver too

  - | Change the driver of [Bluebell](vehicleId) to [Tomasz Wilk](driver) | api.VehiclesController_update

  - | Make [me](driver) the driver of vehicle [22](vehicleId) | api.VehiclesController_update

  - | Remove the [driver](driver=null) from [FP70 ZKT](vehicleId) | api.VehiclesController_update

  - | set the depot of the [long Sprinter](vehicleId) to [Airport](depot) | api.VehiclesController_update

  - | Rename the vehicle [spare](vehicleId) to [runabout](name) | api.VehiclesController_update

  - | [Pepper](vehicleId) is on [48210](odometer) km now | api.VehiclesController_update

  - | Update vehicle [31](vehicleId): turn tracking [off](tracking=false) | api.VehiclesController_update
  done | and [no private use](privateUse=false) on [that](vehicleId) one either | api.VehiclesController_update

  - | Add a note to [Big Red](vehicleId): [remove the ladder before using the car wash](notes) | api.VehiclesController_update

  - | delete the [note](notes=null) on vehicle [9](vehicleId) | api.VehiclesController_update

  - | Set the daily rate for the [pool Corsa](vehicleId) to [0](dailyRate) | api.VehiclesController_update

  - | [Retire](status=retired) [BV12 OOD](vehicleId), but keep its history | api.VehiclesController_update

  - | Add the tags [tail-lift](tags) and [long haul](tags) to vehicle [18](vehicleId) | api.VehiclesController_update

  - | Remove the [airport pass](!tags) tag from [Marigold](vehicleId) | api.VehiclesController_update
  done | you know what, clear all [its](vehicleId) [tags](tags=null) | api.VehiclesController_update

  - | I need to update [Marigold](vehicleId) | api.VehiclesController_update
  change | it's been resprayed [green](colour)

  - | change the [driver](driver=?) on a vehicle | api.VehiclesController_update
  vehicleId | the [silver Caddy](vehicleId)
  driver | [Hana Obuya](driver)

  - | Delete vehicle [40](vehicleId), I entered it twice | api.VehiclesController_remove

  - | remove a vehicle from the system | api.VehiclesController_remove
  vehicleId | I don't know the reg offhand | unsure
  vehicleId | it's [WK15 JUE](vehicleId)

  - | Immobilise [RD68 PLM](vehicleId), reason: [reported stolen overnight](reason) | api.VehiclesController_immobilise

  - | List the drivers | api.DriversController_findAll
  done | [deactivate](active=false) [Wilk](driverId) | api.DriversController_update

  - | Who works out of the [Harbourside](depot) depot? | api.DriversController_findAll
  done | when does the [third](driverId) one's licence expire | api.DriversController_findOne

  - | is there a driver called [Macready](search) | api.DriversController_findAll
  done | show me [her](driverId) documents | api.DriverDocsController_findAll

  - | show [inactive](active=false) drivers | api.DriversController_findAll
  done | delete the [last](driverId) one | api.DriversController_remove

  - | What's [Dalia Ferro](driverId)'s email? | api.DriversController_findOne

  - | which endorsements does driver [Idris Bell](driverId) hold | api.DriversController_findOne
  done | add [forklift](endorsements) to [his](driverId) list | api.DriversController_update

  - | Add a driver named [Selma Voigt](name), phone [07700 900412](phone), based at [North Yard](depot) | api.DriversController_create
  done | assign [Bluebell](vehicleId) to [her](driver) | api.VehiclesController_update

  - | new driver starting monday, need to set him up | api.DriversController_create
  name | he's called [Kwabena Ashgrove](name)
  confirm | add his licence number, [ASHGR802114K99](licenceNumber)

  - | Transfer driver [Owen Trask](driverId) to the [Airport](depot) depot | api.DriversController_update

  - | [Hana Obuya](driverId)'s new number is [07700 900877](phone) | api.DriversController_update

  - | Take [hazmat](!endorsements) off [Idris Bell](driverId)'s endorsements | api.DriversController_update

  - | remove [Selma](driverId)'s [email address](email=null) | api.DriversController_update

  - | edit the driver [Fergus Lyle](driverId) | api.DriversController_update
  change | his [licence expiry](licenceExpiry=?)
  licenceExpiry | [19 August 2031](licenceExpiry)

  - | Delete the driver [Colm Raske](driverId) | api.DriversController_remove
  confirm | no don't, just [deactivate](active=false) [him](driverId) | cancel api.DriversController_update

  - | What depots do we have? | api.DepotsController_findAll
  done | who has access to the [Kelby](depotId) one | api.KeyholdersController_findAll
  done | take [Fergus](driverId) off that list | api.KeyholdersController_remove

  - | Who manages the [Airport](depotId) depot? | api.DepotsController_findOne
  done | make [Priya](manager) the manager [there](depotId) | api.DepotsController_update

  - | what's the address of [North Yard](depotId) | api.DepotsController_findOne

  - | Create a depot called [Quarry Road](name) with room for [25](capacity) vehicles | api.DepotsController_create
  confirm | make that [30](capacity) | refuse

  - | Rename the depot [east](depotId) to [riverside](name) | api.DepotsController_update

  - | Change the [Harbourside](depotId) depot's phone to [0114 496 0233](phone) | api.DepotsController_update

  - | delete the [Overflow](depotId) depot, the lease has ended | api.DepotsController_remove

  - | Give [Tomasz Wilk](driverId) access to the [Quarry Road](depotId) depot | api.KeyholdersController_add

  - | [Colm Raske](driverId) shouldn't be a keyholder at [Airport](depotId) any more | api.KeyholdersController_remove

  - | add a keyholder | api.KeyholdersController_add
  depotId | for [North Yard](depotId)
  driverId | [me](driverId)

  - | Which services are [booked](status=booked) for [Big Red](vehicle)? | api.ServicesController_findAll
  done | move the [brake](serviceId) one to [next Wednesday](date) | api.ServicesController_update

  - | list services at [Tolland Motors](garage) from [1 May](from) to [31 May](to) | api.ServicesController_findAll
  done | how much did the [second](serviceId) one cost | api.ServicesController_findOne

  - | Show the service history of [FP70 ZKT](vehicle) | api.ServicesController_findAll

  - | Which garage is doing service [218](serviceId)? | api.ServicesController_findOne
  done | [cancel](status=cancelled) [it](serviceId) | api.ServicesController_update

  - | Book [Marigold](vehicle) in for an [oil change](title) at [Ashby Commercials](garage) on [Friday](date) | api.ServicesController_create
  done | add a note saying [driver will wait with the vehicle](notes) | api.ServicesController_update

  - | book a service | api.ServicesController_create
  vehicle | number [27](vehicle)
  date | [the 16th](date) if possible
  confirm | not [the 16th](!date), [the 17th](date) | refuse

  - | Change the garage of service [305](serviceId) to [Tolland Motors](garage) | api.ServicesController_update

  - | change the vehicle on service #[190](serviceId) to [Pepper](vehicle) | api.ServicesController_update

  - | Service [244](serviceId): mark it [done](status=done) and set the cost to [£385](cost) | api.ServicesController_update

  - | the [clutch replacement](serviceId) was under warranty so put the cost as [zero](cost) | api.ServicesController_update

  - | amend service [97](serviceId) | api.ServicesController_update
  change | take the [garage](garage=null) off, we're doing it ourselves

  - | Delete service [312](serviceId) | api.ServicesController_remove

  - | What service plans are set up? | api.ServicePlansController_findAll
  done | [disable](enabled=false) the [winter check](planId) one | api.ServicePlansController_update

  - | Create a service plan called [Heavy use](name), every [8000](everyKm) km or [4](everyMonths) months | api.ServicePlansController_create

  - | rename the service plan [basic](planId) to [standard](name) | api.ServicePlansController_update

  - | Delete the [Old diesels](planId) service plan | api.ServicePlansController_remove

  - | which garages do we use | api.GaragesController_findAll
  done | [Ashby](garageId) has a new phone, [01632 960541](phone) | api.GaragesController_update

  - | Rename the garage [Penn and Sons](garageId) to [Penn Autocare](name) | api.GaragesController_update

  - | Show all [dangerous](severity=dangerous) defects that are still [open](state=open) | api.DefectsController_findAll
  done | unrelated, but how many vehicles can [Kelby](depotId) hold? | api.DepotsController_findOne

  - | Is there a defect about a [cracked mirror](search)? | api.DefectsController_findAll
  done | bump [it](defectId) up to [major](severity=major) | api.DefectsController_update

  - | what faults has [Owen](reporter) reported | api.DefectsController_findAll

  - | Report a defect on [Bluebell](vehicle): [driver door will not lock](summary) | api.DefectsController_create
  confirm | yes, it's only [minor](severity=minor) | agree

  - | log a [major](severity=major) fault for [GN22 WRO](vehicle) saying [fuel gauge stuck on empty](summary) | api.DefectsController_create
  done | book [that](vehicle) truck a service for [tomorrow](date) | api.ServicesController_create

  - | I want to report a defect | api.DefectsController_create
  vehicle | the [school minibus](vehicle)
  summary | [service light stays on after starting](summary)

  - | [Reopen](state=open) defect [63](defectId), the noise is back | api.DefectsController_update

  - | Defect [71](defectId) is on the wrong vehicle, it should be [Marigold](vehicle) | api.DefectsController_update

  - | delete the defect about the [flat spare tyre](defectId) | api.DefectsController_remove

  - | Show the fill-ups for [Big Red](vehicleId) since [1 October](from) | api.FuelController_findAll
  done | delete the [first](entryId) one, that's a duplicate | api.FuelController_remove

  - | Log [61.4](litres) litres of fuel for vehicle [12](vehicleId), [£92.10](cost) at [Moorgate Services](station) | api.FuelController_create

  - | filled up [Pepper](vehicleId) [yesterday](date) | api.FuelController_create
  litres | [38](litres) litres

  - | List the fuel cards | api.FuelCardsController_findAll
  done | [freeze](frozen=true) the [spare](cardId) one | api.FuelCardsController_update

  - | which fuel card does [Hana](driver) have | api.FuelCardsController_findAll
  done | raise [its](cardId) limit to [600](monthlyLimit) | api.FuelCardsController_update

  - | Give fuel card [4471](cardId) to [Kwabena](driver) | api.FuelCardsController_update

  - | remove the [monthly limit](monthlyLimit=null) from the [Night shift](cardId) fuel card | api.FuelCardsController_update

  - | What documents do we hold for vehicle [6](vehicleId)? | api.VehicleDocsController_findAll
  done | bin the [2022 insurance certificate](docId) | api.VehicleDocsController_remove

  - | Put [Bluebell](vehicleId) [in the workshop](status=workshop) | api.VehiclesController_update || and book [it](vehicle) a service on [Monday](date) | api.ServicesController_create

  - | add a driver called [Ruta Kalnins](name) | api.DriversController_create || and give [her](driverId) access to [Kelby](depotId) | api.KeyholdersController_add

  - | mark defect [55](defectId) [fixed](state=fixed) | api.DefectsController_update || then show me the [available](status=available) [trucks](kind=truck) | api.VehiclesController_findAll

  - | list the depots | api.DepotsController_findAll || and the garages as well | api.GaragesController_findAll

  - | What's the plate of [Marigold](vehicleId)? | api.VehiclesController_findOne || also what's [Idris](driverId)'s licence number | api.DriversController_findOne

  - | [unfreeze](frozen=false) card [2208](cardId) | api.FuelCardsController_update || and [reactivate](active=true) [Tomasz Wilk](driverId) | api.DriversController_update

  - | delete service [150](serviceId) | api.ServicesController_remove || and delete vehicle [3](vehicleId) | api.VehiclesController_remove

  - | set up a new depot | api.DepotsController_create
  name | wait, show me the existing depots first | api.DepotsController_findAll

  - | book [Pepper](vehicle) a service | api.ServicesController_create
  date | before that, has [it](vehicle) got any defects? | api.DefectsController_findAll

  - | add a vehicle | api.VehiclesController_create
  plate | leave that, I need [Owen Trask](driverId)'s phone number instead | cancel api.DriversController_findOne

  - | Plan the quickest route from the Kelby depot to the docks | request

  - | Pay the parking fine on vehicle 14 | request

  - | How much could we sell Big Red for? | request

  - | text all the drivers that the yard is icy | request

  - | Order four new tyres for Marigold | request

  - | get me an insurance quote for the minibus | request

  - | Approve Hana's holiday for next week | request

  - | play back the dashcam footage from RD68 PLM | request

  - | where's the cheapest diesel near North Yard | request

  - | my printer driver won't install | request

  - | Send a tow truck out to Owen on the ring road | request

  - | who drives [Pepper](vehicleId) | api.VehiclesController_findOne
  done | how much overtime has he done this month | request
  done | fair enough, cheers | thank

  - | hello there | greet

  - | What sort of things can I ask you? | ask_abilities

  - | traffic was awful this morning | chat

  - | Which [cars](kind=car) are [in use](status=in_use) today? | api.VehiclesController_findAll
  done | what colour is the [Octavia](vehicleId) | api.VehiclesController_findOne
  done | tag [it](vehicleId) [sales team](tags) | api.VehiclesController_update

  - | find any [Renault](search) we own | api.VehiclesController_findAll
  done | delete the [third](vehicleId) one | api.VehiclesController_remove

  - | How much is [Clover](vehicleId) a day? | api.VehiclesController_findOne
  done | make it [65](dailyRate) | api.VehiclesController_update

  - | [Clover](vehicleId) [doesn't have a tow bar](towBar=false), please correct the record | api.VehiclesController_update

  - | Put vehicle [35](vehicleId) in the [Quarry Road](depot) depot | api.VehiclesController_update

  - | Unassign the [driver](driver=null) of [Clover](vehicleId), nobody is using it now | api.VehiclesController_update

  - | Change the plate on the [courier van](vehicleId) to [MA21 TDV](plate) | api.VehiclesController_update

  - | something needs changing on vehicle [8](vehicleId) | api.VehiclesController_update
  change | switch tracking back [on](tracking=true)

  - | Change driver [Ruta Kalnins](driverId)'s name to [Ruta Ozola](name) | api.DriversController_update

  - | Driver [Fergus Lyle](driverId): clear his [notes](notes=null) | api.DriversController_update

  - | Which depot does [Kwabena Ashgrove](driverId) belong to? | api.DriversController_findOne
  done | who else is based [there](depot) | api.DriversController_findAll

  - | any drivers with [Singh](search) in their name at [Airport](depot)? | api.DriversController_findAll

  - | Who has keys to [Harbourside](depotId)? | api.KeyholdersController_findAll
  done | add [Dalia](driverId) | api.KeyholdersController_add

  - | The [Kelby](depotId) depot has no [manager](manager=null) any more | api.DepotsController_update

  - | Set the manager of the [riverside](depotId) depot to [me](manager) | api.DepotsController_update

  - | what date is service [276](serviceId) | api.ServicesController_findOne
  done | they've [started on it](status=in_progress), update the status | api.ServicesController_update

  - | Schedule a [tachograph calibration](title) for [YT24 HBN](vehicle) on [2 December](date) | api.ServicesController_create

  - | Change the [Heavy use](planId) service plan to every [10000](everyKm) km | api.ServicePlansController_update

  - | is there a garage called [Redfern](search) | api.GaragesController_findAll

  - | Reword defect [48](defectId) to "[Rear door alarm will not cancel](summary)" | api.DefectsController_update

  - | Which fuel cards are [frozen](frozen=true)? | api.FuelCardsController_findAll
  done | rename the [second](cardId) one [backup](label) | api.FuelCardsController_update

  - | Renew the road tax on Clover | request

  - | hire a van for me in Lisbon next month | request

  - | Check Fergus's licence for penalty points with the authorities | request

  - | how fast was vehicle 22 going at noon | request

  - | Open the gate at the Airport depot | request
