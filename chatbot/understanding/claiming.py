"""Which words fill which field. Recognisers and the reader make bids, and the best bid for any words wins."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from chatbot.understanding.constructions import bare_hours, fallback_list, fallbacks, ranges, replacements
from chatbot.understanding.conversion import option_probe
from chatbot.understanding.extents import address_parts, whole
from chatbot.understanding.labels import INTRODUCES, labelled, shrugged_off
from chatbot.understanding.mentions import (
    MOMENTS,
    UNMISTAKABLE,
    WORDED_KINDS,
    Found,
    mentions,
    overlaps,
    owners_flags,
)
from chatbot.understanding.probing import answers_for
from chatbot.understanding.proposals import CERTAIN, ENOUGH, Bid, Claim
from chatbot.understanding.reader.probes import Act, Answer, Stance
from chatbot.understanding.scene import Focus, Scene
from chatbot.understanding.values.dates import impossible_date
from chatbot.understanding.values.mention import Mention
from chatbot.understanding.values.negation import is_negated
from chatbot.understanding.values.numbers import find_durations
from chatbot.understanding.values.times import impossible_time
from pptalk.spec.model import Field, Json, Kind
from pptalk.spec.words import singular, split_name

IMPLIED_EXTRA = 0.85  # for an optional yes or no that the words do not name
UNCONTESTED = 0.3  # what words gain when they could be the value of one field only
IMPLIED = 0.7  # for an option that the words do not name
_WANTS_A_CHANGE = re.compile(
    r"\b(change|wrong|incorrect|different|another|edit|fix|update|not right)\b", re.I
)
_SUGGESTS = re.compile(
    r"\b(about|instead|make|change|move|switch|rather|actually|possible|available|free|ok|okay|work"
    r"|better|suit|have|book"
    r"|(can|could|shall) (we|i|you|it))\b|^\W*(\w+\W*){1,4}$",
    re.IGNORECASE,
)
_PICKS = re.compile(
    r"\b(pick|choose|suggest|recommend|find|any|which|that|this|the|another|other|either|good)( me| us)? $",
    re.I,
)
_SUGGESTS_A_CHANGE = re.compile(r"\b(instead|actually|sorry|meant?|change|make|not?|from)\b", re.I)
_NOT_THAT = re.compile(r"\bnot( [^\s,]+){1,3}, $", re.IGNORECASE)
_OFFERS = ("place", "option", "suggestion", "choice", "result")
_LEAD_IN = re.compile(r"\b(say|says|saying|write|put|read|reads|that|tell \w+|just|is)\W*$", re.IGNORECASE)


def claims_in(text: str, focus: Focus, scene: Scene, acts: Mapping[Act, float]) -> list[Bid]:
    fields = list(focus.form.fields.values())
    found = {f.name: mentions(f, text, focus, scene, focus.task.values) for f in fields}
    answers = answers_for(text, found, focus, scene, acts)
    built = [
        *replacements(text, focus, scene),
        *ranges(text, found, focus),
        *bare_hours(text, focus, scene),
        *fallbacks(text, found, focus),
    ]
    bids = [Bid(claim, CERTAIN) for claim in built]
    if not (focus.asked and focus.asked.kind is Kind.FREE_TEXT):
        spans = [s for f in fields if f.kind is Kind.TEXT for s in answers.get(f.name, Answer()).spans]
        bids += [Bid(claim, CERTAIN) for claim in address_parts(text, focus)]
        bids += labelled(text, found, sorted(spans, key=lambda span: -span.score), focus)
    for field in fields:
        answer = answers.get(field.name, Answer())
        if field.kind is Kind.BOOLEAN and (own := owners_flags(field, text)):
            # Below a sure span, so that these words inside a free text stay a part of it.
            bids.append(Bid(Claim(field.name, own[-1].start, own[-1].end, option=own[-1].value), 0.98))
            continue
        if field.kind is Kind.BOOLEAN:
            bids += _for_a_flag(field, found[field.name], answer, acts)
            continue
        if field.many and (_is_a_fallback(field, focus) or any(claim.field == field.name for claim in built)):
            continue
        bids += _for_mentions(field, found, answer, text, focus, acts)
        bids += _for_spans(field, found[field.name], answer, text, focus)
        if answer.options:
            options = option_probe(field, text, focus, scene)[1]
            bids += _for_implied(field, found[field.name], options, answer)
        if field.after:
            bids += [Bid(Claim(field.name, m.start, m.end), ENOUGH) for m in _lengths(field, text)]
    businesses = [mention for mention, _ in scene.catalogue.named(text) if not mention.weak]
    won = _award([bid for bid in bids if not _is_a_business(bid, businesses, text, focus)], focus)
    won = [_widened(bid, won, text, focus) for bid in won]
    return won + list(_without_a_value(text, won, answers, focus))


def _widened(bid: Bid, won: list[Bid], text: str, focus: Focus) -> Bid:
    field = focus.form.fields[bid.claim.field]
    if field.kind not in (Kind.TEXT, Kind.PERSON):
        return bid
    others = [other.claim for other in won if other is not bid]
    return replace(bid, claim=whole(bid.claim, text, others, is_asked=focus.is_asked(field)))


def _is_a_business(bid: Bid, businesses: list[Mention[str]], text: str, focus: Focus) -> bool:
    """A business's name is not taken for a person's, unless one was asked for or introduced."""
    claim, field = bid.claim, focus.form.fields[bid.claim.field]
    is_offered = focus.is_asked(field) or INTRODUCES.search(text[: claim.start]) is not None
    is_within = any(name.start <= claim.start and claim.end <= name.end for name in businesses)
    return field.kind is Kind.PERSON and is_within and not is_offered


def _is_a_fallback(field: Field, focus: Focus) -> bool:
    """A list of moments beside a main one takes only what is offered as a second choice."""
    return field is fallback_list(focus) and not focus.is_asked(field)


def _longest(field: Field, found: Mapping[str, Found], focus: Focus) -> Found:
    """An option's name inside a longer option of another field is just part of that one."""
    if field.kind is not Kind.CHOICE:
        return found[field.name]
    others = [
        m for f in focus.form.fields.values() if f.kind is Kind.CHOICE for m in found[f.name] if not m.weak
    ]
    return [
        m
        for m in found[field.name]
        if not any(overlaps(m, o) and o.end - o.start > m.end - m.start for o in others)
    ]


