"""Tasks that take the same places, and options that each have their own."""

import pytest

from pptalk.listings import SERVICES, live_service
from pptalk_registry.registry import ADMIN, Registry
from tests.hosted.business import refused
from tests.hosted.documents import FRIDAY, PHONE, SATURDAY, STAY, TABLE, hosted_document, task
from tests.hosted.test_supplied_operations import warnings_of
from tests.support.documents import TEXT

KINDS = {"room": {**TEXT, "enum": ["single", "double", "twin"]}}
ROOMS = {"each": "room", "places_of": {"single": 1, "double": 1, "twin": 2}}
NIGHTS = {"check_in": "2031-02-10", "check_out": "2031-02-12"}


def barber(*more, places=1, **trim):
    return hosted_document(
        task("bookCut", "Book a haircut", TABLE, capacity={"places": places, "minutes": 60, "gap": 15}),
        task("bookTrim", "Book a beard trim", TABLE, capacity={"shares": "bookCut", "minutes": 15, **trim}),
        *more,
    )


def hotel(*more, **capacity):
    return hosted_document(task("bookRoom", "Book a room", STAY | KINDS, capacity=ROOMS | capacity), *more)


def stay(inn, room, by=".", **more):
    return inn.ask(by, **NIGHTS | {"room": room, "phone": PHONE} | more)["reference"]


def test_each_task_holds_the_one_chair_for_its_own_length_and_gap(opened):
    shop = opened(barber())
    shop.book("10:00")
    assert refused(shop.book, "11:00", by="bookTrim").status == 409
    shop.book("09:45", by="bookTrim")
    shop.book("13:00", by="bookTrim")
    times = ("11:45", "12:00", "13:00", "13:15")
    assert [shop.fits(time) for time in times] == [True, False, False, True]


def test_a_sharer_has_its_own_count_and_notice(opened):
    shop = opened(barber(places=3, counts="guests", notice=1440))
    shop.book("10:00", 3)
    assert refused(shop.book, "10:00", 3, by="bookTrim").status == 409
    shop.book("10:00", 2, by="bookTrim")
    assert not shop.fits("10:00") and shop.fits("15:00", date="2031-02-01")
    assert "notice" in str(refused(shop.book, "15:00", date="2031-02-01", by="bookTrim"))


def test_a_long_booking_of_another_task_is_seen_from_a_later_day(opened):
    shop = opened(barber(minutes=3 * 1440))
    shop.book("10:00", date="2031-02-05", by="bookTrim")
    assert not shop.fits("12:00")


def test_shares_may_lead_through_another_task(opened):
    shop = opened(barber(task("bookShave", "", TABLE, capacity={"shares": "bookTrim", "minutes": 30})))
    shop.book("10:00", by="bookShave")
    assert not shop.fits("10:00")


def test_a_block_holds_for_all_that_share_the_places(opened):
    shop = opened(barber())
    shop.block(FRIDAY, SATURDAY, "bookTrim")
    assert "not taking" in shop.objection("10:00")["detail"]


def test_a_freed_place_is_offered_once_across_the_tasks(opened):
    shop = opened(barber())
    first = shop.book("10:00")
    later = [shop.book("11:00", by="bookTrim.wait"), shop.book("11:30"), shop.wait("11:30")]
    parties = [shop.book("10:00", by="bookTrim.wait"), shop.wait("10:00")]
    shop.amend("cancel", first)
    assert shop.states(*later, *parties) == ["offered", "booked", "waiting", "offered", "waiting"]


def test_strangers_take_the_places_of_a_task_that_they_cannot_see(opened, store):
    written = barber(places=2)
    written["paths"]["/bookCut"]["post"]["x-members"] = True
    id = Registry(store).create(written, by=ADMIN).id
    member, stranger = opened(written, id=id), opened(written, id=id)
    stranger.service = live_service(store.get(SERVICES, id))
    member.book("10:00")
    stranger.book("10:00")
    assert refused(stranger.book, "10:00").status == 409


