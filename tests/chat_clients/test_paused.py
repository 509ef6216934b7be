"""A paused business, by its link and by the API."""

import pytest

from tests.operations.cafe import Guest, cafe
from tests.support.front_desk import business

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

NAME, PAUSED = "Lola & <b>Sons</b>", "is not taking bookings just now"
CONTACTS = ("12 Calle Mayor, Madrid", "+34 912 345 678", "hola@casalola.example")


@pytest.fixture
def register(demo):
    ids = []
    yield lambda document: ids.append(demo.register(document)) or ids[-1]
    for id in ids:
        demo.request("DELETE", f"/registry/service/{id}", admin=True)


@pytest.fixture
def pause(demo):
    return lambda id, paused=True: demo.request(
        "PATCH", f"/registry/service/{id}", {"paused": paused}, admin=True
    )


def test_the_api_still_answers_404_and_says_why(demo, register, pause):
    pause(lola := register(business(title=NAME)))
    answer = demo.post("/api/conversations", {"service": lola})
    assert (answer.status, answer.headers["Content-Type"]) == (404, "application/problem+json")
    assert answer.json["paused"] and all(
        fact in answer.json["detail"] for fact in (NAME, "paused", *CONTACTS)
    )
    pause(lola, False)
    assert demo.open(service=lola)


def test_one_that_is_for_members_or_deleted_looks_like_nothing(demo, register, pause):
    closed = business(title="Closed Club")
    closed["info"]["x-members"] = True
    pause(club := register(closed))
    pause(deleted := register(business(title=NAME)))
    assert demo.post("/api/conversations", {"service": deleted}).json["paused"]
    demo.request("DELETE", f"/registry/service/{deleted}", admin=True)
    answers = {
        (demo.get(f"/?service={id}").text, demo.post("/api/conversations", {"service": id}).text)
        for id in (club, deleted, "nothing")
    }
    assert len(answers) == 1 and demo.get("/?service=%00%ff").status == 200


@pytest.mark.parametrize("by_button", [False, True])
def test_a_conversation_at_its_summary_says_so_and_sends_nothing(demo, register, pause, recorder, by_button):
    document = cafe(recorder.url)
    document["info"]["x-facts"] = {"phone": "0123 456"}
    guest = Guest(demo, service=(id := register(document))).reaches_the_summary()
    button = demo.get(f"/api/conversations/{guest.conversation}").json["turn"]["choices"][0]
    yes = {"command": button["command"]} if by_button else {}
    pause(id)
    for turn in (demo.say(guest.conversation, "yes", **yes), guest.says("Book a table")):
        assert f"Corner Cafe {PAUSED}" in turn["reply"] and "0123 456" in turn["reply"]
        assert (turn["asking"], turn["calls"], turn["choices"], turn["paused"]) == (None, [], [], True)
    assert recorder.requests == []
    pause(id, False)
    assert guest.reaches_the_summary().says("yes")["calls"][0]["status"] == 201


def test_its_link_gives_its_name_and_contacts_and_keeps_what_was_said(page, demo, register, pause):
    lola = register(business(title=NAME))
    box, notice = page.get_by_label("Your message", exact=True), page.locator("#paused")
    page.goto(f"{demo.url}/?service={lola}")
    expect(page.locator("#log .bot")).to_have_count(1)
    pause(lola)
    box.fill("Book a table")
    box.press("Enter")
    expect(page.locator("#log .bot").last).to_contain_text(f"{NAME} {PAUSED}")
    page.get_by_role("button", name="New conversation").click()
    expect(page.get_by_role("alert")).to_contain_text(PAUSED)

    page.reload()
    for fact in (f"{NAME} {PAUSED}", *CONTACTS):
        expect(notice).to_contain_text(fact)
    expect(page).to_have_title(NAME)
    expect(notice.get_by_role("link", name="+34")).to_have_attribute("href", "tel:+34912345678")
    expect(page.locator("#log .own")).to_be_visible()
    expect(box).to_be_hidden()
    page.get_by_role("button", name="Delete my conversation").click()
    page.get_by_role("button", name="Delete it").click()
    expect(page.get_by_role("alert")).to_have_text("Your conversation was deleted.")
    expect(page.locator("#log .own")).to_have_count(0)
    with page.expect_response("**/api/conversations"):
        page.reload()
    expect(page.locator("#waiting")).to_be_hidden()
    expect(page.locator("#trouble")).to_be_empty()

    pause(lola, False)
    page.reload()
    expect(page.locator("#log .bot")).to_contain_text("welcome")
    expect(notice).to_have_count(0)
