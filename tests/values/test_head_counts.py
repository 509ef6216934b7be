import pytest

from chatbot.understanding.values.head_counts import counts_the_speaker, find_head_counts
from tests.support.tables import cases


def shown(mentions):
    return " ".join(f"{found.value}{'?' * found.weak}" for found in mentions)


@pytest.mark.parametrize(
    ("text", "everyone", "companions"),
    cases("""
    me and my two brothers => 3 => 2
    just me => 1 => 0
    it'll be me => 1 => 0
    coming alone => 1 => 0
    nobody else => 1 => 0
    nobody => => 0
    no plus one => => 0
    I'm not bringing anyone => => 0
    my partner => => 1
    my parents => => 2
    my wife and our two kids => 3 => 3
    three friends => => 3
    a couple of friends => => 2
    five of us => 5 => 4
    there'll be five of us including me => 5 => 4
    three including me => 3 => 2
    4 people, myself included => 4 => 3
    three not counting me => 4 => 3
    2 besides myself => 3 => 2
    a party of six => => 5
    plus one => 2? => 1
    +1 => 2? => 1
    me+2 => 3 => 2
    me and my plus one => 2 => 1
    me and 3 more => 4 => 3
    me and another two => 3 => 2
    I'm bringing two => 3? => 2
    I'll bring a colleague => 2? => 1
    my sister is coming too => 2? => 1
    me, hubby and the little one => 3 => 2
    me and my 5 year old => 2 => 1
    me and my 5-year-old son => 2 => 1
    me with our teenage daughter => 2 => 1
    me and my mother in law => 2 => 1
    me, my wife and Tom => 3? => 2?
    Ann, Yusuf and I => 3? => 2?
    Ann and I are coming => 2? => 1?
    Oh and I need a table => =>
    I have a date and I am lost => =>
    my date of birth => =>
    a couple and their baby => 3 => 3
    my boss recommended you => => 1?
    my wife can't come => =>
    4 people including 2 kids => =>
    I'm bringing 2 bags => =>
    call +1 415 555 0132 => =>
    book it for me and 7pm is fine => =>
    the name is Ann and I need a table => =>
    it's Ann and I need a table => =>
    """),
)
def test_a_party_is_counted_with_or_without_the_speaker(text, everyone, companions):
    assert shown(find_head_counts(text)) == everyone
    assert shown(find_head_counts(text, with_speaker=False)) == companions


@pytest.mark.parametrize(
    ("name", "description", "expected"),
    cases("""
    party_size => => True
    guests => Number of guests => True
    guests => Guests, including you and any companions => True
    extra_beds => => True
    additionalGuests => => False
    plus_ones => => False
    companions => Total number => False
    guests => Number of guests, excluding you => False
    guests => Not including yourself => False
    guests => How many guests you are bringing => False
    people => People coming with you => False
    """),
)
def test_a_field_says_whether_it_counts_the_speaker(name, description, expected):
    assert str(counts_the_speaker(name, description)) == expected
