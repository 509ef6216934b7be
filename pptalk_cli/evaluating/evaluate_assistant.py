"""`pptalk evaluate classroom` and `pptalk evaluate intents`, each against a demo of its own."""

from __future__ import annotations

import json
import logging
import tempfile
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict
from functools import partial
from pathlib import Path

import click

from pptalk.store.contract import Store
from pptalk_cli.settings import Settings


@click.command("classroom")
@click.option("--teachers", type=click.IntRange(1, 2), default=2, show_default=True)
@click.option("--students", type=click.IntRange(5, 20), default=20, show_default=True)
@click.option(
    "--turns", type=click.IntRange(min=2), default=500, show_default=True, help="Of both sides, a run."
)
@click.option(
    "--runs", type=click.IntRange(min=1), default=5, show_default=True, help="Each with a new class."
)
@click.option("--seed", type=int, default=0, show_default=True, help="Of the first run.")
@click.option(
    "--wordings",
    type=click.Choice(["familiar", "unseen"]),
    default="familiar",
    show_default=True,
    help="The engine was improved against the familiar ones. Keep the unseen for published figures.",
)
@click.option("--persona-model", metavar="MODEL", help="Let this LLM word the messages, in character.")
@click.option("--failures", is_flag=True, help="Show the tasks that failed or needed correcting.")
@click.option(
    "--trace", type=click.Path(dir_okay=False, path_type=Path), help="Write every task as JSON Lines."
)
def classroom(
    teachers: int, students: int, turns: int, runs: int, seed: int, wordings: str,
    persona_model: str | None, failures: bool, trace: Path | None,
) -> None:  # fmt: skip
    """Let a simulated class use the demo's assistant, and judge by what it stored."""
    from user_simulator.classroom import report, voices
    from user_simulator.classroom.simulation import Classroom
    from user_simulator.persona import PersonaClient

    voice = partial(voices.in_character, PersonaClient(persona_model)) if persona_model else voices.scripted
    if trace and not trace.parent.is_dir():
        raise click.BadParameter(f"The folder {trace.parent} does not exist.", param_hint="--trace")
    played = []
    for run in range(runs):
        with served_demo() as (url, store):
            tasks = list(Classroom(url, store, teachers, students, seed + run, voice, wordings).run(turns))
        for task in tasks if failures else ():
            if task.fault or task.corrections:
                click.echo(report.story(task))
        click.echo(f"Run {run + 1}: {sum(not task.fault for task in tasks)} of {len(tasks)} tasks done")
        played += tasks
    if trace:
        trace.write_text("".join(json.dumps(asdict(task)) + "\n" for task in played), encoding="utf-8")
    click.echo(report.summary(played))


@click.command("intents")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--failures", is_flag=True, help="Show the requests that were misread.")
def intents(file: Path, failures: bool) -> None:
    """Check which of the demo's tasks each request in a JSON Lines file starts."""
    from sample_services.assistant.demo_class import CLASS
    from user_simulator.classroom.client import MemberClient
    from user_simulator.classroom.intents import misread, read_requests
    from user_simulator.classroom.report import share

    requests = read_requests(file)
    with served_demo() as (url, _store):
        client = MemberClient(url)
        client.sign_in_as_a_guest(CLASS[0].id)  # the assistant is not offered to people who are signed out
        wrong = list(misread(requests, client))
    for line in wrong if failures else ():
        click.echo(line)
    click.echo(f"Right intent, or rightly none: {share(len(requests) - len(wrong), len(requests))}")


@contextmanager
def served_demo() -> Iterator[tuple[str, Store]]:
    """The whole demo on a loopback port, and its store, which is deleted afterwards."""
    from werkzeug.serving import make_server

    from pptalk_cli.samples.demo import LOOPBACK, running_demo
    from pptalk_cli.serving.wiring import build

    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    with (
        tempfile.TemporaryDirectory(prefix="pptalk-evaluate-") as data,
        running_demo(Settings(data=Path(data), rate_limit="off")) as settings,
    ):
        platform = build(settings)
        server = make_server(LOOPBACK, 0, platform.wsgi, threaded=True)
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        with closing(platform.store):
            try:
                yield f"http://{LOOPBACK}:{server.port}", platform.store
            finally:
                server.shutdown()
