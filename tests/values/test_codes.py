import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chatbot.understanding.values.codes import find_codes, fitted
from tests.support.tables import cases

PATTERNS = {
    "postcode": r"[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}",
    "plate": r"[A-Z]{2}\d\d[A-Z]{3}",
    "reference": r"[A-Z]{2}-\d{4}",
    "sort": r"\d\d-\d\d-\d\d",
    "three parts": r"[A-Z]{3}-\d{4}-\d{3}",
    "digits": r"\d{6}",
    "card": r"\d{4}( \d{4}){3}",
    "lower": r"[a-z]{2}_\d+",
    "letters": r"[A-Z]{4}",
    "loose": r"[A-Za-z0-9 ]{3,12}",
    "upper": r"[A-Z0-9]{3,20}",
}


def fits(form):
    return lambda code: re.fullmatch(PATTERNS[form], code) is not None


@pytest.mark.parametrize(
    ("words", "form", "expected"),
    cases("""
    SW1A 1AA => postcode => SW1A 1AA
    sw1a1aa => postcode => SW1A 1AA
    m11ae. => postcode => M1 1AE
    s w 1 a 1 a a => postcode => SW1A 1AA
    sierra whiskey one alpha one double alpha => postcode => SW1A 1AA
    ab12 cde => plate => AB12CDE
    AB-12-CDE => plate => AB12CDE
    ay bee twelve see dee ee => plate => AB12CDE
    a for apple, b as in bear, 1 2 x y z => plate => AB12XYZ
    a for apple b as in boy one two x-ray yankee zulu => plate => AB12XYZ
    bk 1234 => reference => BK-1234
    #bk1234 => reference => BK-1234
    b k dash double five oh one => reference => BK-5501
    o k one two three four => reference => OK-1234
    12 34 56 => sort => 12-34-56
    12.34.56 => sort => 12-34-56
    twenty thirty-one forty => sort => 20-31-40
    inv2026001 => three parts => INV-2026-001
    nine hundred one two three => digits => 900123
    four hundred and twelve triple o => digits => 412000
    two thousand and five double 7 => digits => 200577
    0000111122223333 => card => 0000 1111 2222 3333
    AB underscore 12 => lower => ab_12
    Ab 12 => loose => Ab 12
    double five one => upper => 551
    echo => letters => ECHO
    bk 123 => reference => None
    bk 12345 => reference => None
    it is bk1234 => reference => None
    12345O => digits => None
    => loose => None
    """),
)
def test_words_are_fitted_to_the_form_of_a_code(words, form, expected):
    assert str(fitted(words, fits(form))) == expected


@given(st.text("bcdfg0123456789 -", max_size=80))
def test_fitting_is_bounded_and_keeps_every_letter_and_digit(words):
    tried = []
    assert fitted(words, lambda code: bool(tried.append(code))) is None
    assert len(tried) <= 400
    assert {re.sub("[ -]", "", code).lower() for code in tried} <= {re.sub("[ -]", "", words)}


@pytest.mark.parametrize(
    ("text", "form", "expected"),
    cases("""
    send it to sw1a 1aa please => postcode => SW1A 1AA
    from m1 1ae to LS14AP at 7pm => postcode => M1 1AE, LS1 4AP
    flat 2 m1 1st => postcode => M1 1ST
    my plate is ab12 cde thanks => plate => AB12CDE
    my plate is ab12 car => plate => AB12CAR?
    it's bravo kilo double five oh one I think => reference => BK-5501
    it's a b one two three four => reference => AB-1234
    ref bk 1234 2 people => reference => BK-1234
    ref IN 1234 => reference => IN-1234?
    I moved in 2019 => reference =>
    one two three four five six seven => digits =>
    the code is KQXZ => letters => KQXZ
    kqxz => letters => KQXZ?
    at 11.45 on the 27th 2026 => upper => 2026?
    hotel 300 => upper => H300?
    book that room => letters =>
    PLEASE BOOK THAT ROOM => letters =>
    I would like a hotel in India for one => loose =>
    a table for 4 at 7pm on the 3rd => loose =>
    oh I see, you are right => loose =>
    my code is X7K92 thanks => loose => X7K92
    room 12 please => upper =>
    mail jo99@example.com => upper =>
    """),
)
def test_codes_are_found_among_other_words(text, form, expected):
    assert ", ".join(m.value + "?" * m.weak for m in find_codes(text, fits(form))) == expected


@pytest.mark.parametrize("piece", ["1 ", "ab12 ", "one ", "A1B2C3D4E5F6, "])
def test_a_message_full_of_near_misses_costs_a_bounded_number_of_tries(piece):
    tried = []
    assert find_codes(piece * (4_000 // len(piece)), lambda code: bool(tried.append(code))) == []
    assert len(tried) < 10_000
