"""Words the automatic reply from fixed sentences, none of which agrees to anything."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from sample_services.assistant.focus.disclosure import Span, Tellable
from sample_services.assistant.focus.network import Fact, Relationship
from sample_services.assistant.focus.triage.sentences import either, plain
from sample_services.assistant.focus.triage.verdict import Verdict


@dataclass(frozen=True, slots=True)
class Tone:
    greeting: str
    away: str
    noted: str
    asking: str
    deadline: str


TONES: dict[Relationship, Tone] = {
    "friend": Tone(
        "Hey{name}!",
        "I've got my head down{until}, so I haven't seen this yet.",
        "Your {kind}{topic} is on my pile.",
        "{what} were you thinking?",
        "When do you need it by?",
    ),
    "family": Tone(
        "Hi{name},",
        "I'm busy{until} and haven't read this yet.",
        "Your {kind}{topic} is saved for me.",
        "{what} did you have in mind?",
        "When do you need it by?",
    ),
    "work": Tone(
        "Hello{name},",
        "I am away from my messages{until}.",
        "Your {kind}{topic} has been noted.",
        "{what} would you propose?",
        "By when do you need it?",
    ),
    "unknown": Tone(
        "Hello,",
        "thank you for your message.",
        "Your {kind}{topic} has been received, but not yet read.",
        "{what} do you have in mind?",
        "By when do you need it?",
    ),
}
_LONGEST_ECHO = 40  # characters of the sender's own words
_MEETING = timedelta(minutes=30)
_REMOTE = re.compile(
    r"\b(?:call|phone|ring|zoom|teams|skype|video|online|chat|talk|here|come (?:over|round))\b"
)
_FOOD = re.compile(
    r"\b(?:dinner|lunch|brunch|breakfast|supper|meal|eat|food|restaurant|barbecue|bbq|picnic)\b"
)
_COMMON = re.compile(
    either(
        """the and you your for are was were have has had not but can could would will with from about what
        when where who how why that this there they them any some all out get got like love want need
        know think
        going still really very just next week dont does did its our been much too off"""
    )
)


def with_context(verdict: Verdict, earlier: Verdict) -> Verdict:
    """Fills the gaps from an earlier message on the same matter."""
    if verdict.event and not _share_a_word(verdict.event, earlier.event or ""):
        return verdict
    filled = replace(
        verdict, event=verdict.event or earlier.event, location=verdict.location or earlier.location
    )
    if verdict.names_day or verdict.period or not (earlier.date or earlier.period):
        return filled
    return replace(filled, date=earlier.date, time=verdict.time or earlier.time, period=earlier.period)


def word_reply(text: str, verdict: Verdict, name: str, told: Tellable, now: datetime) -> str:
    """`name` is how to greet the sender, and may be empty."""
    tone, known = TONES[told.tone], told.known
    verdict = _recalled(verdict, known.theirs, now.date())
    until = f" until {known.until.astimezone(now.tzinfo):%H:%M}" if known.until else " right now"
    sentences = [
        tone.greeting.format(name=f" {name}" if name else ""),
        tone.away.format(until=until),
        tone.noted.format(kind="question" if verdict.question else "message", topic=_topic(verdict)),
    ]
    answers = [
        *_availability(verdict, known.busy, now),
        *_own_notes(text, verdict, known.own, now.date()),
        *_their_tastes(text, verdict, known.theirs),
        *_what_is_missing(text, verdict, tone),
    ]
    return " ".join([*sentences, *(answers if verdict.question else ())])


def _recalled(verdict: Verdict, theirs: Sequence[Fact], today: date) -> Verdict:
    """So that nobody is asked for what they have already said."""
    for fact in theirs:
        is_open = fact.date is None or fact.date >= today
        is_same = verdict.event and verdict.date in (None, fact.date) and not verdict.period
        if fact.kind == "event" and is_open and is_same and _share_a_word(verdict.event or "", fact.words):
            verdict = replace(
                verdict,
                date=fact.date,
                time=verdict.time or fact.time,
                location=verdict.location or fact.place,
            )
    return verdict


def _topic(verdict: Verdict) -> str:
    event = verdict.event if verdict.event and len(verdict.event) <= _LONGEST_ECHO else None
    if event and event[1:].islower():
        event = event.lower()
    if event:
        return f" about the {event}" + (f" on {_day(verdict.date)}" if verdict.date else "")
    return f" about {_day(verdict.date)}" if verdict.date else ""


def _availability(verdict: Verdict, busy: Sequence[Span] | None, now: datetime) -> Iterator[str]:
    if busy is None or not verdict.invitation or verdict.date is None:
        return
    start = datetime.combine(verdict.date, verdict.time or time(0), now.tzinfo)
    end = start + (_MEETING if verdict.time else timedelta(days=1))
    clashes = [
        f"from {begins.astimezone(now.tzinfo):%H:%M} to {ends.astimezone(now.tzinfo):%H:%M}"
        for begins, ends in sorted(busy)
        if begins < end and start < ends
    ]
    if clashes:
        yield f"My calendar has me busy {' and '.join(clashes)} that day."
    else:
        asked = f"at {verdict.time:%H:%M} that day" if verdict.time else "that day"
        yield f"My calendar shows nothing {asked} so far, but please don't take that as a yes."


def _own_notes(text: str, verdict: Verdict, own: Sequence[Fact], today: date) -> Iterator[str]:
    def matters(fact: Fact) -> bool:
        if fact.date and (fact.date < today or verdict.date):
            return fact.date == verdict.date
        if fact.kind == "availability" and verdict.invitation:
            return True
        return _share_a_word(text, fact.words)

    for fact in list(filter(matters, own))[:2]:
        words = fact.words.rstrip(".")
        if fact.kind in ("like", "dislike"):
            yield f"My notes say that I {fact.kind} {words}."
        else:
            yield f"From my notes{f' for {_day(fact.date)}' if fact.date else ''}: {words}."


def _their_tastes(text: str, verdict: Verdict, theirs: Sequence[Fact]) -> Iterator[str]:
    for fact in theirs:
        if fact.words.casefold() in text.casefold() and verdict.details:
            continue  # they have only just said so
        if fact.kind in ("like", "dislike") and _share_a_word(text, fact.words):
            yield f"I have a note that you {fact.kind} {fact.words}."
            return
        is_diet = re.match(r"(?i)allergic|vegan|vegetarian|co?eliac", fact.words)
        if fact.kind == "other" and is_diet and _FOOD.search(plain(text)):
            yield f"I have a note that you are {fact.words}."
            return


def _what_is_missing(text: str, verdict: Verdict, tone: Tone) -> Iterator[str]:
    if verdict.invitation:
        when = "which day" if verdict.date is None else "" if verdict.time else "what time"
        where = "" if verdict.location or _REMOTE.search(plain(text)) else "where"
        if missing := " and ".join(filter(None, [when, where])):
            yield tone.asking.format(what=missing.capitalize())
    elif not (verdict.date or verdict.period) and any(each.kind == "request" for each in verdict.details):
        yield tone.deadline


def _day(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B}"


def _share_a_word(one: str, other: str) -> bool:
    def stems(text: str) -> set[str]:
        words = re.findall(r"[^\W\d]{3,}", plain(text))
        return {word.removesuffix("s") for word in words if not _COMMON.fullmatch(word)}

    return bool(stems(one) & stems(other))
