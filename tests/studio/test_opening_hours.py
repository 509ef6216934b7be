import re
from datetime import date, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oas_converter.studio.answers import Answers, Closure, Day, Opening
from oas_converter.studio.opening import read_opening, write_opening
from pptalk.spec.bookings.hours import hours_of
from pptalk.spec.documents.parsing import parse_document
from pptalk.spec.inference.timing import WEEKDAYS
from pptalk_registry.registry import ADMIN
from tests.support.owner import KITCHEN_API

FIRST_DAY = date(2027, 12, 20)
SEASONAL = "Apr-Sep Mo-Su 10:00-20:00; PH off"


def written(days, *closures):
    info, mistakes = {}, {}
    write_opening(info, Answers(opening=Opening(mode="weekly", days=days, closures=closures)), mistakes)
    return info.get("x-hours"), mistakes


def clock(quarters):
    return f"{quarters // 4 % 24:02}:{quarters % 4 * 15:02}"


@st.composite
def periods(draw):
    """Of one day, in quarters of an hour from its midnight."""
    starts = sorted(draw(st.sets(st.integers(0, 95), max_size=3)))
    if not starts:
        return []
    edges = starts if len(starts) == 3 else starts[:1]
    edges = [*edges, draw(st.integers(edges[-1] + 1, edges[0] + 95))]
    return list(zip(edges[::2], edges[1::2], strict=True))


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    st.lists(periods(), min_size=7, max_size=7).filter(any),
    st.lists(st.tuples(st.integers(0, 13), st.integers(0, 4), st.booleans()), max_size=2),
)
def test_the_hours_that_are_written_mean_what_the_grid_shows(week, closed):
    names = ("start", "end", "second_start", "second_end")
    days = {
        name: Day(
            open=bool(own), twice=len(own) > 1, **dict(zip(names, map(clock, sum(own, ())), strict=False))
        )
        for name, own in zip(WEEKDAYS, week, strict=True)
    }
    closures = [
        Closure(first=str(FIRST_DAY + timedelta(n)), last=str(FIRST_DAY + timedelta(n + more)), yearly=yearly)
        for n, more, yearly in closed
    ]
    text, mistakes = written(days, *closures)
    assert mistakes == {}
    shut = {n + step for n, more, _ in closed for step in range(more + 1)}
    expected = {
        96 * n + quarter
        for n in set(range(-1, 20)) - shut
        for start, end in week[n % 7]
        for quarter in range(start, end)
    }
    midnight, quarter = datetime.fromisoformat(str(FIRST_DAY)), timedelta(minutes=15)
    stretches = hours_of(text).not_closed(midnight, midnight + timedelta(20))
    found = {n for a, b in stretches for n in range((a - midnight) // quarter, (b - midnight) // quarter)}
    assert found == expected & set(range(96 * 20))
    again = read_opening({"x-hours": text})
    assert again.days == days
    assert written(again.days, *again.closures) == (text, {})


@pytest.mark.parametrize(("yearly", "is_open_next_year"), [(True, False), (False, True)])
def test_a_closed_date_takes_its_own_night_and_not_the_one_before(yearly, is_open_next_year):
    nights = dict.fromkeys(WEEKDAYS, Day(open=True, start="18:00", end="02:00"))
    hours = hours_of(written(nights, Closure(first="2027-12-25", yearly=yearly))[0])
    assert hours.is_open_at(datetime(2027, 12, 25, 1))
    assert not hours.is_open_at(datetime(2027, 12, 26, 1))
    assert hours.is_open_at(datetime(2028, 12, 25, 19)) is is_open_next_year


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("24/7", "Mo-Su 00:00-24:00"),
        ("9:00 - 17:00; Su off", "Mo-Sa 09:00-17:00"),
        ("Fr-Mo, We 18:00-26:00", "Mo 18:00-02:00; We 18:00-02:00; Fr-Su 18:00-02:00"),
        ("Mo 09:00-12:00; Dec 24-26, Feb 29 closed", "Mo 09:00-12:00; Dec 24-Dec 26 off; Feb 29 off"),
    ],
)
def test_other_spellings_are_read_into_the_grid(theirs, ours):
    opening = read_opening({"x-hours": theirs})
    assert written(opening.days, *opening.closures) == (ours, {})


