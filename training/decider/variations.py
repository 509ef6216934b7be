"""Situations that writers seldom think of, made from the messages that they did write."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from random import Random

from chatbot.catalogue.things import text_to_relay
from chatbot.dialogue.state import Question
from chatbot.understanding.evidence.mentions import WORDED_KINDS
from chatbot.understanding.values.dates import find_dates
from chatbot.understanding.values.times import find_times
from pptalk.spec.model import Kind, Lookup
from pptalk.spec.operations.reading import read_service
from training.corpus_files import Corpus
from training.decider.labelled import NOTE, Line, Mark, Town
from training.decider.notation import document
from training.decider.replay import NOW, Case

_EXAMPLES = 9
_TITLES = 16
_VARIED = 36  # requests to one variant of a town
_REMARKS = frozenset({"chat", "unsure", "ask_business"})
_CHOICES = {"operationId": "choices", "x-chat": False, "responses": {"200": {"description": "Listed"}}}
_UNRELATED = ("Renew a fishing permit", "Report a broken streetlight", "Sell old gold", "Join the newsletter")


def with_examples(town: Town, chance: Random) -> Town | None:
    """Some requests become `x-examples`: of their own operation, or of a stranger's that is after them."""
    openings = [line for talk in town.conversations for line in talk if line.asking == "-" and not line.then]
    counts = Counter(line.operations[0] for line in openings if line.operations)
    wanted = [name for name, count in counts.items() if count > _EXAMPLES + 2]
    if not wanted:
        return None
    name = chance.choice(wanted)
    own = [line for line in openings if line.operations[:1] == (name,)]
    taken = chance.sample(own, chance.choice([3, _EXAMPLES, _EXAMPLES]))
    documents, examples = deepcopy(dict(town.documents)), [line.text for line in taken]
    if chance.random() < 0.7:
        summary = chance.choice(_UNRELATED)
        operation = {"summary": summary, "examples": examples, "fields": {"name": "string! | Your name"}}
        documents["stranger"] = document(
            {"title": "Zyx", "operations": {summary.title().replace(" ", ""): operation}}
        )
    else:
        key, _, id = name.partition(".")
        documents[key]["paths"][f"/{id}"]["post"]["x-examples"] = examples
    others = [line for line in openings if line not in own]
    left = [line for line in own if line not in taken][:16] + chance.sample(others, min(8, len(others)))
    return Town(town.name, documents, [[line] for line in left])


def with_opaque_summaries(town: Town, chance: Random) -> Town | None:
    """Operations that only their examples explain, with nobody else to serve their requests."""
    openings = [line for talk in town.conversations for line in talk if line.asking == "-" and not line.then]
    documents, names, taken = deepcopy(dict(town.documents)), dict[str, str](), list[Line]()
    for name, count in Counter(line.operations[0] for line in openings if line.operations).most_common():
        key, _, id = name.partition(".")
        operation = documents[key]["paths"][f"/{id}"]["post"]
        own = [line for line in openings if line.operations[:1] == (name,)]
        is_contested = any(other in names for line in own for other in line.operations)
        if not is_contested and (count > _EXAMPLES + 1 or len(operation["x-examples"]) >= _EXAMPLES - 1):
            taken += (examples := [] if operation["x-examples"][_EXAMPLES - 2 :] else own[:_EXAMPLES])
            number = chance.randrange(100)
            operation |= {"operationId": f"form{number}x{len(names)}", "summary": f"Form {number}"}
            operation["x-examples"] += [line.text for line in examples]
            names[name] = f"{key}.{operation['operationId']}"
    rivals = {
        other
        for line in openings
        if line.operations[:1] in [(n,) for n in names]
        for other in line.operations
    }
    for key, _, id in (name.partition(".") for name in rivals - names.keys()):
        del documents[key]["paths"][f"/{id}"]
    lines = [line for line in openings if line not in taken]
    lines = [
        replace(
            line,
            marks=(),
            operations=tuple(names.get(n, n) for n in line.operations if n in names or n not in rivals),
        )
        for line in lines
    ]
    lines.sort(key=lambda line: (set(line.operations).isdisjoint(names.values()), chance.random()))
    return Town(town.name, documents, [[line] for line in lines[:_VARIED]]) if names else None


