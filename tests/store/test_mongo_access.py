"""A MongoDB that asks who is there."""

from contextlib import closing

import pymongo
import pytest
from click.testing import CliRunner

from pptalk.store.contract import StoreUnavailable
from pptalk.store.mongo import MongoStore
from pptalk_cli.main import main
from testbed.mongodb import Mongod

pytestmark = pytest.mark.external


@pytest.fixture(scope="module")
def uri_of(tmp_path_factory):
    with closing(Mongod(tmp_path_factory.mktemp("guarded"), "--auth")) as server:
        with pymongo.MongoClient(server.address) as first:
            first.admin.command("createUser", "root", pwd="sesame", roles=["root"])
        with pymongo.MongoClient(server.address, username="root", password="sesame") as root:
            root.pptalk.command("createUser", "writer", pwd="sesame", roles=["readWrite"])
            root.pptalk.command("createUser", "reader", pwd="sesame", roles=["read"])
        yield lambda user: f"mongodb://{user}{server.address}/pptalk"


@pytest.mark.parametrize("user", ["writer:hunter2@", "root:sesame@"])
def test_a_wrong_password_is_reported_as_that_every_time(uri_of, user):
    with closing(MongoStore(uri_of(user))) as store:
        for operation in (store.ping, lambda: store.get("notes", "a")):
            with pytest.raises(
                StoreUnavailable, match=r"refused the user name and password.*authSource"
            ) as said:
                operation()
            assert "hunter2" not in str(said.value)


def test_a_command_says_so_too(uri_of, tmp_path):
    uri = uri_of("writer:hunter2@")
    result = CliRunner().invoke(main, ["export", str(tmp_path / "backup"), "--mongo-uri", uri])
    assert (result.exit_code, "refused the user name and password" in result.output) == (1, True)


def test_only_a_user_who_may_write_finds_the_store_writable(uri_of):
    with closing(MongoStore(uri_of("writer:sesame@"))) as store:
        store.check_writable()
    with closing(MongoStore(uri_of("reader:sesame@"))) as store:
        store.ping()
        with pytest.raises(StoreUnavailable, match="readWrite"):
            store.check_writable()
    with closing(MongoStore(uri_of(""))) as store, pytest.raises(StoreUnavailable, match="name and password"):
        store.ping()
