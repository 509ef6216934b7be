"""What the diary shows."""

import re
from datetime import UTC, datetime
from urllib.parse import urlencode
from zoneinfo import ZoneInfo

import pytest

from oas_converter.studio.accounts import Accounts
from pptalk import usage
from pptalk.hosted import HostedRequests, private_page
from pptalk.hosted.desk import Act
from pptalk.hosted.records import Timing
from tests.support.front_desk import (
    CLOCKS_GO_BACK,
    FRIDAY,
    MONDAY,
    SATURDAY,
    SUNDAY,
    THURSDAY,
    TUESDAY,
    WEDNESDAY,
    FrontDesk,
    business,
    detail,
    rooms,
    tables,
    task,
    words_on,
)


def taken(owner):
    return [(at, int(n)) for at, n in re.findall(r'aria-label="(\d\d:\d\d): (\d+) of', owner.sees)]


def test_a_day_lists_its_bookings_by_time_and_keeps_the_rest_apart(lola, owner):
    lola.books("Late", time="21:00")
    lola.books("Early", time="18:00", diners=6)
    lola.books("Elsewhen", SATURDAY)
    lola.books("Hopeful", time="18:30", may_wait=True)
    lola.cancels(lola.books("Gone", time="21:30"))

    owner.opens(f"{lola.diary}?day={FRIDAY}")

    assert re.fullmatch(r"18:00 to 20:00 Early .*6 people 21:00 to 23:00 Late .*", words_on(owner, "booked"))
    assert "Hopeful" in words_on(owner, "waiting") and "Gone Cancelled" in words_on(owner, "gone")
    assert not re.search("Hopeful|Gone|Elsewhen", words_on(owner, "booked"))
    assert "Open 18:00–23:00 · 2 bookings" in words_on(owner)


def test_places_are_counted_through_the_day_and_past_closing(lola, owner):
    lola.books("Ana", time="18:00", diners=4)
    lola.books("Ben", time="19:30", diners=2)
    lola.books("Cy", time="22:00", diners=1)
    owner.opens(f"{lola.diary}?day={FRIDAY}")
    assert [n for _, n in taken(owner)] == [4, 4, 4, 6, 2, 2, 2, 0, 1, 1, 1, 1]
    assert "6 of 6 at the busiest" in words_on(owner)


def test_a_table_that_outlasts_the_night_s_hours_is_no_part_of_the_next_day(lola, owner):
    lola.books("Lingerer", time="22:30")
    owner.opens(f"{lola.diary}?day={SATURDAY}")
    assert "Lingerer" not in owner.sees and taken(owner)[0] == ("18:00", 0)


def test_each_kind_of_booking_has_its_own_places(opens, owner):
    inn = opens(business(tables() | rooms()))
    inn.books("Ana", diners=3)
    inn.lets_a_room("Ben", FRIDAY, SATURDAY)
    owner.opens(f"{inn.diary}?day={FRIDAY}")
    assert re.search("Book a table 3 of 6.*Book a room 1 of 1", words_on(owner))


def test_a_stay_is_on_each_of_its_days_and_frees_its_room_on_the_last(opens, owner):
    inn = opens(business(rooms(), hours=None))
    inn.lets_a_room("Ben", WEDNESDAY, FRIDAY)
    owner.opens(f"{inn.diary}?day={THURSDAY}&view=week")
    days = [words_on(owner, f"on-{day}") for day in (TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY)]
    assert ["Ben" in day for day in days] == [False, True, True, True, False]
    assert ["1 of 1" in day for day in days] == [False, True, True, False, False]
    assert "Starts" in days[1] and "Ends" in days[3]


def test_a_booking_that_runs_past_midnight_is_on_both_days(opens, owner):
    bar = opens(business(hours="18:00-02:00"))
    bar.books("Owl", time="23:30")
    owner.opens(f"{bar.diary}?day={SATURDAY}")
    assert "Ends at 01:30 Owl" in words_on(owner, "booked")
    assert taken(owner)[:5] == [("00:00", 2), ("00:30", 2), ("01:00", 2), ("01:30", 0), ("18:00", 0)]


def test_the_hour_that_comes_twice_is_counted_twice(opens, owner):
    bar = opens(business(tables(minutes=30), hours="00:00-04:00"))
    bar.books("Owl", CLOCKS_GO_BACK, "02:00", which_hour="winter time")
    owner.opens(f"{bar.diary}?day={CLOCKS_GO_BACK}")
    assert [n for at, n in taken(owner) if at == "02:00"] == [0, 2]


