"""What it costs to give a member their catalogue, as the public one grows.

python -m benchmarks.members [SERVICES]...
"""

from __future__ import annotations

import sys
import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import median
from time import process_time

from benchmarks.scale.city import restaurant
from chatbot.accounts.users import User, Users
from chatbot.reach import Reach
from chatbot.understanding.reader import Reader
from pptalk.members import Members
from pptalk.models.encoder import Encoder
from pptalk.store.sqlite import SqliteStore
from pptalk_registry.registry import ADMIN, Registry

URL, MEMBER = "http://127.0.0.1:9", "guest:member"


def milliseconds(work: Callable[[], object], times: int = 1) -> str:
    def once() -> float:
        started = process_time()
        work()
        return process_time() - started

    return f"{1000 * median(once() for _ in range(times)):.2f}"


def measure(size: int, reader: Reader, folder: Path) -> list[str]:
    with closing(SqliteStore(folder / f"{size}.sqlite3")) as store:
        registry, reach = Registry(store), Reach(store, reader.embed)
        for number in range(size):
            registry.create(restaurant(number, URL), by=ADMIN)
        club = restaurant(size, URL)
        club["info"]["x-members"] = True
        Users(store).add_guest(User(MEMBER, "Member"))
        Members(store).add(registry.create(club, by=ADMIN).id, MEMBER)
        reach.warm_up()
        return [
            f"{size:,}",
            milliseconds(lambda: reach.catalogue(MEMBER, None, None)),
            milliseconds(lambda: reach.catalogue(MEMBER, None, None), 200),
            milliseconds(lambda: reach.catalogue(None, None, None), 200),
        ]


def main() -> None:
    reader = Reader(Encoder.load())
    print("services | a member's first message, ms | each later one, ms | a visitor's, ms")
    with tempfile.TemporaryDirectory() as folder:
        for size in map(int, sys.argv[1:] or ("110", "1100", "11000")):
            print(" | ".join(measure(size, reader, Path(folder))), flush=True)


if __name__ == "__main__":
    main()
