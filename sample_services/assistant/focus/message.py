"""A message from any messenger, and its JSON form."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo

MARK = "[Automatic reply]"
LONGEST_TEXT, LONGEST_NAME = 65_536, 200  # the first is WhatsApp's own limit
_DIRECTIONS = {"incoming": False, "in": False, "outgoing": True, "out": True}
_YEARS = range(1970, 2200)
_SAYS_AUTOMATIC = re.compile(
    r"^\W*(?:re: )?(?:auto(?:mat(?:ic|ed))?[- ]?(?:reply|response|responder|message)"
    r"|out of (?:the )?office)\b"
    r"|\bthis is an? auto(?:mat(?:ic|ed))?[- ]?(?:reply|response|message)"
    r"|\bthis (?:message|reply) (?:was|is) (?:sent|generated) automatically"
    rf"|{re.escape(MARK)}",
    re.IGNORECASE,
)


class BadMessage(ValueError):
    """The text names the cause and the fix."""

    def __init__(self, field: str, detail: str) -> None:
        super().__init__(detail)
        self.field = field


@dataclass(frozen=True, slots=True)
class Message:
    text: str
    sender: str = ""  # a name; empty when anonymous or not given
    chat: str = ""  # a group's name, or the other person's
    group: bool = False
    outgoing: bool = False  # the user wrote it
    reply_to: str = ""  # the id of the message that it answers, or its text
    time: datetime | None = None
    id: str = ""  # the messenger's own, unique within the chat
    automatic: bool = False
    # Only the assistant's own post sets the rest, so no messenger can pose as one of its users.
    account: str = ""  # of the other person
    letter: str = ""  # its key in the inbox
    notice: bool = False  # in the assistant's words, such as news of an appointment

    @property
    def is_automatic(self) -> bool:
        return self.automatic or bool(_SAYS_AUTOMATIC.search(self.text))

    @property
    def correspondent(self) -> str:
        """The handle of the person at the other end. Empty when there is no telling who that is."""
        if self.account:
            return f"account:{self.account}"
        name = ("" if self.group else self.chat) if self.outgoing else self.sender
        return f"name:{name}" if name and not self.notice else ""

    @property
    def thread(self) -> str:
        if self.group:
            return f"{'class' if self.letter else 'group'}:{self.chat}"
        return self.correspondent

    @property
    def fingerprint(self) -> str:
        if self.id:
            return digest(self.thread, self.id)
        sent = self.time.timestamp() if self.time else None
        return digest(self.thread, self.correspondent, self.outgoing, sent, self.text)


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:24]


def message_from(given: Mapping[str, object], zone: tzinfo) -> Message:
    """Other keys are ignored. A time without an offset is on the clock of `zone`."""
    text = given.get("text")
    if not isinstance(text, str) or not text.strip():
        raise BadMessage("text", 'The message has no text. Give it as {"text": "…"}.')
    direction = _words(given, "direction").lower() or "incoming"
    if direction not in _DIRECTIONS:
        raise BadMessage("direction", 'Give direction as "incoming" or "outgoing".')
    outgoing, sender, chat = _DIRECTIONS[direction], _words(given, "sender"), _words(given, "chat")
    # When in doubt it is a group, where a reply tells less.
    group = _flag(given, "group", bool(sender and chat and sender != chat and not outgoing))
    return Message(
        _words(given, "text", LONGEST_TEXT),
        sender if group else sender or ("" if outgoing else chat),
        chat or ("" if group or outgoing else sender),
        group,
        outgoing,
        _words(given, "reply_to", LONGEST_TEXT),
        _time(given.get("time"), zone),
        _words(given, "id"),
        _flag(given, "automatic", False),
    )


def _words(given: Mapping[str, object], key: str, longest: int = LONGEST_NAME) -> str:
    value = given.get(key)
    if value is None:
        return ""
    if isinstance(value, bool) or not isinstance(value, str | int) or len(str(value)) > longest:
        raise BadMessage(key, f"Give {key} as text of at most {longest:,} characters.")
    words = str(value).encode(errors="replace").decode()  # JSON can hold half a character
    return " ".join(words.split()) if longest == LONGEST_NAME else words.strip()


def _flag(given: Mapping[str, object], key: str, default: bool) -> bool:
    value = given.get(key)
    if value is not None and not isinstance(value, bool):
        raise BadMessage(key, f"Give {key} as true or false, without quotes.")
    return default if value is None else value


def _time(value: object, zone: tzinfo) -> datetime | None:
    if value is None or value == "":
        return None
    try:
        if isinstance(value, int | float) and not isinstance(value, bool):
            moment = datetime.fromtimestamp(value, UTC)
        else:
            moment = datetime.fromisoformat(str(value).strip())
        if moment.year in _YEARS:
            return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)
    except (ValueError, OverflowError, OSError):
        pass
    raise BadMessage("time", "Give time in ISO 8601, such as 2027-03-01T09:30, or as seconds since 1970.")
