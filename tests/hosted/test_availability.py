"""What fits, what does not, and what is offered instead."""

import secrets
from collections import Counter
from contextlib import suppress
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from pptalk.hosted import HostedRefusal
from pptalk.hosted.availability import booked_span
from tests.hosted.business import refused
from tests.hosted.documents import (
    CLOCKS_GO_BACK,
    CLOCKS_GO_FORWARD,
    DATE,
    FRIDAY,
    HIRE,
    MOMENT,
    MONDAY,
    PHONE,
    SATURDAY,
    SUNDAY,
    TABLE,
    TIME,
    WHO,
    hosted_document,
    restaurant,
    rooms,
    tables,
    task,
)
from tests.support.documents import WHOLE, having

PROPERTY = settings(
    max_examples=15, deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck)
)


def test_places_stay_taken_for_the_length_of_a_booking(opened):
    lola = opened(restaurant(places=6, hours="18:00-23:00"))
    lola.book("18:00", 4)
    refusal = refused(lola.book, "19:00", 4)
    assert (refusal.status, refusal.body["field"]) == (409, "time")
    assert refusal.body["alternatives"] == ["20:00", "20:30", "21:00", "21:30"]
    assert lola.states(lola.book("20:00", 4), lola.book("19:00", 2)) == ["booked", "booked"]


def test_a_night_belongs_to_the_day_on_which_it_begins(opened):
    bar = opened(restaurant(places=6, hours="18:00-02:00; Su off"))
    assert bar.fits("01:00", date=SUNDAY)
    assert "closed on Monday 10 February at 01:00" in bar.objection("01:00", date=MONDAY)["detail"]
    assert not bar.fits("19:00", date=SUNDAY)


def test_a_time_that_the_clocks_skip_is_explained(opened):
    objection = opened(restaurant(places=1)).objection("01:30", date=CLOCKS_GO_FORWARD)
    assert objection["detail"] == "The clocks go forward that night, so there is no 01:30."
    assert objection["alternatives"] == ["00:00", "00:30", "02:00", "02:30"]


def test_a_time_that_comes_twice_is_asked_about_and_can_be_booked_twice(opened):
    lola = opened(restaurant(places=1, minutes=30))
    refusal = refused(lola.book, "01:30", date=CLOCKS_GO_BACK)
    assert (str(refusal), refusal.body["field"]) == (
        "The clocks go back that night, so 01:30 comes twice.",
        "which_hour",
    )
    both = [lola.book("01:30", 1, CLOCKS_GO_BACK, which_hour=own) for own in ("summer time", "winter time")]
    assert [booked_span(lola.record(own), lola.service).start.hour for own in both] == [0, 1]
    assert not lola.fits("01:30", date=CLOCKS_GO_BACK, which_hour="winter time")


def test_an_answer_about_the_clocks_is_dropped_with_its_time(opened):
    lola = opened(restaurant(places=1))
    moved = lola.book("01:30", date=CLOCKS_GO_BACK, which_hour="winter time")
    lola.amend("change", moved, time="12:00")
    other = lola.book("19:00", which_hour="winter time")
    assert not any("which_hour" in lola.record(own).values for own in (moved, other))


@pytest.mark.parametrize(
    ("zone", "hour", "fits"), [("Asia/Tokyo", 23, True), ("America/Los_Angeles", 12, False)]
)
def test_the_business_s_clock_decides_what_has_passed(opened, zone, hour, fits):
    lola = opened(restaurant(places=6))
    lola.now = datetime(2031, 2, 7, hour, tzinfo=ZoneInfo(zone))
    assert lola.fits("19:00") is fits


def test_with_no_zone_a_time_is_the_same_place_for_every_customer(opened):
    lola = opened(restaurant(places=1, zone=""))
    lola.book("19:00")
    lola.now = datetime(2031, 2, 7, 17, tzinfo=ZoneInfo("America/Los_Angeles"))
    assert [lola.fits(time) for time in ("16:30", "17:00", "19:00")] == [False, True, False]


def test_a_booking_is_not_in_its_own_way(opened):
    barber = opened(restaurant(places=1, minutes=60))
    reference = barber.book("14:00")
    assert barber.amend("checkChange", reference, date=FRIDAY, time="14:30") == {"available": True}
    barber.amend("change", reference, time="14:30")
    assert [barber.fits(time) for time in ("13:30", "14:00", "15:00", "15:30")] == [True, False, False, True]


