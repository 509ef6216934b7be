"""All that the assistant keeps about one person, apart from focus mode: to download, and to erase."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import UTC, datetime

from sample_services.assistant.diary import Appointment, Diary
from sample_services.assistant.feedback import Answer, Feedback, Question
from sample_services.assistant.groups import Groups
from sample_services.assistant.people import People
from sample_services.assistant.post import Letter, Post
from sample_services.assistant.words import when

Row = dict[str, object]


class PersonalData:
    def __init__(self, people: People, post: Post, diary: Diary, groups: Groups, feedback: Feedback) -> None:
        self._people, self._post, self._diary = people, post, diary
        self._groups, self._feedback = groups, feedback

    def export(self, user: str) -> Row:
        """Only what the chat would show them: names in place of ids, and no clue to an anonymous author."""
        person, name = self._people.records.get(user), self._people.name
        return {
            "nicknames": list(person.nicknames) if person else [],
            "timezone": person and person.timezone,
            "groups": [
                {
                    "name": group.name,
                    "leader": name(group.leader),
                    "members": sorted(map(name, group.members)),
                }
                for group in self._groups.of(user)
            ],
            "appointments": [self._appointment(a, user) for a in self._diary.records.find(person=user)],
            "received": self._received(user),
            "sent": self._sent(user),
            "questions_asked": list(map(self._question, self._feedback.questions.find(leader=user))),
            "feedback_given": [
                {
                    "group": question.group_name,
                    "question": question.text,
                    "text": answer.text,
                    "anonymous": answer.anonymous,
                }
                for question, answer in self._feedback.given_by(user)
            ],
        }

    def erase(self, user: str, forget_copy: Callable[[Letter], None]) -> None:
        """Safe to repeat. `forget_copy` is given each of their letters to others before it goes.

        Anonymous words stay, cut loose from their author: to vanish with the account would name it.
        """
        now = datetime.now(UTC)
        for appointment in list(self._diary.records.find(person=user)):
            self._call_off(appointment, user, now)
        for group in self._groups.of(user):
            if group.leader == user:
                news = f"The group {group.name} is gone, because its leader has deleted their account."
                self._post.deliver(
                    Letter(f"gone-{group.id}", "update", m, None, news, now) for m in group.members
                )
                self._groups.dissolve(group)
            else:
                self._groups.take_out(group, {user})
        for answer in list(self._feedback.answers.find(author=user)):
            if answer.anonymous:
                orphan = replace(answer, author=_nobody(answer))
                self._feedback.answers.create(orphan.key, orphan)
            self._feedback.answers.delete(answer.key)
        for letter in self._post.letters.find():
            if user in (letter.recipient, letter.sender):
                if letter.recipient != user:
                    forget_copy(letter)
                self._post.letters.delete(letter.key)
            elif letter.author == user:
                self._post.letters.change(letter.key, lambda current: replace(current, author=""))
        self._people.records.delete(user)

    def _call_off(self, appointment: Appointment, user: str, now: datetime) -> None:
        other, agreed = appointment.other(user), appointment.as_agreed()
        self._post.withdraw([other], appointment.id)
        start = agreed.starts[0] if agreed else max(appointment.starts)
        if (agreed or appointment.status == "proposed") and start > now:
            moment = when(start, self._people.zone(other, UTC))
            news = f"Your appointment on {moment} is off, because the other person has deleted their account."
            self._post.deliver([Letter(f"gone-{appointment.id}", "update", other, None, news, now)])
        self._diary.records.delete(appointment.id)

    def _appointment(self, appointment: Appointment, user: str) -> Row:
        return {
            "with": self._people.name(appointment.other(user)),
            "status": appointment.status,
            "times": appointment.starts,
            "minutes": appointment.minutes,
            "place": appointment.place,
            "reason": appointment.reason,
            "agreed_before_the_move": appointment.standing,
        }

    def _received(self, user: str) -> list[Row]:
        """What has no sender has no time either, and comes last, in the order of its words."""
        letters = list(self._post.letters.find(recipient=user))
        signed = sorted((each for each in letters if each.sender), key=lambda each: each.arrived)
        unsigned = sorted((each for each in letters if not each.sender), key=lambda each: each.text)
        return [
            {
                "kind": letter.kind,
                "from": letter.sender and self._people.name(letter.sender),
                "group": letter.group or None,
                "sent": letter.sent if letter.sender else None,
                "text": letter.text,
            }
            for letter in signed + unsigned
        ]

    def _sent(self, user: str) -> list[Row]:
        """An announcement is listed once, not for each member."""
        sendings = {letter.id: letter for letter in self._written_by(user)}
        return [
            {
                "kind": letter.kind,
                "to": letter.group or self._people.name(letter.recipient),
                "sent": letter.sent,
                "text": letter.text,
                "anonymous": letter.sender is None,
            }
            for letter in sorted(sendings.values(), key=lambda each: each.arrived)
        ]

    def _written_by(self, user: str) -> Iterator[Letter]:
        # Letters are not indexed by their writer, and this is asked too seldom to change that.
        letters = self._post.letters.find()
        return (each for each in letters if each.kind != "update" and user in (each.sender, each.author))

    def _question(self, question: Question) -> Row:
        answers = [
            {"from": None if answer.anonymous else self._people.name(answer.author), "text": answer.text}
            for answer in self._feedback.answers_to(question)
        ]
        return {"group": question.group_name, "text": question.text, "answers": answers}


def _nobody(answer: Answer) -> str:
    """Stands for an author. No account's id begins with a star."""
    return "*" + hashlib.sha256(answer.text.encode()).hexdigest()[:16]
