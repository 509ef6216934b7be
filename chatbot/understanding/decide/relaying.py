"""A request to pass words on. They are kept whole, and are neither obeyed nor searched for a recipient."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from chatbot.catalogue.things import addressee_field, text_to_relay
from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.decoding import Judged
from chatbot.understanding.decide.hearing import Heard, hear
from chatbot.understanding.decide.readings import Reading
from chatbot.understanding.decide.senses import SEGMENTS, confidences_of, likeliest_run, moods_of, segments_of
from chatbot.understanding.decide.strangers import labels_in
from chatbot.understanding.evidence.extents import letter_in
from chatbot.understanding.evidence.mentions import named_options
from chatbot.understanding.scene import Focus
from chatbot.understanding.spans import Place, blanked, overlaps, quotations
from chatbot.understanding.values.vocabulary import words

_FOR_THE_BOT = words("please pls plz thanks thank cheers thx ta")


class Relay(NamedTuple):
    text: Place
    to: Place | None
    chance: float


def relay_in(heard: Heard) -> Relay | None:
    if not heard.words or (chance := moods_of(heard)["relays"]) < thresholds.RELAY:
        return None
    chances, wish = segments_of(heard).copy(), wish_place(heard)
    text, to = chances[:, SEGMENTS.index("text")], chances[:, SEGMENTS.index("to")]
    if wish and heard.within(wish).stop - heard.within(wish).start < len(text) - 2:
        text[heard.within(wish)] = 0
    if (run := likeliest_run(text)) is None:
        return None
    to[run] = 0
    addressed = likeliest_run(to)
    place = _whole(_place(run, heard), heard, [wish, addressed and _place(addressed, heard)])
    if not any(map(str.isalnum, heard.text[place.start : place.end])):
        return None
    return Relay(place, addressed and _place(addressed, heard), chance)


def wish_place(heard: Heard) -> Place | None:
    """Where the message says whether its sender is to be named."""
    if not heard.words or sum(confidences_of(heard).values()) < thresholds.ACT:
        return None
    run = likeliest_run(segments_of(heard)[:, SEGMENTS.index("wish")])
    return run and _place(run, heard)


def with_its_relay(won: Sequence[Judged], heard: Heard, focus: Focus) -> list[Judged]:
    """The text is one reading, so no word of it fills another field."""
    field = text_to_relay(focus.form.fields)
    if field is None:
        return list(won)
    if focus.question is not None and field.name in focus.task.values:
        letter = letter_in(heard.text)
        is_reworded = letter and any(j.reading.field is field and overlaps(j.reading, letter) for j in won)
        return [Judged(Reading(field, *letter), 1, 0)] if letter and is_reworded else list(won)
    if focus.is_asked(field):
        whole = Judged(Reading(field, 0, len(heard.text)), 1, 0)
        return [whole] if is_the_text_asked_for(heard, focus) else list(won)
    if (relay := relay_in(heard)) is None:
        return [j for j in won if j.reading.field is not field or _may_be_dictated(j.reading, heard)]
    kept = [j for j in won if j.reading.field is not field and not overlaps(j.reading, relay.text)]
    kept.append(Judged(Reading(field, *relay.text), relay.chance, 0))
    to = addressee_field(focus.form.fields)
    if to and relay.to:
        said = heard.text[relay.to.start : relay.to.end]
        if named_options(to, said) or any(overlaps(label, relay.to) for label in labels_in(heard)):
            kept = [j for j in kept if j.reading.field is not to and not overlaps(j.reading, relay.to)]
            kept.append(Judged(Reading(to, *relay.to), relay.chance, 0))
    return kept


def is_the_text_asked_for(heard: Heard, focus: Focus) -> bool:
    """Rather than a correction, a call-off or another request."""
    if not focus.asks_for_a_text_to_relay:
        return False
    wish = wish_place(heard)
    rest = " ".join(blanked(heard.text, [wish] if wish else []).split())
    has_more = any(map(str.isalnum, rest))
    return is_dictated(hear(rest, heard.scene, heard.decider) if has_more else heard)


def is_dictated(heard: Heard) -> bool:
    return moods_of(heard)["dictates"] >= thresholds.DICTATED


def _may_be_dictated(read: Reading, heard: Heard) -> bool:
    if heard.text[: read.start].rstrip().endswith((":", '"', "“")):
        return True
    return moods_of(heard)["relays"] >= thresholds.MAY_RELAY and len(heard.words[heard.within(read)]) > 2


def _place(run: slice, heard: Heard) -> Place:
    return Place(heard.words[run.start].start, heard.words[run.stop - 1].end)


def _whole(place: Place, heard: Heard, others: Sequence[Place | None]) -> Place:
    """All that is quoted, or else up to the next pause: a word too many is seen, and one too few is not."""
    quoted = next((own for own in quotations(heard.text) if overlaps(own, place)), None)
    if quoted and 2 * (quoted.end - quoted.start) > place.end - place.start:
        return quoted
    letter, end = letter_in(heard.text), place.end
    if letter and overlaps(letter, place) and not any(other and overlaps(other, letter) for other in others):
        return letter
    for word in heard.words[heard.within(place).stop :] if heard.text[end - 1].isalnum() else ():
        if word.plain in _FOR_THE_BOT or any(other and overlaps(word, other) for other in others):
            break
        if not word.plain[0].isalnum() and not heard.text[word.end : word.end + 1].isalnum():
            return Place(place.start, word.end if word.plain in "?!" else end)
        end = word.end
    return Place(place.start, len(heard.text[:end].rstrip(" ,;-–—")))
