"""Gives each operation its resource, and each identifier its reference."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain, count

from pptalk.spec.model import Action, Field, Json, Kind, Operation, Reference, Resource
from pptalk.spec.operations.endpoints import Endpoint
from pptalk.spec.operations.leaves import Leaf
from pptalk.spec.pointers import Node, as_object
from pptalk.spec.records import naming
from pptalk.spec.records.choices import as_written
from pptalk.spec.records.naming import bare, first_of
from pptalk.spec.records.references import References
from pptalk.spec.records.replies import Replies
from pptalk.spec.records.routes import Collection, Layout, Route
from pptalk.spec.words import LISTS, camel_case, phrase, plural, singular, with_article, words_of

_ASKS_FOR_A_KEY = re.compile(r"\b(ids?|index|number|names?|slug|uuid|key|pk|username)\b|^what", re.IGNORECASE)
_VERBS = {
    "list": "List",
    "read": "Get",
    "create": "Create",
    "update": "Change",
    "delete": "Delete",
    "link": "Add",
    "unlink": "Remove",
}
_DEADLINES = frozenset({"due", "deadline", "expires", "expiry", "expiration"})
_UPPER_BOUNDS = frozenset({"to", "until", "end", "maximum", "lte"})
_TURNS_PAGES = frozenset({*naming.PAGES, *naming.OFFSETS, *naming.CURSORS, *naming.SIZES})


def with_records(
    document: Node,
    endpoints: Sequence[Endpoint],
    operations: dict[str, Operation],
    leaves: Mapping[str, list[Leaf]],
) -> dict[str, Operation]:
    written = {id: {leaf.name: leaf.keywords.get("x-choices") for leaf in own} for id, own in leaves.items()}
    found = {id: _referring(op, {}, written[id], operations) for id, op in operations.items()}
    info = as_object(document.get("info"))
    is_ruled_out = info.get("x-hosted") is True or info.get("x-records") is False
    if is_ruled_out or not any("{" in operation.path for operation in operations.values()):
        return found
    layout = Layout(endpoints, operations, replies := Replies(document))
    keeps_records, references = layout.keeps_records, References(layout)
    for route in layout.routes:
        id = route.operation.id
        operation = (
            _referring(route.operation, references.of(route), written[id], operations)
            if keeps_records
            else found[id]
        )
        resource = _resource(route, operation, layout, references, replies)
        # Where nothing is listed, an update still must not lose or invent what the user left alone.
        needs_nothing = not any(f.required and f.wire.place == "body" for f in operation.fields.values())
        is_an_update = (
            resource.action == "update" and resource.target and operation.method in ("PUT", "PATCH")
        )
        if keeps_records or (is_an_update and (resource.reader or needs_nothing)):
            fields = _for_people(operation.fields, resource, layout.collections[route.collection])
            found[id] = replace(operation, resource=resource, fields=fields)
    return _told_apart(found, layout) if keeps_records else found


def _told_apart(operations: dict[str, Operation], layout: Layout) -> dict[str, Operation]:
    """Frameworks name operations `findOne` or `get` whatever they are about, and one name is one task."""
    names = Counter(operation.intent for operation in operations.values())
    summaries = Counter(operation.summary for operation in operations.values())
    for route in layout.routes:
        own = operations[route.operation.id]
        resource = own.resource
        assert resource is not None
        said = _described(own, resource)
        is_made_up = not (route.endpoint.node.get("summary") or route.endpoint.description)
        names_its_thing = not set(map(singular, words_of(own.summary))).isdisjoint(resource.noun.split())
        if not names_its_thing and (is_made_up or summaries[own.summary] > 1):
            own = replace(own, summary=said)
        elif own.summary.istitle():
            own = replace(own, summary=_from_a_function(own, resource))
        if names[route.operation.intent] > 1 and not own.explicit_intent:
            stem = camel_case(word for word in words_of(said) if word not in ("a", "an", "of"))
            name = next(n for n in chain([stem], (f"{stem}{at}" for at in count(2))) if n not in names)
            own, names[name] = replace(own, intent=name), 1
        operations[own.id] = own
    return operations


def _from_a_function(operation: Operation, resource: Resource) -> str:
    """A summary such as "Post Boat" is the name of a handler, and nobody asks to post a boat."""
    verb, *rest = words_of(operation.summary)
    if rest and verb == operation.method.lower() and verb in ("post", "put", "patch"):
        verb = {"create": "create", "update": "update", "link": "add"}.get(resource.action, "")
    return (said := phrase(filter(None, [verb, *rest])))[:1].upper() + said[1:]


def _described(operation: Operation, resource: Resource) -> str:
    parent = next((own.noun for name in resource.parents[-1:] if (own := operation.fields[name].refers)), "")
    verb = "".join(resource.nouns[-1:]).capitalize() if resource.action == "do" else _VERBS[resource.action]
    noun = plural(resource.noun) if resource.action == "list" else with_article(resource.noun)
    noun = f"many {plural(resource.noun)}" if resource.is_bulk else noun
    return f"{verb} {noun}" + (f" of {with_article(parent)}" if parent else "")


def _referring(
    operation: Operation,
    inferred: Mapping[str, Reference],
    written: Mapping[str, Json],
    operations: Mapping[str, Operation],
) -> Operation:
    if not inferred and not any(written.values()):
        return operation
    fields = dict(operation.fields)
    for name, own in operation.fields.items():
        if own.kind in (Kind.DATE, Kind.DATETIME) and not written.get(name):
            continue  # people give a day as a day, whatever it is the key of
        if reference := as_written(written.get(name), own, inferred.get(name), operation, operations):
            noun = plural(reference.noun) if own.many else reference.noun
            is_plain = reference.noun.split()[-1] in own.question.lower() and not _ASKS_FOR_A_KEY.search(
                own.question
            )
            question = own.question if is_plain or own.lookup or not reference.sources else f"Which {noun}?"
            others = own.other_questions if question == own.question else ()
            fields[name] = replace(
                own, refers=reference, lookup=None, label=noun, question=question, other_questions=others
            )
    found = [own.refers for own in fields.values() if own.refers]
    fields |= {
        name: replace(fields[name], is_unasked=True) for r in found for name in r.also if name in fields
    }
    return replace(operation, fields=fields)


def _resource(
    route: Route, operation: Operation, layout: Layout, references: References, replies: Replies
) -> Resource:
    action, own = layout.action_of(route), layout.collections[route.collection]
    addressing = (operation.fields.get(address.fields[-1]) for address in route.addresses)
    ids = [field.name for field in addressing if field and not field.internal]
    is_about_its_parent = action == "do" and bool(ids) and route.path[-2:-1] == ("",)
    if is_about_its_parent:
        own = layout.collections[route.addresses[-1].collection]
    elif action == "do":
        own = layout.collections.get(route.path[:-1] or route.path, own)  # as in POST /orders/export
    target = ids.pop() if ids and (route.is_item or is_about_its_parent) else ""
    is_bulk = _is_bulk(route, action, own, layout)
    if action == "update" and not route.addresses and not is_bulk:
        target = next((n for n, f in operation.fields.items() if f.refers and bare(n) == "id"), "")
    readers = [r for r in own.routes if r.reads_one and (r.path == route.path or (target and r.is_item))]
    reader = next(filter(None, (references.source(r, route) for r in readers)), None)
    is_whole = (
        action == "update"
        and operation.method != "PATCH"
        and (operation.method == "PUT" or reader is not None)
    )
    taken = replies.taken_by(route.endpoint) if action == "update" else {}
    return Resource(
        action=action,
        thing=own.thing,
        noun=own.noun,
        nouns=tuple(singular(" ".join(words_of(step))) for step in route.path if step),
        target=target,
        parents=tuple(ids),
        key=references.key_of(own),
        properties=tuple(own.properties),
        items=route.reply.items if route.reply else "",
        is_mine=route.is_mine,
        is_bulk=is_bulk,
        is_deprecated=route.endpoint.node.get("deprecated") is True,
        reader=reader if action == "update" else None,
        writable={
            name: held.type + "[]" * held.many
            for name, held in taken.items()
            if is_whole
            or any(
                f.required and f.wire.place == "body" and f.wire.path[0] == name
                for f in operation.fields.values()
            )
        },
    )


def _is_bulk(route: Route, action: Action, own: Collection, layout: Layout) -> bool:
    if action not in ("update", "delete") or route.is_item:
        return False
    picks_none = all(f.wire.place == "path" or not f.required for f in route.operation.fields.values())
    empties_it = (
        action == "delete" and picks_none and not route.has_a_body and any(r.lists for r in own.routes)
    )
    return empties_it or any(r.is_item and layout.action_of(r) == action for r in own.routes)


def _for_people(fields: Mapping[str, Field], resource: Resource, own: Collection) -> dict[str, Field]:
    found = {name: _with_options(field, own) if not field.refers else field for name, field in fields.items()}
    is_a_booking = own.noun in LISTS["bookings"]  # whose name is a person's
    for name, field in found.items():
        turns_pages = (
            resource.action == "list"
            and bare(name) in _TURNS_PAGES
            and field.kind not in (Kind.DATE, Kind.DATETIME)
        )
        has_a_twin = (
            not field.many and not field.required and plural(name) in found and found[plural(name)].many
        )
        is_the_paths = name.startswith("body.") and bare(name[5:]) in naming.IDS
        shapes_the_reply = field.wire.place == "query" and bare(name) in naming.SHAPING and not field.options
        may_be_left = not field.required or "default" in field.schema
        if ((turns_pages or shapes_the_reply) and may_be_left) or has_a_twin or is_the_paths:
            found[name] = replace(field, is_unasked=True)
        elif field.kind is Kind.DATETIME and not field.many:
            found[name] = replace(field, time_of_a_day=_time_of_a_day(name, resource))
        elif field.kind is Kind.PERSON and bare(name.removeprefix("body.")) == "name" and not is_a_booking:
            found[name] = replace(field, kind=Kind.TEXT, label="name", question=_unless_owners(field, own))
    body = [name for name, field in found.items() if field.wire.place == "body" and not field.internal]
    if resource.target in found:
        found[resource.target] = replace(found[resource.target], required=True)
    elif resource.action in ("create", "link") and not any(found[name].required for name in body):
        # Documents often leave out `required`, but nobody wants a thing with no name or a link to nothing.
        linked = (name for name in body if found[name].refers and resource.action == "link")
        if needed := next(linked, first_of(naming.LABELS, body if own.noun in own.thing else ())):
            found[needed] = replace(found[needed], required=True)
    return found


def _time_of_a_day(name: str, resource: Resource) -> str:
    """People give a deadline or the bound of a period as a day, although the API wants a moment."""
    said = set(words_of(name))
    is_a_bound = resource.action == "list" or ("date" in said and not said.isdisjoint({"from", "to"}))
    if not said.isdisjoint(_DEADLINES) or (is_a_bound and not said.isdisjoint(_UPPER_BOUNDS)):
        return "23:59"
    return "00:00" if is_a_bound or "since" in said else ""


def _unless_owners(field: Field, own: Collection) -> str:
    is_stock = re.search(r"\b(your name|put it under)\b", field.question) is not None
    return f"What is the {own.noun}'s name?" if is_stock else field.question


def _with_options(field: Field, own: Collection) -> Field:
    """A state that one operation leaves as text has the options that another lists for it."""
    if field.kind is not Kind.TEXT or bare(field.name) not in ("state", "status", "priority", "visibility"):
        return field
    namesakes = (route.operation.fields.get(field.name) for route in own.routes)
    options = next((other.options for other in namesakes if other and other.kind is Kind.CHOICE), ())
    options = tuple(option for option in options if option not in ("all", "any"))
    return replace(field, kind=Kind.CHOICE, options=options) if options else field
