import pytest

from oas_converter.studio.answers import Places
from oas_converter.studio.building import answers_behind, build
from pptalk.listings import stored_service
from pptalk.spec.documents.parsing import parse_document
from pptalk.spec.documents.validation import validate_document
from pptalk.spec.model import Kind
from pptalk.spec.operations.reading import read_service
from pptalk_registry.registry import ADMIN
from tests.hosted.documents import STAY, task
from tests.hosted.test_shared_places import hotel
from tests.studio.test_building import filled
from tests.support.owner import KITCHEN_API

AT = "tasks.0.places"
ROOMS = {"places": 10, "each": "room_type", "places_of": {"single": 2, "double": 5, "twin": 2, "family": 1}}


def lasting(amount, unit):
    return {"amount": amount, "unit": unit}


def built(point="restaurant", **changes):
    answers = filled(point)
    answers.tasks[0].places = Places.model_validate(answers.tasks[0].places.model_dump() | changes)
    return build(answers)


def capacity_in(document):
    return next(iter(document["paths"].values()))["post"].get("x-capacity")


@pytest.mark.parametrize("point", ["restaurant", "hotel", "appointment"])
def test_a_starting_point_takes_bookings_and_leaves_their_upkeep_to_the_platform(point, registry, store):
    document, _ = built(point)
    assert validate_document(document).warnings == []
    assert len(document["paths"]) == 1
    service = stored_service(store, registry.create(document, by=ADMIN).id)
    assert {own.hosting.role for own in service.operations.values()} >= {"read", "change", "cancel", "wait"}
    [booking] = [own for own in service.operations.values() if own.hosting.role == "book"]
    assert service.hours and booking.capacity
    assert booking.fields["email"].kind is Kind.EMAIL and booking.fields["email"].required


def test_every_answer_is_written_in_the_document_s_units_and_read_back():
    document, mistakes = built(
        minutes=lasting("1.5", "hours"),
        gap=lasting("15", "minutes"),
        notice=lasting("1", "days"),
        furthest=lasting("8", "weeks"),
        offer=lasting("30", "minutes"),
    )
    assert (mistakes, capacity_in(document)) == (
        {},
        {"places": 40, "minutes": 90, "counts": "diners", "gap": 15, "notice": 1440, "furthest": 56}
        | {"last_start": 60, "offer": 30},
    )
    places = answers_behind(document, read_service(document)).tasks[0].places
    assert (places.minutes.amount, places.furthest.model_dump()) == ("90", lasting("8", "weeks"))


def test_what_is_not_asked_is_neither_checked_nor_written():
    junk = lasting("x", "hours")
    document, mistakes = built("hotel", minutes=junk, last_start=junk, offer=junk, waiting=False)
    assert (mistakes, capacity_in(document)) == ({}, {**ROOMS, "offer": 0})
    document, mistakes = built(limited=False, places="x")
    assert (mistakes, capacity_in(document)) == ({}, None)


@pytest.mark.parametrize(
    ("changes", "wrong"),
    [
        ({"places": ""}, "places"),
        ({"places": "0"}, "places"),
        ({"places": "2.5"}, "places"),
        ({"counts": "name"}, "counts"),
        ({"minutes": lasting("", "hours")}, "minutes.amount"),
        ({"minutes": lasting("2h", "hours")}, "minutes.amount"),
        ({"minutes": lasting("90", "days")}, "minutes.amount"),
        ({"gap": lasting("-5", "minutes")}, "gap.amount"),
        ({"furthest": lasting("1.5", "days")}, "furthest.amount"),
        ({"furthest": lasting("2", "days"), "notice": lasting("3", "days")}, "furthest.amount"),
        ({"offer": lasting("0", "hours")}, "offer.amount"),
    ],
)
def test_a_mistake_is_named_for_its_input(changes, wrong):
    assert list(built(**changes)[1]) == [f"{AT}.{wrong}"]


def test_the_counted_detail_is_followed_when_it_is_renamed_moved_or_removed(owner, registry):
    owner.starts_a_restaurant("Casa Lola")
    assert "no task for looking up, changing or cancelling" in owner.sees
    owner.presses("Ask later", {"tasks.0.details.2.name": "", "tasks.0.details.2.label": "party size"})
    owner.presses("Ask later", {"button": "up:tasks.0.details.2"})
    id = owner.publishes()
    assert capacity_in(registry.get(id, by=ADMIN))["counts"] == "party_size"
    owner.presses("Edit").presses("Continue").presses("Remove", {"button": "remove:tasks.0.details.1"})
    assert f'id="{AT}.counts-error">That detail is gone' in owner.presses("Continue").sees


