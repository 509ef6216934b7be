"""A conversation on standard input and output."""

from __future__ import annotations

import re
import secrets
import shutil
import sys
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import click
import tzlocal

from pptalk_cli.chatting.chat_connection import ChatFailed, Post, Turn

HELP = "A number picks a choice. /why explains a reply, /new starts again, and /quit or Ctrl-D leaves."
WIDEST = 100
# A business writes part of each reply, and its words must not steer the terminal.
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


class Terminal:
    def __init__(self, post: Post, service: str | None = None) -> None:
        self._post = post
        self._scope = {"service": service} if service else {}
        self._turn: Turn = {}
        self._unanswered: dict[str, Any] = {}

    def run(self) -> None:
        """Talk until /quit. The end of the input raises EOFError."""
        with suppress(ImportError):
            import readline  # noqa: F401 - gives input() line editing and history
        self._open()
        _show(HELP, dim=True)
        while (line := _read_line()) != "/quit":
            try:
                self._obey(line)
            except ChatFailed as failure:
                _show(str(failure), fg="red")

    def _obey(self, line: str) -> None:
        if line == "/why":
            _show("\n".join(_explanation(self._turn)), dim=True)
        elif line == "/new":
            self._open()
        elif re.fullmatch(r"/[a-z]*", line):
            _show(HELP, dim=True)
        elif line:
            self._send(line)

    def _open(self) -> None:
        self._take(self._post("/api/conversations", {**self._scope, **_time_zone()}))

    def _send(self, line: str) -> None:
        message: dict[str, Any] = {"text": line}
        if choice := _numbered_choices(self._turn).get(line):
            message = {"text": choice["label"]} | (
                {"command": choice["command"]} if choice.get("command") else {}
            )
        # Saying it again after a failure reuses the id, so that it takes effect once.
        if self._unanswered.get("text") != message["text"]:
            self._unanswered = {**message, "message_id": secrets.token_hex(16)}
        try:
            self._take(
                self._post(f"/api/conversations/{self._turn['conversation']}/messages", self._unanswered)
            )
        except ChatFailed as failure:
            if failure.status != 404:
                raise
            _show("That conversation has ended, so this is a new one.", fg="yellow")
            self._open()

    def _take(self, turn: Turn) -> None:
        self._turn, self._unanswered = turn, {}
        click.echo()
        for notification in turn.get("notifications") or ():
            _show(f"Notification: {notification['text']} {notification.get('link') or ''}", fg="yellow")
        # The lead leaves out what cards and choices show, and a terminal has only the choices.
        _show(turn["reply"] if turn.get("cards") else turn.get("lead") or turn["reply"], bold=True)
        markers = [f"{number}." for number in _numbered_choices(turn)]
        for index, choice in enumerate(turn.get("choices") or ()):
            detail = f" ({choice['detail']})" if choice.get("detail") else ""
            _show(f"  {markers[index] if markers else '-'} {choice['label']}{detail}", fg="cyan")
        if turn.get("sign_in"):
            _show("Signing in needs a browser: use the chat page for this.", fg="yellow")


def _numbered_choices(turn: Turn) -> dict[str, dict[str, Any]]:
    """None are numbered where a typed number could be the answer itself."""
    choices = turn.get("choices") or []
    if any(choice["label"][:1].isdigit() for choice in choices):
        return {}
    return {str(number): choice for number, choice in enumerate(choices, 1)}


def _explanation(turn: Turn) -> Iterator[str]:
    why, asking = turn.get("why") or {}, turn.get("asking") or {}
    names = ", ".join(why.get("names", ()))
    facts = {
        "Intent": turn.get("intent") or "none",
        "Understood": "; ".join(why.get("understood", ())),
        "Values": ", ".join(f"{name} = {value}" for name, value in (turn.get("values") or {}).items()),
        "Business": (turn.get("service") or {}).get("name"),
        "Candidates": not turn.get("service") and names and f"{why['candidates']} ({names})",
        "Waiting for": " ".join(filter(None, (asking.get("kind"), asking.get("name")))),
        "Requests": ", ".join(f"{call['operation']} {call['status']}" for call in turn.get("calls", ())),
        "Engine": why.get("engine"),
    }
    return (f"  {label}: {fact}" for label, fact in facts.items() if fact)


def _time_zone() -> dict[str, str]:
    with suppress(LookupError, ValueError, OSError):
        if name := tzlocal.get_localzone_name():
            return {"timezone": name}
    return {}


def _read_line() -> str:
    # Bytes that are not valid in the terminal's encoding arrive as lone surrogates, which JSON cannot carry.
    line = input("\n> ").strip().encode(errors="replace").decode()
    if not sys.stdin.isatty():
        click.echo(line)  # so that piped input reads as a transcript
    return line


def _show(text: str, **style: Any) -> None:
    width = min(shutil.get_terminal_size().columns, WIDEST)
    for line in _CONTROL.sub(" ", text).split("\n"):
        indent = "    " if line.startswith(" ") else ""
        click.secho(textwrap.fill(line, width, subsequent_indent=indent, break_on_hyphens=False), **style)
