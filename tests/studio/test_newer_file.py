import json

import pytest

from pptalk.spec.documents.parsing import parse_document
from pptalk.spec.model import Internal
from pptalk.spec.operations.reading import read_service
from pptalk_registry.registry import ADMIN
from tests.support.owner import KITCHEN_API

REVIEW = {
    "fields.0.question": "When shall we see you?",
    "fields.1.label": "party",
    "fields.3.source": "constant",
    "fields.3.constant": "7",
    "fields.4.source": "offered",
    "fields.4.offered": "thai",
    "review.result": "See you soon!",
}


@pytest.fixture
def newer():
    return parse_document(KITCHEN_API.read_bytes())


@pytest.fixture
def properties(newer):
    return newer["paths"]["/bookings"]["post"]["parameters"][0]["schema"]["properties"]


@pytest.fixture
def brings(owner, registry):
    """Returns what is listed as lost, and the booking operation once it is published."""
    id = owner.uploads().presses("Questions").presses("Continue", REVIEW).publishes()

    def bring(document):
        owner.opens(f"/studio/services/{id}/upload").presses("Continue", {"text": json.dumps(document)})
        lost = owner.sees.partition('id="lost"')[2].partition("</details>")[0]
        assert lost in owner.presses("Try and publish").sees
        return lost, next(iter(read_service(registry.get(owner.publishes(), by=ADMIN)).operations.values()))

    return bring


@pytest.mark.parametrize("id", ["bookRestaurant", "reserveTable"])
def test_what_the_owner_set_stays_wherever_it_still_fits(brings, newer, properties, id):
    newer["paths"]["/bookings"]["post"]["operationId"] = id
    properties["food"]["enum"].append("greek")
    properties["notes"] = {"type": "string"}
    lost, booking = brings(newer)
    fields = booking.fields
    assert (lost, booking.result) == ("", "See you soon!")
    assert (fields["branch"].internal, fields["food"].offered) == (Internal("constant", 7), ("thai",))
    assert (fields["date"].question, fields["guests"].label) == ("When shall we see you?", "party")


def test_values_that_no_longer_fit_are_listed_with_the_reason(brings, newer, properties):
    properties["food"]["enum"].remove("thai")
    properties["branch"] = {"type": "string"}
    del newer["paths"]["/bookings/{reference}"]
    lost, booking = brings(newer)
    assert "was always “7”. It now takes another kind of value." in lost
    assert "was offered as “thai”. The new file does not accept “thai”." in lost
    assert "“Look up a booking” is not in the new file" in lost
    assert (booking.fields["branch"].internal, booking.fields["food"].offered) == (None, ())


def test_what_the_file_itself_says_wins_and_is_listed(brings, newer, properties):
    properties["branch"]["x-internal"] = {"source": "constant", "value": 8}
    properties["date"]["x-custom-question"] = "Which day?"
    del properties["food"]
    lost, booking = brings(newer)
    assert "was always “7”. In the new file it is always “8”." in lost
    assert "“When shall we see you?” is now “Which day?”" in lost
    assert "was offered as “thai”. The new file does not have this detail." in lost
    assert booking.fields["branch"].internal == Internal("constant", 8)
