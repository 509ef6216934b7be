"""Reads a message for what it says about one task: values, tags, a business or a place in a list."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, islice

from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.confidences import with_its_confidence
from chatbot.understanding.decide.decoding import Judged, decoded
from chatbot.understanding.decide.hearing import Heard, hear
from chatbot.understanding.decide.naming import Naming, business_asked_about, business_rows, named_business
from chatbot.understanding.decide.readings import NO_FIELD, Reading
from chatbot.understanding.decide.records.detail_facts import Details
from chatbot.understanding.decide.relaying import with_its_relay
from chatbot.understanding.decide.senses import flag_row
from chatbot.understanding.decide.strangers import with_strangers
from chatbot.understanding.decide.weighing import weighed
from chatbot.understanding.evidence.roles import anonymity_field, value_that_hides
from chatbot.understanding.proposals import OWN_NAME, TAGS, Proposal
from chatbot.understanding.reader.probes import Act
from chatbot.understanding.scene import Focus, Scene
from chatbot.understanding.spans import Place, Placed, blanked, chunks_in, overlaps
from chatbot.understanding.values.numbers import find_position
from pptalk.spec.model import Kind

_STEERING = (Act.REPEAT, Act.ASK_WHY, Act.ASK_BOT, Act.ASK_OPTIONS, Act.ASK_PROGRESS, Act.ASK_ABILITIES)


def read_about(heard: Heard, intent: str | None) -> Proposal:
    """Read the text as being about one intent, or about the task in hand."""
    scene = heard.scene
    focus, naming = scene.focus(intent), named_business(heard)
    if focus is None:
        claims = tuple(each.claim for each in weighed(heard, None))
        return Proposal(heard.text, heard.likely, claims=claims, service=business_asked_about(heard))
    if naming and not focus.form.intent.members & scene.catalogue.bit(naming.name.service.id):
        naming = None
    if naming and focus.question and naming.name.service is focus.form.service and not naming.name.in_full:
        naming = None  # a part of the name of the business in hand says nothing new
    if naming and focus.asked:
        # The words may as well be what was asked for. At a business that was named, they are.
        is_elsewhere = focus.form.is_named and naming.name.service is not focus.form.service
        answers = [
            j
            for j in _weigh(heard, focus, naming if naming.name.in_full and not is_elsewhere else None)
            if overlaps(j.reading, naming.name)
        ]
        if any(
            focus.is_asked(j.reading.field) and (is_elsewhere or j.meant > naming.chance) for j in answers
        ):
            naming = None
    if naming and not naming.refused:
        focus = scene.focus(intent, naming.name.service.id) or focus
    won = _weigh(heard, focus, naming)
    won = [each for each in won if not (naming and overlaps(each.reading, naming.name))]
    proposal = _as_a_proposal(heard, intent, focus, _unless_it_steers(won, heard), naming)
    proposal = _with_its_yes_or_no(proposal, heard, focus, won)
    return proposal if intent else _with_or_without_cancelling(proposal, heard, won)


def read_again(heard: Heard, focus: Focus) -> Proposal:
    """For its values alone, now that the business is chosen."""
    own = (name for name in business_rows(heard)[0] if name.service is focus.form.service and name.telling)
    name = next(own, None)
    won = _won(heard, focus, name)
    return Proposal(heard.text, heard.likely & {Act.ADD}, claims=tuple(each.claim for each in won))


def with_a_long_texts_wish(plain: Proposal, scene: Scene) -> Proposal:
    """A long answer is taken as the text without a model, but may still hold a wish to stay unnamed."""
    focus = scene.focus()
    if focus is None or focus.asked is None or focus.asked.kind is not Kind.FREE_TEXT or not plain.claims:
        return plain
    if anonymity_field(focus.form.fields.values()) is None:
        return plain
    whole = Judged(Reading(focus.asked, 0, len(plain.text)), 1, 0)
    won = with_its_confidence([whole], hear(plain.text, scene), focus)
    return replace(plain, claims=tuple(each.claim for each in won))


def _with_its_yes_or_no(proposal: Proposal, heard: Heard, focus: Focus, won: Sequence[Judged]) -> Proposal:
    """A yes-or-no field is answered by the message's meaning. Where that is unsure, it is asked again."""
    field = focus.asked
    if field is None or field.kind is not Kind.BOOLEAN or field.many or field.offered:
        return proposal
    acts = proposal.acts - {Act.AGREE, Act.REFUSE}
    if value_that_hides(field) is not None:
        return replace(proposal, acts=acts)
    [chances] = heard.decider["flag"].verdicts([flag_row(heard, focus, field, won)])
    acts |= {
        act for act, side in ((Act.AGREE, "yes"), (Act.REFUSE, "no")) if chances[side] >= thresholds.FLAG
    }
    claims = tuple(claim for claim in proposal.claims if claim.field != field.name or claim.stance == "any")
    is_answered = acts & {Act.AGREE, Act.REFUSE}
    return replace(proposal, acts=acts - {Act.UNSURE} if is_answered else acts, claims=claims)


