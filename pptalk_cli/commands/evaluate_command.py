"""`pptalk evaluate`"""

from __future__ import annotations

import os
import signal
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pptalk_cli.evaluating import evaluate_assistant
from pptalk_cli.evaluating.throwaway_platform import throwaway_platform
from user_simulator.errors import EvaluationError
from user_simulator.users.noise import Noise
from user_simulator.users.qa_model import DEFAULT_MODEL

if TYPE_CHECKING:
    from user_simulator.client import PlatformClient
    from user_simulator.evaluation import Plan, User
    from user_simulator.goals import Scenario

PAPER_DIALOGUES = 50
_EXISTING = click.Path(exists=True, path_type=Path)
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


class _CannotEvaluate(click.ClickException):
    exit_code = 2  # 1 means that the bot was evaluated and fell short


class _Evaluations(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        # Being terminated unwinds like Ctrl-C, so that no server and no registered service is left behind.
        previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            return super().invoke(ctx)
        except EvaluationError as error:
            raise _CannotEvaluate(str(error)) from error
        finally:
            signal.signal(signal.SIGTERM, previous)


def _platform_options(function: Callable[..., None]) -> Callable[..., None]:
    for option in (
        click.option(
            "--services-host",
            default="127.0.0.1",
            metavar="ADDRESS",
            help="With --url: this machine's address as the platform reaches it.  [default: 127.0.0.1]",
        ),
        click.option(
            "--token", envvar="PPTALK_ADMIN_TOKEN", show_envvar=True, help="With --url: a registry token."
        ),
        click.option("--url", metavar="URL", help="Use this running platform instead of starting one."),
    ):
        function = option(function)
    return function


def _count(_context: click.Context, _option: click.Parameter, given: str | None) -> int | str | None:
    if given in (None, "all"):
        return given
    if not (given and given.isdecimal() and int(given)):
        raise click.BadParameter("give a number from 1 up, or all.")
    return int(given)


@click.group(cls=_Evaluations, invoke_without_command=True, subcommand_metavar="[COMMAND]")
@click.option("--sample", is_flag=True, help="Run at once on ten built-in goals, with nothing to download.")
@click.option(
    "--corpus",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder with the CamRest676 files.  [default: downloaded once]",
)
@click.option("--goals", type=_FILE, help="A YAML file with your own specs and goals.")
@click.option(
    "--world",
    type=click.Choice(["town", "paper"]),
    help="Every restaurant of the corpus, or the paper's three.  [default: town]",
)
@click.option(
    "--user",
    type=click.Choice(["bert", "replay", "llm", "rules"]),
    help="The simulated user.  [default: bert; rules with --sample]",
)
@click.option(
    "--qa-model", metavar="MODEL", help=f"The bert user's model or folder.  [default: {DEFAULT_MODEL}]"
)
@click.option("--fresh-answers", is_flag=True, help="Ask the QA model again what earlier runs have asked it.")
@click.option("--persona-model", metavar="MODEL", help="The llm user's model, through the openai client.")
@click.option("--noise", type=click.Choice([*map(str, Noise), "all"]), multiple=True, help="Repeatable.")
@click.option("--dialogues", metavar="N|all", callback=_count, help="How many goals to play.  [default: 50]")
@click.option("--trials", type=click.IntRange(min=1), default=1, metavar="K", help="Play each goal K times.")
@click.option("--seed", type=int, default=0, metavar="N", help="The same seed gives the same dialogues.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="The report's folder.  [default: reports/DATE-TIME]",
)
@_platform_options
@click.pass_context
def command(context: click.Context, /, **given: Any) -> None:
    """Let simulated users talk to the chatbot, and write a report.

    With no options, a BERT user plays fifty CamRest676 goals, as in the PPTalk paper.
    """
    if context.invoked_subcommand:
        if any(
            context.get_parameter_source(name) is click.core.ParameterSource.COMMANDLINE for name in given
        ):
            raise click.UsageError(f"Options go after `{context.invoked_subcommand}`, which has its own.")
        return
    from user_simulator.evaluation import Plan

    scenario = _scenario(given["sample"], given["corpus"], given["goals"], given["world"], given["seed"])
    user = _user(given, scenario)
    dialogues = given["dialogues"] or min(PAPER_DIALOGUES, len(scenario.goals) * (5 if given["goals"] else 1))
    plan = Plan(
        dialogues=len(scenario.goals) if dialogues == "all" else dialogues,
        seed=given["seed"],
        trials=given["trials"],
        noise=[noise for noise in Noise if {noise, "all"} & set(given["noise"])],
    )
    out = given["out"] or Path("reports", f"{datetime.now():%Y%m%d-%H%M%S}")
    click.echo(f"User:  {user.description}\nWorld: {scenario.world.name}\nGoals: {scenario.source}")
    with _platform(given["url"], given["token"], given["services_host"]) as client:
        _evaluate(scenario, user, plan, client, given["services_host"], out)


command.add_command(evaluate_assistant.classroom)
command.add_command(evaluate_assistant.intents)


@command.command("compare")
@click.argument("before", type=_EXISTING)
@click.argument("after", type=_EXISTING)
def compare_runs(before: Path, after: Path) -> None:
    """Show how two runs differ, and whether by more than chance."""
    from user_simulator.comparison import compare, read_report
    from user_simulator.report.terminal import comparison_text

    click.echo(comparison_text(compare(read_report(before), read_report(after))))


@command.command("test")
@click.argument("files", type=_FILE, nargs=-1, required=True)
@_platform_options
def run_tests(files: tuple[Path, ...], url: str | None, token: str | None, services_host: str) -> None:
    """Run conversation tests from YAML files. Exits with 1 if any fails."""
    from user_simulator.conversation_tests import read_suite, run_suite
    from user_simulator.evaluation import staged

    suites = [read_suite(file) for file in files]
    failed = 0
    with _platform(url, token, services_host) as client:
        for suite in suites:
            with staged(suite.world, client, suite.timezone, services_host) as stage:
                for verdict in run_suite(suite, stage):
                    mark = (
                        click.style("FAIL", fg="red") if verdict.failures else click.style("ok  ", fg="green")
                    )
                    click.echo(f"{mark} {verdict.name}")
                    if verdict.failures:
                        failed += 1
                        lines = [f"user: {said}\nbot:  {reply}" for said, reply in verdict.transcript]
                        click.echo("     " + "\n".join([*lines, *verdict.failures]).replace("\n", "\n     "))
    click.echo(f"{sum(len(suite.tests) for suite in suites) - failed} passed, {failed} failed")
    sys.exit(1 if failed else 0)


def _scenario(
    sample: bool, folder: Path | None, goals: Path | None, world: str | None, seed: int
) -> Scenario:
    from user_simulator.camrest import corpus
    from user_simulator.camrest.diners import restaurant_scenario
    from user_simulator.own_goals import read_scenario

    if sum(map(bool, (sample, folder, goals))) > 1:
        raise click.UsageError("--sample, --corpus and --goals each supply the goals. Give one of them.")
    if goals and world:
        raise click.UsageError("A --goals file names its own specs. Leave out --world.")
    if goals:
        return read_scenario(goals)
    if sample:
        tasks = corpus.sample_corpus()
    else:
        tasks = corpus.read_corpus(folder or corpus.download(_cache() / "camrest676", _say))
    return restaurant_scenario(tasks, seed, paper=world == "paper")


def _user(given: Mapping[str, Any], scenario: Scenario) -> User:
    from user_simulator import evaluation
    from user_simulator.persona import PersonaClient

    qa_model, persona_model = given["qa_model"], given["persona_model"]
    kind = given["user"] or (
        "llm" if persona_model else "rules" if given["sample"] and not qa_model else "bert"
    )
    if (qa_model and kind != "bert") or (persona_model and kind != "llm"):
        raise click.UsageError("--qa-model goes with --user bert, and --persona-model with --user llm.")
    if kind == "bert":
        _say("Loading the QA model" + ("" if qa_model else " (the first run downloads 1.3 GB)"))
        memory = None if given["fresh_answers"] else _cache() / "qa-answers.sqlite3"
        return evaluation.qa_user(qa_model or DEFAULT_MODEL, memory)
    if kind == "llm":
        if not persona_model:
            raise click.UsageError("--user llm needs --persona-model, the name of a model on your server.")
        return evaluation.persona_user(PersonaClient(persona_model))
    return evaluation.replay_user(scenario) if kind == "replay" else evaluation.rule_user()


@contextmanager
def _platform(url: str | None, token: str | None, services_host: str) -> Iterator[PlatformClient]:
    from user_simulator.client import PlatformClient

    if url and not url.startswith(("http://", "https://")):
        raise click.UsageError(f"--url needs its scheme, as in http://{url}")
    with nullcontext((url, token or "")) if url else throwaway_platform(services_host) as (address, key):
        yield PlatformClient(address, key)


def _evaluate(
    scenario: Scenario, user: User, plan: Plan, client: PlatformClient, host: str, out: Path
) -> None:
    from user_simulator.evaluation import Result, run, staged
    from user_simulator.report.files import build_report, prepare_folder, write_report
    from user_simulator.report.terminal import report_text

    prepare_folder(out)
    results: list[Result] = []
    total, started = plan.dialogues * plan.trials, time.monotonic()
    try:
        with (
            staged(scenario.world, client, scenario.timezone, host) as stage,
            click.progressbar(length=total, label="Dialogues", show_pos=True, file=sys.stderr) as progress,
        ):
            for result in run(scenario, user, plan, stage):
                results.append(result)
                progress.update(1)
                # A log gets no bar, so it gets a line now and then.
                if not sys.stderr.isatty() and len(results) % max(total // 10, 10) == 0:
                    _say(f"  {len(results)} of {total}")
    finally:
        # An interrupted run keeps the dialogues that it has finished.
        if results:
            report = build_report(scenario, user, plan, results, time.monotonic() - started)
            write_report(out, report, results)
            failed = sum(not result.score.success for result in results)
            click.echo(f"\n{report_text(report)}\n\n{len(results)} dialogues, {failed} failed.")
            click.echo(f"Report: {out / 'report.html'}, beside report.json and trace.jsonl")


def _cache() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "pptalk")


def _say(line: str) -> None:
    click.echo(line, err=True)
