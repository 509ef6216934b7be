"""The one place where bytes from outside become text."""

from __future__ import annotations

import codecs
import json
import re
from contextlib import suppress


class NotText(ValueError):
    """The message is the cause, with its line, and then the fix."""

    fix = "Save the file as UTF-8, and try again."

    def __init__(self, line: int, encoding: str) -> None:
        super().__init__(line, encoding)
        self.line = line
        self.cause = f"Line {line} is not {encoding} text: it has another encoding, or is damaged."

    def __str__(self) -> str:
        return f"{self.cause} {self.fix}"


def decoded(data: bytes) -> str:
    """Strict UTF-8, or the UTF-16 or UTF-32 that the first bytes declare, less its mark. Raises NotText."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding)
        raise NotText(len(re.findall(r"\r\n?|\n", before)) + 1, error.encoding.upper()) from None


def legible(data: bytes, charset: str | None = None) -> str:
    """For what nobody can save again, such as a service's answer: a byte that is no text shows as U+FFFD.

    It is read in the charset that it declares. An unknown one declares nothing, which means UTF-8.
    """
    with suppress(LookupError, ValueError):
        # Punycode is no charset, and takes minutes over a megabyte.
        if charset and codecs.lookup(charset).name != "punycode":
            return data.decode(charset, "replace").removeprefix("\ufeff")
    return data.decode("utf-8-sig", "replace")
