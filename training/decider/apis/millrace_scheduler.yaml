title: Millrace Pipeline Scheduler
things:
  Workflow: 'workflow_key; display_name; description; is_paused:boolean; schedule; timezone; owner; pool; project; tags[]; notify_emails:email[]; priority(low,normal,high); retries:integer; max_active_runs:integer; timeout_minutes:integer; catchup:boolean; email_on_failure:boolean; end_date:date; next_run_at:date-time'
  WorkflowTemplate: 'template_key; description; schedule; retries:integer'
  Source: 'workflow_key; content'
  Stats: 'workflow_key; success_rate:number; mean_duration_seconds:number'
  Run: 'run_key; workflow_key; state(queued,running,success,failed); logical_date:date; started_at:date-time; ended_at:date-time; duration_seconds:integer; triggered_by; note'
  Task: 'task_key; operator; pool; connection; retries:integer; enabled:boolean'
  TaskInstance: 'task_key; run_key; state(queued,running,success,failed,skipped); try_number:integer; worker; note'
  Log: 'content'
  Artifact: 'filename; size_bytes:integer'
  Backfill: 'backfill_key; workflow_key; from_date:date; to_date:date; state(running,done,cancelled)'
  Variable: 'key; value; description; is_secret:boolean'
  Pool: 'name; slots:integer; open_slots:integer; queued_slots:integer; description; include_deferred:boolean'
  Connection: 'conn_key; conn_type(postgres,mysql,s3,sftp,http,kafka); host; port:integer; login; schema; description; use_ssl:boolean'
  Tag: 'name; color'
  Project: 'slug; name; description; default_pool; archived:boolean'
  Grant: 'username; level(view,run,edit)'
  User: 'username; full_name; email:email; roles[]; active:boolean; timezone; last_login:date-time'
  Role: 'name; description'
  Alert: 'alert_key; event(failure,success,late); channel; enabled:boolean'
  Dataset: 'dataset_key; uri; description; producer; updated_at:date-time'
  DatasetEvent: 'dataset_key; at:date-time; run_key'
  Worker: 'hostname; status(online,draining,offline); concurrency:integer; queues[]'
  Webhook: 'name; url; active:boolean'
  Token: 'name; expires_on:date'
  AuditEntry: 'at:date-time; username; action; workflow_key'
  ParseError: 'filename; message'
  Health: 'scheduler; database; version'
