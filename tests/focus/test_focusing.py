"""Focus mode on the assistant's own messages."""

from tests.assistant.classmates import BIOLOGY, CHESS, PRIYA

URGENT = "The lab is flooding, please come right now"
QUESTION = "Could we meet next week to go over my essay?"


def test_only_what_is_urgent_interrupts(helen, amir, lucia):
    lucia.writes(helen, "Thanks for the reading list")
    assert helen.notifications() == []
    amir.writes(helen, URGENT)
    assert helen.notifications() == [f"Message from Amir Haddad: {URGENT}"]
    assert amir.notifications() == []


def test_the_digest_is_grouped_by_sender_and_read_once(helen, amir, lucia):
    lucia.writes(helen, "Thanks for the reading list")
    amir.writes(helen, "I loved the lecture")
    lucia.waits(hours=1)
    lucia.writes(helen, "The second book was wonderful")
    from_lucia, from_amir = sorted(helen.digest(), reverse=True)
    assert "reading list" in from_lucia and "second book" in from_lucia
    assert from_amir.startswith("Amir Haddad:")
    assert helen.digest() == []
    assert "nothing new" in helen.does("checkInbox")["message"]


def test_stopping_gives_the_digest_and_lets_everything_through(helen, amir):
    amir.writes(helen, "I loved the lecture")
    stopped = helen.does("stopFocus")
    assert "1 message from 1 sender" in stopped["message"]
    assert helen.notifications() == ["Review your drafts to Amir Haddad."]
    amir.writes(helen, QUESTION)
    assert len(helen.notifications()) == 1
    assert amir.notifications() == []


def test_focus_ends_by_itself(helen, amir):
    assert "until Monday 1 March at 09:30" in helen.does("startFocus", duration=90)["message"]
    assert "until Tuesday 2 March at 07:00" in helen.does("startFocus", until="07:00")["message"]
    helen.notifications()
    amir.waits(days=1)
    amir.writes(helen, "I loved the lecture")
    assert len(helen.notifications()) == 1


def test_messages_in_a_row_get_one_reply_and_one_entry(helen, amir):
    for text in ("Hello", QUESTION, "Or would the week after be better?"):
        amir.writes(helen, text)
        amir.waits(seconds=40)
    [reply] = amir.notifications()
    assert reply.startswith("Automatic reply from Dr Helen Okafor")
    [entry] = helen.digest()
    assert f"“Hello\n{QUESTION}\nOr would" in entry


def test_a_row_that_turns_urgent_interrupts_once(helen, amir):
    for text in ("I loved the lecture", URGENT, "thanks"):
        amir.writes(helen, text)
    assert helen.notifications() == [f"Message from Amir Haddad: {URGENT}"]


def test_two_people_in_focus_do_not_answer_each_other(helen, amir):
    amir.does("startFocus")
    amir.does("setFocusReplies", replies="send")
    amir.writes(helen, QUESTION)
    assert "Which day and where" in amir.digest()[-1]
    assert helen.does("readDigest")["message"].startswith("Your digest has 1 message")


def test_a_repeated_request_is_answered_once(helen, amir):
    for _ in range(2):
        amir.writes(helen, QUESTION, key="the same")
    assert sum("Automatic reply" in line for line in amir.inbox()) == 1


def test_replies_are_drafts_until_the_user_says_otherwise(amir, lucia):
    lucia.does("startFocus")
    amir.writes(lucia, QUESTION)
    assert amir.notifications() == []
    assert "Draft: [Automatic reply]" in lucia.digest()[0]
    lucia.writes(amir, "Tuesday is good")
    assert "Discard draft" not in lucia.sees()


def test_an_anonymous_message_gets_no_reply_and_leaves_no_trace(helen, amir, store):
    amir.writes(helen, "I hate dissections. Could we skip them next term?", anonymous=True)
    assert amir.notifications() == []
    assert helen.digest() == ["Anonymous:\n“I hate dissections. Could we skip them next term?”"]
    assert "08:00" not in helen.sees() + helen.sees("messages.csv")
    kept = [entry for entry in store.dump() if entry.collection.startswith("assistant_focus")]
    assert "amir" not in str(kept).lower()


def test_an_announcement_is_answered_only_by_whom_it_names(member, amir):
    priya = member(PRIYA)
    amir.does("startFocus")
    amir.does("setFocusReplies", replies="send")
    priya.does("sendAnnouncement", group=CHESS, announcement="Would anyone like a tournament next month?")
    assert priya.notifications() == []
    priya.waits(hours=1)
    priya.does("sendAnnouncement", group=CHESS, announcement="Amir, would you like to be captain next term?")
    assert priya.notifications()[0].startswith("Automatic reply from Amir Haddad")


def test_a_request_to_meet_interrupts_only_when_it_is_near(helen, amir, lucia):
    meeting = {"person": helen.user, "time": "14:00", "place": "Room 4", "reason": "Essay"}
    amir.does("requestAppointment", date="2027-03-09", **meeting)
    assert helen.notifications() == []
    lucia.does("requestAppointment", date="2027-03-01", **meeting)
    assert len(helen.notifications()) == 1


def test_a_question_that_has_come_due_is_marked(helen, amir):
    amir.writes(helen, "Are you free for lunch on Friday?")
    helen.waits(days=3, hours=6)
    assert "now due" in helen.digest()[0]


def test_the_last_message_written_to_the_sender_gives_the_subject(helen, amir):
    helen.does("stopFocus")
    helen.writes(amir, "The field trip is on 19 March")
    helen.does("startFocus")
    amir.writes(helen, "Do you recommend boots for it?")
    assert any("about the field trip on Friday 19 March" in line for line in amir.inbox())


def test_only_a_group_that_the_user_leads_makes_a_colleague(helen, amir, lucia):
    lucia.does("startFocus")
    lucia.does("setFocusReplies", replies="send")
    assert BIOLOGY in lucia.choices("groupChoices").values()
    for user in (helen, lucia):
        amir.writes(user, "Are you free on 12 March?")
    replies = [line for line in amir.inbox() if line.startswith("Automatic")]
    assert ["calendar" in reply for reply in replies] == [True, False]


def test_a_message_that_cannot_be_judged_interrupts(helen, amir, assistant, monkeypatch):
    monkeypatch.setattr(assistant.focus.desk, "receive", lambda *_: 1 / 0)
    amir.writes(helen, "I loved the lecture")
    assert helen.notifications() == ["Message from Amir Haddad: I loved the lecture"]
