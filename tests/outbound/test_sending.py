"""What goes out: keys, credentials, kept properties and addresses."""

from dataclasses import replace
from datetime import timedelta

import pytest

from chatbot.outbound.caller import HttpCaller, preview
from chatbot.wording.reasons import for_the_customer
from pptalk.vault import ApiKey, Bearer, ClientCredentials
from testbed.recorder import Answer
from tests.support.documents import TEXT, WHOLE, document, having, list_of, parameter


def with_internal(**internal):
    return document(body=having(boat=TEXT, extra={**TEXT, "x-internal": internal}))


def keys(recorder):
    return [request.headers["Idempotency-Key"] for request in recorder.requests]


def test_a_key_stays_with_its_first_request_whichever_worker_sends_it(caller, store, call_to, recorder):
    first, edited = (call_to(with_internal(source="constant", value=v), {"boat": "Tern"}) for v in "ab")
    other_worker = HttpCaller(store, allow_hosts=["127.0.0.1"])
    caller.call(first)
    for call in (edited, replace(first, kept={"note": "Aft"}), edited, first):
        other_worker.call(call)
    one, two, three, two_again, one_again = keys(recorder)
    assert (one, one_again, two) == ("key-1", "key-1", two_again)
    assert len({one, two, three}) == 3


def test_a_request_that_holds_the_time_has_a_key_for_each_time(caller, call_to, recorder):
    call = call_to(with_internal(source="now"), {"boat": "Tern"})
    for minutes in (0, 0, 1):
        caller.call(replace(call, now=call.now + timedelta(minutes=minutes)))
    assert keys(recorder)[0] == keys(recorder)[1] != keys(recorder)[2]


def test_a_preview_shows_what_is_kept_as_it_is_sent(caller, call_to, recorder):
    call = call_to(document(body=having(boat=TEXT)), {"boat": None}, kept={"boat": "Tern", "no": 2**63 - 1})
    caller.call(call)
    assert preview(call).body["body"] == recorder.requests[0].json == {"boat": None, "no": 2**63 - 1}


def test_a_record_in_which_a_secret_was_hidden_is_not_written_back(caller, call_to, vault, recorder):
    vault.put("harbour", recorder.url, Bearer("sesame"))
    recorder.answer = Answer(200, {"boat": "Tern", "hook": "https://example.test/?t=sesame"})
    call = call_to(document(body=having(boat=TEXT)), {"boat": "Dab"})
    assert caller.call(replace(call, kept=caller.call(call).body)).kind == "blocked"
    assert len(recorder.requests) == 1


@pytest.mark.parametrize(
    ("schema", "values"),
    [
        (TEXT, {}),
        (TEXT, {"dock": None}),
        (TEXT, {"dock": ""}),
        (TEXT, {"dock": " "}),
        (list_of(TEXT), {"dock": []}),
    ],
)
def test_nothing_is_sent_without_a_value_of_the_path(caller, call_to, recorder, schema, values):
    call = call_to(document(parameter("dock", schema, "path"), path="/docks/{dock}/boats"), values)
    for outcome in (caller.call(call), preview(call)):
        assert (outcome.kind, recorder.requests) == ("blocked", [])
        assert "dock is missing" in outcome.detail


@pytest.mark.parametrize("number", [0, 2**63 - 1])
def test_any_whole_number_is_a_value_of_the_path(caller, call_to, recorder, number):
    caller.call(call_to(document(parameter("dock", WHOLE, "path"), path="/docks/{dock}"), {"dock": number}))
    assert recorder.requests[0].target == f"/docks/{number}"


def secured(security):
    schemes = {
        "club": {"type": "apiKey", "in": "header", "name": "X-Club"},
        "user": {"type": "http", "scheme": "bearer"},
    }
    return document(security=security) | {
        "security": [{"club": [], "user": []}],
        "components": {"securitySchemes": schemes},
    }


@pytest.mark.parametrize(
    ("security", "sent"),
    [
        (None, ("c", "Bearer t")),
        ([{}, {"user": []}], ("c", "Bearer t")),
        ([], (None, None)),
        ([{}], (None, None)),
    ],
)
def test_credentials_go_together_and_not_to_an_open_operation(
    caller, call_to, vault, recorder, security, sent
):
    vault.put("harbour", recorder.url, ApiKey("c", "X-Club"))
    vault.put("harbour", recorder.url, Bearer("t"))
    caller.call(call_to(secured(security)))
    assert [(each.headers["X-Club"], each.headers["Authorization"]) for each in recorder.requests] == [sent]


def test_an_operation_that_is_wrongly_described_as_open_still_works(caller, call_to, vault, recorder):
    vault.put("harbour", recorder.url, Bearer("t"))
    recorder.answer = lambda request: Answer(201 if request.headers["Authorization"] else 401)
    assert caller.call(call_to(secured([]))).kind == "done"


@pytest.mark.parametrize(
    ("answer", "kind"),
    [
        (Answer(400, {"error": "invalid_scope"}), "blocked"),
        (Answer(404, b"<html></html>"), "blocked"),
        (Answer(200, {"access_token": None}), "blocked"),
        (Answer(429), "unavailable"),
        (Answer(502), "unavailable"),
        (None, "unavailable"),
    ],
)
def test_a_failing_token_endpoint_sends_nothing_and_blames_nobody(
    caller, call_to, vault, recorder, elsewhere, answer, kind
):
    vault.put("harbour", recorder.url, ClientCredentials(elsewhere.url, "id", "sesame"))
    elsewhere.answer = answer
    outcome = caller.call(call_to(secured(None)))
    assert (outcome.kind, outcome.status, recorder.requests) == (kind, None, [])
    assert "no mistake of yours" in for_the_customer(outcome.detail)
