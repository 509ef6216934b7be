"""docs/own-server.md, step by step: Chromium, a real `pptalk serve` and a real Gitea."""

from dataclasses import dataclass

import pytest

from testbed.server import Server
from tests.support.gitea import Gitea
from tests.support.owner import PASSWORD

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=60_000)

SCOPES = "write:issue,write:repository,read:user,read:organization"
ORCHARD = "/repos/ines/orchard"
ISSUES = ["Gate hinge is rusty", "Order pear saplings", "Ladder is missing"]


@dataclass
class Published:
    studio: object  # the owner's tab
    link: str


@pytest.fixture(scope="module")
def gitea():
    with Gitea() as gitea:
        yield gitea


@pytest.fixture(scope="module")
def ines(gitea):
    """Gitea's API as the owner, for setting up and checking. PPTalk gets a narrower token."""
    gitea.add_user("ines")
    token = gitea.token("ines", "all")

    def call(method, path, **body):
        return gitea.api(token, method, path, **body)

    for name in ("orchard", "recipes"):
        call("POST", "/user/repos", name=name, private=True)
        for label in ("urgent", "pruning", "stale"):
            call("POST", f"/repos/ines/{name}/labels", name=label, color="#336699")
    for title in ISSUES:
        call("POST", f"{ORCHARD}/issues", title=title, body="Seen on Monday", assignees=["ines"])
    return call


@pytest.fixture(scope="module")
def server():
    with Server("serve", "--allow-host", "127.0.0.1", env={"PPTALK_ALLOW_HOST": ""}) as server:
        yield server


@pytest.fixture(scope="module")
def published(browser, server, gitea, ines):
    with browser.new_context() as context:
        page = context.new_page()
        page.set_default_timeout(60_000)
        page.goto(f"{server.url}/studio/")
        page.get_by_role("link", name="Create an account").click()
        page.get_by_label("Email address").fill("ines@example.com")
        page.get_by_label("Password").fill(PASSWORD)
        press(page, "Create my account")

        page.get_by_role("link", name="I have a file").click()
        file = {"name": "gitea.json", "mimeType": "application/json", "buffer": gitea.document()}
        page.get_by_label("Choose the file").set_input_files(file)
        go_on(page, "Tell us about your business")
        go_on(page, "What can customers do?")

        expect(page.get_by_label("Only people I invite")).to_be_checked()
        page.get_by_label("Find a task").fill("delete label")
        deleting = page.get_by_label("DELETE /repos/{owner}/{repo}/labels/{id}")
        expect(deleting).not_to_be_checked()
        deleting.check()
        go_on(page, "Check the questions")
        go_on(page, "Try it, then publish")
        page.get_by_label("Address of your system").fill(gitea.url)
        press(page, "Publish")
        link = page.get_by_label("A link to chat").input_value()

        page.get_by_role("link", name="Keys").click()
        expect(page.get_by_label("Name of the key")).to_have_value("Authorization")
        page.get_by_label("The key, token").fill(f"token {gitea.token('ines', SCOPES)}")
        press(page, "Save the key")
        expect(page.get_by_text("The key is saved")).to_be_visible()
        yield Published(page, link)


@pytest.fixture(scope="module")
def account(browser, published):
    """The cookies of a member who acts with the owner's key."""
    with browser.new_context() as context:
        join(context.new_page(), published, "ines")
        return context.cookies()


@pytest.fixture
def member(page, published, account):
    page.context.add_cookies(account)
    page.goto(published.link)
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def go_on(page, heading):
    press(page, "Continue")
    expect(page.get_by_role("heading", name=heading)).to_be_visible()
    page.wait_for_load_state()


def join(page, published, username):
    published.studio.get_by_role("link", name="Members", exact=True).click()
    press(published.studio, "Make a link")
    page.goto(published.studio.get_by_label("Send this link").input_value())
    press(page, "Create an account")
    page.get_by_label("Your name", exact=True).fill(username.title())
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    press(page, "Create account")
    press(page, "Join")
    page.wait_for_url(published.link)
    expect(page.locator("#log")).to_contain_text("welcome to Gitea")


