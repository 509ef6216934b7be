businesses:
  slipway:
    title: Slipway Release Manager
    operations:
      deployment_api_DeploymentApi_create_deployment:
        summary: "Creates a new deployment of the given service version in the target environment, optionally as a gradual rollout or as a simulation that changes nothing."
        fields:
          service_name: "string! | The name of the service as registered in the catalog, such as 'cart-api' or 'mailer'"
          version: "string! | The release version, image tag or commit hash to be deployed, for example '2.4.1' or 'a91f3c0'"
          environment: "string! development, staging, production | The environment that receives the deployment"
          strategy: "string rolling, canary, blue_green | How the old instances are replaced by the new ones"
          traffic_percent: "integer | The share of traffic, from 1 to 100, that the new version receives at first"
          regions: "string[] | The region codes to deploy to, such as 'eu-north' or 'us-lake-2'. All regions if omitted"
          dry_run: "boolean | If true, the plan is validated and printed but nothing is deployed"
          change_note: "string | A free-text description that is stored in the change log"
      deployment_api_DeploymentApi_get_deployment_by_uuid:
        summary: "Retrieves the details of a single deployment based on its universally unique identifier."
        fields:
          uuid: "string! | The UUID of the deployment to retrieve"
          include_events: "boolean | Whether the timeline of events should be included in the response"
      deployment_api_DeploymentApi_list_history:
        summary: "Returns a paginated list of the past deployments of a service, filtered by environment, outcome or the user who started them."
        fields:
          service_name: "string! | The name of the service whose deployments are listed"
          environment: "string development, staging, production | Restricts the list to one environment"
          status: "string succeeded, failed, cancelled, in_progress | Restricts the list to deployments with this outcome"
          triggered_by: "string | The username of the person or bot that started the deployment"
          page: "integer | The number of the page to return, starting from 1"
          page_size: "integer | The number of records on each page"
          sort_order: "string asc, desc | Order of the results by start time"
      deployment_api_DeploymentApi_get_latest:
        summary: "Retrieves only the most recent deployment of a service, which shows the version that is currently running."
        fields:
          service_name: "string! | The name of the service to look up"
          environment: "string development, staging, production | The environment to look in"
          only_successful: "boolean | Whether failed and cancelled attempts are skipped"
      rollout_control:
        summary: "Applies a control action to a rollout that has already been started, identified by its number."
        fields:
          rollout_id: "integer! | The numeric identifier of the rollout"
          action: "string! pause, resume, abort, promote, rollback | The action to be performed on the rollout"
          reason: "string | An explanation for the audit trail"
      update_autoscaling_policy:
        summary: "Updates the horizontal autoscaling settings of a service, including the replica limits and the CPU load at which it scales."
        fields:
          service_name: "string! | The service whose policy is changed"
          min_replicas: "integer! | The lowest number of instances that are kept running"
          max_replicas: "integer! | The highest number of instances allowed"
          target_cpu: "number | The average CPU utilisation, in percent, that the scaler aims for"
          cooldown_seconds: "integer | The time to wait between two scaling steps, in seconds"
  glowworm:
    title: Glowworm Observability
    operations:
      searchLogs:
        summary: "Searches the stored log lines for a phrase or query expression and returns the matches within an optional time range."
        fields:
          query: "string! | The text or expression to search for, such as 'disk full' or 'status:502 AND route:/pay'"
          index: "string | The name of the log index to search, for example 'app-main' or 'audit'"
          level: "string debug, info, warning, error, fatal | The severity of the lines to return"
          startTime: "integer | The beginning of the range as a Unix timestamp in seconds"
          endTime: "integer | The end of the range as a Unix timestamp in seconds"
          limit: "integer | The maximum number of lines returned"
          isCaseSensitive: "boolean | Whether upper and lower case must match exactly"
      tailPodLogs:
        summary: "Fetches the most recent output of one running pod, and can keep the stream open as new lines arrive."
        fields:
          podName: "string! | The full name of the pod, such as 'web-6c9d-x2k'"
          namespace: "string | The namespace in which the pod runs"
          lines: "integer | How many lines to read from the end of the log"
          follow: "boolean | Whether to keep streaming new lines"
      exportDailyLogArchive:
        summary: "Exports all log lines that an index received on one calendar day to a downloadable file."
        fields:
          index: "string! | The log index to export"
          day: "integer! | The day of the month, from 1 to 31"
          month: "integer! | The month of the year, from 1 to 12"
          year: "integer! | The four-digit year"
          format: "string json, csv, parquet | The file format of the archive"
          compress: "boolean | Whether the file is compressed with gzip"
      getMetricSeries:
        summary: "Retrieves the values of a metric over time for one or more hosts, aggregated into buckets of a given size."
        fields:
          metricName: "string! | The key of the metric, such as 'cpu.idle' or 'http_requests_total'"
          hosts: "string[] | The hosts whose data points are wanted"
          aggregation: "string avg, sum, min, max, p95 | The function that combines the points in each bucket"
          lookbackHours: "integer | How many hours back from now the series starts"
          stepSeconds: "integer | The size of each bucket in seconds"
      createAlertRule:
        summary: "Creates a rule that raises an alert when a metric crosses a threshold, and notifies the given channel."
        fields:
          metricName: "string! | The key of the metric to watch"
          comparison: "string! above, below | The side of the threshold on which the rule fires"
          threshold: "number! | The value that the metric is compared with"
          ruleName: "string | A human-readable title for the rule"
          durationMinutes: "integer | How long the condition must hold before the rule fires"
          severityId: "integer | The severity of the alert, 1 for critical, 2 for major, 3 for minor"
          channel: "string | The chat channel to notify, such as 'ops-room'"
      renderPanelImage:
        summary: "Renders one panel of a dashboard as a static picture of the requested size."
        fields:
          dashboardUid: "string! | The short unique key of the dashboard, such as 'k3Tz9'"
          panelId: "integer! | The number of the panel in the dashboard"
          width: "integer | The width of the picture in pixels"
          height: "integer | The height of the picture in pixels"
          theme: "string light, dark | The colour scheme"
  longarm:
    title: Longarm Remote Agent
    operations:
      remote_shell_execute:
        summary: "Executes a shell command on a remote machine through the installed agent and returns its output and exit code."
        fields:
          host: "string! | The hostname or IP address of the target machine"
          command: "string! | The exact command line to run, such as 'ls -l /srv' or 'ipconfig /all'"
          run_as: "string | The account under which the command is run"
          working_dir: "string | The directory in which the command starts"
          timeout: "integer | The number of seconds after which the command is stopped"
          use_sudo: "boolean | Whether to run with elevated privileges"
      system_service_manage:
        summary: "Changes or reports the state of a system service on a remote machine."
        fields:
          host: "string! | The machine on which the service is installed"
          unit: "string! | The name of the service, for example 'nginx' or 'cron'"
          action: "string! start, stop, restart, reload, status | What to do with the service"
      file_push:
        summary: "Copies a local file to a path on a remote machine, optionally replacing a file that is already there."
        fields:
          source_path: "string! | The path of the local file"
          host: "string! | The machine that receives the file"
          destination_path: "string! | The path on the remote machine where the file is written"
          overwrite: "boolean | Whether an existing file may be replaced"
          port: "integer | The SSH port, 22 by default"
      job_get_result_by_id:
        summary: "Retrieves the output of a command that was submitted earlier, based on the job identifier."
        fields:
          job_id: "string! | The identifier returned when the job was submitted, such as 'job-71ac'"
          include_stderr: "boolean | Whether the error stream is returned too"
      inventory_list_machines:
        summary: "Lists the machines that are enrolled with the agent, filtered by operating system, labels or the location of the data centre."
        fields:
          os: "string linux, windows, macos | The operating system family"
          location: "string | The site of the data centre in the format 'City, Country', such as 'Lyon, France'"
          labels: "string[] | Labels that every returned machine must carry"
          only_online: "boolean | Whether to leave out machines that are not connected at present"
