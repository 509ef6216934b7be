"""Any service can take the user's identity and notify them. This one is a library."""

import time
from datetime import UTC, datetime

import pytest

from chatbot.accounts import service_app
from chatbot.accounts.audiences import Audiences, IntroducingCaller
from chatbot.accounts.notifications import KEPT_SECONDS, MOST_WAITING, NOTIFICATIONS, Notifications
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

RENEWAL = {
    "book": {"type": "string", "x-choices": {"operation": "listLoans", "value": "id", "label": "title"}},
    "weeks": {"type": "integer", "minimum": 1, "maximum": 4},
    "collect_on": {"type": "string", "format": "date"},
}
RENEW = {
    "operation": "renewLoans",
    "key": "loan-81",
    "values": {"book": "81"},
    "answers": [{"label": "One week", "values": {"weeks": 1}}, {"label": "Longer"}],
}


class Library:
    def __init__(self, store, url, id="library"):
        self.store, self.id = store, id
        renew = {
            "operationId": "renewLoans",
            "parameters": [READER, *({"name": n, "in": "query", "schema": s} for n, s in RENEWAL.items())],
            "responses": {"200": {"description": "OK"}},
        }
        loans = {**renew, "operationId": "listLoans", "parameters": [READER], "x-chat": False}
        self.document = {
            "openapi": "3.0.3",
            "info": {"title": id.title(), "version": "1"},
            "servers": [{"url": url}],
            "paths": {"/renewals": {"post": renew}, "/loans": {"get": loans}},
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

    def withdraws(self, key, *users):
        body = {"users": users, "key": key}
        return self.client.post("/api/service/notifications/withdraw", json=body, headers=bearer(self.key))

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


class TestInvitations:
    @pytest.fixture
    def invitation(self, store):
        return lambda id=None: Notifications(store).invitation("demo:ana", id)

    def test_one_outlasts_its_showing_until_it_is_settled(self, library, waiting, invitation, store):
        library.notifies("demo:ana", task=RENEW)
        assert invitation().shown is None
        [notification] = waiting()
        open_one = invitation()
        assert notification["invitation"] == {"id": open_one.id, "answers": ["One week", "Longer"]}
        assert (open_one.service, open_one.operation) == ("library", "renewLoans")
        assert (open_one.text, open_one.shown is None) == ("Your book is in", False)
        assert list(map(open_one.values_of, open_one.answers)) == [{"book": "81", "weeks": 1}, {"book": "81"}]
        Notifications(store).settle_invitation("demo:ana", open_one.id)
        assert invitation() is None

    def test_the_newest_comes_first_and_an_older_one_is_found_by_its_id(self, library, invitation, store):
        for key in ("first", "second"):
            library.notifies("demo:ana", task=RENEW | {"key": key})
        first, second = Notifications(store).invitations("demo:ana")
        assert (invitation(), invitation(first.id), invitation("other")) == (second, first, None)

    def test_a_repeat_or_the_same_key_leaves_one(self, library, waiting, store):
        for text in ("Due on Friday", "Due today", "Due today"):
            library.notifies("demo:ana", text=text, task=RENEW)
        assert [each["text"] for each in waiting()] == ["Due today"]
        assert [each.text for each in Notifications(store).invitations("demo:ana")] == ["Due today"]

    def test_only_its_own_service_withdraws_one(self, library, waiting, invitation, store, recorder):
        shop = Library(store, recorder.url, "shop")
        shop.is_used_by("demo:ana")
        library.notifies("demo:ana", task=RENEW)
        shop.withdraws("loan-81", "demo:ana")
        assert invitation() is not None
        assert library.withdraws("", "demo:ana").json["field"] == "key"
        assert library.withdraws("loan-81", "demo:ana", "nobody").status_code == 204
        assert (invitation(), waiting()) == (None, [])

    def test_one_that_is_settled_unseen_is_shown_without_buttons(self, library, waiting, invitation, store):
        library.notifies("demo:ana", task=RENEW)
        Notifications(store).settle_invitation("demo:ana", invitation().id)
        assert [sorted(each) for each in waiting()] == [["service", "text"]]

    def test_they_are_limited_and_lapse(self, library, store, invitation, monkeypatch):
        for number in range(MOST_WAITING + 1):
            library.notifies("demo:ana", task=RENEW | {"key": str(number)})
        kept = Notifications(store).invitations("demo:ana")
        assert (len(kept), kept[0].key) == (MOST_WAITING, "1")
        later = time.time() + KEPT_SECONDS + 1
        monkeypatch.setattr(time, "time", lambda: later)
        assert invitation() is None

    def test_they_go_with_their_service(self, library, waiting, invitation):
        library.notifies("demo:ana", task=RENEW)
        waiting()
        library.registry.delete(library.id, by=OWNER)
        assert invitation() is None

    def test_a_record_from_before_invitations_is_read(self, store, waiting, invitation):
        old = {"text": "Hello", "service": {"id": "library", "name": "Library"}}
        store.put(NOTIFICATIONS, "demo:ana", {"format": 1, "waiting": [old]}, expected_version=0)
        assert (invitation(), waiting()) == (None, [old])

    def test_a_bad_task_names_its_fault(self, library, waiting):
        def answer(**more):
            return {"answers": [{"label": "Yes", **more}]}

        for change, field, words in [
            ({"operation": "payFine"}, "task.operation", "renewLoans"),
            ({"operation": "listLoans"}, "task.operation", "renewLoans"),
            ({"operation": ["renewLoans"]}, "task.operation", "operationId"),
            ({"value": {}}, "task", "values"),
            ({"key": 81}, "task.key", "text"),
            ({"values": {"reader": "demo:bo"}}, "task.values", "no field reader"),
            ({"values": {"book": {"id": 1}}}, "task.values", "its id"),
            ({"values": {"book": "8" * 4000}}, "task", "4000"),
            ({"values": {"collect_on": "20270305"}}, "task.values", "2027-03-05"),
            ({"values": {"collect_on": "2027-02-30"}}, "task.values", "real date"),
            ({"answers": []}, "task.answers", "1 to 6"),
            ({"answers": ["Yes"]}, "task.answers.0", "label"),
            ({"answers": [{"label": "Yes"}, {"label": "yes "}]}, "task.answers.1.label", "of its own"),
            (answer(values={"weeks": 9}), "task.answers.0.values", "between 1 and 4"),
            (answer(values={"weeks": [1]}), "task.answers.0.values", "not a list"),
            (answer(values={"book": "82"}), "task.answers.0.values", "not in both"),
        ]:
            refusal = library.notifies("demo:ana", task=RENEW | change).json
            assert (refusal["status"], refusal["field"], words in refusal["detail"]) == (400, field, True), (
                refusal
            )
        assert waiting() == []
