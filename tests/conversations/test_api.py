import pytest

from chatbot.app import create_app


@pytest.fixture
def client(diner, chatbot):
    return create_app(chatbot).test_client()


@pytest.fixture
def messages(diner):
    return f"/api/conversations/{diner.conversation}/messages"


ODD = [
    "",
    "   \n ",
    "🍕🍕",
    "line one\nline two",
    "\x00\x1b[2J",
    "{name} %s ${x} <b>",
    "9" * 4000,
    "a and " * 600,
    "İ" * 50,
]


@pytest.mark.parametrize(
    "opening", ["hello", "A table at Olympia Taverna", "Order a cake with fudge for Friday"]
)
def test_odd_messages_get_a_reply_at_any_point(client, messages, opening):
    for text in ODD:
        client.post(messages, json={"text": "start over"})
        client.post(messages, json={"text": opening})
        response = client.post(messages, json={"text": text})
        assert (response.status_code, bool(response.json["reply"])) == (200, True)


@pytest.mark.parametrize(
    ("body", "status", "named"),
    [
        ({}, 400, "`text`"),
        ({"text": 7}, 400, "`text`"),
        ({"text": "x" * 4001}, 413, "4,000"),
        ({"text": "hi", "message_id": 3}, 400, "`message_id`"),
        ({"text": "hi", "command": {"type": "call"}}, 400, "`command`"),
    ],
)
def test_a_bad_message_is_told_what_to_change(client, messages, body, status, named):
    response = client.post(messages, json=body)
    assert (response.status_code, response.mimetype) == (status, "application/problem+json")
    assert named in response.json["detail"]


def test_broken_json_is_a_400(client, messages):
    assert client.post(messages, data="{").status_code == 400


@pytest.mark.parametrize(
    "body", [{"timezone": "Mars/Base"}, {"timezone": "../x"}, {"reference_time": "soon"}]
)
def test_a_bad_opening_names_its_key(client, body):
    response = client.post("/api/conversations", json=body)
    assert response.status_code == 400
    assert next(iter(body)) in response.json["detail"]


def test_the_transcript_holds_every_exchange_until_it_is_deleted(client, messages, store):
    for text in ("hello", "thanks"):
        last = client.post(messages, json={"text": text}).json
    conversation = messages.removesuffix("/messages")
    history = client.get(conversation).json
    assert [exchange["text"] for exchange in history["transcript"]] == [None, "hello", "thanks"]
    assert history["turn"]["reply"] == last["reply"]
    assert client.delete(conversation).status_code == 204
    assert client.post(messages, json={"text": "hi"}).status_code == 404
    assert store.find("exchanges") == []


def test_a_signed_in_users_conversation_is_theirs_alone(client, chatbot, diner, messages):
    chatbot.send(diner.conversation, "hello", user="kit")
    assert client.post(messages, json={"text": "hi"}).status_code == 404
