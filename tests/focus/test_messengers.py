import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from pptalk.store.mongo import MongoStore
from pptalk_cli.samples.focus_triager import new_desk
from sample_services.assistant.focus.desk import Recipient
from sample_services.assistant.focus.message import Message
from sample_services.assistant.focus.service import PAGE_PATH
from tests.focus.conftest import MONDAY

ROUTE, QUESTION = f"{PAGE_PATH}messages", "How was the concert?"


def test_a_key_hands_over_messages_and_does_nothing_else(helen):
    client = helen.sample.app.test_client()
    assert client.post(ROUTE, json={"text": QUESTION}).status_code == 401
    key = {"Authorization": "Bearer " + re.search(r"ppf_[\w-]+", helen.posts("key", 200))[0]}
    assert client.post(ROUTE, json={"text": QUESTION}, headers=key).json["reply"]
    assert QUESTION in helen.digest()[0]
    assert client.get(PAGE_PATH, headers=key).status_code == 401
    assert key["Authorization"].split()[1] not in str(list(helen.store.dump()))
    helen.posts("key/delete")
    assert client.post(ROUTE, json={"text": QUESTION}, headers=key).status_code == 401


def test_an_urgent_message_notifies_once(helen):
    first, again = (helen.gets("Call me right now please", chat="Jo") for _ in range(2))
    assert (first["notify"], again["notify"], again["seen"], again["urgent"]) == (True, False, True, True)
    assert helen.notifications() == ["Urgent, from Jo: Call me right now please"]


def test_the_same_words_at_another_time_are_a_new_message(helen):
    times = ("2027-03-01T06:00", "2027-03-01T07:00+01:00", "2027-03-01T07:00")
    assert [helen.gets(QUESTION, chat="Jo", time=time)["seen"] for time in times] == [False, True, False]


def test_a_draft_is_never_under_reply(helen):
    helen.does("setFocusReplies", replies="draft")
    answer = helen.gets(QUESTION, chat="Jo")
    assert answer["reply"] is None and "concert" in answer["draft"]


def test_out_of_focus_a_message_is_only_judged(amir):
    answer = amir.gets(QUESTION, chat="Jo")
    assert (answer["focus"], answer["notify"], answer["question"], answer["reply"]) == (
        False,
        True,
        True,
        None,
    )
    assert amir.digest() == []


@pytest.mark.parametrize(
    "wrong",
    [{"text": " "}, {"time": "noon"}, {"time": 1e30}, {"direction": "up"}, {"chat": []}, {"group": "no"}],
)
def test_a_wrong_value_is_named(helen, wrong):
    response = helen.client.post(ROUTE, json={"text": QUESTION, **wrong})
    assert (response.status_code, [response.json["field"]]) == (400, list(wrong))


@pytest.mark.parametrize("kind", ["sqlite", "mongo"])
def test_simultaneous_deliveries_are_answered_once(kind, store, request):
    if kind == "mongo":
        store = MongoStore(request.getfixturevalue("mongod").new_uri())
        request.addfinalizer(store.close)
    desk, user = new_desk(store), Recipient("helen", MONDAY, sends_replies=True)
    desk.receive(user, Message("Hello", "Jo", id="hello"))
    messages = [Message(QUESTION, "Jo", id=str(number % 2)) for number in range(8)]
    with ThreadPoolExecutor(8) as pool:
        outcomes = list(pool.map(lambda message: desk.receive(user, message), messages))
    assert sum(bool(outcome.reply) for outcome in outcomes) == 1
    assert [len(entry.messages) for entry in desk.journal.of("helen")] == [3]
