"""What a yes, a no, a shrug or "the second" means as an answer to the question that was asked."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from chatbot.dialogue import commands as do
from chatbot.dialogue.state import Question
from chatbot.understanding.evidence.roles import roles_of
from chatbot.understanding.gate.consent import verdict
from chatbot.understanding.proposals import Proposal
from chatbot.understanding.reader.probes import Act
from chatbot.understanding.scene import Focus, Scene
from chatbot.understanding.spans import plain_words
from pptalk.spec.model import Field, Kind
from pptalk.spec.words import split_name

_NOTHING = re.compile(r"(no|none|nothing)( \w+)?( please| thanks| thank you)?")
_NO_PREFERENCE = {Act.INDIFFERENT, Act.SKIP}


def answer(
    proposal: Proposal, question: Question, scene: Scene, details: Sequence[do.TaskCommand]
) -> list[do.Command]:
    acts = proposal.acts
    if Act.AGREE in acts and acts & {Act.REFUSE, Act.UNSURE}:
        acts -= {Act.AGREE}
    if question.kind == "confirmation":
        return verdict(replace(proposal, acts=acts), question, scene, details)
    if question.kind == "drop":
        is_dropped = Act.AGREE in acts and not details
        return [do.Cancel()] if is_dropped else [do.CarryOn()] if acts & {Act.REFUSE, Act.RESUME} else []
    if (
        Act.OTHERS in acts
        and not details
        and question.kind not in ("intent", "booking")
        and question.reason != "no_match"
    ):
        return [do.OtherServices()]
    if question.kind in ("field", "tag"):
        is_answered = any(getattr(command, "name", None) == question.name for command in details)
        if is_answered or any(isinstance(command, do.AnyValue | do.ChooseService) for command in details):
            return []
        if question.kind == "tag":
            return _tag_answer(acts, question, is_alone=not details)
        return _field_answer(replace(proposal, acts=acts), question, scene, is_alone=not details)
    if question.kind == "service" and not any(isinstance(c, do.ChooseService | do.SetTag) for c in details):
        position = (
            0 if proposal.position is None and acts & {Act.AGREE, *_NO_PREFERENCE} else proposal.position
        )
        if position is not None and position < len(question.options):
            return [do.ChooseService(question.options[position])]
        return [do.OtherServices()] if Act.REFUSE in acts and not details else []
    if question.kind == "change" and not details and acts & {Act.AGREE, *_NO_PREFERENCE}:
        return [do.Agree("")]  # to no summary, so it only shows the summary again
    is_declined = (
        Act.REFUSE in acts and not details and question.kind in ("change", "intent", "what", "booking")
    )
    return [do.Cancel()] if is_declined else []


def _tag_answer(acts: frozenset[Act], question: Question, *, is_alone: bool) -> list[do.Command]:
    if question.reason == "no_match":
        if is_alone and acts & {Act.AGREE, *_NO_PREFERENCE}:
            return [do.SetTag(question.name, None)]
        return [do.SetTag(question.name, True)] if is_alone and Act.REFUSE in acts else []
    if acts & {Act.UNSURE, *_NO_PREFERENCE}:
        return [do.SetTag(question.name, None)]
    return [do.SetTag(question.name, Act.AGREE in acts)] if acts & {Act.AGREE, Act.REFUSE} else []


def _field_answer(
    proposal: Proposal, question: Question, scene: Scene, *, is_alone: bool
) -> list[do.Command]:
    acts, focus = proposal.acts, scene.focus()
    if focus is None or (field := focus.asked) is None:
        return []
    position = 0 if Act.AGREE in acts and is_alone and len(question.options) == 1 else proposal.position
    if position is not None and position < len(question.options):
        value = question.options[position]
        return [do.SetField(field.name, [value] if field.many and not field.row else value)]
    may_be_empty = field.many and not field.min_items and not field.row and not field.offered
    is_free = field.kind is Kind.FREE_TEXT and not field.many
    has_none = _NOTHING.fullmatch(" ".join(plain_words(proposal.text))) or (
        Act.REFUSE in acts and (may_be_empty or "notes" in roles_of(field))
    )
    is_free = is_free or ("notes" in roles_of(field) and not field.many)
    if (
        (may_be_empty or is_free)
        and is_alone
        and (has_none or ("notes" in roles_of(field) and Act.INDIFFERENT in acts))
    ):
        return [do.SetField(field.name, proposal.text.strip() if is_free else [])]
    if field.refers and is_alone and Act.REFUSE in acts:
        return [do.OfferToCancel() if field.required else do.AnyValue(field.name)]
    is_read_by_a_person = focus.form.service is not None and focus.form.service.hosted
    if Act.INDIFFERENT in acts and is_alone and is_read_by_a_person and field.kind is Kind.TEXT:
        return [do.SetField(field.name, [proposal.text.strip()] if field.many else proposal.text.strip())]
    if acts & _NO_PREFERENCE:
        return (is_alone and _search_instead(field, focus, scene)) or [do.AnyValue(field.name)]
    if question.reason == "no_match":
        if Act.REFUSE in acts and is_alone and field.name in focus.task.values:
            return [do.SetField(field.name, focus.task.values[field.name])]  # the wish stands
        return [do.AnyValue(field.name)] if Act.AGREE in acts and is_alone else []
    if field.kind is Kind.BOOLEAN and acts & {Act.AGREE, Act.REFUSE}:
        return [do.SetField(field.name, Act.AGREE in acts)]
    has_no_wish = is_alone and field.offered and acts & {Act.REFUSE, Act.UNSURE}
    if has_no_wish:
        return [do.AnyValue(field.name)]
    is_declined = is_alone and Act.REFUSE in acts and not acts & {Act.UNSURE, Act.INFORM}
    is_needed = field.required and not (question.reason or field.name in focus.task.suggested)
    return [do.OfferToCancel()] if is_declined and is_needed and proposal.intent is None else []


def _search_instead(field: Field, focus: Focus, scene: Scene) -> list[do.Command]:
    """Someone who does not mind which hotel needs the business's search, if it has one."""
    service = focus.form.service
    if (
        service is None
        or field.kind is not Kind.TEXT
        or split_name(field.name)[-1:] not in (("name",), ("title",))
    ):
        return []
    searches = [intent for intent in scene.catalogue.intents_of(service) if intent.verb == "find"]
    search = scene.focus(searches[0].key) if len(searches) == 1 else None
    if search is None or search.task.intent == focus.task.intent or field.name in search.form.fields:
        return []
    known = [
        do.SetField(name, value) for name, value in focus.task.values.items() if name in search.form.fields
    ]
    return [do.Cancel(), do.StartTask(search.task.intent), do.ChooseService(service.id), *known]
