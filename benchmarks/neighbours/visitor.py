"""Somebody who books tables all the while, from a process of their own."""

from __future__ import annotations

import multiprocessing
import time
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from statistics import median
from types import SimpleNamespace
from typing import NamedTuple, cast

from benchmarks.client import Client
from benchmarks.scale import city
from testbed.server import Server

_PAUSE_SECONDS = 0.05
_SCRIPT = city.booking(1)
Dialogue = list[float]  # the seconds of each turn


class Wait(NamedTuple):
    ratio: float
    seconds: float
    usual: float


class Visitor:
    def __init__(self, server: Server) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        context.Process(target=_visit, args=(server.url, theirs), daemon=True).start()
        theirs.close()  # so that its failure is ours too
        self._usual: list[float] = []

    @contextmanager
    def booking(self) -> Iterator[list[Dialogue]]:
        """The list is filled at the end, which comes with the end of a dialogue."""
        dialogues: list[Dialogue] = []
        self._pipe.send("begin")
        try:
            yield dialogues
        finally:
            self._pipe.send("end")
            dialogues += self._pipe.recv()

    def learn_the_usual(self, seconds: float) -> None:
        with self.booking() as dialogues:
            time.sleep(seconds)
        each = [median(turns) for turns in zip(*dialogues, strict=True)]
        self._usual = [max(own, median(each)) for own in each]

    def slowest(self, dialogues: list[Dialogue]) -> Wait:
        """Against what that message usually takes, or the median turn if that is longer."""
        pairs = (pair for dialogue in dialogues for pair in zip(dialogue, self._usual, strict=True))
        return max(Wait(seconds / usual, seconds, usual) for seconds, usual in pairs)


def _visit(url: str, pipe: Connection) -> None:
    client = Client(cast(Server, SimpleNamespace(url=url, token="")))
    while pipe.recv():
        dialogues = [_book(client)]
        while not pipe.poll():
            dialogues.append(_book(client))
        pipe.recv()
        pipe.send(dialogues)


def _book(client: Client) -> Dialogue:
    conversation, turns = client.open(), []
    for text in _SCRIPT:
        time.sleep(_PAUSE_SECONDS)
        turns.append(client.say(conversation, text))
    if not turns[-1].answer["calls"]:
        raise RuntimeError(f"The visitor got no table: {turns[-1].answer['reply']}")
    return [turn.seconds for turn in turns]
