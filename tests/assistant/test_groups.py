import pytest

from chatbot.accounts.users import User, Users
from tests.assistant.classmates import (
    AMIR,
    BECKER,
    BIOLOGY,
    CHESS,
    HELEN,
    LAB_QUESTION,
    LUCIA,
    PRIYA,
    WHITLOCK,
)


def answers(leader, topic=LAB_QUESTION):
    return [answer["summary"] for answer in leader.does("checkFeedback", topic=topic)["answers"]]


def test_whoever_creates_a_group_leads_it(amir, lucia):
    amir.does("createGroup", group_name="R&D Lab", members=[LUCIA, PRIYA, AMIR])
    assert lucia.notifications() == ["Amir Haddad added you to the group R&D Lab."]
    members = lucia.does("listGroupMembers", group=lucia.choices("groupChoices")["R&D Lab"])
    assert members["message"] == "Amir Haddad leads R&D Lab. Its members are Lucia Ferrer and Priya Raman."
    assert "R&D Lab: 2 members, led by you" in [g["summary"] for g in amir.does("listGroups")["groups"]]


def test_all_students_leaves_the_teachers_out(amir, helen):
    everyone = amir.choices("memberChoices")["all students"]
    assert "4 members" in amir.does("createGroup", group_name="Party", members=[everyone])["message"]
    assert "Party" not in helen.choices("groupChoices")


@pytest.mark.parametrize("name", ["Chess Club", "chess  club", "Chéss-Club!"])
def test_names_are_unique_however_they_are_written(lucia, name):
    assert lucia.is_refused(409, "createGroup", group_name=name, members=[AMIR])["field"] == "group_name"


@pytest.mark.parametrize("members", [[], [AMIR], [LUCIA, "nobody"]])
def test_a_group_needs_other_real_people(amir, members):
    assert amir.tries("createGroup", group_name="Solo", members=members).json["field"] == "members"


@pytest.mark.parametrize(
    ("operation", "values"),
    [
        ("deleteGroup", {}),
        ("addGroupMembers", {"members": [LUCIA]}),
        ("removeGroupMembers", {"members": [LUCIA]}),
        ("sendAnnouncement", {"announcement": "No class"}),
        ("requestFeedback", {"question": "Why?"}),
    ],
)
def test_only_the_leader_may(amir, lucia, operation, values):
    refusal = amir.is_refused(403, operation, group=BIOLOGY, **values)
    assert refusal["detail"].startswith("Only Dr Helen Okafor, who leads Biology 101, can")
    assert lucia.notifications() == []
    assert "Biology 101" in lucia.choices("groupChoices")


def test_an_announcement_reaches_the_members_and_nobody_else(priya, amir, lucia, classmate):
    priya.does("sendAnnouncement", group=CHESS, announcement="Boards at 5.\nBring clocks.")
    for member in (amir, classmate(BECKER)):
        assert any(line.endswith(":\nBoards at 5.\nBring clocks.") for line in member.inbox())
    assert lucia.notifications() == priya.notifications() == []


def test_who_leaves_hears_no_more(amir, helen):
    amir.does("leaveGroup", group=BIOLOGY)
    assert helen.notifications() == ["Amir Haddad left the group Biology 101."]
    helen.does("sendAnnouncement", group=BIOLOGY, announcement="Quiz tomorrow")
    assert amir.notifications() == []
    amir.is_refused(404, "giveFeedback", topic=LAB_QUESTION, feedback="Late", anonymous=False)


def test_a_leader_is_told_to_delete_instead_of_leaving(helen):
    assert "delete" in helen.is_refused(409, "leaveGroup", group=BIOLOGY)["detail"]


def test_deleting_removes_the_feedback_and_frees_the_name(helen, amir, store):
    helen.does("deleteGroup", group=BIOLOGY)
    assert store.find("assistant_questions") == store.find("assistant_answers") == []
    amir.does("createGroup", group_name="Biology 101", members=[HELEN])
    amir.is_refused(404, "sendAnnouncement", group=BIOLOGY, announcement="To the old one")


def test_a_question_waits_in_the_inbox_until_it_is_answered(priya, amir):
    priya.does("requestFeedback", group=CHESS, question="Blitz or classical?")
    asked = "Priya Raman asks Chess Club for feedback: Blitz or classical?"
    assert amir.notifications() == [asked]
    assert asked in amir.inbox()
    topic = amir.choices("openQuestionChoices")["Chess Club: Blitz or classical?"]
    amir.does("giveFeedback", topic=topic, feedback="Blitz.\nAlways.", anonymous=False)
    assert asked not in amir.inbox()
    assert answers(priya, topic) == ["Amir Haddad: Blitz.\nAlways."]


