"""Each measure takes its two sides in alternation, so that a busy moment weighs on both."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import count
from statistics import median

from benchmarks.client import Client, RequestFailed, Timed
from benchmarks.figures import Figure, ms
from benchmarks.scale import city
from pptalk.models.encoder import Encoder
from pptalk_cli.settings import cores
from testbed.processes import eventually
from testbed.recorder import Answer, Recorder
from testbed.server import Server

DIALOGUES = 20
CROWD = 50
CROWD_SECONDS = 5


def fill(server: Server, documents: Sequence[city.Document]) -> None:
    def register_a_share(share: int) -> None:
        client = Client(server)
        for document in documents[share::6]:
            client.register(document)

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(register_a_share, range(6)))
        # Each worker catches up on its next message, and these reach them all.
        list(pool.map(lambda _: Client(server).talk(["Hello there, what can I do here?"]), range(24)))


def turn_ratio(
    name: str, small: Server, large: Server, script: Callable[[int], list[str]]
) -> Iterator[Figure]:
    clients, turns, completed = [Client(small), Client(large)], (list[Timed](), list[Timed]()), [0, 0]
    for number in range(DIALOGUES):
        for side, client in enumerate(clients):
            dialogue = client.talk(script(number))
            turns[side].extend(dialogue)
            completed[side] += bool(dialogue[-1].answer["calls"])
    yield _ratio(name, *([turn.seconds for turn in side] for side in turns), most=2)
    # A chatbot that had stopped understanding would be quick at any size.
    share = min(completed) / DIALOGUES
    counts = f"{completed[1]} and {completed[0]} of {DIALOGUES}"
    yield Figure(
        "… share of those dialogues that ended in the call", counts, f"{share:.2f}", "≥ 0.8", share >= 0.8
    )


def registration(small: Server, large: Server, url: str, first_unused: int) -> Figure:
    """The request, and the next message, in which a worker takes the newcomer in."""
    clients, seconds = [Client(small), Client(large)], (list[float](), list[float]())
    for number in range(first_unused, first_unused + DIALOGUES):
        for side, client in enumerate(clients):
            conversation = client.open()
            registered = client.register(city.restaurant(number, url))
            seconds[side].append(
                registered.seconds + client.say(conversation, city.booking(number)[0]).seconds
            )
    return _ratio("One more service and the next message, large against small", *seconds, most=2)


def long_conversation(server: Server) -> Figure:
    client, early, late = Client(server), list[float](), list[float]()

    def corrected(conversation: str, turns: range) -> list[float]:
        return [client.say(conversation, f"Make that {2 + turn % 5} people").seconds for turn in turns]

    def under_way() -> str:
        conversation = client.open()
        for text in city.booking(1)[:3]:
            client.say(conversation, text)
        return conversation

    old = under_way()
    corrected(old, range(4, 194))
    for first in (194, 199, 204):
        young = under_way()
        for step in range(5):
            early += corrected(young, range(4 + step, 5 + step))
            late += corrected(old, range(first + step, first + step + 1))
    return _ratio("Turn 200 against turn 5", early, late, most=1.5)


def outside_the_model(server: Server) -> Figure:
    client, whole, outside = Client(server), list[float](), list[float]()
    for number in range(DIALOGUES):
        conversation = client.open()
        for text in city.booking(number):
            seconds, in_model = client.say_and_split(conversation, text)
            whole.append(seconds)
            outside.append(seconds - in_model)
    turn, rest = median(whole), median(outside)
    met = rest <= max(turn / 3, 0.005)
    return Figure(
        "Outside the model", f"{ms(rest)} of {ms(turn)}", f"{rest / turn:.2f}", "≤ 1/3, or 5 ms", met
    )


def crowd(server: Server) -> Iterator[Figure]:
    runs = [_throughput(server, diners) for diners in (1, CROWD, 1, CROWD)]
    alone, together = ((runs[side][0] + runs[side + 2][0]) / 2 for side in (0, 1))
    measured = f"{together:.0f} against {alone:.0f} turns/s"
    gain = together / alone
    yield Figure(f"{CROWD} diners against one", measured, f"{gain:.2f}", "≥ 1.5", gain >= 1.5)
    errors = sum(errors for _, errors in runs)
    yield Figure("… errors among them", "", str(errors), "0", errors == 0)
    # Virtual cores that share a real one give far less than double, whatever the server does.
    yield Figure(f"… the bare model on {cores()} cores against one", "", f"{_gain_from_the_cores():.2f}")


def hanging_service(server: Server, hanging: Recorder, number: int) -> Figure:
    """Restaurant `number` lives at `hanging`, and a crowd waits for it while another diner goes on."""

    def other_diner() -> list[float]:
        client = Client(server)
        return [turn.seconds for other in range(8) for turn in client.talk(city.booking(other))]

    def stuck_diner() -> None:
        client = Client(server)
        turns = client.talk(city.booking(number)[:-1])
        ready.wait()
        client.say(turns[-1].answer["conversation"], "yes")

    over, ready = threading.Event(), threading.Barrier(CROWD, timeout=120)
    hanging.answer = lambda _request: Answer() if over.wait() else None
    calm = other_diner()
    with ThreadPoolExecutor(CROWD) as pool:
        try:
            stuck = [pool.submit(stuck_diner) for _ in range(CROWD)]
            eventually(lambda: len(hanging.requests) == CROWD or any(s.done() for s in stuck), "the calls")
            meanwhile = other_diner()
            waiting = sum(not each.done() for each in stuck)
        finally:
            over.set()
    calm += other_diner()
    figure = _ratio(f"A turn while {waiting} others wait on a hung service", calm, meanwhile, most=1.5)
    return figure if waiting == CROWD else replace(figure, target="all waiting", met=False)


def memory(server: Server) -> Figure:
    most = max(worker.memory_info().rss for worker in server.workers()) / 1e6
    return Figure(
        "Largest worker's resident memory, after all this", "", f"{most:.0f} MB", "< 500 MB", most < 500
    )


def restart(small: Server, large: Server) -> Figure:
    def seconds(server: Server) -> float:
        started = time.perf_counter()
        server.start()
        ready = time.perf_counter()
        server.kill()
        return ready - started

    small.kill()
    large.kill()
    starts = zip(*((seconds(small), seconds(large)) for _ in range(3)), strict=True)
    return _ratio("A start, large against small", *starts, most=3)


def _gain_from_the_cores() -> float:
    encoder = Encoder.load()

    def rate(threads: int) -> float:
        started = time.perf_counter()
        with ThreadPoolExecutor(threads) as pool:
            list(pool.map(encoder.embed, [[" ".join(city.booking(0)[:3])] * 100] * threads))
        return threads / (time.perf_counter() - started)

    return median(rate(cores()) / rate(1) for _ in range(3))


def _throughput(server: Server, diners: int) -> tuple[float, int]:
    numbers, started = count(), time.perf_counter()

    def keep_booking(diner: int) -> tuple[int, int]:
        client, turns, errors = Client(server), 0, 0
        # Only whole dialogues count, so that both sides have the same mix of turns.
        while time.perf_counter() < started + CROWD_SECONDS:
            try:
                turns += len(client.talk(city.booking(next(numbers) % DIALOGUES)))
            except RequestFailed:
                errors += 1
        return turns, errors

    with ThreadPoolExecutor(diners) as pool:
        turns, errors = map(sum, zip(*pool.map(keep_booking, range(diners)), strict=True))
    return turns / (time.perf_counter() - started), errors


def _ratio(name: str, small: Sequence[float], large: Sequence[float], *, most: float) -> Figure:
    ratio = median(large) / median(small)
    return Figure(
        name, f"{ms(median(large))} against {ms(median(small))}", f"{ratio:.2f}", f"≤ {most}", ratio <= most
    )
