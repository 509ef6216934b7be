"""Bookings that have been made: which one is meant, and changing or cancelling it."""

import pytest

from testbed.recorder import Answer
from tests.conversations.quay import table_at, writes
from tests.conversations.town import operation, restaurant, text
from tests.support.diner import Diner


@pytest.fixture
def twice_booked(at_the_gull, recorder):
    at_the_gull.says("yes", "Book a table for two at The Gull on 22 March at 1pm", "yes")
    assert len(writes(recorder)) == 2
    recorder.requests.clear()
    return at_the_gull


@pytest.mark.parametrize("words", ["Please cancel the booking on 14 March", "Cancel my table for four"])
def test_a_booking_is_picked_by_what_it_is(twice_booked, recorder, words):
    twice_booked.says(words)
    assert "Friday 14 March" in twice_booked.reply
    twice_booked.says("yes")
    assert writes(recorder) == [("/gull/cancelBooking", {"reference": "GU-1001"})]


def test_where_several_fit_the_user_is_asked(twice_booked, recorder):
    twice_booked.says("I need to cancel my reservation")
    assert len(twice_booked.turn["choices"]) == 3
    twice_booked.says("the later one on the 22nd", "yes")
    assert writes(recorder) == [("/gull/cancelBooking", {"reference": "GU-1002"})]


def test_a_day_with_no_booking_cancels_no_other(twice_booked):
    twice_booked.says("Cancel my booking on 30 March")
    assert twice_booked.is_asked != "confirmation"


def test_no_to_a_cancellation_leaves_the_booking(twice_booked, recorder):
    twice_booked.says("Cancel the booking on 14 March", "no")
    assert (twice_booked.is_asked, writes(recorder)) == (None, [])


def test_the_other_one_takes_its_place(twice_booked, recorder):
    twice_booked.says("Cancel the booking on 14 March", "no, I meant the other one", "yes")
    assert writes(recorder) == [("/gull/cancelBooking", {"reference": "GU-1002"})]
    assert twice_booked.is_asked is None


def test_a_reference_finds_its_business(visitor, recorder):
    visitor.says("Could you look up GU-4417 for me?")
    assert [request.path for request in recorder.requests] == ["/gull/getBooking"]
    assert "Kit Marlow" in visitor.reply


def test_an_afterthought_changes_the_booking_just_made(at_the_gull, recorder):
    at_the_gull.says("yes", "oh sorry, there will be six of us")
    assert "4 → 6" in at_the_gull.reply
    at_the_gull.says("yes")
    assert writes(recorder)[1:] == [("/gull/changeBooking", {"reference": "GU-1001", "guests": 6})]


def test_a_stay_is_lengthened_from_what_was_booked(visitor, recorder):
    visitor.says("Book a cabin from 20 March to 22 March for 2 guests", "Otter", "Ana Ruiz", "yes")
    visitor.says("Could we stay an extra night?", "yes")
    assert writes(recorder)[-1] == (
        "/cabins/changeCabinBooking",
        {"reference": "RC-1001", "check_out": "2025-03-23"},
    )


def test_with_no_change_operation_the_new_one_comes_first(visitor, recorder):
    visitor.says("A table for two at Rusty Anchor on Friday at 8pm, under Ana Ruiz", "yes")
    visitor.says("Please move my booking to 9pm")
    assert "new one first" in visitor.reply
    visitor.says("yes", "yes")
    (_, _), (made, new), (cancelled, old) = writes(recorder)
    assert (made, new["time"][:5]) == ("/anchor/bookTable", "21:00")
    assert (cancelled, old) == ("/anchor/cancelBooking", {"reference": "RA-1001"})


def test_a_signed_in_user_s_bookings_outlast_the_conversation(visitor, chatbot):
    first, second, stranger = Diner(chatbot, "ana"), Diner(chatbot, "ana"), Diner(chatbot, "bob")
    first.says("A table for four at The Gull on Friday at 7pm, under Ana Ruiz", "yes")
    assert "GU-1001" in second.says("Show me my bookings")["reply"]
    assert "GU-1001" not in stranger.says("Show me my bookings")["reply"]


def test_the_place_just_booked_can_be_a_destination(at_the_gull):
    at_the_gull.says("yes", "I need a taxi from Mill Road to the restaurant")
    assert "The Gull" in at_the_gull.values["destination"]


def test_there_is_the_place_just_booked(at_the_gull):
    at_the_gull.says("yes", "and a taxi there from Mill Road")
    assert at_the_gull.values == {"pickup": "Mill Road", "destination": "The Gull, 2 Rope Walk"}


def test_a_second_cancellation_is_told_that_it_is_done(at_the_gull):
    at_the_gull.says("yes", "Please cancel it", "yes", "cancel it")
    assert "already cancelled" in at_the_gull.reply


def test_a_reference_with_no_pattern_goes_where_its_like_came_from(chatbot, register, recorder):
    for slug, title in (("one", "Olympia Taverna"), ("two", "Vesuvio")):
        register(slug, restaurant(title, "greek", "cheap"))
    recorder.answer = Answer(201, {"reference": "ZK-2210"})
    diner = Diner(chatbot)
    diner.says("A table for two at Vesuvio on Friday at 8pm, under Ana Ruiz", "yes", "Cancel ZK-1874", "yes")
    assert writes(recorder)[1] == ("/two/cancelBooking", {"reference": "ZK-1874"})


def test_a_business_s_own_list_of_the_user_s_bookings_can_be_picked_from(chatbot, register, recorder):
    mine = operation("listMyBookings", "List my bookings", {"email": text("Email address")}, method="get")
    register("gull", table_at("The Gull", "GU", [], mine))
    held = [{"reference": f"GU-200{n}", "date": f"2025-03-2{n}", "time": "19:00"} for n in (1, 2)]
    recorder.answer = Answer(200, held)
    Diner(chatbot).says("List my bookings, I'm ana@example.com", "Cancel the one on 22 March", "yes")
    assert writes(recorder) == [("/gull/cancelBooking", {"reference": "GU-2002"})]


@pytest.mark.parametrize(
    "words",
    [
        "Keep the Friday one but cancel the other",
        "Don't cancel Friday, cancel Saturday's table",
        "cancel a table but keep the Friday one",
        "We have GU-1001 and GU-1002. Cancel GU-1002 and keep the other",
        "Leave GU-1001 alone, cancel the other booking",
    ],
)
def test_a_booking_that_is_to_stay_is_not_the_one_cancelled(at_the_gull, recorder, words):
    at_the_gull.says("yes", "A table for two at The Gull on Saturday at 8pm, under Ana Ruiz", "yes")
    at_the_gull.says(words, "yes")
    assert writes(recorder)[-1] == ("/gull/cancelBooking", {"reference": "GU-1002"})


@pytest.mark.parametrize("words", ["Keep my table, cancel the taxi", "please don't cancel my table"])
def test_keeping_a_booking_is_no_request_to_cancel_it(at_the_gull, recorder, words):
    at_the_gull.says("yes", words, "yes")
    assert [path for path, _ in writes(recorder)] == ["/gull/bookTable"]
