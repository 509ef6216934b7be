"""How well focus mode reads labelled messages: python -m benchmarks.triage [FILE]"""

from __future__ import annotations

import json
import re
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from benchmarks.figures import Figure, print_table
from pptalk.text import decoded

Pair = tuple[dict[str, Any], dict[str, Any]]  # what is wanted, and what was found
OWN, OWN_TIME = Path(__file__).with_name("triage_messages.jsonl"), "2025-10-14T11:00"
THESIS = {1: "100%", 2: "92%", 3: "71.25%"}
_KEYS = ("urgent", "question", "date", "event", "location")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path), default=OWN)
@click.option("--reference-time", default=OWN_TIME, help="The time at which the labels hold.")
@click.option("--errors", is_flag=True, help="List each message that was read wrongly.")
def main(file: Path, reference_time: str, errors: bool) -> None:
    """Score `pptalk triage` on JSON Lines with text, urgent and question.

    Level, date, event and location are scored on the lines that have them.
    """
    command = [sys.executable, "-m", "pptalk_cli", "triage", str(file), "--json"]
    run = subprocess.run([*command, "--reference-time", reference_time], stdout=subprocess.PIPE, check=False)
    if run.returncode:
        raise click.ClickException("`pptalk triage` could not read all of the file.")
    wanted = [json.loads(line) for line in re.split(r"[\r\n]", decoded(file.read_bytes())) if line.strip()]
    if not all({"urgent", "question"} <= label.keys() for label in wanted):
        raise click.ClickException('Give every line "urgent" and "question", as true or false.')
    pairs = list(zip(wanted, map(json.loads, run.stdout.splitlines()), strict=True))
    for key in _KEYS if errors else ():
        for label, found in pairs:
            if key in label and not _agrees(key)((label, found)):
                click.echo(f"{key}: {found[key]!r}, not {label[key]!r}: {label['text']}")
    sys.exit(0 if print_table(filter(None, figures(pairs))) else 1)


def figures(pairs: Sequence[Pair]) -> Iterator[Figure | None]:
    yield _share("Urgency", pairs, "urgent", 0.90)
    yield _share("Urgent messages found", [pair for pair in pairs if pair[0]["urgent"]], "urgent", 0.95)
    if routine := [found for label, found in pairs if label["question"] and not label["urgent"]]:
        alarms = sum(found["urgent"] for found in routine)
        measured, share = f"{alarms} of {len(routine)}", alarms / len(routine)
        yield Figure("Routine questions that interrupt", measured, f"{share:.3f}", "≤ 0.10", share <= 0.1)
    for level, reported in THESIS.items():
        of_level = [pair for pair in pairs if pair[0].get("level") == level]
        yield _share(f"Urgency, level {level} (thesis: {reported})", of_level, "urgent")
    yield _share("Question or statement", pairs, "question", 0.95)
    yield _share("Date, or none", pairs, "date", 0.92)
    yield _share("Date, where there is one", [pair for pair in pairs if pair[0].get("date")], "date")
    for key, name in (("event", "Event"), ("location", "Place")):
        yield _share(f"{name}, or none", pairs, key)
        yield _share(f"{name}, where there is one", [pair for pair in pairs if pair[0].get(key)], key)


def _share(name: str, pairs: Sequence[Pair], key: str, target: float = 0) -> Figure | None:
    if not (pairs := [pair for pair in pairs if key in pair[0]]):
        return None
    right = sum(map(_agrees(key), pairs))
    share = right / len(pairs)
    return Figure(
        name, f"{right} of {len(pairs)}", f"{share:.3f}", f"≥ {target:.2f}" * (target > 0), share >= target
    )


def _agrees(key: str) -> Callable[[Pair], bool]:
    """An event or a place is right when, articles aside, the words of one include those of the other."""

    def agrees(pair: Pair) -> bool:
        wanted, found = pair[0][key], pair[1][key]
        if key not in ("event", "location") or not (wanted and found):
            return bool(wanted == found)
        one, other = (
            set(re.findall(r"\w+", each.casefold())) - {"a", "an", "the"} for each in (wanted, found)
        )
        return one <= other or other <= one

    return agrees


if __name__ == "__main__":
    main()
