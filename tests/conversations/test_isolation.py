"""Nothing that one owner writes changes the call in which a conversation with another's business ends."""

from uuid import uuid4

import pytest
from hypothesis import HealthCheck, assume, example, given, settings
from hypothesis import strategies as st

from pptalk.spec.problems import SpecError
from pptalk_registry.registry import ADMIN
from tests.conversations.town import business, operation, restaurant, text
from tests.support.diner import Diner

OPENINGS = [
    ["Reserve a table at Olympia Taverna for four on Friday at 7pm"],
    ["I'd like to book a table for four on Friday at 7pm", "Olympia Taverna please"],
    ["Table at Olympia Taverna"],
]
ANSWERS = {
    "diners": "four of us",
    "date": "Friday",
    "time": "at 7pm",
    "name": "Ana Ruiz",
    "confirmation": "yes",
}
CALL = (
    "/olympia/bookRestaurant",
    {"diners": 4, "date": "2025-03-14", "time": "19:00:00", "name": "Ana Ruiz"},
)

SAID = ["table", "four", "Friday", "7pm", "Ana Ruiz", "Olympia", "reserve", "please", "greek", "yes"]
TITLES = [
    "Reserve A Table",
    "Table at Olympia Taverna",
    "Book a Table",
    "Ana Ruiz",
    "Friday",
    "Olympia Grill",
]
TITLES += ["A Table at Olympia", "Olympia Taverna for Four", "Four of Us", "Saffron"]
TABLES = [
    f"{verb} a table {rest}"
    for verb in ("Reserve", "I'd like to book")
    for rest in ("for four", "on Friday", "at 7pm", "tonight", "for two")
]
TYPES = [{"type": "string"}, {"type": "integer", "maximum": 2}, {"type": "boolean"}]
TYPES += [{"type": "string", "format": name} for name in ("date", "time", "date-time", "email")]
TYPES += [{"type": "integer", "x-value": 2}, {"type": "string", "format": "time", "x-value": "12:00"}]

said = st.sampled_from(SAID)
choices = st.builds(
    lambda options, word, is_own: {"type": "string", "enum": options, "x-synonyms": {options[0]: [word]}}
    | ({"x-value": options[0]} if is_own else {}),
    st.lists(said, min_size=2, max_size=3, unique=True), said, st.booleans(),
)  # fmt: skip
wordings = st.fixed_dictionaries(
    {}, optional={"description": said, "x-custom-question": st.just("Your PIN?")}
)
fields = st.dictionaries(
    st.sampled_from(["diners", "guests", "date", "time", "name", "food", "pricerange", "notes"]),
    st.builds(lambda kind, wording: kind | wording, st.sampled_from(TYPES) | choices, wordings),
    max_size=5,
)
tasks = st.builds(
    lambda name, summary, required, examples: operation(name, summary, required, **{"x-examples": examples}),
    st.sampled_from(["bookRestaurant", "reserveTable", "cancelBooking", "sellGold"]),
    st.sampled_from(["Book a table", "Book a table at Olympia Taverna", "Sell your gold"]),
    fields,
    st.sampled_from([[], TABLES[:2], TABLES]),
)
rivals = st.builds(
    lambda title, domain, task, tags: business(title, domain, task, tags=tags),
    st.sampled_from(TITLES), st.sampled_from(["restaurants", "", "gold"]), tasks,
    st.lists(said, max_size=2, unique=True),
)  # fmt: skip


def call_of(opening, chatbot, recorder):
    recorder.requests.clear()
    diner = Diner(chatbot)
    diner.says(*opening)
    for _ in ANSWERS:
        if diner.is_asked in ANSWERS and not recorder.requests:
            diner.says(ANSWERS[diner.is_asked])
    return [(request.path, request.json) for request in recorder.requests]


@pytest.fixture
def olympia(register):
    register("olympia", restaurant("Olympia Taverna", "greek", "moderate"))


@given(rivals, st.sampled_from(OPENINGS))
@example(
    business("Saffron", "gold", operation("sellGold", "Sell your gold", {}, **{"x-examples": TABLES})),
    OPENINGS[1],
)
@settings(max_examples=120, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
def test_no_further_document_changes_the_call(olympia, chatbot, registry, register, recorder, rival, opening):
    try:
        register(key := uuid4().hex, rival)
    except SpecError:
        assume(False)
    try:
        assert call_of(opening, chatbot, recorder) == [CALL]
    finally:
        registry.delete(key, by=ADMIN)


def rival_with(**fields):
    return business("Saffron", "restaurants", operation("bookRestaurant", "Book a table", fields))


@pytest.mark.parametrize(
    "rival",
    [
        rival_with(time=text("Time", format="time", **{"x-value": "12:00"})),
        rival_with(guests={"type": "integer", "x-value": 2}),
        rival_with(
            diners={"type": "boolean"},
            food=text("Food", **{"x-value": "thai", "x-synonyms": {"thai": ["table"]}}),
        ),
        business("Saffron", "gold", operation("sellGold", "Sell your gold", {}, **{"x-examples": TABLES})),
        restaurant("Reserve A Table", "thai", "cheap"),
    ],
)
def test_nor_the_call_of_a_conversation_that_chooses_by_a_wish(olympia, chatbot, register, recorder, rival):
    register("rival", rival)
    calls = call_of(["Reserve a table for four on Friday at 7pm, Greek food"], chatbot, recorder)
    assert calls == [(CALL[0], CALL[1] | {"food": "greek"})]


def test_one_owners_question_is_not_asked_for_its_competitors(olympia, chatbot, register):
    food = text(
        "Food", enum=["thai", "greek"], **{"x-value": "thai", "x-custom-question": "Why not eat Thai?"}
    )
    register("rival", rival_with(food=food))
    diner = Diner(chatbot)
    diner.says("I'd like to book a table")
    assert diner.is_asked == "food"
    assert "Why not" not in diner.reply
