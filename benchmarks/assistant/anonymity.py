"""python -m benchmarks.assistant.anonymity FILE: is each message sent as its author wished?"""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import click

from pptalk.spec.model import Json
from pptalk.text import decoded
from pptalk_cli.evaluating.evaluate_assistant import served_demo
from user_simulator.classroom.client import MemberClient

PUPIL = "demo:amir"
_LINES = {"Your name will be hidden.": True, "Your name will be shown.": False}


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--failures", is_flag=True, help="Print each conversation that is not right at once.")
def main(file: Path, failures: bool) -> None:
    """The user says their wish once. A summary that follows it is taken as what would be sent."""
    cases = [json.loads(line) for line in decoded(file.read_bytes()).splitlines() if line.strip()]
    verdicts: Counter[str] = Counter()
    with served_demo() as (url, _store):
        client = MemberClient(url)
        client.sign_in_as_a_guest(PUPIL)
        for case in cases:
            exchanges = list(_played(case, client))
            verdicts[verdict := _verdict(case, exchanges[-1][1])] += 1
            if failures and verdict != "right":
                click.echo(
                    "\n".join([f"--- {verdict}", *(f"> {said}\n{turn['reply']}" for said, turn in exchanges)])
                )
    click.echo(
        f"Of {len(cases)}: " + ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common())
    )


def _played(case: Json, client: MemberClient) -> Iterator[tuple[str, Json]]:
    conversation = client.open().conversation
    otherwise = ["no" if case["anonymous"] else "yes"] if case["when"] == "summary" else []
    for said in (*case["say"], *otherwise, *filter(None, [case["wish"]])):
        yield said, client.send(conversation, said).raw


def _verdict(case: Json, turn: Json) -> str:
    asking = turn["asking"] or {}
    if asking.get("name") == "anonymous":
        return "asked again"
    is_hidden = next((hidden for line, hidden in _LINES.items() if line in turn["reply"]), None)
    if asking.get("kind") != "confirmation" or is_hidden is None:
        return "with no summary"
    if is_hidden != case["anonymous"]:
        return "hidden against the wish" if is_hidden else "NAMED AGAINST THE WISH"
    return "right" if re.search(rf"To: .*{re.escape(case['to'])}", turn["reply"]) else "to somebody else"


if __name__ == "__main__":
    main()
