"""One suite for every back end."""

import base64
import json
import random
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from pptalk.store import mongo
from pptalk.store.contract import Change, Conflict, Record, StoreUnavailable, TooLarge, UnknownFormat
from pptalk.store.mongo import MongoStore
from pptalk.store.sqlite import SqliteStore
from testbed.processes import eventually, held_port

PAST, FUTURE = 1_000_000_000.0, 4_000_000_000.0


@pytest.fixture(params=["sqlite", "mongod", "replica_set"])
def connect(request, tmp_path):
    """Opens one more connection to the same store, as another worker would."""
    uri = None if request.param == "sqlite" else request.getfixturevalue(request.param).new_uri()
    opened = []

    def connect():
        opened.append(MongoStore(uri) if uri else SqliteStore(tmp_path / "store.sqlite3"))
        return opened[-1]

    yield connect
    for store in opened:
        store.close()


@pytest.fixture
def store(connect):
    return connect()


def note(content=0):
    return {"format": 1, "content": content}


def keys(records):
    return [record.key for record in records]


def together(count, work):
    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(work, range(count)))


class Follower:
    """Keeps a copy of the services from the feed alone, as a chatbot's catalogue does."""

    def __init__(self, store):
        self.store, self.cursor, self.records = store, 0, {}

    def catch_up(self):
        while True:
            changes, self.cursor = self.store.changes("services", self.cursor, limit=7)
            if not changes:
                return {key: record for key, record in self.records.items() if record}
            self.records.update((change.key, change.record) for change in changes)


@pytest.mark.parametrize("collection", ["notes", "services"])
def test_a_write_needs_the_version_that_it_expects(store, collection):
    assert store.get(collection, "a") is None
    with pytest.raises(Conflict):
        store.put(collection, "a", note(0), expected_version=1)
    assert store.put(collection, "a", note(1), expected_version=0) == 1
    assert store.put(collection, "a", note(2), expected_version=1) == 2
    for stale in (0, 1, 3):
        with pytest.raises(Conflict):
            store.put(collection, "a", note(9), expected_version=stale)
    assert store.get(collection, "a") == Record("a", 2, note(2))

    assert [store.delete(collection, "a"), store.delete(collection, "a")] == [True, False]
    assert (store.get(collection, "a"), store.find(collection)) == (None, [])
    with pytest.raises(Conflict):
        store.put(collection, "a", note(3), expected_version=2)
    assert store.put(collection, "a", note(3), expected_version=0) == 1


def test_a_document_comes_back_exactly_as_it_went_in(store):
    document = {
        "z": {"$ref": "#/components/schemas/a.b", "$where": "1", "_id": {"$oid": "x"}, "": None},
        "application/vnd.api+json": [10**30, 1.5, True, "\x00", "é🍕", "\ud83c"],
        "a": {},
    }
    store.put("notes", "$key.with'/é\x00", document, expected_version=0)
    assert json.dumps(store.get("notes", "$key.with'/é\x00").document) == json.dumps(document)
    assert store.get("notes", "$key.with'/é") is None


@pytest.mark.parametrize(
    ("document", "says"),
    [
        ({"format": 99}, "format 99.*Upgrade"),
        ({"format": "1"}, "from a backup"),
        ({"format": True}, "from a backup"),
        ({}, "from a backup"),
    ],
)
def test_an_unknown_format_reaches_no_reader_and_is_kept(store, document, says):
    store.put("services", "known", note(), expected_version=0)
    store.put("services", "later", document, expected_version=0)
    for read in (lambda: store.get("services", "later"), lambda: store.find("services")):
        with pytest.raises(UnknownFormat, match=says):
            read()
    assert keys(store.find("services", readable_only=True)) == list(Follower(store).catch_up()) == ["known"]
    assert [entry.document for entry in store.dump()] == [note(), document]


def test_a_cached_record_of_an_unknown_format_is_a_miss(store):
    store.put("answers", "a", {"format": 99}, expected_version=0)
    assert (store.get("answers", "a"), store.find("answers")) == (None, [])


def test_checking_that_it_is_writable_leaves_nothing(store):
    store.check_writable()
    store.check_writable()
    assert list(store.dump()) == []


def test_ten_megabytes_fit(store):
    document = {"text": "é" * 5 * 2**20}  # three times as large once escaped
    store.put("notes", "large", document, expected_version=0)
    assert store.get("notes", "large").document == document


def test_what_mongodb_could_not_hold_is_refused_by_sqlite_too(tmp_path):
    noise = base64.b64encode(random.Random(0).randbytes(15 * 2**20)).decode()
    with pytest.raises(TooLarge, match="15 MB"):
        SqliteStore(tmp_path / "store.sqlite3").put("notes", "large", {"text": noise}, expected_version=0)


