"""Records as people know them: by name, with the facts that they want."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from datetime import datetime

from chatbot.dialogue.actions import Answered, NoSuchRecord, Request
from chatbot.dialogue.records.facts import is_for_machines
from chatbot.dialogue.state import Record, Result
from chatbot.understanding.spans import stem, stems
from chatbot.wording.draft import Draft
from chatbot.wording.phrases import capitalised, clipped, sentence, shown, spaced
from chatbot.wording.reasons import for_the_customer
from pptalk.spec.model import Field, Json, Resource
from pptalk.spec.records import naming
from pptalk.spec.records.naming import first_of
from pptalk.spec.words import first_sentence, lower_first, plural, split_name

MOST_FACTS = 8
_LONGEST_FACT = 600
_MOMENT = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d\S*")
_DONE = {"create": "created", "update": "changed", "delete": "deleted", "link": "added", "unlink": "removed"}
_ASKS_FOR = {
    "who": "user author owner",
    "when": "date due created",
    "much": "price total amount",
    "cost": "price",
}


def named(record: Record, most: int = 120) -> str:
    number = record.keys.get(first_of(naming.NUMBERS, record.keys))
    handle = record.keys.get(first_of(("login", "username"), record.keys))
    label = clipped(record.label, most) + (
        f" ({handle})"
        if handle and str(handle) not in record.label.split("/") and handle != record.label
        else ""
    )
    if number is None and not label:
        number = record.keys.get(
            first_of(naming.ids_of(record.thing), record.keys), next(iter(record.keys.values()), None)
        )
    return (
        f"#{number} {label}".strip() if number is not None and str(number) != label else label or "(no name)"
    )


def rows_of(
    fields: Mapping[str, Field],
    values: Mapping[str, Json],
    records: Mapping[str, Sequence[Record]],
    draft: Draft,
) -> dict[str, str]:
    rows: dict[str, str] = {}
    for name, field in fields.items():
        if name in values and (field.options or not field.is_unasked) and not field.row:
            label, value = capitalised(field.label), values[name]
            said = (
                ", ".join(map(named, records[name]))
                if records.get(name)
                else "none"
                if value in (None, "")
                else shown(field, value, draft.today)
            )
            rows[capitalised(spaced(name)) if label in rows else label] = said
    return rows


def tell(answered: Answered, resource: Resource, result: Result, message: str, draft: Draft) -> None:
    request = answered.request
    if not request.operation.confirm and not result.about:
        draft.say(message)
        if answered.unused:
            draft.say(f"I couldn't narrow the list by “{clipped(answered.unused, 80)}”.")
        listed(result, draft)
        return
    own = result.about if result.about and result.about.label else None
    record = own if resource.action in ("create", "read", "update") else None
    if resource.target in request.values and resource.target not in request.records:
        record = Record(request.service.id, resource.thing, str(request.values[resource.target]))
    record = record or next(iter(request.records.get(resource.target, ())), None)
    title = f"{capitalised(resource.noun)} {named(record)}" if record else capitalised(resource.noun)
    if not request.operation.confirm:
        rows = facts_for(answered.asked, result, draft, properties=resource.properties)
        draft.show(f"{message} {title}{_lines(rows)}".lstrip(), "result", title, rows, note=message)
        return
    note = message or _done(request, resource, record)
    rows = rows_of(request.operation.fields, request.values, request.records, draft)
    draft.show(note, "result", request.service.name, rows, tone="good", note=note)


def _done(request: Request, resource: Resource, record: Record | None) -> str:
    linked = [r for name, own in request.records.items() if name not in resource.parents for r in own]
    records = linked if resource.action == "link" else [record] if record else []
    if resource.action not in _DONE or not (records or resource.action == "create"):
        return f"Done: {request.service.name} has accepted it."
    parents = [parent for name in resource.parents[-1:] for parent in request.records.get(name, ())]
    if resource.action in ("link", "unlink") and not parents:
        return f"Done: {lower_first(first_sentence(request.operation.summary))} ({named(records[0])})."
    names = "".join(f" “{named(each)}”" for each in records[:1]) + "".join(
        f", “{named(each)}”" for each in records[1:]
    )
    word = {"link": "to", "unlink": "from"}.get(resource.action)
    where = f" {word} {named(parents[0])}" if word else ""
    return f"Done: I've {_DONE[resource.action]} the {resource.noun}{names}{where}."


def listed(result: Result, draft: Draft) -> None:
    start = result.start
    service, intent = draft.catalogue.service(result.service), draft.catalogue.intent(result.intent)
    operation = service and intent and draft.catalogue.operation(intent, service)
    if not operation or not operation.resource:
        return
    resource, records = operation.resource, result.listed[start : result.shown]
    within = "".join(
        f" in {named(own[0])}" for name in resource.parents[-1:] if (own := result.records.get(name))
    )
    asked = {n: f for n, f in operation.fields.items() if n not in resource.parents}
    filters = ", ".join(
        f"{label.lower()}: {said}"
        for label, said in rows_of(asked, result.values, result.records, draft).items()
    )
    nouns, where = plural(resource.noun), within + (f" ({filters})" if filters else "")
    if not records:
        draft.say(f"That was all the {nouns}." if start or result.earlier else f"I found no {nouns}{where}.")
        return
    first, last = result.earlier + start + 1, result.earlier + result.shown
    has_more = result.shown < len(result.listed) or result.following is not None
    if first == 1 and not has_more and result.total in (None, last):
        title = f"{last} {resource.noun if last == 1 else nouns}{where}:"
    else:
        title = (
            f"{capitalised(nouns)} {first} to {last}{f' of {result.total:,}' if result.total else ''}{where}:"
        )
    lines = [in_a_line(record, draft) for record in records]
    note = "Say “more” for the next." if has_more else ""
    text = title + "".join(f"\n- {line}" for line in lines) + f"\n{note}"
    draft.show(text, "list", title.removesuffix(":"), {}, items=lines, note=note)
    if has_more:
        draft.offer("Show more", type="more")


def facts_for(
    question: str, result: Result, draft: Draft, most: int = MOST_FACTS, properties: Sequence[str] = ()
) -> dict[str, str]:
    """Those that the question names first. A no, a zero or a none is said only when it is asked for."""
    about = result.about
    said = stems(question) - stems(
        " ".join([about.thing, *about.names, *(p.thing for p in about.parents)]) if about else ""
    )
    facts = result.facts

    def share(name: str) -> float:
        own = [stem(word) for word in split_name(name)]
        return sum(word in said for word in own) / max(len(own), 1)

    lacking = [
        n for n in properties if share(n) == 1 and not any(stems(n) <= stems(known) for known in facts)
    ]
    facts = {**dict.fromkeys([name for name in lacking if not is_for_machines(name)][:1], "none"), **facts}
    if not any(share(name) == 1 for name in facts):
        said |= stems(" ".join(_ASKS_FOR.get(word, "") for word in split_name(question)))
    dull = (0, False, about.label if about else "")
    wanted = [
        name
        for name, value in facts.items()
        if share(name) > 0.5
        or (value not in dull and f"{name}s" not in facts and split_name(name)[-1:] != ("id",))
    ]
    ranked = sorted(wanted, key=lambda name: -share(name))[:most]
    return {capitalised(spaced(name)): fact(facts[name], draft) for name in ranked}


def fact(value: Json, draft: Draft) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str) and _MOMENT.fullmatch(value):
        try:
            moment = datetime.fromisoformat(value)
            moment = moment.astimezone(draft.world.now.tzinfo) if moment.tzinfo else moment
            return f"{moment.day} {moment:%B %Y at %H:%M}"
        except (ValueError, OverflowError):
            return value
    return clipped(" ".join(str(value).split()), _LONGEST_FACT)


def no_such(note: NoSuchRecord, draft: Draft) -> None:
    noun = note.field.refers.noun if note.field.refers else note.field.label
    within = "".join(f" in {named(parent)}" for parent in note.within)
    words = clipped(note.words, 80)
    draft.say(
        f"I found no {noun} “{words}”{within}."
        if note.is_sure
        else f"I couldn't look up the {noun} “{words}” just now. {why_not(draft)}".strip()
    )


def why_not(draft: Draft) -> str:
    return next(
        (sentence(for_the_customer(found.why)) for found in draft.world.found.values() if found.why), ""
    )


def in_a_line(record: Record, draft: Draft) -> str:
    brief = ", ".join(f"{spaced(name)}: {fact(value, draft)}" for name, value in record.brief.items())
    return f"{named(record, 200)} ({brief})" if brief else named(record, 200)


def _lines(rows: Mapping[str, str]) -> str:
    return "".join(f"\n- {label}: {value}" for label, value in rows.items()) + "\n"
