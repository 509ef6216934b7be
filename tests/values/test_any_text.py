"""What holds for every recogniser, whatever it is given."""

from datetime import date, time, timedelta
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chatbot.understanding.values.codes import find_codes
from chatbot.understanding.values.contacts import find_emails, find_phones, find_references
from chatbot.understanding.values.dates import find_dates, impossible_date
from chatbot.understanding.values.negation import is_negated
from chatbot.understanding.values.numbers import find_durations, find_head_counts, find_numbers, find_position
from chatbot.understanding.values.options import OptionIndex
from chatbot.understanding.values.quantities import find_quantities, unit_of
from chatbot.understanding.values.times import day_half, find_times, impossible_time, is_after_midnight
from chatbot.understanding.values.zones import stated_zone

PIECES = """0 1 2 7 12 24 29 31 60 99 1930 2026 9999 ٣ ² ½ İ ß 🙂 : . , - / + # @ ( ) $ ' a an the
    of on in at to
    from for and or not no but by next last this half quarter past oh am pm h th first twenty one hundred
    thousand dozen point may feb friday sat tomorrow week days years ago later month weekend easter noon
    evening me my wife adults us couple with dot com double north indain
    kg ft m pounds p £ " ¾ 3/4 k x degrees between grand minus utc time alpha plus \u200e \u200b \u202f"""
messages = st.one_of(
    st.text(max_size=60),
    st.lists(st.tuples(st.sampled_from(PIECES.split()), st.sampled_from([" ", " ", ""])), max_size=14).map(
        lambda pieces: "".join(piece + gap for piece, gap in pieces)
    ),
)
INDEX = OptionIndex({1: ["north"], 2: ["north indian", ""], 3: ["🙂", "7"]})


def check_every_recogniser(text, today=date(2026, 6, 10), direction="future", anchor=None, asked=False):
    for mentions in (
        find_dates(text, today, direction=direction, anchor=anchor, asked=asked),
        find_times(text, time(23, 50), asked=asked),
        *(find(text) for find in (find_numbers, find_head_counts, find_durations, INDEX.find)),
        *(find(text) for find in (find_phones, find_emails, find_references)),
        *(find_quantities(text, unit) for unit in (None, "GBP minor", "inch", "minute", "pound", "celsius")),
        find_head_counts(text, with_speaker=False),
        find_codes(text, lambda code: len(code) == 5),
    ):
        assert all(first.end <= second.start for first, second in pairwise(mentions))
        for found in mentions:
            assert 0 <= found.start < found.end <= len(text)
            assert text[found.start : found.end] == text[found.start : found.end].strip()
            assert found.value not in found.alternatives
    assert (impossible_date(text) or "") in text
    assert (impossible_time(text) or "") in text
    assert is_after_midnight(text, time(1)) in (True, False)
    assert unit_of(text, text) != ""
    assert not (zone := stated_zone(text, 0)) or zone.end <= len(text)
    assert day_half(text) in ("am", "pm", None)
    assert find_position(text, 3) in (0, 1, 2, None)
    assert is_negated(text, len(text) // 2) in (True, False)


@settings(max_examples=600, deadline=None)
@given(
    messages, st.dates(), st.sampled_from(["future", "past", "any"]), st.none() | st.dates(), st.booleans()
)
def test_mentions_are_ordered_and_tight_and_nothing_raises(text, today, direction, anchor, asked):
    check_every_recogniser(text, today, direction, anchor, asked)


@pytest.mark.parametrize("piece", ["9", "a", "1 ", "a.", "1-", "one ", "me and ", "friday to ", "a at ", " "])
def test_a_huge_message_is_read_to_its_end(piece):
    text = piece * (10_000 // len(piece)) + "! 4 July 2027"
    check_every_recogniser(text)
    assert find_dates(text, date(2026, 6, 10))[-1].value == date(2027, 7, 4)


@given(
    st.dates(date(2000, 1, 1), date(2090, 1, 1)),
    st.integers(0, 300),
    st.sampled_from(["%A %d %B", "%b %d", "%Y-%m-%d", "%d.%m.%Y"]),
)
def test_a_date_that_was_written_out_is_read_back(today, ahead, form):
    day = today + timedelta(ahead)
    assert [(found.value, found.alternatives) for found in find_dates(f"on {day:{form}}", today)] == [
        (day, ())
    ]


@given(st.times().map(lambda clock: time(clock.hour, clock.minute)), st.sampled_from(["%I:%M %p", "%Hh%M"]))
def test_a_time_that_was_written_out_is_read_back(clock, form):
    assert [(found.value, found.alternatives) for found in find_times(f"{clock:{form}}", time())] == [
        (clock, ())
    ]
