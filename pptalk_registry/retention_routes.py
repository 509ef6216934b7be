"""The routes by which an owner's program sets how long customers' details are kept."""

from __future__ import annotations

from flask import Blueprint

from pptalk.retention.periods import MOST_DAYS, is_a_period, kept_days, set_kept_days
from pptalk.web.access import Authenticate, require_principal
from pptalk.web.problems import ApiError, json_object
from pptalk_registry.registry import Registry


def retention_routes(registry: Registry, authenticate: Authenticate) -> Blueprint:
    routes = Blueprint("retention", __name__, url_prefix="/registry/service/<id>/retention")

    @routes.get("")
    def read(id: str) -> dict[str, int | None]:
        registry.listing(id, by=require_principal(authenticate))
        return {"days": kept_days(registry.store, id)}

    @routes.put("")
    def change(id: str) -> dict[str, int | None]:
        registry.listing(id, by=require_principal(authenticate))
        days = json_object().get("days", "")
        if days is not None and not is_a_period(days):
            raise ApiError(
                400, f"Give days as a whole number from 1 to {MOST_DAYS}, or null to keep everything."
            )
        set_kept_days(registry.store, id, days)
        return {"days": days}

    return routes
