"""One run of the class: people take turns at the bot until the turns or their tasks run out."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from random import Random

from pptalk.store.contract import Store
from user_simulator.classroom.client import MemberClient
from user_simulator.classroom.errand import Errand
from user_simulator.classroom.ledger import Ledger
from user_simulator.classroom.planning import MONDAY_MORNING, Planner
from user_simulator.classroom.profiles import Profile, new_class, next_speaker
from user_simulator.classroom.script import script
from user_simulator.classroom.speaker import Speaker, Voice


@dataclass(frozen=True, slots=True)
class Played:
    person: str
    intent: str
    fault: str  # empty for a success
    corrections: int
    transcript: list[tuple[str, str]]


class Classroom:
    def __init__(
        self,
        url: str,
        store: Store,
        teachers: int,
        students: int,
        seed: int,
        voice: Callable[[Profile], Voice],
        wordings: str = "familiar",
    ) -> None:
        """`store` is that of the demo at `url`, which nobody else may be using."""
        self._store, self._rng, self._voice = store, Random(seed), voice
        self._words = script(wordings)
        self._everyone = new_class(teachers, students, self._rng, self._words)
        self._clients = {person.id: MemberClient(url) for person in self._everyone}
        self._conversations: dict[str, str] = {}
        for person in self._everyone:
            self._clients[person.id].sign_up(person.id, person.name)

    def run(self, turns: int) -> Iterator[Played]:
        """A message and its reply are two turns. The task in hand when they run out is finished."""
        # As in the thesis, a class begins with a teacher.
        person: Profile | None = self._everyone[0]
        while person and turns > 0:
            for errand in self._visit(person):
                played = self._play(person, errand)
                turns -= 2 * len(played.transcript)
                yield played
                if turns <= 0:
                    return
            for each in self._everyone:
                each.notifications += self._clients[each.id].take_notifications()
            person = next_speaker(self._everyone, person, self._rng)

    def _visit(self, person: Profile) -> Iterator[Errand]:
        """Whoever has notifications reads them first. Then they do the next thing that they can."""
        if person.notifications:
            person.notifications = 0
            yield from filter(None, [self._planner(person).plan("CheckInbox")])
            prompted = self._planner(person).prompted_by_inbox()
            person.to_do = prompted + [task for task in person.to_do if task not in prompted]
        while person.to_do:
            if errand := self._planner(person).plan(person.to_do.pop(0)):
                yield errand
                return

    def _planner(self, person: Profile) -> Planner:
        return Planner(person, self._everyone, Ledger.read(self._store), self._rng, self._words)

    def _play(self, person: Profile, errand: Errand) -> Played:
        client, before = self._clients[person.id], Ledger.read(self._store)
        if person.id not in self._conversations:
            greeting = client.open(reference_time=MONDAY_MORNING.isoformat())
            self._conversations[person.id] = greeting.conversation
        send = partial(client.send, self._conversations[person.id])
        attempt = Speaker(errand, send, self._voice(person), self._rng, self._words).play()
        person.notifications += attempt.notifications
        if attempt.left_open:
            del self._conversations[person.id]
        # Being enrolled with the assistant on first sight is nobody's task.
        changes = [
            (table, row)
            for table, row in Ledger.read(self._store).changes_since(before)
            if table != "people" or row["nicknames"]
        ]
        fault = attempt.fault
        if not fault and not errand.is_stored(changes):
            fault = "the wrong thing was stored" if changes else "nothing was stored"
        if not fault and not all(words in attempt.transcript[-1][1] for words in errand.must_say):
            fault = "the reply left something out"
        return Played(person.name, errand.intent or "none", fault, attempt.corrections, attempt.transcript)
