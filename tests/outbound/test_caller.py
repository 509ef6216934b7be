"""Real requests to loopback services."""

import base64
import itertools
import socket
import ssl
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qsl
from zoneinfo import ZoneInfo

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from chatbot.calls import Call
from chatbot.outbound import caller as calling
from chatbot.outbound import transport
from chatbot.outbound.caller import HttpCaller, preview
from pptalk.spec.bookings.hosting import as_hosted
from pptalk.spec.operations.reading import read_service
from pptalk.store.contract import StoreUnavailable
from pptalk.vault import ApiKey, Basic, Bearer, ClientCredentials, Secret
from testbed.processes import eventually, held_port
from testbed.recorder import Answer, Recorder
from tests.hosted.documents import FRIDAY, PHONE, restaurant

NOW = datetime(2026, 3, 5, 12, 30, tzinfo=ZoneInfo("Europe/Madrid"))
HTML = {"Content-Type": "text/html"}


def booking(url, *, method="post", confirm=True, internal=None, user=None, id="cafe", **info):
    parameters = [{"name": "name", "in": "query", "required": True, "schema": {"type": "string"}}]
    for name, source in (internal or {}).items():
        parameters.append({**parameters[0], "name": name, "x-internal": source})
    operation = {"operationId": "book", "x-confirm": confirm, "parameters": parameters}
    document = {
        "openapi": "3.0.3",
        "info": {"title": "Cafe", "version": "1", **info},
        "servers": [{"url": url}],
        "paths": {"/book": {method: operation}},
    }
    service = read_service(document, id=id)
    return Call(service, service.operations["book"], {"name": "Ana"}, "key-1", NOW, user)


def test_a_call_is_sent_once_with_its_idempotency_key(caller, recorder):
    outcome = caller.call(booking(recorder.url))
    assert (outcome.kind, outcome.status, outcome.body) == ("done", 201, {"reference": "R-1"})
    (request,) = recorder.requests
    assert (request.method, request.target) == ("POST", "/book?name=Ana")
    assert request.headers["Idempotency-Key"] == "key-1"
    assert request.headers["Host"] == recorder.url.removeprefix("http://")


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "2130706433", "[::ffff:127.0.0.1]"])
def test_loopback_is_refused_however_it_is_spelt(store, recorder, host):
    outcome = HttpCaller(store).call(booking(recorder.url.replace("127.0.0.1", host)))
    assert (outcome.kind, recorder.requests) == ("blocked", [])
    assert "--allow-host" in outcome.detail


@pytest.mark.parametrize("url", ["", "/v1", "ftp://127.0.0.1:{port}", "http://127.0.0.1:{port}99999"])
def test_a_server_that_is_no_web_address_is_blocked(caller, recorder, url):
    assert caller.call(booking(url.format(port=recorder.url.rpartition(":")[2]))).kind == "blocked"


@pytest.mark.parametrize(
    ("answer", "kind", "body"),
    [
        (Answer(204), "done", None),
        (Answer(200, b"Booked, see you then."), "done", "Booked, see you then."),
        (Answer(200, b"<h1>Booked</h1>", HTML), "unknown", None),
        (Answer(200, b'\xef\xbb\xbf{"n": NaN, "s": "\\ud83c"}', HTML), "done", {"n": None, "s": "?"}),
        (Answer(200, b"[" * 100_000), "done", None),
        (Answer(200, b"12", {"Content-Length": "4"}), "done", None),
        (Answer(200, itertools.repeat(b"x" * 65536)), "done", "x" * 3999 + "…"),
        (Answer(409, {"detail": "Full."}), "refused", {"detail": "Full."}),
        (Answer(401, {"detail": "No."}), "blocked", None),
        (Answer(404, b"<h1>Not found</h1>", HTML), "unavailable", None),
        (Answer(429), "unavailable", None),
        (Answer(503), "unknown", None),
        (Answer(500, b"Traceback"), "unknown", None),
        (Answer(504), "unknown", None),
        (None, "unknown", None),
    ],
)
def test_each_kind_of_answer_gets_an_honest_outcome_and_no_retry(caller, recorder, answer, kind, body):
    recorder.answer = answer
    outcome = caller.call(booking(recorder.url))
    assert (outcome.kind, outcome.body, len(recorder.requests)) == (kind, body, 1)


def test_nothing_is_unknown_when_nothing_was_sent_or_nothing_could_change(caller, recorder):
    with held_port() as closed:
        assert caller.call(booking(f"http://127.0.0.1:{closed.getsockname()[1]}")).kind == "unavailable"
    recorder.answer = None
    assert caller.call(booking(recorder.url, method="get", confirm=False)).kind == "unavailable"
    assert caller.call(booking(recorder.url, method="get", confirm=True)).kind == "unknown"


