import pytest

from chatbot.accounts.ways_in import own_key, ways_in
from pptalk.spec.operations.reading import read_service
from pptalk.vault import ApiKey, Basic, Bearer, Secret
from tests.support.documents import document, parameter

BASIC, BEARER = {"type": "http", "scheme": "basic"}, {"type": "http", "scheme": "Bearer"}
PREFIXED = "Send it as `Token <your key>`."


def key(name, place="header", **more):
    return {"type": "apiKey", "in": place, "name": name, **more}


def saved(requirements, typed, *parameters):
    spec = document(*parameters)
    schemes = {f"s{i}{j}": scheme for i, way in enumerate(requirements) for j, scheme in enumerate(way)}
    spec["components"] = {"securitySchemes": schemes}
    spec["security"] = [{f"s{i}{j}": [] for j in range(len(way))} for i, way in enumerate(requirements)]
    service = read_service(spec)
    way = ways_in(spec, service)[0]
    assert [wanted.name for wanted in way.inputs] == list(typed)
    own = own_key(way, typed, service)
    assert own.origins == ["https://sailing.example.test"]
    return own.credentials, own.beside


@pytest.mark.parametrize(
    ("requirements", "typed", "sent"),
    [
        ([], {"token": " t "}, [Bearer("t")]),
        ([[BASIC], [BEARER]], {"token": "Bearer t"}, [Bearer("t")]),
        ([[BASIC]], {"username": "ana", "token": "p"}, [Basic("ana", "p")]),
        ([[key("X-Act-As")], [key("api_key", "query")]], {"token": "t"}, [ApiKey("t", "api_key", "query")]),
        (
            [[key("Authorization", description=PREFIXED)]],
            {"token": "t"},
            [ApiKey("Token t", "Authorization")],
        ),
        (
            [[key("Authorization", description=PREFIXED)]],
            {"token": "Token t"},
            [ApiKey("Token t", "Authorization")],
        ),
        ([[key("Id"), key("Key")]], {"Id": "i", "Key": "k"}, [ApiKey("i", "Id"), ApiKey("k", "Key")]),
    ],
)
def test_a_pasted_key_is_sent_as_the_document_says(requirements, typed, sent):
    assert saved(requirements, typed) == (sent, [])


def test_an_application_s_key_stays_the_owner_s():
    assert saved([[key("X-App"), BEARER]], {"token": "t"}) == ([Bearer("t")], ["auth:x-app"])


def test_a_secret_field_that_signs_in_is_the_member_s_too():
    partner = parameter("partner", **{"x-internal": {"source": "secret"}})
    assert saved([], {"token": "t"}, parameter("api_key")) == ([Secret("api_key", "t")], [])
    assert saved([[BEARER]], {"token": "t"}, parameter("access_token"), partner) == (
        [Bearer("t"), Secret("access_token", "t")],
        ["secret:partner"],
    )
