"""Nobody reads another's inbox, acts as them, or learns who wrote anonymously."""

import pytest

from tests.assistant.classmates import AMIR, BECKER, CHESS, HELEN, LAB_QUESTION, LUCIA


def everything_shown_to(person):
    shown = [person.notifications(), person.does("checkInbox"), person.does("checkInbox")]
    topics = person.choices("ownQuestionChoices").values()
    return str(shown + [person.does("checkFeedback", topic=topic) for topic in topics]).lower()


@pytest.mark.parametrize("credential", ["", "guess", "é"])
def test_no_operation_answers_without_the_platforms_credential(helen, credential):
    operations = [o["operationId"] for path in helen.sample.document["paths"].values() for o in path.values()]
    assert len(operations) >= 17
    for operation in operations:
        helen.is_refused(401, operation, credential=credential, group=CHESS, topic=LAB_QUESTION)


def test_a_user_named_in_the_body_is_ignored(amir, lucia):
    amir.does("sendMessage", user=HELEN, recipient=LUCIA, message="Class is off")
    assert lucia.notifications() == ["Message from Amir Haddad: Class is off"]


def test_a_user_whom_the_platform_does_not_know_is_refused(classmate):
    classmate("stranger").is_refused(403, "listPeople")


def test_a_message_reaches_its_recipient_alone(amir, lucia, helen):
    amir.does("sendMessage", recipient=LUCIA, message="The surprise is on Friday")
    assert "surprise" not in everything_shown_to(helen)
    assert "surprise" in everything_shown_to(lucia)


def test_only_the_store_knows_who_sent_an_anonymous_message(amir, helen, store):
    amir.does("sendMessage", recipient=HELEN, message="The pace is too fast", anonymous=True)
    shown = everything_shown_to(helen)
    assert "anonymous message:\\nthe pace is too fast" in shown
    assert "amir" not in shown
    [letter] = store.find("assistant_letters", {"recipient": HELEN})
    assert letter.document["author"] == AMIR


def test_only_the_store_knows_who_gave_anonymous_feedback(amir, helen, store):
    amir.does("giveFeedback", topic=LAB_QUESTION, feedback="Dull", anonymous=True)
    shown = everything_shown_to(helen)
    assert "anonymous: dull" in shown
    assert "amir" not in shown
    assert [r.document["text"] for r in store.find("assistant_answers", {"author": AMIR})] == ["Dull"]


def test_a_groups_only_member_is_not_promised_anonymity(priya, amir, classmate):
    classmate(BECKER).does("leaveGroup", group=CHESS)
    priya.does("requestFeedback", group=CHESS, question="Happy?")
    topic = amir.choices("openQuestionChoices")["Chess Club: Happy?"]
    refusal = amir.is_refused(409, "giveFeedback", topic=topic, feedback="No", anonymous=True)
    assert refusal["field"] == "anonymous"


def test_members_cannot_read_each_others_feedback(amir):
    assert amir.choices("ownQuestionChoices") == {}
    amir.is_refused(404, "checkFeedback", topic=LAB_QUESTION)


@pytest.mark.parametrize("operation", ["listGroupMembers", "leaveGroup", "deleteGroup"])
def test_a_group_looks_absent_from_outside(lucia, operation):
    assert lucia.is_refused(404, operation, group=CHESS) == lucia.is_refused(404, operation, group="none")


def test_a_third_person_cannot_touch_an_appointment(amir, helen, lucia):
    when = {"date": "2027-03-02", "time": "10:00"}
    amir.does("requestAppointment", person=HELEN, place="Room 4", reason="My marks", **when)
    offers = helen.choices("invitationChoices")
    [offer] = offers.values()
    for operation in ("answerAppointment", "rescheduleAppointment", "cancelAppointment"):
        lucia.is_refused(404, operation, appointment=offer, answer="accept", **when)
    assert helen.choices("invitationChoices") == offers
    assert "marks" not in everything_shown_to(lucia)


def test_one_users_idempotency_key_does_not_swallow_anothers_message(amir, lucia, helen):
    for sender in (amir, lucia):
        sender.does("sendMessage", key="same", recipient=HELEN, message="Hello")
    assert len(helen.inbox()) == 2
