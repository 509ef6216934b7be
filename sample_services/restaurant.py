"""How a restaurant seats people: within its hours, at the smallest free table that fits."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import partial

from pptalk.store.contract import Store
from pptalk.web.problems import ApiError
from sample_services.diary import Booking, Diary, Hold, day_in_words, units_taken
from sample_services.endpoints import Order, Reply, serve
from sample_services.sample import Sample

SITTING = timedelta(minutes=90)
HALF_HOURS = [time(hour, minute) for hour in range(24) for minute in (0, 30)]


@dataclass(frozen=True, slots=True)
class House:
    """What a restaurant knows about itself and its API does not say."""

    slug: str
    initials: str  # its references begin with these
    tables: tuple[int, ...]  # the seats at each
    hours: tuple[tuple[str, str], ...]  # the first and last arrival of each service
    closed_on: str | None = None
    party_field: str = "diners"
    book: str = "bookRestaurant"  # the operationIds
    look_up: str = "findBooking"
    cancel: str = "cancelBooking"

    @property
    def hours_in_words(self) -> str:
        return " and ".join(f"{first} to {last}" for first, last in self.hours)

    def is_open_at(self, arrival: time) -> bool:
        return any(first <= f"{arrival:%H:%M}" <= last for first, last in self.hours)


def restaurant(house: House, store: Store) -> Sample:
    diary = Diary(store, house.slug, house.initials)

    def book(order: Order) -> Reply:
        return diary.book(order, partial(_seat, house, order))

    return serve(house.slug, {house.book: book, house.look_up: diary.look_up, house.cancel: diary.cancel})


def _seat(house: House, order: Order, bookings: Sequence[Booking]) -> Hold:
    party, name = order.values[house.party_field], order.values["name"]
    arrival = time.fromisoformat(order.values["time"]).replace(tzinfo=None)
    start = datetime.combine(date.fromisoformat(order.values["date"]), arrival)
    if f"{start:%A}" == house.closed_on:
        raise ApiError(409, f"We are closed on {house.closed_on}s.", field="date")
    if not house.is_open_at(arrival):
        raise ApiError(409, f"We seat guests from {house.hours_in_words}.", field="time")
    table = _free_table(house, party, start, bookings)
    if table is None:
        raise _full(house, party, start, bookings)
    when = f"on {day_in_words(start)} at {start:%H:%M}"
    return Hold(
        table,
        start,
        start + SITTING,
        description=f"a table for {party} {when}, under {name}",
        welcome=f"Your table for {party} is booked {when}. We look forward to seeing you, {name}.",
    )


def _free_table(house: House, party: int, start: datetime, bookings: Sequence[Booking]) -> str | None:
    taken = units_taken(bookings, start, start + SITTING)
    tables = {f"table {number}": seats for number, seats in enumerate(house.tables, 1)}
    fitting = [table for table, seats in tables.items() if seats >= party and table not in taken]
    return min(fitting, key=tables.__getitem__, default=None)


def _full(house: House, party: int, start: datetime, bookings: Sequence[Booking]) -> ApiError:
    others = [datetime.combine(start, arrival) for arrival in HALF_HOURS if house.is_open_at(arrival)]
    free = [other for other in others if _free_table(house, party, other, bookings)]
    if not free:
        return ApiError(409, f"We have no table left for {party} on {day_in_words(start)}.", field="date")
    nearest = sorted(sorted(free, key=lambda other: abs(other - start))[:2])
    offer = " or ".join(f"{other:%H:%M}" for other in nearest)
    return ApiError(
        409, f"We have no table for {party} at {start:%H:%M}, but we do at {offer}.", field="time"
    )
