"""Orders, whose unit is the line."""

import pytest

from tests.conversations.quay import writes

FALAFEL, HALLOUMI = {"item": "falafel wrap", "quantity": 1}, {"item": "halloumi wrap", "quantity": 1}


def sent(visitor, recorder):
    visitor.says("yes")
    [(_, order)] = writes(recorder)
    return order["lines"]


@pytest.fixture
def with_two_lines(visitor):
    visitor.says("I'd like to order a falafel wrap and a halloumi wrap", "Ana Ruiz")
    assert visitor.is_asked == "confirmation"
    return visitor


def test_each_line_keeps_its_own_quantity_and_options(visitor, recorder):
    visitor.says("Order two large falafel wraps with chilli and a small lemonade", "Ana Ruiz")
    assert sent(visitor, recorder) == [
        {"item": "falafel wrap", "quantity": 2, "size": "large", "extras": ["chilli"]},
        {"item": "lemonade", "quantity": 1, "size": "small"},
    ]


@pytest.mark.parametrize(
    ("words", "lines"),
    [
        ("add three lemonades", [FALAFEL, HALLOUMI, {"item": "lemonade", "quantity": 3}]),
        ("remove the falafel wrap", [HALLOUMI]),
        ("make the first one small", [FALAFEL | {"size": "small"}, HALLOUMI]),
        ("pickles on the halloumi wrap please", [FALAFEL, HALLOUMI | {"extras": ["pickles"]}]),
    ],
)
def test_a_line_is_added_removed_or_changed_alone(with_two_lines, recorder, words, lines):
    with_two_lines.says(words)
    assert sent(with_two_lines, recorder) == lines


def test_a_change_to_some_splits_their_line(visitor, recorder):
    visitor.says("I'd like to order three falafel wraps", "Ana Ruiz", "chilli on one of them")
    assert sent(visitor, recorder) == [FALAFEL | {"extras": ["chilli"]}, FALAFEL | {"quantity": 2}]


def test_the_order_is_shown_as_a_basket(visitor):
    [card] = visitor.says("I'd like to order a falafel wrap and two lemonades")["cards"]
    assert (card["kind"], len(card["items"])) == ("basket", 2)
