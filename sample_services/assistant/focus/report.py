"""A handled message as JSON, and as a row of a spreadsheet."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from typing import Any

from pptalk.spreadsheet import csv_bytes
from sample_services.assistant.focus.desk import Outcome
from sample_services.assistant.focus.journal import Entry
from sample_services.assistant.focus.triage.verdict import Verdict

_DELETED = Verdict(False, "It was handled before, and has been deleted.")
COLUMNS = (
    *("sent", "sender", "chat", "direction", "text", "urgent", "reason", "question"),
    *("event", "date", "time", "period", "location", "details", "reply"),
)


def as_json(outcome: Outcome) -> dict[str, Any]:
    message, entry = outcome.message, outcome.entry
    verdict = entry.verdict if entry else _DELETED
    sent = None if entry and not entry.shows_time else message.time
    return {
        "sent": sent.isoformat(timespec="seconds") if sent else None,
        "sender": message.sender or None,
        "chat": message.chat or None,
        "direction": "outgoing" if message.outgoing else "incoming",
        "text": message.text,
        "urgent": verdict.urgent,
        "reason": verdict.reason,
        "question": verdict.question,
        "event": verdict.event,
        "date": verdict.date.isoformat() if verdict.date else None,
        "time": f"{verdict.time:%H:%M}" if verdict.time else None,
        "period": verdict.period,
        "location": verdict.location,
        "details": [asdict(detail) for detail in verdict.details],
        "reply": outcome.reply,
        "in_a_row": len(entry.messages) if entry else 1,
        "seen": outcome.seen,
        "engine": verdict.engine,
    }


def rows_of(entry: Entry) -> list[dict[str, Any]]:
    """One for each of its messages. The reply stands beside the last."""
    rows = [as_json(Outcome(message, entry)) for message in entry.messages]
    if not entry.first.letter:
        rows = [row | {"sent": row["sent"] or entry.sent.isoformat(timespec="seconds")} for row in rows]
    rows[-1]["reply"] = "\n".join(filter(None, [entry.replied, entry.reply])) or None
    return rows


def as_csv(rows: Iterable[Mapping[str, Any]]) -> bytes:
    def cells(row: Mapping[str, Any]) -> list[object]:
        details = [f"{detail['kind']}: {detail['words']}" for detail in row["details"]]
        return [details if column == "details" else row[column] for column in COLUMNS]

    return csv_bytes([COLUMNS, *map(cells, rows)])
