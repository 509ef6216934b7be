"""Whether a body that came with a 2xx status says that the request failed."""

from __future__ import annotations

import re
from collections.abc import Mapping

from chatbot.calls import Call
from pptalk.spec.model import Json
from pptalk.spec.words import split_name

_FLAGS = frozenset({"success", "ok", "succeeded", "successful", "issuccess", "issuccessful", "isok"})
_STATES = ("status", "state", "result", "outcome")
_FAILED = re.compile(r"(fail|error|declin|reject|refus|unsuccessful|den(?=ied|y))(?:ed|e|ure|ied|y)?")
_ERRORS = ("error", "errors", "errormessage", "errorcode")
# The keys of a wrapper that speaks of the request, and not of a record.
_ENVELOPE = frozenset(
    {*_FLAGS, *_ERRORS, "status", "statuscode", "code", "message", "msg", "detail", "details", "reason"}
    | {"data", "result", "meta", "extensions", "errordescription", "requestid", "traceid", "timestamp"}
)


def says_it_failed(body: Json, call: Call) -> bool:
    if not isinstance(body, dict):
        return False
    said = _by_plain_key(body)
    if _is_an_error_alone(said):
        return True
    if not call.changes:
        # A payment that failed is a record like any other.
        return _has_false_flag(said) and not any(map(_is_identifier, body))
    inner = [value for value in body.values() if isinstance(value, dict)]
    is_wrapped = len(inner) == 1 and not any(map(_is_identifier, body))
    return any(_failed_to_write(part, call) for part in ([body, *inner] if is_wrapped else [body]))


def _is_an_error_alone(said: Mapping[str, Json]) -> bool:
    if not _ENVELOPE.issuperset(said) or any(said.get(flag) is True for flag in _FLAGS):
        return False
    if "status" in said and isinstance(said["status"], str):
        # JSend's two words. "Failed" is what a job says of itself.
        return said["status"].lower() in ("error", "fail") and len(said) > 1
    results = said.get("data") or said.get("result")
    has_results = any(results.values()) if isinstance(results, dict) else bool(results)
    return not has_results and any(said.get(key) not in (None, "", "0", False, [], {}) for key in _ERRORS)


def _failed_to_write(body: Mapping[str, Json], call: Call) -> bool:
    sent = _by_plain_key({name.rpartition(".")[2]: value for name, value in call.values.items()})
    given = _by_plain_key(call.kept) | sent
    # What was sent, and merely comes back, says nothing of the request.
    said = {
        key: value for key, value in _by_plain_key(body).items() if key not in given or given[key] != value
    }
    if _has_false_flag(said):
        return True
    states = {stem for key in _STATES if (stem := _failure_in(said.get(key)))}
    wanted = {_failure_in(word) for word in (*split_name(call.operation.intent)[:1], *sent.values())}
    if states & {"declin", "reject", "refus", "den"} and wanted & {"declin", "reject", "refus", "den"}:
        return False  # to turn something down was the task
    return bool(states - wanted) and not _shows_the_change(body, call)


def _shows_the_change(record: Mapping[str, Json], call: Call) -> bool:
    """A record that had failed long before can still be edited."""
    own = (field for field in call.operation.fields.values() if field.wire.place == "body")
    changes = {field.name: call.values[field.name] for field in own if field.name in call.values}
    is_edit = call.operation.method in ("PUT", "PATCH") and bool(changes)
    has_reason = any(_by_plain_key(record).get(key) for key in (*_ERRORS, "reason", "message"))
    return is_edit and not has_reason and all(k in record and record[k] == v for k, v in changes.items())


def _has_false_flag(said: Mapping[str, Json]) -> bool:
    return any(said[flag] in (False, "false") for flag in _FLAGS if flag in said)


def _failure_in(value: Json) -> str:
    found = _FAILED.fullmatch(value.lower()) if isinstance(value, str) else None
    return found[1] if found else ""


def _is_identifier(key: str) -> bool:
    words = split_name(key)
    is_of_the_request = words[:1] in (("request",), ("trace",), ("correlation",), ("error",))
    return words[-1:] in (("id",), ("uuid",), ("reference",)) and not is_of_the_request


def _by_plain_key(body: Mapping[str, Json]) -> dict[str, Json]:
    return {re.sub(r"[\W_]", "", key).lower(): value for key, value in body.items()}
