"""The page behind a customer's private link."""

import time

import pytest
from icalendar import Calendar

from pptalk.hosted import HostedRequests, private_page
from pptalk.hosted.reasons import as_details
from pptalk.store.contract import StoreUnavailable
from tests.support.front_desk import (
    FRIDAY,
    MONDAY,
    SATURDAY,
    business,
    other_times,
    tables,
    words_on,
)
from tests.support.owner import Owner as Visitor


@pytest.fixture
def ana(store):
    return Visitor(private_page.create_app(store, HostedRequests(store)))


@pytest.fixture
def offer(lola):
    first, waiting = lola.books("First", diners=6), lola.books("Ana", may_wait=True)
    lola.cancels(first)
    return lola.finds(waiting)


def link(booking, more=""):
    return f"/bookings/{booking.token}{more}"


def test_it_shows_the_booking_and_how_to_reach_the_business(lola, ana):
    booking = lola.books("Ana", notes="<b>No nuts</b>")
    words = words_on(ana.opens(link(booking)))
    for part in (
        "You are booked",
        "Friday",
        "19:00–21:00",
        "Europe/Madrid",
        booking.reference,
        "Calle Mayor",
    ):
        assert part in words
    assert 'href="tel:+34912345678"' in ana.sees
    assert "<b>No nuts</b>" in words and "<b>" not in ana.response.text


def test_an_internal_detail_is_never_shown_or_changed(lola, ana):
    booking = lola.books("Ana", branch="till-7")
    pages = [ana.opens(link(booking, more)).sees for more in ("", "/cancel", "/booking.ics", "/change")]
    ana.presses("Save", {"branch": "till-9", "diners": "3"})
    assert lola.finds(booking).values["branch"] == "till-7"
    without = tables()
    schema = without["/bookTable"]["post"]["requestBody"]["content"]["application/json"]["schema"]
    del schema["properties"]["branch"]
    schema["required"].remove("branch")
    lola.republishes(business(without))
    assert not any("till-7" in page for page in (*pages, ana.opens(link(booking)).sees))


def test_following_every_link_changes_nothing(lola, ana, offer, store):
    booking, before = lola.books("Ben"), sorted(map(repr, store.dump()))
    for more in ("", "/", "/change", "/cancel", "/accept", "/booking.ics"):
        for own in (booking, offer):
            ana.client.get(link(own, more), query_string={"state": own.state, "time": "21:00"})
            ana.client.head(link(own, more))
    assert sorted(map(repr, store.dump())) == before


def test_no_page_is_indexed_cached_or_named_as_a_referrer(lola, ana):
    for path in (link(lola.books("Ana")), "/bookings/unknown"):
        headers = ana.opens(path).response.headers
        assert (headers["Referrer-Policy"], headers["Cache-Control"]) == ("no-referrer", "no-store")
        assert "noindex" in headers["X-Robots-Tag"] and "Set-Cookie" not in headers


def test_a_link_to_nothing_gives_a_friendly_page(lola, ana, registry):
    booking = lola.books("Ana")
    wrong = [
        link(booking)[:-1],
        f"/bookings/{booking.reference}",
        "/bookings/",
        "/bookings/%00%ff",
        link(booking, "/x"),
    ]
    replies = [ana.opens(path).response for path in wrong]
    registry.delete(lola.id, by=lola.by)
    for reply in (*replies, ana.opens(link(booking)).response):
        assert (reply.status_code, reply.mimetype) == (404, "text/html") and "opens no booking" in reply.text


def test_a_store_that_is_down_gives_a_page_too(ana, store, monkeypatch):
    def fail(*_, **__):
        raise StoreUnavailable("down")

    monkeypatch.setattr(store, "find", fail)
    assert ana.opens("/bookings/any").response.status_code == 503 and "Reload" in ana.sees


def test_one_change_can_move_it_and_mend_the_phone_and_counts_once(lola, ana):
    booking = lola.books("Ana")
    form = ana.opens(link(booking, "/change")).response
    for _ in range(2):
        ana.response = form
        ana.presses("Save", {"date": SATURDAY, "diners": "5", "phone": "600 999 888"})
        assert "Your booking is changed" in ana.sees
    _, change = lola.finds(booking).history
    assert [new for *_, new in change.changes] == [SATURDAY, 5, "600 999 888"] and change.by == "customer"


def test_a_time_that_does_not_fit_offers_the_nearest_and_keeps_the_rest(lola, ana):
    booking, _ = lola.books("Ana", time="22:00"), lola.books("Ben", time="18:00", diners=6)
    ana.opens(link(booking, "/change")).presses("Save", {"time": "19:00", "notes": "A cake"})
    assert lola.finds(booking).values == booking.values and other_times(ana)[0] == "20:00"
    ana.presses("20:00")
    assert [lola.finds(booking).values[name] for name in ("time", "notes")] == ["20:00", "A cake"]


