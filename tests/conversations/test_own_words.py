"""Kinds of thing that people write, none of which is in the decider's data in these words."""

import pytest

from chatbot.understanding import understander
from chatbot.understanding.proposals import Proposal
from tests.conversations.town import business, count, day, operation, text
from tests.support.diner import Diner

TABLE = "I'd like a table at Olympia Taverna"


@pytest.fixture
def only(chatbot, register):
    def only(name, summary, required, optional=None):
        register("only", business("Larkfield", "", operation(name, summary, required, optional)))
        return Diner(chatbot)

    return only


@pytest.mark.parametrize(
    "words",
    [
        "oh, my brother has just booked somewhere for us, so no need",
        "we've decided to stay in on Friday after all, sorry",
        "please don't send that, I've changed my mind",
    ],
)
def test_calling_off_sends_nothing_and_changes_nothing(at_the_summary, recorder, words):
    at_the_summary.says(words, "yes")
    assert (recorder.requests, at_the_summary.turn["intent"]) == ([], None)


@pytest.mark.parametrize(("answer", "asked"), [("yes", None), ("no", "confirmation")])
def test_an_unsure_calling_off_is_asked_about(at_the_summary, recorder, monkeypatch, answer, asked):
    monkeypatch.setattr(understander, "propose", lambda words, _: [Proposal(words, may_cancel=True)])
    at_the_summary.says("well, I wonder")
    assert at_the_summary.reply == "Shall I drop this?"
    at_the_summary.says(answer)
    assert (at_the_summary.is_asked, recorder.requests) == (asked, [])


@pytest.mark.parametrize(
    "words",
    [
        "did it snow on Sunday where you are?",
        "my sister turned 9 last week",
        "I finish work at 5 these days, finally",
    ],
)
def test_an_aside_changes_nothing(at_the_summary, words):
    before = at_the_summary.values
    at_the_summary.says(words)
    assert at_the_summary.values == before


def test_wishes_reach_the_notes_whenever_they_are_said(only, recorder):
    fields = {"people": count("Number of people", 9), "date": day("Day")}
    guest = only("bookTea", "Book afternoon tea", fields, {"notes": text("Anything we should know")})
    guest.says(
        "Afternoon tea for 3 please", "my aunt uses a wheelchair", "Friday", "one of us is coeliac", "yes"
    )
    notes = "my aunt uses a wheelchair; one of us is coeliac"
    assert recorder.requests[0].json == {"people": 3, "date": "2025-03-14", "notes": notes}


def test_a_wish_said_before_the_task_waits_for_it_and_for_no_later_one(only, recorder):
    fields = {"people": count("Number of people", 9), "date": day("Day")}
    guest = only("bookTea", "Book afternoon tea", fields, {"notes": text("Anything we should know")})
    guest.says("I have a bad allergy to walnuts", "Afternoon tea for 3 on Friday please", "yes")
    guest.says("Afternoon tea for 2 on Saturday please", "yes")
    assert [call.json.get("notes") for call in recorder.requests] == ["I have a bad allergy to walnuts", None]


def test_a_wish_that_has_no_field_is_not_dropped_in_silence(at_the_summary):
    at_the_summary.says("my son is allergic to sesame")
    assert "can't pass on “my son is allergic to sesame”" in at_the_summary.reply
    assert at_the_summary.values["diners"] == 4


def test_a_direct_answer_stays_whole_and_in_its_field(only):
    fields = {"title": text("Title of the ticket"), "place": text("Where it happened")}
    reporter = only("reportFault", "Report a fault", fields, {"broken": {"type": "boolean"}})
    reporter.says("I want to report a fault", "Lift door is slow", "9th and Walnut")
    assert reporter.values == {"title": "Lift door is slow", "place": "9th and Walnut"}


def test_carrier_words_go(diner):
    diner.says(f"{TABLE} for two tomorrow at 7pm", "just put down my last name, Achterberg")
    assert diner.values["name"] == "Achterberg"


def test_a_name_given_before_the_task_is_kept_for_the_users_own_field_alone(only):
    sender = only(
        "sendFlowers", "Send flowers", {"name": text("Your name"), "recipient": text("Who gets them")}
    )
    sender.says("Hello, my name is Wanda Kaplan", "I'd like to send some flowers")
    assert (sender.values, sender.is_asked) == ({"name": "Wanda Kaplan"}, "recipient")


def test_an_option_alone_is_a_request(diner):
    assert diner.says("One with walnuts and fudge for Saturday please")["intent"] == "OrderCake"


@pytest.mark.parametrize(
    ("fields", "words", "values"),
    [
        ({"weight_kg": {"type": "number"}}, "750 grams", {"weight_kg": 0.75}),
        ({"amount": {"type": "integer", "description": "Amount in pence"}}, "£4.20", {"amount": 420}),
        ({"hours": {"type": "number", "description": "Length in hours"}}, "1 3/4 hours", {"hours": 1.75}),
        (
            {"min_age": {"type": "integer"}, "max_age": {"type": "integer"}},
            "8-12",
            {"min_age": 8, "max_age": 12},
        ),
        ({"starts": text("When", format="date-time")}, "Friday 9pm Pacific", {"starts": "2025-03-15T04:00"}),
        (
            {"starts": text("When", format="date-time")},
            "Saturday night at 2am",
            {"starts": "2025-03-16T02:00"},
        ),
        (
            {"plate": text("Plate", pattern="^[A-Z]{2}[0-9]{2} [A-Z]{3}$")},
            "its kp19rtw",
            {"plate": "KP19 RTW"},
        ),
        ({"extra_guests": count("Guests besides yourself", 9)}, "me and my two aunts", {"extra_guests": 2}),
    ],
)
def test_a_value_is_held_as_its_field_wants_it(only, fields, words, values):
    customer = only("placeRequest", "Place a request", fields)
    customer.says("Place a request", words)
    assert customer.values == values


def test_an_amount_in_another_currency_is_not_taken_at_face_value(only):
    customer = only(
        "donate", "Make a donation", {"amount": {"type": "number", "description": "Amount in euros"}}
    )
    customer.says("Make a donation", "20 dollars")
    assert (customer.values, customer.is_asked) == ({}, "amount")
