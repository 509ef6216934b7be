"""One record for a booking, through all that can happen to it."""

from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest

from pptalk.hosted import desk
from pptalk.hosted.ledger import HEADS, Write
from pptalk.store.contract import StoreUnavailable
from tests.hosted.business import refused
from tests.hosted.documents import (
    DATE,
    FRIDAY,
    PHONE,
    SATURDAY,
    TABLE,
    TIME,
    WHO,
    hosted_document,
    restaurant,
    tables,
)
from tests.support.documents import TEXT


@pytest.fixture
def lola(opened):
    return opened(restaurant(places=4))


def test_a_booking_keeps_one_record_with_its_history(lola):
    reference = lola.book("19:00", 2)
    reply = lola.amend("change", reference, date=SATURDAY, guests=3)
    assert (
        reply["message"] == "Your booking at Casa Lola is changed, and is for Saturday 8 February at 19:00."
    )
    lola.amend("cancel", reference)
    [kept] = lola.every()
    assert [event.what for event in kept.history] == ["booked", "changed", "cancelled"]
    assert [change[1:] for change in kept.history[1].changes] == [(FRIDAY, SATURDAY), (2, 3)]
    assert (kept.sequence, kept.followed_by) == (2, "Cancel a table booking")
    assert [lola.hosted.due_on("lola", date(2031, 2, day)) for day in (7, 8)] == [[], [kept]]


@pytest.mark.parametrize(("deed", "values"), [("cancel", {}), ("change", {"time": "20:00"}), ("accept", {})])
def test_a_cancelled_booking_frees_its_places_once_and_says_that_it_is_cancelled(lola, deed, values):
    reference = lola.book("19:00", 4)
    assert lola.amend("cancel", reference)["message"].endswith("is cancelled.")
    assert lola.fits("19:00", 4)
    lola.book("19:00", 4)
    refusal = refused(lola.amend, deed, reference, **values)
    assert (refusal.status, str(refusal)) == (409, "That booking is already cancelled.")
    assert not lola.fits("19:00", 1)
    assert lola.amend("read", reference)["status"] == "cancelled"


@pytest.mark.parametrize("values", [{"time": "21:00"}, {"guests": 3}, {"guests": 2}, {"date": None}])
def test_a_change_that_is_refused_leaves_the_booking_as_it_was(lola, values):
    reference, *_ = lola.book("19:00", 2), lola.book("19:00", 2), lola.book("21:00", 4)
    before = lola.every()
    assert "instead" not in refused(lola.amend, "change", reference, **values).body
    assert lola.every() == before


def test_a_request_sent_many_times_at_once_is_kept_once(lola):
    with ThreadPoolExecutor(4) as pool:
        references = set(pool.map(lambda _: lola.book("19:00", 4, key="same"), range(8)))
    assert [own.reference for own in lola.every()] == list(references)


def test_a_repeat_of_any_deed_changes_nothing(lola):
    reference = lola.book("19:00", key="book")
    lola.amend("change", reference, time="20:00", key="first move")
    lola.amend("change", reference, time="21:00", key="second move")
    lola.amend("change", reference, time="20:00", key="first move")
    assert lola.record(reference).values["time"] == "21:00"
    assert lola.amend("cancel", reference, key="cancel") == lola.amend("cancel", reference, key="cancel")
    assert lola.book("19:00", key="book") == reference
    [kept] = lola.every()
    assert (kept.state, len(kept.history)) == ("cancelled", 4)


def test_a_repeat_does_not_bring_back_what_the_owner_deleted(lola):
    reference = lola.book("19:00", 4, key="once")
    assert lola.hosted.delete("lola", lola.record(reference).key)
    assert refused(lola.book, "19:00", 4, key="once").status == 410
    assert lola.every() == [] and lola.fits("19:00", 4)


def test_one_key_at_two_businesses_makes_two_bookings(lola, opened):
    other = opened(restaurant(places=4), id="other")
    assert lola.book("19:00", 4, key="same") != other.book("19:00", 4, key="same")
    assert not lola.hosted.delete("lola", other.every()[0].key)
    assert refused(lola.desk.cancel, lola.service, other.every()[0].key, lola.owner).status == 404


def test_requests_are_listed_newest_first_in_pages(opened):
    lola = opened(restaurant())
    for guests in range(1, 6):
        lola.book("19:00", guests)
    first = lola.hosted.page("lola", limit=3)
    rest = lola.hosted.page("lola", after=first[-1].key)
    assert [request.values["guests"] for request in first + rest] == [5, 4, 3, 2, 1]


