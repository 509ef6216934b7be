"""Sends a message to the part of the visit that it is about, if the decider finds it to be about one."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from chatbot.catalogue.things import keeps_records
from chatbot.dialogue import commands as do
from chatbot.dialogue.step import applied
from chatbot.dialogue.visit.bookings import standing
from chatbot.dialogue.visit.upkeep import Deed, as_upkeep
from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.hearing import Heard, hear
from chatbot.understanding.decide.naming import names_in
from chatbot.understanding.decide.purposes import purposes_of
from chatbot.understanding.decide.requests import likely_jobs
from chatbot.understanding.decide.routing import Job
from chatbot.understanding.evidence.fields import fields_named
from chatbot.understanding.evidence.joints import joints
from chatbot.understanding.evidence.mentions import MOMENTS
from chatbot.understanding.evidence.questions import looks_like_a_question
from chatbot.understanding.reader.probes import Act
from chatbot.understanding.scene import Scene
from chatbot.understanding.spans import plain_words
from chatbot.understanding.values.numbers import find_position
from chatbot.understanding.visiting import lists
from chatbot.understanding.visiting.bookings import about_a_booking, another_booking, doing
from chatbot.understanding.visiting.continuing import continued
from chatbot.understanding.visiting.finding import found
from chatbot.understanding.visiting.questions import about_an_item, businesses_asked, told, with_item
from pptalk.spec.model import Kind

Commands = list[do.Command]
Usual = Callable[[str], Commands]  # what the engine makes of some words, as a step in a task
_DEEDS: Mapping[str, Deed] = {"amend": "change", "withdraw": "cancel", "review": "read"}
_LOST = ("out_of_scope", "unclear", "chat", "options")
_SOME_BUSINESS = frozenset({"you", "your", "they", "their", "it"})
_POINTING = frozenset({"there", "them", "it", "one", "that", "yes"})


def about_the_visit(text: str, scene: Scene, usual: Usual) -> Commands | None:
    heard, state = hear(text, scene), scene.state
    purposes = purposes_of(heard)
    if state.question and state.question.kind == "booking" and (chosen := _which_booking(heard)):
        return chosen
    is_otherwise = any(c >= thresholds.PURPOSE for p, c in purposes.items() if p not in ("withdraw", "pick"))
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
    return (
        _if_it_has_an_answer(heard, usual) if purposes["question"] >= thresholds.MAY_BE_A_QUESTION else None
    )


def completed(commands: Commands, text: str, scene: Scene) -> Commands:
    """What an engine proposed, with what only the visit can tell: which booking, and which business."""
    state = scene.state
    if (deed := _deed_of(commands, text, scene)) and standing(state.bookings):
        heard = hear(text, scene)
        deed = "change" if deed == "cancel" and purposes_of(heard)["amend"] >= thresholds.PURPOSE else deed
        if of_a_booking := about_a_booking(deed, heard):
            return of_a_booking
    if deed == "cancel" and purposes_of(hear(text, scene))["amend"] >= thresholds.PURPOSE:
        return [do.Aside("no_changes", text)]
    is_lost = all(
        isinstance(c, do.WhichTask)
        or (isinstance(c, do.Aside) and c.topic in ("out_of_scope", "unclear", "greet"))
        for c in commands
    )
    if commands and is_lost and state.task is None and (going_on := _going_on(commands, text, scene)):
        return going_on
    asking = [c for c in commands if isinstance(c, do.Aside) and c.topic == "business"]
    answered = _answers(hear(text, scene), may_yield=False) if asking else None
    return [*(c for c in commands if c not in asking), *answered] if answered else commands


def _for(purpose: str, heard: Heard, usual: Usual) -> Commands | None:
    if purpose in _DEEDS:
        return about_a_booking(_DEEDS[purpose], heard)
    if purpose == "bookings":
        is_a_services_own = any(
            job.chance >= thresholds.PLAIN_REQUEST and job.intent.verb == "find" and not _needs_a_day(job)
            for job in _jobs(heard)[:1]
        )
        return None if is_a_services_own and not heard.scene.state.bookings else [do.Aside("bookings")]
    if purpose == "again":
        return _again(heard, usual)
    if purpose == "finding":
        return _finding(heard, usual)
    return (
        _beside_the_rest(heard, usual) or _answers(heard, may_yield=True) if purpose == "question" else None
    )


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
    is_plain = is_asked or (pointed.is_by_name and not scene.state.tasks)
    if pointed.positions and (is_a_pick or is_plain):
        return lists.picked(text, pointed, result, scene)
    is_the_only = (
        len(result.items) == 1 and not scene.state.tasks and (is_a_pick or Act.AGREE in heard.likely)
    )
    return lists.picked(text, pointed, result, scene) if is_the_only or (is_asked and is_a_pick) else None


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


def _if_it_has_an_answer(heard: Heard, usual: Usual) -> Commands | None:
    """That the document answers it is evidence too, as is that it gives the task nothing."""
    commands = usual(heard.text)
    gives_nothing = all(
        isinstance(c, do.Keep) or (isinstance(c, do.Aside) and c.topic in _LOST) for c in commands
    )
    is_a_step = any(
        isinstance(c, do.TaskCommand | do.Cancel) and not isinstance(c, do.ChooseService | do.Wish)
        for c in commands
    )
    if not gives_nothing and (is_a_step or not looks_like_a_question(heard.text)):
        return None
    answered = _answers(heard, may_yield=True) or []
    tells = [told for told in answered if isinstance(told, do.Tell)]
    is_unclear = any(isinstance(c, do.Aside) and c.topic == "unclear" for c in commands)
    return (
        answered
        if any(told.is_sure for told in tells) or (tells and is_unclear and looks_like_a_question(heard.text))
        else None
    )


def _answers(heard: Heard, *, may_yield: bool) -> Commands | None:
    """None where the question is rather a request for one of a business's operations."""
    scene, services = heard.scene, businesses_asked(heard)
    if (
        may_yield
        and any(map(keeps_records, services))
        and (jobs := _jobs(heard))
        and jobs[0].resource
        and jobs[0].chance >= thresholds.READ_RECORDS
    ):
        return None
    item = about_an_item(heard)
    tells = [with_item(told(heard, service), item) for service in services]
    is_answered = any(
        tell.items or (tell.is_sure and {fact.kind for fact in tell.facts} != {"about"}) for tell in tells
    )
    jobs = _jobs(heard) if may_yield and not is_answered else []
    if jobs and _is_rather_a_request(jobs[0], heard, has_an_answer=any(tell.is_sure for tell in tells)):
        return None
    if len(tells) == 1 or (tells and all(tell.facts for tell in tells)):
        return list(tells)
    having = found(heard, jobs)
    if (having.traits and having.services) or (
        having.when and not tells and not _SOME_BUSINESS & set(plain_words(heard.text))
    ):
        return [having]
    if tells and (is_answered or scene.state.tasks):
        return [tell for tell in tells if tell.facts] or list(tells)
    return [do.Aside("which_business", heard.text)]


