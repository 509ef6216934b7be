businesses:
  fade:
    title: Fade Street
    domain: barber
    tags: [step-free, open late]
    operations:
      bookCut:
        summary: Book a haircut
        fields:
          area: "string quay, market, hillside = quay | Part of town"
          style: "string! buzz, fade, scissor_cut | Kind of cut"
          date: "date! | Day"
          time: "time! | Start"
          wash: "boolean | Whether hair is washed"
          name: "string! | Client"
          notes: "string | For the barber"
      cancelCut:
        summary: Cancel a haircut appointment
        fields:
          ref: "string! | Booking reference"
  otto:
    title: Otto's
    domain: hairdressing
    tags: [child-friendly, parking]
    operations:
      reserveChair:
        summary: Reserve a chair for a haircut
        fields:
          area: "string quay, market, hillside = market | Location"
          cut: "string! buzz, scissor_cut, layers |"
          startsAt: "date-time! | When"
          blowDry: "boolean | Add a blow-dry"
      bookShave:
        summary: Book a wet shave
        fields:
          date: "date! |"
          hotTowel: "boolean | Hot towel finish"
          name: "string! |"
  snip:
    title: Snip
    tags: [quiet, parking, step-free]
    operations:
      createAppointment:
        summary: Make a hair appointment
        fields:
          area: "string quay, market, hillside = hillside | Neighbourhood"
          service: "string! fade, layers, fringe_trim | Service"
          day: "date! |"
          headMassage: "boolean | Include a head massage"
  paws:
    title: Clipped Paws
    domain: dog grooming
    operations:
      bookCut:
        summary: Book a dog's trim
        fields:
          size: "string! small, medium, large | Size of dog"
          date: "date! |"
          nails: "boolean | Clip the nails too"
  crust:
    title: Crust
    domain: bakery
    operations:
      orderBread:
        summary: Order bread
        fields:
          loaf: "string! white, rye, wholemeal, seeded | Loaf"
          count: "integer! | Loaves"
          sliced: "boolean | Whether sliced"
          pickup: "date! | Collection day"
      orderCake:
        summary: Order a cake
        fields:
          flavour: "string! chocolate, lemon, carrot |"
          date: "date! | Needed on"
          candles: "boolean | Include candles"
  cabs:
    title: Quay Cars
    domain: taxis
    operations:
      bookRide:
        summary: Book a taxi
        fields:
          to: "string! | Destination"
          time: "time! | Pickup time"
          car: "string saloon, estate, minibus | Vehicle"
          childSeat: "boolean | Fit a child seat"
