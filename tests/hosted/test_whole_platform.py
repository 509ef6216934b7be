"""`pptalk serve` with two workers and a real mail server, as owners and customers use it."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime
from threading import Barrier
from zoneinfo import ZoneInfo

import pytest

from pptalk.hosted.shelf import Shelf
from pptalk.store.sqlite import SqliteStore
from pptalk_cli.settings import DATABASE_FILE
from testbed.processes import eventually
from testbed.recorder import Answer
from testbed.server import Server
from tests.support.front_desk import FRIDAY, business, tables
from tests.support.owner import PASSWORD
from tests.telling.post_office import PostOffice

LOLA, NOOR = "lola@example.com", "noor@example.com"
ANSWERS = {"date": FRIDAY, "time": "19:00", "diners": "2", "name": "Noor Haddad", "phone": "07700 900123"}


@pytest.fixture(scope="module")
def post():
    with closing(PostOffice()) as office:
        yield office.start()


@pytest.fixture(scope="module")
def server(post):
    env = {"PPTALK_SMTP_URL": post.url, "PPTALK_MAIL_FROM": "bookings@example.com"}
    with Server("serve", "--workers", "2", env=env) as server:
        yield server


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    expect.set_options(timeout=30_000)
    return expect


@pytest.fixture
def customer(browser):
    context = browser.new_context(locale="en-GB", timezone_id="Europe/London")
    yield context.new_page()
    context.close()


def press(page, name, role="button"):
    with page.expect_navigation():
        page.get_by_role(role, name=name).first.click()


def test_from_sign_up_to_a_booking_its_mail_and_its_place_in_the_diary(
    page, customer, server, post, expect, recorder
):
    page.goto(f"{server.url}/studio/")
    press(page, "Create an account", "link")
    page.get_by_label("Email address").fill(LOLA)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Create my account")
    press(page, "Restaurant")
    page.get_by_label("Name of the business").fill("Casa Lola")
    page.get_by_role("group", name="Monday").get_by_label("Monday").uncheck()
    page.get_by_role("group", name="Friday").get_by_label("Opens at").fill("18:00")
    press(page, "Continue")
    page.get_by_label("How many places").fill("10")
    press(page, "Continue")
    expect(page.locator("#draft")).to_contain_text("You and they get an email each time")
    with page.expect_navigation():
        page.get_by_role("button", name="Publish", exact=True).click()

    customer.goto(page.get_by_label("A link to chat").input_value())
    replies, box = customer.locator("#log .bot"), customer.get_by_label("Your message", exact=True)
    for count, message in enumerate(["I'd like to book a table", *ANSWERS.values(), NOOR], 1):
        expect(replies).to_have_count(count)
        box.fill(message)
        box.press("Enter")
    customer.get_by_role("button", name="Yes, go ahead").click()
    expect(replies.last).to_contain_text("You are booked at Casa Lola")
    reference = re.search(r"[A-Z]{4}\d{4}", replies.last.inner_text())[0]

    [mail] = eventually(lambda: post.to(NOOR), "the customer's mail")
    [event] = mail.calendar.walk("VEVENT")
    assert reference in mail.text and LOLA.encode() not in mail.source
    assert mail.calendar["METHOD"] == "REQUEST" and reference in event["DESCRIPTION"]
    assert event.start == datetime.fromisoformat(f"{FRIDAY}T19:00").replace(tzinfo=ZoneInfo("Europe/London"))
    customer.goto(re.search(r"http\S+/bookings/\S+", mail.text)[0])
    expect(customer.get_by_role("heading", name="You are booked")).to_be_visible()
    expect(customer.get_by_role("main")).to_contain_text(reference)

    page.get_by_label("Words on the button").fill('Book "Lola" & co $1')
    line = page.get_by_label("Paste this line").input_value()
    recorder.answer = Answer(200, line.encode(), {"Content-Type": "text/html"})
    customer.goto(recorder.url)
    customer.get_by_role("button", name='Book "Lola" & co $1').click()
    expect(customer.frame_locator("iframe").locator("#title")).to_have_text("Casa Lola")

    [hers] = eventually(lambda: post.to(LOLA), "the owner's mail")
    page.goto(re.search(r"http\S+/diary", hers.text)[0])
    page.get_by_label("Go to a day").fill(FRIDAY)
    press(page, "Go")
    expect(page.locator("#booked li")).to_have_text(
        [re.compile(r"19:00.*21:00.*Noor Haddad.*2 people", re.S)]
    )
    expect(page.get_by_role("link", name="19:00: 2 of 10 taken")).to_be_visible()


def test_twelve_parties_of_two_say_yes_at_once_for_ten_places(server):
    lola = server.register(business(tables(places=10), title="The Ten Seats"))
    together = Barrier(12)

    def at_the_summary():
        turn = server.say(conversation := server.open(service=lola), "I'd like to book a table")
        for _ in ANSWERS:
            turn = server.say(conversation, ANSWERS[turn["asking"]["name"]])
        assert turn["asking"]["kind"] == "confirmation", turn["reply"]
        return conversation

    def agrees(conversation):
        together.wait(120)
        return server.say(conversation, "yes")

    assert len(server.workers()) == 2
    with ThreadPoolExecutor(12) as threads:
        turns = list(threads.map(agrees, [at_the_summary() for _ in range(12)]))
    assert sorted(call["status"] // 100 for turn in turns for call in turn["calls"]) == [2] * 5 + [4] * 7
    refused = [turn for turn in turns if turn["calls"][0]["status"] >= 400]
    for turn in refused:
        times = [found for one in turn["choices"] for found in re.findall(r"\d\d:\d\d", one["label"])]
        assert "21:00" in times and min(times) >= "21:00", turn["choices"]
    with closing(SqliteStore(server.data / DATABASE_FILE)) as store:
        assert [booking.state for booking in Shelf(store).every(lola)] == ["booked"] * 5

    other = next(one for one in refused[0]["choices"] if "21:00" in one["label"])
    server.say(refused[0]["conversation"], other["label"], command=other["command"])
    assert server.say(refused[0]["conversation"], "yes")["calls"][-1]["status"] == 201
