"""All that the decider is fitted on, with each source's weight and each town's fold."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from chatbot.understanding.evidence.questions import asks_for_a_list
from chatbot.understanding.reader import Reader
from training.decider import enquiry_notation, purpose_notation, sense_notation, variations
from training.decider.labelled import Town
from training.decider.notation import members_towns
from training.decider.replay import Case, cases_of
from training.decider.tables import Lesson

FOLDS = 3
WRITTEN = "written"
# The reader was trained on sgd and clinc150, and is surer there than a stranger's API would let it be.
_WEIGHTS = {WRITTEN: 1.0, "apis": 1.0, "enquiries": 1.0, "star": 1.0, "restaurants8k": 1.0, "sgd": 0.6}
_ORDINARY = 0.4  # the share of messages with no question mark that the judge of purposes is shown
_WITH_NO_SENSE = 0.12
_OTHER_WEIGHT = 0.4
_OUT_OF_TURN = {WRITTEN: 0.3, "star": 0.5}
_VARIATIONS = (
    (variations.with_examples, "offer", 1.0),
    (variations.with_opaque_summaries, "offer", 0.7),
    (variations.with_few_businesses, "offer", 1.0),
    (variations.with_a_name_unknown, "offer", 1.0),
    (variations.with_misleading_titles, "business", 0.2),
)


def lessons_of(towns: Sequence[Town], reader: Reader, seed: int) -> Iterator[Lesson]:
    seen: Counter[str] = Counter()
    written, folds, others = list[Case](), dict[int, int](), list[Lesson]()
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
        yield from (own := [Lesson(case, source, weight, fold) for case in cases])
        others += own
        moved = variations.out_of_turn(cases, chance, _OUT_OF_TURN.get(source, 0))
        yield from (Lesson(case, "varied", weight / 2, fold) for case in moved)
        if source == WRITTEN:
            for move in (variations.wishes_alone, variations.remarks_at_their_question):
                yield from (Lesson(case, "varied", weight / 2, fold) for case in move(cases, chance))
            written += cases[:60]
            folds |= dict.fromkeys((id(case.catalogue) for case in cases), fold)
            for vary, question, share in _VARIATIONS:
                varied = vary(town, chance)
                changed = cases_of(varied, reader) if varied else ()
                yield from (Lesson(case, "varied", share, fold, question) for case in changed)
            yield from _of_relays(town, reader, fold)
    for case in variations.with_set_phrases(written, Random(seed)):
        yield Lesson(case, "varied", _OTHER_WEIGHT, folds[id(case.catalogue)], "acts")
    yield from _of_purposes(written, others, Random(seed))


def sense_lessons(
    others: Sequence[Lesson], reader: Reader, seed: int, most: int | None = None
) -> Iterator[Lesson]:
    """`most` files of each kind. Some of the towns' messages show what has none of these senses."""
    for number, cases in enumerate(sense_notation.mood_cases(reader, most)):
        for question in ("mood", "segment", "confidence"):
            yield from (Lesson(case, WRITTEN, 1.0, number % FOLDS, question) for case in cases)
    for number, cases in enumerate(sense_notation.flag_cases(reader, most)):
        yield from (Lesson(case, WRITTEN, 1.0, number % FOLDS, "flag") for case in cases)
    for number, town in enumerate(members_towns()[:most]):
        yield from (Lesson(case, WRITTEN, 1.0, number % FOLDS, "offer") for case in cases_of(town, reader))
        yield from _of_relays(town, reader, number % FOLDS)
    written = [lesson for lesson in others if lesson.source == WRITTEN and not lesson.only_for]
    for lesson in Random(seed).sample(written, int(_WITH_NO_SENSE * len(written))):
        yield lesson._replace(source="varied", only_for="mood")


def _of_relays(town: Town, reader: Reader, fold: int) -> Iterator[Lesson]:
    varied = variations.with_lookups(town)
    return (
        Lesson(case, WRITTEN, 1.0, fold, "relay") for case in (cases_of(varied, reader) if varied else ())
    )


def _of_purposes(written: Sequence[Case], others: Sequence[Lesson], chance: Random) -> Iterator[Lesson]:
    """The purposes' own messages, and a share of all the others, which mostly have none."""
    asked = [case for case in written if case.state.tasks and case.state.question]
    busy = {
        moment: [case for case in asked if case.state.question and case.state.question.kind == kind]
        for moment, kind in (("field", "field"), ("confirm", "confirmation"))
    }
    for number, cases in enumerate(purpose_notation.purpose_cases(busy, chance)):
        yield from (Lesson(case, WRITTEN, 2.0, number % FOLDS, "purpose") for case in cases)
    for lesson in others:
        case, is_an_enquiry = lesson.case, lesson.source == enquiry_notation.SOURCE
        if is_an_enquiry and asks_for_a_list(case.line.text):
            continue  # of one business's document it is a question, and here it may be a search
        if is_an_enquiry:
            case = purpose_notation.as_a_question(case.line.text, busy, chance)
        elif "?" in case.line.text or chance.random() < _ORDINARY:
            case = replace(case, state=purpose_notation.with_a_past(case.state, chance, case.line.asking))
        else:
            continue
        yield lesson._replace(case=case, source="varied", only_for="purpose")
