"""Asks the language model about a message, and makes proposals of its answer."""

from __future__ import annotations

import logging
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from chatbot.dialogue.records.updating import changeable
from chatbot.dialogue.world import Form
from chatbot.understanding.decide.details import read_about
from chatbot.understanding.decide.hearing import hear
from chatbot.understanding.decide.naming import business_asked_about
from chatbot.understanding.evidence.mentions import mentions
from chatbot.understanding.llm.prompt import INSTRUCTIONS, STANCES, build_prompt
from chatbot.understanding.proposals import Claim, Consultation, Proposal
from chatbot.understanding.reader.probes import Act
from chatbot.understanding.scene import Focus, Scene
from chatbot.understanding.spans import overlaps
from chatbot.understanding.values.negation import is_negated
from pptalk.models.llm import Llm, LlmFailed
from pptalk.spec.model import Field, Json, Kind

logger = logging.getLogger(__name__)

# A yes or a no becomes a value, and the others throw values away, so the local reader must hear them too.
_NEED_A_WITNESS = frozenset({Act.AGREE, Act.REFUSE, Act.CANCEL, Act.RESTART, Act.UNDO})
_GIVES_DETAILS = frozenset({Act.INFORM, Act.REQUEST, Act.ADD})
_BOOLEANS = {"yes": True, "true": True, "no": False, "false": False}
_MOST_ENTRIES = 32


def consult(llm: Llm, text: str, scene: Scene) -> Consultation:
    """No proposals means that the local engine should read the message."""
    prompt = build_prompt(text, scene)
    try:
        reply = scene.once(("llm", text), lambda: llm.ask_json(INSTRUCTIONS, prompt.user, prompt.schema))
    except LlmFailed as failure:
        return Consultation(None, failure.tokens, failure.requests)
    proposals = _proposals(reply.data, text, prompt.forms, scene)
    if proposals is None:
        logger.warning("The language model %s gave an answer that does not fit the message", llm.model)
    return Consultation(proposals, reply.tokens, reply.requests)


def _proposals(
    answer: Mapping[str, Any], text: str, forms: Mapping[str, Form], scene: Scene
) -> list[Proposal] | None:
    task = answer.get("task") or ""
    if not isinstance(task, str) or (task and task not in forms):
        return None
    acts = _acts(answer, text, scene)
    following = _following(answer, text, forms, scene) if answer.get("next_task") != task else None
    own = text[: text.rindex(following.text)] if following else text
    in_hand, question = scene.focus(), scene.state.question
    is_choosing = question is not None and question.kind == "intent"
    goes_on = (
        in_hand is not None and not is_choosing and (not task or forms[task].intent is in_hand.form.intent)
    )
    if goes_on or task:
        proposal = _about_a_task(answer, own, acts, None if goes_on else forms[task].intent.key, scene)
    elif is_choosing or Act.CANCEL in acts or Act.INFORM in acts or _entries(answer, "values"):
        return None  # "the second" and "cancel it" point at things that the model was not shown
    else:
        named = business_asked_about(hear(text, scene)) if Act.ASK_BUSINESS in acts else None
        proposal = Proposal(own, acts, service=named)
    if not (proposal.acts - {Act.INFORM} or proposal != Proposal(own, proposal.acts)):
        return None
    return [proposal, following] if following else [proposal]


def _acts(answer: Mapping[str, Any], text: str, scene: Scene) -> frozenset[Act]:
    named = answer.get("acts")
    acts = {act for act in Act if isinstance(named, list) and act in named}
    if acts & _NEED_A_WITNESS:
        acts -= _NEED_A_WITNESS - hear(text, scene).likely
    return frozenset(acts)


def _following(
    answer: Mapping[str, Any], text: str, forms: Mapping[str, Form], scene: Scene
) -> Proposal | None:
    """A second task, asked for by the rest of the message."""
    form = forms.get(str(answer.get("next_task")))
    start = next((start for start, _ in _places(answer.get("next_words"), text) if start), None)
    if form is None or start is None:
        return None
    proposal = read_about(hear(text[start:], scene.idle()), form.intent.key)
    return replace(proposal, acts=frozenset(), later=True)


