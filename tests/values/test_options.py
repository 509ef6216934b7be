import pytest

from chatbot.understanding.values.negation import is_negated
from chatbot.understanding.values.options import OptionIndex, find_options
from tests.support.tables import cases

OPTIONS = """seafood petfriendly moderate cheap expensive north centre indian italian thai north_indian
    creme-brulee extraLarge mushrooms berry sandwich gray_colour 2_bedroom fish&chips corn iran hard
    vegetarian mediterranean kings_cross A+ A- OR first_class nonsmoking"""
NAMES = {option: [option] for option in OPTIONS.split()}


@pytest.mark.parametrize(
    ("text", "expected"),
    cases("""
    some SEA FOOD => seafood
    pet-friendly => petfriendly
    Crème Brûlée => creme-brulee
    extra large => extraLarge
    King's Cross => kings_cross
    fish and chips => fish&chips
    two bedrooms => 2_bedroom
    moderately priced => moderate
    cheaper, or the cheapest => cheap OR? cheap
    the northern part => north
    city center => centre
    somewhere central => centre
    grey color => gray_colour
    a mushroom, berries, sandwiches => mushrooms berry sandwich
    north indian => north_indian
    indian in the north => indian north
    north, indian => north indian
    an itallian place => italian?
    north indain => north_indian?
    vegitarien => vegetarian?
    mediteranian => mediterranean?
    expensve => expensive?
    blood group A+ => A+
    a donor with A- => A-
    1st class => first_class
    no smoking => nonsmoking
    the northside => north
    Portland, OR => OR
    inexpensive =>
    unexpensive =>
    Indiana =>
    cheat =>
    that =>
    tahi =>
    the corner =>
    hardly =>
    I ran =>
    by the sea, food later =>
    northampton =>
    """),
)
def test_options_are_found_however_they_are_written(text, expected):
    assert " ".join(f"{found.value}{'?' * found.weak}" for found in find_options(text, NAMES)) == expected


def test_a_name_is_never_a_typo_of_another():
    (found,) = find_options("zorbia", {1: ["Zorbia"], 2: ["Zorbio"]})
    assert (found.value, found.alternatives, found.weak) == (1, (), False)


def test_options_that_tie_are_alternatives():
    assert find_options("zorbiu", {1: ["Zorbia"], 2: ["Zorbio"]})[0].alternatives == (2,)
    assert find_options("the mill", {1: ["The Mill"], 2: ["the-mill"]})[0].alternatives == (2,)


def test_an_exact_name_beats_an_inflected_one():
    assert [found.value for found in find_options("western", {"w": ["west"], "f": ["western"]})] == ["f"]


def test_offsets_cover_the_name_as_typed():
    text = "🙂 at Chez  Zoé's, please"
    (found,) = find_options(text, {1: ["chez zoes"]})
    assert text[found.start : found.end] == "Chez  Zoé's"


def test_an_index_follows_additions_and_removals():
    index = OptionIndex({number: [f"Harbour Cabs {number}"] for number in range(11_000)})
    assert [found.value for found in index.find("is harbor cabs 10432 free?")] == [10432]
    index.add(-1, ["Quillon", "Quillon Cars"])
    index.add(-2, ["Quillon"])
    index.remove(-1)
    index.remove(-1)
    assert [(found.value, found.alternatives) for found in index.find("quillon cars")] == [(-2, ())]
    index.remove(-2)
    assert index.find("quillon or quilon") == []


def negated(marked):
    return is_negated(marked.replace("*", ""), marked.index("*"))


@pytest.mark.parametrize(
    "text",
    [
        *("not *Greek", "no *onions please", "anything but *Greek", "any day but *Monday", "without *ham"),
        *("anywhere except in the *north", "I don't want to eat *Greek food", "I don’t really fancy *sushi"),
        *(
            "Thai instead of *Greek",
            "Friday rather than *Monday",
            "not Greek or *Thai",
            "neither ham nor *egg",
        ),
        *("no ham, *egg or cheese", "no ham, egg, or *cheese", "without ham and *egg", "nothing too *pricey"),
        *("not in the north or the *south", "I can't do *Monday", "*Monday doesn't work", "non-*smoking"),
        *("no, not *Monday", "remove the *olives", "I don't care for *Greek", "no need for *parking"),
    ],
)
def test_a_refused_value_is_negated(text):
    assert negated(text)


@pytest.mark.parametrize(
    "text",
    [
        *("*Greek", "no, *Greek", "no make it *4", "no *4 people", "no *tomorrow", "if not, how about *Thai"),
        *("I don't mind *Greek", "I don't mind Greek or *Thai", "not pricey, *Greek please", "why not *Thai"),
        *(
            "not Greek but *Thai",
            "*Thai instead of Greek",
            "a not too pricey *Greek place",
            "nothing but *Thai",
        ),
        *("not pricey, *Thai or Greek", "not sure, maybe *Friday", "I don't want ham. *Egg please"),
        *("no onions and extra *cheese", "I don't want anything but *Thai", "can't we do *Friday?"),
        *("don't care if it's *pricey", "*Friday as Monday doesn't work", "if not Greek then *Thai"),
        *("no I want *Thai", "not Monday\n*Friday", "no that's *Friday"),
    ],
)
def test_a_value_beyond_the_reach_of_a_negation_stands(text):
    assert not negated(text)
