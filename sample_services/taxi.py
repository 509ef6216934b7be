"""A taxi firm with four cars, on the road day and night."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import partial

from pptalk.store.contract import Store
from pptalk.web.problems import ApiError
from sample_services.diary import Booking, Diary, Hold, day_in_words, units_taken
from sample_services.endpoints import Order, serve
from sample_services.sample import Sample

SLUG = "alba-taxis"
RIDE = timedelta(minutes=45)
SEATS = {"white saloon": 4, "blue saloon": 4, "grey estate car": 4, "black minibus": 8}  # smallest first


def taxi_firm(store: Store) -> Sample:
    diary = Diary(store, SLUG, "AT")
    return serve(
        SLUG,
        {
            "bookTaxi": lambda order: diary.book(order, partial(_send_car, order)),
            "findTaxiBooking": diary.look_up,
            "cancelTaxi": diary.cancel,
        },
    )


def _send_car(order: Order, bookings: Sequence[Booking]) -> Hold:
    pickup, destination, passengers = (order.values[name] for name in ("pickup", "destination", "passengers"))
    if pickup.casefold() == destination.casefold():
        raise ApiError(400, "The destination is the same as the pick-up address.", field="destination")
    start = datetime.fromisoformat(order.values["pickup_time"]).replace(tzinfo=None)
    car = _free_car(passengers, start, bookings)
    if car is None:
        later = start
        while _free_car(passengers, later, bookings) is None:
            later += timedelta(minutes=15)
        detail = f"We have no car for {passengers} at {start:%H:%M}. The next one is free at {later:%H:%M}."
        raise ApiError(409, detail, field="pickup_time")
    when = f"on {day_in_words(start)} at {start:%H:%M}"
    return Hold(
        car,
        start,
        start + RIDE,
        description=f"a taxi from {pickup} to {destination} {when}",
        welcome=f"A {car} will be waiting at {pickup} {when}.",
    )


def _free_car(passengers: int, start: datetime, bookings: Sequence[Booking]) -> str | None:
    taken = units_taken(bookings, start, start + RIDE)
    return next((car for car, seats in SEATS.items() if seats >= passengers and car not in taken), None)
