"""Who is sent what."""

import time
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

import pytest

from pptalk.hosted.reasons import as_details
from pptalk.hosted.records import written
from pptalk.telling.letters import LETTERS
from pptalk.telling.reminders import REMINDERS
from tests.telling.trattoria import (
    ANA,
    DAY,
    OWNER,
    ROME,
    SENDER,
    SITE,
    Business,
    Site,
    act,
    document,
    hours_ahead,
)

BEN = "ben@example.test"
THE_DAY = f"{DAY:%A} {DAY.day} {DAY:%B %Y}"


def test_a_booking_is_mailed_to_both_and_only_the_customer_gets_its_link(site, trattoria, post):
    booking = trattoria.books(notes="By the window")
    site.delivers()
    [hers], [his] = post.to(ANA), post.to(OWNER)
    assert hers["Subject"] == f"Booked: Trattoria, {THE_DAY} at 19:30"
    assert his["Subject"] == f"New booking: Ana Silva, {THE_DAY} at 19:30"
    for mail in (hers, his):
        assert mail["From"].addresses[0].addr_spec == SENDER
        for fact in (booking.reference, "19:30 (Europe/Rome time)", "Guests: 2", "By the window"):
            assert fact in mail.text
    for fact in (f"\n{SITE}/bookings/{booking.token}\n", "1 Via Roma, Turin", "011 555 0100"):
        assert fact in hers.text
    assert booking.token not in his.text
    assert [mail["Reply-To"].addresses[0].addr_spec for mail in (hers, his)] == [OWNER, ANA]


def test_the_calendar_entry_keeps_its_uid_through_a_move_and_a_cancellation(site, trattoria, post):
    booking = trattoria.books()
    trattoria.changes(booking, time="20:15", guests=3)
    trattoria.cancels(booking)
    site.delivers()
    assert post.kinds(ANA) == ["Booked", "Changed", "Cancelled"]
    assert post.kinds(OWNER) == ["New booking", "Changed", "Cancelled"]
    for mail in (post.to(ANA)[1], post.to(OWNER)[1]):
        assert f"Was: {THE_DAY} at 19:30" in mail.text and f"Now: {THE_DAY} at 20:15" in mail.text
        assert "Guests: was 2, now 3" in mail.text
    calendars = [mail.calendar for mail in post.to(ANA)]
    events = [calendar.walk("VEVENT")[0] for calendar in calendars]
    assert [calendar["METHOD"] for calendar in calendars] == ["REQUEST", "REQUEST", "CANCEL"]
    assert [event["SEQUENCE"] for event in events] == [0, 1, 2]
    assert len({event["UID"] for event in events}) == 1
    assert {(e["ORGANIZER"], e["ATTENDEE"]) for e in events} == {(f"mailto:{OWNER}", f"mailto:{ANA}")}
    assert events[1]["DTSTART"].dt == datetime.fromisoformat(f"{DAY}T20:15").replace(tzinfo=ROME)


def test_an_owner_is_not_told_their_own_deeds_and_nobody_a_no_show(site, trattoria, post):
    trattoria.cancels(trattoria.books(by="owner"), by="owner")
    missed = trattoria.books(by="owner", email=BEN, **hours_ahead(-1))
    site.desk.mark_no_show(trattoria.service, missed.key, act("owner"))
    site.desk.accept(trattoria.service, missed.key, act("owner"))  # it was a mistake
    site.delivers()
    assert (post.kinds(ANA), post.kinds(BEN), post.kinds(OWNER)) == (["Booked", "Cancelled"], ["Booked"], [])
    assert "Trattoria has cancelled your booking." in post.to(ANA)[1].text


