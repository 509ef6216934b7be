from datetime import date, datetime, timedelta

import pytest

from sample_services.timetable import published_hours
from tests.samples.orders import MEAL, RIDE, SUITE, TABLE


def test_a_restaurant_takes_exactly_the_times_that_it_publishes(reserve):
    hours = published_hours("maison-colette")
    for day in ("2031-03-09", "2031-03-10"):
        for time in ("11:59", "12:00", "13:59", "14:00", "18:59", "19:00", "21:29", "21:30"):
            is_open = hours.is_open_at(datetime.fromisoformat(f"{day}T{time}"))
            assert reserve(date=day, time=time, guests=2).status_code == (201 if is_open else 409)


@pytest.mark.parametrize(
    ("path", "values", "earlier", "field", "alternatives"),
    [
        ("maison-colette/reservations", TABLE | {"time": "16:15"}, 0, "time", ["13:30", "19:00"]),
        ("maison-colette/reservations", TABLE | {"time": "19:00"}, 1, "time", ["20:30", "21:00"]),
        (
            "maison-colette/reservations",
            TABLE | {"date": "2031-03-10"},
            0,
            "date",
            ["2031-03-11", "2031-03-12"],
        ),
        ("maison-colette/reservations", TABLE | {"date": "2031-03-10", "time": "16:00"}, 0, "date", []),
        ("hotel-mirador/bookings", SUITE, 1, "room", ["family"]),
        (
            "alba-taxis/rides",
            RIDE,
            1,
            "pickup_time",
            ["2031-03-07T23:00:00+01:00", "2031-03-08T00:30:00+01:00"],
        ),
        (
            "dockside-burgers/orders",
            MEAL,
            4,
            "collection_time",
            ["2031-03-07T18:45:00+01:00", "2031-03-07T19:15:00+01:00"],
        ),
        (
            "dockside-burgers/orders",
            MEAL | {"collection_time": "2031-03-07T23:30"},
            0,
            "collection_time",
            ["2031-03-07T22:45:00", "2031-03-08T11:00:00"],
        ),
    ],
)
def test_a_refusal_offers_values_that_are_accepted(call, path, values, earlier, field, alternatives):
    for _ in range(earlier):
        assert call("POST", path, json=values).status_code == 201
    refusal = call("POST", path, json=values).json
    assert (refusal["status"], refusal["field"], refusal["alternatives"]) == (409, field, alternatives)
    for alternative in alternatives:
        booked = call("POST", path, json=values | {field: alternative})
        assert booked.status_code == 201
        call("DELETE", f"{path}/{booked.json['reference']}")


def test_a_restaurant_that_is_full_all_day_offers_days_when_it_is_open(reserve):
    for time in ("12:30", "19:00", "20:30"):
        reserve(date="2031-03-09", time=time)
    refusal = reserve(date="2031-03-09").json
    assert (refusal["field"], refusal["alternatives"]) == ("date", ["2031-03-11", "2031-03-12"])


def test_a_full_hotel_offers_days_of_arrival_for_as_many_nights(call):
    family = SUITE | {"room": "family", "guests": 4}
    *_, refusal = (call("POST", "hotel-mirador/bookings", json=family).json for _ in range(3))
    assert (refusal["field"], refusal["alternatives"]) == ("check_in", ["2031-03-10", "2031-03-11"])
    for day in refusal["alternatives"]:
        stay = {"check_in": day, "check_out": str(date.fromisoformat(day) + timedelta(days=3))}
        assert call("POST", "hotel-mirador/bookings", json=family | stay).status_code == 201