def test_a_week_shows_hours_closed_days_and_blocks(lola, owner):
    lola.blocks(Timing(f"{SATURDAY}T20:00", f"{SUNDAY}T19:00"), "Wedding")
    owner.opens(f"{lola.diary}?day={FRIDAY}&view=week")
    assert "Closed" in words_on(owner, f"on-{MONDAY}") and "18:00–23:00" in words_on(owner, f"on-{TUESDAY}")
    assert "Blocked from 20:00 · Wedding" in words_on(owner, f"on-{SATURDAY}")
    assert "Blocked until 19:00 · Wedding" in words_on(owner, f"on-{SUNDAY}")


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_today_is_the_business_s_own(opens, owner, zone):
    diary, days = opens(business(zone=zone)).diary, [datetime.now(ZoneInfo(zone)).date()]
    shown = owner.opens(diary).sees
    days.append(datetime.now(ZoneInfo(zone)).date())
    assert any(f'name="day" value="{day}"' in shown for day in days)


@pytest.mark.parametrize("day", ["0001-01-01", "9999-12-31", "2031-02-30", "soon"])
def test_a_day_that_cannot_be_shown_falls_back_to_today(lola, owner, day):
    assert "no such day" in owner.opens(f"{lola.diary}?day={day}&view=week").sees


def test_a_booking_is_found_by_its_reference_however_it_is_spelt(lola, owner):
    booking = lola.books("Ana")
    spelt = f"{booking.reference[:4].lower()} {booking.reference[4:]}"
    assert owner.opens(f"{lola.diary}/find?sought={spelt}").path == lola.page_of(booking)
    owner.opens(f"{lola.diary}/find?sought=NOPE2345")
    assert "No booking has that name" in owner.sees and 'value="NOPE2345"' in owner.sees


def test_a_booking_s_page_tells_who_did_what_and_gives_its_link(lola, owner):
    booking = lola.changes(lola.books("Ana", notes="By the window"), time="20:00")
    lola.changes(booking, by="owner", notes=None)
    history = words_on(owner.opens(lola.page_of(booking)), "history")
    assert re.search("The customer booked it.*The customer changed it Time: 19:00 → 20:00", history)
    assert "You changed it Special requests: By the window → removed" in history
    assert f"http://localhost/bookings/{booking.token}" in owner.sees


def test_only_a_business_that_takes_dated_bookings_has_a_diary(opens, lola, owner):
    shop = opens(business(task("askForQuote", "Ask for a quote", {"name": detail("name")}), title="Shop"))
    assert lola.diary in owner.opens(f"/studio/services/{lola.id}").sees
    assert shop.diary not in owner.opens(f"/studio/services/{shop.id}").sees
    assert owner.opens(shop.diary).response.status_code == 404


def test_a_business_with_no_places_hours_or_zone_still_has_its_day(opens, owner):
    properties = {
        "date": detail("date", "date"),
        "time": detail("time", "time"),
        "name": detail("name", "person"),
    }
    plain = opens(business(task("bookVisit", "Book a visit", properties), hours=None, zone=None))
    plain.books("Ana", time="23:30")
    assert words_on(owner.opens(f"{plain.diary}?day={FRIDAY}"), "booked").startswith("23:30 Ana")
    assert "Ana" not in owner.opens(f"{plain.diary}?day={SATURDAY}").sees


def test_another_owner_s_diary_is_not_found(lola, rival, store, registry):
    booking = lola.books("Ana")
    own = FrontDesk(store, registry, business(title="Rival"), Accounts(store).find("rival@example.com").id)
    token = rival.opens(f"{own.diary}/block").form["csrf_token"]
    pages = [lola.diary, f"{lola.diary}/block", lola.page_of(booking), own.page_of(booking)]
    deeds = [f"{lola.diary}/feed", f"{lola.page_of(booking)}/cancel", f"{own.page_of(booking)}/cancel"]
    assert {rival.client.get(path).status_code for path in pages} == {404}
    assert {rival.client.post(path, data={"csrf_token": token}).status_code for path in deeds} == {404}
    assert "No booking has" in rival.opens(f"{own.diary}/find?sought={booking.reference}").sees
    assert lola.finds(booking).state == "booked"


def test_what_customers_type_stays_text(lola, owner):
    markup = '"><b>bold</b>'
    booking = lola.changes(lola.books(markup, notes=markup), notes=f"{markup}!")
    period = lola.blocks(Timing(FRIDAY, SATURDAY), markup)
    day = f"{lola.diary}?day={FRIDAY}"
    for path in (
        day,
        f"{day}&view=week",
        *map(lola.page_of, (booking, period)),
        f"{lola.page_of(booking)}/edit",
    ):
        html = owner.opens(path).response.text
        assert "bold" in html and "<b>" not in html


