"""What Swagger 2.0 can say and OpenAPI 3 says otherwise, or cannot."""

import pytest
from openapi_spec_validator import validate

from oas_converter.conversion import convert
from pptalk.spec.http.media import FORM, MULTIPART
from pptalk.spec.http.request import build_request
from tests.support.documents import TEXT, WHOLE, document, having, list_of, only_operation, parameter


def yard(*parameters, path="/lift", top=(), **operation):
    operation = {"parameters": list(parameters), "responses": {"200": {"description": "Done"}}, **operation}
    about = {"swagger": "2.0", "info": {"title": "Yard", "version": "1"}, "host": "yard.example.test"}
    return about | {"paths": {path: {"post": operation}}} | dict(top)


def converted(spec, **options):
    new = convert(spec, **options).spec
    validate(new)
    return new


def days(place, written):
    return {"name": "days", "in": place, "required": True, **list_of(WHOLE), "collectionFormat": written}


@pytest.mark.parametrize(
    ("written", "plain", "encoded"),
    [("csv", ",", ","), ("ssv", " ", "%20"), ("tsv", "\t", "%09"), ("pipes", "|", "%7C")],
)
def test_a_list_keeps_its_separator_in_every_place(send, written, plain, encoded):
    def sent(place, **more):
        return send(converted(yard(days(place, written), **more)), {"days": [1, 2]})

    assert sent("query").target == f"/lift?days=1{encoded}2"
    assert sent("path", path="/lift/{days}").target == f"/lift/1{encoded}2"
    assert sent("header").headers["days"] == f"1{plain}2"
    assert sent("formData").body.decode() == f"days=1{encoded}2".replace("%20", "+")
    assert f"\r\n\r\n1{plain}2\r\n" in sent("formData", consumes=[MULTIPART]).body.decode()


def test_a_collection_format_left_in_openapi_3_still_counts(send):
    spec = document(parameter("days", list_of(WHOLE), collectionFormat="pipes"))
    assert send(spec, {"days": [1, 2]}).target == "/lessons?days=1%7C2"


def test_a_form_keeps_its_media_types_parameters(send):
    spec = yard({"name": "boat", "in": "formData", **TEXT}, consumes=[f"{FORM}; charset=utf-8"])
    assert send(converted(spec), {"boat": "Tern"}).headers["Content-Type"] == f"{FORM}; charset=utf-8"


@pytest.mark.parametrize(
    ("usual", "own", "used"),
    [(["http"], ["https"], "https"), (["https"], ["http"], "http"), (["https"], ["wss"], "https")],
)
def test_an_operations_schemes_replace_the_documents_until_the_owner_gives_a_server(usual, own, used):
    spec = yard(schemes=own, top={"schemes": usual, "basePath": "/v2"})
    assert build_request(only_operation(converted(spec)), {}).url == f"{used}://yard.example.test/v2/lift"
    assert (
        only_operation(converted(spec, server="https://own.example.test")).server
        == "https://own.example.test/v2"
    )


CLUB = {
    "securityDefinitions": {"club": {"type": "apiKey", "in": "query", "name": "club"}},
    "security": [{"club": []}],
}
BASIC = {"securityDefinitions": {"user": {"type": "basic"}}, "security": [{"user": []}]}


@pytest.mark.parametrize(
    ("required", "top", "ways"),
    [
        (True, {}, [["Authorization"]]),
        (False, {}, [["Authorization"], []]),
        (True, CLUB, [["club", "Authorization"]]),
        (True, BASIC, [["basic"]]),
    ],
)
def test_an_authorization_parameter_becomes_a_credential_and_is_never_asked_for(required, top, ways):
    header = {"name": "authorization", "in": "header", "required": required, **TEXT}
    operation = only_operation(converted(yard(header, top=top)))
    found = [[s.get("name") or s["scheme"] for s in way.values()] for way in operation.wire["requirements"]]
    assert (found, operation.fields) == (ways, {})


def test_a_discriminator_names_the_definitions_that_inherit_it(send):
    parent = {"$ref": "#/definitions/Boat"}
    definitions = {
        "Boat": having(craft=TEXT) | {"discriminator": "craft"},
        "Yacht": {"allOf": [parent, having(masts=WHOLE)]},
        "Canoe": {"allOf": [parent], "x-discriminator-value": "paddled"},
    }
    spec = converted(yard({"name": "boat", "in": "body", "schema": parent}, top={"definitions": definitions}))
    assert only_operation(spec).fields["craft"].options == ("Yacht", "paddled")
    assert send(spec, {"craft": "Yacht", "masts": 2}).json == {"craft": "Yacht", "masts": 2}