@pytest.mark.parametrize(
    "hours",
    [
        SEASONAL,
        "Mo 08:00-10:00,12:00-14:00,18:00-20:00",
        "Mo 09:00-12:00, Mo 14:00-18:00",
        "Dec 25 off; Mo-Su 09:00-17:00",
        'Mo 09:00-17:00 "ring first"',
        "Mo 09:00-17:00; Feb 30 off",
        "off",
        {"monday": "9-5"},
    ],
)
def test_the_grid_does_not_claim_hours_that_it_cannot_hold(hours):
    assert read_opening({"x-hours": hours}).mode == "kept"


@pytest.mark.parametrize(
    ("day", "closure", "wrong"),
    [
        ({"open": False}, {}, "days"),
        ({"end": ""}, {}, "days.monday.end"),
        ({"end": "09:00"}, {}, "days.monday.end"),
        ({"twice": True, "second_start": "16:00", "second_end": "20:00"}, {}, "days.monday.second_start"),
        ({"twice": True, "second_start": "18:00", "second_end": "11:00"}, {}, "days.monday.second_end"),
        ({}, {"last": "2027-01-01"}, "closures.0.first"),
        ({}, {"first": "0027-01-01"}, "closures.0.first"),
        ({}, {"first": "2027-12-24", "last": "2027-01-02"}, "closures.0.last"),
        ({}, {"first": "2027-08-01", "last": "2028-08-14", "yearly": True}, "closures.0.last"),
    ],
)
def test_a_mistake_is_named_for_its_input(day, closure, wrong):
    assert list(written({"monday": Day(**{"open": True} | day)}, Closure(**closure))[1]) == [
        f"opening.{wrong}"
    ]


def test_more_closed_dates_than_the_document_holds_are_a_mistake():
    closures = [Closure(first=f"{year}-01-01", last=f"{year}-01-05") for year in range(2030, 2070)]
    assert list(written({"monday": Day(open=True)}, *closures)[1]) == ["opening.closures"]


@pytest.fixture
def info(registry):
    return lambda id: registry.get(id, by=ADMIN)["info"]


def with_hours(hours, zone):
    document = parse_document(KITCHEN_API.read_bytes())
    document["info"] |= {"x-hours": hours, "x-timezone": zone}
    return document


def test_hours_are_published_read_back_and_taken_away(owner, info):
    owner.opens("/studio/new").presses("Appointments")
    assert "opening hours" not in owner.form.values()
    owner.presses("Add closed dates", {"business.name": "Snip", "opening.zone": "Asia/Tokyo"})
    assert "another look" in owner.presses("Continue", {"opening.days.friday.end": ""}).sees
    id = owner.presses(
        "Continue", {"opening.days.friday.end": "01:00", "opening.closures.0.first": "2031-05-01"}
    ).publishes()
    assert info(id)["x-hours"] == "Mo-Th 09:00-17:00; Fr 09:00-01:00; Sa 09:00-13:00; 2031 May 01 off"
    form = owner.presses("Edit").form
    assert (form["opening.closures.0.first"], form["opening.zone"]) == ("2031-05-01", "Asia/Tokyo")
    owner.presses("Continue", {"opening.mode": "none"}).publishes()
    assert ("x-hours" in info(id), info(id)["x-timezone"]) == (False, "Asia/Tokyo")


@pytest.mark.parametrize(("hours", "mode"), [(SEASONAL, "kept"), ("9:00-17:00; Su off", "weekly")])
def test_a_file_s_hours_stay_as_written_until_the_owner_replaces_them(owner, info, hours, mode):
    assert owner.uploads(with_hours(hours, "US/Eastern")).form["opening.mode"] == mode
    assert (hours in owner.sees) is (mode == "kept")
    id = owner.publishes()
    owner.presses("Edit").publishes()
    assert (info(id)["x-hours"], info(id)["x-timezone"]) == (hours, "US/Eastern")
    owner.presses("Edit").presses("Continue", {"opening.mode": "weekly", "opening.days.monday.open": []})
    assert re.fullmatch("Tu-(Fr|Sa) 09:00-17:00", info(owner.publishes())["x-hours"])


def test_hours_that_were_changed_in_the_draft_and_elsewhere_are_not_replaced_unasked(owner, registry):
    id = owner.starts_a_restaurant("Casa Lola").publishes()
    owner.presses("Edit").presses("Continue", {"opening.days.monday.open": []})
    document = registry.get(id, by=ADMIN)
    document["info"]["x-hours"] = "24/7"
    registry.replace(id, document, by=ADMIN)
    assert "Replace them" in owner.presses("Try and publish").sees
