"""Sends a message to the part of the visit that it is about, if the decider finds it to be about one."""

from __future__ import annotations

from collections.abc import Mapping

from chatbot.dialogue import commands as do
from chatbot.dialogue.state import Result
from chatbot.dialogue.visit.picking import booking_for
from chatbot.dialogue.visit.upkeep import Deed, books
from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.confidences import wishes_to_hide
from chatbot.understanding.decide.hearing import Heard, hear
from chatbot.understanding.decide.naming import names_in
from chatbot.understanding.decide.purposes import purposes_of
from chatbot.understanding.decide.requests import fitting_jobs, likely_jobs
from chatbot.understanding.decide.routing import Job, needs_a_day
from chatbot.understanding.decide.senses import moods_of
from chatbot.understanding.evidence.bookings import asks_to_retry
from chatbot.understanding.evidence.fields import fields_named
from chatbot.understanding.evidence.roles import anonymity_field, roles_of
from chatbot.understanding.reader.probes import Act
from chatbot.understanding.scene import Focus, Scene
from chatbot.understanding.spans import plain_words
from chatbot.understanding.values.numbers import find_position
from chatbot.understanding.visiting import lists
from chatbot.understanding.visiting.bookings import (
    about_a_booking,
    another_booking,
    doing,
)
from chatbot.understanding.visiting.choosing import as_a_choice
from chatbot.understanding.visiting.completing import deed_of
from chatbot.understanding.visiting.enquiries import (
    Commands,
    Usual,
    answered,
    asked_in_a_sentence,
    asked_of_a_business,
    beside_the_rest,
    finding,
    if_it_has_an_answer,
)
from chatbot.understanding.visiting.finding import found
from chatbot.understanding.visiting.questions import told
from chatbot.understanding.visiting.references import listed_by_contact
from chatbot.understanding.visiting.suggestions import suggestion_taken
from pptalk.spec.model import Kind

_DEEDS: Mapping[str, Deed] = {"amend": "change", "withdraw": "cancel", "review": "read"}


def about_the_visit(text: str, scene: Scene, usual: Usual) -> Commands | None:
    heard, task = hear(text, scene), scene.state.task
    if answer := _asked_by_a_member(heard):
        return answer
    commands = _by_purpose(heard, usual)
    if commands and (_is_the_text_asked_for(heard, usual) or _is_between_members(heard, commands)):
        return None
    is_of_nobody = commands == [do.Aside("which_business", text)]
    if is_of_nobody and scene.state.in_doubt and task is None:
        return [do.Aside("in_doubt")]
    having = next((c for c in commands or () if isinstance(c, do.Found)), None)
    is_choosing = task is not None and task.pin is None
    if having is None and is_choosing and any(isinstance(c, do.Tell) for c in commands or ()):
        having = None if names_in(heard) else found(heard, [])
    return (having and as_a_choice(having, usual(text), heard)) or commands


def _is_the_text_asked_for(heard: Heard, usual: Usual) -> bool:
    """A message to pass on may itself be a question, or speak of a booking."""
    focus = heard.scene.focus()
    asked = focus.asked if focus else None
    if asked is None or asked.kind is not Kind.FREE_TEXT or "notes" in roles_of(asked):
        return False
    return any(isinstance(c, do.SetField) and c.name == asked.name for c in usual(heard.text))


def _is_between_members(heard: Heard, commands: Commands) -> bool:
    """Words to pass on, a wish to stay unnamed and members' requests may sound like any purpose."""
    scene, focus = heard.scene, heard.scene.focus()
    if focus and anonymity_field(focus.form.fields.values()) and wishes_to_hide(heard) is not None:
        return True
    if not scene.has_relays:
        return False
    is_answered = any(isinstance(c, do.Tell) and c.is_sure and c.facts[0].kind == "faq" for c in commands)
    best = max((*likely_jobs(heard), *fitting_jobs(heard)), key=lambda job: job.chance, default=None)
    is_likelier = any(isinstance(c, do.Tell) and best and c.chance > best.chance for c in commands)
    if is_answered and is_likelier and moods_of(heard)["asks"] >= thresholds.ONLY_ASKS:
        return False
    needed = thresholds.PLAIN_REQUEST if is_answered or scene.state.bookings else thresholds.START
    return best is not None and bool(best.intent.members & scene.catalogue.relaying) and best.chance >= needed


