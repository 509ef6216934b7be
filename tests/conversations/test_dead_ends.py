"""There is always a way on."""

import pytest

from testbed.recorder import Answer
from tests.conversations.quay import NAME, playing, writes
from tests.conversations.town import business, day, operation, text
from tests.support.diner import Diner


def test_a_suggested_time_is_offered_and_taken(at_the_gull, recorder):
    recorder.answer = Answer(409, {"message": "We are full then", "alternatives": ["18:00", "20:30"]})
    at_the_gull.says("yes")
    recorder.answer = playing()
    at_the_gull.presses("20:30")
    at_the_gull.says("yes")
    assert [body["time"][:5] for _, body in writes(recorder)] == ["19:00", "20:30"]


def test_a_relative_day_counts_from_the_refused_one(at_the_gull, recorder):
    recorder.answer = Answer(409, {"message": "We are full that day", "field": "date"})
    at_the_gull.says("yes", "try the following day")
    assert at_the_gull.values["date"] == "2025-03-15"


def test_giving_up_after_a_refusal_does_not_deny_that_it_was_sent(at_the_gull, recorder):
    recorder.answer = Answer(409, {"message": "We are full", "field": "time"})
    at_the_gull.says("yes", "forget it")
    assert at_the_gull.is_asked is None
    assert "Nothing was sent" not in at_the_gull.reply


def test_details_that_are_named_at_the_summary_are_asked_again(at_the_gull):
    at_the_gull.says("that's not right")
    assert "What would you like to change" in at_the_gull.reply
    at_the_gull.says("the date and the time")
    assert at_the_gull.is_asked == "date"
    at_the_gull.says("Saturday", "same as it was")
    assert (at_the_gull.values["date"], at_the_gull.values["time"]) == ("2025-03-15", "19:00")


@pytest.mark.parametrize(("words", "time"), [("right now", "10:00"), ("in half an hour", "10:30")])
def test_a_time_from_now_is_today(visitor, words, time):
    visitor.says(f"A table for two at The Gull {words}")
    assert (visitor.values["date"], visitor.values["time"]) == ("2025-03-12", time)


def test_a_question_is_not_asked_a_third_time_in_the_same_way(visitor):
    visitor.says("A table for two at The Gull")
    replies = [visitor.says("qwv zzk")["reply"] for _ in range(3)]
    assert "01632 960111" in " ".join(replies)
    assert len(set(replies)) == 3


@pytest.mark.parametrize("words", ["Sunday then", "the later one", "12:30 is fine"])
def test_a_suggested_day_comes_with_its_time(at_the_gull, recorder, words):
    offers = [{"date": "2025-03-15", "time": "18:00"}, {"date": "2025-03-16", "time": "12:30"}]
    recorder.answer = Answer(409, {"message": "We are full", "alternatives": offers})
    at_the_gull.says("yes", words)
    assert (at_the_gull.values["date"], at_the_gull.values["time"]) == ("2025-03-16", "12:30")


def test_an_unknown_outcome_is_sent_again_only_when_asked_warned_and_agreed(at_the_gull, recorder):
    recorder.answer = Answer(503)
    at_the_gull.says("yes", "please send it again")
    assert "may have gone through" in at_the_gull.reply
    assert (at_the_gull.is_asked, len(recorder.requests)) == ("confirmation", 1)
    at_the_gull.says("yes")
    first, second = (request.headers["Idempotency-Key"] for request in recorder.requests)
    assert first == second


def test_a_wish_that_is_insisted_on_stands_and_another_gives_way(diner):
    diner.says("Book me an expensive Greek restaurant")
    first = diner.is_asked
    diner.says({"food": "greek", "pricerange": "expensive"}[first])
    assert {first, diner.is_asked} == {"food", "pricerange"}


def test_a_read_that_needs_an_item_is_no_search_for_it(chatbot, register, recorder):
    boat = {"boat_id": text("The boat")}
    book = operation("bookBoat", "Book a boat", boat | NAME)
    register(
        "boats",
        business("Weir Boats", "boat hire", book, operation("getBoat", "Show a boat", boat, method="get")),
    )
    visitor = Diner(chatbot)
    visitor.says("I'd like to book a boat")
    assert (visitor.turn["intent"], visitor.is_asked, recorder.requests) == ("BookBoat", "boat_id", [])


def test_a_plain_no_to_a_needed_detail_offers_to_drop_the_task(visitor):
    visitor.says("A table for two at The Gull", "no thank you")
    assert "Shall I drop this?" in visitor.reply


def test_a_booking_that_must_move_is_asked_to_when(at_the_gull, recorder):
    at_the_gull.says("yes", "I need to reschedule")
    assert at_the_gull.is_asked == "date"
    at_the_gull.says("same day, 9pm", "yes")
    assert writes(recorder)[-1] == ("/gull/changeBooking", {"reference": "GU-1001", "time": "21:00:00"})


def test_a_cancellation_that_is_refused_asks_for_no_change(at_the_gull, recorder):
    at_the_gull.says("yes", "cancel my booking")
    recorder.answer = Answer(409, {"message": "It is too late for that"})
    at_the_gull.says("yes")
    assert (at_the_gull.is_asked, "too late" in at_the_gull.reply) == (None, True)


def test_a_question_after_an_unknown_outcome_is_about_it(at_the_gull, recorder):
    recorder.answer = Answer(503)
    at_the_gull.says("yes", "so was it booked in the end?")
    assert "no clear answer" in at_the_gull.reply


def test_a_refusal_of_that_time_asks_for_another_whatever_else_it_names(at_the_gull, recorder):
    recorder.answer = Answer(409, {"message": "We have nothing for Ana Ruiz at that time"})
    at_the_gull.says("yes")
    assert at_the_gull.is_asked == "time"


def test_a_day_in_a_path_is_a_day_and_no_record(chatbot, register, recorder):
    date = {"name": "date", "in": "path", "required": True, "schema": day("Day of the walk")}
    walk = {"type": "object", "properties": {"id": text("Its id"), "name": text("Its name")}}
    reply = {
        "description": "OK",
        "content": {"application/json": {"schema": {"type": "array", "items": walk}}},
    }
    listing = {"operationId": "listWalks", "summary": "List the guided walks on a day", "parameters": [date]}
    paths = {"/walks/{date}": {"get": listing | {"responses": {"200": reply}}}}
    register("walks", business("Fell Walks", "guided walks", paths))
    recorder.answer = Answer(200, [{"id": "w1", "name": "Tarn Loop"}])
    assert "Tarn Loop" in Diner(chatbot).says("List the guided walks on Sunday")["reply"]
    assert [request.path for request in recorder.requests] == ["/walks/walks/2025-03-16"]
