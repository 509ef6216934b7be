"""The ready-made answers that building by form starts from: one YAML file each."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import yaml
from pydantic import BaseModel

from oas_converter.studio.answers import Answers


class StartingPoint(BaseModel):
    order: int
    title: str
    blurb: str
    icon: str  # an SVG path on a grid of 24
    answers: Answers


@cache
def starting_points() -> Mapping[str, StartingPoint]:
    points = {
        path.stem: StartingPoint.model_validate(yaml.safe_load(path.read_text(encoding="utf-8")))
        for path in Path(__file__).with_name("examples").glob("*.yaml")
    }
    return dict(sorted(points.items(), key=lambda pair: pair[1].order))
