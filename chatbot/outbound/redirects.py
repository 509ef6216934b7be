"""Where a redirect leads, and whether it is safe to follow."""

from __future__ import annotations

import re
from dataclasses import replace
from urllib.parse import urljoin, urlsplit

from chatbot.outbound.transport import Blocked, Origin, Reply
from pptalk.call_reasons import Fault
from pptalk.spec.http.request import HttpRequest

MOVED = {301, 307, 308}  # the request was not acted on, and belongs at another address
SEE_ELSEWHERE = {302, 303}
_SIGN_IN = re.compile(
    r"(?:^|/)(?:(?:wp-|user[_-]?)?(?:sign|log)[_-]?[io]n|sso|saml2?|auth(?:orize|enticate)?|sessions?/new)"
    r"(?=\.|/?$)"
)


def is_redirect(reply: Reply) -> bool:
    return reply.status in MOVED | SEE_ELSEWHERE and "Location" in reply.headers


def leads_to_sign_in(request: HttpRequest, reply: Reply) -> bool:
    """Not where the request was about signing in already, or about something of that name."""
    before, after = (urlsplit(url) for url in (request.url.lower(), _target(request, reply).lower()))
    found = (*_SIGN_IN.findall(after.path), *_SIGN_IN.findall(after.netloc))
    return any(word.strip("/") not in before.netloc + before.path for word in found)


def redirected(request: HttpRequest, reply: Reply, home: Origin, *, holds_secrets: bool) -> HttpRequest:
    url = _target(request, reply)
    target = Origin.of(url)
    if (Origin.of(request.url).scheme, target.scheme) == ("https", "http"):
        raise Blocked(Fault.TO_PLAIN_HTTP)
    if target != home and holds_secrets:
        raise Blocked(Fault.TO_ANOTHER_HOST)
    if reply.status in MOVED:
        return replace(request, url=url)
    if reply.status == 302 and request.method != "GET":
        raise Blocked(Fault.UNCLEAR_REDIRECT)
    of_the_first = ("content-type", "idempotency-key")
    headers = {name: value for name, value in request.headers.items() if name.lower() not in of_the_first}
    return HttpRequest("GET", url, headers, None)


def _target(request: HttpRequest, reply: Reply) -> str:
    try:
        return urljoin(request.url, reply.headers["Location"])
    except ValueError:
        raise Blocked(Fault.TO_NONSENSE) from None
