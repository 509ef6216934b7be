"""The launcher, on a page that another origin serves."""

import pytest

from testbed.recorder import Answer
from tests.support.front_desk import business

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

PHONE = {"width": 360, "height": 740}
UNRULY_STYLES = """<style>
  html { font-size: 40px; direction: rtl; }
  body { display: flex; height: 3000px; transform: translateX(9px); overflow: hidden; }
  body * { margin: 33px !important; color: red !important; font: italic 50px serif !important; opacity: 0.2; }
  body *::before { content: "*" !important; }
  button, dialog, iframe, div, span, :not(:defined) { display: none !important; }
</style>"""


@pytest.fixture(scope="module")
def lola(demo):
    yield (id := demo.register(business(title="Lola's Launch")))
    demo.request("DELETE", f"/registry/service/{id}", admin=True)


@pytest.fixture
def visit(page, demo, lola, recorder):
    def visit(attributes="", *, times=1, head="", headers=None):
        line = f'<script src="{demo.url}/static/launcher.js" data-service="{lola}" {attributes}></script>'
        html = f"<!doctype html><title>Lola</title>{head}{line * times}<body><a href='#menu'>Menu</a>"
        recorder.answer = Answer(200, html.encode(), {"Content-Type": "text/html", **(headers or {})})
        page.goto(recorder.url)
        return page.locator(".opener")

    return visit


def box_in(page):
    return page.frame_locator("iframe").get_by_label("Your message", exact=True)


def test_it_loads_the_chat_only_when_opened_and_works_by_keyboard(page, visit, demo):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    opener, panel = visit("async", times=2), page.get_by_role("dialog", name="Chat with us")
    expect(page.get_by_role("button", name="Chat with us", expanded=False)).to_have_count(1)
    assert {url for url in asked if url.startswith(demo.url)} == {f"{demo.url}/static/launcher.js"}
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    chat = page.frame_locator("iframe")
    expect(chat.locator("#log")).to_contain_text("welcome to Lola's Launch")
    expect(box_in(page)).to_be_focused()
    expect(opener).to_have_attribute("aria-expanded", "true")
    page.keyboard.type("half a thou")
    page.keyboard.press("Escape")
    expect(panel).to_be_hidden()
    expect(opener).to_be_focused()
    expect(opener).to_have_attribute("aria-expanded", "false")

    page.keyboard.press("Space")
    expect(box_in(page)).to_be_focused()
    page.keyboard.type("ght")
    expect(box_in(page)).to_have_value("half a thought")
    assert asked.count(f"{demo.url}/api/conversations") == 1


def test_escape_closes_the_chats_own_panels_first(page, visit):
    visit().click()
    chat = page.frame_locator("iframe")
    expect(box_in(page)).to_be_focused()
    for name, shown in (("Why?", "#why"), ("Delete my conversation", "#delete-dialog")):
        chat.get_by_role("button", name=name).click()
        page.keyboard.press("Escape")
        expect(chat.locator(shown)).to_be_hidden()
    page.evaluate("postMessage('pptalk:close', '*')")  # which is not from the chat
    box_in(page).click()
    page.get_by_role("link", name="Menu").click()
    page.get_by_role("button", name="Close the chat").click()
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_on_a_phone_it_fills_the_screen_and_the_page_is_out_of_reach(page, visit):
    page.set_viewport_size(PHONE)
    visit(head=UNRULY_STYLES).click()
    box_in(page).fill("still here")
    assert page.get_by_role("dialog").bounding_box() == {"x": 0, "y": 0, **PHONE}
    expect(page.locator("dialog:modal")).to_have_count(1)
    page.set_viewport_size({"width": 1200, "height": 800})
    expect(page.locator("dialog[open]:not(:modal)")).to_have_count(1)
    expect(box_in(page)).to_have_value("still here")
    expect(page.locator(".opener")).to_have_attribute("aria-expanded", "true")


def test_neither_the_pages_styles_nor_its_security_policy_change_it(page, visit, demo):
    def looks(**more):
        opener = visit(**more)
        style = opener.evaluate("node => ['color', 'font'].map(name => getComputedStyle(node)[name])")
        opener.click()
        return opener.bounding_box(), style, page.locator("iframe").bounding_box()

    policy = {"Content-Security-Policy": f"default-src 'self'; script-src {demo.url}; frame-src {demo.url}"}
    assert looks() == looks(head=UNRULY_STYLES) == looks(headers=policy)


@pytest.mark.parametrize(
    ("colour", "background", "ink"),
    [
        ("#fd0", "255, 221, 0", "0, 0, 0"),
        ("navy", "0, 0, 128", "255, 255, 255"),
        ("no; colour", "17, 100, 80", "255, 255, 255"),
    ],
)
def test_its_words_colour_and_corner_can_be_chosen(visit, colour, background, ink):
    opener = visit(f'data-label="<b>Book</b>" data-color="{colour}" data-position="left"')
    expect(opener).to_have_text("<b>Book</b>")
    expect(opener).to_have_css("background-color", f"rgb({background})")
    expect(opener).to_have_css("color", f"rgb({ink})")
    assert opener.bounding_box()["x"] == 20


def test_a_paused_business_says_so_in_the_panel(page, visit, demo, lola):
    demo.request("PATCH", f"/registry/service/{lola}", {"paused": True}, admin=True)
    try:
        visit().click()
        expect(page.frame_locator("iframe").locator("#paused")).to_contain_text(
            "not taking bookings just now"
        )
        expect(page.frame_locator("iframe").locator("#scroller")).to_be_focused()
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog")).to_be_hidden()
    finally:
        demo.request("PATCH", f"/registry/service/{lola}", {"paused": False}, admin=True)
