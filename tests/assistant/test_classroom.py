"""The classroom simulation and the intent check, and that both can fail."""

import json
import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from click.testing import CliRunner

from pptalk_cli.main import main
from sample_services.assistant.post import Post
from sample_services.sample import load_document
from tests.support.llm import completion
from user_simulator.classroom.profiles import Profile, new_class, next_speaker
from user_simulator.classroom.script import script
from user_simulator.classroom.voices import in_character
from user_simulator.persona import PersonaClient


def evaluate(*arguments):
    return CliRunner().invoke(main, ["evaluate", *map(str, arguments)], catch_exceptions=False)


def small_class(tmp_path, turns):
    trace = tmp_path / "trace.jsonl"
    run = evaluate(
        "classroom", "--teachers=1", "--students=10", "--runs=1", "--turns", turns, "--trace", trace
    )
    assert run.exit_code == 0, run.output
    return [json.loads(line) for line in trace.read_text().splitlines()]


def test_a_small_class_gets_its_tasks_done(tmp_path):
    tasks = small_class(tmp_path, 200)
    assert len({task["intent"] for task in tasks}) >= 8
    assert sum(not task["fault"] for task in tasks) >= 0.85 * len(tasks), [t for t in tasks if t["fault"]]


def test_a_service_that_alters_what_it_stores_fails_whatever_it_replies(tmp_path, monkeypatch):
    deliver = Post.deliver

    def shouting(post, letters, **options):
        deliver(post, [replace(letter, text=letter.text.upper()) for letter in letters], **options)

    monkeypatch.setattr(Post, "deliver", shouting)
    sent = [t for t in small_class(tmp_path, 160) if t["intent"] in ("SendMessage", "SendAnnouncement")]
    assert all(task["fault"] for task in sent)
    assert "the wrong thing was stored" in {task["fault"] for task in sent}


def test_the_unseen_wordings_are_complete_and_new_without_being_put_to_the_engine():
    familiar, unseen = script(), script("unseen")
    operations = [each for path in load_document("assistant")["paths"].values() for each in path.values()]
    examples = {text.casefold() for each in operations for text in each.get("x-examples", ())}
    assert unseen["answers"].keys() == familiar["answers"].keys()
    assert unseen["requests"].keys() == familiar["requests"].keys()
    for intent, requests in unseen["requests"].items():
        known = " ".join(familiar["requests"][intent])
        assert set(re.findall(r"{\w+}", " ".join(requests))) <= set(re.findall(r"{\w+}", known))
        assert not [text for text in requests if text.casefold() in examples or text in known]
    assert all(word in question for word, question in unseen["questions"].items())
    assert len({person.id for person in new_class(2, 20, Random(0), unseen)}) == 22


def test_with_two_teachers_ten_students_take_both_courses():
    everyone = new_class(2, 20, Random(0))
    assert Counter(len(person.courses) for person in everyone) == {0: 2, 1: 10, 2: 10}


def test_a_notification_weighs_two_and_a_half_tasks():
    notified, busy = Profile("A B", "", notifications=2), Profile("C D", "", to_do=["SendMessage"] * 5)
    last, idle, rng = Profile("E F", "", notifications=9), Profile("G H", ""), Random(0)
    drawn = Counter(next_speaker([notified, busy, last, idle], last, rng).name for _ in range(4000))
    assert drawn.keys() == {"A B", "C D"}
    assert drawn["A B"] / 4000 == pytest.approx(0.5, abs=0.03)


@pytest.mark.parametrize(
    ("written", "sent"), [("yo, msg Hana pls", "yo, msg Hana pls"), ("yo, msg her pls", "Message Hana")]
)
def test_a_persona_rewords_a_message_unless_it_loses_a_detail(recorder, written, sent):
    recorder.answer = completion(written)
    voice = in_character(PersonaClient("any", base_url=recorder.url), Profile("Elif Kaya", "terse"))
    assert voice("Message Hana", ["Hana"], "") == sent
    assert "Elif Kaya" in recorder.requests[0].json["messages"][0]["content"]


def test_the_intent_check_counts_and_shows_what_was_misread(tmp_path):
    rows = [{"text": "Check my inbox", "intent": intent} for intent in ("CheckInbox", None)]
    (file := tmp_path / "requests.jsonl").write_text("\n".join(map(json.dumps, rows)))
    output = evaluate("intents", file, "--failures").output
    assert "none taken for CheckInbox: Check my inbox" in output
    assert "(1 of 2;" in output


def test_a_malformed_request_is_reported_by_its_line(tmp_path):
    (file := tmp_path / "requests.jsonl").write_text('{"text": "Hi", "intent": null}\n\n{"text": 3}\n')
    run = evaluate("intents", file)
    assert run.exit_code != 0
    assert "Line 3" in run.output
