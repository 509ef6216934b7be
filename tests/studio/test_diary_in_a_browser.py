"""The diary on a phone that runs no scripts."""

import pytest

from oas_converter.studio.accounts import Accounts
from tests.support.front_desk import FRIDAY, FrontDesk, business, served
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
        phone.goto(f"{address}/studio/sign-in?next=/studio/services/{lola.id}")
        phone.get_by_label("Email address").fill("lola@example.com")
        phone.get_by_label("Password").fill(PASSWORD)
        phone.get_by_role("button", name="Sign in").click()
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
