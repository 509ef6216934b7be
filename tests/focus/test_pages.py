import csv
import io
import re

import pytest

from sample_services.assistant.focus.service import PAGE_PATH


@pytest.fixture
def helen(helen):
    helen.places("Jo", "friend")
    helen.gets("I love sushi", chat="Jo", id="1", time="2027-02-28T10:00")
    return helen


def action(page, kind):
    return re.search(rf"{kind}/\w+", page)[0]


def test_a_fact_is_shown_with_its_source_and_can_be_corrected(helen):
    page = helen.sees(helen.page_of("Jo"))
    assert 'value="sushi"' in page and "I love sushi</blockquote>" in page
    helen.posts(action(page, "facts"), kind="dislike", words="sushi", shared="on")
    assert "you dislike sushi" in helen.gets("Have you ever made sushi?", chat="Jo")["reply"]


@pytest.mark.parametrize("what", ["facts", "entries", "people", "everything"])
def test_what_is_deleted_is_not_used_again(helen, what):
    jo = helen.page_of("Jo")
    path = {
        "facts": action(helen.sees(jo), "facts"),
        "entries": action(helen.sees(), "entries"),
        "people": jo,
    }
    helen.posts(f"{path[what]}/delete" if what in path else "delete", sure="on")
    assert helen.gets("I love sushi", chat="Jo", id="1")["seen"]
    assert ("sushi" in str(list(helen.store.dump()))) is (what == "facts")
    assert "like sushi" not in helen.gets("Have you ever made sushi?", chat="Jo")["reply"]


def test_nobody_sees_or_changes_anothers(helen, amir):
    jo = helen.page_of("Jo")
    before = helen.sees(jo) + helen.sees()
    fact, entry = action(before, "facts"), action(before, "entries")
    assert "sushi" not in amir.sees() + amir.sees("people") + amir.sees("messages.csv")
    assert amir.client.get(PAGE_PATH + jo).status_code == 404
    form = {"name": "X", "relationship": "work", "kind": "like", "words": "x", "reply": "x", "urgent": "yes"}
    paths = [jo, f"{jo}/delete", f"{jo}/facts", fact, f"{fact}/delete"]
    for path in paths + [f"{entry}/{verb}" for verb in ("send", "discard", "urgency", "delete")]:
        amir.posts(path, 404, **form)
    amir.posts("read", entry=entry.removeprefix("entries/") + ":1")
    assert helen.sees(jo) + helen.sees() == before


def test_a_form_from_another_site_is_refused(helen):
    browser = helen.sample.app.test_client()
    browser.set_cookie("pptalk_chat", helen.client.environ_base["HTTP_AUTHORIZATION"].split()[1])
    response = browser.post(
        f"{PAGE_PATH}delete", data={"sure": "on"}, headers={"Sec-Fetch-Site": "cross-site"}
    )
    assert response.status_code == 403
    assert "sushi" in browser.get(PAGE_PATH).text


def test_a_wrong_form_says_what_to_change(helen):
    refused = helen.posts("people/me/facts", 400, kind="event", words="Trip", date="soon")
    assert "2027-03-01" in refused and 'value="Trip"' in refused
    assert "Give a name" in helen.posts(helen.page_of("Jo"), 400, name=" ", relationship="work")
    assert "Nothing was deleted" in helen.posts("delete", 400)
    assert "Nobody here" in helen.posts("people", 404, name="Zed", relationship="work", messenger="assistant")


def test_what_arrives_while_the_page_is_open_is_not_marked_as_read(helen):
    shown = re.findall(r'name="entry" value="(.+?)"', helen.sees())
    helen.gets("I love jazz", chat="Al")
    helen.posts("read", entry=shown)
    assert [entry.split(":")[0] for entry in helen.digest()] == ["Al"]


def test_a_draft_is_sent_once_as_edited(helen, amir):
    helen.posts("replies", replies="draft")
    amir.writes(helen, "How was the concert?")
    send = re.search(r"entries/\w+/send", helen.sees())[0]
    for _ in range(2):
        helen.posts(send, reply="More on Friday.")
    assert amir.notifications() == ["Automatic reply from Dr Helen Okafor: More on Friday."]


def test_a_message_stays_text_in_the_page_and_the_spreadsheet(helen):
    helen.gets("=1+1 is <b>great</b>", chat="@Al")
    assert "<b>" not in helen.client.get(PAGE_PATH).text
    rows = list(csv.DictReader(io.StringIO(helen.sees("messages.csv").removeprefix("\ufeff"))))
    assert [(row["sender"], row["text"]) for row in rows] == [
        ("Jo", "I love sushi"),
        ("'@Al", "'=1+1 is <b>great</b>"),
    ]