def say(page, message):
    replies, box = page.locator("#log .bot"), page.get_by_label("Your message", exact=True)
    expect(replies.first).to_be_visible()
    before = replies.count()
    box.fill(message)
    box.press("Enter")
    expect(replies).to_have_count(before + 1)
    return replies.last.inner_text()


def issues(ines, repository=ORCHARD):
    return {issue["title"]: issue for issue in ines("GET", f"{repository}/issues?state=all")}


def labels(ines, repository):
    return {label["name"] for label in ines("GET", f"{repository}/labels")}


def test_an_issue_is_created_after_a_yes_and_the_owner_sees_who_did_it(member, ines, published):
    before = issues(ines).keys()
    assert "ines/orchard" in say(member, 'Create an issue in the orchard repository titled "Hose leaks"')
    assert issues(ines).keys() == before
    assert "Done" in say(member, "yes")
    assert issues(ines).keys() == before | {"Hose leaks"}

    published.studio.get_by_role("link", name="Activity").click()
    expect(published.studio.locator("#activity")).to_contain_text("ines: Create an issue")


def test_an_issue_is_found_by_name_and_closed_and_keeps_the_rest(member, ines):
    assert "Seen on Monday" in say(member, 'Show the issue "Ladder is missing" in the orchard repository')
    assert "open → closed" in say(member, 'Close the issue "Ladder is missing" in the orchard repository')
    assert "Done" in say(member, "yes")
    after = issues(ines)
    assert [title for title, issue in after.items() if issue["state"] == "closed"] == ["Ladder is missing"]
    assert after["Ladder is missing"]["body"] == "Seen on Monday"
    assert after["Ladder is missing"]["assignee"]["login"] == "ines"


def test_the_open_issues_are_listed(member, ines):
    reply, known = say(member, "List the issues in the orchard repository"), issues(ines)
    listed = {title for title in known if title in reply}
    assert listed == {title for title, issue in known.items() if issue["state"] == "open"}
    assert len(listed) >= 2


def test_a_label_is_deleted_by_name_from_one_repository(member, ines):
    summary = say(member, "Delete the label stale in the orchard repository")
    assert "deletes the label “stale” from ines/orchard" in summary
    assert "stale" in labels(ines, ORCHARD)
    assert "Done" in say(member, "yes")
    assert labels(ines, ORCHARD) == {"urgent", "pruning"}
    assert labels(ines, "/repos/ines/recipes") == {"urgent", "pruning", "stale"}


def test_a_task_that_was_left_unticked_is_not_done(member, ines):
    assert "This deletes" not in say(member, "Delete the repository recipes")
    say(member, "yes")
    assert {each["name"] for each in ines("GET", "/user/repos")} == {"orchard", "recipes"}


def test_a_member_with_a_token_of_their_own_acts_as_themselves(page, published, gitea, ines):
    gitea.add_user("tomas")
    ines("PUT", "/repos/ines/recipes/collaborators/tomas", permission="write")
    join(page, published, "tomas")
    press(page, "Tomas")
    press(page, "Add my key")
    page.get_by_label("Your key or token").fill(gitea.token("tomas", SCOPES))
    press(page, "Save my key")
    expect(page.get_by_text("You act with your own key")).to_be_visible()
    press(page, "Close")

    say(page, 'Create an issue in the recipes repository titled "Scones are dry"')
    assert "Done" in say(page, "yes")
    assert issues(ines, "/repos/ines/recipes")["Scones are dry"]["user"]["login"] == "tomas"
    assert ISSUES[0] not in say(page, "List the issues in the orchard repository")


def test_a_stranger_sees_nothing_and_changes_nothing(page, published, server, ines):
    before = issues(ines)
    page.goto(published.link)
    expect(page.locator("#trouble")).to_contain_text("not available")
    page.goto(server.url)
    assert "No business is taking requests" in say(page, "List the issues in the orchard repository")
    say(page, 'Create an issue in the orchard repository titled "Let me in"')
    say(page, "yes")
    assert not any(word in page.content() for word in ("Gitea", "ines/", *ISSUES))
    assert server.get(f"/registry/service/{published.link.rpartition('=')[2]}").status == 404
    assert issues(ines) == before
