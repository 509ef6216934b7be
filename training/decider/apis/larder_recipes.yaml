title: Larder Book
things:
  Recipe: 'slug; name; description; method; servings:integer; prep_minutes:integer; cook_minutes:integer; difficulty(easy,medium,hard); category:Category; keywords:Keyword[]; rating:integer; source_url; vegetarian:boolean; vegan:boolean; gluten_free:boolean; freezable:boolean; private:boolean; last_cooked:date'
  Ingredient: 'id:integer; name; amount:number; unit(g,kg,ml,l,tsp,tbsp,cup,piece); note; optional:boolean'
  Comment: 'id:integer; text; author:User; created:date-time'
  Category: 'id:integer; name'
  Keyword: 'id:integer; name'
  Cookbook: 'id:integer; title; description; recipe_count:integer'
  ShoppingList: 'id:integer; name; store:Store; shop_on:date; status(open,done,archived); shared_with:User[]'
  Item: 'id:integer; name; quantity:number; unit(g,kg,ml,l,pack,tin,bottle,piece); checked:boolean; note'
  Store: 'id:integer; name; address; opening_hours'
  Meal: 'id:integer; date:date; slot(breakfast,lunch,dinner); recipe:Recipe; servings:integer; cook:User'
  User: 'username; full_name; email:email'
