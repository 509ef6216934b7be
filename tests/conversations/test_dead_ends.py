"""There is always a way on."""

import pytest

from testbed.recorder import Answer
from tests.conversations.quay import playing, writes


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
