"""Requests that lean on the businesses or the list that were just spoken of."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from chatbot.dialogue import commands as do
from chatbot.dialogue.alignment import sketch
from chatbot.dialogue.memory import own_detail
from chatbot.dialogue.state import Said
from chatbot.dialogue.step import applied
from chatbot.dialogue.visit.bookings import standing
from chatbot.dialogue.visit.upkeep import books
from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.hearing import hear
from chatbot.understanding.decide.purposes import purposes_of
from chatbot.understanding.decide.requests import likely_jobs
from chatbot.understanding.evidence.fields import fields_named
from chatbot.understanding.evidence.questions import looks_like_a_question
from chatbot.understanding.evidence.roles import roles_of
from chatbot.understanding.gate.conversion import as_a_place
from chatbot.understanding.reader.probes import Act
from chatbot.understanding.scene import Scene
from chatbot.understanding.spans import plain_words
from chatbot.understanding.values.numbers import find_position
from chatbot.understanding.visiting import lists
from chatbot.understanding.visiting.choosing import as_a_choice
from chatbot.understanding.visiting.continuing import continued
from chatbot.understanding.visiting.enquiries import (
    Commands,
)
from chatbot.understanding.visiting.finding import found
from pptalk.spec.model import Kind

_THERE = re.compile(
    r"(?i)(?<!\bis )(?<!\bare )\b(?:there|with them|(?<=book )(?:it|that|them)|(?:that|same) place)\b(?!'"
    r"| (?:is|are|will|be)\b)"
)
_POINTING = frozenset({"there", "them", "it", "one", "that", "yes"})


def is_elsewhere_than_there(commands: Commands, text: str, scene: Scene) -> bool:
    spoken_of = sum(map(scene.catalogue.bit, scene.state.topic.services))
    started = [scene.catalogue.intent(c.intent) for c in commands if isinstance(c, do.StartTask)]
    if not spoken_of or len(started) != 1 or any(isinstance(c, do.ChooseService) for c in commands):
        return False
    places = (own for intent in started if intent for own in intent.fields.values() if own.kind is Kind.TEXT)
    is_a_journey = any(roles_of(own) & {"origin", "destination"} for own in places)
    return bool(
        started[0] and not started[0].members & spoken_of and _THERE.search(text) and not is_a_journey
    )


def with_where_there_is(commands: Commands, text: str, scene: Scene) -> Commands:
    """ "A taxi there" goes to what was just booked, and "another there" is booked at it."""
    key = next((c.intent for c in commands if isinstance(c, do.StartTask) and not c.booking), None)
    booked = standing(scene.state.bookings)[-1:] if key and _THERE.search(text) else []
    service, focus = (
        scene.catalogue.service(booked[0].service) if booked else None,
        booked and scene.focus(key),
    )
    if not (service and focus and key):
        return commands
    if scene.catalogue.bit(service.id) & focus.form.intent.members:
        is_open = focus.form.service is None and not any(isinstance(c, do.ChooseService) for c in commands)
        opening: Commands = [do.StartTask(key), do.ChooseService(service.id, named=True)]
        return continued(opening, text, scene, corrects=False) if is_open else commands
    given = {c.name for c in commands if isinstance(c, do.FieldCommand)}
    side = "origin" if re.search(r"(?i)\bfrom there\b", text) else "destination"
    places = (f for f in focus.form.fields.values() if f.kind is Kind.TEXT and side in roles_of(f))
    own = [f for f in places if f.name not in given and not f.many][:1]
    place = {field.name: as_a_place(service) for field in own}
    said = Said(given=place, sketches={field.name: sketch(field) for field in own})
    return [*commands, do.Keep(said), *(do.SetField(*pair) for pair in place.items())] if place else commands


def with_what_is_the_same(commands: Commands, text: str, scene: Scene) -> Commands:
    """A new request may name details that are "the same as before"."""
    key = next((c.intent for c in commands if isinstance(c, do.StartTask) and not c.booking), None)
    clause = re.search(r"(?i)[^.;!?]*\bsame\b[^.;!?]*", text) if key and scene.state.bookings else None
    focus = clause and replace(scene, state=applied(scene.state, commands, scene.world)[0]).focus()
    if not (clause and focus):
        return commands
    named = (own for own in fields_named(clause[0], focus.form) if own.name not in focus.task.values)
    return [*commands, *(do.Recall(own.name) for own in named if not own_detail(own))]


def going_on(commands: Sequence[do.Command], text: str, scene: Scene) -> Commands | None:
    """ "Book there" leans on the business or the list that was just spoken of."""
    heard, catalogue = hear(text, scene), scene.catalogue
    purposes = purposes_of(heard)
    if (
        purposes["finding"] + purposes["question"] >= thresholds.MAY_BE_A_QUESTION
        and not scene.catalogue.only_service()
    ):
        having = found(heard, likely_jobs(heard))
        if having.services and (having.when or having.traits) and looks_like_a_question(text):
            return as_a_choice(having, commands, heard) or [having]
    if lists.list_in_view(scene) and purposes_of(heard)["pick"] >= thresholds.PURPOSE:
        return [do.Narrow(())]
    topic = scene.state.topic.services
    position = find_position(text, len(topic)) if len(topic) > 1 else None
    services = [
        service
        for key in (topic if position is None else [topic[position]])
        if (service := catalogue.service(key))
    ]
    offered = [key for c in commands if isinstance(c, do.WhichTask) for key in c.intents]
    points = position is not None or (
        heard.likely & {Act.REQUEST, Act.AGREE}
        and (_POINTING & set(plain_words(text)) or Act.AGREE in heard.likely)
    )
    own = {i.key: i for service in services for i in catalogue.intents_of(service) if books(i)}
    theirs = [
        i for key in offered if (i := catalogue.intent(key)) and i.members & sum(map(catalogue.bit, topic))
    ]
    keys = [i.key for i in theirs if len(theirs) == 1 or any(i.groups & o.groups for o in own.values())]
    keys = keys or (list(own) if points and (offered or len(heard.words) < 8 or _THERE.search(text)) else [])
    if not keys and (wished := catalogue.intent(scene.state.topic.intent)) and Act.INFORM in heard.likely:
        narrowed = continued([do.StartTask(wished.key)], text, scene, corrects=False)
        return narrowed if any(isinstance(c, do.FieldCommand) for c in narrowed) else None  # one more wish
    if len(keys) != 1:
        return None
    choice: Commands = [do.ChooseService(services[0].id)] if position is not None else []
    return continued(
        [do.StartTask(keys[0]), *choice], text if position is None else "", scene, corrects=False
    )
