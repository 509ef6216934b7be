"""Whatever can wait has a draft, which keeps the user's edits and follows what they change."""

import re

import pytest

QUESTION = "How was the concert?"


@pytest.fixture
def helen(helen):
    helen.does("setFocusReplies", replies="draft")
    return helen


def drafts(member):
    """The digest's form as a browser would post it, and the drafts' keys."""
    page = member.sees()
    texts = dict(re.findall(r'name="(\w+)-reply"[^>]*>\r?\n(.*?)</textarea>', page, re.DOTALL))
    return {f"{key}-{part}": text for key, text in texts.items() for part in ("reply", "shown")}, list(texts)


def only_draft(member):
    form, [key] = drafts(member)
    return form[f"{key}-reply"]


def test_marking_as_not_urgent_makes_a_draft_and_sends_nothing(helen, amir):
    helen.does("setFocusReplies", replies="send")
    amir.writes(helen, "Can you come to the lab right now?")
    assert drafts(helen) == ({}, [])
    helen.posts(re.search(r"entries/\w+/urgency", helen.sees())[0], urgent="no")
    assert only_draft(helen).startswith("Hello Amir")
    assert amir.notifications() == []


def test_a_follow_up_to_a_sent_draft_gets_its_own(helen, amir):
    amir.writes(helen, QUESTION)
    form, [key] = drafts(helen)
    helen.posts(f"entries/{key}/send", **form)
    amir.writes(helen, "And have you read the new Okri?")
    form, [key] = drafts(helen)
    helen.posts(f"entries/{key}/send", **form)
    assert sum(line.startswith("Automatic") for line in amir.inbox()) == 2


def test_a_follow_up_to_an_automatic_answer_waits_as_a_draft(helen, amir):
    helen.does("setFocusReplies", replies="send")
    for text in (QUESTION, "And have you read the new Okri?", "Or the last one?"):
        amir.writes(helen, text)
    assert len(amir.notifications()) == 1 and "Sent:" in helen.sees()
    form, [key] = drafts(helen)
    helen.posts(f"entries/{key}/send", **form | {f"{key}-reply": "Only the last."})
    assert amir.notifications() == ["Automatic reply from Dr Helen Okafor: Only the last."]


@pytest.mark.parametrize("button", ["entries/{}/send", "entries/{}/discard", "entries/{}/delete", "read"])
def test_edits_to_one_draft_survive_any_other_button(helen, amir, lucia, button):
    amir.writes(helen, QUESTION)
    lucia.writes(helen, QUESTION)
    form, [other, edited] = drafts(helen)
    helen.posts(button.format(other), **form | {f"{edited}-reply": "Loud!\r\nMore on Friday."})
    assert drafts(helen)[0][f"{edited}-reply"] == "Loud!\nMore on Friday."


def test_an_edit_survives_the_next_message_in_the_row(helen, amir):
    amir.writes(helen, QUESTION)
    form, [key] = drafts(helen)
    helen.posts(f"entries/{key}/save", **form | {f"{key}-reply": "Loud!"})
    amir.writes(helen, "And have you read the new Okri?")
    form, keys = drafts(helen)
    assert (form[f"{key}-reply"], len(keys)) == ("Loud!", 2)


def test_read_drafts_can_be_discarded_together_but_for_edited_ones(helen, amir, lucia):
    amir.writes(helen, "I loved the lecture")
    lucia.writes(helen, QUESTION)
    helen.digest()
    form, [edited, _] = drafts(helen)
    helen.posts("drafts/discard", **form | {f"{edited}-reply": "Loud!"})
    assert only_draft(helen) == "Loud!"


@pytest.fixture
def sailing(helen, amir):
    """The address of a fact of hers that a draft to a friend tells."""
    helen.places("Amir Haddad", "friend", "assistant")
    helen.notes("sailing on the Solent", "like", shared="on")
    amir.writes(helen, "Have you ever tried sailing?")
    assert "Solent" in only_draft(helen)
    return re.search(r"facts/\w+", helen.sees("people/me"))[0]


@pytest.mark.parametrize("addition", ["", " Ask me next term."])
@pytest.mark.parametrize("change", ["delete", "untick", "correct", "regroup"])
def test_a_draft_follows_a_change_and_keeps_the_users_own_words(helen, sailing, change, addition):
    form, [key] = drafts(helen)
    helen.posts(f"entries/{key}/save", **form | {f"{key}-reply": form[f"{key}-reply"] + addition})
    path, given = {
        "delete": (f"{sailing}/delete", {}),
        "untick": (sailing, {"kind": "like", "words": "sailing on the Solent"}),
        "correct": (sailing, {"kind": "like", "words": "sailing on lakes", "shared": "on"}),
        "regroup": (helen.page_of("Amir Haddad"), {"name": "Amir Haddad", "relationship": "unknown"}),
    }[change]
    helen.posts(path, **given)
    kept = [each for each in helen.store.dump() if each.collection == "assistant_focus_entries"]
    assert "Solent" not in str(kept)
    assert only_draft(helen).endswith(addition) and ("lakes" in only_draft(helen)) is (change == "correct")


def test_an_edit_that_may_still_tell_a_deleted_fact_is_flagged(helen, sailing):
    form, [key] = drafts(helen)
    helen.posts(f"entries/{key}/save", **form | {f"{key}-reply": "Yes, on the Solent."})
    helen.posts(f"{sailing}/delete")
    assert only_draft(helen) == "Yes, on the Solent." and "changed or deleted" in helen.sees()


def test_a_page_older_than_a_deletion_sends_nothing(helen, amir, sailing):
    form, [key] = drafts(helen)
    helen.posts(f"{sailing}/delete")
    helen.posts(f"entries/{key}/send", **form | {f"{key}-reply": form[f"{key}-reply"] + " More soon."})
    assert amir.notifications() == []
    assert only_draft(helen).endswith("is on my pile. More soon.")


def test_a_draft_follows_a_rename(helen, sailing):
    helen.posts(helen.page_of("Amir Haddad"), name="Ami", relationship="friend")
    assert only_draft(helen).startswith("Hey Ami!")
    assert helen.digest()[0].startswith("Ami:")


def test_a_draft_follows_the_deletion_of_the_message_that_it_drew_on(helen):
    helen.gets("The picnic is on 20 March at 1pm in the park", chat="Jo", direction="outgoing", id="7")
    helen.gets("That sounds lovely, would you like to go together?", chat="Jo", reply_to="7")
    assert "picnic" in only_draft(helen)
    helen.posts(re.findall(r"entries/\w+/delete", helen.sees())[-1])
    assert "picnic" not in only_draft(helen)


def test_a_pupil_who_has_left_the_class_no_longer_hears_when_she_is_busy(helen, amir, assistant):
    amir.writes(helen, "Are you free on 12 March?")
    assert "calendar" in only_draft(helen)
    for group in assistant.groups.of(helen.user):
        if group.leader == helen.user:
            helen.does("deleteGroup", group=group.id)
    assert "calendar" not in only_draft(helen)


def test_the_chat_leads_to_the_drafts_and_leaves_the_digest_unread(helen, amir):
    amir.writes(helen, QUESTION)
    [item] = helen.does("reviewDrafts")["items"]
    assert item["summary"].startswith("To Amir Haddad: [Automatic reply]")
    assert helen.notifications() == ["Review your drafts to Amir Haddad."]
    assert "Your digest has 1 message" in helen.does("focusStatus")["message"]
