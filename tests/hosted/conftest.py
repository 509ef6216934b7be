import time
from functools import partial

import pytest

from pptalk_registry.registry import Registry
from tests.hosted.business import Business
from tests.support.front_desk import FrontDesk, business


@pytest.fixture
def opened(store):
    """Gives the business of a document."""
    return partial(Business, store)


@pytest.fixture
def registry(store):
    return Registry(store)


@pytest.fixture
def lola(store, registry):
    return FrontDesk(store, registry, business())


@pytest.fixture
def minutes_pass(monkeypatch):
    def minutes_pass(minutes):
        earlier = time.time
        monkeypatch.setattr(time, "time", lambda: earlier() + 60 * minutes)

    return minutes_pass
