"""The food court's restaurants. Each one's API is described in documents/<slug>.yaml."""

from __future__ import annotations

from sample_services.restaurant import House

RESTAURANTS = (
    # The PPTalk paper's three: two vegetarian, two with a terrace, one with pets and a smoking area.
    House("fig-and-fennel", "FF", tables=(2, 2, 2, 4, 4, 4, 6, 8), hours=(("11:00", "22:30"),)),
    House(
        "la-huerta",
        "LH",
        tables=(2, 2, 4, 4, 4, 6, 10),
        hours=(("12:00", "22:30"),),
        party_field="guests",
        book="reserveTable",
        look_up="findReservation",
        cancel="cancelReservation",
    ),
    House("asador-nevada", "AN", tables=(2, 4, 4, 4, 6, 8, 12), hours=(("12:30", "23:30"),)),
    House(
        "cardamom-house",
        "CH",
        tables=(2, 2, 4, 4, 6, 6, 12),
        hours=(("12:00", "15:00"), ("17:30", "22:30")),
        party_field="party_size",
        book="bookTable",
    ),
    House("trattoria-lucciola", "TL", tables=(2, 2, 2, 4, 4, 6, 6, 10), hours=(("12:00", "22:30"),)),
    House(
        "jade-lantern",
        "JL",
        tables=(2, 4, 4, 6, 8, 10, 14),
        hours=(("11:30", "23:00"),),
        party_field="people",
        book="bookTable",
    ),
    House(
        "kitsune",
        "KT",
        tables=(2, 2, 4, 6),
        hours=(("18:00", "22:00"),),
        closed_on="Tuesday",
        party_field="guests",
        book="reserveTable",
        look_up="findReservation",
        cancel="cancelReservation",
    ),
    House(
        "maison-colette",
        "MC",
        tables=(2, 2, 4, 8),
        hours=(("12:00", "14:00"), ("19:00", "21:30")),
        closed_on="Monday",
        party_field="guests",
        book="createReservation",
        look_up="findReservation",
        cancel="cancelReservation",
    ),
)
