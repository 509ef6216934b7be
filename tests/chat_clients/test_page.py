import copy
import re
from datetime import datetime, timedelta

import pytest
import urllib3

from sample_services.sample import load_document
from testbed.recorder import Answer

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

MESSAGES = "**/messages"
MARKUP = '<img src=x onerror="throw 1"><b>bold</b>'


class Diner:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.box = page.get_by_label("Your message", exact=True)
        self.replies, self.said = page.locator("#log .bot"), page.locator("#log .own .words")
        self.unsent = page.locator("#outbox .own", has_text="Not sent")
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


def refuse_the_next_message(page, status, wait=30):
    problem = {"status": status, "json": {"detail": "Not now."}, "headers": {"Retry-After": str(wait)}}
    page.route(MESSAGES, lambda route: route.fulfill(**problem), times=1)


CHANGE = "make it 5 people"


@pytest.fixture
def at_summary(diner, register):
    reach_the_summary(diner, register())


def cut_off(diner, *texts):
    diner.page.context.set_offline(True)
    for text in texts:
        diner.types(text)
    expect(diner.unsent).to_have_count(len(texts))


def lose_the_reply(diner, text):
    """The server takes the message, and the network goes before the reply comes."""
    context = diner.page.context
    diner.page.route(
        MESSAGES, lambda route: (route.fetch(), context.set_offline(True), route.abort()), times=1
    )
    diner.types(text)
    expect(diner.unsent).to_have_count(1)


def the_yes_comes_back_and_then_books_for_five(diner, recorder):
    expect(diner.trouble).to_contain_text("check this reply first")
    expect(diner.box).to_have_value("yes")
    expect(diner.page.locator("[data-kind=summary]").last.get_by_text("5", exact=True)).to_be_visible()
    expect(diner.said.filter(has_text=CHANGE)).to_have_count(1)
    assert recorder.requests == []
    diner.says("yes")
    [booking] = recorder.requests
    assert "5" in booking.query.values()


def test_a_change_made_offline_goes_first_and_the_yes_behind_it_comes_back(diner, page, at_summary, recorder):
    cut_off(diner, CHANGE, "yes")
    expect(page.get_by_role("button", name="Yes, go ahead")).to_be_disabled()
    page.context.set_offline(False)
    the_yes_comes_back_and_then_books_for_five(diner, recorder)


def test_a_change_whose_reply_was_lost_is_made_once_and_shown_first(diner, page, at_summary, recorder):
    lose_the_reply(diner, CHANGE)
    diner.types("yes")
    expect(diner.unsent).to_have_count(2)
    page.context.set_offline(False)
    the_yes_comes_back_and_then_books_for_five(diner, recorder)


def test_a_yes_typed_ahead_of_a_slow_reply_comes_back(diner, page, at_summary, recorder):
    held = []
    page.route(MESSAGES, lambda route: held.append(route), times=1)
    diner.types(CHANGE)
    diner.types("yes")
    expect(page.locator("#outbox .own")).to_have_count(2)
    held[0].continue_()
    the_yes_comes_back_and_then_books_for_five(diner, recorder)


def test_unsent_messages_outlast_their_tab(diner, page, at_summary, recorder):
    cut_off(diner, CHANGE, "yes")
    address, later = page.url, Diner(page.context.new_page(), diner.url)
    page.close()
    later.page.context.set_offline(False)
    later.page.goto(address)
    the_yes_comes_back_and_then_books_for_five(later, recorder)


def test_another_tab_cannot_overtake_an_unsent_message(diner, page, at_summary, recorder):
    other = Diner(page.context.new_page(), diner.url)
    other.page.goto(page.url)
    expect(other.replies).to_have_count(diner.replies.count())
    refuse_the_next_message(page, 503)
    diner.types(CHANGE)
    expect(other.unsent).to_have_count(1)
    other.types("yes")
    the_yes_comes_back_and_then_books_for_five(other, recorder)
    expect(diner.said.filter(has_text=CHANGE)).to_have_count(1)
    expect(diner.trouble).to_be_empty()


