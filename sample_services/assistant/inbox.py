"""Everything that waits for one person: letters, then requests to answer, then what is agreed."""

from __future__ import annotations

from sample_services.assistant.appointments import Appointments
from sample_services.assistant.diary import Diary
from sample_services.assistant.feedback import Feedback
from sample_services.assistant.people import People
from sample_services.assistant.post import Letter, Post
from sample_services.assistant.proposals import details
from sample_services.assistant.visit import PAGE, Handler, Reply, Visit
from sample_services.assistant.words import counted, when

_SHOWN_AGAIN = 3


class Inbox:
    def __init__(
        self, people: People, post: Post, diary: Diary, appointments: Appointments, feedback: Feedback
    ) -> None:
        self._people, self._post, self._diary = people, post, diary
        self._appointments, self._feedback = appointments, feedback

    @property
    def handlers(self) -> dict[str, Handler]:
        return {"checkInbox": self._check, "listAppointments": self._list_appointments}

    def _check(self, visit: Visit) -> Reply:
        unread, requests = self._post.unread(visit.user), self._requests(visit)
        items = [{"summary": self._as_text(letter, visit)} for letter in unread[:PAGE]]
        items += requests + self._agenda(visit)
        if not unread:
            again = self._latest(visit)[: max(0, PAGE - len(items))]
            items += [{"summary": f"Already read. {self._as_text(old, visit)}"} for old in again]
        # A letter that is not shown must stay unread.
        for letter in unread[:PAGE]:
            self._post.mark_read(letter)
        counts = [counted(len(unread), "new item")] if unread else []
        counts += [f"{counted(len(requests), 'request')} to answer"] if requests else []
        more = " Ask again for the rest." if unread and len(unread) + len(requests) > PAGE else ""
        opening = f"You have {' and '.join(counts) or 'nothing new'}, {visit.called}.{more}"
        return {"message": opening, "items": items}

    def _list_appointments(self, visit: Visit) -> Reply:
        """Unlike a look at the inbox, this marks nothing as read."""
        agreed, asked = len(self._diary.upcoming(visit.user, visit.now)), self._meeting_requests(visit)
        items = self._agenda(visit) + asked
        counts = [f"{counted(agreed, 'appointment') if agreed else 'no appointment'} coming up"]
        counts += [f"{counted(len(asked), 'request')} to answer"] if asked else []
        return {"message": f"You have {' and '.join(counts)}, {visit.called}.", "items": items}

    def _requests(self, visit: Visit) -> list[Reply]:
        return self._meeting_requests(visit) + [
            {"summary": self._feedback.as_asked(question), "topic": question.id}
            for question in self._feedback.unanswered(visit.user)
        ]

    def _meeting_requests(self, visit: Visit) -> list[Reply]:
        lines = []
        for invitation in self._appointments.invitations(visit):
            obstacles = (self._appointments.obstacle(visit, invitation, start) for start in invitation.starts)
            asked = self._appointments.as_invitation(invitation, visit.now.tzinfo, visit.now)
            lines.append(" ".join([asked, *filter(None, obstacles), "Accept, decline or reschedule it."]))
        return [{"summary": line} for line in lines]

    def _agenda(self, visit: Visit) -> list[Reply]:
        waiting = [a for a in self._diary.of(visit.user, "proposed") if a.proposer == visit.user]
        return [
            {"summary": f"{heading} {self._people.name(a.other(visit.user))} {details(a, visit.now.tzinfo)}"}
            for heading, appointments in (
                ("Coming up: you meet", self._diary.upcoming(visit.user, visit.now)),
                ("Not answered yet: you asked to meet", [a for a in waiting if max(a.starts) > visit.now]),
            )
            for a in appointments
        ]

    def _latest(self, visit: Visit) -> list[Letter]:
        letters = [each for each in self._post.letters.find(recipient=visit.user) if each.kind != "update"]
        return sorted(letters, key=lambda letter: -letter.arrived)[:_SHOWN_AGAIN]

    def _as_text(self, letter: Letter, visit: Visit) -> str:
        if letter.kind == "update":
            return letter.text
        # Who was at a keyboard just then is a clue, so an anonymous letter has no time.
        sent = f", {when(letter.sent, visit.now.tzinfo)}" if letter.sender else ""
        gist = f"\nIn short: {letter.gist}" if letter.gist else ""
        return f"{self._post.origin(letter)}{sent}:\n{letter.text}{gist}"