def test_the_waiting_list_is_told_of_an_offer_and_the_courier_ends_it(site, post, store):
    small = site.opens(places=2)
    first, waiting = small.books(), small.books(email=BEN, may_wait=True)
    small.books(email="cy@example.com", may_wait=True)
    small.cancels(first)
    site.delivers()
    offered, offer = site.desk.shelf.get(small.id, waiting.key), post.to(BEN)[1]
    assert f"{datetime.fromtimestamp(offered.offered_until, ROME):%H:%M} (Europe/Rome time)" in offer.text
    assert waiting.token in offer.text and offer.calendar is None

    late = written(replace(offered, offered_until=time.time() - 1))
    store.put(late.collection, late.key, late.document, expected_version=offered.version, index=late.index)
    site.delivers()
    assert post.kinds(BEN) == ["On the waiting list", "A place is free", "Offer ended"]
    assert post.kinds("cy@example.com") == ["On the waiting list", "A place is free"]
    assert sorted(post.kinds(OWNER)) == ["Cancelled", "New booking", "Waiting list", "Waiting list"]


def test_a_request_with_no_day_and_its_follow_up_are_mailed(site, post):
    spec = document()
    operation = spec["paths"]["/tables"]["post"]
    schema = operation["requestBody"]["content"]["application/json"]["schema"]
    del operation["x-capacity"], schema["properties"]["date"], schema["properties"]["time"]
    schema["required"] = ["name"]
    shop = site.opens(spec=spec)
    request = shop.books()
    site.desk.add_note(shop.service, request.key, [("message", None, "Any news?")], act())
    site.delivers()
    assert (post.kinds(ANA), post.kinds(OWNER)) == (["Request received"], ["New request", "Follow-up"])
    assert post.to(ANA)[0].calendar is None and "Message: Any news?" in post.to(OWNER)[1].text


def test_a_cancellation_gives_the_owners_reason_if_there_is_one(site, trattoria, post):
    for reason in ("The kitchen is\nflooded", ""):
        site.desk.cancel(trattoria.service, trattoria.books().key, act("owner"), as_details(reason))
        site.delivers()
    _, explained, _, bare = post.to(ANA)
    assert "They gave this reason: “The kitchen is flooded”" in explained.text
    assert "cancelled" in bare.text and "reason" not in bare.text


def test_customers_see_no_address_of_the_owners_but_one_that_is_meant_for_them(store, post):
    site = Site(store, post.url, account_address={"luca": "account@example.com"}.get)
    choose = partial(site.telling.set_owner_mail, "trattoria")
    for change, shown in [
        (lambda: site.opens(contact=""), None),
        (lambda: choose("desk@example.com"), None),
        (lambda: choose("desk@example.com", takes_replies=True), "desk@example.com"),
        (lambda: choose(takes_replies=True), "account@example.com"),
        (lambda: site.opens(), OWNER),
        (lambda: choose(takes_replies=True), OWNER),
        (lambda: site.opens(contact=""), OWNER),
    ]:
        change()
        Business(site, "trattoria").books()
        site.delivers()
        mail = post.to(ANA)[-1]
        assert (mail["Reply-To"] and mail["Reply-To"].addresses[0].addr_spec) == shown
        assert mail.calendar.walk("VEVENT")[0]["ORGANIZER"] == f"mailto:{shown or SENDER}"
        assert "account@" not in mail.text


def test_the_owners_address_is_the_chosen_one_then_the_contact_then_the_accounts(store, post):
    site = Site(store, post.url, account_address={"luca": "account@example.com"}.get)
    for change in (
        lambda: site.opens(contact=""),
        lambda: site.opens(),
        lambda: site.telling.set_owner_mail("trattoria", " desk@example.com "),
        lambda: site.telling.set_owner_mail("trattoria", wanted=False),
    ):
        change()
        Business(site, "trattoria").books(email=None)
        site.delivers()
    assert post.asked_for == ["account@example.com", OWNER, "desk@example.com"]
    with pytest.raises(ValueError, match=r"name@example\.com"):
        site.telling.set_owner_mail("trattoria", "desk@example.com, other@example.com")


