"""Businesses with hours, answers, lists and bookings to look after, and a server that plays them."""

from itertools import count as counter

from testbed.recorder import Answer
from tests.conversations.town import STAY, business, count, day, hour, operation, several, text

NAME = {"name": text("Name for the booking")}
TABLE = {"guests": count("Number of guests", 10), "date": day("Day of the booking"), "time": hour("Time")}
GUESTS = {"guests": count("Number of guests", 6)}
RIDE = {"pickup": text("Pickup address"), "destination": text("Destination")}
CABINS = [
    {"id": "c1", "name": "Heron", "beds": "bunks", "price": 70, "currency": "GBP"},
    {"id": "c2", "name": "Otter", "beds": "king", "price": 55, "currency": "GBP"},
    {"id": "c3", "name": "Dock 9", "beds": "twin", "price": 95, "currency": "GBP"},
]


def reference(prefix):
    return {"reference": text("Booking reference", pattern=f"^{prefix}-[0-9]{{4}}$")}


def with_info(document, **keys):
    return {**document, "info": document["info"] | {f"x-{key}": value for key, value in keys.items()}}


def table_at(title, prefix, tags, *more):
    cancel = operation("cancelBooking", "Cancel a table booking", reference(prefix))
    book = operation("bookTable", "Book a table", TABLE | NAME)
    facts = {"address": "2 Rope Walk", "phone": "01632 960111"}
    return business(title, "restaurants", book, cancel, *more, tags=tags, facts=facts)


LINE = {
    "type": "object",
    "required": ["item", "quantity"],
    "properties": {
        "item": text("What to order", enum=["falafel wrap", "halloumi wrap", "lemonade", "fries"]),
        "quantity": count("How many", 20) | {"default": 1},
        "size": text("Size", enum=["small", "large"]),
        "extras": several("Extras", ["chilli", "pickles", "hummus"]),
    },
}
QUAY = {
    "gull": with_info(
        table_at(
            "The Gull", "GU", ["garden", "private room"],
            operation("changeBooking", "Change a table booking", reference("GU"), TABLE),
            operation("getBooking", "Look up a table booking", reference("GU"), method="get"),
        ),
        hours="Tu-Su 09:00-22:00",
        timezone="Europe/London",
        faq=[{"question": "Is there a dress code?", "answer": "Come as you are, but no swimwear."}],
    ),
    "anchor": with_info(table_at("Rusty Anchor", "RA", ["live music"]), hours="Mo-Sa 18:00-02:00; Su off"),
    "cabins": business(
        "Reed Cabins", "holiday lets",
        operation("findCabins", "Find free cabins", STAY | GUESTS, method="get"),
        operation(
            "bookCabin", "Book a cabin",
            {"cabin_id": text("The cabin"), **STAY, **GUESTS, **NAME},
        ),
        operation("changeCabinBooking", "Change a cabin booking", reference("RC"), STAY),
        facts={"address": "9 Marsh Lane"},
    ),
    "taxi": business(
        "Quay Cabs", "taxis",
        operation("bookTaxi", "Book a taxi", RIDE),
    ),
    "wraps": business(
        "Wrap Shack", "takeaways",
        operation("orderFood", "Order wraps to collect", {"lines": {"type": "array", "items": LINE}, **NAME}),
    ),
}  # fmt: skip


def playing():
    numbers, prefixes = counter(1001), {"gull": "GU", "anchor": "RA", "cabins": "RC"}

    def answer(request):
        _, slug, name = request.path.split("/")
        if name == "findCabins":
            return Answer(200, CABINS)
        if name == "getBooking":
            held = {"guests": 3, "date": "2025-03-21", "time": "13:00", "name": "Kit Marlow"}
            return Answer(200, {"reference": request.query["reference"], **held})
        is_new = name.startswith(("book", "order"))
        return Answer(201, {"reference": f"{prefixes.get(slug, 'X')}-{next(numbers)}"} if is_new else {})

    return answer


def writes(recorder):
    return [(request.path, request.json) for request in recorder.requests if request.method == "POST"]