routes: |
  GET /workflows | get_workflows | List workflows | q "Part of a key or a name"; tags[]; paused:boolean; owner "Username"; pool; limit:integer; offset:integer | workflows:Workflow[]
  POST /workflows | post_workflow | Create a workflow | workflow_key!; description; schedule "Cron expression or preset"; owner; pool; project; tags[]; template "Template key"; is_paused:boolean | Workflow
  PATCH /workflows | patch_workflows | Update multiple workflows | key_prefix!; is_paused:boolean! | workflows:Workflow[]
  GET /workflows/{workflow_key} | get_workflow | Get basic information about a workflow | - | Workflow
  PATCH /workflows/{workflow_key} | patch_workflow | Update a workflow | display_name; description; is_paused:boolean; schedule "Cron expression or preset"; timezone; owner "Username"; pool; project; tags[]; notify_emails:email[]; priority(low,normal,high); retries:integer; max_active_runs:integer; timeout_minutes:integer; catchup:boolean; email_on_failure:boolean; end_date:date | Workflow
  DELETE /workflows/{workflow_key} | delete_workflow | Delete a workflow | - | -
  GET /workflows/{workflow_key}/source | get_workflow_source | Get the source code | - | Source
  GET /workflows/{workflow_key}/stats | get_workflow_stats | Get run statistics | - | Stats
  POST /workflows/{workflow_key}/clone | clone_workflow | Clone a workflow | new_key! | Workflow
  POST /workflows/{workflow_key}/reparse | reparse_workflow | Request re-parsing of the definition | - | -
  PUT /workflows/{workflow_key}/favorite | favorite_workflow | Mark a workflow as favorite | - | -
  DELETE /workflows/{workflow_key}/favorite | unfavorite_workflow | Unmark a favorite workflow | - | -
  GET /workflows/{workflow_key}/acl | get_workflow_grants | List users with access to a workflow | - | grants:Grant[]
  PUT /workflows/{workflow_key}/acl/{username} | put_workflow_grant | Grant access to a workflow | level!(view,run,edit) | Grant
  DELETE /workflows/{workflow_key}/acl/{username} | delete_workflow_grant | Revoke access to a workflow | - | -
  GET /workflows/{workflow_key}/runs | get_workflow_runs | List runs of a workflow | state(queued,running,success,failed); since:date; limit:integer; offset:integer | runs:Run[]
  POST /workflows/{workflow_key}/runs | post_workflow_run | Trigger a new run | logical_date:date; note | Run
  DELETE /workflows/{workflow_key}/runs | purge_workflow_runs | Delete all runs of a workflow | before:date | -
  GET /workflows/{workflow_key}/runs/{run_key} | get_workflow_run | Get a run | - | Run
  PATCH /workflows/{workflow_key}/runs/{run_key} | patch_workflow_run | Modify a run | state(queued,success,failed); note | Run
  DELETE /workflows/{workflow_key}/runs/{run_key} | delete_workflow_run | Delete a run | - | -
  POST /workflows/{workflow_key}/runs/{run_key}/retry | retry_workflow_run | Retry a run | only_failed:boolean | Run
  POST /workflows/{workflow_key}/runs/{run_key}/cancel | cancel_workflow_run | Cancel a run | - | Run
  GET /workflows/{workflow_key}/runs/{run_key}/artifacts | get_run_artifacts | List artifacts of a run | - | artifacts:Artifact[]
  DELETE /workflows/{workflow_key}/runs/{run_key}/artifacts/{filename} | delete_run_artifact | Delete an artifact | - | -
  GET /workflows/{workflow_key}/runs/{run_key}/taskInstances | get_task_instances | List task instances | state(queued,running,success,failed,skipped) | task_instances:TaskInstance[]
  GET /workflows/{workflow_key}/runs/{run_key}/taskInstances/{task_key} | get_task_instance | Get a task instance | - | TaskInstance
  PATCH /workflows/{workflow_key}/runs/{run_key}/taskInstances/{task_key} | patch_task_instance | Update a task instance | state(success,failed,skipped); note | TaskInstance
  GET /workflows/{workflow_key}/runs/{run_key}/taskInstances/{task_key}/logs | get_log | Get logs | try_number:integer | Log
  GET /workflows/{workflow_key}/tasks | get_tasks | Get tasks for a workflow | - | tasks:Task[]
  GET /workflows/{workflow_key}/tasks/{task_key} | get_task | Get a task | - | Task
  PATCH /workflows/{workflow_key}/tasks/{task_key} | patch_task | Override a task's settings | pool; connection; retries:integer; enabled:boolean | Task
  GET /workflows/{workflow_key}/backfills | get_backfills | List backfills | - | backfills:Backfill[]
  POST /workflows/{workflow_key}/backfills | post_backfill | Create a backfill | from_date:date!; to_date:date! | Backfill
  POST /workflows/{workflow_key}/backfills/{backfill_key}/cancel | cancel_backfill | Cancel a backfill | - | Backfill
  GET /workflows/{workflow_key}/alerts | get_workflow_alerts | List alerts of a workflow | - | alerts:Alert[]
  POST /workflows/{workflow_key}/alerts | post_workflow_alert | Create an alert | event!(failure,success,late); channel! | Alert
  PATCH /workflows/{workflow_key}/alerts/{alert_key} | patch_workflow_alert | Update an alert | channel; enabled:boolean | Alert
  DELETE /workflows/{workflow_key}/alerts/{alert_key} | delete_workflow_alert | Delete an alert | - | -
  GET /runs | get_runs_batch | List runs across all workflows | state(queued,running,success,failed); since:date; triggered_by "Username"; limit:integer; offset:integer | runs:Run[]
  GET /workflowTemplates | get_workflow_templates | List workflow templates | - | templates:WorkflowTemplate[]
  POST /workflowTemplates | post_workflow_template | Create a workflow template | template_key!; description; schedule; retries:integer | WorkflowTemplate
  GET /workflowTemplates/{template_key} | get_workflow_template | Get a workflow template | - | WorkflowTemplate
  PATCH /workflowTemplates/{template_key} | patch_workflow_template | Update a workflow template | description; schedule; retries:integer | WorkflowTemplate
  DELETE /workflowTemplates/{template_key} | delete_workflow_template | Delete a workflow template | - | -
  GET /vars | get_variables | List variables | q "Part of a key"; limit:integer; offset:integer | variables:Variable[]
  POST /vars | post_variable | Create a variable | key!; value!; description; is_secret:boolean | Variable
  GET /vars/{variable_key} | get_variable | Get a variable | - | Variable
  PATCH /vars/{variable_key} | patch_variable | Update a variable | key; value; description; is_secret:boolean | Variable
  DELETE /vars/{variable_key} | delete_variable | Delete a variable | - | -
  POST /vars/import | import_variables | Import variables from a URL | url!; overwrite:boolean | variables:Variable[]
  GET /pools | get_pools | List pools | limit:integer; offset:integer | pools:Pool[]
  POST /pools | post_pool | Create a pool | name!; slots:integer!; description | Pool
  GET /pools/{pool_name} | get_pool | Get a pool | - | Pool
  PATCH /pools/{pool_name} | patch_pool | Update a pool | name; slots:integer; description; include_deferred:boolean | Pool
  DELETE /pools/{pool_name} | delete_pool | Delete a pool | - | -
  GET /conns | get_connections | List connections | q; conn_type(postgres,mysql,s3,sftp,http,kafka); limit:integer | connections:Connection[]
  POST /conns | post_connection | Create a connection | conn_key!; conn_type!(postgres,mysql,s3,sftp,http,kafka); host; port:integer; login; schema; description | Connection
  GET /conns/{conn_key} | get_connection | Get a connection | - | Connection
  PATCH /conns/{conn_key} | patch_connection | Update a connection | conn_type(postgres,mysql,s3,sftp,http,kafka); host; port:integer; login; schema; description; use_ssl:boolean | Connection
  DELETE /conns/{conn_key} | delete_connection | Delete a connection | - | -
  POST /conns/{conn_key}/test | test_connection | Test a connection | - | -
  GET /tags | get_tags | List tags | q | tags:Tag[]
  POST /tags | post_tag | Create a tag | name!; color | Tag
  PATCH /tags/{tag_name} | patch_tag | Update a tag | name; color | Tag
  DELETE /tags/{tag_name} | delete_tag | Delete a tag | - | -
  GET /projects | get_projects | List projects | archived:boolean | projects:Project[]
  POST /projects | post_project | Create a project | name!; description; default_pool | Project
  GET /projects/{slug} | get_project | Get a project | - | Project
  PATCH /projects/{slug} | patch_project | Update a project | name; description; default_pool; archived:boolean | Project
  DELETE /projects/{slug} | delete_project | Delete a project | - | -
  GET /projects/{slug}/workflows | get_project_workflows | List workflows in a project | paused:boolean | workflows:Workflow[]
  GET /projects/{slug}/members | get_project_members | List project members | - | members:Grant[]
  PUT /projects/{slug}/members/{username} | put_project_member | Add a project member | level(view,run,edit) | Grant
  DELETE /projects/{slug}/members/{username} | delete_project_member | Remove a project member | - | -
  GET /projects/{slug}/vars | get_project_variables | List project variables | - | variables:Variable[]
  POST /projects/{slug}/vars | post_project_variable | Create a project variable | key!; value!; is_secret:boolean | Variable
  GET /projects/{slug}/vars/{variable_key} | get_project_variable | Get a project variable | - | Variable
  PATCH /projects/{slug}/vars/{variable_key} | patch_project_variable | Update a project variable | value; is_secret:boolean | Variable
  DELETE /projects/{slug}/vars/{variable_key} | delete_project_variable | Delete a project variable | - | -
  GET /users | get_users | List users | q; role; active:boolean | users:User[]
  POST /users | post_user | Create a user | username!; full_name; email:email!; roles[] | User
  GET /users/{username} | get_user | Get a user | - | User
  PATCH /users/{username} | patch_user | Update a user | full_name; email:email; roles[]; active:boolean | User
  DELETE /users/{username} | delete_user | Delete a user | - | -
  GET /roles | get_roles | List roles | - | roles:Role[]
  POST /roles | post_role | Create a role | name!; description | Role
  DELETE /roles/{role_name} | delete_role | Delete a role | - | -
  GET /me | get_current_user | Get the current user | - | User
  PATCH /me | patch_current_user | Update the current user | full_name; email:email; timezone | User
  GET /me/workflows | get_my_workflows | List workflows owned by the current user | paused:boolean | workflows:Workflow[]
  GET /me/favorites | get_my_favorites | List favorite workflows | - | workflows:Workflow[]
  GET /me/tokens | get_my_tokens | List API tokens | - | tokens:Token[]
  POST /me/tokens | post_my_token | Create an API token | name!; expires_on:date | Token
  DELETE /me/tokens/{token_name} | delete_my_token | Revoke an API token | - | -
  GET /datasets | get_datasets | List datasets | q | datasets:Dataset[]
  GET /datasets/{dataset_key} | get_dataset | Get a dataset | - | Dataset
  GET /datasets/{dataset_key}/events | get_dataset_events | Get dataset events | - | events:DatasetEvent[]
  DELETE /datasets/{dataset_key}/queuedEvents | delete_dataset_queued_events | Clear queued dataset events | - | -
  GET /workers | get_workers | List workers | status(online,draining,offline) | workers:Worker[]
  GET /workers/{hostname} | get_worker | Get a worker | - | Worker
  PATCH /workers/{hostname} | patch_worker | Update a worker | concurrency:integer; queues[] | Worker
  POST /workers/{hostname}/drain | drain_worker | Drain a worker | - | Worker
  GET /hooks | get_webhooks | List webhooks | - | webhooks:Webhook[]
  POST /hooks | post_webhook | Create a webhook | name!; url! | Webhook
  PATCH /hooks/{hook_name} | patch_webhook | Update a webhook | url; active:boolean | Webhook
  DELETE /hooks/{hook_name} | delete_webhook | Delete a webhook | - | -
  GET /auditLog | get_audit_log | List audit log entries | username; workflow_key; since:date | entries:AuditEntry[]
  GET /parseErrors | get_parse_errors | List parse errors | - | errors:ParseError[]
  GET /health | get_health | Get instance status | - | Health
