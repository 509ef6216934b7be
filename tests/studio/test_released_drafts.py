"""The fixture holds answers as the first release stored them, and the documents that it made of them."""

import json
from pathlib import Path

import pytest

from oas_converter.studio.accounts import Accounts
from oas_converter.studio.drafts import DRAFTS
from pptalk.spec.operations.reading import read_service
from pptalk.web.access import Principal
from pptalk_registry.registry import ADMIN

RELEASED = json.loads(Path(__file__).with_name("drafts_format_1.json").read_text())


@pytest.fixture
def lola(owner, store):
    return Accounts(store).find("lola@example.com").id


@pytest.fixture
def opened(owner, store, lola):
    def open_draft(answers):
        draft = {"format": 1, "owner": lola, "uploaded": False, "revision": 0, "updated": 1.7e9}
        store.put(DRAFTS, "old", draft | {"answers": answers}, expected_version=0, index={"owner": lola})
        return owner.opens("/studio/drafts/old/business")

    return open_draft


@pytest.mark.parametrize("name", RELEASED)
def test_a_draft_publishes_what_it_would_have(opened, registry, name):
    owner = opened(RELEASED[name]["answers"])
    assert ("opening hours" in owner.form.values()) is (name == "restaurant")
    assert 'data-zone="guess"' not in owner.sees
    owner.presses("Continue").presses("Continue").presses("Publish")
    assert registry.get("old", by=ADMIN) == RELEASED[name]["document"]


@pytest.mark.parametrize("name", RELEASED)
def test_a_document_opens_in_the_form_and_is_published_again_unchanged(owner, registry, lola, name):
    id = registry.create(RELEASED[name]["document"], by=Principal(lola, admin=False)).id
    assert "tasks.1.summary" in owner.opens(f"/studio/services/{id}").presses("Edit").presses("Continue").form
    assert "changes are live" in owner.presses("Continue").presses("Publish").sees
    assert registry.listing(id, by=ADMIN).revision == 1


@pytest.mark.parametrize("typed", ["inside, terrace, bar\n", "inside, terrace,\nbar"])
def test_a_list_that_was_meant_to_be_split_at_its_commas_now_is(opened, registry, typed):
    answers = json.loads(json.dumps(RELEASED["appointment"]["answers"]))
    answers["tasks"][0]["details"][0]["options"] = typed
    booking = read_service(registry.get(opened(answers).publishes(), by=ADMIN)).operations["bookAppointment"]
    assert booking.fields["appointment_type"].options == ("inside", "terrace", "bar")
