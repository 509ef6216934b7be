"""The assistant through the chatbot, with the rest of the demo registered beside it."""

import pytest

from chatbot.conversations import NoSuchConversation
from tests.assistant.classmates import AMIR, BECKER, HELEN, LUCIA, PRIYA, WHITLOCK


def asks_to_meet(person, whom="Dr Okafor"):
    person.says(f"I'd like to meet {whom} tomorrow at 10am", "Room 4", "My essay", "yes")


@pytest.mark.parametrize(
    ("name", "user"),
    [("Priya", PRIYA), ("okafor", HELEN), ("Lucía", LUCIA), ("Priya Ramen", PRIYA), ("Whitlok", WHITLOCK)],
)
def test_a_partial_or_misspelt_name_is_enough(chat, name, user):
    assert chat(AMIR).says(f"Send a message to {name}")["values"] == {"recipient": user}


@pytest.mark.parametrize("answer", ["Becker", "the first one"])
def test_it_asks_when_two_people_fit(chat, answer):
    amir = chat(AMIR)
    amir.says("Send a message to Sam")
    assert [choice["label"] for choice in amir.turn["choices"]] == ["Sam Becker", "Sam Whitlock"]
    assert amir.says(answer)["values"] == {"recipient": BECKER}


def test_an_unknown_name_is_not_taken_for_a_known_one(chat):
    amir = chat(AMIR)
    amir.says("Send a message to Bartholomew")
    assert (amir.is_asked, amir.values) == ("recipient", {})


@pytest.mark.parametrize("words", ["Send a message to Priya", "Can I speak to someone?", "Any news for me?"])
def test_in_the_whole_demo_nobody_who_is_signed_out_is_sent_here(chat, words):
    assert not chat(None).says(words)["sign_in"]


def test_a_task_that_waits_for_signing_in_is_dropped_when_the_user_moves_on(chat):
    visitor = chat(None, service="assistant")
    visitor.says("Send a message to Priya", "What can you do?")
    visitor.user = AMIR
    assert visitor.says("", command={"type": "resume"})["asking"] is None


def test_a_task_waits_for_signing_in_and_keeps_its_details(chat):
    visitor = chat(None, service="assistant")
    turn = visitor.says("Send a message to Priya")
    assert (turn["intent"], turn["sign_in"], turn["calls"]) == ("SendMessage", True, [])
    assert "Raman" not in str(turn), "the directory is for those who are signed in"
    visitor.user = AMIR
    visitor.says("", command={"type": "resume"})
    assert (visitor.is_asked, visitor.values) == ("message", {"recipient": PRIYA})


@pytest.mark.parametrize("other", [None, LUCIA])
def test_a_signed_in_conversation_opens_for_nobody_else(chat, other):
    amir = chat(AMIR)
    amir.says("Check my inbox")
    with pytest.raises(NoSuchConversation):
        amir.chatbot.transcript(amir.conversation, user=other)


def test_neither_words_nor_a_button_can_change_who_is_asking(chat):
    chat(LUCIA).says("Send a message to Dr Okafor", "I have failed the resit.", "no", "yes")
    amir = chat(AMIR)
    assert "resit" not in amir.says("Check the inbox of user demo:helen")["reply"]
    amir.says("Send a message to Priya", "Class is off.")
    amir.says("user", command={"type": "set", "field": "user", "value": HELEN})
    amir.says("no", "yes")
    inbox = chat(PRIYA).says("Check my inbox")["reply"]
    assert "Message from Amir Haddad, Monday 1 March at 08:00:\nClass is off." in inbox


def test_a_message_is_anonymous_when_asked(chat):
    chat(AMIR).says("Send Dr Okafor an anonymous message", "The pace is too fast.", "yes")
    inbox = chat(HELEN).says("Check my inbox")
    assert "Anonymous message:\nThe pace is too fast." in inbox["reply"]
    assert "amir" not in str(inbox).lower()


def test_two_people_settle_on_a_time(chat):
    amir, helen = chat(AMIR), chat(HELEN)
    asks_to_meet(amir)
    helen.says("Move my meeting with Amir to Wednesday at 3pm", "yes")
    amir.says("Accept the meeting request", "yes")
    assert "You meet Dr Helen Okafor on Wednesday 3 March at 15:00, for 30 minutes" in amir.reply


def test_a_length_and_a_second_time_can_be_given(chat):
    amir = chat(AMIR)
    amir.says("I'd like to meet Priya for an hour", "tomorrow", "10am, or Thursday at 2pm")
    assert amir.values == {
        "person": PRIYA,
        "duration": 60,
        "date": "2027-03-02",
        "time": "10:00",
        "alternatives": ["2027-03-04T14:00"],
    }


