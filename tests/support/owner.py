"""An owner at the studio without a browser: reads the pages, and sends their forms as a browser would."""

from __future__ import annotations

import io
import json
from dataclasses import dataclass, field
from html import unescape
from html.parser import HTMLParser
from pathlib import Path

from flask import Flask
from werkzeug.datastructures import MultiDict

PASSWORD = "three plain words"
KITCHEN_API = Path(__file__).with_name("kitchen_api.yaml")


@dataclass
class Form:
    action: str
    values: MultiDict = field(default_factory=MultiDict)
    buttons: dict[str, dict[str, str]] = field(default_factory=dict)  # what each sends, by its words


class _Forms(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.forms: list[Form] = []
        self._open: dict[str, str] = {}
        self._text = ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        is_sent = given.get("type") not in ("checkbox", "radio", "file") or "checked" in given
        if tag == "form":
            self.forms.append(Form(given.get("action", "")))
        elif tag in ("button", "textarea", "select"):
            self._open, self._text = given, ""
        elif tag == "option" and "name" in self._open:
            if "selected" in given or self._open["name"] not in self.forms[-1].values:
                self.forms[-1].values[self._open["name"]] = given["value"]
        elif tag == "input" and "name" in given and is_sent:
            self.forms[-1].values.add(given["name"], given.get("value", ""))

    def handle_data(self, data):
        self._text += data

    def handle_endtag(self, tag):
        name = self._open.get("name")
        if tag == "textarea" and name:
            self.forms[-1].values[name] = self._text
        elif tag == "button" and self._open.get("type") != "button":
            sent = {name: self._open["value"]} if name else {}
            self.forms[-1].buttons.setdefault(" ".join(self._text.split()), sent)
        if tag in ("button", "textarea", "select"):
            self._open = {}


class Owner:
    def __init__(self, studio: Flask) -> None:
        self.client = studio.test_client()

    def opens(self, path: str) -> Owner:
        self.response = self.client.get(path, follow_redirects=True)
        return self

    def presses(self, words: str, typed: dict | None = None) -> Owner:
        """Fill in the form of the first button that starts with these words, and press it."""
        for form in _Forms(self.response.text).forms:
            for label, sent in form.buttons.items():
                if label.startswith(words):
                    values = {**form.values.to_dict(flat=False), **sent, **(typed or {})}
                    address = form.action or self.response.request.full_path
                    self.response = self.client.post(address, data=values, follow_redirects=True)
                    return self
        raise AssertionError(f"No button says {words!r} on {self.path}:\n{self.sees[-3000:]}")

    @property
    def sees(self) -> str:
        return unescape(self.response.text)

    @property
    def path(self) -> str:
        return self.response.request.path

    @property
    def form(self) -> MultiDict:
        return _Forms(self.response.text).forms[0].values

    @property
    def service_id(self) -> str:
        return self.path.split("/")[3]

    def signs_up(self, email: str, password: str = PASSWORD) -> Owner:
        return self.opens("/studio/sign-up").presses("Create", {"email": email, "password": password})

    def signs_in(self, email: str, password: str = PASSWORD) -> Owner:
        return self.opens("/studio/sign-in").presses("Sign in", {"email": email, "password": password})

    def starts_a_restaurant(self, name: str) -> Owner:
        return self.opens("/studio/new").presses("Restaurant").presses("Continue", {"business.name": name})

    def uploads(self, content: bytes | dict | None = None, **typed: str) -> Owner:
        content = KITCHEN_API.read_bytes() if content is None else content
        file = io.BytesIO(content if isinstance(content, bytes) else json.dumps(content).encode())
        return self.opens("/studio/upload").presses("Continue", {"file": (file, "api.yaml"), **typed})

    def publishes(self) -> str:
        self.presses("Try and publish").presses("Publish")
        assert "/services/" in self.path, self.sees
        return self.service_id
