from concurrent.futures import ThreadPoolExecutor

import pytest
from openapi_spec_validator import validate

from pptalk.spec.documents.validation import validate_document
from pptalk.spec.operations.reading import read_service
from pptalk.store.sqlite import SqliteStore
from sample_services.catalogue import samples
from sample_services.food_court import RESTAURANTS
from sample_services.restaurant import restaurant
from tests.samples.orders import RIDE, STAY, SUITE, TABLE


def test_every_document_is_valid_openapi_and_points_at_its_own_app(store):
    for sample in samples(store):
        document = sample.document_at("http://127.0.0.1:9")
        validate(document)
        assert document["servers"] == [{"url": f"http://127.0.0.1:9/samples/{sample.slug}"}]


def test_the_platform_reads_every_business_s_hours_and_questions(store):
    for sample in samples(store):
        validated = validate_document(sample.document)
        assert not validated.warnings
        service = read_service(validated.document)
        assert service.hours and not service.hours.zone
        assert 4 <= len(service.faq) <= 7
        assert {"address", "phone"} <= service.facts.keys() and "opening hours" not in service.facts


def test_a_booking_made_with_get_can_be_looked_up_and_cancelled(call):
    booked = call("GET", "fig-and-fennel/bookrestaurant", query_string={**TABLE, "diners": 2})
    assert booked.status_code == 201
    as_spoken = {"reference": booked.json["reference"].lower().replace("-", " ")}
    found = call("GET", "fig-and-fennel/findbooking", query_string=as_spoken)
    assert "a table for 2 on Friday 7 March at 20:00, under Ana" in found.json["message"]
    assert found.json["status"] == "confirmed"
    call("GET", "fig-and-fennel/cancelbooking", query_string=as_spoken)
    assert call("GET", "fig-and-fennel/findbooking", query_string=as_spoken).json["status"] == "cancelled"


def test_bookings_outlive_the_process(reserve, tmp_path):
    reference = reserve().json["reference"]
    reopened = SqliteStore(tmp_path / "pptalk.sqlite3")
    client = restaurant(RESTAURANTS[-1], reopened).app.test_client()
    assert client.get(f"/samples/maison-colette/reservations/{reference}").json["status"] == "confirmed"
    reopened.close()


def test_an_unknown_reference_is_refused(call):
    refusal = call("DELETE", "maison-colette/reservations/FF-2A3C4D")
    assert (refusal.status_code, refusal.json["field"]) == (404, "reference")


@pytest.mark.parametrize(
    ("change", "field", "reason"),
    [
        ({"date": "2031-03-10"}, "date", "closed on Mondays"),
        ({"time": "16:00"}, "time", "12:00 to 14:00 and 19:00 to 21:30"),
        ({"guests": 9}, "guests", "maximum of 8"),
        ({"guests": "two"}, "guests", "integer"),
        ({"date": "next week"}, "date", "ISO 8601"),
        ({"date": "9999-12-31"}, "date", "year 9999"),
        ({"name": None}, "name", "string"),
    ],
)
def test_a_refusal_gives_the_reason_and_the_field_to_change(reserve, change, field, reason):
    refusal = reserve(**change)
    assert refusal.status_code in (400, 409)
    assert refusal.json["field"] == field
    assert reason in refusal.json["detail"]


def test_a_full_restaurant_offers_the_nearest_times_until_someone_cancels(reserve, call):
    reference = reserve().json["reference"]
    refusal = reserve(time="20:30").json
    assert refusal["detail"] == "We have no table for 8 at 20:30. We have room at 13:00 or at 13:30."
    assert reserve(guests=2).status_code == 201
    call("DELETE", f"maison-colette/reservations/{reference}")
    assert reserve(time="20:30").status_code == 201


def test_simultaneous_parties_never_share_a_table(reserve):
    with ThreadPoolExecutor(12) as pool:
        statuses = sorted(pool.map(lambda _: reserve(guests=2).status_code, range(12)))
    assert statuses == [201] * 4 + [409] * 8


def test_one_idempotency_key_books_once_however_often_it_is_sent(reserve):
    with ThreadPoolExecutor(8) as pool:
        references = set(pool.map(lambda _: reserve("key").json["reference"], range(8)))
    assert len(references) == 1
    assert reserve("key", guests=2).status_code == 422


def test_the_hotel_lists_only_rooms_that_are_free_and_large_enough(call):
    def free(**changes):
        return [
            each["room"]
            for each in call("GET", "hotel-mirador/rooms", query_string=STAY | changes).json["rooms"]
        ]

    assert free() == ["family", "suite"]
    booked = call("POST", "hotel-mirador/bookings", json={**SUITE, "breakfast": True})
    assert "€711" in booked.json["message"]
    assert free(check_in="2031-03-09") == ["family"]
    assert free(check_in="2031-03-10", check_out="2031-03-11") == ["family", "suite"]
    refusal = call("POST", "hotel-mirador/bookings", json=SUITE).json
    assert refusal["field"] == "room"
    assert "We can offer a family room" in refusal["detail"]


def test_the_hotel_refuses_a_stay_that_ends_before_it_starts(call):
    refusal = call("POST", "hotel-mirador/bookings", json={**SUITE, "check_out": "2031-03-07"})
    assert (refusal.status_code, refusal.json["field"]) == (400, "check_out")


def test_the_taxi_firm_says_when_its_minibus_is_back(call):
    assert "minibus" in call("POST", "alba-taxis/rides", json=RIDE).json["message"]
    refusal = call("POST", "alba-taxis/rides", json=RIDE).json
    assert refusal["field"] == "pickup_time"
    assert "Saturday 8 March at 00:30" in refusal["detail"]


def test_a_listed_room_has_what_a_guest_chooses_by(call):
    suite = call("GET", "hotel-mirador/rooms", query_string=STAY).json["rooms"][-1]
    assert (suite["name"], suite["price"], suite["currency"], suite["sleeps"]) == (
        "Mirador suite",
        210,
        "EUR",
        3,
    )
    assert "balcony" in suite["features"]
    assert call("POST", "hotel-mirador/bookings", json=SUITE | {"room": suite["room"]}).json["total"] == 630


def test_the_search_for_tables_lists_only_times_that_can_be_booked(call):
    def free():
        wanted = {"date": TABLE["date"], "diners": 10}
        return call("GET", "trattoria-lucciola/availability", query_string=wanted).json["tables"]

    assert [each["time"] for each in free()[::20]] == ["12:00", "22:00"]
    for _ in range(7):
        assert call("POST", "trattoria-lucciola/bookings", json=TABLE | free()[0]).status_code == 201
    assert free() == []