routes: |
  GET /api/recipes/ | recipes_list |  | search "A search term."; category:integer; keyword:integer; difficulty(easy,medium,hard); vegetarian:boolean; vegan:boolean; gluten_free:boolean; max_minutes:integer; page:integer; page_size:integer | results:Recipe[]
  POST /api/recipes/ | recipes_create |  | name!; description; method; servings:integer; prep_minutes:integer; cook_minutes:integer; difficulty(easy,medium,hard); category:integer; keywords:integer[]; vegetarian:boolean; private:boolean | Recipe
  GET /api/recipes/{slug}/ | recipes_retrieve |  | - | Recipe
  PUT /api/recipes/{slug}/ | recipes_update |  | name!; description; method; servings:integer; prep_minutes:integer; cook_minutes:integer; difficulty(easy,medium,hard); category:integer; keywords:integer[]; rating:integer; source_url; vegetarian:boolean; vegan:boolean; gluten_free:boolean; freezable:boolean; private:boolean; last_cooked:date | Recipe
  PATCH /api/recipes/{slug}/ | recipes_partial_update |  | name; description; method; servings:integer; prep_minutes:integer; cook_minutes:integer; difficulty(easy,medium,hard); category:integer; keywords:integer[]; rating:integer; source_url; vegetarian:boolean; vegan:boolean; gluten_free:boolean; freezable:boolean; private:boolean; last_cooked:date | Recipe
  DELETE /api/recipes/{slug}/ | recipes_destroy |  | - | -
  POST /api/recipes/from-url/ | recipes_from_url_create | Scrape a page | url! | Recipe
  GET /api/recipes/favourites/ | recipes_favourites_list |  | page:integer | results:Recipe[]
  POST /api/recipes/{slug}/favourite/ | recipes_favourite_create |  | - | -
  DELETE /api/recipes/{slug}/favourite/ | recipes_favourite_destroy |  | - | -
  POST /api/recipes/{slug}/duplicate/ | recipes_duplicate_create |  | name | Recipe
  GET /api/recipes/{recipe_slug}/ingredients/ | recipes_ingredients_list |  | - | Ingredient[]
  POST /api/recipes/{recipe_slug}/ingredients/ | recipes_ingredients_create |  | name!; amount:number; unit(g,kg,ml,l,tsp,tbsp,cup,piece); note; optional:boolean | Ingredient
  PATCH /api/recipes/{recipe_slug}/ingredients/{id:integer}/ | recipes_ingredients_partial_update |  | name; amount:number; unit(g,kg,ml,l,tsp,tbsp,cup,piece); note; optional:boolean | Ingredient
  DELETE /api/recipes/{recipe_slug}/ingredients/{id:integer}/ | recipes_ingredients_destroy |  | - | -
  GET /api/recipes/{recipe_slug}/comments/ | recipes_comments_list |  | - | results:Comment[]
  POST /api/recipes/{recipe_slug}/comments/ | recipes_comments_create |  | text! | Comment
  DELETE /api/recipes/{recipe_slug}/comments/{id:integer}/ | recipes_comments_destroy |  | - | -
  GET /api/cats/ | cats_list | Category viewset | - | results:Category[]
  POST /api/cats/ | cats_create | Category viewset | name! | Category
  PATCH /api/cats/{id:integer}/ | cats_partial_update | Category viewset | name | Category
  DELETE /api/cats/{id:integer}/ | cats_destroy | Category viewset | - | -
  GET /api/keywords/ | keywords_list |  | search | results:Keyword[]
  POST /api/keywords/ | keywords_create |  | name! | Keyword
  DELETE /api/keywords/{id:integer}/ | keywords_destroy |  | - | -
  GET /api/cookbooks/ | cookbooks_list |  | - | results:Cookbook[]
  POST /api/cookbooks/ | cookbooks_create |  | title!; description | Cookbook
  PATCH /api/cookbooks/{id:integer}/ | cookbooks_partial_update |  | title; description | Cookbook
  DELETE /api/cookbooks/{id:integer}/ | cookbooks_destroy |  | - | -
  GET /api/cookbooks/{id:integer}/recipes/ | cookbooks_recipes_list |  | - | Recipe[]
  PUT /api/cookbooks/{id:integer}/recipes/{slug}/ | cookbooks_recipes_update | Link | - | -
  DELETE /api/cookbooks/{id:integer}/recipes/{slug}/ | cookbooks_recipes_destroy | Unlink | - | -
  GET /api/shopping-lists/ | shopping_lists_list |  | status(open,done,archived); store:integer; page:integer | results:ShoppingList[]
  POST /api/shopping-lists/ | shopping_lists_create |  | name!; store:integer; shop_on:date; shared_with[] "Usernames" | ShoppingList
  GET /api/shopping-lists/{id:integer}/ | shopping_lists_retrieve |  | - | ShoppingList
  PATCH /api/shopping-lists/{id:integer}/ | shopping_lists_partial_update |  | name; store:integer; shop_on:date; status(open,done,archived); shared_with[] "Usernames" | ShoppingList
  DELETE /api/shopping-lists/{id:integer}/ | shopping_lists_destroy |  | - | -
  POST /api/shopping-lists/{id:integer}/add-recipe/ | shopping_lists_add_recipe_create | Copies all ingredients over | recipe! "Recipe slug"; servings:integer | ShoppingList
  POST /api/shopping-lists/{id:integer}/clear-checked/ | shopping_lists_clear_checked_create |  | - | -
  GET /api/shopping-lists/{list_pk:integer}/items/ | shopping_lists_items_list |  | checked:boolean | Item[]
  POST /api/shopping-lists/{list_pk:integer}/items/ | shopping_lists_items_create |  | name!; quantity:number; unit(g,kg,ml,l,pack,tin,bottle,piece); note | Item
  PATCH /api/shopping-lists/{list_pk:integer}/items/{id:integer}/ | shopping_lists_items_partial_update |  | name; quantity:number; unit(g,kg,ml,l,pack,tin,bottle,piece); checked:boolean; note | Item
  DELETE /api/shopping-lists/{list_pk:integer}/items/{id:integer}/ | shopping_lists_items_destroy |  | - | -
  GET /api/stores/ | stores_list |  | search | results:Store[]
  POST /api/stores/ | stores_create |  | name!; address; opening_hours | Store
  GET /api/stores/{id:integer}/ | stores_retrieve |  | - | Store
  GET /api/meal-plan/ | meal_plan_list |  | date:date; slot(breakfast,lunch,dinner); cook "Username" | results:Meal[]
  POST /api/meal-plan/ | meal_plan_create |  | recipe! "Recipe slug"; date:date!; slot(breakfast,lunch,dinner); servings:integer; cook "Username" | Meal
  PATCH /api/meal-plan/{id:integer}/ | meal_plan_partial_update |  | recipe "Recipe slug"; date:date; slot(breakfast,lunch,dinner); servings:integer; cook "Username" | Meal
  DELETE /api/meal-plan/{id:integer}/ | meal_plan_destroy |  | - | -
  GET /api/users/ | users_list | Household | search | results:User[]
  GET /api/users/me/ | users_me_retrieve |  | - | User
