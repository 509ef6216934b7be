"""What SQLite leaves on its disk, and what it does when that is full."""

import itertools
import random
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from pptalk.store import sqlite, sqlite_upkeep
from pptalk.store.contract import StoreFull, StoreUnavailable
from pptalk.store.sqlite import SqliteStore
from testbed.processes import eventually


def on_disk(folder):
    """Another process reads it: to close one of these files here would end the store's locks on it."""
    return subprocess.run(["cat", *folder.glob("pptalk.sqlite3*")], capture_output=True, check=True).stdout


def note(store, key, text, **more):
    known = store.get("notes", key)
    version = known.version if known else 0
    store.put("notes", key, {"text": text}, expected_version=version, index={"about": text[:20]}, **more)


def test_scrubbing_leaves_only_what_is_still_stored(store, tmp_path):
    chance, kept = random.Random(1), {}
    for number in range(400):
        key, name = str(chance.randrange(150)), f"Guest{number:03}"
        if chance.random() < 0.3:
            store.delete("notes", key)
            kept.pop(key, None)
        else:
            note(store, key, name + "." * chance.choice([20, 400, 6000]) + name)
            kept[key] = name.encode()
    store.scrub()
    assert set(re.findall(rb"Guest\d{3}", on_disk(tmp_path))) == set(kept.values())


def test_deleted_replaced_and_expired_text_leaves_an_idle_store_unasked(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite_upkeep, "PURGE_EVERY_SECONDS", 0.1)
    with closing(SqliteStore(tmp_path / "pptalk.sqlite3")) as store:
        note(store, "a", "Deleted Person")
        note(store, "b", "Replaced Person")
        note(store, "c", "Expired Person", expires_at=time.time() + 0.5)
        store.delete("notes", "a")
        note(store, "b", "Somebody else")
        eventually(lambda: b"Person" not in on_disk(tmp_path), "the text to go")
        assert b"Somebody else" in on_disk(tmp_path)


def test_an_export_keeps_its_snapshot_and_the_text_goes_afterwards(store, tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "SCRUB_WAIT_SECONDS", 0)
    for key in "abc":
        note(store, key, f"Person {key}")
    export = store.dump()
    first = next(export)
    store.delete("notes", "c")
    store.scrub()
    note(store, "d", "Written meanwhile")
    assert [entry.key for entry in (first, *export)] == ["a", "b", "c"]
    eventually(lambda: b"Person c" not in on_disk(tmp_path), "the text to go")


def fill_and_empty(path):
    """In a process whose files may not grow past a limit."""
    store, keys = SqliteStore(path), []
    store.check_writable()
    with pytest.raises(StoreFull, match="no room"):
        for key in map(str, itertools.count()):
            note(store, key, "Person " * 3000)
            keys.append(key)
    store.close()

    store = SqliteStore(path)
    store.ping()
    with pytest.raises(StoreFull):
        store.check_writable()
    store.add("guesses", "ana", {"wrong": 1})
    store.put("chat_sessions", "ana", {"format": 1}, expected_version=0)
    assert len(keys) > 20 and all(store.delete("notes", key) for key in keys)
    store.scrub()
    assert b"Person" not in on_disk(Path(path).parent)
    store.check_writable()
    note(store, "new", "Crumb " * 3000)


def test_a_full_store_says_so_and_still_starts_signs_in_and_deletes(tmp_path):
    script = (
        "import resource, sys; from tests.store.test_disk import fill_and_empty\n"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (2**20, 2**20)); fill_and_empty(sys.argv[1])"
    )
    command = [sys.executable, "-c", script, tmp_path / "pptalk.sqlite3"]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr


def test_a_disk_that_others_have_filled_gives_its_spare_room_to_a_deletion_alone(
    store, tmp_path, monkeypatch
):
    spare, commit = tmp_path / "pptalk.sqlite3-spare", store._commit
    note(store, "a", "Person")
    eventually(lambda: spare.exists() and spare.stat().st_size, "the spare file")
    store._upkeep._stopped.set()
    store._upkeep.note_a_write()
    store._upkeep._thread.join()

    def on_a_full_disk(*arguments):
        if spare.stat().st_size:
            raise StoreFull
        return commit(*arguments)

    monkeypatch.setattr(store, "_commit", on_a_full_disk)
    with pytest.raises(StoreFull):
        note(store, "b", "Another")
    assert store.delete("notes", "a")
    assert spare.stat().st_size > 0


def test_a_store_that_another_program_has_locked_is_readable_but_not_writable(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "LOCK_WAIT_SECONDS", 0.2)
    path = tmp_path / "pptalk.sqlite3"
    with closing(SqliteStore(path)) as store, closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        store.ping()
        with pytest.raises(StoreUnavailable, match="locked"):
            store.check_writable()
