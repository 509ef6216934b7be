import pytest

from chatbot.accounts import account_app
from chatbot.accounts.sessions import COOKIE, Sessions
from chatbot.accounts.users import User, Users
from pptalk.passwords import MOST_GUESSES
from pptalk_registry.registry import ADMIN

ANA = {"username": "ana", "name": "Ana Ruiz", "password": "three long words"}
OPERATOR = {"Authorization": "Bearer admin"}


@pytest.fixture
def new_browser(store):
    def new_browser(**options):
        sessions = Sessions(Users(store), [User("demo:jo", "Jo Guest")])
        return account_app.create_app(store, sessions, {"admin": ADMIN}.get, **options).test_client()

    return new_browser


@pytest.fixture
def ana(new_browser):
    browser = new_browser()
    assert browser.post("/api/account", json=ANA).status_code == 201
    return browser


def who(browser, **options):
    return browser.get("/api/account", **options).json["user"]


def test_signing_up_signs_in_with_a_cookie_that_scripts_cannot_read(ana):
    assert who(ana) == {"id": "ana", "name": "Ana Ruiz"}
    assert ana.get_cookie(COOKIE).http_only


def test_a_program_uses_the_token_until_it_signs_out(ana, new_browser):
    token = new_browser().post("/api/account/session", json=ANA | {"username": " Ana "}).json["token"]
    program, headers = new_browser(), {"Authorization": f"Bearer {token}"}
    assert who(program, headers=headers)["id"] == "ana"
    program.delete("/api/account/session", headers=headers)
    assert program.get("/api/account", headers=headers).status_code == 401
    assert who(ana)["id"] == "ana"


def test_neither_password_nor_token_is_stored(ana, store):
    stored = str(list(store.dump()))
    assert "Ana Ruiz" in stored
    assert ANA["password"] not in stored
    assert ana.get_cookie(COOKIE).value not in stored


@pytest.mark.parametrize(
    ("field", "value", "status"),
    [
        ("username", "ANA", 409),
        ("username", "demo:jo", 400),
        ("username", "a b", 400),
        ("name", "<b>Bo</b>", 400),
        ("name", "\N{CYRILLIC CAPITAL LETTER A}na Ruiz", 400),
        ("name", " ", 400),
        ("password", "short", 400),
        ("password", None, 400),
    ],
)
def test_a_refused_sign_up_names_the_field(ana, new_browser, field, value, status):
    response = new_browser().post("/api/account", json=ANA | {"username": "other", field: value})
    assert (response.status_code, response.json["field"]) == (status, field)


def test_a_wrong_password_and_an_unknown_name_look_alike(ana, new_browser):
    wrong, unknown = (
        new_browser().post("/api/account/session", json=ANA | change)
        for change in ({"password": "not the one"}, {"username": "nobody"})
    )
    assert wrong.status_code == 401
    assert wrong.json == unknown.json


def test_guessing_is_limited(ana, new_browser, monkeypatch):
    monkeypatch.setattr("pptalk.passwords.GUESS_WINDOW_SECONDS", 10**10)
    guesser = new_browser()
    for _ in range(MOST_GUESSES):
        guesser.post("/api/account/session", json=ANA | {"password": "not the one"})
    assert guesser.post("/api/account/session", json=ANA).status_code == 429


def test_a_new_password_needs_the_old_one_and_ends_other_sessions(ana, new_browser):
    other, change = new_browser(), ANA | {"password": "three other words"}
    assert other.put("/api/account/password", json=change | {"old_password": "wrong"}).status_code == 401
    other.put("/api/account/password", json=change | {"old_password": ANA["password"]})
    assert (who(ana), who(other)["id"]) == (None, "ana")


def test_the_operator_makes_accounts_and_resets_passwords_where_sign_up_is_closed(new_browser):
    browser, reset = new_browser(sign_up=False), ANA | {"password": "three other words"}
    assert browser.post("/api/account", json=ANA).status_code == 403
    browser.post("/api/account", json=ANA, headers=OPERATOR)
    browser.put("/api/account/password", json=reset, headers=OPERATOR)
    assert new_browser().post("/api/account/session", json=reset).status_code == 200


def test_only_a_guest_needs_no_password(ana, new_browser):
    assert new_browser().post("/api/account/session", json={"username": "demo:jo"}).status_code == 200
    assert new_browser().post("/api/account/session", json={"username": "ana"}).status_code == 400


@pytest.mark.parametrize("headers", [{"Sec-Fetch-Site": "cross-site"}, {"Origin": "https://other.example"}])
def test_another_site_cannot_use_the_cookie(ana, headers):
    assert ana.post("/api/account/notifications", headers=headers).status_code == 403
    assert ana.post("/api/account/notifications").json["notifications"] == []