def _is_rather_a_request(job: Job, heard: Heard, *, has_an_answer: bool) -> bool:
    state, fields = heard.scene.state, job.intent.fields.values()
    if job.resource:
        return job.chance >= thresholds.OFFER_TO_START
    is_of_a_booking = any(field.required and field.kind is Kind.REFERENCE for field in fields)
    if job.intent.verb in ("book", "order", "cancel", "change") or is_of_a_booking:
        return not state.tasks and job.chance > max(purposes_of(heard)["question"], has_an_answer)
    return job.chance >= (
        thresholds.SWITCH if state.tasks or has_an_answer or _needs_a_day(job) else thresholds.START
    )


def _finding(heard: Heard, usual: Usual) -> Commands | None:
    scene, task = heard.scene, heard.scene.state.task
    if names_in(heard) or scene.catalogue.only_service():
        return _answers(heard, may_yield=True)
    if task and not task.pin and any(isinstance(c, do.SetTag | do.SetField) for c in usual(heard.text)):
        return None  # among the candidates, to ask is to wish
    jobs = _jobs(heard)
    having = found(heard, jobs)
    if not jobs or jobs[0].intent.verb in ("book", "order") or (having.when and scene.catalogue.hours(-1)):
        return [having]
    # One business's own search knows more than its document does.
    is_searched_for = jobs[0].chance >= (thresholds.OFFER_TO_START if jobs[0].resource else thresholds.START)
    is_of_businesses = (
        having.services
        and having.traits
        and (jobs[0].intent.members.bit_count() > 1 or _needs_a_day(jobs[0]))
    )
    return None if is_searched_for and not is_of_businesses else [having]


