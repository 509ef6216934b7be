title: Patchbay Network Inventory
things:
  User: 'id:integer; username; full_name; email:email'
  Tag: 'id:integer; name; slug; color; description'
  TenantGroup: 'id:integer; name; slug; description'
  Tenant: 'id:integer; name; slug; group:TenantGroup; contact_email:email; billable:boolean; description; tags:Tag[]'
  Site: 'id:integer; name; slug; status(planned,active,retired); tenant:Tenant; address; time_zone; contact_phone; staffed:boolean; description; tags:Tag[]'
  Rack: 'id:integer; name; site:Site; tenant:Tenant; status(planned,available,active,deprecated); u_height:integer; max_weight:integer; locked:boolean; comments; tags:Tag[]'
  RackReservation: 'id:integer; description; rack:Rack; units:integer; user:User; tenant:Tenant; expires:date'
  RackUnit: 'position:integer; device_name; occupied:boolean'
  DeviceRole: 'id:integer; name; slug; color; description'
  Device: 'id:integer; name; role:DeviceRole; site:Site; rack:Rack; position:integer; tenant:Tenant; owner:User; status(active,offline,planned,staged,failed,decommissioned); model; serial; asset_tag; firmware; power_draw:integer; monitored:boolean; backed_up:boolean; warranty_end:date; comments; tags:Tag[]'
  Vlan: 'id:integer; vid:integer; name; site:Site; tenant:Tenant; status(active,reserved,deprecated); description'
  Interface: 'id:integer; name; enabled:boolean; mtu:integer; mac_address; poe:boolean; untagged_vlan:Vlan; tagged_vlans:Vlan[]; description'
  IpAddress: 'id:integer; address; dns_name; status(active,reserved,dhcp,deprecated); device:Device; tenant:Tenant; description'
  JournalEntry: 'id:integer; created:date-time; created_by:User; kind(info,warning,danger); comments'
  Hop: 'device_name; interface_name; cable_label'
  Config: 'content; rendered:date-time'
  Hit: 'object_type; object_id:integer; display'
  Change: 'id:integer; time:date-time; user:User; action(create,update,delete); object_repr'
