"""A real server, whose files may not grow past a limit."""

import sys

import psutil
import pytest

from testbed.server import Server
from tests.operations.cafe import cafe
from tests.store.test_disk import on_disk

LIMIT = 250_000
ANA = {"username": "ana", "password": "open sesame"}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets one process limit another")
def test_a_full_store_fails_the_health_check_until_people_delete_something(recorder):
    with Server("serve", "--rate-limit", "10000/minute") as server:
        service = server.register(cafe(recorder.url))
        server.post("/api/account", ANA | {"name": "Ana"})
        private = server.open()
        server.say(private, "My name is Wilhelmina Quarrington")
        assert server.get("/healthz").status == 200
        assert b"Quarrington" in on_disk(server.data)

        for worker in server.workers():
            worker.rlimit(psutil.RLIMIT_FSIZE, (LIMIT, LIMIT))
        opened = []
        while (response := server.post("/api/conversations", {})).status == 201:
            opened.append(response.json["conversation"])
        assert (response.status, "Deleting still works" in response.json["detail"]) == (503, True)
        assert server.get("/healthz").status == 503
        assert server.get(f"/api/conversations/{private}").status == 200

        assert server.post("/api/account/session", ANA).status == 200
        assert server.request("DELETE", f"/api/conversations/{private}").status == 204
        assert b"Quarrington" not in on_disk(server.data)
        assert server.request("DELETE", f"/registry/service/{service}", admin=True).status == 200
        for conversation in opened:
            assert server.request("DELETE", f"/api/conversations/{conversation}").status == 204
        assert server.get("/healthz").status == 200
        server.open()
