import pytest

from chatbot.understanding.reader import Reader
from pptalk.models.encoder import Encoder


@pytest.fixture(scope="package")
def encoder():
    return Encoder.load()


@pytest.fixture(scope="package")
def reader(encoder):
    return Reader(encoder)
