"""Turns a kind of task into a concrete errand that makes sense for this person now."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from random import Random

from pptalk.spec.words import listed
from pptalk.store.contract import Document
from user_simulator.classroom.errand import Changes, Detail, Errand, exact, holds, only, phrase
from user_simulator.classroom.ledger import Ledger, agreed_time, starts_of
from user_simulator.classroom.profiles import Profile
from user_simulator.classroom.script import Script, script

MONDAY_MORNING = datetime(2027, 3, 1, 8, 0)
_INBOX_PAGE = 10


class Planner:
    """Each plan is None when the task makes no sense yet, such as cancelling with an empty diary."""

    def __init__(
        self,
        me: Profile,
        everyone: Sequence[Profile],
        ledger: Ledger,
        rng: Random,
        words: Script | None = None,
    ) -> None:
        self._me, self._ledger, self._rng, self._words = me, ledger, rng, words or script()
        self._others = {other.id: other for other in everyone if other is not me}

    def plan(self, intent: str) -> Errand | None:
        plans: dict[str, Callable[[], Errand | None]] = {
            "SetNickname": self._set_nickname,
            "ShowNickname": self._show_nickname,
            "ListPeople": lambda: Errand(intent, must_say=tuple(p.name for p in self._others.values())),
            "RequestAppointment": self._request_appointment,
            "AnswerAppointment": self._answer_appointment,
            "RescheduleAppointment": lambda: self._with_an_appointment(self._reschedule),
            "CancelAppointment": lambda: self._with_an_appointment(self._cancel),
            "ListAppointments": self._list_appointments,
            "SendMessage": self._send_message,
            "CheckInbox": self._check_inbox,
            "CreateGroup": self._create_group,
            "ListGroups": lambda: Errand(intent, must_say=tuple(g["name"] for g in self._groups())),
            "ListGroupMembers": lambda: self._with_one(self._groups(), self._list_members),
            "AddGroupMembers": lambda: self._with_one(self._groups(leads=True), self._add_member),
            "RemoveGroupMembers": lambda: self._with_one(self._groups(leads=True), self._remove_member),
            "LeaveGroup": lambda: self._with_one(self._groups(leads=False, clubs=True), self._leave),
            "DeleteGroup": lambda: self._with_one(self._groups(leads=True, clubs=True), self._delete),
            "SendAnnouncement": lambda: self._with_one(self._groups(leads=True), self._announce),
            "RequestFeedback": lambda: self._with_one(self._groups(leads=True), self._request_feedback),
            "GiveFeedback": lambda: self._with_one(self._open_questions(), self._give_feedback),
            "WithdrawFeedback": lambda: self._with_one(
                self._ledger.rows("answers", author=self._me.id), self._withdraw_feedback
            ),
            "CheckFeedback": lambda: self._with_one(self._own_questions(), self._check_feedback),
            "none": lambda: Errand(None),
        }
        return plans[intent]()

    def prompted_by_inbox(self) -> list[str]:
        """What somebody who has just read their inbox goes on to do."""
        answered = [q for q in self._own_questions() if self._ledger.rows("answers", question=q["id"])]
        feedback = ["GiveFeedback", "WithdrawFeedback"] if self._rng.random() < 0.2 else ["GiveFeedback"]
        return (
            ["AnswerAppointment"] * len(self._invitations())
            + feedback * len(self._open_questions()[:1])
            + ["CheckFeedback"] * len(answered[:1])
        )

    def _set_nickname(self) -> Errand:
        name = self._pick("nicknames")
        return Errand(
            "SetNickname", {"nickname": exact(name)}, only("people", id=self._me.id, nicknames=[name])
        )

    def _show_nickname(self) -> Errand:
        person = self._ledger.tables["people"].get(self._me.id, {})
        return Errand("ShowNickname", must_say=(self._me.name, *person.get("nicknames", ())))

    def _request_appointment(self) -> Errand:
        teachers = [other for other in self._others.values() if other.course in self._me.courses]
        other = self._rng.choice(
            teachers if teachers and self._rng.random() < 0.6 else [*self._others.values()]
        )
        minutes, place, reason = (
            self._rng.choice((30, 30, 30, 15, 60)),
            self._pick("places"),
            self._pick("reasons"),
        )
        errand = Errand("RequestAppointment", {"person": self._named(other)})
        starts = self._propose_times(errand, (self._me.id, other.id), minutes)
        errand.details |= {"place": phrase(place), "reason": phrase(reason)}
        if minutes != 30:
            errand.details["duration"] = Detail(minutes, "an hour" if minutes == 60 else f"{minutes} minutes")
        errand.is_stored = only(
            "appointments", proposer=self._me.id, invitee=other.id, status="proposed", starts=starts,
            minutes=minutes, place=phrase(place).matches, reason=phrase(reason).matches,
        )  # fmt: skip
        return errand

    def _answer_appointment(self) -> Errand | None:
        for row in self._invitations()[:1]:
            pair = (row["proposer"], row["invitee"])
            free = [
                n for n, at in enumerate(starts_of(row)) if self._ledger.is_free(pair, at, row["minutes"])
            ]
            if not free or self._rng.random() < 0.15:
                return self._reschedule(row)
            choice, accepts = self._rng.choice(free), self._rng.random() < 0.8
            which = self._appointment(row, f"{row['id']}.{row['round']}.{choice}", starts_of(row)[choice])
            answer = exact("accept" if accepts else "decline")
            # A move that is declined leaves what was agreed before.
            start = row["starts"][choice] if accepts else row["standing"] and row["standing"]["start"]
            outcome = {"status": "agreed", "starts": [start]} if start else {"status": "declined"}
            stored = only("appointments", id=row["id"], **outcome)
            return Errand("AnswerAppointment", {"appointment": which, "answer": answer}, stored)
        return None

    def _reschedule(self, row: Document) -> Errand:
        errand = Errand("RescheduleAppointment", {"appointment": self._appointment(row, row["id"])})
        starts = self._propose_times(errand, (row["proposer"], row["invitee"]), row["minutes"], row["id"])
        kept = {key: row[key] for key in ("id", "minutes", "place", "reason")}
        errand.is_stored = only(
            "appointments", proposer=self._me.id, status="proposed", starts=starts, **kept
        )
        return errand

    def _cancel(self, row: Document) -> Errand:
        stored = only("appointments", id=row["id"], status="cancelled")
        return Errand("CancelAppointment", {"appointment": self._appointment(row, row["id"])}, stored)

    def _list_appointments(self) -> Errand:
        rows = self._ledger.appointments_of(self._me.id, "agreed", "proposed")
        return Errand("ListAppointments", must_say=tuple(self._other(row).name for row in rows))

    def _send_message(self) -> Errand:
        other, text = self._rng.choice([*self._others.values()]), self._pick("messages")
        hidden = self._rng.random() < 0.2
        details = {
            "recipient": self._named(other),
            "message": exact(text),
            "anonymous": self._anonymity(hidden),
        }
        sender = None if hidden else self._me.id
        stored = only("letters", recipient=other.id, text=text, sender=sender, author=self._me.id)
        return Errand("SendMessage", details, stored)

    def _check_inbox(self) -> Errand:
        unread = self._ledger.rows("letters", recipient=self._me.id, read=False)
        oldest = sorted(unread, key=lambda letter: letter["arrived"])[:_INBOX_PAGE]
        return Errand("CheckInbox", must_say=tuple(letter["text"] for letter in oldest))

    def _create_group(self) -> Errand | None:
        taken = {group["name"].casefold() for group in self._ledger.rows("groups")}
        if self._me.course and self._me.course.casefold() not in taken:
            name, people = self._me.course, [p for p in self._others.values() if self._me.course in p.courses]
        elif clubs := [club for club in self._words["clubs"] if club.casefold() not in taken]:
            students = [other for other in self._others.values() if not other.course]
            name, people = self._rng.choice(clubs), self._rng.sample(students, self._rng.randint(2, 4))
        else:
            return None
        ids, names = {person.id for person in people}, listed((p.name for p in people), "and", most=99)
        members = Detail(sorted(ids), names, fits=lambda held: set(held or ()) == ids)
        stored = only("groups", name=phrase(name).matches, leader=self._me.id, members=members.matches)
        return Errand("CreateGroup", {"group_name": phrase(name), "members": members}, stored)

    def _list_members(self, group: Document) -> Errand:
        names = tuple(
            self._ledger.tables["people"][user]["name"] for user in (group["leader"], *group["members"])
        )
        return Errand("ListGroupMembers", _group(group), must_say=names)

    def _add_member(self, group: Document) -> Errand | None:
        outside = [p for p in self._others.values() if not p.course and p.id not in group["members"]]
        if not outside:
            return None
        new = self._rng.choice(outside)
        return self._change_members("AddGroupMembers", group, new, [*group["members"], new.id])

    def _remove_member(self, group: Document) -> Errand:
        gone = self._others[self._rng.choice(group["members"])]
        rest = [member for member in group["members"] if member != gone.id]
        return self._change_members("RemoveGroupMembers", group, gone, rest)

    def _change_members(self, intent: str, group: Document, person: Profile, after: list[str]) -> Errand:
        details = _group(group) | {"members": replace(self._named(person), value=[person.id])}
        return Errand(intent, details, only("groups", id=group["id"], members=after))

    def _leave(self, group: Document) -> Errand:
        rest = [member for member in group["members"] if member != self._me.id]
        return Errand("LeaveGroup", _group(group), only("groups", id=group["id"], members=rest))

    def _delete(self, group: Document) -> Errand:
        def is_gone(changes: Changes) -> bool:
            return [change for change in changes if "members" in change[1]] == [("deleted", group)]

        return Errand("DeleteGroup", _group(group), is_gone)

    def _announce(self, group: Document) -> Errand:
        text = self._pick("announcements")

        def reached_all(changes: Changes) -> bool:
            got = [
                row["recipient"] for _, row in changes if holds(row, {"text": text, "group": group["name"]})
            ]
            return len(got) == len(changes) and sorted(got) == sorted(group["members"])

        return Errand("SendAnnouncement", _group(group) | {"announcement": exact(text)}, reached_all)

    def _request_feedback(self, group: Document) -> Errand | None:
        asked = {question["text"] for question in self._ledger.rows("questions", group=group["id"])}
        texts = [text for text in self._words["questions"].values() if text not in asked]
        if not texts:
            return None
        text = self._rng.choice(texts)
        stored = only("questions", group=group["id"], text=text)
        return Errand("RequestFeedback", _group(group) | {"question": exact(text)}, stored)

    def _give_feedback(self, question: Document) -> Errand:
        [group] = self._ledger.rows("groups", id=question["group"])
        text, hidden = self._pick("opinions"), len(group["members"]) > 1 and self._rng.random() < 0.5
        details = {
            "topic": self._topic(question),
            "feedback": exact(text),
            "anonymous": self._anonymity(hidden),
        }
        stored = only("answers", question=question["id"], author=self._me.id, text=text, anonymous=hidden)
        return Errand("GiveFeedback", details, stored)

    def _withdraw_feedback(self, answer: Document) -> Errand:
        [key] = [key for key, row in self._ledger.tables["answers"].items() if row == answer]
        given = replace(self._topic(self._ledger.tables["questions"][answer["question"]]), value=key)
        return Errand("WithdrawFeedback", {"given": given}, lambda changes: changes == [("deleted", answer)])

    def _check_feedback(self, question: Document) -> Errand:
        texts = sorted(answer["text"] for answer in self._ledger.rows("answers", question=question["id"]))
        page = texts[question["shown"] :][:_INBOX_PAGE]
        return Errand("CheckFeedback", {"topic": self._topic(question)}, must_say=(question["text"], *page))

    def _propose_times(
        self, errand: Errand, pair: tuple[str, str], minutes: int, apart_from: str = ""
    ) -> Callable[[list[str]], bool]:
        """Diaries are private, so the first time may be refused. Gives the test of the times stored."""
        day = MONDAY_MORNING + timedelta(days=self._rng.randint(1, 4))
        times = [day.replace(hour=hour, minute=minute) for hour in range(9, 18) for minute in (0, 30)]
        if apart_from and (agreed := agreed_time(self._ledger.tables["appointments"][apart_from])):
            times = [at for at in times if at != agreed[0]]
        wanted = [self._rng.choice(times)]
        errand.details |= {"date": self._day(day), "time": self._hour(wanted[0])}
        if not self._ledger.is_free(pair, wanted[0], minutes, apart_from):
            wanted = [
                self._rng.choice([at for at in times if self._ledger.is_free(pair, at, minutes, apart_from)])
            ]
            errand.if_refused = {"time": self._hour(wanted[0])}
        elif self._rng.random() < 0.15:
            second = self._rng.choice(times) + timedelta(days=1)
            if self._ledger.is_free(pair, second, minutes, apart_from):
                words = f"{second:%A} at {self._hour(second).words}"
                errand.details["alternatives"] = Detail([f"{second:%Y-%m-%dT%H:%M}"], words)
                wanted.append(second)
        return lambda starts: starts_of({"starts": starts}) == wanted

    def _day(self, day: datetime) -> Detail:
        ways = [f"on {day:%A}", f"this {day:%A}", f"on {day.day} March", f"on March {day.day}"]
        return Detail(f"{day:%Y-%m-%d}", self._rng.choice(ways + ["tomorrow"] * 2 * (day.day == 2)))

    def _hour(self, at: datetime) -> Detail:
        clock = f"{at.hour % 12 or 12}{f':{at.minute}' if at.minute else ''}"
        half = "am" if at.hour < 12 else "pm"
        return Detail(f"{at:%H:%M}", self._rng.choice((f"{clock}{half}", f"{clock} {half}", f"{at:%H:%M}")))

    def _named(self, other: Profile) -> Detail:
        first, *_, last = other.name.split()
        slip = self._rng.randrange(1, len(last) - 2)
        misspelt = (
            other.name.removesuffix(last) + last[:slip] + last[slip + 1] + last[slip] + last[slip + 2 :]
        )
        short = f"{first} {last}" if other.course else first
        return Detail(
            other.id, self._rng.choice((other.name, other.name, short, short, misspelt)), other.name
        )

    def _anonymity(self, hidden: bool) -> Detail:
        ways = self._words["anonymity"]["hidden" if hidden else "shown"]
        return Detail(hidden, self._rng.choice(ways["wishes"]), self._rng.choice(ways["replies"]))

    def _topic(self, question: Document) -> Detail:
        word = next((word for word in self._words["questions"] if word in question["text"]), question["text"])
        return Detail(question["id"], word, f"{question['group_name']}: {question['text']}")

    def _other(self, appointment: Document) -> Profile:
        return self._others[appointment["invitee" if appointment["proposer"] == self._me.id else "proposer"]]

    def _appointment(self, row: Document, key: str, offered: datetime | None = None) -> Detail:
        other, at = self._other(row), offered or (agreed_time(row) or starts_of(row))[0]
        return Detail(
            key, self._named(other).words, f"{other.name} on {at:%A} {at.day} {at:%B} at {at:%H:%M}"
        )

    def _groups(self, *, leads: bool | None = None, clubs: bool = False) -> list[Document]:
        return [
            group
            for group in self._ledger.groups_of(self._me.id)
            if leads in (None, group["leader"] == self._me.id)
            and not (clubs and group["name"] in self._words["courses"])
            and (group["members"] or clubs or not leads)
        ]

    def _invitations(self) -> list[Document]:
        return self._ledger.rows("appointments", invitee=self._me.id, status="proposed")

    def _open_questions(self) -> list[Document]:
        answered = {answer["question"] for answer in self._ledger.rows("answers", author=self._me.id)}
        asked = [q for g in self._groups(leads=False) for q in self._ledger.rows("questions", group=g["id"])]
        return [question for question in asked if question["id"] not in answered]

    def _own_questions(self) -> list[Document]:
        return self._ledger.rows("questions", leader=self._me.id)

    def _with_an_appointment(self, plan: Callable[[Document], Errand]) -> Errand | None:
        return self._with_one(
            self._ledger.appointments_of(self._me.id, "proposed", "agreed", "declined"), plan
        )

    def _with_one(self, rows: list[Document], plan: Callable[[Document], Errand | None]) -> Errand | None:
        return plan(self._rng.choice(rows)) if rows else None

    def _pick(self, pool: str) -> str:
        return str(self._rng.choice(self._words[pool]))


def _group(group: Document) -> dict[str, Detail]:
    return {"group": Detail(group["id"], group["name"])}
