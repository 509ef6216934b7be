"""English words that several recognisers share."""

from __future__ import annotations

import re


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def any_of(choices: str) -> str:
    """A pattern for any of these space-separated words, in which `_` stands for a space."""
    longest_first = sorted(choices.split(), key=len, reverse=True)
    return "(?:" + "|".join(longest_first).replace("_", " ") + ")"


WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)

# A number before one of these is a quantity, so it is neither a day nor an hour.
COUNTED = (
    any_of(
        """people persons? ppl pax guests? adults? kids? child children of_us of_them of_my more others?
        passengers? seats? tickets? rooms? beds? bedrooms? places? items? pieces? portions? bags? friends?
        nights days? weeks? months? years? hours? hrs? minutes? mins? seconds? times stars? percent
        dollars? bucks? pounds? quid euros? cents? pence usd gbp eur each per kg kilos? g lbs? km miles?
        metres? meters? litres? liters? degrees?"""
    )
    + r"\b"
)

# Words that may follow a finished phrase. After any other, "at 12" or "the 5th" is likely to be
# describing that word: "at 12 Mill Road", "the 5th floor".
_CARRIES_ON = any_of(
    """a about actually after again also and any anything are around as at because before between but by can
    could do does for from i id if ill im in inclusive instead is it its just latest lets maybe my next no not
    ok okay on onwards? or our perhaps please pls plz preferably rather really sharp should since so sorry
    sounds suits thank thanks that thats the then this though through thru thx til till to too under until
    was we were when which while will with works would yes you name fine exactly roughly ideally
    today tonight tomorrow morning afternoon evening night noon midday lunch lunchtime dinner leaving
    returning going arriving departing checking check coming back picking up all starting"""
)
PHRASE_ENDS = rf"(?= ?$| ?[^\w ]| \d| (?:{_CARRIES_ON}|{'|'.join(WEEKDAYS)})\b)"

# After these words, "from X to Y" replaces X rather than spanning the two.
MOVED_FROM = re.compile(r"\b(?:chang|mov|switch|reschedul|push|shift|swap|bring)\w* (?:\w+ ){0,4}$")
