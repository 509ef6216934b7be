from datetime import time

import pytest

from chatbot.understanding.values.times import day_half, find_times, impossible_time
from tests.support.tables import cases

NOW = time(14, 50)


def read(text, **how):
    """Mentions as "19:30", with alternatives after | and ? when weak."""
    return " ".join(
        "|".join(f"{clock:%H:%M}" for clock in (found.value, *found.alternatives)) + "?" * found.weak
        for found in find_times(text, NOW, **how)
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    cases("""
    7pm => 19:00
    7 P.M. => 19:00
    6.45 pm => 18:45
    730pm => 19:30
    7 30 pm => 19:30
    7:30p => 19:30
    12am => 00:00
    12:15 pm => 12:15
    19:30 => 19:30
    19:30:00 => 19:30
    19h30 => 19:30
    at 21hr => 21:00
    6 55 morning => 06:55
    8 15 => 08:15|20:15?
    later than 6 => 06:00|18:00?
    20 to 2 will do => 01:40|13:40?
    the half 8 slot => 08:30|20:30
    ½ past 7 => 07:30|19:30
    15 minutes ago => 14:35?
    tomorrow between 8 and 9 => 08:00|20:00? 09:00|21:00?
    at 20h => 20:00
    at 1930 => 19:30?
    0745 hrs => 07:45
    08:15 => 08:15
    at 19.30 => 19:30
    2026-07-04T19:30 => 19:30
    half past eight in the evening => 20:30
    ten past six pm => 18:10
    twenty-five to eight in the morning => 07:35
    quarter to 12 in the morning => 11:45
    quarter to 1 in the afternoon => 12:45
    ten to midnight => 23:50
    seven forty-five pm => 19:45
    nine oh five am => 09:05
    nineteen thirty => 19:30?
    evening 5:30 => 17:30
    morning 10 => 10:00
    six o'clock in the evning => 18:00
    11 at night => 23:00
    1 at night => 01:00
    noon => 12:00
    12 noon => 12:00
    around midday => 12:00
    midnight => 00:00
    at 12:30 => 12:30
    in 20 minutes => 15:10
    in half an hour => 15:20
    an hour and a half from now => 16:20
    tonight at 8 => 20:00
    at 8 tonight => 20:00
    tomorrow morning at 8:15 => 08:15
    Friday evening, say 7 => 19:00
    dinner on Friday at 7:30 => 19:30
    lunch at 1 => 13:00?
    lunch at 11:30 => 11:30
    breakfast at 8 o'clock => 08:00
    For 5 at 9pm => 21:00
    for 2 10 pm => 22:00
    for 2 tonight at 9 => 21:00
    tomorrow evening for 4 =>
    tonight 4 people =>
    for 4 at noon => 12:00
    for 2 in the evening =>
    for 6 in the evening at 8 => 20:00
    for 7 in the evening => 19:00?
    8 tonight => 20:00
    2 tonight at 7 => 19:00
    sevenish tonight => 19:00
    not right now =>
    7pm for 4 => 19:00
    at 7pm, 2 of us => 19:00
    14 July 7pm => 19:00
    I am coming at 18:00 => 18:00
    """),
)
def test_everyday_times_are_read(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    cases("""
    7:30 => 07:30|19:30
    half seven => 07:30|19:30
    quarter to 9 => 08:45|20:45
    quarter to one => 12:45
    quarter to twelve => 11:45|23:45
    at ten to nine => 08:50|20:50
    at seven thirty => 07:30|19:30
    at seven-thirty => 07:30|19:30
    8ish => 08:00|20:00
    8 o'clock => 08:00|20:00
    at 8 => 08:00|20:00?
    at 8 for 4 people => 08:00|20:00?
    Good morning, a table at 8 please => 08:00|20:00?
    3 nights, arriving at 4 => 04:00|16:00?
    with breakfast, arriving at 4 => 04:00|16:00?
    """),
)
def test_without_the_half_of_the_day_both_readings_are_given(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    cases("""
    7-9pm => 19:00 21:00
    between 7 and 8:30 pm => 19:00 20:30
    from 9 to 5pm => 09:00 17:00
    from 5 to 7pm => 17:00 19:00
    9am till 5 => 09:00 17:00
    11-1pm => 11:00 13:00
    10:00-11:30 => 10:00|22:00 11:30|23:30
    7 or 8pm => 19:00 20:00
    8pm or 7 => 20:00 19:00
    change it from 8pm to 7 => 20:00 19:00
    a table for 4 and 7pm => 19:00
    """),
)
def test_one_end_of_a_range_explains_the_other(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        *("at 12 Mill Road", "for 6", "8", "around 10 people", "five to six people", "$7.30", "at 4.5 stars"),
        *("in 2 days", "for 20 minutes", "on 14.03.2026", "born in 1930", "half a dozen", "by 3 June"),
        *(
            "07700 900123",
            "25:00",
            "at 40",
            "now book it",
            "the 8th",
            "from 2 to 4",
            "flat 2a",
            "2 amber ales",
        ),
    ],
)
def test_lookalikes_are_not_times(text):
    assert read(text) == ""


@pytest.mark.parametrize(
    ("text", "expected"),
    cases("""
    8 => 08:00|20:00?
    eight please => 08:00|20:00?
    for 8 => 08:00|20:00?
    8 for 2 => 08:00|20:00?
    1930 => 19:30?
    730 => 07:30|19:30?
    7.30 => 07:30|19:30
    seven thirty => 07:30|19:30
    five to seven => 06:55|18:55
    now => 14:50
    make it 4 people =>
    the cheaper one please =>
    """),
)
def test_a_bare_answer_counts_when_a_time_was_asked_for(text, expected):
    assert read(text, asked=True) == expected


def test_offsets_cover_the_time_and_nothing_else():
    text = "For two at Half past Eight in the evening, thanks"
    (found,) = find_times(text, NOW)
    assert text[found.start : found.end] == "Half past Eight in the evening"


@pytest.mark.parametrize(
    ("text", "half"),
    [
        *(("in the morning", "am"), ("am", "am"), ("PM", "pm"), ("for dinner", "pm"), ("tonight", "pm")),
        *(("I am hungry", None), ("am I late?", None), ("good evening", None), ("morning or evening", None)),
    ],
)
def test_the_half_of_the_day_is_read_from_its_words(text, half):
    assert day_half(text) == half


@pytest.mark.parametrize(
    ("text", "words"),
    [("at 25:00", "25:00"), ("7:75 pm", "7:75 pm"), ("15am", "15am"), ("24:00", None), ("at 40", None)],
)
def test_a_time_that_no_clock_shows_is_quoted(text, words):
    assert impossible_time(text) == words
