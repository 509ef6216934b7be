"""Understands a message with the local reader and the typed recognisers."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace

from chatbot.understanding import routing
from chatbot.understanding.claiming import claims_in
from chatbot.understanding.dictation import dictation
from chatbot.understanding.idioms import GIVES_UP, SOME_OTHER_TIME
from chatbot.understanding.mentions import WORDED_KINDS, blanked, mentions, overlaps
from chatbot.understanding.naming import Named, named_business
from chatbot.understanding.plain import plain_words
from chatbot.understanding.probes import Act, ActProbe
from chatbot.understanding.proposals import Claim, Proposal
from chatbot.understanding.scene import Focus, Scene
from chatbot.understanding.tagging import tags_in
from chatbot.understanding.values.numbers import find_position
from chatbot.understanding.values.vocabulary import words
from pptalk.spec.model import Kind
from pptalk.spec.words import split_name

Acts = Mapping[Act, float]
SURE_OF_CONSENT = 0.7
SURE_OF_A_SWITCH = 0.7
SURE_OF_TWO_TASKS = 0.8
FIRM_DETAILS = 3
LONGEST_COMMAND = 18  # words; a longer answer to a question for free text is that text
_NOT_AN_ANSWER = frozenset(Act) - {Act.INFORM, Act.ADD}
# When asked for their own words, people may thank, greet or chat in them.
_NOT_FREE_TEXT = _NOT_AN_ANSWER - {Act.THANK, Act.GREET, Act.GOODBYE, Act.CHAT, Act.REQUEST, Act.AGREE}
_AROUND_A_WISH = words("a some something somewhere anything any in the and please place one maybe")
_INSTEAD = re.compile(r"\b(instead|make (it|that)|use|put|meant|change)\b", re.IGNORECASE)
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


def read_about(text: str, intent: str | None, scene: Scene) -> Proposal:
    """Read the text as being about one intent, or about the task in hand."""
    focus = scene.focus(intent)
    if focus is None or (said := dictation(text, focus)) is None:
        return _read_about(text, intent, scene)
    # Nothing in a dictated text is meant for the bot.
    around = _read_about(blanked(text, [said.claim]).rstrip(), intent, scene)
    others = [c for c in around.claims if c.field != said.claim.field and not overlaps(c, said.claim)]
    acts = around.acts & {Act.REQUEST, Act.RESUME} | {Act.INFORM}
    return replace(around, text=text, acts=frozenset(acts), claims=(*others, said.claim))


def _read_about(text: str, intent: str | None, scene: Scene) -> Proposal:
    acts = scene.read(text, [scene.act_probe()])[0].acts
    proposal = Proposal(text, _likely(acts), intent)
    focus = scene.focus(intent)
    if focus is None:
        return proposal
    members = focus.form.intent.members
    named = named_business(text, scene, members) if members.bit_count() > 1 else None
    if named and named.in_full and not named.refused:
        focus = scene.focus(intent, named.service) or focus
    bids = claims_in(text, focus, scene, acts)
    if named and any(
        overlaps(bid.claim, named) and _outbids_a_name(bid.claim, named.in_full, focus) for bid in bids
    ):
        named = None
    claims = [bid.claim for bid in bids if not (named and overlaps(bid.claim, named))]
    spent = [*claims, *([Claim("", named.start, named.end)] if named else [])]
    tags = tags_in(text, spent, focus, scene) if _has_more_to_say(text, spent, acts, focus) else {}
    if Act.ASK_BUSINESS in proposal.acts and acts[Act.INFORM] < 0.5 and focus.question:
        tags, claims = {}, []  # asking whether they have a thing is not yet wanting it
    if Act.CANCEL in proposal.acts and intent is None:
        # The reason for giving up is no wish, but "cancel that, make it 8" is a correction.
        tags, claims = {}, [c for c in claims if _is_a_correction(c, text, focus)]
    if named and not named.refused and (service := scene.catalogue.service(named.service)):
        own = {tag.name.casefold() for tag in service.tags}
        tags = {name: wanted for name, wanted in tags.items() if name.casefold() in own}
    proposal = replace(
        proposal,
        claims=tuple(claims),
        tags=tags,
        service=named.service if named else None,
        service_refused=bool(named and named.refused),
        position=_position(text, spent, focus, scene),
    )
    return _as_an_answer(proposal, acts, focus)


def _likely(acts: Acts) -> frozenset[Act]:
    return frozenset(act for act, p in acts.items() if p >= (SURE_OF_CONSENT if act is Act.AGREE else 0.5))


def _is_a_correction(claim: Claim, text: str, focus: Focus) -> bool:
    is_spelt_out = claim.option is None and claim.stance == "wanted"
    return is_spelt_out and (
        focus.form.fields[claim.field].kind not in WORDED_KINDS or bool(_INSTEAD.search(text))
    )


def _outbids_a_name(claim: Claim, in_full: bool, focus: Focus) -> bool:
    field = focus.form.fields[claim.field]
    if field.kind is Kind.FREE_TEXT:
        return True
    return not in_full and (focus.is_asked(field) or (field.kind is not Kind.PERSON and claim.option is None))


def _has_more_to_say(text: str, spent: list[Claim], acts: Acts, focus: Focus) -> bool:
    if focus.question and max(acts[Act.INFORM], acts[Act.REQUEST]) < 0.05:
        return False
    return any(
        not any(overlaps(Claim("", *word.span()), c) for c in spent) for word in re.finditer(r"\w{3,}", text)
    )


def _position(text: str, spent: list[Claim], focus: Focus, scene: Scene) -> int | None:
    question = focus.question
    text = blanked(text, spent)
    if question is None:
        items = scene.state.results[-1].items if scene.state.results else ()
        return find_position(text, len(items)) if items else None
    is_a_list = (
        question.kind == "service" or question.reason == "doubt" or (focus.asked and focus.asked.lookup)
    )
    return find_position(text, len(question.options)) if is_a_list else None


def _as_an_answer(proposal: Proposal, acts: Acts, focus: Focus) -> Proposal:
    """A reply to "what is the…?" that is nothing else is the answer, however odd it looks."""
    field, text = focus.asked, proposal.text
    if field is None or field.kind not in WORDED_KINDS:
        return proposal
    is_free, whole = field.kind is Kind.FREE_TEXT, (Claim(field.name, 0, len(text)),)
    own = [claim for claim in proposal.claims if claim.field == field.name and claim.stance == "wanted"]
    if is_free and ("\n" in text.strip() or len(plain_words(text)) > LONGEST_COMMAND):
        return Proposal(text, frozenset({Act.INFORM}), proposal.intent, claims=whole)
    if not is_free and len(plain_words(text)) <= 4:
        # A few words in answer to one question are not the free text of another.
        kept = [c for c in proposal.claims if focus.form.fields[c.field].kind is not Kind.FREE_TEXT]
        proposal = replace(proposal, claims=tuple(kept))
    if own:
        others = {act for act in proposal.acts & _NOT_FREE_TEXT if acts[act] > acts[Act.INFORM]}
        if is_free and others:
            return replace(proposal, claims=())
        return replace(proposal, acts=proposal.acts - _NOT_AN_ANSWER, tags={}) if is_free else proposal
    is_something_else = proposal.acts & (_NOT_FREE_TEXT if is_free else _NOT_AN_ANSWER)
    has_details = proposal.claims or proposal.service or (proposal.tags and not is_free)
    looks_wrong = not is_free and (len(plain_words(text)) > 4 or "?" in text)
    if (
        is_something_else
        or has_details
        or looks_wrong
        or (field.kind is Kind.PERSON and re.search(r"\d", text))
    ):
        return proposal
    return Proposal(text, frozenset({Act.INFORM}), proposal.intent, claims=whole)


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
    if (
        (is_answered or Act.AGREE in going_on.acts)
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
        return replace(switched, acts=acts | {Act.CANCEL}, service=service)
    return replace(switched, acts=acts, later=_AFTERWARDS.search(text) is not None)


def _open(text: str, acts: Acts, ranking: routing.Ranking, scene: Scene) -> Proposal:
    """No task is in hand: start one, ask which, or pass on what else the message does."""
    proposal, question = Proposal(text, _likely(acts)), scene.state.question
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
        if offered and Act.REFUSE not in proposal.acts:
            return read_about(text, offered[0].key, scene)
    if named and Act.ASK_BUSINESS in proposal.acts and score < SURE_OF_TWO_TASKS:
        return replace(proposal, service=named.service)
    if proposal.acts & {Act.THANK, Act.GOODBYE} and SOME_OTHER_TIME.search(text):
        return replace(proposal, acts=proposal.acts & {Act.THANK, Act.GOODBYE})
    rivals = routing.rivals(ranking)
    if score >= routing.POSSIBLE and not rivals:
        started = read_about(text, ranking[0][0].key, scene)
        return replace(started, acts=started.acts - {Act.CANCEL})
    if following := _from_results(proposal, scene):
        return following
    if backed := _backed_by_details(text, ranking, named, scene):
        return backed
    if rivals and not proposal.acts & (_NOT_AN_ANSWER - {Act.REQUEST, Act.GREET}):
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
    return _bare_wish(text, ranking, scene) or proposal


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
    for intent, _ in ranking if len(plain_words(text)) <= 3 else ():
        focus = scene.focus(intent.key)
        for name in intent.offers if focus and intent.verb in ("book", "order") else ():
            found = mentions(intent.fields[name], text, focus, scene, {}) if focus else []
            offered = [m for m in found if not m.weak]
            rest = blanked(text, offered)
            about = split_name(f"{name} {intent.name} {intent.domain} {intent.fields[name].description}")
            if offered and _AROUND_A_WISH.union(about).issuperset(plain_words(rest)):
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
    if one.form.intent.verb == "find" and one.form.intent.members & other.form.intent.members:
        return True
    free = {
        name for name, field in one.form.fields.items() if field.kind is Kind.FREE_TEXT and field.required
    }
    claims = read_about(text, intent, scene).claims if free else ()
    return any(claim.field in free and claim.start < len(text) - len(second) < claim.end for claim in claims)
