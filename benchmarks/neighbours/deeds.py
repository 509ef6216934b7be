"""What the neighbours do. Each deed says what came of it for the neighbour."""

from __future__ import annotations

import json
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from statistics import median

from benchmarks.client import Client
from benchmarks.figures import ms
from benchmarks.neighbours import documents
from benchmarks.scale import city
from oas_converter.studio.accounts import Accounts
from pptalk_cli.settings import Settings
from testbed.recorder import Answer, Received, Recorder
from testbed.server import Response, Server


class Neighbours:
    def __init__(self, server: Server, slow: Recorder) -> None:
        self._server, self._slow, self._url = server, slow, slow.url

    def deeds(self) -> dict[str, Callable[[], str]]:
        return {
            "Nobody": self.nothing,
            "Registering 500 operations": lambda: self.large(documents.many_operations(self._url)),
            "Registering 1,200 `x-examples`": lambda: self.large(documents.many_examples(self._url)),
            "2,000 options, and a vague answer": lambda: self.long_list(1, 2000),
            "8,000 options, and a vague answer": lambda: self.long_list(2, 8000),
            "100 large patterns": lambda: self.patterns(3, "^[a-z]{N}$"),
            "100 slow patterns": lambda: self.patterns(4, "^(a|a|aa)+(b{1,N}|c)$"),
            "30 sign-ins at once": self.sign_ins,
            "One slow message, sent 270 times": self.resending,
            "20 lookups of 1 s": self.lookups,
            "A 2 MB fact": self.long_fact,
            "Eight 9 MB documents": self.bulk,
            "600 services from one owner": self.many_services,
            "Registering and deleting 8,000 options, 8 times": self.churn,
        }

    def nothing(self) -> str:
        time.sleep(5)
        return ""

    def large(self, document: city.Document) -> str:
        started = time.perf_counter()
        with self._registered(document):
            seconds = time.perf_counter() - started
            said = self._slowest(f"Show bicycle 7 in {document['info']['title']}")
        return f"Registered in {seconds:.1f} s; first turn {said}"

    def long_list(self, number: int, count: int) -> str:
        with self._registered(documents.long_list(number, self._url, count)):
            return f"Slowest turn {self._slowest(_request(number), 'something warm and filling, maybe')}"

    def patterns(self, number: int, pattern: str) -> str:
        with self._registered(documents.patterned(number, self._url, pattern)):
            codes = " or ".join("a" * length for length in range(30, 36))
            return f"Slowest turn {self._slowest(_request(number), f'It is {codes}', 'a' * 40)}"

    def sign_ins(self) -> str:
        def sign_in(number: int) -> Response:
            return self._server.post("/api/account/session", {"username": f"u{number}", "password": "x" * 12})

        return _statuses(_at_once(sign_in, 30))

    def resending(self) -> str:
        self._slow.answer = _after(6)
        with self._registered(documents.rival(5, self._url, {"name": {"type": "string"}})):
            conversation = Client(self._server).talk([_request(5), "Ana Ruiz"])[-1].answer["conversation"]

            def resend(number: int) -> Response:
                time.sleep(number / 100)
                body = {"text": "yes", "message_id": "one"}
                return self._server.post(f"/api/conversations/{conversation}/messages", body)

            with ThreadPoolExecutor(1) as pool:
                answers = pool.submit(_at_once, resend, 270)
                time.sleep(4)
                health = self._seconds_for("/healthz")
        return f"{_statuses(answers.result())}; `/healthz` {ms(health)}"

    def lookups(self) -> str:
        self._slow.answer = _after(1)
        with self._registered(documents.with_lookups(6, self._url)):
            return f"Its turn {self._slowest(_request(6))}"

    def long_fact(self) -> str:
        started = time.perf_counter()
        answer = self._server.post(
            "/registry/service", documents.with_a_fact(7, self._url, 2**21), admin=True
        )
        return f"{answer.status} after {ms(time.perf_counter() - started)}"

    def bulk(self) -> str:
        before = self._seconds_for("/registry/services")
        bodies = [json.dumps(documents.bulky(10 + number, self._url)).encode() for number in range(8)]
        answers = _at_once(lambda at: self._server.post("/registry/service", bodies[at], admin=True), 8)
        after = self._seconds_for("/registry/services")
        self._delete(answers)
        return f"{_statuses(answers)}; the public list {ms(after)} against {ms(before)}"

    def many_services(self) -> str:
        with closing(Settings(data=self._server.data).open_store()) as store:
            accounts = Accounts(store)
            token = accounts.create_token(
                accounts.sign_up("many@example.org", "a long enough password").id, "all"
            )
        headers = {"Authorization": f"Bearer {token}"}
        many = (city.restaurant(20_000 + number, self._url) for number in range(600))
        answers = [self._server.post("/registry/service", document, headers=headers) for document in many]
        self._delete(answers)
        return _statuses(answers)

    def churn(self) -> str:
        sizes = []
        for number in range(20, 28):
            self.long_list(number, 8000)
            sizes.append(max(worker.memory_info().rss for worker in self._server.workers()) / 1e6)
        return f"Worker {sizes[3]:.0f} MB after four, {sizes[-1]:.0f} MB after eight"

    @contextmanager
    def _registered(self, document: city.Document) -> Iterator[None]:
        answer = self._server.post("/registry/service", document, admin=True)
        if answer.status != 201:
            raise RuntimeError(answer.text)
        yield
        self._delete([answer])

    def _delete(self, answers: Iterable[Response]) -> None:
        for answer in (answer for answer in answers if answer.status == 201):
            self._server.request("DELETE", f"/registry/service/{answer.json['_id']}", admin=True)

    def _slowest(self, *messages: str) -> str:
        return ms(max(turn.seconds for turn in Client(self._server).talk(messages)))

    def _seconds_for(self, path: str) -> float:
        def once() -> float:
            started = time.perf_counter()
            self._server.get(path)
            return time.perf_counter() - started

        return median(once() for _ in range(9))


def _request(number: int) -> str:
    return f"Book a table at {documents.name_of(number)} Diner"


def _after(seconds: float) -> Callable[[Received], Answer]:
    def answer(_request: Received) -> Answer:
        time.sleep(seconds)
        return Answer(200, [{"id": "a"}, {"id": "b"}])

    return answer


def _at_once(send: Callable[[int], Response], count: int) -> list[Response]:
    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(send, range(count)))


def _statuses(answers: Iterable[Response]) -> str:
    counts = Counter(answer.status for answer in answers)
    return ", ".join(f"{count} × {status}" for status, count in sorted(counts.items()))
