"""The server here gives chosen answers, to show what is done with wrong ones."""

import pytest

from pptalk.models.llm import Llm
from pptalk_cli.samples import demo_assistant
from testbed.recorder import Answer
from tests.support.llm import completion

DUTCH = "Zullen we op 12 maart koffie drinken?"
READ = {"urgent": False, "question": True, "invitation": True, "language": "Dutch", "event": "koffie"}
READ |= {"when": "12 maart", "date": "2027-03-12"}
TRANSLATED = "Hallo, bedankt voor je bericht. Je vraag over koffie op vrijdag 12 maart is ontvangen. Waar?"


@pytest.fixture
def llm(recorder, monkeypatch):
    monkeypatch.setattr(demo_assistant, "_TRIAGE_PATIENCE", None)  # a busy machine must not decide a test
    return Llm("model", base_url=recorder.url)


def answers(recorder, *contents):
    remaining = list(contents)
    recorder.answer = lambda _request: completion(remaining.pop(0))


def test_another_language_is_judged_and_answered_in_it(helen, recorder):
    helen.notes("koffie in Thornbury", "like", shared="on")
    answers(recorder, READ, {"translation": TRANSLATED})
    answer = helen.gets(DUTCH, chat="Jo")
    assert (answer["urgent"], answer["date"], answer["engine"]) == (False, "2027-03-12", "model")
    assert answer["reply"] == f"[Automatic reply] {TRANSLATED}"
    assert not any(b"Thornbury" in request.body for request in recorder.requests)
    assert b"Zullen" not in recorder.requests[1].body


def test_a_translation_that_adds_a_number_is_not_used(helen, recorder):
    answers(recorder, READ, {"translation": f"{TRANSLATED} Ik kom om 3 uur."})
    assert "Friday 12 March" in helen.gets(DUTCH, chat="Jo")["reply"]


def test_what_the_message_does_not_hold_is_dropped(helen, recorder):
    invented = {"place": "Paris", "event": "gala", "when": "Friday", "date": "2027-03-05", "likes": ["gin"]}
    answers(recorder, {"urgent": False, "question": False, **invented})
    answer = helen.gets("Thanks for everything", chat="Jo")
    assert [answer[key] for key in ("location", "event", "date", "details")] == [None, None, None, []]


def test_the_model_cannot_silence_a_cry_for_help(helen, recorder):
    answers(recorder, {"urgent": False, "question": False})
    assert helen.gets("Grandad is not breathing", chat="Jo")["urgent"]


@pytest.mark.parametrize("failure", [Answer(500), completion("no idea"), completion({"urgent": "maybe"})])
def test_the_local_engine_stands_in_for_a_failing_model(helen, recorder, failure):
    recorder.answer = failure
    answer = helen.gets(DUTCH, chat="Jo")
    assert (answer["urgent"], answer["engine"], answer["reply"]) == (True, "local", None)


def test_the_users_own_words_stay_on_the_machine(helen, recorder):
    helen.gets("I love sailing", chat="Jo", direction="outgoing")
    assert recorder.requests == []
    assert "sailing" in helen.sees("people/me")
