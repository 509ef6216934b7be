import pytest

from oas_converter.conversion import convert
from tests.conversations.conftest import chatbot, reader, register, registry  # noqa: F401
from tests.records.boatyard import DOCUMENT, Boatyard
from tests.support.diner import Diner


@pytest.fixture
def yard(recorder, register):  # noqa: F811
    register("yard", convert(DOCUMENT).spec)
    return Boatyard(recorder)


@pytest.fixture
def clerk(chatbot, yard):  # noqa: F811
    return Diner(chatbot, service="yard")
