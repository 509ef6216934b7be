import pytest
from flask import session
from werkzeug.middleware.proxy_fix import ProxyFix

from pptalk.store.contract import Conflict, StoreUnavailable
from pptalk.web.access import Principal, bearer_token, require_principal
from pptalk.web.app import new_app
from pptalk.web.problems import ApiError, json_object
from pptalk.web.quotas import Quota, Quotas
from pptalk.web.rate_limit import Rate, RateLimit

FAULTS = {
    "own": ApiError(422, "Name a day.", field="day"),
    "store": StoreUnavailable("db.internal:27017"),
    "race": Conflict(),
    "bug": KeyError("db.internal"),
}


def an_app(**options):
    app = new_app(__name__, **options)
    app.config.update(MAX_CONTENT_LENGTH=64 * 1024, SECRET_KEY="for tests")
    app.post("/echo", endpoint="echo")(json_object)

    @app.get("/fail/<fault>")
    def fail(fault):
        raise FAULTS[fault]

    @app.get("/me")
    def me():
        session["owner"] = require_principal({"right": Principal("ana")}.get).owner
        return {"owner": session["owner"]}

    return app


@pytest.fixture
def client():
    return an_app().test_client()


@pytest.mark.parametrize(
    ("body", "status", "says"),
    [
        (b'{"a": 1,}', 400, "line 1, column"),
        (b"[1]", 400, "JSON object"),
        (b'{"a": NaN}', 400, "not finite"),
        (b'{"a": 1e999}', 400, "not finite"),
        (b'{"a": ' + b"9" * 5000 + b"}", 400, "too long"),
        (b'{"a": "\\ud83c"}', 400, "broken character"),
        (b'{"a": "\xff"}', 400, "UTF-8"),
        (b"[" * 50_000, 400, "nested too deeply"),
        (b" " * 70_000, 413, "at most 64 KB"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_body_is_explained(client, body, status, says):
    response = client.post("/echo", data=body)
    assert (response.status_code, response.mimetype) == (status, "application/problem+json")
    assert says in response.json["detail"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_body_keeps_its_characters_and_its_order(client, encoding):
    response = client.post("/echo", data='{"z": "\\ud83c\\udf55", "a": "é"}'.encode(encoding))
    assert list(response.json.items()) == [("z", "🍕"), ("a", "é")]


@pytest.mark.parametrize(
    ("path", "status", "says"),
    [
        ("/nowhere", 404, "/openapi.json"),
        ("/echo", 405, "Use POST"),
        ("/me", 401, "Authorization: Bearer"),
        ("/fail/own", 422, "Name a day."),
        ("/fail/race", 409, "again"),
        ("/fail/store", 503, "database is not answering"),
        ("/fail/bug", 500, "Quote request"),
    ],
)
def test_every_error_is_a_problem_document_that_gives_nothing_away(client, path, status, says):
    response = client.get(path)
    assert (response.status_code, response.json["status"]) == (status, status)
    assert response.mimetype == "application/problem+json"
    assert says in response.json["detail"]
    assert "db.internal" not in response.text


def test_only_a_known_token_gives_a_principal(client):
    assert client.get("/me", headers={"Authorization": "bearer right"}).json == {"owner": "ana"}
    assert client.get("/me", headers={"Authorization": "Bearer wrong"}).status_code == 401


@pytest.mark.parametrize(
    ("header", "token"),
    [
        ("BEARER   a-b_c== ", "a-b_c=="),
        ("Bearer a=b/c, d", "a=b/c, d"),
        ("Bearer", ""),
        ("Basic YTpi", ""),
        ("Token right", ""),
    ],
)
def test_a_bearer_token_is_read_whole_and_no_other_scheme_passes_for_one(header, token):
    with an_app().test_request_context(headers={"Authorization": header}):
        assert bearer_token() == token


def test_pages_run_only_their_own_scripts_and_are_framed_only_where_allowed(client):
    policy = client.get("/nowhere").headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
    embeddable = an_app(frame_ancestors="*").test_client()
    assert embeddable.get("/").headers["Content-Security-Policy"].endswith("frame-ancestors *")


def test_the_session_cookie_is_secure_over_https_and_still_works_on_plain_loopback(client):
    def cookie(url):
        return client.get(url, headers={"Authorization": "Bearer right"}).headers["Set-Cookie"]

    assert {"Secure", "HttpOnly", "SameSite=Lax"} <= set(cookie("https://localhost/me").split("; "))
    assert "Secure" not in cookie("http://localhost/me")


def test_a_plain_request_id_is_kept_and_any_other_is_replaced(client):
    assert (
        client.get("/", headers={"X-Request-Id": "from-the-proxy"}).headers["X-Request-Id"]
        == "from-the-proxy"
    )
    assert client.get("/", headers={"X-Request-Id": 'a" b <script>'}).headers["X-Request-Id"].isalnum()


def test_the_rate_limit_counts_each_client_over_all_workers_until_the_period_ends(store):
    now = [6000.0]
    workers = [an_app(), an_app()]
    for worker in workers:
        worker.before_request(RateLimit(store, Rate(2, "minute"), b"key", clock=lambda: now[0]))

    def post(worker, address):
        return workers[worker].test_client().post("/echo", environ_base={"REMOTE_ADDR": address})

    assert [post(n % 2, "192.0.2.1").status_code for n in range(3)] == [200, 200, 429]
    assert [post(n % 2, f"2001:db8::{n}").status_code for n in range(3)] == [200, 200, 429]
    assert post(0, "::ffff:192.0.2.1").headers["Retry-After"] == "60"
    assert post(0, "192.0.2.2").status_code == 200
    assert "192.0.2" not in repr(list(store.dump()))
    now[0] += 60
    assert post(0, "192.0.2.1").status_code == 200


@pytest.mark.parametrize(
    "forwarded",
    [
        ("192.0.2.1:50001", "192.0.2.1", "[::ffff:192.0.2.1]:50003", "192.0.2.2:50001"),
        ("[2001:db8::1]:50001", "2001:db8::2", "[2001:db8::3]", "[2001:db8:1::1]:50001"),
    ],
)
def test_a_forwarded_address_is_one_client_whatever_its_port(store, forwarded):
    app = an_app()
    app.wsgi_app = ProxyFix(app.wsgi_app)
    app.before_request(RateLimit(store, Rate(2, "minute"), b"key", clock=lambda: 6000))
    answers = [app.test_client().post("/echo", headers={"X-Forwarded-For": one}) for one in forwarded]
    assert [answer.status_code for answer in answers] == [200, 200, 429, 200]


@pytest.mark.parametrize(("limit", "allowed"), [("10/minute", 2), ("300/minute", 2), ("10/second", 4)])
def test_a_quota_counts_only_its_own_deed_and_rises_with_the_rate_limit(store, limit, allowed):
    app = an_app()
    app.route("/party", methods=["GET", "POST"])(Quota("parties", Rate(2, "hour"))(lambda: {}))
    app.before_request(Quotas(store, Rate.parse(limit), b"key", clock=lambda: 7200))
    client = app.test_client()
    assert {client.post("/party").status_code for _ in range(allowed)} == {200}
    refusal = client.post("/party")
    assert (refusal.status_code, refusal.headers["Retry-After"]) == (429, "3600")
    assert f"parties from your network: the limit is {allowed} per hour" in refusal.json["detail"]
    others = (
        client.get("/party"),
        client.post("/echo"),
        client.post("/party", environ_base={"REMOTE_ADDR": "::1"}),
    )
    assert {answer.status_code for answer in others} == {200}


def test_a_quota_on_downloads_counts_reading(store):
    app = an_app()
    app.get("/file")(Quota("files", Rate(1, "hour"), counts_reading=True)(lambda: {}))
    app.before_request(Quotas(store, Rate(300, "minute"), b"key", clock=lambda: 7200))
    assert [app.test_client().get("/file").status_code for _ in range(2)] == [200, 429]


def test_a_rate_is_read_as_people_write_it():
    assert Rate.parse("60/minute") == Rate.parse("60 per Minute") == Rate.parse("60") == Rate(60, "minute")
    assert Rate.parse("OFF") is None
    for wrong in ("fast", "0/minute", "5/fortnight"):
        with pytest.raises(ValueError, match="300/minute"):
            Rate.parse(wrong)
