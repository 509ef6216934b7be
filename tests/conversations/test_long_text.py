"""However long a document's text is, a turn stays small and still does its job."""

import json

import pytest

from chatbot.wording.bounds import ROOM, bounded, text_of
from pptalk.listings import SERVICES
from testbed.recorder import Answer
from tests.conversations.town import business, operation, text
from tests.support.diner import Diner

MOST_BYTES = 12_000


def long(start):
    return f"{start} {'and so on ' * 5_000}to the end"


def boathouse(words):
    fields = {
        "name": text(words("Name for the hire"), **{"x-custom-question": words("Whose name") + "?"}),
        "boat": text("Kind of boat", enum=["punt", words("skiff")]),
    }
    more = {"x-warning": words("Mind the weir"), "x-result": words("Enjoy"), "x-examples": [words("Hire")]}
    hire = operation("hireBoat", "Hire a boat", fields, **more)
    document = business("The Boathouse", "boats", hire, facts={"address": words("1 Mill Lane")})
    document["info"]["x-faq"] = [{"question": "Are dogs allowed?", "answer": words("Yes, on a lead")}]
    return document


def test_a_whole_conversation_stays_small_and_ends_in_the_right_call(chatbot, register, recorder, store):
    register("boats", boathouse(str))
    record = store.get(SERVICES, "boats")  # as if it had been stored under no limits
    listing = record.document | {"document": record.document["document"] | boathouse(long), "revision": 2}
    store.put(SERVICES, "boats", listing, expected_version=record.version)
    diner = Diner(chatbot, service="boats")
    turns = [diner.turn, diner.says("What is your address?"), diner.says("Are dogs allowed?")]
    assert "1 Mill Lane" in turns[1]["reply"] and "on a lead" in turns[2]["reply"]
    turns.append(diner.says("I want to hire a boat"))
    assert "Whose name" in diner.reply and diner.reply.endswith("to the end?")
    turns += [diner.says("Ana Ruiz"), diner.says("what are the options?")]
    turns.append(diner.presses(diner.turn["choices"][1]["label"]))
    assert diner.is_asked == "confirmation"
    assert all(words in diner.reply for words in ("Ana Ruiz", "These details go to", "Mind the weir"))
    turns.append(diner.presses("Yes, go ahead"))
    assert recorder.requests[0].json == {"name": "Ana Ruiz", "boat": long("skiff")}
    assert max(len(json.dumps(turn)) for turn in turns) < MOST_BYTES


def test_a_page_of_a_services_list_is_shown_whole(chatbot, register, recorder):
    register(
        "post",
        business("The Post Room", "post", operation("listLetters", "List my letters", {}, method="get")),
    )
    letters = [f"Letter {number}: {'word ' * 300}yours" for number in range(10)]
    recorder.answer = Answer(200, [{"summary": letter} for letter in letters])
    turn = Diner(chatbot, service="post").says("List my letters")
    assert turn["cards"][0]["items"] == letters and all(letter in turn["reply"] for letter in letters)


@pytest.mark.parametrize("flood", ["x" * 2_000_000, "x\n" * 1_000_000, ("x" * 900 + "\n") * 2_000], ids=len)
def test_our_own_words_outlast_a_flood_between_them(flood):
    said = text_of([f"I couldn't send this to {flood}. Nothing was sent.", flood, "Shall I try again?"])
    assert len(said) <= ROOM
    assert said.startswith("I couldn't send") and "Nothing was sent." in said and said.endswith("again?")


def test_a_card_says_how_many_rows_it_leaves_out_and_the_last_buttons_stay():
    rows = [{"label": f"Detail {number}", "value": "x" * 100} for number in range(500)]
    choices = [{"label": "y" * 9000, "command": {"type": "confirm", "digest": "d" * 64}}] * 50
    turn = bounded({"cards": [{"rows": rows}], "choices": [*choices, {"label": "Cancel"}]})
    [gap] = [row for row in turn["cards"][0]["rows"] if row not in rows]
    assert gap["value"] == f"{500 - len(turn['cards'][0]['rows']) + 1} more"
    assert (turn["choices"][0]["command"], turn["choices"][-1]) == (
        choices[0]["command"],
        {"label": "Cancel"},
    )
    assert len(json.dumps(turn)) < MOST_BYTES


def test_the_longest_message_is_read_back_untouched():
    parts = [f"- Note: {'n' * 4000}\n", "Shall I go ahead?"]
    assert text_of(parts) == "".join(parts)
