import json
import re

import pytest
import yaml
from openapi_spec_validator import validate

from oas_converter.conversion import convert
from pptalk.previews import load_preview
from pptalk.spec.documents.parsing import parse_document
from pptalk.spec.model import Internal
from pptalk.spec.operations.reading import read_service
from pptalk.store.contract import StoreUnavailable
from pptalk.web.access import Principal
from pptalk_registry.registry import ADMIN
from sample_services.catalogue import samples
from tests.support.owner import KITCHEN_API, Owner

MAXIMUM = "tasks.0.details.2.maximum"


@pytest.fixture
def published(registry):
    return lambda id: read_service(registry.get(id, by=ADMIN))


def at_the_questions(owner, document=None, **typed):
    return owner.uploads(document, **typed).presses("Continue").presses("Continue")


def test_a_mistake_is_shown_at_its_input_and_is_still_there_on_another_device(studio, owner):
    owner.starts_a_restaurant("Casa Lola").presses("Continue", {MAXIMUM: "a dozen"})
    assert f'id="{MAXIMUM}-error">Write a whole number' in owner.sees
    assert Owner(studio).signs_in("lola@example.com").opens(owner.path).form[MAXIMUM] == "a dozen"


def test_a_draft_with_a_mistake_is_not_published_and_the_last_page_leads_to_it(owner, registry):
    owner.starts_a_restaurant("Casa Lola").presses("Try and publish", {MAXIMUM: "0"}).presses("Publish")
    assert registry.list() == []
    assert f'id="{MAXIMUM}-error"' in owner.presses("Go to “Tasks”").sees


def test_the_preview_and_the_download_hold_the_draft_and_publish_nothing(owner, store, registry):
    owner.starts_a_restaurant("Casa Lola").presses("Continue", {MAXIMUM: "6"})
    preview = load_preview(store, re.search(r"\?preview=([\w-]+)", owner.sees)[1])
    assert preview.operations["bookRestaurant"].fields["diners"].schema["maximum"] == 6
    document = owner.presses("download").response.json
    validate(document)
    assert document["info"]["title"] == "Casa Lola"
    assert registry.list() == []


def test_a_name_that_another_owner_has_is_explained_at_the_name(owner, rival):
    rival.starts_a_restaurant("Casa Lola").publishes()
    owner.starts_a_restaurant("casa lola").presses("Continue").presses("Publish")
    assert 'id="business.name-error">Another business' in owner.sees


def test_a_service_built_by_form_is_edited_by_form_and_customers_see_it_only_once_published(owner, published):
    id = owner.starts_a_restaurant("Casa Lola").publishes()
    owner.presses("Edit").presses("Continue", {"business.traits.0.value": "Spanish"})
    owner.presses("Continue", {MAXIMUM: "20"})
    assert published(id).operations["bookRestaurant"].fields["diners"].schema["maximum"] == 12
    assert owner.publishes() == id
    fields = published(id).operations["bookRestaurant"].fields
    assert (fields["diners"].schema["maximum"], fields["food"].offered) == (20, ("spanish",))


def test_a_change_made_elsewhere_is_not_replaced_unasked(owner, registry, published):
    id = owner.starts_a_restaurant("Casa Lola").publishes()
    owner.presses("Edit").presses("Try and publish", {"business.name": "From the studio"})
    document = registry.get(id, by=ADMIN)
    document["info"]["title"] = "From a program"
    registry.replace(id, document, by=ADMIN)
    owner.presses("Publish")
    assert published(id).name == "From a program"
    owner.presses("Publish", {"replace_revision": "2"})
    assert published(id).name == "From the studio"


def test_risky_operations_start_unticked_and_a_file_upload_is_left_out(owner, published):
    owner.uploads().presses("Continue")
    assert owner.form.getlist("offered") == ["bookRestaurant", "findBooking"]
    assert "Share a photo: it takes a file" in owner.sees
    owner.presses("Continue", {"offered": ["bookRestaurant"]})
    assert [id for id, one in published(owner.publishes()).operations.items() if one.chat] == [
        "bookRestaurant"
    ]


def test_the_review_sets_questions_values_internal_fields_and_examples(owner, published):
    typed = {
        "fields.0.question": "When shall we see you?",
        "fields.3.source": "constant",
        "fields.3.constant": "7",
        "fields.4.source": "offered",
        "fields.4.offered": "Seafood",
        "review.examples": "A table by the water, please\r\nGot room tonight?",
    }
    booking = published(at_the_questions(owner).presses("Continue", typed).publishes()).operations[
        "bookRestaurant"
    ]
    assert booking.fields["date"].question == "When shall we see you?"
    assert booking.fields["branch"].internal == Internal("constant", 7)
    assert booking.fields["food"].offered == ("seafood",)
    assert booking.examples == ("A table by the water, please", "Got room tonight?")

    owner.presses("Edit").presses("Questions")
    assert owner.form["fields.3.constant"] == "7"
    owner.presses("Continue", {"fields.3.source": "customer", "fields.4.source": "customer"})
    fields = published(owner.publishes()).operations["bookRestaurant"].fields
    assert (fields["branch"].internal, fields["food"].offered) == (None, ())


