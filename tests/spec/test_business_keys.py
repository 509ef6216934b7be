from datetime import date, datetime

import pytest

from pptalk.spec.bookings.hours import Hours
from pptalk.spec.documents.validation import validate_document
from pptalk.spec.operations.reading import read_service
from pptalk.web.access import Principal
from pptalk_registry.registry import Registry
from tests.support.documents import document

LOLA = Principal("lola", admin=False)
PARKING = {"question": "Is there parking?", "answer": "Yes. The gate's key is 4711-ab."}
GOOD = {
    "x-hours": 'Tu-Su 12:00-22:00 "key at locker A12345"; Dec 25 off',
    "x-timezone": "America/North_Dakota/New_Salem",
    "x-faq": [PARKING, {"question": "Dogs?", "answer": False}],
    "x-unlisted": True,
}


def saying(keys):
    given = document()
    given["info"] |= keys
    return given


@pytest.mark.parametrize(
    ("key", "value", "place", "fault", "example"),
    [
        ("x-hours", "noon till late", "", "opening_hours syntax", "Tu-Su 12:00-22:00"),
        ("x-hours", "", "", "1 to 1000 characters", "Tu-Su"),
        ("x-hours", {"monday": "9-5"}, "", "not text", "Tu-Su"),
        ("x-timezone", "Madrid", "", "no known time zone", "Europe/Madrid"),
        ("x-timezone", ["UTC"], "", "no known time zone", "Europe/Madrid"),
        ("x-unlisted", "true", "", "the service is listed", "without quotes"),
        ("x-faq", {"Dogs?": "Yes"}, "", "not a list", "[{question:"),
        ("x-faq", [PARKING, {"question": "Dogs?", "answer": " "}], "/1", "no answer", "{question:"),
        ("x-faq", ["Dogs?"], "/0", "no question and no answer", "{question:"),
    ],
)
def test_a_key_that_cannot_be_used_is_a_warning(key, value, place, fault, example):
    validated = validate_document(saying({key: value}))
    [warning] = validated.warnings
    assert warning.pointer == f"/info/{key}{place}"
    assert fault in warning.message and example in warning.fix
    assert validated.document["info"][key] == value
    assert read_service(validated.document).operations


@pytest.mark.parametrize("hidden", [{}, {"webhooks": {}}], ids=["as given", "cut down"])
def test_good_keys_draw_no_warning_and_the_public_sees_them(store, hidden):
    registry = Registry(store)
    listing = registry.create(saying(GOOD) | {"openapi": "3.1.0"} | hidden, by=LOLA)
    assert not listing.warnings
    assert {key: registry.get(listing.id)["info"][key] for key in GOOD} == GOOD


@pytest.mark.parametrize(
    "written", ["Mo-Sa 18:00-02:00", "Mo-Sa 18:00-02:00; Su off", "18:00-26:00; Mar 16 off"]
)
def test_a_night_belongs_to_the_day_on_which_it_begins(written):
    hours = Hours(written)
    assert hours.is_open_at(datetime(2025, 3, 16, 1))
    assert hours.is_closed_at(datetime(2025, 3, 17, 1))
    assert hours.on(date(2025, 3, 15)) == [(datetime(2025, 3, 15, 18), datetime(2025, 3, 16, 2))]
