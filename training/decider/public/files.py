"""Reads the corpora's files and archives where they lie."""

from __future__ import annotations

import json
import re
import tarfile
from collections.abc import Iterator
from pathlib import Path

from pptalk.spec.model import Json


def json_file(file: Path) -> Json:
    return json.loads(file.read_bytes())


def members(archive: Path, pattern: str) -> Iterator[tuple[str, str]]:
    """Name and text of the files whose names end in the pattern, in the archive's order."""
    with tarfile.open(archive) as opened:
        for member in opened:
            if re.search(f"(?:{pattern})$", member.name) and (content := opened.extractfile(member)):
                yield member.name, content.read().decode()


def json_members(archive: Path, pattern: str) -> Iterator[tuple[str, Json]]:
    for name, text in members(archive, pattern):
        lines = name.endswith(".jsonl") or "BFCL" in name
        yield name, [json.loads(line) for line in text.split("\n") if line] if lines else json.loads(text)
