"""Takes a user's messages from any source: judges them, learns from them, and words what reply is due."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from pptalk.store.contract import Store
from sample_services.assistant.focus.disclosure import Knowledge, Span, tellable
from sample_services.assistant.focus.drafts import as_sent, keeping_edits, with_draft, without_draft
from sample_services.assistant.focus.journal import REPEAT, Entry, Journal
from sample_services.assistant.focus.message import MARK, Message, digest
from sample_services.assistant.focus.names import greeting_name, is_named
from sample_services.assistant.focus.network import ONESELF, Contact, Network, Relationship, Source
from sample_services.assistant.focus.replies import with_context, word_reply
from sample_services.assistant.focus.triage.local_triager import LONGEST
from sample_services.assistant.focus.triage.verdict import Triager, Verdict

IN_A_ROW = timedelta(minutes=5)  # the longest pause between messages that are treated as one
_STILL_ON_TOPIC = timedelta(days=2)
_HISTORY = timedelta(days=7)  # an older message is judged as it was on arrival, or all of it would be overdue
_POINTS_BACK = re.compile(r"\b(?:it|that|there|then|instead|what time|bring|earlier|later)\b", re.IGNORECASE)
_RELATIVE_DAY = re.compile(
    r"\b(?:today|tonight|tomorrow|this (?:morning|afternoon|evening))\b", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class Recipient:
    """The user, as things stand at this moment."""

    id: str
    now: datetime  # in their time zone
    names: Sequence[str] = ()
    focused: bool = True
    sends_replies: bool = False
    until: datetime | None = None
    busy: Callable[[], Sequence[Span] | None] = lambda: None
    first_impression: Callable[[str], Relationship] = lambda _handle: "unknown"


@dataclass(frozen=True, slots=True)
class Outcome:
    message: Message
    entry: Entry | None  # None when the user has deleted it
    seen: bool = False  # it was handled before, so nothing was done now
    interrupts: bool = False
    reply: str | None = None  # due to a question, and worded just now; the entry says if it is to be sent


class Desk:
    def __init__(
        self,
        store: Store,
        local: Triager,
        remote: Triager | None = None,
        translate: Callable[[str, str], str] | None = None,
    ) -> None:
        """`remote` judges what others write. What the user writes or is quoted on never goes to it."""
        self.journal, self.network = Journal(store), Network(store)
        self._local, self._triager, self._translate = local, remote or local, translate

    def receive(self, user: Recipient, message: Message) -> Outcome:
        """A message as it arrives. It may continue the one before."""
        return self._handle(user, [message], live=True)

    def receive_all(self, user: Recipient, messages: Sequence[Message]) -> list[Outcome]:
        """Messages from a file, where what came after each is known. Gives their outcomes in order."""
        runs = self._runs(user, messages)
        last_answer = {m.thread: i for i, m in enumerate(messages) if m.outgoing and not m.is_automatic}
        outcomes: dict[int, Outcome] = {}
        for run in runs:
            thread = messages[run[0]].thread
            answered = bool(thread) and last_answer.get(thread, -1) > run[-1]
            last = self._handle(user, [messages[index] for index in run], answered=answered)
            outcomes |= {index: Outcome(messages[index], last.entry) for index in run} | {run[-1]: last}
        return [
            outcomes.get(index) or Outcome(message, self.journal.holding(user.id, message), seen=True)
            for index, message in enumerate(messages)
        ]

    def forget(self, entry: Entry) -> None:
        self.network.forget(entry=entry.key)
        self.journal.delete(entry)

    def forget_contact(self, contact: Contact, now: datetime) -> None:
        self.network.deletions.note(contact.user, contact.handle, now)
        for entry in self.journal.of(contact.user):
            if contact.handle in (entry.first.correspondent, entry.first.thread):
                self.forget(entry)
        self.network.forget(about=digest(contact.user, contact.handle))
        self.network.contacts.delete(contact.key)

    def forget_everything(self, user: str, now: datetime) -> None:
        self.network.deletions.note(user, ONESELF, now)
        for entry in self.journal.of(user):
            self.journal.delete(entry)
        self.network.forget(user=user)
        for contact in list(self.network.contacts.find(user=user)):
            self.network.deletions.note(user, contact.handle, now)
            self.network.contacts.delete(contact.key)

    def erase(self, user: str) -> None:
        """For an account that is going, so no note of the deletion is kept either."""
        self.journal.erase(user)
        self.network.forget(user=user)
        for contact in list(self.network.contacts.find(user=user)):
            self.network.contacts.delete(contact.key)
        self.network.deletions.erase(user)

    def correct_urgency(self, user: Recipient, key: str, urgent: bool) -> None:
        """What can wait after all gets a draft. The user is at hand, so nothing is sent for them."""

        def corrected(entry: Entry) -> Entry:
            verdict = replace(entry.verdict, urgent=urgent, reason="You said so.")
            entry = replace(entry, verdict=verdict, settled=True)
            if entry.reply_state == "none" and _takes_a_reply(user, entry):
                return self._drafted(entry, self._word_again(user, entry))
            return entry

        self.journal.entries.change(key, corrected)

    def bring_up_to_date(self, user: Recipient) -> None:
        """Waiting drafts say only what the user's contacts, facts and messages allow as they now are."""
        for contact in list(self.network.contacts.find(user=user.id)):
            self.network.follow_default(contact, user.first_impression(contact.handle))

        def reworded(entry: Entry) -> Entry:
            if entry.reply_state != "draft" or (worded := self._word_again(user, entry)) == entry.worded:
                return entry
            return keeping_edits(entry, worded) if entry.edited else self._drafted(entry, worded)

        for draft in self.journal.drafts(user.id):
            self.journal.entries.change(draft.key, reworded)

    def _seen(self, user: Recipient, message: Message, *, live: bool = False) -> Outcome | None:
        entry = self.journal.holding(user.id, message, user.now if live else None)
        # The user's own old words would only bring back what they have deleted.
        is_deleted = self.journal.was_deleted(user.id, message) or (
            message.outgoing and self._predates_a_deletion(user, message)
        )
        is_seen = entry is not None or is_deleted
        return Outcome(message, entry, seen=True) if is_seen else None

    def _predates_a_deletion(self, user: Recipient, message: Message) -> bool:
        handles = message.correspondent, message.thread
        return message.time is not None and self.network.deleted_since(user.id, message.time, *handles)

    def _runs(self, user: Recipient, messages: Sequence[Message]) -> list[list[int]]:
        """The positions of the new messages, with those sent in a row together."""
        runs: list[list[int]] = []
        open_runs: dict[str, list[int]] = {}
        met: set[str] = set()
        for index, message in enumerate(messages):
            if message.fingerprint in met or self._seen(user, message):
                continue
            met.add(message.fingerprint)
            run = open_runs.get(message.thread, [])
            earlier = [messages[position] for position in run]
            if not earlier or not _continues(earlier, earlier[-1].time, message, message.time):
                runs.append(run := [])
                open_runs[message.thread] = run
            run.append(index)
        return runs

    def _handle(
        self, user: Recipient, run: Sequence[Message], *, live: bool = False, answered: bool = False
    ) -> Outcome:
        first, last = run[0], run[-1]
        sent = last.time or user.now
        latest = self.journal.latest(user.id, first.thread)
        # Asked after `latest` is read, so that a simultaneous copy is either found here or fails to save.
        if live and (seen := self._seen(user, last, live=True)):
            return seen
        began = first.time or (user.now if live else None)
        # Once the user has read an entry or acted on it, what follows it is news.
        is_open = latest and not latest.settled and (latest.waiting or first.outgoing or not user.focused)
        before = (
            latest if latest and is_open and _continues(latest.messages, latest.sent, first, began) else None
        )
        messages = (*(before.messages if before else ()), *run)
        period = 0 if first.id or first.time else sent.timestamp() // REPEAT.total_seconds()
        key = before.key if before else digest(user.id, first.fingerprint, period)
        entry = Entry(key, user.id, messages, sent, Verdict(False, ""), user.focused and not first.outgoing)
        verdict = self._judge(user, messages[0], entry.text, sent)
        after = before.after if before else latest.key if latest else ""
        understood = self._in_context(user, entry, verdict, self._entry(after) if before else latest)
        if understood.soon and verdict.question and not verdict.urgent and not verdict.soon:
            verdict = replace(verdict, urgent=True, reason="It asks about something within 24 hours.")
        was_urgent = before is not None and before.verdict.urgent
        if before and was_urgent and not verdict.urgent:
            verdict = replace(verdict, urgent=True, reason=before.verdict.reason)
        entry = replace(entry, verdict=verdict, after=after)
        is_new = not self._predates_a_deletion(user, first)
        if is_new:
            self._meet(user, first)
        reply = None
        replied = (before.reply if before.reply_state == "sent" else before.replied) if before else None
        if user.focused and not answered and _takes_a_reply(user, entry):
            entry = self._drafted(replace(entry, replied=replied), self._word(user, entry, understood))
            # Only a question is answered unasked, and a row only once. Any other reply waits as a draft.
            reply = entry.reply if verdict.question and not replied else None
            if reply and user.sends_replies:
                entry = as_sent(entry, reply)
        elif replied:
            entry = as_sent(entry, replied)

        if not self._save(entry, before):  # another request came first, perhaps with this very message
            if (seen := self._seen(user, last, live=live)) or before is None:
                return seen or Outcome(last, self.journal.entries.get(key), seen=True)
            return self._handle(user, run, live=live, answered=answered)
        self._follow_up(user, entry, latest, learns=is_new)
        # A row interrupts once, unless what was added is urgent in itself.
        interrupts = verdict.urgent and (not was_urgent or self._judge(user, last, last.text, sent).urgent)
        return Outcome(last, entry, interrupts=interrupts, reply=reply)

    def _save(self, entry: Entry, before: Entry | None) -> bool:
        """The one write that decides who handles a message, so that it is answered at most once."""
        if before is None:
            return self.journal.entries.create(entry.key, entry)
        was_as_read = False

        def extend(current: Entry) -> Entry:
            nonlocal was_as_read
            was_as_read = current == before
            return entry if was_as_read else current

        return self.journal.entries.change(entry.key, extend) is not None and was_as_read

    def _follow_up(self, user: Recipient, entry: Entry, latest: Entry | None, *, learns: bool) -> None:
        first = entry.first
        if first.is_automatic or first.notice:
            return
        if learns and (about := ONESELF if first.outgoing else first.correspondent):
            source = Source(entry.key, entry.text[:LONGEST], entry.sent)
            self.network.learn(user.id, about, entry.verdict, source)
        if first.thread and (latest is None or latest.sent <= entry.sent):
            self.journal.mark_latest(entry)
        if first.outgoing and first.thread:  # the user has answered in person
            for draft in self.journal.drafts(user.id):
                if draft.first.thread == first.thread and draft.sent <= entry.sent:
                    self.journal.entries.change(draft.key, without_draft)

    def _judge(self, user: Recipient, first: Message, text: str, sent: datetime) -> Verdict:
        if text.startswith(MARK):
            return Verdict(False, "It is an automatic reply.")
        sent = sent.astimezone(user.now.tzinfo)
        triager = self._local if first.outgoing or first.notice else self._triager
        verdict = triager.judge(text, sent, user.now if user.now - sent < _HISTORY else sent)
        if first.outgoing:
            return replace(verdict, urgent=False, reason="You wrote it.")
        if first.notice:
            reason = f"It is about {'something' if verdict.soon else 'nothing'} within 24 hours."
            return replace(verdict, urgent=verdict.soon, reason=reason, question=False, details=())
        return verdict

    def _in_context(self, user: Recipient, entry: Entry, verdict: Verdict, latest: Entry | None) -> Verdict:
        """The verdict with its gaps filled from the message replied to, which the sender has seen."""
        if entry.first.outgoing or not verdict.question:
            return verdict
        quoted = next((message.reply_to for message in entry.messages if message.reply_to), "")
        earlier = self.journal.holding(user.id, replace(entry.first, id=quoted)) if quoted else None
        if earlier is None and latest and latest.key != entry.key:
            is_recent = latest.first.outgoing and entry.sent - latest.sent < _STILL_ON_TOPIC
            if (quoted in latest.text) if quoted else (is_recent and _POINTS_BACK.search(entry.text)):
                earlier = latest
        if earlier is None and not quoted:
            return verdict
        text, sent = (earlier.text, earlier.sent) if earlier else (quoted, entry.sent)
        context = self._judge(user, replace(entry.first, outgoing=True), text, sent)
        if earlier is None and _RELATIVE_DAY.search(quoted):  # nobody knows on which day that was written
            context = replace(context, date=None, time=None)
        understood = with_context(verdict, context)
        borrows_time = understood is not verdict and not verdict.names_day and not verdict.period
        return replace(understood, soon=context.soon) if borrows_time else understood

    def _entry(self, key: str) -> Entry | None:
        return self.journal.entries.get(key) if key else None

    def _meet(self, user: Recipient, message: Message) -> None:
        """The other person and the group chat, as far as there are any."""
        if (handle := message.correspondent) and not message.notice:
            name = message.chat if message.outgoing else message.sender
            self.network.meet(Contact(user.id, handle, name, user.first_impression(handle), by_default=True))
        if message.group:
            self.network.meet(Contact(user.id, message.thread, message.chat or "Group"))

    def _word(self, user: Recipient, entry: Entry, verdict: Verdict) -> str:
        first = entry.first
        sender = self.network.known(user.id, first.correspondent)
        theirs = self.network.about(user.id, sender.handle) if sender else []
        theirs = [fact for fact in theirs if not fact.source or fact.source.entry != entry.key]
        known = Knowledge(user.busy(), user.until, self.network.about(user.id, ONESELF), theirs)
        group: Relationship | None = None
        if first.group:
            chat = self.network.known(user.id, first.thread)
            group = chat.relationship if chat else "unknown"
        told = tellable(known, sender.relationship if sender else "unknown", group)
        name = sender.name if sender and sender.renamed else first.sender
        return word_reply(entry.text, verdict, greeting_name(name), told, user.now)

    def _word_again(self, user: Recipient, entry: Entry) -> str:
        return self._word(user, entry, self._in_context(user, entry, entry.verdict, self._entry(entry.after)))

    def _drafted(self, entry: Entry, worded: str) -> Entry:
        language = entry.verdict.language
        reply = self._translate(worded, language) if language and self._translate else worded
        return with_draft(entry, worded, reply)


def _continues(
    row: Sequence[Message], ended: datetime | None, message: Message, sent: datetime | None
) -> bool:
    def speaker(each: Message) -> tuple[str, bool]:
        return each.correspondent, each.outgoing

    return (
        ended is not None
        and sent is not None
        and timedelta(0) <= sent - ended <= IN_A_ROW
        and speaker(row[0]) == speaker(message)
        and bool(message.correspondent or (message.outgoing and message.thread))
        and not any(each.is_automatic or each.notice for each in (row[0], message))
        and sum(len(each.text) + 1 for each in (*row, message)) <= LONGEST
    )


def _takes_a_reply(user: Recipient, entry: Entry) -> bool:
    first = entry.first
    is_anonymous = bool(first.letter) and not first.account
    if entry.verdict.urgent or first.outgoing or first.is_automatic or first.notice or is_anonymous:
        return False
    return not first.group or is_named(entry.text, user.names)
