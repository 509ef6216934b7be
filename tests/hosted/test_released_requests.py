"""released_requests.json is the dump of a store that release 6f67b2b wrote for `inn()`.

Ana's table is marked done, Ben cancelled his, Cy asked about the fee, and Di cancelled and then asked. Eve
and Fay have rooms. Each idempotency key is the guest's name, and Gus's worker died after writing his receipt.
"""

import json
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from pptalk.hosted import RECEIPTS, REQUESTS
from pptalk.store.contract import Entry, StoreUnavailable
from tests.hosted.business import refused
from tests.hosted.documents import PHONE, inn

ENTRIES = [Entry(**own) for own in json.loads(Path(__file__).with_name("released_requests.json").read_text())]
STORED = {entry.key: entry.document for entry in ENTRIES if entry.collection == REQUESTS}


@pytest.fixture
def lola(opened, store):
    for entry in ENTRIES:
        store.load(replace(entry, expires_at=None))
    return opened(inn())


def of(business, name):
    [request] = [own for own in business.every() if own.values.get("name") == name]
    return request


@pytest.mark.parametrize("is_ready", [False, True])
def test_they_open_whole(lola, is_ready):
    if is_ready:
        lola.desk.shelf.make_ready(lola.service)
    assert [own.key for own in lola.hosted.page("lola")] == sorted(STORED)
    for own in lola.every():
        stored = STORED[own.key]
        assert [[name, own.labels[name], value] for name, value in own.values.items()] == stored["details"]
        assert (own.reference, own.operation, own.task) == tuple(
            stored[key] for key in ("reference", "operation", "task")
        )
        assert own.received.timestamp() == pytest.approx(stored["received"], abs=0.001)
        assert (own.done, own.followed_by) == (stored.get("done", False), stored.get("followed_by", ""))
    assert [of(lola, name).state for name in ("Ana", "Ben", "Cy")] == ["received", "cancelled", "received"]
    assert of(lola, "Ana").done and lola.hosted.count_new("lola") == len(STORED) - 1
    friday = lola.hosted.due_on("lola", date(2031, 2, 7))
    assert [own.values["name"] for own in friday] == ["Ben", "Cy", "Ana", "Di"]


def test_those_that_stand_take_places_once_the_owner_sets_some(lola):
    lola.publishes(inn(places=4))
    assert [lola.fits(time) for time in ("12:00", "15:00", "19:00", "21:00")] == [True, False, False, True]


@pytest.mark.parametrize("is_ready_before", [False, True])
def test_a_stay_takes_its_room_on_all_its_nights(lola, is_ready_before):
    if is_ready_before:
        lola.desk.shelf.make_ready(lola.service)
    lola.publishes(inn(places=4))
    for night in (10, 11, 12):
        stay = {"check_in": f"2031-02-{night}", "check_out": f"2031-02-{night + 1}"}
        assert refused(lola.ask, "bookRoom", **stay).status == 409
    assert lola.ask("bookRoom", check_in="2031-02-13", check_out="2031-02-14")["status"] == "booked"


def test_a_stay_until_the_end_of_time_is_counted_and_can_be_cancelled(lola):
    lola.publishes(inn(places=4))
    stay = {"check_in": "2031-07-01", "check_out": "2031-07-02"}
    assert refused(lola.ask, "bookRoom", **stay).status == 409
    lola.ask("cancelBooking", reference=of(lola, "Fay").reference, phone=PHONE)
    assert lola.ask("bookRoom", **stay)["status"] == "booked"


def test_their_customers_can_change_them_and_strangers_cannot(lola):
    reference = of(lola, "Cy").reference
    assert refused(lola.ask, "cancelBooking", reference=reference).status == 404
    lola.amend("change", reference, time="16:00")
    assert (of(lola, "Cy").timing.start, len(lola.every())) == ("2031-02-07T16:00", len(STORED))
    assert "already cancelled" in str(refused(lola.amend, "change", of(lola, "Ben").reference, guests=2))


def test_a_request_that_was_in_flight_lands_on_the_record_that_its_receipt_names(lola):
    for name in ("Ana", "Gus", "Gus"):
        lola.book("19:00", 4, name=name, key=name)
    receipts = {
        (own.document["key"], own.document["reference"]) for own in ENTRIES if own.collection == RECEIPTS
    }
    assert {(of(lola, name).key, of(lola, name).reference) for name in ("Ana", "Gus")} == receipts


def test_an_upgrade_that_is_cut_short_is_finished_by_the_next_request(lola, store, monkeypatch):
    def put_a_few(*arguments, **more):
        if not next(allowed, False):
            raise StoreUnavailable
        return put(*arguments, **more)

    lola.publishes(inn(places=4))
    put, allowed = store.put, iter([True] * 4)
    with monkeypatch.context() as outage, pytest.raises(StoreUnavailable):
        outage.setattr(store, "put", put_a_few)
        lola.fits("19:00")
    assert [lola.fits(time) for time in ("19:00", "21:00")] == [False, True]


def test_a_later_format_is_not_misread(lola, store):
    store.load(
        replace(
            ENTRIES[0],
            collection=REQUESTS,
            document={"format": 3},
            index={"service": "lola"},
            expires_at=None,
        )
    )
    with pytest.raises(StoreUnavailable, match="Upgrade"):
        lola.every()
