"""Turns a proposal into commands, in the order in which the dialogue must apply them."""

from __future__ import annotations

from collections.abc import Iterator

from chatbot.catalogue.meaning import nouns_of
from chatbot.dialogue import commands as do
from chatbot.understanding.gate.answers import answer
from chatbot.understanding.gate.consent import consent_to_cancel
from chatbot.understanding.gate.conversion import as_written, field_commands
from chatbot.understanding.gate.deletions import is_asked_for, may_be_offered
from chatbot.understanding.gate.records import about_the_reply, picked_record
from chatbot.understanding.proposals import OWN_NAME, UNUSED, WISH, Proposal
from chatbot.understanding.reader.probes import Act
from chatbot.understanding.scene import Focus, Scene
from pptalk.spec.model import Kind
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


def admit(proposal: Proposal, scene: Scene) -> list[do.Command]:
    if proposal.holds_back:
        return [do.Aside("left_alone")]
    if proposal.rivals and (rivals := _to_offer(proposal.rivals, proposal.text, scene)):
        return [do.WhichTask(rivals)]
    acts, question = proposal.acts, scene.state.question
    if question and (consent := consent_to_cancel(proposal, question, scene)):
        return consent
    if proposal.may_cancel and scene.state.tasks:
        named = _task_named(proposal.text, scene) if len(scene.state.tasks) > 1 else None
        is_clear = named is not None or (question is not None and question.kind == "drop")
        return [do.Cancel(named) if is_clear else do.OfferToCancel()]
    intent = _intent(proposal, scene)
    if intent is None and question is None and (about := about_the_reply(proposal, scene)):
        return [about]
    if (
        intent
        and (question is None or question.kind != "intent")
        and not is_asked_for(proposal, intent, scene)
    ):
        rivals = _to_offer((*proposal.runners_up, intent), proposal.text, scene)
        return [do.WhichTask(rivals) if rivals else do.Aside("out_of_scope")]
    is_asking = Act.ASK_BUSINESS in acts and intent is None
    focus = scene.focus(intent, None if is_asking else proposal.chosen)
    details = list(details_of(proposal, focus, scene)) if focus else []
    details = picked_record(proposal, focus, details) if focus else details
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
    elif Act.RESUME in acts and intent is None and len(scene.state.tasks) > 1:
        commands.append(do.Resume())
    elif question and not (is_new_task and question.kind not in ("confirmation", "tag")):
        commands += answer(proposal, question, scene, [] if is_new_task else details)
    if intent is not None:
        commands.append(
            do.StartTask(intent, proposal.later, proposal.ruled_out, proposal.corrects, proposal.siblings)
        )
    commands += details

    topics = [topic for act, topic in _QUESTIONS.items() if act in acts]
    if is_new_task or any(isinstance(command, do.SetField | do.Refer) for command in details):
        topics = [topic for topic in topics if topic in ("bot", "why")]
    if not details and not topics and all(isinstance(c, do.StartTask) and not is_new_task for c in commands):
        topics = [_remark(acts, scene, is_repeated_request=intent is not None)]
    early = [do.EarlyWish(words) for words in _wishes(proposal)] if focus is None else []
    if told := [*_introductions(proposal), *early]:
        commands += told
        topics = [topic for topic in topics if topic not in ("greet", "chat", "unclear")]
        topics = [topic for topic in topics if not (early and topic == "out_of_scope")]
    return [*commands, *(do.Aside(topic, proposal.text, proposal.service) for topic in topics[:1])]


def _to_offer(keys: tuple[str, ...], text: str, scene: Scene) -> tuple[str, ...]:
    return tuple(key for key in keys if scene.catalogue.intent(key) and may_be_offered(text, key, scene))


def _introductions(proposal: Proposal) -> list[do.Command]:
    claims = (claim for claim in proposal.claims if claim.field == OWN_NAME and claim.stance == "wanted")
    names = (as_written(Kind.PERSON, proposal.text[claim.start : claim.end]) for claim in claims)
    return [do.Introduce(name) for name in names if name]


def _wishes(proposal: Proposal) -> list[str]:
    claims = (claim for claim in proposal.claims if claim.field == WISH and claim.stance == "wanted")
    return [words for claim in claims if (words := proposal.text[claim.start : claim.end])]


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


def details_of(proposal: Proposal, focus: Focus, scene: Scene) -> Iterator[do.TaskCommand]:
    if proposal.service and proposal.service_refused:
        yield do.OtherServices((proposal.service,))
    elif proposal.service and not (Act.ASK_BUSINESS in proposal.acts and proposal.intent is None):
        yield do.ChooseService(proposal.service, named=True)
    claims = [c for c in proposal.claims if 0 <= c.start <= c.end <= len(proposal.text)]
    yield from field_commands(claims, proposal.text, focus, scene, adding=Act.ADD in proposal.acts)
    yield from map(do.Wish, _wishes(proposal))
    yield from (do.Unused(proposal.text[c.start : c.end]) for c in claims if c.field == UNUSED)
    known = focus.form.intent.tagged
    yield from (do.SetTag(name, wanted) for name, wanted in proposal.tags.items() if name in known)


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
