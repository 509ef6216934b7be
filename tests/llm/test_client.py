import inspect
import subprocess
import sys
import threading
import time
from types import SimpleNamespace

import pytest
from openai.resources.chat import Completions

from pptalk.models.llm import Llm, LlmFailed
from pptalk.models.llm_requests import options
from testbed.recorder import Answer
from tests.support.llm import completion, reasoning

SCHEMA = {
    "type": "object",
    "properties": {"city": {"type": "string"}},
    "required": ["city"],
    "additionalProperties": False,
}
PRIVATE = "my passport is X99"


@pytest.fixture
def llm(recorder):
    return Llm("little", base_url=f"{recorder.url}/v1")


def ask(llm, schema=SCHEMA):
    return llm.ask_json("Name the city.", PRIVATE, schema)


def test_one_request_carries_the_schema_and_returns_data_and_tokens(llm, recorder):
    recorder.answer = completion({"city": "Lund"}, tokens=31)
    reply = ask(llm)
    assert (reply.data, reply.tokens) == ({"city": "Lund"}, 31)
    [request] = recorder.requests
    assert (request.path, request.json["model"]) == ("/v1/chat/completions", "little")
    assert request.json["messages"][1] == {"role": "user", "content": PRIVATE}
    assert request.json["response_format"]["json_schema"] == {
        "name": "answer",
        "schema": SCHEMA,
        "strict": True,
    }


def test_an_open_schema_is_not_sent_as_strict(llm, recorder):
    recorder.answer = completion({})
    ask(llm, {**SCHEMA, "required": []})
    assert recorder.requests[0].json["response_format"]["json_schema"]["strict"] is False


@pytest.mark.parametrize(
    "content",
    ['```json\n{"city": "Lund"}\n```', 'Here: {"city": "Lund"} Done.', '<think>{hm}</think>{"city": "Lund"}'],
)
def test_json_is_found_inside_chatter(llm, recorder, content):
    recorder.answer = completion(content)
    assert ask(llm).data == {"city": "Lund"}


@pytest.mark.parametrize("part", ["response_format", "temperature", "max_tokens"])
def test_a_part_that_the_server_lacks_costs_no_answer_and_is_left_out_from_then_on(llm, recorder, part):
    refusal = Answer(400, {"error": {"message": f"Unsupported parameter: '{part}'"}})
    recorder.answer = lambda request: refusal if part in request.json else completion({"city": "Lund"})
    reply = ask(llm)
    assert (reply.data, reply.requests) == ({"city": "Lund"}, len(recorder.requests))
    assert ask(llm).requests == 1
    assert '"city"' in recorder.requests[-1].json["messages"][0]["content"]


def test_a_reasoning_model_answers_at_once_and_keeps_a_limit_with_room_to_reason(llm, recorder):
    recorder.answer = reasoning(completion({"city": "Lund"}))
    assert ask(llm).data == {"city": "Lund"}
    assert ask(llm).requests == 1
    first, last = recorder.requests[0].json, recorder.requests[-1].json
    assert last["max_completion_tokens"] > first["max_tokens"]
    assert (last["response_format"], last["reasoning_effort"]) == (first["response_format"], "low")
    assert {*first, *last} <= set(inspect.signature(Completions.create).parameters)


def test_openai_itself_is_never_sent_the_deprecated_limit_first():
    assert "max_tokens" not in options(SCHEMA, 100, set(), at_openai=True)
    assert options(SCHEMA, 100, {"max_completion_tokens"}, at_openai=True)["max_tokens"] == 100


@pytest.mark.parametrize("part", ["response_format", "temperature", "max_tokens"])
def test_a_refusal_that_one_persons_text_causes_changes_nothing_for_the_next(llm, recorder, part):
    refusal = Answer(400, {"error": {"message": f"Invalid {part} for this request"}})
    recorder.answer = lambda sent: refusal if part in sent.json and b"X99" in sent.body else completion({})
    assert [ask(llm).requests for _ in range(3)] == [3, 2, 2]
    llm.ask_json("Name the city.", "I live in Lund", SCHEMA)
    assert recorder.requests[-1].json.keys() == recorder.requests[0].json.keys()


