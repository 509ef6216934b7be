"""Picking from what a search found."""

import pytest

from tests.conversations.quay import writes


@pytest.fixture
def at_the_list(visitor):
    visitor.says("Find me a free cabin from 20 March to 22 March for 2 guests")
    assert "Otter" in visitor.reply
    return visitor


@pytest.mark.parametrize(
    ("words", "cabin"),
    [
        ("I'll take the third", "c3"),
        ("Heron please", "c1"),
        ("whichever is cheapest", "c2"),
        ("the one with bunks", "c1"),
        ("the £95 one", "c3"),
        ("Dock 9", "c3"),
    ],
)
def test_an_item_is_picked_by_place_name_or_description(at_the_list, recorder, words, cabin):
    at_the_list.says(words, "Ana Ruiz", "yes")
    stay = {"check_in": "2025-03-20", "check_out": "2025-03-22", "guests": 2, "name": "Ana Ruiz"}
    assert writes(recorder) == [("/cabins/bookCabin", {"cabin_id": cabin, **stay})]


def test_the_summary_shows_the_item_and_its_price(at_the_list):
    at_the_list.presses("Otter")
    at_the_list.says("Ana Ruiz")
    assert "Otter" in at_the_list.reply
    assert "£55" in at_the_list.reply
    assert "c2" not in at_the_list.reply


def test_a_changed_search_keeps_its_other_values(at_the_list, recorder):
    at_the_list.says("and for 5 guests?")
    assert recorder.requests[-1].query == {"check_in": "2025-03-20", "check_out": "2025-03-22", "guests": "5"}


def test_a_question_picks_nothing(at_the_list):
    at_the_list.says("Is the first night refundable?")
    assert at_the_list.is_asked is None


def test_an_id_that_only_a_list_gives_is_searched_for(visitor):
    visitor.says("Book a cabin from 20 March to 22 March for 2 guests")
    assert {"Heron", "Otter"} <= {choice["label"] for choice in visitor.turn["choices"]}


@pytest.mark.parametrize("words", ["Dock 9", "swap it for the twin one"])
def test_an_item_is_swapped_at_the_summary(visitor, words):
    visitor.says("Find free cabins from 20 to 22 March for two", "the cheapest", "Ana Ruiz")
    assert visitor.is_asked == "confirmation"
    assert visitor.says(words)["values"]["cabin_id"] == "c3"
