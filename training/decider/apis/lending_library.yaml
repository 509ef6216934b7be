title: Wrenfield Lending Library
things:
  Author: 'id:integer; name; nationality; birth_year:integer; bio'
  Genre: 'id:integer; slug; name'
  Book: 'id:integer; title; isbn; author:Author; genres:Genre[]; year:integer; format(hardback,paperback,large_print,audiobook); shelf; copies:integer; copies_available:integer; reference_only:boolean; withdrawn:boolean'
  Member: 'id:integer; card_number; full_name; email:email; phone; address; tier(adult,junior,student,senior); is_active:boolean; expires_on:date; fines_owed:number; notes'
  Loan: 'id:integer; book:Book; member:Member; borrowed_on:date; due_on:date; status(out,overdue,returned,lost); renewals:integer; fine:number'
  Hold: 'id:integer; book:Book; member:Member; status(waiting,ready,collected); collect_by:date'
  Review: 'id:integer; rating:integer; text; member:Member'
  Payment: 'id:integer; amount:number; method(cash,card); paid_on:date'
  Librarian: 'id:integer; username; email:email'
routes: |
  GET /api/v1/books/ | books_list |  | search "A search term."; author:integer; genre:integer; format(hardback,paperback,large_print,audiobook); available:boolean; year:integer; ordering(title,newest,most_borrowed); page:integer | results:Book[]
  POST /api/v1/books/ | books_create |  | title!; author:integer!; isbn; genres:integer[]; year:integer; format(hardback,paperback,large_print,audiobook); shelf; copies:integer | Book
  GET /api/v1/books/{id:integer}/ | books_retrieve |  | - | Book
  PUT /api/v1/books/{id:integer}/ | books_update |  | title!; author:integer!; isbn; genres:integer[]; year:integer; format(hardback,paperback,large_print,audiobook); shelf; copies:integer; reference_only:boolean; withdrawn:boolean | Book
  PATCH /api/v1/books/{id:integer}/ | books_partial_update |  | title; author:integer; isbn; genres:integer[]; year:integer; format(hardback,paperback,large_print,audiobook); shelf; copies:integer; reference_only:boolean; withdrawn:boolean | Book
  DELETE /api/v1/books/{id:integer}/ | books_destroy |  | - | -
  DELETE /api/v1/books/{id:integer}/cover/ | books_cover_destroy |  | - | -
  POST /api/v1/books/{id:integer}/staff-pick/ | books_staff_pick_create | Staff pick | - | Book
  DELETE /api/v1/books/{id:integer}/staff-pick/ | books_staff_pick_destroy | Staff pick | - | -
  GET /api/v1/books/staff-picks/ | books_staff_picks_list |  | - | results:Book[]
  GET /api/v1/books/{book_pk:integer}/reviews/ | books_reviews_list |  | page:integer | results:Review[]
  POST /api/v1/books/{book_pk:integer}/reviews/ | books_reviews_create |  | rating:integer!; text; member:integer | Review
  DELETE /api/v1/books/{book_pk:integer}/reviews/{id:integer}/ | books_reviews_destroy |  | - | -
  GET /api/v1/authors/ | authors_list | API endpoint for authors. | search "A search term."; nationality; page:integer | results:Author[]
  POST /api/v1/authors/ | authors_create | API endpoint for authors. | name!; nationality; birth_year:integer; bio | Author
  GET /api/v1/authors/{id:integer}/ | authors_retrieve | API endpoint for authors. | - | Author
  PATCH /api/v1/authors/{id:integer}/ | authors_partial_update | API endpoint for authors. | name; nationality; birth_year:integer; bio | Author
  DELETE /api/v1/authors/{id:integer}/ | authors_destroy | API endpoint for authors. | - | -
  GET /api/v1/genres/ | genres_list |  | - | results:Genre[]
  POST /api/v1/genres/ | genres_create |  | name! | Genre
  PATCH /api/v1/genres/{slug}/ | genres_partial_update |  | name | Genre
  DELETE /api/v1/genres/{slug}/ | genres_destroy |  | - | -
  GET /api/v1/members/ | members_list |  | search "A search term."; tier(adult,junior,student,senior); is_active:boolean; has_fines:boolean; page:integer | results:Member[]
  POST /api/v1/members/ | members_create |  | full_name!; email:email; phone; address; tier(adult,junior,student,senior) | Member
  GET /api/v1/members/{id:integer}/ | members_retrieve |  | - | Member
  PATCH /api/v1/members/{id:integer}/ | members_partial_update |  | full_name; email:email; phone; address; tier(adult,junior,student,senior); is_active:boolean; expires_on:date; loan_limit:integer; notes; email_reminders:boolean; sms_reminders:boolean; newsletter:boolean; home_delivery:boolean; fine_exempt:boolean; keep_history:boolean; guardian_name | Member
  DELETE /api/v1/members/{id:integer}/ | members_destroy |  | - | -
  POST /api/v1/members/{id:integer}/replace-card/ | members_replace_card_create | Issues a new card number | - | Member
  GET /api/v1/members/{member_pk:integer}/payments/ | members_payments_list |  | - | results:Payment[]
  POST /api/v1/members/{member_pk:integer}/payments/ | members_payments_create |  | amount:number!; method(cash,card) | Payment
  GET /api/v1/loans/ | loans_list | Loan viewset | member:integer; book:integer; status(out,overdue,returned,lost); due_before:date; page:integer | results:Loan[]
  POST /api/v1/loans/ | loans_create | Loan viewset | book:integer!; member:integer!; due_on:date | Loan
  GET /api/v1/loans/{id:integer}/ | loans_retrieve | Loan viewset | - | Loan
  PATCH /api/v1/loans/{id:integer}/ | loans_partial_update | Loan viewset | due_on:date; status(out,overdue,returned,lost); fine:number | Loan
  DELETE /api/v1/loans/{id:integer}/ | loans_destroy | Loan viewset | - | -
  POST /api/v1/loans/{id:integer}/renew/ | loans_renew_create |  | weeks:integer | Loan
  POST /api/v1/loans/{id:integer}/return/ | loans_return_create |  | - | Loan
  POST /api/v1/loans/{id:integer}/remind/ | loans_remind_create |  | - | -
  GET /api/v1/holds/ | holds_list |  | member:integer; book:integer; status(waiting,ready,collected) | results:Hold[]
  POST /api/v1/holds/ | holds_create |  | book:integer!; member:integer! | Hold
  PATCH /api/v1/holds/{id:integer}/ | holds_partial_update |  | status(waiting,ready,collected); collect_by:date | Hold
  DELETE /api/v1/holds/{id:integer}/ | holds_destroy |  | - | -
  GET /api/v1/auth/me/ | auth_me_retrieve |  | - | Librarian
