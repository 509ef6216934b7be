import csv
import io

import pytest

from oas_converter.studio.building import build
from oas_converter.studio.spreadsheet import to_csv
from oas_converter.studio.starting_points import starting_points
from pptalk import usage
from pptalk.previews import load_preview, save_preview
from pptalk.spreadsheet import safe_cell
from tests.hosted.business import Business
from tests.hosted.documents import FRIDAY, PHONE, SUNDAY, inn


@pytest.fixture
def document():
    answers = starting_points()["restaurant"].answers.model_copy(deep=True)
    answers.business.name = "Casa Lola"
    return build(answers)[0]


@pytest.mark.parametrize(
    ("typed", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("+44 7700 900123", "'+44 7700 900123"),
        ("@home", "'@home"),
        ("  -2", "'  -2"),
        ("＝1", "'＝1"),
        ("Ana;=1+1", "Ana;'=1+1"),
        ("one\n=2", "one\n'=2"),
        ("07700900123", "'07700900123"),
        ("Anne-Marie", "Anne-Marie"),
        (-2, "-2"),
        (["=a", "b"], "'=a, b"),
    ],
)
def test_a_cell_neither_runs_as_a_formula_nor_loses_digits(typed, cell):
    assert safe_cell(typed) == cell


def test_the_spreadsheet_has_a_row_for_each_booking_and_a_column_for_each_detail(store):
    lola = Business(store, inn())
    reference = lola.book("19:00", 2, name='Zoë "Z", Jr')
    lola.ask("cancelBooking", reference=reference, phone=PHONE)
    lola.ask("bookRoom", check_in=FRIDAY, check_out=SUNDAY, name="Eve", phone=PHONE)
    room, table = csv.DictReader(io.StringIO(to_csv(lola.every()).decode("utf-8-sig")))
    assert (table["Reference"], table["Name"], table["Time"]) == (reference, 'Zoë "Z", Jr', "19:00")
    assert (room["Name"], room["Time"]) == ("Eve", "")


def test_usage_tells_how_many_stopped_at_each_question(store):
    for _ in range(3):
        usage.record(store, "lola", started=True, reached="address.street")
    usage.record(store, "lola", passed="address.street", reached=usage.CONFIRMATION)
    usage.record(store, "lola", passed=usage.CONFIRMATION, completed=True)
    steps = {"address.street": usage.Step(reached=3, left=2), usage.CONFIRMATION: usage.Step(1, 0)}
    assert usage.read(store, "lola") == usage.Usage(started=3, completed=1, steps=steps)


def test_a_preview_is_found_only_by_its_id(store, document):
    assert load_preview(store, save_preview(store, document)).name == "Casa Lola"
    assert load_preview(store, "guess") is None
