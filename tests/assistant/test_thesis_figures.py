"""The twelve kinds of failure in Figures 5.1 to 5.12 of the Emora Assistant thesis, in other words."""

from tests.assistant.classmates import AMIR, HELEN, LUCIA, PRIYA


def operations(turn):
    return [call["operation"] for call in turn["calls"]]


def test_figure_1_a_no_is_not_ignored(chat):
    chat(AMIR).says("I'd like to meet Dr Okafor tomorrow at 10am", "Room 4", "My essay", "yes")
    helen = chat(HELEN)
    helen.says("Have I got any mail?")
    assert "Amir Haddad asks to meet you" in helen.reply
    turn = helen.says("Not now, thanks.")
    assert (turn["intent"], turn["asking"], turn["calls"]) == (None, None, [])
    assert "Amir" not in helen.reply


def test_figure_2_a_new_nickname_is_taken_whatever_comes_with_it(chat):
    lucia = chat(LUCIA)
    lucia.says("Have I got any mail?", "By the way, call me Lu. Thanks for the news.")
    assert "call you Lu." in lucia.reply
    assert ", Lu." in lucia.says("Which groups am I in?")["reply"]


def test_figure_3_a_wish_that_nothing_serves_starts_no_task(chat):
    turn = chat(AMIR).says(
        "I was wondering whether there are more articles on cell biology that I could read."
    )
    assert (turn["intent"], turn["asking"]) == (None, None)


def test_figure_4_a_farewell_that_mentions_writing_sends_nothing(chat):
    turn = chat(AMIR).says("Many thanks! I'll get in touch when I need something else. Enjoy your evening!")
    assert (turn["intent"], turn["asking"]) == (None, None)


def test_figure_5_all_students_is_no_name(chat):
    helen = chat(HELEN)
    helen.says("Put all students in a new group called Field Trip", "yes")
    assert "Field Trip is set up" in helen.reply
    assert "5 members" in helen.reply


def test_figure_6_a_nickname_and_a_request_in_one_message_are_both_done(chat):
    priya = chat(PRIYA)
    turn = priya.says("Please call me Pri. Do I have any new messages?")
    assert operations(turn) == ["setNickname", "checkInbox"]
    assert "to answer, Pri." in priya.reply


def test_figure_7_a_task_begun_by_mistake_is_no_trap(chat):
    amir = chat(AMIR)
    amir.says(
        "I want to send a message", "Actually, I only wanted to know where I can find past exam papers."
    )
    assert amir.values == {}
    assert "can't use" not in amir.reply
    assert operations(amir.says("Show me which groups I'm in instead")) == ["listGroups"]


def test_figure_8_thanks_do_not_hide_a_request(chat):
    amir = chat(AMIR)
    amir.says(
        "Please let Priya Raman know that I'd be glad to join a revision group for the exam. Thanks a lot!"
    )
    assert (amir.turn["intent"], amir.values["recipient"]) == ("SendMessage", PRIYA)
    assert "glad to join a revision group" in amir.values["message"]


def test_figure_9_dropping_one_task_does_not_drop_the_next(chat):
    amir = chat(AMIR)
    amir.says(
        "I'd like to create a group", "On second thought, forget the group. Can you send Lucia a message?"
    )
    assert (amir.turn["intent"], amir.values) == ("SendMessage", {"recipient": LUCIA})
    assert amir.says("Are you free later?", "no", "yes")["asking"] is None


def test_figure_10_a_polite_way_out_is_not_taken_for_a_name(chat):
    amir = chat(AMIR)
    turn = amir.says("I want to send a message", "Actually, I don't need anything after all. Thanks!")
    assert turn["values"] == {}
    if turn["reply"] == "Shall I drop this?":
        turn = amir.says("yes")
    assert (turn["asking"], turn["calls"]) == (None, [])


def test_figure_11_a_letter_keeps_its_line_breaks(chat):
    letter = (
        "Re: lab_report 2\n\nDear Dr Okafor,\n\nMy laptop has broken, so I cannot finish by Tuesday. "
        "Could I have until Friday?\n\nThank you for considering it.\n\nYours,\nAmir"
    )
    amir = chat(AMIR)
    amir.says("I need to write to Dr Okafor", letter, "no", "yes")
    assert letter in chat(HELEN).says("Have I got any mail?")["reply"]


def test_figure_12_two_tasks_are_done_in_order(chat):
    helen = chat(HELEN)
    helen.says(
        "Create a group called Genetics with all students. After that, I want to make an announcement."
    )
    assert operations(helen.says("yes")) == ["createGroup"]
    assert helen.turn["intent"] == "SendAnnouncement"
    helen.says("Genetics", "The reading list has a mistake in it.", "yes")
    assert "Announcement to Genetics" in chat(AMIR).says("Have I got any mail?")["reply"]
