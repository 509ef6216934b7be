"""The flags that several commands share. Each is also a PPTALK_* variable."""

from __future__ import annotations

import functools
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import Any

import click

from chatbot.outbound.guard import Guard
from pptalk.web.rate_limit import Rate
from pptalk_cli.settings import MOST_DEFAULT_WORKERS, Settings

Command = Callable[..., Any]
Decorator = Callable[[Command], Command]

_DEFAULTS = Settings()
MIN_SECRET_KEY_CHARACTERS = 16


def _option(flag: str, name: str | None = None, **attributes: Any) -> Decorator:
    plain = flag.partition("/")[0].removeprefix("--").replace("-", "_")
    attributes = {"default": getattr(_DEFAULTS, name or plain), "show_default": True, **attributes}
    return click.option(flag, name or plain, envvar=f"PPTALK_{plain.upper()}", show_envvar=True, **attributes)


def _hosts(_context: click.Context, _option: click.Parameter, given: tuple[str, ...]) -> tuple[str, ...]:
    hosts = tuple(host for listed in given for host in listed.replace(",", " ").split())
    _check(Guard, hosts)
    return hosts


def _rate(_context: click.Context, _option: click.Parameter, given: str) -> str:
    _check(Rate.parse, given)
    return given


def _check(reader: Callable[[Any], object], given: object) -> None:
    try:
        reader(given)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


_STORE = [
    _option("--data", type=click.Path(file_okay=False, path_type=Path), help="Folder of the embedded store."),
    _option("--mongo-uri", metavar="URI", help="Keep everything in this MongoDB instead."),
]
_SERVER = [
    _option("--host", metavar="ADDRESS", help="Address to listen on."),
    _option("--port", type=click.IntRange(0, 65535), metavar="PORT", help="Port to listen on; 0 picks one."),
    _option(
        "--workers",
        type=click.IntRange(min=1),
        metavar="N",
        show_default=f"one a core, up to {MOST_DEFAULT_WORKERS}",
        help="Worker processes.",
    ),
    _option(
        "--allow-host",
        "allow_hosts",
        multiple=True,
        metavar="HOST",
        callback=_hosts,
        help="A loopback or private host that services may live on. Repeatable.",
    ),
    _option("--proxies", type=click.IntRange(min=0), metavar="N", help="Reverse proxies in front, to trust."),
    _option("--rate-limit", metavar="RATE", callback=_rate, help="Requests per client, or off."),
    _option(
        "--call-timeout",
        type=click.FloatRange(0, 300, min_open=True),
        metavar="SECONDS",
        help="How long a service may take to answer.",
    ),
    _option(
        "--conversation-days",
        type=click.FloatRange(0, 3650, min_open=True),
        metavar="DAYS",
        help="How long a conversation is kept from its start.",
    ),
    _option("--sign-up/--no-sign-up", help="Whether new owners may sign up in the studio."),
    _option("--chat-sign-up/--no-chat-sign-up", help="Whether people may make their own chat accounts."),
    _option(
        "--log-level",
        type=click.Choice(["info", "warning", "error"], case_sensitive=False),
        help="info logs every request.",
    ),
]


def _as_settings(options: list[Decorator]) -> Decorator:
    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def with_settings(**given: Any) -> Any:
            settings = Settings(**{f.name: given.pop(f.name) for f in fields(Settings) if f.name in given})
            if settings.secret_key and len(settings.secret_key) < MIN_SECRET_KEY_CHARACTERS:
                raise click.UsageError(
                    f"PPTALK_SECRET_KEY needs at least {MIN_SECRET_KEY_CHARACTERS} characters. "
                    "Make one with: openssl rand -hex 32"
                )
            return command(settings=settings, **given)

        return functools.reduce(lambda inner, option: option(inner), reversed(options), with_settings)  # type: ignore[arg-type, return-value]

    return decorate


store_options = _as_settings(_STORE)
platform_options = _as_settings(_STORE + _SERVER)
