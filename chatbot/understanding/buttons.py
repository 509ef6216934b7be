"""A button's command, as a page sends it back. The dialogue checks it like any other."""

from __future__ import annotations

from chatbot.dialogue import commands as do
from chatbot.dialogue.marks import mark_of, mark_of_booking, mark_of_item
from chatbot.inputs import BadRequest
from chatbot.understanding.scene import Scene
from chatbot.understanding.visiting.bookings import doing
from chatbot.understanding.visiting.invitations import pressed
from chatbot.understanding.visiting.lists import list_in_view, picking
from pptalk.spec.model import Json, Kind


def button_commands(command: Json, scene: Scene) -> list[do.Command]:
    match command:
        case {"type": "set", "field": str(name), "value": value}:
            return _set(name, value, scene)
        case {"type": "record", "field": str(name), "id": str(id)}:
            question = scene.state.question
            shown = question.records if question and question.name == name else ()
            picked = next((record for record in shown if mark_of(record) == id), None)
            return [do.PickRecord(name, picked)] if picked else []
        case {"type": "item", "id": str(id)}:
            result = list_in_view(scene)
            places = [
                at for at, item in enumerate(result.items if result else ()) if mark_of_item(item) == id
            ]
            return picking(places[0], result, scene) if result and places else []
        case {"type": "booking", "deed": "read" | "change" | "cancel" as deed, "id": str(id)}:
            booking = next((own for own in scene.state.bookings if mark_of_booking(own) == id), None)
            question = scene.state.question
            held = scene.state.held if question and question.kind == "booking" else ""
            return doing(deed, booking, held, scene) if booking else []
        case {"type": "begin", "intent": str(intent), "service": str(service)}:
            return (
                [do.StartTask(intent), do.ChooseService(service, named=True)]
                if scene.catalogue.intent(intent)
                else []
            )
        case {"type": "invitation", "id": str(id), "answer": str(label)}:
            return pressed(id, label, scene)
        case {"type": "more"}:
            return [do.More()]
        case {"type": "any", "field": str(name)}:
            return [do.AnyValue(name)]
        case {"type": "revise", "field": str(name)}:
            return [do.Revise(name)]
        case {"type": "tag", "tag": str(name), "wanted": bool() | None as wanted}:
            return [do.SetTag(name, wanted)]
        case {"type": "service", "id": str(service)}:
            return [do.ChooseService(service)]
        case {"type": "others"}:
            return [do.OtherServices()]
        case {"type": "start", "intent": str(intent)}:
            return [do.StartTask(intent)] if scene.catalogue.intent(intent) else []
        case {"type": "confirm", "digest": str(digest)}:
            return [do.Agree(digest)]
        case {"type": "change"}:
            return [do.Dispute()]
        case {"type": "cancel"}:
            return [do.Cancel()]
        case {"type": "carry_on"}:
            return [do.CarryOn()]
        case {"type": "resume"}:
            return []
    raise BadRequest("`command` must be one from a turn's `choices`, unchanged. Or send only `text`.")


def _set(name: str, value: Json, scene: Scene) -> list[do.Command]:
    """Only a value that a button could have shown. Anything else has to be typed, and so read."""
    focus = scene.focus()
    if focus is None or (field := focus.form.fields.get(name := focus.form.own_name(name))) is None:
        return []
    options = (
        *field.options,
        *focus.form.elsewhere.get(name, ()),
        *focus.task.doubts.get(name, ()),
        *focus.task.suggested.get(name, ()),
    )
    shown = (True, False) if field.kind is Kind.BOOLEAN else options
    # A page cannot hold a 64-bit number, so such an option comes back as text.
    value = next((option for option in shown if type(option) is int and str(option) == value), value)
    if value not in shown:
        return []
    chosen = shown[shown.index(value)]
    is_suggested = chosen in focus.task.suggested.get(name, ())
    ends = [
        do.KeepLength(own.name) for own in focus.form.fields.values() if own.after == name and is_suggested
    ]
    return [*ends, do.SetField(name, [chosen] if field.many and not field.row else chosen)]
