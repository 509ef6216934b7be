"""Reads WhatsApp's "Export chat" text, as Android and iPhone write it in their many locales."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import pairwise

from sample_services.assistant.focus.message import LONGEST_NAME, LONGEST_TEXT, Message
from sample_services.assistant.focus.reading import Reading
from sample_services.assistant.focus.stamps import (
    DateOrder,
    header_in,
    is_like_a_header,
    shape_of,
    stamp_of,
    time_of,
)

_OWN_WORDS = "\u200e"  # an iPhone puts this mark before whatever it writes itself
_INVISIBLE = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
# A sender ends at the first colon that is not within quotes, a time, an address or a smiley.
_SENDER = re.compile(
    r"""((?:(?<!\S)["“„«][^"“”»]*["“”»]|(?<=\d):(?=\d)|:(?=//)|(?<= ):(?=\S)|[^:：])++)[:：]"""
)
_FILE = r"[^\n]{1,200}\.\w{2,5}"
_ATTACHED = (
    "file attached|archivo adjunto|Datei angehängt|fichier joint|file allegato|arquivo anexado"
    "|ficheiro anexado|bestand bijgevoegd|tiedosto liitetty|liitetiedosto|파일 첨부됨|文件附件|附件檔案"
)
_OMITTED = "(?:image|video|audio|sticker|gif|document|contact card) omitted|<attached: [^<>]+>"
# What stands in for an attachment, on a message's first line. A caption may come before it or below it.
_ATTACHMENT = re.compile(
    rf"^{_FILE} \((?:{_ATTACHED})\)$|^[A-Z]{{3}}-\d{{8}}-WA\d+\.\w* ?\([^()]+\)$"
    rf"|^{_FILE} (?:• .*{_OWN_WORDS}.*|{_OWN_WORDS}?(?:{_OMITTED}))$"
    rf"|(?:^|{_OWN_WORDS})(?:{_OMITTED})$|^<[^<>\d][^<>]{{2,200}}>$",
    re.IGNORECASE,
)
_NO_TEXT = re.compile(
    r"null|(?:this message was deleted|you deleted this message)\.?|missed (?:voice|video) call"
    r"|messages and calls are end-to-end encrypted.*",
    re.IGNORECASE,
)
_EDITED = re.compile(r"\s*<This message was edited>$")
_GROUP_NEWS = re.compile(
    r"\b(?:created (?:this |the )?group|added you|joined using|changed the (?:subject|group))"
)
_KNOWN_NOTICE = re.compile(
    rf"{_GROUP_NEWS.pattern}|end-to-end encrypted|security code|disappearing messages|pinned a message"
    r"|(?:changed|deleted) (?:this group|their phone number)|now an admin|is a contact"
    r"| (?:added|removed) | left$"
)
_TITLE = re.compile(r"WhatsApp Chat (?:with|-) (.+?)(?: \(\d+\))?")
_ONESELF = ("you", "me")
_MOST_LISTED = 10


@dataclass(slots=True)
class _Post:
    line: int
    header: re.Match[str]
    sender: str = ""  # empty for a notice
    lines: list[str] = field(default_factory=list)
    is_marked: bool = False  # as the phone's own words

    @property
    def text(self) -> str:
        return _EDITED.sub("", "\n".join(self.lines).strip())


def is_header(line: str) -> bool:
    return header_in(_INVISIBLE.sub("", line)) is not None


def read_export(
    lines: Sequence[str], title: str, now: datetime, me: Sequence[str] = (), order: DateOrder | None = None
) -> Reading:
    """`title` is the file's name without its suffix, and `me` the user's names."""
    reading = Reading()
    posts = _posts(lines, reading)
    order = order or _order(posts, now, reading)
    spoken = [post for post in posts if post.sender]
    senders = list(dict.fromkeys(post.sender for post in spoken))
    named = match[1] if (match := _TITLE.fullmatch(title)) else ""
    own = _own(senders, me, named, reading)
    others = [sender for sender in senders if sender not in own]
    group = len(others) > (1 if own or me else 2) or any(
        not post.sender and _GROUP_NEWS.search(post.header["rest"]) for post in posts
    )
    for post in spoken:
        sent = time_of(post.header, order)
        if sent is None:
            stamp = stamp_of(post.header)
            reading.problems[post.line] = f"“{stamp}” is not a real date and time. Correct it."
        elif len(post.text) > LONGEST_TEXT:
            reading.problems[post.line] = f"The message is over {LONGEST_TEXT:,} characters. Shorten it."
        elif post.text and not _NO_TEXT.fullmatch(post.text):
            outgoing = post.sender in own
            chat = (named or title) if group else (others or [named])[0] if outgoing else post.sender
            sent = sent.replace(tzinfo=now.tzinfo)
            reading.messages[post.line] = Message(post.text, post.sender, chat, group, outgoing, time=sent)
    if not reading.messages and not reading.problems:
        reading.notes.append("The chat has no text to judge: only attachments or WhatsApp's own notices.")
    return reading


def _posts(lines: Sequence[str], reading: Reading) -> list[_Post]:
    opened = {number: post for number, line in enumerate(lines, 1) if (post := _opening(number, line))}
    shapes = {shape_of(post.header) for post in opened.values() if post.sender}
    posts: list[_Post] = []
    current, unsigned = None, []
    for number, line in enumerate(lines, 1):
        post, visible = opened.get(number), _INVISIBLE.sub("", line)
        if post and not post.sender and not post.is_marked and not _KNOWN_NOTICE.search(post.header["rest"]):
            is_a_span = re.match(r"\d\d?[:.]\d\d", post.header["rest"])
            if current and (is_a_span or shape_of(post.header) not in shapes):  # its writer typed this date
                current.lines.append(visible)
                continue
            unsigned.append(number)
        if post:
            posts.append(post)
            current = post if post.sender else None
        elif is_like_a_header(visible):
            reading.problems[number] = "The date and time cannot be read. Write them as 2027-03-01, 09:30."
            current = None
        elif current:
            current.lines.append(visible)
        elif visible.strip():
            reading.problems[number] = (
                "The line belongs to no message. Start it with a date, time and sender."
            )
    if unsigned:
        listed = ", ".join(map(str, unsigned[:_MOST_LISTED])) + "…" * (len(unsigned) > _MOST_LISTED)
        reading.notes.append(
            f"A line with no sender was skipped as one of WhatsApp's notices: line {listed}. If it is a "
            "message, put a name and a colon after its time."
        )
    return posts


def _opening(number: int, line: str) -> _Post | None:
    header = header_in(_INVISIBLE.sub("", line))
    if header is None:
        return None
    sender = _SENDER.match(header["rest"])
    if sender is None:
        return _Post(number, header)
    words = _last_visible(line, len(header["rest"]) - sender.end()).strip()
    if words.startswith(_OWN_WORDS) and line.lstrip(_OWN_WORDS).startswith("["):
        if not line.startswith(_OWN_WORDS) and not _ATTACHMENT.search(words):
            return _Post(number, header, is_marked=True)
        words = ""
    name = " ".join(sender[1].split()).removeprefix("~ ")[:LONGEST_NAME]
    if len(words) <= LONGEST_TEXT:
        words = _ATTACHMENT.sub("", words.lstrip(_OWN_WORDS))
    return _Post(number, header, name, [_INVISIBLE.sub("", words)])


def _last_visible(line: str, count: int) -> str:
    """The end of the line that holds so many visible characters, with the marks among and before them."""
    visible = [index for index, character in enumerate(line) if not _INVISIBLE.match(character)]
    return line[visible[-count - 1] + 1 :]


def _order(posts: Sequence[_Post], now: datetime, reading: Reading) -> DateOrder:
    """The order under which the dates exist, run forwards and are not in the future."""
    latest = now.replace(tzinfo=None) + timedelta(days=1)
    orders: tuple[DateOrder, ...] = ("dmy", "mdy")
    read = {order: [time_of(post.header, order) for post in posts] for order in orders}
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