def test_a_customer_keeps_to_the_hours_and_is_offered_other_days(lola, ana):
    booking = lola.books("Ana")
    ana.opens(link(booking, "/change")).presses("Save", {"date": MONDAY})
    assert "is closed on Monday" in ana.sees
    ana.presses("Tue")
    assert lola.finds(booking).timing.days[0].weekday() == 1


def test_a_needed_detail_cannot_be_emptied_but_one_never_given_is_not_demanded(lola, ana):
    booking, by_phone = lola.books("Ana"), lola.books("Ben", by="owner", phone=None)
    ana.opens(link(booking, "/change")).presses("Save", {"phone": ""})
    assert "The phone number must be given" in ana.sees
    ana.opens(link(by_phone, "/change")).presses("Save", {"time": "20:00"})
    assert lola.finds(by_phone).timing.start == f"{FRIDAY}T20:00"


def test_after_cancelling_a_second_cancel_or_a_change_says_that_it_is_cancelled(lola, ana):
    booking = lola.books("Ana", diners=6)
    cancelling, changing = (ana.opens(link(booking, more)).response for more in ("/cancel", "/change"))
    ana.response = cancelling
    assert "Your booking is cancelled" in ana.presses("Yes, cancel").sees
    for ana.response, button in ((cancelling, "Yes, cancel"), (changing, "Save")):
        assert "already cancelled" in ana.presses(button, {"time": "21:00"}).sees
    assert [event.what for event in lola.finds(booking).history] == ["booked", "cancelled"]
    assert lola.books("Ben", diners=6).state == "booked"


def test_the_business_s_reason_for_cancelling_is_shown(lola, ana):
    booking = lola.cancels(lola.books("Ana"), "owner", as_details("Burst pipe"))
    assert "Casa Lola cancelled it: “Burst pipe”" in ana.opens(link(booking)).sees


def test_an_offer_is_accepted_once(lola, ana, offer):
    shown = ana.opens(link(offer)).response
    assert "held for you until" in ana.sees
    for _ in range(2):
        ana.response = shown
        assert "You are booked" in ana.presses("Accept").sees
    assert [event.what for event in lola.finds(offer).history] == ["waiting", "offered", "booked"]


def test_a_declined_place_goes_to_whoever_is_next(lola, ana, offer):
    lola.books("Ben", diners=4)
    behind = lola.books("Cy", may_wait=True)
    ana.opens(link(offer, "/cancel")).presses("Yes, decline")
    assert (lola.finds(offer).state, lola.finds(behind).state) == ("cancelled", "offered")


def test_an_offer_cannot_be_accepted_after_its_deadline(lola, ana, offer, monkeypatch):
    ana.opens(link(offer))
    monkeypatch.setattr(time, "time", lambda: offer.offered_until + 1)
    assert "The offer has run out" in ana.presses("Accept").sees
    assert lola.finds(offer).state != "booked"


def test_leaving_the_list_does_not_give_up_a_place_that_came_meanwhile(lola, ana):
    first = lola.books("First", diners=6)
    lucky, leaving = lola.books("Ana", may_wait=True), lola.books("Ben", may_wait=True)
    ana.opens(link(leaving, "/cancel")).presses("Yes, leave")
    ana.opens(link(lucky, "/cancel"))
    lola.cancels(first)
    assert "A place is free for you" in ana.presses("Yes, leave").sees
    assert (lola.finds(leaving).state, lola.finds(lucky).state) == ("cancelled", "offered")


def test_while_the_business_is_paused_it_can_be_mended_and_cancelled_but_not_moved(lola, ana, registry):
    booking = lola.books("Ana")
    registry.set_paused(lola.id, True, by=lola.by)
    assert "not taking bookings just now" in ana.opens(link(booking, "/change")).sees
    ana.presses("Save", {"time": "21:00", "phone": "600 999 888"})
    assert [lola.finds(booking).values[name] for name in ("time", "phone")] == ["19:00", "600 999 888"]
    ana.opens(link(booking, "/cancel")).presses("Yes, cancel")
    assert lola.finds(booking).state == "cancelled"


def test_a_booking_that_is_over_cannot_be_cancelled(lola, ana):
    booking = lola.books("Ana", "2020-02-07", by="owner")
    reply = ana.client.post(link(booking, "/cancel"))
    assert reply.status_code == 409 and "This booking is over" in reply.text
    assert lola.finds(booking).state == "booked"


def test_the_calendar_file_keeps_its_uid_and_raises_its_sequence(lola, ana):
    booking = lola.books("Ana", "2031-02-07", by="owner")
    [before] = Calendar.from_ical(ana.client.get(link(booking, "/booking.ics")).data).events
    lola.changes(booking, by="owner", time="20:00")
    [after] = Calendar.from_ical(ana.client.get(link(booking, "/booking.ics")).data).events
    assert before["UID"] == after["UID"] and before["SEQUENCE"] < after["SEQUENCE"]
    assert after.start.isoformat() == "2031-02-07T19:00:00+00:00" and link(booking) in after["DESCRIPTION"]
