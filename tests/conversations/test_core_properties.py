"""Whatever commands arrive, in whatever order, the core keeps its promises."""

from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chatbot.calls import Outcome
from chatbot.catalogue.index import Catalogue
from chatbot.dialogue import commands as do
from chatbot.dialogue.sending import request_values
from chatbot.dialogue.settle import settle
from chatbot.dialogue.state import State
from chatbot.dialogue.step import step
from chatbot.dialogue.world import World, as_list
from chatbot.understanding.understander import Understood
from chatbot.understanding.values.options import OptionIndex
from chatbot.wording import turns
from chatbot.wording.draft import Draft
from pptalk.spec.limits.checking import why_invalid
from pptalk.spec.operations.reading import read_service
from tests.conversations.town import TOWN

DAYS = ["2025-03-01", "2025-03-12", "2025-03-14", "2025-03-20"]
VALUES = {
    "food": ["italian", "greek", "thai", "martian"],
    "pricerange": ["cheap", "expensive"],
    "diners": [0, 2, 9, 40],
    "party_size": [2, 13],
    "time": ["08:00", "19:30"],
    "name": ["Ana", ""],
    "toppings": [["fudge"], ["gravel"], "fudge"],
    "message": ["Hi"],
    "room": ["suite", "attic"],
    "email": ["a@example.org", "nonsense"],
    **dict.fromkeys(["date", "check_in", "check_out"], DAYS),
}
INTENTS = ["restaurant/BookRestaurant", "bakery/OrderCake", "hotel/BookRoom"]
YES = "yes to whatever is on show"
GOOD = [do.SetField(name, values[1 if name == "diners" else 0]) for name, values in VALUES.items()]
GOOD += [do.SetField("date", DAYS[2]), do.SetField("check_in", DAYS[2]), do.SetField("check_out", DAYS[3])]
GOOD += [do.SetField("time", "19:30"), do.ChooseService("vesuvio")]

pairs = st.sampled_from([(name, value) for name, values in VALUES.items() for value in values])
names = st.sampled_from(list(VALUES))
commands = st.one_of(
    pairs.map(lambda pair: do.SetField(*pair)),
    pairs.map(lambda pair: do.Exclude(pair[0], as_list(pair[1])[0])),
    st.builds(do.AnyValue, names) | st.builds(do.Revise, names),
    st.builds(do.SetLength, st.just("check_out"), st.sampled_from([0, 2880, 10**12])),
    st.builds(do.SetTag, st.sampled_from(["terrace", "live music"]), st.none() | st.booleans()),
    st.builds(do.ChooseService, st.sampled_from(list(TOWN))),
    st.builds(do.StartTask, st.sampled_from(INTENTS), st.booleans()),
    st.sampled_from(
        [do.Dispute(), do.Cancel(), do.Undo(), do.Resume(), do.OtherServices(), do.Agree("stale")]
    ),
    st.just(YES),
)
# Random commands alone would seldom reach a summary, so some messages fill a whole form.
whole_forms = st.sampled_from(INTENTS).map(lambda intent: [do.StartTask(intent), *GOOD])
conversations = st.lists(st.lists(commands, max_size=3) | whole_forms | st.just([YES]), max_size=14)
outcomes = st.sampled_from(
    [Outcome("done", 200), Outcome("refused", 409), Outcome("unavailable"), Outcome("unknown")]
)


@pytest.fixture(scope="module")
def world(reader):
    services = [read_service(document, id=slug) for slug, document in TOWN.items()]
    return World(Catalogue(reader.embed, OptionIndex, services), datetime(2025, 3, 12, 10, tzinfo=UTC))


def play(messages, outcome, world):
    """The final state, and each request with the summary that its message agreed to, if any."""
    state, sent = State(), []
    for message in messages:
        agreed = None
        if YES in message and state.question and state.question.kind == "confirmation":
            form = world.form(state.task)
            agreed = (form.service.id, request_values(state.task, form))
        yes = do.Agree(state.question.digest if state.question else "")
        stepped = step(state, [yes if command == YES else command for command in message], world)
        while stepped.effect:
            sent.append((stepped.effect, agreed))
            agreed = None
            stepped = settle(stepped.state, stepped.effect, outcome, world, stepped.notes)
        state = stepped.state
        assert turns.reply(Draft(state, world, world.directory, 0), stepped.notes, Understood([], ""))[
            "reply"
        ]
    return state, sent


def test_the_played_conversations_can_reach_a_call(world):
    for intent in INTENTS:
        assert len(play([[do.StartTask(intent), *GOOD], [YES]], Outcome("done", 200), world)[1]) == 1


@given(conversations, outcomes)
@settings(max_examples=300, deadline=None, derandomize=True)
def test_no_call_is_made_without_a_yes_to_exactly_those_values(world, messages, outcome):
    for request, agreed in play(messages, outcome, world)[1]:
        assert agreed == (request.service.id, request.values)


@given(conversations, outcomes)
@settings(max_examples=300, deadline=None, derandomize=True)
def test_no_invalid_value_is_sent(world, messages, outcome):
    for request, _ in play(messages, outcome, world)[1]:
        fields, values = request.operation.fields, request.values
        assert {name for name, field in fields.items() if field.required} <= values.keys()
        assert not any(why_invalid(fields[name], one) for name in values for one in as_list(values[name]))
        assert values.get("check_in", "") < values.get("check_out", "9")
        assert values.get("date", "9") >= "2025-03-12"


@given(conversations, outcomes)
@settings(max_examples=300, deadline=None, derandomize=True)
def test_cancel_leaves_any_state(world, messages, outcome):
    state, _ = play(messages, outcome, world)
    assert step(state, [do.Restart()], world).state.question is None
    for _ in state.tasks:
        stepped = step(state, [do.Cancel()], world)
        state = stepped.state
        assert stepped.effect is None
    assert (state.tasks, state.question) == ((), None)
