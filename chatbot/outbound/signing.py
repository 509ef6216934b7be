"""Puts an owner's credentials on a request."""

from __future__ import annotations

import base64
import json
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from urllib.parse import quote, quote_plus, unquote_plus, urlencode, urlsplit

from chatbot.outbound.guard import Guard
from chatbot.outbound.transport import Blocked, NoAnswer, NotSent, Reply, exchange
from pptalk.call_reasons import Fault
from pptalk.spec.http.request import HttpRequest
from pptalk.vault import ApiKey, Basic, Bearer, ClientCredentials, Credential, Secret

RENEW_EARLY_SECONDS = 30
ASSUMED_TOKEN_SECONDS = 300


class Signer:
    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        self._tokens: dict[ClientCredentials, tuple[str, float]] = {}

    def sign(self, request: HttpRequest, credentials: Iterable[Credential], deadline: float) -> HttpRequest:
        for credential in credentials:
            match credential:
                case ApiKey(location="query"):
                    request = _with_parameter(request, credential.name, credential.value)
                case ApiKey(location="cookie"):
                    cookies = [request.headers.get("Cookie"), f"{credential.name}={credential.value}"]
                    request = with_header(request, "Cookie", "; ".join(filter(None, cookies)))
                case ApiKey():
                    request = with_header(request, credential.name, credential.value)
                case Bearer():
                    request = with_header(request, "Authorization", f"Bearer {credential.token}")
                case Basic():
                    encoded = _basic(credential.username, credential.password)
                    request = with_header(request, "Authorization", f"Basic {encoded}")
                case ClientCredentials():
                    token = self._token(credential, deadline)
                    request = with_header(request, "Authorization", f"Bearer {token}")
        return request

    def forget_tokens(self, credentials: Iterable[Credential]) -> bool:
        """Drop the OAuth tokens got for these, and say whether there were any."""
        oauth = [credential for credential in credentials if isinstance(credential, ClientCredentials)]
        return sum(self._tokens.pop(credential, None) is not None for credential in oauth) > 0

    def secrets_in(self, credentials: Iterable[Credential]) -> list[str]:
        """Each form in which a service might echo these back."""
        secrets = []
        for credential in credentials:
            match credential:
                case ApiKey(value=value) | Secret(value=value) | Bearer(token=value):
                    secrets += [value, quote(value, safe=""), quote_plus(value), *_after_the_scheme(value)]
                case Basic():
                    secrets += [credential.password, _basic(credential.username, credential.password)]
                case ClientCredentials():
                    secrets += [credential.client_secret, self._tokens.get(credential, ("", 0))[0]]
        return secrets

    def _token(self, client: ClientCredentials, deadline: float) -> str:
        token, expires = self._tokens.get(client, ("", 0.0))
        if time.monotonic() < expires:
            return token
        reply = self._ask_for_token(client, deadline, in_header=True)
        if reply.status in (400, 401):
            # RFC 6749 prefers the header, but many servers look only in the form.
            reply = self._ask_for_token(client, deadline, in_header=False)
        if reply.status >= 500 or reply.status in (408, 429):
            raise NotSent(Fault.TOKEN_SERVICE_DOWN)
        try:
            grant = json.loads(reply.body or b"")
            token = grant["access_token"]
        except (ValueError, TypeError, KeyError, RecursionError):
            token = ""
        if reply.status >= 300 or not isinstance(token, str) or not token:
            raise Blocked(Fault.REJECTED if reply.status in (400, 401, 403) else Fault.NO_TOKEN)
        seconds: float = ASSUMED_TOKEN_SECONDS
        with suppress(ValueError, TypeError, OverflowError):
            seconds = float(grant.get("expires_in") or seconds)
        self._tokens[client] = (token, time.monotonic() + seconds - RENEW_EARLY_SECONDS)
        return token

    def _ask_for_token(self, client: ClientCredentials, deadline: float, *, in_header: bool) -> Reply:
        form = {"grant_type": "client_credentials"} | ({"scope": client.scope} if client.scope else {})
        headers = {"Content-Type": "application/x-www-form-urlencoded", "Accept": "application/json"}
        if in_header:
            encoded = _basic(quote_plus(client.client_id), quote_plus(client.client_secret))
            headers["Authorization"] = f"Basic {encoded}"
        else:
            form |= {"client_id": client.client_id, "client_secret": client.client_secret}
        request = HttpRequest("POST", client.token_url, headers, urlencode(form).encode())
        try:
            return exchange(request, self._guard, deadline)
        except (NoAnswer, NotSent) as error:  # the user's own request has not left yet
            raise NotSent(Fault.TOKEN_SERVICE_SILENT) from error


def with_header(request: HttpRequest, name: str, value: str) -> HttpRequest:
    others = {other: held for other, held in request.headers.items() if other.lower() != name.lower()}
    return replace(request, headers={**others, name: value})


def _with_parameter(request: HttpRequest, name: str, value: str) -> HttpRequest:
    url = urlsplit(request.url)
    others = [pair for pair in url.query.split("&") if pair and unquote_plus(pair.partition("=")[0]) != name]
    query = "&".join([*others, urlencode({name: value}, quote_via=quote)])
    return replace(request, url=url._replace(query=query).geturl())


def _after_the_scheme(value: str) -> list[str]:
    """A key for the Authorization header is saved with its first word, and may be echoed without it."""
    return value.split()[1:] if len(value.split()) == 2 else []


def _basic(username: str, password: str) -> str:
    return base64.b64encode(f"{username}:{password}".encode()).decode()
