"""A burger takeaway that prices an order's lines and cooks a few orders at a time."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from pptalk.spec.bookings.hours import Hours
from pptalk.store.contract import Store
from pptalk.web.problems import ApiError
from sample_services.diary import Booking, Diary, Hold, units_taken
from sample_services.endpoints import Order, Reply, serve
from sample_services.sample import Sample
from sample_services.timetable import Timetable, published_hours
from sample_services.words import CURRENCY, euros, moment_in_words

SLUG = "dockside-burgers"
COOKING = timedelta(minutes=15)
COOKS = ("cook 1", "cook 2", "cook 3", "cook 4")
Line = Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Item:
    cents: int  # for the regular size
    category: str
    description: str


MENU = {
    "cheeseburger": Item(900, "main", "Beef, cheddar, onion, pickles and mustard"),
    "chicken burger": Item(850, "main", "Fried chicken, lettuce and mayonnaise"),
    "bean burger": Item(800, "main", "A vegan patty with lettuce, tomato and onion"),
    "halloumi wrap": Item(750, "main", "Vegetarian, with lettuce, tomato and mayonnaise"),
    "hot dog": Item(600, "main", "Pork sausage, onion and mustard"),
    "fries": Item(350, "side", "Vegan, with the skin on"),
    "onion rings": Item(400, "side", "Vegetarian, in beer batter"),
    "cola": Item(250, "drink", "On ice"),
    "lemonade": Item(300, "drink", "Made here every morning"),
    "milkshake": Item(450, "drink", "Vanilla, with whole milk"),
}
SIZES = {"small": -100, "regular": 0, "large": 150}  # cents on top of the item's price
EXTRA = 100  # cents for each


def takeaway(store: Store) -> Sample:
    diary = Diary(store, SLUG, "DB", partial(_cook, published_hours(SLUG)), noun="order")
    return serve(
        SLUG,
        {"placeOrder": diary.book, "getMenu": _menu, "findOrder": diary.look_up, "cancelOrder": diary.cancel},
    )


def _menu(_: Order) -> Reply:
    items = [
        {
            "item": name,
            "name": name.capitalize(),
            "category": item.category,
            "description": item.description,
            "price": item.cents / 100,
            "currency": CURRENCY,
            "summary": f"{name.capitalize()}, {euros(item.cents / 100)}",
        }
        for name, item in MENU.items()
    ]
    message = (
        f"Prices are for the regular size. Small is {euros(-SIZES['small'] / 100)} less, "
        f"large is {euros(SIZES['large'] / 100)} more, and each extra is {euros(EXTRA / 100)}."
    )
    return {"message": message, "items": items}, 200


def _cook(hours: Hours, values: Mapping[str, Any], bookings: Sequence[Booking]) -> Hold:
    total = sum(map(_cents, values["items"])) / 100
    timetable = Timetable(hours, partial(_free_cook, bookings), "collection slot", COOKING)
    cook, ready = timetable.take_moment("collection_time", values["collection_time"])
    lines, when = "; ".join(map(_in_words, values["items"])), moment_in_words(ready)
    return Hold(
        cook,
        ready - COOKING,
        ready,
        description=f"{lines}, to collect {when}, under {values['name']}",
        welcome=f"Your order will be ready {when}: {lines}. "
        f"The total is {euros(total)}, to pay when you collect.",
        bill={"total": total, "currency": CURRENCY},
    )


def _free_cook(bookings: Sequence[Booking], ready: datetime) -> str | None:
    taken = units_taken(bookings, ready - COOKING, ready)
    return next((cook for cook in COOKS if cook not in taken), None)


def _cents(line: Line) -> int:
    item, extras = MENU[line["item"]], line.get("extras", [])
    if extras and item.category == "drink":
        raise ApiError(
            400, f"We cannot add {extras[0]} to a {line['item']}. Extras go on food.", field="items"
        )
    return int(line["quantity"]) * (item.cents + SIZES[line["size"]] + EXTRA * len(extras))


def _in_words(line: Line) -> str:
    """Such as "2 × large spicy cheeseburger with bacon without onion"."""
    words = [
        f"{int(line['quantity'])} ×",
        line["size"] if line["size"] != "regular" else "",
        "spicy" if line.get("spicy") else "",
        "gluten-free" if line.get("gluten_free") else "",
        line["item"],
        f"with {' and '.join(line['extras'])}" if line.get("extras") else "",
        f"without {' or '.join(line['without'])}" if line.get("without") else "",
    ]
    return " ".join(filter(None, words))
