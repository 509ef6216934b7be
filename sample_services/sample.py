"""A sample business, as the `pptalk` command mounts and registers it."""

from __future__ import annotations

from copy import deepcopy
from dataclasses import dataclass
from functools import cache
from importlib import resources
from typing import Any

import yaml
from flask import Flask

Document = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Sample:
    slug: str
    document: Document
    app: Flask  # its routes begin with `prefix`

    @property
    def prefix(self) -> str:
        return prefix_of(self.slug)

    def document_at(self, origin: str) -> Document:
        """The document to register when the app is served at, say, http://127.0.0.1:8000."""
        return {**self.document, "servers": [{"url": origin + self.prefix}]}


def prefix_of(slug: str) -> str:
    return f"/samples/{slug}"


def load_document(slug: str) -> Document:
    return deepcopy(_parsed(slug))


@cache
def _parsed(slug: str) -> Document:
    source = resources.files("sample_services") / "documents" / f"{slug}.yaml"
    document: Document = yaml.safe_load(source.read_text(encoding="utf-8"))
    return document
