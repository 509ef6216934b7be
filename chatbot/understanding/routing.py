"""Which task a message asks for, by the local reader."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from chatbot.catalogue.meaning import nouns_of, verb_of
from chatbot.dialogue import memory
from chatbot.dialogue.world import Intent
from chatbot.understanding import examples
from chatbot.understanding.decoys import is_another_errand
from chatbot.understanding.mentions import named_options
from chatbot.understanding.naming import named_business
from chatbot.understanding.plain import plain_words
from chatbot.understanding.reader.probes import IntentProbe
from chatbot.understanding.scene import Scene
from chatbot.understanding.values.vocabulary import words
from pptalk.spec.model import Kind
from pptalk.spec.words import singular, split_name

SHORT_LIST = 6
SURE = 0.5
POSSIBLE = 0.2
CLOSE = 0.1  # a lead smaller than this is no lead
NAMED_BY_AN_OPTION = 0.85
AS_AN_EXAMPLE = 0.9  # cosine similarity to one of the owner's example requests

Ranking = list[tuple[Intent, float]]
_ANY_BOOKING = words(
    "i id would like want need to can could you please a my the cancel change booking reservation"
)
_LOOKS = re.compile(r"\b(find|search|look|looking|list|show|available|free|any|which|what|options)\b", re.I)
_JOINER = re.compile(
    r"[,.;!?]?\s+(?:and (?:then|also|after that)|and|then|also|plus|after that|afterwards|as well as)\b,?\s*"
    f"|{examples.SENTENCE_END.pattern}",
    re.IGNORECASE,
)


def rank(text: str, scene: Scene) -> Ranking:
    """The likeliest intents first."""
    catalogue, question = scene.catalogue, scene.state.question
    nearest = catalogue.nearest(scene.vector(text), SHORT_LIST)
    in_play = [task.intent for task in scene.state.tasks[-1:]]
    if question and question.kind == "intent":
        in_play += question.options
    shown = {intent.key: intent for key in in_play if (intent := catalogue.intent(key))}
    named = named_business(text, scene)
    service = catalogue.service(named.service) if named and not named.refused else None
    if service and len(own := catalogue.intents_of(service)) <= SHORT_LIST // 2:
        shown |= {intent.key: intent for intent in own}
    votes = examples.votes_on(text, scene) if any(examples.is_taught(i) for i, _ in nearest) else {}
    favourites = sorted(votes, key=votes.__getitem__, reverse=True)[: SHORT_LIST // 2]
    shown |= {intent.key: intent for key in favourites if (intent := catalogue.intent(key))}
    shown |= {intent.key: intent for intent, _ in nearest}
    intents = sorted(list(shown.values())[: SHORT_LIST + 2], key=lambda intent: intent.key)
    if not intents:
        return []
    [answer] = scene.read(text, [IntentProbe(tuple((i.domain, i.name, i.summary) for i in intents))])
    scores = {intent.key: stance.wanted for intent, stance in zip(intents, answer.options, strict=True)}
    # Where the reader and the nearest text agree on a task with few examples, it would only be outvoted.
    if votes and (examples.is_taught(nearest[0][0]) or scores.get(nearest[0][0].key, 0) < SURE):
        scores = examples.weighed(scores, votes, frozenset(i.key for i in intents if examples.is_taught(i)))
    for intent, similarity in nearest[:1]:
        if intent.examples and similarity >= AS_AN_EXAMPLE:
            scores[intent.key] = max(scores[intent.key], similarity)
    if nearest and nearest[0][0].key in scores and _is_spelt_out(text, nearest[0][0], intents):
        scores = {key: 1.0 if key == nearest[0][0].key else min(p, POSSIBLE / 2) for key, p in scores.items()}
    ranking = sorted(((intent, scores[intent.key]) for intent in intents), key=lambda pair: -pair[1])
    ranking = _by_own_options(text, ranking, nearest)
    best, top = ranking[0]
    if (
        top >= POSSIBLE
        and top != NAMED_BY_AN_OPTION
        and not service
        and not examples.is_taught(best)
        and is_another_errand(text, best, scene)
    ):
        return [(intent, 0.0) for intent, _ in ranking]
    ranking = _booking_before_search(text, _by_wishes(text, ranking, nearest))
    if not service and not scene.state.results and not scene.state.tasks:
        ranking = _evened(text, ranking)
    return _in_context(ranking, scene, catalogue.bit(service.id) if service else 0)


def rivals(ranking: Ranking) -> tuple[str, ...]:
    """The intents to ask about, when none is clearly meant."""
    possible = [(intent, score) for intent, score in ranking[:3] if score >= POSSIBLE]
    if not possible:
        return ()
    lead = possible[0][1] - (possible[1][1] if len(possible) > 1 else 0)
    is_clear = lead >= CLOSE and sum(score for _, score in possible) >= SURE
    return () if is_clear else tuple(intent.key for intent, _ in possible)


def named_among(text: str, keys: Sequence[str], scene: Scene) -> Intent | None:
    """The one task on offer that a short reply has a word of, as in "the van"."""
    said = set(map(singular, plain_words(text))) - {"a", "an", "the", "to", "one"}
    intents = [intent for key in keys if (intent := scene.catalogue.intent(key))]
    own = [set(map(singular, split_name(f"{i.domain} {i.name} {i.summary}"))) for i in intents]
    fitting = [i for i, words in zip(intents, own, strict=True) if said and said <= words]
    return fitting[0] if len(fitting) == 1 else None


def follow_up(verb: str, scene: Scene) -> Intent | None:
    """What "cancel it" or "that one" would do with the latest result, if only one task fits."""
    for result in reversed(scene.state.results):
        if service := scene.catalogue.service(result.service):
            fitting = [intent for intent in scene.catalogue.intents_of(service) if intent.verb == verb]
            latest = scene.catalogue.intent(result.intent)
            if len(fitting) == 1 and latest is not fitting[0]:
                return fitting[0]
            if latest and latest.verb == "cancel":
                break
    return None


def splits(text: str) -> Iterator[tuple[str, str]]:
    """The ways to cut a message into two requests."""
    for joiner in list(_JOINER.finditer(text))[:4]:
        first, second = text[: joiner.start()], text[joiner.end() :]
        is_a_name = examples.SENTENCE_END.split(second)[0].istitle() and joiner[0].strip().endswith("and")
        if plain_words(first) and len(plain_words(second)) >= 2 and not is_a_name:
            yield first, second


def _by_own_options(text: str, ranking: Ranking, nearest: Ranking) -> Ranking:
    """The reader sees no options, so it cannot know that "Dune" is one of a cinema's films."""
    best, top = ranking[0]
    naming = [i for i, _ in nearest[:2] if i.verb in ("book", "order") and _names_a_needed_option(text, i)]
    if len(naming) != 1:
        return ranking
    [intent] = naming
    has_details = sum(word[0].isdigit() for word in plain_words(text)) >= 2
    if intent is best:
        is_meant = top >= CLOSE or has_details
    else:
        is_rival = not intent.members & best.members and not examples.is_taught(best)
        is_meant = has_details and is_rival and not (top >= POSSIBLE and _is_spoken_for(text, best))
    if not is_meant or (intent is best and top >= NAMED_BY_AN_OPTION):
        return ranking
    return [(intent, NAMED_BY_AN_OPTION), *((i, min(p, CLOSE)) for i, p in ranking if i is not intent)]


