import pytest

from testbed.recorder import Recorder
from tests.conversations.conftest import reader, register, registry  # noqa: F401


@pytest.fixture
def model():
    """Stands in for the language model's server, as `recorder` does for the businesses."""
    server = Recorder()
    yield server
    server.close()
