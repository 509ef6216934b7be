import json

import pytest
from openapi_spec_validator import validate

from oas_converter.app import create_app
from oas_converter.conversion import convert
from oas_converter.editing import edit_field
from oas_converter.outline import outline
from pptalk.spec.operations.reading import read_service
from pptalk.spec.problems import SpecError
from pptalk.web.access import Principal
from tests.support.documents import (
    TEXT,
    WHOLE,
    document,
    having,
    list_of,
    only_operation,
    operation_node,
    parameter,
    ref,
)

BOAT = {"type": "string", "enum": ["dinghy", "keel"]}


def described(description, **more):
    spec = document(parameter("boat", BOAT), **more)
    spec["info"]["description"] = description
    return spec


def test_every_parameter_and_property_gets_a_question_and_written_ones_are_kept():
    spec = document(
        parameter("boat", BOAT, **{"x-custom-question": "What floats your boat?"}),
        parameter("Idempotency-Key", place="header"),
        body=having(guests=ref("Count"), crew=list_of(having(name=TEXT))),
        schemas={"Count": WHOLE},
    )
    converted = convert(spec).spec
    validate(converted)
    operation = operation_node(converted)
    properties = operation["requestBody"]["content"]["application/json"]["schema"]["properties"]
    asked = [
        *operation["parameters"],
        properties["guests"],
        properties["crew"]["items"]["properties"]["name"],
    ]
    assert all(node["x-custom-question"].endswith("?") for node in asked)
    assert asked[0]["x-custom-question"] == "What floats your boat?"
    assert properties["guests"] == {"allOf": [ref("Count")], "x-custom-question": "How many guests?"}
    assert only_operation(converted) == only_operation(spec)


def test_a_shared_schema_gets_a_question_that_suits_each_use():
    spec = document(
        body=having(home=ref("Place"), mooring=ref("Place")), schemas={"Place": having(street=TEXT)}
    )
    converted = convert(spec).spec
    assert (
        "home" not in converted["components"]["schemas"]["Place"]["properties"]["street"]["x-custom-question"]
    )
    assert (
        only_operation(converted).fields["mooring.street"].question == "For the mooring, what is the street?"
    )


def test_the_owners_domain_tags_and_values_are_written():
    spec = document(parameter("boat_type", BOAT), body=having(stars=WHOLE)) | {"tags": [{"name": "showers"}]}
    options = {
        "domain": "Schools",
        "tags": ["Showers", "parking, bar"],
        "values": {"boatType": "Keel", "stars": "4"},
    }
    converted = convert(spec, **options).spec
    service = read_service(converted)
    assert (service.domain, [tag.name for tag in service.tags]) == ("schools", ["showers", "parking", "bar"])
    assert [one.offered for one in service.operations["bookLesson"].fields.values()] == [("keel",), (4,)]
    assert json.dumps(convert(converted, **options).spec) == json.dumps(convert(converted).spec)
    assert convert(converted).spec == converted


def test_a_mistyped_option_is_refused_with_what_was_probably_meant():
    with pytest.raises(SpecError) as refusal:
        convert(described(""), values={"baot": "keel", "boat": "raft"}, operations=["bookLeson"])
    assert [problem.fix for problem in refusal.value.problems] == [
        'Did you mean "bookLesson"?',
        'Did you mean "boat"?',
        'Use one of those, or add "raft" to the enum.',
    ]


@pytest.mark.parametrize(
    ("description", "tags"),
    [
        ("Lessons for all, with free parking. Dogs are welcome.", ["pet-friendly", "parking"]),
        ("We have no swimming pool, but there is step-free access.", ["wheelchair-accessible"]),
        ("Free parking is not available.", []),
        ("Tracks SMS delivery through a connection pool. Works with a SPA.", []),
    ],
)
def test_only_features_that_the_description_states_are_suggested(description, tags):
    found = read_service(convert(described(description)).spec).tags
    assert [tag.name for tag in found] == tags
    assert all(tag.question for tag in found)


