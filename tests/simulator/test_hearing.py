import pytest

from user_simulator.camrest.restaurants import INTENT
from user_simulator.users.hearing import Ear


@pytest.fixture(scope="module")
def ear(town):
    return Ear(town.world.task(INTENT))


@pytest.mark.parametrize(
    ("reply", "topic"),
    [
        ("Got it, 4 people at 19:00. And on what date?", "date"),
        ("Your phone number is noted. How late will you arrive?", "time"),
        ("Tell me a mobile so that we can confirm the reservation, please.", "phone"),
        ("Can I have your number to confirm?", "phone"),
        ("Lovely. In whose name shall I put the table?", "name"),
        ("What's the number of guests?", "diners"),
        ("For how many is the booking? Children count too.", "diners"),
        ("Is there a cuisine that you prefer?", "food"),
        ("Whereabouts should it be?", "area"),
        ("What is your budget?", "pricerange"),
        ("Cheap, moderate or expensive?", "pricerange"),
        ("I don't know about parking. Which day suits you?", "date"),
    ],
)
def test_the_question_is_the_last_thing_said_however_it_is_worded(ear, reply, topic):
    heard = ear.hear(reply)
    assert (heard.kind, heard.topic) == ("field", topic)


@pytest.mark.parametrize(
    ("reply", "buttons", "kind"),
    [
        ("Chez Odile\n- Time: 19:00\n- Name: Ana\nIs that all correct?", ["Yes, go ahead"], "summary"),
        ("A table on Friday at 19:00 for Ana. Shall I book it?", [], "summary"),
        ("No restaurant there is cheap. Jade Heron is moderate. Which wish can change?", [], "nothing fits"),
        ("I have nothing greek. The nearest is thai. Would that do?", [], "nothing fits"),
        ("Do you mean 07:00 or 19:00?", [], "doubt"),
        ("I didn't follow. What would you like to do?", [], "no question"),
        ("Would you like to book a table?", ["Book a table", "Something else"], "no question"),
        ("That is done.", [], "no question"),
    ],
)
def test_other_kinds_of_reply_are_told_apart(ear, reply, buttons, kind):
    assert ear.hear(reply, buttons).kind == kind


@pytest.mark.parametrize("layout", ["\n1. {} (cheap)\n2. {} (cheap)\n", " 1) {}, 2) {}. "])
def test_a_numbered_list_gives_its_businesses_in_order(ear, layout):
    heard = ear.hear("Two fit:" + layout.format("Nonna Lucia", "Basil And Bell") + "Which one?")
    assert list(heard.businesses) == ["Nonna Lucia", "Basil And Bell"]


def test_a_tag_question_is_not_mistaken_for_a_summary(food_court):
    heard = Ear(food_court.world.task(INTENT)).hear("Shall I book one with a terrace?", ["Yes", "No"])
    assert (heard.kind, heard.topic) == ("tag", "terrace")


@pytest.mark.parametrize("number", [1, 2])
def test_a_number_that_ends_a_sentence_starts_no_list(food_court, number):
    ear = Ear(food_court.world.task("BookRestaurant"))
    reply = f"I've changed the number of people to {number}. \nCasa Bellini: Book a table\nShall I go ahead?"
    assert ear.hear(reply, ["Yes, go ahead"]).kind == "summary"
