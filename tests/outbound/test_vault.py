import pytest

from pptalk.vault import CREDENTIALS, ApiKey, Basic, Bearer, ClientCredentials, Secret, Vault, VaultLocked

HOME = "https://api.example.com/v1"


@pytest.fixture
def vault(store):
    return Vault(store, b"a key for tests")


@pytest.mark.parametrize(
    "credential",
    [
        ApiKey("sesame"),
        Bearer("sesame"),
        Basic("ana", "sesame"),
        ClientCredentials("https://id.example.com/token", "client", "sesame"),
        Secret("partner", "sesame"),
    ],
)
def test_a_credential_is_never_readable_in_the_store_or_in_what_is_shown(store, vault, credential):
    vault.put("cafe", HOME, credential)
    assert vault.open("cafe", HOME) == [credential]
    assert "sesame" not in repr([list(store.dump()), vault.describe("cafe"), credential])
    with pytest.raises(VaultLocked):
        Vault(store, b"another key").open("cafe", HOME)


def test_a_credential_is_only_for_its_own_service_and_origin(vault):
    vault.put("cafe", HOME, Bearer("sesame"))
    assert vault.open("cafe", "https://API.example.com:443/v2") == [Bearer("sesame")]
    assert vault.open("bar", HOME) == []
    for elsewhere in (
        "http://api.example.com",
        "https://api.example.com:8443",
        "https://api.example.com@a.example",
    ):
        assert vault.open("cafe", elsewhere) == []


def test_editing_the_database_cannot_point_a_credential_elsewhere(store, vault):
    vault.put("cafe", HOME, Bearer("sesame"))
    (record,) = store.find(CREDENTIALS)
    moved = {**record.document, "host": "https://a.example"}
    store.put(CREDENTIALS, record.key, moved, expected_version=1, index={"service": "cafe"})
    store.put(CREDENTIALS, "bar/auth:authorization", moved, expected_version=0, index={"service": "bar"})
    assert vault.open("cafe", "https://a.example") == vault.open("bar", HOME) == []


def test_a_new_credential_replaces_only_the_one_sent_in_the_same_place(vault):
    for credential in (Bearer("old"), ApiKey("key"), Secret("partner", "code"), Basic("ana", "new")):
        vault.put("cafe", HOME, credential)
    assert set(vault.open("cafe", HOME)) == {ApiKey("key"), Secret("partner", "code"), Basic("ana", "new")}
    vault.delete("cafe", next(each.id for each in vault.describe("cafe") if each.kind == "basic"))
    assert [each.name for each in vault.describe("cafe")] == ["X-API-Key", "partner"]
    vault.delete("cafe")
    assert vault.describe("cafe") == []


@pytest.mark.parametrize(
    "credential",
    [
        Bearer("a\r\nX-Admin: 1"),
        ApiKey("a", "X Key"),
        Basic("a:b", "c"),
        ClientCredentials("token", "a", "b"),
    ],
)
def test_a_credential_that_could_never_be_sent_is_refused(vault, credential):
    with pytest.raises(ValueError):
        vault.put("cafe", HOME, credential)
    assert vault.describe("cafe") == []
