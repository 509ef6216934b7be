"""`python -m benchmarks.neighbours [WORDS]...`"""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress

import click
import psutil

from benchmarks.figures import Figure, ms, print_table
from benchmarks.neighbours.deeds import Neighbours
from benchmarks.neighbours.visitor import Visitor
from benchmarks.scale import city, measures
from testbed.recorder import Recorder
from testbed.server import Server

RESTAURANTS = 110
MOST_RATIO = 3
CAP_MEGABYTES = 500


class Cap:
    """Kills a process of the server that grows past the cap, as a container would."""

    def __init__(self, server: Server) -> None:
        self.peaks = {"worker": 0.0, "back office": 0.0}
        self._server, self._stopped = server, threading.Event()
        threading.Thread(target=self._watch).start()

    def close(self) -> None:
        self._stopped.set()

    def _watch(self) -> None:
        while not self._stopped.wait(0.25):
            with suppress(psutil.Error):
                workers = self._server.workers()
                for process in (*workers, *(child for worker in workers for child in worker.children())):
                    kind, size = (
                        "worker" if process in workers else "back office",
                        process.memory_info().rss / 1e6,
                    )
                    self.peaks[kind] = max(self.peaks[kind], size)
                    if size > CAP_MEGABYTES:
                        process.kill()


@click.command()
@click.argument("words", nargs=-1)
def main(words: Sequence[str]) -> None:
    """Print a Markdown table, of the rows that hold one of the WORDS or of all. Exits with 1 on a miss."""
    sys.exit(not print_table(_figures(words)))


def _figures(words: Sequence[str]) -> Iterator[Figure]:
    # One worker, so that the visitor always shares it with the neighbour.
    with (
        closing(Recorder()) as answering,
        closing(Recorder()) as slow,
        Server("serve", "--rate-limit", "off") as server,
        closing(Cap(server)) as cap,
    ):
        measures.fill(server, [city.restaurant(number, answering.url) for number in range(RESTAURANTS)])
        visitor = Visitor(server)
        os.nice(10)  # a real neighbour has a machine of their own
        visitor.learn_the_usual(6)
        for name, deed in Neighbours(server, slow).deeds().items():
            if not words or any(word in name for word in words):
                with visitor.booking() as dialogues:
                    outcome = deed()
                wait = visitor.slowest(dialogues)
                measured = f"{ms(wait.seconds)} against {ms(wait.usual)}. {outcome}".strip()
                yield Figure(name, measured, f"{wait.ratio:.1f}", f"≤ {MOST_RATIO}", wait.ratio <= MOST_RATIO)
        for kind, peak in cap.peaks.items():
            yield Figure(
                f"Peak memory of the {kind}",
                "",
                f"{peak:.0f} MB",
                f"< {CAP_MEGABYTES} MB",
                peak < CAP_MEGABYTES,
            )


if __name__ == "__main__":
    main()
