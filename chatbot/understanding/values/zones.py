"""The time zone that a message states after a time: "3pm EST", "9:00 Tokyo time", "14:00 UTC+2"."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import replace
from datetime import UTC, timedelta, timezone, tzinfo
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from chatbot.understanding.values.mention import Mention
from chatbot.understanding.values.spelling import fold
from chatbot.understanding.values.visible import find_visible
from chatbot.understanding.values.vocabulary import PHRASE_ENDS, words

# People say EST in July and mean the clock in New York, so each is a region and not a fixed offset.
_ABBREVIATIONS = {
    "UTC": "utc zulu",
    "Europe/London UTC": "gmt",
    "Europe/London": "bst",
    "Europe/Lisbon": "wet west",
    "Europe/Paris": "cet cest",
    "Europe/Athens": "eet eest",
    "Europe/Moscow": "msk",
    "America/New_York": "et est edt",
    "America/Chicago": "ct cst cdt",
    "America/Denver": "mt mst mdt",
    "America/Los_Angeles": "pt pst pdt",
    "America/Anchorage": "akst akdt",
    "America/Halifax": "ast adt",
    "America/St_Johns": "nst ndt",
    "America/Sao_Paulo": "brt",
    "Pacific/Honolulu": "hst",
    "Asia/Kolkata Europe/Dublin Asia/Jerusalem": "ist",
    "Asia/Dubai": "gst",
    "Asia/Karachi": "pkt",
    "Asia/Bangkok": "ict",
    "Asia/Jakarta": "wib",
    "Asia/Singapore": "sgt",
    "Asia/Hong_Kong": "hkt",
    "Asia/Manila": "pht",
    "Asia/Tokyo": "jst",
    "Asia/Seoul": "kst",
    "Australia/Sydney": "aet aest aedt",
    "Australia/Adelaide": "acst acdt",
    "Australia/Perth": "awst",
    "Pacific/Auckland": "nzt nzst nzdt",
    "Africa/Johannesburg": "sast",
    "Africa/Lagos": "wat",
    "Africa/Maputo": "cat",
    "Africa/Nairobi": "eat",
}
_ALSO_WORDS = words("wet west wat cat eat")
_MAY_START_A_NAME = words("et ct mt pt eastern central mountain pacific atlantic")
# What comes before "time" and is not a city or a one-zone country of the IANA database.
_REGIONS = {
    "UTC": "universal coordinated_universal",
    "Europe/London UTC": "greenwich greenwich_mean",
    "Europe/London": "uk british britain england english scotland wales edinburgh manchester",
    "Europe/Dublin": "irish",
    "Europe/Lisbon": "western_european portugal portuguese",
    "Europe/Paris": "central_european central_europe european french",
    "Europe/Berlin": "germany german munich frankfurt",
    "Europe/Madrid": "spain spanish barcelona",
    "Europe/Rome": "italian milan",
    "Europe/Zurich": "swiss geneva",
    "Europe/Amsterdam": "dutch",
    "Europe/Athens": "eastern_european greek",
    "America/New_York": "eastern us_eastern east_coast ny nyc boston miami atlanta dc florida",
    "America/Chicago": "central us_central texas dallas houston austin",
    "America/Denver": "mountain us_mountain colorado",
    "America/Phoenix": "arizona",
    "America/Los_Angeles": "pacific us_pacific west_coast california la sf san_francisco seattle vegas",
    "America/Anchorage": "alaska",
    "America/Halifax": "atlantic",
    "Pacific/Honolulu": "hawaii hawaiian",
    "Asia/Kolkata": "indian delhi new_delhi mumbai bangalore bengaluru chennai",
    "Asia/Dubai": "gulf uae abu_dhabi",
    "Asia/Shanghai": "china chinese beijing",
    "Asia/Tokyo": "japanese",
    "Asia/Seoul": "korea korean south_korea",
    "Australia/Sydney": "australian_eastern",
    "Pacific/Auckland": "nz new_zealand wellington",
}
# Places in the database that mean something else before "time".
_NOT_PLACES = words("christmas easter wake midway center reunion casey davis palmer troll oral")
_REACH = 80
_LEAD = r",? ?\(?(?:in )?"
_OFFSET = re.compile(
    rf"{_LEAD}(?P<words>(?:(?:utc|gmt) ?(?=[+–-])|(?=\+\d\d:?\d\d))(?P<sign>[+–-]) ?(?P<hours>\d\d?)"
    r"(?::?(?P<minutes>[03]0|45)|(?P<half>\.5))?)(?![:.]?\d| ?[ap]m\b| \d{3})\b",
    re.IGNORECASE,
)
_NAME = re.compile(
    rf"{_LEAD}(?P<words>(?P<place>[^\W\d]+(?:[ -][^\W\d]+){{0,2}}?)"
    r"(?: (?:standard|daylight(?: savings?)?|summer|local))? time(?: ?zone)?)\b",
    re.IGNORECASE,
)
_WORD = re.compile(rf"{_LEAD}(?P<words>[a-z]+(?:/[a-z_-]+){{0,2}})\b(?P<kind> standard| daylight)?", re.I)
_ENDS = re.compile(PHRASE_ENDS, re.IGNORECASE)


def stated_zone(text: str, end: int) -> Mention[tzinfo] | None:
    """The zone right after the time that ends at `end`. "My time" and "local time" state none."""
    for found in find_visible(text[end : end + _REACH], _opening_zone):
        return replace(found, start=end + found.start, end=end + found.end)
    return None


def _opening_zone(text: str) -> list[Mention[tzinfo]]:
    if match := _OFFSET.match(text):
        offset = timedelta(
            hours=int(match["hours"]), minutes=30 if match["half"] else int(match["minutes"] or 0)
        )
        if offset > timedelta(hours=14):
            return []
        return [Mention(*match.span("words"), timezone(offset if match["sign"] == "+" else -offset))]
    keys = None
    if match := _NAME.match(text):
        place = fold(match["place"]).replace("-", " ")
        keys = _places().get(place) or _abbreviated(match["place"])
    if not keys and (match := _WORD.match(text)):
        word = match["words"].lower()
        alone = match["kind"] or (_ENDS.match(text, match.end()) and " in " not in match[0].lower())
        if word in _MAY_START_A_NAME and not alone:
            return []  # "3pm Central Station", "3pm in Central"
        in_database = "/" in word or word in _MAY_START_A_NAME
        keys = (
            "UTC"
            if match[0] == "Z"
            else _abbreviated(match["words"]) or (in_database and _places().get(word)) or None
        )
    if not match or not keys:
        return []
    zone, *others = (UTC if key == "UTC" else ZoneInfo(key) for key in keys.split())
    return [Mention(*match.span("words"), zone, tuple(others))]


def _by_name(table: dict[str, str]) -> dict[str, str]:
    return {name.replace("_", " "): keys for keys, names in table.items() for name in names.split()}


_BY_ABBREVIATION = _by_name(_ABBREVIATIONS)


def _abbreviated(word: str) -> str | None:
    return None if word.lower() in _ALSO_WORDS and not word.isupper() else _BY_ABBREVIATION.get(word.lower())


@cache
def _places() -> dict[str, str]:
    """Zones by their key, their city and, where it has only one, their country."""
    places, by_country = {}, defaultdict(list)
    for country, _, key, *_ in _rows("zone.tab"):
        places[key.lower()] = places[re.sub("[_-]", " ", key.rsplit("/", 1)[-1].lower())] = key
        by_country[country].append(key)
    for country, name in _rows("iso3166.tab"):
        if len(by_country[country]) == 1:
            places[fold(name)] = by_country[country][0]
    return {name: key for name, key in places.items() if name not in _NOT_PLACES} | _by_name(_REGIONS)


def _rows(table: str) -> list[list[str]]:
    lines = files("tzdata").joinpath(f"zoneinfo/{table}").read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]
