"""Why a booking was cancelled, in the words of whoever cancelled it."""

from __future__ import annotations

from pptalk.hosted.records import HostedRequest
from pptalk.hosted.refusals import HostedRefusal
from pptalk.spec.model import Json

LONGEST_REASON = 300  # characters
_LABEL = "reason"


def as_details(typed: str) -> list[tuple[str, Json, Json]]:
    """As `Desk.cancel` takes them. Raises HostedRefusal."""
    reason = " ".join(typed.split())
    if len(reason) > LONGEST_REASON:
        raise HostedRefusal(f"The reason must be at most {LONGEST_REASON} characters long.", _LABEL, 422)
    return [(_LABEL, None, reason)] if reason else []


def reason_of(booking: HostedRequest) -> str:
    last = booking.history[-1]
    return next(
        (str(new) for label, _, new in last.changes if (last.what, label) == ("cancelled", _LABEL)), ""
    )