def test_the_time_limit_covers_silence_and_a_reply_that_drips_for_ever(store, recorder):
    caller, over = HttpCaller(store, allow_hosts=["127.0.0.1"], timeout=0.7), threading.Event()
    recorder.answer = lambda _request: over.wait() and None
    silence = caller.call(booking(recorder.url))
    over.set()
    assert (silence.kind, silence.detail) == ("unknown", "It did not answer in time.")

    recorder.answer = Answer(200, (time.sleep(0.02) or b"1" for _ in itertools.count()))
    drip = caller.call(booking(recorder.url))
    assert (drip.kind, drip.body, drip.detail) == ("done", None, "Its answer could not be read.")


def test_a_service_that_hangs_fills_only_its_own_line(caller, recorder, elsewhere, monkeypatch):
    monkeypatch.setattr(calling, "MAX_WAITING_PER_SERVICE", 2)
    over = threading.Event()
    recorder.answer = lambda _request: over.wait() and Answer()
    with ThreadPoolExecutor() as pool:
        waiting = [pool.submit(caller.call, booking(recorder.url)) for _ in range(2)]
        eventually(lambda: len(recorder.requests) == 2, "both calls")
        kinds = [caller.call(booking(recorder.url)).kind, caller.call(booking(elsewhere.url, id="bar")).kind]
        over.set()
    assert kinds == ["unavailable", "done"]
    assert [each.result().kind for each in waiting] == ["done", "done"]
    assert caller.call(booking(recorder.url)).kind == "done"


@pytest.mark.parametrize(
    ("status", "then", "kind", "methods"),
    [
        (307, Answer(201, {}), "done", ["POST", "POST"]),
        (303, Answer(200, {}), "done", ["POST", "GET"]),
        (303, Answer(200, b"<form>Sign in</form>", HTML), "unknown", ["POST", "GET"]),
        (303, Answer(404, {}), "unknown", ["POST", "GET"]),
        (302, Answer(200, {}), "unknown", ["POST"]),
        (308, Answer(308, None, {"Location": "/next"}), "unavailable", ["POST"] * 4),
    ],
)
def test_a_redirect_is_followed_only_as_far_as_is_safe(caller, recorder, status, then, kind, methods):
    first = Answer(status, None, {"Location": "/next"})
    recorder.answer = lambda request: first if request.path == "/book" else then
    assert caller.call(booking(recorder.url)).kind == kind
    assert [request.method for request in recorder.requests] == methods


def test_the_guard_judges_every_redirect(store, recorder, elsewhere):
    recorder.answer = Answer(307, None, {"Location": elsewhere.url})
    caller = HttpCaller(store, allow_hosts=[recorder.url.removeprefix("http://")])
    assert caller.call(booking(recorder.url)).kind == "blocked"
    assert (len(recorder.requests), elsewhere.requests) == (1, [])


@pytest.mark.parametrize(
    ("credential", "header", "value"),
    [
        (ApiKey("sesame", "X-Key"), "X-Key", "sesame"),
        (ApiKey("sesame", "key", "cookie"), "Cookie", "key=sesame"),
        (Bearer("sesame"), "Authorization", "Bearer sesame"),
        (Basic("ana", "sesame"), "Authorization", "Basic YW5hOnNlc2FtZQ=="),
    ],
)
def test_a_credential_goes_to_its_own_host_and_no_further(
    caller, vault, recorder, elsewhere, credential, header, value
):
    vault.put("cafe", recorder.url, credential)
    recorder.answer = Answer(307, None, {"Location": elsewhere.url})
    assert caller.call(booking(recorder.url)).kind == "done"
    assert recorder.requests[0].headers[header] == value
    caller.call(booking(elsewhere.url))  # the document was edited to name another server
    assert [request.headers[header] for request in elsewhere.requests] == [None, None]


def test_a_key_that_the_service_echoes_is_not_shown(caller, vault, recorder):
    vault.put("cafe", recorder.url, ApiKey("open&sesame", "key", "query"))
    recorder.answer = lambda request: Answer(400, {"detail": f"{request.target} {request.query['key']}"})
    assert caller.call(booking(recorder.url)).body == {"detail": "/book?name=Ana&key=[hidden] [hidden]"}


def test_an_oauth_token_is_kept_and_renewed_when_it_is_revoked(caller, vault, recorder, elsewhere):
    vault.put("cafe", recorder.url, ClientCredentials(f"{elsewhere.url}/token", "id", "sesame", "book"))
    elsewhere.answer = lambda _: Answer(
        200, {"access_token": f"t{len(elsewhere.requests)}", "expires_in": 3600}
    )
    valid = "Bearer t1"
    recorder.answer = lambda request: Answer(201 if request.headers["Authorization"] == valid else 401)
    assert [caller.call(booking(recorder.url)).kind for _ in range(2)] == ["done", "done"]
    (grant,) = elsewhere.requests
    assert dict(parse_qsl(grant.body.decode())) == {"grant_type": "client_credentials", "scope": "book"}
    assert grant.headers["Authorization"] == f"Basic {base64.b64encode(b'id:sesame').decode()}"
    valid = "Bearer t2"
    assert caller.call(booking(recorder.url)).kind == "done"


