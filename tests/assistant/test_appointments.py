from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.assistant.classmates import AMIR, HELEN

TUESDAY = "2027-03-02"


def ask(asker, person=HELEN, time="10:00", **more):
    return asker.tries(
        "requestAppointment",
        **{"person": person, "date": TUESDAY, "time": time, "place": "Room 4", "reason": "My essay", **more},
    )


def answer(invitee, verdict="accept", which=0):
    offer = list(invitee.choices("invitationChoices").values())[which]
    return invitee.tries("answerAppointment", appointment=offer, answer=verdict)


def the_appointment(person):
    [appointment] = person.choices("appointmentChoices").values()
    return appointment


def test_a_request_lasts_half_an_hour_and_reaches_the_other_person(amir, helen):
    ask(amir)
    asked = "Amir Haddad asks to meet you on Tuesday 2 March at 10:00, for 30 minutes."
    assert helen.notifications() == [f"{asked} Place: Room 4. Reason: My essay."]
    assert helen.inbox()[0].startswith(asked)
    assert helen.inbox()[0].startswith(asked), "it stays until it is answered"


def test_both_diaries_have_it_once_it_is_accepted(amir, helen):
    ask(amir, duration=45)
    answer(helen)
    assert "has agreed to meet you" in amir.notifications()[0]
    for person in (amir, helen):
        [entry] = [line for line in person.inbox() if line.startswith("Coming up")]
        assert "Tuesday 2 March at 10:00, for 45 minutes" in entry


def test_an_alternative_time_can_be_the_one_accepted(amir, helen):
    ask(amir, alternatives=["2027-03-03T15:00:00+00:00"])
    answer(helen, which=1)
    assert list(amir.choices("appointmentChoices")) == ["Dr Helen Okafor on Wednesday 3 March at 15:00"]


def test_proposals_go_back_and_forth_until_one_is_accepted(amir, helen):
    ask(amir)
    for mover, time in ((helen, "11:00"), (amir, "12:00"), (helen, "13:00")):
        mover.does("rescheduleAppointment", appointment=the_appointment(mover), date=TUESDAY, time=time)
    assert helen.choices("invitationChoices") == {}
    assert "asks to move your appointment" in amir.notifications()[-1]
    assert "at 13:00, for 30 minutes. Place: Room 4" in answer(amir).json["message"]


def test_a_yes_to_an_earlier_proposal_agrees_to_nothing(amir, helen):
    ask(amir)
    [old] = helen.choices("invitationChoices").values()
    amir.does("rescheduleAppointment", appointment=the_appointment(amir), date=TUESDAY, time="16:00")
    helen.is_refused(409, "answerAppointment", appointment=old, answer="accept")


def test_nobody_accepts_their_own_proposal(amir, helen):
    ask(amir)
    [offer] = helen.choices("invitationChoices").values()
    amir.is_refused(403, "answerAppointment", appointment=offer, answer="accept")


def test_a_declined_request_can_be_taken_up_again(amir, helen):
    ask(amir)
    answer(helen, "decline")
    assert "cannot meet you" in amir.notifications()[0]
    amir.does("rescheduleAppointment", appointment=the_appointment(amir), date=TUESDAY, time="14:00")
    assert answer(helen).status_code == 200


def test_a_request_whose_time_has_passed_can_be_moved_but_not_accepted(amir, helen):
    ask(amir)
    helen.now = "2027-03-03T09:00:00+00:00"
    assert "has passed" in answer(helen).json["detail"]
    helen.does("rescheduleAppointment", appointment=the_appointment(helen), date="2027-03-04", time="09:00")


@pytest.mark.parametrize(("time", "status"), [("09:30", 200), ("09:45", 409), ("10:29", 409), ("10:30", 200)])
def test_only_an_overlap_is_a_conflict(amir, helen, lucia, time, status):
    ask(amir)
    answer(helen)
    assert ask(lucia, time=time).status_code == status


def test_a_conflict_offers_a_free_time_and_keeps_the_other_diary_private(amir, helen, lucia):
    ask(amir)
    answer(helen)
    refusal = ask(lucia).json
    assert refusal["field"] == "time"
    assert refusal["detail"] == (
        "Dr Helen Okafor is busy on Tuesday 2 March at 10:00. You are both free on Tuesday 2 March at 10:30."
    )


def test_a_taken_first_choice_leaves_the_alternative(amir, helen, lucia):
    ask(amir)
    answer(helen)
    assert "is busy" in ask(lucia, alternatives=["2027-03-02T15:00:00+00:00"]).json["message"]
    assert list(helen.choices("invitationChoices")) == ["Lucia Ferrer on Tuesday 2 March at 15:00"]


def test_simultaneous_acceptances_never_book_one_person_twice(amir, helen, lucia, priya, assistant):
    for other in (helen, lucia, priya):
        ask(amir, person=other.user)
    with ThreadPoolExecutor(3) as pool:
        statuses = [response.status_code for response in pool.map(answer, (helen, lucia, priya))]
    assert statuses.count(200) == len(assistant.diary.of(AMIR, "agreed")) <= 1
    assert set(statuses) <= {200, 409}


def test_cancelling_tells_the_other_and_frees_the_time(amir, helen, lucia):
    ask(amir)
    answer(helen)
    amir.does("cancelAppointment", appointment=the_appointment(amir))
    assert "has cancelled" in helen.notifications()[-1]
    assert ask(lucia).status_code == 200


