"""A small hotel that lists its free rooms and books them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any

from pptalk.spec.bookings.hours import Hours
from pptalk.store.contract import Store
from pptalk.web.problems import ApiError
from sample_services.diary import Booking, Diary, Hold, units_taken
from sample_services.endpoints import Reply, serve
from sample_services.sample import Sample
from sample_services.timetable import later_days, published_hours
from sample_services.words import CURRENCY, day_in_words, euros

SLUG = "hotel-mirador"
LONGEST_STAY = 21  # nights
BREAKFAST = 9  # euros for a guest and a night


@dataclass(frozen=True, slots=True)
class RoomType:
    name: str
    sleeps: int
    price: int  # euros a night
    numbers: tuple[str, ...]
    title: str
    features: tuple[str, ...]


ROOM_TYPES = (
    RoomType("single", 1, 65, ("11", "12"), "Courtyard single", ("desk", "walk-in shower")),
    RoomType("double", 2, 90, ("21", "22", "23", "24"), "Classic double", ("king-size bed", "river view")),
    RoomType("twin", 2, 95, ("25", "26"), "Garden twin", ("two beds", "garden view")),
    RoomType("family", 4, 140, ("31", "32"), "Family room", ("bunk beds", "bathtub")),
    RoomType("suite", 3, 210, ("41",), "Mirador suite", ("balcony", "river view")),
)


@dataclass(frozen=True, slots=True)
class Stay:
    start: datetime
    end: datetime
    guests: int

    @property
    def nights(self) -> int:
        return (self.end - self.start).days

    def moved_to(self, start: datetime) -> Stay:
        return Stay(start, start + (self.end - self.start), self.guests)

    @property
    def in_words(self) -> str:
        return f"from {day_in_words(self.start)} to {day_in_words(self.end)}"


def hotel(store: Store) -> Sample:
    hours = published_hours(SLUG)
    diary = Diary(store, SLUG, "HM", partial(_give_room, hours))
    return serve(
        SLUG,
        {
            "bookRoom": diary.book,
            "listFreeRooms": lambda order: _list_rooms(hours, _stay(order.values), diary.bookings()),
            "findRoomBooking": diary.look_up,
            "changeRoomBooking": diary.change,
            "cancelRoomBooking": diary.cancel,
        },
    )


def _stay(values: Mapping[str, Any]) -> Stay:
    start, end = (datetime.fromisoformat(values[name]) for name in ("check_in", "check_out"))
    stay = Stay(start, end, values["guests"])
    if stay.nights < 1:
        raise ApiError(400, "Check-out must be at least a day after check-in.", field="check_out")
    if stay.nights > LONGEST_STAY:
        raise ApiError(409, f"The longest stay that we take is {LONGEST_STAY} nights.", field="check_out")
    return stay


def _free_rooms(hours: Hours, stay: Stay, bookings: Sequence[Booking]) -> dict[RoomType, str]:
    """A free room's number for each type that sleeps the party."""
    if hours.is_closed_on(stay.start.date()):
        return {}
    taken = units_taken(bookings, stay.start, stay.end)
    fitting = [room for room in ROOM_TYPES if room.sleeps >= stay.guests]
    return {room: min(free) for room in fitting if (free := set(room.numbers) - taken)}


def _list_rooms(hours: Hours, stay: Stay, bookings: Sequence[Booking]) -> Reply:
    rooms = [
        {
            "room": room.name,
            "name": room.title,
            "price_per_night": room.price,  # a summary calls the first price by its key
            "price": room.price,
            "currency": CURRENCY,
            "sleeps": room.sleeps,
            "features": room.features,
            "summary": f"{room.title}, sleeps {room.sleeps}, {' and '.join(room.features)}, "
            f"{euros(room.price)} a night",
        }
        for room in _free_rooms(hours, stay, bookings)
    ]
    message = f"These rooms are free {stay.in_words}." if rooms else f"We are full {stay.in_words}."
    return {"message": message, "rooms": rooms}, 200


def _give_room(hours: Hours, values: Mapping[str, Any], bookings: Sequence[Booking]) -> Hold:
    stay = _stay(values)
    free = _free_rooms(hours, stay, bookings)
    room = next(each for each in ROOM_TYPES if each.name == values["room"])
    if not free:
        raise _full(hours, stay, room, bookings)
    if room not in free:
        reason = f"sleeps only {room.sleeps}" if room.sleeps < stay.guests else "is taken on those nights"
        others = [each.name for each in free]
        detail = f"The {room.name} room {reason}. We can offer a {' or '.join(others)} room."
        raise ApiError(409, detail, field="room", alternatives=others)
    breakfast = bool(values.get("breakfast"))
    total = stay.nights * (room.price + breakfast * BREAKFAST * stay.guests)
    return Hold(
        free[room],
        stay.start,
        stay.end,
        description=f"a {room.name} room {stay.in_words}, under {values['name']}",
        welcome=f"Your {room.name} room is booked {stay.in_words}. "
        f"The total{' with breakfast' if breakfast else ''} is {euros(total)}, to pay when you leave.",
        bill={"total": total, "currency": CURRENCY},
    )


def _full(hours: Hours, stay: Stay, room: RoomType, bookings: Sequence[Booking]) -> ApiError:
    """The alternatives are days of arrival from which that room is free for as many nights."""
    days = later_days(stay.start, lambda day: room in _free_rooms(hours, stay.moved_to(day), bookings))
    offer = f" We have one {' or '.join(stay.moved_to(day).in_words for day in days)}." if days else ""
    detail = f"We have no room for {stay.guests} {stay.in_words}.{offer}"
    return ApiError(409, detail, field="check_in", alternatives=[f"{day:%Y-%m-%d}" for day in days])
