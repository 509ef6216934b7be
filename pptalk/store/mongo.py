"""The store on MongoDB, alone or as a replica set.

Every write changes one document, so none needs a transaction, and each waits for a majority.
"""

from __future__ import annotations

import random
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any
from urllib.parse import quote, unquote

import pymongo
from pymongo.collection import Collection
from pymongo.errors import DuplicateKeyError, OperationFailure, PyMongoError, ServerSelectionTimeoutError
from pymongo.read_concern import ReadConcern

from pptalk.store.contract import (
    FOLLOWED,
    PROBES,
    Change,
    Conflict,
    Document,
    Entry,
    Index,
    Record,
    StoreFull,
    StoreUnavailable,
)
from pptalk.store.encoding import (
    Stored,
    change_from,
    index_from,
    index_terms,
    pack,
    record_from,
    records_from,
    refuse_unseen_expiry,
    require_followed,
    unpack,
)

Row = dict[str, Any]

DEFAULT_DATABASE = "pptalk"
TIMEOUT_SECONDS = 15.0  # longer than an election takes with MongoDB's default settings
PROBE_SECONDS = 1.0
RETRY_SECONDS = 0.005
RECORDS, COUNTERS = "records.", "counters."
DELETED = 0  # the version of a followed record's tombstone
_NOT_ALLOWED, _WRONG_PASSWORD, _OUT_OF_DISK = 13, 18, 14031  # MongoDB's error codes


