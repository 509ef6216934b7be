# Everyday words for options and tags that many businesses share. Model-written.
# Each line is `names: other ways to say it`. An option or tag spelt as one of the names answers to all the words.
options:
  cheap, budget, inexpensive, low cost, low price: affordable, cheaply, cheaply priced, low priced, bargain, economical
  moderate, mid range, medium price, mid price: moderately, medium priced, mid priced, middle priced, average price, average priced,
    reasonably priced, reasonable price, fairly priced, middle of the road, medium price range, middle price range
  expensive, pricey, high end, upscale: upmarket, a fancy, somewhere fancy, something fancy, posh,
    high priced, highly priced, costly, expensively, fine dining
  centre, central, downtown, city centre: town centre, middle of town, middle of the city, heart of town
  north: northern, northside
  south: southern, southside
  east: eastern, eastside
  west: western, westside
  en: english
  fr: french
  de: german
  es: spanish
  pt: portuguese
  nl: dutch
  pl: polish
  ru: russian
  zh: chinese, mandarin
  ja: japanese
  ko: korean
  ar: arabic
  xs, extra small: x small
  small: little, smallest
  medium: mid size, middle size, medium sized
  large: big, biggest, largest
  extra large, xl: x large
  xxl, 2xl: extra extra large, xx large
  vegetarian, veggie: meat free, meatless
  vegan, plant based:
  barbecue, bbq, barbeque:
  seafood: shellfish
  japanese: sushi, ramen
  italian: pasta
  indian: curry
  mexican: tacos, burritos
  spanish: tapas, paella
  chinese: dim sum
  economy, economy class: coach class
  first, first class: 1st class
  second, second class: 2nd class
  one way: single ticket
  round trip, roundtrip: return ticket, there and back, both ways
  card, credit card: visa, mastercard, amex
  cash: banknotes
  transfer, bank transfer: wire transfer
  pickup, collection, collect: pick it up, collect it
  delivery: deliver, delivered
  sms, text message: text me
  phone: call me, ring me, telephone
  daily: every day, each day
  weekly: every week, each week, once a week
  fortnightly, biweekly: every two weeks, every other week
  monthly: every month, each month, once a month
  yearly, annual, annually: every year, once a year
  beginner, novice: newbie
  dog: puppy
  cat: kitten
  bicycle: pushbike
  motorcycle, motorbike:
  indoor, indoors, inside:
  outdoor, outdoors, outside: open air, al fresco
  comedy: funny
  horror: scary
  science fiction, sci fi:
  football, soccer:
tags:
  terrace, outdoor seating, patio, outside seating, outdoor, outdoors, outside tables: outside, open air, al fresco, in the sun
  pets, pets allowed, pet friendly, dog friendly, dogs allowed, dogs: dog, puppy, my cat, our cat, animals
  parking, car park, free parking, parking lot: to park, can park, park the car, park my car, park our car, leave the car
  wifi, free wifi, internet, wireless: get online, wlan
  wheelchair, wheelchair access, wheelchair accessible, accessible, step free, disabled access: ramp, mobility scooter
  live music, live band: a band, musicians, singer
  smoking, smoking area, smoking allowed: smoke, smoker, cigarette
  pool, swimming pool: swim, swimming
  gym, fitness centre, fitness room: work out, workout
  family friendly, child friendly, kid friendly, kids welcome: with kids, with children, with the kids, for kids,
    for children, for the kids, toddler
  play area, playground, kids area: kids can play, children can play, kids to play, children to play
  air conditioning, air conditioned: aircon, air con
  takeaway, takeout: food to go
  buffet, all you can eat:
  private room, private dining: room of our own, room to ourselves
  sea view, ocean view: view of the sea, see the sea, overlooking the sea
  gluten free: coeliac, celiac
  vegetarian, vegetarian options, veggie: meat free
  vegan, vegan options, plant based:
  card payment, cards accepted, accepts cards: pay by card, pay with a card, take cards, credit card
  open late, late night, late opening: stays open late
  quiet, peaceful: calm
  spa: sauna, massage

trades:
  restaurant, dining, cafe, bistro, takeaway, food, eatery: eat, eating, dine, dinner, lunch, breakfast, brunch, supper, meal, bite, table, hungry, cook, kitchen
  hotel, lodging, accommodation, hostel, inn, guesthouse: stay, sleep, room, bed, overnight
  taxi, cab, ride, minicab: lift, car, driver, firm, company
  bar, pub: drink, pint, beer
  salon, barber, hairdresser: hair, haircut, cut, trim

# Letters for sizes, which mean this only beside each other.
sizes:
  s: small
  m: medium
  l: large

# What people ask about when a fact goes by one of these names.
topics:
  payment, payments, payment methods, paying: pay, card, cash, contactless, cheque, credit, debit, amex
  parking, car park: park, car, garage, spaces
  accessibility, access, disabled access: wheelchair, step, stairs, ramp, lift, disabled, pram, buggy
  pets, dogs, pet policy: dog, cat, puppy, animal
  children, kids: child, baby, toddler, age, high chair
  cancellation, cancellations, cancellation policy, refunds: cancel, refund, money back
  prices, price list, fees, rates, pricing: cost, price, charge, fee
  age, minimum age, driver age, age limit: old, young, age, years
  address, location, directions: where, located, find
  wifi, internet: wifi, internet, online
# Each line is `kind: its members`, of which one is never a way to say another.
families:
  cuisine: afghan, american, argentinian, brazilian, british, burmese, caribbean, chinese, cuban, english, ethiopian,
    filipino, french, georgian, german, greek, hungarian, indian, indonesian, italian, jamaican, japanese, korean,
    lebanese, malaysian, mexican, moroccan, nepalese, nigerian, pakistani, persian, peruvian, polish, portuguese,
    russian, spanish, sri lankan, swedish, syrian, thai, turkish, ukrainian, vietnamese
  language: arabic, bengali, dutch, english, french, german, greek, hebrew, hindi, italian, japanese, korean, latin,
    polish, portuguese, punjabi, russian, spanish, swahili, swedish, turkish, ukrainian, urdu, welsh
  pet: cat, dog, ferret, guinea pig, hamster, horse, lizard, parrot, rabbit, snake, tortoise
  instrument: banjo, cello, clarinet, drums, flute, guitar, harp, oboe, piano, saxophone, trombone, trumpet, ukulele,
    viola, violin
  sport: badminton, basketball, cricket, football, golf, hockey, netball, padel, pickleball, rugby, squash, tennis,
    volleyball