conversations: |
  - | Could you deploy version [3.12.0](version) of [invoice-renderer](service_name) to [staging](environment=staging)? | slipway.deployment_api_DeploymentApi_create_deployment

  - | ship [geo-lookup](service_name) [v0.9.4](version) to [prod](environment=production) | slipway.deployment_api_DeploymentApi_create_deployment

  - | Marit signed off ticket 4471 this morning. Please release '[basket-core](service_name)' at tag '[2025.03-rc2](version)' into [production](environment=production) as a [canary](strategy=canary) that takes [10%](traffic_percent) of the traffic. | slipway.deployment_api_DeploymentApi_create_deployment

  - | new deployment: service=[tokenmint](service_name) version=[7be41d9](version) env=[development](environment=development) dry_run=[true](dry_run=true) | slipway.deployment_api_DeploymentApi_create_deployment

  - | I'd like to see what would happen if [1.8.2](version) of the [ledger](service_name) service went to the [live environment](environment=production), but [don't actually change anything](dry_run=true). | slipway.deployment_api_DeploymentApi_create_deployment

  - | Roll out [thumbnailer](service_name) [5.0.1](version) on [staging](environment=staging) in [eu-west](regions) and [ap-harbour-1](regions), with the change note "[Fixes rotated JPEGs, second attempt](change_note)". | slipway.deployment_api_DeploymentApi_create_deployment

  - | please i need put the commit [c04e7aa](version) of [sms_gateway](service_name) in the [dev](environment=development) enviroment, use [blue/green](strategy=blue_green) | slipway.deployment_api_DeploymentApi_create_deployment

  - | We're still on 4.1.7 and it leaks memory. Push [4.1.9](version) of [session-store](service_name) to [production](environment=production), [replacing the instances one at a time](strategy=rolling). | slipway.deployment_api_DeploymentApi_create_deployment

  - | Deploy the service named "[Partner Portal](service_name)" (build [nightly-882](version)) to [staging](environment=staging), [for real this time](dry_run=false). | slipway.deployment_api_DeploymentApi_create_deployment

  - | Can you fetch the details of the deployment with UUID [5d0c1e72-93ab-4f10-8c6e-27b9d4a0f311](uuid)? | slipway.deployment_api_DeploymentApi_get_deployment_by_uuid

  - | show deployment '[e8a47b19-02cd-4e55-b7f3-6a1c90de4482](uuid)' [with its event timeline](include_events=true) | slipway.deployment_api_DeploymentApi_get_deployment_by_uuid

  - | Osric pasted [91f6d3c8-7a20-4b8e-a415-c3e07f52b96d](uuid) into the incident channel around 2am. What was that deployment? [Leave out the events](include_events=false). | slipway.deployment_api_DeploymentApi_get_deployment_by_uuid

  - | deployment info, uuid: [0b72aa45-cc19-41d7-9e08-f45d18c7630e](uuid) | slipway.deployment_api_DeploymentApi_get_deployment_by_uuid

  - | List every [failed](status=failed) deployment of [price-feed](service_name). | slipway.deployment_api_DeploymentApi_list_history

  - | I'm writing the quarterly review and need the deploy history for "[search-indexer](service_name)" in [production](environment=production). Give me page [3](page), [25](page_size) to a page. | slipway.deployment_api_DeploymentApi_list_history

  - | Which releases of [webhooks](service_name) did [t.okonjo](triggered_by) kick off? [Oldest first](sort_order=asc), please. | slipway.deployment_api_DeploymentApi_list_history

  - | past deployments service_name: [fraud-scorer](service_name), status: [cancelled](status=cancelled), page_size: [50](page_size), page: [1](page) | slipway.deployment_api_DeploymentApi_list_history

  - | all the [staging](environment=staging) deploys for [docs-site](service_name) that [went through ok](status=succeeded), started by user '[mergebot](triggered_by)', [newest at the top](sort_order=desc) | slipway.deployment_api_DeploymentApi_list_history

  - | What version of [route-planner](service_name) is running in [production](environment=production) right now? | slipway.deployment_api_DeploymentApi_get_latest

  - | most recent [successful](only_successful=true) deploy of [kyc-worker](service_name) | slipway.deployment_api_DeploymentApi_get_latest

  - | QA says bug 208 is back. Could you look up the last deployment of the '[mobile-bff](service_name)' service on [dev](environment=development), [even if it failed](only_successful=false)? | slipway.deployment_api_DeploymentApi_get_latest

  - | Put rollout [6120](rollout_id) [on hold](action=pause) for a bit. | slipway.rollout_control

  - | The error rate has sat at 0.1 for 40 minutes, so let rollout number [933](rollout_id) [carry on](action=resume). | slipway.rollout_control

  - | [kill](action=abort) rollout [18407](rollout_id), reason: [wrong config map attached](reason) | slipway.rollout_control

  - | Could you [revert](action=rollback) the rollout with ID [2756](rollout_id) and record "[Checkout returns 500 for guests.](reason)" in the audit trail? | slipway.rollout_control

  - | canary looks healthy, [send all traffic to it](action=promote). its rollout #[481](rollout_id) | slipway.rollout_control

  - | [Undo](action=rollback) rollout [7002](rollout_id) because [the migration locks the orders table](reason). | slipway.rollout_control

  - | Let [video-encoder](service_name) scale between [4](min_replicas) and [30](max_replicas) replicas. | slipway.update_autoscaling_policy

  - | The sale starts in 2 days. For [storefront](service_name) allow at most [80](max_replicas) instances and never fewer than [12](min_replicas), aiming for [55%](target_cpu) CPU. | slipway.update_autoscaling_policy

  - | autoscale "[queue-drainer](service_name)": min=[1](min_replicas), max=[6](max_replicas), cooldown=[180](cooldown_seconds), cpu=[72.5](target_cpu) | slipway.update_autoscaling_policy

  - | Would you give the [reports](service_name) service a ceiling of [9](max_replicas) pods and a floor of [2](min_replicas), waiting [90 seconds](cooldown_seconds) between scaling steps? | slipway.update_autoscaling_policy

  - | Search the logs for "[connection reset by peer](query)". | glowworm.searchLogs

  - | Are there any [error](level=error) lines mentioning [deadlock detected](query) in the [db-primary](index) index? | glowworm.searchLogs

  - | find '[status:429 AND client:ios](query)' in logs from [1718200800](startTime) to [1718204400](endTime), max [200](limit) results | glowworm.searchLogs

  - | A customer called Ysolde Brandt rang twice about a double charge. Please look through the [payments](index) logs for [ORD-55183](query) and give me the first [20](limit) hits. | glowworm.searchLogs

  - | log search query="[NullPointerException](query)" level=[fatal](level=fatal) isCaseSensitive=[true](isCaseSensitive=true) | glowworm.searchLogs

  - | i want see [warnings](level=warning) what contain the words [certificate will expire](query), [capital letters not important](isCaseSensitive=false) | glowworm.searchLogs

  - | Up to epoch [1730073600](endTime), and no earlier than [1729987200](startTime), which log entries in '[edge-proxy](index)' match '[upstream timed out, retrying](query)'? | glowworm.searchLogs

  - | grep our logs for [OOMKilled](query) | glowworm.searchLogs

  - | Show me the last [150](lines) lines from pod [checkout-7f9b6-lq2zx](podName). | glowworm.tailPodLogs

  - | tail [redis-0](podName) in the [cache](namespace) namespace and [keep it streaming](follow=true) | glowworm.tailPodLogs

  - | It has restarted 14 times since lunch. What is the pod "[importer-5dd8c-wv7tn](podName)" (namespace "[batch-jobs](namespace)") printing? [40](lines) lines will do. | glowworm.tailPodLogs

  - | pod output pls, podName: [ingress-ctl-b4k9p](podName), lines: [500](lines), follow: [no](follow=false) | glowworm.tailPodLogs

  - | Export the [audit](index) index for [17](day) [March](month) [2024](year) as [CSV](format=csv). | glowworm.exportDailyLogArchive

  - | Legal has asked for everything that '[vpn-access](index)' logged on [2023](year)-[11](month)-[06](day). Can you make a [gzipped](compress=true) archive of it? | glowworm.exportDailyLogArchive

  - | daily archive index=[cdn_raw](index) year=[2025](year) month=[2](month) day=[28](day) format=[parquet](format=parquet) | glowworm.exportDailyLogArchive

  - | I need to download the whole of [August](month) [9th](day), [2022](year) from the [firewall](index) logs, [json](format=json), [uncompressed](compress=false). | glowworm.exportDailyLogArchive

  - | How has [mem.used_bytes](metricName) looked on [pg-replica-2](hosts) over the past [6 hours](lookbackHours)? | glowworm.getMetricSeries

  - | Get the [peak](aggregation=max) of '[disk.io_wait](metricName)' for [store01](hosts), [store02](hosts) and [store07](hosts) in buckets of [300 seconds](stepSeconds). | glowworm.getMetricSeries

  - | [95th percentile](aggregation=p95) [api_latency_ms](metricName), last [48h](lookbackHours), step [60](stepSeconds) | glowworm.getMetricSeries

  - | We added 3 workers on Monday and I wonder if it helped. Please pull the [mean](aggregation=avg) values of the metric called [jobs.queue_depth](metricName), going back [120 hours](lookbackHours). | glowworm.getMetricSeries

  - | time series for "[net.bytes_out](metricName)" [added up](aggregation=sum) across [10.40.2.11](hosts) and [10.40.2.12](hosts) | glowworm.getMetricSeries

  - | Alert me when [cpu.load5](metricName) [goes over](comparison=above) [8.5](threshold) for [10 minutes](durationMinutes). | glowworm.createAlertRule

  - | Could you set up a [critical](severityId) rule titled "[Disk nearly full!](ruleName)" that fires if [disk.free_gb](metricName) [drops under](comparison=below) [15](threshold), and posts to [storage-oncall](channel)? | glowworm.createAlertRule

  - | new alert rule, metric: [kafka_consumer_lag](metricName), comparison: [above](comparison=above), threshold: [25000](threshold), severity: [2](severityId) | glowworm.createAlertRule

  - | Last week nobody noticed for 3 hours that signups had stopped. If '[signups_per_min](metricName)' stays [lower than](comparison=below) [1](threshold) for [20 min](durationMinutes), tell the '[growth-eng](channel)' channel. | glowworm.createAlertRule

  - | make [minor](severityId) alarm when [cache.miss_ratio](metricName) is [more then](comparison=above) [0.35](threshold), name it [Cold cache](ruleName) | glowworm.createAlertRule

  - | Render panel [12](panelId) of dashboard [Qm7xR2](dashboardUid) at [1280](width)x[720](height). | glowworm.renderPanelImage

  - | For slide 5 of my talk I need a picture from the dashboard '[lat-ovw](dashboardUid)', panel number [3](panelId), [400](height) high and [1000](width) wide, on a [white background](theme=light). | glowworm.renderPanelImage

  - | snapshot image dashboardUid=[b88Lp0a](dashboardUid) panelId=[27](panelId) theme=[dark](theme=dark) | glowworm.renderPanelImage

  - | Run [df -h](command) on [build-runner-04](host). | longarm.remote_shell_execute

  - | Could you execute '[journalctl -u postfix --since today](command)' on the server [mx1.fernhollow.example](host) [with sudo](use_sudo=true)? | longarm.remote_shell_execute

  - | on [10.12.0.44](host) do "[git status --short](command)" in [/srv/www/shop](working_dir) as [deploy](run_as) | longarm.remote_shell_execute

  - | The printer queue on the 2nd floor is stuck again and Hamish is away. Please send the command [tasklist /svc](command) to [WIN-PRINT02](host), and give up after [45 seconds](timeout). | longarm.remote_shell_execute

  - | host: [etl-box](host), command: [python3 backfill.py --days 7](command), timeout: [900](timeout), run_as: [airflow](run_as) | longarm.remote_shell_execute

  - | What does [uptime](command) say on [bastion-eu](host)? | longarm.remote_shell_execute

  - | Use `[docker ps -a](command)` to see which containers exist on [lab-node3.internal](host), [no root needed](use_sudo=false). | longarm.remote_shell_execute

  - | plz launch the comand '[dir /s *.bak](command)' from folder '[D:\Exports](working_dir)' at the machine '[FIN-DESK-19](host)' | longarm.remote_shell_execute

  - | As the [postgres](run_as) user on [db7](host), run "[psql -c 'select count from daily_totals'](command)". | longarm.remote_shell_execute

  - | [Bounce](action=restart) [haproxy](unit) on [lb-02](host). | longarm.system_service_manage

  - | Is [rabbitmq-server](unit) [still running](action=status) on [172.20.5.9](host)? | longarm.system_service_manage

  - | Maintenance finished 10 minutes ago, so you can [bring up](action=start) the '[solr](unit)' service on '[search-a.quillon.example](host)'. | longarm.system_service_manage

  - | [shut down](action=stop) the [cups](unit) daemon, machine is [kiosk-lobby](host) | longarm.system_service_manage

  - | I've edited two vhosts on [web11](host); could you get [apache2](unit) to [re-read its config](action=reload)? | longarm.system_service_manage

  - | Copy [./conf/limits.conf](source_path) to [/etc/security/limits.conf](destination_path) on [worker-9](host). | longarm.file_push

  - | Please upload "[/home/anouk/Q3 rates.csv](source_path)" to the host [sftp-stage](host), port [2222](port), saving it as "[/data/in/rates.csv](destination_path)". [Replace the old one](overwrite=true). | longarm.file_push

  - | push file dest=[/opt/agent/agent.toml](destination_path) src=[agent.prod.toml](source_path) host=[192.168.30.7](host) overwrite=[false](overwrite=false) | longarm.file_push

  - | [media-03](host) needs my local [~/fonts/brand.otf](source_path) in [/usr/share/fonts/](destination_path), can you send it over? | longarm.file_push

  - | What was the output of job [job-9e3f](job_id)? | longarm.job_get_result_by_id

  - | I submitted a cleanup on 6 machines last night and got back the identifier '[RX-204418](job_id)'. Show me the result, [error stream too](include_stderr=true). | longarm.job_get_result_by_id

  - | result for [j_77b0c2](job_id), [stdout only](include_stderr=false) | longarm.job_get_result_by_id

  - | Which [Windows](os=windows) machines do we have in [Gdansk, Poland](location)? | longarm.inventory_list_machines

  - | list [connected](only_online=true) hosts labelled '[gpu](labels)' and '[team-vision](labels)' | longarm.inventory_list_machines

  - | Can I get a list of all the enrolled machines? | longarm.inventory_list_machines

  - | The auditors visit on the 12th. I need each [linux](os=linux) server at the "[Recife, Brazil](location)" site that carries the [pci](labels) label, [offline ones included](only_online=false). | longarm.inventory_list_machines

  - | Get [notify-hub](service_name) [11.2.0-beta.3](version) onto [staging](environment=staging). Change log entry: [adds push tokens for tablets](change_note) | slipway.deployment_api_DeploymentApi_create_deployment

  - | Is it possible to [simulate](dry_run=true) a [production](environment=production) release of image tag '[sha-3fa91](version)' for '[tax-engine](service_name)' in region '[ca-north](regions)'? | slipway.deployment_api_DeploymentApi_create_deployment

  - | [canary](strategy=canary) [recs-api](service_name) [88](version) to [prod](environment=production) at [5 percent](traffic_percent), only [us-prairie-1](regions), [us-coast-2](regions) | slipway.deployment_api_DeploymentApi_create_deployment

  - | I have a deployment whose unique identifier is "[c7e95f04-6b3d-48a2-91cf-08ad5e2b7714](uuid)". Tell me about it, [including everything that happened step by step](include_events=true). | slipway.deployment_api_DeploymentApi_get_deployment_by_uuid

  - | how did deploy [3a18bd60-f4e7-4c29-85d1-9be2046fa7c5](uuid) go | slipway.deployment_api_DeploymentApi_get_deployment_by_uuid

  - | Could I see the [second](page) page of earlier deployments for [stock-sync](service_name)? | slipway.deployment_api_DeploymentApi_list_history

  - | My username is [pwiecek](triggered_by). Which of my [label-printer](service_name) deployments are [still underway](status=in_progress)? | slipway.deployment_api_DeploymentApi_list_history

  - | deployement histroy of [auth_proxy](service_name), [10](page_size) records per page | slipway.deployment_api_DeploymentApi_list_history

  - | When was [calendar-sync](service_name) last deployed? | slipway.deployment_api_DeploymentApi_get_latest

  - | get_latest service='[ocr-pipeline](service_name)' environment='[staging](environment=staging)' only_successful=[True](only_successful=true) | slipway.deployment_api_DeploymentApi_get_latest

  - | rollout_id: [3391](rollout_id), action: [pause](action=pause), reason: '[waiting for DBA review](reason)' | slipway.rollout_control

  - | Leontine froze 2 rollouts yesterday. Could you [unfreeze](action=resume) the one numbered [5518](rollout_id)? | slipway.rollout_control

  - | Please [call off](action=abort) rollout ([864](rollout_id)) altogether. | slipway.rollout_control

  - | [pdf-export](service_name) is costing too much with 20 replicas, change the scaling to [2](min_replicas)-[8](max_replicas) | slipway.update_autoscaling_policy

  - | With a CPU utilisation target of [65](target_cpu), a minimum of [three](min_replicas) and a maximum of [fifteen](max_replicas), update the autoscaler of '[chat-relay](service_name)'. | slipway.update_autoscaling_policy

  - | Did anything log "[User not found: guest_01](query)" after timestamp [1741600000](startTime)? [Match the case exactly](isCaseSensitive=true). | glowworm.searchLogs

  - | [50](limit) [debug](level=debug) lines about [token refresh](query) from index [mobile-clients](index) | glowworm.searchLogs

  - | Please run the query [service:billing AND NOT region:test](query) against the logs. | glowworm.searchLogs

  - | I'd like to [watch live](follow=true) what [scheduler-84cfd-mm5rj](podName) writes. It lives in [platform](namespace). | glowworm.tailPodLogs

  - | wats the latest output of the '[nats-2](podName)' pod | glowworm.tailPodLogs

  - | Could you dump one day of the index named "[api-gateway](index)" to a file? The day is [4](day), the month is [12](month) and the year is [2024](year). | glowworm.exportDailyLogArchive

  - | export logs of [23](day)/[05](month)/[2025](year), index [warehouse-scanners](index), [zip it up](compress=true) | glowworm.exportDailyLogArchive

  - | Give me the data points for [tls_handshake_errors](metricName). | glowworm.getMetricSeries

  - | metricName=[ups.battery_pct](metricName); hosts=[rack4-ups](hosts); aggregation=[min](aggregation=min); lookbackHours=[24](lookbackHours); stepSeconds=[900](stepSeconds) | glowworm.getMetricSeries

  - | Whenever [room.temp_c](metricName) [exceeds](comparison=above) [31](threshold), raise a [major](severityId) alert in [facilities](channel). | glowworm.createAlertRule

  - | I want an alert whose title reads '[Too few healthy backends](ruleName)': metric '[lb.healthy_count](metricName)' [<](comparison=below) [3](threshold), sustained for [2 minutes](durationMinutes). | glowworm.createAlertRule

  - | Can you turn panel [8](panelId) on the [x5Vn1e](dashboardUid) dashboard into a PNG in [night mode](theme=dark), width [640px](width)? | glowworm.renderPanelImage

  - | need a [900](width) by [300](height) screenshot of panel id [41](panelId), the dashboard key is "[slo-q2](dashboardUid)" | glowworm.renderPanelImage

  - | ssh into [ci-mac-2](host) and type [xcodebuild -version](command) | longarm.remote_shell_execute

  - | Backups grew by 60 GB overnight. [As superuser](use_sudo=true), would you run '[du -sh /var/backups/*](command)' on [vault-nas](host) with a [120](timeout) second timeout? | longarm.remote_shell_execute

  - | exec "[echo hello && date -u](command)" @ [10.8.1.200](host) | longarm.remote_shell_execute

  - | The command line is [npm run migrate](command), the directory is [/opt/crm/current](working_dir), and the target machine is [crm-app-1](host). Go ahead. | longarm.remote_shell_execute

  - | unit=[chronyd](unit) host=[time2.lan](host) action=[restart](action=restart) | longarm.system_service_manage

  - | Could you [switch off](action=stop) the service called "[Print Spooler](unit)" on [HR-LAPTOP-07](host)? | longarm.system_service_manage

  - | [fire up](action=start) [memcached](unit) on [cache-b](host) pls, cache-a is drowning | longarm.system_service_manage

  - | Transfer '[dist/app-2.3.tar.gz](source_path)' into '[/tmp/releases](destination_path)' at [edge5.marlpit.example](host), but [keep any file that's already there](overwrite=false). SSH listens on [8022](port). | longarm.file_push

  - | put [C:\certs\chain.pem](source_path) on server [proxy-int](host) under [/etc/ssl/chain.pem](destination_path) | longarm.file_push

  - | Has my remote command finished, and what did it print? The job ID is [5c1d90ee](job_id). | longarm.job_get_result_by_id

  - | machines os: [macos](os=macos), labels: [ci](labels), [arm64](labels), [signing](labels) | longarm.inventory_list_machines

  - | what boxes are [up right now](only_online=true) in our [Busan, South Korea](location) datacenter | longarm.inventory_list_machines

  - | Please make [6.6.0](version) the running version of [loyalty-points](service_name) in [development](environment=development). | slipway.deployment_api_DeploymentApi_create_deployment

  - | Not the full history, just the newest [prod](environment=production) deployment of "[media-cdn](service_name)". | slipway.deployment_api_DeploymentApi_get_latest

  - | Show which deploys of the [gift-cards](service_name) service [broke](status=failed) in [staging](environment=staging), in [descending](sort_order=desc) order, [15](page_size) at a time. | slipway.deployment_api_DeploymentApi_list_history

  - | We're happy with [10944](rollout_id), so [graduate](action=promote) that rollout with the explanation '[p99 unchanged after 1h](reason)'. | slipway.rollout_control

  - | any [info](level=info) messages saying '[leader elected](query)' between [1699990000](startTime) and [1699993600](endTime)? | glowworm.searchLogs

  - | Plot the [lowest](aggregation=min) [fan_rpm](metricName) readings from host "[hv-17](hosts)" at a [30 s](stepSeconds) resolution. | glowworm.getMetricSeries

  - | From namespace '[ml-serving](namespace)', get [twenty](lines) trailing log lines of [embedder-c77f-9hd4s](podName), [just once, no streaming](follow=false). | glowworm.tailPodLogs

  - | Try [ping -c 3 gateway.lan](command) from [sensor-hub-1](host), I think its uplink is flaky. | longarm.remote_shell_execute

  - | [check the state](action=status) of [fail2ban](unit) in the host [jump.oxbarrow.example](host) thank you | thank longarm.system_service_manage

  - | job_id="[batch-0412-b](job_id)" include_stderr=[yes](include_stderr=true) | longarm.job_get_result_by_id

  - | Delete the deployment record 5d0c1e72-93ab-4f10-8c6e-27b9d4a0f311 from the history. | request

  - | Could you register a new service called 'refund-bot' in the catalog? | request

  - | How much did the staging environment cost us in February? | request

  - | merge pull request 318 into main | request

  - | Issue a new TLS certificate for shop.fernhollow.example, valid for 90 days. | request

  - | Silence the alert rule "Cold cache" until Monday. | request

  - | Who is on call for the storage team this weekend? | request

  - | change the retention of the audit index to 400 days | request

  - | Please create a new dashboard named 'Checkout funnel' and share it with Odalys. | request

  - | Provision three new virtual machines with 16 GB of RAM in Lyon, France. | request

  - | I want to unenrol kiosk-lobby from the inventory for good. | request

  - | add a DNS record pointing api2 at 10.12.0.44 | request

  - | Explain the difference between a canary and a blue-green release. | request

  - | Deploy [address-book](service_name) to [staging](environment=staging), please. | slipway.deployment_api_DeploymentApi_create_deployment
  version | the one Tibor cut this morning, [2.19.3](version) |

  - | release [v14](version) of [captioner](service_name) | slipway.deployment_api_DeploymentApi_create_deployment
  environment | Straight to [prod](environment=production), and only in [eu-alpine](regions). |

  - | I need the details of one particular deployment. | slipway.deployment_api_DeploymentApi_get_deployment_by_uuid
  uuid | Its UUID is '[7f2b8c51-d6e0-43aa-b19c-5e84a3f0d627](uuid)'. |

  - | Can you [halt the rollout temporarily](action=pause)? | slipway.rollout_control
  rollout_id | it's number [4475](rollout_id) |

  - | Cap [feed-builder](service_name) at [24](max_replicas) replicas. | slipway.update_autoscaling_policy
  min_replicas | keep at least [5](min_replicas) around |

  - | I want to search the [sso](index) logs. | glowworm.searchLogs
  query | Look for "[invalid audience claim](query)" |

  - | get me the last [80](lines) lines of a pod's log | glowworm.tailPodLogs
  podName | [billing-cron-2891-tz6](podName), in namespace [finance](namespace) |

  - | Archive the [orders](index) logs from [June](month) [30](day). | glowworm.exportDailyLogArchive
  year | That was in [2023](year). |

  - | Warn us if [smtp.bounces](metricName) gets [too high](comparison=above). | glowworm.createAlertRule
  threshold | normal is about 20, so say [75](threshold) |

  - | Could you chart a metric for [app-12](hosts) over the last [3 hours](lookbackHours)? | glowworm.getMetricSeries
  metricName | the key is [jvm.gc.pause_ms](metricName) |

  - | run [free -m](command) for me | longarm.remote_shell_execute
  host | On [analytics-2.internal](host). |

  - | I need to execute something on [10.3.3.18](host). | longarm.remote_shell_execute
  command | '[tail -n 5 /var/log/syslog](command)', [with root rights](use_sudo=true) |

  - | Send [motd.txt](source_path) to [login-node](host). | longarm.file_push
  destination_path | it should end up at [/etc/motd](destination_path) |

  - | Something has to be done about the [varnish](unit) service on [front-3](host). | longarm.system_service_manage
  action | just [turn it off and on again](action=restart) |

  - | What did my earlier job output? | longarm.job_get_result_by_id
  job_id | [job-c410](job_id) i think |

  - | Our demo for Halden Freight is at 3. Could [tracking-ui](service_name) be upgraded to "[0.31.0](version)" on [pre-prod](environment=staging) before then, as a [rolling update](strategy=rolling)? | slipway.deployment_api_DeploymentApi_create_deployment

  - | Look up [24ce09b7-81f5-4d6a-a3e2-d07c6b195f38](uuid), it should be one of our deployments. | slipway.deployment_api_DeploymentApi_get_deployment_by_uuid

  - | how many times has [ines_varga](triggered_by) deployed [quota-service](service_name) to [dev](environment=development)? show me the list | slipway.deployment_api_DeploymentApi_list_history

  - | [go back to the previous version](action=rollback) on rolout [1296](rollout_id) asap | slipway.rollout_control

  - | Where in the [worker-jobs](index) index does the phrase '[Can't acquire lock](query)' turn up? Stop at [5](limit) matches. | glowworm.searchLogs

  - | Save the [1st](day) of [Jan](month) [2025](year) from [door-badges](index) as a [comma-separated file](format=csv). | glowworm.exportDailyLogArchive

  - | Ping "[payments-alerts](channel)" once [auth_success_rate](metricName) [falls short of](comparison=below) [97.5](threshold); treat it as [critical](severityId). | glowworm.createAlertRule

  - | height [600](height), width [1600](width), panel [2](panelId), dashboard [Zr40hh](dashboardUid) - render that please | glowworm.renderPanelImage

  - | [netstat -an](command) on [DC-WEST-01](host) please | longarm.remote_shell_execute

  - | Logged in as '[svc_backup](run_as)', could you run '[restic snapshots --last](command)' on the machine whose address is '[10.77.4.2](host)'? | longarm.remote_shell_execute

  - | [wireguard](unit) on [vpn-gw3](host) is hung, [give it a kick](action=restart) | longarm.system_service_manage

  - | Show the [Linux](os=linux) inventory for [Tartu, Estonia](location). | longarm.inventory_list_machines
