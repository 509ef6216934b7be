businesses:
  hr:
    title: PeopleLedger HRIS
    operations:
      hr_core_EmployeeApi_get_employee_by_number:
        summary: Retrieves the personnel record of an employee based on their staff number, with salary details only when asked for.
        fields:
          employee_number: "integer! | The numeric staff identifier printed on the payslip"
          include_salary: "boolean | Whether pay information is part of the response"
      create_employee_record:
        summary: Registers a newly hired person in the HR system, with their name, role and first working day.
        fields:
          first_name: "string! | The given name of the new hire"
          last_name: "string! | The family name of the new hire"
          job_title: "string! | The position they were hired for, such as 'Data Analyst' or 'Line Cook'"
          department: "string | The department that they join"
          start_date: "date | Their first working day"
          contract_type: "integer | The kind of contract, 1 for permanent, 2 for temporary, 3 for internship, 4 for freelance"
          is_remote: "boolean | Whether the person works away from the office"
      updateCompensation:
        summary: Updates the annual base salary of an employee and, optionally, their bonus rate and weekly hours.
        fields:
          employee_number: "integer! | The staff number of the employee"
          base_salary: "number! | The new gross yearly salary"
          bonus_rate: "number | The target bonus as a percentage of the salary"
          weekly_hours: "number | The contracted hours of work per week"
          currency: "string USD, EUR, GBP, INR | The currency in which the salary is paid"
      get_leave_balance:
        summary: Returns the number of days off that an employee still has available for a type of leave.
        fields:
          employee_number: "integer! | The staff number of the employee"
          leave_type: "string annual, sick, parental, study | The allowance to look at"
          year: "integer | The calendar year of the allowance"
      process_leave_request:
        summary: Acts on a submitted leave request by approving it, rejecting it, or escalating it to a more senior manager.
        fields:
          request_key: "string! | The key of the leave request, e.g. 'LV-2041'"
          action: "string! approve, reject, escalate | The decision taken on the request"
          comment: "string | A remark that the requester will see"
      getPayslip:
        summary: Fetches the payslip of an employee for a given month and year as a downloadable document.
        fields:
          employee_number: "integer! | The staff number of the employee"
          month: "integer! | The month of the pay period, from 1 to 12"
          year: "integer! | The year of the pay period"
          format: "string pdf, html, xlsx | The file type of the document"
  profiles:
    title: Member Profile Backend
    operations:
      getProfileByHandle:
        summary: Retrieves the public profile of a community member based on their handle.
        fields:
          handle: "string! | The user name that the member chose, such as 'night_heron'"
          include_badges: "boolean | Whether the badges that the member earned are returned"
      getProfileByUuid:
        summary: Retrieves the profile of a community member based on the internal UUID of the account.
        fields:
          uuid: "string! | The universally unique identifier of the account"
          attributes: "string[] | The profile attributes to return, like 'bio' or 'avatar'; all of them by default"
      update_profile_details:
        summary: Changes one or more details on a member's profile. Anything that is not supplied keeps its current value.
        fields:
          handle: "string! | The user name of the profile to edit"
          display_name: "string | The name shown above the member's posts"
          bio: "string | A short text in which the member describes themselves"
          location: "string | Where the member lives, in the form 'City, Country'"
          website: "string | The URL of a personal site"
          interests: "string[] | Topics that the member cares about"
          is_private: "boolean | Whether the profile is hidden from non-followers"
      set_birth_date:
        summary: Stores the date of birth of a member as separate day, month and year values for age verification.
        fields:
          handle: "string! | The user name of the member"
          day: "integer! | The day of the month, 1 to 31"
          month: "integer! | The month of the year, 1 to 12"
          year: "integer! | The year of birth in four digits"
      moderate_account:
        summary: Applies a moderation measure to a member's account, such as a suspension, a reinstatement, a verification or permanent deletion.
        fields:
          handle: "string! | The user name of the affected member"
          mode: "string! suspend, reinstate, verify, delete | The measure to apply"
          duration_days: "integer | For how many days a suspension lasts"
          reason: "string | The justification that is kept in the moderation log"
      list_login_history:
        summary: Lists the sign-ins to a member's account between two Unix timestamps.
        fields:
          handle: "string! | The user name of the member"
          from_epoch: "integer | The start of the period in seconds since the epoch"
          to_epoch: "integer | The end of the period in seconds since the epoch"
          only_failed: "boolean | If true, only unsuccessful attempts are listed"
          limit: "integer | The maximum number of entries to return"
  directory:
    title: Campus Directory Gateway
    operations:
      find_person_by_name:
        summary: Looks up the phone number, room and email address of a member of the university based on their name.
        fields:
          full_name: "string! | The name of the person, complete or partial"
          faculty: "string | The faculty or school to search within, such as 'Law' or 'Earth Sciences'"
          affiliation: "string student, lecturer, technician, alumnus | The person's relationship to the university"
          exact_match: "boolean | Whether the name must match letter for letter"
      searchExperts:
        summary: Searches the directory for researchers who have expertise in a subject, filtered by place, language and experience.
        fields:
          subject: "string! | The field of expertise, e.g. 'soil erosion' or 'tax law'"
          city: "string | The city in which the researcher is based"
          country: "string | The country in which the researcher is based"
          languages: "string[] | Languages that the researcher must speak"
          min_years: "integer | The least number of years of experience"
          max_results: "integer | How many people to return at most"
          order_by: "string citations, seniority, surname | How the people are ranked"
      manage_group_membership:
        summary: Adds people to a directory group, removes them from it, or promotes them to owners of the group.
        fields:
          operation: "string! add, remove, promote | The change to make to the membership"
          group_name: "string! | The name of the group or mailing list"
          logins: "string[]! | The campus logins of the people concerned"
          send_notice: "boolean | Whether the people are told by email"
      ldap_run_filter:
        summary: Runs a raw LDAP filter against a directory server and returns the matching entries.
        fields:
          filter: "string! | The filter expression, such as 'sn=Brook*'"
          host: "string! | The host name or address of the directory server"
          port: "integer | The TCP port on which the server listens"
          base_dn: "string | The distinguished name at which the search starts"
          use_tls: "boolean | Whether the connection is encrypted"
      exportContactList:
        summary: Exports the contact details of everyone in an organisational unit to a file.
        fields:
          unit: "string! | The name of the office, institute or laboratory"
          format: "string! csv, vcard, ldif | The file format of the export"
          output_path: "string | Where the file is written"
          include_photos: "boolean | Whether portraits are embedded in the export"
