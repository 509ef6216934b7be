"""An engine's word alone is not consent: the reader must hear a yes too, and nothing may qualify it."""

from __future__ import annotations

import re
from collections.abc import Sequence

from chatbot.dialogue import commands as do
from chatbot.dialogue.state import Question
from chatbot.understanding.decide import thresholds
from chatbot.understanding.proposals import Proposal
from chatbot.understanding.reader.probes import Act
from chatbot.understanding.scene import Scene
from chatbot.understanding.shortcuts import plain_act
from chatbot.understanding.spans import plain_words

_ASKING = frozenset(act for act in Act if act.startswith("ask_")) | {Act.REPEAT}
_RESERVATION = re.compile(
    r"\b(but|except|although|though|only if|as long as|provided|unless|instead|wait|actually)\b",
    re.IGNORECASE,
)
_CANCEL_IT = re.compile(
    r"(?P<yes>(?:(?:yes|yeah|yep|ok|okay|sure|correct|go ahead)(?: and)? )+)?(?:please )?(?:cancel|delete)"
    r"(?(yes)(?: it| that| (?:the|my)(?: [a-z]+){1,2})?| it)(?: please| thanks| thank you)*"
)


def verdict(
    proposal: Proposal, question: Question, scene: Scene, details: Sequence[do.TaskCommand]
) -> list[do.Command]:
    acts, text = proposal.acts, proposal.text
    if Act.OTHERS in acts and not details:
        return [do.OtherServices()]
    has_reservations = _RESERVATION.search(text) is not None
    if Act.AGREE in acts and not has_reservations:
        is_asking = "?" in text or acts & _ASKING
        needed = thresholds.WITNESS_OF_CONSENT_IN_A_QUESTION if is_asking else thresholds.WITNESS_OF_CONSENT
        is_heard = (
            plain_act(text) is Act.AGREE or scene.read(text, [scene.act_probe()])[0].acts[Act.AGREE] >= needed
        )
        return [do.Agree(question.digest)] if is_heard else []
    wants_a_change = acts & {Act.REFUSE, Act.AGREE} and not acts & {Act.UNSURE, *_ASKING}
    if not wants_a_change or details or proposal.intent is not None:
        return []
    focus = scene.focus()
    has_nothing_to_change = focus and focus.task.booking and focus.verb in ("cancel", "delete")
    return [do.Cancel() if has_nothing_to_change and Act.REFUSE in acts else do.Dispute()]


def consent_to_cancel(proposal: Proposal, question: Question, scene: Scene) -> list[do.Command]:
    """At the summary of a cancellation, "yes, cancel it" means to go on, not to stop."""
    focus = scene.focus()
    if question.kind != "confirmation" or focus is None or focus.verb not in ("cancel", "delete"):
        return []
    said = _CANCEL_IT.fullmatch(" ".join(plain_words(proposal.text)))
    if said is None:
        return []
    return [do.Agree(question.digest)] if said["yes"] and "?" not in proposal.text else [do.Aside("unsure")]