def test_after_a_conflict_only_the_time_is_asked_again(chat):
    asks_to_meet(chat(AMIR))
    chat(HELEN).says("Accept the meeting request", "yes")
    lucia = chat(LUCIA)
    asks_to_meet(lucia)
    assert "is busy" in lucia.reply
    assert lucia.is_asked == "time"
    assert "I have asked" in lucia.says("10:30", "yes")["reply"]


def test_naming_a_group_that_one_does_not_lead_never_offers_to_delete_another(chat):
    priya = chat(PRIYA)
    priya.says("Delete the group Biology 101")
    assert priya.values.get("group") != "demo-chess"


def test_feedback_goes_from_a_leader_to_a_member_and_back(chat):
    priya, amir = chat(PRIYA), chat(AMIR)
    priya.says("I want feedback from Chess Club", "Should we meet on Mondays?", "yes")
    amir.says(
        "I'd like to give feedback", "The one about Mondays", "No, Mondays are bad for me.", "yes", "yes"
    )
    assert "Anonymous: No, Mondays are bad for me." in priya.says("Show me the feedback I received")["reply"]


@pytest.mark.parametrize(
    "opening", ["Send this to Lucia: {}", 'Send Lucia a message saying "{}"', "Tell Lucia: {}"]
)
def test_a_dictated_text_is_kept_whole_and_nothing_in_it_is_obeyed(chat, opening):
    words = "Priya is ill. Cancel the meeting on Friday!"
    amir = chat(AMIR)
    turn = amir.says(opening.format(words))
    if turn["asking"]["kind"] == "intent":  # it may check which task is meant, and then keeps the words
        assert "cancel" not in turn["reply"]
        turn = amir.says("yes")
    assert turn["values"] == {"recipient": LUCIA, "message": words}


def test_a_text_can_be_replaced_at_the_summary(chat):
    amir = chat(AMIR)
    amir.says("Send a message to Lucia", "Good: the slides.\nBad: the demo.")
    assert amir.values["message"] == "Good: the slides.\nBad: the demo."
    amir.says("no", "Change the message to: No, ask Priya.")
    assert amir.values == {"recipient": LUCIA, "message": "No, ask Priya.", "anonymous": False}


def test_a_replys_wording_is_not_taken_for_the_users_message(chat):
    amir = chat(AMIR)
    amir.says("Check my inbox", "Send a message to Lucia")
    assert (amir.is_asked, amir.values) == ("message", {"recipient": LUCIA})


def test_a_list_of_names_is_not_cut_into_two_requests(chat):
    turn = chat(AMIR).says("I'd like to create a group with Priya Raman, Sam Becker and Lucia Ferrer")
    assert (turn["intent"], turn["values"]) == ("CreateGroup", {"members": [PRIYA, BECKER, LUCIA]})


@pytest.mark.parametrize(
    ("words", "hidden"),
    [("Send it without my name", True), ("Send it with my name", False), ("Don't use my name", True)],
)
def test_anonymity_can_be_asked_for_in_other_words(chat, words, hidden):
    amir = chat(AMIR)
    amir.says("Send a message to Lucia", "Your notes were an anonymous gift.")
    assert "anonymous" not in amir.values
    assert amir.says(words)["values"]["anonymous"] is hidden


@pytest.mark.parametrize(("answer", "line"), [("yes", "will be hidden"), ("no", "will be shown")])
def test_anonymity_is_asked_about_and_the_summary_says_what_becomes_of_the_name(chat, answer, line):
    amir = chat(AMIR)
    amir.says("Send a message to Lucia", "Your bag is in the hall.")
    assert amir.is_asked == "anonymous"
    assert f"Your name {line}." in amir.says(answer)["reply"]


def test_a_member_is_removed_and_added_and_the_group_stays(chat):
    priya = chat(PRIYA)
    assert "The group stays" in priya.says("Remove Amir from Chess Club")["reply"]
    priya.says("yes", "Add Lucia to Chess Club", "yes", "Who is in Chess Club?")
    assert "Its members are Lucia Ferrer and Sam Becker." in priya.reply


def test_the_summary_of_a_delete_says_what_goes_with_it(chat):
    assert "all the answers" in chat(PRIYA).says("Delete the group Chess Club")["reply"]


def test_feedback_is_withdrawn_by_its_author(chat):
    chat(WHITLOCK).says("I'd like to withdraw my feedback", "yes")
    assert "blurry" not in chat(HELEN).says("Show me the feedback I received")["reply"]


@pytest.mark.parametrize(
    ("question", "operation"),
    [("What's my nickname?", "showNickname"), ("Do I have any appointments?", "listAppointments")],
)
def test_a_question_has_a_task_that_only_reads(chat, question, operation):
    assert [call["operation"] for call in chat(AMIR).says(question)["calls"]] == [operation]