def test_an_error_that_only_quotes_a_parameters_name_is_not_retried(llm, recorder):
    recorder.answer = Answer(400, {"error": {"message": "Not allowed: 'temperature'", "param": "messages"}})
    with pytest.raises(LlmFailed, match="400"):
        ask(llm)
    assert len(recorder.requests) == 1


def test_a_server_that_refuses_everything_is_not_asked_for_ever(llm, recorder):
    recorder.answer = lambda sent: Answer(400, {"error": {"message": f"Bad request: {sent.json}"}})
    with pytest.raises(LlmFailed, match="400") as failure:
        ask(llm)
    assert failure.value.requests == len(recorder.requests) <= 11


@pytest.mark.parametrize("name", ['12" pizza', "two\nlines", "back\\slash"])
def test_a_name_that_strict_schemas_cannot_hold_is_not_sent_as_strict(llm, recorder, name):
    recorder.answer = completion({})
    ask(llm, {**SCHEMA, "properties": {"city": {"type": "array", "items": {"enum": [name]}}}})
    ask(llm, {**SCHEMA, "properties": {name: {"type": "string"}}, "required": [name]})
    ask(llm)
    strict = [sent.json["response_format"]["json_schema"]["strict"] for sent in recorder.requests]
    assert strict == [False, False, True]


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (Answer(429, {"error": PRIVATE}), "429"),
        (Answer(500, {"error": PRIVATE}), "500"),
        (Answer(400, {"error": PRIVATE}), "400"),
        (Answer(401, {}), "OPENAI_API_KEY"),
        (Answer(404, {}), "PPTALK_LLM_MODEL"),
        (None, "could not be reached"),
        (Answer(200, b'{"choices"', {"Content-Length": "500"}), "broke off"),
        (Answer(200, b"<html>"), "not a chat completion"),
        (Answer(200, {"choices": []}), "not a chat completion"),
        (Answer(200, b" " * 2_000_000), "too long"),
        (completion(None, refusal=PRIVATE), "refused"),
        (completion(None), "broken JSON"),
        (completion(PRIVATE), "broken JSON"),
        (completion('{"city":' * 20_000), "broken JSON"),
        (completion('{"city": "Lu', finish_reason="length"), "cut short"),
        (completion('<think>Perhaps {"city": "Oslo"}, but', finish_reason="length"), "cut short"),
        (completion("", finish_reason="length"), "cut short"),
    ],
)
def test_a_fault_is_not_retried_and_is_logged_without_the_users_words(llm, recorder, caplog, answer, cause):
    recorder.answer = answer
    with pytest.raises(LlmFailed, match=cause):
        ask(llm)
    assert len(recorder.requests) == 1
    assert cause in caplog.text
    assert "X99" not in caplog.text


def test_a_silent_server_times_out_and_is_then_left_alone(recorder):
    llm, released = Llm("little", base_url=recorder.url, timeout=0.2), threading.Event()
    recorder.answer = lambda _: released.wait() and None
    for _ in range(3):
        with pytest.raises(LlmFailed, match="PPTALK_LLM_TIMEOUT"):
            ask(llm)
    with pytest.raises(LlmFailed) as failure:
        ask(llm)
    released.set()
    assert failure.value.requested is False


def test_a_reply_that_trickles_for_ever_times_out(recorder):
    recorder.answer = Answer(200, iter(lambda: time.sleep(0.02) or b" ", None))
    with pytest.raises(LlmFailed, match="PPTALK_LLM_TIMEOUT"):
        ask(Llm("little", base_url=recorder.url, timeout=0.3))


def test_the_timeout_covers_an_error_that_trickles(recorder):
    over = threading.Event()
    recorder.answer = Answer(500, iter(lambda: over.wait(0.02) or b" ", True))
    with pytest.raises(LlmFailed, match="PPTALK_LLM_TIMEOUT"):
        ask(Llm("little", base_url=recorder.url, timeout=0.3))
    over.set()


