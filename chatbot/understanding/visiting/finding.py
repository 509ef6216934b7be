"""Which businesses have what a question asks for, and are open when it asks."""

from __future__ import annotations

import heapq
import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import reduce
from itertools import chain, islice
from operator import and_, or_
from typing import Any, NamedTuple

from chatbot.catalogue.knowledge import HOURS
from chatbot.dialogue import commands as do
from chatbot.dialogue import selection
from chatbot.dialogue.visit.upkeep import books
from chatbot.dialogue.world import Businesses, Form, Intent, as_a_wish, comparable
from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.answering import answers
from chatbot.understanding.decide.hearing import Heard, hear
from chatbot.understanding.decide.routing import Job
from chatbot.understanding.evidence.mentions import named_options, named_tags
from chatbot.understanding.evidence.questions import (
    moment_in,
    part_of_the_day,
    speaks_of_opening,
    telling_words,
)
from chatbot.understanding.scene import Scene
from chatbot.understanding.spans import Place, blanked, overlaps, stem, stems
from chatbot.understanding.values.dates import find_dates
from chatbot.understanding.values.mention import Mention
from chatbot.understanding.values.negation import is_negated
from chatbot.understanding.values.thesaurus import widened
from chatbot.understanding.values.times import find_times
from pptalk.spec.model import Json, Kind
from pptalk.spec.words import singular

MOST_FOUND = 8
_MOST_TRADES = 24  # whose tags and options a question is searched for
_MOST_SEARCHED = 300  # businesses, whose own words are
_THE_PLACE = re.compile(r"(?i)\b(?:the|that) (\w+(?: \w+)?) (?:place|restaurant|shop|joint)\b")
_OF_ANY_SEARCH = stems(
    """serve serves offer offers do does doing sell sells allow allows let take takes provide list show find
    opens closed now right currently moment still late early today tonight near nearby around round town local
    open area go good best business businesses spot spots venue venues options recommend suggest all else
    others morning afternoon evening night weekend after past until till bring come sit use day days time
    other looking"""
)


class Trait(NamedTuple):
    place: Place
    name: str
    businesses: Businesses
    field: str = ""  # of which it is one option
    wish: tuple[Intent, Json] | None = None  # where a trade's businesses differ by that field


def found(heard: Heard, jobs: Sequence[Job]) -> do.Found:
    text, scene, catalogue = heard.text, heard.scene, heard.scene.catalogue
    focus, everyone = scene.focus(), catalogue.everyone(scene.hidden)
    trade = of_the_trade_named(text, scene) or (focus.form.intent.members if focus else 0)
    intents = _trades(text, trade or everyone, jobs, scene)
    traits = _traits(text, intents, scene)
    moments: list[Mention[Any]] = [
        *find_dates(text, scene.world.now.date()),
        *find_times(text, scene.world.now.time()),
    ]
    rest = blanked(text, [*(trait.place for trait in traits), *(m for m in moments if not m.weak)])
    left = [
        word
        for word in telling_words(rest)
        if stem(word) not in _OF_ANY_SEARCH and not stem(word).endswith("day")
    ]
    telling, (implied, left) = left, _trade_implied(left, intents)
    scope = (trade or (0 if traits else implied) or everyone) & everyone
    if left and not traits:
        # The words for a trade are near every one of its tags.
        of_the_trade = [word for word in heard.words if word.plain in telling and word.plain not in left]
        asked = hear(" ".join(blanked(text, of_the_trade).split()), scene) if of_the_trade else heard
        traits = _by_meaning(asked, intents) or _in_their_own_words(left, scope, scene)
    fitting = _having(traits, scope)
    fitting = fitting & implied or fitting
    when, opened = (
        _open(text, fitting, scene)
        if speaks_of_opening(text) or any(not m.weak for m in moments)
        else ("", fitting)
    )
    if when and not speaks_of_opening(text) and traits:  # a day to book for, so unknown hours are no bar
        opened |= fitting & ~reduce(or_, (keepers for _, keepers in catalogue.hours(fitting)), 0)
        when = when if opened == _open(text, fitting, scene)[1] else ""
    is_understood = traits or when or not left
    if not is_understood:
        traits, opened = [Trait(Place(0, 0), " ".join(left), 0)], 0
    ids = selection.short_list(opened, catalogue, MOST_FOUND)
    wished = [(trait.field, *trait.wish) for trait in traits if trait.wish]
    return do.Found(
        text, ids, opened.bit_count(), tuple(dict.fromkeys(trait.name for trait in traits)), when,
        min(wished[0][1].groups) if wished else "", tuple((name, value) for name, _, value in wished),
    )  # fmt: skip


def described_in(heard: Heard) -> Businesses:
    """As "the burger place" is, if just one is."""
    said = _THE_PLACE.search(heard.text)
    if said is None:
        return 0
    scene, everyone = heard.scene, heard.scene.catalogue.everyone(heard.scene.hidden)
    traits = _traits(said[1], _trades(said[1], everyone, (), scene), scene)
    traits = traits or _in_their_own_words(telling_words(said[1]) or [""], everyone, scene)
    fitting = _having(traits, everyone) if traits else 0
    return fitting if fitting.bit_count() == 1 else 0


def of_the_trade_named(text: str, scene: Scene) -> Businesses:
    said = stems(text)
    named = (i.members for i in scene.catalogue.intents() if (own := stems(i.domain)) and own <= said)
    return reduce(or_, named, 0) & ~scene.hidden


