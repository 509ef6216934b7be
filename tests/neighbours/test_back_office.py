import json
import re
from contextlib import closing
from types import SimpleNamespace

from werkzeug.exceptions import NotFound
from werkzeug.middleware.http_proxy import ProxyMiddleware
from werkzeug.test import Client

from benchmarks.neighbours import documents
from benchmarks.scale import city
from pptalk.previews import PREPARED_PREVIEWS
from pptalk.store.sqlite import SqliteStore
from testbed.processes import eventually
from testbed.server import Server, is_alive
from tests.support.owner import Owner


def test_documents_are_read_apart_in_a_process_that_is_replaced_and_ends_with_the_server(recorder):
    def offices():
        return [child for worker in server.workers() for child in worker.children() if is_alive(child)]

    with Server("serve", "--workers", "2") as server:
        assert offices() == []
        large = documents.many_operations(recorder.url, 50) | {"x-padding": "x" * 2**20}
        id = server.register(large)
        for _ in range(4):
            assert server.say(server.open(), "Show bicycle 7 in Depot Records")["intent"]
        [office] = offices()
        office.kill()
        eventually(lambda: not is_alive(office), "it to die")
        assert server.get(f"/registry/service/{id}", admin=True).json == large
        body = json.dumps(city.restaurant(0, recorder.url)).encode()
        assert server.post("/registry/service", body).status == 401
        assert server.post("/registry/service", body + b" " * 2**24, admin=True).status == 413
        assert '"route": "/registry/service/<id>"' in server.log
        [office] = offices()
        server.process.terminate()
        server.process.wait()
        eventually(lambda: not is_alive(office), "it to end")


def test_a_preview_is_prepared_there():
    with Server("serve") as server:
        proxy = ProxyMiddleware(NotFound(), {"/studio": {"target": server.url}})
        owner = Owner(SimpleNamespace(test_client=lambda: Client(proxy))).signs_up("lola@example.com")
        owner.starts_a_restaurant("Casa Lola").presses("Try and publish")
        preview = re.search(r"\?preview=([\w-]+)", owner.sees)[1]
        with closing(SqliteStore(server.data / "pptalk.sqlite3")) as store:
            assert store.get(PREPARED_PREVIEWS, preview).document["vectors"]
        assert "Casa Lola" in server.post("/api/conversations", {"preview": preview}).json["reply"]
