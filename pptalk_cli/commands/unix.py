"""Only the server needs Unix, so only the commands that start one ask for it."""

from __future__ import annotations

import click


def require_unix() -> None:
    """Call it before importing gunicorn, which would fail with a traceback."""
    try:
        import fcntl  # noqa: F401
    except ImportError:
        raise click.ClickException(
            "PPTalk's server runs under gunicorn, which needs Linux or macOS. On Windows, run it in WSL. "
            "`pptalk convert` and `pptalk validate` work here as they are."
        ) from None
