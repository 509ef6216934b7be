"""Questions about businesses, and finding the ones that fit."""

import pytest

from pptalk.unanswered import Unanswered
from tests.conversations.quay import writes
from tests.support.diner import Diner


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What should I wear to The Gull, is there a dress code?", "no swimwear"),
        ("Where is The Gull?", "2 Rope Walk"),
        ("When does The Gull close on Saturday?", "22:00"),
        ("Is The Gull open on Monday?", "closed on Monday"),
        ("Does The Gull have a garden?", "garden"),
        ("What's the biggest group that The Gull takes?", "10"),
    ],
)
def test_a_question_is_answered_from_the_document(visitor, question, answer):
    visitor.says(question)
    assert answer in visitor.reply
    assert visitor.is_asked is None


def test_a_shared_word_is_no_yes_and_the_owner_sees_the_question(visitor, store):
    visitor.says("Has The Gull got a private beach?")
    assert not visitor.reply.startswith("Yes")
    assert "don't know" in visitor.reply
    assert [question.text for question in Unanswered(store).of("gull")] == [
        "Has The Gull got a private beach?"
    ]


def test_on_its_own_link_you_means_the_business(visitor, chatbot):
    diner = Diner(chatbot, service="gull")
    diner.says("What's your phone number?")
    assert "01632 960111" in diner.reply


@pytest.mark.parametrize("question", ["Are they open on Sunday?", "Do they have live music?"])
def test_a_question_changes_nothing(at_the_gull, question):
    before = at_the_gull.values
    at_the_gull.says(question)
    assert (at_the_gull.business, at_the_gull.values) == ("The Gull", before)


def test_hours_come_as_a_card(visitor):
    [card] = visitor.says("What are the opening hours at The Gull?")["cards"]
    assert card["kind"] == "hours"


def test_only_what_is_open_is_found(visitor):
    visitor.says("Which restaurants are open right now?")
    assert "The Gull" in visitor.reply
    assert "Rusty Anchor" not in visitor.reply


def test_a_business_that_was_found_can_be_booked_by_pointing(visitor, recorder):
    visitor.says(
        "Which places have live music?", "Book a table there for two on Friday at 9pm", "Ana Ruiz", "yes"
    )
    assert [path for path, _ in writes(recorder)] == ["/anchor/bookTable"]


def test_a_closed_business_is_not_offered(visitor):
    visitor.says("A table for two on Friday at 1pm")
    assert visitor.business == "The Gull"


def test_a_named_business_says_at_once_that_it_is_closed(visitor):
    visitor.says("I'd like a table at The Gull on Monday")
    assert "closed" in visitor.reply
    assert visitor.is_asked == "date"


def test_asking_for_what_competitors_differ_by_goes_on_to_a_booking(diner):
    diner.says("Is there a Greek restaurant?")
    assert diner.business == "Olympia Taverna"
