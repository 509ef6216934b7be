from datetime import time

import pytest

from chatbot.understanding.values.times import find_times, is_after_midnight
from chatbot.understanding.values.zones import stated_zone
from tests.support.tables import cases


@pytest.mark.parametrize(
    ("text", "words", "zone"),
    cases("""
    3pm EST please => EST => America/New_York
    3 p.m. pst => pst => America/Los_Angeles
    15:00 (CET) => CET => Europe/Paris
    3pm ET tomorrow => ET => America/New_York
    at 3 Eastern => Eastern => America/New_York
    10am Pacific time works => Pacific time => America/Los_Angeles
    10am Central Standard Time => Central Standard Time => America/Chicago
    10am central european summer time => central european summer time => Europe/Paris
    14:00 UTC => UTC => UTC
    14:00Z => Z => UTC
    14:00 GMT => GMT => Europe/London
    14:00 UTC+2 => UTC+2 => UTC+02:00
    14:00 GMT-05:00 => GMT-05:00 => UTC-05:00
    14:00 utc +5:30 => utc +5:30 => UTC+05:30
    14:00+02:00 => +02:00 => UTC+02:00
    at 9 Tokyo time => Tokyo time => Asia/Tokyo
    9am, New York time => New York time => America/New_York
    9am in São Paulo time => São Paulo time => America/Sao_Paulo
    9am India time => India time => Asia/Kolkata
    9am UK time => UK time => Europe/London
    9am Europe/Berlin => Europe/Berlin => Europe/Berlin
    9am EST next time => EST => America/New_York
    9am my time => =>
    9am local time => =>
    7pm in London => =>
    7pm Central Station => =>
    7pm in Central => =>
    7pm eat in => =>
    7pm Christmas time => =>
    7pm UTC+20 => =>
    7pm +4477009001 => =>
    """),
)
def test_a_zone_is_read_right_after_a_time(text, words, zone):
    (clock,) = find_times(text, time(8))
    found = stated_zone(text, clock.end)
    assert ((text[found.start : found.end], str(found.value)) if found else ("", "")) == (words, zone)


@pytest.mark.parametrize(
    ("text", "clock", "next_day"),
    cases("""
    Friday night at 1 => 01:00 => yes
    Friday evening at 12:30 => 00:30 => yes
    Saturday evening at 1 => 01:00 => yes
    tonight at 2 => 02:00 => yes
    tonight at 3 => 03:00 => yes
    tonight at 12 => 00:00 => yes
    1am tomorrow night => 01:00 => yes
    2:30 on Saturday night => 02:30 => yes
    half past one on the night of 5 June => 01:30 => yes
    Friday night, 5 June, at 4:30am => 04:30 => yes
    midnight on Friday => 00:00 => yes
    tomorrow at half past midnight => 00:30 => yes
    Friday at 1am => 01:00 => no
    Saturday morning at 2 => 02:00 => no
    Friday night at 11 => 23:00 => no
    tonight at 5 => 17:00 => no
    midnight => 00:00 => no
    good evening, Friday at 4am please => 04:00 => no
    one night from Friday, arriving 1am => 01:00 => no
    out on Friday evening and back on Sunday at 4am => 04:00 => no
    """),
)
def test_the_small_hours_of_a_night_belong_to_the_next_day(text, clock, next_day):
    (found,) = find_times(text, time(8))
    assert (f"{found.value:%H:%M}", found.alternatives) == (clock, ())
    assert is_after_midnight(text, found.value) == (next_day == "yes")