def test_places_are_not_written_for_a_system_of_the_owner_s_own(owner, registry):
    owner.starts_a_restaurant("Casa Lola").presses("Try and publish", {f"{AT}.places": "many"})
    owner.presses("Publish", {"delivery.to": "api", "delivery.url": "http://127.0.0.1:9"})
    assert capacity_in(registry.get(owner.service_id, by=ADMIN)) is None


def test_a_file_s_places_survive_editing_and_can_be_changed(owner, registry):
    given = {"places": 12, "minutes": 120, "counts": "guests", "gap": 0, "offer": 60, "note": "ours"}
    document = parse_document(KITCHEN_API.read_bytes())
    document["info"]["x-hosted"] = True
    document["paths"]["/bookings"]["post"]["x-capacity"] = given
    id = owner.uploads(document).presses("Questions").publishes()
    assert capacity_in(registry.get(id, by=ADMIN)) == given
    assert owner.presses("Edit").presses("Questions").form["places.minutes.unit"] == "hours"
    assert 'id="places.places-error"' in owner.presses("Continue", {"places.places": "lots"}).sees
    owner.presses("Continue", {"places.places": "20", "places.counts": ""}).publishes()
    del given["counts"]
    assert capacity_in(registry.get(id, by=ADMIN)) == given | {"places": 20}


def with_a_second_task(owner):
    owner.opens("/studio/new").presses("Appointments").presses("Continue", {"business.name": "Sharp"})
    owner.presses("Add another task")
    for row, kind in enumerate(("date", "time"), 1):
        owner.presses("Add a detail", {"button": "add:tasks.1.details", "tasks.1.summary": "Book a trim"})
        owner.presses("Continue", {"button": "stay", **detail_at(row, kind)})
    return owner


def detail_at(row, kind):
    return {f"tasks.1.details.{row}.label": kind, f"tasks.1.details.{row}.kind": kind}


def second_capacity(registry, id):
    return list(registry.get(id, by=ADMIN)["paths"].values())[1]["post"]["x-capacity"]


def test_a_further_task_takes_the_first_one_s_places_though_that_is_reworded(owner, registry):
    assert "These are the same places as “Book an appointment”" in with_a_second_task(owner).sees
    owner.presses("Continue", {"tasks.0.summary": "Book a haircut", "tasks.1.places.minutes.amount": "15"})
    id = owner.publishes()
    rules = {"minutes": 15, "notice": 120, "last_start": 30}
    assert second_capacity(registry, id) == {"shares": "bookHaircut", **rules}
    owner.presses("Edit").presses("Continue")
    owner.presses("Continue", {"tasks.1.places.shares": "", "tasks.1.places.places": "2"}).publishes()
    assert second_capacity(registry, id) == {"places": 2, **rules}


def test_a_task_whose_places_go_with_another_is_asked_again(owner):
    with_a_second_task(owner).presses("Remove this task")
    assert f'id="{AT}.shares-error">The task whose places it took is gone' in owner.presses("Continue").sees


def test_the_hotel_is_asked_how_many_of_each_and_again_for_a_new_kind(owner, registry):
    owner.opens("/studio/new").presses("Hotel").presses("Continue", {"business.name": "Seaview"})
    assert "How many of each?" in owner.sees
    owner.presses("Continue", {"tasks.0.details.3.options": "suite, double, single"})
    assert f'id="{AT}.places_of.0.places-error"' in owner.sees
    id = owner.presses("Continue", {f"{AT}.places_of.0.places": "1"}).publishes()
    document = registry.get(id, by=ADMIN)
    assert capacity_in(document) == ROOMS | {"places": 8, "places_of": {"suite": 1, "double": 5, "single": 2}}
    assert answers_behind(document, read_service(document)).tasks[0].places.each == "room_type"


def test_a_file_s_tasks_can_share_and_its_limit_on_all_kinds_stays(owner, registry):
    given = hotel(task("bookBreak", "Book a break", STAY), places=3)
    owner.uploads(given).presses("Questions")
    owner.presses("Continue", {"button": "following", "places.places_of.2.places": "4"})
    id = owner.presses("Continue", {"places.limited": "true"}).publishes()
    kept = capacity_in(registry.get(id, by=ADMIN))
    assert (kept["places"], kept["places_of"]["twin"]) == (3, 4)
    assert second_capacity(registry, id) == {"shares": "bookRoom"}