def test_taking_back_a_change_that_the_server_has_does_not_hide_it(diner, page, at_summary, recorder):
    lose_the_reply(diner, CHANGE)
    page.get_by_role("button", name="Edit").click()
    expect(diner.box).to_have_value(CHANGE)
    expect(diner.unsent).to_have_count(0)
    diner.types("yes")
    expect(diner.unsent).to_have_count(1)
    page.context.set_offline(False)
    the_yes_comes_back_and_then_books_for_five(diner, recorder)


def test_a_yes_whose_reply_was_lost_books_once_after_a_reload(diner, page, at_summary, recorder):
    lose_the_reply(diner, "yes")
    address = page.url
    page.goto("about:blank")
    page.context.set_offline(False)
    page.goto(address)
    expect(page.locator("[data-tone=good]")).to_have_count(1)
    expect(diner.unsent).to_have_count(0)
    expect(diner.said.filter(has_text="yes")).to_have_count(1)
    assert len(recorder.requests) == 1


def test_every_attempt_has_the_same_id_whether_by_reload_by_hand_or_by_itself(diner, page):
    diner.opens()
    ids = []
    page.on("request", lambda r: r.url.endswith("/messages") and ids.append(r.post_data_json["message_id"]))
    retry = page.get_by_role("button", name="Try again").click
    for wait, attempt in [(30, lambda: diner.types("I need a taxi")), (30, page.reload), (4, retry)]:
        refuse_the_next_message(page, 429, wait)
        with page.expect_response(MESSAGES):
            attempt()
        expect(diner.trouble).to_contain_text("Not now.")
        expect(diner.unsent).to_have_count(1)
    expect(diner.said).to_have_text(["I need a taxi"])
    expect(diner.trouble).to_be_empty()
    assert ids == ids[:1] * 4


def test_answers_written_offline_go_in_order(diner, page, register):
    diner.opens(register())
    cut_off(diner, "Book a table", "2", "tomorrow")
    page.context.set_offline(False)
    expect(diner.said).to_have_text(["Book a table", "2", "tomorrow"])
    expect(diner.trouble).to_be_empty()


def test_a_failed_yes_is_not_sent_unasked_once_the_diner_has_moved_on(diner, page, at_summary, recorder):
    cut_off(diner, "yes", "cancel")
    page.context.set_offline(False)
    expect(diner.trouble).to_contain_text("you have written more since")
    page.get_by_role("button", name="Edit").click()
    expect(diner.box).to_have_value("yes\ncancel")
    diner.says("cancel")
    assert recorder.requests == []


def test_a_yes_from_hours_ago_waits_to_be_asked_for(diner, page, at_summary, recorder):
    cut_off(diner, "yes")
    page.clock.set_fixed_time(datetime.now() + timedelta(hours=2))
    page.context.set_offline(False)
    expect(diner.trouble).to_contain_text("a while ago")
    assert recorder.requests == []
    diner.presses("Send anyway")
    assert len(recorder.requests) == 1


def test_a_new_conversation_gives_an_unsent_message_back(diner, page):
    diner.opens()
    refuse_the_next_message(page, 503)
    diner.types("I need a taxi")
    expect(diner.unsent).to_have_count(1)
    page.get_by_role("button", name="New conversation").click()
    expect(diner.box).to_have_value("I need a taxi")
    expect(diner.unsent).to_have_count(0)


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


def fits(locator):
    return locator.evaluate("node => node.scrollWidth <= node.clientWidth")


@pytest.mark.parametrize("business", [None, "The Llanfairpwllgwyngyll Tea Rooms, Bakery and Garden Centre"])
def test_the_header_fits_the_smallest_phone_signed_in_or_out(diner, page, register, business):
    page.set_viewport_size({"width": 320, "height": 568})
    diner.opens(register(business) if business else "")
    for name in ("Sign in", "Dr Helen Okafor"):
        expect(page.locator("#account")).to_have_text(name)
        assert fits(page.locator("html"))
        title, *buttons = [part.bounding_box() for part in page.locator("header :is(#title, button)").all()]
        edges = [x for box in (title, *buttons) for x in (round(box["x"]), round(box["x"] + box["width"]))]
        assert edges == sorted(edges) and edges[-1] <= 320
        assert min(min(box["width"], box["height"]) for box in buttons) >= 44
        assert title["width"] >= 100 if business else fits(page.locator("#title"))
        if name == "Sign in":
            page.get_by_role("button", name=name).click()
            page.get_by_role("button", name="Dr Helen Okafor").click()


