import re
from collections import Counter
from random import Random

import pytest

from pptalk.spec.operations.reading import read_service
from training.decider.labelled import Mark
from training.decider.notation import ACTS
from training.decider.public import clinc150, nlupp, public_towns
from training.decider.public.labels import are_sound, line, tidy
from training.decider.public.star_values import marks_in


@pytest.fixture(scope="module")
def towns(shared):
    return public_towns(shared / "data", 0)


@pytest.fixture(scope="module")
def messages(towns):
    """Each line that has words, with its town and the operation that its marks are about."""
    found = []
    for town in towns:
        services = {key: read_service(document, id=key) for key, document in town.documents.items()}
        for conversation in town.conversations:
            in_hand = None
            for said in conversation:
                for key, id in (name.split(".", 1) for name in said.operations):
                    in_hand = services[key].operations[id]
                found += [(town, said, in_hand)] if said.text else []
    return found


def test_each_corpus_gives_several_towns_and_about_its_share(towns, messages):
    shares = {"star": 2500, "restaurants8k": 3500, "nlupp": 600, "multidogo": 1200}
    shares |= {"taskmaster4": 500, "tools": 1600, "clinc150": 700, "sgd": 2200}
    counts = Counter(town.name.partition("/")[0] for town, _, _ in messages)
    assert counts == pytest.approx(shares, rel=0.25)
    assert min(Counter(town.name.partition("/")[0] for town in towns).values()) >= 5
    assert len({town.name for town in towns}) == len(towns)


def test_questions_and_acts_are_those_of_the_notation(messages):
    for _, said, operation in messages:
        assert said.asking == "-" or said.asking in ("done", "confirm", *operation.fields), said
        assert said.acts <= ACTS and not said.acts & said.unknown, said
        assert ("inform" in said.acts) == bool(said.marks), said
        assert not said.operations or (said.asking == "-" and "request" in said.acts), said


def test_marks_name_fields_and_options_as_the_document_spells_them(messages):
    for _, said, operation in messages:
        for mark in said.marks:
            field, words = operation.fields[mark.target], said.text[mark.start : mark.end]
            options = {"boolean": ("true", "false"), "choice": field.options}.get(field.kind, (None,))
            assert mark.option in options and not field.internal, said
            assert words == words.strip() and (words or mark.option), said


def test_one_task_is_worded_in_many_ways(messages):
    diners = [operation for town, _, operation in messages if town.name.startswith("restaurants8k/")]
    parties = {name for one in diners for name, field in one.fields.items() if field.kind == "integer"}
    assert len(parties) >= 8


def test_a_cancellation_is_no_request_for_a_table(messages):
    openings = [
        said for town, said, _ in messages if town.name.startswith("clinc150/tables") and said.asking == "-"
    ]
    cancelling = [said for said in openings if re.search(r"cancel.*reservation", said.text)]
    assert cancelling and not any(said.operations for said in cancelling)


@pytest.mark.parametrize("corpus", [nlupp, clinc150])
def test_the_seed_decides(shared, corpus):
    first, again, other = (list(corpus.towns(shared / "data", Random(seed))) for seed in (1, 1, 2))
    assert first == again != other


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"star/train\.tar\.xz"):
        public_towns(tmp_path, 0)


@pytest.mark.parametrize(
    ("text", "span", "slot", "words"),
    [
        ("a table for 10 people.", "for 10 people.", "people", "10"),
        ("3 women and 4 kids", "3 women and 4 kids", "people", "3 women and 4 kids"),
        ("lunch at 11:45 am please", "11:45", "time", "11:45 am"),
        ("at 6:15 PM.", "6:15 PM.", "time", "6:15 PM"),
    ],
)
def test_spans_are_cut_to_the_value(text, span, slot, words):
    mark = tidy(text, text.index(span), text.index(span) + len(span), slot, counts=slot == "people")
    assert text[mark.start : mark.end] == words


def test_a_doctor_and_a_patient_of_one_name_are_told_apart():
    text = "I am Alexis and want to see Dr Alexis at 3"
    marks = marks_in(text, {"Name": "dr. alexis", "PatientName": "alexis", "StartTimeHour": "3 pm"}, "")
    assert {mark.target: text[mark.start : mark.end] for mark in marks} == {
        "Name": "Dr Alexis",
        "PatientName": "Alexis",
        "StartTimeHour": "3",
    }


def test_only_a_bare_answer_rules_out_other_acts():
    name = [Mark(5, 8, "name")]
    assert not line("name", "It's Ben", name).unknown
    assert "acts" in line("name", "It's Ben. Why do you want to know?", name).unknown
    assert not are_sound("not Friday", [Mark(4, 10, "day")])
