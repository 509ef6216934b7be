"""One message, start to finish: understand, step, save, call, word."""

from __future__ import annotations

import hashlib
import json
import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial, reduce
from threading import Event
from zoneinfo import ZoneInfo

from chatbot.accounts.notifications import Notifications
from chatbot.bookings import Bookings
from chatbot.calls import Call, Caller, Outcome
from chatbot.clocks import at_the_business, business_in_hand
from chatbot.conversations import Calling, Conversation, Conversations, Exchange
from chatbot.crowding import Queues, UncrowdedCaller
from chatbot.dialogue import commands as do
from chatbot.dialogue.actions import Fetch, Look, Note, Rebind, Request
from chatbot.dialogue.advance import Step, advance
from chatbot.dialogue.settle import abandon, settle
from chatbot.dialogue.state import Booking, State
from chatbot.dialogue.step import applied, counting_repeats, step
from chatbot.dialogue.visit.bookings import still_ahead, with_booking
from chatbot.dialogue.world import World
from chatbot.inputs import BadRequest, checked_message, checked_opening
from chatbot.outbound import caller as calling
from chatbot.outbound.lookups import Reads
from chatbot.pausing import BusinessPaused, PausedCatalogue
from chatbot.progress import count_progress
from chatbot.reach import Reach
from chatbot.understanding.llm.engine import consult
from chatbot.understanding.reader import Reader
from chatbot.understanding.rebinding import rebound
from chatbot.understanding.scene import ChoicesNeeded, Scene
from chatbot.understanding.understander import Understood, understand, warm_up
from chatbot.understanding.visiting.lists import picked_already
from chatbot.wording import paused, turns
from chatbot.wording.draft import Draft
from chatbot.wording.turns import Turn
from pptalk import effort
from pptalk.models.llm import Llm
from pptalk.spec.model import Json
from pptalk.store.contract import Conflict, Store, StoreUnavailable

MOST_MESSAGES = 1000
TURN_SECONDS = 4.0  # of processor time, before a call and again after one
_MOST_EFFECTS, _MOST_CALLS = 100, 8
_TOO_MUCH_WORK = (
    "That took too long to work out, so nothing was done. Send a shorter message, or use a button."
)
_SAVING_TIME = 2.0  # allowed, past the call's own limit, before a silent worker is taken for dead
_WAIT_FOR_THE_STORE = 20.0  # after a call, whose result would otherwise be lost


@dataclass(frozen=True, slots=True)
class _Message:
    text: str
    id: str | None
    command: Json
    user: str | None


