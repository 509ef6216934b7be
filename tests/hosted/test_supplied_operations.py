"""The role of each of an owner's tasks, those that the platform adds, and the warnings about both."""

import pytest

from pptalk.listings import SERVICES, live_service
from pptalk.spec.bookings.hosting import as_hosted
from pptalk.spec.documents.validation import validate_document
from pptalk_registry.registry import ADMIN, Registry
from tests.hosted.business import refused
from tests.hosted.documents import (
    DATE,
    FRIDAY,
    PHONE,
    REFERENCE,
    TABLE,
    TIME,
    WHO,
    hosted_document,
    restaurant,
    rooms,
    tables,
    task,
)
from tests.support.documents import TEXT, document, having

LOOKING_AFTER = {"book", "read", "change", "cancel"}


def roles(business):
    return {id: own.hosting.role for id, own in business.service.operations.items()}


def quoting(id, **fields):
    return task(id, "", {"reference": REFERENCE, **fields}, **{"x-confirm": True})


@pytest.mark.parametrize(
    ("written", "supplied"),
    [
        (restaurant(), LOOKING_AFTER),
        (restaurant(hours="10:00-22:00"), LOOKING_AFTER | {"check"}),
        (restaurant(places=4), LOOKING_AFTER | {"check", "times", "wait", "accept"}),
        (hosted_document(task("askUs", "Ask us", WHO)), {"request"}),
    ],
)
def test_a_business_gets_the_operations_that_it_has_a_use_for(opened, written, supplied):
    lola = opened(written)
    operations = lola.service.operations
    assert set(roles(lola).values()) == supplied
    assert all(not operations[own.check].confirm for own in operations.values() if own.check)
    assert as_hosted(lola.service) is lola.service


def test_the_check_needs_no_name_or_phone_and_is_not_offered(opened):
    operations = opened(restaurant(places=4, zone="")).service.operations
    check = operations[operations["bookTable"].check]
    assert {name: own.required for name, own in check.fields.items()} == {
        "date": True,
        "time": False,
        "guests": False,
    }
    assert not check.chat


@pytest.mark.parametrize(
    ("id", "fields", "role"),
    [
        ("cancelHaircut", {"reason": TEXT}, "cancel"),
        ("requestCancellationOfMyTable", {}, "cancel"),
        ("askAboutCancellation", {"message": TEXT}, "note"),
        ("cancellationFee", {}, "note"),
        ("changeOrCancel", {}, "note"),
        ("moveBooking", {"date": DATE}, "change"),
        ("reschedule", {"new_date": DATE, "newTime": TIME}, "change"),
        ("updateAllergies", {"allergies": TEXT}, "note"),
        ("lookUpMyTable", {}, "read"),
        ("bookingStatus", {}, "read"),
        ("checkIn", {}, "note"),
        ("getARefund", {}, "note"),
        ("checkBooking", {"question": TEXT}, "note"),
    ],
)
def test_an_owner_s_own_task_has_the_role_that_its_name_gives(opened, id, fields, role):
    lola = opened(hosted_document(tables(places=4), quoting(id, **fields)))
    assert roles(lola)[id] == role
    assert list(roles(lola).values()).count(role) == 1
    assert lola.service.operations[id].fields["phone"].required


def test_an_owner_s_own_tasks_act_on_the_booking_itself(opened):
    own = [
        quoting("cancelTable", reason=TEXT),
        quoting("moveTable", time=TIME),
        quoting("addWish", wish=TEXT),
    ]
    lola = opened(hosted_document(tables(places=1), *own))
    proof = {"reference": lola.book("19:00"), "phone": PHONE}
    lola.book("12:00")
    assert refused(lola.ask, "moveTable", **proof, time="12:00").status == 409
    lola.ask("addWish", **proof, wish="A cake")
    lola.ask("cancelTable", **proof, reason="Flu")
    assert [(event.what, event.changes) for event in lola.record(proof["reference"]).history[1:]] == [
        ("noted", (("wish", None, "A cake"),)),
        ("cancelled", (("reason", None, "Flu"),)),
    ]
    assert lola.fits("19:00")


def test_a_task_follows_the_kind_of_request_that_it_names(opened):
    firsts = [task("askAboutABooking", "", WHO), tables(), rooms(), task("orderHamper", "", WHO)]
    following = map(quoting, ["cancelBooking", "cancelRoom", "cancelHamper"])
    operations = opened(hosted_document(*firsts, *following)).service.operations
    assert [operations[f"cancel{id}"].hosting.of for id in ("Booking", "Room", "Hamper")] == [
        "bookTable",
        "bookRoom",
        "orderHamper",
    ]


