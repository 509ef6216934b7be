"""A hosted business on a real store, as its customers and its owner use it."""

import secrets

import pytest

from pptalk.hosted import HostedRefusal, HostedRequests
from pptalk.hosted.desk import Act
from pptalk.hosted.records import Timing
from pptalk.spec.bookings.hosting import as_hosted, makers_of
from pptalk.spec.operations.reading import read_service
from tests.hosted.documents import FRIDAY, NOW, PHONE


class Business:
    def __init__(self, store, document, *, id="lola", notices=None):
        self.id, self.now, self.hosted = id, NOW, HostedRequests(store, notices)
        self.desk, self.revision = self.hosted.desk, 0
        self.publishes(document)

    def publishes(self, document):
        self.revision += 1
        self.service = as_hosted(read_service(document, id=self.id, revision=self.revision))

    @property
    def owner(self):
        return Act("owner", self.now)

    def ask(self, operation, key="", **values):
        """An operation that begins with a dot is one of those supplied for the first kind of booking."""
        id = makers_of(self.service)[0].id + operation.rstrip(".") if operation[0] == "." else operation
        own = self.service.operations[id]
        return self.hosted.answer(self.service, own, values, key or secrets.token_hex(8), self.now)[1]

    def book(self, time=None, guests=1, date=FRIDAY, *, by=".", **more):
        """Its reference."""
        values = {"date": date, "time": time, "guests": guests, "name": "Ana", "phone": PHONE, **more}
        return self.ask(by, **{name: own for name, own in values.items() if own is not None})["reference"]

    def wait(self, *terms, **more):
        return self.book(*terms, by=".wait", **more)

    def amend(self, deed, reference, **values):
        return self.ask(f".{deed}", **{"reference": reference, "phone": PHONE, **values})

    def fits(self, time=None, guests=1, date=FRIDAY, **more):
        return self.objection(time, guests, date, **more) is None

    def objection(self, time=None, guests=1, date=FRIDAY, **more):
        """The body with which the check refuses it."""
        values = {"date": date, "time": time, "guests": guests, **more}
        try:
            self.ask(".check", **{name: own for name, own in values.items() if own is not None})
        except HostedRefusal as refusal:
            return refusal.body
        return None

    def block(self, start, end, operation=""):
        return self.desk.block(self.service, Timing(start, end), "Private party", self.owner, operation)

    def record(self, reference):
        return self.desk.shelf.by_reference(self.id, reference)

    def states(self, *references):
        return [self.record(reference).state for reference in references]

    def every(self):
        return list(self.hosted.every(self.id))


def refused(deed, *arguments, **more):
    with pytest.raises(HostedRefusal) as caught:
        deed(*arguments, **more)
    return caught.value
