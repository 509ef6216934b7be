"""Every business of the demo."""

from __future__ import annotations

from pptalk.store.contract import Store
from sample_services.food_court import RESTAURANTS
from sample_services.hotel import hotel
from sample_services.restaurant import restaurant
from sample_services.sample import Sample
from sample_services.takeaway import takeaway
from sample_services.taxi import taxi_firm


def samples(store: Store) -> list[Sample]:
    return [
        *(restaurant(house, store) for house in RESTAURANTS),
        hotel(store),
        taxi_firm(store),
        takeaway(store),
    ]