conversations: |
  - | need a haircut somewhere [my wheelchair can roll straight in](#step-free) | fade.bookCut otto.reserveChair snip.createAppointment
  style | i doubt a [buzz](!style=buzz) would do my ears any favours
  wash | go on then, spoil me | agree
  confirm | would [hillside](area=hillside) be an idea instead?
  confirm | scrap the haircut, get me a taxi | cancel cabs.bookRide

  - | That fade you did last week got me three compliments, cheers | thank

  - | The lemon cake was divine, Mother had two slices | thank

  - | something needs doing about this mop on my head, not sure what | fade.bookCut otto.reserveChair snip.createAppointment
  style | [clippers all over, army recruit look](style=buzz)
  date | [thursday](date) at [4](time)
  confirm | [whatever hour](time=*) really but it has got to be [thursday](date)
  confirm | [skip the wash](wash=false) and make it [5.15](time)
  confirm | actually don't book it, i'm growing it out | cancel

  - | order me [2](count) [rye](loaf=rye) loaves | crust.orderBread || and a cab to [the library](to) | cabs.bookRide
  sliced | I've a perfectly good knife at home | refuse
  pickup | a cake as well once we've done this | later crust.orderCake
  confirm | the [amount can be anything](count=*), so long as it stays [rye](loaf=rye)
  confirm | bang on | agree

  - | book a shave at Otto's for [friday](date) | otto.bookShave || plus a [carrot](flavour=carrot) cake | crust.orderCake
  hotTowel | wouldn't say no | agree
  confirm | could [saturday](date) work better do you think
  confirm | no shave after all, haircut instead | cancel otto.reserveChair fade.bookCut snip.createAppointment

  - | I want bread, though [seeded](!loaf=seeded) is something my dentures can't cope with | crust.orderBread
  loaf | [the brown sort with all the bran left in](loaf=wholemeal)
  confirm | [have it cut for sandwiches](sliced=true), and [3](count) of them
  confirm | On reflection I shall bake my own. | cancel

  - | hair appointment pls, [tiny salon with no music or chatter](#quiet) | snip.createAppointment fade.bookCut otto.reserveChair
  service | how about [layers](service=layers)?
  #parking | whether there's [parking](!#parking) is no concern of mine, i don't want it
  service | only those three? i wanted a perm so that's no use to me | cancel

  - | who does hair round here | otto.reserveChair fade.bookCut snip.createAppointment
  cut | [scissor cut](cut=scissor_cut), and the [market](!area=market) is a place I'd sooner steer clear of
  startsAt | oh and my spaniel needs trimming | paws.bookCut

  - | taxi to [Elm Clinic](to), [big enough for all eleven of us](car=minibus) | cabs.bookRide
  childSeat | they're all long past that | refuse
  confirm | [any vehicle](car=*) then, but [Elm Clinic](to) is where we must end up
  confirm | what if you came at [ten](time)?
  confirm | stop, do not send anyone | cancel

  - | cake for [sunday](date) but nobody in this house can stand [chocolate](!flavour=chocolate) | crust.orderCake
  flavour | [the zesty citrus one](flavour=lemon)
  confirm | [lemon](flavour=lemon) is a must, [the day i can bend on](date=*)
  confirm | forget the cake. bread | cancel crust.orderBread

  - | my [great big lump of a](size=large) dog needs a trim | paws.bookCut
  date | might [monday](date) be possible?
  confirm | [leave his claws alone](nails=false) and move it to [wednesday](date)
  confirm | that'll do nicely | agree

  - | haircut [tomorrow](date), a [fade](style=fade) | fade.bookCut snip.createAppointment
  time | and it'd help if [there's somewhere to leave the car](#parking)
  business | places that are full of kids, the [child-friendly](!#child-friendly) type, drive me up the wall
  confirm | [fade](style=fade) stays, [don't care which day](date=*) now
  business | none of them suit me, i'll leave it | cancel

  - | best shave I've had in years, hats off to Otto | thank

  - | Any place that could make my hair presentable? | snip.createAppointment fade.bookCut otto.reserveChair
  service | [just get my bangs out of my eyes](service=fringe_trim)
  headMassage | ooh don't mind if I do | agree
  day | I'll need a ride there too, do that next | later cabs.bookRide
  confirm | [Drop the massage](headMassage=false) and put me down for [the 14th](day)
  confirm | Suits me down to the ground | agree

  - | get us a cab at [7](time) | cabs.bookRide || and [one](count) [white](loaf=white) loaf for the morning | crust.orderBread
  to | [Pier Nine](to). last time it was a [saloon](!car=saloon) and i never want that again
  childSeat | can't travel without it | agree
  confirm | is an [estate](car=estate) going spare by any chance?
  confirm | taxi not wanted now, sort me a birthday cake | cancel crust.orderCake

  - | trim for a [teeny tiny](size=small) chihuahua on [friday](date) | paws.bookCut
  nails | she'd have your hand off | refuse
  confirm | [day is immaterial](date=*), but do keep her down as [small](size=small)
  confirm | i can't put her through it, let's not | cancel

  - | barber that's [still going after i clock off at nine](#open late) | fade.bookCut otto.reserveChair snip.createAppointment
  style | wife says if I come home with a [fade](!style=fade) she's leaving
  style | [no clippers, all done by hand](style=scissor_cut)
  date | sack off the cut, shave | cancel otto.bookShave
  confirm | [add the hot towel](hotTowel=true) and the name should be [Tariq Bell](name)

  - | I would like a cake, one for [a cocoa addict](flavour=chocolate) | crust.orderCake
  candles | what's a birthday without them | agree
  date | nothing sooner than Thursday? party's tomorrow so don't bother | cancel

  - | your rye loaf was gorgeous toasted | thank

  - | want my hair cut, the [quay](!area=quay) isn't anywhere I fancy going though | otto.reserveChair snip.createAppointment
  cut | reckon [layers](cut=layers) would be the way to go?
  business | must be [ok with a toddler running about](#child-friendly)
  blowDry | the wind can do that for free | refuse
  confirm | [any part of town](area=*) now, but I'm set on [layers](cut=layers)
  confirm | [yes to the blow-dry after all](blowDry=true), and shift it to [monday](startsAt) at [11](startsAt)
  confirm | do not confirm it, i've lost my nerve | cancel

  - | bread order please, [the loaf covered in pumpkin and sunflower bits](loaf=seeded) | crust.orderBread
  count | while i remember, cancel my haircut booking | fade.cancelCut

  - | ride to [the airport](to), an [estate](!car=estate) isn't what I'm after | cabs.bookRide
  time | how would [5am](time) be?
  car | we're twenty people, none of those are big enough. forget we asked | cancel
