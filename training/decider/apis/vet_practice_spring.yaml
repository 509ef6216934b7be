title: Fallowfield Veterinary Practice
things:
  Owner: 'id:integer; firstName; lastName; address; city; telephone; email:email; smsReminders:boolean; notes'
  Pet: 'id:integer; name; species(dog,cat,rabbit,bird,reptile,other); breed; birthDate:date; weightKg:number; microchip; neutered:boolean; insured:boolean; allergies[]; owner:Owner; vet:Vet; notes'
  Visit: 'id:integer; reason; date:date; time:time; status(scheduled,arrived,completed,cancelled,no_show); pet:Pet; vet:Vet; fee:number; paid:boolean; followUpDate:date; notes'
  Vet: 'id:integer; name; telephone; specialties[]; acceptingPatients:boolean'
routes: |
  GET /api/owners | findOwnersUsingGET | findOwners | lastName; city; page:integer; size:integer | data:Owner[]
  POST /api/owners | createOwnerUsingPOST | createOwner | firstName!; lastName!; telephone!; address; city; email:email | data:Owner
  GET /api/owners/{ownerId:integer} | getOwnerUsingGET | getOwner | - | data:Owner
  PUT /api/owners/{ownerId:integer} | updateOwnerUsingPUT | updateOwner | firstName!; lastName!; telephone!; address; city; email:email; smsReminders:boolean; notes | data:Owner
  DELETE /api/owners/{ownerId:integer} | deleteOwnerUsingDELETE | deleteOwner | - | -
  GET /api/owners/{ownerId:integer}/pets | listPetsUsingGET_1 | listPets | - | data:Pet[]
  POST /api/owners/{ownerId:integer}/pets | addPetUsingPOST | addPet | name!; species!(dog,cat,rabbit,bird,reptile,other); breed; birthDate:date; weightKg:number; vet:integer | data:Pet
  GET /api/pets | listPetsUsingGET | listPets | name; species(dog,cat,rabbit,bird,reptile,other); vet:integer; insured:boolean; page:integer; size:integer | data:Pet[]
  GET /api/pets/{petId:integer} | getPetUsingGET | getPet | - | data:Pet
  PUT /api/pets/{petId:integer} | updatePetUsingPUT | updatePet | name!; species(dog,cat,rabbit,bird,reptile,other); breed; birthDate:date; weightKg:number; microchip; neutered:boolean; insured:boolean; allergies[]; owner:integer; vet:integer; notes | data:Pet
  DELETE /api/pets/{petId:integer} | deletePetUsingDELETE | deletePet | - | -
  GET /api/pets/{petId:integer}/visits | listVisitsUsingGET_1 | listVisits | status(scheduled,arrived,completed,cancelled,no_show) | data:Visit[]
  POST /api/pets/{petId:integer}/visits | bookVisitUsingPOST | bookVisit | reason!; date:date!; time:time; vet:integer; notes | data:Visit
  GET /api/visits | listVisitsUsingGET | listVisits | q "Words in the reason"; date:date; vet:integer; status(scheduled,arrived,completed,cancelled,no_show); paid:boolean; page:integer; size:integer | data:Visit[]
  GET /api/visits/{visitId:integer} | getVisitUsingGET | getVisit | - | data:Visit
  PATCH /api/visits/{visitId:integer} | patchVisitUsingPATCH | patchVisit | reason; date:date; time:time; status(scheduled,arrived,completed,cancelled,no_show); pet:integer; vet:integer; fee:number; paid:boolean; followUpDate:date; notes | data:Visit
  DELETE /api/visits/{visitId:integer} | deleteVisitUsingDELETE | deleteVisit | - | -
  GET /api/vets | listVetsUsingGET | listVets | specialty; acceptingPatients:boolean | data:Vet[]
  GET /api/vets/{vetId:integer} | getVetUsingGET | getVet | - | data:Vet
  PUT /api/vets/{vetId:integer} | updateVetUsingPUT | updateVet | name!; telephone; specialties[]; acceptingPatients:boolean | data:Vet
