"""No letter is lost, doubled or overtaken, whatever fails."""

import math
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from pptalk.hosted.ledger import HEADS, Ledger
from pptalk.store.contract import StoreUnavailable
from pptalk.store.mongo import MongoStore
from pptalk.store.sqlite import SqliteStore
from pptalk.telling import courier, wording
from pptalk.telling.letters import DAY, LETTERS
from pptalk.vault import Vault
from pptalk_cli.backup import Backup, write_backup
from pptalk_cli.serving.wiring import new_registry
from pptalk_registry.registry import ADMIN
from testbed.processes import eventually
from tests.telling.trattoria import ANA, HOUR, KEY, OWNER, Site

WORKER = """
import os, signal, sys
from pptalk.store.sqlite import SqliteStore
from tests.telling.trattoria import Business, Site

path, url, dies_after = sys.argv[1:]

class Mortal(SqliteStore):
    def put(self, collection, key, document, **more):
        version = super().put(collection, key, document, **more)
        if dies_after == "commit" and document.get("writes"):
            os.kill(os.getpid(), signal.SIGKILL)
        return version

site = Site(Mortal(path), url)
Business(site, "trattoria").books()
site.delivers()
"""


class Watched:
    """A store that counts what is read, and fails when told to."""

    def __init__(self, store):
        self.store, self.calls, self.records, self.fails = store, [], 0, lambda name, arguments: False

    def __getattr__(self, name):
        def call(*arguments, **more):
            self.calls.append(name)
            if self.fails(name, more):
                raise StoreUnavailable("It is down.")
            result = getattr(self.store, name)(*arguments, **more)
            self.records += len(result) if name == "find" else 0
            return result

        return call


def worker(tmp_path, post, dies_after=""):
    command = [sys.executable, "-c", WORKER, tmp_path / "pptalk.sqlite3", post.url, dies_after]
    return subprocess.Popen(command, cwd=Path(__file__).parents[2])


def test_a_dead_server_loses_nothing_and_the_order_holds(site, trattoria, post):
    post.stop()
    booking = trattoria.books()
    site.delivers()
    trattoria.changes(booking, guests=3)
    trattoria.cancels(booking)
    for _ in range(3):
        site.delivers(after=HOUR)
    health = site.telling.health(trattoria.id)
    assert health.mail.failing == 6 and "could not be reached" in health.mail.reason and health.mail.since
    assert health.webhook.is_well

    post.start()
    site.delivers(after=HOUR)
    assert post.kinds(ANA) == ["Booked", "Changed", "Cancelled"]
    assert post.kinds(OWNER) == ["New booking", "Changed", "Cancelled"]
    assert site.telling.health(trattoria.id).is_well


def test_retries_slow_down_and_end_after_a_week_and_the_owner_can_send_again(store, post):
    start = int(time.time()) + 60
    site = Site(store, post.url, clock=lambda: start + site.ahead)
    trattoria = site.opens()
    post.stop()
    trattoria.books(email=None)
    tries, pauses = [], []
    while True:
        site.delivers()
        [delivery] = site.telling.deliveries(trattoria.id)
        tries.append(delivery.tried.timestamp())
        if delivery.state == "failed":
            break
        pauses.append(delivery.next_try.timestamp() - tries[-1])
        site.ahead += math.ceil(pauses[-1]) + 30 * (pauses[-1] > 30)
        assert delivery.attempts == len(tries)
    assert pauses[:3] == [2, 4, 8]
    assert max(pause for at, pause in zip(tries, pauses, strict=False) if at - tries[0] < 590) < 20
    assert HOUR / 2 < max(pauses) < HOUR and 7 * DAY <= tries[-1] - tries[0] < 7 * DAY + 2 * HOUR

    post.start()
    site.delivers(after=DAY)
    assert post.mails == [] and site.telling.health(trattoria.id).mail.failed == 1
    with pytest.raises(ValueError, match="no longer waiting"):
        site.telling.send_again("another business", delivery.key)
    site.telling.send_again(trattoria.id, delivery.key)
    site.delivers()
    assert post.mails[0]["Message-ID"] == f"<{delivery.key}@example.com>"
    assert site.telling.health(trattoria.id).is_well


def test_a_confirmation_is_not_sent_again_once_the_booking_is_cancelled(site, post):
    cafe, post.refusals[ANA] = site.opens(contact=""), "550 No such user"
    cafe.cancels(cafe.books())
    site.delivers()
    cancellation, confirmation = site.telling.deliveries(cafe.id)
    with pytest.raises(ValueError, match="has changed since"):
        site.telling.send_again(cafe.id, confirmation.key)
    post.refusals.clear()
    site.telling.send_again(cafe.id, cancellation.key)
    site.delivers()
    assert post.kinds(ANA) == ["Cancelled"]


def test_a_worker_killed_as_it_commits_loses_no_mail(site, trattoria, post, tmp_path):
    assert worker(tmp_path, post, "commit").wait(120) == -9
    assert site.store.find(LETTERS) == []
    site.delivers()
    assert sorted(post.asked_for) == [ANA, OWNER] and len(post.mails) == 2


