"""A booking, and a place on the waiting list, in words."""

import pytest

from pptalk.hosted import HostedRequests
from pptalk.hosted.summaries import stamp
from tests.hosted.documents import FRIDAY, PHONE, TABLE, restaurant
from tests.support.documents import TEXT, WHOLE

FIELDS = TABLE | {"guests": {**WHOLE, "x-label": "number of diners"}, "email": {**TEXT, "format": "email"}}


def test_a_look_up_says_what_when_and_how_it_stands_in_the_owner_s_words(opened):
    lola = opened(restaurant(places=4, fields=FIELDS, optional=["email"]))
    reference = lola.book("19:00", 2)
    found = lola.amend("read", reference)
    assert found["message"].startswith(
        "Your table booking at Casa Lola for Friday 7 February at 19:00 is confirmed. Number of diners: 2."
    )
    assert (found["date"], found["guests"], found["status"]) == (FRIDAY, 2, "booked")
    lola.amend("cancel", reference)
    assert "at 19:00 is cancelled." in lola.amend("read", reference)["message"]


def test_an_open_offer_gives_its_deadline_and_the_ways_to_accept_it(opened, store):
    lola = opened(restaurant(places=1))
    lola.hosted = HostedRequests(store, public_url="https://book.example")
    first, party = lola.book("19:00"), lola.wait("19:00")
    lola.amend("cancel", first)
    deadline = stamp(lola.record(party).offered_until, lola.service)
    assert (
        f"until {deadline}. You can accept it here, or by your private link."
        in (lola.amend("read", party)["message"])
    )


@pytest.mark.parametrize("given", ["A cake, please", None])
def test_the_words_never_pass_for_a_detail_that_is_called_message(opened, given):
    lola = opened(restaurant(places=4, fields=TABLE | {"message": TEXT}, optional=["message"]))
    found = lola.amend("read", lola.book("19:00", message=given))
    assert found.get("message") == given and "is confirmed" in found["summary"]


@pytest.mark.parametrize(
    ("has_mail", "email", "site", "words"),
    [
        (True, "ana@example.com", "", "by email, at ana@example.com."),
        (True, None, "https://book.example", "hear from Casa Lola, or see it at your private link."),
        (False, "ana@example.com", "", "hear from Casa Lola, or see it if you look your booking up here."),
    ],
)
def test_whoever_waits_is_told_how_they_will_hear(opened, store, has_mail, email, site, words):
    lola = opened(restaurant(places=1, fields=FIELDS, optional=["email"]))
    lola.hosted = HostedRequests(store, public_url=site, has_mail=has_mail)
    lola.book("19:00")
    assert lola.ask(".wait", date=FRIDAY, time="19:00", phone=PHONE, email=email)["message"].endswith(words)