class MongoStore:
    def __init__(self, uri: str) -> None:
        """The URI's path names the database, and its `timeoutMS` how long to wait for one operation."""
        patience: Row = {} if "timeoutms=" in uri.lower() else {"timeoutMS": TIMEOUT_SECONDS * 1000}
        try:
            self._client: pymongo.MongoClient[Row] = pymongo.MongoClient(
                uri, w="majority", readPreference="primary", tz_aware=True, **patience
            )
            self._database = self._client.get_default_database(DEFAULT_DATABASE)
        except (PyMongoError, ValueError) as error:
            raise StoreUnavailable(f"The MongoDB URI cannot be used: {error}.") from error
        self._indexed: dict[str, Collection[Row]] = {}
        self._is_down = False
        self._patience = self._client.options.timeout or TIMEOUT_SECONDS

    def get(self, collection: str, key: str) -> Record | None:
        with self._available():
            row = self._rows(RECORDS + collection).find_one({"_id": key, **_live()}, ["version", "body"])
        return record_from(self, collection, _stored(row) if row else None)

    def put(
        self,
        collection: str,
        key: str,
        document: Document,
        *,
        expected_version: int,
        index: Index | None = None,
        expires_at: float | None = None,
    ) -> int:
        refuse_unseen_expiry(collection, expires_at)
        fields = _fields(Entry(collection, key, expected_version + 1, document, index or {}, expires_at))
        # A new key may take the place of a dead row. Against a live one, the upsert collides.
        expected = {**_live(), "version": expected_version} if expected_version else {"$nor": [_live()]}
        if not self._write(collection, {"_id": key, **expected}, fields, upsert=not expected_version):
            raise Conflict(f"The record in {collection} is not at version {expected_version}.")
        return expected_version + 1

    def delete(self, collection: str, key: str) -> bool:
        with self._available():
            self._database[COUNTERS + collection].delete_one({"_id": key})
            if collection not in FOLLOWED:
                return self._rows(RECORDS + collection).delete_one({"_id": key, **_live()}).deleted_count > 0
        tombstone: Row = {"version": DELETED, "body": None, "terms": []}
        return self._write(collection, {"_id": key, **_live()}, tombstone, upsert=False)

    def find(
        self,
        collection: str,
        where: Mapping[str, str] | None = None,
        *,
        after: str = "",
        limit: int = 1000,
        readable_only: bool = False,
    ) -> list[Record]:
        if limit < 1:
            return []  # to MongoDB, 0 means no limit
        query = {
            "_id": {"$gt": after},
            **_live(),
            **({"terms": {"$all": index_terms(where)}} if where else {}),
        }
        with self._available():
            rows = self._rows(RECORDS + collection).find(query, ["version", "body"], limit=limit)
            found = [_stored(row) for row in rows.sort("_id").hint("by_term" if where else "_id_")]
        return records_from(self, collection, found, readable_only=readable_only)

    def changes(self, collection: str, since: int, *, limit: int = 500) -> tuple[list[Change], int]:
        require_followed(collection)
        with self._available():
            rows = list(
                self._feed(collection).find(
                    {"position": {"$gt": since}},
                    ["version", "body", "position"],
                    sort=[("position", 1)],
                    limit=limit,
                )
            )
        changes = [change_from(self, collection, *_stored(row)) for row in rows]
        return changes, rows[-1]["position"] if rows else since

    def add(
        self, collection: str, key: str, amounts: Mapping[str, int], *, expires_at: float | None = None
    ) -> dict[str, int]:
        increments = {f"totals.{_field_name(name)}": amount for name, amount in amounts.items()}
        change = {"$inc": increments, "$setOnInsert": {"expires": _moment(expires_at)}}
        with self._available():
            rows, query = self._rows(COUNTERS + collection), {"_id": key, **_unexpired()}
            if not amounts:
                return _totals(rows.find_one(query))
            while True:
                try:
                    return _totals(rows.find_one_and_update(query, change, upsert=True, return_document=True))
                except DuplicateKeyError:  # another writer made the row first, or it has expired
                    rows.delete_one({"_id": key, "$nor": [_unexpired()]})

    def dump(self) -> Iterator[Entry]:
        with self._available():
            for name in sorted(self._database.list_collection_names()):
                collection = name.partition(".")[2]
                if name.startswith(RECORDS):
                    for row in self._database[name].find(_live(), batch_size=200, sort=[("_id", 1)]):
                        document, index = unpack(row["body"]), index_from(row["terms"])
                        yield Entry(collection, row["_id"], row["version"], document, index, _expiry(row))
                elif name.startswith(COUNTERS):
                    for row in self._database[name].find(_unexpired()):
                        yield Entry(collection, row["_id"], 0, _totals(row), {}, _expiry(row))

    def load(self, entry: Entry) -> None:
        if entry.version:
            self._write(entry.collection, {"_id": entry.key}, _fields(entry), upsert=True)
            return
        totals = {_field_name(name): total for name, total in entry.document.items()}
        with self._available():
            self._rows(COUNTERS + entry.collection).replace_one(
                {"_id": entry.key}, {"totals": totals, "expires": _moment(entry.expires_at)}, upsert=True
            )

    def scrub(self) -> None:
        """MongoDB has no way: it writes over deleted text when it reuses the space."""

    def check_writable(self) -> None:
        self.load(Entry(PROBES, "", 0, {"at": time.time_ns()}, {}, 0))

    def ping(self) -> None:
        with self._available():
            # Unlike the ping command, a read needs a primary and the right password.
            self._database[RECORDS + "ping"].find_one()

    def close(self) -> None:
        self._client.close()

    @contextmanager
    def _available(self) -> Iterator[None]:
        try:
            if self._is_down:
                # One full wait has shown that this is no mere election, so do not make everyone sit it out.
                with pymongo.timeout(PROBE_SECONDS):
                    self._client.admin.command("ping")
                self._is_down = False
            yield
        except PyMongoError as error:
            causes: list[Exception | None] = [error]
            if found_no_server := isinstance(error, ServerSelectionTimeoutError):
                # The driver counts a server that refused its password as absent.
                causes += (
                    one.error for one in self._client.topology_description.server_descriptions().values()
                )
            codes = {cause.code for cause in causes if isinstance(cause, OperationFailure)}
            self._is_down = found_no_server or _WRONG_PASSWORD in codes
            raise _explained(error, codes) from error

    def _write(self, collection: str, query: Row, fields: Row, *, upsert: bool) -> bool:
        if collection in FOLLOWED:
            return self._write_to_feed(collection, query, fields, upsert)
        with self._available():
            return _updated(self._rows(RECORDS + collection), query, {"$set": fields}, upsert)

    def _write_to_feed(self, collection: str, query: Row, fields: Row, upsert: bool) -> bool:
        """Write the record and give it the next position of the feed, in one atomic step.

        A position is tried only once the one before it is on a majority, and a unique index lets one
        writer have it. So positions appear in order, with no gap that a slow writer or a rollback could
        fill behind a reader. A record keeps all positions that it has had, so none is ever free again.
        """
        deadline = time.monotonic() + self._patience
        with self._available():
            rows, feed = self._rows(RECORDS + collection), self._feed(collection)
            while time.monotonic() < deadline:
                last = feed.find_one({}, ["position"], sort=[("position", -1)])
                position = last["position"] + 1 if last else 1
                change = {"$set": {**fields, "position": position}, "$push": {"positions": position}}
                # The index does not stop a row from taking one of its own positions again; this does.
                behind = {**query, "position": {"$lt": position}}
                if _updated(rows, behind, change, upsert):
                    return True
                if rows.find_one(query, ["_id"]) is None and (
                    not upsert or rows.find_one({"_id": query["_id"]}, ["_id"])
                ):
                    return False  # it was not the position that stood in the way
                time.sleep(random.uniform(0, RETRY_SECONDS))
        raise StoreUnavailable("MongoDB did not confirm the previous write in time.")

    def _feed(self, collection: str) -> Collection[Row]:
        """Reads through this see only what no failover can take back."""
        return self._rows(RECORDS + collection).with_options(read_concern=ReadConcern("majority"))

    def _rows(self, name: str) -> Collection[Row]:
        if name not in self._indexed:
            self._database[name].create_indexes(_indexes(name))
            self._indexed[name] = self._database[name]
        return self._indexed[name]


