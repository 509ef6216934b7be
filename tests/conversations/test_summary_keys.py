import pytest

from pptalk.spec.documents.validation import validate_document
from tests.conversations.town import business, count, operation
from tests.support.diner import Diner

LINES = {True: "It will be wrapped.", "false": "It will come in a plain box."}
WRAPPED = {"type": "boolean", "description": "Gift wrapping", "x-summary": LINES}
ORDER = "I'd like to order 3 candles"


def shop(wrapped, **more):
    fields = {"candles": count("Number of candles", 9)}, {"gift_wrapping": wrapped}
    return business("Wick", "shops", operation("orderCandles", "Order candles", *fields, **more))


@pytest.fixture
def summary_of(chatbot, register):
    def summary_of(document, words=ORDER):
        register("wick", document)
        diner = Diner(chatbot)
        diner.says(words)
        assert diner.is_asked == "confirmation"
        return diner

    return summary_of


@pytest.mark.parametrize(("default", "line"), [(True, LINES[True]), (False, LINES["false"])])
def test_a_default_is_said_and_not_sent(summary_of, recorder, default, line):
    diner = summary_of(shop({**WRAPPED, "default": default}))
    assert f"\n- {line}\n" in diner.reply
    assert diner.turn["cards"][0]["items"] == [line]
    diner.says("yes")
    assert recorder.requests[-1].json == {"candles": 3}


def test_a_value_that_is_given_has_its_line_in_the_place_of_its_row(summary_of):
    diner = summary_of(shop({**WRAPPED, "default": False}), f"{ORDER} with gift wrapping")
    [card] = diner.turn["cards"]
    assert (card["items"], [row["value"] for row in card["rows"]]) == ([LINES[True]], ["3"])


def test_a_value_without_a_line_keeps_its_row(summary_of):
    wrapped = {**WRAPPED, "default": False, "x-summary": {"false": "A plain box."}}
    [card] = summary_of(shop(wrapped), f"{ORDER} with gift wrapping").turn["cards"]
    assert (card["items"], [row["value"] for row in card["rows"]]) == ([], ["3", "yes"])


def test_a_change_does_not_claim_the_default(summary_of):
    assert "plain box" not in summary_of(shop({**WRAPPED, "default": False}, method="patch")).reply


def test_a_summary_ends_with_the_owners_warning(summary_of):
    diner = summary_of(shop(WRAPPED, **{"x-warning": "Candles cannot be returned"}))
    assert diner.turn["cards"][0]["note"].endswith(". Candles cannot be returned.")
    assert "Candles cannot be returned." in diner.reply


@pytest.mark.parametrize(
    ("wrapped", "more", "fault"),
    [
        (WRAPPED, {}, "has no default"),
        ({**WRAPPED, "type": "string"}, {}, "not one yes or no"),
        ({**WRAPPED, "x-summary": "Wrapping"}, {}, '"Wrapping", which is ignored'),
        ({**WRAPPED, "x-summary": {"true": "Wrapped.", "no": "Not."}}, {}, "some of which is ignored"),
        ({**WRAPPED, "default": True}, {"x-warning": ["Hot"]}, 'x-warning is ["Hot"]'),
        ({**WRAPPED, "default": True}, {"x-warning": "Hot.", "x-confirm": False}, "without a summary"),
    ],
)
def test_a_key_that_cannot_be_used_is_a_warning_with_a_fix(wrapped, more, fault):
    document = shop(wrapped, **more) | {"servers": [{"url": "https://wick.example.test"}]}
    [warning] = validate_document(document).warnings
    assert fault in warning.message and warning.fix