def _trades(text: str, scope: Businesses, jobs: Sequence[Job], scene: Scene) -> list[Intent]:
    catalogue = scene.catalogue
    selling = (
        intent
        for offer in catalogue.selling(text)[:_MOST_TRADES]
        if (intent := catalogue.intent(offer.group))
    )
    own = (intent for intent in catalogue.intents() if intent.members & scope)
    largest = heapq.nlargest(
        _MOST_TRADES, own, key=lambda intent: (books(intent), intent.members.bit_count())
    )
    return list(
        {i.key: i for i in (*(job.intent for job in jobs), *selling, *largest) if i.members & scope}.values()
    )


def _traits(text: str, intents: Sequence[Intent], scene: Scene) -> list[Trait]:
    """One for each place in the question, whichever trades have something by that name."""
    traits: list[Trait] = []
    for new in sorted(
        (t for intent in intents for t in _of_a_trade(text, intent, scene)),
        key=lambda t: t.place.start - t.place.end,
    ):
        at = next((at for at, known in enumerate(traits) if overlaps(known.place, new.place)), None)
        if at is None:
            traits.append(new)
        elif traits[at].place == new.place or traits[at].name == new.name:
            traits[at] = traits[at]._replace(businesses=traits[at].businesses | new.businesses)
            traits[at] = (
                traits[at]._replace(field=new.field, wish=new.wish)
                if new.wish and not traits[at].wish
                else traits[at]
            )
    return [
        trait._replace(name=f"no {trait.name}", businesses=~trait.businesses, field="", wish=None)
        if is_negated(text, trait.place.start)
        else trait
        for trait in sorted(traits)
    ]


def _of_a_trade(text: str, intent: Intent, scene: Scene) -> Iterator[Trait]:
    own = stems(f"{intent.domain} {intent.name}")
    for said in (said for said in named_tags(text, Form(intent, intent.fields)) if not said.weak):
        yield Trait(Place(said.start, said.end), said.value, intent.tagged.get(said.value, 0))
    for name, field in intent.fields.items():
        if field.kind is Kind.CHOICE or field.offered:
            for said in (said for said in named_options(as_a_wish(field), text) if not said.weak):
                offering = (
                    intent.offers[name].get(comparable(said.value), 0)
                    if name in intent.offers
                    else intent.members
                )
                offering = (
                    offering
                    if name in intent.offers or not field.offered or said.value in field.offered
                    else 0
                )
                if not stems(str(said.value)) <= own:
                    wish = (intent, said.value) if name in intent.discriminative and books(intent) else None
                    yield Trait(Place(said.start, said.end), str(said.value), offering, name, wish)


def _trade_implied(left: list[str], intents: Sequence[Intent]) -> tuple[Businesses, list[str]]:
    """ "Somewhere to eat" names a trade. Also gives the words that are still unexplained."""
    implied, explained = 0, set[str]()
    for intent in intents:
        everyday = widened([(word, (singular(word),)) for word in intent.domain.split()[-1:]], "trades")
        labels = (field.label for field in intent.fields.values() if field.offered)
        told = stems(" ".join([intent.domain, intent.summary, *labels, *chain(*everyday.values())]))
        own = {word for word in left if stem(word) in told}
        implied, explained = implied | intent.members * bool(own), explained | own
    return implied, [word for word in left if word not in explained]


def _by_meaning(heard: Heard, intents: Sequence[Intent]) -> list[Trait]:
    """A tag that the question asks for in other words."""
    bearers: dict[do.Fact, Businesses] = {}
    for intent in intents:
        for name in intent.tags:
            bearers[do.Fact("tag", name)] = bearers.get(do.Fact("tag", name), 0) | intent.tagged[name]
    best = [each for each in answers(heard, [HOURS, *bearers])[:1] if each.fact in bearers]
    return [
        Trait(Place(0, 0), each.fact.name, bearers[each.fact])
        for each in best
        if each.chance >= thresholds.ANSWER
    ]


def _in_their_own_words(words: Sequence[str], scope: Businesses, scene: Scene) -> list[Trait]:
    """Only what a business says that it is or has. An answer to a question may well be a no."""
    wanted, saying = set(map(stem, words)), 0
    for service in islice(scene.catalogue.services(scope), _MOST_SEARCHED):
        texts = (
            service.name,
            service.description,
            *(f"{name} {text}" for name, text in service.facts.items()),
        )
        is_said = any(wanted <= stems(text) and not {"no", "not"} & stems(text) for text in texts)
        saying |= scene.catalogue.bit(service.id) * is_said
    return [Trait(Place(0, 0), " ".join(words), saying)] if saying else []


def _having(traits: Sequence[Trait], scope: Businesses) -> Businesses:
    """Two options of one field are a choice. Anything else must all hold."""
    groups: dict[str, Businesses] = {}
    for trait in traits:
        groups[trait.field or trait.name] = groups.get(trait.field or trait.name, 0) | trait.businesses
    return reduce(and_, groups.values(), scope)


def _open(text: str, businesses: Businesses, scene: Scene) -> tuple[str, Businesses]:
    """When is asked about, and those whose hours say that they are open then."""
    now = scene.world.now
    day, time = moment_in(text, now)
    time = time or part_of_the_day(text)
    when = f"{day or now.date()}T{time}" if day or time else "now"
    opened = 0
    for hours, keepers in scene.catalogue.hours(businesses):
        if day and not time:
            opened |= keepers * bool(hours.on(day))
        else:
            opened |= keepers * hours.is_open_at(
                hours.clock(now) if when == "now" else datetime.fromisoformat(when)
            )
    return when, opened