def test_the_gap_lies_on_both_sides_of_a_booking(opened):
    barber = opened(restaurant(places=1, minutes=30, gap=15))
    barber.book("11:00")
    assert [barber.fits(time) for time in ("10:15", "10:30", "11:30", "11:45")] == [True, False, False, True]


def test_the_peak_counts_and_not_the_sum(opened):
    lola = opened(restaurant(places=6))
    lola.book("17:00", 4)
    lola.book("19:00", 4)
    assert (lola.fits("18:00", 2), lola.fits("18:00", 3)) == (True, False)


def test_a_late_booking_holds_its_places_after_midnight(opened):
    lola = opened(restaurant(places=1))
    lola.book("23:30")
    assert [lola.fits(time, date=SATURDAY) for time in ("01:00", "01:30")] == [False, True]


@pytest.mark.parametrize(
    ("rule", "allowed", "barred", "reason"),
    [
        ({"notice": 180}, ("2031-02-01", "15:00"), ("2031-02-01", "14:59"), "needs 3 hours of notice"),
        ({"furthest": 6}, (FRIDAY, "21:00"), (SATURDAY, "12:00"), "up to 6 days ahead"),
        ({"furthest": 0}, ("2031-02-01", "21:00"), ("2031-02-02", "12:00"), "only on the day"),
        ({"last_start": 60}, (FRIDAY, "21:00"), (FRIDAY, "21:01"), "1 hour before closing"),
        ({}, (FRIDAY, "21:59"), (FRIDAY, "22:00"), "That day it is open 10:00–22:00"),
        ({}, ("2031-02-01", "12:00"), ("2031-02-01", "11:59"), "has already passed"),
    ],
)
def test_each_rule_binds_customers_to_the_minute_and_not_the_owner(opened, rule, allowed, barred, reason):
    lola = opened(restaurant(places=6, hours="10:00-22:00", **rule))
    assert lola.fits(allowed[1], date=allowed[0])
    assert reason in str(refused(lola.book, barred[1], date=barred[0]))
    values = {"date": barred[0], "time": barred[1], "guests": 6}
    by_telephone = (lola.service, lola.service.operations["bookTable"], values, lola.owner)
    assert lola.desk.book(*by_telephone).state == "booked"
    assert "no room" in str(refused(lola.desk.book, *by_telephone))


def test_a_closed_day_is_answered_with_the_nearest_open_ones(opened):
    lola = opened(restaurant(places=6, hours="Tu-Sa 18:00-22:00"))
    days = ["2031-02-07", "2031-02-08", "2031-02-11", "2031-02-12"]
    for time in (None, "19:00", "04:00"):
        objection = lola.objection(time, date=SUNDAY)
        assert (objection["field"], objection["alternatives"]) == ("date", days)


def test_a_day_whose_times_have_passed_is_not_called_full(opened):
    objection = opened(restaurant(places=6, hours="08:00-11:00")).objection(date="2031-02-01")
    assert "not taking bookings" in objection["detail"] and "instead" not in objection


def test_hours_hold_with_no_capacity(opened):
    lola = opened(restaurant(hours="18:00-22:00"))
    assert "closed" in str(refused(lola.book, "04:00"))
    assert lola.states(lola.book("19:00", 500), lola.book("19:00", 500)) == ["received", "received"]


def test_a_blocked_period_takes_no_new_booking_and_keeps_the_old(opened):
    lola = opened(restaurant(places=6))
    earlier = lola.book("19:00", 2)
    period = lola.block(f"{FRIDAY}T19:00", f"{SATURDAY}T12:00")
    assert [lola.fits(time) for time in ("17:00", "17:30", "23:00")] == [True, False, False]
    assert [lola.fits(time, date=SATURDAY) for time in ("11:30", "12:00")] == [False, True]
    assert lola.amend("change", earlier, guests=1)["status"] == "booked"
    lola.desk.erase(lola.service, period.key, lola.now)
    assert lola.fits("23:00")


@pytest.mark.parametrize(
    ("start", "end"),
    [
        (FRIDAY, FRIDAY),
        (FRIDAY, f"{FRIDAY}T00:00"),
        (FRIDAY, ""),
        (FRIDAY, "9999-12-31"),
        ("0001-01-01", "0001-01-02"),
        ("soon", "soonest"),
    ],
)
def test_a_period_that_makes_no_sense_is_not_blocked(opened, start, end):
    assert refused(opened(restaurant(places=1)).block, start, end).status == 422


