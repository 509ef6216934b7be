"""What the assistant has stored, read straight from the store, without any of its code."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, timedelta

from pptalk.store.contract import Document, Store

_TABLES = ("people", "groups", "appointments", "letters", "questions", "answers")
_BOOKKEEPING = ("timezone", "read", "shown")


@dataclass(frozen=True, slots=True)
class Ledger:
    tables: dict[str, dict[str, Document]]

    @classmethod
    def read(cls, store: Store) -> Ledger:
        found = {table: store.find(f"assistant_{table}", limit=100_000) for table in _TABLES}
        return cls({table: {r.key: r.document for r in records} for table, records in found.items()})

    def rows(self, table: str, **wanted: object) -> list[Document]:
        rows = [row for row in self.tables[table].values() if all(row[k] == v for k, v in wanted.items())]
        # Keys are random, and the same seed must give the same run.
        return sorted(rows, key=lambda row: [str(row.get(k)) for k in ("name", "text", "starts", "proposer")])

    def groups_of(self, user: str) -> list[Document]:
        return [group for group in self.rows("groups") if user in (group["leader"], *group["members"])]

    def appointments_of(self, user: str, *statuses: str) -> list[Document]:
        own = (row for row in self.rows("appointments") if user in (row["proposer"], row["invitee"]))
        return [row for row in own if row["status"] in statuses]

    def is_free(self, users: tuple[str, ...], start: datetime, minutes: int, apart_from: str = "") -> bool:
        rows = (row for user in users for row in self.appointments_of(user, "agreed", "proposed"))
        taken = (agreed_time(row) for row in rows if row["id"] != apart_from)
        return not any(
            other < start + timedelta(minutes=minutes) and start < other + timedelta(minutes=length)
            for other, length in filter(None, taken)
        )

    def changes_since(self, before: Ledger) -> list[tuple[str, Document]]:
        """Rows written, and under "deleted" those removed. The assistant's own notes are left out."""
        changes = []
        for table, rows in self.tables.items():
            old = before.tables[table]
            changes += [
                (table, row)
                for key, row in rows.items()
                if _substance(row) != _substance(old.get(key, {})) and row.get("kind") != "update"
            ]
            changes += [("deleted", row) for key, row in old.items() if key not in rows]
        return changes


def starts_of(appointment: Document) -> list[datetime]:
    """The class lives in UTC."""
    return [datetime.fromisoformat(start).replace(tzinfo=None) for start in appointment["starts"]]


def agreed_time(appointment: Document) -> tuple[datetime, int] | None:
    """The start and the minutes, which hold while a move is on offer."""
    if standing := appointment["standing"]:
        return starts_of({"starts": [standing["start"]]})[0], standing["minutes"]
    return (starts_of(appointment)[0], appointment["minutes"]) if appointment["status"] == "agreed" else None


def _substance(row: Document) -> Document:
    return {key: value for key, value in row.items() if key not in _BOOKKEEPING}
