"""The protocol against a real server. Its model is far too small to be right, which suits these tests."""

import pytest

from benchmarks.llm_server import serving
from chatbot.outbound.caller import HttpCaller
from chatbot.turn import Chatbot
from pptalk.models.llm import Llm
from testbed import programs
from tests.conversations.town import TOWN
from tests.support.diner import Diner

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture(scope="module")
def llm():
    with serving(programs.model(MODEL)) as url:
        yield Llm(MODEL, base_url=url, timeout=600, most_tokens=48)


def test_a_real_server_answers_in_json_and_counts_its_tokens(llm):
    schema = {"type": "object", "properties": {"city": {"type": "string"}}}
    reply = llm.ask_json("You write JSON.", 'Repeat this JSON: {"city": "Oslo"}', schema)
    assert "city" in reply.data
    assert reply.tokens > 0


def test_whatever_a_real_model_says_only_the_users_values_are_kept(llm, store, reader, register):
    register("rail", TOWN["rail"])
    diner = Diner(Chatbot(store, reader, HttpCaller(store), llm=llm))
    turn = diner.says("I want a train ticket from Whitby to Filey")
    assert turn["usage"]["llm_requests"] == 1
    assert turn["usage"]["llm_tokens"] > 0
    assert set(diner.values.values()) <= {"Whitby", "Filey"}
