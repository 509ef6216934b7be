"""The Questions page on a phone. The studio runs alone, since no chat is needed."""

from threading import Thread

import pytest
from werkzeug.serving import make_server

from pptalk.unanswered import Unanswered
from tests.support.owner import PASSWORD

expect = pytest.importorskip("playwright.sync_api").expect


@pytest.fixture
def address(studio):
    server = make_server("127.0.0.1", 0, studio, threaded=True)
    Thread(target=server.serve_forever, daemon=True).start()
    yield f"http://127.0.0.1:{server.server_port}"
    server.shutdown()


def test_sending_one_answer_keeps_what_was_typed_for_another(page, address, owner, store):
    id = owner.starts_a_restaurant("Casa Lola").publishes()
    for question in ("Is there parking?",) * 3 + ("Can I bring a <b>dog</b>?",) * 2 + ("wifi" * 30,):
        Unanswered(store).record(id, question)
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(f"{address}/studio/sign-in")
    page.get_by_label("Email address").fill("lola@example.com")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    page.goto(f"{address}/studio/services/{id}")
    page.get_by_role("link", name="Answer them").click()
    page.wait_for_load_state()
    waiting = page.locator("#unanswered > li")

    waiting.nth(1).get_by_label("Answer").fill("On the terrace")
    waiting.first.get_by_role("button", name="Publish").click()
    expect(waiting.first.get_by_label("Answer")).to_be_focused(timeout=30_000)
    page.keyboard.type("Behind the church.")
    waiting.first.get_by_role("button", name="Publish").click()

    expect(page.locator("#answers")).to_contain_text("Behind the church.", timeout=30_000)
    expect(waiting.first.get_by_label("Question")).to_have_value("Can I bring a <b>dog</b>?")
    expect(waiting.first.get_by_label("Answer")).to_have_value("On the terrace")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