def _beside_the_rest(heard: Heard, usual: Usual) -> Commands | None:
    """ "Friday at seven. Is there parking?" does two things."""
    text, scene = heard.text, heard.scene
    for joint in joints(text)[:3]:
        parts = [hear(part, scene) for part in (text[: joint.start + 1], text[joint.end :])]
        for question, rest in (parts, parts[::-1]):
            is_a_step = (
                rest.likely & {Act.INFORM, Act.AGREE, Act.REQUEST}
                and max(purposes_of(rest).values()) < thresholds.PICK
            )
            if is_a_step and purposes_of(question)["question"] >= thresholds.PLAIN_REQUEST:
                steps = [c for c in usual(rest.text) if not isinstance(c, do.Aside)]
                # A yes beside a question is for the gate to weigh whole.
                steps = [c for c in steps if not isinstance(c, do.Agree) or c in usual(text)]
                if any(
                    isinstance(c, do.StartTask | do.SetField | do.Agree | do.ChooseService) for c in steps
                ):
                    then = replace(scene, state=applied(scene.state, steps, scene.world)[0])
                    return [*steps, *(_answers(hear(question.text, then), may_yield=False) or ())]
    return None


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
    recalled: Commands = [do.Recall(name) for name in names if name not in given]
    return [*recalled, *(steps if given else ())] if recalled else None


def _going_on(commands: Sequence[do.Command], text: str, scene: Scene) -> Commands | None:
    """ "Book there" leans on the business or the list that was just spoken of."""
    heard, catalogue = hear(text, scene), scene.catalogue
    purposes = purposes_of(heard)
    if (
        purposes["finding"] + purposes["question"] >= thresholds.MAY_BE_A_QUESTION
        and not scene.catalogue.only_service()
    ):
        having = found(heard, _jobs(heard))
        if having.services and (having.when or having.traits) and looks_like_a_question(text):
            return [having]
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
    own = {
        i.key: i for service in services for i in catalogue.intents_of(service) if i.verb in ("book", "order")
    }
    keys = [
        key
        for key in offered
        if (i := catalogue.intent(key)) and any(i.groups & o.groups for o in own.values())
    ]
    keys = keys or (
        list(own) if points and (offered or len(heard.words) < 8 or "there" in plain_words(text)) else []
    )
    if len(keys) != 1:
        return None
    choice: Commands = [do.ChooseService(services[0].id)] if position is not None else []
    return continued(
        [do.StartTask(keys[0]), *choice], text if position is None else "", scene, corrects=False
    )


def _deed_of(commands: Sequence[do.Command], text: str, scene: Scene) -> Deed | None:
    """What the task that they start, or each that they offer, does to a booking whose reference they lack."""
    state, catalogue = scene.state, scene.catalogue
    if commands == [do.Cancel()] and not (state.tasks or state.question) and "cancel" in plain_words(text):
        return "cancel"
    keys = [
        key
        for c in commands
        for key in (
            c.intents if isinstance(c, do.WhichTask) else [c.intent] if isinstance(c, do.StartTask) else ()
        )
    ]
    if sum(isinstance(c, do.StartTask) for c in commands) > 1 or (
        state.question and state.question.kind == "intent"
    ):
        return None
    deeds = set[Deed | None]()
    for intent in filter(None, map(catalogue.intent, keys)):
        service = next(catalogue.services(intent.members), None)
        operation = service and catalogue.operation(intent, service)
        upkeep = as_upkeep(service, operation, catalogue) if service and operation else None
        deeds.add(upkeep.deed if upkeep else None)
    return deeds.pop() if len(deeds) == 1 else None


def _jobs(heard: Heard) -> list[Job]:
    return heard.scene.once(("jobs", heard.text), lambda: likely_jobs(heard))


def _needs_a_day(job: Job) -> bool:
    return any(field.required and field.kind in MOMENTS for field in job.intent.fields.values())
