"""What a booking takes of its business's places."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import NamedTuple

from pptalk.spec.model import Json, Operation


class Need(NamedTuple):
    places: int
    option: str = ""  # where each has its own places; empty while any would do


def need_of(values: Mapping[str, Json], maker: Operation) -> Need:
    if maker.capacity is None:
        return Need(1)
    counter, option = maker.fields.get(maker.capacity.counts), values.get(maker.capacity.each)
    count = values.get(counter.name) if counter else None
    count = counter.schema.get("default") if counter and count is None else count
    places = max(math.ceil(count), 1) if isinstance(count, int | float) else 1
    return Need(places, "" if option is None else str(option))