def _about_a_task(
    answer: Mapping[str, Any], text: str, acts: frozenset[Act], intent: str | None, scene: Scene
) -> Proposal:
    # Names of businesses and places in a list are matched here; the model is shown neither.
    local = read_about(hear(text, scene), intent)
    focus = scene.focus(intent, local.chosen)
    if focus is None:
        return Proposal(text, acts)
    claims = _claims(answer, text, focus, scene)
    tags = dict(_tags(answer, text, focus))
    if claims or intent or acts & _GIVES_DETAILS:
        # What the model overlooked or made up need not be asked for, if the local reader saw it.
        claims += [
            claim
            for claim in local.claims
            if not any(claim.field == other.field or overlaps(claim, other) for other in claims)
        ]
        tags = {**local.tags, **tags}
    if intent and focus.verb == "cancel":
        acts -= {Act.CANCEL}  # the task is the cancelling
    return replace(local, acts=acts, intent=intent, claims=tuple(claims), tags=tags, may_cancel=False)


def _claims(answer: Mapping[str, Any], text: str, focus: Focus, scene: Scene) -> list[Claim]:
    claims: list[Claim] = []
    for entry in _entries(answer, "values"):
        field, stance = focus.form.fields.get(str(entry.get("field"))), entry.get("stance") or "wanted"
        if (
            field is None
            or stance not in STANCES
            or (stance == "clear" and field not in changeable(focus.form))
        ):
            continue
        places = [Claim(field.name, *place) for place in _places(entry.get("words"), text)]
        places = places or list(_rewritten(field, entry.get("words"), text, focus, scene))
        # The same words fill one field only: in "2 adults and 2 children" each 2 has its own.
        claim = next((new for new in places if not any(overlaps(new, old) for old in claims)), None)
        if claim is None:
            continue
        option = _option(field, entry.get("option"))
        if field.kind is Kind.BOOLEAN and stance in ("wanted", "refused"):
            option, stance = option is not False and stance == "wanted", "wanted"
        elif stance == "wanted" and field.kind is not Kind.FREE_TEXT and is_negated(text, claim.start):
            continue
        claims.append(replace(claim, stance=stance, option=option))  # type: ignore[arg-type]
    return claims


def _tags(answer: Mapping[str, Any], text: str, focus: Focus) -> Iterator[tuple[str, bool | None]]:
    for entry in _entries(answer, "tags"):
        name, stance = str(entry.get("tag")), entry.get("stance") or "wanted"
        if name in focus.form.intent.tags and stance in STANCES and any(_places(entry.get("words"), text)):
            yield name, {"wanted": True, "refused": False}.get(stance)


def _entries(answer: Mapping[str, Any], key: str) -> list[dict[str, Any]]:
    entries = answer.get(key)
    return [e for e in entries[:_MOST_ENTRIES] if isinstance(e, dict)] if isinstance(entries, list) else []


def _places(quoted: Json, text: str) -> Iterator[tuple[int, int]]:
    """Where the user wrote these whole words, give or take case, spacing and the shape of apostrophes."""
    words = str(quoted).split() if isinstance(quoted, str | int | float) else []
    if words and sum(map(len, words)) <= len(text):
        pattern = re.sub("['’]", "['’]", r"\s+".join(map(re.escape, words)))
        yield from (found.span() for found in re.finditer(rf"(?<!\w){pattern}(?!\w)", text, re.IGNORECASE))


def _rewritten(field: Field, quoted: Json, text: str, focus: Focus, scene: Scene) -> Iterator[Claim]:
    """Models turn "four" into 4 although told not to. That stands if a recogniser reads the same."""
    for mention in mentions(field, text, focus, scene, focus.task.values):
        if str(quoted) in map(str, (mention.value, *mention.alternatives)):
            yield Claim(field.name, mention.start, mention.end)


def _option(field: Field, named: Json) -> Json:
    name = str(named).casefold()
    if field.kind is Kind.BOOLEAN:
        return _BOOLEANS.get(name)
    if field.kind is not Kind.CHOICE or field.lookup:
        return None
    return next((option for option in field.options if str(option).casefold() == name), None)
