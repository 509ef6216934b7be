"""Tells from each call whether a service's own system is working, so that its owner can be warned."""

from __future__ import annotations

import time
from contextlib import suppress
from http import HTTPStatus

from chatbot.calls import Call, Caller, Outcome
from pptalk.call_reasons import Fault, fault_in
from pptalk.call_troubles import CallTroubles, Cause, Trouble
from pptalk.store.contract import Store, StoreUnavailable
from pptalk.vault import Vault

# A call that is stopped for any other fault was stopped by something that the customer gave.
_STOPPED_BY: dict[Fault | None, Cause] = {
    Fault.PRIVATE_ADDRESS: "barred",
    **dict.fromkeys((Fault.NO_SECRET, Fault.LOCKED, Fault.REJECTED, Fault.NO_TOKEN), "key"),
    **dict.fromkeys((Fault.NO_ADDRESS, Fault.OTHER_ADDRESS, Fault.UNCLEAR_REDIRECT), "astray"),
    **dict.fromkeys((Fault.TO_PLAIN_HTTP, Fault.TO_ANOTHER_HOST, Fault.TO_NONSENSE), "astray"),
}
_BUSY = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.FORBIDDEN, HTTPStatus.TOO_MANY_REQUESTS)


class WatchedCaller:
    """It goes inside `MemberCaller`, whose own refusals are no fault of the service."""

    def __init__(self, caller: Caller, store: Store, vault: Vault) -> None:
        self._caller, self._vault, self._troubles = caller, vault, CallTroubles(store)

    def call(self, call: Call) -> Outcome:
        outcome = self._caller.call(call)
        if not call.service.hosted:
            with suppress(StoreUnavailable):  # the outcome must reach the user all the same
                self._learn(call, outcome)
        return outcome

    def _learn(self, call: Call, outcome: Outcome) -> None:
        service_id, server, cause = call.service.id, call.operation.server, _cause(outcome)
        # A member's own key says nothing of the owner's.
        has_own_key = bool(call.user and self._vault.own_key(service_id, call.user))
        if cause and not (cause == "key" and has_own_key):
            now = time.time()
            self._troubles.note(
                service_id, Trouble(cause, server, call.changes, outcome.status, outcome.detail, now, now)
            )
        elif outcome.kind in ("done", "accepted", "refused"):
            key_worked = outcome.kind != "refused" and not has_own_key
            self._troubles.clear(service_id, lambda old: _is_disproved(old, call, key_worked=key_worked))


def _cause(outcome: Outcome) -> Cause | None:
    status, fault = outcome.status, fault_in(outcome.detail)
    if outcome.kind == "blocked":
        return "key" if status else _STOPPED_BY.get(fault)
    if outcome.kind not in ("unavailable", "unknown") or status == HTTPStatus.MULTI_STATUS:
        return None
    if status is None:
        return None if fault is Fault.NO_DATABASE else "down"
    return "down" if status >= 500 or status in _BUSY else "astray"


def _is_disproved(trouble: Trouble, call: Call, *, key_worked: bool) -> bool:
    """Many systems let anyone read, so a read that works does not vouch for a change that was turned away."""
    if trouble.server != call.operation.server or (trouble.cause == "key" and not key_worked):
        return False
    was_not_reached = trouble.status is None and trouble.cause != "key"
    return call.changes or not trouble.changes or was_not_reached
