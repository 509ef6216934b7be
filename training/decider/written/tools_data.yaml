businesses:
  rowhouse:
    title: Rowhouse Database Console
    operations:
      execute_sql:
        summary: Runs a SQL statement against the named database and returns the resulting rows, subject to an optional row limit and timeout.
        fields:
          statement: "string! | The SQL text to run, such as 'SELECT id FROM users'"
          database: "string! | The name of the database in which the statement is run"
          max_rows: "integer | The greatest number of rows to return"
          timeout_seconds: "integer | How long the statement may run before it is aborted"
          dry_run: "boolean | If true the statement is only validated and planned, not executed"
      register_connection:
        summary: Saves a new connection to a database server based on its engine, host, port and login so that it can be queried later.
        fields:
          engine: "string! postgres, mysql, mongodb, sqlserver | The kind of database server"
          host: "string! | The host name or IP address of the server, such as 'db.corp.example' or '10.0.0.5'"
          port: "integer | The TCP port on which the server listens"
          username: "string | The account used to log in"
          alias: "string | A friendly name for the connection"
          use_tls: "boolean | Whether traffic to the server is encrypted"
      describeTable:
        summary: Retrieves the column names and types of a table, optionally together with its indexes.
        fields:
          tableName: "string! | The name of the table"
          schema: "string | The schema that contains the table, such as 'public' or 'staging'"
          includeIndexes: "boolean | Whether index definitions are returned too"
      export_table:
        summary: Writes the contents of a table to a file in the chosen format, optionally restricted to some columns and to rows that match a condition.
        fields:
          table: "string! | The table to be exported"
          format: "string! csv, json, parquet, xlsx | The format of the file"
          destination: "string | The path or bucket URL to which the file is written"
          columns: "string[] | The columns to keep, such as 'email' or 'created_at'"
          where: "string | A filter expression, for example 'age > 30'"
          compress: "boolean | Whether the file is gzipped"
      table_maintenance:
        summary: Performs an administrative action on a table, such as emptying it, deleting it, rebuilding its indexes or taking a backup.
        fields:
          table: "string! | The table to act upon"
          action: "string! truncate, drop, reindex, backup | The maintenance task to carry out"
          cascade: "boolean | Whether dependent objects are affected as well"
      migrate_schema:
        summary: Moves the schema of a database up or down to a specific migration version in the given environment.
        fields:
          database: "string! | The name of the database"
          target_version: "string! | The migration version to end at, such as '2.4.0' or '0042'"
          environment: "string development, staging, production | The deployment in which the migration runs"
          dry_run: "boolean | Whether the steps are only printed instead of applied"
  fieldpulse:
    title: Fieldpulse Sensor Telemetry
    operations:
      telemetry_api_TelemetryApi_get_latest_reading:
        summary: Retrieves the most recent measurement reported by a sensor based on its device ID.
        fields:
          device_id: "string! | The identifier or UUID of the sensor, such as 'th-0042'"
          metric: "string temperature, humidity, pressure, co2, battery | The quantity to read. All are returned if omitted"
          units: "string metric, imperial | The system of units for the values"
      telemetry_api_TelemetryApi_get_reading_history:
        summary: Retrieves the time series recorded by a sensor between two Unix timestamps, optionally aggregated into buckets.
        fields:
          device_id: "string! | The identifier or UUID of the sensor"
          start_ts: "integer! | The beginning of the range as a Unix epoch time"
          end_ts: "integer | The end of the range as a Unix epoch time"
          keys: "string[] | The names of the telemetry keys to return, such as 'soil_moisture' or 'rssi'"
          aggregation: "string avg, min, max, sum | How the values within a bucket are combined"
          bucket_seconds: "integer | The width of each bucket in seconds"
          limit: "integer | The greatest number of data points"
      list_devices:
        summary: Lists the sensors installed at a site, filtered by connection status and firmware version, a page at a time.
        fields:
          site: "string! | The name of the site or building"
          status: "string online, offline, faulty | The present state of the sensors"
          firmware: "string | The firmware version that the sensors run, such as '1.8.3'"
          page: "integer | The page number"
          page_size: "integer | The number of devices on a page"
      createThresholdAlert:
        summary: Creates a rule that raises an alert whenever a sensor's value leaves the range between a lower and an upper bound.
        fields:
          deviceId: "string! | The sensor to be watched"
          ruleName: "string! | The label of the rule, such as 'Freezer too warm'"
          lowerBound: "number | The value below which the alert fires"
          upperBound: "number | The value above which the alert fires"
          severityCode: "integer | The seriousness of the alert: 1 for info, 2 for warning, 3 for critical"
          webhookUrl: "string | The URL that is called when the alert fires"
      send_device_command:
        summary: Sends a control command to a sensor to start or stop its sampling, restart it or recalibrate it.
        fields:
          device_id: "string! | The sensor that receives the command"
          command: "string! start, stop, reboot, calibrate | The command to send"
          delay_seconds: "integer | How long to wait before the command is carried out"
  tallyloft:
    title: Tallyloft Reporting Hub
    operations:
      getReportById:
        summary: Retrieves a saved report based on its numeric ID, optionally recomputing its figures first.
        fields:
          reportId: "integer! | The number of the saved report"
          forceRefresh: "boolean | Whether cached figures are discarded and computed again"
      getReportByName:
        summary: Retrieves a saved report based on its exact title and the workspace in which it is kept.
        fields:
          name: "string! | The exact title of the report, such as 'Weekly churn'"
          workspace: "string | The workspace that holds the report"
      search_datasets:
        summary: Searches the data catalogue for datasets that match a phrase, filtered by owner, size and certification.
        fields:
          q: "string! | Free text describing the data that is sought"
          owner: "string | The user name of the dataset's owner"
          min_rows: "integer | The fewest rows that a dataset may have"
          only_certified: "boolean | Whether only datasets approved by the data team are returned"
          sort: "string relevance, last_updated, popularity | The order of the results"
      build_daily_sales_summary:
        summary: Builds the summary of sales for one calendar day, for all shops or those in one city, broken down by the chosen dimension.
        fields:
          day: "integer! | The day of the month, from 1 to 31"
          month: "integer! | The month, from 1 to 12"
          year: "integer! | The year in four digits"
          location: "string | The city of the shops in the format 'City, Country'"
          group_by: "string product, cashier, hour | The dimension by which totals are split"
          include_returns: "boolean | Whether returned goods are counted"
      schedule_report_delivery:
        summary: Sets up the recurring delivery of a saved report to an email address, with a subject line and an attachment format.
        fields:
          report_id: "integer! | The number of the saved report"
          recipient: "email! | The address that receives the report"
          cadence: "string! daily, weekly, monthly | How often the report is sent"
          send_at: "time | The time of day at which it is sent"
          subject: "string | The subject line of the email"
          attachment: "string pdf, csv, png | The format of the attached file"
      run_etl_step:
        summary: Runs a shell command as a one-off step inside the environment of a named data pipeline.
        fields:
          pipeline: "string! | The name of the pipeline, such as 'orders-hourly'"
          shell_command: "string! | The command line to execute, for example 'python load.py --full'"
          working_dir: "string | The directory in which the command is run"
          retries: "integer | How many times the step is tried again after a failure"
