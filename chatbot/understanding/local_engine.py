"""Understands a message with the local reader: which task or tasks it is about, then their details."""

from __future__ import annotations

import re
from dataclasses import replace

from chatbot.understanding import routing
from chatbot.understanding.details import NOT_AN_ANSWER, Acts, likely_acts, read_about
from chatbot.understanding.dictation import dictation
from chatbot.understanding.idioms import GIVES_UP, SOME_OTHER_TIME
from chatbot.understanding.mentions import WORDED_KINDS, blanked, mentions
from chatbot.understanding.naming import Named, named_business
from chatbot.understanding.plain import plain_words
from chatbot.understanding.proposals import Proposal
from chatbot.understanding.reader.probes import Act, ActProbe
from chatbot.understanding.scene import Scene
from chatbot.understanding.tagging import named_tags
from chatbot.understanding.values.numbers import find_position
from chatbot.understanding.values.vocabulary import words
from pptalk.spec.model import Kind
from pptalk.spec.words import split_name

SURE_OF_A_SWITCH = 0.7
SURE_OF_TWO_TASKS = 0.8
FIRM_DETAILS = 3
_AROUND_A_WISH = words(
    """a some something somewhere anything any in the and or please place one maybe
    i id we wed fancy feel like want with no not but"""
)
_TAKES_IT = re.compile(r"\b(book|reserve|take|order|buy) (it|that|this|them)\b", re.IGNORECASE)
_AFTERWARDS = re.compile(r"\b(after (that|this)|afterwards|when (we|you|that)\W*\w* done)\b", re.IGNORECASE)


def propose(text: str, scene: Scene) -> list[Proposal]:
    acts = scene.read(text, [scene.act_probe()])[0].acts
    question = scene.state.question
    is_busy = scene.focus() is not None and not (question and question.kind == "intent")
    going_on = read_about(text, None, scene) if is_busy else None
    if going_on and (focus := scene.focus()) and (said := dictation(text, focus)) and said.is_named:
        return [going_on]
    if going_on and max(acts[Act.REQUEST], acts[Act.RESUME]) < routing.POSSIBLE and not GIVES_UP.search(text):
        return [going_on]
    ranking = routing.rank(text, scene)
    if going_on:
        return _two_tasks(text, scene, ranking) or [_switch(going_on, ranking, scene) or going_on]
    return _two_tasks(text, scene, ranking) or [_open(text, acts, ranking, scene)]


def _switch(going_on: Proposal, ranking: routing.Ranking, scene: Scene) -> Proposal | None:
    focus = scene.focus()
    if focus is None or not ranking or ranking[0][1] < routing.SURE:
        return None
    (best, score), text = ranking[0], going_on.text
    if best.key == focus.form.intent.key:
        return replace(going_on, intent=best.key, acts=going_on.acts - {Act.RESUME})
    is_open = any(scene.catalogue.intent(task.intent) is best for task in scene.state.tasks)
    gives_up = GIVES_UP.search(text) is not None
    if not (going_on.acts & {Act.REQUEST, Act.RESUME} or gives_up) or (
        score < SURE_OF_A_SWITCH and not is_open
    ):
        return None
    # An answer often sounds like a request for a sister task of the same business.
    is_answered = focus.asked and any(claim.field == focus.asked.name for claim in going_on.claims)
    is_corrected = best.verb == "find" and any(claim.field in focus.task.values for claim in going_on.claims)
    if (
        (is_answered or is_corrected or Act.AGREE in going_on.acts)
        and best.members & focus.form.intent.members
        and not is_open
    ):
        return None
    switched = read_about(text, best.key, scene)
    if best.verb == "cancel" and not switched.claims and not scene.state.results:
        return replace(going_on, acts=frozenset({Act.CANCEL}), claims=(), tags={})
    acts = switched.acts - {Act.CANCEL} if best.verb == "cancel" else switched.acts
    if gives_up and best.verb != "cancel":
        pin = focus.task.pin
        stays = pin and pin.picked and scene.catalogue.bit(pin.service) & best.members
        service = switched.service or (pin.service if pin and stays else None)
        tags = {} if service and not switched.service else switched.tags
        return replace(switched, acts=acts | {Act.CANCEL}, service=service, tags=tags)
    return replace(switched, acts=acts, later=_AFTERWARDS.search(text) is not None)


