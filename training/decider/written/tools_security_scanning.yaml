businesses:
  rootstock:
    title: Rootstock Dependency Tracker
    operations:
      project_api_ProjectApi_get_project_by_uuid:
        summary: "Retrieves a tracked project based on its UUID, optionally together with its current risk metrics."
        fields:
          uuid: "string! | The UUID of the project to retrieve"
          include_metrics: "boolean | Whether the counts of vulnerabilities and the risk score are included"
      project_api_ProjectApi_lookup_by_name_and_version:
        summary: "Retrieves a tracked project based on its exact name and version, for callers that do not know the UUID."
        fields:
          name: "string! | The name of the project, such as 'billing-web' or 'Field App'"
          version: "string! | The version of the project, such as '1.4.0' or 'main'"
      finding_api_FindingApi_list_findings:
        summary: "Lists the known vulnerabilities in the dependencies of a project, filtered by severity or by a range of CVSS scores."
        fields:
          project_name: "string! | The name of the project whose findings are listed"
          severity: "string critical, high, medium, low | Only findings of this severity are returned"
          min_score: "number | The lowest CVSS score to include, from 0 to 10"
          max_score: "number | The highest CVSS score to include, from 0 to 10"
          include_suppressed: "boolean | Whether findings that were suppressed are listed too"
          only_fixable: "boolean | Whether to list only findings for which a patched release exists"
          page_number: "integer | The page to return"
          page_size: "integer | The number of findings on a page"
      finding_record_decision:
        summary: "Records a triage decision on one finding, with an optional justification for the auditors."
        fields:
          finding_id: "integer! | The numeric identifier of the finding"
          decision: "string! confirm, false_positive, accept_risk, resolve, reopen | The decision to be recorded"
          justification: "string | A free-text explanation of the decision"
          expires_in_days: "integer | The number of days after which the decision must be reviewed"
      package_check_advisories:
        summary: "Checks whether a specific release of an open-source package is affected by any published security advisory."
        fields:
          package_name: "string! | The name of the package, such as 'yaml-knit' or 'org.fenwick:csv-core'"
          package_version: "string! | The release to check, for example '3.0.2'"
          ecosystem: "string npm, pypi, maven, cargo, nuget | The registry from which the package comes"
          include_transitive: "boolean | Whether the package's own dependencies are checked as well"
      advisory_get_by_id:
        summary: "Retrieves the description, affected versions and references of an advisory based on its public identifier."
        fields:
          advisory_id: "string! | The identifier of the advisory, such as 'CVE-2031-10442' or 'RSA-77'"
      bom_upload_file:
        summary: "Uploads a software bill of materials for a project so that its components are analysed."
        fields:
          file_path: "string! | The path of the SBOM file, for example 'build/bom.json'"
          project_name: "string! | The project that the file describes"
          project_version: "string | The version of that project"
          format: "string cyclonedx, spdx | The standard that the file follows"
          auto_create: "boolean | Whether the project is created if it does not exist yet"
  sievewright:
    title: Sievewright Code and Image Scanner
    operations:
      startRepositoryScan:
        summary: "Starts a scan of one of the organisation's source repositories for leaked secrets, insecure code, licence problems or infrastructure misconfiguration."
        fields:
          repoUrl: "string! | The clone URL of the repository"
          scanType: "string! secrets, static_analysis, licenses, infrastructure | What the scan looks for"
          branch: "string | The branch to check out, such as 'main' or 'release/2.x'"
          excludePaths: "string[] | Directories or glob patterns that are not scanned"
          commitDepth: "integer | How many commits of history are examined"
          priorityId: "integer | The place in the queue, 1 for background, 2 for normal, 3 for rush"
      scanContainerImage:
        summary: "Scans the layers of a container image for operating system packages with known vulnerabilities."
        fields:
          imageName: "string! | The name of the image without its tag, such as 'shop/api'"
          tag: "string | The tag of the image, 'latest' by default"
          platform: "string amd64, arm64 | The processor architecture of the image"
          ignoreUnfixed: "boolean | Whether vulnerabilities without a fix are hidden"
          timeoutSeconds: "integer | The time after which the scan is abandoned"
      getScanReportById:
        summary: "Downloads the report of a finished scan in the requested format, based on the scan ID."
        fields:
          scanId: "string! | The identifier of the scan, such as 'scn_4f7a'"
          format: "string sarif, json, pdf, html | The format of the report"
          includeSnippets: "boolean | Whether the offending lines of code are quoted"
      getLatestScanForRepo:
        summary: "Retrieves the result of the most recent scan of a repository based on its owner and name."
        fields:
          owner: "string! | The user or organisation that owns the repository"
          repoName: "string! | The name of the repository"
          branch: "string | The branch whose last scan is wanted"
      listScanHistoryForRepo:
        summary: "Lists all the earlier scans of a repository based on its owner and name, optionally filtered by result and by epoch time."
        fields:
          owner: "string! | The user or organisation that owns the repository"
          repoName: "string! | The name of the repository"
          result: "string passed, failed, errored | Only scans with this result are listed"
          after: "integer | Only scans started after this Unix timestamp are listed"
          before: "integer | Only scans started before this Unix timestamp are listed"
          limit: "integer | The greatest number of scans to return"
      updateQualityGate:
        summary: "Updates how many open issues of each severity a named gate tolerates before it fails a build."
        fields:
          gateName: "string! | The name of the gate, for example 'Default' or 'payments-strict'"
          maxCritical: "integer! | The number of critical issues allowed"
          maxHigh: "integer | The number of high-severity issues allowed"
          graceDays: "integer | The number of days before a new issue counts against the gate"
          isBlocking: "boolean | Whether a failure prevents merging or only warns"
  gatewarden:
    title: Gatewarden Security Console
    operations:
      tls_certificate_inspect:
        summary: "Reports the expiry date, issuer and protocol settings of the TLS certificate on one of the company's hosts."
        fields:
          hostname: "string! | The host to inspect, such as 'mail.corp.example'"
          port: "integer | The TCP port, 443 by default"
          include_chain: "boolean | Whether the intermediate certificates are reported too"
          warn_days: "integer | Raises a warning if the certificate expires within this many days"
      api_key_manage:
        summary: "Rotates, revokes, suspends or reactivates an API key based on the identifier of the key."
        fields:
          key_id: "string! | The public identifier of the key, such as 'ak_19fd'"
          command: "string! rotate, revoke, suspend, reactivate | What is to be done to the key"
          notify_owner: "boolean | Whether the owner of the key is informed by email"
          dry_run: "boolean | If true, only shows which services would be affected"
      login_events_search:
        summary: "Searches the sign-in attempts of a staff account, filtered by outcome, source address or place."
        fields:
          username: "string! | The account whose sign-ins are searched"
          outcome: "string success, failure, blocked | The result of the attempt"
          source_ip: "string | The IP address from which the attempt came"
          location: "string | The place of the attempt in the format 'City, Country', such as 'Graz, Austria'"
          last_hours: "integer | How many hours back to search"
      incident_create:
        summary: "Opens a security incident with a title and description and routes it to the response team."
        fields:
          title: "string! | A short headline for the incident"
          category: "string! phishing, malware, data_leak, lost_device | The kind of incident"
          description: "string | What was observed, in the reporter's words"
          affected_assets: "string[] | The names of the machines or systems involved"
          urgency_id: "integer | How fast a response is needed, 1 for immediate, 2 for same day, 3 for routine"
      compliance_get_snapshot_by_date:
        summary: "Retrieves the state of all the controls of a compliance framework as it was recorded on a given day."
        fields:
          framework: "string! soc2, iso27001, pci_dss, hipaa | The compliance framework"
          day: "integer! | The day of the month of the snapshot"
          month: "integer! | The month of the snapshot, from 1 to 12"
          year: "integer! | The year of the snapshot"
          only_failing: "boolean | Whether controls that pass are left out"
