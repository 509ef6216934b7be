"""Made-up businesses, and what their customers say. The same number always gives the same one."""

from __future__ import annotations

import random
from itertools import product
from typing import Any

from pptalk.spec.words import with_article

Document = dict[str, Any]

FOODS = str.split("italian thai indian greek korean turkish french mexican chinese lebanese spanish")
AREAS = ["north", "south", "east", "west", "centre"]
PRICES = ["cheap", "moderate", "expensive"]
TAGS = ["terrace", "pets allowed", "live music", "parking", "wheelchair access", "high chairs"]
PEOPLE = ["Ana Ruiz", "Tom Baker", "Priya Shah", "Lena Fischer", "Omar Haddad"]
_SYLLABLES = str.split("ba ke lo mi nu ra so ti ve za do fe gu ha ji pa ro sa te vo wi yo")
_SIGNS = ["Kitchen", "Bistro", "Grill", "Tavern", "Canteen", "Brasserie", "Cellar", "Garden"]
_VERBS = ["rent", "repair", "insure", "clean", "sell", "inspect", "deliver", "store", "paint", "recycle"]
THINGS = str.split("""
    bicycle piano boat caravan laptop sofa tractor camera violin tent ladder printer carpet kayak scooter
    fridge telescope drone pram trailer guitar mirror boiler lawnmower wardrobe surfboard projector van
    clock mattress saddle helmet wheelchair oven canoe drum freezer generator harp jacuzzi kettle lamp
    motorbike necklace organ parasol quad radiator snowboard table umbrella vase watch xylophone yacht
    aquarium barbecue chandelier dishwasher easel fence greenhouse hammock incubator jukebox kiln loom
    microscope notebook ottoman pergola quilt rug sculpture trampoline ukulele vacuum wetsuit armchair
    bookcase cello desk engine forklift gazebo headboard keyboard lorry minibus nightstand oar painting
    rucksack shed television unicycle wheelbarrow saxophone suitcase treadmill
""")
MOST_INTENTS = len(_VERBS) * len(THINGS)


def restaurant(number: int, url: str) -> Document:
    """They differ in name, wording, limits, tags and discriminative values, as real ones would."""
    chance, name = random.Random(number), restaurant_name(number)
    food, area, price = _kind(number)
    fields: dict[str, Document] = {
        "food": {"type": "string", "description": "Type of food", "x-value": food},
        "area": {"type": "string", "description": "Part of town", "enum": AREAS, "x-value": area},
        "pricerange": {"type": "string", "description": "Price range", "enum": PRICES, "x-value": price},
        "diners": {
            "type": "integer",
            "description": "Number of people",
            "minimum": 1,
            "maximum": chance.randint(8, 20),
            "x-custom-question": f"How many of you are coming to {name}?",
        },
        "date": {"type": "string", "format": "date", "description": "Date of the booking"},
        "time": {"type": "string", "format": "time", "description": "Time of the booking"},
        "name": {"type": "string", "description": "Name for the booking"},
    }
    if chance.random() < 0.5:
        fields["notes"] = {"type": "string", "description": "Anything the kitchen should know"}
    operation_id = chance.choice(["bookRestaurant", "reserveTable", "bookTable"])
    booking = operation(operation_id, f"Book a table at {name}", fields, ["diners", "date", "time", "name"])
    tags = [{"name": tag} for tag in chance.sample(TAGS, 2)]
    return document(name, "restaurants", url, booking) | {"tags": tags}


def restaurant_name(number: int) -> str:
    base = len(_SYLLABLES)
    mixed = number * 7919 % base**4
    word = "".join(_SYLLABLES[mixed // base**place % base] for place in range(4))
    return f"{word.title()} {_SIGNS[number % len(_SIGNS)]}"


def booking(number: int) -> list[str]:
    """Seven messages that book this restaurant, whatever the chatbot asks between them."""
    food, area, price = _kind(number)
    return [
        f"I want to book a table at a restaurant that serves {food} food",
        f"Somewhere {price} in the {area} of town",
        f"Let's go to {restaurant_name(number)}",
        f"We will be {2 + number % 6} people",
        "Tomorrow at 7 in the evening",
        f"Put it under {PEOPLE[number % len(PEOPLE)]}",
        "yes",
    ]


def trade(number: int, url: str) -> Document:
    """A business whose one operation no other offers."""
    verb, thing = _trade(number)
    fields: dict[str, Document] = {
        "date": {"type": "string", "format": "date", "description": f"Day on which to {verb} the {thing}"},
        "name": {"type": "string", "description": "Name of the customer"},
    }
    booking = operation(
        f"{verb}{thing.title()}", f"{verb.title()} {with_article(thing)}", fields, list(fields)
    )
    return document(f"{restaurant_name(number).split()[0]} Ltd", f"{thing} {verb}", url, booking)


def errand(number: int) -> list[str]:
    verb, thing = _trade(number)
    opening = f"I would like to {verb} {with_article(thing)}"
    return [opening, "Next Friday would suit me", "My name is Ana Ruiz", "yes"]


def _kind(number: int) -> tuple[str, str, str]:
    kinds = list(product(FOODS, AREAS, PRICES))
    return kinds[number * 37 % len(kinds)]


def _trade(number: int) -> tuple[str, str]:
    return _VERBS[(number + number // len(THINGS)) % len(_VERBS)], THINGS[number % len(THINGS)]


def operation(id: str, summary: str, fields: dict[str, Document], required: list[str]) -> Document:
    body = {"type": "object", "required": required, "properties": fields}
    return {
        "operationId": id,
        "summary": summary,
        "requestBody": {"content": {"application/json": {"schema": body}}},
        "responses": {"201": {"description": "Done"}},
    }


def document(name: str, domain: str, url: str, post: Document) -> Document:
    return {
        "openapi": "3.0.3",
        "info": {"title": name, "version": "1", "x-domain": domain},
        "servers": [{"url": url}],
        "paths": {"/requests": {"post": post}},
    }
