"""Both routes in Chromium against a real `pptalk serve`, from sign-up to a diner's booking arriving."""

import csv
import json
import re

import pytest

from testbed.recorder import Answer
from testbed.server import Server
from tests.support.owner import KITCHEN_API, PASSWORD

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def server():
    with Server("serve") as server:
        yield server


@pytest.fixture
def studio(page, server, request):
    page.goto(f"{server.url}/studio/")
    page.get_by_role("link", name="Create an account").click()
    page.get_by_label("Email address").fill(f"{request.node.name[-40:]}@example.com")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Create my account")
    return page


@pytest.fixture
def diner(browser):
    context = browser.new_context()
    yield context.new_page()
    context.close()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def go_on(page, heading):
    press(page, "Continue")
    expect(page.get_by_role("heading", name=heading)).to_be_visible()
    page.wait_for_load_state()


def start_a_restaurant(page, name):
    page.get_by_role("button", name="Restaurant").click()
    page.get_by_label("Name of the business").fill(name)
    page.wait_for_load_state()


def open_detail(page, label):
    detail = page.locator("details.detail").filter(has=page.get_by_text(label, exact=True)).first
    detail.locator("summary").click()
    return detail


def chat(window, *messages):
    """Returns the last reply."""
    replies, box = window.locator("#log .bot"), window.get_by_label("Your message", exact=True)
    expect(replies.first).to_be_visible()
    for message in messages:
        before = replies.count()
        box.fill(message)
        box.press("Enter")
        expect(replies).to_have_count(before + 1)
    return replies.last


def test_by_form_from_sign_up_to_a_booking_in_the_owner_s_list(studio, diner):
    start_a_restaurant(studio, "Casa Lola")
    press(studio, "spanish")
    go_on(studio, "What can customers do?")
    open_detail(studio, "number of people").get_by_label("Largest").fill("6")
    studio.get_by_text("Example requests and the closing words").click()
    studio.get_by_label("What to say when it is done").fill("Gracias, {name}! We have noted: {notes}.")
    go_on(studio, "Try it, then publish")
    preview = studio.frame_locator("iframe")
    expect(chat(preview, "I'd like to book a table", "tomorrow", "8pm", "9")).to_contain_text(
        "between 1 and 6"
    )
    expect(chat(preview, "2", "Lola Ruiz", "07700 900111", "lola@example.com", "yes")).to_contain_text(
        "Lola Ruiz"
    )
    expect(preview.locator("#log")).not_to_contain_text('"diners"')
    press(studio, "Publish")

    diner.goto(studio.get_by_label("A link to chat").input_value())
    expect(chat(diner, "When are you open?")).to_contain_text("12:00")
    who = ("Noor Haddad", "07700 900123", "noor@example.com")
    reply = chat(diner, "I'd like to book a table", "tomorrow", "7pm", "4", *who, "yes")
    expect(reply).to_contain_text("Gracias, Noor Haddad!")
    expect(reply).not_to_contain_text("noted")
    reference = re.search(r"[A-Z]{4}\d{4}", reply.inner_text())[0]

    studio.reload()
    expect(studio.locator("#completed")).to_have_text("1")
    studio.get_by_role("link", name="Requests").click()
    expect(studio.locator("tbody tr")).to_have_text([re.compile(f"{reference}.*Noor Haddad", re.S)])
    with studio.expect_download() as download:
        studio.get_by_role("link", name="Download as a spreadsheet").click()
    [row] = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert (row["Name"], row["Time"], row["Number of people"]) == ("Noor Haddad", "19:00", "4")


