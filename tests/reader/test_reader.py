"""The packaged model, on a business that is in none of its training data."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chatbot.understanding.reader.pairs import plain_words
from chatbot.understanding.reader.probes import Act, ActProbe, EveningProbe, FieldProbe, IntentProbe, TagProbe

OPERATIONS = (
    ("ballooning", "BookBalloonFlight", "Book a hot air balloon flight"),
    ("ballooning", "CancelBalloonFlight", "Cancel a booked flight"),
    ("beekeeping", "RemoveSwarm", "Have a swarm of bees collected"),
)
TAKE_OFF = ("takeOffSite", "Where the balloon takes off from", "text")
LANDING = ("landing_site", "Where the balloon is to land", "text")
DAY = ("date", "Day of the flight", "date")
NAME = ("lead_passenger", "Name of the person booking", "person")
DRINK = ("drink", "What is served on landing", "choice")
DRINKS = ("champagne", "tea", "orange juice")


def probe(field, **more):
    return FieldProbe(*field, "BookBalloonFlight", **more)


def values(reader, message, field, **more):
    [answer] = reader.read(message, [probe(field, **more)])
    return {("not " if s.refused else "") + message[s.start : s.end] for s in answer.spans if s.score > 0.5}


def wanted(reader, message, probe):
    [answer] = reader.read(message, [probe])
    return [at for at, stance in enumerate(answer.options) if stance.wanted > 0.5]


def test_two_fields_of_one_kind_each_get_their_own_words(reader):
    message = "We'd like to fly to Chew Magna from Ashton Court"
    assert values(reader, message, TAKE_OFF) == {"Ashton Court"}
    assert values(reader, message, LANDING) == {"Chew Magna"}


def test_a_name_comes_without_the_words_around_it(reader):
    assert values(reader, "sure, my name is Ngozi Lindqvist, thanks.", NAME, asked=True) == {
        "Ngozi Lindqvist"
    }


def test_a_correction_refuses_the_old_value(reader):
    assert values(reader, "Thursday, not Tuesday", DAY) == {"not Tuesday", "Thursday"}


def test_a_date_inside_the_users_own_words_fills_no_field(reader):
    assert values(reader, "we got engaged last Friday", DAY, other_asked="notes") == set()


def test_an_option_is_found_in_other_words(reader):
    assert wanted(reader, "a nice cup of Darjeeling", probe(DRINK, asked=True, options=DRINKS)) == [1]


def test_indifference_belongs_to_the_field_that_it_is_about(reader):
    about, other = reader.read("any drink will do", [probe(DRINK, options=DRINKS), probe(DAY)])
    assert about.indifferent > 0.5 > other.indifferent


@pytest.mark.parametrize(
    ("message", "meant"),
    [
        ("I'd love to go up in a balloon", [0]),
        ("please call off our balloon ride", [1]),
        ("there are thousands of bees in my shed", [2]),
        ("what's my bank balance", []),
        ("thanks, that's great", []),
    ],
)
def test_the_operation_meant_is_chosen_and_none_when_none_is(reader, message, meant):
    assert wanted(reader, message, IntentProbe(OPERATIONS)) == meant


@pytest.mark.parametrize(
    ("message", "agrees"),
    [("yes, that's all fine", True), ("yes but on Sunday", False), ("I'm not sure", False)],
)
def test_only_consent_counts_as_agreeing(reader, message, agrees):
    [answer] = reader.read(message, [ActProbe("confirmation")])
    assert (answer.acts[Act.AGREE] > 0.5) == agrees


def test_more_tags_than_fit_one_probe_are_all_judged_in_order(reader):
    tags = (*(f"basket {letter}" for letter in "abcdefghijklmn"), "wheelchair access")
    assert wanted(reader, "my brother can't climb steps, he's in a wheelchair", TagProbe(tags)) == [14]


def test_a_bare_hour_is_evening_only_where_that_is_usual(reader):
    assert wanted(reader, "book supper: Reserve a table for supper", EveningProbe()) == [0]
    assert wanted(reader, "book eye test: Book an eye test", EveningProbe()) == []


def test_a_value_far_into_a_long_message_is_found(reader):
    message = "We have been talking about this for years. " * 20 + "We want to fly on 14 June."
    assert values(reader, message, DAY) == {"14 June"}


def test_a_huge_message_costs_a_bounded_number_of_tokens(reader):
    [answer] = reader.read("a " * 500_000, [probe(DAY)])
    assert 0 < len(answer.characters) <= 448


def test_an_answer_does_not_depend_on_the_other_probes(reader):
    [alone] = reader.read("Friday from Bath", [probe(DAY)])
    assert reader.read("Friday from Bath", [probe(TAKE_OFF), probe(DAY)])[1] == alone


@settings(max_examples=40, deadline=None)
@given(st.text(st.characters(), max_size=60) | st.sampled_from(["", "[SEP] [MASK]", "İ\ud800 ß"]), st.text())
def test_any_message_and_any_description_give_a_whole_answer(reader, message, text):
    probes = [FieldProbe(text, text, "text", text, options=(text, "")), ActProbe("field", text), TagProbe(())]
    field, acts, tags = reader.read(message, probes)
    assert len(field.options) == 2
    assert all(0 <= span.start < span.end <= len(message) for span in field.spans)
    assert set(acts.acts) == set(Act)
    assert tags.options == ()


@pytest.mark.parametrize(
    "name", ["checkInDate", "check_in_date", "CheckInDate", "check.inDate", "`check_in_date`"]
)
def test_every_style_of_name_reads_as_the_same_words(name):
    assert plain_words(name) == "check in date"
