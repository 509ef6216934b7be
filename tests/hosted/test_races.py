"""Real processes that race, or are killed half way, on both stores."""

from contextlib import closing
from itertools import count
from operator import methodcaller

import pytest

from tests.hosted.business import Business
from tests.hosted.documents import restaurant
from tests.hosted.workers import LETTERS, at_once, is_killed, letters, open_store

TEN_PLACES = restaurant(places=10, hours="12:00-23:00")


@pytest.fixture(params=["sqlite", "mongodb"])
def address(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "pptalk.sqlite3")
    return request.getfixturevalue("mongod").new_uri()


@pytest.fixture
def store(address):
    with closing(open_store(address)) as store:
        yield store


def guests_at(business, time):
    held = (own for own in business.every() if own.state in ("booked", "offered"))
    return sum(own.values["guests"] for own in held if own.values["time"] == time)


def test_twelve_parties_of_two_for_ten_places_make_five_bookings(address, opened):
    results = at_once(address, TEN_PLACES, [methodcaller("book", "19:00", 2)] * 12)
    references = [own for own in results if isinstance(own, str)]
    assert len(references) == 5
    assert sorted(own.reference for own in opened(TEN_PLACES).every()) == sorted(references)
    refusals = [(own["refused"], own["alternatives"]) for own in results if own not in references]
    assert refusals == [(409, ["16:30", "17:00", "21:00", "21:30"])] * 7


def test_moves_that_race_with_bookings_neither_oversell_nor_lose_a_table(address, opened):
    lola = opened(TEN_PLACES)
    early = [lola.book("12:00", 2) for _ in range(4)]
    moves = [methodcaller("amend", "change", reference, time="19:00") for reference in early]
    results = at_once(address, TEN_PLACES, moves + [methodcaller("book", "19:00", 2)] * 4)
    is_refused = [isinstance(own, dict) and "refused" in own for own in results]
    assert (guests_at(lola, "19:00"), sum(is_refused)) == (10, 3)
    times = [lola.record(reference).values["time"] for reference in early]
    assert times == ["12:00" if own else "19:00" for own in is_refused[:4]]


def test_one_request_on_several_workers_takes_the_last_places_once(address, opened):
    results = at_once(address, TEN_PLACES, [methodcaller("book", "19:00", 10, key="same")] * 3)
    assert results == [own.reference for own in opened(TEN_PLACES).every()] * 3


@pytest.mark.parametrize("kind", ["book", "move"])
def test_a_worker_killed_at_any_write_does_all_of_its_deed_or_none(address, store, kind):
    """A move is the longest deed: it frees places, offers them on, and tells both parties."""
    outcomes = set()
    for write in count(1):
        lola = Business(store, TEN_PLACES, id=f"lola{write}", notices=letters)
        confirmed, waiting = lola.book("12:00", 10), lola.wait("12:00", 4)
        deed, done = {
            "book": (methodcaller("book", "19:00", 10, key="once"), (10, 10, "waiting", 3)),
            "move": (
                methodcaller("amend", "change", confirmed, time="19:00", key="once"),
                (4, 10, "offered", 4),
            ),
        }[kind]

        def standing(lola=lola, waiting=waiting):
            guests = guests_at(lola, "12:00"), guests_at(lola, "19:00")
            return *guests, *lola.states(waiting), len(store.find(LETTERS, {"of": lola.id}))

        was_killed = is_killed(address, TEN_PLACES, lola.id, deed, at_write=write)
        is_done = not lola.fits("19:00", 10)
        assert standing() == (done if is_done else (10, 0, "waiting", 2))
        outcomes.add((was_killed, is_done))
        deed(lola)
        assert (standing(), lola.states(confirmed)) == (done, ["booked"])
        if not was_killed:
            break
    assert outcomes == {(True, False), (True, True), (False, True)}
