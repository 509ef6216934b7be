"""What arrives at a real server for each construct of OpenAPI."""

import json
import re
from dataclasses import replace
from email.parser import BytesParser

import pytest
import urllib3

from oas_converter.conversion import convert
from pptalk.spec.documents.validation import validate_document
from pptalk.spec.http.request import build_request
from pptalk.spec.operations.reading import read_service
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

PAIR = having(low=WHOLE, dry=FLAG)


@pytest.mark.parametrize(
    ("schema", "style", "values", "query"),
    [
        (list_of(TEXT), {}, {"v": ["a b", "c&d"]}, "v=a%20b&v=c%26d"),
        (list_of(TEXT), {"explode": False}, {"v": ["a,b", "c"]}, "v=a%2Cb,c"),
        (list_of(WHOLE), {"style": "pipeDelimited"}, {"v": [1, 2]}, "v=1%7C2"),
        (list_of(WHOLE), {"style": "spaceDelimited"}, {"v": [1, 2]}, "v=1%202"),
        (PAIR, {}, {"v.low": 1, "v.dry": True}, "low=1&dry=true"),
        (PAIR, {"explode": False}, {"v.low": 1, "v.dry": False}, "v=low,1,dry,false"),
        (PAIR, {"style": "deepObject"}, {"v.low": 1}, "v%5Blow%5D=1"),
        (TEXT, {}, {"v": "a/b:c%2F"}, "v=a%2Fb%3Ac%252F"),
        (TEXT, {"allowReserved": True}, {"v": "a/b:c?@,%2F 5%"}, "v=a/b:c?@,%2F%205%25"),
        (TEXT, {"allowReserved": True}, {"v": "a&b=+#"}, "v=a%26b%3D%2B%23"),
        (list_of(TEXT), {"allowReserved": True, "explode": False}, {"v": ["a/,", "c"]}, "v=a/%2C,c"),
    ],
)
def test_a_query_parameter_is_written_in_its_style(send, schema, style, values, query):
    assert send(document(parameter("v", schema, **style)), values).target == f"/lessons?{query}"


def test_a_parameter_with_json_content_is_sent_as_json(send):
    spec = document({"name": "v", "in": "query", "content": {"application/json": {"schema": PAIR}}})
    assert send(spec, {"v.low": 3}).query == {"v": '{"low":3}'}


@pytest.mark.parametrize(
    ("schema", "style", "value", "segment"),
    [
        (TEXT, {}, "a/b ñ?#{v}", "a%2Fb%20%C3%B1%3F%23%7Bv%7D"),
        (TEXT, {}, "..", "%2E%2E"),
        (list_of(WHOLE), {}, [1, 2], "1,2"),
        (list_of(WHOLE), {"style": "label", "explode": True}, [1, 2], ".1.2"),
        (list_of(WHOLE), {"style": "matrix", "explode": True}, [1, 2], ";v=1;v=2"),
    ],
)
def test_a_path_value_stays_one_segment(schema, style, value, segment):
    operation = only_operation(document(parameter("v", schema, "path", **style), path="/boats/{v}/log"))
    assert build_request(operation, {"v": value}).url.endswith(f"/v1/boats/{segment}/log")


def test_a_header_or_cookie_value_cannot_add_another(send):
    spec = document(parameter("X-Crew", place="header"), parameter("club", place="cookie"))
    headers = send(spec, {"X-Crew": "Zoë\r\nX-Admin: 1", "club": "a; admin=1"}).headers
    assert (headers["X-Crew"], headers["X-Admin"]) == ("Zo%C3%AB%0D%0AX-Admin: 1", None)
    assert headers["Cookie"] == "club=a%3B%20admin%3D1"


def test_one_name_in_three_places_is_three_values(send):
    spec = document(parameter("n", place="path"), parameter("n"), body=having(n=TEXT), path="/x/{n}")
    received = send(spec, {"n": "a", "query.n": "b", "body.n": "c"})
    assert (received.target, received.json) == ("/x/a?n=b", {"n": "c"})
    assert len({one.question for one in only_operation(spec).fields.values()}) == 3


def test_an_operations_parameter_replaces_the_paths():
    spec = document(parameter("knots", {**WHOLE, "maximum": 5}))
    spec["paths"]["/lessons"]["parameters"] = [parameter("knots", WHOLE), parameter("tide")]
    fields = only_operation(spec).fields
    assert (list(fields), fields["knots"].schema["maximum"]) == (["knots", "tide"], 5)


def test_the_nearest_server_is_used_with_its_variables_at_their_defaults():
    own = {"url": "https://{dock}.example.test/", "variables": {"dock": {"default": "east"}}}
    assert (
        build_request(only_operation(document(servers=[own])), {}).url == "https://east.example.test/lessons"
    )
    relative = only_operation(document(servers=[{"url": "/v2"}]))
    assert build_request(relative, {}).url == "https://sailing.example.test/v2/lessons"


