title: Tickwell
things:
  List: 'id:integer; title; color; archived:boolean'
  Todo: 'id:integer; title; notes; done:boolean; due:date; priority(low,medium,high); starred:boolean; repeat(never,daily,weekly,monthly); list:List; labels:Label[]'
  Label: 'id:integer; name'
routes: |
  GET /lists/ | read_lists_lists__get | Read Lists | archived:boolean | List[]
  PUT /lists/ | create_list_lists__put | Create List | title!; color | List
  GET /lists/{list_id:integer} | read_list_lists__list_id__get | Read List | - | List
  POST /lists/{list_id:integer} | update_list_lists__list_id__post | Update List | title; color; archived:boolean | List
  DELETE /lists/{list_id:integer} | delete_list_lists__list_id__delete | Delete List | - | -
  GET /lists/{list_id:integer}/todos | read_list_todos_lists__list_id__todos_get | Read List Todos | done:boolean | Todo[]
  POST /lists/{list_id:integer}/clear-done | clear_done_lists__list_id__clear_done_post | Clear Done | - | -
  GET /todos/ | read_todos_todos__get | Read Todos | q; done:boolean; starred:boolean; priority(low,medium,high); due_by:date; label_id:integer; skip:integer; limit:integer | Todo[]
  PUT /todos/ | create_todo_todos__put | Create Todo | title!; list_id:integer "Inbox if omitted"; notes; due:date; priority(low,medium,high); repeat(never,daily,weekly,monthly) | Todo
  GET /todos/{todo_id:integer} | read_todo_todos__todo_id__get | Read Todo | - | Todo
  POST /todos/{todo_id:integer} | update_todo_todos__todo_id__post | Update Todo | title; notes; done:boolean; due:date; priority(low,medium,high); starred:boolean; repeat(never,daily,weekly,monthly); list_id:integer | Todo
  DELETE /todos/{todo_id:integer} | delete_todo_todos__todo_id__delete | Delete Todo | - | -
  PUT /todos/{todo_id:integer}/labels | add_label_todos__todo_id__labels_put | Add Label | label_id:integer! | Todo
  DELETE /todos/{todo_id:integer}/labels/{label_id:integer} | remove_label_todos__todo_id__labels__label_id__delete | Remove Label | - | -
  GET /labels/ | read_labels_labels__get | Read Labels | - | Label[]
  PUT /labels/ | create_label_labels__put | Create Label | name! | Label
  DELETE /labels/{label_id:integer} | delete_label_labels__label_id__delete | Delete Label | - | -
