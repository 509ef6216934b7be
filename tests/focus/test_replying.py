import re

import pytest

MARK = "[Automatic reply] "


def test_the_tone_fits_the_relationship(helen):
    for relationship in ("friend", "family", "work"):
        helen.places(f"Jo {relationship}", relationship)
    senders = ("Jo friend", "Jo family", "Jo work", "Jo stranger")
    replies = [helen.gets("Have you read the new Okri?", sender=sender)["reply"] for sender in senders]
    openings = ("Hey Jo! I've", "Hi Jo, I'm", "Hello Jo, I am", "Hello, thank you")
    assert all(reply.startswith(MARK + opening) for reply, opening in zip(replies, openings, strict=True))


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("Shall we meet for a coffee next week?", "Which day and where"),
        ("Dinner on Saturday?", "What time and where"),
        ("Are you free for dinner on Saturday at 7pm?", "Where"),
        ("Are you free for dinner at the Plough on Saturday?", "What time"),
        ("Can we have a call on Friday?", "What time"),
        ("Are you free for dinner at the Plough on Saturday at 7pm?", None),
        ("How was the concert?", None),
    ],
)
def test_only_a_missing_time_or_place_is_asked_for(helen, text, asked):
    question = re.search(r"[^.]+(?= do you have in mind\?)", helen.gets(text, sender="Jo")["reply"])
    assert (question and question[0].strip()) == asked


def test_the_message_replied_to_fills_the_gaps(helen):
    helen.gets("The picnic is on 20 March at 1pm in the park", chat="Jo", direction="outgoing", id="7")
    reply = helen.gets("That sounds lovely, would you like to go together?", chat="Jo", reply_to="7")["reply"]
    assert "about the picnic on Saturday 20 March" in reply and "?" not in reply


def test_a_question_about_a_near_event_is_urgent_through_what_it_replies_to(helen):
    question = "Do you recommend the fish there?"
    assert not helen.gets(question, chat="Al", reply_to="Dinner is on 20 March")["urgent"]
    assert helen.gets(question, chat="Jo", reply_to="Dinner is tonight at 8")["urgent"]


def test_what_the_sender_said_before_is_used(helen):
    helen.places("Jo", "friend")
    helen.gets("My party is on 20 March at 8pm at the Plough. I'm vegan", chat="Jo", time="2027-02-27T10:00")
    reply = helen.gets("Would you like to come to the party and eat with us sometime?", chat="Jo")["reply"]
    assert "party on Saturday 20 March" in reply and "you are vegan" in reply and "?" not in reply


def test_an_empty_calendar_is_not_a_yes(helen):
    helen.places("Jo", "friend")
    assert "don't take that as a yes" in helen.gets("Lunch on Friday at 1pm?", chat="Jo")["reply"]


@pytest.mark.parametrize(
    "message",
    [
        {"text": "Can you come to the office right now?"},
        {"text": "How was the concert?", "automatic": True},
        {"text": "How was the concert?", "direction": "outgoing"},
        {"text": "Out of office: back in May. Have you tried our website?"},
        {"text": MARK + "Hello. Which day do you have in mind?"},
        {"text": "How was the concert?", "sender": "Al"},
        {"text": "Helena, how was the concert?", "sender": "Al"},
    ],
)
def test_no_reply_is_due(helen, message):
    answer = helen.gets(chat="Jo", **message)
    assert (answer["reply"], answer["draft"]) == (None, None)


def test_a_statement_gets_a_draft_and_is_never_answered_unasked(helen):
    answer = helen.gets("I loved the lecture", chat="Jo")
    assert answer["reply"] is None and "has been received" in answer["draft"]


@pytest.mark.parametrize("name", ["Helen", "@helen", "Dr Okafor", "Prof"])
def test_in_a_group_the_user_must_be_named(helen, name):
    helen.does("setNickname", nickname="Prof")
    assert helen.gets(f"{name} how was the concert?", chat="Choir", sender="Al")["reply"].startswith(MARK)
