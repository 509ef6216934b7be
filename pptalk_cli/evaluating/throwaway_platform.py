"""A `pptalk serve` of its own for an evaluation, with an empty store that is deleted afterwards."""

from __future__ import annotations

import os
import re
import secrets
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

# These choose the bot under test. Any other setting could point the run at real data.
_INHERITED = ("PPTALK_LLM_", "PPTALK_READER")


@contextmanager
def throwaway_platform(services_host: str = "127.0.0.1") -> Iterator[tuple[str, str]]:
    """Give the platform's URL and its admin token."""
    token = secrets.token_urlsafe()
    environment = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("PPTALK_") or name.startswith(_INHERITED)
    }
    flags = [
        "--port=0",
        "--workers=1",
        "--rate-limit=off",
        "--log-level=error",
        f"--allow-host={services_host}",
    ]
    with tempfile.TemporaryDirectory(prefix="pptalk-evaluate-") as data:
        log = Path(data, "server.log")
        with (
            log.open("w") as errors,
            subprocess.Popen(
                [sys.executable, "-m", "pptalk_cli", "serve", f"--data={data}", *flags],
                env=environment | {"PPTALK_ADMIN_TOKEN": token},
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
                start_new_session=True,  # Ctrl-C is for the evaluation, which then tidies up in order.
            ) as server,
        ):
            try:
                addresses = (re.search(r"listening on (http\S+)", line) for line in server.stdout or ())
                address = next(filter(None, addresses), None)
                if address is None:
                    raise click.ClickException(f"The platform did not start:\n{log.read_text()[-2000:]}")
                yield address[1], token
            finally:
                server.send_signal(signal.SIGINT)
                server.communicate()