def _for_mentions(
    field: Field,
    everything: Mapping[str, Found],
    answer: Answer,
    text: str,
    focus: Focus,
    acts: Mapping[Act, float],
) -> Iterator[Bid]:
    alike = [f for f in focus.form.fields.values() if f.kind is field.kind]
    is_aside = acts[Act.INFORM] < 0.1 and focus.question is not None
    # A value that is already held is not changed by a question that merely mentions another.
    is_in_passing = (
        field.name in focus.task.values
        and "?" in text
        and not _SUGGESTS.search(text)
        and (acts[Act.REQUEST] >= ENOUGH or acts[Act.INFORM] < ENOUGH)
        and field.kind in MOMENTS
        and not focus.is_asked(field)
    )
    for mention in _longest(field, everything, focus):
        stance = answer.stance_at(mention.start, mention.end)
        score = stance.wanted + stance.refused
        if focus.is_asked(field) and not (mention.weak and field.kind is Kind.CHOICE) and not is_aside:
            score = max(score + 0.05, ENOUGH + 0.05)
        elif not mention.weak and field.kind in UNMISTAKABLE and len(alike) == 1:
            score = CERTAIN
        elif (
            not mention.weak
            and not is_aside
            and (field.offered or (field.kind in MOMENTS and len(alike) == 1))
        ) or (not is_aside and _is_plainly_an_option(field, mention, text)):
            score = max(score, ENOUGH)
        elif not is_aside and not mention.weak and not _is_contested(mention, field, everything):
            in_minutes = "minute" in f"{field.name} {field.description}"
            is_a_length = in_minutes and "hour" in text[mention.start : mention.end].casefold()
            score = max(score, ENOUGH if is_a_length else min(score + UNCONTESTED, ENOUGH))
        if _answers_the_question(mention, field, everything, text, focus):
            score = min(score, ENOUGH)
        if score < ENOUGH or is_in_passing or _counts_something_else(field, mention, text, focus):
            continue
        # The reader lets a "not" run on over the comma in "not Tuesday, Thursday".
        is_sure = max(stance.wanted, stance.refused) >= 0.9 and not _NOT_THAT.search(text, 0, mention.start)
        refused = stance.refused > stance.wanted if is_sure else is_negated(text, mention.start)
        yield Bid(Claim(field.name, mention.start, mention.end, "refused" if refused else "wanted"), score)


