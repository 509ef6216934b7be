"""What stands between the chat and every call: who may make it, with whose key, and the owner's log."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from chatbot.calls import Call, Caller, Outcome
from pptalk.activity import Activity, Deed
from pptalk.call_reasons import Fault, Reason
from pptalk.members import Members
from pptalk.spec.access.stray_keys import names_a_secret
from pptalk.spec.model import Field
from pptalk.store.contract import Store, StoreUnavailable
from pptalk.vault import OwnKey, Vault, VaultLocked

_LONGEST_VALUE, _MOST_LABELS = 80, 30


class MemberCaller:
    def __init__(self, caller: Caller, store: Store, vault: Vault) -> None:
        self._caller, self._vault = caller, vault
        self._members, self._activity = Members(store), Activity(store)

    def call(self, call: Call) -> Outcome:
        member, own = None, None
        try:
            if call.user and self._members.has(call.service.id, call.user):
                member = call.user
                own = None if call.service.hosted else self._vault.own_key(call.service.id, member)
        except StoreUnavailable:
            return Outcome("unavailable", detail=Reason(Fault.NO_DATABASE))
        except VaultLocked:
            own = OwnKey((), ())  # which fits no address
        if refusal := _refusal(call, member, own):
            outcome, own = Outcome("blocked", detail=Reason(refusal)), None
        else:
            with self._vault.holding(call.service.id, call.user or "", own):
                outcome = self._caller.call(call)
        if own and outcome.status == 401:
            outcome = replace(outcome, detail=Reason(Fault.OWN_KEY_REJECTED))
        # The call is made, and its outcome must reach the user whatever becomes of the log.
        with suppress(StoreUnavailable):
            self._activity.record(call.service.id, _deed(call, outcome, member, own is not None))
        return outcome


def _refusal(call: Call, member: str | None, own: OwnKey | None) -> Fault | None:
    if call.operation.members and member is None:  # removed since the message came
        return Fault.NOT_A_MEMBER
    if own and not own.is_for(call.operation.server):
        return Fault.OWN_KEY_UNUSABLE
    if own is None and call.operation.members and call.service.own_key and not call.service.hosted:
        return Fault.NO_OWN_KEY
    return None


def _deed(call: Call, outcome: Outcome, member: str | None, own_key: bool) -> Deed:
    operation = call.operation
    changes = operation.confirm or operation.method not in ("GET", "HEAD", "OPTIONS", "POST")
    given = [field for field in operation.fields.values() if changes and field.name in call.values]

    def says_which(field: Field) -> bool:
        return (
            f"{{{field.name}}}" in operation.path and not names_a_secret(field.name) and field.name != "key"
        )

    return Deed(
        user=member,
        operation=operation.id,
        task=operation.summary,
        changes=changes,
        outcome=outcome.kind,
        status=outcome.status,
        detail=outcome.detail,
        own_key=own_key,
        target={f.label: str(call.values[f.name])[:_LONGEST_VALUE] for f in given if says_which(f)},
        fields=[field.label for field in given if not says_which(field)][:_MOST_LABELS],
    )