def test_hours_and_places_are_set_and_published_without_any_syntax(studio, server):
    studio.get_by_role("button", name="Something else").click()
    studio.get_by_label("Name of the business").fill("Night Owl Darts")
    expect(studio.get_by_label("Time zone")).to_have_value("Europe/London")
    studio.get_by_label("Set hours for each day").check()
    monday, friday, sunday = (studio.get_by_role("group", name=day) for day in ("Monday", "Friday", "Sunday"))
    monday.get_by_label("Opens at").fill("12:00")
    monday.get_by_label("Closes at").fill("15:00")
    monday.get_by_role("button", name="Copy to all days").click()
    sunday.get_by_label("Sunday").uncheck()
    friday.get_by_label("and again later").check()
    friday.get_by_label("Opens again at").fill("18:00")
    friday.get_by_label("Closes again at").fill("02:00")
    expect(friday).to_contain_text("Closes after midnight")
    press(studio, "Add closed dates")
    studio.get_by_label("First closed day").fill("2030-12-24")
    studio.get_by_label("Last closed day").fill("2031-01-02")
    studio.get_by_label("Every year").check()
    go_on(studio, "What can customers do?")

    studio.get_by_label("Task 1").fill("Book a board")
    expect(studio.get_by_label("Places are limited")).to_be_hidden()
    for label, kind in [("day", "A date"), ("time", "A time of day"), ("number of boards", "A whole number")]:
        with studio.expect_navigation():
            press(studio, "Add a detail")
        added = studio.locator("details.detail[open]")
        added.get_by_label("What you need to know").fill(label)
        added.get_by_label("Kind of answer").select_option(label=kind)
    studio.get_by_label("Places are limited").check()
    studio.get_by_label("How many places").fill("6")
    studio.get_by_label("How many does a booking take").select_option(label="Its number of boards")
    press(studio, "Continue")
    length = studio.get_by_label("How long does a booking last?", exact=True)
    expect(length).to_be_focused()
    length.fill("1.5")
    studio.get_by_label("How long does a booking last?: unit").select_option("hours")
    studio.get_by_text("Gaps, notice and the waiting list").click()
    studio.get_by_label("Gap after each booking", exact=True).fill("15")
    studio.get_by_label("offer a waiting list").uncheck()
    go_on(studio, "Try it, then publish")
    studio.get_by_role("button", name="Publish", exact=True).dblclick()

    id = studio.get_by_label("A link to chat").input_value().rpartition("=")[2]
    expect(studio.get_by_role("status")).to_contain_text("Your chatbot is live")
    document = server.get(f"/registry/service/{id}", admin=True).json
    assert (document["info"]["x-hours"], document["info"]["x-timezone"]) == (
        "Mo-Th 12:00-15:00; Fr 12:00-15:00,18:00-02:00; Sa 12:00-15:00; Dec 24-Jan 02 off",
        "Europe/London",
    )
    capacity = {"places": 6, "minutes": 90, "counts": "number_of_boards", "gap": 15, "offer": 0}
    assert document["paths"]["/book-board"]["post"]["x-capacity"] == capacity


def test_a_second_tab_is_told_of_the_first_and_both_keep_their_typing(studio):
    start_a_restaurant(studio, "Twice open")
    expect(studio.locator("#saved")).to_have_text("Saved")
    other = studio.context.new_page()
    other.goto(studio.url)
    studio.get_by_label("Address").fill("1 Quay Street")
    expect(studio.locator("#saved")).to_have_text("Saved")
    other.get_by_label("Phone").fill("0123 456")
    press(other, "Show the latest")
    expect(other.get_by_label("Address")).to_have_value("1 Quay Street")
    expect(other.get_by_label("Phone")).to_have_value("0123 456")


def test_reloading_after_making_a_token_makes_no_other(studio):
    studio.get_by_role("link", name="Account").click()
    studio.get_by_label("What is the token for?").fill("Website")
    press(studio, "Create a token")
    expect(studio.get_by_label("Your new token")).to_be_visible()
    studio.wait_for_load_state()
    assert studio.reload().request.method == "GET"
    expect(studio.get_by_role("button", name="Revoke")).to_have_count(1)