conversations: |
  - | there's a gentleman at the desk asking what we have by [Isolde Varnham](author) | api.books_list
  done | is the [second](id) one in? | api.books_retrieve
  done | he'll take [it](book). he's [Gerald Pocock](member) | api.loans_create

  - | Create a book titled [The Salt Orchard](title) by [Nnamdi Achterberg](author) | api.books_create
  done | we were sent [3](copies) of [it](id) actually | api.books_partial_update api.books_update
  done | I loved it, [it](id) deserves to be a staff pick | api.books_staff_pick_create

  - | it's chasing day, so what's [overdue](status=overdue) | api.loans_list
  done | the [first](id) one could do with a nudge | api.loans_remind_create
  done | oh the [atlas](id) one is sitting right here on the trolley, it's come back | api.loans_return_create

  - | a lady's just moved to the village and would like to join | api.members_create
  full_name | [Perpetua Lindqvist](full_name) |
  confirm | she's 71 so that's a [senior](tier=senior) card |
  done | [she](member) wants to borrow [Hedgerow Cookery](book) straight away | api.loans_create

  - | [Tobias Renn](id) has moved house, he's at [4 Chapel Yard](address) now | api.members_partial_update

  - | she hasn't finished it and nobody's waiting, so loan [2281](id) can run another [2](weeks) weeks | api.loans_renew_create

  - | found [A Winter of Herons](id) in the drop box this morning, so that loan's finished | api.loans_return_create

  - | the dog ate it, literally. loan #[1907](id) is a [write-off](status=lost) | api.loans_partial_update
  done | that'll be a [£12](fine) fine | api.loans_partial_update

  - | I scanned the wrong card, loan [2310](id) never happened and shouldn't be on record | api.loans_destroy

  - | good morning! | greet

  - | I only volunteer on saturdays, remind me what you can help with | ask_abilities

  - | the knitting circle want the back room on thursday, can you book it | request

  - | can't find it anywhere. what shelf is [Maps for the Lost](id) supposed to be on | api.books_retrieve
  done | ah, it got moved. it lives on [T4](shelf) now | api.books_partial_update api.books_update

  - | List all authors | api.authors_list
  done | where's the [Okafor](id) one from | api.authors_retrieve
  done | which of [her](author) books do we stock | api.books_list

  - | I can't catalogue this donation until [Bram Teodorescu](name) exists as an author | api.authors_create
  confirm | he's [Romanian](nationality), born [1958](birth_year) |
  done | now the book, [Members of the Household](title), [hardback](format=hardback) | api.books_create

  - | her eyes aren't what they were. any [crime](genre) in [large print](format=large_print)? | api.books_list
  done | only what's [on the shelf now](available=true) | api.books_list

  - | [Dilys Amankwah](id) is asking whether she owes us anything | api.members_retrieve
  done | [she](member_pk)'s just handed me [£3.40](amount) in [coins](method=cash) | api.members_payments_create

  - | people keep walking off with the [Parish Records 1820-1900](id) so it had better be [reference only](reference_only=true) | api.books_partial_update api.books_update

  - | [Teach Yourself Shorthand](id) is falling to bits. [withdraw](withdrawn=true) it but keep the record | api.books_partial_update api.books_update

  - | somebody catalogued a book called [asdf test](id), I assume we can do without it | api.books_destroy

  - | [Hugh Penhaligon](id) has written asking us to erase everything we hold on him | api.members_destroy

  - | until he brings something back, [Kit Marlowe-Dunn](id)'s card is [suspended](is_active=false) | api.members_partial_update
  done | what has [he](member) got [out](status=out) anyway | api.loans_list

  - | all the copies are out and [Saoirse Bell](member) would like to be next for [The Glass Apiary](book) | api.holds_create
  done | how many are ahead of her? show the queue for [it](book) | api.holds_list

  - | tidying the reservations shelf, which holds are [ready to collect](status=ready) | api.holds_list
  done | the [third](id) was [picked up](status=collected) yesterday | api.holds_partial_update
  done | and the [last](id) one rang to say she doesn't want it any more | api.holds_destroy

  - | Show member [W-00412](id) | api.members_retrieve
  done | take the [phone number](phone=null) off, it's been disconnected | api.members_partial_update

  - | I think there's a mistake in the entry for [Nine Bridges](id) | api.books_partial_update api.books_update
  change | it came out in [1987](year) |

  - | a child is after something with [dragons](search) in the title, that's all I've got to go on | api.books_list
  done | who wrote the [first](id) | api.books_retrieve

  - | it's so quiet in here today I can hear the clock | chat

  - | could you summarise chapter four for a student who hasn't read it | request

  - | someone's waiting to check a book out | api.loans_create
  book | [How to Delete Your Past](book) |
  member | card [W-00977](member) |
  confirm | she's away for a bit so make it due [the 30th](due_on) |

  - | he was in hospital, poor man, so the fine on loan [1764](id) should be [0](fine) | api.loans_partial_update

  - | we're shut over easter so the [Beekeeping Basics](id) loan can't be due then. [22 April](due_on) instead | api.loans_partial_update

  - | the treasurer would like to know which members [owe money](has_fines=true) | api.members_list
  done | got an email for the [top](id) one? | api.members_retrieve
  done | has [he](member_pk) made any payments at all | api.members_payments_list

  - | Rename the genre [sci-fi](slug) to [Science Fiction](name) | api.genres_partial_update

  - | the teenagers keep asking, so we ought to have a [Manga](name) genre | api.genres_create || and [Paper Lantern Squad](id) belongs in [it](genres) | api.books_partial_update api.books_update

  - | a parent complained, and fair enough, [The Bone Nursery](id) is not [children's](!genres) | api.books_partial_update api.books_update
  done | [horror](genres) would be nearer the mark | api.books_partial_update api.books_update

  - | making new shelf signs, what genres have we got | api.genres_list
  done | there's not a single book in [westerns](slug), lose it | api.genres_destroy

  - | [Ottilie Frayne](id) turned eighteen last week so she's an [adult](tier=adult) member now | api.members_partial_update
  confirm | and the [guardian](guardian_name=null) can come off |

  - | [Mr Abara](id) left his wallet on the bus and needs a new library card | api.members_replace_card_create

  - | I need to update a borrower | api.members_partial_update
  id | [joan whitlock](id) |
  change | she's married, she's [Joan Estrada](full_name) now |

  - | the book club is wondering who's got [Low Tide at Marram](book) | api.loans_list
  done | when's the [second](id) due back | api.loans_retrieve
  done | on another matter, is there a member called [Fitch](search) | api.members_list

  - | we haven't got it, could you request it from the county library | request

  - | Get author [Marguerite Oyelaran](id) | api.authors_retrieve
  done | bit thin. bio could say "[Poet and former member of this library, best known for her sea books](bio)" | api.authors_partial_update

  - | how embarrassing, we've misspelt [Jon Pryce](id) in the authors list. it's [Jonn Pryse](name) | api.authors_partial_update

  - | the writer [Unknown Unknown](id) is left over from the import and has no books. please remove | api.authors_destroy

  - | I'm doing a display for St David's day. any [Welsh](nationality) writers on the system? | api.authors_list

  - | for the newsletter, what are our [most borrowed](ordering=most_borrowed) books | api.books_list || and the current staff picks | api.books_staff_picks_list

  - | a box of new stock has arrived, let's get one entered | api.books_create
  title | [Loans and Other Stories](title) |
  author | it's by [Clemency Aldous](author) |
  confirm | sorry, [Clement Aldous](author), misread the spine | refuse

  - | [Walter Nkemelu](id) can't get out since his fall, he'll need his books [brought to the house](home_delivery=true) | api.members_partial_update

  - | [Bea Tranter](id) says she's sick of our emails, [no newsletter](newsletter=false) and [no email reminders](email_reminders=false) | api.members_partial_update

  - | is [Small Engines](book_pk) any good? has anyone reviewed it | api.books_reviews_list
  done | the one that says [buy cheap watches](id) is obviously spam | api.books_reviews_destroy

  - | [Dilys](member) filled in a comment slip for [The Salt Orchard](book_pk), [5](rating) stars, saying [could not put it down](text) | api.books_reviews_create

  - | thanks ever so much | thank

  - | please renew a loan | api.loans_renew_create
  id | she doesn't know the number and neither do I | unsure
  id | it's the [sourdough](id) one |

  - | Create a member named [Idris Calloway](full_name) with email [idris.c@postbox.example](email) | api.members_create
  done | he's at the college so [he](id) gets the [student](tier=student) rate | api.members_partial_update

  - | we close for a fortnight soon, I'd like to see every loan due before [the 19th](due_before) | api.loans_list

  - | how many copies of [Gulls](id) do we own? the school wants a class set | api.books_retrieve

  - | both copies of [The Tin Almanac](id) were ruined in the leak, so we're down to [0](copies) | api.books_partial_update api.books_update

  - | the photocopier's jammed again | request

  - | the [ISBN](isbn=?) on [Field Notes from a Flood](id) doesn't match the back cover | api.books_partial_update api.books_update
  isbn | [978-1-23456-789-7](isbn) |

  - | that picture on [Nine Bridges](id) is from a completely different book, better no cover at all | api.books_cover_destroy

  - | [Gulls](id) has had its month as a staff pick, time it came off | api.books_staff_pick_destroy

  - | loan [2044](id) has just been handed in | api.loans_return_create || and [Rufus Adeyemi](member) is taking out [Night Buses](book) | api.loans_create

  - | I'd like to reserve something for a reader | api.holds_create
  book | first, do we even have anything called [Ferryman](search)? | api.books_list

  - | she's away till then, so keep hold [77](id) on the shelf until [next wednesday](collect_by) | api.holds_partial_update

  - | summer reading challenge is coming up, I need a list of the [kids](tier=junior) | api.members_list
  done | [Mina](id) gets through so many, let her have [15](loan_limit) at a time | api.members_partial_update

  - | when does [Gerald Pocock](id)'s membership run out | api.members_retrieve
  done | he's paid for another year, so [1 February 2027](expires_on) | api.members_partial_update

  - | Delete the book [Windows for Beginners 1998](id) | api.books_destroy
  confirm | hang on, has anyone still got [it](book) [out](status=out)? | api.loans_list

  - | an author's details want correcting | api.authors_partial_update
  id | [P. R. Halloran](id) |
  change | the [year of birth](birth_year=?) |
  birth_year | [1931](birth_year) |

  - | he swears he's only renewed it once. can I see loan [2156](id) | api.loans_retrieve
  done | he's right, go on then, renew [it](id) | api.loans_renew_create

  - | long drive coming up for one of our regulars, what [audiobooks](format=audiobook) are [in](available=true) | api.books_list
  done | put the [lighthouse](book) one aside for [Anneke Voss](member) | api.holds_create

  - | so the others know, put a note on [Kit Marlowe-Dunn](id): [says he returned the atlas, check the book drop before fining](notes) | api.members_partial_update

  - | can you invite the author to come and give a talk | request

  - | whoever was on before me didn't log out. whose account is this | api.auth_me_retrieve

  - | [The Quiet Acre](id) is credited to the wrong person, it's really by [Isolde Varnham](author) | api.books_partial_update api.books_update

  - | I have to take somebody off the membership list | api.members_destroy
  id | the duplicate, [W-01003](id) |

  - | [Anneke Voss](member) can't remember what she's reserved | api.holds_list || or what she's [already read](status=returned), could you list [her](member) old loans | api.loans_list

  - | add an author | api.authors_create
  name | actually never mind, check whether [Szabo](search) is there already | cancel api.authors_list

  - | hello, the school's dropped off [2](copies) [paperbacks](format=paperback) of [River Sums](title) by [Ada Quill](author), they need to go in the catalogue | greet api.books_create
  confirm | they'll go on shelf [J2](shelf) |

  - | show books published in [2024](year) | api.books_list
  done | the [fourth](id) has a typo, it should be [A Borrowed Coat](title) | api.books_partial_update api.books_update

  - | something about loan [1999](id) needs altering | api.loans_partial_update
  change | due date, [monday](due_on) |

  - | I never did get on with poetry, did you | chat

  - | we're pruning the list, who's [lapsed](is_active=false) | api.members_list
  done | [Corin Yates](id) was in yesterday, so [reactivate](is_active=true) him | api.members_partial_update
  done | the [last](id) one emigrated years ago, that record can go | api.members_destroy

  - | [Rufus](member) would like [The Tin Almanac](book) until [the end of the month](due_on) | api.loans_create
  confirm | no wait, it's for his sister, [Folake Adeyemi](member) | refuse

  - | sign up [Leo Marsh](full_name), he's [only seven](tier=junior) | api.members_create || and lend [him](member) [Digger Goes to Sea](book) | api.loans_create

  - | a book's come back | api.loans_return_create
  id | slip says [2290](id) |

  - | quiz question for the friends' evening, what year was [Ada Quill](id) born | api.authors_retrieve

  - | he bought his own copy, so hold [81](id) isn't needed | api.holds_destroy

  - | I need the volunteer rota for next month | request

  - | I'd like to enter a new title | api.books_create
  title | oh, before that, what's [Saoirse Bell](id)'s phone number | api.members_retrieve

  - | doing the stock report. which loans ended up [lost](status=lost) | api.loans_list
  done | what was the fine on the [second](id) | api.loans_retrieve

  - | Set the shelf of [Hedgerow Cookery](id) to [C7](shelf) | api.books_partial_update api.books_update || and show me the other [cookery](genre) books | api.books_list

  - | can you look a book up for me | api.books_retrieve
  id | the one about [canal boats](id) |

  - | we could do with one more genre | api.genres_create
  name | [local history](name) |

  - | [Night Buses](id) has gone off for rebinding so it hasn't got a [shelf](shelf=null) for now | api.books_partial_update api.books_update

  - | just curious how big the catalogue's got, list the books | api.books_list

  - | what's the isbn of [low tide at marram](id) | api.books_retrieve || and has [it](book) got any reservations | api.holds_list

  - | her daughter's clearing the house and wants to know what [Edith Sallow](member) [still has](status=out) | api.loans_list
  done | she's found the [first](id) one and it's on my desk now | api.loans_return_create
  done | the [tapestry](id) one [can't be found](status=lost) | api.loans_partial_update

  - | Create a loan of [Small Engines](book) for [Idris Calloway](member) | api.loans_create
  done | his exam's on the 9th, so [it](id) had better be due [the 10th](due_on) | api.loans_partial_update

  - | a reader enjoyed [The Glass Apiary](id) and can't remember who it's by | api.books_retrieve
  done | has [she](author) written anything else we stock | api.books_list

  - | the local paper's reviewed her, so we'll be asked for [Wilhelmina Strake](name). best add her to the writers | api.authors_create

  - | I've got to post a letter to [Walter Nkemelu](id), where does he live | api.members_retrieve

  - | we never fine the housebound, and [Edith Sallow](id) should be [exempt](fine_exempt=true) too | api.members_partial_update

  - | the display by the door is looking tired, what are our [latest arrivals](ordering=newest) | api.books_list
  done | is the [top](id) one a hardback | api.books_retrieve

  - | the [biography](bio=null) we have for [P. R. Halloran](id) was copied from somebody else's, better blank than wrong | api.authors_partial_update

  - | it's been mended, so [Teach Yourself Shorthand](id) can go [back into circulation](withdrawn=false) | api.books_partial_update api.books_update

  - | the new teacher, [Hana Brightwater](full_name), would like a card. her mobile's [07700 900318](phone) | api.members_create
  confirm | address is [The School House, Wrenfield](address) |

  - | [Corin Yates](member_pk) has finally settled up, [£6](amount) by [card](method=card) | api.members_payments_create

  - | half the surnames in this village are [Pocock](search), which members have we got by that name | api.members_list
  done | is the [second](id) one a junior | api.members_retrieve

  - | the copy for hold [90](id) has turned up, so it's [ready for her](status=ready) | api.holds_partial_update

  - | we sold [Microwave Magic](id) at the book sale, so there's no sense it being in the catalogue | api.books_destroy

  - | the heating's off again, could you get someone out | request

  - | I'm trying to avoid a duplicate, do we have an author called [Lindgren](search) | api.authors_list
  done | tell me about the [first](id) | api.authors_retrieve
  done | [she](id)'s actually [Finnish](nationality) | api.authors_partial_update

  - | he's on the phone disputing it. how late is the [Field Notes](id) loan | api.loans_retrieve

  - | someone's left us a lovely copy of [Birds of the Estuary](title) by [T. H. Mabey](author), [1974](year), and I'd like it on the system | api.books_create

  - | a reader would like to be put on a waiting list | api.holds_create
  member | [mrs. tranter](member) |
  book | [The Overdue Bride](book) |

  - | Get loan [2203](id) | api.loans_retrieve
  done | three weeks late and not a word, I think [it](id)'s time for a reminder | api.loans_remind_create
