import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import pytest

from pptalk.activity import Activity, Deed
from pptalk.hosted.records import Timing
from pptalk.retention.periods import DAY_SECONDS, set_kept_days
from pptalk.retention.sweeper import Sweeper
from pptalk.store.mongo import MongoStore
from pptalk.store.sqlite import SqliteStore
from pptalk.telling.outbox import Outbox
from pptalk.unanswered import Unanswered
from tests.telling.trattoria import DAY, Site, act


@pytest.fixture(params=["sqlite", "mongod"])
def store(request, tmp_path):
    uri = request.getfixturevalue("mongod").new_uri() if request.param == "mongod" else None
    with closing(MongoStore(uri) if uri else SqliteStore(tmp_path / "store")) as store:
        yield store


def sweep(store, days_on, *more):
    Sweeper(store, *more, clock=lambda: time.time() + days_on * DAY_SECONDS).sweep()


def guests(site, business):
    return sorted(own.values["name"] for own in site.desk.shelf.every(business.id))


def test_a_booking_goes_once_it_has_been_over_for_the_period_and_no_other_businesss_does(store):
    site = Site(store)
    trattoria, osteria = site.opens(), site.opens("osteria", name="Osteria")
    first = trattoria.books(name="Ana")  # twenty days from now
    trattoria.books(name="Ben", date=f"{DAY + timedelta(days=10)}")
    trattoria.cancels(trattoria.books(name="Cai"))
    site.desk.block(trattoria.service, Timing(f"{DAY}T08:00", f"{DAY}T09:00"), "Painters", act("owner"))
    osteria.books(name="Dov")
    set_kept_days(store, trattoria.id, 7)

    for days_on, left in [
        (6, ["Ana", "Ben", "Cai"]),
        (8, ["Ana", "Ben"]),
        (25, ["Ana", "Ben"]),
        (29, ["Ben"]),
    ]:
        sweep(store, days_on)
        assert guests(site, trattoria) == left
    assert site.desk.shelf.by_token(first.token) is None
    sweep(store, 4000)
    assert (guests(site, trattoria), guests(site, osteria)) == ([], ["Dov"])
    assert len(list(site.desk.shelf.blocks(trattoria.id))) == 1


def test_nothing_in_the_store_names_the_customer_afterwards(store, recorder):
    site = Site(store)
    trattoria, outbox = site.opens(), Outbox(store)
    site.telling.set_webhook(trattoria.id, recorder.url)
    trattoria.changes(trattoria.books(name="Quarrington", email="quarrington@example.com"), guests=3)
    outbox.finish(outbox.recent(trattoria.id)[-1], "failed", "It was refused.")
    Unanswered(store).record(trattoria.id, "Did Mrs Quarrington leave a scarf?")
    for changes in (True, False):
        deed = Deed(None, "cancel", "Cancel", changes, "done", target={"name": "Quarrington"})
        Activity(store).record(trattoria.id, deed)

    def holders():
        return {entry.collection for entry in store.dump() if "quarr" in repr(entry).lower()}

    set_kept_days(store, trattoria.id, 7)
    sweep(store, 6)
    assert holders() == {"hosted_requests", "outbox", "unanswered", "activity"}
    sweep(store, 8)
    assert holders() == {"hosted_requests", "outbox"}
    sweep(store, 29)
    assert holders() == set()
    site.delivers()
    assert recorder.requests == []


def test_one_of_many_workers_sweeps_a_business_and_a_fault_stops_nothing_else(store):
    swept = []
    for service in "ab":
        set_kept_days(store, service, 1)

    def work(days_on):
        sweep(store, days_on, lambda *_: 1 / 0, lambda _store, service, _before: swept.append(service))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, [0] * 4))
    assert sorted(swept) == ["a", "b"]
    set_kept_days(store, "b", 2)
    work(0)
    work(1)
    assert swept[2:] == ["b", "a", "b"]
