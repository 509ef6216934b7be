title: Portcullis Identity Admin API
things:
  Realm: 'id; realm; displayName; enabled:boolean; registrationAllowed:boolean; sslRequired(all,external,none); loginTheme; defaultLocale; accessTokenLifespan:integer; maxLoginFailures:integer'
  User: 'id; username; firstName; lastName; email:email; phone; enabled:boolean; emailVerified:boolean; jobTitle; department; managerId; expiresOn:date; lastLogin:date-time; tags[]'
  Group: 'id; name; path; description; ownerId; parentId; memberCount:integer'
  Role: 'id; name; description; composite:boolean; requestable:boolean'
  App: 'id; clientId; name; description; protocol(oidc,saml); enabled:boolean; publicClient:boolean; rootUrl; redirectUris[]; owner:User'
  Scope: 'id; name; description'
  Mapper: 'id; name; claim; attribute'
  Secret: 'value; createdAt:date-time'
  Session: 'id; username; ipAddress; device; started:date-time'
  Credential: 'id; userLabel; type(password,otp,passkey); createdAt:date-time'
  Consent: 'id; app:App; grantedAt:date-time'
  Provider: 'alias; displayName; type(oidc,saml,ldap); enabled:boolean; issuerUrl'
  Link: 'alias; externalUsername'
  Event: 'id; type(LOGIN,LOGIN_ERROR,LOGOUT,REGISTER,RESET_PASSWORD); time:date-time; username; ipAddress'
  AdminEvent: 'id; operation(CREATE,UPDATE,DELETE); resourcePath; time:date-time'
  Invite: 'id; email:email; status(pending,accepted,expired); expiresOn:date'
  AccessRequest: 'id; number:integer; requester:User; role:Role; reason; status(open,approved,denied)'
  Key: 'kid; name; algorithm(RS256,ES256,HS256); active:boolean'
  Webhook: 'id; name; url; enabled:boolean; eventTypes[]'
  Policy: 'minLength:integer; requireDigit:boolean; requireSymbol:boolean; expiryDays:integer'
  Smtp: 'host; port:integer; from:email; starttls:boolean'
  Lockout: 'locked:boolean; failures:integer'
  Count: 'count:integer'
  Token: 'id; name; expiresOn:date'
  ServerInfo: 'version; uptime'
