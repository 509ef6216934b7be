"""Checks what a client sends before any of it reaches a conversation."""

from __future__ import annotations

import re
import unicodedata
from datetime import datetime
from zoneinfo import ZoneInfo

MOST_CHARACTERS = 4000
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff]")


class BadRequest(ValueError):
    """Its message says what to change."""

    def __init__(self, detail: str, status: int = 400) -> None:
        super().__init__(detail)
        self.status = status


def checked_message(text: object, message_id: object) -> str:
    if not isinstance(text, str):
        raise BadRequest('`text` must be a string, as in {"text": "Hello"}.')
    if len(text) > MOST_CHARACTERS:
        raise BadRequest(f"The message has {len(text):,} characters. Shorten it to {MOST_CHARACTERS:,}.", 413)
    if message_id is not None and not (isinstance(message_id, str) and 0 < len(message_id) <= 200):
        raise BadRequest("`message_id` must be a string of 1 to 200 characters, or left out.")
    return unicodedata.normalize("NFC", _CONTROLS.sub(" ", text.replace("\r\n", "\n"))).strip()


def checked_opening(
    timezone: object, reference_time: object, service: object, preview: object
) -> tuple[str, str | None]:
    """The time zone's name, and the reference time as a local time in it."""
    for name, value in (("service", service), ("preview", preview)):
        if value is not None and not (isinstance(value, str) and re.fullmatch(r"[\w.-]{1,200}", value)):
            raise BadRequest(f"`{name}` must be the id from the owner's link, or left out.")
    try:
        zone = ZoneInfo("UTC" if timezone is None else str(timezone))
    except (KeyError, ValueError, OSError):
        raise BadRequest("`timezone` must be an IANA name, such as Europe/London.") from None
    if reference_time is None:
        return zone.key, None
    try:
        moment = datetime.fromisoformat(reference_time) if isinstance(reference_time, str) else None
    except ValueError:
        moment = None
    if moment is None or not 1900 <= moment.year <= 2999:
        raise BadRequest(
            "`reference_time` must be a local ISO time from 1900 to 2999, such as 2026-03-04T10:00."
        )
    return zone.key, (moment.astimezone(zone) if moment.tzinfo else moment).replace(tzinfo=None).isoformat()
