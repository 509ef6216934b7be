"""An owner downloads their data and deletes their account."""

import pytest

from oas_converter.studio import account_api
from oas_converter.studio.accounts import Accounts
from oas_converter.studio.context import EXTENSION
from pptalk.activity import Activity, Deed
from pptalk.hosted.feeds import feed_path
from pptalk.listings import SERVICES
from pptalk.members import Members
from pptalk.store.contract import StoreUnavailable
from pptalk.unanswered import Unanswered
from pptalk.vault import Bearer
from pptalk.web.access import Principal
from pptalk_cli.serving.wiring import new_registry
from pptalk_registry.registry import ADMIN
from tests.support.owner import PASSWORD, Owner
from tests.telling.trattoria import Business, document

LOLA = "lola@example.com"


@pytest.fixture
def registry(store, vault):
    return new_registry(store, vault)


@pytest.fixture
def site(site_with_mail):
    return site_with_mail


@pytest.fixture
def trades(store, registry, vault, site):
    """Leaves something in every place that an owner has, and gives the secrets among it."""

    def trades(owner, name):
        accounts, id = Accounts(store), f"{name}s-place"
        by = Principal(accounts.find(f"{name}@example.com").id, admin=False)
        registry.create(document(f"{name} one", contact=""), by=by, id=id)
        registry.replace(id, document(f"{name} two", contact=""), by=by)
        site.telling.set_webhook(id, "http://127.0.0.1:9/never-sent")
        booking = Business(site, id).books(name=f"Guest of {name}")
        vault.put(id, "http://127.0.0.1:9", Bearer(f"secret-of-{name}"))
        Activity(store).record(id, Deed(None, "bookTable", "Book a table", True, "done"))
        Unanswered(store).record(id, "Do you have a terrace?")
        owner.uploads()
        return [
            f"secret-of-{name}",
            booking.token,
            site.telling.webhook_secret(id),
            feed_path(store, id).rpartition("/")[2].removesuffix(".ics"),
            Members(store).invite(id, note="For the cook")[1],
            accounts.create_token(by.owner, f"Website of {name}"),
        ]

    return trades


def test_the_download_has_all_of_theirs_and_no_secret_and_nothing_of_others(owner, rival, trades):
    secrets = trades(owner, "lola")
    trades(rival, "rival")
    file = owner.opens("/studio/account/data").response
    data = file.json
    [service], [draft], [token] = data["services"], data["drafts"], data["tokens"]
    assert (data["account"]["email"], token["name"]) == (LOLA, "Website of lola")
    assert [one["document"]["info"]["title"] for one in service["revisions"]] == ["lola two", "lola one"]
    assert [one["values"]["name"] for one in service["requests"]] == ["Guest of lola"]
    assert draft["upload"]["document"]["paths"]
    assert all(service[part] for part in ("keys", "invitations", "activity", "unanswered", "deliveries"))
    assert [text for text in (*secrets, "scrypt", "rival") if text in file.text] == []


def test_deleting_takes_the_password_and_leaves_no_trace(studio, owner, rival, trades, store):
    token = trades(owner, "lola")[-1]
    trades(rival, "rival")
    owner_id, laptop = Accounts(store).find(LOLA).id, Owner(studio).signs_in(LOLA)

    def holding(*texts):
        return [entry for entry in store.dump() if any(text in repr(entry) for text in texts)]

    before, others = holding("lola", owner_id), holding("rival")
    assert "lola two" in owner.opens("/studio/account/delete").sees
    assert "not your password" in owner.presses("Delete for good", {"password": "a wrong one"}).sees
    assert holding("lola", owner_id) == before
    assert "Your account is deleted" in owner.presses("Delete for good", {"password": PASSWORD}).sees
    assert holding("lola", owner_id) == [] and holding("rival") == others
    assert len(store.find("studio_uploads")) == 1
    assert Accounts(store).authenticate(token) is None
    assert Owner(studio).signs_up(LOLA).path == "/studio/new"
    assert laptop.opens("/studio/account").path == "/studio/sign-in"


def test_a_service_whose_deletion_failed_is_listed_and_can_be_deleted(owner, trades, store, monkeypatch):
    trades(owner, "lola")
    delete = store.delete

    def failing(collection, key):
        if collection == SERVICES:
            raise StoreUnavailable("It went away.")
        return delete(collection, key)

    with monkeypatch.context() as patched:
        patched.setattr(store, "delete", failing)
        owner.opens("/studio/services/lolas-place/delete").presses("Delete for good")
        assert owner.response.status_code == 503
    assert "lola two" in owner.opens("/studio/").sees
    assert owner.opens("/studio/account/data").response.json["services"][0]["paused"]
    for tab in ("", "/questions", "/members", "/activity", "/history"):
        assert "lola two" in owner.opens(f"/studio/services/lolas-place{tab}").sees
    assert owner.opens("/studio/services/lolas-place").presses("Edit").response.status_code == 200
    assert "is deleted" in owner.opens("/studio/services/lolas-place/delete").presses("Delete for good").sees
    assert [entry for entry in store.dump() if "lolas-place" in repr(entry)] == []


def test_a_program_needs_the_password_or_the_administrators_token(studio, owner, rival, store):
    accounts = Accounts(store)
    known = {"admin": ADMIN, "own": Principal(accounts.find(LOLA).id, admin=False)}
    program = account_api.create_app(studio.extensions[EXTENSION], known.get).test_client()
    path, own = account_api.PREFIX, {"Authorization": "Bearer own"}
    proof = {"email": LOLA, "password": PASSWORD}
    assert program.post(f"{path}/data", json={"email": LOLA}, headers=own).status_code == 400
    assert program.delete(path, json=proof | {"password": "a wrong one"}, headers=own).status_code == 401
    assert program.post(f"{path}/data", json=proof).json["account"]["email"] == LOLA
    assert program.delete(path, json=proof).status_code == 204
    request = {"json": {"email": "rival@example.com"}, "headers": {"Authorization": "Bearer admin"}}
    assert [program.delete(path, **request).status_code for _ in range(2)] == [204, 404]
    assert store.find("owners") == []


def test_the_demos_shared_workspace_cannot_be_deleted(new_studio):
    visitor = Owner(new_studio(demo_owner="demo")).opens("/studio/").presses("Try the studio")
    assert "Delete my account" not in visitor.opens("/studio/account").sees
    assert visitor.opens("/studio/account/delete").response.status_code == 403
