"""An owner's example requests route what the summaries alone cannot."""

import pytest

from chatbot.catalogue.voting import unnamed
from tests.conversations.town import business, operation, text

LOST = [
    "I left my umbrella on the bus",
    "I can't find my wallet",
    "My keys have gone missing",
    "I think I dropped my glasses on the tram",
    "Has anyone handed in my scarf?",
    "I lost my bag yesterday",
    "I forgot my coat on the seat",
    "My son mislaid his lunch box",
]
FOUND = [
    "I found an umbrella on the bus",
    "Somebody left a wallet here",
    "I picked up a set of keys",
    "There is a pair of glasses lying on the tram",
    "I want to hand in a scarf",
    "I came across somebody's bag",
    "A passenger forgot this coat",
    "I have a lunch box that isn't mine",
]


@pytest.fixture(autouse=True)
def office(register):
    item = {"item": text("The thing")}
    forms = (
        operation("formSeven", "Form 7", item, **{"x-examples": LOST}),
        operation("formNine", "Form 9", item, **{"x-examples": FOUND}),
    )
    register("office", business("Depot Office", "public transport", *forms))


@pytest.mark.parametrize(
    ("request_", "intent"),
    [
        ("I lost my gloves on the bus", "FormSeven"),
        ("Good morning! I found somebody's camera on the tram.", "FormNine"),
        ("Book a table for two", "BookRestaurant"),
        ("Will it rain tomorrow?", None),
    ],
)
def test_examples_route_requests_like_them_and_no_others(diner, request_, intent):
    assert diner.says(request_)["intent"] == intent


@pytest.mark.parametrize(
    ("written", "compared"),
    [
        ("Can I see Dr Weiss's notes on Friday", "Can I see Alex's notes on Friday"),
        ("remove me from Algebra 2", "remove me from Alex"),
        ("write to prof weiss", "write to Alex"),
        ("Please Cancel My Meeting", "Please Cancel My Meeting"),
        ("LEAVE GROUP", "LEAVE GROUP"),
    ],
)
def test_names_do_not_count_unless_every_word_looks_like_one(written, compared):
    assert unnamed(written) == compared
