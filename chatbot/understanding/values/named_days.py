"""Days that go by a name, as patterns over plain text and their date in a given year."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date, timedelta

from dateutil.easter import easter

from chatbot.understanding.values.viewpoint import Viewpoint


def _fixed(month: int, day: int) -> Callable[[int], date]:
    return lambda year: date(year, month, day)


NAMED_DAYS: dict[str, Callable[[int], date]] = {
    "christmas eve": _fixed(12, 24),
    "christmas(?: day)?": _fixed(12, 25),
    "boxing day": _fixed(12, 26),
    "new years? eve|nye|hogmanay": _fixed(12, 31),
    "new years? day": _fixed(1, 1),
    r"(?:st\.? )?valentines(?: day)?": _fixed(2, 14),
    r"(?:st\.?|saint) patricks day": _fixed(3, 17),
    "independence day": _fixed(7, 4),
    "halloween": _fixed(10, 31),
    "bonfire night": _fixed(11, 5),
    "good friday": lambda year: easter(year) - timedelta(2),
    "easter saturday": lambda year: easter(year) - timedelta(1),
    "easter monday": lambda year: easter(year) + timedelta(1),
    "easter(?: sunday| day)?": easter,
    "thanksgiving(?: day)?": lambda year: Viewpoint.first_weekday(3, date(year, 11, 22)),
}
