"""Turns the corpus's briefings into goals. Rules add the booking details that the corpus lacks."""

from __future__ import annotations

import calendar
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from random import Random

from user_simulator.camrest.corpus import Briefing, Corpus
from user_simulator.camrest.restaurants import INTENT, PAPER_TAGS, paper_world, town_world
from user_simulator.equality import mentions
from user_simulator.goals import Detail, Goal, Scenario, Wording

_FIRST_MORNING = datetime(2026, 3, 2, 9, 0)
_FALLBACK_MARK = "If there is no such"
_REQUESTS = (
    "I'd like to book a table at a {}restaurant",
    "I'm looking for a {}restaurant",
    "Can you reserve me a table in a {}restaurant",
    "I want to eat at a {}restaurant",
    "Hello, please find me a {}place to eat",
    "We need a reservation at a {}restaurant",
)
_WORDINGS = {
    "pricerange": Wording(
        "price range",
        ("in the {} price range",),
        ("{}", "Something {}, please", "The {} price range"),
        adjectives={"moderate": "moderately priced"},
    ),
    "food": Wording(
        "type of food",
        ("serving {} food", "that does {} food"),
        ("{}", "{} food, please", "I fancy {} food"),
        adjectives={},
    ),
    "area": Wording(
        "part of town", ("in the {} of town", "in the {}"), ("The {}", "In the {} of town", "{}, please")
    ),
    "diners": Wording(
        "number of people", ("for {}", "for {} people"), ("{}", "{} people", "There will be {} of us")
    ),
    "date": Wording("day", ("{}",), ("{}", "{}, please", "We'd like to come {}")),
    "time": Wording("time", ("at {}",), ("{}", "At {}", "{} would be good")),
    "name": Wording("name", ("My name is {}.", "Put it under {}."), ("{}", "It's {}", "Under {}, please")),
    "phone": Wording(
        "phone number", ("My number is {}.", "You can reach me on {}."), ("{}", "It's {}", "My phone is {}")
    ),
    "terrace": Wording("terrace", ("It needs to have a terrace.",)),
    "pets": Wording("pets", ("It has to allow pets.",)),
    "smoking area": Wording("smoking area", ("We need a smoking area.",)),
}
_FIRST_NAMES = ("Amara", "Bruno", "Chloe", "Dmitri", "Elif", "Farid", "Grace", "Hiro", "Inés", "Will")
_LAST_NAMES = ("Adeyemi", "Brook", "Castillo", "Dunne", "Haddad", "Kowalski", "Nair", "O'Neill", "Zhou")
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def restaurant_scenario(corpus: Corpus, seed: int, *, paper: bool) -> Scenario:
    goals = [_goal(briefing, corpus.ontology, seed, paper) for briefing in corpus.briefings]
    return Scenario(paper_world(corpus) if paper else town_world(corpus), goals, corpus.source, _WORDINGS)


def _goal(briefing: Briefing, ontology: Mapping[str, Sequence[str]], seed: int, paper: bool) -> Goal:
    rng = Random(f"{seed}/{briefing.id}")
    now = _FIRST_MORNING + timedelta(days=rng.randrange(14), minutes=rng.randrange(120))
    first = _first_choice(briefing, ontology)
    details = {
        "diners": _party(rng),
        "date": _day(rng, now),
        "time": _hour(rng),
        "name": _as_said(f"{rng.choice(_FIRST_NAMES)} {rng.choice(_LAST_NAMES)}"),
        # Ofcom keeps these ranges for fiction.
        "phone": _as_said(rng.choice(("07700 900", "07700900", "01632 960")) + f"{rng.randrange(1000):03}"),
    }
    others = {"diners": _party(rng), "date": _day(rng, now), "time": _hour(rng)}
    tags = rng.sample(list(PAPER_TAGS), rng.randrange(2)) if paper else []
    if paper:
        details["smoking"] = Detail(True, "yes") if "smoking area" in tags else Detail(False, "no")
    return Goal(
        id=briefing.id,
        intent=INTENT,
        text=briefing.text,
        requests=_REQUESTS,
        now=now,
        wishes={name: value for name, value in first.items() if value},
        details=details,
        fallback={name: value for name, value in briefing.constraints.items() if value != first[name]},
        tags=tags,
        second_thoughts={name: other for name, other in others.items() if other.value != details[name].value},
        # Three restaurants meet almost none of the corpus's tasks, yet the paper's users all went on to book.
        flexible=paper,
        human_turns=briefing.turns,
    )


def _first_choice(briefing: Briefing, ontology: Mapping[str, Sequence[str]]) -> dict[str, str | None]:
    """The corpus labels only the wishes that hold after the fallback. The first ones are in its text."""
    first = dict(briefing.constraints)
    text, has_fallback, _ = briefing.text.partition(_FALLBACK_MARK)
    if has_fallback:
        # Food goes first and leaves the text, or "north african" would be read as an area.
        for name in ("food", "pricerange", "area"):
            if found := [value for value in ontology[name] if mentions(text, value)]:
                value = max(found, key=len)
                text = text.replace(value, "", 1) if name != "food" else text.replace(f"{value} food", "")
                if name in first:
                    first[name] = value
    return first


def _as_said(value: str) -> Detail:
    return Detail(value, value)


def _party(rng: Random) -> Detail:
    size = rng.randint(2, 8)
    return Detail(size, rng.choice((str(size), _NUMBERS[size - 1])))


def _day(rng: Random, now: datetime) -> Detail:
    ahead = rng.choice((0, 1, 1, 2, 3, 4, 5, 6, 9, 17, 25))
    day = now.date() + timedelta(days=ahead)
    month = calendar.month_name[day.month]
    ways = [f"on {month} {day.day}", f"on {day.day} {month}"]
    if ahead < 2:
        ways = [("today", "tomorrow")[ahead]]
    elif ahead < 7:
        ways.append(f"on {calendar.day_name[day.weekday()]}")
    return Detail(day.isoformat(), rng.choice(ways))


def _hour(rng: Random) -> Detail:
    hour, minute = rng.choice((13, 14, 18, 19, 20, 21)), rng.choice((0, 0, 15, 30, 30, 45))
    clock = f"{hour}:{minute:02}"
    short = f"{hour - 12}:{minute:02}" if minute else str(hour - 12)
    spoken = {0: "{} o'clock", 15: "quarter past {}", 30: "half past {}", 45: "{} forty-five"}[minute]
    in_words = f"{spoken.format(_NUMBERS[hour - 13])} in the {'evening' if hour > 17 else 'afternoon'}"
    return Detail(clock, rng.choice((clock, f"{short} pm", f"{short}pm", in_words)))
