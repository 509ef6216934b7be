"""The one place where the bytes of a user's file become text."""

from __future__ import annotations

import json
import re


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