def test_the_feed_s_address_stays_until_it_is_replaced(lola, owner, store):
    calendar = private_page.create_app(store, HostedRequests(store)).test_client()
    first, again = (re.search(r'id="feed" value="([^"]+)', owner.opens(lola.diary).sees)[1] for _ in range(2))
    assert first == again and calendar.get(first).status_code == 200
    second = re.search(r'id="feed" value="([^"]+)', owner.presses("Replace the address").sees)[1]
    assert (calendar.get(first).status_code, calendar.get(second).status_code) == (404, 200)


@pytest.mark.parametrize(
    ("sought", "found"),
    [
        ("zoe", ["Zoë O'Neil", "Zoe Park"]),
        ("ONEI zo", ["Zoë O'Neil"]),
        ("+34 611-222-333", ["Zoe Park"]),
        ("2333", ["Zoe Park"]),
        (" Zoe@Example.com", ["Zoë O'Neil"]),
        ("Stranger", []),
        ("?!", []),
    ],
)
def test_bookings_are_found_by_name_phone_or_email_without_reading_the_rest(
    opens, owner, store, monkeypatch, sought, found
):
    lola = opens(business(tables({"email": detail("email address", "email")})))
    lola.books("Zoë O'Neil", email="zoe@example.com")
    lola.changes(lola.books("Stranger", SATURDAY), name="Zoe Park", phone="611 222 333")
    lola.books("Ben", SUNDAY, by="owner")
    read, find = [], store.find
    monkeypatch.setattr(store, "find", lambda *a, **k: read.extend(page := find(*a, **k)) or page)
    owner.opens(f"{lola.diary}/find?{urlencode({'sought': sought})}")
    assert re.findall(r'class="who">\s*<strong>([^<]+)', owner.sees) == found
    assert not any("Ben" in str(record.document.get("details")) for record in read)


def test_the_gap_is_told_apart_from_a_place_that_is_taken(opens, owner):
    lola = opens(business(tables(places=1, minutes=30, gap=30)))
    lola.books("Ana", time="18:00", diners=1)
    owner.opens(f"{lola.diary}?day={FRIDAY}")
    assert taken(owner)[:3] == [("18:00", 1), ("18:30", 0), ("19:00", 0)]
    assert re.findall(r'"(\d\d:\d\d): 0 of 1 taken, 1 in the gap', owner.sees) == ["18:30"]


def test_shared_places_are_counted_and_blocked_together_and_each_kind_apart(opens, owner):
    seats = {"seat": detail("seat", enum=["inside", "terrace"])}
    when = {"date": detail("date", "date", format="date"), "time": detail("time", "time")}
    paths = tables(seats, each="seat", places_of={"inside": 4, "terrace": 2})
    lola = opens(business(paths | task("bookTea", "Book tea", when | seats, shares="bookTable", minutes=60)))
    lola.books("Ana", seat="terrace")
    values = {"date": FRIDAY, "time": "19:00", "seat": "inside"}
    lola.desk.book(lola.service, lola.service.operations["bookTea"], values, Act("owner", datetime.now(UTC)))
    owner.opens(f"{lola.diary}?day={FRIDAY}")
    assert re.search("Book a table / Book tea 3 of 6.*Inside 1 of 4.*Terrace 2 of 2", words_on(owner))
    period = lola.desk.block(
        lola.service, Timing(FRIDAY, SATURDAY), "", Act("owner", datetime.now(UTC)), "bookTea"
    )
    assert "2 bookings already lie in it" in words_on(owner.opens(lola.page_of(period)))


def test_requests_flags_only_a_follow_up_that_is_left_to_the_owner(lola, owner):
    booking, requests = lola.books("Ana"), f"/studio/services/{lola.id}/requests"
    now = datetime.now(UTC)
    lola.desk.change(lola.service, booking.key, {"time": "20:00"}, Act("customer", now, task="Change it"))
    assert "Later:" not in owner.opens(requests).sees
    lola.desk.add_note(lola.service, booking.key, [], Act("customer", now, task="Order a cake"))
    lola.desk.change(lola.service, booking.key, {"time": "21:00"}, Act("customer", now, task="Change it"))
    assert "Later: Order a cake" in owner.opens(requests).sees


def test_where_people_give_up_gives_the_questions_of_supplied_operations(lola, owner, store):
    usage.record(store, lola.id, started=True, reached="reference")
    assert "What is your booking reference?" in owner.opens(f"/studio/services/{lola.id}").sees
