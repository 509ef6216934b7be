import pytest

from tests.conversations.conftest import reader, register, registry  # noqa: F401
from tests.support.recorder import Recorder


@pytest.fixture
def model():
    """Stands in for the language model's server, as `recorder` does for the businesses."""
    server = Recorder()
    yield server
    server.close()
