import pytest

from sample_services.catalogue import samples
from tests.samples.orders import TABLE


@pytest.fixture
def call(store):
    apps = {sample.slug: sample.app for sample in samples(store)}

    def call(method, path, **request):
        return apps[path.split("/")[0]].test_client().open(f"/samples/{path}", method=method, **request)

    return call


@pytest.fixture
def reserve(call):
    """Maison Colette has one table for eight."""

    def reserve(key=None, **changes):
        headers = {"Idempotency-Key": key} if key else {}
        return call("POST", "maison-colette/reservations", json=TABLE | changes, headers=headers)

    return reserve
