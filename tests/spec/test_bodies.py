"""Forms, media types, inherited discriminators and updates, as they arrive at a real server."""

import json
from email.parser import BytesParser
from urllib.parse import parse_qsl

import pytest

from oas_converter.conversion import convert
from pptalk.spec.http.media import FORM, MULTIPART
from tests.support.documents import (
    FLAG,
    TEXT,
    WHOLE,
    document,
    having,
    list_of,
    only_operation,
    operation_node,
    ref,
)

PORTS = having(start=having(port=TEXT), end=having(port=TEXT))
VOYAGE = {"start.port": "Vigo", "end.port": "Cádiz"}


def form(body, media=FORM, **encoding):
    spec = document(body=body, media=media)
    operation_node(spec)["requestBody"]["content"][media]["encoding"] = encoding
    return spec


def entries(received):
    return parse_qsl(received.body.decode(), keep_blank_values=True)


def parts(received):
    head = f"Content-Type: {received.headers['Content-Type']}\n\n".encode()
    return [
        (
            part.get_param("name", header="Content-Disposition"),
            part["Content-Type"],
            part.get_payload(decode=True).decode(),
        )
        for part in BytesParser().parsebytes(head + received.body).get_payload()
    ]


def test_an_object_in_a_form_is_json_under_its_own_name(send):
    start, end = '{"port":"Vigo"}', '{"port":"Cádiz"}'
    assert entries(send(form(PORTS), VOYAGE)) == [("start", start), ("end", end)]
    assert parts(send(form(PORTS, MULTIPART), VOYAGE)) == [
        ("start", "application/json", start),
        ("end", "application/json", end),
    ]


@pytest.mark.parametrize(
    ("encoding", "entry"),
    [
        ({"style": "deepObject", "explode": True}, ("start[port]", "Vigo")),
        ({"explode": True}, ("port", "Vigo")),
        ({"explode": False}, ("start", "port,Vigo")),
    ],
)
def test_a_stated_style_decides_how_an_object_is_written(send, encoding, entry):
    assert entries(send(form(PORTS, start=encoding), VOYAGE))[0] == entry
    assert parts(send(form(PORTS, MULTIPART, start=encoding), VOYAGE))[0] == (entry[0], None, entry[1])


def test_lists_in_a_form_follow_their_encoding(send):
    body = having(kit=list_of(having(item=TEXT)), crew=list_of(having(name=TEXT)), days=list_of(WHOLE))
    spec = form(body, crew={"style": "deepObject"}, days={"contentType": "application/json"})
    assert entries(send(spec, {"kit.item": ["oar", "map"], "crew.name": ["Bo"], "days": [1, 2]})) == [
        ("kit", '{"item":"oar"}'),
        ("kit", '{"item":"map"}'),
        ("crew[0][name]", "Bo"),
        ("days", "[1,2]"),
    ]


@pytest.mark.parametrize(
    ("media", "body"),
    [
        ("application/json; version=2", '{"name":"Inés"}'.encode()),
        ('application/vnd.api+json; ext="https://example.test/a b"', '{"name":"Inés"}'.encode()),
        ("application/json; charset=us-ascii", b'{"name":"In\\u00e9s"}'),
        (f"{FORM}; charset=ISO-8859-1", b"name=In%E9s"),
    ],
)
def test_a_media_type_keeps_its_parameters_and_its_charset_is_used(send, media, body):
    received = send(document(body=having(name=TEXT), media=media), {"name": "Inés"})
    assert (received.headers["Content-Type"], received.body) == (media, body)


def test_text_that_the_charset_cannot_hold_is_not_sent_garbled(send):
    with pytest.raises(ValueError, match="encode"):
        send(document(body=TEXT, media="text/plain; charset=latin-1"), {"body": "Łódź"})


def test_the_documented_reply_type_is_asked_for(send):
    replies = {
        "200": {"description": "Done", "content": {"text/csv": {}, "application/vnd.sea+json;v=3": {}}}
    }
    assert (
        send(document(responses=replies), {}).headers["Accept"].startswith("application/vnd.sea+json; v=3,")
    )


def fleet(body, mapping=None, craft=TEXT):
    parent = having(craft=craft, name=TEXT) | {"discriminator": {"propertyName": "craft"}}
    parent["discriminator"] |= {"mapping": mapping} if mapping else {}
    schemas = {
        "Boat": parent,
        "Yacht": {"allOf": [ref("Boat"), having(masts=WHOLE)]},
        "Ketch": {"allOf": [ref("Yacht"), having(mizzen=FLAG)]},
        "Canoe": {"allOf": [ref("Boat"), having(paddles=WHOLE)]},
    }
    return document(body=body, schemas=schemas)


