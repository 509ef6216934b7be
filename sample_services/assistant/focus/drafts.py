"""A reply that waits for the user: how it is set, edited, kept true and dropped."""

from __future__ import annotations

from dataclasses import replace
from difflib import SequenceMatcher

from sample_services.assistant.focus.journal import Entry
from sample_services.assistant.focus.message import MARK
from sample_services.assistant.focus.triage.sentences import sentences


def marked(text: str) -> str:
    """It stays marked as automatic, however it was edited."""
    return f"{MARK} {unmarked(text)}"


def unmarked(text: str | None) -> str:
    return (text or "").removeprefix(MARK).strip()


def with_draft(entry: Entry, worded: str, reply: str) -> Entry:
    """`reply` is `worded` in the sender's language."""
    return replace(entry, reply=marked(reply), reply_state="draft", worded=worded, edited=False, stale=False)


def without_draft(entry: Entry) -> Entry:
    if entry.reply_state != "draft":
        return entry
    return replace(entry, reply=None, reply_state="none", worded="", edited=False, stale=False)


def as_sent(entry: Entry, text: str) -> Entry:
    return replace(without_draft(entry), reply=marked(text), reply_state="sent")


def with_edit(entry: Entry, text: str, shown: str) -> Entry:
    """The user made `text` of `shown`, on a page that may be older than the draft."""
    if entry.reply_state != "draft":
        return entry
    text, is_whole = _carried_over(text, shown, unmarked(entry.reply))
    return replace(entry, reply=marked(text), edited=True, stale=not is_whole, settled=True)


def keeping_edits(entry: Entry, worded: str) -> Entry:
    """An edited draft loses the sentences that no longer hold, and none of the user's own."""
    text, is_whole = _carried_over(unmarked(entry.reply), entry.worded, worded)
    return replace(entry, reply=marked(text), worded=worded, stale=entry.stale or not is_whole)


def _carried_over(text: str, before: str, after: str) -> tuple[str, bool]:
    """`text`, with each sentence that `after` drops or changes. False if one was not there to be changed."""
    old, new = ([each[start:end].strip() for start, end in sentences(each)] for each in (before, after))
    is_whole = True
    for change, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        successors = new[new_start:new_end]
        for position, sentence in enumerate(old[start:end] if change != "equal" else (), 1):
            is_whole &= sentence in text
            successor = " ".join(successors[position - 1 : None if position == end - start else position])
            if not successor:
                text = text.replace(f" {sentence}", "")
            text = text.replace(sentence, successor)
    return text.strip() or after, is_whole
