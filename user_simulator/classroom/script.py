"""The class's names and words."""

from __future__ import annotations

from functools import cache
from importlib import resources
from typing import Any

import yaml

Script = dict[str, Any]


@cache
def script(wordings: str = "familiar") -> Script:
    """The engine was improved against the "familiar" wordings, and never against the "unseen"."""
    return _read("script.yaml") | (_read("unseen.yaml") if wordings == "unseen" else {})


def _read(name: str) -> Script:
    return dict(yaml.safe_load(resources.files(__package__).joinpath(name).read_text("utf-8")))
