from datetime import date

import pytest

from chatbot.understanding.values.dates import find_dates, impossible_date
from tests.support.tables import cases

WEDNESDAY = date(2026, 6, 10)


def read(text, today=WEDNESDAY, **how):
    """Mentions as "06-12", with the year when it is not 2026, alternatives after | and ? when weak."""
    return " ".join(
        "|".join(day.isoformat().removeprefix("2026-") for day in (found.value, *found.alternatives))
        + "?" * found.weak
        for found in find_dates(text, today, **how)
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    cases("""
    later today => 06-10
    TONIGHT please => 06-10
    some time this evening => 06-10
    tmrw => 06-11
    tommorrow night => 06-11
    tomorow's fine => 06-11
    2moro => 06-11
    book it for August 22 => 08-22
    in about two weeks => 06-24
    in 12 more days => 06-22
    3 days away from now => 06-13
    three Fridays from now => 06-26
    by the end of this year => 12-31
    is the 14th available => 06-14?
    cut it to 1 3/4 =>
    a 3/4 inch pipe =>
    3/4 of an hour =>
    the day after tomorrow => 06-12
    yesterday => 06-09
    friday => 06-12
    on Firday => 06-12
    saterday => 06-13
    on tues => 06-16
    thurs at 7 => 06-11
    sat 8pm => 06-13
    on Sun => 06-14
    Mon. morning => 06-15
    this Friday => 06-12
    this Monday => 06-15
    this coming Wednesday => 06-17
    this Wednesday => 06-10
    next Friday => 06-19
    next Monday => 06-15
    next Wednesday => 06-17
    Tuesday of next week => 06-16
    next week on Thursday => 06-18
    Saturday this week => 06-13
    the Friday after next => 06-19
    a week on Friday => 06-19
    Friday week => 06-19
    a week tomorrow => 06-18
    a fortnight today => 06-24
    two weeks from Monday => 06-29
    for two weeks from today => 06-24
    last Friday => 06-05
    the 14th => 06-14
    on the 3rd => 07-03
    the 31st => 07-31
    the twenty-first => 06-21
    on the first => 07-01
    on the 14 at noon => 06-14?
    14th of next month => 07-14
    the 20th of this month => 06-20
    the end of the month => 06-30
    the first Monday in July => 07-06
    the last Friday of August => 08-28
    in two weeks => 06-24
    in 3 days' time => 06-13
    in a couple of days => 06-12
    in a month => 07-10
    ten days from now => 06-20
    four days from tomorrow => 06-15
    the day before Christmas Eve => 12-23
    two days after the 20th => 06-22
    New Year's Eve => 12-31
    on xmas day => 12-25
    Valentine's => 2027-02-14
    Good Friday => 2027-03-26
    Thanksgiving => 11-26
    2026-07-04 => 07-04
    2026-07-04T19:30 => 07-04
    25/12 => 12-25
    12/25/2026 => 12-25
    25.12.26 => 12-25
    03.09.2026 => 09-03
    25-12-2026 => 12-25
    4 July => 07-04
    4Jul => 07-04
    04-Jul-2027 => 2027-07-04
    July 4th, 2027 => 2027-07-04
    July the fourth => 07-04
    the thirty first of Agust => 08-31
    Sept. 9 => 09-09
    Febuary 2 => 2027-02-02
    29 February => 2028-02-29
    May 5 => 2027-05-05
    3 July next year => 2027-07-03
    Friday 12 June => 06-12
    Fri, June 19th => 06-19
    Friday the 19th => 06-19
    Friday 19 => 06-19
    tomorrow (Thursday) => 06-11
    table for 2 July 14th => 07-14
    for 12 July 3 => 07-03
    14 July 7pm => 07-14
    14 July 2 people => 07-14
    on the 14th 7pm => 06-14
    4 July 1930 => 07-04
    3 nights from Friday => 06-12
    for 3 days from Friday => 06-12
    3 days from 5 July => 07-05
    20 Aug 27 => 2027-08-20
    for 2 Aug 27 => 08-27
    Monday in two weeks => 06-22
    the week after next, on Tuesday => 06-23
    tomorrow week => 06-18
    the Sunday after Christmas => 12-27
    for 2 tomorrow => 06-11
    for a week on Friday => 06-19
    not Monday, 19 June => 06-15 06-19
    until 9 July. Second floor please => 07-09
    the 21st would be lovely => 06-21
    """),
)
def test_everyday_dates_are_read(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    cases("""
    Monday 19 June => 06-19|06-22
    Thursday the 13th => 06-13|06-11
    08/09 => 09-08|08-09
    08/09/2026 => 09-08|08-09
    Sunday 08/09 => 08-09
    06/12 => 12-06|06-12
    07/01 => 07-01
    03/08/2026 => 08-03
    Wednesday => 06-17|06-10
    next Sunday => 06-21|06-14
    this weekend => 06-13|06-14
    for a week from Friday => 06-12|06-19
    """),
)
def test_words_that_allow_two_days_give_both(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    cases("""
    5th to the 8th of May => 2027-05-05 2027-05-08
    from the fifth to the eighth of August => 08-05 08-08
    August 3-6 => 08-03 08-06
    August 3 - 6, 2027 => 2027-08-03 2027-08-06
    3–6 August => 08-03 08-06
    between 3 and 6 August => 08-03 08-06
    August 3rd through the 6th => 08-03 08-06
    30th to 2nd August => 07-30 08-02
    28 December until 2 January => 12-28 2027-01-02
    the 28th to the 2nd => 06-28 07-02
    Friday until Sunday => 06-12 06-14
    Monday to Friday => 06-15 06-19
    fri-sun => 06-12 06-14
    next Friday till Monday => 06-19 06-22
    out on 3 August and back on the 9th => 08-03 08-09
    arriving Monday, checking out Thursday => 06-15 06-18
    20/07 - 24/07 => 07-20 07-24
    move it from Friday to Thursday => 06-12 06-11
    Friday or Thursday => 06-12 06-11
    July 3 to 6 people => 07-03
    """),
)
def test_the_end_of_a_range_follows_its_start(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        *("May we come in?", "a table for 2 may we?", "April Mayhew", "we sat at 7", "in the sun", "sun"),
        *("the second one", "the first", "first class", "the 2nd floor", "on the 3rd floor", "5th Avenue"),
        *("my 30th birthday", "wait a second", "at 7.30", "for 14", "14", "24/7", "1/2 hour", "07700 900123"),
        *("555-12-34567", "the Christmas menu", "Merry Christmas", "on Fridays", "next week", "3 nights"),
        *("may 4 of us come", "Marco", "Sandy", "first of all", "$12/20", "version 1.2.3", "31 February"),
        *("the last night of our stay", "for the first time", "5 May Road"),
    ],
)
def test_lookalikes_are_not_dates(text):
    assert read(text) == ""


