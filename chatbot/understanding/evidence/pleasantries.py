"""The greeting before a request and the thanks after it."""

from __future__ import annotations

import re

_BEFORE = re.compile(
    r"(?i)^(?:(?:hi|hiya|hey|hello|yo|(?:good )?(?:morning|afternoon|evening)|sorry|ok(?:ay)?|right|so|oh"
    r"|also|btw|me again|(?:quick|one more|another|last) (?:one|thing|question))(?: there)?[,.!:] +)+"
)
_AFTER = re.compile(
    r"(?i)(?<=[.?!,]) +(?:(?:many )?thanks?(?: you)?(?: (?:a lot|(?:so|very) much))?|cheers|ta|thx)[.!]*$"
)


def without_pleasantries(text: str) -> str:
    return _AFTER.sub("", _BEFORE.sub("", text)) or text
