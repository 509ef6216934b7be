"""Where a date lies from today, and which dates follow which.

A wrong guess here refuses a true answer, so whatever is in doubt is left open.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pptalk.spec.model import Kind
from pptalk.spec.words import LISTS, Words, first_sentence, holds, words_of

Direction = Literal["future", "past", "any"]
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


class Moment(NamedTuple):
    name: str
    words: Words
    kind: Kind


def infer_direction(words: Words, description: str, task: Words, only_reads: bool) -> Direction:
    """`task` holds the words of the operation's id and summary."""
    said = words_of(first_sentence(description))
    if holds(words, "past") or holds(said[:4], "past") or {"happened", "occurred", "born"} & set(said):
        return "past"
    if holds((*words, *said), "perhaps_past") or holds((*words, *task), "records"):
        return "any"
    if not only_reads:
        is_amending = task[:1] in (("cancel",), ("delete",))
        return "future" if not is_amending and (holds(words, "future") or holds(task, "plans")) else "any"
    if holds(task, "availability"):
        return "future"
    if holds(task, "kept_records"):
        return "any"
    is_search = holds(task[:2], "searching_verbs") and "list" not in task[:2]
    return "future" if holds(words, "future") or (is_search and not holds(words, "ranges")) else "any"


def infer_order(moments: Sequence[Moment], task: Words) -> dict[str, str]:
    """For each date or time that must follow another: its name, and the other's."""
    order: dict[str, str] = {}
    # Of two times on different days, neither need be the later.
    spans_days = sum(moment.kind is Kind.DATE for moment in moments) > 1
    for index, moment in enumerate(moments):
        dropped = [peer for peer in moments[:index] if "drop" in peer.words and peer.kind is moment.kind]
        is_fetched = not {"pick", "pickup", "collect", "collection"}.isdisjoint(moment.words)
        if is_fetched and dropped and moment.kind is not Kind.TIME and not holds(task, "journeys"):
            order[moment.name] = dropped[0].name  # what is left for repair is fetched afterwards
        elif holds(moment.words, "later") and not (moment.kind is Kind.TIME and spans_days):
            starts = _starts(moment, moments[:index], moments[index + 1 :], task)
            group = moment.name.rpartition(".")[0]
            starts.sort(
                key=lambda s: (s.name.rpartition(".")[0] != group, -len({*s.words} & {*moment.words}))
            )
            if starts and order.get(starts[0].name) != moment.name:
                order[moment.name] = starts[0].name
    return order


def _starts(moment: Moment, before: Sequence[Moment], behind: Sequence[Moment], task: Words) -> list[Moment]:
    words = moment.words
    before, behind = ([peer for peer in peers if peer.kind is moment.kind] for peers in (before, behind))
    peers = [*before, *behind]
    is_journey = holds(task, "journeys")
    if "return" not in words:
        # A stay starts with arrival and a journey with departure.
        if "arrival" in words:
            return [peer for peer in (peers if is_journey else before) if "departure" in peer.words]
        if "departure" in words:
            return [] if is_journey else [p for p in before if holds(p.words, "arrivals")]
        # A hired car is picked up first, and a coat for cleaning is dropped off first.
        if "drop" in words and not is_journey:
            peers = list(before)
    starts = [peer for peer in peers if holds(peer.words, "earlier") and "return" not in peer.words]
    return starts or [
        peer for peer in peers if len(peer.words) == 1 and peer.words[0] in LISTS["dates"] | {"time"}
    ]
