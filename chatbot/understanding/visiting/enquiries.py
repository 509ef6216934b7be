"""Whether a question is for a business's document, for the list of businesses or for an operation."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from chatbot.catalogue.things import keeps_records
from chatbot.dialogue import commands as do
from chatbot.dialogue.step import applied
from chatbot.dialogue.visit.upkeep import books
from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.hearing import Heard, hear
from chatbot.understanding.decide.naming import names_in
from chatbot.understanding.decide.purposes import purposes_of
from chatbot.understanding.decide.requests import likely_jobs
from chatbot.understanding.decide.routing import Job, needs_a_day
from chatbot.understanding.evidence.joints import joints
from chatbot.understanding.evidence.questions import (
    asks_to_have,
    looks_like_a_question,
    moment_in,
    speaks_of_opening,
)
from chatbot.understanding.reader.probes import Act
from chatbot.understanding.spans import overlaps, plain_words, stems
from chatbot.understanding.visiting.finding import found
from chatbot.understanding.visiting.questions import about_an_item, businesses_asked, told, with_item
from pptalk.spec.model import Kind, Service

Commands = list[do.Command]
Usual = Callable[[str], Commands]  # what the engine makes of some words, as a step in a task
_SENTENCE = re.compile(r"\w.*?(?:[.!?](?=\s)|\?|$)")
_LOST = ("out_of_scope", "unclear", "chat", "options")
_SOME_BUSINESS = frozenset({"you", "your", "they", "their", "it"})


def if_it_has_an_answer(heard: Heard, usual: Usual) -> Commands | None:
    """That the document answers it is evidence too, as is that it gives the task nothing."""
    commands = usual(heard.text)
    gives_nothing = all(
        isinstance(c, do.Keep) or (isinstance(c, do.Aside) and c.topic in _LOST) for c in commands
    )
    is_a_step = any(
        isinstance(c, do.TaskCommand | do.Cancel) and not isinstance(c, do.ChooseService | do.Wish)
        for c in commands
    )
    is_a_step |= heard.acts[Act.REQUEST] >= thresholds.PLAIN_REQUEST and any(
        isinstance(c, do.StartTask) for c in commands
    )
    if not gives_nothing and (is_a_step or not looks_like_a_question(heard.text)):
        return None
    replies = answered(heard, may_yield=True) or []
    tells = [told for told in replies if isinstance(told, do.Tell)]
    is_unclear = any(isinstance(c, do.Aside) and c.topic == "unclear" for c in commands)
    return (
        replies
        if any(told.is_sure for told in tells) or (tells and is_unclear and looks_like_a_question(heard.text))
        else None
    )


def answered(heard: Heard, *, may_yield: bool) -> Commands | None:
    """None where the question is rather a request for one of a business's operations."""
    scene, services = heard.scene, businesses_asked(heard)
    if (
        may_yield
        and any(map(keeps_records, services))
        and (jobs := likely_jobs(heard))
        and jobs[0].resource
        and jobs[0].chance >= thresholds.READ_RECORDS
    ):
        return None
    item = about_an_item(heard)
    tells = [with_item(told(heard, service), item) for service in services]
    is_answered = any(
        tell.items or (tell.is_sure and {fact.kind for fact in tell.facts} != {"about"}) for tell in tells
    )
    if may_yield and not item and _is_for_a_bare_api(tells, services, heard):
        return None
    jobs = likely_jobs(heard) if may_yield and not is_answered else []
    if may_yield and is_answered and not item and _says_only_what_is_on_offer(tells, heard):
        jobs = likely_jobs(heard)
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
    may_be_a_request = bool(jobs) and jobs[0].chance >= thresholds.START and not scene.state.tasks
    return None if may_be_a_request else [do.Aside("which_business", heard.text)]


def finding(heard: Heard, usual: Usual) -> Commands | None:
    scene, task = heard.scene, heard.scene.state.task
    if names_in(heard) or scene.catalogue.only_service():
        return answered(heard, may_yield=True)
    if task and not task.pin and any(isinstance(c, do.SetTag | do.SetField) for c in usual(heard.text)):
        return None  # among the candidates, to ask is to wish
    jobs = likely_jobs(heard)
    having = found(heard, jobs)
    is_of_hours = bool(having.when and scene.catalogue.hours(-1))
    needed = thresholds.PLAIN_REQUEST if not jobs or books(jobs[0].intent) else thresholds.SWITCH
    if jobs and jobs[0].chance >= needed and not speaks_of_opening(heard.text):
        is_of_hours = False  # the day is the search's
    if not jobs or books(jobs[0].intent) or is_of_hours:
        return [having]
    # One business's own search knows more than its document does.
    is_searched_for = jobs[0].chance >= (thresholds.OFFER_TO_START if jobs[0].resource else thresholds.START)
    lacks_a_day = needs_a_day(jobs[0]) and moment_in(heard.text, scene.world.now)[0] is None
    is_of_businesses = (
        having.services and having.traits and (jobs[0].intent.members.bit_count() > 1 or lacks_a_day)
    )
    return None if is_searched_for and not is_of_businesses else [having]


