"""Numbers that stand for words, where only a field's description says which."""

from __future__ import annotations

import re

_MEANS = r"(?:for|means|represents|indicates|is for|is|stands for|corresponds to|denotes|[=:–-]|->|=>)"
_NUMBER_FIRST = re.compile(rf"(?<![\w.-])['\"]?(\d{{1,4}})['\"]? ?{_MEANS} ?['\"]?([^\W\d][\w /&-]{{1,40}})")
_WORDS_FIRST = re.compile(r"([^\W\d][\w /&-]{1,40}?) ?(?:\((\d{1,4})\)|= ?(\d{1,4})\b)")
_RUNS_ON = re.compile(r" (?:and|or|while|whereas)(?: \d.*|$)| \d+ (?:for|means|is)\b.*")
_LEADS_IN = re.compile(r"^(?:.*\b(?:as|are|of|e g|either) )?(?:(?:and|or|an?|the) )*", re.IGNORECASE)


def codes_in(description: str) -> dict[str, tuple[str, ...]]:
    """From "1 for standard, 2 for express" or "standard (1), express (2)". One such pair may be chance."""
    parts = re.split(r",|;| (?:and|or) (?=['\"]?\d)", description[:1000])
    pairs = [
        (found[1], _RUNS_ON.sub("", found[2])) for part in parts if (found := _NUMBER_FIRST.search(part))
    ]
    if len(pairs) < 2:
        pairs = [(found[2] or found[3], found[1]) for found in _WORDS_FIRST.finditer(description[:1000])]
    codes: dict[str, tuple[str, ...]] = {
        number: (words,) for number, said in pairs if (words := _LEADS_IN.sub("", said.strip()))
    }
    return codes if len(codes) > 1 else {}
