import pickle
import threading
import zlib
from base64 import b64encode

import numpy as np
import pytest

from benchmarks.neighbours import documents
from benchmarks.scale import city
from chatbot.catalogue.follower import Follower
from chatbot.catalogue.prepared import Preparations
from chatbot.understanding.values.options import OptionIndex
from pptalk import arrivals
from pptalk.listings import PREPARED
from pptalk.models.vectors import KnownVectors
from pptalk.previews import save_preview
from pptalk_registry.registry import ADMIN, Registry
from testbed.processes import eventually

URL = "http://127.0.0.1:9"


class Counting:
    def __init__(self):
        self.texts = []

    def __call__(self, texts):
        self.texts += texts
        rows = [np.random.default_rng(zlib.crc32(text.encode())).normal(size=16) for text in texts]
        return np.array([row / np.linalg.norm(row) for row in rows], np.float32).reshape(-1, 16)


@pytest.fixture
def registry(store):
    return Registry(store, prepare=Preparations(store, KnownVectors(Counting()), "model").keep)


@pytest.fixture
def in_the_background():
    stopped, threads = threading.Event(), []

    def start(follower):
        threads.append(threading.Thread(target=follower.keep_up, args=(stopped,)))
        threads[-1].start()

    yield start
    stopped.set()
    for thread in threads:
        thread.join()


def test_a_worker_embeds_nothing_that_was_prepared_and_holds_equal_fields_once(store, registry):
    for number in range(2):
        registry.create(city.restaurant(number, URL), by=ADMIN, id=f"r{number}")
    embed = Counting()
    catalogue = Follower(store, embed, OptionIndex, "model").current()
    first, second = (next(iter(catalogue.service(id).operations.values())) for id in ("r0", "r1"))
    assert embed.texts == []
    assert first.fields["date"] is second.fields["date"]
    registry.replace("r0", city.restaurant(2, URL), by=ADMIN)
    registry.delete("r1", by=ADMIN)
    assert len(store.find(PREPARED)) == 1


def test_what_another_model_prepared_is_made_again_and_stored(store, registry, in_the_background):
    registry.create(city.restaurant(0, URL), by=ADMIN, id="r")
    embed = Counting()
    follower = Follower(store, embed, OptionIndex, "newer")
    assert follower.current().service("r")
    assert embed.texts
    in_the_background(follower)
    eventually(lambda: store.find(PREPARED)[0].document["stamp"].endswith("newer"), "it to be stored")


def test_a_preview_is_embedded_by_a_worker_only_if_it_was_not_prepared(store):
    prepared, plain = (save_preview(store, city.restaurant(0, URL)) for _ in range(2))
    Preparations(store, KnownVectors(Counting()), "model").keep_preview(prepared)
    embed = Counting()
    follower = Follower(store, embed, OptionIndex, "model")
    assert follower.of_preview(prepared).only_service().id == prepared
    assert embed.texts == []
    assert follower.of_preview(plain).only_service().id == plain
    assert embed.texts
    assert follower.of_preview("guess").only_service() is None


def test_a_stored_preparation_can_run_no_code(store, registry, tmp_path):
    class Touching:
        def __reduce__(self):
            return open, (str(tmp_path / "touched"), "w")

    registry.create(city.restaurant(0, URL), by=ADMIN, id="r")
    [record] = store.find(PREPARED)
    damaged = record.document | {"services": b64encode(pickle.dumps(Touching())).decode()}
    store.put(PREPARED, record.key, damaged, expected_version=record.version)
    assert Follower(store, Counting(), OptionIndex, "model").current().service("r")
    assert not (tmp_path / "touched").exists()


def test_others_go_on_while_a_large_service_is_indexed(store, registry, in_the_background):
    indexing, may_finish = threading.Event(), threading.Event()

    def warm(_service, _catalogue):
        indexing.set()
        assert may_finish.wait(30)

    follower = Follower(store, Counting(), OptionIndex, "model", warm)
    in_the_background(follower)
    large = documents.many_operations(URL, 50)
    registering = threading.Thread(target=lambda: registry.create(large, by=ADMIN, id="large"))
    registering.start()
    assert indexing.wait(30)
    registry.create(city.restaurant(0, URL), by=ADMIN, id="small")
    assert (bool(follower.current().service("small")), follower.current().service("large")) == (True, None)
    assert registering.is_alive()
    may_finish.set()
    registering.join()
    assert all(map(follower.current().service, ("small", "large")))
    registry.delete("large", by=ADMIN)
    assert follower.current().service("large") is None


def test_a_change_that_is_no_longer_held_is_there_for_the_next_message(store):
    follower, stopped = Follower(store, Counting(), OptionIndex), threading.Event()
    stopped.set()
    follower.keep_up(stopped)  # as if its thread were stuck
    store.add(arrivals.ARRIVALS, "r", {"held": 1})
    Registry(store).create(city.restaurant(0, URL), by=ADMIN, id="r")
    assert follower.current().service("r") is None
    store.delete(arrivals.ARRIVALS, "r")
    assert follower.current().service("r")


def test_a_rivals_long_list_and_long_form_stay_out_of_what_everyone_is_heard_with(store):
    registry = Registry(store)
    registry.create(documents.long_list(1, URL, 300), by=ADMIN)
    registry.create(documents.patterned(2, URL, "^N$"), by=ADMIN)
    registry.create(documents.rival(3, URL, {"name": {"type": "string"}}), by=ADMIN)
    [intent] = Follower(store, Counting(), OptionIndex).current().intents()
    assert len(intent.fields) < 3
    assert len(intent.references) == 3
    assert not any(field.options for field in intent.fields.values())
