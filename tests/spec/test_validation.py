import copy
import gc
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openapi_spec_validator import validate
from openapi_spec_validator.validation.validators import SpecValidator

from pptalk.spec.documents.conformance import conformance_problems
from pptalk.spec.documents.validation import validate_document
from pptalk.spec.limits.checking import why_invalid
from pptalk.spec.operations.reading import read_service
from pptalk.spec.problems import SpecError
from tests.support.documents import (
    FLAG,
    TEXT,
    WHOLE,
    document,
    having,
    list_of,
    only_operation,
    parameter,
    ref,
)

HARMLESS = {
    "no responses": document(responses=None),
    "a response with no description": document(responses={"200": {}, "4xx": None, "ok": {}}),
    "an unknown key": document(rateLimit=5),
    "a quoted flag": document(parameter("tide", required="true")),
    "an optional path parameter": document(parameter("id", place="path", required=False), path="/x/{id}"),
    "an undescribed path parameter": document(path="/x/{id}"),
    "a parameter with no place in the path": document(parameter("id", place="path")),
    "a type beside the schema": document({"name": "n", "in": "query", "type": "integer"}),
    "a path with no slash": document(path="lessons"),
    "a default of the wrong type": document(parameter("dry", {**FLAG, "default": "false"})),
    "a default outside the enum": document(parameter("n", {"enum": ["a"], "default": "b"})),
    "a null default": document(parameter("n", {**TEXT, "default": None}), version="3.1.0"),
    "required on a property": document(body={"properties": {"a": {**TEXT, "required": True}}}),
    "3.1 types in 3.0": document(body=having(a={"type": ["integer", "null"], "exclusiveMinimum": 0})),
    "3.0 bounds in 3.1": document(body=having(a={"minimum": 0, "exclusiveMinimum": True}), version="3.1.0"),
    "a language's own type": document(body=having(a={"type": "Long"}, b={"type": "any"})),
    "an option listed twice": document(parameter("n", {"enum": ["a", 1, "a", 1.0, True]})),
    "a path that is another's alias": document()
    | {"paths": {"/classes": {"$ref": "#/paths/~1lessons"}, **document()["paths"]}},
    "a broken pattern": document(body=having(a={**TEXT, "pattern": "(["})),
    "an undescribed requirement": document(body={"required": ["b"], "allOf": [having(a=TEXT)]}),
    "a lost reply schema": document(responses={"200": {"content": {"text/plain": {"schema": ref("Gone")}}}}),
    "a parameter with no name": document({"name": "", "in": "query", "schema": TEXT}),
    "a property outside its list": document(body=having(a={"type": "object", "value": TEXT})),
    "a body among the parameters": document({"name": "b", "in": "body", "schema": having(a=TEXT)}),
    "a $ref where none is allowed": document(
        body={"properties": {"$ref": "#/components/schemas/A/properties"}}, schemas={"A": having(a=TEXT)}
    ),
    "an optional property that is lost": document(body={"properties": {"a": ref("Gone")}}),
    "a parent that lists its children": document(
        body=ref("Boat"),
        schemas={
            "Boat": {**having(a=TEXT), "oneOf": [ref("Cat"), having(c=TEXT)]},
            "Cat": {"allOf": [ref("Boat")]},
        },
    ),
}


@pytest.mark.parametrize("fault", HARMLESS)
def test_a_harmless_fault_is_repaired_with_a_warning(fault):
    given = copy.deepcopy(HARMLESS[fault])
    validated = validate_document(given)
    validate(validated.document)
    assert validated.warnings
    assert given == HARMLESS[fault]
    assert validate_document(validated.document).warnings == []


def test_the_older_value_key_is_rewritten_and_a_repeated_parameter_offers_both_values():
    spec = document(parameter("stars", WHOLE, value="4"), parameter("stars", {**WHOLE, "value": 5}))
    assert only_operation(spec).fields["stars"].offered == (4, 5)


def test_a_pattern_that_validators_reject_still_applies():
    spec = document(body=having(boat={**TEXT, "pattern": r"^\p{L}+$"}))
    validate(validate_document(spec).document)
    boat = only_operation(spec).fields["boat"]
    assert (why_invalid(boat, "Ñandú"), bool(why_invalid(boat, "R2"))) == (None, True)


def test_a_default_cannot_hang_the_validator_on_its_pattern():
    spec = document(parameter("n", {**TEXT, "pattern": "^(a|aa)+$", "default": "a" * 200 + "!"}))
    assert "default" not in only_operation(spec).fields["n"].schema


def test_an_upload_is_reported_and_left_out_while_the_rest_work():
    spec = document()
    upload = document(body=having(photo={**TEXT, "format": "binary"}), media="multipart/form-data", id="up")
    spec["paths"]["/photos"] = upload["paths"]["/lessons"]
    [warning] = validate_document(spec).warnings
    assert warning.message == "POST /photos is left out of the chat: it takes a file upload."
    assert list(read_service(spec).operations) == ["bookLesson"]


@pytest.mark.parametrize(
    "lost",
    [
        document(body=having(crew=ref("Gone")), id="lost"),
        document({"$ref": "#/components/parameters/Gone"}, id="lost"),
        document(requestBody={"$ref": "#/components/requestBodies/Gone"}, id="lost"),
    ],
)
def test_a_reference_to_nothing_costs_only_the_operation_that_needs_it(lost):
    spec = document()
    spec["paths"]["/crew"] = lost["paths"]["/lessons"]
    validated = validate_document(spec)
    validate(validated.document)
    assert "POST /crew is left out of the chat: it needs" in validated.warnings[-1].message
    assert list(read_service(validated.document).operations) == ["bookLesson"]


