businesses:
  tickwell:
    title: Tickwell Lists and Reminders
    operations:
      todo_item_manage:
        summary: "Adds an item to the user's to-do list, or completes, reopens or deletes an existing item based on its text."
        fields:
          action: "string! add, complete, reopen, delete | The change to be made to the item"
          content: "string! | The text of the to-do item, such as 'water the ferns' or 'send invoice'"
          list_name: "string | The list that holds the item, for example 'Home' or 'Side project'"
      todo_api_TodoApi_update_task_by_id:
        summary: "Updates the title, due date, priority or assignee of an existing task based on its numeric ID."
        fields:
          task_id: "integer! | The unique number of the task"
          new_title: "string | The text that replaces the present title"
          due_date: "date | The day by which the task must be done"
          priority_id: "integer | The priority of the task, 1 for urgent, 2 for normal, 3 for someday"
          assignee: "string | The username of the person responsible"
          estimate_minutes: "integer | The expected effort in minutes"
      todo_api_TodoApi_list_tasks:
        summary: "Returns the tasks of one list, with optional filtering by status, sorting and pagination."
        fields:
          list_name: "string! | The name of the list to read"
          status: "string open, done, overdue | Only tasks in this state are returned"
          sort_by: "string due_date, priority, title | The attribute by which the tasks are ordered"
          include_subtasks: "boolean | Whether nested tasks are shown under their parents"
          page: "integer | The page number, starting at 1"
          page_size: "integer | How many tasks a page holds"
      shopping_list_add_items:
        summary: "Appends one or more products to the shared shopping list, optionally under a particular shop."
        fields:
          items: "string[]! | The products to buy, such as 'lentils' or 'dish soap'"
          store: "string | The name of the shop where they should be bought"
          skip_duplicates: "boolean | Whether products already on the list are left out"
      reminder_create:
        summary: "Schedules a reminder with a message for a given time, which can repeat and be delivered through different channels."
        fields:
          message: "string! | What the user wants to be reminded of"
          time: "time! | The time of day at which the reminder goes off"
          date: "date | The day of the first reminder. Today if omitted"
          recurrence: "string daily, weekly, monthly, yearly | How often the reminder repeats"
          channel: "string push, email, sms | How the reminder is delivered"
      reminder_snooze_by_id:
        summary: "Postpones a reminder that has gone off by a number of minutes, based on the reminder's key."
        fields:
          reminder_key: "string! | The key of the reminder, such as 'rem_52k'"
          minutes: "integer! | How long to postpone it, in minutes"
  inkpot:
    title: Inkpot Notes
    operations:
      createNote:
        summary: "Creates a new note with a title and an optional body, and files it in a notebook with the given tags."
        fields:
          title: "string! | The heading of the note, such as 'Packing list' or 'Call with the bank'"
          body: "string | The text content of the note"
          notebook: "string | The notebook in which the note is stored"
          tags: "string[] | Keywords attached to the note"
          isPinned: "boolean | Whether the note stays at the top of its notebook"
      getNoteByUuid:
        summary: "Retrieves a single note based on its UUID, either as it is now or as it was in an earlier revision."
        fields:
          noteUuid: "string! | The universally unique identifier of the note"
          revision: "integer | The number of the revision to read. The newest if omitted"
          includeAttachments: "boolean | Whether attached files are returned with the text"
      getNoteByTitle:
        summary: "Retrieves a single note based on its exact title."
        fields:
          title: "string! | The exact title of the note"
          notebook: "string | The notebook to look in if several notes share the title"
      searchNotes:
        summary: "Performs a full-text search over all notes and returns those that match the phrase, optionally within limits on their length."
        fields:
          phrase: "string! | The words to look for, for example 'boiler warranty'"
          sortOrder: "string relevance, newest, oldest | The order of the results"
          includeArchived: "boolean | Whether archived notes are searched as well"
          maxResults: "integer | The largest number of notes to return"
          minWords: "integer | The shortest length of a matching note, in words"
          maxWords: "integer | The greatest length of a matching note, in words"
      clipWebPage:
        summary: "Saves the page at a URL as a note, and can have the assistant process it according to a prompt."
        fields:
          url: "string! | The address of the page to save"
          notebook: "string | The notebook that receives the clipping"
          prompt: "string | An instruction for the assistant, such as 'list the main arguments'"
          keepImages: "boolean | Whether pictures are saved along with the text"
      exportNotebook:
        summary: "Writes all the notes of a notebook to a file in the requested format."
        fields:
          notebook: "string! | The name of the notebook to export"
          format: "string! pdf, markdown, html, docx | The format of the exported file"
          outputPath: "string | Where the file is written, such as '~/Documents/export.pdf'"
      setNotebookAccess:
        summary: "Grants another user the right to read or edit a notebook, or takes that access away."
        fields:
          notebook: "string! | The name of the notebook"
          username: "string! | The handle of the other user"
          mode: "string! read, edit, revoke | The access that the user has afterwards"
  oatmark:
    title: Oatmark Food and Habit Log
    operations:
      log_food_entry:
        summary: "Records a food or drink that the user has consumed, with the size of the portion and the meal that it belongs to."
        fields:
          food_name: "string! | The name of the food or drink, such as 'lentil soup' or 'flat white'"
          portion_amount: "number | The quantity consumed, counted in the portion unit"
          portion_unit: "string grams, milliliters, cups, slices, pieces, tablespoons | The unit in which the portion is measured"
          meal_type: "string breakfast, lunch, dinner, snack | The meal during which it was consumed"
          brand: "string | The manufacturer or restaurant"
          calories: "integer | The energy in kilocalories, if known"
      get_diary_for_day:
        summary: "Retrieves everything that was logged in the food diary on a specific calendar day."
        fields:
          day: "integer! | The day of the month, 1 to 31"
          month: "integer! | The number of the month, 1 to 12"
          year: "integer! | The year, such as 2024"
          include_macros: "boolean | Whether totals of protein, fat and carbohydrate are added"
      update_nutrition_goals:
        summary: "Updates the user's daily targets for energy and, optionally, for each macronutrient and water."
        fields:
          calories: "integer! | The daily energy target in kilocalories"
          protein_g: "integer | The daily protein target in grams"
          carbs_g: "integer | The daily carbohydrate target in grams"
          fat_g: "integer | The daily fat target in grams"
          water_liters: "number | The daily water target in litres"
      habit_record_checkin:
        summary: "Records whether a tracked habit was done, deliberately skipped or missed on a day, with an optional mood and comment."
        fields:
          habit_name: "string! | The name of the habit, for example 'stretching' or 'No sugar'"
          outcome: "string! done, skipped, missed | What happened with the habit"
          date: "date | The day that the check-in is for"
          duration_minutes: "integer | The time spent on the habit"
          mood_id: "integer | How the user felt, 1 for awful, 2 for okay, 3 for great"
          comment: "string | A free-text remark"
      habit_get_current_streak:
        summary: "Retrieves the number of consecutive days on which a habit has been kept up to now, based on the name of the habit."
        fields:
          habit_name: "string! | The name of the habit"
          include_best: "boolean | Whether the longest streak ever is returned too"
      habit_get_history_by_id:
        summary: "Retrieves all the past check-ins of a habit based on its numeric ID, optionally between two epoch times."
        fields:
          habit_id: "integer! | The numeric identifier of the habit"
          since: "integer | The earliest check-in to return, as a Unix timestamp"
          until: "integer | The latest check-in to return, as a Unix timestamp"
          only_missed: "boolean | Whether to return only the days on which the habit was missed"
