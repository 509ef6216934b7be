"""Any service can take the user's identity and notify them. This one is a library."""

from datetime import UTC, datetime

import pytest

from chatbot.accounts import service_app
from chatbot.accounts.audiences import Audiences, IntroducingCaller
from chatbot.accounts.notifications import MOST_WAITING, Notifications
from chatbot.accounts.users import User, Users
from chatbot.calls import Call
from chatbot.outbound.caller import HttpCaller
from pptalk.spec.operations.reading import read_service
from pptalk.vault import Vault
from pptalk.web.access import Principal
from pptalk_cli.serving.wiring import new_registry
from pptalk_registry.registry import ADMIN

OWNER = Principal("owner@library.example")
TOKENS = {"owner": OWNER, "rival": Principal("rival@shop.example"), "admin": ADMIN}
READER = {"name": "reader", "in": "query", "schema": {"type": "string"}, "x-internal": {"source": "user"}}


class Library:
    def __init__(self, store, url, id="library"):
        self.store, self.id = store, id
        renew = {
            "operationId": "renewLoans",
            "parameters": [READER],
            "responses": {"200": {"description": "OK"}},
        }
        self.document = {
            "openapi": "3.0.3",
            "info": {"title": id.title(), "version": "1"},
            "servers": [{"url": url}],
            "paths": {"/renewals": {"post": renew}},
        }
        self.registry = new_registry(store, Vault(store, b"k" * 32))
        self.registry.create(self.document, by=OWNER, id=id)
        self.client = service_app.create_app(store, TOKENS.get).test_client()
        self.key = self.asks_for_a_key("owner").json["key"]

    def asks_for_a_key(self, token, **more):
        return self.client.post("/api/service/key", json={"service": self.id, **more}, headers=bearer(token))

    def is_used_by(self, user):
        service = read_service(self.document, id=self.id, revision=1)
        caller = IntroducingCaller(HttpCaller(self.store, allow_hosts=("127.0.0.1",)), Audiences(self.store))
        caller.call(Call(service, service.operations["renewLoans"], {}, "key", datetime.now(UTC), user))

    def notifies(self, *users, **body):
        body = {"users": users, "text": "Your book is in", **body}
        return self.client.post("/api/service/notifications", json=body, headers=bearer(self.key))

    def users(self):
        return [
            u["id"] for u in self.client.get("/api/service/users", headers=bearer(self.key)).json["users"]
        ]


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


@pytest.fixture
def library(store, recorder):
    for name in ("ana", "bo"):
        Users(store).add_guest(User(f"demo:{name}", name.title()))
    library = Library(store, recorder.url)
    library.is_used_by("demo:ana")
    return library


@pytest.fixture
def waiting(store):
    return lambda: Notifications(store).take("demo:ana")


def test_the_service_is_told_who_the_user_is_and_can_notify_them_once(library, recorder, waiting):
    assert recorder.requests[0].query == {"reader": "demo:ana"}
    library.notifies("demo:ana", link="https://library.example/loans")
    service = {"id": "library", "name": "Library"}
    assert waiting() == [
        {"text": "Your book is in", "link": "https://library.example/loans", "service": service}
    ]
    assert waiting() == []


def test_it_reaches_only_its_own_users(library):
    reply = library.notifies("demo:ana", "demo:bo", "nobody").json
    assert reply == {"notified": ["demo:ana"], "refused": ["demo:bo", "nobody"]}
    assert library.users() == ["demo:ana"]


def test_only_the_operator_lets_it_reach_everyone(library):
    assert library.asks_for_a_key("rival").status_code == 404
    assert library.asks_for_a_key("owner", everyone=True).status_code == 403
    key = library.asks_for_a_key("admin", everyone=True).json["key"]
    assert library.notifies("demo:ana").status_code == 401, "a new key ends the old one"
    library.key = key
    assert library.users() == ["demo:ana", "demo:bo"]


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("text", " "),
        ("text", "x" * 501),
        ("users", "demo:ana"),
        ("users", []),
        ("link", "javascript:alert(1)"),
        ("link", "https://bank.example@other.example/"),
        ("link", "//other.example"),
        ("link", "/samples/library/../../studio"),
    ],
)
def test_a_bad_notification_names_its_field(library, waiting, field, value):
    assert library.notifies("demo:ana", **{field: value}).json["field"] == field
    assert waiting() == []


def test_a_talkative_service_pushes_out_only_its_own(library, store, recorder, waiting):
    library.notifies("demo:ana")
    shop = Library(store, recorder.url, "shop")
    shop.is_used_by("demo:ana")
    for number in range(MOST_WAITING + 2):
        shop.notifies("demo:ana", text=f"Offer {number}")
    texts = [each["text"] for each in waiting()]
    assert (texts[:2], len(texts)) == (["Your book is in", "Offer 2"], MOST_WAITING + 1)


def test_a_paused_service_notifies_nobody(library):
    library.registry.set_paused(library.id, True, by=OWNER)
    assert library.notifies("demo:ana").status_code == 401


def test_a_deleted_services_key_users_and_notifications_are_forgotten(library, store, recorder, waiting):
    shop = Library(store, recorder.url, "shop")
    shop.is_used_by("demo:ana")
    for service in (library, shop):
        service.notifies("demo:ana")
    library.registry.delete(library.id, by=OWNER)
    assert [each["service"]["id"] for each in waiting()] == ["shop"]
    library.registry.create(library.document, by=OWNER, id=library.id)
    assert library.notifies("demo:ana").status_code == 401
    library.key = library.asks_for_a_key("owner").json["key"]
    assert (library.users(), shop.users()) == ([], ["demo:ana"])
