"""`pptalk serve` and `pptalk demo` as an operator meets them."""

import json
import logging
import os
import re
import signal
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from pptalk_cli.commands import serve_command
from pptalk_cli.main import main
from pptalk_cli.serving.logs import JsonLines
from pptalk_cli.settings import Settings
from testbed.processes import eventually
from testbed.recorder import Answer
from testbed.server import Server, is_alive
from tests.operations.cafe import Guest, cafe
from tests.operations.installed import book_at_the_demo


@pytest.fixture(scope="module")
def server():
    flags = ["--workers", "2", "--proxies", "1", "--rate-limit", "200/day", "--conversation-days", "2"]
    with Server("serve", *flags) as server:
        yield server


@pytest.fixture
def service(server, recorder):
    id = server.register(cafe(recorder.url))
    yield id
    server.request("DELETE", f"/registry/service/{id}", admin=True)


def test_a_service_that_hangs_delays_only_its_own_diners(server, service, recorder):
    stuck = [Guest(server).reaches_the_summary(diners=2) for _ in range(12)]
    over = threading.Event()
    recorder.answer = lambda request: (request.json["diners"] != 2 or over.wait()) and Answer(201, {})
    with ThreadPoolExecutor(len(stuck)) as pool:
        try:
            waiting = [pool.submit(guest.says, "yes") for guest in stuck]
            eventually(lambda: len(recorder.requests) == len(stuck), "every call")
            assert Guest(server).reaches_the_summary().says("yes")["calls"][0]["status"] == 201
            assert not any(each.done() for each in waiting)
        finally:
            over.set()


def test_logs_are_json_with_request_ids_and_hold_no_personal_values(server, service, recorder):
    recorder.answer = Answer(409, {"detail": "No table for Zenobia."})
    guest = Guest(server).reaches_the_summary()
    guest.says("yes")
    guest.says("I am Zenobia, zenobia@example.com")
    response = server.get("/registry/services/zenobia@example.com?after=Zenobia")
    server.get("/Zenobia")
    with socket.create_connection(("127.0.0.1", int(server.url.rpartition(":")[2]))) as raw:
        raw.sendall(b"Zenobia speaks no HTTP\r\n\r\n")
        raw.recv(1)

    lines = [json.loads(line) for line in server.log.splitlines() if "is listening on" not in line]
    (line,) = (line for line in lines if line.get("request_id") == response.headers["X-Request-Id"])
    assert (line["route"], line["status"]) == ("/registry/services/<path:email>", 200)
    assert any(line.get("outcome") == "refused" and line["request_id"] for line in lines)
    for private in ("zenobia", guest.conversation.lower(), server.token.lower()):
        assert private not in server.log.lower()


def test_a_crash_is_logged_by_its_place_and_not_by_its_message():
    with pytest.raises(ValueError) as crash:
        int("Zenobia")
    record = logging.makeLogRecord({"msg": "failed", "exc_info": (crash.type, crash.value, crash.tb)})
    line = JsonLines().format(record)
    assert "ValueError" in line and "test_serving.py" in line and "Zenobia" not in line


def test_metrics_add_up_over_workers_and_are_not_public(server):
    def count():
        pattern = r'pptalk_requests_total\{method="GET",route="/healthz",status="200"\} (\S+)'
        return sum(map(float, re.findall(pattern, server.get("/metrics").text)))

    before = count()
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(server.get, ["/healthz"] * 80))
    assert count() == before + 80
    outside = {"X-Forwarded-For": "203.0.113.9"}
    assert server.get("/metrics", headers=outside).status == 401
    assert server.get("/metrics", headers=outside, admin=True).status == 200


def test_the_rate_limit_holds_over_workers_for_the_client_that_the_proxy_names(server):
    def browse(client, **options):
        return server.get("/registry/services", headers={"X-Forwarded-For": client}, **options).status

    with ThreadPoolExecutor(8) as pool:
        # Only the last address is the proxy's word. The client made the first one up.
        statuses = list(pool.map(browse, [f"198.51.100.{n}, 203.0.113.1" for n in range(210)]))
    assert (statuses.count(200), statuses.count(429)) == (200, 10)
    assert browse("203.0.113.2") == browse("203.0.113.1", admin=True) == 200


