"""Lives a day in a small town on a real `pptalk demo`, and exports what that stored.

    python -m tests.stored.town tests/stored/exports/NAME.jsonl.gz [another version's pptalk command]

NAME.json beside it has what its people would remember: tokens, conversations and references.
"""

import hmac
import json
import re
import subprocess
import sys
import time
from datetime import date, timedelta
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlencode
from urllib.request import Request, urlopen

from werkzeug.exceptions import NotFound
from werkzeug.middleware.http_proxy import ProxyMiddleware
from werkzeug.test import Client

from testbed.server import Server
from tests.support.owner import Owner

OWNER, PASSWORD = "maud@punts.example", "willows by the weir"
LAUNDRY_URL, LAUNDRY_KEY = "https://api.laundry.example", "starch-4471"
FOCUS = "/samples/assistant/focus/"
JSON = {"Content-Type": "application/json"}


def business(title, operation, summary, example, properties, **more):
    schema = {"type": "object", "required": list(properties), "properties": properties}
    post = {
        "operationId": operation,
        "summary": summary,
        "x-examples": [example],
        "requestBody": {"content": {"application/json": {"schema": schema}}},
        "responses": {"201": {"description": "Done"}},
    }
    info = {"title": title, "version": "1", **more.pop("info", {})}
    return {"openapi": "3.0.3", "info": info, "paths": {"/orders": {"post": post}}, **more}


def punts(title="Heron Punts"):
    properties = {
        "date": {"type": "string", "format": "date", "description": "Day of the trip"},
        "time": {"type": "string", "format": "time", "description": "Time of the trip"},
        "people": {"type": "integer", "minimum": 1, "maximum": 12, "description": "Number of people"},
        "email": {"type": "string", "format": "email", "description": "Your email address"},
    }
    info = {"x-hosted": True, "x-domain": "boats"}
    return business(title, "bookPunt", "Book a punt", "I would like to book a punt", properties, info=info)


def laundry(url=LAUNDRY_URL):
    properties = {"bags": {"type": "integer", "minimum": 1, "description": "Number of bags"}}
    return business(
        "Weir Street Laundry", "orderCollection", "Order a laundry collection", "Collect my washing",
        properties, servers=[{"url": url}], security=[{"key": []}],
        components={"securitySchemes": {"key": {"type": "http", "scheme": "bearer"}}},
    )  # fmt: skip


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


