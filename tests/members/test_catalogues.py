"""The catalogue of those who share memberships is a copy of the public one."""

import zlib

import numpy as np
import pytest

from chatbot.catalogue import views as module
from chatbot.catalogue.follower import Follower
from chatbot.catalogue.index import Catalogue
from chatbot.understanding.values.options import OptionIndex
from pptalk.listings import SERVICES, live_service
from pptalk_registry.registry import ADMIN, Registry
from tests.members.club import closed_club, club


def embed(texts):
    rows = np.array(
        [np.random.default_rng(zlib.crc32(t.encode())).normal(size=64) for t in texts], np.float32
    )
    return rows / np.linalg.norm(rows, axis=1, keepdims=True)


def described(catalogue):
    def names(businesses):
        return sorted(service.name for service in catalogue.services(businesses))

    return (
        {one.key: (names(one.members), sorted(one.fields), sorted(one.tags)) for one in catalogue.intents()},
        sorted({(offer.key, *names(offer.members)) for offer, _ in catalogue.nearest(embed(["a"])[0])}),
        [names(bearers) for _, bearers in catalogue.named("Osprey Rowing, Heron Rowing, Swan Rowing")],
    )


@pytest.fixture
def registry(store):
    registry = Registry(store)
    registry.create(closed_club(), by=ADMIN, id="osprey")
    registry.create(club(title="Heron Rowing"), by=ADMIN, id="heron")
    return registry


def test_after_any_change_each_catalogue_is_as_if_built_from_what_its_users_may_know(
    store, registry, monkeypatch
):
    monkeypatch.setattr(module, "MOST_COPIES", 2)
    follower = Follower(store, embed, OptionIndex)
    for change in (
        lambda: None,
        lambda: registry.create(club(title="Swan Rowing"), by=ADMIN, id="swan"),
        lambda: registry.replace("heron", closed_club(title="Heron Rowing"), by=ADMIN),
        lambda: registry.replace("osprey", club(), by=ADMIN),
        lambda: registry.set_paused("osprey", True, by=ADMIN),
        lambda: registry.delete("swan", by=ADMIN),
    ):
        change()
        for own in (["osprey"], [], ["heron", "osprey"], ["osprey"], ["heron", "gone"], ["osprey"]):
            services = [live_service(one, as_member=one.key in own) for one in store.find(SERVICES)]
            fresh = Catalogue(embed, OptionIndex, filter(None, services))
            assert described(follower.of_member(own)) == described(fresh)


def test_a_member_s_message_copies_and_indexes_nothing_once_the_copy_is_made(store, registry, monkeypatch):
    follower, updates = Follower(store, embed, OptionIndex), []
    first = follower.of_member(["osprey"])
    update = Catalogue.update
    monkeypatch.setattr(Catalogue, "update", lambda self, new: updates.extend(new) or update(self, new))
    assert (follower.of_member(["osprey", "unknown"]), updates) == (first, [])
    registry.create(club(title="Swan Rowing"), by=ADMIN, id="swan")
    assert (follower.of_member(["osprey"]), updates) == (first, ["swan", "swan"])


def test_a_stranger_s_service_holds_no_operation_for_members_and_no_lookup_in_one(store, registry):
    follower = Follower(store, embed, OptionIndex)
    for catalogue in (follower.current(), follower.of_service("heron"), follower.of_member(["osprey"])):
        operations = catalogue.service("heron").operations
        assert list(operations) == ["bookLesson", "praiseCoach"]
        assert operations["praiseCoach"].fields["coach"].lookup is None
    assert len(follower.of_service("heron", as_member=True).service("heron").operations) == 4


def test_a_service_that_comes_back_for_members_under_its_old_id_is_hidden(store, registry):
    follower = Follower(store, embed, OptionIndex)
    assert follower.of_service("heron").only_service()
    registry.delete("heron", by=ADMIN)
    registry.create(closed_club(title="Heron Rowing"), by=ADMIN, id="heron")
    assert follower.of_service("heron").only_service() is None
