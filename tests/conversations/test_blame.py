"""Which fields a refusal is about, in the shapes that frameworks give it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chatbot.calls import Outcome
from chatbot.dialogue.actions import Request
from chatbot.dialogue.complaints import reason_in
from chatbot.dialogue.refusals import blame
from pptalk.spec.operations.reading import read_service
from tests.support.documents import TEXT, WHOLE, document, having, list_of, parameter

BODY = having(
    title=TEXT,
    name=TEXT,
    boat_id=WHOLE,
    start=having(home_port=TEXT),
    end=having(home_port=TEXT),
    crew=list_of(having(age=WHOLE)),
    channel={"enum": ["chat"]},
)
BODY["properties"]["licence"] = TEXT
SERVICE = read_service(
    document(
        parameter("club", place="path"),
        parameter("no", WHOLE, "path"),
        parameter("name"),
        body=BODY,
        path="/clubs/{club}/regattas/{no}/entries",
    )
)
VALUES = {"club": "seagulls", "no": 12, "name": "Bo", "title": "Dawn run", "body.name": "Al", "boat_id": 7}
VALUES |= {"start.home_port": "Vigo", "end.home_port": "Cork", "crew.age": [9, 104]}
REQUEST = Request(1, "", SERVICE, SERVICE.operations["bookLesson"], VALUES)
NO = "Will not do"


def blamed(body, status=422):
    return blame(REQUEST, Outcome("refused", status, body))


@pytest.mark.parametrize(
    ("body", "name"),
    [
        ({"detail": [{"loc": ["body", "crew", 0, "age"], "msg": NO, "input": 9}]}, "crew.age"),
        ({"detail": [{"loc": ["query", "name"], "msg": NO}]}, "name"),
        ({"detail": [{"loc": ["body", "name"], "msg": NO}]}, "body.name"),
        ({"detail": [{"loc": ["body", "boat_id", "int"], "msg": NO}]}, "boat_id"),
        ({"title": [NO]}, "title"),
        ({"end": {"home_port": [NO]}}, "end.home_port"),
        ({"message": "Invalid", "errors": {"crew.0.age": [NO]}}, "crew.age"),
        ({"errors": {"boat": [NO]}}, "boat_id"),
        ({"errors": {"title": NO}}, "title"),
        ({"title": "Bad", "status": 400, "errors": {"$.Start.HomePort": [NO]}}, "start.home_port"),
        ({"title": "Bad", "invalid-params": [{"name": "licence", "reason": NO}]}, "licence"),
        ({"title": "Bad", "errors": [{"pointer": "#/end/home_port", "detail": NO}]}, "end.home_port"),
        ({"errors": [{"title": NO, "source": {"pointer": "/data/attributes/boat-id"}}]}, "boat_id"),
        ({"errors": [{"detail": NO, "source": {"parameter": "no"}}]}, "no"),
        (
            {"path": "/clubs/no", "error": "Bad", "errors": [{"field": "title", "defaultMessage": NO}]},
            "title",
        ),
        ({"error": {"message": NO, "param": "start[home_port]"}}, "start.home_port"),
        ({"error": {"details": [{"fieldViolations": [{"field": "title", "description": NO}]}]}}, "title"),
        ({"name": "ZodError", "issues": [{"path": ["crew", 1, "age"], "message": NO}]}, "crew.age"),
        ([{"instancePath": "", "params": {"missingProperty": "licence"}, "message": NO}], "licence"),
        ({"violations": [{"propertyPath": "title", "message": NO}]}, "title"),
        ({"errors": {"title": {"message": NO, "path": "title", "value": "x"}}}, "title"),
        ({"status": "fail", "data": {"title": NO}}, "title"),
        ({"message": f"[Title]: {NO}"}, "title"),
        ({"statusCode": 400, "message": [f"title {NO}"]}, "title"),
        ({"detail": NO, "field": "body.name"}, "body.name"),
    ],
)
def test_a_complaint_finds_its_field(body, name):
    found = blamed(body)
    assert found.to_change == (name,)
    assert NO in found.said[name]


@pytest.mark.parametrize(
    ("body", "status", "names"),
    [
        ({"errors": {"title": [NO], "boat_id": [NO], "base": [NO]}}, 422, ("title", "boat_id")),
        ({"title": "Conflict", "name": "Clash", "detail": NO}, 409, ()),
        ({"title": "Conflict"}, 409, ()),
        ({"errors": {"home_port": [NO]}}, 422, ()),
        ({"error": NO, "data": {"title": "Dawn run"}}, 422, ()),
        ({"status": "failed", "entry": {"title": "DAWN RUN"}}, 201, ()),
        ({"message": "Nobody sails to Cork now"}, 409, ("end.home_port",)),
        ({"message": "Nobody aged 104 may race"}, 409, ("crew.age",)),
        ("The title is taken", 409, ("title",)),
    ],
)
def test_only_what_is_complained_of_is_asked_again(body, status, names):
    assert blamed(body, status).to_change == names


def test_a_complaint_about_what_the_platform_fills_is_beyond_the_user():
    assert blamed({"errors": {"channel": [NO]}}).is_beyond_the_user


@pytest.mark.parametrize(
    ("body", "suspects"),
    [
        (None, ("no", "club")),
        ({"detail": "Not found."}, ("no", "club")),
        ({"detail": "No such club"}, ("club",)),
        ({"detail": "Regatta not found"}, ("no",)),
        ({"message": "Nothing has the key 7"}, ("boat_id",)),
    ],
)
def test_a_404_has_suspects_and_the_likeliest_is_asked_again(body, suspects):
    found = blamed(body, 404)
    assert (found.not_found, found.to_change) == (suspects, suspects[:1])


KEYS = st.sampled_from(
    ["errors", "detail", "field", "loc", "source", "params", "title", "message", "path", "", "."]
)
bodies = st.recursive(
    st.none() | st.booleans() | st.integers() | KEYS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
)


@given(bodies, st.sampled_from([200, 404, 422]))
@settings(max_examples=300, deadline=None, derandomize=True)
def test_any_body_can_be_read(body, status):
    assert isinstance(reason_in(body), str)
    assert set(blamed(body, status).to_change) <= REQUEST.operation.fields.keys() - {"channel"}