@pytest.mark.parametrize(
    "name",
    [
        "Eve\r\nBcc: victim@example.com\r\n\r\nBody",
        "=?utf-8?q?Eve=0D=0ABcc:_victim@example.com?=",
        "Eve\u2028Bcc: victim@example.com\x85\x00",
        "Eve" + " long" * 9 + '" <victim@example.com>, "',
        "Zoë 李 {business} " * 5,
    ],
)
def test_names_stay_text_in_headers_and_calendars(site, post, name):
    site.opens(name=name).books(name=name + "\ud800")
    site.delivers()
    assert sorted(post.asked_for) == [ANA, OWNER] and len(post.mails) == 2
    usual = {"From", "To", "Reply-To", "Subject", "Date", "Message-ID", "Auto-Submitted", "MIME-Version"}
    for mail in post.mails:
        assert {header for header in mail if not header.startswith("Content-")} == usual
        named = [each.addr_spec for header in ("From", "To", "Reply-To") for each in mail[header].addresses]
        assert sorted(named) == [ANA, SENDER, OWNER]
        assert mail.source.isascii() and "\nBcc" not in mail.text
    assert post.to(ANA)[0].calendar.walk("VEVENT")[0]["ATTENDEE"] == f"mailto:{ANA}"


@pytest.mark.parametrize(
    "address", [f"{ANA}\r\nRCPT TO:<{BEN}>", f"{ANA}, {BEN}", "=?utf-8?q?x?=@example.com"]
)
def test_what_is_not_one_address_is_never_sent_to(site, trattoria, post, address):
    trattoria.books(email=address)
    site.delivers()
    assert post.asked_for == [OWNER] and "Reply-To" not in post.mails[0]
    assert site.telling.health(trattoria.id).mail.reason == "What the customer gave is not an email address."


def test_an_address_with_accents_is_reached(site, trattoria, post):
    trattoria.books(email="zoë@example.com")
    trattoria.books(email="ana@bücher.example")
    site.delivers()
    assert post.kinds("zoë@example.com") == post.kinds("ana@xn--bcher-kva.example") == ["Booked"]


def test_a_deleted_booking_sends_only_its_cancellation(site, trattoria, post):
    booking = trattoria.books()
    trattoria.cancels(booking, by="owner")
    trattoria.deletes(booking)
    site.delivers()
    assert (post.kinds(ANA), post.kinds(OWNER)) == (["Cancelled"], [])


def test_with_no_mail_server_nothing_is_queued(store):
    site = Site(store)
    site.opens().books()
    assert store.find(LETTERS) == store.find(REMINDERS) == []
    with pytest.raises(ValueError, match="PPTALK_SMTP_URL"):
        site.telling.send_plain_mail(ANA, "Hello", "Hello")


def test_a_plain_mail_waits_encrypted_and_is_not_sent_late(site, post, store):
    site.telling.send_plain_mail(ANA, "Reset your password", "sesame")
    assert "sesame" not in repr(list(store.dump()))
    site.delivers()
    site.telling.send_plain_mail(ANA, "Too late", "sesame", good_for=600)
    site.delivers(after=timedelta(minutes=11).seconds)
    assert [(mail["Subject"], mail.text) for mail in post.mails] == [("Reset your password", "sesame\n")]


def test_the_confirmation_says_where_a_mistyped_detail_is_corrected(site, trattoria, post):
    trattoria.books()
    site.delivers()
    assert "where you correct your own details" in post.to(ANA)[0].text


def test_the_chat_promises_an_email_only_where_one_will_come(site, store):
    values = {"date": f"{DAY}", "time": "19:30", "guests": 1, "name": "Ana", "email": ANA}
    (full := site.opens(places=2)).books()
    said = [
        own.telling.hosted.take(full.service, full.service.operations["bookTable.wait"], values, key)[
            "message"
        ]
        for key, own in (("with", site), ("without", Site(store)))
    ]
    assert [f"by email, at {ANA}" in words for words in said] == [True, False]