def _answers_the_question(
    mention: Mention[Json], field: Field, everything: Mapping[str, Found], text: str, focus: Focus
) -> bool:
    """A short reply that fits what was asked is not a change to a field that is already filled."""
    asked = focus.asked
    if asked is None or asked is field or field.name not in focus.task.values or len(text.split()) > 4:
        return False
    is_a_change = _SUGGESTS_A_CHANGE.search(text) or not set(split_name(field.name)).isdisjoint(
        split_name(text)
    )
    return not is_a_change and any(
        overlaps(mention, other) and not other.weak for other in everything[asked.name]
    )


def _counts_something_else(field: Field, mention: Mention[Json], text: str, focus: Focus) -> bool:
    """ "Pick one" and "show me three places" are about the businesses."""
    if field.kind is not Kind.INTEGER or focus.is_asked(field):
        return False
    noun = "".join(map(singular, split_name(text[mention.end :])[:1]))
    is_a_pronoun = text[mention.start : mention.end].casefold() == "one" and _PICKS.search(
        text[: mention.start]
    )
    is_own = noun in map(singular, split_name(f"{field.name} {field.description}"))
    return bool(is_a_pronoun) or (not is_own and noun in {*focus.form.intent.domain.split(), *_OFFERS})


def _is_plainly_an_option(field: Field, mention: Mention[Json], text: str) -> bool:
    if field.lookup:
        return not mention.weak or text[mention.start].isupper()
    # A long weak mention is a misspelling, which is no other word.
    is_spelt_out = mention.end - mention.start > (4 if mention.weak else 2)
    return field.kind is Kind.CHOICE and is_spelt_out and bool(field.offered or field.required)


def _is_contested(mention: Mention[Json], field: Field, everything: Mapping[str, Found]) -> bool:
    others = (other for name, found in everything.items() if name != field.name for other in found)
    return any(overlaps(mention, other) and not other.weak for other in others)


def _for_spans(field: Field, found: Found, answer: Answer, text: str, focus: Focus) -> Iterator[Bid]:
    asked = focus.is_asked(field)
    is_in_passing = (
        field.name in focus.task.values and "?" in text and not _SUGGESTS.search(text) and not asked
    )
    is_named = not set(split_name(field.name)).isdisjoint(split_name(text))
    for span in () if is_in_passing and field.kind is Kind.PERSON and not is_named else answer.spans:
        if not re.search(r"\w", text[span.start : span.end]):
            continue
        refused = span.refused and not (
            asked and field.kind is Kind.PERSON and not is_negated(text, span.start)
        )
        claim = Claim(field.name, span.start, span.end, "refused" if refused else "wanted")
        if field.kind is Kind.FREE_TEXT and asked and span.score >= ENOUGH:
            start = span.start if _LEAD_IN.search(text[: span.start]) else 0
            yield Bid(replace(claim, start=start, end=len(text), stance="wanted"), span.score + 0.2)
        elif field.kind in WORDED_KINDS and span.score >= (0.3 if asked else ENOUGH):
            yield Bid(claim, span.score + (0.05 if asked else 0))
        elif not found and not span.refused and span.score >= (IMPLIED if asked or field.lookup else 0.95):
            # Words meant for this field that are no value of it: the gate will say so.
            is_implied = any(max(stance.wanted, stance.refused) >= ENOUGH for stance in answer.options)
            if not is_implied and (asked or field.offered or field.lookup or field.kind is Kind.REFERENCE):
                yield Bid(claim, ENOUGH - 0.1)
    impossible = {Kind.DATE: impossible_date, Kind.TIME: impossible_time}.get(field.kind)
    if impossible and not found and (words := impossible(text)) and (start := text.find(words)) >= 0:
        yield Bid(Claim(field.name, start, start + len(words)), ENOUGH + (0.05 if asked else 0))


