"""A stay cannot run into dates on which the business is closed, but may run over its weekly closed day."""

import pytest

from tests.hosted.business import refused
from tests.hosted.documents import DATE, HIRE, PHONE, TIME, hosted_document, rooms, task

HOLIDAY = "Mo-Sa 08:00-22:00; 2031 Mar 01-2031 Mar 07 off"  # from a Saturday


def stay(inn, first, last):
    return inn.ask(".", check_in=f"2031-{first}", check_out=f"2031-{last}", phone=PHONE)["reference"]


@pytest.mark.parametrize(
    ("hours", "first", "last", "fits"),
    [
        (HOLIDAY, "02-27", "03-10", False),
        (HOLIDAY, "02-27", "03-02", False),
        (HOLIDAY, "02-27", "03-01", True),
        (HOLIDAY, "03-08", "03-11", True),
        (HOLIDAY, "03-09", "03-11", False),
        ("Mo-Sa 08:00-22:00; Mar 09 off", "03-08", "03-11", False),
        ("08:00-22:00; Su off", "03-08", "03-11", True),
        ("08:00-22:00; Mar Su off", "03-08", "03-11", True),
        ("24/7; Mar 09 12:00-18:00 off", "03-08", "03-11", True),
        ('Mo-Fr 18:00-02:00, Mar 05,Mar 20 closed "Painting; sorry"', "03-03", "03-07", False),
        ("Nov-Feb Mo-Sa 08:00-22:00", "02-21", "03-01", True),
        ("Nov-Feb Mo-Sa 08:00-22:00", "02-27", "03-02", False),
        ("08:00-22:00; Mar off; Mar 01 10:00-12:00", "02-27", "03-02", True),
    ],
)
def test_only_a_night_that_is_closed_by_date_bars_a_stay(opened, hours, first, last, fits):
    inn = opened(hosted_document(rooms(places=1), hours=hours))
    assert inn.fits(date=None, check_in=f"2031-{first}", check_out=f"2031-{last}") is fits


def test_the_refusal_names_the_dates_and_offers_stays_that_keep_clear_of_them(opened):
    inn = opened(hosted_document(rooms(places=1), hours=HOLIDAY))
    body = refused(stay, inn, "02-27", "03-03").body
    assert "closed from Saturday 1 March to Friday 7 March" in body["detail"]
    assert body["alternatives"] == ["2031-02-21", "2031-02-22", "2031-02-24", "2031-02-25"]


def test_a_stay_cannot_be_lengthened_into_them_but_keeps_the_nights_that_it_has(opened):
    inn = opened(hosted_document(rooms(places=2)))
    before, across = stay(inn, "02-26", "02-28"), stay(inn, "02-27", "03-09")
    inn.publishes(hosted_document(rooms(places=2), hours=HOLIDAY))
    assert refused(inn.amend, "change", before, check_out="2031-03-03").body["field"] == "check_out"
    inn.amend("change", across, check_out="2031-03-11")
    longer = inn.desk.change(inn.service, inn.record(before).key, {"check_out": "2031-03-03"}, inn.owner)
    assert longer.timing.end == "2031-03-03"


@pytest.mark.parametrize(("until", "fits"), [("10:00", True), ("17:00", False)])
def test_a_hire_may_end_on_the_first_closed_day_until_noon(opened, until, fits):
    fields = HIRE | {"last": {**DATE, "x-after": "date"}, "until": TIME}
    firm = opened(hosted_document(task("hireVan", "", fields, capacity={"places": 1}), hours=HOLIDAY))
    assert firm.fits("09:00", date="2031-02-27", last="2031-03-01", until=until) is fits
