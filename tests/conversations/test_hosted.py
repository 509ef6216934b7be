"""Hosted businesses through the chat, and `x-check` at a business with a server of its own."""

import re

import pytest

from testbed.recorder import Answer
from tests.conversations.quay import NAME, TABLE, with_info, writes
from tests.conversations.town import STAY, business, operation, text
from tests.support.diner import Diner

PHONE = {"phone": text("Phone number")}


def hosted(title, name, summary, fields, capacity, **info):
    booking = operation(name, summary, NAME | PHONE | fields, **{"x-capacity": capacity})
    return with_info(business(title, "local businesses", booking), hosted=True, **info)


def bistro(**info):
    capacity = {"places": 6, "minutes": 120, "counts": "guests"}
    info = {"hours": "Tu-Su 17:00-23:00", "timezone": "Europe/London", **info}
    return hosted("Casa Lola", "bookTable", "Book a table", TABLE, capacity, **info)


def labels(diner):
    return [choice["label"] for choice in diner.turn["choices"]]


@pytest.fixture
def reference(chatbot, register):
    """Of four of the six places, on Friday from 18:00."""
    register("lola", bistro())
    first = Diner(chatbot)
    first.says("A table for 4 on Friday at 6pm, under Ana Ruiz, 07700 900123", "yes")
    return re.search(r"reference is (\w+)", first.reply)[1]


def test_the_nearest_times_come_before_name_and_phone(chatbot, reference):
    diner = Diner(chatbot)
    diner.says("A table for 4 on Friday at 7pm")
    assert (diner.is_asked, labels(diner)[0]) == ("time", "20:00")
    diner.presses("20:00")
    assert diner.is_asked == "name"


def test_a_smaller_party_gets_the_time_that_was_refused(chatbot, reference):
    diner = Diner(chatbot)
    diner.says("A table for 4 on Friday at 7pm", "make it 2 people")
    assert (diner.is_asked, diner.values["time"]) == ("name", "19:00")


def test_free_times_are_listed_and_one_is_booked(chatbot, reference):
    diner = Diner(chatbot)
    diner.says("Which times are free on Friday for 4 people?")
    assert "19:00" not in labels(diner)
    diner.presses("21:00")
    assert diner.values == {"guests": 4, "date": "2025-03-14", "time": "21:00"}


def test_the_waiting_list_takes_over_what_was_refused_and_can_be_left(chatbot, reference):
    diner = Diner(chatbot)
    diner.says("A table for 4 on Friday at 7pm")
    diner.presses("Join the waiting list for a table")
    turn = diner.says("Bob Lee", "07700 900999", "yes")
    assert [call["status"] for call in turn["calls"]] == [202]
    assert "waiting list for Friday 14 March at 19:00" in diner.reply
    assert "is cancelled" in diner.says("Please cancel my booking", "yes")["reply"]


@pytest.mark.parametrize(("phone", "statuses"), [("07700 900555", []), ("+44 7700 900123", [201])])
def test_elsewhere_a_reference_needs_the_phone_too(chatbot, reference, phone, statuses):
    diner = Diner(chatbot)
    diner.says(f"Cancel booking {reference}")
    assert diner.is_asked == "phone"
    assert ("Ana Ruiz" in diner.says(phone)["reply"]) == bool(statuses)
    assert [call["status"] for call in diner.says("yes")["calls"]] == statuses


def test_a_plain_request_is_not_taken_for_a_change(chatbot, register):
    register("inn", hosted("Seaview", "bookRoom", "Book a room", STAY, {"places": 1}))
    diner = Diner(chatbot)
    diner.says("Have you got a room from 5 to 7 May?")
    assert diner.is_asked != "reference"


def test_a_second_cancellation_is_told_so(chatbot, reference):
    Diner(chatbot).says(f"Cancel booking {reference}", "07700 900123", "yes")
    again = Diner(chatbot)
    again.says(f"Cancel booking {reference}", "07700 900123")
    assert "already cancelled" in again.reply


def test_today_is_the_business_s_and_the_summary_says_so(chatbot, register):
    register("lola", bistro(timezone="America/Los_Angeles"))
    diner = Diner(chatbot, timezone="Asia/Tokyo", reference_time="2025-03-13T08:00")
    diner.says("A table for 2 today at 7pm, under Ana Ruiz, 07700 900123")
    assert diner.values["date"] == "2025-03-12"
    assert "Los Angeles time" in diner.reply


def test_an_hour_that_comes_twice_is_asked_about(chatbot, register):
    register("lola", bistro(hours="24/7"))
    diner = Diner(chatbot)
    diner.says("A table for 2 on 26 October at 1:30am, under Ana Ruiz, 07700 900123")
    assert "clocks go back" in diner.reply
    assert "(winter time)" in diner.says("the second", "yes")["reply"]


def test_a_stay_keeps_its_length_on_a_suggested_day(chatbot, register):
    register("inn", hosted("Seaview", "bookRoom", "Book a room", STAY, {"places": 1}))
    Diner(chatbot).says("A room from 20 March to 23 March, under Ana Ruiz, 07700 900123", "yes")
    diner = Diner(chatbot)
    diner.says("A room from 21 March to 23 March", "24 March")
    assert diner.values == {"check_in": "2025-03-24", "check_out": "2025-03-26"}


@pytest.mark.parametrize("treatment", [text("Treatment"), text("Treatment", enum=["facial", "massage"])])
def test_not_minding_is_an_answer(chatbot, register, treatment):
    fields = {"treatment": treatment, "date": TABLE["date"], "time": TABLE["time"]}
    register("spa", hosted("Glow", "bookTreatment", "Book a treatment", fields, {"places": 1, "minutes": 30}))
    diner = Diner(chatbot)
    diner.says("I would like to make a booking for Friday at 3pm, under Ana Ruiz, 07700 900123")
    assert diner.is_asked == "treatment"
    diner.says("Any treatment")
    assert diner.is_asked == "confirmation"


@pytest.mark.parametrize(("status", "asked"), [(409, "time"), (500, "name"), (200, "name")])
def test_any_service_may_be_asked_beforehand(chatbot, register, recorder, status, asked):
    book = operation("bookTable", "Book a table", NAME | TABLE, **{"x-check": "checkTable"})
    check = operation("checkTable", "Check for a table", TABLE, method="get", **{"x-chat": False})
    register("own", business("The Gull", "restaurants", book, check))
    recorder.answer = Answer(status, {"message": "Full", "field": "time", "alternatives": ["21:00"]})
    diner = Diner(chatbot)
    diner.says("A table for 4 on Friday at 7pm")
    assert (diner.is_asked, writes(recorder)) == (asked, [])


def test_another_kind_of_room_is_offered_for_the_same_nights(chatbot, register):
    fields = STAY | {"room": text("Kind of room", enum=["single", "double", "twin"])}
    capacity = {"each": "room", "places_of": {"single": 1, "double": 1, "twin": 1}}
    register("inn", hosted("Seaview", "bookRoom", "Book a room", fields, capacity))
    Diner(chatbot).says("A double room from 20 March to 23 March, under Ana Ruiz, 07700 900123", "yes")
    diner = Diner(chatbot)
    diner.says("Book a double room from 21 March to 23 March")
    assert (diner.is_asked, labels(diner)[:2]) == ("room", ["Single", "Twin"])
    diner.presses("Twin")
    assert diner.values == {"check_in": "2025-03-21", "check_out": "2025-03-23", "room": "twin"}