def _names_a_needed_option(text: str, intent: Intent) -> bool:
    fields = (f for f in intent.fields.values() if f.required and f.kind is Kind.CHOICE and not f.offered)
    return any(not m.weak and m.end - m.start > 3 for field in fields for m in named_options(field, text))


def _by_wishes(text: str, ranking: Ranking, nearest: Ranking) -> Ranking:
    """ "An Italian place" is wanted from the businesses that differ in being Italian."""
    best, top = ranking[0]
    if top < POSSIBLE or _is_spoken_for(text, best):
        return ranking
    likeness = {intent.key: similarity for intent, similarity in nearest}
    for intent, score in ranking[1:]:
        is_close = score >= CLOSE / 2 or likeness.get(intent.key, 0) > likeness.get(best.key, 1) - CLOSE / 2
        if (
            is_close
            and intent.verb == "book"
            and not intent.members & best.members
            and _names_an_offer(text, intent)
        ):
            return [
                (intent, max(top, SURE)),
                *((other, min(p, CLOSE)) for other, p in ranking if other is not intent),
            ]
    return ranking


def _evened(text: str, ranking: Ranking) -> Ranking:
    """ "Cancel my booking" does not say which kind, whatever the reader fancies."""
    best, top = ranking[0]
    if (
        top < POSSIBLE
        or best.verb not in ("cancel", "change")
        or not _ANY_BOOKING.issuperset(plain_words(text))
    ):
        return ranking
    alike = [i for i, _ in ranking if i.verb == best.verb and (i is best or not i.members & best.members)]
    if len(alike) < 2 or any(examples.is_taught(intent) for intent in alike[:1]):
        return ranking
    return [(intent, 1 / 3) for intent in alike[:3]]


def _is_spoken_for(text: str, intent: Intent) -> bool:
    said = set(map(singular, plain_words(text)))
    return not said.isdisjoint({*nouns_of(intent.name), *intent.domain.split()}) or _names_an_offer(
        text, intent
    )


def _names_an_offer(text: str, intent: Intent) -> bool:
    return any(not found.weak for name in intent.offers for found in named_options(intent.fields[name], text))


def _booking_before_search(text: str, ranking: Ranking) -> Ranking:
    """Between a business's search and its booking, someone who says what they need means to book."""
    close = {intent.verb: (intent, score) for intent, score in ranking[:2] if score >= POSSIBLE}
    is_open = len(rivals(ranking)) == 2 or verb_of(text) == "book"
    if close.keys() != {"book", "find"} or not is_open or _LOOKS.search(text):
        return ranking
    (booking, own), (search, other) = close["book"], close["find"]
    return [(booking, min(1.0, own + other)), *ranking[2:]] if booking.members & search.members else ranking


def _is_spelt_out(text: str, intent: Intent, shown: list[Intent]) -> bool:
    """Among near twins ("insure a boat", "insure a van") the reader falters, but the words do not."""
    said = set(map(singular, plain_words(text)))
    spelt = [i for i in shown if len(own := set(map(singular, split_name(i.name)))) > 1 and own <= said]
    twins = sum(other.verb == intent.verb or nouns_of(other.name) == nouns_of(intent.name) for other in shown)
    return spelt == [intent] and twins > len(shown) / 2 + 1 and not _JOINER.search(text)


def _in_context(ranking: Ranking, scene: Scene, named: int) -> Ranking:
    """Between tasks that differ only in whose they are, the business named or just dealt with decides."""
    best, top = ranking[0]
    alike = [
        (intent, score) for intent, score in ranking if intent.verb == best.verb and score >= POSSIBLE / 2
    ]
    favoured = [
        intent
        for intent, _ in alike
        if (intent.members & named if named else memory.result_for(scene.state, intent, scene.catalogue))
    ]
    if len(alike) < 2 or len(favoured) != 1 or (top >= 0.9 and favoured[0] is not best):
        return ranking
    total = min(1.0, sum(score for _, score in alike))
    return [(favoured[0], total), *((intent, score) for intent, score in ranking if intent.verb != best.verb)]
