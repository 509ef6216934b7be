"""What is free at a time, on a day, or next."""

import pytest

from tests.hosted.business import refused
from tests.hosted.documents import (
    FRIDAY,
    HIRE,
    MOMENT,
    SUNDAY,
    TABLE,
    WHO,
    hosted_document,
    restaurant,
    rooms,
    tables,
    task,
)
from tests.hosted.test_shared_places import NIGHTS, hotel, stay

HOURS = "Mo-Sa 18:00-21:00"


def of(answer, name):
    return [item.get(name) for item in answer["items"]]


def test_the_times_nearest_to_the_one_asked_about_come_first(opened):
    lola = opened(restaurant(places=1, minutes=30, hours=HOURS))
    free = lola.ask(".times", date=FRIDAY, time="20:10")
    assert free["message"] == "Casa Lola has room on Friday 7 February at 20:10."
    assert of(free, "time")[:3] == ["20:10", "20:00", "20:30"]
    lola.book("20:00")
    taken = lola.ask(".times", date=FRIDAY, time="20:00")
    assert taken["message"].startswith("Casa Lola is fully booked on Friday 7 February at 20:00.")
    assert of(taken, "time") == ["19:30", "20:30", "19:00", "18:30", "18:00"]


def test_a_time_can_be_asked_about_where_one_field_holds_day_and_time(opened):
    lola = opened(hosted_document(tables({"start": MOMENT, **WHO}, places=1), hours=HOURS))
    assert not any(own.required for own in lola.service.operations["bookTable.times"].fields.values())
    assert of(lola.ask(".times", start=FRIDAY, time="20:00"), "start")[0] == f"{FRIDAY}T20:00"


def test_a_hire_is_free_only_until_its_end(opened):
    hall = opened(hosted_document(task("hireHall", "Hire the hall", HIRE, capacity={"places": 1})))
    hall.book("12:00", until="14:00")
    first = hall.ask(".times", date=FRIDAY, time="10:00", until="13:00")["items"][0]
    assert (first["time"], first["until"]) == ("09:00", "12:00")


def test_with_no_day_the_next_free_times_are_given(opened):
    lola = opened(restaurant(places=1, hours=HOURS))
    lola.book("18:00", date="2031-02-01")
    free = lola.ask(".times")
    assert free["message"] == "The next free time at Casa Lola is Saturday 1 February at 20:00."
    assert of(free, "summary")[1:3] == ["Saturday 1 February at 20:30", "Monday 3 February at 18:00"]
    assert of(lola.ask(".times", time="19:00"), "date")[:2] == ["2031-02-03", "2031-02-04"]
    assert lola.ask(".times", time="09:00")["message"].startswith("09:00 is not free in the coming days.")
    lola.block("2031-02-01", "2031-04-01")
    assert lola.ask(".times") == {
        "message": "Casa Lola has nothing free in the next 21 days. Try a later day."
    }


@pytest.mark.parametrize("time", [None, "19:00"])
def test_a_closed_or_full_day_is_answered_with_the_nearest_days(opened, time):
    lola = opened(restaurant(places=1, minutes=180, hours=HOURS))
    lola.book("18:00")
    closed, full = (lola.ask(".times", date=day, time=time) for day in (SUNDAY, FRIDAY))
    assert "closed on Sunday 9 February" in closed["message"] and "fully booked" in full["message"]
    assert of(closed, "date") == ["2031-02-08", "2031-02-10", "2031-02-11", "2031-02-12"]
    assert FRIDAY not in of(full, "date") and set(of(full, "time")) == {time}


def test_a_party_that_fits_on_no_day_is_still_refused(opened):
    assert refused(opened(restaurant(places=2)).ask, ".times", guests=3).body["field"] == "guests"


def test_whole_days_are_answered_in_a_sentence(opened):
    inn = opened(hosted_document(rooms(places=1)))
    assert inn.ask(".times", **NIGHTS) == {
        "message": "Casa Lola has room from Monday 10 February until Wednesday 12 February."
    }
    stay(inn, None)
    nearest = inn.ask(".times", **NIGHTS)["items"][-1]
    assert (nearest["check_in"], nearest["check_out"]) == ("2031-02-13", "2031-02-15")
    assert inn.ask(".times")["message"] == "The next free day at Casa Lola is Saturday 1 February."


def test_the_kinds_that_are_free_are_named(opened):
    inn = opened(hotel())
    stay(inn, "double")
    assert of(inn.ask(".times", **NIGHTS), "room") == ["single", "twin"]
    assert of(inn.ask(".times", **NIGHTS, room="double"), "room")[:3] == ["single", "twin", None]
    assert inn.ask(".times", **NIGHTS, room="twin")["message"].startswith("Twin is free from Monday")
    stay(inn, "single")
    assert list(inn.ask(".times", **NIGHTS)) == ["message"]


@pytest.mark.parametrize(
    ("summaries", "things"),
    [
        (["Book a haircut", "Book a beard trim"], ["a haircut", "a beard trim"]),
        (["Book a table for lunch", "Book a table for dinner"], ["a table for lunch", "a table for dinner"]),
        (["Eye test", "Ask for a fitting"], ["an eye test", "a fitting"]),
        (["Book", "Book"], ["a task 0", "a task 1"]),
    ],
)
def test_no_two_tasks_are_given_operations_of_the_same_name(opened, summaries, things):
    capacity = {"places": 1, "minutes": 30}
    tasks = (task(f"task_{n}", own, TABLE, capacity=capacity) for n, own in enumerate(summaries))
    operations = opened(hosted_document(*tasks)).service.operations
    supplied = [own for id, own in operations.items() if "." in id and own.chat]
    assert (
        len({own.summary for own in supplied}) == len({own.intent for own in supplied}) == len(supplied) == 12
    )
    assert [operations[f"task_{n}.times"].summary for n in (0, 1)] == [
        f"See which times are free for {thing}" for thing in things
    ]


def test_a_room_is_asked_about_as_a_room(opened):
    operations = opened(hosted_document(rooms(places=1))).service.operations
    assert [operations[f"bookRoom.{role}"].summary for role in ("times", "wait", "accept")] == [
        "See whether a room is free",
        "Join the waiting list for a room",
        "Accept a room offered from the waiting list",
    ]
