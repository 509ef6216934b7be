"""Somebody at the chat page, in a browser."""

import pytest

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

MESSAGES = "**/messages"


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


def reach_the_summary(diner, query):
    diner.opens(query)
    diner.says("Book a table", "2", "tomorrow", "8pm", "Ana Ruiz")
    expect(diner.page.locator("[data-kind=summary]")).to_be_visible()
