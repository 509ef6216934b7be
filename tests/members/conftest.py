import pytest

from pptalk.store.mongo import MongoStore
from pptalk.store.sqlite import SqliteStore


@pytest.fixture(params=["sqlite", "mongod"])
def store(request, tmp_path):
    uri = None if request.param == "sqlite" else request.getfixturevalue("mongod").new_uri()
    store = MongoStore(uri) if uri else SqliteStore(tmp_path / "store.sqlite3")
    yield store
    store.close()
