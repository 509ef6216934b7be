"""Whose clock a message is read by: that of the business which it is about, if it has a zone."""

from __future__ import annotations

from datetime import datetime
from zoneinfo import ZoneInfo

from chatbot.catalogue.index import Catalogue
from chatbot.dialogue import selection
from chatbot.dialogue.state import State
from pptalk.spec.model import Service


def at_the_business(now: datetime, service: Service | None) -> datetime:
    return now.astimezone(ZoneInfo(service.zone)) if service and service.zone else now


def business_in_hand(state: State, catalogue: Catalogue) -> Service | None:
    task = state.task
    if task and task.pin:
        return catalogue.service(task.pin.service)
    intent = catalogue.intent(task.intent) if task else None
    left = selection.suiting(task, intent) if task and intent else 0
    return next(catalogue.services(left), None) if left.bit_count() == 1 else catalogue.only_service()