def beside_the_rest(heard: Heard, usual: Usual) -> Commands | None:
    """ "Friday at seven. Is there parking?" does two things."""
    text, scene = heard.text, heard.scene
    for joint in [j for j in joints(text) if not any(overlaps(j, name) for name in names_in(heard))][:3]:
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
                is_background = not scene.state.tasks and rest.acts[Act.REQUEST] < thresholds.PLAIN_REQUEST
                is_background = is_background or _starts_what_it_asks(steps, question)
                if not is_background and any(
                    isinstance(c, do.StartTask | do.SetField | do.Agree | do.ChooseService) for c in steps
                ):
                    then = replace(scene, state=applied(scene.state, steps, scene.world)[0])
                    return [*steps, *(answered(hear(question.text, then), may_yield=False) or ())]
    return None


def _starts_what_it_asks(steps: Sequence[do.Command], question: Heard) -> bool:
    """Then the question is the request, and the rest is more of it."""
    started = {step.intent for step in steps if isinstance(step, do.StartTask)}
    jobs = likely_jobs(question)[:1] if started else []
    return any(j.key in started and j.chance >= thresholds.SWITCH and not books(j.intent) for j in jobs)


def asked_of_a_business(heard: Heard, usual: Usual) -> Commands | None:
    """A question that names a business, and that its owner has answered in so many words."""
    is_a_question = looks_like_a_question(heard.text) and not asks_to_have(heard.text)
    names = names_in(heard) if is_a_question and not heard.scene.state.tasks else []
    if len(names) != 1 or (keeps_records(names[0].service) and not names[0].service.hours):
        return None
    tell = told(heard, names[0].service)
    kinds = {fact.kind for fact in tell.facts if tell.is_sure}
    if "hours" in kinds and speaks_of_opening(heard.text):
        return [tell]
    is_answered = not kinds.isdisjoint({"faq", "fact"})
    return [tell] if is_answered and sum(isinstance(c, do.SetField) for c in usual(heard.text)) < 2 else None


def asked_in_a_sentence(heard: Heard, usual: Usual) -> Commands | None:
    """Background can make a whole message sound like a request, where its one question does not."""
    sentences = _SENTENCE.findall(heard.text)
    asking = [sentence.strip() for sentence in sentences if sentence.endswith("?")]
    if len(sentences) < 2 or len(asking) != 1 or heard.scene.state.tasks:
        return None
    question = hear(asking[0], heard.scene)
    if purposes_of(question)["finding"] >= thresholds.PLAIN_REQUEST and speaks_of_opening(question.text):
        return finding(question, usual)
    chance = max(purposes_of(each)["question"] for each in (question, heard))
    if chance < thresholds.MAY_BE_A_QUESTION:
        return None
    if any(isinstance(c, do.SetField) for c in usual(heard.text)):
        return beside_the_rest(heard, usual)
    services = businesses_asked(heard)
    tell = told(question, services[0]) if len(services) == 1 else None
    is_answered = tell is not None and tell.is_sure and tell.facts[0].kind in ("faq", "fact")
    if tell and not is_answered and _is_for_a_bare_api([tell], services, heard):
        return None
    return [tell] if tell and (is_answered or chance >= thresholds.PLAIN_REQUEST) else None


def _says_only_what_is_on_offer(tells: Sequence[do.Tell], heard: Heard) -> bool:
    """A tag that repeats an operation's own words is no answer to someone who asks to have that."""
    facts = [fact for tell in tells for fact in tell.facts if fact.kind != "about"]
    if not asks_to_have(heard.text) or any(fact.kind != "tag" for fact in facts):
        return False
    offered = stems(" ".join(job.intent.summary for job in likely_jobs(heard)[:1]))
    return all(stems(fact.name) <= offered for fact in facts)


def _is_for_a_bare_api(tells: Sequence[do.Tell], services: Sequence[Service], heard: Heard) -> bool:
    """Where a document tells of no business, its operations answer better than its fields' descriptions."""
    if (
        heard.scene.state.tasks
        or not services
        or any(s.facts or s.hours or s.faq or s.tags for s in services)
    ):
        return False
    jobs = (
        likely_jobs(heard)
        if all(f.kind in ("field", "option", "about") for tell in tells for f in tell.facts)
        else []
    )
    return bool(jobs) and not books(jobs[0].intent) and jobs[0].chance >= thresholds.OFFER_TO_START


def _is_rather_a_request(job: Job, heard: Heard, *, has_an_answer: bool) -> bool:
    state, fields = heard.scene.state, job.intent.fields.values()
    if job.resource:
        tells_more = any(service.facts and service.hours for service in businesses_asked(heard))
        return job.chance >= (thresholds.START if tells_more else thresholds.OFFER_TO_START)
    is_of_a_booking = any(field.required and field.kind is Kind.REFERENCE for field in fields)
    if books(job.intent) or job.intent.verb in ("cancel", "change") or is_of_a_booking:
        return not state.tasks and job.chance > purposes_of(heard)["question"]
    return job.chance >= (
        thresholds.SWITCH if state.tasks or has_an_answer or needs_a_day(job) else thresholds.START
    )
