"""A chat user's memberships: joining by a link, leaving, and keeping a key of their own."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any

from flask import Blueprint, Response

from chatbot.accounts.sessions import Sessions
from chatbot.accounts.ways_in import Way, origins_of, own_key, ways_in
from pptalk.listings import SERVICES, document_of
from pptalk.members import Members, MembershipError, UnknownInvitation
from pptalk.spec.model import Service
from pptalk.spec.operations.reading import read_service
from pptalk.store.contract import Store
from pptalk.vault import Vault, VaultLocked
from pptalk.web.problems import ApiError, json_object, problem_response

_MOST_REMEMBERED = 64


@dataclass(frozen=True, slots=True)
class _Known:
    service: Service
    paused: bool
    ways: list[Way]


def membership_routes(store: Store, vault: Vault, sessions: Sessions) -> Blueprint:
    routes = Blueprint("memberships", __name__)
    members = Members(store)
    remembered: dict[tuple[str, float], _Known] = {}  # a large document takes a while to read

    def signed_in() -> str:
        user = sessions.current_id()
        if user is None:
            raise ApiError(401, "Sign in first, with POST /api/account/session.")
        return user

    def known(service_id: str) -> _Known | None:
        if (record := store.get(SERVICES, service_id)) is None:
            return None
        listing = record.document
        if (found := remembered.get((service_id, listing["updated"]))) is None:
            document = document_of(store, record)
            service = read_service(document, id=service_id)
            ways = ways_in(document, service) if origins_of(service) else []
            if len(remembered) >= _MOST_REMEMBERED:
                remembered.clear()
            found = remembered[service_id, listing["updated"]] = _Known(service, listing["paused"], ways)
        return found

    def own(service_id: str, user: str) -> _Known:
        found = known(service_id) if service_id.isprintable() and members.has(service_id, user) else None
        if found is None:
            raise ApiError(
                404, "You are a member of no such service. GET /api/account/memberships lists yours."
            )
        return found

    def invited_to() -> tuple[str, _Known]:
        code = json_object().get("code")
        if not isinstance(code, str):
            raise ApiError(
                400, "Give code as text: what follows #join= in the invitation's link.", field="code"
            )
        if (found := known(members.invitation(code).service)) is None:
            raise UnknownInvitation
        return code, found

    def key_state(service: Service, user: str) -> str:
        try:
            key = vault.own_key(service.id, user)
        except VaultLocked:
            return "stale"
        return "none" if key is None else "saved" if all(map(key.is_for, origins_of(service))) else "stale"

    def shown(one: _Known, user: str) -> dict[str, Any]:
        service = one.service
        key = {
            "state": key_state(service, user),
            "required": service.own_key,
            "sent_to": origins_of(service),
            "ways": [
                {"id": way.id, "label": way.label, "hint": way.hint, "inputs": list(map(asdict, way.inputs))}
                for way in one.ways
            ],
        }
        return {
            "id": service.id,
            "name": service.name,
            "paused": one.paused,
            "key": key if one.ways else None,
        }

    @routes.post("/invitation")
    def read_invitation() -> dict[str, Any]:
        service, user = invited_to()[1].service, sessions.current_id()
        return {
            "id": service.id,
            "name": service.name,
            "is_member": bool(user and members.has(service.id, user)),
        }

    @routes.get("/memberships")
    def list_memberships() -> dict[str, Any]:
        user = signed_in()
        return {"memberships": [shown(one, user) for id in members.services_of(user) if (one := known(id))]}

    @routes.post("/memberships")
    def join() -> tuple[dict[str, Any], int]:
        user, (code, found) = signed_in(), invited_to()
        members.accept(code, user)
        return shown(found, user), 201

    @routes.delete("/memberships/<id>")
    def leave(id: str) -> tuple[str, int]:
        own(id, user := signed_in())
        members.remove(id, user, with_link=False)
        return "", 204

    @routes.put("/memberships/<id>/key")
    def save_key(id: str) -> dict[str, Any]:
        found, body = own(id, user := signed_in()), json_object()
        if not found.ways:
            raise ApiError(400, "This service sends nothing to a system of its own, so it takes no key.")
        way = next((way for way in found.ways if body.get("way", way.id) == way.id), None)
        if way is None:
            raise ApiError(400, f"Give as way one of {', '.join(way.id for way in found.ways)}.", field="way")
        for wanted in way.inputs:
            if not isinstance(text := body.get(wanted.name), str) or not text.strip():
                raise ApiError(
                    400, f"“{wanted.label}” is missing. Give {wanted.name} as text.", field=wanted.name
                )
        typed = {wanted.name: body[wanted.name] for wanted in way.inputs}
        try:
            vault.put_own_key(id, user, own_key(way, typed, found.service))
        except ValueError as error:
            raise ApiError(400, str(error), field=way.inputs[0].name) from None
        return shown(found, user)

    @routes.delete("/memberships/<id>/key")
    def forget_key(id: str) -> tuple[str, int]:
        own(id, user := signed_in())
        vault.delete_own_key(id, user)
        return "", 204

    @routes.errorhandler(MembershipError)
    def refuse(error: MembershipError) -> Response:
        return problem_response(404 if isinstance(error, UnknownInvitation) else 409, str(error))

    return routes
