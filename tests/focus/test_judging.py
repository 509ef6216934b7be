import json
from datetime import date, datetime, time, timedelta

import pytest

from benchmarks.triage import OWN, OWN_TIME
from pptalk_cli.samples.focus_triager import RECOGNISERS, load_embed
from sample_services.assistant.focus.triage import urgency
from sample_services.assistant.focus.triage.verdict import Detail
from tests.focus.conftest import MONDAY


def test_the_packaged_fit_is_that_of_the_packaged_reader(caplog):
    urgency.load(RECOGNISERS, load_embed())
    assert caplog.messages == []


def test_most_of_the_development_messages_are_judged_rightly(judge):
    labelled = [json.loads(line) for line in OWN.read_text().splitlines()]
    pairs = [(each, judge(each["text"], datetime.fromisoformat(OWN_TIME))) for each in labelled]
    assert sum(label["urgent"] == verdict.urgent for label, verdict in pairs) >= 0.9 * len(pairs)
    routine = [verdict for label, verdict in pairs if label["question"] and not label["urgent"]]
    assert sum(verdict.urgent for verdict in routine) <= len(routine) / 10
    assert sum(label["urgent"] and not verdict.urgent for label, verdict in pairs) <= 3
    assert sum(label["question"] == verdict.question for label, verdict in pairs) >= 0.95 * len(pairs)
    for label, verdict in pairs:
        for words in (verdict.event, verdict.location, *(detail.words for detail in verdict.details)):
            assert (words or "") in label["text"]


def test_urgency_is_judged_against_the_clock(judge):
    text = "Could you bring the projector to the hall on Thursday at 9am?"
    assert not judge(text).urgent
    assert judge(text, now=MONDAY + timedelta(days=2, hours=4)).urgent


@pytest.mark.parametrize(
    ("question", "pressing"),
    [
        ("Is there a vegetarian option{}?", " at the dinner tonight"),
        ("Which entrance do visitors use{}?", ", I'm outside with the delivery"),
        ("Do we need our own paints{}?", " for this afternoon's class"),
    ],
)
def test_a_question_is_urgent_only_through_its_circumstances(judge, question, pressing):
    assert not judge(question.format("")).urgent
    assert judge(question.format(pressing)).urgent


def test_now_is_no_date(judge):
    verdict = judge("I need you in the hall right now")
    assert (verdict.urgent, verdict.date, verdict.time) == (True, None, None)


def test_tomorrow_counts_from_when_it_was_written(judge):
    assert judge("Can we meet tomorrow?", MONDAY - timedelta(days=1), MONDAY).date == date(2027, 3, 1)


@pytest.mark.parametrize("text", ["help", "no rush lol but he's not breathing", "Ring me asap", "🆘"])
def test_a_cry_for_help_is_always_urgent(judge, text):
    assert judge(text).urgent


def test_one_alarming_sentence_is_not_lost_in_a_long_message(judge):
    chat = "We had a lovely time at the lake and the children enjoyed the boats. " * 8
    assert judge(f"{chat}There is smoke coming from your kitchen, please come now. {chat}").urgent


@pytest.mark.parametrize(
    "text", ["Heb je zin om volgende maand te gaan eten", "Gracias por todo", "谢谢你的礼物"]
)
def test_another_language_is_passed_on_and_not_guessed_at(judge, text):
    verdict = judge(text)
    assert (verdict.urgent, verdict.date, verdict.event) == (True, None, None)
    assert "English" in verdict.reason


@pytest.mark.parametrize(
    ("text", "asks"),
    [
        ("do you still have my umbrella", True),
        ("I was wondering if the course has places", True),
        ("mum can you send the photos", True),
        ("Mum has sent the photos", False),
        ("There was a queue at the bakery", False),
        ("What a lovely evening", False),
        ("See https://example.org/?page=2 for the menu", False),
    ],
)
def test_a_question_needs_no_question_mark(judge, text, asks):
    assert judge(text).question is asks


def test_what_a_message_holds_is_extracted(judge):
    verdict = judge("The barbecue is on 13 March at 5pm in the garden. Can you bring chairs? I love mango")
    assert (verdict.event, verdict.location) == ("barbecue", "the garden")
    assert (verdict.date, verdict.time) == (date(2027, 3, 13), time(17))
    assert verdict.details == (Detail("request", "bring chairs"), Detail("like", "mango"))


def test_nothing_is_extracted_from_a_message_that_holds_nothing(judge):
    verdict = judge("Thanks, that was kind of you")
    assert (verdict.event, verdict.date, verdict.location, verdict.details) == (None, None, None, ())
