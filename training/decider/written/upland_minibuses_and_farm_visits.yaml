businesses:
  dale:
    title: Dale Minibuses
    domain: minibus hire
    operations:
      hireMinibus:
        summary: Hire a minibus with a driver
        fields:
          from: "string! | Start"
          to: "string! | Destination"
          date: "date! |"
          seats: "integer! | Passengers"
          driverInfo: "string | Anything the driver should know"
  hop:
    title: Hop
    operations:
      requestShuttle:
        summary: Request a group shuttle
        fields:
          destination: "string! |"
          departAt: "date-time! | Leaving"
          pax: "integer! | Head count"
  farm:
    title: Cold Ash Farm
    domain: farm visits
    operations:
      bookVisit:
        summary: Book a farm visit
        fields:
          activity: "string! lambing, alpaca_walk, tractor_ride | What to do"
          date: "date! |"
          adults: "integer! | Grown-ups"
          children: "integer | Under 16s"
          additionalInfo: "string |"
  eyes:
    title: Fellside Home Opticians
    operations:
      bookVisit:
        summary: Book an eye test at home
        fields:
          patient: "string! | Who is tested"
          day: "date! |"
          address: "string! |"
  buffet:
    title: Maud's Buffets
    domain: catering
    operations:
      orderBuffet:
        summary: Order a buffet
        fields:
          spread: "string! sandwiches, hot_fork, ploughmans | Style"
          heads: "integer! | People to feed"
          date: "date! |"
          venue: "string! | Where to deliver"
          instructions: "string | Anything else"
conversations: |
  - | minibus for [12](seats) to [Ripon races](to) | dale.hireMinibus hop.requestShuttle
  from | [2 have walking frames that need to go in the back](+note) |
  from | [the Legion car park](from) |
  date | half of us have never backed a winner | chat
  date | [we'll need a loo stop every 45 minutes](+note) |
  date | [Aug 16](date). [Dennis brings an oxygen cylinder](+note) |
  confirm | [14](seats) going now |
  confirm | Dennis turned 80 last Tuesday and bought himself a ukulele | chat
  confirm | [go gently on the bends, my niece gets carsick](+note) |
  confirm | and it's [the Legion car park](from) we leave from, I did say |

  - | [Hop](@hop) shuttle to [the airport](destination), [we have a baby who needs a rear facing seat](+note) | hop.requestShuttle
  pax | [there's a cat in a carrier too](+note) |
  pax | [6](pax) in all |
  departAt | [my in-laws only speak Cantonese](+note) |
  departAt | my in-laws have been here three weeks and loved the rain | chat
  departAt | [friday](departAt) [4am](departAt) and [please don't honk, the neighbours will be asleep](+note) |
  confirm | has to be [4am](departAt), no later |
  confirm | [I was in a crash last year and I'm a very nervous passenger](+note) |
  confirm | I haven't even started packing | chat
  confirm | [a step to help grandma climb in](+note) |

  - | can we come and [walk the alpacas](activity=alpaca_walk) on [easter monday](date) | farm.bookVisit
  adults | [my 7 year old is terrified of dogs](+note) |
  adults | my 7 year old has just lost two teeth | chat
  adults | [2](adults) adults [3](children) kids, [one of the kids is partially sighted](+note) |
  confirm | [im 20 weeks pregnant so keep me away from the ewes](+note) |
  confirm | [could the eldest have your calmest animal, she gets overwhelmed](+note) |
  confirm | still [2](adults) grown ups but [4](children) children |
  confirm | [we need somewhere to warm a bottle](+note) |
  confirm | their dad grew up on a farm and never lets us forget it | chat
  confirm | [we all use BSL](+note) |

  - | Mum needs her eyes tested at home, [she is bedbound](+note) | eyes.bookVisit
  patient | [Iris Molyneux](patient) |
  day | [She lip-reads, so a clear mask would help](+note) |
  day | She gets through five library books a week | chat
  day | [The 22nd](day), and [she'd prefer a woman to come](+note) |
  address | [The key safe is behind the second flowerpot](+note) |
  address | [3 Tenter Croft](address) |
  confirm | [There are two parrots loose in the front room](+note) |
  confirm | Do stick with [the 22nd](day) |

  - | I need [sandwiches](spread=sandwiches) for [40](heads), [it's for my aunt's wake](+note) | buffet.orderBuffet
  date | [Six of the mourners keep halal](+note) |
  date | [Thursday week](date) |
  venue | My aunt had eleven godchildren, would you believe | chat
  venue | [St Oswald's hall](venue), [come round by the side ramp as the front is locked until 11](+note) |
  confirm | [Absolutely no peanuts](+note) |
  confirm | Better say [48](heads) |
  confirm | [Would you label each platter in Welsh as well as English](+note) |
  confirm | I'm staying at my cousin's until Saturday | chat
  confirm | [Sandwiches](spread=sandwiches) is right, I don't want that altered |

  - | [ploughmans](spread=ploughmans) lunch for the walking club [oct 4](date) | buffet.orderBuffet
  heads | [five veggies and a diabetic](+note) |
  heads | five of them did the coast to coast in july | chat
  heads | [22](heads) altogether and [one cant touch mustard](+note) |
  venue | [the track floods so send something with four wheel drive](+note) |
  venue | [high birks barn](venue) |
  confirm | [our chairman retires that day can you do a little card for him](+note) |
  confirm | [22](heads) i said [22](heads) |
  confirm | [set it out on low tables as two members are in wheelchairs](+note) |