def _unless_it_steers(won: Sequence[Judged], heard: Heard) -> list[Judged]:
    """A whole message is a text to pass on or a word to the bot, whichever is likelier."""
    steering = max(heard.acts[act] for act in _STEERING)
    wholes = [each for each in won if each.reading.how.keys() & {"whole", "trimmed"}]
    if any(each.reading.field.refers for each in wholes):
        steering = 2 * max(
            steering, heard.acts[Act.GOODBYE], heard.acts[Act.UNSURE]
        )  # no name, unlike a text
    # A whole message shares its chance with the same words less their closing mark.
    return [each for each in won if each not in wholes or 2 * each.meant >= steering]


def _weigh(heard: Heard, focus: Focus, naming: Naming | None) -> list[Judged]:
    return _won(heard, focus, naming.name if naming else None)


def _won(heard: Heard, focus: Focus, business: Placed | None) -> list[Judged]:
    if not focus.is_about_records:
        won = with_its_relay(weighed(heard, focus, business), heard, focus)
        return with_strangers(with_its_confidence(won, heard, focus), heard, focus, business)
    readings, rows = Details(heard, focus, business).rows()
    chances = heard.decider["detail"].chances(rows).tolist()
    judged = [Judged(read, *own) for read, own in zip(readings, chances, strict=True)]
    won = decoded(judged, focus)
    return [*won, *_left_over(heard, judged, won)]


def _left_over(heard: Heard, judged: Sequence[Judged], won: Sequence[Judged]) -> list[Judged]:
    """Words that are plainly a value, or that nearly filled an optional field, and went to none."""
    runs = groupby(
        chunks_in(heard.text), lambda c: (c.is_quoted or c.is_an_identifier) and c.plain[-1].isalnum()
    )
    plain = [
        Place(run[0].start, run[-1].end) for is_a_value, own in runs if is_a_value and (run := list(own))
    ]
    filled = [each.reading.field for each in won]
    near = (
        j
        for j in judged
        if j.meant >= thresholds.WORTH_MENTIONING and j.reading.end and not j.reading.field.required
    )
    likely = [j.reading for j in sorted(near, key=lambda j: -j.meant) if j.reading.field not in filled]
    places: list[Placed] = [*plain, *likely]
    free = (place for place in places if not any(overlaps(place, each.reading) for each in won))
    return [Judged(Reading(NO_FIELD, place.start, place.end), 0, 0) for place in islice(free, 1)]


def _as_a_proposal(
    heard: Heard, intent: str | None, focus: Focus, won: Sequence[Judged], naming: Naming | None
) -> Proposal:
    if intent is None and focus.is_about_records:
        won = [each for each in won if each.reading.field is not NO_FIELD]
    tags = {
        each.reading.option or each.reading.values[0]: each.claim.stance == "wanted"
        for each in won
        if each.reading.field.name == TAGS and (each.reading.option or each.reading.values)
    }
    rest = blanked(heard.text, [*(each.reading for each in won), *([naming.name] if naming else [])])
    asked_about = business_asked_about(heard) if intent is None and not won else None
    return Proposal(
        heard.text,
        heard.likely,
        intent,
        claims=tuple(each.claim for each in won if each.reading.field.name != TAGS),
        tags=tags,
        service=naming.name.service.id if naming else asked_about,
        service_refused=bool(naming and naming.refused),
        position=_position(rest, focus),
    )


def _with_or_without_cancelling(proposal: Proposal, heard: Heard, won: Sequence[Judged]) -> Proposal:
    """A message gives the task up or tells more about it, whichever is likelier."""
    giving_up = heard.acts[Act.CANCEL]
    is_at_a_summary = (question := heard.scene.state.question) is not None and question.kind == "confirmation"
    if is_at_a_summary and min(giving_up, heard.acts[Act.AGREE]) >= thresholds.CANCEL:
        return replace(proposal, acts=proposal.acts - {Act.CANCEL, Act.AGREE})  # neither, so it asks again
    telling = max((each.meant for each in won if each.reading.field.name != OWN_NAME), default=0)
    if giving_up < thresholds.OFFER_TO_CANCEL or giving_up <= telling or proposal.chosen:
        return replace(proposal, acts=proposal.acts - {Act.CANCEL})
    may_cancel = not proposal.acts & {Act.CANCEL, Act.RESTART, Act.UNDO}
    return replace(proposal, claims=(), tags={}, position=None, may_cancel=may_cancel)


def _position(text: str, focus: Focus) -> int | None:
    if (question := focus.question) is None:
        return None
    is_a_list = (
        question.kind == "service"
        or question.reason == "doubt"
        or question.name in focus.task.suggested
        or (focus.asked and focus.asked.lookup)
    )
    return find_position(text, len(question.options)) if is_a_list else None
