"""Requests that the businesses accept."""

TABLE = {"date": "2031-03-07", "time": "20:00", "guests": 8, "name": "Ana", "phone": "600123456"}  # a Friday
STAY = {"check_in": "2031-03-07", "check_out": "2031-03-10", "guests": 3}
SUITE = {**STAY, "room": "suite", "name": "Ana", "email": "ana@example.org"}
RIDE = {
    "pickup": "the station",
    "destination": "the airport",
    "pickup_time": "2031-03-07T23:45:00+01:00",
    "passengers": 6,
    "name": "Ana",
    "phone": "600123456",
}
MEAL = {
    "items": [{"item": "fries", "quantity": 2, "size": "large"}],
    "collection_time": "2031-03-07T19:00:00+01:00",
    "name": "Ana",
    "phone": "600123456",
}
