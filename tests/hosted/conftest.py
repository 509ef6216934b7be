import time
from functools import partial

import pytest

from tests.hosted.business import Business


@pytest.fixture
def opened(store):
    """Gives the business of a document."""
    return partial(Business, store)


@pytest.fixture
def minutes_pass(monkeypatch):
    def minutes_pass(minutes):
        earlier = time.time
        monkeypatch.setattr(time, "time", lambda: earlier() + 60 * minutes)

    return minutes_pass
