"""A task holds the candidates that still fit, and its words are bound to the one that is chosen."""

import pytest

from tests.conversations.town import business, count, day, hour, operation, text
from tests.support.diner import Diner


def hire(title, name, summary, kinds, domain="vehicle hire"):
    fields = {
        "model": text("Kind of vehicle", enum=kinds),
        "date": day("Day"),
        "name": text("Name of the renter"),
    }
    return business(title, domain, operation(name, summary, fields))


@pytest.fixture
def renter(chatbot, register):
    register("motors", hire("Halden Motors", "rentVehicle", "Rent a car", ["hatchback", "saloon"]))
    register("drive", hire("Drivewell", "hireCar", "Hire a car", ["hatchback", "minivan"], "car rental"))
    register("pedal", hire("Pedal Power", "rentVehicle", "Rent a bicycle", ["racer", "tandem"]))
    return Diner(chatbot)


def test_twins_are_one_job_and_a_stranger_under_their_name_is_left_out(renter):
    renter.says("I need to rent a car on Friday")
    assert [choice["label"] for choice in renter.turn["choices"]] == ["Drivewell", "Halden Motors"]


def test_the_stranger_is_not_hidden_by_them(renter):
    renter.says("Could I rent a bicycle tomorrow?")
    assert renter.business == "Pedal Power"


def test_an_option_that_one_candidate_has_chooses_it(renter):
    renter.says("I'd like to rent a car, a minivan please")
    assert (renter.business, renter.values["model"]) == ("Drivewell", "minivan")


def test_a_business_that_is_named_keeps_the_task_and_says_what_it_lacks(renter):
    renter.says("I want to rent a car from Halden Motors", "a minivan")
    assert (renter.business, renter.is_asked) == ("Halden Motors", "model")
    assert "saloon" in renter.reply


def test_words_are_bound_to_the_chosen_operations_own_fields(chatbot, register, recorder):
    apart = {
        "players": count("Number of players", 6),
        "date": day("Day"),
        "time": hour("Time"),
        "name": text("Name"),
    }
    together = {
        "starts_at": text("When the game starts", format="date-time"),
        "group_size": count("How many people play", 8),
        "first_name": text("First name"),
        "last_name": text("Last name"),
    }
    for key, title, fields in (
        ("a", "Apex Lanes", apart),
        ("b", "Bay Bowl", apart),
        ("c", "Kingpin Alley", together),
    ):
        register(key, business(title, "bowling", operation("bookLane", "Book a bowling lane", fields)))
    Diner(chatbot).says("A bowling lane for 5 on Friday at 6pm, under Ines Duarte", "Kingpin Alley", "yes")
    assert recorder.requests[0].json == {
        "starts_at": "2025-03-14T18:00:00+00:00", "group_size": 5,
        "first_name": "Ines", "last_name": "Duarte",
    }  # fmt: skip


def test_a_reference_finds_the_business_whose_pattern_it_fits(chatbot, register, recorder):
    for key, title, prefix in (("a", "Apex Lanes", "AX"), ("b", "Bay Bowl", "BB")):
        reference = {"reference": text("Booking reference", pattern=f"^{prefix}-[0-9]{{3}}$")}
        register(key, business(title, "bowling", operation("cancelLane", "Cancel a lane booking", reference)))
    Diner(chatbot).says("Please cancel my lane booking BB-204", "yes")
    assert (recorder.requests[0].path, recorder.requests[0].json) == (
        "/b/cancelLane",
        {"reference": "BB-204"},
    )


def test_an_owners_synonym_finds_that_owner(chatbot, register):
    for key, title, more in (
        ("a", "Sea Legs", {"x-synonyms": {"keelboat": ["sloop"]}}),
        ("b", "Tack Club", {}),
    ):
        boat = text("Kind of boat", **{"x-value": "keelboat" if more else "dinghy"}, **more)
        register(
            key, business(title, "sailing", operation("bookLesson", "Book a sailing lesson", {"boat": boat}))
        )
    sailor = Diner(chatbot)
    sailor.says("Book a sailing lesson on a sloop")
    assert (sailor.business, sailor.is_asked) == ("Sea Legs", "confirmation")
    assert "keelboat" in sailor.reply


def test_not_minding_takes_one_of_the_values_that_a_business_must_be_told(chatbot, register, recorder):
    fuel = text("Fuel", **{"x-value": ["petrol", "diesel"]})
    register(
        "garage",
        business("Kemp Garage", "garages", operation("bookService", "Book a car service", {"fuel": fuel})),
    )
    Diner(chatbot).says("Book a car service", "I don't mind", "yes")
    assert recorder.requests[0].json == {"fuel": "petrol"}


def test_another_deed_to_the_same_thing_is_no_rival(chatbot, register):
    for verb in ("rent", "deliver", "repair"):
        fields = {"date": day(f"Day on which to {verb} the bicycle")}
        task = operation(f"{verb}Bicycle", f"{verb.title()} a bicycle", fields)
        register(verb, business(f"{verb.title()}co", f"bicycle {verb}", task))
    diner = Diner(chatbot)
    diner.says("I would like to rent a bicycle")
    assert (diner.business, diner.is_asked) == ("Rentco", "date")
