"""A taxi firm with four cars."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from pptalk.spec.bookings.hours import Hours
from pptalk.store.contract import Store
from pptalk.web.problems import ApiError
from sample_services.diary import Booking, Diary, Hold, units_taken
from sample_services.endpoints import serve
from sample_services.sample import Sample
from sample_services.timetable import Timetable, published_hours
from sample_services.words import moment_in_words

SLUG = "alba-taxis"
RIDE = timedelta(minutes=45)
STEP = timedelta(minutes=15)
SEATS = {"white saloon": 4, "blue saloon": 4, "grey estate car": 4, "black minibus": 8}  # smallest first


def taxi_firm(store: Store) -> Sample:
    diary = Diary(store, SLUG, "AT", partial(_send_car, published_hours(SLUG)))
    return serve(
        SLUG,
        {
            "bookTaxi": diary.book,
            "findTaxiBooking": diary.look_up,
            "changeTaxiBooking": diary.change,
            "cancelTaxi": diary.cancel,
        },
    )


def _send_car(hours: Hours, values: Mapping[str, Any], bookings: Sequence[Booking]) -> Hold:
    pickup, destination, passengers = (values[name] for name in ("pickup", "destination", "passengers"))
    if pickup.casefold() == destination.casefold():
        raise ApiError(400, "The destination is the same as the pick-up address.", field="destination")
    timetable = Timetable(hours, partial(_free_car, passengers, bookings), f"car for {passengers}", STEP)
    car, start = timetable.take_moment("pickup_time", values["pickup_time"])
    when = moment_in_words(start)
    return Hold(
        car,
        start,
        start + RIDE,
        description=f"a taxi from {pickup} to {destination} {when}",
        welcome=f"A {car} will be waiting at {pickup} {when}.",
    )


def _free_car(passengers: int, bookings: Sequence[Booking], start: datetime) -> str | None:
    taken = units_taken(bookings, start, start + RIDE)
    return next((car for car, seats in SEATS.items() if seats >= passengers and car not in taken), None)