@pytest.mark.parametrize(
    ("spec", "options"),
    [
        (fleet(ref("Boat")), ("Yacht", "Canoe", "Ketch")),
        (fleet(ref("Yacht")), ("Yacht", "Ketch")),
        (fleet(ref("Boat"), {"sail": "Yacht", "two": ref("Ketch")["$ref"]}), ("sail", "two", "Canoe")),
        (fleet(ref("Boat"), craft={"enum": ["raft", "ketch"]}), ("raft", "ketch")),
        (fleet({"oneOf": [ref("Canoe"), ref("Ketch")]}, {"two": "Ketch"}), ("Canoe", "two")),
    ],
)
def test_a_parents_discriminator_picks_among_its_descendants(send, spec, options):
    assert only_operation(spec).fields["craft"].options == options
    assert only_operation(convert(spec).spec).fields.keys() == only_operation(spec).fields.keys()
    ketch = next(option for option in options if option.lower() in ("ketch", "two"))
    values = {"craft": ketch, "name": "Tern", "masts": 2, "mizzen": False}
    others = {"paddles": 4} if "Canoe" in options else {}
    assert send(spec, values | others).json == values


@pytest.mark.parametrize("is_listed", [False, True])
def test_a_child_sends_its_own_name_without_asking(send, is_listed):
    spec = fleet(having(tender=ref("Canoe")), {"paddled": "Canoe"})
    if is_listed:
        spec["components"]["schemas"]["Boat"]["oneOf"] = [ref("Canoe"), ref("Yacht")]
    assert only_operation(spec).fields["tender.craft"].internal
    assert send(spec, {"tender.name": "Dab", "tender.paddles": 2}).json == {
        "tender": {"craft": "paddled", "name": "Dab", "paddles": 2}
    }


BERTH = {
    "properties": {
        **{"note": TEXT, "feet": WHOLE, "power": FLAG, "flags": list_of(TEXT)},
        "owner": {"properties": {"name": TEXT, "town": TEXT}},
        "lines": list_of({"properties": {"item": TEXT, "colour": TEXT}}),
    }
}
RECORD = {"note": "Aft", "feet": 30, "power": True, "flags": ["a"], "owner": {"name": "Bo", "town": "Vigo"}}


@pytest.mark.parametrize(
    "values", [{"note": None, "flags": None}, {"note": "", "feet": 0, "power": False, "flags": []}]
)
def test_null_and_empty_values_take_the_place_of_kept_ones(send, values):
    assert send(document(body=BERTH), values).json == values
    assert send(document(body=BERTH), values, kept=RECORD).json == RECORD | values


def test_what_is_kept_goes_back_unchanged_under_the_new_values(send):
    kept = RECORD | {"undescribed": {"n": 2**63 + 1, "gone": None}}
    before = json.dumps(kept)
    received = send(document(body=BERTH), {"owner.town": "Cork"}, kept=kept)
    assert received.json == kept | {"owner": {"name": "Bo", "town": "Cork"}}
    assert json.dumps(kept) == before
    assert send(document(), {}, kept=kept).body == b""


def test_a_form_sends_what_is_kept_and_clears_with_an_empty_value(send):
    received = send(form(BERTH), {"note": None, "owner.name": "Al"}, kept=RECORD | {"moved": None})
    assert dict(entries(received)) == {
        **{"note": "", "feet": "30", "power": "true", "flags": "a"},
        "owner": '{"name":"Al","town":"Vigo"}',
    }


def test_null_in_a_list_of_objects(send):
    spec = document(body=BERTH)
    assert send(spec, {"lines.item": ["oar"], "lines.colour": None}).json == {
        "lines": [{"item": "oar", "colour": None}]
    }
    assert send(spec, {"lines.item": None}).json == {"lines": None}


def test_an_update_stays_its_variant_or_sheds_the_old_ones_properties(send):
    spec, kept = fleet(ref("Boat")), {"craft": "Canoe", "name": "Dab", "paddles": 2}
    assert send(spec, {"paddles": 3}, kept=kept).json == kept | {"paddles": 3}
    assert send(spec, {"craft": "Yacht", "masts": 1}, kept=kept).json == {
        "craft": "Yacht",
        "name": "Dab",
        "masts": 1,
    }
