import json

import pytest

from chatbot.accounts.users import User, Users
from pptalk.models.llm import Llm
from testbed.recorder import Answer
from tests.assistant.classmates import AMIR, HELEN, LAB_QUESTION, LUCIA
from tests.support.llm import completion

REQUEST = "Could you give me until Friday for the lab report?"
LONG = (
    "Dear Dr Okafor,\n\nI hope you are well. My laptop broke on Sunday, and the lab report was on it. "
    f"The shop says that the repair takes four days. {REQUEST} I have kept all my measurements on paper, "
    "so little is lost.\n\nBest wishes,\nAmir"
)


def test_a_message_keeps_every_character(amir, helen):
    text = 'Two things:\n\n  1. see notes_v2 <b>&amp;</b> {x} 100%\n\t2. "ça va?" 🙂'
    amir.does("sendMessage", recipient=HELEN, message=text)
    assert helen.inbox() == [f"Message from Amir Haddad, Monday 1 March at 08:00:\n{text}"]


def test_a_message_is_new_once_and_can_be_read_again(amir, helen):
    amir.does("sendMessage", recipient=HELEN, message="Hello")
    assert helen.notifications() == ["Message from Amir Haddad: Hello"]
    assert "1 new item" in helen.does("checkInbox")["message"]
    again = helen.does("checkInbox")
    assert "nothing new" in again["message"]
    assert again["items"][0]["summary"].endswith("\nHello")


def test_what_does_not_fit_on_a_page_stays_unread(amir, helen):
    for number in range(12):
        amir.does("sendMessage", recipient=HELEN, message=f"Note {number}")
    first, second = helen.inbox(), helen.inbox()
    assert [line.split("\n")[1] for line in first + second] == [f"Note {n}" for n in range(12)]
    assert len(first) == 10


def test_a_repeated_request_sends_one_message(amir, helen):
    for _ in range(2):
        amir.does("sendMessage", key="once", recipient=HELEN, message="Hello")
    assert len(helen.inbox()) == 1


def test_a_long_message_is_summed_up_by_its_own_request(amir, helen):
    amir.does("sendMessage", recipient=HELEN, message=LONG)
    assert helen.inbox()[0].endswith(f"{LONG}\nIn short: {REQUEST}")


class TestWithAnLlm:
    @pytest.fixture
    def llm(self, recorder, monkeypatch):
        monkeypatch.setenv("PPTALK_LLM_MODEL", "any")
        monkeypatch.setenv("OPENAI_API_KEY", "unused")
        monkeypatch.setenv("OPENAI_BASE_URL", recorder.url)
        return Llm.from_environment()

    def test_it_writes_the_summary_and_the_text_is_kept(self, amir, helen, recorder):
        recorder.answer = completion({"summary": "Wants more time."})
        amir.does("sendMessage", recipient=HELEN, message=LONG)
        assert helen.inbox()[0].endswith(f"{LONG}\nIn short: Wants more time.")

    def test_it_is_not_told_who_answered(self, helen, recorder):
        recorder.answer = completion({"summary": "Time was short."})
        assert "In short: Time was short." in helen.does("checkFeedback", topic=LAB_QUESTION)["message"]
        sent = json.dumps([request.json for request in recorder.requests]).lower()
        assert "blurry" in sent
        assert "whitlock" not in sent
        assert "lucia" not in sent

    def test_its_failure_leaves_the_extracted_summary(self, amir, helen, recorder):
        recorder.answer = Answer(400, {"error": {"message": "no"}})
        amir.does("sendMessage", recipient=HELEN, message=LONG)
        assert helen.inbox()[0].endswith(f"In short: {REQUEST}")


def test_a_nickname_is_used_with_its_owner_and_nobody_else(amir, lucia):
    amir.does("setNickname", nickname="Captain")
    assert "Captain" in amir.does("sendMessage", recipient=LUCIA, message="Ahoy")["message"]
    assert lucia.notifications() == ["Message from Amir Haddad: Ahoy"]


def test_several_nicknames_are_all_used(amir):
    amir.does("setNickname", nickname="Mo or Ace")
    assert {amir.does("listGroups")["message"].split()[-1] for _ in range(30)} == {"Mo.", "Ace."}


def test_a_newcomer_is_listed_and_cannot_pass_for_a_namesake(amir, store):
    Users(store).add_guest(User("new:ana", "Ana Ruiz"))
    Users(store).add_guest(User("new:copy", "Dr. Helen Okafor"))
    people = amir.choices("peopleChoices")
    assert people["Dr Helen Okafor"] == HELEN
    assert people["Dr. Helen Okafor (new:copy)"] == "new:copy"
    assert AMIR not in people.values()
    assert "Ana Ruiz" in amir.does("listPeople")["people"][1]["summary"]


def test_the_nickname_can_be_asked_for(amir):
    assert "You have no nickname" in amir.does("showNickname")["message"]
    amir.does("setNickname", nickname="Mo or Ace")
    assert (
        amir.does("showNickname")["message"]
        == "I call you Mo or Ace. Everybody else sees you as Amir Haddad."
    )
