"""The only writer of services. Every operation costs the same however many are registered."""

from __future__ import annotations

import builtins
import json
import re
import secrets
import time
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import replace
from itertools import accumulate

from pptalk import arrivals
from pptalk.listings import (
    DOCUMENTS,
    PREPARED,
    SERVICES,
    Listing,
    Revision,
    UnknownService,
    audience_of,
    document_of,
    live_service,
    revision_key,
    stored_audience,
)
from pptalk.spec.access.stray_keys import hide_keys_in_prose
from pptalk.spec.access.withholding import for_members
from pptalk.spec.documents.parsing import copy_document, parse_document
from pptalk.spec.documents.validation import validate_document
from pptalk.spec.model import Service
from pptalk.spec.operations.endpoints import endpoints_of
from pptalk.spec.pointers import Node, as_object, as_text
from pptalk.spec.problems import Problem
from pptalk.store.contract import Conflict, Document, Index, Record, Store, StoreFull, TooLarge
from pptalk.store.pieces import delete_whole, get_whole, put_in_pieces
from pptalk.web.access import Principal
from pptalk.web.problems import ApiError
from pptalk_registry import warnings
from pptalk_registry.names import check_name, name_held, name_key
from pptalk_registry.offered import only_offered
from pptalk_registry.quotas import Allowance
from pptalk_registry.redaction import without_secrets

REVISIONS = "service_revisions"
KEPT_REVISIONS = 50
KEPT_BYTES = 50 * 2**20  # of one service's revisions
LARGE_BYTES = 32 * 2**10  # from which a document lies apart from its listing
LARGE_WEIGHT = 150  # from which workers index a service in the background
ADMIN = Principal(None, admin=True)
_ID = re.compile(r"[A-Za-z0-9][\w-]{0,63}", re.ASCII)
_PARTLY_DELETED = "The service is partly deleted. Delete it again to finish that."

Source = Node | str | bytes


