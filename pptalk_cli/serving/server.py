"""Runs an app under gunicorn: a process for each core, and threads for the time spent waiting."""

from __future__ import annotations

import errno
import gc
import logging.config
import math
import os
import shutil
import socket
import sys
import tempfile
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import click
from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter

from pptalk.store.contract import StoreUnavailable
from pptalk_cli.serving.heap import give_back_what_is_free, keep_the_heap_small
from pptalk_cli.serving.logs import log_config
from pptalk_cli.serving.mail_settings import check_mail_settings
from pptalk_cli.settings import Settings

THREADS = 256  # a worker starts one only when all that it has are busy
SWITCH_SECONDS = (
    0.0002  # a turn waits this long for a busy thread, after each of its hundreds of library calls
)
_LONGEST_FOLDER = 75  # that leaves room for the back office's socket, whose path has at most 103 bytes
KEEP_ALIVE_SECONDS = 75  # longer than proxies keep an idle connection, so that they close it first
MOST_DISCARDED_MEGABYTES = 128
SILENT_WORKER_SECONDS = 300  # this also covers loading a large catalogue on start


def listen(host: str, port: int) -> socket.socket:
    """Bind before anything slow is loaded, so that a mistake is reported at once."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host.strip("[]"), port), family=family, backlog=2048)
    except (OSError, TypeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            reason = f"Port {port} is in use. Stop the program that holds it, or choose another with --port."
        elif code == errno.EACCES:
            reason = f"This user may not listen on port {port}. Choose one from 1024 up with --port."
        else:
            reason = f"{host!r} is no address of this machine. Use --host 127.0.0.1, or 0.0.0.0."
        raise click.ClickException(reason) from error


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def with_public_url(settings: Settings, listener: socket.socket) -> Settings:
    """Checked, and with an address for links. A request's Host header is a stranger's word, so never that."""
    try:
        check_mail_settings(settings)
    except ValueError as error:
        listener.close()
        raise click.UsageError(str(error)) from None
    if not settings.public_url and (settings.smtp_url or settings.proxies):
        logging.config.dictConfig(log_config(settings.log_level))
        logging.getLogger(__name__).warning(
            "PPTALK_PUBLIC_URL is not set, so links to bookings begin with the address that this listens on."
        )
    return replace(settings, public_url=settings.public_url or address_of(listener))


def run(
    settings: Settings, listeners: Sequence[socket.socket], load: Callable[[], WSGIApplication], banner: str
) -> None:
    """Serve until a signal ends the process. Each worker calls `load`; the first ready prints `banner`."""
    has_room = len(tempfile.gettempdir()) < _LONGEST_FOLDER
    scratch = Path(tempfile.mkdtemp(prefix="pptalk-", dir=None if has_room else "/tmp"))
    # prometheus_client reads this when it is imported, which only workers do.
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(scratch)
    # Every core has a worker already, and a library's own threads would only fight them.
    for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "RAYON_NUM_THREADS"):
        os.environ.setdefault(variable, "1")

    keep_the_heap_small()

    def say_once(message: str, *, err: bool = False) -> bool:
        with suppress(FileExistsError, FileNotFoundError):
            (scratch / "announced").touch(exist_ok=False)
            click.echo(message, err=err)
            return True
        return False

    def load_or_explain() -> WSGIApplication:
        gc.disable()  # loading makes much that lasts, and little garbage
        sys.setswitchinterval(SWITCH_SECONDS)
        try:
            return _hearing_out(load())
        except (click.ClickException, StoreUnavailable) as error:
            if (scratch / "served").exists():
                sys.exit(1)  # gunicorn tries again, and the other workers carry on
            # A second such exit would interrupt gunicorn as it stops.
            sys.exit(Arbiter.WORKER_BOOT_ERROR if say_once(f"Error: {error}", err=True) else 1)

    def ready(_worker: object) -> None:
        gc.freeze()  # or every full collection would stop all requests to walk the whole catalogue
        gc.set_threshold(4000)  # fewer full collections, each of which stops every request
        gc.enable()
        give_back_what_is_free()
        (scratch / "served").touch()
        say_once(banner)

    options = {
        "bind": [f"fd://{listener.detach()}" for listener in listeners],
        "workers": settings.workers,
        "worker_class": "gthread",
        "threads": THREADS,
        "keepalive": KEEP_ALIVE_SECONDS,
        "timeout": SILENT_WORKER_SECONDS,
        "graceful_timeout": math.ceil(settings.call_timeout) + 5,  # a call under way may finish
        "control_socket_disable": True,
        "loglevel": settings.log_level,
        "logconfig_dict": log_config(settings.log_level),
        "post_worker_init": ready,
        "on_exit": lambda _arbiter: shutil.rmtree(scratch, ignore_errors=True),
    }
    _Gunicorn(options, load_or_explain).run()


def _hearing_out(app: WSGIApplication) -> WSGIApplication:
    """A client that is cut off while it sends sees a broken pipe, and never the reason for a refusal."""

    def patient_app(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        response = app(environ, start_response)
        with suppress(OSError):
            for _ in range(MOST_DISCARDED_MEGABYTES):
                if not environ["wsgi.input"].read(2**20):
                    break
        return response

    return patient_app


class _Gunicorn(BaseApplication):
    def __init__(self, options: dict[str, object], load: Callable[[], WSGIApplication]) -> None:
        self._options, self._load = options, load
        super().__init__()

    def load(self) -> Any:
        return self._load()

    def load_config(self) -> None:
        for name, value in self._options.items():
            if name in self.cfg.settings:  # older releases have no control socket
                self.cfg.set(name, value)
