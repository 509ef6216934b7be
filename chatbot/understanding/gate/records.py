"""Messages about the records that are on show."""

from __future__ import annotations

import re

from chatbot.dialogue import commands as do
from chatbot.dialogue.state import Sought
from chatbot.understanding.evidence.identifiers import PLACES
from chatbot.understanding.proposals import Proposal
from chatbot.understanding.reader.probes import Act
from chatbot.understanding.scene import Focus, Scene
from chatbot.understanding.spans import plain_words, stems

_AROUND_A_PLACE = frozenset({"the", "one", "please"})
_MORE = re.compile(
    r"(and |ok |okay |yes )?(please )?((show|give|list|see|load)( me)? )?(the |some |any )?"
    r"(more|next( page| ones?| lot| \d+| ten)?|rest|others|go on|keep going|what else)( of them)?( please)?"
)


def picked_record(proposal: Proposal, focus: Focus, details: list[do.TaskCommand]) -> list[do.TaskCommand]:
    """ "Yes" and "the second" pick among the records on offer."""
    question = focus.question
    if question is None or not question.records:
        return details
    said = [word for word in plain_words(proposal.text) if word not in _AROUND_A_PLACE]
    is_a_yes = Act.AGREE in proposal.acts and not details and len(question.records) == 1
    place = 0 if is_a_yes else PLACES.get(" ".join(said))
    if place is None or place >= len(question.records):
        return details
    return [do.PickRecord(question.name, question.records[place])]


def about_the_reply(proposal: Proposal, scene: Scene) -> do.Command | None:
    """A question that the record just shown can answer."""
    result = scene.state.results[-1] if scene.state.results else None
    if (
        result is None
        or result.about is None
        or not proposal.acts & {Act.ASK_BUSINESS, Act.REQUEST, Act.CHAT}
    ):
        return None
    is_answered = any(stems(name) & stems(proposal.text) for name in result.facts)
    return do.Aside("record", proposal.text) if is_answered and "?" in proposal.text else None


def about_the_list(text: str, scene: Scene) -> list[do.Command]:
    """ "More" and "the second one" need no model."""
    result = scene.state.results[-1] if scene.state.results and scene.state.question is None else None
    service = scene.catalogue.service(result.service) if result and result.listed else None
    if result is None or service is None:
        return []
    said = plain_words(text[:80])
    if _MORE.fullmatch(" ".join(said)):
        return [do.More()]
    place = PLACES.get(" ".join(word for word in said if word not in _AROUND_A_PLACE))
    first = result.listed[0]
    readers = [
        (len(own.parents), key, own.target)
        for key, operation in (scene.catalogue.operations_of(service) if place is not None else {}).items()
        if (own := operation.resource) and (own.action, own.thing) == ("read", first.thing) and own.target
        and own.properties and len(own.parents) <= len(first.parents)
    ]  # fmt: skip
    if place is None or not readers:
        return []
    _, key, target = max(readers, key=lambda reader: reader[0])
    return [do.StartTask(key), do.Refer(target, (Sought(text, how="position", position=place),))]
