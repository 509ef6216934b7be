"""Makes a confirmed call: fills what the user is never asked, sends it at most once, and reads the result."""

from __future__ import annotations

import json
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from chatbot.calls import Call, Outcome
from chatbot.crowding import Crowded, Places
from chatbot.outbound.content import HIDDEN, placing_headers, read_body
from chatbot.outbound.guard import Guard
from chatbot.outbound.hosting import call_hosted
from chatbot.outbound.idempotency import key_for
from chatbot.outbound.redirects import SEE_ELSEWHERE, is_redirect, leads_to_sign_in, redirected
from chatbot.outbound.replies import outcome_of
from chatbot.outbound.signing import Signer, with_header
from chatbot.outbound.transport import Blocked, NoAnswer, NotSent, Origin, Reply, exchange
from pptalk.call_reasons import Fault, Reason
from pptalk.hosted import HostedRequests
from pptalk.spec.http.request import HttpRequest, MissingInPath, build_request
from pptalk.spec.model import Field, Internal, Json, Kind
from pptalk.store.contract import Store, StoreUnavailable
from pptalk.text import legible
from pptalk.vault import Credential, Secret, Vault, VaultLocked

DEFAULT_TIMEOUT_SECONDS = 15.0
MAX_REDIRECTS = 3
# Well under a worker's threads, so that one service which hangs can never hold them all.
MAX_WAITING_PER_SERVICE = 64
_MOMENT_FORMATS = {Kind.DATE: "%Y-%m-%d", Kind.TIME: "%H:%M"}


class HttpCaller:
    def __init__(
        self,
        store: Store,
        vault: Vault | None = None,
        *,
        allow_hosts: Iterable[str] = (),
        timeout: float = DEFAULT_TIMEOUT_SECONDS,
        hosted: HostedRequests | None = None,
    ) -> None:
        """`timeout` covers a whole call: getting a token, every redirect and the last byte."""
        self._store = store
        self._hosted = hosted or HostedRequests(store)
        self._vault = vault
        self._guard = Guard(allow_hosts)
        self._signer = Signer(self._guard)
        self._timeout = timeout
        self._places = Places()

    def call(self, call: Call) -> Outcome:
        try:
            if call.service.hosted:
                return call_hosted(self._hosted, call, _all_values(call, _hidden_secrets(call)))
            with self._places.taken(call.service.id, MAX_WAITING_PER_SERVICE):
                return self._send(call, time.monotonic() + self._timeout)
        except Crowded:
            return Outcome("unavailable", detail=Reason(Fault.CROWDED))
        except Blocked as failure:
            return Outcome("blocked", detail=failure.reason)
        except NotSent as failure:
            return Outcome("unavailable", detail=failure.reason)
        except NoAnswer as failure:
            return Outcome("unknown" if call.changes else "unavailable", detail=failure.reason)

    def _send(self, call: Call, deadline: float) -> Outcome:
        home = Origin.of(call.operation.server)
        credentials = self._credentials(call)
        secrets = {each.name.lower(): each.value for each in credentials if isinstance(each, Secret)}
        request = _request(call, secrets)
        if Origin.of(request.url) != home:
            raise Blocked(Fault.OTHER_ADDRESS)
        if credentials and HIDDEN in json.dumps(dict(call.kept)):
            raise Blocked(Fault.HOLDS_CREDENTIALS)
        request = with_header(request, "Idempotency-Key", key_for(call, request, self._store))
        acted: Reply | None = None  # the redirect by which the service may have said that it had acted

        for _ in range(MAX_REDIRECTS + 1):
            try:
                own = credentials if Origin.of(request.url) == home else []
                reply = self._exchange(call, request, own, deadline)
                if not is_redirect(reply):
                    return _outcome(reply, acted, call, self._signer.secrets_in(credentials))
                acted = acted or (reply if reply.status in SEE_ELSEWHERE and call.changes else None)
                if leads_to_sign_in(request, reply):
                    if acted:  # signing up leads there too
                        return Outcome("unknown", reply.status, detail=Reason(Fault.TO_SIGN_IN))
                    return Outcome("blocked", reply.status, detail=Reason(Fault.WANTS_SIGN_IN))
                request = redirected(request, reply, home, holds_secrets=bool(_hidden_secrets(call)))
            except (Blocked, NotSent) as error:
                if acted:
                    raise NoAnswer(Fault.TO_NO_ANSWER) from error
                raise
        raise (NoAnswer if acted else NotSent)(Fault.TO_AND_FRO)

    def _exchange(
        self, call: Call, request: HttpRequest, credentials: list[Credential], deadline: float
    ) -> Reply:
        """A 401 or a 403 did nothing, so to send again after one is still at most once."""
        is_open = call.operation.wire["requirements"] == [{}]
        if is_open and not all(isinstance(credential, Secret) for credential in credentials):
            reply = exchange(request, self._guard, deadline)
            if reply.status not in (401, 403):  # else the document is wrong about that
                return reply
        reply = exchange(self._signer.sign(request, credentials, deadline), self._guard, deadline)
        if reply.status == 401 and self._signer.forget_tokens(credentials):  # the token was revoked early
            reply = exchange(self._signer.sign(request, credentials, deadline), self._guard, deadline)
        return reply

    def _credentials(self, call: Call) -> list[Credential]:
        try:
            return self._vault.open(call.service.id, call.operation.server, call.user) if self._vault else []
        except StoreUnavailable as error:
            raise NotSent(Fault.NO_DATABASE) from error
        except VaultLocked:
            raise Blocked(Fault.LOCKED) from None