def test_nested_merged_and_circular_schemas_give_a_finite_body(send):
    schemas = {
        "Sailor": {
            "required": ["name", "no"],
            "properties": {"name": TEXT, "mate": ref("Sailor"), "no": ref("No")},
        },
        "No": {**WHOLE, "readOnly": True},
    }
    spec = document(body={"allOf": [having(skipper=ref("Sailor")), having(hours=WHOLE)]}, schemas=schemas)
    assert list(only_operation(spec).fields) == ["skipper.name", "hours"]
    assert send(spec, {"skipper.name": "Inés", "hours": 2}).json == {"skipper": {"name": "Inés"}, "hours": 2}


def test_none_is_sent_as_null(send):
    body = having(bags={"type": ["integer", "null"]}, boat={"anyOf": [TEXT, {"type": "null"}]}, note=TEXT)
    values = {"bags": None, "boat": "Tern", "note": None}
    assert send(document(body=body, version="3.1.0"), values).json == values


def test_parallel_fields_are_zipped_into_a_list_of_objects(send):
    row = having(item=TEXT, quantity=WHOLE, unit={"enum": ["each"]})
    spec = document(body=having(kit=list_of(row)))
    assert {(one.row, one.many) for one in only_operation(spec).fields.values()} == {("kit", True)}
    assert send(spec, {"kit.item": ["rope", "flare"], "kit.quantity": [1, 3]}).json == {
        "kit": [
            {"item": "rope", "quantity": 1, "unit": "each"},
            {"item": "flare", "quantity": 3, "unit": "each"},
        ]
    }


PAYMENTS = {"Card": having(method=TEXT, last_four=TEXT), "Cash": having(method=TEXT, change_for=WHOLE)}


def test_one_of_sends_its_discriminator_and_only_the_chosen_variant(send):
    choice = {"propertyName": "method", "mapping": {"card": "#/components/schemas/Card"}}
    spec = document(body={"oneOf": [ref("Card"), ref("Cash")], "discriminator": choice}, schemas=PAYMENTS)
    fields = only_operation(spec).fields
    assert (fields["method"].options, fields["last_four"].only_if) == (
        ("card", "Cash"),
        ("method", ("card",)),
    )
    values = {"method": "Cash", "last_four": "1234", "change_for": 50}
    assert send(spec, values).json == {"method": "Cash", "change_for": 50}


def test_one_of_without_a_discriminator_asks_which_and_does_not_send_the_answer(send):
    spec = document(body=having(reach={"oneOf": [having(email=TEXT), having(phone=TEXT)]}))
    assert only_operation(spec).fields["reach.kind"].options == ("email", "phone")
    assert send(spec, {"reach.kind": "phone", "reach.phone": "600123"}).json == {"reach": {"phone": "600123"}}


def test_one_of_plain_values_is_one_choice():
    sizes = {"oneOf": [{"const": "s", "title": "Small"}, {"const": "l", "title": "Large"}]}
    size = only_operation(document(body=having(size=sizes), version="3.1.0")).fields["size"]
    assert (size.options, size.synonyms["l"]) == (("s", "l"), ("Large",))


def test_a_constant_does_not_bring_an_optional_object_into_being(send):
    spec = document(body={"properties": {"gift": having(kind={"enum": ["voucher"]}, to=TEXT)}})
    assert send(spec, {}).json == {}
    assert send(spec, {"gift.to": "Bo"}).json == {"gift": {"kind": "voucher", "to": "Bo"}}


def test_forms_and_bare_bodies_are_sent_in_their_media_type(send):
    body, values = having(name=TEXT, days=list_of(WHOLE)), {"name": "A & B+", "days": [1, 2]}
    form = send(document(body=body, media="application/x-www-form-urlencoded"), values)
    assert form.body == b"name=A+%26+B%2B&days=1&days=2"
    parts = send(document(body=body, media="multipart/form-data"), values)
    message = BytesParser().parsebytes(
        f"Content-Type: {parts.headers['Content-Type']}\n\n".encode() + parts.body
    )
    assert [part.get_payload() for part in message.get_payload()] == ["A & B+", "1", "2"]
    assert send(document(body=list_of(WHOLE)), {"body": [4, 5]}).body == b"[4,5]"
    assert send(document(body=TEXT), {"body": "ahoy"}).body == b'"ahoy"'
    assert send(document(body=TEXT, media="text/plain"), {"body": "ahoy"}).body == b"ahoy"


