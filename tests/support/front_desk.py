"""Hosted businesses whose documents give hours and places, and their bookings, for tests of pages."""

import re
from contextlib import contextmanager
from datetime import UTC, date, datetime, timedelta
from html import unescape
from threading import Thread

from werkzeug.serving import make_server

from pptalk.hosted.desk import Act, Desk
from pptalk.listings import stored_service
from pptalk.spec.bookings.hosting import makers_of
from pptalk.web.access import Principal

_IN_TWO_MONTHS = date.today() + timedelta(days=60)
MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY = (
    str(_IN_TWO_MONTHS + timedelta(days=n - _IN_TWO_MONTHS.weekday())) for n in range(7)
)
_OCTOBER_31 = date(date.today().year + 1, 10, 31)
CLOCKS_GO_BACK = str(_OCTOBER_31 - timedelta(days=_OCTOBER_31.isoweekday() % 7))


def detail(label, kind=None, type="string", **more):
    return {"type": type, "x-label": label, **({"x-kind": kind} if kind else {}), **more}


def task(id, summary, properties, optional=(), **capacity):
    required = [name for name in properties if name not in optional]
    schema = {"type": "object", "properties": properties, "required": required}
    operation = {
        "operationId": id,
        "summary": summary,
        "x-confirm": True,
        "requestBody": {"required": True, "content": {"application/json": {"schema": schema}}},
        "responses": {"200": {"description": "Done"}},
    }
    return {f"/{id}": {"post": operation | ({"x-capacity": capacity} if capacity else {})}}


def tables(details=None, **capacity):
    properties = {
        "date": detail("date", "date", format="date"),
        "time": detail("time", "time"),
        "diners": detail("number of people", type="integer", minimum=1, maximum=12),
        "name": detail("name", "person"),
        "phone": detail("phone number", "phone"),
        "notes": detail("special requests", "free_text", maxLength=500),
        "branch": detail("branch", **{"x-internal": {"source": "constant", "value": "till-7"}}),
        **(details or {}),
    }
    capacity = {"places": 6, "minutes": 120, "counts": "diners", **capacity}
    return task("bookTable", "Book a table", properties, ["notes", *(details or ())], **capacity)


def rooms():
    properties = {
        "check_in": detail("check-in date", "date", format="date"),
        "check_out": detail("check-out date", "date", format="date", **{"x-after": "check_in"}),
        "name": detail("name", "person"),
        "email": detail("email address", "email", format="email"),
    }
    return task("bookRoom", "Book a room", properties, places=1)


def business(paths=None, hours="Tu-Su 18:00-23:00", zone="Europe/Madrid", title="Casa Lola"):
    info = {
        "title": title,
        "version": "1",
        "x-hosted": True,
        "x-domain": "restaurants",
        "contact": {"email": "hola@casalola.example"},
        "x-facts": {"address": "12 Calle Mayor, Madrid", "phone": "+34 912 345 678"},
        **({"x-hours": hours} if hours else {}),
        **({"x-timezone": zone} if zone else {}),
    }
    return {"openapi": "3.0.3", "info": info, "paths": paths or tables()}


class FrontDesk:
    def __init__(self, store, registry, document, owner_id="lola"):
        self.by = Principal(owner_id)
        self.id = registry.create(document, by=self.by).id
        self.desk, self._store, self._registry = Desk(store), store, registry
        self.service = stored_service(store, self.id)
        self.diary = f"/studio/services/{self.id}/diary"

    def republishes(self, document):
        self._registry.replace(self.id, document, by=self.by)
        self.service = stored_service(self._store, self.id)

    def books(self, name, day=FRIDAY, time="19:00", diners=2, *, by="customer", may_wait=False, **more):
        values = {"date": day, "time": time, "diners": diners, "name": name, "phone": "600 123 456", **more}
        maker = makers_of(self.service)[0]
        return self.desk.book(self.service, maker, values, self._act(by), may_wait=may_wait)

    def lets_a_room(self, name, first, last):
        values = {"check_in": first, "check_out": last, "name": name, "email": "guest@example.com"}
        return self.desk.book(self.service, self.service.operations["bookRoom"], values, self._act())

    def cancels(self, booking, by="customer", details=()):
        return self.desk.cancel(self.service, booking.key, self._act(by), details)

    def changes(self, booking, by="customer", **values):
        return self.desk.change(self.service, booking.key, values, self._act(by))

    def blocks(self, timing, note=""):
        return self.desk.block(self.service, timing, note, self._act("owner"))

    def finds(self, booking):
        return self.desk.shelf.get(self.id, booking.key)

    @property
    def bookings(self):
        """The oldest first."""
        return sorted(self.desk.shelf.every(self.id), key=lambda booking: booking.received)

    def page_of(self, booking):
        return f"/studio/services/{self.id}/bookings/{booking.key}"

    def _act(self, by="customer"):
        return Act(by, datetime.now(UTC))


def words_on(visitor, id=None):
    """What the page says, or the part of it that has this id."""
    html = visitor.response.text
    if id:
        part = re.search(rf'(?s)<(\w+)[^>]* id="{id}".*?</\1>', html)
        html = part[0] if part else ""
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def other_times(visitor):
    return re.findall(r'name="_instead"[^>]*>([^<]+)', visitor.response.text)


@contextmanager
def served(app):
    server = make_server("127.0.0.1", 0, app, threaded=True)
    Thread(target=server.serve_forever, daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}"
    finally:
        server.shutdown()