routes: |
  GET /serverinfo | getInfoUsingGET | Get server version and uptime | - | ServerInfo
  GET /account | whoAmIUsingGET | Get the current user | - | User
  POST /account | updateAccountUsingPOST | Update the current user's profile | firstName; lastName; email:email; phone | User
  GET /account/groups | getGroupsUsingGET_3 | Groups of the current user | - | Group[]
  GET /account/roles | getRolesUsingGET_4 | Roles of the current user | - | Role[]
  GET /account/apps | getAppsUsingGET_1 | Applications the current user can open | - | App[]
  GET /account/sessions | getSessionsUsingGET_3 | Sessions of the current user | - | Session[]
  GET /account/tokens | getTokensUsingGET | Personal access tokens | - | Token[]
  POST /account/tokens | createUsingPOST_11 | Create a personal access token | name!; expiresOn:date | Token
  DELETE /account/tokens/{tokenId} | deleteUsingDELETE_12 | Revoke a personal access token | - | -
  GET /realms | listUsingGET | Get all realms | search; enabled:boolean | Realm[]
  POST /realms | createUsingPOST | Create a realm | realm! "Name of the realm"; displayName; enabled:boolean; defaultLocale | Realm
  GET /realms/{realm} | getUsingGET | Get a realm | - | Realm
  PUT /realms/{realm} | updateUsingPUT | Update a realm | displayName; enabled:boolean; registrationAllowed:boolean; rememberMe:boolean; verifyEmail:boolean; loginWithEmailAllowed:boolean; duplicateEmailsAllowed:boolean; resetPasswordAllowed:boolean; editUsernameAllowed:boolean; bruteForceProtected:boolean; mfaRequired:boolean; eventsEnabled:boolean; sslRequired(all,external,none); loginTheme; defaultLocale; accessTokenLifespan:integer "Seconds"; maxLoginFailures:integer | Realm
  DELETE /realms/{realm} | deleteUsingDELETE | Delete a realm | - | -
  POST /realms/{realm}/export | exportUsingPOST | Export a realm's configuration | includeUsers:boolean | -
  POST /realms/{realm}/logout-all | logoutAllUsingPOST | End every session in the realm | - | -
  POST /realms/{realm}/clear-cache | clearCacheUsingPOST | Clear the realm's cache | - | -
  PUT /realms/{realm}/logo | setLogoUsingPUT | Set the realm's logo | url! | -
  DELETE /realms/{realm}/logo | deleteLogoUsingDELETE | Remove the realm's logo | - | -
  GET /realms/{realm}/password-policy | getPolicyUsingGET | Get the password policy | - | Policy
  PUT /realms/{realm}/password-policy | updatePolicyUsingPUT | Update the password policy | minLength:integer; requireDigit:boolean; requireSymbol:boolean; expiryDays:integer "0 for never" | Policy
  GET /realms/{realm}/smtp | getSmtpUsingGET | Get mail server settings | - | Smtp
  PUT /realms/{realm}/smtp | updateSmtpUsingPUT | Update mail server settings | host; port:integer; from:email; starttls:boolean | Smtp
  GET /realms/{realm}/users | listUsingGET_1 | Get users | search "Part of a username, name or email"; enabled:boolean; emailVerified:boolean; department; first:integer; max:integer | content:User[]
  POST /realms/{realm}/users | createUsingPOST_1 | Create a user | username!; firstName; lastName; email:email; jobTitle; department; enabled:boolean; groupIds[]; expiresOn:date | User
  GET /realms/{realm}/users/count | countUsingGET | Count users | enabled:boolean | Count
  POST /realms/{realm}/users/bulk-disable | bulkDisableUsingPOST | Disable every user not seen since a date | notSeenSince:date! | Count
  GET /realms/{realm}/users/{userId} | getUsingGET_1 | Get a user | - | User
  PUT /realms/{realm}/users/{userId} | updateUsingPUT_1 | Update a user | username!; firstName; lastName; email:email; phone; enabled:boolean; emailVerified:boolean; jobTitle; department; managerId; expiresOn:date; tags[] | User
  DELETE /realms/{realm}/users/{userId} | deleteUsingDELETE_1 | Delete a user | - | -
  PUT /realms/{realm}/users/{userId}/reset-password-email | resetPasswordUsingPUT | Email the user a password reset link | - | -
  PUT /realms/{realm}/users/{userId}/send-verify-email | sendVerifyEmailUsingPUT | Send the address verification email | - | -
  POST /realms/{realm}/users/{userId}/logout | logoutUsingPOST | End all of a user's sessions | - | -
  GET /realms/{realm}/users/{userId}/sessions | getSessionsUsingGET | Get a user's sessions | - | Session[]
  GET /realms/{realm}/users/{userId}/lockout | getLockoutUsingGET | Check whether a user is locked out | - | Lockout
  DELETE /realms/{realm}/users/{userId}/lockout | unlockUsingDELETE | Unlock a user by clearing login failures | - | -
  DELETE /realms/{realm}/lockouts | unlockAllUsingDELETE | Clear login failures for all users | - | -
  GET /realms/{realm}/users/{userId}/creds | getCredentialsUsingGET | Get a user's credentials | - | Credential[]
  PUT /realms/{realm}/users/{userId}/creds/{credId} | labelCredentialUsingPUT | Relabel a credential | userLabel! | -
  DELETE /realms/{realm}/users/{userId}/creds/{credId} | deleteUsingDELETE_7 | Remove a credential | - | -
  GET /realms/{realm}/users/{userId}/consents | getConsentsUsingGET | Get the consents a user has granted | - | Consent[]
  DELETE /realms/{realm}/users/{userId}/consents/{appId} | revokeConsentUsingDELETE | Revoke a user's consent for an application | - | -
  GET /realms/{realm}/users/{userId}/links | getLinksUsingGET | Get a user's linked external identities | - | Link[]
  DELETE /realms/{realm}/users/{userId}/links/{alias} | unlinkUsingDELETE | Unlink an external identity | - | -
  PUT /realms/{realm}/users/{userId}/avatar | setAvatarUsingPUT | Set a user's avatar | url! | -
  DELETE /realms/{realm}/users/{userId}/avatar | deleteAvatarUsingDELETE | Remove a user's avatar | - | -
  GET /realms/{realm}/users/{userId}/groups | getGroupsUsingGET | Get a user's groups | - | Group[]
  PUT /realms/{realm}/users/{userId}/groups | replaceGroupsUsingPUT | Replace all of a user's groups | groupIds[]! | -
  DELETE /realms/{realm}/users/{userId}/groups | clearGroupsUsingDELETE | Remove a user from all groups | - | -
  GET /realms/{realm}/users/{userId}/groups/{groupId} | isMemberUsingGET | Check if a user is in a group | - | -
  PUT /realms/{realm}/users/{userId}/groups/{groupId} | joinGroupUsingPUT | Add a user to a group | - | -
  DELETE /realms/{realm}/users/{userId}/groups/{groupId} | leaveGroupUsingDELETE | Remove a user from a group | - | -
  GET /realms/{realm}/users/{userId}/role-mappings | getRolesUsingGET | Get a user's roles | - | Role[]
  POST /realms/{realm}/users/{userId}/role-mappings | addRolesUsingPOST | Assign roles to a user | roles[]! "Role names" | -
  DELETE /realms/{realm}/users/{userId}/role-mappings | clearRolesUsingDELETE | Remove all roles from a user | - | -
  DELETE /realms/{realm}/users/{userId}/role-mappings/{roleName} | removeRoleUsingDELETE | Remove a role from a user | - | -
  GET /realms/{realm}/groups | listUsingGET_2 | Get groups | search; ownerId; first:integer; max:integer | content:Group[]
  POST /realms/{realm}/groups | createUsingPOST_2 | Create a group | name!; description; ownerId; parentId "The group to nest it under" | Group
  GET /realms/{realm}/groups/{groupId} | getUsingGET_2 | Get a group | - | Group
  PUT /realms/{realm}/groups/{groupId} | updateUsingPUT_2 | Update a group | name!; description; ownerId; parentId | Group
  DELETE /realms/{realm}/groups/{groupId} | deleteUsingDELETE_2 | Delete a group | - | -
  GET /realms/{realm}/groups/{groupId}/children | getChildrenUsingGET | Get a group's subgroups | - | Group[]
  GET /realms/{realm}/groups/{groupId}/members | getMembersUsingGET | Get a group's members | first:integer; max:integer | User[]
  DELETE /realms/{realm}/groups/{groupId}/members | clearMembersUsingDELETE | Remove all members from a group | - | -
  GET /realms/{realm}/groups/{groupId}/role-mappings | getRolesUsingGET_1 | Get a group's roles | - | Role[]
  POST /realms/{realm}/groups/{groupId}/role-mappings | addRolesUsingPOST_1 | Assign roles to a group | roles[]! "Role names" | -
  DELETE /realms/{realm}/groups/{groupId}/role-mappings/{roleName} | removeRoleUsingDELETE_1 | Remove a role from a group | - | -
  GET /realms/{realm}/default-groups | getDefaultGroupsUsingGET | Get the groups that new users join | - | Group[]
  PUT /realms/{realm}/default-groups/{groupId} | addDefaultGroupUsingPUT | Make a group a default for new users | - | -
  DELETE /realms/{realm}/default-groups/{groupId} | removeDefaultGroupUsingDELETE | Stop a group being a default | - | -
  GET /realms/{realm}/roles | listUsingGET_3 | Get realm roles | search; requestable:boolean; first:integer; max:integer | Role[]
  POST /realms/{realm}/roles | createUsingPOST_3 | Create a realm role | name!; description; requestable:boolean | Role
  GET /realms/{realm}/roles/{roleName} | getUsingGET_3 | Get a role by name | - | Role
  PUT /realms/{realm}/roles/{roleName} | updateUsingPUT_3 | Update a role | name!; description; requestable:boolean "Whether users may ask for it" | Role
  DELETE /realms/{realm}/roles/{roleName} | deleteUsingDELETE_3 | Delete a role | - | -
  GET /realms/{realm}/roles/{roleName}/users | getUsersInRoleUsingGET | Get the users that have a role | first:integer; max:integer | User[]
  GET /realms/{realm}/roles/{roleName}/groups | getGroupsUsingGET_1 | Get the groups that have a role | - | Group[]
  GET /realms/{realm}/roles/{roleName}/composites | getCompositesUsingGET | Get the roles that a role includes | - | Role[]
  POST /realms/{realm}/roles/{roleName}/composites | addCompositesUsingPOST | Include other roles in a role | roles[]! | -
  GET /realms/{realm}/apps | listUsingGET_4 | Get applications | search; protocol(oidc,saml); enabled:boolean; ownerId; first:integer; max:integer | content:App[]
  POST /realms/{realm}/apps | createUsingPOST_4 | Register an application | name!; clientId; description; protocol(oidc,saml); rootUrl; redirectUris[]; publicClient:boolean; ownerId | App
  GET /realms/{realm}/apps/{appId} | getUsingGET_4 | Get an application | - | App
  PUT /realms/{realm}/apps/{appId} | updateUsingPUT_4 | Update an application | name!; clientId; description; protocol(oidc,saml); enabled:boolean; rootUrl; redirectUris[]; webOrigins[]; ownerId; publicClient:boolean; consentRequired:boolean; implicitFlowEnabled:boolean; directGrantsEnabled:boolean; serviceAccountsEnabled:boolean; pkceRequired:boolean; showInLauncher:boolean; sessionIdleMinutes:integer | App
  DELETE /realms/{realm}/apps/{appId} | deleteUsingDELETE_4 | Delete an application | - | -
  GET /realms/{realm}/apps/{appId}/secret | getSecretUsingGET | Get the client secret | - | Secret
  POST /realms/{realm}/apps/{appId}/secret | regenerateSecretUsingPOST | Generate a new client secret | - | Secret
  GET /realms/{realm}/apps/{appId}/sessions | getSessionsUsingGET_1 | Get an application's active sessions | - | Session[]
  PUT /realms/{realm}/apps/{appId}/logo | setLogoUsingPUT_1 | Set an application's logo | url! | -
  DELETE /realms/{realm}/apps/{appId}/logo | deleteLogoUsingDELETE_1 | Remove an application's logo | - | -
  GET /realms/{realm}/apps/{appId}/roles | getRolesUsingGET_2 | Get an application's own roles | - | Role[]
  POST /realms/{realm}/apps/{appId}/roles | createUsingPOST_5 | Create an application role | name!; description | Role
  DELETE /realms/{realm}/apps/{appId}/roles/{roleName} | deleteUsingDELETE_5 | Delete an application role | - | -
  GET /realms/{realm}/apps/{appId}/groups | getGroupsUsingGET_2 | Get the groups allowed into an application | - | Group[]
  PUT /realms/{realm}/apps/{appId}/groups/{groupId} | grantAppUsingPUT | Give a group access to an application | - | -
  DELETE /realms/{realm}/apps/{appId}/groups/{groupId} | revokeAppUsingDELETE | Take away a group's access to an application | - | -
  GET /realms/{realm}/apps/{appId}/scopes | getScopesUsingGET | Get an application's scopes | - | Scope[]
  PUT /realms/{realm}/apps/{appId}/scopes/{scopeId} | addScopeUsingPUT | Add a scope to an application | - | -
  DELETE /realms/{realm}/apps/{appId}/scopes/{scopeId} | removeScopeUsingDELETE | Remove a scope from an application | - | -
  GET /realms/{realm}/apps/{appId}/mappers | getMappersUsingGET | Get an application's claim mappers | - | Mapper[]
  POST /realms/{realm}/apps/{appId}/mappers | createUsingPOST_6 | Create a claim mapper | name!; claim; attribute | Mapper
  DELETE /realms/{realm}/apps/{appId}/mappers/{mapperId} | deleteUsingDELETE_6 | Delete a claim mapper | - | -
  GET /realms/{realm}/scopes | listUsingGET_5 | Get scopes | - | Scope[]
  POST /realms/{realm}/scopes | createUsingPOST_7 | Create a scope | name!; description | Scope
  DELETE /realms/{realm}/scopes/{scopeId} | deleteUsingDELETE_8 | Delete a scope | - | -
  GET /realms/{realm}/idps | listUsingGET_6 | Get identity providers | - | Provider[]
  POST /realms/{realm}/idps | createUsingPOST_8 | Add an identity provider | displayName!; type!(oidc,saml,ldap); issuerUrl | Provider
  GET /realms/{realm}/idps/{alias} | getUsingGET_5 | Get an identity provider | - | Provider
  PUT /realms/{realm}/idps/{alias} | updateUsingPUT_5 | Update an identity provider | displayName!; enabled:boolean; issuerUrl; trustEmail:boolean | Provider
  DELETE /realms/{realm}/idps/{alias} | deleteUsingDELETE_9 | Delete an identity provider | - | -
  POST /realms/{realm}/idps/{alias}/sync | syncUsingPOST | Synchronise users from a provider | mode(full,changed) | -
  GET /realms/{realm}/invites | listUsingGET_7 | Get invitations | status(pending,accepted,expired) | Invite[]
  POST /realms/{realm}/invites | createUsingPOST_9 | Invite someone by email | email:email!; message; groupIds[] | Invite
  POST /realms/{realm}/invites/{inviteId}/resend | resendUsingPOST | Resend an invitation | - | -
  DELETE /realms/{realm}/invites/{inviteId} | deleteUsingDELETE_10 | Withdraw an invitation | - | -
  GET /realms/{realm}/access-reqs | listUsingGET_8 | Get access requests | status(open,approved,denied); requesterId | content:AccessRequest[]
  POST /realms/{realm}/access-reqs | createUsingPOST_10 | Request a role | role! "Role name"; reason; until:date | AccessRequest
  GET /realms/{realm}/access-reqs/{number:integer} | getUsingGET_6 | Get an access request | - | AccessRequest
  POST /realms/{realm}/access-reqs/{number:integer}/approve | approveUsingPOST | Approve an access request | comment | AccessRequest
  POST /realms/{realm}/access-reqs/{number:integer}/deny | denyUsingPOST | Deny an access request | comment | AccessRequest
  GET /realms/{realm}/events | getEventsUsingGET | Get login events | type(LOGIN,LOGIN_ERROR,LOGOUT,REGISTER,RESET_PASSWORD); userId; appId; dateFrom:date; dateTo:date; max:integer | Event[]
  DELETE /realms/{realm}/events | clearEventsUsingDELETE | Delete all login events | - | -
  GET /realms/{realm}/admin-events | getAdminEventsUsingGET | Get the audit trail of admin changes | operation(CREATE,UPDATE,DELETE); adminId; dateFrom:date | AdminEvent[]
  DELETE /realms/{realm}/sessions/{sessionId} | deleteSessionUsingDELETE | End one session | - | -
  GET /realms/{realm}/keys | getKeysUsingGET | Get signing keys | - | Key[]
  POST /realms/{realm}/keys/rotate | rotateUsingPOST | Rotate the signing key | algorithm(RS256,ES256,HS256) | Key
  GET /realms/{realm}/webhooks | listUsingGET_9 | Get webhooks | - | Webhook[]
  POST /realms/{realm}/webhooks | createUsingPOST_12 | Create a webhook | url!; name; eventTypes[] | Webhook
  PUT /realms/{realm}/webhooks/{hookId} | updateUsingPUT_6 | Update a webhook | url!; name; enabled:boolean; eventTypes[] | Webhook
  DELETE /realms/{realm}/webhooks/{hookId} | deleteUsingDELETE_11 | Delete a webhook | - | -
