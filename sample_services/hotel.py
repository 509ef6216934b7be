"""A small hotel that lists its free rooms and books them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from pptalk.store.contract import Store
from pptalk.web.problems import ApiError
from sample_services.diary import Booking, Diary, Hold, day_in_words, units_taken
from sample_services.endpoints import Order, Reply, serve
from sample_services.sample import Sample

SLUG = "hotel-mirador"
LONGEST_STAY = 21  # nights
BREAKFAST = 9  # euros for a guest and a night


@dataclass(frozen=True, slots=True)
class RoomType:
    name: str
    sleeps: int
    price: int  # euros a night
    numbers: tuple[str, ...]


ROOM_TYPES = (
    RoomType("single", 1, 65, ("11", "12")),
    RoomType("double", 2, 90, ("21", "22", "23", "24")),
    RoomType("twin", 2, 95, ("25", "26")),
    RoomType("family", 4, 140, ("31", "32")),
    RoomType("suite", 3, 210, ("41",)),
)


@dataclass(frozen=True, slots=True)
class Stay:
    start: datetime
    end: datetime
    guests: int

    @property
    def nights(self) -> int:
        return (self.end - self.start).days

    @property
    def in_words(self) -> str:
        return f"from {day_in_words(self.start)} to {day_in_words(self.end)}"


def hotel(store: Store) -> Sample:
    diary = Diary(store, SLUG, "HM")
    return serve(
        SLUG,
        {
            "bookRoom": lambda order: diary.book(order, partial(_give_room, order)),
            "listFreeRooms": lambda order: _list_rooms(_stay(order), diary.bookings()),
            "findRoomBooking": diary.look_up,
            "cancelRoomBooking": diary.cancel,
        },
    )


def _stay(order: Order) -> Stay:
    start, end = (datetime.fromisoformat(order.values[name]) for name in ("check_in", "check_out"))
    stay = Stay(start, end, order.values["guests"])
    if stay.nights < 1:
        raise ApiError(400, "Check-out must be at least a day after check-in.", field="check_out")
    if stay.nights > LONGEST_STAY:
        raise ApiError(409, f"The longest stay that we take is {LONGEST_STAY} nights.", field="check_out")
    return stay


def _free_rooms(stay: Stay, bookings: Sequence[Booking]) -> dict[RoomType, str]:
    """A free room's number for each type that sleeps the party."""
    taken = units_taken(bookings, stay.start, stay.end)
    fitting = [room for room in ROOM_TYPES if room.sleeps >= stay.guests]
    return {room: min(free) for room in fitting if (free := set(room.numbers) - taken)}


def _list_rooms(stay: Stay, bookings: Sequence[Booking]) -> Reply:
    rooms = [
        {
            "room": room.name,
            "summary": f"{room.name.title()}, sleeps {room.sleeps}, €{room.price} a night",
        }
        for room in _free_rooms(stay, bookings)
    ]
    message = f"These rooms are free {stay.in_words}." if rooms else f"We are full {stay.in_words}."
    return {"message": message, "rooms": rooms}, 200


def _give_room(order: Order, bookings: Sequence[Booking]) -> Hold:
    stay = _stay(order)
    free = _free_rooms(stay, bookings)
    room = next(each for each in ROOM_TYPES if each.name == order.values["room"])
    if not free:
        raise ApiError(409, f"We have no room for {stay.guests} {stay.in_words}.", field="check_in")
    if room not in free:
        reason = f"sleeps only {room.sleeps}" if room.sleeps < stay.guests else "is taken on those nights"
        offer = " or ".join(each.name for each in free)
        raise ApiError(409, f"The {room.name} room {reason}. We can offer a {offer} room.", field="room")
    breakfast = bool(order.values.get("breakfast"))
    total = stay.nights * (room.price + breakfast * BREAKFAST * stay.guests)
    return Hold(
        free[room],
        stay.start,
        stay.end,
        description=f"a {room.name} room {stay.in_words}, under {order.values['name']}",
        welcome=f"Your {room.name} room is booked {stay.in_words}. "
        f"The total{' with breakfast' if breakfast else ''} is €{total}, to pay when you leave.",
    )
