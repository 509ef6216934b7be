"""A short reference alone opens nobody's booking."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from pptalk.hosted.proof import MOST_GUESSES
from pptalk.hosted.shelf import Shelf
from tests.hosted.business import refused
from tests.hosted.documents import (
    DATE,
    FRIDAY,
    PHONE,
    TABLE,
    TIME,
    WHO,
    hosted_document,
    restaurant,
    tables,
    task,
)
from tests.support.documents import TEXT

WHEN = {"date": DATE, "time": TIME}
EMAIL = {"email": {**TEXT, "format": "email"}}
WRONG = "07700 900999"


@pytest.fixture
def lola(opened):
    return opened(restaurant(places=4))


@pytest.mark.parametrize("deed", ["read", "change", "checkChange", "cancel", "accept"])
@pytest.mark.parametrize("phone", [WRONG, "07800 900123", "900123", "", None])
def test_a_wrong_detail_is_refused_just_like_a_wrong_reference(lola, deed, phone):
    reference = lola.book("19:00")
    before = lola.every()
    refusal = refused(lola.amend, deed, reference, phone=phone, time="20:00")
    assert (refusal.status, refusal.body) == (404, refused(lola.amend, deed, "BCDF2345").body)
    assert lola.every() == before


@pytest.mark.parametrize(
    ("field", "booked", "quoted"),
    [
        ("phone", PHONE, "+44 (7700) 900-123"),
        ("phone", "+45 2012 3456", "20123456"),
        ("email", "ana@example.com", " Ana@Example.com"),
        ("name", "Zoë O'Neil", "zoe oneil"),
    ],
)
def test_a_detail_and_a_reference_may_be_spelt_otherwise(opened, field, booked, quoted):
    lola = opened(restaurant(fields=WHEN | {field: (WHO | EMAIL)[field]}))
    reference = lola.book("19:00", **{field: booked})
    found = lola.ask(".read", reference=f"{reference[:4].lower()}-{reference[4:]}", **{field: quoted})
    assert (found["reference"], found["time"], found[field]) == (reference, "19:00", quoted)


def test_another_business_s_reference_is_refused(lola, opened):
    other = opened(restaurant(places=4), id="other")
    reference = other.book("19:00")
    assert refused(lola.amend, "cancel", reference).body["field"] == "reference"
    assert (lola.every(), other.states(reference)) == ([], ["booked"])


def test_where_nothing_else_is_known_the_reference_is_too_long_to_guess(opened):
    lola = opened(restaurant(fields=WHEN))
    reference = lola.book("19:00")
    assert len(reference) == 16
    assert refused(lola.ask, ".cancel", reference=reference[:8]).status == 404
    assert lola.ask(".cancel", reference=reference)["message"].endswith("is cancelled.")


def test_the_weaker_proof_of_another_kind_of_booking_opens_nothing(opened):
    lola = opened(hosted_document(tables(), task("bookTour", "Book a tour", WHEN | {"name": WHO["name"]})))
    reference = lola.book("19:00")
    assert refused(lola.ask, "bookTour.cancel", reference=reference, name="Ana").status == 404
    assert lola.states(reference) == ["received"]


def test_the_same_proof_opens_a_booking_through_another_kind_s_task(opened):
    lola = opened(hosted_document(tables(), task("bookTour", "Book a tour", WHEN | {"mobile": WHO["phone"]})))
    reference = lola.book("19:00")
    lola.ask("bookTour.cancel", reference=reference, mobile=PHONE)
    assert lola.states(reference) == ["cancelled"]


def test_a_detail_that_was_left_out_proves_nothing(opened):
    lola = opened(restaurant(fields=TABLE, optional=["phone"]))
    reference = lola.book("19:00", phone=None)
    lola.publishes(restaurant())
    assert refused(lola.amend, "cancel", reference, phone="").status == 404


def test_the_check_tells_nothing_of_a_booking_whose_reference_is_quoted(lola):
    reference = lola.book("19:00", 4)
    assert not lola.fits("19:00", reference=reference)


def test_too_many_guesses_lock_one_reference_for_an_hour(lola, minutes_pass):
    reference, other = lola.book("19:00"), lola.book("19:00")
    for _ in range(MOST_GUESSES):
        assert lola.amend("read", reference)["date"] == FRIDAY
        assert refused(lola.amend, "read", reference, phone=WRONG).status == 404
    assert refused(lola.amend, "read", f"{reference.lower()} !").status == 429
    assert lola.amend("read", other)["date"] == FRIDAY
    minutes_pass(61)
    assert lola.amend("read", reference)["date"] == FRIDAY


def test_guesses_that_come_together_are_counted_together(lola, monkeypatch):
    reference, guesses = lola.book("19:00"), MOST_GUESSES + 4
    all_begun, look_up = Barrier(guesses, timeout=60), Shelf.by_reference

    def look_up_slowly(*arguments):
        all_begun.wait()
        return look_up(*arguments)

    def guess(_):
        if (status := refused(lola.amend, "read", reference, phone=WRONG).status) == 429:
            all_begun.wait()
        return status

    monkeypatch.setattr(Shelf, "by_reference", look_up_slowly)
    with ThreadPoolExecutor(guesses) as pool:
        assert sorted(pool.map(guess, range(guesses))) == [404] * MOST_GUESSES + [429] * 4


def by_telephone(lola, **values):
    values = {"date": FRIDAY, "time": "19:00", "name": "Ana", **values}
    return lola.desk.book(lola.service, lola.service.operations["bookTable"], values, lola.owner).reference


def test_a_telephone_booking_with_no_number_has_a_short_reference_that_no_number_opens(opened):
    written = hosted_document(tables(), task("bookTour", "Book a tour", WHEN | {"name": WHO["name"]}))
    written["info"]["x-facts"] = {"phone": "020 7946 0000"}
    lola = opened(written)
    reference = by_telephone(lola)
    assert len(reference) == 8
    refusal = refused(lola.amend, "cancel", reference)
    assert "or a wrong one, use your private link" in str(refusal)
    assert "ask Casa Lola on 020 7946 0000" in str(refusal)
    assert refusal.body == refused(lola.amend, "cancel", "BCDF2345").body
    assert refused(lola.ask, "bookTour.cancel", reference=reference, name="Ana").status == 404


@pytest.mark.parametrize("held", [{}, {"phone": PHONE}])
def test_an_email_address_that_the_booking_holds_does_in_place_of_the_phone(opened, held):
    lola = opened(restaurant(places=4, fields=TABLE | EMAIL))
    reference = by_telephone(lola, email="ana@example.com", **held)
    for role in ("read", "change", "checkChange", "cancel", "accept"):
        fields = lola.service.operations[f"bookTable.{role}"].fields
        assert fields["phone"].required and not fields["email"].required
    assert refused(lola.amend, "read", reference, phone=WRONG, email="bob@example.com").status == 404
    proof = {"phone": WRONG, "email": "Ana@example.com"}
    assert lola.amend("read", reference, **proof).get("phone") == held.get("phone")
    lola.amend("cancel", reference, **proof)
    assert lola.record(reference).history[-1][::3] == ("cancelled", ())
