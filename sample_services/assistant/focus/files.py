"""Reads a file of messages: JSON Lines or a WhatsApp export, which a phone may have zipped."""

from __future__ import annotations

import io
import json
import re
import zipfile
import zlib
from collections.abc import Sequence
from datetime import UTC, datetime

from pptalk.text import NotText, decoded
from sample_services.assistant.focus.message import BadMessage, message_from
from sample_services.assistant.focus.reading import Reading
from sample_services.assistant.focus.stamps import DateOrder
from sample_services.assistant.focus.whatsapp import is_header, read_export

_LARGEST_CHAT = 200 * 2**20
_EXPECTED = 'Give a JSON object on each line, such as {"text": "Call me"}, or a WhatsApp chat export.'


class UnreadableFile(ValueError):
    """The text names the cause and the fix."""


def read_messages(
    content: bytes, title: str, now: datetime, me: Sequence[str] = (), order: DateOrder | None = None
) -> Reading:
    """Times without an offset are on the same clock as `now`."""
    if content.startswith(b"PK\x03\x04"):
        content = _unzipped(content)
    try:
        text = decoded(content)
    except NotText as error:
        raise UnreadableFile(str(error)) from None
    lines = re.split(r"\r\n|\r|\n", text)  # splitlines would also break at characters that JSON may hold
    objects, headers = sum(bool(re.match(r'\s*\{\s*"', line)) for line in lines), sum(map(is_header, lines))
    if not text.strip():
        return Reading(notes=["The file is empty."])
    if not objects and not headers:
        raise UnreadableFile(f"No line of it is a message. {_EXPECTED}")
    return read_export(lines, title, now, me, order) if headers >= objects else _json_lines(lines, now)


def _json_lines(lines: Sequence[str], now: datetime) -> Reading:
    reading = Reading()
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            given = json.loads(line.lstrip("\ufeff"))
            if not isinstance(given, dict):
                raise BadMessage("text", 'The line is not a JSON object. Write it as {"text": "…"}.')
            reading.messages[number] = message_from(given, now.tzinfo or UTC)
        except BadMessage as error:
            reading.problems[number] = str(error)
        except (ValueError, RecursionError) as error:
            cause = f" ({error.msg}, column {error.colno})" if isinstance(error, json.JSONDecodeError) else ""
            reading.problems[number] = f'The line is not valid JSON{cause}. Write it as {{"text": "…"}}.'
    return reading


def _unzipped(content: bytes) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            texts = [member for member in archive.infolist() if member.filename.endswith(".txt")]
            chats = [member for member in texts if re.match("_chat|WhatsApp", member.filename)] or texts
            if len(chats) == 1 and chats[0].file_size <= _LARGEST_CHAT:
                return archive.read(chats[0])
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
        pass
    raise UnreadableFile(
        "The archive does not hold one readable chat. Unzip it, and give the chat's .txt file."
    )