def test_each_kind_of_booking_has_its_own_places_and_blocks(opened):
    course = task("bookClass", "Book a class", TABLE, capacity={"places": 1, "minutes": 60})
    lola = opened(hosted_document(tables(places=1), course))
    lola.book("19:00", by="bookClass")
    lola.block(SATURDAY, SUNDAY, "bookClass")
    assert lola.fits("19:00") and lola.fits("19:00", date=SATURDAY)
    assert "not taking" in str(refused(lola.book, "19:00", date=SATURDAY, by="bookClass"))


def test_a_task_that_gets_another_id_keeps_its_bookings(opened):
    course = task("bookClass", "Book a class", TABLE, capacity={"places": 1, "minutes": 60})
    lola = opened(hosted_document(tables(places=1), course))
    lola.book("19:00", by="bookClass")
    lola.publishes(hosted_document(tables(places=1), course | {"operationId": "bookCourse"}))
    assert lola.fits("19:00")
    assert refused(lola.book, "19:00", by="bookCourse").status == 409


def stay(hotel, first, last, by="bookRoom"):
    return hotel.ask(by, check_in=f"2031-02-{first:02}", check_out=f"2031-02-{last:02}", phone=PHONE)


def test_a_stay_holds_its_room_on_every_night_but_the_day_of_leaving(opened):
    hotel = opened(hosted_document(rooms(places=1)))
    stay(hotel, 10, 14)
    for first, last in [(12, 13), (8, 11), (13, 20), (8, 20)]:
        assert refused(stay, hotel, first, last).status == 409
    assert refused(stay, hotel, 11, 13).body["alternatives"] == [f"2031-02-{n:02}" for n in (7, 8, 14, 15)]
    assert [stay(hotel, 8, 10)["status"], stay(hotel, 14, 15)["status"]] == ["booked", "booked"]


def test_a_stay_may_be_shortened_where_it_could_no_longer_be_booked(opened):
    hotel = opened(hosted_document(rooms(places=1)))
    reference = stay(hotel, 10, 14)["reference"]
    hotel.block("2031-02-10", "2031-02-20")
    hotel.amend("change", reference, check_out="2031-02-12")
    assert refused(hotel.amend, "change", reference, check_out="2031-02-13").status == 409
    assert refused(hotel.amend, "change", reference, check_out="2031-02-09").body["field"] == "check_out"


def test_an_end_time_may_lie_past_midnight(opened):
    hall = opened(hosted_document(task("hireHall", "Hire the hall", HIRE, capacity={"places": 1})))
    hall.book("22:00", until="02:00")
    assert [hall.fits(time, date=SATURDAY, until="05:00") for time in ("01:30", "02:00")] == [False, True]


def test_until_its_end_is_given_a_hire_may_be_short(opened):
    hall = opened(hosted_document(task("hireHall", "Hire the hall", HIRE, capacity={"places": 1})))
    hall.book("12:00", until="14:00")
    assert [hall.fits(), hall.fits("10:00"), hall.fits("13:00")] == [True, True, False]
    assert not hall.fits("10:00", until="12:30")
    assert "10:00" in [item["time"] for item in hall.ask(".times", date=FRIDAY)["items"]]
    assert refused(hall.book, "10:00").status == 409


def test_a_day_with_no_time_is_held_whole(opened):
    lola = opened(hosted_document(tables({"date": DATE, "guests": WHOLE, **WHO}, places=3, minutes=60)))
    lola.book(guests=2, date="2031-02-01")
    assert [lola.fits(guests=n, date="2031-02-01") for n in (1, 2)] == [True, False]
    assert lola.fits(guests=3, date="2031-02-02")


def test_a_booking_that_leaves_its_time_out_must_fit_all_day(opened):
    lola = opened(hosted_document(tables(optional=["time"], places=1, minutes=1440)))
    lola.book("18:00", date="2031-02-06")
    assert lola.fits()
    refusal = refused(lola.book)
    assert (refusal.body["field"], refusal.body["alternatives"][0]) == ("time", "18:00")


def test_one_field_may_hold_both_day_and_time(opened):
    fields = {"start": MOMENT, "guests": WHOLE, **WHO}
    lola = opened(hosted_document(tables(fields, places=1), hours="Fr 18:00-20:30"))
    lola.book(start=f"{FRIDAY}T18:00")
    assert lola.objection(start=f"{FRIDAY}T19:00")["alternatives"] == [f"{FRIDAY}T20:00"]
    assert lola.objection(start=f"{SATURDAY}T12:00")["alternatives"][:2] == [
        f"{FRIDAY}T20:00",
        "2031-02-14T18:00",
    ]
    assert [item["start"] for item in lola.ask(".times", start=FRIDAY)["items"]] == [f"{FRIDAY}T20:00"]


