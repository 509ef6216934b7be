import pytest

from chatbot.understanding.values.contacts import find_emails, find_phones, find_references
from tests.support.tables import cases


def shown(mentions):
    return " ".join(f"{found.value}{'?' * found.weak}" for found in mentions)


@pytest.mark.parametrize(
    ("text", "expected"),
    cases("""
    07700 900461 => 07700900461
    ring +44 (0)20 7946 0018. => +442079460018
    (415) 555-0132 => 4155550132
    +1 415.555.0132 => +14155550132
    06 39 98 12 34 => 0639981234
    tel:555-0132 => 5550132?
    07700 900461 4 people => 07700900461
    07700 900461 7pm => 07700900461
    07700 900461 19:30 => 07700900461
    for 2 07700 900461 => 07700900461
    07700900461, 07700900462 => 07700900461 07700900462
    oh double seven double oh nine zero zero four six one => 07700900461
    +44 07700 900461 => +447700900461
    0044 (0)7700 900461 => +447700900461
    +39 06 6988 4857 => +390669884857
    +1 (202) 555-0100 => +12025550100
    +1 555 0100 => +15550100
    +44 7700 9004 =>
    +999 1234 5678 =>
    oh seven seven double oh nine hundred four six one => 07700900461
    plus four four, oh seven seven double oh, nine hundred, triple one => +447700900111
    four one five triple five oh one thirty-two => 4155550132
    07700 nine hundred 461 => 07700900461
    0 double 7 double 0 900461 => 07700900461
    for two 07700 900461 => 07700900461
    oh, 07700 900461 => 07700900461
    one two three =>
    2026-07-04 =>
    04.07.2026 19:30 =>
    18.30 - 19.30 =>
    12345 =>
    $1200000 =>
    AB-12345678 =>
    4111 1111 1111 1111 =>
    """),
)
def test_phone_numbers_keep_their_digits_and_plus(text, expected):
    assert shown(find_phones(text)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    cases("""
    it's Jo.Ng+trips@Example.co.uk. => Jo.Ng+trips@example.co.uk
    <o'neil@example.org> => o'neil@example.org
    jo at example dot com => jo@example.com
    mail jo dot ng at example dot co dot uk thanks => jo.ng@example.co.uk
    jo underscore ng (at) example (dot) org => jo_ng@example.org
    jo @ example.com => jo@example.com
    jo at example.com => jo@example.com?
    petra at work =>
    petra at work. Thanks =>
    jo@example =>
    jo..ng@example.com =>
    look at example.com =>
    meet at 7.30 =>
    """),
)
def test_email_addresses_are_read_typed_or_spoken(text, expected):
    assert shown(find_emails(text)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    cases("""
    cancel R12. => R12
    it was AB-1234 => AB-1234
    order #4471 => 4471
    3f2b8c1e-9d4a-4b7e-8a10-5c6d7e8f9a0b => 3f2b8c1e-9d4a-4b7e-8a10-5c6d7e8f9a0b
    7kq2xz => 7kq2xz
    4471 => 4471?
    my reference is 4471 => 4471
    the code is KQXZPT => KQXZPT
    PLEASE CANCEL =>
    7pm on the 3rd, 19:30, 5kg, a 3-night stay, 2026-07-04, 14Jul =>
    jo99@example.com =>
    """),
)
def test_codes_are_kept_as_typed(text, expected):
    assert shown(find_references(text)) == expected
