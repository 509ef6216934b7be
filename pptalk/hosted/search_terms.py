"""The terms under which a booking is found by its customer's name, phone number or email address."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace

from pptalk.hosted.records import HostedRequest
from pptalk.hosted.summaries import operation_of
from pptalk.spec.model import Kind, Service

_FEWEST_LETTERS, _MOST_LETTERS = 2, 10  # of the beginning of a name
_FEWEST_DIGITS, _MOST_DIGITS = 4, 7  # of the end of a number, which is the same with any country's code
_MOST_WORDS, _MOST_TERMS = 6, 100


def with_its_terms(booking: HostedRequest, service: Service) -> HostedRequest:
    """One of a kind that is no longer taken keeps those that it has."""
    if (operation := operation_of(booking, service)) is None:
        return booking
    given = (
        (own.kind, booking.values.get(name)) for name, own in operation.fields.items() if not own.internal
    )
    terms = (term for kind, text in given if isinstance(text, str) for term in _terms(kind, text))
    return replace(booking, found_by=tuple(dict.fromkeys(terms))[:_MOST_TERMS])


def terms_sought(typed: str) -> list[str]:
    """A booking must have them all. The first is likely to be the rarest."""
    if "@" in typed:
        return [_address(typed)]
    if not any(map(str.isalpha, typed)):
        return [digits[-_MOST_DIGITS:]] if (digits := _digits(typed)) else []
    words = [word for word in _words(typed) if len(word) >= _FEWEST_LETTERS] or _words(typed)
    return sorted(words, key=len, reverse=True)


def _terms(kind: Kind, text: str) -> Iterator[str]:
    if kind is Kind.EMAIL:
        yield _address(text)
    elif kind is Kind.PHONE and (digits := _digits(text)):
        yield from (digits[-count:] for count in range(_FEWEST_DIGITS, _MOST_DIGITS + 1))
    elif kind is Kind.PERSON:
        for word in _words(text):
            yield from (word[:count] for count in range(_FEWEST_LETTERS, _MOST_LETTERS + 1))


def _words(text: str) -> list[str]:
    parts = re.split(r"[\s,-]+", unicodedata.normalize("NFKD", text[:200]).casefold())
    words = ("".join(filter(str.isalnum, part))[:_MOST_LETTERS] for part in parts)
    return list(filter(None, words))[:_MOST_WORDS]


def _digits(text: str) -> str:
    return "".join(filter(str.isdecimal, text))


def _address(text: str) -> str:
    return "".join(filter(str.isprintable, text.strip().casefold()))[:254]