conversations: |
  - | Run "[SELECT name, city FROM suppliers WHERE active = true](statement)" on the [procurement](database) database. | rowhouse.execute_sql

  - | Could you execute [select * from loans order by due_date desc](statement) against [library_main](database) and return only [50](max_rows) rows? | rowhouse.execute_sql

  - | database=[crm_eu](database) statement="[UPDATE leads SET stage = 'lost' WHERE id = 4471;](statement)" dry_run=[true](dry_run=true) | rowhouse.execute_sql

  - | Last time this hung for 20 minutes and Bartek had to step in. In '[warehouse](database)', run '[SELECT DISTINCT sku FROM stock_moves](statement)' and give up after [30 seconds](timeout_seconds). | rowhouse.execute_sql

  - | [hr](database) db: [SHOW TABLES;](statement) | rowhouse.execute_sql

  - | [Just check that it's valid, don't run it](dry_run=true): [DELETE FROM sessions WHERE expires_at < '2024-01-01'](statement). The database is called [auth-prod](database). | rowhouse.execute_sql

  - | plese launch the query "[SELECT o.id, c.email FROM orders o JOIN customers c ON c.id = o.customer_id](statement)" in base [shop2](database), timeout [120](timeout_seconds), maximum [1000](max_rows) lines | rowhouse.execute_sql

  - | Add a connection to the [Postgres](engine=postgres) server at [pg-01.millrace.example](host), port [5433](port), as user [report_ro](username). | rowhouse.register_connection

  - | engine: [mysql](engine=mysql), host: [10.14.2.37](host), port: [3306](port), alias: "[Legacy billing](alias)", use_tls: [false](use_tls=false) | rowhouse.register_connection

  - | We moved off the old box on 3 April. Could you register '[docs.cluster.example.net](host)' as a [Mongo](engine=mongodb) source, [encrypted](use_tls=true), and call it '[content store](alias)'? | rowhouse.register_connection

  - | hook up [mssql](engine=sqlserver) [192.168.40.12](host):[1433](port) login [svc_finance](username) | rowhouse.register_connection

  - | I'd like to save a new [PostgreSQL](engine=postgres) server under the friendly name [replica-west](alias). Its host name is [rw2.db.example.org](host), my account there is "[a.vasquez](username)", and it [requires SSL](use_tls=true). | rowhouse.register_connection

  - | What columns does the [invoice_lines](tableName) table have? | rowhouse.describeTable

  - | Describe '[patient_visits](tableName)' in the [clinic](schema) schema, [indexes included](includeIndexes=true). | rowhouse.describeTable

  - | tableName=[dim_calendar](tableName) schema=[analytics](schema) includeIndexes=[false](includeIndexes=false) | rowhouse.describeTable

  - | My insert fails on field 7 with a type error. Could you show me the structure of the table named "[ShipmentEvents](tableName)"? | rowhouse.describeTable

  - | layout of [raw](schema).[clicks_2025](tableName) [and how its indexed](includeIndexes=true) | rowhouse.describeTable

  - | Export [members](table) as [CSV](format=csv) to [/tmp/out/members.csv](destination). | rowhouse.export_table

  - | Could you dump the [email](columns), [first_name](columns) and [joined_on](columns) columns of "[subscribers](table)" into an [Excel workbook](format=xlsx)? | rowhouse.export_table

  - | table=[trips](table) format=[parquet](format=parquet) destination=[s3://lake-bronze/trips/](destination) where="[distance_km > 100](where)" compress=[true](compress=true) | rowhouse.export_table

  - | The auditor, Ms Ferreira-Lund, arrives on the 15th. She wants the [ledger_entries](table) table in [JSON](format=json), only rows where [fiscal_year = 2024](where), [zipped up](compress=true). | rowhouse.export_table

  - | save [products](table) to '[C:\exports\catalog q2.xlsx](destination)' as [xlsx](format=xlsx), just '[sku](columns)' and '[unit price](columns)' | rowhouse.export_table

  - | i need [comma separated](format=csv) file from table [tickets](table) with condition "[status = 'open' AND priority >= 3](where)", [no compresion](compress=false) | rowhouse.export_table

  - | [Empty out](action=truncate) the [import_scratch](table) table but keep its structure. | rowhouse.table_maintenance

  - | Nobody has read from '[orders_old_2019](table)' in 3 years. [Get rid of it entirely](action=drop), [along with the views that depend on it](cascade=true). | rowhouse.table_maintenance

  - | Could you [make a safety copy](action=backup) of [payroll_runs](table) before I touch it? | rowhouse.table_maintenance

  - | action=[reindex](action=reindex) table=[search_terms](table) cascade=[false](cascade=false) | rowhouse.table_maintenance

  - | lookups on "[geo_points](table)" got slow, [rebuild its indexes](action=reindex) | rowhouse.table_maintenance

  - | [wipe all the rows](action=truncate) in [test_users](table), [child tables too](cascade=true) | rowhouse.table_maintenance

  - | Migrate [bookings](database) to version [3.12.0](target_version) on [staging](environment=staging). | rowhouse.migrate_schema

  - | Release 0058 broke the checkout. Roll the '[storefront](database)' schema back to [0057](target_version) on the [live system](environment=production). | rowhouse.migrate_schema

  - | Could you [show the steps without applying them](dry_run=true) for taking the database [fleet_ops](database) up to "[2025.03.1](target_version)"? | rowhouse.migrate_schema

  - | migrate database=[kb](database) target_version=[v14](target_version) environment=[development](environment=development) dry_run=[false](dry_run=false) | rowhouse.migrate_schema

  - | bring [dev](environment=development) db [rota](database) to migration [20240911_add_shifts](target_version) | rowhouse.migrate_schema

  - | What is sensor [th-0917](device_id) reading right now? | fieldpulse.telemetry_api_TelemetryApi_get_latest_reading

  - | [How warm](metric=temperature) is it at '[cold-room-3](device_id)' at the moment, in [Fahrenheit](units=imperial)? | fieldpulse.telemetry_api_TelemetryApi_get_latest_reading

  - | latest device_id=[4b9e0c72-d153-48a6-91fb-6a2c7e05d8b3](device_id) metric=[pressure](metric=pressure) units=[metric](units=metric) | fieldpulse.telemetry_api_TelemetryApi_get_latest_reading

  - | There are 31 pupils in room 12 and they're all yawning. Could you get the current [carbon dioxide](metric=co2) level from the device with the ID [AQ_7740](device_id)? | fieldpulse.telemetry_api_TelemetryApi_get_latest_reading

  - | [how much charge is left](metric=battery) on [gate-node-b](device_id) | fieldpulse.telemetry_api_TelemetryApi_get_latest_reading

  - | give me last value of [humidty](metric=humidity) from sensor "[GH2/row5](device_id)" | fieldpulse.telemetry_api_TelemetryApi_get_latest_reading

  - | Get the readings of [th-0917](device_id) from [1717200000](start_ts) to [1717286400](end_ts). | fieldpulse.telemetry_api_TelemetryApi_get_reading_history

  - | Could you pull the [average](aggregation=avg) [soil_moisture](keys) for device '[vine-east-04](device_id)' since epoch [1709251200](start_ts), in buckets of [3600 seconds](bucket_seconds)? | fieldpulse.telemetry_api_TelemetryApi_get_reading_history

  - | device_id: [e7a3516f-80cd-4b29-a64e-1d95f0c2b738](device_id), keys: [rssi](keys), [snr](keys), start_ts: [1735689600000](start_ts), end_ts: [1735776000000](end_ts), limit: [500](limit) | fieldpulse.telemetry_api_TelemetryApi_get_reading_history

  - | Pump 2 tripped overnight and Solveig suspects a surge. I need the [peak](aggregation=max) "[current_a](keys)" and "[voltage](keys)" values on [PM-220](device_id), ending at [1741330800](end_ts) and starting at [1741298400](start_ts). | fieldpulse.telemetry_api_TelemetryApi_get_reading_history

  - | history for [rain-gauge-1](device_id) after [1726000000](start_ts), [totals](aggregation=sum) per [86400](bucket_seconds) s, first [30](limit) points | fieldpulse.telemetry_api_TelemetryApi_get_reading_history

  - | What were the [lowest](aggregation=min) values that the "[frost_pole_9](device_id)" sensor logged between timestamps [1704067200](start_ts) and [1706745600](end_ts)? | fieldpulse.telemetry_api_TelemetryApi_get_reading_history

  - | Which sensors at [Brackwater Depot](site) have [dropped off the network](status=offline)? | fieldpulse.list_devices

  - | List the devices in "[Greenhouse 2, North](site)" still on firmware [1.7.9](firmware). | fieldpulse.list_devices

  - | devices site=[hq-annex](site) status=[online](status=online) page=[2](page) page_size=[40](page_size) | fieldpulse.list_devices

  - | The technician comes on Thursday with 15 spares. Could you show what's [malfunctioning](status=faulty) at the [Ellery Street](site) building, [20](page_size) to a page? | fieldpulse.list_devices

  - | page [5](page) of all sensor wich is installed in '[Planta Norte](site)' with version [v2.0.1-rc3](firmware) | fieldpulse.list_devices

  - | Create an alert named "[Vaccine fridge out of range](ruleName)" for [fr-0031](deviceId) when it goes below [2](lowerBound) or above [8](upperBound). | fieldpulse.createThresholdAlert

  - | We lost 40 trays of seedlings last spring. Set up a [critical](severityCode) rule, '[Frost risk](ruleName)', that fires if sensor '[poly-tunnel-a](deviceId)' falls under [1.5](lowerBound). | fieldpulse.createThresholdAlert

  - | deviceId=[AQ_7740](deviceId) ruleName=[stuffy classroom](ruleName) upperBound=[1400](upperBound) severity=[warning](severityCode) webhookUrl=[https://hooks.example.org/t/83kd](webhookUrl) | fieldpulse.createThresholdAlert

  - | Could you call "[https://ops.pellam.example/alerts](webhookUrl)" whenever [tank-lvl-6](deviceId) exceeds [92](upperBound)? Label the rule [Overflow watch](ruleName). | fieldpulse.createThresholdAlert

  - | new [info](severityCode) alert [deep freeze drift](ruleName), max [-16](upperBound) min [-24](lowerBound), device [FZ12](deviceId) | fieldpulse.createThresholdAlert

  - | [Switch on](command=start) sampling for [vib-motor-14](device_id). | fieldpulse.send_device_command

  - | Sensor '[th-0388](device_id)' has shown 21.4 for two days straight. Could you [turn it off and on again](command=reboot)? | fieldpulse.send_device_command

  - | [halt](command=stop) [flow-meter-2](device_id) in [300 seconds](delay_seconds) | fieldpulse.send_device_command

  - | The scale reads 3 grams with nothing on it, so please [re-zero](command=calibrate) the device "[LC-55/b](device_id)". | fieldpulse.send_device_command

  - | command=[reboot](command=reboot), device_id=[0c6f28d4-b9e7-4351-8a20-f7d413e9a56c](device_id), delay_seconds=[10](delay_seconds) | fieldpulse.send_device_command

  - | make [noise-pole-7](device_id) [begin to measure](command=start) after [60](delay_seconds) sec waiting | fieldpulse.send_device_command

  - | Open report [4418](reportId). | tallyloft.getReportById

  - | The figures I saw at 9 looked stale. Could you get the report with ID [207](reportId) and [recalculate it](forceRefresh=true)? | tallyloft.getReportById

  - | reportId=[91530](reportId) forceRefresh=[false](forceRefresh=false) | tallyloft.getReportById

  - | show saved report no. [66](reportId), [the cached copy is fine](forceRefresh=false) | tallyloft.getReportById

  - | Bring up the "[Late deliveries by carrier](name)" report. | tallyloft.getReportByName

  - | Could you fetch the report titled '[Q3 headcount, final](name)' from the [People Ops](workspace) workspace? | tallyloft.getReportByName

  - | name: [Top 20 SKUs](name), workspace: [merchandising](workspace) | tallyloft.getReportByName

  - | Anouk mentioned it in Monday's meeting with the 3 regional leads. I'm after the report called [Refund rate trend](name), kept under "[Finance EMEA](workspace)". | tallyloft.getReportByName

  - | i want see the [monthly active donors](name) report | tallyloft.getReportByName

  - | Do we have any datasets about [customer complaints by region](q)? | tallyloft.search_datasets

  - | Search the catalogue for "[energy use, half-hourly](q)", [only ones the data team has signed off](only_certified=true), [freshest first](sort=last_updated). | tallyloft.search_datasets

  - | q=[web sessions](q) owner=[lmbeki](owner) min_rows=[100000](min_rows) sort=[popularity](sort=popularity) | tallyloft.search_datasets

  - | I'm training a forecast and 800 records won't do. Find data on '[bike hire trips](q)' with at least [50,000](min_rows) rows. | tallyloft.search_datasets

  - | datasets owned by [j.thorsen](owner) matching [supplier lead times](q), [uncertified too](only_certified=false) | tallyloft.search_datasets

  - | Which are the [most used](sort=popularity) sources for [staff turnover](q)? | tallyloft.search_datasets

  - | Build the sales summary for [14](day) [February](month) [2025](year). | tallyloft.build_daily_sales_summary

  - | How did our shops in [Antwerp, Belgium](location) do on [November](month) [29](day), [2024](year), [hour by hour](group_by=hour)? | tallyloft.build_daily_sales_summary

  - | daily sales year=[2023](year) month=[12](month) day=[23](day) group_by=[product](group_by=product) include_returns=[true](include_returns=true) | tallyloft.build_daily_sales_summary

  - | Till 4 was 60 short that evening. Could you break down the takings of [2025](year)-[05](month)-[09](day) in "[Cebu, Philippines](location)" by [who was on the register](group_by=cashier), [ignoring returns](include_returns=false)? | tallyloft.build_daily_sales_summary

  - | sells of the day [3](day) of month [8](month) of [2022](year) in [Izmir, Turkey](location), [for each item](group_by=product) | tallyloft.build_daily_sales_summary

  - | Email report [4418](report_id) to [ops@harrowgate.example](recipient) [every morning](cadence=daily) at [7:30](send_at). | tallyloft.schedule_report_delivery

  - | Could [d.nakashima@example.com](recipient) get report number [312](report_id) [once a month](cadence=monthly) as a [PDF](attachment=pdf), with the subject "[Board pack: cash position](subject)"? | tallyloft.schedule_report_delivery

  - | report_id=[8807](report_id); recipient=[buyers@tolland.example](recipient); cadence=[weekly](cadence=weekly); attachment=[csv](attachment=csv); send_at=[18:00](send_at) | tallyloft.schedule_report_delivery

  - | My manager has asked for it 4 times now. Subscribe [ferelith@example.org](recipient) to a [weekly](cadence=weekly) [picture](attachment=png) of report [59](report_id), subject line [Queue lengths](subject). | tallyloft.schedule_report_delivery

  - | send [each day](cadence=daily) [6am](send_at) the report id [1075](report_id) on mail '[night.desk@example.net](recipient)' | tallyloft.schedule_report_delivery

  - | Run "[python backfill.py --since 2024-06-01](shell_command)" in the [nightly](pipeline) pipeline. | tallyloft.run_etl_step

  - | Could you execute [dbt run --select marts.finance](shell_command) for pipeline '[ledger-sync](pipeline)' from [/opt/etl/dbt](working_dir), retrying up to [3](retries) times? | tallyloft.run_etl_step

  - | pipeline=[clickstream_v2](pipeline) shell_command='[wc -l incoming/*.csv](shell_command)' retries=[0](retries) | tallyloft.run_etl_step

  - | The 2 am load says the disk is full. In the environment of [orders-hourly](pipeline), run the command [df -h](shell_command). | tallyloft.run_etl_step

  - | on "[Partner Feeds](pipeline)" do "[gunzip -k latest.json.gz && ls -la](shell_command)" inside directory "[/data/drop](working_dir)" | tallyloft.run_etl_step

  - | I've reviewed it with Imre, so [run it for real](dry_run=false) on [inventory](database): "[ALTER TABLE bins ADD COLUMN aisle integer;](statement)" | rowhouse.execute_sql

  - | What does [SELECT title FROM films WHERE year = 1987](statement) return in the [archive_db](database) database? Cap it at [10](max_rows). | rowhouse.execute_sql

  - | sql '[select plate, mileage from vans](statement)' db '[fleet](database)' | rowhouse.execute_sql

  - | Could you connect the console to [MySQL](engine=mysql) on [localhost](host), listening on [3307](port)? | rowhouse.register_connection

  - | Which fields and data types are in [course_enrolments](tableName)? It lives in schema '[registry](schema)'. | rowhouse.describeTable

  - | Write everything in [sensor_archive](table) out to the bucket [gs://cold-store/2024/archive.parquet](destination) in [Parquet](format=parquet). | rowhouse.export_table

  - | [json](format=json) export of "[venues](table)", columns: [id](columns), [lat](columns), [lng](columns), [capacity](columns) | rowhouse.export_table

  - | Please [delete](action=drop) the table called [tmp_merge_0412](table), [leaving its dependents alone](cascade=false). | rowhouse.table_maintenance

  - | [snapshot](action=backup) table '[price_rules](table)' | rowhouse.table_maintenance

  - | We're on 1.9 and QA has signed off. Upgrade the schema of "[claims](database)" in [prod](environment=production) to [1.10.2](target_version), [as a rehearsal only](dry_run=true). | rowhouse.migrate_schema

  - | Could you tell me the newest measurement from the [boiler-flue](device_id) sensor, in [Celsius and the like](units=metric)? | fieldpulse.telemetry_api_TelemetryApi_get_latest_reading

  - | [How damp](metric=humidity) is the cellar just now? The sensor there is ([rh-5521](device_id)). | fieldpulse.telemetry_api_TelemetryApi_get_latest_reading

  - | time series [wind_speed](keys) [wind_dir](keys) [gust](keys) for [mast-03](device_id) start [1712016000](start_ts) end [1712102400](end_ts) [mean](aggregation=avg) bucket [600](bucket_seconds) | fieldpulse.telemetry_api_TelemetryApi_get_reading_history

  - | I'd like at most [200](limit) past data points from the device whose UUID is '[92d4b7e8-35a0-4cf1-b683-0e7c5a19f42d](device_id)', beginning at Unix time [1698796800](start_ts). | fieldpulse.telemetry_api_TelemetryApi_get_reading_history

  - | what hardware do we have at [Quarry Lane Pumping Station](site) | fieldpulse.list_devices

  - | Could you give me page [1](page), size [100](page_size), of the [connected](status=online) sensors for the site named "[Dock 7](site)"? | fieldpulse.list_devices

  - | For the sensor [hive-scale-2](deviceId), I want a [warning](severityCode) whose label reads "[Swarm? Sudden weight loss](ruleName)" with a floor of [28.5](lowerBound). | fieldpulse.createThresholdAlert

  - | Anything outside [6.8](lowerBound) to [7.6](upperBound) on '[pool-ph](deviceId)' should raise a [critical](severityCode) alarm; name it [pH drift](ruleName). | fieldpulse.createThresholdAlert

  - | The trial ended after 12 weeks, so [have it quit collecting](command=stop): device [plot-c-probe](device_id). | fieldpulse.send_device_command

  - | [calibrate](command=calibrate) [co2-lab-1](device_id) | fieldpulse.send_device_command

  - | Can I have [up-to-date numbers](forceRefresh=true) for report #[13092](reportId)? | tallyloft.getReportById

  - | In workspace '[growth](workspace)', load '[Sign-ups vs. target](name)'. | tallyloft.getReportByName

  - | is there a [certified](only_certified=true) dataset for "[postcode to sales territory mapping](q)"? [best match first](sort=relevance) | tallyloft.search_datasets

  - | We opened the 5th branch that day. Summarise sales on the [1st](day) of [March](month) [2024](year) for [Mombasa, Kenya](location), [with refunded goods counted](include_returns=true). | tallyloft.build_daily_sales_summary

  - | Set up a [monthly](cadence=monthly) mailing of saved report [720](report_id) titled '[Your usage this month](subject)' for [accounts@birchmere.example](recipient). | tallyloft.schedule_report_delivery

  - | [bash scripts/refresh_views.sh --verbose](shell_command) needs running once in the pipeline named [mart_builder](pipeline), [two](retries) retries | tallyloft.run_etl_step

  - | Against the database whose name is "[school_meals](database)", with a [45 s](timeout_seconds) limit, please run: [SELECT pupil_id FROM orders WHERE allergen IS NOT NULL](statement) | rowhouse.execute_sql

  - | new data source [sql server](engine=sqlserver) host='[erp-sql.example.com](host)' username='[CORP\readonly](username)' alias='[ERP](alias)' | rowhouse.register_connection

  - | schema of table [audit_log](tableName) pls | rowhouse.describeTable

  - | Marketing wants a [spreadsheet](format=xlsx) of [event_signups](table) filtered by '[country = "NZ"](where)', dropped in [/shared/mkt/](destination). | rowhouse.export_table

  - | current [air pressure](metric=pressure), [US units](units=imperial), station [wx-roof](device_id) | fieldpulse.telemetry_api_TelemetryApi_get_latest_reading

  - | Version 3.1 has a clock bug and 3.2 fixes it. Which units at '[Saltmarsh Farm](site)' are running [3.1](firmware)? | fieldpulse.list_devices

  - | Could you [restart](command=reboot) the [loading-bay-door](device_id) sensor with a delay of [15](delay_seconds)? | fieldpulse.send_device_command

  - | The link Priyamvada sent ends in report number [5005](reportId). What's in it? | tallyloft.getReportById

  - | find me tables about [rainfall and crop yield](q) from user "[agri_team](owner)" having more then [1000](min_rows) records | tallyloft.search_datasets

  - | takings summary [31](day)/[10](month)/[2024](year) split per [cashier](group_by=cashier) | tallyloft.build_daily_sales_summary

  - | With [~/jobs/geo](working_dir) as the working directory, have the [tiles-weekly](pipeline) pipeline execute '[make clean all](shell_command)'. | tallyloft.run_etl_step

  - | Could you [clear everything out of](action=truncate) "[email_queue](table)"? It has 2 million stuck rows. | rowhouse.table_maintenance

  - | downgrade '[tenant_0093](database)' to schema version [41](target_version) | rowhouse.migrate_schema

  - | Show what [meter-A17](device_id) recorded for the key '[kwh](keys)' from [1730419200](start_ts) onward. | fieldpulse.telemetry_api_TelemetryApi_get_reading_history

  - | Is the report "[Who's on call?](name)" there? Open it for me. | tallyloft.getReportByName

  - | I want to run a query on [support_desk](database). | rowhouse.execute_sql
  statement | [SELECT id, subject FROM tickets WHERE assignee IS NULL](statement)

  - | execute "[VACUUM ANALYZE;](statement)" | rowhouse.execute_sql
  database | on the one called [metrics_raw](database)

  - | Register a new [MongoDB](engine=mongodb) connection. | rowhouse.register_connection
  host | It's at [mongo-a.example.net](host), on port [27018](port).

  - | Could you export the [donations](table) table? | rowhouse.export_table
  format | [csv](format=csv) please, and [gzip it](compress=true)

  - | The [page_views](table) table needs some maintenance. | rowhouse.table_maintenance
  action | [take a copy of it](action=backup)

  - | migrate [timesheets](database) on [staging](environment=staging) | rowhouse.migrate_schema
  target_version | it's at 5.2 now and should go to [5.4.1](target_version)

  - | What's the [temperature](metric=temperature) right now? | fieldpulse.telemetry_api_TelemetryApi_get_latest_reading
  device_id | sensor '[kiln-probe-2](device_id)'

  - | I need the past readings of [sm-1180](device_id). | fieldpulse.telemetry_api_TelemetryApi_get_reading_history
  start_ts | from [1720569600](start_ts), up to [1720656000](end_ts)

  - | list the [broken](status=faulty) sensors | fieldpulse.list_devices
  site | At [Tern Island Observatory](site).

  - | Alert me if [srv-room-t1](deviceId) goes over [27](upperBound). | fieldpulse.createThresholdAlert
  ruleName | name it "[Server room hot](ruleName)"

  - | Look for a dataset, [certified only](only_certified=true). | tallyloft.search_datasets
  q | something about [parking occupancy](q)

  - | sales summary for [June](month) [18](day) | tallyloft.build_daily_sales_summary
  year | that was in [2024](year)

  - | Send report [845](report_id) out [every week](cadence=weekly). | tallyloft.schedule_report_delivery
  recipient | to [wilhelmina@example.org](recipient), at [8am](send_at)

  - | I need to run a one-off command in the [crm-import](pipeline) pipeline. | tallyloft.run_etl_step
  shell_command | '[tail -n 200 logs/import.log](shell_command)'

  - | I forgot the console password for report_ro, can you reset it? | request

  - | Give the database server another 16 GB of memory. | request

  - | Could you remove the saved connection "Legacy billing"? | request

  - | import members.csv from my laptop into a new table | request

  - | Order 10 replacement batteries for the sensors at Brackwater Depot. | request

  - | Flash firmware 3.2 onto th-0917. | request

  - | delete the alert rule 'Frost risk' | request

  - | What will the weather be at Saltmarsh Farm on Friday? | request

  - | Move sensor AQ_7740 to the site "Dock 7" in the inventory. | request

  - | Change the bar chart in report 4418 to a pie chart. | request

  - | Please stop emailing me report 312. | request

  - | Invite j.thorsen to the People Ops workspace as an editor. | request

  - | Could you forecast next quarter's sales for Antwerp? | request

  - | Could you try '[INSERT INTO tags SELECT * FROM tags_staging](statement)' on [blog_cms](database) [without committing anything](dry_run=true)? | rowhouse.execute_sql

  - | Our vendor runs [postgres](engine=postgres) on IP [172.22.8.140](host) and gave us the user name [guest_47](username). Save that, [plain unencrypted](use_tls=false). | rowhouse.register_connection

  - | Tell me how the [ReturnsHeader](tableName) table is defined, [columns only](includeIndexes=false). | rowhouse.describeTable

  - | extract rows matching [amount < 0](where) from [adjustments](table) into [negatives.json](destination), format [json](format=json) | rowhouse.export_table

  - | The [legacy_coupons](table) table [shouldn't exist any more](action=drop), please see to it. | rowhouse.table_maintenance

  - | Target version "[7.0.0-beta.2](target_version)", database "[routing](database)", [staging](environment=staging) deployment. Go ahead and migrate. | rowhouse.migrate_schema

  - | We swapped the cells on 12 units yesterday. What [battery level](metric=battery) did [b81c5f30-6e24-49d7-a0b9-c3f7e2586d14](device_id) last report? | fieldpulse.telemetry_api_TelemetryApi_get_latest_reading

  - | Could you [add up](aggregation=sum) [litres](keys) on [tap-counter-5](device_id) in [900-second](bucket_seconds) steps for the range [1743465600](start_ts) - [1743552000](end_ts)? | fieldpulse.telemetry_api_TelemetryApi_get_reading_history

  - | [unreachable](status=offline) devices, site: [Kiln Road Library](site), [25](page_size) results, page [3](page) | fieldpulse.list_devices

  - | Add the rule '[Humidor too dry](ruleName)' on device [rh-0206](deviceId), lower limit [62](lowerBound), posting to [https://notify.example.com/hook/humidor](webhookUrl), at [info](severityCode) level. | fieldpulse.createThresholdAlert

  - | The harvest begins at 6 tomorrow, so [get it logging](command=start) now. The sensor's identifier is "[silo-3-top](device_id)". | fieldpulse.send_device_command

  - | report [Overtime by depot](name) in the [logistics](workspace) space please | tallyloft.getReportByName

  - | Could you look through [ops.analytics](owner)'s datasets for anything on [forklift downtime](q), [most recently changed on top](sort=last_updated)? | tallyloft.search_datasets

  - | I'd like a one-day sales rundown: location '[Rosario, Argentina](location)', month [7](month), day [20](day), year [2025](year). | tallyloft.build_daily_sales_summary

  - | From now on mail [qa-leads@example.com](recipient) the [CSV](attachment=csv) of report [2641](report_id) [nightly](cadence=daily) at [11 pm](send_at). | tallyloft.schedule_report_delivery

  - | kick off "[spark-submit dedupe.py --partitions 64](shell_command)" under pipeline [customer360](pipeline), if it fail try again [5](retries) time | tallyloft.run_etl_step
