"""Who may use a service: its members, and the links that invite more."""

from __future__ import annotations

from flask import Blueprint, abort, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from oas_converter.studio.context import own_listing, studio
from oas_converter.studio.published import own_service
from pptalk.members import INVITATION_DAYS, Members, MembershipError, invitation_link

pages = Blueprint("members", __name__, url_prefix="/services/<service_id>/members")
_PAGE_SIZE = 100
_OWNERS_LINK_DAYS = 1 / 24


@pages.get("")
def show(service_id: str) -> str:
    return _page(service_id)


@pages.post("")
def add(service_id: str) -> ResponseReturnValue:
    listing = own_listing(service_id)
    try:
        member = _members().add(listing.id, request.form.get("username", ""))
    except MembershipError as error:
        return _page(service_id, username=str(error)), 422
    flash(f"{member.name} ({member.id}) is a member.")
    return _back(service_id)


@pages.post("/remove")
def remove(service_id: str) -> ResponseReturnValue:
    if not _members().remove(own_listing(service_id).id, request.form.get("username", "")):
        abort(404)
    flash("They are no longer a member. That holds from their next message.")
    return _back(service_id)


@pages.post("/invitations")
def invite(service_id: str) -> ResponseReturnValue:
    listing, form = own_listing(service_id), request.form
    try:
        _, code = _members().invite(listing.id, note=form.get("note", ""), once=not form.get("many"))
    except MembershipError as error:
        return _page(service_id, note=str(error)), 422
    return _page(
        service_id, invitation_link(request.host_url, code)
    )  # a redirect would carry it in the cookie


@pages.post("/invitations/withdraw")
def withdraw(service_id: str) -> ResponseReturnValue:
    _members().withdraw(own_listing(service_id).id, request.form.get("id", ""))
    flash("The link no longer works.")
    return _back(service_id)


@pages.post("/join")
def join(service_id: str) -> ResponseReturnValue:
    """An owner's account is no chat account, so the owner is invited like anyone else."""
    listing = own_listing(service_id)
    try:
        _, code = _members().invite(listing.id, note="For yourself", days=_OWNERS_LINK_DAYS)
    except MembershipError as error:
        return _page(service_id, note=str(error)), 422
    return redirect(invitation_link(request.host_url, code), 303)


def _members() -> Members:
    return Members(studio().store)


def _back(service_id: str) -> ResponseReturnValue:
    return redirect(url_for(".show", service_id=service_id), 303)


def _page(service_id: str, new_link: str = "", **mistakes: str) -> str:
    published, after = own_service(service_id), request.args.get("after", "")
    found = _members().page(service_id, after=after, limit=_PAGE_SIZE + 1)
    return published.page(
        "members",
        members=found[:_PAGE_SIZE],
        after=after,
        more=found[_PAGE_SIZE - 1].id if len(found) > _PAGE_SIZE else "",
        invitations=_members().invitations(service_id),
        reserved=[one.summary for one in published.service.operations.values() if one.chat and one.members],
        new_link=new_link,
        days=INVITATION_DAYS,
        typed=request.form if mistakes else {},
        mistakes=mistakes,
    )