conversations: |
  - | Do we have any recipes that use [aubergine](search)? | api.recipes_list
  done | How long does the [first](slug) one take to cook? | api.recipes_retrieve
  done | What would I need to make [it](recipe_slug)? | api.recipes_ingredients_list
  done | Could you put all of [its](recipe) ingredients on the [Saturday Market](id) list? | api.shopping_lists_add_recipe_create

  - | Would you add [oat milk](name) to the [Weekly Shop](list_pk), please? | api.shopping_lists_items_create
  done | And [two](quantity) [tins](unit=tin) of [chickpeas](name) as well. | api.shopping_lists_items_create
  done | Thank you, that's everything. | thank

  - | We have run out of [washing-up liquid](name). | api.shopping_lists_items_create
  list_pk | The [Household](list_pk) one, please.

  - | What is [still left to buy](checked=false) on my [Christmas](list_pk) list? | api.shopping_lists_items_list
  done | I've [picked up](checked=true) the [chestnuts](id). | api.shopping_lists_items_partial_update
  done | Please take the [brandy butter](id) off, as nobody eats it. | api.shopping_lists_items_destroy

  - | Create a recipe named [Leek and Barley Broth](name) in the [Soups](category) category. | api.recipes_create
  confirm | Could you also note that it serves [six](servings)?
  confirm | Yes, please go ahead. | agree
  done | It needs [150](amount) [grams](unit=g) of [pearl barley](name). | api.recipes_ingredients_create

  - | I'd like to write down a new recipe. | api.recipes_create
  name | It's called [Nan's Bread Pudding](name).

  - | How many people does the [fish pie](slug) feed? | api.recipes_retrieve
  done | That isn't right. Could you change it to [four](servings)? | api.recipes_partial_update api.recipes_update

  - | Hello! My niece is visiting, so could you show me the [vegan](vegan=true) dishes? | greet api.recipes_list
  done | Let's have the [mushroom](recipe) one for [dinner](slot=dinner) on [Friday](date). | api.meal_plan_create

  - | Is there anything [easy](difficulty=easy) that I could make in under [20 minutes](max_minutes)? | api.recipes_list

  - | Please rename [chicken-thing-2](slug) to [Lemon Chicken Traybake](name). | api.recipes_partial_update api.recipes_update

  - | I would give the [Plum Cobbler](slug) [5](rating) stars. | api.recipes_partial_update api.recipes_update
  done | Could you make [it](slug) one of my favourites too? | api.recipes_favourite_create

  - | It turns out the [miso glazed carrots](slug) are [not gluten free](gluten_free=false). Would you correct that? | api.recipes_partial_update api.recipes_update

  - | Could I make a change to the [Shakshuka](slug) recipe? | api.recipes_partial_update api.recipes_update
  change | The preparation time should be [15 minutes](prep_minutes).

  - | Nobody liked the [beetroot risotto](slug) and I shan't make it again, so please delete it. | api.recipes_destroy

  - | Would you remove the [anchovies](id) from the [Puttanesca](recipe_slug)? | api.recipes_ingredients_destroy
  done | Now [it](slug) can be marked as [vegetarian](vegetarian=true). | api.recipes_partial_update api.recipes_update

  - | Please take [Toad in the Hole](slug) out of the [Winter Warmers](id) cookbook. | api.cookbooks_recipes_destroy

  - | Could you drop [Flapjacks](slug) from my favourites? | api.recipes_favourite_destroy

  - | Would you remove the [quick](!keywords) keyword from [Beef Rendang](slug)? It took all afternoon. | api.recipes_partial_update api.recipes_update

  - | What are we having for [dinner](slot=dinner) [tomorrow](date)? | api.meal_plan_list
  done | Could you push [that](id) back to [Sunday](date)? | api.meal_plan_partial_update
  done | [Tobias](cook) has offered to cook [it](id). | api.meal_plan_partial_update

  - | We are eating out, so please take [Thursday's lasagne](id) off the meal plan. | api.meal_plan_destroy

  - | Could you start a shopping list called [Camping Weekend](name) and share it with [marisol](shared_with)? | api.shopping_lists_create
  confirm | Please include [dev_patel](shared_with) as well. | add
  done | Put [marshmallows](name) on [it](list_pk), please. | api.shopping_lists_items_create || Then could you show me the recipes tagged [campfire](keyword)? | api.recipes_list

  - | May I have a fresh shopping list? | api.shopping_lists_create
  name | [Bits for Monday](name)
  confirm | It's for [Harrow's Grocers](store), by the way.

  - | Which of my shopping lists are still [open](status=open)? | api.shopping_lists_list
  done | You can [archive](status=archived) the [barbecue](id) one. | api.shopping_lists_partial_update
  done | Who is the [Big Shop](id) list shared with? | api.shopping_lists_retrieve

  - | The party has been called off. Would you delete the [Ottilie's Birthday](id) list? | api.shopping_lists_destroy

  - | Could you clear away everything I've already ticked on [Groceries](id)? | api.shopping_lists_clear_checked_create

  - | What sort of things can I ask you to do? | ask_abilities

  - | Could you order all of this for delivery tomorrow morning? | request

  - | Please import the recipe at [https://saltandsorrel.example/dal-makhani](url). | api.recipes_from_url_create
  done | Would you file [it](slug) under [Curries](category)? | api.recipes_partial_update api.recipes_update
  done | Please add [it](slug) to my [Batch Cooking](id) book too. | api.cookbooks_recipes_update

  - | What goes into [Green Goddess Dressing](recipe_slug)? | api.recipes_ingredients_list
  done | The [tarragon](id) ought to be [optional](optional=true). | api.recipes_ingredients_partial_update
  done | And could you delete the [last](id) one? It's in there twice. | api.recipes_ingredients_destroy

  - | Could you reduce the [sugar](id) in the [banana loaf](recipe_slug) to [120](amount) [g](unit=g)? | api.recipes_ingredients_partial_update

  - | Please leave a comment on [Pad See Ew](recipe_slug) saying [add the noodles last and remove the pan from the heat](text) | api.recipes_comments_create

  - | Has anyone said anything about the [Seville marmalade](recipe_slug) recipe? | api.recipes_comments_list
  done | Would you remove the comment about the [burnt pan](id)? | api.recipes_comments_destroy

  - | I'd like to comment on a recipe. | api.recipes_comments_create
  recipe_slug | [Slow Roast Shoulder of Lamb with Flageolet Beans](recipe_slug)
  text | [Even better the next day, and it freezes well.](text)

  - | Which cookbooks have we put together so far? | api.cookbooks_list
  done | What's in the [second](id) one? | api.cookbooks_recipes_list
  done | Could you retitle [that](id) book "[Suppers for Two](title)"? | api.cookbooks_partial_update

  - | I'd love a new cookbook called [Things the Children Will Eat](title). | api.cookbooks_create

  - | Delete the cookbook [Diet January](id). | api.cookbooks_destroy

  - | Could you pull up the recipe for [cullen skink](slug)? | api.recipes_retrieve
  done | Please make a copy of [it](slug) named [Dairy-Free Skink](name). | api.recipes_duplicate_create

  - | How many calories are there in a portion of the moussaka? | request

  - | What categories are the recipes sorted into? | api.cats_list
  done | Please add one for [Preserves](name). | api.cats_create
  done | While I think of it, what are the opening hours at [Quayside Fish](id)? | api.stores_retrieve

  - | Would you change the name of the [Deserts](id) category to [Desserts](name)? | api.cats_partial_update

  - | We don't need the [Other](id) category any more. | api.cats_destroy

  - | list [Breakfast](category) recipes | api.recipes_list

  - | Could you remind me which recipes I've marked as favourites? | api.recipes_favourites_list
  done | Where did the [pierogi](slug) one come from originally? | api.recipes_retrieve
  done | That site has closed, so please clear the [source link](source_url=null). | api.recipes_partial_update api.recipes_update

  - | Please set the cooking time on [Gazpacho](slug) to [0](cook_minutes), since it is served raw. | api.recipes_partial_update api.recipes_update

  - | I need to correct the [method](method=?) for the [soda bread](slug). | api.recipes_partial_update api.recipes_update
  method | [Mix everything quickly, cut a deep cross and bake for forty minutes.](method)

  - | Could you [hide](private=true) [Secret Chilli](slug) from the rest of the household? | api.recipes_partial_update api.recipes_update

  - | Would you make it [12](quantity) [eggs](id) instead of six on the [Corner Shop](list_pk) list? | api.shopping_lists_items_partial_update

  - | I ticked [coriander](id) by accident. Could you [untick](checked=false) it? | api.shopping_lists_items_partial_update
  list_pk | It's on [curry night](list_pk).

  - | Please [cross off](checked=true) the [bin bags](id) on [Household](list_pk) | api.shopping_lists_items_partial_update || and add [light bulbs](name) to the same list. | api.shopping_lists_items_create

  - | Could you put something on the [Pharmacy](list_pk) list for me? | api.shopping_lists_items_create
  name | Some [cough sweets](name), please.
  confirm | Make it [3](quantity) [packs](unit=pack), would you?

  - | Add an item named [baking parchment](name) to the [Hardware](list_pk) shopping list. | api.shopping_lists_items_create

  - | Could you get [500](quantity) [g](unit=g) of [lamb mince](name) onto the [Butcher](list_pk) list, with the note "[not too lean](note)"? | api.shopping_lists_items_create
  confirm | Sorry, I meant [750](quantity). | refuse

  - | I'd like to plan a meal. | api.meal_plan_create
  recipe | The one with the [butter beans and chorizo](recipe).
  date | [Next Wednesday](date), if possible.
  confirm | It's for [lunch](slot=lunch), and [I](cook) will be cooking.

  - | Which meals is [Annika](cook) down to cook? | api.meal_plan_list
  done | There will be [seven](servings) of us for the [first](id) one. | api.meal_plan_partial_update

  - | May I see the meal plan? | api.meal_plan_list
  done | Please cancel the [kedgeree](id). | api.meal_plan_destroy || Could we have [Huevos Rancheros](recipe) on [Saturday](date) instead? | api.meal_plan_create

  - | Something smells wonderful next door and it's making me hungry. | chat

  - | Can the [Red Lentil Dal](slug) be frozen? | api.recipes_retrieve
  done | Well, it [freezes perfectly](freezable=true), so please record that. | api.recipes_partial_update api.recipes_update

  - | When did we last have [Coq au Vin](slug)? | api.recipes_retrieve

  - | I cooked the [stuffed peppers](slug) [yesterday](last_cooked). Could you update the date it was last made? | api.recipes_partial_update api.recipes_update

  - | Would you delete one of my recipes? | api.recipes_destroy
  slug | I can't remember the name, I'm afraid. | unsure
  slug | Could you search for [tofu](search) so I can see? | api.recipes_list

  - | Please delete the recipe "[Shopping Day Stew](slug)". | api.recipes_destroy
  confirm | No, wait, it's [Washing Day Stew](slug) that should go. | refuse

  - | Which shops do we have on record? | api.stores_list
  done | Are there any lists for the [third](store) one? | api.shopping_lists_list

  - | There's a new shop called [Amara's Pantry](name) at [14 Tanner Row](address). Could you add it? | api.stores_create

  - | Where exactly is [Greenhithe Farm Shop](id)? | api.stores_retrieve

  - | Could you stop sharing the [Anniversary](id) list with [Rufus](!shared_with)? It's meant to be a surprise. | api.shopping_lists_partial_update

  - | Please let [Yewande](shared_with) see the [Picnic](id) shopping list as well. | api.shopping_lists_partial_update

  - | I've [finished the shopping](status=done) for [Sunday Roast](id). | api.shopping_lists_partial_update

  - | I'd like to edit my [bulk-buy](id) list. | api.shopping_lists_partial_update
  change | The [shop](store=?), please.
  store | [Northgate Wholesale](store)

  - | Which day am I meant to be doing the [Easter](id) shop? | api.shopping_lists_retrieve
  done | Could you remove the [date](shop_on=null) for now? | api.shopping_lists_partial_update
  done | And what is on [it](list_pk) so far? | api.shopping_lists_items_list

  - | Could you add everything I need for [Paella](recipe) for [eight](servings) to my shopping? | api.shopping_lists_add_recipe_create
  id | Use the [Weekend](id) list, please.

  - | Would you set a timer for twelve minutes? | request

  - | Please tag [Cold Sesame Noodles](slug) with [summer](keywords) and [lunchbox](keywords). | api.recipes_partial_update api.recipes_update

  - | What keywords are available? | api.keywords_list
  done | Could you get rid of the [test](id) one? | api.keywords_destroy

  - | Create a keyword called [one-pot](name). | api.keywords_create || Then please add [it](keywords) to [Jambalaya](slug). | api.recipes_partial_update api.recipes_update

  - | Who else in the household has an account? | api.users_list

  - | Which account am I signed in with? | api.users_me_retrieve

  - | Could you save a [vegetarian](vegetarian=true) recipe for [Spinach Filo Pie](name)? It takes [25 minutes](prep_minutes) to prepare and [40](cook_minutes) to bake. | api.recipes_create

  - | Please add my [Quick Pickled Onions](name) to the recipes. Method: [slice thinly, cover with hot vinegar and leave for an hour](method) | api.recipes_create
  confirm | Could you mark it as [easy](difficulty=easy) too?

  - | The [croissants](slug) are a good deal [harder](difficulty=hard) than the page claims. Would you put that right? | api.recipes_partial_update api.recipes_update

  - | Is [Pavlova](slug) difficult? | api.recipes_retrieve

  - | Our guest is [coeliac](gluten_free=true). What do we have in [Puddings](category) that would suit her? | api.recipes_list
  done | May I see page [2](page)? | api.recipes_list

  - | Would you read me the [Deli](list_pk) list? | api.shopping_lists_items_list
  done | Please add a note to the [olives](id): [the green ones from the counter](note) | api.shopping_lists_items_partial_update

  - | We already have plenty of [rice](id), so it needn't be on the [Monthly](list_pk) list. | api.shopping_lists_items_destroy

  - | Could you remove an item from [Greengrocer](list_pk)? | api.shopping_lists_items_destroy
  id | the [celeriac](id)

  - | I forgot an ingredient in the [carrot cake](recipe_slug). | api.recipes_ingredients_create
  name | Sorry, could you first show me what [it](recipe_slug) has already? | api.recipes_ingredients_list

  - | Would you add [1](amount) [teaspoon](unit=tsp) of [smoked paprika](name) to [Patatas Bravas](recipe_slug)? | api.recipes_ingredients_create

  - | What wine would go well with duck? | request

  - | Could you show me [Ribollita](slug) | api.recipes_retrieve || and also what is planned for [today](date)? | api.meal_plan_list

  - | I'd like to put a recipe in the [Family Classics](id) cookbook. | api.cookbooks_recipes_update
  slug | [grandads-chutney](slug)

  - | Which recipes did I collect in [Picnic Food](id)? | api.cookbooks_recipes_list
  done | The [scotch eggs](slug) don't belong in [there](id). | api.cookbooks_recipes_destroy

  - | Something is wrong with [Tuesday's dinner](id) on the plan. Could you amend it? | api.meal_plan_partial_update
  change | It should be [Macaroni Cheese](recipe).

  - | Please change the description of [Bara Brith](slug) to "[A tea loaf that keeps for a week](description)". | api.recipes_partial_update api.recipes_update

  - | I want to update a recipe, please. | api.recipes_partial_update api.recipes_update
  slug | It's the [rhubarb fool](slug).
  change | Could you empty the [rating](rating=null)?

  - | Good evening, I hope you're well. | greet

  - | How much did I spend at the supermarket last month? | request

  - | How do I make [Welsh rarebit](slug)? | api.recipes_retrieve

  - | Could I see all of our shopping lists? | api.shopping_lists_list
  done | Please throw away the [top](id) one. | api.shopping_lists_destroy

  - | Would you make a list named [Bake Sale](name) for [the 14th](shop_on)? | api.shopping_lists_create
  confirm | Actually, never mind that. Could you find me a [brownie](search) recipe instead? | cancel api.recipes_list

  - | What have I [already put in the trolley](checked=true) from [Big Shop](list_pk)? | api.shopping_lists_items_list

  - | Could you [reopen](status=open) the [Store Cupboard](id) list | api.shopping_lists_partial_update || and put [2](quantity) [bottles](unit=bottle) of [olive oil](name) on [it](list_pk)? | api.shopping_lists_items_create

  - | Please schedule [Bircher Muesli](recipe) for [breakfast](slot=breakfast) on [Monday](date). | api.meal_plan_create
  confirm | Not [Monday](!date), sorry, [Tuesday](date). | refuse

  - | Could you look up a recipe's details for me? | api.recipes_retrieve
  slug | [Imam Bayildi](slug), please.

  - | What rating did we give the [tarte tatin](slug)? | api.recipes_retrieve

  - | I'm looking for [meat-free](vegetarian=true) ideas with the [weeknight](keyword) tag. | api.recipes_list
  done | I adore the [halloumi](slug) one. Would you favourite it? | api.recipes_favourite_create

  - | Please unfavourite [Trifle](slug) | api.recipes_favourite_destroy || and move [it](slug) to the [Christmas](category) category. | api.recipes_partial_update api.recipes_update

  - | Which supermarket is the [Back to School](id) list for? | api.shopping_lists_retrieve

  - | Could you tell me what's about to go off in my fridge? | request

  - | Could you create a recipe called [Clear Tomato Soup](name) that serves [2](servings)? | api.recipes_create

  - | Please don't let me forget [cat litter](name) when I do the [Friday](list_pk) list. | api.shopping_lists_items_create

  - | I'd like to change something on the [Bakery](list_pk) list. | api.shopping_lists_items_partial_update
  id | The [crumpets](id).
  change | We need [two](quantity) [packs](unit=pack) of them.

  - | May I have a new category, please? | api.cats_create
  name | [Small Plates](name)

  - | Would you show me what's on one of my lists? | api.shopping_lists_items_list
  list_pk | The one for the [school fair](list_pk).

  - | Could you start a cookbook for me? | api.cookbooks_create
  title | First, could you tell me which cookbooks exist already? | api.cookbooks_list

  - | Have we got a recipe for anything with [leftover ham](search)? | api.recipes_list
  done | Please put the [croquettes](recipe) on the plan for [Boxing Day](date). | api.meal_plan_create

  - | What's the preparation time for [bibimbap](slug)? | api.recipes_retrieve

  - | I should like to browse all the recipes, [ten](page_size) at a time. | api.recipes_list

  - | The [Untitled draft](slug) recipe was only a trial and can be thrown out. | api.recipes_destroy

  - | Could you convert 350 Fahrenheit to a gas mark? | request

  - | Please make a new shopping list named [New Flat](name) for the [Brightwell Homewares](store) store. | api.shopping_lists_create

  - | How much flour goes in the [Yorkshire puddings](recipe_slug)? | api.recipes_ingredients_list

  - | Many thanks, you've been a great help. | thank
