import pytest

from testbed.recorder import Answer

TABLE = "I'd like a table at Olympia Taverna"


def test_a_correction_is_confirmed_before_booking(at_the_summary, recorder):
    assert "Friday 14 March" in at_the_summary.reply and "Olympia Taverna" in at_the_summary.reply
    at_the_summary.says("yes, but make it six people")
    assert (at_the_summary.values["diners"], recorder.requests) == (6, [])
    at_the_summary.says("perfect, thanks")
    assert recorder.requests[0].json["diners"] == 6
    assert "R-1" in at_the_summary.reply


def test_a_plain_no_asks_what_to_change(at_the_summary):
    at_the_summary.says("no", "the time")
    assert at_the_summary.is_asked == "time"
    at_the_summary.says("8:15pm")
    assert (at_the_summary.values["time"], at_the_summary.is_asked) == ("20:15", "confirmation")


def test_an_answer_to_another_question_is_kept(diner):
    diner.says(TABLE, "put it under Okafor, for tomorrow")
    assert (diner.values, diner.is_asked) == ({"name": "Okafor", "date": "2025-03-13"}, "diners")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("where is the restaurant?", "4 Quay Steps"),
        ("why do you need to know?", "needs it"),
        ("what are my options?", "1 to 12"),
        ("what else can you do?", "train"),
        ("what have you got so far?", "Olympia"),
        ("can you say that again", "?"),
    ],
)
def test_a_question_back_is_answered_and_the_task_goes_on(diner, question, answer):
    diner.says(TABLE, question)
    assert answer in diner.reply
    assert (diner.is_asked, diner.values) == ("diners", {})


def test_undo_takes_back_the_last_change(at_the_summary):
    at_the_summary.says("make it Saturday", "undo")
    assert at_the_summary.values["date"] == "2025-03-14"


def test_undo_never_brings_back_a_request_that_was_sent(at_the_summary, recorder):
    at_the_summary.says("yes", "undo", "yes")
    assert len(recorder.requests) == 1


def test_a_needed_field_cannot_be_skipped(diner):
    diner.says(TABLE, "skip")
    assert diner.is_asked == "diners"
    assert "can't go on without" in diner.reply


def test_start_over_drops_everything(at_the_summary):
    at_the_summary.says("I also need a train ticket", "start over")
    assert (at_the_summary.is_asked, at_the_summary.turn["intent"]) == (None, None)


def test_a_task_can_be_left_for_another_and_is_come_back_to(diner, recorder):
    diner.says(
        f"{TABLE} for two",
        "first I need to buy a train ticket from Hull to York for Friday",
        "Ana Ruiz",
        "yes",
    )
    assert recorder.requests[0].json["destination"] == "York"
    assert (diner.turn["intent"], diner.values["diners"], diner.is_asked) == ("BookRestaurant", 2, "date")
    diner.says("Friday at 7pm")
    assert (diner.values["name"], diner.is_asked) == ("Ana Ruiz", "confirmation")


def test_two_tasks_in_one_message_are_done_in_order(diner, recorder):
    diner.says("Book a Greek restaurant for two on Friday at 7pm and order a cake with fudge for Saturday")
    diner.says("Ana", "yes", "Happy days", "yes")
    assert [request.json["date"] for request in recorder.requests] == ["2025-03-14", "2025-03-15"]


def test_thanks_do_not_hide_a_request(diner):
    assert diner.says("Thank you so much! Could I order a cake?")["intent"] == "OrderCake"


@pytest.mark.parametrize(
    "words", ["cheers, that's lovely", "how's your day going?", "what is the capital of Peru"]
)
def test_small_talk_and_other_matters_start_nothing(diner, words):
    assert diner.says(words)["intent"] is None


def test_a_request_out_of_scope_is_told_what_is_possible(diner):
    diner.says("transfer fifty pounds to my savings account")
    assert "book a table" in diner.reply


def test_cancel_it_uses_the_reference_just_received(at_the_summary, recorder):
    at_the_summary.says("yes", "actually, cancel it")
    assert len(recorder.requests) == 1
    at_the_summary.says("yes")
    assert (recorder.requests[1].path, recorder.requests[1].json) == (
        "/olympia/cancelBooking",
        {"reference": "R-1"},
    )


def test_a_pick_from_a_list_feeds_the_next_task(diner, recorder):
    recorder.answer = Answer(200, [{"room": "single", "price": 60}, {"room": "suite", "price": 140}])
    diner.says("Which hotel rooms are free from Friday to Sunday?")
    assert "2. suite (price: 140)" in diner.reply
    diner.says("the second one")
    assert diner.values == {"check_in": "2025-03-14", "check_out": "2025-03-16", "room": "suite"}
