import io
import json
import re

import pytest

from oas_converter.outline import outline
from oas_converter.studio.grouping import grouped
from pptalk.spec.operations.reading import read_service
from pptalk_registry.registry import ADMIN
from tests.members.club import club, operation
from tests.support.documents import TEXT, document, having, parameter, ref

OFF = "fields.1.source"


@pytest.fixture
def published(registry):
    return lambda id, **options: read_service(registry.get(id, by=ADMIN), **options)


@pytest.mark.parametrize(
    ("spec", "who"),
    [
        (club(), "members"),
        (document(parameter("api_key")), "members"),
        (document(parameter("Authorization", place="header")), "members"),
        (club(**{"x-members": False}), "anyone"),
        (document(), "anyone"),
    ],
)
def test_a_file_that_needs_a_key_starts_as_members_only(owner, registry, spec, who):
    assert owner.uploads(spec).presses("Continue").form["access.who"] == who
    owner.publishes()
    assert bool(registry.list(live_only=True)) is (who == "anyone")


def test_a_live_service_stays_as_it_is_when_edited_and_its_overview_warns(owner, registry, published):
    id = owner.uploads().publishes()
    spec = registry.get(id, by=ADMIN)
    del spec["info"]["x-members"]
    for key in ("x-chat", "x-members"):
        del spec["paths"]["/admin/bookings"]["delete"][key]
    registry.replace(id, spec, by=ADMIN)
    assert "Delete every booking: it looks meant for staff" in owner.opens(owner.path).sees
    before = published(id, public=True).operations
    owner.presses("Edit").presses("Tasks").publishes()
    assert published(id, public=True).operations == before
    assert before["purgeBookings"].chat


def test_an_unticked_list_of_people_gives_strangers_no_choices_unless_the_owner_says_so(owner, published):
    spec = document(body=having(customer=TEXT | {"x-choices": {"operation": "listCustomers"}}))
    spec["paths"]["/customers"] = {"get": operation("listCustomers", "List customers")}
    assert "it gives the choices of “Book lesson”" in owner.uploads(spec).presses("Continue").sees
    id = owner.publishes()
    assert published(id, public=True).operations["bookLesson"].fields["customer"].lookup is None
    assert "none yet" not in owner.sees
    owner.presses("Edit").presses("Tasks").presses("Continue", {"for_members": []}).publishes()
    assert published(id, public=True).operations["bookLesson"].fields["customer"].lookup
    assert "It gives the choices of" in owner.sees


def test_an_inferred_lookup_is_shown_only_while_its_list_is_ticked(owner):
    choices = {"operation": "listBoats", "inferred": True}
    spec = document(body=having(boat=TEXT | {"x-choices": choices}))
    spec["paths"]["/boats"] = {"get": operation("listBoats", "List boats")}
    assert "only while it is ticked" in owner.uploads(spec).presses("Continue").sees
    assert "Ticked or not" not in owner.sees
    assert "looked up with “List boats”" in owner.presses("Continue").sees
    assert "names are not looked up" in owner.presses("Try and publish").sees
    assert "looked up" not in owner.presses("Tasks").presses("Continue", {"offered": ["bookLesson"]}).sees


def test_a_chatbot_built_by_form_can_be_for_members_and_is_edited_by_form_again(owner, published):
    owner.starts_a_restaurant("Casa Lola").presses("Add another task")
    id = owner.presses(
        "Continue", {"tasks.1.summary": "Join the club", "tasks.1.members": "true"}
    ).publishes()
    assert [one.members for one in published(id).operations.values()][:2] == [False, True]
    assert owner.presses("Edit").presses("Tasks").form["tasks.1.members"] == "true"
    owner.presses("Continue").presses("Publish", {"access.who": "members"})
    assert published(id, public=True).operations == {}
    owner.opens(f"/studio/services/{id}/history").presses("Go back")
    assert "anyone can use what was for members only" in owner.sees


def test_an_optional_field_is_switched_off_and_on_again(owner, published):
    owner.uploads(club()).presses("Questions")
    assert len(re.findall('<option value="off"', owner.sees)) == 1  # not for the required one
    id = owner.presses("Continue", {OFF: "off"}).publishes()
    assert list(published(id).operations["bookLesson"].fields) == ["people"]
    assert owner.presses("Edit").presses("Questions").form[OFF] == "off"
    assert list(published(owner.publishes()).operations["bookLesson"].fields) == ["people"]
    owner.presses("Edit").presses("Questions").presses("Continue", {OFF: "customer"}).publishes()
    assert list(published(id).operations["bookLesson"].fields) == ["people", "discount"]


def test_switching_off_covers_parameters_lists_and_optional_objects(owner, published):
    parts = {
        "tags": {"type": "array", "items": TEXT},
        "gift": having(to=TEXT, card=TEXT),
        "size": ref("Size"),
    }
    spec = document(
        parameter("debug", required=False),
        body={"type": "object", "properties": parts | {"note": TEXT}},
        schemas={"Size": TEXT},
    )
    off = {f"fields.{index}.source": "off" for index in (0, 1, 2, 4)}
    id = owner.uploads(spec).presses("Questions").presses("Continue", off).publishes()
    assert list(published(id).operations["bookLesson"].fields) == ["note"]


def test_a_shared_field_is_off_where_it_is_optional_and_stays_where_it_is_required(owner, published):
    spec = club()
    needed = {"allOf": [ref("Lesson")], "required": ["discount"]}
    spec["paths"] = {
        "/lessons": spec["paths"]["/lessons"],
        "/quotes": {"post": operation("quote", "Quote", body=needed)},
    }
    owner.uploads(spec).presses("Questions").presses("Next task", {OFF: "off"})
    operations = published(owner.presses("Continue").publishes()).operations
    assert [list(one.fields) for one in operations.values()] == [["people"], ["people", "discount"]]


def test_a_newer_file_opens_nothing_that_the_owner_had_closed(owner, published):
    owner.uploads(club(**{"x-members": False})).presses("Tasks")
    owner.presses("Continue", {"for_members": ["praiseCoach", "rentLocker"], "access.own_key": "true"})
    id = owner.presses("Continue", {OFF: "off"}).publishes()
    newer = club()
    newer["paths"]["/refunds"] = {"post": operation("refundLesson", "Refund a lesson")}
    file = (io.BytesIO(json.dumps(newer).encode()), "api.json")
    owner.opens(f"/studio/services/{id}/upload").presses("Continue", {"file": file}).publishes()
    service = published(id, public=True)
    assert {id: list(one.fields) for id, one in service.operations.items()} == {"bookLesson": ["people"]}
    assert service.own_key


def test_an_unknown_username_is_explained_at_its_input(owner):
    id = owner.uploads().publishes()
    owner.opens(f"/studio/services/{id}/members").presses("Add the member", {"username": "<b>ana"})
    assert 'id="username-error">Nobody has a chat account' in owner.sees
    assert "<b>" not in owner.response.text


def test_operations_are_grouped_by_their_headings_and_large_groups_by_their_paths():
    paths = {
        f"/v1/fleets/{{id}}/{thing}/{number}": {"get": {"tags": ["fleet"]}}
        for thing in ("oars", "hulls")
        for number in range(20)
    }
    paths |= {"/v1/tides": {"get": {"tags": ["weather-controller"]}}, "/v1/ping": {"get": {}}}
    groups = grouped(outline({"paths": paths}))
    assert {title: len(part) for title, part in groups.items()} == {
        "Fleet: hulls": 20,
        "Fleet: oars": 20,
        "Weather": 1,
        "Other": 1,
    }
