title: Contact Book API
things:
  Company: 'id:integer; name; website; phone; industry; city; employees:integer; notes'
  Contact: 'id:integer; name; email:email; phone; job_title; company_id:integer; city; birthday:date; category(client,supplier,friend,family); tags[]; favorite:boolean; newsletter:boolean; archived:boolean; notes'
  ContactReminder: 'id:integer; contact_id:integer; text; due:date; done:boolean'
routes: |
  GET /contacts/ | read_contacts_contacts__get | Read Contacts | q; company_id:integer; category(client,supplier,friend,family); tag; favorite:boolean; archived:boolean; skip:integer; limit:integer | Contact[]
  POST /contacts/ | create_contact_contacts__post | Create Contact | name!; email:email; phone; job_title; company_id:integer; city; birthday:date; category(client,supplier,friend,family); tags[]; notes | Contact
  GET /contacts/{contact_id:integer} | read_contact_contacts__contact_id__get | Read Contact | - | Contact
  PUT /contacts/{contact_id:integer} | update_contact_contacts__contact_id__put | Update Contact | name!; email:email; phone; job_title; company_id:integer; city; birthday:date; category(client,supplier,friend,family); tags[]; favorite:boolean; newsletter:boolean; archived:boolean; notes | Contact
  DELETE /contacts/{contact_id:integer} | delete_contact_contacts__contact_id__delete | Delete Contact | - | -
  GET /contacts/{contact_id:integer}/reminders | read_reminders_contacts__contact_id__reminders_get | Read Reminders | done:boolean | ContactReminder[]
  POST /contacts/{contact_id:integer}/reminders | create_reminder_contacts__contact_id__reminders_post | Create Reminder | text!; due:date | ContactReminder
  PUT /reminders/{reminder_id:integer} | update_reminder_reminders__reminder_id__put | Update Reminder | text!; due:date; done:boolean | ContactReminder
  DELETE /reminders/{reminder_id:integer} | delete_reminder_reminders__reminder_id__delete | Delete Reminder | - | -
  GET /companies/ | read_companies_companies__get | Read Companies | name; industry; city; skip:integer; limit:integer | Company[]
  POST /companies/ | create_company_companies__post | Create Company | name!; website; phone; industry; city; employees:integer; notes | Company
  GET /companies/{company_id:integer} | read_company_companies__company_id__get | Read Company | - | Company
  PUT /companies/{company_id:integer} | update_company_companies__company_id__put | Update Company | name!; website; phone; industry; city; employees:integer; notes | Company
  DELETE /companies/{company_id:integer} | delete_company_companies__company_id__delete | Delete Company | - | -
