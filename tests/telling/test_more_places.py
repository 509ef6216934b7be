"""Those who wait are offered the room that a new version of the business makes."""

import pytest

from pptalk.hosted import desk
from pptalk_registry.registry import ADMIN, Registry
from tests.telling.trattoria import Site


@pytest.fixture
def waiting(site):
    """At a full house of four, in the order in which they asked."""
    full = site.opens(places=4)
    full.books(guests=4)
    sizes = {"large": 4, "first": 2, "second": 1, "third": 1}
    parties = [full.books(may_wait=True, guests=n, email=f"{who}@example.com") for who, n in sizes.items()]
    site.delivers()
    return lambda: [site.desk.shelf.get("trattoria", party.key).state for party in parties]


def test_new_places_go_to_the_first_parties_that_fit_and_they_are_told_once(site, waiting, post, store):
    assert waiting() == ["waiting"] * 4
    site.opens(places=7)
    for worker in (site, Site(store, post.url), site):
        worker.delivers()
    assert waiting() == ["waiting", "offered", "offered", "waiting"]
    assert post.kinds("first@example.com") == ["On the waiting list", "A place is free"]


def test_a_worker_that_starts_later_offers_them_however_many_there_are(site, waiting, store, monkeypatch):
    monkeypatch.setattr(desk, "_OFFERS_AT_ONCE", 2)
    site.opens(places=12)
    Site(store).delivers()
    assert waiting() == ["offered"] * 4


def test_a_paused_business_offers_them_only_when_it_is_live_again(site, waiting, store):
    Registry(store).set_paused("trattoria", True, by=ADMIN)
    site.opens(places=8)
    site.delivers()
    assert waiting() == ["waiting"] * 4
    Registry(store).set_paused("trattoria", False, by=ADMIN)
    site.delivers()
    assert waiting() == ["offered", "waiting", "waiting", "waiting"]
