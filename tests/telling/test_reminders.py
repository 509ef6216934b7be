"""Exactly one reminder, for the time that holds."""

import time

import pytest

from tests.telling.trattoria import ANA, HOUR, hours_ahead


def hours_of_reminders(site, post, until):
    """Lets the hours pass, and says in which of them a reminder came."""
    hours = []
    for hour in range(int(site.ahead // HOUR), until):
        site.ahead = hour * HOUR + 120
        site.delivers()
        hours += [hour] * (post.kinds(ANA).count("Reminder") - len(hours))
    return hours


@pytest.mark.parametrize(("ahead", "hours"), [(30, [6]), (10, [8]), (4, [2]), (2, [])])
def test_it_comes_a_day_before_or_else_two_hours(site, trattoria, post, ahead, hours):
    trattoria.books(**hours_ahead(ahead))
    assert hours_of_reminders(site, post, ahead + 2) == hours


def test_a_move_takes_it_along(site, trattoria, post):
    booking, later = trattoria.books(**hours_ahead(26)), hours_ahead(29)
    trattoria.changes(booking, **later)
    assert hours_of_reminders(site, post, 31) == [5]
    assert f"at {later['time']}" in post.to(ANA)[-1]["Subject"]


def test_moving_back_or_changing_the_party_gives_no_second_one(site, trattoria, post):
    booking = trattoria.books(**(first := hours_ahead(26)))
    trattoria.changes(booking, **hours_ahead(28))
    trattoria.changes(booking, **first)
    trattoria.changes(booking, guests=5)
    assert hours_of_reminders(site, post, 30) == [2]
    assert "Guests: 5" in post.to(ANA)[-1].text


def test_a_change_after_it_was_sent_gives_no_second_one(site, trattoria, post, monkeypatch):
    booking = trattoria.books(**hours_ahead(26))
    site.delivers(after=3 * HOUR)
    now = time.time()
    with monkeypatch.context() as later:
        later.setattr(time, "time", lambda: now + 3 * HOUR)
        trattoria.changes(booking, guests=5)
    hours_of_reminders(site, post, 28)
    assert post.kinds(ANA) == ["Booked", "Reminder", "Changed"]


def test_an_address_that_is_added_later_gets_one(site, trattoria, post):
    trattoria.changes(trattoria.books(email=None, **hours_ahead(26)), email=ANA)
    assert hours_of_reminders(site, post, 5) == [2]


@pytest.mark.parametrize("end", ["cancels", "deletes"])
def test_a_booking_that_is_gone_has_none(site, trattoria, post, end):
    getattr(trattoria, end)(trattoria.books(**hours_ahead(25)))
    assert hours_of_reminders(site, post, 27) == []


@pytest.mark.parametrize("meanwhile", ["it is cancelled", "its time passes"])
def test_one_that_waited_for_the_server_is_judged_again(site, trattoria, post, meanwhile):
    booking = trattoria.books(**hours_ahead(25))
    site.delivers()
    post.stop()
    site.delivers(after=2 * HOUR)
    assert site.telling.deliveries(trattoria.id)[0].state == "failing"
    if meanwhile == "it is cancelled":
        trattoria.cancels(booking)
    post.start()
    site.delivers(after=HOUR if meanwhile == "it is cancelled" else 24 * HOUR)
    assert "Reminder" not in post.kinds(ANA) and site.telling.health(trattoria.id).is_well
