import re

import pytest
import urllib3

from testbed.recorder import Answer
from tests.chat_clients.diner import MESSAGES, Diner, reach_the_summary

expect = pytest.importorskip("playwright.sync_api").expect

MARKUP = '<img src=x onerror="throw 1"><b>bold</b>'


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