def _asked_by_a_member(heard: Heard) -> Commands | None:
    """A question about a members' service is in its tasks' words. The likelier of answer and task wins."""
    scene = heard.scene
    if scene.state.tasks or not scene.has_relays or moods_of(heard)["asks"] < thresholds.ONLY_ASKS:
        return None
    best = next(iter(fitting_jobs(heard)), None)
    service = best and next(scene.catalogue.services(best.intent.members & scene.catalogue.relaying), None)
    if not (best and service and service.faq) or best.chance >= thresholds.SURE or names_in(heard):
        return None
    tell = told(heard, service)
    # A question does not ask for anything to be sent, so such a task is no rival.
    operation = scene.catalogue.an_operation(best.intent)
    needed = max(0 if operation and operation.confirm else best.chance, thresholds.MAY_HELP_OR_MISLEAD)
    return [tell] if tell.facts and tell.facts[0].kind == "faq" and tell.chance > needed else None


def _by_purpose(heard: Heard, usual: Usual) -> Commands | None:
    scene, state, purposes = heard.scene, heard.scene.state, purposes_of(heard)
    if state.in_doubt and not state.tasks and asks_to_retry(heard.text):
        return [do.Retry()]
    if taken := suggestion_taken(heard, is_a_pick=purposes["pick"] >= thresholds.PICK):
        return taken
    if state.question and state.question.kind == "booking" and (chosen := _which_booking(heard)):
        return chosen
    is_otherwise = any(
        c >= thresholds.PURPOSE for p, c in purposes.items() if p not in ("withdraw", "pick", "again")
    )
    if not is_otherwise and (instead := another_booking(heard)):
        return instead
    if (
        state.topic.question
        and len(names := names_in(heard)) == 1
        and purposes["question"] < thresholds.PURPOSE
        and len(heard.words) < 8
    ):
        return [told(hear(state.topic.question, scene), names[0].service)]
    if about_the_list := _about_the_list(heard, purposes):
        return about_the_list
    for purpose in sorted(purposes, key=lambda purpose: -purposes[purpose]):
        if purposes[purpose] >= thresholds.PURPOSE and (commands := _for(purpose, heard, usual)):
            return commands
    if answer := asked_in_a_sentence(heard, usual) or asked_of_a_business(heard, usual):
        return answer
    return if_it_has_an_answer(heard, usual) if purposes["question"] >= thresholds.MAY_BE_A_QUESTION else None


def _for(purpose: str, heard: Heard, usual: Usual) -> Commands | None:
    if purpose in ("bookings", "review") and (search := listed_by_contact(heard)):
        return search
    if purpose in _DEEDS:
        return about_a_booking(_DEEDS[purpose], heard)
    if purpose == "bookings":
        is_a_services_own = any(_is_rather_its_task(job, heard) for job in likely_jobs(heard)[:1])
        return None if is_a_services_own and not heard.scene.state.bookings else [do.Aside("bookings")]
    if purpose == "again":
        return _again(heard, usual)
    if purpose == "finding":
        return finding(heard, usual)
    return beside_the_rest(heard, usual) or answered(heard, may_yield=True) if purpose == "question" else None


def _is_rather_its_task(job: Job, heard: Heard) -> bool:
    if job.resource and job.resource.action == "list":
        return job.chance >= thresholds.OFFER_RECORDS
    if job.chance >= thresholds.SURE and purposes_of(heard)["bookings"] < thresholds.PLAIN_REQUEST:
        return True
    if job.chance >= thresholds.SURE and not (books(job.intent) or needs_a_day(job)):
        return deed_of([do.StartTask(job.key)], heard.text, heard.scene) is None
    needs_a_reference = any(own.required and own.kind is Kind.REFERENCE for own in job.intent.fields.values())
    is_a_read = job.intent.verb in ("find", "get") and not (needs_a_reference or needs_a_day(job))
    return is_a_read and job.chance >= thresholds.START