def test_find_matches_every_pair_and_pages_in_key_order(store):
    for key, index in {
        "é": {"domain": "taxis", "intent": ["Book", "Cancel"]},
        "b": {"domain": "taxis", "intent": ["Book", "Book"]},
        "Z": {"domain": "hotels", "intent": "Book"},
        "a": {"domain": '{"$ne": ""}'},
    }.items():
        store.put("notes", key, {}, expected_version=0, index=index)
    store.put("others", "c", {}, expected_version=0, index={"domain": "taxis"})

    assert keys(store.find("notes")) == ["Z", "a", "b", "é"]
    assert keys(store.find("notes", after="Z", limit=2)) == ["a", "b"]
    assert keys(store.find("notes", {"intent": "Book"}, after="Z")) == ["b", "é"]
    assert keys(store.find("notes", {"domain": "taxis", "intent": "Cancel"})) == ["é"]
    assert keys(store.find("notes", {"domain": '{"$ne": ""}'})) == ["a"]
    assert store.find("notes", {"intent": "taxis"}) == store.find("notes", limit=0) == []

    store.put("notes", "b", {}, expected_version=1, index={"domain": "hotels"})
    assert keys(store.find("notes", {"domain": "taxis"})) == ["é"]


def test_an_expired_record_is_gone_and_its_key_is_free(store):
    store.put("notes", "old", {}, expected_version=0, index={"kind": "x"}, expires_at=PAST)
    store.put("notes", "new", {}, expected_version=0, index={"kind": "x"}, expires_at=FUTURE)
    assert store.get("notes", "old") is None
    assert (
        keys(store.find("notes", {"kind": "x"})) == keys(store.find("notes")) == keys(store.dump()) == ["new"]
    )
    with pytest.raises(Conflict):
        store.put("notes", "old", {}, expected_version=1)
    assert store.put("notes", "old", {}, expected_version=0) == 1
    assert store.get("notes", "old") is not None


def test_counters_add_up_under_any_name_and_start_again_once_expired(store):
    assert store.add("usage", "a", {}) == {}
    store.add("usage", "a", {"address.street": 1, "$x": 2, "": 3, "%2E": 4})
    totals = {"address.street": 6, "$x": 2, "": 3, "%2E": 4}
    assert store.add("usage", "a", {"address.street": 5}) == store.add("usage", "a", {}) == totals
    store.delete("usage", "a")
    assert store.add("usage", "a", {"n": 7}, expires_at=PAST) == {"n": 7}
    assert store.add("usage", "a", {"n": 1}, expires_at=FUTURE) == {"n": 1}


def test_simultaneous_writers_lose_no_count_and_one_of_them_wins_a_version(connect):
    workers = [connect(), connect()]

    def race(number):
        store, won = workers[number % 2], []
        store.add("usage", "a", {"n": 1})
        for collection in ("notes", "services"):
            for version in (0, 1):
                with suppress(Conflict):
                    won.append((collection, store.put(collection, "a", note(), expected_version=version)))
        return won

    wins = [win for won in together(8, race) for win in won]
    assert sorted(wins) == [("notes", 1), ("notes", 2), ("services", 1), ("services", 2)]
    assert workers[0].add("usage", "a", {}) == {"n": 8}


def test_the_feed_gives_the_latest_state_of_what_was_written_since(store):
    assert store.changes("services", 0) == ([], 0)
    store.put("services", "a", note(1), expected_version=0)
    store.put("services", "b", note(1), expected_version=0)
    first, cursor = store.changes("services", 0)
    assert keys(first) == ["a", "b"]
    assert store.changes("services", cursor) == ([], cursor)

    store.delete("services", "b")
    store.put("services", "a", note(2), expected_version=1)
    store.put("services", "a", note(3), expected_version=2)
    assert store.changes("services", cursor)[0] == [Change("b", None), Change("a", Record("a", 3, note(3)))]

    with pytest.raises(ValueError, match="keeps no changes"):
        store.changes("notes", 0)
    with pytest.raises(ValueError, match="cannot expire"):
        store.put("services", "c", note(), expected_version=0, expires_at=FUTURE)


def test_a_follower_misses_nothing_while_many_write(connect):
    workers, follower = [connect() for _ in range(3)], Follower(connect())
    catching_up = threading.Lock()

    def write_and_look(number):
        store = workers[number % 3]
        for step in range(8):
            key = f"{number}-{step // 2}"
            version = store.put("services", key, note(), expected_version=step % 2)
            with catching_up:
                assert follower.catch_up()[key].version == version
        store.delete("services", f"{number}-0")

    together(6, write_and_look)
    assert follower.catch_up() == {record.key: record for record in workers[0].find("services")}


