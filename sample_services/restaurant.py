"""How a restaurant seats people: within its hours, at the smallest free table that fits."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import partial
from typing import Any

from pptalk.spec.bookings.hours import Hours
from pptalk.store.contract import Store
from sample_services.diary import Booking, Diary, Hold, units_taken
from sample_services.endpoints import Handler, Reply, serve
from sample_services.sample import Sample
from sample_services.timetable import Timetable, published_hours
from sample_services.words import day_in_words, moment_in_words

SITTING = timedelta(minutes=90)
STEP = timedelta(minutes=30)


@dataclass(frozen=True, slots=True)
class House:
    """What a restaurant knows about itself and its API does not say."""

    slug: str
    initials: str  # its references begin with these
    tables: tuple[int, ...]  # the seats at each
    party_field: str = "diners"
    book: str = "bookRestaurant"  # the operationIds
    look_up: str = "findBooking"
    cancel: str = "cancelBooking"
    change: str | None = None
    search: str | None = None


def restaurant(house: House, store: Store) -> Sample:
    hours = published_hours(house.slug)
    diary = Diary(store, house.slug, house.initials, partial(_seat, house, hours))
    handlers: dict[str, Handler] = {
        house.book: diary.book,
        house.look_up: diary.look_up,
        house.cancel: diary.cancel,
    }
    if house.change:
        handlers[house.change] = diary.change
    if house.search:
        handlers[house.search] = lambda order: _list_tables(house, hours, order.values, diary.bookings())
    return serve(house.slug, handlers)


def _seat(house: House, hours: Hours, values: Mapping[str, Any], bookings: Sequence[Booking]) -> Hold:
    party, name = values[house.party_field], values["name"]
    table, start = _timetable(house, hours, party, bookings).take_day_and_time(values["date"], values["time"])
    when = moment_in_words(start)
    return Hold(
        table,
        start,
        start + SITTING,
        description=f"a table for {party} {when}, under {name}",
        welcome=f"Your table for {party} is booked {when}. We look forward to seeing you, {name}.",
    )


def _list_tables(house: House, hours: Hours, values: Mapping[str, Any], bookings: Sequence[Booking]) -> Reply:
    party, day = values[house.party_field], date.fromisoformat(values["date"])
    tables = [
        {
            "date": day.isoformat(),
            "time": f"{start:%H:%M}",
            house.party_field: party,
            "summary": f"{start:%H:%M}",
        }
        for start in _timetable(house, hours, party, bookings).free_times(day)
    ]
    wanted = f"table for {party} on {day_in_words(day)}"
    message = f"We have a {wanted} at these times." if tables else f"We have no {wanted}."
    return {"message": message, "tables": tables}, 200


def _timetable(house: House, hours: Hours, party: int, bookings: Sequence[Booking]) -> Timetable:
    return Timetable(hours, partial(_free_table, house, party, bookings), f"table for {party}", STEP)


def _free_table(house: House, party: int, bookings: Sequence[Booking], start: datetime) -> str | None:
    taken = units_taken(bookings, start, start + SITTING)
    tables = {f"table {number}": seats for number, seats in enumerate(house.tables, 1)}
    fitting = [table for table, seats in tables.items() if seats >= party and table not in taken]
    return min(fitting, key=tables.__getitem__, default=None)
