"""What a field holds and where its dates lie, inferred from its name, description and schema."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Literal

from pptalk.spec.model import Json, Kind
from pptalk.spec.patterns import matches
from pptalk.spec.wire import samples_of
from pptalk.spec.words import LISTS, Words, first_sentence, holds, is_plural, singular, words_of

Direction = Literal["future", "past", "any"]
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
_FILLERS = frozenset({"the", "a", "an", "your", "valid", "optional", "required", "unique"})
_LINKS = frozenset(
    {"of", "for", "to", "in", "on", "at", "that", "which", "where", "when", "the", "used", "with", "from"}
    | {"is", "as", "by", "you", "we", "if", "under"}
)
_ROLES = LISTS["self_roles"] | LISTS["other_roles"]


def head_of(words: Words) -> str:
    """The noun that a name is about: `date` in both `pickup_date` and `date_of_birth`."""
    words = tuple(word for word in words if not word.isdigit())
    for index, word in enumerate(words):
        if index and word in ("of", "for") and index + 1 < len(words):
            return words[index - 1]
    return words[-1] if words else ""


def opening(description: str) -> tuple[Words, Words]:
    """The noun phrase that a description opens with, and the rest of its first clause."""
    words = words_of(re.split(r"[,;:(]| - ", first_sentence(description))[0])
    while words and words[0] in _FILLERS:
        words = words[1:]
    end = next(
        (i for i, word in enumerate(words) if i and word in _LINKS and words[i - 1] != "check"), len(words)
    )
    return words[:end], words[end:]


def infer_kind(words: Words, parent: Words, description: str, keywords: Mapping[str, Json]) -> Kind:
    declared = keywords.get("type")
    if declared == "boolean":
        return Kind.BOOLEAN
    if options := keywords.get("enum"):
        return _kind_of_options(options)
    head = head_of(words)
    if declared in ("integer", "number"):
        if _is_phone(words):
            return Kind.PHONE
        if head in ("id", "ids", "identifier", "reference") or _is_numbered(words):
            return Kind.REFERENCE
        return Kind.INTEGER if declared == "integer" or head in LISTS["counted"] - _MEASURES else Kind.NUMBER
    if kind := _FORMATS.get(str(keywords.get("format")).lower()) or _kind_of_shape(
        words, description, keywords
    ):
        return kind
    said, rest = opening(description)
    kind = _kind_of_words(words, said)
    if kind is Kind.DATE and said[:3] == ("date", "and", "time"):
        return Kind.DATETIME
    if kind is Kind.TIME and said[:3] == ("date", "and", "time"):
        return Kind.DATETIME
    if kind in MOMENT_KINDS and _is_no_moment(description):
        return Kind.TEXT
    if kind is None and _is_person(words, parent, said, rest):
        return Kind.PERSON
    # A name that says little, such as `from` or `contact`, takes its kind from the description.
    if kind is None and head != "name" and said and not _is_no_moment(description):
        kind = _kind_of_words(said, ())
        if kind is Kind.FREE_TEXT and (is_plural(said[-1]) or said[-1] not in ("note", "message", "comment")):
            kind = None
    if kind is Kind.FREE_TEXT and ("pattern" in keywords or keywords.get("maxLength", 100) < 20):
        return Kind.TEXT
    return kind or (Kind.FREE_TEXT if re.search(r"(?i)\bfree[- ](text|form)", description) else Kind.TEXT)


_MEASURES = frozenset(
    {"hours", "days", "weeks", "months", "years", "minutes", "stars", "units", "baths", "bathrooms"}
)


def _kind_of_options(options: Sequence[Json]) -> Kind:
    if all(isinstance(option, bool) for option in options):
        return Kind.BOOLEAN
    if all(_WHOLE.fullmatch(str(option)) or type(option) is int for option in options):
        return Kind.INTEGER
    if all(type(option) in (int, float) for option in options):
        return Kind.NUMBER
    shaped = (k for k in (Kind.DATE, Kind.TIME) if all(_SHAPES[k].fullmatch(str(o)) for o in options))
    return next(shaped, Kind.CHOICE)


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
    if re.search(r"(?i)yyyy-mm-dd['\"]?[T ]['\"]?hh", description):
        return Kind.DATETIME
    return None


def _is_no_moment(description: str) -> bool:
    length = r"duration|how long|(in|number of) (milli)?(seconds|minutes|hours|days)"
    pattern = rf"(?i)\b(of (the )?week|weekday|{length})\b"
    return re.search(pattern, first_sentence(description)) is not None


def _is_phone(words: Words) -> bool:
    return head_of(words) in LISTS["phones"] or (
        words[-1:] == ("number",)
        and (holds(words[-2:], "phones") or words[-2:-1] in (("contact",), ("callback",)))
    )


def _is_numbered(words: Words) -> bool:
    return words[-1:] == ("number",) and holds(words[-2:-1], "numbered")


def _kind_of_words(words: Words, said: Words) -> Kind | None:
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
    if words[:2] == ("number", "of") or head in ("quantity", "count") or words[-2:] == ("party", "size"):
        return Kind.INTEGER
    if words == ("amount",):
        return Kind.NUMBER
    if head in LISTS["references"] or _is_numbered(words):
        is_plain = head == "code" and (holds(words, "plain_codes") or holds(said, "plain_codes"))
        return Kind.TEXT if is_plain else Kind.REFERENCE
    return Kind.FREE_TEXT if head in LISTS["free_text"] else None


def _is_person(words: Words, parent: Words, said: Words, rest: Words) -> bool:
    head = head_of(words)
    if head in LISTS["person_names"]:
        return True
    whose = tuple(singular(word) for word in (*said[:-1], *_object_of(rest)))
    described = said[-1:] in (("name",), ("names",)) and bool(whose)
    says_person = described and (whose[-1] in _ROLES or whose[-1] in LISTS["name_parts"])
    if head not in ("name", "names"):
        if head in _ROLES or words[-1:] in (("by",), ("for",), ("under",), ("who",)):
            return (
                says_person
                or said[-1:] == ("name",)
                or (head in LISTS["named_roles"] and not said)
                or (bool(said) and said[-1] in _ROLES | {"who"} and head != "user")
            )
        return says_person and whose[-1] in _ROLES
    owner = [word for word in words if word not in (head, "of", "the", "on", "for")]
    if owner == ["user"]:
        return False
    if owner:
        return owner[-1] in _ROLES | LISTS["name_parts"] | LISTS["bookings"] or "card" in owner
    if parent and singular(parent[-1]) not in _ROLES | LISTS["bookings"] | LISTS["wrappers"]:
        return says_person
    # A bare `name` is the user's unless the description gives it to a thing.
    is_things = described and (rest[:1] == ("of",) or len(said) > 1)
    return (
        says_person
        or "under" in rest
        or not is_things
        or holds(whose, "bookings")
        or not _ROLES.isdisjoint(whose)
    )


def _object_of(rest: Words) -> Words:
    """`lead guest` in `of the lead guest who pays`."""
    if rest[:1] not in (("of",), ("for",)):
        return ()
    words = tuple(word for word in rest[1:] if word not in _FILLERS)
    stops = (i for i, word in enumerate(words) if i and (word in _LINKS | {"who"} or word.endswith("ing")))
    return words[: next(stops, len(words))]


def infer_direction(words: Words, description: str, task: Words, only_reads: bool) -> Direction:
    """`task` holds the words of the operation's id and summary."""
    said = words_of(first_sentence(description))
    if holds(words, "past") or holds(said[:4], "past") or {"happened", "occurred", "born"} & set(said):
        return "past"
    if {"was", "were", "did"} & set(said) or holds((*words, *task), "records"):
        return "any"
    if only_reads and task[:1] not in (("find",), ("search",)) and not holds(task, "availability"):
        return "any"
    return "future" if holds(words, "future") or holds(task, "plans") else "any"


