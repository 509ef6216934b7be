import pytest

from chatbot.accounts.notifications import NOTIFICATIONS, Notifications
from tests.assistant.classmates import AMIR, HELEN, LUCIA


@pytest.fixture
def notifications(whole_demo):
    _, store = whole_demo
    yield Notifications(store)
    for user in (HELEN, AMIR, LUCIA):
        store.delete(NOTIFICATIONS, user)


@pytest.fixture
def invited(chat, notifications):
    notifications.take(HELEN)
    for old in notifications.invitations(HELEN):
        notifications.settle_invitation(HELEN, old.id)
    chat(AMIR).says("I'd like to meet Dr Okafor tomorrow at 10am", "Room 4", "My essay", "yes")
    [notification] = notifications.take(HELEN)
    return notification["invitation"]


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("yes", "accept"),
        ("sure, see you then", "accept"),
        ("sorry, I'm teaching then", "decline"),
        ("no", "decline"),
    ],
)
def test_words_straight_afterwards_answer_it(chat, invited, notifications, words, answer):
    helen = chat(HELEN)
    helen.says(words)
    assert (helen.is_asked, helen.values["answer"]) == ("confirmation", answer)
    assert helen.says("yes")["calls"]
    assert notifications.invitations(HELEN) == []


def test_another_request_is_no_answer_and_nor_is_a_later_yes(chat, invited):
    helen = chat(HELEN)
    assert helen.says("Which groups am I in?")["intent"] == "ListGroups"
    assert helen.says("yes")["asking"] is None


def test_its_button_works_later_and_once(chat, invited):
    helen, press = chat(HELEN), {"type": "invitation", "id": invited["id"], "answer": "Decline"}
    helen.says("Which groups am I in?")
    assert "answered or withdrawn" in chat(LUCIA).says("Decline", command=press)["reply"]
    assert helen.says("Decline", command=press)["values"]["answer"] == "decline"
    helen.says("yes")
    assert "answered or withdrawn" in helen.says("Decline", command=press)["reply"]


def test_with_two_waiting_it_asks_which(chat, invited, notifications):
    chat(LUCIA).says("I'd like to meet Dr Okafor tomorrow at 2pm", "Room 4", "My marks", "yes")
    notifications.take(HELEN)
    helen = chat(HELEN)
    helen.says("fine by me")
    assert (helen.is_asked, helen.values) == ("appointment", {"answer": "accept"})
