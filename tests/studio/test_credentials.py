"""Which keys an owner is asked for."""

import re

from oas_converter.studio.credentials import missing_credentials
from pptalk.spec.operations.reading import read_service
from pptalk.vault import ApiKey, Basic, Bearer
from tests.support.documents import TEXT, document, having

HOST = "https://sailing.example.test"
FLOW = {"tokenUrl": "/token", "scopes": {}}
SCHEMES = {
    "club": {"type": "apiKey", "in": "header", "name": "X-Club"},
    "app": {"type": "apiKey", "in": "query", "name": "app"},
    "user": {"type": "http", "scheme": "bearer"},
    "password": {"type": "http", "scheme": "basic"},
    "signed": {"type": "apiKey", "in": "header", "name": "Authorization", "description": "Begin with Crew."},
    "oauth": {"type": "oauth2", "flows": {"clientCredentials": FLOW}},
}


def secured(*operations):
    spec = document() | {"components": {"securitySchemes": SCHEMES}, "paths": {}}
    for number, operation in enumerate(operations):
        spec["paths"] |= document(**{"id": f"bookLesson{number}", "path": f"/{number}", **operation})["paths"]
    return spec


def asked_for(vault, *operations):
    forms = missing_credentials(read_service(secured(*operations)), vault.describe("harbour"))
    return [form.name if form.kind == "api_key" else form.scope or form.kind for form in forms]


def test_schemes_that_are_combined_are_all_needed_and_alternatives_are_not(vault):
    operation = {"security": [{"club": [], "user": []}, {"app": [], "user": []}]}
    assert asked_for(vault, operation) == ["X-Club", "bearer"]
    vault.put("harbour", HOST, ApiKey("a", "app", "query"))
    assert asked_for(vault, operation) == ["bearer"]
    vault.put("harbour", HOST, Bearer("t"))
    assert asked_for(vault, operation) == []
    assert asked_for(vault, operation, {"security": [{"club": []}]}) == ["X-Club"]


def test_of_several_ways_in_a_token_is_suggested_with_what_the_file_says_of_it(owner):
    id = owner.uploads(secured({"security": [{"password": []}, {"app": []}, {"signed": []}]})).publishes()
    assert "your file says: Begin with Crew." in owner.opens(f"/studio/services/{id}/keys").sees
    assert 'value="Authorization"' in owner.sees


def test_a_key_is_replaced_without_typing_its_name_again(owner, vault):
    id = owner.uploads(secured({"security": [{"club": []}]})).publishes()
    owner.opens(f"/studio/services/{id}/keys").presses("Save the key", {"value": "mistyped"})
    owner.presses("Save the key", {"value": "right"})
    assert set(vault.open(id, HOST)) == {ApiKey("right", "X-Club")}


def test_no_key_is_needed_where_none_is_a_way_in(vault):
    assert asked_for(vault, {"security": [{"club": []}, {}]}, {"security": []}) == []


def test_the_scope_covers_what_is_offered_and_its_lookups_and_no_more(vault):
    def needing(*scopes, **more):
        return {"security": [{"oauth": list(scopes)}], **more}

    boat = having(boat={**TEXT, "x-choices": {"operation": "listBoats"}})
    assert asked_for(
        vault,
        needing("book", body=boat),
        needing("book", "cancel"),
        needing("staff", **{"x-chat": False}),
        needing("boats", id="listBoats", method="get", **{"x-chat": False}),
    ) == ["book cancel boats"]


def test_the_page_asks_for_combined_keys_one_after_the_other(owner, vault):
    id = owner.uploads(secured({"security": [{"club": [], "app": []}]})).publishes()
    assert "it also needs" in owner.opens(f"/studio/services/{id}/keys").sees
    owner.presses("Save the key", {"value": "first"}).presses("Save the key", {"value": "second"})
    assert set(vault.open(id, HOST)) == {ApiKey("first", "X-Club"), ApiKey("second", "app", "query")}
    assert "expects" not in owner.sees


def test_a_key_that_the_file_does_not_describe_is_replaced_where_it_was(owner, vault):
    id = owner.uploads(secured({})).publishes()
    typed = {"name": "token", "location": "query", "value": "old"}
    owner.opens(f"/studio/services/{id}/keys").presses("Save the key", typed)
    assert "is replaced" in owner.presses("Save the key", {"value": "new"}).sees
    assert vault.open(id, HOST) == [ApiKey("new", "token", "query")]
    assert "token will be sent as well" in owner.presses("Save the key", {"name": "other", "value": "x"}).sees


def test_any_one_of_several_keys_is_replaced_even_by_another_kind(owner, vault):
    id = owner.uploads(secured({"security": [{"club": [], "app": []}]})).publishes()
    owner.opens(f"/studio/services/{id}/keys").presses("Save the key", {"value": "first"})
    link = re.findall(
        r'href="([^"#]+)#key">Replace', owner.presses("Save the key", {"value": "second"}).sees
    )[-1]
    owner.opens(link).presses("Save the key", {"value": "third"})
    assert set(vault.open(id, HOST)) == {ApiKey("third", "X-Club"), ApiKey("second", "app", "query")}
    owner.opens(link).presses("Save the key", {"kind": "bearer", "value": "fourth"})
    assert set(vault.open(id, HOST)) == {Bearer("fourth"), ApiKey("second", "app", "query")}


def test_a_new_password_keeps_its_user_name_which_is_never_shown(owner, vault):
    id = owner.uploads(secured({"security": [{"password": []}]})).publishes()
    owner.opens(f"/studio/services/{id}/keys").presses(
        "Save the key", {"username": "skipper", "value": "old"}
    )
    assert "skipper" not in owner.presses("Save the key", {"value": "new"}).sees
    assert owner.presses("Save the key").response.status_code == 422
    assert vault.open(id, HOST) == [Basic("skipper", "new")]