def _about_the_list(heard: Heard, purposes: Mapping[str, float]) -> Commands | None:
    text, scene = heard.text, heard.scene
    result = lists.list_in_view(scene)
    if result is None:
        latest = scene.state.results[-1] if scene.state.results and not scene.state.tasks else None
        was_empty = latest is not None and not (latest.changed or latest.listed or latest.about)
        return lists.refined(text, scene) if was_empty and purposes["refine"] >= thresholds.REFINE else None
    if any(name.service.id != result.service and name.in_full for name in names_in(heard)):
        return None
    best = max(purposes, key=purposes.__getitem__)
    if best in ("more", "refine") and purposes[best] >= thresholds.REFINE:
        return [do.More()] if best == "more" else lists.refined(text, scene)
    is_asked = lists.is_asked_for_an_item(result, scene)
    if (best != "pick" and purposes[best] >= thresholds.PURPOSE) or heard.acts[
        Act.CANCEL
    ] >= thresholds.CANCEL:
        return None
    pointed = lists.pointed_at(text, result, scene)
    is_a_pick = purposes["pick"] >= (thresholds.PURPOSE if scene.state.tasks else thresholds.PICK)
    question = scene.state.question
    is_at_the_summary = question is not None and question.kind in ("confirmation", "change")
    is_another = (
        is_at_the_summary and find_position(text, len(result.items)) is None
    )  # a number may be a count
    is_plain = is_asked or (pointed.is_by_name and (is_another or not scene.state.tasks))
    if (
        not scene.state.tasks
        and booking_for(result, scene.catalogue) is None
        and _is_a_request(heard, result)
    ):
        return None  # a pick would lead nowhere
    if pointed.positions and (is_a_pick or is_plain):
        return lists.picked(text, pointed, result, scene)
    if is_asked and not pointed.positions and (again := lists.refined(text, scene)):
        return again  # the list on show is for other days or numbers
    is_the_only = (
        len(result.items) == 1 and not scene.state.tasks and (is_a_pick or Act.AGREE in heard.likely)
    )
    return lists.picked(text, pointed, result, scene) if is_the_only or (is_asked and is_a_pick) else None


def _is_a_request(heard: Heard, listed: Result) -> bool:
    return any(job.chance >= thresholds.SWITCH and job.key != listed.intent for job in likely_jobs(heard)[:1])


def _which_booking(heard: Heard) -> Commands | None:
    state, question = heard.scene.state, heard.scene.state.question
    assert question is not None
    deed: Deed = next(deed for deed in _DEEDS.values() if deed == question.name)
    position = (
        0
        if len(question.options) == 1 and Act.AGREE in heard.likely
        else find_position(heard.text, len(question.options))
    )
    if position is not None:
        return doing(deed, state.bookings[question.options[position]], state.held, heard.scene)
    if (
        heard.likely & {Act.REFUSE, Act.CANCEL}
        and purposes_of(heard)["withdraw"] < thresholds.PURPOSE
        and Act.INFORM not in heard.likely
    ):
        return [do.Cancel()]
    commands = about_a_booking(deed, heard, question.options)
    is_no_nearer = commands == [do.WhichBooking(deed, question.options)]
    return None if is_no_nearer else commands


def _again(heard: Heard, usual: Usual) -> Commands | None:
    focus = heard.scene.focus()
    if focus is None:
        return None
    steps = [
        c
        for c in usual(heard.text)
        if isinstance(c, do.SetField | do.Keep) and "same" in plain_words(heard.text) and len(heard.words) > 4
    ]
    given = {c.name for c in steps if isinstance(c, do.SetField)}
    names = [f.name for f in fields_named(heard.text, focus.form)] or (
        [focus.asked.name] if focus.asked else []
    )
    recalled = [_as_it_was(name, focus, heard.scene) for name in names if name not in given]
    if not names and not given and heard.scene.state.earlier:
        return [do.Undo()]
    return [*recalled, *(steps if given else ())] if recalled else None


def _as_it_was(name: str, focus: Focus, scene: Scene) -> do.Command:
    """The first that it was given in this task, if it has been changed since."""
    held = focus.task.values.get(name)
    versions = (own for tasks in scene.state.earlier for own in tasks if own.number == focus.task.number)
    first = next((own.values[name] for own in versions if name in own.values), held)
    return (
        do.Recall(name) if held in (None, first) or name in focus.task.revising else do.SetField(name, first)
    )