conversations: |
  - | what tenants do we have on this box | api.listUsingGET
  done | show the users in the [first](realm) one | api.listUsingGET_1
  done | when did [Odalys](userId) last sign in | api.getUsingGET_1

  - | Create a user named [bthackeray](username) in the [staff](realm) realm | api.createUsingPOST_1
  confirm | email is [b.thackeray@norvane.example](email) |
  done | drop [him](userId) into [Warehouse Leads](groupId) | api.joinGroupUsingPUT

  - | [Colm Feeney](userId)'s last day was friday, [switch off](enabled=false) his account but dont delete it | api.updateUsingPUT_1
  done | kick [him](userId) out of anything he's still signed into too | api.logoutUsingPOST

  - | GDPR erasure came in for [h.brugge@postbox.example](userId) in [customers](realm), account has to be gone completely | api.deleteUsingDELETE_1

  - | who's in [finance/payables](groupId) | api.getMembersUsingGET
  done | [Ruta](userId) shouldn't be in there | api.leaveGroupUsingDELETE

  - | pls give [wei.zhong](userId) the [billing-admin](roles) role | api.addRolesUsingPOST
  realm | [corp](realm) |

  - | Who has [super-admin](roleName) in [production](realm)? Auditor is asking. | api.getUsersInRoleUsingGET
  done | yikes. take [it](roleName) away from the [third](userId) guy | api.removeRoleUsingDELETE

  - | we dont use the [legacy-reporter](roleName) role anywhere now, nuke it | api.deleteUsingDELETE_3

  - | [Ingeborg](userId) typed her password wrong five times and now she's locked out, help | api.unlockUsingDELETE
  done | might as well send [her](userId) a reset link | api.resetPasswordUsingPUT

  - | list [saml](protocol=saml) apps in [workforce](realm) | api.listUsingGET_4
  done | who owns the [expenses](appId) one | api.getUsingGET_4
  done | make [me](ownerId) the owner | api.updateUsingPUT_4

  - | I need to register a new client | api.createUsingPOST_4
  realm | the [partner portal](realm) one |
  name | [Dealer Stock Lookup](name) |
  confirm | its a SPA so [public client](publicClient=true), callback [https://stock.norvane.example/cb](redirectUris) |

  - | add [https://preview.tallyho.example/auth](redirectUris) as a redirect on [Tallyho](appId) | api.updateUsingPUT_4
  confirm | plus [https://qa.tallyho.example/auth](redirectUris) | add

  - | remove [https://old.rota.example/login](!redirectUris) from the callbacks for the [rota](appId) app in [staff](realm) | api.updateUsingPUT_4

  - | my laptop won't connect to the wifi | request

  - | [turn off self sign-up](registrationAllowed=false) on [community](realm), we're drowning in bots | api.updateUsingPUT

  - | what's the token lifespan in the [mobile](realm) realm | api.getUsingGET
  done | set it to [900](accessTokenLifespan) | api.updateUsingPUT

  - | Dear team, kindly create one group [Pune Support](name) under [Customer Care](parentId) and oblige | api.createUsingPOST_2

  - | which groups am i in | api.getGroupsUsingGET_3 || and what roles have i got | api.getRolesUsingGET_4

  - | what groups is [Thaddeus Okoro](userId) part of in [corp](realm) | api.getGroupsUsingGET
  done | pull [him](userId) out of all of them | api.clearGroupsUsingDELETE

  - | find anyone called [nilsen](search) in [customers](realm) | api.listUsingGET_1
  done | has the [second](userId) one verified their email | api.getUsingGET_1
  done | send [them](userId) the verification mail again | api.sendVerifyEmailUsingPUT

  - | [Marguerite Sow](userId) got married, surname is [Ashby](lastName) now | api.updateUsingPUT_1

  - | edit the user [jpaulsen](userId) | api.updateUsingPUT_1
  change | department, should be [Legal](department) |

  - | any [failed logins](type=LOGIN_ERROR) for [svc-backup](userId) since [monday](dateFrom)? | api.getEventsUsingGET

  - | morning! | greet

  - | the secret for [invoice-worker](appId) ended up in a log file, rotate it now | api.regenerateSecretUsingPOST

  - | New role [Content Reviewer](name) in [cms](realm), description: [Can approve or delete comments from users](description) | api.createUsingPOST_3
  done | everyone in the [Editors](groupId) group should get [it](roles) | api.addRolesUsingPOST_1

  - | rename the [Ops](groupId) team to [Platform Engineering](name) | api.updateUsingPUT_2

  - | how many accounts are there in [students](realm) | api.countUsingGET api.listUsingGET_1
  done | list the [disabled](enabled=false) ones | api.listUsingGET_1
  done | [reactivate](enabled=true) [pkovacs](userId), she's back from leave | api.updateUsingPUT_1

  - | what's [waiting for approval](status=open) in [corp](realm) | api.listUsingGET_8
  done | why does the [top](number) one need it | api.getUsingGET_6
  done | fine, approve [that](number) | api.approveUsingPOST || and reject #[88](number) saying [ask your manager first](comment) | api.denyUsingPOST

  - | i need [db-readonly](role) until [the 30th](until), reason: [investigating slow month-end reports](reason) | api.createUsingPOST_10

  - | what is Gareth's current password | request

  - | spin up a realm called [hackweek](realm) | api.createUsingPOST
  done | add a group [Judges](name) to [it](realm) | api.createUsingPOST_2

  - | the [loadtest-old](realm) realm can be torn down | api.deleteUsingDELETE

  - | [freeze](enabled=false) the [acme-trial](realm) tenant until they pay | api.updateUsingPUT

  - | invite [lucia.ferraro@studiolf.example](email) to [partners](realm) with the note "[Welcome aboard, this gets you into the design portal](message)" | api.createUsingPOST_9

  - | which invites are [still unanswered](status=pending) on [partners](realm) | api.listUsingGET_7
  done | resend the [okada](inviteId) one | api.resendUsingPOST
  done | and cancel the [last](inviteId), wrong address | api.deleteUsingDELETE_10

  - | what can [Field Engineers](groupId) do, like which roles do they carry | api.getRolesUsingGET_1
  done | strip [vpn-full](roleName) from [them](groupId) | api.removeRoleUsingDELETE_1

  - | what's the client id of [Timesheets](appId) | api.getUsingGET_4
  realm | oh I don't know, whichever is the normal one? | unsure
  realm | colleague says it's [internal-eu](realm) |

  - | new hire starting tomorrow, need an account | api.createUsingPOST_1
  username | [dmccready](username) |
  confirm | name's [Dougal](firstName) [McCready](lastName), he's a [Site Surveyor](jobTitle) |

  - | let [Marketing](groupId) into [Brand Library](appId) | api.grantAppUsingPUT
  done | who else can get into [it](appId) | api.getGroupsUsingGET_2
  done | [interns](groupId) shouldn't have access | api.revokeAppUsingDELETE

  - | [Yelena Borisova](userId) lost her phone, what 2fa devices does she have registered | api.getCredentialsUsingGET
  done | remove the [pixel](credId) one | api.deleteUsingDELETE_7

  - | [disable](enabled=false) the [Old Intranet](appId) app for now, we'll see who screams | api.updateUsingPUT_4

  - | nobody screamed. delete [Old Intranet](appId) from [staff](realm) | api.deleteUsingDELETE_4

  - | can you manage passwords as well or only groups | ask_abilities

  - | Show me all roles in the [logistics](realm) realm | api.listUsingGET_3
  done | what is [dispatcher](roleName) for | api.getUsingGET_3
  done | change the description to [Plans routes and assigns drivers](description) | api.updateUsingPUT_3

  - | contractor [a.mwangi](userId) is extended to [31 March](expiresOn) | api.updateUsingPUT_1

  - | [Sunniva Holt](userId) went permanent so no [expiry date](expiresOn=null) on her account anymore | api.updateUsingPUT_1

  - | is [tom.hale](userId) a member of [on-call](groupId)? | api.isMemberUsingGET api.getGroupsUsingGET api.getMembersUsingGET

  - | order a door badge for the new receptionist | request

  - | i want to change some settings for the [shop](realm) realm | api.updateUsingPUT
  change | [require MFA](mfaRequired=true) and [no remember me](rememberMe=false) |

  - | passwords in [corp](realm) should be at least [14](minLength) chars and the [expiry](expiryDays=?) has to change too | api.updatePolicyUsingPUT
  expiryDays | [0](expiryDays) |

  - | what are the password rules for [customers](realm) | api.getPolicyUsingGET

  - | search groups for [berlin](search) | api.listUsingGET_2
  done | how many people in the [office](groupId) one | api.getUsingGET_2 api.getMembersUsingGET
  done | move [it](groupId) under [EMEA](parentId) | api.updateUsingPUT_2

  - | delete a group | api.deleteUsingDELETE_2
  groupId | the one for [the 2023 summer interns](groupId) |
  confirm | hold on, who's still in [it](groupId)? | api.getMembersUsingGET

  - | clear everybody out of [Beta Testers](groupId), we'll refill it next round | api.clearMembersUsingDELETE

  - | [Rafael Quintero](userId) reports to [Nadia Bensalem](managerId) from now on | api.updateUsingPUT_1

  - | whats [fatou.ndiaye](userId)'s job title | api.getUsingGET_1
  done | she's been promoted, [Head of Procurement](jobTitle) | api.updateUsingPUT_1 || give [her](userId) [po-approver](roles) as well | api.addRolesUsingPOST

  - | where is [Lars Ekdahl](userId) logged in right now | api.getSessionsUsingGET
  done | end the [ipad](sessionId) one | api.deleteSessionUsingDELETE

  - | Register an application named [Fleet Tracker](name) in the [logistics](realm) realm using [OpenID Connect](protocol=oidc) | api.createUsingPOST_4
  done | whats [its](appId) secret | api.getSecretUsingGET
  done | give [it](appId) its own role called [viewer](name) | api.createUsingPOST_5

  - | what SSO providers are hooked up to [workforce](realm) | api.listUsingGET_6
  done | run a [full](mode=full) sync on the [ldap](alias) one | api.syncUsingPOST

  - | thanks, you saved my afternoon | thank

  - | who [deleted](operation=DELETE) stuff in [production](realm) since [yesterday](dateFrom)? a whole group vanished | api.getAdminEventsUsingGET

  - | tag [mbarros](userId) as [vip](tags) | api.updateUsingPUT_1
  done | and take the [probation](!tags) tag off [him](userId) | api.updateUsingPUT_1

  - | everybody in the [Finance](department) department, [corp](realm) realm | api.listUsingGET_1

  - | add someone to a group | api.joinGroupUsingPUT
  userId | [Perpetua Lyle](userId) |
  groupId | [engineering/data](groupId) |
  confirm | not data, [engineering/ml](groupId) | refuse

  - | the app [Helpdesk](appId) needs a different [root url](rootUrl=?) | api.updateUsingPUT_4
  rootUrl | [https://help.norvane.example](rootUrl) |

  - | Bonjour, how I can see the applications which are for me? | greet api.getAppsUsingGET_1

  - | make me a personal token called [terraform](name) that runs out [1 June](expiresOn) | api.createUsingPOST_11

  - | show my tokens | api.getTokensUsingGET
  done | revoke [old laptop](tokenId) | api.deleteUsingDELETE_12

  - | renew the TLS cert on the load balancer | request

  - | new users in [staff](realm) should automatically land in [All Hands](groupId) | api.addDefaultGroupUsingPUT

  - | what sits under the [Sales](groupId) group | api.getChildrenUsingGET
  done | add one more under [it](parentId) called [Nordics](name) | api.createUsingPOST_2

  - | [enforce pkce](pkceRequired=true) on [ios-app](appId) and [kill the implicit flow](implicitFlowEnabled=false) | api.updateUsingPUT_4

  - | Please delete the user [test123](userId) from realm [qa](realm) | api.deleteUsingDELETE_1 || same for [test456](userId) | api.deleteUsingDELETE_1

  - | take the [phone number](phone=null) off [Basil Farrow](userId), it's his personal one | api.updateUsingPUT_1

  - | my own number changed, it's [+1 555 0142](phone) | api.updateAccountUsingPOST

  - | which permissions does [keiko.arai](userId) have | api.getRolesUsingGET
  done | she doesn't need [refund-issuer](roleName) anymore | api.removeRoleUsingDELETE
  done | ok different thing, is sign-up open on the [forum](realm) realm | api.getUsingGET

  - | we need a role | api.createUsingPOST_3
  name | [night-shift-supervisor](name) |
  realm | wait, list the roles with [shift](search) in the name first, might exist | api.listUsingGET_3

  - | [let people request](requestable=true) the [analytics](roleName) role themselves | api.updateUsingPUT_3

  - | make [team-lead](roleName) include [approver](roles) and [report-viewer](roles) | api.addCompositesUsingPOST

  - | apps owned by [Henrike Voss](ownerId) | api.listUsingGET_4
  done | the [wiki](appId) one goes to [Sam Adeleke](ownerId) | api.updateUsingPUT_4

  - | how many licences have we got left for the CRM app | request

  - | set up an account for [Aroha](firstName) [Tipene](lastName), login [atipene](username), in groups [Nurses](groupIds) and [Ward 4](groupIds) | api.createUsingPOST_1
  realm | it's for [St Oswin Hospital](realm) |

  - | details on realm [b2b-sandbox](realm) | api.getUsingGET
  done | give [it](realm) the display name [Partner Sandbox](displayName) | api.updateUsingPUT
  done | and which apps does [it](realm) have | api.listUsingGET_4

  - | log everyone out of [production](realm), we've got an incident | api.logoutAllUsingPOST || then rotate the signing key | api.rotateUsingPOST

  - | the [Auditors](groupId) group is wrong, fix it | api.updateUsingPUT_2
  change | the [owner](ownerId=?) |
  ownerId | [Cormac Tully](ownerId) |

  - | who [logged in](type=LOGIN) to [Payroll](appId) between [1 May](dateFrom) and [7 May](dateTo) | api.getEventsUsingGET

  - | what scopes does [mobile-banking](appId) get | api.getScopesUsingGET
  done | take [offline_access](scopeId) off | api.removeScopeUsingDELETE

  - | define a new scope [orders:read](name) in [api-gateway](realm) | api.createUsingPOST_7

  - | I checked her address by phone so just [mark it verified](emailVerified=true) for [dorothy.plum](userId) | api.updateUsingPUT_1

  - | users who [never confirmed their email](emailVerified=false) in [shop](realm) | api.listUsingGET_1
  done | the [asdfgh](userId) one is obviously junk, bin it | api.deleteUsingDELETE_1

  - | is it just me or is the coffee machine broken again | chat

  - | [Project Heron](groupId) wrapped up so that group is no longer needed | api.deleteUsingDELETE_2

  - | [Niamh Costigan](userId) moved teams, out of [Support Tier 1](groupId) | api.leaveGroupUsingDELETE || into [Support Tier 2](groupId) | api.joinGroupUsingPUT

  - | is [Canteen Orders](appId) oidc or saml | api.getUsingGET_4
  done | [hide it from the launcher](showInLauncher=false) | api.updateUsingPUT_4

  - | send user events from [customers](realm) to [https://events.norvane.example/in](url), call the hook [crm-sync](name) | api.createUsingPOST_12

  - | [pause](enabled=false) the [audit-forwarder](hookId) webhook | api.updateUsingPUT_6

  - | look up an account | api.getUsingGET_1 api.listUsingGET_1
  userId | [emeka.obi@norvane.example](userId) |

  - | create group "[Delete Approvers](name)" in [records](realm) owned by [vsingh](ownerId) | api.createUsingPOST_2
  confirm | add a description too: [People who sign off before a user is removed](description) |

  - | which groups come with the [prod-deploy](roleName) role | api.getGroupsUsingGET_1

  - | typo in the username, [jonh.reyes](userId) should be [john.reyes](username) | api.updateUsingPUT_1

  - | merge the two accounts Paula has into one | request

  - | give me the list of groups in [university](realm) | api.listUsingGET_2
  done | who looks after [Library Staff](groupId) | api.getUsingGET_2
  done | blank [its](groupId) [description](description=null) | api.updateUsingPUT_2

  - | hook up an [LDAP](type=ldap) provider named [Head Office Directory](displayName) to [corp](realm) | api.createUsingPOST_8

  - | [stop](enabled=false) logins through the [Bluegate SSO](alias) provider for the moment | api.updateUsingPUT_5

  - | disconnect [Bluegate](alias) from [Mirela Popa](userId)'s account, she linked the wrong one | api.unlinkUsingDELETE

  - | update app [kiosk](appId) in [retail](realm) | api.updateUsingPUT_4
  change | idle timeout to [0](sessionIdleMinutes) |

  - | what version is this server running | api.getInfoUsingGET

  - | disable everyone in [alumni](realm) who hasn't logged in since [1 January](notSeenSince) | api.bulkDisableUsingPOST

  - | has request #[214](number) been approved yet | api.getUsingGET_6

  - | what access has [Bartek](requesterId) asked for | api.listUsingGET_8

  - | approve an access request | api.approveUsingPOST
  number | [301](number) |
  confirm | with the comment [OK for the migration weekend only](comment) |

  - | a realm for the new brand please, [pebble-and-pine](realm), default language [de](defaultLocale) | api.createUsingPOST
  confirm | sorry [fr](defaultLocale) not [de](!defaultLocale) |

  - | switch the login theme for [customers](realm) to [winter](loginTheme) | api.updateUsingPUT
  done | get rid of the logo on [there](realm) as well | api.deleteLogoUsingDELETE

  - | [hugo.lefevre](userId) has a profile pic that's, uh, not work appropriate. remove pls | api.deleteAvatarUsingDELETE

  - | forward Colm's mailbox to his manager | request

  - | is there an app called [ledger](search) something in [finance-prod](realm) | api.listUsingGET_4
  done | what redirect urls does [it](appId) have | api.getUsingGET_4
  done | and who's signed in to [it](appId) at the moment | api.getSessionsUsingGET_1

  - | rename role [mod](roleName) to [moderator](name) in [community](realm) | api.updateUsingPUT_3

  - | reset someones password | api.resetPasswordUsingPUT
  userId | the tall guy in accounts, [Wendell](userId) |
  realm | not sure tbh | unsure

  - | Could I get a service login called [svc-reporting](username) in [data](realm)? Leave it [disabled](enabled=false) until we go live. | api.createUsingPOST_1

  - | who am i | api.whoAmIUsingGET

  - | is [Agnieszka Bor](userId) locked out? she says nothing works | api.getLockoutUsingGET api.getUsingGET_1
  done | show me [her](userId) recent login attempts | api.getEventsUsingGET

  - | [Zeke Lambert](userId) is under investigation, all his roles need to come off today | api.clearRolesUsingDELETE

  - | I have to correct the [email](email=?) of [c.duarte](userId) | api.updateUsingPUT_1
  email | scratch that, just show me what groups [she](userId) is in | cancel api.getGroupsUsingGET

  - | roles defined on the [Warehouse Scanner](appId) app | api.getRolesUsingGET_2
  done | delete [picker-v1](roleName) | api.deleteUsingDELETE_5

  - | lock people out of [banking](realm) after [3](maxLoginFailures) bad tries | api.updateUsingPUT

  - | members of [Fire Wardens](groupId) | api.getMembersUsingGET || members of [First Aiders](groupId) | api.getMembersUsingGET

  - | explain the difference between oauth and saml for my slides | request

  - | want to invite a freelancer | api.createUsingPOST_9
  email | [noam@inkwellcopy.example](email) |
  realm | which realms are there again | api.listUsingGET

  - | what mail server does [staff](realm) send from | api.getSmtpUsingGET
  done | port should be [587](port) | api.updateSmtpUsingPUT

  - | Add a role named [auditor](name) to the [treasury](realm) realm | api.createUsingPOST_3 || and assign [it](roles) to [Philippa Crane](userId) | api.addRolesUsingPOST

  - | we've bought a thing called [Shiftboard](name) and it needs adding as a [SAML](protocol=saml) app, lives at [https://norvane.shiftboard.example](rootUrl) | api.createUsingPOST_4

  - | groups that [I](ownerId) own in [corp](realm) | api.listUsingGET_2
  done | [Book Club](groupId) should be top level, no [parent](parentId=null) | api.updateUsingPUT_2

  - | what department's [Ikram Warsame](userId) in | api.getUsingGET_1

  - | get rid of a client for me | api.deleteUsingDELETE_4
  appId | [demo-react-spa](appId) |
  confirm | yes but it's the one in [dev](realm), not [staging](!realm) |

  - | tell me about the [break-glass](roleName) role | api.getUsingGET_3
  done | does anyone actually hold [it](roleName) | api.getUsersInRoleUsingGET

  - | role [helpdesk](roleName) needs an edit | api.updateUsingPUT_3
  change | description should read [May unlock users but not create them](description) |

  - | any realms [switched off](enabled=false)? | api.listUsingGET

  - | hey what sort of stuff do you handle | greet ask_abilities

  - | can we have a team for the [Lisbon Office](name) | api.createUsingPOST_2

  - | create acct [tvanderberg](username) for the temp in [Reception](department), expires [next friday](expiresOn) | api.createUsingPOST_1
  done | oops [she](userId) also needs a first name, [Tilda](firstName) | api.updateUsingPUT_1

  - | [Ravi Menon](userId) no longer wants [Photo Printer](appId) to have consent on his account | api.revokeConsentUsingDELETE

  - | run a phishing simulation on the sales group | request

  - | is the [Supplier Portal](appId) in [b2b](realm) enabled | api.getUsingGET_4
  done | [turn it back on](enabled=true) then | api.updateUsingPUT_4

  - | who [signed up](type=REGISTER) on [shop](realm) since [Saturday](dateFrom) | api.getEventsUsingGET

  - | Create a realm named [training](realm) with the display name [Norvane Academy](displayName) | api.createUsingPOST

  - | [Esme Whitlow](userId) should be an [editor](roles) and a [publisher](roles) in [cms](realm) | api.addRolesUsingPOST

  - | i'd like to put in for some extra access | api.createUsingPOST_10
  role | the [warehouse-manager](role) role |
  reason | [Covering for Joss while he's on paternity leave](reason) |

  - | whats the issuer url on the [university-login](alias) idp | api.getUsingGET_5

  - | all clients in [dev](realm) pls | api.listUsingGET_4
  done | call the [fourth](appId) one [Checkout (staging)](name) | api.updateUsingPUT_4

  - | Is [Bogdan Ilic](userId) still active? HR says he left in spring | api.getUsingGET_1
  done | right, [block](enabled=false) [him](userId) | api.updateUsingPUT_1

  - | got a number for [l.castellanos](userId)? | api.getUsingGET_1

  - | what's the description on [security/red-team](groupId) | api.getUsingGET_2

  - | Would you mind adding a [Volunteers](name) group to [charity-shop](realm)? They start on Saturday. | api.createUsingPOST_2

  - | need a sandbox tenant for a demo | api.createUsingPOST
  realm | [demo-oakhurst](realm) |

  - | onboard [Chidi](firstName) [Anozie](lastName) as [canozie](username), mail [chidi@norvane.example](email) | api.createUsingPOST_1

  - | who sits in the [Board](groupId) group over in [governance](realm) | api.getMembersUsingGET

  - | new oauth client for the [Label Printer Service](name), id [label-svc](clientId), [confidential](publicClient=false) | api.createUsingPOST_4

  - | does [franchise](realm) force two factor | api.getUsingGET

  - | block the IP range that keeps hitting our login page at the firewall | request

  - | Show the application "[Travel and Expenses Portal](appId)" in the [corp](realm) realm | api.getUsingGET_4

  - | details of the group "[Warehouse Night Shift](groupId)" in the [staff](realm) realm | api.getUsingGET_2

  - | what does the [Regional Billing Approver](roleName) role in realm [partners](realm) say in its description | api.getUsingGET_3

  - | [shop](realm) realm, open the identity provider '[Campus Single Sign-On](alias)' | api.getUsingGET_5

  - | Kindly pull up user [Meenakshi Raghavan](userId) from the [contractors](realm) realm | api.getUsingGET_1

  - | can i see the access request "[Read access to payroll reports](number)" in the [corp](realm) realm | api.getUsingGET_6

  - | show the applications in the "[Field Engineers](realm)" realm | api.listUsingGET_4

  - | Open the realm "[Acme Customer Trial](realm)" | api.getUsingGET

  - | which apps do I have | api.getAppsUsingGET_1

  - | What groups am I in? | api.getGroupsUsingGET_3

  - | what groups exist in [partners](realm) | api.listUsingGET_2

  - | who belongs to [Release Managers](groupId) in the [corp](realm) realm | api.getMembersUsingGET

  - | Which people hold [helpdesk-admin](roleName) in [staff](realm)? | api.getUsersInRoleUsingGET

  - | Delete the group "[Summer Interns 2023](groupId)" in the [staff](realm) realm | api.deleteUsingDELETE_2

  - | [disable](enabled=false) the "[Legacy Timesheet Tool](appId)" app in the [corp](realm) realm | api.updateUsingPUT_4
