"""The readings of a message for an operation on records, and the facts on which each is judged."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from chatbot.dialogue.records.holding import in_hand
from chatbot.understanding.decide.decoding import Judged
from chatbot.understanding.decide.hearing import Heard
from chatbot.understanding.decide.judge import Facts, Row
from chatbot.understanding.decide.readings import Reading, at_a_glance, merged
from chatbot.understanding.decide.records.manual import Stems, manual_of
from chatbot.understanding.decide.records.terms import Term, request_in
from chatbot.understanding.decide.weighing import Weighing
from chatbot.understanding.evidence.identifiers import name_extents, pointing_words
from chatbot.understanding.evidence.mentions import WORDED_KINDS, mentions
from chatbot.understanding.evidence.roles import roles_of
from chatbot.understanding.scene import Focus
from chatbot.understanding.spans import SMALL_WORDS, Placed, overlaps
from pptalk.spec.model import Field, Kind
from pptalk.spec.records import naming
from pptalk.spec.records.naming import bare, first_of

_SMALL_FORM = 7  # fields; of a longer one, only those are heard that the message gives a reason for
_MOST_LOOKS = 2
_CONTENTS = ("body", "text", "content", "message", "comment", "note", "description", "notes")
_RENAMING = frozenset({"rename", "renamed", "retitle", "call", "called", "named"})
_EMPTYING = frozenset(
    {"remove", "clear", "delete", "erase", "wipe", "drop", "blank", "unset", "empty", "rid", "no"}
)
_SAID_IN_PASSING = frozenset({"first name", "last name", "own", "other", "city", "street", "postcode"})
_REACH = 3  # words


class Details:
    """One message against one operation."""

    def __init__(self, heard: Heard, focus: Focus, business: Placed | None = None) -> None:
        form = focus.form
        assert form.service and form.operation and form.operation.resource
        self._heard, self._focus, self._resource = heard, focus, form.operation.resource
        self._service = form.service.id
        self._manual = manual = manual_of(form.service, heard.scene)
        self._request = request_in(heard, manual)
        # What follows a colon may be the instruction, rather than a text to pass on.
        self._terms = [
            replace(t, stem=manual.stem(t.chunk.plain))
            if t.chunk.is_dictated
            and not t.chunk.is_quoted
            and t.chunk.plain.isalpha()
            and t.chunk.plain not in SMALL_WORDS
            else t
            for t in self._request.terms
        ]
        self._said = [term.stem for term in self._terms if term.stem]
        own = [f for f in form.fields.values() if not f.is_unasked]
        self._names = {
            f.name: manual.stems(f.refers.noun if f.refers else f.name.removeprefix("body.")) - {"id"}
            for f in own
        }
        self._noun = manual.stems(self._resource.noun)
        self._roles = {f.name: self._role(f, own) for f in own}
        self._fields = [f for f in own if len(own) <= _SMALL_FORM or self._is_worth_hearing(f)]
        beside = frozenset[str]().union(self._noun, *(self._names[f.name] for f in self._fields))
        beside |= {short for short, long in manual.clippings.items() if long in beside}
        self._extents = list(dict.fromkeys(name_extents(heard.text, beside)))
        self._of_field = {f.name: self._about_field(f) for f in self._fields}
        self._weighing = Weighing(
            heard, focus, business, self._fields, [r for f in self._fields for r in self._readings(f)]
        )

    def rows(self) -> tuple[list[Reading], list[Row]]:
        """The reader is asked only about states, which words may imply."""
        weighing, glance = self._weighing, self._weighing.glance()
        states = [f for f in glance.in_doubt() if f.kind in (Kind.CHOICE, Kind.BOOLEAN)][:_MOST_LOOKS]
        judged = [j for j in glance.judged if all(j.reading.field is not field for field in states)]
        judged += weighing.judged("values", *glance.close_rows(states))
        return [j.reading for j in judged], [self._row(j, glance.won) for j in judged]

    def _role(self, own: Field, fields: Sequence[Field]) -> str:
        if own.refers or own.name == self._resource.target:
            return (
                "target"
                if own.name == self._resource.target
                else "parent"
                if own.name in self._resource.parents
                else "reference"
            )
        if own.kind not in WORDED_KINDS and own.kind is not Kind.REFERENCE:
            return str(own.kind)
        plain = {f.name.removeprefix("body."): f for f in fields if not f.refers and f.kind in WORDED_KINDS}
        if bare(own.name) in naming.SEARCHES and self._resource.action == "list":
            return "search"
        needed = next((name for name, f in plain.items() if f.required and f.kind is Kind.TEXT), "")
        if plain.get(first_of(naming.TITLES, plain) or needed) is own:
            return "label"
        return "content" if plain.get(first_of(_CONTENTS, plain)) is own else "other text"

    def _is_worth_hearing(self, own: Field) -> bool:
        said, role = set(self._said), self._roles[own.name]
        is_named = bool((self._names[own.name] | self._manual.stems(own.label)) - self._noun & said)
        if is_named or self._focus.is_asked(own) or own.name in self._focus.task.values:
            return True
        if role in ("target", "parent", "search", "label", "content", "reference", "choice"):
            return True
        if own.kind in WORDED_KINDS or own.kind is Kind.REFERENCE:
            if self._resource.action == "create" and not _SAID_IN_PASSING.isdisjoint(roles_of(own)):
                return own.required or self._request.facts["names"] > 0
            return own.required and self._resource.action != "update"
        found = mentions(own, self._heard.text, self._focus, self._heard.scene, self._focus.task.values)
        return any(own.required or (not mention.weak and own.kind is not Kind.INTEGER) for mention in found)

    def _readings(self, own: Field) -> list[Reading]:
        found = at_a_glance(own, self._heard, self._focus)
        if own.kind in WORDED_KINDS or own.kind is Kind.REFERENCE:
            found += [Reading(own, *place, how={how: 1}) for how, place in self._extents]
        if own.refers:
            found += [Reading(own, *place, how={how: 1}) for how, place in pointing_words(self._heard.text)]
        return merged([*(read for read in found if read.stance != "revise"), *self._without_a_value(own)])

    def _without_a_value(self, own: Field) -> Iterator[Reading]:
        is_named = not self._names[own.name].isdisjoint(self._said)
        is_changeable = self._resource.action == "update" and self._roles[own.name] not in (
            "target",
            "parent",
        )
        is_disputed = self._focus.question is not None and not self._focus.is_asked(own)
        if (is_named or self._roles[own.name] == "label") and (is_changeable or is_disputed):
            yield Reading(own, stance="revise", how={"revise": 1})
        if is_named and is_changeable:
            yield Reading(own, stance="clear", how={"clear": 1})

    def _about_field(self, own: Field) -> Facts:
        said, state = self._said, self._heard.scene.state
        listed = state.results[-1].listed if state.results else ()
        words = {term.chunk.plain for term in self._terms if not term.chunk.is_quoted}
        is_a_text = self._roles[own.name] in ("label", "content", "other text")
        is_named = not self._names[own.name].isdisjoint(said)
        facts: dict[str, float] = {
            **self._request.facts,
            f"action {self._resource.action}": 1,
            f"is the {self._roles[own.name]}": 1,
            "its name is the verb": not self._names[own.name].isdisjoint(said[:1]),
            "its name is in the request": len(self._names[own.name].intersection(said))
            / max(len(self._names[own.name]), 1),
            "a renaming is for it": (1 if self._roles[own.name] == "label" else -1)
            * (is_a_text and not is_named and not _RENAMING.isdisjoint(words)),
            "an update names it": (1 if is_named else -1)
            * (is_a_text and self._resource.action == "update" and not self._focus.is_asked(own)),
            "has a target": bool(self._resource.target),
            "parents": len(self._resource.parents),
            "is sought": own.name in self._focus.task.sought,
            "is the last parent": self._resource.parents[-1:] == (own.name,),
        }
        if reference := own.refers:
            facts |= {
                "one is in hand": bool(in_hand(state, self._service, reference)),
                "they are listed": bool(listed) and listed[0].thing == reference.thing,
                "goes by a number": bare(reference.key) in naming.NUMBERS,
                "goes by a handle": bare(reference.key) in naming.HANDLES,
                "goes by a path": bool(reference.also),
                "is a person": bool(reference.me)
                or bare(reference.label) in ("fullname", "firstname", "username", "login"),
                "is a text": bare(reference.label) in _CONTENTS,
            }
        return facts

    def _row(self, each: Judged, won: Sequence[Judged]) -> Row:
        read = each.reading
        rivals = (j.meant for j in won if j.reading.field is not read.field and overlaps(j.reading, read))
        elsewhere = (j.meant for j in won if j.reading.field is read.field and not overlaps(j.reading, read))
        general = {
            "general": each.meant,
            "general refused": each.refused,
            "general rival": max(rivals, default=0),
            "general elsewhere": max(elsewhere, default=0),
        }
        facts, cues = self._in_its_place(read)
        general["agrees with an emptying"] = self._agrees_with_an_emptying(read)
        row = self._weighing.facts.row(read, self._of_field[read.field.name], general, facts)
        return row._replace(cues=cues)

    def _agrees_with_an_emptying(self, read: Reading) -> float:
        """1 or -1 where a verb such as "remove" stands just before the field's name, else 0."""
        own, terms = self._names[read.field.name], self._terms
        places = [at for at, term in enumerate(terms) if term.stem in own]
        verbs = [
            t.chunk for at in places for t in terms[max(at - _REACH, 0) : at] if t.chunk.plain in _EMPTYING
        ]
        if not verbs or self._resource.action != "update":
            return 0
        holds_the_name = any(overlaps(read, terms[at].chunk) for at in places)
        return 1 if read.stance == "clear" else -1 if holds_the_name or read.stance == "revise" else 0

    def _in_its_place(self, read: Reading) -> tuple[Facts, list[str]]:
        own, terms = self._names[read.field.name], self._terms
        role, action = self._roles[read.field.name], self._resource.action
        others = frozenset[str]().union(self._noun, *self._names.values()) - own
        said = [
            "^",
            "^",
            *("OWN" if t.stem in own else "OTHER" if t.stem in others else t.general for t in terms),
            "$",
            "$",
        ]
        if not read.end:
            said = [
                t.chunk.plain if word == "TEXT" and t else word
                for word, t in zip(said, [None, None, *terms, None, None], strict=True)
            ]
            named = next((at for at, word in enumerate(said) if word == "OWN"), 2)
            near = [*(f"{word} . OWN" for word in said[max(named - 4, 0) : named]), f"OWN {said[named + 1]}"]
            about = f"{read.stance} {read.option if isinstance(read.option, bool) else ''}"
            return {"words after its name": len(said) - named}, [f"{about} {cue}" for cue in (*near, said[2])]
        first = sum(term.chunk.end <= read.start for term in terms)
        last = max(first, sum(term.chunk.start < read.end for term in terms))
        inside, before, after = terms[first:last], terms[:first][::-1], terms[last:]
        facts: dict[str, float] = {f"holds {t.general.lower()}": 1 for t in inside if t.general.isupper()}
        facts |= {
            "chunks": len(inside),
            "splits an identifier": bool(inside)
            and (inside[0].chunk.start + 1 < read.start or inside[-1].chunk.end > read.end),
            "holds its noun": any(term.stem in own for term in inside),
            "holds another noun": any(term.stem in others for term in inside),
            "is the verb": not any(term.stem for term in before),
            "service's words": sum(term.stem in self._manual.weights for term in inside)
            / max(len(inside), 1),
            "names before": sum(term.general in ("NAME", "NUMBER", "SLUG", "PATH") for term in before),
            "names after": sum(term.general in ("NAME", "NUMBER", "SLUG", "PATH") for term in after),
            "a to before": any(term.general == "to" for term in before),
            "a to after": any(term.general == "to" for term in after),
        }
        for whose, nouns in (("its noun", own), ("another noun", others)):
            facts[f"{whose} before"], facts[f"{whose} after"] = (
                _nearness(nouns, before),
                _nearness(nouns, after),
            )
        earlier, previous, following, later = *said[first : first + 2], *said[last + 2 : last + 4]
        near = [
            f"{previous} _",
            f"_ {following}",
            f"{earlier} {previous} _",
            f"{previous} _ {following}",
            f"_ {following} {later}",
        ]
        edges = [f"[{said[first + 2]}", f"{said[last + 1]}]"]
        verb = next((term.general for term in terms if term.stem), "")
        whole = [
            f"{role} {verb} {previous} _",
            *(f"{name} {verb}" for name in own),
            *(f"{name} {previous} _" for name in own),
        ]
        return facts, [
            *near,
            *edges,
            *(f"{role} {cue}" for cue in (*near, *edges)),
            *(f"{action} {role} {cue}" for cue in near[:2]),
            *whole,
        ]


def _nearness(nouns: Stems, terms: Sequence[Term]) -> float:
    return next((1 / (1 + at) for at, term in enumerate(terms[:_REACH]) if term.stem in nouns), 0)
