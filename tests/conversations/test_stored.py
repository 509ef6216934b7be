"""Conversations that release 6f67b2b stored, in format 1, go on where they stood."""

import json
from pathlib import Path

import pytest

from chatbot.app import create_app
from chatbot.conversations import CONVERSATIONS

STORED = json.loads(Path(__file__).with_name("format_1.json").read_text())


@pytest.fixture
def resumed(diner, store):
    def resumed(name, **changes):
        document = STORED[name]["conversation"] | changes
        store.put(CONVERSATIONS, document["id"], document, expected_version=0)
        diner.conversation, diner.turn = document["id"], document["last"]["turn"]
        return diner

    return resumed


def test_values_given_before_the_choice_reach_the_business_that_is_chosen(resumed, recorder):
    diner = resumed("choosing")
    diner.presses("Cheap")
    diner.says("Let's go to Vesuvio", "Ana Ruiz", "yes")
    assert (
        recorder.requests[0].json.items()
        >= {"party_size": 3, "date": "2025-03-13", "time": "20:00:00"}.items()
    )


def test_the_task_that_was_put_aside_comes_back(resumed):
    diner = resumed("two tasks")
    diner.says("cancel")
    assert (diner.values, diner.is_asked) == ({"diners": 4, "date": "2025-03-14"}, "time")


def test_the_button_of_a_summary_still_confirms_it(resumed, recorder):
    resumed("summary").presses("Yes, go ahead")
    assert recorder.requests[0].json["name"] == "Ana Ruiz"


def test_a_second_attempt_has_the_first_ones_idempotency_key(resumed, recorder):
    resumed("retry").says("yes")
    assert recorder.requests[0].headers["Idempotency-Key"] == STORED["retry"]["key"]


def test_a_call_that_was_under_way_is_not_sent_again(resumed, recorder):
    diner = resumed("mid-call")
    diner.says("yes", message_id="m1")
    assert "don't know whether" in diner.reply
    assert recorder.requests == []


def test_a_booking_can_still_be_cancelled(resumed, recorder):
    resumed("booked").says("cancel my booking", "yes")
    assert recorder.requests[0].json == {"reference": "K7"}


def test_a_format_from_the_future_is_refused_and_left_as_it_is(resumed, chatbot, store):
    diner = resumed("summary", format=99)
    response = (
        create_app(chatbot)
        .test_client()
        .post(f"/api/conversations/{diner.conversation}/messages", json={"text": "yes"})
    )
    assert response.status_code == 409
    assert "format 99" in response.json["detail"]
    assert [entry.version for entry in store.dump() if entry.key == diner.conversation] == [1]
