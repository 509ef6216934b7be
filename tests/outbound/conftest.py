from datetime import UTC, datetime

import pytest

from chatbot.calls import Call
from chatbot.outbound.caller import HttpCaller
from pptalk.spec.operations.reading import read_service
from pptalk.vault import Vault
from testbed.recorder import Recorder


@pytest.fixture
def vault(store):
    return Vault(store, b"a key for tests")


@pytest.fixture
def caller(store, vault):
    return HttpCaller(store, vault, allow_hosts=["127.0.0.1"])


@pytest.fixture
def elsewhere():
    other = Recorder()
    yield other
    other.close()


@pytest.fixture
def call_to(recorder):
    """A call of a document's only operation, at the recorder."""

    def call_to(spec, values=(), **more):
        service = read_service(spec | {"servers": [{"url": recorder.url}]}, id="harbour")
        [operation] = service.operations.values()
        return Call(service, operation, dict(values), "key-1", datetime(2026, 3, 5, tzinfo=UTC), **more)

    return call_to
