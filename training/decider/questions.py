"""For each of the decider's questions, the rows that a case gives and their right answers."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from chatbot.catalogue.knowledge import knowledge_of
from chatbot.catalogue.meaning import key_of, verb_of
from chatbot.catalogue.offers import Offer
from chatbot.dialogue.memory import own_detail
from chatbot.dialogue.visit.picking import on_show
from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.answering import answer_rows, called_in
from chatbot.understanding.decide.cutting import joint_rows
from chatbot.understanding.decide.hearing import ACTS, LATER, PARTS, Heard, act_row, hear, word_rows
from chatbot.understanding.decide.judge import Decider, Row
from chatbot.understanding.decide.naming import business_rows
from chatbot.understanding.decide.offer_facts import offer_rows
from chatbot.understanding.decide.purposes import PURPOSES, purpose_row
from chatbot.understanding.decide.records.detail_facts import Details
from chatbot.understanding.decide.records.manual import ACTIONS, manual_of
from chatbot.understanding.decide.records.operation_facts import operation_rows
from chatbot.understanding.decide.records.terms import deed_row
from chatbot.understanding.decide.relay_facts import relay_rows
from chatbot.understanding.decide.routing import fits_of, general_chances, jobs_of
from chatbot.understanding.decide.senses import (
    CONFIDENCES,
    FLAG,
    MOODS,
    SEGMENTS,
    confidence_row,
    flag_row,
    mood_row,
    segment_rows,
)
from chatbot.understanding.decide.weighing import Weighing, weighed
from chatbot.understanding.evidence.questions import looks_like_a_question
from chatbot.understanding.reader.probes import Act
from chatbot.understanding.spans import Place, overlaps, words_in
from pptalk.spec.model import Kind, Service
from training.decider import enquiry_notation, purpose_notation, sense_notation
from training.decider.labelled import NOTE, OWN_NAME, Mark
from training.decider.marking import UNKNOWN, Marked, truths
from training.decider.replay import Case

Labelled = Iterator[tuple[Row, Sequence[float]]]
_LEAVING = {Act.CANCEL, Act.RESTART, Act.UNDO, Act.RESUME}
_APIS, _BOTH = ("apis",), ("towns", "apis")
_CARE = 1.5  # the second judge is fitted on more than it will be asked about


@dataclass(frozen=True, slots=True)
class Question:
    answers: Sequence[str]
    rows: Callable[[Case, Decider], Labelled]
    hidden: int  # units of the network
    epochs: int
    trees: int = 0
    learns_from: tuple[str, ...] = ("towns",)


def _acts(case: Case, _: Decider) -> Labelled:
    line = case.line
    vague = line.unknown | ({LATER} if not case.state.tasks or not line.operations else set())
    if "acts" in vague:  # the corpora's people all went on with their task
        vague |= {*Act, LATER} - (set() if re.search(r"cancel|mind|forget", line.text, re.I) else _LEAVING)
    true = line.acts | ({"wish"} if any(mark.target == NOTE for mark in line.marks) else set())
    true |= {"two requests"} if case.second else set()
    vague |= {"wish"} if NOTE in line.unknown or "fields" in line.unknown else set()
    labels = [1 if act in true else UNKNOWN if act in vague else 0 for act in ACTS]
    yield act_row(line.text, case.scene()), labels


def _words(case: Case, decider: Decider) -> Labelled:
    line, scene = case.line, case.scene()
    focus = case.focus(scene)
    fields = focus.form.fields if focus else {}
    is_vague = "fields" in line.unknown or not line.unknown.isdisjoint(fields)

    def parts(mark: Mark) -> set[str]:
        field = fields.get(mark.target)
        if mark.target[0] == "@":
            return {"business"}
        found = {"refused"} if mark.stance == "refused" else {"value"}
        found |= {"answer"} if mark.target == line.asking else set()
        if mark.target in (NOTE, OWN_NAME):
            return found | ({"wish", "own words"} if mark.target == NOTE else {"person", "own name"})
        if field is None or field.kind in (Kind.CHOICE, Kind.BOOLEAN):
            return found | {"option"}
        kinds = {
            Kind.PERSON: "person",
            Kind.TEXT: "text",
            Kind.REFERENCE: "text",
            Kind.FREE_TEXT: "own words",
        }
        return (
            found
            | {kinds.get(field.kind, "")}
            | ({"own name"} if own_detail(field) and field.kind is Kind.PERSON else set())
        )

    marks = [mark for mark in line.marks if mark.stance in ("wanted", "refused")]
    unsure = {"wish", "own words"} if NOTE in line.unknown else set()
    unsure |= {"person", "own name"} if OWN_NAME in line.unknown else set()
    unsure |= {"option"} if any(mark.end == 0 for mark in marks) else set()
    [acts] = decider["acts"].verdicts([act_row(line.text, scene)])
    for word, row in zip(words_in(line.text), word_rows(line.text, scene, acts), strict=True):
        own = [mark for mark in marks if overlaps(mark, word)]
        true = set[str]().union(*map(parts, own))
        true |= {"begins"} if any(word.start <= mark.start for mark in own) else set()
        true |= {"ends"} if any(word.end >= mark.end for mark in own) else set()
        vague = set(PARTS) if (is_vague and not own) or case.second else set() if own else set(unsure)
        vague.discard("second request")
        if case.second:
            true = {"second request"} if word.start >= case.second else set()
        elif line.operations and case.state.tasks:
            vague.add("second request")
        yield row, [1 if part in true else UNKNOWN if part in vague else 0 for part in PARTS]


def _business(case: Case, decider: Decider) -> Labelled:
    line = case.line
    for name, row in zip(*business_rows(hear(line.text, case.scene(), decider)), strict=True):
        marks = [m for m in line.marks if m.target == f"@{name.service.id}" and overlaps(m, name)]
        is_unmarked = (
            name.in_full
            and name.telling
            and any(o.startswith(f"{name.service.id}.") for o in line.operations)
        )
        if marks:
            yield row, [1, marks[0].stance == "refused"]
        elif not is_unmarked:
            yield row, [0, UNKNOWN]


def _weighing(case: Case, decider: Decider) -> Weighing:
    scene = case.scene()
    name = next((mark for mark in case.line.marks if mark.target[0] == "@"), None)
    return Weighing(hear(case.line.text, scene, decider), case.focus(scene), name)


def _glance(case: Case, decider: Decider) -> Labelled:
    if not case.second:
        weighing = _weighing(case, decider)
        yield from zip(weighing.rows(), truths(weighing.readings, case), strict=True)


def _doubt(case: Case, decider: Decider) -> Labelled:
    if not case.second:
        glance, marked = _weighing(case, decider).glance(), Marked(case)
        yield from zip(
            glance.doubt_rows(), ([marked.is_misread(f, glance)] for f in glance.fields), strict=True
        )


def _values(case: Case, decider: Decider) -> Labelled:
    if not case.second and "fields" not in case.line.unknown:
        glance = _weighing(case, decider).glance()
        readings, rows = glance.close_rows(glance.in_doubt(_CARE))
        yield from zip(rows, truths(readings, case), strict=True)


def _routed(case: Case, decider: Decider) -> tuple[Heard, Service | None] | None:
    line = case.line
    heard = hear(line.text, case.scene(), decider)
    is_asking = heard.acts[Act.REQUEST] + heard.acts[Act.RESUME] >= thresholds.WORTH_ROUTING / _CARE
    if "operations" in line.unknown or (case.state.tasks and not is_asking):
        return None
    named = [m.target[1:] for m in line.marks if m.target[0] == "@" and m.stance == "wanted"]
    return heard, case.catalogue.service(named[0]) if named else None


def _offer(case: Case, decider: Decider) -> Labelled:
    def serves(offer: Offer, operations: Sequence[str]) -> bool:
        for key, _, id in (name.partition(".") for name in operations):
            service = case.catalogue.service(key)
            if (
                service
                and offer.members & case.catalogue.bit(key)
                and key_of(service, service.operations[id]) == offer.group
            ):
                return True
        return False

    if routed := _routed(case, decider):
        for offer, row in zip(*offer_rows(*routed), strict=True):
            is_in_hand = bool(case.state.tasks) and serves(offer, case.served_by)
            if serves(offer, case.line.operations):
                yield row, [1]
            elif not is_in_hand or case.line.operations:
                yield row, [0]
            elif "cancel" not in case.line.acts:
                yield row, [any(mark.stance == "wanted" for mark in case.line.marks)]


def _relay(case: Case, decider: Decider) -> Labelled:
    if not case.second and (routed := _routed(case, decider)):
        jobs, rows = relay_rows(routed[0], jobs_of(fits_of(*routed)))
        wanted = {
            key_of(service, service.operations[id])
            for key, _, id in (name.partition(".") for name in case.line.operations)
            if (service := case.catalogue.service(key))
        }
        yield from (
            (row, [not wanted.isdisjoint(job.intent.groups)]) for job, row in zip(jobs, rows, strict=True)
        )


def _joint(case: Case, decider: Decider) -> Labelled:
    line = case.line
    is_a_switch = line.operations and case.state.tasks and not case.second
    if not is_a_switch and (routed := _routed(case, decider)):
        for joint, row in zip(*joint_rows(routed[0], jobs_of(fits_of(*routed))), strict=True):
            between = Place(*sorted((joint.end, case.second)))
            yield (
                row,
                [case.second > 0 and len(re.findall(r"\w+", line.text[between.start : between.end])) <= 1],
            )


def _deed(case: Case, decider: Decider) -> Labelled:
    if (
        not case.second
        and (routed := _routed(case, decider))
        and (case.line.operations or not case.state.tasks)
    ):
        manual = manual_of(case.api, routed[0].scene)
        wanted = [
            e.resource.action for e in manual.entries if f"api.{e.operation.id}" in case.line.operations
        ]
        yield deed_row(routed[0], manual), [action in wanted for action in ACTIONS]


def _operation(case: Case, decider: Decider) -> Labelled:
    line = case.line
    if routed := _routed(case, decider):
        general = {offer.group: chance for offer, chance in general_chances(*routed).items()}
        for entry, row in zip(
            *operation_rows(routed[0], manual_of(case.api, routed[0].scene), general), strict=True
        ):
            name = f"api.{entry.operation.id}"
            goes_on = not line.operations and case.state.tasks and name in case.served_by
            yield row, [name in line.operations or bool(goes_on and line.marks)]


def _detail(case: Case, decider: Decider) -> Labelled:
    scene = case.scene()
    if not case.second and (focus := case.focus(scene)) and focus.is_about_records:
        readings, rows = Details(hear(case.line.text, scene, decider), focus).rows()
        yield from zip(rows, truths(readings, case), strict=True)


def _purpose(case: Case, decider: Decider) -> Labelled:
    line = case.line
    true, vague = (
        (line.acts, frozenset[str]()) if line.asking == purpose_notation.SOURCE else _purposes_in(case)
    )
    row = purpose_row(hear(line.text, case.scene(), decider))
    yield row, [1 if own in true else UNKNOWN if own in vague else 0 for own in PURPOSES]


def _purposes_in(case: Case) -> tuple[frozenset[str], frozenset[str]]:
    """What a town's labels show to be so, and what they leave open."""
    line, is_idle = case.line, not case.state.tasks
    verbs = {verb_of(name.partition(".")[2]) for name in line.operations}
    is_vague = not line.unknown.isdisjoint({"acts", "ask_business", "operations"}) and not line.marks
    # A question that an operation serves goes to that operation, whatever this judge makes of it.
    is_no_booking = bool(verbs - {"book", "order"}) or ("request" in line.acts and not verbs)
    vague = set[str]()
    if line.acts & {"ask_business", "ask_options"} or (
        (is_vague or is_no_booking) and looks_like_a_question(line.text)
    ):
        vague |= {"question", "finding"}
    if is_idle and (is_vague or is_no_booking or (line.asking == "done" and not verbs)):
        vague |= {"amend", "withdraw", "review", "bookings"}
    vague |= {"again"} if re.search(r"(?i)\b(same|usual|before|last time|as it was)\b", line.text) else set()
    vague |= {"pick", "more", "refine"} if on_show(case.state) else set()
    return frozenset({"question"} if "ask_business" in line.acts and not is_idle else ()), frozenset(vague)


