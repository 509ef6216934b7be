import pytest

from tests.conversations.town import business, operation, text

TABLE = "I'd like a table at Olympia Taverna"


def test_a_bare_number_replaces_the_one_that_is_given_up(at_the_summary):
    at_the_summary.says("oops, 9 rather than 7")
    assert (at_the_summary.values["time"], at_the_summary.values["diners"]) == ("21:00", 4)


def test_a_range_that_starts_on_todays_weekday_ends_that_week(diner):
    diner.says("Book a hotel room from Wednesday to Friday")
    assert (diner.values["check_in"], diner.values["check_out"]) == ("2025-03-19", "2025-03-21")


def test_a_day_in_a_passing_question_changes_nothing(at_the_summary):
    at_the_summary.says("did you know that the clocks go forward on Sunday?")
    assert at_the_summary.values["date"] == "2025-03-14"


def test_a_revised_time_keeps_its_day_and_its_half_of_the_day(diner):
    diner.says("I need a doctor's appointment tomorrow at 7am", "I was born on 2 May 1980")
    diner.presses("Change something")
    diner.presses(diner.turn["choices"][1]["label"])
    diner.says("6:30")
    assert (diner.values["starts"], diner.is_asked) == ("2025-03-13T06:30", "confirmation")


def test_the_task_that_is_named_is_the_one_dropped(diner):
    diner.says(f"{TABLE}, and then I need to order a cake", "never mind the cake, forget it")
    assert (diner.turn["intent"], diner.is_asked) == ("BookRestaurant", "diners")


def test_a_task_given_up_for_another_is_not_come_back_to(diner):
    diner.says(TABLE, "scrap the table, I want to order a cake")
    assert diner.turn["intent"] == "OrderCake"
    diner.says("cancel")
    assert diner.turn["asking"] is None


@pytest.mark.parametrize(
    "message",
    ["Reserve a squash court for two", "book 4 seats at the cinema", "Cheers, I'll write when I need a cake"],
)
def test_what_nobody_offers_or_is_not_wanted_yet_starts_nothing(diner, message):
    diner.says(message)
    assert diner.turn["intent"] is None


def test_everyday_words_for_an_option_need_no_synonyms(diner):
    diner.says("an upmarket place for pasta, please")
    assert diner.turn["service"]["name"] == "The Medici Rooms"


def test_an_address_fills_a_field_for_each_part(diner, register):
    parts = {"street": text("Street and number"), "city": text("Town"), "postcode": text("Postcode")}
    register("logs", business("Log Store", "fuel", operation("orderFirewood", "Order firewood", parts)))
    diner.says("I want to order firewood", "8 Mill Road, Ely, CB7 4AA")
    assert diner.values == {"street": "8 Mill Road", "city": "Ely", "postcode": "CB7 4AA"}


def test_not_minding_which_one_leads_to_the_search(diner, register):
    town = {"town": text("Town to look in")}
    reserve = operation(
        "reservePitch", "Reserve a pitch at a campsite", {"campsite_name": text("The campsite")}
    )
    register(
        "camp",
        business(
            "Camp Finder",
            "camping",
            reserve,
            operation("findCampsites", "Find campsites", town, method="get"),
        ),
    )
    diner.says("Reserve a pitch at a campsite", "I don't mind")
    assert (diner.turn["intent"], diner.is_asked) == ("FindCampsites", "town")


def test_a_one_word_name_keeps_the_values_beside_it(diner):
    diner.says("a table for 3 at vesuvio tomorrow")
    assert (diner.business, diner.values["party_size"]) == ("Vesuvio", 3)


@pytest.mark.parametrize(("reply", "calls"), [("yes, cancel it", 2), ("cancel it", 1), ("no, keep it", 1)])
def test_at_the_summary_of_a_cancellation_only_a_yes_cancels(at_the_summary, recorder, reply, calls):
    at_the_summary.says("yes", "cancel my booking", reply)
    assert len(recorder.requests) == calls


def test_a_wish_and_a_tag_alone_start_the_task(diner):
    diner.says("italian with live music")
    assert diner.business == "Vesuvio"


def test_a_garbled_question_is_no_new_name(at_the_summary):
    at_the_summary.says("wehre is teh palce?")
    assert at_the_summary.values["name"] == "Ana Ruiz"


def test_a_refusal_ends_at_the_comma(diner):
    diner.says(TABLE, "not Tuesday, Thursday")
    assert diner.values["date"] == "2025-03-13"
