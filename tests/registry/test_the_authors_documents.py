"""The PPTalk authors' nine documents, with only their servers changed, from the registry to a booking."""

import json

import pytest

from chatbot.outbound.caller import HttpCaller
from chatbot.turn import Chatbot
from chatbot.understanding.reader import Reader
from pptalk.models.encoder import Encoder
from pptalk_registry.registry import ADMIN, Registry
from tests.support.diner import Diner

# By field: what the customer answers, and what must arrive.
ANSWERS = {
    "name": ("Noor Haddad", "Noor Haddad"),
    "phone": ("07700900123", "07700900123"),
    "email": ("noor@example.org", "noor@example.org"),
    "date": ("tomorrow", "2025-03-13"),
    "time": ("8pm", "20:00"),
    "checkin_date": ("March 20", "2025-03-20"),
    "checkout_date": ("March 23", "2025-03-23"),
    "room_type": ("double", "double"),
    "pricerange": ("mid-range", "mid-range"),
    "smoking": ("no", "false"),
    **dict.fromkeys(("diners", "number_of_tickets", "number_of_guests"), ("two", "2")),
}
REQUESTS = {
    "attraction1": ("I'd like to buy museum tickets", "/buymuseumtickets"),
    "attraction2": ("I want to book a free tour", "/bookfreetour"),
    "attraction3": ("Can I book a boat tour?", "/bookboattour"),
    **{f"hotel{n}": ("I'd like to book a hotel room", "/bookhotelroom") for n in (1, 2, 3)},
    **{f"restaurant{n}": ("I'd like to book a table", "/bookrestaurant") for n in (1, 2, 3)},
}


@pytest.fixture(scope="module")
def reader():
    return Reader(Encoder.load())


def test_with_all_nine_the_papers_request_books_a_table(shared, store, reader, recorder):
    for file in sorted((shared / "data/pptalk").glob("*.json")):
        Registry(store).create(json.loads(file.read_bytes()) | {"servers": [{"url": recorder.url}]}, by=ADMIN)
    diner = Diner(Chatbot(store, reader, HttpCaller(store, allow_hosts=("127.0.0.1",))))
    assert diner.says("I want to eat in a vegetarian restaurant")["intent"] == "BookRestaurant"
    assert recorder.requests == []


@pytest.mark.parametrize("name", REQUESTS)
def test_it_can_be_booked(shared, store, reader, recorder, name):
    document = json.loads((shared / f"data/pptalk/{name}.json").read_bytes())
    Registry(store).create(document | {"servers": [{"url": recorder.url}]}, by=ADMIN)
    diner = Diner(Chatbot(store, reader, HttpCaller(store, allow_hosts=("127.0.0.1",))))
    opening, path = REQUESTS[name]
    diner.says(opening)
    if diner.is_asked == "intent":  # some of them also search
        diner.presses(next(one["label"] for one in diner.turn["choices"] if "book" in one["label"].lower()))
    expected = {}
    while diner.is_asked in ANSWERS.keys() - expected.keys():
        field = diner.is_asked
        said, expected[field] = ANSWERS[field]
        diner.says(said)
    assert (diner.is_asked, recorder.requests) == ("confirmation", [])
    diner.says("yes")
    [request] = recorder.requests
    assert (request.method, request.path) == ("GET", path)
    assert "name" in expected
    assert {field: request.query[field] for field in expected} == expected
