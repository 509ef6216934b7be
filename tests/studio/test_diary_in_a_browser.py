"""The diary on a phone that runs no scripts."""

import pytest

from oas_converter.studio.accounts import Accounts
from pptalk_registry.registry import ADMIN
from tests.support.front_desk import FRIDAY, FrontDesk, business, served, tables
from tests.support.owner import PASSWORD

expect = pytest.importorskip("playwright.sync_api").expect


@pytest.fixture
def phone(browser):
    context = browser.new_context(java_script_enabled=False, viewport={"width": 360, "height": 740})
    yield context.new_page()
    context.close()


def test_from_a_telephone_call_to_a_move_a_block_and_a_cancellation(phone, studio, owner, store, registry):
    lola = FrontDesk(store, registry, business(), Accounts(store).find("lola@example.com").id)
    lola.books("Ben" * 30, time="18:00", diners=4)

    def press(role, name):
        phone.get_by_role(role, name=name).first.click()
        phone.wait_for_load_state()
        assert phone.evaluate("document.documentElement.scrollWidth") == 360

    with served(studio) as address:
        sign_in(phone, address, f"/studio/services/{lola.id}")
        press("link", "Diary")
        phone.get_by_label("Go to a day").fill(FRIDAY)
        press("button", "Go")
        press("link", "19:00: 4 of 6 taken")
        phone.get_by_label("Number of people").fill("4")
        phone.get_by_label("Name").fill("Ana")
        press("button", "Book it")
        press("button", "20:00")

        press("link", "Move or edit")
        phone.get_by_label("Time").fill("21:00")
        press("button", "Save")
        press("link", "Diary for")
        expect(phone.locator("#booked li").last).to_contain_text("21:00 to 23:00 Ana")

        press("link", "Block time")
        phone.get_by_label("From").fill("21:00")
        press("button", "Block it")
        expect(phone.locator(".notice")).to_contain_text("1 booking already lies in it")
        press("link", "Ana")
        phone.get_by_text("Cancel…").click()
        press("button", "Yes, cancel it")
        press("link", "Diary for")
        press("link", "Week")
        expect(phone.locator(f"#on-{FRIDAY}")).to_contain_text("21:00 Ana cancelled")
    assert [event.what for event in lola.bookings[-1].history] == ["booked", "changed", "cancelled"]


def sign_in(page, address, path):
    page.goto(f"{address}/studio/sign-in?next={path}")
    page.get_by_label("Email address").fill("lola@example.com")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    page.wait_for_load_state()


def test_the_day_s_first_booking_is_on_the_first_screen(phone, studio, owner, store, registry):
    barber = business(tables(places=1, minutes=30, gap=15), hours="09:00-18:00")
    lola = FrontDesk(store, registry, barber, Accounts(store).find("lola@example.com").id)
    lola.books("Ana", time="10:00", diners=1)
    with served(studio) as address:
        sign_in(phone, address, lola.diary)
        phone.goto(f"{address}{lola.diary}?day={FRIDAY}")
        assert len({tab.bounding_box()["y"] for tab in phone.locator(".tabs a").all()}) == 1
        first, buttons = (phone.locator(part).first.bounding_box() for part in ("#booked li", ".adding"))
        assert first["y"] + first["height"] <= buttons["y"]


def test_the_boxes_for_each_kind_follow_the_list_as_it_is_typed(page, studio, owner, registry):
    owner.opens("/studio/new").presses("Hotel").presses("Continue", {"business.name": "Seaview"})
    with served(studio) as address:
        sign_in(page, address, owner.path)
        expect(page.get_by_label("How many places at one time?")).to_be_hidden()
        page.locator("summary", has_text="kind of room").click()
        page.get_by_label("The list").nth(3).fill("double, single, suite")
        page.get_by_label("suite", exact=True).fill("3")
        with page.expect_navigation():
            page.get_by_role("button", name="Add another task").click()
    document = registry.get(
        owner.opens(owner.path).presses("Remove", {"button": "remove:tasks.1"}).publishes(), by=ADMIN
    )
    capacity = document["paths"]["/book-hotel"]["post"]["x-capacity"]
    assert capacity["places_of"] == {"double": 5, "single": 2, "suite": 3}