def card(kind, title, rows=(), items=(), note="", tone="neutral", **more):
    rows = [{"label": label, "value": value} for label, value in dict(rows).items()]
    return {"kind": kind, "title": title, "tone": tone, "rows": rows, "items": items, "note": note, **more}


def is_sent(diner, *cards, choices=()):
    turn = {"reply": "", "lead": "What next?", "asking": None, "cards": cards, "choices": choices}
    diner.page.route(MESSAGES, lambda route: route.fulfill(json=turn), times=1)
    diner.says("Show me")
    return diner.replies.last


DAYS = {"Today": "12:00–15:00, 18:00–22:30", "Tomorrow": "Closed", "Friday 6 March": "09:00–17:00"}
ROOMS = ["Twin room (price: €90, sleeps: 2)", "Attic (no lift)"]
LINES = ["2 × large latte, oat milk", "Gift wrapping"]


def test_an_hours_card_marks_today_and_says_first_whether_it_is_open(diner):
    diner.opens()
    reply = is_sent(diner, card("hours", "Opening hours", DAYS, note="Open now."))
    expect(reply.get_by_role("heading")).to_have_text("Opening hours")
    expect(reply.locator("h2 + p")).to_have_text("Open now.")
    expect(reply.get_by_role("term")).to_have_text(list(DAYS))
    expect(reply.get_by_role("definition")).to_have_text(list(DAYS.values()))
    expect(reply.locator("[aria-current=date] dt")).to_have_text("Today")
    expect(reply.locator(".closed dt")).to_have_text("Tomorrow")


def test_a_list_counts_from_its_start_and_its_buttons_show_only_new_details(diner):
    diner.opens()
    twin = {"label": "Twin room", "detail": "price: €90, sleeps: 2"}
    reply = is_sent(diner, card("list", "Rooms", items=ROOMS, start=6), choices=[twin])
    expect(reply.get_by_role("listitem")).to_have_text(ROOMS)
    expect(reply.get_by_role("list")).to_have_js_property("start", 6)
    expect(reply.get_by_role("button")).to_have_accessible_name(re.compile("Twin room.*€90"))
    expect(reply.locator("button .hint")).to_have_count(0)
    reply = is_sent(diner, card("list", "Rooms", items=ROOMS), choices=[twin | {"detail": "Sea view"}])
    expect(reply.get_by_role("list")).to_have_js_property("start", 1)
    expect(reply.locator("button .hint")).to_have_text("Sea view")


def test_order_lines_come_before_the_rows(diner):
    diner.opens()
    for kind in ("basket", "summary", "result"):
        reply = is_sent(diner, card(kind, "Your order", {"Name": "Ana"}, LINES))
        expect(reply.locator("li, dd")).to_have_text([*LINES, "Ana"])
        expect(reply.locator("ul .quantity")).to_have_text(["2 ×"])


def test_markup_in_any_card_stays_text_and_fits_a_phone(diner, page):
    page.set_viewport_size({"width": 320, "height": 568})
    diner.opens()
    text = MARKUP + "o" * 80
    items = [text, f"2 × {text}", f"{text} (price: {text})"]
    kinds = ("hours", "list", "basket", "summary", "result")
    reply = is_sent(diner, *(card(kind, text, {text: text}, items, text) for kind in kinds))
    expect(reply.locator("img, b")).to_have_count(0)
    for kind in kinds:
        shown = reply.locator(f"[data-kind={kind}]")
        assert shown.text_content().count(text) == 8
        assert fits(shown)
    assert fits(page.locator("#scroller"))
