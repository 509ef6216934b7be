"""Two people propose times to each other until one accepts."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta, tzinfo

from pptalk.web.problems import ApiError
from sample_services.assistant.diary import Appointment, Diary
from sample_services.assistant.people import People
from sample_services.assistant.post import Letter, Post
from sample_services.assistant.proposals import details, invitation_to, offered_time, offers, wanted_starts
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

    def as_invitation(self, appointment: Appointment, zone: tzinfo | None, now: datetime) -> str:
        asks = "asks to meet you" if appointment.round == 1 else "asks to move your appointment, and meet"
        name = self._people.name(appointment.proposer)
        return f"{name} {asks} {details(appointment, zone)}{_meanwhile(appointment, zone, now)}"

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
            visit.id, visit.user, invitee.id, wanted_starts(visit), minutes, values["place"], values["reason"]
        )
        appointment, left_out = self._at_free_times(visit, wanted)
        self._diary.records.create(appointment.id, appointment)
        return self._invite(visit, appointment, left_out)

    def _reschedule(self, visit: Visit) -> Reply:
        left_out = ""

        def propose(old: Appointment) -> Appointment:
            nonlocal left_out
            agreed = _to_come(old, visit.now)
            wanted = replace(
                old,
                proposer=visit.user,
                invitee=old.other(visit.user),
                starts=wanted_starts(visit),
                minutes=visit.values.get("duration", old.minutes),
                place=visit.values.get("place", old.place),
                status="proposed",
                round=old.round + 1,
                standing=agreed.terms if agreed else None,
            )
            if agreed and _asks_for(visit, agreed):
                if old.status == "agreed":
                    raise ApiError(409, "That is the time that you have already agreed.", field="time")
                return agreed  # to ask for the agreed time again is to drop the move
            new, left_out = self._at_free_times(visit, wanted)
            return new

        appointment = self._change(visit, propose)
        if appointment.status == "agreed":
            return self._keep(visit, appointment)
        return self._invite(visit, appointment, left_out)

    def _answer(self, visit: Visit) -> Reply:
        if visit.values["answer"] == "accept":
            return self._accept(visit)

        def decline(appointment: Appointment) -> Appointment:
            offered_time(visit, appointment)
            return _to_come(appointment, visit.now) or replace(appointment, status="declined", standing=None)

        appointment = self._change(visit, decline)
        if appointment.status == "agreed":
            return self._keep(visit, appointment)
        self._tell(visit, appointment, "cannot meet you", "You can reschedule it or cancel it.")
        name = self._people.name(appointment.proposer)
        return {
            "message": f"I have told {name} no, {visit.called}. To offer another time, ask to reschedule."
        }

    def _keep(self, visit: Visit, agreed: Appointment) -> Reply:
        self._tell(visit, agreed, "is not moving your appointment. You still meet")
        name, about = self._people.name(agreed.other(visit.user)), details(agreed, visit.now.tzinfo)
        return {
            "message": f"I have told {name} that it will not move, {visit.called}. You still meet {about}"
        }

    def _accept(self, visit: Visit) -> Reply:
        proposal: Appointment | None = None

        def agree(appointment: Appointment) -> Appointment:
            nonlocal proposal
            start, proposal = offered_time(visit, appointment), appointment
            self._require_free(visit, appointment, start)
            return replace(appointment, status="agreed", starts=(start,), standing=None)

        agreed = self._change(visit, agree)
        try:
            # Another appointment may have been agreed in the same instant. Whoever sees that gives way.
            self._require_free(visit, agreed, agreed.starts[0])
        except ApiError:
            undone = proposal or replace(agreed, status="proposed", last_request="")
            self._diary.records.change(agreed.id, lambda current: undone if current == agreed else current)
            raise
        self._tell(visit, agreed, "has agreed to meet you")
        name = self._people.name(agreed.proposer)
        return {"message": f"Agreed, {visit.called}. You meet {name} {details(agreed, visit.now.tzinfo)}"}

    def _cancel(self, visit: Visit) -> Reply:
        appointment = self._change(
            visit, lambda current: replace(current.as_agreed() or current, status="cancelled")
        )
        self._tell(visit, appointment, "has cancelled your appointment")
        name = self._people.name(appointment.other(visit.user))
        return {"message": f"It is cancelled, {visit.called}, and I have told {name}."}

    def _invitation_choices(self, visit: Visit) -> Reply:
        """One for each time on offer that is still free."""
        choices = []
        for invitation in self.invitations(visit):
            times = list(offers(invitation).items())
            free = [(offer, at) for offer, at in times if not self.obstacle(visit, invitation, at)]
            choices += [
                {"id": offer, "label": self._label(visit, invitation, at)} for offer, at in free or times[:1]
            ]
        return {"choices": choices}

    def _appointment_choices(self, visit: Visit) -> Reply:
        """One with a move on offer goes by its agreed time."""
        live = {a.id: a for a in self._diary.upcoming(visit.user, visit.now)}
        live |= {a.id: a for a in self._open(visit, "proposed", "declined") if a.id not in live}
        return {"choices": [{"id": a.id, "label": self._label(visit, a, a.starts[0])} for a in live.values()]}

    def _label(self, visit: Visit, appointment: Appointment, start: datetime) -> str:
        return f"{self._people.name(appointment.other(visit.user))} on {when(start, visit.now.tzinfo)}"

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
        own_zone = visit.now.tzinfo
        zone = self._people.zone(appointment.invitee, own_zone)
        news = self.as_invitation(appointment, zone, visit.now)
        letter = Letter(visit.id, "update", appointment.invitee, visit.user, news, visit.now)
        # A repeated request sends no second letter, so it must leave the first one's invitation alone.
        if appointment.round > 1 and not self._post.letters.get(letter.key):
            self._withdraw_invitation(appointment)
        self._post.deliver([letter], to_act_on=True, invitation=invitation_to(appointment, zone))
        asked = f"I have asked {self._people.name(appointment.invitee)} to meet you"
        about = details(appointment, own_zone) + _meanwhile(appointment, own_zone, visit.now)
        return {"message": f"{left_out} {asked} {about} I'll tell you the answer, {visit.called}.".strip()}

    def _tell(self, visit: Visit, appointment: Appointment, deed: str, advice: str = "") -> None:
        """News that leaves nothing to answer."""
        self._withdraw_invitation(appointment)
        other = appointment.other(visit.user)
        about = details(appointment, self._people.zone(other, visit.now.tzinfo))
        news = f"{self._people.name(visit.user)} {deed} {about} {advice}".strip()
        self._post.deliver([Letter(visit.id, "update", other, visit.user, news, visit.now)])

    def _withdraw_invitation(self, appointment: Appointment) -> None:
        self._post.withdraw([appointment.proposer, appointment.invitee], appointment.id)


def _to_come(appointment: Appointment, now: datetime) -> Appointment | None:
    """What was agreed, unless it is over."""
    agreed = appointment.as_agreed()
    return agreed if agreed and agreed.end(agreed.starts[0]) > now else None


def _asks_for(visit: Visit, agreed: Appointment) -> bool:
    """Whether the request says nothing that differs from it."""
    terms = {"duration": agreed.minutes, "place": agreed.place}
    return wanted_starts(visit) == agreed.starts and all(
        visit.values.get(k, v) == v for k, v in terms.items()
    )


def _meanwhile(appointment: Appointment, zone: tzinfo | None, now: datetime) -> str:
    agreed = _to_come(appointment, now)
    return f" Unless the move is accepted, it stays on {when(agreed.starts[0], zone)}." if agreed else ""