routes: |
  GET /api/sites/ | sites_list | | q; status(planned,active,retired); tenant:integer; tag; limit:integer; offset:integer | results:Site[]
  POST /api/sites/ | sites_create | | name!; status(planned,active,retired); tenant:integer; address; time_zone; contact_phone; staffed:boolean; description; tags:integer[] | Site
  PUT /api/sites/ | sites_bulk_update | | ids:integer[]!; status!(planned,active,retired); tenant:integer; time_zone; staffed:boolean; tags:integer[] | Site[]
  PATCH /api/sites/ | sites_bulk_partial_update | | ids:integer[]!; status(planned,active,retired); tenant:integer; time_zone; staffed:boolean; tags:integer[] | Site[]
  DELETE /api/sites/ | sites_bulk_destroy | | ids:integer[]! | -
  GET /api/sites/{id:integer}/ | sites_retrieve | | - | Site
  PUT /api/sites/{id:integer}/ | sites_update | | name!; status(planned,active,retired); tenant:integer; address; time_zone; contact_phone; staffed:boolean; description; tags:integer[] | Site
  PATCH /api/sites/{id:integer}/ | sites_partial_update | | name; status(planned,active,retired); tenant:integer; address; time_zone; contact_phone; staffed:boolean; description; tags:integer[] | Site
  DELETE /api/sites/{id:integer}/ | sites_destroy | | - | -
  GET /api/sites/{id:integer}/journal/ | sites_journal_list | | kind(info,warning,danger) | results:JournalEntry[]
  POST /api/sites/{id:integer}/journal/ | sites_journal_create | | comments!; kind(info,warning,danger) | JournalEntry
  GET /api/racks/ | racks_list | | q; site:integer; tenant:integer; status(planned,available,active,deprecated); tag; limit:integer; offset:integer | results:Rack[]
  POST /api/racks/ | racks_create | | name!; site:integer!; tenant:integer; status(planned,available,active,deprecated); u_height:integer "Height in rack units"; max_weight:integer; locked:boolean; comments; tags:integer[] | Rack
  PUT /api/racks/ | racks_bulk_update | | ids:integer[]!; site:integer!; tenant:integer; status(planned,available,active,deprecated); locked:boolean; tags:integer[] | Rack[]
  PATCH /api/racks/ | racks_bulk_partial_update | | ids:integer[]!; site:integer; tenant:integer; status(planned,available,active,deprecated); locked:boolean; tags:integer[] | Rack[]
  DELETE /api/racks/ | racks_bulk_destroy | | ids:integer[]! | -
  GET /api/racks/{id:integer}/ | racks_retrieve | | - | Rack
  PUT /api/racks/{id:integer}/ | racks_update | | name!; site:integer!; tenant:integer; status(planned,available,active,deprecated); u_height:integer "Height in rack units"; max_weight:integer; locked:boolean; comments; tags:integer[] | Rack
  PATCH /api/racks/{id:integer}/ | racks_partial_update | | name; site:integer; tenant:integer; status(planned,available,active,deprecated); u_height:integer "Height in rack units"; max_weight:integer; locked:boolean; comments; tags:integer[] | Rack
  DELETE /api/racks/{id:integer}/ | racks_destroy | | - | -
  GET /api/racks/{id:integer}/elevation/ | racks_elevation_retrieve | Rack elevation representing the list of rack units. | face(front,rear) | results:RackUnit[]
  GET /api/rack-reservations/ | rack_reservations_list | | q; rack:integer; user:integer; tenant:integer; limit:integer; offset:integer | results:RackReservation[]
  POST /api/rack-reservations/ | rack_reservations_create | | rack:integer!; units:integer! "Number of units held"; description; user:integer; tenant:integer; expires:date | RackReservation
  PUT /api/rack-reservations/ | rack_reservations_bulk_update | | ids:integer[]!; rack:integer!; user:integer; tenant:integer; expires:date | RackReservation[]
  PATCH /api/rack-reservations/ | rack_reservations_bulk_partial_update | | ids:integer[]!; rack:integer; user:integer; tenant:integer; expires:date | RackReservation[]
  DELETE /api/rack-reservations/ | rack_reservations_bulk_destroy | | ids:integer[]! | -
  GET /api/rack-reservations/{id:integer}/ | rack_reservations_retrieve | | - | RackReservation
  PUT /api/rack-reservations/{id:integer}/ | rack_reservations_update | | rack:integer!; units:integer!; description; user:integer; tenant:integer; expires:date | RackReservation
  PATCH /api/rack-reservations/{id:integer}/ | rack_reservations_partial_update | | rack:integer; units:integer; description; user:integer; tenant:integer; expires:date | RackReservation
  DELETE /api/rack-reservations/{id:integer}/ | rack_reservations_destroy | | - | -
  GET /api/devices/ | devices_list | | q "Search"; site:integer; rack:integer; role:integer; tenant:integer; owner:integer; status(active,offline,planned,staged,failed,decommissioned); monitored:boolean; serial; tag; ordering; limit:integer; offset:integer | results:Device[]
  POST /api/devices/ | devices_create | | name!; role:integer!; site:integer!; rack:integer; position:integer "Lowest unit occupied"; tenant:integer; owner:integer; status(active,offline,planned,staged,failed,decommissioned); model; serial; asset_tag; firmware; power_draw:integer; monitored:boolean; backed_up:boolean; warranty_end:date; comments; tags:integer[] | Device
  PUT /api/devices/ | devices_bulk_update | | ids:integer[]!; role:integer!; site:integer!; rack:integer; tenant:integer; owner:integer; status(active,offline,planned,staged,failed,decommissioned); monitored:boolean; tags:integer[] | Device[]
  PATCH /api/devices/ | devices_bulk_partial_update | | ids:integer[]!; role:integer; site:integer; rack:integer; tenant:integer; owner:integer; status(active,offline,planned,staged,failed,decommissioned); monitored:boolean; tags:integer[] | Device[]
  DELETE /api/devices/ | devices_bulk_destroy | | ids:integer[]! | -
  GET /api/devices/{id:integer}/ | devices_retrieve | | - | Device
  PUT /api/devices/{id:integer}/ | devices_update | | name!; role:integer!; site:integer!; rack:integer; position:integer "Lowest unit occupied"; tenant:integer; owner:integer; status(active,offline,planned,staged,failed,decommissioned); model; serial; asset_tag; firmware; power_draw:integer; monitored:boolean; backed_up:boolean; warranty_end:date; comments; tags:integer[] | Device
  PATCH /api/devices/{id:integer}/ | devices_partial_update | | name; role:integer; site:integer; rack:integer; position:integer "Lowest unit occupied"; tenant:integer; owner:integer; status(active,offline,planned,staged,failed,decommissioned); model; serial; asset_tag; firmware; power_draw:integer; monitored:boolean; backed_up:boolean; warranty_end:date; comments; tags:integer[] | Device
  DELETE /api/devices/{id:integer}/ | devices_destroy | | - | -
  GET /api/devices/{id:integer}/config/ | devices_config_retrieve | Render the configuration of this device. | - | Config
  GET /api/devices/{id:integer}/journal/ | devices_journal_list | | kind(info,warning,danger) | results:JournalEntry[]
  POST /api/devices/{id:integer}/journal/ | devices_journal_create | | comments!; kind(info,warning,danger) | JournalEntry
  POST /api/devices/{id:integer}/bookmark/ | devices_bookmark_create | | - | -
  DELETE /api/devices/{id:integer}/bookmark/ | devices_bookmark_destroy | | - | -
  GET /api/devices/{device_pk:integer}/interfaces/ | devices_interfaces_list | | q; enabled:boolean; limit:integer; offset:integer | results:Interface[]
  POST /api/devices/{device_pk:integer}/interfaces/ | devices_interfaces_create | | name!; enabled:boolean; mtu:integer; mac_address; poe:boolean; untagged_vlan:integer; tagged_vlans:integer[]; description | Interface
  PUT /api/devices/{device_pk:integer}/interfaces/ | devices_interfaces_bulk_update | | ids:integer[]!; enabled:boolean!; mtu:integer; poe:boolean; untagged_vlan:integer | Interface[]
  PATCH /api/devices/{device_pk:integer}/interfaces/ | devices_interfaces_bulk_partial_update | | ids:integer[]!; enabled:boolean; mtu:integer; poe:boolean; untagged_vlan:integer | Interface[]
  DELETE /api/devices/{device_pk:integer}/interfaces/ | devices_interfaces_bulk_destroy | | ids:integer[]! | -
  GET /api/devices/{device_pk:integer}/interfaces/{id:integer}/ | devices_interfaces_retrieve | | - | Interface
  PUT /api/devices/{device_pk:integer}/interfaces/{id:integer}/ | devices_interfaces_update | | name!; enabled:boolean; mtu:integer; mac_address; poe:boolean; untagged_vlan:integer; tagged_vlans:integer[]; description | Interface
  PATCH /api/devices/{device_pk:integer}/interfaces/{id:integer}/ | devices_interfaces_partial_update | | name; enabled:boolean; mtu:integer; mac_address; poe:boolean; untagged_vlan:integer; tagged_vlans:integer[]; description | Interface
  DELETE /api/devices/{device_pk:integer}/interfaces/{id:integer}/ | devices_interfaces_destroy | | - | -
  GET /api/devices/{device_pk:integer}/interfaces/{id:integer}/trace/ | devices_interfaces_trace_retrieve | Trace a complete cable path. | - | Hop[]
  GET /api/device-roles/ | device_roles_list | | q; limit:integer; offset:integer | results:DeviceRole[]
  POST /api/device-roles/ | device_roles_create | | name!; color; description | DeviceRole
  PUT /api/device-roles/ | device_roles_bulk_update | | ids:integer[]!; color!; description | DeviceRole[]
  PATCH /api/device-roles/ | device_roles_bulk_partial_update | | ids:integer[]!; color; description | DeviceRole[]
  DELETE /api/device-roles/ | device_roles_bulk_destroy | | ids:integer[]! | -
  GET /api/device-roles/{id:integer}/ | device_roles_retrieve | | - | DeviceRole
  PUT /api/device-roles/{id:integer}/ | device_roles_update | | name!; color; description | DeviceRole
  PATCH /api/device-roles/{id:integer}/ | device_roles_partial_update | | name; color; description | DeviceRole
  DELETE /api/device-roles/{id:integer}/ | device_roles_destroy | | - | -
  GET /api/vlans/ | vlans_list | | q; site:integer; tenant:integer; status(active,reserved,deprecated); limit:integer; offset:integer | results:Vlan[]
  POST /api/vlans/ | vlans_create | | vid:integer! "Numeric VLAN ID (1-4094)"; name!; site:integer; tenant:integer; status(active,reserved,deprecated); description | Vlan
  PUT /api/vlans/ | vlans_bulk_update | | ids:integer[]!; status!(active,reserved,deprecated); site:integer; tenant:integer | Vlan[]
  PATCH /api/vlans/ | vlans_bulk_partial_update | | ids:integer[]!; status(active,reserved,deprecated); site:integer; tenant:integer | Vlan[]
  DELETE /api/vlans/ | vlans_bulk_destroy | | ids:integer[]! | -
  GET /api/vlans/{id:integer}/ | vlans_retrieve | | - | Vlan
  PUT /api/vlans/{id:integer}/ | vlans_update | | vid:integer!; name!; site:integer; tenant:integer; status(active,reserved,deprecated); description | Vlan
  PATCH /api/vlans/{id:integer}/ | vlans_partial_update | | vid:integer; name; site:integer; tenant:integer; status(active,reserved,deprecated); description | Vlan
  DELETE /api/vlans/{id:integer}/ | vlans_destroy | | - | -
  GET /api/ip-addresses/ | ip_addresses_list | | q; device:integer; tenant:integer; status(active,reserved,dhcp,deprecated); limit:integer; offset:integer | results:IpAddress[]
  POST /api/ip-addresses/ | ip_addresses_create | | address!; dns_name; status(active,reserved,dhcp,deprecated); device:integer; tenant:integer; description | IpAddress
  PUT /api/ip-addresses/ | ip_addresses_bulk_update | | ids:integer[]!; status!(active,reserved,dhcp,deprecated); device:integer; tenant:integer | IpAddress[]
  PATCH /api/ip-addresses/ | ip_addresses_bulk_partial_update | | ids:integer[]!; status(active,reserved,dhcp,deprecated); device:integer; tenant:integer | IpAddress[]
  DELETE /api/ip-addresses/ | ip_addresses_bulk_destroy | | ids:integer[]! | -
  GET /api/ip-addresses/{id:integer}/ | ip_addresses_retrieve | | - | IpAddress
  PUT /api/ip-addresses/{id:integer}/ | ip_addresses_update | | address!; dns_name; status(active,reserved,dhcp,deprecated); device:integer; tenant:integer; description | IpAddress
  PATCH /api/ip-addresses/{id:integer}/ | ip_addresses_partial_update | | address; dns_name; status(active,reserved,dhcp,deprecated); device:integer; tenant:integer; description | IpAddress
  DELETE /api/ip-addresses/{id:integer}/ | ip_addresses_destroy | | - | -
  GET /api/tenants/ | tenants_list | | q; group:integer; billable:boolean; tag; limit:integer; offset:integer | results:Tenant[]
  POST /api/tenants/ | tenants_create | | name!; group:integer; contact_email:email; billable:boolean; description; tags:integer[] | Tenant
  PUT /api/tenants/ | tenants_bulk_update | | ids:integer[]!; group:integer!; billable:boolean; tags:integer[] | Tenant[]
  PATCH /api/tenants/ | tenants_bulk_partial_update | | ids:integer[]!; group:integer; billable:boolean; tags:integer[] | Tenant[]
  DELETE /api/tenants/ | tenants_bulk_destroy | | ids:integer[]! | -
  GET /api/tenants/{id:integer}/ | tenants_retrieve | | - | Tenant
  PUT /api/tenants/{id:integer}/ | tenants_update | | name!; group:integer; contact_email:email; billable:boolean; description; tags:integer[] | Tenant
  PATCH /api/tenants/{id:integer}/ | tenants_partial_update | | name; group:integer; contact_email:email; billable:boolean; description; tags:integer[] | Tenant
  DELETE /api/tenants/{id:integer}/ | tenants_destroy | | - | -
  GET /api/tenant-groups/ | tenant_groups_list | | q; limit:integer; offset:integer | results:TenantGroup[]
  POST /api/tenant-groups/ | tenant_groups_create | | name!; description | TenantGroup
  PUT /api/tenant-groups/ | tenant_groups_bulk_update | | ids:integer[]!; description! | TenantGroup[]
  PATCH /api/tenant-groups/ | tenant_groups_bulk_partial_update | | ids:integer[]!; description | TenantGroup[]
  DELETE /api/tenant-groups/ | tenant_groups_bulk_destroy | | ids:integer[]! | -
  GET /api/tenant-groups/{id:integer}/ | tenant_groups_retrieve | | - | TenantGroup
  PUT /api/tenant-groups/{id:integer}/ | tenant_groups_update | | name!; description | TenantGroup
  PATCH /api/tenant-groups/{id:integer}/ | tenant_groups_partial_update | | name; description | TenantGroup
  DELETE /api/tenant-groups/{id:integer}/ | tenant_groups_destroy | | - | -
  GET /api/tags/ | tags_list | | q; limit:integer; offset:integer | results:Tag[]
  POST /api/tags/ | tags_create | | name!; color; description | Tag
  PUT /api/tags/ | tags_bulk_update | | ids:integer[]!; color!; description | Tag[]
  PATCH /api/tags/ | tags_bulk_partial_update | | ids:integer[]!; color; description | Tag[]
  DELETE /api/tags/ | tags_bulk_destroy | | ids:integer[]! | -
  GET /api/tags/{id:integer}/ | tags_retrieve | | - | Tag
  PUT /api/tags/{id:integer}/ | tags_update | | name!; color; description | Tag
  PATCH /api/tags/{id:integer}/ | tags_partial_update | | name; color; description | Tag
  DELETE /api/tags/{id:integer}/ | tags_destroy | | - | -
  GET /api/users/ | users_list | | q; limit:integer; offset:integer | results:User[]
  GET /api/users/me/ | users_me_retrieve | | - | User
  GET /api/users/me/devices/ | users_me_devices_list | Devices owned by the current user. | status(active,offline,planned,staged,failed,decommissioned) | results:Device[]
  GET /api/users/me/reservations/ | users_me_reservations_list | | - | results:RackReservation[]
  GET /api/users/me/bookmarks/ | users_me_bookmarks_list | | - | results:Device[]
  GET /api/search/ | search_list | Search all object types. | q! | results:Hit[]
  GET /api/changes/ | changes_list | | user:integer; action(create,update,delete); time_after:date; limit:integer; offset:integer | results:Change[]
