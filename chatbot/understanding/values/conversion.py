"""Arithmetic between units, by Pint, which takes half a second to load and so waits until it is needed."""

from __future__ import annotations

from functools import cache
from threading import Lock
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pint import UnitRegistry

_PINT_NAMES = {
    **{"night": "day", "celsius": "degC", "fahrenheit": "degF"},
    **{"month": "30 * day", "year": "365 * day"},  # as `find_durations` counts them
}
_BRITISH = {
    **{name: f"imperial_{name}" for name in ("pint", "quart", "gallon", "fluid_ounce")},
    "ton": "tonne",
}
_LOCK = Lock()  # a registry fills its caches as it is used


def convert(value: float, source: str, target: str, *, british: bool = True) -> float:
    """Between two units of one dimension. "Degrees" are whichever scale they are asked for in."""
    if source == target or "degree" in (source, target):
        return value
    factor, offset = _line(source, target, british)
    return value * factor + offset


def warm_up() -> None:
    """Load Pint now, so that no user waits for it."""
    convert(1, "pound", "kilogram")


@cache
def _registry() -> UnitRegistry[Any]:
    from pint import UnitRegistry

    return UnitRegistry()


@cache
def _line(source: str, target: str, british: bool) -> tuple[float, float]:
    """Every conversion is a factor and an offset, so Pint is asked once for each pair."""
    names = {} if {source, target} == {"month", "year"} else _PINT_NAMES | (_BRITISH if british else {})
    sizes, units = [], []
    for name in (source, target):
        size, _, unit = names.get(name, name).rpartition(" * ")
        power, _, length = unit.partition("_")
        sizes.append(int(size or 1))
        units.append(f"{power} {length}" if power in ("square", "cubic") else unit)
    with _LOCK:
        zero, one = (float(_registry().Quantity(value, units[0]).m_as(units[1])) for value in (0, 1))
    return (one - zero) * sizes[0] / sizes[1], zero
