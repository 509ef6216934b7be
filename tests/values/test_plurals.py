import pytest

from chatbot.understanding.values.word_forms import forms
from pptalk.spec.words import is_plural, singular

PAIRS = """houses:house warehouses:warehouse spouses:spouse excuses:excuse buses:bus statuses:status
    addresses:address aliases:alias lenses:lens analyses:analysis bonuses:bonus sizes:size quizzes:quiz
    calories:calorie smoothies:smoothie brownies:brownie movies:movie cities:city curries:curry caches:cache
    quiches:quiche mixes:mix shoes:shoe potatoes:potato knives:knife shelves:shelf olives:olive menus:menu
    taxis:taxi cafeterias:cafeteria webhooks:webhook sales:sale bookings:booking mousses:mousse
    pies:pie cases:case bases:base veggies:veggie skus:sku apis:api todos:todo glasses:glass"""


@pytest.mark.parametrize(("many", "one"), [pair.split(":") for pair in PAIRS.split()])
def test_a_plural_gives_a_real_word(many, one):
    assert (singular(many), singular(one)) == (one, one)
    assert is_plural(many) and not is_plural(one)
    assert forms(many).singular == forms(one).singular


@pytest.mark.parametrize(
    "word",
    [
        "series",
        "species",
        "news",
        "canvas",
        "previous",
        "tennis",
        "basis",
        "this",
        "christmas",
        "does",
        "gas",
        "",
    ],
)
def test_a_word_that_only_looks_plural_is_kept(word):
    assert singular(word) == word and not is_plural(word)


def test_capitals_and_earlier_words_are_kept():
    assert [singular(text) for text in ("Cities", "guest houses", "people")] == [
        "City",
        "guest house",
        "people",
    ]