conversations: |
  - | [Pause](is_paused=true) the [nightly_sales](workflow_key) workflow | api.patch_workflow
  done | when was [it](workflow_key) due to run next? | api.get_workflow
  done | ok the warehouse is back, [unpause](is_paused=false) [it](workflow_key) | api.patch_workflow

  - | Which workflows are [paused](paused=true)? | api.get_workflows
  done | [resume](is_paused=false) the [second](workflow_key) one | api.patch_workflow
  done | and kick off a run now | api.post_workflow_run

  - | is [ledger-export](workflow_key) paused? | api.get_workflow
  done | who owns [it](workflow_key) | api.get_workflow
  done | make [me](owner) the owner | api.patch_workflow

  - | show me all the workflows | api.get_workflows
  done | open the [churn](workflow_key) one | api.get_workflow
  done | what tasks does [it](workflow_key) have | api.get_tasks
  done | [disable](enabled=false) the [last](task_key) task | api.patch_task

  - | list my workflows | api.get_my_workflows
  done | put the [first](workflow_key) one in the [overnight](pool) pool | api.patch_workflow

  - | which of my workflows are [switched off](paused=true) at the moment | api.get_my_workflows

  - | What workflows does [tobiah](owner) own? | api.get_workflows
  done | hand the [invoice](workflow_key) one over to [Marit Oyelaran](owner) | api.patch_workflow

  - | workflows tagged [finance](tags) please | api.get_workflows
  done | take the [finance](!tags) tag off the [third](workflow_key) one | api.patch_workflow

  - | is there a workflow with [refund](q) in the name? | api.get_workflows

  - | which pipelines use the [gpu](pool) pool | api.get_workflows
  done | how many slots does [that](pool_name) pool have? | api.get_pool

  - | What's in the [Marketing](slug) project? | api.get_project_workflows
  done | who is on [that](slug) project | api.get_project_members
  done | add [keziah](username) to [it](slug) with [edit](level=edit) rights | api.put_project_member

  - | list the [active](paused=false) workflows in project [data-science](slug) | api.get_project_workflows

  - | What's the schedule of [crm_sync](workflow_key)? | api.get_workflow
  done | change it to [every 15 minutes](schedule) | api.patch_workflow

  - | Change the pool of the [image_resize](workflow_key) workflow to [heavy](pool) | api.patch_workflow

  - | move [weekly digest](workflow_key) to the [Growth](project) project | api.patch_workflow

  - | Set the owner of workflow [stock-levels](workflow_key) to [anselm](owner) | api.patch_workflow

  - | Add the [critical](tags) tag to the [payroll_feed](workflow_key) workflow | api.patch_workflow
  confirm | and [hr](tags) as well | add

  - | remove the tag [experimental](!tags) from [forecast_v2](workflow_key) | api.patch_workflow
  done | now delete the [experimental](tag_name) tag altogether | api.delete_tag

  - | tag [clickstream_rollup](workflow_key) with [web](tags) and [hourly](tags) | api.patch_workflow

  - | clear all the [tags](tags=null) on the [sandbox](workflow_key) workflow | api.patch_workflow

  - | Remove the [schedule](schedule=null) from [adhoc_restore](workflow_key), we only start it by hand | api.patch_workflow

  - | the [promo_prices](workflow_key) workflow shouldn't have an [end date](end_date=null) any more | api.patch_workflow

  - | set retries to [0](retries) on [send_statements](workflow_key) | api.patch_workflow
  done | turn [catchup off](catchup=false) for [it](workflow_key) too | api.patch_workflow

  - | Update workflow [geo_enrich](workflow_key): [no emails on failure](email_on_failure=false) | api.patch_workflow

  - | Description for the [geo_enrich](workflow_key) workflow: [pause this before you delete any connection](description) | api.patch_workflow

  - | rename the workflow [cleanup](workflow_key) to [housekeeping](display_name) | api.patch_workflow
  confirm | no, call it [tidy up](display_name) | refuse

  - | [vendor_ingest](workflow_key) should time out after [90](timeout_minutes) minutes | api.patch_workflow

  - | take [odile@harrowgate.example](!notify_emails) off the notification emails for [fx_rates](workflow_key) | api.patch_workflow
  done | and add [oncall@harrowgate.example](notify_emails) to them | api.patch_workflow

  - | I need to edit the [returns_report](workflow_key) workflow | api.patch_workflow
  change | make it [high](priority=high) priority |

  - | can you change the [schedule](schedule=?) on [backup_mysql](workflow_key) | api.patch_workflow
  schedule | [0 3 * * *](schedule) |

  - | [pause](is_paused=true) a workflow for me | api.patch_workflow
  workflow_key | the one that [loads the supplier prices](workflow_key) |

  - | please take [thumbnails](workflow_key) out of its [pool](pool=null) | api.patch_workflow

  - | [pause](is_paused=true) every workflow whose key starts with [legacy_](key_prefix) | api.patch_workflows

  - | Create a workflow named [orders_hourly](workflow_key) in the [Retail](project) project | api.post_workflow
  confirm | put it in the [light](pool) pool too |
  done | give [ishaan](username) [run](level=run) access to [it](workflow_key) | api.put_workflow_grant

  - | new pipeline [survey-import](workflow_key) from the [csv loader](template) template, scheduled [daily](schedule) | api.post_workflow

  - | I want to set up a new workflow | api.post_workflow
  workflow_key | call it [pool_usage_report](workflow_key) |
  confirm | yes but leave it [paused](is_paused=true) to begin with | agree

  - | Delete the [old_billing](workflow_key) workflow | api.delete_workflow
  confirm | sorry not [old_billing](!workflow_key), I meant [old_billing_v1](workflow_key) | refuse

  - | we've retired [fax_gateway](workflow_key), get rid of that pipeline for good | api.delete_workflow

  - | copy the [eu_sales](workflow_key) workflow as [uk_sales](new_key) | api.clone_workflow

  - | let me see the code for [dedupe_contacts](workflow_key) | api.get_workflow_source

  - | what's the success rate of [partner_upload](workflow_key) | api.get_workflow_stats

  - | add [nightly_sales](workflow_key) to my favourites | api.favorite_workflow
  done | what else is in my favourites? | api.get_my_favorites
  done | unfavourite the [weather](workflow_key) one | api.unfavorite_workflow

  - | Who has access to the [payroll_feed](workflow_key) workflow? | api.get_workflow_grants
  done | remove [Corwin](username) from [it](workflow_key) | api.delete_workflow_grant

  - | let [benedikta](username) [view](level=view) my [margin report](workflow_key) workflow | api.put_workflow_grant

  - | Run [inventory_snapshot](workflow_key) now | api.post_workflow_run
  done | thanks, that's what I needed | thank

  - | trigger the [tax_extract](workflow_key) workflow for [31 March](logical_date) with the note "[rerun for the auditors](note)" | api.post_workflow_run
  confirm | make that [30 March](logical_date) |

  - | start a run please | api.post_workflow_run
  workflow_key | [search_reindex](workflow_key) |

  - | Show the runs of [crm_sync](workflow_key) | api.get_workflow_runs
  done | how long did the [top](run_key) one take | api.get_workflow_run
  done | which tasks [failed](state=failed) in [it](run_key)? | api.get_task_instances
  done | get me the log for the [first](task_key) one | api.get_log

  - | any [failed](state=failed) runs for [ledger-export](workflow_key) since [Monday](since)? | api.get_workflow_runs
  done | retry the [last](run_key) one | api.retry_workflow_run

  - | what's [running](state=running) right now | api.get_runs_batch
  done | cancel the [reindex](run_key) one | api.cancel_workflow_run

  - | list all runs that [failed](state=failed) since [yesterday](since) | api.get_runs_batch

  - | which runs did [ishaan](triggered_by) trigger | api.get_runs_batch

  - | Who started run [manual_0412](run_key) of [fx_rates](workflow_key)? | api.get_workflow_run
  done | put a note on [it](run_key) saying [connection dropped, retry after lunch](note) | api.patch_workflow_run

  - | did the [latest](run_key) [nightly_sales](workflow_key) run succeed? | api.get_workflow_run api.get_workflow_runs

  - | Mark run [sched_0608](run_key) of the [stock-levels](workflow_key) workflow as [successful](state=success) | api.patch_workflow_run

  - | delete the [note](note=null) on run [manual_0219](run_key) of [tax_extract](workflow_key) | api.patch_workflow_run

  - | delete run [manual_0220](run_key) from [tax_extract](workflow_key), it was only a test | api.delete_workflow_run

  - | stop the [sched_1102](run_key) run of [video_encode](workflow_key) | api.cancel_workflow_run

  - | retry a run of [vendor_ingest](workflow_key), [just the failed tasks](only_failed=true) | api.retry_workflow_run
  run_key | hang on, which runs of [it](workflow_key) [failed](state=failed)? | api.get_workflow_runs

  - | I need to cancel a run | api.cancel_workflow_run
  workflow_key | it's in [clickstream_rollup](workflow_key) |
  run_key | no idea what it's called | unsure

  - | wipe all the runs of [sandbox](workflow_key) from before [1 January](before) | api.purge_workflow_runs

  - | what files did run [sched_0301](run_key) of [returns_report](workflow_key) produce | api.get_run_artifacts

  - | [skip](state=skipped) the [notify](task_key) task in run [manual_0907](run_key) of [partner_upload](workflow_key) | api.patch_task_instance

  - | show the logs of task [load](task_key) in [crm_sync](workflow_key) run [sched_0515](run_key) | api.get_log

  - | Change the connection of the [extract](task_key) task in [orders_hourly](workflow_key) to [replica_db](connection) | api.patch_task

  - | which pool does the [train](task_key) task of [churn_model](workflow_key) use? | api.get_task
  done | move [that](task_key) task to the [gpu](pool) pool | api.patch_task

  - | backfill [ad_spend](workflow_key) from [3 May](from_date) to [10 May](to_date) | api.post_backfill
  confirm | up to [12 May](to_date) actually |

  - | cancel the [april](backfill_key) backfill on [ad_spend](workflow_key) | api.cancel_backfill

  - | add a [failure](event=failure) alert to [payroll_feed](workflow_key) that goes to [data-oncall](channel) | api.post_workflow_alert
  done | what alerts does [it](workflow_key) have now | api.get_workflow_alerts
  done | [mute](enabled=false) the [late](alert_key) one | api.patch_workflow_alert

  - | remove the [success-ping](alert_key) alert from the [fx_rates](workflow_key) workflow | api.delete_workflow_alert

  - | What workflow templates do we have? | api.get_workflow_templates
  done | set retries on the [sftp](template_key) one to [4](retries) | api.patch_workflow_template

  - | Delete the [daily report](template_key) workflow template | api.delete_workflow_template

  - | make a workflow template called [api-poller](template_key) with [2](retries) retries | api.post_workflow_template

  - | list the variables | api.get_variables
  done | what's the value of the [bucket](variable_key) one | api.get_variable
  done | set [it](variable_key) to [raw-landing-eu](value) | api.patch_variable

  - | What is [batch_size](variable_key) set to? | api.get_variable

  - | Set the variable [max_rows](variable_key) to [50000](value) | api.patch_variable
  confirm | oops, [500000](value) |

  - | [vat_rate](variable_key) is [0.21](value) now | api.patch_variable

  - | change the [dry_run](variable_key) variable to [false](value) | api.patch_variable

  - | Create a variable [report_currency](key) with the value [EUR](value) | api.post_variable
  done | give [it](variable_key) a description: [used by every finance workflow](description) | api.patch_variable

  - | add a new [secret](is_secret=true) variable | api.post_variable
  key | [MAILER_SALT](key) |
  value | it's [pebble-orchard-77](value) |

  - | rename the variable [region](variable_key) to [zone](key) | api.patch_variable

  - | remove the [description](description=null) from the [cutoff_hour](variable_key) variable | api.patch_variable

  - | the [support_email](variable_key) variable [doesn't need to be secret](is_secret=false) | api.patch_variable

  - | Remove the [old_endpoint](variable_key) variable | api.delete_variable

  - | delete a variable | api.delete_variable
  variable_key | the [tmp_flag](variable_key) one |

  - | do we have any variables about [retention](q)? | api.get_variables

  - | Which variables does the [Retail](slug) project have? | api.get_project_variables
  done | delete the [second](variable_key) one | api.delete_project_variable

  - | in the [Finance](slug) project set the [fiscal_start](variable_key) variable to [April](value) | api.patch_project_variable

  - | add variable [locale](key) = [nl_NL](value) to my [Benelux](slug) project | api.post_project_variable

  - | what's [sample_rate](variable_key) in the [data-science](slug) project? | api.get_project_variable

  - | update the [lookback_days](variable_key) variable | api.patch_variable
  change | value should be [14](value) |

  - | what pools are there | api.get_pools
  done | give the [reporting](pool_name) one [12](slots) slots | api.patch_pool

  - | How many open slots are in the [default](pool_name) pool? | api.get_pool
  done | double check the scheduler is healthy too | api.get_health

  - | Create a pool called [scraping](name) with [6](slots) slots | api.post_pool
  done | put the [price_watch](workflow_key) workflow in [it](pool) | api.patch_workflow

  - | we need another pool | api.post_pool
  name | [slow lane](name) |
  slots | [3](slots) should do |

  - | set the [warehouse](pool_name) pool to [zero](slots) slots during the maintenance | api.patch_pool

  - | Rename the pool [heavy](pool_name) to [bulk](name) | api.patch_pool

  - | Edit pool [sensors](pool_name): [don't count deferred tasks](include_deferred=false) | api.patch_pool

  - | drop the [migration](pool_name) pool, nothing uses it | api.delete_pool

  - | modify the [overnight](pool_name) pool | api.patch_pool
  change | the [slots](slots=?) |
  slots | [20](slots) |

  - | Show me our connections | api.get_connections
  done | test the [fourth](conn_key) one | api.test_connection

  - | which [sftp](conn_type=sftp) connections exist? | api.get_connections
  done | delete the [courier](conn_key) one | api.delete_connection

  - | What host does [warehouse_db](conn_key) point at? | api.get_connection
  done | and the port? | api.get_connection
  done | change the host to [wh2.harrowgate.example](host) | api.patch_connection

  - | Add a [postgres](conn_type=postgres) connection named [billing_ro](conn_key), host [pg.harrowgate.example](host), port [5433](port) | api.post_connection
  confirm | the login is [reader](login) |

  - | create a connection called [events_bus](conn_key) | api.post_connection
  conn_type | [kafka](conn_type=kafka) |

  - | [turn SSL off](use_ssl=false) on the [staging_mysql](conn_key) connection | api.patch_connection

  - | clear the [schema](schema=null) of connection [replica_db](conn_key) | api.patch_connection

  - | check whether the [bank_sftp](conn_key) connection works | api.test_connection

  - | make a change to the [crm_api](conn_key) connection | api.patch_connection
  change | login [svc_millrace](login), port [8443](port) |

  - | remove a connection for me | api.delete_connection
  conn_key | not sure which, let me think | unsure
  conn_key | actually leave it, just list the [s3](conn_type=s3) connections | cancel api.get_connections

  - | what tags can I choose from | api.get_tags
  done | make the [urgent](tag_name) one [red](color) | api.patch_tag

  - | Create a tag called [paused by ops](name) | api.post_tag

  - | rename the tag [daily](tag_name) to [nightly](name) | api.patch_tag

  - | Delete the tag [deprecated](tag_name) | api.delete_tag

  - | start a new project called [Customer Insight](name) | api.post_project
  done | set [its](slug) default pool to [light](default_pool) | api.patch_project

  - | [archive](archived=true) the [Winter Campaign](slug) project | api.patch_project

  - | list [archived](archived=true) projects | api.get_projects
  done | delete the [pilot](slug) one | api.delete_project

  - | take [anselm](username) off the [Finance](slug) project | api.delete_project_member

  - | add someone to the [Growth](slug) project | api.put_project_member
  username | [Perpetua Lindqvist](username) |

  - | What's [Marit Oyelaran](username)'s email? | api.get_user
  done | give [her](username) the [operator](roles) role | api.patch_user

  - | remove the [admin](!roles) role from [tobiah](username) | api.patch_user

  - | delete the [contractor](role_name) role | api.delete_role

  - | [deactivate](active=false) user [corwin](username), he left on Friday | api.patch_user

  - | who has the [admin](role) role? | api.get_users

  - | Create user [dfenwick](username) for [Dara Fenwick](full_name) | api.post_user
  email | [dara@harrowgate.example](email) |

  - | set my timezone to [Europe/Lisbon](timezone) | api.patch_current_user

  - | set the timezone of [store_openings](workflow_key) to [Europe/Lisbon](timezone) | api.patch_workflow

  - | make me an API token named [laptop](name) | api.post_my_token
  done | revoke my [old desktop](token_name) token | api.delete_my_token

  - | when was the [customers_clean](dataset_key) dataset last updated | api.get_dataset

  - | are any workers [offline](status=offline)? | api.get_workers
  done | which variables have [proxy](q) in the key | api.get_variables

  - | drain worker [wk-07](hostname) | api.drain_worker

  - | take the [video](!queues) queue off worker [wk-02](hostname) | api.patch_worker

  - | [switch off](active=false) the [status board](hook_name) webhook | api.patch_webhook

  - | show the audit log for [payroll_feed](workflow_key) since [last Tuesday](since) | api.get_audit_log

  - | [unpause](is_paused=false) [ad_spend](workflow_key) | api.patch_workflow || then trigger [it](workflow_key) | api.post_workflow_run

  - | create a pool [ml](name) with [2](slots) slots | api.post_pool || and move [churn_model](workflow_key) into [it](pool) | api.patch_workflow

  - | change the port of [bank_sftp](conn_key) to [2222](port) | api.patch_connection || and test [it](conn_key) afterwards | api.test_connection

  - | delete the variable [beta_users](variable_key) | api.delete_variable || and the [beta](tag_name) tag | api.delete_tag

  - | show the [queued](state=queued) runs | api.get_runs_batch || and list the pools | api.get_pools

  - | cancel run [manual_0711](run_key) of [video_encode](workflow_key) | api.cancel_workflow_run || and [pause](is_paused=true) [that](workflow_key) workflow | api.patch_workflow

  - | who owns [weekly digest](workflow_key)? | api.get_workflow || also are there any parse errors | api.get_parse_errors

  - | set variable [environment](variable_key) to [production](value) | api.patch_variable || then run [smoke_checks](workflow_key) | api.post_workflow_run

  - | remove the [draft](!tags) tag from [uk_sales](workflow_key) | api.patch_workflow || and show me [its](workflow_key) runs | api.get_workflow_runs

  - | I'd like to backfill [eu_sales](workflow_key) | api.post_backfill
  from_date | wait, first show me the backfills [it](workflow_key) already has | api.get_backfills

  - | add a variable named [chunk_mb](key) | api.post_variable
  value | after this one, delete the [scratch](pool_name) pool | later api.delete_pool

  - | edit workflow [search_reindex](workflow_key) | api.patch_workflow
  change | only [1](max_active_runs) active run at a time |

  - | change something on user [keziah](username) | api.patch_user
  change | her email is now [k.amadi@harrowgate.example](email) |

  - | show me a connection's details | api.get_connection
  conn_key | the [data lake](conn_key) connection |

  - | rewrite the SQL in the crm_sync workflow so it runs faster | request

  - | How much did the gpu pool cost us last month? | request

  - | restore the variable I deleted yesterday | request

  - | merge the heavy and light pools into one | request

  - | run a query on warehouse_db and tell me how many customers we have | request

  - | book a lane at the swimming pool for 7am | request

  - | what's my train connection from Ghent to Lille | request

  - | reset tobiah's password | request

  - | translate the description of every workflow into German | request

  - | order two more worker machines from the supplier | request

  - | schedule a meeting with the owner of fx_rates | request

  - | roll the ledger-export workflow back to last week's version | request

  - | list the projects | api.get_projects
  done | print those out and post them to head office | request

  - | add more memory to worker wk-03 | request

  - | morning! what can you do here? | greet ask_abilities

  - | pipelines always break on a Friday don't they | chat

  - | Which project is the [price_watch](workflow_key) workflow in? | api.get_workflow
  done | take [it](workflow_key) out of that [project](project=null) | api.patch_workflow

  - | what schedule does the [api-poller](template_key) template have | api.get_workflow_template

  - | Remove the variable [locale](variable_key) from the [Benelux](slug) project | api.delete_project_variable

  - | rename the project [Growth](slug) to [Acquisition](name) | api.patch_project

  - | which roles do I have? | api.get_current_user

  - | make the nightly_sales workflow draw me a chart of revenue by region | request

  - | who invented the cron format for schedules | chat

  - | Show the task "[Load Orders Into Warehouse](task_key)" in the [nightly_sales](workflow_key) workflow | api.get_task

  - | what does the variable "[report recipients list](variable_key)" in the [finance](slug) project say | api.get_project_variable

  - | pull up run [manual_1103](run_key) of the [Partner Price Upload](workflow_key) workflow | api.get_workflow_run

  - | In the [fx_rates](workflow_key) workflow, I need the details of the '[fetch central bank feed](task_key)' task | api.get_task

  - | open variable [retention_days](variable_key) in project [Customer Analytics](slug) | api.get_project_variable

  - | can I see the "[Resize and Upload](task_key)" task instance in run [scheduled_0618](run_key) of the [thumbnails](workflow_key) workflow | api.get_task_instance

  - | Show the tasks in the "[Month End Close](workflow_key)" workflow | api.get_tasks

  - | details of the "[Data Platform Core](slug)" project | api.get_project

  - | which workflows do I own | api.get_my_workflows

  - | all the [paused](paused=true) workflows, whoever owns them | api.get_workflows

  - | Who's allowed to run [payroll_feed](workflow_key)? | api.get_workflow_grants

  - | who works on the [marketing](slug) project | api.get_project_members

  - | Delete the variable "[old bucket path](variable_key)" from the [finance](slug) project | api.delete_project_variable

  - | give the "[Send Summary Email](task_key)" task in the [weekly digest](workflow_key) workflow [4](retries) retries | api.patch_task
