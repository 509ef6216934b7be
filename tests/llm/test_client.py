import subprocess
import sys
import threading
import time

import pytest

from pptalk.models.llm import Llm, LlmFailed
from testbed.recorder import Answer
from tests.support.llm import completion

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
def test_a_part_that_the_server_lacks_is_left_out_from_then_on(llm, recorder, part):
    refusal = Answer(400, {"error": {"message": f"Unsupported parameter: '{part}'"}})
    recorder.answer = lambda request: refusal if part in request.json else completion({"city": "Lund"})
    with pytest.raises(LlmFailed, match=part):
        ask(llm)
    assert len(recorder.requests) == 1
    assert ask(llm).data == {"city": "Lund"}
    assert '"city"' in recorder.requests[1].json["messages"][0]["content"]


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


def test_a_server_that_limits_requests_is_left_alone_for_as_long_as_it_asks(llm, recorder):
    recorder.answer = Answer(429, {}, {"Retry-After": "60"})
    for requested in (True, False):
        with pytest.raises(LlmFailed) as failure:
            ask(llm)
        assert failure.value.requested is requested
    assert len(recorder.requests) == 1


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
