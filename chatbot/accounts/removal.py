"""What the chat must forget when a service is deleted. The registry is given this to call."""

from __future__ import annotations

from chatbot.accounts.audiences import Audiences
from chatbot.accounts.notifications import Notifications
from pptalk.activity import Activity
from pptalk.members import Members
from pptalk.store.contract import Store
from pptalk.unanswered import Unanswered


def forget_audience(store: Store, service_id: str) -> None:
    """Otherwise a later service with the same id would inherit its key, users, members, log and questions."""
    Audiences(store).forget(service_id)
    Notifications(store).forget(service_id)
    Members(store).forget(service_id)
    Activity(store).forget(service_id)
    Unanswered(store).forget(service_id)