def test_a_token_server_may_want_the_secret_in_the_form_or_refuse_it(caller, vault, recorder, elsewhere):
    elsewhere.answer = lambda request: (
        Answer(200, {"access_token": "t"}) if b"client_secret=right" in request.body else Answer(401, {})
    )
    for secret, kind, sent in [("wrong", "blocked", 0), ("right", "done", 1)]:
        vault.put("cafe", recorder.url, ClientCredentials(elsewhere.url, "id", secret))
        assert (caller.call(booking(recorder.url)).kind, len(recorder.requests)) == (kind, sent)


def test_internal_fields_are_filled_and_a_preview_hides_the_secret(caller, vault, recorder, elsewhere):
    internal = {
        "shop": {"source": "constant", "value": "north"},
        "partner": {"source": "secret", "value": "code"},
        "who": {"source": "user"},
        "zone": {"source": "timezone"},
        "stamp": {"source": "now"},
    }
    call = booking(recorder.url, internal=internal, user="u1")
    missing = caller.call(call)
    assert (missing.kind, "“code”" in missing.detail) == ("blocked", True)

    vault.put("cafe", recorder.url, Secret("code", "sesame"))
    shown = preview(call)
    assert (shown.kind, recorder.requests) == ("preview", [])
    assert caller.call(call).kind == "done"
    (request,) = recorder.requests
    assert request.query == {
        "name": "Ana",
        "shop": "north",
        "partner": "sesame",
        "who": "u1",
        "zone": "Europe/Madrid",
        "stamp": "2026-03-05T12:30:00+01:00",
    }
    assert shown.body["url"] == recorder.url + request.target.replace("sesame", "%5Bhidden%5D")

    recorder.answer = Answer(307, None, {"Location": elsewhere.url})
    assert (caller.call(call).kind, elsewhere.requests) == ("blocked", [])


def test_a_hosted_request_is_kept_once_and_nothing_is_sent(caller, recorder):
    call = booking(recorder.url, **{"x-hosted": True})
    first, again = caller.call(call), caller.call(call)
    assert (first.kind, first.body, recorder.requests) == ("done", again.body, [])


def at_one_table(operation, key):
    service = as_hosted(read_service(restaurant(places=1), id="lola"))
    values = {"date": FRIDAY, "time": "19:00", "phone": PHONE}
    return Call(service, service.operations[operation], values, key, NOW)


def test_a_hosted_booking_is_done_refused_or_waiting_as_a_service_would_say(caller):
    operations = ["bookTable.check", "bookTable", "bookTable", "bookTable.wait"]
    outcomes = [caller.call(at_one_table(own, str(key))) for key, own in enumerate(operations)]
    assert [(own.kind, own.status) for own in outcomes] == [
        ("done", 200),
        ("done", 201),
        ("refused", 409),
        ("accepted", 202),
    ]


def test_a_hosted_booking_that_the_store_did_not_answer_may_have_been_made(caller, store, monkeypatch):
    def unanswered(*_, **__):
        raise StoreUnavailable

    monkeypatch.setattr(store, "put", unanswered)
    kinds = [caller.call(at_one_table(own, "key")).kind for own in ("bookTable", "bookTable.check")]
    assert kinds == ["unknown", "unavailable"]


def test_https_needs_a_trusted_certificate_for_that_very_name(caller, tmp_path, monkeypatch):
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=localhost")
    today = datetime.now(UTC)
    certificate = x509.CertificateBuilder(
        name, name, key.public_key(), 1, today - timedelta(1), today + timedelta(1)
    ).add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost")]), critical=False)
    pem = tmp_path / "localhost.pem"
    pem.write_bytes(
        certificate.sign(key, hashes.SHA256()).public_bytes(serialization.Encoding.PEM)
        + key.private_bytes(
            serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
        )
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)
    service = Recorder(tls=context)
    by_name = booking(service.url.replace("127.0.0.1", "localhost"))

    assert caller.call(by_name).detail == "Its security certificate is not valid."
    monkeypatch.setattr(transport, "_tls_context", lambda: ssl.create_default_context(cafile=pem))
    assert [caller.call(booking(service.url)).kind, caller.call(by_name).kind] == ["unavailable", "done"]
    assert len(service.requests) == 1
    service.close()


def test_a_name_is_looked_up_once_so_its_answer_cannot_change_after_the_guard(caller, recorder, monkeypatch):
    look_up, asked = socket.getaddrinfo, []

    def to_the_recorder(host, *rest, **options):
        asked.append(host)
        return look_up("127.0.0.1", *rest, **options)

    monkeypatch.setattr(socket, "getaddrinfo", to_the_recorder)
    assert caller.call(booking(recorder.url.replace("127.0.0.1", "cafe.test"))).kind == "done"
    assert asked.count("cafe.test") == 1
    assert recorder.requests[0].headers["Host"].startswith("cafe.test:")
