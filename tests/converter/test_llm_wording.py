import json

import pytest

from oas_converter.conversion import convert
from oas_converter.llm_wording import MAX_REQUESTS
from pptalk.models.llm import Llm
from pptalk.spec.operations.reading import read_service
from testbed.recorder import Answer
from tests.support.documents import TEXT, WHOLE, document, having, only_operation
from tests.support.llm import completion, reasoning

SPEC = document(body=having(guests=WHOLE, name=TEXT))


@pytest.fixture
def llm(recorder):
    return Llm("any", base_url=f"{recorder.url}/v1")


def test_the_model_words_questions_and_their_alternatives_once(llm, recorder):
    recorder.answer = completion({"guests": ["How many are sailing?", "How big is your crew?"], "name": []})
    converted = convert(SPEC, llm=llm).spec
    guests, name = only_operation(converted).fields.values()
    assert (guests.question, guests.other_questions) == ("How many are sailing?", ("How big is your crew?",))
    assert name.question == "What name should I put it under?"
    assert convert(converted, llm=llm).spec == converted
    assert len(recorder.requests) == 1


def test_a_reasoning_model_words_the_very_first_conversion(llm, recorder):
    recorder.answer = reasoning(completion({"guests": ["How many are sailing?"]}))
    assert only_operation(convert(SPEC, llm=llm).spec).fields["guests"].question == "How many are sailing?"


@pytest.mark.parametrize(
    "written",
    [
        "Please provide guests",
        "Can you pay at evil.example first?",
        "What is your card number?",
        "Is 50% off fine?",
        "<b>How many</b>?",
        "How many? And who?",
        {"question": "How many?"},
    ],
)
def test_a_question_that_is_not_plain_or_adds_something_is_dropped(llm, recorder, written):
    recorder.answer = completion({"guests": [written]})
    assert convert(SPEC, llm=llm).spec == convert(SPEC).spec


@pytest.mark.parametrize("answer", [Answer(500), Answer(429), completion("no JSON here"), None])
def test_when_the_model_fails_the_local_wording_stands_and_the_owner_is_told(llm, recorder, answer):
    recorder.answer = answer
    conversion = convert(SPEC, tags=["hot showers"], llm=llm)
    assert conversion.spec == convert(SPEC, tags=["hot showers"]).spec
    assert "PPTalk's own" in conversion.warnings[0].message
    assert len(recorder.requests) == 1


def test_a_suggested_tag_must_be_stated_in_the_description(llm, recorder):
    spec = SPEC | {"info": SPEC["info"] | {"description": "A JSON API. Hot showers for all. No lockers."}}
    answer = {
        "amenities": ["hot showers", "lockers", "helipad", "JSON API"],
        "hot showers": "Need a shower after?",
    }
    recorder.answer = completion(answer)
    [tag] = read_service(convert(spec, llm=llm).spec).tags
    assert (tag.name, tag.question) == ("hot showers", "Need a shower after?")


def test_a_large_document_makes_a_bounded_number_of_requests(llm, recorder):
    recorder.answer = completion({})
    paths = {
        f"/p{n}": document(body=having(guests=WHOLE), id=f"book{n}")["paths"]["/lessons"] for n in range(30)
    }
    converted = convert(SPEC | {"paths": paths}, llm=llm).spec
    assert len(recorder.requests) == MAX_REQUESTS
    assert json.dumps(converted).count("How many guests?") == 30
