"""How long a business keeps its customers' details."""

from __future__ import annotations

import time

from flask import Blueprint, abort, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from oas_converter.studio.context import own_listing, studio
from oas_converter.studio.published import own_service
from pptalk.retention.details import overdue_bookings
from pptalk.retention.periods import DAY_SECONDS, is_a_period, kept_days, set_kept_days

pages = Blueprint("retention", __name__, url_prefix="/services/<service_id>/retention")
_KEEP = "keep"
_OFFERED = (1, 7, 30, 90, 180, 365, 730, 1825)


@pages.app_template_global()
def retention_choices(service_id: str) -> tuple[str, dict[str, str]]:
    """The one in force, which a program may have set to any number of days, and all of them."""
    days = kept_days(studio().store, service_id)
    periods = {str(one): _in_words(one) for one in sorted({*_OFFERED, days or 1})}
    return str(days or _KEEP), {_KEEP: "Until I delete them", **periods}


@pages.post("")
def save(service_id: str) -> ResponseReturnValue:
    own_listing(service_id)
    store, days = studio().store, request.form.get("days", type=int)
    if request.form.get("days") != _KEEP and not is_a_period(days):
        abort(400, "Choose how long to keep them from the list.")
    if days and not request.form.get("sure"):
        count = len(overdue_bookings(store, service_id, time.time() - days * DAY_SECONDS))
        if count:
            return own_service(service_id).page("retention", days=days, period=_in_words(days), count=count)
    set_kept_days(store, service_id, days)
    flash(f"Customers’ details are now kept {f'for {_in_words(days)}' if days else 'until you delete them'}.")
    return redirect(url_for("services.overview", service_id=service_id), 303)


def _in_words(days: int) -> str:
    count, unit = (days, "day") if days % 365 else (days // 365, "year")
    return f"{count} {unit}{'s' * (count > 1)}"