def with_other_options(town: Town, chance: Random) -> Town:
    """Some words for an option become the owner's synonyms, and some options that are asked for are gone."""
    documents = deepcopy(dict(town.documents))
    for talk in town.conversations:
        fields = {}
        for line in talk:
            key, _, id = "".join(line.operations[:1]).partition(".")
            if key:
                body = documents[key]["paths"][f"/{id}"]["post"]["requestBody"]["content"]["application/json"]
                fields = body["schema"]["properties"]
            for mark in (m for m in line.marks if m.option and m.target in fields and m.stance == "wanted"):
                schema, said = (
                    fields[mark.target].get("items", fields[mark.target]),
                    line.text[mark.start : mark.end],
                )
                options, luck = schema.get("enum", []), chance.random()
                if luck < 0.06 and mark.option in options and len(options) > 3 and "x-value" not in schema:
                    options.remove(mark.option)
                    schema.get("x-synonyms", {}).pop(mark.option, None)
                elif luck > 0.85 and 0 < len(said.split()) < 5 and (not options or mark.option in options):
                    schema.setdefault("x-synonyms", {}).setdefault(mark.option, []).append(said)
    return replace(town, documents=documents)


def with_lookups(town: Town) -> Town | None:
    """Where an operation takes only a text and whom or what it is for, the latter is looked up."""
    documents, relays = deepcopy(dict(town.documents)), set[str]()
    for key, own in documents.items():
        for id, operation in read_service(own, id=key).operations.items():
            choices = {name for name, f in operation.fields.items() if f.required and f.kind is Kind.CHOICE}
            fields = {
                name: replace(f, lookup=Lookup(id, "id", "id", "")) if name in choices else f
                for name, f in operation.fields.items()
            }
            body = own["paths"][f"/{id}"]["post"]["requestBody"]["content"]["application/json"]["schema"]
            for name in choices if text_to_relay(fields) else ():
                body["properties"][name]["x-choices"] = {"operation": "choices"}
                relays.add(id)
                own["paths"]["/choices"] = {"get": _CHOICES}
    openings = [line for talk in town.conversations for line in talk if line.asking == "-" and not line.then]
    return (
        Town(town.name, documents, [[replace(line, marks=())] for line in openings])
        if len(relays) > 1
        else None
    )


