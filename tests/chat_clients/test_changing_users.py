"""A device that several people use, in Chromium against the demo."""

import json
import secrets

import pytest

from tests.chat_clients.diner import MESSAGES, Diner

expect = pytest.importorskip("playwright.sync_api").expect

PASSWORD = "three long words"


@pytest.fixture
def username():
    return f"noor.{secrets.token_hex(4)}"


@pytest.fixture
def noor(page, demo, username):
    """Signed in, with a message sent."""
    account = {"username": username, "name": "Noor Aziz", "password": PASSWORD}
    assert page.request.post(f"{demo.url}/api/account", data=account).ok
    noor = Diner(page, demo.url)
    noor.opens()
    noor.says("A table for two, hush")
    return noor


def press(page, *labels):
    for label in labels:
        page.get_by_role("button", name=label, exact=True).click()


def holds_nothing_private(diner):
    expect(diner.replies).to_have_count(1)
    expect(diner.box).to_have_value("")
    kept = diner.page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    assert "hush" not in kept + diner.page.content()


def test_signing_out_clears_every_tab_and_every_business_s_chat(noor, page, demo):
    other = Diner(page.context.new_page(), demo.url)
    other.opens("?service=jade-lantern")
    other.says("Is there a hush room?")
    other.box.fill("a hush thought")
    page.route(MESSAGES, lambda route: route.abort())
    noor.types("a hush message that does not go")
    noor.box.fill("a hush draft")
    press(page, "Noor Aziz", "Sign out")
    for diner in (noor, other):
        expect(diner.page.locator("#account-notice")).to_contain_text("signed out")
        holds_nothing_private(diner)


@pytest.mark.parametrize("noticed", ["on sending", "on coming back", "by the open page"])
def test_a_session_that_ends_elsewhere_takes_the_chat_and_the_unsent_text(
    noor, page, demo, username, noticed
):
    noor.box.fill("a hush draft")
    if noticed != "by the open page":
        page.route("**/api/account/notifications", lambda route: route.abort())
    if noticed == "on coming back":
        page.goto(f"{demo.url}/studio/")
    demo.request(
        "PUT", "/api/account/password", {"username": username, "password": "another one!"}, admin=True
    )
    if noticed == "on sending":
        noor.box.press("Enter")
    elif noticed == "on coming back":
        page.go_back()
    else:
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#account-notice")).to_contain_text("signed out")
    holds_nothing_private(noor)


def test_another_user_s_session_never_shows_the_last_one_s_chat(noor, page, demo):
    noor.box.fill("a hush draft")
    guest = demo.get("/api/account").json["guests"][0]
    page.request.post(f"{demo.url}/api/account/session", data={"username": guest["id"]})
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#account")).to_have_text(guest["name"])
    holds_nothing_private(noor)


def test_the_same_user_keeps_both_over_a_reload_and_a_new_password(noor, page):
    noor.box.fill("a hush draft")
    press(page, "Noor Aziz", "Change password")
    page.get_by_label("Current password").fill(PASSWORD)
    page.get_by_label("Password", exact=True).fill("four brand new words")
    press(page, "Change password")
    expect(page.locator("dialog[open]")).to_have_count(0)
    page.reload()
    expect(noor.said).to_have_text(["A table for two, hush"])
    expect(noor.box).to_have_value("a hush draft")


def test_a_user_downloads_their_data_and_deletes_their_account(noor, page, demo, username):
    press(page, "Noor Aziz")
    with page.expect_download() as download:
        press(page, "Download my data")
    data = json.loads(download.value.path().read_text("utf-8"))
    assert data["conversations"][0]["transcript"][1]["text"] == "A table for two, hush"
    assert data["services"].keys() == {"assistant", "focus_mode"}

    press(page, "Delete my account")
    page.get_by_label("Your password").fill("not the one")
    press(page, "Delete for good")
    expect(page.locator("#account-mistake")).to_have_text("That is not your password.")
    page.get_by_label("Your password").fill(PASSWORD)
    press(page, "Delete for good")
    expect(page.locator("#account-notice")).to_contain_text("Your account is deleted")
    holds_nothing_private(noor)
    assert demo.post("/api/account/session", {"username": username, "password": PASSWORD}).status == 401
