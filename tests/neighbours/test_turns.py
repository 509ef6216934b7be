import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from itertools import islice

import pytest

from benchmarks.neighbours import documents
from chatbot import crowding, turn
from chatbot.inputs import BadRequest
from chatbot.outbound import lookups
from pptalk import effort
from pptalk.spec.limits import patterns
from pptalk_cli.embedded import PPTalk
from testbed.processes import eventually
from testbed.recorder import Answer

REQUEST = f"Book a table at {documents.name_of(1)} Diner"


@pytest.fixture
def bot():
    with PPTalk(allow_hosts=["127.0.0.1"]) as bot:
        yield bot


def at_the_summary(bot):
    conversation = bot.open()["conversation"]
    bot.send(conversation, REQUEST)
    assert bot.send(conversation, "Ana Ruiz")["asking"]["kind"] == "confirmation"
    return conversation


def test_a_turn_that_runs_out_changes_nothing(bot, recorder, monkeypatch):
    bot.register(documents.rival(1, recorder.url, {"name": {"type": "string"}}))
    conversation = at_the_summary(bot)
    with monkeypatch.context() as patched, pytest.raises(BadRequest, match="nothing was done"):
        patched.setattr(turn, "TURN_SECONDS", -1)
        bot.send(conversation, "Rather put it under Tom Baker")
    bot.send(conversation, "yes")
    assert recorder.requests[0].json == {"name": "Ana Ruiz"}


def test_an_option_of_thousands_is_taken_by_its_name(bot, recorder):
    document = documents.long_list(1, recorder.url, 3000)
    bot.register(document)
    schema = document["paths"]["/requests"]["post"]["requestBody"]["content"]["application/json"]["schema"]
    conversation, wanted = bot.open()["conversation"], schema["properties"]["dish"]["enum"][2999]
    for text in (REQUEST, "something warm, maybe", wanted.lower(), "yes"):
        bot.send(conversation, text)
    assert recorder.requests[0].json == {"dish": wanted}


def test_lookups_are_made_at_once_and_none_begins_late(bot, recorder, monkeypatch):
    together = threading.Barrier(5, timeout=30)
    recorder.answer = lambda _request: Answer(200, [{"id": "a"}, {"id": f"b{together.wait()}"}])
    bot.register(documents.with_lookups(1, recorder.url, 5))
    assert bot.send(bot.open()["conversation"], REQUEST)["asking"]["name"] == "bicycle"
    monkeypatch.setattr(lookups, "READING_SECONDS", -1)
    assert "isn't answering" in bot.send(bot.open()["conversation"], REQUEST)["reply"]
    assert len(recorder.requests) == 5


def test_only_so_many_wait_for_one_conversation_or_one_service(recorder, monkeypatch):
    monkeypatch.setattr(crowding, "MOST_WAITING_MESSAGES", 2)
    monkeypatch.setattr(crowding, "MOST_CALLS", 1)
    over = threading.Event()
    recorder.answer = lambda _request: Answer(201, {"reference": "R-1"}) if over.wait(60) else None
    document = documents.rival(1, recorder.url, {"name": {"type": "string"}})
    with PPTalk(document, allow_hosts=["127.0.0.1"]) as bot, ThreadPoolExecutor(6) as pool:
        conversation, other = at_the_summary(bot), at_the_summary(bot)
        sent = [pool.submit(bot.send, conversation, "yes", message_id="one") for _ in range(6)]
        assert [each.exception().status for each in islice(as_completed(sent, 30), 3)] == [429] * 3
        eventually(lambda: recorder.requests, "the call")
        assert "very busy" in bot.send(other, "yes")["reply"]
        over.set()
        assert ["R-1" in each.result()["reply"] for each in sent if not each.exception()] == [True] * 3
    assert len(recorder.requests) == 1


def test_a_pattern_that_runs_out_is_not_tried_again_in_that_turn():
    slow = "^(a|a|aa)+(b{1,9}|c)$"
    with effort.turn():
        assert not patterns.matches(slow, "a" * 60)
        assert (patterns.matches(slow, "ac"), patterns.matches("^a+$", "aa")) == (False, True)
    assert patterns.matches(slow, "ac")


def test_compiled_patterns_are_kept_by_their_size():
    assert all(patterns.is_usable(f"^[a-z]{{{19_000 + number}}}$") for number in range(20))
    assert len(patterns._compile.cache) < 10
