import pytest

from pptalk_registry.registry import ADMIN
from sample_services.catalogue import samples
from tests.conversations.town import TOWN, restaurant
from tests.support.diner import Diner


def test_the_papers_figure_6_conversation(chatbot, register, store, recorder):
    for sample in samples(store):
        register(sample.slug, sample.document)
    diner = Diner(chatbot)
    assert diner.says("I want to eat in a vegetarian restaurant")["intent"] == "BookRestaurant"
    assert diner.is_asked == "pricerange"
    diner.says("cheap, please")
    while diner.turn["asking"]["kind"] == "tag":
        diner.says("yes" if "smok" in diner.is_asked else "I don't mind")
    assert diner.business == "Fig & Fennel"
    diner.says("We will be 2, next Sunday at 2:00 PM", "My name is Maria Jesus and my number is 07700 900123")
    assert diner.is_asked == "confirmation"
    diner.says("yes")
    [booking] = recorder.requests
    assert "Maria Jesus" in {*booking.query.values(), *(booking.json.values() if booking.body else ())}


def test_fields_are_asked_then_tags_then_a_list_each_only_while_it_splits(diner):
    diner.says("I'd like an Italian restaurant")
    assert diner.is_asked == "pricerange"
    assert diner.says("something inexpensive")["asking"]["kind"] == "tag"
    diner.says("no preference", "either is fine")
    assert [choice["label"] for choice in diner.turn["choices"]] == ["Casa Lucia", "Vesuvio"]
    diner.says("the second one")
    assert diner.business == "Vesuvio"


def test_nothing_is_asked_that_splits_nothing(diner):
    diner.says("Book me a Greek restaurant")
    assert (diner.business, diner.is_asked) == ("Olympia Taverna", "diners")


def test_operations_that_mean_the_same_are_one_intent_and_values_cross_over(diner, recorder):
    diner.says("A table for three tomorrow at 8, somewhere Italian with live music", "Oyelaran", "yes")
    [booking] = recorder.requests
    assert booking.path == "/vesuvio/reserveTable"
    assert booking.json | {"party_size": 3, "time": "20:00:00", "date": "2025-03-13"} == booking.json


def test_a_tag_is_understood_in_other_words(diner):
    diner.says("I want a restaurant where we can eat in the open air")
    assert diner.business == "Casa Lucia"


def test_a_refused_value_rules_businesses_out(diner):
    diner.says("Find me a restaurant, anything except Italian")
    assert diner.business == "Olympia Taverna"


def test_when_nothing_fits_the_nearest_is_offered(diner):
    diner.says("Book a moderately priced Korean restaurant")
    assert diner.is_asked == "food"
    assert "korean" in diner.reply and "greek" in diner.reply
    diner.says("yes")
    assert diner.business == "Olympia Taverna"


def test_a_tag_that_cannot_be_had_can_be_given_up(diner):
    diner.says("Book a Greek restaurant with a terrace")
    assert "nothing" in diner.reply
    diner.says("I don't mind")
    assert diner.business in ("Olympia Taverna", "Casa Lucia")


def test_a_change_of_wish_changes_the_business_and_keeps_the_details(diner):
    diner.says("An expensive Italian restaurant for two tomorrow", "actually make it Greek, any price")
    assert (diner.business, diner.values["diners"], diner.is_asked) == ("Olympia Taverna", 2, "time")


def test_a_limit_applies_once_it_is_known_whose_it_is(diner):
    diner.says("An Italian restaurant for 9 people", "expensive")
    assert diner.is_asked == "diners"
    assert "between 1 and 6" in diner.reply


def test_a_restaurant_that_joins_in_mid_conversation_can_be_booked(diner, register):
    diner.says("I want to book a Thai restaurant")
    assert diner.business is None
    register("siam", restaurant("Siam Corner", "thai", "cheap"))
    diner.says("Thai, really")
    assert diner.business == "Siam Corner"


def test_a_business_that_leaves_is_not_called(at_the_summary, registry, recorder):
    registry.delete("olympia", by=ADMIN)
    at_the_summary.says("yes")
    assert recorder.requests == []
    assert "not taking these requests" in at_the_summary.reply


def test_a_changed_document_is_confirmed_again(at_the_summary, registry, recorder):
    registry.replace("olympia", {**TOWN["olympia"], "servers": [{"url": f"{recorder.url}/moved"}]}, by=ADMIN)
    at_the_summary.says("yes")
    assert (recorder.requests, at_the_summary.is_asked) == ([], "confirmation")
    at_the_summary.says("yes")
    assert recorder.requests[0].path == "/moved/bookRestaurant"


def test_a_chat_with_one_business_knows_no_other(diner, chatbot):
    guest = Diner(chatbot, service="medici")
    guest.says("A table for two please")
    assert (guest.business, guest.is_asked) == ("The Medici Rooms", "date")
    assert Diner(chatbot, service="medici").says("I need a train ticket")["intent"] is None


@pytest.mark.parametrize("food", ["Turkish", "Vietnamese", "Spanish"])
def test_another_of_the_options_kind_is_not_taken_for_the_nearest(diner, food):
    diner.says(f"A table for two on Friday, somewhere {food}")
    assert (diner.is_asked, diner.values["food"]) == ("food", food.lower())
    assert "italian" in diner.reply
