"""python -m benchmarks.conversations [FOLDER]... plays each set, or all that are beside this file."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

import click
import yaml

from benchmarks.conversations.playing import Played, play
from pptalk.spec.model import Json
from pptalk_cli.embedded import PPTalk
from user_simulator.recorder import Recorder
from user_simulator.world import World


@click.command()
@click.argument("folders", nargs=-1, type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--failures", is_flag=True, help="Print each conversation that is not clean.")
def main(folders: Sequence[Path], failures: bool) -> None:
    """Print the share of each set that makes exactly the wanted calls and asks nothing twice."""
    for folder in folders or sorted(cases.parent for cases in Path(__file__).parent.glob("*/cases.yaml")):
        results = list(played(folder))
        for result in (result for result in results if result.faults and failures):
            click.echo("\n".join([f"--- {result.id}: {'; '.join(result.faults)}", *result.transcript]))
        click.echo(f"{folder.name}: {sum(not result.faults for result in results)} of {len(results)} clean")


def played(folder: Path) -> Iterator[Played]:
    cases = _read(folder / "cases.yaml")
    for place in sorted((folder / "worlds").iterdir()):
        files = sorted(place.glob("*.yaml"))
        keys = [file.stem for file in files]
        with (
            Recorder(World(place.name, [*map(_read, files)])).listening() as recorder,
            PPTalk(*recorder.documents(), allow_hosts=["127.0.0.1"]) as bot,
        ):
            yield from (play(case, bot, recorder, keys) for case in cases if case["world"] == place.name)


def _read(file: Path) -> Json:
    return yaml.safe_load(file.read_text(encoding="utf-8"))


if __name__ == "__main__":
    main()
