"""Appointments as they are kept, and who is free when."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Literal

from pptalk.store.contract import Index, Store
from sample_services.assistant.records import Records


@dataclass(frozen=True, slots=True)
class Terms:
    start: datetime
    minutes: int
    place: str


@dataclass(frozen=True, slots=True)
class Appointment:
    id: str
    proposer: str  # of the times now on offer
    invitee: str  # whose answer counts
    starts: tuple[datetime, ...]  # first choice first; just the one once it is agreed
    minutes: int
    place: str
    reason: str
    status: Literal["proposed", "agreed", "declined", "cancelled"] = "proposed"
    round: int = 1  # rises with each new proposal, so that a yes to an old one agrees to nothing
    last_request: str = ""
    standing: Terms | None = None  # what was agreed, which holds until a proposed move is accepted

    @property
    def terms(self) -> Terms:
        return Terms(self.starts[0], self.minutes, self.place)

    def as_agreed(self) -> Appointment | None:
        """What both have said yes to, if anything."""
        if old := self.standing:
            return replace(
                self,
                status="agreed",
                starts=(old.start,),
                minutes=old.minutes,
                place=old.place,
                standing=None,
            )
        return self if self.status == "agreed" else None

    def other(self, user: str) -> str:
        return self.invitee if user == self.proposer else self.proposer

    def end(self, start: datetime) -> datetime:
        return start + timedelta(minutes=self.minutes)


class Diary:
    def __init__(self, store: Store) -> None:
        self.records = Records(store, "assistant_appointments", Appointment, _index)

    def of(self, user: str, *statuses: str) -> list[Appointment]:
        """One with a move on offer is both "agreed", on its old terms, and "proposed", on the new."""
        found = (
            (a.as_agreed() or a) if status == "agreed" else a
            for status in statuses
            for a in self.records.find(person=user, status=status)
        )
        return sorted(found, key=lambda appointment: (appointment.starts[0], appointment.id))

    def upcoming(self, user: str, now: datetime) -> list[Appointment]:
        return [a for a in self.of(user, "agreed") if a.end(a.starts[0]) > now]

    def clash(self, user: str, appointment: Appointment, start: datetime) -> Appointment | None:
        """The user's agreed appointment, if any, that overlaps this one when it begins at `start`."""
        return next(
            (
                other
                for other in self.of(user, "agreed")
                if other.id != appointment.id
                and other.starts[0] < appointment.end(start)
                and start < other.end(other.starts[0])
            ),
            None,
        )

    def next_free(self, appointment: Appointment, start: datetime) -> datetime:
        """The first time from `start` on at which both are free."""
        while clash := (
            self.clash(appointment.proposer, appointment, start)
            or self.clash(appointment.invitee, appointment, start)
        ):
            start = clash.end(clash.starts[0])
        return start


def _index(appointment: Appointment) -> Index:
    statuses = [appointment.status, "agreed"] if appointment.standing else [appointment.status]
    return {"person": [appointment.proposer, appointment.invitee], "status": statuses}
