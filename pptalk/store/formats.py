"""Every collection of documents, and the formats that this version can read.

To change what a collection holds, add the new format to its line, convert the older ones where they are read,
and add an export in tests/stored. Counters have no format, and are not listed.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from pptalk.store.contract import Document, UnknownFormat


@dataclass(frozen=True, slots=True)
class Collection:
    formats: tuple[int, ...] = (1,)
    is_cache: bool = False  # it can be rebuilt: no backup holds it, and an unknown format counts as absent
    serves_deleting: bool = False  # a full store still takes its new records, as a deletion may need one


COLLECTIONS: Mapping[str, Collection] = {
    # The registry and the platform
    "services": Collection((1, 2)),
    "service_documents": Collection((1, 2)),
    "pieces": Collection(),
    "prepared_services": Collection(is_cache=True),
    "service_revisions": Collection((1, 2)),
    "name_claims": Collection(),
    "credentials": Collection(),
    "retention_periods": Collection(serves_deleting=True),
    "platform": Collection(),
    # The chat
    "conversations": Collection((1, 2)),
    "exchanges": Collection(),
    "idempotency_keys": Collection(),
    "previews": Collection(),
    "prepared_previews": Collection(is_cache=True),
    "chat_users": Collection(),
    "chat_sessions": Collection(serves_deleting=True),
    "chat_dealings": Collection(),
    "chat_deleted_users": Collection(serves_deleting=True),
    "chat_retired_usernames": Collection(serves_deleting=True),
    "chat_notifications": Collection(),
    "service_keys": Collection(),
    "user_bookings": Collection(),
    "members": Collection(),
    "member_credentials": Collection(),
    "invitations": Collection(),
    # The studio
    "owners": Collection(),
    "owner_tokens": Collection(),
    "owner_token_forms": Collection(),
    "owner_signed_out": Collection(serves_deleting=True),
    "owner_reset_links": Collection(),
    "studio_drafts": Collection((1, 2)),
    "studio_uploads": Collection(),
    "studio_columns": Collection(),
    "activity": Collection(),
    "call_troubles": Collection(),
    "unanswered": Collection(),
    # Hosted bookings. What the ledger has accepted must be copied out before anything can be deleted.
    "hosted_requests": Collection((1, 2), serves_deleting=True),
    "hosted_heads": Collection(serves_deleting=True),
    "outbox": Collection(serves_deleting=True),
    "reminders": Collection(serves_deleting=True),
    "hosted_receipts": Collection(),
    "hosted_feeds": Collection(),
    "mail_tallies": Collection(),
    "notification_settings": Collection(),
    # The demo and the assistant
    "demo": Collection(),
    "demo_mail": Collection(),
    "sample_diaries": Collection(),
    "assistant_people": Collection(),
    "assistant_groups": Collection(),
    "assistant_appointments": Collection(),
    "assistant_questions": Collection(),
    "assistant_answers": Collection(),
    "assistant_letters": Collection(),
    "assistant_focus_modes": Collection(),
    "assistant_focus_contacts": Collection(),
    "assistant_focus_facts": Collection(),
    "assistant_focus_entries": Collection(),
    "assistant_focus_threads": Collection(),
    "assistant_focus_deleted": Collection(serves_deleting=True),
    "assistant_focus_forgotten": Collection(serves_deleting=True),
    # The simulator, in a file of its own
    "answers": Collection(is_cache=True),
}
CACHES = frozenset(name for name, collection in COLLECTIONS.items() if collection.is_cache)
SERVING_DELETIONS = frozenset(name for name, collection in COLLECTIONS.items() if collection.serves_deleting)


def is_readable(collection: str, document: Document) -> bool:
    """A collection that is not listed is no part of PPTalk, and may hold anything."""
    found = document.get("format")
    return collection not in COLLECTIONS or (type(found) is int and found in COLLECTIONS[collection].formats)


def require_readable(collection: str, document: Document) -> None:
    if is_readable(collection, document):
        return
    found, newest = document.get("format"), max(COLLECTIONS[collection].formats)
    if type(found) is int and found > newest:
        raise UnknownFormat(
            f"A record in {collection} is stored in format {found}, and this version of PPTalk reads up to "
            f"format {newest}. It is unchanged. Upgrade PPTalk to use it."
        )
    raise UnknownFormat(
        f"A record in {collection} has no format that PPTalk ever wrote. It is unchanged. "
        "Restore it from a backup."
    )
