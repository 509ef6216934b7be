"""The one place where anything reaches an inbox, and where notifications are raised."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Literal

from pptalk.store.contract import Index, Store
from sample_services.assistant.people import People
from sample_services.assistant.platform_client import Invitation, PlatformClient
from sample_services.assistant.records import Records
from sample_services.assistant.words import excerpt

# notify: into the inbox, with a notification. quiet: into the inbox. divert: the screen has taken it.
Handling = Literal["notify", "quiet", "divert"]


@dataclass(frozen=True, slots=True)
class Letter:
    id: str  # of the sending; shared by all of its recipients
    kind: Literal["message", "announcement", "update"]  # an update is in the assistant's own words
    recipient: str
    sender: str | None  # None when anonymous: then `author` is shown to nobody but its writer
    text: str
    sent: datetime
    group: str = ""  # its name
    gist: str = ""
    automatic: bool = False  # a program wrote it for the sender
    author: str = ""
    read: bool = False
    arrived: float = field(default_factory=time.time)

    @property
    def key(self) -> str:
        return f"{self.id}/{self.recipient}"


class Post:
    def __init__(self, store: Store, people: People, platform: PlatformClient) -> None:
        self.letters = Records(store, "assistant_letters", Letter, _index)
        # Sees each letter once, after it is stored and before anyone is told. It never sees `author`.
        self.screen: Callable[[Letter], Handling] = lambda _letter: "notify"
        self._people, self._platform = people, platform

    def deliver(
        self, letters: Iterable[Letter], *, to_act_on: bool = False, invitation: Invitation | None = None
    ) -> None:
        """Delivering a letter again does nothing.

        `to_act_on` is for news of a request. The inbox lists the request itself until it is answered.
        """
        told: defaultdict[str, list[str]] = defaultdict(list)
        for letter in letters:
            if not self.letters.create(letter.key, replace(letter, read=to_act_on)):
                continue
            handling = self.screen(replace(letter, author=""))
            if handling == "notify":
                told[self._headline(letter)].append(letter.recipient)
            elif handling == "divert":
                self.mark_read(letter)
        for headline, recipients in told.items():
            self._platform.notify(recipients, headline, invitation=invitation)

    def withdraw(self, users: Sequence[str], key: str) -> None:
        """Ends the invitation that a letter came with."""
        self._platform.withdraw(users, key)

    def unread(self, user: str) -> list[Letter]:
        return sorted(self.letters.find(unread_by=user), key=lambda letter: letter.arrived)

    def mark_read(self, letter: Letter) -> None:
        self.letters.change(letter.key, lambda current: replace(current, read=True))

    def origin(self, letter: Letter) -> str:
        """Such as "Message from Ana Ruiz"."""
        if letter.sender is None:
            return "Anonymous message"
        name = self._people.name(letter.sender)
        if letter.kind == "announcement":
            return f"Announcement to {letter.group} from {name}"
        return f"{'Automatic reply' if letter.automatic else 'Message'} from {name}"

    def _headline(self, letter: Letter) -> str:
        if letter.kind == "update":
            return excerpt(letter.text, 300)
        return f"{self.origin(letter)}: {excerpt(letter.gist or letter.text, 140)}"


def _index(letter: Letter) -> Index:
    return {"recipient": letter.recipient, "unread_by": [] if letter.read else letter.recipient}
