"""Claims for words that stand beside a field's own name, or beside a word that gives their role."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import takewhile
from typing import Literal

from chatbot.dialogue.memory import own_detail
from chatbot.understanding.adjustments import noun
from chatbot.understanding.constructions import MOVES
from chatbot.understanding.idioms import SHRUG, tidy
from chatbot.understanding.mentions import Found, overlaps
from chatbot.understanding.proposals import CERTAIN, ENOUGH, Bid, Claim
from chatbot.understanding.reader.probes import Span
from chatbot.understanding.scene import Focus
from chatbot.understanding.values.head_counts import find_head_counts
from chatbot.understanding.values.mention import Mention
from chatbot.understanding.values.negation import is_negated
from chatbot.understanding.values.vocabulary import words
from pptalk.spec.model import Field, Json, Kind
from pptalk.spec.words import LISTS, singular, split_name

LIKELY = 0.95
_VAGUE = words("a an the of to from for at on by is per number num count date time day total how many type")
_STARTS, _ENDS = words("from start begin arriv"), words("until till end back retur")
_PEOPLE = LISTS["counted_people"]
_ORIGINS, _DESTINATIONS = (
    words("from origin pickup pick source departure"),
    words("to destination dropoff drop"),
)
_AFTER_A_COUNT = re.compile(r"\s*(of us|[a-z]+)", re.IGNORECASE)
_BEFORE_A_PARTY = re.compile(r"\b(for|(party|group|family) of|we are|we['’]re)\s+$", re.IGNORECASE)
_UNIT_FOLLOWS = re.compile(
    r"\s*(night|day|week|month|year|hour|hr|min|dollar|pound|euro|buck)", re.IGNORECASE
)
_PROPER = r"(?:\d+[a-zA-Z]?|(?!I\b)[^\W\d_a-z][\w'’-]*)"
_PLACE = re.compile(rf"(?:the )?({_PROPER}(?: (?:(?:of|upon|&) )?{_PROPER})*)")
_WAY = re.compile(r"\b(from|(?<!close )(?<!next )(?<!near )to)\s+", re.IGNORECASE)
INTRODUCES = re.compile(
    r"\b(?:(?P<outright>(?:my|the) name(?: is|['’]?s))|under(?: the name(?: of)?)?"
    r"|name:|(?P<am>i['’]m|i am))\s+",
    re.I,
)
_ANY = re.compile(r"\b(?:any|whatever|forget the) ((?:\w+ of )?\w+)")
_NAME = re.compile(r"[^\W\d_][\w'’-]*(?: [^\W\d_][\w'’-]*){0,3}")
_AFTER_A_NAME = words(
    "and at on for with my i im we please thanks thank but by from to phone email number not"
)


def labelled(text: str, found: Mapping[str, Found], spans: Sequence[Span], focus: Focus) -> Iterator[Bid]:
    """`spans` are what the reader takes for the value of any field of plain text."""
    typed = (Kind.DATE, Kind.TIME, Kind.DATETIME, Kind.PHONE)
    moments = [m for f in focus.form.fields.values() if f.kind in typed for m in found[f.name] if not m.weak]
    yield from _beside_their_name(text, found, focus)
    yield from _party(text, found, focus)
    yield from _journey(text, found, moments, spans, focus)
    yield from _own_name(text, moments, focus)


def shrugged_off(text: str, focus: Focus) -> Iterator[str]:
    """The fields in "any price will do" and "I don't care about the area"."""
    for clause in re.split(r"[,.;!?]|\b(?:but|as long as|just|though|although)\b", tidy(text)):
        shrugs = re.search(rf"\b(?:{SHRUG}|regardless|no matter)\b", clause)
        about = clause if shrugs else " ".join(_ANY.findall(clause))
        said = set(map(_stem, split_name(about)))
        wishes = {
            f.name: _words_of(f) | set(map(_stem, split_name(f.description)))
            for f in focus.form.fields.values()
            if f.offered
        }
        for name, own in wishes.items():
            shared = set(_VAGUE).union(*(other for key, other in wishes.items() if key != name))
            if said & (own - shared - set(map(_stem, split_name(focus.form.intent.domain)))):
                yield name


def _stem(word: str) -> str:
    return noun(word)[:5]


def _words_of(field: Field) -> set[str]:
    return {_stem(word) for word in split_name(f"{field.name} {field.label}") if word not in _VAGUE}


def _own_words(field: Field, rivals: Iterable[Field]) -> set[str]:
    return _words_of(field).difference(*(_words_of(other) for other in rivals if other is not field))


def _bid(field: Field, mention: Mention[Json], text: str, score: float) -> Bid:
    stance: Literal["wanted", "refused"] = "refused" if is_negated(text, mention.start) else "wanted"
    return Bid(Claim(field.name, mention.start, mention.end, stance), score)


def _beside_their_name(text: str, found: Mapping[str, Found], focus: Focus) -> Iterator[Bid]:
    """ "3 bedrooms" and "checking out on Sunday"."""
    for field in focus.form.fields.values():
        alike = [f for f in focus.form.fields.values() if f.kind is field.kind]
        own = _own_words(field, alike)
        if not MOVES.search(text):
            own |= _ENDS if field.after else _STARTS if any(f.after == field.name for f in alike) else set()
        edge = 0
        for mention in found[field.name]:
            before = split_name(re.split(r"[,.;!?\n]", text[edge : mention.start])[-1])
            edge = mention.end
            if field.kind in (Kind.INTEGER, Kind.NUMBER):
                after = _AFTER_A_COUNT.match(text, mention.end)
                is_labelled = bool(after and _stem(after[1].casefold()) in own - _ENDS - _STARTS)
            else:
                telling = [_stem(w) for w in before if w not in _VAGUE - {"from"}][-1:]
                is_a_moment = field.kind in (Kind.DATE, Kind.TIME, Kind.DATETIME) and not mention.weak
                is_labelled = is_a_moment and len(alike) > 1 and not own.isdisjoint(telling)
            if is_labelled:
                yield _bid(field, mention, text, CERTAIN - 0.02)


def _party(text: str, found: Mapping[str, Found], focus: Focus) -> Iterator[Bid]:
    """ "For 4", "four of us" and "me and my son" count people, whatever the business calls them."""
    counts = [
        f
        for f in focus.form.fields.values()
        if f.kind is Kind.INTEGER
        and not _PEOPLE.isdisjoint(map(singular, split_name(f"{f.name} {f.description}")))
    ]
    if len(counts) != 1:
        return
    heads = [count for count in find_head_counts(text) if not count.weak]
    for mention in found[counts[0].name]:
        after = _AFTER_A_COUNT.match(text, mention.end)
        counted = after[1].casefold() if after else ""
        if counted == "of us" or counted in _PEOPLE or noun(counted) in _PEOPLE:
            yield _bid(counts[0], mention, text, LIKELY)
        elif any(overlaps(mention, count) for count in heads) or (
            _BEFORE_A_PARTY.search(text[: mention.start]) and not _UNIT_FOLLOWS.match(text, mention.end)
        ):
            yield _bid(counts[0], mention, text, ENOUGH + 0.02)


def _journey(
    text: str, found: Mapping[str, Found], moments: Found, spans: Sequence[Span], focus: Focus
) -> Iterator[Bid]:
    """ "From" leads to the origin, and "to" to the destination."""
    places = [f for f in focus.form.fields.values() if f.kind in (Kind.TEXT, Kind.CHOICE) and not f.many]
    ends = {
        way: [f for f in places if not role.isdisjoint(split_name(f.name))]
        for way, role in (("from", _ORIGINS), ("to", _DESTINATIONS))
    }
    if MOVES.search(text) or any(len(fields) != 1 for fields in ends.values()):
        return
    for way in _WAY.finditer(text):
        field = ends[way[1].casefold()][0]
        if field.kind is Kind.CHOICE:
            yield from (
                _bid(field, m, text, CERTAIN - 0.02) for m in found[field.name] if m.start == way.end()
            )
            continue
        limit = min((m.start for m in moments if m.end > way.end()), default=len(text))
        read = [
            s for s in spans if text[way.end() : s.start].casefold() in ("", "the ") and s.end > way.end()
        ]
        proper = _PLACE.match(text, way.end(), max(limit, way.end()))
        start, end = proper.span(1) if proper and not proper[1].isdecimal() else (0, 0)
        if read and (not end or (read[0].score >= ENOUGH and end <= read[0].end <= limit)):
            start, end = read[0].start, read[0].end
        if end and start < limit and not is_negated(text, start):
            yield Bid(Claim(field.name, start, end), CERTAIN - 0.02)


def _own_name(text: str, moments: Found, focus: Focus) -> Iterator[Bid]:
    fields = [field for field in focus.form.fields.values() if own_detail(field) == "name"]
    for lead in INTRODUCES.finditer(text) if len(fields) == 1 else ():
        limit = min((m.start for m in moments if m.start > lead.end()), default=len(text))
        name = _NAME.match(text, lead.end(), limit)
        if name is None or not (name[0][0].isupper() or lead["outright"]):
            continue
        parts = list(takewhile(lambda part: tidy(part) not in _AFTER_A_NAME, name[0].split(" ")))
        while parts and name[0][0].isupper() and not parts[-1][0].isupper():
            parts.pop()
        # "I'm Italian" is no name, but "I'm Ana Ruiz" is.
        if len(parts) > bool(lead["am"]) and not is_negated(text, name.start()):
            score = CERTAIN - 0.02 if name[0][0].isupper() and (lead["outright"] or lead["am"]) else LIKELY
            yield Bid(Claim(fields[0].name, name.start(), name.start() + len(" ".join(parts))), score)
