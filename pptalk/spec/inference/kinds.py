"""What a field holds, inferred from its schema first, then its name, then its description."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from pptalk.spec.http.wire import samples_of
from pptalk.spec.inference.descriptions import ROLES, head_of, opening, owner_in
from pptalk.spec.limits.patterns import matches
from pptalk.spec.model import Json, Kind
from pptalk.spec.words import LISTS, Words, first_sentence, holds, singular

MOMENT_KINDS = (Kind.DATE, Kind.TIME, Kind.DATETIME)

_FORMATS = {
    **dict.fromkeys(("date", "full-date"), Kind.DATE),
    **dict.fromkeys(("time", "partial-time", "time-local"), Kind.TIME),
    **dict.fromkeys(("date-time", "datetime", "date-time-local"), Kind.DATETIME),
    **dict.fromkeys(("email", "idn-email"), Kind.EMAIL),
    **dict.fromkeys(("phone", "tel", "e164", "phone-number"), Kind.PHONE),
    **dict.fromkeys(("uri", "url", "password", "hostname", "duration"), Kind.TEXT),
    "uuid": Kind.REFERENCE,
    "textarea": Kind.FREE_TEXT,
}
_SHAPES = {
    Kind.DATETIME: re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d\S*"),
    Kind.DATE: re.compile(r"\d{4}-\d\d-\d\d"),
    Kind.TIME: re.compile(r"([01]\d|2[0-3]):[0-5]\d(:00)?"),
}
_PROBES = {Kind.DATETIME: "2031-11-23T19:30:00", Kind.DATE: "2031-11-23", Kind.TIME: "19:30"}
_WHOLE = re.compile(r"0|-?[1-9]\d{0,8}")
_NO_MOMENT = re.compile(
    r"(?i)\b(of (the )?week|weekday|duration|how long|unix|epoch"
    r"|(in|number of) (milli)?(seconds|minutes|hours|days))\b"
)


def infer_kind(words: Words, parent: Words, description: str, keywords: Mapping[str, Json]) -> Kind:
    declared = keywords.get("type")
    if declared == "boolean":
        return Kind.BOOLEAN
    if options := keywords.get("enum"):
        return _kind_of_options(options)
    if declared in ("integer", "number"):
        return _kind_of_number(words, declared)
    stated = _FORMATS.get(str(keywords.get("format")).lower())
    kind = stated or _kind_of_shape(words, description, keywords) or _kind_of_text(words, parent, description)
    is_constrained = "pattern" in keywords or keywords.get("maxLength", 100) < 20
    return Kind.TEXT if kind is Kind.FREE_TEXT and is_constrained else kind


def _kind_of_options(options: Sequence[Json]) -> Kind:
    if all(isinstance(option, bool) for option in options):
        return Kind.BOOLEAN
    if all(_WHOLE.fullmatch(str(option)) or type(option) is int for option in options):
        return Kind.INTEGER
    if all(type(option) in (int, float) for option in options):
        return Kind.NUMBER
    shaped = (k for k in (Kind.DATE, Kind.TIME) if all(_SHAPES[k].fullmatch(str(o)) for o in options))
    return next(shaped, Kind.CHOICE)


def _kind_of_number(words: Words, declared: str) -> Kind:
    head = head_of(words)
    if _is_phone(words):
        return Kind.PHONE
    if head in ("id", "ids", "identifier", "reference") or _is_numbered(words):
        return Kind.REFERENCE
    return Kind.INTEGER if declared == "integer" or head in LISTS["counted"] else Kind.NUMBER


def _kind_of_shape(words: Words, description: str, keywords: Mapping[str, Json]) -> Kind | None:
    """By what an example looks like, or by what alone the pattern lets through."""
    if "version" in words or "duration" in words:
        return None
    for sample in samples_of(keywords):
        for kind, shape in _SHAPES.items():
            if shape.fullmatch(sample):
                return kind
    pattern = keywords.get("pattern")
    if isinstance(pattern, str) and not any(matches(pattern, other) for other in ("abc", "1930", "1-2:3")):
        return next((kind for kind, probe in _PROBES.items() if matches(pattern, probe)), None)
    return Kind.DATETIME if re.search(r"(?i)yyyy-mm-dd['\"]?[T ]['\"]?hh", description) else None


def _kind_of_text(words: Words, parent: Words, description: str) -> Kind:
    said, rest = opening(description)
    kind = _kind_of_words(words, said)
    if kind is None and _is_person(words, parent, description):
        return Kind.PERSON
    if kind is None and said and head_of(words) != "name" and head_of(words) not in LISTS["plain_texts"]:
        # A name that says little, such as `from` or `contact`, takes its kind from the description.
        kind = _kind_of_words((*said, *rest[:2]) if said == ("number",) else said, (*words, *rest))
        if kind is Kind.FREE_TEXT and said[-1] not in LISTS["own_words"]:
            kind = None
    if kind in MOMENT_KINDS and _NO_MOMENT.search(first_sentence(description)):
        return Kind.TEXT
    if kind in MOMENT_KINDS and said[:3] in (("date", "and", "time"), ("day", "and", "time")):
        return Kind.DATETIME
    return kind or (Kind.FREE_TEXT if re.search(r"(?i)\bfree[- ](text|form)", description) else Kind.TEXT)


def _kind_of_words(words: Words, context: Words) -> Kind | None:
    head = head_of(words)
    if _is_phone(words):
        return Kind.PHONE
    if head in ("email", "emails", "mail") or words[-2:] in (("email", "address"), ("mail", "address")):
        return Kind.EMAIL
    if words[-2:] == ("date", "time") or words[-3:] == ("date", "and", "time") or head == "timestamp":
        return Kind.DATETIME
    if head in LISTS["dates"] or (words[:1] == ("date",) and words[-1] in LISTS["moments"]):
        return None if {"week", "month", "per"} & set(words) else Kind.DATE
    if head == "time" or (words[:1] == ("time",) and words[-1] in LISTS["moments"]):
        return Kind.TEXT if holds(words, "durations") else Kind.TIME
    if words[:2] == ("number", "of") or head in ("quantity", "count") or is_group_size(words):
        return Kind.INTEGER
    if words == ("amount",):
        return Kind.NUMBER
    if head in LISTS["references"] or _is_numbered(words):
        return Kind.TEXT if head == "code" and holds((*words, *context), "plain_codes") else Kind.REFERENCE
    return Kind.FREE_TEXT if head in LISTS["free_text"] else None


def is_group_size(words: Words) -> bool:
    return words[-2:] in (("party", "size"), ("group", "size"))


def _is_phone(words: Words) -> bool:
    is_number = words[-1:] == ("number",) and (holds(words[-2:], "phones") or holds(words[-2:], "reachable"))
    return is_number or head_of(words) in LISTS["phones"]


def _is_numbered(words: Words) -> bool:
    return words[-1:] == ("number",) and holds(words[-2:-1], "numbered")


def _is_person(words: Words, parent: Words, description: str) -> bool:
    """A professional whom one picks, such as a dentist, does not count: that may be a practice."""
    head = head_of(words)
    said, rest = opening(description)
    whose = owner_in(description)
    is_named = said[-1:] in (("name",), ("names",))
    says_person = is_named and bool(whose) and (whose[-1] in ROLES or whose[-1] in LISTS["name_parts"])
    if head in LISTS["person_names"]:
        return True
    if head in ROLES and head != "user":
        return is_named or (said[-1] in ROLES | {"who"} if said else head in LISTS["named_roles"])
    if head not in ("name", "names"):
        return says_person or (is_named and words[-1:] in (("by",), ("for",), ("under",)) and not whose)
    owner = [word for word in words if word not in (head, "of", "the", "on", "for", "account")]
    if owner == ["user"]:
        return False
    if owner:
        return owner[-1] in ROLES | LISTS["name_parts"] | LISTS["bookings"] or "card" in owner
    if "account" in words or (
        parent and singular(parent[-1]) not in ROLES | LISTS["bookings"] | LISTS["wrappers"]
    ):
        return says_person
    # A bare `name` is the user's unless the description gives it to a thing.
    is_a_things = is_named and (rest[:1] == ("of",) or len(said) > 1) and "under" not in rest
    return says_person or not is_a_things or holds(whose, "bookings") or not ROLES.isdisjoint(whose)
