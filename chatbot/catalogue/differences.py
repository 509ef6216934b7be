"""The fields by which competitors differ, and who offers which value. No owner speaks for another here."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import replace
from functools import reduce
from operator import or_
from typing import NamedTuple

from chatbot.dialogue.alignment import align, sketch
from chatbot.dialogue.world import Businesses, as_a_wish, comparable
from pptalk.spec.model import Field, Json, Kind
from pptalk.spec.words import phrase, singular, split_name, words_of

MOST_OPTIONAL = 16  # fields with options, or with a yes or no, that only some candidates have


class Bearer(NamedTuple):
    field: Field
    businesses: Businesses
    agreeing: int  # how many businesses word the field as it is worded here


def is_shared(count: int, among: Businesses) -> bool:
    return count > 1 and 2 * count > among.bit_count()


class Differences:
    def __init__(
        self, offering: list[Bearer], forms: list[list[Bearer]], members: Businesses, job: set[str]
    ) -> None:
        self.fields: dict[str, Field] = {}
        self.offers: dict[str, dict[Json, Businesses]] = {}
        self.discriminative: set[str] = set()
        self.takes_any: dict[str, Businesses] = {}
        self.aliases: dict[str, str] = {}
        self.own_words: dict[str, list[str]] = {}
        self._job = job
        for name, bearers in self._alike([b._replace(field=as_a_wish(b.field)) for b in offering]).items():
            free = _left_to_the_user(bearers, forms)
            # One owner's fixed time or party size is a limit of its own, not a way to choose among all.
            is_a_limit = bearers[0].field.kind is not Kind.CHOICE and (
                _union(bearers).bit_count() <= _union(free).bit_count()
                or 2 * _union(bearers).bit_count() < members.bit_count()
            )
            if not is_a_limit:
                self.discriminative.add(name)
                self._add(name, bearers + free)
        if len(forms) > 1:
            self._add_options(forms, members)

    def _add_options(self, forms: list[list[Bearer]], members: Businesses) -> None:
        optional = [
            bearer
            for form in forms
            for bearer in form
            if bearer.field.kind in (Kind.CHOICE, Kind.BOOLEAN)
            and not (bearer.field.lookup or bearer.field.name in self.aliases)
        ]
        for name, bearers in list(self._alike(optional).items())[:MOST_OPTIONAL]:
            is_the_same_everywhere = _union(bearers) == members and (
                len({bearer.field.options for bearer in bearers}) == 1
            )
            if not is_the_same_everywhere:
                self._add(name, bearers + _left_to_the_user(bearers, forms))

    def _alike(self, bearers: list[Bearer]) -> dict[str, list[Bearer]]:
        """Fields that are one thing, under the name and of the kind that most businesses give it."""
        weights: Counter[tuple[str, Kind]] = Counter()
        for bearer in bearers:
            weights[bearer.field.name, bearer.field.kind] += bearer.businesses.bit_count()
        found: dict[str, list[Bearer]] = {}
        keys: dict[str, str] = {}
        for name, kind in sorted(weights, key=lambda k: (-weights[k], k[1] is not Kind.CHOICE, k)):
            if name not in keys:
                own = [b for b in bearers if (b.field.name, b.field.kind) == (name, kind)]
                keys[name] = next((key for key, theirs in found.items() if _is_same(own, theirs)), name)
                found.setdefault(keys[name], []).extend(own)
        return found

    def _add(self, name: str, bearers: list[Bearer]) -> None:
        offers: defaultdict[Json, Businesses] = defaultdict(int)
        options: dict[Json, Json] = {}
        for own, businesses, _ in bearers:
            self.aliases[own.name] = name
            options |= {comparable(o): options.get(comparable(o), o) for o in own.options}
            taken = own.offered or own.options or ((True, False) if own.kind is Kind.BOOLEAN else ())
            self.takes_any[name] = self.takes_any.get(name, 0) | (0 if taken else businesses)
            for option in taken:
                synonyms = [s for s in own.synonyms.get(str(option), ()) if not self._says_the_job(s)]
                for word in (option, *synonyms) if own.kind is Kind.CHOICE else (option,):
                    offers[comparable(word)] |= businesses
        self.offers[name] = dict(offers)
        self.own_words[name] = [word for word in offers if word not in options and isinstance(word, str)]
        self.fields[name] = replace(_worded(name, bearers), options=tuple(options.values()), synonyms={})

    def _says_the_job(self, synonym: str) -> bool:
        return self._job.issuperset(map(singular, split_name(synonym)))


def _union(bearers: list[Bearer]) -> Businesses:
    return reduce(or_, (bearer.businesses for bearer in bearers), 0)


def _is_same(ours: list[Bearer], theirs: list[Bearer]) -> bool:
    """Spelt differently, or with much the same options, and never both at one business."""
    one, other = ours[0].field, theirs[0].field
    if _union(ours) & _union(theirs) or (one.kind, one.many) != (other.kind, other.many):
        return False
    own, others = (
        {comparable(o) for b in bearers for o in b.field.options if isinstance(o, str)}
        for bearers in (ours, theirs)
    )
    return (
        (bool(own) and 2 * len(own & others) > min(len(own), len(others)))
        or "".join(split_name(one.name)) == "".join(split_name(other.name))
        or bool(align({one.name: sketch(one)}, {other.name: sketch(other)}))
    )


def _left_to_the_user(bearers: list[Bearer], forms: list[list[Bearer]]) -> list[Bearer]:
    """The same field at businesses that give it no value of their own."""
    sought = {bearer.field.name: sketch(replace(bearer.field, required=True)) for bearer in bearers}
    placed, found = _union(bearers), []
    for form in forms:
        if form and (others := form[0].businesses & ~placed):
            names = align(sought, {bearer.field.name: sketch(bearer.field) for bearer in form}).values()
            found += [b._replace(businesses=others) for b in form if b.field.name in names][:1]
    return found


def _worded(name: str, bearers: list[Bearer]) -> Field:
    """In the words that most of its bearers use, or else in nobody's."""
    counts: Counter[tuple[str, str]] = Counter()
    for own, businesses, agreeing in bearers:
        counts[own.question, own.label] += min(agreeing, businesses.bit_count())
    (question, label), count = min(counts.items(), key=lambda pair: (-pair[1], pair[0]))
    typical = next(
        (b.field for b in bearers if b.field.question == question and b.field.kind is bearers[0].field.kind),
        bearers[0].field,
    )
    if not is_shared(count, _union(bearers)):
        label = phrase(words_of(name))
        question = (
            f"Would you like {label}?" if typical.kind is Kind.BOOLEAN else f"Which {label} would you like?"
        )
    offered = bearers[0].field.offered
    return replace(typical, name=name, question=question, label=label, other_questions=(), offered=offered)