class Registry:
    """`by` is who asks: an owner reaches only their own services, and the administrator all of them.

    Writes raise SpecError for a document that cannot work, NameTaken, OverQuota,
    UnknownService, Conflict when another write came first, and ApiError for a partly deleted service.
    """

    def __init__(
        self,
        store: Store,
        *,
        on_delete: Callable[[str], None] = lambda id: None,
        secrets_of: Callable[[str], Iterable[str]] = lambda id: (),
        prepare: Callable[[Record], None] | None = None,
    ) -> None:
        """`on_delete` is given a service's id, to remove what others keep about it. It must bear repeating.

        `secrets_of` gives a service's stored keys, of which the public is shown no copy.
        `prepare` is given each listing before it is stored, to do once what every worker otherwise would.
        With it, a change to a large service returns only when the workers have taken it in.
        """
        self._store = store
        self._on_delete = on_delete
        self._secrets_of = secrets_of
        self._prepare = prepare

    @property
    def store(self) -> Store:
        return self._store

    def create(self, document: Source, *, by: Principal, id: str | None = None) -> Listing:
        if id is not None and not _ID.fullmatch(id):
            raise ValueError(f"A service id is up to 64 letters, digits, - and _, which {id!r} is not.")
        blank: Document = {"format": 1, "owner": by.owner, "paused": False, "revision": 0, "history": []}
        return self._write(Record(id or secrets.token_hex(12), 0, blank), _as_given(document), by)

    def replace(
        self, id: str, document: Source, *, by: Principal, expected_revision: int | None = None
    ) -> Listing:
        """The same document again makes no new revision."""
        record = self._changeable(id, by)
        if expected_revision not in (None, record.document["revision"]):
            raise Conflict(
                f"The service is at revision {record.document['revision']}, not {expected_revision}."
            )
        given = _as_given(document)
        # Compared as text, because the order of properties is the order of the questions.
        if json.dumps(given) == json.dumps(self._revision(record, None)):
            return replace(_listing(record), warnings=tuple(warnings.about_exposure(self._document(record))))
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
        record = self._changeable(id, by)
        if record.document["paused"] == paused:
            return _listing(record)
        with self._arriving(id, record.document):
            return self._put(record, record.document | {"paused": paused, "updated": time.time()})

    def delete(self, id: str, *, by: Principal) -> None:
        """The listing goes last, so that a deletion that is cut short can be asked for again."""
        with self._arriving(id, self._owned(id, by).document):
            listing = self._withdrawn(id, by)
        self._on_delete(id)
        self._forget(revision_key(listing), DOCUMENTS, PREPARED)
        for entry in listing["history"]:
            self._forget(entry["key"], REVISIONS)
        self._store.delete(SERVICES, id)

    def get(self, id: str, *, by: Principal | None = None, revision: int | None = None) -> Node:
        """The document as it was given. Others than its owner get what is offered them, without secrets."""
        record = self._store.get(SERVICES, id) if _ID.fullmatch(id) else None
        if record and by and _may_change(record, by):
            return self._revision(record, revision)
        if record is None or _state(record.document) != "live" or revision is not None:
            raise UnknownService(id)
        offered = only_offered(self._revision(record, None), self._document(record))
        public: Node = without_secrets(offered, self._secrets_of(id))
        return public

    def listing(self, id: str, *, by: Principal) -> Listing:
        return _listing(self._owned(id, by))

    def warnings(self, id: str, *, by: Principal) -> builtins.list[Problem]:
        """What anyone can do with the service as it stands, and perhaps should not."""
        return warnings.about_exposure(self._document(self._owned(id, by)))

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
        also_of: str | None = None,
        after: str = "",
        limit: int = 100,
    ) -> builtins.list[Listing]:
        """In the order of their ids. For the next page, pass the last id as `after`.

        `live_only` gives what the public may know of, and with it all the services of the owner `also_of`.
        """
        texts = {"email": email, "intent": intent, "domain": domain}
        where = {name: _term(text) for name, text in texts.items() if text is not None}
        found: dict[str, Listing] = {}

        def add(filters: dict[str, str], *, public: bool) -> None:
            for record in self._store.find(SERVICES, filters, after=after, limit=limit, readable_only=True):
                found[record.key] = _listing(record, public=public)
            if "intent" in filters and not public:
                add(
                    {"member_intent" if name == "intent" else name: text for name, text in filters.items()},
                    public=False,
                )

        where = ({} if owner is None else {"owner": owner}) | where
        add(where | {"state": "live"} if live_only else where, public=live_only)
        if live_only and also_of:
            add({"owner": also_of} | where, public=False)
        return [found[id] for id in sorted(found)[:limit]]

    def in_domain(self, domain: str, *, limit: int = 200) -> builtins.list[Service]:
        records = self._store.find(
            SERVICES, {"domain": _term(domain), "state": "live"}, limit=limit, readable_only=True
        )
        return [service for record in records if (service := live_service(record, store=self._store))]

    def _owned(self, id: str, by: Principal) -> Record:
        record = self._store.get(SERVICES, id) if _ID.fullmatch(id) else None
        if record is None or not _may_change(record, by):
            raise UnknownService(id)
        return record

    def _changeable(self, id: str, by: Principal) -> Record:
        record = self._owned(id, by)
        if record.document.get("deleting"):
            raise ApiError(409, _PARTLY_DELETED)
        return record

    def _withdrawn(self, id: str, by: Principal) -> Document:
        """Paused, to take no more bookings, and emptied, so that its readers need nothing that is to go."""
        while True:
            record = self._owned(id, by)
            empty = _emptied(record.document["name"])
            new = record.document | {"paused": True, "deleting": True, "format": 1, "document": empty}
            with suppress(Conflict):
                with suppress(StoreFull):  # which must allow deleting
                    self._put(record, new)
                return new

    def _document(self, record: Record) -> Node:
        return document_of(self._store, record)

    def _revision(self, record: Record, number: int | None) -> Node:
        if record.document.get("deleting"):
            return self._document(record)
        wanted = record.document["revision"] if number is None else number
        key = next((entry["key"] for entry in record.document["history"] if entry["number"] == wanted), None)
        stored = get_whole(self._store, REVISIONS, key) if key else None
        if stored is None:
            raise UnknownService(record.key)
        return as_object(stored["document"])

    def _write(self, record: Record, given: Node, by: Principal) -> Listing:
        allowance = None if by.admin else Allowance(self._store, record)
        validated = validate_document(given)
        info, old, now = validated.document["info"], record.document, time.time()
        name, number = as_text(info["title"]), old["revision"] + 1
        # The revision is written first, under a key of its own, so that the listing never points to nothing.
        entry: Document = {
            "number": number,
            "name": name,
            "created": now,
            "key": f"{record.key}:{secrets.token_hex(6)}",
            "size": len(json.dumps(validated.document)),
        }
        offered = [one for one in endpoints_of(validated.document) if one.node.get("x-chat") is not False]
        open_to_all = {one.intent for one in offered if not for_members(validated.document, one.node)}
        stray_keys = hide_keys_in_prose(validated.document)
        new = old | {
            "name": name,
            "domain": as_text(info.get("x-domain")).lower(),
            "email": as_text(as_object(info.get("contact")).get("email")),
            "intents": sorted(open_to_all),
            "member_intents": sorted({endpoint.intent for endpoint in offered} - open_to_all),
            "audience": audience_of(validated.document),
            "revision": number,
            "updated": now,
            "history": _kept([*old["history"], entry]),
            "hosted": info.get("x-hosted") is True,
            "size": entry["size"],
            "weight": validated.weight,
            "format": 1,
            "document": validated.document,
        }
        if allowance:
            allowance.check(new)
        with self._arriving(record.key, old, new), self._name_guard(new, old, by):
            listing = self._put_revision(record, new, given)
        noted = [
            *validated.warnings,
            *warnings.about_opening(stored_audience(old), listing.audience),
            *warnings.about_exposure(validated.document),
            *warnings.about_keys(stray_keys),
        ]
        return replace(listing, warnings=tuple(noted))

    def _put_revision(self, record: Record, new: Document, given: Node) -> Listing:
        old, key = record.document, revision_key(new)
        try:
            put_in_pieces(self._store, REVISIONS, key, {"format": 1, "document": given})
            if self._prepare:
                self._prepare(Record(record.key, record.version, new))
            if new["size"] >= LARGE_BYTES:
                put_in_pieces(self._store, DOCUMENTS, key, {"format": 1, "document": new["document"]})
                new = {name: value for name, value in new.items() if name != "document"} | {"format": 2}
            listing = self._put(record, new)
        except (Conflict, TooLarge, StoreFull):
            self._forget(key, REVISIONS, DOCUMENTS, PREPARED)
            raise
        if old["history"]:
            self._forget(revision_key(old), DOCUMENTS, PREPARED)
        for dropped in (entry for entry in old["history"] if entry not in new["history"]):
            self._forget(dropped["key"], REVISIONS)
        return listing

    def _forget(self, key: str, *collections: str) -> None:
        for collection in collections:
            delete_whole(self._store, collection, key)

    def _arriving(self, id: str, *listings: Document) -> AbstractContextManager[None]:
        weights = (listing.get("weight", 8 * len(listing.get("intents", ()))) for listing in listings)
        return (
            arrivals.held(self._store, id)
            if self._prepare and max(weights) >= LARGE_WEIGHT
            else nullcontext()
        )

    def _name_guard(self, new: Document, old: Document, by: Principal) -> AbstractContextManager[None]:
        """A service for members only holds no name, or a refusal would tell others of it."""
        name, is_hidden = new["name"], stored_audience(new) == "members"
        is_same = "name" in old and name_key(old["name"]) == name_key(name)
        if by.admin or (is_same and (is_hidden or stored_audience(old) != "members")):
            return nullcontext()
        if is_hidden:
            check_name(self._store, name, by.owner or "")
            return nullcontext()
        return name_held(self._store, name, by.owner or "")

    def _put(self, record: Record, new: Document) -> Listing:
        index: Index = {
            "name": [] if stored_audience(new) == "members" else name_key(new["name"]),
            "owner": new["owner"] or "",
            "domain": _term(new["domain"]),
            "email": _term(new["email"]),
            "intent": sorted({_term(intent) for intent in new["intents"]}),
            "member_intent": sorted({_term(intent) for intent in new.get("member_intents", ())}),
            "state": _state(new),
        }
        version = self._store.put(SERVICES, record.key, new, expected_version=record.version, index=index)
        return _listing(Record(record.key, version, new))


