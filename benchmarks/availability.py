"""python -m benchmarks.availability times a check of free places with 100 stored bookings and 100,000."""

from __future__ import annotations

import secrets
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing
from datetime import date, datetime, timedelta
from itertools import count, islice
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import click
import pymongo

from benchmarks.figures import Figure, ms, print_table
from pptalk.hosted import HostedRefusal, HostedRequest, HostedRequests
from pptalk.hosted.desk import new_key, new_reference
from pptalk.hosted.records import Event, Timing, written
from pptalk.spec.bookings.hosting import as_hosted
from pptalk.spec.operations.reading import read_service
from pptalk.store.contract import Entry, Store
from pptalk.store.mongo import MongoStore
from pptalk.store.sqlite import SqliteStore

FEW, MANY, MOST_RATIO = 100, 100_000, 1.5
ON_A_BUSY_DAY, PLACES, ROUNDS = 2000, 800, 100
ZONE = "Europe/London"
NOW = datetime(2031, 2, 1, 12, tzinfo=ZoneInfo(ZONE))
DAY, BUSY_DAY = date(2031, 2, 7), date(2031, 2, 14)
SITTINGS, FREE, FULL = ("12:00", "14:00", "16:00", "18:00", "20:00"), "14:00", "18:00"
_FIELDS = {
    "date": {"type": "string", "format": "date"},
    "time": {"type": "string", "format": "time"},
    "guests": {"type": "integer"},
    "name": {"type": "string"},
    "phone": {"type": "string"},
}
_SCHEMA = {"type": "object", "properties": _FIELDS, "required": list(_FIELDS)}
_BOOK = {
    "operationId": "bookTable",
    "summary": "Book a table",
    "x-capacity": {"places": PLACES, "minutes": 120, "counts": "guests"},
    "requestBody": {"required": True, "content": {"application/json": {"schema": _SCHEMA}}},
}
_INFO = {"title": "Beer Hall", "x-hosted": True, "x-hours": "12:00-22:00", "x-timezone": ZONE}
HALL = as_hosted(
    read_service({"openapi": "3.0.3", "info": _INFO, "paths": {"/tables": {"post": _BOOK}}}, id="hall")
)


@click.command()
@click.option("--mongo-uri", help="Measure on this server, in two new databases that are dropped afterwards.")
@click.option(
    "--bookings",
    type=click.IntRange(FEW + ON_A_BUSY_DAY),
    default=MANY,
    help="How many the larger store holds.",
)
def main(mongo_uri: str | None, bookings: int) -> None:
    """Print a Markdown table. Exits with 1 if the target is missed."""
    with ExitStack() as stack:
        small, large = (_seeded(_scratch_store(stack, mongo_uri), size) for size in (FEW, bookings))
        sys.exit(not print_table(_figures(small, large, bookings)))


def _figures(small: HostedRequests, large: HostedRequests, bookings: int) -> Iterator[Figure]:
    sides = [(small, DAY), (large, DAY), (large, BUSY_DAY)]
    for name, time in (("A check that fits", FREE), ("A refusal with other times", FULL)):
        rounds = [[_seconds(hosted, day, time) for hosted, day in sides] for _ in range(ROUNDS + 1)]
        few, many, busy = map(median, zip(*rounds[1:], strict=True))
        yield Figure(
            name,
            f"{ms(few)} with {FEW} stored, {ms(many)} with {bookings:,}; the day itself holds {FEW}",
            f"{many / few:.2f} times",
            f"at most {MOST_RATIO}",
            many / few <= MOST_RATIO,
        )
        measured = f"{ms(busy)} where the day itself holds {ON_A_BUSY_DAY:,}"
        yield Figure(f"{name}, on a busy day", measured, f"{busy / few:.1f} times")


def _seconds(hosted: HostedRequests, day: date, time: str) -> float:
    values, alternatives = {"date": f"{day}", "time": time, "guests": 2}, []
    started = perf_counter()
    try:
        hosted.answer(HALL, HALL.operations["bookTable.check"], values, "", NOW)
    except HostedRefusal as refusal:
        alternatives = refusal.body["alternatives"]
    seconds = perf_counter() - started
    if bool(alternatives) != (time == FULL):
        raise click.ClickException(f"The check of {day} at {time} gave the wrong answer.")
    return seconds


def _scratch_store(stack: ExitStack, mongo_uri: str | None) -> Store:
    if mongo_uri is None:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        return stack.enter_context(closing(SqliteStore(folder / "pptalk.sqlite3")))
    name = f"benchmark{secrets.token_hex(6)}"
    uri = urlsplit(mongo_uri)._replace(path=f"/{name}").geturl()
    stack.callback(stack.enter_context(pymongo.MongoClient[Any](uri)).drop_database, name)
    return stack.enter_context(closing(MongoStore(uri)))


def _seeded(store: Store, size: int) -> HostedRequests:
    hosted = HostedRequests(store)
    hosted.desk.shelf.make_ready(HALL)
    for booking in islice(_bookings(), size):
        own = written(booking)
        store.load(Entry(own.collection, own.key, 1, own.document, own.index or {}, None))
    return hosted


def _bookings() -> Iterator[HostedRequest]:
    """The day that is checked, the busy one, and then the days after and before, with none left out."""
    yield from _day(DAY, FEW)
    yield from _day(BUSY_DAY, ON_A_BUSY_DAY)
    for distance in count(1):
        for day in {DAY + timedelta(distance), DAY - timedelta(distance)} - {BUSY_DAY}:
            yield from _day(day, FEW)


def _day(day: date, parties: int) -> Iterator[HostedRequest]:
    for number in range(parties):
        time = SITTINGS[number % len(SITTINGS)]
        guests = PLACES * len(SITTINGS) // parties if time == FULL else 1
        values = {"date": f"{day}", "time": time, "guests": guests, "name": "Ana", "phone": "07700 900123"}
        yield HostedRequest(
            new_key(), new_reference(), NOW, "bookTable", "Book a table", values, {n: n for n in values},
            service=HALL.id, state="booked", timing=Timing(f"{day}T{time}"),
            history=(Event("booked", NOW.timestamp(), "customer"),), token=secrets.token_urlsafe(24),
        )  # fmt: skip


if __name__ == "__main__":
    main()
