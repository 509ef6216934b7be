"""Days, times and money as the businesses write them."""

from __future__ import annotations

from datetime import date, datetime

CURRENCY = "EUR"


def day_in_words(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B}"


def moment_in_words(moment: datetime) -> str:
    return f"on {day_in_words(moment)} at {moment:%H:%M}"


def euros(amount: float) -> str:
    return f"€{amount:.2f}".removesuffix(".00")