def test_a_second_answer_says_that_it_replaces_the_first(lucia, helen):
    reply = lucia.does("giveFeedback", topic=LAB_QUESTION, feedback="Fine after all", anonymous=False)
    assert "in place of your earlier one" in reply["message"]
    assert [line for line in answers(helen) if "Lucia" in line] == ["Lucia Ferrer: Fine after all"]


def test_the_summary_quotes_what_most_answers_say(helen, amir):
    amir.does("giveFeedback", topic=LAB_QUESTION, feedback="Nice room.", anonymous=False)
    summary = helen.does("checkFeedback", topic=LAB_QUESTION)["message"].partition("In short: “")[2]
    assert {"time", "slides"} <= set(summary.partition("”")[0].replace(",", "").strip(".").split())


def test_every_answer_of_a_large_class_can_be_read(helen, classmate, store):
    students = [f"new:{number}" for number in range(13)]
    for student in students:
        Users(store).add_guest(User(student, f"Student {student[4:]}"))
    helen.does("createGroup", group_name="Year 1", members=students)
    helen.does("requestFeedback", group=helen.choices("groupChoices")["Year 1"], question="Well?")
    topic = helen.choices("ownQuestionChoices")["Year 1: Well?"]
    for student in students:
        classmate(student).does("giveFeedback", topic=topic, feedback=student, anonymous=True)
    first, second, third = (answers(helen, topic) for _ in range(3))
    assert (len(first), third) == (10, first)
    assert sorted(first + second) == sorted(f"Anonymous: {student}" for student in students)


def roster(person, group=CHESS):
    return person.does("listGroupMembers", group=group)["message"].partition(". ")[2]


def test_only_newcomers_are_added_and_told(priya, amir, lucia):
    assert "now has 3 members" in priya.does("addGroupMembers", group=CHESS, members=[AMIR, LUCIA])["message"]
    assert (amir.notifications(), lucia.notifications()) == (
        [],
        ["Priya Raman added you to the group Chess Club."],
    )
    assert roster(lucia) == "Its members are Amir Haddad, Lucia Ferrer and Sam Becker."


def test_who_is_removed_is_told_and_hears_no_more(priya, amir):
    priya.does("removeGroupMembers", group=CHESS, members=[AMIR])
    priya.does("sendAnnouncement", group=CHESS, announcement="Boards at 5")
    assert amir.notifications() == ["Priya Raman removed you from the group Chess Club."]
    assert roster(priya) == "Its members are Sam Becker."


@pytest.mark.parametrize(
    ("operation", "members", "words"),
    [
        ("addGroupMembers", [AMIR], "Amir Haddad is already in Chess Club."),
        ("addGroupMembers", [LUCIA, "nobody"], "somebody who uses the assistant"),
        ("removeGroupMembers", [AMIR, LUCIA], "Lucia Ferrer is not in Chess Club."),
        ("removeGroupMembers", [PRIYA], "You lead Chess Club"),
    ],
)
def test_a_wrong_name_changes_nobody(priya, operation, members, words):
    refusal = priya.tries(operation, group=CHESS, members=members).json
    assert (refusal["field"], words in refusal["detail"]) == ("members", True)
    assert roster(priya) == "Its members are Amir Haddad and Sam Becker."


def test_removing_a_member_does_not_show_which_anonymous_answer_was_theirs(helen):
    before = answers(helen)
    helen.does("removeGroupMembers", group=BIOLOGY, members=[WHITLOCK])
    assert answers(helen) == before


def test_only_its_author_withdraws_feedback_and_nobody_is_told(helen, lucia, classmate):
    author = classmate(WHITLOCK)
    author.does("leaveGroup", group=BIOLOGY)
    helen.notifications()
    [given] = author.choices("ownAnswerChoices").values()
    for other in (helen, lucia):
        guessed = other.is_refused(404, "withdrawFeedback", given=given)
        assert guessed == other.is_refused(404, "withdrawFeedback", given="none")
    author.does("withdrawFeedback", given=given)
    assert [line.partition(":")[0] for line in answers(helen)] == ["Lucia Ferrer"]
    assert (helen.notifications(), author.choices("ownAnswerChoices")) == ([], {})