def _open(text: str, acts: Acts, ranking: routing.Ranking, scene: Scene) -> Proposal:
    """No task is in hand: start one, ask which, or pass on what else the message does."""
    proposal, question = Proposal(text, likely_acts(acts)), scene.state.question
    named = named_business(text, scene)
    score = ranking[0][1] if ranking else 0.0
    if question and question.kind == "intent":
        if Act.CANCEL in proposal.acts and not any(
            i.verb == "cancel" and i.key in question.options for i, _ in ranking
        ):
            return proposal
        if (position := find_position(text, len(question.options))) is not None and score < routing.SURE:
            return replace(proposal, position=position)
        offered = [
            intent for intent, p in ranking if intent.key in question.options and p >= routing.POSSIBLE
        ]
        picked = routing.named_among(text, question.options, scene) or next(iter(offered), None)
        if picked and Act.REFUSE not in proposal.acts:
            return read_about(text, picked.key, scene)
        if len(question.options) == 1 and Act.INFORM in proposal.acts and Act.REFUSE not in proposal.acts:
            going_on = read_about(text, question.options[0], scene)
            if going_on.claims:  # a detail of the task on offer says yes to it
                return going_on
    if named and Act.ASK_BUSINESS in proposal.acts and score < SURE_OF_TWO_TASKS:
        return replace(proposal, service=named.service)
    if proposal.acts & {Act.THANK, Act.GOODBYE} and SOME_OTHER_TIME.search(text):
        return replace(proposal, acts=proposal.acts & {Act.THANK, Act.GOODBYE})
    if (
        _TAKES_IT.search(text)
        and scene.state.results
        and not scene.state.results[-1].changed
        and (intent := routing.follow_up("book", scene) or routing.follow_up("order", scene))
        and not any(other is not intent and p >= SURE_OF_TWO_TASKS for other, p in ranking)
    ):
        return read_about(text, intent.key, scene)
    rivals = routing.rivals(ranking)
    if score >= routing.POSSIBLE and not rivals:
        started = read_about(text, ranking[0][0].key, scene)
        return replace(started, acts=started.acts - {Act.CANCEL})
    if following := _from_results(proposal, scene):
        return following
    if backed := _backed_by_details(text, ranking, named, scene) or _bare_wish(text, ranking, scene):
        return backed
    if rivals and not proposal.acts & (NOT_AN_ANSWER - {Act.REQUEST, Act.GREET}):
        return replace(proposal, rivals=rivals)
    if named and (service := scene.catalogue.service(named.service)) and not named.refused:
        intents = scene.catalogue.intents_of(service)
        main = [intent for intent in intents if intent.verb in ("book", "order")] or intents
        if len(plain_words(text)) <= len(plain_words(service.name)) + 3:
            return (
                read_about(text, main[0].key, scene)
                if len(main) == 1
                else replace(proposal, rivals=tuple(intent.key for intent in main[:4]))
            )
    return proposal


def _backed_by_details(
    text: str, ranking: routing.Ranking, named: Named | None, scene: Scene
) -> Proposal | None:
    """A doubtful request is settled by details that only one task has a place for."""
    bit = scene.catalogue.bit(named.service) if named and not named.refused else 0
    weighed = []
    for intent, score in ranking[:3]:
        if (intent.members & bit and intent.verb in ("book", "order")) or score >= routing.POSSIBLE:
            read = read_about(text, intent.key, scene)
            focus = scene.focus(intent.key, read.service)
            fields = focus.form.fields if focus else {}
            firm = {
                c.field for c in read.claims if c.field in fields and fields[c.field].kind not in WORDED_KINDS
            }
            kinds = [fields[name].kind for name in firm]
            # Almost any errand has a day and a time, but few share a business's own options.
            weight = sum(2 if kind is Kind.CHOICE else kind is not Kind.TIME for kind in kinds)
            weighed.append((weight + 2 * bool(intent.members & bit), read))
    weighed.sort(key=lambda pair: -pair[0])
    if not weighed or weighed[0][0] < FIRM_DETAILS or any(count == weighed[0][0] for count, _ in weighed[1:]):
        return None
    return replace(weighed[0][1], acts=weighed[0][1].acts - {Act.CANCEL})


