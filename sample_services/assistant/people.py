"""Who uses the assistant, and what each wants to be called."""

from __future__ import annotations

import random
import re
from collections import Counter
from dataclasses import dataclass, replace
from datetime import tzinfo
from zoneinfo import ZoneInfo

from pptalk.store.contract import Store
from pptalk.web.problems import ApiError
from sample_services.assistant.platform_client import PlatformClient
from sample_services.assistant.records import Records
from sample_services.assistant.visit import Handler, Reply, Visit
from sample_services.assistant.words import skeleton

_TITLES = frozenset({"dr", "prof", "professor", "mr", "mrs", "ms", "mx"})


@dataclass(frozen=True, slots=True)
class Person:
    id: str  # the chat account's
    name: str  # tells namesakes apart
    nicknames: tuple[str, ...] = ()
    timezone: str | None = None  # where they last were

    @property
    def teaches(self) -> bool:
        """A title is taken at its word, since it gives no powers: those come from leading a group."""
        return skeleton(self.name.split()[0]) in _TITLES

    @property
    def called(self) -> str:
        return random.choice(self.nicknames or [self.name if self.teaches else self.name.split()[0]])


class People:
    def __init__(self, store: Store, platform: PlatformClient) -> None:
        self.records = Records(store, "assistant_people", Person)
        self._platform = platform

    @property
    def handlers(self) -> dict[str, Handler]:
        return {
            "setNickname": self._set_nickname,
            "showNickname": self._show_nickname,
            "listPeople": self._list,
            "peopleChoices": self._choices,
        }

    def everyone(self) -> list[Person]:
        """By name, with whoever has signed up since the last look, and without whoever has gone."""
        known = {person.id: person for person in self.records.find()}
        bearers = Counter(skeleton(person.name) for person in known.values())
        accounts = self._platform.names()
        for user, name in accounts.items():
            if user not in known:
                # A newcomer cannot pass for someone else by taking their name.
                known[user] = Person(user, f"{name} ({user})" if bearers[skeleton(name)] else name)
                bearers[skeleton(name)] += 1
                self.records.create(user, known[user])
        present = (person for person in known.values() if person.id in accounts or not accounts)
        return sorted(present, key=lambda person: (skeleton(person.name), person.id))

    def get(self, user: str) -> Person | None:
        return self.records.get(user) or next((p for p in self.everyone() if p.id == user), None)

    def name(self, user: str) -> str:
        person = self.get(user)
        return person.name if person else user

    def zone(self, user: str, otherwise: tzinfo | None) -> tzinfo | None:
        person = self.get(user)
        return ZoneInfo(person.timezone) if person and person.timezone else otherwise

    def arrive(self, user: str, timezone: str) -> Person:
        person = self.get(user)
        if person is None:
            raise ApiError(403, "The chat platform does not know this user. Sign in again.")
        if person.timezone != timezone:
            self.records.change(user, lambda current: replace(current, timezone=timezone))
        return person

    def other(self, visit: Visit, field: str) -> Person:
        """The person whom a field names."""
        person = self.get(visit.values[field])
        if person is None or person.id == visit.user:
            raise ApiError(404, "Name somebody else who uses the assistant.", field=field)
        return person

    def _set_nickname(self, visit: Visit) -> Reply:
        names = tuple(filter(None, re.split(r" or | ?/ ?", " ".join(visit.values["nickname"].split()))))
        if not names:
            raise ApiError(400, "A nickname needs at least one letter.", field="nickname")
        self.records.change(visit.user, lambda person: replace(person, nicknames=names))
        return {"message": f"From now on I'll call you {' or '.join(names)}."}

    def _show_nickname(self, visit: Visit) -> Reply:
        person = self.get(visit.user)
        names = person.nicknames if person else ()
        called = (
            f"I call you {' or '.join(names)}" if names else f"You have no nickname, so I say {visit.called}"
        )
        return {"message": f"{called}. Everybody else sees you as {self.name(visit.user)}."}

    def _list(self, visit: Visit) -> Reply:
        others = [person for person in self.everyone() if person.id != visit.user]
        lines = [
            f"{heading}: {', '.join(names)}"
            for heading, teaches in (("Teachers", True), ("Students", False))
            if (names := [person.name for person in others if person.teaches is teaches])
        ]
        opening = f"You can reach these people, {visit.called}." if lines else "Nobody else is here yet."
        return {"message": opening, "people": [{"summary": line} for line in lines]}

    def _choices(self, visit: Visit) -> Reply:
        return {"choices": [{"id": p.id, "label": p.name} for p in self.everyone() if p.id != visit.user]}
