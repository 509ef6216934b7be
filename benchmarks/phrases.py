"""How many distinct SGD date and time phrases the recognisers resolve, and how long they take.

python -m benchmarks.phrases PATH/TO/sgd/dev
"""

from __future__ import annotations

import gzip
import json
import re
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import date, time
from pathlib import Path
from time import perf_counter
from typing import Any

import click

from chatbot.understanding.values.contacts import find_emails, find_phones, find_references
from chatbot.understanding.values.dates import find_dates
from chatbot.understanding.values.mention import Mention
from chatbot.understanding.values.numbers import find_durations, find_head_counts, find_numbers
from chatbot.understanding.values.times import find_times

TODAY = date(2019, 3, 1)  # the day on which every SGD dialogue takes place
NOW = time(9)
FORMS = {"dates": r"\d{4}-\d\d-\d\d", "times": r"\d\d:\d\d"}
RECOGNISERS: dict[str, Callable[[str], list[Mention[Any]]]] = {
    "dates": lambda text: find_dates(text, TODAY),
    "times": lambda text: find_times(text, NOW),
    "numbers": find_numbers,
    "head counts": find_head_counts,
    "durations": find_durations,
    "phones": find_phones,
    "emails": find_emails,
    "references": find_references,
}


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--failures", is_flag=True, help="Print each phrase that was misread.")
def main(folder: Path, failures: bool) -> None:
    """FOLDER holds one split of the Schema-Guided Dialogue corpus."""
    turns = list(_user_turns(folder))
    if not turns:
        raise click.UsageError(f"{folder} holds no dialogues_*.json. Name a split, such as sgd/dev.")
    for kind, form in FORMS.items():
        phrases: defaultdict[str, set[str]] = defaultdict(set)
        in_place = []
        for turn in turns:
            for phrase, value in _values(turn):
                if re.fullmatch(form, value) and phrase in turn["utterance"]:
                    phrases[phrase].add(value)
                    in_place.append((turn["utterance"], value))
        wrong = [phrase for phrase, values in phrases.items() if not values & set(_read(kind, phrase)[:1])]
        missed = [f"{text} ({value})" for text, value in in_place if value not in _read(kind, text)]
        click.echo(
            f"{kind}: {len(phrases) - len(wrong)} of {len(phrases)} distinct phrases; "
            f"{len(in_place) - len(missed)} of {len(in_place)} inside their messages"
        )
        for text in [*wrong, *missed] if failures else []:
            click.echo(f"  {text}")
    messages = list(dict.fromkeys(turn["utterance"] for turn in turns))[:3000]
    for name, find in RECOGNISERS.items():
        click.echo(f"{name}: median {statistics.median(_seconds(find, m) for m in messages) * 1e3:.3f} ms")


def _user_turns(folder: Path) -> Iterator[dict[str, Any]]:
    for path in sorted(folder.glob("dialogues_*.json*")):
        content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        for dialogue in json.loads(content):
            yield from (turn for turn in dialogue["turns"] if turn["speaker"] == "USER")


def _values(turn: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for frame in turn["frames"]:
        for action in frame["actions"]:
            yield from zip(action["values"], action["canonical_values"], strict=True)


def _read(kind: str, text: str) -> list[str]:
    """First readings only: an alternative that happens to be right does not count."""
    return [found.value.isoformat()[: 10 if kind == "dates" else 5] for found in RECOGNISERS[kind](text)]


def _seconds(find: Callable[[str], object], text: str) -> float:
    started = perf_counter()
    find(text)
    return perf_counter() - started


if __name__ == "__main__":
    main()
