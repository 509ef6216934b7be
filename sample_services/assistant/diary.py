"""Appointments as they are kept, and who is free when."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from pptalk.store.contract import Store
from sample_services.assistant.records import Records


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

    def other(self, user: str) -> str:
        return self.invitee if user == self.proposer else self.proposer

    def end(self, start: datetime) -> datetime:
        return start + timedelta(minutes=self.minutes)


class Diary:
    def __init__(self, store: Store) -> None:
        self.records = Records(
            store,
            "assistant_appointments",
            Appointment,
            lambda a: {"person": [a.proposer, a.invitee], "status": a.status},
        )

    def of(self, user: str, *statuses: str) -> list[Appointment]:
        found = (a for status in statuses for a in self.records.find(person=user, status=status))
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
