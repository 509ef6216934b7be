"""The decider's towns, public and written, as examples for the reader."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from chatbot.understanding.reader.pairs import MAX_OPERATIONS, MAX_OPTIONS, REFUSED, UNMENTIONED, WANTED
from chatbot.understanding.reader.probes import Act, ActProbe, IntentProbe, TagProbe
from pptalk.spec.model import Field, Operation, Service
from pptalk.spec.operations.reading import read_service
from training.decider.labelled import NOTE, OWN_NAME, Line, Mark, Town
from training.examples import UNKNOWN, Example, Message, Piece, act_example
from training.schemas import FieldSchema, OperationSchema, asking_about, probe_field

_SOURCE = "towns"
_MOMENTS = {
    "confirm": ActProbe("confirmation"),
    "change": ActProbe("confirmation"),
    "business": ActProbe("pick"),
}
# The reader takes such words for a field of that kind, where the notation may leave them apart.
_SET_APART = {"free_text": NOTE, "person": OWN_NAME}


@dataclass(frozen=True, slots=True)
class _Turn:
    line: Line
    services: Mapping[str, Service]
    in_hand: str  # "business.operationId" when the message arrives, or empty

    def operation(self, name: str) -> Operation | None:
        key, _, id = name.partition(".")
        return self.services[key].operations[id] if name else None


class Wider:
    def __init__(self, *sources: Sequence[Town]) -> None:
        """Each source is drawn from equally often, whatever its size."""
        found = ([turn for town in towns for turn in _turns(town)] for towns in sources)
        self._sources = [turns for turns in found if turns]

    def draw(self, chance: Random) -> Iterator[Example]:
        turn = chance.choice(chance.choice(self._sources))
        line, in_hand = turn.line, turn.operation(turn.in_hand)
        field = in_hand.fields.get(line.asking) if in_hand else None
        asked = _schema(field) if field else None
        if about := turn.operation(line.operations[0]) if line.operations else in_hand:
            yield from _field_examples(line, about, asked if about is in_hand else None, chance)
        yield _act_example(line, asked, chance)
        if "operations" not in line.unknown and (line.operations or not in_hand or chance.random() < 0.3):
            yield _intent_example(turn, chance)
        yield from _tag_examples(turn, chance)


def _turns(town: Town) -> Iterator[_Turn]:
    services = {key: read_service(document, id=key) for key, document in town.documents.items()}
    for conversation in town.conversations:
        in_hand = ""
        for line in conversation:
            in_hand = "" if line.asking in ("-", "done") else in_hand
            if line.text:
                yield _Turn(line, services, in_hand)
            if line.then:
                yield _Turn(line.then, services, "")
            if line.operations and "later" not in line.acts:
                in_hand = line.operations[0]
            elif line.then and line.then.operations and "cancel" in line.acts:
                in_hand = line.then.operations[0]


def _schema(field: Field) -> FieldSchema:
    options = dict.fromkeys(map(str, (*field.options, *field.offered)), ()) if field.kind == "choice" else {}
    return FieldSchema(field.name, field.kind.value, [field.name], [field.description], field.many, options)


def _act_example(line: Line, asked: FieldSchema | None, chance: Random) -> Example:
    probe = asking_about(asked, chance) if asked else _MOMENTS.get(line.asking, ActProbe("nothing"))
    if line.asking.startswith("#"):
        probe = ActProbe("yes_no", line.asking[1:])
    maybe = [act for act in Act if act in line.unknown or "acts" in line.unknown]
    return act_example([Piece(line.text)], probe, _SOURCE, [act for act in Act if act in line.acts], maybe)


def _field_examples(
    line: Line, operation: Operation, asked: FieldSchema | None, chance: Random
) -> Iterator[Example]:
    fields = {name: field for name, field in operation.fields.items() if not field.internal}
    targets = {mark.target for mark in line.marks}
    said = [name for name in fields if name in targets]
    absent = [name for name in fields if name not in targets]
    rivals = [name for name in absent if any(fields[name].kind == fields[other].kind for other in said)]
    others = [chance.choice(names) for names in (absent, rivals) if names]
    schema = OperationSchema(operation.id, "", [], [operation.intent], [operation.summary])
    for name in dict.fromkeys(said + others + ([asked.key] if asked else [])):
        field, is_asked = _schema(operation.fields[name]), asked is not None and asked.key == name
        marks = [mark for mark in line.marks if mark.target == name]
        in_doubt = (
            bool({name, "fields"} & line.unknown) or _SET_APART.get(field.kind) in targets | line.unknown
        )
        # A bare yes or no answers a boolean without a mark.
        in_doubt |= is_asked and field.kind == "boolean"
        if (in_doubt and not marks) or any(mark.stance == "revise" for mark in marks):
            continue
        example = probe_field(_message(line.text, marks, field), field, schema, asked, _SOURCE, chance)
        if in_doubt:
            options = [UNKNOWN if label == UNMENTIONED else label for label in example.options]
            example = replace(example, vague=[(0, len(line.text))], options=options)
        if is_asked and not marks and "indifferent" in line.acts:
            example = replace(example, indifferent=1)
        elif is_asked and not marks and {"indifferent", "acts"} & line.unknown:
            example = replace(example, indifferent=UNKNOWN)
        yield example


def _message(text: str, marks: Sequence[Mark], field: FieldSchema) -> Message:
    message, position = [], 0
    for mark in sorted(marks, key=lambda mark: mark.start):
        start, end = max(mark.start, position), max(mark.end, position)
        words, option, refused = text[start:end], mark.option, mark.stance == "refused"
        if field.kind == "boolean":
            option, refused = "true", refused != (option == "false")
        # The words of an option that is only implied are no value to copy.
        exact = bool(words) and (option is None or option.replace("_", " ").lower() in words.lower())
        piece = Piece(words, field.key, option, refused, exact, indifferent=mark.stance == "any")
        message += [Piece(text[position:start]), piece]
        position = end
    return [*message, Piece(text[position:])]


def _intent_example(turn: _Turn, chance: Random) -> Example:
    line, with_domains = turn.line, chance.random() < 0.65
    wordings = {
        f"{key}.{id}": (service.domain if with_domains else "", operation.intent, operation.summary)
        for key, service in turn.services.items()
        for id, operation in service.operations.items()
    }
    rest = [name for name in wordings if name not in line.operations]
    shown = [*line.operations, *chance.sample(rest, len(rest))][: chance.randint(1, MAX_OPERATIONS)]
    chance.shuffle(shown)
    # Going on with a task may sound like asking for it, and a request that names a business lists only
    # that one's operations: neither says that a competitor's are not meant.
    in_doubt = (turn.in_hand and not line.operations and (line.marks or line.unknown)) or any(
        mark.target.startswith("@") for mark in line.marks
    )
    labels = [
        WANTED if name in line.operations else UNKNOWN if in_doubt or name == turn.in_hand else UNMENTIONED
        for name in shown
    ]
    return Example(line.text, IntentProbe(tuple(wordings[name] for name in shown)), _SOURCE, options=labels)


def _tag_examples(turn: _Turn, chance: Random) -> Iterator[Example]:
    line = turn.line
    labels = {f"#{tag.name}": UNMENTIONED for service in turn.services.values() for tag in service.tags}
    if line.asking in labels:
        labels[line.asking] = UNKNOWN  # a bare yes or no has no mark
    marked = {mark.target: mark.stance for mark in line.marks if mark.target in labels}
    labels |= {
        tag: {"wanted": WANTED, "refused": REFUSED}.get(stance, UNKNOWN) for tag, stance in marked.items()
    }
    if marked or (labels and chance.random() < 0.2):
        rest = [tag for tag in labels if tag not in marked]
        shown = [*marked, *chance.sample(rest, len(rest))][:MAX_OPTIONS]
        chance.shuffle(shown)
        probe = TagProbe(tuple(tag[1:] for tag in shown))
        yield Example(line.text, probe, _SOURCE, options=[labels[tag] for tag in shown])