def test_a_dump_loads_into_another_store_and_back_with_nothing_lost(store, tmp_path):
    source = SqliteStore(tmp_path / "source.sqlite3")
    source.put("services", "a", note(1), expected_version=0)
    source.put("services", "a", note({"$ref": "a.b"}), expected_version=1, index={"intent": ["A", "B"]})
    source.put("notes", "b", {}, expected_version=0, expires_at=FUTURE)
    source.add("usage", "a", {"a.b": 2}, expires_at=FUTURE)
    for entry in source.dump():
        store.load(entry)
    assert sorted(map(repr, store.dump())) == sorted(map(repr, source.dump()))
    assert Follower(store).catch_up() == {"a": Record("a", 2, note({"$ref": "a.b"}))}
    assert keys(store.find("services", {"intent": "B"})) == ["a"]
    source.close()


def test_a_writer_that_stalls_cannot_slip_in_behind_a_follower(mongod, monkeypatch):
    uri = mongod.new_uri()
    slow, quick = MongoStore(uri), MongoStore(uri)
    follower, update = Follower(quick), mongo._updated

    def overtaken(*arguments):
        """The slow writer has chosen its position. Another takes that one and then moves past it."""
        monkeypatch.setattr(mongo, "_updated", update)
        quick.put("services", "quick", note(), expected_version=0)
        quick.put("services", "quick", note(), expected_version=1)
        follower.catch_up()
        return update(*arguments)

    monkeypatch.setattr(mongo, "_updated", overtaken)
    slow.put("services", "slow", note(), expected_version=0)
    assert set(follower.catch_up()) == {"quick", "slow"}
    slow.close()
    quick.close()


def test_no_acknowledged_write_is_lost_or_skipped_when_the_primary_is_killed(replica_set):
    uri = replica_set.new_uri()
    stores = [MongoStore(uri) for _ in range(3)]
    follower, acknowledged, done = Follower(stores[0]), [], threading.Event()

    def keep_writing(store, name):
        for step in range(10_000):
            if done.wait(0.01):
                return
            with suppress(StoreUnavailable):
                store.put("services", f"{name}-{step}", note(), expected_version=0)
                acknowledged.append(f"{name}-{step}")

    def follow_until(count):
        eventually(lambda: len(follower.catch_up()) >= count, "more writes", despite=(StoreUnavailable,))

    with ThreadPoolExecutor(2) as pool:
        writers = [pool.submit(keep_writing, stores[1], "a"), pool.submit(keep_writing, stores[2], "b")]
        try:
            follow_until(10)
            replica_set.primary().kill()
            follow_until(len(acknowledged) + 15)
        finally:
            done.set()
    assert [writer.exception() for writer in writers] == [None, None]
    assert set(acknowledged) <= set(follower.catch_up()) == set(keys(stores[0].find("services")))
    for store in stores:
        store.close()


def test_an_absent_mongodb_is_reported_without_the_password():
    closed = held_port()
    store = MongoStore(f"mongodb://ana:hunter2@127.0.0.1:{closed.getsockname()[1]}/?timeoutMS=50")
    for operation in (store.ping, lambda: store.get("notes", "a"), lambda: store.changes("services", 0)):
        with pytest.raises(StoreUnavailable, match="did not answer") as refusal:
            operation()
        assert "hunter2" not in str(refusal.value)
    store.close()
    closed.close()
    with pytest.raises(StoreUnavailable, match="URI cannot be used"):
        MongoStore("mysql://127.0.0.1")


def test_processes_that_start_together_share_one_sqlite_file(tmp_path):
    script = (
        "import sys; from pptalk.store.sqlite import SqliteStore; store = SqliteStore(sys.argv[1])\n"
        "for _ in range(50): store.add('usage', 'a', {'n': 1})"
    )
    path = tmp_path / "store.sqlite3"
    processes = [subprocess.Popen([sys.executable, "-c", script, path]) for _ in range(4)]
    assert [process.wait() for process in processes] == [0] * 4
    assert SqliteStore(path).add("usage", "a", {}) == {"n": 200}


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    path = tmp_path / "store.sqlite3"
    path.write_text("my notes " * 200)
    with pytest.raises(StoreUnavailable, match=r"store\.sqlite3: file is not a database"):
        SqliteStore(path)
    assert path.read_text() == "my notes " * 200
