"""Conversations in the store. The latest turn is saved with the state, in one write; older ones apart."""

from __future__ import annotations

import hashlib
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import TypeAdapter

from chatbot.dialogue.state import State
from pptalk.store.contract import Conflict, Store, StoreUnavailable

CONVERSATIONS = "conversations"
EXCHANGES = "exchanges"
FORMAT = 2
EXCHANGE_FORMAT = 1


class NoSuchConversation(LookupError):
    """It never existed, has expired, was deleted or is somebody else's."""


@dataclass(frozen=True, slots=True)
class Exchange:
    number: int
    text: str | None  # None for the greeting
    message_id: str | None
    turn: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Calling:
    """Saved before a request goes out, so that no other worker sends it too."""

    task: int
    deadline: float
    text: str
    message_id: str | None


@dataclass(frozen=True, slots=True)
class Conversation:
    id: str
    expires_at: float
    timezone: str
    last: Exchange
    reference_time: str | None = None
    service: str | None = None
    preview: str | None = None
    user: str | None = None
    state: State = field(default_factory=State)
    calling: Calling | None = None
    dealt_with: tuple[str, ...] = ()  # the services whose owners have a say in how long it is kept
    saved_at: float = 0
    write: str = ""  # tells our own write from a rival's when the store's answer was lost
    version: int = 0


_CONVERSATION = TypeAdapter(Conversation)
_EXCHANGE = TypeAdapter(Exchange)


class Conversations:
    def __init__(self, store: Store) -> None:
        self._store = store

    def load(self, conversation_id: str, user: str | None) -> Conversation:
        record = self._store.get(CONVERSATIONS, conversation_id)
        if record is None:
            raise NoSuchConversation
        conversation = _CONVERSATION.validate_python(
            {**_brought_up_to_date(record.document), "version": record.version}
        )
        # Once somebody has signed in, the link alone no longer opens their conversation.
        if conversation.expires_at < time.time() or conversation.user not in (None, user):
            raise NoSuchConversation
        return conversation

    def save(self, conversation: Conversation, *, patience: float = 0) -> Conversation:
        """Raises Conflict if another worker saved first. Waits up to `patience` seconds for the store."""
        conversation = replace(
            conversation,
            dealt_with=_dealt_with(conversation),
            saved_at=time.time(),
            write=secrets.token_hex(8),
        )
        document = {
            "format": FORMAT,
            **_CONVERSATION.dump_python(conversation, mode="json", exclude={"version"}),
        }
        give_up = time.monotonic() + patience
        while True:
            try:
                return replace(conversation, version=self._put(conversation, document))
            except StoreUnavailable:
                if time.monotonic() >= give_up:
                    raise
                time.sleep(0.2)

    def archive(self, conversation: Conversation) -> None:
        """Keep the latest exchange before the next one takes its place. Safe to repeat."""
        last = conversation.last
        index = {"conversation": conversation.id}
        if last.message_id is not None:
            index["message"] = _message_key(conversation.id, last.message_id)
        document = {"format": EXCHANGE_FORMAT, **_EXCHANGE.dump_python(last, mode="json")}
        with suppress(Conflict):
            key = f"{conversation.id}:{last.number:06}"
            self._store.put(
                EXCHANGES, key, document, expected_version=0, index=index, expires_at=conversation.expires_at
            )

    def answered(self, conversation: Conversation, message_id: str) -> Exchange | None:
        if conversation.last.message_id == message_id:
            return conversation.last
        found = self._store.find(EXCHANGES, {"message": _message_key(conversation.id, message_id)}, limit=1)
        return _EXCHANGE.validate_python(found[0].document) if found else None

    def history(self, conversation: Conversation) -> list[Exchange]:
        records = self._store.find(
            EXCHANGES, {"conversation": conversation.id}, limit=conversation.last.number + 1
        )
        earlier = [_EXCHANGE.validate_python(record.document) for record in records]
        return [
            *(exchange for exchange in earlier if exchange.number < conversation.last.number),
            conversation.last,
        ]

    def delete(self, conversation: Conversation) -> None:
        # The conversation goes last, so that a deletion that is cut short can be asked for again.
        for number in range(conversation.last.number + 1):
            self._store.delete(EXCHANGES, f"{conversation.id}:{number:06}")
        self._store.delete(CONVERSATIONS, conversation.id)

    def _put(self, conversation: Conversation, document: dict[str, Any]) -> int:
        try:
            return self._store.put(
                CONVERSATIONS, conversation.id, document,
                expected_version=conversation.version, expires_at=conversation.expires_at,
                index={"user": conversation.user or [], "service": conversation.dealt_with},
            )  # fmt: skip
        except Conflict:
            record = self._store.get(CONVERSATIONS, conversation.id)
            if record is None or record.document["write"] != conversation.write:
                raise
            return record.version


def _dealt_with(conversation: Conversation) -> tuple[str, ...]:
    called = (call["service"] for call in conversation.last.turn.get("calls", ()))
    return tuple(sorted({*conversation.dealt_with, *called, conversation.service or ""} - {""}))


def _brought_up_to_date(document: dict[str, Any]) -> dict[str, Any]:
    if document["format"] == FORMAT:
        return document
    # Format 1 kept a task's values but not its words, so the values stand in for them.
    state = document["state"]

    def with_said(tasks: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return [task | {"said": [{"given": task["values"], "sketches": task["sketches"]}]} for task in tasks]

    stacks = {"tasks": with_said(state["tasks"]), "earlier": [*map(with_said, state["earlier"])]}
    return document | {"state": state | stacks}


def _message_key(conversation_id: str, message_id: str) -> str:
    return hashlib.sha256(f"{conversation_id}:{message_id}".encode()).hexdigest()
