"""The date and time that open each line of a WhatsApp export, in the phone's own locale."""

from __future__ import annotations

import re
from datetime import datetime
from typing import Literal

DateOrder = Literal["dmy", "mdy"]

# Each word for a part of the day, under the first of the twelve hours that it can mean.
_PARTS_OF_DAY = {
    0: "am ap vorm morgens fm öö ص 오전 午前 上午 早上 清晨 凌晨",
    10: "mittags 中午",
    12: "pm ip nachm em ös م 오후 午後 下午 傍晚",
    13: "abends 晚上",
    18: "nachts 半夜 午夜",
}
_FIRST_HOUR = {word: hour for hour, words in _PARTS_OF_DAY.items() for word in words.split()}
_PART = "|".join(rf"{word[0]}\.?\s?{word[1:]}\.?" if word.isascii() else word for word in _FIRST_HOUR)
_DATE = r"(?P<a>\d{1,4})[./年년-]\s?(?P<b>\d{1,2})[./月월-]\s?(?P<c>\d{1,4})(?:[.日일]|\s?г\.)?"
_TIME = (
    rf"(?:(?P<before>{_PART})\s?)?(?P<hour>\d{{1,2}})[:.](?P<minute>\d\d)(?:[:.](?P<second>\d\d))?"
    rf"(?:\s?(?P<after>{_PART}))?"
)
_STAMP = rf"{_DATE}[,،]?\s+(?:(?:at|à|às|um|om|klo|kl\.?|a las?|alle)\s)?{_TIME}"
_HEADERS = [
    re.compile(rf"{stamp}(?P<rest>.*)", re.IGNORECASE)
    for stamp in (rf"\[{_STAMP}\]\s?", rf"{_STAMP}\s[-–]\s", rf"\[{_TIME},\s{_DATE}\]\s?")
]
# A date alone may open a line of a message. With a bracket, or a time and then a sender, it is a stamp.
_ANY_DATE = r"\d{1,4}[./年년-]\s?\d{1,2}[./月월-]\s?\d{1,4}\D{1,16}"
_LIKE_A_HEADER = re.compile(rf"\[{_ANY_DATE}\d|{_ANY_DATE}\d+[:.h].{{0,20}}\s[-–]\s(?!\d\d?[:.])[^:]+:")
_EAST_ASIAN = re.compile("[\u4e00-\u9fff\uac00-\ud7af]")


def header_in(line: str) -> re.Match[str] | None:
    """Its group `rest` is all that follows the stamp."""
    return next(filter(None, (pattern.match(line.lstrip()) for pattern in _HEADERS)), None)


def is_like_a_header(line: str) -> bool:
    return bool(_LIKE_A_HEADER.match(line.lstrip()))


def stamp_of(header: re.Match[str]) -> str:
    return header.string[: header.start("rest")].strip("[] -–")


def shape_of(header: re.Match[str]) -> str:
    """The same for all stamps that one phone writes."""
    return re.sub(r"\w", "", header.string[: header.start("rest")])


def time_of(header: re.Match[str], order: DateOrder) -> datetime | None:
    """None if there is no such date or time."""
    a, b, c, hour = (int(header[part]) for part in ("a", "b", "c", "hour"))
    is_year_first = len(header["a"]) == 4 or (c < 100 and _EAST_ASIAN.search(stamp_of(header)))
    year, month, day = (a, b, c) if is_year_first else (c, b, a) if order == "dmy" else (c, a, b)
    if (part := header["before"] or header["after"]) and hour <= 12:
        first = _FIRST_HOUR.get(re.sub(r"\W", "", part.casefold()), 0)
        hour = (first + (hour - first) % 12) % 24
    try:
        sent = datetime(year + 2000 * (year < 100), month, day, hour, int(header["minute"]))
        return sent.replace(second=int(header["second"] or 0)) if 2000 <= sent.year < 2200 else None
    except ValueError:
        return None
