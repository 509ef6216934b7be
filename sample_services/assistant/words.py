"""How the assistant writes moments, counts and quotations."""

from __future__ import annotations

import textwrap
import unicodedata
from datetime import datetime, tzinfo


def when(moment: datetime, zone: tzinfo | None) -> str:
    local = moment.astimezone(zone)
    return f"{local:%A} {local.day} {local:%B} at {local:%H:%M}"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def excerpt(text: str, width: int = 80) -> str:
    """One line of at most `width` characters."""
    shortened = textwrap.shorten(text, width, placeholder="…")
    return shortened if shortened != "…" else text.strip()[: width - 1] + "…"


def skeleton(name: str) -> str:
    """The same for names that differ only in case, accents, spacing or punctuation."""
    return "".join(c for c in unicodedata.normalize("NFKD", name).casefold() if c.isalnum())
