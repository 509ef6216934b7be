"""How well a language model reads whole requests, beside the local engine. Nothing is confirmed or booked.

PPTALK_LLM_MODEL=... OPENAI_BASE_URL=... python -m benchmarks.engines
"""

from __future__ import annotations

import os
from collections.abc import Mapping
from statistics import median
from typing import Any

import click

from benchmarks.client import Client
from benchmarks.figures import ms
from testbed.server import Server

OPENING = {"timezone": "Europe/London", "reference_time": "2026-06-10T10:00:00"}  # a Wednesday

# To the demo's businesses, with every value that each message gives.
REQUESTS: dict[str, dict[str, Any]] = {
    "A table for four at Trattoria Lucciola on Friday at half seven, under Noor Haddad": {
        "diners": 4, "date": "2026-06-12", "time": "19:30", "name": "Noor Haddad",
    },
    "could my wife and i eat at trattoria lucciola tomorrow? we'd need a high chair": {
        "diners": 2, "date": "2026-06-11", "high_chair": True,
    },
    "Reserve a booth at Kitsune for 8pm on the 20th, my email is t.wrona@example.com": {
        "seating": "booth", "time": "20:00", "date": "2026-06-20", "email": "t.wrona@example.com",
    },
    "I'd like to book a table at Kitsune": {},
    "I need a hotel room from the 3rd to the 6th of July, a double for two": {
        "check_in": "2026-07-03", "check_out": "2026-07-06", "room": "double", "guests": 2,
    },
    "Book a suite at Hotel Mirador for Lars Eklund, arriving Saturday, no breakfast": {
        "room": "suite", "name": "Lars Eklund", "check_in": "2026-06-13", "breakfast": False,
    },
    "Get me a taxi to the Royal Infirmary from 14 Orchard Lane": {
        "destination": "Royal Infirmary", "pickup": "14 Orchard Lane",
    },
    "cab for 3 from King Street please, with a child seat. I'm Mei Tanaka": {
        "passengers": 3, "pickup": "King Street", "child_seat": True, "name": "Mei Tanaka",
    },
}  # fmt: skip


@click.command()
@click.option("--failures", is_flag=True, help="Print each request that was misread.")
def main(failures: bool) -> None:
    """Print a Markdown table, with a row for the model that PPTALK_LLM_MODEL names if it is set."""
    llm = {name: value for name, value in os.environ.items() if name.startswith(("PPTALK_LLM_", "OPENAI_"))}
    click.echo("| Engine | Answers used | Values right | Values wrong | Median tokens | Median turn |")
    click.echo("| --- | --- | --- | --- | --- | --- |")
    _report("Local", {}, failures)
    if model := llm.get("PPTALK_LLM_MODEL"):
        _report(model, llm, failures)


def _report(name: str, settings: Mapping[str, str], failures: bool) -> None:
    with Server("demo", env={"PPTALK_ALLOW_HOST": "", **settings}) as demo:
        client = Client(demo, patience=600)
        timed = [client.say(client.open(**OPENING), text) for text in REQUESTS]
    turns, right, wrong = [each.answer for each in timed], 0, 0
    for (text, wanted), turn in zip(REQUESTS.items(), turns, strict=True):
        agreeing = sum(_plain(value) == _plain(wanted.get(field)) for field, value in turn["values"].items())
        right, wrong = right + agreeing, wrong + len(turn["values"]) - agreeing
        if failures and not agreeing == len(wanted) == len(turn["values"]):
            click.echo(f"{text} -> {turn['intent']} {turn['values']}", err=True)
    used = f"{sum(turn['why']['engine'] == 'llm' for turn in turns)} of {len(turns)}" if settings else ""
    tokens = median(turn["usage"]["llm_tokens"] for turn in turns)
    values, seconds = sum(map(len, REQUESTS.values())), median(each.seconds for each in timed)
    click.echo(f"| {name} | {used} | {right} of {values} | {wrong} | {tokens:,.0f} | {ms(seconds)} |")


def _plain(value: object) -> str:
    return str(value).casefold().removeprefix("the ")


if __name__ == "__main__":
    main()
