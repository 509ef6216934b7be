"""What an owner is told about who can reach the service. None of it stops a write."""

from __future__ import annotations

from collections.abc import Sequence

from pptalk.listings import Audience
from pptalk.spec.access.dangers import Danger
from pptalk.spec.access.exposure import exposures_in
from pptalk.spec.pointers import Node
from pptalk.spec.problems import Problem
from pptalk.spec.words import listed

_CLOSE_IT = "Set x-members: true on the operation or under info, or set x-chat: false on the operation."


def about_exposure(document: Node) -> list[Problem]:
    exposures, warnings = exposures_in(document), []
    for danger in Danger:
        if offered := [one.endpoint for one in exposures if one.danger is danger and not one.through]:
            names = listed([endpoint.id for endpoint in offered], "and", most=8)
            why = f", though {danger}" if len(offered) == 1 else f". Each is a risk: {danger}"
            message = f"Anyone who chats can use {names}{why}."
            warnings.append(Problem(offered[0].pointer, message, _CLOSE_IT))
    for one in exposures:
        if one.through:
            message = (
                f"Anyone who chats can see what {one.endpoint.id} lists, among the choices of "
                f"{one.through.id}, though {one.danger}."
            )
            fix = f"Set x-members: true on {one.endpoint.id}. Others then type the value."
            warnings.append(Problem(one.endpoint.pointer, message, fix))
    return warnings


def about_opening(before: Audience, now: Audience) -> list[Problem]:
    if before == now or before == "anyone" or now == "members":
        return []
    what = "The service was" if before == "members" else "Some operations were"
    message = f"{what} for members only. Now anyone can use {'it' if before == 'members' else 'them'}."
    return [Problem("/info", message, "If that was not meant, restore the revision before this one.")]


def about_keys(places: Sequence[str]) -> list[Problem]:
    message = "The text here seems to hold a key or a password, which is hidden from everyone but you."
    return [
        Problem(place, message, "Take it out, and store credentials in the studio.") for place in places[:10]
    ]
