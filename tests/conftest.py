import os
from contextlib import contextmanager
from pathlib import Path

import pytest

from pptalk.store.sqlite import SqliteStore
from testbed import programs
from testbed.mongodb import Mongod, ReplicaSet
from testbed.recorder import Recorder

QUIET_BROWSER = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
EXTERNAL = {"browser", "mongod", "replica_set", "shared"}  # fixtures, which a parameter may name too


def pytest_configure():
    """A developer's own settings must not point a test at their database or their model provider."""
    for name in list(os.environ):
        if name.startswith(("PPTALK_", "OPENAI_")) and name not in {"PPTALK_CHROMIUM", "PPTALK_READER"}:
            del os.environ[name]


def pytest_itemcollected(item):
    parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
    if EXTERNAL & {*item.fixturenames, *(each for each in parameters if isinstance(each, str))}:
        item.add_marker("external")


@contextmanager
def skipping_for_what_is_missing():
    try:
        yield
    except programs.Missing as missing:
        if os.environ.get("CI"):
            pytest.fail(f"{missing}. CI may not skip these tests.", pytrace=False)
        pytest.skip(str(missing))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup():
    with skipping_for_what_is_missing():
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    with skipping_for_what_is_missing():
        return (yield)


@pytest.fixture
def store(tmp_path):
    store = SqliteStore(tmp_path / "pptalk.sqlite3")
    yield store
    store.close()


@pytest.fixture(scope="session")
def mongod(tmp_path_factory):
    server = Mongod(tmp_path_factory.mktemp("mongod"))
    try:
        server.wait()
        yield server
    finally:
        server.close()


@pytest.fixture(scope="module")
def replica_set(tmp_path_factory):
    members = ReplicaSet(tmp_path_factory.mktemp("replica-set"))
    try:
        members.initiate()
        yield members
    finally:
        members.close()


@pytest.fixture
def recorder():
    recorder = Recorder()
    yield recorder
    recorder.close()


@pytest.fixture(scope="session")
def shared():
    """The folder of corpora that may lie beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("the corpora in ../shared are absent")
    return folder


@pytest.fixture(scope="session")
def browser():
    executable = programs.chromium()
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable, args=QUIET_BROWSER)
        yield browser
        browser.close()


@pytest.fixture
def page(browser):
    """A fresh tab. A script error, or anything that the security policy blocks, fails the test."""
    context = browser.new_context(locale="en-GB", timezone_id="Europe/London")
    page = context.new_page()
    faults = []
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
    yield page
    context.close()
    assert faults == []
