"""The whole demo: a teacher in Chromium, and another messenger that hands over her messages."""

import pytest

from testbed.server import Server
from tests.assistant.test_two_users_in_a_browser import Tab

expect = pytest.importorskip("playwright.sync_api").expect


def test_a_teacher_focuses_and_looks_after_her_network(page):
    with Server("demo") as demo:
        teacher = Tab(page, demo.url)
        link = page.get_by_role("link", name="Focus digest")
        expect(link).to_be_hidden()
        teacher.presses("Sign in")
        teacher.presses("Dr Helen Okafor")
        teacher.says("Start focus mode")
        expect(teacher.latest).to_contain_text("Focus mode is on")
        teacher.says("Send the automatic replies", "yes")
        expect(teacher.latest).to_contain_text("get an automatic reply")

        page.reload()
        with page.context.expect_page() as opened:
            link.click()
        focus = opened.value
        focus.get_by_role("link", name="Settings").click()
        focus.get_by_role("button", name="Make a key").click()
        key = {"Authorization": f"Bearer {focus.locator('#key').inner_text()}"}

        def writes(sender, text):
            body = {"chat": sender, "text": text}
            return demo.post("/samples/assistant/focus/messages", body, headers=key).json

        assert "Which day" in writes("Jo", "I love sushi. Shall we meet for dinner next month?")["reply"]
        writes("Caretaker", "The lab is flooding, please come right now")
        expect(teacher.news.last).to_contain_text("Urgent, from Caretaker")

        focus.get_by_role("link", name="People").click()
        focus.get_by_role("link", name="Jo").click()
        sushi = focus.locator(".fact", has=focus.locator("[value=sushi]"))
        expect(sushi.locator("blockquote")).to_contain_text("I love sushi")
        sushi.get_by_label("Fact", exact=True).fill("ramen")
        sushi.get_by_role("button", name="Save fact").click()
        focus.get_by_label("Group").select_option("Friends")
        focus.get_by_role("button", name="Save contact").click()
        expect(focus.get_by_role("region", name="Friends")).to_contain_text("likes ramen")

        writes("Al", "Thanks for the reading list")
        focus.get_by_role("link", name="Digest", exact=True).click()
        focus.get_by_label("Draft, to copy").fill("Glad it helped")
        focus.get_by_role("button", name="Mark as not urgent").click()
        expect(focus.get_by_label("Draft, to copy")).to_have_count(2)
        expect(focus.locator("section", has_text="Al").get_by_label("Draft").last).to_have_value(
            "[Automatic reply] Glad it helped"
        )

        teacher.says("Show my digest")
        expect(teacher.latest).to_contain_text("3 messages from 3 senders")
        teacher.says("Stop focus mode")
        expect(teacher.latest).to_contain_text("Focus mode is off")
