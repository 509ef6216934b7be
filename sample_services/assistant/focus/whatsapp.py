"""Reads WhatsApp's "Export chat" text, as Android and iPhone write it in their many locales."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import pairwise
from typing import Literal

from sample_services.assistant.focus.message import LONGEST_NAME, LONGEST_TEXT, Message
from sample_services.assistant.focus.reading import Reading

DateOrder = Literal["dmy", "mdy"]

_STAMP = (
    r"(?P<a>\d{1,4})(?P<mark>[./-]) ?(?P<b>\d{1,2})[./-] ?(?P<c>\d{1,4})\.?,?\s+(?:(?:at|à|um|om)\s)?"
    r"(?P<hour>\d{1,2})[:.](?P<minute>\d\d)(?:[:.](?P<second>\d\d))?(?:\s?(?P<half>[AaPp])\.?\s?[Mm]\.?)?"
)
_HEADERS = (re.compile(rf"\[{_STAMP}\]\s(?P<rest>.*)"), re.compile(rf"{_STAMP}\s[-–]\s(?P<rest>.*)"))
_LOOKS_LIKE_HEADER = re.compile(
    r"\[\d{1,4}[./-]\d{1,2}[./-]\d{1,4},? \d|\d{1,4}[./-]\d{1,2}[./-]\d{1,4}, \d+:"
)
_INVISIBLE = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_NO_TEXT = re.compile(
    r"<[^<>\n]{3,200}>|(?:image|video|audio|sticker|gif|document|contact card) omitted|null"
    r"|\S+ \(file attached\)"
    r"|(?:this message was deleted|you deleted this message)\.?"
    r"|messages and calls are end-to-end encrypted.*",
    re.IGNORECASE,
)
_EDITED = re.compile(r"\s*<This message was edited>$")
_GROUP_NEWS = re.compile(
    r"\b(?:created (?:this |the )?group|added you|joined using|changed the (?:subject|group))"
)
_TITLE = re.compile(r"WhatsApp Chat (?:with|-) (.+?)(?: \(\d+\))?")
_ONESELF = ("you", "me")


@dataclass(slots=True)
class _Post:
    line: int
    header: re.Match[str]
    is_notice: bool
    more: list[str] = field(default_factory=list)

    @property
    def sender(self) -> str:
        return " ".join(self.header["rest"].partition(":")[0].split()).removeprefix("~ ")[:LONGEST_NAME]

    @property
    def text(self) -> str:
        return _EDITED.sub("", "\n".join([self.header["rest"].partition(":")[2], *self.more]).strip())


def is_header(line: str) -> bool:
    return _header(line) is not None


def read_export(
    lines: Sequence[str], title: str, now: datetime, me: Sequence[str] = (), order: DateOrder | None = None
) -> Reading:
    """`title` is the file's name without its suffix, and `me` the user's names."""
    reading = Reading()
    posts = _posts(lines, reading)
    order = order or _order(posts, now, reading)
    spoken = [post for post in posts if not post.is_notice]
    senders = list(dict.fromkeys(post.sender for post in spoken))
    named = match[1] if (match := _TITLE.fullmatch(title)) else ""
    own = _own(senders, me, named, reading)
    others = [sender for sender in senders if sender not in own]
    group = len(others) > (1 if own or me else 2) or any(
        post.is_notice and _GROUP_NEWS.search(post.header["rest"]) for post in posts
    )
    for post in spoken:
        sent = _sent(post.header, order)
        if sent is None:
            stamp = post.header.string[: post.header.start("rest")].strip("[] -–")
            reading.problems[post.line] = f"“{stamp}” is not a real date and time. Correct it."
        elif len(post.text) > LONGEST_TEXT:
            reading.problems[post.line] = f"The message is over {LONGEST_TEXT:,} characters. Shorten it."
        elif post.text and not _NO_TEXT.fullmatch(post.text):
            outgoing = post.sender in own
            chat = (named or title) if group else (others or [named])[0] if outgoing else post.sender
            sent = sent.replace(tzinfo=now.tzinfo)
            reading.messages[post.line] = Message(post.text, post.sender, chat, group, outgoing, time=sent)
    return reading


def _header(line: str) -> re.Match[str] | None:
    line = _INVISIBLE.sub("", line).lstrip()
    return next(filter(None, (pattern.match(line) for pattern in _HEADERS)), None)


def _posts(lines: Sequence[str], reading: Reading) -> list[_Post]:
    posts: list[_Post] = []
    current = None
    for number, line in enumerate(lines, 1):
        visible = _INVISIBLE.sub("", line)
        if header := _header(line):
            name, colon, _ = f"{header['rest']} ".partition(": ")
            # An iPhone puts a left-to-right mark before its own words; Android gives them no sender.
            is_notice = not colon or '"' in name or line.partition(": ")[2].startswith("\u200e")
            posts.append(current := _Post(number, header, is_notice))
        elif _LOOKS_LIKE_HEADER.match(visible):
            reading.problems[number] = "The date and time are cut short. Write them as on the other lines."
            current = None
        elif current:
            current.more.append(visible)
        elif visible.strip():
            reading.problems[number] = (
                "The line belongs to no message. Start it with a date, time and sender."
            )
    return posts


def _sent(header: re.Match[str], order: DateOrder) -> datetime | None:
    a, b, c, hour = (int(header[part]) for part in ("a", "b", "c", "hour"))
    year, month, day = (a, b, c) if len(header["a"]) == 4 else (c, b, a) if order == "dmy" else (c, a, b)
    if header["half"] and hour <= 12:
        hour = hour % 12 + (12 if header["half"] in "Pp" else 0)
    try:
        sent = datetime(year + 2000 * (year < 100), month, day, hour, int(header["minute"]))
        return sent.replace(second=int(header["second"] or 0)) if 2000 <= sent.year < 2200 else None
    except ValueError:
        return None


def _order(posts: Sequence[_Post], now: datetime, reading: Reading) -> DateOrder:
    """The order under which the dates exist, run forwards and are not in the future."""
    latest = now.replace(tzinfo=None) + timedelta(days=1)
    orders: tuple[DateOrder, ...] = ("dmy", "mdy")
    read = {order: [_sent(post.header, order) for post in posts] for order in orders}
    real = {order: list(filter(None, read[order])) for order in orders}

    def faults(order: DateOrder) -> tuple[int, int, int]:
        backwards = sum(after.date() < before.date() for before, after in pairwise(real[order]))
        return read[order].count(None), backwards, sum(sent > latest for sent in real[order])

    if read["dmy"] == read["mdy"] or faults("dmy") != faults("mdy"):
        return min(orders, key=faults)
    order = min(orders, key=lambda order: abs(latest - real[order][0]))
    taken, other = ("day", "mdy") if order == "dmy" else ("month", "dmy")
    reading.notes.append(
        f"The dates could be in either order. They were read {taken} first, which makes the "
        "chat more recent: "
        f"it starts on {real[order][0].day} {real[order][0]:%B %Y}. If that is wrong, add "
        f"--date-order {other}."
    )
    return order


def _own(senders: Sequence[str], me: Sequence[str], named: str, reading: Reading) -> set[str]:
    """The senders who are the user."""
    wanted = {name.casefold() for name in me} | set(_ONESELF)
    own = {sender for sender in senders if sender.casefold() in wanted}
    by_first_name = {sender for sender in senders if sender.casefold().partition(" ")[0] in wanted}
    if own or len(by_first_name) == 1:
        return own or by_first_name
    if len(senders) == 2 and named in senders:
        return set(senders) - {named}
    if len(senders) > 1:
        advice = "Nobody in it has the name given with --me" if me else "Say who you are with --me NAME"
        reading.notes.append(f"Every message was taken as incoming. {advice}: {', '.join(senders[:8])}.")
    return set()
