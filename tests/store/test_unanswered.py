import json
import time
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import pytest

from chatbot.accounts.removal import forget_audience
from pptalk.store.contract import Conflict
from pptalk.store.sqlite import SqliteStore
from pptalk.unanswered import KEPT_DAYS, LONGEST, MOST_ENTRIES, UNANSWERED, Unanswered


@pytest.fixture
def unanswered(store):
    return Unanswered(store)


def counted(unanswered, service="lola"):
    return [(one.text, one.times) for one in unanswered.of(service)]


def test_equal_questions_are_one_entry_and_the_most_asked_comes_first(unanswered):
    for question in ("Wi-Fi in the café?", "wifi  in the CAFE", "wi fi in the cafe?!", "Dogs?", " ?! ", ""):
        unanswered.record("lola", question)
    unanswered.record("rival", "Dogs?")
    assert counted(unanswered) == [("Wi-Fi in the café?", 3), ("Dogs?", 1)]


@pytest.mark.parametrize(
    ("asked", "kept"),
    [
        ("Can you write to jo.o'neil+x@mail.example.com?", "Can you write to [email]?"),
        ("Will you ring +44 (0)20 7946 0958 or 07700900123?", "Will you ring [number] or [number]?"),
        ("Is 4111-1111-1111-1111 fine?", "Is [number] fine?"),
        ("Is room 101 free on 2031-03-05, 12:00-14:00, for 1500?", None),
        ("Open on 24.12.2031 @ 7?", None),
        ("Any\x00 \u202eparking\ud800\n\there?", "Any parking here?"),
        ("a" * (LONGEST - 10) + " someone@example.com", "a" * (LONGEST - 10) + " [email]"),
        ("why" * 10_000, ("why" * LONGEST)[: LONGEST - 1] + "…"),
    ],
    ids=range(8),
)
def test_what_is_kept_is_masked_and_clipped(unanswered, asked, kept):
    unanswered.record("lola", asked)
    assert counted(unanswered) == [(kept or asked, 1)]


def test_a_flood_keeps_neither_a_favourite_nor_a_newcomer_out(unanswered):
    for _ in range(3):
        unanswered.record("lola", "Parking?")
    for number in range(2 * (MOST_ENTRIES + 20)):
        unanswered.record("lola", f"Noise {number // 2}?")
    for question in ("Dogs?", "Cats?", "Dogs?"):
        unanswered.record("lola", question)
    assert len(counted(unanswered)) == MOST_ENTRIES
    assert counted(unanswered)[:2] == [("Parking?", 3), ("Dogs?", 2)]


def test_questions_expire(unanswered, store, monkeypatch):
    start = time.time()

    def on_day(day):
        monkeypatch.setattr(time, "time", lambda: start + day * 86400)

    unanswered.record("lola", "Parking?")
    on_day(KEPT_DAYS - 1)
    unanswered.record("lola", "Dogs?")
    on_day(KEPT_DAYS + 1)
    assert counted(unanswered) == [("Dogs?", 1)]
    unanswered.record("lola", "Dogs?")
    stored = store.get(UNANSWERED, "lola").document
    assert stored["format"] == 1 and "Parking" not in json.dumps(stored)
    on_day(2 * KEPT_DAYS + 2)
    assert list(store.dump()) == []


def test_workers_lose_no_count(unanswered, tmp_path):
    def work(_):
        own = SqliteStore(tmp_path / "pptalk.sqlite3")
        for _ in range(5):
            Unanswered(own).record("lola", "Parking?")
        own.close()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(4)))
    assert counted(unanswered) == [("Parking?", 20)]


def test_it_costs_two_operations_and_gives_up_quietly_in_a_crowd(store):
    watched = Mock(wraps=store)
    Unanswered(watched).record("lola", "Parking?")
    assert [call[0] for call in watched.method_calls] == ["get", "put"]
    watched.put.side_effect = Conflict
    Unanswered(watched).record("lola", "Parking?")


def test_they_go_with_the_service(unanswered, store):
    unanswered.record("lola", "Parking?")
    forget_audience(store, "lola")
    assert list(store.dump()) == []