def test_each_sees_the_time_in_their_own_zone(amir, helen):
    helen.timezone = "America/New_York"
    helen.inbox()
    amir.timezone = "Europe/Madrid"
    assert "at 16:00" in ask(amir, time="16:00").json["message"]
    assert "at 10:00" in helen.notifications()[0]


def test_a_repeated_request_makes_one_appointment(amir, helen):
    assert [ask(amir, key="once").status_code for _ in range(2)] == [200, 200]
    assert len(helen.choices("invitationChoices")) == len(helen.notifications()) == 1


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"person": AMIR}, "person"),
        ({"person": "nobody"}, "person"),
        ({"date": "2027-02-01"}, "date"),
        ({"date": "2027-03-01", "time": "07:00"}, "time"),
        ({"duration": 0}, "duration"),
        ({"reason": " "}, "reason"),
        ({"alternatives": ["soon"]}, "alternatives"),
        ({"alternatives": ["9999-12-31T23:50:00"]}, "alternatives"),
    ],
)
def test_a_refusal_names_the_field_to_change(amir, change, field):
    assert ask(amir, **change).json["field"] == field
    assert amir.choices("appointmentChoices") == {}


def move(mover, time, **more):
    return mover.tries(
        "rescheduleAppointment", appointment=the_appointment(mover), date=TUESDAY, time=time, **more
    )


def coming_up(person):
    lines = [item["summary"] for item in person.does("listAppointments")["items"]]
    return [line.partition(" on ")[2] for line in lines if line.startswith("Coming up")]


class TestAMove:
    AGREED = "Tuesday 2 March at 10:00, for 30 minutes. Place: Room 4. Reason: My essay."

    @pytest.fixture(autouse=True)
    def proposed(self, amir, helen):
        ask(amir)
        answer(helen)
        move(amir, "15:00", place="The lab", duration=60)

    def test_the_agreed_time_is_held_until_the_answer(self, amir, helen, lucia):
        assert coming_up(amir) == coming_up(helen) == [self.AGREED]
        assert "it stays on Tuesday 2 March at 10:00" in helen.notifications()[-1]
        assert ask(lucia).status_code == 409

    def test_declining_leaves_what_was_agreed_even_after_a_counter_offer(self, amir, helen):
        move(helen, "16:00")
        assert f"You still meet on {self.AGREED}" in amir.presses("Decline")["message"]
        assert f"You still meet on {self.AGREED}" in helen.notifications()[-1]
        assert coming_up(amir) == coming_up(helen) == [self.AGREED]
        assert amir.choices("invitationChoices") == helen.choices("invitationChoices") == {}

    def test_accepting_frees_the_old_time(self, amir, helen, lucia):
        helen.presses("Accept")
        assert coming_up(amir) == [
            "Tuesday 2 March at 15:00, for 60 minutes. Place: The lab. Reason: My essay."
        ]
        assert ask(lucia).status_code == 200

    def test_asking_for_the_agreed_time_drops_it(self, amir, helen):
        move(amir, "10:00")
        assert (coming_up(helen), helen.invitation()) == ([self.AGREED], None)
        assert move(amir, "10:00").json["field"] == "time"

    def test_cancelling_ends_both_times(self, amir, helen):
        helen.does("cancelAppointment", appointment=the_appointment(helen))
        assert f"has cancelled your appointment on {self.AGREED}" in amir.notifications()[-1]
        assert (coming_up(amir), amir.choices("appointmentChoices"), helen.invitation()) == ([], {}, None)


def test_each_time_on_offer_has_a_button(amir, helen):
    ask(amir, alternatives=["2027-03-03T15:00:00+00:00"])
    labels = [answer.label for answer in helen.invitation().answers]
    assert labels == ["Accept Tuesday 2 March at 10:00", "Accept Wednesday 3 March at 15:00", "Decline"]
    assert "on Wednesday 3 March at 15:00" in helen.presses(labels[1])["message"]
    assert helen.invitation() is None


def test_the_invitation_follows_whose_turn_it_is(amir, helen):
    ask(amir)
    for _ in range(2):
        move(helen, "11:00", key="once")
    assert helen.invitation() is None
    assert "at 11:00" in amir.presses("Accept")["message"]


def test_listing_appointments_leaves_messages_unread(amir, helen):
    ask(amir)
    amir.does("sendMessage", recipient=HELEN, message="Hello")
    assert "no appointment coming up and 1 request to answer" in helen.does("listAppointments")["message"]
    assert "1 new item" in helen.does("checkInbox")["message"]


def test_an_appointment_of_the_first_release_can_be_moved_and_kept(amir, helen, store):
    old = {"format": 1, "id": "old", "proposer": AMIR, "invitee": HELEN, "starts": ["2027-03-02T10:00:00Z"]}
    old |= {"minutes": 30, "place": "Room 4", "reason": "My essay", "status": "agreed", "round": 1}
    index = {"person": [AMIR, HELEN], "status": "agreed"}
    store.put("assistant_appointments", "old", old, expected_version=0, index=index)
    move(amir, "15:00")
    helen.presses("Decline")
    assert coming_up(amir) == [TestAMove.AGREED]
