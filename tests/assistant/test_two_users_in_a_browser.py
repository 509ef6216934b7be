import pytest

from testbed.server import Server

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

NOTE = "Two questions:\n\n1. Is <b>chapter_5</b> in the exam?\n2. May I bring notes?"


class Tab:
    def __init__(self, page, url):
        self.page, self.replies = page, page.locator("#log .bot")
        self.latest, self.news = self.replies.last, page.locator(".notification")
        page.goto(url)
        expect(self.latest).to_be_visible()

    def says(self, *texts):
        box = self.page.get_by_label("Your message", exact=True)
        expect(self.page.locator("dialog[open]")).to_have_count(0)  # behind one, the box takes no keys
        for text in texts:
            before = self.replies.count()
            box.fill(text)
            box.press("Enter")
            expect(self.replies).to_have_count(before + 1)

    def presses(self, label, within="body"):
        self.page.locator(within).get_by_role("button", name=label, exact=True).click()


@pytest.fixture
def other_page(browser):
    with browser.new_context(timezone_id="Europe/London") as context:
        yield context.new_page()


def test_a_new_student_and_a_teacher_meet_and_write(page, other_page):
    with Server("demo") as demo:
        teacher, student = Tab(other_page, demo.url), Tab(page, f"{demo.url}/?service=assistant")
        teacher.presses("Sign in")
        teacher.presses("Dr Helen Okafor")

        student.says("I'd like to meet Dr Okafor tomorrow at 10am")
        student.presses("Sign in", within="#log")
        student.presses("Create an account")
        page.get_by_label("Your name").fill("Noor Aziz")
        page.get_by_label("Username").fill("noor")
        page.get_by_label("Password", exact=True).fill("three long words")
        student.presses("Create account")
        expect(student.latest).to_contain_text("Where would you like to meet?")
        student.says("Room 4", "My essay", "yes")

        expect(teacher.news).to_contain_text("Noor Aziz asks to meet you")
        teacher.presses("Accept", within=".notification")
        expect(teacher.latest).to_contain_text("Accept or decline a meeting request")
        teacher.says("yes")
        expect(student.news).to_contain_text("Dr Helen Okafor has agreed to meet you")

        student.says("Send Dr Okafor an anonymous message", NOTE, "yes")
        teacher.says("Check my inbox")
        assert teacher.latest.locator("li").first.inner_text() == f"Anonymous message:\n{NOTE}"

        teacher.presses("Dr Helen Okafor", within="#account")
        teacher.presses("Sign out")
        expect(teacher.page.locator("#log")).not_to_contain_text("Noor")
