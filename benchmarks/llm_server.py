"""A real OpenAI-compatible server on loopback: `transformers serve` with one model."""

from __future__ import annotations

import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

_PATIENCE = 900.0  # seconds, which a first download can need
_ANNOUNCEMENT = re.compile(r"running on (http://127\.0\.0\.1:(\d+))\s")


@contextmanager
def serving(model: str) -> Iterator[str]:
    """Yields the base URL once the model is loaded."""
    command = [str(Path(sys.executable).with_name("transformers")), "serve", model, "--dtype", "float32"]
    # The server picks its port: one picked here could be taken while the model loads.
    command += ["--device", "cpu", "--host", "127.0.0.1", "--port", "0", "--log-level", "info"]
    with (
        tempfile.NamedTemporaryFile() as output,
        subprocess.Popen(command, stdout=output, stderr=output) as server,
    ):
        try:
            deadline = time.monotonic() + _PATIENCE
            while not (address := _ANNOUNCEMENT.search(log := Path(output.name).read_text(errors="replace"))):
                if server.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"The server for {model} did not start:\n{log[-2000:]}")
                time.sleep(0.2)
            # The log is only text, so also ask the system whose port that is.
            listening = {each.laddr.port for each in psutil.Process(server.pid).net_connections("tcp")}
            if int(address[2]) not in listening:
                raise RuntimeError(f"The server for {model} announced {address[1]}, which is not its own.")
            yield f"{address[1]}/v1"
        finally:
            server.kill()  # asked politely, it would finish its answer first
