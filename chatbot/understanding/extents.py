"""Where a name or an address begins and ends. The reader finds them, but often misses a word at the edge."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from chatbot.understanding.mentions import overlaps
from chatbot.understanding.proposals import Claim
from chatbot.understanding.scene import Focus
from chatbot.understanding.values.spelling import fold, is_english, nearest
from chatbot.understanding.values.vocabulary import words
from pptalk.spec.model import Kind
from pptalk.spec.words import split_name

_NO_PART_OF_A_NAME = words(
    """i im id ill its it the a an at in on to from for under by with and or but is use put try just please
    thanks thank yes no sure ok okay maybe perhaps say how what about near around search look find check book
    make call ask get go hi hello not would will can that this my we"""
)
_WORD_BEFORE, _WORD_AFTER = re.compile(r"([^\W_][\w'’-]*) $"), re.compile(r" ([^\W\d_][\w'’-]*)")
_ADDRESS = re.compile(
    r"(?P<street>(?:(?:flat|apt|unit) \w+,? )?\b\d+[a-z]? [^\W\d_]+(?:[ '’][^\W\d_]+){0,3}), ?"
    r"(?P<city>[^\W\d_]{3,}(?:[ -][^\W\d_]{3,}){0,2})"
    r"(?:,? (?P<postcode>[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2}|\d{4,5}(?:-\d{4})?)\b|\W*$)",
    re.IGNORECASE,
)
_PARTS = {
    "street": words("street line1"),
    "city": words("city town"),
    "postcode": words("postcode zip postal zipcode"),
}


def whole(claim: Claim, text: str, others: Sequence[Claim], *, is_asked: bool) -> Claim:
    """The claim with the capitalised words that it runs into, and a house number with its street."""
    start, end = claim.start, claim.end
    takes_any = text[start:end].isdecimal() and is_asked

    def belongs(word: re.Match[str]) -> bool:
        is_free = not any(overlaps(Claim("", *word.span(1)), other) for other in others)
        return is_free and re.sub("['’]", "", word[1].casefold()) not in _NO_PART_OF_A_NAME

    while (
        (word := _WORD_AFTER.match(text, end))
        and belongs(word)
        and (takes_any or _both_titled(word[1], text[start:end]))
    ):
        end = word.end()
    while (
        (word := _WORD_BEFORE.search(text, 0, start))
        and belongs(word)
        and _both_titled(word[1], text[start:end])
    ):
        opens_a_sentence = not re.search(r"[\w,] $", text[: word.start()])
        if opens_a_sentence and not (is_asked and not text[end:].strip(" .!")):
            break
        start = word.start()
    first, _, rest = text[start:end].partition(" ")
    if rest and first[0] in "uU" and not is_english(fold(first)) and nearest(fold(first), ["under"]):
        start += len(first) + 1  # a mistyped "under" leads to the name
    return replace(claim, start=start, end=end)


def address_parts(text: str, focus: Focus) -> Iterator[Claim]:
    """ "8 Mill Road, Ely, CB7 4AA" in a form that has a field for each part."""
    fields = {
        part: [
            f
            for f in focus.form.fields.values()
            if f.kind is not Kind.FREE_TEXT and not names.isdisjoint(split_name(f.name))
        ]
        for part, names in _PARTS.items()
    }
    address = _ADDRESS.search(text)
    if (
        address
        and len(fields["street"]) == len(fields["city"]) == 1
        and _NO_PART_OF_A_NAME.isdisjoint(split_name(address["city"]))
    ):
        yield from (
            Claim(own[0].name, *address.span(part)) for part, own in fields.items() if own and address[part]
        )


def _both_titled(word: str, words: str) -> bool:
    return word[0].isupper() and not word.isupper() and not words.islower()
