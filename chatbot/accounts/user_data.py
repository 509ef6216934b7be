"""Everything that is kept about a chat user: to hand to them, and to erase."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from typing import Protocol

from chatbot.accounts.audiences import Audiences
from chatbot.accounts.by_user import ByUser
from chatbot.accounts.notifications import NOTIFICATIONS
from chatbot.accounts.users import SESSIONS, User, Users
from chatbot.bookings import BOOKINGS, Bookings
from chatbot.conversations import CONVERSATIONS, Conversation, Conversations, NoSuchConversation
from pptalk.listings import SERVICES
from pptalk.members import Members
from pptalk.store.contract import Store


class Keeper(Protocol):
    """A service in this process that keeps data of its own about users."""

    def export_user(self, user: str) -> Mapping[str, object]:
        """Only what this user may see. They may be unknown to the service."""

    def erase_user(self, user: str) -> None:
        """Safe to repeat. If it raises, the account is kept."""


class UserData:
    def __init__(self, store: Store, keepers: Mapping[str, Keeper] | None = None) -> None:
        """`keepers` are asked in their order. One that is a registered service goes by that service's id."""
        self._store, self._keepers = store, keepers or {}
        self._users, self._members, self._audiences = Users(store), Members(store), Audiences(store)
        self._conversations = Conversations(store)
        self._held = ByUser(store, CONVERSATIONS, ends="expires_at")
        self._sessions = ByUser(store, SESSIONS, ends="ends")

    def export(self, user: User) -> dict[str, object]:
        """Never a password, a token or a key, nor their hashes."""
        news = self._store.get(NOTIFICATIONS, user.id)
        return {
            "account": {"username": user.id, "name": user.name},
            "sessions": [{"ends": _moment(one.document["ends"])} for one in self._sessions.of(user.id)],
            "conversations": (
                {"id": one.id, "expires": _moment(one.expires_at), "transcript": self._transcript(one)}
                for one in self._conversations_of(user.id)
            ),
            "bookings": Bookings(self._store).of(user.id),
            "memberships": list(map(self._named, self._members.services_of(user.id))),
            "known_to": list(map(self._named, self._audiences.services_of(user.id))),
            "notifications": {k: v for k, v in news.document.items() if k != "format"} if news else {},
            "services": {name: keeper.export_user(user.id) for name, keeper in self._keepers.items()},
        }

    def erase(self, user: User) -> None:
        """The account outlasts the rest, so that a deletion that is cut short can be asked for again."""
        for keeper in self._keepers.values():
            keeper.erase_user(user.id)
        self._erase_from_the_chat(user.id)
        self._users.delete(user)
        # What another of their devices, or a service, wrote in the meantime.
        self._erase_from_the_chat(user.id)
        for session in self._sessions.of(user.id):
            self._store.delete(SESSIONS, session.key)
        self._audiences.report_deleted(user.id, but_to=self._keepers)

    def _erase_from_the_chat(self, user: str) -> None:
        for conversation in self._conversations_of(user):
            self._conversations.delete(conversation)
        for service in self._members.services_of(user):
            self._members.remove(service, user, with_link=False)
        self._store.delete(BOOKINGS, user)
        self._store.delete(NOTIFICATIONS, user)

    def _conversations_of(self, user: str) -> Iterator[Conversation]:
        for record in self._held.of(user):
            with suppress(NoSuchConversation):  # it has just expired
                yield self._conversations.load(record.key, user)

    def _transcript(self, conversation: Conversation) -> Iterator[dict[str, object]]:
        for exchange in self._conversations.history(conversation):
            yield {"text": exchange.text, "turn": exchange.turn}

    def _named(self, service_id: str) -> dict[str, str | None]:
        listing = self._store.get(SERVICES, service_id)
        return {"service": service_id, "name": listing.document["name"] if listing else None}


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