def _explained(error: PyMongoError, codes: set[int | None]) -> StoreUnavailable:
    """The driver's own message may quote a key, and this one is logged."""
    if _WRONG_PASSWORD in codes:
        return StoreUnavailable(
            "MongoDB refused the user name and password in the URI. If they are right, add authSource= with "
            "the database that holds the user, such as admin."
        )
    if _NOT_ALLOWED in codes:
        return StoreUnavailable(
            "MongoDB does not allow this. The URI needs the name and password of a user who has the role "
            "readWrite on its database."
        )
    if _OUT_OF_DISK in codes:
        return StoreFull("MongoDB has no room to write. Free some of its disk.")
    return StoreUnavailable(f"MongoDB did not answer ({type(error).__name__}).")


def _indexes(name: str) -> list[pymongo.IndexModel]:
    # MongoDB sweeps expired rows only once a minute, so every read also checks the time itself.
    dated = {"expires": {"$type": "date"}}
    indexes = [pymongo.IndexModel("expires", expireAfterSeconds=0, partialFilterExpression=dated)]
    if name.startswith(RECORDS):
        indexes.append(pymongo.IndexModel(["terms", "_id"], name="by_term"))
        if name.removeprefix(RECORDS) in FOLLOWED:
            indexes += [pymongo.IndexModel("position"), pymongo.IndexModel("positions", unique=True)]
    return indexes


def _updated(rows: Collection[Row], query: Row, change: Row, upsert: bool) -> bool:
    try:
        result = rows.update_one(query, change, upsert=upsert)
    except DuplicateKeyError:
        return False
    return result.matched_count > 0 or result.upserted_id is not None


def _unexpired() -> Row:
    return {"expires": {"$not": {"$lte": datetime.now(UTC)}}}


def _live() -> Row:
    return {"version": {"$ne": DELETED}, **_unexpired()}


def _fields(entry: Entry) -> Row:
    return {
        "version": entry.version,
        "body": pack(entry.document),
        "terms": index_terms(entry.index),
        "expires": _moment(entry.expires_at),
    }


def _stored(row: Row) -> Stored:
    return row["_id"], row["version"], row["body"]


def _moment(expires_at: float | None) -> datetime | None:
    return None if expires_at is None else datetime.fromtimestamp(expires_at, UTC)


def _expiry(row: Row) -> float | None:
    return row["expires"].timestamp() if row["expires"] else None


def _field_name(counter: str) -> str:
    """Counters are named after fields such as address.street, and MongoDB reads dots and dollars."""
    return "_" + quote(counter, safe="").replace(".", "%2E")


def _totals(row: Row | None) -> dict[str, int]:
    return {unquote(name[1:]): int(total) for name, total in row["totals"].items()} if row else {}
