from datetime import UTC, datetime

import pytest

from chatbot.accounts.sessions import Sessions
from chatbot.accounts.users import Users
from pptalk_cli.samples.focus_triager import local_triager
from sample_services.assistant.service import assistant_sample
from tests.assistant.classmates import AMIR, CREDENTIAL, HELEN, LUCIA
from tests.assistant.conftest import assistant, first_day, llm, platform  # noqa: F401
from tests.focus.member import Member

MONDAY = datetime(2027, 3, 1, 8, tzinfo=UTC)


@pytest.fixture
def judge():
    return lambda text, sent=MONDAY, now=None: local_triager().judge(text, sent, now or sent)


@pytest.fixture
def member(assistant, store, monkeypatch):  # noqa: F811
    monkeypatch.setattr(assistant.focus, "now", lambda _user: MONDAY)
    sample = assistant_sample(assistant, CREDENTIAL, Sessions(Users(store)).current_id)
    return lambda user: Member(sample, store, user)


@pytest.fixture
def helen(member):
    """In focus, and sending her replies."""
    helen = member(HELEN)
    helen.does("startFocus")
    helen.does("setFocusReplies", replies="send")
    helen.notifications()
    return helen


@pytest.fixture
def amir(member):
    return member(AMIR)


@pytest.fixture
def lucia(member):
    return member(LUCIA)
