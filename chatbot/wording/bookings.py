"""The user's bookings, as things that they would recognise."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from chatbot.catalogue.meaning import key_of
from chatbot.dialogue.actions import LeftStanding
from chatbot.dialogue.commands import Standing, WhichBooking
from chatbot.dialogue.marks import mark_of_booking
from chatbot.dialogue.state import Booking, Question
from chatbot.dialogue.visit.bookings import standing
from chatbot.dialogue.visit.replies import title_of
from chatbot.dialogue.visit.upkeep import upkeep_for, upkeep_of
from chatbot.wording.baskets import lines_in
from chatbot.wording.draft import Draft
from chatbot.wording.phrases import clipped, contact_of, numbered, shown
from chatbot.wording.results import item_rows
from pptalk.spec.model import Field, Kind

_VERBS = {"read": "look up", "change": "change", "cancel": "cancel"}
_MOMENTS = (Kind.DATE, Kind.TIME, Kind.DATETIME)


def rows_about(booking: Booking, draft: Draft) -> dict[str, str]:
    rows = {} if booking.reference is None else {"Reference": str(booking.reference)}
    rows |= item_rows(booking.item, _fields(booking, draft), booking.values, draft)
    return rows | ({} if booking.status == "made" else {"Status": booking.status})


def lines_about(booking: Booking, draft: Draft) -> list[str]:
    return lines_in(_fields(booking, draft), booking.values, draft)


def in_brief(booking: Booking, draft: Draft) -> str:
    own = [
        (field, booking.values[name])
        for name, field in _fields(booking, draft).items()
        if name in booking.values and not field.many
    ]
    moments = (
        (f"{'until' if f.after else 'at' if f.kind is Kind.TIME else ''} {shown(f, value, draft.today)}")
        for f, value in own
        if f.kind in _MOMENTS
    )
    counts = [f"{f.label}: {value}" for f, value in own if f.kind is Kind.INTEGER][:1]
    chosen = [shown(f, value, draft.today) for f, value in own if f.kind is Kind.CHOICE and not f.offered][:1]
    notes = [
        *chosen,
        *counts,
        *([] if booking.reference is None else [f"reference: {booking.reference}"]),
        *["not yet confirmed"] * (booking.status == "pending"),
    ]
    when = " ".join(" ".join(moments).split()) or title_of(booking.item)
    return ", ".join(filter(None, [booking.business, when])) + (f" ({', '.join(notes)})" if notes else "")


def all_of_them(draft: Draft) -> None:
    own = standing(draft.state.bookings)
    if not own:
        where = "" if draft.world.user else " in this conversation"
        draft.say(f"I know of no booking of yours{where}. If you have a reference, I can look it up.")
        return
    lines, title = [in_brief(booking, draft) for booking in own], "Your booking" + "s" * (len(own) > 1)
    draft.show(f"{title}:{numbered(lines)}", "list", title, {}, items=lines)


def which(question: Question, draft: Draft) -> None:
    bookings = [draft.state.bookings[at] for at in question.options]
    lines = [in_brief(booking, draft) for booking in bookings]
    draft.reply.append(numbered(lines))
    verb = _VERBS[question.name]
    draft.say(
        f"Would you like to {verb} that one?" if len(lines) == 1 else f"Which one would you like to {verb}?"
    )
    for booking, line in zip(bookings, lines, strict=True):
        label, _, detail = line.removesuffix(")").rpartition(" (") if line.endswith(")") else (line, "", "")
        draft.offer(label, detail, type="booking", deed=question.name, id=mark_of_booking(booking))
    draft.offer("None of these", type="cancel")


def reference_field(question: Question, draft: Draft) -> str:
    """What the first booking's business calls its reference, which is what the question is after."""
    booking = draft.state.bookings[question.options[0]] if question.options else None
    service = draft.catalogue.service(booking.service) if booking else None
    own = (
        each
        for each in (upkeep_of(service, draft.catalogue) if service else ())
        if each.deed == question.name
    )
    return next((each.reference.name for each in own), "reference")


def none_fits(note: WhichBooking, draft: Draft) -> None:
    draft.say(
        f"I know of no booking that fits “{clipped(note.words, 60)}”. You have:"
        if note.words
        else "You have:"
    )


def tell(note: Standing, draft: Draft) -> None:
    booking, service = note.booking, draft.catalogue.service(note.booking.service)
    if booking.status == "cancelled":
        draft.say(f"That booking is already cancelled: {in_brief(booking, draft)}.")
    elif not note.cannot:
        rows, lines = rows_about(booking, draft), lines_about(booking, draft)
        text = "".join(f"\n- {line}" for line in (*lines, *map(": ".join, rows.items())))
        lead = "Not yet confirmed by" if booking.status == "pending" else "As booked with"
        draft.show(f"{lead} {booking.business}:{text}\n", "result", booking.business, rows, items=lines)
    else:
        contact = f" ({contact_of(service)})" if service and contact_of(service) else ""
        draft.say(f"I can't {note.cannot} a booking at {booking.business}, so it stands as it was.")
        maker = service.operations.get(booking.operation) if service and note.cannot == "change" else None
        if service and maker and upkeep_for(service, maker.id, "cancel", draft.catalogue):
            draft.say(
                f"I can make a new one, and cancel this one if you then ask. Or you could ask them{contact}."
            )
            draft.offer("Make a new booking", type="begin", intent=key_of(service, maker), service=service.id)
        else:
            draft.say(f"Please ask them yourself{contact}.")


def left_standing(note: LeftStanding, draft: Draft) -> None:
    service = draft.catalogue.service(note.booking.service)
    if note.can_be_cancelled:
        draft.say("Now for the old booking, which still stands.")
    else:
        contact = f" ({contact_of(service)})" if service and contact_of(service) else ""
        draft.say(
            f"The old booking still stands: {in_brief(note.booking, draft)}. Please ask them to cancel "
            f"it{contact}."
        )


def how_it_is_replaced(booking: Booking, draft: Draft) -> str:
    service = draft.catalogue.service(booking.service)
    can_cancel = (
        service
        and booking.reference is not None
        and upkeep_for(service, booking.operation, "cancel", draft.catalogue)
    )
    then = (
        "and then cancel the old one" if can_cancel else "but you would have to cancel the old one with them"
    )
    return f"I can't make that change to a booking at {booking.business}. I can make a new one first, {then}."


def _fields(booking: Booking, draft: Draft) -> Mapping[str, Field]:
    service = draft.catalogue.service(booking.service)
    operation = service.operations.get(booking.operation) if service else None
    known = {name: replace(own, lookup=None) for name, own in (operation.fields if operation else {}).items()}
    return known or {
        name: Field(name, own.kind, " ".join(own.words), "", many=own.many)
        for name, own in booking.sketches.items()
    }
