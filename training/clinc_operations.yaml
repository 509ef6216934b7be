# CLINC150's labels as an API would offer them. label: domain; ids; summaries
translate: language; translateText | getTranslation; Translate a phrase into another language | Say how something is said abroad
transfer: banking; transferMoney | createTransfer; Move money between accounts | Make a bank transfer
timer: utilities; setTimer | startCountdown; Start a timer | Count down for a length of time
definition: language; defineWord | getDefinition; Give the meaning of a word | Dictionary look-up
insurance_change: insurance; changePolicy | switchPlan; Change or take out an insurance plan | Update the customer's cover
find_phone: devices; findPhone | locateDevice; Locate a lost phone | Make a missing handset ring
travel_alert: travel; getTravelAlerts | checkSafety; Safety warnings for a country | Whether a destination is safe to visit
pto_request: work; requestLeave | createTimeOff; Ask for time off | Submit a vacation request
improve_credit_score: credit; getCreditTips | improveScore; Advice on raising a credit score | How to build or protect credit
fun_fact: trivia; getFunFact | randomTrivia; Tell an interesting fact | Trivia about a subject
change_language: settings; setLanguage | switchLanguage; Change the language that is spoken | Switch the interface language
payday: payroll; getPayday | nextPayDate; When the salary is paid | Date of the next or last paycheck
replacement_card_duration: cards; getCardDeliveryTime | replacementEta; How long a replacement card takes to arrive | Delivery estimate for a new card
time: clock; getTime | currentTime; Tell the time | The current time in a place
application_status: cards; getApplicationStatus | checkApplication; Progress of a credit card application | Whether a card application was approved
flight_status: flights; getFlightStatus | trackFlight; Whether a flight is on time | Boarding and landing times of a flight
flip_coin: games; flipCoin | coinToss; Toss a coin | Heads or tails
change_user_name: profile; setUserName | updateNickname; Change what the user is called | Save the user's preferred name
shopping_list_update: lists; updateShoppingList | addGroceryItem; Add to or remove from the shopping list | Edit the grocery list
oil_change_how: cars; getOilChangeGuide | oilInstructions; How to change engine oil | Steps for an oil change
restaurant_reservation: restaurants; bookTable | reserveRestaurant | createReservation | makeBooking | bookRestaurant | reserveTable; Reserve a table | Make a restaurant reservation | Book a table for a meal | Create a dining reservation for a party | Book a restaurant
balance: banking; getBalance | checkAccount; How much money is in an account | Show a bank balance
confirm_reservation: restaurants; verifyReservation | getReservation; Check that an existing reservation stands | Look up a table booking already made
freeze_account: banking; freezeAccount | blockAccount; Put a hold on a bank account | Stop all activity on an account
rollover_401k: pensions; rollOver401k | transferPension; Move a retirement plan | Roll over a 401k
distance: maps; getTravelTime | distanceTo; How far away a place is | How long a journey takes
timezone: clock; getTimezone | lookupZone; The time zone of a place | Find which zone a city is in
next_song: music; nextTrack | skipSong; Skip to the next song | Play the following track
transactions: banking; listTransactions | getStatement; Show recent transactions | List an account's payments
restaurant_suggestion: restaurants; findRestaurants | suggestRestaurant; Recommend a place to eat | Search for restaurants
rewards_balance: cards; getRewards | pointsBalance; How many reward points were earned | Show the loyalty balance
pay_bill: bills; payBill | createBillPayment; Pay a bill | Settle an invoice from an account
spending_history: banking; getSpending | spendingReport; How much was spent on something | Summarise spending over a period
pto_request_status: work; getLeaveStatus | checkTimeOffRequest; Whether time off was approved | Status of a vacation request
credit_score: credit; getCreditScore | creditRating; Show the credit score | Look up a credit rating
new_card: cards; applyForCard | createCardApplication; Apply for a credit card | Open a new card
lost_luggage: flights; reportLostBag | traceLuggage; Report missing luggage | Trace a suitcase lost on a flight
mpg: cars; getFuelEconomy | getMpg; A car's fuel economy | Miles per gallon of the vehicle
oil_change_when: cars; nextOilChange | oilChangeDue; When the oil should be changed | Interval between oil changes
travel_suggestion: travel; suggestSights | thingsToDo; What to see at a destination | Ideas for a trip
insurance: insurance; getBenefits | showPolicy; Show the health plan and its benefits | What the insurance covers
todo_list_update: lists; updateTodoList | addTask; Add or remove a to-do item | Edit the list of chores
reminder: reminders; listReminders | getReminders; Read out saved reminders | Show what the user asked to remember
change_speed: settings; setSpeechRate | changeSpeed; Speak faster or slower | Change the talking speed
tire_pressure: cars; getTirePressure | checkTyres; How much air is in the tires | Read the tyre pressure
apr: cards; getApr | cardRate; A credit card's APR | Annual percentage rate of a card
nutrition_info: food; getNutrition | nutritionFacts; Nutrition facts of a food | How healthy a dish is
calendar: calendar; listEvents | getCalendar; Show what is on the calendar | Events on a given day
uber: taxi; bookRide | requestCab; Order a ride | Get a taxi to a destination
calculator: utilities; calculate | evaluateExpression; Do arithmetic | Work out a sum
date: clock; getDate | whatDay; Tell the date | Which day it is or will be
carry_on: flights; getBaggageRules | carryOnPolicy; An airline's hand luggage rules | Carry-on limits
pto_used: work; getLeaveTaken | usedDaysOff; How many days off were taken | Vacation used so far
schedule_maintenance: garage; bookCarService | scheduleMaintenance; Book a car in for maintenance | Make an appointment with a mechanic
travel_notification: banking; addTravelNotice | notifyTravel; Tell the bank about a trip abroad | Put a travel notice on a card
sync_device: devices; pairDevice | syncPhone; Connect or disconnect a phone | Pair with a device
roll_dice: games; rollDice | throwDie; Roll dice | Throw a die with some sides
food_last: food; getShelfLife | isItStillGood; How long food keeps | Whether leftovers are safe to eat
cook_time: cooking; getCookingTime | howLongToCook; How long a dish takes to cook | Cooking time for a food
reminder_update: reminders; createReminder | remindMe; Set a reminder | Save something to be reminded of
report_lost_card: cards; reportLostCard | cardStolen; Report a lost or stolen card | Tell the bank that a card is missing
ingredient_substitution: cooking; findSubstitute | swapIngredient; What can replace an ingredient | Substitutions in a recipe
make_call: phone; placeCall | dialContact; Phone someone | Start a call to a contact
alarm: clock; setAlarm | createAlarm; Set an alarm | Wake the user at a time
todo_list: lists; getTodoList | listTasks; Read the to-do list | Show the tasks still to do
change_accent: settings; setVoice | changeAccent; Use another voice | Change the accent
w2: payroll; getW2 | downloadTaxForm; Get a W-2 form | Find the yearly wage statement
bill_due: bills; getDueDate | whenIsBillDue; When a bill must be paid | Due date of a bill
calories: food; getCalories | countCalories; Calories in a food | Calorie count of a dish
damaged_card: cards; reportDamagedCard | replaceBrokenCard; Report a damaged card | Replace a card that is broken
restaurant_reviews: restaurants; getReviews | restaurantRating; Read a restaurant's reviews | How a place to eat is rated
routing: banking; getRoutingNumber | sortCode; The bank's routing number | Look up a routing code
schedule_meeting: office; scheduleMeeting | bookMeetingRoom; Arrange a meeting | Find and reserve a meeting room
gas_type: cars; getFuelType | whichFuel; Which fuel the car takes | Type of gas to use
plug_type: travel; getPlugType | socketInfo; Which sockets a country uses | Whether an adapter is needed
tire_change: cars; tireReplacementDue | whenToChangeTyres; When tires should be replaced | Remaining life of the tyres
exchange_rate: currency; convertCurrency | getExchangeRate; Exchange rate between currencies | Convert an amount of money
next_holiday: work; nextHoliday | getPublicHolidays; The next day off | When the next holiday is
change_volume: settings; setVolume | adjustSound; Turn the volume up or down | Change the loudness
credit_limit: cards; getCreditLimit | spendingLimit; Show a card's limit | How much may be spent on a card
how_busy: restaurants; getWaitTime | howBusy; How busy a restaurant is | Expected wait for a table
accept_reservations: restaurants; getReservationPolicy | takesReservations; Whether a place accepts reservations | A venue's policy on bookings
order_status: shopping; trackOrder | getOrderStatus; Where an order is | Track a package
pin_change: banking; changePin | resetPin; Change or recover a PIN | Set a new PIN for an account
account_blocked: banking; explainBlock | whyLocked; Why an account is blocked | Reason for a hold on an account
what_song: music; identifySong | nowPlaying; Name the song that is playing | Show the current track
international_fees: cards; getForeignFees | abroadCharges; Fees for using a card abroad | Foreign transaction charges
last_maintenance: cars; getServiceHistory | lastService; When the car was last serviced | Date of the previous maintenance
meeting_schedule: office; listMeetings | getMeetings; Show the day's meetings | When meetings are scheduled
ingredients_list: cooking; getIngredients | listIngredients; What goes into a dish | Ingredients needed for a recipe
report_fraud: banking; reportFraud | disputeCharge; Report a fraudulent transaction | Flag suspicious activity
measurement_conversion: utilities; convertUnits | unitConversion; Convert between units | Change one measure into another
smart_home: home; controlDevice | setAppliance; Control or check lights and appliances | Operate a smart home device
book_hotel: hotels; bookRoom | reserveHotel; Book a hotel room | Reserve a place to stay
current_location: maps; getLocation | whereAmI; Tell the user's position | Current GPS coordinates
weather: weather; getWeather | forecast; Weather forecast | Conditions and temperature in a place
taxes: payroll; getTaxes | taxOwed; How much tax is paid or owed | Show the tax amount
min_payment: bills; getMinimumPayment | minimumDue; The least that must be paid on a bill | Minimum payment
whisper_mode: settings; whisperMode | speakSoftly; Switch whispering on or off | Use a quiet voice
international_visa: travel; checkVisa | visaRequirements; Whether a visa is needed | Entry requirements of a country
vaccines: travel; getTravelVaccines | requiredShots; Which vaccinations a trip needs | Shots recommended for a country
pto_balance: work; getLeaveBalance | daysOffLeft; How many vacation days are left | Remaining paid time off
directions: maps; getDirections | navigate; Directions to a place | Find the way somewhere
spelling: language; spellWord | getSpelling; Spell a word | How a word is written
direct_deposit: payroll; setUpDirectDeposit | salaryAccount; Have wages paid into an account | Set up direct deposit
interest_rate: banking; getInterestRate | accountRate; An account's interest rate | How much interest is earned
credit_limit_change: cards; changeCreditLimit | raiseLimit; Ask for another credit limit | Increase a card's limit
book_flight: flights; bookFlight | reserveFlight; Book a flight | Buy plane tickets
shopping_list: lists; getShoppingList | listGroceries; Read the shopping list | What is on the grocery list
text: phone; sendText | sendSms; Send a text message | Message a contact
bill_balance: bills; getBillAmount | amountOwed; How much a bill comes to | Show what is owed
share_location: maps; shareLocation | sendPosition; Send the user's location to someone | Share GPS coordinates
redeem_rewards: cards; redeemPoints | useRewards; Spend reward points | Cash in rewards
play_music: music; playMusic | startPlayback; Play a song or playlist | Put on some music
calendar_update: calendar; updateCalendar | addOrRemoveEvent; Add or delete a calendar event | Edit the calendar
gas: cars; getFuelLevel | fuelLeft; How much gas is in the tank | Read the fuel gauge
expiration_date: cards; getCardExpiry | expiryDate; When a card expires | A card's expiration date
update_playlist: music; addToPlaylist | updatePlaylist; Add a song to a playlist | Save a track in a list
cancel_reservation: restaurants; cancelReservation | deleteBooking; Cancel a table reservation | Call off a restaurant booking
tell_joke: fun; tellJoke | getJoke; Tell a joke | Say something funny
change_ai_name: settings; renameAssistant | setBotName; Give the assistant another name | Rename the bot
car_rental: car hire; rentCar | bookHireCar; Rent a car | Reserve a rental vehicle
jump_start: cars; jumpStartGuide | deadBatteryHelp; How to jump start a car | Help with a dead battery
meal_suggestion: cooking; suggestMeal | dishIdeas; Suggest a dish | Ideas for what to cook
recipe: cooking; findRecipe | getRecipe; Find a recipe | How to make a dish
income: payroll; getSalary | showIncome; How much the user earns | Show the salary
order: shopping; placeOrder | buyItems; Order goods online | Buy products or everything on the list
traffic: maps; getTraffic | trafficReport; Traffic on a route | Whether the roads are congested
order_checks: banking; orderChecks | requestChequebook; Order more checks | Send a new cheque book
card_declined: cards; explainDecline | whyDeclined; Why a card was declined | Reason for a refused payment