def test_by_upload_from_sign_up_to_a_booking_at_the_owner_s_api(studio, diner, recorder, server):
    recorder.answer = Answer(201, {"reference": "HK-17"})
    studio.get_by_role("link", name="I have a file").click()
    studio.get_by_label("Choose the file").set_input_files(KITCHEN_API)
    go_on(studio, "Tell us about your business")
    go_on(studio, "What can customers do?")
    expect(studio.get_by_label("Delete every booking")).not_to_be_checked()
    studio.get_by_role("radio", name="Anyone").check()
    go_on(studio, "Check the questions")
    open_detail(studio, "date").get_by_label("The question to ask").fill("When shall we expect you?")
    branch = open_detail(studio, "branch")
    branch.get_by_label("Where the answer comes from").select_option(label="Always the same")
    branch.get_by_label("Always send").fill("7")
    go_on(studio, "Try it, then publish")
    studio.get_by_label("Address of your system").fill(f"{recorder.url}/v1")
    with studio.expect_navigation():
        press(studio, "Update the preview")
    booking = ["Book a table", "tomorrow", "4", "Noor Haddad", "yes"]
    expect(chat(studio.frame_locator("iframe"), *booking)).to_contain_text(f"{recorder.url}/v1/bookings")
    assert recorder.requests == []
    press(studio, "Publish")
    link = studio.get_by_label("A link to chat").input_value()
    studio.get_by_role("link", name="Add it").click()
    studio.get_by_label("The key, token").fill("kitchen-key-1234")
    press(studio, "Save the key")
    expect(studio.get_by_role("status")).to_have_text("The key is saved.")

    diner.goto(link)
    expect(chat(diner, booking[0])).to_contain_text("When shall we expect you?")
    expect(chat(diner, *booking[1:])).to_contain_text("HK-17")
    [request] = recorder.requests
    assert (request.path, request.headers["X-Kitchen-Key"]) == ("/v1/bookings", "kitchen-key-1234")
    assert request.json == {"date": request.json["date"], "guests": 4, "name": "Noor Haddad", "branch": 7}
    assert "kitchen-key-1234" not in server.log + studio.content() + diner.content()


def test_typing_outlasts_a_lost_connection_and_a_closed_page(studio, server):
    start_a_restaurant(studio, "Half finished")
    expect(studio.locator("#saved")).to_have_text("Saved")
    studio.context.set_offline(True)
    studio.get_by_label("Address").fill("1 Quay Street")
    expect(studio.locator("#saved")).to_contain_text("Not saved yet")
    studio.context.set_offline(False)
    expect(studio.locator("#saved")).to_have_text("Saved")
    studio.goto(f"{server.url}/studio/")
    studio.get_by_role("link", name="Half finished").click()
    expect(studio.get_by_label("Address")).to_have_value("1 Quay Street")


def test_on_a_phone_a_detail_is_added_and_a_mistake_takes_the_cursor(studio):
    studio.set_viewport_size({"width": 360, "height": 700})
    start_a_restaurant(studio, "Pocket Bistro")
    go_on(studio, "What can customers do?")
    press(studio, "Add a detail")
    added = studio.locator("details.detail[open]")
    expect(added.get_by_label("What you need to know")).to_be_focused()
    studio.keyboard.type("seating")
    added.get_by_label("Kind of answer").select_option(label="One from a list")
    press(studio, "Continue")
    expect(added.get_by_label("The list")).to_be_focused()
    expect(added).to_contain_text("List what customers can pick from")
    added.get_by_label("The list").fill('inside, "terrace, heated"\nbar\n')
    expect(added.get_by_role("listitem")).to_have_text(["inside", "terrace, heated", "bar"])
    assert studio.evaluate("document.documentElement.scrollWidth") == 360


def test_a_long_list_of_operations_is_searched_and_ticked_in_bulk(studio):
    paths = {
        f"/{thing}{number}": {"get": {"summary": f"Show {thing} {number}"}}
        for thing in ("menu", "wine")
        for number in range(150)
    }
    studio.get_by_role("link", name="I have a file").click()
    studio.get_by_label("Or paste its text").fill(
        json.dumps({"openapi": "3.0.3", "info": {"title": "Big"}, "paths": paths})
    )
    go_on(studio, "Tell us about your business")
    go_on(studio, "What can customers do?")
    press(studio, "Untick all")
    studio.get_by_label("Find a task").fill("wine 14")
    press(studio, "Tick the safe ones")
    go_on(studio, "Check the questions")
    studio.get_by_label("Task 1 of 12").select_option(label="Show wine 149")
    expect(studio.get_by_label("What the customer does")).to_have_value("Show wine 149")
