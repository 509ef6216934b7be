"""Workers as processes of their own, which share nothing but the store."""

import multiprocessing
import os
import signal
from contextlib import closing
from functools import partial

from pptalk.hosted import HostedRefusal
from pptalk.hosted.ledger import HEADS, Write
from pptalk.store.mongo import MongoStore
from pptalk.store.sqlite import SqliteStore
from tests.hosted.business import Business

LETTERS = "letters"
_PATIENCE_SECONDS = 90
# Each is a fork of one clean process, which starts far faster than a new interpreter.
_PROCESSES = multiprocessing.get_context("forkserver")
_PROCESSES.set_forkserver_preload([__name__])


def open_store(address):
    return MongoStore(address) if address.startswith("mongodb:") else SqliteStore(address)


def letters(service, booking):
    return [Write(LETTERS, f"{booking.key}/{booking.sequence}", {"format": 1}, index={"of": service.id})]


def at_once(address, document, deeds):
    """What came of each deed, an `operator.methodcaller` of a Business. All decide before any writes."""
    decided, results = _PROCESSES.Barrier(len(deeds)), _PROCESSES.SimpleQueue()
    racers = [partial(_race, address, document, deed, n, decided, results) for n, deed in enumerate(deeds)]
    assert _exit_codes(racers) == [0] * len(deeds)
    return [result for _, result in sorted(results.get() for _ in deeds)]


def is_killed(address, document, id, deed, *, at_write):
    """False if the deed was done in fewer writes."""
    [code] = _exit_codes([partial(_die, address, document, id, deed, at_write)])
    assert code in (0, -signal.SIGKILL)
    return code != 0


def _exit_codes(targets):
    processes = [_PROCESSES.Process(target=target) for target in targets]
    for process in processes:
        process.start()
    try:
        for process in processes:
            process.join(_PATIENCE_SECONDS)
        return [process.exitcode for process in processes]
    finally:
        for process in processes:
            process.kill()


def _race(address, document, deed, number, decided, results):
    def put_with_the_others(collection, key, written, **more):
        if collection == HEADS and written["writes"]:
            store.put = put
            decided.wait(_PATIENCE_SECONDS)
        return put(collection, key, written, **more)

    with closing(open_store(address)) as store:
        put, store.put = store.put, put_with_the_others
        try:
            results.put((number, deed(Business(store, document))))
        except HostedRefusal as refusal:
            results.put((number, {"refused": refusal.status, **refusal.body}))


def _die(address, document, id, deed, at_write):
    def put_or_die(*arguments, **more):
        if next(writes) == at_write:
            os.kill(os.getpid(), signal.SIGKILL)
        return put(*arguments, **more)

    store, writes = open_store(address), iter(range(1, 1000))
    put, store.put = store.put, put_or_die
    deed(Business(store, document, id=id, notices=letters))