def _answer(case: Case, decider: Decider) -> Labelled:
    heard = hear(case.line.text, case.scene(), decider)
    name = called_in(heard, case.api)
    for fact, row in zip(*answer_rows(heard, knowledge_of(case.api), name), strict=True):
        mark = enquiry_notation.mark_for(fact, case.line)
        # Writers name an option or its field, where either would do.
        is_kin = fact.kind in ("option", "field") and any(
            m.target.startswith(("option", "field")) and not m.target.startswith(fact.kind)
            for m in case.line.marks
        )
        says_yes = bool(mark and mark.option) if fact.kind in ("tag", "option") else UNKNOWN
        yield row, [1 if mark else UNKNOWN if is_kin else 0, says_yes]


def _mood(case: Case, decider: Decider) -> Labelled:
    line = case.line
    if line.asking == sense_notation.SOURCE:
        labels = [UNKNOWN if mood in line.unknown else mood in line.acts for mood in MOODS]
    else:  # a town's request passes nothing on, and answers no invitation
        focus = case.focus(case.scene())
        fields = focus.form.fields.values() if focus else ()
        is_open = any(f.kind is Kind.FREE_TEXT and f.required for f in fields)
        is_a_booking = any(verb_of(name.partition(".")[2]) in ("book", "order") for name in line.operations)
        untrue = {"accepts", "declines", "forbids", "removes"} if is_a_booking else set()
        untrue |= set() if is_open else {"relays"}
        labels = [0 if mood in untrue else UNKNOWN for mood in MOODS]
    yield mood_row(hear(line.text, case.scene(), decider)), labels


