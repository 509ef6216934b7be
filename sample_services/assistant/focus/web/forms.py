"""Reads the pages' forms."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, time
from typing import TypeVar

from flask import request

from pptalk.web.problems import ApiError
from sample_services.assistant.focus.network import FACT_KINDS, Fact

Option = TypeVar("Option", bound=str)
LONGEST_LINE = 200


def text(name: str, label: str, longest: int = LONGEST_LINE) -> str:
    given = request.form.get(name, "").replace("\r\n", "\n").strip()
    if not 0 < len(given) <= longest:
        raise ApiError(400, f"Give {label}, in at most {longest:,} characters.")
    return " ".join(given.split()) if longest == LONGEST_LINE else given


def choice(name: str, options: Sequence[Option]) -> Option:
    for option in options:
        if option == request.form.get(name):
            return option
    raise ApiError(400, f"Choose one of these as the {name}: {', '.join(options)}.")


def filled(fact: Fact) -> Fact:
    day, clock, place = (request.form.get(name, "").strip() for name in ("date", "time", "place"))
    try:
        return replace(
            fact,
            kind=choice("kind", FACT_KINDS),
            words=text("words", "the fact"),
            date=date.fromisoformat(day) if day else None,
            time=time.fromisoformat(clock).replace(tzinfo=None) if clock else None,
            place=text("place", "the place") if place else None,
            shared="shared" in request.form,
            corrected=fact.source is not None,
        )
    except ValueError:
        raise ApiError(
            400, "Write the date as 2027-03-01 and the time as 14:30, or leave them empty."
        ) from None