class Chatbot:
    def __init__(
        self,
        store: Store,
        reader: Reader,
        caller: Caller,
        *,
        llm: Llm | None = None,
        conversation_ttl: float = 7 * 86400,
        call_timeout: float = 15.0,
    ) -> None:
        self._store = store
        self._reader = reader
        self._caller = UncrowdedCaller(caller)
        self._queues = Queues()
        self._llm = partial(consult, llm) if llm else None
        self._ttl = conversation_ttl
        self._call_timeout = call_timeout
        self._conversations = Conversations(store)
        self._bookings = Bookings(store)
        self._notifications = Notifications(store)
        self._reach = Reach(store, reader.embed, reader.fingerprint)

    def warm_up(self) -> None:
        """Check the store and load the catalogue, so that the first message need not."""
        self._store.ping()
        self._reach.warm_up()
        warm_up(self._reader)

    def keep_up(self, stopped: Event) -> None:
        """For a thread of its own: takes in the registry's changes, so that no message waits for them."""
        self._reach.keep_up(stopped)

    def open(
        self,
        *,
        timezone: str | None = None,
        reference_time: str | None = None,
        service: str | None = None,
        preview: str | None = None,
        user: str | None = None,
    ) -> Turn:
        zone, moment = checked_opening(timezone, reference_time, service, preview)
        conversation = Conversation(
            secrets.token_urlsafe(24), time.time() + self._ttl, zone, Exchange(0, None, None, {}),
            moment, service, preview, user,
        )  # fmt: skip
        with effort.turn():
            catalogue = self._reach.catalogue(user, service, preview)
        if isinstance(catalogue, PausedCatalogue):
            raise BusinessPaused(paused.refusal(catalogue.business))
        alone = catalogue.only_service() if service or preview else None
        if (service or preview) and alone is None:
            advice = "If it is for members, sign in first. Otherwise check the link with its owner."
            raise BadRequest(f"That business or preview is not available. {advice}", 404)
        draft = Draft(State(), World(catalogue, _now(conversation), user), catalogue, 0)
        turn = {"conversation": conversation.id, **turns.greeting(draft, alone)}
        self._conversations.save(replace(conversation, last=Exchange(0, None, None, turn)))
        return turn

    def send(
        self,
        conversation: str,
        text: str,
        *,
        message_id: str | None = None,
        command: Json = None,
        user: str | None = None,
    ) -> Turn:
        message = _Message(checked_message(text, message_id), message_id, command, user)
        current = self._conversations.load(conversation, user)
        # If another message gets in first, a yes in this one is still only to the summary on show now.
        seen = current.state.question.digest if current.state.question else ""
        with self._queues.turn_of(conversation) as has_waited, effort.turn():
            try:
                return self._answer(
                    self._conversations.load(conversation, user) if has_waited else current, message, seen
                )
            except effort.Exhausted:
                raise BadRequest(_TOO_MUCH_WORK, 422) from None

    def transcript(self, conversation: str, *, user: str | None = None) -> Json:
        current = self._conversations.load(conversation, user)
        exchanges = [{"text": e.text, "turn": e.turn} for e in self._conversations.history(current)]
        return {"conversation": current.id, "transcript": exchanges, "turn": current.last.turn}

    def delete(self, conversation: str, *, user: str | None = None) -> None:
        self._conversations.delete(self._conversations.load(conversation, user))

    def _answer(self, current: Conversation, message: _Message, seen: str) -> Turn:
        while True:
            if message.id is not None and (earlier := self._conversations.answered(current, message.id)):
                return earlier.turn
            with suppress(Conflict):
                if current.calling is None:
                    return self._take(current, message, seen)
                if current.calling.deadline < time.time():
                    return self._report_interruption(current, current.calling, message)
                with self._queues.waiting(current.id):  # for another worker
                    time.sleep(0.05)
            current = self._conversations.load(current.id, message.user)

    def _take(self, conversation: Conversation, message: _Message, seen: str) -> Turn:
        if conversation.last.number >= MOST_MESSAGES:
            raise BadRequest(f"This conversation has reached {MOST_MESSAGES} messages. Start a new one.", 409)
        stored = self._bookings.of(message.user) if message.user and not conversation.preview else ()
        conversation = replace(
            conversation, state=_with_bookings(conversation.state, stored, _now(conversation))
        )
        before = conversation.state
        scene = self._scene(conversation, message.user)
        reads = Reads(None if conversation.preview else self._caller)
        with effort.limited(TURN_SECONDS):
            scene, understood = self._on_the_right_clock(conversation, message, scene, reads)
            commands = [
                c for c in understood.commands if not isinstance(c, do.Agree) or c.digest in ("", seen)
            ]
            stepped = _after_its_reads(step(before, commands, scene.world), scene, reads)
        self._conversations.archive(conversation)
        conversation, calls = replace(conversation, user=message.user), 0
        while isinstance(stepped.effect, Request) and calls < _MOST_CALLS:
            deadline = time.time() + self._call_timeout + _SAVING_TIME
            marker = Calling(stepped.effect.task, deadline, message.text, message.id)
            conversation = self._conversations.save(
                replace(conversation, state=stepped.state, calling=marker)
            )
            outcome, calls = self._call(conversation, stepped.effect, scene.world), calls + 1
            self._settle_invitations(stepped.effect, outcome, scene.world)
            scene.world.choices.clear()  # the call may have changed what there is to choose from
            scene.world.found.clear()
            stepped = settle(stepped.state, stepped.effect, outcome, scene.world, stepped.notes)
            if not stepped.effect and (pick := picked_already(replace(scene, state=stepped.state))):
                stepped = advance(applied(stepped.state, pick, scene.world)[0], scene.world, stepped.notes)
            try:
                with effort.limited(TURN_SECONDS):
                    stepped = _after_its_reads(stepped, scene, Reads(reads.caller))
            except effort.Exhausted:  # the call's outcome must be told, and the next task can wait
                stepped = Step(stepped.state, stepped.notes)
        after = counting_repeats(before, _holding(before, stepped.state, commands, message.text))
        on_show = tuple(each.id for each in scene.world.invitations if each.shown)
        stepped = replace(stepped, state=replace(after, passed_over=on_show))
        patience = _WAIT_FOR_THE_STORE if calls else 0
        turn = self._finish(conversation, message, stepped, scene, understood, patience)
        if conversation.preview is None:
            count_progress(self._store, before, after, stepped.notes)
            with suppress(StoreUnavailable):  # the conversation has them, and the next turn tries again
                if message.user:
                    self._bookings.keep(message.user, [own for own in after.bookings if own not in stored])
        return turn

    def _on_the_right_clock(
        self, conversation: Conversation, message: _Message, scene: Scene, reads: Reads
    ) -> tuple[Scene, Understood]:
        """A message that turns to a business in another zone is read again, as "today" may differ there."""
        understood = self._understand(message, scene, reads)
        if any(isinstance(command, do.StartTask | do.ChooseService) for command in understood.commands):
            then, _ = applied(scene.state, understood.commands, scene.world)
            there = at_the_business(_now(conversation), business_in_hand(then, scene.catalogue))
            if there.utcoffset() != scene.world.now.utcoffset():
                scene = Scene(scene.state, replace(scene.world, now=there), scene.catalogue, self._reader)
                understood = self._understand(message, scene, reads)
        return scene, understood

    def _understand(self, message: _Message, scene: Scene, reads: Reads) -> Understood:
        """Understanding makes no request, so it starts again once the choices that it needs are there."""
        while True:
            try:
                return understand(message.text, message.command, scene, self._llm)
            except ChoicesNeeded as needed:
                reads.choices(needed.service, needed.operation, scene.world)

    def _report_interruption(self, conversation: Conversation, call: Calling, message: _Message) -> Turn:
        """Say that the outcome is unknown, as the lost message's turn and as this one's."""
        scene = self._scene(conversation, message.user)
        state, notes = abandon(conversation.state, call.task, scene.world)
        stepped = _without_effects(state, scene, notes)
        lost = _Message(call.text, call.message_id, None, message.user)
        self._conversations.archive(conversation)
        turn = self._finish(conversation, lost, stepped, scene, Understood([], "none"))
        if message.id is not None and message.id == lost.id:
            return turn
        conversation = self._conversations.load(conversation.id, message.user)
        self._conversations.archive(conversation)
        exchange = Exchange(conversation.last.number + 1, message.text, message.id, turn)
        self._conversations.save(replace(conversation, last=exchange))
        return turn

    def _finish(
        self,
        conversation: Conversation,
        message: _Message,
        stepped: Step,
        scene: Scene,
        understood: Understood,
        patience: float = 0,
    ) -> Turn:
        number = conversation.last.number + 1
        variety = number + int(conversation.expires_at if conversation.reference_time is None else 0)
        draft = Draft(stepped.state, scene.world, scene.catalogue, variety)
        turn = {"conversation": conversation.id, **turns.reply(draft, stepped.notes, understood)}
        if understood.commands == [do.Aside("repeat", message.text)] and stepped.state.question is None:
            turn |= {key: conversation.last.turn[key] for key in ("reply", "lead", "cards", "choices")}
        exchange = Exchange(number, message.text, message.id, turn)
        done = replace(conversation, state=stepped.state, last=exchange, calling=None)
        self._conversations.save(done, patience=patience)
        return turn

    def _call(self, conversation: Conversation, request: Request, world: World) -> Outcome:
        # The same task with the same values keeps its key, so a service can tell a retry from a new request.
        identity = [conversation.id, request.task, request.service.id, request.values]
        key = hashlib.sha256(json.dumps(identity, sort_keys=True).encode()).hexdigest()[:32]
        now = at_the_business(_now(conversation), request.service)
        call = Call(request.service, request.operation, request.values, key, now, world.user, request.kept)
        return calling.preview(call) if conversation.preview else self._caller.call(call)

    def _settle_invitations(self, request: Request, outcome: Outcome, world: World) -> None:
        for invitation in world.invitations if outcome.kind in ("done", "accepted") else ():
            if world.user and invitation.is_answered_by(
                request.service.id, request.operation.id, request.values
            ):
                with suppress(StoreUnavailable):  # the call's outcome matters more
                    self._notifications.settle_invitation(world.user, invitation.id)

    def _scene(self, conversation: Conversation, user: str | None) -> Scene:
        catalogue = self._reach.catalogue(user, conversation.service, conversation.preview)
        now, business = _now(conversation), business_in_hand(conversation.state, catalogue)
        bookings = conversation.state.bookings
        invitations = tuple(self._notifications.invitations(user)) if user else ()
        there = at_the_business(now, business)
        world = World(catalogue, there, user, bookings, users_zone=now.tzinfo, invitations=invitations)
        return Scene(conversation.state, world, catalogue, self._reader)


