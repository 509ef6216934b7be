"""Replies give what people want to know, and all of a long list."""

import pytest

from chatbot.calls import Outcome
from chatbot.dialogue.records.pages import following
from pptalk.spec.operations.reading import read_service
from training.decider.api_notation import document


def test_a_record_that_holds_a_list_is_still_a_record(clerk):
    clerk.says("Show the customer Odile Marsh")
    assert "- Tags: regular, racer" in clerk.reply


def test_another_record_is_shown_by_name_and_links_are_left_out(clerk):
    clerk.says("Show the boat Curlew")
    assert "- Customer: Odile Marsh" in clerk.reply
    assert "http" not in clerk.reply
    assert "33" not in clerk.reply


def test_a_follow_up_question_is_answered_from_the_record(clerk):
    clerk.says("Show the boat Petrel", "is it insured?")
    assert "Insured: no" in clerk.reply


def test_long_text_is_clipped(clerk, yard):
    yard.records["/customers"][0]["notes"] = "Likes to talk. " * 4000
    clerk.says("Show the customer Odile Marsh")
    assert "Likes to talk" in clerk.reply
    assert len(clerk.reply) < 1200


def test_more_goes_through_every_page_once(clerk, yard):
    clerk.says("List the customers")
    assert clerk.reply.startswith("Customers 1 to 10 of 26")
    seen = list(clerk.turn["cards"][0]["items"])
    while clerk.turn["choices"]:
        seen += clerk.says("more")["cards"][0]["items"]
    assert [line.partition(" (")[0] for line in seen] == [each["name"] for each in yard.records["/customers"]]


def test_abilities_are_told_by_things(clerk):
    clerk.says("What can you do?")
    assert "- Boats: list, look up, change and delete" in clerk.reply
    assert clerk.reply.index("Boats") < clerk.reply.index("Mechanics")


ITEMS = [{"id": n} for n in range(10)]


@pytest.mark.parametrize(
    ("fields", "body", "headers", "wanted"),
    [
        ("page:integer", ITEMS, {"link": '<http://other.invalid/?page=2&a=1>; rel="next"'}, {"page": 2}),
        ("page:integer", ITEMS[:3], {"x-total-count": "30"}, {"page": 2}),
        ("page:integer", ITEMS, {"x-total-count": "10"}, None),
        ("page:integer", ITEMS[:7], {}, None),
        ("skip:integer", ITEMS, {}, {"skip": 10}),
        ("offset:integer", {"results": ITEMS, "next": "/x?offset=10"}, {}, {"offset": 10}),
        ("offset:integer", {"results": ITEMS, "next": None}, {}, None),
        ("cursor", {"data": ITEMS, "meta": {"next_cursor": "abc"}}, {}, {"cursor": "abc"}),
        ("starting_after", {"data": ITEMS, "has_more": True}, {}, {"starting_after": 9}),
        ("starting_after", {"data": ITEMS, "has_more": False}, {}, None),
    ],
)  # fmt: skip
def test_the_next_page_is_asked_for_as_the_service_says(fields, body, headers, wanted):
    written = document({"title": "T", "things": {}, "routes": f"GET /x | listX | List | {fields} | -"})
    operation = read_service(written).operations["listX"]
    assert (
        following(operation, {}, Outcome("done", 200, body, headers=headers), 10 - 7 * (body == ITEMS[:3]))
        == wanted
    )
