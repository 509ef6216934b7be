"""What an owner sees while real calls to their system fail."""

from contextlib import closing
from datetime import UTC, datetime

import pytest

from chatbot.accounts.member_calls import MemberCaller
from chatbot.accounts.users import Users
from chatbot.calls import Call
from chatbot.outbound.caller import HttpCaller
from chatbot.outbound.watching import WatchedCaller
from oas_converter.studio.accounts import Accounts
from pptalk.call_troubles import TROUBLES
from pptalk.listings import stored_service
from pptalk.members import Members
from pptalk.vault import ApiKey, Bearer, ClientCredentials, OwnKey, Vault
from pptalk.web.access import Principal
from pptalk_registry.registry import ADMIN
from testbed.processes import held_port
from testbed.recorder import Answer
from tests.operations.cafe import cafe

OVERVIEW = "/studio/services/cafe"
FAILING, LIVE = ">Calls failing<", ">Live<"


def with_a_menu(url):
    document = cafe(url)
    menu = {
        "operationId": "listDishes",
        "summary": "List the dishes",
        "responses": {"200": {"description": "OK"}},
    }
    document["paths"]["/dishes"] = {"get": menu}
    return document


@pytest.fixture
def calls(owner, store, registry, vault, recorder):
    by = Principal(Accounts(store).find("lola@example.com").id)
    registry.create(with_a_menu(recorder.url), by=by, id="cafe")

    def calls(status=200, operation="bookTable", body=None, user=None, allowed=("127.0.0.1",)):
        recorder.answer = Answer(status, body or {"message": "Noted"})
        service, http = stored_service(store, "cafe"), HttpCaller(store, vault, allow_hosts=allowed)
        call = Call(service, service.operations[operation], {"diners": 2}, "key", datetime.now(UTC), user)
        MemberCaller(WatchedCaller(http, store, vault), store, vault).call(call)
        return owner.opens(OVERVIEW).sees

    return calls


@pytest.mark.parametrize(
    ("status", "body", "cause", "fix"),
    [
        (401, None, "key is wrong", "/keys"),
        (403, None, "key is wrong", "/keys"),
        (500, None, "It answered 500", "/activity?show=failures"),
        (404, b"<html>Not found</html>", "not at the address", "/activity?show=failures"),
    ],
)
def test_a_failure_shows_everywhere_until_a_call_works(owner, calls, status, body, cause, fix):
    assert LIVE in calls(201)
    calls(status, body=body)
    for page in ("/studio/", OVERVIEW):
        assert all(words in owner.opens(page).sees for words in (FAILING, cause, f'"{OVERVIEW}{fix}"'))
        assert LIVE not in owner.sees
    assert FAILING in owner.opens(f"{OVERVIEW}/history").sees and cause in owner.sees
    assert LIVE in calls(201) and FAILING not in owner.sees


@pytest.mark.parametrize("status", [400, 404, 409, 422])
def test_a_customers_mistake_is_no_failure_and_proves_no_key(calls, status):
    assert LIVE in calls(status)
    calls(500)
    assert LIVE in calls(status)
    calls(401)
    assert FAILING in calls(status)


def test_the_same_read_fails_and_works_by_turns_within_the_hour(calls):
    assert [FAILING in calls(status, "listDishes") for status in (200, 500, 200, 500)] == [False, True] * 2


def test_a_read_that_works_does_not_hide_bookings_that_fail(calls):
    calls(401)
    assert FAILING in calls(200, "listDishes")


def test_replacing_the_key_clears_only_a_warning_about_the_key(owner, calls, vault, recorder):
    vault.put("cafe", recorder.url, ApiKey("stale"))
    for status, badge in ((401, LIVE), (500, FAILING)):
        calls(status)
        assert badge in owner.opens(f"{OVERVIEW}/keys").presses("Save the key", {"value": "fresh"}).sees


def test_credentials_that_fail_before_the_call_are_the_keys_fault(calls, store, vault, recorder):
    vault.put("cafe", recorder.url, ClientCredentials(f"{recorder.url}/token", "id", "wrong"))
    assert "cannot sign in" in calls(401)
    vault.delete("cafe")
    assert LIVE in calls(201)
    Vault(store, "another secret key").put("cafe", recorder.url, Bearer("locked"))
    assert "cannot sign in" in calls(201)


def test_a_members_own_wrong_key_is_not_the_owners_trouble(calls, store, vault, recorder):
    Users(store).sign_up("ana", "Ana", "open sesame")
    Members(store).add("cafe", "ana")
    vault.put_own_key("cafe", "ana", OwnKey([recorder.url], [Bearer("wrong")]))
    assert LIVE in calls(401, user="ana")
    calls(401)
    assert FAILING in calls(201, user="ana")


def test_the_guard_is_named_with_its_fix(owner, calls, recorder):
    assert "--allow-host 127.0.0.1" in calls(allowed=()) and recorder.requests == []
    assert "why: “127.0.0.1 is a private address" in owner.opens(f"{OVERVIEW}/activity").sees
    assert LIVE in calls(200, "listDishes")


def test_a_server_that_is_down_is_warned_of_until_the_address_is_changed(owner, calls, registry, recorder):
    with closing(held_port()) as dead:
        registry.replace("cafe", with_a_menu(f"http://127.0.0.1:{dead.getsockname()[1]}"), by=ADMIN)
        assert "could not be reached" in calls()
    owner.presses("Change the address").presses("Publish", {"delivery.url": recorder.url})
    assert owner.path == OVERVIEW and LIVE in owner.sees


def test_a_warning_can_be_dismissed_and_goes_with_its_service(owner, calls, registry, store):
    calls(500)
    assert LIVE in owner.presses("Dismiss").sees
    assert FAILING in calls(500)
    registry.delete("cafe", by=ADMIN)
    assert store.find(TROUBLES) == []
