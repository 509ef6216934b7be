"""Patterns mean what ECMA-262 says. `regress`, an engine for it, is the judge."""

import pytest
import regress
from hypothesis import given, settings
from hypothesis import strategies as st

from pptalk.spec.limits.checking import why_invalid
from pptalk.spec.limits.patterns import is_usable, matches
from tests.support.documents import TEXT, document, having, only_operation


@pytest.mark.parametrize(
    ("pattern", "good", "bad"),
    [
        (r"^\d+$", "12", "١٢"),
        (r"^\d+$", "12", "12\n"),
        (r"^(?=.*\d)\w+$", "e1", "é1"),
        (r"^a.b$", "a-b", "a\rb"),
        (r"^a\sb$", "a\ufeffb", "a\x85b"),
        (r"^[^\W\d]+$", "ab", "añ"),
        (r"a\b", "aé", "ab"),
        (r"^a[^]b$", "a\nb", "ab"),
        (r"^(?<twice>[a-z])\k<twice>$", "xx", "xy"),
        (r"^(')?b\1$", "b", "'b"),
        (r"^a\cIb$", "a\tb", "acIb"),
        (r"^\u{26F5}\uD83D\uDE00$", "⛵😀", "⛵"),
        (r"^[\w-.]+$", "a-.", "a,"),
        (r"^{e}\a$", "{e}a", "a"),
        (r"^\p{Script=Greek}+$", "βάρκα", "boat"),
        (r"(?i)\Aab\z", "AB", "AabZ"),
        (r"^[[:upper:]-]+$", "A-B", "a:"),
        (r"/^[a-c]+$/i", "aB", "/a/"),
    ],
)
def test_a_documents_pattern_takes_and_refuses(pattern, good, bad):
    code = only_operation(document(body=having(word={**TEXT, "pattern": pattern}))).fields["word"]
    assert (why_invalid(code, good), bool(why_invalid(code, bad))) == (None, True)


SETS = [
    r"\d",
    r"\D",
    r"\w",
    r"\W",
    r"\s",
    r"\S",
    r"\x41",
    r"\u00e9",
    r"\-",
    r"\.",
    r"\n",
    r"\0",
    "a",
    "é",
    "_",
]
classes = st.builds(
    lambda negated, members: f"[{negated}{''.join(members)}]",
    st.sampled_from(["", "^"]),
    st.lists(st.sampled_from([*SETS, "-", "a-z", "[", "$", ".", "&&", r"\b", r"\]"]), max_size=4),
)
atoms = st.sampled_from([*SETS, ".", "}", "]", "(a|1)", r"(?:\w-)"]) | classes
terms = st.builds(str.__add__, atoms, st.sampled_from(["", "", "*", "+", "?", "{2}", "{1,2}?"]))
patterns = st.lists(terms | st.sampled_from(["^", "$", "|", r"\b", r"\B", r"(?!\d)"]), max_size=4).map(
    "".join
)


@given(patterns, st.lists(st.text("aAé1١_-.[]& \n\r\x85\u2028\ufeff", min_size=1, max_size=3), max_size=8))
@settings(max_examples=600, deadline=None, derandomize=True)
def test_patterns_match_as_an_ecma_engine_does(pattern, texts):
    try:
        engine = regress.Regex(pattern)
    except regress.RegressError:
        assert not is_usable(pattern)
        return
    assert is_usable(pattern)
    assert [matches(pattern, text) for text in texts] == [engine.find(text) is not None for text in texts]
