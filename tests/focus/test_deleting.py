"""What is deleted stays deleted, and an account's data can be taken away or erased."""

import json
import re

import pytest


def facts_on(page):
    return re.findall(r'name="words"[^>]*value="(.+?)"', page)


@pytest.mark.parametrize(
    ("first", "then"), [("I love sushi", "Really, I do"), ("My party is on 20 March", "It is at the Plough")]
)
def test_a_deleted_fact_is_not_learned_again(helen, first, then):
    helen.gets(first, chat="Jo")
    jo = helen.page_of("Jo")
    helen.posts(re.search(r"facts/\w+/delete", helen.sees(jo))[0])
    helen.gets(then, chat="Jo")
    helen.gets(first, chat="Jo", time="2027-02-01T10:00")
    assert facts_on(helen.sees(jo)) == []
    helen.gets("I love jazz", chat="Jo")
    assert facts_on(helen.sees(jo)) == ["jazz"]


@pytest.mark.parametrize("everything", [False, True])
def test_a_deleted_contact_comes_back_with_no_access(helen, amir, everything):
    amir.writes(helen, "I loved the lecture")
    helen.posts("delete" if everything else f"{helen.page_of('Amir Haddad')}/delete", sure="on")
    amir.waits(hours=1)
    amir.writes(helen, "Are you free on 12 March?")
    [reply] = [line for line in amir.inbox() if line.startswith("Automatic")]
    assert "calendar" not in reply
    assert "Amir Haddad</a>" in helen.sees("people").partition('aria-label="Unknown"')[2]


def test_old_messages_bring_back_neither_a_contact_nor_its_facts(helen):
    helen.gets("I love sushi", chat="Jo")
    helen.posts(f"{helen.page_of('Jo')}/delete")
    helen.gets("I love jazz", chat="Jo", time="2027-02-20T10:00")
    helen.gets("I love golf", chat="Jo", time="2027-02-20T11:00", direction="outgoing")
    assert not re.search(">Jo<|jazz|golf", helen.sees("people"))


def test_the_users_last_letter_teaches_nothing_after_they_deleted_everything(helen, amir):
    helen.does("stopFocus")
    helen.writes(amir, "I love opera")
    helen.does("startFocus")
    helen.posts("delete", sure="on")
    amir.waits(hours=1)
    amir.writes(helen, "How was the concert?")
    assert "opera" not in helen.sees() + helen.sees("people/me")


def test_the_page_says_who_starts_in_which_group(helen):
    page = helen.sees("people")
    assert "group that you lead start here" in page and "Everyone else starts here" in page


def test_an_export_holds_the_users_own_data_and_no_secret(helen, amir, lucia, assistant):
    amir.writes(helen, "I love sushi")
    lucia.writes(helen, "I loved the lecture", anonymous=True)
    helen.posts("key", 200)
    data = assistant.focus.export_user(helen.user)
    assert {row["text"] for row in data["messages"]} == {"I love sushi", "I loved the lecture"}
    assert data["contacts"] == [{"name": "Amir Haddad", "group": "work"}]
    assert [(fact["about"], fact["words"]) for fact in data["facts"]] == [("Amir Haddad", "sushi")]
    text = json.dumps(data, default=str).lower()
    assert "lucia" not in text and assistant.focus.modes.of(helen.user).key not in text
    assert assistant.focus.export_user("nobody")["messages"] == []


def test_erasing_a_user_leaves_nothing_of_them_in_anyones_focus_data(helen, amir, lucia, assistant, store):
    amir.does("startFocus")
    amir.writes(helen, "I love sushi")
    lucia.writes(helen, "I love jazz")
    amir.gets("I love golf", chat="Jo", id="1")
    amir.posts(f"{amir.page_of('Jo')}/delete")
    for _ in range(2):
        assistant.focus.erase_user(amir.user)
    kept = str([entry for entry in store.dump() if entry.collection.startswith("assistant_focus")]).lower()
    assert not re.search("amir|sushi|golf", kept) and "jazz" in kept


def test_a_withdrawn_letter_leaves_the_digest(helen, amir, assistant):
    amir.writes(helen, "I loved the lecture", anonymous=True)
    [letter] = [each for each in assistant.post.unread(helen.user) if "lecture" in each.text]
    assistant.focus.forget_letter(letter)
    assert helen.digest() == []
