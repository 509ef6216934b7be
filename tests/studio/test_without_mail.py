"""A site with no mail server promises no mail."""

from oas_converter.studio.accounts import Accounts
from tests.support.front_desk import FrontDesk, business
from tests.support.owner import Owner

NONE = "This site sends no email"


def test_the_door_says_whom_to_ask(studio):
    visitor = Owner(studio).opens("/studio/sign-in")
    assert (
        "whoever runs this site can set a new one" in visitor.sees and "forgot-password" not in visitor.sees
    )
    assert NONE in visitor.opens("/studio/forgot-password").sees


def test_the_form_says_so(owner):
    tasks = owner.starts_a_restaurant("Casa Lola").sees
    assert tasks.count(NONE) == 2 and "send the confirmation" not in tasks
    assert NONE in owner.presses("Try and publish").sees


def test_the_diary_and_the_notifications_tab_say_so_and_webhooks_remain(owner, store, registry):
    lola = FrontDesk(store, registry, business(), Accounts(store).find("lola@example.com").id)
    booking, service = lola.page_of(lola.books("Ana")), f"/studio/services/{lola.id}"
    for page in (booking, f"{booking}/edit", f"{service}/bookings/new", f"{service}/notifications"):
        assert NONE in owner.opens(page).sees
    assert "Who is told" not in owner.sees and "Save the webhook" in owner.sees
