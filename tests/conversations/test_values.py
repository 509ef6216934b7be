"""Each kind of fault that users of other bots have reported. Today is Wednesday 12 March 2025."""

import pytest

TABLE = "I'd like a table at Olympia Taverna"


def test_one_end_of_a_journey_fills_only_that_end(diner):
    diner.says("I need a train ticket to Whitby")
    assert (diner.values, diner.is_asked) == ({"destination": "Whitby"}, "origin")


def test_a_bad_email_changes_nothing_else(diner):
    diner.says("Book a double room from Friday to Sunday for Lena Voss", "lena at work")
    assert (diner.values["name"], diner.is_asked) == ("Lena Voss", "email")


def test_a_refused_change_keeps_the_old_value_and_names_the_limit(at_the_summary, recorder):
    at_the_summary.says("yes, make it 35 people")
    assert at_the_summary.values["diners"] == 4
    assert "12" in at_the_summary.reply
    assert recorder.requests == []


def test_a_list_is_added_to_and_taken_from(diner):
    diner.says("Order a cake with cherries", "and walnuts as well")
    assert diner.values["toppings"] == ["cherries", "walnuts"]
    diner.says("no cherries after all")
    assert diner.values["toppings"] == ["walnuts"]


@pytest.mark.parametrize(
    "words",
    [
        "See you next Monday, Sam!",
        "Never stop dancing",
        "Cancel your diet 🎂\nLove, Mum",
        "Thanks for everything",
    ],
)
def test_free_text_is_kept_exactly_and_changes_nothing_else(diner, words):
    diner.says("Order a cake with fudge for Saturday", words)
    assert diner.values == {"date": "2025-03-15", "toppings": ["fudge"], "message": words}


def test_a_question_is_not_taken_for_a_name(diner):
    diner.says(f"{TABLE} for two tomorrow at 7pm", "am I talking to a real person?")
    assert "automated" in diner.reply
    assert diner.is_asked == "name"


def test_a_negation_and_a_typo_in_one_message(diner):
    diner.says("A restaurant that isn't cheap, italain if possible")
    assert diner.business == "The Medici Rooms"


def test_a_zero_is_refused_and_asked_for(diner):
    diner.says(f"{TABLE} for 0 people")
    assert diner.is_asked == "diners"
    assert "between 1 and 12" in diner.reply


def test_giving_up_is_not_a_date(diner, recorder):
    diner.says(f"{TABLE} for two", "oh, don't bother after all")
    assert (diner.is_asked, recorder.requests) == (None, [])


def test_a_count_and_a_time_side_by_side(diner):
    diner.says(f"{TABLE} for 5 at 7")
    assert diner.values == {"diners": 5, "time": "19:00"}


def test_a_word_that_is_also_a_month_is_no_date(diner):
    diner.says(f"{TABLE} for two", "May I bring a friend's birthday cake?")
    assert "date" not in diner.values


def test_a_date_counted_from_another(diner):
    diner.says(f"{TABLE} for two", "two days after tomorrow")
    assert diner.values["date"] == "2025-03-15"


def test_a_weekday_that_contradicts_the_date_is_asked_about(diner):
    diner.says(f"{TABLE} for two", "Tuesday 20 March")
    assert "Thursday 20 March" in diner.reply and "date" not in diner.values
    diner.says("Thursday")
    assert diner.values["date"] == "2025-03-20"


@pytest.mark.parametrize("words", ["hmm, let me think", "maybe", "yes?", "yes but somewhere near the window"])
def test_hesitation_is_not_a_yes(at_the_summary, recorder, words):
    at_the_summary.says(words)
    assert recorder.requests == []


def test_nights_count_from_the_arrival_and_move_with_it(diner):
    diner.says("Book a hotel room for 3 nights from Friday")
    assert (diner.values["check_in"], diner.values["check_out"]) == ("2025-03-14", "2025-03-17")
    diner.says("sorry, we arrive on Saturday")
    assert diner.values["check_out"] == "2025-03-18"


def test_a_departure_must_follow_the_arrival(diner):
    diner.says("Book a hotel room from 20 March 2025", "18 March 2025")
    assert diner.is_asked == "check_out"
    assert "after" in diner.reply


def test_a_booking_lies_ahead_and_a_birth_behind(diner):
    diner.says("I need to see a doctor", "4 July 2031")
    assert diner.is_asked == "date_of_birth"
    diner.says("4 July 1988", "yesterday")
    assert (diner.is_asked, "passed" in diner.reply) == ("starts", True)


def test_a_moment_may_come_in_two_halves_and_an_appointment_at_9_is_in_the_morning(diner):
    diner.says("I need to see a doctor", "4 July 1988", "Friday")
    assert "What time" in diner.reply
    diner.says("at 9")
    assert diner.values["starts"] == "2025-03-14T09:00"


def test_an_optional_field_is_taken_but_never_asked(diner):
    diner.says(
        "Book a suite from Friday to Sunday, and I'll need a parking space", "Lena Voss", "lena@example.org"
    )
    assert (diner.values["parking"], diner.is_asked) == (True, "confirmation")


def test_today_is_the_users_today(diner, chatbot):
    late = type(diner)(chatbot, timezone="Pacific/Auckland", reference_time="2025-03-12T20:00:00+00:00")
    late.says(f"{TABLE} today")
    assert late.values["date"] == "2025-03-13"


def test_the_same_day_leaves_the_day_as_it_was(at_the_summary):
    at_the_summary.says("8pm would be better, on the same day")
    assert (at_the_summary.values["date"], at_the_summary.values["time"]) == ("2025-03-14", "20:00")


@pytest.mark.parametrize(("words", "time"), [("now", "10:00"), ("in 40 minutes", "10:40")])
def test_a_time_that_counts_from_now_gives_the_day_too(diner, words, time):
    diner.says(f"{TABLE} on Friday for two", words)
    assert (diner.values["date"], diner.values["time"]) == ("2025-03-12", time)


def test_a_day_in_the_possessive_is_that_day(diner):
    diner.says(f"{TABLE} for Saturday's dinner")
    assert diner.values["date"] == "2025-03-15"