def test_fields_may_be_nested(opened):
    fields = {"slot": having(date=DATE, time=TIME), "party": having(guests=WHOLE, **WHO)}
    lola = opened(hosted_document(tables(fields, places=4, counts="party.guests")))
    values = {"slot.date": FRIDAY, "slot.time": "19:00", "party.guests": 3, "party.phone": PHONE}
    reference = lola.ask(".", **values)["reference"]
    assert refused(lola.ask, ".", **values).body["field"] == "slot.time"
    lola.ask(".change", reference=reference, **{"party.phone": PHONE, "party.guests": 1})
    assert lola.ask(".", **values)["status"] == "booked"


def test_the_only_times_that_a_document_allows_are_the_ones_offered(opened):
    lola = opened(restaurant(places=2, fields=TABLE | {"time": {**TIME, "enum": ["17:50", "20:10"]}}))
    assert [item["time"] for item in lola.ask(".times", date=FRIDAY)["items"]] == ["17:50", "20:10"]


def test_free_times_are_those_for_the_party(opened):
    lola = opened(restaurant(places=4, hours="18:00-21:00"))
    lola.book("18:00", 3)
    free = lola.ask(".times", date=FRIDAY, guests=2)
    assert free["message"] == "Casa Lola has room on Friday 7 February, from 20:00 to 20:30."
    assert len(lola.ask(".times", date=FRIDAY)["items"]) == 6


@pytest.mark.parametrize(
    ("default", "guests", "left"), [({}, None, 5), ({"default": 2}, None, 4), ({}, 4.0, 2), ({}, -3, 5)]
)
def test_a_count_that_is_odd_or_missing_still_takes_places(opened, default, guests, left):
    lola = opened(restaurant(places=6, fields=TABLE | {"guests": WHOLE | default}, optional=["guests"]))
    lola.book("19:00", guests)
    assert (lola.fits("19:00", left), lola.fits("19:00", left + 1)) == (True, False)


@pytest.mark.parametrize("time", [None, "19:00"])
def test_a_party_larger_than_the_place_is_told_so(opened, time):
    objection = opened(restaurant(places=6)).objection(time, 2**64 - 1)
    assert objection == {"detail": "Casa Lola has 6 places in all.", "field": "guests"}


@pytest.mark.parametrize(("day", "time"), [("20310207", "1900"), ("2031-W06-5", "19:00:00+00:00")])
def test_any_spelling_of_a_time_takes_the_same_places(opened, day, time):
    lola = opened(restaurant(places=1))
    lola.book(time, date=day)
    assert [lola.fits(time) for time in ("17:00", "19:00")] == [True, False]


@pytest.mark.parametrize("day", ["0001-01-01", "9999-12-31"])
@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "America/Los_Angeles"])
def test_the_ends_of_the_calendar_are_refused_in_words(opened, day, zone):
    hall = task("hireHall", "Hire the hall", HIRE, capacity={"places": 1, "gap": 60})
    lola = opened(hosted_document(hall, rooms(places=1), hours="10:00-02:00", zone=zone))
    reason = "has already passed" if day < FRIDAY else "3650 days ahead"
    values = {"date": day, "time": "23:00", "until": "01:00"}
    assert reason in str(refused(lola.book, **values))
    assert reason in lola.ask(".times", date=day)["message"]
    maker = lola.service.operations["hireHall"]
    assert reason in str(refused(lola.desk.book, lola.service, maker, values, lola.owner))
    for check_in, check_out in [(day, FRIDAY), (FRIDAY, day)]:
        assert refused(lola.ask, "bookRoom", check_in=check_in, check_out=check_out).status == 422


def test_a_check_reads_the_same_however_many_bookings_lie_on_other_days(opened, store, monkeypatch):
    lola, found, find = opened(restaurant(places=1)), [], store.find
    for day in ("2031-02-03", FRIDAY, "2031-02-20", "2032-02-07"):
        lola.book("19:00", date=day)
    monkeypatch.setattr(store, "find", lambda *a, **k: found.extend(page := find(*a, **k)) or page)
    assert not lola.fits("19:00")
    assert [record.document["due"] for record in found] == [f"{FRIDAY}T19:00"]


