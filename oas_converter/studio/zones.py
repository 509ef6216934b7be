"""The time zones that an owner picks from."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from zoneinfo import available_timezones

_REGIONS = ("Africa", "America", "Antarctica", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")


def zone_choices(chosen: str) -> Mapping[str, Mapping[str, str]]:
    """By region, each zone with its place. A file's own zone is listed whatever it is, so that it is kept."""
    is_listed = not chosen or any(chosen in zones for zones in _by_region().values())
    return {**_by_region(), "Other": {"UTC": "UTC"} | ({} if is_listed else {chosen: chosen})}


@cache
def _by_region() -> Mapping[str, Mapping[str, str]]:
    places: dict[str, dict[str, str]] = {region: {} for region in _REGIONS}
    for zone in available_timezones():
        region, *parts = zone.replace("_", " ").split("/")
        if region in places:
            places[region][zone] = ", ".join(reversed(parts))  # typing in a list finds the first word
    return {region: dict(sorted(zones.items(), key=lambda pair: pair[1])) for region, zones in places.items()}
