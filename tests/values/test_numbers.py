from datetime import timedelta

import pytest

from chatbot.understanding.values.numbers import find_durations, find_head_counts, find_numbers, find_position
from tests.support.tables import cases


def shown(mentions):
    return " ".join(f"{found.value}{'?' * found.weak}" for found in mentions)


@pytest.mark.parametrize(
    ("text", "expected"),
    cases("""
    4 => 4
    for 0 people => 0
    zero => 0
    Twenty-One or fourty two => 21 42
    a hundred and five => 105
    twelve hundred bucks => 1200
    two thousand three hundred and ten => 2310
    1,200 => 1200
    $45.50 => 45.5
    45,50 € => 45.5
    forty dollars and fifty cents => 40.5
    2.5k => 2500
    1.2 million => 1200000
    two and a half => 2.5
    three point seven five => 3.75
    -3 => -3
    -$20 => -20
    minus five => -5
    2-4 => 2 4
    20-35 => 20 35
    £20–£35 => 20 35
    20 - 35 => 20 35
    20kg-35kg => 20 35
    10%-20% => 10 20
    1000-2000 => 1000 2000
    20k-35k => 20000 35000
    2-3k => 2000 3000
    between two and three hundred => 200 300
    between fifty and three hundred => 50 300
    between one thousand and two thousand => 1000 2000
    two or three thousand => 2000 3000
    from -5 to -2 => -5 -2
    1 3/4 => 1.75
    1¾ => 1.75
    ¾ => 0.75
    2 ½ => 2.5
    two and three quarters => 2.75
    one and a third => 1.333333
    three quarters of a mile => 0.75
    3/4 inch => 0.75
    half => 0.5
    half a million => 500000
    two and a half thousand => 2500
    a couple of hundred => 200
    a table for 2 3/4 => 2
    2 adults and half board => 2
    a third person =>
    on 3/4 a table =>
    30x40 => 30 40
    2,3 => 2 3
    a couple => 2
    a dozen => 12
    half a dozen => 6
    two dozen => 24
    5kg => 5
    2x margherita and x3 cola => 2 3
    for 6 at 8pm => 6
    at 19:30 on 3/4 or 2026-07-04 =>
    the 2nd or the twenty-first =>
    R12 or AB-1234 =>
    one => 1
    a table for one => 1
    just one ticket => 1
    one large pizza => 1
    the cheap one =>
    that one =>
    one with a garden =>
    the second one =>
    I'd like one => 1?
    someone =>
    """),
)
def test_quantities_are_read_from_digits_and_words(text, expected):
    assert shown(find_numbers(text)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    cases("""
    just me => 1
    I'm coming on my own => 1
    my wife and I => 2
    my wife and I would like a room => 2
    just me and my husband => 2
    me and three friends => 4
    me + 2 => 3
    myself plus one => 2
    me, my partner and our two kids => 4
    my parents and me => 3
    two friends and I => 3
    3 plus me => 4
    for me and Yusuf => 2?
    Yusuf and me => 2?
    just me and Yusuf => 2?
    me and Yusuf and Ann => 3?
    for 2 with a baby =>
    not just me =>
    both of us => 2
    the five of us => 5
    2 adults and 2 kids => 4
    2 adults 1 child => 3
    two adults and a baby => 3
    4 people, 2 adults and 2 children => 4
    two couples => 4
    dinner with my sister => 2?
    me and the kids =>
    just me and some friends =>
    4 people =>
    for 2 adults and I need a cot =>
    call me =>
    leave me alone =>
    a taxi for my mother =>
    book me 2 adults =>
    """),
)
def test_people_are_added_up(text, expected):
    assert shown(find_head_counts(text)) == expected


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        *(
            ("3 nights", 3 * 1440),
            ("a week", 7 * 1440),
            ("a fortnight", 14 * 1440),
            ("a two-night stay", 2880),
        ),
        *(("an hour and a half", 90), ("one and a half hours", 90), ("1.5 hrs", 90), ("1h30", 90)),
        *(("45 mins", 45), ("half an hour", 30), ("three quarters of an hour", 45), ("overnight", 1440)),
        *(("2 hours and 15 minutes", 135), ("a couple of days", 2880)),
        *(("1 3/4 hours", 105), ("¾ hour", 45), ("1½ hrs", 90), ("an hour and a quarter", 75)),
        *(("3/4 of an hour", 45), ("two and a quarter hours", 135), ("a quarter of an hour", 15)),
    ],
)
def test_lengths_of_time_are_read(text, minutes):
    assert [found.value for found in find_durations(text)] == [timedelta(minutes=minutes)]


@pytest.mark.parametrize(
    "text", ["$90 a night", "twice a day", "2 hotels", "at 19h30", "have a day in mind", "a third night"]
)
def test_rates_and_clock_times_are_not_lengths(text):
    assert find_durations(text) == []


@pytest.mark.parametrize(
    ("text", "place"),
    [
        *(("the second one", 1), ("number 3", 2), ("#1", 0), ("option two", 1), ("the last", 4), ("2", 1)),
        *(("two please", 1), ("first", 0), ("the former", 0), ("the latter", 4), ("the middle one", 2)),
        *(("second to last", 3), ("I'll take the 3rd", 2), ("not the first, the third", 2)),
        *(("the first one for 4 people on the 3rd", 0), ("the first restaurant", 0)),
        *(("6", None), ("0", None), ("on the 2nd", None), ("the 2nd of May", None), ("for 2", None)),
        *(("2 people", None), ("last Friday", None), ("my first name is Jo", None), ("wait a second", None)),
        *(("the first or the second", None), ("not the last one", None)),
    ],
)
def test_a_pick_from_five_is_read_by_its_place(text, place):
    assert find_position(text, 5) == place
