# Neighbours: no corpus asks for what they do. The format is in ../variants.py.
florist:
  title: Stem & Twine; Marigold Corner; The Posy Shed
  domain: florist; flowers
  operations:
    send: sendFlowers; orderBouquet | Have a bouquet delivered; Order flowers for someone | day to recipient ~card
  slots:
    day: date! | delivery_date; day | Day on which the flowers arrive; Delivery day
    to: string! | address; deliver_to | Where the flowers go; Delivery address
    recipient: string! | recipient_name; recipient | Who gets the flowers
    card: string | card_message; greeting | Words for the card
laundry:
  title: Fresh Press; Suds on Wheels; Linden Dry Cleaners
  domain: laundry; dry cleaning
  operations:
    collect: bookCollection; collectLaundry | Have laundry collected; Arrange a dry cleaning pick-up | day hour bags
  slots:
    day: date! | collection_date; date | Day of the collection
    hour: time! | collection_time; time | When the van calls
    bags: integer! | bags; bag_count | How many bags of washing
plumber:
  title: Oakes Plumbing; Tap & Drain; Pipewise
  domain: plumber; plumbing
  operations:
    call: bookPlumber; requestCallout | Send a plumber; Get a leak or a blocked drain fixed | day at ~urgent
  slots:
    day: date! | visit_date; day | Day of the visit
    at: string! | address; property | Where the work is
    urgent: boolean | urgent; emergency | Whether water is escaping now
framer:
  title: Four Corners; Gilt & Glass; Harbour Framing
  domain: picture framing
  operations:
    frame: orderFrame; framePicture | Have a picture framed; Order a made-to-measure frame | wood width
  slots:
    wood: string! oak, walnut, pine | wood; moulding | What the frame is made of
    width: number! | width_cm; width | Width of the picture in centimetres
kennel:
  title: Wagtail Walks; Good Dog Co; Lead On
  domain: dog walking
  operations:
    walk: bookWalk; hireDogWalker | Book a dog walk; Have your dog taken out | day hour dogs
  slots:
    day: date! | date; walk_date | Day of the walk
    hour: time! | time; start_time | When the walk starts
    dogs: integer! | dogs; number_of_dogs | How many dogs