DAYS = st.sampled_from([FRIDAY, SATURDAY, SUNDAY])
TIMES = st.sampled_from(["00:30", "18:00", "18:45", "19:00", "20:10", "21:00", "23:30"])
CAPACITIES = st.fixed_dictionaries(
    {
        "places": st.integers(1, 4),
        "minutes": st.sampled_from([45, 120, 600, 2000]),
        "gap": st.sampled_from([0, 20, 300]),
    }
)


def parties(capacity):
    return st.tuples(TIMES, st.integers(1, capacity["places"]), DAYS)


def most_held(business, capacity):
    """Counted from the values that customers gave, with none of the platform's sums."""
    length, held = timedelta(minutes=capacity["minutes"] + capacity["gap"]), Counter()
    for own in business.every():
        if own.state in ("booked", "offered"):
            held[datetime.fromisoformat(f"{own.values['date']}T{own.values['time']}")] += own.values["guests"]
    return max(
        (sum(n for start, n in held.items() if start <= at < start + length) for at in held), default=0
    )


@PROPERTY
@given(data=st.data(), capacity=CAPACITIES, hours=st.sampled_from(["", "18:00-02:00; Su off"]))
def test_every_alternative_can_be_booked(opened, data, capacity, hours):
    lola = opened(restaurant(hours=hours, **capacity), id=secrets.token_hex(4))
    for time, guests, day in data.draw(st.lists(parties(capacity), min_size=4, max_size=6)):
        try:
            lola.book(time, guests, day)
        except HostedRefusal as refusal:
            assert refusal.body["alternatives"]
            for other in refusal.body["alternatives"]:
                if refusal.body["field"] == "time":
                    reference = lola.book(other, guests, day)
                else:
                    free = [own["time"] for own in lola.ask(".times", date=other, guests=guests)["items"]]
                    reference = lola.book(time if time in free else free[0], guests, other)
                assert most_held(lola, capacity) <= capacity["places"]
                lola.amend("cancel", reference)


@PROPERTY
@given(data=st.data(), capacity=CAPACITIES)
def test_no_sequence_of_deeds_oversells_or_leaves_a_party_waiting_that_fits(opened, data, capacity):
    lola, references = opened(restaurant(**capacity), id=secrets.token_hex(4)), []
    kinds = st.sampled_from(["book", "wait", "wait", "change", "change", "cancel", "accept", "give", "erase"])
    deeds = st.tuples(kinds, parties(capacity), st.integers(0, 20))
    for kind, (time, guests, day), pick in data.draw(st.lists(deeds, min_size=12, max_size=20)):
        reference = references[pick % len(references)] if references else None
        with suppress(HostedRefusal):
            if kind in ("book", "wait") or reference is None:
                references.append((lola.wait if kind == "wait" else lola.book)(time, guests, day))
            elif kind == "give":
                lola.desk.accept(lola.service, lola.record(reference).key, lola.owner)
            elif kind == "erase":
                lola.desk.erase(lola.service, lola.record(reference).key, lola.now)
                references.remove(reference)
            else:
                news = {"date": day, "time": time, "guests": guests} if kind == "change" else {}
                lola.amend(kind, reference, **news)
        assert most_held(lola, capacity) <= capacity["places"]
        waiting = (own.values for own in lola.every() if own.state == "waiting")
        assert not any(lola.fits(own["time"], own["guests"], own["date"]) for own in waiting)


@PROPERTY
@given(stays=st.lists(st.tuples(st.integers(0, 9), st.integers(1, 5)), min_size=4, max_size=8))
def test_a_stay_is_taken_exactly_when_each_of_its_nights_has_a_room(opened, stays):
    hotel, nights = opened(hosted_document(rooms(places=2)), id=secrets.token_hex(4)), Counter()
    for first, length in stays:
        # The clocks go forward among these nights.
        days = [date(2031, 3, 25) + timedelta(first + n) for n in range(length + 1)]
        values = {"check_in": f"{days[0]}", "check_out": f"{days[-1]}"}
        if all(nights[day] < 2 for day in days[:-1]):
            assert hotel.ask(".", **values)["status"] == "booked"
            nights.update(days[:-1])
            continue
        for other in map(date.fromisoformat, refused(hotel.ask, ".", **values).body["alternatives"]):
            assert all(nights[other + timedelta(n)] < 2 for n in range(length))
