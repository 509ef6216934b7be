"""Answers about businesses. They are the owner's own words, or follow from the document."""

from __future__ import annotations

from datetime import date, datetime, timedelta

from chatbot.dialogue.actions import Closed
from chatbot.dialogue.commands import Fact, Found, Tell
from chatbot.dialogue.visit.opening import visit_fields
from chatbot.dialogue.visit.upkeep import books
from chatbot.understanding.spans import stems
from chatbot.wording.draft import Draft
from chatbot.wording.phrases import (
    capitalised,
    clipped,
    contact_of,
    day_text,
    errand,
    numbered,
    sentence,
    spaced,
)
from chatbot.wording.results import item_text
from pptalk.spec.bookings.hours import Hours
from pptalk.spec.model import Service
from pptalk.spec.words import listed, lower_first

_LONGEST = 1200
_WEEK = 7


def tell(told: Tell, draft: Draft) -> None:
    if (service := draft.catalogue.service(told.service)) is None:
        return
    for item in told.items:
        draft.say(sentence(item_text(item)))
    if not (told.is_sure or told.items):
        contact = f" You could ask them: {contact_of(service)}." if contact_of(service) else ""
        draft.say(
            "I don't know for sure, but this may help."
            if told.facts
            else f"I don't know: {service.name} hasn't told me that.{contact}"
        )
    for place, fact in enumerate(
        () if told.items and not (told.is_sure and told.facts[0].kind in ("faq", "fact")) else told.facts
    ):
        if fact.kind == "hours" and service.hours:
            _hours(service, service.hours, told, draft)
        else:
            draft.say(_said(fact, service, told.question * told.is_sure, is_yes=told.is_yes and place == 0))
    _offer_the_change(told, service, draft)


def found(told: Found, draft: Draft) -> None:
    services = [service for key in told.services if (service := draft.catalogue.service(key))]
    traits = listed([f"“{spaced(trait)}”" for trait in told.traits], "and")
    when = f"open {_when(told.when, draft.today)}" if told.when else ""
    if not services:
        wanted = " and is ".join(filter(None, [traits and f"lists {traits}", when]))
        draft.say(f"I know of no business that {wanted if traits else f'is {when}' if when else 'says so'}.")
        return
    is_one = told.total == 1
    fits = " and ".join(
        filter(
            None,
            [
                traits and f"{'lists' if is_one else 'list'} {traits}",
                when and f"{'is' if is_one else 'are'} {when}",
            ],
        )
    )
    if is_one:
        draft.say(f"{services[0].name} {fits or 'is the one that I know'}.")
    else:
        title = f"{told.total:,} {fits}, among them" if told.total > len(services) else f"These {fits}"
        title = title if fits else f"I know of {told.total:,}{', among them' * (told.total > len(services))}"
        lines = [_in_a_line(service, told, draft) for service in services]
        draft.show(f"{title}:{numbered(lines)}", "list", title, {}, items=lines)
    for service in services if draft.state.question is None else ():
        for intent in [i for i in draft.catalogue.intents_of(service) if books(i)][:1]:
            operation = draft.catalogue.operation(intent, service) or intent
            draft.offer(
                service.name,
                capitalised(errand(operation)),
                type="begin",
                intent=intent.key,
                service=service.id,
            )
    form = draft.form
    for service in services if form and draft.state.question else ():
        if form and service is not form.service and draft.catalogue.bit(service.id) & form.intent.members:
            draft.offer(
                f"Go to {service.name} instead" if form.service else service.name,
                type="service",
                id=service.id,
            )


def closed(note: Closed, draft: Draft) -> None:
    when = day_text(note.day, draft.today)
    if note.service is None or note.service.hours is None:
        draft.say(f"All that would suit are closed on {when}{f' at {note.time}' if note.time else ''}.")
        return
    hours, name = note.service.hours, note.service.name
    if note.time and hours.on(note.day):
        draft.say(
            f"{name} is closed at {note.time} on {when}. That day it is open {_periods(hours, note.day)}."
        )
    else:
        draft.say(
            f"{name} is closed on "
            f"{when}.{_next(hours, datetime.combine(note.day, datetime.max.time()), draft)}"
        )


