"""Answers to the task that a notification invites: by its button, or in words straight afterwards."""

from __future__ import annotations

from collections.abc import Sequence

from chatbot.catalogue.meaning import key_of
from chatbot.dialogue import commands as do
from chatbot.dialogue.invitation import Answer, Invitation
from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.hearing import hear
from chatbot.understanding.decide.requests import likely_jobs
from chatbot.understanding.decide.senses import moods_of
from chatbot.understanding.proposals import Proposal
from chatbot.understanding.rebinding import keeping
from chatbot.understanding.scene import Scene
from chatbot.understanding.spans import plain_words
from chatbot.understanding.visiting.continuing import continued

_SIDES = ("accepts", "declines")


def pressed(id: str, label: str, scene: Scene) -> list[do.Command]:
    invitation = next((each for each in scene.world.invitations if each.id == id), None)
    answers = [answer for answer in invitation.answers if answer.label == label] if invitation else []
    opening = _opening(invitation, answers, scene) if invitation and answers else None
    return opening or [do.Aside("invitation_over")]


def answered_in_words(text: str, scene: Scene) -> list[do.Command] | None:
    state = scene.state
    fresh = [each for each in scene.world.invitations if each.shown and each.id not in state.passed_over]
    if not fresh or state.tasks or state.question or not plain_words(text):
        return None
    invitation = fresh[-1]
    if by_label := [own for own in invitation.answers if plain_words(own.label) == plain_words(text)]:
        return _opening(invitation, by_label, scene, fresh)
    side, chance = _side_of(text, scene)
    answers = [own for own in invitation.answers if _side_of(own.label, scene)[0] == side]
    opening = (
        _opening(invitation, answers, scene, fresh) if answers and chance >= thresholds.INVITATION else None
    )
    if opening is None:
        return None
    intent = next(command.intent for command in opening if isinstance(command, do.StartTask))
    rivals = likely_jobs(hear(text, scene))[:1] if chance < thresholds.PLAIN_REQUEST else []
    if any(job.chance > chance and intent not in job.intent.groups for job in rivals):
        return None
    given = {command.name for command in opening if isinstance(command, do.SetField)}
    more = continued(opening, text, scene, corrects=False)[len(opening) :]
    left = [command for command in more if isinstance(command, do.SetField) and command.name not in given]
    return [*opening, *left]


def _side_of(text: str, scene: Scene) -> tuple[str, float]:
    moods = moods_of(hear(text, scene))
    side = max(_SIDES, key=moods.__getitem__)
    return side, moods[side]


def _opening(
    invitation: Invitation, answers: Sequence[Answer], scene: Scene, fresh: Sequence[Invitation] = ()
) -> list[do.Command] | None:
    """With the values that all these answers share. Which of several invitations is meant is asked."""
    service = scene.catalogue.service(invitation.service)
    operation = service.operations.get(invitation.operation) if service else None
    if service is None or operation is None or not scene.catalogue.intent(key := key_of(service, operation)):
        return None
    first, *others = (invitation.values_of(answer) for answer in answers)
    alike = [own for own in fresh if (own.service, own.operation) == (service.id, operation.id)]
    others += [own.values_of(a) for own in alike for a in own.answers if _is_alike(a, answers)]
    shared = [
        do.SetField(name, value)
        for name, value in first.items()
        if name in operation.fields and all(other.get(name) == value for other in others)
    ]
    return keeping(
        [do.StartTask(key), do.ChooseService(service.id, named=True), *shared], Proposal(""), scene
    )


def _is_alike(answer: Answer, answers: Sequence[Answer]) -> bool:
    return any(answer.label == other.label for other in answers)