def _for_a_flag(field: Field, found: Found, answer: Answer, acts: Mapping[Act, float]) -> Iterator[Bid]:
    stance = answer.options[0] if answer.options else Stance()
    score = max(stance.wanted, stance.refused)
    if (
        found
        and score < 0.9
        and max(acts[Act.ASK_BUSINESS], acts[Act.INDIFFERENT], answer.indifferent) < ENOUGH
    ):
        yield Bid(Claim(field.name, 0, 0, option=found[-1].value), IMPLIED)
    elif score >= (IMPLIED if field.required else IMPLIED_EXTRA):
        yield Bid(Claim(field.name, 0, 0, option=stance.wanted > stance.refused), score)


def _for_implied(field: Field, found: Found, options: tuple[Json, ...], answer: Answer) -> Iterator[Bid]:
    named = {value for mention in found for value in (mention.value, *mention.alternatives)}
    span = next((s for s in answer.spans if not any(overlaps(s, m) for m in found)), None)
    start, end = (span.start, span.end) if span else (0, 0)
    for option, stance in zip(options, answer.options, strict=False):
        score = max(stance.wanted, stance.refused)
        if score >= IMPLIED and option not in named:
            claim = Claim(
                field.name, start, end, "wanted" if stance.wanted > stance.refused else "refused", option
            )
            yield Bid(claim, score - 0.21)  # below any option that is named


def _lengths(field: Field, text: str) -> Found:
    in_days = field.kind is Kind.DATE
    return [m for m in find_durations(text) if field.kind is Kind.DATETIME or (m.value.days > 0) == in_days]


def _award(bids: list[Bid], focus: Focus) -> list[Bid]:
    won: list[Bid] = []
    for bid in sorted(bids, key=lambda bid: (-round(bid.score, 2), -bid.claim.start)):
        claim, field = bid.claim, focus.form.fields[bid.claim.field]
        is_taken = any(
            overlaps(claim, other.claim) and not _may_share(claim, other.claim, focus) for other in won
        )
        same = [o for o in won if (o.claim.field, o.claim.stance) == (claim.field, "wanted")]
        takes_several = (
            field.many
            or field.kind is Kind.DATETIME
            or (field.offered and claim.option is None and bid.score >= 0.8)
        )
        if not is_taken and (claim.stance == "refused" or not same or takes_several):
            won.append(bid)
    return won


def _may_share(one: Claim, other: Claim, focus: Focus) -> bool:
    """ "Tonight at 8" and "in the evening tomorrow" hold a date and a time in the same words."""
    kinds = {focus.form.fields[claim.field].kind for claim in (one, other)}
    is_within_one_field = one.field == other.field and (
        one.option != other.option or kinds == {Kind.DATETIME}
    )
    return kinds == {Kind.DATE, Kind.TIME} or is_within_one_field


def _without_a_value(text: str, won: list[Bid], answers: Mapping[str, Answer], focus: Focus) -> Iterator[Bid]:
    """Fields that the user does not mind about, or wants to change without saying to what."""
    claimed = {bid.claim.field for bid in won}
    words = set(split_name(text))
    wants_a_change = (focus.question and focus.question.kind == "change") or _WANTS_A_CHANGE.search(text)
    named = {
        field.name: len(
            words.intersection(w for w in split_name(f"{field.name} {field.label}") if len(w) > 3)
        )
        for field in focus.form.fields.values()
    }
    shrugs = dict.fromkeys(shrugged_off(text, focus), CERTAIN)
    for name, field in focus.form.fields.items():
        if name in claimed or (field.required and not field.options and not focus.is_asked(field)):
            continue
        if (score := shrugs.get(name, answers.get(name, Answer()).indifferent)) >= IMPLIED:
            yield Bid(Claim(name, 0, 0, "any"), score)
            claimed.add(name)
    if wants_a_change and not claimed and focus.question and any(named.values()):
        yield Bid(Claim(max(named, key=named.__getitem__), 0, 0, "revise"), ENOUGH)
