import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oas_converter.studio.answers import distinct, items, typed_items
from pptalk.spec.operations.reading import read_service
from pptalk_registry.registry import ADMIN


@pytest.mark.parametrize(
    "typed", ["inside, terrace, bar\r\n", "inside, terrace\r\nbar", "\r\ninside,\r\nterrace;\r\n\r\nbar,"]
)
def test_commas_and_line_breaks_both_end_an_option(owner, registry, typed):
    owner.starts_a_restaurant("Casa Lola").presses("Add a detail")
    detail = {"label": "seating", "kind": "choice", "options": typed}
    id = owner.presses("Continue", {f"tasks.0.details.7.{k}": v for k, v in detail.items()}).publishes()
    fields = read_service(registry.get(id, by=ADMIN)).operations["bookRestaurant"].fields
    assert fields["seating"].options == ("inside", "terrace", "bar")


@pytest.mark.parametrize(
    ("typed", "options"),
    [
        ('"cut, wash", colour\n', ["cut, wash", "colour"]),
        ("colour, “cut, wash”", ["colour", "cut, wash"]),
        ('10" pizza, 12" pizza', ['10" pizza', '12" pizza']),
        ('"Express" trim, "unclosed, last', ['"Express" trim', '"unclosed', "last"]),
    ],
)
def test_only_quotes_round_a_whole_option_protect_its_commas(typed, options):
    assert items(typed) == options


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.lists(st.text('ab ,;"“”\n', max_size=6)).map(distinct))
def test_any_list_is_shown_so_that_it_is_read_back_the_same(values):
    assert items(typed_items(values)) == values
