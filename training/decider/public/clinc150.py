"""CLINC150: reservations, what only resembles them, and requests and small talk that nobody here serves."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random

from training.decider.labelled import Line, Town
from training.decider.public.choosing import Conversation
from training.decider.public.files import json_file
from training.decider.public.labels import line, task
from training.decider.public.variants import businesses, slots_of, town

_SERVED = {
    "tables": "restaurant_reservation",
    "rooms": "book_hotel",
    "flights": "book_flight",
    "cabs": "uber",
    "hire": "car_rental",
}
_NEAR_MISSES = {
    "tables": "restaurant_reviews how_busy cancel_reservation confirm_reservation",
    "rooms": "travel_alert book_flight restaurant_reservation plug_type",
    "flights": "flight_status carry_on lost_luggage book_hotel",
    "cabs": "traffic distance car_rental gas",
    "hire": "schedule_maintenance tire_change uber mpg",
    "barber": "restaurant_reservation schedule_meeting book_hotel schedule_maintenance",
    "bowling": "book_flight uber book_hotel car_rental",
}
_SMALL_TALK = {
    "ask_bot": "are_you_a_bot what_is_your_name who_made_you who_do_you_work_for",
    "ask_abilities": "what_can_i_ask_you",
    "chat": "do_you_have_pets what_are_your_hobbies meaning_of_life how_old_are_you where_are_you_from",
}
# Answers, courtesies, names and requests that a business here might serve after all.
_UNUSABLE = """yes no maybe cancel repeat greeting goodbye thank_you user_name change_user_name change_ai_name
    accept_reservations restaurant_suggestion meal_suggestion travel_suggestion order reset_settings"""
_MAY_BE_SERVED = re.compile(
    r"flower|laundry|dry clean|plumb|leak|frame|dog|hair|bowl|hotel|flight|taxi|uber|rent"
)
_UNSERVED = frozenset({"chat", "ask_business", "ask_abilities", "ask_bot", "inform", "greet", "thank"})
_TOWNS_A_BUSINESS = 3


def towns(data: Path, chance: Random) -> Iterator[Town]:
    texts: dict[str, list[str]] = defaultdict(list)
    for text, label in json_file(data / "clinc150/train.json"):
        texts[label].append(text)
    talk = {label: act for act, labels in _SMALL_TALK.items() for label in labels.split()}
    taken = {*talk, *_UNUSABLE.split(), *" ".join(_NEAR_MISSES.values()).split(), "oos"}
    far = [label for label in texts if label not in taken]
    for label in texts:
        usable = [t for t in texts[label] if label not in (*far, "oos") or not _MAY_BE_SERVED.search(t)]
        texts[label] = chance.sample(usable, len(usable))
    far = [label for label in far if len(texts[label]) > 50]
    for key in businesses("clinc150"):
        operation = f"{key}.book"
        for number in range(_TOWNS_A_BUSINESS):
            held: list[Conversation] = [
                [line("-", texts[_SERVED[key]].pop(), operations=[operation], unknown=["fields"])]
                for _ in range((16 if key == "tables" else 9) * (key in _SERVED))
            ]
            near = _NEAR_MISSES[key].split() * (5 if key == "tables" else 1)
            held += [[_unserved(texts[one].pop())] for one in (*near, *chance.sample(far, 6), *["oos"] * 3)]
            held += [[_talk("-", texts[one].pop(), talk[one])] for one in chance.sample(list(talk), 3)]
            asked = [*slots_of("clinc150", operation), "confirm"]
            for label in (*chance.sample(far, 6), "oos", *chance.sample(list(talk), 2)):
                asking, text = chance.choice(asked), texts[label].pop()
                aside = Line(asking, text, unknown=_UNSERVED - {"inform"} | {"request", "later"})
                held.append([task(operation), _talk(asking, text, talk[label]) if label in talk else aside])
            yield town("clinc150", key, number, held, chance)


def _unserved(text: str) -> Line:
    # A question about a business may be just that, and no request.
    asks = re.match(r"(how|what|is|are|does|do|will|when|where|who|why|which)", text)
    request = frozenset({"request"})
    return (
        Line("-", text, unknown=_UNSERVED | request)
        if asks
        else Line("-", text, (), request, unknown=_UNSERVED)
    )


def _talk(asking: str, text: str, act: str) -> Line:
    return Line(asking, text, acts=frozenset({act}), unknown=frozenset({*_SMALL_TALK, "greet"} - {act}))
