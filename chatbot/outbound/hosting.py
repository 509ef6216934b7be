"""Hands a hosted business's requests to the platform's own desk, in place of a server."""

from __future__ import annotations

from collections.abc import Mapping

from chatbot.calls import Call, Outcome
from pptalk.call_reasons import Fault, Reason
from pptalk.hosted import HostedRefusal, HostedRequests
from pptalk.hosted.ledger import TooBusy
from pptalk.spec.model import Json
from pptalk.store.contract import StoreUnavailable


def call_hosted(hosted: HostedRequests, call: Call, values: Mapping[str, Json]) -> Outcome:
    try:
        status, body = hosted.answer(call.service, call.operation, values, call.idempotency_key, call.now)
    except HostedRefusal as refusal:
        return Outcome("refused", refusal.status, refusal.body)
    except TooBusy:
        return Outcome("unavailable", detail=Reason(Fault.CONTENDED))
    except StoreUnavailable:
        return Outcome("unknown" if call.changes else "unavailable", detail=Reason(Fault.NO_DATABASE))
    return Outcome("accepted" if status == 202 else "done", status, body)