@pytest.mark.parametrize("fault", ["a body among the parameters", "a $ref where none is allowed"])
def test_a_misplaced_body_keeps_its_fields(fault):
    assert list(only_operation(HARMLESS[fault]).fields) == ["a"]


def test_every_problem_is_reported_at_once_with_its_place_and_fix():
    spec = document(
        parameter("boat", {"enum": ["dinghy", "keel"], "x-value": "raft"}),
        parameter("day", **{"x-kind": "weekday"}),
        body=having(crew={"$ref": "crew.yaml"}, end={**TEXT, "x-after": "start"}),
        title=" ",
    )
    with pytest.raises(SpecError) as refusal:
        validate_document(spec)
    properties = "/paths/~1lessons/post/requestBody/content/application~1json/schema/properties"
    problems = {problem.pointer: problem for problem in refusal.value.problems}
    assert problems.keys() == {
        *("/info/title", f"{properties}/crew/$ref", f"{properties}/end"),
        *("/paths/~1lessons/post/parameters/0", "/paths/~1lessons/post/parameters/1"),
    }
    assert all(problem.fix for problem in problems.values())
    assert "allows dinghy or keel" in problems["/paths/~1lessons/post/parameters/0"].message


def _unfolding(operations):
    schemas = {f"L{n}": {"properties": {key: ref(f"L{n + 1}") for key in "abcdefgh"}} for n in range(6)}
    spec = document(body=ref("L0"), schemas=schemas | {"L6": TEXT}, id=None)
    spec["paths"] = {f"/p{n}": spec["paths"]["/lessons"] for n in range(operations)}
    return spec


UNWORKABLE = {
    "no operations": document() | {"paths": {}},
    "must be an object": document() | {"paths": "/lessons"},
    "Postman": {"info": {}, "item": []},
    "version": document(version="4.0.0"),
    "has no name": document({"in": "query", "required": True}),
    "under requestBody": document({"name": "b", "in": "body"}, body=TEXT),
    "allows none": document(body={"properties": {"$ref": "#/paths"}}),
    "leads to nothing": document(body=ref("A"), schemas={"A": ref("B"), "B": ref("A")}),
    "holds a password": document(servers=[{"url": "https://me:secret@sailing.example.test"}]),
    "true or false": document(**{"x-confirm": "no"}),
    "days of the week": document(parameter("day", **{"x-closed": ["mon"]})),
    "no known source": document(parameter("n", **{"x-internal": {"source": "env"}})),
    "would be called unasked": document(parameter("n", **{"x-choices": {"operation": "bookLesson"}})),
    "more than 20,000 fields": _unfolding(300),
}


@pytest.mark.parametrize("cause", UNWORKABLE)
def test_what_cannot_work_is_refused(cause):
    with pytest.raises(SpecError, match=cause):
        validate_document(UNWORKABLE[cause])


def test_a_reference_outside_the_document_is_refused_and_never_fetched(recorder, tmp_path):
    (tmp_path / "boat.json").write_text("{}")
    for target in (f"{recorder.url}/boat.json", (tmp_path / "boat.json").as_uri(), "./boat.json#/Boat"):
        for spec in (
            document(body={"$ref": target}),
            document({"$ref": target}),
            document(responses={"200": {"$ref": target}}),
            document() | {"paths": {"$ref": target}},
            document(body={"$ref": "#/x-more"}) | {"x-more": {"$ref": target}},
        ):
            with pytest.raises(SpecError, match="outside this document"):
                validate_document(spec)
        assert conformance_problems(document({"$ref": target}))
    rebased = document(body=having(a=ref("A")) | {"$id": recorder.url}, schemas={"A": TEXT}, version="3.1.0")
    validate_document(rebased)
    assert recorder.requests == []


def test_validating_keeps_no_document_in_memory():
    validate_document(document(title="Forgotten"))
    gc.collect()
    validators = [found for found in gc.get_objects() if issubclass(type(found), SpecValidator)]
    assert all(validator.schema["info"]["title"] != "Forgotten" for validator in validators)


RICH = document(
    parameter("id", WHOLE, "path"),
    parameter("days", list_of({"enum": ["sat", "sun"]}), explode=False),
    body={"allOf": [ref("Sailor")], "oneOf": [having(email=TEXT), having(kit=list_of(having(n=WHOLE)))]},
    schemas={"Sailor": having(name=TEXT, born={**TEXT, "format": "date"})},
    path="/boats/{id}",
)
KEYS = "type enum default required items properties allOf oneOf $ref pattern minimum maxLength style in name"
KEYS += " schema content example servers security tags x-value x-internal x-kind x-choices x-after x-label"
ODD = [
    None,
    True,
    -1,
    1.5,
    "",
    "x",
    "#/info",
    "array",
    [],
    [None],
    ["a", 1],
    [{}],
    {},
    {"a": 1},
    ref("Sailor"),
]


def _objects(node):
    if isinstance(node, dict):
        yield node
    for inner in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        yield from _objects(inner)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.lists(st.tuples(st.integers(0, 99), st.sampled_from(KEYS.split()), st.sampled_from(ODD)), max_size=4)
)
def test_a_damaged_document_is_either_made_readable_or_refused(changes):
    spec = copy.deepcopy(RICH)
    objects = list(_objects(spec))
    for index, key, value in changes:
        objects[index % len(objects)][key] = copy.deepcopy(value)
    with suppress(SpecError):
        repaired = validate_document(spec).document
        assert read_service(repaired).name == "Harbour Sailing"
        assert validate_document(repaired).document == repaired
