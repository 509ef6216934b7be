"""The bookings that no longer fit what an owner publishes."""

import re
from datetime import date

from tests.support.front_desk import (
    FRIDAY,
    MONDAY,
    SATURDAY,
    SUNDAY,
    THURSDAY,
    business,
    rooms,
    tables,
    words_on,
)


def test_they_are_listed_before_and_after_publishing_and_they_stand(opens, owner):
    lola = opens(business())
    ana = lola.books("Ana", FRIDAY)
    lola.books("Ben", SATURDAY)
    lola.books("Let in", MONDAY, by="owner")
    lola.books("Past", "2020-01-03", by="owner")
    lola.cancels(lola.books("Gone", FRIDAY))
    owner.opens(f"/studio/services/{lola.id}").presses("Edit")
    owner.presses("Try and publish", {"opening.days.friday.start": "20:00"})
    assert words_on(owner, "misfits").startswith("1 booking will no longer fit. It stands")
    listed = words_on(owner.presses("Publish"), "misfits")
    assert re.fullmatch(
        r"1 booking no longer fits\..* Ana, Friday .*19:00–21:00 : you are closed then\.", listed
    )
    assert lola.page_of(ana) in owner.sees and lola.finds(ana).state == "booked"


def test_going_back_to_fewer_places_lists_those_of_the_overfull_time(opens, owner):
    lola = opens(business(tables(places=4)))
    lola.republishes(business(tables(places=6)))
    for name, time in (("Ana", "18:00"), ("Ben", "19:00"), ("Cy", "22:00")):
        lola.books(name, time=time, diners=3)
    owner.opens(f"/studio/services/{lola.id}/history")
    owner.presses("Go back to this")
    assert re.findall(r"(\w+), Friday", words_on(owner, "misfits")) == ["Ana", "Ben"]


def test_a_stay_is_listed_if_closed_dates_fall_in_it(opens, owner):
    inn = opens(business(rooms(), hours="24/7"))
    inn.lets_a_room("Ana", THURSDAY, SUNDAY)
    inn.republishes(business(rooms(), hours=f"24/7; {date.fromisoformat(FRIDAY):%b %d} off"))
    assert "runs into your closed dates" in words_on(owner.opens(f"{inn.diary}?since=1"), "misfits")
    for since in ("2", "99", "-1", "x", "9" * 30):
        assert 'id="misfits"' not in owner.opens(f"{inn.diary}?since={since}").sees
        assert owner.response.status_code == 200
