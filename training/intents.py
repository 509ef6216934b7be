"""Examples that ask which operation is meant, among rivals drawn from every source."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from random import Random

import numpy as np

from chatbot.understanding.reader.pairs import (
    MAX_OPERATIONS,
    UNMENTIONED,
    WANTED,
    operation_text,
    plain_words,
)
from chatbot.understanding.reader.probes import EveningProbe, IntentProbe
from pptalk.models.encoder import Floats
from training.examples import UNKNOWN, Example, Likeness
from training.schemas import OperationSchema

# Sources overlap (three of them book tables), and nothing says where. Operations of different
# businesses that the base model finds this alike are never taught as each other's negatives.
MAYBE_SAME = 0.6
SURELY_SAME = 0.75
_NEIGHBOURS = 30


class Intents:
    def __init__(self, operations: Sequence[OperationSchema], embed: Callable[[list[str]], Floats]) -> None:
        self.operations = operations
        self._siblings: dict[str, list[OperationSchema]] = defaultdict(list)
        self._words: dict[str, set[str]] = defaultdict(set)
        for operation in operations:
            self._siblings[operation.business].append(operation)
            texts = [*operation.domains, *operation.summaries, *operation.requests[:12]]
            self._words[operation.business] |= _words(" ".join(texts))
        self._spread = Counter(word for words in self._words.values() for word in words)
        texts_of = [_describe(operation) for operation in operations]
        rows = np.split(
            embed([t for texts in texts_of for t in texts]), np.cumsum([len(t) for t in texts_of])[:-1]
        )
        centres = np.stack([part.mean(axis=0) for part in rows])
        centres /= np.linalg.norm(centres, axis=1, keepdims=True)
        self.alike: dict[OperationSchema, set[OperationSchema]] = {}
        self._groups: dict[OperationSchema, str] = {}
        self._near: dict[OperationSchema, list[OperationSchema]] = {}
        for operation, row in zip(operations, centres @ centres.T, strict=True):
            ranked = [(operations[i], row[i]) for i in np.argsort(-row)]
            foreign = [(other, score) for other, score in ranked if other.business != operation.business]
            close = [(other, score) for other, score in foreign[:_NEIGHBOURS] if score >= MAYBE_SAME]
            self.alike[operation] = {other for other, _ in close if _may_be_one_deed(operation, other)}
            same = [other for other, score in close if score >= SURELY_SAME and other.deed == operation.deed]
            self._groups[operation] = min(other.key for other in (operation, *same))
            self._near[operation] = [other for other, _ in foreign[:_NEIGHBOURS]]

    def siblings(self, business: str) -> list[OperationSchema]:
        return self._siblings[business]

    def example(
        self,
        message: str,
        labels: Mapping[OperationSchema, int],
        source: str,
        chance: Random,
        *,
        stand_in: OperationSchema | None = None,
    ) -> Example:
        """`labels` are what is known; other operations are not meant unless they may be the same.

        `stand_in` is the booking that a search means when no search is on offer.
        """
        meant = [operation for operation, label in labels.items() if label != UNMENTIONED]
        shown = self._offer(labels, chance)
        if stand_in and chance.random() < 0.4:
            shown = [stand_in, *(o for o in shown if o is not stand_in and not o.searches)][:MAX_OPERATIONS]
        chance.shuffle(shown)
        has_topic = self._has_topic(message, meant)
        businesses = {operation.business for operation in labels}
        with_domains = chance.random() < 0.65
        absent = not any(labels.get(operation) == WANTED for operation in shown)
        options = []
        for operation in shown:
            label = labels.get(operation, UNMENTIONED)
            if operation is stand_in and absent:
                label = UNKNOWN if any(other.searches for other in shown) else WANTED
            elif operation.business in businesses:
                # Without the operation that was meant, the way to it is through a search, or past one.
                if absent and label == UNMENTIONED and meant and operation.searches != meant[0].searches:
                    label = UNKNOWN if operation.searches or not stand_in else label
            elif any(self._may_be_meant(operation, other, has_topic and with_domains) for other in meant):
                label = UNKNOWN
            options.append(label)
        wordings = tuple(operation.wording(chance, with_domain=with_domains) for operation in shown)
        return Example(message, IntentProbe(wordings), source, options=options)

    def summary_example(self, operation: OperationSchema, chance: Random) -> Example:
        """The operation's own words as the message."""
        text = chance.choice(
            [*operation.summaries, *operation.summaries, plain_words(chance.choice(operation.names))]
        )
        return self.example(text, {operation: WANTED}, "summaries", chance)

    def likeness(self, operation: OperationSchema, request: str, chance: Random) -> Likeness:
        first = request if chance.random() < 0.75 else _shortlist_text(operation, chance)
        return Likeness(first, _shortlist_text(operation, chance), self._groups[operation])

    def _offer(self, labels: Mapping[OperationSchema, int], chance: Random) -> list[OperationSchema]:
        size = chance.choice([1, 1, 1, 2, 2, 3, 3, 4, 5, 6, MAX_OPERATIONS])
        offered = [operation for operation in labels if chance.random() < 0.8]
        own = [o for operation in labels for o in self._siblings[operation.business] if o not in labels]
        offered += chance.sample(own, min(len(own), chance.choice([0, 1, 2, 3, 7])))
        while len(offered) < size:
            near = labels and chance.random() < 0.65
            offered.append(
                chance.choice(self._near[chance.choice(list(labels))] if near else self.operations)
            )
        return list(dict.fromkeys(offered))[: max(size, min(len(labels), 2))]

    def _may_be_meant(self, operation: OperationSchema, meant: OperationSchema, told_apart: bool) -> bool:
        # "Cancel my booking" suits any business that cancels.
        same_deed = not told_apart and operation.deed == meant.deed
        return operation in self.alike[meant] or (same_deed and operation in self._near[meant][:12])

    def _has_topic(self, message: str, meant: Sequence[OperationSchema]) -> bool:
        own = set().union(*(self._words[operation.business] for operation in meant))
        return any(self._spread[word] <= 8 for word in _words(message) & own)


def evening_example(operation: OperationSchema, chance: Random) -> Example:
    _, name, summary = operation.wording(chance, with_domain=False)
    name = chance.choice([name[:1].upper() + name[1:], plain_words(name)])
    text = chance.choice([f"{name}: {summary}", f"{name}. {summary}", f"{name} {summary}", summary or name])
    return Example(text, EveningProbe(), "evening", options=[WANTED if operation.evening else UNMENTIONED])


def _may_be_one_deed(one: OperationSchema, other: OperationSchema) -> bool:
    deeds = {one.deed, other.deed}
    return len(deeds) == 1 or deeds in ({"search", "do"}, {"search", "read"}, {"change", "do"})


def _shortlist_text(operation: OperationSchema, chance: Random) -> str:
    domain, name, summary = operation.wording(chance, with_domain=chance.random() < 0.3)
    return f"{domain} {plain_words(name)}: {summary}".strip()


def _describe(operation: OperationSchema) -> list[str]:
    wordings = [operation_text(operation.domains[0], operation.names[0], s) for s in operation.summaries[:4]]
    requests = [re.sub(r"\{[^}:]*:?([^}]*)\}", r"\1", request) for request in operation.requests[:8]]
    return wordings * 2 + requests


def _words(text: str) -> set[str]:
    return set(re.findall(r"[a-z]{3,}", text.lower()))
