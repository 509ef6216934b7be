"""A request to pass words on. They are kept whole, and are neither obeyed nor searched for a recipient."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from chatbot.catalogue.things import addressee_field, text_to_relay
from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.decoding import Judged
from chatbot.understanding.decide.hearing import Heard, hear
from chatbot.understanding.decide.readings import Reading
from chatbot.understanding.decide.routing import Job, fits_of, jobs_of
from chatbot.understanding.decide.senses import SEGMENTS, confidences_of, likeliest_run, moods_of, segments_of
from chatbot.understanding.evidence.mentions import named_options
from chatbot.understanding.reader.probes import Act
from chatbot.understanding.scene import Focus
from chatbot.understanding.spans import Place, blanked, overlaps, quotations
from chatbot.understanding.values.spelling import fold, is_english
from chatbot.understanding.values.vocabulary import words

_UNRANKED = 0.05  # stands in for the chance of a task that the request's wording does not suggest
_ADDRESSED = 12  # how many times likelier a task is for having the addressee among its options
_FEW_WORDS = 9
_LEAD_IN = re.compile(r"(?:that|saying) (?!is\b|was\b)")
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
    if (
        addressed
        and run.start == addressed.stop < run.stop - 1
        and _LEAD_IN.match(heard.text, heard.words[run.start].start)
    ):
        run = slice(run.start + 1, run.stop)
    is_the_kind_of_message = heard.words[run.start].plain in ("a", "an") or (
        addressed and run.stop <= addressed.start
    )
    if is_the_kind_of_message and run.stop - run.start < 3:
        return None  # "a note", not what the note says
    place = _whole(_place(run, heard), heard, [wish, addressed and _place(addressed, heard)])
    return Relay(place, addressed and _place(addressed, heard), chance)


def wish_place(heard: Heard) -> Place | None:
    """Where the message says whether its sender is to be named."""
    if not heard.words or sum(confidences_of(heard).values()) < thresholds.ACT:
        return None
    run = likeliest_run(segments_of(heard)[:, SEGMENTS.index("wish")])
    return run and _place(run, heard)


def as_a_relay(heard: Heard, jobs: list[Job]) -> list[Job]:
    """The tasks that pass words on, if the message asks for that. Its frame alone says which."""
    scene, focus = heard.scene, heard.scene.focus()
    is_an_answer = (
        focus is not None and focus.asked is not None and focus.asked is text_to_relay(focus.form.fields)
    )
    relay = relay_in(heard) if scene.catalogue.relaying & ~scene.hidden and not is_an_answer else None
    if relay is None:
        return jobs
    framed = jobs_of(fits_of(hear(" ".join(blanked(heard.text, [relay.text]).split()), scene)))
    relays = _scored(heard, relay, [*jobs, *framed])
    best, keys = max((job.chance for job in relays), default=0), {job.key for job in relays}
    support = max((job.chance for job in (*jobs, *framed) if job.key in keys), default=0)
    rival = max((job.chance for job in jobs if job.key not in keys), default=0)
    if not relays or rival > max(
        support + thresholds.CLOSE, min(best, thresholds.PLAIN_REQUEST * relay.chance**2)
    ):
        return jobs
    return [job._replace(chance=relay.chance * (job.chance / best) ** 2) for job in relays]


def with_its_relay(won: Sequence[Judged], heard: Heard, focus: Focus) -> list[Judged]:
    """The text is one reading, so no word of it fills another field."""
    field = text_to_relay(focus.form.fields)
    if field is None or (focus.question is not None and field.name in focus.task.values):
        return list(won)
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
        if named_options(to, said) or _is_a_name(said):
            kept = [j for j in kept if j.reading.field is not to and not overlaps(j.reading, relay.to)]
            kept.append(Judged(Reading(to, *relay.to), relay.chance, 0))
    return kept


def is_the_text_asked_for(heard: Heard, focus: Focus) -> bool:
    """Whatever it speaks of. A few words may be a correction or another request, as may a call-off."""
    is_asked = focus.asked is not None and focus.asked is text_to_relay(focus.form.fields)
    leaving = max(heard.acts[act] for act in (Act.CANCEL, Act.RESTART, Act.UNDO))
    return is_asked and len(heard.text.split()) > _FEW_WORDS and leaving < thresholds.GIVE_UP_FOR_ANOTHER


def _may_be_dictated(read: Reading, heard: Heard) -> bool:
    if heard.text[: read.start].rstrip().endswith((":", '"', "“")):
        return True
    return moods_of(heard)["relays"] >= thresholds.MAY_RELAY and len(heard.words[heard.within(read)]) > 2


def _scored(heard: Heard, relay: Relay, jobs: Sequence[Job]) -> list[Job]:
    catalogue, scores = heard.scene.catalogue, list[Job]()
    members = next((own for job in jobs if (own := job.intent.members & catalogue.relaying)), 0)
    service = next(catalogue.services(members), None)
    said = heard.text[relay.to.start : relay.to.end] if relay.to else ""
    for intent in catalogue.intents_of(service) if service else ():
        if (
            service
            and (operation := catalogue.operation(intent, service))
            and text_to_relay(operation.fields)
        ):
            focus = heard.scene.focus(intent.key)
            to = addressee_field(focus.form.fields) if focus else None
            chance = _UNRANKED + max((job.chance for job in jobs if job.intent is intent), default=0)
            chance *= _ADDRESSED if to and named_options(to, said) else 1
            scores.append(Job(intent.key, intent, chance, ()))
    return scores


def _place(run: slice, heard: Heard) -> Place:
    return Place(heard.words[run.start].start, heard.words[run.stop - 1].end)


def _whole(place: Place, heard: Heard, others: Sequence[Place | None]) -> Place:
    """All that is quoted, or else up to the next pause: a word too many is seen, and one too few is not."""
    quoted = next((own for own in quotations(heard.text) if overlaps(own, place)), None)
    if quoted and 2 * (quoted.end - quoted.start) > place.end - place.start:
        return quoted
    end = place.end
    for word in heard.words[heard.within(place).stop :] if heard.text[end - 1].isalnum() else ():
        if word.plain in _FOR_THE_BOT or any(other and overlaps(word, other) for other in others):
            break
        if not word.plain[0].isalnum() and not heard.text[word.end : word.end + 1].isalnum():
            return Place(place.start, word.end if word.plain in "?!" else end)
        end = word.end
    return Place(place.start, len(heard.text[:end].rstrip(" ,;-–—")))


def _is_a_name(said: str) -> bool:
    """Unlike "the class" or "my tutor", which may well be the only choice."""
    return any(not word.islower() or not is_english(fold(word)) for word in said.split())
