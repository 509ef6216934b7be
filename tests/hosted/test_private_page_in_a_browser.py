"""A customer on a phone, in another time zone than the business."""

import pytest

from pptalk.hosted import HostedRequests, private_page
from pptalk_registry.registry import Registry
from tests.support.front_desk import FRIDAY, FrontDesk, business, served

expect = pytest.importorskip("playwright.sync_api").expect


def test_from_the_link_to_another_time_the_calendar_and_a_cancellation(page, store):
    lola = FrontDesk(store, Registry(store), business())
    booking, _ = lola.books("Ana", time="22:00"), lola.books("Ben", time="18:00", diners=6)
    page.set_viewport_size({"width": 360, "height": 740})
    with served(private_page.create_app(store, HostedRequests(store))) as address:
        page.goto(f"{address}/bookings/{booking.token}")
        page.get_by_role("link", name="Change").click()
        page.get_by_label("Time").fill("19:00")
        page.get_by_role("button", name="Save").click()
        expect(page.get_by_role("alert")).to_contain_text("no room", timeout=30_000)
        assert page.evaluate("document.documentElement.scrollWidth") == 360

        # Enter sends the time that is typed, not the first on offer.
        page.get_by_label("Time").fill("21:15")
        page.get_by_label("Time").press("Enter")
        expect(page.locator(".when")).to_contain_text("21:15–23:15", timeout=30_000)
        with page.expect_download() as download:
            page.get_by_role("link", name="Add to my calendar").click()
        assert booking.key in download.value.path().read_text()

        page.get_by_role("link", name="Cancel").click()
        assert lola.finds(booking).state == "booked"
        page.get_by_role("button", name="Yes, cancel it").click()
        expect(page.get_by_role("heading", level=1)).to_have_text("Your booking is cancelled", timeout=30_000)
    assert (lola.finds(booking).state, lola.finds(booking).timing.start) == ("cancelled", f"{FRIDAY}T21:15")
