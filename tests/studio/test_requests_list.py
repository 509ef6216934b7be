"""The list of requests, and its spreadsheet."""

import csv

import pytest

from oas_converter.studio.spreadsheet import COLUMNS, forget_columns
from pptalk.hosted import REQUESTS, HostedRequests
from tests.support.front_desk import FRIDAY, business, detail, tables, words_on

RELEASED = ["Reference", "Received (UTC)", "Request", "Followed by", "Done"]


@pytest.fixture
def sheet(lola, owner):
    def sheet():
        file = owner.client.get(f"/studio/services/{lola.id}/requests.csv").data.decode("utf-8-sig")
        rows = csv.DictReader(file.splitlines())
        return rows.fieldnames, list(rows)

    return sheet


def stores_in_format_1(store, service_id, key, received, task, details, **more):
    document = {
        "format": 1, "service": service_id, "reference": "BCDF2345", "received": received,
        "operation": "bookTable", "task": task, "details": details, "follows": "", **more,
    }  # fmt: skip
    store.put(REQUESTS, key, document, expected_version=0, index={"service": service_id, "state": "new"})


def test_the_list_has_one_row_for_a_booking_with_its_state_and_its_page(lola, owner):
    booking = lola.cancels(lola.books("Ana"))
    owner.opens(f"/studio/services/{lola.id}/requests")
    assert owner.sees.count(booking.reference) == 1 and "Cancelled" in words_on(owner, booking.key)
    assert f'href="{lola.page_of(booking)}"' in owner.sees


def test_requests_in_format_1_stay_listed_open_whole_and_keep_their_columns(lola, owner, store, sheet):
    details = [["date", "date", FRIDAY], ["time", "time", "19:00"], ["name", "name", "Ana"]]
    cancel, due = "Cancel a table booking", f"{FRIDAY}T19:00"
    stores_in_format_1(store, lola.id, "9-b", 1e9, "Book a table", details, due=due, followed_by=cancel)
    quoted = [["reference", "booking reference", "BCDF2345"]]
    stores_in_format_1(store, lola.id, "9-a", 1e9 + 1, cancel, quoted, follows="9-b", operation="cancelTable")

    owner.opens(f"/studio/services/{lola.id}/requests")
    assert "Follow-up" in words_on(owner, "9-a") and "Cancelled" in words_on(owner, "9-b")
    assert "Booking reference BCDF2345" in words_on(owner.opens(f"/studio/services/{lola.id}/bookings/9-a"))
    assert "Name Ana" in words_on(owner.opens(f"/studio/services/{lola.id}/bookings/9-b"))
    lola.books("Ben")
    old, new = ["Booking reference", "Date", "Time", "Name"], ["Number of people", "Phone number"]
    assert sheet()[0] == [*RELEASED, *old, "Booking state", *new]


def test_a_renamed_detail_gets_a_new_column_and_old_rows_keep_theirs(lola, sheet):
    lola.books("Ana", notes="No nuts")
    before, _ = sheet()
    lola.republishes(business(tables({"notes": detail("allergies", "free_text")})))
    lola.books("Ben", notes="Shellfish")
    columns, (ben, ana) = sheet()
    assert columns == [*before, "Allergies"]
    assert (ana["Special requests"], ana["Allergies"]) == ("No nuts", "")
    assert (ben["Special requests"], ben["Allergies"], ben["Booking state"]) == ("", "Shellfish", "booked")


def test_neither_editing_nor_deleting_an_old_request_moves_a_column(lola, sheet, store):
    lola.republishes(business(tables({"seat": detail("seat")})))
    ana, ben = lola.books("Ana"), lola.books("Ben", seat="Bar")
    before, _ = sheet()
    lola.changes(ana, notes="Late")
    HostedRequests(store).delete(lola.id, ben.key)
    assert sheet()[0] == [*before, "Special requests"]
    forget_columns(store, lola.id)
    assert store.find(COLUMNS) == []


def test_a_detail_named_like_another_column_does_not_overwrite_it(lola, sheet):
    lola.republishes(business(tables({"wish": detail("request")})))
    lola.books("Ana", wish="A song")
    _, [row] = sheet()
    assert (row["Request"], row["Request (2)"]) == ("Book a table", "A song")
