"""The owner's private calendar feed."""

from datetime import date, timedelta

import pytest
from icalendar import Calendar

from pptalk.hosted import HostedRequests, private_page
from pptalk.hosted.feeds import FEEDS, feed_path, forget_feed
from pptalk.hosted.records import Timing
from tests.support.front_desk import MONDAY, SATURDAY, SUNDAY, TUESDAY, FrontDesk, business, detail, task


@pytest.fixture
def fetch(store, lola):
    client, path = (
        private_page.create_app(store, HostedRequests(store)).test_client(),
        feed_path(store, lola.id),
    )
    return lambda: client.get(path)


def events(reply):
    assert reply.mimetype == "text/calendar"
    return {str(event["SUMMARY"]): event for event in Calendar.from_ical(reply.data).events}


def test_it_lists_what_holds_places_at_this_business_alone(lola, fetch, store, registry):
    booking = lola.books("Ana", diners=6, notes="No nuts")
    lola.books("Hopeful", may_wait=True)
    lola.cancels(lola.books("Gone", SATURDAY))
    lola.books("Solo", SUNDAY, diners=1)
    lola.blocks(Timing(MONDAY, TUESDAY), "Painters")
    FrontDesk(store, registry, business(title="Rival"), "rival").books("Stranger")
    listed = events(fetch())
    assert listed.keys() == {"Ana, 6 people", "Solo, 1 person", "Blocked: Painters"}
    assert "Special requests: No nuts" in listed["Ana, 6 people"]["DESCRIPTION"]
    assert listed["Blocked: Painters"].start == date.fromisoformat(MONDAY)
    assert booking.token not in fetch().text.replace("\r\n ", "")


def test_it_reaches_from_a_month_back_to_a_year_ahead(lola, fetch):
    for days in (-35, -28, 360, 370):
        lola.books(f"Day {days}", str(date.today() + timedelta(days=days)), by="owner")
    assert events(fetch()).keys() == {"Day -28, 2 people", "Day 360, 2 people"}


def test_what_a_customer_types_cannot_add_an_entry_or_break_the_feed(lola, fetch):
    typed = "Ana\r\nEND:VEVENT\rBEGIN:VEVENT\nSUMMARY:Fake\x00\x0b\\N;,"
    lola.books(typed, notes=typed)
    reply = fetch()
    assert len(events(reply)) == reply.text.splitlines().count("BEGIN:VEVENT") == 1
    assert not {"\x00", "\x0b"} & set(reply.text)


def test_it_ends_when_the_business_no_longer_has_a_diary(lola, fetch):
    lola.republishes(business(task("askForQuote", "Ask for a quote", {"name": detail("name")})))
    assert fetch().status_code == 404


def test_it_outlasts_a_pause_but_not_the_business(lola, fetch, registry, store):
    registry.set_paused(lola.id, True, by=lola.by)
    assert fetch().status_code == 200
    registry.delete(lola.id, by=lola.by)
    assert fetch().status_code == 404
    forget_feed(store, lola.id)
    assert store.find(FEEDS) == []
