"""Every route is taken from the app's own map, so that a new one is checked without being listed here."""

import pytest

from oas_converter.studio.accounts import Accounts
from pptalk.hosted import HostedRequests
from pptalk.vault import Bearer
from pptalk_registry import app as registry_app
from tests.support.owner import Owner

OPEN_TO_ALL = {
    "account.sign_in",
    "account.sign_up",
    "account.enter_demo",
    "services.home",
    "resets.ask",
    "resets.choose",
}


@pytest.fixture
def lolas(owner, store, registry, vault):
    """One of everything, as values for the routes' variables."""
    id = owner.starts_a_restaurant("Casa Lola").publishes()
    owner.presses("Edit")
    [service] = registry.in_domain("restaurants")
    hosted, accounts = HostedRequests(store), Accounts(store)
    values = {"name": "Ana", "date": "2031-02-03", "time": "19:00"}
    hosted.take(service, service.operations["bookRestaurant"], values, "once")
    vault.put(id, "http://127.0.0.1:9", Bearer("lola's"))
    lola = accounts.find("lola@example.com").id
    accounts.create_token(lola, "Lola's website")
    token_id, key = accounts.tokens(lola)[0].id, hosted.page(id)[0].key
    return {
        "service_id": id,
        "draft_id": id,
        "name": "publish",
        "number": 1,
        "key": key,
        "token_id": token_id,
    }


def routes(studio, values):
    for rule in studio.url_map.iter_rules():
        if not rule.endpoint.endswith("static"):
            path = studio.url_map.bind("").build(
                rule.endpoint, {name: values[name] for name in rule.arguments}
            )
            for method in sorted(rule.methods - {"HEAD", "OPTIONS"}):
                yield rule, method, path


def everything_in(store):
    return sorted(map(repr, store.dump()))


def test_one_owner_reaches_nothing_of_another_s(studio, store, lolas, rival):
    rivals_own = rival.starts_a_restaurant("Rival Grill").publishes()
    form = {**rival.form, "button": "publish", "delivery.to": "studio", "paused": "true", "done": "true"}
    before = everything_in(store)
    tried = [(method, path) for rule, method, path in routes(studio, lolas) if rule.arguments]
    # A request's key is no use under one's own service either.
    mixed = routes(studio, lolas | {"service_id": rivals_own})
    tried += [(method, path) for rule, method, path in mixed if "key" in rule.arguments]

    answers = {
        (method, path): rival.client.open(path, method=method, data=form).status_code
        for method, path in tried
    }

    assert len(answers) > 20
    assert answers == dict.fromkeys(tried, 404)
    assert everything_in(store) == before
    assert "Lola" not in rival.opens("/studio/").sees + rival.opens("/studio/account").sees


def test_the_same_addresses_do_open_for_their_owner(studio, lolas, owner):
    paths = [path for rule, method, path in routes(studio, lolas) if rule.arguments and method == "GET"]
    assert {path: owner.client.get(path).status_code for path in paths} == dict.fromkeys(paths, 200)


def test_a_visitor_is_sent_to_sign_in_from_everywhere(studio, lolas):
    visitor = Owner(studio).opens("/studio/sign-in")
    for rule, method, path in routes(studio, lolas):
        if rule.endpoint not in OPEN_TO_ALL:
            response = visitor.client.open(path, method=method, data=visitor.form)
            assert response.location.startswith("/studio/sign-in"), (method, path)


def test_an_owner_s_token_cannot_change_another_s_service(store, registry, lolas, rival):
    accounts = Accounts(store)
    api = registry_app.create_app(registry, accounts.authenticate).test_client()

    def delete_as(email):
        headers = {"Authorization": f"Bearer {accounts.create_token(accounts.find(email).id, 'script')}"}
        return api.delete(f"/registry/service/{lolas['service_id']}", headers=headers).status_code

    assert delete_as("rival@example.com") == 404
    assert delete_as("lola@example.com") < 300
