"""Writes a backup into a store that may hold later records, and leaves none that would contradict it."""

from __future__ import annotations

from collections import Counter

from chatbot.conversations import CONVERSATIONS, EXCHANGES
from pptalk.hosted.ledger import HEADS, Ledger
from pptalk.listings import DOCUMENTS, SERVICES
from pptalk.store.contract import Store
from pptalk.store.formats import CACHES, is_readable
from pptalk.store.pieces import PIECES
from pptalk_cli.backup import Backup
from pptalk_registry.registry import REVISIONS


def restore(backup: Backup, store: Store) -> Counter[str]:
    """Safe to repeat. Returns how many records of each collection this version cannot read."""
    Ledger(store).settle_all()  # or a booking that waits in a head would be lost with it
    turns: dict[str, int] = {}  # for each conversation, the number of its latest
    services, revisions, heads = set[str](), set[str](), set[str]()
    unreadable: Counter[str] = Counter()
    for entry in backup.entries():
        store.load(entry)
        if entry.version and not is_readable(entry.collection, entry.document):
            unreadable[entry.collection] += 1
        elif entry.collection == CONVERSATIONS and "last" in entry.document:
            turns[entry.key] = entry.document["last"]["number"]
        elif entry.collection == SERVICES and "history" in entry.document:
            services.add(entry.key)
            revisions.update(revision["key"] for revision in entry.document["history"])
        elif entry.collection == HEADS:
            heads.add(entry.key)

    def is_left_over(collection: str, key: str) -> bool:
        parent, _, own = key.rpartition(":")
        if collection == EXCHANGES:
            # The latest is in the conversation itself. Any from there on would take the place of new ones.
            return parent in turns and int(own) >= turns[parent]
        if collection == PIECES:
            return is_left_over(*parent.split(":", 1))
        if collection in (REVISIONS, DOCUMENTS):
            return parent in services and key not in revisions
        if collection == HEADS:
            # A head says that its business's requests have been converted, which the backup's have not.
            return key in services and key not in heads and not unreadable[HEADS]
        return collection in CACHES

    # Listed first, as the log cannot be emptied while a dump is under way.
    for place in [(e.collection, e.key) for e in store.dump() if is_left_over(e.collection, e.key)]:
        store.delete(*place)
    return unreadable