def _said(fact: Fact, service: Service, question: str, *, is_yes: bool) -> str:
    name, text = service.name, clipped(fact.text, _LONGEST)
    match fact.kind:
        case "faq" if stems(fact.name) == stems(question) - stems(name) and not _is_negative(question):
            return f"{name} says: {sentence(text)}"
        case "faq":  # its "yes" is to its own question
            return f"Asked “{clipped(fact.name, 200)}”, {name} says: {sentence(text)}"
        case "fact":
            return sentence(f"{name}, {fact.name}: {text}")
        case "tag":
            return f"{'Yes, ' * is_yes}{name} lists “{spaced(fact.name)}”. {sentence(text)}".strip()
        case "option":
            return (
                f"{'Yes, ' * is_yes}{name} offers “{fact.name.replace('_', ' ')}” as its {lower_first(text)}."
            )
    return (
        f"{name} says: {sentence(text)}"
        if fact.kind == "about"
        else sentence(f"At {name}: {lower_first(text)}")
    )


def _is_negative(question: str) -> bool:
    return not {"no", "not", "non"}.isdisjoint(stems(question)) or "n't" in question


def _hours(service: Service, hours: Hours, told: Tell, draft: Draft) -> None:
    now = hours.clock(draft.world.now)
    day, name = told.day or now.date(), service.name
    is_elsewhere = now != draft.world.now.replace(tzinfo=None)
    zone = f" Times are in {hours.zone}." if is_elsewhere else ""
    week = [now.date() + timedelta(ahead) for ahead in range(_WEEK)]
    if any(map(hours.is_unknown_on, (day, *week))):
        draft.say(f"{name} gives its hours as: {hours.written}.{zone}")
    elif told.day or told.time:
        when = day_text(day, draft.today)
        is_shut = told.time and hours.is_closed_at(datetime.fromisoformat(f"{day}T{told.time}"))
        if hours.on(day):
            draft.say(
                f"On {when}, {name} is open "
                f"{_periods(hours, day)}{f', so not at {told.time}' if is_shut else ''}.{zone}"
            )
        else:
            draft.say(
                f"{name} is closed on "
                f"{when}.{_next(hours, datetime.combine(day, datetime.max.time()), draft)}{zone}"
            )
    else:
        note = (
            f"{name} is open now."
            if hours.is_open_at(now)
            else f"{name} is closed now.{_next(hours, now, draft)}"
        )
        rows = {
            "Today" if own == now.date() else day_text(own, draft.today): capitalised(
                _periods(hours, own, brief=True)
            )
            for own in week
        }
        lines = "".join(f"\n- {label}: {value}" for label, value in rows.items())
        draft.show(f"{note}{zone}{lines}\n", "hours", f"{name}: opening hours", rows, note=note + zone)


def _periods(hours: Hours, day: date, *, brief: bool = False) -> str:
    periods = hours.on(day)
    if any(end - begin >= timedelta(days=1) for begin, end in periods):
        return "all day"
    worded = (
        f"{begin:%H:%M}–{end:%H:%M}" if brief else f"from {begin:%H:%M} to {end:%H:%M}"
        for begin, end in periods
    )
    return listed(worded, "and") or "closed"


def _next(hours: Hours, after: datetime, draft: Draft) -> str:
    opening = hours.next_opening(after)
    if opening is None:
        return ""
    day = "" if opening.date() == after.date() else f" on {day_text(opening.date(), draft.today)}"
    return f" It next opens{day} at {opening:%H:%M}."


def _when(when: str, today: date) -> str:
    day, _, time = when.partition("T")
    return (
        when
        if when == "now"
        else f"on {day_text(date.fromisoformat(day), today)}{f' at {time}' if time else ''}"
    )


def _in_a_line(service: Service, told: Found, draft: Draft) -> str:
    if not told.when or service.hours is None:
        return service.name
    day = (
        service.hours.clock(draft.world.now).date()
        if told.when == "now"
        else date.fromisoformat(told.when[:10])
    )
    return (
        f"{service.name} (open: {_periods(service.hours, day, brief=True)})"
        if service.hours.on(day)
        else service.name
    )


def _offer_the_change(told: Tell, service: Service, draft: Draft) -> None:
    """A question changes nothing, but the user may have been thinking of a change."""
    form, task = draft.form, draft.state.task
    if form is None or task is None or form.service is not service:
        return
    day, _ = visit_fields(form)
    is_open = told.day and not (service.hours and service.hours.is_closed_on(told.day))
    if day and told.day and is_open and not str(task.values.get(day.name)).startswith(told.day.isoformat()):
        when = day_text(told.day, draft.today)
        draft.say(
            f"I haven't changed anything. Say “make it {when}” if you'd like that day."
            if day.name in task.values
            else ""
        )
        draft.offer(f"Make it {when}")