def test_a_killed_workers_letter_is_taken_up_when_its_lease_ends(site, post, tmp_path):
    site.opens(contact="")
    post.hangs = True
    with worker(tmp_path, post) as process:
        try:
            eventually(lambda: post.asked_for, "the worker to begin sending")
        finally:
            process.kill()
    post.hangs = False
    site.ahead = -20  # however long the kill took, the lease has not ended
    site.delivers()
    assert post.mails == []
    site.delivers(after=20 + 41)
    assert post.kinds(ANA) == ["Booked"]


@pytest.mark.parametrize("kind", ["sqlite", "mongod"])
def test_two_couriers_send_each_letter_once_and_in_order(request, tmp_path, post, kind):
    uri = request.getfixturevalue(kind).new_uri() if kind == "mongod" else None
    one, other = (MongoStore(uri) if uri else SqliteStore(tmp_path / "shared") for _ in range(2))
    with closing(one), closing(other), ThreadPoolExecutor(2) as pool:
        sites = [Site(one, post.url), Site(other, post.url)]
        cafe, guests = sites[0].opens(contact=""), [f"guest{number}@example.com" for number in range(8)]
        for guest in guests:
            cafe.cancels(cafe.changes(cafe.books(email=guest), guests=3))
        list(pool.map(Site.delivers, sites))
    assert [post.kinds(guest) for guest in guests] == [["Booked", "Changed", "Cancelled"]] * 8


def test_a_sent_letter_is_a_blank_that_a_replayed_write_cannot_revive(site, trattoria, post, store):
    heads, slow = [], Watched(store)
    slow.fails = lambda name, more: heads.append(store.get(HEADS, trattoria.id))
    booking = Site(slow, post.url).opens().books()
    site.delivers()
    unsettled = next(head for head in heads if head and head.document["writes"])
    store.put(HEADS, trattoria.id, unsettled.document, expected_version=Ledger(store).settle(trattoria.id))
    Ledger(store).settle(trattoria.id)
    site.delivers()
    assert len(post.mails) == 2
    left = [entry for entry in store.dump() if entry.collection in (LETTERS, "mail_tallies", "reminders")]
    assert len(left) == 5 and all(entry.expires_at for entry in left)
    assert not any(secret in repr(left) for secret in ("Ana", ANA, OWNER, booking.token, booking.reference))


def test_an_idle_round_is_a_few_reads_however_many_reminders_wait(site, post, store):
    cafe = site.opens(contact="")
    for number in range(12):
        cafe.books(email=f"guest{number}@example.com")
    site.delivers()
    idle = Site(watched := Watched(store), post.url, clock=lambda: now)
    now = time.time()
    idle.delivers()
    watched.calls, watched.records = [], 0
    idle.delivers()
    assert (watched.calls, watched.records) == (["find", "find", "changes", "find", "find", "find"], 1)


def test_it_outlives_the_store_and_does_not_resend_what_it_could_not_record(store, post, monkeypatch):
    monkeypatch.setattr(courier, "ROUND_SECONDS", 0.01)
    site = Site(flaky := Watched(store), post.url)
    site.opens(contact="").books()
    flaky.fails = lambda name, more: True
    site.delivers()
    outage = iter([True] * 3)
    flaky.fails = lambda name, more: more.get("document", {}).get("state") == "sent" and next(outage, False)
    site.delivers()
    site.delivers(after=60)
    assert post.kinds(ANA) == ["Booked"] and next(outage, None) is None


def test_one_bad_letter_holds_up_no_other(site, trattoria, post, store, monkeypatch):
    store.put(LETTERS, "9", {"format": 1, "nonsense": 1}, expected_version=0, index={"queue": "mail soon"})
    with monkeypatch.context() as broken:
        broken.setattr(wording, "to_the_owner", lambda *_, **__: 1 / 0)
        trattoria.books()
        site.delivers()
    assert post.asked_for == [ANA]
    site.delivers(after=3)
    assert post.asked_for == [ANA, OWNER]


def test_a_backup_carries_the_outbox_and_deleting_the_service_empties_it(site, post, recorder, tmp_path):
    before = {entry.collection for entry in site.store.dump()}
    trattoria = site.opens()
    site.telling.set_webhook(trattoria.id, recorder.url)
    trattoria.books()
    write_backup(tmp_path / "backup", site.store.dump(), None)
    new_registry(site.store, Vault(site.store, KEY)).delete(trattoria.id, by=ADMIN)
    assert {entry.collection for entry in site.store.dump()} == before

    with closing(SqliteStore(tmp_path / "restored")) as restored:
        for entry in Backup(tmp_path / "backup").entries():
            restored.load(entry)
        Site(restored, post.url).delivers()
    assert post.kinds(ANA) == ["Booked"] and len(recorder.requests) == 1


def test_sending_a_waiting_letter_again_hurries_those_before_it(site, post):
    cafe = site.opens(contact="")
    post.stop()
    cafe.cancels(cafe.books())
    for _ in range(2):
        site.delivers(after=HOUR)
    post.start()
    site.telling.send_again(cafe.id, site.telling.deliveries(cafe.id)[0].key)
    site.delivers()
    assert post.kinds(ANA) == ["Booked", "Cancelled"]
