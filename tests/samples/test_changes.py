import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import pytest

from pptalk.spec.operations.reading import read_service
from sample_services.catalogue import samples
from sample_services.diary import COLLECTION
from tests.samples.orders import MEAL, RIDE, SUITE, TABLE

WHEN = {"date": "2031-03-07", "time": "20:00", "name": "Ana"}
PHONE, EMAIL, NOTES = {"phone": "600123456"}, {"email": "ana@example.org"}, {"notes": "No nuts"}
LATER = {"date": "2031-03-08", "time": "20:30"}


@dataclass
class Visit:
    slug: str
    values: dict
    book: str
    read: str
    cancel: str
    change: str | None = None
    changes: dict | None = None

    def send(self, call, route, values):
        method, path = route.split()
        where = "query_string" if method == "GET" else "json"
        return call(method, f"{self.slug}/{path.format(**values)}", **{where: values})


BY_GET = ("GET bookrestaurant", "GET findbooking", "GET cancelbooking")


def rest(things, cancel=None):
    return f"POST {things}", f"GET {things}/{{reference}}", cancel or f"DELETE {things}/{{reference}}"


VISITS = [
    Visit(
        "fig-and-fennel", WHEN | PHONE | NOTES | {"diners": 2}, *BY_GET, "GET changebooking", {"diners": 5}
    ),
    Visit(
        "la-huerta",
        WHEN | EMAIL | NOTES | {"guests": 2, "food": "vegan"},
        *rest("reservations"),
        "PATCH reservations/{reference}",
        {"notes": ""},
    ),
    Visit("asador-nevada", WHEN | PHONE | {"diners": 2}, *BY_GET),
    Visit(
        "cardamom-house",
        WHEN | PHONE | NOTES | {"party_size": 12},
        *rest("bookings", "POST cancellations"),
        "POST bookings/{reference}/reschedule",
        LATER,
    ),
    Visit(
        "trattoria-lucciola",
        WHEN | PHONE | NOTES | {"diners": 10},
        *rest("bookings"),
        "PATCH bookings/{reference}",
        {"time": "20:30", "high_chair": True},
    ),
    Visit("jade-lantern", WHEN | {"people": 2}, *BY_GET),
    Visit(
        "kitsune",
        WHEN | EMAIL | NOTES | {"guests": 6, "seating": "booth"},
        *rest("reservations", "POST cancellations"),
        "POST amendments",
        {"seating": "counter"},
    ),
    Visit("maison-colette", TABLE, *rest("reservations"), "PUT reservations/{reference}", TABLE | LATER),
    Visit(
        "hotel-mirador",
        SUITE | NOTES,
        *rest("bookings"),
        "PATCH bookings/{reference}",
        {"check_out": "2031-03-11"},
    ),
    Visit("alba-taxis", RIDE, *rest("rides"), "PUT rides/{reference}", RIDE | {"destination": "the port"}),
    Visit("dockside-burgers", MEAL, *rest("orders")),
]


@pytest.mark.parametrize("visit", VISITS, ids=lambda visit: visit.slug)
def test_a_booking_is_read_changed_and_cancelled_by_its_reference(call, visit):
    reference = visit.send(call, visit.book, visit.values).json["reference"]
    typed = {"reference": reference.lower().replace("-", " ")}

    def is_read_as(values, status):
        found = visit.send(call, visit.read, typed).json
        return found == found | values | {"reference": reference, "status": status}

    assert is_read_as(visit.values, "confirmed")
    if visit.change:
        assert visit.send(call, visit.change, typed | visit.changes).status_code == 200
        assert is_read_as(visit.values | visit.changes, "confirmed")
    assert visit.send(call, visit.cancel, typed).status_code == 200
    if visit.change:
        assert visit.send(call, visit.change, typed | visit.changes).status_code == 409
    assert is_read_as({}, "cancelled")


def test_a_reference_matches_the_patterns_of_its_own_business_only(call, store):
    references = {each.slug: each.send(call, each.book, each.values).json["reference"] for each in VISITS}
    for sample in samples(store):
        for operation in read_service(sample.document).operations.values():
            if field := operation.fields.get("reference"):
                matching = [
                    slug for slug, code in references.items() if re.search(field.schema["pattern"], code)
                ]
                assert matching == [sample.slug]


@pytest.fixture
def change(call):
    return lambda reference, **changes: call(
        "PUT", f"maison-colette/reservations/{reference}", json=TABLE | changes
    )


def test_a_change_frees_the_old_time_and_holds_the_new_one(reserve, change):
    assert change(reserve().json["reference"], time="12:00").status_code == 200
    assert reserve(time="12:30").status_code == 409
    assert reserve().status_code == 201


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"time": "12:30"}, "time"),
        ({"time": "16:00"}, "time"),
        ({"date": "2031-03-10"}, "date"),
        ({"guests": 9}, "guests"),
    ],
)
def test_a_refused_change_leaves_the_booking_as_it_was(reserve, change, call, changes, field):
    reserve(time="12:00")
    reference = reserve().json["reference"]
    assert change(reference, **changes).json["field"] == field
    assert TABLE.items() <= call("GET", f"maison-colette/reservations/{reference}").json.items()


def test_simultaneous_changes_never_share_a_table(reserve, change):
    references = [reserve(date=f"2031-03-{day}").json["reference"] for day in range(11, 17)]
    with ThreadPoolExecutor(6) as pool:
        assert sorted(pool.map(lambda each: change(each).status_code, references)) == [200] + [409] * 5


def test_a_put_removes_only_those_of_its_own_fields_that_it_leaves_out(reserve, change):
    changed = change(reserve(food="french", occasion="birthday", **NOTES).json["reference"], **NOTES).json
    assert (changed["food"], changed.get("occasion"), changed["notes"]) == ("french", None, "No nuts")


def test_a_repeated_order_is_known_after_a_change(reserve, change):
    reference = reserve("key").json["reference"]
    change(reference, guests=2)
    change(reference, guests=3)
    assert reserve("key").json["reference"] == reference


def test_a_changed_stay_is_checked_and_priced_again(call):
    path = f"hotel-mirador/bookings/{call('POST', 'hotel-mirador/bookings', json=SUITE).json['reference']}"
    assert call("PATCH", path, json={}).status_code == 400
    assert call("PATCH", path, json={"check_in": "2031-03-10"}).json["field"] == "check_out"
    assert call("PATCH", path, json={"guests": 4}).json["alternatives"] == ["family"]
    assert call("PATCH", path, json={"breakfast": True}).json["total"] == 711


def test_a_booking_stored_without_the_later_keys_can_be_changed(reserve, change, store):
    reference = reserve().json["reference"]
    record = store.get(COLLECTION, "maison-colette")
    for key in ("bill", "first_values"):
        del record.document["bookings"][0][key]
    store.put(COLLECTION, "maison-colette", record.document, expected_version=record.version)
    assert change(reference, guests=2).json["guests"] == 2
