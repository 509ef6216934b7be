import pytest

from chatbot.outbound.caller import HttpCaller
from chatbot.turn import Chatbot
from chatbot.understanding.reader import Reader
from pptalk.models.encoder import Encoder
from pptalk_registry.registry import ADMIN, Registry
from tests.conversations.quay import QUAY, playing
from tests.conversations.town import TOWN
from tests.support.diner import Diner


@pytest.fixture(scope="session")
def reader():
    return Reader(Encoder.load())


@pytest.fixture
def registry(store):
    return Registry(store)


@pytest.fixture
def register(registry, recorder):
    def register(slug, document):
        registry.create({**document, "servers": [{"url": f"{recorder.url}/{slug}"}]}, by=ADMIN, id=slug)

    return register


@pytest.fixture
def chatbot(store, reader):
    return Chatbot(store, reader, HttpCaller(store, allow_hosts=("127.0.0.1",)))


@pytest.fixture
def diner(chatbot, register):
    for slug, document in TOWN.items():
        register(slug, document)
    return Diner(chatbot)


@pytest.fixture
def at_the_summary(diner):
    diner.says("A table for four at Olympia Taverna on Friday at 7pm, under Ana Ruiz")
    assert diner.is_asked == "confirmation"
    return diner


@pytest.fixture
def visitor(chatbot, register, recorder):
    for slug, document in QUAY.items():
        register(slug, document)
    recorder.answer = playing()
    return Diner(chatbot)


@pytest.fixture
def at_the_gull(visitor):
    visitor.says("A table for four at The Gull on Friday at 7pm, under Ana Ruiz")
    assert visitor.is_asked == "confirmation"
    return visitor