def wishes_alone(cases: Sequence[Case], chance: Random) -> Iterator[Case]:
    """A wish that came with an answer, said by itself at another question or before any task."""
    moments = [
        case
        for case in cases
        if case.state.tasks and not case.line.operations and _moment(case) in ("field", "confirm")
    ]
    idle = [replace(case, task=None, second=0) for case in cases if case.line.asking == "-"]
    moments += [case for case in idle if not case.state.tasks][: len(moments) // 5]
    for line in (case.line for case in cases if moments and not case.second):
        for mark in (m for m in line.marks if m.target == NOTE and len(line.marks) > 1):
            case, text = chance.choice(moments), line.text[mark.start : mark.end]
            yield replace(
                case, line=Line(case.line.asking, text, (Mark(0, len(text), NOTE),), frozenset({"inform"}))
            )


def remarks_at_their_question(cases: Sequence[Case], chance: Random) -> Iterator[Case]:
    """A remark that holds a time or a day in passing, said just when one is asked for."""
    asking = [
        (case, focus.asked.kind)
        for case in cases
        if not case.line.operations and (focus := case.focus(case.scene())) and focus.asked
    ]
    for line in (case.line for case in cases if not (case.line.marks or case.line.operations)):
        finds = {Kind.TIME: find_times(line.text, NOW.time()), Kind.DATE: find_dates(line.text, NOW.date())}
        suiting = [case for case, kind in asking if finds.get(kind) and case.line.asking != line.asking]
        if suiting and line.acts & _REMARKS and line.acts <= {*_REMARKS, "thank"}:
            case = chance.choice(suiting)
            yield replace(case, line=replace(line, asking=case.line.asking))


def with_few_businesses(town: Town, chance: Random) -> Town:
    """One or two businesses alone, so that most requests are near misses."""
    openings = [line for talk in town.conversations for line in talk if line.asking == "-" and not line.then]
    kept = chance.sample(sorted(town.documents), chance.choice([1, 1, 2]))
    lines = [
        replace(line, marks=(), operations=tuple(o for o in line.operations if o.partition(".")[0] in kept))
        for line in openings
        if not any(mark.target[0] == "@" for mark in line.marks)
    ]
    served, others = ([line for line in lines if bool(line.operations) == side] for side in (True, False))
    chosen = [line for side in (served, others) for line in chance.sample(side, min(len(side), _VARIED // 2))]
    return Town(town.name, {key: town.documents[key] for key in kept}, [[line] for line in chosen])


def with_set_phrases(cases: Sequence[Case], chance: Random) -> Iterator[Case]:
    """The short, direct phrases of the reader's own corpus, each at a question that suits it."""
    moments = {"confirmation": "confirm", "pick": "business", "nothing": "done"}
    placed = [(case, _moment(case)) for case in cases]
    for phrases in Corpus().acts:
        wanted = {moments.get(asking, asking) for asking in phrases.asking}
        suiting = [case for case, moment in placed if moment in (wanted or {"field", "confirm", "yes_no"})]
        for text in phrases.messages if suiting else ():
            case = chance.choice(suiting)
            yield replace(
                case, line=Line(case.line.asking, text, acts=frozenset(phrases.acts)), task=case.state.task
            )


def _moment(case: Case) -> str:
    asking, focus = case.line.asking, case.focus(case.scene()) if not case.line.operations else None
    if asking[0] == "#" or not (focus and focus.asked):
        return "yes_no" if asking[0] == "#" else asking
    return {"boolean": "yes_no", "free_text": "free_text"}.get(focus.asked.kind, "field")


def with_a_name_unknown(town: Town, chance: Random) -> Town | None:
    """Requests that name a business, where only another of its trade is known."""
    openings = [line for talk in town.conversations for line in talk if line.asking == "-" and not line.then]
    naming = [
        line for line in openings if any(m.target[0] == "@" and m.stance == "wanted" for m in line.marks)
    ]
    keys = sorted({name.partition(".")[0] for line in naming for name in line.operations})
    if not keys:
        return None
    key = chance.choice(keys)
    own = deepcopy(town.documents[key])
    own["info"]["title"] = "Zyx"
    lines = [
        replace(line, marks=())
        for line in naming
        if line.operations and all(name.startswith(f"{key}.") for name in line.operations)
    ]
    return Town(town.name, {key: own}, [[line] for line in lines])


def with_misleading_titles(town: Town, chance: Random) -> Town:
    """Businesses named after words that people use for other things."""
    lines = [
        line
        for talk in town.conversations
        for line in talk
        if not any(m.target[0] == "@" for m in line.marks)
    ]
    documents = dict(town.documents)
    for number, line in enumerate(chance.sample(lines, _TITLES)):
        words = line.text.split()
        start = chance.randrange(len(words)) * (number % 3 > 0)
        values = [line.text[mark.start : mark.end] for mark in line.marks if mark.end - mark.start < 25]
        title = (
            chance.choice(values)
            if values and number % 2
            else " ".join(words[start : start + chance.randint(2, 3)])
        )
        operations = {f"task{number}": {"summary": chance.choice(_UNRELATED)}}
        documents[f"namesake{number}"] = document({"title": title.title(), "operations": operations})
    return replace(town, documents=documents)


def out_of_turn(cases: Sequence[Case], chance: Random, share: float) -> Iterator[Case]:
    """Answers that come while the bot is asking about something else."""
    for case in cases:
        line, focus = case.line, case.focus(case.scene())
        if focus is None or line.operations:
            continue
        if line.asking == "business" and any(mark.target[0] == "@" for mark in line.marks) and share:
            open_ = [
                f.name for f in focus.form.fields.values() if f.required and f.name not in focus.task.values
            ]
            yield from (_asking(case, name) for name in chance.sample(open_, min(2, len(open_))))
        if focus.asked is None or chance.random() > share:
            continue
        told = [focus.form.fields[m.target] for m in line.marks if m.target in focus.form.fields]
        kinds = {field.kind for field in told}
        has_twins = any(f.kind in kinds and f not in told for f in focus.form.fields.values())
        is_bare = len(line.text.split()) < 3 and not all(f.kind in ("date", "choice", "email") for f in told)
        others = [
            field.name
            for field in focus.form.fields.values()
            if field.required and field.kind not in kinds and field.name not in focus.task.values
            and not (field.kind in WORDED_KINDS and kinds & WORDED_KINDS)
        ]  # fmt: skip
        if told and others and not (has_twins or is_bare or line.acts - {"inform", "thank"}):
            yield _asking(case, chance.choice(others))


def _asking(case: Case, name: str) -> Case:
    state = replace(case.state, question=Question("field", name))
    return replace(case, line=replace(case.line, asking=name), state=state)
