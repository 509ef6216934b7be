import pytest

from testbed.server import Server


@pytest.fixture(scope="package")
def demo():
    with Server("demo") as server:
        yield server
