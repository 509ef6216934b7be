from datetime import date, time

import pytest

from chatbot.understanding.values.codes import find_codes
from chatbot.understanding.values.contacts import find_emails, find_phones
from chatbot.understanding.values.dates import find_dates
from chatbot.understanding.values.numbers import find_numbers
from chatbot.understanding.values.quantities import find_quantities
from chatbot.understanding.values.times import find_times


def dates(text):
    return find_dates(text, date(2026, 6, 10))


def times(text):
    return find_times(text, time(8))


@pytest.mark.parametrize(
    ("find", "words", "value"),
    [
        (dates, "14\u200e/\u200e07\u200e/\u200e2026", date(2026, 7, 14)),
        (dates, "14\u00a0\u200eJuly", date(2026, 7, 14)),
        (dates, "2026\u201107\u201114", date(2026, 7, 14)),
        (dates, "tomor\u00adrow", date(2026, 6, 11)),
        (dates, "next\u200bFriday", date(2026, 6, 19)),
        (times, "7:30\u202fPM", time(19, 30)),
        (times, "7\u200e:\u200e30\u200e \u200ePM", time(19, 30)),
        (times, "19\u223630", time(19, 30)),
        (times, "１９：３０", time(19, 30)),
        (find_numbers, "1\u202f200", 1200),
        (find_numbers, "1\u20602", 12),
        (lambda text: find_quantities(text, "gram"), "2\u00a0kg", 2000),
        (find_phones, "+44\u00a07700\u2011900461", "+447700900461"),
        (find_emails, "jo\u200e@example.org", "jo@example.org"),
        (lambda text: find_codes(text, lambda code: code == "AB-12"), "ab\u200e\u201112", "AB-12"),
    ],
)
def test_characters_that_phones_insert_hide_nothing(find, words, value):
    text = f"\ufeffok\u200f, \u202a{words}\u202c please"
    (found,) = find(text)
    assert (text[found.start : found.end], found.value) == (words, value)
