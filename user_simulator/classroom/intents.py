"""Does each labelled request start the task that it should, or none?"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from pathlib import Path

from pptalk.text import NotText, decoded
from user_simulator.client import PlatformClient
from user_simulator.errors import EvaluationError


def read_requests(file: Path) -> list[tuple[str, str | None]]:
    try:
        content = decoded(file.read_bytes())
    except NotText as error:
        raise EvaluationError(f"{file}: {error}") from error
    requests: list[tuple[str, str | None]] = []
    # splitlines would also break at characters that JSON may hold. Files that were joined have several marks.
    for number, line in enumerate(re.split(r"(?:\r\n?|\n)\ufeff?", content), 1):
        try:
            row = json.loads(line) if line.strip() else None
        except (ValueError, RecursionError):
            row = {}
        match row:
            case {"text": str(text), "intent": str() | None as intent} if text.strip():
                requests.append((text, intent))
            case _ if line.strip():
                shape = '{"text": "…", "intent": "SendMessage"}, with null for no task'
                raise EvaluationError(f"Line {number} of {file} cannot be read. Write each as {shape}.")
    if not requests:
        raise EvaluationError(f"{file} holds no requests.")
    return requests


def misread(requests: list[tuple[str, str | None]], client: PlatformClient) -> Iterator[str]:
    """Each request opens a conversation of its own. A question about which task is meant starts none."""
    for text, wanted in requests:
        turn = client.send(client.open().conversation, text)
        if turn.raw["intent"] != wanted:
            got = "a question" if turn.asking == ("intent", "") else turn.raw["intent"]
            yield f"{wanted or 'none'} taken for {got or 'none'}: {text}"
