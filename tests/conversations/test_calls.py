from concurrent.futures import ThreadPoolExecutor

from chatbot.outbound.caller import HttpCaller
from chatbot.turn import Chatbot
from testbed.recorder import Answer
from tests.conversations.town import business, operation, text
from tests.support.diner import Diner


def test_a_refusal_gives_the_reason_and_lets_that_value_change(at_the_summary, recorder):
    recorder.answer = Answer(409, {"detail": "We are full at 19:00.", "field": "time"})
    at_the_summary.says("yes")
    assert "We are full at 19:00." in at_the_summary.reply
    assert at_the_summary.is_asked == "time"
    recorder.answer = Answer(201, {"reference": "K7"})
    at_the_summary.says("9", "yes")
    assert recorder.requests[1].json["time"] == "21:00:00"
    assert len({request.headers["Idempotency-Key"] for request in recorder.requests}) == 2


def test_a_service_that_is_down_is_tried_again_only_when_asked(at_the_summary, recorder):
    recorder.answer = Answer(429)
    at_the_summary.says("yes")
    assert (len(recorder.requests), at_the_summary.is_asked) == (1, "confirmation")
    at_the_summary.says("yes")
    assert len({request.headers["Idempotency-Key"] for request in recorder.requests}) == 1


def test_an_unknown_outcome_is_said_and_never_retried(at_the_summary, recorder):
    recorder.answer = None
    at_the_summary.says("yes")
    assert "don't know whether" in at_the_summary.reply
    at_the_summary.says("yes")
    assert len(recorder.requests) == 1


def test_simultaneous_yeses_book_once(at_the_summary, chatbot, recorder):
    with ThreadPoolExecutor(8) as pool:
        turns = list(pool.map(lambda _: chatbot.send(at_the_summary.conversation, "yes"), range(8)))
    assert len(recorder.requests) == sum(len(turn["calls"]) for turn in turns) == 1


def test_the_same_message_id_gives_the_same_turn(at_the_summary, recorder):
    first = at_the_summary.says("yes", message_id="m1")
    at_the_summary.says("thanks")
    assert at_the_summary.says("yes", message_id="m1") == first
    assert len(recorder.requests) == 1


def test_the_button_of_an_old_summary_confirms_nothing(at_the_summary, recorder):
    old = at_the_summary.turn["choices"][0]["command"]
    at_the_summary.says("make it five people")
    at_the_summary.says("Yes", command=old)
    assert recorder.requests == []
    at_the_summary.presses("Yes, go ahead")
    assert recorder.requests[0].json["diners"] == 5


def test_repeating_a_booking_is_pointed_out(at_the_summary):
    at_the_summary.says("yes", "A table for four at Olympia Taverna on Friday at 7pm")
    assert "second time" in at_the_summary.reply


def test_a_private_host_is_not_called_unless_allowed(at_the_summary, store, reader, recorder):
    turn = Chatbot(store, reader, HttpCaller(store)).send(at_the_summary.conversation, "yes")
    assert (recorder.requests, turn["calls"]) == ([], [])
    assert "Nothing was sent" in turn["reply"] and "no mistake of yours" in turn["reply"]
    assert not any(word in str(turn) for word in ("allow-host", "private", "127.0.0.1"))


def test_a_task_waits_for_sign_in_then_looks_up_its_choices(chatbot, register, recorder):
    user = {"user": text("The member", **{"x-internal": {"source": "user"}})}
    coach = text("The coach", **{"x-choices": {"operation": "listCoaches", "value": "id", "label": "name"}})
    listing = operation("listCoaches", "List the coaches", user, method="get", **{"x-chat": False})
    lesson = operation("bookLesson", "Book a tennis lesson", {**user, "coach": coach})
    register("club", business("Baseline Club", "tennis", listing, lesson))
    recorder.answer = Answer(200, [{"id": 1, "name": "Ines Duarte"}, {"id": 2, "name": "Ines Kowal"}])
    member = Diner(chatbot)
    turn = member.says("Book a tennis lesson with Ines")
    assert (turn["sign_in"], turn["intent"], recorder.requests) == (True, "BookLesson", [])
    member.user = "kit"
    assert "Ines Duarte or Ines Kowal" in member.says("", command={"type": "resume"})["reply"]
    member.says("Kowal", "yes")
    assert recorder.requests[-1].json == {"user": "kit", "coach": "2"}


def test_a_list_of_objects_is_completed_row_by_row(chatbot, register, recorder):
    line = {
        "plant": text("Plant", enum=["fern", "cactus"]),
        "quantity": {"type": "integer", "description": "How many"},
    }
    lines = {"type": "array", "items": {"type": "object", "properties": line, "required": list(line)}}
    register(
        "nursery", business("Potted", "plants", operation("orderPlants", "Order plants", {"lines": lines}))
    )
    Diner(chatbot).says("I'd like to order plants", "ferns and cactus", "2", "5", "yes")
    assert recorder.requests[0].json == {
        "lines": [{"plant": "fern", "quantity": 2}, {"plant": "cactus", "quantity": 5}]
    }