def _after_its_reads(stepped: Step, scene: Scene, reads: Reads) -> Step:
    """Up to a question or a call."""
    for _ in range(_MOST_EFFECTS):
        match stepped.effect:
            case Fetch(service, operation):
                reads.choices(service, operation, scene.world)
            case Look() as look:
                reads.records(look, scene.world)
            case Rebind(task):
                stepped = rebound(stepped, task, scene)
                continue
            case _:
                return stepped
        stepped = advance(stepped.state, scene.world, stepped.notes)
    raise effort.Exhausted


def _now(conversation: Conversation) -> datetime:
    zone = ZoneInfo(conversation.timezone)
    if conversation.reference_time is None:
        return datetime.now(zone)
    return datetime.fromisoformat(conversation.reference_time).replace(tzinfo=zone)


def _with_bookings(state: State, stored: Sequence[Booking], now: datetime) -> State:
    """Another conversation may have made or changed some."""
    if state.question and state.question.kind == "booking":
        return state  # they are on show by their places
    return replace(state, bookings=still_ahead(reduce(with_booking, stored, state.bookings), now))


def _holding(before: State, after: State, commands: list[do.Command], text: str) -> State:
    """Keep a message whose task is still unknown or waits for sign-in, so that its details are not lost."""
    if after.question is None or after.question.kind not in ("intent", "sign_in", "booking"):
        return replace(after, held="")
    is_new_request = any(isinstance(command, do.StartTask | do.WhichTask) for command in commands)
    if after.question.kind == "booking":
        return after if before.question and before.question.kind == "booking" else replace(after, held=text)
    is_a_pick = (
        before.question is not None and before.question.kind == "intent" and after.question.kind == "sign_in"
    )
    return replace(after, held=text) if is_new_request and not is_a_pick else after


def _without_effects(state: State, scene: Scene, notes: list[Note]) -> Step:
    """Ask the next task's question if it has one. Its call, if it is ready, waits for the next message."""
    stepped = advance(state, scene.world, notes)
    return stepped if stepped.effect is None else Step(state, notes)