def test_the_one_double_is_sold_once_and_the_other_kinds_are_offered(opened):
    inn = opened(hotel())
    stay(inn, "double")
    body = refused(stay, inn, "double").body
    assert (body["field"], body["alternatives"], body["instead"]) == (
        "room",
        ["single", "twin"],
        "bookRoom.wait",
    )
    assert body["detail"].startswith("Double is fully booked from Monday 10 February")
    assert body["detail"].endswith("but single and twin are free.")


def test_with_no_kind_free_the_days_offered_are_those_of_the_kind_wanted(opened):
    inn = opened(hotel())
    for room in ("single", "double", "twin"):
        stay(inn, room)
    assert inn.fits(date=None, **NIGHTS)
    stay(inn, "twin")
    stay(inn, "double", check_in="2031-02-12", check_out="2031-02-20")
    body = refused(stay, inn, "double").body
    assert (body["field"], max(body["alternatives"])) == ("check_in", "2031-02-08")
    assert not inn.fits(date=None, **NIGHTS)


def test_a_stay_needs_one_kind_for_all_its_nights(opened):
    inn = opened(hotel(places_of={"single": 1, "double": 1, "twin": 0}))
    stay(inn, "single", check_out="2031-02-11")
    stay(inn, "double", check_in="2031-02-11")
    assert not inn.fits(date=None, **NIGHTS)
    assert "Twin cannot be booked" in str(refused(stay, inn, "twin"))


def test_places_limits_all_the_kinds_together(opened):
    inn = opened(hotel(places=1))
    stay(inn, "twin")
    assert refused(stay, inn, "single").body["field"] == "check_in"


def test_a_change_of_kind_needs_room_and_frees_the_old_one(opened):
    inn = opened(hotel())
    single, _ = stay(inn, "single"), stay(inn, "double")
    waiting = [stay(inn, room, ".wait") for room in ("double", "single")]
    assert refused(inn.amend, "change", single, room="double").status == 409
    inn.amend("change", single, room="twin")
    assert inn.states(*waiting) == ["waiting", "offered"]


def test_a_booking_must_say_its_kind(opened):
    inn = opened(hosted_document(task("bookRoom", "", STAY | KINDS, optional=["room"], capacity=ROOMS)))
    assert inn.service.operations["bookRoom"].fields["room"].required
    assert refused(stay, inn, None).body["field"] == "room"


def test_a_sharer_takes_the_kind_that_its_own_list_names(opened):
    inn = opened(hotel(task("bookBreak", "", STAY | {"bed": KINDS["room"]}, capacity={"shares": "bookRoom"})))
    stay(inn, None, "bookBreak", bed="double")
    assert refused(stay, inn, "double").status == 409


@pytest.mark.parametrize(
    ("written", "warning"),
    [
        (barber(shares="bookKut"), "Name bookCut"),
        (barber(shares="bookTrim"), "shares with no operation that has places"),
        (barber(shares=["bookCut"]), "shares with no operation"),
        (barber(places_of={"a": 1}), "ignored beside shares"),
        (hotel(each="name"), "Set each to room"),
        (hotel(places_of={"single": 1, "double": "1"}), "no usable number of places for double and twin"),
        (hotel(places_of=ROOMS["places_of"] | {"suite": 1}), "has places for suite"),
    ],
)
def test_a_fault_in_either_is_warned_of(written, warning):
    [found] = warnings_of(written)
    assert warning in found


def test_sound_keys_bring_no_warning_and_shares_that_lead_nowhere_leave_one_place(opened):
    assert warnings_of(barber()) == warnings_of(hotel()) == []
    shop = opened(barber(shares="bookKut"))
    shop.book("10:00", by="bookTrim")
    assert refused(shop.book, "10:00", by="bookTrim").status == 409
