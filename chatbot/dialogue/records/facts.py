"""What a service's item says: what the record is called, its keys, and what people want to know."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence

from chatbot.dialogue.state import Record
from pptalk.spec.model import Json
from pptalk.spec.records import naming
from pptalk.spec.records.naming import bare, first_of
from pptalk.spec.words import split_name

MOST_FACTS = 60
_LONGEST_LABEL, _LONGEST_FACT, _LONGEST_TOLD = 200, 2000, 120
_BRIEF_FACTS = 3
_KEYS = frozenset({*naming.IDS, *naming.NUMBERS, *naming.HANDLES})
_ALIASES = frozenset({*naming.HANDLES, *naming.NUMBERS, "fullname", "displayname", "reference", "nickname"})
_BRIEF = (
    "state", "status", "price", "total", "amount", "quantity", "email", "date", "start", "due", "assignee",
    "assignees", "author", "user", "customer", "labels", "tags", "description",
)  # fmt: skip
_FIRST = (*_BRIEF, "body", "text", "content", "message", "notes", "phone", "address", "milestone", "private")
_FOR_MACHINES = re.compile(r"(?:.*(?:url|uri|href|links?|etag|sha|hash|token|secret|password)|self)s?")
_WORDED_KEY = re.compile(r"(?!.*\d\w{0,3}\d\w{0,3}\d)[^\W\d_]{2}[\w. -]{0,60}")  # as against a hash or a UUID
_NO_DATE = ("0001-01-01", "1970-01-01T00:00:00")


def record_of(
    item: Json, service: str, thing: str, parents: Sequence[Record] = (), *, label: str = ""
) -> Record:
    """`label` is the property that people see, where the document says."""
    if not isinstance(item, dict):
        return Record(
            service,
            thing,
            str(item)[:_LONGEST_LABEL],
            keys={"id": item, "name": item},
            parents=tuple(parents),
        )
    key = item.get(first_of(naming.ids_of(thing), item))
    worded = key if isinstance(key, str) and _WORDED_KEY.fullmatch(key) else ""
    # A membership is known by its user, and a row by the text that it holds.
    holders = (held for held in item.values() if isinstance(held, dict) and label_of(held))
    own = label_of(item, label, thing) or worded
    named = item if own else next(holders, item)
    called = own or label_of(named)
    names = [worded, *(str(value) for name, value in named.items() if _is_an_alias(name, value))]
    facts = {
        name: value
        for name, value in facts_of(item).items()
        if str(value)[:_LONGEST_LABEL] not in (called, _called(named))
    }
    return Record(
        service,
        thing,
        called,
        tuple(dict.fromkeys(name[:_LONGEST_LABEL] for name in (called, *names) if name)),
        dict(_keys(item)),
        {name: str(facts[name])[:60] for name in _in_brief(facts, is_named=bool(called))},
        tuple(parents),
        " ".join(told[:_LONGEST_TOLD] for told in facts.values() if isinstance(told, str))[:_LONGEST_TOLD],
    )


def label_of(item: Mapping[str, Json], label: str = "", thing: str = "") -> str:
    filled = {name: value for name, value in item.items() if _is_plain(value) and str(value).strip()}
    first, last = (first_of(part, filled) for part in (("firstname", "givenname"), ("lastname", "surname")))
    full = first_of(["fullname"], filled)
    name = (
        label
        if label in filled
        else full
        if "/" in str(filled.get(full))
        else first_of(naming.labels_of(thing), filled)
    )
    if first and (not name or name == first or bare(name) in ("login", "username", "handle")):
        return f"{filled[first]} {filled.get(last, '')}".strip()[:_LONGEST_LABEL]
    return " ".join(str(filled.get(name, "")).split())[:_LONGEST_LABEL]


def facts_of(item: Mapping[str, Json]) -> dict[str, Json]:
    """The most wanted first. Another record is given by its name, and links and ids are left out."""
    found = {name: value for key, held in item.items() for name, value in _facts(str(key), held)}

    def rank(name: str) -> tuple[int, int]:
        words = split_name(name)
        known = _FIRST.index(words[0]) if words and words[0] in _FIRST and len(words) < 3 else len(_FIRST)
        is_flat = found[name] in (0, False) and known == len(_FIRST)
        return 2 * is_flat + (words[-1:] in (("at",), ("id",))), known

    return {name: found[name] for name in sorted(found, key=rank)[:MOST_FACTS]}


def is_for_machines(name: str) -> bool:
    return _FOR_MACHINES.fullmatch(bare(name)) is not None


def _in_brief(facts: Mapping[str, Json], *, is_named: bool) -> list[str]:
    """A record with no name is told from the others by whatever it has."""
    telling = [
        name
        for name, value in facts.items()
        if not isinstance(value, bool) and f"{name}s" not in facts and (value != 0 or bare(name) in _BRIEF)
    ]
    ends = {name: (*split_name(name)[:1], *split_name(name)[-1:]) for name in telling}
    usual = [name for wanted in _BRIEF for name in telling if wanted in ends[name]]
    rest = (
        ()
        if is_named
        else (name for name in telling if isinstance(facts[name], str) and bare(name) not in naming.IDS)
    )
    return list(dict.fromkeys([*usual, *rest]))[:_BRIEF_FACTS]


def _facts(name: str, held: Json) -> Iterator[tuple[str, Json]]:
    if is_for_machines(name) and not (bare(name) == "url" and isinstance(held, str)):
        return
    if isinstance(held, dict) and not (called := _called(held)):
        inner = [(key, value) for key, value in held.items() if _is_plain(value) or isinstance(value, bool)]
        yield from (fact for key, value in inner[:8] for fact in _facts(f"{name} {key}", value))
    elif isinstance(held, dict):
        yield name, called
    elif isinstance(held, list):
        parts = [_called(one) or _in_a_line(one) if isinstance(one, dict) else str(one) for one in held[:20]]
        if any(parts):
            yield name, ", ".join(filter(None, parts))[:_LONGEST_FACT] + ", …" * (len(held) > 20)
    elif isinstance(held, str):
        if held.strip() and not held.startswith(_NO_DATE) and not ("/api/" in held and "://" in held):
            yield name, held[:_LONGEST_FACT]
    elif held is not None:
        yield name, held


def _called(item: Mapping[str, Json]) -> str:
    label, handle = label_of(item), item.get(first_of(("login", "username", "handle"), item))
    return f"{label} ({handle})" if handle and handle != label else label


def _in_a_line(item: Mapping[str, Json]) -> str:
    return " ".join(f"{' '.join(split_name(key))} {value}" for key, value in list(facts_of(item).items())[:4])


def _keys(item: Mapping[str, Json]) -> Iterator[tuple[str, Json]]:
    """Another record that it holds, such as its owner, counts by its handle."""
    for name, value in item.items():
        if _is_plain(value) and len(str(value)) <= _LONGEST_LABEL and not is_for_machines(name):
            if (
                bare(name) in _KEYS
                or split_name(name)[-1:] in [(key,) for key in _KEYS]
                or " " not in str(value)
            ):
                yield name, value
        elif isinstance(value, dict):
            handle = value.get(first_of((*naming.HANDLES, *naming.IDS), value))
            yield from [(name, handle)] if _is_plain(handle) else ()


def _is_an_alias(name: str, value: Json) -> bool:
    words = split_name(name)
    return _is_plain(value) and (
        bare(name) in _ALIASES or words[-1:] in (("number",), ("reference",), ("sku",))
    )


def _is_plain(value: Json) -> bool:
    return isinstance(value, str | int | float) and not isinstance(value, bool)