def preview(call: Call) -> Outcome:
    """The request that `call` would send, with secrets hidden. Nothing is sent."""
    if call.service.hosted:
        return Outcome("preview")
    try:
        request = _request(replace(call, user=call.user or "[signed-in user]"), _hidden_secrets(call))
    except Blocked as failure:
        return Outcome("blocked", detail=failure.reason)
    body: Json = legible(request.body) if request.body is not None else None
    with suppress(ValueError, TypeError):
        body = json.loads(body)
    shown = {"method": request.method, "url": request.url, "headers": dict(request.headers), "body": body}
    return Outcome("preview", body=shown)


def _outcome(reply: Reply, acted: Reply | None, call: Call, secrets: list[str]) -> Outcome:
    if acted is None:
        return outcome_of(reply, call, secrets)
    if not (200 <= reply.status < 300 and isinstance(read_body(reply), dict | list)):
        # A sign-in page answers 200 too, and that is no booking.
        return Outcome("unknown", reply.status, detail=Reason(Fault.TO_NO_RESULT))
    outcome = outcome_of(reply, call, secrets)
    return replace(outcome, headers={**placing_headers(acted, secrets), **outcome.headers})


def _request(call: Call, secrets: Mapping[str, str]) -> HttpRequest:
    try:
        request = build_request(call.operation, _all_values(call, secrets), call.now.tzinfo, kept=call.kept)
    except MissingInPath as missing:
        raise Blocked(Fault.MISSING_IN_PATH, missing.label) from None
    except ValueError:
        raise Blocked(Fault.UNSENDABLE) from None
    return with_header(with_header(request, "User-Agent", "PPTalk"), "Idempotency-Key", call.idempotency_key)


def _all_values(call: Call, secrets: Mapping[str, str]) -> dict[str, Json]:
    values = dict(call.values)
    for field in call.operation.fields.values():
        if field.internal:
            values.pop(field.name, None)
            if (value := _internal_value(field, field.internal, call, secrets)) is not None:
                values[field.name] = value
    return values


def _internal_value(field: Field, internal: Internal, call: Call, secrets: Mapping[str, str]) -> Json:
    match internal.source:
        case "constant":
            # build_request knows best when a constant applies, but a hosted request is never built.
            return internal.value if call.service.hosted else None
        case "timezone":
            return str(call.now.tzinfo)
        case "now" if field.kind in (Kind.INTEGER, Kind.NUMBER):
            return int(call.now.timestamp())
        case "now" if field.kind in (Kind.DATE, Kind.TIME, Kind.DATETIME):
            return call.now.strftime(_MOMENT_FORMATS.get(field.kind, "%Y-%m-%dT%H:%M"))
        case "now":
            return call.now.isoformat(timespec="seconds")
        case "user":
            if call.user is None and field.required:
                raise Blocked(Fault.NO_USER)
            return call.user
        case "secret":
            name = _secret_name(field, internal)
            if name not in secrets and field.required:
                raise Blocked(Fault.NO_SECRET, name)
            return secrets.get(name)


def _secret_name(field: Field, internal: Internal) -> str:
    return str(internal.value or field.name).lower()


def _hidden_secrets(call: Call) -> dict[str, str]:
    return {
        _secret_name(field, field.internal): HIDDEN
        for field in call.operation.fields.values()
        if field.internal and field.internal.source == "secret"
    }