def test_a_value_that_the_api_would_refuse_is_explained_at_its_input(owner):
    at_the_questions(owner).presses("Continue", {"fields.4.source": "offered", "fields.4.offered": "sushi"})
    assert re.search(r'id="fields.4.offered-error">.*sushi.*seafood, italian or thai', owner.sees)
    assert owner.form["fields.4.offered"] == "sushi"


def test_what_competitors_offer_is_suggested_for_an_upload(owner, rival):
    typed = {"business.name": "Rival", "business.traits.0.value": "basque", "business.more_features": "jazz"}
    rival.opens("/studio/new").presses("Restaurant").presses("Continue", typed).publishes()
    assert "jazz" in owner.uploads(domain="Restaurants").sees
    assert "Others of your kind list: basque" in owner.presses("Questions").sees


def test_a_relative_server_needs_a_host_and_keeps_its_path(owner, published):
    document = yaml.safe_load(KITCHEN_API.read_text())
    del document["host"], document["schemes"]
    assert "another look" not in owner.uploads(document).presses("Try and publish").sees
    assert 'id="delivery.url-error"' in owner.presses("Publish").sees
    owner.presses("Publish", {"delivery.url": "http://127.0.0.1:9/"})
    assert published(owner.service_id).operations["findBooking"].server == "http://127.0.0.1:9/v1"


@pytest.mark.parametrize(
    ("text", "told"), [("", "Choose a file"), ('{"openapi": "3.0.0",\n "info": ]', "line 2")]
)
def test_text_that_cannot_be_used_is_explained_and_kept(owner, text, told):
    owner.opens("/studio/upload").presses("Continue", {"text": text})
    assert told in owner.sees
    assert owner.form["text"] == text


def test_a_file_saved_as_utf_16_is_read(owner):
    assert owner.uploads(KITCHEN_API.read_text().encode("utf-16")).form["business.name"] == "Harbour Kitchen"


def test_passing_through_every_page_changes_nothing_about_a_sample(new_studio, store, registry):
    owner = Owner(new_studio(demo_owner="demo")).opens("/studio/").presses("Try the studio")
    for sample in samples(store)[::3]:
        document = sample.document_at("http://127.0.0.1:9")
        registry.create(document, by=Principal("demo", admin=False), id=sample.slug)
        owner.opens(f"/studio/services/{sample.slug}").presses("Edit")
        owner.presses("Continue").presses("Continue").presses("Continue").presses("Publish")
        assert "Your changes are live" in owner.sees
        assert read_service(registry.get(sample.slug, by=ADMIN)) == read_service(
            convert(document, tags=[]).spec
        )


def test_a_real_document_can_be_reviewed_and_published(owner, shared, published):
    document = parse_document((shared / "data/openapi/real/spring-petclinic.yaml").read_bytes())
    document["servers"] = [{"url": "http://127.0.0.1:9"}]
    owner.uploads(document).presses("Continue")
    ticked = owner.form.getlist("offered")
    owner.presses("Continue").presses("Next task")
    assert f"Task 2 of {len(ticked)}" in owner.sees
    offered = [id for id, one in published(owner.publishes()).operations.items() if one.chat]
    assert sorted(offered) == sorted(ticked)


def test_a_newer_file_keeps_the_link_the_business_and_what_was_unticked(owner, published):
    owner.uploads().presses("Continue", {"business.name": "Quay Grill"})
    id = owner.presses("Continue", {"offered": "bookRestaurant"}).publishes()
    newer = parse_document(KITCHEN_API.read_bytes())
    newer["paths"]["/menu"] = {"get": {"operationId": "showMenu"}}
    owner.opens(f"/studio/services/{id}/upload").presses("Continue", {"text": json.dumps(newer)})
    assert "showMenu" not in published(id).operations
    assert owner.publishes() == id
    service = published(id)
    assert service.name == "Quay Grill"
    assert [name for name, one in service.operations.items() if one.chat] == ["bookRestaurant", "showMenu"]


def test_a_programmers_title_and_a_kind_in_the_singular_are_put_in_the_usual_words(owner):
    owner.uploads(KITCHEN_API.read_bytes().replace(b"Kitchen\n", b"Kitchen API v2\n"), domain="Restaurant")
    assert (owner.form["business.name"], owner.form["business.domain"]) == ("Harbour Kitchen", "restaurants")


def test_a_store_that_fails_gives_a_page_that_says_what_to_do(owner, store, monkeypatch):
    def fail(*_):
        raise StoreUnavailable

    owner.starts_a_restaurant("Casa Lola")
    monkeypatch.setattr(store, "get", fail)
    assert owner.presses("Continue").response.status_code == 503
    assert "Reload this page" in owner.sees