def test_a_task_whose_reference_is_optional_is_open_to_those_with_none(opened):
    enquiry = task("sendMessage", "", {"reference": REFERENCE, "message": TEXT}, optional=["reference"])
    lola = opened(hosted_document(tables(), enquiry))
    lola.ask("sendMessage", message="Do you allow dogs?")
    assert [own.values for own in lola.every()] == [{"message": "Do you allow dogs?"}]


def test_a_day_is_needed_only_where_places_are_held(opened):
    lola = opened(restaurant(optional=["date", "time"], hours="10:00-22:00"))
    reference = lola.book(date=None)
    lola.publishes(restaurant(optional=["date", "time"], places=1))
    fields = lola.service.operations["bookTable"].fields
    assert fields["date"].required and fields["time"].required
    assert refused(lola.book, date=None).body["field"] == "date"
    lola.book("19:00")
    assert refused(lola.amend, "change", reference, date=FRIDAY, time="19:00").status == 409


def test_a_day_that_may_lie_behind_is_no_booking(opened):
    lost = task("reportLoss", "Report a loss", {"date": {**DATE, "x-direction": "any"}, **WHO})
    lola = opened(hosted_document(lost, hours="Mo 10:00-12:00"))
    assert lola.states(lola.book(date="2031-01-05", by="reportLoss")) == ["received"]


def test_what_members_book_never_takes_or_gets_the_places_of_strangers(opened, store):
    lounge = task("bookLounge", "Book the lounge", TABLE, capacity={"places": 1, "minutes": 120})
    written = hosted_document(tables(places=1), lounge | {"x-members": True})
    id = Registry(store).create(written, by=ADMIN).id
    member, stranger = opened(written, id=id), opened(written, id=id)
    stranger.service = live_service(store.get(SERVICES, id))
    assert not any(own.startswith("bookLounge") for own in stranger.service.operations)
    member.book("19:00", by="bookLounge")
    waiting = member.book("19:00", by="bookLounge.wait")
    stranger.amend("cancel", stranger.book("19:00"))
    assert member.states(waiting) == ["waiting"]


def warnings_of(written):
    found = validate_document(written).warnings
    return [f"{own.message} {own.fix}" for own in found if own.pointer.endswith(("x-capacity", "x-check"))]


@pytest.mark.parametrize(
    ("capacity", "warning"),
    [
        (20, "is not keys and values"),
        ({"minutes": 60}, "has no usable places"),
        ({"places": "20", "minutes": 60}, "without quotes"),
        ({"places": True, "minutes": 60}, "has no usable places"),
        ({"places": 20}, "has no usable minutes"),
        ({"places": 20, "minutes": 60, "gap": -1}, "Give gap as a whole number from 0 to 10080"),
        ({"places": 20, "minutes": 60, "counts": "name"}, "Name guests"),
        ({"places": 20, "minutes": 60, "counts": ["guests"]}, "Name guests"),
        ({"places": 20, "minutes": 60, "notise": 5}, 'Did you mean "notice"?'),
    ],
)
def test_a_faulty_capacity_is_warned_of_and_still_takes_bookings(opened, capacity, warning):
    written = hosted_document(task("bookTable", "Book a table", TABLE, capacity=capacity))
    [found] = warnings_of(written)
    assert warning in found
    lola = opened(written)
    assert lola.record(lola.book("19:00")).timing.start == f"{FRIDAY}T19:00"


@pytest.mark.parametrize(
    ("written", "warning"),
    [
        (hosted_document(tables(WHO, places=4)), "no field says when"),
        (document(body=having(date=DATE), **{"x-capacity": {"places": 1}}), "Set x-hosted"),
        (document(body=having(date=DATE), **{"x-check": "nothing"}), "names no operation that only reads"),
        (document(body=having(date=DATE), **{"x-check": "bookLesson"}), "names no operation that only reads"),
    ],
)
def test_a_key_that_has_no_effect_is_warned_of(written, warning):
    [found] = warnings_of(written)
    assert warning in found


def test_sound_keys_bring_no_warning():
    checked = document(body=having(date=DATE), **{"x-check": "getFree"})
    checked["paths"] |= document(id="getFree", method="get", path="/free")["paths"]
    assert warnings_of(checked) == warnings_of(hosted_document(tables(places=4), rooms(places=2))) == []
