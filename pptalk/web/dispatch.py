"""Several apps on one port."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment


def by_prefix(apps: Mapping[str, WSGIApplication]) -> WSGIApplication:
    """Each request goes, with its path whole, to the app of the longest prefix. "" takes the rest."""
    longest_first = [(f"{prefix}/", apps[prefix]) for prefix in sorted(apps, key=len, reverse=True)]

    def dispatch(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = f"{environ.get('PATH_INFO', '')}/"
        app = next((app for prefix, app in longest_first if path.startswith(prefix)), apps[""])
        return app(environ, start_response)

    return dispatch
