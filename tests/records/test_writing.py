"""Updates lose nothing, and deletions say what will be gone."""

from copy import deepcopy

import pytest

from chatbot.dialogue import commands as do
from chatbot.understanding.gate import admit
from chatbot.understanding.proposals import Proposal
from testbed.recorder import Answer
from tests.records.boatyard import DOCUMENT, ODILE
from tests.support.diner import Diner

UNCHANGED = {name: value for name, value in ODILE.items() if name != "id"}


@pytest.mark.parametrize(
    ("message", "change", "shown"),
    [
        ("Change the email of customer Odile Marsh to om@example.org", {"email": "om@example.org"},
         "odile@example.com → om@example.org"),
        ("Set the discount of customer Odile Marsh to 0", {"discount": 0}, "5 → 0"),
        ("Clear the notes of customer Odile Marsh", {"notes": None}, "Pays in cash → none"),
        ("Add the tag winter to customer Odile Marsh", {"tags": ["regular", "racer", "winter"]},
         "regular, racer → regular, racer, winter"),
        ("Remove the tag racer from customer Odile Marsh", {"tags": ["regular"]}, "regular, racer → regular"),
    ],
)  # fmt: skip
def test_a_whole_update_shows_old_and_new_and_keeps_the_rest(clerk, yard, message, change, shown):
    clerk.says(message)
    assert shown in clerk.reply
    clerk.says("yes")
    assert yard.writes == [("PUT", "/customers/33", UNCHANGED | change)]


def test_what_another_changed_in_the_meantime_is_kept(clerk, yard):
    clerk.says("Change the email of customer Odile Marsh to om@example.org")
    yard.records["/customers"][0]["phone"] = "01632 960999"
    clerk.says("yes")
    assert yard.writes[0][2]["phone"] == "01632 960999"


def test_a_change_to_the_same_field_in_the_meantime_is_shown_again(clerk, yard):
    clerk.says("Change the email of customer Odile Marsh to om@example.org")
    yard.records["/customers"][0]["email"] = "marsh@example.net"
    clerk.says("yes")
    assert "marsh@example.net → om@example.org" in clerk.reply
    assert yard.writes == []


def test_a_record_that_cannot_be_read_is_not_replaced(clerk, yard, recorder):
    recorder.answer = lambda request: Answer(503) if request.path.endswith("/33") else yard.answer(request)
    clerk.says("Change the email of customer Odile Marsh to om@example.org", "yes")
    assert yard.writes == []


def test_an_empty_change_is_never_sent(clerk, yard):
    clerk.says("Update the boat Curlew", "yes")
    assert "What should change" in clerk.reply
    clerk.presses("Insured")
    clerk.says("no", "yes")
    assert yard.writes == [("PATCH", "/boats/7", {"insured": False})]


def test_another_record_is_given_by_its_name(clerk, yard):
    clerk.says("Change the customer of the boat Curlew to Tobias Reed")
    assert "Odile Marsh → Tobias Reed" in clerk.reply
    clerk.says("yes")
    assert yard.writes == [("PATCH", "/boats/7", {"customer_id": 34})]


def test_a_deletion_says_what_will_be_gone(clerk):
    clerk.says("Delete the boat Curlew")
    assert "This deletes the boat “Curlew”, and I can't undo it. Its jobs may go with it." in clerk.reply


def test_a_part_of_a_short_name_is_not_enough_to_delete_by(clerk):
    clerk.says("Delete the customer Zinnia")
    assert clerk.reply.endswith("Do you mean Zinnia Holt?")


@pytest.mark.parametrize(
    ("message", "is_admitted"),
    [
        ("Delete the boat Curlew", True),
        ("get rid of the boat Curlew", True),
        ("Close the boat Curlew", False),
        ("Delete the hull job from the boat Curlew", False),
        ("Delete Curlew", False),
    ],
)
def test_whichever_engine_proposes_a_deletion_it_needs_its_verb_and_noun(
    clerk, chatbot, message, is_admitted
):
    scene = chatbot._scene(chatbot._conversations.load(clerk.conversation, None), None)
    [first, *_] = admit(Proposal(message, intent="/DeleteBoat"), scene)
    assert isinstance(first, do.StartTask) == is_admitted


def test_two_requests_in_one_message_share_their_record(clerk, yard):
    clerk.says('Create a job "Oil the winch" on the boat Curlew and then close it', "yes", "yes")
    assert [write[:2] for write in yard.writes] == [("POST", "/boats/7/jobs"), ("PATCH", "/boats/7/jobs/4")]


def test_one_record_is_never_deleted_by_emptying_its_collection(chatbot, yard, register):
    written = deepcopy(DOCUMENT)
    everything = {"operationId": "deleteBoats", "summary": "Delete a boat", "responses": {}}
    written["paths"]["/boats"]["delete"] = everything
    register("other", written | {"info": {"title": "Estuary Marine", "version": "1"}})
    clerk = Diner(chatbot, service="other")
    clerk.says("Delete the boat Curlew")
    assert clerk.turn["intent"] == "DeleteBoat"
