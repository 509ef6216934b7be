import pytest

from pptalk.spec.limits.checking import why_invalid
from pptalk.spec.limits.patterns import is_usable
from tests.support.documents import TEXT, WHOLE, field

HOURS = {"type": "string", "format": "time", "x-earliest": "18:00", "x-latest": "01:00"}
BERTH = {"type": "string", "pattern": "^B[0-9]{3}$", "example": "B123"}


@pytest.mark.parametrize(
    ("name", "schema", "good", "bad", "reason"),
    [
        (
            "guests",
            {**WHOLE, "minimum": 2, "maximum": 6},
            6,
            7,
            "The number of guests must be between 2 and 6.",
        ),
        ("guests", WHOLE, 1, 0, "at least 1"),
        ("children", WHOLE, 0, -1, "at least 0"),
        ("guests", WHOLE, 2, 2.5, "whole number"),
        ("guests", WHOLE, 1, True, "be a number"),
        ("tip", {"type": "number", "minimum": 0, "exclusiveMinimum": True}, 0.1, 0, "more than 0"),
        ("tip", {"type": "number", "multipleOf": 0.1}, 0.3, 0.35, "multiple of 0.1"),
        ("boat", {"enum": ["dinghy", "keel", "cat"]}, "cat", "raft", "dinghy, keel or cat"),
        ("date", TEXT, "2032-02-29", "2031-02-29", "real date"),
        ("time", HOURS, "00:30", "17:59", "between 18:00 and 01:00"),
        ("time", {"type": "string", "pattern": r"^\d\d:\d\d:00$"}, "09:15", "25:00", "time of day"),
        ("email", TEXT, "ines@example.org", "ines at home", "name@example.com"),
        ("phone", {"type": "string", "pattern": r"^\d{9}$"}, "612 34 56 78", "612 34 56", "business expects"),
        ("berth", BERTH, "B007", "7", "look like B123"),
        ("note", {**TEXT, "maxLength": 20}, "x" * 20, "x" * 21, "at most 20 characters"),
        ("boatId", {**WHOLE, "maximum": 99}, "12", "A12", "be a number"),
        ("ticket", WHOLE, 2**64 - 1, 10**400, "ordinary size"),
        ("bags", {**WHOLE, "nullable": True}, None, "none", "be a number"),
    ],
)
def test_a_refusal_names_the_limit(name, schema, good, bad, reason):
    assert why_invalid(field(name, schema), good) is None
    assert reason in why_invalid(field(name, schema), bad)


def test_a_pattern_that_backtracks_without_end_refuses_the_value_instead_of_hanging():
    assert why_invalid(field("word", {"type": "string", "pattern": "^(a|aa)+$"}), "a" * 200 + "!")


@pytest.mark.parametrize(
    "pattern", ["((a{999}){999}){999}", "a{99999999}", "(?x)a{9 9}", "(", "x{1-2}", "x{,2}"]
)
def test_a_pattern_that_would_exhaust_the_compiler_or_is_mistyped_is_never_run(pattern):
    assert not is_usable(pattern)
