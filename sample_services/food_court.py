"""The food court's restaurants. Each one's API and hours are in documents/<slug>.yaml."""

from __future__ import annotations

from sample_services.restaurant import House

RESTAURANTS = (
    # The PPTalk paper's three: two vegetarian, two with a terrace, one with pets and a smoking area.
    House("fig-and-fennel", "FF", tables=(2, 2, 2, 4, 4, 4, 6, 8), change="changeBooking"),
    House(
        "la-huerta",
        "LH",
        tables=(2, 2, 4, 4, 4, 6, 10),
        party_field="guests",
        book="reserveTable",
        look_up="findReservation",
        cancel="cancelReservation",
        change="modifyReservation",
    ),
    House("asador-nevada", "AN", tables=(2, 4, 4, 4, 6, 8, 12)),
    House(
        "cardamom-house",
        "CH",
        tables=(2, 2, 4, 4, 6, 6, 12),
        party_field="party_size",
        book="bookTable",
        change="rescheduleBooking",
    ),
    House(
        "trattoria-lucciola",
        "TL",
        tables=(2, 2, 2, 4, 4, 6, 6, 10),
        change="updateBooking",
        search="listFreeTables",
    ),
    House(
        "jade-lantern",
        "JL",
        tables=(2, 4, 4, 6, 8, 10, 14),
        party_field="people",
        book="bookTable",
    ),
    House(
        "kitsune",
        "KT",
        tables=(2, 2, 4, 6),
        party_field="guests",
        book="reserveTable",
        look_up="findReservation",
        cancel="cancelReservation",
        change="amendReservation",
    ),
    House(
        "maison-colette",
        "MC",
        tables=(2, 2, 4, 8),
        party_field="guests",
        book="createReservation",
        look_up="findReservation",
        cancel="cancelReservation",
        change="updateReservation",
    ),
)
