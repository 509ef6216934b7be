import time

import pytest

from oas_converter.studio.accounts import Accounts
from pptalk.retention.periods import DAY_SECONDS, kept_days
from pptalk.web.access import Principal
from pptalk_registry.app import create_app
from tests.telling.trattoria import Business, document

OVERVIEW, ROUTE = "/studio/services/trattoria", "/registry/service/trattoria/retention"


@pytest.fixture
def lola(owner, store, registry):
    principal = Principal(Accounts(store).find("lola@example.com").id, admin=False)
    registry.create(document(), by=principal, id="trattoria")
    return principal


def test_an_owner_is_asked_before_a_period_deletes_bookings(owner, lola, site, store, monkeypatch):
    trattoria = Business(site, "trattoria")
    with monkeypatch.context() as earlier:
        then = time.time() - 10 * DAY_SECONDS
        earlier.setattr(time, "time", lambda: then)
        trattoria.cancels(trattoria.books())

    assert "now kept for 1 year" in owner.opens(OVERVIEW).presses("Save how long", {"days": "365"}).sees
    assert "1 booking or request has" in owner.presses("Save how long", {"days": "7"}).sees
    assert kept_days(store, "trattoria") == 365
    owner.presses("Save and delete").presses("Save how long")
    assert kept_days(store, "trattoria") == 7
    owner.opens(OVERVIEW).presses("Save how long", {"days": "keep"})
    assert kept_days(store, "trattoria") is None


def test_a_period_is_its_owners_alone_and_goes_with_the_service(owner, rival, lola, registry, store):
    owner.opens(OVERVIEW).presses("Save how long", {"days": "30"})
    assert owner.presses("Save how long", {"days": "0"}).response.status_code == 400
    token = rival.opens("/studio/account").form["csrf_token"]
    assert (
        rival.client.post(f"{OVERVIEW}/retention", data={"days": 1, "csrf_token": token}).status_code == 404
    )
    assert kept_days(store, "trattoria") == 30
    registry.delete("trattoria", by=lola)
    assert kept_days(store, "trattoria") is None


def test_a_program_sets_any_number_of_days_and_the_studio_shows_it(owner, lola, registry):
    client = create_app(registry, {"lola": lola, "rival": Principal("rival", admin=False)}.get).test_client()

    def put(body, token="lola"):
        return client.put(ROUTE, json=body, headers={"Authorization": f"Bearer {token}"})

    assert put({"days": 45}).json == {"days": 45}
    for body in ({}, {"days": 0}, {"days": 3651}, {"days": 1.5}, {"days": "7"}, {"days": True}):
        assert "from 1 to 3650" in put(body).json["detail"]
    assert (put({"days": 1}, "rival").status_code, client.get(ROUTE).status_code) == (404, 401)
    assert '"45" selected>45 days' in owner.opens(OVERVIEW).sees
    put({"days": None})
    assert client.get(ROUTE, headers={"Authorization": "Bearer lola"}).json == {"days": None}
