import threading
from contextlib import closing, contextmanager

import pytest
from werkzeug.serving import make_server

from chatbot.accounts import service_app
from chatbot.accounts.sessions import Sessions
from chatbot.accounts.users import Users
from pptalk.store.sqlite import SqliteStore
from pptalk.vault import Vault
from pptalk_cli.samples.demo import running_demo
from pptalk_cli.samples.demo_assistant import GUESTS, new_assistant, register_assistant
from pptalk_cli.serving.monitoring import Metrics
from pptalk_cli.serving.secret_key import secret_key
from pptalk_cli.serving.wiring import new_chatbot
from pptalk_cli.settings import Settings
from sample_services.assistant.service import assistant_sample
from tests.assistant import classmates
from tests.assistant.classmates import CREDENTIAL, Classmate
from tests.support.diner import Diner

KEY = b"k" * 32


@contextmanager
def serving(app):
    server = make_server("127.0.0.1", 0, app, threaded=True)
    threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.port}"
    finally:
        server.shutdown()
        server.server_close()


@pytest.fixture(scope="session")
def first_day(tmp_path_factory):
    """The store's entries once the assistant is registered. Copying them is quicker than registering."""
    with closing(SqliteStore(tmp_path_factory.mktemp("class") / "store")) as store, serving(None) as origin:
        Sessions(Users(store), GUESTS)
        register_assistant(store, KEY, origin)
        return list(store.dump())


@pytest.fixture
def platform(store, first_day):
    """The address of the platform's routes for services."""
    for entry in first_day:
        store.load(entry)
    with serving(service_app.create_app(store, lambda _token: None)) as origin:
        yield origin


@pytest.fixture
def llm():
    return None


@pytest.fixture
def assistant(store, platform, llm):
    return new_assistant(store, KEY, platform, llm)


@pytest.fixture
def classmate(assistant, store):
    sample = assistant_sample(assistant, CREDENTIAL)
    return lambda user: Classmate(sample, store, user)


@pytest.fixture
def helen(classmate):
    return classmate(classmates.HELEN)


@pytest.fixture
def amir(classmate):
    return classmate(classmates.AMIR)


@pytest.fixture
def lucia(classmate):
    return classmate(classmates.LUCIA)


@pytest.fixture
def priya(classmate):
    return classmate(classmates.PRIYA)


@pytest.fixture(scope="package")
def whole_demo(tmp_path_factory):
    with (
        running_demo(Settings(data=tmp_path_factory.mktemp("demo"))) as settings,
        closing(settings.open_store()) as store,
    ):
        Sessions(Users(store), GUESTS)
        yield new_chatbot(settings, store, Vault(store, secret_key(settings, store)), Metrics(), None), store


@pytest.fixture
def chat(whole_demo):
    """Opens a conversation with the whole demo. The class is put back as it was afterwards."""
    chatbot, store = whole_demo

    def class_entries():
        return [entry for entry in store.dump() if entry.collection.startswith("assistant_")]

    before = class_entries()
    yield lambda user, **more: Diner(chatbot, user, timezone="UTC", reference_time="2027-03-01T08:00", **more)
    for entry in class_entries():
        store.delete(entry.collection, entry.key)
    for entry in before:
        store.load(entry)
