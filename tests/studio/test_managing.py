import re
from datetime import date, timedelta
from itertools import count

import pytest

from oas_converter.studio.spreadsheet import COLUMNS, kept_columns
from pptalk import usage
from pptalk.hosted import HostedRequests
from pptalk.hosted.feeds import FEEDS, feed_path
from pptalk.vault import ApiKey, Basic, Bearer, ClientCredentials, Secret
from pptalk_registry.registry import ADMIN

API = "http://127.0.0.1:9/v1"
SECRET = "not-for-any-page"


@pytest.fixture
def lola(owner):
    return owner.starts_a_restaurant("Casa Lola").publishes()


@pytest.fixture
def book(lola, store, registry):
    [service] = registry.in_domain("restaurants")
    days = (date(2031, 2, 3) + timedelta(days) for days in count())

    def book(name):
        values = {"name": name, "date": str(next(days)), "time": "19:00"}
        HostedRequests(store).take(service, service.operations["bookRestaurant"], values, name)

    return book


def test_a_paused_chatbot_leaves_the_catalogue_until_it_goes_live_again(owner, lola, registry):
    owner.presses("Pause")
    assert registry.in_domain("restaurants") == []
    owner.presses("Go live again")
    assert [service.id for service in registry.in_domain("restaurants")] == [lola]


def test_one_day_s_bookings_are_listed_in_the_order_of_their_times(owner, lola, store, registry):
    [service] = registry.in_domain("restaurants")
    for name, day, time in [("Early", "03", "12:30"), ("Other", "04", "13:00"), ("Late", "03", "21:00")]:
        values = {"name": f"Ms {name}", "date": f"2031-02-{day}", "time": time}
        HostedRequests(store).take(service, service.operations["bookRestaurant"], values, name)
    owner.opens(f"/studio/services/{lola}/requests?day=2031-02-03").presses("Mark as done")
    assert re.findall(r"Ms (\w+)", owner.sees) == ["Early", "Late"]
    assert "Nothing for Wed 5 Feb 2031" in owner.opens(f"{owner.path}?day=2031-02-05").sees


def test_going_back_publishes_the_old_version_as_a_new_one(owner, lola, registry):
    owner.presses("Edit").presses("Continue", {"business.name": "Chez Lola"}).publishes()
    owner.opens(f"/studio/services/{lola}/history").presses("Go back")
    names = [revision.name for revision in registry.revisions(lola, by=ADMIN)]
    assert names == ["Casa Lola", "Chez Lola", "Casa Lola"]


def test_deleting_removes_the_requests_keys_draft_and_counts_too(owner, lola, book, store, vault, registry):
    book("Ana")
    vault.put(lola, API, Bearer(SECRET))
    usage.record(store, lola, started=True)
    owner.presses("Edit").opens(f"/studio/services/{lola}/delete").presses("Delete for good")
    assert registry.list() == vault.describe(lola) == store.find("studio_drafts") == []
    assert HostedRequests(store).page(lola) == []
    assert usage.read(store, lola).started == 0


def test_deleting_ends_the_calendar_feed_and_forgets_the_spreadsheets_columns(owner, lola, book, store):
    book("Ana")
    feed_path(store, lola)
    kept_columns(store, lola, HostedRequests(store).page(lola))
    assert store.find(FEEDS) and store.find(COLUMNS)
    owner.opens(f"/studio/services/{lola}/delete").presses("Delete for good")
    assert store.find(FEEDS) == store.find(COLUMNS) == []


def test_the_overview_names_the_question_at_which_people_give_up(owner, lola, store):
    for _ in range(3):
        usage.record(store, lola, started=True, reached="phone")
    usage.record(store, lola, passed="phone", completed=True)
    owner.opens(f"/studio/services/{lola}")
    assert re.search(r"Which phone number can we reach you on\?.*2 of 3", owner.sees)
    assert "33%" in owner.sees


def test_requests_come_in_pages_and_can_be_marked_and_deleted(owner, lola, book, store):
    for number in range(51):
        book(f"Guest {number}.")
    owner.opens(f"/studio/services/{lola}/requests")
    assert "Guest 50." in owner.sees and "Guest 0." not in owner.sees
    assert "Guest 0." in owner.opens(re.search(r'href="([^"]+)">Older', owner.sees)[1]).sees
    owner.presses("Mark as done")
    assert [request.values["name"] for request in HostedRequests(store).every(lola) if request.done] == [
        "Guest 0."
    ]
    assert "50 new" in owner.sees
    owner.presses("Delete")
    assert owner.opens(f"/studio/services/{lola}/requests.csv").sees.count("Guest") == 50


def test_what_owners_and_customers_type_stays_text(owner, lola, book):
    markup = '"><b>bold</b>'
    book(markup)
    owner.presses("Edit").presses("Continue", {"business.name": markup})
    pages = [owner.presses("Tasks", {"tasks.0.details.0.label": markup}).response.text]
    owner.publishes()
    for page in ("", "/requests", "/history", "/delete"):
        pages.append(owner.opens(f"/studio/services/{lola}{page}").response.text)
    assert all("bold" in page and "<b>" not in page for page in pages)
    assert 'title="Chat with &quot;&gt;&lt;b&gt;' in owner.opens(f"/studio/services/{lola}").sees


@pytest.mark.parametrize(
    ("typed", "credential"),
    [
        ({}, ApiKey(SECRET, "X-Kitchen-Key", "header")),
        ({"kind": "bearer"}, Bearer(SECRET)),
        ({"kind": "basic", "username": "lola"}, Basic("lola", SECRET)),
        (
            {"kind": "oauth2", "token_url": f"{API}/token", "client_id": "lola"},
            ClientCredentials(f"{API}/token", "lola", SECRET),
        ),
    ],
)
def test_a_key_goes_to_the_vault_and_nowhere_else(owner, store, vault, typed, credential):
    id = owner.uploads().publishes()
    assert "expects a key" in owner.sees
    owner.opens(f"/studio/services/{id}/keys").presses("Save the key", {**typed, "value": SECRET})
    assert vault.open(id, API) == [credential]
    assert SECRET not in owner.sees + repr(list(store.dump()))
    assert "expects a key" not in owner.opens(f"/studio/services/{id}").sees
    owner.opens(f"/studio/services/{id}/keys").presses("Remove")
    assert vault.describe(id) == []


def test_a_secret_field_s_value_is_asked_for_after_publishing(owner, vault):
    id = owner.uploads().presses("Questions").presses("Continue", {"fields.3.source": "secret"}).publishes()
    owner.opens(f"/studio/services/{id}/keys").presses("Save the key", {"value": SECRET})
    assert vault.open(id, API) == [Secret("branch", SECRET)]
    assert "X-Kitchen-Key" in owner.sees


@pytest.mark.parametrize(
    "typed", [{"origin": "http://127.0.0.1:10"}, {"name": "two words"}, {"kind": "oauth2"}]
)
def test_a_key_that_could_not_be_used_is_refused_without_being_shown(owner, vault, typed):
    id = owner.uploads().publishes()
    owner.opens(f"/studio/services/{id}/keys").presses("Save the key", {**typed, "value": SECRET})
    assert owner.response.status_code == 422
    assert vault.describe(id) == []
    assert SECRET not in owner.sees
