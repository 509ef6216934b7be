"""Which business a message chooses or turns down by name."""

from __future__ import annotations

from typing import NamedTuple

from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.hearing import PARTS, Heard
from chatbot.understanding.decide.judge import Row
from chatbot.understanding.evidence.likeness import nearest_errand
from chatbot.understanding.evidence.names import Named, businesses_named
from chatbot.understanding.evidence.neighbours import surroundings
from chatbot.understanding.reader.probes import Act
from chatbot.understanding.spans import plain_words
from chatbot.understanding.values.spelling import fold, is_english


class Naming(NamedTuple):
    name: Named
    chance: float
    refused: bool


def business_rows(heard: Heard) -> tuple[list[Named], list[Row]]:
    scene, focus, question = heard.scene, heard.scene.focus(), heard.scene.state.question
    on_offer = (
        sum(map(scene.catalogue.bit, question.options)) if question and question.kind == "service" else 0
    )
    members = focus.form.intent.members if focus else 0
    names, rows = businesses_named(heard.text, scene, members, on_offer), []
    said = ["^", "^", *(word.plain for word in heard.words), "$"]
    for name in (names := [name for name in names if heard.words[heard.within(name)]]):
        inside = heard.within(name)
        facts = {
            **surroundings(heard.text, name, heard.words[inside], len(heard.words)),
            **{
                f"mean {part}": p
                for part, p in zip(PARTS, heard.parts[inside].mean(axis=0).tolist(), strict=True)
            },
            **(_likeness(heard, name) if focus is None or Act.REQUEST in heard.likely else {"offers it": -1}),
            "is an option": any(
                o.members & ~scene.catalogue.bit(name.service.id)
                for o in scene.catalogue.selling(heard.text[name.start : name.end])
            ),
            "in full": name.in_full,
            "misspelt": name.misspelt,
            "telling words": name.telling,
            "share of the name": len(heard.words[inside]) / max(len(plain_words(name.service.name)), 1),
            "a candidate": bool(members & scene.catalogue.bit(name.service.id)),
        }
        earlier, before = said[inside.start : inside.start + 2]
        cues = [f"{before} _", f"{earlier} {before} _", f"_ {said[inside.stop + 2]}"]
        rows.append(Row([heard.facts, facts], cues))
    return names, rows


def _likeness(heard: Heard, name: Named) -> dict[str, float]:
    vector, offers = heard.scene.vector(heard.text), heard.scene.catalogue.offers_of(name.service)
    own = max((float(offer.vectors[0] @ vector) for offer in offers), default=0)
    # A common errand, not a rival's offer, so that no other document changes what the name means.
    return {"offers it": own, "errand's lead": nearest_errand(heard.text, heard.scene)[2] - own}


def named_business(heard: Heard) -> Naming | None:
    names, rows = business_rows(heard)
    focus = heard.scene.focus()
    needed = thresholds.NAMED_INSTEAD if focus and focus.form.is_named else thresholds.NAMED
    judged = [
        Naming(name, verdict["meant"], verdict["refused"] >= thresholds.RULE_OUT)
        for name, verdict in zip(names, heard.decider["business"].verdicts(rows), strict=True)
    ]
    likely = [naming for naming in judged if naming.chance >= needed]
    return max(likely, key=lambda n: (not n.refused, n.name.telling > 0, n.chance), default=None)


def business_asked_about(heard: Heard) -> str | None:
    """A question does not choose the business that it names, but it is about that one."""
    names = names_in(heard) if Act.ASK_BUSINESS in heard.likely else []
    return next((name.service.id for name in names), None)


def names_in(heard: Heard) -> list[Named]:
    """Those that are named in full, or by a word that is likelier a name than not, chosen or no."""

    def work() -> list[Named]:
        names, rows = business_rows(heard)
        chances = heard.decider["business"].chances(rows)[:, 0].tolist()
        return [
            name
            for name, chance in zip(names, chances, strict=True)
            if chance >= thresholds.NAMED
            or (name.telling and not name.misspelt and _looks_like_one(name, heard))
        ]

    return heard.scene.once(("names", id(heard.acts)), work)


def _looks_like_one(name: Named, heard: Heard) -> bool:
    said = heard.text[name.start : name.end]
    return name.in_full or " " in said or not is_english(fold(said)) or (name.start > 0 and said[0].isupper())