conversations: |
  - | [Put](action=add) "[renew the parking permit](content)" on my to-do list. | tickwell.todo_item_manage

  - | I've [ticked off](action=complete) [descale the kettle](content). | tickwell.todo_item_manage

  - | Could you [get rid of](action=delete) the item '[Book squash court](content)' from my [Leisure](list_name) list? | tickwell.todo_item_manage

  - | action=[add](action=add) content="[Draft slides for Q4 kickoff](content)" list="[Work](list_name)" | tickwell.todo_item_manage

  - | I marked [pay the window cleaner](content) as done, but the transfer of 35 pounds bounced. Please [make it active again](action=reopen). | tickwell.todo_item_manage

  - | [new todo](action=add): [email Philippa about the lease](content) | tickwell.todo_item_manage

  - | It took 3 weekends, but the task that reads "[Paint the fence, both sides](content)" in [Garden](list_name) is [finished](action=complete). | tickwell.todo_item_manage

  - | [scrap](action=delete) [learn the ukulele](content) from my todos, never gonna happen | tickwell.todo_item_manage

  - | please [write](action=add) in my [moving house](list_name) list that i must [cancel the broadband](content) | tickwell.todo_item_manage

  - | [Uncheck](action=reopen) '[Proofread chapter 6](content)' on the '[Thesis](list_name)' list. | tickwell.todo_item_manage

  - | Can you [cross out](action=complete) [return library books](content)? I dropped them off at 4. | tickwell.todo_item_manage

  - | [remove](action=delete) todo "[call Dr. Ambrose?](content)" | tickwell.todo_item_manage

  - | Move the due date of task [3081](task_id) to [next Wednesday](due_date). | tickwell.todo_api_TodoApi_update_task_by_id

  - | Could you rename the task with ID [77](task_id) to "[Collect keys from the agent](new_title)" and flag it as [urgent](priority_id)? | tickwell.todo_api_TodoApi_update_task_by_id

  - | Gwil is off for 2 weeks, so hand task #[5520](task_id) to [m.adeyemi](assignee). It should take about [90 minutes](estimate_minutes). | tickwell.todo_api_TodoApi_update_task_by_id

  - | update task_id: [914](task_id), priority_id: [2](priority_id), due_date: [2025-10-03](due_date), estimate: [25](estimate_minutes) | tickwell.todo_api_TodoApi_update_task_by_id

  - | task [12](task_id) isnt important, drop it to [someday](priority_id) | tickwell.todo_api_TodoApi_update_task_by_id

  - | The title of number [40663](task_id) should read [Order 200 name badges](new_title), owner '[fenna_k](assignee)'. | tickwell.todo_api_TodoApi_update_task_by_id

  - | What's on my [Errands](list_name) list? | tickwell.todo_api_TodoApi_list_tasks

  - | Show the [late](status=overdue) tasks in "[Wedding prep](list_name)", [most important first](sort_by=priority). | tickwell.todo_api_TodoApi_list_tasks

  - | I have my review with Ottoline at 11. Could you list what I've [already completed](status=done) in [Platform Team](list_name), [subtasks and all](include_subtasks=true)? | tickwell.todo_api_TodoApi_list_tasks

  - | list_tasks list=[inbox](list_name) status=[open](status=open) page=[2](page) page_size=[40](page_size) | tickwell.todo_api_TodoApi_list_tasks

  - | wat is [still left to do](status=open) in '[tax return](list_name)', order [by deadline](sort_by=due_date) | tickwell.todo_api_TodoApi_list_tasks

  - | Give me the [Allotment](list_name) tasks [alphabetically](sort_by=title), [15](page_size) per page, [top level only](include_subtasks=false). | tickwell.todo_api_TodoApi_list_tasks

  - | Add [oat milk](items), [capers](items) and [bin bags](items) to the shopping list. | tickwell.shopping_list_add_items

  - | We're out of [printer paper](items). Can you put it down for the next trip to [Hobb & Larkin](store)? | tickwell.shopping_list_add_items

  - | I'm cooking for 6 on Saturday and need to buy '[arborio rice](items)', '[dried porcini](items)' and '[parmesan](items)'. [Leave out anything that's listed already](skip_duplicates=true). | tickwell.shopping_list_add_items

  - | shopping items: [AA batteries](items), [wood glue](items); store: "[Nailcroft Hardware](store)" | tickwell.shopping_list_add_items

  - | need buy [toothpaste](items) from [corner pharmacy](store), [add even if is there twice](skip_duplicates=false) | tickwell.shopping_list_add_items

  - | Remind me to [take the bread out of the oven](message) at [5:40pm](time). | tickwell.reminder_create

  - | Could you [text me](channel=sms) "[Blood pressure tablet, with food](message)" [every day](recurrence=daily) at [8am](time)? | tickwell.reminder_create

  - | Last year I forgot and Benedek sulked for 2 days. Set an [annual](recurrence=yearly) reminder for [14 September](date) at [09:00](time) saying '[Anniversary tomorrow!](message)'. | tickwell.reminder_create

  - | reminder message="[Submit timesheet](message)" time=[16:30](time) date=[Friday](date) recurrence=[weekly](recurrence=weekly) channel=[email](channel=email) | tickwell.reminder_create

  - | [tomorow](date) at [7](time) nudge me about [the recycling](message) | tickwell.reminder_create

  - | I want a [phone notification](channel=push) [once a month](recurrence=monthly), at [noon](time), starting on [the 1st](date), to [read the gas meter](message). | tickwell.reminder_create

  - | don't let me forget to [ring the vet](message), [2.15pm](time) | tickwell.reminder_create

  - | Snooze reminder [rem_8f3](reminder_key) for [10 minutes](minutes). | tickwell.reminder_snooze_by_id

  - | I'm on a call until 3. Could you push back the reminder with the key '[R-20417](reminder_key)' by [45 min](minutes)? | tickwell.reminder_snooze_by_id

  - | snooze minutes=[120](minutes) key=[rem_zq19](reminder_key) | tickwell.reminder_snooze_by_id

  - | give me [five](minutes) more minutes on "[wake_02](reminder_key)" | tickwell.reminder_snooze_by_id

  - | Create a note titled "[Ideas for Mum's 70th](title)". | inkpot.createNote

  - | Could you make a note called [Boiler service](title) that says [engineer recommends a new valve before winter](body), in my [House](notebook) notebook? | inkpot.createNote

  - | new note title='[Standup 12 June](title)' body='[Blocked on the API keys. Lucan will chase.](body)' tags=[work](tags),[standup](tags) | inkpot.createNote

  - | I keep losing this and I've asked reception 3 times. Jot down "[Locker 218, second row from the door](body)" under the heading "[Gym locker](title)" and [keep it at the top](isPinned=true). | inkpot.createNote

  - | start a [Sourdough experiments](title) note in [Kitchen](notebook), tag it [baking](tags) and [rye](tags) | inkpot.createNote

  - | I want write new note, the content is [meet supplier at gate B, bring samples](body) and the title is [Trade fair](title), [no pin](isPinned=false) | inkpot.createNote

  - | In the notebook '[Novel, draft 2](notebook)', add a page whose heading reads '[Why does Elsbeth lie?](title)'. | inkpot.createNote

  - | Open the note with UUID [8c41d7e0-2fa6-4b39-95d8-60e3a7b1c2f4](noteUuid). | inkpot.getNoteByUuid

  - | Someone deleted 2 paragraphs yesterday. Can I see revision [7](revision) of note '[1e9b60f5-a3c8-4727-bd14-f8257c0d93ae](noteUuid)'? | inkpot.getNoteByUuid

  - | get note [d2057a8b-6e41-49fc-8b3d-a91c4e6f7025](noteUuid) [with its files](includeAttachments=true) | inkpot.getNoteByUuid

  - | noteUuid="[47fa3c92-0bd5-4e68-a7c1-2d86e5b90f13](noteUuid)", revision=[1](revision), includeAttachments=[false](includeAttachments=false) | inkpot.getNoteByUuid

  - | Pull up my note called "[Wifi passwords for guests](title)". | inkpot.getNoteByTitle

  - | What does the [Reading list 2025](title) note say? | inkpot.getNoteByTitle

  - | There are 3 notes with the title '[Agenda](title)'. I'd like the one in [Parish Council](notebook). | inkpot.getNoteByTitle

  - | open note named [car insurance renewal](title) from notebook "[Admin](notebook)" | inkpot.getNoteByTitle

  - | Find any notes that mention [tile grout](phrase). | inkpot.searchNotes

  - | Could you search my notes for "[quote from Harrowgate Roofing](phrase)", [archived ones too](includeArchived=true), [most recent first](sortOrder=newest)? | inkpot.searchNotes

  - | I wrote something long about [attachment theory](phrase) back in 2021. Look for notes between [800](minWords) and [3000](maxWords) words. | inkpot.searchNotes

  - | search phrase: '[passport number](phrase)', maxResults: [3](maxResults), sortOrder: [relevance](sortOrder=relevance) | inkpot.searchNotes

  - | where did i write about [Marisol's allergies](phrase)? [skip the archive](includeArchived=false) | inkpot.searchNotes

  - | Show the [ten](maxResults) [earliest](sortOrder=oldest) notes containing '[to be continued...](phrase)' that are under [200 words](maxWords). | inkpot.searchNotes

  - | Save [https://fieldnotes.example/essays/on-walking](url) to my notes. | inkpot.clipWebPage

  - | Could you clip '[https://cook.example/r/8841?serves=4](url)' into [Recipes](notebook) with the prompt '[Extract only the ingredients and convert them to metric.](prompt)'? | inkpot.clipWebPage

  - | I won't have signal on the 9:05 train. Grab [www.slowrail.example/night-routes](url), [text only](keepImages=false), and have the assistant [summarise it in three bullet points](prompt). | inkpot.clipWebPage

  - | clip url=[http://birdlog.example/guides/waders.html](url) notebook="[Birding](notebook)" keepImages=[true](keepImages=true) | inkpot.clipWebPage

  - | Export my [Travel](notebook) notebook as a [PDF](format=pdf). | inkpot.exportNotebook

  - | My supervisor only opens [Word files](format=docx). Please write out "[Lab Journal 3](notebook)" to [C:\Users\teodor\Desktop\journal.docx](outputPath). | inkpot.exportNotebook

  - | export notebook=[zettel](notebook) format=[md](format=markdown) path='[~/backups/zettel/](outputPath)' | inkpot.exportNotebook

  - | can u turn the whole [Family History](notebook) notebook into a [web page](format=html) at [/var/www/tree/index.html](outputPath) | inkpot.exportNotebook

  - | Let [juniper_ro](username) [view](mode=read) my [Book Club](notebook) notebook. | inkpot.setNotebookAccess

  - | Our intern left on the 30th. Could you [kick](mode=revoke) the user '[a.lindqvist2](username)' out of '[Client Briefs](notebook)'? | inkpot.setNotebookAccess

  - | I'd like [kofi88](username) to be able to [make changes](mode=edit) in [Band Setlists](notebook). | inkpot.setNotebookAccess

  - | access: notebook "[Q1 Planning](notebook)", user [hmarchetti](username), mode [read-only](mode=read) | inkpot.setNotebookAccess

  - | [stop sharing](mode=revoke) [diary](notebook) with [pixelmoth](username) | inkpot.setNotebookAccess

  - | I had [2](portion_amount) [slices](portion_unit=slices) of [rye toast](food_name) for [breakfast](meal_type=breakfast). | oatmark.log_food_entry

  - | Could you log [180](portion_amount) [g](portion_unit=grams) of [grilled mackerel](food_name) as my [evening meal](meal_type=dinner)? | oatmark.log_food_entry

  - | just ate a [pear](food_name) | oatmark.log_food_entry

  - | Meetings ran until 2, so [lunch](meal_type=lunch) was a "[Smoky Bean Wrap](food_name)" from [Pellam's Deli](brand). The label says [465 kcal](calories). | oatmark.log_food_entry

  - | food_name=[kefir](food_name) portion_amount=[250](portion_amount) portion_unit=[ml](portion_unit=milliliters) meal_type=[snack](meal_type=snack) brand='[Meadowrun](brand)' | oatmark.log_food_entry

  - | Please record [half](portion_amount) a [cup](portion_unit=cups) of [blueberries](food_name) that I [nibbled between meals](meal_type=snack). | oatmark.log_food_entry

  - | i eated [six](portion_amount) [pieces](portion_unit=pieces) [pork dumpling](food_name) in the [supper](meal_type=dinner) | oatmark.log_food_entry

  - | Track [1.5](portion_amount) [tbsp](portion_unit=tablespoons) of [Nutkin](brand) [almond butter](food_name), [147](calories) calories. | oatmark.log_food_entry

  - | [First thing this morning](meal_type=breakfast) I drank an '[iced matcha latte, no syrup](food_name)'. Put it in my diary. | oatmark.log_food_entry

  - | What did I eat on [5](day) [February](month) [2025](year)? | oatmark.get_diary_for_day

  - | My dietitian, Ms. Oduya, asked about the day of the migraine. Could you show the food diary for [November](month) [18th](day), [2024](year) [with the protein, fat and carb totals](include_macros=true)? | oatmark.get_diary_for_day

  - | diary year=[2023](year) month=[7](month) day=[21](day) include_macros=[false](include_macros=false) | oatmark.get_diary_for_day

  - | meals logged on [29](day)/[04](month)/[2025](year) pls | oatmark.get_diary_for_day

  - | Set my daily goal to [2100 calories](calories). | oatmark.update_nutrition_goals

  - | The marathon is 10 weeks away. Raise my targets to [2900 kcal](calories), with [400g](carbs_g) of carbs, [130g](protein_g) of protein and [3.5 litres](water_liters) of water. | oatmark.update_nutrition_goals

  - | goals: fat [60](fat_g), protein [110](protein_g), carbs [190](carbs_g), calories [1750](calories) | oatmark.update_nutrition_goals

  - | Could you lower my energy allowance from 2400 to [2000](calories) and aim for [70 grams](fat_g) of fat a day? | oatmark.update_nutrition_goals

  - | I [did](outcome=done) my [meditation](habit_name) [today](date), [15 minutes](duration_minutes). | oatmark.habit_record_checkin

  - | I [completely forgot](outcome=missed) about [flossing](habit_name) [yesterday](date). | oatmark.habit_record_checkin

  - | My knee is sore after Sunday's 12 km, so I'm [taking a planned day off](outcome=skipped) from '[Morning run](habit_name)'. Add the comment "[Physio said rest.](comment)" | oatmark.habit_record_checkin

  - | checkin habit="[Spanish practice](habit_name)" outcome=[done](outcome=done) duration=[30](duration_minutes) mood_id=[3](mood_id) | oatmark.habit_record_checkin

  - | [tick](outcome=done) [cold shower](habit_name) for [monday](date), felt [awful](mood_id) | oatmark.habit_record_checkin

  - | Could you note that I [failed at](outcome=missed) the habit called "[No phone after 10](habit_name)" on [3 March](date)? My mood was [okay](mood_id). | oatmark.habit_record_checkin

  - | [Nailed](outcome=done) [piano scales](habit_name), [40 min](duration_minutes), feeling [great](mood_id). remark: [finally got F sharp minor](comment) | oatmark.habit_record_checkin

  - | How many days in a row have I kept up [journaling](habit_name)? | oatmark.habit_get_current_streak

  - | streak for "[10k steps](habit_name)" [and my all-time record](include_best=true) | oatmark.habit_get_current_streak

  - | Thandeka says she's on day 54. What's my own current run for [alcohol free](habit_name)? | oatmark.habit_get_current_streak

  - | habit_name: '[Make the bed](habit_name)', include_best: [false](include_best=false) - current streak please | oatmark.habit_get_current_streak

  - | Show all the check-ins of habit [208](habit_id). | oatmark.habit_get_history_by_id

  - | For the habit with ID [15](habit_id), [which days did I miss](only_missed=true) since [1736121600](since)? | oatmark.habit_get_history_by_id

  - | history habit_id=[6034](habit_id) since=[1704067200](since) until=[1711929599](until) | oatmark.habit_get_history_by_id

  - | I'm making a chart for my 2 flatmates. Could you fetch the past entries of habit number [91](habit_id) up to timestamp [1748736000](until), [good days and bad](only_missed=false)? | oatmark.habit_get_history_by_id

  - | One more thing I [have to do](action=add): [get the bike serviced](content). It belongs on the list named "[Spring jobs](list_name)". | tickwell.todo_item_manage

  - | '[Send deposit to caterer](content)' is [sorted](action=complete), update my list | tickwell.todo_item_manage

  - | Would you [erase](action=delete) the entry [buy concert tickets](content) under [Personal](list_name)? They sold out in 4 minutes. | tickwell.todo_item_manage

  - | turns out [fix dripping tap](content) [isn't done after all](action=reopen) | tickwell.todo_item_manage

  - | Please set a [normal](priority_id) priority and a deadline of [30 June](due_date) on task ([2290](task_id)). | tickwell.todo_api_TodoApi_update_task_by_id

  - | asign [658](task_id) to user [rafa.quintero](assignee) | tickwell.todo_api_TodoApi_update_task_by_id

  - | Could I have page [3](page) of the list called '[Someday / Maybe](list_name)'? | tickwell.todo_api_TodoApi_list_tasks

  - | anything [past its due date](status=overdue) in [school admin](list_name)? | tickwell.todo_api_TodoApi_list_tasks

  - | groceries: [eggs](items), [spring onions](items), [miso paste](items), [limes](items) | tickwell.shopping_list_add_items

  - | Next time someone goes to '[Greenhithe Market](store)' we need "[cat litter, unscented](items)". | tickwell.shopping_list_add_items

  - | The permit runs out on the 28th. [Email me](channel=email) on [the 21st](date) at [10:00](time) with the words "[Pay for parking, ref 5571](message)". | tickwell.reminder_create

  - | pls make reminder [each week](recurrence=weekly) [18:00](time) for [water the orchids](message) | tickwell.reminder_create

  - | Not now, I'm driving. Have [rem_c07d](reminder_key) go off again in [30 minutes](minutes). | tickwell.reminder_snooze_by_id

  - | Title: [Paint colours](title). Text: [hall is Dove Grey, bathroom is Sea Mist](body). Save that as a [pinned](isPinned=true) note. | inkpot.createNote

  - | Would you file a blank note, "[Interview questions - backend](title)", with the keywords "[hiring](tags)", "[q3](tags)" and "[draft](tags)"? | inkpot.createNote

  - | Isaura sent me the identifier [b6e82d14-c75f-40a9-93e7-5a0f1d48cb62](noteUuid). What's in that note? | inkpot.getNoteByUuid

  - | read me '[Eulogy, final version](title)' from my notes | inkpot.getNoteByTitle

  - | I'd like to see the note whose title is exactly [Seed order](title); it's filed under [Allotment 2024](notebook). | inkpot.getNoteByTitle

  - | notes about [mortgage overpayment](phrase), top [5](maxResults), [best match first](sortOrder=relevance) | inkpot.searchNotes

  - | Is the expression "[left-handed scissors](phrase)" anywhere in my notes? Ignore those shorter than [50](minWords) words. | inkpot.searchNotes

  - | Using the instruction "[Translate into Welsh and keep the headings](prompt)", save the article at [https://news.example/2025/tidal-power](url) [with its photos](keepImages=true). | inkpot.clipWebPage

  - | keep this link in my [Research](notebook) notebook [https://papers.example/abs/2207](url) | inkpot.clipWebPage

  - | I'm switching laptops on the 8th. Could I get a [Markdown](format=markdown) copy of everything in '[Daily Pages](notebook)'? | inkpot.exportNotebook

  - | Give "[Renovation](notebook)" [write access](mode=edit) to my partner, whose handle is [sunniva.b](username). | inkpot.setNotebookAccess

  - | Add [chickpea curry](food_name) to my [midday meal](meal_type=lunch), about [320](portion_amount) [grams](portion_unit=grams). | oatmark.log_food_entry

  - | We were at Corentin's party till 1 and I had [3](portion_amount) [slices](portion_unit=slices) of [pepperoni pizza](food_name) made by "[Forno Vespa](brand)". Can you log it? | oatmark.log_food_entry

  - | log: [protein bar](food_name) / [210](calories) cal / [snack](meal_type=snack) | oatmark.log_food_entry

  - | [two](portion_amount) [cups](portion_unit=cups) of [peppermint tea](food_name) with [dinner](meal_type=dinner) | oatmark.log_food_entry

  - | Could you bring up my food log for the [first](day) of [January](month) in [2024](year), [macros included](include_macros=true)? | oatmark.get_diary_for_day

  - | from now i want drink [2](water_liters) liter and eat [1900](calories) calorie every day, change my target | oatmark.update_nutrition_goals

  - | update_goals calories=[2550](calories) protein_g=[165](protein_g) | oatmark.update_nutrition_goals

  - | I'm [sitting out](outcome=skipped) [yoga](habit_name) [this Thursday](date) on purpose. | oatmark.habit_record_checkin

  - | [didnt manage](outcome=missed) '[Read 20 pages](habit_name)', comment '[fell asleep on the sofa](comment)' | oatmark.habit_record_checkin

  - | Is my [daily sketch](habit_name) streak still alive, and [what's the longest I've ever gone](include_best=true)? | oatmark.habit_get_current_streak

  - | [only the misses](only_missed=true) for habit #[347](habit_id), from [1740787200](since) to [1743465600](until) | oatmark.habit_get_history_by_id

  - | Could you [include](action=add) [Pick up Noor's prescription](content) among my tasks? | tickwell.todo_item_manage

  - | type: [complete](action=complete), item: '[Back up photos](content)', list: '[Tech](list_name)' | tickwell.todo_item_manage

  - | I underestimated task [1873](task_id). It's more like [240](estimate_minutes) minutes than 60, and it's due [tomorrow](due_date). | tickwell.todo_api_TodoApi_update_task_by_id

  - | At [21:30](time) [tonight](date), send me an [SMS](channel=sms) that reads '[Charge the e-bike](message)'. | tickwell.reminder_create

  - | quick note, heading [Dream](title), body [a lighthouse full of bees](body), notebook [odds and ends](notebook) | inkpot.createNote

  - | Please show the [third](revision) revision of [f09d4b67-38a1-4c5e-82f6-be73c1a5d098](noteUuid), [just the text](includeAttachments=false). | inkpot.getNoteByUuid

  - | serch notes [invoice 2291](phrase) | inkpot.searchNotes

  - | To "[/mnt/usb/minutes.pdf](outputPath)", in [pdf](format=pdf), export the [Committee Minutes](notebook) notebook. | inkpot.exportNotebook

  - | Good morning! My [breakfast](meal_type=breakfast) was [45](portion_amount) [grams](portion_unit=grams) of '[Honey & Spelt Flakes](food_name)', and the manufacturer is '[Tarnside Mills](brand)'. | greet oatmark.log_food_entry

  - | I need the diary from day [12](day) of month [10](month), year [2022](year). | oatmark.get_diary_for_day

  - | Mark the habit [walk at lunchtime](habit_name) as [achieved](outcome=done) for [2025-05-07](date). | oatmark.habit_record_checkin

  - | Merge my 'Home' and 'Garden' lists into one. | request

  - | Could you book a meeting with Ottoline on Tuesday at 11 and send her an invitation? | request

  - | order everything on the shopping list for delivery tonight | request

  - | Start a 25 minute focus timer. | request

  - | Please empty the trash in my notes app. | request

  - | Can you transcribe the voice memo that I recorded this morning? | request

  - | rename the notebook "Travel" to "Trips 2025" | request

  - | I want to put a password on my diary notebook. | request

  - | Suggest a vegetarian dinner under 600 calories. | request

  - | log my weight, 72.4 kg | request

  - | How much vitamin C is there in a kiwi? | request

  - | Connect my fitness watch so that the steps sync by themselves. | request

  - | I'd like to cancel my premium subscription before the 15th. | request

  - | I need to [delete](action=delete) something from my [Work](list_name) list. | tickwell.todo_item_manage
  content | the one that says "[Chase expenses from March](content)" |

  - | about my to-do [clean the gutters](content) | tickwell.todo_item_manage
  action | I [did it](action=complete) this morning |

  - | Make that task [urgent](priority_id), please. | tickwell.todo_api_TodoApi_update_task_by_id
  task_id | The ID is [7345](task_id). |

  - | Show me my [unfinished](status=open) tasks. | tickwell.todo_api_TodoApi_list_tasks
  list_name | from [Freelance](list_name) |

  - | Remind me to [defrost the prawns](message). | tickwell.reminder_create
  time | we eat at 7 so [3pm](time) |

  - | set a reminder for [6:45](time) [tomorrow](date) | tickwell.reminder_create
  message | It should say '[Passport is in the blue drawer](message)'. |

  - | Write down "[Gate code changes every quarter](body)" as a note. | inkpot.createNote
  title | name it [Storage unit](title) |

  - | Can you search through my notes? | inkpot.searchNotes
  phrase | I'm after [ferry timetable](phrase), [latest first](sortOrder=newest) |

  - | I'd like to clip an article into [Woodwork](notebook). | inkpot.clipWebPage
  url | here it is: [https://joinery.example/dovetails-by-hand](url) |

  - | export the [Poems](notebook) notebook | inkpot.exportNotebook
  format | Something that opens in [Word](format=docx). |

  - | Let my colleague [edit](mode=edit) '[Onboarding](notebook)'. | inkpot.setNotebookAccess
  username | she goes by [d_halloran](username) |

  - | Log my [lunch](meal_type=lunch), please. | oatmark.log_food_entry
  food_name | It was [leek and potato soup](food_name), around [400](portion_amount) [ml](portion_unit=milliliters). |

  - | what did I eat on the [16th](day) of [May](month) | oatmark.get_diary_for_day
  year | [2024](year) |

  - | Change my protein goal to [140 g](protein_g). | oatmark.update_nutrition_goals
  calories | keep it at [2250](calories) |

  - | How long is my streak? | oatmark.habit_get_current_streak
  habit_name | for "[Early to bed](habit_name)" |