@pytest.mark.parametrize(
    ("name", "schema", "value", "sent"),
    [
        ("time", {}, "19:30", "19:30"),
        ("time", {"format": "time"}, "19:30", "19:30:00"),
        ("time", {"format": "time", "example": "08:00"}, "19:30", "19:30"),
        ("time", {"example": "10:00 AM"}, "19:30", "07:30 PM"),
        ("time", {"enum": ["09:00:00", "19:30:00"]}, "19:30", "19:30:00"),
        ("date", {"description": "Day, as DD/MM/YYYY"}, "2031-02-03", "03/02/2031"),
        ("date", {"pattern": r"^\d{8}$"}, "2031-02-03", "20310203"),
        ("start", {"format": "date-time"}, "2031-02-03T19:30", "2031-02-03T19:30:00+01:00"),
        ("start", {"format": "date-time"}, "2031-07-03T19:30", "2031-07-03T19:30:00+02:00"),
        ("start", {"format": "date-time", "pattern": "Z$"}, "2031-07-03T19:30", "2031-07-03T17:30:00Z"),
        ("crew", {"enum": ["1", "2"]}, 2, "2"),
        ("boatId", WHOLE, "12", 12),
    ],
)
def test_a_value_is_written_as_the_service_wants_it(send, name, schema, value, sent):
    assert send(document(body=having(**{name: TEXT | schema})), {name: value}).json == {name: sent}


def test_swagger_2_keeps_its_address_body_and_list_formats(send):
    days = {"name": "days", "in": "query", "type": "array", "items": WHOLE}
    boat = {"name": "boat", "in": "body", "schema": {"$ref": "#/definitions/Boat «new»"}}
    old = {
        **{"swagger": "2.0", "info": {"title": "Yard", "version": "1"}, "host": "yard.example.test"},
        **{
            "basePath": "/api",
            "parameters": {"Boat": boat},
            "definitions": {"Boat «new»": having(feet=WHOLE)},
        },
        "paths": {"/lift": {"post": {"parameters": [{"$ref": "#/parameters/Boat"}, days], "responses": {}}}},
    }
    assert only_operation(old).server == "https://yard.example.test/api"
    received = send(validate_document(old).document, {"days": [1, 2], "feet": 30})
    assert (received.target, received.json) == ("/lift?days=1,2", {"feet": 30})


QUIRKS = [
    ("01", {"name": "Ada", "party.label": "Birthday"}),
    ("02", {"renter": "Ada", "hours": 3, "size": "large"}),
    ("03", {"seat": None, "bags": None}),
    ("04", {"floor": 2, "quiet": False, "day": "2031-05-06"}),
    ("05", {"clinicId": 12, "days": 5}),
    ("06", {"code": "A1", "query.code": 7788, "body.code": "B2"}),
    ("07", {"colour": "red"}),
    ("08", {"ref": "P9"}),
    ("09", {"diet": ["vegan", "halal"], "area": [3, 4], "day": ["sat", "sun"], "price": ["low", "mid"]}),
    ("10", {"rent.min": 400, "rent.max": 900, "extras.garden": False}),
    ("11", {"name": "Ada & Bo", "phone": "+4412", "topics": ["jazz", "folk"]}),
    ("12", {"id": 8}),
    ("13", {"day": "2031-03-09", "time": "18:30"}),
    ("14", {"on": "friday", "no": 4, "heating": "off", "country": "NO"}),
    ("15", {"number": 31}),
    ("16", {"owner.name": "Ada", "hint": "blue"}),
    ("17", {"body": [14, 15]}),
    ("18", {"artist": "AC/DC", "title": "Café #2?"}),
    ("19", {"loaf": "rye", "count": 2}),
]


@pytest.mark.parametrize(("number", "values"), QUIRKS)
def test_each_shared_quirk_arrives_as_the_request_in_its_comment(shared, recorder, number, values):
    [file] = shared.glob(f"data/openapi/quirks/{number}-*")
    comment = " ".join(line[2:] for line in file.read_text().splitlines() if line.startswith("# ")) + " "
    spec = convert(file.read_bytes(), server="https://api.example.test" * (number == "07")).spec
    for operation in read_service(spec).operations.values():
        given = {"body": "Great show"} if operation.id == "leaveComment" else values
        origin = re.match(r"https://[^/]+", operation.server)[0]
        request = build_request(
            replace(operation, server=operation.server.replace(origin, recorder.url)), given
        )
        urllib3.request(request.method, request.url, headers=request.headers, body=request.body)
        received = recorder.requests.pop()
        assert any(f"{received.method} {origin}{received.target}{end}" in comment for end in " ,")
        if received.body.startswith(b"{"):
            stated, _ = json.JSONDecoder().raw_decode(comment, comment.rindex("application/json, ") + 18)
            assert (received.headers["Content-Type"], received.json) == ("application/json", stated)
        elif received.body:
            assert f"{received.headers['Content-Type']}, {received.body.decode()} " in comment
        else:
            assert not re.search("application/|text/plain", comment)
        for name, value in re.findall(r"header (\S+): (\S+)", comment):
            assert received.headers[name] == value
