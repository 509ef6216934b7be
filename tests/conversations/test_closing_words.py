import pytest

from chatbot.wording.closing_words import closing_words

KNOWN = {"name": "Ana", "date": "Friday", "extras": "cake, {notes}"}


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Thanks, {name}! We noted: {notes}. See you on {date}.", "Thanks, Ana! See you on Friday."),
        ("See you on {date}, and we have noted {notes}.", "See you on Friday."),
        ("See you on {date} (you asked for {notes}).", "See you on Friday."),
        ("We noted {notes}; we look forward to {date}!", "We look forward to Friday!"),
        ("Thanks, we noted {notes} and {extras}.", "Thanks."),
        ("We have {name}, {notes} and {date}.", "We have Ana and Friday."),
        ("You will see Dr. {notes}. Bring {extras}.", "Bring cake, {notes}."),
        ("Thanks, {name} (and friends)... see you!", "Thanks, Ana (and friends)... see you!"),
        ("We noted {notes}.", ""),
        ("Thanks. Your code is {code}.", ""),
    ],
)
def test_only_what_needs_an_empty_detail_is_left_out(written, said):
    assert closing_words(written, KNOWN, {"notes"}) == said
