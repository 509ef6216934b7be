"""The operations by which focus mode is run from the chat."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import UTC, datetime, time, timedelta

from pptalk.spec.words import listed
from sample_services.assistant.focus.journal import Entry
from sample_services.assistant.focus.service import PAGE_PATH, Focus
from sample_services.assistant.visit import PAGE, Handler, Reply, Visit
from sample_services.assistant.words import counted, excerpt, when

_REPLIES = {
    "send": "Questions that can wait get an automatic reply",
    "draft": "Replies to messages that can wait are kept as drafts",
}


class FocusTasks:
    def __init__(self, focus: Focus) -> None:
        self._focus, self._journal = focus, focus.desk.journal

    @property
    def handlers(self) -> dict[str, Handler]:
        return {
            "startFocus": self._start,
            "stopFocus": self._stop,
            "focusStatus": self._status,
            "readDigest": self._read,
            "reviewDrafts": self._review,
            "setFocusReplies": self._set_replies,
        }

    def _start(self, visit: Visit) -> Reply:
        until = _end(visit)
        mode = self._focus.modes.switch(visit.user, True, until)
        self._focus.platform.notify([visit.user], "Your digest, drafts and contacts have a page.", PAGE_PATH)
        lasting = f" until {when(until, visit.now.tzinfo)}" if until else ""
        return {
            "message": f"Focus mode is on{lasting}, {visit.called}. I'll interrupt you only for what "
            f"needs you within 24 hours. {_REPLIES[mode.replies]}."
        }

    def _stop(self, visit: Visit) -> Reply:
        was_on = self._focus.modes.of(visit.user).is_on(visit.now)
        self._focus.modes.switch(visit.user, False)
        digest = self._read(visit)
        return digest | {
            "message": f"Focus mode {'is' if was_on else 'was already'} off. {digest['message']}"
        }

    def _status(self, visit: Visit) -> Reply:
        mode = self._focus.modes.of(visit.user)
        sentences = [f"Focus mode is off, {visit.called}."]
        if mode.is_on(visit.now):
            lasting = f" until {when(mode.until, visit.now.tzinfo)}" if mode.until else ""
            sentences = [f"Focus mode is on{lasting}, {visit.called}.", f"{_REPLIES[mode.replies]}."]
        if count := _count(self._journal.digest(visit.user)):
            sentences.append(f"Your digest has {counted(count, 'message')}.")
        return {"message": " ".join(sentences)}

    def _review(self, visit: Visit) -> Reply:
        """A draft is edited on the page, where all of it is in view."""
        self._focus.bring_up_to_date(visit.user, visit.now)
        drafts, names = self._journal.drafts(visit.user), self._focus.desk.network.names(visit.user)
        if not drafts:
            return {"message": f"You have no drafts, {visit.called}."}
        self._link_to_drafts(visit.user, names)
        return {
            "message": f"You have {counted(len(drafts), 'draft')}, {visit.called}. Open your digest to edit, "
            "send or discard any.",
            "items": [{"summary": f"To {entry.origin_by(names)}: {entry.reply}"} for entry in drafts[:PAGE]],
        }

    def _link_to_drafts(self, user: str, names: Mapping[str, str]) -> None:
        if origins := list(dict.fromkeys(entry.origin_by(names) for entry in self._journal.drafts(user))):
            text = excerpt(f"Review your drafts to {listed(origins, 'and')}.", 300)
            self._focus.platform.notify([user], text, PAGE_PATH)

    def _read(self, visit: Visit) -> Reply:
        self._focus.bring_up_to_date(visit.user, visit.now)
        senders, names = self._journal.digest(visit.user), self._focus.desk.network.names(visit.user)
        items = [{"summary": _as_text(entries, names, visit.now)} for entries in senders[:PAGE]]
        for entries in senders[:PAGE]:
            for entry in entries:
                self._focus.mark_read(entry)
        count = _count(senders)
        held = (
            f"{counted(count, 'message')} from {counted(len(senders), 'sender')}" if count else "nothing new"
        )
        sentences = [f"Your digest has {held}, {visit.called}."]
        if len(senders) > PAGE:
            sentences.append("Ask for it again to see the rest.")
        self._link_to_drafts(visit.user, names)
        return {"message": " ".join(sentences), "items": items}

    def _set_replies(self, visit: Visit) -> Reply:
        mode = self._focus.modes.choose_replies(visit.user, visit.values["replies"])
        return {"message": f"{_REPLIES[mode.replies]} while focus mode is on, {visit.called}."}


def _end(visit: Visit) -> datetime | None:
    if "until" in visit.values:
        clock = time.fromisoformat(visit.values["until"])
        end = datetime.combine(visit.now.date(), clock, clock.tzinfo or visit.now.tzinfo)
        return end if end > visit.now else end + timedelta(days=1)
    if "duration" in visit.values:
        return visit.now.astimezone(UTC) + timedelta(minutes=visit.values["duration"])
    return None


def _count(senders: list[list[Entry]]) -> int:
    return sum(len(entry.messages) for entries in senders for entry in entries)


def _as_text(entries: list[Entry], names: Mapping[str, str], now: datetime) -> str:
    lines = [f"{entries[0].sender_by(names)}:"]
    for entry in entries:
        first = entry.first
        about = [
            "urgent" if entry.verdict.urgent else "now due" if entry.is_due(now) else "",
            f"in {names.get(first.thread, first.chat)}" if first.group and first.chat else "",
            when(entry.sent, now.tzinfo) if entry.shows_time else "",
        ]
        lines.append(f"“{entry.text}” ({', '.join(filter(None, about))})".removesuffix(" ()"))
        if entry.replied:
            lines.append(f"Sent: {entry.replied}")
        if entry.reply:
            lines.append(f"{'Sent' if entry.reply_state == 'sent' else 'Draft'}: {entry.reply}")
    return "\n".join(lines)
