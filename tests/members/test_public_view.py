"""What the registry shows, and warns of."""

import json

import pytest

from pptalk.listings import SERVICES, live_service
from pptalk.spec.access.dangers import Danger, danger_of
from pptalk.spec.access.stray_keys import without_keys
from pptalk.spec.documents.validation import validate_document
from pptalk.spec.operations.endpoints import endpoints_of
from pptalk.spec.operations.reading import read_service
from pptalk.vault import ApiKey, Vault
from pptalk.web.access import Principal
from pptalk_cli.serving.wiring import new_registry
from pptalk_registry.app import create_app
from pptalk_registry.registry import ADMIN
from tests.members.club import closed_club, club, operation
from tests.support.documents import FLAG, TEXT, WHOLE, document, having, parameter
from tests.support.owner import KITCHEN_API

INES, OMAR, ROOT = ({"Authorization": f"Bearer {token}"} for token in ("ines", "omar", "root"))


@pytest.fixture
def client(store):
    known = {"ines": Principal("ines"), "omar": Principal("omar"), "root": ADMIN}
    return create_app(new_registry(store, Vault(store, "a key")), known.get).test_client()


def register(client, spec, headers=INES):
    response = client.post("/registry/service", json=spec, headers=headers)
    assert response.status_code == 201, response.json
    return response.headers["Location"]


def test_no_route_answers_others_differently_for_a_service_that_is_for_members(client):
    def answers(url):
        lists = ["", "?intent=RentLocker", "?limit=1", "/club@example.org", "/club@example.org?limit=1"]
        pages = ["", "/revisions", "/revisions/1", "/warnings", "/members", "/invitations", "/activity"]
        requests = [("GET", f"/registry/services{rest}") for rest in lists]
        requests += [("GET", url + page) for page in pages]
        requests += [("PUT", f"{url}/members/omar"), ("POST", f"{url}/invitations"), ("DELETE", url)]
        found = (client.open(p, method=m, headers=by) for m, p in requests for by in ({}, OMAR))
        return [(one.status_code, one.text, one.headers.get("Link")) for one in found]

    register(client, club(title="Heron Rowing"))
    before = answers("/registry/service/nothing")
    url = register(client, closed_club())
    assert answers(url) == before
    assert "locker" not in repr(before).lower()
    for by in (INES, ROOT):
        assert client.get(url, headers=by).json == closed_club()
        assert len(client.get("/registry/services/club@example.org", headers=by).json) == 2
        found = client.get("/registry/services?intent=RentLocker", headers=by).json["services"]
        assert sorted(one["audience"] for one in found) == ["members", "mixed"]


def test_a_service_whose_every_task_is_for_members_is_hidden_as_a_whole(client):
    assert client.get(register(client, document(**{"x-members": True}))).status_code == 404


def test_a_service_for_members_holds_no_name_and_cannot_take_a_public_one(client):
    url = register(client, closed_club())
    register(client, closed_club(), OMAR)
    register(client, club(), OMAR)
    assert client.put(url, json=closed_club(description="New boats"), headers=INES).status_code == 200
    assert client.put(url, json=club(), headers=INES).status_code == 409
    assert client.post("/registry/service", json=closed_club(), headers=INES).status_code == 409


@pytest.mark.parametrize("misplace", [lambda d: d, lambda d: d["paths"]["/lessons"]])
def test_x_members_where_it_would_do_nothing_or_as_text_is_refused(client, misplace):
    spec = club()
    misplace(spec)["x-members"] = True
    for wrong in (spec, club(**{"x-members": "yes"})):
        assert "x-members" in client.post("/registry/service", json=wrong, headers=INES).json["detail"]


def test_the_public_gets_a_valid_document_of_only_what_is_offered(client):
    spec = club()
    spec["components"]["schemas"]["Lesson"]["properties"]["discount"]["x-chat"] = False
    wages = operation("payWages", "Pay wages", parameter("day"), **{"x-chat": False})
    spec["paths"]["/lessons"]["put"] = wages
    spec["paths"]["/lessons"]["post"]["parameters"] = [
        parameter("force", FLAG, required=False, **{"x-chat": False}),
        {"$ref": "#/paths/~1lessons/put/parameters/0"},
    ]
    url = register(client, spec)
    public = client.get(url)
    for word in ("locker", "boathouse", "locked", "coaches", "wages", "discount", "force"):
        assert word not in public.text.lower()
    service = read_service(validate_document(public.json).document)
    assert {id: list(one.fields) for id, one in service.operations.items()} == {
        "bookLesson": ["day", "people"],
        "praiseCoach": ["coach"],
    }
    assert [tag.name for tag in service.tags] == ["showers"]
    assert client.get("/registry/services/club@example.org").json == [public.json]
    assert client.get(url, headers=INES).json == spec


def test_what_chat_cannot_serve_is_not_shown_either(client):
    url = client.post("/registry/service", data=KITCHEN_API.read_bytes(), headers=INES).headers["Location"]
    assert (
        "/photos" in client.get(url, headers=INES).json["paths"].keys() - client.get(url).json["paths"].keys()
    )


