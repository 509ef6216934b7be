"""The one way from an engine's proposals to the dialogue's commands."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from chatbot.catalogue.meaning import nouns_of
from chatbot.dialogue import commands as do
from chatbot.dialogue.state import Question
from chatbot.understanding.conversion import field_commands
from chatbot.understanding.plain import plain_act, plain_words
from chatbot.understanding.proposals import Proposal
from chatbot.understanding.reader.probes import Act
from chatbot.understanding.scene import Focus, Scene
from pptalk.spec.model import Field, Kind
from pptalk.spec.words import singular, split_name

_QUESTIONS: dict[Act, do.Topic] = {
    Act.ASK_OPTIONS: "options",
    Act.ASK_WHY: "why",
    Act.ASK_PROGRESS: "progress",
    Act.ASK_BOT: "bot",
    Act.ASK_BUSINESS: "business",
    Act.ASK_ABILITIES: "abilities",
    Act.REPEAT: "repeat",
}
_REMARKS: dict[Act, do.Topic] = {
    Act.UNSURE: "unsure",
    Act.GOODBYE: "goodbye",
    Act.THANK: "thank",
    Act.CHAT: "chat",
    Act.GREET: "greet",
}
_CONSENT, _CONSENT_IN_A_QUESTION = 0.5, 0.95  # the belief that the reader must have
_RESERVATION = re.compile(
    r"\b(but|except|although|though|only if|as long as|provided|unless|instead|wait|actually)\b",
    re.IGNORECASE,
)
_CANCEL_IT = re.compile(
    r"(?P<yes>(?:(?:yes|yeah|yep|ok|okay|sure|correct|go ahead)(?: and)? )+)?(?:please )?(?:cancel|delete)"
    r"(?(yes)(?: it| that| (?:the|my)(?: [a-z]+){1,2})?| it)(?: please| thanks| thank you)*"
)
_NOTHING = re.compile(r"(no|none|nothing)( \w+)?( please| thanks| thank you)?")
_NO_PREFERENCE = {Act.INDIFFERENT, Act.SKIP}


def admit(proposals: Sequence[Proposal], scene: Scene) -> list[do.Command]:
    return [command for proposal in proposals for command in _admit(proposal, scene)]


def _admit(proposal: Proposal, scene: Scene) -> list[do.Command]:
    if rivals := tuple(key for key in proposal.rivals if scene.catalogue.intent(key)):
        return [do.WhichTask(rivals)]
    acts, question = proposal.acts, scene.state.question
    if question and (consent := _consent_to_cancel(proposal, question, scene)):
        return consent
    intent = _intent(proposal, scene)
    focus = scene.focus(intent, None if proposal.service_refused else proposal.service)
    details = list(_details(proposal, focus, scene)) if focus else []
    is_new_task = intent is not None and focus is not None and focus.task.number != _number_in_hand(scene)

    commands: list[do.Command] = []
    if Act.RESTART in acts:
        commands.append(do.Restart())
        intent = focus.task.intent if focus and details else intent
    elif Act.CANCEL in acts and (is_new_task or not details):
        commands += (
            [do.Cancel(None if is_new_task else _task_named(proposal.text, scene))]
            if scene.state.tasks or not is_new_task
            else []
        )
        intent = intent if is_new_task else None
    elif Act.UNDO in acts and not details:
        return [do.Undo()]
    elif Act.RESUME in acts and intent is None:
        commands.append(do.Resume())
    elif question and not (is_new_task and question.kind not in ("confirmation", "tag")):
        commands += _answer(proposal, question, scene, [] if is_new_task else details)
    if proposal.position is not None and question is None:
        commands.append(do.PickResult(proposal.position))
    if intent is not None:
        commands.append(do.StartTask(intent, proposal.later))
    commands += details

    topics = [topic for act, topic in _QUESTIONS.items() if act in acts]
    if is_new_task or any(isinstance(command, do.SetField) for command in details):
        topics = [topic for topic in topics if topic in ("bot", "why")]
    if not details and not topics and all(isinstance(c, do.StartTask) and not is_new_task for c in commands):
        topics = [_remark(acts, scene, is_repeated_request=intent is not None)]
    return [*commands, *(do.Aside(topic, proposal.text, proposal.service) for topic in topics[:1])]


def _consent_to_cancel(proposal: Proposal, question: Question, scene: Scene) -> list[do.Command]:
    """At the summary of a cancellation, "yes, cancel it" means to go on, not to stop."""
    focus = scene.focus()
    if question.kind != "confirmation" or focus is None or focus.form.intent.verb not in ("cancel", "delete"):
        return []
    said = _CANCEL_IT.fullmatch(" ".join(plain_words(proposal.text)))
    if said is None:
        return []
    return [do.Agree(question.digest)] if said["yes"] and "?" not in proposal.text else [do.Aside("unsure")]


def _task_named(text: str, scene: Scene) -> int | None:
    """ "Forget the taxi" may mean a task that is waiting, not the one in hand."""
    said = set(map(singular, split_name(text)))
    named = [
        task.number
        for task in scene.state.tasks
        if (intent := scene.catalogue.intent(task.intent))
        and said & {*nouns_of(intent.name), *intent.domain.split()}
    ]
    return named[0] if len(named) == 1 else None


def _number_in_hand(scene: Scene) -> int | None:
    return scene.state.task.number if scene.state.task else None


def _intent(proposal: Proposal, scene: Scene) -> str | None:
    question = scene.state.question
    if proposal.intent is None and question and question.kind == "intent":
        position = 0 if Act.AGREE in proposal.acts and len(question.options) == 1 else proposal.position
        key = (
            question.options[position] if position is not None and position < len(question.options) else None
        )
    else:
        key = proposal.intent
    return key if key and scene.catalogue.intent(key) else None


def _details(proposal: Proposal, focus: Focus, scene: Scene) -> Iterator[do.TaskCommand]:
    if proposal.service and proposal.service_refused:
        yield do.OtherServices((proposal.service,))
    elif proposal.service and not (Act.ASK_BUSINESS in proposal.acts and proposal.intent is None):
        yield do.ChooseService(proposal.service)
    claims = [c for c in proposal.claims if 0 <= c.start <= c.end <= len(proposal.text)]
    yield from field_commands(claims, proposal.text, focus, scene, adding=Act.ADD in proposal.acts)
    yield from (
        do.SetTag(name, wanted) for name, wanted in proposal.tags.items() if name in focus.form.intent.tags
    )


def _answer(
    proposal: Proposal, question: Question, scene: Scene, details: Sequence[do.TaskCommand]
) -> list[do.Command]:
    """What a yes, a no, a shrug or "the second" means as an answer to the question that was asked."""
    acts = proposal.acts
    if Act.AGREE in acts and acts & {Act.REFUSE, Act.UNSURE}:
        acts -= {Act.AGREE}
    if question.kind == "confirmation":
        return _verdict(replace(proposal, acts=acts), question, scene, details)
    if Act.OTHERS in acts and not details and question.kind != "intent" and question.reason != "no_match":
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
    is_declined = Act.REFUSE in acts and not details and question.kind in ("change", "intent")
    return [do.Cancel()] if is_declined else []


def _verdict(
    proposal: Proposal, question: Question, scene: Scene, details: Sequence[do.TaskCommand]
) -> list[do.Command]:
    acts, text = proposal.acts, proposal.text
    if Act.OTHERS in acts and not details:
        return [do.OtherServices()]
    has_reservations = _RESERVATION.search(text) is not None
    if Act.AGREE in acts and not has_reservations:
        # An engine's word alone is not consent.
        needed = _CONSENT_IN_A_QUESTION if "?" in text or acts & _QUESTIONS.keys() else _CONSENT
        is_heard = (
            plain_act(text) is Act.AGREE or scene.read(text, [scene.act_probe()])[0].acts[Act.AGREE] >= needed
        )
        return [do.Agree(question.digest)] if is_heard else []
    wants_a_change = acts & {Act.REFUSE, Act.AGREE} and not acts & {Act.UNSURE, *_QUESTIONS}
    return [do.Dispute()] if wants_a_change and not details and proposal.intent is None else []


def _tag_answer(acts: frozenset[Act], question: Question, *, is_alone: bool) -> list[do.Command]:
    if question.reason == "no_match":
        return [do.SetTag(question.name, None)] if is_alone and acts & {Act.AGREE, *_NO_PREFERENCE} else []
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
        return [do.SetField(field.name, [value] if field.many else value)]
    may_be_empty = field.many and not field.min_items and not field.row and not field.offered
    is_free = field.kind is Kind.FREE_TEXT and not field.many
    if (may_be_empty or is_free) and is_alone and _NOTHING.fullmatch(" ".join(plain_words(proposal.text))):
        return [do.SetField(field.name, proposal.text.strip() if is_free else [])]
    if acts & _NO_PREFERENCE:
        return (is_alone and _search_instead(field, focus, scene)) or [do.AnyValue(field.name)]
    if question.reason == "no_match":
        return [do.AnyValue(field.name)] if Act.AGREE in acts and is_alone else []
    if field.kind is Kind.BOOLEAN and acts & {Act.AGREE, Act.REFUSE}:
        return [do.SetField(field.name, Act.AGREE in acts)]
    has_no_wish = is_alone and field.offered and acts & {Act.REFUSE, Act.UNSURE}
    return [do.AnyValue(field.name)] if has_no_wish else []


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
    search = scene.focus(searches[0].key, service.id) if len(searches) == 1 else None
    if search is None or search.task.intent == focus.task.intent or field.name in search.form.fields:
        return []
    known = [
        do.SetField(name, value) for name, value in focus.task.values.items() if name in search.form.fields
    ]
    return [do.Cancel(), do.StartTask(search.task.intent), do.ChooseService(service.id), *known]


def _remark(acts: frozenset[Act], scene: Scene, *, is_repeated_request: bool) -> do.Topic:
    if is_repeated_request:
        return "repeat"
    if scene.state.question is None and Act.REFUSE in acts and Act.REQUEST not in acts:
        return "goodbye"
    if scene.state.question is None and acts == {Act.AGREE}:
        return "greet"
    if Act.REQUEST in acts:
        return "out_of_scope"
    return next((topic for act, topic in _REMARKS.items() if act in acts), "unclear")
