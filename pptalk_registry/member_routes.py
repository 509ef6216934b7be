"""The routes by which an owner's program manages a service's members and reads its log."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

from flask import Blueprint, Response, request

from pptalk.activity import VIEWS, Activity, Entry
from pptalk.members import (
    INVITATION_DAYS,
    Invitation,
    Member,
    Members,
    MembershipError,
    UnknownUser,
    invitation_link,
)
from pptalk.web.access import Authenticate, require_principal
from pptalk.web.problems import ApiError, json_object, problem_response
from pptalk_registry.paging import iso, next_page, page_size, plain_argument
from pptalk_registry.registry import Registry


def member_routes(registry: Registry, authenticate: Authenticate) -> Blueprint:
    routes = Blueprint("members", __name__, url_prefix="/registry/service/<id>")
    members, activity = Members(registry.store), Activity(registry.store)

    @routes.before_request
    def only_the_owner() -> None:
        registry.listing((request.view_args or {})["id"], by=require_principal(authenticate))

    @routes.get("/members")
    def list_members(id: str) -> dict[str, Any]:
        size = page_size()
        found = members.page(id, after=plain_argument("after"), limit=size + 1)
        following = next_page(found[size - 1].id) if len(found) > size else None
        return {"members": [_member(one) for one in found[:size]], "next": following}

    @routes.put("/members/<username>")
    def add_member(id: str, username: str) -> dict[str, Any]:
        return _member(members.add(id, username))

    @routes.delete("/members/<username>")
    def remove_member(id: str, username: str) -> tuple[str, int]:
        if not members.remove(id, username):
            raise ApiError(404, "The service has no member with that username. GET …/members lists them.")
        return "", 204

    @routes.get("/invitations")
    def list_invitations(id: str) -> dict[str, Any]:
        return {"invitations": [_invitation(one) for one in members.invitations(id)]}

    @routes.post("/invitations")
    def invite(id: str) -> tuple[dict[str, Any], int]:
        body = json_object()
        note, once, days = body.get("note", ""), body.get("once", True), body.get("days", INVITATION_DAYS)
        if not isinstance(note, str) or not isinstance(once, bool) or type(days) not in (int, float):
            raise ApiError(400, "Give note as text, once as true or false, and days as a number.")
        invitation, code = members.invite(id, note=note, once=once, days=days)
        return _invitation(invitation) | {"code": code, "link": invitation_link(request.host_url, code)}, 201

    @routes.delete("/invitations/<invitation>")
    def withdraw(id: str, invitation: str) -> tuple[str, int]:
        if not members.withdraw(id, invitation):
            raise ApiError(
                404, "The service has no open invitation with that id. GET …/invitations lists them."
            )
        return "", 204

    @routes.get("/activity")
    def read_log(id: str) -> dict[str, Any]:
        view, size = request.args.get("show", VIEWS[0]), page_size()
        if view not in VIEWS:
            raise ApiError(400, f'"show" must be one of {", ".join(VIEWS)}.')
        found = activity.page(id, view, after=plain_argument("after"), limit=size + 1)
        following = next_page(found[size - 1].key, show=view) if len(found) > size else None
        return {"activity": [_entry(one) for one in found[:size]], "next": following}

    @routes.errorhandler(MembershipError)
    def refuse(error: MembershipError) -> Response:
        return problem_response(404 if isinstance(error, UnknownUser) else 400, str(error))

    return routes


def _member(member: Member) -> dict[str, Any]:
    return asdict(member) | {"since": iso(member.since)}


def _invitation(invitation: Invitation) -> dict[str, Any]:
    return {
        "id": invitation.id,
        "note": invitation.note,
        "once": invitation.once,
        "expires": iso(invitation.expires),
    }


def _entry(entry: Entry) -> dict[str, Any]:
    return {"at": iso(entry.at), "times": entry.times, **asdict(entry.deed)}
