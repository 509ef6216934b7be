import json

import pytest

from pptalk.spec.documents.parsing import as_yaml
from pptalk.web.access import Principal
from pptalk_registry.app import create_app
from pptalk_registry.registry import ADMIN, Registry
from tests.support.documents import TEXT, document, having, parameter

INES, OMAR, ROOT = ({"Authorization": f"Bearer {token}"} for token in ("ines", "omar", "root"))


@pytest.fixture
def client(store):
    known = {"ines": Principal("ines"), "omar": Principal("omar"), "root": ADMIN}
    return create_app(Registry(store), known.get).test_client()


def register(client, spec, headers=INES, **info):
    response = client.post("/registry/service", json=spec | {"info": spec["info"] | info}, headers=headers)
    assert response.status_code == 201, response.json
    return response.headers["Location"]


def test_a_service_is_registered_read_replaced_restored_and_deleted(client):
    url = client.post("/registry/service", data=as_yaml(document()), headers=INES).headers["Location"]
    assert client.get(url).json == document()
    assert client.put(url, json=document(id="sail"), headers=INES).json["intents"] == ["Sail"]
    assert client.put(f"{url}?revision=1", json=document(id="row"), headers=INES).status_code == 409
    assert client.get(f"{url}/revisions/1", headers=INES).json == document()
    assert client.post(f"{url}/revisions/1/restore", headers=INES).json["revision"] == 3
    assert len(client.get(f"{url}/revisions", headers=INES).json["revisions"]) == 3
    assert client.patch(url, json={"paused": True}, headers=INES).json["paused"]
    assert client.delete(url, headers=INES).status_code == 200
    assert client.get(url, headers=INES).status_code == 404


def test_writes_need_the_owners_token(client):
    url = register(client, document())
    assert client.post("/registry/service", json=document()).status_code == 401
    for method in (client.put, client.patch, client.delete):
        assert method(url, json=document() | {"paused": True}).status_code == 401
        assert method(url, json=document() | {"paused": True}, headers=OMAR).status_code == 404
    assert client.post("/registry/service", json=document(), headers=OMAR).status_code == 409


@pytest.mark.parametrize("body", [b"", b"{nope", b"[]", b'{"openapi": "3.0.0"}', b"\xff\xfe\x00"])
def test_a_bad_document_gets_its_problems(client, body):
    response = client.post("/registry/service", data=body, headers=INES)
    assert (response.status_code, response.mimetype) == (400, "application/problem+json")
    assert response.json["problems"][0]["fix"] in response.json["detail"]


def test_services_are_paged_and_filtered(client):
    for title in "ABC":
        register(client, document(title=title), **{"x-domain": "Schools"}, contact={"email": "i@example.org"})
    register(client, document(title="D", id="hireBoat"), OMAR, **{"x-domain": "hire"})

    def names(url, **options):
        page = client.get(url, **options).json
        return sorted(
            [one["name"] for one in page["services"]] + (names(page["next"]) if page["next"] else [])
        )

    assert names("/registry/services?domain=schools&limit=2") == ["A", "B", "C"]
    assert names("/registry/services?intent=HireBoat") == names("/registry/services", headers=OMAR) == ["D"]
    by_email = client.get("/registry/services/I@example.org?limit=2")
    assert [one["info"]["contact"]["email"] for one in by_email.json] == ["i@example.org"] * 2
    assert 'rel="next"' in by_email.headers["Link"]
    assert client.get("/registry/services/nobody@example.org").json == []
    assert client.get("/registry/services?limit=0").status_code == 400


def test_only_the_owner_reads_what_may_be_secret(client):
    partner = {**TEXT, "x-internal": {"source": "constant", "value": "hush-1"}}
    spec = document(parameter("api_key", {**TEXT, "default": "hush-2"}), body=having(partner=partner))
    url = register(client, spec, contact={"email": "i@example.org"})
    for address in (url, "/registry/services/i@example.org"):
        assert "hush" not in client.get(address).text + client.get(address, headers=OMAR).text
        assert client.get(address, headers=INES).text.count("hush") == 2
    assert client.put(url, json=client.get(url).json, headers=INES).status_code == 400


def test_the_authors_nine_documents_register_and_come_back_unchanged(client, shared):
    files = sorted(shared.glob("data/pptalk/*.json"))
    assert len(files) == 9
    for file in files:
        url = client.post("/registry/service", data=file.read_bytes(), headers=ROOT).headers["Location"]
        assert client.get(url).json == json.loads(file.read_bytes())