def test_a_suggestion_that_the_owner_removed_does_not_come_back():
    assert "tags" not in convert(convert(described("With free parking."), tags=[]).spec).spec


def _several():
    spec = document()
    for one in (
        document(parameter("id", place="path"), id="deleteBoat", method="delete", path="/boats/{id}"),
        document(id="stats", method="get", path="/admin/stats"),
        document(id="listAll", method="get", path="/customers"),
        document(id="sendChart", path="/charts", body={}, media="image/png"),
    ):
        spec["paths"] |= one["paths"]
    return spec


def test_an_outline_says_what_should_start_unticked_and_what_cannot_be_served():
    assert {one.id: one.caution or one.obstacle for one in outline(_several())} == {
        "bookLesson": "",
        "deleteBoat": "it deletes or resets something",
        "stats": "it looks meant for staff or for other programs",
        "listAll": "it may show other customers' details",
        "sendChart": "it takes a file (image/png)",
    }


@pytest.mark.parametrize(
    ("method", "id", "is_for_staff"),
    [
        ("post", "createCourse", True),
        ("put", "updateBoat", True),
        ("put", "updateBooking", False),
        ("post", "createQuote", False),
    ],
)
def test_keeping_the_businesss_own_records_is_not_for_customers(method, id, is_for_staff):
    [one] = outline(document(method=method, id=id))
    assert bool(one.caution) is is_for_staff


def test_a_document_with_no_title_is_given_one_with_a_warning():
    converted = convert(document(title=""))
    assert (converted.spec["info"]["title"], converted.warnings[0].pointer) == (
        "Unnamed business",
        "/info/title",
    )


def test_operations_can_be_unticked_and_ticked_again():
    def offered(spec):
        return [one.id for one in outline(spec) if one.offered]

    narrowed = convert(_several(), operations=["POST /lessons"]).spec
    assert offered(narrowed) == offered(convert(narrowed).spec) == ["bookLesson"]
    assert offered(convert(narrowed, operations=["stats"]).spec) == ["stats"]


def test_a_relative_server_is_pointed_out_and_keeps_its_path_when_given_an_origin():
    spec = document() | {"servers": [{"url": "/club/v2"}]}
    assert convert(spec).warnings[0].pointer == "/servers"
    converted = convert(spec, server="https://club.example.test/")
    assert (only_operation(converted.spec).server, converted.warnings) == (
        "https://club.example.test/club/v2",
        [],
    )


def test_editing_one_field_leaves_the_other_users_of_its_schema_alone():
    spec = document(
        body=having(out=ref("Boat"), back=ref("Boat")), schemas={"Boat": BOAT | {"x-value": "keel"}}
    )
    edit_field(spec, "bookLesson", "out", {"x-value": None, "x-custom-question": "Out in what?"})
    out, back = only_operation(spec).fields.values()
    assert (out.offered, out.question, back.offered) == ((), "Out in what?", ("keel",))


def test_the_route_takes_an_object_or_text_and_explains_bad_input():
    client = create_app({"token": Principal("ines")}.get).test_client()

    def post(**body):
        return client.post("/studio/api/convert", json=body, headers={"Authorization": "Bearer token"})

    spec = json.loads(json.dumps(described(""), sort_keys=True))
    assert (
        post(spec=spec).json
        == post(spec=json.dumps(spec)).json
        == {"spec": convert(spec).spec, "warnings": []}
    )
    assert client.post("/studio/api/convert", json={"spec": spec}).status_code == 401
    for bad in ({}, {"spec": "a: ["}, {"spec": spec, "tags": [1]}, {"spec": spec, "values": []}):
        assert (post(**bad).status_code, post(**bad).mimetype) == (400, "application/problem+json")


def test_real_documents_become_valid_and_converting_again_changes_nothing(shared):
    files = [
        f for f in shared.glob("data/openapi/real/*") if f.suffix != ".tsv" and f.stat().st_size < 20_000
    ]
    assert files
    for file in files:
        converted = convert(file.read_bytes()).spec
        validate(converted)
        assert json.dumps(convert(converted).spec) == json.dumps(converted), file.name
