"""A classmate who also uses focus mode's pages and its route for other messengers."""

import html
import re
from datetime import datetime, timedelta

from chatbot.accounts.users import Users
from sample_services.assistant.focus.service import PAGE_PATH
from tests.assistant.classmates import Classmate


class Member(Classmate):
    def __init__(self, sample, store, user):
        super().__init__(sample, store, user)
        users = Users(store)
        self.client = sample.app.test_client()
        self.client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {users.open_session(users.get(user))}"

    def writes(self, other, text, **more):
        self.does("sendMessage", recipient=other.user, message=text, **more)

    def waits(self, **span):
        self.now = (datetime.fromisoformat(self.now) + timedelta(**span)).isoformat()

    def digest(self):
        return [item["summary"] for item in self.does("readDigest")["items"]]

    def gets(self, text, **more):
        """From another messenger."""
        response = self.client.post(f"{PAGE_PATH}messages", json={"text": text, **more})
        assert response.status_code == 200, response.json
        return response.json

    def sees(self, path=""):
        response = self.client.get(PAGE_PATH + path)
        assert response.status_code == 200, response.text
        return html.unescape(response.text)

    def posts(self, path, status=303, **form):
        response = self.client.post(PAGE_PATH + path, data=form)
        assert response.status_code == status, response.text
        return html.unescape(response.text)

    def places(self, name, relationship, messenger="other"):
        self.posts("people", name=name, relationship=relationship, messenger=messenger)

    def page_of(self, name):
        return re.search(rf'(people/\w+)">{re.escape(name)}<', self.sees("people"))[1]

    def notes(self, words, kind="other", about="people/me", **more):
        self.posts(f"{about}/facts", words=words, kind=kind, **more)
