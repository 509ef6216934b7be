"""A whole store as gzipped JSON Lines: a heading, a line for each entry, and a closing count."""

from __future__ import annotations

import gzip
import json
import os
import tempfile
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import fields
from pathlib import Path
from typing import Any

from pptalk.store.contract import Entry
from pptalk.store.formats import CACHES
from pptalk.web.rate_limit import RATE_LIMITS
from pptalk_cli.serving.secret_key import PLATFORM

KIND, FORMAT = "pptalk backup", 1
LEFT_OUT = CACHES | {PLATFORM, RATE_LIMITS}  # a running server makes these by itself
_GZIP_MAGIC = b"\x1f\x8b"
_TYPES: dict[str, type | tuple[type, ...]] = {
    "collection": str,
    "key": str,
    "version": int,
    "document": dict,
    "index": dict,
    "expires_at": (int, float, type(None)),
}


class BadBackup(Exception):
    """The message names the cause and the fix."""


def write_backup(path: Path, entries: Iterable[Entry], secret_key: str | None) -> Counter[str]:
    """Replace `path` only once the new file is whole. Returns the count for each collection."""
    counts: Counter[str] = Counter()
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".pptalk-") as folder:
        draft = Path(folder, "backup")
        draft.touch(mode=0o600)
        with draft.open("wb") as raw:
            with gzip.open(raw, "wt", compresslevel=3, encoding="ascii") as out:
                print(json.dumps({"kind": KIND, "format": FORMAT, "secret_key": secret_key}), file=out)
                for entry in entries:
                    print(json.dumps({f.name: getattr(entry, f.name) for f in fields(Entry)}), file=out)
                    counts[entry.collection] += 1
                print(json.dumps({"entries": counts.total()}), file=out)
            raw.flush()
            os.fsync(raw.fileno())
        draft.replace(path)
    return counts


class Backup:
    def __init__(self, path: Path) -> None:
        """Reads the file to its end, so that a damaged one is refused before anything is written."""
        self._path = path
        self.secret_key: str | None = None
        self.counts = Counter(entry.collection for entry in self.entries())

    def entries(self) -> Iterator[Entry]:
        lines = self._lines()
        heading = next(lines, None)
        if not isinstance(heading, dict) or heading.get("kind") != KIND:
            raise BadBackup(f"{self._path} is not a PPTalk backup. Make one with `pptalk export FILE`.")
        if heading.get("format") != FORMAT:
            raise BadBackup(f"{self._path} comes from a newer PPTalk. Upgrade this one, then import it.")
        self.secret_key = heading.get("secret_key")
        for count, line in enumerate(lines):
            if line == {"entries": count} and next(lines, None) is None:
                return
            if not isinstance(line, dict) or not all(
                isinstance(line.get(n, ()), t) for n, t in _TYPES.items()
            ):
                raise BadBackup(f"{self._path} is damaged at entry {count + 1}. Use another copy.")
            yield Entry(**{name: line[name] for name in _TYPES})
        raise BadBackup(f"{self._path} is cut short. Copy or export it again.")

    def _lines(self) -> Iterator[Any]:
        with (
            self._path.open("rb") as raw,
            gzip.open(raw) if raw.peek(2)[:2] == _GZIP_MAGIC else raw as source,
        ):
            try:
                for line in filter(bytes.strip, source):
                    try:
                        yield json.loads(line)
                    except (ValueError, RecursionError):
                        yield line  # no entry, and the caller says so
            except (EOFError, gzip.BadGzipFile, zlib.error):
                raise BadBackup(f"{self._path} is damaged or cut short. Copy or export it again.") from None


def in_words(counts: Counter[str]) -> str:
    listed = ", ".join(f"{name} {count:,}" for name, count in sorted(counts.items()))
    return f"{counts.total():,} {'entry' if counts.total() == 1 else 'entries'}" + (
        f" ({listed})" if listed else ""
    )
