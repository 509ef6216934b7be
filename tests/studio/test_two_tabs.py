"""A draft in two tabs, and buttons that are pressed twice."""

from concurrent.futures import ThreadPoolExecutor
from copy import copy
from threading import Barrier

import pytest

from pptalk_registry.registry import ADMIN
from tests.support.owner import Owner

ADDRESS, PHONE = "business.facts.0.text", "business.facts.1.text"


def autosaves(tab, typed):
    """The page stays as it is. Says whether the tab is told of another."""
    response = copy(tab).presses("Continue", {**typed, "button": "autosave"}).response
    assert response.status_code == 204
    return "X-Changed-Elsewhere" in response.headers


def labels(tab):
    return [value for name, value in tab.form.items() if name.endswith(".label")]


def second_tab(owner):
    return copy(owner).opens(owner.response.request.full_path)


def test_each_tab_saves_only_what_was_typed_in_it_and_is_told_of_the_other(owner):
    other = second_tab(owner.opens("/studio/new").presses("Restaurant"))
    assert not autosaves(owner, {"business.name": "Casa", ADDRESS: "1 Quay"})
    first = {"business.name": "Casa Lola", ADDRESS: "1 Quay", "opening.days.monday.open": []}
    assert not autosaves(owner, first)
    assert autosaves(other, {PHONE: "0123"})
    assert autosaves(other, {PHONE: "01234"})
    assert "changed in another tab" in owner.presses("Your business", first).sees
    assert [owner.form[name] for name in ("business.name", ADDRESS, PHONE)] == [
        "Casa Lola",
        "1 Quay",
        "01234",
    ]
    assert "opening.days.monday.open" not in owner.form
    assert "it replaced" not in owner.sees


def test_when_both_change_one_thing_the_text_that_gave_way_is_shown_until_it_is_dismissed(owner):
    other = second_tab(owner.opens("/studio/new").presses("Restaurant"))
    autosaves(owner, {ADDRESS: "1 <Quay>"})
    other.presses("Your business", {ADDRESS: "2 Hill"})
    assert other.form[ADDRESS] == "2 Hill"
    assert "<dt>Address</dt><dd>1 &lt;Quay&gt;</dd>" in second_tab(owner).response.text
    assert "<Quay>" not in other.presses("I have seen this").sees


def test_typing_follows_a_row_that_the_other_tab_has_moved_or_removed(owner):
    other = second_tab(owner.starts_a_restaurant("Casa Lola"))
    owner.presses("Remove").presses("Remove").presses("Ask later")
    owner.presses("Add a detail").presses("Tasks", {"tasks.0.details.5.label": "occasion"})
    other.presses("Tasks", {"tasks.0.details.1.question": "When?", "tasks.0.details.2.maximum": "8"})
    found = labels(other)
    assert found[:2] == ["name", "number of people"]
    assert {"date", "time", "occasion"} & set(found) == {"time", "occasion"}
    assert other.form["tasks.0.details.1.maximum"] == "8"
    assert other.form[f"tasks.0.details.{found.index('time')}.question"] == "When?"


def test_ticks_from_both_tabs_count(owner):
    other = second_tab(owner.uploads().presses("Continue"))
    autosaves(owner, {"offered": ["bookRestaurant"]})
    other.presses("Tasks", {"offered": ["bookRestaurant", "findBooking", "purgeBookings"]})
    assert other.form.getlist("offered") == ["bookRestaurant", "purgeBookings"]


def test_what_another_tab_changed_is_not_published_unseen(owner, registry):
    other = second_tab(owner.starts_a_restaurant("Casa Lola"))
    owner.presses("Try and publish")
    autosaves(other, {"tasks.0.summary": "Reserve a table"})
    assert "Nothing is published yet" in owner.presses("Publish").sees
    assert registry.list() == []
    assert "is live" in owner.presses("Publish").sees


def test_typing_in_a_tab_whose_draft_was_published_begins_the_next_draft(owner, registry):
    other = second_tab(owner.starts_a_restaurant("Casa Lola"))
    id = owner.presses("Continue", {"tasks.0.details.2.minimum": "2"}).publishes()
    other.presses("Tasks", {"tasks.0.details.2.maximum": "8"})
    assert [other.form[f"tasks.0.details.2.{limit}"] for limit in ("minimum", "maximum")] == ["2", "8"]
    assert registry.listing(id, by=ADMIN).revision == 1


def test_a_double_click_removes_one_row(owner):
    before = labels(owner.starts_a_restaurant("Casa Lola"))
    copy(owner).presses("Remove")
    assert labels(owner.presses("Remove")) == before[1:]
    assert "changed in another tab. It" not in owner.sees


@pytest.mark.parametrize("button", ["Publish", "Discard"])
def test_a_second_click_or_going_back_ends_on_the_overview(owner, button):
    id = owner.starts_a_restaurant("Casa Lola").publishes()
    page = owner.presses("Edit").presses("Try and publish", {"business.name": "Chez Lola"}).path
    copy(owner).presses(button)
    assert owner.presses(button).path == owner.opens(page).path == f"/studio/services/{id}"
    assert "Continue editing" not in owner.sees


def test_two_requests_that_publish_at_once_both_end_on_the_overview(studio, owner, registry, monkeypatch):
    owner.starts_a_restaurant("Casa Lola").presses("Try and publish")
    twin, together, create = Owner(studio), Barrier(2, timeout=60), registry.create
    cookie = owner.client.get_cookie("pptalk_studio", path="/studio")
    twin.client.set_cookie(cookie.key, cookie.value, path=cookie.path)
    twin.response = owner.response

    def create_together(*arguments, **options):
        together.wait()
        return create(*arguments, **options)

    monkeypatch.setattr(registry, "create", create_together)
    with ThreadPoolExecutor() as pool:
        pages = list(pool.map(lambda each: each.presses("Publish").sees, (owner, twin)))
    assert all("Your chatbot is live" in page for page in pages)
    assert [listing.revision for listing in registry.list()] == [1]
