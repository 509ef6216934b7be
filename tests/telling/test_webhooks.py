"""Signed events, as a receiver that uses the Standard Webhooks library sees them."""

import threading
from contextlib import closing
from datetime import datetime

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from testbed.processes import eventually
from testbed.recorder import Answer, Recorder
from tests.telling.trattoria import ANA, DAY, HOUR, ROME, Site, act, hours_ahead


@pytest.fixture
def hooked(site, trattoria, recorder):
    site.telling.set_webhook(trattoria.id, f"{recorder.url}/hook?shop=1")
    return trattoria


def verified(request, secret):
    return Webhook(secret).verify(request.body, dict(request.headers))


def at(time):
    return datetime.fromisoformat(f"{DAY}T{time}").replace(tzinfo=ROME).isoformat()


def test_a_bookings_life_is_three_signed_events(site, hooked, recorder, store):
    booking = hooked.books(name="Zoë")
    hooked.cancels(hooked.changes(booking, time="20:15"), by="owner")
    site.delivers()
    secret = site.telling.webhook_secret(hooked.id)
    created, changed, cancelled = events = [verified(request, secret) for request in recorder.requests]
    assert [event["type"] for event in events] == ["booking.created", "booking.changed", "booking.cancelled"]
    assert {(e["data"]["id"], e["data"]["reference"]) for e in events} == {(booking.key, booking.reference)}
    assert (created["data"]["values"]["name"], created["data"]["previous"]) == ("Zoë", None)
    move = changed["data"]
    assert (move["previous"]["start"], move["start"], move["end"]) == (at("19:30"), at("20:15"), at("21:45"))
    assert move["changes"] == [{"label": "time", "old": "19:30", "new": "20:15"}]
    assert (cancelled["data"]["by"], cancelled["data"]["sequence"]) == ("owner", 2)
    assert {request.target for request in recorder.requests} == {"/hook?shop=1"}
    assert booking.token not in repr(events)
    assert secret.startswith("whsec_") and secret[6:] not in repr(list(store.dump()))


def test_the_other_events_come_too_and_need_no_mail_server(store, recorder):
    site = Site(store)
    cafe = site.opens()
    site.telling.set_webhook(cafe.id, recorder.url)
    offered_at_once = cafe.books(may_wait=True)
    site.desk.accept(cafe.service, offered_at_once.key, act())
    site.delivers()
    site.desk.mark_no_show(cafe.service, cafe.books(by="owner", **hours_ahead(-1)).key, act("owner"))
    site.delivers()
    assert [(request.json["type"], request.json["data"]["state"]) for request in recorder.requests] == [
        ("booking.waiting", "waiting"),
        ("booking.offered", "offered"),
        ("booking.created", "booked"),
        ("booking.created", "booked"),
        ("booking.no_show", "no_show"),
    ]


def test_a_retry_has_the_same_id_and_the_newest_secret(site, hooked, recorder):
    recorder.answer, old = Answer(500), site.telling.webhook_secret(hooked.id)
    hooked.cancels(hooked.books())
    site.delivers()
    assert site.telling.health(hooked.id).webhook.reason == "The webhook answered 500."
    recorder.answer, new = Answer(204), site.telling.roll_webhook_secret(hooked.id)
    site.delivers(after=3)
    first, again, second = recorder.requests
    assert first.headers["webhook-id"] == again.headers["webhook-id"] != second.headers["webhook-id"]
    assert verified(first, old) == verified(again, new)
    with pytest.raises(WebhookVerificationError):
        verified(again, old)


@pytest.mark.parametrize(("status", "state"), [(307, "failing"), (404, "failing"), (410, "failed")])
def test_no_redirect_is_followed_and_only_gone_is_final(site, hooked, recorder, status, state):
    recorder.answer = Answer(status, headers={"Location": f"{recorder.url}/elsewhere"})
    hooked.books()
    site.delivers()
    assert [request.path for request in recorder.requests] == ["/hook"]
    assert [d.state for d in site.telling.deliveries(hooked.id) if d.channel == "webhook"] == [state]


def test_a_corrected_address_gets_the_waiting_events_at_once(site, hooked, recorder):
    recorder.answer = lambda request: Answer(200 if request.path == "/right" else 404)
    hooked.books()
    site.delivers()
    site.delivers(after=5 * HOUR)
    site.telling.set_webhook(hooked.id, f"{recorder.url}/right")
    site.delivers()
    assert recorder.requests[-1].path == "/right" and site.telling.health(hooked.id).is_well


def test_a_receiver_that_hangs_delays_no_mail_and_no_other_business(site, hooked, recorder, post):
    released = threading.Event()
    recorder.answer = lambda _: released.wait(60) and Answer()
    with closing(Recorder()) as quick:
        other = site.opens("other", name="Other")
        site.telling.set_webhook(other.id, quick.url)
        hooked.books()
        site.telling.courier.flush(0)
        eventually(lambda: recorder.requests, "the first event")
        hooked.books()
        other.books()
        site.telling.courier.flush(0)
        eventually(lambda: quick.requests and len(post.to(ANA)) == 3, "the others' letters")
        assert len(recorder.requests) == 1
        released.set()
        site.delivers()


def test_the_guard_judges_an_address_when_it_is_set_and_at_each_post(store, hooked, recorder):
    strict = Site(store, allow_hosts=())
    with pytest.raises(ValueError, match=r"private address.*--allow-host"):
        strict.telling.set_webhook(hooked.id, recorder.url)
    hooked.books()
    strict.delivers()
    assert recorder.requests == [] and "private" in strict.telling.health(hooked.id).webhook.reason


@pytest.mark.parametrize(
    ("url", "says"),
    [
        ("{host}/hook", "in full"),
        ("ftp://{host}/hook", "in full"),
        ("http://me:secret@{host}/", "user name and password"),
        ("http://{host}/a\r\nHost: b", "line breaks"),
        ("http://{host}/" + "a" * 2000, "2,000 characters"),
    ],
    ids=range(5),
)
def test_a_bad_address_is_refused_with_its_fix(site, trattoria, recorder, url, says):
    with pytest.raises(ValueError, match=says):
        site.telling.set_webhook(trattoria.id, url.format(host=recorder.url.removeprefix("http://")))
    assert site.telling.settings(trattoria.id).webhook_url == ""


def test_a_test_event_is_tried_once_and_raises_no_warning(site, hooked, recorder):
    recorder.answer = Answer(500)
    key = site.telling.send_test_event(hooked.id)
    site.delivers()
    site.delivers(after=60)
    [request], [delivery] = recorder.requests, site.telling.deliveries(hooked.id)
    assert verified(request, site.telling.webhook_secret(hooked.id))["type"] == "webhook.test"
    assert (delivery.key, delivery.state) == (key, "failed") and site.telling.health(hooked.id).is_well

    site.telling.set_webhook(hooked.id, "")
    assert site.telling.webhook_secret(hooked.id) == ""
    with pytest.raises(ValueError, match="address first"):
        site.telling.send_test_event(hooked.id)


def test_under_another_secret_key_events_wait_for_a_new_secret(store, hooked, recorder):
    hooked.books()
    moved = Site(store, key=b"another key")
    moved.delivers()
    assert "Make a new one" in moved.telling.health(hooked.id).webhook.reason
    secret = moved.telling.roll_webhook_secret(hooked.id)
    moved.delivers(after=3)
    assert verified(recorder.requests[0], secret)["type"] == "booking.created"
