"""Real processes are killed. No acknowledged message or registration is lost, and nothing is booked twice."""

import http.client
import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from testbed.mongodb import Mongod
from testbed.processes import eventually
from testbed.recorder import Answer
from testbed.server import Server
from tests.operations.cafe import Guest, cafe

BOOKED = Answer(201, {"reference": "R-1"})


@pytest.fixture(scope="module")
def servers(replica_set):
    """Two chatbot processes that share nothing but the replica set."""
    env = {"PPTALK_MONGO_URI": replica_set.new_uri(), "PPTALK_CALL_TIMEOUT": "4"}
    with Server("serve", env=env) as first, Server("serve", "chatbot", env=env) as second:
        yield first, second


@pytest.fixture
def guest(servers, recorder):
    service = servers[0].register(cafe(recorder.url))
    yield Guest(*servers).reaches_the_summary()
    assert servers[0].request("DELETE", f"/registry/service/{service}", admin=True).status == 200


def kill_the_worker(server):
    """Gunicorn starts another, and requests wait for it on the listening socket."""
    (worker,) = server.workers()
    worker.kill()


def say_yes_at_once(guest, servers, count=8):
    start = threading.Barrier(count)

    def say_yes(number):
        start.wait()
        return guest.says("yes", to=servers[number % len(servers)])

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(say_yes, range(count)))


def test_eight_simultaneous_yeses_to_two_processes_book_once(guest, servers, recorder):
    turns = say_yes_at_once(guest, servers)
    assert [request.json for request in recorder.requests] == [{"diners": 4}]
    assert sum(len(turn["calls"]) for turn in turns) == 1
    assert guest.transcript(servers[1]) == guest.acknowledged


def test_a_change_made_through_one_process_holds_in_the_other_from_the_next_message(servers, recorder):
    def summary():
        return json.dumps(Guest(servers[1]).reaches_the_summary().says("repeat that"))

    path = f"/registry/service/{servers[0].register(cafe(recorder.url))}"
    assert "go to Corner Cafe (127.0.0.1)" in summary()
    assert servers[0].request("PUT", path, cafe(recorder.url, "Quay Cafe"), admin=True).status == 200
    assert "go to Quay Cafe (127.0.0.1)" in summary()
    waiting = Guest(servers[1]).reaches_the_summary()
    assert servers[0].request("DELETE", path, admin=True).status == 200
    assert (waiting.says("yes")["calls"], recorder.requests) == ([], [])


def test_workers_killed_before_and_after_a_call_change_nothing(guest, servers, recorder):
    kill_the_worker(servers[0])
    booked = guest.says("yes", to=servers[1], message_id="the yes")
    kill_the_worker(servers[1])
    # As from a client whose answer was lost on the way.
    assert servers[0].say(guest.conversation, "yes", message_id="the yes") == booked
    assert "R-1" in booked["reply"]
    assert len(recorder.requests) == 1
    assert guest.transcript(servers[1]) == guest.acknowledged


def test_a_worker_killed_during_a_call_leaves_an_honest_doubt_and_no_second_booking(guest, servers, recorder):
    recorder.answer = lambda _request: kill_the_worker(servers[0])
    with pytest.raises((ConnectionError, http.client.HTTPException)):
        guest.says("yes", to=servers[0], message_id="the yes")
    recorder.answer = BOOKED

    doubt = guest.says("yes", to=servers[1], message_id="the yes")
    assert [card["tone"] for card in doubt["cards"]] != ["good"]
    assert "whether" in doubt["reply"]
    assert guest.says("yes", to=servers[0])["calls"] == []
    assert len(recorder.requests) == 1
    assert guest.transcript(servers[0]) == guest.acknowledged


def test_the_primary_is_killed_during_a_call_and_between_messages(guest, servers, recorder, replica_set):
    primary = replica_set.primary()
    recorder.answer = lambda _request: primary.kill() or BOOKED
    assert "R-1" in guest.says("yes")["reply"]
    assert guest.transcript(servers[0]) == guest.acknowledged
    recorder.answer = BOOKED
    replica_set.heal()

    newcomer = servers[0].register(cafe(recorder.url, "Harbour Grill"))
    second = Guest(*servers, service=newcomer).reaches_the_summary(diners=6)
    replica_set.primary().kill()
    assert second.says("yes")["service"]["name"] == "Harbour Grill"
    assert second.transcript(servers[1]) == second.acknowledged
    assert [request.json["diners"] for request in recorder.requests] == [4, 6]
    assert servers[0].request("DELETE", f"/registry/service/{newcomer}", admin=True).status == 200


def test_with_the_store_down_the_answer_is_503_until_it_is_back(tmp_path, recorder):
    mongod = Mongod(tmp_path)
    try:
        mongod.wait()
        with Server("serve", "--mongo-uri", f"{mongod.new_uri()}?timeoutMS=2500") as server:
            server.register(cafe(recorder.url))
            guest = Guest(server).reaches_the_summary()
            workers = server.workers()
            mongod.kill()
            refusal = server.post(f"/api/conversations/{guest.conversation}/messages", {"text": "yes"})
            assert (refusal.status, refusal.headers["Retry-After"]) == (503, "2")
            assert "database is not answering" in refusal.json["detail"]
            assert (server.get("/healthz").status, recorder.requests) == (503, [])

            mongod.start()
            mongod.wait()
            eventually(lambda: server.get("/healthz").status == 200, "the server to recover")
            assert "R-1" in guest.says("yes")["reply"]
            assert server.workers() == workers
    finally:
        mongod.close()


def test_on_sqlite_a_conversation_survives_kill_9_and_then_books_once(recorder):
    with Server("serve", "--workers", "2") as server:
        server.register(cafe(recorder.url))
        guest = Guest(server).reaches_the_summary()
        server.kill()
        server.start()
        say_yes_at_once(guest, [server])
        assert [request.json for request in recorder.requests] == [{"diners": 4}]
        assert guest.transcript(server) == guest.acknowledged