conversations: |
  - | Could you bring up the personnel record for staff number [40217](employee_number)? | hr.hr_core_EmployeeApi_get_employee_by_number

  - | employee [883](employee_number), full file [including pay](include_salary=true) | hr.hr_core_EmployeeApi_get_employee_by_number

  - | I've got a review with one of Dagny's 6 reports this afternoon. His ID is [120934](employee_number); show me his HR record but [leave the salary out](include_salary=false). | hr.hr_core_EmployeeApi_get_employee_by_number

  - | get_employee employee_number=[5106](employee_number) include_salary=[true](include_salary=true) | hr.hr_core_EmployeeApi_get_employee_by_number

  - | who is worker no. [77012](employee_number) | hr.hr_core_EmployeeApi_get_employee_by_number

  - | What does HR hold on the employee whose badge says [2958](employee_number), and [what does she earn](include_salary=true)? | hr.hr_core_EmployeeApi_get_employee_by_number

  - | Kindly to open staff dossier ([61440](employee_number)). | hr.hr_core_EmployeeApi_get_employee_by_number

  - | Please register [Anouk](first_name) [Verhaegen](last_name) as our new [Payroll Specialist](job_title), starting [3 March](start_date). | hr.create_employee_record

  - | After 4 rounds of interviews Clement finally made an offer to [Tariq](first_name) [El-Masri](last_name). He joins [Logistics](department) as a [fleet coordinator](job_title) on a [permanent](contract_type) contract. Can you put him in the system? | hr.create_employee_record

  - | new hire: last_name="[O'Dwyer](last_name)", first_name="[Saoirse](first_name)", job_title="[UX Researcher II](job_title)", is_remote=[true](is_remote=true) | hr.create_employee_record

  - | onboard [kenji](first_name) [watabe](last_name), [lab assistant](job_title), its an [internship](contract_type), first day [monday](start_date) | hr.create_employee_record

  - | We've taken on a [freelance](contract_type) [copy editor](job_title) who'll [work from home](is_remote=true). Her surname is [van der Sluis](last_name) and her given name is [Marit](first_name). | hr.create_employee_record

  - | Could you create an employee record for [Luz Elena](first_name) [Quiroga](last_name) with the position '[Head of Customer Care](job_title)' in the '[Sales & Service](department)' department? | hr.create_employee_record

  - | Add [Obuya](last_name), [Felix](first_name) to HR. Role: [night porter](job_title). Contract type: [2](contract_type). [On site](is_remote=false). Begins [2027-01-11](start_date). | hr.create_employee_record

  - | [Priyamvada](first_name) [Rao](last_name) starts in the [finance](department) team [tomorrow](start_date) as [temporary](contract_type) [accounts clerk](job_title) and has no record yet | hr.create_employee_record

  - | Raise employee [40217](employee_number)'s salary to [58,000](base_salary). | hr.updateCompensation

  - | Staff number [9934](employee_number) has been on 41000 for 3 years. The board agreed [46500](base_salary) [euros](currency=EUR) with a [7.5%](bonus_rate) bonus, so please update it. | hr.updateCompensation

  - | comp change, employee_number: [315](employee_number), base_salary: [1850000](base_salary), currency: [INR](currency=INR), weekly_hours: [40](weekly_hours) | hr.updateCompensation

  - | Could you put [70255](employee_number) on [30 hours](weekly_hours) a week at a yearly gross of [33600](base_salary)? | hr.updateCompensation

  - | set bonus [12](bonus_rate) and base [91k](base_salary) for emp [6618](employee_number), paid in [dollars](currency=USD) | hr.updateCompensation

  - | The new annual pay is [27,450](base_salary) in [sterling](currency=GBP) for the colleague with the ID [18003](employee_number), contracted for [37.5](weekly_hours) weekly. | hr.updateCompensation

  - | My staff number is [52871](employee_number). How many [holiday](leave_type=annual) days do I have left? | hr.get_leave_balance

  - | [sick](leave_type=sick) leave remaining for [1409](employee_number) in [2026](year) | hr.get_leave_balance

  - | Our second baby is due in 10 weeks and I'd like to plan ahead. What's my [paternity](leave_type=parental) allowance? I'm employee [30662](employee_number). | hr.get_leave_balance

  - | Does employee [7781](employee_number) still have any days off to take? | hr.get_leave_balance

  - | leave balance; year=[2025](year); employee=[204](employee_number); type=[study](leave_type=study) | hr.get_leave_balance

  - | how much [vacation](leave_type=annual) is remain for me for [2027](year), id [99150](employee_number) | hr.get_leave_balance

  - | I have exams coming up. Can you check whether [46028](employee_number), that's me, has [time off for coursework](leave_type=study) available? | hr.get_leave_balance

  - | [Sign off](action=approve) leave request [LV-3307](request_key). | hr.process_leave_request

  - | I have to [turn down](action=reject) [LV-918](request_key). Tell them "[Sorry, three people are already away that week.](comment)" | hr.process_leave_request

  - | Wendeline is asking for 7 weeks in a row, which is more than I can authorise. Please [pass it up to my boss](action=escalate); the key is [ABS-2026-114](request_key). | hr.process_leave_request

  - | request_key=[pto_55821](request_key) action=[approve](action=approve) comment=[enjoy Lisbon](comment) | hr.process_leave_request

  - | the time off request '[H-0462](request_key)' is [fine by me](action=approve) | hr.process_leave_request

  - | Could you [say no](action=reject) to the absence request with key [77120](request_key), with the remark '[clashes with stocktake](comment)'? | hr.process_leave_request

  - | [LV-5090](request_key) [needs a director's decision](action=escalate). Remark for the requester: [unpaid leave is outside my remit](comment) | hr.process_leave_request

  - | Can I have the [April](month) [2026](year) payslip for employee [40217](employee_number)? | hr.getPayslip

  - | My mortgage broker wants proof of income by the 20th. I need my pay statement for [December](month) [2025](year) as a [PDF](format=pdf), staff number [8264](employee_number). | hr.getPayslip

  - | payslip [11](month)/[2024](year) emp [3097](employee_number) | hr.getPayslip

  - | year: [2023](year), month: [6](month), employee_number: [150882](employee_number), format: [html](format=html) | hr.getPayslip

  - | Download the wage slip of [712](employee_number) for [feb](month) [2027](year) as an [Excel sheet](format=xlsx). | hr.getPayslip

  - | i lost my salary slip of month [9](month) in year [2022](year), my number is [66301](employee_number) | hr.getPayslip

  - | Show me the profile of [quietfox_88](handle). | profiles.getProfileByHandle

  - | Who is the member with the handle "[Marlowe.Bakes](handle)", and [which badges have they earned](include_badges=true)? | profiles.getProfileByHandle

  - | Somebody called [tinkerbee](handle) answered 2 of my questions on the forum last night. I'd like to look at their page. | profiles.getProfileByHandle

  - | profile handle=[xX_orbit_Xx](handle) include_badges=[false](include_badges=false) | profiles.getProfileByHandle

  - | can u open the [sam-the-luthier](handle) profile [with achievements](include_badges=true) | profiles.getProfileByHandle

  - | Could you retrieve the public page belonging to user name '[dr_pumpernickel](handle)'? | profiles.getProfileByHandle

  - | Retrieve the member whose account UUID is [8e41b7d2-3c95-4f60-a1d8-07f6c2e9b534](uuid). | profiles.getProfileByUuid

  - | I only need the [avatar](attributes) and [bio](attributes) of account [d27a05fc-91e4-4b38-86c3-5af0e1d74b92](uuid). | profiles.getProfileByUuid

  - | Error 500 keeps showing in our logs for '[41f9c8a3-6b02-4d7e-95b1-c38e20a6f7d5](uuid)'. Whose profile is that? | profiles.getProfileByUuid

  - | uuid: [0b6e3d59-f7a8-42c1-b904-6d12a85c3ef0](uuid), attributes: "[display_name](attributes)", "[created_at](attributes)", "[locale](attributes)" | profiles.getProfileByUuid

  - | whats the [time zone](attributes) on profile [a95c12e7-48d0-4e3b-8f26-b7e4093d51ca](uuid) | profiles.getProfileByUuid

  - | Change the display name on [quietfox_88](handle) to "[Fennec, Esq.](display_name)" | profiles.update_profile_details

  - | I moved from Porto 3 months ago and my page is out of date. My user name is [inesdraws](handle) and I now live in [Malmö, Sweden](location). | profiles.update_profile_details

  - | Could you set the bio of '[old_growth](handle)' to '[Retired forester. Ask me about lichen!](bio)' and [hide the profile from strangers](is_private=true)? | profiles.update_profile_details

  - | update handle=[bytewren](handle) website=[https://bytewren.example/blog](website) is_private=[false](is_private=false) | profiles.update_profile_details

  - | im [kofi_runs](handle), put [trail running](interests), [jazz piano](interests) and [sourdough](interests) as my intrests | profiles.update_profile_details

  - | On the [Halcyon42](handle) account, the name above my posts should be [Hal Okafor-Reyes](display_name), and my about-me text should say [nurse by day, stargazer by night](bio). | profiles.update_profile_details

  - | [Make it public](is_private=false) again, the profile [lena.mkt](handle), and link it to [www.lenamarkets.example](website). | profiles.update_profile_details

  - | Edit member "[p0ttery](handle)": location "[Oaxaca, Mexico](location)", interests "[raku](interests)", "[natural dyes](interests)". | profiles.update_profile_details

  - | Set the date of birth for [quietfox_88](handle) to [14](day) [June](month) [1991](year). | profiles.set_birth_date

  - | I joined in 2019 and never did the age check. I was born on [October](month) [3rd](day), [1987](year), and my handle is '[mossy_stone](handle)'. | profiles.set_birth_date

  - | dob for [rjt2001](handle): year=[2001](year) month=[2](month) day=[27](day) | profiles.set_birth_date

  - | Could you store [25](day)/[12](month)/[1974](year) as the birthday of the member [noel.baptiste](handle)? | profiles.set_birth_date

  - | user [zuzka_k](handle) is born in [1999](year), the [8](day) of [january](month), please save | profiles.set_birth_date

  - | For age verification, "[Capt_Haddie](handle)" gave day [30](day), month [4](month) and year [1965](year). | profiles.set_birth_date

  - | [Lock out](mode=suspend) [dealz4u](handle) for [14 days](duration_days) for [posting affiliate spam](reason). | profiles.moderate_account

  - | We reviewed the appeal and moderator Ysolde got it wrong. [Let](mode=reinstate) [grumble_bear](handle) back in. | profiles.moderate_account

  - | Please [erase](mode=delete) the account '[annika.old](handle)' for good, with the reason '[Owner asked for removal, ticket 5521](reason)'. | profiles.moderate_account

  - | [give the blue tick](mode=verify) to [chef_tomasz](handle) | profiles.moderate_account

  - | mode: [suspend](mode=suspend), handle: [troll_bridge9](handle), duration_days: [3](duration_days), reason: "[insults in the cycling thread](reason)" | profiles.moderate_account

  - | Could you [lift the ban](mode=reinstate) on the member named [VeraVoyage](handle)? For the log: [password was reset](reason) | profiles.moderate_account

  - | Her passport checks out, so [mark as genuine](mode=verify) the [mayor_ilkay](handle) account. | profiles.moderate_account

  - | List the last [20](limit) sign-ins for [bytewren](handle). | profiles.list_login_history

  - | Were there any [failed](only_failed=true) logins on '[mossy_stone](handle)' between [1767225600](from_epoch) and [1767830400](to_epoch)? | profiles.list_login_history

  - | I got 2 odd emails about a new device. Could you show when my account, [inesdraws](handle), has been accessed? | profiles.list_login_history

  - | logins handle=[svc_importer](handle) to_epoch=[1759000000](to_epoch) from_epoch=[1758000000](from_epoch) limit=[500](limit) | profiles.list_login_history

  - | every sign in, [successful or not](only_failed=false), by [gus_w](handle) since timestamp [1741132800](from_epoch) | profiles.list_login_history

  - | Up to Unix time [1772000450](to_epoch), show the times someone [got the password wrong](only_failed=true) for user "[Halcyon42](handle)", [five](limit) at most. | profiles.list_login_history

  - | What's the phone number of [Ottoline Brandvold](full_name)? | directory.find_person_by_name

  - | I'm meant to hand in my essay by 4 and can't find the room. It's for a [lecturer](affiliation=lecturer) called [Emeka Nwachukwu](full_name) in [Modern History](faculty). | directory.find_person_by_name

  - | directory lookup name="[Li Wenqing](full_name)" faculty="[Civil Engineering](faculty)" exact_match=[true](exact_match=true) | directory.find_person_by_name

  - | email for a [former student](affiliation=alumnus) named [haverkamp](full_name), [not sure of the spelling](exact_match=false) | directory.find_person_by_name

  - | How do I reach [Rosalind Achterberg](full_name), the [technician](affiliation=technician) at the [Chemistry](faculty) school? | directory.find_person_by_name

  - | Could you look up '[J. P. Szalai](full_name)' in the campus directory, [spelled exactly like that](exact_match=true)? | directory.find_person_by_name

  - | where is office of Dr [Farida Benchekroun](full_name) please | directory.find_person_by_name

  - | Who at the university knows about [coral bleaching](subject)? | directory.searchExperts

  - | I'm producing a 30-minute radio piece and need [3](max_results) researchers on "[medieval trade routes](subject)" who speak [Arabic](languages) and [French](languages). | directory.searchExperts

  - | Find specialists in [battery recycling](subject) based in [Trondheim](city), [Norway](country), with at least [10 years](min_years) of experience. | directory.searchExperts

  - | subject: [sign language acquisition](subject); country: [Kenya](country); order_by: [citations](order_by=citations); max_results: [15](max_results) | directory.searchExperts

  - | [alphabetical](order_by=surname) list of our [game theory](subject) people in [edinburgh](city) | directory.searchExperts

  - | Is there a [Portuguese](languages)-speaking academic whose field of expertise is '[antibiotic resistance in livestock](subject)'? [Longest-serving first](order_by=seniority), please. | directory.searchExperts

  - | Give me the [eight](max_results) [most cited](order_by=citations) experts on [urban heat islands](subject), nobody with under [5](min_years) years in the field. | directory.searchExperts

  - | [Put](operation=add) [abrandt](logins) and [mkoval2](logins) on the [physics-seminar](group_name) list. | directory.manage_group_membership

  - | Three of our postdocs left in June, but one still gets the mails. Could you [take](operation=remove) [t.oyelaran](logins) off "[Genomics Core Staff](group_name)" [without telling him](send_notice=false)? | directory.manage_group_membership

  - | [Make](operation=promote) [hsato](logins) an owner of the group [choir_committee](group_name) and [email her about it](send_notice=true). | directory.manage_group_membership

  - | operation=[add](operation=add) group_name=[hpc-users](group_name) logins=[s2204817](logins),[s2209351](logins),[s2311046](logins) | directory.manage_group_membership

  - | [kick](operation=remove) '[guest04](logins)' and '[guest05](logins)' out of [library wifi](group_name) group | directory.manage_group_membership

  - | The person with the login [delacroixm](logins) would like to [join](operation=add) the mailing list called [Early Career Network](group_name). | directory.manage_group_membership

  - | Run the LDAP filter "[sn=Thorn*](filter)" against [ldap.campus.example](host). | directory.ldap_run_filter

  - | On server [dir02.uni.example](host), port [636](port), [encrypted](use_tls=true), search for [objectClass=posixGroup](filter). | directory.ldap_run_filter

  - | filter: '[mail=*@law.uni.example](filter)', host: '[192.0.2.41](host)', base_dn: '[ou=people,dc=uni,dc=example](base_dn)' | directory.ldap_run_filter

  - | Replica 3 seems to be behind the others. Could you check which entries match [uidNumber>=50000](filter) on [replica3.idm.example](host), starting at [dc=idm,dc=example](base_dn)? | directory.ldap_run_filter

  - | ldap query [cn=print-admins](filter) on [auth-test](host):[3389](port) [no tls](use_tls=false) | directory.ldap_run_filter

  - | Export the contacts of the [Admissions Office](unit) as [CSV](format=csv). | directory.exportContactList

  - | I've a new phone and 45 colleagues to type in. Can you make [vCards](format=vcard) for everyone in the '[Institute of Marine Optics](unit)', [with their portraits](include_photos=true)? | directory.exportContactList

  - | dump [estates](unit) contacts to [/tmp/estates_people.ldif](output_path) in [ldif](format=ldif) | directory.exportContactList

  - | unit="[Robotics Lab B](unit)" format=[csv](format=csv) output_path="[C:\Exports\robotics staff.csv](output_path)" include_photos=[false](include_photos=false) | directory.exportContactList

  - | Could I get a [comma-separated](format=csv) file of everybody who works at [Student Wellbeing](unit), written to [~/lists/wellbeing.txt](output_path)? | directory.exportContactList

  - | Security found a pass in car park 2 with the number [35519](employee_number) on it. Which employee does it belong to? | hr.hr_core_EmployeeApi_get_employee_by_number

  - | staff file for #[1002](employee_number), [nothing about money](include_salary=false) | hr.hr_core_EmployeeApi_get_employee_by_number

  - | Hi, our new [Warehouse Shift Lead](job_title) is [Bogdan](first_name) [Ilieșcu](last_name). Could you enter him under [Operations](department) from [the 1st of July](start_date)? | greet hr.create_employee_record

  - | Enrol a new starter whose first name is '[Mei-Ling](first_name)', whose last name is '[Forsythe](last_name)' and whose title is '[Staff Engineer, Payments](job_title)'. She is [fully remote](is_remote=true). | hr.create_employee_record

  - | [64000](base_salary) a year from now on for staff no [2270](employee_number) | hr.updateCompensation

  - | Employee [81546](employee_number) is dropping from 5 days to 4, which means [32](weekly_hours) hours and a salary of [39200.50](base_salary). The bonus target becomes [4 percent](bonus_rate). | hr.updateCompensation

  - | I was off with flu for 6 days in January. How many [paid days for illness](leave_type=sick) are left on number [13375](employee_number)? | hr.get_leave_balance

  - | [grant](action=approve) [lv-6642](request_key) and write "[Approved, but please hand over the Zurich account first](comment)" | hr.process_leave_request

  - | The leave application numbered [REQ88104](request_key) came in far too late, so [deny](action=reject) it. | hr.process_leave_request

  - | For staff ID [24890](employee_number), would you fetch the [2021](year) payslip from [August](month) so that I can view it as a [web page](format=html)? | hr.getPayslip

  - | view member ([juniper_and_rye](handle)) | profiles.getProfileByHandle

  - | Before I lend [camperdan](handle) my roof box I want to see his profile. [No need for the badges](include_badges=false). | profiles.getProfileByHandle

  - | Please look up the profile with the unique identifier "[f30d6a84-27bc-4159-9e7a-4c81b5d2e06f](uuid)" and return just its [email](attributes) and [follower count](attributes). | profiles.getProfileByUuid

  - | member record [72c4e9b1-d58f-40a6-b3e2-98a1f6057dc3](uuid) | profiles.getProfileByUuid

  - | My personal site is now [https://tuva-knits.example](website); would you put that on my profile? I post as [tuvaknits](handle). | profiles.update_profile_details

  - | [only followers should see](is_private=true) [emre_1907](handle) from now on | profiles.update_profile_details

  - | New bio for [saltmarsh](handle): "[Birds, boats & bad puns. Views my own.](bio)" New city: [Halifax, Canada](location). | profiles.update_profile_details

  - | The birth date on [wanjiru_m](handle) is off by 10 years. It ought to be [1983](year)-[07](month)-[19](day). | profiles.set_birth_date

  - | Give [loudmouth_lou](handle) a [seven day](duration_days) [time-out](mode=suspend). | profiles.moderate_account

  - | [get rid of](mode=delete) the [test_user_003](handle) account, reason [left over from QA](reason) | profiles.moderate_account

  - | when did [pixel.pia](handle) log in? max [50](limit) rows | profiles.list_login_history

  - | A [student](affiliation=student) left her laptop in lecture hall 5. The sticker says [Yevgenia Marchuk](full_name), [Architecture](faculty). Have we got contact details? | directory.find_person_by_name

  - | extension for [cormac tiernan](full_name) | directory.find_person_by_name

  - | i search professor expert of [volcanic ash and aviation](subject) in [Chile](country), must speak [english](languages) | directory.searchExperts

  - | Which researchers in the city of '[Lucknow](city)' work on '[groundwater arsenic](subject)'? Cap it at [12](max_results). | directory.searchExperts

  - | I retire in 2 months, so [hand ownership](operation=promote) of [botany-fieldtrips](group_name) to [rpellam](logins) and [cwu7](logins). | directory.manage_group_membership

  - | Please [unsubscribe](operation=remove) login [nfarrow](logins) from '[all-staff-social](group_name)' and [send a notice](send_notice=true). | directory.manage_group_membership

  - | Using the directory host [ad.college.example](host) [over TLS](use_tls=true), what comes back for the expression '[title=Senior Lecturer](filter)'? | directory.ldap_run_filter

  - | host=[ldap-stg.example](host) port=[10389](port) filter="[givenName=Ana*](filter)" | directory.ldap_run_filter

  - | We need [LDIF](format=ldif) for the unit named [Centre for Baltic Studies](unit), [no pictures](include_photos=false). | directory.exportContactList

  - | save the [bursary](unit) team's details as [vcf cards](format=vcard) at [shared/cards/bursary.vcf](output_path) | directory.exportContactList

  - | Could you tell me the unused [maternity](leave_type=parental) days of the employee with the number [58206](employee_number) for the year [2026](year)? | hr.get_leave_balance

  - | What was on my payslip in [May](month) [2025](year)? [4483](employee_number) is my staff number. | hr.getPayslip

  - | Show the sign-in history of the handle [archivist-jo](handle), starting at [1735689600](from_epoch) and ending at [1738368000](to_epoch). | profiles.list_login_history

  - | I need to see somebody's personnel file. | hr.hr_core_EmployeeApi_get_employee_by_number
  employee_number | Her staff number is [27764](employee_number). |

  - | Add our new hire [Casimir](first_name) [Dunleavy](last_name) to the HR system. | hr.create_employee_record
  job_title | he'll be a [junior buyer](job_title) in [Procurement](department) |

  - | register a new [dental nurse](job_title), first name [Ifeoma](first_name) | hr.create_employee_record
  last_name | [Strand-Eze](last_name), with a hyphen |

  - | Employee [5092](employee_number) is getting a raise. | hr.updateCompensation
  base_salary | From 48000 to [52500](base_salary). |

  - | Please [okay](action=approve) that leave request from this morning. | hr.process_leave_request
  request_key | sorry, its [LV-7718](request_key) |

  - | I've made up my mind about leave request [LV-1265](request_key). | hr.process_leave_request
  action | [They can't have it](action=reject), I'm afraid. |

  - | Send me the [2026](year) payslip for number [9047](employee_number). | hr.getPayslip
  month | the [September](month) one, as [pdf](format=pdf) |

  - | Can you change my display name to '[Bea the Beekeeper](display_name)'? | profiles.update_profile_details
  handle | I sign in as [bea_hives](handle) |

  - | birthday of [lowtide_lars](handle) is [6](day) [March](month), save it | profiles.set_birth_date
  year | [1978](year) |

  - | [Suspend](mode=suspend) a member for [30 days](duration_days). | profiles.moderate_account
  handle | "[crypto_king_x](handle)", the one 11 people reported |

  - | I'm trying to find someone's room in the [Music](faculty) faculty. | directory.find_person_by_name
  full_name | She's called [Annelise Koroma](full_name). |

  - | Do we have any experts based in [Ghana](country)? | directory.searchExperts
  subject | on [cocoa plant diseases](subject) |

  - | [add](operation=add) [jmbeki](logins) to a group for me | directory.manage_group_membership
  group_name | it's named '[Thesis Examiners 2027](group_name)' |

  - | Try the LDAP filter [uid=kberg](filter). | directory.ldap_run_filter
  host | Use [ldap1.faculty.example](host) on [389](port). |

  - | Export everyone in the [Language Centre](unit). | directory.exportContactList
  format | [vcard](format=vcard) would be best |

  - | Write a reference letter for employee 40217, she's applying to a bank. | request

  - | Post a job advert for a senior welder in Gdańsk. | request

  - | Can you reset the password of quietfox_88? | request

  - | submit my taxi receipts, 64.20 in total, staff number 8264 | request

  - | Send a private message to tinkerbee saying thanks for the help. | request

  - | What's the average salary gap between our Sales and Finance departments? | request

  - | Book me a 30 minute meeting with Ottoline Brandvold on Thursday. | request

  - | I want to follow the member camperdan and get alerts for his posts. | request

  - | Restart the LDAP service on dir02.uni.example. | request

  - | which grades did student s2204817 get last semester | request

  - | Could you draw next week's shift rota for the 9 people in Logistics? | request

  - | Order a replacement ID card for Cormac Tiernan. | request

  - | Enrol employee 3097 in the 'Fire Safety Basics' course. | request