conversations: |
  - | Show me my contacts | api.read_contacts_contacts__get
  done | open the [fifth](contact_id) one | api.read_contact_contacts__contact_id__get
  done | make [her](contact_id) a [favourite](favorite=true) | api.update_contact_contacts__contact_id__put

  - | Who works at [Brindle Paper](company_id)? | api.read_contacts_contacts__get
  done | what's [Lucan](contact_id)'s job title | api.read_contact_contacts__contact_id__get
  done | change it to [Head of Sales](job_title) | api.update_contact_contacts__contact_id__put

  - | list all my [suppliers](category=supplier) | api.read_contacts_contacts__get
  done | [archive](archived=true) the [last](contact_id) one | api.update_contact_contacts__contact_id__put

  - | Do I have anyone called [Ferreira](q)? | api.read_contacts_contacts__get
  done | delete the [second](contact_id) one, it's a duplicate | api.delete_contact_contacts__contact_id__delete

  - | which contacts are tagged [book club](tag) | api.read_contacts_contacts__get
  done | add the tag [host](tags) to [Wren](contact_id) | api.update_contact_contacts__contact_id__put

  - | my [favourites](favorite=true) please | api.read_contacts_contacts__get

  - | Show the [archived](archived=true) contacts from the company [Oster Glass](company_id) | api.read_contacts_contacts__get
  done | [bring back](archived=false) the [first](contact_id) one | api.update_contact_contacts__contact_id__put

  - | search contacts for [van der](q) | api.read_contacts_contacts__get

  - | give me the first [10](limit) [clients](category=client) | api.read_contacts_contacts__get

  - | What's [Imogen Thale](contact_id)'s phone number? | api.read_contact_contacts__contact_id__get
  done | and [her](contact_id) birthday? | api.read_contact_contacts__contact_id__get
  done | thanks! now list the companies | thank api.read_companies_companies__get

  - | Which company does [Rafiq Mond](contact_id) work for? | api.read_contact_contacts__contact_id__get
  done | what's [their](company_id) website | api.read_company_companies__company_id__get

  - | show contact [48](contact_id) | api.read_contact_contacts__contact_id__get
  done | remove [his](contact_id) [phone number](phone=null) | api.update_contact_contacts__contact_id__put

  - | where does [petra lindqvist](contact_id) live | api.read_contact_contacts__contact_id__get
  done | [she](contact_id)'s in [Malmö](city) now | api.update_contact_contacts__contact_id__put

  - | is [Joaquim Sarre](contact_id) getting the newsletter? | api.read_contact_contacts__contact_id__get
  done | [sign him up](newsletter=true) | api.update_contact_contacts__contact_id__put

  - | I need someone's email address | api.read_contact_contacts__contact_id__get
  contact_id | [Bettina Orlo](contact_id)'s

  - | Add a contact named [Yusuf Adeyinka](name) with the email [yusuf@tarnwell.example](email) | api.create_contact_contacts__post
  done | put [him](contact_id) under [Tarnwell Foods](company_id) | api.update_contact_contacts__contact_id__put

  - | Add [Clara Mbeki](name) to [Brindle Paper](company_id) as a new contact, she's their [buyer](job_title) | api.create_contact_contacts__post
  confirm | her mobile is [07700 900154](phone), add that too

  - | save a new number: [Dev Halloran](name), [0161 496 0718](phone) | api.create_contact_contacts__post
  confirm | it's spelled [Dev O'Halloran](name) | refuse

  - | new contact please | api.create_contact_contacts__post
  name | [Marguerite Okafor-Lane](name)
  confirm | yes, and she's a [friend](category=friend) | agree

  - | Create a [supplier](category=supplier) contact for [Anselm Roake](name) in [Bristol](city), tagged [timber](tags) | api.create_contact_contacts__post
  done | set a reminder for [him](contact_id) on [Thursday](due) to [ask for the price list](text) | api.create_reminder_contacts__contact_id__reminders_post

  - | put my cousin [Tilly Brandvold](name) in the address book, birthday [4 April 1991](birthday) | api.create_contact_contacts__post

  - | Change the company of [Lucan Frey](contact_id) to [Oster Glass](company_id) | api.update_contact_contacts__contact_id__put

  - | [Bettina Orlo](contact_id) works at [Northlight Studio](company_id) now | api.update_contact_contacts__contact_id__put
  done | [her](contact_id) email changed too, it's [b.orlo@northlight.example](email) | api.update_contact_contacts__contact_id__put

  - | Remove the [company](company_id=null) from [Rafiq Mond](contact_id), he's gone freelance | api.update_contact_contacts__contact_id__put

  - | Set [Wren Calloway](contact_id)'s phone to [07700 900663](phone) | api.update_contact_contacts__contact_id__put

  - | Rename the contact [plumber](contact_id) to [old plumber](name) | api.update_contact_contacts__contact_id__put

  - | Update [Imogen Thale](contact_id): turn the newsletter [off](newsletter=false) | api.update_contact_contacts__contact_id__put

  - | Note for [Joaquim Sarre](contact_id): [delete his old invoices before the company audit](notes) | api.update_contact_contacts__contact_id__put

  - | delete the [notes](notes=null) on [Clara Mbeki](contact_id) | api.update_contact_contacts__contact_id__put

  - | Take the [vip](!tags) tag off [Anselm Roake](contact_id) | api.update_contact_contacts__contact_id__put
  done | and tag [him](contact_id) [slow payer](tags) | api.update_contact_contacts__contact_id__put

  - | Remove [Petra](contact_id) [from my favourites](favorite=false) | api.update_contact_contacts__contact_id__put

  - | clear all the [tags](tags=null) on contact #[17](contact_id) | api.update_contact_contacts__contact_id__put

  - | mark [Yusuf](contact_id) as a [client](category=client) | api.update_contact_contacts__contact_id__put
  confirm | I meant [Yusuf Karan](contact_id), the other one | refuse

  - | [Dev O'Halloran](contact_id)'s [email](email=?) is wrong | api.update_contact_contacts__contact_id__put
  email | should be [dev.oh@postbox.example](email)

  - | Edit [Tilly Brandvold](contact_id) | api.update_contact_contacts__contact_id__put
  change | she should be under [family](category=family)

  - | can i update a contact | api.update_contact_contacts__contact_id__put
  contact_id | [oisin marlowe](contact_id)
  change | his [company](company_id=?)
  company_id | it's [Kettle and Crane](company_id)

  - | make a change to contact [92](contact_id) | api.update_contact_contacts__contact_id__put
  change | get rid of the [birthday](birthday=null)

  - | Delete [Gareth Pym](contact_id) from my contacts | api.delete_contact_contacts__contact_id__delete

  - | I don't need [Sunniva Holt](contact_id) in the book any more, remove her | api.delete_contact_contacts__contact_id__delete
  confirm | hmm no, [archive](archived=true) [her](contact_id) instead | cancel api.update_contact_contacts__contact_id__put

  - | delete a contact | api.delete_contact_contacts__contact_id__delete
  contact_id | can't remember his surname | unsure
  contact_id | the [piano tuner](contact_id)

  - | What companies are in the book? | api.read_companies_companies__get
  done | who do I know at the [third](company_id) one | api.read_contacts_contacts__get

  - | Is there a company with [marine](name) in the name? | api.read_companies_companies__get
  done | how many staff does [it](company_id) have | api.read_company_companies__company_id__get
  done | update that to [140](employees) | api.update_company_companies__company_id__put

  - | list [catering](industry) firms in [Leeds](city) | api.read_companies_companies__get
  done | delete the [Saffron](company_id) one | api.delete_company_companies__company_id__delete

  - | What's the phone number of the company [Kettle and Crane](company_id)? | api.read_company_companies__company_id__get

  - | what industry is [Tarnwell Foods](company_id) in | api.read_company_companies__company_id__get
  done | add [Nils Averill](name) as a contact [there](company_id) | api.create_contact_contacts__post

  - | look up a company for me | api.read_company_companies__company_id__get api.read_companies_companies__get
  company_id | number [12](company_id)

  - | Create a company called [Fennick Joinery](name) | api.create_company_companies__post
  done | move [Anselm](contact_id) to [it](company_id) | api.update_contact_contacts__contact_id__put

  - | add the firm [First Contact Ltd](name), based in [Cardiff](city), website [firstcontact.example](website) | api.create_company_companies__post
  confirm | industry is [recruitment](industry)

  - | I'd like to add a business | api.create_company_companies__post
  name | they're called [Low Tide Records](name)

  - | Rename the company [harvest](company_id) to [orchard](name) | api.update_company_companies__company_id__put

  - | Change [Oster Glass](company_id)'s website to [osterglass.example](website) | api.update_company_companies__company_id__put

  - | Company [Northlight Studio](company_id): set employees to [0](employees) | api.update_company_companies__company_id__put
  done | and add a note, "[dormant since March, contact the owner only](notes)" | api.update_company_companies__company_id__put

  - | Remove the [website](website=null) from [Fennick Joinery](company_id) | api.update_company_companies__company_id__put

  - | the [Brindle Paper](company_id) company details need updating | api.update_company_companies__company_id__put
  change | they've moved to [Stockport](city)

  - | Delete the company [Gull Logistics](company_id), they went bust | api.delete_company_companies__company_id__delete

  - | remove one of the companies | api.delete_company_companies__company_id__delete
  company_id | [Amberley Print](company_id)

  - | What reminders do I have for [Imogen](contact_id)? | api.read_reminders_contacts__contact_id__reminders_get
  done | [tick off](done=true) the one about [the contract](reminder_id) | api.update_reminder_reminders__reminder_id__put
  done | and delete the [first](reminder_id) one | api.delete_reminder_reminders__reminder_id__delete

  - | show [Lucan Frey](contact_id)'s [unfinished](done=false) reminders | api.read_reminders_contacts__contact_id__reminders_get
  done | push the [lunch](reminder_id) one to [next Tuesday](due) | api.update_reminder_reminders__reminder_id__put

  - | Add a reminder to [Wren Calloway](contact_id): [update her on the company move](text) | api.create_reminder_contacts__contact_id__reminders_post
  confirm | make it due [Friday](due)

  - | set a reminder on [Nils Averill](contact_id) | api.create_reminder_contacts__contact_id__reminders_post
  text | [send the signed quote back](text)

  - | Clear the [due date](due=null) on reminder [23](reminder_id) | api.update_reminder_reminders__reminder_id__put

  - | Delete the [birthday card](reminder_id) reminder | api.delete_reminder_reminders__reminder_id__delete

  - | create the company [Pellam Dental](name) | api.create_company_companies__post || and add [Dr Sorcha Neel](name) as a contact at [it](company_id) | api.create_contact_contacts__post

  - | what's [Oisin](contact_id)'s email | api.read_contact_contacts__contact_id__get || and who else is at [Kettle and Crane](company_id) | api.read_contacts_contacts__get

  - | Delete the contact [Test Person](contact_id) | api.delete_contact_contacts__contact_id__delete || and the company [Test Co](company_id) | api.delete_company_companies__company_id__delete

  - | [favourite](favorite=true) [Marguerite](contact_id) | api.update_contact_contacts__contact_id__put || then show [her](contact_id) reminders | api.read_reminders_contacts__contact_id__reminders_get

  - | list my [family](category=family) contacts | api.read_contacts_contacts__get || and any companies in [York](city) | api.read_companies_companies__get

  - | rename [Low Tide Records](company_id) to [High Tide Records](name) | api.update_company_companies__company_id__put || and make [Petra](contact_id)'s job title [Producer](job_title) | api.update_contact_contacts__contact_id__put

  - | add someone to my contacts | api.create_contact_contacts__post
  name | hold on, check whether I already have a [Quill](q) | api.read_contacts_contacts__get

  - | add a company | api.create_company_companies__post
  name | never mind that, what's [Rafiq](contact_id)'s number | cancel api.read_contact_contacts__contact_id__get

  - | remind me about [Sorcha Neel](contact_id) | api.create_reminder_contacts__contact_id__reminders_post
  text | [rebook the check-up](text)
  confirm | yes and after that show me the [Pellam Dental](company_id) company record | agree later api.read_company_companies__company_id__get

  - | Send Imogen Thale an email about Friday | request

  - | call Lucan Frey | request

  - | Merge my two Ferreira contacts | request

  - | import the contacts from my phone | request

  - | What was Brindle Paper's turnover last year? | request

  - | order me some more contact lenses | request

  - | Invoice Oster Glass for the March work | request

  - | how do I register a limited company | request

  - | add a photo to Wren's contact card | request

  - | when is [Tilly](contact_id)'s birthday | api.read_contact_contacts__contact_id__get
  done | get some flowers delivered to her | request

  - | hi, what do you do? | greet ask_abilities

  - | I'm hopeless with names, honestly | chat

  - | that's great, thank you | thank

  - | Who are my contacts at [Northlight Studio](company_id)? | api.read_contacts_contacts__get
  done | what's the email of the [first](contact_id) one | api.read_contact_contacts__contact_id__get
  done | [unsubscribe](newsletter=false) [him](contact_id) from the newsletter | api.update_contact_contacts__contact_id__put

  - | find people with [Moss](q) in their name | api.read_contacts_contacts__get
  done | [Edwina](contact_id) is a [supplier](category=supplier), fix that please | api.update_contact_contacts__contact_id__put

  - | everyone with the [conference](tag) tag | api.read_contacts_contacts__get
  done | untag [Halvard](contact_id), he didn't go to the [conference](!tags) | api.update_contact_contacts__contact_id__put

  - | How many [friends](category=friend) have I got saved? | api.read_contacts_contacts__get

  - | What notes do I have on [Edwina Moss](contact_id)? | api.read_contact_contacts__contact_id__get
  done | replace them with: [prefers calls after three](notes) | api.update_contact_contacts__contact_id__put

  - | which tags does [Halvard Ness](contact_id) have | api.read_contact_contacts__contact_id__get
  done | drop [lead](!tags) and add [customer](tags) | api.update_contact_contacts__contact_id__put

  - | Give me everything on [Zofia Brandt-Leal](contact_id) | api.read_contact_contacts__contact_id__get
  done | ok delete [her](contact_id) | api.delete_contact_contacts__contact_id__delete

  - | Where is [Pellam Dental](company_id) based? | api.read_company_companies__company_id__get
  done | clear [their](company_id) [phone](phone=null), it's disconnected | api.update_company_companies__company_id__put

  - | show me company #[7](company_id) | api.read_company_companies__company_id__get
  done | call [it](company_id) [Meadow Supplies](name) | api.update_company_companies__company_id__put

  - | Which companies are in [publishing](industry)? | api.read_companies_companies__get
  done | separate thing, add a contact [Bo Lindgren](name), [bo@lindgren.example](email) | api.create_contact_contacts__post

  - | Save [Amara Quist](name) as a [client](category=client), [finance director](job_title) at [Meadow Supplies](company_id) | api.create_contact_contacts__post

  - | create a contact called [Window Cleaner](name) with phone [07700 900288](phone) and the note "[cash only](notes)" | api.create_contact_contacts__post

  - | New company: [Harrow & Vale](name), [12](employees) employees, phone [020 7946 0339](phone) | api.create_company_companies__post

  - | Move [Bo Lindgren](contact_id) to the company [Harrow & Vale](company_id) | api.update_contact_contacts__contact_id__put

  - | set [Amara](contact_id)'s company to [Amberley Print](company_id) and her title to [Partner](job_title) | api.update_contact_contacts__contact_id__put

  - | Change the name of the company [Harrow & Vale](company_id) to [Vale Partners](name) | api.update_company_companies__company_id__put

  - | [Nils Averill](contact_id)'s birthday is [9 February 1978](birthday) | api.update_contact_contacts__contact_id__put

  - | Contact [63](contact_id): remove the [job title](job_title=null) | api.update_contact_contacts__contact_id__put

  - | [Gareth Pym](contact_id) is no longer with his [company](company_id=null) but keep him in the book | api.update_contact_contacts__contact_id__put

  - | [Sunniva Holt](contact_id) got married, she's [Sunniva Dray](name) now | api.update_contact_contacts__contact_id__put

  - | Change the industry of [Gull Logistics](company_id) to [shipping](industry) | api.update_company_companies__company_id__put

  - | update a company | api.update_company_companies__company_id__put
  company_id | [vale partners](company_id)
  change | headcount is [15](employees)

  - | Mark the [passport renewal](reminder_id) reminder as [not done](done=false) | api.update_reminder_reminders__reminder_id__put

  - | Remove the contact [Bo Lindgren](contact_id) | api.delete_contact_contacts__contact_id__delete || and list who's left at [Vale Partners](company_id) | api.read_contacts_contacts__get

  - | Find me new leads at companies like Tarnwell Foods | request

  - | block Gareth's number | request

  - | Give me directions to Fennick Joinery | request

  - | export all my contacts to a spreadsheet | request

  - | Edit contact [Ottoline Vance](contact_id): delete the [notes](notes=null) about her old job | api.update_contact_contacts__contact_id__put

  - | [Bram Okoye](contact_id)'s card: get rid of the [notes](notes=null) from the conference | api.update_contact_contacts__contact_id__put

  - | update [Sunniva Holm](contact_id): remove the [phone](phone=null) for the office, it's dead | api.update_contact_contacts__contact_id__put

  - | Contact [Idris Penn](contact_id), notes: [remove from the Christmas list in January](notes) | api.update_contact_contacts__contact_id__put

  - | Set the company of contact [Marit Lund](contact_id) to [Fenwick Glass](company_id) | api.update_contact_contacts__contact_id__put

  - | change the company on [Osric Bell](contact_id) to [Harrow and Dale](company_id) | api.update_contact_contacts__contact_id__put
