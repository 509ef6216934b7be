"""What a download holds, and what is left once an account is deleted."""

import re

import pytest

from pptalk.members import CHAT_USERS
from tests.assistant.classmates import AMIR, BIOLOGY, HELEN, LAB_QUESTION, LUCIA, PRIYA
from tests.assistant.test_appointments import answer, ask


def kept(store):
    return [entry for entry in store.dump() if entry.collection.startswith("assistant_")]


@pytest.fixture
def confidences(amir):
    amir.does("sendMessage", recipient=HELEN, message="The pace is too fast", anonymous=True)
    amir.does("giveFeedback", topic=LAB_QUESTION, feedback="Dull", anonymous=True)


def test_a_download_has_what_its_owner_wrote_and_got(assistant, amir, helen, confidences):
    amir.does("setNickname", nickname="Captain")
    ask(amir)
    helen.does("sendAnnouncement", group=BIOLOGY, announcement="Quiz tomorrow")
    data = assistant.export_user(AMIR)
    assert data["nicknames"] == ["Captain"]
    assert {group["name"] for group in data["groups"]} == {"Biology 101", "Chess Club"}
    assert [(a["with"], a["reason"]) for a in data["appointments"]] == [("Dr Helen Okafor", "My essay")]
    assert [(m["text"], m["anonymous"]) for m in data["sent"]] == [("The pace is too fast", True)]
    assert data["received"][-1]["text"] == "Quiz tomorrow"
    assert [(f["text"], f["anonymous"]) for f in data["feedback_given"]] == [("Dull", True)]
    assert [m["to"] for m in assistant.export_user(HELEN)["sent"] if "Quiz" in m["text"]] == ["Biology 101"]


def test_nobody_elses_download_has_a_clue_to_an_anonymous_author(assistant, confidences):
    data = assistant.export_user(HELEN)
    assert {"from": None, "text": "Dull"} in data["questions_asked"][0]["answers"]
    assert [(each["from"], each["sent"]) for each in data["received"]] == [(None, None)] * 2
    del data["groups"]
    assert not re.search("amir|whitlock", str(data).lower())
    assert "Dull" not in str(assistant.export_user(LUCIA))


def test_erasing_leaves_no_trace_of_the_person(assistant, store, amir, helen, lucia, confidences):
    lucia.does("startFocus")
    amir.does("sendMessage", recipient=LUCIA, message="Signed note")
    amir.does("giveFeedback", topic=LAB_QUESTION, feedback="Signed view", anonymous=False)
    ask(amir)
    answer(helen)
    ask(amir, person=LUCIA, time="14:00")
    for _ in range(2):
        assistant.focus.erase_user(AMIR)
        assistant.erase_user(AMIR)
    store.delete(CHAT_USERS, AMIR)
    assert [entry for entry in kept(store) if "amir" in str(entry).lower() or "Signed" in str(entry)] == []
    assert "amir" not in str(lucia.does("readDigest")).lower()
    assert "Tuesday 2 March at 10:00 is off" in helen.notifications()[-1]
    assert (lucia.invitation(), lucia.choices("appointmentChoices")) == (None, {})
    assert AMIR not in lucia.choices("peopleChoices").values()


def test_anonymous_words_do_not_vanish_with_their_author(assistant, helen, confidences):
    before = helen.does("checkFeedback", topic=LAB_QUESTION)
    assistant.erase_user(AMIR)
    assert helen.does("checkFeedback", topic=LAB_QUESTION) == before
    assert "Anonymous message:\nThe pace is too fast" in helen.inbox()


def test_a_leaders_groups_go_with_them(assistant, store, priya, amir):
    priya.does("requestFeedback", group="demo-chess", question="Blitz?")
    assistant.erase_user(PRIYA)
    assert [entry for entry in kept(store) if "priya" in str(entry).lower() or "Blitz" in str(entry)] == []
    assert list(amir.choices("groupChoices")) == ["Biology 101"]
    assert "Chess Club is gone" in amir.notifications()[-1]


def test_a_stranger_has_nothing_and_gets_no_record(assistant, store):
    before = kept(store)
    assert not any(assistant.export_user("stranger").values())
    assistant.erase_user("stranger")
    assert kept(store) == before
