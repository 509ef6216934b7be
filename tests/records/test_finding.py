"""People give names, and the service is sent ids."""

import json

from testbed.recorder import Answer
from tests.records.boatyard import BIG


def test_a_question_about_a_customer_is_answered_without_an_id(clerk):
    clerk.says("What is the phone number of the customer Odile Marsh?")
    assert clerk.reply.splitlines()[1] == "- Phone: 01632 960411"
    assert clerk.is_asked is None


def test_a_name_past_the_first_page_is_found_by_the_services_search(clerk, recorder):
    clerk.says("Show the customer Zinnia Holt")
    assert "01632 960733" in clerk.reply
    assert {"search": "Zinnia Holt"} in [request.query for request in recorder.requests]


def test_namesakes_are_offered_and_one_is_picked_by_its_place(clerk):
    clerk.says("Show the customer Tobias")
    assert [choice["label"] for choice in clerk.turn["choices"]] == ["Tobias Reed", "Tobias Finch"]
    clerk.says("the first one")
    assert "01632 960522" in clerk.reply


def test_a_name_that_nobody_has_is_refused_and_never_replaced(clerk, yard):
    clerk.says("Delete the boat Albatross")
    assert "I found no boat “Albatross”" in clerk.reply
    clerk.says("yes")
    assert yard.writes == []


def test_a_child_is_looked_for_under_its_parent_and_among_the_closed_too(clerk, yard):
    clerk.says('Reopen the job "Scrape the hull" on the boat Curlew', "yes")
    assert yard.writes == [("PATCH", "/boats/7/jobs/1", {"state": "open"})]


def test_another_parent_has_the_same_words_looked_up_again(clerk, yard):
    clerk.says("Close the bilge pump job on the boat Curlew", "no, on the boat Petrel", "yes")
    assert yard.writes == [("PATCH", f"/boats/{BIG}/jobs/1", {"state": "closed"})]


def test_what_was_just_made_is_in_hand(clerk, yard):
    clerk.says('Create a job "Varnish the tiller" on the boat Curlew', "yes", "close it", "yes")
    assert yard.writes[1] == ("PATCH", "/boats/7/jobs/4", {"state": "closed"})


def test_a_location_header_names_what_was_made(clerk, yard):
    clerk.says("Create a customer named Hester Quill", "yes")
    assert "Hester Quill" in clerk.reply
    clerk.says("delete that customer", "yes")
    assert yard.writes[1] == ("DELETE", "/customers/900", None)


def test_an_item_of_a_list_is_picked_by_its_place(clerk, yard):
    clerk.says("List the jobs of the boat Curlew", "close the second one", "yes")
    assert yard.writes == [("PATCH", "/boats/7/jobs/3", {"state": "closed"})]


def test_one_types_id_is_never_anothers(clerk):
    clerk.says("Show the mechanic wren", "Delete a customer")
    assert (clerk.is_asked, clerk.values) == ("customer_id", {})


def test_me_is_the_callers_own_record(clerk, yard):
    clerk.says("Set the mechanic of job 2 on the boat Curlew to me", "yes")
    assert yard.writes == [("PATCH", "/boats/7/jobs/2", {"mechanic_id": 2})]


def test_a_button_holds_no_number_that_a_page_would_round(clerk, yard):
    clerk.says("Delete a boat")
    assert str(BIG) not in json.dumps(clerk.turn["choices"])
    clerk.presses("Petrel")
    clerk.says("yes")
    assert yard.writes == [("DELETE", f"/boats/{BIG}", None)]


def test_a_number_is_sent_as_typed_when_the_lists_do_not_answer(clerk, yard, recorder):
    recorder.answer = lambda request: Answer(500) if request.method == "GET" else yard.answer(request)
    clerk.says("Delete boat 9", "yes")
    assert yard.writes == [("DELETE", "/boats/9", None)]


def test_a_name_is_not_denied_when_the_lists_do_not_answer(clerk, recorder):
    recorder.answer = Answer(500)
    clerk.says("Delete the boat Curlew")
    assert "couldn't look up the boat “Curlew”" in clerk.reply
