"""Nobody is named against their wish, and words go whole to the one they are for."""

import pytest

from tests.assistant.classmates import AMIR, HELEN, LUCIA, PRIYA


@pytest.mark.parametrize(
    ("answer", "is_hidden"),
    [
        ("I don't want her to find out who wrote it", True),
        ("please don't show my name", True),
        ("yes please, keep it secret", True),
        ("no, she can know it's from me", False),
    ],
)
def test_the_answer_is_read_by_its_meaning(chat, answer, is_hidden):
    amir = chat(AMIR)
    amir.says("Tell Dr Okafor that the lab is too cold", answer)
    assert amir.values["anonymous"] is is_hidden
    assert f"Your name will be {'hidden' if is_hidden else 'shown'}." in amir.reply


def test_an_answer_that_settles_nothing_is_asked_again(chat):
    amir = chat(AMIR)
    amir.says("Tell Dr Okafor that the lab is too cold", "I don't know, it's hard to say")
    assert (amir.is_asked, "anonymous" in amir.values) == ("anonymous", False)


@pytest.mark.parametrize(
    "messages",
    [
        ["Tell Dr Okafor that Lucia broke the microscope, but don't let on that I told her"],
        ["I would like to remain anonymous", "Tell Dr Okafor that Lucia broke the microscope"],
        ["Send a message to Dr Okafor", "Lucia broke the microscope. Please leave my name off this"],
        ["Tell Dr Okafor that Lucia broke the microscope", "no", "wait, I'd rather stay anonymous"],
    ],
)
def test_a_wish_holds_wherever_it_is_said_and_is_no_part_of_the_text(chat, messages):
    amir = chat(AMIR)
    amir.says(*messages)
    sent = amir.values | {"message": amir.values["message"].rstrip(".")}
    assert sent == {"recipient": HELEN, "message": "Lucia broke the microscope", "anonymous": True}


def test_a_wish_that_a_task_cannot_meet_is_pointed_out(chat):
    helen = chat(HELEN)
    helen.says("Announce to Biology 101 that the test is on Friday, and keep my name off it")
    assert "Your name will be shown." in helen.reply
    assert "I found no place for" in helen.reply


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("Tell Priya that Lucia has no bus money", "Lucia has no bus money"),
        ("Tell Priya to take me off the team sheet", "take me off the team sheet"),
        ("Ask Priya what the coach costs", "what the coach costs"),
    ],
)
def test_words_to_pass_on_are_kept_whole_and_not_obeyed(chat, words, text):
    assert chat(AMIR).says(words)["values"] == {"recipient": PRIYA, "message": text}


@pytest.mark.parametrize(
    ("user", "words", "field"),
    [
        (HELEN, "Announce to Form 4 that the library is shut", "group"),
        (HELEN, "Announce to Biology 102 that the library is shut", "group"),
        (HELEN, "Delete the group Drama Society", "group"),
        (LUCIA, "Send a message to Amir Chowdhury", "recipient"),
    ],
)
def test_a_name_that_is_no_option_is_refused_and_not_replaced(chat, user, words, field):
    person = chat(user)
    person.says(words)
    assert (person.is_asked, field in person.values) == (field, False)
    assert "isn't among the choices" in person.reply


@pytest.mark.parametrize(
    "words",
    ["What would happen if I deleted Biology 101?", "Have I switched focus mode on?", "my group is a pain"],
)
def test_a_question_or_a_grumble_changes_nothing(chat, words):
    assert chat(HELEN).says(words)["intent"] not in ("DeleteGroup", "LeaveGroup", "StartFocus")


@pytest.mark.parametrize("words", ["Please don't start focus mode", "do not delete Biology 101"])
def test_a_task_that_is_forbidden_is_not_done(chat, words):
    turn = chat(HELEN).says(words)
    assert (turn["calls"], turn["asking"]) == ([], None)
    assert "left that as it is" in turn["reply"]


def test_a_question_that_names_a_member_gets_the_owners_general_answer(chat):
    turn = chat(AMIR).says("Can Dr Okafor find out who wrote an anonymous note?")
    assert (turn["calls"], turn["intent"], "shows nobody" in turn["reply"]) == ([], None, True)


@pytest.mark.parametrize("words", ["all students except Amir", "Lucia but not Amir"])
def test_whoever_is_excepted_is_not_removed(chat, words):
    members = chat(HELEN).says(f"Remove {words} from Biology 101")["values"].get("members", [])
    assert members in ([], [LUCIA])


def test_a_name_at_the_start_of_a_request_sets_no_nickname(chat):
    turn = chat(AMIR).says("Priya Raman and I need to meet about the tournament")
    assert (turn["intent"], turn["calls"]) == ("RequestAppointment", [])


def test_a_letter_is_kept_to_its_last_line_also_when_it_is_reworded(chat):
    amir, letter = chat(AMIR), "Hello,\n\nI lost the sheet. May I have another?\n\nThank you"
    assert amir.says(f"Message for Priya: {letter}", "no")["values"]["message"] == letter
    reworded = letter.replace("sheet", "book")
    assert amir.says(f"The message should be: {reworded}")["values"]["message"] == reworded


def test_a_doubtful_wish_at_a_signed_summary_leaves_no_name_on_it(chat):
    amir = chat(AMIR)
    amir.says(
        "Tell Dr Okafor that the tap leaks", "no", "she mustn't see Amir on it anywhere, can you sort that"
    )
    assert amir.values.get("anonymous") is not False
