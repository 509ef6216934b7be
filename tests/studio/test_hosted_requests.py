import csv
import io
from concurrent.futures import ThreadPoolExecutor

import pytest

from oas_converter.studio.building import build
from oas_converter.studio.spreadsheet import to_csv
from oas_converter.studio.starting_points import starting_points
from pptalk import usage
from pptalk.hosted import HostedRefusal, HostedRequests
from pptalk.previews import load_preview, save_preview
from pptalk.spec.reading import read_service
from pptalk.spreadsheet import safe_cell


@pytest.fixture
def document():
    answers = starting_points()["restaurant"].answers.model_copy(deep=True)
    answers.business.name = "Casa Lola"
    return build(answers)[0]


@pytest.fixture
def hosted(store):
    return HostedRequests(store)


@pytest.fixture
def send(hosted, document):
    def send(key, task="bookRestaurant", service_id="lola", **values):
        service = read_service(document, id=service_id)
        return hosted.take(service, service.operations[task], values, key)

    return send


def test_a_request_sent_many_times_at_once_is_kept_once(hosted, send):
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: send("same", name="Ana"), range(8)))
    [kept] = hosted.page("lola")
    assert {reply["reference"] for reply in replies} == {kept.reference}
    assert kept.values == {"name": "Ana"}


def test_requests_are_listed_newest_first_in_pages(hosted, send):
    for number in range(5):
        send(str(number), diners=number)
    first = hosted.page("lola", limit=3)
    rest = hosted.page("lola", after=first[-1].key)
    assert [request.values["diners"] for request in first + rest] == [4, 3, 2, 1, 0]


def test_a_cancellation_is_noted_on_the_booking_that_it_quotes(hosted, send):
    reference = send("book", name="Ana")["reference"]
    send("cancel", "cancelRestaurantBooking", reference=f"{reference[:4].lower()}-{reference[4:]}")
    cancellation, booking = hosted.page("lola")
    assert booking.followed_by == "Cancel a table booking"
    assert cancellation.reference == reference


def test_another_business_s_reference_is_refused(hosted, send):
    reference = send("book", service_id="other", name="Ana")["reference"]
    with pytest.raises(HostedRefusal) as refusal:
        send("cancel", "cancelRestaurantBooking", reference=reference)
    assert refusal.value.body["field"] == "reference"
    assert hosted.page("lola") == []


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


def test_the_spreadsheet_has_a_column_for_each_detail_of_any_task(hosted, send):
    reference = send("book", name='Zoë "Z", Jr', diners=2)["reference"]
    send("cancel", "cancelRestaurantBooking", reference=reference)
    file = to_csv(hosted.every("lola"))
    cancellation, booking = csv.DictReader(io.StringIO(file.decode("utf-8-sig")))
    assert (booking["Name"], booking["Number of people"]) == ('Zoë "Z", Jr', "2")
    assert (cancellation["Name"], cancellation["Booking reference"]) == ("", reference)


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
