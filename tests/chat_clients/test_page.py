import copy
import re

import pytest
import urllib3

from sample_services.sample import load_document
from tests.support.recorder import Answer

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

MESSAGES = "**/messages"
MARKUP = '<img src=x onerror="throw 1"><b>bold</b>'


class Diner:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.box = page.get_by_label("Your message", exact=True)
        self.replies, self.said = page.locator("#log .bot"), page.locator("#log .own .words")
        self.trouble = page.get_by_role("alert")

    def opens(self, query=""):
        self.page.goto(f"{self.url}/{query}")
        expect(self.replies.first).to_be_visible()

    def types(self, text):
        self.box.fill(text)
        self.box.press("Enter")

    def says(self, *texts):
        for text in texts:
            self._answered(lambda text=text: self.types(text))

    def presses(self, *labels):
        for label in labels:
            self._answered(self.page.get_by_role("button", name=label, exact=True).click)

    def _answered(self, act):
        before = self.replies.count()
        act()
        expect(self.replies).to_have_count(before + 1)


@pytest.fixture
def diner(page, demo):
    return Diner(page, demo.url)


@pytest.fixture
def register(demo, recorder):
    """Adds a business that the recorder serves, and gives the query that opens its own chat."""
    ids = []

    def register(title="Corner Cafe"):
        document = copy.deepcopy(load_document("jade-lantern"))
        document["info"]["title"], document["servers"] = title, [{"url": recorder.url}]
        ids.append(demo.register(document))
        return f"?service={ids[-1]}"

    yield register
    for each in ids:
        demo.request("DELETE", f"/registry/service/{each}", admin=True)


def reach_the_summary(diner, query):
    diner.opens(query)
    diner.says("Book a table", "2", "tomorrow", "8pm", "Ana Ruiz")
    expect(diner.page.locator("[data-kind=summary]")).to_be_visible()


def test_the_papers_conversation_ends_in_a_booking_that_the_restaurant_knows(diner, page, demo):
    diner.opens()
    diner.presses("I want to eat in a vegetarian restaurant", "Cheap")
    page.get_by_role("button", name="Why?").click()
    for fact in ("BookRestaurant", "vegetarian", "Candidates left: 2", "La Huerta"):
        expect(page.get_by_role("complementary")).to_contain_text(fact)
    diner.presses("Yes")
    diner.says("2", "tomorrow", "8pm", "Ana Ruiz", "600 123 456")
    expect(page.locator("[data-kind=summary]")).to_contain_text("Fig & Fennel")
    diner.presses("Yes, go ahead")
    reference = re.search(r"FF-\w{6}", page.locator("[data-tone=good]").inner_text())[0]
    restaurant = demo.get("/registry/service/fig-and-fennel", admin=True).json["servers"][0]["url"]
    booking = urllib3.request("GET", f"{restaurant}/findbooking?reference={reference}").json()
    assert re.search("confirmed: a table for 2 .* at 20:00, under Ana Ruiz", booking["message"])


def test_a_reload_keeps_the_history_the_draft_and_only_the_latest_buttons(diner, page):
    diner.opens()
    diner.says("I want to eat in a vegetarian restaurant")
    diner.box.fill("half a thou")
    page.reload()
    expect(diner.said).to_have_text(["I want to eat in a vegetarian restaurant"])
    expect(diner.box).to_have_value("half a thou")
    expect(page.locator(".choices")).to_have_count(1)
    diner.presses("Cheap")


def test_the_keyboard_alone_writes_lines_and_presses_buttons(diner, page):
    diner.opens()
    expect(diner.box).to_be_focused()
    page.keyboard.type("I want to eat")
    page.keyboard.press("Shift+Enter")
    page.keyboard.type("in a vegetarian restaurant\n")
    expect(diner.replies).to_have_count(2)
    assert diner.said.inner_text() == "I want to eat\nin a vegetarian restaurant"
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect(diner.said.last).to_have_text("I don't mind")
    expect(diner.box).to_be_focused()


def test_markup_from_a_diner_or_a_business_stays_text_and_fits_a_phone(diner, page, register, recorder):
    recorder.answer = Answer(201, {"message": MARKUP, "reference": "R" * 60})
    page.set_viewport_size({"width": 320, "height": 568})
    reach_the_summary(diner, register(title=MARKUP))
    diner.presses("Yes, go ahead")
    diner.says(MARKUP + "o" * 200)
    page.get_by_role("button", name="Why?").click()
    for place in (page.locator("h1"), page.locator("[data-tone=good]"), diner.said.last):
        expect(place).to_contain_text(MARKUP)
    expect(page.locator("main img, aside img, b")).to_have_count(0)
    for part in ("html", "#scroller", "#why"):
        assert page.locator(part).evaluate("node => node.scrollWidth <= node.clientWidth")
    expect(page.get_by_role("button", name="Send")).to_be_in_viewport(ratio=1)