def _from_results(proposal: Proposal, scene: Scene) -> Proposal | None:
    text, results = proposal.text, scene.state.results
    if Act.CANCEL in proposal.acts and (intent := routing.follow_up("cancel", scene)):
        return replace(read_about(text, intent.key, scene), acts=frozenset())
    position = find_position(text, len(results[-1].items)) if results and results[-1].items else None
    if position is None:
        return None
    intent = routing.follow_up("book", scene) or routing.follow_up("order", scene)
    return Proposal(text, intent=intent.key if intent else None, position=position)


def _bare_wish(text: str, ranking: routing.Ranking, scene: Scene) -> Proposal | None:
    """Nothing but a value that sets businesses apart is a wish to deal with one of them."""
    for intent, _ in ranking if len(plain_words(text)) <= 8 else ():
        focus = scene.focus(intent.key)
        if focus is None or intent.verb not in ("book", "order"):
            continue
        fields = [intent.fields[name] for name in intent.offers]
        offered = [m for field in fields for m in mentions(field, text, focus, scene, {}) if not m.weak]
        about = split_name(
            " ".join([intent.name, intent.domain, *(f"{f.name} {f.description}" for f in fields)])
        )
        if offered and _AROUND_A_WISH.union(about).issuperset(
            plain_words(blanked(text, [*offered, *named_tags(text, focus)]))
        ):
            return read_about(text, intent.key, scene)
    return None


def _two_tasks(text: str, scene: Scene, ranking: routing.Ranking) -> list[Proposal]:
    if len(ranking) < 2 or ranking[0][1] < routing.POSSIBLE:
        return []
    focus = scene.focus()
    if focus and focus.asked and focus.asked.kind is Kind.FREE_TEXT:
        return []
    for first, second in routing.splits(text):
        after, score = routing.rank(second, scene)[0]
        is_a_request = scene.read(second, [ActProbe("nothing")])[0].acts[Act.REQUEST] >= 0.5
        if score < SURE_OF_TWO_TASKS or not is_a_request or (focus and after.key == focus.form.intent.key):
            continue
        if focus and GIVES_UP.search(first):
            return []  # a switch, not a second task
        if focus and scene.read(first, [scene.act_probe()])[0].acts[Act.CANCEL] >= 0.5:
            closing = read_about(second, after.key, scene)
            return [replace(closing, acts=frozenset({Act.CANCEL}))]  # "Forget that. Can you…"
        before, score = routing.rank(first, scene)[0]
        intent = before.key if score >= SURE_OF_TWO_TASKS else None
        if (
            (intent is None and focus is None)
            or intent == after.key
            or _is_one_errand(text, second, intent, after.key, scene)
        ):
            continue
        opening = read_about(first, intent, scene)
        if intent or opening.claims or opening.tags or Act.AGREE in opening.acts:
            closing = read_about(second, after.key, scene)
            return [opening, replace(closing, acts=frozenset(), later=True)]
    return []


def _is_one_errand(text: str, second: str, intent: str | None, after: str, scene: Scene) -> bool:
    """A search and the booking that it is for, or a message whose own words hold the second request."""
    one, other = scene.focus(intent), scene.focus(after)
    if intent is None or one is None or other is None:
        return False
    leads_on = one.form.intent.verb == "find" or (one.form.intent.verb, other.form.intent.verb) == (
        "get",
        "book",
    )
    if leads_on and one.form.intent.members & other.form.intent.members:
        return True
    free = {
        name for name, field in one.form.fields.items() if field.kind is Kind.FREE_TEXT and field.required
    }
    claims = read_about(text, intent, scene).claims if free else ()
    return any(claim.field in free and claim.start < len(text) - len(second) < claim.end for claim in claims)
