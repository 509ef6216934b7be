"""Questions about a business: which business is meant, and what its document says to that."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from chatbot.catalogue.knowledge import knowledge_of
from chatbot.dialogue import commands as do
from chatbot.dialogue import selection
from chatbot.dialogue.visit.replies import price_of, price_text
from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.answering import Answer, answers, called_in
from chatbot.understanding.decide.hearing import Heard, hear
from chatbot.understanding.decide.naming import names_in
from chatbot.understanding.decide.requests import fitting_jobs
from chatbot.understanding.decide.routing import Job
from chatbot.understanding.decide.strangers import labels_in
from chatbot.understanding.evidence.questions import moment_in
from chatbot.understanding.spans import overlaps, plain_words
from chatbot.understanding.values.thesaurus import topic_words
from chatbot.understanding.visiting.finding import described_in, of_the_trade_named
from chatbot.understanding.visiting.lists import list_in_view, pointed_at
from pptalk.spec.model import Kind, Service

MOST_ASKED = 4  # businesses that answer one question
_MOST_FACTS = 2


def businesses_asked(heard: Heard) -> list[Service]:
    """Empty when it may be any of many."""
    scene, catalogue, state = heard.scene, heard.scene.catalogue, heard.scene.state
    if named := names_in(heard):
        return list({name.service.id: name.service for name in named}.values())[:MOST_ASKED]
    focus, trade = scene.focus(), of_the_trade_named(heard.text, scene)
    on_offer = state.question.options if state.question and state.question.kind == "service" else ()
    in_hand = [focus.form.service.id] if focus and focus.form.service else on_offer
    sets = [
        described_in(heard),
        sum(map(catalogue.bit, in_hand)),
        selection.candidates(focus.task, focus.form.intent, catalogue) if focus else 0,
        sum(map(catalogue.bit, state.topic.services)),
        *(catalogue.bit(result.service) for result in reversed(state.results)),
        *(catalogue.bit(booking.service) for booking in reversed(state.bookings)),
        *(job.intent.members & catalogue.relaying for job in _asked_of(heard)),
        trade or catalogue.everyone(scene.hidden),
    ]
    meant = next((own & trade if trade else own for own in sets if (own & trade if trade else own)), 0)
    return list(catalogue.services(meant)) if meant.bit_count() <= MOST_ASKED else []


def _asked_of(heard: Heard) -> list[Job]:
    """A question about what one of a members' service's tasks does is for that service."""
    jobs = fitting_jobs(heard) if heard.scene.has_relays else []
    return [job for job in jobs[:1] if job.chance >= thresholds.START]


def told(heard: Heard, service: Service) -> do.Tell:
    name = called_in(heard, service)
    if name is None and heard.scene.catalogue.bit(service.id) & heard.scene.catalogue.relaying:
        name = next(iter(labels_in(heard)), None)  # its answers speak of any member or group
    found = answers(heard, [*map(_with_its_topic, knowledge_of(service)), *_prices(heard, service)], name)
    if not any(each.chance >= thresholds.ANSWER for each in found) and (spelt := _spelt_out(heard)):
        again = answers(hear(spelt, heard.scene), knowledge_of(service))
        found = [
            each for each in again if each.chance >= thresholds.ANSWER and each.fact.kind in ("faq", "fact")
        ] or found
    if service.hours is None:
        is_of_hours = bool(found) and found[0].fact.kind == "hours" and found[0].chance >= thresholds.ANSWER
        found = [each for each in found if each.fact.kind != "hours"]
        found = [each for each in found if not is_of_hours or each.chance >= thresholds.ANSWER]
    sure = [each for each in found if each.chance >= thresholds.ANSWER]
    guessed = [each for each in found[:_MOST_FACTS] if each.chance >= thresholds.MAY_HELP]
    guessed = [g for g in guessed if g.fact.kind not in ("tag", "option") or g.yes >= thresholds.MAY_BE_A_YES]
    guessed = [g for g in guessed if not _may_mislead(g.fact) or g.chance >= thresholds.MAY_HELP_OR_MISLEAD]
    now = heard.scene.world.now
    day, time = moment_in(heard.text, now)
    return do.Tell(
        heard.text, service.id, tuple(each.fact for each in _distinct(sure or guessed)), bool(sure),
        bool(sure) and sure[0].fact.kind in ("tag", "option") and sure[0].yes >= thresholds.SAY_YES,
        day, time, chance=found[0].chance if found else 0,
    )  # fmt: skip


def about_an_item(heard: Heard) -> do.Tell | None:
    """Whatever is asked of an item on show, all that is known is its line in the list."""
    result = list_in_view(heard.scene)
    pointed = pointed_at(heard.text, result, heard.scene) if result else None
    if (
        result is None
        or pointed is None
        or not pointed.positions
        or len(pointed.positions) == len(result.items)
    ):
        return None
    if not pointed.places and not any(word.plain in ("one", "option", "number") for word in heard.words):
        return None  # "the first visit" is no place in the list
    if any(overlaps(place, name) for place in pointed.places for name in names_in(heard)):
        return None
    return do.Tell(
        heard.text, result.service, (), items=tuple(result.items[at] for at in pointed.positions[:MOST_ASKED])
    )


def with_item(tell: do.Tell, item: do.Tell | None) -> do.Tell:
    return replace(tell, items=item.items) if item and item.service == tell.service else tell


def _may_mislead(fact: do.Fact) -> bool:
    return fact.kind == "hours" or (fact.kind == "faq" and plain_words(fact.text)[:1] == ["yes"])


def _with_its_topic(fact: do.Fact) -> do.Fact:
    return replace(fact, synonyms=topic_words(fact.name)) if fact.kind == "fact" else fact


def _spelt_out(heard: Heard) -> str:
    """The question with what has been chosen in the place of "it" or "that"."""
    focus = heard.scene.focus()
    pronoun = next((word for word in reversed(heard.words) if word.plain in ("it", "that", "this")), None)
    if focus is None or pronoun is None:
        return ""
    own = (
        f
        for f in focus.form.fields.values()
        if f.kind is Kind.CHOICE and not (f.offered or f.many or f.lookup)
    )
    chosen = next((str(focus.task.values[f.name]) for f in own if f.name in focus.task.values), "")
    return chosen and f"{heard.text[: pronoun.start]}a {chosen.replace('_', ' ')}{heard.text[pronoun.end :]}"


def _prices(heard: Heard, service: Service) -> list[do.Fact]:
    """What the business has told this user, beside its document."""
    state = heard.scene.state
    held = [(task.pin.service, task.item) for task in state.tasks[-1:] if task.pin]
    held += [(result.service, result.facts) for result in state.results[-1:] if result.changed]
    priced = (item for owner, item in held if owner == service.id and price_of(item) is not None)
    return [do.Fact("fact", "price", price_text(item)) for item in priced][:1]


def _distinct(found: Sequence[Answer]) -> list[Answer]:
    """An option says nothing beside the list that it is in, unless it is the likelier."""
    kinds = [each.fact.kind for each in found]
    return [each for at, each in enumerate(found) if each.fact.kind != "option" or "field" not in kinds[:at]][
        :_MOST_FACTS
    ]
