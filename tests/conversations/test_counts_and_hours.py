import pytest

from tests.conversations.town import business, day, hour, operation, restaurant, several, text

ISLANDS = ["Arran", "Bute", "Islay"]


@pytest.fixture(autouse=True)
def harbour(register):
    crossing = {
        "origin": text("Port of departure", enum=ISLANDS),
        "destination": text("Port of arrival", enum=ISLANDS),
        "adults": {"type": "integer", "minimum": 1, "description": "Number of adults"},
        "children": {"type": "integer", "minimum": 0, "description": "Number of children"},
        "extras": several("Extras", ["bicycle", "cabin"]),
    }
    cancel = operation(
        "cancelCrossing",
        "Cancel a ferry booking",
        {"reference": text("Reference", pattern="^[A-Z]{2}[0-9]{3}$")},
    )
    register(
        "ferry",
        business("Sound Ferries", "ferries", operation("bookFerry", "Book a ferry", crossing), cancel),
    )
    hire = {"date": day("Day"), "start_time": hour("Start"), "end_time": hour("End")}
    register("hall", business("Corn Hall", "halls", operation("hireHall", "Hire the hall", hire)))


def test_none_and_one_more_are_counts(diner):
    diner.says("Book a ferry from Bute to Islay for 2 adults, no kids")
    assert diner.values["children"] == 0
    diner.says("add one more adult")
    assert diner.values["adults"] == 3


def test_a_whole_party_is_not_its_adults(diner):
    diner.says("A ferry from Bute to Islay, 5 of us, three are children")
    assert (diner.values["children"], diner.is_asked) == (3, "adults")


def test_a_short_answer_goes_to_the_end_that_was_asked_for(diner):
    diner.says("Book a ferry from Bute", "Islay I think")
    assert (diner.values["origin"], diner.values["destination"]) == ("Bute", "Islay")


def test_a_list_that_may_be_empty_takes_none(diner, recorder):
    diner.says("Book a ferry from Bute to Islay for 2 adults and 1 child", "no extras", "yes")
    assert recorder.requests[0].json["extras"] == []


def test_a_bare_cancellation_asks_which_and_mends_the_reference(diner):
    assert diner.says("I want to cancel my booking")["asking"]["kind"] == "intent"
    diner.says("the ferry", "kq 204")
    assert diner.values == {"reference": "KQ204"}


@pytest.mark.parametrize(
    ("hours", "start", "end"),
    [
        ("from 3 till 5", "15:00", "17:00"),
        ("from 4 for two hours", "16:00", "18:00"),
        ("9pm to 1am", "21:00", "01:00"),
    ],
)
def test_a_start_and_an_end(diner, hours, start, end):
    diner.says(f"Hire the hall tomorrow {hours}")
    assert (diner.values["start_time"], diner.values["end_time"]) == (start, end)


def test_a_time_moves_by_a_length(at_the_summary):
    at_the_summary.says("half an hour earlier please")
    assert at_the_summary.values["time"] == "18:30"


def test_what_is_left_for_repair_is_fetched_afterwards(diner, register):
    days = {"drop_off_date": day("Drop-off date"), "collect_date": day("Collection date")}
    register(
        "cobbler", business("Heel Bar", "cobblers", operation("repairShoes", "Have shoes repaired", days))
    )
    diner.says("I need my shoes repaired, I'll bring them on the 17th and fetch them three days later")
    assert diner.values == {"drop_off_date": "2025-03-17", "collect_date": "2025-03-20"}


def test_a_name_that_begins_another_is_still_a_name(diner, register):
    register("annexe", restaurant("Vesuvio Old Town", "italian", "cheap"))
    diner.says("I'd like a table", "Vesuvio")
    assert diner.business == "Vesuvio"
