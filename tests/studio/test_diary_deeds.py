"""What an owner does in the diary."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from pptalk.hosted import HostedRefusal
from pptalk.hosted.records import Timing
from tests.support.front_desk import (
    CLOCKS_GO_BACK,
    FRIDAY,
    MONDAY,
    SATURDAY,
    SUNDAY,
    THURSDAY,
    business,
    detail,
    other_times,
    rooms,
    tables,
    task,
    words_on,
)

CALL = {"date": FRIDAY, "time": "19:00", "diners": "4", "name": "Ana"}


def adding(owner, at):
    return owner.opens(f"/studio/services/{at.id}/bookings/new")


def test_a_telephone_booking_needs_only_its_day_time_count_and_name(lola, owner):
    adding(owner, lola).presses("Book it", CALL)
    [booking] = lola.bookings
    assert booking.values == {"date": FRIDAY, "time": "19:00", "diners": 4, "name": "Ana", "branch": "till-7"}
    assert (booking.state, booking.history[0].by, owner.path) == ("booked", "owner", lola.page_of(booking))


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ({"name": " "}, "The name must be given."),
        ({"time": ""}, "The time must be given."),
        ({"time": "25:00"}, "The time must be a time of day."),
        ({"date": "2031-02-30"}, "The date must be a real date."),
        ({"date": "0031-02-03"}, "Check the year of the date."),
        ({"diners": "2.5"}, "must be a whole number."),
        ({"diners": "nan"}, "must be a number"),
        ({"diners": "9" * 5000}, "must be a number"),
        ({"diners": "7"}, "has 6 places in all."),
        ({"phone": "12"}, "between 5 and 20 digits"),
    ],
)
def test_a_mistake_is_named_and_nothing_typed_is_lost(lola, owner, typed, why):
    sent = CALL | {"notes": "A high chair"} | typed
    adding(owner, lola).presses("Book it", sent)
    assert why in owner.sees and lola.bookings == []
    assert all(text.strip() in owner.sees for text in sent.values())


def test_each_kind_of_field_has_its_input_and_its_value(opens, owner):
    extras = {
        "type": "array",
        "x-label": "extras",
        "items": {"type": "string", "enum": ["cake", "cava", "roses"]},
    }
    details = {"seat": detail("seat", enum=["inside", "terrace"]), "dog": detail("dog", type="boolean")}
    lola = opens(business(tables(details | {"extras": extras})))
    adding(owner, lola).presses("Book it", CALL | {"seat": "roof"})
    assert "must be inside or terrace" in owner.sees
    owner.presses("Book it", {"seat": "terrace", "dog": "no", "extras": ["", "cake", "roses"]})
    [booking] = lola.bookings
    assert [booking.values[name] for name in ("seat", "dog", "extras")] == [
        "terrace",
        False,
        ["cake", "roses"],
    ]
    owner.opens(f"{owner.path}/edit").presses("Save", {"extras": ""})
    assert lola.finds(booking).history[-1].changes == (("extras", ["cake", "roses"], None),)


def test_a_full_time_offers_the_nearest_and_one_press_books_it(lola, owner):
    lola.books("First", time="18:00", diners=4)
    adding(owner, lola).presses("Book it", CALL | {"notes": "Birthday"})
    assert "no room for 4" in owner.sees and other_times(owner) == ["20:00", "20:30", "21:00", "21:30"]
    owner.presses("20:00")
    assert [lola.bookings[-1].values[name] for name in ("time", "name", "notes")] == [
        "20:00",
        "Ana",
        "Birthday",
    ]


def test_other_dates_for_a_stay_keep_its_length(opens, owner):
    inn = opens(business(rooms(), hours=None))
    inn.lets_a_room("First", THURSDAY, FRIDAY)
    adding(owner, inn).presses("Book it", {"check_in": THURSDAY, "check_out": SATURDAY, "name": "Ana"})
    owner.presses("Fri")
    assert inn.bookings[-1].timing == Timing(FRIDAY, SUNDAY)


def test_a_hire_from_one_moment_to_another_is_booked_and_shown_on_both_days(opens, owner):
    moment = {"kind": "datetime", "format": "date-time"}
    properties = {
        "start": detail("start", **moment),
        "end": detail("end", **moment, **{"x-after": "start"}),
        "name": detail("name", "person"),
    }
    yard = opens(business(task("hireVan", "Hire a van", properties, places=1)))
    hire = {"start": f"{FRIDAY}T18:00", "end": f"{SATURDAY}T09:00", "name": "Ana"}
    assert (
        "cannot end before" in adding(owner, yard).presses("Book it", hire | {"end": f"{FRIDAY}T09:00"}).sees
    )
    owner.presses("Book it", hire)
    assert "Ends at 09:00 Ana" in words_on(owner.opens(f"{yard.diary}?day={SATURDAY}"), "booked")
    adding(owner, yard).presses("Book it", hire | {"name": "Ben"}).presses("Sat")
    assert yard.bookings[-1].timing[:2] == (f"{SATURDAY}T18:00", f"{SUNDAY}T09:00")


def test_a_caller_can_be_put_on_the_waiting_list_and_given_the_place(lola, owner):
    first = lola.books("First", diners=6)
    adding(owner, lola).presses("Book it", CALL).presses("Put on the waiting list")
    waiting = lola.bookings[-1]
    assert "no room" in owner.presses("Give them the place").sees and lola.finds(waiting).state == "waiting"
    lola.cancels(first)
    assert "Held until" in words_on(owner.opens(f"{lola.diary}?day={FRIDAY}"), "waiting")
    owner.presses("Give them the place")
    assert lola.finds(waiting).state == "booked" and "You gave them the place" in owner.sees


def test_the_same_form_twice_books_once_and_filled_anew_books_again(lola, owner):
    path, token = adding(owner, lola).path, owner.sees.split('name="csrf_token" value="')[1].split('"')[0]
    sent = CALL | {"csrf_token": token, "_key": owner.sees.split('name="_key" value="')[1].split('"')[0]}
    with ThreadPoolExecutor(2) as pool:
        replies = list(pool.map(lambda _: owner.client.post(path, data=sent), range(2)))
    [booking] = lola.bookings
    assert {reply.location for reply in replies} == {lola.page_of(booking)}
    owner.client.post(path, data=sent | {"name": "Ben", "diners": "2"})
    assert [booking.values["name"] for booking in lola.bookings] == ["Ana", "Ben"]


def test_an_owner_may_book_when_closed_and_is_told_so(opens, owner):
    lola = opens(business(tables({"time": detail("time", "time", **{"x-earliest": "18:00"})})))
    adding(owner, lola).presses("Book it", CALL | {"date": MONDAY, "time": "11:00"})
    assert lola.bookings[0].timing.start == f"{MONDAY}T11:00" and "you are closed then" in owner.sees


def test_the_hour_that_comes_twice_is_asked_about(lola, owner):
    adding(owner, lola).presses("Book it", CALL | {"date": CLOCKS_GO_BACK, "time": "02:30"})
    assert "02:30 comes twice" in owner.sees and lola.bookings == []
    owner.presses("Book it", {"which_hour": "winter time"})
    assert lola.bookings[0].timing.fold == 1
    owner.opens(f"{owner.path}/edit").presses("Save", {"time": "19:00"})
    assert lola.bookings[0].timing == Timing(f"{CLOCKS_GO_BACK}T19:00")


def test_a_move_is_not_blocked_by_the_booking_itself_but_by_others(lola, owner):
    booking, _ = lola.books("Ana", time="18:00", diners=6), lola.books("Ben", time="21:00")
    edit = f"{lola.page_of(booking)}/edit"
    owner.opens(edit).presses("Save", {"time": "18:30"})
    owner.opens(edit).presses("Save", {"time": "20:00"})
    assert other_times(owner) == ["18:00", "19:00"] and lola.finds(booking).values["time"] == "18:30"


def test_an_edit_leaves_alone_what_the_customer_changed_meanwhile(lola, owner):
    booking = lola.books("Ana")
    owner.opens(f"{lola.page_of(booking)}/edit")
    lola.changes(booking, time="21:00")
    owner.presses("Save", {"notes": "Regulars"})
    assert [lola.finds(booking).values[name] for name in ("time", "notes")] == ["21:00", "Regulars"]


def test_cancelling_keeps_its_reason_and_a_second_press_does_no_harm(lola, owner):
    booking = lola.books("Ana")
    shown = owner.opens(lola.page_of(booking)).response
    assert "at most 300" in owner.presses("Yes, cancel", {"reason": "x" * 301}).sees
    for _ in range(2):
        owner.response = shown
        owner.presses("Yes, cancel", {"reason": "Burst pipe"})
    assert [event.what for event in lola.finds(booking).history] == ["booked", "cancelled"]
    assert "You cancelled it Reason: Burst pipe" in words_on(owner, "history")
    assert "can no longer be edited" in owner.opens(f"{owner.path}/edit").sees


def test_a_no_show_is_marked_once_it_has_begun_and_can_be_taken_back(lola, owner):
    assert "no-show" not in owner.opens(lola.page_of(lola.books("Ahead"))).sees
    missed = lola.books("Ana", "2020-02-07", by="owner")
    owner.opens(lola.page_of(missed)).presses("Mark as a no-show")
    assert lola.finds(missed).state == "no_show"
    owner.presses("They came after all")
    assert lola.finds(missed).state == "booked" and "You took back the no-show" in owner.sees


def test_blocking_days_counts_the_bookings_in_them_until_it_is_unblocked(lola, owner):
    for day in (THURSDAY, FRIDAY, SATURDAY, SUNDAY):
        lola.books("Ana", day)
    lola.cancels(lola.books("Gone"))
    for _ in range(2):
        owner.opens(f"{lola.diary}/block?day={FRIDAY}").presses("Block it", {"last": SATURDAY})
    assert "2 bookings already lie in it" in owner.sees
    with pytest.raises(HostedRefusal):
        lola.books("Ben", SATURDAY)
    assert "Blocked" not in words_on(owner.presses("Unblock"))
    assert lola.books("Ben", SATURDAY).state == "booked"


def test_times_can_be_blocked_for_one_kind_of_booking(opens, owner):
    inn = opens(business(tables() | rooms()))
    (
        inn.books("Before", time="18:00"),
        inn.books("In it", time="19:00"),
        inn.lets_a_room("Guest", FRIDAY, SUNDAY),
    )
    typed = {"from": "20:00", "until": "21:00", "kind": "bookTable"}
    owner.opens(f"{inn.diary}/block?day={FRIDAY}").presses("Block it", typed)
    assert "1 booking already lies in it" in owner.sees and "In it" in owner.sees
    assert inn.books("After", time="21:00").state == "booked"


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ({"first": ""}, "Pick the first day"),
        ({"last": THURSDAY}, "cannot be before the first"),
        ({"last": "2199-01-01"}, "at most 366 days"),
        ({"from": "20:00", "until": "19:00"}, "must end after it starts"),
        ({"from": "late"}, "24-hour clock"),
        ({"kind": "bookYacht"}, "Pick again"),
    ],
)
def test_a_period_that_cannot_be_blocked_says_why(lola, owner, typed, why):
    owner.opens(f"{lola.diary}/block?day={FRIDAY}").presses("Block it", typed | {"note": "Painters"})
    assert why in owner.sees and "Painters" in owner.sees
    assert list(lola.desk.shelf.blocks(lola.id)) == []
