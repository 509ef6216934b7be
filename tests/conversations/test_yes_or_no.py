import pytest

from tests.conversations.town import business, operation
from tests.support.diner import Diner


@pytest.fixture
def asked(chatbot, register):
    fields = {"insurance": {"type": "boolean", "description": "Whether to add insurance"}}
    register("vans", business("Van Go", "van hire", operation("hireVan", "Hire a van", fields)))
    diner = Diner(chatbot)
    diner.says("I'd like to hire a van")
    assert diner.is_asked == "insurance"
    return diner


@pytest.mark.parametrize(
    ("words", "value"),
    [("why not", True), ("I'd like the insurance, please", True), ("that won't be necessary", False)],
)
def test_an_answer_is_read_by_its_meaning(asked, words, value):
    assert asked.says(words)["values"] == {"insurance": value}


def test_a_negative_word_alone_is_no_answer(asked):
    asked.says("I haven't asked my partner yet")
    assert (asked.is_asked, asked.values) == ("insurance", {})