def test_a_key_in_a_description_reaches_neither_the_public_nor_the_chat(client, store):
    spec = document(description="Pass the API key hk-7Gq2x91Lm.", **{"x-codeSamples": ["login plainwords"]})
    spec["info"]["x-facts"] = {"wifi": "The password is harbour2031"}
    written = client.post("/registry/service", json=spec, headers=INES)
    id, url = written.json["_id"], written.headers["Location"]
    Vault(store, "a key").put(id, "sailing.example.test", ApiKey("plainwords"))
    assert [one["pointer"] for one in written.json["warnings"]] == ["/paths/~1lessons/post/description"]
    assert not any(secret in client.get(url).text for secret in ("7Gq2x91Lm", "plainwords"))
    assert "7Gq2x91Lm" not in repr(live_service(store.get(SERVICES, id), as_member=True))
    assert "harbour2031" in client.get(url).text
    assert client.get(url, headers=INES).json == spec


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("Use the key {} for testing.", "demo-4471-abcd"),
        ("Authorization: Bearer {}", "abcDEF123.x_y-z"),
        ("curl -H 'X-Api-Key: {}' /things", "opensesame"),
        ("Call /things?api_key={}&page=2", "q8w7e6r5"),
        ("Staff sign in with the password `{}`.", "let-me-in"),
        ("password: {}", "swordfish"),
        ("The token is {}.", "blue-horse-staple"),
        ("Ours is {}", "9f86d081884c7d659a2feaa0c55ad015"),
        ("Try {} first", "sk_live_4eC39HqLyjWDarjt"),
        ("At https://{}@staging.example.test", "root:toor"),
        ("Your API key (ours is {}) goes in a header", "3fa85f64-5717-4562-b3fc-2c963f66afa6"),
    ],
)
def test_keys_are_found_in_text(text, key):
    assert without_keys(text.format(key)) == text.format("(hidden)")


@pytest.mark.parametrize(
    "text",
    [
        "The token is valid for 3600 seconds, and is signed with HMAC-SHA256.",
        "Send your key as `Authorization: Bearer YOUR_API_KEY`.",
        "The password is required. A key is a 256-bit value.",
        "A booking's id, such as 3fa85f64-5717-4562-b3fc-2c963f66afa6, at 2031-02-03T19:30:00+01:00.",
        "Pick up the key at reception, in room 12.",
    ],
)
def test_other_text_is_left_alone(text):
    assert without_keys(text) == text


ID = parameter("id", place="path")


@pytest.mark.parametrize(
    ("method", "path", "id", "more", "danger"),
    [
        ("delete", "/bookings/{id}", "cancelBooking", {}, None),
        ("delete", "/stays/{id}", "dropStay", {"summary": "Cancel a stay"}, None),
        ("post", "/orders/{id}/cancel", "cancelOrder", {}, None),
        ("post", "/transfers", "bookTransfer", {"body": having(airport=TEXT)}, None),
        ("post", "/users/{id}/bookings", "createUserBooking", {}, None),
        ("post", "/lessons", "bookLesson", {"description": "Our staff will meet you."}, None),
        ("post", "/bookings/cancel-all", "cancelAllBookings", {}, Danger.DELETES),
        ("delete", "/boats/{id}", "retireBoat", {}, Danger.DELETES),
        ("put", "/boards/{id}/collaborators", "addToBoard", {}, Danger.ACCESS),
        ("patch", "/albums/{id}", "editAlbum", {"body": having(public=FLAG)}, Danger.ACCESS),
        ("post", "/people", "enrolPerson", {"body": having(role=TEXT)}, Danger.ACCESS),
        ("post", "/orders/{id}/refund", "cancelAndRefundOrder", {}, Danger.MONEY),
        ("post", "/moves", "createMove", {"body": having(amount=WHOLE, iban=TEXT)}, Danger.MONEY),
        ("get", "/takings", "getTakings", {"description": "Today's total. Managers only."}, Danger.STAFF),
        ("post", "/boats/{id}/wash", "washBoat", {"description": "Requires an admin token."}, Danger.STAFF),
        ("get", "/rota", "getRota", {"security": [{"oauth": ["admin"]}]}, Danger.STAFF),
        ("get", "/deploy-keys", "listDeployKeys", {}, Danger.KEYS),
        ("get", "/customers/search", "findPeople", {}, Danger.PRIVATE),
    ],
)
def test_dangers_are_told_from_names_words_and_fields(method, path, id, more, danger):
    spec = document(*([ID] if "{id}" in path else []), method=method, path=path, id=id, **more)
    assert danger_of(spec, next(endpoints_of(spec))) is danger


def test_a_risky_operation_stays_offered_and_is_warned_of_until_it_is_for_members(client, store):
    spec = club()
    spec["paths"]["/refunds"] = {"post": operation("refundLesson", "Refund a lesson")}
    spec["paths"]["/customers"] = {"get": operation("listCoaches", "List people", **{"x-chat": False})}
    del spec["paths"]["/coaches"]
    written = client.post("/registry/service", json=spec, headers=INES)
    url, warnings = written.headers["Location"], written.json["warnings"]
    assert [one["pointer"] for one in warnings] == ["/paths/~1refunds/post", "/paths/~1customers/get"]
    assert client.get(f"{url}/warnings", headers=INES).json["warnings"] == warnings
    assert live_service(store.get(SERVICES, written.json["_id"])).operations["refundLesson"].chat

    spec["info"]["x-members"] = True
    assert client.put(url, json=spec, headers=INES).json["warnings"] == []
    assert "Now anyone can use it" in client.post(f"{url}/revisions/1/restore", headers=INES).text


def test_a_service_stored_before_there_were_members_is_open_and_tells_no_key(client, store):
    spec = document(description="Pass the API key hk-7Gq2x91Lm.")
    url = register(client, spec)
    [record] = store.find(SERVICES)
    old = {name: part for name, part in record.document.items() if name not in ("audience", "member_intents")}
    store.put(SERVICES, record.key, old | {"document": spec}, expected_version=1, index={"state": "live"})
    assert "7Gq2" not in json.dumps(client.get(url).json["paths"]) + repr(
        live_service(store.find(SERVICES)[0])
    )
    assert client.patch(url, json={"paused": True}, headers=INES).json["audience"] == "anyone"