def _confidence(case: Case, decider: Decider) -> Labelled:
    if "wish" in case.line.unknown:
        return
    row = confidence_row(hear(case.line.text, case.scene(), decider))
    yield row, [wish in case.line.acts for wish in CONFIDENCES]


def _segment(case: Case, decider: Decider) -> Labelled:
    heard, line = hear(case.line.text, case.scene(), decider), case.line
    for word, row in zip(heard.words, segment_rows(heard), strict=True):
        own = {
            "wish" if m.target in ("hidden", "shown") else m.target for m in line.marks if overlaps(m, word)
        }
        vague = line.unknown - ({"label"} if own & {"text", "wish"} else set())
        yield row, [UNKNOWN if part in vague else part in own for part in SEGMENTS]


def _flag(case: Case, decider: Decider) -> Labelled:
    line, scene = case.line, case.scene()
    focus = case.focus(scene)
    if focus and (field := focus.asked) and field.kind is Kind.BOOLEAN and not (field.many or case.second):
        marked = [mark.option for mark in line.marks if mark.target == field.name and mark.option]
        by_act = ["true"] * (Act.AGREE in line.acts) + ["false"] * (Act.REFUSE in line.acts)
        said, heard = (marked or by_act)[:1], hear(line.text, scene, decider)
        if said or not line.unknown:
            yield flag_row(heard, focus, field, weighed(heard, focus)), [said == ["true"], said == ["false"]]


