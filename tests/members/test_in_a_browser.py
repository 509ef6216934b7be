"""A new owner and a new member, in Chromium against a real `pptalk serve`."""

import json
import re

import pytest

from testbed.server import Server
from tests.members.club import club, operation
from tests.support.owner import PASSWORD

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def server():
    with Server("serve") as server:
        yield server


@pytest.fixture
def owner(browser, server, request):
    with browser.new_context() as context:
        page = context.new_page()
        page.on("dialog", lambda question: question.accept())
        page.goto(f"{server.url}/studio/sign-up")
        page.get_by_label("Email address").fill(f"{request.node.name[-40:]}@example.com")
        page.get_by_label("Password").fill(PASSWORD)
        press(page, "Create my account")
        yield page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def go_on(page, heading):
    press(page, "Continue")
    expect(page.get_by_role("heading", name=heading)).to_be_visible()
    page.wait_for_load_state()


def upload(page, document):
    page.get_by_role("link", name="I have a file").click()
    page.get_by_label("Or paste its text").fill(json.dumps(document))
    go_on(page, "Tell us about your business")
    go_on(page, "What can customers do?")


def chat(page, *messages):
    replies, box = page.locator("#log .bot"), page.get_by_label("Your message", exact=True)
    expect(replies.first).to_be_visible()
    for message in messages:
        before = replies.count()
        box.fill(message)
        box.press("Enter")
        expect(replies).to_have_count(before + 1)
    return replies.last


def sign_up(page, username):
    press(page, "Create an account")
    page.get_by_label("Your name", exact=True).fill("Noor Aziz")
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    press(page, "Create account")


def test_from_a_file_to_a_member_who_acts_as_themselves_and_is_removed(owner, page, recorder, server):
    upload(owner, club(recorder.url, "Osprey <i>Rowing</i>"))
    expect(owner.get_by_label("Only people I invite")).to_be_checked()
    owner.get_by_label("Each member must use their own key").check()
    go_on(owner, "Check the questions")
    go_on(owner, "Try it, then publish")
    press(owner, "Publish")
    link = owner.get_by_label("A link to chat").input_value()
    owner.get_by_role("link", name="Invite someone").click()
    press(owner, "Make a link")
    invitation = owner.get_by_label("Send this link").input_value()

    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(link)
    expect(page.locator("#trouble")).to_contain_text("not available")
    page.goto(invitation)
    expect(page.get_by_text("You are invited to")).to_contain_text("Osprey <i>Rowing</i>")
    sign_up(page, "noor")
    press(page, "Join")
    page.wait_for_url(link)
    press(page, "Add my key")
    expect(page.get_by_label("Your key or token")).to_be_focused()
    page.keyboard.type("noors-own-key\n")
    expect(page.get_by_text("You act with your own key")).to_be_visible()
    press(page, "Close")
    expect(page.locator("#account-notice")).to_be_empty()
    expect(chat(page, "Rent a locker", "12", "yes")).to_contain_text("R-1")
    assert [sent.headers["X-Club-Key"] for sent in recorder.requests] == ["noors-own-key"]
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    owner.get_by_role("link", name="Activity").click()
    expect(owner.locator("#activity li")).to_have_text([re.compile("noor: Rent a locker.*12.*own key", re.S)])
    assert "noors-own-key" not in owner.content() + page.content() + server.log

    chat(page, "Rent a locker", "14")
    owner.get_by_role("link", name="Members", exact=True).click()
    press(owner, "Remove")
    expect(owner.get_by_role("status")).to_contain_text("no longer a member")
    expect(chat(page, "yes")).to_contain_text("dropped the request")
    assert len(recorder.requests) == 1
    page.goto(invitation)
    expect(page.locator("#account-notice")).to_contain_text("has been used")


def test_the_owner_joins_and_the_link_opens_on_signing_in_elsewhere(owner, page):
    upload(owner, club(title="Heron Rowing"))
    owner.get_by_role("button", name="Try and publish").click()
    press(owner, "Publish")
    link = owner.get_by_label("A link to chat").input_value()
    press(owner, "Join it yourself")
    sign_up(owner, "heron")
    press(owner, "Join")
    expect(owner.locator("#log")).to_contain_text("welcome to Heron Rowing")

    page.goto(link)
    press(page, "Sign in")
    page.get_by_label("Username").fill("heron")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.locator("#log")).to_contain_text("welcome to Heron Rowing")

    press(owner, "Noor Aziz")
    press(owner, "Leave")
    expect(owner.get_by_role("heading", name="You are a member of")).to_be_hidden()
    expect(chat(page, "Rent a locker")).to_contain_text("No business is taking requests")


def test_hundreds_of_operations_are_ticked_by_group_and_never_the_risky_ones(owner):
    paths = {
        f"/{thing}/{number}": {
            "get": operation(f"show{thing}{number}", f"Show {thing} {number}"),
            "delete": operation(f"delete{thing}{number}", f"Delete {thing} {number}"),
        }
        for thing in ("oars", "hulls", "sails")
        for number in range(50)
    }
    upload(owner, {"openapi": "3.0.3", "info": {"title": "Chandlery"}, "paths": paths})
    count = owner.locator("[data-count]")
    expect(count).to_have_text("150 of 300 ticked")
    expect(owner.get_by_label("Show oars 12")).to_be_hidden()
    owner.get_by_label("The safe tasks of Hulls").click()
    expect(count).to_have_text("100 of 300 ticked")
    press(owner, "Untick all")
    owner.get_by_label("The safe tasks of Oars").click()
    owner.get_by_label("Find a task").fill("delete sails 49")
    owner.get_by_label("Delete sails 49").check()
    expect(owner.locator("li:visible").get_by_label("Members only")).to_be_checked()
    go_on(owner, "Check the questions")
    expect(owner.get_by_label("Task 1 of 51")).to_be_visible()
