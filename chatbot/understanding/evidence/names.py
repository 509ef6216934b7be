"""The businesses that a message may name."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from chatbot.dialogue.world import Businesses
from chatbot.understanding.scene import Scene
from chatbot.understanding.spans import SMALL_WORDS, Place, blanked, overlaps, plain_words, stem, stems
from chatbot.understanding.values.mention import Mention
from chatbot.understanding.values.spelled import CARDINALS
from chatbot.understanding.values.vocabulary import WEEKDAYS, words
from pptalk.spec.model import Service

_MOST_NAMESAKES = 20
_MOST_SEARCHES = 24
_IN_ANY_REQUEST = (
    SMALL_WORDS
    | {*CARDINALS, *WEEKDAYS}
    | words("book reserve order get make go try take today tonight tomorrow next people under name pm am")
)


@dataclass(frozen=True, slots=True)
class Named:
    start: int
    end: int
    service: Service
    in_full: bool
    misspelt: bool
    telling: int  # how many of its words are neither a request's nor those of the business's own tasks


def businesses_named(text: str, scene: Scene, *preferred: Businesses) -> list[Named]:
    """Where several bear a name, those in each preferred set come first."""
    found: dict[tuple[int, int, str], Named] = {}
    for mention, bearers in _overlapping(text, scene):
        typed = plain_words(text[mention.start : mention.end])
        if 1 < bearers.bit_count() <= _MOST_NAMESAKES:  # one name may be the start of another
            exact = [s.id for s in scene.catalogue.services(bearers) if _title(s) == _bare(typed)]
            bearers = sum(map(scene.catalogue.bit, exact)) or bearers
        bearers &= ~scene.hidden
        for businesses in preferred:
            bearers = bearers & businesses or bearers
        if bearers.bit_count() == 1 and (service := next(scene.catalogue.services(bearers), None)):
            in_full = _bare(plain_words(mention.value)) == _title(service)
            if not in_full and _is_an_own_option(mention.value, service):
                continue
            found[mention.start, mention.end, service.id] = Named(
                mention.start, mention.end, service, in_full, mention.weak, _telling(typed, service)
            )
    return [one for one in found.values() if not any(_yields(one, other, text) for other in found.values())]


def _overlapping(text: str, scene: Scene) -> Iterator[tuple[Mention[str], Businesses]]:
    """A search gives the longest name at each place, which may hide another business's."""
    queue, searched = [text], set[str]()
    while queue and len(searched) < _MOST_SEARCHES:
        if (rest := queue.pop(0)) in searched:
            continue
        searched.add(rest)
        for mention, bearers in scene.catalogue.named(rest):
            yield mention, bearers
            parts = list(re.compile(r"\S+").finditer(rest, mention.start, mention.end))
            edges = (parts[0], parts[-1]) if len(parts) > 1 else ()
            queue += [blanked(rest, [Place(*edge.span())]) for edge in edges]


def _yields(one: Named, other: Named, text: str) -> bool:
    """Of two names in one place the longer stands, unless it is only the other's inside a request."""
    if one is other or not overlaps(one, other):
        return False

    def wraps(outer: Named, inner: Named) -> bool:
        extra = plain_words(blanked(text, [inner])[outer.start : outer.end])
        is_another = outer.service is not inner.service and bool(extra)
        return is_another and inner.in_full and inner.telling > 0 and not _telling(extra, inner.service)

    is_shorter = one.end - one.start < other.end - other.start
    if wraps(one, other) and wraps(other, one):
        return one.telling < other.telling
    return wraps(one, other) or (is_shorter and not wraps(other, one))


def _telling(typed: list[str], service: Service) -> int:
    operations = list(service.operations.values())[:20]
    own = stems(service.domain).union(
        *(stems(f"{op.intent} {op.summary.replace(service.name, '')}") for op in operations)
    )
    return sum(w not in _IN_ANY_REQUEST and not w[0].isdigit() and stem(w) not in own for w in typed)


def _is_an_own_option(words: str, service: Service) -> bool:
    """The "Thai" of Thai Garden is what it serves."""
    fields = (field for operation in service.operations.values() for field in operation.fields.values())
    return any(words == str(option).casefold() for f in fields for option in (*f.offered, *f.options))


def _title(service: Service) -> list[str]:
    return _bare(plain_words(service.name))


def _bare(name: list[str]) -> list[str]:
    return [word for word in name if word not in ("the", "and")]
