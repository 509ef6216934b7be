"""Reads a message for what it says about one task: values, tags, a business or a place in a list."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace

from chatbot.understanding.claiming import claims_in
from chatbot.understanding.conversion import option_probe
from chatbot.understanding.dictation import dictation
from chatbot.understanding.mentions import WORDED_KINDS, blanked, mentions, overlaps
from chatbot.understanding.naming import Named, named_business
from chatbot.understanding.plain import plain_words
from chatbot.understanding.proposals import Claim, Proposal
from chatbot.understanding.reader.probes import Act
from chatbot.understanding.scene import Focus, Scene
from chatbot.understanding.tagging import may_imply_more, named_tags, tags_in
from chatbot.understanding.values.numbers import find_position
from pptalk.spec.model import Kind
from pptalk.spec.words import split_name

Acts = Mapping[Act, float]
SURE_OF_CONSENT = 0.7
LONGEST_COMMAND = 18  # words; a longer answer to a question for free text is that text
NOT_AN_ANSWER = frozenset(Act) - {Act.INFORM, Act.ADD}
# When asked for their own words, people may thank, greet or chat in them.
_NOT_FREE_TEXT = NOT_AN_ANSWER - {Act.THANK, Act.GREET, Act.GOODBYE, Act.CHAT, Act.REQUEST, Act.AGREE}
_INSTEAD = re.compile(r"\b(instead|make (it|that)|use|put|meant|change)\b", re.IGNORECASE)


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
    proposal = Proposal(text, likely_acts(acts), intent)
    focus = scene.focus(intent)
    if focus is None:
        return proposal
    members = focus.form.intent.members
    named = named_business(text, scene, members) if members.bit_count() > 1 else None
    if named and named.in_full and not named.refused:
        focus = scene.focus(intent, named.service) or focus
    bids = claims_in(text, focus, scene, acts)
    if named and any(overlaps(bid.claim, named) and _outbids_a_name(bid.claim, named, focus) for bid in bids):
        named = None
    elif named and not named.in_full and not named.refused:
        # The name stands, so the values must go by that business's own field names.
        focus = scene.focus(intent, named.service) or focus
        bids = claims_in(text, focus, scene, acts)
    claims = [bid.claim for bid in bids if not (named and overlaps(bid.claim, named))]
    claims = [c for c in claims if _stands_alone(c, claims, text, focus, scene)]
    spent = [*claims, *([Claim("", named.start, named.end)] if named else [])]
    tags = tags_in(text, spent, focus, scene) if _has_more_to_say(text, spent, acts, focus) else {}
    if Act.ASK_BUSINESS in proposal.acts and acts[Act.INFORM] < 0.5 and focus.question:
        # Asking whether they have a thing is not yet wanting it, but it does say which business is meant.
        is_open = focus.task.pin is None
        tags, claims = (
            {},
            [c for c in claims if is_open and c.option is None and focus.form.fields[c.field].offered],
        )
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


def likely_acts(acts: Acts) -> frozenset[Act]:
    return frozenset(act for act, p in acts.items() if p >= (SURE_OF_CONSENT if act is Act.AGREE else 0.5))


def _stands_alone(claim: Claim, claims: list[Claim], text: str, focus: Focus, scene: Scene) -> bool:
    """An option that is only implied must not rest on words that already mean something else."""
    field = focus.form.fields[claim.field]
    if claim.option is None or focus.is_asked(field) or mentions(field, text, focus, scene, {}):
        return True
    tags = named_tags(text, focus)
    if not may_imply_more(blanked(text, [c for c in claims if c.option is None]), focus):
        return False
    if not tags or field.kind is not Kind.BOOLEAN:
        return True
    rest = " ".join(blanked(text, tags).split())
    [stance] = scene.read(rest, [option_probe(field, rest, focus, scene)[0]])[0].options
    is_the_same_thing = any(set(split_name(field.name)) & set(split_name(tag.value)) for tag in tags)
    return is_the_same_thing or max(stance.wanted, stance.refused) >= 0.5


def _is_a_correction(claim: Claim, text: str, focus: Focus) -> bool:
    is_spelt_out = claim.option is None and claim.stance == "wanted"
    return is_spelt_out and (
        focus.form.fields[claim.field].kind not in WORDED_KINDS or bool(_INSTEAD.search(text))
    )


def _outbids_a_name(claim: Claim, named: Named, focus: Focus) -> bool:
    field = focus.form.fields[claim.field]
    if field.kind is Kind.FREE_TEXT:
        return focus.is_asked(field) or claim.end - claim.start > 2 * (named.end - named.start)
    return not named.in_full and (
        focus.is_asked(field) or (field.kind is not Kind.PERSON and claim.option is None)
    )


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
        return replace(proposal, acts=proposal.acts - NOT_AN_ANSWER, tags={}) if is_free else proposal
    is_something_else = proposal.acts & (_NOT_FREE_TEXT if is_free else NOT_AN_ANSWER)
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