conversations: |
  - | List all the owners | api.findOwnersUsingGET
  done | what pets does the [third](ownerId) one have? | api.listPetsUsingGET_1

  - | Find owners with the surname [Thackeray](lastName) | api.findOwnersUsingGET
  done | what's the phone number for [Imelda](ownerId)? | api.getOwnerUsingGET
  done | change it to [01632 960418](telephone) | api.updateOwnerUsingPUT

  - | which clients live in [Upper Saltby](city) | api.findOwnersUsingGET

  - | What pets does [Corin Ashdown](ownerId) have? | api.listPetsUsingGET_1
  done | book the [first](petId) one in for a [booster](reason) on [Friday](date) | api.bookVisitUsingPOST

  - | show me [Mrs Oyelaran](ownerId)'s animals | api.listPetsUsingGET_1
  done | add another for [her](ownerId), a [cat](species=cat) called [Pilchard](name) | api.addPetUsingPOST
  done | [he](petId) weighs [3.8](weightKg) | api.updatePetUsingPUT

  - | List every [rabbit](species=rabbit) we have on the books | api.listPetsUsingGET
  done | who owns the [last](petId) one? | api.getPetUsingGET

  - | Is there a pet with [Bean](name) in its name? | api.listPetsUsingGET
  done | open [Butterbean](petId) | api.getPetUsingGET
  done | show [her](petId) visits | api.listVisitsUsingGET_1

  - | which pets are registered with [Dr Halloran](vet)? | api.listPetsUsingGET

  - | show the [dogs](species=dog) that [aren't insured](insured=false) | api.listPetsUsingGET

  - | What visits has [Marmalade](petId) had? | api.listVisitsUsingGET_1
  done | how much was the [dental](visitId) one? | api.getVisitUsingGET
  done | mark [it](visitId) as [paid](paid=true) | api.patchVisitUsingPATCH

  - | any [upcoming](status=scheduled) appointments for [Sergeant](petId) | api.listVisitsUsingGET_1
  done | move the [first](visitId) one to [2.30pm](time) | api.patchVisitUsingPATCH

  - | Good morning, what visits are on [today](date)? | greet api.listVisitsUsingGET
  done | the [second](visitId) one has [arrived](status=arrived) | api.patchVisitUsingPATCH
  done | thanks very much | thank

  - | Show [Dr Nakamura](vet)'s appointments for [tomorrow](date) | api.listVisitsUsingGET
  done | give the [limping](visitId) one to [Dr Quill](vet) | api.patchVisitUsingPATCH

  - | which visits are still [unpaid](paid=false)? | api.listVisitsUsingGET

  - | list the [no-shows](status=no_show) from [yesterday](date) | api.listVisitsUsingGET

  - | was there a visit about a [swallowed sock](q)? | api.listVisitsUsingGET
  done | which pet was [that](visitId) for | api.getVisitUsingGET

  - | Who are our vets? | api.listVetsUsingGET
  done | add [dentistry](specialties) to the [second](vetId) one's specialties | api.updateVetUsingPUT

  - | which vets do [exotics](specialty) and are [taking new patients](acceptingPatients=true) | api.listVetsUsingGET

  - | What's [Petra Lindqvist](ownerId)'s email? | api.getOwnerUsingGET

  - | where does [Mr Abara](ownerId) live | api.getOwnerUsingGET
  done | he's moved to [4 Tanner's Yard](address), [Wexcombe](city) | api.updateOwnerUsingPUT

  - | Pull up owner [118](ownerId) | api.getOwnerUsingGET
  done | remove the [note](notes=null) from [that](ownerId) record | api.updateOwnerUsingPUT
  done | which vets do [surgery](specialty)? | api.listVetsUsingGET

  - | Who is the owner of [Biscuit](petId)? | api.getPetUsingGET

  - | how much does [Tolstoy](petId) weigh | api.getPetUsingGET
  done | update that to [31.5 kg](weightKg) | api.updatePetUsingPUT

  - | Does [Juniper](petId) have any allergies? | api.getPetUsingGET
  done | add [chicken](allergies) to them | api.updatePetUsingPUT

  - | who's the vet for the pet called [Major](petId)? | api.getPetUsingGET

  - | look up a microchip number for me | api.getPetUsingGET
  petId | it's for [Noodle](petId) |

  - | What time is visit [2047](visitId)? | api.getVisitUsingGET
  done | [cancel](status=cancelled) [it](visitId) please | api.patchVisitUsingPATCH

  - | which vet is doing the [cruciate repair](visitId) visit | api.getVisitUsingGET

  - | What does [Dr Quill](vetId) specialise in? | api.getVetUsingGET

  - | Register a new owner, [Honor](firstName) [Pemberley](lastName), phone [07700 900314](telephone) | api.createOwnerUsingPOST
  done | add [her](ownerId) [dog](species=dog) [Waffle](name), a [beagle](breed) | api.addPetUsingPOST

  - | I've got a new client to put on the system | api.createOwnerUsingPOST
  firstName | [Tobias](firstName) |
  lastName | [Van der Wal](lastName) |
  telephone | one sec, he's looking it up | unsure
  telephone | [07700 900872](telephone) |
  confirm | add his email too, [tvdw@example.com](email) |

  - | Add a [rabbit](species=rabbit) named [Clover](name) to owner [Saoirse Keane](ownerId) | api.addPetUsingPOST
  confirm | her vet will be [Dr Halloran](vet) |

  - | [Idris Bellweather](ownerId) has a new [kitten](species=cat) called [Monday](name), born [2 February](birthDate) | api.addPetUsingPOST

  - | register a pet | api.addPetUsingPOST
  ownerId | it belongs to [Lucan Frith](ownerId) |
  name | [Sir Hiss](name) |
  species | he's a [snake](species=reptile) |

  - | Book a visit for [Pepper](petId) on [Thursday](date) at [10:15](time) for a [nail trim](reason) | api.bookVisitUsingPOST
  confirm | not [Thursday](!date), [Wednesday](date) | refuse

  - | make an appointment for [Otis](petId) with [Dr Nakamura](vet) [tomorrow](date): [owner says he won't eat](reason) | api.bookVisitUsingPOST

  - | need to book a visit | api.bookVisitUsingPOST
  petId | for [Duchess](petId) |
  reason | [Remove stitches and check the wound](reason) |
  date | first, what visits are there on [Monday](date)? | api.listVisitsUsingGET

  - | schedule [Ziggy](petId)'s [annual check-up](reason) for [9 June](date) | api.bookVisitUsingPOST
  confirm | put a note on it saying [needs a muzzle](notes) |

  - | Change the owner of [Bramble](petId) to [Nell Garrity](owner) | api.updatePetUsingPUT

  - | [Socks](petId) belongs to [Anselm Roy](owner) now | api.updatePetUsingPUT

  - | Set [Pickle](petId)'s vet to [Dr Quill](vet) | api.updatePetUsingPUT
  confirm | sorry, I meant [Dr Amadi](vet) | refuse

  - | rename the pet [puppy](petId) to [scout](name) | api.updatePetUsingPUT

  - | Remove [penicillin](!allergies) from [Hamish](petId)'s allergies | api.updatePetUsingPUT

  - | put [beef](allergies) and [wheat](allergies) on the allergy list for [Mabel](petId) | api.updatePetUsingPUT
  confirm | and [dairy](allergies) | add

  - | clear the [allergies](allergies=null) on pet [264](petId) | api.updatePetUsingPUT

  - | Update [Rolo](petId): set insured to [no](insured=false) | api.updatePetUsingPUT

  - | [Fig](petId) has been [spayed](neutered=true) | api.updatePetUsingPUT

  - | Note on [Captain](petId)'s record: [book visits early, he hates a full waiting room](notes) | api.updatePetUsingPUT

  - | take the [vet](vet=null) off [Truffle](petId), she hasn't got a regular one | api.updatePetUsingPUT

  - | edit [Luna](petId)'s details | api.updatePetUsingPUT
  change | the breed is [Maine Coon](breed) |

  - | I need to correct a pet's [microchip number](microchip=?) | api.updatePetUsingPUT
  petId | pet #[73](petId) |
  microchip | [900164000218753](microchip) |

  - | Change owner [Greta Mulvey](ownerId)'s last name to [Stroud](lastName) | api.updateOwnerUsingPUT

  - | Turn [off](smsReminders=false) text reminders for [Barnaby Oke](ownerId) | api.updateOwnerUsingPUT

  - | delete [Yolanda Price](ownerId)'s [email address](email=null) | api.updateOwnerUsingPUT

  - | update the client [Femi Dalgleish](ownerId) | api.updateOwnerUsingPUT
  change | his [phone number](telephone=?) |
  telephone | it's [01632 960077](telephone) |

  - | Reschedule visit [1980](visitId) to [next Tuesday](date) at [4pm](time) | api.patchVisitUsingPATCH

  - | Change the vet of visit [2113](visitId) to [Dr Amadi](vet) | api.patchVisitUsingPATCH

  - | visit [2075](visitId) is under the wrong pet, it should be [Maple](pet) | api.patchVisitUsingPATCH

  - | Set the fee for the [post-op check](visitId) visit to [0](fee) | api.patchVisitUsingPATCH

  - | Update visit [1866](visitId): mark it [unpaid](paid=false) | api.patchVisitUsingPATCH

  - | Add to the notes of visit [1866](visitId): [cancel the tablets if the rash clears](notes) | api.patchVisitUsingPATCH

  - | no [follow-up date](followUpDate=null) needed on visit [1902](visitId) any more | api.patchVisitUsingPATCH

  - | mark an appointment as [completed](status=completed) | api.patchVisitUsingPATCH
  visitId | the one about the [ear infection](visitId) |

  - | amend visit [2201](visitId) | api.patchVisitUsingPATCH
  change | the fee, it's [£48](fee) |

  - | can you alter the [kennel cough](visitId) appointment | api.patchVisitUsingPATCH
  change | make it [11am](time) with [Dr Halloran](vet) |

  - | [Dr Halloran](vetId) is [not taking new patients](acceptingPatients=false) | api.updateVetUsingPUT

  - | take [radiology](!specialties) off [Dr Nakamura](vetId)'s specialties | api.updateVetUsingPUT

  - | Delete visit [2190](visitId), it was entered by mistake | api.deleteVisitUsingDELETE
  confirm | no, [2191](visitId) | refuse

  - | erase the [test booking](visitId) visit from the diary | api.deleteVisitUsingDELETE

  - | Remove the pet [Gizmo](petId) from our records | api.deletePetUsingDELETE

  - | delete a pet | api.deletePetUsingDELETE
  petId | actually leave it, show me [Una Farrelly](ownerId)'s pets | cancel api.listPetsUsingGET_1

  - | Delete the owner [Rupert Sayle](ownerId), he's asked us to | api.deleteOwnerUsingDELETE

  - | there's a duplicate client I want removed | api.deleteOwnerUsingDELETE
  ownerId | number [342](ownerId) |

  - | [cancel](status=cancelled) visit [2140](visitId) | api.patchVisitUsingPATCH || and book [Alfie](petId) a [vaccination](reason) on [the 18th](date) | api.bookVisitUsingPOST

  - | what breed is [Moss](petId)? | api.getPetUsingGET || and list [his](petId) visits | api.listVisitsUsingGET_1

  - | move [Pudding](petId) to the owner [Celia Wren](owner) | api.updatePetUsingPUT || then delete owner [207](ownerId) | api.deleteOwnerUsingDELETE

  - | visit [2088](visitId) is [finished](status=completed), fee [62](fee) | api.patchVisitUsingPATCH || also what's booked for [Saturday](date)? | api.listVisitsUsingGET

  - | get me [Hal Brennagh](ownerId)'s address | api.getOwnerUsingGET || and the pets [he](ownerId) has with us | api.listPetsUsingGET_1

  - | mark [Teasel](petId) as [insured](insured=true) | api.updatePetUsingPUT || and show all the [birds](species=bird) | api.listPetsUsingGET

  - | Order more flea treatment for Biscuit | request

  - | what dose of painkiller should a 12 kg dog get? | request

  - | Send the insurance claim for visit 1980 | request

  - | ring Pepper's owner and tell her he's awake | request

  - | add a new vet, Dr Iqbal starts on Monday | request

  - | Find a pet sitter for Marmalade next week | request

  - | show me the x-rays from Tolstoy's last visit | request

  - | print a pet passport for Juniper | request

  - | Delete Dr Quill from the list of vets | request

  - | get a taxi for Mr Abara and his cat | request

  - | refund the card payment for visit 2047 | request

  - | what are you able to help with here | ask_abilities

  - | there's a parrot in reception swearing at everyone | chat

  - | Show me all the pets | api.listPetsUsingGET
  done | just the [cats](species=cat) please | api.listPetsUsingGET
  done | rename the [fifth](petId) one [Treacle](name) | api.updatePetUsingPUT

  - | List the pets of owner [56](ownerId) | api.listPetsUsingGET_1
  done | delete the [second](petId) one, it's in there twice | api.deletePetUsingDELETE

  - | do we have a client named [Szabo](lastName) in [Wexcombe](city)? | api.findOwnersUsingGET
  done | switch [her](ownerId) SMS reminders [on](smsReminders=true) | api.updateOwnerUsingPUT

  - | Give me the visit history for pet [310](petId) | api.listVisitsUsingGET_1
  done | what do the notes say on the [last](visitId) one? | api.getVisitUsingGET
  done | wipe those [notes](notes=null) | api.patchVisitUsingPATCH

  - | Which appointments has [Dr Amadi](vet) [completed](status=completed) [today](date)? | api.listVisitsUsingGET

  - | search the visits for [vomiting](q) | api.listVisitsUsingGET
  done | register a new client, [Maud](firstName) [Ellery](lastName), on [07700 900551](telephone) | api.createOwnerUsingPOST

  - | When was [Crumpet](petId) born? | api.getPetUsingGET
  done | is [she](petId) neutered? | api.getPetUsingGET
  done | book [her](petId) in for a [spay](reason) on [the 27th](date) | api.bookVisitUsingPOST

  - | Has visit [1755](visitId) been paid? | api.getVisitUsingGET
  done | set a follow-up date of [3 August](followUpDate) on [it](visitId) | api.patchVisitUsingPATCH

  - | what's [Dr Amadi](vetId)'s phone number | api.getVetUsingGET
  done | list the pets [she](vet) looks after | api.listPetsUsingGET

  - | Does [Wilf Sandeman](ownerId) get text reminders? | api.getOwnerUsingGET

  - | Create an owner: [Rosalind](firstName) [Achebe](lastName), [9 Weir Lane](address), [Little Orme](city), tel [01632 960245](telephone) | api.createOwnerUsingPOST

  - | Put a [budgie](species=bird) called [Doctor](name) on [Ewan Tulloch](ownerId)'s record | api.addPetUsingPOST

  - | Can [Dr Quill](vet) see [Bandit](petId) on [Tuesday](date) at [9](time) about a [sore paw](reason)? Book it please | api.bookVisitUsingPOST

  - | Transfer the pet [Smudge](petId) to vet [Dr Nakamura](vet) | api.updatePetUsingPUT

  - | [Hazel](petId) isn't allergic to [lamb](!allergies) after all | api.updatePetUsingPUT

  - | Change [Dr Quill](vetId)'s phone to [07700 900129](telephone) | api.updateVetUsingPUT

  - | change the reason for visit [2163](visitId) to [second vaccination](reason) | api.patchVisitUsingPATCH

  - | Take the [vet](vet=null) off visit [2230](visitId) for now | api.patchVisitUsingPATCH

  - | they [never turned up](status=no_show) for visit [2102](visitId) | api.patchVisitUsingPATCH

  - | Edit owner [91](ownerId): clear the [address](address=null) | api.updateOwnerUsingPUT

  - | permanently remove appointment [1644](visitId) | api.deleteVisitUsingDELETE

  - | take [Jocasta Bream](ownerId) off the client list altogether | api.deleteOwnerUsingDELETE

  - | work out next month's rota for the vets | request

  - | post a birthday card to every pet's owner | request

  - | Update pet [Biscuit](petId): remove the [notes](notes=null) for the night nurse | api.updatePetUsingPUT

  - | change the record for [Mabel](petId): delete the [notes](notes=null) about biting, wrong cat | api.updatePetUsingPUT

  - | Pet [Juniper](petId): drop the [microchip](microchip=null) number, it was mistyped | api.updatePetUsingPUT

  - | notes for the pet [Otto](petId): [remove stitches after ten days](notes) | api.updatePetUsingPUT

  - | Change the owner of the pet [Pickle](petId) to [Harriet Moss](owner) | api.updatePetUsingPUT

  - | Set the vet for the dog [Rufus](petId) to [Anil Varma](vet) | api.updatePetUsingPUT

  - | Edit owner [Clive Garner](ownerId): erase the [notes](notes=null) for reception | api.updateOwnerUsingPUT

  - | owner [Nadia Brook](ownerId): remove the [address](address=null) in Leeds please | api.updateOwnerUsingPUT
