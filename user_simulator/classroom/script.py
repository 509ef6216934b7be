"""The class's names and words, from script.yaml."""

from __future__ import annotations

from functools import cache
from importlib import resources
from typing import Any

import yaml


@cache
def script() -> dict[str, Any]:
    return dict(yaml.safe_load(resources.files(__package__).joinpath("script.yaml").read_text("utf-8")))
