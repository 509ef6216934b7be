import copy

import pytest

from sample_services.sample import load_document
from testbed.server import Server


@pytest.fixture(scope="package")
def demo():
    with Server("demo") as server:
        yield server


@pytest.fixture
def diner(page, demo):
    from tests.chat_clients.diner import Diner  # which skips without Playwright

    return Diner(page, demo.url)


@pytest.fixture
def register(demo, recorder):
    """Adds a business that the recorder serves, and gives the query that opens its own chat."""
    ids = []

    def register(title="Corner Cafe"):
        document = copy.deepcopy(load_document("jade-lantern"))
        document["info"]["title"], document["servers"] = title, [{"url": recorder.url}]
        ids.append(demo.register(document))
        return f"?service={ids[-1]}"

    yield register
    for each in ids:
        demo.request("DELETE", f"/registry/service/{each}", admin=True)