def test_what_a_customer_changes_is_new_to_the_owner_again(lola):
    reference = lola.book("19:00")
    lola.hosted.set_done("lola", lola.record(reference).key, True)
    lola.desk.change(lola.service, lola.record(reference).key, {"guests": 2}, lola.owner)
    assert lola.hosted.count_new("lola") == 0
    lola.amend("change", reference, guests=3)
    assert lola.hosted.count_new("lola") == 1


def test_a_booking_can_be_mended_after_it_is_too_late_to_make_it(opened):
    lola = opened(restaurant(places=4, notice=1440))
    reference = lola.book("19:00")
    lola.now += timedelta(days=6)
    assert lola.amend("change", reference, guests=2)["status"] == "booked"
    assert "notice" in str(refused(lola.amend, "change", reference, time="20:00"))
    lola.now += timedelta(days=1)
    assert str(refused(lola.amend, "cancel", reference)) == "That booking is over."


def test_a_no_show_frees_its_places_and_can_be_taken_back_while_they_are_free(lola):
    key = lola.record(lola.book("12:30", 4, "2031-02-01")).key
    assert "not begun" in str(refused(lola.desk.mark_no_show, lola.service, key, lola.owner))
    lola.now += timedelta(hours=1)
    lola.desk.mark_no_show(lola.service, key, lola.owner)
    walk_in = lola.book("13:00", 1, "2031-02-01")
    assert refused(lola.desk.accept, lola.service, key, lola.owner).status == 409
    lola.amend("cancel", walk_in)
    assert lola.desk.accept(lola.service, key, lola.owner).state == "booked"


def test_endless_changes_are_stopped_but_not_the_cancellation(lola, monkeypatch):
    monkeypatch.setattr(desk, "MOST_EVENTS", 2)
    reference = lola.book("19:00")
    lola.amend("change", reference, guests=2)
    assert refused(lola.amend, "change", reference, guests=3).status == 429
    lola.amend("cancel", reference)
    assert lola.states(reference) == ["cancelled"]


def test_a_booking_keeps_its_time_when_the_fields_that_gave_it_are_renamed(opened):
    lola = opened(restaurant())
    reference = lola.book("19:00")
    lola.publishes(hosted_document(tables({"day": DATE, "hour": TIME, **WHO})))
    lola.amend("change", reference, name="Anna")
    assert lola.record(reference).timing.start == f"{FRIDAY}T19:00"


def test_what_the_platform_fills_in_is_neither_shown_to_customers_nor_changed_by_them(opened):
    internal = {
        "channel": {**TEXT, "x-internal": {"source": "constant", "value": "chat"}},
        "token": {**TEXT, "x-internal": {"source": "secret"}},
    }
    lola = opened(restaurant(fields=TABLE | internal))
    reference = lola.book("19:00", channel="chat", token="hidden")
    lola.amend("change", reference, guests=2, channel="walk-in", token="mine")
    told = {"date": FRIDAY, "time": "19:00", "guests": 2, "name": "Ana", "phone": PHONE}
    assert lola.record(reference).values == told | {"channel": "chat"}
    found = lola.amend("read", reference)
    assert found.pop("message").endswith(f"received. Guests: 2. Name: Ana. Phone number: {PHONE}.")
    assert found == told | {"reference": reference, "status": "received"}


def test_a_booking_that_could_not_be_copied_out_is_finished_with_its_notices(opened, store, monkeypatch):
    def notices(service, booking):
        return [Write("letters", f"{booking.key}/{booking.sequence}", {"format": 1})]

    def put_only_heads(collection, *arguments, **more):
        if collection not in (HEADS, "hosted_receipts"):
            raise StoreUnavailable
        return put(collection, *arguments, **more)

    lola, put = opened(restaurant(places=4), notices=notices), store.put
    with monkeypatch.context() as outage:
        outage.setattr(store, "put", put_only_heads)
        reference = lola.book("19:00", 4)
    [kept] = lola.hosted.page("lola")
    assert (kept.reference, [own.key for own in store.find("letters")]) == (reference, [f"{kept.key}/0"])
    assert not lola.fits("19:00")


def test_deleting_a_business_leaves_no_booking_or_block(lola, store):
    lola.book("19:00")
    lola.block(FRIDAY, SATURDAY)
    lola.hosted.delete_all("lola")
    assert {entry.collection for entry in store.dump()} == {"hosted_receipts"}
