import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openapi_spec_validator import validate

from oas_converter.studio.answers import Detail, Task, nested
from oas_converter.studio.building import answers_behind, build
from oas_converter.studio.details import KINDS
from oas_converter.studio.rearranging import rearrange
from oas_converter.studio.starting_points import starting_points
from oas_converter.studio.suggestions import suggest, with_suggestions
from pptalk.spec.inference.timing import WEEKDAYS
from pptalk.spec.limits.checking import why_invalid
from pptalk.spec.operations.reading import read_service


def filled(starting_point="restaurant"):
    answers = starting_points()[starting_point].answers.model_copy(deep=True)
    answers.business.name = "Casa Lola"
    answers.tasks[0].summary = answers.tasks[0].summary or "Ask for a quote"
    return answers


def asking_for(*details):
    answers = filled("blank")
    answers.tasks = [Task(summary="Ask for a quote", details=list(details))]
    return answers


def fields_of(answers):
    document, mistakes = build(answers)
    assert mistakes == {}
    return next(iter(read_service(document).operations.values())).fields


@pytest.mark.parametrize("starting_point", starting_points())
def test_every_starting_point_is_valid_openapi_that_the_form_can_open_again(starting_point):
    document, mistakes = build(filled(starting_point))
    assert mistakes == {}
    validate(document)
    assert answers_behind(document, read_service(document)).business.name == "Casa Lola"


@pytest.mark.parametrize("kind", KINDS)
def test_the_chatbot_reads_each_kind_as_the_owner_chose_it(kind):
    [field] = fields_of(asking_for(Detail(label="thing", kind=kind, options="red, blue"))).values()
    assert (field.kind.value, field.many) == (("choice", True) if kind == "choices" else (kind, False))


def test_limits_reach_the_chatbot():
    fields = fields_of(
        asking_for(
            Detail(label="Número de niños", kind="integer", minimum="1", maximum="6"),
            Detail(label="start", kind="time", earliest="18:00", latest="01:00"),
            Detail(label="end", kind="time", after="start"),
            Detail(label="day", kind="date", closed={"sunday": True, "monday": True}),
        )
    )
    assert "between 1 and 6" in why_invalid(fields["numero_de_ninos"], 7)
    assert why_invalid(fields["start"], "00:30") is None
    assert "between 18:00 and 01:00" in why_invalid(fields["start"], "12:00")
    assert fields["end"].after == "start"
    assert "not be a Monday or Sunday" in why_invalid(fields["day"], "2031-02-03")
    assert why_invalid(fields["day"], "2031-02-04") is None


@pytest.mark.parametrize(
    ("detail", "wrong"),
    [
        (Detail(label=" "), "label"),
        (Detail(label="size", kind="integer", maximum="ten"), "maximum"),
        (Detail(label="size", kind="integer", minimum="1.5"), "minimum"),
        (Detail(label="size", kind="number", minimum="nan"), "minimum"),
        (Detail(label="size", kind="integer", minimum="5", maximum="2"), "maximum"),
        (Detail(label="colour", kind="choice", options=" , "), "options"),
        (Detail(label="start", kind="time", earliest="25:00"), "earliest"),
        (Detail(label="end", kind="date", after="gone"), "after"),
        (Detail(label="day", kind="date", closed=dict.fromkeys(WEEKDAYS, True)), "closed"),
        (Detail(label="note", longest="0"), "longest"),
        (Detail(label="note", name="a b"), "name"),
    ],
)
def test_a_mistake_is_named_for_the_input_that_holds_it(detail, wrong):
    assert list(build(asking_for(detail))[1]) == [f"tasks.0.details.0.{wrong}"]


def test_details_with_the_same_or_no_latin_label_stay_apart():
    details = [Detail(label=label) for label in ("name", "Name", "名前", "住所")]
    assert [field.label for field in fields_of(asking_for(*details)).values()][2:] == ["名前", "住所"]


def test_the_form_does_not_claim_a_document_that_holds_more_than_it_can_show():
    document, _ = build(filled())
    document["paths"]["/book-restaurant"]["post"]["x-intent"] = "ReserveTable"
    assert answers_behind(document, read_service(document)) is None


typed = st.text(max_size=12)
details = st.builds(
    Detail, label=typed.filter(str.strip), kind=st.sampled_from(list(KINDS)), question=typed,
    required=st.booleans(), options=typed.map("red,{}".format),
)  # fmt: skip


@settings(max_examples=20, deadline=None, derandomize=True)
@given(st.lists(details, min_size=1, max_size=4), typed, typed)
def test_whatever_is_typed_without_a_mistake_can_be_edited_by_form_again(details, description, feature):
    answers = asking_for(*details)
    answers.business.description, answers.business.more_features = description, feature
    document, mistakes = build(answers)
    assert mistakes == {}
    assert answers_behind(document, read_service(document)) is not None


def test_competitors_values_and_tags_are_suggested_but_not_ticked():
    rival = filled()
    rival.business.traits[0].value = "Peruvian"
    rival.business.more_features = "roof garden"
    shown = with_suggestions(filled().business, suggest([read_service(build(rival)[0])]))
    assert "Peruvian" in shown.traits[0].options
    assert shown.traits[0].value == ""
    assert {feature.name: feature.has for feature in shown.features}["roof garden"] is False


def test_rows_move_and_buttons_for_rows_that_are_gone_do_nothing():
    answers = asking_for(Detail(label="a"), Detail(label="b"), Detail(label="c"))
    for button in (
        "down:tasks.0.details.0",
        "remove:tasks.0.details.2",
        "remove:tasks.7",
        "up:tasks.3.details.0",
    ):
        rearrange(answers, button)
    assert [detail.label for detail in answers.tasks[0].details] == ["b", "a"]


def test_input_names_become_lists_in_the_order_of_their_numbers():
    assert nested({"a.10.x": "late", "a.2.x": "early"}) == {"a": [{"x": "early"}, {"x": "late"}]}