conversations: |
  - | Could you retrieve the project with UUID [72c5e0a9-4d18-4f3b-b6a7-e19d08c3f254](uuid)? | rootstock.project_api_ProjectApi_get_project_by_uuid

  - | project '[0fd93b46-a87e-42c1-9e50-6b24d7a1c8e3](uuid)' [with its risk score](include_metrics=true) | rootstock.project_api_ProjectApi_get_project_by_uuid

  - | Build 912 printed [ce61748d-3b05-4a9f-87d2-50f4a6e9b31c](uuid) and I have no idea which project that is. Can you look? [No need for the numbers](include_metrics=false). | rootstock.project_api_ProjectApi_get_project_by_uuid

  - | get_project uuid=[a4b82f17-96dc-4e70-a2c3-d8517e0b649f](uuid) include_metrics=[true](include_metrics=true) | rootstock.project_api_ProjectApi_get_project_by_uuid

  - | My project's unique identifier is "[5907d1ec-b2f3-486a-8c49-7ea3f6052bd8](uuid)". What do you have on it? | rootstock.project_api_ProjectApi_get_project_by_uuid

  - | Find the project named [claims-portal](name), version [4.7.2](version). | rootstock.project_api_ProjectApi_lookup_by_name_and_version

  - | I don't have the UUID, but it's called "[Driver App Android](name)" and we're on "[2025.2](version)". Could you fetch the project record? | rootstock.project_api_ProjectApi_lookup_by_name_and_version

  - | lookup project name: [etl_core](name) version: [develop](version) | rootstock.project_api_ProjectApi_lookup_by_name_and_version

  - | Are we tracking [v0.12.1](version) of the [kiosk-firmware](name) project? | rootstock.project_api_ProjectApi_lookup_by_name_and_version

  - | pls give details for projet '[Helpdesk](name)' ([9.0-LTS](version)) | rootstock.project_api_ProjectApi_lookup_by_name_and_version

  - | What vulnerabilities does [booking-engine](project_name) have in its dependencies? | rootstock.finding_api_FindingApi_list_findings

  - | List the [critical](severity=critical) findings for "[Payroll API](project_name)" [that have a patch available](only_fixable=true). | rootstock.finding_api_FindingApi_list_findings

  - | We ship in 5 days and Radomir wants a list. Show everything in [tenant-admin](project_name) scoring between [7.0](min_score) and [8.9](max_score), [even the suppressed ones](include_suppressed=true). | rootstock.finding_api_FindingApi_list_findings

  - | findings project=[map-tiles](project_name) severity=[medium](severity=medium) page_number=[2](page_number) page_size=[100](page_size) | rootstock.finding_api_FindingApi_list_findings

  - | any vulns with cvss [9](min_score) or more in [sso-bridge](project_name)? | rootstock.finding_api_FindingApi_list_findings

  - | Could I get the [fourth](page_number) page of [low](severity=low)-severity issues for the '[intranet](project_name)' project, [20](page_size) at a time, [hiding whatever we've muted](include_suppressed=false)? | rootstock.finding_api_FindingApi_list_findings

  - | i want see weakness of libraries in [wallet_ios](project_name), score maximum [4.5](max_score), [with fix or without](only_fixable=false) | rootstock.finding_api_FindingApi_list_findings

  - | Finding [88213](finding_id) is a [false alarm](decision=false_positive). | rootstock.finding_record_decision

  - | We'll [live with](decision=accept_risk) finding number [407](finding_id) for [90 days](expires_in_days). Justification: "[Only reachable from the admin network.](justification)" | rootstock.finding_record_decision

  - | Anneliese bumped the parser to 2.6 in PR 1184, so [close](decision=resolve) the finding with ID [15530](finding_id) as fixed. | rootstock.finding_record_decision

  - | finding_id=[6291](finding_id) decision=[confirm](decision=confirm) justification='[reproduced on staging](justification)' | rootstock.finding_record_decision

  - | Could you [bring back](decision=reopen) finding #[3048](finding_id), because [the upgrade was reverted](justification)? | rootstock.finding_record_decision

  - | i checked [72](finding_id) and that finding [is real](decision=confirm) | rootstock.finding_record_decision

  - | Please record that the scanner [got it wrong](decision=false_positive) on [99104](finding_id), with the explanation '[Same name, different library](justification)', and review it again after [365](expires_in_days) days. | rootstock.finding_record_decision

  - | Is [tiny-slugger](package_name) [2.3.1](package_version) vulnerable? | rootstock.package_check_advisories

  - | Could you check the [Python](ecosystem=pypi) package '[frostparse](package_name)' at version '[0.18.4](package_version)' for advisories, [along with everything it pulls in](include_transitive=true)? | rootstock.package_check_advisories

  - | check [@quillhq/date-utils](package_name)@[5.0.0](package_version) on [npm](ecosystem=npm) | rootstock.package_check_advisories

  - | A contractor added 3 libraries last week. Are there any known security problems with release [1.22](package_version) of [io.brackwater:pool-jdbc](package_name) from [Maven Central](ecosystem=maven)? | rootstock.package_check_advisories

  - | package_name: [ringlet_buf](package_name), package_version: [0.7.0-alpha](package_version), ecosystem: [cargo](ecosystem=cargo), include_transitive: [false](include_transitive=false) | rootstock.package_check_advisories

  - | is safe to use "[Larkspur.Pdf](package_name)" [11.4.2](package_version) in our [.NET](ecosystem=nuget) app | rootstock.package_check_advisories

  - | Before I move from 3.9 to [4.0.1](package_version), tell me whether that release of the [Rust crate](ecosystem=cargo) [hexweave](package_name) has any CVEs. | rootstock.package_check_advisories

  - | What is [CVE-2031-48817](advisory_id) about? | rootstock.advisory_get_by_id

  - | A customer with 400 seats is asking about advisory '[GHSA-7qxw-m2c9-hh4p](advisory_id)'. Which versions does it affect? | rootstock.advisory_get_by_id

  - | advisory details id=[RSA-2094](advisory_id) | rootstock.advisory_get_by_id

  - | can u explain [cve-2032-0316](advisory_id) and link the references | rootstock.advisory_get_by_id

  - | Upload [target/bom.xml](file_path) as the SBOM for [order-router](project_name). | rootstock.bom_upload_file

  - | Could you import the [SPDX](format=spdx) file at "[/builds/out/Smart Meter.spdx.json](file_path)" into project "[Smart Meter](project_name)" version [3.1](project_version)? [Create the project if it's missing](auto_create=true). | rootstock.bom_upload_file

  - | bom upload file=[./sbom.cdx.json](file_path) project=[chatops](project_name) version=[1.0.9](project_version) format=[cyclonedx](format=cyclonedx) auto_create=[false](auto_create=false) | rootstock.bom_upload_file

  - | The vendor finally sent a bill of materials with 212 components. It's for [TillPoint](project_name) and I saved it as [D:\vendor\tillpoint-bom.json](file_path). Please have it analysed. | rootstock.bom_upload_file

  - | Scan [https://git.corvane.example/web/storefront.git](repoUrl) for [leaked passwords](scanType=secrets). | sievewright.startRepositoryScan

  - | Could you run [static analysis](scanType=static_analysis) on the [release/4.2](branch) branch of '[git@code.example:mobile/wallet.git](repoUrl)', skipping [vendor/](excludePaths) and [tests/fixtures](excludePaths)? | sievewright.startRepositoryScan

  - | Legal needs to know by 5 whether we ship [anything under the GPL](scanType=licenses). Check [https://code.example/tools/reporter](repoUrl) as a [rush](priorityId) job. | sievewright.startRepositoryScan

  - | scan repoUrl=[https://git.example/ops/cloud-base.git](repoUrl) scanType=[infrastructure](scanType=infrastructure) branch=[main](branch) priorityId=[1](priorityId) | sievewright.startRepositoryScan

  - | I think I [committed a token](scanType=secrets) by accident. Go through the last [50](commitDepth) commits on "[feature/oauth-refresh](branch)" in [https://git.example/ivo/notifier](repoUrl). | sievewright.startRepositoryScan

  - | look for [injection bugs in the code](scanType=static_analysis) of our repo [https://scm.example/crm/backend](repoUrl), [normal](priorityId) priority | sievewright.startRepositoryScan

  - | pls check our [terraform is not misconfigured](scanType=infrastructure), url is "[ssh://git.example/net/edge.git](repoUrl)", exclude '[*.example.tf](excludePaths)', can be in [background](priorityId) | sievewright.startRepositoryScan

  - | Scan the image [acorn/checkout](imageName):[2.14.0](tag). | sievewright.scanContainerImage

  - | Does our container '[registry.example/data/loader](imageName)' with the tag '[nightly](tag)' have vulnerable packages? [Hide those that have no fix yet](ignoreUnfixed=true). | sievewright.scanContainerImage

  - | We're moving 30 nodes to [ARM](platform=arm64). Could you check the [edge-agent](imageName) image for that architecture, with a timeout of [600 seconds](timeoutSeconds)? | sievewright.scanContainerImage

  - | image scan imageName=[base/jre](imageName) tag=[21-slim](tag) platform=[amd64](platform=amd64) ignoreUnfixed=[false](ignoreUnfixed=false) | sievewright.scanContainerImage

  - | any CVEs in docker image [pgbouncer-custom](imageName) | sievewright.scanContainerImage

  - | Please go over the layers of the [x86](platform=amd64) build of "[ml/trainer](imageName)" (tag [sha-90bd12](tag)) and give up after [300](timeoutSeconds) secs. | sievewright.scanContainerImage

  - | Download the report for scan [scn_b81e](scanId). | sievewright.getScanReportById

  - | The 2 auditors want something [printable](format=pdf). Could you get me the results of the scan whose ID is '[SC-2025-00417](scanId)', [without any source code in it](includeSnippets=false)? | sievewright.getScanReportById

  - | report scanId=[9d40c7](scanId) format=[sarif](format=sarif) includeSnippets=[true](includeSnippets=true) | sievewright.getScanReportById

  - | [html](format=html) report of [scn_77aa02](scanId) and [show the offending lines](includeSnippets=true) | sievewright.getScanReportById

  - | I'd like to feed scan "[run-5561-b](scanId)" into a script, so give it to me as [JSON](format=json). | sievewright.getScanReportById

  - | How did the last scan of [harbourlabs](owner)/[tide-api](repoName) go? | sievewright.getLatestScanForRepo

  - | Could you show the most recent scan result for the repository '[design-tokens](repoName)', owned by '[ui-guild](owner)', on branch '[next](branch)'? | sievewright.getLatestScanForRepo

  - | latest scan owner: [mbakwe](owner), repo: [dotfiles](repoName) | sievewright.getLatestScanForRepo

  - | I pushed 4 fixes to [hotfix/xss](branch) an hour ago. Is the newest scan of [forum](repoName) in the [community-eng](owner) org clean now? | sievewright.getLatestScanForRepo

  - | List all the scans that have been run on [northgate](owner)/[ticketing](repoName). | sievewright.listScanHistoryForRepo

  - | Which scans of [data-eng](owner)'s repo [lakehouse](repoName) [didn't pass](result=failed)? Show [25](limit) at most. | sievewright.listScanHistoryForRepo

  - | scan history owner="[finops](owner)" repoName="[cost-bot](repoName)" after=[1733011200](after) before=[1735689600](before) | sievewright.listScanHistoryForRepo

  - | The runner ran out of memory 3 times this month. I need the past scans that [crashed](result=errored) for the [monolith](repoName) repository under [core-team](owner), since [1746057600](after). | sievewright.listScanHistoryForRepo

  - | previous [10](limit) [green](result=passed) scans, repo [sdk-go](repoName), organisation [openferry](owner) | sievewright.listScanHistoryForRepo

  - | Change the [Default](gateName) gate to allow [0](maxCritical) critical and [5](maxHigh) high issues. | sievewright.updateQualityGate

  - | The old codebase has 140 open issues. Could you relax the gate called "[Legacy apps](gateName)" to [12](maxCritical) criticals, with a grace period of [30 days](graceDays), and have it [only warn](isBlocking=false)? | sievewright.updateQualityGate

  - | gateName=[pci-strict](gateName) maxHigh=[1](maxHigh) maxCritical=[0](maxCritical) graceDays=[3](graceDays) isBlocking=[true](isBlocking=true) | sievewright.updateQualityGate

  - | [stop merges](isBlocking=true) when there's more than [two](maxCritical) critical issues, on the '[mobile](gateName)' gate | sievewright.updateQualityGate

  - | When does the certificate on [portal.ashgrove.example](hostname) expire? | gatewarden.tls_certificate_inspect

  - | Could you inspect TLS on '[ldap.corp.example](hostname)', port [636](port), [intermediates included](include_chain=true)? | gatewarden.tls_certificate_inspect

  - | We had a 2 hour outage in May over this. Check the cert of [api.tollbridge.example](hostname) and warn me if it has under [21 days](warn_days) left. | gatewarden.tls_certificate_inspect

  - | cert check hostname=[mq-1.internal](hostname) port=[5671](port) warn_days=[45](warn_days) include_chain=[false](include_chain=false) | gatewarden.tls_certificate_inspect

  - | who issued the ssl for [vpn.oakhurst.example](hostname):[8443](port) | gatewarden.tls_certificate_inspect

  - | [Rotate](command=rotate) the API key [ak_73be](key_id). | gatewarden.api_key_manage

  - | Key '[ak_live_0092](key_id)' turned up in a screenshot on slide 14. [Kill it for good](command=revoke) and [let its owner know](notify_owner=true). | gatewarden.api_key_manage

  - | Could you [temporarily disable](command=suspend) the key with the identifier [K-55810](key_id)? | gatewarden.api_key_manage

  - | key_id: [svc-reporting-3](key_id), command: [reactivate](command=reactivate), notify_owner: [false](notify_owner=false) | gatewarden.api_key_manage

  - | [Just show me what would break](dry_run=true) if we [swapped in a fresh secret](command=rotate) for "[ak_c4d1](key_id)". | gatewarden.api_key_manage

  - | Ignatius is back from leave so turn his key [ak_20ff](key_id) [back on](command=reactivate) | gatewarden.api_key_manage

  - | please [destroy](command=revoke) api key [partner_old_7](key_id), [is not a test](dry_run=false) | gatewarden.api_key_manage

  - | Show the [failed](outcome=failure) sign-ins for [l.brannigan](username) in the last [24 hours](last_hours). | gatewarden.login_events_search

  - | Has the account '[svc_payroll](username)' [got in](outcome=success) from [Minsk, Belarus](location)? | gatewarden.login_events_search

  - | login events username=[okeefe_t](username) source_ip=[203.0.113.58](source_ip) outcome=[blocked](outcome=blocked) | gatewarden.login_events_search

  - | I work in Bristol but got 2 alerts overnight. My username is [yasmin.d](username); could you list attempts from "[Da Nang, Vietnam](location)" over the past [12](last_hours) hours? | gatewarden.login_events_search

  - | who tried to log in as [admin2](username) from [198.51.100.14](source_ip) | gatewarden.login_events_search

  - | I need every time [hkowalczyk](username) [typed a wrong password](outcome=failure), going back [168h](last_hours). | gatewarden.login_events_search

  - | Open a [phishing](category=phishing) incident titled "[Fake invoice from our own CFO](title)". | gatewarden.incident_create

  - | I [left my laptop on the train](category=lost_device) at about 6. Please raise an incident called '[Laptop missing, 18:04 to Carlisle](title)' for [LT-4471](affected_assets); it needs an [immediate](urgency_id) response. | gatewarden.incident_create

  - | incident title: [Public bucket with CVs](title); category: [data_leak](category=data_leak); assets: [hr-uploads](affected_assets), [careers-site](affected_assets); urgency: [1](urgency_id) | gatewarden.incident_create

  - | Could you report a [virus](category=malware) on [RECEPTION-PC](affected_assets)? Use the headline "[Pop-ups and renamed files](title)" and the description "[Started after a USB stick was plugged in. Network cable is out.](description)" | gatewarden.incident_create

  - | log a [routine](urgency_id) incident for a [scam email](category=phishing), title [Parcel fee message](title), details: [three people received it and nobody clicked](description) | gatewarden.incident_create

  - | We [sent customer records to the wrong supplier](category=data_leak). File it as '[Misdirected export](title)', [same day](urgency_id) handling. | gatewarden.incident_create

  - | What was our [SOC 2](framework=soc2) status on [31](day) [December](month) [2024](year)? | gatewarden.compliance_get_snapshot_by_date

  - | The assessor, Mr. Valcourt, is here for 3 days. Could you pull the [PCI](framework=pci_dss) controls as of [March](month) [15](day), [2025](year), [just the ones that weren't met](only_failing=true)? | gatewarden.compliance_get_snapshot_by_date

  - | snapshot framework=[iso27001](framework=iso27001) year=[2023](year) month=[6](month) day=[1](day) only_failing=[false](only_failing=false) | gatewarden.compliance_get_snapshot_by_date

  - | [hipaa](framework=hipaa) compliance picture for [2024](year)-[09](month)-[27](day) pls | gatewarden.compliance_get_snapshot_by_date

  - | [How many vulnerabilities](include_metrics=true) are counted against project [e3a0c859-17f6-4bd2-90ae-4c68b2d5f7e1](uuid)? Fetch its record. | rootstock.project_api_ProjectApi_get_project_by_uuid

  - | With '[6.0.0-beta](version)' as the version and '[Loyalty Backend](name)' as the name, is there a matching project? | rootstock.project_api_ProjectApi_lookup_by_name_and_version

  - | project [warehouse-scanner](name) [1.1](version), whats its uuid | rootstock.project_api_ProjectApi_lookup_by_name_and_version

  - | Which [high](severity=high) severity dependency problems in [newsletter-svc](project_name) [can we fix by upgrading](only_fixable=true)? | rootstock.finding_api_FindingApi_list_findings

  - | project_name: "[Clinic Scheduler](project_name)", max_score: [6.9](max_score), min_score: [4](min_score). List the findings. | rootstock.finding_api_FindingApi_list_findings

  - | vulnerabilty list for [gateway](project_name), [50](page_size) rows | rootstock.finding_api_FindingApi_list_findings

  - | The service is being retired in Q3, so we [won't fix](decision=accept_risk) finding [2217](finding_id). | rootstock.finding_record_decision

  - | [patched](decision=resolve) finding ([5806](finding_id)), reason "[Upgraded to 8.1.3 in all modules](justification)" | rootstock.finding_record_decision

  - | Our lockfile pins [mossy-orm](package_name)==[1.5.12](package_version), installed with [pip](ecosystem=pypi). Anything published against it? | rootstock.package_check_advisories

  - | advisories for the [node](ecosystem=npm) module whose name is '[left-trim-fast](package_name)', version [v9.2.0](package_version), [that package alone](include_transitive=false) | rootstock.package_check_advisories

  - | Please fetch the write-up of the vulnerability identified as "[PYSEC-2031-204](advisory_id)". | rootstock.advisory_get_by_id

  - | For version [2.0.0-rc3](project_version) of '[fleet-tracker](project_name)', submit the [CycloneDX](format=cyclonedx) document '[artifacts/fleet.cdx.xml](file_path)'. | rootstock.bom_upload_file

  - | send sbom [~/out/bom.json](file_path) to [new-onboarding](project_name), [make the project if needed](auto_create=true) | rootstock.bom_upload_file

  - | We open-source [https://git.example/labs/graphling](repoUrl) on the 9th. Would you make sure there are no [hard-coded credentials](scanType=secrets) in it, [1000](commitDepth) commits deep? | sievewright.startRepositoryScan

  - | [licence audit](scanType=licenses) on [https://code.example/apps/pos.git](repoUrl) branch [develop](branch) ignoring [docs](excludePaths), [examples](excludePaths), [third_party/**](excludePaths) | sievewright.startRepositoryScan

  - | Start a [SAST](scanType=static_analysis) run. The clone URL is '[https://scm.example/bank/transfers.git](repoUrl)'. | sievewright.startRepositoryScan

  - | Is the [stable](tag) tag of the [internal/nginx-hardened](imageName) image free of known holes? [Report unfixed ones as well](ignoreUnfixed=false). | sievewright.scanContainerImage

  - | contaner scan for '[cron-runner](imageName)' version '[0.4](tag)' on [aarch64](platform=arm64) | sievewright.scanContainerImage

  - | Solveig says scan [scn_e5c9](scanId) finished with 17 issues. Can I see the report? | sievewright.getScanReportById

  - | just the current scan result for [pinecrest-io](owner)/[auth-lib](repoName) at [master](branch), not the older ones | sievewright.getLatestScanForRepo

  - | What did the scanner say most recently about "[infra-modules](repoName)"? The owner is "[sre](owner)". | sievewright.getLatestScanForRepo

  - | Could you list the scans from before [1720000000](before) for the repository [invoice-ocr](repoName) that belongs to user [tbergstrom](owner)? | sievewright.listScanHistoryForRepo

  - | Give new issues [14 days](graceDays) on the [Internal Tools](gateName) gate, and tolerate up to [20](maxHigh) highs but just [1](maxCritical) critical. | sievewright.updateQualityGate

  - | set critical limit of gate [frontend](gateName) from 6 to [3](maxCritical) | sievewright.updateQualityGate

  - | Customers on old phones see a warning at [shop.wrenfield.example](hostname). Can you show me its certificate and the [whole chain](include_chain=true)? | gatewarden.tls_certificate_inspect

  - | is certificate still valid in port [993](port) of host "[imap.corp.example](hostname)" | gatewarden.tls_certificate_inspect

  - | [freeze](command=suspend) [ak_9a07](key_id) while we investigate, [quietly, no email](notify_owner=false) | gatewarden.api_key_manage

  - | Policy says 90 days and this one is 130 days old. Could you [regenerate](command=rotate) the key whose ID is '[ci-deploy-key-12](key_id)'? | gatewarden.api_key_manage

  - | Which sign-ins by [r.montague](username) were [stopped by the firewall](outcome=blocked) in the last [6 hours](last_hours)? | gatewarden.login_events_search

  - | sign-in history, user: "[contractor_41](username)", place: [Valparaiso, Chile](location), ip: [192.0.2.201](source_ip) | gatewarden.login_events_search

  - | There's [ransomware](category=malware) on '[FS-02](affected_assets)' and '[FS-03](affected_assets)'. Create an incident whose title reads '[File shares encrypted!](title)', urgency [immediate](urgency_id). | gatewarden.incident_create

  - | my work [phone was stolen](category=lost_device), make ticket with name [Stolen handset in Lisbon](title) | gatewarden.incident_create

  - | For [ISO 27001](framework=iso27001), which controls were [failing](only_failing=true) on the [2nd](day) of [October](month) [2023](year)? | gatewarden.compliance_get_snapshot_by_date

  - | Day [8](day), month [4](month), year [2025](year): I need that snapshot of the [card payment standard](framework=pci_dss). | gatewarden.compliance_get_snapshot_by_date

  - | Hi, could you tell me about [28f7b3d0-e6c4-4159-ab82-93d0c5a74e6f](uuid)? It's one of our tracked projects. | greet rootstock.project_api_ProjectApi_get_project_by_uuid

  - | The [most severe](severity=critical) findings of [iot-broker](project_name), page [1](page_number), please. | rootstock.finding_api_FindingApi_list_findings

  - | We dismissed finding [1460](finding_id) too soon. [Put it back in the queue](decision=reopen). | rootstock.finding_record_decision

  - | known vulns? [java](ecosystem=maven) lib [net.ottery:xml-lite](package_name) [2.8.0.Final](package_version) | rootstock.package_check_advisories

  - | how bad is [RUSTSEC-2032-0041](advisory_id) | rootstock.advisory_get_by_id

  - | With [rush](priorityId) priority, could the "[hotfix-331](branch)" branch of "[https://git.example/pay/ledger](repoUrl)" be searched for [exposed API keys](scanType=secrets)? | sievewright.startRepositoryScan

  - | timeout: [120](timeoutSeconds), image: [tools/pdf-worker](imageName), tag: [v3](tag). scan it | sievewright.scanContainerImage

  - | Could you export the outcome of scan ID [c0ffee42](scanId) in [SARIF](format=sarif) for our editor plug-in? | sievewright.getScanReportById

  - | evry scan ever for '[quarry](owner)' / '[blast-planner](repoName)', limit [500](limit) | sievewright.listScanHistoryForRepo

  - | Flag [status.ferncliff.example](hostname) if its TLS certificate runs out within [ten](warn_days) days. | gatewarden.tls_certificate_inspect

  - | command=[revoke](command=revoke) key_id='[ak_test_5512](key_id)' dry_run=[true](dry_run=true) | gatewarden.api_key_manage

  - | Could I see where [efua.mensah](username) has been signing in? | gatewarden.login_events_search

  - | Someone [rang pretending to be IT and sent a fake login page](category=phishing). Title the incident "[Helpdesk impersonation](title)" and list [staff-sso](affected_assets) as affected. | gatewarden.incident_create

  - | Is there a project entry for the [main](version) version of [docs-builder](name)? | rootstock.project_api_ProjectApi_lookup_by_name_and_version

  - | [SOC2](framework=soc2) controls on [19](day).[11](month).[2022](year), [passing ones too](only_failing=false) | gatewarden.compliance_get_snapshot_by_date

  - | Open a pull request that upgrades frostparse to 0.19. | request

  - | Could you delete the project claims-portal and all its versions? | request

  - | how many downloads does tiny-slugger get per week | request

  - | Subscribe me to a weekly email digest of new advisories. | request

  - | Cancel scan scn_b81e, it's been stuck for 3 hours. | request

  - | Please push the image acorn/checkout:2.14.0 to the production registry. | request

  - | write me a custom rule that flags calls to eval | request

  - | Add Solveig as a maintainer of harbourlabs/tide-api. | request

  - | Renew the certificate for portal.ashgrove.example for another year. | request

  - | I've lost my authenticator app and need my two-factor reset. | request

  - | Can you enrol the finance team in security awareness training? | request

  - | what's the status of incident 2207 | request

  - | How much would an external penetration test cost us? | request

  - | Look up the project [route-optimiser](name). | rootstock.project_api_ProjectApi_lookup_by_name_and_version
  version | we're on [7.3.0](version) now |

  - | Show me the [high](severity=high) findings. | rootstock.finding_api_FindingApi_list_findings
  project_name | For the project called '[Member Area](project_name)'. |

  - | I've triaged finding [6618](finding_id). | rootstock.finding_record_decision
  decision | it [doesn't apply to us, bogus match](decision=false_positive) |

  - | Is the package [wickerjson](package_name) affected by anything? | rootstock.package_check_advisories
  package_version | [3.11.2](package_version), from [npm](ecosystem=npm) |

  - | I want to read a security advisory. | rootstock.advisory_get_by_id
  advisory_id | Its identifier is [CVE-2031-9075](advisory_id). |

  - | upload an sbom for [pricing-svc](project_name) | rootstock.bom_upload_file
  file_path | it's at "[dist/reports/pricing.bom.json](file_path)" |

  - | Please scan [https://git.example/hr/leave-tracker](repoUrl). | sievewright.startRepositoryScan
  scanType | I'm mostly worried about [licence conflicts](scanType=licenses) |

  - | Can you do a [secrets](scanType=secrets) scan on branch [staging](branch)? | sievewright.startRepositoryScan
  repoUrl | the repo is [git@scm.example:growth/landing.git](repoUrl) |

  - | I need a scan report as a [PDF](format=pdf). | sievewright.getScanReportById
  scanId | [scn_31d8f](scanId), the one from this morning |

  - | what was the last scan result for [parcel-labels](repoName) | sievewright.getLatestScanForRepo
  owner | It belongs to [logistics-dev](owner). |

  - | Allow [8](maxHigh) high issues on the [Partners](gateName) gate. | sievewright.updateQualityGate
  maxCritical | [zero](maxCritical) of those |

  - | Check one of our TLS certificates for me. | gatewarden.tls_certificate_inspect
  hostname | [files.corp.example](hostname) on port [9443](port) |

  - | We have to [revoke](command=revoke) an API key right away. | gatewarden.api_key_manage
  key_id | its '[ak_e66b](key_id)' |

  - | Any [unsuccessful](outcome=failure) logins from [Lagos, Nigeria](location)? | gatewarden.login_events_search
  username | on the account [c.fairweather](username) |

  - | I want to report [malware](category=malware) on [DESIGN-MAC-4](affected_assets). | gatewarden.incident_create
  title | Put "[Unknown browser extension keeps returning](title)". |
