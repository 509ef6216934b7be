"""The few offers that a message may ask for, and the facts on which each is judged."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from chatbot.catalogue import voting
from chatbot.catalogue.common import MOST_SHARED_OPTIONS
from chatbot.catalogue.meaning import nouns_of, verb_of
from chatbot.catalogue.offers import Offer
from chatbot.dialogue import memory
from chatbot.dialogue.world import comparable
from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.hearing import PARTS, Heard
from chatbot.understanding.decide.judge import Row
from chatbot.understanding.evidence import likeness
from chatbot.understanding.evidence.mentions import named_options
from chatbot.understanding.reader.probes import IntentProbe
from chatbot.understanding.spans import stem, stems
from chatbot.understanding.values.contacts import find_emails, find_phones, find_references
from chatbot.understanding.values.dates import find_dates
from chatbot.understanding.values.numbers import find_numbers
from chatbot.understanding.values.times import find_times
from pptalk.spec.model import Field, Kind, Operation, Service

NEAREST, MOST_OFFERS = 6, 7  # the reader compares eight, and one may be a decoy
_SHARPNESS = 15  # turns votes, which add up to about 1, into odds
_DEEDS = ("cancel", "change", "delete", "find", "get", "book", "order")
_COMPARED = (
    "reader",
    "likeness",
    "example likeness",
    "vote",
    "name is said",
    "summary is said",
    "options",
    "values",
)
_TAKES = {
    "date": {Kind.DATE, Kind.DATETIME},
    "time": {Kind.TIME, Kind.DATETIME},
    "number": {Kind.INTEGER, Kind.NUMBER},
    "code": {Kind.REFERENCE},
    "phone": {Kind.PHONE},
    "email": {Kind.EMAIL},
    "person": {Kind.PERSON},
    "own words": {Kind.FREE_TEXT},
}


def offer_rows(heard: Heard, named: Service | None) -> tuple[list[Offer], list[Row]]:
    """Once a business is named, only its own document counts."""
    text, scene = heard.text, heard.scene
    vector = scene.vector(text)
    if named:
        texts = [
            (offer, row) for offer in scene.catalogue.offers_of(named) for row in range(len(offer.vectors))
        ]
        near = sorted(texts, key=lambda pair: -float(pair[0].vectors[pair[1]] @ vector))
    else:
        near = scene.catalogue.nearest(vector, scene.hidden)
    is_taught = any(
        len(offer.examples) >= voting.ENOUGH_EXAMPLES for offer, _ in near[: voting.ENOUGH_EXAMPLES]
    )
    votes = likeness.votes(text, near, scene) if is_taught else {}
    offers = _shortlist(heard, [offer for offer, _ in near], votes, is_named=named is not None)
    if not offers:
        return [], []
    beliefs, errand = _read(heard, offers, is_named=named is not None)
    held = _kinds_held(heard)
    odds = {key: math.exp(_SHARPNESS * vote) for key, vote in votes.items()}
    message = {
        **heard.facts,
        **errand,
        **{f"holds {kind}": p for kind, p in held.items()},
        "named": bool(named),
    }
    own = [
        {"reader": belief, "vote": votes.get(offer.key, 0) - votes.get(voting.NO_TASK, 0) if votes else -2}
        | {"share of the vote": odds.get(offer.key, 0) / sum(odds.values()) if votes else -1}
        | _about(offer, heard, held, named)
        for offer, belief in zip(offers, beliefs, strict=True)
    ]
    for offer, facts in zip(offers, own, strict=True):
        for whose, is_sister in (("sister", True), ("stranger", False)):
            others = [
                f
                for o, f in zip(offers, own, strict=True)
                if o is not offer and bool(o.members & offer.members) == is_sister
            ]
            facts[f"{whose}s"] = len(others)
            facts |= {
                f"{name} over a {whose}": facts[name] - max(f[name] for f in others) if others else 2
                for name in _COMPARED
            }
        facts["errand's lead"] = errand["errand likeness"] - facts["likeness"]
    said = dict.fromkeys(stem(word.plain) for word in heard.words[:30])
    return offers, [
        Row([message, facts], [f"{_deed(offer)} {word}" for word in said])
        for offer, facts in zip(offers, own, strict=True)
    ]


def operation_of(offer: Offer, heard: Heard) -> tuple[Service, Operation] | None:
    """One of the candidates that the offer stands for."""
    service = next(heard.scene.catalogue.services(offer.members), None)
    operation = service and heard.scene.catalogue.operations_of(service).get(offer.group)
    return (service, operation) if service and operation else None


def _shortlist(heard: Heard, near: list[Offer], votes: dict[str, float], *, is_named: bool) -> list[Offer]:
    catalogue, state = heard.scene.catalogue, heard.scene.state
    near = list({offer.key: offer for offer in near}.values())
    likely = sorted((o for o in near if o.key in votes), key=lambda offer: -votes[offer.key])[:3]
    if not is_named:
        keys = [task.intent for task in state.tasks[-2:]]
        keys += state.question.options if state.question and state.question.kind == "intent" else ()
        likely += [
            o for key in keys if (intent := catalogue.intent(key)) for o in catalogue.offers_in(intent)[:1]
        ]
        likely += [o for o in near if state.results and o.members & catalogue.bit(state.results[-1].service)][
            :2
        ]
        selling = [offer for offer in catalogue.selling(heard.text) if offer.members & ~heard.scene.hidden]
        likely += sorted(selling, key=lambda o: -float(o.vectors[0] @ heard.scene.vector(heard.text)))[:2]
    counts: Counter[str] = Counter()
    nearest = [offer for offer in near if counts.update([offer.group]) or counts[offer.group] <= 3]
    chosen = {offer.key: offer for offer in (*nearest[:2], *likely, *nearest[:NEAREST])}
    return sorted(list(chosen.values())[:MOST_OFFERS], key=lambda offer: offer.key)


def _read(heard: Heard, offers: Sequence[Offer], *, is_named: bool) -> tuple[list[float], dict[str, float]]:
    """Shown one kind of booking, the reader takes any for it. Shown the right kind too, it does not."""
    vector = heard.scene.vector(heard.text)
    domain, summary, nearness = likeness.nearest_errand(heard.text, heard.scene)
    described = [(offer.domain, offer.name, offer.summary) for offer in offers]
    shared = stems(domain) & frozenset[str]().union(*(stems(" ".join(own)) for own in described))
    lead = nearness - max(float(offer.vectors[0] @ vector) for offer in offers)
    has_a_decoy = lead >= thresholds.WORTH_A_DECOY and not (is_named or shared)
    [answer] = heard.scene.read(
        heard.text, [IntentProbe((*described, *[(domain, summary, summary)] * has_a_decoy))]
    )
    beliefs = [stance.wanted for stance in answer.options]
    errand = {
        "errand likeness": nearness,
        "errand is offered": bool(shared),
        "decoy": beliefs.pop() if has_a_decoy else -1,
    }
    return beliefs, errand | {"reader in all": sum(beliefs)}


def _kinds_held(heard: Heard) -> dict[str, float]:
    text, now = heard.text, heard.scene.world.now
    found = {
        "date": find_dates(text, now.date()),
        "time": find_times(text, now.time()),
        "number": find_numbers(text),
        "code": find_references(text),
        "phone": find_phones(text),
        "email": find_emails(text),
    }
    most = dict(zip(PARTS, heard.parts.max(axis=0, initial=0).tolist(), strict=True))
    held = {kind: float(any(not mention.weak for mention in own)) for kind, own in found.items()}  # type: ignore[attr-defined]
    return held | {part: most[part] for part in ("person", "own name", "own words", "wish", "text", "option")}


def _about(offer: Offer, heard: Heard, held: dict[str, float], named: Service | None) -> dict[str, float]:
    scene, said = heard.scene, {stem(word.plain) for word in heard.words}
    similarities = (offer.vectors @ scene.vector(heard.text)).tolist()
    intent, found = scene.catalogue.intent(offer.group), operation_of(offer, heard)
    service, operation = found or (None, None)
    fields = [f for f in operation.fields.values() if f.internal is None][:40] if operation else []
    kinds, needed = {f.kind for f in fields}, {f.kind for f in fields if f.required}
    options = list(_options_named(offer, fields, heard, is_alone=named is not None))
    tasks = [own for task in scene.state.tasks if (own := scene.catalogue.intent(task.intent))]
    pin, results = scene.state.task.pin if scene.state.task else None, scene.state.results

    def share(words: frozenset[str]) -> float:
        return len(words & said) / len(words) if words else -1

    return {
        f"deed {_deed(offer)}": 1,
        "only reads": operation is not None and not operation.confirm,
        "likeness": similarities[0],
        "example likeness": max(similarities[1:], default=0),
        "examples": len(offer.examples),
        "name is said": share(stems(offer.name)),
        "nouns are said": share(stems(" ".join(nouns_of(offer.name)))),
        "verb is said": verb_of(offer.name) in {verb_of(word.plain) for word in heard.words},
        "summary is said": share(stems(offer.summary)),
        "summary words": len(stems(offer.summary) & said),
        "domain is said": share(stems(offer.domain)),
        "field words": len(
            frozenset[str]().union(*(stems(f"{f.name} {f.description}") for f in fields)) & said
        ),
        "business words": len(stems(" ".join([service.name, *(t.name for t in service.tags)])) & said)
        if service
        else 0,
        "options": len(options),
        "longest option": max((length for _, length in options), default=0),
        "needed options": sum(field.required for field, _ in options),
        "discriminative options": sum(bool(field.offered) for field, _ in options),
        "values": sum(held[kind] for kind, own in _TAKES.items() if own & kinds),
        "values with no field": sum(held[kind] for kind, own in _TAKES.items() if not own & kinds),
        "needs not met": sum(1 - held[kind] for kind, own in _TAKES.items() if own & needed),
        "takes only a name": held["own name"] if len(fields) == 1 else -1,
        "needs a reference": Kind.REFERENCE in needed,
        "in hand": any(offer.group in own.groups for own in tasks[-1:]),
        "put aside": any(offer.group in own.groups for own in tasks[:-1]),
        "sister of the task": bool(pin and offer.members & scene.catalogue.bit(pin.service)),
        "just done": bool(results and intent and results[-1].intent in (intent.key, *intent.groups)),
        "sister of the result": bool(results and offer.members & scene.catalogue.bit(results[-1].service)),
        "follows from a result": bool(intent and memory.result_for(scene.state, intent, scene.catalogue)),
    }


def _options_named(
    offer: Offer, fields: list[Field], heard: Heard, *, is_alone: bool
) -> Iterator[tuple[Field, int]]:
    """Each field of which the message names an option that these candidates have, and the name's length."""
    intent = None if is_alone else heard.scene.catalogue.intent(offer.group)
    shared = intent.offers if intent and offer.members.bit_count() > 1 else {}
    own = [f for f in fields if not (shared and intent and f.name in intent.aliases)]
    own = [f for f in own if is_alone or len(f.options) <= MOST_SHARED_OPTIONS]
    for field in (*own, *(intent.fields[name] for name in shared if intent)):
        options = (*field.options, *field.offered) if field.kind in (Kind.CHOICE, Kind.TEXT) else ()
        lengths = [
            mention.end - mention.start
            for mention in (named_options(field, heard.text, field.offered) if options else ())
            if not mention.weak
            and (
                shared[field.name].get(comparable(mention.value), 0) & offer.members
                if field.name in shared
                else mention.value in (field.offered or field.options)
            )
        ]
        if lengths:
            yield field, max(lengths)


def _deed(offer: Offer) -> str:
    return verb if (verb := verb_of(offer.name)) in _DEEDS else "do"
