"""Small hosted businesses, made from just the parts that a test is about."""

from datetime import datetime
from zoneinfo import ZoneInfo

from tests.support.documents import TEXT, WHOLE

ZONE = "Europe/London"
NOW = datetime(2031, 2, 1, 12, tzinfo=ZoneInfo(ZONE))  # a Saturday
FRIDAY, SATURDAY, SUNDAY, MONDAY = "2031-02-07", "2031-02-08", "2031-02-09", "2031-02-10"
CLOCKS_GO_FORWARD, CLOCKS_GO_BACK = "2031-03-30", "2031-10-26"
PHONE = "07700 900123"

DATE, TIME, MOMENT = ({**TEXT, "format": format} for format in ("date", "time", "date-time"))
REFERENCE = {**TEXT, "x-kind": "reference"}
WHO = {"name": {**TEXT, "x-kind": "person"}, "phone": {**TEXT, "x-kind": "phone"}}
TABLE = {"date": DATE, "time": TIME, "guests": WHOLE, **WHO}
STAY = {"check_in": DATE, "check_out": {**DATE, "x-after": "check_in"}, **WHO}
HIRE = {"date": DATE, "time": TIME, "until": {**TIME, "x-after": "time"}, **WHO}


def task(id, summary, fields, *, optional=(), capacity=None, **more):
    schema = {"type": "object", "properties": fields, "required": [n for n in fields if n not in optional]}
    return {
        "operationId": id,
        "summary": summary,
        "requestBody": {"required": True, "content": {"application/json": {"schema": schema}}},
        "responses": {"200": {"description": "Done"}},
        **({} if capacity is None else {"x-capacity": capacity}),
        **more,
    }


def hosted_document(*tasks, hours="", zone=ZONE):
    info = {"x-hosted": True, "x-hours": hours, "x-timezone": zone}
    return {
        "openapi": "3.0.3",
        "info": {"title": "Casa Lola", "version": "1", **{key: own for key, own in info.items() if own}},
        "paths": {f"/{own['operationId']}": {"post": own} for own in tasks},
    }


def tables(fields=TABLE, *, optional=(), **capacity):
    """With no `places`, it has no capacity at all."""
    capacity = {"minutes": 120, "counts": "guests", **capacity} if capacity else None
    return task("bookTable", "Book a table", fields, optional=optional, capacity=capacity)


def restaurant(*, hours="", zone=ZONE, **capacity):
    return hosted_document(tables(**capacity), hours=hours, zone=zone)


def rooms(**capacity):
    return task("bookRoom", "Book a room", STAY, capacity=capacity or None)


def inn(*, places=0):
    """As an owner of release 6f67b2b wrote it, until it is given places."""
    return hosted_document(
        tables(**({"places": places} if places else {})),
        rooms(**({"places": 1} if places else {})),
        task("cancelBooking", "Cancel a booking", {"reference": REFERENCE}),
        task(
            "askAboutCancellationFee",
            "Ask about the cancellation fee",
            {"reference": REFERENCE, "message": TEXT},
        ),
    )
