import pytest

from tests.support.server import Server


@pytest.fixture(scope="package")
def demo():
    with Server("demo") as server:
        yield server
