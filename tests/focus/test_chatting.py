"""Focus mode's tasks through the chatbot, with the rest of the demo registered beside them."""

from tests.assistant.classmates import HELEN
from tests.assistant.conftest import chat, whole_demo  # noqa: F401


def test_asking_about_focus_mode_or_a_draft_changes_nothing(chat):  # noqa: F811
    helen = chat(HELEN)
    assert "Focus mode is off" in helen.says("Is my focus mode currently on?")["reply"]
    helen.says("Start focus mode")
    assert "Focus mode is on" in helen.says("Has focus mode been switched off?")["reply"]
    turn = helen.says("I need to edit the draft for Amir")
    assert turn["intent"] == "ListDrafts" and "no drafts" in turn["reply"]
    assert chat(HELEN).says("show my drafts")["intent"] == "ListDrafts"
