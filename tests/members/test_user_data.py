"""A chat user downloads their data and deletes their account, on each store."""

import time
from dataclasses import replace

import pytest

from chatbot.accounts import account_app, service_app
from chatbot.accounts.audiences import Audiences, Sender
from chatbot.accounts.notifications import Notifications
from chatbot.accounts.sessions import Sessions
from chatbot.accounts.users import User, Users
from chatbot.bookings import Bookings
from chatbot.conversations import Conversation, Conversations, Exchange
from chatbot.dialogue.state import Booking
from pptalk.members import Members
from pptalk.store.contract import StoreUnavailable
from pptalk.vault import Bearer, OwnKey, Vault
from pptalk_registry.registry import ADMIN, Registry
from tests.members.club import club

ACCOUNT, PASSWORD = "/api/account", {"password": "three long words"}


class Diary:
    def __init__(self):
        self.notes, self.is_down = {"noor.aziz": "Gone fishing"}, False

    def export_user(self, user):
        return {"note": self.notes.get(user)}

    def erase_user(self, user):
        if self.is_down:
            raise StoreUnavailable
        self.notes.pop(user, None)


@pytest.fixture
def diary():
    return Diary()


@pytest.fixture
def app(store, diary):
    Registry(store).create(club(), by=ADMIN, id="club")
    sessions = Sessions(Users(store), [User("demo:jo", "Jo Guest")])
    return account_app.create_app(store, sessions, {"admin": ADMIN}.get, keepers={"diary": diary})


@pytest.fixture
def busy_user(app, store):
    """Signs up, and leaves something in every place that the chat has for a user."""

    def busy_user(user, name):
        browser, conversations = app.test_client(), Conversations(store)
        browser.post(ACCOUNT, json={"username": user, "name": name, **PASSWORD})
        chat = Conversation(f"chat of {user}", time.time() + 3600, "UTC", Exchange(0, None, None, {}))
        for number, text in enumerate(("A locker", f"For {name}"), 1):
            conversations.archive(chat)
            chat = conversations.save(replace(chat, user=user, last=Exchange(number, text, None, {})))
        Bookings(store).keep(user, [Booking("club", "Osprey Rowing", reference=f"R-{user}")])
        Members(store).add("club", user)
        Vault(store, "key").put_own_key("club", user, OwnKey(["http://127.0.0.1:9"], [Bearer("own-key")]))
        Audiences(store).remember("club", user)
        Notifications(store).push(Sender("club", "Osprey Rowing", False), user, f"Hello, {name}", None)
        return browser

    return busy_user


def test_the_download_has_all_of_theirs_and_no_secret_and_nothing_of_others(app, busy_user):
    noor, _ = busy_user("noor.aziz", "Noor Azíz"), busy_user("omar.said", "Omar Said")
    file = noor.get(f"{ACCOUNT}/data")
    data, rowing = file.json, [{"service": "club", "name": "Osprey Rowing"}]
    assert file.headers["Content-Disposition"].startswith("attachment")
    assert data["account"] == {"username": "noor.aziz", "name": "Noor Azíz"}
    [chat] = data["conversations"]
    assert [exchange["text"] for exchange in chat["transcript"]] == [None, "A locker", "For Noor Azíz"]
    assert [booking["reference"] for booking in data["bookings"]] == ["R-noor.aziz"]
    assert data["memberships"] == data["known_to"] == rowing
    assert data["services"] == {"diary": {"note": "Gone fishing"}}
    assert [word for word in ("omar", "scrypt", "own-key", "ppu_") if word in file.text.lower()] == []
    waiting = noor.post(f"{ACCOUNT}/notifications").json["notifications"]
    assert data["notifications"]["waiting"] == waiting != []
    assert app.test_client().get(f"{ACCOUNT}/data").status_code == 401


@pytest.mark.parametrize("is_indexed", [True, False], ids=["today", "released"])
def test_deleting_leaves_no_trace_of_them_and_all_of_others(app, busy_user, store, diary, is_indexed):
    noor, omar = busy_user("noor.aziz", "Noor Aziz"), busy_user("omar.said", "Omar Said")
    phone = app.test_client()
    phone.post(f"{ACCOUNT}/session", json={"username": "noor.aziz", **PASSWORD})

    def holding(name):
        entries = (entry for entry in store.dump() if name in repr(entry).lower())
        return {(one.collection, one.key): (one.document, one.expires_at) for one in entries}

    for entry in [] if is_indexed else list(store.dump()):
        if entry.collection in ("conversations", "chat_sessions", "chat_dealings"):
            store.load(replace(entry, index={k: v for k, v in entry.index.items() if k != "user"}))
    others = holding("omar")
    assert noor.delete(ACCOUNT, json=PASSWORD).status_code == 204
    assert holding("noor") == diary.notes == {}
    assert holding("omar") == others
    assert store.find("exchanges", {"conversation": "chat of noor.aziz"}) == []
    assert [one.key for one in store.find("chat_dealings", {"service": "club"})] == ["club/omar.said"]
    assert [bool(one.get(ACCOUNT).json["user"]) for one in (noor, phone, omar)] == [False, False, True]
    again = phone.post(ACCOUNT, json={"username": "Noor.Aziz", "name": "Another", **PASSWORD})
    assert again.status_code == 409


def test_a_deletion_that_is_refused_or_fails_keeps_the_account(app, busy_user, diary):
    noor, guest = busy_user("noor.aziz", "Noor Aziz"), app.test_client()
    guest.post(f"{ACCOUNT}/session", json={"username": "demo:jo"})
    diary.is_down = True
    refusals = [
        noor.delete(ACCOUNT),
        noor.delete(ACCOUNT, json={"password": "not the one"}),
        noor.delete(ACCOUNT, json=PASSWORD, headers={"Sec-Fetch-Site": "cross-site"}),
        app.test_client().delete(ACCOUNT, json={"username": "noor.aziz", **PASSWORD}),
        guest.delete(ACCOUNT, json=PASSWORD),
        noor.delete(ACCOUNT, json=PASSWORD),
    ]
    assert [refusal.status_code for refusal in refusals] == [400, 403, 403, 401, 403, 503]
    assert len(noor.get(f"{ACCOUNT}/data").json["conversations"]) == 1


def test_the_administrator_deletes_and_only_the_users_own_services_learn_of_it(app, busy_user, store):
    busy_user("noor.aziz", "Noor Aziz")
    Registry(store).create(club(title="Heron Rowing"), by=ADMIN, id="other")
    keys = [Audiences(store).issue_key(service) for service in ("club", "other")]
    request = {"json": {"username": "noor.aziz"}, "headers": {"Authorization": "Bearer admin"}}
    assert [app.test_client().delete(ACCOUNT, **request).status_code for _ in range(2)] == [204, 404]

    def told(key):
        client = service_app.create_app(store, lambda _token: None).test_client()
        return client.get("/api/service/deleted-users", headers={"Authorization": f"Bearer {key}"}).json

    assert [told(key)["users"] for key in keys] == [["noor.aziz"], []]
    Audiences(store).forget("club")
    assert "noor" not in repr(list(store.dump()))
