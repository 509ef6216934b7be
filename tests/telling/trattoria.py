"""A hosted restaurant, and a platform around it whose outbox goes by a clock that the test moves."""

import time
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from chatbot.outbound.webhooks import WebhookPoster
from pptalk.hosted.desk import Act
from pptalk.listings import stored_service
from pptalk.spec.bookings.hosting import CLOCKS
from pptalk.telling.mail import Mail
from pptalk.telling.smtp import MailServer, sender_from
from pptalk.telling.telling import Telling
from pptalk.web.access import Principal
from pptalk_registry.registry import Registry

KEY, SITE, SENDER = b"k" * 32, "https://book.example.test", "bookings@example.com"
ANA, OWNER = "ana@example.com", "luca@trattoria.example"
ROME = ZoneInfo("Europe/Rome")
DAY = (datetime.now(ROME) + timedelta(days=20)).date()
HOUR = 3600


def document(name="Trattoria", contact=OWNER, places=200):
    properties = {
        "date": {"type": "string", "format": "date"},
        "time": {"type": "string", "format": "time"},
        "guests": {"type": "integer", "minimum": 1},
        "name": {"type": "string", "description": "Your name"},
        "email": {"type": "string", "format": "email"},
        "notes": {"type": "string"},
    }
    schema = {"type": "object", "required": ["date", "time", "guests", "name"], "properties": properties}
    operation = {
        "operationId": "bookTable",
        "summary": "Book a table",
        "x-capacity": {"places": places, "minutes": 90, "counts": "guests"},
        "requestBody": {"required": True, "content": {"application/json": {"schema": schema}}},
        "responses": {"201": {"description": "Booked"}},
    }
    info = {
        "title": name,
        "version": "1",
        "x-hosted": True,
        "x-domain": "restaurants",
        "x-timezone": "Europe/Rome",
        "x-facts": {"address": "1 Via Roma, Turin", "phone": "011 555 0100"},
    } | ({"contact": {"email": contact}} if contact else {})
    return {"openapi": "3.0.3", "info": info, "paths": {"/tables": {"post": operation}}}


def hours_ahead(hours):
    moment = (datetime.now(UTC) + timedelta(hours=hours)).astimezone(ROME)
    return {"date": f"{moment:%Y-%m-%d}", "time": f"{moment:%H:%M}", "which_hour": CLOCKS[moment.fold]}


class Site:
    """One worker. Its courier runs only when the test says so."""

    def __init__(self, store, smtp_url="", *, key=KEY, allow_hosts=("127.0.0.1",), **more):
        self.store, self.ahead = store, 0
        mail = Mail(sender_from(SENDER), MailServer.parse(smtp_url).send) if smtp_url else None
        options = {"mail": mail, "public_url": SITE, "clock": lambda: time.time() + self.ahead} | more
        self.telling = Telling(store, key, WebhookPoster(allow_hosts), **options)
        self.desk = self.telling.hosted.desk

    def opens(self, id="trattoria", spec=None, **details):
        Registry(self.store).ensure(id, spec or document(**details), by=Principal("luca", admin=True))
        return Business(self, id)

    def delivers(self, after=0):
        self.ahead += after
        self.telling.courier.flush(60)


class Business:
    def __init__(self, site, id):
        self.desk, self.id, self.service = site.desk, id, stored_service(site.store, id)

    def books(self, by="customer", may_wait=False, **values):
        usual = {"date": f"{DAY}", "time": "19:30", "guests": 2, "name": "Ana Silva", "email": ANA}
        maker = self.service.operations["bookTable"]
        return self.desk.book(self.service, maker, usual | values, act(by), may_wait=may_wait)

    def changes(self, booking, by="customer", **values):
        return self.desk.change(self.service, booking.key, values, act(by))

    def cancels(self, booking, by="customer"):
        return self.desk.cancel(self.service, booking.key, act(by))

    def deletes(self, booking):
        self.desk.erase(self.service, booking.key, datetime.now(UTC))


def act(by="customer"):
    return Act(by, datetime.now(UTC))
