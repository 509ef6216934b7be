"""Two ways for the terminal to reach the chat API: a server's address, or a demo inside this process."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import click
import urllib3
from werkzeug.test import Client

from pptalk_cli.settings import Settings

Turn = dict[str, Any]
Post = Callable[[str, dict[str, Any]], Turn]

# Repeating a POST is safe here, because the server knows a message by its id.
_RETRY = urllib3.Retry(
    total=2,
    backoff_factor=0.5,
    allowed_methods=None,
    status_forcelist=(502, 503, 504),
    respect_retry_after_header=False,
    raise_on_status=False,
)


class ChatFailed(Exception):
    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status  # None when no chatbot answered


def over_http(url: str) -> Post:
    root = (url if "://" in url else f"http://{url}").rstrip("/")
    pool = urllib3.PoolManager(timeout=urllib3.Timeout(connect=5, read=90), retries=_RETRY)

    def post(path: str, body: dict[str, Any]) -> Turn:
        try:
            response = pool.request("POST", root + path, json=body, redirect=False)
        except urllib3.exceptions.HTTPError:
            raise ChatFailed(
                f"No answer from {root}. Check the address, and that the server is running."
            ) from None
        return _turn(response.status, response.data)

    return post


@contextmanager
def private_demo() -> Iterator[Post]:
    """It has a store of its own: sharing one would point a running demo at this process's samples."""
    click.secho("Opening the demo's businesses…", dim=True, err=True)
    from pptalk_cli.samples.demo import running_demo
    from pptalk_cli.serving.wiring import build

    with (
        tempfile.TemporaryDirectory(prefix="pptalk-chat-") as data,
        running_demo(Settings(data=Path(data), rate_limit="off", log_level="error")) as settings,
    ):
        platform = build(settings)
        client = Client(platform.wsgi)

        def post(path: str, body: dict[str, Any]) -> Turn:
            response = client.post(path, json=body, buffered=True)
            return _turn(response.status_code, response.data)

        with closing(platform.store):
            yield post


def _turn(status: int, body: bytes) -> Turn:
    try:
        answer = json.loads(body)
    except ValueError:
        answer = None
    match answer:
        case {"conversation": str(), "reply": str()} if status < 300:
            return dict(answer)
        case {"detail": str(detail)} if status >= 400:
            raise ChatFailed(detail, status)
    raise ChatFailed(f"The server answered {status}, and not as a PPTalk chatbot. Check the address.")
