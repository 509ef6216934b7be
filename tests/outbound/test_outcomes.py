"""What each kind of reply is taken to mean."""

import json
import socket
import threading
from dataclasses import replace

import pytest

from chatbot.outbound import transport
from pptalk.vault import ApiKey
from testbed.recorder import Answer
from tests.support.documents import FLAG, TEXT, document, having, parameter

HTML = {"Content-Type": "text/html"}
GATE = b'<!DOCTYPE html><html><body><form><input type="password" name="p"></form></body></html>'
WRITE = document(body={"properties": {"status": TEXT, "note": TEXT, "ok": FLAG}})
READ = document(parameter("no", place="path"), id="getLesson", method="get", path="/lessons/{no}")


@pytest.mark.parametrize(
    ("answer", "of_a_write", "of_a_read"),
    [
        (Answer(202, {"id": 4}), "accepted", "accepted"),
        (Answer(202, {"ok": False}), "refused", "refused"),
        (Answer(200, {"success": False, "message": "No wind."}), "refused", "refused"),
        (Answer(200, {"ok": False, "error": "no_wind", "request_id": "r1"}), "refused", "refused"),
        (Answer(200, {"status": "error", "message": "No wind."}), "refused", "refused"),
        (Answer(200, {"errors": [{"message": "No wind."}], "data": None}), "refused", "refused"),
        (Answer(201, {"id": 4, "status": "FAILED"}), "refused", "done"),
        (Answer(200, {"status": "failed", "message": "Mast down"}), "refused", "done"),
        (Answer(200, {"lesson": {"id": 4, "state": "declined"}}), "refused", "done"),
        (Answer(200, {"id": 4, "isSuccess": False}), "refused", "done"),
        (Answer(200, {"id": 4, "last_payment": {"status": "failed"}}), "done", "done"),
        (Answer(200, {"success": True, "error": None}), "done", "done"),
        (Answer(200, {"error": 0, "message": "Saved"}), "done", "done"),
        (Answer(200, {"status": "cancelled"}), "done", "done"),
        (Answer(207, {"results": []}), "unknown", "done"),
        (Answer(200, b"Saved", HTML), "done", "done"),
        (Answer(200, b"<html><p>Welcome</p></html>", HTML), "unknown", "unavailable"),
        (Answer(200, b"<p>A stored file</p>", {"Content-Type": "text/plain"}), "done", "done"),
        (Answer(200, GATE), "unknown", "blocked"),
        (Answer(307, None, {"Location": "/users/sign_in?back=1"}), "blocked", "blocked"),
        (Answer(302, None, {"Location": "/login"}), "unknown", "blocked"),
        (Answer(503), "unknown", "unavailable"),
        (Answer(403, {"detail": "Staff only."}), "blocked", "blocked"),
        (Answer(403, None, {"Retry-After": "30"}), "unavailable", "unavailable"),
        (Answer(404, b"<h1>Not here</h1>", HTML), "unavailable", "refused"),
    ],
)
def test_a_reply_means_what_it_says(caller, call_to, recorder, answer, of_a_write, of_a_read):
    recorder.answer = answer
    kinds = [caller.call(call).kind for call in (call_to(WRITE), call_to(READ, {"no": "4"}))]
    assert (kinds, len(recorder.requests)) == ([of_a_write, of_a_read], 2)


@pytest.mark.parametrize(
    ("operation", "values", "reply", "kind"),
    [
        ({}, {"status": "failure"}, {"id": 4, "state": "failed"}, "done"),
        ({}, {"ok": False}, {"id": 4, "ok": False}, "done"),
        ({"operationId": "declineLesson"}, {}, {"status": "rejected"}, "done"),
        ({"operationId": "declineLesson"}, {}, {"status": "failed"}, "refused"),
        ({"operationId": "searchLessons"}, {}, {"id": 4, "status": "failed"}, "done"),
        ({"method": "patch"}, {"note": "Seen"}, {"note": "Seen", "status": "failed"}, "done"),
        ({"method": "patch"}, {"note": "Seen"}, {"note": "", "status": "failed"}, "refused"),
    ],
)
def test_a_state_that_was_wanted_or_was_there_before_is_no_failure(
    caller, call_to, recorder, operation, values, reply, kind
):
    recorder.answer = Answer(200, reply)
    spec = document(body={"properties": {"status": TEXT, "note": TEXT, "ok": FLAG}}, **operation)
    assert caller.call(call_to(spec, values)).kind == kind


def test_a_sign_in_page_at_an_unlikely_address_is_still_noticed(caller, call_to, recorder):
    recorder.answer = lambda r: (
        Answer(200, GATE) if r.path == "/gate" else Answer(307, None, {"Location": "/gate"})
    )
    assert caller.call(call_to(WRITE)).kind == "unknown"


def test_an_operation_about_signing_in_may_be_redirected(caller, call_to, recorder):
    recorder.answer = lambda r: (
        Answer(201) if r.path[-1] == "/" else Answer(307, None, {"Location": "/login/"})
    )
    assert caller.call(call_to(document(path="/login"))).kind == "done"


