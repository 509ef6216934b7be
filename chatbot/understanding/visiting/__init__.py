"""The messages of a visit that fill no form: questions, searches for a business, picks and bookings."""

from chatbot.understanding.visiting.completing import completed
from chatbot.understanding.visiting.dispatch import about_the_visit

__all__ = ["about_the_visit", "completed"]