conversations: |
  - | whats due by [tomorrow](due_by) | api.read_todos_todos__get
  done | [did](done=true) the [first](todo_id) one | api.update_todo_todos__todo_id__post
  done | push [expenses](todo_id) to [friday](due) | api.update_todo_todos__todo_id__post

  - | remind me to [call the landlord](title) on [monday](due) | api.create_todo_todos__put
  done | [star](starred=true) [it](todo_id) | api.update_todo_todos__todo_id__post
  done | tag [it](todo_id) [phone](label_id) | api.add_label_todos__todo_id__labels_put

  - | [toner](title) on the [office supplies](list_id) list | api.create_todo_todos__put
  done | [staples](title) too | api.create_todo_todos__put
  done | whats on [there](list_id) now | api.read_list_todos_lists__list_id__todos_get

  - | my lists | api.read_lists_lists__get
  done | whats in the [second](list_id) | api.read_list_todos_lists__list_id__todos_get
  done | delete the [parking](todo_id) one, not my problem any more | api.delete_todo_todos__todo_id__delete

  - | Create a list named [Offsite Prep](title) | api.create_list_lists__put
  done | add "[print the guest list](title)" to [it](list_id) | api.create_todo_todos__put

  - | [tick off](done=true) [book flights](todo_id) | api.update_todo_todos__todo_id__post

  - | yo | greet

  - | when's the [insurance renewal](todo_id) due | api.read_todo_todos__todo_id__get
  done | take the [date](due=null) off [it](todo_id) | api.update_todo_todos__todo_id__post

  - | new task | api.create_todo_todos__put
  title | [delete old backups](title)
  confirm | repeat [monthly](repeat=monthly)

  - | [archive](archived=true) my [2023 goals](list_id) list | api.update_list_lists__list_id__post

  - | trash the [scratch](list_id) list | api.delete_list_lists__list_id__delete

  - | clear the finished stuff out of [Work](list_id) | api.clear_done_lists__list_id__clear_done_post

  - | share my work list with anneke | request

  - | anything about [passport](q) | api.read_todos_todos__get
  done | notes on the [last](todo_id) one? | api.read_todo_todos__todo_id__get
  done | change them to: [photos are in the top drawer](notes) | api.update_todo_todos__todo_id__post

  - | edit [send agenda](todo_id) | api.update_todo_todos__todo_id__post
  change | [priority](priority=?)
  priority | [high](priority=high)

  - | [timesheet](todo_id) [isnt done](done=false) after all | api.update_todo_todos__todo_id__post

  - | what labels have i got | api.read_labels_labels__get
  done | delete [someday](label_id) | api.delete_label_labels__label_id__delete
  done | show stuff with the [errand](label_id) one | api.read_todos_todos__get

  - | take [waiting](label_id) off the [contract](todo_id) task | api.remove_label_todos__todo_id__labels__label_id__delete

  - | move [order lanyards](todo_id) to [Offsite Prep](list_id) | api.update_todo_todos__todo_id__post || and show me [that](list_id) list | api.read_list_todos_lists__list_id__todos_get

  - | what's [left](done=false) in [house](list_id) | api.read_list_todos_lists__list_id__todos_get
  done | the one about the [boiler](todo_id) is [urgent](priority=high) | api.update_todo_todos__todo_id__post
  done | new label [diy](name) | api.create_label_labels__put

  - | what is this thing for | ask_abilities

  - | mark something [complete](done=true) | api.update_todo_todos__todo_id__post
  todo_id | [Update the label printer driver](todo_id)

  - | Add a todo called [Review Q2 budget](title) to the [Work](list_id) list, [high](priority=high) priority | api.create_todo_todos__put
  confirm | due [thursday](due)
  confirm | sorry [wednesday](due), not [thursday](!due) | refuse

  - | [starred](starred=true) items | api.read_todos_todos__get
  done | [unstar](starred=false) the [third](todo_id) | api.update_todo_todos__todo_id__post

  - | set an alarm for 6 | request

  - | rename list [stuff](list_id) to [Personal](title) | api.update_list_lists__list_id__post

  - | dont need [buy ink](todo_id) on there, remove it | api.delete_todo_todos__todo_id__delete

  - | show #[42](todo_id) | api.read_todo_todos__todo_id__get
  done | does [it](todo_id) repeat | api.read_todo_todos__todo_id__get
  done | [stop it repeating](repeat=never) | api.update_todo_todos__todo_id__post

  - | start a list | api.create_list_lists__put
  title | [things to ask hr](title)
  confirm | in [purple](color)

  - | delete a todo | api.delete_todo_todos__todo_id__delete
  todo_id | cant remember what i called it | unsure
  todo_id | search for [dentist](q) | api.read_todos_todos__get

  - | thanks! | thank

  - | gotta [water the office plants](title) [every week](repeat=weekly) | api.create_todo_todos__put

  - | [reschedule](due=?) the [1:1 prep](todo_id) | api.update_todo_todos__todo_id__post
  due | [the 14th](due)

  - | what have i [finished](done=true) | api.read_todos_todos__get

  - | what colour is the [reading](list_id) list | api.read_list_lists__list_id__get
  done | make [it](list_id) [teal](color) | api.update_list_lists__list_id__post

  - | add [chase invoice 88](title) | api.create_todo_todos__put || and [cross off](done=true) [post the parcel](todo_id) | api.update_todo_todos__todo_id__post

  - | label a task [quick-win](label_id) | api.add_label_todos__todo_id__labels_put
  todo_id | the [broken link](todo_id) one

  - | actually do my expenses for me | request

  - | change the [groceries](list_id) list | api.update_list_lists__list_id__post
  change | name it [Big Shop](title)

  - | [archived](archived=true) lists? | api.read_lists_lists__get
  done | [unarchive](archived=false) [moving house](list_id) | api.update_list_lists__list_id__post

  - | which list is [renew domain](todo_id) on | api.read_todo_todos__todo_id__get

  - | so much to do so little coffee | chat

  - | [high](priority=high) prio things i [havent done](done=false) | api.read_todos_todos__get

  - | todo: [clear out the archive cupboard](title), note saying [key is with reception](notes) | api.create_todo_todos__put
  confirm | put it in [Work](list_id)
  confirm | oh whats due by [fri](due_by) btw | api.read_todos_todos__get

  - | reword [email bob](todo_id) to "[email Bob re the lease](title)" | api.update_todo_todos__todo_id__post

  - | make a label [blocked](name) | api.create_label_labels__put || stick [it](label_id) on [17](todo_id) | api.add_label_todos__todo_id__labels_put

  - | open a list | api.read_list_todos_lists__list_id__todos_get api.read_list_lists__list_id__get
  list_id | [side-project](list_id)

  - | update todo [9](todo_id) | api.update_todo_todos__todo_id__post
  change | wipe the [notes](notes=null)

  - | did i do [submit the grant form](todo_id) | api.read_todo_todos__todo_id__get

  - | put lunch with mo in my calendar | request

  - | Delete the label [misc](label_id) | api.delete_label_labels__label_id__delete

  - | everything pls | api.read_todos_todos__get
  done | [slides](todo_id) can wait, [low](priority=low) | api.update_todo_todos__todo_id__post || and scrap the [last](todo_id) one | api.delete_todo_todos__todo_id__delete

  - | new list [Conference](title) | api.create_list_lists__put || with [book hotel](title) on [it](list_id) | api.create_todo_todos__put

  - | add something to [house](list_id) | api.create_todo_todos__put
  title | "[bleed the radiators](title)"
  confirm | nah forget it, show my lists | cancel api.read_lists_lists__get

  - | how important did i mark the [tax return](todo_id) | api.read_todo_todos__todo_id__get

  - | need to tweak a task | api.update_todo_todos__todo_id__post
  todo_id | number [31](todo_id)
  change | due [next tues](due)

  - | whats on [Big Shop](list_id), im at the till | api.read_list_todos_lists__list_id__todos_get
  done | [got](done=true) the [eggs](todo_id) | api.update_todo_todos__todo_id__post

  - | whats the weather doing later | request

  - | the [wedding](list_id) list is no use now, get rid | api.delete_list_lists__list_id__delete

  - | things tagged [phone](label_id) | api.read_todos_todos__get

  - | dont let me forget to [sign the leaving card](title) [today](due) | api.create_todo_todos__put

  - | whats [outstanding](done=false) | api.read_todos_todos__get
  done | more on the [second](todo_id) pls | api.read_todo_todos__todo_id__get
  done | [thats](todo_id) a dupe, delete | api.delete_todo_todos__todo_id__delete

  - | List the todos in the [Conference](list_id) list | api.read_list_todos_lists__list_id__todos_get
  done | when's [book hotel](todo_id) for | api.read_todo_todos__todo_id__get
  done | label [it](todo_id) [travel](label_id) | api.add_label_todos__todo_id__labels_put

  - | do i have a task for the [mot](q) | api.read_todos_todos__get
  done | ok add one, [book the mot](title), by [end of month](due) | api.create_todo_todos__put

  - | i want a separate list for [onboarding](title), [yellow](color) | api.create_list_lists__put

  - | [fix the gate](todo_id) isnt an [errand](label_id), untag it | api.remove_label_todos__todo_id__labels__label_id__delete

  - | text priya that im late | request

  - | show all tags | api.read_labels_labels__get

  - | is the [garden](list_id) list archived | api.read_list_lists__list_id__get

  - | the [quarterly report](todo_id) is [sent](done=true) | api.update_todo_todos__todo_id__post

  - | get rid of a list | api.delete_list_lists__list_id__delete
  list_id | the [old work](list_id) one

  - | which lists are there | api.read_lists_lists__get
  done | put [return library books](title) on the [first](list_id) | api.create_todo_todos__put

  - | [check backups](todo_id) should come round [every day](repeat=daily) | api.update_todo_todos__todo_id__post

  - | need a new tag | api.create_label_labels__put
  name | [deep work](name)

  - | what did i [get done](done=true) in [Work](list_id) | api.read_list_todos_lists__list_id__todos_get

  - | Get todo [58](todo_id) | api.read_todo_todos__todo_id__get

  - | jot down [ask finance about the new cards](title) | api.create_todo_todos__put
  confirm | [low](priority=low) prio
