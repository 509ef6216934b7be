"""The only writer of services. Every operation costs the same however many are registered."""

from __future__ import annotations

import builtins
import json
import re
import secrets
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace

from pptalk.listings import SERVICES, Listing, Revision, UnknownService, live_service
from pptalk.spec.endpoints import endpoints_of
from pptalk.spec.model import Service
from pptalk.spec.parsing import copy_document, parse_document
from pptalk.spec.pointers import Node, as_object, as_text
from pptalk.spec.validation import validate_document
from pptalk.store.contract import Conflict, Document, Record, Store, TooLarge
from pptalk.web.access import Principal
from pptalk_registry.names import name_held, name_key
from pptalk_registry.redaction import without_secrets

REVISIONS = "service_revisions"
KEPT_REVISIONS = 50
ADMIN = Principal(None, admin=True)
_ID = re.compile(r"[A-Za-z0-9][\w-]{0,63}", re.ASCII)

Source = Node | str | bytes


class Registry:
    """`by` is who asks: an owner reaches only their own services, and the administrator all of them.

    Writes raise SpecError for a document that cannot work, NameTaken, UnknownService,
    and Conflict when another write came first.
    """

    def __init__(self, store: Store, *, on_delete: Callable[[str], None] = lambda id: None) -> None:
        """`on_delete` is given a deleted service's id, to remove what others keep about it."""
        self._store = store
        self._on_delete = on_delete

    def create(self, document: Source, *, by: Principal, id: str | None = None) -> Listing:
        if id is not None and not _ID.fullmatch(id):
            raise ValueError(f"A service id is up to 64 letters, digits, - and _, which {id!r} is not.")
        blank: Document = {"format": 1, "owner": by.owner, "paused": False, "revision": 0, "history": []}
        return self._write(Record(id or secrets.token_hex(12), 0, blank), _as_given(document), by)

    def replace(
        self, id: str, document: Source, *, by: Principal, expected_revision: int | None = None
    ) -> Listing:
        """The same document again makes no new revision."""
        record = self._owned(id, by)
        if expected_revision not in (None, record.document["revision"]):
            raise Conflict(
                f"The service is at revision {record.document['revision']}, not {expected_revision}."
            )
        given = _as_given(document)
        # Compared as text, because the order of properties is the order of the questions.
        if json.dumps(given) == json.dumps(self._revision(record, None)):
            return _listing(record)
        return self._write(record, given, by)

    def ensure(self, id: str, document: Source, *, by: Principal) -> Listing:
        """Create the service under this id, or bring it up to date."""
        if self._store.get(SERVICES, id) is None:
            return self.create(document, by=by, id=id)
        return self.replace(id, document, by=by)

    def restore(self, id: str, revision: int, *, by: Principal) -> Listing:
        """An earlier document becomes the newest revision."""
        return self.replace(id, self.get(id, by=by, revision=revision), by=by)

    def set_paused(self, id: str, paused: bool, *, by: Principal) -> Listing:
        record = self._owned(id, by)
        if record.document["paused"] == paused:
            return _listing(record)
        return self._put(record, record.document | {"paused": paused, "updated": time.time()})

    def delete(self, id: str, *, by: Principal) -> None:
        record = self._owned(id, by)
        self._store.delete(SERVICES, id)
        for entry in record.document["history"]:
            self._store.delete(REVISIONS, entry["key"])
        self._on_delete(id)

    def get(self, id: str, *, by: Principal | None = None, revision: int | None = None) -> Node:
        """The document as it was given. Others than its owner get the live one only, without secrets."""
        record = self._store.get(SERVICES, id) if _ID.fullmatch(id) else None
        if record and by and _may_change(record, by):
            return self._revision(record, revision)
        if record is None or record.document["paused"] or revision is not None:
            raise UnknownService(id)
        public: Node = without_secrets(self._revision(record, None))
        return public

    def listing(self, id: str, *, by: Principal) -> Listing:
        return _listing(self._owned(id, by))

    def revisions(self, id: str, *, by: Principal) -> builtins.list[Revision]:
        """The newest first."""
        history = self._owned(id, by).document["history"]
        return [Revision(entry["number"], entry["name"], entry["created"]) for entry in reversed(history)]

    def list(
        self,
        *,
        owner: str | None = None,
        domain: str | None = None,
        intent: str | None = None,
        email: str | None = None,
        live_only: bool = False,
        after: str = "",
        limit: int = 100,
    ) -> builtins.list[Listing]:
        """In the order of their ids. For the next page, pass the last id as `after`."""
        texts = {"email": email, "intent": intent, "domain": domain}
        where = {name: _term(text) for name, text in texts.items() if text is not None}
        where = ({} if owner is None else {"owner": owner}) | where | ({"state": "live"} if live_only else {})
        return [_listing(record) for record in self._store.find(SERVICES, where, after=after, limit=limit)]

    def in_domain(self, domain: str, *, limit: int = 200) -> builtins.list[Service]:
        records = self._store.find(SERVICES, {"domain": _term(domain), "state": "live"}, limit=limit)
        return [service for record in records if (service := live_service(record))]

    def _owned(self, id: str, by: Principal) -> Record:
        record = self._store.get(SERVICES, id) if _ID.fullmatch(id) else None
        if record is None or not _may_change(record, by):
            raise UnknownService(id)
        return record

    def _revision(self, record: Record, number: int | None) -> Node:
        wanted = record.document["revision"] if number is None else number
        key = next((entry["key"] for entry in record.document["history"] if entry["number"] == wanted), None)
        stored = self._store.get(REVISIONS, key) if key else None
        if stored is None:
            raise UnknownService(record.key)
        return as_object(stored.document["document"])

    def _write(self, record: Record, given: Node, by: Principal) -> Listing:
        validated = validate_document(given)
        info, old, now = validated.document["info"], record.document, time.time()
        name, number = as_text(info["title"]), old["revision"] + 1
        # The revision is written first, under a key of its own, so that the listing never points to nothing.
        entry = {
            "number": number,
            "name": name,
            "created": now,
            "key": f"{record.key}:{secrets.token_hex(6)}",
        }
        history = [*old["history"], entry]
        offered = (one for one in endpoints_of(validated.document) if one.node.get("x-chat") is not False)
        new = old | {
            "name": name,
            "domain": as_text(info.get("x-domain")).lower(),
            "email": as_text(as_object(info.get("contact")).get("email")),
            "intents": sorted({endpoint.intent for endpoint in offered}),
            "revision": number,
            "updated": now,
            "history": history[-KEPT_REVISIONS:],
            "document": validated.document,
        }
        with self._name_guard(name, old, by):
            self._store.put(REVISIONS, entry["key"], {"format": 1, "document": given}, expected_version=0)
            try:
                listing = self._put(record, new)
            except (Conflict, TooLarge):
                self._store.delete(REVISIONS, entry["key"])
                raise
        for dropped in history[:-KEPT_REVISIONS]:
            self._store.delete(REVISIONS, dropped["key"])
        return replace(listing, warnings=tuple(validated.warnings))

    def _name_guard(self, name: str, old: Document, by: Principal) -> AbstractContextManager[None]:
        if by.admin or ("name" in old and name_key(old["name"]) == name_key(name)):
            return nullcontext()
        return name_held(self._store, name, by.owner or "")

    def _put(self, record: Record, new: Document) -> Listing:
        index = {
            "name": name_key(new["name"]),
            "owner": new["owner"] or "",
            "domain": _term(new["domain"]),
            "email": _term(new["email"]),
            "intent": sorted({_term(intent) for intent in new["intents"]}),
            "state": "paused" if new["paused"] else "live",
        }
        version = self._store.put(SERVICES, record.key, new, expected_version=record.version, index=index)
        return _listing(Record(record.key, version, new))


def _as_given(source: Source) -> Node:
    return parse_document(source) if isinstance(source, str | bytes) else copy_document(source)


def _term(text: str) -> str:
    return text.strip().casefold()[:254]


def _may_change(record: Record, by: Principal) -> bool:
    return by.admin or (by.owner is not None and by.owner == record.document["owner"])


def _listing(record: Record) -> Listing:
    stored = record.document
    return Listing(
        id=record.key,
        name=stored["name"],
        owner=stored["owner"],
        domain=stored["domain"],
        intents=tuple(stored["intents"]),
        revision=stored["revision"],
        paused=stored["paused"],
        updated=stored["updated"],
    )
