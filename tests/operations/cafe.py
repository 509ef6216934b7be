"""The smallest business that can be booked, for tests of everything around the conversation."""

import itertools

OPENING = "I would like to book a table"
_numbers = itertools.count()


def cafe(url, title="Corner Cafe"):
    diners = {"type": "integer", "minimum": 1, "maximum": 99, "description": "Number of people"}
    body = {"type": "object", "required": ["diners"], "properties": {"diners": diners}}
    operation = {
        "operationId": "bookTable",
        "summary": "Book a table",
        "x-examples": [OPENING],
        "requestBody": {"content": {"application/json": {"schema": body}}},
        "responses": {"201": {"description": "Booked"}},
    }
    return {
        "openapi": "3.0.3",
        "info": {"title": title, "version": "1", "x-domain": "restaurants"},
        "servers": [{"url": url}],
        "paths": {"/bookings": {"post": operation}},
    }


class Guest:
    """Sends each message to the next of its servers, and keeps what was acknowledged."""

    def __init__(self, *servers, **opening):
        self._servers = itertools.cycle(servers)
        self.conversation = next(self._servers).open(**opening)
        self.acknowledged = []

    def says(self, text, *, to=None, message_id=None):
        server = to or next(self._servers)
        turn = server.say(self.conversation, text, message_id=message_id or f"m{next(_numbers)}")
        self.acknowledged.append(text)
        return turn

    def reaches_the_summary(self, diners=4):
        assert self.says(OPENING)["asking"] == {"kind": "field", "name": "diners"}
        assert self.says(str(diners))["asking"]["kind"] == "confirmation"
        return self

    def transcript(self, server):
        exchanges = server.get(f"/api/conversations/{self.conversation}").json["transcript"]
        return [exchange["text"] for exchange in exchanges[1:]]
