"""`python -m benchmarks.scale`"""

from __future__ import annotations

import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from pathlib import Path

import click

from benchmarks.figures import Figure, print_table
from benchmarks.scale import city, measures
from pptalk_cli.settings import cores
from testbed.mongodb import Mongod
from testbed.recorder import Recorder
from testbed.server import Server

FEW_SERVICES, FEW_INTENTS = 110, 10
HANGING = 100  # the number of a restaurant that no other dialogue books


@click.command()
@click.option("--services", default=11_000, type=click.IntRange(min=FEW_SERVICES), show_default=True)
@click.option(
    "--intents", default=1000, type=click.IntRange(FEW_INTENTS, city.MOST_INTENTS), show_default=True
)
@click.option("--mongodb", is_flag=True, help="Use a mongod on this machine instead of SQLite.")
def main(services: int, intents: int, mongodb: bool) -> None:
    """Measure real servers over HTTP and print a Markdown table. Exits with 1 if a target is missed."""
    started = time.monotonic()
    with ExitStack() as resources:
        mongod = None
        if mongodb:
            mongod = Mongod(Path(resources.enter_context(tempfile.TemporaryDirectory())))
            resources.callback(mongod.close)
            mongod.wait()

        def new_server() -> Server:
            # As deployed, with the limiter counting. Only the hung service needs the long time limit.
            flags = ["--workers", str(cores()), "--rate-limit", "1000000/minute", "--call-timeout", "100"]
            return Server("serve", *flags, *(["--mongo-uri", mongod.new_uri()] if mongod else []))

        all_met = print_table(_figures(new_server, services, intents))
    store = "MongoDB" if mongodb else "SQLite"
    click.echo(f"\n{store}, {cores()} cores and as many workers, {time.monotonic() - started:.0f} s in all.")
    sys.exit(not all_met)


def _figures(new_server: Callable[[], Server], services: int, intents: int) -> Iterator[Figure]:
    with closing(Recorder()) as answering, closing(Recorder()) as hanging:
        with new_server() as small, new_server() as large:
            restaurants = [
                city.restaurant(n, (hanging if n == HANGING else answering).url) for n in range(services)
            ]
            measures.fill(small, restaurants[:FEW_SERVICES])
            measures.fill(large, restaurants)
            name = f"Median turn, {services:,} services against {FEW_SERVICES}"
            yield from measures.turn_ratio(name, small, large, city.booking)
            yield measures.registration(small, large, answering.url, first_unused=services)
            yield measures.long_conversation(large)
            yield measures.outside_the_model(large)
            yield from measures.crowd(large)
            yield measures.hanging_service(large, hanging, HANGING)
            yield measures.memory(large)
            yield measures.restart(small, large)

        with new_server() as small, new_server() as large:
            trades = [city.trade(number, answering.url) for number in range(intents)]
            measures.fill(small, trades[:FEW_INTENTS])
            measures.fill(large, trades)
            name = f"Median turn, {intents:,} intents against {FEW_INTENTS}"
            yield from measures.turn_ratio(name, small, large, lambda n: city.errand(n % FEW_INTENTS))


main()