def test_a_page_is_the_result_where_the_document_says_so(caller, call_to, recorder):
    recorder.answer = Answer(200, b"<style>p{}</style><p>Wind &amp; rain</p>", HTML)
    spec = document(responses={"200": {"description": "Done", "content": {"text/html": {}}}})
    outcome = caller.call(call_to(spec))
    assert (outcome.kind, outcome.body) == ("done", "Wind & rain")


def test_interim_replies_are_passed_over(caller, call_to):
    def serve():
        with server.accept()[0] as line, line.makefile("rb") as request:
            while request.readline().strip():
                pass
            line.sendall(
                b"HTTP/1.1 102 Processing\r\n\r\nHTTP/1.1 100 Continue\r\n\r\n"
                b"HTTP/1.1 103 Early Hints\r\nLink: </style.css>\r\n\r\n"
                b'HTTP/1.1 201 Created\r\nTransfer-Encoding: chunked\r\n\r\n8\r\n{"id":7}\r\n0\r\n\r\n'
            )

    with socket.create_server(("127.0.0.1", 0)) as server:
        threading.Thread(target=serve, daemon=True).start()
        call = call_to(document())
        there = replace(call.operation, server=f"http://127.0.0.1:{server.getsockname()[1]}")
        outcome = caller.call(replace(call, operation=there))
    assert (outcome.kind, outcome.status, outcome.body, outcome.headers) == ("done", 201, {"id": 7}, {})


def test_headers_that_place_a_record_or_a_page_are_kept_without_secrets(caller, call_to, vault, recorder):
    vault.put("harbour", recorder.url, ApiKey("open&sesame", "key", "query"))
    placing = {"Location": "/lessons/9", "X-Total-Count": "81", "X-Next-Page": "2", "X-Next-Cursor": "c2"}
    others = {"Set-Cookie": "s=1", "X-RateLimit-Limit": "9", "X-Account": "a"}
    links = {"Link": '</l?key=open%26sesame>; rel="next"', "link": '</l?p=9>; rel="last"'}
    recorder.answer = Answer(201, None, placing | others | links)
    assert caller.call(call_to(WRITE)).headers == {name.lower(): value for name, value in placing.items()} | {
        "link": '</l?key=[hidden]>; rel="next", </l?p=9>; rel="last"'
    }


def test_a_303_names_what_was_made_and_the_read_has_no_key(caller, call_to, recorder):
    recorder.answer = lambda r: (
        Answer(200, {}) if r.method == "GET" else Answer(303, None, {"Location": "/l/9"})
    )
    assert caller.call(call_to(WRITE)).headers == {"location": "/l/9"}
    assert [request.headers["Idempotency-Key"] for request in recorder.requests] == ["key-1", None]


def test_long_text_is_clipped_and_text_in_json_is_whole(caller, call_to, recorder):
    log = "[info] hoisted\n" * 1000
    recorder.answer = Answer(200, log.encode(), {"Content-Type": "text/plain"})
    assert caller.call(call_to(READ, {"no": "4"})).body == log[:3999] + "…"
    recorder.answer = Answer(200, {"log": log * 100, "id": 2**63 + 1})
    assert caller.call(call_to(READ, {"no": "4"})).body == {"log": log * 100, "id": 2**63 + 1}


@pytest.mark.parametrize("limit", range(100, 145, 4))
def test_json_past_the_limit_gives_its_first_whole_items(caller, call_to, recorder, monkeypatch, limit):
    monkeypatch.setattr(transport, "MAX_REPLY_BYTES", limit)
    items = [{"id": 2**62 + n, "name": "Inés"} for n in range(20)]
    recorder.answer = Answer(200, json.dumps({"total": 20, "items": items}, ensure_ascii=False).encode())
    outcome = caller.call(call_to(READ, {"no": "4"}))
    assert (outcome.kind, outcome.is_clipped) == ("done", True)
    assert outcome.body in [{"total": 20, "items": items[:count]} for count in (1, 2)]


def test_a_403_that_names_a_field_is_the_services_own_refusal(caller, call_to, recorder):
    recorder.answer = Answer(403, {"detail": "That is not your boat.", "field": "boat"})
    assert caller.call(call_to(document(body=having(boat=TEXT)), {"boat": "Tern"})).kind == "refused"


@pytest.mark.parametrize(
    ("sent", "charset", "read"),
    [
        ("Ресторан".encode("cp1251"), "; charset=windows-1251", "Ресторан"),
        ("Café".encode() + b"\x92", "", "Café\ufffd"),
        ("Café".encode(), "; charset=utf8mb4", "Café"),
        ("Café".encode(), "; charset=punycode", "Café"),
    ],
)
def test_an_answer_is_read_as_it_declares_and_damage_shows(caller, call_to, recorder, sent, charset, read):
    body = b'{"reference": "R-1", "message": "%s"}' % sent
    recorder.answer = Answer(201, body, {"Content-Type": f"application/json{charset}"})
    assert caller.call(call_to(WRITE)).body == {"reference": "R-1", "message": read}


@pytest.mark.parametrize(("encoding", "read"), [("utf-8", "/voilà/4"), ("latin-1", None)])
def test_an_address_in_a_header_is_read_rightly_or_not_at_all(caller, call_to, recorder, encoding, read):
    recorder.answer = Answer(201, {}, {"Location": "/voilà/4".encode(encoding).decode("latin-1")})
    assert caller.call(call_to(WRITE)).headers.get("location") == read