# In the order of fitting: each may rest on those before it.
QUESTIONS = {
    "acts": Question(ACTS, _acts, hidden=128, epochs=14, learns_from=_BOTH),
    "words": Question(PARTS, _words, hidden=128, epochs=4, learns_from=_BOTH),
    "business": Question(["meant", "refused"], _business, hidden=16, epochs=20, trees=120),
    "glance": Question(["meant", "refused"], _glance, hidden=48, epochs=4, trees=300),
    "doubt": Question(["misread"], _doubt, hidden=32, epochs=3, trees=120),
    "values": Question(["meant", "refused"], _values, hidden=32, epochs=8, trees=300),
    "offer": Question(["fits"], _offer, hidden=32, epochs=8, trees=250),
    "deed": Question(ACTIONS, _deed, hidden=64, epochs=20, learns_from=_APIS),
    "operation": Question(["fits"], _operation, hidden=48, epochs=8, trees=300, learns_from=_APIS),
    "detail": Question(["meant", "refused"], _detail, hidden=48, epochs=5, trees=300, learns_from=_APIS),
    "joint": Question(["cuts"], _joint, hidden=16, epochs=15, trees=100, learns_from=_BOTH),
    "purpose": Question(PURPOSES, _purpose, hidden=96, epochs=12, learns_from=()),
    "answer": Question(
        ["answers", "yes"], _answer, hidden=32, epochs=10, trees=250, learns_from=(enquiry_notation.SOURCE,)
    ),
    "mood": Question(MOODS, _mood, hidden=96, epochs=24, learns_from=()),
    "segment": Question(SEGMENTS, _segment, hidden=96, epochs=10, learns_from=()),
    "confidence": Question(CONFIDENCES, _confidence, hidden=192, epochs=30, learns_from=()),
    "relay": Question(["fits"], _relay, hidden=16, epochs=20, learns_from=()),
    "flag": Question(FLAG, _flag, hidden=48, epochs=12),
}
