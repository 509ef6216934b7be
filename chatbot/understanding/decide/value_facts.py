"""The facts on which a reading is judged."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from chatbot.dialogue import rules
from chatbot.dialogue.world import as_list
from chatbot.understanding.decide.hearing import PARTS, Heard
from chatbot.understanding.decide.judge import Facts, Row
from chatbot.understanding.decide.readings import Reading
from chatbot.understanding.evidence.mentions import MOMENTS
from chatbot.understanding.evidence.neighbours import among_its_kind, nearness, side_of_a_span, surroundings
from chatbot.understanding.evidence.roles import roles_of
from chatbot.understanding.proposals import OWN_NAME, TAGS, WISH
from chatbot.understanding.scene import Focus
from chatbot.understanding.spans import Place, Placed, overlaps, stem, stems
from chatbot.understanding.values.negation import is_negated
from chatbot.understanding.values.quantities import find_quantities, unit_of
from pptalk.spec.limits.checking import why_invalid
from pptalk.spec.model import Field, Json, Kind

_STAND_INS = {TAGS: {"tags"}, WISH: {"notes", "general notes", "no field"}, OWN_NAME: {"own", "no field"}}
_MOST_BETWEEN = 24  # characters from a held value to one that replaces it
_NUMBERS = (Kind.INTEGER, Kind.NUMBER)


class ValueFacts:
    """For one message and one form. What readings share is worked out once."""

    def __init__(
        self, heard: Heard, focus: Focus | None, fields: Sequence[Field], glanced: Sequence[Reading],
        business: Placed | None,
    ) -> None:  # fmt: skip
        self._heard, self._focus, self._fields, self._business = heard, focus, fields, business
        self._held: Mapping[str, Json] = focus.task.values if focus else {}
        self._recognised = [read for read in glanced if read.values]
        self._roles = {f.name: sorted(_STAND_INS.get(f.name) or roles_of(f)) for f in fields}
        self._parts = [r for r in glanced if any(role in r.how for role in self._roles[r.field.name])]
        self._said = [stem(word.plain) for word in heard.words]
        self._job = stems(" ".join((*focus.job, focus.form.intent.domain))) if focus else frozenset()
        self._names = {f.name: stems(f"{f.name} {f.label}") for f in fields}
        self._of_field = {f.name: self._about_field(f) for f in fields}
        self._of_place: dict[Place, Facts] = {}
        self._message = {**heard.facts, **self._about_the_rest(glanced)}

    def row(self, read: Reading, *more: Facts) -> Row:
        place = Place(read.start, read.end)
        if place not in self._of_place:
            self._of_place[place] = self._about_place(place) if place.end else {}
        parts = [
            self._message,
            self._of_field[read.field.name],
            self._of_place[place],
            self._about_both(read),
        ]
        return Row([*parts, read.how, *more], self._cues(read))

    def _about_the_rest(self, glanced: Sequence[Reading]) -> Facts:
        """What the recognisers leave unexplained."""
        heard, focus = self._heard, self._focus
        firm = [read for read in self._recognised if not read.how.get("weak") and "recognised" in read.how]
        firm_or_named: list[Placed] = [*firm, *([self._business] if self._business else [])]
        rest = [
            at for at, word in enumerate(heard.words) if not any(overlaps(word, r) for r in firm_or_named)
        ]
        most = heard.parts[rest].max(axis=0).tolist() if rest else [0.0] * len(PARTS)
        asked = [read for read in firm if focus and focus.is_asked(read.field)]
        return {
            **{f"rest {name}": chance for name, chance in zip(PARTS, most, strict=True)},
            "words left": len(rest),
            "finds": len({(read.start, read.end) for read in firm}),
            "the asked field has a find": bool(asked),
            "starts the task": focus is not None and focus.question is None,
            "fields": len(self._fields),
            "fields held": len(self._held),
        }

    def _about_field(self, own: Field) -> Facts:
        focus, said = self._focus, set(self._said)
        alike = [f for f in self._fields if f.kind is own.kind and f.name not in _STAND_INS]
        names, described = self._names[own.name], stems(own.description)
        asked = focus.asked if focus else None
        mine = [read for read in self._recognised if read.field is own]
        return {
            f"kind {own.kind}": 1,
            **{f"role {role}": 1 for role in self._roles[own.name]},
            "role start": any(f.after == own.name for f in self._fields),
            "asked": asked is not None and asked.name == own.name,
            "its kind was asked": asked is not None and asked.kind is own.kind,
            "held": own.name in self._held,
            "required": own.required,
            "many": own.many,
            "discriminative": bool(own.offered),
            "looked up": own.lookup is not None,
            "options": min(len(own.options), 20),
            "of its kind": len(alike),
            "place in its kind": next((at for at, f in enumerate(alike) if f is own), -1),
            "open of its kind": sum(f.name not in self._held for f in alike if f is not own),
            "form has a field for the town": any(
                "city" in self._roles[f.name] for f in self._fields if f is not own
            ),
            "form has a field for the region": any(
                "region" in self._roles[f.name] for f in self._fields if f is not own
            ),
            "first open of its kind": next((f for f in alike if f.name not in self._held), None) is own,
            "name is said": len(names & said) / max(len(names), 1),
            "telling name is said": bool(self._telling(own) & said),
            "description is said": len((described - names - self._job) & said),
            "own finds": len(mine),
            "held value is refused": any(
                self._is_held(r) and is_negated(self._heard.text, r.start) for r in mine
            ),
            "held value is said": any(map(self._is_held, mine)),
        }

    def _about_place(self, place: Place) -> Facts:
        heard, inside = self._heard, self._heard.within(place)
        facts = surroundings(heard.text, place, heard.words[inside], len(heard.words))
        if (parts := heard.parts[inside]).size:
            edges = (
                heard.parts[at] if 0 <= at < len(heard.words) else parts[0] * 0
                for at in (inside.start - 1, inside.stop)
            )
            before, after = (edge.tolist() for edge in edges)
            columns = zip(
                PARTS, parts.mean(axis=0).tolist(), parts.min(axis=0).tolist(), before, after, strict=True
            )
            for name, mean, least, left, right in columns:
                facts |= {f"mean {name}": mean, f"least {name}": least, f"beside {name}": max(left, right)}
            facts["begins"], facts["ends"] = (
                float(heard.part("begins")[inside][0]),
                float(heard.part("ends")[inside][-1]),
            )
        said = set(self._said[inside])
        facts["the task's own words"] = len(said & self._job) / max(len(said), 1)
        facts["the task's word follows"] = not self._job.isdisjoint(self._said[inside.stop : inside.stop + 1])
        facts["in a business's name"] = self._business is not None and overlaps(place, self._business)
        return facts

    def _about_both(self, read: Reading) -> Facts:
        heard, own = self._heard, read.field
        if not read.end:
            return {
                "equals the held value": read.option is not None and read.option == self._held.get(own.name)
            }
        inside, said = heard.within(read), heard.text[read.start : read.end]
        before, after = heard.words[: inside.start], heard.words[inside.stop :]
        rivals = [
            r for r in self._recognised if r.field is not own and overlaps(r, read) and "recognised" in r.how
        ]
        firm = [r for r in rivals if not r.how.get("weak")]
        others = (
            frozenset[str]().union(*(self._telling(f) for f in self._fields if f is not own))
            - self._names[own.name]
        )
        among, about = (
            among_its_kind(heard.text, read, [r for r in self._recognised if r.field is own]),
            self._of_field[own.name],
        )
        is_listed = about["of its kind"] > 1 and about["own finds"] == about["of its kind"]
        facts: dict[str, float] = {
            **among,
            "in the form's order": (1 if among["finds before"] == about["place in its kind"] else -1)
            * is_listed,
            "agrees with its end of a span": self._side(own) * side_of_a_span(heard.text, read),
            "holds a comma": ", " in said,
            "holds what may be the region": ", " in said and about["form has a field for the region"],
            "rivals": len(firm),
            "weak rivals": len(rivals) - len(firm),
            "rivals of another kind": sum(r.field.kind is not own.kind for r in firm),
            "inside a rival": any(r.end - r.start > read.end - read.start for r in firm),
            "holds a rival": any(r.end - r.start < read.end - read.start for r in firm),
            "rival was asked": any(self._of_field[r.field.name]["asked"] for r in rivals),
            "equals the held value": self._is_held(read),
            "equals another's value": any(
                self._is_held(read, name) for name in self._held if name != own.name
            ),
            "holds its own name": not self._names[own.name].isdisjoint(self._said[inside]),
            "holds another's name": not others.isdisjoint(self._said[inside]),
            "replaces its held value": any(
                self._is_replaced(r, read) for r in self._recognised if r.field is own
            ),
            "replaces another's": any(
                self._is_replaced(r, read) for r in self._recognised if r.field is not own
            ),
            "is its part of an address": any(role in read.how for role in self._roles[own.name]),
            "holds another part": any(
                r.field is not own and overlaps(r, read) and read.key[:2] != r.key[:2] for r in self._parts
            ),
            "characters": min(len(said), 60),
        }
        for whose, names in (
            ("name", self._telling(own)),
            ("description", stems(own.description)),
            ("other", others),
        ):
            facts[f"{whose} before"], facts[f"{whose} after"] = nearness(names, before, after)
        value = read.values[0] if read.values else said
        if own.kind in MOMENTS and isinstance(value, str) and read.values and self._focus:
            given = [value] if own.many else value
            facts["is a time"] = value.startswith("T")
            facts["invalid"] = (
                rules.objection(own, given, self._focus.form, {}, heard.scene.world.now) is not None
            )
        elif (
            own.kind not in MOMENTS
            and own.name not in _STAND_INS
            and (own.kind in _NUMBERS) == isinstance(value, int | float)
        ):
            facts["invalid"] = not own.lookup and why_invalid(own, value) is not None
        if own.kind in _NUMBERS and isinstance(value, int | float):
            unit = unit_of(own.name, own.description)
            facts["has a unit"] = unit is not None
            facts["said with its unit"] = any(
                overlaps(m, read) and not m.weak for m in (find_quantities(heard.text, unit) if unit else ())
            )
            facts["an option follows"] = any(
                r.field.kind is Kind.CHOICE and 0 < r.start - read.end < 3 for r in self._recognised
            )
            facts["amount"], facts["whole"] = min(abs(value), 3000), value == int(value)
        return facts

    def _cues(self, read: Reading) -> list[str]:
        own, said = read.field, ["^", "^", *(word.plain for word in self._heard.words), "$", "$"]
        names = sorted(self._names[own.name])[:3]
        if not read.end:
            about = f"{read.stance} {read.option if isinstance(read.option, bool) else ''}"
            plain = [f"{about} {word}" for word in said[2:22]] if read.how else []
            return [*plain, *(f"{name} with {word}" for name in names for word in self._said[:20])]
        inside = self._heard.within(read)
        earlier, before = said[inside.start : inside.start + 2]
        after, later = said[inside.stop + 2 : inside.stop + 4]
        first, last = said[inside.start + 2], said[inside.stop + 1]
        near = [f"{before} _", f"_ {after}", f"{earlier} {before} _", f"{earlier} . _"]
        whose = [own.kind, *self._roles[own.name], *names]
        edges = [f"{own.kind} {cue}" for cue in (f"[{first}", f"{last}]", f"_ {after} {later}")]
        return [
            *edges,
            *(f"{who} {cue}" for who in whose for cue in near),
            *(f"{n} is {last}" for n in names),
        ]

    def _telling(self, own: Field) -> frozenset[str]:
        """The words of its name that no other field of its kind has."""

        def work() -> frozenset[str]:
            alike = (self._names[f.name] for f in self._fields if f is not own and f.kind is own.kind)
            return self._names[own.name].difference(*alike)

        return self._heard.scene.once((self, own.name), work)

    def _side(self, own: Field) -> int:
        return 1 if own.after else -int(self._of_field[own.name]["role start"])

    def _is_replaced(self, old: Reading, new: Reading) -> bool:
        gap = max(old.start - new.end, new.start - old.end)
        return 0 <= gap <= _MOST_BETWEEN and self._is_held(old)

    def _is_held(self, read: Reading, name: str = "") -> bool:
        held = [str(value).casefold() for value in as_list(self._held.get(name or read.field.name, []))]
        said = [str(value).casefold() for value in read.values or [self._heard.text[read.start : read.end]]]
        if read.field.kind is Kind.DATETIME:
            return any(half in whole for half in said for whole in held)
        return not set(held).isdisjoint(said)
