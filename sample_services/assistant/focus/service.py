"""Focus mode within the assistant: it screens the post, raises the alarm and sends the replies."""

from __future__ import annotations

import logging
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache

from pptalk.store.contract import Store
from sample_services.assistant.diary import Diary
from sample_services.assistant.focus.desk import Desk, Outcome, Recipient
from sample_services.assistant.focus.drafts import as_sent, unmarked
from sample_services.assistant.focus.journal import Entry
from sample_services.assistant.focus.message import MARK, Message
from sample_services.assistant.focus.mode import Modes
from sample_services.assistant.focus.network import ONESELF, Contact, Relationship
from sample_services.assistant.focus.report import rows_of
from sample_services.assistant.groups import Groups
from sample_services.assistant.people import People
from sample_services.assistant.platform_client import PlatformClient
from sample_services.assistant.post import Handling, Letter, Post
from sample_services.assistant.words import excerpt

log = logging.getLogger(__name__)

PAGE_PATH = "/samples/assistant/focus/"


class Focus:
    def __init__(
        self,
        store: Store,
        desk: Desk,
        people: People,
        groups: Groups,
        diary: Diary,
        post: Post,
        platform: PlatformClient,
    ) -> None:
        self.desk, self.modes, self.people, self.platform = desk, Modes(store), people, platform
        self._groups, self._diary, self._post = groups, diary, post

    def now(self, user: str) -> datetime:
        return datetime.now(self.people.zone(user, UTC))

    def screen(self, letter: Letter) -> Handling:
        """What becomes of a letter. One that can wait stays in the inbox, without a notification."""
        try:
            return self._screen(letter)
        except Exception as error:  # the letter is stored by now, and must not lie there unannounced
            log.error("Focus mode could not judge a message: %s", type(error).__name__)
            return "notify"

    def _screen(self, letter: Letter) -> Handling:
        if letter.kind == "message" and letter.sender and not letter.automatic:
            writer = self._recipient(letter.sender, letter.sent)
            if writer.focused:
                self.desk.receive(writer, self._as_sent(letter))
        user = self._recipient(letter.recipient, letter.sent)
        if not user.focused:
            return "notify"
        if letter.kind == "message" and (last := self._last_written(letter)):
            self.desk.receive(user, self._as_sent(last))  # this one may be the answer to it
        outcome = self.desk.receive(user, self._as_received(letter))
        if outcome.reply and outcome.entry and outcome.entry.reply_state == "sent":
            self._deliver(outcome.entry, letter.sent)
        return "notify" if outcome.interrupts else "quiet"

    def take(self, user: str, message: Message) -> tuple[Outcome, bool]:
        """A message from another messenger, which sends any reply itself. Also says if focus is on."""
        recipient = self._recipient(user, self.now(user))
        outcome = self.desk.receive(recipient, message)
        if recipient.focused and outcome.interrupts and outcome.entry:
            headline = f"Urgent, from {excerpt(outcome.entry.origin)}: {excerpt(outcome.entry.text, 300)}"
            self.platform.notify([user], headline, PAGE_PATH)
        return outcome, recipient.focused

    def send_draft(self, entry: Entry, text: str) -> None:
        """To one of the assistant's users."""
        self._deliver(as_sent(entry, text), self.now(entry.user))
        self.desk.journal.entries.change(entry.key, lambda now: replace(as_sent(now, text), settled=True))

    def correct_urgency(self, entry: Entry, urgent: bool) -> None:
        self.desk.correct_urgency(self._recipient(entry.user, self.now(entry.user)), entry.key, urgent)

    def bring_up_to_date(self, user: str, now: datetime | None = None) -> None:
        """After any change to what drafts draw on, and before they are shown."""
        self.desk.bring_up_to_date(self._recipient(user, now or self.now(user)))

    def export_user(self, user: str) -> dict[str, object]:
        mode, network = self.modes.of(user), self.desk.network
        names = network.names(user) | {ONESELF: "You"}
        return {
            "settings": {"on": mode.on, "until": mode.until, "replies": mode.replies},
            "messages": [row for entry in self.desk.journal.of(user) for row in rows_of(entry)],
            "contacts": [{"name": c.name, "group": c.relationship} for c in network.contacts.find(user=user)],
            "facts": [
                {"about": names.get(fact.about), "source": fact.source.text if fact.source else None}
                | {key: getattr(fact, key) for key in ("kind", "words", "date", "time", "place", "shared")}
                for fact in network.facts.find(user=user)
            ],
        }

    def erase_user(self, user: str) -> None:
        """All of theirs, and what others keep of them under their name. Safe to repeat."""
        handle = _handle(user)
        keepers = {contact.user for contact in self.desk.network.contacts.find() if contact.handle == handle}
        for other in (keepers | set(self.modes.users())) - {user}:
            if other in keepers or any(e.first.account == user for e in self.desk.journal.of(other)):
                self.desk.forget_contact(Contact(other, handle, ""), self.now(other))
        self.modes.erase(user)  # first, so that no more of their post is taken in
        self.desk.erase(user)

    def forget_letter(self, letter: Letter) -> None:
        """The digest's copy of a letter that has been withdrawn."""
        for entry in self.desk.journal.of(letter.recipient):
            if any(message.letter == letter.key for message in entry.messages):
                self.desk.forget(entry)

    def mark_read(self, entry: Entry) -> None:
        """Unless it has grown since it was shown."""
        self.desk.journal.entries.change(
            entry.key, lambda now: replace(now, waiting=False) if now.text == entry.text else now
        )
        for message in entry.messages:
            if message.letter and (letter := self._post.letters.get(message.letter)):
                self._post.mark_read(letter)

    def _recipient(self, user: str, now: datetime) -> Recipient:
        mode, person = self.modes.of(user), self.people.get(user)

        @cache
        def led() -> set[str]:
            # Anyone can put the user into a group, so only those that the user leads count.
            groups = (group for group in self._groups.of(user) if group.leader == user)
            return {_handle(member) for group in groups for member in group.members}

        def first_impression(handle: str) -> Relationship:
            return "work" if handle in led() else "unknown"

        return Recipient(
            user,
            now.astimezone(self.people.zone(user, now.tzinfo)),
            (person.name, *person.nicknames) if person else (),
            mode.is_on(now),
            mode.replies == "send",
            mode.until if mode.is_on(now) else None,
            cache(lambda: [(a.starts[0], a.end(a.starts[0])) for a in self._diary.upcoming(user, now)]),
            first_impression,
        )

    def _as_received(self, letter: Letter) -> Message:
        message = Message(letter.text, time=letter.sent, id=letter.id, letter=letter.key)
        if letter.kind == "update":
            return replace(message, sender="Class Assistant", notice=True)
        if letter.sender is None:
            return message
        name = self.people.name(letter.sender)
        return replace(
            message,
            text=f"{MARK} {letter.text}" if letter.automatic else letter.text,
            sender=name,
            chat=letter.group or name,
            group=bool(letter.group),
            account=letter.sender,
        )

    def _as_sent(self, letter: Letter) -> Message:
        name, account = self.people.name(letter.recipient), letter.recipient
        return Message(letter.text, chat=name, outgoing=True, time=letter.sent, id=letter.id, account=account)

    def _last_written(self, letter: Letter) -> Letter | None:
        """The recipient's last signed message to the sender."""
        received = self._post.letters.find(recipient=letter.sender) if letter.sender else ()
        written = (e for e in received if e.sender == letter.recipient and e.kind == "message")
        return max((e for e in written if not e.automatic), key=lambda e: e.arrived, default=None)

    def _deliver(self, entry: Entry, now: datetime) -> None:
        sending = f"auto-{entry.key}{'-again' if entry.replied else ''}"
        text = unmarked(entry.reply)  # the inbox shows a mark of its own
        reply = Letter(sending, "message", entry.first.account, entry.user, text, now)
        self._post.deliver([replace(reply, automatic=True, author=entry.user)])


def _handle(user: str) -> str:
    return Message("", account=user).correspondent
