"""The times on offer for an appointment: how they are read, named, and put to the other person."""

from __future__ import annotations

from datetime import UTC, date, datetime, time, tzinfo

from pptalk.web.problems import ApiError
from sample_services.assistant.diary import Appointment
from sample_services.assistant.platform_client import Invitation
from sample_services.assistant.visit import Visit
from sample_services.assistant.words import when


def wanted_starts(visit: Visit) -> tuple[datetime, ...]:
    day, hour = date.fromisoformat(visit.values["date"]), time.fromisoformat(visit.values["time"])
    try:
        moments = [
            datetime.combine(day, hour),
            *map(datetime.fromisoformat, visit.values.get("alternatives", [])),
        ]
        starts = [m.replace(tzinfo=m.tzinfo or visit.now.tzinfo).astimezone(UTC) for m in moments]
    except (ValueError, OverflowError):
        starts = []
    if not starts or max(starts).year > visit.now.year + 200:
        raise ApiError(400, "Give each other time as a real day and time of day.", field="alternatives")
    return tuple(dict.fromkeys(starts))


def offers(appointment: Appointment) -> dict[str, datetime]:
    """By an id that no other round has."""
    return {f"{appointment.id}.{appointment.round}.{n}": at for n, at in enumerate(appointment.starts)}


def offered_time(visit: Visit, appointment: Appointment) -> datetime:
    if appointment.invitee != visit.user:
        raise ApiError(403, "It is the other person's turn to answer.", field="appointment")
    start = offers(appointment).get(visit.values["appointment"])
    if appointment.status != "proposed" or start is None:
        raise ApiError(409, "That request has been answered or changed since.", field="appointment")
    return start


def invitation_to(appointment: Appointment, zone: tzinfo | None) -> Invitation:
    times = offers(appointment)
    first, accept, decline = next(iter(times)), {"answer": "accept"}, {"answer": "decline"}
    if len(times) == 1:
        answers = {"Accept": accept, "Decline": decline}
        return Invitation(appointment.id, "answerAppointment", {"appointment": first}, answers)
    answers = {f"Accept {when(at, zone)}": {"appointment": offer, **accept} for offer, at in times.items()}
    answers["Decline"] = {"appointment": first, **decline}
    return Invitation(appointment.id, "answerAppointment", {}, answers)


def details(appointment: Appointment, zone: tzinfo | None) -> str:
    times = " or ".join(when(start, zone) for start in appointment.starts)
    reason = appointment.reason if appointment.reason.endswith((".", "!", "?")) else f"{appointment.reason}."
    return f"on {times}, for {appointment.minutes} minutes. Place: {appointment.place}. Reason: {reason}"
