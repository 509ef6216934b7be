"""A business's own list of the user's bookings, read as bookings."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from chatbot.dialogue.alignment import sketch
from chatbot.dialogue.memory import own_detail
from chatbot.dialogue.state import Booking
from chatbot.dialogue.visit.replies import value_for
from chatbot.dialogue.visit.upkeep import upkeep_of
from chatbot.dialogue.world import World
from pptalk.spec.model import Json, Operation, Service

_MOST_LISTED = 10


def bookings_in(
    items: Sequence[Mapping[str, Json]],
    search: Operation,
    sent: Mapping[str, Json],
    service: Service,
    world: World,
) -> Iterator[Booking]:
    """Only where the list was asked for by the user's own name, phone or email."""
    if search.confirm or not any(own_detail(search.fields[name]) for name in sent if name in search.fields):
        return
    upkeeps = [own for own in upkeep_of(service, world.directory) if own.maker]
    for item in items[:_MOST_LISTED]:
        upkeep = next((own for own in upkeeps if own.reference.name in item), None)
        upkeep = upkeep or next((own for own in upkeeps if own.maker and own.maker.path == search.path), None)
        reference = item.get(upkeep.reference.name, item.get("id")) if upkeep else None
        if upkeep is None or upkeep.maker is None or reference is None:
            continue
        fields, told = upkeep.maker.fields, {**sent, **item}
        found = (
            (n, told.get(n, told.get(n.replace(".", "_")))) for n, own in fields.items() if not own.internal
        )
        values = {
            n: value for n, said in found if (value := value_for(fields[n], said, world.now)) is not None
        }
        is_cancelled = str(item.get("status")).casefold().startswith("cancel")
        yield Booking(
            service.id, service.name, upkeep.maker.id, reference, values,
            {n: sketch(fields[n]) for n in values}, {} if values.keys() - sent.keys() else dict(item),
            "cancelled" if is_cancelled else "made",
        )  # fmt: skip