def test_behind_a_proxy_the_chat_may_be_framed_and_the_studio_may_not(server):
    proxied = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "chat.example.com"}
    chat, studio = server.get("/", headers=proxied), server.get("/studio/sign-in", headers=proxied)
    assert chat.headers["Content-Security-Policy"].endswith("frame-ancestors *")
    assert "frame-ancestors 'none'" in studio.headers["Content-Security-Policy"]
    assert {"Secure", "HttpOnly"} <= set(studio.headers["Set-Cookie"].split("; "))
    assert server.get("/studio", headers=proxied).headers["Location"] == "https://chat.example.com/studio/"


def test_a_client_that_sends_far_too_much_still_hears_why(server):
    refusal = server.post("/api/conversations", b" " * 30_000_000, headers={"Connection": "close"})
    assert (refusal.status, "at most 64 KB" in refusal.json["detail"]) == (413, True)


def test_sigterm_lets_a_call_under_way_finish(recorder):
    with Server("serve") as server:
        server.register(cafe(recorder.url))
        guest = Guest(server).reaches_the_summary()

        def answer_once_stopping(_request):
            server.process.terminate()
            eventually(lambda: "Handling signal: term" in server.log, "the signal")
            return Answer(201, {"reference": "R-1"})

        recorder.answer = answer_once_stopping
        assert "R-1" in guest.says("yes")["reply"]
        assert server.process.wait() == 0


def test_all_that_was_said_expires_after_the_set_time(server, service):
    before = time.time()
    guest = Guest(server).reaches_the_summary()
    with closing(Settings(data=server.data).open_store()) as store:
        kept = [entry for entry in store.dump() if guest.conversation in repr(entry)]
    assert len(kept) == 3  # the conversation and two earlier exchanges
    assert all(before <= entry.expires_at - 2 * 86400 <= time.time() for entry in kept)


def test_the_demo_books_stops_on_one_ctrl_c_and_restarts_as_it_was():
    with Server("demo", env={"PPTALK_ALLOW_HOST": ""}) as demo:
        book_at_the_demo(demo)
        listed = demo.get("/registry/services").json
        assert demo.get("/samples/fig-and-fennel/bookrestaurant").status == 404  # not on the public port
        workers = demo.workers()
        os.killpg(demo.process.pid, signal.SIGINT)
        assert demo.process.wait() == 0
        assert not any(map(is_alive, workers)) and "Traceback" not in demo.log
        assert demo.start().get("/registry/services").json == listed


@pytest.mark.parametrize(
    ("app", "own", "other"),
    [
        ("registry", "/registry/services", "/studio/sign-in"),
        ("converter", "/studio/sign-in", "/registry/services"),
    ],
)
def test_an_app_runs_alone_without_the_model(app, own, other, tmp_path):
    with Server("serve", app, env={"PPTALK_READER": str(tmp_path)}) as alone:
        assert [alone.get(path).status for path in ("/healthz", own, other, "/")] == [200, 200, 404, 404]


def test_a_missing_model_stops_the_start_with_the_fix(tmp_path):
    server = Server("serve", "--workers", "2", env={"PPTALK_READER": str(tmp_path)})
    with pytest.raises(AssertionError, match="Set PPTALK_READER") as stopped, server:
        pass
    assert "Traceback" not in str(stopped.value)


@pytest.mark.parametrize(
    ("flags", "env", "says"),
    [
        (["--port", "{busy}"], {}, "is in use"),
        (["--workers", "0"], {}, "--workers"),
        (["--allow-host", "http://localhost"], {}, "is not a host"),
        (["--mongo-uri", "mysql://127.0.0.1"], {}, "URI cannot be used"),
        (["--mongo-uri", "mongodb://127.0.0.1:{busy}/?timeoutMS=50"], {}, "MongoDB did not answer"),
        (["--data", f"{__file__}/data"], {}, "Check --data"),
        ([], {"PPTALK_RATE_LIMIT": "lots"}, "300/minute"),
        ([], {"PPTALK_SECRET_KEY": "short"}, "at least 16"),
    ],
)
def test_a_wrong_setting_is_explained_before_anything_starts(flags, env, says):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        given = [flag.format(busy=busy.getsockname()[1]) for flag in flags]
        result = CliRunner().invoke(main, ["serve", "--port", "0", *given], env=env)
    assert isinstance(result.exception, SystemExit) and result.exit_code != 0
    assert says in result.output


def test_the_deployment_guide_names_every_flag_and_its_variable():
    guide = (Path(__file__).parents[2] / "docs" / "deployment.md").read_text()
    options = [each for each in serve_command.command.params if each.param_type_name == "option"]
    assert options and [o.name for o in options if o.opts[0] not in guide or o.envvar not in guide] == []