def infer_order(moments: Sequence[tuple[str, Words, Kind]]) -> dict[str, str]:
    """For each date or time that must follow another: its name, and the other's."""
    order: dict[str, str] = {}
    for index, (name, words, kind) in enumerate(moments):
        if not holds(words, "later"):
            continue
        group = name.rpartition(".")[0]
        peers = [(i, n, w) for i, (n, w, k) in enumerate(moments) if k is kind and n != name]
        peers = [peer for peer in peers if peer[1].rpartition(".")[0] == group] or peers
        if {"arrival", "departure"} & set(words) and "return" not in words:
            # A stay starts with arrival and a journey with departure, so the document's order decides.
            other = "departure" if "arrival" in words else "arrival"
            starts = [n for i, n, w in peers if i < index and (other in w or w[:2] == ("check", "in"))]
        else:
            shared = sorted(peers, key=lambda peer: -len(set(peer[2]) & set(words)))
            starts = [n for _, n, w in shared if holds(w, "earlier") and "return" not in w]
            starts = starts or [n for _, n, w in peers if w in (("date",), ("time",), ("day",))]
        # Of two times on different days, neither need be the later.
        days = sum(k is Kind.DATE for _, _, k in moments)
        if starts and order.get(starts[0]) != name and not (kind is Kind.TIME and days > 1):
            order[name] = starts[0]
    return order