@pytest.fixture
def wait(monkeypatch):
    """Moves the client's clock on."""
    clock = SimpleNamespace(now=1000.0)
    monkeypatch.setattr("pptalk.models.llm.time", SimpleNamespace(monotonic=lambda: clock.now))
    return lambda seconds: setattr(clock, "now", clock.now + seconds)


@pytest.mark.parametrize(
    ("answer", "seconds", "cause"),
    [
        (Answer(429, {"error": {"code": "rate_limit_exceeded"}}), 5, "limiting"),
        (Answer(429, {}, {"Retry-After": "soon"}), 5, "limiting"),
        (Answer(429, {}, {"Retry-After": "120"}), 120, "limiting"),
        (Answer(429, {}, {"Retry-After": "60", "retry-after-ms": "1500"}), 1.5, "limiting"),
        (Answer(429, {}, {"Retry-After": "Fri, 01 Jan 2100 00:00:00 GMT"}), 3600, "limiting"),
        (Answer(503, {}, {"Retry-After": "30"}), 30, "503"),
        (Answer(429, {"error": {"type": "insufficient_quota"}}), 300, "quota is used up"),
        (Answer(429, {"error": {"code": "project_spend_limit_exceeded"}}), 300, "quota is used up"),
        (Answer(402, {}), 300, "quota is used up"),
    ],
)
def test_a_server_is_left_alone_for_as_long_as_it_asks(llm, recorder, wait, answer, seconds, cause):
    recorder.answer = answer
    for requested, then in ((True, seconds - 0.1), (False, 0.2), (True, 0)):
        with pytest.raises(LlmFailed, match=cause) as failure:
            ask(llm)
        assert failure.value.requested is requested
        wait(then)
    assert len(recorder.requests) == 2


@pytest.mark.parametrize("when", ["0", "Mon, 01 Jan 2001 00:00:00 GMT"])
def test_a_server_that_asks_for_no_pause_gets_none(llm, recorder, when):
    recorder.answer = Answer(429, {}, {"Retry-After": when})
    with pytest.raises(LlmFailed):
        ask(llm)
    recorder.answer = completion({"city": "Lund"})
    assert ask(llm).data == {"city": "Lund"}


@pytest.mark.parametrize("empty", ["", " "])
def test_an_empty_address_is_unset(monkeypatch, empty):
    for name, value in {"PPTALK_LLM_MODEL": "m", "OPENAI_API_KEY": "k", "OPENAI_BASE_URL": empty}.items():
        monkeypatch.setenv(name, value)
    for llm in (Llm.from_environment(), Llm("m")):
        assert llm._client.base_url == "https://api.openai.com/v1/"


def test_half_an_emoji_does_not_stop_a_request(llm, recorder):
    recorder.answer = completion({})
    llm.ask_json("", "hi \ud83d", SCHEMA)
    assert recorder.requests[0].json["messages"][1]["content"] == "hi ?"


def test_the_environment_names_the_model_the_server_and_the_key(recorder):
    assert Llm.from_environment({"OPENAI_API_KEY": "k"}) is None
    recorder.answer = completion({})
    ask(
        Llm.from_environment(
            {"PPTALK_LLM_MODEL": "m", "OPENAI_BASE_URL": recorder.url, "OPENAI_API_KEY": "k"}
        )
    )
    assert recorder.requests[0].headers["Authorization"] == "Bearer k"


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({}, "OPENAI_API_KEY"),
        ({"OPENAI_BASE_URL": "localhost:11434"}, "OPENAI_BASE_URL"),
        ({"OPENAI_API_KEY": "k", "PPTALK_LLM_TIMEOUT": "soon"}, "PPTALK_LLM_TIMEOUT"),
        ({"OPENAI_API_KEY": "k", "PPTALK_LLM_TIMEOUT": "0"}, "PPTALK_LLM_TIMEOUT"),
    ],
)
def test_settings_that_cannot_work_are_named(settings, named):
    with pytest.raises(ValueError, match=named):
        Llm.from_environment({"PPTALK_LLM_MODEL": "m", **settings})


def test_the_openai_package_is_not_loaded_until_it_is_needed():
    program = "import sys, pptalk.models.llm; print('openai' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"