def test_a_name_one_slip_from_a_weekday_is_never_certain():
    assert read("under Frida") in ("", "06-12?")
    assert read("under Mondal") in ("", "06-15?")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("14", "06-14"),
        ("the second", "07-02"),
        ("sun", "06-14"),
        ("25.12", "12-25"),
        ("asap", "06-10?"),
        ("2 people", ""),
    ],
)
def test_a_bare_answer_counts_when_a_date_was_asked_for(text, expected):
    assert read(text, asked=True) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    cases("""
    Sunday => 08-30
    Friday => 09-04
    the 3rd => 09-03
    the 30th => 08-30
    the next day => 08-29
    the same day => 08-28
    two days later => 08-30
    after three nights => 08-31
    the following Tuesday => 09-01
    2 September => 09-02
    20 August => 08-20
    """),
)
def test_a_date_is_read_from_the_one_it_follows(text, expected):
    assert read(text, anchor=date(2026, 8, 28), asked=True) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    cases("""
    born 3 March 1985 => 1985-03-03
    March 3, '85 => 1985-03-03
    3 March 85 => 1985-03-03
    the third of March nineteen eighty-five => 1985-03-03
    1 May two thousand and four => 2004-05-01
    23/04/61 => 1961-04-23
    23/04/05 => 2005-04-23
    on Friday => 06-05
    the 14th => 05-14
    4 July => 2025-07-04
    three weeks ago => 05-20
    """),
)
def test_dates_that_lie_behind_are_read_backwards(text, expected):
    assert read(text, direction="past") == expected


def test_with_no_direction_a_recent_day_is_not_put_off_a_year():
    assert read("2 June", direction="any") == "06-02"
    assert read("2 January", direction="any") == "2027-01-02"


def test_offsets_cover_the_date_and_nothing_else():
    text = "Café  for two,  on the Twenty-First of  June, thanks"
    (found,) = find_dates(text, WEDNESDAY)
    assert text[found.start : found.end] == "the Twenty-First of  June"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("on 31 February please", "31 February"),
        ("April 31st", "April 31st"),
        ("29 Feb 2027", "29 Feb 2027"),
        ("2026-13-01", "2026-13-01"),
        ("31/31/2026", "31/31/2026"),
        ("29 February", None),
        ("the 31st of next month", None),
        ("rated 15/20", None),
    ],
)
def test_a_date_that_no_calendar_has_is_quoted(text, words):
    assert impossible_date(text) == words
