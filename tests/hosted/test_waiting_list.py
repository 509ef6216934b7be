from datetime import timedelta

import pytest

from pptalk.hosted import waiting
from pptalk.hosted.desk import Act
from tests.hosted.business import refused
from tests.hosted.documents import FRIDAY, MONDAY, SATURDAY, restaurant


@pytest.fixture
def lola(opened):
    return opened(restaurant(places=4, offer=30))


def test_a_full_time_points_to_the_waiting_list_and_a_closed_one_does_not(opened):
    lola = opened(restaurant(places=1, hours="18:00-22:00"))
    lola.book("19:00")
    assert lola.objection("19:00")["instead"] == "bookTable.wait"
    assert "instead" not in lola.objection("04:00")
    assert "closed" in str(refused(lola.wait, "04:00"))


def test_an_owner_may_have_no_waiting_list(opened):
    lola = opened(restaurant(places=1, offer=0))
    lola.book("19:00")
    assert "instead" not in lola.objection("19:00") and "bookTable.wait" not in lola.service.operations


def test_the_first_party_that_fits_is_offered_the_place_and_it_is_held(lola):
    leaving, _ = lola.book("19:00", 2), lola.book("19:00", 2)
    large, first, second = lola.wait("19:00", 3), lola.wait("19:30", 2), lola.wait("19:00", 2)
    assert "still on the waiting list" in str(refused(lola.amend, "accept", first))
    lola.amend("cancel", leaving)
    assert lola.states(large, first, second) == ["waiting", "offered", "waiting"]
    assert not lola.fits("19:00")
    assert (
        lola.amend("accept", first)["message"]
        == "You are booked at Casa Lola for Friday 7 February at 19:30."
    )
    assert [event.what for event in lola.record(first).history] == ["waiting", "offered", "booked"]


def test_freed_places_are_shared_out_and_each_party_is_told(opened):
    told = []
    lola = opened(restaurant(places=4), notices=lambda _, own: told.append((own.reference, own.state)) or [])
    leaving = lola.book("19:00", 4)
    parties = [lola.wait("19:00", guests) for guests in (3, 2, 1)]
    told.clear()
    lola.amend("cancel", leaving)
    assert told == [(leaving, "cancelled"), (parties[0], "offered"), (parties[2], "offered")]


@pytest.mark.parametrize("how", ["moves", "shrinks", "is deleted"])
def test_any_deed_that_frees_a_place_passes_it_on(lola, how):
    leaving, party = lola.book("19:00", 4), lola.wait("19:00", 2)
    if how == "is deleted":
        lola.desk.erase(lola.service, lola.record(leaving).key, lola.now)
    else:
        lola.amend("change", leaving, **({"time": "21:00"} if how == "moves" else {"guests": 2}))
    assert lola.states(party) == ["offered"]


def test_an_offer_lapses_and_passes_on(lola, minutes_pass):
    leaving, first, second = lola.book("19:00", 4), lola.wait("19:00", 4), lola.wait("19:00", 4)
    lola.amend("cancel", leaving)
    [offer] = lola.desk.shelf.offered()
    minutes_pass(29)
    lola.desk.lapse(lola.service, offer.key, lola.now)
    assert lola.states(first, second) == ["offered", "waiting"]
    minutes_pass(2)
    lola.desk.lapse(lola.service, offer.key, lola.now)
    assert lola.states(first, second) == ["lapsed", "offered"]
    assert "not taken up in time" in str(refused(lola.amend, "accept", first))


def test_an_overdue_offer_is_over_though_no_worker_has_ended_it(lola, minutes_pass):
    leaving, party = lola.book("19:00", 4), lola.wait("19:00", 4)
    lola.amend("cancel", leaving)
    minutes_pass(31)
    by_link = (lola.service, lola.record(party).key, Act("customer", lola.now))
    assert "not taken up in time" in str(refused(lola.desk.accept, *by_link))
    assert lola.fits("19:00", 4)
    assert lola.states(party) == ["lapsed"]


def test_an_offer_that_is_declined_passes_on(lola):
    leaving, first, second = lola.book("19:00", 4), lola.wait("19:00", 4), lola.wait("19:00", 4)
    lola.amend("cancel", leaving)
    lola.amend("cancel", first)
    assert lola.states(first, second) == ["cancelled", "offered"]


def test_a_party_that_changes_its_wish_is_told_where_it_stands(lola):
    _, party = lola.book("19:00", 4), lola.wait("19:00", 2)
    assert "on the waiting list for" in lola.amend("change", party, time="19:30")["message"]
    assert "held for you for 30 minutes" in lola.amend("change", party, time="21:00")["message"]


def test_joining_the_list_when_there_is_room_brings_an_offer_at_once(lola):
    assert lola.states(lola.wait("19:00", 4), lola.wait("19:00", 1)) == ["offered", "waiting"]


def test_nobody_is_offered_a_time_that_has_begun(lola):
    leaving, party = lola.book("12:30", 4, "2031-02-01"), lola.wait("12:30", 4, "2031-02-01")
    lola.now += timedelta(hours=1)
    lola.amend("cancel", leaving)
    assert lola.states(party) == ["waiting"]


def test_a_long_booking_that_begins_days_earlier_is_offered_its_place(opened):
    boat = opened(restaurant(places=1, minutes=7 * 1440))
    leaving, party = boat.book("10:00", date=MONDAY), boat.wait("10:00", date="2031-02-05")
    boat.amend("cancel", leaving)
    assert boat.states(party) == ["offered"]


def test_a_day_s_list_has_an_end(lola, monkeypatch):
    monkeypatch.setattr(waiting, "MOST_WAITING", 1)
    for day in (FRIDAY, SATURDAY):
        lola.book("19:00", 4, day)
        party = lola.wait("19:00", 1, day)
    assert "list for that day is full" in str(refused(lola.wait, "19:00"))
    assert "list for that day is full" in str(refused(lola.amend, "change", party, date=FRIDAY))
