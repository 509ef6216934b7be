"""Two people propose times to each other until one accepts."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from pptalk.web.problems import ApiError
from sample_services.assistant.diary import Appointment, Diary
from sample_services.assistant.people import People
from sample_services.assistant.post import Letter, Post
from sample_services.assistant.visit import Handler, Reply, Visit
from sample_services.assistant.words import when

USUAL_MINUTES = 30
_STILL_OPEN = timedelta(days=14)  # how long a missed or declined request can be taken up again


class Appointments:
    def __init__(self, diary: Diary, people: People, post: Post) -> None:
        self._diary, self._people, self._post = diary, people, post

    @property
    def handlers(self) -> dict[str, Handler]:
        return {
            "requestAppointment": self._request,
            "answerAppointment": self._answer,
            "rescheduleAppointment": self._reschedule,
            "cancelAppointment": self._cancel,
            "invitationChoices": self._invitation_choices,
            "appointmentChoices": self._appointment_choices,
        }

    def invitations(self, visit: Visit) -> list[Appointment]:
        return [a for a in self._open(visit, "proposed") if a.invitee == visit.user]

    def as_invitation(self, appointment: Appointment, zone: tzinfo | None) -> str:
        asks = "asks to meet you" if appointment.round == 1 else "asks to move your appointment, and meet"
        return f"{self._people.name(appointment.proposer)} {asks} {details(appointment, zone)}"

    def obstacle(self, visit: Visit, appointment: Appointment, start: datetime) -> str:
        """Why this time will not do, or nothing. It never says what the other person is busy with."""
        moment, other = when(start, visit.now.tzinfo), appointment.other(visit.user)
        if start < visit.now.replace(second=0):
            return f"{moment} has passed."
        if own := self._diary.clash(visit.user, appointment, start):
            return f"{moment} clashes with your appointment with {self._people.name(own.other(visit.user))}."
        if self._diary.clash(other, appointment, start):
            return f"{self._people.name(other)} is busy on {moment}."
        return ""

    def _request(self, visit: Visit) -> Reply:
        invitee, values = self._people.other(visit, "person"), visit.values
        minutes = values.get("duration", USUAL_MINUTES)
        wanted = Appointment(
            visit.id, visit.user, invitee.id, _starts(visit), minutes, values["place"], values["reason"]
        )
        appointment, left_out = self._at_free_times(visit, wanted)
        self._diary.records.create(appointment.id, appointment)
        return self._invite(visit, appointment, left_out)

    def _reschedule(self, visit: Visit) -> Reply:
        left_out = ""

        def propose(old: Appointment) -> Appointment:
            nonlocal left_out
            wanted = replace(
                old,
                proposer=visit.user,
                invitee=old.other(visit.user),
                starts=_starts(visit),
                minutes=visit.values.get("duration", old.minutes),
                place=visit.values.get("place", old.place),
                status="proposed",
                round=old.round + 1,
            )
            new, left_out = self._at_free_times(visit, wanted)
            return new

        return self._invite(visit, self._change(visit, propose), left_out)

    def _answer(self, visit: Visit) -> Reply:
        if visit.values["answer"] == "accept":
            return self._accept(visit)

        def decline(appointment: Appointment) -> Appointment:
            _offered_time(visit, appointment)
            return replace(appointment, status="declined")

        appointment = self._change(visit, decline)
        self._tell(visit, appointment, "cannot meet you", "You can reschedule it or cancel it.")
        name = self._people.name(appointment.proposer)
        return {
            "message": f"I have told {name} no, {visit.called}. To offer another time, ask to reschedule."
        }

    def _accept(self, visit: Visit) -> Reply:
        offered: tuple[datetime, ...] = ()

        def agree(appointment: Appointment) -> Appointment:
            nonlocal offered
            start, offered = _offered_time(visit, appointment), appointment.starts
            self._require_free(visit, appointment, start)
            return replace(appointment, status="agreed", starts=(start,))

        agreed = self._change(visit, agree)
        try:
            # Another appointment may have been agreed in the same instant. Whoever sees that gives way.
            self._require_free(visit, agreed, agreed.starts[0])
        except ApiError:
            undone = replace(agreed, status="proposed", starts=offered or agreed.starts, last_request="")
            self._diary.records.change(agreed.id, lambda current: undone if current == agreed else current)
            raise
        self._tell(visit, agreed, "has agreed to meet you")
        name = self._people.name(agreed.proposer)
        return {"message": f"Agreed, {visit.called}. You meet {name} {details(agreed, visit.now.tzinfo)}"}

    def _cancel(self, visit: Visit) -> Reply:
        appointment = self._change(visit, lambda current: replace(current, status="cancelled"))
        self._tell(visit, appointment, "has cancelled your appointment")
        name = self._people.name(appointment.other(visit.user))
        return {"message": f"It is cancelled, {visit.called}, and I have told {name}."}

    def _invitation_choices(self, visit: Visit) -> Reply:
        """One for each time on offer that is still free."""
        choices = []
        for invitation in self.invitations(visit):
            free = [
                n for n, start in enumerate(invitation.starts) if not self.obstacle(visit, invitation, start)
            ]
            choices += [
                {"id": f"{invitation.id}.{invitation.round}.{n}", "label": self._label(visit, invitation, n)}
                for n in free or [0]
            ]
        return {"choices": choices}

    def _appointment_choices(self, visit: Visit) -> Reply:
        live = self._diary.upcoming(visit.user, visit.now) + self._open(visit, "proposed", "declined")
        return {"choices": [{"id": a.id, "label": self._label(visit, a, 0)} for a in live]}

    def _label(self, visit: Visit, appointment: Appointment, choice: int) -> str:
        name = self._people.name(appointment.other(visit.user))
        return f"{name} on {when(appointment.starts[choice], visit.now.tzinfo)}"

    def _open(self, visit: Visit, *statuses: str) -> list[Appointment]:
        return [a for a in self._diary.of(visit.user, *statuses) if max(a.starts) > visit.now - _STILL_OPEN]

    def _change(self, visit: Visit, edit: Callable[[Appointment], Appointment]) -> Appointment:
        missing = ApiError(
            404, "You have no such appointment. It may have been cancelled.", field="appointment"
        )

        def checked(appointment: Appointment) -> Appointment:
            if appointment.last_request == visit.id:
                return appointment
            if (
                visit.user not in (appointment.proposer, appointment.invitee)
                or appointment.status == "cancelled"
            ):
                raise missing
            return replace(edit(appointment), last_request=visit.id)

        changed = self._diary.records.change(visit.values["appointment"].partition(".")[0], checked)
        if changed is None:
            raise missing
        return changed

    def _at_free_times(self, visit: Visit, wanted: Appointment) -> tuple[Appointment, str]:
        """The proposal without the times that will not do, and why they were left out."""
        obstacles = {start: self.obstacle(visit, wanted, start) for start in wanted.starts}
        reasons = " ".join(filter(None, obstacles.values()))
        if free := tuple(start for start in wanted.starts if not obstacles[start]):
            return replace(wanted, starts=free), reasons
        if wanted.starts[0] < visit.now:
            raise ApiError(
                409, reasons, field="time" if wanted.starts[0].date() == visit.now.date() else "date"
            )
        later = when(self._diary.next_free(wanted, wanted.starts[0]), visit.now.tzinfo)
        raise ApiError(409, f"{reasons} You are both free on {later}.", field="time")

    def _require_free(self, visit: Visit, appointment: Appointment, start: datetime) -> None:
        if obstacle := self.obstacle(visit, appointment, start):
            raise ApiError(409, f"{obstacle} You can decline it, or ask to reschedule it.", field="answer")

    def _invite(self, visit: Visit, appointment: Appointment, left_out: str) -> Reply:
        news = self.as_invitation(appointment, self._people.zone(appointment.invitee, visit.now.tzinfo))
        letter = Letter(visit.id, "update", appointment.invitee, visit.user, news, visit.now)
        self._post.deliver([letter], to_act_on=True)
        asked = f"I have asked {self._people.name(appointment.invitee)} to meet you"
        promise = f"I'll tell you the answer, {visit.called}."
        return {"message": f"{left_out} {asked} {details(appointment, visit.now.tzinfo)} {promise}".strip()}

    def _tell(self, visit: Visit, appointment: Appointment, deed: str, advice: str = "") -> None:
        other = appointment.other(visit.user)
        about = details(appointment, self._people.zone(other, visit.now.tzinfo))
        news = f"{self._people.name(visit.user)} {deed} {about} {advice}".strip()
        self._post.deliver([Letter(visit.id, "update", other, visit.user, news, visit.now)])


def details(appointment: Appointment, zone: tzinfo | None) -> str:
    times = " or ".join(when(start, zone) for start in appointment.starts)
    reason = appointment.reason if appointment.reason.endswith((".", "!", "?")) else f"{appointment.reason}."
    return f"on {times}, for {appointment.minutes} minutes. Place: {appointment.place}. Reason: {reason}"


def _starts(visit: Visit) -> tuple[datetime, ...]:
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


def _offered_time(visit: Visit, appointment: Appointment) -> datetime:
    offers = {f"{appointment.id}.{appointment.round}.{n}": at for n, at in enumerate(appointment.starts)}
    if appointment.invitee != visit.user:
        raise ApiError(403, "It is the other person's turn to answer.", field="appointment")
    if appointment.status != "proposed" or visit.values["appointment"] not in offers:
        raise ApiError(409, "That request has been answered or changed since.", field="appointment")
    return offers[visit.values["appointment"]]
