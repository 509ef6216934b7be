"""Weighs which words fill which field: a glance at every reading, then a close look where in doubt."""

from __future__ import annotations

from collections.abc import Sequence

from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.decoding import Judged, decoded
from chatbot.understanding.decide.hearing import PARTS, Heard
from chatbot.understanding.decide.judge import Facts, Row
from chatbot.understanding.decide.readings import (
    Reading,
    at_a_glance,
    can_be_looked_at,
    fields_to_hear,
    on_a_close_look,
)
from chatbot.understanding.decide.value_facts import ValueFacts
from chatbot.understanding.scene import Focus
from chatbot.understanding.spans import Placed, overlaps
from pptalk.spec.model import Field

MOST_LOOKS = 16


def weighed(heard: Heard, focus: Focus | None, business: Placed | None = None) -> list[Judged]:
    """The readings that win. `business` is where the message names one."""
    weighing = Weighing(heard, focus, business)
    glance = weighing.glance()
    fields = glance.in_doubt()
    settled = [j for j in glance.judged if all(j.reading.field is not field for field in fields)]
    return decoded(settled + weighing.judged("values", *glance.close_rows(fields)), focus)


class Weighing:
    """One message against one form. Fitting takes the stages one at a time."""

    def __init__(
        self,
        heard: Heard,
        focus: Focus | None,
        business: Placed | None = None,
        fields: Sequence[Field] | None = None,
        readings: Sequence[Reading] | None = None,
    ) -> None:
        self.heard, self.focus = heard, focus
        self.fields = fields_to_hear(focus) if fields is None else fields
        self.readings = (
            [r for f in self.fields for r in at_a_glance(f, heard, focus)] if readings is None else readings
        )
        self.facts = ValueFacts(heard, focus, self.fields, self.readings, business)

    def rows(self) -> list[Row]:
        return [self.facts.row(read) for read in self.readings]

    def glance(self) -> Glance:
        return Glance(self, self.judged("glance", self.readings, self.rows()))

    def judged(self, question: str, readings: Sequence[Reading], rows: Sequence[Row]) -> list[Judged]:
        chances = self.heard.decider[question].chances(rows).tolist()
        return [Judged(read, *own) for read, own in zip(readings, chances, strict=True)]


class Glance:
    """What the finders alone make of a message, before the reader is asked about any field."""

    def __init__(self, weighing: Weighing, judged: list[Judged]) -> None:
        self._weighing, self.judged = weighing, judged
        self.won = decoded(judged, weighing.focus)
        self.fields = [field for field in weighing.fields if can_be_looked_at(field, weighing.focus)]

    def doubt_rows(self) -> list[Row]:
        heard = self._weighing.heard
        rest = [
            at for at, word in enumerate(heard.words) if not any(overlaps(word, j.reading) for j in self.won)
        ]
        most, total = (
            fold(axis=0, initial=0).tolist() for fold in (heard.parts[rest].max, heard.parts[rest].sum)
        )
        left = {f"unclaimed {name}": chance for name, chance in zip(PARTS, most, strict=True)}
        left |= {"unclaimed words": len(rest), "unclaimed in all": total[0], "claims": len(self.won)}
        return [self._weighing.facts.row(Reading(field), left, self._outcome(field)) for field in self.fields]

    def in_doubt(self, care: float = 1) -> list[Field]:
        """The fields to ask the reader about, the most doubtful first. More care widens the doubt."""
        doubts = self._weighing.heard.decider["doubt"].chances(self.doubt_rows())[:, 0].tolist()
        ranked = sorted(zip(doubts, self.fields, strict=True), key=lambda pair: -pair[0])
        return [field for doubt, field in ranked[:MOST_LOOKS] if doubt >= thresholds.WORTH_A_LOOK / care]

    def close_rows(self, fields: Sequence[Field]) -> tuple[list[Reading], list[Row]]:
        weighing, readings = self._weighing, []
        for field in fields:
            assert weighing.focus is not None
            own = [read for read in weighing.readings if read.field is field]
            readings += on_a_close_look(field, own, weighing.heard, weighing.focus)
        return readings, [weighing.facts.row(read, self._standing(read, readings)) for read in readings]

    def _outcome(self, field: Field) -> Facts:
        own = [j for j in self.judged if j.reading.field is field]
        won = [j for j in self.won if j.reading.field is field]
        lost = [j for j in own if j not in won]
        free = [j for j in lost if not any(overlaps(j.reading, other.reading) for other in self.won)]
        others = [j for j in self.judged if j.reading.field is not field]
        alike = [j for j in others if j.reading.field.kind is field.kind and j not in self.won]
        return {
            "readings": len(own),
            "won": len(won),
            "weakest that won": min((j.meant for j in won), default=-1),
            "unsure of a refusal": max((min(j.refused, 1 - j.refused) for j in won), default=-1),
            "best that lost": max((j.meant for j in lost), default=-1),
            "best on free words": max((j.meant for j in free), default=-1),
            "best that lost in its kind": max((j.meant for j in alike), default=-1),
            "best rival": max(
                (j.meant for j in others if any(overlaps(j.reading, w.reading) for w in won)), default=-1
            ),
        }

    def _standing(self, read: Reading, looked: Sequence[Reading]) -> Facts:
        """How the reading fared at a glance, and how those that it competes with fare."""
        own = [j for j in self.judged if j.reading.field is read.field]
        same = next((j for j in own if j.reading.key == read.key), None)
        rivals = [r for r in looked if r.field is not read.field and overlaps(r, read)]
        others = [j for j in self.judged if j.reading.field is not read.field and overlaps(j.reading, read)]
        elsewhere = [r for r in looked if r.field is read.field and r.end and not overlaps(r, read)]
        return {
            "glance": same.meant if same else -1,
            "glance refused": same.refused if same else -1,
            "won at a glance": same in self.won,
            "glance same words": max(
                (j.meant for j in own if j is not same and overlaps(j.reading, read)), default=0
            ),
            "glance elsewhere": max(
                (j.meant for j in own if j.reading.end and not overlaps(j.reading, read)), default=0
            ),
            "glance rival": max((j.meant for j in others), default=0),
            "glance rival that won": max((j.meant for j in others if j in self.won), default=0),
            "reader: rival": max((r.how["reader: mean inside"] for r in rivals), default=-1),
            "reader: rival option": max((r.how["reader: option wanted"] for r in rivals), default=-1),
            "reader: lead": read.how["reader: mean inside"]
            - max((r.how["reader: mean inside"] for r in elsewhere), default=0),
        }