def _as_given(source: Source) -> Node:
    return parse_document(source) if isinstance(source, str | bytes) else copy_document(source)


def _emptied(name: str) -> Node:
    """Its one operation is there because readers of documents expect one."""
    notice = {"operationId": "partlyDeleted", "responses": {"410": {"description": _PARTLY_DELETED}}}
    return {
        "openapi": "3.0.3",
        "info": {"title": name, "version": "1", "description": _PARTLY_DELETED},
        "paths": {"/": {"get": notice}},
    }


def _kept(history: list[Document]) -> list[Document]:
    sizes = accumulate(entry.get("size", 0) for entry in reversed(history[-KEPT_REVISIONS:]))
    return history[-max(1, sum(size <= KEPT_BYTES for size in sizes)) :]


def _term(text: str) -> str:
    return text.strip().casefold()[:254]


def _may_change(record: Record, by: Principal) -> bool:
    return by.admin or (by.owner is not None and by.owner == record.document["owner"])


def _state(stored: Document) -> str:
    return "paused" if stored["paused"] else "members" if stored_audience(stored) == "members" else "live"


def _listing(record: Record, *, public: bool = False) -> Listing:
    stored = record.document
    return Listing(
        id=record.key,
        name=stored["name"],
        owner=stored["owner"],
        domain=stored["domain"],
        intents=tuple(sorted([*stored["intents"], *([] if public else stored.get("member_intents", ()))])),
        revision=stored["revision"],
        paused=stored["paused"],
        updated=stored["updated"],
        audience="anyone" if public else stored_audience(stored),
    )
