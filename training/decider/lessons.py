"""All that the decider is fitted on, with each source's weight and each town's fold."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from chatbot.understanding.reader import Reader
from training.decider import variations
from training.decider.labelled import Town
from training.decider.replay import Case, cases_of
from training.decider.tables import Lesson

FOLDS = 3
WRITTEN = "written"
# The reader was trained on sgd and clinc150, and is surer there than a stranger's API would let it be.
_WEIGHTS = {WRITTEN: 1.0, "apis": 1.0, "star": 1.0, "restaurants8k": 1.0, "sgd": 0.6}
_OTHER_WEIGHT = 0.4
_OUT_OF_TURN = {WRITTEN: 0.3, "star": 0.5}
_VARIATIONS = (
    (variations.with_examples, "offer", 1.0),
    (variations.with_opaque_summaries, "offer", 0.7),
    (variations.with_few_businesses, "offer", 1.0),
    (variations.with_misleading_titles, "business", 0.2),
)


def lessons_of(towns: Sequence[Town], reader: Reader, seed: int) -> Iterator[Lesson]:
    seen: Counter[str] = Counter()
    written, folds = list[Case](), dict[int, int]()
    for town in towns:
        source, chance = (
            town.name.partition("/")[0] if "/" in town.name else WRITTEN,
            Random(f"{seed} {town.name}"),
        )
        town = variations.with_other_options(town, chance) if source == WRITTEN else town
        fold, weight, cases = (
            seen[source] % FOLDS,
            _WEIGHTS.get(source, _OTHER_WEIGHT),
            list(cases_of(town, reader)),
        )
        seen[source] += 1
        yield from (Lesson(case, source, weight, fold) for case in cases)
        moved = variations.out_of_turn(cases, chance, _OUT_OF_TURN.get(source, 0))
        yield from (Lesson(case, "varied", weight / 2, fold) for case in moved)
        if source == WRITTEN:
            for move in (variations.wishes_alone, variations.remarks_at_their_question):
                yield from (Lesson(case, "varied", weight / 2, fold) for case in move(cases, chance))
            written += cases[:60]
            folds |= dict.fromkeys((id(case.catalogue) for case in cases), fold)
            for vary, question, share in _VARIATIONS:
                varied = vary(town, chance)
                own = cases_of(varied, reader) if varied else ()
                yield from (Lesson(case, "varied", share, fold, question) for case in own)
    for case in variations.with_set_phrases(written, Random(seed)):
        yield Lesson(case, "varied", _OTHER_WEIGHT, folds[id(case.catalogue)], "acts")