class Town:
    def __init__(self, server):
        self.server, self.day = server, date.today() + timedelta(days=9)
        self.notes = {"made": time.time(), "now": f"{date.today()}T09:00:00", "day": f"{self.day}"}
        proxy = ProxyMiddleware(NotFound(), {"/studio": {"target": server.url}})
        self.owner = Owner(SimpleNamespace(test_client=lambda: Client(proxy)))

    def sends(self, method, path, body=None, token=None):
        response = self.server.request(method, path, body, headers=bearer(token) if token else {})
        assert response.status < 400, f"{method} {path}: {response.text}"
        return (
            response.json
            if "json" in response.headers.get("Content-Type", "") and response.text
            else response.text
        )

    def chats(self, service, *texts, token=None):
        opening = {"service": service, "reference_time": self.notes["now"]}
        turn = self.sends("POST", "/api/conversations", opening, token)
        for text in texts:
            path = f"/api/conversations/{turn['conversation']}/messages"
            turn = self.sends("POST", path, {"text": text, "message_id": text}, token)
            print(f"> {text}\n{turn['reply']}")
        return turn

    def signs_up(self, name):
        account = {"username": name.split()[0].lower(), "name": name, "password": PASSWORD}
        return self.sends("POST", "/api/account", account)["token"]

    def the_owner_sets_up(self):
        owner, notes = self.owner.signs_up(OWNER, PASSWORD), self.notes
        owner.opens("/studio/account").presses("Create a token", {"token_name": "Boathouse till"})
        token = notes["owner token"] = re.search(r'value="(pp\w*_[\w-]{20,})"', owner.sees)[1]
        for name, document in (("punts", punts("Heron Boats")), ("laundry", laundry())):
            notes[name] = self.sends("POST", "/registry/service", document, token)["_id"]
        self.sends("PUT", f"/registry/service/{notes['punts']}", punts(), token)
        owner.opens(f"/studio/services/{notes['laundry']}/keys")
        owner.presses("Save the key", {"kind": "bearer", "value": LAUNDRY_KEY})
        notes["draft"] = owner.starts_a_restaurant("The Lock Keeper's Table").presses("Try and publish").path
        notes["preview"] = re.search(r"\?preview=([\w-]+)", owner.sees)[1]
        notes["upload"] = owner.uploads(laundry("https://new.laundry.example")).path

    def customers_book(self):
        notes, trip = self.notes, f"I would like to book a punt on {self.day:%B} {self.day.day} at 2pm"
        notes["wren"], notes["tobias"] = self.signs_up("Wren Achterberg"), self.signs_up("Tobias Nkemelu")
        booked = self.chats(notes["punts"], trip, "3", "wren@example.com", "yes", token=notes["wren"])
        notes["reference"] = re.search(r"[A-Z]{4}\d{4}", booked["reply"])[0]
        notes["half way"] = self.chats(notes["punts"], trip, "5")["conversation"]
        notes["at the summary"] = self.chats(notes["punts"], trip, "2", "ilse@example.com")["conversation"]
        taxi = "A taxi from the boathouse to the station tomorrow at 6pm"
        turn = self.chats("alba-taxis", taxi)
        answers = {"passengers": "2", "name": "Ilse Brandvold", "phone": "01632 960417", None: "yes"}
        while turn["asking"]:
            turn = self.server.say(turn["conversation"], answers[turn["asking"]["name"]])

    def people_use_the_assistant(self):
        key = (self.server.data / "secret.key").read_bytes().strip()
        platform = bearer(hmac.digest(key, b"assistant credential", "sha256").hex())
        url = self.sends("GET", "/registry/service/assistant", token=self.server.token)["servers"][0]["url"]

        def asks(user, path, **body):
            query = urlencode({"user": user, "timezone": "UTC", "now": f"{self.notes['now']}+00:00"})
            urlopen(Request(f"{url}{path}?{query}", json.dumps(body).encode(), platform | JSON)).close()

        wren = self.notes["wren"]
        self.chats("assistant", "Call me Skipper", token=wren)
        asks("tobias", "/inbox")
        meeting = {"date": f"{self.day}", "time": "10:00", "place": "the boathouse", "reason": "the regatta"}
        asks("wren", "/appointments", person="tobias", **meeting)
        asks("wren", "/messages", recipient="tobias", message="The spare pole is behind the shed.")
        asks("wren", "/focus/start")
        for chat, text in (
            ("Odile", "I love rhubarb. Shall we have a picnic on Sunday?"),
            ("Piet", "Wrong number"),
        ):
            self.sends("POST", f"{FOCUS}messages", {"chat": chat, "text": text, "id": chat}, wren)
        page = self.sends("GET", FOCUS, token=wren)
        entry = re.search(r'entries/([^/"]+)/delete', page[page.index("Wrong number") :])[1]
        self.sends("POST", f"{FOCUS}entries/{entry}/delete", b"", wren)

    def uses_what_came_after_the_first_release(self):
        owner, token, service = (
            self.owner,
            self.notes["owner token"],
            f"/registry/service/{self.notes['punts']}",
        )
        self.sends("PUT", f"{service}/members/tobias", token=token)
        self.sends("POST", f"{service}/invitations", {"note": "The rowing club"}, token)
        self.sends("PUT", f"{service}/retention", {"days": 730}, token)
        large = punts("Coot Canoes") | {"x-remarks": "Large enough to lie apart, and in pieces. " * 10_000}
        self.sends("POST", "/registry/service", large, token)
        self.chats(self.notes["punts"], "Are dogs allowed on board?")
        pages = f"/studio/services/{self.notes['punts']}"
        for page in ("requests.csv", "diary", "notifications"):
            owner.opens(f"{pages}/{page}")
        owner.presses("Save")
        owner.opens("/studio/account").presses("Sign out")
        self.sends("DELETE", "/api/account", {"password": PASSWORD}, self.signs_up("Gone Again"))


def main(file, program=None):
    with Server("demo", program=program) as server:
        town = Town(server)
        town.the_owner_sets_up()
        town.customers_book()
        town.people_use_the_assistant()
        if any(path.endswith("/members") for path in server.get("/openapi.json").json["paths"]):
            town.uses_what_came_after_the_first_release()
        command = [program] if program else [sys.executable, "-m", "pptalk_cli"]
        subprocess.run([*command, "export", file, "--data", server.data], check=True)
    Path(file.removesuffix("l.gz")).write_text(json.dumps(town.notes, indent=2) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
