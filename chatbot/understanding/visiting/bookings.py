"""Messages about a booking that has been made: which one, and what is to be done with it."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain, starmap

from chatbot.catalogue.meaning import domain_of, key_of, nouns_of
from chatbot.dialogue import commands as do
from chatbot.dialogue.alignment import align, sketch
from chatbot.dialogue.state import Booking, Said
from chatbot.dialogue.step import applied
from chatbot.dialogue.visit.bookings import is_same, standing
from chatbot.dialogue.visit.replies import title_of
from chatbot.dialogue.visit.upkeep import Deed, Upkeep, upkeep_for
from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.hearing import Heard, hear
from chatbot.understanding.decide.naming import names_in
from chatbot.understanding.decide.routing import fits_of
from chatbot.understanding.evidence.bookings import bookings_meant, means_the_latest, reference_in
from chatbot.understanding.evidence.mentions import MOMENTS
from chatbot.understanding.reader.probes import Act
from chatbot.understanding.scene import Scene
from chatbot.understanding.spans import blanked, stems
from chatbot.understanding.values.contacts import find_references
from chatbot.understanding.values.negation import is_negated
from chatbot.understanding.values.thesaurus import widened
from chatbot.understanding.visiting.continuing import continued
from chatbot.understanding.visiting.references import by_its_reference, by_reference
from chatbot.understanding.visiting.sparing import less_what_stays, only_forbids
from pptalk.spec.model import Kind, Operation, Service
from pptalk.spec.words import singular

_ANOTHER = stems("too also other another well")
_IN_ANY_TASK = stems("book booking reserve reservation order make place request new")


def about_a_booking(deed: Deed, heard: Heard, among: Sequence[int] = ()) -> list[do.Command] | None:
    """None when the message is of no booking that is known or that a reference leads to."""
    text, scene = heard.text, heard.scene
    known = dict(enumerate(scene.state.bookings))
    meant = text if deed == "change" else less_what_stays(text)
    of_the_meant = heard if meant == text else hear(meant, scene)
    if deed == "cancel" and known and not (among or scene.state.tasks) and only_forbids(heard, meant):
        return [do.Aside("left_alone")]
    if coded := [at for at, booking in known.items() if reference_in(meant, booking)]:
        known = {coded[0]: known[coded[0]]}
    elif commands := by_reference(deed, of_the_meant):
        return commands
    elif any(not code.weak for code in find_references(meant)):
        return None
    elif not among and (just_cancelled := _just_cancelled(heard)):
        return doing(deed, just_cancelled, text, scene)
    else:
        known = {
            at: own for at, own in known.items() if own.status != "cancelled" and (not among or at in among)
        }
    named = {name.service.id for name in names_in(of_the_meant)}
    staying = {name.service.id for name in names_in(heard)} - named
    known = {at: own for at, own in known.items() if own.service not in staying} or known
    known = {at: booking for at, booking in known.items() if booking.service in named or not named}
    kinds = {at: _kind(booking, scene) for at, booking in known.items()}
    if not known or (not coded and not named and _is_of_another_trade(of_the_meant, known, kinds)):
        return None
    unnamed = blanked(text, names_in(heard))
    described = bookings_meant(
        unnamed, known, kinds, scene.world.now, is_a_change=deed == "change" and not among
    )
    if described.unmatched:
        return [do.WhichBooking(deed, tuple(known), described.unmatched)]
    places = described.places
    if scene.state.tasks and not (
        among or named or staying or described.is_told_apart or _names_its_kind(text, places, kinds, scene)
    ):
        return None  # "it" is the task in hand
    if not (coded or among or staying or described.is_told_apart) and re.search(
        r"(?i)\b(?:the|my) other\b", text
    ):
        latest = _dealt_with_last(scene)
        if not (others := [at for at in places if known[at] is not latest]):
            return by_its_reference(deed, known[places[0]], scene)
        places = others
    if len(places) > 1 and not among:
        places = _likeliest(places, heard, kinds, is_told_apart=described.is_told_apart or bool(named))
    if len(places) > 1:
        return [do.WhichBooking(deed, tuple(places))]
    words = blanked(text, described.spans)
    commands = doing(deed, known[places[0]], scene.state.held if among else words, scene)
    says_cancel = any(word.plain == "cancel" and not is_negated(text, word.start) for word in heard.words)
    if deed == "change" and says_cancel and not any(isinstance(c, do.FieldCommand) for c in commands):
        return doing("cancel", known[places[0]], words, scene)  # nothing is to take its place
    return commands


def _dealt_with_last(scene: Scene) -> Booking | None:
    told = {str(v) for r in scene.state.results[-1:] for v in (*r.values.values(), *r.facts.values())}
    return next((own for own in reversed(scene.state.bookings) if str(own.reference) in told), None)


def _just_cancelled(heard: Heard) -> Booking | None:
    """What "it" is straight after a cancellation, and "my booking" too where no other stands."""
    state, said = heard.scene.state, stems(heard.text)
    if state.tasks or not state.results or names_in(heard) or said & _ANOTHER:
        return None
    own = _dealt_with_last(heard.scene)
    if own is None or own.status != "cancelled":
        return None
    kinds = {at: _kind(booking, heard.scene) for at, booking in enumerate(state.bookings)}
    is_it = "it" in said and means_the_latest(heard.text, frozenset().union(*kinds.values()))
    is_the_only = not standing(state.bookings) and not _is_of_another_trade(heard, {0: own}, kinds)
    return own if is_it or is_the_only else None


def another_booking(heard: Heard) -> list[do.Command] | None:
    """At the summary of a cancellation, "no, the one on Friday" leaves this booking and takes that."""
    scene, state, focus = heard.scene, heard.scene.state, heard.scene.focus()
    if not (focus and focus.task.booking and focus.verb in ("cancel", "delete")):
        return None
    if heard.likely & {Act.AGREE, Act.ADD} or not heard.likely & {Act.REFUSE, Act.INFORM, Act.OTHERS}:
        return None
    known = {at: own for at, own in enumerate(state.bookings) if own.status != "cancelled"}
    others = [at for at, own in known.items() if not is_same(own, focus.task.booking)]
    named = {name.service.id for name in names_in(heard)}
    kinds = {at: _kind(own, scene) for at, own in known.items()}
    described = bookings_meant(heard.text, known, kinds, scene.world.now, is_a_change=False)
    meant = [
        at
        for at in described.places
        if reference_in(heard.text, known[at]) or known[at].service in named or described.is_told_apart
    ]
    meant = meant or others * bool({"other", "wrong", "different"} & stems(heard.text))
    if described.unmatched or not meant or not set(meant) <= set(others):
        return None
    if len(meant) > 1:
        return [do.Cancel(), do.WhichBooking("cancel", tuple(meant))]
    return [do.Cancel(), *doing("cancel", known[meant[0]], "", scene)]


def doing(deed: Deed, booking: Booking, text: str, scene: Scene) -> list[do.Command]:
    scene = replace(scene, state=replace(scene.state, question=None))
    service = scene.catalogue.service(booking.service)
    upkeep = (
        service
        and booking.reference is not None
        and upkeep_for(service, booking.operation, deed, scene.catalogue)
    )
    if booking.status == "cancelled" and deed != "read":
        return [do.Standing(booking)]
    if service and deed == "change":
        commands = _changing(booking, service, upkeep or None, text, scene)
        is_bare = all(isinstance(command, do.StartTask) for command in commands)
        focus = is_bare and replace(scene, state=applied(scene.state, commands, scene.world)[0]).focus()
        # Words that give no value may still say what is to change.
        said = [Said(text, f"{scene.world.now:%Y-%m-%dT%H:%M}", focus.form.shape)] if focus and text else []
        return [*commands, *map(do.Keep, said)]
    if not upkeep:
        return [do.Standing(booking, cannot="" if deed == "read" else deed)]
    return [do.StartTask(upkeep.key, booking=booking)]


def as_before(heard: Heard) -> list[do.Command] | None:
    """ "The same again, but on Friday" is a new booking that starts from the last one."""
    scene = heard.scene
    last = scene.state.bookings[-1] if scene.state.bookings else None
    service = scene.catalogue.service(last.service) if last else None
    maker = service.operations.get(last.operation) if service and last else None
    if not (last and service and maker and maker.chat) or _is_of_another_trade(
        heard, {0: last}, {0: _kind(last, scene)}
    ):
        return None
    opening: list[do.Command] = [
        do.StartTask(key_of(service, maker)), do.ChooseService(service.id, named=True),
        do.Keep(Said(given=last.values, sketches=last.sketches)), *starmap(do.SetField, last.values.items()),
    ]  # fmt: skip
    commands = continued(opening, heard.text, scene, corrects=True)
    return commands if len(commands) > len(opening) else None  # with nothing new, the usual way asks when


def _changing(
    booking: Booking, service: Service, change: Upkeep | None, text: str, scene: Scene
) -> list[do.Command]:
    """By the business's own operation if that can do it, else by a new booking in the old one's place."""
    maker = service.operations.get(booking.operation)
    if maker is None or not maker.chat:
        opening = [do.StartTask(change.key, booking=booking)] if change else []
        return (
            continued(opening, text, scene, corrects=True)
            if opening
            else [do.Standing(booking, cannot="change")]
        )
    anew = continued([do.StartTask(key_of(service, maker), booking=booking)], text, scene, corrects=True)
    if change is None:
        return anew
    opening = [do.StartTask(change.key, booking=booking)]
    theirs = _counterparts(maker, change.operation)
    edits = [command for command in anew if isinstance(command, do.FieldCommand)]
    if all(edit.name in theirs for edit in edits):
        return [
            *opening,
            *(replace(edit, name=theirs[edit.name]) for edit in edits),
            *(c for c in anew if isinstance(c, do.Wish)),
        ]
    takes_moments = any(field.kind in MOMENTS for field in change.operation.fields.values())
    is_regrouped = takes_moments and all(
        e.name in theirs or maker.fields[e.name].kind in MOMENTS for e in edits
    )
    return continued(opening, text, scene, corrects=True) if is_regrouped else anew


def _counterparts(maker: Operation, change: Operation) -> dict[str, str]:
    ours, theirs = (
        {name: sketch(f) for name, f in own.fields.items() if not f.internal} for own in (maker, change)
    )
    return align(ours, theirs)


def _kind(booking: Booking, scene: Scene) -> frozenset[str]:
    service = scene.catalogue.service(booking.service)
    operation = service.operations.get(booking.operation) if service else None
    if service is None or operation is None:
        return frozenset()
    fields = [field for field in operation.fields.values() if field.kind in (Kind.CHOICE, Kind.TEXT)]
    own = [str(booking.values[field.name])[:60] for field in fields if field.name in booking.values]
    told = [*nouns_of(operation.intent), operation.summary.replace(service.name, ""), domain_of(service)]
    trade = [(word, (singular(word),)) for word in domain_of(service).split()[-1:]]
    told += chain(*widened(trade, "trades").values())  # dinner is at a restaurant
    # A summary that names every option says nothing of which was booked.
    chosen_from = (str(o) for field in fields if field.name in booking.values for o in field.options[:100])
    general = stems(" ".join(told)) - stems(" ".join(chosen_from))
    return (general | stems(" ".join([*own, title_of(booking.item)]))) - _IN_ANY_TASK


def _names_its_kind(
    text: str, places: Sequence[int], kinds: Mapping[int, frozenset[str]], scene: Scene
) -> bool:
    focus = scene.focus()
    in_hand = stems(" ".join([*focus.job, focus.form.intent.domain])) if focus else frozenset()
    return any(kinds[at] & stems(text) - in_hand for at in places)


def _is_of_another_trade(
    heard: Heard, known: Mapping[int, Booking], kinds: Mapping[int, frozenset[str]]
) -> bool:
    """ "Cancel my taxi" is not about the table."""
    said = stems(heard.text) - _IN_ANY_TASK
    if any(said & kind for kind in kinds.values()):
        return False
    ours = sum({heard.scene.catalogue.bit(booking.service) for booking in known.values()})
    fits = fits_of(hear(heard.text, heard.scene.idle()))
    own = max((fit.chance for fit in fits if fit.intent.members & ours), default=0)
    theirs = (
        fit
        for fit in fits
        if not fit.intent.members & ours and fit.chance > max(own, thresholds.OFFER_TO_START)
    )
    return any(said & stems(" ".join([*nouns_of(fit.offer.name), fit.offer.domain])) for fit in theirs)


def _likeliest(
    places: list[int], heard: Heard, kinds: Mapping[int, frozenset[str]], *, is_told_apart: bool
) -> list[int]:
    scene, bookings = heard.scene, heard.scene.state.bookings
    if len({kinds[at] for at in places}) > 1:  # words for a kind that its document does not use
        fits = fits_of(hear(heard.text, scene.idle()))
        chances = {
            at: max(
                (f.chance for f in fits if f.intent.members & scene.catalogue.bit(bookings[at].service)),
                default=0,
            )
            for at in places
        }
        best = max(chances.values())
        is_clear = best >= thresholds.SWITCH and not means_the_latest(heard.text, frozenset())
        places = [at for at in places if not is_clear or chances[at] >= thresholds.UNFIT * best]
    latest = scene.state.results[-1] if scene.state.results else None
    if latest and not is_told_apart and means_the_latest(heard.text, frozenset().union(*kinds.values())):
        told = {str(value) for value in (*latest.values.values(), *latest.facts.values())}
        own = [at for at in places if bookings[at].service == latest.service]
        return ([at for at in own if str(bookings[at].reference) in told] or own)[-1:] or places
    return places
