"""For each page of a draft: how it takes what was sent, and what it shows."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter
from werkzeug.datastructures import MultiDict

from oas_converter.outline import outline
from oas_converter.studio.answers import (
    Access,
    Answers,
    Business,
    Day,
    Delivery,
    FieldReview,
    Opening,
    OperationReview,
    Places,
    Task,
    nested,
    typed_items,
)
from oas_converter.studio.building import build, detail_names, operation_at, task_names
from oas_converter.studio.business import USUAL_FACTS, with_typed_features
from oas_converter.studio.context import Studio
from oas_converter.studio.details import DIRECTIONS, KINDS
from oas_converter.studio.drafts import Draft
from oas_converter.studio.grouping import grouped
from oas_converter.studio.places import CAPACITY, UNITS, bookable, holders_for, read_places
from oas_converter.studio.reviewing import (
    SOURCES,
    Place,
    dated_places,
    field_review,
    note_review,
    operation_review,
)
from oas_converter.studio.starting_points import starting_points
from oas_converter.studio.suggestions import with_suggestions
from oas_converter.studio.work import COMPETITORS_READ, Work
from oas_converter.studio.zones import zone_choices
from pptalk.spec.access.withholding import is_switched_off
from pptalk.spec.inference.timing import WEEKDAYS
from pptalk.spec.model import Field
from pptalk.spec.operations.endpoints import endpoints_of
from pptalk.spec.operations.leaves import inputs_of
from pptalk.spec.pointers import as_object
from pptalk.spec.words import listed, singular
from pptalk.spreadsheet import as_text

_FEW_FIELDS = 12  # up to this many, optional fields are not folded away
_TASKS = TypeAdapter(list[Task])
_FIELDS = TypeAdapter(list[FieldReview])


@dataclass(frozen=True, slots=True)
class Step:
    title: str
    take: Callable[[Work, Answers, MultiDict[str, str]], None]  # raises ValueError for a foreign form
    show: Callable[[Work], dict[str, Any]]


@dataclass(frozen=True, slots=True)
class FieldRow:
    index: int
    field: Field
    review: FieldReview
    prominent: bool
    shared_with: str
    looked_up_in: str
    comes_with: str  # the label of the field whose record fills this one
    competitors: list[str]
    picks: list[str]


@dataclass(frozen=True, slots=True)
class Holder:
    """A task whose places another may take."""

    name: str
    value: str  # by which the page names it
    summary: str


def known_domains(studio: Studio) -> list[str]:
    usual = {point.answers.business.domain for point in starting_points().values()}
    live = {listing.domain for listing in studio.registry.list(live_only=True, limit=COMPETITORS_READ)}
    return sorted((usual | live) - {""})


def usual_domain(studio: Studio, typed: str) -> str:
    """An owner who types "Hotel" belongs with the hotels."""
    wanted = singular(typed.strip().lower())
    return next((domain for domain in known_domains(studio) if singular(domain) == wanted), typed)


def _take_business(work: Work, answers: Answers, form: MultiDict[str, str]) -> None:
    sent = nested(form)
    business = Business.model_validate(sent.get("business"))
    if "opening" in sent:
        answers.opening, answers.guesses_zone = Opening.model_validate(sent["opening"]), False
    if form.get("button") != "autosave":
        business.domain = usual_domain(work.studio, business.domain)
        business.features, business.more_features = with_typed_features(business), ""
        if business.domain != answers.business.domain or form.get("button", "").startswith("stay"):
            # Suggestions that were not taken up make way for those of the new kind of business.
            business.traits = [trait for trait in business.traits if trait.value or not trait.name]
    answers.business = business


def _show_business(work: Work) -> dict[str, Any]:
    opening = work.draft.answers.opening or Opening()
    blank = {day: Day(open=day not in WEEKDAYS[5:]) for day in WEEKDAYS}
    return {
        "opening": opening,
        "week": {day: opening.days.get(day, Day()) for day in WEEKDAYS} if opening.days else blank,
        "zones": zone_choices(opening.zone),
        "lost": work.upload.lost if work.upload else (),
        "business": with_suggestions(work.draft.answers.business, work.suggestions()),
        "domains": known_domains(work.studio),
        "usual_facts": USUAL_FACTS,
    }


def _take_tasks(_: Work, answers: Answers, form: MultiDict[str, str]) -> None:
    answers.tasks = _TASKS.validate_python(nested(form).get("tasks", []))
    # The page names tasks and details by their rows, because their names may change as they are retyped.
    tasks_by_row = {str(row): name for row, name in enumerate(task_names(answers))}
    for task in answers.tasks:
        by_row = {str(row): name for row, name in enumerate(detail_names(task))}
        task.places.counts = by_row.get(task.places.counts, task.places.counts)
        task.places.each = by_row.get(task.places.each, task.places.each)
        task.places.shares = tasks_by_row.get(task.places.shares, task.places.shares)


def _show_tasks(work: Work) -> dict[str, Any]:
    tasks, names = work.draft.answers.tasks, task_names(work.draft.answers)
    document, _ = build(work.draft.answers)
    bookables = [bookable(operation_at(document, endpoint)) for endpoint in endpoints_of(document)]

    def holders(own: str) -> list[Holder]:
        # A task that has no date yet may be given one without leaving the page.
        rows = (row for row, name in enumerate(names) if bookables[row] or name == own)
        found = holders_for(own, {names[row]: tasks[row].places for row in rows})
        return [Holder(name, str(row), tasks[row].summary) for row, name in enumerate(names) if name in found]

    def may_follow(task: Task, index: int) -> dict[str, str]:
        above = zip(detail_names(task)[:index], task.details, strict=False)
        return {name: detail.label for name, detail in above if detail.kind in ("date", "time")}

    return {
        "kinds": {kind: words for kind, (words, _) in KINDS.items()},
        "directions": DIRECTIONS,
        "weekdays": WEEKDAYS,
        "detail_names": detail_names,
        "may_follow": may_follow,
        "bookables": bookables,
        "holders": list(map(holders, names)),
        "units": UNITS,
    }


def _take_operations(_: Work, answers: Answers, form: MultiDict[str, str]) -> None:
    answers.offered, answers.for_members = form.getlist("offered"), form.getlist("for_members")
    _take_access(answers, form)


def _take_access(answers: Answers, form: MultiDict[str, str]) -> None:
    if "access.who" in form:  # a form that does not say must not open the service
        answers.access = Access.model_validate(nested(form)["access"])


def _show_operations(work: Work) -> dict[str, Any]:
    operations = outline(work.document)
    offers = [one for one in operations if not one.obstacle]
    users: dict[str, dict[str, None]] = {}
    inferred_users: dict[str, dict[str, None]] = {}  # an inferred lookup calls only what is ticked
    for endpoint in endpoints_of(work.document):
        for leaf in inputs_of(work.document, endpoint).leaves:
            if (choices := as_object(leaf.keywords.get("x-choices"))) and not is_switched_off(leaf):
                kept = inferred_users if choices.get("inferred") is True else users
                kept.setdefault(as_text(choices.get("operation")), {})[f"“{endpoint.summary}”"] = None
    return {
        "offers": len(offers),
        "groups": grouped(offers),
        "ticked": set(work.draft.answers.offered),
        "reserved": set(work.draft.answers.for_members),
        "supplied": {source: listed(list(names), "and", most=2) for source, names in users.items()},
        "searched": {source: len(names) for source, names in inferred_users.items()},
        "left_out": [one for one in operations if one.obstacle],
        "warnings": work.upload.warnings if work.upload else (),
    }


def _take_questions(work: Work, answers: Answers, form: MultiDict[str, str]) -> None:
    if work.task != work.wanted_task:
        raise ValueError("The task was unticked in another tab.")
    sent = nested(form)
    review = OperationReview.model_validate(sent.get("review"))
    note_review(answers, work.reviewable, review, _FIELDS.validate_python(sent.get("fields", [])))
    if "places" in sent:
        answers.places[work.task] = Places.model_validate(sent["places"])


def _show_questions(work: Work) -> dict[str, Any]:
    answers, task, suggestions = work.draft.answers, work.reviewable, work.suggestions()
    summaries = {
        id: answers.reviews[id].summary if id in answers.reviews else endpoint.summary
        for id, endpoint in work.endpoints.items()
    }
    other_users: dict[str, list[str]] = {}
    for id, endpoint in work.endpoints.items():
        if id != work.task:
            for pointer in {leaf.pointer for leaf in inputs_of(work.document, endpoint).leaves}:
                other_users.setdefault(pointer, []).append(f"“{summaries[id]}”")
    sources = {endpoint.id: endpoint.summary for endpoint in endpoints_of(work.document)} | summaries

    def looked_up_in(place: Place) -> str:
        source = as_text(place.choices.get("operation"))
        is_off = place.choices.get("inferred") is True and source not in work.endpoints
        return "" if is_off else sources.get(source, "")

    fillers = {
        name: place.field.label
        for place in filter(looked_up_in, task.places)
        for name in as_object(place.choices.get("also"))
    }
    rows = []
    for index, place in enumerate(task.places):
        field = place.field
        review = field_review(place, answers.changes.get(place.pointer))
        competitors = suggestions.values_for(field.name, field.label)
        matters = field.required or review.source != "customer" or bool(competitors)
        rows.append(
            FieldRow(
                index=index,
                field=field,
                review=review,
                prominent=matters or len(task.places) <= _FEW_FIELDS,
                shared_with=listed([*place.twins, *other_users.get(place.pointer, [])], "and", most=3),
                looked_up_in=looked_up_in(place),
                comes_with=fillers.get(field.name, ""),
                competitors=competitors,
                picks=list(map(as_text, field.options)) or competitors,
            )
        )
    return {
        "task": work.task,
        "position": list(summaries).index(work.task) + 1,
        "others": summaries,
        "review": answers.reviews.get(work.task) or operation_review(task.operation),
        "rows": rows,
        "bookable": bookable(task.operation),
        "holders": [
            Holder(id, id, sources[id])
            for id in holders_for(work.task, dated_places(work.document, answers, work.task))
        ],
        "as_a_list": lambda field: typed_items(list(map(str, field.options))),
        "places": answers.places.get(work.task) or read_places(work.endpoints[work.task].node.get(CAPACITY)),
        "units": UNITS,
        "sources": SOURCES,
        "sources_if_required": {source: words for source, words in SOURCES.items() if source != "off"},
    }


def _take_delivery(_: Work, answers: Answers, form: MultiDict[str, str]) -> None:
    answers.delivery = Delivery.model_validate(nested(form).get("delivery"))
    _take_access(answers, form)


_BUSINESS = Step("Your business", _take_business, _show_business)
_PUBLISH = Step("Try and publish", _take_delivery, lambda _: {})
_BY_FORM = {"business": _BUSINESS, "tasks": Step("Tasks", _take_tasks, _show_tasks), "publish": _PUBLISH}
_BY_UPLOAD = {
    "business": _BUSINESS,
    "operations": Step("Tasks", _take_operations, _show_operations),
    "questions": Step("Questions", _take_questions, _show_questions),
    "publish": _PUBLISH,
}


def steps_of(draft: Draft) -> dict[str, Step]:
    return _BY_UPLOAD if draft.uploaded else _BY_FORM