def test_a_yes_whose_answer_is_lost_books_once(diner, page, register, recorder):
    reach_the_summary(diner, register())
    page.route(MESSAGES, lambda route: (route.fetch(), route.abort()), times=1)
    diner.presses("Yes, go ahead")
    expect(page.locator("[data-tone=good]")).to_have_count(1)
    assert len(recorder.requests) == 1


def refuse_the_next_message(page, status):
    problem = {"status": status, "json": {"detail": "Not now."}, "headers": {"Retry-After": "30"}}
    page.route(MESSAGES, lambda route: route.fulfill(**problem), times=1)


def test_a_message_that_did_not_get_through_survives_a_reload_and_can_be_sent_again(diner, page):
    diner.opens()
    refuse_the_next_message(page, 429)
    diner.types("I need a taxi")
    expect(diner.trouble).to_contain_text("Not now.")
    page.reload()
    diner.presses("Try again")
    expect(diner.said).to_have_text(["I need a taxi"])
    expect(diner.trouble).to_be_empty()


def test_a_failed_yes_is_not_sent_once_the_diner_has_moved_on(diner, page, register, recorder):
    reach_the_summary(diner, register())
    refuse_the_next_message(page, 503)
    diner.types("yes")
    expect(diner.trouble).to_contain_text("Not now.")
    diner.says("cancel")
    assert recorder.requests == []


def test_a_refused_message_goes_back_into_the_box(diner):
    diner.opens()
    diner.types("x" * 70_000)
    expect(diner.trouble).to_contain_text("too large")
    expect(diner.box).to_have_value("x" * 70_000)


def conversation_of(page):
    return "/api/conversations/" + page.evaluate("JSON.parse(localStorage['pptalk:conversation']).id")


def test_an_expired_conversation_is_replaced_and_the_words_are_kept(diner, page, demo):
    diner.opens()
    demo.request("DELETE", conversation_of(page))
    diner.types("I need a taxi")
    expect(diner.trouble).to_contain_text("has ended")
    expect(diner.box).to_have_value("I need a taxi")
    diner.says("I need a taxi")


def test_deleting_removes_the_conversation_from_the_server(diner, page, demo):
    diner.opens()
    diner.says("I need a taxi")
    conversation = conversation_of(page)
    page.get_by_role("button", name="Delete my conversation").click()
    page.get_by_role("button", name="Delete it").click()
    expect(diner.trouble).to_contain_text("deleted")
    expect(diner.said).to_have_count(0)
    assert demo.get(conversation).status == 404


def test_tabs_share_a_conversation_but_a_business_has_its_own(diner, page, register):
    diner.opens()
    other = Diner(page.context.new_page(), diner.url)
    other.opens()
    diner.says("I need a taxi")
    expect(other.said).to_have_text(["I need a taxi"])
    other.opens(register())
    expect(other.page).to_have_title("Corner Cafe")
    expect(other.said).to_have_count(0)
    page.get_by_role("button", name="New conversation").click()
    expect(diner.said).to_have_count(0)


def test_a_new_conversation_begun_by_mistake_can_be_undone(diner, page):
    diner.opens()
    diner.says("I need a taxi")
    page.get_by_role("button", name="New conversation").click()
    expect(diner.said).to_have_count(0)
    page.get_by_role("button", name="Back to the last one").click()
    expect(diner.said).to_have_text(["I need a taxi"])
    page.reload()
    expect(diner.said).to_have_text(["I need a taxi"])


def test_only_the_button_that_agrees_stands_out(diner, page, register):
    reach_the_summary(diner, register())
    expect(page.locator(".choices .primary")).to_have_text("Yes, go ahead")
    diner.presses("Change something")
    expect(page.locator(".choices .primary")).to_have_count(0)


def test_businesses_to_choose_from_are_shown_once(diner, page):
    diner.opens()
    diner.presses("I want to eat in a vegetarian restaurant")
    while not page.locator(".choices.detailed").count():
        diner.presses("I don't mind")
    assert diner.replies.last.inner_text().count("La Huerta") == 1


def test_the_chat_works_in_another_sites_frame(page, demo, register, recorder):
    frame = f'<iframe src="{demo.url}/{register()}" width="380" height="560"></iframe>'
    recorder.answer = Answer(200, frame.encode(), {"Content-Type": "text/html"})
    page.goto(recorder.url)
    diner = Diner(page.frame_locator("iframe"), demo.url)
    expect(diner.replies).to_have_count(1)
    diner.says("Book a table")
    expect(diner.replies.last).to_contain_text("how many people")


def test_a_business_that_is_not_there_is_said_to_be_missing(diner, page):
    page.goto(f"{diner.url}/?service=gone")
    expect(diner.trouble).to_contain_text(re.compile("business|service"))
    expect(diner.replies).to_have_count(0)


def test_a_notification_links_only_to_web_addresses(diner, page):
    diner.opens()
    news = [{"text": "Safe", "link": "/studio/"}, {"text": "Unsafe", "link": "javascript:throw 1"}]
    page.evaluate("async news => (await import('/static/chat.js')).notify(...news)", news)
    expect(page.locator(".notification")).to_have_count(2)
    expect(page.locator(".notification a")).to_have_attribute("href", f"{diner.url}/studio/")