conversations: |
  - | Which devices are in rack [B4](rack)? | api.devices_list api.racks_elevation_retrieve
  done | what's the serial number of the [second](id) one | api.devices_retrieve
  done | Mark [it](id) as [failed](status=failed) | api.devices_partial_update api.devices_update

  - | Change the tenant of device [edge-fw-02](id) to [Marlow Freight](tenant) | api.devices_partial_update api.devices_update
  done | and put [it](id) in rack [C1](rack) | api.devices_partial_update api.devices_update

  - | Change the contact email of the tenant [Marlow Freight](id) to [noc@marlowfreight.example](contact_email) | api.tenants_partial_update api.tenants_update

  - | Take the [legacy](!tags) tag off device [dist-sw-07](id) | api.devices_partial_update api.devices_update
  done | now delete the [legacy](id) tag altogether | api.tags_destroy

  - | List all our sites | api.sites_list
  done | show me [Harbourside](id) | api.sites_retrieve
  done | what racks does [it](site) have? | api.racks_list
  done | [lock](locked=true) the [last](id) one | api.racks_partial_update api.racks_update

  - | Create a site named [Kestrel Park](name) with status [planned](status=planned) | api.sites_create
  done | add a [42](u_height)U rack called [K1](name) [there](site) | api.racks_create

  - | I need to add a new device | api.devices_create
  name | [lobby-ap-03](name) |
  role | it's an [access point](role) |
  site | over at [Tannery Road](site) |
  confirm | also the serial is [QX77120945](serial) |
  confirm | yes go ahead | agree

  - | Who is the tenant of rack [A12](id)? | api.racks_retrieve
  done | remove the [tenant](tenant=null) from [it](id), they've moved out | api.racks_partial_update api.racks_update

  - | Remove the tenant [Quillfeather Press](id) | api.tenants_destroy

  - | rename the tag [spare](id) to [standby](name) | api.tags_partial_update api.tags_update
  done | make [it](id) [orange](color) too | api.tags_partial_update api.tags_update

  - | Reboot core-sw-01 | request

  - | Update device [nas-02](id): turn [monitoring off](monitored=false) | api.devices_partial_update api.devices_update

  - | Add a journal entry to device [nas-02](id): [turned monitoring off while the disks rebuild](comments) | api.devices_journal_create
  done | show me [its](id) whole journal | api.devices_journal_list

  - | what devices do I own | api.users_me_devices_list
  done | give the [first](id) one to [Priyanka](owner) | api.devices_partial_update api.devices_update

  - | Which devices does [Tobias Renn](owner) own? | api.devices_list

  - | Set the owner of [build-runner-4](id) to [me](owner) | api.devices_partial_update api.devices_update

  - | Delete the devices [test-01](ids), [test-02](ids) and [test-05](ids) | api.devices_bulk_destroy

  - | please delete device [old-proxy](id), it went to the recycler | api.devices_destroy

  - | [Decommission](status=decommissioned) the [mailhub](id) server | api.devices_partial_update api.devices_update
  done | clear [its](id) [asset tag](asset_tag=null) as well | api.devices_partial_update api.devices_update
  done | cheers, that's all done then | thank

  - | What interfaces does [core-sw-01](device_pk) have? | api.devices_interfaces_list
  done | [disable](enabled=false) [ge-0/0/7](id) | api.devices_interfaces_partial_update api.devices_interfaces_update
  done | trace the cable from [that](id) port | api.devices_interfaces_trace_retrieve

  - | Set the MTU of interface [eth1](id) on [storage-a](device_pk) to [9000](mtu) | api.devices_interfaces_partial_update api.devices_interfaces_update

  - | is there a device with [backup](q) in the name? | api.devices_list api.search_list
  done | where is the [offsite](id) one racked | api.devices_retrieve

  - | Search everything for [penhallow](q) | api.search_list

  - | Reserve [6](units) units in rack [D2](rack) for [Larkspur Media](tenant) until [30 June](expires) | api.rack_reservations_create
  done | actually make [that](id) reservation [8](units) units | api.rack_reservations_partial_update api.rack_reservations_update

  - | Show my rack reservations | api.users_me_reservations_list api.rack_reservations_list
  done | cancel the [storage expansion](id) one | api.rack_reservations_destroy

  - | Delete rack [E9](id) | api.racks_destroy

  - | Delete rack reservation [14](id) | api.rack_reservations_destroy

  - | Move the tenant [Oddie & Finch](id) into the [Resellers](group) group | api.tenants_partial_update api.tenants_update
  done | who else is in the [Resellers](group) group? | api.tenants_list

  - | Rename the tenant group [Internal](id) to [Departments](name) | api.tenant_groups_partial_update api.tenant_groups_update

  - | Send Marlow Freight an invoice for their rack | request

  - | I want to edit rack [C7](id) | api.racks_partial_update api.racks_update
  change | max weight should be [900](max_weight) |

  - | When does the warranty on [ups-east](id) run out? | api.devices_retrieve
  done | we extended it, set the warranty end to [12 March 2029](warranty_end) | api.devices_partial_update api.devices_update

  - | Create VLAN [240](vid) named [Cameras](name) at the [Foundry Lane](site) site | api.vlans_create || then add [it](tagged_vlans) to the tagged vlans of port [uplink1](id) on [acc-sw-11](device_pk) | api.devices_interfaces_partial_update api.devices_interfaces_update

  - | Remove VLAN [Guest](!tagged_vlans) from the tagged VLANs on interface [ae0](id) of [dist-sw-02](device_pk) | api.devices_interfaces_partial_update api.devices_interfaces_update

  - | Get rid of the [Guest](id) VLAN | api.vlans_destroy

  - | show the [offline](status=offline) devices at [Northgate](site) | api.devices_list
  done | the [printer](id) one is [back up](status=active) | api.devices_partial_update api.devices_update
  done | What tenants do we have? | api.tenants_list

  - | hello, what can you help me with? | greet ask_abilities

  - | Change the role of [gw-03](id) to [Firewall](role) | api.devices_partial_update api.devices_update

  - | Change the colour of the [Firewall](id) role to [red](color) | api.device_roles_partial_update api.device_roles_update

  - | Add a device role called [Console Server](name) | api.device_roles_create
  done | now add a device called [con-01](name) with [that](role) role at [Harbourside](site) | api.devices_create

  - | move a device to rack [F3](rack) | api.devices_partial_update api.devices_update
  id | [vpn-gw-01](id) |
  confirm | sorry not [F3](!rack), [F5](rack) | refuse

  - | What's the address of the [Tannery Road](id) site? | api.sites_retrieve
  done | and what time zone is [it](id) in | api.sites_retrieve

  - | What IP addresses does [web-04](device) have? | api.ip_addresses_list
  done | set the DNS name of the [first](id) one to [shop.corvid.example](dns_name) | api.ip_addresses_partial_update api.ip_addresses_update

  - | Add the IP address [10.40.2.17/24](address) and mark it [reserved](status=reserved) | api.ip_addresses_create

  - | Ping 10.40.2.17 and tell me if it answers | request

  - | Tag rack [A3](id) as [high-density](tags) | api.racks_partial_update api.racks_update
  done | which other racks have the [high-density](tag) tag | api.racks_list

  - | Make a new tag called [pci-scope](name) | api.tags_create || and put [it](tags) on the device [pay-gw-01](id) | api.devices_partial_update api.devices_update

  - | Set devices [kiosk-1](ids), [kiosk-2](ids) and [kiosk-3](ids) to [offline](status=offline) | api.devices_bulk_partial_update api.devices_bulk_update

  - | Set device [kiosk-4](id) to [staged](status=staged) | api.devices_partial_update api.devices_update

  - | [pdu-left](id) draws [0](power_draw) watts now | api.devices_partial_update api.devices_update

  - | Remove the [comments](comments=null) from rack [B1](id) | api.racks_partial_update api.racks_update

  - | delete a site | api.sites_destroy
  id | the [old Millbrook office](id) one |
  confirm | hang on, which devices are still at [Millbrook](site)? | api.devices_list

  - | Create a tenant named [Saltmarsh Analytics](name) in the [Customers](group) group | api.tenants_create
  confirm | add their email too, [it@saltmarsh.example](contact_email) |

  - | Create a tenant group named [Universities](name) | api.tenant_groups_create
  done | list all the tenant groups | api.tenant_groups_list
  done | delete the [Trial](id) one | api.tenant_groups_destroy

  - | what firmware is [edge-rtr-01](id) on | api.devices_retrieve
  done | show me [its](id) config | api.devices_config_retrieve

  - | Install the latest firmware on all the switches tonight | request

  - | [edge-rtr-02](id) is on firmware [21.4R3](firmware) now | api.devices_partial_update api.devices_update

  - | Rename the device [printer](id) to [plotter](name) | api.devices_partial_update api.devices_update

  - | The [Annex](id) site should be called [West Wing](name) | api.sites_partial_update api.sites_update

  - | Show the [rear](face=rear) elevation of rack [B2](id) | api.racks_elevation_retrieve
  done | are there any reservations on [this](rack) rack? | api.rack_reservations_list
  done | who made the [top](id) one | api.rack_reservations_retrieve

  - | Which racks are [available](status=available) at [Foundry Lane](site)? | api.racks_list
  done | assign the [third](id) to tenant [Brightwater Labs](tenant) | api.racks_partial_update api.racks_update

  - | Bookmark the device [core-sw-02](id) | api.devices_bookmark_create
  done | what have I got bookmarked | api.users_me_bookmarks_list
  done | take [lab-hv-1](id) out of my bookmarks | api.devices_bookmark_destroy

  - | Update the tenant [Larkspur Media](id) | api.tenants_partial_update api.tenants_update
  change | they're [not billable](billable=false) any more |

  - | Log a [warning](kind=warning) in the journal of site [Northgate](id) saying [loading bay door sticks, use the side entrance](comments) | api.sites_journal_create

  - | What's in the journal for the [Harbourside](id) site? | api.sites_journal_list

  - | Book an engineer to visit the Northgate site on Thursday | request

  - | add an interface to [acc-sw-03](device_pk) | api.devices_interfaces_create
  name | call it [mgmt0](name) |
  confirm | with an mtu of [1500](mtu) please |

  - | Delete interface [vlan99](id) from the device [gw-01](device_pk) | api.devices_interfaces_destroy

  - | Turn [PoE off](poe=false) on port [12](id) of [acc-sw-09](device_pk) | api.devices_interfaces_partial_update api.devices_interfaces_update
  done | what's [its](id) MAC address? | api.devices_interfaces_retrieve

  - | How tall is rack [G2](id)? | api.racks_retrieve || and how many devices are in [it](rack) | api.devices_list

  - | Find the device with serial [FDO2291X0AB](serial) | api.devices_list
  done | add the tags [leased](tags) and [audit-2026](tags) to [it](id) | api.devices_partial_update api.devices_update

  - | Move rack [H1](id) to the [Kestrel Park](site) site | api.racks_partial_update api.racks_update

  - | [Retire](status=retired) the site [Millbrook](id) | api.sites_partial_update api.sites_update

  - | Change the [tenant](tenant=?) of the [Docklands](id) site | api.sites_partial_update api.sites_update
  tenant | [Pellam Insurance](tenant) |

  - | What is the temperature in rack B4 right now? | request

  - | Which tags exist? | api.tags_list
  done | delete [temp](ids), [todo](ids) and [misc](ids) | api.tags_bulk_destroy

  - | what's the description on the [do-not-touch](id) tag | api.tags_retrieve

  - | List the devices tagged [end-of-life](tag) | api.devices_list
  done | delete the [fourth](id) one | api.devices_destroy || and show the [failed](status=failed) devices | api.devices_list

  - | Rack reservation [22](id) has no [expiry date](expires=null) any more | api.rack_reservations_partial_update api.rack_reservations_update

  - | Change the rack of reservation [9](id) to [D5](rack) | api.rack_reservations_partial_update api.rack_reservations_update

  - | I'd like to reserve some rack space | api.rack_reservations_create
  rack | not sure yet, let me think | unsure
  rack | which racks does [Harbourside](site) have? | api.racks_list

  - | hold space in rack [A7](rack) for "[new firewall pair](description)" | api.rack_reservations_create
  units | [4](units) should do |
  confirm | put it under [me](user) as well |

  - | What's [Brightwater Labs](id)' contact email? | api.tenants_retrieve
  done | list [their](tenant) devices | api.devices_list
  done | and [their](tenant) VLANs | api.vlans_list

  - | Take the tenant [Hollin Dental](id) out of its [group](group=null) | api.tenants_partial_update api.tenants_update

  - | Order two more 48-port switches from the supplier | request

  - | Add a [switch](role) called [acc-sw-14](name) to rack [C3](rack) at [Northgate](site), position [38](position) | api.devices_create
  done | give [it](device_pk) an interface named [uplink1](name) | api.devices_interfaces_create

  - | New device: [cam-gate-2](name), role [Camera](role), site [Docklands](site) | api.devices_create

  - | Take [db-replica-2](id) out of its [rack](rack=null), it's on the workbench | api.devices_partial_update api.devices_update

  - | Who changed things since [Monday](time_after)? | api.changes_list
  done | just what [Ottoline](user) [deleted](action=delete) | api.changes_list

  - | Who am I logged in as? | api.users_me_retrieve

  - | who has an account on this system | api.users_list

  - | Create a user account for our new technician | request

  - | [Deprecate](status=deprecated) VLAN [310](id) | api.vlans_partial_update api.vlans_update
  done | set [its](id) description to "[remove after the rack move](description)" | api.vlans_partial_update api.vlans_update

  - | rename the vlan [voice](id) to [phones](name) | api.vlans_partial_update api.vlans_update

  - | Which site is the [Warehouse Scanners](id) VLAN at? | api.vlans_retrieve

  - | Put port [ge-0/0/3](id) on [acc-sw-05](device_pk) in the [Printers](untagged_vlan) VLAN, untagged | api.devices_interfaces_partial_update api.devices_interfaces_update

  - | what's the serial number of a device | api.devices_retrieve
  id | the [tape library in the basement](id) |

  - | Assign the address [10.12.0.40](id) to device [monitor-01](device) | api.ip_addresses_partial_update api.ip_addresses_update

  - | Which device has IP [172.16.8.9](id)? | api.ip_addresses_retrieve
  done | ok delete [that](id) address | api.ip_addresses_destroy

  - | Clear the [DNS name](dns_name=null) on [10.3.3.21](id) | api.ip_addresses_partial_update api.ip_addresses_update

  - | Draw me a diagram of the whole network | request

  - | Update site [Foundry Lane](id): it's [no longer staffed](staffed=false) | api.sites_partial_update api.sites_update

  - | Set the description of site [Foundry Lane](id) to: [no longer staffed, collect the rack keys from security](description) | api.sites_partial_update api.sites_update

  - | Remove the [flood-risk](!tags) tag from the [Docklands](id) site | api.sites_partial_update api.sites_update || and add it to [Harbourside](id), the [flood-risk](tags) tag I mean | api.sites_partial_update api.sites_update

  - | [Unlock](locked=false) racks [A1](ids) and [A2](ids) | api.racks_bulk_partial_update api.racks_bulk_update

  - | Delete racks [T1](ids), [T2](ids), [T3](ids) | api.racks_bulk_destroy

  - | can you change something on [backup-vault](id) | api.devices_partial_update api.devices_update
  change | the [model](model=?) |
  model | [StorMax 4400](model) |

  - | List the device roles | api.device_roles_list
  done | which devices have the [load balancer](role) one? | api.devices_list

  - | Delete the [Modem](id) device role | api.device_roles_destroy

  - | ugh, the air con in this server room is so loud | chat

  - | Which devices [aren't monitored](monitored=false)? | api.devices_list
  done | [switch monitoring on](monitored=true) for the [last](id) one | api.devices_partial_update api.devices_update

  - | create a rack | api.racks_create
  name | [Comms Cabinet 2](name) |
  site | wait, do we have a site with [quay](q) in its name? | api.sites_list api.search_list

  - | Add rack [J4](name) at [Kestrel Park](site) for tenant [Pellam Insurance](tenant) | api.racks_create
  confirm | the name should be [J5](name) | refuse

  - | How much bandwidth did edge-rtr-01 use last week? | request

  - | Show me device [hv-node-3](id) | api.devices_retrieve
  done | change the tenant to [Research](tenant) | api.devices_partial_update api.devices_update
  done | write in the journal that [it was handed to the research team today](comments) | api.devices_journal_create

  - | Is the tenant [Hollin Dental](id) billable? | api.tenants_retrieve

  - | Do we have a tenant called something like [penrose](q)? | api.tenants_list api.search_list
  done | call [it](id) [Penrose Holdings](name) from now on | api.tenants_partial_update api.tenants_update

  - | Move tenants [Tidewell](ids) and [Arbour Legal](ids) to the [Former Customers](group) group | api.tenants_bulk_partial_update api.tenants_bulk_update

  - | Take the [overdue](!tags) tag off the tenant [Tidewell](id) | api.tenants_partial_update api.tenants_update

  - | Merge the tenants Tidewell and Tidewell Ltd into one | request

  - | Remove all the [tags](tags=null) from [lab-sw-02](id) | api.devices_partial_update api.devices_update

  - | [disable](enabled=false) a port | api.devices_interfaces_partial_update api.devices_interfaces_update
  device_pk | it's on [acc-sw-08](device_pk) |
  id | number [23](id) |

  - | [Enable](enabled=true) interfaces [eth2](ids) and [eth3](ids) on [hv-node-1](device_pk) | api.devices_interfaces_bulk_partial_update api.devices_interfaces_bulk_update

  - | Which ports on [dist-sw-01](device_pk) are [disabled](enabled=false)? | api.devices_interfaces_list

  - | Print asset tag labels for everything in rack C3 | request

  - | Set the asset tag of [laptop-cart](id) to [IT-004417](asset_tag) | api.devices_partial_update api.devices_update || and tag [it](id) [loaner](tags) | api.devices_partial_update api.devices_update

  - | Which sites are still [planned](status=planned)? | api.sites_list
  done | [Kestrel](id) is [active](status=active) as of today | api.sites_partial_update api.sites_update

  - | the phone number for [Northgate](id) is now [0113 496 0172](contact_phone) | api.sites_partial_update api.sites_update

  - | Open a new site called [Ropewalk](name) at [18 Ropewalk Street, Dunmere](address) | api.sites_create
  confirm | time zone is [Europe/Dublin](time_zone) by the way |

  - | edit the [Docklands](id) site | api.sites_partial_update api.sites_update
  change | remove the [contact phone](contact_phone=null) |

  - | What's the wifi password at the Annex? | request

  - | Delete the tenant group [Pilots](id) | api.tenant_groups_destroy || and the tenant [Demo Co](id) too | api.tenants_destroy

  - | add a note to a device's journal | api.devices_journal_create
  id | [ups-west](id) |
  comments | [Replaced both battery packs, delete the old tag next visit](comments) |

  - | Put a comment on rack [F1](id): "[rear door does not lock](comments)" | api.racks_partial_update api.racks_update

  - | Who owns [jump-host](id)? | api.devices_retrieve
  done | nobody should, remove the [owner](owner=null) | api.devices_partial_update api.devices_update

  - | Alert me by text whenever a device goes offline | request

  - | list my [failed](status=failed) devices | api.users_me_devices_list

  - | What rack reservations does [Wendeline](user) have? | api.rack_reservations_list
  done | extend the [second](id) until [1 December](expires) | api.rack_reservations_partial_update api.rack_reservations_update

  - | When does the [GPU cluster](id) reservation expire? | api.rack_reservations_retrieve

  - | add a vlan called [Door Access](name) | api.vlans_create
  vid | [415](vid) |
  confirm | and it's for the [Ropewalk](site) site only |

  - | Delete VLANs [901](ids) and [902](ids) | api.vlans_bulk_destroy

  - | Run a speed test from the Docklands site | request

  - | rename a tag | api.tags_partial_update api.tags_update
  id | I don't remember what it's called | unsure
  id | show me the list of tags first | api.tags_list

  - | Create a [green](color) tag named [new stock](name) | api.tags_create

  - | [scanner-07](id) is [not backed up](backed_up=false), please correct that | api.devices_partial_update api.devices_update

  - | Move [fw-lab](id) to position [20](position) in rack [L2](rack) | api.devices_partial_update api.devices_update || then show me the [front](face=front) elevation of [L2](id) | api.racks_elevation_retrieve

  - | I need a taxi to the data centre at six | request

  - | morning! show all [firewalls](role) belonging to [Pellam Insurance](tenant) | greet api.devices_list
  done | update the [first](id) one | api.devices_partial_update api.devices_update
  change | tenant to [Arbour Legal](tenant) and take off the [shared](!tags) tag |

  - | delete a tenant for me | api.tenants_destroy
  id | [Greyling Architects](id) |

  - | Restore the device I deleted yesterday | request

  - | Register [192.168.50.2](address) for device [door-ctl-1](device) with DNS name [doors.corvid.example](dns_name) | api.ip_addresses_create

  - | show the [dhcp](status=dhcp) addresses | api.ip_addresses_list

  - | Change the tenant of VLAN [120](id) to [Finance](tenant) | api.vlans_partial_update api.vlans_update

  - | What's the description of the [Resellers](id) tenant group? | api.tenant_groups_retrieve

  - | How much would another rack at Harbourside cost per month? | request

  - | Rename rack [left](id) to [window](name) | api.racks_partial_update api.racks_update
  confirm | no, make it [corner](name) instead | refuse

  - | Delete the site [Pop-up Showroom](id) | api.sites_destroy
  done | Add a tenant called [Fenwick Robotics](name) | api.tenants_create

  - | which rack is [san-ctl-b](id) in | api.devices_retrieve
  done | thanks, you saved me a walk | thank

  - | Change the site of [ntp-01](id) to [Ropewalk](site) | api.devices_partial_update api.devices_update
  done | which VLANs do we have at [Ropewalk](site)? | api.vlans_list

  - | Remove the [description](description=null) from interface [eth0](id) on [web-02](device_pk) | api.devices_interfaces_partial_update api.devices_interfaces_update

  - | What colour is the [Storage](id) role? | api.device_roles_retrieve

  - | I have to update an IP address | api.ip_addresses_partial_update api.ip_addresses_update
  id | [10.8.1.254](id) |
  change | set it to [deprecated](status=deprecated) |

  - | Export the rack list to a spreadsheet and email it to the auditors | request

  - | Show the interface "[Uplink to Core B](id)" on the [edge-fw-02](device_pk) device | api.devices_interfaces_retrieve

  - | details of interface [xe-0/0/3](id) on device [Leeds Access Switch 4](device_pk) | api.devices_interfaces_retrieve

  - | On the [mailhub](device_pk) server, pull up the '[out of band management](id)' interface | api.devices_interfaces_retrieve

  - | open the rack "[Cold Aisle Row C 7](id)" at the Kestrel Park site | api.racks_retrieve

  - | what does the record for the "[Guest Wifi Ground Floor](id)" vlan at the Dockside site say | api.vlans_retrieve

  - | let me see the device [backup tape library](id) in rack H1 | api.devices_retrieve

  - | Show the interfaces on the "[Dockside Core Router](device_pk)" device | api.devices_interfaces_list

  - | pull up the site "[Marlow Freight Depot](id)" | api.sites_retrieve

  - | which devices do I own | api.users_me_devices_list

  - | Every [offline](status=offline) device, no matter who owns it | api.devices_list

  - | Delete the interface "[Temp Link for Migration](id)" on the [edge-rtr-02](device_pk) device | api.devices_interfaces_destroy

  - | set the mtu to [9000](mtu) on the "[Storage Network A](id)" interface of device [db-replica-2](device_pk) | api.devices_interfaces_partial_update api.devices_interfaces_update
